import {
  withFileLock
} from "./chunk-3DESZ46Y.js";
import {
  INPUT_MESSAGES
} from "./chunk-UAIRV7JC.js";
import {
  computeFingerprint
} from "./chunk-LUFFZ5S2.js";
import {
  readVersionedJson,
  writeVersionedJson
} from "./chunk-2CDXTV2R.js";
import {
  UserError
} from "./chunk-MMZ7CGHG.js";

// src/impact/history/history.ts
import { mkdirSync, realpathSync, renameSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
var HISTORY_VERSION = 1;
var MAX_STORED_TICKS = 2e4;
var MAX_STORED_BUGS = 2e3;
function getHistoryPath(root) {
  const dshHomeDirectory = process.env.DSH_HOME || join(homedir(), ".dsh");
  const realRoot = realpathSync.native(root);
  return join(
    dshHomeDirectory,
    "impact-debug",
    "history",
    `${basename(realRoot).slice(0, 40)}-${computeFingerprint(realRoot)}.json`
  );
}
var EMPTY_HISTORY = { ticks: [], bugs: [] };
function parseHistoryFile(historyPath) {
  const result = readVersionedJson(historyPath, HISTORY_VERSION);
  if (result.kind === "missing") return EMPTY_HISTORY;
  if (result.kind === "unreadable") throw result.error;
  if (result.kind === "newer")
    throw new UserError((lang) => INPUT_MESSAGES[lang].newerHistory(historyPath, result.version));
  if (result.kind === "invalid") return void 0;
  const { ticks, bugs } = result.value;
  const isValid = Array.isArray(ticks) && ticks.every((tick) => tick?.id) && Array.isArray(bugs) && bugs.every((bug) => Array.isArray(bug?.files));
  return isValid ? { ticks, bugs } : void 0;
}
function readHistory(root) {
  const historyPath = getHistoryPath(root);
  const fallbackHistory = { ...EMPTY_HISTORY, damaged: historyPath };
  try {
    return parseHistoryFile(historyPath) ?? fallbackHistory;
  } catch {
    return fallbackHistory;
  }
}
var getRevisionKey = ({ id, revision }) => `${revision} ${id}`;
var getMatchingKeys = ({ id, revision, migratedRevision }) => [revision, migratedRevision ?? []].flat().map((candidateRevision) => getRevisionKey({ id, revision: candidateRevision }));
function readTicks(root, entries) {
  const tickedKeys = new Set(readHistory(root).ticks.flatMap(getMatchingKeys));
  return entries.filter((entry) => tickedKeys.has(getRevisionKey(entry))).map(({ id }) => id);
}
function recordTick(root, entry, isTicked) {
  const entries = [entry].flat().map(({ id, revision }) => ({ id, revision }));
  const keys = new Set(entries.map(getRevisionKey));
  const isMatch = (tick) => getMatchingKeys(tick).some((key) => keys.has(key));
  return updateHistory(root, ({ ticks, bugs }) => {
    const otherTicks = ticks.filter((tick) => !isMatch(tick));
    if (!isTicked) return { ticks: otherTicks, bugs };
    const existingTicks = ticks.filter(isMatch);
    const existingKeys = new Set(existingTicks.flatMap(getMatchingKeys));
    const newTicks = entries.filter((candidate) => !existingKeys.has(getRevisionKey(candidate)));
    return { ticks: [...otherTicks, ...existingTicks, ...newTicks], bugs };
  });
}
function recordBug(root, entry, report) {
  const changeIds = new Set(entry.changes);
  const files = [...new Set(report.changes.filter(({ id }) => changeIds.has(id)).map(({ file }) => file))];
  return updateHistory(root, ({ ticks, bugs }) => {
    const existingBug = bugs.find((bug2) => getMatchingKeys(bug2).includes(getRevisionKey(entry)));
    const bug = existingBug ?? { id: entry.id, revision: entry.revision, files };
    return { ticks, bugs: [...bugs.filter((storedBug) => storedBug !== existingBug), bug] };
  });
}
async function migrateHistory(root, entries, computeLegacyRevisions) {
  const revisions = new Map(entries.map(({ id, revision }) => [id, revision]));
  const isCandidate = ({ id, revision, migratedRevision }) => migratedRevision === void 0 && revisions.has(id) && revisions.get(id) !== revision;
  const history = readHistory(root);
  const candidates = [...history.ticks, ...history.bugs].filter(isCandidate);
  if (candidates.length === 0) return;
  const legacyRevisions = computeLegacyRevisions();
  const isLegacy = (record) => isCandidate(record) && legacyRevisions.get(record.id) === record.revision;
  if (!candidates.some(isLegacy)) return;
  const migrateRecord = (record) => isLegacy(record) ? { ...record, migratedRevision: revisions.get(record.id) } : record;
  await updateHistory(root, ({ ticks, bugs }) => ({
    ticks: ticks.map(migrateRecord),
    bugs: bugs.map(migrateRecord)
  }));
}
async function updateHistory(root, update) {
  const historyPath = getHistoryPath(root);
  try {
    mkdirSync(dirname(historyPath), { recursive: true, mode: 448 });
    await withFileLock(historyPath, () => {
      const history = parseHistoryFile(historyPath);
      if (!history) renameSync(historyPath, `${historyPath}.unread`);
      const { ticks, bugs } = update(history ?? EMPTY_HISTORY);
      writeVersionedJson(historyPath, HISTORY_VERSION, {
        ticks: ticks.slice(-MAX_STORED_TICKS),
        bugs: bugs.slice(-MAX_STORED_BUGS)
      });
    });
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      (lang) => INPUT_MESSAGES[lang].unwritable(historyPath, error.code ?? "")
    );
  }
}

export {
  readHistory,
  readTicks,
  recordTick,
  recordBug,
  migrateHistory
};
