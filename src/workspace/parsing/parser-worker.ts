// Controls a worker thread that parses ahead of the analysis: first the requested files, then the remaining files
// for the cache.
import { availableParallelism } from 'node:os'
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads'
import { findExtractor } from '../../languages/extractors.ts'
import { CODE_EXTENSIONS, createExtensionPattern } from '../../languages/file-types.ts'
import type { FileIndex } from '../cache/file-index.ts'
import type { FileVersion } from '../files/contents.ts'
import { hasAddressSpaceLimit, PARSE_TIMEOUT_SECONDS } from '../files/limits.ts'
import { SharedWorkQueue } from './work-queue.ts'

export interface ParserWorkerData {
  readonly root: string
  readonly versions: readonly FileVersion[]
  readonly buffer: SharedArrayBuffer
  readonly port: MessagePort
}

export interface ParseResultMessage {
  readonly fileIndex: number
  readonly serializedFacts: Uint8Array
}

/**
 * The number of requested files at which the thread starts. Starting the thread takes about as long as parsing
 * this many files.
 */
const WORKER_FILE_THRESHOLD = 24
const CODE_FILE_PATTERN = createExtensionPattern(CODE_EXTENSIONS)

/**
 * Parses files on a worker thread. The thread does not keep the process alive, and it affects only performance,
 * not results.
 */
export class ParserWorker {
  readonly #root: string
  readonly #index: FileIndex
  #versions: readonly FileVersion[]
  #fileIndexes = new Map<string, number>()
  readonly #requestedVersions = new Map<string, FileVersion>()
  #thread: { worker: Worker; port: MessagePort; queue: SharedWorkQueue } | undefined
  #isStartDisabled = false

  /**
   * Starts the worker thread immediately if many `sources` are not in `index`. Otherwise the thread starts once
   * `WORKER_FILE_THRESHOLD` files have been requested.
   */
  constructor(root: string, index: FileIndex, sources: readonly FileVersion[]) {
    this.#root = root
    this.#index = index
    this.#versions = sources
    if (sources.filter((source) => !index.getIndexedFile(source)).length > 8 * WORKER_FILE_THRESHOLD)
      this.#startThread()
  }

  #startThread(): void {
    if (this.#isStartDisabled) return
    this.#isStartDisabled = true
    if (availableParallelism() < 2 || hasAddressSpaceLimit()) return
    const versions = sortByLanguageFrequency(
      this.#versions.filter((source) => !this.#index.getIndexedFile(source)?.isParsed),
    )
    this.#versions = versions
    this.#fileIndexes = new Map(versions.map(({ file }, fileIndex) => [file, fileIndex]))
    const queue = new SharedWorkQueue(versions.length)
    const { port1, port2 } = new MessageChannel()
    const workerData: ParserWorkerData = { root: this.#root, versions, buffer: queue.buffer, port: port2 }
    const worker = new Worker(new URL('./parser.thread.ts', import.meta.url), {
      workerData,
      transferList: [port2],
      execArgv: [],
      // Match the stack size of the main thread, because `MAX_NESTING_DEPTH` is calibrated for that size.
      resourceLimits: { stackSizeMb: 8 },
    })
    worker.on('error', () => {}).unref()
    this.#thread = { worker, port: port1, queue }
    for (const version of this.#requestedVersions.values()) this.#enqueueFile(version)
  }

  requestFile(version: FileVersion): void {
    const key = version.id + version.file
    if (this.#requestedVersions.has(key)) return
    this.#requestedVersions.set(key, version)
    if (this.#thread) this.#enqueueFile(version)
    else if (this.#requestedVersions.size >= WORKER_FILE_THRESHOLD) this.#startThread()
  }

  #enqueueFile(version: FileVersion): void {
    const fileIndex = this.#getFileIndex(version)
    if (fileIndex !== undefined) this.#thread!.queue.requestFile(fileIndex)
  }

  /**
   * Claims `version` for the calling thread, and waits if the worker is parsing that file. If the index has no
   * facts for `version` afterwards, the caller must parse the file.
   */
  claimFile(version: FileVersion): void {
    const fileIndex = this.#getFileIndex(version)
    if (fileIndex === undefined || !this.#thread) return
    if (this.#thread.queue.claimFile(fileIndex, PARSE_TIMEOUT_SECONDS * 1000)) this.#receiveResults()
    else this.stop()
  }

  stop(): void {
    this.#isStartDisabled = true
    void this.#thread?.worker.terminate()
    this.#receiveResults()
    this.#thread?.port.close()
    this.#thread = undefined
  }

  #getFileIndex({ file, id }: FileVersion): number | undefined {
    const fileIndex = this.#fileIndexes.get(file)
    return fileIndex !== undefined && this.#versions[fileIndex]!.id === id ? fileIndex : undefined
  }

  #receiveResults(): void {
    for (let envelope; (envelope = this.#thread && receiveMessageOnPort(this.#thread.port));) {
      const { fileIndex, serializedFacts } = envelope.message as ParseResultMessage
      this.#index.addSerializedFacts(this.#versions[fileIndex]!, Buffer.from(serializedFacts.buffer))
    }
  }
}

function sortByLanguageFrequency(versions: readonly FileVersion[]): FileVersion[] {
  const versionsByExtractor = new Map<unknown, FileVersion[]>()
  for (const version of versions.filter(({ file }) => CODE_FILE_PATTERN.test(file))) {
    const extractor = findExtractor(version.file)
    if (!versionsByExtractor.get(extractor)?.push(version)) versionsByExtractor.set(extractor, [version])
  }
  const sortedGroups = [...versionsByExtractor.values()].sort((left, right) => right.length - left.length)
  return [...sortedGroups.flat(), ...versions.filter(({ file }) => !CODE_FILE_PATTERN.test(file))]
}
