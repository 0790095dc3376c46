// Follows a function or object from a reference that only forwards it to the references that use it.
import { evaluateExpression, resolveReference } from '../../semantic/evaluation/evaluate.ts'
import { createCycleGuard } from '../../semantic/model/cycle-guard.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { Resolution } from '../../semantic/model/values.ts'
import { findExpandoAssignment } from '../../semantic/resolution/expando-members.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import { findReferencesToLocal, getBoundLocal } from '../local-aliases.ts'
import { matchesGlobalRule } from '../reference-rules.ts'
import type { SyntheticEdgeProvider } from '../synthetic-edges.ts'
import { resolveAccess } from './accesses.ts'
import { findReferencesByName } from './declaration-sites.ts'
import { isPlausibleNameMatch } from './guesses.ts'
import { isCallbackOption, type SymbolUse } from './member-uses.ts'
import { findCallSites, findReferences } from './sites.ts'

const CONTAINERS = new Set(['object', 'list', 'union', 'cast'])

const guardAliasCycle = createCycleGuard()

/**
 * Replaces `use` by the uses that can invoke `symbol`. A function does not run where it is aliased or returned
 * in an object or array. Without this, one action of a store would reach every screen that uses the store.
 */
export function followForwardedUses(
  use: SymbolUse,
  symbol: CodeSymbol,
  links: SyntheticEdgeProvider,
  seen = new Set<ExprNode['expr']>(),
): SymbolUse[] {
  const { site } = use
  if (seen.has(site.expr)) return []
  seen.add(site.expr)
  const isRegistration = links.isRegistrationSite(site)
  // Django's templates call a method by naming it.
  const isRun = site.parentCall || getReferenceSemantics(site.owner.file).hasImplicitCalls
  if (symbol.kind !== 'function' || symbol.hasModifier('getter') || isRun) return isRegistration ? [] : [use]
  const onward = (uses: readonly SymbolUse[]): SymbolUse[] =>
    uses.flatMap((next) =>
      followForwardedUses(
        { site: next.site, isGuessed: use.isGuessed || next.isGuessed, receiverClass: use.receiverClass },
        symbol,
        links,
        seen,
      ),
    )

  if (isRegistration)
    return site.key && site.parent!.expr.kind === 'object' ? onward(usesByKey(site, symbol)) : []
  const attached = usesOfAttached(site, symbol)
  if (attached.length > 0) return onward(attached)
  const aliases = aliasSites(site)
  if (aliases) return onward(aliases.map((alias) => ({ site: alias })))
  if (!isReturnedAmongOthers(site)) return [use]
  const calls = receivingCalls(site.owner)
  const found = [...usesByKey(site, symbol), ...calls.flatMap((call) => usesByPosition(call, symbol))]
  if (found.every(({ isGuessed }) => isGuessed)) return [use, ...onward(found)]
  const passedOn = calls.filter((call) => !call.parentMemberAccess && !isKept(call))
  return [
    ...onward(found),
    ...passedOn.filter((call) => !links.isRegistrationSite(call)).map((call) => ({ ...use, site: call })),
  ]
}

/** After `notes.list = fn`: the uses of that member and of the object as a whole, but not of its other members. */
function usesOfAttached(site: ExprNode, symbol: CodeSymbol): SymbolUse[] {
  const { owner, name } = findExpandoAssignment(site) ?? {}
  if (!owner || !name) return []
  const isIt = (target: Resolution): boolean =>
    'node' in target ? target.node.expr === site.root.expr : 'symbol' in target && target.symbol === symbol
  const members = findReferencesByName(symbol.file, name).filter(
    (member) =>
      member.role !== 'target' &&
      (resolveReference(member).some(isIt) ||
        (member.receiver?.expr.kind === 'this' && member.owner.file === owner.file)),
  )
  const isStatic = owner.kind === 'function' && members.some(({ receiver }) => receiver?.expr.kind !== 'this')
  const wholes = findReferences(owner)
    .filter(({ role, parentCall }) => role !== 'target' && !(isStatic && parentCall))
    .flatMap((whole) => followWholeObjectUses({ site: whole }))
  return [...members.map((member) => ({ site: member })), ...wholes]
}

/** The calls that get what a function returns, also through those that only return a hook's result. */
function receivingCalls(giver: CodeSymbol, seen = new Set([giver])): ExprNode[] {
  return findCallSites(giver).flatMap((call) => {
    const { owner, role, parent } = call
    const isPassedOn = role === 'return' && !parent && !!owner.name
    if (!isPassedOn || !matchesGlobalRule(giver.file, 'isHookName', giver.name) || seen.has(owner))
      return [call]
    const further = receivingCalls(owner, seen.add(owner))
    return further.length > 0 ? further : [call]
  })
}

function isKept({ parent, role }: ExprNode): boolean {
  return !parent && (role === 'declaration' || role === 'value' || role === 'assignment')
}

/** The uses of `f` after `const f = fn`, or after `const f = wrap(fn)` where `f` is used only as a function. */
function aliasSites(site: ExprNode): ExprNode[] | undefined {
  const direct = getBoundLocal(site)
  if (direct) return findReferencesToLocal(direct)
  const wrapper =
    site.parent?.expr.kind === 'call' && site.parent.getArgument(0)?.expr === site.expr
      ? site.parent
      : undefined
  const local = wrapper && !wrapper.receiver?.receiver ? getBoundLocal(wrapper) : undefined
  if (!local) return undefined
  // Calling off a debounced function does not run it.
  const { file } = site.owner
  const sites = findReferencesToLocal(local).filter(
    ({ parentMemberAccess }) =>
      !parentMemberAccess || !matchesGlobalRule(file, 'isCancellationMethod', parentMemberAccess.name),
  )
  const isHandedOn = (alias: ExprNode): boolean => !!alias.key || alias.parent?.expr.kind === 'list'
  const isWrapped = matchesGlobalRule(file, 'isFunctionWrapper', wrapper!, site, sites)
  return isWrapped && sites.every((alias) => alias.parentCall || isHandedOn(alias)) ? sites : undefined
}

function isReturnedAmongOthers(site: ExprNode): boolean {
  let outer = site
  while (outer.parent && CONTAINERS.has(outer.parent.expr.kind)) outer = outer.parent
  if (outer.parent || (site.parent?.expr.kind !== 'object' && site.parent?.expr.kind !== 'list')) return false
  const local = getBoundLocal(outer)
  return local
    ? findReferencesToLocal(local).every(({ role, parent }) => role === 'return' && !parent)
    : outer.role === 'return'
}

function gives(site: ExprNode, symbol: CodeSymbol): boolean {
  return evaluateExpression(site)
    .flatMap((value) =>
      value.kind === 'external' && value.allocationSite ? value.getWrappedValues() : [value],
    )
    .some((value) => value.kind === 'symbol' && value.symbol === symbol)
}

function usesByKey(site: ExprNode, symbol: CodeSymbol): SymbolUse[] {
  const members = site.key
    ? findReferencesByName(symbol.file, site.key).filter(({ expr }) => expr.kind === 'member')
    : []
  return members.flatMap((member): SymbolUse[] => {
    if (gives(member, symbol)) return [{ site: member }]
    const isUnresolved = resolveReference(member).every((target) => 'value' in target)
    const isLikely = (): boolean =>
      isPlausibleNameMatch(member, symbol) || isNamedAsResult(member, site.owner)
    return isUnresolved && !isCallbackOption(symbol) && isLikely() ? [{ site: member, isGuessed: true }] : []
  })
}

/** After `const orders = makeStore()`, an `orders` that is handed in from nobody knows where may be that one. */
function isNamedAsResult(member: ExprNode, factory: CodeSymbol): boolean {
  const { packages } = factory.file.program
  if (factory.kind !== 'function' || resolveAccess(member).uncertainty !== 'open') return false
  const names = findCallSites(factory).map(
    (call) => call.key ?? call.boundLocalName ?? (call.role === 'value' && !call.parent && call.owner.name),
  )
  return (
    names.includes(member.receiver!.name) && packages.canAccess(member.owner.file.path, factory.file.path)
  )
}

/** `const [value, setValue] = call()`. */
function usesByPosition(call: ExprNode, symbol: CodeSymbol): SymbolUse[] {
  const local = getBoundLocal(call)
  const inVariable =
    call.role === 'value' && !call.parent ? call.owner.file.findOccurrences(call.owner.name) : []
  const picks = local ? findReferencesToLocal(local) : inVariable
  return picks.flatMap(({ parent }) => (parent && gives(parent, symbol) ? [{ site: parent }] : []))
}

/** Follows `use` to the references that use the entire object, excluding those that access one resolved member. */
export function followWholeObjectUses(use: SymbolUse): SymbolUse[] {
  const { site } = use
  if (site.role === 'target' && !site.parent) return []
  const picked =
    site.parent?.expr.kind === 'subscript' && site.parent.expr.operand === site.expr
      ? site.parent
      : site.parentMemberAccess
  if (picked && resolveReference(picked).some((target) => !('value' in target))) return []
  const local = getBoundLocal(site)
  if (!local || local.declarations.length > 1) return [use]
  return guardAliasCycle(site, [], () =>
    findReferencesToLocal(local)
      .filter((alias) => getBoundLocal(alias) !== local)
      .flatMap((alias) => followWholeObjectUses({ ...use, site: alias })),
  )
}
