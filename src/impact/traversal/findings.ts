// Defines the result of the traversal, before it is ranked and converted into a report.
import type { AnalysisGap, Change, Entry, Ignored, Link, Unanalysed } from '../../contracts/report.ts'
import type { Facts, SymbolFacts } from '../../languages/facts.ts'

export interface Findings {
  readonly changes: readonly ChangeFinding[]
  readonly entries: readonly EntryFinding[]
  readonly ignored: readonly Ignored[]
  readonly unanalysed: readonly Unanalysed[]
  /** The test files that reach the changes. Empty if the snapshot excludes tests. */
  readonly tests: readonly string[]
  /** The failures that may have caused missing `entries`. The array can contain duplicates. */
  readonly incomplete?: readonly AnalysisGap[]
  readonly warnings: readonly string[]
}

/** A symbol's facts on one side of the comparison. */
export interface SymbolVersion {
  readonly file: string
  readonly facts: Facts
  readonly symbol: SymbolFacts
}

export interface ChangeFinding extends Pick<
  Change,
  'id' | 'file' | 'symbol' | 'line' | 'endLine' | 'status' | 'global' | 'lines' | 'leftBehind'
> {
  readonly before?: SymbolVersion
  readonly after?: SymbolVersion
  /** The indexes in `after.facts.symbols` of the symbols that differ. Empty for an import or export. */
  readonly changedIndexes: readonly number[]
  /** The changed line numbers in the `before` file. */
  readonly oldLines: readonly number[]
  /** The symbols that reference the changed symbol directly. */
  readonly callers: readonly Link[]
  readonly tested: boolean
}

export interface EntryFinding extends Pick<
  Entry,
  'id' | 'kind' | 'trigger' | 'title' | 'file' | 'line' | 'package' | 'status' | 'reaches' | 'usedBy'
> {
  /** Builds the chain from a change to this entry. `change` is a change id from `reaches`. */
  buildChain(change: string): readonly Link[]
}
