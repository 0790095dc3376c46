// The handlers of the six debug tools. Each handler returns the result text for the agent.
import { isAbsolute, join } from 'node:path'
import { CLEANUP_MESSAGES } from '../../contracts/messages/cleanup.ts'
import { DEBUG_MESSAGES, formatCount } from '../../contracts/messages/debug.ts'
import { computeFingerprints } from '../../debug/evidence/compare.ts'
import { getRoundSummary, readRound } from '../../debug/evidence/read-round.ts'
import {
  canRunInPage,
  findPolicyFiles,
  formatPolicyAdvice,
} from '../../debug/runtime/content-security-policy.ts'
import { getStubUrl } from '../../debug/runtime/snippets.ts'
import { toCanonicalPath } from '../../debug/source/source-file.ts'
import type { UnverifiedResidue } from '../../debug/source/types.ts'
import { findGateViolations } from '../../debug/task/gate-violations.ts'
import type { OpenTask } from '../../debug/task/open-task.ts'
import { formatCleanupLines, formatCodeBlock } from '../../debug/task/receipt.ts'
import { applyEvent, type TaskEvent } from '../../debug/task/task.ts'
import { collectWarnings } from '../../debug/task/warnings.ts'
import { getWorkspaceDirectory } from '../chat.ts'
import type { Agent, ToolExecution } from '../host.ts'
import { isSubagent, type DebugMode } from './debug-mode.ts'
import { formatCoreRules, formatDenial, getNextStepHint } from './guide.ts'
import { createTraceRequests, describePath, hasCodeReference } from './path.ts'
import type { ToolArguments } from './tools.ts'

const MAX_LIST_LENGTH = 12_000

type ToolHandler<Name extends keyof ToolArguments> = (
  debugMode: DebugMode,
  args: ToolArguments[Name],
  execution: ToolExecution,
) => Promise<string>

const joinLines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n')

function joinWithinLimit(items: readonly string[]): string {
  let remainingLength = MAX_LIST_LENGTH
  const includedItems = items.filter((item) => (remainingLength -= item.length) >= 0)
  return joinLines(
    ...includedItems,
    includedItems.length < items.length && `… and ${items.length - includedItems.length} more`,
  )
}

export const formatUnverifiedItems = (unverifiedItems: readonly UnverifiedResidue[]): string =>
  joinWithinLimit(
    unverifiedItems.map(
      ({ file, line, reason }) => `- ${file}:${line}: ${CLEANUP_MESSAGES.en.unverifiedReason[reason]}`,
    ),
  )

export const formatVoidedVerdict = (files: readonly string[]): string =>
  `${JSON.stringify(files.slice(0, 20))} changed after the user's "resolved", which voided it. Report again, so that they can confirm the code as it is now.`

function requireRootAgent({ agent }: ToolExecution): Agent {
  if (agent && !isSubagent(agent)) return agent
  throw new Error(
    "Refused. Only the chat's main agent signals in debug mode. Put what you found in your result.",
  )
}

function requireTask(debugMode: DebugMode, execution: ToolExecution): OpenTask {
  const openTask = debugMode.findTask(requireRootAgent(execution))
  if (openTask) return openTask
  throw new Error(
    'Refused. This chat has no open debug task. One starts with dsh_debug_start, after the user has run /debug.',
  )
}

/**
 * Dispatches `event` to `openTask`, and throws if the event is denied. Returns one notice for each procedure
 * check that `event` downgraded from a denial to a warning.
 */
function dispatchOrThrow(openTask: OpenTask, event: TaskEvent): string[] {
  const previousDegradedCount = openTask.task.degraded.length
  const { denial, details, task } = openTask.dispatchEvent(event)
  if (denial) throw new Error(formatDenial(denial, details))
  return task.degraded
    .slice(previousDegradedCount)
    .map(
      ({ gate }) =>
        `Let through after three refusals, with a warning to the user: ${DEBUG_MESSAGES.en.degraded[gate]}.`,
    )
}

/** Rewrites the file path in the probe `id` relative to the workspace root, to match the ids of generated probes. */
const normalizeProbeId = ({ task }: OpenTask, id: string): string =>
  id.replace(/^.+?(?=:\d+(?:#\d+)?$|$)/, (file) =>
    /\.\w+$/.test(file) && (isAbsolute(file) || file.startsWith('./'))
      ? toCanonicalPath(task.root, file)
      : file,
  )

const LINE_NUMBERING_NOTE =
  '`line` counts in the file as it is now, with its probes, and an id counts without them. Check in the diff that each probe is where you meant it.'

const TICKET_ERRORS = {
  none: 'Refused. Debug mode starts only after the user has run /debug in this chat. Tell them that it exists if it would help.',
  expired:
    'Refused. The user ran /debug more than 30 minutes ago, and that ticket has expired. Ask them to run /debug again.',
} as const

export const handleStart: ToolHandler<'start'> = async (debugMode, { goal, tempDir, target }, execution) => {
  const agent = requireRootAgent(execution)
  const existingTask = debugMode.findTask(agent)
  if (existingTask)
    throw new Error(
      `Refused. Debug task ${existingTask.task.label} is already open in this chat. Go on with it.`,
    )
  const ticketStatus = debugMode.tasks.getTicketStatus(agent.id)
  if (ticketStatus !== 'valid') throw new Error(TICKET_ERRORS[ticketStatus])
  const cwd = getWorkspaceDirectory(agent)
  let openTask: OpenTask | undefined
  try {
    await debugMode.openChannel()
    debugMode.checkChannel()
    openTask = await debugMode.tasks.start({
      chat: agent.id,
      root: cwd,
      goal,
      tempDir,
      pageKeyDigests: debugMode.verdictGuard.getKeyDigests(agent.id),
    })
  } finally {
    debugMode.closeListenerIfIdle()
  }
  if (!openTask) throw new Error(TICKET_ERRORS.none)
  const { label, root, folder: directory } = openTask.task
  const pathQuery = { cwd, root, target: target ?? goal, signal: execution.signal }
  const hasTarget = target !== undefined || hasCodeReference(goal)
  const pathDescription = hasTarget && (await describePath(debugMode.services, pathQuery))
  const getRuntimePath = (name: string): string => join(openTask.paths.runtime, name)
  return joinLines(
    `Debug task ${label} has started. Round 1.`,
    `Label: ${label}`,
    `Probe URL (POST records, GET checks it): ${openTask.url}`,
    `Browser stub, a classic script that defines dshProbe(id, data): ${getStubUrl(openTask.url)}`,
    `Task directory: ${directory}`,
    `Log, which only the host writes: ${openTask.getLog().path}`,
    `Snippets for curl, Python, Node, Ruby, Go, PHP, PowerShell and Java: ${getRuntimePath('probe.http.md')}`,
    `The stub as a file, to require in Node or to paste under a strict CSP: ${getRuntimePath('probe.browser.js')}`,
    `File stubs, for a program that crashes hard or has no network: ${getRuntimePath('probe.node.cjs')} and ${getRuntimePath('probe.file.py')}. Other languages pipe their records to one of them; see probe.http.md.`,
    ...[...collectWarnings(openTask, 'en'), ...debugMode.collectWarnings(openTask, 'en')].map(
      (warning) => `Note: ${warning}`,
    ),
    `Spool, which the file stubs write after redacting. Never append a captured string to it directly: ${openTask.paths.spool}`,
    formatCoreRules(label),
    pathDescription,
  )
}

export const handleProbe: ToolHandler<'probe'> = async (
  debugMode,
  { add = [], remove = [], trace },
  execution,
) => {
  const openTask = requireTask(debugMode, execution)
  if (openTask.task.ending?.hasBegun) throw new Error(formatDenial('closing'))
  const pathQuery = {
    cwd: getWorkspaceDirectory(execution.agent),
    root: openTask.task.root,
    signal: execution.signal,
  }
  const traceRequests = trace
    ? await createTraceRequests(debugMode.services, { ...pathQuery, target: trace })
    : []
  // A Content Security Policy can block a page's probe records, so the agent is warned before round 1 runs.
  const hasFirstRoundPageProbe =
    openTask.round === 1 && [...add, ...traceRequests].some(({ file }) => canRunInPage(file))
  const pendingPolicyFiles = hasFirstRoundPageProbe ? findPolicyFiles(openTask.task.root) : []
  const request = {
    add: [...add, ...traceRequests],
    remove: remove.map((id) => normalizeProbeId(openTask, id)),
  }
  const editResult = await (await openTask.openCode()).applyProbeRequests(request, openTask.channel)
  const { added, removed, files } = editResult
  const isAtRequestedLine = ({ file, line, symbol }: (typeof add)[number]): boolean =>
    Boolean(symbol) ||
    added.some(({ id }) => id.split('#')[0] === `${toCanonicalPath(openTask.task.root, file)}:${line}`)
  const notes = [
    ...editResult.notes,
    ...(added.length > 0 && !add.every(isAtRequestedLine) ? [LINE_NUMBERING_NOTE] : []),
    ...(trace && traceRequests.length === 0 ? ['The call graph has no path for `trace`.'] : []),
  ]
  if (files.length === 0) throw new Error(joinLines('No file was changed.', joinWithinLimit(notes)))
  dispatchOrThrow(openTask, { kind: 'edited' })
  const policyFiles = await pendingPolicyFiles
  return joinLines(
    `Placed ${formatCount(added.length, 'probe')} and removed ${removed.length}. Read these files again before you edit them.`,
    joinWithinLimit(added.map(({ id, symbol }) => `+ ${id}${symbol ? ` (${symbol})` : ''}`)),
    joinWithinLimit(removed.map((id) => `- ${id}`)),
    joinWithinLimit(notes.map((note) => `Note: ${note}`)),
    policyFiles.length > 0 &&
      `If these probes run in a page: ${formatPolicyAdvice(openTask.url, policyFiles)}`,
    joinWithinLimit(files.map(({ diff }) => formatCodeBlock('diff', diff))),
  )
}

export const handleReport: ToolHandler<'report'> = async (debugMode, args, execution) => {
  const openTask = requireTask(debugMode, execution)
  const { headline, analysis, reproSteps, changedFiles } = args
  const steps = reproSteps.map(
    (text) => text.replace(/^(?:\d+[.)]\s+|\d+[、．]\s*|[-*]\s+|step \d+:\s*)/i, '') || text,
  )
  await (await openTask.openCode()).recordReportedChanges(changedFiles)
  const scan = await openTask.scan()
  const violations = findGateViolations(openTask.task, args, scan)
  const event = { kind: 'report', report: { headline, analysis, steps, changedFiles }, violations } as const
  // Writes the round number into the probes before the user is asked to reproduce, unless the report will be
  // denied.
  const refreshedFiles = applyEvent(openTask.task, event).denial
    ? []
    : await (await openTask.openCode()).refreshSenders(openTask.channel)
  const degradedNotices = dispatchOrThrow(openTask, event)
  const hasUrlChanged = openTask.task.url !== openTask.url
  if (hasUrlChanged) openTask.dispatchEvent({ kind: 'moved', url: openTask.url })
  execution.concludeTurn()
  return joinLines(
    `Round ${openTask.round} is reported, and it is the user's turn. When they answer, call dsh_debug_read. A typed message counts as "still reproduces".`,
    ...degradedNotices,
    refreshedFiles.length > 0 &&
      `The host updated its probes in ${JSON.stringify(refreshedFiles.slice(0, 50))}. Read these again before you edit them.`,
    hasUrlChanged && `Hand-written probes must now send to ${openTask.url}`,
    scan.unverifiedItems.length > 0 &&
      `The user will be asked about these at the close, unless you fix them:\n${formatUnverifiedItems(scan.unverifiedItems)}`,
  )
}

export const handleRead: ToolHandler<'read'> = async (debugMode, args, execution) => {
  const openTask = requireTask(debugMode, execution)
  const round = args.round ?? openTask.round
  if (round > openTask.round) throw new Error(`There is no round ${round}. This is round ${openTask.round}.`)
  const text = await readRound(openTask, {
    ...args,
    probe: args.probe && normalizeProbeId(openTask, args.probe),
  })
  if (round < openTask.round) return text
  dispatchOrThrow(openTask, { kind: 'read' })
  return joinLines(text, getNextStepHint(openTask.task))
}

export const handleContinue: ToolHandler<'continue'> = async (debugMode, { nextPlan }, execution) => {
  const openTask = requireTask(debugMode, execution)
  await openTask.syncLog()
  const evidence = computeFingerprints(await getRoundSummary(openTask, openTask.round))
  const degradedNotices = dispatchOrThrow(openTask, { kind: 'continue', plan: nextPlan, evidence })
  return joinLines(
    `Round ${openTask.round} has begun with an empty log (${openTask.getLog().path}). Earlier rounds stay readable with dsh_debug_read's \`round\`.`,
    `The probes are still in place. Fix only what the evidence has confirmed, put the comment "dsh-debug:change ${openTask.task.label}" above the fix, keep probes that can show it worked, then call dsh_debug_report.`,
    ...degradedNotices,
  )
}

export const handleEnd: ToolHandler<'end'> = async (debugMode, { summary }, execution) => {
  const openTask = requireTask(debugMode, execution)
  const changedFiles = await openTask.verifyVerdict()
  if (changedFiles.length > 0) throw new Error(`Refused. ${formatVoidedVerdict(changedFiles)}`)
  dispatchOrThrow(openTask, { kind: 'end', summary })
  const closeResult = await debugMode.close(openTask, requireRootAgent(execution), {
    signal: execution.signal,
  })
  if (!closeResult) {
    return joinLines(
      'The task is not closed yet. Tell the user so; they finish it on the panel. Do not remove anything yourself.',
      ...collectWarnings(openTask, 'en'),
    )
  }
  return joinLines(
    `Debug task ${openTask.task.label} is closed and its directory deleted. Read files again before you edit them.`,
    ...formatCleanupLines(closeResult.cleanupResult, 'en'),
    'Tell the user the cause and the fix in a few lines. The panel already shows them this receipt:',
    closeResult.receipt.markdown.slice(0, MAX_LIST_LENGTH),
  )
}
