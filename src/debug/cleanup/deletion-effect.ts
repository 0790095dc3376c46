// Computes which lines the answer `delete` would remove, keep and restore for one unverified residue item. The
// confirmation prompt shows these lines.
import { compareByStart, encodeRawText, type Range } from '../../workspace/markers/marker-blocks.ts'
import { splitLines } from '../source/lines.ts'
import type { DeletionEffect } from '../source/types.ts'
import { getRemainingText, type Removal } from './removal.ts'

/** Matches a marker comment, up to its closing delimiter or to the end of its line. */
const MARKER_COMMENT_PATTERN =
  /(?:\{?\/\*|<!--|\{#|[^\w\s]+|REM)[ \t]*dsh-debug:\w+[ \t]+\w{8}.*?(?:\*\/\}?|-->|#\}|$)/gm

function getCodeLines(texts: readonly string[]): string[] {
  return texts
    .flatMap((text) => splitLines(encodeRawText(text).toString().replace(MARKER_COMMENT_PATTERN, '')))
    .map((line) => line.trim())
    .filter(Boolean)
}

export function describeDeletion(
  raw: string,
  { ranges, splices, unverifiedReason }: Removal,
): DeletionEffect {
  const getText = ({ start, end }: Range): string => raw.slice(start, end)
  // A `formatted` removal has one splice that replaces the whole file.
  if (unverifiedReason === 'formatted')
    return { removed: getCodeLines(ranges.map(getText)), kept: [], restored: [] }
  const erasures = splices.map((splice) => ({ ...splice, text: '' })).toSorted(compareByStart)
  const erasedLines = getCodeLines(erasures.map(getText))
  const insertedLines = getCodeLines(splices.map(({ text }) => text))
  const reinsertedLines = insertedLines.filter((line) =>
    erasedLines.some((erasedLine) => erasedLine.endsWith(line)),
  )
  return {
    removed: erasedLines
      .filter((line) => !reinsertedLines.includes(line))
      .map((line) =>
        line.slice(0, line.length - (reinsertedLines.find((end) => line.endsWith(end))?.length ?? 0)).trim(),
      ),
    kept: [
      ...getCodeLines(ranges.map((range) => getRemainingText(raw, range, erasures))),
      ...reinsertedLines,
    ],
    restored: insertedLines.filter((line) => !reinsertedLines.includes(line)),
  }
}
