// Finds the debug markers in a file, pairs start and end markers into blocks, and strips markers and probe blocks.
// All functions operate on raw text (one character per byte), so any file encoding is preserved.

export interface Range {
  readonly start: number
  readonly end: number
}

export interface Splice extends Range {
  readonly text: string
}

/**
 * A marker comment. The range starts at the comment's opening delimiter. The range ends after the closing
 * delimiter, or at the end of the line for a line comment.
 */
export interface Marker extends Range {
  readonly kind: 'probe' | 'temp' | 'change'
  readonly label: string
  readonly edge: 'start' | 'end' | undefined
  /** The comment text after the label and the `start` or `end` keyword, such as `sender`. */
  readonly note: string
}

/**
 * A start marker and its matching end marker. The range is the text to delete when the block is removed. The
 * range covers whole lines if the block shares no line with other code.
 */
export interface MarkerBlock extends Range {
  readonly kind: 'probe' | 'temp'
  readonly label: string
  readonly open: Marker
  readonly close: Marker
  readonly isWholeLines: boolean
}

export interface FileMarkers {
  /** Sorted by `start`. Blocks can be nested. */
  readonly blocks: readonly MarkerBlock[]
  readonly changes: readonly Marker[]
  readonly unpaired: readonly Marker[]
}

/** Every file with a marker or a probe call contains one of these strings. */
export const RESIDUE_KEYWORDS = ['dsh-debug', 'dshProbe', 'dsh_probe', 'DshProbe', '_dsh_'] as const

const MARKER_PATTERN = /dsh-debug:(probe|temp|change)[ \t]+([0-9a-f]{8})(?![0-9a-z])(?:[ \t]+(start|end)\b)?/g
const COMMENT_OPENER_PATTERN =
  /(?:\{\{-? ?\/\*|\{\{!(?:--)?|<%--|<%#|<!--|\/\*+|\(\*|@\*|\{#|\{-|<#|\/\/+|#+|--+|;+|%+|::|\b(?:REM|rem)|^[ \t]*['!*])[ \t]*$/
const COMMENT_DELIMITER_PATTERNS: readonly (readonly [opener: RegExp, closerPattern: RegExp])[] = [
  [/^\{\{!/, /\}\}/],
  [/^\{\{/, /\*\/ ?-?\}\}/],
  [/^<%/, /%>/],
  [/^<!--/, /-->/],
  [/^\/\*/, /\*\//],
  [/^\(\*/, /\*\)/],
  [/^@\*/, /\*@/],
  [/^\{#/, /#\}/],
  [/^\{-/, /-\}/],
  [/^<#/, /#>/],
]
/** Bounds the time that `isQuoted` takes for a marker on a very long line. */
const MAX_QUOTE_SCAN_LENGTH = 400
const LINE_TERMINATOR_PATTERN = /\r\n?|\n/g
const BOM = '\xef\xbb\xbf'
const CODE_EXCERPT_FILE_PATTERN = /\.(?:diff|patch|log|jsonl|map|snap|rst|adoc|ipynb)$/i
const MARKDOWN_FILE_PATTERN = /\.(?:md|markdown)$/i

export const decodeRawText = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('latin1')

export const encodeRawText = (rawText: string): Buffer => Buffer.from(rawText, 'latin1')

/**
 * Whether `file` is a document, log or patch that contains only code excerpts. A probe call in such a file is
 * not treated as a probe.
 */
export const isNonCodeFile = (file: string): boolean =>
  CODE_EXCERPT_FILE_PATTERN.test(file) || MARKDOWN_FILE_PATTERN.test(file)

/**
 * Finds the range of the first line terminator (LF, CRLF or lone CR) at or after `offset`. If there is none,
 * returns an empty range at the end of `rawText`.
 */
function findLineTerminator(rawText: string, offset: number): Range {
  LINE_TERMINATOR_PATTERN.lastIndex = offset
  const match = LINE_TERMINATOR_PATTERN.exec(rawText)
  return match
    ? { start: match.index, end: LINE_TERMINATOR_PATTERN.lastIndex }
    : { start: rawText.length, end: rawText.length }
}

const isAfterLineTerminator = (rawText: string, offset: number): boolean =>
  rawText[offset - 1] === '\n' || (rawText[offset - 1] === '\r' && rawText[offset] !== '\n')

export function findLineStart(rawText: string, offset: number): number {
  let start = offset
  while (start > 0 && !isAfterLineTerminator(rawText, start)) start--
  return start === 0 && offset >= BOM.length && rawText.startsWith(BOM) ? BOM.length : start
}

/** Returns the offset of the line terminator at or after `offset`. */
export function findLineEnd(rawText: string, offset: number): number {
  return findLineTerminator(rawText, offset).start
}

const isBlank = (text: string): boolean => /^[ \t]*$/.test(text)
export const isAtLineStart = (rawText: string, offset: number): boolean =>
  isBlank(rawText.slice(findLineStart(rawText, offset), offset))
const isAtLineEnd = (rawText: string, offset: number): boolean =>
  isBlank(rawText.slice(offset, findLineEnd(rawText, offset)))

/** Expands a range to whole lines, including the terminator of the last line. */
export function expandToWholeLines(rawText: string, { start, end }: Range): Range {
  return { start: findLineStart(rawText, start), end: findLineTerminator(rawText, end).end }
}

/** Whether `offset` is between two quotes on the same line. */
export function isQuoted(rawText: string, offset: number): boolean {
  const startOffset = Math.max(findLineStart(rawText, offset), offset - MAX_QUOTE_SCAN_LENGTH)
  const line = rawText.slice(
    startOffset,
    Math.min(findLineEnd(rawText, offset), offset + MAX_QUOTE_SCAN_LENGTH),
  )
  for (const { index, 0: text } of line.matchAll(/(["'`])(?:\\.|(?!\1)[^\\])*\1/g))
    if (index < offset - startOffset && offset - startOffset < index + text.length) return true
  return false
}

function parseMarker(rawText: string, match: RegExpExecArray): Marker | undefined {
  const precedingText = rawText.slice(
    Math.max(findLineStart(rawText, match.index), match.index - 80),
    match.index,
  )
  const opener = COMMENT_OPENER_PATTERN.exec(precedingText)?.[0].trimStart()
  if (!opener) return undefined
  const start = match.index - opener.length
  if (opener.startsWith('//') && /[a-z]:$/.test(precedingText.slice(0, -opener.length))) return undefined
  const matchEnd = match.index + match[0].length
  const followingText = rawText.slice(matchEnd, findLineEnd(rawText, matchEnd))
  const closerPattern = COMMENT_DELIMITER_PATTERNS.find(([openerPattern]) => openerPattern.test(opener))?.[1]
  const closerMatch = closerPattern?.exec(followingText)
  // Reject a marker in a multi-line comment, because removing the marker's line could turn the other comment lines
  // into code.
  if (closerPattern ? !closerMatch : opener.startsWith('*')) return undefined
  // A user's comment, such as a linter directive, may follow on the same line.
  const noteEnd = closerMatch?.index ?? followingText.search(/[ \t]+(?:\/\/|#[ \t]|\?>)|[ \t]*$/)
  const kind = match[1] as Marker['kind']
  const edge = kind === 'change' ? undefined : (match[3] as Marker['edge'])
  const end = matchEnd + noteEnd + (closerMatch?.[0].length ?? 0)
  return { kind, label: match[2]!, edge, note: followingText.slice(0, noteEnd).trim(), start, end }
}

function isInCodeFence(rawText: string, offset: number): boolean {
  return (rawText.slice(0, offset).match(/^[ \t]*(?:```|~~~)/gm)?.length ?? 0) % 2 === 1
}

/**
 * Returns the `markers` that are outside string literals. Without a parser, only quotes distinguish a string
 * from a comment.
 */
function filterUnquotedMarkers(file: string, rawText: string, markers: readonly Marker[]): Marker[] {
  if (MARKDOWN_FILE_PATTERN.test(file))
    return markers.filter(
      ({ start }) =>
        rawText.startsWith('<!--', start) && isAtLineStart(rawText, start) && !isInCodeFence(rawText, start),
    )
  // Skip the quote check for the block-comment markers of a label that has a `sender` block (the generated code
  // that sends probe records). These markers are generated, and may follow an unpaired quote in a regular
  // expression or in JSX text.
  const generatedLabels = new Set(markers.filter(({ note }) => note === 'sender').map(({ label }) => label))
  return markers.filter(
    ({ start, label }) =>
      (generatedLabels.has(label) && rawText.startsWith('/*', start)) || !isQuoted(rawText, start),
  )
}

/** Expands `range` to its enclosing braces, which JSX requires around a comment. */
function expandToJsxBraces(rawText: string, range: Range): Range {
  return rawText[range.start - 1] === '{' &&
    rawText[range.end] === '}' &&
    rawText.startsWith('/*', range.start)
    ? { start: range.start - 1, end: range.end + 1 }
    : range
}

function computeRemovalRange(rawText: string, range: Range): Range & { isWholeLines: boolean } {
  if (isAtLineStart(rawText, range.start) && isAtLineEnd(rawText, range.end))
    return { ...expandToWholeLines(rawText, range), isWholeLines: true }
  return { start: range.start, end: range.end, isWholeLines: false }
}

/**
 * Computes the range to delete when only `marker` is removed. If the marker is alone on its line, the range is
 * the whole line. Otherwise the range is the comment plus the whitespace that separates the comment from the
 * code.
 */
export function computeMarkerRange(rawText: string, marker: Marker): Range {
  const bracedRange = expandToJsxBraces(rawText, marker)
  const isJsx =
    isAtLineStart(rawText, bracedRange.start) ||
    /(?<!=)>[ \t]*$/.test(rawText.slice(0, bracedRange.start).slice(-9))
  const range = computeRemovalRange(rawText, isJsx ? bracedRange : marker)
  let { start, end } = range
  if (range.isWholeLines) return { start, end }
  const isSpace = (offset: number): boolean => rawText[offset] === ' ' || rawText[offset] === '\t'
  if (isAtLineEnd(rawText, end)) while (isSpace(start - 1)) start--
  else if (isAtLineStart(rawText, start) || isSpace(start - 1)) while (isSpace(end)) end++
  return { start, end }
}

function createMarkerBlock(rawText: string, startMarker: Marker, endMarker: Marker): MarkerBlock {
  const [startRange, endRange] = [
    expandToJsxBraces(rawText, startMarker),
    expandToJsxBraces(rawText, endMarker),
  ]
  const isJsx = startRange !== startMarker && endRange !== endMarker
  const range = computeRemovalRange(rawText, {
    start: (isJsx ? startRange : startMarker).start,
    end: (isJsx ? endRange : endMarker).end,
  })
  // Detect a start marker that follows code on the same line. A formatter can move a marker to the end of the
  // previous line.
  const isTrailing =
    !range.isWholeLines && isAtLineEnd(rawText, startMarker.end) && isAtLineEnd(rawText, endMarker.end)
  const start = isTrailing ? computeMarkerRange(rawText, startMarker).start : range.start
  return {
    ...range,
    start,
    kind: startMarker.kind as MarkerBlock['kind'],
    label: startMarker.label,
    open: startMarker,
    close: endMarker,
  }
}

/**
 * Finds and pairs the markers in `rawText`. `isComment` uses a parser to test whether an offset is inside a
 * comment. If `isComment` is omitted, a quote-based heuristic excludes the markers in strings.
 */
export function findMarkers(
  file: string,
  rawText: string,
  isComment?: (offset: number) => boolean,
): FileMarkers {
  const candidates = CODE_EXCERPT_FILE_PATTERN.test(file)
    ? []
    : Array.from(rawText.matchAll(MARKER_PATTERN), (match) => parseMarker(rawText, match) ?? []).flat()
  const markers = isComment
    ? candidates.filter(({ start }) => isComment(start))
    : filterUnquotedMarkers(file, rawText, candidates)
  const blocks: MarkerBlock[] = []
  const unpairedMarkers: Marker[] = []
  const openMarkersByKey = new Map<string, Marker[]>()
  for (const marker of markers) {
    if (marker.kind === 'change') continue
    const key = marker.kind + marker.label
    const openMarkers = openMarkersByKey.get(key) ?? openMarkersByKey.set(key, []).get(key)!
    if (marker.edge === 'start') openMarkers.push(marker)
    else if (marker.edge === 'end' && openMarkers.length > 0)
      blocks.push(createMarkerBlock(rawText, openMarkers.pop()!, marker))
    else unpairedMarkers.push(marker)
  }
  return {
    blocks: blocks.sort(compareByStart),
    changes: markers.filter(({ kind }) => kind === 'change'),
    unpaired: [...unpairedMarkers, ...[...openMarkersByKey.values()].flat()].sort(compareByStart),
  }
}

export const compareByStart = (left: Range, right: Range): number =>
  left.start - right.start || right.end - left.end

/**
 * Applies `splices` to `rawText`. If splices overlap, all of their ranges are removed and only the first one's
 * `text` is inserted.
 */
export function applySplices(rawText: string, splices: readonly Splice[]): string {
  let splicedText = ''
  let offset = 0
  for (const { start, end, text } of splices.toSorted(compareByStart)) {
    if (start >= offset) splicedText += rawText.slice(offset, start) + text
    offset = Math.max(offset, end)
  }
  return splicedText + rawText.slice(offset)
}

/**
 * Returns `bytes` without probe blocks and marker comments, or undefined if there is no marker. Preserves line
 * numbers. Also preserves the code inside a temp block (a temporary change), because that code affects the
 * program's behaviour.
 */
export function stripProbes(file: string, bytes: Uint8Array): Uint8Array | undefined {
  if (!Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).includes('dsh-debug:')) return undefined
  const rawText = decodeRawText(bytes)
  const { blocks, changes, unpaired } = findMarkers(file, rawText)
  const comments = [...changes, ...unpaired, ...blocks.flatMap(({ open, close }) => [open, close])]
  if (comments.length === 0) return undefined
  const ranges = [
    ...blocks.filter(({ kind }) => kind === 'probe'),
    ...comments.map((marker) => computeMarkerRange(rawText, marker)),
  ].sort(compareByStart)
  let coveredOffset = 0
  const splices = ranges.flatMap(({ start, end }) => {
    if (end <= coveredOffset) return []
    const startOffset = Math.max(start, coveredOffset)
    coveredOffset = end
    return { start: startOffset, end, text: rawText.slice(startOffset, end).replace(/[^\r\n]+/g, '') }
  })
  return encodeRawText(applySplices(rawText, splices))
}
