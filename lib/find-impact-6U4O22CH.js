import {
  FindingsBuilder,
  classifyFiles,
  computeSymbolChanges,
  createRevisionPair,
  getSymbolWithDescendants
} from "./chunk-I3JCZNH7.js";
import {
  ANALYSIS_MESSAGES,
  formatGaps,
  normalizeGaps,
  reportFailures
} from "./chunk-YP2BX4S2.js";
import {
  createLanguageFilter,
  findSymbols
} from "./chunk-6GLN5E6B.js";
import {
  isThirdPartyFile,
  matchesAnyGlob
} from "./chunk-QED64NMY.js";
import {
  isolateFailure
} from "./chunk-FSLE4PCL.js";
import "./chunk-LUFFZ5S2.js";
import "./chunk-3XXSWDEU.js";
import "./chunk-ZBMFQPPP.js";
import "./chunk-AOZF4UIS.js";
import "./chunk-7N2LF5E4.js";
import {
  deduplicate
} from "./chunk-YFMUW6RF.js";
import {
  UserError
} from "./chunk-MMZ7CGHG.js";
import {
  findExtractor
} from "./chunk-IX7NO36Y.js";
import {
  isCodeLanguage
} from "./chunk-OWT4F2YT.js";
import "./chunk-2W5KEKR3.js";

// src/impact/diff/input-gaps.ts
var PARSE_FAILURE_CAUSES = {
  "too-large": "too-large",
  unparsed: "unparsed",
  binary: "unparsed"
};
function addInputGaps(findings, inputs, lang) {
  const readGaps = normalizeGaps(findReadGaps(inputs));
  return {
    ...findings,
    incomplete: [...findings.incomplete ?? [], ...readGaps, ...findParseGaps(inputs)],
    // Parse failures are reported in separate warnings, which include the line of the error.
    warnings: [...formatGaps(readGaps, lang), ...findings.warnings]
  };
}
function findReadGaps({ comparison, files, config, hasSearchedReferences }) {
  const unanalysedFiles = new Set(files.unanalysed.map(({ file }) => file));
  const isNeededByFile = /* @__PURE__ */ new Map();
  for (const { file, from = file } of comparison.changes)
    for (const path of [from, file])
      isNeededByFile.set(
        path,
        findExtractor(path) !== void 0 && (unanalysedFiles.has(file) || hasSearchedReferences && !isThirdPartyFile(path))
      );
  return [
    ...comparison.listingGaps.filter(
      ({ cause, file }) => cause === "unmerged" || !matchesAnyGlob(config.ignore, file)
    ),
    ...comparison.listReadFailures().filter(({ file }) => isNeededByFile.get(file) ?? hasSearchedReferences)
  ];
}
function findParseGaps({ comparison, files }) {
  const gaps = [];
  for (const { file, cause } of files.unanalysed) {
    const gapCause = PARSE_FAILURE_CAUSES[cause];
    if (gapCause && findExtractor(file)) gaps.push({ cause: gapCause, file });
  }
  for (const file of files.syntaxErrorLines.keys()) {
    const language = comparison.after.getFacts(file)?.language;
    if (isCodeLanguage(language)) gaps.push({ cause: "unparsed", file });
  }
  return gaps;
}

// src/impact/traversal/find-impact.ts
function findImpact(comparison, scope, config, lang) {
  return markUnverifiedChanges(reportFailures(lang, () => computeFindings(comparison, scope, config, lang)));
}
function markUnverifiedChanges(findings) {
  if (!findings.incomplete?.some(({ cause }) => cause === "analysis-failed")) return findings;
  const reachedIds = new Set(findings.entries.flatMap(({ reaches }) => reaches.map(({ change }) => change)));
  const listedFiles = new Set(findings.unanalysed.map(({ file }) => file));
  const files = deduplicate(findings.changes.filter(({ id }) => !reachedIds.has(id)).map(({ file }) => file));
  const unverifiedFiles = files.filter((file) => !listedFiles.has(file)).map((file) => ({ file, cause: "analysis-failed" }));
  return { ...findings, unanalysed: [...findings.unanalysed, ...unverifiedFiles] };
}
function computeFindings(comparison, scope, config, lang) {
  const files = classifyFiles(comparison, config);
  const warnings = collectFileWarnings(comparison, files, lang);
  const changedTests = files.ignored.flatMap(
    ({ file, reason }) => reason === "test" && comparison.after.hasFile(file) ? file : []
  );
  const { ignored, unanalysed } = files;
  if (files.analysed.length === 0 && scope.kind !== "symbol" && config.links.length === 0) {
    const findings2 = { changes: [], entries: [], ignored, unanalysed, tests: changedTests, warnings };
    return addInputGaps(findings2, { comparison, files, config, hasSearchedReferences: false }, lang);
  }
  const revisions = createRevisionPair(comparison, config, files);
  const builder = new FindingsBuilder(revisions, scope.kind === "symbol");
  if (scope.kind === "symbol") builder.addFileChanges(createHypotheticalChanges(revisions.after, scope.name));
  for (const change of files.analysed) {
    const isAnalysed = isolateFailure(change.file, false, () => {
      const symbolChanges = computeSymbolChanges(
        change,
        revisions.before.program,
        revisions.after.program,
        revisions.getNewPath
      );
      if (symbolChanges.length === 0) ignored.push({ file: change.file, reason: "formatting" });
      builder.addFileChanges(symbolChanges);
      return true;
    });
    if (!isAnalysed) unanalysed.push({ file: change.file, cause: "analysis-failed" });
  }
  const entries = builder.buildEntries(lang);
  const tests = deduplicate([...changedTests, ...builder.tests]).toSorted();
  warnings.push(...collectProgramWarnings(revisions.after, files, config, lang));
  const findings = { changes: builder.changes, entries, ignored, unanalysed, tests, warnings };
  const hasSearchedReferences = files.analysed.length > 0 || scope.kind === "symbol";
  return addInputGaps(findings, { comparison, files, config, hasSearchedReferences }, lang);
}
function createHypotheticalChanges({ program }, name) {
  const symbols = findSymbols(program, name).filter(({ file }) => !program.snapshot.isTest(file.path));
  if (symbols.length === 0) throw new UserError((lang) => ANALYSIS_MESSAGES[lang].unknownSymbol(name));
  return symbols.map((symbol) => ({
    status: "modified",
    before: symbol,
    after: symbol,
    changedSymbols: symbol.kind === "function" ? [symbol] : getSymbolWithDescendants(symbol),
    deletedSymbols: []
  }));
}
function collectFileWarnings({ filesWithMarkers, skipped }, { syntaxErrorLines }, lang) {
  const messages = ANALYSIS_MESSAGES[lang];
  const unparsedFiles = skipped.flatMap(({ file, cause }) => cause === "unreadable" ? [] : file).filter(createLanguageFilter("js", "python", "java"));
  return [
    ...[...syntaxErrorLines].map(([file, line]) => messages.syntaxError(file, line)),
    ...filesWithMarkers[0] ? [messages.probesPresent(filesWithMarkers.length, filesWithMarkers[0])] : [],
    ...unparsedFiles[0] ? [messages.skippedFiles(unparsedFiles.length, unparsedFiles[0])] : []
  ];
}
function collectProgramWarnings({ program }, { syntaxErrorLines }, { links }, lang) {
  const unparsedFiles = program.openFiles.filter(
    ({ isCode, facts, path }) => isCode && facts.syntaxErrorLine !== void 0 && !syntaxErrorLines.has(path)
  ).map(({ path }) => path).toSorted();
  const messages = ANALYSIS_MESSAGES[lang];
  const names = deduplicate(links.flatMap(({ symbol, caller }) => caller ? [symbol, caller] : [symbol]));
  return [
    ...unparsedFiles[0] ? [messages.skippedFiles(unparsedFiles.length, unparsedFiles[0])] : [],
    ...names.filter((name) => findSymbols(program, name).length === 0).map(messages.danglingLink)
  ];
}
export {
  findImpact
};
