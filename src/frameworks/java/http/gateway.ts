// Plugin for Spring Cloud Gateway. Declares the routes defined in an application's settings, and links each route
// to its filter factories.
// https://docs.spring.io/spring-cloud-gateway/reference/spring-cloud-gateway-server-webflux/developer-guide.html
import type { CodeSymbol, ExprNode, FrameworkPlugin } from '../../api/index.ts'
import { findBootApplications, findOwningApplications } from '../application/applications.ts'
import { findSubtypes, getClassCallbacks } from '../application/classes.ts'
import { findSetting } from '../application/settings.ts'
import { ensureRouter } from './route-registration.ts'

const ROUTES_SETTING_KEYS = ['', 'server.webflux.', 'server.webmvc.', 'mvc.'].map(
  (stackPrefix) => `spring.cloud.gateway.${stackPrefix}routes`,
)
const FACTORY_TYPES = [
  'AbstractGatewayFilterFactory',
  'GatewayFilterFactory',
  'AbstractRoutePredicateFactory',
]

/**
 * Returns the predicates and filters of `route` as strings. A `Name=arguments` definition is returned unchanged;
 * for a mapping, the value of its `name` key is returned.
 */
function getPredicatesAndFilters(route: ExprNode): string[] {
  const definitions = ['predicates', 'filters'].flatMap(
    (name) => route.evaluateField(name)?.evaluateItems() ?? [],
  )
  return definitions.flatMap(
    (definition) => definition.evaluateString() ?? definition.evaluateField('name')?.evaluateString() ?? [],
  )
}

function isFactoryReferenced(definitions: readonly string[], factory: CodeSymbol): boolean {
  const name = factory.name.replace(/(GatewayFilter|RoutePredicate)Factory$/, '')
  return definitions.some((definition) => definition.split('=')[0]!.trim() === name)
}

export const gatewayPlugin: FrameworkPlugin = {
  name: 'Spring Cloud Gateway',
  language: 'java',
  collectEntries(project, builder) {
    const factories = findSubtypes(project, FACTORY_TYPES)
    const filters = [...factories, ...findSubtypes(project, ['GlobalFilter'])]
    for (const application of findBootApplications(project.program)) {
      const key = findSetting(project.program, application, ...ROUTES_SETTING_KEYS)
      const routes =
        key?.value?.expr.kind === 'list' ? key.value.evaluateItems().map(getPredicatesAndFilters) : []
      const isInApplication = (type: CodeSymbol): boolean =>
        findOwningApplications(type).includes(application)
      const addGatewayRoute = (path: string, definitions: readonly string[]): void => {
        const isUsedByAnyRoute = (factory: CodeSymbol): boolean =>
          routes.some((routeDefinitions) => isFactoryReferenced(routeDefinitions, factory))
        const routeFactories = factories.filter(
          (factory) =>
            isInApplication(factory) &&
            (isFactoryReferenced(definitions, factory) || !isUsedByAnyRoute(factory)),
        )
        const router = ensureRouter(project.program, builder, application)
        const locationSymbol = key ?? application.main
        builder.addRoute({
          router,
          method: 'ANY',
          path,
          handler: undefined,
          location: locationSymbol,
          callees: [key, routeFactories.map(getClassCallbacks)],
        })
      }
      for (const definitions of routes) {
        const pathListText =
          definitions.find((definition) => definition.startsWith('Path='))?.slice('Path='.length) ?? '/**'
        for (const path of pathListText.split(',')) addGatewayRoute(path.trim(), definitions)
      }
      // Add a catch-all route if the application has gateway filters but its settings have no routes. The routes
      // are then defined in code or on a configuration server.
      if (routes.length === 0 && filters.some(isInApplication)) addGatewayRoute('/**', [])
    }
  },
}
