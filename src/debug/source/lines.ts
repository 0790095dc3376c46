// Splits and diffs raw text by line, and restores the line endings that an editor normalized.
import { diffArrays } from 'diff'
import { applySplices, type Splice } from '../../workspace/markers/marker-blocks.ts'

export interface Hunk {
  /** The index range of the changed lines in the list before the change. `end` is exclusive. */
  readonly from: readonly [start: number, end: number]
  readonly to: readonly [start: number, end: number]
}

const BOM_PATTERN = /^\xef\xbb\xbf/
const LINE_ENDING_PATTERN = /\r?\n$/
/**
 * The maximum edit distance of a diff. Texts that differ more are treated as entirely different, which bounds
 * the running time.
 */
export const MAX_EDIT_LENGTH = 2000

/** Splits `raw` into lines, each with its line ending. */
export const splitLines = (raw: string): string[] => raw.match(/[^\n]*\n|[^\n]+/g) ?? []

export const isBlank = (raw: string): boolean => !/[^ \t\r\n]/.test(raw)

export const stripBom = (raw: string): string => raw.replace(BOM_PATTERN, '')

/** Strips the BOM and converts CRLF to LF, as DSH's editor does. */
export const normalizeLineEndings = (raw: string): string => stripBom(raw).replaceAll('\r\n', '\n')

/** Returns the line ending that precedes `offset`, or the first line's ending if there is none. Defaults to LF. */
export function detectLineEnding(raw: string, offset: number): string {
  const previousNewlineOffset = raw.lastIndexOf('\n', Math.max(0, offset - 1))
  return raw[(previousNewlineOffset < 0 ? raw.indexOf('\n') : previousNewlineOffset) - 1] === '\r'
    ? '\r\n'
    : '\n'
}

export const ensureFinalLineEnding = (raw: string): string =>
  raw === '' || raw.endsWith('\n') ? raw : raw + detectLineEnding(raw, raw.length)

export const stripFinalLineEnding = (raw: string): string => raw.replace(LINE_ENDING_PATTERN, '')

/** Like `applySplices`, but removing the last lines does not add a final line ending to a file that had none. */
export function applySplicesKeepingEnding(raw: string, splices: readonly Splice[]): string {
  const splicedText = applySplices(raw, splices)
  const isLastLineRemoved = !raw.endsWith('\n') && splices.some(({ end }) => end === raw.length)
  return isLastLineRemoved ? stripFinalLineEnding(splicedText) : splicedText
}

/**
 * Diffs `before` and `after`. The common prefix and suffix are matched first, so one edit always produces one
 * hunk.
 */
export function computeHunks(before: readonly string[], after: readonly string[]): Hunk[] {
  const maxCommonLength = Math.min(before.length, after.length)
  let [prefixLength, suffixLength] = [0, 0]
  while (prefixLength < maxCommonLength && before[prefixLength] === after[prefixLength]) prefixLength++
  while (
    prefixLength + suffixLength < maxCommonLength &&
    before.at(-1 - suffixLength) === after.at(-1 - suffixLength)
  )
    suffixLength++
  const [beforeLines, afterLines] = [
    before.slice(prefixLength, before.length - suffixLength),
    after.slice(prefixLength, after.length - suffixLength),
  ]
  const changes = diffArrays(beforeLines, afterLines, { maxEditLength: MAX_EDIT_LENGTH })
  if (!changes)
    return [
      {
        from: [prefixLength, prefixLength + beforeLines.length],
        to: [prefixLength, prefixLength + afterLines.length],
      },
    ]
  const hunks: Hunk[] = []
  let [from, to] = [prefixLength, prefixLength]
  for (const { added: isAdded, removed: isRemoved, count } of changes) {
    const lastHunk = hunks.at(-1)
    const adjacentHunk =
      (isAdded || isRemoved) && lastHunk?.from[1] === from && lastHunk.to[1] === to ? hunks.pop() : undefined
    const startIndexes = [adjacentHunk?.from[0] ?? from, adjacentHunk?.to[0] ?? to] as const
    if (!isAdded) from += count
    if (!isRemoved) to += count
    if (isAdded || isRemoved) hunks.push({ from: [startIndexes[0], from], to: [startIndexes[1], to] })
  }
  return hunks
}

/**
 * Returns the old index of each line in the new text, or undefined for a changed line. `hunks` is the diff from
 * the old text to the new text. `lineCount` is the number of lines in the new text.
 */
export function mapUnchangedLines(hunks: readonly Hunk[], lineCount: number): (number | undefined)[] {
  const beforeIndexes: (number | undefined)[] = []
  let beforeIndex = 0
  for (const { from, to } of hunks) {
    while (beforeIndexes.length < to[0]) beforeIndexes.push(beforeIndex++)
    while (beforeIndexes.length < to[1]) beforeIndexes.push(undefined)
    beforeIndex = from[1]
  }
  while (beforeIndexes.length < lineCount) beforeIndexes.push(beforeIndex++)
  return beforeIndexes
}

/** Returns `raw` with the BOM of `baseText`, and with the line ending that each line has in `baseText`. */
export function restoreLineEndings(baseText: string, raw: string): string {
  const [beforeLines, afterLines] = [splitLines(stripBom(baseText)), splitLines(stripBom(raw))]
  const lineContents = afterLines.map(stripFinalLineEnding)
  const hunks = computeHunks(beforeLines.map(stripFinalLineEnding), lineContents)
  const beforeIndexes = mapUnchangedLines(hunks, afterLines.length)
  const hasSameLastLine = beforeIndexes.at(-1) === beforeLines.length - 1
  // A changed line takes the line ending of the line that it replaced. An added line takes the ending of the
  // preceding line.
  for (const { from, to } of hunks)
    for (let index = to[0]; index < to[1]; index++)
      beforeIndexes[index] = Math.max(0, Math.min(from[0] + index - to[0], from[1] - 1))
  const lines = afterLines.map((line, index) => {
    const beforeIndex = beforeIndexes[index]!
    if (hasSameLastLine && index === afterLines.length - 1) return beforeLines[beforeIndex]!
    const lineEnding =
      LINE_ENDING_PATTERN.exec(beforeLines[beforeIndex] ?? '') ??
      LINE_ENDING_PATTERN.exec(beforeLines[beforeIndex - 1] ?? '')
    return lineEnding && line.endsWith('\n') ? lineContents[index] + lineEnding[0] : line
  })
  return (BOM_PATTERN.exec(baseText)?.[0] ?? BOM_PATTERN.exec(raw)?.[0] ?? '') + lines.join('')
}
