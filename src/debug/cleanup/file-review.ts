// Reviews one file for cleanup: finds its live probes and unverified residue, and computes its cleaned text.
import { clipLongLines, createDiff } from '../source/diffs.ts'
import { getTag, isHostBlock } from '../source/host-blocks.ts'
import {
  applySplicesKeepingEnding,
  ensureFinalLineEnding,
  isBlank,
  restoreLineEndings,
  stripBom,
  stripFinalLineEnding,
} from '../source/lines.ts'
import { getLineNumber, readMarkedFile, type MarkedFile } from '../source/marked-file.ts'
import type { LiveProbe, ResidueAnswer, UnverifiedResidue } from '../source/types.ts'
import type { Ledger } from '../storage/ledger.ts'
import { hashText } from '../storage/workspace-store.ts'
import { describeDeletion } from './deletion-effect.ts'
import { canDelete, type Removal } from './removal.ts'
import { findRemovals } from './removals.ts'

export interface FileOutcome {
  /** The cleaned text. Undefined if the task created the file and the cleaned text is blank. */
  readonly raw: string | undefined
  readonly counts: Readonly<Record<Removal['kind'], number>>
}

export interface FileReview {
  readonly marked: MarkedFile
  /** The file's text before the task: null if the file did not exist, undefined if unknown. */
  readonly base: string | null | undefined
  readonly unverifiedItems: readonly UnverifiedResidue[]
  readonly probes: readonly LiveProbe[]
  computeOutcome(getAnswer: (residueItem: UnverifiedResidue) => ResidueAnswer | undefined): FileOutcome
}

const PROBE_ID_PATTERN =
  /(?:dsh_?probe|DshProbe\.send)(?:\?\.)?\s*\(\s*["']([^"'\n]+)["']|\bprobe\\?["']?\s*(?::|=>?)\s*\\?["']([^"'\\\n]+)/gi

export const isDeleted = ({ reason }: UnverifiedResidue, answer: ResidueAnswer | undefined): boolean =>
  answer === 'delete' && canDelete(reason)

function findLiveProbes({ file, raw, blocks }: MarkedFile, { label, entries }: Ledger): LiveProbe[] {
  const taskBlocks = blocks.filter((block) => block.label === label)
  const hostProbes = [...new Set(taskBlocks.filter(isHostBlock).map(getTag))].flatMap(
    (tag) => entries.probes[tag] ?? [],
  )
  const manualProbeIds = taskBlocks
    .filter((block) => !isHostBlock(block))
    .flatMap(({ start, end }) => [...raw.slice(start, end).matchAll(PROBE_ID_PATTERN)])
    .map((match) => Buffer.from(match[1] ?? match[2]!, 'latin1').toString())
  return [
    ...hostProbes.map((probe) => ({ ...probe, file })),
    ...[...new Set(manualProbeIds)].map((id) => ({ id, file, kind: 'hand' as const })),
  ]
}

function createUnverifiedItems(
  { file, raw }: MarkedFile,
  removals: readonly Removal[],
): Map<Removal, UnverifiedResidue> {
  const occurrenceCounts = new Map<string, number>()
  const unverifiedItems = new Map<Removal, UnverifiedResidue>()
  for (const removal of removals) {
    const { unverifiedReason: reason, ranges, splices } = removal
    if (!reason) continue
    const signature = JSON.stringify([
      file,
      reason,
      splices.map(({ start, end, text }) => [raw.slice(start, end), text]),
      ranges.map(({ start, end }) => raw.slice(start, end)),
    ])
    const occurrenceNumber = occurrenceCounts
      .set(signature, (occurrenceCounts.get(signature) ?? 0) + 1)
      .get(signature)
    const line = getLineNumber(raw, Math.min(...ranges.map(({ start }) => start)))
    unverifiedItems.set(removal, {
      id: hashText(signature + occurrenceNumber),
      file,
      line,
      reason,
      diff: clipLongLines(createDiff(file, raw, applySplicesKeepingEnding(raw, splices))),
      effect: describeDeletion(raw, removal),
    })
  }
  return unverifiedItems
}

/**
 * Filters `appliedRemovals`. Excludes each removal that deletes an import, variable or sender still used by the
 * code in `skippedRemovals`.
 */
function excludeDependencies(
  raw: string,
  appliedRemovals: readonly Removal[],
  skippedRemovals: readonly Removal[],
): readonly Removal[] {
  const code = skippedRemovals
    .flatMap(({ ranges }) => ranges.map(({ start, end }) => raw.slice(start, end)))
    .join('\n')
  const identifiers = new Set(
    code
      .match(/[\w$\x80-\xff]+/g)
      ?.flatMap((identifier) => [identifier, identifier.slice(0, '_dsh_'.length + 8)]),
  )
  const dependencies = appliedRemovals.filter(
    ({ unverifiedReason, declaredNames }) =>
      !unverifiedReason && declaredNames?.some((name) => identifiers.has(name)),
  )
  if (dependencies.length === 0) return appliedRemovals
  return excludeDependencies(
    raw,
    appliedRemovals.filter((removal) => !dependencies.includes(removal)),
    [...skippedRemovals, ...dependencies],
  )
}

export async function reviewFile(
  file: string,
  raw: string,
  ledgers: readonly Ledger[],
  liveLabels: ReadonlySet<string>,
): Promise<FileReview> {
  const markedFile = await readMarkedFile(file, raw)
  const involvedLedgers = ledgers.filter(({ label, files }) => files.has(file) || raw.includes(label))
  const baseText = await (
    involvedLedgers[0] ?? (ledgers.length === 1 && markedFile.calls.length > 0 ? ledgers[0] : undefined)
  )?.readBaseText(file)
  const removals = await findRemovals(markedFile, {
    ledgers: involvedLedgers,
    liveLabels,
    base: baseText ?? undefined,
  })
  const unverifiedItems = createUnverifiedItems(markedFile, removals)
  const shouldRestoreLineEndings = involvedLedgers.some(({ files }) => files.get(file)?.mendsLineEnds)

  function computeOutcome(
    getAnswer: (residueItem: UnverifiedResidue) => ResidueAnswer | undefined,
  ): FileOutcome {
    const skippedRemovals = [...unverifiedItems].flatMap(([removal, residueItem]) =>
      isDeleted(residueItem, getAnswer(residueItem)) ? [] : removal,
    )
    const appliedRemovals = excludeDependencies(
      raw,
      removals.filter((removal) => !skippedRemovals.includes(removal)),
      skippedRemovals,
    )
    const splices = appliedRemovals.flatMap((removal) => removal.splices)
    let cleanedText = applySplicesKeepingEnding(raw, splices)
    if (baseText && splices.some(({ end }) => end === raw.length))
      cleanedText = baseText.endsWith('\n')
        ? ensureFinalLineEnding(cleanedText)
        : raw.endsWith('\n')
          ? stripFinalLineEnding(cleanedText)
          : cleanedText
    if (baseText && raw && shouldRestoreLineEndings) cleanedText = restoreLineEndings(baseText, cleanedText)
    const countRemovals = (kind: Removal['kind']): number =>
      appliedRemovals.reduce((sum, removal) => sum + (removal.kind === kind ? removal.count : 0), 0)
    const shouldDeleteFile = baseText === null && splices.length > 0 && isBlank(stripBom(cleanedText))
    return {
      raw: shouldDeleteFile ? undefined : cleanedText,
      counts: { probe: countRemovals('probe'), temp: countRemovals('temp'), change: countRemovals('change') },
    }
  }

  return {
    marked: markedFile,
    base: baseText,
    unverifiedItems: [...unverifiedItems.values()].toSorted((a, b) => a.line - b.line),
    probes: involvedLedgers.flatMap((ledger) => findLiveProbes(markedFile, ledger)),
    computeOutcome,
  }
}
