// Converts TypeScript types into `Expr` nodes. `any`, `unknown` and `void` have no references and are omitted.
import type * as Ast from 'oxc-parser'
import type { Expr, Field } from '../facts.ts'
import { createOpaque, EMPTY_EXPR, hasReferences } from './facts-builder.ts'
import { getKeyName, hasComputedKey } from './names.ts'
import type { ScriptBuilder } from './script-builder.ts'

type Signature = Pick<Ast.Function, 'typeParameters' | 'params' | 'returnType'>

export function readAnnotation(builder: ScriptBuilder, node: Ast.TSTypeAnnotation | null | undefined): Expr {
  return node ? readType(builder, node.typeAnnotation) : EMPTY_EXPR
}

export function readType(builder: ScriptBuilder, node: Ast.TSTupleElement): Expr {
  if (node.type === 'TSUnionType' && node.types.length === 1) return readType(builder, node.types[0]!)
  builder.hashLabel(node.type)
  switch (node.type) {
    case 'TSTypeReference':
      return applyTypeArguments(builder, readTypeName(builder, node.typeName), node.typeArguments)
    case 'TSUnionType':
    case 'TSIntersectionType': {
      const options = readTypes(builder, node.types).filter((option) => option !== EMPTY_EXPR)
      return options.length > 1 ? { kind: 'union', options } : (options[0] ?? EMPTY_EXPR)
    }
    case 'TSLiteralType':
      return builder.readers.readExpression(builder, node.literal)
    case 'TSArrayType':
      return { kind: 'list', items: [readType(builder, node.elementType)] }
    case 'TSTypeOperator': {
      builder.hashLabel(node.operator)
      const type = readType(builder, node.typeAnnotation)
      return node.operator === 'readonly' ? type : createOpaque([type])
    }
    case 'TSTypeLiteral':
      builder.hashNumber(node.members.length)
      return { kind: 'object', fields: node.members.map((member) => readTypeMember(builder, member)) }
    case 'TSFunctionType':
    case 'TSConstructorType':
      return readSignature(builder, node)
    case 'TSStringKeyword':
      return { kind: 'name', name: 'string' }
    case 'TSNumberKeyword':
      return { kind: 'name', name: 'number' }
    case 'TSBooleanKeyword':
      return { kind: 'name', name: 'boolean' }
    default:
      return readUncommonType(builder, node)
  }
}

function readUncommonType(builder: ScriptBuilder, node: Ast.TSTupleElement): Expr {
  switch (node.type) {
    case 'TSIndexedAccessType': {
      const operand = readType(builder, node.objectType)
      const key = readType(builder, node.indexType)
      if (key.kind === 'string') return { kind: 'member', operand, name: key.text }
      return node.indexType.type === 'TSNumberKeyword'
        ? { kind: 'subscript', operand }
        : { kind: 'subscript', operand, key }
    }
    case 'TSTypeQuery': {
      const { exprName } = node
      const operand =
        exprName.type === 'TSImportType' ? readType(builder, exprName) : readTypeName(builder, exprName)
      return applyTypeArguments(builder, operand, node.typeArguments)
    }
    case 'TSImportType': {
      const module: Expr = { kind: 'import', from: node.source.value }
      builder.hashText(node.source.value)
      const operand = node.qualifier ? readTypeName(builder, node.qualifier, module) : module
      return applyTypeArguments(builder, operand, node.typeArguments)
    }
    case 'TSTupleType':
      return { kind: 'list', items: readTypes(builder, node.elementTypes) }
    case 'TSNamedTupleMember':
      builder.hashText(node.label.name)
      builder.hashNumber(+node.optional)
      return readType(builder, node.elementType)
    case 'TSOptionalType':
    case 'TSRestType':
    case 'TSParenthesizedType':
      return readType(builder, node.typeAnnotation)
    case 'TSThisType':
      return { kind: 'this' }
    case 'TSConditionalType':
      return createOpaque(
        readTypes(builder, [node.checkType, node.extendsType, node.trueType, node.falseType]),
      )
    case 'TSMappedType':
      builder.hashText(`${node.readonly} ${node.key.name} ${node.optional}`)
      return createOpaque(readTypes(builder, [node.constraint, node.nameType, node.typeAnnotation]))
    case 'TSTemplateLiteralType':
      for (const quasi of node.quasis) builder.hashString(quasi.value.cooked ?? '', quasi)
      return createOpaque(readTypes(builder, node.types))
    case 'TSTypePredicate':
      builder.hashText(
        `${node.asserts} ${node.parameterName.type === 'Identifier' && node.parameterName.name}`,
      )
      return createOpaque([readAnnotation(builder, node.typeAnnotation)])
    case 'TSInferType':
      return readTypeParameters(builder, [node.typeParameter])
    default:
      return EMPTY_EXPR
  }
}

function readTypes(builder: ScriptBuilder, nodes: readonly (Ast.TSTupleElement | null)[]): Expr[] {
  builder.hashNumber(nodes.length)
  return nodes.map((node) => (node ? readType(builder, node) : EMPTY_EXPR))
}

export function readTypeArguments(builder: ScriptBuilder, node: Ast.TSTypeParameterInstantiation): Expr[] {
  return readTypes(builder, node.params)
}

export function applyTypeArguments(
  builder: ScriptBuilder,
  operand: Expr,
  node?: Ast.TSTypeParameterInstantiation | null,
): Expr {
  return node ? { kind: 'generic', operand, args: readTypeArguments(builder, node) } : operand
}

export function readTypeName(
  builder: ScriptBuilder,
  node: Ast.TSTypeName | Ast.TSImportTypeQualifier,
  operand?: Expr,
): Expr {
  if (node.type === 'TSQualifiedName')
    return readTypeName(builder, node.right, readTypeName(builder, node.left, operand))
  if (!operand || node.type === 'ThisExpression') return builder.readers.readExpression(builder, node)
  builder.hashText(node.name)
  return { kind: 'member', operand, name: node.name }
}

function readTypeParameters(builder: ScriptBuilder, nodes: readonly Ast.TSTypeParameter[]): Expr {
  return createOpaque(
    nodes.flatMap((node) => {
      builder.hashText(node.name.name)
      builder.hashNumber(+node.const + 2 * +node.in + 4 * +node.out + (node.default ? 8 : 0))
      return readTypes(builder, [node.constraint, node.default])
    }),
  )
}

/** Sets the `typeParameters` of the open symbol and records the types in their constraints and defaults. */
export function declareTypeParameters(
  builder: ScriptBuilder,
  node: Ast.TSTypeParameterDeclaration | null | undefined,
): void {
  if (!node) return
  builder.symbol.typeParameters = node.params.map((param) => param.name.name)
  builder.addExpression(readTypeParameters(builder, node.params), node.start)
}

/** Returns an `opaque` node with the types that a function type or overload signature references. */
export function readSignature(builder: ScriptBuilder, node: Signature): Expr {
  const parts = node.typeParameters ? [readTypeParameters(builder, node.typeParameters.params)] : []
  builder.hashNumber(node.params.length)
  for (const paramNode of node.params) {
    const param = paramNode.type === 'TSParameterProperty' ? paramNode.parameter : paramNode
    builder.hashText(param.type === 'Identifier' ? param.name : param.type)
    builder.hashNumber(param.optional ? 1 : 0)
    parts.push(readAnnotation(builder, param.typeAnnotation))
  }
  parts.push(readAnnotation(builder, node.returnType))
  return createOpaque(parts)
}

export function readTypeMember(builder: ScriptBuilder, node: Ast.TSSignature): Field {
  builder.hashLabel(node.type)
  if (node.type === 'TSIndexSignature') {
    const key = readAnnotation(builder, node.parameters[0]?.typeAnnotation)
    builder.hashNumber(+node.readonly)
    return { name: '[]', key, value: readAnnotation(builder, node.typeAnnotation) }
  }
  if (!('key' in node)) return { name: '()', value: readSignature(builder, node) }
  const name = getKeyName(node)
  builder.hashText(name)
  builder.hashNumber(+node.optional + 2 * +node.readonly)
  const key = hasComputedKey(node) ? builder.readers.readExpression(builder, node.key) : EMPTY_EXPR
  const value =
    node.type === 'TSMethodSignature'
      ? readSignature(builder, node)
      : readAnnotation(builder, node.typeAnnotation)
  return hasReferences(key) ? { name: '[]', key, value } : { name, value }
}

export function readCast(
  builder: ScriptBuilder,
  node: Ast.TSAsExpression | Ast.TSTypeAssertion | Ast.TSSatisfiesExpression,
  operand: Expr,
): Expr {
  const type = readType(builder, node.typeAnnotation)
  if (!hasReferences(type) || (type.kind === 'name' && type.name === 'const')) return operand
  if (node.type !== 'TSSatisfiesExpression') return { kind: 'cast', operand, type }
  builder.addExpression(type, node.typeAnnotation.start)
  return operand
}

/**
 * Reads the type annotation `node` into the open symbol's `type`. For a function or class symbol, records the
 * annotation only as a reference, since a function's `type` is its return type.
 */
export function readDeclaredType(
  builder: ScriptBuilder,
  node: Ast.TSTypeAnnotation | null | undefined,
): void {
  if (!node) return
  const type = readAnnotation(builder, node)
  if (builder.symbol.kind === 'function' || builder.symbol.kind === 'class')
    builder.addExpression(type, node.start)
  else if (type !== EMPTY_EXPR) builder.symbol.type = type
}
