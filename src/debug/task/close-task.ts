// Closes a task without calling a language model: asks the user about unverified residue, runs the cleanup and
// writes the receipt.
import type { ReceiptView } from '../../contracts/debug.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { findPreviousRound, getRoundSummary } from '../evidence/read-round.ts'
import type { CleanupResult, ResidueAnswer, UnverifiedResidue } from '../source/types.ts'
import type { OpenTask } from './open-task.ts'
import { createReceipt, type ReceiptInput } from './receipt.ts'
import type { TaskRegistry } from './task-registry.ts'

export type Fix = Pick<CleanupResult, 'fixesKept' | 'fixBases'>
export type ResidueAnswers = Readonly<Record<string, ResidueAnswer>>

export interface CloseOptions {
  readonly lang: Lang
  /** Asks the user about `unverifiedItems`. The result has no key for an unanswered item. */
  askUser(unverifiedItems: readonly UnverifiedResidue[]): Promise<ResidueAnswers>
  createChecklist(fix: Fix): Promise<string>
  /**
   * Whether to close the task even if questions are unanswered or files could not be cleaned. The receipt then
   * lists the remaining problems.
   */
  readonly isForced: boolean
}

/**
 * The result of closing a task. Undefined if closing is paused by an unanswered question or a file that could
 * not be cleaned.
 */
export type CloseResult = { readonly receipt: ReceiptView; readonly cleanupResult: CleanupResult } | undefined

/**
 * Summarizes the current round and the latest earlier round with records. Returns empty evidence if a log is
 * unreadable.
 */
async function collectEvidence(
  openTask: OpenTask,
): Promise<Pick<ReceiptInput, 'evidence' | 'previousRound'>> {
  try {
    await openTask.syncLog()
    const round = await findPreviousRound(openTask, openTask.round)
    const previousRound = round ? { round, summary: await getRoundSummary(openTask, round) } : undefined
    return { evidence: await getRoundSummary(openTask, openTask.round), previousRound }
  } catch {
    return { evidence: new Map() }
  }
}

export async function closeTask(
  registry: TaskRegistry,
  openTask: OpenTask,
  options: CloseOptions,
): Promise<CloseResult> {
  const taskCode = await openTask.openCode()
  const getUnansweredItems = ({ unresolvedItems }: CleanupResult): UnverifiedResidue[] =>
    unresolvedItems.filter(({ answer }) => !answer)
  // Verified residue is removed first, so that the questions about unverified residue show otherwise clean files.
  let cleanupResult = await taskCode.cleanUp()
  if (!options.isForced && getUnansweredItems(cleanupResult).length > 0) {
    cleanupResult = await taskCode.cleanUp(await options.askUser(getUnansweredItems(cleanupResult)))
  }
  openTask.failures = cleanupResult.failures
  if (
    !options.isForced &&
    (cleanupResult.failures.length > 0 || getUnansweredItems(cleanupResult).length > 0)
  )
    return undefined
  const isFixed = openTask.task.ending?.reason === 'resolved' && cleanupResult.fixesKept.length > 0
  const [evidence, checklist] = await Promise.all([
    collectEvidence(openTask),
    isFixed ? options.createChecklist(cleanupResult) : undefined,
  ])
  const receipt = createReceipt({ task: openTask.task, cleanupResult, checklist, ...evidence }, options.lang)
  await registry.close(openTask, receipt)
  return { receipt, cleanupResult }
}
