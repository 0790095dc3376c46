// Selects the overloads of a method that a call can resolve to.
import type { ExprNode } from '../model/expr-node.ts'
import type { CodeSymbol } from '../model/symbol.ts'
import type { Resolution } from '../model/values.ts'

/**
 * Filters `targets` to the overloads that accept the arguments of `call`. Returns all `targets` if no overload
 * accepts the argument count.
 */
export function filterOverloads(
  targets: readonly Resolution[],
  call: ExprNode | undefined,
): readonly Resolution[] {
  if (targets.length < 2 || !call?.owner.file.semantics.hasOverloads) return targets
  const arityMatches = targets.filter(
    (target) => !('symbol' in target) || isArgumentCountCompatible(target.symbol, call),
  )
  if (arityMatches.length === 1) return arityMatches
  const typeMatches = arityMatches.filter(
    (target) =>
      !('symbol' in target) ||
      (call.owner.file.semantics.isOverloadApplicable?.(target.symbol, call) ?? true),
  )
  return [typeMatches, arityMatches].find((candidates) => candidates.length > 0) ?? targets
}

/** Whether `call` can resolve to `method` rather than to another overload in its class. */
export function canAcceptCall(method: CodeSymbol, call: ExprNode | undefined): boolean {
  if (!call || !method.file.semantics.hasOverloads || method.kind !== 'function') return true
  const overloads = method.parent!.getChildrenByName(method.name).map((symbol) => ({ symbol }))
  return (
    isArgumentCountCompatible(method, call) &&
    filterOverloads(overloads, call).some((target) => 'symbol' in target && target.symbol === method)
  )
}

function isArgumentCountCompatible(method: CodeSymbol, call: ExprNode): boolean {
  if (method.kind !== 'function') return true
  const params = method.untrackedFacts.params ?? []
  return params.at(-1)?.rest ? call.args.length >= params.length - 1 : call.args.length === params.length
}
