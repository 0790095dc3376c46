// The Java rules for resolving unqualified names.
import { getLibraries, type ExprNode } from '../../model/expr-node.ts'
import type { CodeSymbol } from '../../model/symbol.ts'
import type { Resolution } from '../../model/values.ts'
import {
  findInheritedTypeArguments,
  getExternalBases,
  resolveDeclaredMember,
  type AccessKind,
} from '../../resolution/classes.ts'
import { resolveModule } from '../../resolution/imports.ts'
import { resolveMember } from '../../resolution/members.ts'
import { isMethodCall } from '../../resolution/scopes.ts'

const CAMEL_CASE_PATTERN = /^\p{Ll}+\p{Lu}/u

/**
 * Resolves `name` as a member of the implicit `this`. Class members are not in scope in the `extends` and
 * `implements` clauses of their class.
 */
export function resolveInClassScope(node: ExprNode, scope: CodeSymbol, name: string): Resolution[] {
  if (scope === node.owner && node.role === 'super') return []
  return resolveDeclaredMember(
    { kind: 'instance', classSymbol: scope, receiverKeyword: 'this' },
    name,
    getAccessKind(node),
  )
}

/** Resolves `name` as the first segment of a first-party package, such as `com` in `com.shop.Order`. */
export function resolveRootPackage(node: ExprNode, name: string): Resolution | undefined {
  const { file } = node.owner
  const module = node.parentMemberAccess && /^\p{Ll}/u.test(name) ? resolveModule(file, name) : undefined
  return module?.kind === 'namespace' ? { value: { kind: 'module', module, importer: file } } : undefined
}

/** Resolves `name` as a member of a generic third-party base class, such as the `baseMapper` of a service. */
export function resolveInheritedName(node: ExprNode, name: string): readonly Resolution[] | undefined {
  const { file, enclosingClass } = node.owner
  const libraries = getLibraries(node)
  if (!CAMEL_CASE_PATTERN.test(name) && !libraries.inheritedFieldNames.test(name)) return undefined
  const canInherit =
    enclosingClass &&
    file.getImports(name).length === 0 &&
    findInheritedTypeArguments(enclosingClass).length > 0 &&
    getExternalBases(enclosingClass).length > 0
  if (!canInherit) return undefined
  return resolveMember(
    { kind: 'instance', classSymbol: enclosingClass, receiverKeyword: 'this' },
    name,
    getAccessKind(node),
    libraries,
  )
}

function getAccessKind(node: ExprNode): AccessKind {
  return isMethodCall(node) ? 'call' : 'read'
}
