// Defines the input of an extractor, and the token hash that detects changes.
import type { Facts } from './facts.ts'

export interface Source {
  readonly file: string
  readonly bytes: Uint8Array
  /** `bytes` decoded as UTF-8, without a BOM. */
  readonly text: string
}

/** Extracts the facts of `source`. Invalid input sets `syntaxErrorLine` and does not throw. */
export type ExtractFacts = (source: Source) => Facts

export function createSource(file: string, bytes: Uint8Array): Source {
  return { file, bytes, text: new TextDecoder().decode(bytes) }
}

export const EMPTY_HASH = 0x811c9dc5 | 0
const FNV_PRIME = 0x01000193
const CARRIAGE_RETURN = 13
const NEWLINE = 10
const REPLACEMENT_CHARACTER = 0xfffd

export function mixNumber(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, FNV_PRIME)
  return product ^ (product >>> 15)
}

export function mixText(hash: number, text: string): number {
  for (let offset = 0; offset < text.length; offset++)
    hash = Math.imul(hash ^ text.charCodeAt(offset), FNV_PRIME)
  return mixNumber(hash, text.length)
}

/**
 * Mixes the token from `start` to `end` into `hash`, ignoring carriage returns. All invalid UTF-8 sequences
 * decode to U+FFFD. To distinguish the sequences, each U+FFFD is hashed as the non-ASCII bytes of its line.
 */
export function mixToken(hash: number, source: Source, start: number, end: number): number {
  for (let offset = start; offset < end; offset++) {
    const code = source.text.charCodeAt(offset)
    if (code === REPLACEMENT_CHARACTER)
      hash = mixNumber(hash, getUndecodableHashes(source).get(offset) ?? code)
    else if (code !== CARRIAGE_RETURN) hash = Math.imul(hash ^ code, FNV_PRIME)
  }
  return mixNumber(hash, 0)
}

const undecodableHashCache = new WeakMap<Source, Map<number, number>>()

/** Maps the offset of each undecodable character to a hash of the non-ASCII bytes on its line. */
function getUndecodableHashes(source: Source): Map<number, number> {
  let hashes = undecodableHashCache.get(source)
  if (hashes) return hashes
  const lineHashes = [EMPTY_HASH]
  for (const byte of source.bytes) {
    if (byte === NEWLINE) lineHashes.push(EMPTY_HASH)
    else if (byte > 127) lineHashes.push(mixNumber(lineHashes.pop()!, byte))
  }
  hashes = new Map()
  for (let offset = 0, line = 0; offset < source.text.length; offset++) {
    const code = source.text.charCodeAt(offset)
    if (code === NEWLINE) line++
    else if (code === REPLACEMENT_CHARACTER) hashes.set(offset, lineHashes[line]!)
  }
  undecodableHashCache.set(source, hashes)
  return hashes
}
