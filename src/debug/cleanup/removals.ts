// Lists the possible removals in one file. Each removal is either verified to be safe or has an
// `unverifiedReason`.
import { readProgram } from '../../languages/probes/read-program.ts'
import {
  isNonCodeFile,
  isQuoted,
  type Marker,
  type MarkerBlock,
} from '../../workspace/markers/marker-blocks.ts'
import { findAddedBlockLines } from '../instrumentation/watched-edits.ts'
import { isHostBlock } from '../source/host-blocks.ts'
import { applySplicesKeepingEnding } from '../source/lines.ts'
import { encloses, overlaps, readMarkedFile, type MarkedFile } from '../source/marked-file.ts'
import { groupIntoRegions, matchOrigins, updateOrigins } from '../source/origins.ts'
import type { Ledger } from '../storage/ledger.ts'
import { findHostRemovals, revertFormatting } from './host-removals.ts'
import { findManualRemovals, type ManualRegion } from './manual-blocks.ts'
import { canDelete, createErasure, eraseMarker, type Removal } from './removal.ts'
import { findUnmarkedRemovals } from './unmarked-probes.ts'

/** The tasks whose residue is being cleaned, and the file's base text. */
export interface RemovalContext {
  readonly ledgers: readonly Ledger[]
  /** The labels of other active tasks. Their blocks are neither removed nor reported. */
  readonly liveLabels: ReadonlySet<string>
  /** The file's text before the earliest task in `ledgers` started. */
  readonly base: string | undefined
}

/**
 * The `Ledger` members that cleanup reads. For a label without a ledger, the collections are empty and
 * `readText` returns undefined.
 */
type TaskRecords = Pick<Ledger, 'label' | 'files' | 'blockFingerprints' | 'readText'>

function findManualRegions(
  markedFile: MarkedFile,
  ledger: TaskRecords,
  blocks: readonly MarkerBlock[],
  base: string | undefined,
): ManualRegion[] {
  const { file, raw } = markedFile
  const regions = groupIntoRegions(file, raw, blocks)
  const record = ledger.files.get(file)
  const fileOrigins = matchOrigins(regions, record?.origins ?? [])
  // If the file has no record, searches the origins of all files, because a renamed file is recorded under its
  // previous name.
  const fallbackOrigins = record
    ? []
    : matchOrigins(
        regions,
        [...ledger.files.values()].flatMap(({ origins }) => origins),
      )
  // Derives `agentLines` from the text stored after the last watched edit if the ledger lacks the field, as in
  // release 0.1.0.
  const agentLines =
    regions.length === 0
      ? []
      : (record?.agentLines ??
        findAddedBlockLines(file, ledger.label, '', ledger.readText(record?.seen) ?? ''))
  return regions.map((region, index) => ({
    region,
    agentLines,
    origin: fileOrigins[index] ?? fallbackOrigins[index],
    inferReplacedText: () =>
      base === undefined
        ? undefined
        : matchOrigins(regions, updateOrigins(file, ledger.label, base, raw, []))[index]?.replaced,
  }))
}

/**
 * Creates the removal of a change marker. If the marker was prepended to a comment from `base`, that comment is
 * kept.
 */
function createChangeRemoval({ raw }: MarkedFile, marker: Marker, base: string | undefined): Removal {
  const comment = raw.slice(marker.start, marker.end).replace(/dsh-debug:change[ \t]+\w+[ \t:-]*/, '')
  const isExistingComment = /[\w\x80-\xff]/.test(marker.note) && base?.includes(comment)
  const splices = [isExistingComment ? { ...createErasure(marker), text: comment } : eraseMarker(raw, marker)]
  return { kind: 'change', count: marker.edge === 'end' ? 0 : 1, ranges: [marker], splices }
}

/**
 * Finds marker text of task `label` that is not a valid marker, such as text in the middle of a comment or in a
 * multi-line comment.
 */
function findMalformedMarkers(markedFile: MarkedFile, label: string): Removal[] {
  const { file, raw, program } = markedFile
  const markerRanges = [...markedFile.blocks, ...markedFile.changes, ...markedFile.unpaired]
  const matches = isNonCodeFile(file)
    ? []
    : [...raw.matchAll(new RegExp(`[ \\t]?dsh-debug:\\w+[ \\t]+${label}(?: start| end)?`, 'g'))]
  return matches
    .map(({ index, 0: matchedText }) => ({ start: index, end: index + matchedText.length }))
    .filter((range) => !markerRanges.some((markerRange) => overlaps(markerRange, range)))
    .filter(({ start }) =>
      program?.isCode(start) ? program.isComment(start + 1) : !isQuoted(raw, start + 1),
    )
    .map((range) => ({
      kind: 'probe',
      count: 0,
      ranges: [range],
      splices: [createErasure(range)],
      unverifiedReason: 'unpaired',
    }))
}

async function findTaskRemovals(
  markedFile: MarkedFile,
  ledger: TaskRecords,
  base: string | undefined,
  unmarkedRemovals: readonly Removal[],
): Promise<Removal[]> {
  const hasTaskLabel = ({ label }: { label: string }): boolean => label === ledger.label
  const blocks = markedFile.blocks.filter(hasTaskLabel)
  const hostBlocks = blocks.filter(isHostBlock)
  const regions = findManualRegions(
    markedFile,
    ledger,
    blocks.filter((block) => !isHostBlock(block)),
    base,
  )
  const isOutsideBlocks = (marker: Marker): boolean =>
    !regions.some(({ region }) =>
      (region.isTemp ? [region] : region.blocks).some((range) => encloses(range, marker)),
    )
  const excludedRanges = [...hostBlocks, ...unmarkedRemovals.flatMap(({ ranges }) => ranges)]
  const createUnpairedRemoval = (marker: Marker): Removal => ({
    kind: 'probe',
    count: 0,
    ranges: [marker],
    splices: [eraseMarker(markedFile.raw, marker)],
    unverifiedReason: 'unpaired',
  })
  return [
    ...(await findHostRemovals(markedFile, ledger, hostBlocks)),
    ...findManualRemovals(markedFile, regions, excludedRanges, base),
    ...markedFile.changes
      .filter(hasTaskLabel)
      .filter(isOutsideBlocks)
      .map((marker) => createChangeRemoval(markedFile, marker, base)),
    ...markedFile.unpaired.filter(hasTaskLabel).map(createUnpairedRemoval),
    ...findMalformedMarkers(markedFile, ledger.label),
  ]
}

/**
 * Creates one unverified removal for each task label that fails `isKnownLabel`. The removal keeps the code
 * inside temp blocks, because the text that those blocks replaced is unknown.
 */
async function findExternalRemovals(
  markedFile: MarkedFile,
  isKnownLabel: (label: string) => boolean,
  unmarkedRemovals: readonly Removal[],
): Promise<Removal[]> {
  const labels = new Set(
    [...markedFile.blocks, ...markedFile.changes, ...markedFile.unpaired].map(({ label }) => label),
  )
  const removals: Removal[] = []
  for (const label of [...labels].filter((candidate) => !isKnownLabel(candidate))) {
    const records: TaskRecords = {
      label,
      files: new Map(),
      blockFingerprints: new Set(),
      readText: () => undefined,
    }
    const labelRemovals = await findTaskRemovals(markedFile, records, undefined, unmarkedRemovals)
    removals.push({
      kind: 'probe',
      count: labelRemovals.reduce((sum, { kind, count }) => sum + (kind === 'probe' ? count : 0), 0),
      ranges: labelRemovals.flatMap(({ ranges }) => ranges),
      splices: labelRemovals.flatMap(({ splices }) => splices),
      unverifiedReason: labelRemovals.every(({ unverifiedReason }) => canDelete(unverifiedReason))
        ? 'foreign'
        : 'entangled',
    })
  }
  return removals
}

/**
 * Returns `removals`, with `unverifiedReason` set to `stuck` on each removal that would add syntax errors. A
 * `stuck` removal is never applied, even with the user's confirmation.
 */
async function validateSyntax(
  { file, raw, program }: MarkedFile,
  removals: readonly Removal[],
): Promise<readonly Removal[]> {
  if (!program || removals.length === 0) return removals
  const errorCount = program.countErrors()
  const hasNewSyntaxErrors = async (candidates: readonly Removal[]): Promise<boolean> => {
    const reparsedProgram = await readProgram(file, applyRemovals(raw, candidates))
    return !reparsedProgram || reparsedProgram.countErrors() > errorCount
  }
  const verifiedRemovals = removals.filter(({ unverifiedReason }) => !unverifiedReason)
  const safeRemovals: Removal[] =
    verifiedRemovals.length > 0 && (await hasNewSyntaxErrors(verifiedRemovals)) ? [] : verifiedRemovals
  for (const removal of verifiedRemovals)
    if (!safeRemovals.includes(removal) && !(await hasNewSyntaxErrors([...safeRemovals, removal])))
      safeRemovals.push(removal)
  const validatedRemovals: Removal[] = []
  for (const removal of removals) {
    const isSyntaxBroken =
      !safeRemovals.includes(removal) && (await hasNewSyntaxErrors([...safeRemovals, removal]))
    validatedRemovals.push(
      isSyntaxBroken
        ? { ...removal, unverifiedReason: 'stuck' }
        : safeRemovals.includes(removal)
          ? removal
          : { ...removal, unverifiedReason: removal.unverifiedReason ?? 'needed' },
    )
  }
  return validatedRemovals
}

async function collectRemovals(markedFile: MarkedFile, context: RemovalContext): Promise<readonly Removal[]> {
  const isKnownLabel = (label: string): boolean =>
    context.liveLabels.has(label) || context.ledgers.some((ledger) => ledger.label === label)
  const unmarkedRemovals = findUnmarkedRemovals(markedFile, context.base, context.liveLabels)
  const taskRemovals = await Promise.all(
    context.ledgers.map((ledger) => findTaskRemovals(markedFile, ledger, context.base, unmarkedRemovals)),
  )
  return validateSyntax(markedFile, [
    ...taskRemovals.flat(),
    ...(await findExternalRemovals(markedFile, isKnownLabel, unmarkedRemovals)),
    ...unmarkedRemovals,
  ])
}

const applyRemovals = (raw: string, removals: readonly Removal[]): string =>
  applySplicesKeepingEnding(
    raw,
    removals.flatMap(({ splices }) => splices),
  )

/**
 * Finds all removals in `markedFile`. If a formatter changed the host blocks, their removals are merged into one
 * unverified removal that also reverts the formatting.
 */
export async function findRemovals(
  markedFile: MarkedFile,
  context: RemovalContext,
): Promise<readonly Removal[]> {
  const removals = await collectRemovals(markedFile, context)
  const [ledger, ...otherLedgers] = context.ledgers
  const blocks = markedFile.blocks.filter((block) => isHostBlock(block) && block.label === ledger?.label)
  const hostRemovals = removals.filter(({ ranges }) => blocks.includes(ranges[0] as MarkerBlock))
  const revertedText =
    hostRemovals.length > 0 && otherLedgers.length === 0
      ? revertFormatting(markedFile, ledger!, blocks)
      : undefined
  if (revertedText === undefined) return removals
  const revertedRemovals = await collectRemovals(await readMarkedFile(markedFile.file, revertedText), context)
  const cleanedText = applyRemovals(revertedText, revertedRemovals)
  const isEquivalent =
    !removals.some(({ unverifiedReason }) => unverifiedReason) &&
    cleanedText === applyRemovals(markedFile.raw, removals)
  if (isEquivalent || revertedRemovals.some(({ unverifiedReason }) => unverifiedReason)) return removals
  const splices = [{ start: 0, end: markedFile.raw.length, text: cleanedText }]
  const otherRemovals = removals.filter(
    (removal) => !removal.unverifiedReason && !hostRemovals.includes(removal),
  )
  const [validatedRemoval] = await validateSyntax(markedFile, [
    { ...hostRemovals[0]!, ranges: blocks, unverifiedReason: 'formatted', splices },
  ])
  return validatedRemoval!.unverifiedReason === 'stuck' ? removals : [validatedRemoval!, ...otherRemovals]
}
