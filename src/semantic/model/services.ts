// Interfaces of the algorithms that `Program` and `ExprNode` call. `createProgram` in the graph layer supplies the
// implementations.
import type { Language } from '../../languages/facts.ts'
import type { ExprNode } from './expr-node.ts'
import type { LanguageSemantics } from './language-semantics.ts'
import type { MergedLibrarySummary } from './library-summary.ts'
import type { CodeSymbol } from './symbol.ts'
import type { AbstractValue, Resolution } from './values.ts'

/**
 * The entry points of resolution and evaluation, which are mutually recursive. Lower-level modules call
 * higher-level modules through this interface to avoid import cycles.
 */
export interface Evaluator {
  evaluateExpression(node: ExprNode): readonly AbstractValue[]
  resolveReference(node: ExprNode): readonly Resolution[]
  /** Resolves the member `name` on each value of `targets`, omitting unknown results. */
  resolveTargetMembers(
    targets: readonly Resolution[],
    name: string,
    libraries: MergedLibrarySummary,
  ): Resolution[]
  evaluateStrings(node: ExprNode): string[]
  evaluateItems(node: ExprNode): ExprNode[]
  evaluateFields(node: ExprNode): Map<string, ExprNode>
  findDeclarations(node: ExprNode): CodeSymbol[]
  findDirectDefinitions(node: ExprNode): ExprNode[]
  findDefinitions(node: ExprNode): ExprNode[]
  findFunctions(node: ExprNode): CodeSymbol[]
  findClasses(node: ExprNode): CodeSymbol[]
  findReferencedSymbols(node: ExprNode): CodeSymbol[]
  expandBindings(node: ExprNode): ExprNode[]
}

/** The whole-program searches that evaluation depends on. */
export interface ReferenceSearch {
  /** Finds the references that use `classSymbol` as a base type. */
  findBaseTypeReferences(classSymbol: CodeSymbol): readonly ExprNode[]
  findCallSites(symbol: CodeSymbol): readonly ExprNode[]
}

export interface ProgramServices {
  readonly evaluator: Evaluator
  readonly referenceSearch: ReferenceSearch
  readonly libraries: MergedLibrarySummary
  readonly semanticsByLanguage: Readonly<Record<Language, LanguageSemantics>>
}
