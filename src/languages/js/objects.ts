// Reads object literals and the initializers of named declarations.
import type * as Ast from 'oxc-parser'
import type { Expr, Field } from '../facts.ts'
import { readClass } from './classes.ts'
import { EMPTY_EXPR, getSymbolOffsets } from './facts-builder.ts'
import { readFunction } from './functions.ts'
import { getKeyName, getMemberPath, getSymbolKind, hasComputedKey } from './names.ts'
import type { ScriptBuilder } from './script-builder.ts'
import { readCast } from './types.ts'

/** Reads the initializer `node` into the open symbol. If `isTopLevel`, the properties of an object become symbols. */
export function readDefinition(builder: ScriptBuilder, node: Ast.Expression, isTopLevel: boolean): void {
  if (node.type === 'ArrowFunctionExpression' || node.type === 'FunctionExpression')
    readFunction(builder, node)
  else if (node.type === 'ClassExpression') readClass(builder, node)
  else {
    const value = isTopLevel
      ? readTopLevelValue(builder, node)
      : builder.readers.readExpression(builder, node)
    if (value !== EMPTY_EXPR) builder.symbol.value = value
  }
}

function readTopLevelValue(builder: ScriptBuilder, node: Ast.Expression): Expr {
  switch (node.type) {
    case 'ObjectExpression':
      return readObject(builder, node, true)
    case 'TSAsExpression':
    case 'TSTypeAssertion':
    case 'TSSatisfiesExpression':
      builder.hashLabel(node.type)
      return readCast(builder, node, readTopLevelValue(builder, node.expression))
    case 'CallExpression': {
      const frozenArgument = node.arguments[0]
      if (
        !frozenArgument ||
        frozenArgument.type === 'SpreadElement' ||
        getMemberPath(node.callee) !== 'Object.freeze'
      )
        break
      builder.hashLabel('freeze')
      return readTopLevelValue(builder, frozenArgument)
    }
    default:
  }
  return builder.readers.readExpression(builder, node)
}

/**
 * Whether `node` is a data object that a top-level factory function without parameters returns, as in `const
 * config = define('mail', () => ({ … }))`. The properties of such an object become symbols.
 */
export function isFactoryResult(
  { symbol, symbols }: ScriptBuilder,
  node: Ast.Expression,
): node is Ast.ObjectExpression {
  if (node.type !== 'ObjectExpression' || symbol.kind !== 'function' || symbol.params) return false
  const parentSymbol = symbols[symbol.parent]!
  const isTopLevel = symbol.name
    ? symbol.name === 'default' && symbol.parent === 0
    : parentSymbol.kind === 'variable'
  const properties = node.properties.filter((property) => property.type === 'Property')
  return (
    isTopLevel &&
    properties.every(({ value }) => getSymbolKind(value, 'field') === 'field') &&
    properties.filter(({ shorthand }) => shorthand).length * 2 < properties.length
  )
}

export function readObject(builder: ScriptBuilder, node: Ast.ObjectExpression, isTopLevel: boolean): Expr {
  const fields: Field[] = []
  let spreadCount = 0
  builder.hashLabel('{')
  for (const property of node.properties) {
    if (property.type === 'SpreadElement') {
      spreadCount++
      builder.hashLabel('...')
      fields.push({ name: '...', value: builder.readers.readExpression(builder, property.argument) })
    } else if (hasComputedKey(property)) {
      builder.hashLabel('[]')
      const key = builder.readers.readExpression(builder, property.key)
      fields.push({
        name: '[]',
        key,
        value: readProperty(builder, property, getKeyName(property), isTopLevel, spreadCount),
      })
    } else {
      const name = getKeyName(property)
      fields.push({ name, value: readProperty(builder, property, name, isTopLevel, spreadCount) })
    }
  }
  builder.hashLabel('}')
  return { kind: 'object', fields }
}

function readProperty(
  builder: ScriptBuilder,
  node: Ast.ObjectProperty | Ast.ObjectMethodProperty,
  name: string,
  isTopLevel: boolean,
  spreadCount: number,
): Expr {
  const kind = getSymbolKind(node.value, 'field')
  const outerProperty = builder.currentProperty
  if (kind === 'field' && !isTopLevel) {
    builder.hashString(name, node.key)
    builder.currentProperty = name
    const value = builder.readers.readExpression(builder, node.value)
    builder.currentProperty = outerProperty
    return value
  }
  // Mix the method's name into the enclosing function's hash. A function can contain several objects, and the hash
  // must record which object defines the method.
  if (builder.symbol.kind === 'function' && !isTopLevel) builder.hashText(name)
  builder.openSymbol(name, kind, getSymbolOffsets(node, node.key))
  // Hash the number of preceding spreads and the name of the enclosing property. Moving a property past a spread,
  // or from `methods` to `computed`, then changes the property's hash.
  builder.hashNumber(spreadCount)
  builder.hashText(outerProperty)
  builder.hashString(name, node.key)
  if (node.kind !== 'init') builder.addModifier(node.kind === 'get' ? 'getter' : 'setter')
  builder.currentProperty = ''
  readDefinition(builder, node.value, isTopLevel)
  builder.currentProperty = outerProperty
  return builder.closeSymbol()
}
