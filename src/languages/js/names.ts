// Derives names and symbol kinds from AST nodes, without reading them into facts.
import type * as Ast from 'oxc-parser'
import type { SymbolKind } from '../facts.ts'

/** Returns the symbol kind of a name bound to `value`: `function`, `class`, or `defaultKind`. */
export function getSymbolKind(value: Ast.Node | null, defaultKind: SymbolKind): SymbolKind {
  if (value?.type === 'ArrowFunctionExpression' || value?.type === 'FunctionExpression') return 'function'
  return value?.type === 'ClassExpression' ? 'class' : defaultKind
}

/**
 * Returns the dotted path of a member access, such as `a.b.c`. A segment that is neither an identifier nor a
 * literal becomes an empty string.
 */
export function getMemberPath(node: Ast.Node): string {
  if (node.type === 'Identifier') return node.name
  if (node.type === 'Literal') return String(node.value)
  if (node.type !== 'MemberExpression') return ''
  return node.computed && node.property.type !== 'Literal'
    ? ''
    : `${getMemberPath(node.object)}.${getMemberPath(node.property)}`
}

interface KeyedNode {
  readonly key: Ast.PropertyKey
  readonly computed: boolean
}

export function hasComputedKey(node: KeyedNode): boolean {
  return node.computed && node.key.type !== 'Literal'
}

/** Returns the name of a property key. A computed key is named after its text: `[Symbol.iterator]`. */
export function getKeyName(node: KeyedNode): string {
  if (hasComputedKey(node)) return `[${getMemberPath(node.key)}]`
  return node.key.type === 'PrivateIdentifier' ? `#${node.key.name}` : getMemberPath(node.key)
}
