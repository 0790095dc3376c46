// src/base/rpc.ts
var RpcClient = class {
  #sendRequest;
  #pendingCalls = /* @__PURE__ */ new Map();
  #requestCount = 0;
  constructor(sendRequest) {
    this.#sendRequest = sendRequest;
  }
  /** The inputs of the calls that have not settled, in call order. */
  get pendingInputs() {
    return Array.from(this.#pendingCalls.values(), ({ input }) => input);
  }
  /** Sends `input` and resolves with its output. Calls `onChunk` for each partial result. */
  callRemote(input, onChunk) {
    const id = ++this.#requestCount;
    return new Promise((resolve, reject) => {
      this.#pendingCalls.set(id, { input, onChunk, resolve, reject });
      try {
        this.#sendRequest({ id, input });
      } catch (error) {
        this.#pendingCalls.delete(id);
        reject(error);
      }
    });
  }
  /** Passes `response` to the pending call with the same id. Ignores the response if that call has already settled. */
  handleResponse(response) {
    const call = this.#pendingCalls.get(response.id);
    if ("chunk" in response) return call?.onChunk?.(response.chunk);
    this.#pendingCalls.delete(response.id);
    if ("error" in response) call?.reject(response.error);
    else call?.resolve(response.output);
  }
  /**
   * Rejects with `error` each pending call whose input satisfies `predicate`. By default, all pending calls are
   * rejected.
   */
  rejectPendingCalls(error, predicate = () => true) {
    for (const [id, call] of this.#pendingCalls) {
      if (predicate(call.input)) this.handleResponse({ id, error });
    }
  }
  /** Sends the request of each pending call again, for use after the child process was replaced. */
  resendPendingCalls() {
    for (const [id, { input }] of this.#pendingCalls) this.#sendRequest({ id, input });
  }
};
function sendToParent(message) {
  process.send(message, () => {
  });
}
function serveRequests(handleRequest) {
  const sendResponse = sendToParent;
  process.on("message", async ({ id, input }) => {
    try {
      sendResponse({ id, output: await handleRequest(input, (chunk) => sendResponse({ id, chunk })) });
    } catch (error) {
      sendResponse({ id, error: error instanceof Error ? error : new Error(String(error)) });
    }
  });
  process.on("disconnect", () => process.exit());
}

export {
  RpcClient,
  sendToParent,
  serveRequests
};
