// Reads the source text of a change on each side of the comparison.
import type { Snapshot } from '../../workspace/snapshot.ts'
import type { ChangeFinding, SymbolVersion } from '../traversal/findings.ts'

export interface Excerpt {
  /** The lines of the whole file. Line N is at index N - 1. */
  readonly text: readonly string[]
  /** The symbol's first and last line. */
  readonly start: number
  readonly end: number
  readonly changedLines: readonly number[]
}

export interface Excerpts {
  readonly before: Excerpt
  readonly after: Excerpt
}

/**
 * Creates a function that reads the `before` and `after` excerpts of a change. Each file is read once per
 * snapshot. An excerpt is empty if its snapshot does not contain the symbol.
 */
export function createExcerptReader(
  comparison: Record<'before' | 'after', Pick<Snapshot, 'getText'>>,
): (change: ChangeFinding) => Excerpts {
  const createSnapshotReader = (snapshot: Pick<Snapshot, 'getText'>) => {
    const linesByFile = new Map<string, string[]>()
    return (file: string, version: SymbolVersion | undefined, changedLines: readonly number[]): Excerpt => {
      if (!version && changedLines.length === 0) return { text: [], start: 1, end: 0, changedLines }
      const fileLines = linesByFile.get(file) ?? (snapshot.getText(file) ?? '').split(/\r?\n/)
      linesByFile.set(file, fileLines)
      return {
        text: fileLines,
        start: version?.symbol.start ?? 1,
        end: version?.symbol.end ?? fileLines.length,
        changedLines,
      }
    }
  }
  const readBefore = createSnapshotReader(comparison.before)
  const readAfter = createSnapshotReader(comparison.after)
  return (change) => ({
    before: readBefore(change.before?.file ?? change.file, change.before, change.oldLines),
    after: readAfter(change.after?.file ?? change.file, change.after, change.lines),
  })
}

export function getChangedText({ text: fileLines, changedLines }: Excerpt): string[] {
  return changedLines.map((line) => fileLines[line - 1] ?? '')
}
