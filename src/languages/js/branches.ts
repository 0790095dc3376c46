// Marks the statements that are guarded by a test of a URL path or HTTP method, such as `method === 'GET'` or
// `url.startsWith('/api')`.
import type * as Ast from 'oxc-parser'
import type { Field } from '../facts.ts'
import type { FactsBuilder } from './facts-builder.ts'
import { getMemberPath } from './names.ts'

const PATH_OR_METHOD_PATTERN = /^(\/|(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$)/

export function parseComparison(subject: Ast.Node, value: Ast.Node | null | undefined, suffix = ''): Field[] {
  if (
    value?.type !== 'Literal' ||
    typeof value.value !== 'string' ||
    !PATH_OR_METHOD_PATTERN.test(value.value)
  )
    return []
  return [
    {
      name: getMemberPath(subject).replace(/.*\./, ''),
      value: { kind: 'string', text: value.value + suffix },
    },
  ]
}

/** Returns the comparisons that hold if `test` is true. The value of a prefix comparison ends in `*`. */
export function collectComparisons(test: Ast.Node): Field[] {
  if (test.type === 'LogicalExpression') {
    const operandComparisons = [collectComparisons(test.left), collectComparisons(test.right)]
    return test.operator === '&&' || operandComparisons.every(({ length }) => length > 0)
      ? operandComparisons.flat()
      : []
  }
  if (test.type === 'BinaryExpression' && /^===?$/.test(test.operator))
    return [...parseComparison(test.left, test.right), ...parseComparison(test.right, test.left)]
  if (test.type !== 'CallExpression' || test.callee.type !== 'MemberExpression') return []
  const isPrefixTest = getMemberPath(test.callee.property) === 'startsWith'
  return isPrefixTest ? parseComparison(test.callee.object, test.arguments[0], '*') : []
}

export function readGuardedBranch(
  builder: FactsBuilder,
  fields: readonly Field[],
  offset: number,
  readBranch: () => void,
): void {
  if (fields.length === 0) return readBranch()
  const statement = {
    kind: 'expression' as const,
    line: builder.getLine(offset),
    value: { kind: 'object' as const, fields },
    branchLength: 0,
  }
  builder.addStatement(statement)
  const statements = builder.symbol.body!
  const startIndex = statements.length
  readBranch()
  statement.branchLength = statements.length - startIndex
}
