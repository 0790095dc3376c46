// Compares workspace states to detect edits that bypass DSH's edit tools, such as edits made by a shell command.
import { join } from 'node:path'
import type { Ledger } from '../storage/ledger.ts'
import { loadStartState } from '../storage/start-snapshot.ts'
import { captureState, findChangesSince, type WorkspaceState } from '../storage/workspace-state.ts'
import { loadJson, storeJson } from '../storage/workspace-store.ts'

/** Matches files that may be configuration, or may be data that the debugged program writes. */
const DATA_FILE_PATTERN = /\.(?:json|jsonl|ndjson|csv|tsv|txt|xml|html?|dat|db|info)$|(?:^|\/)[^./]+$/i

const getVerdictPath = (ledger: Ledger): string => join(ledger.directory, 'verdict.json')

async function markEdited(ledger: Ledger, files: readonly string[]): Promise<void> {
  for (const file of files) ledger.files.set(file, { origins: [], ...ledger.files.get(file), isEdited: true })
  await ledger.save()
}

/**
 * Returns the files that changed since `state`. Marks these files in `ledger` as edited by the agent, except for
 * newly created data files.
 */
export async function recordChangesSince(
  root: string,
  ledger: Ledger,
  state: WorkspaceState,
): Promise<string[]> {
  const changes = await findChangesSince(root, state)
  const edits = changes.filter(({ file, isNew }) => !isNew || !DATA_FILE_PATTERN.test(file))
  if (edits.length > 0)
    await markEdited(
      ledger,
      edits.map(({ file }) => file),
    )
  return changes.map(({ file }) => file)
}

export async function findChangesSinceStart(root: string, ledger: Ledger): Promise<string[]> {
  const state = loadStartState(ledger.directory)
  return state ? (await findChangesSince(root, state)).map(({ file }) => file) : []
}

/**
 * Marks each of `files` as edited by the agent if it differs from the start snapshot. `files` are the paths that
 * the agent reports as changed.
 */
export async function recordReportedChanges(
  root: string,
  ledger: Ledger,
  files: readonly string[],
): Promise<void> {
  const unrecordedFiles = new Set(files.filter((file) => !ledger.files.get(file)?.isEdited))
  if (unrecordedFiles.size === 0) return
  await markEdited(
    ledger,
    (await findChangesSinceStart(root, ledger)).filter((file) => unrecordedFiles.has(file)),
  )
}

/** Stores the workspace state at the time of the user's `resolved` verdict. */
export async function recordVerdictState(root: string, ledger: Ledger): Promise<void> {
  await storeJson(getVerdictPath(ledger), await captureState(root, ledger.files.keys()))
}

/**
 * Records and returns the files that changed since the user's `resolved` verdict. These changes invalidate the
 * verdict. Each data file is returned at most once per task, so that a program's repeated writes cannot prevent
 * the task from closing.
 */
export async function recordChangesSinceVerdict(root: string, ledger: Ledger): Promise<string[]> {
  const state = loadJson<WorkspaceState>(getVerdictPath(ledger))
  if (!state) return []
  const { volatileFiles = [] } = ledger.entries
  const files = (await recordChangesSince(root, ledger, state)).filter(
    (file) => !volatileFiles.includes(file),
  )
  if (files.length === 0) return files
  ledger.entries.volatileFiles = [...volatileFiles, ...files.filter((file) => DATA_FILE_PATTERN.test(file))]
  await ledger.save()
  return files
}
