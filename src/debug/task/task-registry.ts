// Tracks each chat's task and ticket. A ticket is the user's time-limited authorization to start a task. Finds
// tasks by chat id or by the hash in the probe URL.
import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { ReceiptView } from '../../contracts/debug.ts'
import { resolveRealPath } from '../source/source-file.ts'
import { pruneStores } from '../storage/retention.ts'
import { createTaskDirectory, getTaskPaths, removeTaskDirectory } from '../storage/task-directory.ts'
import { TaskStore, type ChatState } from '../storage/task-store.ts'
import { OpenTask, type TaskHost } from './open-task.ts'
import { createTask, type Task } from './task.ts'

const MINUTE_MS = 60_000
export const TICKET_LIFETIME_MS = 30 * MINUTE_MS
const MAX_IDLE_MS = 24 * 60 * MINUTE_MS
const RECEIPT_RETENTION_MS = 7 * MAX_IDLE_MS

export interface TaskListing {
  readonly task: Task
  /** Whether the task has had no state change and no record for `MAX_IDLE_MS`. */
  readonly isAbandoned: boolean
}

export interface StartOptions {
  readonly chat: string
  readonly root: string
  readonly goal: string
  readonly tempDir?: string
  readonly pageKeyDigests?: readonly string[]
}

const isOpen = (task: Task | undefined): task is Task => task !== undefined && task.phase !== 'closed'

export class TaskRegistry {
  readonly #home: string
  readonly #store: TaskStore
  readonly #host: TaskHost
  readonly #tasksByChat = new Map<string, OpenTask>()
  readonly #chatsByHash = new Map<string, string>()
  readonly #startingChats = new Set<string>()

  constructor(home: string, host: TaskHost) {
    this.#home = home
    this.#store = new TaskStore(home)
    this.#host = host
    for (const { task, savedAt } of this.#store.listTasks()) {
      if (task.phase !== 'closed') this.#chatsByHash.set(task.hash, task.chat)
      else if (Date.now() - savedAt > RECEIPT_RETENTION_MS) this.deleteReceipt(task.chat)
    }
  }

  get isAnyOpen(): boolean {
    return this.#chatsByHash.size > 0
  }

  /** Returns the open tasks that were loaded since the host started. */
  getLoadedTasks(): OpenTask[] {
    return [...this.#tasksByChat.values()]
  }

  /** Loads the tasks that have a spool file, so that unredacted spool lines are promptly moved to the log. */
  loadSpooledTasks(): void {
    for (const { task } of this.listOpenTasks())
      if (existsSync(getTaskPaths(task.folder).spool)) this.findByChat(task.chat)
  }

  findByChat(chatId: string): OpenTask | undefined {
    if (this.#tasksByChat.has(chatId)) return this.#tasksByChat.get(chatId)
    const { task } = this.#store.load(chatId)
    return isOpen(task) ? this.#loadTask(task) : undefined
  }

  findByHash(hash: string): OpenTask | undefined {
    const chatId = this.#chatsByHash.get(hash)
    const openTask = chatId === undefined ? undefined : this.findByChat(chatId)
    return openTask?.task.hash === hash ? openTask : undefined
  }

  listOpenTasks(): TaskListing[] {
    return this.#store
      .listTasks()
      .filter(({ task }) => isOpen(task))
      .map(({ task, savedAt }) => {
        const lastActiveAt = Math.max(savedAt, this.#tasksByChat.get(task.chat)?.lastRecordAt ?? 0)
        return { task, isAbandoned: Date.now() - lastActiveAt > MAX_IDLE_MS }
      })
  }

  issueTicket(chatId: string): void {
    this.#updateChatState(chatId, { ticketExpiresAt: Date.now() + TICKET_LIFETIME_MS })
  }

  revokeTicket(chatId: string): void {
    this.#updateChatState(chatId, { ticketExpiresAt: undefined })
  }

  getTicketStatus(chatId: string): 'valid' | 'expired' | 'none' {
    const { ticketExpiresAt } = this.#store.load(chatId)
    if (!ticketExpiresAt || this.#startingChats.has(chatId)) return 'none'
    return Date.now() < ticketExpiresAt ? 'valid' : 'expired'
  }

  /** Starts a task. Returns undefined without a valid ticket. Only a successful start consumes the ticket. */
  async start({
    chat: chatId,
    goal,
    tempDir,
    pageKeyDigests,
    root: requestedRoot,
  }: StartOptions): Promise<OpenTask | undefined> {
    if (this.getTicketStatus(chatId) !== 'valid' || this.findByChat(chatId)) return undefined
    const root = resolveRealPath(requestedRoot)
    const hash = randomBytes(16).toString('hex')
    const label = hash.slice(0, 8)
    const url = this.#host.getProbeUrl(hash)
    const { canWrite } = this.#host.getWorkspace(chatId, root)
    const taskDirectory = createTaskDirectory({ root, label, url, tempDir, canWrite })
    const task = createTask({
      chat: chatId,
      hash,
      label,
      root,
      goal,
      url,
      ...taskDirectory,
      startedAt: Date.now(),
      pageKeyDigests,
    })
    this.#startingChats.add(chatId)
    try {
      const openTask = new OpenTask(task, this.#store, this.#host)
      await openTask.openCode()
      this.#store.save(chatId, { task })
      return this.#loadTask(task)
    } catch (error) {
      removeTaskDirectory(task.folder)
      throw error
    } finally {
      this.#startingChats.delete(chatId)
    }
  }

  async close(openTask: OpenTask, receipt: ReceiptView): Promise<void> {
    if (openTask.dispatchEvent({ kind: 'closed', receipt }).denial) return
    this.#tasksByChat.delete(openTask.task.chat)
    this.#chatsByHash.delete(openTask.task.hash)
    openTask.stopWatching()
    await openTask.getLog().waitForWrites()
    removeTaskDirectory(openTask.task.folder)
    await this.pruneStores()
  }

  /** Deletes the stored copies of source files, except the copies that an open task or `/debug undo` still needs. */
  pruneStores(): Promise<void> {
    return pruneStores(this.#home, () => this.listOpenTasks().map(({ task }) => task.label))
  }

  /** Returns the receipt of the chat's last task, unless the user has dismissed it. */
  getVisibleReceipt(chatId: string): ReceiptView | undefined {
    const { task } = this.#store.load(chatId)
    return task?.isReceiptDismissed ? undefined : task?.receipt
  }

  /** Sets whether the receipt of `chatId` is hidden. Returns false if the chat has no receipt. */
  setReceiptDismissed(chatId: string, isReceiptDismissed: boolean): boolean {
    const { task } = this.#store.load(chatId)
    if (task?.receipt) this.#updateChatState(chatId, { task: { ...task, isReceiptDismissed } })
    return task?.receipt !== undefined
  }

  deleteReceipt(chatId: string): void {
    if (this.#store.load(chatId).task?.receipt) this.#updateChatState(chatId, { task: undefined })
  }

  #updateChatState(chatId: string, update: ChatState): void {
    this.#store.save(chatId, { ...this.#store.load(chatId), ...update })
  }

  #loadTask(task: Task): OpenTask {
    const openTask = new OpenTask(task, this.#store, this.#host)
    this.#tasksByChat.set(task.chat, openTask)
    this.#chatsByHash.set(task.hash, task.chat)
    openTask.repairDirectory()
    return openTask
  }
}
