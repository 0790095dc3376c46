// Defines `OpenTask`, which manages an open task's state, logs and access to the user's code while the host runs.
import { existsSync, writeFileSync, type FSWatcher } from 'node:fs'
import { join } from 'node:path'
import type { AppendResult, ProbeLog } from '../log/probe-log.ts'
import { isJsonObject, type Batch } from '../log/record.ts'
import { drainSpool, watchSpool } from '../log/spool.ts'
import { TaskLog } from '../log/task-log.ts'
import { createSenders } from '../runtime/senders.ts'
import { getErrorCode } from '../source/source-file.ts'
import type { Channel, DebugWorkspace, FileFailure, TaskCode, WorkspaceScan } from '../source/types.ts'
import { getTaskPaths, populateTaskDirectory, writeNotes, type TaskPaths } from '../storage/task-directory.ts'
import type { TaskStore } from '../storage/task-store.ts'
import { openTaskCode } from './task-code.ts'
import { applyEvent, getRoundNumber, type Task, type TaskEvent, type Transition } from './task.ts'

/** The services that a task needs from its host. */
export interface TaskHost {
  /** Returns the current probe URL of the task with `hash`. */
  getProbeUrl(hash: string): string
  getWorkspace(chatId: string, root: string): DebugWorkspace
}

export class OpenTask {
  task: Task
  readonly paths: TaskPaths
  /** The result of the latest scan, which may predate the last edit. */
  lastScan: WorkspaceScan | undefined
  /** Whether the cleanup is running or waiting for the user's answer. */
  isClosing = false
  /** The files that the last cleanup could not write. */
  failures: readonly FileFailure[] = []
  /** The round in which the task directory was detected as deleted. */
  directoryDeletedRound: number | undefined
  /** The error code of the last failed write to the task directory. Undefined while the directory is writable. */
  directoryErrorCode: string | undefined
  /** The round in which a page last fetched the browser stub. */
  stubServedRound: number | undefined
  /** The files whose change invalidated the last `resolved` verdict. */
  filesChangedAfterVerdict: readonly string[] = []
  lastRecordAt = 0
  readonly #store: TaskStore
  readonly #host: TaskHost
  #logs: TaskLog
  #currentScan: Promise<unknown> | undefined
  #runtimeUrl: string | undefined
  #pendingDrain: Promise<void> | undefined
  #watcher: FSWatcher | undefined

  constructor(task: Task, store: TaskStore, host: TaskHost) {
    this.task = task
    this.paths = getTaskPaths(task.folder)
    this.#logs = new TaskLog(task.label, this.paths.getLogPath)
    this.#store = store
    this.#host = host
  }

  get round(): number {
    return getRoundNumber(this.task)
  }

  get url(): string {
    return this.#host.getProbeUrl(this.task.hash)
  }

  get channel(): Channel {
    return { round: this.round, senders: createSenders(this.url) }
  }

  /** Applies `event` to the task, and persists the new state before returning it. */
  dispatchEvent(event: TaskEvent): Transition {
    const transition = applyEvent(this.task, event)
    if (event.kind === 'edited') this.#currentScan = undefined
    if (event.kind === 'verdict' && !transition.denial) this.filesChangedAfterVerdict = []
    if (transition.task === this.task) return transition
    const hasNewNotes = transition.task.rounds !== this.task.rounds
    this.#store.save(this.task.chat, { task: transition.task })
    this.task = transition.task
    if (hasNewNotes) this.#tryWrite(() => this.#writeRound())
    return transition
  }

  openCode(): Promise<TaskCode> {
    return openTaskCode(this.#host.getWorkspace(this.task.chat, this.task.root), this.task.label)
  }

  scan(): Promise<WorkspaceScan> {
    const pendingScan = this.openCode().then(async (taskCode) => (this.lastScan = await taskCode.scan()))
    this.#currentScan = pendingScan.catch(() => {})
    return pendingScan
  }

  get hasPendingVerdict(): boolean {
    return this.task.ending?.hasBegun === false
  }

  /** Records that `files` have changed, which invalidates a pending `resolved` verdict. */
  recordChanges(files: readonly string[]): void {
    if (files.length === 0) return
    if (this.hasPendingVerdict) this.filesChangedAfterVerdict = files
    this.dispatchEvent({ kind: 'edited' })
  }

  /**
   * Invalidates a pending `resolved` verdict if the workspace has changed since the verdict. Returns the changed
   * files.
   */
  async verifyVerdict(): Promise<readonly string[]> {
    if (!this.hasPendingVerdict) return []
    const files = await (await this.openCode()).recordChangesSinceVerdict()
    this.recordChanges(files)
    return files
  }

  /** Updates `lastScan`. Reuses the latest scan if the agent has made no edit since that scan. */
  async refreshScan(): Promise<void> {
    await (this.#currentScan ?? this.scan())
  }

  getLog(round = this.round): ProbeLog {
    return this.#logs.getRoundLog(round)
  }

  /** The function name of each symbol probe, by probe id. */
  get symbols(): Map<string, string> {
    const probes = this.lastScan?.probes ?? []
    return new Map(
      probes.flatMap(({ id, kind, symbol }) => (kind === 'symbol' && symbol ? [[id, symbol]] : [])),
    )
  }

  async append(batch: Batch): Promise<AppendResult> {
    this.lastRecordAt = Date.now()
    const isFromSymbol = (payload: unknown): boolean =>
      isJsonObject(payload) && (payload.msg === 'enter' || payload.msg === 'return')
    if (batch.records.some(isFromSymbol)) await this.refreshScan()
    this.repairDirectory()
    return this.getLog().append({ ...batch, symbols: this.symbols })
  }

  /** Drains the spool, and resolves when all records received so far are in the log. */
  async syncLog(): Promise<void> {
    await this.#pendingDrain
    this.repairDirectory()
    this.#pendingDrain ??= drainSpool(this.paths.spool, (batch) => this.append(batch))
      .catch((error: NodeJS.ErrnoException) => void (this.directoryErrorCode = error.code))
      .finally(() => (this.#pendingDrain = undefined))
    await this.#pendingDrain
    await this.getLog().waitForWrites()
  }

  /** Rewrites the task directory if the directory was deleted or its runtime files contain an outdated URL. */
  repairDirectory(): void {
    if (this.task.phase === 'closed') return
    const hasLog = existsSync(this.paths.getLogPath(this.round))
    const hasRuntime = existsSync(join(this.paths.runtime, 'probe.browser.js'))
    if (hasLog && hasRuntime && this.#runtimeUrl === this.url) return
    if (!hasLog && (this.#runtimeUrl || !hasRuntime)) {
      this.directoryDeletedRound = this.round
      this.#logs = new TaskLog(this.task.label, this.paths.getLogPath)
    }
    this.#tryWrite(() => {
      populateTaskDirectory(this.task.folder, this.url)
      this.#writeRound()
      this.#runtimeUrl = this.url
      this.stopWatching()
      this.#watcher = watchSpool(this.paths.spool, () => this.syncLog())
    })
  }

  /** Stops watching the spool. Call it when the task closes or the plugin unloads. */
  stopWatching(): void {
    this.#watcher?.close()
  }

  #writeRound(): void {
    writeFileSync(this.paths.getLogPath(this.round), '', { flag: 'a', mode: 0o600 })
    writeNotes(this.task)
  }

  /**
   * Runs `writeFiles` and stores any error code in `directoryErrorCode` without throwing, so that the task can
   * still close.
   */
  #tryWrite(writeFiles: () => void): void {
    try {
      writeFiles()
      this.directoryErrorCode = undefined
    } catch (error) {
      this.directoryErrorCode = getErrorCode(error)
    }
  }
}
