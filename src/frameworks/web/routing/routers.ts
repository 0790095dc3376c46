// Adds the screens of React Router, vue-router and the Angular router.
import type { Callees, CodeSymbol, FrameworkPlugin, Project } from '../../api/index.ts'
import { findConfigRoutes, ROUTE_CONFIG_MODULE } from '../react/route-config.ts'
import { findElementRoutes } from '../react/router.ts'
import { findTableRoutes } from './route-tables.ts'
import { addScreens, flattenRoutes, type Route } from './screens.ts'
import { addUnroutedViews } from './unrouted-views.ts'

const REACT_ROUTER_MODULES = [
  'react-router',
  'react-router-dom',
  'react-router-native',
  '@reach/router',
  'wouter',
]

export const clientRoutersPlugin: FrameworkPlugin = {
  name: 'client-side routers',
  language: 'js',
  enabledByImports: [
    ...REACT_ROUTER_MODULES,
    ROUTE_CONFIG_MODULE,
    'umi',
    '@umijs/max',
    'vue',
    'vue-router',
    '@angular/router',
  ],
  collectEntries(project, builder) {
    const declaredRoutes = [
      ...findElementRoutes(project, project.findImporters(...REACT_ROUTER_MODULES)),
      ...findConfigRoutes(project),
      ...findTableRoutes(project),
    ]
    const routes = flattenRoutes(declaredRoutes)
    addScreens(builder, routes, createNavigationGuardFinder(project))
    const routedComponents = new Set(routes.flatMap(({ components }) => components))
    addUnroutedViews(project, builder, routedComponents)
    // A lazily imported component affects only its route, not other readers of the `component` property.
    for (const { site } of routes.filter(({ components }) => components.length > 0)) {
      const loaders =
        site
          .evaluateField('component')
          ?.findFunctions()
          .filter(({ definingExpression }) => definingExpression) ?? []
      for (const importNode of loaders
        .flatMap(({ returnExpressions }) => returnExpressions)
        .flatMap((node) => node.findNodes('import')))
        builder.addRegistrationSite(importNode)
    }
    // Mark `route.component = Layout` as a registration site. Such an assignment sets the layout of a route that
    // the server provides.
    for (const { assignedValue } of project.findReferences('component')) {
      if (assignedValue?.findDeclarations().some((symbol) => routedComponents.has(symbol)))
        builder.addRegistrationSite(assignedValue)
    }
  },
}

/**
 * Returns a function that finds the global vue-router guards in a route's package:
 * https://router.vuejs.org/guide/advanced/navigation-guards
 */
function createNavigationGuardFinder(project: Project): (route: Route) => Callees {
  if (!project.isModuleImported('vue-router')) return () => undefined
  const getPackageDirectory = ({ file }: CodeSymbol): string =>
    project.program.packages.getPackage(file.path).directory
  const guards = project
    .findCalls(['beforeEach', 'beforeResolve', 'afterEach'])
    .filter(({ receiver }) => receiver)
  return ({ site }) =>
    guards
      .filter(({ owner }) => getPackageDirectory(owner) === getPackageDirectory(site.owner))
      .map(({ args }) => args)
}
