// Stores ticks and reported bugs locally, in one file per work tree.
import { mkdirSync, realpathSync, renameSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { withFileLock } from '../../base/file-lock.ts'
import { readVersionedJson, writeVersionedJson } from '../../base/versioned-json.ts'
import { INPUT_MESSAGES } from '../../contracts/messages/inputs.ts'
import type { Entry, Report } from '../../contracts/report.ts'
import { UserError } from '../../contracts/user-error.ts'
import { computeFingerprint } from '../report/revision.ts'

const HISTORY_VERSION = 1
const MAX_STORED_TICKS = 20_000
const MAX_STORED_BUGS = 2000

export type Revision = Pick<Entry, 'id' | 'revision'>

interface StoredRevision extends Revision {
  /**
   * The revision that the current release computes for the same code. Set only if release 0.1.0 stored
   * `revision`. The record matches an entry that has either revision.
   */
  readonly migratedRevision?: string
}

export interface Bug extends StoredRevision {
  /** The changed files that affected the entry when the bug was recorded. */
  readonly files: readonly string[]
}

export interface History {
  /** The stored ticks, ordered from oldest to newest. */
  readonly ticks: readonly StoredRevision[]
  readonly bugs: readonly Bug[]
  /**
   * The path of the history file. Set only if the file exists but is corrupt, is unreadable or has a newer
   * version.
   */
  readonly damaged?: string
}

function getHistoryPath(root: string): string {
  const dshHomeDirectory = process.env.DSH_HOME || join(homedir(), '.dsh')
  const realRoot = realpathSync.native(root)
  return join(
    dshHomeDirectory,
    'impact-debug',
    'history',
    `${basename(realRoot).slice(0, 40)}-${computeFingerprint(realRoot)}.json`,
  )
}

const EMPTY_HISTORY: History = { ticks: [], bugs: [] }

/**
 * Parses the history file at `historyPath`. Returns undefined if the file is corrupt. Throws if the file cannot
 * be read or has a version above `HISTORY_VERSION`.
 */
function parseHistoryFile(historyPath: string): History | undefined {
  const result = readVersionedJson<History>(historyPath, HISTORY_VERSION)
  if (result.kind === 'missing') return EMPTY_HISTORY
  if (result.kind === 'unreadable') throw result.error
  if (result.kind === 'newer')
    throw new UserError((lang) => INPUT_MESSAGES[lang].newerHistory(historyPath, result.version))
  if (result.kind === 'invalid') return undefined
  const { ticks, bugs } = result.value
  const isValid =
    Array.isArray(ticks) &&
    ticks.every((tick) => tick?.id) &&
    Array.isArray(bugs) &&
    bugs.every((bug) => Array.isArray(bug?.files))
  return isValid ? { ticks, bugs } : undefined
}

export function readHistory(root: string): History {
  const historyPath = getHistoryPath(root)
  const fallbackHistory = { ...EMPTY_HISTORY, damaged: historyPath }
  try {
    return parseHistoryFile(historyPath) ?? fallbackHistory
  } catch {
    return fallbackHistory
  }
}

const getRevisionKey = ({ id, revision }: Revision): string => `${revision} ${id}`

const getMatchingKeys = ({ id, revision, migratedRevision }: StoredRevision): string[] =>
  [revision, migratedRevision ?? []]
    .flat()
    .map((candidateRevision) => getRevisionKey({ id, revision: candidateRevision }))

/** Returns the ids of the `entries` that are ticked at their current revision. */
export function readTicks(root: string, entries: readonly Revision[]): string[] {
  const tickedKeys = new Set(readHistory(root).ticks.flatMap(getMatchingKeys))
  return entries.filter((entry) => tickedKeys.has(getRevisionKey(entry))).map(({ id }) => id)
}

export function recordTick(
  root: string,
  entry: Revision | readonly Revision[],
  isTicked: boolean,
): Promise<void> {
  const entries = [entry].flat().map(({ id, revision }) => ({ id, revision }))
  const keys = new Set(entries.map(getRevisionKey))
  const isMatch = (tick: StoredRevision): boolean => getMatchingKeys(tick).some((key) => keys.has(key))
  return updateHistory(root, ({ ticks, bugs }) => {
    const otherTicks = ticks.filter((tick) => !isMatch(tick))
    if (!isTicked) return { ticks: otherTicks, bugs }
    // An existing tick is reused, since it may have a `migratedRevision`.
    const existingTicks = ticks.filter(isMatch)
    const existingKeys = new Set(existingTicks.flatMap(getMatchingKeys))
    const newTicks = entries.filter((candidate) => !existingKeys.has(getRevisionKey(candidate)))
    return { ticks: [...otherTicks, ...existingTicks, ...newTicks], bugs }
  })
}

/** Records a bug for `entry`. Idempotent for each revision of the entry. */
export function recordBug(root: string, entry: Entry, report: Report): Promise<void> {
  const changeIds = new Set(entry.changes)
  const files = [...new Set(report.changes.filter(({ id }) => changeIds.has(id)).map(({ file }) => file))]
  return updateHistory(root, ({ ticks, bugs }) => {
    const existingBug = bugs.find((bug) => getMatchingKeys(bug).includes(getRevisionKey(entry)))
    const bug = existingBug ?? { id: entry.id, revision: entry.revision, files }
    return { ticks, bugs: [...bugs.filter((storedBug) => storedBug !== existingBug), bug] }
  })
}

/**
 * Sets `migratedRevision` on each tick and bug that release 0.1.0 stored for the current code of `entries`.
 * `computeLegacyRevisions` returns the 0.1.0 revision of each entry, keyed by entry id. The callback is called
 * only if a record may need migration.
 */
export async function migrateHistory(
  root: string,
  entries: readonly Revision[],
  computeLegacyRevisions: () => ReadonlyMap<string, string>,
): Promise<void> {
  const revisions = new Map(entries.map(({ id, revision }) => [id, revision]))
  const isCandidate = ({ id, revision, migratedRevision }: StoredRevision): boolean =>
    migratedRevision === undefined && revisions.has(id) && revisions.get(id) !== revision
  const history = readHistory(root)
  const candidates = [...history.ticks, ...history.bugs].filter(isCandidate)
  if (candidates.length === 0) return
  const legacyRevisions = computeLegacyRevisions()
  const isLegacy = (record: StoredRevision): boolean =>
    isCandidate(record) && legacyRevisions.get(record.id) === record.revision
  if (!candidates.some(isLegacy)) return
  const migrateRecord = <Stored extends StoredRevision>(record: Stored): Stored =>
    isLegacy(record) ? { ...record, migratedRevision: revisions.get(record.id) } : record
  await updateHistory(root, ({ ticks, bugs }) => ({
    ticks: ticks.map(migrateRecord),
    bugs: bugs.map(migrateRecord),
  }))
}

/**
 * Applies `update` to the stored history under a file lock. Renames a corrupt file to `${historyPath}.unread`.
 * Rejects with a `UserError` if the file is unreadable or has a newer version.
 */
async function updateHistory(root: string, update: (history: History) => History): Promise<void> {
  const historyPath = getHistoryPath(root)
  try {
    mkdirSync(dirname(historyPath), { recursive: true, mode: 0o700 })
    await withFileLock(historyPath, () => {
      const history = parseHistoryFile(historyPath)
      if (!history) renameSync(historyPath, `${historyPath}.unread`)
      const { ticks, bugs } = update(history ?? EMPTY_HISTORY)
      writeVersionedJson(historyPath, HISTORY_VERSION, {
        ticks: ticks.slice(-MAX_STORED_TICKS),
        bugs: bugs.slice(-MAX_STORED_BUGS),
      })
    })
  } catch (error) {
    if (error instanceof UserError) throw error
    throw new UserError((lang) =>
      INPUT_MESSAGES[lang].unwritable(historyPath, (error as NodeJS.ErrnoException).code ?? ''),
    )
  }
}
