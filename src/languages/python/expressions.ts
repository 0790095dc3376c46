// Converts Python expressions into `Expr` nodes.
import type { Expr, Field } from '../facts.ts'
import { NONE, type SyntaxTree } from '../syntax-tree.ts'
import { getLastName } from '../visitors.ts'
import { readType } from './annotations.ts'
import { addExpression, addStatement, createOpaque, EMPTY_EXPR, hasReferences, type Scope } from './scope.ts'
import { expandFormatString, getStringPrefix, parseStringLiteral, unescapeString } from './strings.ts'

/**
 * Matches names whose subscript is a type even outside an annotation, as in `Current = Annotated[User,
 * Depends(f)]`.
 */
const TYPING_NAME_PATTERN =
  /^(?:Annotated|Optional|Union|Literal|Callable|Sequence|Type|List|Dict|Set|Tuple|list|dict|set|tuple|type)$/
/**
 * The maximum node count of a stored literal. A larger literal without identifiers is hashed but omitted from
 * the facts.
 */
const MAX_LITERAL_NODE_COUNT = 3000

export function readExpr(scope: Scope, node: number): Expr {
  const { tree } = scope
  switch (tree.getType(node)) {
    case '':
      return EMPTY_EXPR
    case 'identifier': {
      const name = tree.getText(node)
      return name === scope.self ? { kind: 'this' } : { kind: 'name', name }
    }
    case 'attribute':
      return {
        kind: 'member',
        operand: readExpr(scope, node + 1),
        name: tree.getText(tree.getSubtreeEnd(node) - 1),
      }
    case 'call':
      return readCall(scope, node)
    case 'string':
    case 'concatenated_string':
      return readString(scope, node)
    case 'true':
    case 'false':
    case 'none':
    case 'integer':
    case 'float':
    case 'ellipsis':
      return { kind: 'constant', text: tree.getText(node) }
    case 'list':
    case 'tuple':
    case 'set':
    case 'expression_list':
      return isLargeLiteral(tree, node) ? EMPTY_EXPR : { kind: 'list', items: readChildren(scope, node) }
    case 'dictionary':
      if (isLargeLiteral(tree, node)) return EMPTY_EXPR
      return { kind: 'object', fields: tree.getNamedChildren(node).map((entry) => readField(scope, entry)) }
    case 'subscript':
      return readSubscript(scope, node)
    case 'type':
    case 'await':
    case 'parenthesized_expression':
      return readExpr(scope, tree.findFirstNamedChild(node))
    case 'generic_type':
    case 'union_type':
    case 'member_type':
      return readType(scope, node)
    case 'list_splat':
    case 'parenthesized_list_splat':
      return { kind: 'spread', operand: readExpr(scope, tree.findFirstNamedChild(node)) }
    case 'boolean_operator':
      return { kind: 'union', options: readChildren(scope, node) }
    case 'conditional_expression': {
      const [consequent = EMPTY_EXPR, test = EMPTY_EXPR, alternate = EMPTY_EXPR] = readChildren(scope, node)
      return { kind: 'union', options: [consequent, alternate], test }
    }
    case 'comparison_operator': {
      const parts = readChildren(scope, node)
      return parts.some(hasReferences)
        ? { kind: 'opaque', parts: parts.filter((part) => part.kind !== 'constant') }
        : EMPTY_EXPR
    }
    case 'binary_operator':
      return readBinary(scope, node)
    case 'lambda':
      return { kind: 'symbol', index: scope.file.readers.readLambda(scope, node) }
    case 'list_comprehension':
    case 'set_comprehension':
    case 'generator_expression':
    case 'dictionary_comprehension':
      return readComprehension(scope, node)
    case 'named_expression':
      scope.file.readers.readAssignmentTarget(
        scope,
        node + 1,
        readExpr(scope, tree.findChildByField(node, 'value')),
      )
      return readExpr(scope, node + 1)
    case 'as_pattern':
      return readAlias(scope, node)
    case 'yield': {
      const value = readExpr(scope, tree.findFirstNamedChild(node))
      const isDelegated = tree.findChildByType(node, 'from') !== NONE
      addReturn(scope, node, isDelegated ? { kind: 'subscript', operand: value } : value)
      return EMPTY_EXPR
    }
    default:
      return createOpaque(readChildren(scope, node))
  }
}

export function addReturn(scope: Scope, node: number, value: Expr): void {
  if (value !== EMPTY_EXPR && value.kind !== 'constant') {
    addStatement(scope, { kind: 'return', line: scope.tree.getStartLine(node), value })
  }
}

export function isLargeLiteral(tree: SyntaxTree, node: number): boolean {
  const endNode = tree.getSubtreeEnd(node)
  if (endNode - node <= MAX_LITERAL_NODE_COUNT) return false
  for (let descendant = node; descendant < endNode; descendant++)
    if (tree.getType(descendant) === 'identifier') return false
  return true
}

function readChildren(scope: Scope, node: number): Expr[] {
  const { tree } = scope
  const exprs: Expr[] = []
  for (
    let child = node + 1, endNode = tree.getSubtreeEnd(node);
    child < endNode;
    child = tree.getSubtreeEnd(child)
  ) {
    if (tree.isNamed(child)) exprs.push(readExpr(scope, child))
  }
  return exprs
}

/** Reads a dict entry or a keyword argument. */
export function readField(scope: Scope, node: number): Field {
  const { tree } = scope
  const valueNode = tree.findChildByField(node, 'value')
  if (valueNode === NONE) return { name: '...', value: readExpr(scope, tree.findFirstNamedChild(node)) }
  const name = tree.getType(node) === 'pair' ? parseStringLiteral(tree, node + 1) : tree.getText(node + 1)
  if (name !== undefined) return { name, value: readExpr(scope, valueNode) }
  return { name: '[]', key: readExpr(scope, node + 1), value: readExpr(scope, valueNode) }
}

function readCall(scope: Scope, node: number): Expr {
  const { tree } = scope
  const argumentList = tree.findChildByField(node, 'arguments')
  const callee = readExpr(scope, node + 1)
  const name = callee.kind === 'name' ? callee.name : ''
  if (name === 'super') return { kind: 'super' }
  const nodes =
    tree.getType(argumentList) === 'argument_list' ? tree.getNamedChildren(argumentList) : [argumentList]
  if (nodes.length === 2 && isTypingCast(scope, callee)) {
    return { kind: 'cast', type: readType(scope, nodes[0]!), operand: readExpr(scope, nodes[1]!) }
  }
  const args: Expr[] = []
  let namedArgs: Field[] | undefined
  for (const argument of nodes) {
    const type = tree.getType(argument)
    if (type === 'keyword_argument' || type === 'dictionary_splat')
      (namedArgs ??= []).push(readField(scope, argument))
    else args.push(readExpr(scope, argument))
  }
  const line = tree.getStartLine(tree.getSubtreeEnd(node + 1) - 1)
  return (
    convertBuiltInCall(callee, args, namedArgs) ??
    (namedArgs
      ? { kind: 'call', callee, args, named: namedArgs, line }
      : { kind: 'call', callee, args, line })
  )
}

function isTypingCast({ file }: Scope, callee: Expr): boolean {
  if (getLastName(callee) !== 'cast') return false
  const local = getLastName(callee.kind === 'member' ? callee.operand : callee)
  return file.imports.some(
    (importEntry) => importEntry.local === local && importEntry.from.startsWith('typing'),
  )
}

/**
 * Converts `getattr(…)` into a member access, `import_module(…)` into an import, and `str.format(…)` into a
 * concatenation. Returns undefined for any other call.
 */
function convertBuiltInCall(
  callee: Expr,
  args: readonly Expr[],
  namedArgs: readonly Field[] = [],
): Expr | undefined {
  if (callee.kind !== 'name' && callee.kind !== 'member') return undefined
  const [firstArgument, secondArgument, thirdArgument] = args
  if (callee.kind === 'name' && callee.name === 'getattr' && firstArgument && secondArgument) {
    const access = createSubscript(firstArgument, secondArgument)
    const attributeAccess: Expr = access.kind === 'subscript' ? { ...access, attribute: true } : access
    return thirdArgument ? { kind: 'union', options: [attributeAccess, thirdArgument] } : attributeAccess
  }
  if (callee.name === 'import_module' && firstArgument?.kind === 'string')
    return { kind: 'import', from: firstArgument.text }
  if (callee.kind === 'member' && callee.name === 'format' && callee.operand.kind === 'string') {
    return expandFormatString(callee.operand.text, '{}', indexFormatArguments(args, namedArgs))
  }
  return undefined
}

function indexFormatArguments(items: readonly Expr[], fields: readonly Field[]): Map<string, Expr> {
  const values = new Map(items.map((item, index) => [String(index), item]))
  for (const { name, value } of fields) values.set(values.has(name) ? `${name} ${values.size}` : name, value)
  return values
}

function createSubscript(operand: Expr, key: Expr): Expr {
  const isLiteral = key.kind === 'string' || (key.kind === 'constant' && /^\d+$/.test(key.text))
  return isLiteral ? { kind: 'member', operand, name: key.text } : { kind: 'subscript', operand, key }
}

function readSubscript(scope: Scope, node: number): Expr {
  const { tree } = scope
  if (
    TYPING_NAME_PATTERN.test(tree.getText(tree.getSubtreeEnd(node + 1) - 1)) &&
    !tree.getText(node + 1).startsWith(`${scope.self}.`)
  ) {
    return readType(scope, node)
  }
  const [operand = EMPTY_EXPR, ...keys] = readChildren(scope, node)
  if (tree.findChildByType(node, 'slice') === NONE)
    return createSubscript(operand, keys.length === 1 ? keys[0]! : createOpaque(keys))
  const test = createOpaque(keys)
  return test === EMPTY_EXPR ? operand : { kind: 'union', options: [operand], test }
}

function readString(scope: Scope, node: number): Expr {
  const text = parseStringLiteral(scope.tree, node)
  if (text !== undefined) return { kind: 'string', text }
  const parts = readStringParts(scope, node)
  return parts.length === 1 && parts[0]!.kind === 'string' ? parts[0]! : { kind: 'concat', parts }
}

function readStringParts(scope: Scope, node: number): Expr[] {
  const { tree } = scope
  if (tree.isLeaf(node)) return [{ kind: 'string', text: parseStringLiteral(tree, node) ?? '' }]
  return tree.getNamedChildren(node).flatMap((part): Expr | Expr[] => {
    switch (tree.getType(part)) {
      case 'string':
        return readStringParts(scope, part)
      case 'string_content': {
        const text = unescapeString(tree.getText(part), getStringPrefix(tree.source, tree.getStart(node)))
        return { kind: 'string', text: text.replace(/([{}])\1/g, '$1') }
      }
      case 'interpolation':
        return readChildren(scope, part).filter((expr, index) => index === 0 || hasReferences(expr))
      default:
        return []
    }
  })
}

function readBinary(scope: Scope, node: number): Expr {
  const operator = scope.tree.getType(scope.tree.getSubtreeEnd(node + 1))
  const [left = EMPTY_EXPR, right = EMPTY_EXPR] = readChildren(scope, node)
  if (operator === '%' && left.kind === 'string') {
    const items = right.kind === 'list' ? right.items : [right]
    return expandFormatString(
      left.text,
      '%',
      right.kind === 'object' ? indexFormatArguments([], right.fields) : indexFormatArguments(items, []),
    )
  }
  if (operator !== '+' || left.kind === 'constant' || right.kind === 'constant')
    return createOpaque([left, right])
  return { kind: 'concat', parts: left.kind === 'concat' ? [...left.parts, right] : [left, right] }
}

function readComprehension(scope: Scope, node: number): Expr {
  const { tree } = scope
  const [body = NONE, ...clauses] = tree.getNamedChildren(node)
  for (const clause of clauses) {
    if (tree.getType(clause) === 'for_in_clause') readLoopHeader(scope, clause)
    else addExpression(scope, clause, readExpr(scope, tree.findFirstNamedChild(clause)))
  }
  if (tree.getType(body) === 'pair') return { kind: 'object', fields: [readField(scope, body)] }
  return { kind: 'list', items: [readExpr(scope, body)] }
}

export function readLoopHeader(scope: Scope, node: number): void {
  const operand = readExpr(scope, scope.tree.findChildByField(node, 'right'))
  scope.file.readers.readAssignmentTarget(scope, scope.tree.findChildByField(node, 'left'), {
    kind: 'subscript',
    operand,
  })
}

/** Reads `x as y` after `with` or `except`. */
function readAlias(scope: Scope, node: number): Expr {
  const { tree } = scope
  const alias = tree.findChildByField(node, 'alias')
  const value = readExpr(scope, node + 1)
  if (alias === NONE) return value
  scope.file.readers.readAssignmentTarget(scope, tree.isLeaf(alias) ? alias : alias + 1, value)
  return EMPTY_EXPR
}
