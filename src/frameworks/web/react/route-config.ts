// Parses the routes.ts of React Router's framework mode: https://reactrouter.com/start/framework/routing
import { createCycleGuard, type ExprNode, type Project } from '../../api/index.ts'
import type { Route } from '../routing/screens.ts'

const guardRouteCycle = createCycleGuard()

export const ROUTE_CONFIG_MODULE = '@react-router/dev/routes'
const GUARD_EXPORT_PATTERN = /^(client)?(loader|middleware)$/i

export function findConfigRoutes(project: Project): Route[] {
  const tables = project
    .findImporters(ROUTE_CONFIG_MODULE)
    .flatMap((file) => project.resolveExport(file, 'default'))
  return tables.flatMap(({ value }) => parseRouteList(project, value))
}

function parseRouteList(project: Project, list: ExprNode | undefined): Route[] {
  if (!list) return []
  return guardRouteCycle(list, [], () => {
    return list.evaluateItems().flatMap((call): Route[] => {
      if (!/^(route|index|layout|prefix)$/.test(call.name)) return []
      const hasPath = call.name === 'route' || call.name === 'prefix'
      const modulePath =
        call.name === 'prefix' ? undefined : call.getArgument(hasPath ? 1 : 0)?.evaluateString()
      const file = modulePath ? project.resolveImport(`./${modulePath}`, call.owner.file) : undefined
      const findExports = (predicate: (name: string) => boolean): Route['components'] =>
        file?.facts.exports.flatMap(({ name }) =>
          predicate(name) ? project.resolveExport(file, name) : [],
        ) ?? []
      return [
        {
          path: (hasPath ? (call.getArgument(0)?.evaluateString() ?? '') : '').replace(/^\//, ''),
          site: call,
          components: findExports((name) => name === 'default'),
          callees: findExports((name) => !GUARD_EXPORT_PATTERN.test(name)),
          guards: findExports((name) => GUARD_EXPORT_PATTERN.test(name)),
          children: parseRouteList(project, call.args.at(-1)),
        },
      ]
    })
  })
}
