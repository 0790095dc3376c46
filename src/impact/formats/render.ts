// Renders a report in the requested format.
import type { Lang } from '../../contracts/messages/lang.ts'
import type { Report } from '../../contracts/report.ts'
import type { Format } from '../inputs/arguments.ts'
import { renderChecklist } from './checklist.ts'
import { MARKDOWN_MARKUP } from './markdown.ts'
import { ReportFormatter } from './report-formatter.ts'
import { TEXT_MARKUP } from './text.ts'

/**
 * Renders `report` in `format`. `tickedIds` are the ids of the ticked entries. `shouldExpandAll` expands groups
 * and shows entries with priority `deep`. JSON and CSV output is always fully expanded.
 */
export async function renderReport(
  report: Report,
  format: Format,
  lang: Lang,
  tickedIds: Iterable<string> = [],
  shouldExpandAll = false,
): Promise<string> {
  if (format === 'json') return `${JSON.stringify(report, undefined, 2)}\n`
  if (format === 'csv') return (await import('./csv.ts')).renderCsv(report, lang, new Set(tickedIds))
  const formatter = new ReportFormatter(report, lang, format === 'markdown' ? MARKDOWN_MARKUP : TEXT_MARKUP)
  return renderChecklist(formatter, { ticked: new Set(tickedIds), all: shouldExpandAll })
}

/**
 * Formats the counts of changes and entries as one line of plain text. If `report` has no entries, the line
 * states the reason instead.
 */
export function formatSummary(report: Report, lang: Lang): string {
  return new ReportFormatter(report, lang, TEXT_MARKUP).formatSummary()
}
