// Renders the checklist in a token-efficient format for an agent.
import type { Lang } from '../../contracts/messages/lang.ts'
import type { Report } from '../../contracts/report.ts'
import { ReportFormatter } from './report-formatter.ts'
import { TEXT_MARKUP } from './text.ts'

const MAX_LIST_ITEMS = 10

/** Renders one line for each of the `maxEntryCount` highest-ranked entries, and the counts of omitted items. */
export function renderCompact(report: Report, lang: Lang = 'en', maxEntryCount = 30): string {
  const formatter = new ReportFormatter(report, lang, TEXT_MARKUP)
  const { messages } = formatter
  const formatList = <Item>(
    label: string,
    items: readonly Item[],
    formatItem: (item: Item) => string,
  ): string[] =>
    items.length > 0
      ? [messages.labelled(label, formatter.formatList(items, formatItem, MAX_LIST_ITEMS))]
      : []
  const nonSampleIds = new Set(
    report.groups.flatMap((group) => group.entries.filter((id) => !group.samples.includes(id))),
  )
  const visibleEntries = report.entries.filter(({ id }) => !nonSampleIds.has(id)).slice(0, maxEntryCount)
  const visibleEntrySet = new Set(visibleEntries)
  const hiddenEntries = report.entries.filter((entry) => !visibleEntrySet.has(entry))
  return [
    formatter.formatSummary(),
    ...visibleEntries.map((entry) =>
      [
        `${entry.priority} ${formatter.formatHeadline(entry)}`,
        formatter.formatChain(entry),
        ...formatter.formatNotes(entry),
      ].join(' | '),
    ),
    ...(hiddenEntries.length > 0
      ? [
          messages.parenthetical(
            messages.andMore(hiddenEntries.length),
            formatter.formatPriorityCounts(hiddenEntries),
          ),
        ]
      : []),
    ...formatList(messages.startHere, formatter.getEntries(report.startHere), (entry) =>
      TEXT_MARKUP.formatCode(entry.trigger),
    ),
    ...formatList(messages.beforeYouTest, report.beforeYouTest, (step) => formatter.formatPreparation(step)),
    ...formatList(
      messages.deleted,
      report.changes.filter((change) => change.leftBehind?.length),
      (change) =>
        messages.parenthetical(
          formatter.formatSymbol(change),
          formatter.formatDanglingReferences(change).join(''),
        ),
    ),
    ...formatList(messages.unreached, formatter.getChanges(report.unreached), (change) =>
      formatter.formatChange(change),
    ),
    ...formatList(messages.unanalysed, report.unanalysed, ({ file }) => TEXT_MARKUP.formatCode(file)),
    ...formatList(
      messages.tests,
      report.testCommands?.length ? report.testCommands : (report.tests ?? []),
      TEXT_MARKUP.formatCode,
    ),
    ...formatList(messages.warnings, report.warnings, TEXT_MARKUP.formatProse),
  ].join('\n')
}
