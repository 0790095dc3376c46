// Holds the debug tasks and the probe endpoint of one DSH process, and closes tasks.
import { tmpdir } from 'node:os'
import { isAbsolute, resolve } from 'node:path'
import { isSecretFile } from '../../base/redaction/secrets.ts'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import { HOST_MESSAGES } from '../../contracts/messages/host.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { UserError } from '../../contracts/user-error.ts'
import { toCanonicalPath } from '../../debug/source/source-file.ts'
import type { DebugWorkspace } from '../../debug/source/types.ts'
import { closeTask, type CloseResult, type Fix } from '../../debug/task/close-task.ts'
import type { OpenTask } from '../../debug/task/open-task.ts'
import { TaskRegistry, type TaskListing } from '../../debug/task/task-registry.ts'
import { MARKDOWN_MARKUP } from '../../impact/formats/markdown.ts'
import { findWorkspaceLayout } from '../../workspace/git/repositories.ts'
import { getWorkspaceDirectory, resumeAgent } from '../chat.ts'
import { describeError } from '../failures.ts'
import type { Agent, Context } from '../host.ts'
import type { Services } from '../services.ts'
import { ProbeListener } from './listener.ts'
import { isProbeRouteReachable, PROBE_PATH, serveProbes } from './probe-routes.ts'
import { askAboutResidue } from './questions.ts'
import { VerdictGuard } from './verdict-guard.ts'

const CHECKLIST_TIMEOUT_MS = 60_000

const containsPath = (directory: string, path: string): boolean =>
  !isAbsolute(toCanonicalPath(directory, path))

export const isSubagent = (agent: Agent): boolean => agent.session.header.origin === 'subagent'

export class DebugMode {
  readonly ctx: Context
  readonly services: Services
  readonly tasks: TaskRegistry
  readonly listener: ProbeListener
  readonly verdictGuard: VerdictGuard
  isRouteTaken = false
  /** The error message of each task's last failed background close. */
  readonly #closeErrors = new WeakMap<OpenTask, string>()
  readonly #unloadController = new AbortController()
  readonly #closeAttempts = new WeakMap<
    OpenTask,
    { result: Promise<CloseResult>; controller: AbortController }
  >()

  constructor(ctx: Context, services: Services) {
    this.ctx = ctx
    this.services = services
    this.verdictGuard = new VerdictGuard(ctx)
    this.listener = new ProbeListener(services.settings.debug, (request, response) => {
      void serveProbes(this.tasks, request, response)
    })
    this.tasks = new TaskRegistry(services.home, {
      getProbeUrl: (hash) => `${this.#getOrigin() ?? 'http://127.0.0.1'}${PROBE_PATH}?h=${hash}`,
      getWorkspace: (chatId, root) => this.getWorkspace(chatId, root),
    })
  }

  dispose(): void {
    this.#unloadController.abort()
    this.listener.close()
    for (const openTask of this.tasks.getLoadedTasks()) openTask.stopWatching()
  }

  /** The signal that is aborted when the plugin unloads. */
  get unloadSignal(): AbortSignal {
    return this.#unloadController.signal
  }

  /**
   * Opens an endpoint for probe records, starting with the `debug.listen` listener. Falls back to a loopback
   * listener if no listener is open and DSH's probe route is unreachable. The fallback prefers the port in an
   * open task's probe URL.
   */
  async openChannel(): Promise<void> {
    await this.listener.open()
    const origin = this.#getOrigin()
    if (this.listener.origin || this.isRouteTaken || !origin || (await isProbeRouteReachable(origin))) return
    const [firstListing] = this.tasks.listOpenTasks()
    await this.listener.openOnLoopback(firstListing ? Number(new URL(firstListing.task.url).port) : 0)
  }

  /** Throws a `UserError` if no endpoint can receive probe records. */
  checkChannel(): void {
    if (this.services.settings.debug.listen && !this.listener.errorCode) return
    if (this.isRouteTaken) throw new UserError((lang) => HOST_MESSAGES[lang].nameConflict(PROBE_PATH))
    if (!this.#getOrigin()) throw new UserError((lang) => DEBUG_MESSAGES[lang].noServer)
  }

  /**
   * Finds the open task of `agent`. A subagent inherits its parent chat's task. A forked chat also has a parent,
   * but does not inherit the task.
   */
  findTask(agent: Agent | undefined): OpenTask | undefined {
    if (!agent || !isSubagent(agent)) return agent && this.tasks.findByChat(agent.id)
    const parentId = agent.session.header.parentSession ?? ''
    return this.tasks.findByChat(parentId) ?? this.findTask(this.ctx.agents.get(parentId))
  }

  /** Finds the open tasks whose workspace root is `path`, an ancestor of `path` or a descendant of `path`. */
  findOverlappingTasks(path: string): TaskListing[] {
    // A task in an archived chat counts as abandoned, because the user cannot submit a verdict or run `/debug
    // abort` in that chat.
    const archivedChatIds = this.ctx.get('workspaceRegistry')?.archivedSessionIds ?? []
    return this.tasks
      .listOpenTasks()
      .filter(({ task }) => containsPath(task.root, path) || containsPath(path, task.root))
      .map(({ task, isAbandoned }) => ({
        task,
        isAbandoned: isAbandoned || archivedChatIds.includes(task.chat),
      }))
  }

  /**
   * Returns the workspace at `root` with the sandbox policy of `chatId`. DSH does not sandbox a plugin's writes,
   * so `canWrite` checks each path against that policy.
   */
  getWorkspace(chatId: string, root: string): DebugWorkspace {
    const canWrite = (path: string): boolean => {
      const session = this.ctx.agents.get(chatId)?.session
      const policy = session && this.ctx.get('sandboxPolicy')?.resolve({ session })
      if (!policy) return containsPath(root, path)
      if (policy.mode !== 'workspace-write') return policy.mode === 'danger-full-access'
      return [policy.workspaceRoot, tmpdir(), '/tmp'].some((directory) => containsPath(directory, path))
    }
    return { home: this.services.home, root, canWrite }
  }

  async requireAgent(chatId: string): Promise<Agent> {
    const agent = await resumeAgent(this.ctx, chatId)
    if (!agent) throw new UserError((lang) => DEBUG_MESSAGES[lang].noAgent)
    return agent
  }

  closeListenerIfIdle(): void {
    if (!this.tasks.isAnyOpen) this.listener.close()
  }

  /** Returns the warnings about the DSH integration: a failed close, a failed listener or a route conflict. */
  collectWarnings(openTask: OpenTask, lang: Lang): string[] {
    const { errorCode, origin } = this.listener
    return [
      this.#closeErrors.get(openTask),
      errorCode &&
        DEBUG_MESSAGES[lang].warning.noListener(this.services.settings.debug.listen ?? '', errorCode),
      this.isRouteTaken && !origin && HOST_MESSAGES[lang].nameConflict(PROBE_PATH),
    ].filter((text) => typeof text === 'string')
  }

  hasTriedToClose(openTask: OpenTask): boolean {
    return this.#closeAttempts.has(openTask)
  }

  /**
   * Closes `openTask`, or awaits the close attempt in progress. If `options.isForced` is true, cancels that
   * attempt's pending questions to the user and closes the task without the answers.
   */
  async close(
    openTask: OpenTask,
    agent: Agent,
    options: { signal?: AbortSignal; isForced?: boolean } = {},
  ): Promise<CloseResult> {
    await openTask.verifyVerdict()
    const lastAttempt = this.#closeAttempts.get(openTask)
    if (lastAttempt && (openTask.isClosing || openTask.task.phase === 'closed')) {
      if (options.isForced) lastAttempt.controller.abort()
      const closeResult = await lastAttempt.result
      if (closeResult || !options.isForced) return closeResult
    }
    if (openTask.dispatchEvent({ kind: 'end' }).denial) return undefined
    const controller = new AbortController()
    const signal = AbortSignal.any([
      controller.signal,
      this.#unloadController.signal,
      options.signal ?? controller.signal,
    ])
    const lang = this.services.getLang()
    openTask.isClosing = true
    this.#closeErrors.delete(openTask)
    const closeResult = closeTask(this.tasks, openTask, {
      lang,
      isForced: options.isForced ?? false,
      askUser: (unverifiedItems) => askAboutResidue(this.ctx, unverifiedItems, { agent, lang, signal }),
      createChecklist: (fix) => this.#createChecklist(agent, openTask.task.root, fix, lang),
    }).finally(() => {
      openTask.isClosing = false
      this.closeListenerIfIdle()
    })
    this.#closeAttempts.set(openTask, { result: closeResult, controller })
    return closeResult
  }

  /**
   * Starts closing `openTask` without awaiting the result. The debug panel displays any error. Called after a
   * restart, after a model failure, or if the model never calls `dsh_debug_end`.
   */
  closeInBackground(openTask: OpenTask, agent: Agent): void {
    this.close(openTask, agent).catch((error: unknown) =>
      this.#closeErrors.set(openTask, describeError(error, this.services.getLang())),
    )
  }

  /**
   * Returns the origin of the probe endpoint. An inherited `DSH_WEB_URL` may refer to another DSH process, so
   * that variable is used only if the host has no web server.
   */
  #getOrigin(): string | undefined {
    const port = this.ctx.get('webServer')?.port
    return (
      this.listener.origin ??
      (port ? `http://127.0.0.1:${port}` : URL.parse(process.env.DSH_WEB_URL ?? '')?.origin)
    )
  }

  /**
   * Creates the `/impact` checklist for the fix. Compares each file with its pre-fix text in `fixBases`, so that
   * the checklist excludes the user's earlier changes.
   */
  async #createChecklist(
    agent: Agent,
    workspace: string,
    { fixesKept, fixBases }: Fix,
    lang: Lang,
  ): Promise<string> {
    const { root } = await findWorkspaceLayout(getWorkspaceDirectory(agent))
    const toRepositoryPath = (file: string): string => toCanonicalPath(root, resolve(workspace, file))
    const files = fixesKept.map(({ file }) => toRepositoryPath(file))
    const nonSecretBases = Object.entries(fixBases).filter(([file]) => !isSecretFile(file))
    const bases = Object.fromEntries(
      nonSecretBases.map(([file, baseText]) => [toRepositoryPath(file), baseText]),
    )
    const signal = AbortSignal.any([this.#unloadController.signal, AbortSignal.timeout(CHECKLIST_TIMEOUT_MS)])
    const request = { options: { scope: { kind: 'worktree' } }, files, bases, all: true } as const
    return this.services.checklists.create(agent, { lang, recipe: request, signal }).then(
      ({ text }) => text,
      (error: unknown) =>
        MARKDOWN_MARKUP.formatProse(DEBUG_MESSAGES[lang].receipt.noChecklist(describeError(error, lang))),
    )
  }
}
