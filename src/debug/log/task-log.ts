// Manages the logs of all rounds of a task. The logs share one size limit, and previous rounds are downsampled to
// free space for the current round.
import { ProbeLog } from './probe-log.ts'
import { MAX_LOG_BYTES, RESERVED_BYTES } from './quota.ts'

/** The total size to which previous rounds are downsampled. */
const MAX_PREVIOUS_ROUNDS_BYTES = MAX_LOG_BYTES / 4

const sumLogBytes = (logs: readonly ProbeLog[]): number => logs.reduce((sum, log) => sum + log.quota.bytes, 0)

export class TaskLog {
  readonly #label: string
  readonly #getPath: (round: number) => string
  readonly #logsByRound = new Map<number, ProbeLog>()
  /**
   * The last round that triggered downsampling. Downsampling runs at most once per round, so that a full disk
   * does not slow every request.
   */
  #lastDownsampledRound = 0

  constructor(label: string, getPath: (round: number) => string) {
    this.#label = label
    this.#getPath = getPath
  }

  getRoundLog(round: number): ProbeLog {
    let log = this.#logsByRound.get(round)
    if (!log) {
      log = new ProbeLog(this.#getPath(round), this.#label, (requestedBytes) =>
        this.#requestCapacity(round, requestedBytes),
      )
      this.#logsByRound.set(round, log)
    }
    return log
  }

  async #requestCapacity(round: number, requestedBytes: number): Promise<number> {
    const previousLogs = Array.from({ length: round - 1 }, (_, index) => this.getRoundLog(index + 1))
    await Promise.all(previousLogs.map((log) => log.waitForWrites()))
    if (
      sumLogBytes(previousLogs) + requestedBytes > MAX_LOG_BYTES - RESERVED_BYTES * 2 &&
      this.#lastDownsampledRound < round
    ) {
      this.#lastDownsampledRound = round
      let remainingBytes = MAX_PREVIOUS_ROUNDS_BYTES
      for (const [index, log] of previousLogs.toSorted((a, b) => a.quota.bytes - b.quota.bytes).entries()) {
        // A log that cannot be rewritten keeps its size, which reduces the capacity of the current round.
        await log.downsample(remainingBytes / (previousLogs.length - index)).catch(() => {})
        remainingBytes = Math.max(0, remainingBytes - log.quota.bytes)
      }
    }
    return MAX_LOG_BYTES - sumLogBytes(previousLogs)
  }
}
