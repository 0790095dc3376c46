// Plugin for marshmallow validators and load hooks, which run when a schema loads but not when it dumps.
// https://marshmallow.readthedocs.io/en/stable/extending/
import { findReferences, findSubclasses, hasExternalBase, type FrameworkPlugin } from '../../api/index.ts'
import { isTrueLiteral } from '../application/expressions.ts'

/**
 * Matches the decorators that use a schema only for serialization. Covers apispec, flask-smorest, APIFairy and
 * APIFlask.
 */
const DUMP_DECORATOR_PATTERN = /^marshal_|(?:^|_)(?:response|output)$/

export const marshmallowPlugin: FrameworkPlugin = {
  name: 'marshmallow',
  language: 'python',
  enabledByImports: ['marshmallow'],
  collectSymbolEdges(member, builder) {
    const schema = member.parent
    if (!schema?.isClass || !member.findDecorator('validates', 'validates_schema', 'pre_load', 'post_load'))
      return
    if (!hasExternalBase(schema, /marshmallow/)) return
    const schemaSymbols = new Set([schema, ...findSubclasses(schema)])
    for (const schemaSymbol of schemaSymbols) {
      for (const reference of findReferences(schemaSymbol)) {
        const usage = reference.parentCall ?? reference
        if (reference.role === 'super' || usage.parentMemberAccess || usage.boundLocalName) continue
        const isDumped = DUMP_DECORATOR_PATTERN.test(usage.parent?.name ?? '') && (!usage.key || usage.key === 'schema')
        if (isDumped || isTrueLiteral(reference.root.getArgument('dump_only'))) continue
        // Follow the schema into variables and containing schemas. Link any other use to `member`, because that
        // code may call `load`.
        if (reference.owner.kind === 'variable' && !usage.parent) schemaSymbols.add(reference.owner)
        else if (reference.owner.kind === 'field' && hasExternalBase(reference.owner.parent!, /marshmallow/))
          for (const containingSchema of [reference.owner.parent!, ...findSubclasses(reference.owner.parent!)]) schemaSymbols.add(containingSchema)
        else builder.addEdge(reference.owner, member)
      }
      if (schemaSymbol.isClass) builder.addLifecycleHook(schemaSymbol, ['load', 'loads', 'validate'], member)
    }
  },
}
