// Follows values through variables: finds the definitions of an expression, and the references to a local
// variable.
import { findReferencesToLocal } from '../../graph/local-aliases.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { getLocals } from '../../semantic/resolution/scopes.ts'

/** Whether `definition` is one of the expressions that define the value of `node`. */
export function isAliasOf(node: ExprNode | undefined, definition: ExprNode): boolean {
  return node?.findDefinitions().some(({ expr }) => expr === definition.expr) ?? false
}

/** Finds the references to the parameter or local variable `name` of `owner`. Returns `undefined` if there is no such local. */
export function findLocalReferences(owner: CodeSymbol, name: string | undefined): ExprNode[] | undefined {
  const local = name ? getLocals(owner).get(name) : undefined
  return local && findReferencesToLocal(local)
}
