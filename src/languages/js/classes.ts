// Reads classes, interfaces, type aliases and enums into the builder's current symbol.
import type * as Ast from 'oxc-parser'
import type { Expr } from '../facts.ts'
import { createOpaque, EMPTY_EXPR, getSymbolOffsets } from './facts-builder.ts'
import { readDecorators, readFunction, readFunctionSignature, readOverloads } from './functions.ts'
import { getKeyName, getSymbolKind, hasComputedKey } from './names.ts'
import type { ScriptBuilder } from './script-builder.ts'
import {
  applyTypeArguments,
  declareTypeParameters,
  readDeclaredType,
  readType,
  readTypeMember,
} from './types.ts'

type ClassMember = Ast.MethodDefinition | Ast.PropertyDefinition | Ast.AccessorProperty

export function readClass(builder: ScriptBuilder, node: Ast.Class): void {
  const { symbol } = builder
  if (node.decorators.length > 0) symbol.decorators = readDecorators(builder, node.decorators)
  if (node.abstract) builder.addModifier('abstract')
  declareTypeParameters(builder, node.typeParameters)
  const base = node.superClass && builder.readers.readExpression(builder, node.superClass)
  const baseTypes = base ? [applyTypeArguments(builder, base, node.superTypeArguments)] : []
  baseTypes.push(...readHeritage(builder, node.implements ?? []))
  if (baseTypes.length > 0) symbol.baseTypes = baseTypes
  readMembers(builder, node.body.body)
}

function readHeritage(
  builder: ScriptBuilder,
  nodes: readonly (Ast.TSClassImplements | Ast.TSInterfaceHeritage)[],
): Expr[] {
  builder.hashLabel('implements')
  return nodes.map((node) =>
    applyTypeArguments(builder, builder.readers.readExpression(builder, node.expression), node.typeArguments),
  )
}

function readMembers(builder: ScriptBuilder, nodes: readonly Ast.ClassElement[]): void {
  let overloads: Ast.MethodDefinition[] = []
  nodes.forEach((node, index) => {
    if (node.type === 'TSIndexSignature')
      builder.addExpression(readTypeMember(builder, node).value, node.start)
    else if (node.type === 'StaticBlock') {
      builder.openSymbol('', 'statement', getSymbolOffsets(node))
      builder.readers.readStatements(builder, node.body)
      builder.closeSymbol()
    } else if (!('kind' in node)) readField(builder, node)
    else if (!node.value.body && isOverloadedBy(node, nodes[index + 1])) overloads.push(node)
    else {
      readMethod(builder, node, overloads)
      if (overloads.length > 0) overloads = []
    }
  })
}

function isOverloadedBy(node: Ast.MethodDefinition, nextMember: Ast.ClassElement | undefined): boolean {
  return (
    nextMember !== undefined &&
    'kind' in nextMember &&
    nextMember.kind === node.kind &&
    getKeyName(nextMember) === getKeyName(node)
  )
}

function readModifiers(builder: ScriptBuilder, node: ClassMember): void {
  if (node.decorators.length > 0) builder.symbol.decorators = readDecorators(builder, node.decorators)
  if (node.static) builder.addModifier('static')
  if (node.accessibility === 'private' || node.key.type === 'PrivateIdentifier')
    builder.addModifier('private')
  else if (node.accessibility) builder.hashLabel(node.accessibility)
  if (node.type.startsWith('TSAbstract')) builder.addModifier('abstract')
  if (node.override) builder.addModifier('override')
  if (node.optional) builder.hashLabel('?')
  if (hasComputedKey(node))
    builder.addExpression(builder.readers.readExpression(builder, node.key), node.key.start)
}

function readMethod(
  builder: ScriptBuilder,
  node: Ast.MethodDefinition,
  overloads: readonly Ast.MethodDefinition[],
): void {
  builder.openSymbol(getKeyName(node), 'function', {
    start: (overloads[0] ?? node).start,
    name: node.key.start,
    end: node.end,
  })
  readModifiers(builder, node)
  if (node.kind === 'constructor') builder.addModifier('constructor')
  else if (node.kind !== 'method') builder.addModifier(node.kind === 'get' ? 'getter' : 'setter')
  for (const overload of overloads) readOverloads(builder, [overload.value])
  readFunction(builder, node.value)
  builder.closeSymbol()
  if (node.kind !== 'constructor') return
  for (const param of node.value.params) {
    if (param.type === 'TSParameterProperty') readParameterProperty(builder, param)
  }
}

function readField(builder: ScriptBuilder, node: Ast.PropertyDefinition | Ast.AccessorProperty): void {
  builder.openSymbol(getKeyName(node), getSymbolKind(node.value, 'field'), getSymbolOffsets(node, node.key))
  readModifiers(builder, node)
  builder.hashLabel(node.type)
  builder.hashNumber(+!!node.readonly + 2 * +!!node.declare + 4 * +!!node.definite)
  readDeclaredType(builder, node.typeAnnotation)
  if (node.value) builder.readers.readDefinition(builder, node.value, false)
  builder.closeSymbol()
}

function readParameterProperty(builder: ScriptBuilder, node: Ast.TSParameterProperty): void {
  const nameNode = node.parameter.type === 'AssignmentPattern' ? node.parameter.left : node.parameter
  if (nameNode.type !== 'Identifier') return
  const symbol = builder.openSymbol(nameNode.name, 'field', getSymbolOffsets(node, nameNode))
  if (node.decorators.length > 0) symbol.decorators = readDecorators(builder, node.decorators)
  if (node.accessibility === 'private') builder.addModifier('private')
  builder.hashText(`${node.accessibility} ${node.readonly}`)
  readDeclaredType(builder, nameNode.typeAnnotation)
  // Record the default value if there is no type annotation, so that the field's type can be inferred.
  if (!symbol.type && node.parameter.type === 'AssignmentPattern') {
    symbol.value = builder.readers.readExpression(builder, node.parameter.right)
  }
  builder.closeSymbol()
}

export function readInterface(builder: ScriptBuilder, node: Ast.TSInterfaceDeclaration): void {
  builder.addModifier('interface')
  declareTypeParameters(builder, node.typeParameters)
  if (node.extends.length > 0) builder.symbol.baseTypes = readHeritage(builder, node.extends)
  readSignatures(builder, node.body.body)
}

export function readTypeAlias(builder: ScriptBuilder, node: Ast.TSTypeAliasDeclaration): void {
  declareTypeParameters(builder, node.typeParameters)
  if (node.typeAnnotation.type === 'TSTypeLiteral')
    return readSignatures(builder, node.typeAnnotation.members)
  const type = readType(builder, node.typeAnnotation)
  if (type !== EMPTY_EXPR) builder.symbol.type = type
}

function readSignatures(builder: ScriptBuilder, nodes: readonly Ast.TSSignature[]): void {
  for (const node of nodes) {
    if (!('key' in node) || hasComputedKey(node)) {
      const { key, value } = readTypeMember(builder, node)
      builder.addExpression(createOpaque([key ?? EMPTY_EXPR, value]), node.start)
      continue
    }
    const type = node.type === 'TSMethodSignature' ? node : node.typeAnnotation?.typeAnnotation
    const signature = type?.type === 'TSMethodSignature' || type?.type === 'TSFunctionType' ? type : undefined
    builder.openSymbol(getKeyName(node), signature ? 'function' : 'field', getSymbolOffsets(node, node.key))
    builder.hashNumber(+node.optional + 2 * +node.readonly)
    if (signature) {
      builder.addModifier('abstract')
      if ('kind' in signature && signature.kind !== 'method')
        builder.addModifier(signature.kind === 'get' ? 'getter' : 'setter')
      readFunctionSignature(builder, signature)
    } else if (node.type === 'TSPropertySignature') readDeclaredType(builder, node.typeAnnotation)
    builder.closeSymbol()
  }
}

export function readEnum(builder: ScriptBuilder, node: Ast.TSEnumDeclaration): void {
  builder.hashLabel(node.const ? 'const enum' : 'enum')
  // Members without an initializer are numbered by position, so their order is hashed.
  const isAutoNumbered = node.body.members.some((member) => !member.initializer)
  for (const member of node.body.members) {
    const name = getKeyName({ key: member.id, computed: false })
    if (isAutoNumbered) builder.hashText(name)
    builder.openSymbol(name, 'field', getSymbolOffsets(member))
    builder.addModifier('static')
    if (member.initializer) builder.symbol.value = builder.readers.readExpression(builder, member.initializer)
    builder.closeSymbol()
  }
}
