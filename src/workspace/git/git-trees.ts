// Reads the trees that git stores: the trees of commits, and the git index.
import { WORKSPACE_MESSAGES } from '../../contracts/messages/workspace.ts'
import { UserError } from '../../contracts/user-error.ts'
import { MAX_FILE_COUNT } from '../files/limits.ts'
import type { FileMode, FileTree } from '../files/tree.ts'
import { GitCommandError, runGit, splitRecords, tryRunGit } from './git.ts'
import { formatFetchCommand } from './missing-objects.ts'
import type { Repository } from './repositories.ts'

export interface GitContext extends Repository {
  readonly signal: AbortSignal | undefined
}

const FILE_MODES_BY_OCTAL: Readonly<Record<string, FileMode>> = {
  100755: 'executable',
  120000: 'symlink',
  160000: 'submodule',
}

export function parseFileMode(octalMode: string): FileMode {
  return octalMode === '100644' ? 'file' : (FILE_MODES_BY_OCTAL[octalMode] ?? 'file')
}

export function assertFileCount(directory: string, fileCount: number): void {
  if (fileCount > MAX_FILE_COUNT)
    throw new UserError((lang) => WORKSPACE_MESSAGES[lang].tooManyFiles(directory, fileCount, MAX_FILE_COUNT))
}

export async function findCommit(
  { directory, signal }: GitContext,
  ref: string,
): Promise<string | undefined> {
  if (/^[-^]|\0/.test(ref)) return undefined
  try {
    return (
      await runGit(directory, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`], { signal })
    ).trim()
  } catch (error) {
    if (!(error instanceof GitCommandError)) throw error
    // Distinguish an unknown `ref` from an unusable repository: this command throws if git rejects the repository.
    await runGit(directory, ['rev-parse', '--git-dir'])
    return undefined
  }
}

export async function resolveCommit(context: GitContext, ref: string): Promise<string> {
  const commit = await findCommit(context, ref)
  if (!commit) throw new UserError((lang) => WORKSPACE_MESSAGES[lang].unknownRef(ref, context.directory))
  return commit
}

export async function findMergeBase(context: GitContext, leftRef: string, rightRef: string): Promise<string> {
  const commits = [await resolveCommit(context, leftRef), await resolveCommit(context, rightRef)]
  const id = await tryRunGit(context.directory, ['merge-base', ...commits], { signal: context.signal })
  if (!id)
    throw new UserError((lang) => WORKSPACE_MESSAGES[lang].noMergeBase(leftRef, rightRef, context.directory))
  return id.trim()
}

/**
 * Reads the tree of `commit`. Throws a `UserError` if a tree object is missing, as in a treeless clone. The
 * error message includes the command that fetches `requiredCommits`.
 */
export async function readCommitTree(
  context: GitContext,
  commit: string,
  requiredCommits: readonly string[] = [commit],
): Promise<FileTree> {
  const { directory, prefix, signal } = context
  const output = await runGit(directory, ['ls-tree', '-r', '-z', commit], { signal }).catch(
    (error: unknown) => {
      if (!(error instanceof GitCommandError)) throw error
      const command = formatFetchCommand(context, requiredCommits)
      throw new UserError((lang) => WORKSPACE_MESSAGES[lang].missingTree(commit, error.detail, command))
    },
  )
  const tree: FileTree = new Map()
  // Each record is `MODE TYPE ID\tPATH`.
  for (const record of splitRecords(output)) {
    const tabIndex = record.indexOf('\t')
    const id = record.slice(record.indexOf(' ', 7) + 1, tabIndex)
    tree.set(prefix + record.slice(tabIndex + 1), { id, mode: parseFileMode(record.slice(0, 6)) })
  }
  return tree
}

export interface GitIndex {
  readonly tree: FileTree
  /**
   * The paths that are marked assume-unchanged or skip-worktree. The value is true for a skip-worktree path, as
   * used by a sparse checkout.
   */
  readonly uncheckedPaths: Map<string, boolean>
  readonly untracked: string[]
  readonly submodules: string[]
  /** Paths with a merge conflict. */
  readonly unmerged: Set<string>
  /** Directories that git could not search for untracked files. */
  readonly unreadableDirectories: string[]
}

export async function readGitIndex(
  { directory, prefix, signal }: GitContext,
  extraArgs: readonly string[],
): Promise<GitIndex> {
  const index: GitIndex = {
    tree: new Map(),
    uncheckedPaths: new Map(),
    untracked: [],
    submodules: [],
    unmerged: new Set(),
    unreadableDirectories: [],
  }
  const onWarnings = (stderr: string): void => {
    for (const [, unreadableDirectory] of stderr.matchAll(/^warning: could not open directory '(.*)': /gm))
      index.unreadableDirectories.push(unreadableDirectory!)
  }
  const records = splitRecords(
    await runGit(directory, ['ls-files', '-z', '-v', '--stage', ...extraArgs], { signal, onWarnings }),
  )
  assertFileCount(directory, records.length)
  // Each record is `? PATH` or `TAG MODE ID STAGE\tPATH`.
  for (const record of records) {
    const tag = record[0]
    if (tag === '?') {
      index.untracked.push(record.slice(2))
      continue
    }
    const tabIndex = record.indexOf('\t')
    const path = record.slice(tabIndex + 1)
    const mode = parseFileMode(record.slice(2, 8))
    if (record[tabIndex - 1] !== '0') index.unmerged.add(path)
    // Of the three stages of a conflict, stage 2 is the version in `HEAD`, so stage 3 must not overwrite it.
    if (record[tabIndex - 1] === '3' && index.tree.has(prefix + path)) continue
    index.tree.set(prefix + path, { id: record.slice(9, tabIndex - 2), mode })
    if (mode === 'submodule') index.submodules.push(path)
    else if (tag !== 'H') index.uncheckedPaths.set(path, tag === 'S' || tag === 's')
  }
  return index
}
