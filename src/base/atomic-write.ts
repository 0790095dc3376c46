// Writes files atomically: the content is written to a temporary file, which is then renamed to the target.
// The `atomically` package is not used, because it treats a short write as success and truncates files on a full disk.
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { dirname } from 'node:path'

const PRIVATE_FILE_MODE = 0o600

export interface AtomicWriteOptions {
  /** The mode of the file if it does not exist yet. Defaults to 0600. */
  readonly newMode?: number
  /** Whether to call `fsync`, so that the file also survives a power failure. Defaults to true. */
  readonly flush?: boolean
}

export interface AtomicReplaceOptions {
  readonly mode: number
  readonly owner?: { readonly uid: number; readonly gid: number }
  /** Called synchronously just before the rename. If it returns false, the target is not replaced. */
  readonly canCommit?: () => boolean
}

/** Writes `text` to `path`. Creates the parent directories, follows a symlink, and preserves an existing file's mode. */
export function writeFileAtomic(
  path: string,
  text: string,
  { newMode = PRIVATE_FILE_MODE, flush: shouldFlush = true }: AtomicWriteOptions = {},
): void {
  const targetPath = existsSync(path) ? realpathSync(path) : path
  const mode = statSync(targetPath, { throwIfNoEntry: false })?.mode ?? newMode
  mkdirSync(dirname(targetPath), { recursive: true, mode: 0o700 })
  writeChunksAtomic(targetPath, [text], { mode, flush: shouldFlush })
}

/** Replaces `path` with the concatenation of `chunks`. The parent directory must exist. */
export function writeChunksAtomic(
  path: string,
  chunks: readonly (string | Uint8Array)[],
  { mode, flush: shouldFlush }: { readonly mode: number; readonly flush: boolean },
): void {
  const temporaryPath = `${path}.${process.pid}.draft`
  try {
    rmSync(temporaryPath, { force: true })
    const descriptor = openSync(temporaryPath, 'wx', mode)
    try {
      for (const chunk of chunks) writeFileSync(descriptor, chunk)
      if (shouldFlush) fsyncSync(descriptor)
    } finally {
      closeSync(descriptor)
    }
    renameSync(temporaryPath, path)
  } finally {
    rmSync(temporaryPath, { force: true })
  }
}

/**
 * Writes `bytes` to `temporaryPath` asynchronously, then renames that file to `path`. Returns false if
 * `options.canCommit` rejected the replacement.
 */
export async function replaceFileAtomic(
  path: string,
  temporaryPath: string,
  bytes: Uint8Array,
  options: AtomicReplaceOptions,
): Promise<boolean> {
  try {
    // Removes any existing `temporaryPath` first, because it could be a symlink to another file.
    await rm(temporaryPath, { force: true })
    await writeTemporaryFile(temporaryPath, bytes, options)
    if (options.canCommit?.() === false) return false
    renameSync(temporaryPath, path)
    return true
  } finally {
    await rm(temporaryPath, { force: true }).catch(() => {})
  }
}

async function writeTemporaryFile(
  path: string,
  bytes: Uint8Array,
  { mode, owner }: AtomicReplaceOptions,
): Promise<void> {
  const fileHandle = await open(path, 'wx', PRIVATE_FILE_MODE)
  try {
    await fileHandle.writeFile(bytes)
    // Ignore `chown` and `chmod` errors. Only root can change the owner, and some file systems support neither
    // owners nor modes.
    if (owner) await fileHandle.chown(owner.uid, owner.gid).catch(() => {})
    await fileHandle.chmod(mode).catch(() => {})
    await fileHandle.sync()
  } finally {
    await fileHandle.close()
  }
}
