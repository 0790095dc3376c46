// Converts a tree of client-side routes to entries: one page per leaf and one entry per layout.
import {
  deduplicate,
  groupBy,
  joinPaths,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type ModelBuilder,
} from '../../api/index.ts'

const GUARD_NAME_PATTERN = /guard|protect|private|require|auth(?!or\b)/i

export interface Route {
  /** The route's URL path. A path without a leading slash is relative to the parent route's path. */
  readonly path: string
  readonly site: ExprNode
  /** The rendered components, outermost first. */
  readonly components: readonly CodeSymbol[]
  /** The callees that run only for this route. */
  readonly callees: Callees
  /** The callees that run for this route and its descendants. */
  readonly guards: Callees
  readonly title?: string
  readonly children: Route[]
}

interface ResolvedRoute {
  readonly route: Route
  readonly path: string
  readonly guards: Callees
  /** Whether the route's own path is empty or a descendant route resolves to the same path. */
  readonly isLayout: boolean
}

/** Adds the screen entries of `routes`, which must include all nested routes. */
export function addScreens(
  builder: ModelBuilder,
  routes: readonly Route[],
  getGlobalGuards?: (route: Route) => Callees,
): void {
  const resolvedRoutes = findRootRoutes(routes).flatMap((root) =>
    resolveRouteTree(root, '/', getGlobalGuards?.(root), []),
  )
  const renderedRoutes = resolvedRoutes.filter(({ route }) => route.components.length > 0)
  const layouts = groupBy(
    renderedRoutes.filter(({ route }) => route.children.length > 0),
    getPageComponent,
  )
  for (const routeGroup of layouts.values()) {
    const path = getCommonPath(routeGroup)
    const isLayout = routeGroup.length > 1 || routeGroup[0]!.isLayout
    addScreen(builder, isLayout ? `${path} (layout)` : path, routeGroup)
  }
  for (const page of renderedRoutes)
    if (page.route.children.length === 0) addScreen(builder, page.path, [page])
}

export function flattenRoutes(routes: readonly Route[]): Route[] {
  const allRoutes = new Set(routes)
  for (const { children } of allRoutes) for (const child of children) allRoutes.add(child)
  return [...allRoutes]
}

function getPageComponent({ route }: ResolvedRoute): CodeSymbol {
  return route.components.at(-1)!
}

function addScreen(builder: ModelBuilder, path: string, routeGroup: readonly ResolvedRoute[]): void {
  const [firstRoute] = routeGroup as [ResolvedRoute]
  const { site, title } = firstRoute.route
  builder.addEntry({
    kind: 'ui',
    trigger: `page ${path}`,
    title: routeGroup.length === 1 ? title : undefined,
    handler: undefined,
    location: getPageComponent(firstRoute),
    callees: routeGroup.map(({ route, guards }) => [
      route.callees,
      route.components.filter(isStandaloneComponent),
      routeGroup.length === 1 ? guards : [],
    ]),
    site: site.callee,
    isScreen: true,
  })
}

/**
 * Whether the component is declared outside the route. An inline component is identified by its expression
 * instead.
 */
function isStandaloneComponent({ definingExpression }: CodeSymbol): boolean {
  return !definingExpression
}

/**
 * Returns the top-level routes. Routes declared inside a routed component are attached as children of that
 * component's route.
 */
function findRootRoutes(routes: readonly Route[]): Route[] {
  const childRoutes = new Set(routes.flatMap(({ children }) => children))
  return routes.filter((route) => {
    if (childRoutes.has(route)) return false
    const isParentRoute = ({ components }: Route): boolean =>
      components.some((component) => route.site.owner.isWithin(component))
    const parent = routes.find(
      (candidate) => candidate.site.owner !== route.site.owner && isParentRoute(candidate),
    )
    parent?.children.push(
      parent.path.endsWith('*') ? { ...route, path: route.path.replace(/^\//, '') } : route,
    )
    return !parent
  })
}

function resolveRouteTree(
  route: Route,
  basePath: string,
  inheritedGuards: Callees,
  ancestors: readonly Route[],
): ResolvedRoute[] {
  if (ancestors.includes(route) || /^\w+:\/\//.test(route.path)) return []
  // In `${match.path}/edit`, the leading placeholder is the parent's path.
  const ownPath = route.path.replace(/^\{\w*\}\/?/, '')
  const path = ownPath.startsWith('/') ? ownPath : joinPaths(basePath, ownPath) || '/'
  const guards = [inheritedGuards, route.guards]
  const childGuards = [guards, route.components.filter(isGuard)]
  const descendants = route.children.flatMap((child) =>
    resolveRouteTree(child, path.replace(/\/?\*$/, '') || '/', childGuards, [...ancestors, route]),
  )
  return [
    {
      route,
      path,
      guards,
      isLayout: ownPath === '' || descendants.some((candidate) => candidate.path === path),
    },
    ...descendants,
  ]
}

function isGuard(component: CodeSymbol): boolean {
  if (component.kind !== 'function') return false
  return (
    GUARD_NAME_PATTERN.test(component.name) ||
    component.findCalls().some(({ name }) => /^(Navigate|Redirect)$/.test(name))
  )
}

function getCommonPath(routeGroup: readonly ResolvedRoute[]): string {
  const paths = deduplicate(routeGroup.map(({ path }) => path))
  return paths.length > 1 ? '/*' : paths[0]!
}
