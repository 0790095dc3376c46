// Benchmarks `/impact` in a running DSH by sending the same requests as DSH's page.
import { setTimeout as sleep } from 'node:timers/promises'
import type { ChatStatus } from '../../src/contracts/checklist-view.ts'
import type { Dsh } from '../harness/dsh.ts'
import { startHarness } from '../harness/harness.ts'

const ROUND_COUNT = 7
const PING_INTERVAL_MS = 5
/** The simulated delay between two edits, equal to the minimum time that a user takes. */
const ROUND_DELAY_MS = 1500

export interface DshTimings {
  /** The time from opening a chat to a complete index, with an empty cache. */
  readonly indexSeconds: number
  /**
   * DSH's maximum response time during indexing, sampled every `PING_INTERVAL_MS`. The longest event loop stall
   * is at most this value plus `PING_INTERVAL_MS`.
   */
  readonly longestStallSeconds: number
  /** The time from opening a chat to a complete index, after a restart. */
  readonly reopenSeconds: number
  /** The duration of `/impact` after each edit. */
  readonly editSeconds: number[]
}

async function measureSeconds(operation: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now()
  await operation()
  return (performance.now() - startMs) / 1000
}

async function openChat(
  dsh: Dsh,
  treeRoot: string,
): Promise<{ sessionId: string; indexSeconds: number; maxLatencySeconds: number }> {
  const sessionId = await dsh.createChat(treeRoot)
  const isIndexing = async (): Promise<boolean> =>
    (await dsh.postPageRoute<ChatStatus>('impact/status', { sessionId })).isIndexing
  await isIndexing()
  await sleep(ROUND_DELAY_MS) // Wait for DSH to finish initializing the new chat.
  let maxLatencySeconds = 0
  const indexSeconds = await measureSeconds(async () => {
    maxLatencySeconds = await measureSeconds(() => dsh.postPageRoute('impact/index', { sessionId }))
    for (let isBusy = true; isBusy; await sleep(PING_INTERVAL_MS)) {
      maxLatencySeconds = Math.max(
        maxLatencySeconds,
        await measureSeconds(async () => (isBusy = await isIndexing())),
      )
    }
  })
  return { sessionId, indexSeconds, maxLatencySeconds }
}

/**
 * Measures indexing and `/impact` in DSH for the repository at `treeRoot`. `applyEdit` makes a different change
 * to the work tree in each round.
 */
export async function measureInDsh(
  treeRoot: string,
  applyEdit: (round: number) => void,
): Promise<DshTimings> {
  const harness = await startHarness({ settings: { model: { enabled: false } } })
  try {
    const coldTimings = await openChat(harness.dsh, treeRoot)
    await harness.restart()
    const { sessionId, indexSeconds } = await openChat(harness.dsh, treeRoot)
    const editSeconds: number[] = []
    for (let round = 0; round < ROUND_COUNT; round++) {
      applyEdit(round)
      await sleep(ROUND_DELAY_MS)
      editSeconds.push(
        await measureSeconds(async () => {
          const { kind, text } = await harness.dsh.runCommand(sessionId, '/impact')
          if (kind !== 'success') throw new Error(text)
        }),
      )
    }
    return {
      indexSeconds: coldTimings.indexSeconds,
      longestStallSeconds: coldTimings.maxLatencySeconds,
      reopenSeconds: indexSeconds,
      editSeconds,
    }
  } finally {
    await harness.stop()
  }
}
