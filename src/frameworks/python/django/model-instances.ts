// Plugin that infers the type of a model instance from the model that the enclosing class declares. Supports
// generic views, admins, model forms and model serializers.
// https://docs.djangoproject.com/en/stable/ref/class-based-views/mixins-single-object/
// https://www.django-rest-framework.org/api-guide/generic-views/#get_objectself
import {
  findMember,
  findReferences,
  findSubclasses,
  hasExternalBase,
  isSubclass,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
} from '../../api/index.ts'
import { isModel, resolveMetaModel, resolveViewModel } from './model-names.ts'

const INSTANCE_MEMBER_NAMES = ['get_object', 'object', 'instance']
const INSTANCE_PARAMETER_NAMES = ['obj', 'instance', 'queryset']

export const modelInstancesPlugin: FrameworkPlugin = {
  name: 'Model instances',
  language: 'python',
  enabledByImports: ['django', 'rest_framework'],
  isRegistrationSite(reference) {
    const boundClass = findEnclosingBoundClass(reference)
    const models = boundClass ? resolveBoundModels(boundClass) : []
    return models.length > 0 && models.every((model) => findMember(model, reference.name).length > 0)
  },
  collectSymbolEdges(member, builder, project) {
    if (!member.name || !isModel(member.parent)) return
    for (const reference of project.findReferences(member.name)) {
      const boundClass = findEnclosingBoundClass(reference)
      if (!boundClass) continue
      const isGuessed = resolveBoundModels(boundClass).length === 0
      for (const selfClass of [boundClass, ...findSubclasses(boundClass)].flatMap(resolveBoundModels)) {
        // Link `member` if the model declares or inherits `member`. If only a subclass of the model declares
        // `member`, add a guessed edge.
        if (findMember(selfClass, member.name).includes(member))
          builder.addEdge(reference.owner, member, { receiverClass: selfClass, isGuessed })
        else if (isSubclass(member.parent!, selfClass))
          builder.addEdge(reference.owner, member, { isGuessed: true })
      }
    }
  },
}

const resolveBoundModels = memoize((boundClass: CodeSymbol): CodeSymbol[] => {
  const declaredModel = resolveMetaModel(boundClass) ?? resolveViewModel(boundClass)
  if (declaredModel || !hasExternalBase(boundClass, /Admin$/)) return declaredModel ? [declaredModel] : []
  const registrations = [
    ...boundClass.decorators,
    ...findReferences(boundClass).flatMap(({ parent }) => parent ?? []),
  ]
  return registrations
    .filter(({ name }) => name === 'register')
    .flatMap(({ args }) => args.flatMap((arg) => arg.findClasses()))
    .filter(isModel)
})

/**
 * Returns the enclosing class if the node accesses a member of a model instance, as in `self.get_object().name`
 * or `obj.name`. The instance may be stored in a local variable first.
 */
const findEnclosingBoundClass = memoize(({ expr, owner, receiver }: ExprNode): CodeSymbol | undefined => {
  const boundClass = owner.parent
  if (expr.kind !== 'member' || !boundClass?.isClass || owner.kind !== 'function' || !receiver)
    return undefined
  const isInstanceParameter = (node: ExprNode): boolean =>
    node.expr.kind === 'name' &&
    INSTANCE_PARAMETER_NAMES.includes(node.name) &&
    owner.parameters.some(({ name, type }) => name === node.name && !type)
  const isModelInstance = (node: ExprNode): boolean => {
    if (node.expr.kind === 'subscript')
      return (
        node.expr.operand.kind === 'name' &&
        node.expr.operand.name === 'queryset' &&
        isInstanceParameter(node.createChild(node.expr.operand))
      )
    const receiverKind = node.receiver?.expr.kind
    if (receiverKind === 'this' || receiverKind === 'super') return INSTANCE_MEMBER_NAMES.includes(node.name)
    return node.name !== 'queryset' && isInstanceParameter(node) && !owner.name.startsWith('_')
  }
  const sources = receiver.expr.kind === 'name' ? receiver.findDefinitions() : [receiver]
  return sources.length > 0 && sources.every(isModelInstance) ? boundClass : undefined
})
