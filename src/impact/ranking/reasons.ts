// Computes the reasons to increase an entry's weight, such as earlier bugs, frequent changes or missing coverage.
import { groupBy } from '../../base/collections.ts'
import type { Change, Reason } from '../../contracts/report.ts'
import type { Bug } from '../history/history.ts'

/**
 * Returns a function that finds the reasons to increase an entry's weight. The result has at most one reason of
 * each kind, so that weight factors do not compound for an entry with many changes.
 */
export function createReasonFinder(
  bugs: readonly Bug[],
  churn: ReadonlyMap<string, number>,
): (entryId: string, changes: readonly Change[]) => Reason[] {
  const bugsByEntry = groupBy(bugs, (bug) => bug.id)
  const bugCountByFile = new Map<string, number>()
  for (const file of bugs.flatMap((bug) => bug.files))
    bugCountByFile.set(file, (bugCountByFile.get(file) ?? 0) + 1)
  return (entryId, changes) => {
    const bugCount = bugsByEntry.get(entryId)?.length
    const fileWithMostBugs = findMaxCountFile(changes, bugCountByFile)
    const mostChangedFile = findMaxCountFile(changes, churn)
    const reasons: Reason[] = []
    if (bugCount) reasons.push({ kind: 'entry-broke', times: bugCount })
    else if (fileWithMostBugs) reasons.push({ kind: 'file-broke', ...fileWithMostBugs })
    if (mostChangedFile) reasons.push({ kind: 'changes-often', ...mostChangedFile })
    if (changes.some((change) => change.covered === false)) reasons.push({ kind: 'uncovered' })
    return reasons
  }
}

function findMaxCountFile(
  changes: readonly Change[],
  counts: ReadonlyMap<string, number>,
): { file: string; times: number } | undefined {
  let maxCountFile: { file: string; times: number } | undefined
  for (const { file } of changes) {
    const count = counts.get(file) ?? 0
    if (count > (maxCountFile?.times ?? 0)) maxCountFile = { file, times: count }
  }
  return maxCountFile
}
