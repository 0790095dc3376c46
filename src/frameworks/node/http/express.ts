// Routes and middleware of Express: https://expressjs.com/en/guide/routing.html and
// https://expressjs.com/en/guide/using-middleware.html
import type { FrameworkPlugin } from '../../api/index.ts'
import { processUseCalls, propagateMountedMiddleware } from '../routing/middleware-mounts.ts'
import {
  canCallNext,
  ERROR_HANDLER_ARITY,
  flattenHandlers,
  getArity,
  splitPathArgument,
} from '../routing/route-arguments.ts'
import {
  matchesByPattern,
  ROUTER_HTTP_METHODS,
  RouterBuilder,
  type Registration,
} from '../routing/router-builder.ts'
import type { RouterDialect } from '../routing/routers.ts'
import { collectAppValueAliases } from './app-locals.ts'
import { addAwilixControllers } from './awilix-controllers.ts'
import { addRouteTables } from './route-tables.ts'

const MODULES = ['express', 'express-promise-router']

const DIALECT: RouterDialect = {
  originPattern:
    /^(express(\.(Router|IRouter|Express|Application))?|express-(promise-router|routes-mapper))\(\)$/,
  chainableMethodPattern: new RegExp(
    `^(${ROUTER_HTTP_METHODS.join('|')}|use|param|set|enable|disable|engine)$`,
  ),
  scopingMethod: 'route',
  isRouterParameter: (name) => /^(app|router)$/.test(name),
}

export const expressPlugin: FrameworkPlugin = {
  name: 'Express',
  language: 'js',
  enabledByImports: MODULES,
  collectSymbolEdges: collectAppValueAliases,
  collectEntries(project, builder) {
    const routerBuilder = new RouterBuilder(project, builder, MODULES, DIALECT)
    for (const registration of routerBuilder.findRouteRegistrations()) addRoute(routerBuilder, registration)
    addAwilixControllers(project, routerBuilder, 'awilix-express')
    addRouteTables(project, routerBuilder)
    const { mounts, middleware } = processUseCalls(project, routerBuilder, 2)
    for (const mount of mounts) propagateMountedMiddleware(routerBuilder, mount, mounts, middleware)
    routerBuilder.routers.flushRegistrations()
  },
}

function addRoute(routerBuilder: RouterBuilder, registration: Registration): void {
  const isScoped = registration.router.path !== undefined
  const [paths = [''], functions] = isScoped
    ? [undefined, registration.args.flatMap(flattenHandlers)]
    : splitPathArgument(registration.args, true)
  const handler = functions.findLast((node) => getArity(node) !== ERROR_HANDLER_ARITY)
  if (!handler) return
  const callees = functions.filter((node) => node !== handler)
  for (const path of paths) {
    if (registration.name === 'all')
      for (const node of functions)
        routerBuilder.addMiddleware(registration, node, path, 'later', matchesByPattern)
    const isMiddleware =
      registration.name === 'all' && (canCallNext(handler) || (isScoped && getArity(handler) !== 2))
    if (!isMiddleware)
      routerBuilder.addRoute(registration, { method: registration.name, path, handler, callees })
  }
}
