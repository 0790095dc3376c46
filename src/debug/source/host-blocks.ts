// Renders, recognizes and orders the blocks of host-placed probes. A tag in the start marker identifies each
// block: `sender` for the sender, `L4` for a line probe, or `T3` for a traced function. If generated code encloses
// user code, the opening block's tag ends in `(` and the closing block's tag ends in `)`.
import type { Insertion } from '../../languages/probes/dialect.ts'
import type { ParsedProgram } from '../../languages/probes/program.ts'
import { findMarkers, type MarkerBlock } from '../../workspace/markers/marker-blocks.ts'
import { hashText } from '../storage/workspace-store.ts'
import { applySplicesKeepingEnding, normalizeLineEndings } from './lines.ts'

/** A host block and its offset in the text without host blocks. */
export interface HostFragment {
  readonly offset: number
  readonly label: string
  readonly tag: string
  readonly role: Insertion['role']
  readonly text: string
  /** The fragment's offset in the file on disk. Undefined for a new fragment. */
  readonly sourceOffset?: number
}

export const SENDER_TAG = 'sender'
export const OPENING_BRACE_PATTERN = /\d\( \*\/\s*(?:\/\/ @ts-ignore\s*)?\{/
const NOTE_PATTERN = /^(sender|[LT]\d+)([()]?)$/
const ROLE_SUFFIXES = { lone: '', open: '(', close: ')' } as const

export const isHostBlock = (block: MarkerBlock): boolean =>
  block.kind === 'probe' && NOTE_PATTERN.test(block.open.note)

export const getTag = (block: MarkerBlock): string => NOTE_PATTERN.exec(block.open.note)![1]!

export function getRole({ open: openMarker }: MarkerBlock): Insertion['role'] {
  return openMarker.note.endsWith('(') ? 'open' : openMarker.note.endsWith(')') ? 'close' : 'lone'
}

/** Removes the whitespace, quotes and punctuation that a formatter may change. */
export const stripFormatting = (raw: string): string =>
  normalizeLineEndings(raw).replace(/[ \t\r\n;,'"()]+/g, '')

/** Hashes a block's `text`. Formatting is ignored for a whole-line block, but not for an inline block. */
export const computeBlockFingerprint = (text: string): string =>
  hashText(text.trimStart().startsWith('/*') ? normalizeLineEndings(text).trim() : stripFormatting(text))

export function stripHostBlocks(file: string, raw: string): string {
  const blocks = findMarkers(file, raw).blocks.filter(isHostBlock)
  return applySplicesKeepingEnding(
    raw,
    blocks.map(({ start, end }) => ({ start, end, text: '' })),
  )
}

export function renderFragment(
  { offset, lines, role, indent }: Insertion,
  { label, tag }: Pick<HostFragment, 'label' | 'tag'>,
  commentPrefix: string,
  lineEnding: string,
): HostFragment {
  const [startMarker, endMarker] = [
    `dsh-debug:probe ${label} start ${tag}${ROLE_SUFFIXES[role]}`,
    `dsh-debug:probe ${label} end`,
  ]
  const text =
    indent === undefined
      ? `/* ${startMarker} */ ${lines.join(lineEnding)} /* ${endMarker} */`
      : [`${commentPrefix} ${startMarker}`, ...lines, `${commentPrefix} ${endMarker}`]
          .map((line) => indent + line + lineEnding)
          .join('')
  return { offset, label, tag, role, text }
}

/** Splits `raw` into the user's text and the host fragments of all tasks. */
export function extractFragments(
  file: string,
  raw: string,
): { strippedText: string; fragments: HostFragment[] } {
  const fragments: HostFragment[] = []
  let strippedText = ''
  let lastOffset = 0
  for (const block of findMarkers(file, raw).blocks.filter(isHostBlock)) {
    if (block.start < lastOffset) continue
    strippedText += raw.slice(lastOffset, block.start)
    lastOffset = block.end
    const text = raw.slice(block.start, block.end)
    fragments.push({
      offset: strippedText.length,
      label: block.label,
      tag: getTag(block),
      role: getRole(block),
      text,
      sourceOffset: block.start,
    })
  }
  return { strippedText: strippedText + raw.slice(lastOffset), fragments }
}

/** Maps each closing fragment to its opening fragment. The fragments of each probe must be in order. */
function matchPairs(fragments: readonly HostFragment[]): Map<HostFragment, HostFragment> {
  const stacks = new Map<string, HostFragment[]>()
  const openByClose = new Map<HostFragment, HostFragment>()
  for (const fragment of fragments.toSorted((a, b) => a.offset - b.offset)) {
    const key = fragment.label + fragment.tag
    const stack = stacks.get(key) ?? stacks.set(key, []).get(key)!
    if (fragment.role === 'open') stack.push(fragment)
    if (fragment.role === 'close') openByClose.set(fragment, stack.pop() ?? fragment)
  }
  return openByClose
}

/**
 * Finds the host-inserted brace pairs that now enclose more than the original braceless body. Removing such a
 * pair would change the code's behavior without causing a syntax error. `program` is the parsed text without
 * `fragments`.
 */
export function findRequiredBracePairs(
  program: ParsedProgram,
  fragments: readonly HostFragment[],
): HostFragment[] {
  const { tree } = program
  const hasSingleStatement = (start: number, end: number): boolean => {
    const isInside = (node: number): boolean => start <= tree.getStart(node) && tree.getEnd(node) <= end
    const isDisjoint = (node: number): boolean => tree.getEnd(node) <= start || end <= tree.getStart(node)
    const [body, ...otherNodes] = program.findNodes(0, isInside, (node) => isInside(node) || isDisjoint(node))
    return body !== undefined && otherNodes.length === 0 && program.dialect.isProbeLocation(program, body)
  }
  return [...matchPairs(fragments)].flatMap(([closeFragment, openFragment]) => {
    const isBrace = OPENING_BRACE_PATTERN.test(openFragment.text)
    return isBrace && !hasSingleStatement(openFragment.offset, closeFragment.offset)
      ? [openFragment, closeFragment]
      : []
  })
}

/**
 * Sorts `fragments` into source order. At equal offsets, the pair with the larger range opens first, a trace
 * encloses a line probe, and pairs close in reverse opening order.
 */
function sortFragments(fragments: readonly HostFragment[]): HostFragment[] {
  const openByClose = matchPairs(fragments)
  const endOffsets = new Map(
    [...openByClose].map(([closeFragment, openFragment]) => [openFragment, closeFragment.offset]),
  )
  const getDepth = ({ tag, text }: HostFragment): number =>
    (text.endsWith('\n') ? 0 : 3) + (tag === SENDER_TAG ? 0 : tag.startsWith('T') ? 1 : 2)
  const getEndOffset = (fragment: HostFragment): number => endOffsets.get(fragment) ?? Number.MAX_SAFE_INTEGER
  const compareOpeningFragments = (left: HostFragment, right: HostFragment): number =>
    left.offset - right.offset ||
    getDepth(left) - getDepth(right) ||
    getEndOffset(right) - getEndOffset(left) ||
    left.label.localeCompare(right.label, 'en')
  const openingFragments = fragments.filter(({ role }) => role !== 'close').toSorted(compareOpeningFragments)
  const openIndexes = new Map(openingFragments.map((fragment, index) => [fragment, index]))
  const getOpenIndex = (closeFragment: HostFragment): number =>
    openIndexes.get(openByClose.get(closeFragment)!) ?? -1
  const closingFragments = [...openByClose.keys()].toSorted(
    (left, right) => getOpenIndex(right) - getOpenIndex(left),
  )
  return [...closingFragments, ...openingFragments].toSorted((left, right) => left.offset - right.offset)
}

/**
 * Whether the opening and closing `fragments` of two tasks overlap without nesting. Such code can parse and
 * still break the program.
 */
export function hasCrossingPairs(fragments: readonly HostFragment[]): boolean {
  const openLabels: string[] = []
  for (const { role, label } of sortFragments(fragments)) {
    if (role === 'open') openLabels.push(label)
    if (role === 'close' && (openLabels.pop() ?? label) !== label) return true
  }
  return false
}

/** Inserts `fragments` into `strippedText`, the text without any host block. */
export function mergeFragments(strippedText: string, fragments: readonly HostFragment[]): string {
  let lastOffset = 0
  const parts = sortFragments(fragments).map(
    ({ offset, text }) => strippedText.slice(lastOffset, (lastOffset = offset)) + text,
  )
  return parts.join('') + strippedText.slice(lastOffset)
}
