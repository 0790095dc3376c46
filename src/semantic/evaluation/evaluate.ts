// Evaluates an expression to its abstract values by following names to their definitions.
import { memoize } from '../../base/memoize.ts'
import { ExprNode, getLibraries } from '../model/expr-node.ts'
import type { MergedLibrarySummary } from '../model/library-summary.ts'
import { MAX_EVALUATION_DEPTH } from '../model/limits.ts'
import type { CodeSymbol } from '../model/symbol.ts'
import {
  createExternalValue,
  createLazyValues,
  deriveExternalValue,
  findBoundExpression,
  joinValues,
  UNKNOWN_VALUES,
  type AbstractValue,
  type Bindings,
  type Resolution,
} from '../model/values.ts'
import { findMemberAssignments } from '../resolution/classes.ts'
import { resolveImport } from '../resolution/imports.ts'
import { evaluateElements, resolveMember } from '../resolution/members.ts'
import { filterOverloads } from '../resolution/overloads.ts'
import { isMethodCall, resolveName, type Local } from '../resolution/scopes.ts'
import { evaluateCall, inferReturnValues, substituteTypeArguments } from './calls.ts'
import { evaluateType, unwrapValue } from './types.ts'

let evaluationDepth = 0

const getBoundValueCache = memoize<Bindings, Map<ExprNode['expr'], readonly AbstractValue[]>>(() => new Map())

export function evaluateExpression(node: ExprNode): readonly AbstractValue[] {
  const cache = node.bindings ? getBoundValueCache(node.bindings) : node.owner.file.program.valueCache
  const cachedValues = cache.get(node.expr)
  if (cachedValues) return cachedValues
  if (evaluationDepth > MAX_EVALUATION_DEPTH) return UNKNOWN_VALUES
  // Cache an empty result first to terminate cycles: in `query = query.filter(…)`, the values come from the other
  // assignments to `query`.
  cache.set(node.expr, [])
  evaluationDepth++
  try {
    const values = joinValues(evaluateUncached(node))
    cache.set(node.expr, values)
    return values
  } catch (error) {
    cache.delete(node.expr)
    throw error
  } finally {
    evaluationDepth--
  }
}

function evaluateUncached(node: ExprNode): readonly AbstractValue[] {
  const { expr } = node
  switch (expr.kind) {
    case 'name':
    case 'member':
    case 'import':
    case 'symbol':
      return resolveReference(node).flatMap((target) => evaluateResolution(target, node.bindings))
    case 'this':
    case 'super':
      return evaluateThis(node.owner, expr.kind)
    case 'call':
      return evaluateCall(node)
    case 'subscript': {
      const elementTargets = resolveReference(node)
      if (elementTargets.length > 0) return elementTargets.flatMap((target) => evaluateResolution(target))
      return evaluateExpression(node.createChild(expr.operand)).flatMap((value) =>
        evaluateElements(value, getLibraries(node)),
      )
    }
    case 'union':
      return expr.options.flatMap((option) => evaluateExpression(node.createChild(option)))
    case 'cast':
      return combineWithDeclaredType(
        evaluateExpression(node.createChild(expr.operand)),
        evaluateType(node.createChild(expr.type)),
      )
    case 'generic':
      return evaluateType(node)
    case 'spread':
      return evaluateExpression(node.createChild(expr.operand))
    case 'opaque':
      return UNKNOWN_VALUES
    default:
      return [{ kind: 'literal', node }]
  }
}

/** Resolves a name, member access, subscript, import or inline symbol. Returns an empty array for any other `node`. */
export function resolveReference(node: ExprNode): readonly Resolution[] {
  const { expr, owner } = node
  owner.file.program.lastResolvedPath = owner.file.path
  switch (expr.kind) {
    case 'name':
      return filterOverloads(resolveName(node, expr.name), node.parentCall)
    case 'member': {
      const accessKind = isMethodCall(node) ? 'call' : 'any'
      const targets = evaluateExpression(node.createChild(expr.operand)).flatMap((value) => {
        const members = resolveMember(value, expr.name, accessKind, getLibraries(node))
        const { semantics, program } = owner.file
        const hasNoDeclaration = members.every((target) => 'value' in target)
        const augmentedMembers = hasNoDeclaration
          ? semantics.findAugmentedMembers?.(program, value, expr.name)
          : undefined
        return augmentedMembers?.length ? augmentedMembers : members
      })
      return filterOverloads(targets, node.parentCall)
    }
    case 'subscript': {
      const keys = expr.key ? evaluateExpression(node.createChild(expr.key)).map(getKeyString) : []
      if (!keys.every((key) => key !== undefined)) return []
      const targets = keys.flatMap((key) =>
        evaluateExpression(node.createChild(expr.operand)).flatMap((value) =>
          resolveMember(value, key, 'any', getLibraries(node)),
        ),
      )
      return targets.filter((target) => !('value' in target))
    }
    case 'import':
      return resolveImport(owner.file, { from: expr.from, name: '*' })
    case 'symbol':
      return [{ symbol: owner.file.symbols[expr.index]! }]
    default:
      return []
  }
}

export function resolveTargetMembers(
  targets: readonly Resolution[],
  name: string,
  libraries: MergedLibrarySummary,
): Resolution[] {
  return targets
    .flatMap((target) => evaluateResolution(target))
    .flatMap((value) => resolveMember(value, name, 'any', libraries))
    .filter((target) => !('value' in target) || target.value.kind !== 'unknown')
}

function getKeyString(value: AbstractValue): string | undefined {
  const expr = value.kind === 'literal' ? value.node.expr : undefined
  return expr?.kind === 'string' || expr?.kind === 'constant' ? expr.text : undefined
}

export function evaluateResolution(target: Resolution, bindings?: Bindings): readonly AbstractValue[] {
  if ('value' in target) return [target.value]
  if ('node' in target) return evaluateExpression(target.node)
  if ('local' in target) return evaluateLocal(target.local, bindings)
  const { symbol, receiver } = target
  const isFunctionOrClass = symbol.isClass || (symbol.kind === 'function' && !symbol.hasModifier('getter'))
  if (isFunctionOrClass || (symbol.kind === 'module' && symbol.file.isCode))
    return [{ kind: 'symbol', symbol, receiver }]
  const values = symbol.kind === 'function' ? inferReturnValues(symbol) : evaluateVariable(symbol)
  return receiver ? values.map((value) => substituteTypeArguments(value, receiver)) : values
}

/**
 * Returns the known `assignedValues` followed by `declaredValues`. An assigned value can be more specific than
 * the declared type.
 */
function combineWithDeclaredType(
  assignedValues: readonly AbstractValue[],
  declaredValues: readonly AbstractValue[],
): readonly AbstractValue[] {
  const typedValues = declaredValues.filter((value) => value.kind !== 'unknown' || value.reason)
  if (typedValues.length === 0) return assignedValues.length > 0 ? assignedValues : UNKNOWN_VALUES
  const knownValues = assignedValues.filter((value) => value.kind !== 'unknown')
  return [
    ...knownValues.map((value) => (value.kind === 'external' ? { ...value, canBeFirstParty: false } : value)),
    ...typedValues,
  ]
}

const evaluateVariable = memoize((symbol: CodeSymbol): readonly AbstractValue[] => {
  const declaredValues = symbol.type ? evaluateType(symbol.type) : []
  const assignedValues = findAssignedExpressions(symbol).flatMap(evaluateExpression)
  const values = combineWithDeclaredType(
    assignedValues.every(isConstantLiteral) ? [...assignedValues, ...UNKNOWN_VALUES] : assignedValues,
    declaredValues,
  )
  const injectedSymbols = symbol.file.program.getInjectedValues(symbol)
  if (injectedSymbols.length === 0) return values
  // Return only the injected classes, because a dependency injection container supplies exactly the class that the
  // field requests by name.
  if (symbol.file.semantics.isStaticallyTyped)
    return injectedSymbols.map((classSymbol) => ({
      kind: 'instance',
      classSymbol,
      allocationSite: symbol.type,
    }))
  const wrappedValues = injectedSymbols.map((injectedSymbol): AbstractValue =>
    injectedSymbol.isClass
      ? { kind: 'instance', classSymbol: injectedSymbol }
      : { kind: 'symbol', symbol: injectedSymbol },
  )
  return [...values, createExternalValue('Object()', () => wrappedValues)]
}, [])

/** Whether `value` is a constant such as `None` or `null`, which is often a placeholder for a later assignment. */
function isConstantLiteral(value: AbstractValue): boolean {
  return value.kind === 'literal' && value.node.expr.kind === 'constant'
}

/** Finds the expressions assigned to the variable or field `symbol`, including the initializer. */
export function findAssignedExpressions(symbol: CodeSymbol): ExprNode[] {
  const initializers = symbol.value ? [symbol.value] : []
  if (symbol.kind === 'variable') return [...initializers, ...findVariableReassignments(symbol)]
  const isUntypedField = symbol.parent?.kind === 'class' && !symbol.file.semantics.hasDeclaredFields
  return isUntypedField
    ? [...initializers, ...findMemberAssignments(symbol.parent, symbol.name)]
    : initializers
}

const findVariableReassignments = memoize(({ file, name }: CodeSymbol): ExprNode[] =>
  findReassignments(file.module, name),
)

function findReassignments(scope: CodeSymbol, name: string): ExprNode[] {
  return scope.file
    .findOccurrences(name)
    .filter(
      ({ role, expr, parent, owner }) =>
        role === 'target' && expr.kind === 'name' && !parent && owner.isWithin(scope),
    )
    .filter((target) =>
      resolveName(target, name).some((resolution) =>
        'local' in resolution ? resolution.local.owner === scope : !scope.parent,
      ),
    )
    .flatMap((target) => target.assignedValue ?? [])
}

const findLocalReassignments = memoize(({ owner, name }: Local): ExprNode[] => {
  const hasAssignment = (symbol: CodeSymbol): boolean =>
    symbol.facts.body?.some(
      (statement) =>
        statement.kind === 'assignment' && statement.target.kind === 'name' && statement.target.name === name,
    ) || symbol.children.some(hasAssignment)
  return hasAssignment(owner) ? findReassignments(owner, name) : []
})

/**
 * Finds the expressions assigned to `local`. If `bindings` binds `local`, returns only the bound expression.
 * Otherwise returns the default value, the initializers and the reassignments.
 */
export function findLocalAssignedExpressions(local: Local, bindings: Bindings | undefined): ExprNode[] {
  const boundExpression = findBoundExpression(bindings, local)
  if (boundExpression) return [boundExpression]
  const { owner, param, declarations } = local
  const initializers = declarations.flatMap(({ value, line }) =>
    value ? new ExprNode(value, owner, 'declaration', line, undefined, bindings) : [],
  )
  const defaultValues = param?.value ? [new ExprNode(param.value, owner, 'default', owner.line)] : []
  return [
    ...defaultValues,
    ...initializers,
    ...findLocalReassignments(local).map((node) => node.withBindings(bindings)),
  ]
}

function evaluateLocal(local: Local, bindings: Bindings | undefined): readonly AbstractValue[] {
  const { owner, param } = local
  const types = [param?.type, ...local.declarations.map(({ type }) => type)].filter(
    (type) => type !== undefined,
  )
  const declaredValues = types.flatMap((type) => evaluateType(new ExprNode(type, owner, 'type', owner.line)))
  if (
    owner.file.semantics.isStaticallyTyped &&
    declaredValues.some((value) => value.kind === 'instance') &&
    local.declarations.length < 2
  )
    return declaredValues
  const assignedValues = findLocalAssignedExpressions(local, bindings).flatMap(evaluateExpression)
  return combineWithDeclaredType(
    param && !findBoundExpression(bindings, local)
      ? [...assignedValues, ...inferCallbackParameter(local)]
      : assignedValues,
    declaredValues,
  )
}

/** Infers the values of a callback's parameter from the call to which the callback is passed. */
function inferCallbackParameter({ owner, parameterIndex }: Local): readonly AbstractValue[] {
  const parentNode = owner.name ? undefined : owner.definingExpression?.parent
  const { semantics } = owner.file
  const call = parentNode && (semantics.findCallbackInvoker?.(owner, parentNode) ?? parentNode)
  const argumentValues = (call?.expr.kind === 'call' ? evaluateExpression(call.callee) : []).flatMap(
    (callee): readonly AbstractValue[] => {
      if (callee.kind === 'symbol')
        return semantics.inferCallbackArgument?.(owner, call!, callee.symbol, parameterIndex) ?? []
      if (callee.kind !== 'external') return []
      return [
        {
          ...deriveExternalValue(callee, `()=>${parameterIndex}`, getLibraries(call!)),
          allocationSite: call,
          canBeFirstParty: true,
        },
      ]
    },
  )
  if (call?.name === 'then' && call.receiver && parameterIndex === 0) {
    if (call.receiver.expr.kind === 'import') return evaluateExpression(call.receiver)
    return [
      createExternalValue(
        'Promise()=>0',
        createLazyValues(() => evaluateExpression(call.receiver!).flatMap(unwrapValue)),
        true,
      ),
      ...argumentValues,
    ]
  }
  return argumentValues.length > 0 ? argumentValues : [{ kind: 'unknown', reason: 'parameter' }]
}

/**
 * Evaluates `this` or `super` in `owner`. The result is an instance of the enclosing class, unless the language
 * binds another receiver.
 */
function evaluateThis(owner: CodeSymbol, receiverKeyword: 'this' | 'super'): readonly AbstractValue[] {
  if (owner.isClass) return [{ kind: 'instance', classSymbol: owner, receiverKeyword }]
  const resolveOuterThis = (): readonly AbstractValue[] =>
    owner.parent ? evaluateThis(owner.parent, receiverKeyword) : UNKNOWN_VALUES
  return owner.file.semantics.resolveImplicitThis?.(owner, resolveOuterThis) ?? resolveOuterThis()
}
