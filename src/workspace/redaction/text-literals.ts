// Finds the literals that are assigned to a sensitive name, without using a parser. This scan is used for
// comments, string contents and files that cannot be parsed.
import {
  classifyKeyString,
  classifyName,
  isSecretWord,
  splitWords,
  weakenBinding,
  type Binding,
} from './names.ts'
import type { Literal } from './values.ts'

export interface TextLiteral extends Literal {
  /** The offset of the name that the literal is bound to. */
  readonly nameOffset: number
}

const NAME_PATTERN = /[\p{Lo}\w][\p{Lo}\w.-]*/gu
const STRING_PATTERN =
  /[bfru@]{0,2}("""|'''|`)([^]{0,10000}?)\1|[bfru@]{0,2}(\\?["'])((?:(?!\3)(?:\\.|[^\\\n])){0,10000})\3/y
const TYPE_ANNOTATION_SOURCE = String.raw`(?: ?: ?[\w&'<>[\]|.? ]{1,40}?| string|\[\d*\])`
const OPERATOR_PATTERN = new RegExp(
  String.raw`(?:\\?["'])?[\])]{0,2}(?:${TYPE_ANNOTATION_SOURCE}(?= ?=))?[ \t]{0,40}(:=|=>|[!=]==?|(?:\|\||\?\??)?=|[:：])(\s{0,200})`,
  'y',
)
/**
 * Matches the separator before the value in `setPassword("…")`, Gradle's `password '…'`, and `put("password",
 * "…")`.
 */
const ARGUMENT_SEPARATOR_PATTERN = /\(\s{0,200}|[ \t]{1,40}(?!`)|["'],\s{0,200}/y
const FALLBACK_PATTERN =
  /[^\n;]{0,120}?(?:\|\||\?\?|\bor\b|\?:|\belse\b|\b(?:get|fetch|env)\w{0,20}\(["'][\w.-]{1,80}["'],)\s{0,200}(?=["'`])/iy
const CONCATENATION_PATTERN = /\s{0,200}(?:\+|\.|\\\r?\n)\s{0,200}/y
const BLOCK_HEADER_PATTERN = /[|>][+\d-]{0,2}[ \t]*(?=\r?\n)/y
const HEREDOC_PATTERN = /<<[<~-]?["']?(\w{1,40})["']?\r?\n([^]{0,10000}?)\n\s{0,80}\1\b/dy
const UNQUOTED_VALUE_PATTERN = /(?:(?:Bearer|Basic|Token) )?([^\s&;,"'`\\<]+)/dy
const REST_OF_LINE_PATTERN = /[^\r\n]*/y
const ELEMENT_TEXT_PATTERN = />([^<>]{1,2000})<\//dy
/** Matches the text between the name and the value of a `name`/`value` pair in YAML, JSON or XML. */
const PAIRED_VALUE_PATTERN = /["']?,?\s{1,200}["']?value["']? ?[:=] ?/y
const MAX_INDENT_LENGTH = 200

function matchAtOffset(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset
  return pattern.exec(text)
}

function skipMatch(pattern: RegExp, text: string, offset: number): number | undefined {
  return matchAtOffset(pattern, text, offset) ? pattern.lastIndex : undefined
}

/** Reads the string at `offset` and the strings that are concatenated to it. */
function readStrings(text: string, offset: number | undefined, binding: Binding): Literal[] {
  const literals: Literal[] = []
  for (let match; offset !== undefined && (match = matchAtOffset(STRING_PATTERN, text, offset));) {
    const end = STRING_PATTERN.lastIndex - (match[1] ?? match[3]!).length
    literals.push({ start: end - (match[2] ?? match[4]!).length, end, binding })
    offset = skipMatch(CONCATENATION_PATTERN, text, STRING_PATTERN.lastIndex)
  }
  return literals
}

function readGroup(pattern: RegExp, text: string, offset: number, binding: Binding): Literal[] {
  const [start, end] = matchAtOffset(pattern, text, offset)?.indices?.at(-1) ?? []
  return start === undefined || end === undefined ? [] : [{ start, end, binding }]
}

/** Reads the lines after `offset` that are indented by more than `indent` columns. */
function readBlock(text: string, offset: number, indent: number, binding: Binding): Literal[] {
  const end = skipMatch(new RegExp(`(?:(?:\\r?\\n)+[ \\t]{${indent + 1}}.*)+`, 'y'), text, offset)
  return end === undefined ? [] : [{ start: offset, end, binding }]
}

function readAssignedValue(
  text: string,
  nameOffset: number,
  offset: number,
  binding: Binding,
  isCode: boolean,
): Literal[] {
  const [, operator, whitespace = ''] = matchAtOffset(OPERATOR_PATTERN, text, offset) ?? []
  const start = operator ? OPERATOR_PATTERN.lastIndex : skipMatch(PAIRED_VALUE_PATTERN, text, offset)
  if (start === undefined) return []
  const stringLiterals = readStrings(text, start, binding)
  if (stringLiterals.length > 0) return stringLiterals
  const linePrefix = /(?:^|\n)([ \t#/*-]*(?:(?:export|ENV|ARG|set) )?)$/.exec(
    text.slice(Math.max(0, nameOffset - MAX_INDENT_LENGTH), nameOffset),
  )?.[1]
  const blockStart = skipMatch(BLOCK_HEADER_PATTERN, text, start)
  if (blockStart !== undefined) return readBlock(text, blockStart, linePrefix?.length ?? 0, binding)
  if (whitespace.includes('\n')) return []
  const expressionLiterals = [
    ...readGroup(HEREDOC_PATTERN, text, start, binding),
    ...readStrings(text, skipMatch(FALLBACK_PATTERN, text, start), binding),
  ]
  if (expressionLiterals.length > 0 || (operator && !/^[:=：]$/.test(operator))) return expressionLiterals
  const [value] = readGroup(UNQUOTED_VALUE_PATTERN, text, start, binding)
  if (!value || /^[$({[]|^[\w.]+[([]|^[a-z_]+(?:\.[a-z_]+)+\W*$/i.test(text.slice(value.start, value.end)))
    return []
  const isCompactAssignment =
    operator === '=' &&
    whitespace === '' &&
    !/[(,] ?$/.test(text.slice(Math.max(0, nameOffset - 2), nameOffset))
  if (isCode || linePrefix === undefined)
    return [isCompactAssignment || !operator ? value : { ...value, binding: weakenBinding(binding) }]
  return [{ ...value, end: skipMatch(REST_OF_LINE_PATTERN, text, start)! }]
}

function readArgument(text: string, name: string, offset: number, binding: Binding): Literal[] {
  const separator = matchAtOffset(ARGUMENT_SEPARATOR_PATTERN, text, offset)?.[0]
  const hasSecretSuffix = splitWords(name)
    .slice(-2)
    .some((word) => isSecretWord(word) || word === 'key')
  // The first argument of `getSecret('name')` is a lookup key.
  if (!separator || !hasSecretSuffix || /(?:^|\.)get/.test(name)) return []
  const start = offset + separator.length
  // In `('password', 'x')` the second string is a value. In a longer list, the next string is more likely another
  // name.
  const isListItem =
    separator.includes(',') && !/[)\r\n]/.test(text[skipMatch(STRING_PATTERN, text, start) ?? start] ?? '\n')
  return readStrings(text, start, isListItem ? weakenBinding(binding) : binding)
}

/**
 * Finds the literals in `text` that are assigned to a sensitive name. If `isCode` is true, an unquoted word
 * after `password = ` is probably a variable, so its sensitivity is lowered to `ambiguous`.
 */
export function findTextLiterals(text: string, isCode: boolean): TextLiteral[] {
  const literals: TextLiteral[] = []
  let scannedOffset = 0
  for (const { 0: name, index } of text.matchAll(NAME_PATTERN)) {
    if (index < scannedOffset) continue
    const previousCharacter = text[index - 1] ?? ''
    const binding = /["']/.test(previousCharacter) ? classifyKeyString(name) : classifyName(name)
    // `:password="form.password"` and `[token]="token"` bind an expression in a template.
    const isDirective =
      /^\s[:@[]$/.test(text.slice(Math.max(0, index - 2), index)) &&
      /^\]?="/.test(text.slice(index + name.length, index + name.length + 3))
    if (
      binding.sensitivity === 'none' ||
      isDirective ||
      (previousCharacter === '/' && text[index - 2] !== '/')
    )
      continue
    const offset = index + name.length
    const boundLiterals = [
      ...(previousCharacter === '<' ? readGroup(ELEMENT_TEXT_PATTERN, text, offset, binding) : []),
      ...(previousCharacter === '{' && text[index - 2] === '$'
        ? []
        : readAssignedValue(text, index, offset, binding, isCode)),
      ...readArgument(text, name, offset, binding),
    ]
    for (const literal of boundLiterals) {
      literals.push({ ...literal, nameOffset: index })
      if (binding.sensitivity === 'secret') scannedOffset = Math.max(scannedOffset, literal.end)
    }
  }
  return literals
}
