// Defines `SymbolChange`, which describes one changed symbol and lists the start symbols of the traversal.
import type { Change } from '../../contracts/report.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'

export interface SymbolChange {
  readonly status: Change['status']
  /** The label to report instead of the symbol's own label, such as `import foo` for a changed import. */
  readonly label?: string
  readonly before: CodeSymbol | undefined
  readonly after: CodeSymbol | undefined
  /** The symbols of the `after` file that differ: the symbol itself, or anonymous functions inside it. */
  readonly changedSymbols: readonly CodeSymbol[]
  /** The symbols of the `before` file that no longer exist. */
  readonly deletedSymbols: readonly CodeSymbol[]
  /** The unchanged symbols that the change affects, such as a function that references a changed import. */
  readonly dependents?: readonly CodeSymbol[]
  /** For an import or export, which has no symbol: its line before and after the change. */
  readonly lines?: readonly [before: number | undefined, after: number | undefined]
  /** Whether the change may affect any symbol in its file. */
  readonly global?: boolean
}

export function getSymbolWithDescendants(symbol: CodeSymbol): CodeSymbol[] {
  return [symbol, ...symbol.children.flatMap(getSymbolWithDescendants)]
}
