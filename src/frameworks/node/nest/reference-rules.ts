// The conventions of Nest that affect the reference search: injection, lifecycle hooks, mapped types and validation.
import { type ExprNode, type FrameworkPlugin } from '../../api/index.ts'

/**
 * Whether the given reference to a class can be part of NestJS injection. This is true for a type annotation,
 * the receiver of a static member access, an injection token, and an item in a provider list.
 */
function isInjectionReference({ role, parent, parentMemberAccess, owner }: ExprNode): boolean {
  const consumer = owner.name ? parent : (parent ?? owner.definingExpression?.root)
  if (
    role === 'type' ||
    parentMemberAccess ||
    /^(get|Inject)$/.test(consumer?.expr.kind === 'call' ? consumer.name : '')
  )
    return true
  const listName = parent?.expr.kind === 'list' ? (parent.key ?? (parent.parent ? '' : owner.name)) : ''
  return /(providers|exports|services)$/i.test(listName)
}

/**
 * Whether the mapped type that `call` creates retains the field `fieldName`. `call` is, for example,
 * `PickType(User, ['name'])` or `OmitType(User, ['id'])`. Returns `true` if a name in the array cannot be
 * resolved.
 */
function isFieldSelected(call: ExprNode, fieldName: string): boolean {
  const listedNames = call.args[1]!.evaluateItems().map((item) => item.evaluateString())
  return listedNames.includes(undefined) || listedNames.includes(fieldName) === call.name.startsWith('Pick')
}

export const nestReferencesPlugin: FrameworkPlugin = {
  name: 'Nest references',
  language: 'js',
  referenceRules: {
    isInjectionReference,
    isContainerLookup: ({ parent }) => parent?.name === 'get',
    isLifecycleMethod: (methodName) => /^(on|before)[A-Z]/.test(methodName),
    isFieldSelection: ({ name, args }) => /^(Pick|Omit)/.test(name) && args.length > 1,
    isFieldSelected,
    isValidationDecorator: (decoratorName) => /^(Validate|Transform|Type)$/.test(decoratorName),
  },
}
