// Divides a log's capacity among its probes, so that a high-volume probe displaces neither other probes nor its
// own rare records.
import type { ProbeRecord } from '../../contracts/debug.ts'
import { NoveltyDetector } from './novelty.ts'

/** The maximum total size of a task's logs, across all rounds. */
export const MAX_LOG_BYTES = 16 * 1024 * 1024
/** The number of bytes of the capacity that are reserved for low-volume probes and novel records. */
export const RESERVED_BYTES = 1024 * 1024
const OVERFLOW_BYTES = 1024
/**
 * The maximum number of probes with their own usage entry. Additional probes share one entry, which bounds the
 * map when probe ids contain a counter.
 */
const MAX_TRACKED_PROBE_COUNT = 5000
const OTHER_PROBES_ID = 'debug-mode:other-probes'

export interface ProbeUsage {
  loggedCount: number
  droppedCount: number
  bytes: number
}

/** Computes the max-min fair share: the byte limit per probe at which all `usages` fit in `capacityBytes`. */
function computeFairShare(usages: Iterable<ProbeUsage>, capacityBytes: number): number {
  const sizes = [...usages].map(({ bytes }) => bytes).toSorted((a, b) => a - b)
  let remainingBytes = capacityBytes
  for (const [index, size] of sizes.entries()) {
    const shareBytes = remainingBytes / (sizes.length - index)
    if (size > shareBytes) return shareBytes
    remainingBytes -= size
  }
  return Infinity
}

export class LogQuota {
  bytes = 0
  lines = 0
  readonly usageByProbe = new Map<string, ProbeUsage>()
  readonly #noveltyDetectors = new Map<ProbeUsage, NoveltyDetector>()

  getUsage(probe: string): ProbeUsage {
    const name =
      this.usageByProbe.has(probe) || this.usageByProbe.size < MAX_TRACKED_PROBE_COUNT
        ? probe
        : OTHER_PROBES_ID
    let usage = this.usageByProbe.get(name)
    if (!usage) this.usageByProbe.set(name, (usage = { loggedCount: 0, droppedCount: 0, bytes: 0 }))
    return usage
  }

  /**
   * Whether `record`, of size `bytes`, can be logged within `capacityBytes`. A probe may use the reserved bytes
   * while the free space is at least the probe's own usage. After that, only its novel records are accepted.
   */
  canAccept(record: ProbeRecord, bytes: number, capacityBytes: number): boolean {
    const usage = this.getUsage(record.probe)
    const freeBytes = capacityBytes - OVERFLOW_BYTES - this.bytes - bytes
    if (freeBytes >= Math.min(RESERVED_BYTES, usage.bytes)) return true
    if (freeBytes < RESERVED_BYTES / 4) return false
    let detector = this.#noveltyDetectors.get(usage)
    if (!detector) this.#noveltyDetectors.set(usage, (detector = new NoveltyDetector()))
    return detector.isNovel(record)
  }

  /**
   * Returns a predicate that selects the records to keep when the log shrinks to `capacityBytes`. Call the
   * predicate in log order. If a probe exceeds its fair share of bytes, half of the share goes to novel records
   * and half to evenly spaced records.
   */
  createDownsampler(capacityBytes: number): (record: ProbeRecord, bytes: number) => boolean {
    const shareBytes = computeFairShare(this.usageByProbe.values(), capacityBytes)
    const budgets = new Map(
      [...this.usageByProbe.values()]
        .filter(({ bytes }) => bytes > shareBytes)
        .map((usage) => [
          usage,
          { novelty: new NoveltyDetector(), novelBytes: shareBytes / 2, sampleBytes: 0 },
        ]),
    )
    return (record, bytes) => {
      const usage = this.getUsage(record.probe)
      const budget = budgets.get(usage)
      if (!budget) return true
      budget.sampleBytes += (bytes / usage.bytes) * (shareBytes / 2)
      const budgetKey =
        budget.novelty.isNovel(record) && bytes <= budget.novelBytes ? 'novelBytes' : 'sampleBytes'
      if (bytes > budget[budgetKey]) return false
      budget[budgetKey] -= bytes
      return true
    }
  }

  addUsage(probe: string, bytes: number, lineCount = 1): void {
    const usage = this.getUsage(probe)
    usage.loggedCount += lineCount
    usage.bytes += bytes
    this.lines += lineCount
    this.bytes += bytes
  }
}
