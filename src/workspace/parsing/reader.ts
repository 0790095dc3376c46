// Provides the facts and text of files for one comparison. Cached facts come from the index, and other facts are
// parsed from the file content.
import type { Facts } from '../../languages/facts.ts'
import { createBloomFilter } from '../cache/bloom-filter.ts'
import { trySerializeFacts, type FileIndex, type FileScan, type IndexedFile } from '../cache/file-index.ts'
import { isBinary } from '../classification/binary.ts'
import { isMinified } from '../classification/noise.ts'
import type { ContentStore, FileVersion } from '../files/contents.ts'
import type { FileContent } from '../files/disk.ts'
import { normalizeText } from '../files/encoding.ts'
import { stripProbes } from '../markers/marker-blocks.ts'
import type { ParserWorker } from './parser-worker.ts'
import { parseFile } from './parsers.ts'
import { isCacheable, prepareSourceBytes } from './source-bytes.ts'

/** A version of a file in a supported language. */
export interface SourceVersion extends FileVersion, IndexedFile {
  readonly isParsable: boolean
  /** Undefined until requested, and `null` if parsing failed. */
  facts: Facts | null | undefined
}

const EMPTY_BLOOM_FILTER = new Uint8Array(1)

export class SourceReader {
  readonly index: FileIndex
  readonly contents: ContentStore
  readonly #parserWorker: ParserWorker | undefined

  constructor(index: FileIndex, contents: ContentStore, parserWorker?: ParserWorker) {
    this.index = index
    this.contents = contents
    this.#parserWorker = parserWorker
  }

  /**
   * Returns the `SourceVersion` for `version`. A minified file is marked parsable only if `isIncluded` returns
   * true, because minified code matches almost every name search and is never part of a first-party call chain.
   */
  getSource(version: FileVersion, isIncluded: (file: string) => boolean): SourceVersion {
    const { state, bloomFilter, isParsed } = this.index.getIndexedFile(version) ?? this.#scanFile(version)
    const isParsable =
      state === 'plain' || state === 'probed' || (state === 'minified' && isIncluded(version.file))
    return { file: version.file, id: version.id, state, bloomFilter, isParsed, isParsable, facts: undefined }
  }

  prefetchFacts(source: SourceVersion): void {
    if (source.isParsable && !source.isParsed && source.facts === undefined)
      this.#parserWorker?.requestFile(source)
  }

  getFacts(source: SourceVersion, isEdited = false): Facts | undefined {
    if (source.facts === undefined && source.isParsable) {
      if (!source.isParsed) this.#parserWorker?.claimFile(source)
      source.facts = this.index.getFacts(source) ?? this.#parseSource(source, isEdited) ?? null
    }
    return source.facts ?? undefined
  }

  /** Parses `source` only to populate the cache. */
  parseIntoCache(source: SourceVersion): void {
    this.#parserWorker?.claimFile(source)
    const bytes = this.index.getIndexedFile(source)?.isParsed ? undefined : this.#readSourceBytes(source)
    const facts = bytes && parseFile(source.file, bytes)
    if (facts && isCacheable(facts)) this.index.addSerializedFacts(source, trySerializeFacts(facts))
  }

  getText(version: FileVersion): string | undefined {
    const bytes = this.#readSourceBytes(version)
    return bytes && new TextDecoder().decode(bytes)
  }

  #scanFile(version: FileVersion): IndexedFile {
    const fileScan = scanContent(version.file, this.contents.readContent(version))
    // An unreadable file is not cached, because it can become readable without a content change.
    if (fileScan.state !== 'unreadable') this.index.addFile(version, fileScan)
    return { ...fileScan, isParsed: false }
  }

  #parseSource(source: SourceVersion, isEdited: boolean): Facts | undefined {
    const bytes = this.#readSourceBytes(source)
    const facts = bytes && parseFile(source.file, bytes, { isEdited })
    if (facts && isCacheable(facts)) this.index.addFacts(source, facts)
    return facts
  }

  #readSourceBytes(version: FileVersion): Buffer | undefined {
    const content = this.contents.readContent(version)
    return typeof content === 'string' ? undefined : prepareSourceBytes(version.file, content)
  }
}

function scanContent(file: string, content: FileContent): FileScan {
  if (typeof content === 'string') return { state: content, bloomFilter: EMPTY_BLOOM_FILTER }
  if (isBinary(content)) return { state: 'binary', bloomFilter: EMPTY_BLOOM_FILTER }
  const text = normalizeText(content)
  const state = isMinified(file, text) ? 'minified' : stripProbes(file, text) ? 'probed' : 'plain'
  return { state, bloomFilter: createBloomFilter(file, text) }
}
