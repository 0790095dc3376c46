import {
  removeOldCaches
} from "./chunk-OYF5EITB.js";
import {
  deserializeFacts,
  getParentDirectory,
  isMinified,
  isThirdPartyFile,
  matchesAnyGlob,
  serializeFacts
} from "./chunk-QED64NMY.js";
import {
  toSpecifierKey
} from "./chunk-AOZF4UIS.js";
import {
  MAX_NESTING_DEPTH,
  PARSE_TIMEOUT_SECONDS,
  assertFileCount,
  computeBlobId,
  findCommit,
  findMergeBase,
  hasAddressSpaceLimit,
  isBinary,
  isRegularFile,
  readCommitTree,
  readGitIndex,
  readWorkTrees,
  resolveCommit,
  stripProbes
} from "./chunk-DOJZ7UI6.js";
import {
  normalizeText
} from "./chunk-JCSIINHU.js";
import {
  WORKSPACE_MESSAGES
} from "./chunk-VJ3JNY5J.js";
import {
  writeChunksAtomic
} from "./chunk-GYISSSNM.js";
import {
  UserError
} from "./chunk-MMZ7CGHG.js";
import {
  findExtractor
} from "./chunk-IX7NO36Y.js";
import {
  HTML_EXTENSIONS,
  JS_EXTENSIONS,
  JS_EXTENSION_SOURCE,
  JS_FILE_PATTERN,
  PACKAGE_MANIFESTS,
  createExtensionPattern,
  createFileNamePattern
} from "./chunk-OWT4F2YT.js";
import {
  createSource
} from "./chunk-2W5KEKR3.js";

// src/workspace/cache/cache.ts
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

// src/workspace/cache/segment.ts
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
var FORMAT_MAGIC = 1146308865;
var HEADER_BYTES = 20;
var CHECKSUM_START_OFFSET = 8;
var ROW_BYTES = 16;
var NO_BODY_LENGTH = 4294967295;
function openSegment(path) {
  let fileDescriptor;
  const closeFile = () => {
    if (fileDescriptor !== void 0) closeSync(fileDescriptor);
    fileDescriptor = void 0;
  };
  try {
    fileDescriptor = openSync(path, "r");
    const { size } = fstatSync(fileDescriptor);
    const readRange = (start, length) => {
      if (fileDescriptor === void 0 || start + length > size) return void 0;
      const bytes = Buffer.allocUnsafe(length);
      return readSync(fileDescriptor, bytes, 0, length, start) === length ? bytes : void 0;
    };
    const header = readRange(0, HEADER_BYTES);
    const table = header?.readUInt32LE(0) === FORMAT_MAGIC ? readRange(0, HEADER_BYTES + header.readUInt32LE(16)) : void 0;
    if (table && crc32(table.subarray(CHECKSUM_START_OFFSET)) === table.readUInt32LE(4)) {
      return { path, size, rows: parseRows(table, readRange), close: closeFile };
    }
  } catch {
  }
  closeFile();
  return void 0;
}
function parseRows(table, readRange) {
  const tableView = new DataView(table.buffer, table.byteOffset);
  const rowCount = tableView.getUint32(8, true);
  let headOffset = HEADER_BYTES + rowCount * ROW_BYTES + tableView.getUint32(12, true);
  let bodyOffset = table.length;
  const keys = table.toString("utf8", HEADER_BYTES + rowCount * ROW_BYTES, headOffset).split("\0", rowCount);
  return keys.map((key, index) => {
    const rowOffset = HEADER_BYTES + index * ROW_BYTES;
    const head = new Uint8Array(
      table.buffer,
      table.byteOffset + headOffset,
      tableView.getUint32(rowOffset + 4, true)
    );
    const length = tableView.getUint32(rowOffset + 8, true);
    const start = bodyOffset;
    const readBody = () => {
      const bytes = readRange(start, length);
      return bytes && crc32(bytes) === tableView.getUint32(rowOffset + 12, true) ? bytes : void 0;
    };
    headOffset += head.length;
    if (length !== NO_BODY_LENGTH) bodyOffset += length;
    return {
      key,
      tag: tableView.getUint32(rowOffset, true),
      head,
      body: length === NO_BODY_LENGTH ? void 0 : readBody
    };
  });
}
function writeSegment(path, rows) {
  const bodies = rows.map(({ body }) => body?.());
  const fixedFields = Buffer.alloc(HEADER_BYTES + rows.length * ROW_BYTES);
  for (const [index, { tag, head }] of rows.entries()) {
    const body = bodies[index];
    const fieldValues = [tag, head.length, body?.length ?? NO_BODY_LENGTH, body ? crc32(body) : 0];
    for (const [fieldIndex, value] of fieldValues.entries())
      fixedFields.writeUInt32LE(value, HEADER_BYTES + index * ROW_BYTES + fieldIndex * 4);
  }
  const keys = Buffer.from(rows.map(({ key }) => key).join("\0"));
  const table = Buffer.concat([fixedFields, keys, ...rows.map(({ head }) => head)]);
  table.writeUInt32LE(FORMAT_MAGIC, 0);
  table.writeUInt32LE(rows.length, 8);
  table.writeUInt32LE(keys.length, 12);
  table.writeUInt32LE(table.length - HEADER_BYTES, 16);
  table.writeUInt32LE(crc32(table.subarray(CHECKSUM_START_OFFSET)), 4);
  writeChunksAtomic(path, [table, ...bodies.filter((body) => body !== void 0)], {
    mode: 384,
    flush: false
  });
}

// src/workspace/cache/cache.ts
var MAX_SEGMENT_COUNT = 8;
var ORPHAN_RETENTION_MS = 60 * 60 * 1e3;
var MAX_UNUSED_ROW_RATIO = 2;
var Cache = class {
  #directory;
  #entries = /* @__PURE__ */ new Map();
  #segments = [];
  #generation = 1;
  #isDirty = false;
  /** If `directory` is undefined, the rows are stored only in memory. */
  constructor(directory) {
    this.#directory = directory;
    for (const path of this.#listFiles()) if (path.endsWith(".pack")) this.#loadSegment(path);
  }
  get(key) {
    const entry = this.#entries.get(key);
    if (entry) entry.lastUsedGeneration = this.#generation;
    return entry?.row;
  }
  set(row) {
    this.#entries.set(row.key, { row, segment: void 0, lastUsedGeneration: this.#generation });
    this.#isDirty = true;
  }
  /** Starts a new generation. Rows that are not accessed after this call count as unused. */
  startGeneration() {
    this.#generation++;
  }
  /** Writes the unsaved rows. Ignores file system errors, because an unwritable cache only affects performance. */
  save() {
    if (!this.#isDirty || this.#directory === void 0) return;
    try {
      if (mkdirSync(this.#directory, { recursive: true, mode: 448 })) removeOldCaches(this.#directory);
      this.#writeSegment(this.#directory);
      this.#isDirty = false;
    } catch (error) {
      if (!error.syscall) throw error;
    }
  }
  close() {
    for (const segment of this.#segments) segment.close();
  }
  #writeSegment(directory) {
    const mergedSegments = this.#selectSegmentsToMerge();
    if (mergedSegments.length > 0 && mergedSegments.length === this.#segments.length) this.#evictUnusedRows();
    const entries = [...this.#entries.values()].filter(
      ({ segment }) => !segment || mergedSegments.includes(segment)
    );
    const path = join(
      directory,
      `${Date.now().toString(36)}-${process.pid}-${Math.random().toString(36).slice(2, 8)}.pack`
    );
    writeSegment(
      path,
      entries.map(({ row }) => row)
    );
    const savedSegment = openSegment(path);
    if (!savedSegment) return;
    for (const [index, entry] of entries.entries())
      Object.assign(entry, { row: savedSegment.rows[index], segment: savedSegment });
    this.#segments = [...this.#segments.filter((segment) => !mergedSegments.includes(segment)), savedSegment];
    for (const segment of mergedSegments) {
      segment.close();
      rmSync(segment.path, { force: true });
    }
    if (mergedSegments.length > 0) this.#removeOrphanedFiles();
  }
  /**
   * Returns the segments to merge. The largest segment is included only if the combined size of the other
   * segments is at least half the size of the largest.
   */
  #selectSegmentsToMerge() {
    if (this.#segments.length < MAX_SEGMENT_COUNT) return [];
    const [largestSegment, ...smallerSegments] = this.#segments.toSorted(
      (left, right) => right.size - left.size
    );
    return smallerSegments.reduce((totalSize, { size }) => totalSize + size, 0) * 2 < largestSegment.size ? smallerSegments : [...this.#segments];
  }
  #evictUnusedRows() {
    const unusedEntries = [...this.#entries.values()].filter(
      ({ lastUsedGeneration }) => lastUsedGeneration < this.#generation
    );
    const excessCount = unusedEntries.length - MAX_UNUSED_ROW_RATIO * (this.#entries.size - unusedEntries.length);
    const evictedEntries = unusedEntries.sort((left, right) => left.lastUsedGeneration - right.lastUsedGeneration).slice(0, Math.max(excessCount, 0));
    for (const { row } of evictedEntries) this.#entries.delete(row.key);
  }
  /** Removes corrupt segments and the temporary files of killed processes. */
  #removeOrphanedFiles() {
    for (const path of this.#listFiles()) {
      const ageMs = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
      if (ageMs > ORPHAN_RETENTION_MS && !this.#segments.some((segment) => segment.path === path))
        rmSync(path, { force: true });
    }
  }
  #loadSegment(path) {
    const segment = openSegment(path);
    if (!segment) return;
    this.#segments.push(segment);
    for (const row of segment.rows) this.#entries.set(row.key, { row, segment, lastUsedGeneration: 0 });
  }
  #listFiles() {
    try {
      return readdirSync(this.#directory).sort().map((name) => join(this.#directory, name));
    } catch {
      return [];
    }
  }
};

// src/workspace/cache/file-index.ts
var FILE_STATES = ["plain", "probed", "minified", "binary", "too-large", "unreadable"];
var EMPTY_BYTES = new Uint8Array();
function getCacheKey(version) {
  return version.key ??= `${version.id} ${version.file}`;
}
var FileIndex = class {
  derivedCache;
  #cache;
  /**
   * Caches the facts of the most recently requested version of each file, so that a long-lived process does not
   * deserialize the same facts again.
   */
  #deserializedFacts = /* @__PURE__ */ new Map();
  constructor(cache, onDerivedWrite) {
    this.#cache = cache;
    this.derivedCache = {
      readEntry: (name) => cache.get(`memo ${name}`)?.body?.(),
      writeEntry(name, bytes) {
        cache.set({ key: `memo ${name}`, tag: 0, head: EMPTY_BYTES, body: () => Buffer.from(bytes) });
        onDerivedWrite?.();
      }
    };
  }
  getIndexedFile(version) {
    const row = this.#cache.get(getCacheKey(version));
    return row && { state: FILE_STATES[row.tag], bloomFilter: row.head, isParsed: row.body !== void 0 };
  }
  /** Returns the facts of `version`, or undefined if it has not been parsed or the cached facts are corrupt. */
  getFacts(version) {
    const cachedEntry = this.#deserializedFacts.get(version.file);
    if (cachedEntry?.id === version.id) return cachedEntry.facts;
    const bytes = this.#cache.get(getCacheKey(version))?.body?.();
    return bytes && this.#cacheFacts(version, deserializeFacts(bytes));
  }
  addFile(version, { state, bloomFilter }, readBody) {
    this.#cache.set({
      key: getCacheKey(version),
      tag: FILE_STATES.indexOf(state),
      head: bloomFilter,
      body: readBody
    });
  }
  /**
   * Adds `facts` to the index. The facts are serialized only when the cache is saved, so that serialization does
   * not delay the current request.
   */
  addFacts(source, facts) {
    this.#cacheFacts(source, facts);
    this.addFile(source, source, () => trySerializeFacts(facts));
  }
  addSerializedFacts(version, bytes) {
    const indexedFile = this.getIndexedFile(version);
    if (indexedFile && !indexedFile.isParsed) this.addFile(version, indexedFile, () => bytes);
  }
  #cacheFacts({ file, id }, facts) {
    this.#deserializedFacts.set(file, { id, facts });
    return facts;
  }
};
function trySerializeFacts(facts) {
  try {
    return serializeFacts(facts);
  } catch {
    return void 0;
  }
}

// src/base/cooperative-loop.ts
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
var TIME_SLICE_MS = 25;
async function forEachWithYield(items, signal, processItem, onYield) {
  let sliceDeadline = Date.now() + TIME_SLICE_MS;
  for (let processedCount = 0; processedCount < items.length; ) {
    signal?.throwIfAborted();
    do
      processItem(items[processedCount++]);
    while (processedCount < items.length && Date.now() < sliceDeadline);
    if (processedCount === items.length) return;
    await onYield?.(processedCount);
    await yieldToEventLoop();
    sliceDeadline = Date.now() + TIME_SLICE_MS;
  }
}

// src/workspace/classification/test-files.ts
var TEST_FILE_NAME_PATTERN = new RegExp(
  String.raw`(?:\.(?:test|spec|e2e|e2e-spec|cy|stories|bench)${JS_EXTENSION_SOURCE}|\.snap|/conftest\.py|_test\.go|_spec\.rb)$`
);
var PYTHON_TEST_FILE_PATTERN = /\/(?:test_[^/]*|[^/]*_test|tests)\.py$/;
var PYTHON_APPLICATION_DIRECTORY_PATTERN = /\/(?:commands|views|models|apis?|v\d|routers?|routes|endpoints|services?|schemas|serializers|tasks)\/[^/]*$/;
var TEST_ONLY_DIRECTORY_PATTERN = /\/(?:__tests__|__mocks__|__snapshots__|__fixtures__|cypress|src\/(?:[a-z]+Test|testFixtures))\//;
var TEST_DIRECTORY_NAME_PATTERN = /\/(?:tests?|e2e|specs?)(?=\/|$)/g;
var JVM_MAIN_DIRECTORY_PATTERN = /\/src\/main\/(?:java|kotlin|resources|webapp)\//;
var JVM_TEST_DIRECTORY_PATTERN = /\/src\/test\/(?:java|kotlin|groovy|scala|resources)\//;
var PACKAGE_ROOT_FILE_PATTERN = createFileNamePattern([...PACKAGE_MANIFESTS, "manage.py"]);
var APPLICATION_FILE_PATTERN = /\/(?:apps\.py|(?:route|page|\+page|\+server)\.\w+|[^/]*\.(?:controller|module)\.ts)$/;
var API_SCHEMA_FILE_PATTERN = /\/(?:openapi|swagger|asyncapi)[^/]*$|\.(?:proto|graphql)$/;
function findTestFiles(files) {
  const testFiles = /* @__PURE__ */ new Set();
  const testAncestorsByFile = /* @__PURE__ */ new Map();
  const packageDirectories = /* @__PURE__ */ new Set([""]);
  const directoriesWithTests = /* @__PURE__ */ new Set();
  const applicationDirectories = /* @__PURE__ */ new Set();
  const ancestorCache = /* @__PURE__ */ new Map();
  const findTestAncestors = (directory) => {
    if (!ancestorCache.has(directory))
      ancestorCache.set(
        directory,
        [...directory.matchAll(TEST_DIRECTORY_NAME_PATTERN)].map(
          (match) => directory.slice(0, match.index + match[0].length)
        )
      );
    return ancestorCache.get(directory);
  };
  for (const file of files) {
    const path = `/${file}`;
    if (PACKAGE_ROOT_FILE_PATTERN.test(path)) packageDirectories.add(getParentDirectory(path));
    if (!/test|spec|e2e|cy|stories|bench|__|snap/i.test(path) || JVM_MAIN_DIRECTORY_PATTERN.test(path))
      continue;
    const isPythonTest = PYTHON_TEST_FILE_PATTERN.test(path) && !PYTHON_APPLICATION_DIRECTORY_PATTERN.test(path);
    const hasTestPath = isPythonTest || TEST_FILE_NAME_PATTERN.test(path) || TEST_ONLY_DIRECTORY_PATTERN.test(path) || JVM_TEST_DIRECTORY_PATTERN.test(path);
    if (hasTestPath) testFiles.add(file);
    const directories = findTestAncestors(getParentDirectory(path));
    if (hasTestPath) for (const directory of directories) directoriesWithTests.add(directory);
    else if (directories.length > 0 && !API_SCHEMA_FILE_PATTERN.test(path))
      testAncestorsByFile.set(file, directories);
    if (directories.length > 0 && APPLICATION_FILE_PATTERN.test(path))
      applicationDirectories.add(getParentDirectory(path));
  }
  const isTestDirectory = (directory) => !applicationDirectories.has(directory) && (directoriesWithTests.has(directory) || packageDirectories.has(getParentDirectory(directory)) && !/specs?$/.test(directory));
  for (const [file, directories] of testAncestorsByFile)
    if (directories.some(isTestDirectory)) testFiles.add(file);
  return testFiles;
}

// src/workspace/files/changes.ts
import { posix } from "node:path";
var MIN_RENAME_SIMILARITY = 0.5;
var MAX_RENAME_PAIRS = 4e4;
function diffTrees({ before, after }) {
  const changes = [];
  if (before === after) return changes;
  let commonFileCount = 0;
  for (const [file, { id, mode }] of after) {
    const beforeEntry = before.get(file);
    if (beforeEntry) commonFileCount++;
    if (beforeEntry?.id !== id || beforeEntry.mode !== mode)
      changes.push({ file, status: beforeEntry ? "modified" : "added" });
  }
  if (commonFileCount < before.size) {
    for (const file of before.keys()) if (!after.has(file)) changes.push({ file, status: "deleted" });
  }
  return changes.sort((left, right) => left.file < right.file ? -1 : 1);
}
function detectRenames(changes, before, after) {
  const listFilesByStatus = (status) => changes.filter((change) => change.status === status).map(({ file }) => file);
  const [deletedFiles, addedFiles] = [
    new Set(listFilesByStatus("deleted")),
    new Set(listFilesByStatus("added"))
  ];
  if (deletedFiles.size === 0 || addedFiles.size === 0) return changes;
  const renameSources = /* @__PURE__ */ new Map();
  const [getBeforeLines, getAfterLines] = [createLineSetReader(before), createLineSetReader(after)];
  const matchRenames = (getGroupKey, computeScore) => {
    for (const { from, to } of rankRenameCandidates(
      listRenameCandidates(
        deletedFiles,
        addedFiles,
        (file) => getGroupKey(file, before),
        (file) => getGroupKey(file, after)
      ),
      computeScore
    )) {
      if (!deletedFiles.has(from) || !addedFiles.has(to) || before.isTest(from) !== after.isTest(to)) continue;
      renameSources.set(to, from);
      deletedFiles.delete(from);
      addedFiles.delete(to);
    }
  };
  const computeFileSimilarity = (from, to) => computeSimilarity(getBeforeLines(from), getAfterLines(to));
  matchRenames(
    (file, snapshot) => `${posix.extname(file)} ${snapshot.getText(file) === "" ? file : snapshot.getContentHash(file) ?? file}`,
    () => 1
  );
  matchRenames((file) => posix.basename(file), computeFileSimilarity);
  matchRenames((file) => posix.extname(file).replace(JS_FILE_PATTERN, ".js"), computeFileSimilarity);
  return changes.flatMap((change) => {
    const from = renameSources.get(change.file);
    if (from !== void 0) return { ...change, from, status: "renamed" };
    return change.status === "deleted" && !deletedFiles.has(change.file) ? [] : change;
  });
}
function listRenameCandidates(deletedFiles, addedFiles, getBeforeKey, getAfterKey) {
  const groups = /* @__PURE__ */ new Map();
  for (const file of deletedFiles) {
    const groupKey = getBeforeKey(file);
    if (!groups.has(groupKey)) groups.set(groupKey, { from: [], to: [] });
    groups.get(groupKey).from.push(file);
  }
  for (const file of addedFiles) groups.get(getAfterKey(file))?.to.push(file);
  return [...groups.values()].filter((group) => group.from.length * group.to.length <= MAX_RENAME_PAIRS).flatMap((group) => group.from.flatMap((from) => group.to.map((to) => ({ from, to }))));
}
function rankRenameCandidates(pairs, computeScore) {
  return pairs.map((pair) => ({ ...pair, score: computeScore(pair.from, pair.to) })).filter((pair) => pair.score >= MIN_RENAME_SIMILARITY).sort((left, right) => right.score - left.score);
}
function createLineSetReader(snapshot) {
  const lineSetCache = /* @__PURE__ */ new Map();
  return (file) => {
    if (!lineSetCache.has(file)) lineSetCache.set(file, new Set(snapshot.getText(file)?.match(/\w.*/g)));
    return lineSetCache.get(file);
  };
}
function computeSimilarity(leftLines, rightLines) {
  const maxLineCount = Math.max(leftLines.size, rightLines.size, 1);
  if (Math.min(leftLines.size, rightLines.size) < maxLineCount * MIN_RENAME_SIMILARITY) return 0;
  let sharedLineCount = 0;
  for (const line of leftLines) if (rightLines.has(line)) sharedLineCount++;
  return sharedLineCount / maxLineCount;
}

// src/workspace/parsing/parsers.ts
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createContext, Script } from "node:vm";

// src/workspace/parsing/nesting.ts
var [OPENING_BRACKET, CLOSING_BRACKET, OPERATOR, SEPARATOR, QUOTE, SLASH, ESCAPE, ANGLE_BRACKET, SPACE] = [
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  9
];
var CHARACTER_CLASSES = new Uint8Array(256);
for (const [characterClass, characters] of [
  "",
  "([{",
  ")]}",
  "+-*%&|^!~?:.=`",
  ",;",
  `'"`,
  "/",
  "\\",
  "<",
  " 	\n"
].entries()) {
  for (const character of characters) CHARACTER_CLASSES[character.charCodeAt(0)] = characterClass;
}
var NEWLINE = 10;
var STAR = 42;
var OPERATOR_WEIGHT = 0.5;
var WORD_WEIGHT = 0.25;
function canExceedNestingLimit(bytes) {
  if (bytes.length < 2 * MAX_NESTING_DEPTH) return false;
  const bracketStack = [];
  const depthStack = [0];
  let depth = 0;
  let maxDepth = MAX_NESTING_DEPTH;
  for (let offset = -1; (offset = bytes.indexOf("else", offset + 1)) >= 0; ) maxDepth -= OPERATOR_WEIGHT;
  for (let offset = 0; offset < bytes.length && depth <= maxDepth; offset++) {
    const byte = bytes[offset];
    const characterClass = CHARACTER_CLASSES[byte];
    if (characterClass === 0) continue;
    if (characterClass === SPACE) {
      if (CHARACTER_CLASSES[bytes[offset + 1] ?? NEWLINE] === 0) depth += WORD_WEIGHT;
    } else if (characterClass === OPERATOR) depth += OPERATOR_WEIGHT;
    else if (characterClass === OPENING_BRACKET) {
      bracketStack.push(byte);
      depthStack.push(++depth);
    } else if (characterClass === CLOSING_BRACKET) {
      if (Math.abs(byte - (bracketStack.at(-1) ?? 0)) > 2) continue;
      bracketStack.pop();
      depth = depthStack.pop() - 1 + OPERATOR_WEIGHT;
    } else if (characterClass === SEPARATOR) depth = depthStack.at(-1);
    else if (characterClass === ESCAPE) offset++;
    else if (characterClass === ANGLE_BRACKET) maxDepth -= OPERATOR_WEIGHT;
    else {
      const end = characterClass === QUOTE ? findStringEnd(bytes, offset) : findCommentEnd(bytes, offset);
      if (end === offset) depth += OPERATOR_WEIGHT;
      offset = end;
    }
  }
  return depth > maxDepth;
}
function findStringEnd(bytes, start) {
  for (let offset = start + 1; offset < bytes.length && bytes[offset] !== NEWLINE; offset++) {
    if (bytes[offset] === bytes[start]) return offset;
    if (CHARACTER_CLASSES[bytes[offset]] === ESCAPE) offset++;
  }
  return start;
}
function findCommentEnd(bytes, start) {
  const nextByte = bytes[start + 1] ?? NEWLINE;
  if (nextByte !== STAR && CHARACTER_CLASSES[nextByte] !== SLASH) return start;
  const end = nextByte === STAR ? bytes.indexOf("*/", start + 2) + 1 : bytes.indexOf(NEWLINE, start) - 1;
  return end > start ? end : bytes.length;
}

// src/workspace/parsing/parsers.ts
var TIMEOUT_THRESHOLD_BYTES = 32 * 1024;
var loadedExtractors = /* @__PURE__ */ new Map();
var extractorPromises = /* @__PURE__ */ new Map();
async function loadExtractor(extractor) {
  if (!extractorPromises.has(extractor))
    extractorPromises.set(
      extractor,
      extractor.importModule().then(({ load }) => load())
    );
  const extractFacts = await extractorPromises.get(extractor).catch((error) => {
    extractorPromises.delete(extractor);
    throw hasAddressSpaceLimit() ? new UserError((lang) => WORKSPACE_MESSAGES[lang].noAddressSpace()) : error;
  });
  loadedExtractors.set(extractor, extractFacts);
  return extractFacts;
}
function canCrashParser(file, bytes) {
  return !!findExtractor(file)?.isNative && canExceedNestingLimit(bytes);
}
function parseFile(file, bytes, { isEdited = false, seconds: timeoutSeconds = PARSE_TIMEOUT_SECONDS } = {}) {
  const extractor = findExtractor(file);
  const extractFacts = loadedExtractors.get(extractor);
  if (!extractFacts || canCrashParser(file, bytes)) return parseInSubprocess(file, bytes, timeoutSeconds);
  const retryDeadlineMs = Date.now() + timeoutSeconds * 1e3 / 2;
  try {
    const runExtractor = () => extractFacts(createSource(file, bytes));
    return isEdited || bytes.length > TIMEOUT_THRESHOLD_BYTES ? runWithTimeout(timeoutSeconds, runExtractor) : runExtractor();
  } catch (error) {
    if (process.env.DSH_IMPACT_STRICT) throw error;
    extractorPromises.delete(extractor);
    if (Date.now() < retryDeadlineMs) return parseInSubprocess(file, bytes, timeoutSeconds);
    loadedExtractors.delete(extractor);
    return void 0;
  }
}
var vmState;
function runWithTimeout(timeoutSeconds, operation) {
  vmState ??= { script: new Script("operation()"), context: createContext() };
  vmState.context.operation = operation;
  return vmState.script.runInContext(vmState.context, {
    timeout: timeoutSeconds * 1e3,
    displayErrors: false
  });
}
function parseInSubprocess(file, bytes, timeoutSeconds) {
  const scriptPath = fileURLToPath(new URL("./parser.process.js", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [scriptPath, file], {
    input: bytes,
    timeout: timeoutSeconds * 1e3,
    killSignal: "SIGKILL",
    maxBuffer: Infinity,
    stdio: ["pipe", "pipe", "ignore"],
    windowsHide: true
  });
  return status === 0 ? JSON.parse(stdout.toString()) : void 0;
}

// src/workspace/cache/bloom-filter.ts
var FNV_OFFSET_BASIS = 2166136261 | 0;
var FNV_PRIME = 16777619;
var BITS_PER_WORD = 24;
var HASH_FUNCTION_COUNT = 9;
var [SPACE2, DOLLAR, STAR2, SLASH2, BACKSLASH, BRACE] = [32, 36, 42, 47, 92, 123];
var [LETTER, DIGIT, QUOTE2, NEWLINE2] = [1, 2, 4, 8];
var WORD_CHARACTER_MASK = LETTER | DIGIT;
var CHARACTER_CLASSES2 = Uint8Array.from({ length: 256 }, (_, charCode) => {
  const characterClass = [/[A-Za-z_$]/, /\d/, /['"`]/, /\n/].findIndex(
    (pattern) => pattern.test(String.fromCharCode(charCode))
  );
  return characterClass < 0 ? 0 : 1 << characterClass;
});
var SCRIPT_FILE_PATTERN = createExtensionPattern([...JS_EXTENSIONS, ".vue", ...HTML_EXTENSIONS]);
var IMPLICIT_NAMES = /* @__PURE__ */ new Set(["default", "constructor"]);
var ASCII_WORD_PATTERN = /[A-Za-z_$][\w$]*/;
var SLOT_COUNT = 1 << 16;
var hashSlots = new Int32Array(SLOT_COUNT);
var hashes = [];
function createBloomFilter(file, bytes) {
  collectWordHashes(Buffer.from(file), false);
  collectWordHashes(bytes, SCRIPT_FILE_PATTERN.test(file));
  const bloomFilter = new Uint8Array(
    2 ** Math.ceil(Math.log2(Math.max(hashes.length, 4) * BITS_PER_WORD / 8))
  );
  const mask = bloomFilter.length * 8 - 1;
  for (const hash of hashes) {
    hashSlots[hash & SLOT_COUNT - 1] = 0;
    const stride = computeStride(hash);
    for (let hashIndex = 0, bitIndex = hash; hashIndex < HASH_FUNCTION_COUNT; hashIndex++, bitIndex = bitIndex + stride | 0)
      bloomFilter[(bitIndex & mask) >>> 3] |= 1 << (bitIndex & 7);
  }
  hashes.length = 0;
  return bloomFilter;
}
function createWordSearch(filters) {
  const bits = Buffer.concat(filters);
  const startOffsets = new Int32Array(filters.length + 1);
  for (const [filterIndex, { length }] of filters.entries())
    startOffsets[filterIndex + 1] = startOffsets[filterIndex] + length;
  return (word) => {
    const asciiWord = IMPLICIT_NAMES.has(word) ? void 0 : ASCII_WORD_PATTERN.exec(word)?.[0];
    if (asciiWord === void 0) return [...filters.keys()];
    let hashState = FNV_OFFSET_BASIS;
    for (let offset = 0; offset < asciiWord.length; offset++)
      hashState = Math.imul(hashState ^ asciiWord.charCodeAt(offset), FNV_PRIME);
    return findMatchingFilters(
      finalizeHash(word.startsWith(toSpecifierKey("")) ? ~hashState : hashState),
      bits,
      startOffsets
    );
  };
}
function findMatchingFilters(hash, bits, startOffsets) {
  const filterIndexes = [];
  const stride = computeStride(hash);
  for (let filterIndex = 0; filterIndex < startOffsets.length - 1; filterIndex++) {
    const start = startOffsets[filterIndex];
    const mask = (startOffsets[filterIndex + 1] - start) * 8 - 1;
    let hashIndex = 0;
    for (let bitIndex = hash; hashIndex < HASH_FUNCTION_COUNT && bits[start + ((bitIndex & mask) >>> 3)] & 1 << (bitIndex & 7); bitIndex = bitIndex + stride | 0)
      hashIndex++;
    if (hashIndex === HASH_FUNCTION_COUNT) filterIndexes.push(filterIndex);
  }
  return filterIndexes;
}
function collectWordHashes(bytes, isScript, isQuoted = false) {
  const { length } = bytes;
  for (let offset = 0; offset < length; offset++) {
    const characterClass = CHARACTER_CLASSES2[bytes[offset]];
    if (characterClass === QUOTE2) isQuoted = isScript;
    else if (characterClass === NEWLINE2) {
      isQuoted = false;
      if (isScript) offset = skipIndentAndDocComment(bytes, offset);
    } else if (characterClass === LETTER) {
      const start = offset;
      let hashState = FNV_OFFSET_BASIS;
      do
        hashState = Math.imul(hashState ^ bytes[offset], FNV_PRIME);
      while (++offset < length && (CHARACTER_CLASSES2[bytes[offset]] & WORD_CHARACTER_MASK) !== 0);
      addHash(finalizeHash(hashState));
      if (isQuoted) addHash(finalizeHash(~hashState));
      if (offset < length && bytes[offset] === BRACE && bytes[offset - 1] === DOLLAR)
        collectWordHashes(bytes.subarray(start, offset - 1), isScript, isQuoted);
      offset = start > 0 && bytes[start - 1] === BACKSLASH ? start : offset - 1;
    }
  }
}
function skipIndentAndDocComment(bytes, lineEndOffset) {
  let offset = lineEndOffset + 1;
  while (offset < bytes.length && bytes[offset] === SPACE2) offset++;
  if (offset + 2 >= bytes.length || bytes[offset] !== SLASH2 || bytes[offset + 1] !== STAR2 || bytes[offset + 2] !== STAR2)
    return offset - 1;
  for (let end = offset + 2; end + 1 < bytes.length; end++) {
    if (bytes[end] === STAR2 && bytes[end + 1] === SLASH2) return end;
    if (bytes[end] === DOLLAR && bytes[end + 1] === BRACE) break;
  }
  return offset;
}
function addHash(hash) {
  if (hashSlots[hash & SLOT_COUNT - 1] !== hash) hashes.push(hashSlots[hash & SLOT_COUNT - 1] = hash);
}
function finalizeHash(hashState) {
  const mixedHash = Math.imul(hashState ^ hashState >>> 16, 2246822507);
  return mixedHash ^ mixedHash >>> 13 || 1;
}
function computeStride(hash) {
  return Math.imul(hash, 2654435761) >>> 9 | 1;
}

// src/workspace/tree-snapshot.ts
function createSnapshot(tree, sources, { isTest, isVisible }, reader) {
  let files;
  const sourcesByFile = new Map(sources.map((source) => [source.file, source]));
  const parsableSources = sources.filter(({ isParsable }) => isParsable);
  let searchWord;
  const candidateCache = /* @__PURE__ */ new Map();
  const hasFile = (file) => tree.has(file) && isVisible(file);
  return {
    get files() {
      return files ??= [...tree.keys()].filter(isVisible).sort();
    },
    hasFile,
    isTest,
    getContentHash: (file) => hasFile(file) ? tree.get(file).id : void 0,
    getFacts(file) {
      const source = sourcesByFile.get(file);
      return source && reader.getFacts(source);
    },
    prefetchFacts(requestedFiles) {
      for (const file of requestedFiles) {
        const source = sourcesByFile.get(file);
        if (source) reader.prefetchFacts(source);
      }
    },
    findCandidateFiles(word) {
      let candidateFiles = candidateCache.get(word);
      if (candidateFiles) return candidateFiles;
      searchWord ??= createWordSearch(parsableSources.map(({ bloomFilter }) => bloomFilter));
      candidateFiles = searchWord(word).map((sourceIndex) => parsableSources[sourceIndex].file);
      candidateCache.set(word, candidateFiles);
      return candidateFiles;
    },
    getText(file) {
      const treeEntry = tree.get(file);
      return treeEntry && isRegularFile(treeEntry) ? reader.getText({ file, id: treeEntry.id }) : void 0;
    }
  };
}

// src/workspace/comparison.ts
var PROGRESS_FILE_THRESHOLD = 50;
function createFileFilter({ before, after }, { config, tests: shouldIncludeTests }) {
  const testFiles = findTestFiles([...after.keys(), ...[...before.keys()].filter((file) => !after.has(file))]);
  const isIncluded = (file) => matchesAnyGlob(config.include, file);
  for (const file of testFiles) if (isIncluded(file)) testFiles.delete(file);
  return {
    isIncluded,
    isTest: (file) => testFiles.has(file),
    isVisible: (file) => shouldIncludeTests || !testFiles.has(file)
  };
}
function selectSourceVersions(files, tree, { isVisible, isIncluded }) {
  const sources = [...files].filter(
    (file) => isVisible(file) && findExtractor(file) && (!isThirdPartyFile(file) || isIncluded(file))
  );
  return getFileVersions(sources.sort(), tree);
}
async function compareTrees(trees, afterVersions, fileFilter, reader, options) {
  const fileChanges = diffTrees(trees);
  const changedFiles = new Set(fileChanges.map(({ file }) => file));
  const beforeVersions = selectSourceVersions(changedFiles, trees.before, fileFilter);
  const changedVersions = [trees.before, trees.after].flatMap(
    (tree) => getFileVersions([...changedFiles].filter(fileFilter.isVisible), tree)
  );
  await Promise.all([
    reader.contents.prefetchContents([
      ...afterVersions.filter((version) => !reader.index.getIndexedFile(version)),
      ...changedVersions
    ]),
    loadRequiredExtractors([...afterVersions, ...beforeVersions], reader)
  ]);
  const sources = await scanSources(afterVersions, fileFilter, reader, options);
  const beforeSources = await scanSources(beforeVersions, fileFilter, reader, options);
  const changedSources = [...beforeSources, ...sources.filter(({ file }) => changedFiles.has(file))];
  await parseSources(changedSources, reader, (source) => reader.getFacts(source, true), options);
  if (options.complete) {
    const sortedSources = sources.toSorted(
      (left, right) => Number(fileFilter.isTest(left.file)) - Number(fileFilter.isTest(right.file))
    );
    await parseSources(sortedSources, reader, (source) => reader.parseIntoCache(source), options);
  }
  const unchangedSources = sources.filter(({ file }) => !changedFiles.has(file));
  const after = createSnapshot(trees.after, sources, fileFilter, reader);
  const before = createSnapshot(
    trees.before,
    [...unchangedSources, ...beforeSources].sort(compareByFile),
    fileFilter,
    reader
  );
  const unparsedFiles = new Set(changedSources.filter(({ facts }) => facts === null).map(({ file }) => file));
  return {
    before,
    after,
    changes: detectRenames(fileChanges, before, after).map((change) => {
      if (fileFilter.isVisible(change.file) && hasSameText(change, trees, reader.contents))
        return { ...change, hasSameText: true };
      const opaqueReason = findOpaqueReason(change, trees, fileFilter, reader.contents) ?? (unparsedFiles.has(change.file) ? "unparsed" : void 0);
      return opaqueReason ? { ...change, opaque: opaqueReason } : change;
    }),
    filesWithMarkers: sources.filter(({ state }) => state === "probed").map(({ file }) => file),
    get skipped() {
      return sources.flatMap(({ file, state, facts }) => {
        if (state === "binary" || state === "too-large" || state === "unreadable")
          return [{ file, cause: state }];
        return facts === null ? [{ file, cause: "unparsed" }] : [];
      });
    },
    listingGaps: trees.gaps ?? [],
    listReadFailures: () => reader.contents.listFailures(),
    derivedCache: reader.index.derivedCache,
    commit: trees.commit
  };
}
var compareByFile = (left, right) => left.file < right.file ? -1 : 1;
function getFileVersions(files, tree) {
  const versions = [];
  for (const file of files) {
    const treeEntry = tree.get(file);
    if (treeEntry && isRegularFile(treeEntry)) versions.push({ file, id: treeEntry.id });
  }
  return versions;
}
async function loadRequiredExtractors(versions, { index }) {
  const unparsedVersions = versions.filter((version) => {
    const indexedFile = index.getIndexedFile(version);
    return !indexedFile || !indexedFile.isParsed;
  });
  await Promise.all([...new Set(unparsedVersions.map(({ file }) => findExtractor(file)))].map(loadExtractor));
}
async function scanSources(versions, fileFilter, reader, { complete: shouldParseAll, onProgress, signal }) {
  const sources = [];
  const reportProgress = (processedCount) => !shouldParseAll && onProgress?.({ done: processedCount, total: versions.length });
  await forEachWithYield(
    versions,
    signal,
    (version) => sources.push(reader.getSource(version, fileFilter.isIncluded)),
    reportProgress
  );
  return sources;
}
async function parseSources(sources, reader, parseSource, { complete: shouldParseAll, onProgress, signal }) {
  const unparsedSources = sources.filter((source) => source.isParsable && !source.isParsed);
  for (const source of unparsedSources) reader.prefetchFacts(source);
  const shouldReportProgress = shouldParseAll || unparsedSources.length > PROGRESS_FILE_THRESHOLD;
  const reportProgress = (processedCount) => shouldReportProgress && onProgress?.({ done: processedCount, total: unparsedSources.length });
  await forEachWithYield(unparsedSources, signal, parseSource, reportProgress);
  if (unparsedSources.length > 0) reportProgress(unparsedSources.length);
}
function hasSameText({ file, status }, trees, contents) {
  if (status !== "modified") return false;
  const treeEntries = [trees.before.get(file), trees.after.get(file)];
  if (treeEntries[0].mode !== treeEntries[1].mode || !isRegularFile(treeEntries[0])) return false;
  const [before, after] = treeEntries.map(({ id }) => {
    const content = contents.readContent({ file, id });
    return typeof content === "string" || isBinary(content) ? void 0 : normalizeText(content);
  });
  return before !== void 0 && after !== void 0 && before.equals(after);
}
function findOpaqueReason({ file, from = file }, trees, fileFilter, contents) {
  const [beforeEntry, afterEntry] = [trees.before.get(from), trees.after.get(file)];
  if (beforeEntry?.mode === "submodule" || afterEntry?.mode === "submodule") return "submodule";
  if (beforeEntry?.mode === "symlink" || afterEntry?.mode === "symlink") return "symlink";
  if (from === file && beforeEntry?.id === afterEntry?.id) return "mode";
  if (!fileFilter.isVisible(file)) return void 0;
  const findContentOpaqueReason = (version) => {
    const content = contents.readContent(version);
    return typeof content === "string" ? content : isBinary(content) ? "binary" : void 0;
  };
  const opaqueReasons = [
    afterEntry && findContentOpaqueReason({ file, id: afterEntry.id }),
    beforeEntry && findContentOpaqueReason({ file: from, id: beforeEntry.id })
  ];
  return opaqueReasons[0] ?? opaqueReasons[1];
}

// src/workspace/parsing/source-bytes.ts
function prepareSourceBytes(file, content) {
  if (isBinary(content)) return void 0;
  const normalizedBytes = normalizeText(content);
  const strippedBytes = stripProbes(file, normalizedBytes);
  return strippedBytes ? Buffer.from(strippedBytes) : normalizedBytes;
}
function isCacheable({ syntaxErrorLine, symbols }) {
  return syntaxErrorLine !== 1 || symbols.length > 1;
}

// src/workspace/parsing/reader.ts
var EMPTY_BLOOM_FILTER = new Uint8Array(1);
var SourceReader = class {
  index;
  contents;
  #parserWorker;
  constructor(index, contents, parserWorker) {
    this.index = index;
    this.contents = contents;
    this.#parserWorker = parserWorker;
  }
  /**
   * Returns the `SourceVersion` for `version`. A minified file is marked parsable only if `isIncluded` returns
   * true, because minified code matches almost every name search and is never part of a first-party call chain.
   */
  getSource(version, isIncluded) {
    const { state, bloomFilter, isParsed } = this.index.getIndexedFile(version) ?? this.#scanFile(version);
    const isParsable = state === "plain" || state === "probed" || state === "minified" && isIncluded(version.file);
    return { file: version.file, id: version.id, state, bloomFilter, isParsed, isParsable, facts: void 0 };
  }
  prefetchFacts(source) {
    if (source.isParsable && !source.isParsed && source.facts === void 0)
      this.#parserWorker?.requestFile(source);
  }
  getFacts(source, isEdited = false) {
    if (source.facts === void 0 && source.isParsable) {
      if (!source.isParsed) this.#parserWorker?.claimFile(source);
      source.facts = this.index.getFacts(source) ?? this.#parseSource(source, isEdited) ?? null;
    }
    return source.facts ?? void 0;
  }
  /** Parses `source` only to populate the cache. */
  parseIntoCache(source) {
    this.#parserWorker?.claimFile(source);
    const bytes = this.index.getIndexedFile(source)?.isParsed ? void 0 : this.#readSourceBytes(source);
    const facts = bytes && parseFile(source.file, bytes);
    if (facts && isCacheable(facts)) this.index.addSerializedFacts(source, trySerializeFacts(facts));
  }
  getText(version) {
    const bytes = this.#readSourceBytes(version);
    return bytes && new TextDecoder().decode(bytes);
  }
  #scanFile(version) {
    const fileScan = scanContent(version.file, this.contents.readContent(version));
    if (fileScan.state !== "unreadable") this.index.addFile(version, fileScan);
    return { ...fileScan, isParsed: false };
  }
  #parseSource(source, isEdited) {
    const bytes = this.#readSourceBytes(source);
    const facts = bytes && parseFile(source.file, bytes, { isEdited });
    if (facts && isCacheable(facts)) this.index.addFacts(source, facts);
    return facts;
  }
  #readSourceBytes(version) {
    const content = this.contents.readContent(version);
    return typeof content === "string" ? void 0 : prepareSourceBytes(version.file, content);
  }
};
function scanContent(file, content) {
  if (typeof content === "string") return { state: content, bloomFilter: EMPTY_BLOOM_FILTER };
  if (isBinary(content)) return { state: "binary", bloomFilter: EMPTY_BLOOM_FILTER };
  const text = normalizeText(content);
  const state = isMinified(file, text) ? "minified" : stripProbes(file, text) ? "probed" : "plain";
  return { state, bloomFilter: createBloomFilter(file, text) };
}

// src/workspace/git/listing.ts
function applyBaseOverrides(listing, baseOverrides) {
  const before = new Map(listing.before);
  const overrideContents = /* @__PURE__ */ new Map();
  for (const [file, rawContent] of Object.entries(baseOverrides)) {
    const afterEntry = listing.after.get(file);
    if (rawContent === null) before.delete(file);
    else if (afterEntry && isRegularFile(afterEntry)) {
      const bytes = Buffer.from(rawContent, "latin1");
      const id = computeBlobId(bytes, afterEntry.id);
      before.set(file, { id, mode: afterEntry.mode });
      overrideContents.set(id, bytes);
    }
  }
  return { ...listing, before, overrideContents };
}
async function listTrees({ root, repositories }, scope, signal) {
  const readContents = /* @__PURE__ */ new Map();
  const repositoryTrees = await Promise.all(
    repositories.map((repository) => readTrees({ ...repository, signal }, scope, readContents))
  );
  const mergeTrees = (side) => repositoryTrees.length === 1 ? repositoryTrees[0][side] : new Map(repositoryTrees.flatMap((trees) => [...trees[side]]));
  const after = mergeTrees("after");
  assertFileCount(root, after.size);
  const before = scope.kind === "symbol" ? after : mergeTrees("before");
  const commit = repositories[0]?.prefix === "" ? repositoryTrees[0].commit : void 0;
  const commits = new Map(repositories.map(({ prefix }, index) => [prefix, repositoryTrees[index].commits]));
  const gaps = repositoryTrees.flatMap((trees) => trees.gaps ?? []);
  return {
    before,
    after,
    commit,
    commits,
    gaps,
    readContents,
    isWorkTree: scope.kind !== "staged" && scope.kind !== "range"
  };
}
async function readTrees(context, scope, readContents) {
  switch (scope.kind) {
    case "worktree":
    case "symbol": {
      const trees = await readWorkTrees(context, readContents);
      return { ...trees, commits: trees.commit ? [trees.commit] : [] };
    }
    case "staged":
      return readStagedTrees(context);
    case "base": {
      const [base, { after, gaps, commit: head }] = await Promise.all([
        readCommit(context, findMergeBase(context, scope.ref, "HEAD")),
        readWorkTrees(context, readContents)
      ]);
      return { ...base, after, gaps, commits: head ? [...base.commits, head] : base.commits };
    }
    case "range": {
      const commits = await Promise.all([
        scope.mergeBase ? findMergeBase(context, scope.from, scope.to) : resolveCommit(context, scope.from),
        resolveCommit(context, scope.to)
      ]);
      const [before, after] = await Promise.all(
        commits.map((commit) => readCommitTree(context, commit, commits))
      );
      return { before, after, commit: commits[0], commits };
    }
  }
}
async function readCommit(context, pendingCommit) {
  const commit = await pendingCommit;
  if (commit === void 0) return { before: /* @__PURE__ */ new Map(), commits: [] };
  return { before: await readCommitTree(context, commit), commit, commits: [commit] };
}
async function readStagedTrees(context) {
  const [head, { tree, unmerged }] = await Promise.all([
    readCommit(context, findCommit(context, "HEAD")),
    readGitIndex(context, [])
  ]);
  const gaps = [...unmerged].map((path) => ({ cause: "unmerged", file: context.prefix + path }));
  for (const { file } of gaps) {
    const treeEntry = head.before.get(file);
    if (treeEntry) tree.set(file, treeEntry);
    else tree.delete(file);
  }
  return { ...head, after: tree, gaps };
}

export {
  Cache,
  FileIndex,
  forEachWithYield,
  createFileFilter,
  selectSourceVersions,
  compareTrees,
  SourceReader,
  applyBaseOverrides,
  listTrees
};
