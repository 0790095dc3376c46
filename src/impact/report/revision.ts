// Computes the revisions of changes and entries. A revision is a hash of the changed code, and a tick is valid for
// one revision. Editing comments or moving lines does not change a revision.
import { memoize } from '../../base/memoize.ts'
import type { Facts, SymbolFacts } from '../../languages/facts.ts'
import { EMPTY_HASH, mixNumber, mixText } from '../../languages/source.ts'
import type { Comparison } from '../../workspace/snapshot.ts'
import type { ChangeFinding, EntryFinding, Findings, SymbolVersion } from '../traversal/findings.ts'
import { createExcerptReader, getChangedText, type Excerpts } from './excerpt.ts'

/** Returns a non-cryptographic hash of `text` as 16 hex digits. */
export function computeFingerprint(text: string): string {
  return [EMPTY_HASH, ~EMPTY_HASH]
    .map((seed) => (mixText(seed, text) >>> 0).toString(16).padStart(8, '0'))
    .join('')
}

/** The revision of each change, by change id. */
export type ChangeRevisions = Readonly<Record<string, number>>

const indexChildrenByParent = memoize((facts: Facts): Map<SymbolFacts, SymbolFacts[]> => {
  const children = new Map(facts.symbols.map((symbol): [SymbolFacts, SymbolFacts[]] => [symbol, []]))
  for (const symbol of facts.symbols.slice(1)) children.get(facts.symbols[symbol.parent]!)!.push(symbol)
  return children
})

/**
 * Hashes the tokens of `symbol` and its descendants. If `isIncluded` returns false for a child, the tokens of
 * that child's whole subtree are skipped.
 */
function hashSubtree(
  { facts, symbol }: Pick<SymbolVersion, 'facts' | 'symbol'>,
  isIncluded: (child: SymbolFacts, parent: SymbolFacts) => boolean,
): number {
  return (indexChildrenByParent(facts).get(symbol) ?? []).reduceRight((hash, child) => {
    if (isIncluded(child, symbol)) return mixNumber(hash, hashSubtree({ facts, symbol: child }, isIncluded))
    // The name of a local function is hashed, since its deletion is a change of the enclosing function.
    return symbol.kind === 'function' ? mixText(hash, child.name) : hash
  }, symbol.hash)
}

const mixChangedText = (hash: number, excerpts: Excerpts): number =>
  mixText(hash, getChangedText(excerpts.after).join('').replace(/\s+/g, ''))

/**
 * Computes the revision of `change`. The hash covers the changed symbol, its anonymous functions and the symbols
 * added in the same change. The hash excludes other named descendants and the statements of a module, since
 * edits to those symbols are separate changes.
 */
export function computeChangeRevision(change: ChangeFinding, excerpts: Excerpts): number {
  const { id, status, before, after, changedIndexes } = change
  const seed = mixText(EMPTY_HASH, id + status)
  if (!after) return mixChangedText(mixNumber(seed, 0), excerpts)
  const { facts } = after
  const changedSymbols = new Set(changedIndexes.map((index) => facts.symbols[index]!))
  const isIncluded = (child: SymbolFacts, parent: SymbolFacts): boolean =>
    changedSymbols.has(child) || (!child.name && parent.kind !== 'module')
  // Changed siblings are hashed too, since the top-level statements of a new file are reported as one change.
  const siblings = [...changedSymbols].filter(
    (symbol) => symbol !== after.symbol && symbol.parent === after.symbol.parent,
  )
  const hash = [after.symbol, ...siblings].reduce(
    (result, symbol) => mixNumber(result, hashSubtree({ facts, symbol }, isIncluded)),
    seed,
  )
  // Token hashes do not cover imports, exports or a file with a syntax error.
  const isCoveredByTokens =
    changedSymbols.size > 0 && before?.facts !== facts && facts.syntaxErrorLine === undefined
  return isCoveredByTokens ? hash : mixChangedText(hash, excerpts)
}

/**
 * Computes the revision of `change` as release 0.1.0 did, by hashing all descendants of the symbol. This
 * algorithm must not change, since stored ticks are matched against its result.
 */
export function computeLegacyChangeRevision(change: ChangeFinding, excerpts: Excerpts): number {
  const { id, status, global, before, after } = change
  const tokenHash = after ? hashSubtree(after, () => true) : 0
  const hash = mixNumber(mixText(EMPTY_HASH, id + status), tokenHash)
  const shouldHashText = global || !after || (before && hashSubtree(before, () => true) === tokenHash)
  return shouldHashText ? mixChangedText(hash, excerpts) : hash
}

export function computeChangeRevisions(
  { changes }: Findings,
  comparison: Comparison,
  computeRevision = computeChangeRevision,
): ChangeRevisions {
  const readExcerpts = createExcerptReader(comparison)
  return Object.fromEntries(
    changes.map((change) => [change.id, computeRevision(change, readExcerpts(change))]),
  )
}

export function computeEntryRevision(
  { status, reaches }: Pick<EntryFinding, 'status' | 'reaches'>,
  changeRevisions: ChangeRevisions,
): string {
  const changeIds = [...new Set(reaches.map(({ change }) => change))]
  return computeFingerprint(`${status} ${changeIds.reduce((sum, id) => (sum + changeRevisions[id]!) | 0, 0)}`)
}
