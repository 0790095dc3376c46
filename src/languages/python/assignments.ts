// Reads Python assignments, and declares the locals, variables and fields that they introduce.
import type { Expr, Field } from '../facts.ts'
import { mixText } from '../source.ts'
import { NONE } from '../syntax-tree.ts'
import { readType } from './annotations.ts'
import { readLambda } from './definitions.ts'
import { isLargeLiteral, readExpr, readField } from './expressions.ts'
import { addExpression, addStatement, declareSymbol, EMPTY_EXPR, getSymbol, type Scope } from './scope.ts'
import { parseStringLiteral } from './strings.ts'

const PATTERN_TYPES = new Set(['pattern_list', 'tuple_pattern', 'list_pattern', 'tuple', 'list'])

/** Reads an assignment that declares no symbol, such as an assignment inside a function or an assignment to `a.b`. */
export function readAssignment(scope: Scope, node: number): void {
  const { tree } = scope
  const right = tree.findChildByField(node, 'right')
  const annotation = tree.findChildByField(node, 'type')
  const type = annotation === NONE ? undefined : readType(scope, annotation)
  if (tree.getType(node) === 'augmented_assignment') {
    const target = readExpr(scope, node + 1)
    return addStatement(scope, {
      kind: 'assignment',
      line: tree.getStartLine(node),
      target,
      value: readExpr(scope, right),
      isAugmented: true,
    })
  }
  if (tree.getType(right) === 'assignment') {
    readAssignment(scope, right)
    return addAssignment(scope, node + 1, createTargetReference(scope, right + 1), type)
  }
  addAssignment(scope, node + 1, readExpr(scope, right), type)
}

export function addAssignment(scope: Scope, node: number, value: Expr, type?: Expr): void {
  if (node === NONE) return addExpression(scope, 0, value)
  const { tree } = scope
  const line = tree.getStartLine(node)
  const nodeType = tree.getType(node)
  if (nodeType === 'list_splat_pattern' || nodeType === 'list_splat') {
    return addAssignment(scope, tree.findFirstNamedChild(node), { kind: 'list', items: [value] })
  }
  if (PATTERN_TYPES.has(nodeType)) return unpackPattern(scope, node, value)
  if (nodeType === 'identifier' && !scope.nonlocalNames?.has(tree.getText(node))) {
    const name = tree.getText(node)
    if (type)
      return addStatement(
        scope,
        value === EMPTY_EXPR
          ? { kind: 'declaration', line, name, type }
          : { kind: 'declaration', line, name, type, value },
      )
    const hasNoReferences = value === EMPTY_EXPR || value.kind === 'constant'
    return addStatement(
      scope,
      hasNoReferences ? { kind: 'declaration', line, name } : { kind: 'declaration', line, name, value },
    )
  }
  addStatement(scope, {
    kind: 'assignment',
    line,
    target: readExpr(scope, node),
    value: type ? { kind: 'cast', operand: value, type } : value,
  })
}

function unpackPattern(scope: Scope, pattern: number, value: Expr): void {
  const targets = scope.tree.getNamedChildren(pattern)
  if (value.kind === 'list' && value.items.length === targets.length && !value.items.some(isSpread)) {
    return targets.forEach((target, index) => addAssignment(scope, target, value.items[index]!))
  }
  const name = getTargetName(scope, pattern)
  addStatement(scope, { kind: 'declaration', line: scope.tree.getStartLine(pattern), name, value })
  targets.forEach((target, index) => addAssignment(scope, target, createItemAccess(name, index)))
}

const isSpread = (item: Expr): boolean => item.kind === 'spread'

function createItemAccess(name: string, index: number): Expr {
  return { kind: 'member', operand: { kind: 'name', name }, name: String(index) }
}

/**
 * Returns the name of `target`. A pattern is named after its identifiers, so that whitespace and brackets do not
 * affect the name.
 */
function getTargetName({ tree }: Scope, target: number): string {
  if (tree.getType(target) === 'identifier') return tree.getText(target)
  return `(${(tree.getText(target).match(/[\p{L}\p{N}_]+/gu) ?? []).join(', ')})`
}

/** Returns an expression that reads the value just assigned to `target`. */
function createTargetReference(scope: Scope, target: number): Expr {
  return PATTERN_TYPES.has(scope.tree.getType(target))
    ? { kind: 'name', name: getTargetName(scope, target) }
    : readExpr(scope, target)
}

/** Whether `node` is an assignment whose targets are only identifiers or patterns of identifiers. */
export function isNameAssignment({ tree }: Scope, node: number): boolean {
  const hasOnlyNames = (target: number): boolean =>
    tree.getType(target) === 'identifier' ||
    ((PATTERN_TYPES.has(tree.getType(target)) || tree.getType(target) === 'list_splat_pattern') &&
      tree.getNamedChildren(target).every(hasOnlyNames))
  let assignment = node
  for (; tree.getType(assignment) === 'assignment'; assignment = tree.findChildByField(assignment, 'right'))
    if (!hasOnlyNames(assignment + 1)) return false
  return assignment !== node
}

/**
 * Declares the names that `node` assigns at module or class level. The symbol's hash covers the tokens of
 * `declarationNode`.
 */
export function declareNames(scope: Scope, node: number, declarationNode: number): void {
  const { tree } = scope
  const kind = scope.index === 0 ? 'variable' : 'field'
  const right = tree.findChildByField(node, 'right')
  const name = getTargetName(scope, node + 1)
  if (tree.getType(right) === 'lambda') {
    readLambda(scope, right, name, declarationNode)
    return
  }
  const innerScope = declareSymbol(scope, kind, name, declarationNode)
  const symbol = getSymbol(innerScope)
  const annotation = tree.findChildByField(node, 'type')
  if (annotation !== NONE) symbol.type = readType(innerScope, annotation)
  if (tree.getType(right) === 'assignment') {
    symbol.value = createTargetReference(scope, right + 1)
    declareNames(scope, right, right)
  } else if (right !== NONE) {
    const isAlias = symbol.type !== undefined && tree.getText(annotation).endsWith('TypeAlias')
    symbol.value = isAlias
      ? readType(innerScope, right)
      : kind === 'variable'
        ? readTopLevelValue(innerScope, right)
        : readExpr(innerScope, right)
    if (isAlias) delete symbol.type
  }
  declareItems(scope, node + 1)
}

function declareItems(scope: Scope, pattern: number): void {
  const { tree } = scope
  tree.getNamedChildren(pattern).forEach((target, index) => {
    const isRest = tree.getType(target) === 'list_splat_pattern'
    const name = getTargetName(scope, isRest ? tree.findFirstNamedChild(target) : target)
    const symbol = getSymbol(declareSymbol(scope, scope.index === 0 ? 'variable' : 'field', name, target))
    symbol.value = createItemAccess(getTargetName(scope, pattern), index)
    symbol.hash = mixText(index, name)
    if (!isRest) declareItems(scope, target)
  })
}

/**
 * Reads a top-level value. Each string key of a dict becomes a symbol, so that a change to one key does not
 * affect code that reads other keys.
 */
function readTopLevelValue(scope: Scope, node: number): Expr {
  const { tree } = scope
  if (tree.getType(node) !== 'dictionary' || isLargeLiteral(tree, node)) return readExpr(scope, node)
  const fields = tree.getNamedChildren(node).map((entry): Field => {
    const name = tree.getType(entry) === 'pair' ? parseStringLiteral(tree, entry + 1) : undefined
    if (name === undefined) return readField(scope, entry)
    const value = tree.findChildByField(entry, 'value')
    if (tree.getType(value) === 'lambda')
      return { name, value: { kind: 'symbol', index: readLambda(scope, value, name, entry) } }
    const innerScope = declareSymbol(scope, 'field', name, entry)
    getSymbol(innerScope).value = readTopLevelValue(innerScope, value)
    return { name, value: { kind: 'symbol', index: innerScope.index } }
  })
  return { kind: 'object', fields }
}
