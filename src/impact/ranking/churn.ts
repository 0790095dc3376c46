// Computes how often each file changed in recent commits. The result is cached per commit.
import { tryRunGit } from '../../workspace/git/git.ts'
import type { Comparison } from '../../workspace/snapshot.ts'

const CACHE_KEY = 'churn-1'
const MAX_COMMITS = 50
const MIN_CHANGE_COUNT = 5

/**
 * Maps each file to the number of recent commits that changed it. Omits files with fewer than `MIN_CHANGE_COUNT`
 * commits.
 */
export async function readChurn(
  root: string,
  { commit, derivedCache: cache }: Comparison,
): Promise<Map<string, number>> {
  if (commit === undefined) return new Map()
  const [cachedCommit, ...cachedFiles] = new TextDecoder().decode(cache.readEntry(CACHE_KEY)).split('\0')
  const files = cachedCommit === commit ? cachedFiles : await listChangedFiles(root, commit)
  if (!files) return new Map()
  const commitCountByFile = new Map<string, number>()
  for (const file of files) commitCountByFile.set(file, (commitCountByFile.get(file) ?? 0) + 1)
  const frequentFiles = files.filter((file) => commitCountByFile.get(file)! >= MIN_CHANGE_COUNT)
  if (cachedCommit !== commit)
    cache.writeEntry(CACHE_KEY, new TextEncoder().encode([commit, ...frequentFiles].join('\0')))
  return new Map(frequentFiles.map((file) => [file, commitCountByFile.get(file)!]))
}

/**
 * Lists the paths that recent commits modified, up to and including `commit`. A path appears once per modifying
 * commit. Returns undefined if git fails, as in a treeless clone.
 */
async function listChangedFiles(root: string, commit: string): Promise<string[] | undefined> {
  const logArgs = ['log', `-${MAX_COMMITS}`, '--no-merges', '--no-renames', '--format=', '--name-only', '-z']
  // `log.showRoot` is disabled, since the first commit of a shallow clone would list the whole tree.
  const output = await tryRunGit(root, [...logArgs, commit, '--'], { settings: ['log.showRoot=false'] })
  return output?.split('\0').filter(Boolean)
}
