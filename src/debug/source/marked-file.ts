// Parses the residue in one file: its markers, and the probe calls outside any block.
import type { ParsedProgram } from '../../languages/probes/program.ts'
import { readProgram } from '../../languages/probes/read-program.ts'
import {
  expandToWholeLines,
  findMarkers,
  isNonCodeFile,
  isQuoted,
  RESIDUE_KEYWORDS,
  type FileMarkers,
  type Range,
} from '../../workspace/markers/marker-blocks.ts'

/**
 * A probe call outside any marker block. The range covers the enclosing simple statement. If the call is not in
 * a simple statement, the range covers the call's line.
 */
export interface UnmarkedCall extends Range {
  readonly label: string | undefined
}

export interface MarkedFile extends FileMarkers {
  readonly file: string
  readonly raw: string
  /** The parsed file. Undefined if the language has no parser. */
  readonly program: ParsedProgram | undefined
  readonly calls: readonly UnmarkedCall[]
}

const PROBE_CALL_PATTERN =
  /\b(?:dshProbe|dsh_probe|DshProbe\.send)(?:\?\.)?[ \t]*\(|\b_dsh_([0-9a-f]{8})(?![0-9a-z])/g
const TASK_ADDRESS_PATTERN =
  /(?:dsh-debug-mode\/(?:probe|stub\.js)\?h=|debug-mode[\\/]+tasks[\\/]+)([0-9a-f]{8})/g
/**
 * Matches the path of a task's runtime file. Runtime files are not residue, but a workspace search finds them if
 * the temp directory is inside the workspace.
 */
const RUNTIME_FILE_PATTERN = /(?:^|\/)(?:dsh-debug-mode\/tasks|\.dsh\/debug-mode)\//

export const overlaps = (left: Range, right: Range): boolean =>
  left.start < right.end && right.start < left.end

export const encloses = (outer: Range, inner: Range): boolean =>
  outer.start <= inner.start && inner.end <= outer.end

export const getLineNumber = (raw: string, offset: number): number => raw.slice(0, offset).split('\n').length

/** Finds the innermost node that contains `offset`. */
function findInnermostNode({ tree }: ParsedProgram, offset: number): number {
  let innermostNode = 0
  for (let node = 1; node < tree.getSubtreeEnd(innermostNode);)
    if (tree.getStart(node) <= offset && offset < tree.getEnd(node)) innermostNode = node++
    else node = tree.getSubtreeEnd(node)
  return innermostNode
}

function findCallRange(raw: string, program: ParsedProgram | undefined, offset: number): Range {
  const lineRange = expandToWholeLines(raw, { start: offset, end: offset })
  if (!program?.isCode(offset)) return lineRange
  const { tree } = program
  const statement = program
    .getAncestors(findInnermostNode(program, offset))
    .find((node) => program.hasCategory('container', program.getParent(node)))
  const isSimpleStatement =
    statement !== undefined &&
    program.findNodes(statement, (node) => program.hasCategory('container', node)).length === 0
  if (!isSimpleStatement) return lineRange
  const range = { start: tree.getStart(statement), end: tree.getEnd(statement) }
  const statementLineRange = expandToWholeLines(raw, range)
  return raw.slice(statementLineRange.start, statementLineRange.end).trim() ===
    raw.slice(range.start, range.end)
    ? statementLineRange
    : range
}

function findUnmarkedCalls(
  file: string,
  raw: string,
  program: ParsedProgram | undefined,
  { blocks }: FileMarkers,
): UnmarkedCall[] {
  if (isNonCodeFile(file)) return []
  const isParsed = (offset: number): boolean => program?.isCode(offset) ?? false
  const isIdentifier = (offset: number): boolean =>
    isParsed(offset)
      ? program!.tree.getType(findInnermostNode(program!, offset)).endsWith('identifier')
      : !isQuoted(raw, offset)
  const isUnmarked = (offset: number): boolean =>
    !blocks.some(({ start, end }) => start <= offset && offset < end) &&
    !(isParsed(offset) && program!.isComment(offset))
  const matches = [
    ...[...raw.matchAll(PROBE_CALL_PATTERN)].filter(({ index }) => isUnmarked(index) && isIdentifier(index)),
    ...[...raw.matchAll(TASK_ADDRESS_PATTERN)].filter(({ index }) => isUnmarked(index)),
  ]
  const calls: UnmarkedCall[] = []
  for (const { index, 1: label } of matches.toSorted((a, b) => a.index - b.index))
    if (index >= (calls.at(-1)?.end ?? 0)) calls.push({ ...findCallRange(raw, program, index), label })
  return calls
}

/**
 * Finds the probe blocks inside multi-line strings, such as an HTML page that a server sends. These blocks also
 * execute, so they count as residue.
 */
function findEmbeddedProbes(file: string, raw: string, { blocks }: FileMarkers): UnmarkedCall[] {
  return findMarkers(file, raw)
    .blocks.filter(
      (block) => block.isWholeLines && !blocks.some((markedBlock) => overlaps(markedBlock, block)),
    )
    .filter(({ start, end }) =>
      [PROBE_CALL_PATTERN, TASK_ADDRESS_PATTERN].some(
        (pattern) => raw.slice(start, end).search(pattern) >= 0,
      ),
    )
    .map(({ start, end, label }) => ({ start, end, label }))
}

export async function readMarkedFile(file: string, raw: string): Promise<MarkedFile> {
  const canContainResidue = !RUNTIME_FILE_PATTERN.test(file) && !raw.slice(0, 8000).includes('\0')
  if (!canContainResidue || !RESIDUE_KEYWORDS.some((keyword) => raw.includes(keyword)))
    return { file, raw, program: undefined, blocks: [], changes: [], unpaired: [], calls: [] }
  const program = await readProgram(file, raw)
  // Uses the parser's comment positions only if the file has no syntax errors, because errors can make the parser
  // misclassify a comment.
  const hasValidSyntax = program !== undefined && program.tree.syntaxErrorLine === undefined
  const isComment = (offset: number): boolean =>
    program!.isCode(offset) ? program!.isComment(offset) : !isQuoted(raw, offset)
  const markers = findMarkers(file, raw, hasValidSyntax ? isComment : undefined)
  const embeddedCalls = hasValidSyntax ? findEmbeddedProbes(file, raw, markers) : []
  const calls = findUnmarkedCalls(file, raw, program, markers).filter(
    (call) => !embeddedCalls.some((embeddedCall) => overlaps(embeddedCall, call)),
  )
  return { file, raw, program, ...markers, calls: [...calls, ...embeddedCalls] }
}
