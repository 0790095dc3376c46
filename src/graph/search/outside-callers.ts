// Decides whether third-party code, such as a library or a container, may call a member or instantiate a class.
import { splitIdentifiers } from '../../languages/visitors.ts'
import { createLanguageFilter } from '../../semantic/model/program.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findMember, findSubclasses, getExternalBases } from '../../semantic/resolution/classes.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import { hasRule, matchesGlobalRule, matchesRule } from '../reference-rules.ts'
import type { SyntheticEdgeProvider } from '../synthetic-edges.ts'
import { resolveAccess } from './accesses.ts'
import { findDeclarationReferences, findReferencesByName } from './declaration-sites.ts'

const BY_CONVENTION =
  /^((get|set|is)\p{Lu}.*|toString|equals|hashCode|clone|close|shutdown|(read|write)(Object|Resolve|Replace))$/u

const INERT_ANNOTATION_PATTERN = /^(Deprecated|SuppressWarnings|Nullable|NonNull)$/

/** Whether an annotation on a Java method may be a library's reason to call it. */
const mayInviteCalls = ({ decorators, file }: CodeSymbol): boolean =>
  decorators.some(
    ({ name }) => !INERT_ANNOTATION_PATTERN.test(name) && !matchesRule(file, 'isWrapperAnnotation', name),
  )

/** Whether a library or the language runtime may use `member`. `isUsed` is whether first-party code uses it. */
export function mayHaveExternalCallers(
  member: CodeSymbol,
  isUsed: boolean,
  links: SyntheticEdgeProvider,
): boolean {
  if (
    member.hasModifier('private') ||
    links.isEntryCallee(member) ||
    links.getSyntheticEdges(member).length > 0
  )
    return false
  const owner = member.parent!
  const hasForeignBase = getExternalBases(owner).some(
    ({ origin }) => !/\b(object|ABC|Generic|Protocol|Enum|Serializable)\(\)$/.test(origin),
  )
  const overridesForeign = hasForeignBase && findMember(owner, member.name, 'any', true).length === 0
  const { hasAnnotationDrivenCalls } = getReferenceSemantics(member.file)
  // What has no code of its own, as a repository's query, runs where it is called.
  const isBare =
    hasAnnotationDrivenCalls && member.hasModifier('abstract') && member.returnExpressions.length === 0
  if (isBare && (isUsed || !member.hasModifier('override'))) return false
  if (member.hasModifier('override')) return overridesForeign
  if (isUsed)
    return (
      overridesForeign &&
      member.file
        .findOccurrences(member.name)
        .some((site) => site.owner === member && site.receiver?.expr.kind === 'super')
    )
  if (/^__\w+__$|^(toJSON|toString|valueOf|\[.*)$/.test(member.name)) return true
  if (hasAnnotationDrivenCalls) return member.kind === 'function' && mayInviteCalls(member)
  if (hasOnlyKnownCallers(member)) return false
  return hasForeignBase || member.isClass || owner.decorators.length > 0 || !!owner.parent?.isClass
}

/** Whether the code into which `type` is injected only accesses its members, so that no instance escapes. */
export function isNonEscapingClass(type: CodeSymbol): boolean {
  if (
    !hasRule(type.file, 'isInjectionReference') ||
    type.decorators.length === 0 ||
    type.baseTypes.length > 0
  )
    return false
  return findDeclarationReferences(type).every((site) => {
    const { owner, role } = site
    if (role !== 'type')
      return (
        !matchesRule(type.file, 'isContainerLookup', site) &&
        matchesRule(type.file, 'isInjectionReference', site)
      )
    const holders =
      owner.kind === 'field' ? [owner] : owner.parameters.filter((one) => one.type?.name === site.name)
    return (
      holders.length > 0 &&
      holders.every(({ name }) =>
        owner.file.findOccurrences(name).every(({ parentMemberAccess }) => parentMemberAccess),
      )
    )
  })
}

/**
 * Whether all callers of `member` are known: it is an ordinary method of a class that is only injected, and no
 * unresolved call has its name.
 */
export function hasOnlyKnownCallers(member: CodeSymbol): boolean {
  const { parent: owner, file, kind, name } = member
  if (getReferenceSemantics(file).hasAnnotationDrivenCalls) return isPlainJavaMethod(member)
  if (
    !hasRule(file, 'isInjectionReference') ||
    kind !== 'function' ||
    member.hasModifier('constructor') ||
    !owner?.isClass
  )
    return false
  const [mark, ...others] = [...owner.decorators, ...member.decorators]
  if (mark?.owner !== owner || mark.args.length > 0 || others.length > 0) return false
  return (
    owner.baseTypes.length === 0 &&
    findDeclarationReferences(owner).every((site) => matchesRule(file, 'isInjectionReference', site)) &&
    !/^to(JSON|String)$/.test(name) &&
    !matchesRule(file, 'isLifecycleMethod', name) &&
    findReferencesByName(file, name).every(
      (site) => !site.parentCall || resolveAccess(site).uncertainty !== 'open',
    )
  )
}

/** Whether `member` is dead code: an ordinary method of a model whose name occurs in no reference or string. */
export function isUnreferencedModelMethod(member: CodeSymbol): boolean {
  const { file, kind, name, parent, decorators } = member
  if (
    !hasRule(file, 'isPassiveBaseClass') ||
    kind !== 'function' ||
    !parent?.isClass ||
    parent.decorators.length > 0
  )
    return false
  // Libraries ask any object for names of these forms, and so may a `getattr` that builds one.
  if (/^(_|(on|do|to|as|get|is|has|handle|visit|process|validate|clean)_|[a-z]+$)/.test(name)) return false
  const isSpelled = (other: SourceFile): boolean =>
    other.findOccurrences(name).length > 0 || other.findStringLiteralsContaining(name).length > 0
  return (
    decorators.every((decorator) => /^(static|class)method$/.test(decorator.name)) &&
    [parent, ...findSubclasses(parent)]
      .flatMap(getExternalBases)
      .every(
        ({ origin }) =>
          /\b(object|ABC|Generic)\(\)$/.test(origin) || matchesRule(file, 'isPassiveBaseClass', origin),
      ) &&
    getExternalBases(parent).length > 0 &&
    !file.program
      .findCandidateFiles(splitIdentifiers(name), createLanguageFilter(file.language, 'template'))
      .some(isSpelled)
  )
}

/** No library has a reason to call it, and no text names it for reflection. */
function isPlainJavaMethod(member: CodeSymbol): boolean {
  const { parent: owner, file, kind, name } = member
  if (kind !== 'function' || !owner?.isClass || member.hasModifier('constructor')) return false
  if (member.hasModifier('override') && findMember(owner, name, 'any', true).length === 0) return false
  if (member.hasModifier('abstract'))
    return getExternalBases(owner).length > 0 || matchesRule(file, 'hasGeneratedImplementation', owner)
  const isNamedInText = (other: SourceFile): boolean => other.findStringLiteralsContaining(name).length > 0
  return (
    !mayInviteCalls(member) &&
    (member.hasModifier('static') || (getExternalBases(owner).length === 0 && !BY_CONVENTION.test(name))) &&
    findReferencesByName(file, name).every(
      (site) => !site.parentCall || resolveAccess(site).uncertainty !== 'open',
    ) &&
    !file.program.findCandidateFiles([name]).some(isNamedInText)
  )
}

const isStored = (symbol: CodeSymbol): boolean => matchesGlobalRule(symbol.file, 'isPersistentClass', symbol)

/** Whether an ORM never calls `constructor`, because it loads the class through a constructor without parameters. */
export function hasOnlyExplicitConstructions(constructor: CodeSymbol): boolean {
  const owner = constructor.parent!
  return (
    isStored(owner) &&
    constructor.parameters.length > 0 &&
    constructor.decorators.length === 0 &&
    owner.children.some((other) => other.hasModifier('constructor') && other.parameters.length === 0)
  )
}

/**
 * Whether a container likely instantiates `symbol`: it is a decorated, non-persistent class whose constructor
 * takes decorated classes.
 */
export function isLikelyInjected(symbol: CodeSymbol): boolean {
  const parameters = symbol.children.flatMap((member) =>
    member.hasModifier('constructor') ? member.parameters : [],
  )
  const isService = (type: CodeSymbol): boolean => type.decorators.length > 0 || type.hasModifier('interface')
  return (
    symbol.decorators.length > 0 &&
    !isStored(symbol) &&
    parameters.some(({ type, decorators }) => decorators.length > 0 || type?.findClasses().some(isService))
  )
}
