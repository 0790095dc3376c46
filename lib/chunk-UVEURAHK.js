import {
  classifyName,
  findSecretSpans,
  getSpanValues,
  isCredentialLike,
  isDistinctiveValue,
  redactFragment,
  redactSpans
} from "./chunk-Y6ZVDMMK.js";
import {
  REDACTED,
  isSecretFile
} from "./chunk-PNOWQXHM.js";

// src/impact/report/redaction.ts
var SECRET_PREFIX_LENGTH = 24;
var DECLARATION_CONTEXT_LINES = 3;
var TRUNCATED_URL_PASSWORD_PATTERN = /(:\/\/[^\s:/@']{0,100}:)(?!\d{1,5}')[^\s/@']+(?='\))/g;
var QUOTED_ARGUMENT_PATTERN = /(?<=\(')[^']+(?='\))/g;
async function scanFiles(snapshot, files) {
  const scannedFiles = /* @__PURE__ */ new Map();
  for (const file of new Set(files)) {
    const text = isSecretFile(file) ? void 0 : snapshot.getText(file);
    if (text !== void 0) scannedFiles.set(file, { text, spans: await findSecretSpans(file, text) });
  }
  return scannedFiles;
}
function findTriggerSourceFiles({ trigger, file, line }, snapshot) {
  if (!trigger.split(/[\s/]/).some(isCredentialLike)) return [];
  const declarationLines = (snapshot.getText(file) ?? "").split("\n").slice(Math.max(0, line - 1 - DECLARATION_CONTEXT_LINES), line + DECLARATION_CONTEXT_LINES);
  const names = new Set(declarationLines.join("\n").match(/\w+/g));
  return [...names].flatMap(
    (name) => classifyName(name).sensitivity === "secret" ? snapshot.findCandidateFiles(name) : []
  );
}
function createLabelRedactor(values, distinctiveValues) {
  const alternatives = [...distinctiveValues].map(
    (value) => value.slice(0, SECRET_PREFIX_LENGTH).replace(/\W/g, "\\$&") + (value.length > SECRET_PREFIX_LENGTH ? `[^\\s'"/]*` : "")
  );
  const secretPattern = new RegExp(
    alternatives.toSorted((left, right) => right.length - left.length).join("|") || "(?!)",
    "g"
  );
  const prefixes = new Set([...values].map((value) => value.slice(0, SECRET_PREFIX_LENGTH)));
  const cache = /* @__PURE__ */ new Map();
  return (label) => {
    let redactedLabel = cache.get(label);
    if (redactedLabel === void 0) {
      redactedLabel = redactFragment(label).replace(secretPattern, REDACTED).replace(TRUNCATED_URL_PASSWORD_PATTERN, `$1${REDACTED}`).replace(
        QUOTED_ARGUMENT_PATTERN,
        (argument) => prefixes.has(argument.slice(0, SECRET_PREFIX_LENGTH)) ? REDACTED : argument
      );
      cache.set(label, redactedLabel);
    }
    return redactedLabel;
  };
}
async function createRedactor({ changes, entries }, comparison) {
  const before = await scanFiles(
    comparison.before,
    changes.map((change) => change.before?.file ?? change.file)
  );
  const after = await scanFiles(comparison.after, [
    ...changes.map((change) => change.after?.file ?? change.file),
    ...entries.flatMap((entry) => findTriggerSourceFiles(entry, comparison.after))
  ]);
  const values = new Set(
    [...before.values(), ...after.values()].flatMap(({ text, spans }) => getSpanValues(text, spans))
  );
  const distinctiveValues = new Set([...values].filter(isDistinctiveValue));
  const createSnapshot = (scannedFiles) => {
    const texts = new Map(
      [...scannedFiles].map(([file, { text, spans }]) => [file, redactSpans(text, spans, distinctiveValues)])
    );
    return { getText: (file) => texts.get(file) };
  };
  return {
    before: createSnapshot(before),
    after: createSnapshot(after),
    redactLabel: createLabelRedactor(values, distinctiveValues)
  };
}
async function redactFindings(findings, comparison) {
  const redactor = await createRedactor(findings, comparison);
  const { redactLabel } = redactor;
  const redactLink = (link) => ({ ...link, symbol: redactLabel(link.symbol) });
  return {
    ...findings,
    redactor,
    changes: findings.changes.map((change) => ({
      ...change,
      symbol: redactLabel(change.symbol),
      callers: change.callers.map(redactLink),
      leftBehind: change.leftBehind?.map(redactLink)
    })),
    entries: findings.entries.map((entry) => ({
      ...entry,
      trigger: redactLabel(entry.trigger),
      title: redactLabel(entry.title),
      usedBy: entry.usedBy?.map((screen) => ({ ...screen, title: redactLabel(screen.title) })),
      buildChain: (change) => entry.buildChain(change).map(redactLink)
    })),
    warnings: findings.warnings.map(redactLabel)
  };
}

export {
  redactFindings
};
