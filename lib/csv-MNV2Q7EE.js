import {
  ReportFormatter,
  TEXT_MARKUP
} from "./chunk-NWICKFUV.js";
import {
  sanitizeLine
} from "./chunk-QMEWHT4E.js";
import "./chunk-7N2LF5E4.js";
import "./chunk-YFMUW6RF.js";

// src/impact/formats/csv.ts
import { stringify } from "csv-stringify/sync";
var MAX_CHANGES_PER_ROW = 50;
function renderCsv(report, lang, tickedIds) {
  const formatter = new ReportFormatter(report, lang, TEXT_MARKUP);
  const { messages } = formatter;
  const rows = [
    ...report.beforeYouTest.map((step) => ({
      kind: messages.beforeYouTest,
      title: formatter.formatPreparation(step),
      file: step.file
    })),
    ...report.entries.map((entry) => ({
      done: tickedIds.has(entry.id) ? messages.yes : "",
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
        MAX_CHANGES_PER_ROW
      ),
      notes: [
        ...formatter.formatFlags(entry),
        ...formatter.formatCauses(entry).slice(0, 1),
        ...formatter.formatNotes(entry)
      ].join("; "),
      id: entry.id
    })),
    ...formatter.getChanges(report.unreached).map((change) => ({
      kind: messages.unreached,
      title: formatter.formatSymbol(change),
      file: change.file,
      line: change.line,
      id: change.id
    })),
    ...report.unanalysed.map(({ file, cause }) => ({
      kind: messages.unanalysed,
      title: messages.cause[cause],
      file
    })),
    ...report.warnings.map((warning) => ({ kind: messages.warnings, title: warning }))
  ];
  const formatCells = (row) => Object.keys(messages.columns).map((column) => {
    const value = row[column] ?? "";
    return typeof value === "string" ? sanitizeLine(value).trim() : value;
  });
  return stringify([messages.columns, ...rows].map(formatCells), {
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /;/
  });
}
export {
  renderCsv
};
