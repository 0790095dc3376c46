// Finds a task's markers in stashes and on other branches. A work tree cleanup cannot remove these markers.
import { join } from 'node:path'
import { splitRecords, tryRunGit } from '../../workspace/git/git.ts'
import { findWorkspaceLayout } from '../../workspace/git/repositories.ts'
import type { RefResidue } from '../source/types.ts'
import type { Ledger } from '../storage/ledger.ts'
import { loadStartState } from '../storage/start-snapshot.ts'

interface GitRef {
  readonly name: string
  /**
   * The commit ids to search. A branch has one commit. A stash has up to three commits: the work tree, the index
   * and the untracked files.
   */
  readonly commits: readonly string[]
}

/** The maximum number of refs that are searched per repository. */
const MAX_REF_COUNT = 20

/** Lists the stashes and branches whose last commit is dated at or after `sinceMs`. Excludes the current branch. */
async function listRecentRefs(
  runGit: (...args: string[]) => Promise<string>,
  sinceMs: number,
): Promise<GitRef[]> {
  const [stashes, branches] = await Promise.all([
    runGit('log', '--walk-reflogs', '--format=%ct %gd %H %P', 'refs/stash', '--'),
    runGit(
      'for-each-ref',
      '--sort=-committerdate',
      '--format=%(if)%(HEAD)%(then)%(else)%(committerdate:unix) %(refname:short) %(objectname)%(end)',
      'refs/heads',
      'refs/remotes',
    ),
  ])
  return `${stashes}${branches}`
    .split('\n')
    .map((line) => line.split(' '))
    .filter(([seconds]) => Number(seconds) >= Math.floor(sinceMs / 1000))
    .slice(0, MAX_REF_COUNT)
    .map(([, name, commit, _firstParent, ...otherParents]) => ({
      name: name!,
      commits: [commit!, ...otherParents],
    }))
}

/** Finds the refs that contain markers of the task of `ledger`. Skips refs whose last commit predates the task. */
export async function findRefResidue(root: string, ledger: Ledger): Promise<RefResidue[]> {
  const { label, entries, directory } = ledger
  const { repositories } = await findWorkspaceLayout(root)
  const prefixes = [
    ...repositories.map(({ prefix }) => prefix),
    ...Object.keys(loadStartState(directory)?.commits ?? {}),
  ]
  const residue: RefResidue[] = []
  for (const prefix of new Set(prefixes)) {
    const runGit = async (...args: string[]): Promise<string> =>
      (await tryRunGit(join(root, prefix), args, { isSubmodule: prefix !== '' }).catch(() => undefined)) ?? ''
    for (const { name, commits } of await listRecentRefs(runGit, entries.startedAt)) {
      const pattern = `dsh-debug:(probe|temp|change) ${label}`
      const matches = await runGit(
        'grep',
        '-z',
        '-l',
        '-E',
        '--no-textconv',
        '--no-full-name',
        '-e',
        pattern,
        ...commits,
      )
      const files = new Set(
        splitRecords(matches).map((match) => prefix + match.slice(match.indexOf(':') + 1)),
      )
      if (files.size > 0) residue.push({ ref: name, files: [...files], label })
    }
  }
  return residue
}
