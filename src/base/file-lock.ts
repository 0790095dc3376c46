// Serializes the read-modify-write updates of a file across processes.
import { setTimeout as sleep } from 'node:timers/promises'

/** The lock of a killed process expires after this time. */
const STALE_LOCK_MS = 5000
const LOCK_TIMEOUT_MS = 30_000
const RETRY_INTERVAL_MS = 10

let lastUpdate: Promise<unknown> = Promise.resolve()

/**
 * Runs the synchronous `updateFile` while holding the lock `${path}.lock`. The parent directory must exist.
 * Calls within one process run in order. Rejects with `ELOCKED` if the lock is not acquired within
 * `LOCK_TIMEOUT_MS`.
 */
export function withFileLock<Result>(path: string, updateFile: () => Result): Promise<Result> {
  const result = lastUpdate.then(() => runWithLock(path, updateFile))
  lastUpdate = result.catch(() => {})
  return result
}

/**
 * Acquires the lock for `path`, runs `updateFile` and releases the lock. All three steps are synchronous, so no
 * other task can block the event loop and cause the held lock to expire.
 */
async function runWithLock<Result>(path: string, updateFile: () => Result): Promise<Result> {
  const { lockSync } = await import('proper-lockfile')
  for (let waitedMs = 0; ; waitedMs += RETRY_INTERVAL_MS) {
    let releaseLock: () => void
    try {
      releaseLock = lockSync(path, { realpath: false, stale: STALE_LOCK_MS })
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || waitedMs >= LOCK_TIMEOUT_MS) throw error
      await sleep(RETRY_INTERVAL_MS)
      continue
    }
    try {
      return updateFile()
    } finally {
      releaseLock()
    }
  }
}
