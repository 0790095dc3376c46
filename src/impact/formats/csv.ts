// Renders the checklist as CSV for spreadsheets and test management tools, with one row per task.
import { stringify } from 'csv-stringify/sync'
import type { ChecklistMessages } from '../../contracts/messages/checklist.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import type { Report } from '../../contracts/report.ts'
import { sanitizeLine } from './markup.ts'
import { ReportFormatter } from './report-formatter.ts'
import { TEXT_MARKUP } from './text.ts'

type Row = Partial<Record<keyof ChecklistMessages['columns'], string | number>>

const MAX_CHANGES_PER_ROW = 50

export function renderCsv(report: Report, lang: Lang, tickedIds: ReadonlySet<string>): string {
  const formatter = new ReportFormatter(report, lang, TEXT_MARKUP)
  const { messages } = formatter
  const rows: Row[] = [
    ...report.beforeYouTest.map((step) => ({
      kind: messages.beforeYouTest,
      title: formatter.formatPreparation(step),
      file: step.file,
    })),
    ...report.entries.map((entry) => ({
      done: tickedIds.has(entry.id) ? messages.yes : '',
      priority: entry.priority,
      kind: entry.kind,
      trigger: entry.trigger,
      title: entry.businessName ?? entry.title,
      package: entry.package,
      file: entry.file,
      line: entry.line,
      weight: entry.weight,
      changes: formatter.formatList(
        formatter.getChanges(entry.changes),
        (change) => formatter.formatSymbol(change),
        MAX_CHANGES_PER_ROW,
      ),
      notes: [
        ...formatter.formatFlags(entry),
        ...formatter.formatCauses(entry).slice(0, 1),
        ...formatter.formatNotes(entry),
      ].join('; '),
      id: entry.id,
    })),
    ...formatter.getChanges(report.unreached).map((change) => ({
      kind: messages.unreached,
      title: formatter.formatSymbol(change),
      file: change.file,
      line: change.line,
      id: change.id,
    })),
    ...report.unanalysed.map(({ file, cause }) => ({
      kind: messages.unanalysed,
      title: messages.cause[cause],
      file,
    })),
    ...report.warnings.map((warning) => ({ kind: messages.warnings, title: warning })),
  ]
  const formatCells = (row: Row): (string | number)[] =>
    Object.keys(messages.columns).map((column) => {
      const value = row[column as keyof Row] ?? ''
      return typeof value === 'string' ? sanitizeLine(value).trim() : value
    })
  // Write a BOM, so that Excel detects UTF-8. Quote cells that contain a semicolon, since Excel treats a semicolon
  // as a delimiter in many locales.
  return stringify([messages.columns, ...rows].map(formatCells), {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /;/,
  })
}
