// Finds the files that differ between two trees, and detects renames.
import { posix } from 'node:path'
import { JS_FILE_PATTERN } from '../../languages/file-types.ts'
import type { FileChange, Snapshot } from '../snapshot.ts'
import type { TreePair } from './tree.ts'

const MIN_RENAME_SIMILARITY = 0.5
const MAX_RENAME_PAIRS = 40_000

export function diffTrees({ before, after }: TreePair): FileChange[] {
  const changes: FileChange[] = []
  if (before === after) return changes
  let commonFileCount = 0
  for (const [file, { id, mode }] of after) {
    const beforeEntry = before.get(file)
    if (beforeEntry) commonFileCount++
    if (beforeEntry?.id !== id || beforeEntry.mode !== mode)
      changes.push({ file, status: beforeEntry ? 'modified' : 'added' })
  }
  if (commonFileCount < before.size)
    for (const file of before.keys()) if (!after.has(file)) changes.push({ file, status: 'deleted' })
  return changes.sort((left, right) => (left.file < right.file ? -1 : 1))
}

/**
 * Detects the renames in `changes`. A deleted file and an added file are merged into one rename if the two files
 * have the same type and share at least half of their lines.
 */
export function detectRenames(
  changes: readonly FileChange[],
  before: Snapshot,
  after: Snapshot,
): readonly FileChange[] {
  // A move between test and production files is not treated as a rename, because it removes or adds production
  // code.
  const listFilesByStatus = (status: string): string[] =>
    changes.filter((change) => change.status === status).map(({ file }) => file)
  const [deletedFiles, addedFiles] = [
    new Set(listFilesByStatus('deleted')),
    new Set(listFilesByStatus('added')),
  ]
  if (deletedFiles.size === 0 || addedFiles.size === 0) return changes
  const renameSources = new Map<string, string>()
  const [getBeforeLines, getAfterLines] = [createLineSetReader(before), createLineSetReader(after)]
  const matchRenames = (
    getGroupKey: (file: string, snapshot: Snapshot) => string,
    computeScore: (from: string, to: string) => number,
  ): void => {
    for (const { from, to } of rankRenameCandidates(
      listRenameCandidates(
        deletedFiles,
        addedFiles,
        (file) => getGroupKey(file, before),
        (file) => getGroupKey(file, after),
      ),
      computeScore,
    )) {
      if (!deletedFiles.has(from) || !addedFiles.has(to) || before.isTest(from) !== after.isTest(to)) continue
      renameSources.set(to, from)
      deletedFiles.delete(from)
      addedFiles.delete(to)
    }
  }
  const computeFileSimilarity = (from: string, to: string): number =>
    computeSimilarity(getBeforeLines(from), getAfterLines(to))
  matchRenames(
    (file, snapshot) =>
      `${posix.extname(file)} ${snapshot.getText(file) === '' ? file : (snapshot.getContentHash(file) ?? file)}`,
    () => 1,
  )
  matchRenames((file) => posix.basename(file), computeFileSimilarity)
  matchRenames((file) => posix.extname(file).replace(JS_FILE_PATTERN, '.js'), computeFileSimilarity)
  return changes.flatMap((change) => {
    const from = renameSources.get(change.file)
    if (from !== undefined) return { ...change, from, status: 'renamed' }
    return change.status === 'deleted' && !deletedFiles.has(change.file) ? [] : change
  })
}

interface RenameCandidate {
  readonly from: string
  readonly to: string
}

type GroupKeyFunction = (file: string) => string

function listRenameCandidates(
  deletedFiles: Set<string>,
  addedFiles: Set<string>,
  getBeforeKey: GroupKeyFunction,
  getAfterKey: GroupKeyFunction,
): RenameCandidate[] {
  const groups = new Map<string, { from: string[]; to: string[] }>()
  for (const file of deletedFiles) {
    const groupKey = getBeforeKey(file)
    if (!groups.has(groupKey)) groups.set(groupKey, { from: [], to: [] })
    groups.get(groupKey)!.from.push(file)
  }
  for (const file of addedFiles) groups.get(getAfterKey(file))?.to.push(file)
  return [...groups.values()]
    .filter((group) => group.from.length * group.to.length <= MAX_RENAME_PAIRS)
    .flatMap((group) => group.from.flatMap((from) => group.to.map((to) => ({ from, to }))))
}

function rankRenameCandidates(
  pairs: readonly RenameCandidate[],
  computeScore: (from: string, to: string) => number,
): RenameCandidate[] {
  return pairs
    .map((pair) => ({ ...pair, score: computeScore(pair.from, pair.to) }))
    .filter((pair) => pair.score >= MIN_RENAME_SIMILARITY)
    .sort((left, right) => right.score - left.score)
}

function createLineSetReader(snapshot: Snapshot): (file: string) => Set<string> {
  const lineSetCache = new Map<string, Set<string>>()
  return (file) => {
    if (!lineSetCache.has(file)) lineSetCache.set(file, new Set(snapshot.getText(file)?.match(/\w.*/g)))
    return lineSetCache.get(file)!
  }
}

function computeSimilarity(leftLines: Set<string>, rightLines: Set<string>): number {
  const maxLineCount = Math.max(leftLines.size, rightLines.size, 1)
  if (Math.min(leftLines.size, rightLines.size) < maxLineCount * MIN_RENAME_SIMILARITY) return 0
  let sharedLineCount = 0
  for (const line of leftLines) if (rightLines.has(line)) sharedLineCount++
  return sharedLineCount / maxLineCount
}
