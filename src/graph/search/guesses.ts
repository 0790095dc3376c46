// Decides whether an access with an unknown receiver is linked to a member by name alone.

import { groupBy } from '../../base/collections.ts'
import { memoize, memoizeByName } from '../../base/memoize.ts'
import { splitIdentifiers } from '../../languages/visitors.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import { createLanguageFilter, type Program } from '../../semantic/model/program.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findMember, findSubclasses, isSubclass } from '../../semantic/resolution/classes.ts'
import { isBuildOutput } from '../../workspace/classification/noise.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import { matchesGlobalRule, matchesRule } from '../reference-rules.ts'
import { resolveAccess } from './accesses.ts'
import { findReferencesByName } from './declaration-sites.ts'
import { isNonEscapingClass } from './outside-callers.ts'

/** Names that the standard libraries, and nearly every other, use too. */
const COMMON = new Set(
  `add all append apply assign at bind build call cancel catch clear clone close concat connect contains copy count create
  data debug decode delete describe destroy dispatch dispose emit encode end entries equals error every exec execute exists
  extend fetch filter finally find first flush forEach format get getClass getId getMessage getName getValue has hashCode id
  includes index indexOf info init insert isEmpty items join json keys last length list load log lower map match message
  name next now of off on once open parse pop post push put query read reduce register reject remove render replace reset
  resolve reverse run save send set setdefault shift size slice some sort splice split start status stop strip subscribe test
  text then toJSON toString trim type update upper use validate value values warn where write`.split(/\s+/),
)

/** A field's name in no more files than this is the field's own. */
const FEW_FILES = 6

export function isCommonName(name: string): boolean {
  return COMMON.has(name)
}

/** Whether the member access `site`, which resolves to no first-party declaration, may still refer to `member`. */
export function isPlausibleNameMatch(site: ExprNode, member: CodeSymbol): boolean {
  const { owner } = site
  const { uncertainty } = resolveAccess(site)
  if (!uncertainty || isReadByMachinery(member) || isCompiledCopy(owner.file) !== isCompiledCopy(member.file))
    return false
  const memberSemantics = getReferenceSemantics(member.file)
  const { isStaticallyTyped } = owner.file.semantics
  if (!memberSemantics.canRunInBrowser && matchesGlobalRule(owner.file, 'isClientTemplate', owner.file))
    return false
  // In `stream.filter(a).filter(b)` the receiver's name is a method's, and says nothing of a class.
  if (isStaticallyTyped && site.receiver!.name === member.name) return false
  if (memberSemantics.shouldExcludeNameMatch?.(site, member)) return false
  if (memberSemantics.hasDynamicThis && isAnothers(site, member)) return false
  const likeness = likenessOf(site.receiver!.name, member)
  // A library's global can stand in for an object of ours, as a `current_user` does.
  if (uncertainty === 'foreign')
    return likeness === 'longer' && !isCommonName(member.name) && !isStaticallyTyped

  if (!owner.file.program.packages.canAccess(owner.file.path, member.file.path)) return false
  if (likeness) return true
  if (isCommonName(member.name) || namesRival(site.receiver!.name, member)) return false
  const seesClass = member.parent!.isClass && owner.file.findOccurrences(member.parent!.name).length > 0
  if (isStaticallyTyped || matchesRule(member.file, 'isModelFieldMirror', member)) return seesClass
  return member.kind === 'function' || seesClass || isRare(member)
}

/** In JavaScript, what a place shows of its receiver can rule out a function of another file. */
function isAnothers(site: ExprNode, member: CodeSymbol): boolean {
  const { owner, receiver } = site
  if (member.kind !== 'function' || owner.file === member.file) return false
  // `script.onload = …` runs no function, and gives one that is the browser's to call.
  if (site.assignedValue && !member.hasModifier('setter')) return true
  if (matchesRule(member.file, 'isPlatformEventHandler', member)) return true
  if (receiver!.expr.kind === 'this')
    return (
      member.parent!.isClass &&
      !owner.enclosingClass &&
      owner.file.findOccurrences(member.parent!.name).length === 0 &&
      isNonEscapingClass(member.parent!)
    )
  return matchesRule(member.file, 'shouldExcludeNameMatch', site, member)
}

const heirsByName = memoize((base: CodeSymbol) => groupBy(findSubclasses(base), ({ name }) => plain(name)))

/** Python's mixins are used under the names of the classes that have them. */
function likenessOf(receiver: string, member: CodeSymbol): ReturnType<typeof compareReceiverName> {
  const isMixable = getReferenceSemantics(member.file).hasMixins && member.parent!.isClass
  const heir = isMixable ? heirsByName(member.parent!).get(plain(receiver))?.[0] : undefined
  return (
    compareReceiverName(receiver, member) ??
    (heir && findMember(heir, member.name).includes(member) ? 'same' : undefined)
  )
}

const namedAfter = memoizeByName((members: readonly CodeSymbol[], receiver) =>
  members.filter(({ parent }) => plain(parent!.name) === plain(receiver)),
)

const resembling = memoizeByName((members: readonly CodeSymbol[], receiver) =>
  members.filter((member) => compareReceiverName(receiver, member)),
)

/** In Python, `book.url` is the `url` of `Book` if that has one, and not that of an unrelated class. */
function namesRival(receiver: string, member: CodeSymbol): boolean {
  return (
    !!getReferenceSemantics(member.file).hasClassNamedReceivers &&
    namedAfter(namesakesOf(member), receiver).some(
      ({ parent }) => !isSubclass(member.parent!, parent!) && !isSubclass(parent!, member.parent!),
    )
  )
}

/** Committed build output has lost its types, and calls its own copy of everything. */
const isCompiledCopy = memoize(
  ({ path, program, language }: SourceFile): boolean =>
    !!getReferenceSemantics({ language }).canRunInBrowser && isBuildOutput(`/${path}`, program.snapshot),
)

/** Python's special methods and option classes have the same names in every class. */
const isReadByMachinery = memoize(
  ({ name, parent, file }: CodeSymbol): boolean =>
    /^__\w+__$/.test(name) || matchesGlobalRule(file, 'isOptionsClass', parent!),
)

/**
 * Compares `receiver` with the name of the class of `member`. Returns `same` if it is a suffix of the class
 * name, as `service` is of `UserService`, and `longer` if the class name is a suffix of it.
 */
export function compareReceiverName(receiver: string, member: CodeSymbol): 'longer' | 'same' | undefined {
  const owner = member.isClass ? member : member.parent!
  const [own, other] = [plain(receiver), plain(owner.name)]
  if (own.length < 3 || other.length < 3) return undefined
  if (other.endsWith(own)) return 'same'
  return own.endsWith(other) ? 'longer' : undefined
}

const plainNames = new Map<string, string>()

function plain(name: string): string {
  if (!plainNames.has(name)) plainNames.set(name, normalizeName(name))
  return plainNames.get(name)!
}

export function normalizeName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/(impl|entity|model)$/, '')
}

const isRare = memoize(
  (member: CodeSymbol): boolean =>
    new Set(findReferencesByName(member.file, member.name).map(({ owner }) => owner.file)).size <= FEW_FILES,
)

/** A name that so many classes declare is a convention, and code that uses it is written for them all. */
const MANY_NAMESAKES = 8

const namesakesIn = memoize<Program, Map<string, readonly CodeSymbol[]>>(() => new Map())

function namesakesOf({ file: { program, language }, name }: CodeSymbol): readonly CodeSymbol[] {
  const [known, key] = [namesakesIn(program), `${language} ${name}`]
  if (!known.has(key)) {
    const classes = program
      .findCandidateFiles(splitIdentifiers(name), createLanguageFilter(language))
      .flatMap(({ module }) => module.children.filter(({ kind }) => kind === 'class'))
    known.set(
      key,
      classes.flatMap((symbol) => symbol.getChildrenByName(name)[0] ?? []),
    )
  }
  return known.get(key)!
}

/**
 * Whether the name match `site` could equally refer to the same-named member of many other classes, as
 * `form.fields` could.
 */
export function isAmbiguousNameMatch(site: ExprNode, member: CodeSymbol): boolean {
  const { expr, owner } = site
  const receiver =
    expr.kind === 'subscript' && expr.attribute && !site.parentCall
      ? site.createChild(expr.operand)
      : site.receiver
  if (!receiver || !member.parent!.isClass || owner.file.findOccurrences(member.parent!.name).length > 0)
    return false
  const namesakes = namesakesOf(member)
  const rivals = compareReceiverName(receiver.name, member) ? resembling(namesakes, receiver.name) : namesakes
  return rivals.length >= MANY_NAMESAKES
}
