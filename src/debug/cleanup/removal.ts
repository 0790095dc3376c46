// Defines `Removal`, which describes one removable unit of residue. Also provides the functions that build the
// splices of a `Removal`.
import type { UnverifiedReason } from '../../contracts/messages/cleanup.ts'
import {
  applySplices,
  compareByStart,
  computeMarkerRange,
  expandToWholeLines,
  findMarkers,
  type Marker,
  type Range,
  type Splice,
} from '../../workspace/markers/marker-blocks.ts'
import { isBlank } from '../source/lines.ts'

export interface Removal {
  readonly kind: 'probe' | 'temp' | 'change'
  /** The number of probes, temp blocks or change markers that this removal adds to the cleanup result. */
  readonly count: number
  readonly ranges: readonly Range[]
  /** The edits that remove the residue. For unverified residue, they are applied only if the user answers `delete`. */
  readonly splices: readonly Splice[]
  /** Why this removal needs the user's confirmation. Undefined if the removal is verified to be safe. */
  readonly unverifiedReason?: UnverifiedReason | undefined
  /**
   * The identifiers that the removed code declares. The removal is skipped while a retained probe uses any of
   * these identifiers.
   */
  readonly declaredNames?: readonly string[] | undefined
}

export const createErasure = ({ start, end }: Range): Splice => ({ start, end, text: '' })

/** Whether the user may answer `delete` for residue that is unverified for `reason`. */
export const canDelete = (reason: UnverifiedReason | undefined): boolean =>
  reason !== 'stuck' && reason !== 'entangled'

/**
 * Returns splices that erase `ranges`. The splices also erase the whitespace between each range and the
 * remaining code, as well as every line that becomes blank. Nothing outside `bounds` is erased.
 */
export function eraseRanges(raw: string, ranges: readonly Range[], bounds: Range): Splice[] {
  const mergedRanges: { start: number; end: number }[] = []
  for (const { start, end } of ranges.toSorted(compareByStart)) {
    const lastRange = mergedRanges.at(-1)
    if (lastRange && /^[ \t]*$/.test(raw.slice(lastRange.end, start)))
      lastRange.end = Math.max(lastRange.end, end)
    else mergedRanges.push({ start, end })
  }
  return mergedRanges.map((range) => {
    const lineRange = expandToWholeLines(raw, range)
    const [textBefore, textAfter] = [
      raw.slice(lineRange.start, range.start),
      raw.slice(range.end, lineRange.end),
    ]
    const { start, end } = !isBlank(textAfter)
      ? { start: range.start, end: range.end + /^[ \t]*/.exec(textAfter)![0].length }
      : isBlank(textBefore)
        ? lineRange
        : { start: lineRange.start + textBefore.replace(/[ \t]+$/, '').length, end: range.end }
    return createErasure({ start: Math.max(start, bounds.start), end: Math.min(end, bounds.end) })
  })
}

/** Returns the text of `range` after applying the `splices` that overlap `range`. */
export function getRemainingText(raw: string, range: Range, splices: readonly Splice[]): string {
  const relativeSplices = splices
    .filter(({ start, end }) => start < range.end && range.start < end)
    .map(({ start, end, text }) => ({
      start: Math.max(0, start - range.start),
      end: end - range.start,
      text,
    }))
  return applySplices(raw.slice(range.start, range.end), relativeSplices)
}

export const eraseMarker = (raw: string, marker: Marker): Splice =>
  createErasure(computeMarkerRange(raw, marker))

export function stripChangeMarkers(file: string, label: string, raw: string): string {
  const taskMarkers = findMarkers(file, raw).changes.filter((marker) => marker.label === label)
  return applySplices(
    raw,
    taskMarkers.map((marker) => eraseMarker(raw, marker)),
  )
}
