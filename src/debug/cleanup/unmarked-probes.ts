// Computes the removals for probe calls that are not enclosed in markers.
import { classifySpans } from '../../languages/probes/probe-code.ts'
import { expandToWholeLines, findMarkers, type Range } from '../../workspace/markers/marker-blocks.ts'
import { computeHunks, normalizeLineEndings, splitLines } from '../source/lines.ts'
import { getLineNumber, overlaps, type MarkedFile, type UnmarkedCall } from '../source/marked-file.ts'
import { findProbeStatements } from './probe-text.ts'
import { eraseRanges, type Removal } from './removal.ts'

/** Whether the line of `raw` at `offset` replaced a line of `base`. Such a line may still contain original code. */
function isModifiedLine(raw: string, base: string, offset: number): boolean {
  const lineIndex = getLineNumber(raw, offset) - 1
  return computeHunks(splitLines(normalizeLineEndings(base)), splitLines(normalizeLineEndings(raw))).some(
    ({ from, to }) => from[0] < from[1] && to[0] <= lineIndex && lineIndex < to[1],
  )
}

/**
 * Finds the ranges of `call` that contain only probe code. Returns an empty array if the probe cannot be
 * separated from other code.
 */
function findProbeRanges(markedFile: MarkedFile, call: UnmarkedCall, base: string | undefined): Range[] {
  const { file, raw, program } = markedFile
  const text = raw.slice(call.start, call.end)
  const statements = findProbeStatements(raw, call)
  const [embeddedBlock] = findMarkers(file, text).blocks
  if (embeddedBlock) {
    const markers = [embeddedBlock.open, embeddedBlock.close]
    return [
      ...markers.map(({ start, end }) => ({ start: call.start + start, end: call.start + end })),
      ...statements,
    ]
  }
  if (program?.isCode(call.start)) {
    const [classification] = classifySpans(program, [call], [...markedFile.blocks, ...markedFile.calls])
    return classification!.probes.filter((probe) =>
      statements.some((statement) => overlaps(statement, probe)),
    )
  }
  const isWholeLine = statements.some(({ start, end }) => raw.slice(start, end) === text.trim())
  return isWholeLine && base !== undefined && isModifiedLine(raw, base, call.start) ? [] : statements
}

/**
 * Creates a removal for each probe call outside markers. Skips calls that already occur in `base`, the file's
 * text before the task. Also skips calls whose task label is in `liveLabels`.
 */
export function findUnmarkedRemovals(
  markedFile: MarkedFile,
  base: string | undefined,
  liveLabels: ReadonlySet<string>,
): Removal[] {
  const { raw, calls } = markedFile
  const baseLines = new Set(calls.length > 0 ? splitLines(base ?? '').map((line) => line.trim()) : [])
  return calls
    .filter(({ label }) => label === undefined || !liveLabels.has(label))
    .filter(
      ({ start, end }) => !splitLines(raw.slice(start, end)).every((line) => baseLines.has(line.trim())),
    )
    .map((call) => {
      const splices = eraseRanges(raw, findProbeRanges(markedFile, call, base), expandToWholeLines(raw, call))
      return {
        kind: 'probe',
        count: 1,
        ranges: [call],
        splices,
        unverifiedReason: splices.length > 0 ? 'unmarked' : 'entangled',
      }
    })
}
