// Finds the references that may use a method or field: through its class, a base class or an interface, or by name
// alone.
import { deduplicate } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import { memoize } from '../../base/memoize.ts'
import { findImplementedInterfaces } from '../../semantic/evaluation/types.ts'
import { getAccessorNames, parseAccessorName } from '../../semantic/languages/java/bean-accessors.ts'
import { isAugmentation } from '../../semantic/languages/javascript/augmentations.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import { createLanguageFilter } from '../../semantic/model/program.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { AbstractValue } from '../../semantic/model/values.ts'
import {
  findMember,
  findSubclasses,
  getExternalBases,
  getLinearization,
  isSubclass,
} from '../../semantic/resolution/classes.ts'
import { canAcceptCall } from '../../semantic/resolution/overloads.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import { filterRelatedReferences, isStructuralType, resolveAccess } from './accesses.ts'
import { findDeclarationReferences, findReferencesByName } from './declaration-sites.ts'
import { compareReceiverName, isCommonName, isPlausibleNameMatch } from './guesses.ts'

export interface SymbolUse {
  readonly site: ExprNode
  readonly isGuessed?: boolean
  /** Set if the receiver is `this`, and the use occurs only when `this` is an instance of this class. */
  readonly receiverClass?: CodeSymbol
}

/** Finds the uses of `member`. With `self`, returns only those that can occur on an instance of that subclass. */
export function findMemberUses(member: CodeSymbol, self?: CodeSymbol, isRouted = false): SymbolUse[] {
  const uses: SymbolUse[] = []
  const isOfView =
    isRouted && getReferenceSemantics(member.file).hasRequestScopedViews && isCommonName(member.name)
  for (const site of isOfView ? sitesAround(self ?? member.parent!, member.name) : candidates(member, self)) {
    // A reference that cannot be resolved still has the member's name.
    const use = isolateFailure(site.owner.file.path, { site, isGuessed: true }, () =>
      member.parent!.isClass ? classMemberUse(site, member, self) : objectMemberUse(site, member),
    )
    if (use) uses.push(use)
  }
  return uses
}

/**
 * A Python view is made for each request and handed to nobody, so only its relatives and the files that name it call
 * its `get`. Resolving every other `.get` of a project would take longer than the rest of a run.
 */
function sitesAround(view: CodeSymbol, name: string): ExprNode[] {
  return filesAround(view).flatMap((file) => file.findOccurrences(name))
}

const filesAround = memoize((view: CodeSymbol): SourceFile[] => {
  const heirs = [view, ...findSubclasses(view)]
  const places = [
    ...heirs.flatMap(getLinearization),
    ...heirs.flatMap(findDeclarationReferences).map(({ owner }) => owner),
  ]
  return deduplicate(places.map(({ file }) => file))
})

function candidates(member: CodeSymbol, self: CodeSymbol | undefined): readonly ExprNode[] {
  const { file, name } = member
  const named = (spelling: string): readonly ExprNode[] =>
    filterRelatedReferences(findReferencesByName(file, spelling), member, self)
  const { hasBeanAccessors } = getReferenceSemantics(file)
  // A private Java field may have accessors that are generated.
  if (
    member.hasModifier('private') &&
    !(hasBeanAccessors && member.kind === 'field' && !member.hasModifier('static'))
  )
    return file.findOccurrences(name)
  if (!hasBeanAccessors) return named(name)
  if (member.kind === 'field') return [name, ...getAccessorNames(name)].flatMap(named)
  // A template reads `owner.pets` through `getPets()`.
  const property =
    member.parameters.length === 0 ? parseAccessorName(name, ['get', 'is'])?.propertyName : undefined
  const inTemplates = property
    ? file.program.findCandidateFiles([property], createLanguageFilter('template'))
    : []
  return [...named(name), ...inTemplates.flatMap((template) => template.findOccurrences(property!))]
}

function objectMemberUse(site: ExprNode, member: CodeSymbol): SymbolUse | undefined {
  const { symbols } = resolveAccess(site)
  if (symbols.includes(member) || isCalledAsShape(site, member)) return { site }
  // `response.succeed = …` is the body of what a `declare` block adds to a library's type.
  if (member.definingExpression?.role === 'assignment' && site.parentCall && symbols.some(isAugmentation))
    return { site }
  if (site.parentCall && isAddedToPrototype(site, member)) return { site }
  // Wherever a top-level object goes as a whole, all its members go too, so nothing is left to guess.
  const isAccountedFor =
    member.kind !== 'function' || member.definingExpression?.role === 'value' || isCallbackOption(member)
  return !isAccountedFor && isPlausibleNameMatch(site, member) ? { site, isGuessed: true } : undefined
}

/** After `Array.prototype.last = …`, an object that is not ours has that method from nowhere else. */
function isAddedToPrototype(site: ExprNode, { definingExpression, name }: CodeSymbol): boolean {
  const step =
    definingExpression?.role === 'assignment' && !definingExpression.parent
      ? definingExpression.statement
      : undefined
  const base = step?.kind === 'assignment' ? definingExpression!.createChild(step.target).receiver : undefined
  if (base?.name !== 'prototype' || !base.receiver?.findExternalValues().length || isCommonName(name))
    return false
  return !!site.receiver && resolveAccess(site).symbols.every(isAugmentation)
}

/**
 * Whether the symbol is a callback option such as `onSuccess` in a third-party call, which only that library
 * invokes.
 */
export function isCallbackOption({ name, definingExpression }: CodeSymbol): boolean {
  const call =
    /^on[A-Z]/.test(name) && definingExpression?.parent?.expr.kind === 'object'
      ? definingExpression.parent.parent
      : undefined
  return (
    call?.expr.kind === 'call' &&
    call.callee.expr.kind === 'name' &&
    call.callee.findExternalValues().length > 0
  )
}

/** A method of an object that a factory gives as an interface runs for those who know only the interface. */
function isCalledAsShape(site: ExprNode, member: CodeSymbol): boolean {
  const { receivers } = resolveAccess(site)
  if (member.kind !== 'function') return false
  const isMade = (value: AbstractValue): boolean => value.kind === 'literal' && value.node.role !== 'type'
  return (
    !receivers.some(isMade) &&
    receivers.some(
      (value) =>
        value.kind === 'instance' &&
        findImplementedInterfaces(member).some((shape) => isSubclass(shape, value.classSymbol)),
    )
  )
}

function classMemberUse(
  site: ExprNode,
  member: CodeSymbol,
  self: CodeSymbol | undefined,
): SymbolUse | undefined {
  const { symbols, receivers } = resolveAccess(site)
  const isNamed = symbols.includes(member)
  if (!isNamed && !canAcceptCall(member, site.parentCall)) return undefined

  if (isNamed && (member.hasModifier('static') || !receivers.some(isOfClass)) && !receivers.some(isThis))
    return { site }
  let guess: SymbolUse | undefined
  for (const receiver of receivers) {
    const use = useThrough(receiver, site, member, self, isNamed)
    if (use && !use.isGuessed) return use
    guess ??= use
  }
  if (isReadAsData(site, member) && !isNamed) return undefined
  if (guess || isNamed) return guess
  return isPlausibleNameMatch(site, member) ? { site, isGuessed: true } : undefined
}

/** A framework calls the methods of a decorated class, so `request.user` does not mean a method named `user`. */
function isReadAsData(site: ExprNode, member: CodeSymbol): boolean {
  if (site.parentCall || member.kind !== 'function' || !site.receiver) return false
  if (!getReferenceSemantics(member.file).hasManagedClassDecorators) return false
  const isAccessor = member.hasModifier('getter') || member.hasModifier('setter')
  return (
    !isAccessor && member.parent!.decorators.length > 0 && !compareReceiverName(site.receiver.name, member)
  )
}

function isOfClass(value: AbstractValue): boolean {
  return value.kind === 'instance' || (value.kind === 'symbol' && value.symbol.isClass)
}

function isThis(value: AbstractValue): boolean {
  return value.kind === 'instance' && !!value.receiverKeyword
}

function useThrough(
  receiver: AbstractValue,
  site: ExprNode,
  member: CodeSymbol,
  self: CodeSymbol | undefined,
  isNamed: boolean,
): SymbolUse | undefined {
  const actual = self ?? member.parent!
  if (receiver.kind === 'external') {
    const implementsIt =
      !receiver.parent &&
      !isCommonName(member.name) &&
      getExternalBases(actual).some(({ origin }) => origin === receiver.origin)
    return implementsIt && !/^(java\.|\w+\(\))/.test(receiver.origin) ? { site, isGuessed: true } : undefined
  }
  if (receiver.kind !== 'instance' && (receiver.kind !== 'symbol' || !receiver.symbol.isClass))
    return undefined
  const declared = receiver.kind === 'instance' ? receiver.classSymbol : receiver.symbol
  const through = receiver.kind === 'instance' ? receiver.receiverKeyword : undefined
  if (isSubclass(declared, actual)) {
    const inherits = isNamed && findMember(declared, member.name, 'any', through === 'super').includes(member)
    if (inherits) return { site }
    if (!through || !isMixedInto(declared, member, actual)) return undefined
  }
  const use: SymbolUse = through ? { site, receiverClass: actual } : { site }
  // Java's `Shape::area` is called on any instance.
  const isOpen =
    receiver.kind === 'instance'
      ? !receiver.allocationSite
      : getReferenceSemantics(member.file).hasUnboundMethodReferences && !member.hasModifier('static')
  if (!isOpen || member.hasModifier('private')) return undefined
  if (isSubclass(actual, declared)) {
    if (isNamed) return use
    const overrides = member.kind !== 'field' || !getReferenceSemantics(member.file).hasFieldHiding
    return overrides && through !== 'super' ? use : undefined
  }
  const isAbstract = declared.kind === 'type' || declared.hasModifier('interface')
  if ((through || isAbstract) && isMixedInto(declared, member, actual)) return use
  return !through && fitsStructurally(declared, member) ? { site, isGuessed: true } : undefined
}

/** Whether some class has both as bases, and gets this member. */
function isMixedInto(declared: CodeSymbol, member: CodeSymbol, actual: CodeSymbol): boolean {
  if (declared === actual || isSubclass(declared, actual)) return false
  return findSubclasses(actual).some(
    (subclass) => isSubclass(subclass, declared) && findMember(subclass, member.name).includes(member),
  )
}

function fitsStructurally(declared: CodeSymbol, member: CodeSymbol): boolean {
  if (
    !isStructuralType(declared) ||
    member.kind !== 'function' ||
    member.parent!.kind === 'type' ||
    findMember(declared, member.name).length === 0
  )
    return false
  return declared.children.every(
    ({ name, kind }) => kind !== 'function' || findMember(member.parent!, name).length > 0,
  )
}
