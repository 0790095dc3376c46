// Finds the references that invoke a constructor.
import { resolveReference } from '../../semantic/evaluation/evaluate.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findSubclasses } from '../../semantic/resolution/classes.ts'
import { canAcceptCall } from '../../semantic/resolution/overloads.ts'
import { matchesRule } from '../reference-rules.ts'
import type { SymbolUse } from './member-uses.ts'
import { findReferences } from './sites.ts'

/**
 * Finds the uses of `constructor` that create an instance of `made`. Returns an empty array if only a framework
 * instantiates the class; every use of the class then counts.
 */
export function findConstructorUses(constructor: CodeSymbol, made: CodeSymbol): SymbolUse[] {
  const owner = constructor.parent!
  const classes = [made, ...findSubclasses(made)]
  const sites = classes.flatMap(findReferences).map(withTypeArguments)
  const calls = sites.filter((site) => site.parentCall && site.role !== 'super')
  if (calls.length === 0) return []
  const isDelegated = owner.children.some(
    (other) => other !== constructor && other.hasModifier('constructor') && delegates(other),
  )
  const fitting = calls.filter(
    (site) =>
      isDelegated || !site.findDeclarations().includes(owner) || canAcceptCall(constructor, site.parentCall),
  )
  const ownCalls = classes.flatMap((each) =>
    each.children.filter((member) => member.hasModifier('static')).flatMap((member) => member.findCalls()),
  )
  return [
    ...[...fitting, ...ownCalls.filter(({ callee }) => callee.expr.kind === 'this')].map((site) => ({
      site,
    })),
    ...sites.filter(mayBeMadeByOthers).map((site): SymbolUse => ({
      site,
      isGuessed: site.role !== 'value' && site.parentMemberAccess?.name !== 'constructor',
    })),
  ]
}

/** In Java's `new Page<>(rows)`, what is called is the whole of `Page<>`. */
function withTypeArguments(site: ExprNode): ExprNode {
  const { parent } = site
  return parent?.expr.kind === 'generic' && parent.expr.operand === site.expr && parent.parentCall
    ? parent
    : site
}

function delegates(constructor: CodeSymbol): boolean {
  return constructor.findCalls().some(({ callee }) => callee.expr.kind === 'this')
}

/** The class is handed to someone, or asked for something that a library gave it. */
function mayBeMadeByOthers(site: ExprNode): boolean {
  const { parentCall, parentMemberAccess, role, parent } = site
  if (
    parentCall ||
    role === 'type' ||
    role === 'super' ||
    parent?.expr.kind === 'opaque' ||
    parent?.expr.kind === 'cast'
  )
    return false
  if (matchesRule(site.owner.file, 'isQueryArgument', site)) return false
  if (parentMemberAccess)
    return (
      parentMemberAccess.name === 'constructor' ||
      resolveReference(parentMemberAccess).every((target) => 'value' in target)
    )
  return !/^(isinstance|issubclass)$/.test(parent?.name ?? '') && (!!parent || role !== 'expression')
}
