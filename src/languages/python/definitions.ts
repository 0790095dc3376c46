// Reads Python functions, lambdas and classes.
import type { Expr, Modifier, Param } from '../facts.ts'
import { mixText } from '../source.ts'
import { NONE } from '../syntax-tree.ts'
import { getLastName } from '../visitors.ts'
import { readType } from './annotations.ts'
import { addReturn, readExpr, readField } from './expressions.ts'
import { addExpression, declareSymbol, getSymbol, type MutableSymbol, type Scope } from './scope.ts'
import { findDocSummary } from './strings.ts'

/** Matches the bases and decorators that make the order of a class's fields significant. */
const ORDERED_CLASS_PATTERN = /(?:Enum|Flag|NamedTuple|dataclass)$/

/** Reads a `def` or `class` statement, with or without decorators. */
export function readDefinition(scope: Scope, declarationNode: number): void {
  const { tree } = scope
  const node =
    tree.getType(declarationNode) === 'decorated_definition'
      ? tree.findChildByField(declarationNode, 'definition')
      : declarationNode
  if (node === NONE) return
  const isClass = tree.getType(node) === 'class_definition'
  const nameNode = tree.findChildByField(node, 'name')
  const innerScope = declareSymbol(
    scope,
    isClass ? 'class' : 'function',
    tree.getText(nameNode),
    declarationNode,
    Math.max(nameNode, node),
  )
  const symbol = getSymbol(innerScope)
  if (node !== declarationNode) {
    symbol.decorators = tree
      .getNamedChildren(declarationNode)
      .filter((child) => tree.getType(child) === 'decorator')
      .map((decorator) => readExpr(innerScope, tree.findFirstNamedChild(decorator)))
  }
  const typeParametersNode = tree.findChildByField(node, 'type_parameters')
  if (typeParametersNode !== NONE)
    symbol.typeParameters = tree
      .getNamedChildren(typeParametersNode)
      .map((name) => /\w+/.exec(tree.getText(name))?.[0] ?? '')
  const body = tree.findChildByField(node, 'body')
  const doc = body === NONE ? undefined : findDocSummary(tree, body)
  if (doc) symbol.doc = doc
  if (isClass) readClass(innerScope, node, body)
  else readFunction(innerScope, node, body, getSymbol(scope).kind === 'class')
}

function readClass(scope: Scope, node: number, body: number): void {
  const { tree, file } = scope
  const symbol = getSymbol(scope)
  const baseListNode = tree.findChildByField(node, 'superclasses')
  const baseTypes: Expr[] = []
  for (const base of baseListNode === NONE ? [] : tree.getNamedChildren(baseListNode)) {
    if (tree.getType(base) !== 'keyword_argument') baseTypes.push(readType(scope, base))
    else addExpression(scope, base, { kind: 'object', fields: [readField(scope, base)] })
  }
  if (baseTypes.length > 0) symbol.baseTypes = baseTypes
  const genericBase = baseTypes.find((base) => /^(?:Generic|Protocol)$/.test(getLastName(base) ?? ''))
  if (genericBase?.kind === 'generic')
    symbol.typeParameters = genericBase.args.map((name) => getLastName(name) ?? '')
  if (baseTypes.some((base) => getLastName(base) === 'Protocol')) symbol.modifiers = ['interface']
  if (body !== NONE) scope.file.readers.readDeclarations(scope, body)
  if (
    ![...baseTypes, ...(symbol.decorators ?? [])].some((baseOrDecorator) =>
      ORDERED_CLASS_PATTERN.test(getLastName(baseOrDecorator) ?? ''),
    )
  )
    return
  for (const member of file.symbols.slice(scope.index + 1)) {
    if (member.parent === scope.index && member.kind === 'field')
      symbol.hash = mixText(symbol.hash, member.name)
  }
}

function readFunction(outerScope: Scope, node: number, body: number, isMethod: boolean): void {
  const { tree } = outerScope
  const symbol = getSymbol(outerScope)
  const modifiers = getModifiers(symbol, isMethod)
  if (tree.getType(node + 1) === 'async') modifiers.push('async')
  if (modifiers.length > 0) symbol.modifiers = modifiers
  const hasSelf =
    isMethod && !symbol.decorators?.some((decorator) => getLastName(decorator) === 'staticmethod')
  const scope = readParams(outerScope, tree.findChildByField(node, 'parameters'), hasSelf)
  const returnType = tree.findChildByField(node, 'return_type')
  if (returnType !== NONE) symbol.type = readType(scope, returnType)
  if (body !== NONE) scope.file.readers.readBlock(scope, body)
}

function getModifiers({ name, decorators = [] }: MutableSymbol, isMethod: boolean): Modifier[] {
  if (!isMethod) return []
  const modifiers: Modifier[] = name === '__init__' ? ['constructor'] : []
  for (const decorator of decorators) {
    const decoratorName = getLastName(decorator) ?? ''
    if (decoratorName === 'staticmethod' || decoratorName === 'classmethod') modifiers.push('static')
    else if (decoratorName === 'abstractmethod') modifiers.push('abstract')
    else if (decoratorName === 'override' || decoratorName === 'setter') modifiers.push(decoratorName)
    else if (decoratorName === 'deleter') modifiers.push('setter')
    else if (decoratorName.endsWith('property')) modifiers.push('getter')
  }
  return modifiers
}

/** Declares a lambda and returns its symbol index. If `name` is set, the symbol covers all of `declarationNode`. */
export function readLambda(outerScope: Scope, node: number, name = '', declarationNode = node): number {
  const { tree } = outerScope
  const hasSelf = name !== '' && getSymbol(outerScope).kind === 'class'
  const scope = readParams(
    declareSymbol(outerScope, 'function', name, declarationNode),
    tree.findChildByField(node, 'parameters'),
    hasSelf,
  )
  addReturn(scope, node, readExpr(scope, tree.findChildByField(node, 'body')))
  return scope.index
}

/** Reads the parameters and returns the scope of the function's body. */
function readParams(scope: Scope, parameterList: number, hasSelf: boolean): Scope {
  if (parameterList === NONE) return scope
  const params = scope.tree.getNamedChildren(parameterList).flatMap((node) => readParam(scope, node) ?? [])
  let { self } = scope
  if (hasSelf && params[0] && !params[0].rest) self = params.shift()!.name
  else if (params.some((param) => param.name === self)) self = ''
  if (params.length > 0) getSymbol(scope).params = params
  return self === scope.self ? scope : { file: scope.file, tree: scope.tree, index: scope.index, self }
}

function readParam(scope: Scope, node: number): Param | undefined {
  const { tree } = scope
  if (tree.getType(node).endsWith('separator')) return undefined
  if (tree.isLeaf(node)) return { name: tree.getText(node) }
  const paramText = tree.getText(tree.getType(node).endsWith('splat_pattern') ? node : node + 1)
  const type = tree.findChildByField(node, 'type')
  const value = tree.findChildByField(node, 'value')
  return {
    name: paramText.replace(/^[*\s]+/, ''),
    ...(type !== NONE && { type: readType(scope, type) }),
    ...(value !== NONE && { value: readExpr(scope, value) }),
    ...(paramText.startsWith('*') && { rest: true }),
  }
}
