// A work queue in shared memory. The queue lets the main thread and the worker thread divide files between them,
// so that each file is parsed once and blocking is rare.

const [UNCLAIMED, CLAIMED, IN_PROGRESS] = [0, 1, 2]

export class SharedWorkQueue {
  readonly buffer: SharedArrayBuffer
  readonly #states: Int32Array
  /**
   * Element 0 is the number of requests. The following elements are the indexes of the requested files, in
   * request order.
   */
  readonly #requests: Int32Array
  readonly #pendingIndexes: number[] = []
  #readRequestCount = 0
  #nextIndex = 0

  constructor(fileCount: number, buffer = new SharedArrayBuffer((2 * fileCount + 1) * 4)) {
    this.buffer = buffer
    this.#states = new Int32Array(buffer, 0, fileCount)
    this.#requests = new Int32Array(buffer, fileCount * 4)
  }

  /** Called by the main thread to request `fileIndex`, at most once per file. */
  requestFile(fileIndex: number): void {
    const requestCount = this.#requests[0]! + 1
    this.#requests[requestCount] = fileIndex
    Atomics.store(this.#requests, 0, requestCount)
  }

  /**
   * Called by the main thread to claim `fileIndex`. Blocks while the worker is parsing that file, and returns
   * false after `timeoutMs`.
   */
  claimFile(fileIndex: number, timeoutMs: number): boolean {
    Atomics.compareExchange(this.#states, fileIndex, UNCLAIMED, CLAIMED)
    return Atomics.wait(this.#states, fileIndex, IN_PROGRESS, timeoutMs) !== 'timed-out'
  }

  /**
   * Claims the next file for the worker thread. Requested files come first, starting with the most recent
   * request. Returns the file index, or undefined if no file remains. The worker must call `completeFile` for
   * each claimed file.
   */
  claimNextFile(): number | undefined {
    for (;;) {
      while (this.#readRequestCount < Atomics.load(this.#requests, 0))
        this.#pendingIndexes.push(this.#requests[++this.#readRequestCount]!)
      const fileIndex = this.#pendingIndexes.pop() ?? this.#nextIndex++
      if (fileIndex >= this.#states.length) return undefined
      if (Atomics.compareExchange(this.#states, fileIndex, UNCLAIMED, IN_PROGRESS) === UNCLAIMED)
        return fileIndex
    }
  }

  completeFile(fileIndex: number): void {
    Atomics.store(this.#states, fileIndex, CLAIMED)
    Atomics.notify(this.#states, fileIndex)
  }
}
