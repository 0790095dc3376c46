// The source files and symbols of one snapshot. Files are loaded and references are resolved on demand.
import { memoize } from '../../base/memoize.ts'
import type { Expr, Language } from '../../languages/facts.ts'
import { LANGUAGE_FILE_PATTERNS } from '../../languages/file-types.ts'
import { RESOLVER_FACTORIES } from '../../project/languages/registry.ts'
import type { ModuleResolver, ResolverFactory } from '../../project/modules/resolver.ts'
import { PackageGraph } from '../../project/package-graph.ts'
import type { Snapshot } from '../../workspace/snapshot.ts'
import type { ProgramServices } from './services.ts'
import { SourceFile } from './source-file.ts'
import type { CodeSymbol } from './symbol.ts'
import type { AbstractValue } from './values.ts'

const toPathSet = memoize((paths: readonly string[]) => new Set(paths))

export class Program {
  readonly snapshot: Snapshot
  readonly services: ProgramServices
  readonly packages: PackageGraph
  /** The memoized values of expressions that are evaluated without bindings. */
  readonly valueCache = new Map<Expr, readonly AbstractValue[]>()
  /** Returns the symbols that a framework injects into the variable or field `symbol`. */
  readonly getInjectedValues: (symbol: CodeSymbol) => readonly CodeSymbol[]
  /**
   * The path of the file that contains the most recently resolved reference. Error reporting uses this path to
   * attribute an error to a file.
   */
  lastResolvedPath: string | undefined
  readonly #files = new Map<string, SourceFile | undefined>()
  readonly #resolvers = new Map<ResolverFactory, ModuleResolver>()

  constructor(
    snapshot: Snapshot,
    services: ProgramServices,
    getInjectedValues: Program['getInjectedValues'] = () => [],
  ) {
    this.snapshot = snapshot
    this.services = services
    this.packages = new PackageGraph(snapshot)
    this.getInjectedValues = getInjectedValues
  }

  getFile(path: string): SourceFile | undefined {
    if (!this.#files.has(path)) {
      const facts = this.snapshot.getFacts(path)
      this.#files.set(path, facts && new SourceFile(this, path, facts))
    }
    return this.#files.get(path)
  }

  /**
   * Returns the source files at `paths`. Faster than repeated `getFile` calls, because their facts are
   * prefetched in one batch.
   */
  getFiles(paths: readonly string[]): SourceFile[] {
    this.snapshot.prefetchFacts(paths)
    return paths.flatMap((path) => this.getFile(path) ?? [])
  }

  get openFiles(): SourceFile[] {
    return [...this.#files.values()].filter((file) => file !== undefined)
  }

  getSymbol(id: string): CodeSymbol | undefined {
    const [path, key] = parseSymbolId(id)
    return this.getFile(path)?.getSymbol(key)
  }

  /**
   * Finds the files that may contain all of `identifiers`. Only files whose path satisfies `pathFilter` are
   * loaded.
   */
  findCandidateFiles(identifiers: readonly string[], pathFilter?: (path: string) => boolean): SourceFile[] {
    return this.getFiles(this.findCandidatePaths(identifiers, pathFilter))
  }

  findCandidatePaths(identifiers: readonly string[], pathFilter?: (path: string) => boolean): string[] {
    const [shortestPathList = [], ...otherPathLists] = identifiers
      .map((identifier) => this.snapshot.findCandidateFiles(identifier))
      .toSorted((a, b) => a.length - b.length)
    const pathSets = otherPathLists.map(toPathSet)
    return shortestPathList.filter(
      (path) => pathSets.every((pathSet) => pathSet.has(path)) && (pathFilter?.(path) ?? true),
    )
  }

  getResolver(language: Language): ModuleResolver {
    const createResolver = RESOLVER_FACTORIES[language]
    let resolver = this.#resolvers.get(createResolver)
    if (!resolver) this.#resolvers.set(createResolver, (resolver = createResolver(this.snapshot)))
    return resolver
  }
}

export function parseSymbolId(id: string): [path: string, key: string] {
  const separatorIndex = id.indexOf('\0')
  return [id.slice(0, separatorIndex), id.slice(separatorIndex + 1)]
}

/**
 * Creates a predicate that tests whether a file can contain code in one of `languages`. The predicate checks
 * only the path and loads no file.
 */
export function createLanguageFilter(...languages: Language[]): (path: string) => boolean {
  return (path) => languages.some((language) => LANGUAGE_FILE_PATTERNS[language].test(path))
}
