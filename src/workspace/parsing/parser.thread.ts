// The worker thread that parses work-tree files. If this thread cannot parse a file, the main thread parses that
// file instead.
import { join } from 'node:path'
import { workerData } from 'node:worker_threads'
import { findExtractor } from '../../languages/extractors.ts'
import { serializeFacts } from '../../languages/serialization.ts'
import { createSource } from '../../languages/source.ts'
import { isMinified } from '../classification/noise.ts'
import { readRegularFile } from '../files/disk.ts'
import { matchesBlobId } from '../files/tree.ts'
import type { ParseResultMessage, ParserWorkerData } from './parser-worker.ts'
import { canCrashParser, loadExtractor } from './parsers.ts'
import { isCacheable, prepareSourceBytes } from './source-bytes.ts'
import { SharedWorkQueue } from './work-queue.ts'

const { root, versions, buffer, port } = workerData as ParserWorkerData

async function parseFile(fileIndex: number): Promise<void> {
  const { file, id } = versions[fileIndex]!
  const content = readRegularFile(join(root, file))
  const bytes =
    typeof content !== 'string' && matchesBlobId(content, id) ? prepareSourceBytes(file, content) : undefined
  if (!bytes || isMinified(file, bytes) || canCrashParser(file, bytes)) return
  const facts = (await loadExtractor(findExtractor(file)!))(createSource(file, bytes))
  if (!isCacheable(facts)) return
  // Copy the bytes before the transfer, because a small Buffer shares a pooled ArrayBuffer with other Buffers.
  const serializedFacts = new Uint8Array(serializeFacts(facts))
  port.postMessage({ fileIndex, serializedFacts } satisfies ParseResultMessage, [serializedFacts.buffer])
}

async function parseAllFiles(): Promise<void> {
  const queue = new SharedWorkQueue(versions.length, buffer)
  // Load the extractor before claiming the first file, so that the main thread never blocks on a claimed file
  // while the extractor loads.
  await loadExtractor(findExtractor(versions[0]!.file)!)
  for (let fileIndex; (fileIndex = queue.claimNextFile()) !== undefined;) {
    await parseFile(fileIndex).catch(() => {})
    queue.completeFile(fileIndex)
  }
}

void parseAllFiles()
