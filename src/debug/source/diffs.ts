// Unified diffs of raw texts, for the user, the agent and the receipt.
import { FILE_HEADERS_ONLY, formatPatch, structuredPatch, type StructuredPatch } from 'diff'
import { encodeRawText } from '../../workspace/markers/marker-blocks.ts'
import { redactFileText } from '../../workspace/redaction/source.ts'
import { MAX_EDIT_LENGTH, normalizeLineEndings } from './lines.ts'

const SHOWN_HEAD_LENGTH = 160
const SHOWN_TAIL_LENGTH = 100

const decodeNormalizedText = (raw: string): string => encodeRawText(normalizeLineEndings(raw)).toString()

function computePatch(file: string, before: string, after: string): StructuredPatch | undefined {
  const options = { context: 3, maxEditLength: MAX_EDIT_LENGTH }
  return structuredPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, options)
}

function formatDiff(file: string, patch: StructuredPatch | undefined): string {
  if (!patch) return `Files a/${file} and b/${file} differ in more than ${MAX_EDIT_LENGTH} lines\n`
  return patch.hunks.length > 0 ? formatPatch(patch, FILE_HEADERS_ONLY) : ''
}

/** Returns the diff of two raw texts, or an empty string if they differ at most in BOM and line endings. */
export const createDiff = (file: string, before: string, after: string): string =>
  formatDiff(file, computePatch(file, decodeNormalizedText(before), decodeNormalizedText(after)))

/** Like `createDiff`, with secrets redacted. A changed secret still appears as a changed line. */
export async function createRedactedDiff(file: string, before: string, after: string): Promise<string> {
  const [beforeText, afterText] = [decodeNormalizedText(before), decodeNormalizedText(after)]
  const patch = computePatch(file, beforeText, afterText)
  if (!patch?.hunks.length) return formatDiff(file, patch)
  const beforeLines = (await redactFileText(file, beforeText)).split('\n')
  const afterLines = (await redactFileText(file, afterText)).split('\n')
  for (const hunk of patch.hunks) {
    let [beforeIndex, afterIndex] = [hunk.oldStart - 1, hunk.newStart - 1]
    hunk.lines = hunk.lines.map((line) => {
      if (line.startsWith('\\')) return line
      if (line.startsWith('-')) return `-${beforeLines[beforeIndex++]}`
      if (line.startsWith(' ')) beforeIndex++
      return line[0] + afterLines[afterIndex++]!
    })
  }
  return formatDiff(file, patch)
}

/**
 * Removes the middle of each long line in `text`, such as a one-line sender. The end of the line is kept, since
 * code may have been appended there.
 */
export const clipLongLines = (text: string): string =>
  text.replace(/^.*$/gm, (line) =>
    line.length > SHOWN_HEAD_LENGTH + SHOWN_TAIL_LENGTH + 40
      ? `${line.slice(0, SHOWN_HEAD_LENGTH)} … ${line.slice(-SHOWN_TAIL_LENGTH)}`.toWellFormed()
      : line,
  )
