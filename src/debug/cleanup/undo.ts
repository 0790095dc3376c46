// Implements `/debug undo`: reverts the last cleanup and preserves later edits.
import { CLEANUP_MESSAGES, type FailureCause } from '../../contracts/messages/cleanup.ts'
import { UserError } from '../../contracts/user-error.ts'
import { computeHunks, splitLines, type Hunk } from '../source/lines.ts'
import { readSource, replaceSource } from '../source/source-file.ts'
import type { DebugWorkspace, FileFailure, UndoResult } from '../source/types.ts'
import { findLastJournal, type Journal, type JournalStep } from '../storage/journal.ts'
import { Ledger } from '../storage/ledger.ts'
import { withWorkspaceLock } from '../storage/workspace-store.ts'

/**
 * Merges `left` and `right`, two edited versions of `base`. Returns undefined if a change in `left` overlaps or
 * is adjacent to a change in `right`.
 */
function mergeThreeWay(base: string, left: string, right: string): string | undefined {
  const baseLines = splitLines(base)
  const computeChanges = (text: string): (Hunk & { text: string })[] => {
    const changedLines = splitLines(text)
    return computeHunks(baseLines, changedLines).map((hunk) => ({
      ...hunk,
      text: changedLines.slice(...hunk.to).join(''),
    }))
  }
  const allChanges = [...computeChanges(left), ...computeChanges(right)].toSorted(
    (a, b) => a.from[0] - b.from[0],
  )
  let mergedText = ''
  let lastEnd = -1
  for (const { from, text } of allChanges) {
    if (from[0] <= lastEnd) return undefined
    mergedText += baseLines.slice(Math.max(lastEnd, 0), from[0]).join('') + text
    lastEnd = from[1]
  }
  return mergedText + baseLines.slice(Math.max(lastEnd, 0)).join('')
}

async function revertStep(
  workspace: DebugWorkspace,
  journal: Journal,
  step: JournalStep,
): Promise<FailureCause | undefined> {
  const [before, after] = [journal.readText(step.before), journal.readText(step.after)]
  const { raw, cause } = readSource(workspace.root, step.file)
  if (cause || before === undefined) return cause ?? 'unreadable'
  if (raw === before) return undefined
  if (raw === after) return replaceSource(workspace, step.file, raw, before)
  const mergedText = raw === undefined || after === undefined ? undefined : mergeThreeWay(after, before, raw)
  return mergedText === undefined ? 'edited' : replaceSource(workspace, step.file, raw, mergedText)
}

export function undoCleanup(workspace: DebugWorkspace): Promise<UndoResult> {
  return withWorkspaceLock(workspace, async () => {
    const journal = findLastJournal(workspace)
    if (!journal?.completedSteps.length) throw new UserError((lang) => CLEANUP_MESSAGES[lang].nothingToUndo)
    // Sets each ledger's state to `left`, because the undo restores the task's blocks and `/debug clean` needs the
    // ledger to remove them.
    for (const ledger of journal.entries.labels
      .map((label) => new Ledger(workspace, label))
      .filter(({ isStored }) => isStored)) {
      Object.assign(ledger.entries, { state: 'left', cleanup: undefined })
      await ledger.save()
    }
    const restoredFiles = new Set<string>()
    const failures: FileFailure[] = []
    for (const step of journal.completedSteps.toReversed()) {
      const cause = await revertStep(workspace, journal, step)
      if (cause) failures.push({ file: step.file, cause })
      else {
        step.state = 'undone'
        restoredFiles.add(step.file)
      }
    }
    await journal.save()
    return { restoredFiles: [...restoredFiles].toSorted(), failures, backupDirectory: journal.directory }
  })
}
