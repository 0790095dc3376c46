// Routes of Awilix controllers, as in `createController(api).prefix('/a').get('/:id', 'method')`:
// https://github.com/jeffijoe/awilix-router-core#with-builder-pattern
import type { Project } from '../../api/index.ts'
import { formatValue } from '../application/search-scope.ts'
import { resolveInvokedMethod } from '../injection/awilix.ts'
import { joinAllPaths } from '../routing/path-patterns.ts'
import { ROUTER_HTTP_METHODS, type RouterBuilder } from '../routing/router-builder.ts'
import { getKeySegment } from '../routing/routers.ts'

export function addAwilixControllers(project: Project, routerBuilder: RouterBuilder, module: string): void {
  for (const creationCall of project.findCalls('createController', project.findImporters(module))) {
    const chainedCalls = []
    for (
      let call = creationCall.parentMemberAccess?.parentCall;
      call;
      call = call.parentMemberAccess?.parentCall
    )
      chainedCalls.push(call)
    const prefix = formatValue(chainedCalls.find(({ name }) => name === 'prefix')?.getArgument(0))
    const middleware = chainedCalls
      .filter(({ name }) => name === 'before' || name === 'after')
      .flatMap(({ args }) => args)
    const router = { key: getKeySegment(creationCall.expr), allocationSite: creationCall }
    for (const call of chainedCalls.filter(({ name }) => ROUTER_HTTP_METHODS.includes(name))) {
      const { name, args } = call
      const handler = resolveInvokedMethod(creationCall.getArgument(0), args[1]) ?? args[1]
      const callees = [...middleware, ...args.slice(2)]
      routerBuilder.addRoute(
        { call, router, name, args },
        { method: name, path: joinAllPaths(prefix, formatValue(args[0])), handler, callees },
      )
    }
  }
}
