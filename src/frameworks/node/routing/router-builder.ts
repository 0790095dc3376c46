// Builds the routes, mounts and middleware of Express, Koa, Hono and Fastify routers.
import {
  COMPUTED_ACCESS_KEY,
  ExprNode,
  matchesPathPrefix,
  selectHttpMethods,
  type Callees,
  type CodeSymbol,
  type MiddlewareDeclaration,
  type ModelBuilder,
  type Project,
  type RouteInfo,
} from '../../api/index.ts'
import { createCallFinder, getSearchScope, type CallFinder } from '../application/search-scope.ts'
import { findInvokedStrategies } from '../http/passport.ts'
import { findInjectedCallees, findRegisteredValues, resolveInvokedMethod } from '../injection/awilix.ts'
import { findHandlersByName } from './handlers-by-name.ts'
import { joinAllPaths, matchesRoutePattern, substituteEnvVariables } from './path-patterns.ts'
import { RouterResolver, type ResolvedRouter, type RouterDialect } from './routers.ts'

export const ROUTER_HTTP_METHODS = selectHttpMethods({ add: ['del', 'all'] })

const INVOKER_ORIGIN_PATTERN = /^awilix-\w+\.make\w*Invoker\(\)$/

export type RouteMatcher = (pattern: string, route: RouteInfo) => boolean

/**
 * A method call on one router, such as `router.get(…)`. A call in a loop or helper function yields one
 * registration for each set of argument values.
 */
export interface Registration {
  readonly call: ExprNode
  readonly router: ResolvedRouter
  /** The name of the called method. */
  readonly name: string
  /** The arguments, with spreads expanded. */
  readonly args: readonly ExprNode[]
}

export interface Route {
  readonly method: string
  readonly path: string
  readonly handler: ExprNode | undefined
  readonly callees?: readonly ExprNode[]
  readonly title?: string
}

export class RouterBuilder {
  readonly routers: RouterResolver
  readonly findCalls: CallFinder
  /** Maps a router key to the prefix that the router adds to every path. */
  readonly prefixes = new Map<string, string>()
  readonly handlers: { readonly key: string; readonly code: ExprNode }[] = []
  /** Finds the additional callees that run whenever `node` runs. */
  findImplicitCallees: (node: ExprNode) => Callees
  readonly #project: Project
  readonly #builder: ModelBuilder
  readonly #modules: readonly string[]
  /** The routes and mounts added so far. */
  readonly endpoints: Registration[] = []

  constructor(project: Project, builder: ModelBuilder, modules: readonly string[], dialect: RouterDialect) {
    this.routers = new RouterResolver(dialect, (node) => findRegisteredValues(project, node))
    this.findCalls = createCallFinder(project, modules)
    this.findImplicitCallees = (node) => [
      findInvokedStrategies(project, node),
      findHandlersByName(project, node),
      findInjectedCallees(project, node),
    ]
    this.#project = project
    this.#builder = builder
    this.#modules = modules
  }

  findRegistrations(...names: string[]): Registration[] {
    return this.findCalls(...names).flatMap((call) =>
      this.#expandRegistrations(call, call.receiver, () => call.name),
    )
  }

  /** Finds the calls of HTTP methods, such as `router.get(…)` and `router[row.method](…)`. */
  findRouteRegistrations(): Registration[] {
    const directCalls = this.findCalls(...ROUTER_HTTP_METHODS).filter(
      (call) => call.args.length > 1 || !isLookupCall(call),
    )
    const files = this.#project.program.findCandidateFiles(
      ['method'],
      getSearchScope(this.#project, this.#modules),
    )
    const computedCalls = files
      .flatMap((file) => file.findOccurrences(COMPUTED_ACCESS_KEY))
      .flatMap((site) => site.parentCall ?? [])
    return [
      ...directCalls.flatMap((call) => this.#expandRegistrations(call, call.receiver, () => call.name)),
      ...computedCalls.flatMap((call) => {
        const { expr } = call.callee
        if (expr.kind !== 'subscript' || call.args.length < 2) return []
        return this.#expandRegistrations(call, call.callee.createChild(expr.operand), (expansion) =>
          resolveHttpMethod(expansion.createChild(expr.key!)),
        )
      }),
    ]
  }

  #expandRegistrations(
    call: ExprNode,
    receiver: ExprNode | undefined,
    getMethodName: (expansion: ExprNode) => string,
  ): Registration[] {
    if (!receiver || this.routers.resolveRouters(receiver).length === 0) return []
    return call.expandBindings().flatMap((expansion) => {
      const args = expansion.args.flatMap((arg) => (arg.expr.kind === 'spread' ? arg.evaluateItems() : [arg]))
      const routers = this.routers.resolveRouters(receiver.withBindings(expansion.bindings))
      return routers.map((router) => ({ call: expansion, router, name: getMethodName(expansion), args }))
    })
  }

  #resolvePath({ router, call }: Registration, instanceKey: string, path: string): string {
    const prefixes = [...this.prefixes].filter(([key]) => instanceKey.endsWith(key))
    const segments = [prefixes.at(-1)?.[1] ?? '', router.path ?? '', path]
    return joinAllPaths(...segments.map((segment) => substituteEnvVariables(segment, call.owner.file)))
  }

  addRoute(
    registration: Registration,
    { method, path, handler: handlerNode, callees = [], title }: Route,
  ): void {
    const invoker = handlerNode?.callee
      .findExternalValues()
      .find(({ origin }) => INVOKER_ORIGIN_PATTERN.test(origin))
    const handler =
      resolveInvokedMethod(invoker?.allocationSite?.getArgument(0), handlerNode?.getArgument(0)) ??
      handlerNode
    if (handler) this.handlers.push({ key: registration.router.key, code: handler })
    this.endpoints.push(registration)
    this.routers.deferRegistration(registration.router.key, (router) =>
      this.#builder.addRoute({
        router,
        method: method === 'all' ? 'ANY' : method === 'del' ? 'DELETE' : method,
        path: this.#resolvePath(registration, router, path),
        handler,
        callees: [callees, [...callees, handler].map((node) => node && this.findImplicitCallees(node))],
        receiverClass: handler && resolveReceiverClass(handler),
        site: registration.call,
        title,
      }),
    )
  }

  addMount(registration: Registration, childKey: string, prefix: string, childNode: ExprNode): void {
    this.endpoints.push(registration)
    this.#builder.addRegistrationSite(childNode)
    this.routers.deferRegistration(registration.router.key, (parent) => {
      for (const child of this.routers.findInstanceKeys(childKey)) {
        this.#builder.addMount({
          parent,
          child,
          prefix: this.#resolvePath(registration, parent, prefix),
          site: registration.call,
        })
      }
    })
  }

  /** Mounts `childKey` on `parentKey` with an unknown registration order. */
  addUnorderedMount(parentKey: string, childKey: string): void {
    this.routers.deferRegistration(parentKey, (parent) => {
      for (const child of this.routers.findInstanceKeys(childKey)) this.#builder.addMount({ parent, child })
    })
  }

  /**
   * Mounts the router `child` on the router `parentKey` with an unknown registration order. `child` is the id of
   * a router that another plugin declares.
   */
  addExternalMount(parentKey: string, child: string): void {
    this.routers.deferRegistration(parentKey, (parent) => this.#builder.addMount({ parent, child }))
  }

  addMiddleware(
    registration: Registration,
    node: ExprNode | CodeSymbol,
    path = '',
    order?: MiddlewareDeclaration['order'],
    matchesRoute = matchesByPrefix,
  ): void {
    this.routers.deferRegistration(registration.router.key, (router) => {
      const pattern = this.#resolvePath(registration, router, path)
      const callees = [node, node instanceof ExprNode ? this.findImplicitCallees(node) : undefined]
      this.#builder.addMiddleware({
        router,
        callees,
        order,
        site: registration.call,
        matchesRoute: (route) => matchesRoute(pattern, route),
      })
    })
  }

  /**
   * Whether the given registration comes after all routes and mounts of the same router in the enclosing
   * function or file. Such a registration handles unmatched requests.
   */
  isAfterAllEndpoints({ call, router }: Registration): boolean {
    const getScope = (node: ExprNode): CodeSymbol =>
      node.owner.enclosingDeclaration.kind === 'function'
        ? node.owner.enclosingDeclaration
        : node.owner.file.module
    const scopeEndpoints = this.endpoints.filter(
      (endpoint) => endpoint.router.key === router.key && getScope(endpoint.call) === getScope(call),
    )
    return scopeEndpoints.length > 0 && scopeEndpoints.every((endpoint) => endpoint.call.line < call.line)
  }
}

export const matchesByPrefix: RouteMatcher = (prefix, { path }) => matchesPathPrefix(path, prefix)
export const matchesByPattern: RouteMatcher = (pattern, { path }) => matchesRoutePattern(pattern, path)

/** Whether `call` is a lookup such as `map.get(key)` or `app.get('port')`, as opposed to `route.get(handler)`. */
function isLookupCall(call: ExprNode): boolean {
  const [firstArg] = call.args
  return (
    !firstArg ||
    firstArg.expr.kind === 'string' ||
    (call.receiver?.expr.kind !== 'call' && !/route/i.test(call.receiver?.name ?? ''))
  )
}

function resolveHttpMethod(key: ExprNode): string {
  const text = (key.name.endsWith('LowerCase') ? key.receiver : key)?.evaluateString()?.toLowerCase()
  return text && ROUTER_HTTP_METHODS.includes(text) ? text : 'all'
}

/**
 * Resolves the class of `controller` for a `handler` such as `controller.list`. The class can differ from the
 * class that declares `list`, because `list` can be inherited.
 */
function resolveReceiverClass(handler: ExprNode): CodeSymbol | undefined {
  const method = handler.name === 'bind' ? handler.receiver : handler
  const classes = method?.expr.kind === 'member' ? method.receiver!.findClasses() : []
  return classes.length === 1 && classes[0]!.kind === 'class' ? classes[0] : undefined
}
