// Marks the statements that run only for some actions or HTTP methods, such as those under `if self.action ==
// 'list'`.
import type { Statement } from '../facts.ts'
import { addStatement, getSymbol, type Scope } from './scope.ts'

const METHOD_TEST_PATTERN =
  /^self\.(?:request\.)?(action|method)\s*(==|!=|in\b|not in\b)\s*([\s,()[\]{}]*(?:["']\w+["'][\s,()[\]{}]*)+)$/

/**
 * Begins a branch that runs if `condition` evaluates to `expectedResult`. Returns a callback that ends the
 * branch. The condition is recorded as an object: `self.action == 'list'` becomes `{ action: 'list' }`, and its
 * negation becomes `{ 'not action': 'list' }`.
 */
export function beginGuardedBranch(scope: Scope, condition: number, expectedResult: boolean): () => void {
  const [, name, operator = '', comparedValues = ''] =
    METHOD_TEST_PATTERN.exec(scope.tree.getText(condition)) ?? []
  // Ignore `in ('list')`, which is a substring test and not a membership test.
  if (!name || (operator.endsWith('in') && !/[,[{]/.test(comparedValues))) return () => undefined
  const isPositive = /^(?:==|in)$/.test(operator) === expectedResult
  const fields = [...comparedValues.matchAll(/\w+/g)].map(([text]) => ({
    name: isPositive ? name : `not ${name}`,
    value: { kind: 'string' as const, text },
  }))
  const statement = {
    kind: 'expression',
    line: scope.tree.getStartLine(condition),
    value: { kind: 'object', fields },
    branchLength: 0,
  } satisfies Statement
  addStatement(scope, statement)
  const statements = getSymbol(scope).body!
  const startIndex = statements.length
  return () => void (statement.branchLength = statements.length - startIndex)
}
