// Prepares a file's content for parsing, and determines which parse results can be cached.
import type { Facts } from '../../languages/facts.ts'
import { isBinary } from '../classification/binary.ts'
import { normalizeText } from '../files/encoding.ts'
import { stripProbes } from '../markers/marker-blocks.ts'

/** Normalizes `content` with `normalizeText` and strips the debug probes. Returns undefined if `content` is binary. */
export function prepareSourceBytes(file: string, content: Buffer): Buffer | undefined {
  if (isBinary(content)) return undefined
  const normalizedBytes = normalizeText(content)
  const strippedBytes = stripProbes(file, normalizedBytes)
  return strippedBytes ? Buffer.from(strippedBytes) : normalizedBytes
}

/**
 * Whether the facts can be cached. A complete parse failure is not cached, because its cause may be a stack
 * overflow.
 */
export function isCacheable({ syntaxErrorLine, symbols }: Facts): boolean {
  return syntaxErrorLine !== 1 || symbols.length > 1
}
