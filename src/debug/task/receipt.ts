// Formats the receipt of a closed task as Markdown for a pull request.
import { isSecretFile, redactText } from '../../base/redaction/secrets.ts'
import type { ReceiptView } from '../../contracts/debug.ts'
import { CLEANUP_MESSAGES } from '../../contracts/messages/cleanup.ts'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { MARKDOWN_MARKUP } from '../../impact/formats/markdown.ts'
import { compareRounds } from '../evidence/compare.ts'
import { formatField, isTimeField, type RoundSummary } from '../evidence/summary.ts'
import type { CleanupResult, FileCount } from '../source/types.ts'
import { findLastReport, getRoundNumber, type Task } from './task.ts'

const MAX_ROW_COUNT = 12
const MAX_DIFF_LINE_COUNT = 400
const MAX_LIST_LENGTH = 20

export interface ReceiptInput {
  readonly task: Task
  readonly cleanupResult: CleanupResult
  readonly evidence: RoundSummary
  readonly previousRound?: { readonly round: number; readonly summary: RoundSummary }
  /** The `/impact` checklist of the fix as Markdown, or the reason why it is unavailable. */
  readonly checklist?: string
}

const { formatCode, formatProse, formatHeading, formatBullet } = MARKDOWN_MARKUP

export function formatCodeBlock(language: string, text: string): string {
  const maxBacktickCount = (text.match(/`+/g) ?? []).reduce(
    (length, backticks) => Math.max(length, backticks.length),
    2,
  )
  const fence = '`'.repeat(maxBacktickCount + 1)
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`
}

const formatParagraphs = (text: string): string =>
  redactText(text)
    .split(/\n+/)
    .map((line) =>
      line
        .split(/`([^`]+)`/)
        .map((part, index) => (index % 2 ? formatCode(part) : part.replace(/\S(?:.*\S)?/, formatProse)))
        .join(''),
    )
    .filter(Boolean)
    .join('\n\n')

function formatTable(columns: readonly string[], rows: readonly (readonly string[])[]): string | undefined {
  if (rows.length === 0) return undefined
  const formatRow = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  const overflowRows =
    rows.length > MAX_ROW_COUNT
      ? [columns.map((_, index) => (index ? '' : `… +${rows.length - MAX_ROW_COUNT}`))]
      : []
  return [columns, columns.map(() => '---'), ...rows.slice(0, MAX_ROW_COUNT), ...overflowRows]
    .map(formatRow)
    .join('\n')
}

/** Whether the field at `path` may appear in a pull request. False for stack traces, which contain local paths. */
const isPublishableField = ({ path }: { path: string }): boolean => !/(?:^|\.)(?:stack|traceback)$/.test(path)

function formatRoundTable(round: number, summary: RoundSummary, lang: Lang): string | undefined {
  const messages = DEBUG_MESSAGES[lang].receipt
  const rows = [...summary.values()].flatMap(({ id, fields, hitCount }) => [
    [formatCode(id), messages.hits, `${hitCount}`],
    ...[...fields.values()]
      .filter((field) => isPublishableField(field) && !isTimeField(field))
      .slice(0, 3)
      .map((field) => [formatCode(id), formatCode(field.path), formatCode(formatField(field, 3))]),
  ])
  return formatTable(messages.singleRoundColumns(round), rows)
}

function formatEvidence({ task, evidence, previousRound }: ReceiptInput, lang: Lang): string | undefined {
  const messages = DEBUG_MESSAGES[lang].receipt
  const round = getRoundNumber(task)
  if (!previousRound) return formatRoundTable(round, evidence, lang)
  // If no probe fired, the rounds are not compared: a drop to 0 hits would suggest a working fix, although the
  // program may not have run.
  if (evidence.size === 0)
    return `${messages.noProbeFired(round)}\n\n${formatRoundTable(previousRound.round, previousRound.summary, lang) ?? ''}`
  const formatCell = (text: string | undefined): string => (text === undefined ? '–' : formatCode(text))
  const rows = compareRounds(previousRound.summary, evidence).flatMap(
    ({ id, changedFields, hitsBefore, hitsAfter }) => [
      ...(hitsBefore !== hitsAfter || changedFields.length === 0
        ? [[formatCode(id), messages.hits, `${hitsBefore}`, `${hitsAfter}`]]
        : []),
      ...changedFields
        .filter(isPublishableField)
        .slice(0, 4)
        .map(({ path, before, after }) => [
          formatCode(id),
          formatCode(path),
          formatCell(before),
          formatCell(after),
        ]),
    ],
  )
  return formatTable(messages.columns(previousRound.round, round), rows)
}

function formatFixDiff({ fixDiff: diff }: CleanupResult, lang: Lang): string {
  const messages = DEBUG_MESSAGES[lang].receipt
  const fileDiffs = diff.split(/^(?=--- .*\n\+\+\+ .*\n@@ )/m).map((fileDiff) => {
    const file = /^\+\+\+ (?:b\/)?([^\t\n]*)/m.exec(fileDiff)?.[1] ?? ''
    return isSecretFile(file) ? `${messages.secretFileHidden(file)}\n` : fileDiff
  })
  const lines = fileDiffs.join('').trimEnd().split('\n')
  const omittedCount = lines.length - MAX_DIFF_LINE_COUNT
  return formatCodeBlock(
    'diff',
    [
      ...lines.slice(0, MAX_DIFF_LINE_COUNT),
      ...(omittedCount > 0 ? [messages.omittedLines(omittedCount)] : []),
    ].join('\n'),
  )
}

function formatList(items: readonly string[]): string {
  const omittedCount = items.length - MAX_LIST_LENGTH
  return [...items.slice(0, MAX_LIST_LENGTH), ...(omittedCount > 0 ? [`… +${omittedCount}`] : [])].join(', ')
}

function formatFix(cleanupResult: CleanupResult, lang: Lang): string {
  const messages = DEBUG_MESSAGES[lang].receipt
  const parts = [
    cleanupResult.fixDiff.trim() && formatFixDiff(cleanupResult, lang),
    cleanupResult.otherChanges.length > 0 &&
      messages.otherChanges(formatList(cleanupResult.otherChanges.map(formatCode))),
  ]
  return parts.filter(Boolean).join('\n\n') || messages.noFix
}

/**
 * Formats the cleanup result as one line per category, such as kept fixes, removed probes, reverted temp blocks
 * and remaining residue. `formatName` applies markup to a file name.
 */
export function formatCleanupLines(
  cleanupResult: CleanupResult,
  lang: Lang,
  formatName = (text: string): string => text,
): string[] {
  const { receipt: messages, warning } = DEBUG_MESSAGES[lang]
  const formatFileCounts = (files: readonly FileCount[]): string =>
    formatList(files.map(({ file, count }) => formatName(file) + (count > 0 ? ` (${count})` : ''))) ||
    messages.none
  const formatLocations = (items: readonly { file: string; line: number }[]): string =>
    formatList(items.map(({ file, line }) => formatName(`${file}:${line}`)))
  const keptItems = cleanupResult.unresolvedItems.filter(({ answer }) => answer === 'keep')
  const deferredItems = cleanupResult.unresolvedItems.filter(({ answer }) => answer !== 'keep')
  const colon = lang === 'zh' ? '：' : ': '
  return [
    messages.fixesKept + colon + formatFileCounts(cleanupResult.fixesKept),
    messages.probesRemoved + colon + formatFileCounts(cleanupResult.probesRemoved),
    messages.tempsUndone + colon + formatFileCounts(cleanupResult.tempsUndone),
    keptItems.length > 0 && messages.left.keep + colon + formatLocations(keptItems),
    deferredItems.length > 0 && messages.left.handle + colon + formatLocations(deferredItems),
    ...cleanupResult.failures.map(({ file, cause }) =>
      warning.failure(formatName(file), CLEANUP_MESSAGES[lang].failure[cause]),
    ),
    cleanupResult.filesWithGitResidue.length > 0 &&
      messages.stillInGit(formatList(cleanupResult.filesWithGitResidue.map(formatName))),
    ...cleanupResult.refResidue.map(({ ref, files }) =>
      messages.stillInRef(formatName(ref), formatList(files.map(formatName))),
    ),
    cleanupResult.remainingResidue.length > 0 &&
      messages.remaining(formatLocations(cleanupResult.remainingResidue)),
  ].filter((line) => line !== false)
}

export function createReceipt(input: ReceiptInput, lang: Lang): ReceiptView {
  const { task, cleanupResult, checklist } = input
  const messages = DEBUG_MESSAGES[lang].receipt
  const reason = task.ending?.reason ?? 'aborted'
  const report = findLastReport(task)
  const cause = reason === 'resolved' ? (task.ending?.summary ?? report?.analysis) : undefined
  const headline = redactText((reason === 'resolved' && report?.headline) || task.goal)
    .split('\n')[0]!
    .slice(0, 200)
  const verificationLines =
    cleanupResult.remainingResidue.length === 0 && cleanupResult.failures.length === 0
      ? [cleanupResult.refResidue.length > 0 ? messages.workTreeClean : messages.clean]
      : []
  const removedCount = cleanupResult.probesRemoved.reduce((sum, { count }) => sum + count, 0)
  const isClean =
    verificationLines.length > 0 &&
    cleanupResult.unresolvedItems.length === 0 &&
    cleanupResult.filesWithGitResidue.length === 0 &&
    cleanupResult.refResidue.length === 0
  const sections: [string, string | undefined][] = [
    [messages.symptom, formatParagraphs(task.goal)],
    [messages.cause, cause && formatParagraphs(cause)],
    [messages.evidence, formatEvidence(input, lang)],
    [messages.fix[reason], formatFix(cleanupResult, lang)],
    [
      messages.cleanup,
      [...formatCleanupLines(cleanupResult, lang, formatCode), ...verificationLines]
        .map(formatBullet)
        .join('\n'),
    ],
    // The checklist's title is removed, and its other headings are demoted.
    [
      messages.checklist,
      checklist
        ?.replace(/^# .*\n+/, '')
        .replace(/^#(?=#+ )/gm, '###')
        .trimEnd(),
    ],
  ]
  return {
    label: task.label,
    title: messages.title[reason],
    headline: headline.replaceAll('`', ''),
    summary: isClean ? messages.removed(removedCount) : messages.notClean,
    isClean,
    markdown: [
      formatHeading(2, `${messages.title[reason]} · ${formatParagraphs(headline)}`),
      ...sections.flatMap(([title, body]) => (body ? [formatHeading(3, title), body] : [])),
    ].join('\n\n'),
  }
}
