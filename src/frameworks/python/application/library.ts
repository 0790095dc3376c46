// Plugin that declares an entry for each export of a published package, unless the package contains an
// application.
// https://typing.python.org/en/latest/spec/distributing.html#library-interface-public-and-private-symbols
import { posix } from 'node:path'
import {
  deduplicate,
  memoize,
  type CodeSymbol,
  type FrameworkPlugin,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { createNameReference, evaluateStringList, getModuleName } from './expressions.ts'

const PUBLISHED_MANIFEST_PATTERN = /^\[build-system\]|\bsetup\(/m
const NON_DISTRIBUTED_PATH_PATTERN =
  /(?:^|\/)(?:docs?|examples?|scripts|benchmarks?|migrations|\w*tests?\w*)\//
const PRIVATE_PATH_PATTERN = /(?:^|\/)_(?!_init__)/
const APPLICATION_FACTORY_NAMES = [
  'Flask',
  'FastAPI',
  'Quart',
  'get_wsgi_application',
  'get_asgi_application',
]

export const pythonLibraryPlugin: FrameworkPlugin = {
  name: 'Python libraries',
  language: 'python',
  /**
   * Returns an `export` entry if `symbol` is public. The entry is a fallback unless the `__init__.py` of a
   * package exports the symbol.
   */
  getSymbolEntries(symbol, project) {
    const isMethod = symbol.kind === 'function' && symbol.parent!.isClass && !symbol.name.startsWith('_')
    const topLevelSymbol = isMethod ? symbol.parent! : symbol
    if (!topLevelSymbol.isTopLevel || !topLevelSymbol.name || !isInLibrary(project, symbol.file)) return []
    for (const file of [...findEnclosingInitFiles(topLevelSymbol.file), topLevelSymbol.file]) {
      const name = PRIVATE_PATH_PATTERN.test(file.path)
        ? undefined
        : findExportName(project, file, topLevelSymbol)
      if (!name) continue
      const trigger = [getModuleName(file), name, ...(isMethod ? [symbol.name] : [])].join('.')
      return [{ kind: 'export', trigger, isFallback: !isPackageInit(file) }]
    }
    return []
  },
}

const isPackageInit = (file: SourceFile): boolean => file.path.endsWith('__init__.py')

function isInLibrary(project: Project, file: SourceFile): boolean {
  const { directory, manifestText } = project.program.packages.getPackage(file.path)
  if (
    !PUBLISHED_MANIFEST_PATTERN.test(manifestText) ||
    NON_DISTRIBUTED_PATH_PATTERN.test(posix.relative(directory, file.path))
  )
    return false
  return (
    findEnclosingInitFiles(file).length > 0 &&
    !isRoutedViewFile(file) &&
    !findApplicationDirectories(project).has(directory)
  )
}

/**
 * Whether the file contains the views of a reusable Django application with its own `urls.py`. Such views are
 * reported as routes.
 */
function isRoutedViewFile({ path, program }: SourceFile): boolean {
  const [, directory] = /^(.*)\/views(?:\/|\.py$)/.exec(path) ?? []
  return !!directory && program.snapshot.hasFile(`${directory}/urls.py`)
}

const findApplicationDirectories = memoize((project: Project): Set<string> => {
  const factoryCalls = project
    .findCalls(APPLICATION_FACTORY_NAMES)
    .filter((call) => call.callee.findExternalValues().length > 0)
  const paths = factoryCalls
    .map(({ owner }) => owner.file.path)
    .filter((path) => !NON_DISTRIBUTED_PATH_PATTERN.test(path))
  return new Set(paths.map((path) => project.program.packages.getPackage(path).directory))
})

/** Finds the `__init__.py` of each package that contains the file, outermost first. */
const findEnclosingInitFiles = memoize(({ path, program }: SourceFile): SourceFile[] =>
  path
    .split('/')
    .flatMap((_, depth, parts) => program.getFile([...parts.slice(0, depth), '__init__.py'].join('/')) ?? []),
)

function findExportName(project: Project, file: SourceFile, symbol: CodeSymbol): string | undefined {
  const aliases = file.facts.imports.filter(({ name }) => name === symbol.name).map(({ local }) => local)
  const publicNames = getPublicNames(project, file, isPackageInit(file))
  return [symbol.name, ...aliases].find(
    (name) => publicNames.includes(name) && project.resolveExport(file, name).includes(symbol),
  )
}

function getPublicNames(project: Project, file: SourceFile, shouldIncludeImports: boolean): string[] {
  if (file.module.getChildrenByName('__all__').length > 0)
    return evaluateStringList(createNameReference(file, '__all__'))
  const importedNames = (shouldIncludeImports ? file.facts.imports : []).flatMap(({ local, from }) => {
    const source = local === '*' ? project.resolveImport(from, file) : undefined
    return source ? getPublicNames(project, source, false) : local
  })
  return deduplicate([...file.module.children.map(({ name }) => name), ...importedNames]).filter((name) =>
    /^\p{L}/u.test(name),
  )
}
