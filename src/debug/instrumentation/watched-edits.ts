// Tracks the agent's edits. Assesses each edit in advance, and records the edit's result in the ledger.
import { decodeRawText, encodeRawText, findMarkers } from '../../workspace/markers/marker-blocks.ts'
import { getInnerLines } from '../cleanup/probe-text.ts'
import { stripChangeMarkers } from '../cleanup/removal.ts'
import { isHostBlock } from '../source/host-blocks.ts'
import { normalizeLineEndings, restoreLineEndings, stripBom } from '../source/lines.ts'
import { getPermanentCode, updateOrigins } from '../source/origins.ts'
import type { EditAssessment } from '../source/types.ts'
import type { Ledger } from '../storage/ledger.ts'

const hasBomOrMixedLineEndings = (raw: string): boolean =>
  stripBom(raw) !== raw || (raw.includes('\r\n') && /(?<!\r)\n/.test(raw))

/**
 * Records the file's current text and predicts the effect of `applyEdit`. `raw` is undefined if the edit would
 * create the file.
 */
export async function assessEdit(
  ledger: Ledger,
  file: string,
  raw: string | undefined,
  applyEdit: (text: string) => string,
): Promise<EditAssessment> {
  const { label } = ledger
  const record = await ledger.ensureFileRecord(file, raw)
  // `mendsLineEnds` is set before the edit as well as after, because the host may crash before it receives the
  // edit's result.
  if (raw && hasBomOrMixedLineEndings(raw)) record.mendsLineEnds = true
  record.seen = await ledger.saveText(raw ?? '')
  await ledger.save()
  const before = normalizeLineEndings(raw ?? '')
  const after = normalizeLineEndings(decodeRawText(Buffer.from(applyEdit(encodeRawText(before).toString()))))
  const countChangeMarkers = (text: string): number =>
    findMarkers(file, text).changes.filter((marker) => marker.label === label).length
  const origins = updateOrigins(file, label, before, after, record.origins)
  return {
    hasNewChangeMarker: countChangeMarkers(after) > countChangeMarkers(before),
    hasCodeChange:
      getPermanentCode(file, label, before, record.origins) !== getPermanentCode(file, label, after, origins),
  }
}

/**
 * Whether the edit changed only line endings or the BOM. Such a change is intentional, so cleanup must not
 * revert it.
 */
const isLineEndingEdit = (file: string, label: string, before: string, after: string): boolean =>
  normalizeLineEndings(stripChangeMarkers(file, label, before)) ===
  normalizeLineEndings(stripChangeMarkers(file, label, after))

/**
 * Finds the lines that the edit from `before` to `after` added to the manual blocks of task `label`. Returns the
 * lines trimmed.
 */
export function findAddedBlockLines(file: string, label: string, before: string, after: string): string[] {
  const getBlockLines = (raw: string): string[] =>
    findMarkers(file, raw)
      .blocks.filter((block) => block.label === label && !isHostBlock(block))
      .flatMap((block) => getInnerLines(raw, block))
      .map(({ line }) => line.replace(/^[ \t]+|[ \t\r\n]+$/g, ''))
  const previousLines = new Set(['', ...getBlockLines(before)])
  return getBlockLines(after).filter((line) => !previousLines.has(line))
}

export async function recordEdit(ledger: Ledger, file: string, raw: string): Promise<void> {
  const { label } = ledger
  const record = await ledger.ensureFileRecord(file, raw)
  const before = ledger.readText(record.seen)
  if (before === undefined) record.isEdited = true
  else {
    const previousCode = getPermanentCode(file, label, before, record.origins)
    record.origins = updateOrigins(file, label, before, raw, record.origins)
    record.agentLines = [
      ...new Set([...(record.agentLines ?? []), ...findAddedBlockLines(file, label, before, raw)]),
    ]
    record.isEdited ||= previousCode !== getPermanentCode(file, label, raw, record.origins)
    if (restoreLineEndings(before, raw) !== raw)
      record.mendsLineEnds = !isLineEndingEdit(file, label, before, raw)
  }
  record.seen = await ledger.saveText(raw)
  await ledger.save()
}
