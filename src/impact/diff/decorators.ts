// Detects field changes that affect only decorators.
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { SymbolChange } from './symbol-change.ts'

/** Matches the expression kinds for which the serialized facts omit an operator or a function body. */
const LOSSY_EXPR_PATTERN = /"kind":"(opaque|union|symbol)"/

const serializeWithoutLines = (facts: unknown): string =>
  JSON.stringify(facts, (key, value: unknown) => (key === 'line' ? undefined : value))

const serializeDeclaration = ({ name, facts: { type, value, modifiers } }: CodeSymbol): string =>
  serializeWithoutLines([name, type, value, modifiers])

const findUnmatchedDecorators = (field: CodeSymbol, counterpart: CodeSymbol): ExprNode[] =>
  field.decorators.filter(({ expr }) =>
    counterpart.decorators.every(
      (decorator) => serializeWithoutLines(decorator.expr) !== serializeWithoutLines(expr),
    ),
  )

/** Returns the added and removed decorators of a field, or an empty array if anything else may have changed. */
export function findChangedDecorators({ before, after, dependents }: SymbolChange): ExprNode[] {
  if (before?.kind !== 'field' || after?.kind !== 'field' || dependents?.length) return []
  const serializedDeclaration = serializeDeclaration(after)
  return serializedDeclaration === serializeDeclaration(before) &&
    !LOSSY_EXPR_PATTERN.test(serializedDeclaration)
    ? [...findUnmatchedDecorators(before, after), ...findUnmatchedDecorators(after, before)]
    : []
}
