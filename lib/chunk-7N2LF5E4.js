// src/contracts/report.ts
var REPORT_VERSION = 1;
var PRIORITIES = ["high", "medium", "confirm", "low", "deep"];
var ENTRY_KINDS = [
  "http",
  "ui",
  "job",
  "message",
  "event",
  "cli",
  "rpc",
  "export",
  "manual"
];
var GAP_CAUSES = [
  "unmerged",
  "missing-object",
  "unreadable",
  "too-large",
  "unparsed",
  "analysis-failed"
];

export {
  REPORT_VERSION,
  PRIORITIES,
  ENTRY_KINDS,
  GAP_CAUSES
};
