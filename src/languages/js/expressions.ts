// Converts JavaScript expressions into `Expr` nodes. Each reader also mixes the tokens it reads into the current
// symbol's hash.
import type * as Ast from 'oxc-parser'
import type { Call, Expr } from '../facts.ts'
import { readClass } from './classes.ts'
import { getRequiredSpecifier } from './commonjs.ts'
import { createOpaque, EMPTY_EXPR, getSymbolOffsets, hasReferences, type Writable } from './facts-builder.ts'
import { readFunction } from './functions.ts'
import { readElement } from './jsx.ts'
import { getMemberPath } from './names.ts'
import { isFactoryResult, readObject } from './objects.ts'
import { readAssignment } from './patterns.ts'
import { readString, type ScriptBuilder } from './script-builder.ts'
import { readCast, readTypeArguments } from './types.ts'

type Literal = Extract<Ast.Expression, { type: 'Literal' }>

export function readExpression(builder: ScriptBuilder, node: Ast.Argument | Ast.PrivateIdentifier): Expr {
  switch (node.type) {
    case 'Identifier':
      builder.hashText(node.name)
      return node.name === 'undefined'
        ? { kind: 'constant', text: 'undefined' }
        : { kind: 'name', name: node.name }
    case 'MemberExpression':
      return readMember(builder, node)
    case 'Literal':
      return readLiteral(builder, node)
    case 'CallExpression':
    case 'NewExpression':
      return readCall(builder, node)
    case 'ObjectExpression':
      return readObject(builder, node, false)
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      builder.hashLabel('function')
      builder.openSymbol('', 'function', getSymbolOffsets(node))
      readFunction(builder, node)
      return builder.closeSymbol()
    case 'TemplateLiteral':
      return readTemplate(builder, node)
    case 'LogicalExpression':
      return readLogical(builder, node)
    case 'AssignmentExpression':
      return readAssignment(builder, node)
    default:
      builder.hashLabel(node.type)
      return readCompound(builder, node)
  }
}

function readCompound(builder: ScriptBuilder, node: Ast.Argument | Ast.PrivateIdentifier): Expr {
  switch (node.type) {
    case 'ThisExpression':
      return { kind: 'this' }
    case 'BinaryExpression':
      return readBinary(builder, node)
    case 'AwaitExpression':
      return readExpression(builder, node.argument)
    case 'UnaryExpression': {
      builder.hashLabel(node.operator)
      const value = readExpression(builder, node.argument)
      const isNegative = node.operator === '-' && value.kind === 'constant'
      return isNegative ? { kind: 'constant', text: `-${value.text}` } : createOpaque([value])
    }
    case 'ArrayExpression':
      return { kind: 'list', items: readExpressions(builder, node.elements) }
    case 'ConditionalExpression': {
      const test = readExpression(builder, node.test)
      const options = [readExpression(builder, node.consequent), readExpression(builder, node.alternate)]
      return hasReferences(test) ? { kind: 'union', options, test } : { kind: 'union', options }
    }
    case 'ChainExpression':
    case 'TSNonNullExpression':
    case 'ParenthesizedExpression':
      return readExpression(builder, node.expression)
    case 'SpreadElement':
      return { kind: 'spread', operand: readExpression(builder, node.argument) }
    case 'TSAsExpression':
    case 'TSTypeAssertion':
    case 'TSSatisfiesExpression':
      return readCast(builder, node, readExpression(builder, node.expression))
    case 'JSXElement':
    case 'JSXFragment':
      return readElement(builder, node)
    default:
      return readUncommonExpression(builder, node)
  }
}

function readUncommonExpression(builder: ScriptBuilder, node: Ast.Argument | Ast.PrivateIdentifier): Expr {
  switch (node.type) {
    case 'Super':
      return { kind: 'super' }
    case 'UpdateExpression': {
      builder.hashLabel(node.operator)
      builder.hashNumber(+node.prefix)
      const target = readExpression(builder, node.argument)
      builder.addStatement({
        kind: 'assignment',
        line: builder.getLine(node.start),
        target,
        value: { kind: 'constant', text: '1' },
        isAugmented: true,
      })
      return EMPTY_EXPR
    }
    case 'YieldExpression':
      builder.hashNumber(+node.delegate)
      readReturn(builder, node.argument, node.start)
      return EMPTY_EXPR
    case 'SequenceExpression': {
      const values = readExpressions(builder, node.expressions)
      for (const value of values.slice(0, -1)) builder.addExpression(value, node.start)
      return values.at(-1)!
    }
    case 'ImportExpression': {
      const args = readExpressions(builder, [node.source, node.options])
      if (args[0]!.kind === 'string') return { kind: 'import', from: args[0]!.text }
      return {
        kind: 'call',
        callee: { kind: 'name', name: 'import' },
        args,
        line: builder.getLine(node.start),
      }
    }
    case 'TaggedTemplateExpression':
      return readTaggedTemplate(builder, node)
    case 'ClassExpression':
      builder.openSymbol('', 'class', getSymbolOffsets(node))
      readClass(builder, node)
      return builder.closeSymbol()
    case 'TSInstantiationExpression': {
      const operand = readExpression(builder, node.expression)
      return { kind: 'generic', operand, args: readTypeArguments(builder, node.typeArguments) }
    }
    case 'MetaProperty':
      builder.hashText(node.property.name)
      return { kind: 'member', operand: { kind: 'name', name: node.meta.name }, name: node.property.name }
    default:
      builder.hashSource(node.start, node.end)
      return EMPTY_EXPR
  }
}

export function readExpressions(builder: ScriptBuilder, nodes: readonly (Ast.Argument | null)[]): Expr[] {
  const values: Expr[] = []
  builder.hashNumber(nodes.length)
  for (const node of nodes) {
    if (node === null) builder.hashLabel('hole')
    values.push(node === null ? { kind: 'constant', text: 'undefined' } : readExpression(builder, node))
  }
  return values
}

export function readReturn(builder: ScriptBuilder, node: Ast.Expression | null, offset: number): void {
  builder.hashLabel(node ? 'return' : 'return nothing')
  if (!node) return
  const value = isFactoryResult(builder, node)
    ? readObject(builder, node, true)
    : readExpression(builder, node)
  if (value !== EMPTY_EXPR && value.kind !== 'constant') {
    builder.addStatement({ kind: 'return', line: builder.getLine(offset), value })
  }
}

function readLiteral(builder: ScriptBuilder, node: Literal): Expr {
  if (typeof node.value === 'string') return readString(builder, node.value, node)
  const text = node.raw ?? ''
  builder.hashLabel('constant')
  builder.hashString(typeof node.value === 'number' ? String(node.value) : text, node)
  return { kind: 'constant', text }
}

function readTemplate(builder: ScriptBuilder, node: Ast.TemplateLiteral): Expr {
  const { quasis, expressions } = node
  if (expressions.length === 0) return readString(builder, quasis[0]!.value.cooked ?? '', node)
  const parts: Expr[] = []
  builder.hashLabel(node.type)
  builder.hashNumber(quasis.length)
  for (let index = 0; index < quasis.length; index++) {
    const quasi = quasis[index]!
    const text = readString(builder, quasi.value.cooked ?? '', quasi)
    if (quasi.value.cooked) parts.push(text)
    if (index < expressions.length) parts.push(readExpression(builder, expressions[index]!))
  }
  return { kind: 'concat', parts }
}

function readTaggedTemplate(builder: ScriptBuilder, node: Ast.TaggedTemplateExpression): Expr {
  const callee = readExpression(builder, node.tag)
  if (node.typeArguments)
    builder.addExpression(createOpaque(readTypeArguments(builder, node.typeArguments)), node.start)
  // Hash the source text of the template, since a tag function can read the raw strings.
  for (const quasi of node.quasi.quasis) builder.hashSource(quasi.start, quasi.end)
  return {
    kind: 'call',
    callee,
    line: builder.getLine(node.tag.end - 1),
    args: [readTemplate(builder, node.quasi)],
  }
}

function readMember(builder: ScriptBuilder, node: Ast.MemberExpression): Expr {
  builder.hashNumber(node.optional ? -2 : -1)
  const operand = readExpression(builder, node.object)
  if (node.computed) {
    builder.hashNumber(-3)
    const key = readExpression(builder, node.property)
    const isLiteral = key.kind === 'string' || (key.kind === 'constant' && node.property.type === 'Literal')
    return isLiteral ? { kind: 'member', operand, name: key.text } : { kind: 'subscript', operand, key }
  }
  const name = node.property.type === 'Identifier' ? node.property.name : `#${node.property.name}`
  const member: Expr = { kind: 'member', operand, name }
  builder.hashText(name)
  if ((operand.kind === 'name' || operand.kind === 'member') && operand.name === 'exports')
    builder.exportReferences.push(member)
  return member
}

const MERGE_FUNCTION_PATTERN = /^(Object|_|lodash)\.(assign|extend|merge)$/

function isModuleOrEmpty(expr: Expr): boolean {
  return expr.kind === 'import' || (expr.kind === 'object' && expr.fields.length === 0)
}

/**
 * Reads call arguments. The properties of a top-level `new Schema({ … })` become symbols, like those of a
 * top-level object.
 */
function readArguments(builder: ScriptBuilder, node: Ast.CallExpression | Ast.NewExpression): Expr[] {
  const [firstArgument] = node.arguments
  const isTopLevelObject = builder.symbol.kind === 'variable' && firstArgument?.type === 'ObjectExpression'
  return isTopLevelObject && /(^|\.)Schema$/.test(getMemberPath(node.callee))
    ? [readObject(builder, firstArgument, true), ...readExpressions(builder, node.arguments.slice(1))]
    : readExpressions(builder, node.arguments)
}

function readCall(builder: ScriptBuilder, node: Ast.CallExpression | Ast.NewExpression): Expr {
  const isNew = node.type === 'NewExpression'
  builder.hashNumber(isNew ? -4 : node.optional ? -5 : -6)
  const callee = readExpression(builder, node.callee)
  const line = builder.getLine(node.callee.end - 1)
  const types = node.typeArguments ? readTypeArguments(builder, node.typeArguments) : undefined
  const args = readArguments(builder, node)
  if (callee.kind === 'name' && callee.name === 'require' && args[0]?.kind === 'string') {
    return { kind: 'import', from: args[0].text }
  }
  const specifier = args[0]?.kind === 'call' ? getRequiredSpecifier(node) : undefined
  if (specifier !== undefined) return { kind: 'import', from: specifier }
  if (
    args.length > 1 &&
    args.every(isModuleOrEmpty) &&
    MERGE_FUNCTION_PATTERN.test(getMemberPath(node.callee))
  )
    return { kind: 'object', fields: args.map((value) => ({ name: '...', value })) }
  const call: Writable<Call> = { kind: 'call', callee, args, line }
  if (types) call.types = types
  if (isNew) call.form = 'new'
  return call
}

function readBinary(builder: ScriptBuilder, node: Ast.BinaryExpression | Ast.PrivateInExpression): Expr {
  builder.hashLabel(node.operator)
  const left = readExpression(builder, node.left)
  const right = readExpression(builder, node.right)
  if (node.operator !== '+') return createOpaque([left, right])
  if (left.kind !== 'concat') {
    const isArithmetic = left.kind !== 'string' && right.kind === 'constant'
    return isArithmetic ? createOpaque([left]) : { kind: 'concat', parts: [left, right] }
  }
  ;(left.parts as Expr[]).push(right)
  return left
}

/** Flattens `a && (b && c)` to `a && b && c`, since formatters remove such parentheses. */
function readLogical(builder: ScriptBuilder, node: Ast.LogicalExpression): Expr {
  const options: Expr[] = []
  const pendingNodes: Ast.Expression[] = [node]
  builder.hashLabel(node.operator)
  for (let operandNode = pendingNodes.pop(); operandNode; operandNode = pendingNodes.pop()) {
    if (operandNode.type === 'LogicalExpression' && operandNode.operator === node.operator)
      pendingNodes.push(operandNode.right, operandNode.left)
    else options.push(readExpression(builder, operandNode))
  }
  builder.hashNumber(options.length)
  return { kind: 'union', options }
}
