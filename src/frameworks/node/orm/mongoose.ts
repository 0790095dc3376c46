// Mongoose middleware, methods and validators: https://mongoosejs.com/docs/middleware.html and /docs/guide.html#methods
import {
  addToGroup,
  createCycleGuard,
  deduplicate,
  ExprNode,
  findReferences,
  isAliasOf,
  type CodeSymbol,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { createCallFinder, formatValue, formatValues, getSearchScope } from '../application/search-scope.ts'

const guardModelCycle = createCycleGuard()

const MODULES = ['mongoose', '@nestjs/mongoose']
const SCHEMA_ORIGIN_PATTERN = /^(mongoose\.Schema|@nestjs\/mongoose\.SchemaFactory\.createForClass)\(\)$/
const VALIDATION_OPTION_PATTERN = /^(required|validate|enum|match|min|max|(min|max)[lL]ength|unique|default)$/
const SAVE_METHODS = ['save', 'create', 'bulkSave', 'insertOne']
const FIND_METHODS = [
  'find',
  'findOne',
  'findById',
  'findOneAndUpdate',
  'findByIdAndUpdate',
  'findOneAndDelete',
  'findByIdAndDelete',
]
const UPDATE_METHODS = ['updateOne', 'updateMany', 'findOneAndUpdate', 'findByIdAndUpdate']

/**
 * Maps a hook name to the methods that trigger the hook. An unlisted hook is triggered only by the method of the
 * same name.
 */
const TRIGGER_METHODS_BY_HOOK: Readonly<Record<string, readonly string[]>> = {
  save: SAVE_METHODS,
  validate: [...SAVE_METHODS, 'validate', 'insertMany'],
  init: FIND_METHODS,
  findOne: ['findOne', 'findById', 'exists'],
  findOneAndUpdate: ['findOneAndUpdate', 'findByIdAndUpdate'],
  findOneAndDelete: ['findOneAndDelete', 'findByIdAndDelete'],
  findOneAndRemove: ['findOneAndRemove', 'findByIdAndRemove'],
}

const HOOK_NAMES = [
  ...Object.keys(TRIGGER_METHODS_BY_HOOK),
  ...'find findOneAndReplace updateOne updateMany replaceOne deleteOne deleteMany'.split(' '),
  ...'remove countDocuments aggregate insertMany'.split(' '),
]

interface Schema {
  readonly creationCall: ExprNode
  /** The names of the models compiled from the schema. */
  readonly modelNames: readonly string[]
  /**
   * The symbol that represents the schema's documents. This is the schema class if one exists, and otherwise the
   * model variable.
   */
  readonly model: CodeSymbol
  /** The variables and fields that contain the model. */
  readonly modelVariables: readonly CodeSymbol[]
  readonly methods: CodeSymbol[]
  readonly hooks: [calls: readonly string[], callees: ExprNode | CodeSymbol][]
}

export const mongoosePlugin: FrameworkPlugin = {
  name: 'Mongoose',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES)
    const schemas = findSchemas(project, findCalls('Schema', 'createForClass'), findCalls('model'))
    const schemasByPlugin = new Map<CodeSymbol, Schema[]>()
    const resolveSchemas = (node: ExprNode | undefined): Schema[] => {
      const definitions = node?.findDefinitions() ?? []
      const enclosingPlugins = [...schemasByPlugin].filter(
        ([plugin]) => node?.owner.isWithin(plugin) && plugin.parameters[0]?.name === node.name,
      )
      return [
        ...schemas.filter(({ creationCall }) => definitions.some(({ expr }) => expr === creationCall.expr)),
        ...enclosingPlugins.flatMap(([, targetSchemas]) => targetSchemas),
      ]
    }
    for (const { receiver, args } of findCalls('plugin')) {
      const targetSchemas = receiver?.hasExternalOrigin(/^mongoose$/) ? schemas : resolveSchemas(receiver)
      for (const plugin of args[0]?.findFunctions() ?? []) {
        for (const schema of targetSchemas) {
          addToGroup(schemasByPlugin, plugin, schema)
          builder.addEdge(schema.model, plugin)
        }
      }
    }
    for (const call of findCalls('pre', 'post')) {
      const triggerMethods = formatValues(call.getArgument(0)).flatMap(getTriggerMethods)
      for (const { hooks } of call.args.length > 1 ? resolveSchemas(findChainReceiver(call)) : [])
        hooks.push([triggerMethods, call.args.at(-1)!])
    }
    for (const [receiver, name, node] of findSchemaMethods(project, findCalls('method', 'static'))) {
      for (const schema of resolveSchemas(receiver)) addMethod(builder, schema, name, node)
    }
    for (const call of findCalls('virtual', 'set')) {
      const canAffectSerialization =
        call.name === 'virtual' || /^to(JSON|Object)$/.test(formatValue(call.getArgument(0)))
      for (const { model } of canAffectSerialization ? resolveSchemas(call.receiver) : [])
        builder.addEdge(
          model,
          call.root.findNodes('call').flatMap(({ args }) => args),
        )
    }
    const validatedUpdateMethods =
      project.findCandidateFiles('runValidators').length > 0 ? UPDATE_METHODS : []
    for (const schema of schemas) {
      addValidationRules(builder, schema, schema.creationCall.getArgument(0), validatedUpdateMethods)
      addSchemaEdges(builder, schema)
    }
    for (const call of findCalls('save', 'remove', 'deleteOne', 'validate'))
      addGuessedHookEdges(builder, schemas, call)
  },
}

function findChainReceiver({ receiver }: ExprNode): ExprNode | undefined {
  return receiver?.expr.kind === 'call' && /^(pre|post)$/.test(receiver.name)
    ? findChainReceiver(receiver)
    : receiver
}

function getTriggerMethods(hook: string): readonly string[] {
  if (!hook.startsWith('/')) return TRIGGER_METHODS_BY_HOOK[hook] ?? [hook]
  const fragments = hook.match(/[a-z]{3,}/gi) ?? []
  const matchesFragment = (name: string, fragment: string): boolean =>
    hook.startsWith('/^') ? name.startsWith(fragment) : name.toLowerCase().includes(fragment.toLowerCase())
  return HOOK_NAMES.filter((name) => fragments.some((fragment) => matchesFragment(name, fragment))).flatMap(
    getTriggerMethods,
  )
}

function findSchemas(
  project: Project,
  schemaCalls: readonly ExprNode[],
  modelCalls: readonly ExprNode[],
): Schema[] {
  const injectedFields = project.findDecoratedSymbols('InjectModel')
  return schemaCalls
    .filter((call) => call.hasExternalOrigin(SCHEMA_ORIGIN_PATTERN))
    .map((call) => {
      const schemaModelCalls = modelCalls.filter((model) => isAliasOf(model.getArgument(1), call))
      const [schemaClass] = call.name === 'createForClass' ? (call.getArgument(0)?.findClasses() ?? []) : []
      const names = [
        ...schemaModelCalls.map((model) => formatValue(model.getArgument(0))),
        ...(schemaClass ? [schemaClass.name] : []),
      ]
      const modelVariables = [
        ...modelCalls
          .filter((model) => model.role === 'value' && names.includes(formatValue(model.getArgument(0))))
          .map(({ owner }) => owner),
        ...injectedFields
          .filter(({ decorator }) =>
            names.includes(decorator.getArgument(0)?.receiver?.name ?? formatValue(decorator.getArgument(0))),
          )
          .map(({ symbol }) => symbol),
      ]
      const model = schemaClass ?? schemaModelCalls.find(({ role }) => role === 'value')?.owner ?? call.owner
      return { creationCall: call, modelNames: names, model, modelVariables, methods: [], hooks: [] }
    })
}

/**
 * Finds the methods defined by `schema.methods.name = …`, `schema.statics = {…}` or `schema.method('name', …)`.
 * Returns a `[schema, methodName, implementation]` tuple for each method.
 */
function findSchemaMethods(
  project: Project,
  calls: readonly ExprNode[],
): (readonly [ExprNode | undefined, string, ExprNode])[] {
  const isInScope = getSearchScope(project, MODULES)
  const tables = ['methods', 'statics', 'query'].flatMap((name) =>
    project.findReferences(name, project.program.findCandidateFiles([name], isInScope)),
  )
  const listMethods = (
    receiver: ExprNode | undefined,
    table: ExprNode | undefined,
  ): (readonly [ExprNode | undefined, string, ExprNode])[] =>
    [...(table?.evaluateFields() ?? [])].map(([name, node]) => [receiver, name, node])
  return [
    ...tables.flatMap((table) =>
      table.parentMemberAccess?.assignedValue
        ? [[table.receiver, table.parentMemberAccess.name, table.parentMemberAccess.assignedValue] as const]
        : listMethods(table.receiver, table.assignedValue),
    ),
    ...calls.flatMap(({ receiver, args }) =>
      args[1] ? [[receiver, formatValue(args[0]), args[1]] as const] : listMethods(receiver, args[0]),
    ),
  ]
}

function addMethod(builder: ModelBuilder, schema: Schema, name: string, node: ExprNode): void {
  builder.addRegistrationSite(node)
  if (node.statement?.kind === 'assignment')
    builder.addRegistrationSite(new ExprNode(node.statement.target, node.owner, 'target', node.line))

  for (const method of node.findFunctions()) {
    schema.methods.push(method)
    if (method.name !== name) builder.addAlias(method, { name })
    // Add an edge from the model, because `toJSON` is called implicitly wherever a document is serialized.
    if (name === 'toJSON') builder.addEdge(schema.model, method)
  }
}

/**
 * Adds the write-time options of the schema definition `paths`, such as `required` and `validate`, to
 * `schema.hooks`. `validatedUpdateMethods` lists the update methods that run validators. The list is empty
 * unless the project uses `runValidators`.
 */
function addValidationRules(
  builder: ModelBuilder,
  schema: Schema,
  paths: ExprNode | undefined,
  validatedUpdateMethods: readonly string[],
): void {
  for (const path of paths?.findNodes('object') ?? []) {
    const options = path.evaluateFields()
    // Require a model variable. A schema without a model is an embedded schema, and its documents are written
    // through the parent model.
    const isPath =
      schema.modelVariables.length > 0 && options.has('type') && !options.get('type')!.evaluateField('type')
    for (const [name, option] of options) {
      const optionField =
        option.owner.kind === 'field' && option.owner.parent === path.owner ? option.owner : undefined
      const triggerMethods = [
        ...TRIGGER_METHODS_BY_HOOK.validate!,
        ...(/^(unique|default)$/.test(name) ? UPDATE_METHODS : validatedUpdateMethods),
      ]
      if (optionField?.definingExpression && isPath && VALIDATION_OPTION_PATTERN.test(name)) {
        builder.addRegistrationSite(optionField.definingExpression)
        schema.hooks.push([triggerMethods, optionField])
      } else if (name === 'validate') schema.hooks.push([triggerMethods, option])
      else if (optionField) addValidationRules(builder, schema, option, validatedUpdateMethods)
    }
  }
}

function addSchemaEdges(builder: ModelBuilder, schema: Schema): void {
  const { creationCall, model, modelVariables, methods, hooks } = schema
  for (const table of ['methods', 'statics']) {
    for (const [name, node] of creationCall.getArgument(1)?.evaluateField(table)?.evaluateFields() ?? [])
      addMethod(builder, schema, name, node)
  }
  for (const modelVariable of modelVariables) {
    builder.addInjectedValues(modelVariable, [model, ...methods])
    if (modelVariable !== model && !model.isClass) builder.addEdge(modelVariable, model)
  }
  for (const [triggerMethods, callees] of hooks)
    builder.addLifecycleHook(model, deduplicate(triggerMethods), callees)
  for (const site of hooks.length > 0 ? modelVariables.flatMap(findReferences) : [])
    linkThroughParameter(builder, schema, site)
  // Link the calls on `this` inside schema methods and hooks, where `this` is the model or a document.
  for (const caller of [
    ...methods,
    ...hooks.flatMap(([, callees]) => (callees instanceof ExprNode ? callees.findFunctions() : [])),
  ]) {
    for (const { name, receiver } of caller.findCalls()) {
      if (!receiver || !isOwnModel(receiver)) continue
      builder.addEdge(caller, [
        methods.filter((method) => method.name === name),
        findTriggeredHooks(schema, name),
      ])
    }
  }
}

/** Whether `node` is `this`, a query's `this.model`, or a document's `constructor`. */
function isOwnModel(node: ExprNode): boolean {
  return guardModelCycle(node, false, () => {
    return node
      .findDefinitions()
      .some(
        ({ expr, name, receiver }) =>
          expr.kind === 'this' ||
          name === 'constructor' ||
          (expr.kind === 'member' && name === 'model' && isOwnModel(receiver!)),
      )
  })
}

/** Adds guessed edges for a call such as `req.user.save()`, where only the receiver's name identifies the model. */
function addGuessedHookEdges(builder: ModelBuilder, schemas: readonly Schema[], call: ExprNode): void {
  const documentName = call.receiver?.name.toLowerCase() ?? ''
  const matchingSchemas = schemas.filter(({ modelNames }) =>
    modelNames.some((name) => documentName.endsWith(name.toLowerCase())),
  )
  builder.addEdge(
    call.owner,
    matchingSchemas.map((schema) => findTriggeredHooks(schema, call.name)),
    { isGuessed: true },
  )
}

function findTriggeredHooks({ hooks }: Schema, methodName: string): (ExprNode | CodeSymbol)[] {
  return hooks.flatMap(([triggerMethods, callees]) => (triggerMethods.includes(methodName) ? callees : []))
}

/**
 * Adds edges for a model that is passed as an argument, as in `getAll(Tour)`. The edges lead to the hooks that
 * `getAll` triggers by calling methods on its model parameter.
 */
function linkThroughParameter(
  builder: ModelBuilder,
  schema: Schema,
  { parent: call, expr, owner }: ExprNode,
): void {
  const argumentIndex = call?.args.findIndex((arg) => arg.expr === expr) ?? -1
  for (const callee of argumentIndex < 0 ? [] : call!.callee.findFunctions()) {
    const parameterName = callee.parameters[argumentIndex]?.name
    const calls = callee
      .findCalls()
      .filter(({ receiver, name }) => receiver?.name === parameterName || name === 'save')
    const callees = calls.map(({ name }) => findTriggeredHooks(schema, name))
    // A call in a top-level route registration has no enclosing function, so add a guessed edge from `callee`
    // instead. A change to a hook then affects every caller of `callee`.
    if (owner.kind === 'statement') builder.addEdge(callee, callees, { isGuessed: true })
    else builder.addEdge(owner, callees)
  }
}
