// Routes and middleware of Koa and its router: https://koajs.com and https://github.com/koajs/router#readme
import type { FrameworkPlugin } from '../../api/index.ts'
import { formatValue } from '../application/search-scope.ts'
import { processUseCalls, propagateMountedMiddleware } from '../routing/middleware-mounts.ts'
import { splitPathArgument } from '../routing/route-arguments.ts'
import { ROUTER_HTTP_METHODS, RouterBuilder } from '../routing/router-builder.ts'
import type { RouterDialect } from '../routing/routers.ts'
import { collectAppValueAliases } from './app-locals.ts'
import { addAwilixControllers } from './awilix-controllers.ts'

const MODULES = ['koa', '@koa/router', 'koa-router', 'koa-swagger-decorator']

const DIALECT: RouterDialect = {
  originPattern: /^(koa|(@koa\/|koa-)router(\.Router)?|koa-swagger-decorator\.SwaggerRouter)(\(\))?\(\)$/,
  chainableMethodPattern: new RegExp(
    `^(${ROUTER_HTTP_METHODS.join('|')}|use|on|param|prefix|routes|middleware)$`,
  ),
  isRouterParameter: (name) => /^(app|router)$/.test(name),
}

export const koaPlugin: FrameworkPlugin = {
  name: 'Koa',
  language: 'js',
  enabledByImports: MODULES,
  collectSymbolEdges: collectAppValueAliases,
  collectEntries(project, builder) {
    const routerBuilder = new RouterBuilder(project, builder, MODULES, DIALECT)
    const routeRegistrations = routerBuilder.findRouteRegistrations()
    for (const { router } of [...routeRegistrations, ...routerBuilder.findRegistrations('use')]) {
      const prefix = router.allocationSite?.getArgument(0)?.evaluateField('prefix')
      if (prefix) routerBuilder.prefixes.set(router.key, formatValue(prefix))
    }
    for (const { router, args } of routerBuilder.findRegistrations('prefix'))
      routerBuilder.prefixes.set(router.key, formatValue(args[0]))
    for (const registration of routeRegistrations) {
      const isNamed = registration.args.length > 2 && registration.args[1]!.evaluateString()?.startsWith('/')
      const [paths = [], callees] = splitPathArgument(registration.args.slice(isNamed ? 1 : 0), true)
      const handler = callees.pop()
      for (const path of handler ? paths : [])
        routerBuilder.addRoute(registration, { method: registration.name, path, handler, callees })
    }
    addAwilixControllers(project, routerBuilder, 'awilix-koa')
    const { mounts, middleware } = processUseCalls(project, routerBuilder, 1)
    // A Koa router copies the middleware of a nested router. If the nested router has no prefix, apply that
    // middleware to the parent router's later routes too.
    for (const mount of mounts) {
      const isMerged = mount.registration.router.allocationSite?.hasExternalOrigin(/router/i)
      const hasPrefix = [...routerBuilder.prefixes.keys()].some((key) => mount.child.endsWith(key))
      if (isMerged && !hasPrefix)
        propagateMountedMiddleware(
          routerBuilder,
          mount,
          mounts,
          middleware.filter(({ registration }) => !routerBuilder.prefixes.has(registration.router.key)),
        )
    }
    for (const registration of routerBuilder.findRegistrations('on', 'once'))
      if (registration.args[0]?.evaluateString() === 'error' && registration.args[1])
        routerBuilder.addMiddleware(registration, registration.args[1])
    routerBuilder.routers.flushRegistrations()
  },
}
