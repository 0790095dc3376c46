// The index of file versions. Bloom filters are loaded eagerly, and facts are loaded on demand.
import type { Facts } from '../../languages/facts.ts'
import { deserializeFacts, serializeFacts } from '../../languages/serialization.ts'
import type { FileVersion } from '../files/contents.ts'
import type { DerivedCache } from '../snapshot.ts'
import type { BloomFilter } from './bloom-filter.ts'
import type { Cache } from './cache.ts'

const FILE_STATES = ['plain', 'probed', 'minified', 'binary', 'too-large', 'unreadable'] as const
const EMPTY_BYTES = new Uint8Array()

export interface FileScan {
  readonly state: (typeof FILE_STATES)[number]
  readonly bloomFilter: BloomFilter
}

export interface IndexedFile extends FileScan {
  /** Whether the file's facts are cached. */
  readonly isParsed: boolean
}

/**
 * Returns the cache key of `version`. The key includes the path, because facts can depend on the file name as
 * well as the content.
 */
function getCacheKey(version: FileVersion): string {
  return (version.key ??= `${version.id} ${version.file}`)
}

export class FileIndex {
  readonly derivedCache: DerivedCache
  readonly #cache: Cache
  /**
   * Caches the facts of the most recently requested version of each file, so that a long-lived process does not
   * deserialize the same facts again.
   */
  readonly #deserializedFacts = new Map<string, { id: string; facts: Facts }>()

  constructor(cache: Cache, onDerivedWrite?: () => void) {
    this.#cache = cache
    this.derivedCache = {
      readEntry: (name) => cache.get(`memo ${name}`)?.body?.(),
      writeEntry(name, bytes) {
        cache.set({ key: `memo ${name}`, tag: 0, head: EMPTY_BYTES, body: () => Buffer.from(bytes) })
        onDerivedWrite?.()
      },
    }
  }

  getIndexedFile(version: FileVersion): IndexedFile | undefined {
    const row = this.#cache.get(getCacheKey(version))
    return row && { state: FILE_STATES[row.tag]!, bloomFilter: row.head, isParsed: row.body !== undefined }
  }

  /** Returns the facts of `version`, or undefined if it has not been parsed or the cached facts are corrupt. */
  getFacts(version: FileVersion): Facts | undefined {
    const cachedEntry = this.#deserializedFacts.get(version.file)
    if (cachedEntry?.id === version.id) return cachedEntry.facts
    const bytes = this.#cache.get(getCacheKey(version))?.body?.()
    return bytes && this.#cacheFacts(version, deserializeFacts(bytes))
  }

  addFile(version: FileVersion, { state, bloomFilter }: FileScan, readBody?: () => Buffer | undefined): void {
    this.#cache.set({
      key: getCacheKey(version),
      tag: FILE_STATES.indexOf(state),
      head: bloomFilter,
      body: readBody,
    })
  }

  /**
   * Adds `facts` to the index. The facts are serialized only when the cache is saved, so that serialization does
   * not delay the current request.
   */
  addFacts(source: FileVersion & FileScan, facts: Facts): void {
    this.#cacheFacts(source, facts)
    this.addFile(source, source, () => trySerializeFacts(facts))
  }

  addSerializedFacts(version: FileVersion, bytes: Buffer | undefined): void {
    const indexedFile = this.getIndexedFile(version)
    if (indexedFile && !indexedFile.isParsed) this.addFile(version, indexedFile, () => bytes)
  }

  #cacheFacts({ file, id }: FileVersion, facts: Facts): Facts {
    this.#deserializedFacts.set(file, { id, facts })
    return facts
  }
}

/**
 * Serializes `facts`. Returns undefined if `facts` is nested too deeply for JSON, in which case the source file
 * is parsed again on every run.
 */
export function trySerializeFacts(facts: Facts): Buffer | undefined {
  try {
    return serializeFacts(facts)
  } catch {
    return undefined
  }
}
