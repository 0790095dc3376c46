// Models a debug task as a pure state machine. Events come from tool calls, button clicks and the user's chat
// messages.
import type { Phase, ProcedureGate, ReceiptView, Verdict } from '../../contracts/debug.ts'

export interface RoundReport {
  readonly headline: string
  readonly analysis: string
  readonly steps: readonly string[]
  readonly changedFiles: readonly string[]
}

export interface Round {
  readonly plan?: string
  readonly report?: RoundReport
}

export interface CloseState {
  readonly reason: 'resolved' | 'aborted'
  /** Whether closing has asked the user a question or changed files. Once true, no event invalidates the verdict. */
  readonly hasBegun: boolean
  readonly summary?: string
}

export interface TaskInit {
  readonly chat: string
  /** The secret in the probe URL. It authorizes only appending to the log. */
  readonly hash: string
  readonly label: string
  readonly root: string
  readonly goal: string
  readonly folder: string
  /** Whether `folder` is inside the workspace because the temp directory was not writable. */
  readonly isInWorkspace: boolean
  /** The URL that is embedded in the probes. */
  readonly url: string
  readonly startedAt: number
  /** The key digests of trusted pages. A verdict sent from a trusted page needs no confirmation. */
  readonly pageKeyDigests?: readonly string[]
}

export interface Task extends TaskInit {
  readonly phase: Phase
  /** The task's rounds in order. The last element is the current round. */
  readonly rounds: readonly Round[]
  /** Incremented by every event that makes an earlier verdict stale. */
  readonly revision: number
  /** Whether the agent has read the log since the user's last reply. */
  readonly isRead: boolean
  /**
   * The procedure gate that most recently denied an event. `count` is the number of consecutive denials by that
   * gate.
   */
  readonly streak?: { readonly gate: ProcedureGate; readonly count: number }
  readonly degraded: readonly { readonly gate: ProcedureGate; readonly round: number }[]
  /** The fingerprints of the observations in previous rounds. */
  readonly evidence: readonly string[]
  readonly barrenRounds: number
  readonly stocktaking?: 'due' | 'done'
  readonly ending?: CloseState
  readonly receipt?: ReceiptView
  /** Whether the user has hidden the receipt. `/debug receipt` shows it again. */
  readonly isReceiptDismissed?: boolean
}

/** A procedure gate that an event would violate, with the details of the violation. */
export interface GateViolation {
  readonly gate: ProcedureGate
  readonly details: readonly string[]
}

export type TaskEvent =
  | { readonly kind: 'report'; readonly report: RoundReport; readonly violations: readonly GateViolation[] }
  | { readonly kind: 'read' }
  | { readonly kind: 'continue'; readonly plan: string; readonly evidence: readonly string[] }
  | { readonly kind: 'end'; readonly summary?: string }
  | { readonly kind: 'will-edit'; readonly hasNewChangeMarker: boolean }
  | { readonly kind: 'edited' }
  | { readonly kind: 'typed' }
  | { readonly kind: 'consulted' }
  | { readonly kind: 'verdict'; readonly verdict: Verdict; readonly round: number; readonly revision: number }
  | { readonly kind: 'page-trusted'; readonly keyDigest: string }
  | { readonly kind: 'abort' }
  | { readonly kind: 'moved'; readonly url: string }
  | { readonly kind: 'closed'; readonly receipt: ReceiptView }

export type DenialReason =
  | ProcedureGate
  | 'users-turn'
  | 'report-first'
  | 'no-verdict'
  | 'stale-verdict'
  | 'take-stock'
  | 'resolved'
  | 'closing'

/**
 * The result of applying an event. A denied event may still change `task`, because the task stores the denial
 * count.
 */
export interface Transition {
  readonly task: Task
  readonly denial?: DenialReason
  readonly details?: readonly string[]
}

const MAX_DENIAL_COUNT = 3
const MAX_ROUNDS_WITHOUT_EVIDENCE = 3
const MAX_FINGERPRINT_COUNT = 5000

export const createTask = (init: TaskInit): Task => ({
  ...init,
  phase: 'active',
  rounds: [{}],
  revision: 0,
  isRead: false,
  degraded: [],
  evidence: [],
  barrenRounds: 0,
})

export const getRoundNumber = (task: Task): number => task.rounds.length
export const findLastReport = (task: Task): RoundReport | undefined =>
  task.rounds.findLast((round) => round.report)?.report

/**
 * Returns a denial for the first of `violations` whose gate is still enforced. After `MAX_DENIAL_COUNT`
 * consecutive denials, a gate only produces a warning for the rest of the round.
 */
function enforceGates(task: Task, violations: readonly GateViolation[]): Transition {
  const round = getRoundNumber(task)
  const isDegraded = ({ gate }: GateViolation): boolean =>
    task.degraded.some((degradation) => degradation.gate === gate && degradation.round === round)
  const violation = violations.find((candidate) => !isDegraded(candidate))
  if (!violation) return { task }
  const { gate, details } = violation
  const denialCount = task.streak?.gate === gate ? task.streak.count : 0
  if (denialCount < MAX_DENIAL_COUNT) {
    return { task: { ...task, streak: { gate, count: denialCount + 1 } }, denial: gate, details }
  }
  return enforceGates(
    { ...task, streak: undefined, degraded: [...task.degraded, { gate, round }] },
    violations,
  )
}

function applyReport(
  previousTask: Task,
  report: RoundReport,
  violations: readonly GateViolation[],
): Transition {
  if (previousTask.phase === 'closing') return { task: previousTask, denial: 'resolved' }
  if (previousTask.stocktaking === 'due') return { task: previousTask, denial: 'take-stock' }
  const gateResult = enforceGates(previousTask, violations)
  if (gateResult.denial) return gateResult
  const { task } = gateResult
  const rounds = task.rounds.with(-1, { ...task.rounds.at(-1), report })
  return { task: { ...task, phase: 'awaiting-user', rounds, revision: task.revision + 1, streak: undefined } }
}

function startNextRound(previousTask: Task, plan: string, evidence: readonly string[]): Transition {
  if (previousTask.phase === 'active') return { task: previousTask, denial: 'report-first' }
  if (previousTask.phase === 'awaiting-user') return { task: previousTask, denial: 'users-turn' }
  const gateResult = enforceGates(
    previousTask,
    previousTask.isRead ? [] : [{ gate: 'read-first', details: [] }],
  )
  if (gateResult.denial) return gateResult
  const { task } = gateResult
  const knownFingerprints = new Set(task.evidence)
  const newFingerprints = evidence.filter((fingerprint) => !knownFingerprints.has(fingerprint))
  const roundsWithoutEvidence =
    newFingerprints.length > 0 || task.stocktaking === 'done' ? 0 : task.barrenRounds + 1
  if (roundsWithoutEvidence >= MAX_ROUNDS_WITHOUT_EVIDENCE) {
    return { task: { ...task, stocktaking: 'due' }, denial: 'take-stock' }
  }
  return {
    task: {
      ...task,
      phase: 'active',
      rounds: [...task.rounds, { plan }],
      revision: task.revision + 1,
      isRead: false,
      evidence: [...task.evidence, ...newFingerprints].slice(-MAX_FINGERPRINT_COUNT),
      barrenRounds: roundsWithoutEvidence,
      streak: undefined,
      stocktaking: undefined,
      ending: undefined,
    },
  }
}

/**
 * Returns a copy of `task` with any pending verdict cleared. The new phase is `awaiting-agent` if the current
 * round has a report. Otherwise the phase is `active`, because the user has no steps to reproduce yet.
 */
const passTurnToAgent = (task: Task): Task => ({
  ...task,
  phase: task.rounds.at(-1)?.report ? 'awaiting-agent' : 'active',
  ending: undefined,
})

const markUserConsulted = (task: Task): Task =>
  task.stocktaking === 'due' ? { ...task, stocktaking: 'done' } : task

const applyUserReply = (task: Task): Task => ({
  ...passTurnToAgent(task),
  isRead: false,
  revision: task.revision + 1,
})

function applyEventWhileClosing(task: Task, closeState: CloseState, event: TaskEvent): Transition {
  if (event.kind === 'closed') return { task: { ...task, phase: 'closed', receipt: event.receipt } }
  if (event.kind === 'end')
    return { task: { ...task, ending: { ...closeState, summary: event.summary ?? closeState.summary } } }
  // Reads and edits are allowed while closing is paused, because the user may ask the agent to remove remaining
  // residue.
  const isAllowed = ['read', 'will-edit', 'edited', 'typed', 'consulted', 'abort'].includes(event.kind)
  return isAllowed ? { task } : { task, denial: 'closing' }
}

export function applyEvent(task: Task, event: TaskEvent): Transition {
  if (task.phase === 'closed') return { task, denial: 'closing' }
  if (task.ending?.hasBegun) return applyEventWhileClosing(task, task.ending, event)
  switch (event.kind) {
    case 'report':
      return applyReport(task, event.report, event.violations)
    case 'read':
      return { task: { ...task, isRead: true } }
    case 'continue':
      return startNextRound(task, event.plan, event.evidence)
    case 'end':
      if (!task.ending) return { task, denial: 'no-verdict' }
      return { task: { ...task, ending: { ...task.ending, hasBegun: true, summary: event.summary } } }
    case 'will-edit':
      if (!event.hasNewChangeMarker || getRoundNumber(task) > 1) return { task }
      return enforceGates(task, [{ gate: 'evidence-first', details: [] }])
    case 'edited':
      return { task: { ...(task.ending ? passTurnToAgent(task) : task), revision: task.revision + 1 } }
    case 'typed':
      return { task: markUserConsulted(applyUserReply(task)) }
    case 'consulted':
      return { task: markUserConsulted(task) }
    case 'verdict':
      if (task.ending || event.round !== getRoundNumber(task) || event.revision !== task.revision) {
        return { task, denial: 'stale-verdict' }
      }
      if (event.verdict !== 'resolved') return { task: applyUserReply(task) }
      return { task: { ...task, phase: 'closing', ending: { reason: 'resolved', hasBegun: false } } }
    case 'page-trusted':
      return { task: { ...task, pageKeyDigests: [...(task.pageKeyDigests ?? []), event.keyDigest] } }
    case 'abort':
      return { task: { ...task, phase: 'closing', ending: { reason: 'aborted', hasBegun: true } } }
    case 'moved':
      return { task: { ...task, url: event.url } }
    case 'closed':
      return { task, denial: 'no-verdict' }
  }
}
