// Parses the expressions inside one tag of a Jinja or Django template. Operators are treated as separators.
import type { Expr, Field } from '../facts.ts'

const TOKEN_PATTERN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\p{L}\p{N}_]+|[=!<>]=|\S/gu
const KEYWORDS = new Set(
  'and or not in if else as with only without context import reversed recursive ignore missing'.split(' '),
)
const CONSTANT_PATTERN = /^(?:\d|(?:true|false|none)$)/i
const IDENTIFIER_PATTERN = /^[\p{L}\p{N}_]/u
const MAX_NESTING_DEPTH = 50

export interface Terms {
  readonly args: Expr[]
  readonly named: Field[]
}

/**
 * Parses `code` into positional and named expressions. A filter or Jinja test becomes a call: `value|name(x)` is
 * read as `name(value, x)`.
 */
export function readTerms(code: string, line: number): Terms {
  const tokens = code.match(TOKEN_PATTERN) ?? []
  let tokenIndex = 0

  function createCall(callee: Expr, { args, named: namedArgs }: Terms): Expr {
    return namedArgs.length > 0
      ? { kind: 'call', callee, args, named: namedArgs, line }
      : { kind: 'call', callee, args, line }
  }

  function parseSequence(depth: number): Terms {
    const terms: Terms = { args: [], named: [] }
    while (tokenIndex < tokens.length) {
      if (depth > 0 && ')]}'.includes(tokens[tokenIndex]!)) {
        tokenIndex++
        break
      }
      const name = tokens[tokenIndex + 1] === '=' ? tokens[tokenIndex] : undefined
      if (name) tokenIndex += 2
      const value = parseFilters(depth)
      if (value && name) terms.named.push({ name, value })
      else if (value) terms.args.push(value)
    }
    return terms
  }

  function parseFilters(depth: number): Expr | undefined {
    let value = parsePostfixChain(depth)
    for (
      let filterCount = 0;
      value && filterCount < MAX_NESTING_DEPTH && (tokens[tokenIndex] === '|' || tokens[tokenIndex] === 'is');
      filterCount++
    ) {
      tokenIndex += tokens[tokenIndex + 1] === 'not' ? 2 : 1
      const callee: Expr = { kind: 'name', name: tokens[tokenIndex++] ?? '' }
      const delimiter =
        tokens[tokenIndex] === '(' || tokens[tokenIndex] === ':' ? tokens[tokenIndex++] : undefined
      const terms: Terms = delimiter === '(' ? parseSequence(depth + 1) : { args: [], named: [] }
      const argument = delimiter === ':' && parsePostfixChain(depth)
      value = createCall(callee, {
        args: [value, ...(argument ? [argument] : terms.args)],
        named: terms.named,
      })
    }
    return value
  }

  function parsePostfixChain(depth: number): Expr | undefined {
    let value = parseAtom(depth)
    for (
      let postfixCount = 0;
      value && postfixCount < MAX_NESTING_DEPTH && depth < MAX_NESTING_DEPTH;
      postfixCount++
    ) {
      const token = tokens[tokenIndex]
      if (token !== '.' && token !== '(' && token !== '[') break
      tokenIndex++
      if (token === '.') value = { kind: 'member', operand: value, name: tokens[tokenIndex++] ?? '' }
      else if (token === '(') value = createCall(value, parseSequence(depth + 1))
      else {
        const [key] = parseSequence(depth + 1).args
        value =
          key?.kind === 'string'
            ? { kind: 'member', operand: value, name: key.text }
            : { kind: 'subscript', operand: value, ...(key && { key }) }
      }
    }
    return value
  }

  function parseAtom(depth: number): Expr | undefined {
    const token = tokens[tokenIndex++] ?? ''
    if (/^["']./s.test(token)) return { kind: 'string', text: token.slice(1, -1) }
    if (CONSTANT_PATTERN.test(token)) return { kind: 'constant', text: token }
    if (IDENTIFIER_PATTERN.test(token)) return KEYWORDS.has(token) ? undefined : { kind: 'name', name: token }
    if (!/^[([{]$/.test(token) || depth >= MAX_NESTING_DEPTH) return undefined
    const { args } = parseSequence(depth + 1)
    return token === '(' && args.length === 1 ? args[0] : { kind: 'list', items: args }
  }

  return parseSequence(0)
}
