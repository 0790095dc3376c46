// Computes the removals for hand-written probe and temp blocks. Determines each block's replacement text and
// whether the user must confirm the removal.
import type { UnverifiedReason } from '../../contracts/messages/cleanup.ts'
import { classifySpans, type SpanClassification } from '../../languages/probes/probe-code.ts'
import {
  applySplices,
  type MarkerBlock,
  type Range,
  type Splice,
} from '../../workspace/markers/marker-blocks.ts'
import { isHostBlock, stripHostBlocks } from '../source/host-blocks.ts'
import { detectLineEnding, isBlank, splitLines } from '../source/lines.ts'
import { encloses, overlaps, type MarkedFile } from '../source/marked-file.ts'
import { getAdjacentCode, isInsertion, type Origin, type Padding, type Region } from '../source/origins.ts'
import { findAgentRanges, findProbeStatements, getInnerLines } from './probe-text.ts'
import { createErasure, eraseMarker, eraseRanges, getRemainingText, type Removal } from './removal.ts'

export interface ManualRegion {
  readonly region: Region
  readonly origin: Origin | undefined
  /**
   * Infers the text that the region replaced by diffing the file against its text before the task. The user must
   * confirm the result.
   */
  readonly inferReplacedText: () => string | undefined
  /** The trimmed lines that the agent wrote into the file's blocks through DSH's edit tools. */
  readonly agentLines: readonly string[]
}

const COMMENT_PREFIX_PATTERN = /^(?:\/\/+|#+|--)\s*/
const normalizeLine = (line: string): string => line.trim().replace(COMMENT_PREFIX_PATTERN, '')

/** Finds the lines of `baseText` that would no longer occur in the file after `regions` are removed. */
function findLostLines(
  markedFile: MarkedFile,
  regions: readonly ManualRegion[],
  baseText: string,
): Set<string> {
  const { file, raw } = markedFile
  const revertSplices = regions.map(({ region, origin }) => ({
    ...region,
    text: (region.isTemp && origin?.replaced) || getAdjacentCode(raw, region),
  }))
  const counts = new Map<string, number>()
  const addLineCounts = (text: string, delta: number): void => {
    for (const line of splitLines(stripHostBlocks(file, text)).map(normalizeLine))
      counts.set(line, (counts.get(line) ?? 0) + delta)
  }
  addLineCounts(baseText, 1)
  addLineCounts(applySplices(raw, revertSplices), -1)
  return new Set(
    [...counts].flatMap(([line, missingCount]) =>
      missingCount > 0 && /[\w\x80-\xff]/.test(line) ? line : [],
    ),
  )
}

function expandByPadding(raw: string, { start, end }: Range, origin: Origin | undefined): Range {
  const getPaddingLength = (blankLines: string[], [addedCount, totalCount]: Padding = [0, 0]): number =>
    blankLines.length < totalCount ? 0 : blankLines.slice(0, addedCount).join('').length
  const precedingLines = splitLines(raw.slice(0, start).replace(/^\xef\xbb\xbf/, '')).reverse()
  const takeBlankLines = (lines: string[]): string[] =>
    lines.slice(
      0,
      [...lines, 'end'].findIndex((line) => !isBlank(line)),
    )
  return {
    start: start - getPaddingLength(takeBlankLines(precedingLines), origin?.above),
    end: end + getPaddingLength(takeBlankLines(splitLines(raw.slice(end))), origin?.below),
  }
}

function hasInvalidNesting({ blocks, unpaired }: MarkedFile, region: Region): boolean {
  const overlappingBlocks = blocks.filter((block) => !isHostBlock(block) && overlaps(block, region))
  // A probe block nested in a temp block is valid.
  const isValidPair = (left: MarkerBlock, right: MarkerBlock): boolean =>
    left === right ||
    !overlaps(left, right) ||
    (left.kind !== right.kind && (left.kind === 'temp' ? encloses(left, right) : encloses(right, left)))
  const isEnclosing = (block: MarkerBlock): boolean =>
    !region.blocks.includes(block) && encloses(block, region)
  const nestedBlocks = overlappingBlocks.filter((block) => !isEnclosing(block))
  return (
    nestedBlocks.some(
      (left) => !region.blocks.includes(left) || nestedBlocks.some((right) => !isValidPair(left, right)),
    ) || unpaired.some((marker) => overlaps(marker, region))
  )
}

/**
 * Returns the text that was added to a temp block after the agent wrote the block. The text consists of whole
 * lines or line suffixes. Returns an empty string if `agentLines` is empty, so that the whole block counts as
 * temporary.
 */
function getAddedText({ raw, blocks }: MarkedFile, { region, agentLines }: ManualRegion): string {
  if (agentLines.length === 0) return ''
  const lines = region.blocks
    .filter(({ kind }) => kind === 'temp')
    .flatMap((block) => getInnerLines(raw, block))
    .filter((line) => !blocks.some((block) => block.kind === 'probe' && overlaps(block, line)))
  const agentRanges = findAgentRanges(raw, lines, agentLines)
  const splices = eraseRanges(raw, agentRanges, region)
  return lines.map((line) => getRemainingText(raw, line, splices)).join('')
}

function createTempRemoval(markedFile: MarkedFile, manualRegion: ManualRegion): Removal {
  const { raw } = markedFile
  const { region, origin, inferReplacedText } = manualRegion
  const replacedText = origin?.replaced ?? inferReplacedText()
  const hasFix = markedFile.changes.some((marker) => overlaps(marker, region))
  const unverifiedReason = hasInvalidNesting(markedFile, region)
    ? 'nested'
    : hasFix
      ? 'holds-fix'
      : origin?.replaced === undefined
        ? 'unwatched'
        : undefined
  const splices =
    replacedText === undefined
      ? region.blocks.flatMap(({ open: openMarker, close }) => [
          eraseMarker(raw, openMarker),
          eraseMarker(raw, close),
        ])
      : [
          {
            ...expandByPadding(raw, region, origin),
            text: replacedText + (unverifiedReason ? getAddedText(markedFile, manualRegion) : ''),
          },
        ]
  return { kind: 'temp', count: 1, ranges: [region], splices, unverifiedReason }
}

/**
 * Returns splices that erase the markers and the verified probe code of `block`. All other code in `block` is
 * kept.
 */
function eraseProbeCode(
  markedFile: MarkedFile,
  block: MarkerBlock,
  classification: SpanClassification | undefined,
  lostLines: ReadonlySet<string>,
  agentLines: readonly string[],
): Splice[] {
  const { raw } = markedFile
  const lines = getInnerLines(raw, block)
  const isOriginal = (range: Range): boolean =>
    lines.some((sourceLine) => overlaps(sourceLine, range) && lostLines.has(normalizeLine(sourceLine.line)))
  const probeRanges = classification?.probes ?? [
    ...findProbeStatements(raw, { start: block.open.end, end: block.close.start }),
    ...findAgentRanges(raw, lines, agentLines),
  ]
  const markers = [block.open, block.close, ...markedFile.changes.filter((marker) => overlaps(marker, block))]
  return [
    ...markers.map((marker) => eraseMarker(raw, marker)),
    ...eraseRanges(
      raw,
      probeRanges.filter((range) => !isOriginal(range)),
      block,
    ),
  ]
}

function findUnverifiedReason(
  markedFile: MarkedFile,
  { region, origin }: ManualRegion,
  classifications: readonly (SpanClassification | undefined)[],
  lostLines: ReadonlySet<string>,
): UnverifiedReason | undefined {
  const { raw } = markedFile
  if (hasInvalidNesting(markedFile, region)) return 'nested'
  const hasFix = markedFile.changes.some((marker) => region.blocks.some((block) => overlaps(marker, block)))
  const hasOriginalLine = region.blocks.some((block) =>
    getInnerLines(raw, block).some(({ line }) => lostLines.has(normalizeLine(line))),
  )
  if (hasFix) return 'holds-fix'
  if (hasOriginalLine) return 'holds-code'
  const adjacentCode = getAdjacentCode(raw, region)
  const isAdded = isInsertion(raw, region, origin)
  const hasReplacedCode = Boolean(origin?.replaced) && !isAdded && isBlank(adjacentCode)
  // Whether a block mixes probes with user code that must be kept. If the block replaced lines, user code next to
  // the probes counts as a fix of those lines. User code inside a probe statement is the replaced code itself and
  // does not count.
  const isMixed = (classification: SpanClassification | undefined): boolean =>
    classification?.verdict === 'holds-code' && (!hasReplacedCode || classification.probes.length > 0)
  if (classifications.some(isMixed)) return 'holds-code'
  if (hasReplacedCode) return 'replaced-code'
  if (classifications.includes(undefined)) return isAdded ? undefined : 'unwatched'
  return classifications.some((classification) => classification?.verdict === 'needed') ? 'needed' : undefined
}

function createProbeRemoval(
  markedFile: MarkedFile,
  manualRegion: ManualRegion,
  classifications: readonly (SpanClassification | undefined)[],
  lostLines: ReadonlySet<string>,
): Removal {
  const { raw, program } = markedFile
  const { region, origin } = manualRegion
  const unverifiedReason = findUnverifiedReason(markedFile, manualRegion, classifications, lostLines)
  const declaredNames = classifications.flatMap((classification) => classification?.names ?? [])
  const removal = {
    kind: 'probe',
    count: 1,
    ranges: [region],
    unverifiedReason,
    declaredNames,
  } as const
  const createReplacement = (text: string): Removal => ({
    ...removal,
    splices: [{ ...expandByPadding(raw, region, origin), text }],
  })
  if (unverifiedReason === 'replaced-code') return createReplacement(origin!.replaced!)
  if (unverifiedReason === 'needed' && classifications[0]?.isWholeBody) {
    const indent =
      program!.getIndent(classifications[0].probes[0]?.start ?? region.blocks[0]!.open.start) ?? ''
    return createReplacement(`${indent}pass${detectLineEnding(raw, region.end)}`)
  }
  if (
    /^(?:nested|holds-code|holds-fix|unwatched)$/.test(unverifiedReason ?? '') ||
    (unverifiedReason === 'needed' && classifications.some((classification) => classification?.names.length))
  ) {
    // `agentLines` are erased only for the reason `unwatched`. For any other reason they may contain a fix.
    const agentLines = unverifiedReason === 'unwatched' ? manualRegion.agentLines : []
    const splices = region.blocks.flatMap((block, index) =>
      eraseProbeCode(markedFile, block, classifications[index], lostLines, agentLines),
    )
    return { ...removal, splices }
  }
  if (isInsertion(raw, region, origin)) return createReplacement(origin!.replaced!)
  return { ...removal, splices: region.blocks.map(createErasure) }
}

/**
 * Returns one removal for each of `regions`. Code in `excludedRanges` is other residue and is not treated as
 * user code.
 */
export function findManualRemovals(
  markedFile: MarkedFile,
  regions: readonly ManualRegion[],
  excludedRanges: readonly Range[],
  baseText: string | undefined,
): Removal[] {
  const { program } = markedFile
  const isParsed = (block: MarkerBlock): boolean => program?.isCode(block.open.start) ?? false
  const blocks = regions.flatMap(({ region }) => (region.isTemp ? [] : region.blocks.filter(isParsed)))
  const tempBlocks = regions.flatMap(({ region }) => (region.isTemp ? region.blocks : []))
  const classifications =
    blocks.length > 0 ? classifySpans(program!, blocks, [...excludedRanges, ...tempBlocks]) : []
  const lostLines =
    baseText && regions.length > 0 ? findLostLines(markedFile, regions, baseText) : new Set<string>()
  return regions.map((manualRegion) =>
    manualRegion.region.isTemp
      ? createTempRemoval(markedFile, manualRegion)
      : createProbeRemoval(
          markedFile,
          manualRegion,
          manualRegion.region.blocks.map((block) => classifications[blocks.indexOf(block)]),
          lostLines,
        ),
  )
}
