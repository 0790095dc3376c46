// Builds the page's view model of a stored checklist. The view uses the same wording as the Markdown output.
import {
  CODE_MARK,
  type ChecklistView,
  type TickTarget,
  type ViewEntry,
  type ViewLine,
} from '../../contracts/checklist-view.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { VIEW_MESSAGES } from '../../contracts/messages/view.ts'
import type { Entry } from '../../contracts/report.ts'
import {
  formatGroupTitle,
  renderLeadingSections,
  renderTrailingSections,
} from '../../impact/formats/checklist.ts'
import { sanitizeLine, type Markup } from '../../impact/formats/markup.ts'
import { ReportFormatter } from '../../impact/formats/report-formatter.ts'
import { readTicks } from '../../impact/history/history.ts'
import { findFailedChecks } from '../../impact/report/checks.ts'
import type { StoredChecklist } from './checklist-store.ts'

/**
 * Marks a line that contains a JSON-encoded `ViewLine`. The report formatters return plain text, so structured
 * lines are embedded in that text.
 */
const LINE_PREFIX = '\u0002'
const serializeLine = (line: ViewLine): string => LINE_PREFIX + JSON.stringify(line)
const formatCode = (text: string): string => CODE_MARK + sanitizeLine(text) + CODE_MARK

function createViewFormatter(id: string, { report }: StoredChecklist, lang: Lang): ReportFormatter {
  const markup: Markup = {
    formatCode,
    formatProse: sanitizeLine,
    formatStrong: (text) => text,
    formatHeading: (_, text) => serializeLine({ kind: 'heading', text }),
    // A checkbox item that is not an entry has no code revision. The checklist `id` serves as the revision, so a
    // tick applies only to this checklist.
    formatTask: (_, text, task) => serializeLine({ kind: 'task', text, id: task, revision: id }),
    formatBullet: (text) => serializeLine({ kind: 'bullet', text }),
    formatDetail: (text) => serializeLine({ kind: 'detail', text }),
    formatCommands: (lines) =>
      lines.map((line) => serializeLine({ kind: 'command', text: formatCode(line) })).join('\n'),
  }
  return new ReportFormatter(report, lang, markup)
}

function renderLines(
  formatSection: typeof renderLeadingSections,
  formatter: ReportFormatter,
  isUnfolded = false,
): ViewLine[] {
  return formatSection(formatter, { ticked: new Set(), all: isUnfolded })
    .flatMap((block) => block.split('\n'))
    .filter(Boolean)
    .map((text) => (text.startsWith(LINE_PREFIX) ? JSON.parse(text.slice(1)) : { kind: 'paragraph', text }))
}

export function readTickedIds(id: string, checklist: StoredChecklist): string[] {
  const formatter = createViewFormatter(id, checklist, 'en')
  const tasks: TickTarget[] = [renderLeadingSections, renderTrailingSections].flatMap((formatSection) =>
    renderLines(formatSection, formatter).filter((line) => line.kind === 'task'),
  )
  return readTicks(checklist.root, [...checklist.report.entries, ...tasks])
}

function createEntryView(
  entry: Entry,
  formatter: ReportFormatter,
  otherChains: ViewEntry['chains'] = [],
): ViewEntry {
  const { id, revision, kind, priority, changes } = entry
  const title = entry.businessName ?? entry.title
  return {
    id,
    revision,
    kind,
    priority,
    changes,
    package: entry.package,
    trigger: sanitizeLine(entry.trigger),
    title: entry.trigger.includes(title) ? '' : sanitizeLine(title),
    location: sanitizeLine(`${entry.file}:${entry.line}`),
    flags: formatter.formatFlags(entry),
    notes: formatter.formatNotes(entry),
    chains: [entry.chain, ...otherChains],
  }
}

function formatReviewStatus({ review, report }: StoredChecklist, lang: Lang): ChecklistView['review'] {
  if (!review) return undefined
  const messages = VIEW_MESSAGES[lang].review
  const { failure } = review
  if (failure) {
    return {
      hasFailed: true,
      text: messages.failed(
        messages[failure.cause] + (failure.detail ? ` (${sanitizeLine(failure.detail)})` : ''),
      ),
    }
  }
  return {
    hasFailed: false,
    text: messages.done(report.changes.filter((change) => change.class).length, report.changes.length),
  }
}

export function createChecklistView(
  id: string,
  checklist: StoredChecklist,
  pageLang: Lang,
  isReviewing: boolean,
): ChecklistView {
  const { report, recipe, otherChains } = checklist
  const lang = recipe.lang ?? pageLang
  const formatter = createViewFormatter(id, checklist, lang)
  return {
    lang,
    scope: formatter.formatScope(),
    summary: formatter.formatSummary(),
    entries: report.entries.map((entry, index) => createEntryView(entry, formatter, otherChains[index])),
    changes: report.changes.map((change) => {
      const { id, file, symbol, status, diff } = change
      return { id, file, symbol, status, diff, class: change.class, label: formatter.formatChange(change) }
    }),
    startHere: report.startHere,
    groups: report.groups.map((group) => ({
      title: formatGroupTitle(formatter, group),
      explanation: formatter.messages.samplesHint(
        formatter.formatPriorityCounts(formatter.getEntries(group.entries)),
      ),
      entries: group.entries,
      samples: group.samples,
    })),
    leadingLines: renderLines(renderLeadingSections, formatter),
    trailingLines: renderLines(renderTrailingSections, formatter, recipe.all),
    ticked: readTickedIds(id, checklist),
    failedChecks: findFailedChecks(report, recipe.options, lang),
    isReviewing: isReviewing && !checklist.review,
    review: formatReviewStatus(checklist, lang),
  }
}
