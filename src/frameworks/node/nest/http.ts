// Routes of NestJS controllers: https://docs.nestjs.com/controllers, /middleware, /techniques/versioning and
// /recipes/router-module
import {
  createCycleGuard,
  createHttpMethodGroup,
  deduplicate,
  findAllMembers,
  getLinearization,
  matchesPathPrefix,
  memoize,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { formatValue, getPrecedingCalls } from '../application/search-scope.ts'
import { REQUEST_HOOK_PATTERN } from '../http/fastify.ts'
import { joinAllPaths, matchesRoutePattern, substituteEnvVariables } from '../routing/path-patterns.ts'
import { splitPathArgument } from '../routing/route-arguments.ts'
import { resolveSettingText } from './config.ts'
import {
  collectEnhancers,
  excludeModuleReferences,
  findExpandedDecorator,
  getEnhancerCallees,
  getExpandedDecorators,
} from './enhancers.ts'
import {
  findAllModules,
  findOwningApplications,
  getModuleMetadata,
  resolveModuleClasses,
  type Application,
} from './modules.ts'

const guardRouteCycle = createCycleGuard()

const ROUTE_DECORATOR_PATTERN = new RegExp(
  `^${createHttpMethodGroup({ add: ['search', 'all', 'sse'], casing: 'pascal' })}$`,
)

/** A route without the application's global prefix and version. */
interface Route {
  readonly controller: CodeSymbol
  readonly method: string
  readonly path: string
}

export const nestHttpPlugin: FrameworkPlugin = {
  name: 'NestJS',
  language: 'js',
  enabledByImports: ['@nestjs/common'],
  collectEntries(project, builder) {
    for (const controller of findControllers(project)) {
      for (const application of findOwningApplications(project, controller))
        addRoutes(project, builder, application, controller)
    }
  },
}

/**
 * Finds the classes that are decorated with `@Controller` or listed in a module's `controllers` array. Reading
 * the arrays also finds classes that use a first-party wrapper of `@Controller`.
 */
function findControllers(project: Project): CodeSymbol[] {
  const decoratedControllers = project
    .findDecoratedSymbols('Controller')
    .flatMap(({ symbol }) => (symbol.isTopLevel ? symbol : []))
  const moduleControllers = findAllModules(project).flatMap((module) =>
    getModuleMetadata(module, 'controllers').flatMap(resolveModuleClasses),
  )
  return deduplicate([...decoratedControllers, ...moduleControllers])
}

function addRoutes(
  project: Project,
  builder: ModelBuilder,
  application: Application,
  controller: CodeSymbol,
): void {
  const options = getLinearization(controller)
    .flatMap((base) => findExpandedDecorator(base, 'Controller') ?? [])[0]
    ?.getArgument(0)
  const basePaths = resolvePaths(options?.evaluateFields().size ? options.evaluateField('path') : options)
  const modulePath = computeModulePaths(application).get(controller) ?? ''
  for (const handler of findAllMembers(controller)) {
    const site = getExpandedDecorators(handler).find(({ name }) => ROUTE_DECORATOR_PATTERN.test(name))
    if (!site) continue
    const method = site.name === 'All' ? 'ANY' : site.name === 'Sse' ? 'GET' : site.name.toUpperCase()
    const versions = resolveVersionSegments(
      application,
      findExpandedDecorator(handler, 'Version')?.getArgument(0) ?? options?.evaluateField('version'),
    )
    const { callees, shortCircuitedMembers } = collectEnhancers(handler, controller, application)
    const apiOperation = findExpandedDecorator(handler, 'ApiOperation')?.getArgument(0)
    const title = (
      apiOperation?.evaluateField('summary') ?? apiOperation?.evaluateField('title')
    )?.evaluateString()
    for (const path of basePaths.flatMap((base) =>
      resolvePaths(site.getArgument(0)).map((methodPath) => joinAllPaths('/', modulePath, base, methodPath)),
    )) {
      const route = { controller, method, path }
      for (const version of versions) {
        const fullPath = joinAllPaths('/', resolveGlobalPrefix(project, application, route), version, path)
        builder.addRoute({
          router: controller,
          method,
          path: fullPath,
          handler,
          receiverClass: controller,
          site,
          callees: [callees, findAdapterHooks(project), findMiddleware(application, route, fullPath)],
          shortCircuited: shortCircuitedMembers,
          title,
        })
      }
    }
  }
}

function resolvePaths(node: ExprNode | undefined): string[] {
  return node ? node.evaluateItems().map(formatValue) : ['']
}

/**
 * Resolves the version path segments of a route, such as `v1`. Only URI versioning (the NestJS default) adds a
 * segment.
 */
function resolveVersionSegments(application: Application, declaredVersion: ExprNode | undefined): string[] {
  const [enableCall] = application.findCalls('enableVersioning')
  const options = enableCall?.getArgument(0)
  const versions = declaredVersion ?? options?.evaluateField('defaultVersion')
  if (!enableCall || !versions || (options?.evaluateField('type')?.name ?? 'URI') !== 'URI') return ['']
  const prefix = options?.evaluateField('prefix')?.evaluateString() ?? 'v'
  return versions
    .evaluateItems()
    .map((version) =>
      version.name === 'VERSION_NEUTRAL' ? '' : (prefix === 'false' ? '' : prefix) + formatValue(version),
    )
}

function resolveGlobalPrefix(project: Project, application: Application, route: Route): string {
  const [call] = application.findCalls('setGlobalPrefix')
  const prefix = call?.getArgument(0)
  const isExcluded = call
    ?.getArgument(1)
    ?.evaluateField('exclude')
    ?.evaluateItems()
    .some((excludedSelector) => matchesSelector(excludedSelector, route, false))
  return prefix && !isExcluded
    ? substituteEnvVariables(resolveSettingText(project, prefix), prefix.owner.file)
    : ''
}

/**
 * Whether `selector` matches `route`. `selector` is a controller class, a `{ path, method }` object or a path
 * string. If `shouldMatchSubpaths` is true, a path string matches as a prefix.
 */
function matchesSelector(selector: ExprNode, route: Route, shouldMatchSubpaths: boolean): boolean {
  const classes = selector.findClasses()
  if (classes.length > 0) return classes.includes(route.controller)
  const path = selector.evaluateField('path')
  if (!path)
    return matchesRoutePattern(
      shouldMatchSubpaths ? joinAllPaths(formatValue(selector), '*') : formatValue(selector),
      route.path,
    )
  const method = selector.evaluateField('method')?.name ?? 'ALL'
  return (
    (method === 'ALL' || route.method === 'ANY' || method === route.method) &&
    matchesRoutePattern(formatValue(path), route.path)
  )
}

function findMiddleware(application: Application, route: Route, fullPath: string): Callees {
  const globalMiddleware = application.findCalls('use').map(({ args }) => {
    const [paths = [''], functions] = splitPathArgument(args)
    return paths.some((path) => matchesPathPrefix(fullPath, path))
      ? functions.map(excludeModuleReferences)
      : undefined
  })
  const matchingBindings = findMiddlewareBindings(application).filter(
    ({ routes, excludedRoutes }) =>
      routes.some((selector) => matchesSelector(selector, route, true)) &&
      !excludedRoutes.some((selector) => matchesSelector(selector, route, false)),
  )
  return [globalMiddleware, matchingBindings.map(({ callees }) => callees)]
}

/** Finds the hooks on the application's underlying Fastify instance: https://docs.nestjs.com/faq/http-adapter */
const findAdapterHooks = memoize((project: Project): Callees =>
  project
    .findCalls('addHook', project.findCandidateFiles('addHook', 'getInstance'))
    .filter(
      (call) =>
        REQUEST_HOOK_PATTERN.test(formatValue(call.getArgument(0))) &&
        call.receiver?.hasExternalOrigin('@nestjs/'),
    )
    .map(({ args }) => args.slice(1).map(excludeModuleReferences)),
)

/** Finds the middleware that the application's modules bind with `consumer.apply(…).exclude(…).forRoutes(…)`. */
const findMiddlewareBindings = memoize(
  ({ modules }: Application): { routes: ExprNode[]; excludedRoutes: ExprNode[]; callees: Callees }[] =>
    modules
      .flatMap((module) => module.getChildrenByName('configure').flatMap((method) => method.findCalls()))
      .filter(({ name }) => name === 'forRoutes')
      .map((call) => {
        const chain = getPrecedingCalls(call)
        const applyIndex = chain.findIndex(({ name }) => name === 'apply')
        const flattenArguments = (calls: readonly ExprNode[]): ExprNode[] =>
          calls.flatMap(({ args }) => args.flatMap((arg) => arg.evaluateItems()))
        return {
          routes: flattenArguments([call]),
          excludedRoutes: flattenArguments(chain.slice(0, applyIndex)),
          callees: flattenArguments(chain.slice(applyIndex, applyIndex + 1)).map(getEnhancerCallees),
        }
      }),
)

/** Maps each controller to its path prefix from `RouterModule.register`. */
const computeModulePaths = memoize(({ modules }: Application): Map<CodeSymbol, string> => {
  const paths = new Map<CodeSymbol, string>()
  const visitRoute = (routeNode: ExprNode, parentPath: string): void => {
    guardRouteCycle(routeNode, undefined, () => {
      const path = joinAllPaths(parentPath, formatValue(routeNode.evaluateField('path')))
      const controllers = resolveModuleClasses(routeNode).flatMap((module) =>
        getModuleMetadata(module, 'controllers').flatMap(resolveModuleClasses),
      )
      for (const controller of controllers) paths.set(controller, path)
      for (const child of routeNode.evaluateField('children')?.evaluateItems() ?? []) visitRoute(child, path)
    })
  }
  for (const importedModule of modules
    .flatMap((module) => getModuleMetadata(module, 'imports'))
    .flatMap((importNode) => importNode.findDefinitions())) {
    if (importedModule.receiver?.name === 'RouterModule')
      for (const routeNode of importedModule.getArgument(0)?.evaluateItems() ?? []) visitRoute(routeNode, '')
  }
  return paths
})
