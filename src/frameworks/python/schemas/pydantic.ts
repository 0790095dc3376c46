// Plugin for Pydantic validators and serializers, which run when a model is instantiated, parsed or serialized.
// https://docs.pydantic.dev/latest/concepts/validators/
import { deduplicate, findCallSites, findReferences, findSubclasses, getLinearization, hasExternalBase, type CodeSymbol, type FrameworkPlugin } from '../../api/index.ts'
import { splitOnWhitespace, type EdgeBuilder } from '../application/expressions.ts'

const MODEL_ORIGIN_PATTERN = /^(?:pydantic|sqlmodel|ninja)\w*\./
const VALIDATOR_DECORATORS = splitOnWhitespace('field_validator model_validator validator root_validator')
const SERIALIZER_DECORATORS = splitOnWhitespace('field_serializer model_serializer computed_field')
const PARSE_METHOD_NAMES = splitOnWhitespace('model_validate model_validate_json model_validate_strings parse_obj parse_raw from_orm')
const DUMP_METHOD_NAMES = splitOnWhitespace('model_dump model_dump_json jsonable_encoder')

export const pydanticPlugin: FrameworkPlugin = {
  name: 'Pydantic',
  language: 'python',
  collectSymbolEdges(member, builder) {
    const isConfig = member.parent?.name === 'Config'
    const model = isConfig ? member.parent!.parent : member.parent
    if (!model?.isClass) return
    if (member.name === '__post_init__') return linkInstantiations(builder, model, member)
    if (!hasExternalBase(model, MODEL_ORIGIN_PATTERN)) return
    const isInitializationMember = isConfig || member.name === 'model_config' || member.name === 'model_post_init'
    if (isInitializationMember || member.findDecorator(...VALIDATOR_DECORATORS)) {
      for (const containingModel of findContainingModels(model)) {
        linkInstantiations(builder, containingModel, member)
        builder.addLifecycleHook(containingModel, PARSE_METHOD_NAMES, member)
      }
      builder.addPayloadEdge(model, 'accepted', member)
      builder.addPayloadEdge(model, 'returned', member)
    } else if (member.findDecorator(...SERIALIZER_DECORATORS) || member.name.startsWith('resolve_')) {
      builder.addLifecycleHook(model, DUMP_METHOD_NAMES, member)
      builder.addPayloadEdge(model, 'returned', member)
    }
  },
}

export function linkInstantiations(builder: EdgeBuilder, model: CodeSymbol, callee: CodeSymbol): void {
  const classes = [model, ...findSubclasses(model)]
  const calls = classes.flatMap(findCallSites)
  for (const call of calls) builder.addEdge(call.owner, callee)
  const factories = deduplicate(classes.flatMap(getLinearization))
    .flatMap(({ children }) => children.filter((member) => member.findDecorator('classmethod')))
    .filter((method) => method.findCalls().some(({ callee }) => callee.expr.kind === 'this'))
  for (const factory of factories) builder.addEdge(factory, callee, { receiverClass: model })
  if (calls.length > 0 || factories.length > 0) return
  // Add a guessed edge for calls such as `Repository(Model)`, because a generic repository class instantiates its
  // model argument.
  for (const { parent, owner, role } of classes.flatMap(findReferences)) {
    const isConstructorArgument = parent?.expr.kind === 'call' && parent.callee.findClasses().length > 0 && role !== 'type'
    if (isConstructorArgument) builder.addEdge(owner, callee, { isGuessed: true })
  }
}

/** Returns `model` and every model that transitively has a field of type `model`. */
function findContainingModels(model: CodeSymbol): Set<CodeSymbol> {
  const models = new Set([model])
  for (const fieldModel of models) {
    for (const { role, owner } of findReferences(fieldModel)) {
      if (role === 'type' && owner.kind === 'field' && hasExternalBase(owner.parent!, MODEL_ORIGIN_PATTERN))
        models.add(owner.parent!)
    }
  }
  return models
}
