// Defines the types that the workspace layer exposes: `Snapshot` for the files of one tree, and `Comparison` for
// two snapshots.
import type { AnalysisGap } from '../contracts/report.ts'
import type { Facts } from '../languages/facts.ts'

/** The files of one tree. Paths are relative to the root, with forward slashes. */
export interface Snapshot {
  /** The sorted file paths. Includes test files only if they were requested. */
  readonly files: readonly string[]
  hasFile(file: string): boolean
  /**
   * Whether `file` is a test file, according to the default rules and the config's `include`. `file` does not
   * have to be listed in `files`.
   */
  isTest(file: string): boolean
  /**
   * Returns the facts of `file`. Repeated calls return the same object. Returns undefined if the file is in an
   * unsupported language or was skipped.
   */
  getFacts(file: string): Facts | undefined
  /** Starts parsing `files` in the background. Pass the files in the order in which `getFacts` will request them. */
  prefetchFacts(files: readonly string[]): void
  /**
   * Returns the sorted files whose identifiers may include `word`. False positives are possible, and false
   * negatives are not.
   */
  findCandidateFiles(word: string): readonly string[]
  /**
   * Returns the text of `file` with LF line endings and without a BOM or probes, or undefined if the file does
   * not exist.
   */
  getText(file: string): string | undefined
  /** Returns a value that changes whenever the content of `file` changes. */
  getContentHash(file: string): string | undefined
}

export interface FileChange {
  /** The current path or, for a deleted file, the former path. */
  readonly file: string
  /** The path before a rename. */
  readonly from?: string
  readonly status: 'added' | 'modified' | 'deleted' | 'renamed'
  /** The reason why the content cannot be compared. */
  readonly opaque?: 'binary' | 'symlink' | 'submodule' | 'mode' | 'too-large' | 'unreadable' | 'unparsed'
  /** Set if the two versions differ only in their BOM, Unicode encoding or line endings. */
  readonly hasSameText?: true
}

/**
 * A key-value store for data that is derived from facts. The entries are stored in the workspace cache and can
 * be evicted at any time.
 */
export interface DerivedCache {
  readEntry(name: string): Uint8Array | undefined
  writeEntry(name: string, bytes: Uint8Array): void
}

export interface FileGap extends AnalysisGap {
  readonly file: string
}

export interface Comparison {
  /** The snapshot before the change. For an unchanged file, `before` and `after` return the same `Facts` object. */
  readonly before: Snapshot
  readonly after: Snapshot
  /** Every changed file, including those that the analysis ignores as noise. */
  readonly changes: readonly FileChange[]
  /** The files of `after` that contain debug markers. */
  readonly filesWithMarkers: readonly string[]
  /** The files of `after` that are in a supported language but have no facts. */
  readonly skipped: readonly { readonly file: string; readonly cause: NonNullable<FileChange['opaque']> }[]
  /** The paths that have an unknown state in `after`: unmerged files and unreadable directories. */
  readonly listingGaps: readonly FileGap[]
  /** Lists the files in `before` or `after` for which a content read has failed so far. */
  listReadFailures(): readonly FileGap[]
  readonly derivedCache: DerivedCache
  /** The commit id of `before`. Absent before the first commit, and in a workspace with several repositories. */
  readonly commit?: string | undefined
}
