// Compares the symbols of two versions of a file by their token hashes, which ignore formatting.
import { groupBy } from '../../base/collections.ts'
import { memoize } from '../../base/memoize.ts'
import { mixNumber, mixText } from '../../languages/source.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { getSymbolWithDescendants, type SymbolChange } from './symbol-change.ts'

type SymbolPair = readonly [before: CodeSymbol | undefined, after: CodeSymbol | undefined]

/**
 * Hashes `symbol` and its descendants. Reordering anonymous children changes the hash. Reordering named children
 * does not.
 */
const computeDeepHash = memoize((symbol: CodeSymbol): number => {
  let [orderedHash, unorderedHash] = [symbol.facts.hash, 0]
  for (const child of symbol.children) {
    if (child.name) unorderedHash = (unorderedHash + mixText(computeDeepHash(child), child.name)) | 0
    else orderedHash = mixNumber(orderedHash, computeDeepHash(child))
  }
  return mixNumber(orderedHash, unorderedHash)
})

/**
 * Returns the changes of a symbol and its descendants. An anonymous function is treated as part of its enclosing
 * symbol.
 */
export function compareSymbols(
  before: CodeSymbol | undefined,
  after: CodeSymbol | undefined,
): SymbolChange[] {
  if (!before)
    return after
      ? [
          {
            status: 'added',
            before,
            after,
            changedSymbols: getSymbolWithDescendants(after),
            deletedSymbols: [],
          },
        ]
      : []
  if (!after)
    return [
      {
        status: 'deleted',
        before,
        after,
        changedSymbols: [],
        deletedSymbols: getSymbolWithDescendants(before),
      },
    ]
  if (computeDeepHash(before) === computeDeepHash(after)) return []
  const pairs = pairChildren(before, after)
  const movedSymbols = findMovedSymbols(pairs)
  const changedSymbols =
    before.facts.hash !== after.facts.hash || (movedSymbols.size > 0 && after.kind !== 'module')
      ? [after]
      : []
  const symbolChanges: SymbolChange[] = []
  const deletedSymbols: CodeSymbol[] = []
  for (const [beforeChild, afterChild] of pairs) {
    const childChanges = compareSymbols(beforeChild, afterChild)
    if (afterChild?.kind === 'statement' && movedSymbols.has(afterChild) && childChanges.length === 0)
      childChanges.push(createModification(beforeChild, afterChild, [afterChild]))
    for (const symbolChange of childChanges) {
      if (isSeparateChange(symbolChange)) symbolChanges.push(symbolChange)
      else {
        changedSymbols.push(...symbolChange.changedSymbols)
        deletedSymbols.push(...symbolChange.deletedSymbols)
      }
    }
  }
  if (deletedSymbols.length > 0 && !changedSymbols.includes(after)) changedSymbols.push(after)
  return changedSymbols.length > 0
    ? [createModification(before, after, changedSymbols), ...symbolChanges]
    : symbolChanges
}

function createModification(
  before: CodeSymbol | undefined,
  after: CodeSymbol,
  changedSymbols: readonly CodeSymbol[],
): SymbolChange {
  return { status: 'modified', before, after, changedSymbols, deletedSymbols: [] }
}

/**
 * Whether a child's change is reported separately. A symbol added or deleted inside a function is a change of
 * that function.
 */
function isSeparateChange({ status, before, after }: SymbolChange): boolean {
  const symbol = (after ?? before)!
  if (symbol.parent!.isContainer) return true
  if (!symbol.name) return false
  return (
    status === 'modified' ||
    symbol.kind === 'field' ||
    symbol.kind === 'key' ||
    symbol.definingExpression?.role === 'value'
  )
}

function pairChildren(before: CodeSymbol, after: CodeSymbol): SymbolPair[] {
  const [unmatchedBefore, unmatchedAfter] = [new Set(before.children), new Set(after.children)]
  const counterparts = new Map<CodeSymbol, CodeSymbol>()
  const getLocalKey = ({ key, parent }: CodeSymbol): string =>
    key.slice(parent!.key.length).replace(/#\d+$/, '')
  const keyFunctions = [
    (symbol: CodeSymbol) => `${symbol.name} ${computeDeepHash(symbol)}`,
    getLocalKey,
    (symbol: CodeSymbol) => symbol.name || `${symbol.kind} ${symbol.label.replace(/\(.*/s, '')}`,
    (symbol: CodeSymbol) => symbol.name || (symbol.kind === 'statement' ? symbol : ' inline'),
  ]
  for (const getKey of keyFunctions) {
    const candidatesByKey = groupBy([...unmatchedBefore].toReversed(), getKey)
    for (const symbol of unmatchedAfter) {
      const counterpart = candidatesByKey.get(getKey(symbol))?.pop()
      if (!counterpart) continue
      counterparts.set(symbol, counterpart)
      unmatchedBefore.delete(counterpart)
      unmatchedAfter.delete(symbol)
    }
  }
  return [
    ...after.children.map((symbol): SymbolPair => [counterparts.get(symbol), symbol]),
    ...[...unmatchedBefore].map((symbol): SymbolPair => [symbol, undefined]),
  ]
}

/**
 * Finds the anonymous symbols that were reordered. Reordering statements or callback arguments can change
 * behaviour.
 */
function findMovedSymbols(pairs: readonly SymbolPair[]): Set<CodeSymbol> {
  const movedSymbols = new Set<CodeSymbol>()
  let previousIndex = -1
  for (const [beforeChild, afterChild] of pairs) {
    if (!beforeChild || !afterChild || afterChild.name) continue
    if (beforeChild.index < previousIndex) movedSymbols.add(afterChild)
    previousIndex = beforeChild.index
  }
  return movedSymbols
}
