// Resolves JavaScript, TypeScript and stylesheet imports to files. Config files are read on demand.
import { isBuiltin } from 'node:module'
import { posix } from 'node:path'
import { deduplicate } from '../../../base/collections.ts'
import { getParentDirectory } from '../../../base/paths.ts'
import { splitIdentifiers } from '../../../languages/visitors.ts'
import type { Snapshot } from '../../../workspace/snapshot.ts'
import type {
  ModuleResolver,
  ResolvedModule,
  ResolverFactory,
  SpecifierPattern,
} from '../../modules/resolver.ts'
import { findBundlerAliases, isBundlerConfig } from './bundler-aliases.ts'
import { getPackageName, ManifestReader } from './manifests.ts'
import {
  findFile,
  getAncestorDirectories,
  getImportPaths,
  getSourceCandidates,
  isStylesheet,
  joinPath,
  matchWildcard,
  type Alias,
} from './paths.ts'

const RELATIVE_SPECIFIER_PATTERN = /^\.\.?(?:\/|$)/
const LOADERS_AND_QUERY_PATTERN = /^.*!|\?.*$/g
/** Matches specifiers that cannot be a package name. */
const FIRST_PARTY_SPECIFIER_PATTERN = /^(?:\.\.?(?:\/|$)|[@~]{1,2}\/|\/)/
const COMPILER_CONFIG_PATTERN = /(?:^|\/)[jt]sconfig[^/]*\.json$/

/** The aliases that Vue CLI, Nuxt, SvelteKit and Vite define by default, relative to the package root. */
const DEFAULT_ALIASES: Record<string, readonly string[]> = {
  '@/*': ['src/*', 'app/*', '*'],
  '~/*': ['app/*', 'src/*', '*'],
  '@@/*': ['*'],
  '~~/*': ['*'],
  '#shared/*': ['shared/*'],
  '$lib/*': ['src/lib/*'],
  $lib: ['src/lib'],
  '/*': ['*'],
}

export const createJsResolver: ResolverFactory = (snapshot) => new JsResolver(snapshot)

function getOrCompute<Value>(cache: Map<string, Value>, key: string, computeValue: () => Value): Value {
  if (!cache.has(key)) cache.set(key, computeValue())
  return cache.get(key)!
}

class JsResolver implements ModuleResolver {
  private readonly snapshot: Snapshot
  private readonly manifests: ManifestReader
  private readonly moduleCache = new Map<string, ResolvedModule | undefined>()
  private readonly aliasesByDirectory = new Map<string, (readonly Alias[])[]>()
  private readonly exportsByDirectory = new Map<string, Alias[]>()
  private readonly aliasCache = new Map<readonly Alias[], Map<string, string | undefined>>()
  private bundlerTables?: { readonly root: string; readonly aliases: readonly Alias[] }[]
  private declaredAliases?: Alias[]

  constructor(snapshot: Snapshot) {
    this.snapshot = snapshot
    this.manifests = new ManifestReader(snapshot)
  }

  resolveSpecifier(rawSpecifier: string, importer: string): ResolvedModule | undefined {
    if (rawSpecifier.startsWith('node:'))
      return { kind: 'external', name: rawSpecifier.slice('node:'.length) }
    const isStyleImport = isStylesheet(importer)
    return getOrCompute(
      this.moduleCache,
      `${getParentDirectory(importer)}\n${rawSpecifier}\n${isStyleImport || (importer.endsWith('.vue') && 'vue')}`,
      (): ResolvedModule | undefined => {
        const specifier = rawSpecifier
          .replace(LOADERS_AND_QUERY_PATTERN, '')
          .replace(/^~(?=@|\w)/, isStyleImport ? '' : '~')
        // The style block of a component resolves imports like a stylesheet.
        const canBeStyleImport =
          importer.endsWith('.vue') &&
          (FIRST_PARTY_SPECIFIER_PATTERN.test(specifier) || specifier.startsWith('~'))
        const file =
          this.resolveFile(specifier, importer, isStyleImport) ??
          (canBeStyleImport
            ? this.resolveFile(specifier.replace(/^~(?=@|\w)/, ''), importer, true)
            : undefined)
        if (file !== undefined) return { kind: 'file', file }
        return FIRST_PARTY_SPECIFIER_PATTERN.test(specifier)
          ? undefined
          : { kind: 'external', name: specifier }
      },
    )
  }

  resolveChild(): undefined {
    return undefined
  }

  private resolveFile(specifier: string, importer: string, isStyleImport: boolean): string | undefined {
    const path = joinPath(getParentDirectory(importer), specifier)
    if (RELATIVE_SPECIFIER_PATTERN.test(specifier)) {
      // `.`, `..` and `x/` resolve only to a directory.
      return (
        this.resolvePath(/(?:^|\/)\.{0,2}$/.test(specifier) ? `${path}/` : path, isStyleImport) ??
        this.findBuildSource(path)
      )
    }
    const siblingFile = isStyleImport ? findFile(this.snapshot, path, true) : undefined
    if (siblingFile) return siblingFile
    for (const aliases of this.getAliasTables(getParentDirectory(importer))) {
      const file = this.resolveAlias(aliases, specifier, isStyleImport)
      if (file) return file
    }
    const name = getPackageName(specifier)
    const directory = FIRST_PARTY_SPECIFIER_PATTERN.test(specifier)
      ? undefined
      : this.manifests.findPackage(name, importer)
    if (directory === undefined)
      return isStyleImport ? undefined : this.resolveFromPackageRoot(specifier, importer)
    return this.resolveAlias(
      this.getExportAliases(directory),
      `.${specifier.slice(name.length)}`,
      isStyleImport,
    )
  }

  /**
   * Resolves a `specifier` that no manifest declares as a dependency. Such a module can only be loaded through
   * `NODE_PATH`. `NODE_PATH` is assumed to be the package root or the package's `src` directory.
   */
  private resolveFromPackageRoot(specifier: string, importer: string): string | undefined {
    if (FIRST_PARTY_SPECIFIER_PATTERN.test(specifier) || isBuiltin(specifier)) return undefined
    const root = this.manifests.findPackageWithoutDependency(getPackageName(specifier), importer)
    if (root === undefined) return undefined
    const file = this.findFirstFile([joinPath(root, specifier), joinPath(root, `src/${specifier}`)])
    // Reject a same-named file in the importer's directory. For example, `import 'express'` in `src/express.js`
    // refers to the third-party package.
    const isSameNamedSibling =
      file && !/[/.]/.test(specifier) && getParentDirectory(file) === getParentDirectory(importer)
    return isSameNamedSibling ? undefined : file
  }

  private resolvePath(path: string, isStyleImport: boolean): string | undefined {
    const directory = joinPath(path)
    const file = findFile(this.snapshot, path.endsWith('/') ? joinPath(path, 'index') : path, isStyleImport)
    if (file || !this.manifests.isPackage(directory)) return file
    return this.findFirstFile(this.getExportAliases(directory)[0]!.targets)
  }

  private findBuildSource(path: string): string | undefined {
    const [directory = ''] = this.manifests.findEnclosingPackages(path)
    return this.findFirstFile(getSourceCandidates(directory, path.slice(directory.length)))
  }

  private findFirstFile(paths: readonly string[]): string | undefined {
    return paths.flatMap((path) => findFile(this.snapshot, path) ?? [])[0]
  }

  private resolveAlias(
    aliases: readonly Alias[],
    specifier: string,
    isStyleImport: boolean,
  ): string | undefined {
    const cache = this.aliasCache.get(aliases) ?? new Map<string, string | undefined>()
    this.aliasCache.set(aliases, cache)
    return getOrCompute(cache, `${specifier}\n${isStyleImport}`, () => {
      for (const { key, targets } of aliases) {
        const wildcardMatch = matchWildcard(key, specifier)
        if (wildcardMatch === undefined) continue
        for (const target of targets) {
          const file = this.resolvePath(
            target.replaceAll('*', () => wildcardMatch),
            isStyleImport,
          )
          if (file) return file
        }
      }
      return undefined
    })
  }

  private getExportAliases(directory: string): Alias[] {
    return getOrCompute(this.exportsByDirectory, directory, () => this.manifests.getExportAliases(directory))
  }

  /** Returns the alias tables that apply in `directory`, nearest first. */
  private getAliasTables(directory: string): (readonly Alias[])[] {
    return getOrCompute(this.aliasesByDirectory, directory, () => {
      const configPaths = ['tsconfig.json', 'jsconfig.json'].map((name) => joinPath(directory, name))
      const localTables: (readonly Alias[])[] = configPaths
        .filter((file) => this.snapshot.hasFile(file))
        .flatMap((file) => this.manifests.getCompilerAliases(file))
      if (!directory || this.manifests.isPackage(directory)) {
        const defaultAliases = Object.entries(DEFAULT_ALIASES).map(([key, paths]) => ({
          key,
          targets: paths.map((path) => (directory ? `${directory}/${path}` : path)),
        }))
        const bundlerTables = this.getBundlerTables().flatMap(({ root, aliases }) =>
          root === directory ? [aliases] : [],
        )
        localTables.push(this.manifests.getImportAliases(directory), ...bundlerTables, defaultAliases)
      }
      return directory ? [...localTables, ...this.getAliasTables(getParentDirectory(directory))] : localTables
    })
  }

  private getBundlerTables(): NonNullable<JsResolver['bundlerTables']> {
    if (this.bundlerTables) return this.bundlerTables
    const files = ['alias', 'addWebpackAlias'].flatMap((identifier) =>
      this.snapshot.findCandidateFiles(identifier),
    )
    return (this.bundlerTables = files.filter(isBundlerConfig).flatMap((file) => {
      const facts = this.snapshot.getFacts(file)
      const [root = ''] = this.manifests.findEnclosingPackages(file)
      return facts ? [{ root, aliases: findBundlerAliases(file, facts, root) }] : []
    }))
  }

  /**
   * Returns the compiler and bundler aliases of all config files in the snapshot. All config files are read,
   * because an alias can target a file in any package.
   */
  private getDeclaredAliases(): Alias[] {
    if (this.declaredAliases) return this.declaredAliases
    const configPaths = ['paths', 'baseUrl']
      .flatMap((identifier) => this.snapshot.findCandidateFiles(identifier))
      .filter((file) => COMPILER_CONFIG_PATTERN.test(file))
    const tables = new Set(configPaths.flatMap((file) => this.manifests.getCompilerAliases(file)))
    return (this.declaredAliases = [
      ...tables,
      ...this.getBundlerTables().map(({ aliases }) => aliases),
    ].flat())
  }

  getSpecifierPatterns(file: string): readonly SpecifierPattern[] {
    const importPaths = getImportPaths(file)
    const names = importPaths.slice(0, -1).flatMap((importPath) => {
      const name = posix.basename(importPath).replace(/^_/, isStylesheet(file) ? '' : '_')
      // A file name such as `404` contains no identifier. The names of the ancestor directories are used instead,
      // such as `pages` in `../pages/404`.
      return splitIdentifiers(name).length > 0
        ? name
        : getAncestorDirectories(importPath).map((directory) => posix.basename(directory))
    })
    if (importPaths[0]!.endsWith('src/lib')) names.push('$lib')
    const specifiers = this.findAliasSpecifiers(file, importPaths, this.getDeclaredAliases())
    const packageDirectories = this.manifests.findEnclosingPackages(file)
    for (const directory of packageDirectories) {
      specifiers.push(
        ...this.findAliasSpecifiers(file, importPaths, this.manifests.getImportAliases(directory)),
      )
      for (const subpath of this.findAliasSpecifiers(file, importPaths, this.getExportAliases(directory))) {
        specifiers.push(this.manifests.getName(directory) + subpath)
        if (subpath === '.')
          specifiers.push(
            posix.basename(directory),
            ...this.findAliasSpecifiers(file, [directory], this.getDeclaredAliases()),
          )
      }
    }
    const [packageDirectory] = packageDirectories
    // Name patterns are restricted to importers in the same package, because a relative import from outside also
    // contains the package's directory name. Stylesheets are not restricted, because an alias can import a partial
    // from any directory.
    const importerPrefix = packageDirectory && !isStylesheet(file) ? `${packageDirectory}/` : ''
    const crossPackageNames = importPaths.length > 2 ? [''] : names
    if (packageDirectory)
      specifiers.push(...crossPackageNames.map((name) => `${posix.basename(packageDirectory)}/${name}`))
    return [
      ...deduplicate(names).map((text) => ({ text, importerPrefix })),
      ...deduplicate(specifiers).map((text) => ({ text })),
    ].filter(({ text }) => splitIdentifiers(text).length > 0)
  }

  private findAliasSpecifiers(
    file: string,
    importPaths: readonly string[],
    aliases: readonly Alias[],
  ): string[] {
    const specifiers: string[] = []
    const compiledPath = file.replace(/\.([cm]?)tsx?$/, '.$1js')
    for (const { key, targets } of aliases) {
      for (const target of targets) {
        for (const importPath of [...importPaths, compiledPath]) {
          const wildcardMatch = matchWildcard(target, importPath)
          if (wildcardMatch === undefined) continue
          specifiers.push(key.replace('*', () => wildcardMatch))
          break
        }
      }
    }
    return specifiers
  }
}
