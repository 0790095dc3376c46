// Finds the local variable to which an expression is assigned, and the references to that variable.
import { resolveReference } from '../semantic/evaluation/evaluate.ts'
import type { ExprNode } from '../semantic/model/expr-node.ts'
import { getLocals, type Local } from '../semantic/resolution/scopes.ts'

/** Returns the local variable that `node` initializes or is assigned to, if there is one. */
export function getBoundLocal(node: ExprNode): Local | undefined {
  return node.boundLocalName ? getLocals(node.owner).get(node.boundLocalName) : undefined
}

export function findReferencesToLocal(local: Local): ExprNode[] {
  return local.owner.file
    .findOccurrences(local.name)
    .filter((reference) => reference.expr.kind === 'name' && reference.owner.isWithin(local.owner))
    .filter((reference) =>
      resolveReference(reference).some((resolution) => 'local' in resolution && resolution.local === local),
    )
}
