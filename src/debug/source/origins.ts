// Derives from each edit the lines that a manual block replaced, so that cleanup can restore those lines.
import {
  applySplices,
  expandToWholeLines,
  findMarkers,
  type MarkerBlock,
  type Range,
} from '../../workspace/markers/marker-blocks.ts'
import { stripChangeMarkers } from '../cleanup/removal.ts'
import { hashText } from '../storage/workspace-store.ts'
import { isHostBlock, stripHostBlocks } from './host-blocks.ts'
import {
  computeHunks,
  ensureFinalLineEnding,
  isBlank,
  mapUnchangedLines,
  normalizeLineEndings,
  splitLines,
  stripBom,
} from './lines.ts'

/**
 * A range of whole lines that covers one marker block. Blocks that are nested or share a line form a single
 * region.
 */
export interface Region extends Range {
  readonly blocks: readonly MarkerBlock[]
  readonly isTemp: boolean
  readonly key: string
}

/**
 * The blank lines directly above or below a block. `totalCount` counts all of these lines, and `addedCount`
 * counts the lines that were added with the block.
 */
export type Padding = readonly [addedCount: number, totalCount: number]

export interface Origin {
  readonly key: string
  /** The raw lines that the region replaced. Undefined if they cannot be derived from the edit. */
  readonly replaced?: string | undefined
  readonly above?: Padding | undefined
  readonly below?: Padding | undefined
}

interface DiffUnit {
  readonly raw: string
  readonly region?: Region
}

export function groupIntoRegions(file: string, raw: string, blocks: readonly MarkerBlock[]): Region[] {
  const groups: { start: number; end: number; blocks: MarkerBlock[] }[] = []
  for (const block of blocks) {
    const { start, end } = expandToWholeLines(raw, { start: block.open.start, end: block.close.end })
    const lastGroup = groups.at(-1)
    if (lastGroup && start < lastGroup.end)
      Object.assign(lastGroup, { end: Math.max(end, lastGroup.end), blocks: [...lastGroup.blocks, block] })
    else groups.push({ start, end, blocks: [block] })
  }
  return groups.map((group) => ({
    ...group,
    isTemp: group.blocks.some(({ kind }) => kind === 'temp'),
    key: hashText(
      normalizeLineEndings(stripHostBlocks(file, ensureFinalLineEnding(raw.slice(group.start, group.end)))),
    ),
  }))
}

/** Returns the code that shares lines with a region's blocks, with `placeholder` substituted for each block. */
export function getAdjacentCode(raw: string, { start, end, blocks }: Region, placeholder = ''): string {
  const blockSplices = blocks.map((block) => ({
    start: Math.max(0, block.start - start),
    end: block.end - start,
    text: placeholder,
  }))
  return applySplices(raw.slice(start, end), blockSplices)
}

/** Whether the edit only added the blocks, and possibly whitespace, to the lines of `region`. */
export function isInsertion(raw: string, region: Region, origin: Origin | undefined): boolean {
  if (origin?.replaced === undefined) return false
  const segments = getAdjacentCode(raw, region, '\0').split('\0')
  const escapedSegments = segments.map((segment) =>
    normalizeLineEndings(segment)
      .replace(/^[ \t]+|[ \t\n]+$/g, '')
      .replace(/[^\w ]/g, '\\$&'),
  )
  return new RegExp(`^\\s*${escapedSegments.filter(Boolean).join('\\s*')}\\s*$`).test(
    normalizeLineEndings(origin.replaced),
  )
}

/**
 * Matches `regions` to `origins` by key. Returns one element per region. An element is undefined if the region
 * has no unambiguous match.
 */
export function matchOrigins(regions: readonly Region[], origins: readonly Origin[]): (Origin | undefined)[] {
  return regions.map((region) => {
    const sameKeyRegions = regions.filter(({ key }) => key === region.key)
    const sameKeyOrigins = origins.filter(({ key }) => key === region.key)
    return sameKeyRegions.length === sameKeyOrigins.length
      ? sameKeyOrigins[sameKeyRegions.indexOf(region)]
      : undefined
  })
}

function splitIntoUnits(
  file: string,
  text: string,
  label: string,
): { raw: string; units: DiffUnit[]; regions: Region[] } {
  const raw = ensureFinalLineEnding(stripBom(stripHostBlocks(file, text)))
  const blocks = findMarkers(file, raw).blocks.filter((block) => block.label === label && !isHostBlock(block))
  const regions = groupIntoRegions(file, raw, blocks)
  const getLineUnits = (start: number, end?: number): DiffUnit[] =>
    splitLines(raw.slice(start, end)).map((line) => ({ raw: line }))
  const units = regions.flatMap((region, index) => [
    ...getLineUnits(regions[index - 1]?.end ?? 0, region.start),
    { raw: raw.slice(region.start, region.end), region },
  ])
  return { raw, regions, units: [...units, ...getLineUnits(regions.at(-1)?.end ?? 0)] }
}

const isPadding = (unit: DiffUnit | undefined): boolean =>
  unit !== undefined && !unit.region && isBlank(unit.raw)

/**
 * Counts the blank lines adjacent to `units[index]` in `direction`, and returns `[addedCount, totalCount]`.
 * Blank lines up to `limitIndex` count as added by this edit; `previousPadding` has the count from earlier
 * edits.
 */
function measurePadding(
  units: readonly DiffUnit[],
  index: number,
  direction: 1 | -1,
  limitIndex: number,
  previousPadding?: Padding,
): Padding {
  let totalCount = 0
  while (isPadding(units[index + direction * (totalCount + 1)])) totalCount++
  return [
    Math.min(totalCount, Math.min(totalCount, Math.abs(limitIndex - index)) + (previousPadding?.[0] ?? 0)),
    totalCount,
  ]
}

/**
 * Computes the `Origin` of each manual block region of task `label` in `after`. An origin records the text that
 * the region replaced. `previousOrigins` are the origins of the regions in `before`.
 */
export function updateOrigins(
  file: string,
  label: string,
  before: string,
  after: string,
  previousOrigins: readonly Origin[],
): Origin[] {
  const [beforeFile, afterFile] = [splitIntoUnits(file, before, label), splitIntoUnits(file, after, label)]
  const matchedOrigins = matchOrigins(beforeFile.regions, previousOrigins)
  const getOrigin = (unit: DiffUnit | undefined): Origin | undefined =>
    unit?.region && matchedOrigins[beforeFile.regions.indexOf(unit.region)]
  const hunks = computeHunks(
    beforeFile.units.map(({ raw }) => normalizeLineEndings(raw)),
    afterFile.units.map(({ raw }) => normalizeLineEndings(raw)),
  )
  const beforeIndexes = mapUnchangedLines(hunks, afterFile.units.length)
  // Detects whether the edit also deleted lines elsewhere. The deleted lines may have been moved into a block.
  const hasDeletion = hunks.some(
    ({ from, to }) =>
      to[0] === to[1] && beforeFile.units.slice(...from).some(({ region }) => !region || region.isTemp),
  )
  return afterFile.units.flatMap(({ region }, index): Origin[] => {
    if (!region) return []
    const { key } = region
    if (beforeIndexes[index] !== undefined)
      return [getOrigin(beforeFile.units[beforeIndexes[index]]) ?? { key }]
    const { from, to } = hunks.find((hunk) => hunk.to[0] <= index && index < hunk.to[1])!
    const [removedUnits, addedUnits] = [beforeFile.units.slice(...from), afterFile.units.slice(...to)]
    const replacedTexts = removedUnits.map((unit) =>
      unit.region ? getOrigin(unit)?.replaced : stripChangeMarkers(file, label, unit.raw),
    )
    const isReplacedTextKnown = replacedTexts.every(
      (replacedText) => replacedText !== undefined && !replacedText.includes(` ${label}`),
    )
    const regions = addedUnits.flatMap((unit) => unit.region ?? [])
    const primaryRegion = regions.find(({ isTemp }) => isTemp) ?? regions[0]
    if (region.isTemp && hasDeletion) return [{ key }]
    if (addedUnits.some((unit) => !unit.region && !isBlank(unit.raw))) {
      // The hunk also adds code outside the blocks, so its removed lines are attributed to the fix. If a temp
      // block could have replaced those lines, the replaced text is unknown.
      const hasRemovedTempBlock = removedUnits.some((unit) => unit.region?.isTemp)
      return [
        {
          key,
          replaced:
            !isReplacedTextKnown || (region.isTemp ? replacedTexts.join('') !== '' : hasRemovedTempBlock)
              ? undefined
              : '',
        },
      ]
    }
    const [isFirst, isLast] = [region === regions[0], region === regions.at(-1)]
    return [
      {
        key,
        replaced: !isReplacedTextKnown ? undefined : region === primaryRegion ? replacedTexts.join('') : '',
        above: measurePadding(
          afterFile.units,
          index,
          -1,
          to[0],
          isFirst ? getOrigin(removedUnits[0])?.above : undefined,
        ),
        below: isLast
          ? measurePadding(afterFile.units, index, 1, to[1] - 1, getOrigin(removedUnits.at(-1))?.below)
          : undefined,
      },
    ]
  })
}

/** Returns `text` without probes and blank lines, and with temp blocks reverted. */
export function getPermanentCode(
  file: string,
  label: string,
  text: string,
  origins: readonly Origin[],
): string {
  const { raw, units, regions } = splitIntoUnits(file, text, label)
  const matchedOrigins = matchOrigins(regions, origins)
  const getPermanentText = ({ region, raw: line }: DiffUnit): string => {
    if (!region) return line
    const origin = matchedOrigins[regions.indexOf(region)]
    return region.isTemp || isInsertion(raw, region, origin)
      ? (origin?.replaced ?? '')
      : getAdjacentCode(raw, region)
  }
  return splitLines(normalizeLineEndings(units.map(getPermanentText).join('')))
    .filter((line) => !isBlank(line))
    .join('')
}
