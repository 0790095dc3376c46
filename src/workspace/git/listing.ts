// Reads the `before` and `after` file trees of a `Scope` from git.
import type { Scope } from '../../contracts/report.ts'
import type { FileContent } from '../files/disk.ts'
import { computeBlobId, isRegularFile, type FileTree, type TreePair } from '../files/tree.ts'
import type { FileGap } from '../snapshot.ts'
import {
  assertFileCount,
  findCommit,
  findMergeBase,
  readCommitTree,
  readGitIndex,
  resolveCommit,
  type GitContext,
} from './git-trees.ts'
import type { WorkspaceLayout } from './repositories.ts'
import { readWorkTrees } from './work-tree.ts'

export interface Listing extends TreePair {
  /** Whether `after` is the work tree. */
  readonly isWorkTree: boolean
  /** The content of each work-tree file that was read to compute its id, keyed by path. */
  readonly readContents: Map<string, FileContent>
  /** The commits whose trees contain the compared files, keyed by repository prefix. */
  readonly commits: ReadonlyMap<string, readonly string[]>
  /**
   * The contents that `BaseOverrides` supplies for `before` files, keyed by blob id. These contents cannot be
   * read from git or the work tree.
   */
  readonly overrideContents?: ReadonlyMap<string, FileContent>
}

/**
 * Maps a path to the content that replaces the `before` version of that file. The content is a Latin-1 string
 * with one character per byte. Null means that the file did not exist.
 */
export type BaseOverrides = Readonly<Record<string, string | null>>

export function applyBaseOverrides(listing: Listing, baseOverrides: BaseOverrides): Listing {
  const before = new Map(listing.before)
  const overrideContents = new Map<string, FileContent>()
  for (const [file, rawContent] of Object.entries(baseOverrides)) {
    const afterEntry = listing.after.get(file)
    if (rawContent === null) before.delete(file)
    else if (afterEntry && isRegularFile(afterEntry)) {
      const bytes = Buffer.from(rawContent, 'latin1')
      const id = computeBlobId(bytes, afterEntry.id)
      before.set(file, { id, mode: afterEntry.mode })
      overrideContents.set(id, bytes)
    }
  }
  return { ...listing, before, overrideContents }
}

export async function listTrees(
  { root, repositories }: WorkspaceLayout,
  scope: Scope,
  signal?: AbortSignal,
): Promise<Listing> {
  const readContents = new Map<string, FileContent>()
  const repositoryTrees = await Promise.all(
    repositories.map((repository) => readTrees({ ...repository, signal }, scope, readContents)),
  )
  const mergeTrees = (side: 'before' | 'after'): FileTree =>
    repositoryTrees.length === 1
      ? repositoryTrees[0]![side]
      : new Map(repositoryTrees.flatMap((trees) => [...trees[side]]))
  const after = mergeTrees('after')
  assertFileCount(root, after.size)
  const before = scope.kind === 'symbol' ? after : mergeTrees('before')
  const commit = repositories[0]?.prefix === '' ? repositoryTrees[0]!.commit : undefined
  const commits = new Map(repositories.map(({ prefix }, index) => [prefix, repositoryTrees[index]!.commits]))
  const gaps = repositoryTrees.flatMap((trees) => trees.gaps ?? [])
  return {
    before,
    after,
    commit,
    commits,
    gaps,
    readContents,
    isWorkTree: scope.kind !== 'staged' && scope.kind !== 'range',
  }
}

interface RepositoryTrees extends TreePair {
  /** The commits whose trees contain the files of `before` and `after`. */
  readonly commits: readonly string[]
}

async function readTrees(
  context: GitContext,
  scope: Scope,
  readContents: Map<string, FileContent>,
): Promise<RepositoryTrees> {
  switch (scope.kind) {
    case 'worktree':
    case 'symbol': {
      const trees = await readWorkTrees(context, readContents)
      return { ...trees, commits: trees.commit ? [trees.commit] : [] }
    }
    case 'staged':
      return readStagedTrees(context)
    case 'base': {
      const [base, { after, gaps, commit: head }] = await Promise.all([
        readCommit(context, findMergeBase(context, scope.ref, 'HEAD')),
        readWorkTrees(context, readContents),
      ])
      return { ...base, after, gaps, commits: head ? [...base.commits, head] : base.commits }
    }
    case 'range': {
      const commits = await Promise.all([
        scope.mergeBase ? findMergeBase(context, scope.from, scope.to) : resolveCommit(context, scope.from),
        resolveCommit(context, scope.to),
      ])
      const [before, after] = await Promise.all(
        commits.map((commit) => readCommitTree(context, commit, commits)),
      )
      return { before: before!, after: after!, commit: commits[0], commits }
    }
  }
}

/**
 * Reads the tree of `pendingCommit` as the `before` tree. The tree is empty if `pendingCommit` resolves to
 * undefined, as in a repository without commits.
 */
async function readCommit(
  context: GitContext,
  pendingCommit: Promise<string | undefined>,
): Promise<Omit<RepositoryTrees, 'after'>> {
  const commit = await pendingCommit
  if (commit === undefined) return { before: new Map(), commits: [] }
  return { before: await readCommitTree(context, commit), commit, commits: [commit] }
}

/**
 * Reads the trees of `HEAD` and the git index. An unmerged path has no staged version, so it retains the version
 * of `HEAD` and is reported as a gap.
 */
async function readStagedTrees(context: GitContext): Promise<RepositoryTrees> {
  const [head, { tree, unmerged }] = await Promise.all([
    readCommit(context, findCommit(context, 'HEAD')),
    readGitIndex(context, []),
  ])
  const gaps = [...unmerged].map((path): FileGap => ({ cause: 'unmerged', file: context.prefix + path }))
  for (const { file } of gaps) {
    const treeEntry = head.before.get(file)
    if (treeEntry) tree.set(file, treeEntry)
    else tree.delete(file)
  }
  return { ...head, after: tree, gaps }
}
