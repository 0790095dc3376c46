// Token-based injection and lifecycle hooks of NestJS: https://docs.nestjs.com/fundamentals/custom-providers
import {
  addToGroup,
  COMPUTED_ACCESS_KEY,
  deduplicate,
  findReferences,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { getCallableMembers } from '../application/library-callbacks.ts'
import { createStartupEntry } from '../application/package-scripts.ts'
import { findImportReferences } from '../application/search-scope.ts'
import { excludeModuleReferences, findReturnedClasses, getProviderImplementations } from './enhancers.ts'
import { findAllModules, findApplications, getModuleMetadata, resolveModuleClasses } from './modules.ts'

const LIFECYCLE_HOOKS = [
  'onModuleInit',
  'onApplicationBootstrap',
  'onModuleDestroy',
  'beforeApplicationShutdown',
  'onApplicationShutdown',
]

/**
 * Matches the libraries that `addLibraryOptions` skips. Their module options either apply only at startup or are
 * analyzed by a dedicated plugin.
 */
const IGNORED_LIBRARY_PATTERN = /^@nestjs\/(common|core|config|typeorm|mongoose|sequelize|passport)$/

const ASYNC_REGISTRATION_PATTERN = /^(subscribe|set(Interval|Timeout)|on|once|then)$/

const MODULE_REF_LOOKUP_PATTERN = /^@nestjs\/core\.ModuleRef\(\)\.(get|resolve)\(\)$/

export const nestProvidersPlugin: FrameworkPlugin = {
  name: 'NestJS providers',
  language: 'js',
  enabledByImports: ['@nestjs/common'],
  collectEntries(project, builder) {
    const implementationsByToken = new Map<unknown, ExprNode[]>()
    for (const provider of findAllModules(project).flatMap((module) =>
      getModuleMetadata(module, 'providers'),
    )) {
      const token = provider.evaluateField('provide')
      if (token)
        for (const implementation of getProviderImplementations(provider))
          addToGroup(implementationsByToken, resolveToken(token), implementation)
    }
    const injectToken = (field: CodeSymbol, token: unknown): void => {
      for (const implementation of field.kind === 'field' ? (implementationsByToken.get(token) ?? []) : []) {
        const members = [...implementation.evaluateFields().values()].flatMap((member) =>
          member.findFunctions(),
        )
        builder.addInjectedValues(field, [
          ...implementation.findClasses(),
          ...findReturnedClasses(implementation),
          ...members,
        ])
        builder.addEdge(field, implementation.findReferencedSymbols())
      }
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols('Inject'))
      if (decorator.getArgument(0)) injectToken(symbol, resolveToken(decorator.getArgument(0)!))
    for (const token of implementationsByToken.keys()) {
      const sites =
        typeof token === 'object' && (token as CodeSymbol).isClass ? findReferences(token as CodeSymbol) : []
      for (const { role, owner } of sites)
        if (role === 'type' && !owner.findDecorator('Inject')) injectToken(owner, token)
    }
    addInjectedFields(project, builder)
    addModuleRefLookups(project, builder)
    addLibraryOptions(project, builder)
    addLifecycleHooks(project, builder)
  },
  collectSymbolEdges(symbol, builder) {
    for (const field of symbol.definingExpression ? findCallbackFields(symbol.definingExpression) : [])
      builder.addEdge(field, symbol)
  },
  isRegistrationSite: (site) =>
    [site, ...(site.assignedValue?.findNodes('symbol') ?? [])].some(
      (node) => findCallbackFields(node).length > 0,
    ),
}

/**
 * Finds the fields that a provider's constructor initializes with an expression containing the callback `site`.
 * An example is `cache` in `this.cache = makeCache(() => …)`. The callback runs when code uses the field.
 */
function findCallbackFields(site: ExprNode): CodeSymbol[] {
  const { expr, role, owner, root } = site
  if (
    expr.kind !== 'symbol' ||
    role !== 'assignment' ||
    !owner.hasModifier('constructor') ||
    ASYNC_REGISTRATION_PATTERN.test(root.name)
  )
    return []
  const statement = owner.parent!.findDecorator('Injectable') && site.statement
  const target = statement?.kind === 'assignment' ? root.createChild(statement.target) : undefined
  return target?.receiver?.expr.kind === 'this'
    ? target.findDeclarations().filter(({ kind }) => kind === 'field')
    : []
}

/**
 * Finds the injected constructor parameters that are only stored in a field, and marks each parameter's type and
 * decorators as registration sites. A change to the dependency then affects only the methods that use the field.
 */
function addInjectedFields(project: Project, builder: ModelBuilder): void {
  for (const { symbol: field } of project.findDecoratedSymbols([
    'Inject',
    'InjectRepository',
    'InjectModel',
  ])) {
    const [constructor] = field.parent!.getChildrenByName('constructor')
    const parameter = constructor?.parameters.find(({ name }) => name === field.name)
    const isUsed = field.file
      .findOccurrences(field.name)
      .some(({ owner, expr }) => expr.kind === 'name' && owner.enclosingDeclaration === constructor)
    if (!parameter || isUsed) continue
    for (const node of [parameter.type ?? [], parameter.decorators].flat()) builder.addRegistrationSite(node)
  }
}

/** Resolves an injection token to a string, a class, or the variable that contains a `Symbol`. */
function resolveToken(node: ExprNode): unknown {
  return node.evaluateString() ?? resolveModuleClasses(node)[0] ?? node.findDeclarations()[0] ?? node.name
}

/**
 * Adds guessed edges for a dynamic call such as `moduleRef.get(name)[method]()`. The edges lead from the caller
 * to every method of each provider that has a string token: https://docs.nestjs.com/fundamentals/module-ref
 */
function addModuleRefLookups(project: Project, builder: ModelBuilder): void {
  const callers = project
    .findCandidateFiles('ModuleRef')
    .flatMap((file) => file.findOccurrences(COMPUTED_ACCESS_KEY))
    .filter(
      (site) =>
        site.parentCall &&
        site.expr.kind === 'subscript' &&
        site.createChild(site.expr.operand).hasExternalOrigin(MODULE_REF_LOOKUP_PATTERN),
    )
  if (callers.length === 0) return
  const namedProviders = project
    .findCandidateFiles('provide')
    .flatMap(({ symbols }) =>
      symbols.flatMap(({ roots }) => roots.flatMap((root) => root.findNodes('object'))),
    )
    .filter((provider) => provider.evaluateField('provide'))
    .flatMap((provider) => provider.expandBindings())
    .filter(
      (provider) =>
        provider.evaluateField('provide')!.name === 'name' ||
        provider.evaluateField('provide')!.evaluateString(),
    )
    .flatMap((provider) =>
      getProviderImplementations(provider).flatMap((implementation) => implementation.findClasses()),
    )
  for (const { owner } of callers)
    builder.addEdge(owner, deduplicate(namedProviders).map(getCallableMembers), { isGuessed: true })
}

/**
 * Adds an edge from each consumer of a library to the library's module options, such as the arguments of
 * `JwtModule.register(…)`. A consumer is a symbol that uses an export of the library as an injected type, a base
 * class or a decorator.
 */
function addLibraryOptions(project: Project, builder: ModelBuilder): void {
  for (const call of findAllModules(project).flatMap((module) => getModuleMetadata(module, 'imports'))) {
    const library = /^(?:@[^/]+\/)?[^./]+/.exec(call.findExternalValues()[0]?.origin ?? '')?.[0]
    if (!library || call.args.length === 0 || IGNORED_LIBRARY_PATTERN.test(library)) continue
    const options = call.args.map(excludeModuleReferences)
    for (const { role, owner } of findImportReferences(project, [library])) {
      const isConsumer = role === 'type' ? owner.kind === 'field' : role === 'decorator' || role === 'super'
      if (isConsumer && !owner.findDecorator('Module')) builder.addEdge(owner, options)
    }
  }
}

function addLifecycleHooks(project: Project, builder: ModelBuilder): void {
  for (const { creationCall } of findApplications(project)) {
    const file = creationCall?.owner.file
    if (file) builder.addEntry(createStartupEntry(file))
  }
  for (const name of LIFECYCLE_HOOKS) {
    for (const handler of project
      .findCandidateFiles(name)
      .flatMap(({ module }) =>
        module.children.flatMap((symbol) => (symbol.kind === 'class' ? symbol.getChildrenByName(name) : [])),
      )) {
      builder.addEntry({
        kind: 'event',
        trigger: `${name} ${handler.parent!.name}`,
        handler,
        isFallback: true,
      })
      for (const field of findAssignedFields(handler)) builder.addEdge(field, handler)
    }
  }
}

/** Finds the fields that the given lifecycle hook assigns. A value assigned at startup affects every later request. */
function findAssignedFields({ roots }: CodeSymbol): CodeSymbol[] {
  return roots
    .filter(({ role, receiver }) => role === 'target' && receiver?.expr.kind === 'this')
    .flatMap((target) => target.findDeclarations())
}
