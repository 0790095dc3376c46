// Finds probe locations: the statement at a line number, or the functions with a given name.
import { NONE } from '../syntax-tree.ts'
import type { ParsedProgram } from './program.ts'

export interface NamedFunction {
  readonly node: number
  /** The function's name, qualified with the enclosing classes, objects and functions. */
  readonly name: string
  /** The line of the function's name, after any annotations. */
  readonly line: number
}

const ANONYMOUS_NAME = '<anonymous>'

/**
 * Returns the statement to probe for `line`. Tries, in order, the statement that starts on `line`, the statement
 * that spans `line`, and the next statement in the enclosing function. Returns `NONE` if there is no such
 * statement.
 */
export function findProbeLocation(program: ParsedProgram, line: number): number {
  const { tree, dialect } = program
  const isOnLine = (node: number): boolean => tree.getStartLine(node) <= line && line <= tree.getEndLine(node)
  const isFunction = (node: number): boolean => program.hasCategory('function', node)
  const isProbeLocation = (node: number): boolean => dialect.isProbeLocation(program, node)
  const candidates = program.findNodes(0, isProbeLocation)
  const startingStatement = candidates.find((statement) => tree.getStartLine(statement) === line)
  if (startingStatement !== undefined) return startingStatement
  const enclosingFunction = program.findNodes(0, (node) => isFunction(node) && isOnLine(node)).at(-1) ?? 0
  const ownerStatements = program
    .findNodes(enclosingFunction, isProbeLocation, isFunction)
    .filter((statement) => statement !== enclosingFunction)
  const spanningStatement = ownerStatements.findLast(
    (statement) =>
      isOnLine(statement) && program.findNodes(statement, isProbeLocation, isFunction).length === 1,
  )
  return spanningStatement ?? ownerStatements.find((statement) => tree.getStartLine(statement) > line) ?? NONE
}

/**
 * Finds the node that names the function, class or object `node`. If `node` has no declared name, uses the
 * variable or property to which `node` is assigned.
 */
function findNameNode(program: ParsedProgram, node: number): number {
  const { tree } = program
  const nameChild = tree.findChildByField(node, 'name')
  if (nameChild !== NONE) return nameChild
  // In `const save = debounce(() => …)`, the function is named `save`.
  const [parent = NONE, call = NONE] = program.getAncestors(node)
  const value =
    tree.getType(parent) === 'arguments' &&
    program.hasCategory('function', node) &&
    tree.getType(call + 1) === 'identifier'
      ? call
      : node
  if (!/^(?:value|right)$/.test(tree.getFieldName(value))) return NONE
  const declaration = program.getParent(value)
  return Math.max(
    tree.findChildByField(declaration, 'name'),
    tree.findChildByField(declaration, 'key'),
    tree.findChildByField(declaration, 'left'),
  )
}

function getQualifiedName(program: ParsedProgram, node: number): string {
  const isScope = (scope: number): boolean =>
    program.hasCategory('function', scope) ||
    program.hasCategory('class', scope) ||
    program.tree.getType(scope) === 'object'
  const formatName = (scope: number): string =>
    program
      .getDecodedText(findNameNode(program, scope))
      .replace(/["']|^this\.|^(?:module\.)?exports\.|\.prototype\b/g, '')
  const enclosingNames = program.getAncestors(node).filter(isScope).map(formatName).filter(Boolean).reverse()
  return [...enclosingNames, formatName(node) || ANONYMOUS_NAME].join('.')
}

/** Whether `node` is a Python or Java lambda, which cannot contain a probe. */
const isLambda = ({ tree }: ParsedProgram, node: number): boolean => tree.getType(node).startsWith('lambda')

export function listFunctions(program: ParsedProgram): NamedFunction[] {
  const { tree } = program
  const canBeProbed = (node: number): boolean =>
    program.hasCategory('function', node) &&
    !isLambda(program, node) &&
    tree.findChildByField(node, 'body') !== NONE
  return program.findNodes(0, canBeProbed).map((node) => {
    const nameNode = tree.findChildByField(node, 'name')
    return {
      node,
      name: getQualifiedName(program, node),
      line: tree.getStartLine(nameNode === NONE ? node : nameNode),
    }
  })
}

/**
 * Returns the `functions` named `symbolName`. Returns several if the name is overloaded or ambiguous and `line`
 * does not select one function.
 */
export function findFunctionsByName(
  program: ParsedProgram,
  functions: readonly NamedFunction[],
  symbolName: string,
  line?: number,
): readonly NamedFunction[] {
  if (symbolName === '*') return functions
  const { tree } = program
  const normalizedName = symbolName.replace(/\(.*\)$/, '').replace(/(?<=\w)(?:#|::)|\.prototype\./g, '.')
  const exactMatches = functions.filter(({ name }) => name === normalizedName)
  const suffixMatches = functions.filter(({ name }) => `.${name}`.endsWith(`.${normalizedName}`))
  if (line === undefined) return exactMatches.length > 0 ? exactMatches : suffixMatches
  // A route handler is often anonymous, so only its line identifies it.
  const isOnLine = ({ node }: NamedFunction): boolean =>
    tree.getStartLine(node) <= line && line <= tree.getEndLine(node)
  const lineMatches = functions.filter((candidate) => candidate.line === line).slice(0, 1)
  const matchGroups = [
    suffixMatches.filter(isOnLine).slice(-1),
    suffixMatches.length === 1 ? suffixMatches : [],
    lineMatches,
    suffixMatches,
  ]
  return matchGroups.find((matchGroup) => matchGroup.length > 0) ?? []
}

/** Returns the innermost function whose body contains `offset`, or `NONE`. */
export function findEnclosingFunction(program: ParsedProgram, offset: number): number {
  const { tree } = program
  const isOutside = (node: number): boolean => offset < tree.getStart(node) || tree.getEnd(node) < offset
  const hasOffsetInBody = (node: number): boolean => {
    const body =
      program.hasCategory('function', node) && !isLambda(program, node)
        ? tree.findChildByField(node, 'body')
        : NONE
    return body !== NONE && tree.getStart(body) <= offset && offset < tree.getEnd(body)
  }
  return program.findNodes(0, hasOffsetInBody, isOutside).at(-1) ?? NONE
}
