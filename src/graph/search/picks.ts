// Classes that take only some fields of another, through a call in their `extends` clause.
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findSubclasses, getLinearization, isSubclass } from '../../semantic/resolution/classes.ts'
import { hasRule, matchesRule } from '../reference-rules.ts'

/** The calls by which `heir` chooses among the fields of `base`. */
function choicesOf(heir: CodeSymbol, base: CodeSymbol): ExprNode[] {
  if (!hasRule(heir.file, 'isFieldSelection')) return []
  return getLinearization(heir)
    .flatMap(({ baseTypes }) => baseTypes.flatMap((written) => written.findNodes('call')))
    .filter((call) => matchesRule(heir.file, 'isFieldSelection', call))
    .filter((call) =>
      call.args[0]!.findNodes('name').some((name) =>
        name.findClasses().some((from) => isSubclass(from, base)),
      ),
    )
}

/** Returns the subclasses that inherit every field of `base`. */
export function findSubclassesWithAllFields(base: CodeSymbol): CodeSymbol[] {
  return findSubclasses(base).filter((heir) => choicesOf(heir, base).length === 0)
}

/** Returns `owner` and the subclasses whose field selection includes the given field. */
export function findClassesWithField({ name }: CodeSymbol, owner: CodeSymbol): CodeSymbol[] {
  const heirs = hasRule(owner.file, 'isFieldSelection') ? findSubclasses(owner) : []
  return [
    owner,
    ...heirs.filter((heir) =>
      choicesOf(heir, owner).some((choice) => matchesRule(heir.file, 'isFieldSelected', choice, name)),
    ),
  ]
}
