// Evaluates calls, and binds their arguments to parameters.
import { memoize } from '../../base/memoize.ts'
import { getLibraries, type ExprNode } from '../model/expr-node.ts'
import { MAX_CALL_DEPTH } from '../model/limits.ts'
import type { CodeSymbol } from '../model/symbol.ts'
import {
  createExternalValue,
  createLazyValues,
  deriveExternalValue,
  UNKNOWN_VALUES,
  type AbstractValue,
  type Bindings,
  type ExternalValue,
  type SymbolValue,
} from '../model/values.ts'
import { findInheritedTypeArguments, findMember } from '../resolution/classes.ts'
import { getLocals } from '../resolution/scopes.ts'
import { evaluateType, unwrapValue } from './types.ts'

let callDepth = 0

export function evaluateCall(call: ExprNode): readonly AbstractValue[] {
  const { callee } = call
  if (call.expr.kind === 'call' && call.expr.form === 'element') return [createExternalValue('Element()')]
  // A callee that resolves to a field is a generated accessor: a getter returns the field's value, and a setter
  // returns the receiver.
  const { hasGeneratedMembers, hasDeclaredFields } = call.owner.file.semantics
  const isAccessor =
    hasGeneratedMembers && callee.findDeclarations().some((symbol) => symbol.kind === 'field')
  if (isAccessor)
    return call.args.length > 0 && call.receiver ? call.receiver.evaluateValues() : callee.evaluateValues()
  return callee.evaluateValues().flatMap((value): readonly AbstractValue[] => {
    switch (value.kind) {
      case 'symbol':
        if (!value.symbol.isClass) return evaluateFunctionCall(value, call)
        return [
          {
            kind: 'instance',
            classSymbol: value.symbol,
            // Omit `allocationSite` for `new this.field()`, since a subclass can assign another class to the
            // field.
            allocationSite: call.receiver?.expr.kind === 'this' && !hasDeclaredFields ? undefined : call,
            getWrappedValues: createLazyValues(() => call.typeArgs.flatMap(evaluateType)),
          },
        ]
      case 'external':
        return [evaluateExternalCall(value, call)]
      case 'instance': {
        const [method] = findMember(value.classSymbol, '__call__')
        return method ? inferReturnValues(method) : [value]
      }
      case 'unknown':
        return [value]
      default:
        return UNKNOWN_VALUES
    }
  })
}

function runAtCallDepth<Result>(depth: number, compute: () => Result): Result {
  const previousDepth = callDepth
  callDepth = Math.max(previousDepth, depth)
  try {
    return compute()
  } finally {
    callDepth = previousDepth
  }
}

function evaluateExternalCall(callee: ExternalValue, call: ExprNode): ExternalValue {
  const isNew = call.expr.kind === 'call' && call.expr.form === 'new'
  const isFirstCall = !callee.origin.includes(')')
  const getArguments = (): ExprNode[] => [...call.args, ...call.namedArgs.values()]
  // Capture the call depth for the lazy evaluation below. Without the captured depth, evaluating a recursive
  // function would not terminate.
  const depth = callDepth
  const getWrappedValues = createLazyValues(() =>
    runAtCallDepth(depth, () => [
      ...callee.getWrappedValues(),
      ...(call.owner.file.semantics.inferCallbackResults?.(call) ?? []),
      ...call.typeArgs.flatMap(evaluateType).flatMap(unwrapValue),
      ...getArguments().flatMap((argument) => findWrappedArgumentValues(argument, isFirstCall)),
    ]),
  )
  const hasFirstPartyArgument =
    !isNew &&
    getArguments().some(
      ({ expr }) => expr.kind === 'name' || expr.kind === 'member' || expr.kind === 'symbol',
    )
  const result = deriveExternalValue(callee, '()', getLibraries(call))
  return {
    ...result,
    allocationSite: call,
    getWrappedValues,
    canBeFirstParty: result.canBeFirstParty || (hasFirstPartyArgument && /^\P{Lu}/u.test(call.name)),
  }
}

/**
 * Finds the values of `argument` that the result of a third-party call can wrap. `canWrap` is true for a library
 * function and false for a method of a library object. If true, any first-party value qualifies. If false, the
 * result has only instances of class arguments, plus the values that `argument` already wraps.
 */
function findWrappedArgumentValues(argument: ExprNode, canWrap: boolean): readonly AbstractValue[] {
  if (!canWrap && argument.expr.kind !== 'call' && !/^\p{Lu}/u.test(argument.name)) return []
  return argument.evaluateValues().flatMap((value): readonly AbstractValue[] => {
    if (value.kind === 'symbol' && value.symbol.isClass)
      return [{ kind: 'instance', classSymbol: value.symbol }]
    if (value.kind === 'external') return value.getWrappedValues()
    if (!canWrap || value.kind === 'unknown') return []
    return value.kind !== 'literal' || value.node.expr.kind === 'object' ? [value] : []
  })
}

/** Infers the return values of `symbol` independently of any call site. */
export const inferReturnValues = memoize(
  (symbol: CodeSymbol): readonly AbstractValue[] => evaluateReturns(symbol, undefined),
  [],
)

function evaluateReturns(symbol: CodeSymbol, bindings: Bindings | undefined): readonly AbstractValue[] {
  const declaredValues = symbol.type ? evaluateType(symbol.type) : []
  const isDeclaredTypeSufficient =
    symbol.file.semantics.isStaticallyTyped ||
    declaredValues.some((value) => value.kind === 'instance' && value.classSymbol.kind === 'class')
  if (isDeclaredTypeSufficient || declaredValues.some(isPrimitive)) return declaredValues
  const returnedValues = symbol.returnExpressions.flatMap((node) =>
    node.withBindings(bindings).evaluateValues(),
  )
  return [...declaredValues, ...returnedValues]
}

function isPrimitive(value: AbstractValue): boolean {
  return value.kind === 'external' && /^(void|boolean|number|bool|int|float)\(\)$/.test(value.origin)
}

function evaluateFunctionCall({ symbol, receiver }: SymbolValue, call: ExprNode): readonly AbstractValue[] {
  if (symbol.kind !== 'function') return UNKNOWN_VALUES
  let values = inferReturnValues(symbol)
  if (
    callDepth < MAX_CALL_DEPTH &&
    !symbol.file.semantics.isStaticallyTyped &&
    values.some(isArgumentDependent)
  ) {
    const bindings = bindArguments(symbol, call)
    callDepth++
    try {
      if (bindings) values = evaluateReturns(symbol, bindings)
    } finally {
      callDepth--
    }
  }
  if (values.length === 0) return UNKNOWN_VALUES
  return values.map((value) => {
    if (value.kind === 'instance' && value.receiverKeyword === 'this' && receiver?.kind === 'instance')
      return receiver
    return substituteTypeArguments(value, receiver, call)
  })
}

function isArgumentDependent(value: AbstractValue): boolean {
  if (value.kind === 'unknown') return value.reason === 'parameter'
  return value.kind === 'literal'
    ? value.node.expr.kind !== 'constant'
    : value.kind === 'external' && !!value.allocationSite
}

/**
 * Replaces the type parameters in `value` with concrete values. The replacements are the type arguments of
 * `receiver`, the type arguments of `call` and the first-party arguments of `call`.
 */
export function substituteTypeArguments(
  value: AbstractValue,
  receiver: AbstractValue | undefined,
  call?: ExprNode,
): AbstractValue {
  const isGeneric = (candidate: AbstractValue): boolean =>
    candidate.kind === 'unknown' && candidate.reason === 'generic'
  if (!isGeneric(value) && (value.kind !== 'external' || value.parent)) return value
  const collectTypeArguments = (): AbstractValue[] => [
    ...(receiver?.kind === 'instance'
      ? [...(receiver.getWrappedValues?.() ?? []), ...findInheritedTypeArguments(receiver.classSymbol)]
      : []),
    ...(call?.typeArgs.flatMap(evaluateType) ?? []),
    ...(call?.args.flatMap((arg) => findWrappedArgumentValues(arg, true)) ?? []),
  ]
  if (value.kind !== 'external')
    return createExternalValue('Generic()', createLazyValues(collectTypeArguments), true)
  return {
    ...value,
    getWrappedValues: createLazyValues(() =>
      value.getWrappedValues().some(isGeneric) ? collectTypeArguments() : value.getWrappedValues(),
    ),
  }
}

/** Extends `parentBindings` with a binding from each parameter of `symbol` to its argument in `call`. */
export function bindArguments(
  symbol: CodeSymbol,
  call: ExprNode,
  parentBindings?: Bindings,
): Bindings | undefined {
  let bindings = parentBindings
  for (const local of getLocals(symbol).values()) {
    if (!local.param) continue
    const restArguments =
      local.param.rest && call.expr.kind === 'call' ? call.expr.args.slice(local.parameterIndex) : undefined
    const node = restArguments
      ? call.createChild({ kind: 'list', items: restArguments })
      : call.getArgument(local.name, local.parameterIndex)
    if (node) bindings = { local, node, parent: bindings }
  }
  return bindings
}
