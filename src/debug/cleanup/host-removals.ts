// Computes the removals for host-generated probe blocks. The blocks of one file depend on each other, so cleanup
// removes them as a unit and asks for at most one confirmation.
import { readProgram } from '../../languages/probes/read-program.ts'
import type { MarkerBlock, Splice } from '../../workspace/markers/marker-blocks.ts'
import {
  computeBlockFingerprint,
  extractFragments,
  findRequiredBracePairs,
  getTag,
  OPENING_BRACE_PATTERN,
  SENDER_TAG,
  stripFormatting,
} from '../source/host-blocks.ts'
import { computeHunks, isBlank, normalizeLineEndings, splitLines, type Hunk } from '../source/lines.ts'
import type { MarkedFile } from '../source/marked-file.ts'
import type { Ledger } from '../storage/ledger.ts'
import { findHostCode } from './host-code.ts'
import { createErasure, eraseRanges, getRemainingText, type Removal } from './removal.ts'

/**
 * Returns the splices that erase the host-generated code in `block`, or undefined if that code cannot be
 * separated from user code.
 */
function eraseHostCode(
  { raw, program }: MarkedFile,
  block: MarkerBlock,
  blocks: readonly MarkerBlock[],
): Splice[] | undefined {
  const ranges = program && findHostCode(program, block, blocks)
  if (!ranges) return undefined
  const splices = eraseRanges(raw, ranges, block)
  return isBlank(getRemainingText(raw, block, splices)) ? [createErasure(block)] : splices
}

/**
 * Finds the host-inserted braces that user code now depends on. Returns splices that replace the marker block of
 * each such brace with a plain brace.
 */
async function findRequiredBraces({ file, raw }: MarkedFile, label: string): Promise<Splice[]> {
  if (!OPENING_BRACE_PATTERN.test(raw)) return []
  const { strippedText, fragments } = extractFragments(file, raw)
  const program = await readProgram(file, strippedText)
  const formatBrace = (text: string, isOpen: boolean): string =>
    !isOpen ? ' }' : text.includes('try { return') ? '{ return ' : '{ '
  return (program ? findRequiredBracePairs(program, fragments) : [])
    .filter((fragment) => fragment.label === label)
    .map(({ sourceOffset, text, role }) => ({
      start: sourceOffset!,
      end: sourceOffset! + text.length,
      text: formatBrace(text, role === 'open'),
    }))
}

export async function findHostRemovals(
  markedFile: MarkedFile,
  ledger: Pick<Ledger, 'label' | 'blockFingerprints'>,
  blocks: readonly MarkerBlock[],
): Promise<Removal[]> {
  if (blocks.length === 0) return []
  const { raw } = markedFile
  const createRemoval = (selectedBlocks: readonly MarkerBlock[]): Removal => ({
    kind: 'probe',
    count: new Set(selectedBlocks.map(getTag).filter((tag) => tag !== SENDER_TAG)).size,
    ranges: selectedBlocks,
    splices: selectedBlocks.map(createErasure),
  })
  const isAltered = ({ start, end }: MarkerBlock): boolean =>
    !ledger.blockFingerprints.has(computeBlockFingerprint(raw.slice(start, end)))
  const braceSplices = await findRequiredBraces(markedFile, ledger.label)
  if (blocks.some(isAltered) || braceSplices.length > 0) {
    const splices = blocks.map((block) => {
      const braceSplice = braceSplices.find(({ start }) => start === block.start)
      return braceSplice
        ? [braceSplice]
        : isAltered(block)
          ? eraseHostCode(markedFile, block, blocks)
          : [createErasure(block)]
    })
    if (splices.includes(undefined))
      return [{ ...createRemoval(blocks), splices: [], unverifiedReason: 'entangled' }]
    const unverifiedReason = blocks.some(isAltered) ? 'altered' : 'needed'
    return [
      {
        ...createRemoval(blocks),
        splices: splices.flatMap((blockSplices) => blockSplices!),
        unverifiedReason,
      },
    ]
  }
  const senders = blocks.filter((block) => getTag(block) === SENDER_TAG)
  const probes = blocks.filter((block) => getTag(block) !== SENDER_TAG)
  return [
    createRemoval(probes),
    { ...createRemoval(senders), declaredNames: [`_dsh_${ledger.label}`] },
  ].filter(({ ranges }) => ranges.length > 0)
}

const MARKER_COMMENT_PATTERN = /(?:\/[*/]|#) dsh-debug:probe \w+ \w+(?: \w+[()]?)?(?: \*\/)?/g
const normalizeTokens = (lines: readonly string[]): string =>
  stripFormatting(lines.join('').replace(MARKER_COMMENT_PATTERN, ''))

const trimPunctuation = (lines: readonly string[]): string =>
  lines.map((line) => line.replace(/^[\s(]+|[\s),;]+$/g, '')).join('\n')

/**
 * The maximum number of consecutive hunks that are compared as one formatting change. Lines such as `}` match by
 * chance and split a change into several hunks.
 */
const MAX_FORMATTING_HUNK_COUNT = 40

/** Returns the `hunks` that contain a code change, as opposed to only a formatting change. */
function findNonFormattingHunks(
  hunks: readonly Hunk[],
  beforeLines: readonly string[],
  afterLines: readonly string[],
  label: string,
): Hunk[] {
  const editHunks: Hunk[] = []
  for (let index = 0; index < hunks.length; index++) {
    const firstHunk = hunks[index]!
    const isFormattingOnly = (lastHunk: Hunk): boolean => {
      const removedLines = beforeLines.slice(firstHunk.from[0], lastHunk.from[1])
      return (
        normalizeTokens(removedLines) === normalizeTokens(afterLines.slice(firstHunk.to[0], lastHunk.to[1]))
      )
    }
    const extraHunkCount = hunks.slice(index, index + MAX_FORMATTING_HUNK_COUNT).findIndex(isFormattingOnly)
    // Treats a comma or parenthesis added inside a line of user code as a code change, not as formatting.
    const [removedLines, addedLines] = [
      beforeLines.slice(...firstHunk.from),
      afterLines.slice(...firstHunk.to),
    ]
    const isEdit =
      extraHunkCount === 0 &&
      removedLines.length === addedLines.length &&
      !removedLines.join('').includes(label) &&
      trimPunctuation(removedLines) !== trimPunctuation(addedLines)
    if (extraHunkCount < 0 || isEdit) editHunks.push(firstHunk)
    else index += extraHunkCount
  }
  return editHunks
}

/**
 * Reverts the formatter changes in the file's text and keeps all other edits. Returns undefined if no formatter
 * changed `blocks`. Typical formatter changes are indenting the code in the host's `try` and moving markers past
 * user tokens.
 */
export function revertFormatting(
  { file, raw, program }: MarkedFile,
  ledger: Ledger,
  blocks: readonly MarkerBlock[],
): string | undefined {
  const recordedText = ledger.readText(ledger.files.get(file)?.seen)
  if (recordedText === undefined || !program?.dialect.hasBlockComments) return undefined
  const normalizedText = normalizeLineEndings(recordedText)
  if (blocks.every(({ start, end }) => normalizedText.includes(normalizeLineEndings(raw.slice(start, end)))))
    return undefined
  const [beforeLines, afterLines] = [splitLines(recordedText), splitLines(raw)]
  const stripIndentation = (lines: string[]): string[] => lines.map((line) => line.replace(/^[ \t]+/, ''))
  const editHunks = findNonFormattingHunks(
    computeHunks(stripIndentation(beforeLines), stripIndentation(afterLines)),
    beforeLines,
    afterLines,
    ledger.label,
  )
  for (const { from, to } of editHunks.toReversed())
    beforeLines.splice(from[0], from[1] - from[0], ...afterLines.slice(...to))
  return beforeLines.join('')
}
