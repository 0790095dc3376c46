// Collects the warnings about an open task that the panel shows.
import { CLEANUP_MESSAGES } from '../../contracts/messages/cleanup.ts'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import type { OpenTask } from './open-task.ts'

/**
 * Finds the processes that run code from before `round`. Returns an empty array until the agent submits the
 * round's report, because the report updates the round number in the probes.
 */
export function findStaleProcesses(openTask: OpenTask, round = openTask.round): string[] {
  if (!openTask.task.rounds[round - 1]?.report) return []
  return [...openTask.getLog(round).processRounds]
    .filter(([, processRound]) => processRound < round)
    .map(([name]) => name)
}

export function collectWarnings(openTask: OpenTask, lang: Lang): string[] {
  const { warning: warningMessages, degraded: degradedMessages } = DEBUG_MESSAGES[lang]
  const { task } = openTask
  const log = openTask.getLog()
  const staleProcesses = findStaleProcesses(openTask)
  const droppedCount = log.getDroppedCounts().reduce((sum, [, count]) => sum + count, 0)
  const cause = openTask.directoryErrorCode ?? log.errorCode
  return [
    ...openTask.failures.map(({ file, cause }) =>
      warningMessages.failure(file, CLEANUP_MESSAGES[lang].failure[cause]),
    ),
    task.ending?.hasBegun && !openTask.isClosing && warningMessages.paused,
    openTask.filesChangedAfterVerdict.length > 0 &&
      warningMessages.verdictVoided(openTask.filesChangedAfterVerdict.slice(0, 5).join(', ')),
    cause && warningMessages.unwritable(task.folder, cause),
    openTask.directoryDeletedRound === openTask.round &&
      log.getFiredProbes().length === 0 &&
      warningMessages.directoryDeleted,
    task.url !== openTask.url && warningMessages.addressChanged(new URL(openTask.url).origin),
    staleProcesses.length > 0 && warningMessages.staleCode(staleProcesses.slice(0, 5).join(', ')),
    log.isBlocked && warningMessages.blocked,
    droppedCount > 0 && warningMessages.recordsDropped(droppedCount),
    task.stocktaking === 'due' && warningMessages.noNewEvidence,
    ...task.degraded.map(({ gate, round }) => warningMessages.degraded(round, degradedMessages[gate])),
    openTask.lastScan?.isComplete === false && warningMessages.scanInactive,
    task.isInWorkspace && warningMessages.inWorkspace(task.folder),
  ].filter((text) => typeof text === 'string')
}
