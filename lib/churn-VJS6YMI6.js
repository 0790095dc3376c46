import {
  tryRunGit
} from "./chunk-VJ3JNY5J.js";
import "./chunk-MMZ7CGHG.js";
import "./chunk-NEUOHHKE.js";

// src/impact/ranking/churn.ts
var CACHE_KEY = "churn-1";
var MAX_COMMITS = 50;
var MIN_CHANGE_COUNT = 5;
async function readChurn(root, { commit, derivedCache: cache }) {
  if (commit === void 0) return /* @__PURE__ */ new Map();
  const [cachedCommit, ...cachedFiles] = new TextDecoder().decode(cache.readEntry(CACHE_KEY)).split("\0");
  const files = cachedCommit === commit ? cachedFiles : await listChangedFiles(root, commit);
  if (!files) return /* @__PURE__ */ new Map();
  const commitCountByFile = /* @__PURE__ */ new Map();
  for (const file of files) commitCountByFile.set(file, (commitCountByFile.get(file) ?? 0) + 1);
  const frequentFiles = files.filter((file) => commitCountByFile.get(file) >= MIN_CHANGE_COUNT);
  if (cachedCommit !== commit)
    cache.writeEntry(CACHE_KEY, new TextEncoder().encode([commit, ...frequentFiles].join("\0")));
  return new Map(frequentFiles.map((file) => [file, commitCountByFile.get(file)]));
}
async function listChangedFiles(root, commit) {
  const logArgs = ["log", `-${MAX_COMMITS}`, "--no-merges", "--no-renames", "--format=", "--name-only", "-z"];
  const output = await tryRunGit(root, [...logArgs, commit, "--"], { settings: ["log.showRoot=false"] });
  return output?.split("\0").filter(Boolean);
}
export {
  readChurn
};
