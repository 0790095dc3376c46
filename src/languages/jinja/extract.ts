// Extracts the facts of a Jinja or Django template. The file is one symbol, and the template tags become
// statements.
import type { Expr, Facts, Statement } from '../facts.ts'
import { EMPTY_HASH, mixToken, type ExtractFacts, type Source } from '../source.ts'
import { readTerms } from './terms.ts'

/**
 * Matches a template comment. A match cannot contain its own opening delimiter, so a file of unclosed tags is
 * scanned in linear time.
 */
const COMMENT_PATTERN =
  /\{#(?:(?!\{#)[^])*?#\}|\{%-?\s*comment\b(?:(?!\{%-?\s*comment\b)[^])*?endcomment\s*-?%\}/g
const TAG_PATTERN = /\{\{((?:(?!\{\{)[^])*?)\}\}|\{%[-+]?\s*(\w+)((?:(?!\{%)[^])*?)%\}/g
const LOOP_PATTERN = /^([\p{L}\p{N}_,()\s]+?)\sin\s([^]*)$/u
const NAME_PATTERN = /[\p{L}_][\p{L}\p{N}_]*/gu
/**
 * The built-in tags, for which only the arguments are recorded. Any other tag may be defined by the project, so
 * `{% name x %}` is recorded as the call `name(x)`.
 */
const BUILT_IN_TAGS = new Set('if elif include extends import from do call set with firstof cycle'.split(' '))
const IGNORED_TAG_PATTERN = /^(?:end\w+|else|empty|block|autoescape|csrf_token|spaceless)$/

export async function load(): Promise<ExtractFacts> {
  return extractFacts
}

function extractFacts(source: Source): Facts {
  const body = parseTemplateStatements(source.text)
  let hash = EMPTY_HASH
  for (const token of blankComments(source.text).matchAll(/\S+/g)) {
    hash = mixToken(hash, source, token.index, token.index + token[0].length)
  }
  const end = source.text.trimEnd().split('\n').length
  const moduleSymbol = { name: '', kind: 'module', parent: -1, line: 1, start: 1, end, hash, body } as const
  return { language: 'template', symbols: [moduleSymbol], imports: [], exports: [] }
}

/** Replaces the template comments in `text` with spaces, preserving offsets and line numbers. */
export function blankComments(text: string): string {
  return text.replace(COMMENT_PATTERN, (comment) => comment.replace(/[^\n]/g, ' '))
}

/**
 * Parses the `{{ }}` and `{% %}` tags of `template` into statements. Names of other templates become `string`
 * nodes.
 */
export function parseTemplateStatements(template: string): Statement[] {
  const text = blankComments(template)
  const statements: Statement[] = []
  let line = 1
  let lineEnd = text.indexOf('\n')
  let isRaw = false
  for (const { 1: output, 2: tag = '', 3: code = '', index } of text.matchAll(TAG_PATTERN)) {
    for (; lineEnd >= 0 && lineEnd < index; lineEnd = text.indexOf('\n', lineEnd + 1)) line++
    if (/^(?:end)?(?:raw|verbatim)$/.test(tag)) isRaw = !tag.startsWith('end')
    else if (!isRaw && !IGNORED_TAG_PATTERN.test(tag)) statements.push(...parseTag(tag, output ?? code, line))
  }
  return statements
}

function parseTag(tag: string, code: string, line: number): Statement[] {
  const createExpressionStatement = (value: Expr): Statement => ({ kind: 'expression', line, value })
  const createDeclaration = (name: string, value?: Expr): Statement => ({
    kind: 'declaration',
    line,
    name,
    ...(value && { value }),
  })
  if (tag === 'macro') return (code.match(NAME_PATTERN) ?? []).map((name) => createDeclaration(name))
  if (tag === 'load') {
    const args = code
      .trim()
      .split(/\s+/)
      .map((name): Expr => ({ kind: 'string', text: name }))
    return [createExpressionStatement({ kind: 'call', callee: { kind: 'name', name: tag }, args, line })]
  }
  const loopMatch = tag === 'for' ? LOOP_PATTERN.exec(code) : null
  const { args, named: namedArgs } = readTerms(loopMatch?.[2] ?? code, line)
  if (loopMatch && args[0]) {
    const [loopVariable = '', ...additionalVariables] = loopMatch[1]!.match(NAME_PATTERN) ?? []
    return [
      createDeclaration(loopVariable, { kind: 'subscript', operand: args[0] }),
      ...additionalVariables.map((name) => createDeclaration(name)),
      ...args.slice(1).map(createExpressionStatement),
    ]
  }
  if (tag && !BUILT_IN_TAGS.has(tag)) {
    return [
      createExpressionStatement({
        kind: 'call',
        callee: { kind: 'name', name: tag },
        args,
        ...(namedArgs.length > 0 && { named: namedArgs }),
        line,
      }),
    ]
  }
  const isDeclaration = tag === 'set' || tag === 'with'
  return [
    ...namedArgs.map(({ name, value }) =>
      isDeclaration ? createDeclaration(name, value) : createExpressionStatement(value),
    ),
    ...args.filter((arg) => arg.kind !== 'constant').map(createExpressionStatement),
  ]
}
