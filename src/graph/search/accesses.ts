// Resolves each member access once, regardless of how many members have its name.
import { addToGroup, deduplicate } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import { memoize } from '../../base/memoize.ts'
import { evaluateExpression, resolveReference } from '../../semantic/evaluation/evaluate.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { AbstractValue } from '../../semantic/model/values.ts'
import { findSubclasses, getLinearization } from '../../semantic/resolution/classes.ts'
import { findWrappedReceivers } from '../../semantic/resolution/members.ts'

export interface MemberAccess {
  /** The declarations to which the access resolves. */
  readonly symbols: readonly CodeSymbol[]
  readonly receivers: readonly AbstractValue[]
  /** `open`: the receiver may have any type. `foreign`: the receiver is a third-party value. */
  readonly uncertainty: 'open' | 'foreign' | undefined
}

/** Fewer places are quicker to try one by one. */
const MANY_SITES = 24
const UNRESOLVED: MemberAccess = { symbols: [], receivers: [], uncertainty: 'open' }

export const resolveAccess = memoize((site: ExprNode): MemberAccess => {
  const targets = resolveReference(site)
  const symbols = targets.flatMap((target) => ('symbol' in target ? target.symbol : []))
  if (site.expr.kind !== 'member') {
    const receivers = targets.flatMap((target) => ('symbol' in target && target.receiver) || [])
    return { symbols, receivers, uncertainty: undefined }
  }
  const values = evaluateExpression(site.receiver!)
  const receivers = values.flatMap((value) =>
    value.kind === 'external' ? [value, ...findWrappedReceivers(value)] : [value],
  )
  const doubts = values.map(doubtAbout)
  if (doubts.length > 0 && !doubts.includes('open'))
    return { symbols, receivers, uncertainty: doubts.includes('foreign') ? 'foreign' : undefined }
  const isSettled = symbols.length > 0 && !values.some((value) => value.kind === 'unknown')
  return { symbols, receivers, uncertainty: isSettled ? undefined : 'open' }
})

function doubtAbout(value: AbstractValue): MemberAccess['uncertainty'] {
  if (value.kind === 'unknown') return 'open'
  if (value.kind === 'external') return value.canBeFirstParty ? 'open' : 'foreign'
  return value.kind === 'literal' && value.node.role === 'type' ? 'open' : undefined
}

/**
 * Whether `declared` is a TypeScript interface or a Python protocol, which any class with the same members
 * satisfies.
 */
export function isStructuralType(declared: CodeSymbol): boolean {
  return declared.kind === 'type' || declared.baseTypes.some(({ name }) => name === 'Protocol')
}

/**
 * Returns the `sites` that can refer to `member` on an instance of `self`. A name such as `queryset` can have a
 * thousand declarations and a thousand references, and checking every pair takes seconds.
 */
export function filterRelatedReferences(
  sites: readonly ExprNode[],
  member: CodeSymbol,
  self = member.parent!,
): readonly ExprNode[] {
  if (sites.length < MANY_SITES) return sites
  const { bySymbol, anywhere, isMixable } = sorted(sites)
  const family = self.isClass
    ? [self, ...(isMixable ? findSubclasses(self) : [])].flatMap(getLinearization)
    : []
  const near = deduplicate([member, ...family]).flatMap((symbol) => bySymbol.get(symbol) ?? [])
  return deduplicate([...near, ...anywhere])
    .sort((one, other) => one - other)
    .map((position) => sites[position]!)
}

/** Positions by the members that they resolve to and the classes of their receivers. */
const sorted = memoize((sites: readonly ExprNode[]) => {
  const bySymbol = new Map<CodeSymbol, number[]>()
  const anywhere: number[] = []
  let isMixable = false
  for (const [position, site] of sites.entries()) {
    const { symbols, receivers, uncertainty } = isolateFailure(site.owner.file.path, UNRESOLVED, () =>
      resolveAccess(site),
    )
    let isLoose = uncertainty !== undefined
    for (const symbol of symbols) addToGroup(bySymbol, symbol, position)
    for (const receiver of receivers) {
      if (receiver.kind === 'external') isLoose ||= !receiver.parent
      else if (receiver.kind === 'symbol') addToGroup(bySymbol, receiver.symbol, position)
      else if (receiver.kind === 'instance') {
        addToGroup(bySymbol, receiver.classSymbol, position)
        isMixable ||= !!receiver.receiverKeyword || receiver.classSymbol.hasModifier('interface')
        isLoose ||= isStructuralType(receiver.classSymbol)
      }
    }
    if (isLoose) anywhere.push(position)
  }
  return { bySymbol, anywhere, isMixable }
})
