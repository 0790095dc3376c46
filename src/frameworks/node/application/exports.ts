// Reports the public exports of a library as entries: https://nodejs.org/api/packages.html#package-entry-points
import { posix } from 'node:path'
import {
  memoize,
  NPM_MANIFEST,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
  type SourceFile,
  type SymbolEntry,
} from '../../api/index.ts'

/**
 * The package.json keys that identify a library. `main` is excluded because `npm init` also writes `main` for
 * applications.
 */
const LIBRARY_MANIFEST_KEYS = ['exports', 'module', 'types', 'typings', 'files']

export const libraryExportsPlugin: FrameworkPlugin = {
  name: 'library exports',
  language: 'js',
  getSymbolEntries: findExportEntries,
}

/**
 * Finds the entry for `symbol` if a package exports `symbol`. The exports of a private package are fallback
 * entries, because a private package is tested through its dependents.
 */
function findExportEntries(symbol: CodeSymbol, project: Project): SymbolEntry[] {
  const isMember =
    symbol.parent?.kind === 'class' && !symbol.hasModifier('private') && !symbol.hasModifier('constructor')
  const declaration = isMember ? symbol.parent! : symbol
  if (!declaration.isTopLevel || !symbol.name || !symbol.file.isCode) return []
  const { directory } = project.program.packages.getPackage(symbol.file.path)
  const manifest = project.program.getFile(posix.join(directory, NPM_MANIFEST))
  const manifestFields = manifest ? getManifestFields(manifest) : new Map<string, ExprNode>()
  const name = manifestFields.get('name')?.evaluateString()
  const isLibrary = LIBRARY_MANIFEST_KEYS.some((key) => manifestFields.has(key))
  if (!name || (!isLibrary && !manifestFields.has('main'))) return []
  const isFallback =
    !isLibrary || manifestFields.get('private')?.evaluateString() === 'true' || declaration.kind === 'type'
  const subpaths = [...(manifestFields.get('exports')?.evaluateFields().keys() ?? [])].filter((key) =>
    /^\.\/[^*]*$/.test(key),
  )
  for (const specifier of [name, ...subpaths.map((subpath) => name + subpath.slice(1))]) {
    const file = project.resolveImport(specifier, manifest!)
    const exportName = file?.isCode ? findExportName(project, file, declaration) : undefined
    if (exportName)
      return [
        {
          kind: 'export',
          trigger: `${specifier} ${exportName}${isMember ? `.${symbol.name}` : ''}`,
          isFallback,
        },
      ]
  }
  return []
}

const getManifestFields = memoize(
  ({ module }: SourceFile): Map<string, ExprNode> => module.value?.evaluateFields() ?? new Map(),
)

/** Finds the name under which `file` exports `symbol`. Follows re-exports such as `export { a as b }`. */
function findExportName(project: Project, file: SourceFile, symbol: CodeSymbol): string | undefined {
  const directNames = symbol.file.facts.exports.flatMap(({ name, local }) =>
    local === symbol.name ? name : [],
  )
  const aliases = file.facts.exports.flatMap(({ name, local }) =>
    local === symbol.name || directNames.includes(local) ? name : [],
  )
  const exportName = [...directNames, ...aliases, symbol.name].find((name) =>
    project.resolveExport(file, name).includes(symbol),
  )
  return exportName === 'default' || exportName === '=' ? symbol.name : exportName
}
