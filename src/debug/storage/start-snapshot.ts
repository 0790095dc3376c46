// Stores a snapshot of the workspace at the start of a task: each repository's commit, and copies of the files
// that differ from that commit.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { isSecretFile } from '../../base/redaction/secrets.ts'
import { readRegularFile } from '../../workspace/files/disk.ts'
import { runGitForBytes } from '../../workspace/git/git.ts'
import { decodeRawText } from '../../workspace/markers/marker-blocks.ts'
import { captureState, listDirtyFiles, type WorkspaceState } from './workspace-state.ts'
import { loadJson, storeBytes, storeJson } from './workspace-store.ts'

/**
 * The maximum number of file copies in a snapshot. The base text of a file without a copy is recorded when the
 * agent first edits the file.
 */
const MAX_COPY_COUNT = 5000
const MAX_PACK_BYTES = 32 * 1024 * 1024
const MAX_COPY_BYTES = 512 * 1024

interface Snapshot {
  readonly commit: string | undefined
  /** Each dirty file, with its byte range in `start.pack` if it was copied. */
  readonly files: readonly (readonly [file: string, start?: number, end?: number])[]
  /** The workspace state at the start of the task. Absent in a snapshot written by release 0.1.0. */
  readonly state?: WorkspaceState
}

const loadSnapshot = (directory: string): Snapshot | undefined => loadJson(join(directory, 'start.json'))

export const loadStartState = (directory: string): WorkspaceState | undefined =>
  loadSnapshot(directory)?.state

/** Writes the snapshot of `root` into `directory`. A secret file is never copied. */
export async function writeStartSnapshot(root: string, directory: string): Promise<void> {
  const dirtyFiles = await listDirtyFiles(root)
  const copies: Buffer[] = []
  const files: Snapshot['files'][number][] = []
  let packBytes = 0
  for (const file of [...dirtyFiles.modified, ...dirtyFiles.untracked]) {
    const canCopy = copies.length < MAX_COPY_COUNT && packBytes < MAX_PACK_BYTES && !isSecretFile(file)
    const bytes = canCopy ? readRegularFile(join(root, file)) : 'too-large'
    if (typeof bytes === 'string' || bytes.length > MAX_COPY_BYTES || bytes.includes(0)) files.push([file])
    else {
      files.push([file, packBytes, (packBytes += bytes.length)])
      copies.push(bytes)
    }
    if (files.length % 200 === 0) await yieldToEventLoop()
  }
  const snapshot: Snapshot = {
    commit: dirtyFiles.commits[''],
    files,
    state: await captureState(root, [], dirtyFiles),
  }
  await storeBytes(join(directory, 'start.pack'), Buffer.concat(copies))
  await storeJson(join(directory, 'start.json'), snapshot)
}

/**
 * Returns the text of `file` at the start of the task, or undefined if the file is new or was not recorded. Text
 * read from git may have different line endings.
 */
export async function readStartText(
  root: string,
  directory: string,
  file: string,
): Promise<string | undefined> {
  const snapshot = loadSnapshot(directory)
  const fileEntry = snapshot?.files.find(([name]) => name === file)
  const [prefix = '', commit] =
    Object.entries(snapshot?.state?.commits ?? { '': snapshot?.commit })
      .filter(([candidate]) => file.startsWith(candidate))
      .toSorted(([left], [right]) => right.length - left.length)[0] ?? []
  try {
    if (fileEntry)
      return fileEntry[1] === undefined
        ? undefined
        : readFileSync(join(directory, 'start.pack')).toString('latin1', fileEntry[1], fileEntry[2])
    if (!commit) return undefined
    const args = ['cat-file', 'blob', `${commit}:./${file.slice(prefix.length)}`]
    return decodeRawText(await runGitForBytes(join(root, prefix), args, { isSubmodule: prefix !== '' }))
  } catch {
    return undefined
  }
}
