import {
  Cache,
  FileIndex,
  SourceReader,
  applyBaseOverrides,
  compareTrees,
  createFileFilter,
  forEachWithYield,
  selectSourceVersions
} from "./chunk-2DSAJ2EN.js";
import {
  getCacheDirectory
} from "./chunk-OYF5EITB.js";
import "./chunk-QED64NMY.js";
import "./chunk-AOZF4UIS.js";
import {
  MAX_FILE_BYTES,
  PARSE_TIMEOUT_SECONDS,
  computeBlobId,
  findMissingObjects,
  findPathsWithAttributes,
  formatFetchCommand,
  hasAddressSpaceLimit,
  isWithinDirectory,
  matchesBlobId,
  readRegularFile,
  truncateIfBinary
} from "./chunk-DOJZ7UI6.js";
import "./chunk-JCSIINHU.js";
import {
  readBlobSync,
  runGitForBytes
} from "./chunk-VJ3JNY5J.js";
import "./chunk-GYISSSNM.js";
import "./chunk-MMZ7CGHG.js";
import "./chunk-NEUOHHKE.js";
import {
  findExtractor
} from "./chunk-IX7NO36Y.js";
import {
  CODE_EXTENSIONS,
  createExtensionPattern
} from "./chunk-OWT4F2YT.js";
import "./chunk-2W5KEKR3.js";

// src/workspace/files/contents.ts
import { join } from "node:path";
function createContentStore({ root, repositories }, listing, signal) {
  const contentById = new Map(listing.overrideContents);
  for (const [file, content] of listing.readContents) contentById.set(listing.after.get(file).id, content);
  const findRepository = (file) => repositories.find(({ prefix }) => file.startsWith(prefix));
  const readFromDisk = ({ file, id }) => {
    const bytes = readRegularFile(join(root, file));
    return typeof bytes !== "string" && matchesBlobId(bytes, id) ? bytes : void 0;
  };
  const missingIds = /* @__PURE__ */ new Set();
  const readFromGit = ({ file, id }) => {
    const bytes = missingIds.has(id) ? void 0 : readBlobSync(findRepository(file).directory, id);
    if (bytes) return bytes.length > MAX_FILE_BYTES ? "too-large" : bytes;
    missingIds.add(id);
    return "unreadable";
  };
  const readBlobs = async ({ directory }, ids) => {
    const pendingIds = new Set(ids.filter((id) => !contentById.has(id) && !missingIds.has(id)));
    if (pendingIds.size === 0) return true;
    const options = {
      input: `${[...pendingIds].join("\n")}
`,
      signal,
      onChunk: createBlobParser(contentById, missingIds)
    };
    try {
      await runGitForBytes(directory, ["cat-file", "--batch", "--buffer"], options);
      return true;
    } catch {
      signal?.throwIfAborted();
      return false;
    }
  };
  const createGap = ({ file, id }) => {
    if (!missingIds.has(id)) return { cause: "unreadable", file };
    const repository = findRepository(file);
    const detail = formatFetchCommand(repository, listing.commits.get(repository.prefix));
    return { cause: "missing-object", file, detail };
  };
  const failures = /* @__PURE__ */ new Map();
  return {
    async prefetchContents(versions) {
      for (const repository of repositories) {
        const ids = versions.filter(({ file }) => findRepository(file) === repository).map(({ id }) => id);
        if (await readBlobs(repository, ids)) continue;
        const commits = listing.commits.get(repository.prefix);
        for (const id of await findMissingObjects(repository, commits, signal)) missingIds.add(id);
        await readBlobs(repository, ids);
      }
    },
    readContent(version) {
      const content = contentById.get(version.id) ?? readFromDisk(version) ?? readFromGit(version);
      contentById.set(version.id, content);
      if (content === "unreadable") failures.set(`${version.id} ${version.file}`, createGap(version));
      return content;
    },
    listFailures: () => [...failures.values()]
  };
}
function createBlobParser(contentById, missingIds) {
  let header = "";
  let blob;
  return (chunk) => {
    for (let offset = 0; offset < chunk.length; ) {
      if (blob) {
        const consumedLength = Math.min(blob.size + 1 - blob.receivedLength, chunk.length - offset);
        if (blob.bytes) chunk.copy(blob.bytes, blob.receivedLength, offset, offset + consumedLength);
        offset += consumedLength;
        blob.receivedLength += consumedLength;
        if (blob.receivedLength <= blob.size) return;
        contentById.set(
          blob.id,
          blob.bytes ? truncateIfBinary(blob.bytes.subarray(0, blob.size)) : "too-large"
        );
        blob = void 0;
        continue;
      }
      const end = chunk.indexOf(10, offset);
      header += chunk.toString("latin1", offset, end < 0 ? chunk.length : end);
      if (end < 0) return;
      const [id, , sizeText] = header.split(" ");
      const size = Number(sizeText);
      if (sizeText === void 0) missingIds.add(id);
      else
        blob = {
          id,
          size,
          receivedLength: 0,
          bytes: size > MAX_FILE_BYTES ? void 0 : Buffer.allocUnsafe(size + 1)
        };
      header = "";
      offset = end + 1;
    }
  };
}

// src/workspace/git/recheck.ts
var RECHECK_CACHE_KEY = "workspace/recheck";
var CONVERSION_ATTRIBUTES = ["filter", "ident", "working-tree-encoding"];
var HOUR_MS = 60 * 60 * 1e3;
async function rehashWorkTree(layout, listing, sources, index, { config, signal }) {
  const storedBytes = index.derivedCache.readEntry(RECHECK_CACHE_KEY);
  const previousState = storedBytes ? JSON.parse(new TextDecoder().decode(storedBytes)) : { lastFullCheckMs: 0, undetectedFiles: [] };
  const isFullCheckDue = Math.abs(Date.now() - previousState.lastFullCheckMs) >= config.cacheHours * HOUR_MS;
  const previouslyUndetectedFiles = new Set(previousState.undetectedFiles);
  const sourcesToCheck = sources.filter(
    (source) => !listing.readContents.has(source.file) && (isFullCheckDue || previouslyUndetectedFiles.has(source.file) || !index.getIndexedFile(source))
  );
  const modifiedContents = /* @__PURE__ */ new Map();
  await forEachWithYield(sourcesToCheck, signal, ({ file, id }) => {
    const content = readRegularFile(`${layout.root}/${file}`);
    if (typeof content === "string") return;
    if (matchesBlobId(content, id)) listing.readContents.set(file, content);
    else if (isWithinDirectory(layout.root, file)) modifiedContents.set(file, content);
  });
  for (const file of await findConvertedFiles(layout, [...modifiedContents.keys()]))
    modifiedContents.delete(file);
  for (const [file, content] of modifiedContents) {
    const { id, mode } = listing.after.get(file);
    listing.after.set(file, { id: computeBlobId(content, id), mode });
    listing.readContents.set(file, content);
  }
  if (isFullCheckDue || [...modifiedContents.keys()].some((file) => !previouslyUndetectedFiles.has(file))) {
    const undetectedFiles = [
      .../* @__PURE__ */ new Set([...isFullCheckDue ? [] : previouslyUndetectedFiles, ...modifiedContents.keys()])
    ];
    index.derivedCache.writeEntry(
      RECHECK_CACHE_KEY,
      Buffer.from(
        JSON.stringify({
          lastFullCheckMs: isFullCheckDue ? Date.now() : previousState.lastFullCheckMs,
          undetectedFiles
        })
      )
    );
  }
  return modifiedContents.size > 0;
}
async function findConvertedFiles({ repositories }, files) {
  const convertedFiles = [];
  for (const { directory, prefix } of repositories) {
    const paths = files.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length));
    for (const path of await findPathsWithAttributes(directory, paths, CONVERSION_ATTRIBUTES))
      convertedFiles.push(prefix + path);
  }
  return convertedFiles;
}

// src/workspace/parsing/parser-worker.ts
import { availableParallelism } from "node:os";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

// src/workspace/parsing/work-queue.ts
var [UNCLAIMED, CLAIMED, IN_PROGRESS] = [0, 1, 2];
var SharedWorkQueue = class {
  buffer;
  #states;
  /**
   * Element 0 is the number of requests. The following elements are the indexes of the requested files, in
   * request order.
   */
  #requests;
  #pendingIndexes = [];
  #readRequestCount = 0;
  #nextIndex = 0;
  constructor(fileCount, buffer = new SharedArrayBuffer((2 * fileCount + 1) * 4)) {
    this.buffer = buffer;
    this.#states = new Int32Array(buffer, 0, fileCount);
    this.#requests = new Int32Array(buffer, fileCount * 4);
  }
  /** Called by the main thread to request `fileIndex`, at most once per file. */
  requestFile(fileIndex) {
    const requestCount = this.#requests[0] + 1;
    this.#requests[requestCount] = fileIndex;
    Atomics.store(this.#requests, 0, requestCount);
  }
  /**
   * Called by the main thread to claim `fileIndex`. Blocks while the worker is parsing that file, and returns
   * false after `timeoutMs`.
   */
  claimFile(fileIndex, timeoutMs) {
    Atomics.compareExchange(this.#states, fileIndex, UNCLAIMED, CLAIMED);
    return Atomics.wait(this.#states, fileIndex, IN_PROGRESS, timeoutMs) !== "timed-out";
  }
  /**
   * Claims the next file for the worker thread. Requested files come first, starting with the most recent
   * request. Returns the file index, or undefined if no file remains. The worker must call `completeFile` for
   * each claimed file.
   */
  claimNextFile() {
    for (; ; ) {
      while (this.#readRequestCount < Atomics.load(this.#requests, 0))
        this.#pendingIndexes.push(this.#requests[++this.#readRequestCount]);
      const fileIndex = this.#pendingIndexes.pop() ?? this.#nextIndex++;
      if (fileIndex >= this.#states.length) return void 0;
      if (Atomics.compareExchange(this.#states, fileIndex, UNCLAIMED, IN_PROGRESS) === UNCLAIMED)
        return fileIndex;
    }
  }
  completeFile(fileIndex) {
    Atomics.store(this.#states, fileIndex, CLAIMED);
    Atomics.notify(this.#states, fileIndex);
  }
};

// src/workspace/parsing/parser-worker.ts
var WORKER_FILE_THRESHOLD = 24;
var CODE_FILE_PATTERN = createExtensionPattern(CODE_EXTENSIONS);
var ParserWorker = class {
  #root;
  #index;
  #versions;
  #fileIndexes = /* @__PURE__ */ new Map();
  #requestedVersions = /* @__PURE__ */ new Map();
  #thread;
  #isStartDisabled = false;
  /**
   * Starts the worker thread immediately if many `sources` are not in `index`. Otherwise the thread starts once
   * `WORKER_FILE_THRESHOLD` files have been requested.
   */
  constructor(root, index, sources) {
    this.#root = root;
    this.#index = index;
    this.#versions = sources;
    if (sources.filter((source) => !index.getIndexedFile(source)).length > 8 * WORKER_FILE_THRESHOLD)
      this.#startThread();
  }
  #startThread() {
    if (this.#isStartDisabled) return;
    this.#isStartDisabled = true;
    if (availableParallelism() < 2 || hasAddressSpaceLimit()) return;
    const versions = sortByLanguageFrequency(
      this.#versions.filter((source) => !this.#index.getIndexedFile(source)?.isParsed)
    );
    this.#versions = versions;
    this.#fileIndexes = new Map(versions.map(({ file }, fileIndex) => [file, fileIndex]));
    const queue = new SharedWorkQueue(versions.length);
    const { port1, port2 } = new MessageChannel();
    const workerData = { root: this.#root, versions, buffer: queue.buffer, port: port2 };
    const worker = new Worker(new URL("./parser.thread.cjs", import.meta.url), {
      workerData,
      transferList: [port2],
      execArgv: [],
      // Match the stack size of the main thread, because `MAX_NESTING_DEPTH` is calibrated for that size.
      resourceLimits: { stackSizeMb: 8 }
    });
    worker.on("error", () => {
    }).unref();
    this.#thread = { worker, port: port1, queue };
    for (const version of this.#requestedVersions.values()) this.#enqueueFile(version);
  }
  requestFile(version) {
    const key = version.id + version.file;
    if (this.#requestedVersions.has(key)) return;
    this.#requestedVersions.set(key, version);
    if (this.#thread) this.#enqueueFile(version);
    else if (this.#requestedVersions.size >= WORKER_FILE_THRESHOLD) this.#startThread();
  }
  #enqueueFile(version) {
    const fileIndex = this.#getFileIndex(version);
    if (fileIndex !== void 0) this.#thread.queue.requestFile(fileIndex);
  }
  /**
   * Claims `version` for the calling thread, and waits if the worker is parsing that file. If the index has no
   * facts for `version` afterwards, the caller must parse the file.
   */
  claimFile(version) {
    const fileIndex = this.#getFileIndex(version);
    if (fileIndex === void 0 || !this.#thread) return;
    if (this.#thread.queue.claimFile(fileIndex, PARSE_TIMEOUT_SECONDS * 1e3)) this.#receiveResults();
    else this.stop();
  }
  stop() {
    this.#isStartDisabled = true;
    void this.#thread?.worker.terminate();
    this.#receiveResults();
    this.#thread?.port.close();
    this.#thread = void 0;
  }
  #getFileIndex({ file, id }) {
    const fileIndex = this.#fileIndexes.get(file);
    return fileIndex !== void 0 && this.#versions[fileIndex].id === id ? fileIndex : void 0;
  }
  #receiveResults() {
    for (let envelope; envelope = this.#thread && receiveMessageOnPort(this.#thread.port); ) {
      const { fileIndex, serializedFacts } = envelope.message;
      this.#index.addSerializedFacts(this.#versions[fileIndex], Buffer.from(serializedFacts.buffer));
    }
  }
};
function sortByLanguageFrequency(versions) {
  const versionsByExtractor = /* @__PURE__ */ new Map();
  for (const version of versions.filter(({ file }) => CODE_FILE_PATTERN.test(file))) {
    const extractor = findExtractor(version.file);
    if (!versionsByExtractor.get(extractor)?.push(version)) versionsByExtractor.set(extractor, [version]);
  }
  const sortedGroups = [...versionsByExtractor.values()].sort((left, right) => right.length - left.length);
  return [...sortedGroups.flat(), ...versions.filter(({ file }) => !CODE_FILE_PATTERN.test(file))];
}

// src/workspace/cache/indexer.ts
var SAVE_DELAY_MS = 1e3;
var Indexer = class {
  #cache;
  #index;
  /**
   * The parser workers of completed comparisons. Each worker continues to populate the cache until the next save
   * or comparison.
   */
  #backgroundWorkers = /* @__PURE__ */ new Set();
  #activeComparisonCount = 0;
  #saveTimer;
  constructor(root) {
    this.#cache = new Cache(getCacheDirectory(root));
    this.#index = new FileIndex(this.#cache, () => this.#activeComparisonCount === 0 && this.#scheduleSave());
  }
  async compareListing(layout, listing, options) {
    clearTimeout(this.#saveTimer);
    this.#stopParsers();
    this.#cache.startGeneration();
    const fileFilter = createFileFilter(listing, options);
    const listSources = () => selectSourceVersions(listing.after.keys(), listing.after, fileFilter);
    let sources = listSources();
    const parserWorker = new ParserWorker(layout.root, this.#index, sources);
    this.#activeComparisonCount++;
    try {
      if (listing.isWorkTree && await rehashWorkTree(layout, listing, sources, this.#index, options))
        sources = listSources();
      const trees = options.bases ? applyBaseOverrides(listing, options.bases) : listing;
      const reader = new SourceReader(
        this.#index,
        createContentStore(layout, trees, options.signal),
        parserWorker
      );
      const comparison = await compareTrees(trees, sources, fileFilter, reader, options);
      if (options.complete) this.#cache.save();
      return comparison;
    } finally {
      this.#activeComparisonCount--;
      this.#backgroundWorkers.add(parserWorker);
      this.#scheduleSave();
    }
  }
  close() {
    this.#saveCache();
    this.#cache.close();
  }
  /**
   * Schedules a cache save after `SAVE_DELAY_MS`. Uses two consecutive timers, because a single timer could
   * expire during a long synchronous analysis and run the save before the response is sent.
   */
  #scheduleSave() {
    const scheduleCallback = (callback) => {
      clearTimeout(this.#saveTimer);
      this.#saveTimer = setTimeout(callback, SAVE_DELAY_MS / 2).unref();
    };
    scheduleCallback(() => scheduleCallback(() => this.#saveCache()));
  }
  #saveCache() {
    clearTimeout(this.#saveTimer);
    this.#stopParsers();
    this.#cache.save();
  }
  #stopParsers() {
    for (const parserWorker of this.#backgroundWorkers) parserWorker.stop();
    this.#backgroundWorkers.clear();
  }
};
export {
  Indexer
};
