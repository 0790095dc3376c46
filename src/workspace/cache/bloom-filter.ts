// Builds one small Bloom filter per file. The filter tests whether the file may contain a word, so the search does
// not need to parse the file.

import { createExtensionPattern, HTML_EXTENSIONS, JS_EXTENSIONS } from '../../languages/file-types.ts'
import { toSpecifierKey } from '../../languages/visitors.ts'

const FNV_OFFSET_BASIS = 0x811c9dc5 | 0
const FNV_PRIME = 0x01000193
/**
 * The filter size per distinct word. It is large because each false positive costs one parse, and building the
 * framework model queries hundreds of words.
 */
const BITS_PER_WORD = 24
const HASH_FUNCTION_COUNT = 9
const [SPACE, DOLLAR, STAR, SLASH, BACKSLASH, BRACE] = [32, 36, 42, 47, 92, 123]

const [LETTER, DIGIT, QUOTE, NEWLINE] = [1, 2, 4, 8]
const WORD_CHARACTER_MASK = LETTER | DIGIT
const CHARACTER_CLASSES = Uint8Array.from({ length: 256 }, (_, charCode) => {
  const characterClass = [/[A-Za-z_$]/, /\d/, /['"`]/, /\n/].findIndex((pattern) =>
    pattern.test(String.fromCharCode(charCode)),
  )
  return characterClass < 0 ? 0 : 1 << characterClass
})
const SCRIPT_FILE_PATTERN = createExtensionPattern([...JS_EXTENSIONS, '.vue', ...HTML_EXTENSIONS])

/** Names that can occur in a file's facts without occurring in its text. */
const IMPLICIT_NAMES = new Set(['default', 'constructor'])
const ASCII_WORD_PATTERN = /[A-Za-z_$][\w$]*/

/** A bit array whose length is a power of two. */
export type BloomFilter = Uint8Array

const SLOT_COUNT = 1 << 16
const hashSlots = new Int32Array(SLOT_COUNT)
const hashes: number[] = []

export function createBloomFilter(file: string, bytes: Buffer): BloomFilter {
  collectWordHashes(Buffer.from(file), false)
  collectWordHashes(bytes, SCRIPT_FILE_PATTERN.test(file))
  const bloomFilter = new Uint8Array(
    2 ** Math.ceil(Math.log2((Math.max(hashes.length, 4) * BITS_PER_WORD) / 8)),
  )
  const mask = bloomFilter.length * 8 - 1
  for (const hash of hashes) {
    hashSlots[hash & (SLOT_COUNT - 1)] = 0
    const stride = computeStride(hash)
    for (
      let hashIndex = 0, bitIndex = hash;
      hashIndex < HASH_FUNCTION_COUNT;
      hashIndex++, bitIndex = (bitIndex + stride) | 0
    )
      bloomFilter[(bitIndex & mask) >>> 3]! |= 1 << (bitIndex & 7)
  }
  hashes.length = 0
  return bloomFilter
}

/**
 * Returns a function that finds the indexes of the `filters` that may contain `word`. Only ASCII characters are
 * hashed, so the file encoding is irrelevant.
 */
export function createWordSearch(filters: readonly BloomFilter[]): (word: string) => number[] {
  const bits = Buffer.concat(filters)
  const startOffsets = new Int32Array(filters.length + 1)
  for (const [filterIndex, { length }] of filters.entries())
    startOffsets[filterIndex + 1] = startOffsets[filterIndex]! + length
  return (word) => {
    const asciiWord = IMPLICIT_NAMES.has(word) ? undefined : ASCII_WORD_PATTERN.exec(word)?.[0]
    if (asciiWord === undefined) return [...filters.keys()]
    let hashState = FNV_OFFSET_BASIS
    for (let offset = 0; offset < asciiWord.length; offset++)
      hashState = Math.imul(hashState ^ asciiWord.charCodeAt(offset), FNV_PRIME)
    return findMatchingFilters(
      finalizeHash(word.startsWith(toSpecifierKey('')) ? ~hashState : hashState),
      bits,
      startOffsets,
    )
  }
}

function findMatchingFilters(hash: number, bits: Uint8Array, startOffsets: Int32Array): number[] {
  const filterIndexes: number[] = []
  const stride = computeStride(hash)
  for (let filterIndex = 0; filterIndex < startOffsets.length - 1; filterIndex++) {
    const start = startOffsets[filterIndex]!
    const mask = (startOffsets[filterIndex + 1]! - start) * 8 - 1
    let hashIndex = 0
    for (
      let bitIndex = hash;
      hashIndex < HASH_FUNCTION_COUNT && bits[start + ((bitIndex & mask) >>> 3)]! & (1 << (bitIndex & 7));
      bitIndex = (bitIndex + stride) | 0
    )
      hashIndex++
    if (hashIndex === HASH_FUNCTION_COUNT) filterIndexes.push(filterIndex)
  }
  return filterIndexes
}

/**
 * Adds the hash of each word in `bytes` to `hashes`. If `isScript` is true, a word after a quote on the same
 * line may be part of a module specifier, so a second hash marks that word as a specifier word.
 */
function collectWordHashes(bytes: Buffer, isScript: boolean, isQuoted = false): void {
  const { length } = bytes
  for (let offset = 0; offset < length; offset++) {
    const characterClass = CHARACTER_CLASSES[bytes[offset]!]
    if (characterClass === QUOTE) isQuoted = isScript
    else if (characterClass === NEWLINE) {
      isQuoted = false
      if (isScript) offset = skipIndentAndDocComment(bytes, offset)
    } else if (characterClass === LETTER) {
      const start = offset
      let hashState = FNV_OFFSET_BASIS
      do hashState = Math.imul(hashState ^ bytes[offset]!, FNV_PRIME)
      while (++offset < length && (CHARACTER_CLASSES[bytes[offset]!]! & WORD_CHARACTER_MASK) !== 0)
      addHash(finalizeHash(hashState))
      if (isQuoted) addHash(finalizeHash(~hashState))
      // In `name${…}`, the scanned word is `name$`. Also hash `name`, without the `$` of the placeholder.
      if (offset < length && bytes[offset] === BRACE && bytes[offset - 1] === DOLLAR)
        collectWordHashes(bytes.subarray(start, offset - 1), isScript, isQuoted)
      // In `
      // name`, the scanned word is `nname`. Rescan from the second character to also hash `name`.
      offset = start > 0 && bytes[start - 1] === BACKSLASH ? start : offset - 1
    }
  }
}

/**
 * Skips the indentation of the line after `lineEndOffset`. Also skips a doc comment that follows the
 * indentation. A doc comment that contains `${` is not skipped, because it may be text in a template literal.
 * Returns the last skipped offset.
 */
function skipIndentAndDocComment(bytes: Buffer, lineEndOffset: number): number {
  let offset = lineEndOffset + 1
  while (offset < bytes.length && bytes[offset] === SPACE) offset++
  if (
    offset + 2 >= bytes.length ||
    bytes[offset] !== SLASH ||
    bytes[offset + 1] !== STAR ||
    bytes[offset + 2] !== STAR
  )
    return offset - 1
  for (let end = offset + 2; end + 1 < bytes.length; end++) {
    if (bytes[end] === STAR && bytes[end + 1] === SLASH) return end
    if (bytes[end] === DOLLAR && bytes[end + 1] === BRACE) break
  }
  return offset
}

function addHash(hash: number): void {
  if (hashSlots[hash & (SLOT_COUNT - 1)] !== hash) hashes.push((hashSlots[hash & (SLOT_COUNT - 1)] = hash))
}

function finalizeHash(hashState: number): number {
  const mixedHash = Math.imul(hashState ^ (hashState >>> 16), 0x85ebca6b)
  return mixedHash ^ (mixedHash >>> 13) || 1
}

function computeStride(hash: number): number {
  return (Math.imul(hash, 0x9e3779b1) >>> 9) | 1
}
