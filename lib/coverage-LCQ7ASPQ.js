import {
  createInputError,
  isRecord,
  parseGeneratedJson,
  readInput
} from "./chunk-UONN5CEV.js";
import "./chunk-UAIRV7JC.js";
import "./chunk-JCSIINHU.js";
import {
  groupBy
} from "./chunk-YFMUW6RF.js";
import "./chunk-MMZ7CGHG.js";
import {
  isCodeLanguage
} from "./chunk-OWT4F2YT.js";

// src/impact/ranking/coverage.ts
import { dirname, join, posix, relative, resolve, sep } from "node:path";

// src/impact/inputs/coverage-file.ts
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
var MAX_MEGABYTES = 256;
function readCoverageFile(path, name) {
  const text = readInput(path, name, MAX_MEGABYTES);
  const firstCharacter = /\S/.exec(text)?.[0];
  if (!firstCharacter) throw createInputError((messages) => messages.empty(name));
  const fileCoverages = firstCharacter === "<" ? parseXmlCoverage(text, name) : firstCharacter === "{" ? parseIstanbul(text, name) : parseLcov(text, name);
  if (!fileCoverages) throw createInputError((messages) => messages.notCoverage(name));
  return fileCoverages;
}
function parseLcov(text, name) {
  if (!/^\s*SF:/m.test(text)) return void 0;
  const fileCoverages = [];
  let lines;
  const records = text.trimEnd().split(/\r\n?|\n/);
  for (const [index, rawRecord] of records.entries()) {
    const record = rawRecord.trim();
    if (record.startsWith("SF:")) {
      lines = /* @__PURE__ */ new Map();
      fileCoverages.push({ path: record.slice(3).trim(), roots: [], lines });
    } else if (record.startsWith("DA:")) {
      const [line = NaN, hitCount = NaN] = record.slice(3).split(",", 2).map(Number.parseFloat);
      if (!lines || Number.isNaN(line + hitCount))
        throw createInputError((messages) => messages.brokenCoverage(name, index + 1));
      lines.set(line, hitCount > 0 || lines.get(line) === true);
    } else if (record === "end_of_record") lines = void 0;
  }
  if (lines) throw createInputError((messages) => messages.brokenCoverage(name, records.length));
  return fileCoverages;
}
function parseIstanbul(text, name) {
  const files = parseGeneratedJson(text, name);
  if (!isRecord(files)) return void 0;
  const fileCoverages = [];
  for (const [path, rawRecord] of Object.entries(files)) {
    const file = isRecord(rawRecord) && isRecord(rawRecord.data) ? rawRecord.data : rawRecord;
    if (!isRecord(file) || !isRecord(file.statementMap) || !isRecord(file.s)) return void 0;
    const lines = /* @__PURE__ */ new Map();
    for (const [id, statement] of Object.entries(file.statementMap)) {
      const line = Number(statement?.start?.line);
      const hitCount = Number(file.s[id]);
      if (!(line > 0) || Number.isNaN(hitCount)) return void 0;
      lines.set(line, hitCount > 0 && lines.get(line) !== false);
    }
    fileCoverages.push({ path, roots: [], lines });
  }
  return fileCoverages;
}
function findElements(parent, name) {
  return parent.children.flatMap(
    (child) => child instanceof XmlElement ? child.name === name ? child : findElements(child, name) : []
  );
}
function readLineCoverage(parent, lineAttribute, hitsAttribute) {
  return new Map(
    findElements(parent, "line").map(({ attributes }) => [
      Number(attributes[lineAttribute]),
      Number(attributes[hitsAttribute]) > 0
    ])
  );
}
function parseXmlCoverage(text, name) {
  try {
    const root = parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root;
    if (root.name === "report") return parseJacoco(root);
    return root.name === "coverage" && findElements(root, "packages").length > 0 ? parseCobertura(root) : void 0;
  } catch (error) {
    if (error instanceof RangeError) return void 0;
    throw error instanceof XmlError ? createInputError((messages) => messages.brokenCoverage(name, error.line)) : error;
  }
}
function parseCobertura(root) {
  const roots = findElements(root, "source").map((source) => source.text.trim());
  return findElements(root, "class").map((element) => ({
    path: element.attributes.filename ?? "",
    roots,
    lines: readLineCoverage(element, "number", "hits")
  }));
}
function parseJacoco(root) {
  return findElements(root, "package").flatMap((packageElement) => {
    const module = packageElement.parent instanceof XmlElement ? packageElement.parent.attributes.name : "";
    return findElements(packageElement, "sourcefile").map((file) => ({
      path: [packageElement.attributes.name, file.attributes.name].filter(Boolean).join("/"),
      roots: [`${module}/src/main/java`],
      lines: readLineCoverage(file, "nr", "ci")
    }));
  });
}

// src/impact/ranking/coverage.ts
function readCoverage(names, cwd, root, snapshot) {
  const filesByName = groupBy(snapshot.files, (file) => posix.basename(file));
  const lineCoverageByFile = /* @__PURE__ */ new Map();
  const getRelativePath = (path) => relative(root, path).replaceAll(sep, "/");
  for (const name of names) {
    const path = resolve(cwd, name);
    const directory = getRelativePath(dirname(path));
    let hasRepositoryFile = false;
    for (const fileCoverage of readCoverageFile(path, name)) {
      const isLocal = fileCoverage.path.startsWith(join(root, sep));
      const file = isLocal ? getRelativePath(fileCoverage.path) : resolveCoveragePath(fileCoverage, directory, filesByName);
      if (file === void 0 || !snapshot.hasFile(file)) continue;
      hasRepositoryFile = true;
      const lines = lineCoverageByFile.get(file) ?? /* @__PURE__ */ new Map();
      for (const [line, isExecuted] of fileCoverage.lines)
        lines.set(line, isExecuted || lines.get(line) === true);
      lineCoverageByFile.set(file, lines);
    }
    if (!hasRepositoryFile) throw createInputError((messages) => messages.unrelatedCoverage(name));
  }
  return {
    isCovered: (change) => isChangeCovered(change, lineCoverageByFile.get(change.file)),
    hasFile: (file) => lineCoverageByFile.has(file)
  };
}
function countCommonPrefix(left, right) {
  const mismatchIndex = left.findIndex((part, index) => part !== right[index]);
  return mismatchIndex < 0 ? left.length : mismatchIndex;
}
function resolveCoveragePath(fileCoverage, directory, filesByName) {
  const getReversedSegments = (path) => path.split(/[\\/]/).filter((part) => !/^\.{0,2}$/.test(part)).reverse();
  const reportedSegments = getReversedSegments(fileCoverage.path);
  if (reportedSegments.includes("node_modules") || reportedSegments.includes("site-packages"))
    return void 0;
  const rootedPaths = fileCoverage.roots.map((root) => [...reportedSegments, ...getReversedSegments(root)]);
  const candidates = (filesByName.get(reportedSegments[0] ?? "") ?? []).flatMap((file) => {
    const parts = getReversedSegments(file);
    const commonCount = countCommonPrefix(parts, reportedSegments);
    if (commonCount < Math.min(parts.length, reportedSegments.length)) return [];
    const suffixLength = Math.max(commonCount, ...rootedPaths.map((path) => countCommonPrefix(parts, path)));
    return {
      file,
      suffixLength,
      proximity: countCommonPrefix(directory.split("/"), file.split("/")),
      unmatchedCount: parts.length - suffixLength
    };
  });
  return candidates.sort(
    (a, b) => b.suffixLength - a.suffixLength || b.proximity - a.proximity || a.unmatchedCount - b.unmatchedCount
  )[0]?.file;
}
function isChangeCovered({ after, lines }, lineCoverage) {
  if (!after || after.symbol.kind === "type" || !isCodeLanguage(after.facts.language)) return void 0;
  if (!lineCoverage) return false;
  const { kind, line, start, end } = after.symbol;
  const symbolLines = Array.from({ length: end - start + 1 }, (_, offset) => start + offset);
  const executableLines = symbolLines.filter((lineNumber) => lineCoverage.has(lineNumber));
  const bodyLines = executableLines.filter((lineNumber) => lineNumber > line);
  const relevantLines = kind === "function" && bodyLines.length > 0 ? bodyLines : executableLines;
  if (relevantLines.length === 0)
    return kind === "function" ? void 0 : [...lineCoverage.values()].includes(true);
  const changedLines = new Set(lines);
  const changedExecutableLines = relevantLines.filter((lineNumber) => changedLines.has(lineNumber));
  if (changedExecutableLines.length > 0)
    return changedExecutableLines.every((lineNumber) => lineCoverage.get(lineNumber));
  const statementLines = lines.flatMap(
    (lineNumber) => relevantLines.findLast((candidate) => candidate < lineNumber) ?? []
  );
  return statementLines.length > 0 ? statementLines.every((lineNumber) => lineCoverage.get(lineNumber)) : relevantLines.some((lineNumber) => lineCoverage.get(lineNumber));
}
export {
  readCoverage
};
