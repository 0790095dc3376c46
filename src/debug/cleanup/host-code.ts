// Separates host-generated code from user code in a host block that differs from the ledger's record.
import { SENDER_COMMENT } from '../../languages/probes/dialect.ts'
import type { ParsedProgram } from '../../languages/probes/program.ts'
import type { MarkerBlock, Range } from '../../workspace/markers/marker-blocks.ts'
import { getTag } from '../source/host-blocks.ts'
import { encloses, overlaps } from '../source/marked-file.ts'

/**
 * Matches the identifiers that the host generates, such as `_dshError`. Every host-generated statement contains
 * such an identifier, except the `throw` in a trace's `catch` clause.
 */
const HOST_IDENTIFIER_PATTERN = /\b_dsh(?:\b|_|Error)/
const TOOL_DIRECTIVE_PATTERN =
  /^\/[/*] (?:eslint-disable \*\/|prettier-ignore|@ts-ignore)$|^# type: ignore +# noqa +# fmt: skip/
/**
 * Matches the node types of control statements. The host generates control statements only inside a `try`, so
 * any other control statement that contains a probe is user code.
 */
const CONTROL_STATEMENT_PATTERN = /^(?:if|for|for_in|enhanced_for|while|do|switch|with)_statement$/
/** Matches the node types that join a probe and other code into one expression. */
const COMPOUND_EXPRESSION_PATTERN = /^(?:binary|boolean|ternary|conditional|sequence)_/

const getRange = ({ tree }: ParsedProgram, node: number): Range => ({
  start: tree.getStart(node),
  end: tree.getEnd(node),
})

const isStatement = (program: ParsedProgram, node: number): boolean =>
  program.hasCategory('container', program.getParent(node)) && program.tree.isNamed(node)

const hasHostIdentifier = ({ tree }: ParsedProgram, node: number): boolean =>
  HOST_IDENTIFIER_PATTERN.test(tree.getText(node))

/**
 * Finds the outermost descendants of `root` that satisfy `isMatch`. Does not descend into nodes that satisfy
 * `isSkipped`.
 */
function findOutermost(
  program: ParsedProgram,
  root: number,
  isMatch: (node: number) => boolean,
  isSkipped: (node: number) => boolean,
): number[] {
  return program.findNodes(
    root,
    (node) => node !== root && isMatch(node),
    (node) => isMatch(node) || isSkipped(node),
  )
}

/**
 * Returns the source ranges of the host-generated statement `node`, excluding any user statements nested in
 * `node`.
 */
function excludeUserStatements(program: ParsedProgram, node: number): Range[] {
  const { tree } = program
  const isOpaque = (descendant: number): boolean =>
    program.hasCategory('function', descendant) ||
    program.hasCategory('class', descendant) ||
    tree.getType(descendant) === 'catch_clause'
  const isUserStatement = (descendant: number): boolean =>
    isStatement(program, descendant) && !hasHostIdentifier(program, descendant)
  const statements = isOpaque(node) ? [] : findOutermost(program, node, isUserStatement, isOpaque)
  const offsets = [
    tree.getStart(node),
    ...statements.flatMap((descendant) => [tree.getStart(descendant), tree.getEnd(descendant)]),
  ]
  return offsets.flatMap((start, index) =>
    index % 2 ? [] : { start, end: offsets[index + 1] ?? tree.getEnd(node) },
  )
}

/**
 * Finds the host-generated ranges of `block`. The ranges cover markers, comments, statements, and the delimiters
 * of any construct that encloses user code. `hostBlocks` lists all host blocks of the same task in the file.
 * Returns undefined if a probe cannot be separated from a user expression or control statement.
 */
export function findHostCode(
  program: ParsedProgram,
  block: MarkerBlock,
  hostBlocks: readonly MarkerBlock[],
): Range[] | undefined {
  const { tree, raw } = program
  const probeBlocks = hostBlocks.filter((hostBlock) => getTag(hostBlock) === getTag(block))
  const isInProbe = (offset: number): boolean =>
    probeBlocks.some(({ start, end }) => start <= offset && offset < end)
  const isHostConstruct = (node: number): boolean =>
    node > 0 &&
    program.dialect.hasBlockComments &&
    !CONTROL_STATEMENT_PATTERN.test(tree.getType(node)) &&
    isInProbe(tree.getStart(node)) &&
    (isInProbe(tree.getEnd(node) - 1) ||
      (!block.isWholeLines &&
        HOST_IDENTIFIER_PATTERN.test(raw.slice(tree.getStart(node), block.close.start))))
  const isEnclosedNode = (node: number): boolean =>
    encloses(block, getRange(program, node)) &&
    (program.dialect.hasBlockComments || !program.hasCategory('container', node))
  const nodes = findOutermost(program, 0, isEnclosedNode, (node) => !overlaps(block, getRange(program, node)))

  const hostRanges: Range[] = []
  const isHostNode = (index: number): boolean => index in nodes && hasHostIdentifier(program, nodes[index]!)
  for (const [index, node] of nodes.entries()) {
    const type = tree.getType(node)
    if (tree.getText(node) === ';') {
      if (index === 0 || isHostNode(index - 1) || isHostNode(index + 1))
        hostRanges.push(getRange(program, node))
    } else if (!hasHostIdentifier(program, node)) {
      if (!tree.isNamed(node) && isHostConstruct(program.getParent(node)))
        hostRanges.push(getRange(program, node))
    } else {
      const expression = type === 'expression_statement' ? tree.findFirstNamedChild(node) : node
      const hostCode = excludeUserStatements(program, node)
      if (COMPOUND_EXPRESSION_PATTERN.test(tree.getType(expression))) return undefined
      // Rejects a user control statement that mixes probes and user statements. Removing the condition or loop
      // would change when the user statements run.
      if (CONTROL_STATEMENT_PATTERN.test(type) && hostCode.length > 1) return undefined
      hostRanges.push(...hostCode)
    }
  }
  const comments = tree.comments.filter((comment) => {
    const text = raw.slice(comment.start, comment.end).trimEnd()
    return overlaps(block, comment) && (TOOL_DIRECTIVE_PATTERN.test(text) || text.endsWith(SENDER_COMMENT))
  })
  return [block.open, block.close, ...comments, ...hostRanges]
}
