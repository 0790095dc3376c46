// Reads variable declarations, destructuring patterns and assignments.
import type * as Ast from 'oxc-parser'
import type { Expr, Statement } from '../facts.ts'
import { createOpaque, EMPTY_EXPR, getSymbolOffsets, type Writable } from './facts-builder.ts'
import { getKeyName, getMemberPath, getSymbolKind, hasComputedKey } from './names.ts'
import type { ScriptBuilder } from './script-builder.ts'
import { readAnnotation, readDeclaredType } from './types.ts'

export type Pattern =
  | Ast.BindingPattern
  | Ast.BindingRestElement
  | Ast.AssignmentTargetMaybeDefault
  | Ast.AssignmentTargetRest

/**
 * A callback for each `target` of a destructuring pattern. `readValue` returns the expression assigned to
 * `target`.
 */
type TargetVisitor = (target: Ast.Expression, readValue: () => Expr) => void

const REPLACING_OPERATORS = new Set(['=', '||=', '&&=', '??='])

/** Formats a pattern without its keys, defaults and whitespace: `{id, name}`. */
export function formatPattern(node: Pattern | null): string {
  switch (node?.type) {
    case undefined:
      return ''
    case 'ObjectPattern':
      return `{${node.properties.map((item) => formatPattern('key' in item ? item.value : item)).join(', ')}}`
    case 'ArrayPattern':
      return `[${node.elements.map(formatPattern).join(', ')}]`
    case 'AssignmentPattern':
      return formatPattern(node.left)
    case 'RestElement':
      return `...${formatPattern(node.argument)}`
    default:
      return getMemberPath(node!)
  }
}

export function destructurePattern(
  builder: ScriptBuilder,
  node: Pattern,
  readValue: () => Expr,
  visitTarget: TargetVisitor,
): void {
  switch (node.type) {
    case 'ObjectPattern':
      for (const item of node.properties) {
        if (item.type === 'RestElement') destructurePattern(builder, item, readValue, visitTarget)
        else destructurePattern(builder, item.value, () => readKey(builder, readValue(), item), visitTarget)
      }
      return
    case 'ArrayPattern':
      return node.elements.forEach((item, index) => {
        const readElement = (): Expr => {
          builder.hashNumber(index)
          return { kind: 'member', operand: readValue(), name: String(index) }
        }
        if (item)
          destructurePattern(
            builder,
            item,
            item.type === 'RestElement' ? readValue : readElement,
            visitTarget,
          )
      })
    case 'AssignmentPattern': {
      const readValueOrDefault = (): Expr => ({
        kind: 'union',
        options: [readValue(), builder.readers.readExpression(builder, node.right)],
      })
      return destructurePattern(builder, node.left, readValueOrDefault, visitTarget)
    }
    case 'RestElement':
      return destructurePattern(builder, node.argument, readValue, visitTarget)
    default:
      visitTarget(node as Ast.Expression, readValue)
  }
}

function readKey(
  builder: ScriptBuilder,
  operand: Expr,
  node: Ast.BindingProperty | Ast.AssignmentTargetProperty,
): Expr {
  const name = getKeyName(node)
  builder.hashText(name)
  return hasComputedKey(node)
    ? { kind: 'subscript', operand, key: builder.readers.readExpression(builder, node.key) }
    : { kind: 'member', operand, name }
}

function addDeclaration(
  builder: ScriptBuilder,
  name: string,
  offset: number,
  value: Expr,
  type = EMPTY_EXPR,
): void {
  const statement: Writable<Statement> = { kind: 'declaration', line: builder.getLine(offset), name }
  builder.hashText(name)
  if (type !== EMPTY_EXPR) statement.type = type
  if (value !== EMPTY_EXPR) statement.value = value
  builder.addStatement(statement)
}

/**
 * Adds a `declaration` statement for each variable in the pattern `node`, initialized from the matching member
 * of `source`. `source` must be a `name` node.
 */
export function bindPattern(builder: ScriptBuilder, node: Pattern, source: Expr): void {
  destructurePattern(
    builder,
    node,
    () => ({ ...source }),
    (target, readValue) => addDeclaration(builder, getMemberPath(target), target.start, readValue()),
  )
}

export function declareLocal(builder: ScriptBuilder, node: Ast.BindingPattern, value: Expr): void {
  const name = formatPattern(node)
  addDeclaration(builder, name, node.start, value, readAnnotation(builder, node.typeAnnotation))
  if (node.type !== 'Identifier') bindPattern(builder, node, { kind: 'name', name })
}

export function readLocals(builder: ScriptBuilder, node: Ast.VariableDeclaration): void {
  for (const declarator of node.declarations) {
    const { id, init } = declarator
    const kind = getSymbolKind(init, 'variable')
    if (init && kind !== 'variable' && id.type === 'Identifier') {
      builder.openSymbol(
        id.name,
        kind,
        getSymbolOffsets(node.declarations.length > 1 ? declarator : node, id),
      )
      builder.hashLabel(node.kind)
      readDeclaredType(builder, id.typeAnnotation)
      builder.readers.readDefinition(builder, init, false)
      builder.closeSymbol()
    } else {
      builder.hashLabel(node.kind)
      declareLocal(builder, id, init ? builder.readers.readExpression(builder, init) : EMPTY_EXPR)
    }
  }
}

/** Reads an assignment and returns its target, so that `return (cache ??= load())` returns `cache`. */
export function readAssignment(builder: ScriptBuilder, node: Ast.AssignmentExpression): Expr {
  const { left, right, operator } = node
  const kind = getSymbolKind(right, 'variable')
  let value: Expr
  builder.hashLabel(operator)
  if (isSelfBinding(node)) {
    builder.hashText(getMemberPath(left))
    return EMPTY_EXPR
  }
  if (kind !== 'variable' && left.type === 'MemberExpression' && !left.computed) {
    builder.openSymbol(left.property.name, kind, getSymbolOffsets(node, left.property))
    builder.readers.readDefinition(builder, right, false)
    value = builder.closeSymbol()
  } else value = builder.readers.readExpression(builder, right)
  const isAugmented = operator === '+='
  return addAssignment(
    builder,
    left,
    isAugmented || REPLACING_OPERATORS.has(operator) ? value : createOpaque([value]),
    isAugmented,
  )
}

/**
 * Whether the assignment has the form `this.list = this.list.bind(this)`, which neither calls nor replaces the
 * method.
 */
function isSelfBinding({ left, right }: Ast.AssignmentExpression): boolean {
  if (left.type !== 'MemberExpression' || left.object.type !== 'ThisExpression' || left.computed) return false
  if (right.type !== 'CallExpression' || right.arguments.length !== 1) return false
  return (
    right.arguments[0]!.type === 'ThisExpression' &&
    getMemberPath(right.callee) === `${getMemberPath(left)}.bind`
  )
}

export function addAssignment(
  builder: ScriptBuilder,
  node: Ast.AssignmentTarget,
  value: Expr,
  isAugmented = false,
): Expr {
  const line = builder.getLine(node.start)
  if (node.type !== 'ObjectPattern' && node.type !== 'ArrayPattern') {
    const target = builder.readers.readExpression(builder, node)
    builder.addStatement(
      isAugmented
        ? { kind: 'assignment', line, target, value, isAugmented }
        : { kind: 'assignment', line, target, value },
    )
    return cloneAccessPath(target)
  }
  const name = formatPattern(node)
  addDeclaration(builder, name, node.start, value)
  destructurePattern(
    builder,
    node,
    () => ({ kind: 'name', name }),
    (target, readValue) =>
      builder.addStatement({
        kind: 'assignment',
        line,
        target: builder.readers.readExpression(builder, target),
        value: readValue(),
      }),
  )
  return { kind: 'name', name }
}

function cloneAccessPath(expr: Expr): Expr {
  if (expr.kind === 'name' || expr.kind === 'this') return { ...expr }
  if (expr.kind !== 'member' && expr.kind !== 'subscript') return EMPTY_EXPR
  const operand = cloneAccessPath(expr.operand)
  return expr.kind === 'member' ? { ...expr, operand } : { kind: 'subscript', operand }
}
