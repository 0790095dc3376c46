// Implements `/debug clean`: removes the residue of abandoned tasks by the same rules as a task's own cleanup.
import { readSource } from '../source/source-file.ts'
import type { CleanupResult, DebugWorkspace, ResidueAnswer, UnverifiedResidue } from '../source/types.ts'
import { Ledger, loadLedgers } from '../storage/ledger.ts'
import { withWorkspaceLock } from '../storage/workspace-store.ts'
import { cleanUp, type CleanupContext } from './clean-up.ts'
import { reviewWorkspace, searchWorkspace } from './workspace-review.ts'

async function createLeftoverContext(
  workspace: DebugWorkspace,
  activeLabels: Iterable<string>,
): Promise<Omit<CleanupContext, 'answers'>> {
  const liveLabels = new Set(activeLabels)
  const candidateFiles = await searchWorkspace(workspace)
  const texts = (candidateFiles ?? []).map((file) => readSource(workspace.root, file).raw ?? '')
  const labels = new Set(texts.flatMap((raw) => raw.match(/(?<=dsh-debug:\w+[ \t]+)[0-9a-f]{8}/g) ?? []))
  const storedLedgers = loadLedgers(workspace).filter(
    ({ label, entries }) => entries.state !== 'closed' || labels.has(label),
  )
  const unknownLabels = [...labels].filter((label) => !storedLedgers.some((ledger) => ledger.label === label))
  const ledgers = [...storedLedgers, ...unknownLabels.map((label) => new Ledger(workspace, label))].filter(
    ({ label }) => !liveLabels.has(label),
  )
  // Clears the journal name of each completed cleanup, so that this run gets a new journal and can be undone
  // separately.
  for (const { entries } of ledgers) if (entries.state !== 'open') delete entries.cleanup
  return { workspace, candidateFiles, ledgers, liveLabels }
}

export function findUnverifiedLeftovers(
  workspace: DebugWorkspace,
  liveLabels: Iterable<string>,
): Promise<UnverifiedResidue[]> {
  return withWorkspaceLock(workspace, async () => {
    const {
      candidateFiles,
      ledgers,
      liveLabels: activeLabels,
    } = await createLeftoverContext(workspace, liveLabels)
    return (await reviewWorkspace(workspace, candidateFiles, ledgers, activeLabels)).reviews.flatMap(
      ({ unverifiedItems }) => unverifiedItems,
    )
  })
}

export function cleanLeftovers(
  workspace: DebugWorkspace,
  liveLabels: Iterable<string>,
  answers: Readonly<Record<string, ResidueAnswer>> = {},
): Promise<CleanupResult> {
  return withWorkspaceLock(workspace, async () =>
    cleanUp({ ...(await createLeftoverContext(workspace, liveLabels)), answers }),
  )
}

/** Lists the tasks that were started in `workspace` and never cleaned up. */
export function listOpenLedgers(workspace: DebugWorkspace): Promise<{ label: string; startedAt: number }[]> {
  return withWorkspaceLock(workspace, async () =>
    loadLedgers(workspace)
      .filter(({ entries }) => entries.state === 'open')
      .map(({ label, entries }) => ({ label, startedAt: entries.startedAt })),
  )
}
