import {
  memoize
} from "./chunk-3XXSWDEU.js";
import {
  EMPTY_HASH,
  mixNumber,
  mixText
} from "./chunk-2W5KEKR3.js";

// src/impact/report/excerpt.ts
function createExcerptReader(comparison) {
  const createSnapshotReader = (snapshot) => {
    const linesByFile = /* @__PURE__ */ new Map();
    return (file, version, changedLines) => {
      if (!version && changedLines.length === 0) return { text: [], start: 1, end: 0, changedLines };
      const fileLines = linesByFile.get(file) ?? (snapshot.getText(file) ?? "").split(/\r?\n/);
      linesByFile.set(file, fileLines);
      return {
        text: fileLines,
        start: version?.symbol.start ?? 1,
        end: version?.symbol.end ?? fileLines.length,
        changedLines
      };
    };
  };
  const readBefore = createSnapshotReader(comparison.before);
  const readAfter = createSnapshotReader(comparison.after);
  return (change) => ({
    before: readBefore(change.before?.file ?? change.file, change.before, change.oldLines),
    after: readAfter(change.after?.file ?? change.file, change.after, change.lines)
  });
}
function getChangedText({ text: fileLines, changedLines }) {
  return changedLines.map((line) => fileLines[line - 1] ?? "");
}

// src/impact/report/revision.ts
function computeFingerprint(text) {
  return [EMPTY_HASH, ~EMPTY_HASH].map((seed) => (mixText(seed, text) >>> 0).toString(16).padStart(8, "0")).join("");
}
var indexChildrenByParent = memoize((facts) => {
  const children = new Map(facts.symbols.map((symbol) => [symbol, []]));
  for (const symbol of facts.symbols.slice(1)) children.get(facts.symbols[symbol.parent]).push(symbol);
  return children;
});
function hashSubtree({ facts, symbol }, isIncluded) {
  return (indexChildrenByParent(facts).get(symbol) ?? []).reduceRight((hash, child) => {
    if (isIncluded(child, symbol)) return mixNumber(hash, hashSubtree({ facts, symbol: child }, isIncluded));
    return symbol.kind === "function" ? mixText(hash, child.name) : hash;
  }, symbol.hash);
}
var mixChangedText = (hash, excerpts) => mixText(hash, getChangedText(excerpts.after).join("").replace(/\s+/g, ""));
function computeChangeRevision(change, excerpts) {
  const { id, status, before, after, changedIndexes } = change;
  const seed = mixText(EMPTY_HASH, id + status);
  if (!after) return mixChangedText(mixNumber(seed, 0), excerpts);
  const { facts } = after;
  const changedSymbols = new Set(changedIndexes.map((index) => facts.symbols[index]));
  const isIncluded = (child, parent) => changedSymbols.has(child) || !child.name && parent.kind !== "module";
  const siblings = [...changedSymbols].filter(
    (symbol) => symbol !== after.symbol && symbol.parent === after.symbol.parent
  );
  const hash = [after.symbol, ...siblings].reduce(
    (result, symbol) => mixNumber(result, hashSubtree({ facts, symbol }, isIncluded)),
    seed
  );
  const isCoveredByTokens = changedSymbols.size > 0 && before?.facts !== facts && facts.syntaxErrorLine === void 0;
  return isCoveredByTokens ? hash : mixChangedText(hash, excerpts);
}
function computeLegacyChangeRevision(change, excerpts) {
  const { id, status, global, before, after } = change;
  const tokenHash = after ? hashSubtree(after, () => true) : 0;
  const hash = mixNumber(mixText(EMPTY_HASH, id + status), tokenHash);
  const shouldHashText = global || !after || before && hashSubtree(before, () => true) === tokenHash;
  return shouldHashText ? mixChangedText(hash, excerpts) : hash;
}
function computeChangeRevisions({ changes }, comparison, computeRevision = computeChangeRevision) {
  const readExcerpts = createExcerptReader(comparison);
  return Object.fromEntries(
    changes.map((change) => [change.id, computeRevision(change, readExcerpts(change))])
  );
}
function computeEntryRevision({ status, reaches }, changeRevisions) {
  const changeIds = [...new Set(reaches.map(({ change }) => change))];
  return computeFingerprint(`${status} ${changeIds.reduce((sum, id) => sum + changeRevisions[id] | 0, 0)}`);
}

export {
  createExcerptReader,
  computeFingerprint,
  computeChangeRevision,
  computeLegacyChangeRevision,
  computeChangeRevisions,
  computeEntryRevision
};
