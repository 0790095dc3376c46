// Plugin for first-party metaclasses. A metaclass reads the list constants of a class when the class is created.
// The plugin therefore links each use of the class to those constants.
// https://docs.python.org/3/reference/datamodel.html#metaclasses
import { findReferences, getLinearization, type CodeSymbol, type FrameworkPlugin } from '../../api/index.ts'

export const metaclassesPlugin: FrameworkPlugin = {
  name: 'Python metaclasses',
  language: 'python',
  collectSymbolEdges(member, builder) {
    const owner = member.parent
    const isConstantList =
      member.kind === 'field' && /^[A-Z][A-Z\d_]*$/.test(member.name) && member.value?.expr.kind === 'list'
    if (!isConstantList || !owner?.isClass || !getLinearization(owner).some(hasMetaclass)) return
    for (const { parentMemberAccess, role, owner: referencingSymbol } of findReferences(owner)) {
      const isFieldAccess = parentMemberAccess?.findDeclarations().some(({ kind }) => kind === 'field')
      if (!isFieldAccess && role !== 'super' && role !== 'type') builder.addEdge(referencingSymbol, member)
    }
  },
}

function hasMetaclass(base: CodeSymbol): boolean {
  return base.roots.some(
    (root) => root.expr.kind === 'object' && root.evaluateField('metaclass')?.findClasses().length,
  )
}
