// The reference semantics of JavaScript and TypeScript.
import { getDirectoryPrefix } from '../../base/paths.ts'
import { NPM_MANIFEST } from '../../languages/file-types.ts'
import { createLanguageFilter } from '../../semantic/model/program.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { ReferenceSemantics } from './reference-semantics.ts'

/**
 * Finds the files that may import the index file at `path` with the specifier `.` or `..`. These specifiers
 * contain no identifier, so the identifier index cannot find the importers.
 */
function findIndexImporters({ program, path }: SourceFile): SourceFile[] {
  if (!/(^|\/)index\.\w+$/.test(path)) return []
  const directoryPrefix = getDirectoryPrefix(path)
  return program.snapshot.files
    .filter(
      (candidatePath) =>
        candidatePath.startsWith(directoryPrefix) &&
        createLanguageFilter('js')(candidatePath) &&
        candidatePath.slice(directoryPrefix.length).split('/').length <= 2,
    )
    .filter((candidatePath) => /['"]\.\.?\/?['"]/.test(program.snapshot.getText(candidatePath) ?? ''))
    .flatMap((candidatePath) => program.getFile(candidatePath) ?? [])
}

export const javascriptReferences: ReferenceSemantics = {
  importerLanguages: ['js'],
  referrerLanguage: 'js',
  hasExplicitExports: true,
  hasImportExpressions: true,
  hasSpecifierWordIndex: true,
  findWordlessImporters: findIndexImporters,
  getDependencyModules: (manifestName, dependency) =>
    manifestName === NPM_MANIFEST ? [dependency] : undefined,
  hasDynamicThis: true,
  hasTypeQueries: true,
  canRunInBrowser: true,
  hasManagedClassDecorators: true,
  hasModelClassArguments: true,
}
