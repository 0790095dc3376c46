// Plugin for beans that are injected into a generic base class. The type argument of each subclass selects the
// bean, as in `extends Crud<Order, OrderService>`.
// https://docs.spring.io/spring-framework/reference/core/beans/annotation-config/generics-as-qualifiers.html
import {
  findMember,
  findReferences,
  findSubclasses,
  getLinearization,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
} from '../../api/index.ts'

/** Finds the classes that pass `type` as a type argument to a first-party base class. */
const findParameterizingSubclasses = memoize((type: CodeSymbol): CodeSymbol[] =>
  findReferences(type).flatMap(({ role, owner, root }) =>
    role === 'super' && root.typeArgs.some(({ name }) => name === type.name) ? owner : [],
  ),
)

/**
 * Whether the call's `receiver` may be an instance of `type`. The receiver must be declared with a type
 * parameter or with a third-party base type of `type`.
 */
function canReceiverHaveType({ receiver }: ExprNode, type: CodeSymbol): boolean {
  const firstPartyBases = getLinearization(type)
  const externalBaseNames = firstPartyBases
    .flatMap((base) => base.baseTypes.map(({ name }) => name))
    .filter((name) => !firstPartyBases.some((base) => base.name === name))
  return !!receiver
    ?.findDeclarations()
    .some(
      ({ type: fieldType, parent }) =>
        !!fieldType &&
        [...externalBaseNames, ...(parent!.untrackedFacts.typeParameters ?? [])].includes(fieldType.name),
    )
}

export const genericBasesPlugin: FrameworkPlugin = {
  name: 'Generic base classes',
  language: 'java',
  librarySummary: { inheritedFieldNames: /^(mapper|repository|dao|service)$/ },
  collectSymbolEdges(method, builder) {
    const type = method.parent
    if (method.kind !== 'function' || !type?.isClass || !method.hasModifier('public')) return
    const inheritingClasses = findSubclasses(type).filter((subclass) =>
      findMember(subclass, method.name).includes(method),
    )
    for (const receiverClass of [...getLinearization(type), ...inheritingClasses].flatMap(
      findParameterizingSubclasses,
    )) {
      for (const base of getLinearization(receiverClass).slice(1)) {
        for (const callSite of base.file.findOccurrences(method.name))
          if (callSite.owner.isWithin(base) && canReceiverHaveType(callSite, type))
            builder.addEdge(callSite.owner, method, { receiverClass })
      }
    }
  },
}
