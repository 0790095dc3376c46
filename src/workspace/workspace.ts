// Opens a workspace. This module has few static imports, so that git runs while the rest of the program loads.
import { WORKSPACE_MESSAGES } from '../contracts/messages/workspace.ts'
import type { Scope } from '../contracts/report.ts'
import { UserError } from '../contracts/user-error.ts'
import type { Indexer } from './cache/indexer.ts'
import type { CompareOptions } from './comparison.ts'
import { listTrees } from './git/listing.ts'
import { findWorkspaceLayout } from './git/repositories.ts'
import type { Comparison } from './snapshot.ts'

export type { CompareOptions, Progress } from './comparison.ts'

export interface Workspace {
  /** The root of the work tree, or the directory that contains several repositories. */
  readonly root: string
  /**
   * Compares the two trees that `scope` selects. Every call reads the file system again. For the scope `symbol`,
   * both trees are the work tree. The git commands start immediately, even if `options` is a pending promise.
   */
  compare(scope: Scope, options: CompareOptions | Promise<CompareOptions>): Promise<Comparison>
  /** Saves and closes the cache. Saving takes time, so call this method after the result has been delivered. */
  close(): Promise<void>
}

export async function openWorkspace(cwd: string): Promise<Workspace> {
  const initialLayout = await findWorkspaceLayout(cwd)
  const { root } = initialLayout
  if (initialLayout.repositories.length === 0)
    throw new UserError((lang) => WORKSPACE_MESSAGES[lang].notRepository(root))
  let pendingIndexer: Promise<Indexer> | undefined
  return {
    root,
    async compare(scope, options) {
      // In a directory with several repositories, the set of repositories can change between calls.
      const layout =
        initialLayout.repositories[0]?.prefix === '' ? initialLayout : await findWorkspaceLayout(root)
      const pendingListing = listTrees(layout, scope, options instanceof Promise ? undefined : options.signal)
      pendingIndexer ??= import('./cache/indexer.ts').then(({ Indexer }) => new Indexer(root))
      const [listing, loadedIndexer, resolvedOptions] = await Promise.all([
        pendingListing,
        pendingIndexer,
        options,
      ])
      return loadedIndexer.compareListing(layout, listing, resolvedOptions)
    },
    async close() {
      ;(await pendingIndexer)?.close()
    },
  }
}
