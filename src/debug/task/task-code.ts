// Implements `TaskCode`. The implementation stores all state in the task's ledger, so the state persists across
// restarts.
import { cleanUp } from '../cleanup/clean-up.ts'
import { reviewFile, type FileReview } from '../cleanup/file-review.ts'
import {
  isDifferentFromBase,
  isEditedByTask,
  reviewWorkspace,
  searchWorkspace,
} from '../cleanup/workspace-review.ts'
import { applyProbeRequests } from '../instrumentation/apply-probes.ts'
import {
  recordChangesSince,
  recordChangesSinceVerdict,
  recordReportedChanges,
  recordVerdictState,
} from '../instrumentation/unwatched-edits.ts'
import { assessEdit, recordEdit } from '../instrumentation/watched-edits.ts'
import { readSource, toCanonicalPath } from '../source/source-file.ts'
import type { DebugWorkspace, TaskCode, WorkspaceScan } from '../source/types.ts'
import { Ledger, loadLedgers } from '../storage/ledger.ts'
import { writeStartSnapshot } from '../storage/start-snapshot.ts'
import { captureState } from '../storage/workspace-state.ts'
import { withWorkspaceLock } from '../storage/workspace-store.ts'

function getOtherOpenLabels(workspace: DebugWorkspace, excludedLabel: string): Set<string> {
  return new Set(
    loadLedgers(workspace).flatMap(({ label, entries }) =>
      label !== excludedLabel && entries.state === 'open' ? label : [],
    ),
  )
}

async function scanWorkspace(workspace: DebugWorkspace, ledger: Ledger): Promise<WorkspaceScan> {
  const { label } = ledger
  const { isComplete, reviews } = await reviewWorkspace(
    workspace,
    await searchWorkspace(workspace),
    [ledger],
    getOtherOpenLabels(workspace, label),
  )
  const findFilesWithBlock = (kind: 'probe' | 'temp'): string[] =>
    reviews
      .filter(({ marked: markedFile }) =>
        markedFile.blocks.some((block) => block.label === label && block.kind === kind),
      )
      .map(({ marked: markedFile }) => markedFile.file)
  const hasChangeMarker = ({ marked: markedFile }: FileReview): boolean =>
    markedFile.changes.some((marker) => marker.label === label)
  const fixReviews = reviews
    .filter((fileReview) => isEditedByTask(fileReview, ledger))
    .filter(
      (fileReview) =>
        hasChangeMarker(fileReview) ||
        isDifferentFromBase(
          fileReview,
          fileReview.computeOutcome(({ reason }) => (reason === 'foreign' ? 'keep' : 'delete')).raw,
        ),
    )
  return {
    isComplete,
    probes: reviews.flatMap(({ probes }) => probes),
    probeFiles: findFilesWithBlock('probe'),
    tempFiles: findFilesWithBlock('temp'),
    changedFiles: fixReviews.map(({ marked: markedFile }) => markedFile.file),
    unverifiedItems: reviews.flatMap(({ unverifiedItems }) => unverifiedItems),
  }
}

/** Creates the `TaskCode` for the task `label`. The first call for a label writes the start snapshot. */
export async function openTaskCode(workspace: DebugWorkspace, label: string): Promise<TaskCode> {
  const { root } = workspace
  const withLedger = <Result>(operation: (ledger: Ledger) => Promise<Result>): Promise<Result> =>
    withWorkspaceLock(workspace, () => operation(new Ledger(workspace, label)))
  await withLedger(async (ledger) => {
    if (ledger.isStored) return
    await writeStartSnapshot(root, ledger.directory)
    await ledger.save()
  })
  return {
    beforeEdit: (path, applyEdit) =>
      withLedger(async (ledger) => {
        const file = toCanonicalPath(root, path)
        const { raw, cause } = readSource(root, file)
        return cause
          ? { hasNewChangeMarker: false, hasCodeChange: true }
          : assessEdit(ledger, file, raw, applyEdit)
      }),
    afterEdit: (path) =>
      withLedger(async (ledger) => {
        const file = toCanonicalPath(root, path)
        const { raw } = readSource(root, file)
        if (raw === undefined) return []
        await recordEdit(ledger, file, raw)
        const { unverifiedItems } = await reviewFile(
          file,
          raw,
          [ledger],
          getOtherOpenLabels(workspace, label),
        )
        return unverifiedItems
      }),
    captureState: () => withLedger((ledger) => captureState(root, ledger.files.keys())),
    recordChangesSince: (state) => withLedger((ledger) => recordChangesSince(root, ledger, state)),
    recordReportedChanges: (paths) =>
      withLedger((ledger) =>
        recordReportedChanges(
          root,
          ledger,
          paths.map((path) => toCanonicalPath(root, path.replaceAll('\\', '/'))),
        ),
      ),
    recordVerdictState: () => withLedger((ledger) => recordVerdictState(root, ledger)),
    recordChangesSinceVerdict: () => withLedger((ledger) => recordChangesSinceVerdict(root, ledger)),
    scan: () => withLedger((ledger) => scanWorkspace(workspace, ledger)),
    applyProbeRequests: (request, channel) =>
      withLedger((ledger) => applyProbeRequests(workspace, ledger, channel, request)),
    refreshSenders: (channel) =>
      withLedger(async (ledger) =>
        (await applyProbeRequests(workspace, ledger, channel, {})).files.map(({ file }) => file),
      ),
    cleanUp: (answers = {}) =>
      withLedger(async (ledger) => {
        const candidateFiles = await searchWorkspace(workspace)
        return cleanUp({
          workspace,
          candidateFiles,
          ledgers: [ledger],
          liveLabels: getOtherOpenLabels(workspace, label),
          answers,
        })
      }),
  }
}
