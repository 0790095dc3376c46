// Finds attribute lookups such as `getattr(row, name)`, where `name` is one of several string literals declared
// elsewhere.
import { deduplicate } from '../../base/collections.ts'
import { memoize, memoizeByName } from '../../base/memoize.ts'
import { splitIdentifiers } from '../../languages/visitors.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import { createLanguageFilter, type Program } from '../../semantic/model/program.ts'
import { COMPUTED_ACCESS_KEY, type SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findSubclasses, getLinearization, isSubclass } from '../../semantic/resolution/classes.ts'
import { ATTRIBUTE_LOOKUP_LANGUAGES, getReferenceSemantics } from '../languages/index.ts'
import type { SymbolUse } from './member-uses.ts'
import { findReferences } from './sites.ts'

export function findAttributeLookupUses(member: CodeSymbol): SymbolUse[] {
  const { file, name } = member
  if (!getReferenceSemantics(file).hasAttributeLookup || member.isClass || !name) return []
  return lookUpsOf(file.program, name)
    .filter(({ of }) => mayHold(of, member.parent!))
    .map(({ site }) => ({ site, isGuessed: true }))
}

const lookUpsOf = memoizeByName((graph: Program, name) => {
  const texts = graph
    .findCandidateFiles(splitIdentifiers(name), createLanguageFilter(...ATTRIBUTE_LOOKUP_LANGUAGES))
    .flatMap((file) => file.findStringLiterals(name))
  return deduplicate(texts.flatMap(filesGiven))
    .flatMap(lookUpsIn)
    .filter(({ site }) => namesAsked(site).has(name))
})

/** Where a string may be taken: to a function that is given it, to the readers of its list, or to a base class. */
function filesGiven({ owner, root }: ExprNode): SourceFile[] {
  const takers =
    owner.kind === 'variable'
      ? findReferences(owner).map((site) => site.owner)
      : owner.kind === 'field' && owner.parent!.isClass
        ? getLinearization(owner.parent!)
        : root.findNodes('call').flatMap(({ callee }) => callee.findDeclarations())
  return [owner, ...takers].map(({ file }) => file)
}

const lookUpsIn = memoize((file: SourceFile) =>
  file.findOccurrences(COMPUTED_ACCESS_KEY).flatMap((site) => {
    const { expr } = site
    return expr.kind === 'subscript' && expr.attribute ? { site, of: site.createChild(expr.operand) } : []
  }),
)

const namesAsked = memoize((site: ExprNode): ReadonlySet<string> => {
  if (site.expr.kind !== 'subscript') return new Set()
  const key = site.createChild(site.expr.key!)
  const lists = key.expr.kind === 'name' ? listsOfSubclasses(site) : []
  return new Set(
    [...key.expandBindings(), ...lists.flatMap((list) => list.evaluateItems())].flatMap((each) =>
      each.evaluateStrings(),
    ),
  )
})

/** A base class runs over `self.columns`, which each subclass sets. */
function listsOfSubclasses({ owner }: ExprNode): ExprNode[] {
  const { enclosingClass } = owner
  const lists = owner.roots
    .flatMap((root) => root.findNodes('subscript'))
    .flatMap(({ expr }) =>
      !expr.key && expr.operand.kind === 'member' && expr.operand.operand.kind === 'this'
        ? expr.operand.name
        : [],
    )
  return (enclosingClass ? findSubclasses(enclosingClass) : []).flatMap((subclass) =>
    lists.flatMap((name) => subclass.getChildrenByName(name)).flatMap(({ value }) => value ?? []),
  )
}

function mayHold(receiver: ExprNode, type: CodeSymbol): boolean {
  const values = receiver.evaluateValues()
  return (
    values.length === 0 ||
    values.some((value) =>
      value.kind === 'instance'
        ? isSubclass(value.classSymbol, type) || isSubclass(type, value.classSymbol)
        : value.kind !== 'module' && value.kind !== 'literal',
    )
  )
}
