// Evaluates Python string literals.
import type { Expr } from '../facts.ts'
import type { SyntaxTree } from '../syntax-tree.ts'

const ESCAPE_PATTERN = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[0-7]{1,3}|[\n\\'"abfnrtv])/g
const ESCAPE_CHARACTERS: Readonly<Record<string, string>> = {
  '\n': '',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
}
const PERCENT_FIELD_PATTERN = /%(?:\((\w+)\))?[-#+\d.]*[a-z]/g
const BRACE_FIELD_PATTERN = /\{(\w*)[^{}]*\}/g
const MAX_DOC_LENGTH = 200

/** Returns the lower-cased prefix, such as `rb`, of the string literal at offset `start`. */
export function getStringPrefix(source: string, start: number): string {
  let end = start
  while (end < start + 3 && source[end] !== '"' && source[end] !== "'") end++
  return end === start ? '' : source.slice(start, end).toLowerCase()
}

export function isPlainString(source: string, start: number): boolean {
  const prefix = getStringPrefix(source, start)
  return !prefix.includes('f') && !prefix.includes('t')
}

export function unescapeString(rawText: string, prefix: string): string {
  const text = rawText.includes('\r') ? rawText.replaceAll('\r\n', '\n') : rawText
  if (!text.includes('\\') || prefix.includes('r')) return text
  return text.replace(ESCAPE_PATTERN, (_, code: string) => {
    if (code.length > 1 && /^[xu]/.test(code)) return String.fromCharCode(parseInt(code.slice(1), 16))
    return /^\d/.test(code) ? String.fromCharCode(parseInt(code, 8)) : (ESCAPE_CHARACTERS[code] ?? code)
  })
}

/**
 * Returns the value of a string literal or of adjacent literals. Returns undefined for an interpolated string or
 * any other node.
 */
export function parseStringLiteral(tree: SyntaxTree, node: number): string | undefined {
  const type = tree.getType(node)
  if (type === 'concatenated_string') {
    const parts = tree.getNamedChildren(node).map((part) => parseStringLiteral(tree, part))
    return parts.includes(undefined) ? undefined : parts.join('')
  }
  if (type !== 'string' || !tree.isLeaf(node)) return undefined
  const { source } = tree
  const prefix = getStringPrefix(source, tree.getStart(node))
  const quoteOffset = tree.getStart(node) + prefix.length
  const end = tree.getEnd(node)
  const quoteLength = end - quoteOffset >= 6 && source[quoteOffset + 1] === source[quoteOffset] ? 3 : 1
  return unescapeString(source.slice(quoteOffset + quoteLength, end - quoteLength), prefix)
}

/** Converts `'/a/%s' % x` or `'/a/{}'.format(x)` into a `concat` node. `values` that match no field are appended. */
export function expandFormatString(
  format: string,
  style: '%' | '{}',
  values: ReadonlyMap<string, Expr>,
): Expr {
  const unusedValues = new Map(values)
  const parts: Expr[] = []
  let offset = 0
  let positionalIndex = 0
  for (const fieldMatch of format.matchAll(style === '%' ? PERCENT_FIELD_PATTERN : BRACE_FIELD_PATTERN)) {
    const key = fieldMatch[1] || String(positionalIndex++)
    const value = unusedValues.get(key)
    if (!value) continue
    unusedValues.delete(key)
    if (fieldMatch.index > offset)
      parts.push({ kind: 'string', text: format.slice(offset, fieldMatch.index) })
    parts.push(value)
    offset = fieldMatch.index + fieldMatch[0].length
  }
  if (offset < format.length) parts.push({ kind: 'string', text: format.slice(offset) })
  return { kind: 'concat', parts: [...parts, ...unusedValues.values()] }
}

/** Returns the first sentence of the docstring of `block`. */
export function findDocSummary(tree: SyntaxTree, block: number): string | undefined {
  if (tree.isLeaf(block) || tree.getType(block + 1) !== 'expression_statement') return undefined
  const text = parseStringLiteral(tree, block + 2)?.trim()
  if (!text) return undefined
  const [sentence] = text.slice(0, MAX_DOC_LENGTH).split(/\.(?:\s|$)|。|\n\s*(?:\n|[:@]\w)/, 1)
  return sentence!.replace(/\s+/g, ' ').trim() || undefined
}
