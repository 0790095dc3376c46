// Maintains the file index of one workspace across comparisons, and saves the index to disk.
import { compareTrees, createFileFilter, selectSourceVersions, type CompareOptions } from '../comparison.ts'
import { createContentStore, type FileVersion } from '../files/contents.ts'
import { applyBaseOverrides, type Listing } from '../git/listing.ts'
import { rehashWorkTree } from '../git/recheck.ts'
import type { WorkspaceLayout } from '../git/repositories.ts'
import { ParserWorker } from '../parsing/parser-worker.ts'
import { SourceReader } from '../parsing/reader.ts'
import type { Comparison } from '../snapshot.ts'
import { getCacheDirectory } from './cache-directory.ts'
import { Cache } from './cache.ts'
import { FileIndex } from './file-index.ts'

/**
 * The delay between the end of a request and the automatic cache save. The save is automatic because a
 * long-lived process may be killed before it calls `close`.
 */
const SAVE_DELAY_MS = 1000

export class Indexer {
  readonly #cache: Cache
  readonly #index: FileIndex
  /**
   * The parser workers of completed comparisons. Each worker continues to populate the cache until the next save
   * or comparison.
   */
  readonly #backgroundWorkers = new Set<ParserWorker>()
  #activeComparisonCount = 0
  #saveTimer: NodeJS.Timeout | undefined

  constructor(root: string) {
    this.#cache = new Cache(getCacheDirectory(root))
    this.#index = new FileIndex(this.#cache, () => this.#activeComparisonCount === 0 && this.#scheduleSave())
  }

  async compareListing(
    layout: WorkspaceLayout,
    listing: Listing,
    options: CompareOptions,
  ): Promise<Comparison> {
    clearTimeout(this.#saveTimer)
    this.#stopParsers()
    this.#cache.startGeneration()
    const fileFilter = createFileFilter(listing, options)
    const listSources = (): FileVersion[] =>
      selectSourceVersions(listing.after.keys(), listing.after, fileFilter)
    let sources = listSources()
    const parserWorker = new ParserWorker(layout.root, this.#index, sources)
    this.#activeComparisonCount++
    try {
      if (listing.isWorkTree && (await rehashWorkTree(layout, listing, sources, this.#index, options)))
        sources = listSources()
      const trees = options.bases ? applyBaseOverrides(listing, options.bases) : listing
      const reader = new SourceReader(
        this.#index,
        createContentStore(layout, trees, options.signal),
        parserWorker,
      )
      const comparison = await compareTrees(trees, sources, fileFilter, reader, options)
      if (options.complete) this.#cache.save()
      return comparison
    } finally {
      this.#activeComparisonCount--
      this.#backgroundWorkers.add(parserWorker)
      this.#scheduleSave()
    }
  }

  close(): void {
    this.#saveCache()
    this.#cache.close()
  }

  /**
   * Schedules a cache save after `SAVE_DELAY_MS`. Uses two consecutive timers, because a single timer could
   * expire during a long synchronous analysis and run the save before the response is sent.
   */
  #scheduleSave(): void {
    const scheduleCallback = (callback: () => void): void => {
      clearTimeout(this.#saveTimer)
      this.#saveTimer = setTimeout(callback, SAVE_DELAY_MS / 2).unref()
    }
    scheduleCallback(() => scheduleCallback(() => this.#saveCache()))
  }

  #saveCache(): void {
    clearTimeout(this.#saveTimer)
    this.#stopParsers()
    this.#cache.save()
  }

  #stopParsers(): void {
    for (const parserWorker of this.#backgroundWorkers) parserWorker.stop()
    this.#backgroundWorkers.clear()
  }
}
