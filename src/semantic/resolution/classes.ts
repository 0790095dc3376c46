// Resolves inheritance: the base classes, subclasses and inherited members of a class.
import { addToGroup, deduplicate } from '../../base/collections.ts'
import { memoize } from '../../base/memoize.ts'
import { evaluateType } from '../evaluation/types.ts'
import { getLibraries, matchesOrigin, type ExprNode } from '../model/expr-node.ts'
import type { CodeSymbol } from '../model/symbol.ts'
import type { AbstractValue, ExternalValue, InstanceValue, Resolution, SymbolValue } from '../model/values.ts'

/** How a member is accessed. Used only in languages with separate namespaces for methods and fields. */
export type AccessKind = 'call' | 'read' | 'any'

const evaluateBaseTypes = memoize(
  (symbol: CodeSymbol): readonly AbstractValue[] =>
    [...symbol.baseTypes, ...getAliasedTypes(symbol)].flatMap(evaluateBaseType),
  [],
)

function getAliasedTypes(symbol: CodeSymbol): ExprNode[] {
  return symbol.kind === 'type' && symbol.type ? [symbol.type] : []
}

/**
 * Evaluates the base type `base`. For a mixin call such as `Timestamped(Base)`, returns the call's result and
 * the class arguments of the call.
 */
function evaluateBaseType(base: ExprNode): readonly AbstractValue[] {
  if (base.expr.kind !== 'call')
    return evaluateType(base).flatMap((value) => [value, ...findWrappedBaseClasses(value, base)])
  return [
    ...evaluateType(base),
    ...base.args.flatMap(evaluateBaseType).filter((value) => value.kind === 'instance'),
  ]
}

/** Returns the class `symbol` followed by all its first-party base classes, in member resolution order. */
export const getLinearization = memoize((symbol: CodeSymbol): readonly CodeSymbol[] => {
  const ancestors = evaluateBaseTypes(symbol).flatMap((base) =>
    base.kind === 'instance' ? getLinearization(base.classSymbol) : [],
  )
  // Keep the last occurrence of each ancestor, so that a shared base class follows all classes that extend it.
  return [
    symbol,
    ...ancestors.filter((base, index) => base !== symbol && ancestors.lastIndexOf(base) === index),
  ]
}, [])

export const getExternalBases = memoize((symbol: CodeSymbol): readonly ExternalValue[] =>
  getLinearization(symbol).flatMap((base) =>
    evaluateBaseTypes(base).filter((value) => value.kind === 'external'),
  ),
)

/** Whether `symbol` transitively extends or implements a third-party class that matches `origin`. */
export function hasExternalBase(symbol: CodeSymbol, origin: string | RegExp): boolean {
  return getExternalBases(symbol).some((base) => matchesOrigin(base.origin.replace(/\(\)$/, ''), origin))
}

/**
 * Finds instances of the type arguments that `symbol` passes to its base types: the `User` of `extends
 * Repository<User>`.
 */
export function findInheritedTypeArguments(symbol: CodeSymbol): AbstractValue[] {
  return getLinearization(symbol)
    .flatMap((base) => base.baseTypes)
    .flatMap((base) => base.typeArgs)
    .flatMap(evaluateType)
    .filter((value) => value.kind === 'instance')
}

export function isSubclass(symbol: CodeSymbol, base: CodeSymbol): boolean {
  return getLinearization(symbol).includes(base)
}

/** Finds all direct and transitive subclasses of `symbol`. */
export const findSubclasses = memoize((symbol: CodeSymbol): readonly CodeSymbol[] => {
  const directSubclasses = symbol.file.program.services.referenceSearch
    .findBaseTypeReferences(symbol)
    .filter(({ owner }) => owner !== symbol && isSubclass(owner, symbol))
    .map(({ owner }) => owner)
  return deduplicate([...directSubclasses, ...directSubclasses.flatMap(findSubclasses)])
}, [])

/**
 * Finds the nearest declarations of the member `name` in the class `symbol`, including inherited overloads if
 * the language has them.
 */
export function findMember(
  symbol: CodeSymbol,
  name: string,
  accessKind: AccessKind = 'any',
  shouldSkipOwnMembers = false,
): readonly CodeSymbol[] {
  const { hasOverloads } = symbol.file.semantics
  const visibleMembers: CodeSymbol[] = []
  for (const base of getLinearization(symbol)) {
    if (shouldSkipOwnMembers && base === symbol) continue
    const members = base.getChildrenByName(name)
    if (members.length === 0) continue
    if (!hasOverloads) return members
    const matchingMembers = members.filter(
      (member) => accessKind === 'any' || (member.kind === 'function') === (accessKind === 'call'),
    )
    visibleMembers.push(
      ...matchingMembers.filter(
        (member) => !visibleMembers.some((visibleMember) => hasSameParameters(visibleMember, member)),
      ),
    )
  }
  return visibleMembers
}

function hasSameParameters(left: CodeSymbol, right: CodeSymbol): boolean {
  const formatParameterTypes = (symbol: CodeSymbol): string =>
    symbol.parameters.map(({ type }) => type?.name).join()
  return left.kind === right.kind && formatParameterTypes(left) === formatParameterTypes(right)
}

/**
 * Finds all own and inherited members of the class `symbol`. For an overridden name, returns only the nearest
 * declaration.
 */
export function findAllMembers(symbol: CodeSymbol): CodeSymbol[] {
  const names = deduplicate(
    getLinearization(symbol).flatMap((base) => base.children.map((member) => member.name)),
  )
  return names.flatMap((name) => (name ? findMember(symbol, name) : []))
}

/** Resolves `name` to the members that the class of `receiver` declares or inherits from first-party classes. */
export function resolveDeclaredMember(
  receiver: InstanceValue | SymbolValue,
  name: string,
  accessKind: AccessKind,
): Resolution[] {
  const symbol = receiver.kind === 'instance' ? receiver.classSymbol : receiver.symbol
  const shouldSkipOwnMembers = receiver.kind === 'instance' && receiver.receiverKeyword === 'super'
  let members = findMember(symbol, name, accessKind, shouldSkipOwnMembers)
  if (members.length === 0 && accessKind !== 'read')
    members = symbol.file.semantics.findAccessorFields?.(symbol, name) ?? []
  return members.map((member) => ({ symbol: member, receiver }))
}

/** Finds each `name` that the method assigns with `this.name = …`. Does not set `isBodyRead` on the method. */
export function findAssignedMemberNames({ untrackedFacts }: CodeSymbol): string[] {
  return (untrackedFacts.body ?? []).flatMap((statement) =>
    statement.kind === 'assignment' &&
    statement.target.kind === 'member' &&
    statement.target.operand.kind === 'this'
      ? statement.target.name
      : [],
  )
}

const indexAssigningMethods = memoize((symbol: CodeSymbol): Map<string, CodeSymbol[]> => {
  const methodsByMemberName = new Map<string, CodeSymbol[]>()
  for (const method of symbol.children)
    for (const name of new Set(findAssignedMemberNames(method))) addToGroup(methodsByMemberName, name, method)
  return methodsByMemberName
})

const findMemberAssignmentTargets = memoize((method: CodeSymbol): ExprNode[] =>
  method.roots.filter(({ role, receiver }) => role === 'target' && receiver?.expr.kind === 'this'),
)

/**
 * Finds the expressions assigned to `this[name]` in the methods of the class `symbol`, including inherited
 * methods.
 */
export function findMemberAssignments(symbol: CodeSymbol, name: string): ExprNode[] {
  return getLinearization(symbol)
    .flatMap((base) => indexAssigningMethods(base).get(name) ?? [])
    .flatMap(findMemberAssignmentTargets)
    .flatMap((target) => (target.name === name && target.assignedValue) || [])
}

/** Finds the first-party classes that a library-generated base class extends, as in `declarative_base(cls=Base)`. */
function findWrappedBaseClasses(value: AbstractValue, base: ExprNode): readonly AbstractValue[] {
  const canBeGenerated =
    value.kind === 'external' &&
    base.expr.kind !== 'generic' &&
    base.owner.file.semantics.hasComputedBaseClasses
  return canBeGenerated && getLibraries(base).generatedBaseOrigins.test(value.origin)
    ? value.getWrappedValues().filter((wrappedValue) => wrappedValue.kind === 'instance')
    : []
}
