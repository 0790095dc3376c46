// Follows a method through a dispatcher that calls one of many handlers, to the callers that pass the method's
// parameter type.
import { evaluateExpression, resolveReference } from '../../semantic/evaluation/evaluate.ts'
import { evaluateType } from '../../semantic/evaluation/types.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findSubclasses, isSubclass } from '../../semantic/resolution/classes.ts'
import { MAX_FOLLOWED_CALL_DEPTH } from '../limits.ts'
import type { SyntheticEdgeProvider } from '../synthetic-edges.ts'
import { findMemberUses, type SymbolUse } from './member-uses.ts'

/**
 * Replaces `use` by the dispatcher's callers whose argument can match a parameter of `method`.
 * `Handler<Order>.handle(order)` cannot run for a caller that passes a `Refund`. Without this, one strategy
 * would reach the callers of all others.
 */
export function narrowDispatchedUses(
  use: SymbolUse,
  method: CodeSymbol,
  links: SyntheticEdgeProvider,
): SymbolUse[] {
  if (!method.file.semantics.isStaticallyTyped || method.kind !== 'function' || use.receiverClass)
    return [use]
  for (const [position, { type }] of method.parameters.entries()) {
    const [wanted] = type ? evaluateType(type) : []
    const narrowed =
      wanted?.kind === 'instance' && callersBringing(wanted.classSymbol, use, position, links, 0)
    if (narrowed) return narrowed
  }
  return [use]
}

/** Undefined where no caller is ruled out, so that the chain keeps its dispatcher. */
function callersBringing(
  wanted: CodeSymbol,
  { site, isGuessed }: SymbolUse,
  position: number,
  links: SyntheticEdgeProvider,
  depth: number,
): SymbolUse[] | undefined {
  const arg = site.parentCall?.getArgument(position)
  if (!arg) return undefined
  if (depth > 0 && isUnrelated(arg, wanted)) return []
  const [target] = arg.expr.kind === 'name' && depth < MAX_FOLLOWED_CALL_DEPTH ? resolveReference(arg) : []
  if (!target || !('local' in target) || !target.local.param || isAlways(arg, wanted)) return undefined
  const { owner, parameterIndex: passed } = target.local
  if (!owner.parent?.isClass || owner.hasModifier('constructor')) return undefined
  if (links.isEntryCallee(owner) || links.getSyntheticEdges(owner).some((use) => use.kind !== 'name'))
    return undefined
  const callers = findMemberUses(owner).map((caller) => ({
    ...caller,
    isGuessed: isGuessed || caller.isGuessed,
  }))
  const further = callers.map((caller) => callersBringing(wanted, caller, passed, links, depth + 1))
  const left = further.flatMap((found, at) => found ?? callers[at]!)
  return further.some(Boolean) ? left : undefined
}

function isAlways(arg: ExprNode, wanted: CodeSymbol): boolean {
  return evaluateExpression(arg).every(
    (value) => value.kind === 'instance' && isSubclass(value.classSymbol, wanted),
  )
}

function isUnrelated(arg: ExprNode, wanted: CodeSymbol): boolean {
  const values = evaluateExpression(arg)
  return (
    values.length > 0 &&
    values.every(
      (value) =>
        value.kind === 'instance' &&
        ![value.classSymbol, ...findSubclasses(value.classSymbol)].some((type) => isSubclass(type, wanted)),
    )
  )
}
