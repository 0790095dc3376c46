// Formats a change as unified diff hunks, from its changed line numbers.
import type { Excerpts } from './excerpt.ts'

const CONTEXT_LINES = 2
const MAX_ROWS = 80
const MAX_COLUMNS = 300
const TRUNCATION_MARKER = '…'

interface Row {
  readonly sign: ' ' | '-' | '+'
  readonly oldLine: number
  readonly newLine: number
}

/**
 * Formats `excerpts` as unified diff hunks, or returns undefined if no line changed. `excerpts` must already be
 * redacted, since a hunk or truncated line can contain part of a secret.
 */
export function formatDiff(excerpts: Excerpts): string | undefined {
  const rows = computeRows(excerpts)
  if (rows.length === 0) return undefined
  const hunks: Row[][] = []
  let previousRow: Row | undefined
  for (const row of rows.slice(0, MAX_ROWS)) {
    if (previousRow && row.newLine === previousRow.newLine + Number(previousRow.sign !== '-'))
      hunks.at(-1)!.push(row)
    else hunks.push([row])
    previousRow = row
  }
  const getRowText = ({ sign, oldLine, newLine }: Row): string =>
    (sign === '-' ? excerpts.before.text[oldLine - 1] : excerpts.after.text[newLine - 1]) ?? ''
  const lines = hunks
    .flatMap((hunk) => [formatHunkHeader(hunk), ...hunk.map((row) => row.sign + getRowText(row))])
    .map((line) => (line.length > MAX_COLUMNS ? line.slice(0, MAX_COLUMNS) + TRUNCATION_MARKER : line))
  return [...lines, ...(rows.length > MAX_ROWS ? [TRUNCATION_MARKER] : [])].join('\n')
}

function formatHunkHeader(hunk: readonly Row[]): string {
  const formatRange = (firstLine: number, excludedSign: Row['sign']): string => {
    const length = hunk.filter(({ sign }) => sign !== excludedSign).length
    return `${length === 0 ? firstLine - 1 : firstLine},${length}`
  }
  return `@@ -${formatRange(hunk[0]!.oldLine, '+')} +${formatRange(hunk[0]!.newLine, '-')} @@`
}

/**
 * Computes the diff rows of `before` and `after`: removed lines, added lines and context lines. Context lines
 * come only from the `after` text, so the context is correct even if the line count of a child symbol changed.
 */
function computeRows({ before, after }: Excerpts): Row[] {
  const rows: Row[] = []
  let oldLine = Math.min(before.start, before.changedLines[0] ?? Infinity)
  let newLine = Math.min(after.start, after.changedLines[0] ?? Infinity)
  let [removedIndex, addedIndex] = [0, 0]
  const addContextRows = (count: number): void => {
    for (; count > 0; count--, oldLine++, newLine++) {
      if (newLine <= after.end) rows.push({ sign: ' ', oldLine, newLine })
    }
  }
  while (rows.length <= MAX_ROWS) {
    const removalDistance = (before.changedLines[removedIndex] ?? Infinity) - oldLine
    const additionDistance = (after.changedLines[addedIndex] ?? Infinity) - newLine
    const unchangedLineCount = Math.min(removalDistance, additionDistance)
    const trailingCount = rows.length > 0 ? Math.min(unchangedLineCount, CONTEXT_LINES) : 0
    addContextRows(trailingCount)
    if (unchangedLineCount === Infinity) break
    const skippedCount = Math.max(0, unchangedLineCount - trailingCount - CONTEXT_LINES)
    oldLine += skippedCount
    newLine += skippedCount
    addContextRows(unchangedLineCount - trailingCount - skippedCount)
    if (removalDistance <= additionDistance) {
      rows.push({ sign: '-', oldLine: oldLine++, newLine })
      removedIndex++
    } else {
      rows.push({ sign: '+', oldLine, newLine: newLine++ })
      addedIndex++
    }
  }
  return rows
}
