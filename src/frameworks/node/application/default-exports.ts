// Resolves the default export of a file. A loader that imports the file by path receives this export.
import type { CodeSymbol, Project, SourceFile } from '../../api/index.ts'

/** Returns the symbols that `file` exports with `export default` or assigns to `module.exports`. */
export function getDefaultExports(project: Project, file: SourceFile): CodeSymbol[] {
  return ['default', '='].flatMap((name) => project.resolveExport(file, name))
}
