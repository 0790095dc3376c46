// Reads the module resolution settings in package.json, tsconfig.json and workspace files.
import { getParentDirectory } from '../../../base/paths.ts'
import type { Expr, Facts } from '../../../languages/facts.ts'
import { NPM_MANIFEST, TYPE_DECLARATION_FILE_PATTERN } from '../../../languages/file-types.ts'
import { splitIdentifiers } from '../../../languages/visitors.ts'
import type { Snapshot } from '../../../workspace/snapshot.ts'
import {
  getAncestorDirectories,
  getSourceCandidates,
  joinPath,
  sortByPrecedence,
  type Alias,
} from './paths.ts'

type Json = string | undefined | Json[] | { [key: string]: Json }
type JsonObject = Record<string, Json>

interface CompilerPaths {
  readonly baseUrl?: string
  readonly paths?: JsonObject
  /** The directory of the config file that sets `paths`. */
  readonly pathsDirectory?: string
}

const MAIN_KEYS = ['source', 'module', 'main', 'browser', 'types', 'typings']
const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies']
const LINK_PROTOCOL_PATTERN = /^(?:file|link|portal):(.*)/

const toJsonObject = (value: Json): JsonObject =>
  typeof value === 'object' && !Array.isArray(value) ? value : {}
const collectStrings = (value: Json): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(collectStrings)

function toJson(facts: Facts, expr: Expr | undefined): Json {
  if (expr?.kind === 'symbol') return toJson(facts, facts.symbols[expr.index]!.value)
  if (expr?.kind === 'list') return expr.items.map((item) => toJson(facts, item))
  if (expr?.kind !== 'object') return expr?.kind === 'string' ? expr.text : undefined
  return Object.fromEntries(expr.fields.map(({ name, value }) => [name, toJson(facts, value)]))
}

/** Returns the package name in the bare `specifier`. */
export function getPackageName(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')
}

export class ManifestReader {
  private readonly snapshot: Snapshot
  private readonly objectsByPath = new Map<string, JsonObject>()
  private readonly directoriesByPackageName = new Map<string, string[]>()
  private readonly aliasesByPaths = new Map<JsonObject, Map<string, Alias[]>>()

  constructor(snapshot: Snapshot) {
    this.snapshot = snapshot
  }

  private readJsonObject(directory: string, name = NPM_MANIFEST): JsonObject {
    const file = joinPath(directory, name)
    let jsonObject = this.objectsByPath.get(file)
    if (!jsonObject) {
      const facts = this.snapshot.getFacts(file)
      this.objectsByPath.set(
        file,
        (jsonObject = toJsonObject(facts && toJson(facts, facts.symbols[0]!.value))),
      )
    }
    return jsonObject
  }

  isPackage(directory: string): boolean {
    return this.snapshot.hasFile(directory ? `${directory}/${NPM_MANIFEST}` : NPM_MANIFEST)
  }

  findEnclosingPackages(file: string): string[] {
    return getAncestorDirectories(file).filter((directory) => this.isPackage(directory))
  }

  /**
   * Returns the directory of the package that contains `importer`, if the enclosing manifests declare
   * dependencies and `name` is not among them.
   */
  findPackageWithoutDependency(name: string, importer: string): string | undefined {
    const enclosingPackages = this.findEnclosingPackages(importer)
    const dependencyTables = enclosingPackages.flatMap((directory) =>
      DEPENDENCY_KEYS.flatMap((key) => this.readJsonObject(directory)[key] ?? []),
    )
    const isMissing =
      dependencyTables.length > 0 &&
      dependencyTables.every((dependencyTable) => !Object.hasOwn(toJsonObject(dependencyTable), name))
    return isMissing ? enclosingPackages[0] : undefined
  }

  /** Finds the directory of the first-party package to which `name` resolves from `importer`. */
  findPackage(name: string, importer: string): string | undefined {
    const enclosingPackages = this.findEnclosingPackages(importer)
    for (const directory of enclosingPackages) {
      const manifest = this.readJsonObject(directory)
      const version = DEPENDENCY_KEYS.flatMap((key) => collectStrings(toJsonObject(manifest[key])[name]))[0]
      const path = LINK_PROTOCOL_PATTERN.exec(version ?? '')?.[1]
      if (path !== undefined && this.isPackage(joinPath(directory, path))) return joinPath(directory, path)
      if (manifest.name === name && version === undefined) return directory
    }
    const workspacePrefixes = getAncestorDirectories(importer).flatMap((directory) =>
      this.getWorkspacePrefixes(directory),
    )
    if (workspacePrefixes.length === 0) return undefined
    return this.findPackagesByName(name).find((directory) =>
      workspacePrefixes.some((prefix) => `${directory}/`.startsWith(prefix)),
    )
  }

  /**
   * Returns the literal prefix of each workspace glob declared in `directory`. Matching by prefix is sufficient
   * to exclude example and fixture packages.
   */
  private getWorkspacePrefixes(directory: string): string[] {
    if (!this.isPackage(directory) && directory) return []
    const { workspaces } = this.readJsonObject(directory)
    const declaredGlobs = ['pnpm-workspace.yaml', 'lerna.json'].map(
      (name) => this.readJsonObject(directory, name).packages,
    )
    return collectStrings([toJsonObject(workspaces).packages ?? workspaces, ...declaredGlobs])
      .filter((glob) => !glob.startsWith('!'))
      .map((glob) => joinPath(directory, glob).replace(/[*{].*/, ''))
  }

  private findPackagesByName(name: string): string[] {
    let directories = this.directoriesByPackageName.get(name)
    if (!directories) {
      const files = this.snapshot.findCandidateFiles(splitIdentifiers(name).at(-1) ?? 'name')
      directories = files.filter((file) => `/${file}`.endsWith(`/${NPM_MANIFEST}`)).map(getParentDirectory)
      this.directoriesByPackageName.set(
        name,
        (directories = directories.filter((directory) => this.readJsonObject(directory).name === name)),
      )
    }
    return directories
  }

  getName(directory: string): string {
    return collectStrings(this.readJsonObject(directory).name)[0] ?? ''
  }

  /** Returns the entry points of the package in `directory`, keyed as in `exports`: `.` and `./subpath`. */
  getExportAliases(directory: string): Alias[] {
    const manifest = this.readJsonObject(directory)
    const subpaths = Object.entries(toJsonObject(manifest.exports)).filter(([key]) => key.startsWith('.'))
    const mainTargets = [subpaths.length > 0 ? toJsonObject(manifest.exports)['.'] : manifest.exports]
    return [
      this.createAlias(directory, '.', [
        ...mainTargets,
        ...MAIN_KEYS.map((key) => manifest[key]),
        'src/index',
        'index',
      ]),
      ...sortByPrecedence(subpaths.map(([key, value]) => this.createAlias(directory, key, value))),
      ...['dist', 'lib'].map((outputDirectory) =>
        this.createAlias(directory, `./${outputDirectory}/*`, `${outputDirectory}/*`),
      ),
      this.createAlias(directory, './*', ['*', 'dist/*']),
    ]
  }

  /** Returns the aliases in Node's `imports` field and in the `_moduleAliases` field of the module-alias package. */
  getImportAliases(directory: string): Alias[] {
    const { imports, _moduleAliases: aliases } = this.readJsonObject(directory)
    return sortByPrecedence([
      ...Object.entries(toJsonObject(imports)).map(([key, value]) => this.createAlias(directory, key, value)),
      ...Object.entries(toJsonObject(aliases)).flatMap(([key, value]) => [
        this.createAlias(directory, key, value),
        this.createAlias(directory, `${key}/*`, `${value}/*`),
      ]),
    ])
  }

  /**
   * Creates an alias from `key` to every path in `value`, regardless of export conditions such as `import` or
   * `require`. Type declaration files are ordered last.
   */
  private createAlias(directory: string, key: string, value: Json): Alias {
    const targets = collectStrings(value).flatMap((path) => getSourceCandidates(directory, path))
    const getDeclarationRank = (path: string): number => +TYPE_DECLARATION_FILE_PATTERN.test(path)
    return {
      key,
      targets: [...new Set(targets)].sort((a, b) => getDeclarationRank(a) - getDeclarationRank(b)),
    }
  }

  /**
   * Returns the alias tables that the tsconfig `file` defines through `paths` and `baseUrl`. Also appends the
   * tables of each tsconfig in `references` that is in the same directory as `file`.
   */
  getCompilerAliases(file: string): Alias[][] {
    const directory = getParentDirectory(file)
    const referencedPaths = collectStrings(this.readJsonObject('', file).references).map((path) =>
      joinPath(directory, path),
    )
    const siblingConfigPaths = referencedPaths.filter(
      (path) => path.endsWith('.json') && getParentDirectory(path) === directory,
    )
    return [file, ...siblingConfigPaths].flatMap((configPath) => {
      const { baseUrl, paths, pathsDirectory } = this.resolveCompilerPaths(configPath, [])
      const baseUrlAliases = baseUrl === undefined ? [] : [[{ key: '*', targets: [joinPath(baseUrl, '*')] }]]
      return paths
        ? [this.getPathAliases(paths, baseUrl ?? pathsDirectory!, directory), ...baseUrlAliases]
        : baseUrlAliases
    })
  }

  /** Converts `paths` to aliases. The result is cached, because hundreds of packages can extend one large table. */
  private getPathAliases(paths: JsonObject, baseDirectory: string, configDirectory: string): Alias[] {
    const aliasesByBase = this.aliasesByPaths.get(paths) ?? new Map<string, Alias[]>()
    const cached = aliasesByBase.get(baseDirectory)
    if (cached) return cached
    const aliases = sortByPrecedence(
      Object.entries(paths).map(([key, value]) => ({
        key,
        targets: collectStrings(value).map((path) => resolveConfigPath(baseDirectory, path, configDirectory)),
      })),
    )
    if (!collectStrings(paths).some((path) => path.startsWith('$')))
      this.aliasesByPaths.set(paths, aliasesByBase.set(baseDirectory, aliases))
    return aliases
  }

  private resolveCompilerPaths(file: string, extendingConfigPaths: readonly string[]): CompilerPaths {
    if (extendingConfigPaths.includes(file)) return {}
    const config = this.readJsonObject('', file)
    const directory = getParentDirectory(file)
    const baseConfigPaths = collectStrings(config.extends).flatMap(
      (path) => this.findConfig(path, file) ?? [],
    )
    const { baseUrl, paths } = toJsonObject(config.compilerOptions)
    return Object.assign(
      {},
      ...baseConfigPaths.map((baseConfigPath) =>
        this.resolveCompilerPaths(baseConfigPath, [...extendingConfigPaths, file]),
      ),
      typeof baseUrl === 'string' && {
        baseUrl: resolveConfigPath(directory, baseUrl, getParentDirectory(extendingConfigPaths[0] ?? file)),
      },
      paths && { paths: toJsonObject(paths), pathsDirectory: directory },
    )
  }

  private findConfig(specifier: string, extendingConfigPath: string): string | undefined {
    const name = specifier.startsWith('.') ? '' : getPackageName(specifier)
    const directory = name
      ? this.findPackage(name, extendingConfigPath)
      : getParentDirectory(extendingConfigPath)
    if (directory === undefined) return undefined
    const path = joinPath(directory, specifier.slice(name.length))
    return [path, `${path}.json`, joinPath(path, 'tsconfig.json')].find((file) => this.snapshot.hasFile(file))
  }
}

function resolveConfigPath(baseDirectory: string, path: string, configDirectory: string): string {
  return path.startsWith('${configDir}')
    ? joinPath(configDirectory, path.replace('${configDir}', ''))
    : joinPath(baseDirectory, path)
}
