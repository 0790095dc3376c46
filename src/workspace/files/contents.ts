// Reads the content of a file version. Reads from the work tree if the file on disk has the requested blob id, and
// otherwise from git.
import { join } from 'node:path'
import { truncateIfBinary } from '../classification/binary.ts'
import { readBlobSync, runGitForBytes } from '../git/git.ts'
import type { Listing } from '../git/listing.ts'
import { findMissingObjects, formatFetchCommand } from '../git/missing-objects.ts'
import type { Repository, WorkspaceLayout } from '../git/repositories.ts'
import type { FileGap } from '../snapshot.ts'
import { readRegularFile, type FileContent } from './disk.ts'
import { MAX_FILE_BYTES } from './limits.ts'
import { matchesBlobId } from './tree.ts'

export interface FileVersion {
  readonly file: string
  readonly id: string
  /** The cache key. `FileIndex` computes the key from `file` and `id`, and memoizes the key in this field. */
  key?: string
}

export interface ContentStore {
  /** Loads the contents of `versions` in one batch, so that later `readContent` calls are served from memory. */
  prefetchContents(versions: readonly FileVersion[]): Promise<void>
  readContent(version: FileVersion): FileContent
  /** Returns the files for which `readContent` has returned `unreadable`. */
  listFailures(): FileGap[]
}

export function createContentStore(
  { root, repositories }: WorkspaceLayout,
  listing: Listing,
  signal?: AbortSignal,
): ContentStore {
  const contentById = new Map<string, FileContent>(listing.overrideContents)
  for (const [file, content] of listing.readContents) contentById.set(listing.after.get(file)!.id, content)
  const findRepository = (file: string): Repository =>
    repositories.find(({ prefix }) => file.startsWith(prefix))!
  // Verify the blob id of the bytes on disk, because the file may have been edited after the tree was listed.
  const readFromDisk = ({ file, id }: FileVersion): Buffer | undefined => {
    const bytes = readRegularFile(join(root, file))
    return typeof bytes !== 'string' && matchesBlobId(bytes, id) ? bytes : undefined
  }
  const missingIds = new Set<string>()
  const readFromGit = ({ file, id }: FileVersion): FileContent => {
    const bytes = missingIds.has(id) ? undefined : readBlobSync(findRepository(file).directory, id)
    if (bytes) return bytes.length > MAX_FILE_BYTES ? 'too-large' : bytes
    missingIds.add(id)
    return 'unreadable'
  }
  /**
   * Reads the blobs with the given `ids` into `contentById`. Resolves to false if git exited early. In a partial
   * clone, git exits at the first missing blob.
   */
  const readBlobs = async ({ directory }: Repository, ids: readonly string[]): Promise<boolean> => {
    const pendingIds = new Set(ids.filter((id) => !contentById.has(id) && !missingIds.has(id)))
    if (pendingIds.size === 0) return true
    const options = {
      input: `${[...pendingIds].join('\n')}\n`,
      signal,
      onChunk: createBlobParser(contentById, missingIds),
    }
    try {
      await runGitForBytes(directory, ['cat-file', '--batch', '--buffer'], options)
      return true
    } catch {
      signal?.throwIfAborted()
      return false
    }
  }
  const createGap = ({ file, id }: FileVersion): FileGap => {
    if (!missingIds.has(id)) return { cause: 'unreadable', file }
    const repository = findRepository(file)
    const detail = formatFetchCommand(repository, listing.commits.get(repository.prefix)!)
    return { cause: 'missing-object', file, detail }
  }
  const failures = new Map<string, FileGap>()
  return {
    async prefetchContents(versions) {
      for (const repository of repositories) {
        const ids = versions.filter(({ file }) => findRepository(file) === repository).map(({ id }) => id)
        if (await readBlobs(repository, ids)) continue
        const commits = listing.commits.get(repository.prefix)!
        for (const id of await findMissingObjects(repository, commits, signal)) missingIds.add(id)
        await readBlobs(repository, ids)
      }
    },
    readContent(version) {
      const content = contentById.get(version.id) ?? readFromDisk(version) ?? readFromGit(version)
      contentById.set(version.id, content)
      if (content === 'unreadable') failures.set(`${version.id} ${version.file}`, createGap(version))
      return content
    },
    listFailures: () => [...failures.values()],
  }
}

/**
 * Returns a callback that parses chunks of `git cat-file --batch` output into `contentById`. Each record is an
 * `ID TYPE SIZE` line followed by the blob's bytes. A blob above `MAX_FILE_BYTES` is stored as `too-large`.
 */
function createBlobParser(
  contentById: Map<string, FileContent>,
  missingIds: Set<string>,
): (chunk: Buffer) => void {
  let header = ''
  let blob: { id: string; size: number; receivedLength: number; bytes: Buffer | undefined } | undefined
  return (chunk) => {
    for (let offset = 0; offset < chunk.length;) {
      if (blob) {
        const consumedLength = Math.min(blob.size + 1 - blob.receivedLength, chunk.length - offset)
        if (blob.bytes) chunk.copy(blob.bytes, blob.receivedLength, offset, offset + consumedLength)
        offset += consumedLength
        blob.receivedLength += consumedLength
        if (blob.receivedLength <= blob.size) return
        contentById.set(
          blob.id,
          blob.bytes ? truncateIfBinary(blob.bytes.subarray(0, blob.size)) : 'too-large',
        )
        blob = undefined
        continue
      }
      const end = chunk.indexOf(10, offset)
      header += chunk.toString('latin1', offset, end < 0 ? chunk.length : end)
      if (end < 0) return
      const [id, , sizeText] = header.split(' ') as [string, string, string?]
      const size = Number(sizeText)
      if (sizeText === undefined) missingIds.add(id)
      else
        blob = {
          id,
          size,
          receivedLength: 0,
          bytes: size > MAX_FILE_BYTES ? undefined : Buffer.allocUnsafe(size + 1),
        }
      header = ''
      offset = end + 1
    }
  }
}
