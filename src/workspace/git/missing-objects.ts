// Finds the objects that are missing from a partial clone. Also formats a command that the user can run to
// download those objects.
import { createHash } from 'node:crypto'
import { tryRunGit } from './git.ts'
import type { Repository } from './repositories.ts'

/**
 * Finds the ids of the objects that the trees of `commits` reference but that are not stored locally. Does not
 * download any object.
 */
export async function findMissingObjects(
  { directory }: Repository,
  commits: readonly string[],
  signal?: AbortSignal,
): Promise<string[]> {
  const args = ['rev-list', '--objects', '--quiet', '--missing=print', ...commits.map((id) => `${id}^{tree}`)]
  return (await tryRunGit(directory, args, { signal }))?.match(/(?<=^\?)\w+/gm) ?? []
}

/**
 * Returns the command line that downloads the trees and blobs of `commits`, and no other history. A diff against
 * the empty tree makes git request the missing blobs of a commit in one batch.
 */
export function formatFetchCommand({ prefix }: Repository, commits: readonly string[]): string {
  const gitCommand = prefix === '' ? 'git' : `git -C "${prefix.slice(0, -1)}"`
  const formatDiffCommand = (commit: string): string => {
    const hash = createHash(commit.length === 64 ? 'sha256' : 'sha1')
    return `${gitCommand} diff --shortstat ${hash.update('tree 0\0').digest('hex')} ${commit}`
  }
  return [...new Set(commits)].map(formatDiffCommand).join('; ')
}
