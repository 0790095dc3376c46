import {
  createInputError,
  isRecord,
  parseGeneratedJson,
  readInput
} from "./chunk-UONN5CEV.js";
import "./chunk-UAIRV7JC.js";
import "./chunk-JCSIINHU.js";
import {
  REPORT_VERSION
} from "./chunk-7N2LF5E4.js";
import "./chunk-MMZ7CGHG.js";

// src/impact/inputs/saved-checklist.ts
var MAX_MEGABYTES = 256;
function readSavedChecklist(path, name) {
  const savedReport = parseGeneratedJson(readInput(path, name, MAX_MEGABYTES), name);
  if (!isRecord(savedReport) || typeof savedReport.version !== "number")
    throw createInputError((messages) => messages.notAChecklist(name));
  if (savedReport.version !== REPORT_VERSION)
    throw createInputError((messages) => messages.unsupportedVersion(name, String(savedReport.version)));
  const ids = Array.isArray(savedReport.entries) ? savedReport.entries.map((entry) => entry?.id) : [void 0];
  if (ids.some((id) => typeof id !== "string"))
    throw createInputError((messages) => messages.notAChecklist(name));
  return new Set(ids.map((id) => id.trim()));
}
export {
  readSavedChecklist
};
