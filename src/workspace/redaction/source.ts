// Redacts the secrets in the whole text of a source file, and preserves every line break.
import { isSecretFile, REDACTED } from '../../base/redaction/secrets.ts'
import {
  CODE_EXTENSIONS,
  createExtensionPattern,
  SCRIPT_HOST_EXTENSIONS,
} from '../../languages/file-types.ts'
import type { Span } from '../../languages/syntax-tree.ts'
import { findCodeLiterals } from './code-literals.ts'
import { findDataLiterals } from './data-literals.ts'
import { findHighEntropySpans } from './entropy.ts'
import { classifyName, weakenBinding } from './names.ts'
import { findSecretFormatSpans } from './secret-formats.ts'
import { findTextLiterals } from './text-literals.ts'
import { isCredentialLike, isSecretValue, type Literal } from './values.ts'

const PARSED_CODE_EXTENSIONS = [...CODE_EXTENSIONS, ...SCRIPT_HOST_EXTENSIONS, '.pyw']
const UNPARSED_CODE_EXTENSIONS =
  '.go .rb .php .cs .kt .kts .gradle .groovy .scala .rs .swift .dart .c .cc .cpp .h .lua .ex .exs'.split(' ')
const CODE_FILE_PATTERN = createExtensionPattern(
  [...PARSED_CODE_EXTENSIONS, ...UNPARSED_CODE_EXTENSIONS],
  'i',
)
const PARSED_CODE_FILE_PATTERN = createExtensionPattern(PARSED_CODE_EXTENSIONS, 'i')
const MARKUP_FILE_PATTERN = /\.(?:vue|svelte|html?)$/i
/** Matches the path of a message catalog, in which the value of a key such as `password` is a UI label. */
const TRANSLATION_FILE_PATTERN =
  /(?:^|\/)(?:i18n|l10n|intl|locales?|langs?|translations?|messages)(?:\/|[\w-]*\.(?:properties|json)$)/i
/**
 * Matches a callee or string prefix that precedes a secret but does not contain a word such as `password`.
 * Examples: `createHmac`, `'Basic '`.
 */
const SECRET_CONTEXT_PATTERN =
  /hmac|cipher|crypt|argon2|log_?in|signIn|signWith|authenticate|getConnection|Sequelize|create_\w*user|encoder|KeySpec|Fernet|Stripe|URLSafe|mysql|(?:key|trust)Store|["']Basic |:\/\/[\w-]+:["']/i
/** Matches the default in `${NAME:default}`. */
const PLACEHOLDER_DEFAULT_PATTERN = /(\$\{[\w.-]{1,100}:[-=]?)(?!\?)([^{}\n]+)\}/g
const MIN_DISTINCTIVE_LENGTH = 16

/** Returns false if no literal of `text` can be bound to a secret name, in which case parsing is unnecessary. */
function hasSecretName(text: string): boolean {
  let hasAmbiguousName = false
  for (const [name] of text.matchAll(/[\p{Lo}\w-]{2,}(?:\.keys?\b)?/gu)) {
    const { sensitivity } = classifyName(name)
    if (sensitivity === 'secret' || (sensitivity === 'ambiguous' && /auth$/i.test(name))) return true
    hasAmbiguousName ||= sensitivity === 'ambiguous'
  }
  if (SECRET_CONTEXT_PATTERN.test(text)) return true
  return hasAmbiguousName && text.split(/[\s"'`<>]+/).some(isCredentialLike)
}

/** Sorts `spans`, and merges those that overlap or are adjacent. */
function mergeSpans(spans: readonly Span[]): Span[] {
  const mergedSpans: Span[] = []
  for (const { start, end } of spans.toSorted((left, right) => left.start - right.start)) {
    const lastSpan = mergedSpans.at(-1)
    if (lastSpan && start <= lastSpan.end)
      mergedSpans[mergedSpans.length - 1] = { start: lastSpan.start, end: Math.max(lastSpan.end, end) }
    else if (end > start) mergedSpans.push({ start, end })
  }
  return mergedSpans
}

async function findBoundLiterals(file: string, text: string): Promise<Literal[]> {
  const isCode = CODE_FILE_PATTERN.test(file)
  const dataLiterals = await findDataLiterals(file, text)
  // Characters from U+0080 to U+00FF are replaced, because the parser would interpret them as raw bytes.
  const program = PARSED_CODE_FILE_PATTERN.test(file)
    ? await (
        await import('../../languages/probes/read-program.ts')
      ).readProgram(file, text.replace(/[\x80-\xff]/g, 'x'))
    : undefined
  if (!program) return [...(dataLiterals ?? []), ...findTextLiterals(text, isCode || !!dataLiterals)]
  const { tree } = program
  const codeLiterals = findCodeLiterals(tree, text)
  if (tree.syntaxErrorLine !== undefined)
    return [...(dataLiterals ?? []), ...codeLiterals, ...findTextLiterals(text, true)]
  const markupLiterals = MARKUP_FILE_PATTERN.test(file)
    ? findTextLiterals(text, true).filter(
        ({ nameOffset }) =>
          !program.scripts.some(({ start, end }) => start <= nameOffset && nameOffset < end),
      )
    : []
  return [
    ...(dataLiterals ?? []),
    ...codeLiterals,
    ...markupLiterals,
    ...findEmbeddedLiterals(text, [...codeLiterals, ...tree.comments]),
  ]
}

/**
 * Finds the literals inside `containers`, the spans of the strings and comments in `text`. A string or a comment
 * can contain code, JSON, a connection string or a configuration file.
 */
function findEmbeddedLiterals(text: string, containers: readonly Span[]): Literal[] {
  return containers.flatMap((container) => {
    const content = text.slice(container.start, container.end)
    return findTextLiterals(content, true).map(({ start, end, binding }) => ({
      start: container.start + start,
      end: container.start + end,
      binding,
    }))
  })
}

function selectSecretSpans(text: string, literals: readonly Literal[]): Span[] {
  return literals.flatMap(({ start, end, binding }): Span[] => {
    if (binding.sensitivity === 'none') return []
    const content = text.slice(start, end)
    if (isSecretValue(content, binding))
      return [{ start: end - content.trimStart().length, end: start + content.trimEnd().length }]
    return [...content.matchAll(PLACEHOLDER_DEFAULT_PATTERN)]
      .filter((match) => isSecretValue(match[2]!, binding))
      .map(({ 0: match, 1: prefix = '', index }) => ({
        start: start + index + prefix.length,
        end: start + index + match.length - 1,
      }))
  })
}

/** Returns the sorted, disjoint spans of the secrets in `text`, which is the whole content of `file`. */
export async function findSecretSpans(file: string, text: string): Promise<Span[]> {
  const literals = hasSecretName(text) ? await findBoundLiterals(file, text) : []
  const boundLiterals = TRANSLATION_FILE_PATTERN.test(file)
    ? literals.map((literal) => ({ ...literal, binding: weakenBinding(literal.binding) }))
    : literals
  return mergeSpans([
    ...selectSecretSpans(text, boundLiterals),
    ...findSecretFormatSpans(text),
    ...findHighEntropySpans(text),
  ])
}

/**
 * Whether the secret `value` is unlikely to also occur as ordinary text. For example, the password `admin` is
 * not distinctive.
 */
export function isDistinctiveValue(value: string): boolean {
  return isCredentialLike(value) || (value.length >= MIN_DISTINCTIVE_LENGTH && !/\s/.test(value))
}

/** Replaces each line of each span with `REDACTED`. Also replaces any other occurrence of `values`. */
export function redactSpans(
  text: string,
  spans: readonly Span[],
  values: ReadonlySet<string> = new Set(),
): string {
  const repeatedSpans =
    values.size === 0
      ? []
      : [/[^\s"'`]+/g, /[\w+-]+/g].flatMap((pattern) =>
          [...text.matchAll(pattern)]
            .filter(([token]) => values.has(token))
            .map(({ 0: token, index }) => ({ start: index, end: index + token.length })),
        )
  let redactedText = ''
  let offset = 0
  for (const { start, end } of mergeSpans([...spans, ...repeatedSpans])) {
    redactedText += text.slice(offset, start) + text.slice(start, end).replace(/\S[^\r\n]*/g, REDACTED)
    offset = end
  }
  return redactedText + text.slice(offset)
}

export function getSpanValues(text: string, spans: readonly Span[]): string[] {
  return spans.map(({ start, end }) => text.slice(start, end))
}

/** Redacts the secrets in a short `text` that is not file content, such as a name, title, version or message. */
export function redactFragment(text: string): string {
  const boundSpans = selectSecretSpans(text, findTextLiterals(text, true))
  return redactSpans(text, [...boundSpans, ...findSecretFormatSpans(text), ...findHighEntropySpans(text)])
}

/**
 * Redacts the secrets in `text`, the whole content of `file`, and preserves the line count. If
 * `isSecretFile(file)` is true, redacts every non-blank line.
 */
export async function redactFileText(file: string, text: string): Promise<string> {
  if (isSecretFile(file)) return redactSpans(text, [{ start: 0, end: text.length }])
  const spans = await findSecretSpans(file, text)
  return redactSpans(text, spans, new Set(getSpanValues(text, spans).filter(isDistinctiveValue)))
}
