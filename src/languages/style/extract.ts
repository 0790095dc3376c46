// Extracts the facts of a stylesheet: its imports, and one symbol whose hash ignores comments and formatting.
import { posix } from 'node:path'
import type { Facts } from '../facts.ts'
import { FactsBuilder } from '../js/facts-builder.ts'
import type { ExtractFacts, Source } from '../source.ts'

const TOKEN_PATTERN =
  /\/\*[^]*?(?:\*\/|$)|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^'"()\s]*\)|\s+|[^\s"'/{}();:,>~+]+|[^]/g
const IMPORT_RULE_PATTERN = /^@(?:import|use|forward|require)$/
const INDENTED_DIALECT_PATTERN = /^(?:sass|styl|stylus)$/
/**
 * Matches the tokens after which whitespace is insignificant. Whitespace before `:` and `(` is significant, as
 * in `a :hover` and `and (…)`.
 */
const OPTIONAL_SPACE_AFTER_PATTERN = /^[{};:,>~+(]$/
const OPTIONAL_SPACE_BEFORE_PATTERN = /^(?:[{};,>~+)]$|!)/

export async function load(): Promise<ExtractFacts> {
  return extractFacts
}

function extractFacts(source: Source): Facts {
  const builder = new FactsBuilder(source)
  readStyle(builder, { text: source.text, start: 0 }, posix.extname(source.file).slice(1))
  return { ...builder.buildFacts(), language: 'style' }
}

/** Reads `sheet`, located at offset `sheet.start` in the file, into the open symbol. */
export function readStyle(
  builder: FactsBuilder,
  sheet: { text: string; start: number },
  dialect: string,
): void {
  const isIndented = INDENTED_DIALECT_PATTERN.test(dialect)
  let [previousToken, whitespace, isInImportRule] = ['{', '', false]
  for (const { 0: token, index } of sheet.text.matchAll(TOKEN_PATTERN)) {
    if (/^\/[*/]/.test(token)) continue
    if (/^\s/.test(token)) {
      whitespace = token
      continue
    }
    const start = sheet.start + index
    const value = token.replace(/^(?:url\(|["'])(.*).$/s, '$1')
    if (isIndented && whitespace.includes('\n')) {
      builder.hashText(whitespace.slice(whitespace.lastIndexOf('\n')))
      isInImportRule = false
    } else if (
      whitespace &&
      !OPTIONAL_SPACE_AFTER_PATTERN.test(previousToken) &&
      !OPTIONAL_SPACE_BEFORE_PATTERN.test(token)
    )
      builder.hashLabel(' ')
    if (previousToken === ';' && token !== '}') builder.hashLabel(';')
    if (value !== token) builder.hashLabel('text')
    if (token !== ';') builder.hashString(value, { start, end: start + token.length })
    if (isInImportRule && value !== token)
      builder.imports.push({ local: '', from: value, name: '*', line: builder.getLine(start) })
    isInImportRule = IMPORT_RULE_PATTERN.test(token) || (isInImportRule && token !== ';' && token !== 'with')
    previousToken = token
    whitespace = ''
  }
}
