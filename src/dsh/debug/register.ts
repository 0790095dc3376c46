// Registers debug mode with DSH.
import { logFailure } from '../failures.ts'
import type { Agent, Context, PromptPart } from '../host.ts'
import type { Services } from '../services.ts'
import { registerCommand } from './command.ts'
import { DebugMode, isSubagent } from './debug-mode.ts'
import { watchEdits } from './edits.ts'
import { registerGitGuard } from './git-guard.ts'
import { DEBUG_GUIDE, describeTaskState } from './guide.ts'
import { registerPanelRoutes } from './panel-routes.ts'
import { PROBE_PATH, serveProbes, STUB_PATH } from './probe-routes.ts'
import { registerTools } from './tools.ts'

const POLL_INTERVAL_MS = 500

/** Runs `operation` and logs any error, so that a plugin failure does not fail the user's turn or DSH. */
function runGuarded<Value>(operation: () => Value): Value | undefined {
  try {
    return operation()
  } catch (error) {
    logFailure(error)
    return undefined
  }
}

function addPrompt(debugMode: DebugMode): void {
  const createPromptPart = (name: string, getText: (agent: Agent) => string | undefined): PromptPart => ({
    name,
    order: 500,
    text: ({ agent }) => (agent && !isSubagent(agent) && runGuarded(() => getText(agent))) || '',
  })
  const isDebugging = (agent: Agent): boolean =>
    Boolean(debugMode.findTask(agent)) || debugMode.tasks.getTicketStatus(agent.id) === 'valid'
  debugMode.ctx.systemPrompt.section(
    createPromptPart('debug-mode', (agent) => (isDebugging(agent) ? DEBUG_GUIDE : '')),
  )
  debugMode.ctx.systemPrompt.context(
    createPromptPart('debug-mode-state', (agent) => {
      const openTask = debugMode.findTask(agent)
      return openTask && describeTaskState(openTask.task)
    }),
  )
}

/**
 * Forwards chat events to debug tasks. A message typed by the user passes the turn to the agent. The cleanup
 * starts when the agent becomes idle after a `resolved` verdict.
 */
function subscribeToChatEvents(debugMode: DebugMode): void {
  const { ctx, tasks } = debugMode
  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    if (message.source.kind === 'user')
      runGuarded(() => tasks.findByChat(agent.id)?.dispatchEvent({ kind: 'typed' }))
  })
  ctx.on('tools/result', ({ name, agent }, { isError }) => {
    if (name === 'ask_user_question' && agent && !isError)
      runGuarded(() => tasks.findByChat(agent.id)?.dispatchEvent({ kind: 'consulted' }))
  })
  ctx.on('agent/status', ({ agent, status }) => {
    const openTask = status === 'idle' ? runGuarded(() => tasks.findByChat(agent.id)) : undefined
    if (openTask?.task.ending?.reason === 'resolved' && !debugMode.hasTriedToClose(openTask))
      debugMode.closeInBackground(openTask, agent)
  })
}

/**
 * Starts a timer that moves records from the spool files into the task logs. The timer also resumes each task
 * close that a previous DSH process left unfinished, once the task's chat is open. Returns a disposer.
 */
function startTaskPolling(debugMode: DebugMode): () => void {
  const closingChatIds = new Set(
    debugMode.tasks.listOpenTasks().flatMap(({ task }) => (task.ending ? task.chat : [])),
  )
  let remainingAttemptCount = 20
  let isPolling = false
  let isChannelChecked = !debugMode.tasks.isAnyOpen

  async function pollTasks(): Promise<void> {
    // Opens the probe endpoint here instead of at startup, because DSH's web server starts after the plugin.
    if (!isChannelChecked && debugMode.ctx.get('webServer')?.port) {
      isChannelChecked = true
      await debugMode.openChannel()
      debugMode.closeListenerIfIdle()
    }
    for (const openTask of debugMode.tasks.getLoadedTasks()) await openTask.syncLog()
    for (const chatId of closingChatIds) {
      const agent =
        remainingAttemptCount-- > 0
          ? await debugMode.requireAgent(chatId).catch(() => undefined)
          : debugMode.ctx.agents.get(chatId)
      if (agent?.status !== 'idle') continue
      closingChatIds.delete(chatId)
      const openTask = debugMode.tasks.findByChat(chatId)
      if (openTask?.task.ending && !debugMode.hasTriedToClose(openTask))
        debugMode.closeInBackground(openTask, agent)
    }
  }

  if (debugMode.tasks.isAnyOpen) debugMode.listener.open().catch(logFailure)
  runGuarded(() => debugMode.tasks.loadSpooledTasks())
  debugMode.tasks.pruneStores().catch(logFailure)
  const timer = setInterval(() => {
    if (isPolling) return
    isPolling = true
    pollTasks()
      .catch(logFailure)
      .finally(() => (isPolling = false))
  }, POLL_INTERVAL_MS).unref()
  return () => {
    clearInterval(timer)
    debugMode.dispose()
  }
}

export function registerDebug(ctx: Context, services: Services): void {
  const debugMode = new DebugMode(ctx, services)
  registerPanelRoutes(debugMode)
  // If another plugin has registered `/debug`, that plugin also owns the debug tools and probe routes, so the
  // remaining registrations are skipped.
  if (!registerCommand(debugMode)) return
  registerTools(debugMode)
  for (const path of [PROBE_PATH, STUB_PATH]) {
    services.addPublicRoute(
      {
        kind: 'exact',
        path,
        handler: (request, response) => serveProbes(debugMode.tasks, request, response),
      },
      () => (debugMode.isRouteTaken = true),
    )
  }
  addPrompt(debugMode)
  subscribeToChatEvents(debugMode)
  watchEdits(debugMode)
  registerGitGuard(debugMode)
  ctx.effect(() => startTaskPolling(debugMode))
}
