// Formats `/debug status`: a workspace's open and abandoned tasks, and every remaining marker.
import { CLEANUP_MESSAGES } from '../../contracts/messages/cleanup.ts'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { sanitizeLine } from '../../impact/formats/markup.ts'
import type { Residue } from '../source/types.ts'
import type { TaskListing } from './task-registry.ts'
import { getRoundNumber } from './task.ts'

const MAX_MARKER_COUNT = 200

export interface StatusInput {
  readonly chatId: string
  readonly tasks: readonly TaskListing[]
  /** Labels of the ledgers that no cleanup has closed. */
  readonly openLedgerLabels: readonly string[]
  readonly residue: readonly Residue[]
}

/**
 * Returns the labels of the tasks that are not abandoned. The task of `chatId` is always included, however long
 * it has been idle.
 */
export const getLiveLabels = (tasks: readonly TaskListing[], chatId: string): string[] =>
  tasks.filter(({ task, isAbandoned }) => !isAbandoned || task.chat === chatId).map(({ task }) => task.label)

export function formatStatus({ chatId, tasks, openLedgerLabels, residue }: StatusInput, lang: Lang): string {
  const { status: messages, phase } = DEBUG_MESSAGES[lang]
  const liveLabels = getLiveLabels(tasks, chatId)
  const isLeftover = ({ label }: Residue): boolean => !liveLabels.includes(label ?? '')
  const taskLines = [
    ...tasks.map(({ task }) => {
      const state = liveLabels.includes(task.label) ? phase[task.phase] : messages.abandoned
      const owner = task.chat === chatId ? messages.thisChat : messages.otherChat
      return `${messages.task(task.label, getRoundNumber(task), state)} · ${owner} · ${task.goal.slice(0, 80)}`
    }),
    ...openLedgerLabels
      .filter((label) => !tasks.some(({ task }) => task.label === label))
      .map(messages.orphanedTask),
  ]
  if (taskLines.length === 0 && residue.length === 0) return messages.empty
  const markerLines = residue
    .slice(0, MAX_MARKER_COUNT)
    .map((item) =>
      [
        `${item.file}:${item.line}`,
        CLEANUP_MESSAGES[lang].residueKind[item.kind],
        item.label,
        isLeftover(item) && messages.leftover,
      ]
        .filter(Boolean)
        .join(' · '),
    )
  const indentLines = (lines: readonly string[]): string[] => lines.map((line) => `  ${sanitizeLine(line)}`)
  return [
    taskLines.length > 0 && messages.tasks,
    ...indentLines(taskLines),
    residue.length > 0 ? messages.markers(residue.length) : messages.noMarkers,
    ...indentLines(markerLines),
    residue.length > MAX_MARKER_COUNT && messages.more(residue.length - MAX_MARKER_COUNT),
    (residue.some(isLeftover) || taskLines.length > liveLabels.length) && messages.hint,
  ]
    .filter(Boolean)
    .join('\n')
}
