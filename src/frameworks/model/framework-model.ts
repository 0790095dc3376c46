// Defines the framework model and its queries. The model stores the entries and synthetic edges of one snapshot as
// cacheable data.
import { addToGroup } from '../../base/collections.ts'
import { memoize } from '../../base/memoize.ts'
import type { EntryKind } from '../../contracts/report.ts'
import type { GraphNode } from '../../graph/search/referrers.ts'
import type { SyntheticEdge } from '../../graph/synthetic-edges.ts'
import type { Expr } from '../../languages/facts.ts'
import { forEachChild, forEachRoot } from '../../languages/visitors.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'

/** An index into `FrameworkModelData.symbolIds`. */
export type SymbolIndex = number

export interface EntryRecord {
  /**
   * Identifies the entry across revisions. Two entries have the same key if a tester would consider them the
   * same entry.
   */
  readonly key: string
  readonly kind: EntryKind
  readonly trigger: string
  readonly title?: string
  readonly handler?: SymbolIndex
  /** The symbol at which the entry is reported. The reported line is the symbol's first line plus `lineOffset`. */
  readonly location: SymbolIndex
  readonly lineOffset?: number
  /** The entry's callees, as indexes into `FrameworkModelData.symbolLists`. Most lists are shared by many entries. */
  readonly calleeLists: readonly number[]
  readonly shortCircuited?: readonly SymbolIndex[]
  readonly linearization?: number
  readonly requestTypes?: readonly SymbolIndex[]
  readonly responseTypes?: readonly SymbolIndex[]
  /**
   * An index into `FrameworkModelData.symbolLists`. That list contains the symbols that register the entry, the
   * entry's mounts or the entry's middleware.
   */
  readonly registrationList: number
  /** A hash that changes when the registration of the entry changes. */
  readonly registrationHash: number
  readonly isFallback?: true
  readonly isScreen?: true
  readonly ownerComponent?: SymbolIndex
  /** For an HTTP route, the method and path that a front-end request must match. */
  readonly route?: { readonly method: string; readonly path: string }
}

type CallerEdge = Extract<SyntheticEdge, { kind: 'symbol' }>

/**
 * A synthetic edge that stores symbols as indexes. Symbol id strings in class linearizations would otherwise
 * make up most of a large project's model.
 */
export type StoredEdge =
  | Exclude<SyntheticEdge, CallerEdge>
  | (Omit<CallerEdge, 'callerId' | 'linearization'> & {
      readonly callerId: SymbolIndex
      readonly linearization?: number
    })

export interface FrameworkModelData {
  readonly symbolIds: readonly string[]
  /** The names of the enabled plugins. */
  readonly pluginNames: readonly string[]
  readonly symbolLists: readonly (readonly SymbolIndex[])[]
  readonly entries: readonly EntryRecord[]
  readonly edges: readonly (readonly [SymbolIndex, StoredEdge])[]
  readonly injectedValues: readonly (readonly [SymbolIndex, readonly SymbolIndex[]])[]
  /**
   * The registration sites, as `[symbolIndex, expressionIndexes]` pairs. Each expression index refers to the
   * result of `collectExpressions` for that symbol.
   */
  readonly registrations: readonly (readonly [SymbolIndex, readonly number[]])[]
}

/** Returns the expressions of `symbol`, excluding those of nested symbols, in a deterministic order. */
export function collectExpressions(symbol: CodeSymbol): Expr[] {
  const expressions: Expr[] = []
  const visitExpression = (expr: Expr): void => {
    expressions.push(expr)
    forEachChild(expr, visitExpression)
  }
  forEachRoot(symbol.facts, visitExpression)
  return expressions
}

export class FrameworkModel {
  readonly data: FrameworkModelData
  /** False if a failure occurred while the model was built. Entries or edges may then be missing from `data`. */
  readonly isComplete: boolean
  readonly #indexBySymbolId: Map<string, SymbolIndex>
  readonly #edgesByTarget = new Map<SymbolIndex, StoredEdge[]>()
  readonly #injectedValues = new Map<SymbolIndex, SymbolIndex[]>()
  readonly #registrations: Map<SymbolIndex, readonly number[]>
  readonly #routeHandlers: Set<SymbolIndex | undefined>
  readonly #listsBySymbol = new Map<SymbolIndex, number[]>()
  readonly #entriesByList = new Map<number, EntryRecord[]>()

  constructor(data: FrameworkModelData, isComplete = true) {
    this.data = data
    this.isComplete = isComplete
    this.#indexBySymbolId = new Map(data.symbolIds.map((symbolId, symbolIndex) => [symbolId, symbolIndex]))
    this.#registrations = new Map(data.registrations)
    this.#routeHandlers = new Set(
      data.entries.map(({ kind, handler }) => (kind === 'http' ? handler : undefined)),
    )
    for (const [symbolIndex, edge] of data.edges) addToGroup(this.#edgesByTarget, symbolIndex, edge)
    for (const [symbolIndex, valueIndexes] of data.injectedValues)
      for (const valueIndex of valueIndexes) addToGroup(this.#injectedValues, symbolIndex, valueIndex)
    for (const entry of data.entries)
      for (const listIndex of entry.calleeLists) addToGroup(this.#entriesByList, listIndex, entry)
    for (const listIndex of this.#entriesByList.keys())
      for (const symbolIndex of data.symbolLists[listIndex]!)
        addToGroup(this.#listsBySymbol, symbolIndex, listIndex)
  }

  getSymbolId(symbolIndex: SymbolIndex): string {
    return this.data.symbolIds[symbolIndex]!
  }

  #getSymbolIndex(symbolId: string): SymbolIndex {
    return this.#indexBySymbolId.get(symbolId) ?? -1
  }

  getSyntheticEdges(symbolId: string): readonly SyntheticEdge[] {
    return (this.#edgesByTarget.get(this.#getSymbolIndex(symbolId)) ?? []).map((edge) => {
      if (edge.kind !== 'symbol') return edge
      const linearization =
        edge.linearization === undefined
          ? undefined
          : this.data.symbolLists[edge.linearization]!.map((symbolIndex) => this.getSymbolId(symbolIndex))
      return { ...edge, callerId: this.getSymbolId(edge.callerId), linearization }
    })
  }

  isEntryCallee(symbolId: string): boolean {
    return this.#listsBySymbol.has(this.#getSymbolIndex(symbolId))
  }

  isRouteHandler(symbolId: string): boolean {
    return this.#routeHandlers.has(this.#getSymbolIndex(symbolId))
  }

  readonly getInjectedValueIds = (symbol: CodeSymbol): string[] =>
    this.#injectedValues.size === 0
      ? []
      : (this.#injectedValues.get(this.#getSymbolIndex(symbol.id)) ?? []).map((symbolIndex) =>
          this.getSymbolId(symbolIndex),
        )

  readonly #getRegisteredExpressions = memoize((owner: CodeSymbol): Set<Expr> => {
    const expressionIndexes = this.#registrations.get(this.#getSymbolIndex(owner.id))
    const expressions = expressionIndexes ? collectExpressions(owner) : []
    return new Set(expressionIndexes?.map((index) => expressions[index]!))
  })

  hasRegistrations(symbolId: string): boolean {
    return this.#registrations.has(this.#getSymbolIndex(symbolId))
  }

  isRegistrationSite(reference: ExprNode): boolean {
    const registeredExpressions = this.#getRegisteredExpressions(reference.owner)
    for (
      let node: ExprNode | undefined = reference;
      node && registeredExpressions.size > 0;
      node = node.parent
    )
      if (registeredExpressions.has(node.expr)) return true
    return false
  }

  /** Finds the entries that a traversal node directly affects. */
  readonly findEntriesByNode = memoize(
    ({ symbol, aspect, receiverClass }: GraphNode): readonly EntryRecord[] => {
      const symbolIndex = this.#getSymbolIndex(symbol.id)
      if (symbolIndex < 0) return []
      if (aspect === 'accepted' || aspect === 'posted' || aspect === 'revised') {
        const excludedMethodPattern =
          aspect === 'posted' ? /^P(?:UT|ATCH)$/ : aspect === 'revised' ? /^POST$/ : undefined
        return this.data.entries.filter(
          ({ requestTypes, route }) =>
            requestTypes?.includes(symbolIndex) && !excludedMethodPattern?.test(route?.method ?? ''),
        )
      }
      if (aspect === 'returned')
        return this.data.entries.filter(({ responseTypes }) => responseTypes?.includes(symbolIndex))
      if (aspect === 'contents' && symbol.isContainer && symbol.file.isCode) return []
      const callingEntries = (this.#listsBySymbol.get(symbolIndex) ?? []).flatMap((listIndex) =>
        this.#entriesByList.get(listIndex)!,
      )
      if (aspect === 'load') return callingEntries.filter(({ isFallback }) => isFallback)
      if (!receiverClass) return callingEntries
      const [declaringClassIndex, receiverClassIndex] = [
        this.#getSymbolIndex(symbol.enclosingClass!.id),
        this.#getSymbolIndex(receiverClass.id),
      ]
      return callingEntries.filter(({ linearization }) => {
        const classIndexes = linearization === undefined ? [] : this.data.symbolLists[linearization]!
        return classIndexes.includes(receiverClassIndex) || !classIndexes.includes(declaringClassIndex)
      })
    },
  )

  /** Returns the ids of the symbols that register `entry`. */
  getRegisteringSymbolIds(entry: EntryRecord): string[] {
    return this.data.symbolLists[entry.registrationList]!.map((symbolIndex) => this.getSymbolId(symbolIndex))
  }

  /** Finds the entries for which the symbol `symbolId` registers the handler, a mount or middleware. */
  findEntriesByRegistration(symbolId: string): EntryRecord[] {
    const symbolIndex = this.#getSymbolIndex(symbolId)
    return symbolIndex < 0
      ? []
      : this.data.entries.filter(({ registrationList }) =>
          this.data.symbolLists[registrationList]!.includes(symbolIndex),
        )
  }
}
