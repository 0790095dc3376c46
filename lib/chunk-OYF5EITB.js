// src/workspace/cache/cache-directory.ts
import { createHash } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// src/workspace/cache/cache-home.ts
import { resolve } from "node:path";
import cachedir from "cachedir";
function getCacheRoot() {
  return resolve(process.env.DSH_IMPACT_CACHE_DIR || cachedir("dsh-impact"));
}

// src/workspace/cache/cache-directory.ts
var CACHE_DIRECTORY_NAME_PATTERN = /^[0-9a-f]{16}-[0-9a-f]{16}$/;
var RETENTION_MS = 30 * 24 * 60 * 60 * 1e3;
var MAX_STORED_VERSIONS = 3;
var computeDigest = (text) => createHash("sha1").update(text).digest("hex").slice(0, 16);
var analyserVersion = (() => {
  const modulePath = fileURLToPath(import.meta.url);
  const codeDirectory = modulePath.endsWith(".ts") ? join(dirname(modulePath), "..", "..") : dirname(modulePath);
  const fileSignatures = readdirSync(codeDirectory, { recursive: true, encoding: "utf8" }).map((file) => {
    const stats = statSync(join(codeDirectory, file), { throwIfNoEntry: false });
    return `${file} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
  });
  return computeDigest(fileSignatures.sort().join("\n"));
})();
function getCacheDirectory(root) {
  return join(getCacheRoot(), `${computeDigest(root)}-${analyserVersion}`);
}
function removeOldCaches(directory) {
  const otherCaches = readdirSync(dirname(directory)).filter((name) => CACHE_DIRECTORY_NAME_PATTERN.test(name) && name !== basename(directory)).map((name) => join(dirname(directory), name)).map((path) => ({ path, lastUsedMs: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 })).sort((left, right) => right.lastUsedMs - left.lastUsedMs);
  let versionCount = 1;
  for (const { path, lastUsedMs } of otherCaches) {
    const isOverVersionLimit = path.startsWith(directory.slice(0, -analyserVersion.length)) && ++versionCount > MAX_STORED_VERSIONS;
    if (isOverVersionLimit || Date.now() - lastUsedMs > RETENTION_MS)
      rmSync(path, { recursive: true, force: true });
  }
}

export {
  getCacheDirectory,
  removeOldCaches
};
