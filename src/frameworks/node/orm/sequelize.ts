// Hooks, methods and accessors of Sequelize models: https://sequelize.org/docs/v6/other-topics/hooks/
import {
  deduplicate,
  hasExternalBase,
  isCommonName,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
} from '../../api/index.ts'
import { createCallFinder, formatValue } from '../application/search-scope.ts'

const MODULES = ['sequelize', 'sequelize-typescript']
const CREATE_METHODS = ['create', 'findOrCreate', 'save']
const UPDATE_METHODS = ['update', 'save']

const TRIGGER_METHODS_BY_EVENT: Readonly<Record<string, readonly string[]>> = {
  Create: CREATE_METHODS,
  Update: UPDATE_METHODS,
  Save: [...CREATE_METHODS, 'update'],
  Validate: [...CREATE_METHODS, 'update', 'validate'],
  Destroy: ['destroy'],
  Upsert: ['upsert'],
  Find: ['findAll', 'findOne', 'findByPk', 'findAndCountAll', 'findOrCreate'],
  BulkCreate: ['bulkCreate'],
  BulkUpdate: ['update'],
  BulkDestroy: ['destroy'],
}
const HOOK_NAMES = Object.keys(TRIGGER_METHODS_BY_EVENT).flatMap((event) => [
  `before${event}`,
  `after${event}`,
])

export const sequelizePlugin: FrameworkPlugin = {
  name: 'Sequelize',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES)
    // Links the hook's `callees` to the calls that trigger `hook`. Calls are also matched by the model name
    // `name`, because models are usually loaded dynamically into one object.
    const addHook = (
      name: string,
      model: CodeSymbol | undefined,
      hook: string,
      callees: ExprNode | CodeSymbol | undefined,
    ): void => {
      const triggerMethods = TRIGGER_METHODS_BY_EVENT[hook.replace(/^(before|after)/i, '')] ?? []
      if (model) builder.addLifecycleHook(model, triggerMethods, callees)
      for (const { receiver, owner } of name ? findCalls(...triggerMethods) : []) {
        const names = receiver
          ? [receiver, ...receiver.findDefinitions().map((definition) => definition.receiver)].map(
              (node) => node?.name,
            )
          : []
        if (names.includes(name) || (receiver?.expr.kind === 'this' && findOwningModelName(owner) === name))
          builder.addEdge(owner, callees)
        else if (receiver?.name.toLowerCase().endsWith(name.toLowerCase()))
          builder.addEdge(owner, callees, { isGuessed: true })
      }
    }
    const addModelHook = (model: ExprNode | undefined, hook: string, callees: ExprNode | undefined): void =>
      addHook(model?.name ?? '', model?.findClasses()[0], hook, callees)
    for (const { receiver, name, args } of findCalls(...HOOK_NAMES)) addModelHook(receiver, name, args.at(-1))
    for (const { receiver, args } of findCalls('addHook'))
      addModelHook(receiver, formatValue(args[0]), args.at(-1))
    for (const call of findCalls('define', 'init')) {
      addFactory(builder, call)
      addAccessors(builder, call)
      for (const [hook, callees] of call.args.at(-1)?.evaluateField('hooks')?.evaluateFields() ?? []) {
        const model =
          call.name === 'init' ? (call.receiver?.findClasses()[0] ?? call.owner.enclosingClass) : undefined
        addHook(
          model?.name ??
            call.boundLocalName ??
            (call.role === 'value' ? call.owner.name : formatValue(call.getArgument(0))),
          model,
          hook,
          callees,
        )
      }
    }
    const decoratorNames = HOOK_NAMES.map((hook) => hook[0]!.toUpperCase() + hook.slice(1))
    for (const { symbol, decorator } of project.findDecoratedSymbols(
      decoratorNames,
      project.findImporters('sequelize-typescript'),
    )) {
      addHook(symbol.parent!.name, symbol.parent, decorator.name, symbol)
    }
  },
}

/**
 * Adds aliases for the model that `call` defines in a factory such as `(sequelize) => Model`. The factory's file
 * is loaded dynamically, so other code references the model only by name.
 */
function addFactory(builder: ModelBuilder, call: ExprNode): void {
  const { owner: factory, receiver } = call
  const [model] = receiver?.findClasses().filter((symbol) => hasExternalBase(symbol, 'sequelize')) ?? []
  const isDefineCall = call.name === 'define' && /sequelize/i.test(receiver?.name ?? '')
  if (factory.kind !== 'function' || !factory.isTopLevel || (!model && !isDefineCall)) return
  for (const method of factory.children) addMethod(builder, method, model?.name ?? call.boundLocalName)
  const names = deduplicate([
    model?.name,
    call.boundLocalName,
    (call.getArgument(1)?.evaluateField('modelName') ?? call.getArgument(0))?.evaluateString(),
  ])
  for (const name of names.filter((candidate) => candidate !== undefined)) {
    // A lowercase name such as `user` is ambiguous without a `db` or `models` receiver.
    const receiverNames = /^\p{Ll}/u.test(name) ? ['db', 'models'] : undefined
    builder.addAlias(factory, { name, precedingNames: receiverNames })
    for (const member of model?.children ?? []) {
      if (/^(toJSON|associate)$/.test(member.name)) builder.addAlias(member, { name })
      else if (member.hasModifier('static'))
        builder.addAlias(member, { name: member.name, precedingNames: [name] })
    }
  }
}

/**
 * Adds the assigned property name as an alias of `method`, such as `check` in `User.prototype.check = …`. A
 * change to `method` then affects only the callers of `method`, not every reference to the model.
 */
function addMethod(builder: ModelBuilder, method: CodeSymbol, modelName: string | undefined): void {
  const target = findAssignmentTarget(method)
  if (!target || findOwningModelName(method) !== modelName || /^(toJSON|associate)$/.test(target.name)) return
  const isStatic = target.receiver!.name === modelName
  builder.addRegistrationSite(method.definingExpression!)
  builder.addRegistrationSite(target)
  builder.addAlias(method, {
    name: target.name,
    precedingNames: isStatic && isCommonName(target.name) ? [modelName!] : undefined,
  })
}

function findAssignmentTarget({ definingExpression }: CodeSymbol): ExprNode | undefined {
  const statement =
    definingExpression?.role === 'assignment' && !definingExpression.parent
      ? definingExpression.statement
      : undefined
  return statement?.kind === 'assignment' && statement.target.kind === 'member'
    ? definingExpression!.createChild(statement.target)
    : undefined
}

/**
 * Finds the name of the model that has `symbol` as an assigned method, such as `User` in `User.find = …`. If
 * `symbol` is not assigned to a member, checks the enclosing functions.
 */
function findOwningModelName(symbol: CodeSymbol): string | undefined {
  const base = findAssignmentTarget(symbol)?.receiver
  if (base) return (base.name === 'prototype' ? base.receiver : base)?.name
  return symbol.parent?.kind === 'function' ? findOwningModelName(symbol.parent) : undefined
}

/**
 * For each attribute that `call` defines, declares that an access to the attribute's name invokes the
 * attribute's `get` and `set` functions.
 */
function addAccessors(builder: ModelBuilder, call: ExprNode): void {
  for (const [name, attribute] of call.getArgument(call.name === 'init' ? 0 : 1)?.evaluateFields() ?? []) {
    const accessors = attribute.evaluateField('type')
      ? [attribute.evaluateField('get'), attribute.evaluateField('set')]
      : []
    for (const accessor of accessors.flatMap((node) => node?.findFunctions() ?? []))
      builder.addAlias(accessor, { name })
  }
}
