// Defines the types of the interface between debug mode and the user's source files. A `file` is a
// workspace-relative path with forward slashes, or an absolute path for a file outside the workspace.
import type { FailureCause, UnverifiedReason } from '../../contracts/messages/cleanup.ts'
import type { Channel } from '../../languages/probes/dialect.ts'
import type { WorkspaceState } from '../storage/workspace-state.ts'

export type { Channel, Senders } from '../../languages/probes/dialect.ts'

export interface DebugWorkspace {
  /** The plugin's directory under DSH's home, which stores ledgers, journals and backups. */
  readonly home: string
  /** The workspace root. It need not be a git repository. */
  readonly root: string
  /** DSH's sandbox policy, checked before each write with the real, absolute path. */
  readonly canWrite: (path: string) => boolean
}

export interface ProbeRequest {
  readonly file: string
  /**
   * A line number in the file as it is on disk, including any probe lines. If `symbol` is set, the line selects
   * among functions with the same name.
   */
  readonly line?: number
  /** `name`, `Class.name`, or `*` for every function in the file. */
  readonly symbol?: string
  readonly capture?: readonly string[]
  readonly hypothesis?: string
}

export interface LiveProbe {
  readonly id: string
  readonly file: string
  /**
   * `hand` denotes a hand-written probe. The `id` of such a probe is parsed from a string literal in the probe
   * call.
   */
  readonly kind: 'line' | 'symbol' | 'hand'
  readonly symbol?: string
  readonly hypothesis?: string
}

export interface ProbeEditResult {
  readonly added: readonly LiveProbe[]
  readonly removed: readonly string[]
  /**
   * One message for the agent per request that was rejected or only partly applied. All other requests were
   * applied.
   */
  readonly notes: readonly string[]
  /** The files that were written, which the agent must read again before it edits them. */
  readonly files: readonly { readonly file: string; readonly diff: string }[]
}

/** The lines of code that the answer `delete` affects. Each line is trimmed and has its markers removed. */
export interface DeletionEffect {
  readonly removed: readonly string[]
  /** The code inside the residue that is kept. */
  readonly kept: readonly string[]
  /** The code that replaces the residue, such as the lines that a temp block replaced. */
  readonly restored: readonly string[]
}

/** Residue whose removal cannot be verified to be safe. */
export interface UnverifiedResidue {
  /** An id that is stable while the residue and the effect of `delete` are unchanged. */
  readonly id: string
  readonly file: string
  readonly line: number
  readonly reason: UnverifiedReason
  /** The effect of `delete`, as a unified diff. */
  readonly diff: string
  readonly effect: DeletionEffect
}

/**
 * The user's answer for an unverified residue item. `delete` applies the removal. `keep` retains the code.
 * `handle` means that the user will remove the code manually. The receipt lists `keep` and `handle` items
 * separately.
 */
export type ResidueAnswer = 'keep' | 'delete' | 'handle'

export interface WorkspaceScan {
  /** False if the workspace search failed, in which case only files with watched edits were scanned. */
  readonly isComplete: boolean
  readonly probes: readonly LiveProbe[]
  /** Files with a probe block of this task. */
  readonly probeFiles: readonly string[]
  /** Files with a temp block of this task. */
  readonly tempFiles: readonly string[]
  /**
   * Files that contain a change marker of this task, or that the agent edited outside the task's probe and temp
   * blocks.
   */
  readonly changedFiles: readonly string[]
  readonly unverifiedItems: readonly UnverifiedResidue[]
}

export interface EditAssessment {
  readonly hasNewChangeMarker: boolean
  /** Whether the edit changes non-blank lines outside this task's probe and temp blocks. */
  readonly hasCodeChange: boolean
}

export interface FileCount {
  readonly file: string
  readonly count: number
}

export interface FileFailure {
  readonly file: string
  readonly cause: FailureCause
}

export interface CleanupResult {
  /** The files that contain the fix. `count` is the number of change markers that were removed from the file. */
  readonly fixesKept: readonly FileCount[]
  readonly probesRemoved: readonly FileCount[]
  readonly tempsUndone: readonly FileCount[]
  /** The unverified residue that remains, by the user's choice or because the question was not answered. */
  readonly unresolvedItems: readonly (UnverifiedResidue & {
    readonly answer: 'keep' | 'handle' | undefined
  })[]
  /** The files that could not be cleaned and are unchanged. Another cleanup retries them. */
  readonly failures: readonly FileFailure[]
  /** The files whose staged or committed version still contains residue. Cleanup never writes the git index. */
  readonly filesWithGitResidue: readonly string[]
  readonly refResidue: readonly RefResidue[]
  /** Files that changed during the task, but not through the agent's tools or commands. */
  readonly otherChanges: readonly string[]
  /** This task's residue that a rescan found after the cleanup. Empty if none remains. */
  readonly remainingResidue: readonly Residue[]
  /**
   * The redacted diff from the files at the start of the task to the cleaned files. Covers only the files that
   * contain the fix.
   */
  readonly fixDiff: string
  /** The raw base text of each file in `fixDiff`: null if the file did not exist, absent if unknown. */
  readonly fixBases: Readonly<Record<string, string | null>>
  /** The directory with copies of the files before the cleanup. Undefined if no file was written. */
  readonly backupDirectory: string | undefined
}

export interface Residue {
  readonly file: string
  readonly line: number
  /** The type of residue. `call` is a probe call outside any block. `broken` is an unpaired marker. */
  readonly kind: 'probe' | 'temp' | 'change' | 'broken' | 'call'
  readonly label: string | undefined
}

/** A stash or another branch that contains markers of task `label`. */
export interface RefResidue {
  readonly ref: string
  readonly files: readonly string[]
  readonly label: string
}

export interface UndoResult {
  readonly restoredFiles: readonly string[]
  /** The files that could not be restored. The cause `edited` means that later edits conflict with the undo. */
  readonly failures: readonly FileFailure[]
  readonly backupDirectory: string
}

/** One task's operations on the user's code. Calls on the same workspace are serialized. */
export interface TaskCode {
  /**
   * Assesses an edit of `path` and records the file's exact bytes. Must be called before every edit. `applyEdit`
   * maps the text as DSH reads it (LF only, '' for a new file) to the edited text.
   */
  beforeEdit(path: string, applyEdit: (text: string) => string): Promise<EditAssessment>
  /**
   * Records an edit of `path`. Returns the file's unverified residue, so that the agent can correct the residue
   * immediately. Must be called after every successful edit.
   */
  afterEdit(path: string): Promise<readonly UnverifiedResidue[]>
  /** Captures the workspace state before a shell command, for `recordChangesSince`. */
  captureState(): Promise<WorkspaceState>
  /**
   * Returns the files that changed since `state`, and marks them as edited by the agent. Called after a shell
   * command.
   */
  recordChangesSince(state: WorkspaceState): Promise<readonly string[]>
  /** Marks each of `paths` as edited by the agent if it differs from the start snapshot. */
  recordReportedChanges(paths: readonly string[]): Promise<void>
  recordVerdictState(): Promise<void>
  /** Returns the files that changed since `recordVerdictState`, and counts them as the agent's edits. */
  recordChangesSinceVerdict(): Promise<readonly string[]>
  scan(): Promise<WorkspaceScan>
  /** Adds and removes host-placed probes. `remove` accepts probe ids, files, or `*`. */
  applyProbeRequests(
    request: { readonly add?: readonly ProbeRequest[]; readonly remove?: readonly string[] },
    channel: Channel,
  ): Promise<ProbeEditResult>
  /** Regenerates the round number and the sender in every file with host-placed probes. Returns the written files. */
  refreshSenders(channel: Channel): Promise<readonly string[]>
  /**
   * Removes all verified residue and each unverified item whose entry in `answers` is `delete`, then closes the
   * ledger. The caller should first ask the user about `scan().unverifiedItems`. This method is idempotent, and
   * completes a cleanup that a crash interrupted.
   */
  cleanUp(answers?: Readonly<Record<string, ResidueAnswer>>): Promise<CleanupResult>
}
