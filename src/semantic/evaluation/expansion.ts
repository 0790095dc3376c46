// Expands an expression that depends on loop variables or parameters. Produces one node per loop iteration or call
// site, with those variables bound.
import type { Expr } from '../../languages/facts.ts'
import { ExprNode } from '../model/expr-node.ts'
import { MAX_BINDING_COUNT, MAX_CALLER_DEPTH, MAX_EXPANSION_STEP_COUNT } from '../model/limits.ts'
import { findBoundExpression, type Bindings } from '../model/values.ts'
import { getLocals, type Local } from '../resolution/scopes.ts'
import { bindArguments } from './calls.ts'
import { findLocalAssignedExpressions, resolveReference } from './evaluate.ts'
import { evaluateFields, evaluateList } from './literals.ts'

const ITERATION_METHOD_PATTERN = /^(forEach|map|flatMap)$/

let remainingStepCount = 0

export function expandBindings(node: ExprNode): ExprNode[] {
  remainingStepCount = MAX_EXPANSION_STEP_COUNT
  return expandNode(node, 0)
}

function expandNode(
  node: ExprNode,
  depth: number,
  expandedLocals: ReadonlySet<Local> = new Set(),
): ExprNode[] {
  const local =
    depth > MAX_CALLER_DEPTH || remainingStepCount-- <= 0
      ? undefined
      : findFreeLocal(node, expandedLocals, new Set())
  if (!local) return [node]
  const nextExpandedLocals = new Set(expandedLocals).add(local)
  const candidateBindings = findCandidateBindings(local, node.bindings, depth)
  if (candidateBindings.length === 0) return expandNode(node, depth, nextExpandedLocals)
  return candidateBindings
    .slice(0, MAX_BINDING_COUNT)
    .flatMap((bindings) => expandNode(node.withBindings(bindings), depth, nextExpandedLocals))
}

/** Finds the first unbound parameter or loop variable that `node` depends on, directly or through other locals. */
function findFreeLocal(
  node: ExprNode,
  expandedLocals: ReadonlySet<Local>,
  visitedLocals: Set<Local>,
): Local | undefined {
  for (const nameNode of node.findNodes('name')) {
    for (const target of resolveReference(nameNode)) {
      if (!('local' in target)) continue
      const { local } = target
      if (visitedLocals.has(local) || expandedLocals.has(local) || findBoundExpression(node.bindings, local))
        continue
      visitedLocals.add(local)
      if (local.param || findIterables(local, undefined).length > 0) return local
      for (const source of findLocalAssignedExpressions(local, node.bindings)) {
        const freeLocal = findFreeLocal(source, expandedLocals, visitedLocals)
        if (freeLocal) return freeLocal
      }
    }
  }
  return undefined
}

/** Finds the collections over which `local` iterates. Returns an empty array if `local` is not a loop variable. */
function findIterables(local: Local, bindings: Bindings | undefined): ExprNode[] {
  if (local.param) {
    const call =
      local.parameterIndex === 0 && !local.owner.name ? local.owner.definingExpression?.parent : undefined
    return call?.receiver && ITERATION_METHOD_PATTERN.test(call.name)
      ? [call.receiver.withBindings(bindings)]
      : []
  }
  return findLocalAssignedExpressions(local, bindings).flatMap((node) =>
    node.expr.kind === 'subscript' && !node.expr.key ? [node.createChild(node.expr.operand)] : [],
  )
}

function findCandidateBindings(
  local: Local,
  parentBindings: Bindings | undefined,
  depth: number,
): Bindings[] {
  const iterables = findIterables(local, parentBindings).flatMap((iterable) =>
    expandNode(iterable, depth + 1),
  )
  if (iterables.length > 0)
    return iterables.flatMap((iterable) =>
      evaluateIterations(iterable).map((node) => ({ local, node, parent: iterable.bindings })),
    )
  const callSites = local.owner.file.program.services.referenceSearch
    .findCallSites(local.owner)
    .filter((call) => !call.owner.isWithin(local.owner))
  return callSites
    .flatMap((call) => expandNode(call, depth + 1))
    .flatMap((call) => bindArguments(local.owner, call, parentBindings) ?? [])
}

function evaluateIterations(iterable: ExprNode): ExprNode[] {
  const object =
    /^(entries|items|keys)$/.test(iterable.name) && iterable.expr.kind === 'call'
      ? (iterable.getArgument(0) ?? iterable.receiver)
      : undefined
  if (!object) return evaluateList(iterable) ?? []
  return [...evaluateFields(object)].map(([name, value]) => {
    const key: Expr = { kind: 'string', text: name }
    const element: Expr = iterable.name === 'keys' ? key : { kind: 'list', items: [key, value.expr] }
    return new ExprNode(element, value.owner, value.role, value.line, undefined, value.bindings)
  })
}

/** Returns `node` with the parameters of the enclosing function `owner` bound to `args`. */
export function bindPositionalArguments(
  node: ExprNode,
  owner: ExprNode['owner'],
  args: readonly ExprNode[],
): ExprNode {
  let { bindings } = node
  for (const local of getLocals(owner).values()) {
    const arg = local.param && args[local.parameterIndex]
    if (arg) bindings = { local, node: arg, parent: bindings }
  }
  return node.withBindings(bindings)
}
