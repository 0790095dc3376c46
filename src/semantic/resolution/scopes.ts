// Resolves unqualified names through the enclosing lexical scopes.
import { memoize } from '../../base/memoize.ts'
import type { ExprNode } from '../model/expr-node.ts'
import type { CodeSymbol } from '../model/symbol.ts'
import { createExternalValue, type Local, type Resolution } from '../model/values.ts'
import { resolveTopLevelName } from './imports.ts'

export type { Local }

export const getLocals = memoize((owner: CodeSymbol): Map<string, Local> => {
  const locals = new Map<string, Local>()
  const { params = [], body = [] } = owner.facts
  params.forEach((param, parameterIndex) =>
    locals.set(param.name, { owner, name: param.name, param, parameterIndex, declarations: [] }),
  )
  for (const statement of body) {
    if (statement.kind !== 'declaration') continue
    if (!locals.has(statement.name))
      locals.set(statement.name, { owner, name: statement.name, parameterIndex: -1, declarations: [] })
    locals.get(statement.name)!.declarations.push(statement)
  }
  return locals
})

/**
 * Whether the node is in the decorators, base types, parameters or return type of `owner`, rather than in its
 * body or value.
 */
export function isInSignature({ role, root, owner }: ExprNode): boolean {
  if (role !== 'type') return role === 'decorator' || role === 'super' || role === 'default'
  const { type, params } = owner.untrackedFacts
  return type === root.expr || !!params?.some((param) => param.type === root.expr)
}

export function resolveName(node: ExprNode, name: string): readonly Resolution[] {
  const { owner, role } = node
  const { file } = owner
  const { semantics } = file
  // The parameters of a function are not in scope in its signature.
  const hasSignatureRole = role === 'decorator' || role === 'super' || role === 'default' || role === 'type'
  const isMethodLookup = semantics.hasMethodNamespace && isMethodCall(node)
  for (let scope = owner; scope.parent; scope = scope.parent) {
    if (scope.untrackedFacts.typeParameters?.includes(name))
      return [{ value: { kind: 'unknown', reason: 'generic' } }]
    const isScopeVisible = scope !== owner || !hasSignatureRole
    const targets = scope.isClass
      ? (semantics.resolveInClassScope?.(node, scope, name, hasSignatureRole) ?? [])
      : resolveInFunctionScope(
          scope,
          name,
          isScopeVisible && !isMethodLookup,
          isScopeVisible || !isInSignature(node),
        )
    if (targets.length > 0) return targets
  }
  const rootPackage = semantics.resolveRootPackage?.(node, name)
  if (rootPackage) return [rootPackage]
  const targets = resolveTopLevelName(file, name).filter(
    (target) => !isSelfReferenceInInitializer(node, target),
  )
  const inheritedMembers =
    targets.every((target) => 'value' in target) && semantics.resolveInheritedName?.(node, name)
  if (inheritedMembers) return inheritedMembers
  if (targets.length > 0) return targets
  if (semantics.hasContextVariables) return [{ value: { kind: 'unknown' } }]
  return [{ value: createExternalValue(name) }]
}

export function isMethodCall(node: ExprNode): boolean {
  const call = node.parentCall?.expr
  return call?.kind === 'call' && !call.form && node.role !== 'decorator'
}

/**
 * Whether `target` is the variable that `node` initializes. In `app = wrap(app)`, the argument references an
 * earlier `app`.
 */
function isSelfReferenceInInitializer(node: ExprNode, target: Resolution): boolean {
  return 'symbol' in target && target.symbol === node.owner && node.role === 'value'
}

function resolveInFunctionScope(
  scope: CodeSymbol,
  name: string,
  canAccessLocals: boolean,
  canAccessChildren: boolean,
): Resolution[] {
  const local = canAccessLocals ? getLocals(scope).get(name) : undefined
  const children = canAccessChildren
    ? scope.getChildrenByName(name).filter((child) => !child.definingExpression && child.kind !== 'field')
    : []
  const targets: Resolution[] = children.map((symbol) => ({ symbol }))
  return local ? [{ local }, ...targets] : targets
}
