// Finds high-entropy tokens. Such a token is treated as a secret regardless of the name to which it is assigned.
import type { Span } from '../../languages/syntax-tree.ts'

const MIN_TOKEN_LENGTH = 20
const MIN_SEGMENT_LENGTH = 12
const MAX_MEAN_SUBWORD_LENGTH = 4
const MIN_ENTROPY_BITS = 3.4
const MIN_HEX_ENTROPY_BITS = 2.8
/**
 * The maximum fraction of a random token's characters that may belong to pronounceable words. The fraction is
 * close to 1 for an identifier, and about a third for a random base64 token.
 */
const MAX_WORD_RATIO = 0.6
const CONTEXT_LENGTH = 40

const TOKEN_PATTERN = new RegExp(`[\\w+/-]{${MIN_TOKEN_LENGTH},}={0,2}`, 'g')
const HEX_TOKEN_PATTERN = /(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{32,}(?![a-z\d])/gi
/** Matches the text before a checksum, a commit id, inline data or an SVG path. */
const PUBLIC_CONTEXT_PATTERN =
  /(?:base64,|\sd=["']|\.git[@#]|[\w-]\/[\w.-]+[@#]|sha\d*[.:=-]|\d[\s.]\d{1,3}[\s.]\d{0,3}\s?$|(?:integrity|checksum|commit|revision|\brev)\W{1,5})$/i
const PUBLIC_TOKEN_PATTERN = /^sha\d+-|abcdefgh|ABCDEFGH/
const LEADING_PATH_PATTERN = /^(?:(?:[a-z_-]*|v\d+)\/)+/

/** Returns the Shannon entropy of `token` in bits per character. */
function computeEntropy(token: string): number {
  const characterCounts = new Map<string, number>()
  for (const character of token) characterCounts.set(character, (characterCounts.get(character) ?? 0) + 1)
  let entropyBits = 0
  for (const count of characterCounts.values())
    entropyBits -= (count / token.length) * Math.log2(count / token.length)
  return entropyBits
}

function isWord(subword: string): boolean {
  return (
    subword.length >= 3 &&
    /[aeiouy]/i.test(subword) &&
    !/[^aeiouy]{5}|q[^ul]|[jvxz][^aeiouypct]/i.test(subword)
  )
}

/** Splits `segment` at each change of case, and between letters and digits. */
const splitSubwords = (segment: string): string[] => segment.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []

/**
 * Whether `segment`, a part of a token between separators, appears random. Returns false for a hexadecimal
 * segment, so that a UUID or a timestamp does not match. `HEX_TOKEN_PATTERN` detects hexadecimal secrets
 * separately.
 */
function isRandomSegment(segment: string): boolean {
  return (
    segment.length >= MIN_SEGMENT_LENGTH &&
    /[g-z]/i.test(segment) &&
    segment.length <= splitSubwords(segment).length * MAX_MEAN_SUBWORD_LENGTH
  )
}

function isRandomToken(token: string): boolean {
  const segments = token.split(/[_/+=-]+/)
  if (!segments.some(isRandomSegment)) return false
  const characters = segments.join('')
  const wordLength = segments.flatMap(splitSubwords).filter(isWord).join('').length
  return wordLength < characters.length * MAX_WORD_RATIO && computeEntropy(characters) >= MIN_ENTROPY_BITS
}

export function findHighEntropySpans(text: string): Span[] {
  const spans: Span[] = []
  for (const { 0: token, index } of text.matchAll(TOKEN_PATTERN)) {
    if (!/\d|[a-z][A-Z]/.test(token) || PUBLIC_TOKEN_PATTERN.test(token)) continue
    const pathLength = LEADING_PATH_PATTERN.exec(token)?.[0].length ?? 0
    const tokenSuffix = token.slice(pathLength)
    const candidates =
      tokenSuffix.length >= MIN_TOKEN_LENGTH && isRandomToken(tokenSuffix)
        ? [{ start: index + pathLength, end: index + token.length }]
        : [...token.matchAll(HEX_TOKEN_PATTERN)]
            .filter(([digits]) => computeEntropy(digits) >= MIN_HEX_ENTROPY_BITS)
            .map((match) => ({ start: index + match.index, end: index + match.index + match[0].length }))
    if (
      candidates.length === 0 ||
      PUBLIC_CONTEXT_PATTERN.test(text.slice(Math.max(0, index - CONTEXT_LENGTH), index))
    )
      continue
    for (const candidate of candidates) spans.push(candidate)
  }
  return spans
}
