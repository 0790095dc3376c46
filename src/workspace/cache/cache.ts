// A persistent key-value cache. Each save adds one segment file, so no two processes write to the same file.
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { removeOldCaches } from './cache-directory.ts'
import { openSegment, writeSegment, type CacheRow, type Segment } from './segment.ts'

const MAX_SEGMENT_COUNT = 8
const ORPHAN_RETENTION_MS = 60 * 60 * 1000
/**
 * The maximum number of unused rows to retain per used row. Unused rows come from other branches, test files and
 * earlier edits.
 */
const MAX_UNUSED_ROW_RATIO = 2

interface CacheEntry {
  row: CacheRow
  /** The segment that stores `row`. Undefined until `row` is saved. */
  segment: Segment | undefined
  /** The generation in which `row` was last read or written. */
  lastUsedGeneration: number
}

export class Cache {
  readonly #directory: string | undefined
  readonly #entries = new Map<string, CacheEntry>()
  #segments: Segment[] = []
  #generation = 1
  #isDirty = false

  /** If `directory` is undefined, the rows are stored only in memory. */
  constructor(directory?: string) {
    this.#directory = directory
    for (const path of this.#listFiles()) if (path.endsWith('.pack')) this.#loadSegment(path)
  }

  get(key: string): CacheRow | undefined {
    const entry = this.#entries.get(key)
    if (entry) entry.lastUsedGeneration = this.#generation
    return entry?.row
  }

  set(row: CacheRow): void {
    this.#entries.set(row.key, { row, segment: undefined, lastUsedGeneration: this.#generation })
    this.#isDirty = true
  }

  /** Starts a new generation. Rows that are not accessed after this call count as unused. */
  startGeneration(): void {
    this.#generation++
  }

  /** Writes the unsaved rows. Ignores file system errors, because an unwritable cache only affects performance. */
  save(): void {
    if (!this.#isDirty || this.#directory === undefined) return
    try {
      if (mkdirSync(this.#directory, { recursive: true, mode: 0o700 })) removeOldCaches(this.#directory)
      this.#writeSegment(this.#directory)
      this.#isDirty = false
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error
    }
  }

  close(): void {
    for (const segment of this.#segments) segment.close()
  }

  #writeSegment(directory: string): void {
    const mergedSegments = this.#selectSegmentsToMerge()
    if (mergedSegments.length > 0 && mergedSegments.length === this.#segments.length) this.#evictUnusedRows()
    const entries = [...this.#entries.values()].filter(
      ({ segment }) => !segment || mergedSegments.includes(segment),
    )
    // File names sort by time, and the rows of a later file override those of an earlier one.
    const path = join(
      directory,
      `${Date.now().toString(36)}-${process.pid}-${Math.random().toString(36).slice(2, 8)}.pack`,
    )
    writeSegment(
      path,
      entries.map(({ row }) => row),
    )
    const savedSegment = openSegment(path)
    if (!savedSegment) return
    for (const [index, entry] of entries.entries())
      Object.assign(entry, { row: savedSegment.rows[index], segment: savedSegment })
    this.#segments = [...this.#segments.filter((segment) => !mergedSegments.includes(segment)), savedSegment]
    for (const segment of mergedSegments) {
      segment.close()
      rmSync(segment.path, { force: true })
    }
    if (mergedSegments.length > 0) this.#removeOrphanedFiles()
  }

  /**
   * Returns the segments to merge. The largest segment is included only if the combined size of the other
   * segments is at least half the size of the largest.
   */
  #selectSegmentsToMerge(): Segment[] {
    if (this.#segments.length < MAX_SEGMENT_COUNT) return []
    const [largestSegment, ...smallerSegments] = this.#segments.toSorted(
      (left, right) => right.size - left.size,
    )
    return smallerSegments.reduce((totalSize, { size }) => totalSize + size, 0) * 2 < largestSegment!.size
      ? smallerSegments
      : [...this.#segments]
  }

  #evictUnusedRows(): void {
    const unusedEntries = [...this.#entries.values()].filter(
      ({ lastUsedGeneration }) => lastUsedGeneration < this.#generation,
    )
    const excessCount =
      unusedEntries.length - MAX_UNUSED_ROW_RATIO * (this.#entries.size - unusedEntries.length)
    const evictedEntries = unusedEntries
      .sort((left, right) => left.lastUsedGeneration - right.lastUsedGeneration)
      .slice(0, Math.max(excessCount, 0))
    for (const { row } of evictedEntries) this.#entries.delete(row.key)
  }

  /** Removes corrupt segments and the temporary files of killed processes. */
  #removeOrphanedFiles(): void {
    for (const path of this.#listFiles()) {
      const ageMs = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)
      if (ageMs > ORPHAN_RETENTION_MS && !this.#segments.some((segment) => segment.path === path))
        rmSync(path, { force: true })
    }
  }

  #loadSegment(path: string): void {
    const segment = openSegment(path)
    if (!segment) return
    this.#segments.push(segment)
    for (const row of segment.rows) this.#entries.set(row.key, { row, segment, lastUsedGeneration: 0 })
  }

  #listFiles(): string[] {
    try {
      return readdirSync(this.#directory!)
        .sort()
        .map((name) => join(this.#directory!, name))
    } catch {
      return []
    }
  }
}
