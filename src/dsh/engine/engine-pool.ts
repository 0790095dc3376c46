// Manages the lifecycle and requests of the engine processes. Each workspace has one engine process.
import { fork, type ChildProcess } from 'node:child_process'
import { tmpdir } from 'node:os'
import { RpcClient, type RpcRequest } from '../../base/rpc.ts'
import type { IndexProgress } from '../../contracts/checklist-view.ts'
import { VIEW_MESSAGES } from '../../contracts/messages/view.ts'
import { UserError } from '../../contracts/user-error.ts'
import type {
  EngineRequest,
  EngineResponse,
  EngineSetup,
  RequestInput,
  RequestName,
  RequestOutput,
  RequestResult,
} from './protocol.ts'

const createCancelledError = (): UserError => new UserError((lang) => VIEW_MESSAGES[lang].cancelled)

class Engine {
  progress: IndexProgress | undefined
  readonly #setup: EngineSetup
  readonly #idleTimeoutMs: number
  readonly #client = new RpcClient<EngineRequest, RequestResult>((request) => this.#sendToChild(request))
  #child: ChildProcess | undefined
  #idleTimer: NodeJS.Timeout | undefined

  constructor(setup: EngineSetup, idleTimeoutMs: number) {
    this.#setup = setup
    this.#idleTimeoutMs = idleTimeoutMs
  }

  get isIndexing(): boolean {
    return this.#client.pendingInputs.some((request) => request.name === 'buildIndex')
  }

  async sendRequest(name: RequestName, input: unknown, signal?: AbortSignal): Promise<unknown> {
    if (signal?.aborted) throw createCancelledError()
    const request = { name, input }
    const onAbort = (): void => this.#cancelRequest(request)
    signal?.addEventListener('abort', onAbort)
    clearTimeout(this.#idleTimer)
    try {
      const result = await this.#client.callRemote(request)
      if ('messages' in result) throw new UserError((lang) => result.messages[lang])
      return result.value
    } finally {
      signal?.removeEventListener('abort', onAbort)
      if (this.#client.pendingInputs.length === 0) this.#enterIdleState()
    }
  }

  terminate(error: Error = createCancelledError()): void {
    this.#killChild()
    this.#client.rejectPendingCalls(error)
  }

  /**
   * Cancels `request` by killing the child process, since an analysis may never yield to the event loop. The
   * other pending requests, except `buildIndex`, are resent to a new process.
   */
  #cancelRequest(request: EngineRequest): void {
    this.#killChild()
    this.#client.rejectPendingCalls(
      createCancelledError(),
      (pendingRequest) => pendingRequest === request || pendingRequest.name === 'buildIndex',
    )
    this.#client.resendPendingCalls()
  }

  #killChild(): void {
    this.#child?.kill('SIGKILL')
    this.#child = undefined
  }

  /**
   * Calls `unref` on the IPC channel, so that an idle engine does not prevent a headless DSH from exiting. Also
   * starts the timer that kills the idle process.
   */
  #enterIdleState(): void {
    this.progress = undefined
    this.#child?.channel?.unref()
    clearTimeout(this.#idleTimer)
    this.#idleTimer = setTimeout(() => this.#killChild(), this.#idleTimeoutMs).unref()
  }

  #sendToChild(request: RpcRequest<EngineRequest>): void {
    this.#child ??= this.#spawnChild()
    this.#child.channel?.ref()
    // Ignores send errors. A send error means that the child process has terminated, and the `exit` listener
    // handles termination.
    this.#child.send?.(request, () => {})
  }

  #spawnChild(): ChildProcess {
    // Sets `cwd` to the temp directory instead of the workspace, because Windows cannot rename or delete a
    // process's working directory.
    const child = fork(new URL('../engine.process.ts', import.meta.url), [JSON.stringify(this.#setup)], {
      cwd: tmpdir(),
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    })
    const onTerminated = (reason: string): void => {
      if (child === this.#child) this.terminate(new UserError((lang) => VIEW_MESSAGES[lang].crashed(reason)))
    }
    child.on('error', (error) => onTerminated(error.message))
    child.on('exit', (code, signal) => onTerminated(signal ?? `exit ${code}`))
    child.on('message', (response: EngineResponse) => child === this.#child && this.#handleResponse(response))
    child.unref()
    return child
  }

  #handleResponse(response: EngineResponse): void {
    if ('progress' in response) this.progress = response.progress
    else this.#client.handleResponse(response)
  }
}

export class EnginePool {
  readonly #setup: Omit<EngineSetup, 'cwd'>
  readonly #idleTimeoutMs: number
  readonly #engines = new Map<string, Engine>()
  #isDisposed = false

  constructor(setup: Omit<EngineSetup, 'cwd'>, idleTimeoutMs: number) {
    this.#setup = setup
    this.#idleTimeoutMs = idleTimeoutMs
  }

  /**
   * Sends request `name` to the engine of `cwd`. Rejects with a `UserError` on cancellation or a crash; the next
   * request starts a new process.
   */
  async sendRequest<Name extends RequestName>(
    cwd: string,
    name: Name,
    input: RequestInput<Name>,
    signal?: AbortSignal,
  ): Promise<RequestOutput<Name>> {
    if (this.#isDisposed) throw createCancelledError()
    if (!this.#engines.has(cwd))
      this.#engines.set(cwd, new Engine({ ...this.#setup, cwd }, this.#idleTimeoutMs))
    return (await this.#engines.get(cwd)!.sendRequest(name, input, signal)) as RequestOutput<Name>
  }

  getStatus(cwd: string): { isIndexing: boolean; progress?: IndexProgress } {
    const engine = this.#engines.get(cwd)
    return { isIndexing: engine?.isIndexing ?? false, progress: engine?.progress }
  }

  dispose(): void {
    this.#isDisposed = true
    for (const engine of this.#engines.values()) engine.terminate()
  }
}
