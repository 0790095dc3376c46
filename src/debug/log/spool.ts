// Moves records from the spool file into the log. Programs without network access append their records to the
// spool file.
import { existsSync, realpathSync, renameSync, rmSync, watch, type FSWatcher } from 'node:fs'
import { open, type FileHandle } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { MAX_BODY_BYTES, parseJsonLines, type Batch } from './record.ts'

/**
 * The delay between renaming and reading the spool file. The delay lets a writer that has already opened the
 * file finish writing.
 */
const GRACE_PERIOD_MS = 20
/**
 * The delay before the unlinked spool file is read again. Under load, a writer may append to it after
 * `GRACE_PERIOD_MS`.
 */
const REREAD_DELAY_MS = 2000

type AppendBatch = (batch: Batch) => Promise<unknown>

/**
 * Calls `drainRecords` when the file at `spoolPath` changes. Prompt draining is needed because lines written
 * directly to the spool are not yet redacted. Returns undefined if the directory cannot be watched; the host's
 * timer then drains the spool.
 */
export function watchSpool(spoolPath: string, drainRecords: () => Promise<void>): FSWatcher | undefined {
  let isScheduled = false
  const onChange = (_: string, name: string | null): void => {
    if (isScheduled || name !== basename(spoolPath)) return
    isScheduled = true
    void sleep(GRACE_PERIOD_MS)
      .then(drainRecords)
      .catch(() => {})
      .finally(() => (isScheduled = false))
  }
  try {
    // Resolves the real path first, because watching an 8.3 short name such as RUNNER~1 crashes the process on
    // Windows.
    return watch(realpathSync.native(dirname(spoolPath)), { persistent: false }, onChange).on(
      'error',
      () => {},
    )
  } catch {
    return undefined
  }
}

/** Passes the lines of `fileHandle` from the byte offset `start` to `appendBatch`, and returns the end offset. */
async function readBatches(fileHandle: FileHandle, start: number, appendBatch: AppendBatch): Promise<number> {
  const stream = fileHandle.createReadStream({
    start,
    encoding: 'utf8',
    highWaterMark: 512 * 1024,
    autoClose: false,
  })
  let partialLine = ''
  for await (const chunk of stream) {
    const text = `${partialLine}${chunk}`
    const endOffset = text.lastIndexOf('\n') + 1
    partialLine = text.slice(endOffset, endOffset + MAX_BODY_BYTES)
    await appendBatch(parseJsonLines(text.slice(0, endOffset)))
  }
  if (partialLine) await appendBatch(parseJsonLines(partialLine))
  return start + stream.bytesRead
}

export async function drainSpool(spoolPath: string, appendBatch: AppendBatch): Promise<void> {
  const claimedPath = `${spoolPath}.taken`
  if (!existsSync(claimedPath)) {
    try {
      renameSync(spoolPath, claimedPath)
    } catch {
      // The file does not exist, or is locked on Windows. The next drain retries.
      return
    }
    await sleep(GRACE_PERIOD_MS)
  }
  const fileHandle = await open(claimedPath)
  let endOffset: number
  try {
    endOffset = await readBatches(fileHandle, 0, appendBatch)
    rmSync(claimedPath, { force: true })
  } catch (error) {
    await fileHandle.close()
    throw error
  }
  void sleep(REREAD_DELAY_MS, undefined, { ref: false })
    .then(() => readBatches(fileHandle, endOffset, appendBatch))
    .finally(() => fileHandle.close())
    .catch(() => {})
}
