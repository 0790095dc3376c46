// Parses the raw bytes of a file in any language that supports host-inserted probes.
import { isUtf8 } from 'node:buffer'
import { createExtensionPattern, JS_EXTENSIONS, SCRIPT_HOST_EXTENSIONS } from '../file-types.ts'
import { loadGrammar, type ParseText } from '../tree-sitter.ts'
import type { Dialect } from './dialect.ts'
import { javaDialect } from './java.ts'
import { isTypeScript, javascriptDialect } from './javascript.ts'
import { ParsedProgram, type Script } from './program.ts'
import { pythonDialect } from './python.ts'

const GRAMMAR_RESOLVERS = {
  typescript: (): string => import.meta.resolve('tree-sitter-typescript/tree-sitter-typescript.wasm'),
  tsx: (): string => import.meta.resolve('tree-sitter-typescript/tree-sitter-tsx.wasm'),
  python: (): string => import.meta.resolve('tree-sitter-python/tree-sitter-python.wasm'),
  java: (): string => import.meta.resolve('tree-sitter-java/tree-sitter-java.wasm'),
}
type Grammar = keyof typeof GRAMMAR_RESOLVERS

const MARKUP_FILE_PATTERN = createExtensionPattern(SCRIPT_HOST_EXTENSIONS, 'i')
const SCRIPT_FILE_PATTERN = createExtensionPattern(JS_EXTENSIONS, 'i')
const SCRIPT_PATTERN = /<!--[^]*?-->|<script\b((?:"[^"]*"|'[^']*'|[^>"'])*)>([^]*?)<\/script/gi
const NON_JS_TYPE_PATTERN = /\btype\s*=\s*(?!["']?(?:module|(?:text|application)\/(?:javascript|babel))\b)/i
/** Matches a UTF-16 byte order mark. Probes are inserted as single-byte text, which would corrupt such a file. */
const UTF16_BOM_PATTERN = /^(?:\xff\xfe|\xfe\xff)/
/** The maximum size of a parsed file. Parsing a larger file would block the host's event loop for over a second. */
export const MAX_PROGRAM_BYTES = 2 * 1024 * 1024

const parsers = new Map<Grammar, Promise<ParseText>>()

export function findDialect(file: string): Dialect | undefined {
  if (SCRIPT_FILE_PATTERN.test(file) || MARKUP_FILE_PATTERN.test(file)) return javascriptDialect
  if (/\.pyw?$/i.test(file)) return pythonDialect
  return /\.java$/i.test(file) ? javaDialect : undefined
}

function findScripts(file: string, rawText: string): Script[] {
  if (!MARKUP_FILE_PATTERN.test(file)) return [{ start: 0, end: rawText.length, attributes: '' }]
  return [...rawText.matchAll(SCRIPT_PATTERN)].flatMap(({ index, 1: attributes, 2: code }) => {
    if (attributes === undefined || NON_JS_TYPE_PATTERN.test(attributes)) return []
    const start = index + `<script${attributes}>`.length
    return { start, end: start + code!.length, attributes }
  })
}

function selectGrammar(dialect: Dialect, file: string, scripts: readonly Script[]): Grammar {
  if (dialect !== javascriptDialect) return dialect === pythonDialect ? 'python' : 'java'
  const hasJsx = /x$/i.test(file) || scripts.some(({ attributes }) => /lang=.?tsx/.test(attributes))
  return isTypeScript(file, scripts) && !hasJsx ? 'typescript' : 'tsx'
}

/**
 * Creates the parser input from `rawText`, preserving offsets. Each non-ASCII byte is replaced with a letter.
 * Text outside `scripts` is replaced with spaces.
 */
function createParserInput(rawText: string, scripts: readonly Script[], dialect: Dialect): string {
  // In a non-UTF-8 file, also replace the second byte of each GBK character, since it can equal a backslash or a
  // bracket.
  const nonAsciiPattern = isUtf8(Buffer.from(rawText, 'latin1'))
    ? /[\x80-\xff]+/g
    : /(?:[\x81-\xfe][@-\xfe]|[\x80-\xff])+/g
  const asciiText = rawText
    .replace(/^\xef\xbb\xbf/, dialect === pythonDialect ? '\ufeff\ufeff\ufeff' : '   ')
    .replace(/\r(?!\n)/g, '\n')
    .replace(nonAsciiPattern, (bytes) =>
      bytes.replace(/[^]/g, (byte) => String.fromCharCode(97 + (byte.charCodeAt(0) % 26))),
    )
  let text = ''
  for (const { start, end } of scripts)
    text +=
      asciiText.slice(text.length, start).replace(/[^\n]/g, ' ').replace(/^ /, ';') +
      asciiText.slice(start, end)
  return text
}

/**
 * Parses `rawText`. Returns undefined for an unsupported language, an oversized or UTF-16 file, or a parser
 * failure.
 */
export async function readProgram(file: string, rawText: string): Promise<ParsedProgram | undefined> {
  const dialect = findDialect(file)
  if (!dialect || rawText.length > MAX_PROGRAM_BYTES || UTF16_BOM_PATTERN.test(rawText)) return undefined
  const scripts = findScripts(file, rawText)
  const grammar = selectGrammar(dialect, file, scripts)
  if (!parsers.has(grammar)) parsers.set(grammar, loadGrammar(GRAMMAR_RESOLVERS[grammar]()))
  try {
    const parse = await parsers.get(grammar)!
    return new ParsedProgram(
      file,
      rawText,
      parse(createParserInput(rawText, scripts, dialect)),
      dialect,
      scripts,
    )
  } catch {
    // Discard the cached parsers, since an out-of-memory error invalidates every parser.
    parsers.clear()
    return undefined
  }
}

/** Parses `code` in the language of `file`. Returns undefined unless `code` is a single expression. */
export async function readExpression(
  file: string,
  code: string,
): Promise<{ program: ParsedProgram; node: number } | undefined> {
  const rawText = findDialect(file)!.wrapExpression(code)
  const program = await readProgram(MARKUP_FILE_PATTERN.test(file) ? 'capture.ts' : file, rawText)
  if (!program || program.countErrors() > 0 || program.tree.comments.length > 0) return undefined
  const { tree } = program
  const [node] = program.findNodes(0, (candidate) => tree.getType(candidate) === 'parenthesized_expression')
  if (node === undefined || program.getRawText(node) !== `(${code})`) return undefined
  return tree.getType(tree.findFirstNamedChild(node)) === 'sequence_expression'
    ? undefined
    : { program, node }
}
