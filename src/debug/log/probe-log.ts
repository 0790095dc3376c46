// Implements the log of one round. The host appends records to a JSONL file and keeps the record counts in memory.
import { appendFileSync, createReadStream, statSync, truncateSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { writeFileAtomic } from '../../base/atomic-write.ts'
import type { ProbeRecord } from '../../contracts/debug.ts'
import { DROPPED_PROBE_ID } from '../runtime/source.ts'
import { LogQuota, MAX_LOG_BYTES } from './quota.ts'
import {
  createRecord,
  isInternalProbe,
  isJsonObject,
  omitLoggedEnvironment,
  parseRecordLine,
  sanitizeName,
  serializeRecord,
  type Batch,
} from './record.ts'

export const OVERFLOW_PROBE_ID = 'debug-mode:overflow'
/** The probe id of the status record that a page sends when its Content Security Policy blocks probe records. */
export const BLOCKED_PROBE_ID = 'debug-mode:blocked'
/** The number of records that are processed before yielding to the event loop. */
const RECORDS_PER_YIELD = 1000
const MAX_BATCH_ID_COUNT = 2000
const MAX_PROCESS_COUNT = 100

export interface AppendResult {
  accepted: number
  /** The number of records that were counted but not logged because the quota was exceeded. */
  dropped: number
  /** The number of items that were not an object with a `probe` field. */
  rejected: number
}

/**
 * Calls `visitRecord` for each record in the file at `path`. Reads in chunks, so that a full log does not block
 * the event loop.
 */
async function forEachRecord(
  path: string,
  visitRecord: (record: ProbeRecord, line: string) => void,
): Promise<void> {
  let partialLine = ''
  try {
    for await (const chunk of createReadStream(path, { encoding: 'utf8', highWaterMark: 512 * 1024 })) {
      const lines = `${partialLine}${chunk}`.split('\n')
      partialLine = lines.pop()!
      for (const line of lines) {
        const record = parseRecordLine(line)
        if (record) visitRecord(record, line)
      }
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
  }
}

/** Returns the capacity in bytes of a log that would grow to `requestedBytes`. */
type CapacityProvider = (requestedBytes: number) => Promise<number>

interface LogLine {
  readonly record: ProbeRecord
  readonly text: string
  readonly bytes: number
}

function toLogLine(record: ProbeRecord): LogLine {
  const text = serializeRecord(record)
  return { record, text, bytes: Buffer.byteLength(text) }
}

const getDroppedCountsPath = (path: string): string => path.replace(/\.jsonl$/, '.dropped.json')

export class ProbeLog {
  readonly path: string
  readonly quota = new LogQuota()
  /**
   * Maps each process name to the `round` value of that process's latest record. The value identifies which
   * round's code the process runs.
   */
  readonly processRounds = new Map<string, number>()
  /** The error code of the last write, if it failed. */
  errorCode: string | undefined
  /** Whether a page reported that its records were blocked, and no page has sent a record since. */
  isBlocked = false
  /** The number of invalid items received since the host started. */
  rejectedCount = 0
  readonly #label: string
  readonly #requestCapacity: CapacityProvider
  readonly #batchIds = new Set<string>()
  #queue: Promise<unknown>

  /** Loads the record counts from the log file at `path`, if a previous host process wrote that file. */
  constructor(path: string, label: string, requestCapacity: CapacityProvider) {
    this.path = path
    this.#requestCapacity = requestCapacity
    this.#label = label
    this.#queue = this.#loadFile().catch((error: NodeJS.ErrnoException) => (this.errorCode = error.code))
  }

  /** Resolves when all records received so far are written and counted. */
  async waitForWrites(): Promise<void> {
    await this.#queue
  }

  append(batch: Batch): Promise<AppendResult> {
    return this.#enqueue(() => this.#appendBatch(batch))
  }

  /** Shrinks the file to `capacityBytes`. The evicted records are counted as dropped. */
  downsample(capacityBytes: number): Promise<void> {
    return this.#enqueue(async () => {
      if (this.quota.bytes <= capacityBytes) return
      const shouldKeep = this.quota.createDownsampler(capacityBytes)
      const retainedLines: string[] = []
      const evictedRecords: [probe: string, bytes: number][] = []
      await forEachRecord(this.path, (record, line) => {
        const bytes = Buffer.byteLength(line) + 1
        if (record.probe !== OVERFLOW_PROBE_ID && shouldKeep(record, bytes)) retainedLines.push(`${line}\n`)
        else evictedRecords.push([record.probe, bytes])
      })
      writeFileAtomic(this.path, retainedLines.join(''))
      for (const [probe, bytes] of evictedRecords) {
        this.quota.addUsage(probe, -bytes, -1)
        if (probe !== OVERFLOW_PROBE_ID) this.quota.getUsage(probe).droppedCount++
      }
      this.#saveDroppedCounts()
    })
  }

  /** Reads the records that satisfy `predicate`, in order of arrival. */
  async readRecords(predicate: (record: ProbeRecord) => boolean = () => true): Promise<ProbeRecord[]> {
    await this.waitForWrites()
    const records: ProbeRecord[] = []
    await forEachRecord(this.path, (loggedRecord, line) => {
      const record = omitLoggedEnvironment(loggedRecord, line)
      if (predicate(record)) records.push(record)
    })
    return records
  }

  getHitCount(probe: string): number {
    const usage = this.quota.usageByProbe.get(probe)
    return usage ? usage.loggedCount + usage.droppedCount : 0
  }

  /** Returns the ids of the probes that fired, excluding internal `debug-mode:` ids. */
  getFiredProbes(): string[] {
    return [...this.quota.usageByProbe.keys()].filter((probe) => !isInternalProbe(probe))
  }

  getDroppedCounts(): [probe: string, count: number][] {
    return [...this.quota.usageByProbe]
      .filter(([, usage]) => usage.droppedCount > 0)
      .map(([probe, usage]) => [probe, usage.droppedCount])
  }

  #enqueue<Result>(operation: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(operation)
    this.#queue = result.catch(() => {})
    return result
  }

  #saveDroppedCounts(): void {
    writeFileSync(
      getDroppedCountsPath(this.path),
      JSON.stringify({ version: 1, dropped: this.getDroppedCounts() }),
    )
  }

  async #loadFile(): Promise<void> {
    await forEachRecord(this.path, (record, line) => this.#countRecord(record, Buffer.byteLength(line) + 1))
    const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0
    // Terminates a truncated last line, which would otherwise corrupt the next appended record.
    if (size > this.quota.bytes) appendFileSync(this.path, '\n')
    const storedCounts = await readFile(getDroppedCountsPath(this.path), 'utf8')
      .then(JSON.parse)
      .catch(() => ({}))
    for (const [probe, count] of storedCounts.dropped ?? []) this.quota.getUsage(probe).droppedCount = count
  }

  #countRecord(record: ProbeRecord, bytes: number): void {
    this.quota.addUsage(record.probe, bytes)
    const { round, process = '?' } = record
    if (record.probe === BLOCKED_PROBE_ID || process.startsWith('page-'))
      this.isBlocked = record.probe === BLOCKED_PROBE_ID
    if (round === undefined || this.processRounds.get(process) === round) return
    // Removes the entries of same-runtime processes from earlier rounds, assuming that the program was restarted.
    // If such a process is still running, its next record adds the entry again.
    for (const [otherProcess, otherRound] of this.processRounds) {
      if (otherRound < round && otherProcess.split('-')[0] === process.split('-')[0])
        this.processRounds.delete(otherProcess)
    }
    if (this.processRounds.size < MAX_PROCESS_COUNT) this.processRounds.set(process, round)
  }

  #isRetry({ sharedFields }: Batch): boolean {
    const batchId = sanitizeName(sharedFields.batch)
    if (!batchId) return false
    if (this.#batchIds.has(batchId)) return true
    if (this.#batchIds.size === MAX_BATCH_ID_COUNT)
      this.#batchIds.delete(this.#batchIds.values().next().value!)
    this.#batchIds.add(batchId)
    return false
  }

  async #appendBatch(batch: Batch): Promise<AppendResult> {
    const result = { accepted: 0, dropped: 0, rejected: 0 }
    if (this.#isRetry(batch)) return result
    const nowMs = Date.now()
    for (let start = 0; start < batch.records.length; start += RECORDS_PER_YIELD) {
      if (start > 0) await yieldToEventLoop()
      const payloads = batch.records.slice(start, start + RECORDS_PER_YIELD)
      const records = payloads.flatMap((payload) => createRecord(payload, batch, this.#label, nowMs) ?? [])
      result.rejected += payloads.length - records.length
      const lines = records.map(toLogLine)
      const requestedBytes = lines.reduce((sum, { bytes }) => sum + bytes, this.quota.bytes)
      this.#writeLines(lines, await this.#requestCapacity(requestedBytes), result)
    }
    this.rejectedCount += result.rejected
    if (result.dropped > 0) this.#saveDroppedCounts()
    return result
  }

  #writeLines(lines: readonly LogLine[], capacityBytes: number, result: AppendResult): void {
    const acceptedLines: LogLine[] = []
    const size = this.quota.bytes
    const acceptLine = (line: LogLine): void => {
      acceptedLines.push(line)
      this.#countRecord(line.record, line.bytes)
    }
    const dropRecords = (probe: string, count: number): void => {
      this.quota.getUsage(probe).droppedCount += count
      result.dropped += count
    }
    for (const line of lines) {
      const { record, bytes } = line
      if (record.probe === DROPPED_PROBE_ID || record.probe === OVERFLOW_PROBE_ID) {
        const { probe, count } = isJsonObject(record.data) ? record.data : {}
        if (Number.isSafeInteger(count)) dropRecords(sanitizeName(probe) ?? '?', Math.max(0, count as number))
        continue
      }
      if (this.quota.canAccept(record, bytes, capacityBytes)) {
        acceptLine(line)
        result.accepted++
        continue
      }
      dropRecords(record.probe, 1)
      if (this.getHitCount(OVERFLOW_PROBE_ID) > 0) continue
      const msg = `A task's log is limited to ${MAX_LOG_BYTES / 2 ** 20} MiB. A probe that has used its share is now only counted.`
      const overflowRecord = createRecord(
        { probe: OVERFLOW_PROBE_ID, level: 'warn', msg },
        { sharedFields: {} },
        this.#label,
        Date.now(),
      )!
      this.quota.usageByProbe.set(OVERFLOW_PROBE_ID, { loggedCount: 0, droppedCount: 0, bytes: 0 })
      acceptLine(toLogLine(overflowRecord))
    }
    if (acceptedLines.length === 0) return
    try {
      appendFileSync(this.path, acceptedLines.map(({ text }) => text).join(''), { mode: 0o600 })
      this.errorCode = undefined
    } catch (error) {
      this.errorCode = (error as NodeJS.ErrnoException).code
      for (const { record, bytes } of acceptedLines) this.quota.addUsage(record.probe, -bytes, -1)
      // Truncates the file to its previous size, because a write to a full disk may have appended a partial line.
      if (statSync(this.path).size > size) truncateSync(this.path, size)
      throw error
    }
  }
}
