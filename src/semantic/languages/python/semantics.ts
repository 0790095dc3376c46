// The semantics of Python.
import type { ExprNode } from '../../model/expr-node.ts'
import type { LanguageSemantics } from '../../model/language-semantics.ts'
import type { CodeSymbol } from '../../model/symbol.ts'
import type { Resolution } from '../../model/values.ts'

export const pythonSemantics: LanguageSemantics = {
  isCode: true,
  hasImplicitExports: true,
  hasComputedBaseClasses: true,
  hasDescriptorFields: true,
  unionTypeNames: ['Optional', 'Union'],
  resolveInClassScope,
}

/**
 * Resolves `name` among the members of the class `scope`. Considers only the members declared before the
 * reference. Class members are visible in the class body, but not in method bodies.
 */
function resolveInClassScope(
  { owner }: ExprNode,
  scope: CodeSymbol,
  name: string,
  isInSignature: boolean,
): Resolution[] {
  const isInClassBody = owner.parent === scope && (isInSignature || owner.kind !== 'function')
  if (!isInClassBody) return []
  return scope
    .getChildrenByName(name)
    .filter((symbol) => symbol.index < owner.index)
    .map((symbol) => ({ symbol }))
}
