// Resolves the services that Awilix injects by parameter name or property name:
// https://github.com/jeffijoe/awilix#readme
import {
  evaluateType,
  findAllMembers,
  findImplementedInterfaces,
  groupBy,
  memoize,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { getDefaultExports } from '../application/default-exports.ts'
import { getCallableMembers } from '../application/library-callbacks.ts'
import { createSymbolNode } from '../routing/route-arguments.ts'

const MODULES = ['awilix', '@fastify/awilix']

interface Resolver {
  readonly name: string
  /** The registered class, factory or value. */
  readonly target: ExprNode
  readonly isValue: boolean
}

interface Service {
  readonly name: string
  /** The class or factory function that creates the service. */
  readonly factory: CodeSymbol
}

export const awilixPlugin: FrameworkPlugin = {
  name: 'Awilix',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    for (const { name, target, isValue } of [...getResolversByName(project).values()].flat())
      if (isValue) linkCalls(project, builder, name, target.findDeclarations())
    for (const { name, factory } of [...getServicesByName(project).values()].flat())
      addService(project, builder, name, factory)
  },
}

/**
 * Finds the Awilix services that `node` references. `node` is an argument of a route call or of `use`, such as
 * `guard`, `auth.check` or `auth.require('admin')`.
 */
export function findInjectedCallees(project: Project, node: ExprNode): Callees {
  const { name, receiver } = node
  const getFactories = (serviceName = ''): CodeSymbol[] =>
    (getServicesByName(project).get(serviceName) ?? []).map(({ factory }) => factory)
  if (
    getServicesByName(project).size === 0 ||
    node.callee.findDeclarations().some(({ kind }) => kind === 'function')
  )
    return []
  return [
    getFactories(receiver?.name)
      .flatMap(getServiceMembers)
      .filter((member) => member.name === name),
    getFactories(name).filter((factory) => getServiceMembers(factory).length === 0),
    findRegisteredValues(project, node).map((value) => value.findDeclarations()),
  ]
}

const getServicesByName = memoize((project: Project): ReadonlyMap<string, readonly Service[]> => {
  if (!MODULES.some((module) => project.isModuleImported(module))) return new Map()
  const registeredServices = [...getResolversByName(project).values()]
    .flat()
    .flatMap(({ name, target, isValue }) =>
      isValue ? [] : resolveFactories(target).map((factory) => ({ name, factory })),
    )
  const loadedServices = findAutoloadedFiles(project).flatMap((file) =>
    getDefaultExports(project, file)
      .flatMap((defaultExport) =>
        defaultExport.value ? resolveFactories(defaultExport.value) : defaultExport,
      )
      .map((factory) => ({ name: deriveServiceName(file), factory })),
  )
  return groupBy([...registeredServices, ...loadedServices], ({ name }) => name)
})

/** Finds the values that `asValue` registers under the name of the given parameter or property. */
export function findRegisteredValues(project: Project, { name }: ExprNode): ExprNode[] {
  return (getResolversByName(project).get(name) ?? []).flatMap(({ target, isValue }) =>
    isValue ? target : [],
  )
}

/** Resolves the method named in `createController(api).get('/', 'list')` or `makeInvoker(api)('list')`. */
export function resolveInvokedMethod(
  api: ExprNode | undefined,
  name: ExprNode | undefined,
): ExprNode | undefined {
  const method = (api ? resolveFactories(api) : [])
    .flatMap(getServiceMembers)
    .find((member) => member.name === name?.evaluateString())
  return method && createSymbolNode(method)
}

const getResolversByName = memoize((project: Project): ReadonlyMap<string, readonly Resolver[]> => {
  const calls = project.findCalls(['asClass', 'asFunction', 'asValue'], project.findImporters(...MODULES))
  const resolvers = calls.flatMap((call): Resolver[] => {
    let outermostCall = call
    while (outermostCall.parentMemberAccess?.parentCall)
      outermostCall = outermostCall.parentMemberAccess.parentCall
    const isProperty = !outermostCall.parent && outermostCall.owner.kind === 'field'
    const name =
      (isProperty ? outermostCall.owner.name : outermostCall.key) ??
      (outermostCall.parent?.name === 'register'
        ? outermostCall.parent.getArgument(0)?.evaluateString()
        : undefined)
    const target = call.getArgument(0)
    return name && target ? [{ name, target, isValue: call.name === 'asValue' }] : []
  })
  return groupBy(resolvers, ({ name }) => name)
})

function resolveFactories(node: ExprNode): CodeSymbol[] {
  const classes = node.findClasses()
  return classes.length > 0 ? classes : node.findFunctions()
}

function getServiceMembers(factory: CodeSymbol): CodeSymbol[] {
  if (factory.isClass) return getCallableMembers(factory).slice(1)
  const ownMembers = factory.returnExpressions
    .flatMap((returnValue) => [
      ...[...returnValue.evaluateFields().values()].flatMap((field) => field.findFunctions()),
      ...returnValue.findClasses().flatMap(getServiceMembers),
    ])
    .filter((member) => member.name && !member.hasModifier('abstract') && member.parent!.kind !== 'type')
  const declaredMembers = (factory.type ? evaluateType(factory.type) : []).flatMap((type) =>
    type.kind === 'instance' ? findAllMembers(type.classSymbol) : [],
  )
  return [
    ...ownMembers,
    ...declaredMembers
      .filter(({ name }) => !ownMembers.some((member) => member.name === name))
      .flatMap(findImplementations),
  ]
}

/**
 * Finds the functions that implement the given interface member. This search is needed when a service factory
 * does not define the member, but copies the member from a base object with spread syntax.
 */
function findImplementations({ name, parent, file }: CodeSymbol): CodeSymbol[] {
  return file.program
    .findCandidateFiles([name, parent!.name])
    .flatMap(({ symbols }) => symbols.filter((symbol) => symbol.name === name && symbol.kind === 'function'))
    .filter((member) => findImplementedInterfaces(member).includes(parent!))
}

function addService(project: Project, builder: ModelBuilder, name: string, factory: CodeSymbol): void {
  const members = getServiceMembers(factory)
  if (members.length === 0) return linkCalls(project, builder, name, [factory])
  const candidateFiles = project.findCandidateFiles(name)
  for (const member of members) {
    for (const { receiver, owner } of project.findReferences(member.name, candidateFiles))
      if (receiver?.name.replace(/^[_#]/, '') === name) builder.addEdge(owner, member)
    // Mark the returned method as a registration site. Otherwise, a change to one method would propagate through
    // the enclosing factory to the callers of every other method.
    const returnedDefinition =
      member.definingExpression?.role === 'return' ? member.definingExpression : undefined
    if (returnedDefinition) builder.addRegistrationSite(returnedDefinition)
    builder.addEdge(member, [factory, returnedDefinition?.owner], { isZeroCost: true })
  }
}

/** Adds an edge to `callees` from each symbol that calls the function-valued service `name`. */
function linkCalls(
  project: Project,
  builder: ModelBuilder,
  name: string,
  callees: readonly CodeSymbol[],
): void {
  for (const { callee, owner } of project.findCalls(name))
    if (callee.findDeclarations().every(({ kind }) => kind !== 'function')) builder.addEdge(owner, callees)
}

/**
 * Finds the files that match a `loadModules` glob. Only the path suffix is compared, because the base directory
 * of a glob is known only at runtime.
 */
function findAutoloadedFiles(project: Project): SourceFile[] {
  const patterns = project
    .findCalls('loadModules')
    .flatMap((call) => call.getArgument(0)?.evaluateItems() ?? [])
    .flatMap((item) => item.findNodes('string'))
    .map(({ expr }) => expr.text)
    .filter((text) => text.includes('*'))
    .map(createSuffixPattern)
  return patterns.length > 0
    ? project.findLanguageFiles((path) => patterns.some((pattern) => pattern.test(path)))
    : []
}

/**
 * Converts `glob` to a regular expression that matches a path suffix. The expression accepts any file extension,
 * because `glob` can refer to build output.
 */
function createSuffixPattern(glob: string): RegExp {
  const source = glob
    .replace(/^(\.*\/|dist\/|build\/)+|\.[^./]*$/g, '')
    .replace(/[.()+?^$|[\]\\]/g, '\\$&')
    .replace(/\{([^}]*)\}/g, (_, alternatives: string) => `(${alternatives.replaceAll(',', '|')})`)
    .replace(/\*\*\/|\*/g, (wildcard) => (wildcard === '*' ? '[^/]*' : '(.*/)?'))
  return new RegExp(`(^|/)${source}\\.\\w+$`)
}

function deriveServiceName({ path }: SourceFile): string {
  const stem = /([^/]+?)(\/index)?\.\w+$/.exec(path)![1]!
  return stem
    .replace(/[-_.]+(.)/g, (_, letter: string) => letter.toUpperCase())
    .replace(/^./, (firstLetter) => firstLetter.toLowerCase())
}
