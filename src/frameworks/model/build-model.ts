// Runs the plugins on a program and serializes their declarations as the framework model.
import { deduplicate, groupBy } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import { memoize } from '../../base/memoize.ts'
import type { Config } from '../../contracts/config.ts'
import type { SyntheticEdge } from '../../graph/synthetic-edges.ts'
import { EMPTY_HASH, mixNumber, mixText } from '../../languages/source.ts'
import { ExprNode } from '../../semantic/model/expr-node.ts'
import { createLanguageFilter, type Program } from '../../semantic/model/program.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { getLinearization } from '../../semantic/resolution/classes.ts'
import { flattenCallees, locateDeclaration } from '../api/callees.ts'
import type { Callees, FrameworkPlugin } from '../api/plugin.ts'
import { addConfiguredDeclarations } from '../custom/configured-plugin.ts'
import {
  collectExpressions,
  type EntryRecord,
  type FrameworkModelData,
  type StoredEdge,
  type SymbolIndex,
} from './framework-model.ts'
import {
  DeclarationCollector,
  toSyntheticEdge,
  type EdgeDeclaration,
  type ResolvedEntry,
} from './model-builder.ts'
import { resolveHandlerSymbol } from './routing.ts'
import { getProject } from './symbol-edges.ts'

const PAYLOAD_ENTRY_KINDS = new Set(['http', 'message', 'rpc'])

export function buildFrameworkModel(
  program: Program,
  config: Config,
  plugins: readonly FrameworkPlugin[],
): FrameworkModelData {
  const builder = new DeclarationCollector()
  const enabledPluginNames: string[] = []
  const isolatePlugin = (pluginName: string, collectDeclarations: () => void): void => {
    program.lastResolvedPath = undefined
    isolateFailure(
      () => ({ file: program.lastResolvedPath, framework: pluginName }),
      undefined,
      collectDeclarations,
    )
  }
  for (const language of deduplicate(plugins.map((plugin) => plugin.language))) {
    if (!program.snapshot.files.some(createLanguageFilter(language))) continue
    const project = getProject(program, { language })
    for (const plugin of plugins) {
      isolatePlugin(plugin.name, () => {
        const isEnabled =
          plugin.language === language &&
          (plugin.enabledByImports?.some((moduleName) => project.isModuleImported(moduleName)) ?? true) &&
          !plugin.disabledByImports?.some((moduleName) => project.isModuleImported(moduleName))
        if (!isEnabled) return
        enabledPluginNames.push(plugin.name)
        plugin.collectEntries?.(project, builder)
      })
    }
    isolatePlugin('config', () => addConfiguredDeclarations(project, builder, config))
  }
  return { ...new ModelSerializer(builder).serializeModel(), pluginNames: enabledPluginNames }
}

/** Hashes the content of `expr`, excluding its source position. */
const hashExpression = memoize((expr: ExprNode['expr']): number =>
  mixText(
    EMPTY_HASH,
    JSON.stringify(expr, (key, value) => (key === 'line' || key === 'index' ? undefined : value)),
  ),
)

class ModelSerializer {
  readonly #builder: DeclarationCollector
  readonly #indexBySymbol = new Map<CodeSymbol, SymbolIndex>()
  readonly #listIndexByKey = new Map<string, number>()
  readonly #symbolLists: (readonly SymbolIndex[])[] = []
  readonly #registrations: ExprNode[]

  constructor(builder: DeclarationCollector) {
    this.#builder = builder
    this.#registrations = [...builder.registrations]
  }

  serializeModel(): Omit<FrameworkModelData, 'pluginNames'> {
    const entries = this.#deduplicateEntries(
      this.#builder.resolveEntries().flatMap(
        (entry) =>
          isolateFailure(
            () => locateDeclaration([entry.site, entry.handler, entry.location]),
            undefined,
            () => this.#serializeEntry(entry),
          ) ?? [],
      ),
    )
    const edges = this.#builder.resolveEdges().flatMap((edgeDeclaration) =>
      isolateFailure(
        () => locateDeclaration(edgeDeclaration.callees),
        [],
        () => {
          const edge = this.#serializeEdge(edgeDeclaration)
          return flattenCallees(edgeDeclaration.callees).flatMap((callee) =>
            this.#resolveCallee(callee).map((symbol) => [this.#internSymbol(symbol), edge] as const),
          )
        },
      ),
    )
    const injectedValues = this.#builder.injectedValues.map(
      ([variable, values]) =>
        [this.#internSymbol(variable), values.map((value) => this.#internSymbol(value))] as const,
    )
    const registrations = [...groupBy(this.#registrations, ({ owner }) => owner)].map(([owner, nodes]) => {
      const registeredExpressions = new Set(nodes.map(({ expr }) => expr))
      return [
        this.#internSymbol(owner),
        collectExpressions(owner).flatMap((expr, index) => (registeredExpressions.has(expr) ? index : [])),
      ] as const
    })
    return {
      symbolIds: [...this.#indexBySymbol.keys()].map(({ id }) => id),
      symbolLists: this.#symbolLists,
      entries,
      edges,
      injectedValues,
      registrations,
    }
  }

  #serializeEdge(edgeDeclaration: EdgeDeclaration): StoredEdge {
    if (edgeDeclaration.kind !== 'symbol') return toSyntheticEdge(edgeDeclaration) as StoredEdge
    const { receiverClass, caller, ...otherProperties } = edgeDeclaration
    const edge = toSyntheticEdge({ ...otherProperties, caller }) as SyntheticEdge & { kind: 'symbol' }
    return {
      ...edge,
      callerId: this.#internSymbol(caller),
      linearization: receiverClass && this.#internLinearization(receiverClass),
    }
  }

  readonly #internLinearization = memoize((symbol: CodeSymbol): number =>
    this.#internList(getLinearization(symbol)),
  )

  #internSymbol(symbol: CodeSymbol): SymbolIndex {
    if (!this.#indexBySymbol.has(symbol)) this.#indexBySymbol.set(symbol, this.#indexBySymbol.size)
    return this.#indexBySymbol.get(symbol)!
  }

  #internList(symbols: readonly CodeSymbol[]): number {
    const symbolIndexes = deduplicate(symbols).map((symbol) => this.#internSymbol(symbol))
    const key = symbolIndexes.join()
    if (!this.#listIndexByKey.has(key))
      this.#listIndexByKey.set(key, this.#symbolLists.push(symbolIndexes) - 1)
    return this.#listIndexByKey.get(key)!
  }

  readonly #resolveCallee = memoize((callee: ExprNode | CodeSymbol): CodeSymbol[] => {
    if (!(callee instanceof ExprNode)) return [callee]
    this.#registrations.push(callee)
    return callee.findReferencedSymbols()
  })

  /**
   * Interns a group of callees, and returns the group's index in `symbolLists` and its content hash. Memoized,
   * because the same middleware group recurs in many entries.
   */
  readonly #internCalleeGroup = memoize(
    (callees: Exclude<Callees, undefined>): { listIndex: number; hash: number } => {
      const calleeList = flattenCallees(callees)
      const hash = calleeList.reduce(
        (combinedHash, callee) =>
          callee instanceof ExprNode
            ? mixNumber(combinedHash, hashExpression(callee.expr))
            : mixText(combinedHash, callee.id),
        EMPTY_HASH,
      )
      return { listIndex: this.#internList(calleeList.flatMap(this.#resolveCallee)), hash }
    },
  )

  #serializeEntry(entry: ResolvedEntry): EntryRecord | undefined {
    const { kind, trigger, site, receiverClass } = entry
    const handler = resolveHandlerSymbol(entry)
    const locationNode = entry.location ?? handler ?? site ?? entry.handler
    if (!locationNode) return undefined
    const locationSymbol = locationNode instanceof ExprNode ? locationNode.owner : locationNode
    const receiverOrParentClass =
      receiverClass ?? (handler?.parent?.kind === 'class' ? handler.parent : undefined)
    const calleeGroups: readonly Callees[] = entry.registrationSites
      ? (entry.callees as readonly Callees[])
      : [entry.callees]
    const groups = [[entry.handler, handler, receiverOrParentClass], ...calleeGroups].flatMap((callees) =>
      callees ? this.#internCalleeGroup(callees) : [],
    )
    const sites = [site, ...(entry.registrationSites ?? [])].filter((node) => node !== undefined)
    const registrationArguments = site ? [...site.args, ...site.namedArgs.values()] : []
    const payloadHandler = handler?.kind === 'function' && PAYLOAD_ENTRY_KINDS.has(kind) ? handler : undefined
    const getSymbolIndexes = (symbols: readonly CodeSymbol[] | undefined): SymbolIndex[] | undefined =>
      symbols?.length ? deduplicate(symbols).map((symbol) => this.#internSymbol(symbol)) : undefined
    const scope =
      kind === 'http' || entry.isScreen
        ? locationSymbol.file.program.packages.getPackage(locationSymbol.file.path).directory
        : locationSymbol.file.path
    const registeringSymbols = [...sites, ...flattenCallees(entry.handler)].flatMap((callee) =>
      callee instanceof ExprNode ? [callee.owner] : [],
    )
    return {
      key: `${kind} ${entry.identity ?? trigger} ${scope}`,
      kind,
      trigger,
      title: entry.title,
      handler: handler && this.#internSymbol(handler),
      location: this.#internSymbol(locationSymbol),
      lineOffset:
        locationNode instanceof ExprNode ? locationNode.line - locationSymbol.facts.start : undefined,
      calleeLists: deduplicate(groups.map(({ listIndex }) => listIndex)),
      shortCircuited: getSymbolIndexes(entry.shortCircuited),
      linearization: receiverClass && this.#internLinearization(receiverClass),
      requestTypes: getSymbolIndexes(
        entry.requestTypes ?? payloadHandler?.parameters.flatMap(({ type }) => type?.findClasses() ?? []),
      ),
      responseTypes: getSymbolIndexes(entry.responseTypes ?? payloadHandler?.type?.findClasses()),
      registrationList: this.#internList(registeringSymbols),
      registrationHash: [
        ...groups.map(({ hash }) => hash),
        ...registrationArguments.map(({ expr }) => hashExpression(expr)),
      ].reduce((combinedHash, hash) => mixNumber(combinedHash, hash), EMPTY_HASH),
      isFallback: entry.isFallback || undefined,
      isScreen: entry.isScreen || undefined,
      ownerComponent: entry.ownerComponent && this.#internSymbol(entry.ownerComponent),
      route: entry.route,
    }
  }

  /**
   * Merges duplicate declarations of the same entry. If different entries have the same key, appends an index to
   * make each key unique.
   */
  #deduplicateEntries(entries: readonly EntryRecord[]): EntryRecord[] {
    return [...groupBy(entries, ({ key }) => key).values()].flatMap((sameKeyEntries) =>
      [
        ...groupBy(
          sameKeyEntries,
          ({ location, lineOffset, linearization }) => `${location} ${lineOffset} ${linearization}`,
        ).values(),
      ].map(([firstEntry, ...duplicates], index) => ({
        ...firstEntry!,
        key: index === 0 ? firstEntry!.key : `${firstEntry!.key} ${index}`,
        calleeLists: deduplicate([firstEntry!, ...duplicates].flatMap(({ calleeLists: callees }) => callees)),
        registrationHash: duplicates.reduce(
          (combinedHash, { registrationHash }) => mixNumber(combinedHash, registrationHash),
          firstEntry!.registrationHash,
        ),
      })),
    )
  }
}
