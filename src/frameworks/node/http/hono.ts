// Routes and middleware of Hono and its OpenAPI router: https://hono.dev/docs/api/routing and
// https://hono.dev/docs/guides/middleware
import type { ExprNode, FrameworkPlugin } from '../../api/index.ts'
import { formatValue, formatValues } from '../application/search-scope.ts'
import { splitPathArgument } from '../routing/route-arguments.ts'
import {
  matchesByPattern,
  ROUTER_HTTP_METHODS,
  RouterBuilder,
  type Registration,
} from '../routing/router-builder.ts'
import type { RouterDialect } from '../routing/routers.ts'

const MODULES = ['hono', '@hono/zod-openapi']

const DIALECT: RouterDialect = {
  originPattern:
    /^(hono(\/\w+)?\.Hono|@hono\/zod-openapi\.OpenAPIHono|hono\/factory\.createFactory\(\)\.createApp)\(\)$/,
  chainableMethodPattern: new RegExp(
    `^(${ROUTER_HTTP_METHODS.join('|')}|on|use|route|openapi|onError|notFound|doc)$`,
  ),
  scopingMethod: 'basePath',
  isRouterParameter: (name) => name === 'app',
}

export const honoPlugin: FrameworkPlugin = {
  name: 'Hono',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const routerBuilder = new RouterBuilder(project, builder, MODULES, DIALECT)
    const addRoutes = (
      registration: Registration,
      methods: readonly string[],
      args: readonly ExprNode[],
    ): void => {
      const [paths = findInheritedPaths(registration.call), functions] = splitPathArgument(args)
      const callees = functions.flatMap((node) => resolveHandlers(node))
      const handler = callees.pop()
      for (const method of handler ? methods : []) {
        for (const path of paths) routerBuilder.addRoute(registration, { method, path, handler, callees })
      }
    }
    for (const registration of routerBuilder.findRouteRegistrations())
      addRoutes(registration, [registration.name], registration.args)
    for (const registration of routerBuilder.findRegistrations('on'))
      addRoutes(registration, formatValues(registration.args[0]), registration.args.slice(1))
    for (const registration of routerBuilder.findRegistrations('openapi'))
      addOpenApiRoute(routerBuilder, registration)
    for (const registration of routerBuilder.findRegistrations('route')) {
      const [prefix, child] = registration.args
      for (const { key } of routerBuilder.routers.resolveRouters(child))
        routerBuilder.addMount(registration, key, formatValue(prefix), child!)
    }
    for (const registration of routerBuilder.findRegistrations('use')) {
      const [paths = ['*'], functions] = splitPathArgument(registration.args)
      for (const path of paths)
        for (const node of functions)
          routerBuilder.addMiddleware(registration, node, path, 'later', matchesByPattern)
    }
    for (const registration of routerBuilder.findRegistrations('onError'))
      if (registration.args[0]) routerBuilder.addMiddleware(registration, registration.args[0])
    for (const registration of routerBuilder.findRegistrations('notFound')) {
      if (registration.args[0]?.findFunctions().length)
        routerBuilder.addRoute(registration, { method: 'all', path: '*', handler: registration.args[0] })
    }
    routerBuilder.routers.flushRegistrations()
  },
}

/**
 * Finds the paths that a chained call without a path inherits from the preceding call. In `app.get('/a',
 * f).post(g)`, `post` inherits `/a`.
 */
function findInheritedPaths({ receiver }: ExprNode): string[] {
  return receiver?.expr.kind === 'call' && ROUTER_HTTP_METHODS.includes(receiver.name)
    ? (splitPathArgument(receiver.args)[0] ?? findInheritedPaths(receiver))
    : ['']
}

function resolveHandlers(node: ExprNode): ExprNode[] {
  return node.findDefinitions().find(({ name }) => name === 'createHandlers')?.args ?? [node]
}

function addOpenApiRoute(routerBuilder: RouterBuilder, registration: Registration): void {
  const [route, handler, ...hooks] = registration.args
  const [definition] = route?.findDefinitions() ?? []
  const routeConfig = definition?.getArgument(0) ?? definition
  if (!route || !routeConfig?.evaluateField('path')) return
  routerBuilder.addRoute(registration, {
    method: routeConfig.evaluateField('method')?.evaluateString() ?? 'all',
    path: formatValue(routeConfig.evaluateField('path')).replace(/\{(\w+)\}/g, ':$1'),
    title: routeConfig.evaluateField('summary')?.evaluateString(),
    handler,
    callees: [route, ...hooks],
  })
}
