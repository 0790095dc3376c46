// Synthetic edges: dependencies that have no reference in the source. The framework model supplies them as data.
import type { Language } from '../languages/facts.ts'
import type { ExprNode } from '../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../semantic/model/symbol.ts'

/**
 * The role of a class in a request or response. `posted` applies only to POST routes, and `revised` only to PUT
 * and PATCH routes.
 */
export type PayloadRole = 'accepted' | 'posted' | 'revised' | 'returned'

/** One way in which a framework invokes a target symbol. Symbols are identified by id. */
export type SyntheticEdge =
  /**
   * The symbol `callerId` invokes the target. If `linearization` is set, the edge applies only when the receiver
   * is an instance of the first class in `linearization`.
   */
  | {
      readonly kind: 'symbol'
      readonly callerId: string
      readonly isGuessed?: true
      readonly isZeroCost?: true
      readonly linearization?: readonly string[]
    }
  /**
   * The target runs when a method in `methodNames` is called with an instance of `classId` as its receiver or
   * argument.
   */
  | { readonly kind: 'hook'; readonly classId: string; readonly methodNames: readonly string[] }
  /** The target runs for every entry that accepts or returns `classId`. */
  | { readonly kind: PayloadRole; readonly classId: string; readonly linearization?: readonly string[] }
  | ({ readonly kind: 'name' } & SymbolAlias)

/** An alternative name by which files refer to a symbol without importing it. */
export interface SymbolAlias {
  /** An identifier, member name or tag that resolves to no first-party declaration. */
  readonly name?: string
  /** A string literal that refers to the symbol. It is used if `name` is undefined. */
  readonly text?: string
  /**
   * Restricts matches to these preceding names. For `name`, the preceding name is the last name segment of the
   * receiver. For `text`, the preceding name is the last name segment of the function that receives the string.
   */
  readonly precedingNames?: readonly string[]
  readonly languages?: readonly Language[]
}

export interface SyntheticEdgeProvider {
  getSyntheticEdges(symbol: CodeSymbol): readonly SyntheticEdge[]
  /** Whether an entry invokes `symbol` directly. */
  isEntryCallee(symbol: CodeSymbol): boolean
  /** Whether `symbol` is the handler of an HTTP route. */
  isRouteHandler(symbol: CodeSymbol): boolean
  /** Whether `reference` only registers its target with a framework, which invokes the target later. */
  isRegistrationSite(reference: ExprNode): boolean
}
