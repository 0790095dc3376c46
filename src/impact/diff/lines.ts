// Computes the differing lines of a changed symbol.
import { diffArrays } from 'diff/lib/diff/array.js'
import { memoize } from '../../base/memoize.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'

/** The maximum number of differing lines. Above this limit, all lines are treated as changed. */
const MAX_EDIT_DISTANCE = 600

export interface ChangedLines {
  readonly oldLines: readonly number[]
  readonly lines: readonly number[]
  /** The fraction of the symbol's lines that changed. */
  readonly share: number
}

const getFileLines = memoize((file: SourceFile): string[] =>
  (file.program.snapshot.getText(file.path) ?? '').split('\n'),
)

function createRange(start: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - start + 1) }, (_, offset) => start + offset)
}

/**
 * Returns the line numbers of `symbol`. If `shouldIncludeChildren` is false, omits the lines of each child that
 * is reported as a separate change.
 */
function getSymbolLines(symbol: CodeSymbol, shouldIncludeChildren: boolean): number[] {
  const { start, end } = symbol.facts
  const excludedChildren =
    shouldIncludeChildren || (!symbol.parent && !symbol.file.isCode)
      ? []
      : symbol.children.filter(
          (child) => symbol.isContainer || child.kind === 'field' || child.kind === 'key',
        )
  const excludedLines = new Set(excludedChildren.flatMap(({ facts }) => createRange(facts.start, facts.end)))
  return createRange(start, end).filter((line) => line === symbol.line || !excludedLines.has(line))
}

export function computeChangedLines(
  before: CodeSymbol | undefined,
  after: CodeSymbol | undefined,
): ChangedLines {
  const shouldIncludeChildren = !before || !after
  const [beforeLines, afterLines] = [
    before ? getSymbolLines(before, shouldIncludeChildren) : [],
    after ? getSymbolLines(after, shouldIncludeChildren) : [],
  ]
  if (!before || !after) return { oldLines: beforeLines, lines: afterLines, share: 1 }
  const getLineTexts = (file: SourceFile, lines: readonly number[]): string[] =>
    lines.map((line) => getFileLines(file)[line - 1] ?? '')
  const { oldLines, lines } = diffLines(
    getLineTexts(before.file, beforeLines),
    getLineTexts(after.file, afterLines),
  )
  const changedLineCount = Math.max(oldLines.length, lines.length, 1)
  return {
    oldLines: oldLines.map((index) => beforeLines[index]!),
    lines: lines.map((index) => afterLines[index]!),
    share: Math.min(1, changedLineCount / Math.max(afterLines.length, 1)),
  }
}

/**
 * Compares two arrays of lines and returns 0-based indexes. `oldLines` has the removed lines, and `lines` has
 * the added lines. `gaps` has the indexes in `beforeLines` at which lines were inserted.
 */
export function diffLines(
  beforeLines: readonly string[],
  afterLines: readonly string[],
): Record<'oldLines' | 'lines' | 'gaps', number[]> {
  const parts = diffArrays([...beforeLines], [...afterLines], { maxEditLength: MAX_EDIT_DISTANCE })
  if (!parts)
    return {
      oldLines: createRange(0, beforeLines.length - 1),
      lines: createRange(0, afterLines.length - 1),
      gaps: [],
    }
  const lineDiff = { oldLines: [] as number[], lines: [] as number[], gaps: [] as number[] }
  let [beforeIndex, afterIndex] = [0, 0]
  for (const { added, removed, count } of parts) {
    if (removed) lineDiff.oldLines.push(...createRange(beforeIndex, beforeIndex + count - 1))
    if (added) lineDiff.lines.push(...createRange(afterIndex, afterIndex + count - 1))
    if (added) lineDiff.gaps.push(beforeIndex)
    if (!added) beforeIndex += count
    if (!removed) afterIndex += count
  }
  return lineDiff
}
