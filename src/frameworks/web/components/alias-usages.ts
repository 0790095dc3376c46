// Finds the usages of a value, following the variables that the value initializes.
import { findLocalReferences, findReferences, MAX_ALIAS_DEPTH, type ExprNode } from '../../api/index.ts'

/**
 * Finds the usages of the expression `site`. If `site` initializes a variable, returns the usages of that
 * variable; otherwise returns `[site]`. Excludes the items of a hook's dependency array.
 */
export function findUsages(site: ExprNode, depth = 0): ExprNode[] {
  const expression = site.parent?.expr.kind === 'union' && !site.parent.parent ? site.parent : site
  const isVariable = expression.role === 'value' && !expression.parent && expression.owner.kind === 'variable'
  const aliases =
    findLocalReferences(expression.owner, expression.boundLocalName) ??
    (isVariable ? findReferences(expression.owner) : undefined)
  if (!aliases || depth > MAX_ALIAS_DEPTH) return isInDependencyArray(site) ? [] : [site]
  return aliases.flatMap((alias) => findUsages(alias, depth + 1))
}

function isInDependencyArray({ parent: list }: ExprNode): boolean {
  return (
    list?.expr.kind === 'list' &&
    /^use[A-Z]/.test(list.parent?.name ?? '') &&
    list.parent!.getArgument(1)?.expr === list.expr
  )
}
