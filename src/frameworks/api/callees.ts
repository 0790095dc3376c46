// Flattens nested `Callees`, and finds the source file to report when a plugin's declaration fails.
import type { FailureOrigin } from '../../base/failures.ts'
import { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { Callees } from './plugin.ts'

export function flattenCallees(callees: Callees): (ExprNode | CodeSymbol)[] {
  return Array.isArray(callees)
    ? callees.flatMap(flattenCallees)
    : callees
      ? [callees as ExprNode | CodeSymbol]
      : []
}

/**
 * Returns the location to report if processing a plugin's declaration throws. The location is the file of the
 * first item in `callees`.
 */
export function locateDeclaration(callees: Callees): FailureOrigin {
  const [firstCallee] = flattenCallees(callees)
  return firstCallee
    ? { file: (firstCallee instanceof ExprNode ? firstCallee.owner : firstCallee).file.path }
    : { framework: 'routing' }
}
