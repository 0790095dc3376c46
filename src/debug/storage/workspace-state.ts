// Captures the state of a workspace, and finds the files that any process has changed since the capture.
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { isBinary } from '../../workspace/classification/binary.ts'
import { listDirectoryFiles } from '../../workspace/files/directory-listing.ts'
import { readRegularFile } from '../../workspace/files/disk.ts'
import { splitRecords, tryRunGit } from '../../workspace/git/git.ts'
import { findWorkspaceLayout, isRepository } from '../../workspace/git/repositories.ts'
import { UNTRACKED_FILE_ARGS } from '../../workspace/git/work-tree.ts'
import { decodeRawText } from '../../workspace/markers/marker-blocks.ts'
import { stripHostBlocks } from '../source/host-blocks.ts'
import { isDraft } from '../source/replace-file.ts'
import { hashText } from './workspace-store.ts'

/** Maps each repository's path prefix in the workspace, such as `''` or `api/`, to its commit id. */
export type Commits = Readonly<Record<string, string>>

export interface WorkspaceState {
  readonly commits: Commits
  /**
   * The content digest of each file that is untracked or differs from its version in `commits`. The digest is
   * null for a missing or binary file.
   */
  readonly digests: readonly (readonly [file: string, digest: string | null])[]
  /** False if some files are in neither `commits` nor `digests`. */
  readonly isComplete: boolean
}

export interface FileChange {
  readonly file: string
  /** Whether the file is in neither a commit nor the previous state. */
  readonly isNew: boolean
}

export interface DirtyFiles {
  readonly commits: Record<string, string>
  /** Tracked text files whose content differs from their commit. */
  readonly modified: string[]
  readonly untracked: string[]
  isComplete: boolean
}

const MAX_DIGEST_COUNT = 10_000
const FILES_PER_YIELD = 200
/** Matches files that a running program or a build writes. Their changes never count as code changes. */
const OUTPUT_FILE_PATTERN =
  /\.(?:log(?:\.[\w-]+)?|out|pid|tmp|swp|tsbuildinfo)$|(?:^|\/)(?:\.dsh|\.idea|\.pytest_cache)\//i

/**
 * Adds the commit id and the modified and untracked files of the repository at `prefix` to `dirtyFiles`.
 * Recurses into nested repositories. Returns false if git cannot read the repository.
 */
async function addRepository(
  root: string,
  prefix: string,
  baseCommits: Commits,
  dirtyFiles: DirtyFiles,
): Promise<boolean> {
  const directory = join(root, prefix)
  // Errors are ignored, because debug mode must also work without git installed.
  const runGit = (...args: string[]): Promise<string | undefined> =>
    tryRunGit(directory, args, { isSubmodule: prefix !== '' }).catch(() => undefined)
  const baseCommit = baseCommits[prefix] ?? 'HEAD'
  // Uses `--numstat` because, unlike `--name-only`, it compares content. A file with only a new modification time
  // therefore has no changed lines.
  const [commit, numstatOutput, untrackedOutput, submoduleOutput] = await Promise.all([
    runGit('rev-parse', '--verify', '--quiet', baseCommit),
    runGit('diff-index', '--numstat', '-z', '--relative', '--no-renames', '--ignore-submodules', baseCommit),
    runGit('ls-files', '-z', ...UNTRACKED_FILE_ARGS),
    existsSync(join(directory, '.gitmodules'))
      ? runGit('config', '-z', '--file', '.gitmodules', '--get-regexp', '\\.path$')
      : undefined,
  ])
  if (commit === undefined || numstatOutput === undefined || untrackedOutput === undefined) return false
  dirtyFiles.commits[prefix] = commit.trim()
  for (const record of splitRecords(numstatOutput)) {
    const [, addedCount, deletedCount, file] = /^(\d+)\t(\d+)\t(.*)/s.exec(record) ?? []
    if (Number(addedCount) + Number(deletedCount) > 0) dirtyFiles.modified.push(prefix + file)
  }
  const submodulePaths = splitRecords(submoduleOutput ?? '').map((record) => `${record.split('\n')[1]}/`)
  for (const path of [...splitRecords(untrackedOutput), ...submodulePaths]) {
    if (!path.endsWith('/')) dirtyFiles.untracked.push(prefix + path)
    else if (!/(?:^|\/)\.{0,2}\//.test(path) && isRepository(join(directory, path)))
      await addRepository(root, prefix + path, baseCommits, dirtyFiles)
  }
  return true
}

/**
 * Lists the files that differ from `baseCommits`, or from `HEAD` by default. Every file outside a repository is
 * listed as untracked.
 */
export async function listDirtyFiles(root: string, baseCommits: Commits = {}): Promise<DirtyFiles> {
  const dirtyFiles: DirtyFiles = { commits: {}, modified: [], untracked: [], isComplete: true }
  const { repositories } = await findWorkspaceLayout(root).catch(() => ({ repositories: [] }))
  for (const { prefix } of repositories) await addRepository(root, prefix, baseCommits, dirtyFiles)
  if ('' in dirtyFiles.commits) return dirtyFiles
  const { files, isComplete } = await listDirectoryFiles(root, Object.keys(dirtyFiles.commits))
  return { ...dirtyFiles, untracked: [...dirtyFiles.untracked, ...files], isComplete }
}

/**
 * Hashes `file` without host blocks, so that another task's probes do not change the digest. Returns null if the
 * file is unreadable or binary.
 */
function computeDigest(root: string, file: string): string | null {
  const bytes = readRegularFile(resolve(root, file))
  return typeof bytes === 'string' || isBinary(bytes)
    ? null
    : hashText(stripHostBlocks(file, decodeRawText(bytes)))
}

const isRelevant = (file: string): boolean => !OUTPUT_FILE_PATTERN.test(file) && !isDraft(file)

/** Captures the current state of `root`. `extraFiles` are included even if git ignores them. */
export async function captureState(
  root: string,
  extraFiles: Iterable<string>,
  dirtyFiles?: DirtyFiles,
): Promise<WorkspaceState> {
  const {
    commits,
    modified: modifiedFiles,
    untracked: untrackedFiles,
    isComplete,
  } = dirtyFiles ?? (await listDirtyFiles(root))
  const files = [...new Set([...extraFiles, ...modifiedFiles, ...untrackedFiles])].filter(isRelevant)
  const digests: [string, string | null][] = []
  for (const file of files.slice(0, MAX_DIGEST_COUNT))
    if (digests.push([file, computeDigest(root, file)]) % FILES_PER_YIELD === 0) await yieldToEventLoop()
  return { commits, digests, isComplete: isComplete && files.length <= MAX_DIGEST_COUNT }
}

/** Finds the text files that were edited, created or deleted since `state`, sorted by path. */
export async function findChangesSince(root: string, state: WorkspaceState): Promise<FileChange[]> {
  const digests = new Map(state.digests)
  const changes: FileChange[] = []
  for (const [index, [file, expectedDigest]] of state.digests.entries()) {
    if (computeDigest(root, file) !== expectedDigest) changes.push({ file, isNew: false })
    if (index % FILES_PER_YIELD === 0) await yieldToEventLoop()
  }
  const { modified: modifiedFiles, untracked: untrackedFiles } = await listDirtyFiles(root, state.commits)
  const isUnlisted = (file: string): boolean => !digests.has(file) && isRelevant(file)
  for (const file of modifiedFiles.filter(isUnlisted)) changes.push({ file, isNew: false })
  for (const file of state.isComplete ? untrackedFiles.filter(isUnlisted) : [])
    if (computeDigest(root, file) !== null) changes.push({ file, isNew: true })
  return changes.toSorted((left, right) => (left.file < right.file ? -1 : 1))
}
