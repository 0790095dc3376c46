// Request and response over the IPC channel of a child process. The `birpc` package is not used, because it cannot
// cancel one call, resend the pending calls to a new process, or stream the partial results of a call.

export interface RpcRequest<Input> {
  readonly id: number
  readonly input: Input
}

/** A request is followed by any number of `chunk` responses, and then by one `output` or `error` response. */
export type RpcResponse<Output, Chunk = never> =
  | { readonly id: number; readonly chunk: Chunk }
  | { readonly id: number; readonly output: Output }
  | { readonly id: number; readonly error: Error }

interface PendingCall<Input, Output, Chunk> {
  readonly input: Input
  readonly onChunk: ((chunk: Chunk) => void) | undefined
  resolve(output: Output): void
  reject(error: unknown): void
}

/**
 * The parent process's RPC client, which matches responses to requests. The caller must start the child process
 * and pass each message from the child to `handleResponse`.
 */
export class RpcClient<Input, Output, Chunk = never> {
  readonly #sendRequest: (request: RpcRequest<Input>) => void
  readonly #pendingCalls = new Map<number, PendingCall<Input, Output, Chunk>>()
  #requestCount = 0

  constructor(sendRequest: (request: RpcRequest<Input>) => void) {
    this.#sendRequest = sendRequest
  }

  /** The inputs of the calls that have not settled, in call order. */
  get pendingInputs(): Input[] {
    return Array.from(this.#pendingCalls.values(), ({ input }) => input)
  }

  /** Sends `input` and resolves with its output. Calls `onChunk` for each partial result. */
  callRemote(input: Input, onChunk?: (chunk: Chunk) => void): Promise<Output> {
    const id = ++this.#requestCount
    return new Promise((resolve, reject) => {
      this.#pendingCalls.set(id, { input, onChunk, resolve, reject })
      try {
        this.#sendRequest({ id, input })
      } catch (error) {
        this.#pendingCalls.delete(id)
        reject(error)
      }
    })
  }

  /** Passes `response` to the pending call with the same id. Ignores the response if that call has already settled. */
  handleResponse(response: RpcResponse<Output, Chunk>): void {
    const call = this.#pendingCalls.get(response.id)
    if ('chunk' in response) return call?.onChunk?.(response.chunk)
    this.#pendingCalls.delete(response.id)
    if ('error' in response) call?.reject(response.error)
    else call?.resolve(response.output)
  }

  /**
   * Rejects with `error` each pending call whose input satisfies `predicate`. By default, all pending calls are
   * rejected.
   */
  rejectPendingCalls(error: Error, predicate: (input: Input) => boolean = () => true): void {
    for (const [id, call] of this.#pendingCalls) {
      if (predicate(call.input)) this.handleResponse({ id, error })
    }
  }

  /** Sends the request of each pending call again, for use after the child process was replaced. */
  resendPendingCalls(): void {
    for (const [id, { input }] of this.#pendingCalls) this.#sendRequest({ id, input })
  }
}

/** Sends `message` from a child process to its parent. Does nothing if the channel is closed. */
export function sendToParent(message: unknown): void {
  // Pass an empty callback, since otherwise a closed channel causes an uncaught error.
  process.send!(message, () => {})
}

/** Handles each request of the parent process with `handleRequest`, and exits when the parent disconnects. */
export function serveRequests<Input, Output, Chunk = never>(
  handleRequest: (input: Input, sendChunk: (chunk: Chunk) => void) => Promise<Output>,
): void {
  const sendResponse: (response: RpcResponse<Output, Chunk>) => void = sendToParent
  process.on('message', async ({ id, input }: RpcRequest<Input>) => {
    try {
      sendResponse({ id, output: await handleRequest(input, (chunk) => sendResponse({ id, chunk })) })
    } catch (error) {
      sendResponse({ id, error: error instanceof Error ? error : new Error(String(error)) })
    }
  })
  process.on('disconnect', () => process.exit())
}
