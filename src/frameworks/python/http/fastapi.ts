// Plugin for FastAPI and Django Ninja. The two frameworks have the same router API. `Depends(fn)` references `fn`
// directly, so the plugin adds no edge for `fn`. https://fastapi.tiangolo.com/tutorial/bigger-applications/
// https://django-ninja.dev/guides/routers/
import {
  findAllMembers,
  HTTP_METHODS,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Parameter,
  type Project,
  type Router,
} from '../../api/index.ts'
import { ApplicationRegistry, declareStartupEntry } from '../application/applications.ts'
import { evaluateStringList, findConstructorCalls, findMembersByName } from '../application/expressions.ts'
import { evaluatePath, findApplicationSettings } from '../application/settings.ts'
import { createHandlerSpec } from '../application/template-methods.ts'
import { linkFirstPartyExceptionHandler } from './exception-handlers.ts'
import { declareUserRouters } from './fastapi-users.ts'
import { resolveViews } from './views.ts'

const APPLICATION_ORIGIN_PATTERN = /^(?:fastapi|starlette)\b.*\.(?:FastAPI|Starlette)$/
const ROUTER_ORIGIN_PATTERN = /^(?:fastapi|starlette|ninja)\w*\b.*\.\w*(?:Router|NinjaAPI)$/
const ROUTE_DECORATORS = [
  ...HTTP_METHODS,
  'api_route',
  'api_operation',
  'route',
  'websocket',
  'websocket_route',
]
const ADD_ROUTE_METHODS = ['add_api_route', 'add_route', 'add_api_websocket_route', 'add_websocket_route']
/** The keyword arguments that configure per-request code on a router or application. */
const PER_REQUEST_ARGUMENTS = [
  'dependencies',
  'route_class',
  'default_response_class',
  'middleware',
  'exception_handlers',
  'auth',
]
const LIFESPAN_ARGUMENTS = ['lifespan', 'on_startup', 'on_shutdown']

export const fastapiPlugin: FrameworkPlugin = {
  name: 'FastAPI',
  language: 'python',
  enabledByImports: ['fastapi', 'starlette', 'ninja'],
  collectEntries(project, builder) {
    const reader = new FastApiReader(project, builder)
    for (const { symbol, decorator } of project.findDecoratedSymbols(ROUTE_DECORATORS))
      reader.declareRoute(decorator, symbol)
    for (const call of project
      .findCalls(ADD_ROUTE_METHODS)
      .flatMap((addRouteCall) => addRouteCall.expandBindings())) {
      for (const { symbol } of resolveViews(call.getArgument(1, 'endpoint', 'route')))
        reader.declareRoute(call, symbol)
    }
    for (const call of project.findCalls(['include_router', 'add_router', 'mount'])) reader.declareMount(call)
    for (const call of project.findCalls(['add_middleware', 'add_exception_handler'])) {
      reader.declareMiddleware(call, [...call.args, ...call.namedArgs.values()])
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols(['middleware', 'exception_handler'])) {
      reader.declareMiddleware(decorator, [symbol])
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols('on_event')) {
      builder.addEntry({
        kind: 'event',
        trigger: `${decorator.getArgument(0)?.evaluateString()} event`,
        handler: symbol,
        site: decorator,
      })
    }
  },
}

class FastApiReader {
  readonly #project: Project
  readonly #builder: ModelBuilder
  readonly #applications: ApplicationRegistry
  readonly #visited = new Set<ExprNode['expr']>()

  constructor(project: Project, builder: ModelBuilder) {
    this.#project = project
    this.#builder = builder
    this.#applications = new ApplicationRegistry(
      project,
      ['FastAPI', 'Starlette'],
      APPLICATION_ORIGIN_PATTERN,
    )
    for (const constructorCall of this.#applications.constructorCalls) {
      declareStartupEntry(
        builder,
        constructorCall,
        findApplicationSettings(project, constructorCall.owner.file),
      )
      this.#registerRouter(constructorCall)
    }
  }

  declareRoute(callSite: ExprNode, handler: CodeSymbol): void {
    const routers = this.#resolveRouters(callSite.receiver)
    if (routers.length === 0) return
    const isNinja = callSite.name === 'api_operation'
    const path = evaluatePath(this.#project, callSite.getArgument(isNinja ? 1 : 0, 'path'))
    const explicitMethods = evaluateStringList(
      isNinja ? callSite.getArgument(0, 'methods') : callSite.getArgument('methods'),
    )
    const defaultMethod = callSite.name.includes('websocket')
      ? 'WS'
      : HTTP_METHODS.includes(callSite.name)
        ? callSite.name
        : 'GET'
    const responseClasses = callSite
      .getArgument('response_model', 'response')
      ?.findReferencedSymbols()
      .filter(({ isClass }) => isClass)
    const title = callSite.getArgument('summary')?.evaluateString()
    // `Depends()` without an argument instantiates the parameter's class.
    const injectedClasses = handler.parameters.flatMap(({ type, value }) =>
      [value, ...(type?.findNodes('call') ?? [])].some(
        (call) => call?.name === 'Depends' && !call.getArgument(0),
      )
        ? (type?.findClasses() ?? [])
        : [],
    )
    const callees = [
      injectedClasses,
      callSite.role === 'decorator'
        ? undefined
        : [callSite.getArgument(1, 'endpoint'), callSite.getArgument('dependencies')],
    ]
    const selfClass = handler.parent?.isClass ? handler.parent : undefined
    this.#builder.addRegistrationSite(callSite.receiver!)
    for (const router of routers) {
      for (const method of explicitMethods.length > 0 ? explicitMethods : [defaultMethod]) {
        const fullPath = this.#getRouterPrefix(router) + path
        this.#builder.addRoute({
          router,
          method,
          path: fullPath,
          hasTrailingSlash: true,
          handler,
          site: callSite,
          title,
          requestTypes: handler.parameters.flatMap((parameter) =>
            isInjected(parameter) ? [] : (parameter.type?.findClasses() ?? []),
          ),
          responseTypes: responseClasses,
          callees: [callees, selfClass && getClassDependencies(selfClass)],
          receiverClass: selfClass,
        })
      }
    }
  }

  declareMount(mountCall: ExprNode): void {
    for (const callSite of mountCall.expandBindings()) {
      const isRouterFirstArgument = callSite.name === 'include_router'
      const child = callSite.getArgument(isRouterFirstArgument ? 0 : 1, 'router', 'app')
      const prefix = evaluatePath(
        this.#project,
        isRouterFirstArgument ? callSite.getArgument('prefix') : callSite.getArgument(0, 'prefix', 'path'),
      )
      for (const parent of this.#resolveRouters(callSite.receiver)) {
        for (const childRouter of [
          ...this.#resolveRouters(child),
          ...declareUserRouters(this.#project, this.#builder, child),
        ]) {
          this.#builder.addRegistrationSite(child!)
          const callees = PER_REQUEST_ARGUMENTS.map((name) => callSite.getArgument(name))
          this.#builder.addMount({
            parent,
            child: childRouter,
            prefix: this.#getRouterPrefix(parent) + prefix,
            callees,
            site: callSite,
          })
        }
      }
    }
  }

  declareMiddleware(callSite: ExprNode, callees: readonly (ExprNode | CodeSymbol)[]): void {
    const routers = this.#resolveRouters(callSite.receiver)
    if (routers.length > 0 && linkFirstPartyExceptionHandler(this.#builder, callSite, callees.at(-1))) return
    for (const router of routers) {
      this.#builder.addMiddleware({ router, callees, site: callSite })
      this.#builder.addRegistrationSite(callSite.receiver!)
    }
  }

  #resolveRouters(node: ExprNode | undefined): Router[] {
    const constructorCalls = findConstructorCalls(node, ROUTER_ORIGIN_PATTERN)
    constructorCalls.forEach((router) => this.#registerRouter(router))
    return constructorCalls.length > 0 ? constructorCalls : this.#applications.resolveRouters(node)
  }

  /** Reads a Starlette route list: `routes=[Route(…), Mount(…)]`. */
  #readRouteList(router: ExprNode, routes: ExprNode | undefined): void {
    for (const callSite of routes?.evaluateItems().flatMap((item) => item.findDefinitions()) ?? []) {
      if (this.#visited.has(callSite.expr)) continue
      this.#visited.add(callSite.expr)
      const path = evaluatePath(this.#project, callSite.getArgument(0, 'path'))
      const endpointArgument = callSite.getArgument(1, 'endpoint', 'app')
      if (callSite.name === 'Mount') {
        for (const child of [callSite, ...this.#resolveRouters(endpointArgument)])
          this.#builder.addMount({
            parent: router,
            child,
            prefix: path,
            site: callSite,
            callees: callSite.getArgument('middleware'),
          })
        this.#readRouteList(callSite, callSite.getArgument(2, 'routes'))
        continue
      }
      const explicitMethods =
        callSite.name === 'WebSocketRoute' ? ['WS'] : evaluateStringList(callSite.getArgument('methods'))
      for (const { symbol } of resolveViews(endpointArgument)) {
        const implementedMethods = HTTP_METHODS.filter(
          (method) => symbol.isClass && findMembersByName(symbol, [method]).length > 0,
        )
        for (const method of [explicitMethods, implementedMethods, ['GET']].find(
          (candidates) => candidates.length > 0,
        )!) {
          const handlerSpec = symbol.isClass
            ? createHandlerSpec(symbol, [method.toLowerCase(), 'on_receive'])
            : { handler: symbol }
          this.#builder.addRoute({
            ...handlerSpec,
            router,
            method,
            path,
            hasTrailingSlash: true,
            site: callSite,
            callees: endpointArgument,
          })
        }
      }
    }
  }

  #getRouterPrefix(router: Router): string {
    return typeof router === 'object' && 'getArgument' in router
      ? evaluatePath(this.#project, router.getArgument('prefix'))
      : ''
  }

  #registerRouter(constructorCall: ExprNode): void {
    if (this.#visited.has(constructorCall.expr)) return
    this.#visited.add(constructorCall.expr)
    const routerClasses = constructorCall.callee.findClasses()
    this.#builder.addMiddleware({
      router: constructorCall,
      callees: [routerClasses, PER_REQUEST_ARGUMENTS.map((name) => constructorCall.getArgument(name))],
      site: constructorCall,
    })
    this.#readRouteList(constructorCall, constructorCall.getArgument('routes'))
    for (const handler of LIFESPAN_ARGUMENTS.flatMap(
      (name) => constructorCall.getArgument(name)?.evaluateItems() ?? [],
    )) {
      if (handler.findFunctions().length > 0)
        this.#builder.addEntry({
          kind: 'event',
          trigger: 'start-up and shutdown',
          handler,
          site: constructorCall,
        })
    }
  }
}

/**
 * Whether a first-party dependency function provides the parameter. FastAPI does not parse such a parameter from
 * the request.
 */
function isInjected({ type, value }: Parameter): boolean {
  return [value, ...(type?.findNodes('call') ?? [])].some(
    (call) =>
      call?.name === 'Depends' &&
      call
        .getArgument(0)
        ?.findDeclarations()
        .some(({ kind }) => kind === 'function'),
  )
}

/**
 * Returns the members through which the class-based view `owner` receives dependencies: its constructor and
 * `Depends` fields.
 */
function getClassDependencies(owner: CodeSymbol): CodeSymbol[] {
  const fields = findAllMembers(owner).filter(
    ({ kind, value }) => kind === 'field' && value?.name === 'Depends',
  )
  return [...findMembersByName(owner, ['__init__']), ...fields]
}
