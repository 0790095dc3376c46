// Computes which entries were added, removed or registered differently. Also finds the changes that caused each
// difference.
import { addToGroup } from '../../base/collections.ts'
import type { EntryRecord } from '../../frameworks/model/framework-model.ts'
import { parseSymbolId } from '../../semantic/model/program.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { SymbolChange } from '../diff/symbol-change.ts'
import type { PathState, RevisionAnalysis, TraversalResult } from './traverse.ts'

export interface TrackedEntry {
  readonly entry: EntryRecord
  readonly analysis: RevisionAnalysis
  readonly status?: 'added' | 'removed'
}

/**
 * Whether the diff explains why `entry`, which exists in `analysis`, is missing from `otherAnalysis`. If the
 * framework model of `otherAnalysis` is incomplete, returns true only for an entry declared in a changed file.
 */
function isAbsenceReliable(
  entry: EntryRecord,
  analysis: RevisionAnalysis,
  otherAnalysis: RevisionAnalysis,
): boolean {
  if (otherAnalysis.model.isComplete) return true
  const [path] = parseSymbolId(analysis.model.getSymbolId(entry.location))
  return (
    analysis.program.snapshot.getContentHash(path) !== otherAnalysis.program.snapshot.getContentHash(path)
  )
}

export class EntryDiff {
  /** The entries of both sides, by key. */
  readonly entriesByKey = new Map<string, TrackedEntry>()
  readonly changedEntries: EntryRecord[] = []
  readonly #changedEntriesByDeclarer = new Map<string, EntryRecord[]>()
  readonly #before: RevisionAnalysis
  readonly #after: RevisionAnalysis

  constructor(before: RevisionAnalysis, after: RevisionAnalysis) {
    this.#before = before
    this.#after = after
    const beforeEntries = new Map(before.model.data.entries.map((entry) => [entry.key, entry]))
    for (const entry of after.model.data.entries) {
      const beforeEntry = beforeEntries.get(entry.key)
      const isAdded = !beforeEntry && isAbsenceReliable(entry, after, before)
      this.entriesByKey.set(entry.key, { entry, analysis: after, status: isAdded ? 'added' : undefined })
      if (beforeEntry ? beforeEntry.registrationHash === entry.registrationHash : !isAdded) continue
      this.#addChangedEntry(entry, [
        ...after.model.getRegisteringSymbolIds(entry),
        ...(beforeEntry ? before.model.getRegisteringSymbolIds(beforeEntry) : []),
      ])
    }
    for (const entry of beforeEntries.values()) {
      if (this.entriesByKey.has(entry.key)) continue
      const isRemoved = isAbsenceReliable(entry, before, after)
      this.entriesByKey.set(entry.key, { entry, analysis: before, status: isRemoved ? 'removed' : undefined })
      if (isRemoved) this.#addChangedEntry(entry, before.model.getRegisteringSymbolIds(entry))
    }
  }

  /**
   * Adds `entry`, which is located at `symbol`. The traversal discovered this entry, and the framework model
   * does not list it.
   */
  addDiscoveredEntry(entry: EntryRecord, symbol: CodeSymbol): void {
    if (this.entriesByKey.has(entry.key)) return
    const isAfterSide = symbol.file.program === this.#after.program
    const [analysis, otherAnalysis] = isAfterSide ? [this.#after, this.#before] : [this.#before, this.#after]
    const counterpart = otherAnalysis.program.getSymbol(symbol.id)
    const isOnBothSides = !!counterpart && otherAnalysis.hasDiscoveredEntry(counterpart, entry.key)
    this.entriesByKey.set(entry.key, {
      entry,
      analysis,
      status: isOnBothSides ? undefined : isAfterSide ? 'added' : 'removed',
    })
  }

  #addChangedEntry(entry: EntryRecord, declarerIds: readonly string[]): void {
    this.changedEntries.push(entry)
    for (const id of new Set(declarerIds)) addToGroup(this.#changedEntriesByDeclarer, id, entry)
  }

  findEntriesChangedBy({
    before,
    after,
    changedSymbols,
    deletedSymbols,
  }: SymbolChange): [EntryRecord, PathState][] {
    const state = this.#after.createStartState((after ?? before)!)
    const symbols = [
      ...changedSymbols,
      ...deletedSymbols,
      ...(before && after && changedSymbols.includes(after) ? [before] : []),
    ]
    return symbols.flatMap((symbol) => this.#getChangedEntries(symbol, state))
  }

  /**
   * Finds the changed entries for which the traversal reached the declaration through a data symbol. An example
   * of a data symbol is a constant that holds a route path or a guard.
   */
  findEntriesChangedViaData({ states }: TraversalResult): [EntryRecord, PathState][] {
    if (this.changedEntries.length === 0) return []
    const isData = ({ node }: PathState): boolean => node.symbol.kind !== 'function' && !node.symbol.isClass
    return [...states.values()].flatMap((state) =>
      state.previous && isData(state.previous) ? this.#getChangedEntries(state.node.symbol, state) : [],
    )
  }

  /**
   * Finds the entries that are declared by a symbol within `maxHops` of the change. A change to route setup,
   * such as a router's options, may affect every route that the symbol declares.
   */
  findEntriesDeclaredNearby({ states }: TraversalResult, maxHops: number): [EntryRecord, PathState][] {
    return [...states.values()]
      .filter(({ hops, node }) => hops <= maxHops && node.aspect === 'itself')
      .flatMap((state) =>
        this.#after.model
          .findEntriesByRegistration(state.node.symbol.id)
          .filter(({ kind, isFallback }) => kind !== 'ui' && !isFallback)
          .map((entry): [EntryRecord, PathState] => [
            entry,
            { ...state, weak: state.weak || state.node.symbol.kind === 'function' },
          ]),
      )
  }

  #getChangedEntries(symbol: CodeSymbol, state: PathState): [EntryRecord, PathState][] {
    return this.#changedEntriesByDeclarer.get(symbol.id)?.map((entry) => [entry, state]) ?? []
  }
}
