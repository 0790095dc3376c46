// Terminates recursive traversals of expressions that are defined in terms of themselves, as in `path = path + '/x'`.
import type { Expr } from '../../languages/facts.ts'
import type { ExprNode } from './expr-node.ts'

/**
 * Calls `traverse` and returns the result. If visiting `node` would close a cycle, returns `cycleResult` without
 * calling `traverse`.
 */
export type CycleGuard = <Result>(node: ExprNode, cycleResult: Result, traverse: () => Result) => Result

/**
 * The maximum number of cycles per traversal. Beyond this count, expressions that lead to a cycle are not
 * revisited. Without the limit, N assignments such as `x = x + y` would produce N! paths.
 */
const MAX_CYCLE_COUNT = 2000

/**
 * Creates the guard for one recursive function. Acyclic traversals are not affected.
 *
 * @param maxBoundVisitCount How often an expression that has bindings may be on the stack. `wrap(wrap(x))`
 * visits the body of `wrap` twice without a cycle.
 */
export function createCycleGuard(maxBoundVisitCount = 4): CycleGuard {
  const visitCounts = new Map<Expr, number>()
  let cycleCount = 0
  let depth = 0
  return ({ expr, bindings }, cycleResult, traverse) => {
    const visitCount = visitCounts.get(expr) ?? 0
    if (visitCount >= (bindings ? maxBoundVisitCount : 1)) {
      cycleCount++
      return cycleResult
    }
    const cycleCountBefore = cycleCount
    visitCounts.set(expr, visitCount + 1)
    depth++
    try {
      return traverse()
    } finally {
      if (--depth === 0) {
        visitCounts.clear()
        cycleCount = 0
      } else if (cycleCount <= MAX_CYCLE_COUNT || cycleCount === cycleCountBefore) {
        visitCounts.set(expr, visitCount)
      }
    }
  }
}
