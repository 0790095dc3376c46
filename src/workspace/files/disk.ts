// Reads work-tree files safely: never follows a symlink, and reads only regular files.
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  readSync,
  type Stats,
} from 'node:fs'
import { join } from 'node:path'
import { BINARY_SNIFF_BYTES, isBinary, truncateIfBinary } from '../classification/binary.ts'
import { MAX_FILE_BYTES } from './limits.ts'
import { computeBlobId, matchesBlobId, type FileMode, type TreeEntry } from './tree.ts'

const READ_ONLY_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0)

export type FileContent = Buffer | 'too-large' | 'unreadable'

interface InspectedFile {
  readonly treeEntry: TreeEntry
  /** The file's content. Absent for a symlink. */
  readonly content?: FileContent
}

export function readRegularFile(path: string, maxBytes = MAX_FILE_BYTES): FileContent {
  let fileDescriptor: number | undefined
  try {
    fileDescriptor = openSync(path, READ_ONLY_FLAGS)
    const stats = fstatSync(fileDescriptor)
    if (!stats.isFile()) return 'unreadable'
    if (stats.size > MAX_FILE_BYTES) return 'too-large'
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, maxBytes))
    return bytes.subarray(0, readSync(fileDescriptor, bytes, 0, bytes.length, 0))
  } catch {
    return 'unreadable'
  } finally {
    if (fileDescriptor !== undefined) closeSync(fileDescriptor)
  }
}

/**
 * Returns the current tree entry and content of the file at `path`. `storedEntry` is the entry that git stores
 * for the file. `mode` is the file mode that git reports for the work tree.
 */
export function inspectFile(
  path: string,
  storedEntry?: TreeEntry,
  mode?: FileMode,
): InspectedFile | undefined {
  const stats = tryLstat(path)
  if (stats === 'unreadable') return { treeEntry: { id: stats, mode: 'file' }, content: stats }
  if (!stats) return undefined
  if (stats.isSymbolicLink())
    return {
      treeEntry: { id: computeBlobId(readlinkSync(path, 'buffer'), storedEntry?.id), mode: 'symlink' },
    }
  if (stats.isDirectory()) return undefined
  mode ??= storedEntry?.mode === 'executable' ? 'executable' : 'file'
  const createUnhashedFile = (content: FileContent): InspectedFile => ({
    treeEntry: { id: `unread-${stats.ino}-${stats.size}-${stats.ctimeMs}-${stats.mtimeMs}`, mode },
    content,
  })
  // For an untracked file, read only the first bytes, so that a new binary file such as an image is not hashed in
  // full.
  const initialBytes = stats.isFile()
    ? readRegularFile(path, storedEntry ? MAX_FILE_BYTES : BINARY_SNIFF_BYTES)
    : 'unreadable'
  if (typeof initialBytes === 'string' || (!storedEntry && isBinary(initialBytes)))
    return createUnhashedFile(initialBytes)
  const bytes = initialBytes.length < stats.size ? readRegularFile(path) : initialBytes
  if (typeof bytes === 'string') return createUnhashedFile(bytes)
  const id =
    storedEntry && matchesBlobId(bytes, storedEntry.id)
      ? storedEntry.id
      : computeBlobId(bytes, storedEntry?.id)
  return { treeEntry: { id, mode }, content: truncateIfBinary(bytes) }
}

/**
 * Whether the relative `path` is inside `directory`. Returns false if `path` has a `..` segment or if a parent
 * directory of `path` is a symlink.
 */
export function isWithinDirectory(directory: string, path: string): boolean {
  if (path.split(/[\\/]/).includes('..')) return false
  for (let slashIndex = path.indexOf('/'); slashIndex >= 0; slashIndex = path.indexOf('/', slashIndex + 1)) {
    const stats = tryLstat(join(directory, path.slice(0, slashIndex)))
    if (stats === 'unreadable') return true
    if (!stats?.isDirectory()) return false
  }
  return true
}

function tryLstat(path: string): Stats | 'unreadable' | undefined {
  try {
    // U+FFFD in `path` indicates a file name that is not valid UTF-8. Such a file exists but cannot be opened by
    // the decoded name, so report it as unreadable.
    return lstatSync(path, { throwIfNoEntry: false }) ?? (path.includes('\uFFFD') ? 'unreadable' : undefined)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR' ? undefined : 'unreadable'
  }
}
