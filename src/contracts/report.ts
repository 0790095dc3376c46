// The types of the report that `--json` prints and the page displays.

export const REPORT_VERSION = 1

/** The entry priorities, from highest to lowest. */
export const PRIORITIES = ['high', 'medium', 'confirm', 'low', 'deep'] as const
export type Priority = (typeof PRIORITIES)[number]

export const ENTRY_KINDS = [
  'http',
  'ui',
  'job',
  'message',
  'event',
  'cli',
  'rpc',
  'export',
  'manual',
] as const
export type EntryKind = (typeof ENTRY_KINDS)[number]

/** Selects the two trees to compare. */
export type Scope =
  | { readonly kind: 'worktree' }
  | { readonly kind: 'staged' }
  | { readonly kind: 'base'; readonly ref: string }
  | { readonly kind: 'range'; readonly from: string; readonly to: string; readonly mergeBase: boolean }
  | { readonly kind: 'symbol'; readonly name: string }

export interface Report {
  readonly version: typeof REPORT_VERSION
  readonly scope: Scope
  readonly changes: readonly Change[]
  /** The affected entries, sorted in the order of `PRIORITIES`, then by descending weight. */
  readonly entries: readonly Entry[]
  /** Ids of the changes that reach no entry. */
  readonly unreached: readonly string[]
  readonly ignored: readonly Ignored[]
  /** Changed files that were neither ignored nor analysed. The user must check these files manually. */
  readonly unanalysed: readonly Unanalysed[]
  readonly beforeYouTest: readonly Preparation[]
  /** The ids of the entries to test first: a minimum set that covers every change with at least one affected entry. */
  readonly startHere: readonly string[]
  readonly groups: readonly Group[]
  /** With `--tests`: the test files that reach the changes. `testCommands` runs only these files. */
  readonly tests?: readonly string[]
  readonly testCommands?: readonly string[]
  /** With `--coverage`: the ids of the changes that were executed but have no known caller in the reference graph. */
  readonly blindSpots?: readonly string[]
  /** With `--compare`: the ids of the entries that are not in the saved checklist. */
  readonly newEntries?: readonly string[]
  /** Present if entries may be missing because of a failure. `--fail-on` and `--compare` then fail. */
  readonly incomplete?: readonly AnalysisGap[]
  readonly warnings: readonly string[]
}

export const GAP_CAUSES = [
  'unmerged',
  'missing-object',
  'unreadable',
  'too-large',
  'unparsed',
  'analysis-failed',
] as const
export type GapCause = (typeof GAP_CAUSES)[number]

/** A failure that may have caused entries to be missing from a report. */
export interface AnalysisGap {
  /**
   * The kind of failure. `missing-object` means that git does not have the file's content, as in a partial
   * clone. `analysis-failed` means an internal error.
   */
  readonly cause: GapCause
  /** The affected file. Absent if the failure is not specific to one file. */
  readonly file?: string
  /**
   * For `analysis-failed` without `file`, the component that failed. For `missing-object`, the git command that
   * fetches the missing content.
   */
  readonly detail?: string
}

export type ChangeClass = 'behavior_change' | 'refactor' | 'cosmetic'

export interface Change {
  readonly id: string
  readonly file: string
  readonly symbol: string
  /** The line of the symbol's name. For a deleted symbol, `line` and `endLine` refer to the old file. */
  readonly line: number
  readonly endLine: number
  readonly status: 'modified' | 'added' | 'deleted'
  /** Set for a top-level change that affects its whole file. */
  readonly global?: true
  /** The changed line numbers in the new file. */
  readonly lines: readonly number[]
  /** The change as unified diff hunks, truncated if long. Absent for a secret file. */
  readonly diff?: string
  /** Callers that still reference the deleted symbol. */
  readonly leftBehind?: readonly Link[]
  /**
   * The source text of the condition that guards all changed lines. The condition tests a setting, a user role
   * or an error.
   */
  readonly onlyWhen?: string
  readonly contract?: readonly ContractChange[]
  /** With `--tests`: whether any test file reaches the change. */
  readonly tested?: boolean
  /** With `--coverage`: whether every executable changed line was executed. */
  readonly covered?: boolean
  /** Set by the model review. */
  readonly class?: ChangeClass
}

export interface ContractChange {
  readonly kind: 'status' | 'parameter' | 'field'
  readonly before?: string
  readonly after?: string
}

/** One symbol in a chain from a change to an entry. */
export interface Link {
  readonly symbol: string
  readonly file: string
  readonly line: number
  /** Set if the reference to the previous symbol was matched by name only. */
  readonly guessed?: true
}

/** The ranking inputs of the path from one change to one entry. */
export interface Reach {
  readonly change: string
  readonly hops: number
  /** The fraction of the changed symbol's lines that changed, from 0 to 1. */
  readonly share: number
  readonly guessed?: true
  /**
   * Set if the change affects only a compile-time type. Also set if the path goes through the class that
   * encloses the change.
   */
  readonly weak?: true
  /** Set if the path goes through a call to a deleted symbol. */
  readonly broken?: true
}

export interface Entry {
  /** The entry's identifier, which is stable across edits that only move lines. */
  readonly id: string
  readonly kind: EntryKind
  readonly trigger: string
  readonly title: string
  readonly file: string
  readonly line: number
  readonly package: string
  readonly priority: Priority
  readonly weight: number
  readonly status?: 'added' | 'removed'
  readonly changes: readonly string[]
  readonly reaches: readonly Reach[]
  /** The call chain, ordered from the changed symbol to the handler. */
  readonly chain: readonly Link[]
  /** A hash that changes whenever one of `changes` is edited again. A tick is valid for one revision only. */
  readonly revision: string
  /** The UI screens that call this HTTP route. */
  readonly usedBy?: readonly { readonly title: string; readonly file: string; readonly line: number }[]
  readonly onlyWhen?: string
  readonly contract?: readonly ContractChange[]
  /** The factors that increase `weight` beyond the base weight of the call chain, such as earlier bugs. */
  readonly reasons?: readonly Reason[]
  /** Set by the model review. */
  readonly businessName?: string
  readonly testPoints?: readonly string[]
}

export type Reason =
  | { readonly kind: 'entry-broke'; readonly times: number }
  | { readonly kind: 'file-broke'; readonly file: string; readonly times: number }
  | { readonly kind: 'changes-often'; readonly file: string; readonly times: number }
  | { readonly kind: 'uncovered' }

/** Entries that share one cause and are displayed together. An entry belongs to at most one group. */
export interface Group {
  /** `shared`: one change that reaches many entries. `repeated`: one edit repeated in many files. */
  readonly kind: 'shared' | 'repeated'
  readonly changes: readonly string[]
  readonly entries: readonly string[]
  /** The ids of three mutually dissimilar members of `entries`, suggested for testing first. */
  readonly samples: readonly string[]
}

export type NoiseReason = 'asset' | 'lock' | 'build' | 'minified' | 'generated' | 'docs' | 'test' | 'config'

export interface Ignored {
  readonly file: string
  /** `formatting`: only comments or whitespace changed. `config`: the file matches `ignore` in the config. */
  readonly reason: NoiseReason | 'formatting'
}

export interface Unanalysed {
  readonly file: string
  readonly cause:
    | 'language'
    | 'binary'
    | 'symlink'
    | 'submodule'
    | 'mode'
    | 'too-large'
    | 'unreadable'
    | 'unparsed'
    | 'analysis-failed'
}

export interface Preparation {
  readonly kind: 'migration' | 'setting' | 'dependency'
  readonly file: string
  /** The name of the setting or dependency. `before` and `after` are a dependency's versions. */
  readonly name?: string
  readonly before?: string
  readonly after?: string
}
