import {
  transcodeToUtf8
} from "./chunk-JCSIINHU.js";
import {
  GitCommandError,
  WORKSPACE_MESSAGES,
  readBlobSync,
  runGit,
  splitRecords,
  tryRunGit
} from "./chunk-VJ3JNY5J.js";
import {
  UserError
} from "./chunk-MMZ7CGHG.js";

// src/workspace/markers/marker-blocks.ts
var RESIDUE_KEYWORDS = ["dsh-debug", "dshProbe", "dsh_probe", "DshProbe", "_dsh_"];
var MARKER_PATTERN = /dsh-debug:(probe|temp|change)[ \t]+([0-9a-f]{8})(?![0-9a-z])(?:[ \t]+(start|end)\b)?/g;
var COMMENT_OPENER_PATTERN = /(?:\{\{-? ?\/\*|\{\{!(?:--)?|<%--|<%#|<!--|\/\*+|\(\*|@\*|\{#|\{-|<#|\/\/+|#+|--+|;+|%+|::|\b(?:REM|rem)|^[ \t]*['!*])[ \t]*$/;
var COMMENT_DELIMITER_PATTERNS = [
  [/^\{\{!/, /\}\}/],
  [/^\{\{/, /\*\/ ?-?\}\}/],
  [/^<%/, /%>/],
  [/^<!--/, /-->/],
  [/^\/\*/, /\*\//],
  [/^\(\*/, /\*\)/],
  [/^@\*/, /\*@/],
  [/^\{#/, /#\}/],
  [/^\{-/, /-\}/],
  [/^<#/, /#>/]
];
var MAX_QUOTE_SCAN_LENGTH = 400;
var LINE_TERMINATOR_PATTERN = /\r\n?|\n/g;
var BOM = "ï»¿";
var CODE_EXCERPT_FILE_PATTERN = /\.(?:diff|patch|log|jsonl|map|snap|rst|adoc|ipynb)$/i;
var MARKDOWN_FILE_PATTERN = /\.(?:md|markdown)$/i;
var decodeRawText = (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("latin1");
var encodeRawText = (rawText) => Buffer.from(rawText, "latin1");
var isNonCodeFile = (file) => CODE_EXCERPT_FILE_PATTERN.test(file) || MARKDOWN_FILE_PATTERN.test(file);
function findLineTerminator(rawText, offset) {
  LINE_TERMINATOR_PATTERN.lastIndex = offset;
  const match = LINE_TERMINATOR_PATTERN.exec(rawText);
  return match ? { start: match.index, end: LINE_TERMINATOR_PATTERN.lastIndex } : { start: rawText.length, end: rawText.length };
}
var isAfterLineTerminator = (rawText, offset) => rawText[offset - 1] === "\n" || rawText[offset - 1] === "\r" && rawText[offset] !== "\n";
function findLineStart(rawText, offset) {
  let start = offset;
  while (start > 0 && !isAfterLineTerminator(rawText, start)) start--;
  return start === 0 && offset >= BOM.length && rawText.startsWith(BOM) ? BOM.length : start;
}
function findLineEnd(rawText, offset) {
  return findLineTerminator(rawText, offset).start;
}
var isBlank = (text) => /^[ \t]*$/.test(text);
var isAtLineStart = (rawText, offset) => isBlank(rawText.slice(findLineStart(rawText, offset), offset));
var isAtLineEnd = (rawText, offset) => isBlank(rawText.slice(offset, findLineEnd(rawText, offset)));
function expandToWholeLines(rawText, { start, end }) {
  return { start: findLineStart(rawText, start), end: findLineTerminator(rawText, end).end };
}
function isQuoted(rawText, offset) {
  const startOffset = Math.max(findLineStart(rawText, offset), offset - MAX_QUOTE_SCAN_LENGTH);
  const line = rawText.slice(
    startOffset,
    Math.min(findLineEnd(rawText, offset), offset + MAX_QUOTE_SCAN_LENGTH)
  );
  for (const { index, 0: text } of line.matchAll(/(["'`])(?:\\.|(?!\1)[^\\])*\1/g))
    if (index < offset - startOffset && offset - startOffset < index + text.length) return true;
  return false;
}
function parseMarker(rawText, match) {
  const precedingText = rawText.slice(
    Math.max(findLineStart(rawText, match.index), match.index - 80),
    match.index
  );
  const opener = COMMENT_OPENER_PATTERN.exec(precedingText)?.[0].trimStart();
  if (!opener) return void 0;
  const start = match.index - opener.length;
  if (opener.startsWith("//") && /[a-z]:$/.test(precedingText.slice(0, -opener.length))) return void 0;
  const matchEnd = match.index + match[0].length;
  const followingText = rawText.slice(matchEnd, findLineEnd(rawText, matchEnd));
  const closerPattern = COMMENT_DELIMITER_PATTERNS.find(([openerPattern]) => openerPattern.test(opener))?.[1];
  const closerMatch = closerPattern?.exec(followingText);
  if (closerPattern ? !closerMatch : opener.startsWith("*")) return void 0;
  const noteEnd = closerMatch?.index ?? followingText.search(/[ \t]+(?:\/\/|#[ \t]|\?>)|[ \t]*$/);
  const kind = match[1];
  const edge = kind === "change" ? void 0 : match[3];
  const end = matchEnd + noteEnd + (closerMatch?.[0].length ?? 0);
  return { kind, label: match[2], edge, note: followingText.slice(0, noteEnd).trim(), start, end };
}
function isInCodeFence(rawText, offset) {
  return (rawText.slice(0, offset).match(/^[ \t]*(?:```|~~~)/gm)?.length ?? 0) % 2 === 1;
}
function filterUnquotedMarkers(file, rawText, markers) {
  if (MARKDOWN_FILE_PATTERN.test(file))
    return markers.filter(
      ({ start }) => rawText.startsWith("<!--", start) && isAtLineStart(rawText, start) && !isInCodeFence(rawText, start)
    );
  const generatedLabels = new Set(markers.filter(({ note }) => note === "sender").map(({ label }) => label));
  return markers.filter(
    ({ start, label }) => generatedLabels.has(label) && rawText.startsWith("/*", start) || !isQuoted(rawText, start)
  );
}
function expandToJsxBraces(rawText, range) {
  return rawText[range.start - 1] === "{" && rawText[range.end] === "}" && rawText.startsWith("/*", range.start) ? { start: range.start - 1, end: range.end + 1 } : range;
}
function computeRemovalRange(rawText, range) {
  if (isAtLineStart(rawText, range.start) && isAtLineEnd(rawText, range.end))
    return { ...expandToWholeLines(rawText, range), isWholeLines: true };
  return { start: range.start, end: range.end, isWholeLines: false };
}
function computeMarkerRange(rawText, marker) {
  const bracedRange = expandToJsxBraces(rawText, marker);
  const isJsx = isAtLineStart(rawText, bracedRange.start) || /(?<!=)>[ \t]*$/.test(rawText.slice(0, bracedRange.start).slice(-9));
  const range = computeRemovalRange(rawText, isJsx ? bracedRange : marker);
  let { start, end } = range;
  if (range.isWholeLines) return { start, end };
  const isSpace = (offset) => rawText[offset] === " " || rawText[offset] === "	";
  if (isAtLineEnd(rawText, end)) while (isSpace(start - 1)) start--;
  else if (isAtLineStart(rawText, start) || isSpace(start - 1)) while (isSpace(end)) end++;
  return { start, end };
}
function createMarkerBlock(rawText, startMarker, endMarker) {
  const [startRange, endRange] = [
    expandToJsxBraces(rawText, startMarker),
    expandToJsxBraces(rawText, endMarker)
  ];
  const isJsx = startRange !== startMarker && endRange !== endMarker;
  const range = computeRemovalRange(rawText, {
    start: (isJsx ? startRange : startMarker).start,
    end: (isJsx ? endRange : endMarker).end
  });
  const isTrailing = !range.isWholeLines && isAtLineEnd(rawText, startMarker.end) && isAtLineEnd(rawText, endMarker.end);
  const start = isTrailing ? computeMarkerRange(rawText, startMarker).start : range.start;
  return {
    ...range,
    start,
    kind: startMarker.kind,
    label: startMarker.label,
    open: startMarker,
    close: endMarker
  };
}
function findMarkers(file, rawText, isComment) {
  const candidates = CODE_EXCERPT_FILE_PATTERN.test(file) ? [] : Array.from(rawText.matchAll(MARKER_PATTERN), (match) => parseMarker(rawText, match) ?? []).flat();
  const markers = isComment ? candidates.filter(({ start }) => isComment(start)) : filterUnquotedMarkers(file, rawText, candidates);
  const blocks = [];
  const unpairedMarkers = [];
  const openMarkersByKey = /* @__PURE__ */ new Map();
  for (const marker of markers) {
    if (marker.kind === "change") continue;
    const key = marker.kind + marker.label;
    const openMarkers = openMarkersByKey.get(key) ?? openMarkersByKey.set(key, []).get(key);
    if (marker.edge === "start") openMarkers.push(marker);
    else if (marker.edge === "end" && openMarkers.length > 0)
      blocks.push(createMarkerBlock(rawText, openMarkers.pop(), marker));
    else unpairedMarkers.push(marker);
  }
  return {
    blocks: blocks.sort(compareByStart),
    changes: markers.filter(({ kind }) => kind === "change"),
    unpaired: [...unpairedMarkers, ...[...openMarkersByKey.values()].flat()].sort(compareByStart)
  };
}
var compareByStart = (left, right) => left.start - right.start || right.end - left.end;
function applySplices(rawText, splices) {
  let splicedText = "";
  let offset = 0;
  for (const { start, end, text } of splices.toSorted(compareByStart)) {
    if (start >= offset) splicedText += rawText.slice(offset, start) + text;
    offset = Math.max(offset, end);
  }
  return splicedText + rawText.slice(offset);
}
function stripProbes(file, bytes) {
  if (!Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).includes("dsh-debug:")) return void 0;
  const rawText = decodeRawText(bytes);
  const { blocks, changes, unpaired } = findMarkers(file, rawText);
  const comments = [...changes, ...unpaired, ...blocks.flatMap(({ open, close }) => [open, close])];
  if (comments.length === 0) return void 0;
  const ranges = [
    ...blocks.filter(({ kind }) => kind === "probe"),
    ...comments.map((marker) => computeMarkerRange(rawText, marker))
  ].sort(compareByStart);
  let coveredOffset = 0;
  const splices = ranges.flatMap(({ start, end }) => {
    if (end <= coveredOffset) return [];
    const startOffset = Math.max(start, coveredOffset);
    coveredOffset = end;
    return { start: startOffset, end, text: rawText.slice(startOffset, end).replace(/[^\r\n]+/g, "") };
  });
  return encodeRawText(applySplices(rawText, splices));
}

// src/workspace/classification/binary.ts
var BINARY_SNIFF_BYTES = 8e3;
function isBinary(bytes) {
  const prefix = transcodeToUtf8(bytes.subarray(0, BINARY_SNIFF_BYTES));
  if (!prefix.includes(0)) return false;
  const controlByteCount = prefix.reduce((count, byte) => count + Number(byte < 9), 0);
  return controlByteCount * 50 > prefix.length;
}
function truncateIfBinary(bytes) {
  return isBinary(bytes) ? Buffer.from(bytes.subarray(0, BINARY_SNIFF_BYTES)) : bytes;
}

// src/workspace/files/limits.ts
import { existsSync, readFileSync } from "node:fs";
var MAX_FILE_BYTES = 4 * 1024 * 1024;
var MAX_FILE_COUNT = 5e5;
var MAX_NESTING_DEPTH = 1e3;
var PARSE_TIMEOUT_SECONDS = 30;
function hasAddressSpaceLimit() {
  const limitsPath = "/proc/self/limits";
  return existsSync(limitsPath) && /^Max address space +\d/m.test(readFileSync(limitsPath, "utf8"));
}

// src/workspace/files/tree.ts
import { createHash } from "node:crypto";
function isRegularFile({ mode }) {
  return mode === "file" || mode === "executable";
}
function computeBlobId(bytes, sampleId = "") {
  return createHash(sampleId.length === 64 ? "sha256" : "sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
function matchesBlobId(bytes, id) {
  if (computeBlobId(bytes, id) === id) return true;
  const normalizedBytes = convertCrlfToLf(bytes);
  return normalizedBytes !== bytes && computeBlobId(normalizedBytes, id) === id;
}
function convertCrlfToLf(bytes) {
  if (!bytes.includes(13)) return bytes;
  return Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

// src/workspace/files/disk.ts
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  readSync
} from "node:fs";
import { join } from "node:path";
var READ_ONLY_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);
function readRegularFile(path, maxBytes = MAX_FILE_BYTES) {
  let fileDescriptor;
  try {
    fileDescriptor = openSync(path, READ_ONLY_FLAGS);
    const stats = fstatSync(fileDescriptor);
    if (!stats.isFile()) return "unreadable";
    if (stats.size > MAX_FILE_BYTES) return "too-large";
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
    return bytes.subarray(0, readSync(fileDescriptor, bytes, 0, bytes.length, 0));
  } catch {
    return "unreadable";
  } finally {
    if (fileDescriptor !== void 0) closeSync(fileDescriptor);
  }
}
function inspectFile(path, storedEntry, mode) {
  const stats = tryLstat(path);
  if (stats === "unreadable") return { treeEntry: { id: stats, mode: "file" }, content: stats };
  if (!stats) return void 0;
  if (stats.isSymbolicLink())
    return {
      treeEntry: { id: computeBlobId(readlinkSync(path, "buffer"), storedEntry?.id), mode: "symlink" }
    };
  if (stats.isDirectory()) return void 0;
  mode ??= storedEntry?.mode === "executable" ? "executable" : "file";
  const createUnhashedFile = (content) => ({
    treeEntry: { id: `unread-${stats.ino}-${stats.size}-${stats.ctimeMs}-${stats.mtimeMs}`, mode },
    content
  });
  const initialBytes = stats.isFile() ? readRegularFile(path, storedEntry ? MAX_FILE_BYTES : BINARY_SNIFF_BYTES) : "unreadable";
  if (typeof initialBytes === "string" || !storedEntry && isBinary(initialBytes))
    return createUnhashedFile(initialBytes);
  const bytes = initialBytes.length < stats.size ? readRegularFile(path) : initialBytes;
  if (typeof bytes === "string") return createUnhashedFile(bytes);
  const id = storedEntry && matchesBlobId(bytes, storedEntry.id) ? storedEntry.id : computeBlobId(bytes, storedEntry?.id);
  return { treeEntry: { id, mode }, content: truncateIfBinary(bytes) };
}
function isWithinDirectory(directory, path) {
  if (path.split(/[\\/]/).includes("..")) return false;
  for (let slashIndex = path.indexOf("/"); slashIndex >= 0; slashIndex = path.indexOf("/", slashIndex + 1)) {
    const stats = tryLstat(join(directory, path.slice(0, slashIndex)));
    if (stats === "unreadable") return true;
    if (!stats?.isDirectory()) return false;
  }
  return true;
}
function tryLstat(path) {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) ?? (path.includes("�") ? "unreadable" : void 0);
  } catch (error) {
    return error.code === "ENOTDIR" ? void 0 : "unreadable";
  }
}

// src/workspace/git/filters.ts
import { createHash as createHash2 } from "node:crypto";
import { createReadStream } from "node:fs";
import { lstat } from "node:fs/promises";
import { join as join2 } from "node:path";
var LFS_POINTER_PATTERN = /^version https:\/\/\S+\noid sha256:([0-9a-f]{64})\nsize (\d+)\n$/;
async function findPathsWithAttributes(directory, paths, attributes) {
  if (paths.length === 0) return [];
  const input = `${paths.join("\0")}\0`;
  const output = await tryRunGit(directory, ["check-attr", "-z", "--stdin", ...attributes], { input });
  const records = splitRecords(output ?? "");
  return records.filter((_, index) => index % 3 === 0 && !/^un(?:specified|set)$/.test(records[index + 2]));
}
async function matchesLfsPointer({ directory, signal }, path, id) {
  const [, expectedHash, expectedSize] = LFS_POINTER_PATTERN.exec(readBlobSync(directory, id)?.toString("latin1") ?? "") ?? [];
  if (expectedHash === void 0) return false;
  try {
    const stats = await lstat(join2(directory, path));
    if (!stats.isFile() || stats.size !== Number(expectedSize)) return false;
    const hash = createHash2("sha256");
    for await (const chunk of createReadStream(join2(directory, path), { signal })) hash.update(chunk);
    return hash.digest("hex") === expectedHash;
  } catch {
    signal?.throwIfAborted();
    return false;
  }
}

// src/workspace/git/missing-objects.ts
import { createHash as createHash3 } from "node:crypto";
async function findMissingObjects({ directory }, commits, signal) {
  const args = ["rev-list", "--objects", "--quiet", "--missing=print", ...commits.map((id) => `${id}^{tree}`)];
  return (await tryRunGit(directory, args, { signal }))?.match(/(?<=^\?)\w+/gm) ?? [];
}
function formatFetchCommand({ prefix }, commits) {
  const gitCommand = prefix === "" ? "git" : `git -C "${prefix.slice(0, -1)}"`;
  const formatDiffCommand = (commit) => {
    const hash = createHash3(commit.length === 64 ? "sha256" : "sha1");
    return `${gitCommand} diff --shortstat ${hash.update("tree 0\0").digest("hex")} ${commit}`;
  };
  return [...new Set(commits)].map(formatDiffCommand).join("; ");
}

// src/workspace/git/git-trees.ts
var FILE_MODES_BY_OCTAL = {
  100755: "executable",
  12e4: "symlink",
  16e4: "submodule"
};
function parseFileMode(octalMode) {
  return octalMode === "100644" ? "file" : FILE_MODES_BY_OCTAL[octalMode] ?? "file";
}
function assertFileCount(directory, fileCount) {
  if (fileCount > MAX_FILE_COUNT)
    throw new UserError((lang) => WORKSPACE_MESSAGES[lang].tooManyFiles(directory, fileCount, MAX_FILE_COUNT));
}
async function findCommit({ directory, signal }, ref) {
  if (/^[-^]|\0/.test(ref)) return void 0;
  try {
    return (await runGit(directory, ["rev-parse", "--verify", "--quiet", `${ref}^{commit}`], { signal })).trim();
  } catch (error) {
    if (!(error instanceof GitCommandError)) throw error;
    await runGit(directory, ["rev-parse", "--git-dir"]);
    return void 0;
  }
}
async function resolveCommit(context, ref) {
  const commit = await findCommit(context, ref);
  if (!commit) throw new UserError((lang) => WORKSPACE_MESSAGES[lang].unknownRef(ref, context.directory));
  return commit;
}
async function findMergeBase(context, leftRef, rightRef) {
  const commits = [await resolveCommit(context, leftRef), await resolveCommit(context, rightRef)];
  const id = await tryRunGit(context.directory, ["merge-base", ...commits], { signal: context.signal });
  if (!id)
    throw new UserError((lang) => WORKSPACE_MESSAGES[lang].noMergeBase(leftRef, rightRef, context.directory));
  return id.trim();
}
async function readCommitTree(context, commit, requiredCommits = [commit]) {
  const { directory, prefix, signal } = context;
  const output = await runGit(directory, ["ls-tree", "-r", "-z", commit], { signal }).catch(
    (error) => {
      if (!(error instanceof GitCommandError)) throw error;
      const command = formatFetchCommand(context, requiredCommits);
      throw new UserError((lang) => WORKSPACE_MESSAGES[lang].missingTree(commit, error.detail, command));
    }
  );
  const tree = /* @__PURE__ */ new Map();
  for (const record of splitRecords(output)) {
    const tabIndex = record.indexOf("	");
    const id = record.slice(record.indexOf(" ", 7) + 1, tabIndex);
    tree.set(prefix + record.slice(tabIndex + 1), { id, mode: parseFileMode(record.slice(0, 6)) });
  }
  return tree;
}
async function readGitIndex({ directory, prefix, signal }, extraArgs) {
  const index = {
    tree: /* @__PURE__ */ new Map(),
    uncheckedPaths: /* @__PURE__ */ new Map(),
    untracked: [],
    submodules: [],
    unmerged: /* @__PURE__ */ new Set(),
    unreadableDirectories: []
  };
  const onWarnings = (stderr) => {
    for (const [, unreadableDirectory] of stderr.matchAll(/^warning: could not open directory '(.*)': /gm))
      index.unreadableDirectories.push(unreadableDirectory);
  };
  const records = splitRecords(
    await runGit(directory, ["ls-files", "-z", "-v", "--stage", ...extraArgs], { signal, onWarnings })
  );
  assertFileCount(directory, records.length);
  for (const record of records) {
    const tag = record[0];
    if (tag === "?") {
      index.untracked.push(record.slice(2));
      continue;
    }
    const tabIndex = record.indexOf("	");
    const path = record.slice(tabIndex + 1);
    const mode = parseFileMode(record.slice(2, 8));
    if (record[tabIndex - 1] !== "0") index.unmerged.add(path);
    if (record[tabIndex - 1] === "3" && index.tree.has(prefix + path)) continue;
    index.tree.set(prefix + path, { id: record.slice(9, tabIndex - 2), mode });
    if (mode === "submodule") index.submodules.push(path);
    else if (tag !== "H") index.uncheckedPaths.set(path, tag === "S" || tag === "s");
  }
  return index;
}

// src/workspace/git/repositories.ts
import { existsSync as existsSync2, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join as join3, resolve } from "node:path";
var MAX_REPOSITORY_DEPTH = 2;
async function findWorkspaceLayout(cwd) {
  if (!existsSync2(cwd)) throw new UserError((lang) => WORKSPACE_MESSAGES[lang].noDirectory(cwd));
  const directory = realpathSync.native(cwd);
  const root = process.env.GIT_DIR || process.env.GIT_WORK_TREE ? await queryWorkTreeRoot(directory) : findEnclosingRepository(directory);
  if (root !== void 0) return { root, repositories: [{ directory: root, prefix: "" }] };
  return { root: directory, repositories: findNestedRepositories(directory, "", MAX_REPOSITORY_DEPTH) };
}
function isRepository(directory) {
  const path = join3(directory, ".git");
  return existsSync2(path) && (existsSync2(join3(path, "HEAD")) || statSync(path).isFile());
}
function findEnclosingRepository(directory) {
  if (isRepository(directory)) return directory;
  return dirname(directory) === directory ? void 0 : findEnclosingRepository(dirname(directory));
}
async function queryWorkTreeRoot(directory) {
  try {
    return resolve((await runGit(directory, ["rev-parse", "--show-toplevel"])).replace(/\n$/, ""));
  } catch (error) {
    if (error instanceof GitCommandError && error.detail.startsWith("not a git repository")) return void 0;
    throw error;
  }
}
function findNestedRepositories(directory, prefix, remainingDepth) {
  if (isRepository(directory)) return [{ directory, prefix }];
  if (remainingDepth === 0) return [];
  return listSubdirectories(directory).flatMap(
    (name) => findNestedRepositories(join3(directory, name), `${prefix}${name}/`, remainingDepth - 1)
  );
}
function listSubdirectories(directory) {
  try {
    return readdirSync(directory, { withFileTypes: true }).filter((entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules").map((entry) => entry.name).toSorted();
  } catch {
    return [];
  }
}

// src/workspace/git/work-tree.ts
import { join as join4 } from "node:path";
var DEPENDENCY_DIRECTORIES = ["node_modules", "__pycache__", ".venv", "site-packages"];
var UNTRACKED_FILE_ARGS = [
  "--others",
  "--exclude-standard",
  ...DEPENDENCY_DIRECTORIES.map((name) => `--exclude=${name}/`)
];
var STATUS_ARGS = [
  "status",
  "--porcelain=v2",
  "-z",
  "--branch",
  "--no-ahead-behind",
  "--no-renames",
  "--ignore-submodules=dirty"
];
var HEAD_COMMIT_PATTERN = /^# branch\.oid (\w+)/;
var CHANGED_RECORD_PATTERN = /^1 .(.) \S+ (\d+) (\d+) (\d+) (\w+) (\w+) (.*)$/s;
var STAT_FAILURE_PATTERN = /^(.*): Permission denied$/gm;
var ABSENT_MODE = "000000";
async function readWorkTrees(context, readContents) {
  const { directory, prefix, signal } = context;
  let warnings = "";
  const [
    statusOutput,
    {
      tree,
      uncheckedPaths,
      untracked: untrackedPaths,
      submodules,
      unmerged: unmergedPaths,
      unreadableDirectories
    }
  ] = await Promise.all([
    runGit(directory, [...STATUS_ARGS, "--untracked-files=no"], {
      signal,
      onWarnings: (stderr) => warnings = stderr
    }),
    readGitIndex(context, UNTRACKED_FILE_ARGS)
  ]);
  const commit = HEAD_COMMIT_PATTERN.exec(statusOutput)?.[1];
  const records = splitRecords(statusOutput);
  const before = commit && unmergedPaths.size > 0 ? await readCommitTree(context, commit) : new Map(tree);
  const storedIds = /* @__PURE__ */ new Map();
  const refreshEntry = (path, mode, canBeAbsent = false) => {
    const storedEntry = tree.get(prefix + path) ?? before.get(prefix + path);
    const inspectedFile = isWithinDirectory(directory, path) ? inspectFile(join4(directory, path), storedEntry, mode) : void 0;
    if (inspectedFile) tree.set(prefix + path, inspectedFile.treeEntry);
    else if (!canBeAbsent) tree.delete(prefix + path);
    if (inspectedFile?.content) readContents.set(prefix + path, inspectedFile.content);
    if (storedEntry && inspectedFile && isRegularFile(inspectedFile.treeEntry) && inspectedFile.treeEntry.id !== storedEntry.id)
      storedIds.set(path, storedEntry.id);
  };
  for (const record of records) {
    const [, workTreeStatus, headMode, stagedMode, mode, headId, stagedId, path] = CHANGED_RECORD_PATTERN.exec(record) ?? [];
    if (path === void 0) continue;
    setTreeEntry(before, prefix + path, headMode, headId);
    setTreeEntry(tree, prefix + path, workTreeStatus === "D" ? ABSENT_MODE : stagedMode, stagedId);
    if (workTreeStatus !== "." && workTreeStatus !== "D" && parseFileMode(mode) !== "submodule")
      refreshEntry(path, parseFileMode(mode));
  }
  for (const [path, isSparse] of uncheckedPaths) refreshEntry(path, void 0, isSparse);
  for (const [, path] of warnings.matchAll(STAT_FAILURE_PATTERN))
    if (tree.has(prefix + path)) refreshEntry(path);
  for (const path of untrackedPaths) {
    if (path.endsWith("/")) tree.set(prefix + path.slice(0, -1), { id: "untracked", mode: "submodule" });
    else refreshEntry(path);
  }
  for (const path of submodules) {
    const id = await readSubmoduleId(join4(directory, path), signal);
    if (id) tree.set(prefix + path, { id, mode: "submodule" });
  }
  for (const path of await findPathsWithAttributes(directory, [...storedIds.keys()], ["filter"])) {
    const id = storedIds.get(path);
    if (!await matchesLfsPointer(context, path, id)) continue;
    tree.set(prefix + path, { id, mode: tree.get(prefix + path).mode });
    readContents.delete(prefix + path);
  }
  const gaps = [
    ...[...unmergedPaths].map((path) => ({ cause: "unmerged", file: prefix + path })),
    ...unreadableDirectories.map((path) => ({ cause: "unreadable", file: prefix + path }))
  ];
  return { before, after: tree, commit, gaps };
}
function setTreeEntry(tree, file, mode, id) {
  if (mode === ABSENT_MODE) tree.delete(file);
  else tree.set(file, { id, mode: parseFileMode(mode) });
}
async function readSubmoduleId(directory, signal) {
  const statusOutput = isRepository(directory) && await tryRunGit(directory, STATUS_ARGS, { signal, isSubmodule: true }) || "";
  const commit = HEAD_COMMIT_PATTERN.exec(statusOutput)?.[1];
  return commit && splitRecords(statusOutput).some((record) => !record.startsWith("#")) ? `${commit}-dirty` : commit;
}

export {
  RESIDUE_KEYWORDS,
  decodeRawText,
  encodeRawText,
  isNonCodeFile,
  expandToWholeLines,
  isQuoted,
  computeMarkerRange,
  findMarkers,
  compareByStart,
  applySplices,
  stripProbes,
  isBinary,
  truncateIfBinary,
  MAX_FILE_BYTES,
  MAX_NESTING_DEPTH,
  PARSE_TIMEOUT_SECONDS,
  hasAddressSpaceLimit,
  isRegularFile,
  computeBlobId,
  matchesBlobId,
  readRegularFile,
  isWithinDirectory,
  findPathsWithAttributes,
  findMissingObjects,
  formatFetchCommand,
  assertFileCount,
  findCommit,
  resolveCommit,
  findMergeBase,
  readCommitTree,
  readGitIndex,
  findWorkspaceLayout,
  isRepository,
  DEPENDENCY_DIRECTORIES,
  UNTRACKED_FILE_ARGS,
  readWorkTrees
};
