// Runs a cleanup without calling a language model: backs up the files, writes the journal, applies the splices and
// reports the result.
import { rm } from 'node:fs/promises'
import { resolve } from 'node:path'
import { findChangesSinceStart } from '../instrumentation/unwatched-edits.ts'
import { createRedactedDiff } from '../source/diffs.ts'
import { readMarkedFile } from '../source/marked-file.ts'
import { getDraftPath } from '../source/replace-file.ts'
import { readSource, replaceSource } from '../source/source-file.ts'
import type {
  CleanupResult,
  DebugWorkspace,
  FileCount,
  FileFailure,
  Residue,
  ResidueAnswer,
  UnverifiedResidue,
} from '../source/types.ts'
import { createJournal, Journal } from '../storage/journal.ts'
import type { Ledger } from '../storage/ledger.ts'
import { isDeleted, reviewFile, type FileReview } from './file-review.ts'
import { findRefResidue } from './git-residue.ts'
import type { Removal } from './removal.ts'
import { findStagedResidue, listResidue } from './residue.ts'
import { getComparedTexts, isDifferentFromBase, isEditedByTask, reviewWorkspace } from './workspace-review.ts'

export interface CleanupContext {
  readonly workspace: DebugWorkspace
  /** The files in which the workspace search found residue. Undefined if the search failed. */
  readonly candidateFiles: readonly string[] | undefined
  readonly ledgers: readonly Ledger[]
  readonly liveLabels: ReadonlySet<string>
  readonly answers: Readonly<Record<string, ResidueAnswer>>
}

/**
 * The maximum number of attempts to clean a file that the user saves during the cleanup. Each attempt reviews
 * the file again.
 */
const MAX_ATTEMPT_COUNT = 3
/**
 * The maximum age of a journal that can be resumed. Resuming an older journal would shorten the period in which
 * the cleanup can be undone.
 */
const MAX_RESUME_AGE_MS = 60 * 60 * 1000

/**
 * Returns the journal of a recently interrupted cleanup if one exists, and otherwise a new journal. Reusing the
 * journal lets one undo revert the interrupted run and the current run.
 */
function openJournal({ workspace, ledgers }: CleanupContext): Journal {
  const resumableName = ledgers
    .map(({ entries }) => entries.cleanup)
    .find((journalName) => Date.now() - Number(journalName) < MAX_RESUME_AGE_MS)
  const labels = ledgers.map(({ label }) => label)
  const journal =
    resumableName === undefined
      ? createJournal(workspace, labels)
      : new Journal(workspace, resumableName, labels)
  journal.discardPlannedSteps()
  return journal
}

async function applyReviews(
  { workspace, answers }: CleanupContext,
  journal: Journal,
  reviews: readonly FileReview[],
): Promise<FileFailure[]> {
  const changes = []
  for (const { marked: markedFile, computeOutcome } of reviews) {
    const outcome = computeOutcome(({ id }) => answers[id])
    if (outcome.raw !== markedFile.raw)
      changes.push({
        from: markedFile.raw,
        to: outcome.raw,
        step: await journal.planStep(markedFile.file, markedFile.raw, outcome),
      })
  }
  if (changes.length === 0) return []
  await journal.save()
  const failures: FileFailure[] = []
  for (const { from: before, to: after, step } of changes) {
    const cause = await replaceSource(workspace, step.file, before, after)
    if (cause) failures.push({ file: step.file, cause })
    else step.state = 'done'
  }
  journal.discardPlannedSteps()
  await journal.save()
  return failures
}

/**
 * Applies `reviews` and returns the failures. If a file was edited concurrently, reviews the file again, stores
 * the new review in `reviews` and retries.
 */
async function applyWithRetries(
  context: CleanupContext,
  journal: Journal,
  reviews: Map<string, FileReview>,
): Promise<FileFailure[]> {
  const { workspace, ledgers, liveLabels } = context
  let failures = await applyReviews(context, journal, [...reviews.values()])
  for (let attempt = 1; attempt < MAX_ATTEMPT_COUNT; attempt++) {
    const retriedReviews: FileReview[] = []
    for (const { file } of failures.filter(({ cause }) => cause === 'edited')) {
      const { raw } = readSource(workspace.root, file)
      if (raw !== undefined) retriedReviews.push(await reviewFile(file, raw, ledgers, liveLabels))
    }
    for (const fileReview of retriedReviews) reviews.set(fileReview.marked.file, fileReview)
    failures = [
      ...failures.filter(({ cause }) => cause !== 'edited'),
      ...(await applyReviews(context, journal, retriedReviews)),
    ]
  }
  return failures
}

function countRemovalsByFile(
  journal: Journal,
  kind: Removal['kind'],
  extraFiles: readonly string[] = [],
): FileCount[] {
  const counts = new Map(extraFiles.map((file) => [file, 0]))
  for (const { file, counts: stepCounts } of journal.completedSteps)
    if (stepCounts[kind] > 0) counts.set(file, (counts.get(file) ?? 0) + stepCounts[kind])
  return [...counts].map(([file, count]) => ({ file, count })).toSorted((a, b) => (a.file < b.file ? -1 : 1))
}

/**
 * Finds the residue that remains in `files` after the cleanup. Reads each file from disk again to verify the
 * actual result.
 */
async function findRemainingResidue(
  { workspace, ledgers }: CleanupContext,
  files: Iterable<string>,
): Promise<Residue[]> {
  const remainingResidue: Residue[] = []
  for (const file of files) {
    const { raw = '' } = readSource(workspace.root, file)
    if (ledgers.some(({ label }) => raw.includes(label)))
      remainingResidue.push(...listResidue(await readMarkedFile(file, raw)))
  }
  return remainingResidue.filter(createOwnershipFilter(ledgers))
}

const createOwnershipFilter =
  (ledgers: readonly Ledger[]) =>
  (residue: Residue): boolean =>
    residue.label === undefined || ledgers.some(({ label }) => label === residue.label)

async function closeLedgers(
  { ledgers }: CleanupContext,
  remainingResidue: readonly Pick<Residue, 'label'>[],
  failures: readonly FileFailure[],
): Promise<void> {
  for (const ledger of ledgers.filter(({ isStored }) => isStored)) {
    const hasResidue =
      failures.some(({ file }) => ledger.files.has(file)) ||
      remainingResidue.some(({ label }) => label === ledger.label)
    Object.assign(ledger.entries, { state: hasResidue ? 'left' : 'closed', closedAt: Date.now() })
    await ledger.save()
  }
}

/**
 * Saves each file's `isEdited` flag and base text in the ledgers, because a rerun cannot derive these values
 * once the markers are removed. Also deletes the draft files that a killed cleanup left behind.
 */
async function prepareCleanup(
  { workspace, ledgers }: CleanupContext,
  journal: Journal,
  reviews: readonly FileReview[],
): Promise<void> {
  for (const ledger of ledgers.filter(({ isStored }) => isStored)) {
    for (const fileReview of reviews.filter((fileReview) => isEditedByTask(fileReview, ledger)))
      (await ledger.ensureFileRecord(fileReview.marked.file, fileReview.marked.raw)).isEdited = true
    // The start snapshot is deleted when the task closes, and a later cleanup needs the base text of these files.
    for (const { marked: markedFile } of reviews)
      if (markedFile.raw.includes(` ${ledger.label}`))
        await ledger.ensureFileRecord(markedFile.file, markedFile.raw)
    ledger.entries.cleanup = journal.name
    await ledger.save()
  }
  for (const { marked: markedFile } of reviews) {
    const draftPath = getDraftPath(resolve(workspace.root, markedFile.file))
    if (workspace.canWrite(draftPath)) await rm(draftPath, { force: true }).catch(() => {})
  }
}

export async function cleanUp(context: CleanupContext): Promise<CleanupResult> {
  const { workspace, candidateFiles, ledgers, liveLabels, answers } = context
  const journal = openJournal(context)
  const workspaceReview = await reviewWorkspace(workspace, candidateFiles, ledgers, liveLabels)
  const stagedResidue = findStagedResidue(
    workspace.root,
    workspaceReview.reviews.map(({ marked: markedFile }) => markedFile.file),
  )
  await prepareCleanup(context, journal, workspaceReview.reviews)
  const reviews = new Map(workspaceReview.reviews.map((fileReview) => [fileReview.marked.file, fileReview]))
  const failures = [...workspaceReview.failures, ...(await applyWithRetries(context, journal, reviews))]
  const remainingResidue = await findRemainingResidue(context, reviews.keys())
  const refResidue = (
    await Promise.all(ledgers.map((ledger) => findRefResidue(workspace.root, ledger)))
  ).flat()
  await closeLedgers(context, [...remainingResidue, ...refResidue], failures)
  const hasFix = (fileReview: FileReview): boolean =>
    ledgers.some((ledger) => isEditedByTask(fileReview, ledger))
  const changedFiles = ledgers.length === 1 ? await findChangesSinceStart(workspace.root, ledgers[0]!) : []
  const otherChanges = changedFiles.filter((file) => {
    const fileReview = reviews.get(file)
    return (
      !fileReview ||
      (!hasFix(fileReview) && isDifferentFromBase(fileReview, fileReview.computeOutcome(() => 'delete').raw))
    )
  })
  const fixes: { file: string; base: FileReview['base']; diff: string }[] = []
  for (const fileReview of [...reviews.values()].filter(hasFix)) {
    const { file } = fileReview.marked
    const diff = await createRedactedDiff(
      file,
      ...getComparedTexts(fileReview, fileReview.computeOutcome(({ id }) => answers[id]).raw),
    )
    if (diff !== '') fixes.push({ file, base: fileReview.base, diff })
  }
  const isUnresolved = (residueItem: UnverifiedResidue): boolean =>
    !isDeleted(residueItem, answers[residueItem.id])
  const getUserChoice = ({ id }: UnverifiedResidue): 'keep' | 'handle' | undefined =>
    answers[id] === 'delete' ? 'handle' : answers[id]
  return {
    fixesKept: countRemovalsByFile(
      journal,
      'change',
      fixes.map(({ file }) => file),
    ),
    probesRemoved: countRemovalsByFile(journal, 'probe'),
    tempsUndone: countRemovalsByFile(journal, 'temp'),
    unresolvedItems: [...reviews.values()]
      .flatMap(({ unverifiedItems }) => unverifiedItems.filter(isUnresolved))
      .map((residueItem) => ({ ...residueItem, answer: getUserChoice(residueItem) })),
    failures,
    filesWithGitResidue: [
      ...new Set((await stagedResidue).filter(createOwnershipFilter(ledgers)).map(({ file }) => file)),
    ],
    refResidue,
    remainingResidue,
    otherChanges,
    fixDiff: fixes.map(({ diff }) => diff).join(''),
    fixBases: Object.fromEntries(
      fixes.flatMap(({ file, base }) => (base === undefined ? [] : [[file, base]])),
    ),
    backupDirectory: journal.completedSteps.length > 0 ? journal.directory : undefined,
  }
}
