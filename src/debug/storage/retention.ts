// Deletes the stored data of closed tasks, except the copies that `/debug undo` or a later cleanup can use.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { JournalData } from './journal.ts'
import type { FileRecord, LedgerData } from './ledger.ts'
import {
  listDirectory,
  loadJson,
  loadText,
  RETENTION_MS,
  storeJson,
  withStoreLock,
} from './workspace-store.ts'

const removePath = (path: string): Promise<void> => rm(path, { recursive: true, force: true })

/** Deletes the expired journals in `directory`, and returns the remaining journals. */
async function pruneJournals(directory: string): Promise<JournalData[]> {
  const journals: JournalData[] = []
  for (const name of listDirectory(directory)) {
    if (Date.now() - Number(name) > RETENTION_MS) await removePath(join(directory, name))
    else journals.push(...[loadJson<JournalData>(join(directory, name, 'journal.json')) ?? []].flat())
  }
  return journals
}

async function pruneLedger(
  directory: string,
  label: string,
  cleanedFiles: ReadonlySet<string>,
): Promise<void> {
  const ledgerPath = join(directory, 'ledger.json')
  const entries = loadJson<LedgerData>(ledgerPath)
  if (!entries || entries.state === 'open') return
  if (entries.state === 'closed' && Date.now() - entries.closedAt! > RETENTION_MS)
    return removePath(directory)
  const textsDirectory = join(directory, 'texts')
  const canContainResidue = ({ seen }: FileRecord): boolean =>
    entries.state === 'left' && (!seen || (loadText(textsDirectory, seen)?.includes(label) ?? false))
  const files = entries.files.filter(([file, record]) => cleanedFiles.has(file) || canContainResidue(record))
  if (files.length < entries.files.length) await storeJson(ledgerPath, { ...entries, files })
  const neededNames = new Set([
    'ledger.json',
    'texts',
    ...files.flatMap(([, { base, seen }]) => [base, seen]),
  ])
  for (const parentDirectory of [directory, textsDirectory])
    for (const name of listDirectory(parentDirectory))
      if (!neededNames.has(name)) await removePath(join(parentDirectory, name))
}

/**
 * Prunes the stores of all workspaces under `home`. `getOpenLabels` returns the labels of tasks without a
 * receipt. These tasks are skipped even if their ledger is closed, because the receipt still needs the start
 * snapshot.
 */
export async function pruneStores(home: string, getOpenLabels: () => readonly string[]): Promise<void> {
  const pruneStore = async (storeDirectory: string): Promise<void> => {
    const journals = await pruneJournals(join(storeDirectory, 'cleanups'))
    const openLabels = getOpenLabels()
    for (const label of listDirectory(join(storeDirectory, 'tasks')).filter(
      (name) => !openLabels.includes(name),
    )) {
      const steps = journals.flatMap((journal) => (journal.labels.includes(label) ? journal.steps : []))
      await pruneLedger(join(storeDirectory, 'tasks', label), label, new Set(steps.map(({ file }) => file)))
    }
  }
  const storeDirectories = listDirectory(join(home, 'code')).map((name) => join(home, 'code', name))
  // Ignores the error from a store that has a newer format version or is not writable, so that the other stores
  // are still pruned.
  await Promise.allSettled(
    storeDirectories.map((storeDirectory) => withStoreLock(storeDirectory, () => pruneStore(storeDirectory))),
  )
}
