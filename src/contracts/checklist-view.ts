// The view model of a checklist for the page, already localized.
import type { Lang } from './messages/lang.ts'
import type { Change, Entry, Link } from './report.ts'

/**
 * One line of text in which names and paths are delimited by `CODE_MARK`. The text contains no other control
 * character.
 */
export type Phrase = string
export const CODE_MARK = '\u0001'

export interface ViewEntry extends Pick<
  Entry,
  'id' | 'revision' | 'kind' | 'trigger' | 'priority' | 'package' | 'changes'
> {
  /** The entry's display title, or an empty string if `trigger` already contains the title. */
  readonly title: string
  readonly location: string
  readonly flags: readonly string[]
  readonly notes: readonly Phrase[]
  /** `chains[i]` is the chain from `changes[i]` to the entry. The array may be shorter than `changes`. */
  readonly chains: readonly (readonly Link[])[]
}

export interface ViewChange extends Pick<Change, 'id' | 'file' | 'symbol' | 'status' | 'diff' | 'class'> {
  readonly label: Phrase
}

export interface ViewGroup {
  readonly title: Phrase
  readonly explanation: string
  readonly entries: readonly string[]
  readonly samples: readonly string[]
}

/** An item that can be ticked. A tick is valid only for the same `id` and `revision`. */
export interface TickTarget {
  readonly id: string
  readonly revision: string
}

/** A line of the sections that precede or follow the entries. */
export type ViewLine =
  | { readonly kind: 'heading' | 'paragraph' | 'bullet' | 'detail' | 'command'; readonly text: Phrase }
  | ({ readonly kind: 'task'; readonly text: Phrase } & TickTarget)

export interface ChecklistView {
  readonly lang: Lang
  readonly scope: Phrase
  readonly summary: Phrase
  readonly entries: readonly ViewEntry[]
  readonly changes: readonly ViewChange[]
  readonly startHere: readonly string[]
  readonly groups: readonly ViewGroup[]
  readonly leadingLines: readonly ViewLine[]
  readonly trailingLines: readonly ViewLine[]
  /** The ids of the ticked items. */
  readonly ticked: readonly string[]
  /** One message for each failure of `--fail-on` or `--compare`. */
  readonly failedChecks: readonly string[]
  readonly isReviewing: boolean
  /** The outcome of the model review. */
  readonly review?: { readonly hasFailed: boolean; readonly text: string }
}

export interface IndexProgress {
  readonly done: number
  readonly total: number
}

/** A chat's checklist and indexing status, displayed in the bar above the chat input. */
export interface ChatStatus {
  /** The id of the chat's latest checklist. */
  readonly latest?: string
  readonly isIndexing: boolean
  readonly progress?: IndexProgress
  /** Error messages about the installation or the settings. */
  readonly problems: readonly string[]
}
