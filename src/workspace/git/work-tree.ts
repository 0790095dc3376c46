// Reads the file tree of the work tree. Starts from the git index, and applies the changes that `git status` and
// the file system report.
import { join } from 'node:path'
import { inspectFile, isWithinDirectory, type FileContent } from '../files/disk.ts'
import { isRegularFile, type FileMode, type FileTree, type TreePair } from '../files/tree.ts'
import type { FileGap } from '../snapshot.ts'
import { findPathsWithAttributes, matchesLfsPointer } from './filters.ts'
import { parseFileMode, readCommitTree, readGitIndex, type GitContext } from './git-trees.ts'
import { runGit, splitRecords, tryRunGit } from './git.ts'
import { isRepository } from './repositories.ts'

/** Directories of installed code, which are excluded even if no `.gitignore` lists them. */
export const DEPENDENCY_DIRECTORIES = ['node_modules', '__pycache__', '.venv', 'site-packages']
export const UNTRACKED_FILE_ARGS = [
  '--others',
  '--exclude-standard',
  ...DEPENDENCY_DIRECTORIES.map((name) => `--exclude=${name}/`),
]

const STATUS_ARGS = [
  'status',
  '--porcelain=v2',
  '-z',
  '--branch',
  '--no-ahead-behind',
  '--no-renames',
  '--ignore-submodules=dirty',
]
const HEAD_COMMIT_PATTERN = /^# branch\.oid (\w+)/
/**
 * Matches an ordinary changed-file record of `git status --porcelain=v2`. The capture groups are: work-tree
 * status, `HEAD` mode, index mode, work-tree mode, `HEAD` id, index id, path.
 */
const CHANGED_RECORD_PATTERN = /^1 .(.) \S+ (\d+) (\d+) (\d+) (\w+) (\w+) (.*)$/s
/** Matches git's warning about a tracked file that it cannot stat. git then reports such a file as unchanged. */
const STAT_FAILURE_PATTERN = /^(.*): Permission denied$/gm
const ABSENT_MODE = '000000'

/**
 * Reads the trees of `HEAD` and the work tree. Adds to `readContents` the content of each file that was read to
 * compute its id.
 */
export async function readWorkTrees(
  context: GitContext,
  readContents: Map<string, FileContent>,
): Promise<TreePair> {
  const { directory, prefix, signal } = context
  let warnings = ''
  const [
    statusOutput,
    {
      tree,
      uncheckedPaths,
      untracked: untrackedPaths,
      submodules,
      unmerged: unmergedPaths,
      unreadableDirectories,
    },
  ] = await Promise.all([
    runGit(directory, [...STATUS_ARGS, '--untracked-files=no'], {
      signal,
      onWarnings: (stderr) => (warnings = stderr),
    }),
    readGitIndex(context, UNTRACKED_FILE_ARGS),
  ])
  const commit = HEAD_COMMIT_PATTERN.exec(statusOutput)?.[1]
  const records = splitRecords(statusOutput)
  const before = commit && unmergedPaths.size > 0 ? await readCommitTree(context, commit) : new Map(tree)
  /** Maps the path of each modified file to the blob id that git stores for that file. */
  const storedIds = new Map<string, string>()
  const refreshEntry = (path: string, mode?: FileMode, canBeAbsent = false): void => {
    const storedEntry = tree.get(prefix + path) ?? before.get(prefix + path)
    const inspectedFile = isWithinDirectory(directory, path)
      ? inspectFile(join(directory, path), storedEntry, mode)
      : undefined
    if (inspectedFile) tree.set(prefix + path, inspectedFile.treeEntry)
    else if (!canBeAbsent) tree.delete(prefix + path)
    if (inspectedFile?.content) readContents.set(prefix + path, inspectedFile.content)
    if (
      storedEntry &&
      inspectedFile &&
      isRegularFile(inspectedFile.treeEntry) &&
      inspectedFile.treeEntry.id !== storedEntry.id
    )
      storedIds.set(path, storedEntry.id)
  }
  for (const record of records) {
    const [, workTreeStatus, headMode, stagedMode, mode, headId, stagedId, path] =
      CHANGED_RECORD_PATTERN.exec(record) ?? []
    if (path === undefined) continue
    setTreeEntry(before, prefix + path, headMode!, headId!)
    setTreeEntry(tree, prefix + path, workTreeStatus === 'D' ? ABSENT_MODE : stagedMode!, stagedId!)
    if (workTreeStatus !== '.' && workTreeStatus !== 'D' && parseFileMode(mode!) !== 'submodule')
      refreshEntry(path, parseFileMode(mode!))
  }
  for (const [path, isSparse] of uncheckedPaths) refreshEntry(path, undefined, isSparse)
  for (const [, path] of warnings.matchAll(STAT_FAILURE_PATTERN))
    if (tree.has(prefix + path)) refreshEntry(path!)
  for (const path of untrackedPaths) {
    if (path.endsWith('/')) tree.set(prefix + path.slice(0, -1), { id: 'untracked', mode: 'submodule' })
    else refreshEntry(path)
  }
  for (const path of submodules) {
    const id = await readSubmoduleId(join(directory, path), signal)
    if (id) tree.set(prefix + path, { id, mode: 'submodule' })
  }
  // Restore the stored id of unchanged Git LFS files. With filters disabled, git compares the file content with
  // the LFS pointer, so git reports an LFS file as modified whenever the modification time changes.
  for (const path of await findPathsWithAttributes(directory, [...storedIds.keys()], ['filter'])) {
    const id = storedIds.get(path)!
    if (!(await matchesLfsPointer(context, path, id))) continue
    tree.set(prefix + path, { id, mode: tree.get(prefix + path)!.mode })
    readContents.delete(prefix + path)
  }
  const gaps = [
    ...[...unmergedPaths].map((path): FileGap => ({ cause: 'unmerged', file: prefix + path })),
    ...unreadableDirectories.map((path): FileGap => ({ cause: 'unreadable', file: prefix + path })),
  ]
  return { before, after: tree, commit, gaps }
}

function setTreeEntry(tree: FileTree, file: string, mode: string, id: string): void {
  if (mode === ABSENT_MODE) tree.delete(file)
  else tree.set(file, { id, mode: parseFileMode(mode) })
}

/**
 * Returns the commit id of the submodule in `directory`. Appends `-dirty` if the submodule has local changes.
 * Returns undefined if the submodule is not checked out.
 */
async function readSubmoduleId(
  directory: string,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  const statusOutput =
    (isRepository(directory) && (await tryRunGit(directory, STATUS_ARGS, { signal, isSubmodule: true }))) ||
    ''
  const commit = HEAD_COMMIT_PATTERN.exec(statusOutput)?.[1]
  return commit && splitRecords(statusOutput).some((record) => !record.startsWith('#'))
    ? `${commit}-dirty`
    : commit
}
