// src/base/file-lock.ts
import { setTimeout as sleep } from "node:timers/promises";
var STALE_LOCK_MS = 5e3;
var LOCK_TIMEOUT_MS = 3e4;
var RETRY_INTERVAL_MS = 10;
var lastUpdate = Promise.resolve();
function withFileLock(path, updateFile) {
  const result = lastUpdate.then(() => runWithLock(path, updateFile));
  lastUpdate = result.catch(() => {
  });
  return result;
}
async function runWithLock(path, updateFile) {
  const { lockSync } = await import("proper-lockfile");
  for (let waitedMs = 0; ; waitedMs += RETRY_INTERVAL_MS) {
    let releaseLock;
    try {
      releaseLock = lockSync(path, { realpath: false, stale: STALE_LOCK_MS });
    } catch (error) {
      if (error.code !== "ELOCKED" || waitedMs >= LOCK_TIMEOUT_MS) throw error;
      await sleep(RETRY_INTERVAL_MS);
      continue;
    }
    try {
      return updateFile();
    } finally {
      releaseLock();
    }
  }
}

export {
  withFileLock
};
