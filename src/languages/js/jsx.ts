// Converts JSX elements into calls, with attributes as named arguments and children as positional arguments.
import type * as Ast from 'oxc-parser'
import type { Call, Expr, Field } from '../facts.ts'
import type { Writable } from './facts-builder.ts'
import { readString, type ScriptBuilder } from './script-builder.ts'
import { readTypeArguments } from './types.ts'

const INTRINSIC_TAG_PATTERN = /^[a-z]|-/
const EDGE_LINE_BREAK_PATTERN = /^[ \t\r]*\n[ \t\r\n]*|[ \t\r]*\n[ \t\r\n]*$/g
const WHITESPACE_PATTERN = /[ \t\r\n]+/g

export function readElement(builder: ScriptBuilder, node: Ast.JSXElement | Ast.JSXFragment): Expr {
  const openingElement = node.type === 'JSXElement' ? node.openingElement : undefined
  const callee = openingElement ? readTag(builder, openingElement.name) : readString(builder, '', node)
  const call: Writable<Call> = {
    kind: 'call',
    callee,
    args: [],
    form: 'element',
    line: builder.getLine(node.start),
  }
  if (openingElement?.typeArguments) call.types = readTypeArguments(builder, openingElement.typeArguments)
  if (openingElement?.attributes.length)
    call.named = openingElement.attributes.map((attribute) => readAttribute(builder, attribute))
  builder.hashLabel('>')
  call.args = readChildren(builder, node.children)
  builder.hashLabel('</')
  return call
}

function getJsxName(node: Ast.JSXAttributeName): string {
  return node.type === 'JSXIdentifier' ? node.name : `${node.namespace.name}:${node.name.name}`
}

function readTag(builder: ScriptBuilder, node: Ast.JSXElementName, isObject = false): Expr {
  if (node.type === 'JSXMemberExpression') {
    builder.hashText(node.property.name)
    return { kind: 'member', operand: readTag(builder, node.object, true), name: node.property.name }
  }
  const name = getJsxName(node)
  if (!isObject && INTRINSIC_TAG_PATTERN.test(name)) return readString(builder, name, node)
  builder.hashText(name)
  return name === 'this' ? { kind: 'this' } : { kind: 'name', name }
}

function readAttribute(builder: ScriptBuilder, node: Ast.JSXAttributeItem): Field {
  const name = node.type === 'JSXAttribute' ? getJsxName(node.name) : '...'
  const valueNode = node.type === 'JSXAttribute' ? node.value : node.argument
  const value = valueNode?.type === 'JSXExpressionContainer' ? valueNode.expression : valueNode
  builder.hashLabel('=')
  builder.hashText(name)
  return {
    name,
    value:
      !value || value.type === 'JSXEmptyExpression'
        ? { kind: 'constant', text: 'true' }
        : builder.readers.readExpression(builder, value),
  }
}

/**
 * Reads the children of a JSX element. Whitespace is normalized as in the rendered output, so that rewrapping
 * lines or adding `{' '}` does not change the hash.
 */
function readChildren(builder: ScriptBuilder, nodes: readonly Ast.JSXChild[]): Expr[] {
  const children: Expr[] = []
  let text = ''
  let start = nodes[0]?.start ?? 0
  const flushText = (end: number): void => {
    if (text) children.push(readString(builder, text.replace(WHITESPACE_PATTERN, ' '), { start, end }))
    text = ''
  }
  for (const node of nodes) {
    const child =
      node.type === 'JSXExpressionContainer' || node.type === 'JSXSpreadChild' ? node.expression : node
    if (child.type === 'JSXText') text += child.value.replace(EDGE_LINE_BREAK_PATTERN, '')
    else if (child.type === 'Literal' && child.value === ' ') text += ' '
    else if (child.type !== 'JSXEmptyExpression') {
      flushText(node.start)
      children.push(builder.readers.readExpression(builder, child))
      start = node.end
    }
  }
  flushText(nodes.at(-1)?.end ?? 0)
  return children
}
