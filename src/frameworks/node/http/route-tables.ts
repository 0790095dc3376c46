// Route tables such as `{ 'GET /users': 'UserController.list' }`:
// https://github.com/aichbauer/express-routes-mapper#readme
import { posix } from 'node:path'
import type { ExprNode, Project } from '../../api/index.ts'
import { findLibraryCalls } from '../application/search-scope.ts'
import { createSymbolNode } from '../routing/route-arguments.ts'
import type { RouterBuilder } from '../routing/router-builder.ts'
import { getKeySegment } from '../routing/routers.ts'

export function addRouteTables(project: Project, routerBuilder: RouterBuilder): void {
  for (const mapperCall of findLibraryCalls(
    project,
    ['express-routes-mapper'],
    /^express-routes-mapper\(\)$/,
  )) {
    const router = { key: getKeySegment(mapperCall.expr), allocationSite: mapperCall }
    for (const [routeKey, routeValue] of mapperCall.getArgument(0)?.evaluateFields() ?? []) {
      const [method = '', path = ''] = routeKey.split(/\s+/)
      const handler =
        resolveAction(project, (routeValue.evaluateField('path') ?? routeValue).evaluateString() ?? '') ??
        routeValue
      const callees = [mapperCall.getArgument(2), routeValue.evaluateField('middlewares')].flatMap(
        (middlewareList) => middlewareList?.evaluateItems() ?? [],
      )
      routerBuilder.addRoute(
        { call: mapperCall, router, name: method, args: [] },
        { method, path, handler, callees },
      )
    }
  }
}

function resolveAction(project: Project, action: string): ExprNode | undefined {
  const [controllerName = '', name = ''] = action.split('.')
  const actionSymbol = project.program
    .findCandidateFiles(
      [name],
      (path) => project.isLanguageFile(path) && posix.parse(path).name === controllerName,
    )
    .flatMap(({ symbols }) => symbols)
    .find((symbol) => symbol.name === name)
  return actionSymbol && createSymbolNode(actionSymbol)
}
