// Reads JavaScript embedded in markup, including template pipes and filters.
import type { Expr } from '../facts.ts'
import { readSnippet } from '../js/extract.ts'
import { EMPTY_EXPR } from '../js/facts-builder.ts'
import type { ScriptBuilder } from '../js/script-builder.ts'
import { sliceSegment, type TextSegment } from './tree.ts'

const MEMBER_PATH_PATTERN = /^[\p{L}_$][\p{L}\p{N}_$]*(?:[?!]?\.[\p{L}_$][\p{L}\p{N}_$]*)*$/u
const LITERAL_PATTERN = /^(?:true|false|null|undefined|this\b.*)$/
const TOKEN_PATTERN = /'[^'\n]*'|"[^"\n]*"|`[^`]*`|[\p{L}\p{N}_$]+(?:[?!]?\.[\p{L}\p{N}_$]+)*|\|\||\S/gu
const FUNCTION_PATTERN = /^\s*(?:async\s*)?(?:function\b|(?:\([^()]*\)|[\w$]+)\s*=>)/
const FUNCTION_PREFIX = '()=>{'

/** Reads an expression. `value | name:argument` becomes a call of `name`. */
export function readCode(builder: ScriptBuilder, segment: TextSegment): Expr {
  const [input, ...pipes] = splitAtSeparator('|', segment)
  const line = builder.getLine(segment.start)
  return pipes.reduce(
    (value: Expr, pipe): Expr => {
      const [callee, ...args] = splitAtSeparator(':', pipe).map((part) => readValue(builder, part))
      return callee!.kind === 'call'
        ? { ...callee!, args: [value, ...callee!.args] }
        : { kind: 'call', callee: callee!, args: [value, ...args], line }
    },
    readValue(builder, input!),
  )
}

/**
 * Reads the statements of an event handler as a function. If `canBeReference` is true, a handler such as `save`
 * or `() => save()` is read as the function itself.
 */
export function readHandler(builder: ScriptBuilder, segment: TextSegment, canBeReference = false): Expr {
  const { text, start } = segment
  if (!text.trim()) return EMPTY_EXPR
  if (canBeReference && (MEMBER_PATH_PATTERN.test(text.trim()) || FUNCTION_PATTERN.test(text)))
    return readValue(builder, segment)
  const handler = readSnippet(builder, `${FUNCTION_PREFIX}${text}\n}`, start - FUNCTION_PREFIX.length)
  if (handler) {
    builder.symbols[handler.kind === 'symbol' ? handler.index : 0]!.end = builder.getLine(start + text.length)
    return handler
  }
  builder.openSymbol('', 'function', { start, name: start, end: start + text.length })
  builder.addExpression(readTokens(builder, segment), start)
  return builder.closeSymbol()
}

function readValue(builder: ScriptBuilder, segment: TextSegment): Expr {
  const code = segment.text.trim()
  // Most expressions are member paths, which do not need the parser.
  if (MEMBER_PATH_PATTERN.test(code) && !LITERAL_PATTERN.test(code)) {
    builder.hashText(code)
    return parseMemberPath(code)
  }
  const hasInnerPipe = code.includes('|') && code.match(TOKEN_PATTERN)!.includes('|')
  return (
    (hasInnerPipe ? undefined : readSnippet(builder, segment.text, segment.start)) ??
    readTokens(builder, segment)
  )
}

/**
 * Collects the identifiers and string literals in `text`. This is the fallback for code that is not valid
 * JavaScript.
 */
export function readTokens(builder: ScriptBuilder, { text, start }: TextSegment): Expr {
  const parts = [...text.matchAll(TOKEN_PATTERN)].flatMap(({ 0: token, index }): Expr[] => {
    builder.hashString(token, { start: start + index, end: start + index + token.length })
    if (MEMBER_PATH_PATTERN.test(token)) return [parseMemberPath(token)]
    return /^['"`]./.test(token) ? [{ kind: 'string', text: token.slice(1, -1) }] : []
  })
  return parts.length > 0 ? { kind: 'opaque', parts } : EMPTY_EXPR
}

function parseMemberPath(code: string): Expr {
  const [rootName, ...members] = code.split(/[?!]?\./)
  return members.reduce((operand: Expr, name): Expr => ({ kind: 'member', operand, name }), {
    kind: 'name',
    name: rootName!,
  })
}

/** Splits `segment` at each `separator` outside brackets and strings. */
export function splitAtSeparator(separator: string, segment: TextSegment): TextSegment[] {
  if (!segment.text.includes(separator)) return [segment]
  const parts: TextSegment[] = []
  let [depth, partStart] = [0, 0]
  for (const { 0: token, index } of segment.text.matchAll(TOKEN_PATTERN)) {
    if ('([{'.includes(token)) depth++
    else if (')]}'.includes(token)) depth--
    else if (token === separator && depth === 0) {
      parts.push(sliceSegment(segment, partStart, index))
      partStart = index + 1
    }
  }
  return [...parts, sliceSegment(segment, partStart)]
}
