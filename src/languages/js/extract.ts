// Extracts the facts of JavaScript, TypeScript and JSX in one pass over oxc's syntax tree.
import { parseSync, rawTransferSupported, type ParseResult, type ParserOptions } from 'oxc-parser'
import type { Expr, Facts } from '../facts.ts'
import { TYPE_DECLARATION_FILE_PATTERN } from '../file-types.ts'
import type { ExtractFacts, Source } from '../source.ts'
import { resolveCommonJsExports } from './commonjs.ts'
import { readExpression, readReturn } from './expressions.ts'
import { readDefinition } from './objects.ts'
import { ScriptBuilder, type RecursiveReaders } from './script-builder.ts'
import { readStatements } from './statements.ts'
import { readExportAssignment, readTopLevel } from './top-level.ts'

export type Dialect = NonNullable<ParserOptions['lang']>

/** A script inside a file, as offsets in `source.text`. */
export interface Script {
  readonly start: number
  readonly end: number
  readonly dialect: Dialect
}

const RECURSIVE_READERS: RecursiveReaders = {
  readExpression,
  readReturn,
  readDefinition,
  readStatements,
  readExportAssignment,
}

const TYPESCRIPT_FILE_PATTERN = /\.[cm]?ts$/

export async function load(): Promise<ExtractFacts> {
  return (source) =>
    extractScripts(source, [{ start: 0, end: source.text.length, dialect: getDialect(source.file) }])
}

function getDialect(file: string): Dialect {
  if (TYPESCRIPT_FILE_PATTERN.test(file)) return TYPE_DECLARATION_FILE_PATTERN.test(file) ? 'dts' : 'ts'
  return file.endsWith('.tsx') ? 'tsx' : 'jsx'
}

/**
 * Extracts the facts of `scripts`, with line numbers relative to the whole file. `addSymbols` runs after the
 * scripts are read, and can add further symbols such as a template.
 */
export function extractScripts(
  source: Source,
  scripts: readonly Script[],
  addSymbols?: (builder: ScriptBuilder) => void,
): Facts {
  const builder = new ScriptBuilder(source, RECURSIVE_READERS)
  let syntaxErrorLine: number | undefined
  try {
    for (const { start, end, dialect } of scripts) {
      const { program, comments, errors } = parseScript(source.text.slice(start, end), dialect)
      builder.offset = start
      builder.comments = comments
      if (errors.length > 0)
        syntaxErrorLine ??= builder.getLine(Math.min(...errors.map((error) => error.labels[0]?.start ?? 0)))
      readTopLevel(builder, program.body)
    }
    builder.offset = 0
    builder.comments = []
    resolveCommonJsExports(builder)
    addSymbols?.(builder)
  } catch (error) {
    // Deeply nested input overflows the call stack.
    if (!(error instanceof RangeError)) throw error
    return new ScriptBuilder(source, RECURSIVE_READERS).buildFacts(1)
  }
  return builder.buildFacts(syntaxErrorLine)
}

/**
 * Parses `code` as an expression and reads it into the builder's current symbol. `start` is the offset of `code`
 * in the file. Returns undefined if `code` is not an expression.
 */
export function readSnippet(builder: ScriptBuilder, code: string, start: number): Expr | undefined {
  const { program, errors } = parseWithOxc(`(${code}\n)`, 'ts', 'module')
  const [statement] = program.body
  if (errors.length > 0 || statement?.type !== 'ExpressionStatement') return undefined
  const { offset } = builder
  builder.offset = start - 1
  const expr = readExpression(builder, statement.expression)
  builder.offset = offset
  return expr
}

/**
 * Parses `text` as an ES module. After a syntax error, retries as CommonJS, which allows a top-level `return`.
 * JavaScript is finally retried as TSX, which accepts Flow annotations.
 */
function parseScript(text: string, dialect: Dialect): ParseResult {
  const result = parseWithOxc(text, dialect, 'module')
  if (result.errors.length === 0) return result
  const commonJsResult = parseWithOxc(text, dialect, 'commonjs')
  if (commonJsResult.errors.length === 0) return commonJsResult
  const typeScriptResult = dialect === 'jsx' ? parseWithOxc(text, 'tsx', 'module') : result
  return typeScriptResult.errors.length === 0 ? typeScriptResult : result
}

let canUseRawTransfer: boolean | undefined

function parseWithOxc(text: string, lang: Dialect, sourceType: 'module' | 'commonjs'): ParseResult {
  canUseRawTransfer ??= rawTransferSupported()
  try {
    return parseSync('', text, {
      lang,
      sourceType,
      astType: 'ts',
      preserveParens: false,
      rawTransfer: canUseRawTransfer,
    })
  } catch (error) {
    if (!canUseRawTransfer || error instanceof RangeError) throw error
    // Fall back to the default transfer, which produces the same tree. Raw transfer reserves gigabytes of address
    // space and fails under a virtual memory limit.
    canUseRawTransfer = false
    return parseWithOxc(text, lang, sourceType)
  }
}
