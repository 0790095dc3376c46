// Converts Java types and qualified names into expressions.
import type { Expr } from '../facts.ts'
import type { SyntaxTree } from '../syntax-tree.ts'

export const EMPTY_EXPR: Expr = { kind: 'opaque', parts: [] }

export function parseDottedName(text: string): Expr {
  if (!text.includes('.')) return { kind: 'name', name: text }
  const [rootName, ...memberNames] = text.split('.').map((part) => part.trim())
  return memberNames.reduce((operand: Expr, name): Expr => ({ kind: 'member', operand, name }), {
    kind: 'name',
    name: rootName!,
  })
}

export function readType(tree: SyntaxTree, node: number): Expr {
  switch (tree.getType(node)) {
    case 'generic_type': {
      const operand = readType(tree, node + 1)
      const args = tree.getNamedChildren(tree.getSubtreeEnd(node + 1)).map((arg) => readType(tree, arg))
      return args.length > 0 ? { kind: 'generic', operand, args } : operand
    }
    case 'scoped_type_identifier':
      return {
        kind: 'member',
        operand: readType(tree, node + 1),
        name: tree.getText(tree.getSubtreeEnd(node) - 1),
      }
    case 'array_type':
      return { kind: 'list', items: [readType(tree, node + 1)] }
    case 'catch_type': {
      const options = tree.getNamedChildren(node).map((option) => readType(tree, option))
      return options.length === 1 ? options[0]! : { kind: 'union', options }
    }
    case 'annotated_type':
      return readType(tree, tree.getNamedChildren(node).at(-1)!)
    case 'wildcard':
      return tree.getType(tree.getSubtreeEnd(node) - 1) === '?'
        ? EMPTY_EXPR
        : readType(tree, tree.getNamedChildren(node).at(-1)!)
    case '':
    case 'ERROR':
      return EMPTY_EXPR
    default:
      return { kind: 'name', name: tree.getText(node) }
  }
}

/** Returns the declared type of a variable, including the dimensions in `int a[]`. Returns undefined for `var`. */
export function readVariableType(tree: SyntaxTree, typeNode: number, declarator: number): Expr | undefined {
  const declaredType = readType(tree, typeNode)
  if (declaredType === EMPTY_EXPR || (declaredType.kind === 'name' && declaredType.name === 'var'))
    return undefined
  return tree.findChildByField(declarator, 'dimensions') < 0
    ? declaredType
    : { kind: 'list', items: [declaredType] }
}
