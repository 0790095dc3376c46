// The types of the debug panel's requests and responses, and of probe records.

/** The user's possible answers after following the reproduction steps. */
export const VERDICTS = ['resolved', 'reproduces', 'not-seen'] as const
export type Verdict = (typeof VERDICTS)[number]

/**
 * The checks that enforce the debug procedure on the agent's tool calls. After three consecutive denials, a
 * check allows the call and produces a warning.
 */
export type ProcedureGate = 'evidence-first' | 'read-first' | 'probe-the-fix' | 'true-lists'

export type Phase = 'active' | 'awaiting-user' | 'awaiting-agent' | 'closing' | 'closed'

export interface ProbeHits {
  readonly id: string
  readonly hits: number
  readonly hypothesis?: string
}

export interface TaskView {
  readonly label: string
  readonly phase: Exclude<Phase, 'closed'>
  readonly round: number
  /** The task's revision number. The panel sends it with a verdict, so that a click on a stale panel is rejected. */
  readonly revision: number
  /** Whether the agent or the cleanup is running. */
  readonly isBusy: boolean
  readonly report?: { readonly headline: string; readonly steps: readonly string[] }
  readonly log: { readonly lines: number; readonly bytes: number }
  /** The probes to display. The list may be truncated, and `probeCount` is the untruncated count. */
  readonly probes: readonly ProbeHits[]
  readonly probeCount: number
  readonly warnings: readonly string[]
}

export interface ReceiptView {
  readonly label: string
  /** The localized "Resolved" or "Aborted". */
  readonly title: string
  readonly headline: string
  readonly summary: string
  /** Whether no residue of the task remains. */
  readonly isClean: boolean
  readonly markdown: string
}

export interface PanelView {
  readonly task?: TaskView
  readonly receipt?: ReceiptView
}

export const LEVELS = ['debug', 'info', 'warn', 'error'] as const
export type Level = (typeof LEVELS)[number]

/** One line of a task's log. The fields are serialized in this order. */
export interface ProbeRecord {
  readonly ts: string
  readonly task: string
  readonly probe: string
  readonly level: Level
  readonly msg: string
  readonly data: unknown
  /** The debug round in which the probe that sent this record was written to the source file. */
  readonly round?: number
  readonly hypothesis?: string
  readonly process?: string
  readonly thread?: string
  /** A sequence number that orders the records of one process within a millisecond. */
  readonly seq?: number
}

export interface RecordsView {
  /** The most recent matching records, in chronological order. `total` counts all matching records. */
  readonly records: readonly ProbeRecord[]
  readonly total: number
}
