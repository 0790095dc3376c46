// Reads the parameters, overloads and bodies of functions.
import type * as Ast from 'oxc-parser'
import type { Expr, Param } from '../facts.ts'
import { EMPTY_EXPR, type Writable } from './facts-builder.ts'
import { bindPattern, formatPattern } from './patterns.ts'
import type { ScriptBuilder } from './script-builder.ts'
import { declareTypeParameters, readAnnotation, readSignature } from './types.ts'

type FunctionSignature = Pick<Ast.Function, 'typeParameters' | 'params' | 'returnType'>

/** Reads the function `node` into the open symbol. */
export function readFunction(builder: ScriptBuilder, node: Ast.Function | Ast.ArrowFunctionExpression): void {
  if (node.async) builder.addModifier('async')
  if (node.generator) builder.hashLabel('*')
  builder.hashLabel(node.type === 'ArrowFunctionExpression' ? '=>' : 'function')
  readFunctionSignature(builder, node)
  if (node.body?.type === 'BlockStatement') builder.readers.readStatements(builder, node.body.body)
  else if (node.body) builder.readers.readReturn(builder, node.body, node.body.start)
}

export function readFunctionSignature(builder: ScriptBuilder, node: FunctionSignature): void {
  const { symbol } = builder
  declareTypeParameters(builder, node.typeParameters)
  builder.hashNumber(node.params.length)
  if (node.params.length > 0) {
    const params = node.params.map((param) => readParam(builder, param))
    if (params[0]!.name === 'this')
      builder.addExpression(params.shift()!.type ?? EMPTY_EXPR, node.params[0]!.start)
    if (params.length > 0) symbol.params = params
  }
  builder.hashLabel(')')
  const type = readAnnotation(builder, node.returnType)
  if (type !== EMPTY_EXPR) symbol.type = type
}

export function readOverloads(
  builder: ScriptBuilder,
  signatures: readonly (FunctionSignature & Ast.Span)[],
): void {
  for (const signature of signatures)
    builder.addExpression(readSignature(builder, signature), signature.start)
}

export function readDecorators(builder: ScriptBuilder, nodes: readonly Ast.Decorator[]): Expr[] {
  return nodes.map((node) => {
    builder.hashLabel('@')
    return builder.readers.readExpression(builder, node.expression)
  })
}

function readParam(builder: ScriptBuilder, paramNode: Ast.ParamPattern): Param {
  const node = paramNode.type === 'TSParameterProperty' ? paramNode.parameter : paramNode
  const pattern =
    node.type === 'AssignmentPattern' ? node.left : node.type === 'RestElement' ? node.argument : node
  const param: Writable<Param> = { name: formatPattern(pattern) }
  builder.hashText(param.name)
  if (paramNode.decorators?.length) param.decorators = readDecorators(builder, paramNode.decorators)
  if (node.optional) builder.hashLabel('?')
  const type = readAnnotation(builder, node.typeAnnotation ?? pattern.typeAnnotation)
  if (type !== EMPTY_EXPR) param.type = type
  if (node.type === 'AssignmentPattern') {
    builder.hashLabel('=')
    param.value = builder.readers.readExpression(builder, node.right)
  } else if (node.type === 'RestElement') {
    builder.hashLabel('...')
    param.rest = true
  }
  if (pattern.type !== 'Identifier') bindPattern(builder, pattern, { kind: 'name', name: param.name })
  return param
}
