// Implements the `/debug` command. The subcommands, such as `/debug status`, run without calling the model.
import { CLEANUP_MESSAGES } from '../../contracts/messages/cleanup.ts'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { UserError } from '../../contracts/user-error.ts'
import { cleanLeftovers, findUnverifiedLeftovers, listOpenLedgers } from '../../debug/cleanup/leftovers.ts'
import { findResidue } from '../../debug/cleanup/residue.ts'
import { undoCleanup } from '../../debug/cleanup/undo.ts'
import { resolveRealPath } from '../../debug/source/source-file.ts'
import type { CleanupResult, DebugWorkspace } from '../../debug/source/types.ts'
import { createReceipt, formatCleanupLines } from '../../debug/task/receipt.ts'
import { formatStatus, getLiveLabels } from '../../debug/task/status.ts'
import { collectWarnings } from '../../debug/task/warnings.ts'
import { createPluginMessage, createUserMessage, getWorkspaceDirectory } from '../chat.ts'
import type { Agent, Invocation } from '../host.ts'
import { isSubagent, type DebugMode } from './debug-mode.ts'
import { getEntryNotice } from './guide.ts'
import { askAboutResidue } from './questions.ts'

interface SubcommandContext extends Invocation {
  readonly debugMode: DebugMode
  readonly workspace: DebugWorkspace
  readonly lang: Lang
}

function enterDebugMode(debugMode: DebugMode, agent: Agent, symptom: string): string {
  const openTask = debugMode.findTask(agent)
  if (openTask) throw new UserError((lang) => DEBUG_MESSAGES[lang].alreadyOpen(openTask.task.label))
  debugMode.checkChannel()
  debugMode.tasks.issueTicket(agent.id)
  const messages = DEBUG_MESSAGES[debugMode.services.getLang()]
  const notice = createPluginMessage(agent, getEntryNotice(symptom !== ''), messages.enteredSummary)
  if (symptom) agent.inject(notice)
  agent.followup(symptom ? createUserMessage(symptom) : notice)
  return messages.entered
}

async function showStatus({ debugMode, agent, workspace, lang }: SubcommandContext): Promise<string> {
  const tasks = debugMode.findOverlappingTasks(workspace.root)
  const [openLedgers, residue] = await Promise.all([listOpenLedgers(workspace), findResidue(workspace.root)])
  return formatStatus(
    { chatId: agent.id, tasks, openLedgerLabels: openLedgers.map(({ label }) => label), residue },
    lang,
  )
}

function formatCleanupResult(title: string, cleanupResult: CleanupResult, lang: Lang): string {
  const backupLines = cleanupResult.backupDirectory
    ? [DEBUG_MESSAGES[lang].backup(cleanupResult.backupDirectory)]
    : []
  return [title, ...formatCleanupLines(cleanupResult, lang), ...backupLines].join('\n')
}

/** Aborts the chat's task. A second abort forces the task to close, so that the user can always exit debug mode. */
async function abortTask({ debugMode, agent, signal, lang }: SubcommandContext): Promise<string> {
  const messages = DEBUG_MESSAGES[lang]
  const openTask = debugMode.findTask(agent)
  if (!openTask) {
    if (debugMode.tasks.getTicketStatus(agent.id) !== 'valid') return messages.noTask
    debugMode.tasks.revokeTicket(agent.id)
    return messages.ticketRevoked
  }
  const isForced = debugMode.hasTriedToClose(openTask)
  openTask.dispatchEvent({ kind: 'abort' })
  agent.cancel({ kind: 'user' })
  await agent.whenIdle()
  const closeResult = await debugMode.close(openTask, agent, { signal, isForced })
  if (!closeResult) return collectWarnings(openTask, lang).join('\n')
  return formatCleanupResult(closeResult.receipt.title, closeResult.cleanupResult, lang)
}

async function cleanWorkspace({
  debugMode,
  agent,
  workspace,
  signal,
  lang,
}: SubcommandContext): Promise<string> {
  const tasks = debugMode.findOverlappingTasks(workspace.root)
  // Selects only the tasks of `workspace.root`. A task with another root must be cleaned from its own workspace.
  const abandonedTasks = tasks.filter(
    ({ task }) => task.root === workspace.root && !getLiveLabels(tasks, agent.id).includes(task.label),
  )
  const listLiveLabels = (): string[] =>
    debugMode
      .findOverlappingTasks(workspace.root)
      .map(({ task }) => task.label)
      .filter((label) => !abandonedTasks.some(({ task }) => task.label === label))
  const unverifiedItems = await findUnverifiedLeftovers(workspace, listLiveLabels())
  const answers =
    unverifiedItems.length > 0
      ? await askAboutResidue(debugMode.ctx, unverifiedItems, { agent, lang, signal })
      : {}
  const cleanupResult = await cleanLeftovers(workspace, listLiveLabels(), answers)
  for (const openTask of abandonedTasks.flatMap(({ task }) => debugMode.tasks.findByChat(task.chat) ?? [])) {
    openTask.dispatchEvent({ kind: 'abort' })
    await debugMode.tasks.close(
      openTask,
      createReceipt({ task: openTask.task, cleanupResult, evidence: new Map() }, lang),
    )
  }
  debugMode.closeListenerIfIdle()
  await debugMode.tasks.pruneStores()
  const messages = DEBUG_MESSAGES[lang]
  const { backupDirectory, unresolvedItems, failures, remainingResidue, refResidue, filesWithGitResidue } =
    cleanupResult
  const hasRemovedResidue = backupDirectory !== undefined
  const hasLeftovers = [unresolvedItems, failures, remainingResidue, refResidue, filesWithGitResidue].some(
    (list) => list.length > 0,
  )
  const title = !hasRemovedResidue
    ? messages.nothingRemoved
    : hasLeftovers
      ? messages.partlyCleaned
      : messages.cleaned
  return [
    hasRemovedResidue || hasLeftovers
      ? formatCleanupResult(title, cleanupResult, lang)
      : messages.nothingToClean,
    ...abandonedTasks.map(({ task }) => messages.abandonedTaskClosed(task.label)),
    ...listLiveLabels().map(messages.stillOpen),
  ].join('\n')
}

async function undoLastCleanup({ debugMode, agent, workspace, lang }: SubcommandContext): Promise<string> {
  const messages = DEBUG_MESSAGES[lang]
  const { restoredFiles, failures, backupDirectory } = await undoCleanup(workspace)
  // Deletes the receipt, because its statement that no marker remains is false after files are restored.
  if (restoredFiles.length > 0) debugMode.tasks.deleteReceipt(agent.id)
  return [
    restoredFiles.length > 0 ? messages.restored(restoredFiles.join(', ')) : messages.nothingRestored,
    ...failures.map(({ file, cause }) => messages.notRestored(file, CLEANUP_MESSAGES[lang].failure[cause])),
    failures.length > 0 ? messages.backup(backupDirectory) : messages.status.hint,
  ].join('\n')
}

async function showReceipt({ debugMode, agent, lang }: SubcommandContext): Promise<string> {
  const messages = DEBUG_MESSAGES[lang]
  return debugMode.tasks.setReceiptDismissed(agent.id, false) ? messages.receiptShown : messages.noReceipt
}

const SUBCOMMANDS = new Map(
  Object.entries({
    status: showStatus,
    abort: abortTask,
    clean: cleanWorkspace,
    undo: undoLastCleanup,
    receipt: showReceipt,
  }),
)

/** Registers `/debug`. Returns false if another plugin has registered that name. */
export function registerCommand(debugMode: DebugMode): boolean {
  return debugMode.services.registerCommand({
    name: 'debug',
    description: 'Find a bug with probes that clean up after themselves',
    hint: '<symptom> | status | abort | clean | undo | receipt',
    run(invocation) {
      const { agent, rawInput } = invocation
      if (isSubagent(agent)) throw new UserError((lang) => DEBUG_MESSAGES[lang].subagent)
      const workspace = debugMode.getWorkspace(agent.id, resolveRealPath(getWorkspaceDirectory(agent)))
      const subcommand = SUBCOMMANDS.get(rawInput.trim().toLowerCase())
      if (!subcommand) return enterDebugMode(debugMode, agent, rawInput.trim())
      debugMode.services.revealCommandRows(agent)
      return subcommand({ ...invocation, debugMode, workspace, lang: debugMode.services.getLang() })
    },
  })
}
