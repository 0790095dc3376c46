// Converts Python type annotations into `Expr` nodes.
import type { Expr } from '../facts.ts'
import { NONE } from '../syntax-tree.ts'
import { getLastName } from '../visitors.ts'
import { EMPTY_EXPR, type Scope } from './scope.ts'
import { parseStringLiteral } from './strings.ts'

const DOTTED_NAME_PATTERN = /^[\p{L}_][\p{L}\p{N}_.]*$/u
/**
 * Matches the text of a quoted type annotation that contains no call. Calls are excluded, since the text is
 * parsed separately and a call's line number would be wrong.
 */
const QUOTED_TYPE_PATTERN = /^[\p{L}\p{N}_.,|[\]'"\s]+$/u

export function readType(scope: Scope, node: number): Expr {
  const { tree } = scope
  switch (tree.getType(node)) {
    case 'type':
    case 'parenthesized_expression':
    case 'constrained_type':
    case 'splat_type':
      return readType(scope, tree.findFirstNamedChild(node))
    case 'generic_type':
      return readGenericType(scope, node + 1, tree.getNamedChildren(tree.getSubtreeEnd(node + 1)))
    case 'subscript':
      return readGenericType(scope, node + 1, tree.getNamedChildren(node).slice(1))
    case 'member_type':
      return {
        kind: 'member',
        operand: readType(scope, node + 1),
        name: tree.getText(tree.getSubtreeEnd(node) - 1),
      }
    case 'union_type':
    case 'binary_operator':
      return createUnion(tree.getNamedChildren(node).map((option) => readType(scope, option)))
    case 'list':
    case 'tuple':
      return { kind: 'list', items: tree.getNamedChildren(node).map((item) => readType(scope, item)) }
    case 'string':
      return readQuotedType(scope, parseStringLiteral(tree, node)?.trim() ?? '')
    default:
      return scope.file.readers.readExpression(scope, node)
  }
}

function readGenericType(scope: Scope, base: number, nodes: readonly number[]): Expr {
  const operand = scope.file.readers.readExpression(scope, base)
  const name = getLastName(operand)
  const args = nodes.map((node, index) =>
    name === 'Literal' || (name === 'Annotated' && index > 0)
      ? scope.file.readers.readExpression(scope, node)
      : readType(scope, node),
  )
  if (name === 'Optional') return createUnion([...args, { kind: 'constant', text: 'None' }])
  return name === 'Union' ? createUnion(args) : { kind: 'generic', operand, args }
}

function createUnion(options: readonly Expr[]): Expr {
  return { kind: 'union', options: options.flatMap((type) => (type.kind === 'union' ? type.options : type)) }
}

function readQuotedType(scope: Scope, text: string): Expr {
  if (DOTTED_NAME_PATTERN.test(text)) return parseDottedName(text)
  if (!QUOTED_TYPE_PATTERN.test(text) || /\b(?:lambda|for|yield)\b/.test(text)) return EMPTY_EXPR
  const tree = scope.file.parse(`(${text})`)
  const statement = tree.findFirstNamedChild(0)
  return statement === NONE || tree.syntaxErrorLine ? EMPTY_EXPR : readType({ ...scope, tree }, statement + 1)
}

export function parseDottedName(text: string): Expr {
  const [name = '', ...members] = text.split('.')
  return members.reduce<Expr>((operand, member) => ({ kind: 'member', operand, name: member }), {
    kind: 'name',
    name,
  })
}
