// Hashes the work-tree files that git reports as unchanged. git can miss an edit, because it compares only the
// size and modification time of a file.

import { forEachWithYield } from '../../base/cooperative-loop.ts'
import type { FileIndex } from '../cache/file-index.ts'
import type { CompareOptions } from '../comparison.ts'
import type { FileVersion } from '../files/contents.ts'
import { isWithinDirectory, readRegularFile } from '../files/disk.ts'
import { computeBlobId, matchesBlobId } from '../files/tree.ts'
import { findPathsWithAttributes } from './filters.ts'
import type { Listing } from './listing.ts'
import type { WorkspaceLayout } from './repositories.ts'

const RECHECK_CACHE_KEY = 'workspace/recheck'
const CONVERSION_ATTRIBUTES = ['filter', 'ident', 'working-tree-encoding']
const HOUR_MS = 60 * 60 * 1000

interface RecheckState {
  readonly lastFullCheckMs: number
  /** The modified files that git reported as unchanged. */
  readonly undetectedFiles: readonly string[]
}

/**
 * Rehashes work-tree files, corrects their blob ids in `listing`, and returns whether any id changed. A file in
 * `sources` is rehashed if it is not in `index` or if git missed an earlier edit of that file. All `sources` are
 * rehashed once every `config.cacheHours`.
 */
export async function rehashWorkTree(
  layout: WorkspaceLayout,
  listing: Listing,
  sources: readonly FileVersion[],
  index: FileIndex,
  { config, signal }: CompareOptions,
): Promise<boolean> {
  const storedBytes = index.derivedCache.readEntry(RECHECK_CACHE_KEY)
  const previousState: RecheckState = storedBytes
    ? JSON.parse(new TextDecoder().decode(storedBytes))
    : { lastFullCheckMs: 0, undetectedFiles: [] }
  const isFullCheckDue = Math.abs(Date.now() - previousState.lastFullCheckMs) >= config.cacheHours * HOUR_MS
  const previouslyUndetectedFiles = new Set(previousState.undetectedFiles)
  const sourcesToCheck = sources.filter(
    (source) =>
      !listing.readContents.has(source.file) &&
      (isFullCheckDue || previouslyUndetectedFiles.has(source.file) || !index.getIndexedFile(source)),
  )
  const modifiedContents = new Map<string, Buffer>()
  await forEachWithYield(sourcesToCheck, signal, ({ file, id }) => {
    const content = readRegularFile(`${layout.root}/${file}`)
    if (typeof content === 'string') return
    if (matchesBlobId(content, id)) listing.readContents.set(file, content)
    else if (isWithinDirectory(layout.root, file)) modifiedContents.set(file, content)
  })
  for (const file of await findConvertedFiles(layout, [...modifiedContents.keys()]))
    modifiedContents.delete(file)
  for (const [file, content] of modifiedContents) {
    const { id, mode } = listing.after.get(file)!
    listing.after.set(file, { id: computeBlobId(content, id), mode })
    listing.readContents.set(file, content)
  }
  if (isFullCheckDue || [...modifiedContents.keys()].some((file) => !previouslyUndetectedFiles.has(file))) {
    const undetectedFiles = [
      ...new Set([...(isFullCheckDue ? [] : previouslyUndetectedFiles), ...modifiedContents.keys()]),
    ]
    index.derivedCache.writeEntry(
      RECHECK_CACHE_KEY,
      Buffer.from(
        JSON.stringify({
          lastFullCheckMs: isFullCheckDue ? Date.now() : previousState.lastFullCheckMs,
          undetectedFiles,
        } satisfies RecheckState),
      ),
    )
  }
  return modifiedContents.size > 0
}

/** Returns the `files` whose stored form differs from their checked-out form, such as those in Git LFS. */
async function findConvertedFiles(
  { repositories }: WorkspaceLayout,
  files: readonly string[],
): Promise<string[]> {
  const convertedFiles: string[] = []
  for (const { directory, prefix } of repositories) {
    const paths = files.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length))
    for (const path of await findPathsWithAttributes(directory, paths, CONVERSION_ATTRIBUTES))
      convertedFiles.push(prefix + path)
  }
  return convertedFiles
}
