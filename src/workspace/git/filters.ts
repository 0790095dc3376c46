// Detects the work-tree files whose content git converts on staging, such as Git LFS files. This module never runs
// the repository's filter commands.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { lstat } from 'node:fs/promises'
import { join } from 'node:path'
import type { GitContext } from './git-trees.ts'
import { readBlobSync, splitRecords, tryRunGit } from './git.ts'

const LFS_POINTER_PATTERN = /^version https:\/\/\S+\noid sha256:([0-9a-f]{64})\nsize (\d+)\n$/

/** Returns the `paths`, relative to `directory`, for which at least one of the git `attributes` is set. */
export async function findPathsWithAttributes(
  directory: string,
  paths: readonly string[],
  attributes: readonly string[],
): Promise<string[]> {
  if (paths.length === 0) return []
  const input = `${paths.join('\0')}\0`
  const output = await tryRunGit(directory, ['check-attr', '-z', '--stdin', ...attributes], { input })
  // Each result is three records: path, attribute, value.
  const records = splitRecords(output ?? '')
  return records.filter((_, index) => index % 3 === 0 && !/^un(?:specified|set)$/.test(records[index + 2]!))
}

/** Whether the blob `id` is a Git LFS pointer to the content that the regular file `path` has on disk. */
export async function matchesLfsPointer(
  { directory, signal }: GitContext,
  path: string,
  id: string,
): Promise<boolean> {
  const [, expectedHash, expectedSize] =
    LFS_POINTER_PATTERN.exec(readBlobSync(directory, id)?.toString('latin1') ?? '') ?? []
  if (expectedHash === undefined) return false
  try {
    const stats = await lstat(join(directory, path))
    if (!stats.isFile() || stats.size !== Number(expectedSize)) return false
    const hash = createHash('sha256')
    for await (const chunk of createReadStream(join(directory, path), { signal })) hash.update(chunk)
    return hash.digest('hex') === expectedHash
  } catch {
    signal?.throwIfAborted()
    return false
  }
}
