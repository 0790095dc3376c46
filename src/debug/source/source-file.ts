// The only module that reads and writes the user's files. File contents are represented as raw text, with one
// Latin-1 character per byte.
import { accessSync, constants, readFileSync, realpathSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { FailureCause } from '../../contracts/messages/cleanup.ts'
import { encodeRawText } from '../../workspace/markers/marker-blocks.ts'
import { replaceFile } from './replace-file.ts'
import type { DebugWorkspace } from './types.ts'

export type ReadResult =
  | { readonly raw: string; readonly cause?: undefined }
  /** A failed read. An undefined `cause` means that the file does not exist. */
  | { readonly raw?: undefined; readonly cause?: FailureCause }

const MAX_SOURCE_BYTES = 16 * 1024 * 1024
const NEW_FILE_MODE = 0o644

export const getErrorCode = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error)

/**
 * Resolves all symlinks in `path`. If `path` does not exist, resolves the symlinks in its existing parent
 * directories.
 */
export function resolveRealPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : join(resolveRealPath(dirname(path)), basename(path))
  }
}

/** Returns the canonical form of `path`: relative if its real path is inside `root`, otherwise absolute. */
export function toCanonicalPath(root: string, path: string): string {
  const resolvedPath = resolveRealPath(resolve(root, path))
  const relativePath = relative(resolveRealPath(root), resolvedPath)
  return relativePath.split(sep)[0] === '..' || isAbsolute(relativePath)
    ? resolvedPath
    : relativePath.replaceAll(sep, '/')
}

export function readSource(root: string, file: string): ReadResult {
  const path = resolve(root, file)
  try {
    const stats = statSync(path)
    if (!stats.isFile()) return { cause: 'unreadable' }
    return stats.size > MAX_SOURCE_BYTES ? { cause: 'too-large' } : { raw: readFileSync(path, 'latin1') }
  } catch (error) {
    return /^(?:ENOENT|ENOTDIR)$/.test(getErrorCode(error)) ? {} : { cause: 'unreadable' }
  }
}

function getFailureCause(error: unknown): FailureCause {
  if (/^(?:ENOSPC|EDQUOT|EFBIG)$/.test(getErrorCode(error))) return 'full'
  return /^(?:EACCES|EROFS)$/.test(getErrorCode(error)) ? 'read-only' : 'unreadable'
}

/**
 * Writes `after` to `file` if the file's current text equals `before`. An undefined `before` means that the file
 * must not exist. An undefined `after` deletes the file. Returns the failure cause, or undefined on success.
 */
export async function replaceSource(
  { root, canWrite }: DebugWorkspace,
  file: string,
  before: string | undefined,
  after: string | undefined,
): Promise<FailureCause | undefined> {
  const path = resolve(resolveRealPath(root), file)
  // Rejects the write if a symlink has replaced the file or a parent directory since the path was resolved.
  if (resolveRealPath(path) !== path) return 'outside'
  if (!canWrite(path)) return 'denied'
  const isUnchanged = (): boolean => {
    const { raw, cause } = readSource(root, file)
    return raw === before && !cause
  }
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    // Checks the mode bits explicitly, because renaming over a read-only file would succeed and the root user
    // passes every access check.
    if (stats && (stats.mode & 0o222) === 0) return 'read-only'
    if (stats) accessSync(path, constants.W_OK)
    if (!isUnchanged()) return 'edited'
    if (after === undefined) return void rmSync(path)
    const options = { mode: stats?.mode ?? NEW_FILE_MODE, owner: stats, canCommit: isUnchanged }
    return (await replaceFile(path, encodeRawText(after), options)) ? undefined : 'edited'
  } catch (error) {
    return getFailureCause(error)
  }
}
