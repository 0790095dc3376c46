// Plugin for Django models. Links the code that runs when an instance is saved or deleted. Also declares aliases
// for model members. https://docs.djangoproject.com/en/stable/ref/models/instances/
// https://docs.djangoproject.com/en/stable/ref/signals/
import {
  findMember,
  findSubclasses,
  getLinearization,
  hasExternalBase,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import {
  createNameReference,
  getClassAttribute,
  isTrueLiteral,
  splitOnWhitespace,
  type EdgeBuilder,
} from '../application/expressions.ts'
import { findSignalReceivers, type SignalReceiver } from '../messaging/signals.ts'
import { linkSchemas } from '../schemas/attribute-readers.ts'
import { linkInputSites } from '../schemas/input-validation.ts'
import { linkInstantiations } from '../schemas/pydantic.ts'
import { findCascadeSources } from './cascades.ts'
import { CREATE_METHOD_NAMES, linkNameReferences } from './lookups.ts'
import {
  findBoundClasses,
  findModelsWithMember,
  isModel,
  RELATION_FIELD_PATTERN,
  resolveModelReference,
  resolveRelationTargets,
} from './model-names.ts'
import {
  CONSTRAINT_OPTIONS,
  getMetaOptions,
  getOptionModel,
  isThroughModel,
  linkVerboseNameReaders,
  VERBOSE_NAME_OPTIONS,
} from './model-options.ts'
import { linkStrMethodUses } from './model-str.ts'

/**
 * Matches the model members that Django may use on any instance. The references to these members cannot be
 * enumerated.
 */
const LIBRARY_MEMBER_PATTERN =
  /^(?:from_db|refresh_from_db|(?:get_by_)?natural_key|has_\w*perms?|\w+_password|[A-Z]+_FIELDS?)$/
const MANAGER_ORIGIN_PATTERN = /^django\..*(?:Manager|QuerySet)\b/
const USER_MODEL_NAME_PATTERN = /^(?:User|AUTH_USER_MODEL|get_user_model)$/
const ALIAS_LANGUAGES = ['python', 'template'] as const

export const djangoModelsPlugin: FrameworkPlugin = {
  name: 'Django models',
  enabledByImports: ['django'],
  language: 'python',
  isRegistrationSite: isSerializerCleanCall,
  collectSymbolEdges(symbol, builder, project) {
    for (const receiver of symbol.kind === 'function' ? findSignalReceivers(project) : []) {
      if (receiver.handler !== symbol) continue
      for (const model of receiver.models)
        linkModelEvent(builder, project, receiver.signal.name, model, symbol)
      if (receiver.signal.name.endsWith('delete')) {
        for (const model of receiver.models.flatMap((senderModel) =>
          findCascadeSources(project, senderModel).slice(1),
        ))
          linkModelEvent(builder, project, receiver.signal.name, model, symbol)
      }
      if (receiver.isForEveryModel) linkGlobalReceiver(builder, project, receiver)
      else if (receiver.models.length === 0) linkBuiltInUserReceiver(builder, project, receiver)
    }
    linkMetaOption(builder, project, symbol)
    const model = symbol.parent
    if (
      model?.isClass &&
      hasExternalBase(model, MANAGER_ORIGIN_PATTERN) &&
      !LIBRARY_MEMBER_PATTERN.test(symbol.name) &&
      /^[a-z]/.test(symbol.name)
    ) {
      builder.addAlias(symbol, {
        name: symbol.name,
        precedingNames: ['objects', '_default_manager', 'queryset'],
      })
    }
    if (!model || symbol.isClass || !isModel(model)) return
    if (/^(?:save|delete|clean|clean_fields|full_clean|validate_unique)$/.test(symbol.name)) {
      return linkModelEvent(builder, project, symbol.name, model, symbol)
    }
    if (symbol.name === '__str__') linkStrMethodUses(builder, project, symbol)
    if (symbol.name.startsWith('__')) return
    linkSchemas(builder, project, symbol)
    for (const inheritingModel of findModelsWithMember(symbol))
      linkNameReferences(builder, inheritingModel, symbol)
    if (!LIBRARY_MEMBER_PATTERN.test(symbol.name))
      builder.addAlias(symbol, {
        name: symbol.name,
        precedingNames: getInstanceNames(project, model),
        languages: ALIAS_LANGUAGES,
      })
    if (symbol.kind === 'field' && symbol.value?.expr.kind === 'call')
      linkModelField(builder, model, symbol, symbol.value)
  },
  getSymbolEntries({ name, parent }) {
    const isCommand =
      name === 'create_superuser' && parent!.isClass && hasExternalBase(parent!, MANAGER_ORIGIN_PATTERN)
    return isCommand ? [{ kind: 'cli', trigger: 'manage.py createsuperuser' }] : []
  },
  getInjectedValues(field, project) {
    const { value, parent } = field
    if (value?.name === 'get_user_model') return resolveModelReference(project, value)
    if (field.kind !== 'field' || value?.expr.kind !== 'call' || !isModel(parent)) return []
    if (RELATION_FIELD_PATTERN.test(value.name)) return resolveRelationTargets(project, field)
    if (!/manager$/i.test(value.name) && field.name !== 'objects') return []
    // Include the managers of subclasses, because a value typed as an abstract model is always an instance of a
    // subclass.
    const isAbstract = parent!
      .getChildrenByName('Meta')
      .some((meta) => isTrueLiteral(getClassAttribute(meta, 'abstract')))
    const overridingFields = isAbstract
      ? findSubclasses(parent!).flatMap((subclass) => subclass.getChildrenByName(field.name))
      : []
    return [
      parent!,
      ...overridingFields.flatMap((overridingField) => overridingField.value?.callee.findClasses() ?? []),
    ]
  },
}

function linkMetaOption(builder: EdgeBuilder, project: Project, option: CodeSymbol): void {
  const model = [...VERBOSE_NAME_OPTIONS, ...CONSTRAINT_OPTIONS].includes(option.name)
    ? getOptionModel(option)
    : undefined
  if (!model) return
  if (VERBOSE_NAME_OPTIONS.includes(option.name)) return linkVerboseNameReaders(builder, project, option)
  if (isThroughModel(project, model)) return builder.addEdge(model, option)
  linkModelEvent(builder, project, 'save', model, option)
  builder.addLifecycleHook(
    model,
    splitOnWhitespace(
      'update aupdate bulk_create abulk_create bulk_update abulk_update full_clean validate_unique',
    ),
    option,
  )
}

/** Returns the first-party symbols that run when Django itself saves or deletes an instance of `model`. */
export function getLifecycleCallees(
  project: Project,
  model: CodeSymbol | undefined,
  event: 'save' | 'delete',
): CodeSymbol[] {
  if (!model) return []
  const receivers = findSignalReceivers(project).filter(
    (receiver) =>
      receiver.signal.name.endsWith(event) &&
      (receiver.isForEveryModel || createReceiverModelLookup(project)(receiver).has(model)),
  )
  const methods = event === 'save' ? ['save', 'clean', 'clean_fields', 'validate_unique'] : ['delete']
  return [
    ...(event === 'save' ? getMetaOptions(model, CONSTRAINT_OPTIONS).filter(getOptionModel) : []),
    ...methods.flatMap((name) => findMember(model, name)),
    ...receivers.map(({ handler }) => handler),
  ]
}

/**
 * Creates a memoized lookup from a signal receiver to models. Saving or deleting an instance of a returned model
 * invokes the receiver.
 */
const createReceiverModelLookup = memoize((project: Project) =>
  memoize(
    ({ signal, models }: SignalReceiver): ReadonlySet<CodeSymbol> =>
      new Set(
        signal.name.endsWith('delete')
          ? models.flatMap((model) => findCascadeSources(project, model))
          : models,
      ),
  ),
)

/**
 * Links a signal receiver that has no `sender`. The receiver runs for every model, so calls such as `save()` are
 * matched by method name alone.
 */
function linkGlobalReceiver(
  builder: EdgeBuilder,
  project: Project,
  { signal, handler }: SignalReceiver,
): void {
  if (signal.name.endsWith('_delete')) return builder.addAlias(handler, { name: 'delete' })
  if (!signal.name.endsWith('_save')) return
  builder.addAlias(handler, { name: 'save' })
  for (const name of CREATE_METHOD_NAMES) builder.addAlias(handler, { name, precedingNames: ['objects'] })
  for (const form of project.findSubclasses(['ModelForm', 'ModelSerializer', 'HyperlinkedModelSerializer']))
    if (form.getChildrenByName('Meta').length > 0) linkInputSites(builder, form, handler, {})
}

/**
 * Adds edges to `callee` from the code that triggers `event` on `model`. `event` is a signal name or a method
 * name.
 */
function linkModelEvent(
  builder: EdgeBuilder,
  project: Project,
  event: string,
  model: CodeSymbol,
  callee: CodeSymbol,
): void {
  const isSignal = callee.parent !== model
  if (event.endsWith('delete'))
    return builder.addLifecycleHook(model, isSignal ? ['delete', 'adelete'] : ['adelete'], callee)
  if (event.endsWith('init')) return builder.addEdge(model, callee)
  const isSave = event.endsWith('save')
  if (event === 'm2m_changed') {
    const receiverNames = model.children
      .filter(({ value }) => value?.name === 'ManyToManyField')
      .map(({ name }) => name)
    for (const name of splitOnWhitespace('add remove set clear'))
      builder.addAlias(callee, { name, precedingNames: receiverNames })
  } else if (isSave) {
    builder.addLifecycleHook(model, [...CREATE_METHOD_NAMES, 'asave', ...(isSignal ? ['save'] : [])], callee)
    const receiverNames = model.children.flatMap(getReverseNames)
    if (receiverNames.length > 0)
      for (const name of CREATE_METHOD_NAMES.slice(0, 6))
        builder.addAlias(callee, { name, precedingNames: receiverNames })
  } else builder.addLifecycleHook(model, ['full_clean'], callee)
  // A model form always validates its instance. A serializer validates the instance only by calling `clean` or
  // `full_clean` explicitly.
  const canTriggerEvent = (form: CodeSymbol): boolean =>
    hasExternalBase(form, isSave || isSignal ? /Model(?:Form|Serializer)$/ : /ModelForm$/) ||
    (!isSave &&
      getLinearization(form).some((base) =>
        project
          .findReferences(['full_clean', event], [base.file])
          .some((reference) => reference.owner.isWithin(base) && isSerializerCleanCall(reference)),
      ))
  for (const writtenModel of isSignal ? [model] : findModelsWithMember(callee)) {
    const selfClass = writtenModel === model ? undefined : writtenModel
    for (const boundClass of findBoundClasses(writtenModel)) {
      if (canTriggerEvent(boundClass)) linkInputSites(builder, boundClass, callee, { self: selfClass })
      else if (isSave && hasExternalBase(boundClass, /^factory\b.*ModelFactory$/))
        builder.addEdge(boundClass, callee, { receiverClass: selfClass })
    }
  }
}

/**
 * Whether `reference` is an unresolved `clean` or `full_clean` call in a model serializer. In a serializer base
 * class, the model depends on the subclass.
 */
function isSerializerCleanCall(reference: ExprNode): boolean {
  if (reference.name !== 'clean' && reference.name !== 'full_clean') return false
  const owner = reference.owner.enclosingClass
  return (
    !!reference.parentCall &&
    !!owner &&
    hasExternalBase(owner, /ModelSerializer$/) &&
    reference.findDeclarations().length === 0
  )
}

/**
 * Links a signal receiver for Django's built-in `User`. `User` is third-party, so calls such as `user.save()`
 * are matched by name.
 */
function linkBuiltInUserReceiver(
  builder: EdgeBuilder,
  project: Project,
  { signal, site, handler }: SignalReceiver,
): void {
  if (!signal.name.endsWith('_save') || !USER_MODEL_NAME_PATTERN.test(site.getArgument('sender')?.name ?? ''))
    return
  for (const name of ['create_user', 'create_superuser']) builder.addAlias(handler, { name })
  builder.addAlias(handler, { name: 'save', precedingNames: ['user', 'new_user'] })
  for (const reference of project.findReferences(['User', 'get_user_model', 'UserCreationForm'])) {
    const { owner, role } = reference
    const form = role === 'super' ? owner : owner.name === 'model' ? owner.parent!.parent : undefined
    const method = (reference.parentCall ?? reference).parentMemberAccess?.parentMemberAccess?.name ?? ''
    if (form?.isClass && hasExternalBase(form, /(?:Form|Serializer)$/))
      linkInputSites(builder, form, handler, {})
    else if (
      CREATE_METHOD_NAMES.includes(method) ||
      (reference.name === 'UserCreationForm' && role !== 'super')
    )
      builder.addEdge(owner, handler)
  }
}

/**
 * Returns the reverse accessor name of the relation `field` as a one-element array. Returns an empty array if
 * there is no reverse accessor.
 */
function getReverseNames(field: CodeSymbol): string[] {
  const { value, parent } = field
  if (field.kind !== 'field' || !value || !RELATION_FIELD_PATTERN.test(value.name)) return []
  const defaultName = parent!.name.toLowerCase() + (value.name === 'OneToOneField' ? '' : '_set')
  return [value.getArgument('related_name')?.evaluateString() ?? defaultName].filter((name) =>
    /^\w+$/.test(name),
  )
}

/**
 * Returns the identifiers that conventionally hold an instance of `model`. These are the lowercase model name
 * and the reverse names of one-to-one fields. The user model also gets `user`, as in `request.user`.
 */
function getInstanceNames(project: Project, model: CodeSymbol): string[] {
  const userModels = resolveModelReference(project, createNameReference(model.file, 'AUTH_USER_MODEL'))
  const reverseNames = model.children
    .filter(({ kind, value }) => kind === 'field' && value?.name === 'OneToOneField')
    .flatMap(getReverseNames)
  const isUser = userModels.some((userModel) => getLinearization(userModel).includes(model))
  return [model.name.toLowerCase(), ...reverseNames, ...(isUser ? ['user'] : [])]
}

function linkModelField(
  builder: EdgeBuilder,
  model: CodeSymbol,
  field: CodeSymbol,
  constructorCall: ExprNode,
): void {
  for (const name of getReverseNames(field)) builder.addAlias(field, { name, languages: ALIAS_LANGUAGES })
  if (constructorCall.getArgument('choices'))
    builder.addAlias(field, { name: `get_${field.name}_display`, languages: ALIAS_LANGUAGES })
  if (!constructorCall.getArgument('default', 'auto_now', 'auto_now_add', 'upload_to')) return
  linkInstantiations(builder, model, field)
  builder.addLifecycleHook(model, CREATE_METHOD_NAMES, field)
}
