// Computes the full paths and the applicable middleware of each route by following router mounts.
import { addToGroup, deduplicate } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import { MAX_FOLLOWED_CALL_DEPTH } from '../../graph/limits.ts'
import { findCallSites } from '../../graph/search/sites.ts'
import { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { locateDeclaration } from '../api/callees.ts'
import type {
  Callees,
  HandlerSpec,
  MiddlewareDeclaration,
  MountDeclaration,
  RouteDeclaration,
  Router,
} from '../api/plugin.ts'
import type { ResolvedEntry } from './model-builder.ts'

/** The maximum number of full paths for one route. Only incorrectly resolved mounts produce this many. */
const MAX_MOUNT_PATH_COUNT = 32

export function getRouterKeys(router: Router): unknown[] {
  return router instanceof ExprNode ? router.findDefinitions().map(({ expr }) => expr) : [router]
}

/**
 * Resolves `handler` to a function or class symbol. For a wrapped anonymous function, as in `const list =
 * wrap(() => …)`, returns the variable.
 */
export function resolveHandlerSymbol({ handler }: Pick<HandlerSpec, 'handler'>): CodeSymbol | undefined {
  if (!(handler instanceof ExprNode)) return handler
  const [wrappedFunction] = handler.findFunctions()
  if (wrappedFunction?.name) return wrappedFunction
  const variable = wrappedFunction?.parent
  if (wrappedFunction)
    return variable?.name &&
      wrappedFunction.definingExpression?.role === 'value' &&
      wrappedFunction.definingExpression.root.args.length > 0 &&
      variable !== handler.owner
      ? variable
      : wrappedFunction
  return (
    handler.findClasses()[0] ??
    handler.findDefinitions().find(({ owner, role }) => role === 'value' && owner !== handler.owner)?.owner
  )
}

export function joinPaths(prefix: string, path: string, hasTrailingSlash = false): string {
  const trimmedPrefix = prefix.replace(/\/+$/, '')
  if (path === '' || (path === '/' && !hasTrailingSlash)) return path === '' ? prefix : trimmedPrefix
  return `${trimmedPrefix}/${path.replace(/^\/+/, '')}`
}

/**
 * Whether `path` equals `prefix` or is a subpath of `prefix`. A parameter or `*` in `prefix` matches any one
 * segment.
 */
export function matchesPathPrefix(path: string, prefix: string): boolean {
  const segments = path.split('/').filter(Boolean)
  return prefix
    .split('/')
    .filter(Boolean)
    .every(
      (segment, index) =>
        segment === segments[index] ||
        /^\{?\*|^\(\.\*\)$/.test(segment) ||
        (index < segments.length && /^[:{<]/.test(segment)),
    )
}

interface MountedPath {
  readonly path: string
  readonly callees: readonly Callees[]
  readonly registrationSites: readonly (ExprNode | undefined)[]
}

export class RouteTable {
  readonly routes: RouteDeclaration[] = []
  readonly #mountsByChild = new Map<unknown, MountDeclaration[]>()
  readonly #middlewareByRouter = new Map<unknown, MiddlewareDeclaration[]>()

  addMount(mount: MountDeclaration): void {
    for (const key of getRouterKeys(mount.child)) addToGroup(this.#mountsByChild, key, mount)
  }

  addMiddleware(middleware: MiddlewareDeclaration): void {
    for (const key of getRouterKeys(middleware.router)) addToGroup(this.#middlewareByRouter, key, middleware)
  }

  resolveEntries(): ResolvedEntry[] {
    return this.routes.flatMap((route) =>
      isolateFailure(
        () => locateDeclaration([route.site, route.handler]),
        [],
        () => this.#resolveRoute(route),
      ),
    )
  }

  /** Returns one entry for each path under which `route` is mounted. */
  #resolveRoute(route: RouteDeclaration): ResolvedEntry[] {
    const method = route.method.toUpperCase()
    const routeInfo = { method, handler: resolveHandlerSymbol(route), receiverClass: route.receiverClass }
    const resolveMounts = (
      router: Router,
      site: ExprNode | undefined,
      childPath: MountedPath,
      visitedMounts: readonly MountDeclaration[],
      maxCount: number,
    ): MountedPath[] => {
      const routerKeys = getRouterKeys(router)
      const matchingMiddleware = deduplicate(
        routerKeys.flatMap((key) => this.#middlewareByRouter.get(key) ?? []),
      ).filter(
        (middleware) =>
          matchesRegistrationOrder(middleware, site) &&
          (middleware.matchesRoute?.({ ...routeInfo, path: joinPaths('/', childPath.path) || '/' }) ?? true),
      )
      const mountedPath: MountedPath = {
        path: childPath.path,
        callees: [...matchingMiddleware.map(({ callees }) => callees), ...childPath.callees],
        registrationSites: [
          ...childPath.registrationSites,
          ...matchingMiddleware.map((middleware) => middleware.site),
        ],
      }
      const mounts = deduplicate(routerKeys.flatMap((key) => this.#mountsByChild.get(key) ?? [])).filter(
        (mount) => !visitedMounts.includes(mount),
      )
      // Stop the enumeration at `maxCount`, because N routers that are mounted on each other produce N! paths.
      const mountedPaths: MountedPath[] = []
      for (const mount of mounts) {
        if (mountedPaths.length >= maxCount) break
        const path = mount.prefix
          ? joinPaths(mount.prefix, mountedPath.path, route.hasTrailingSlash)
          : mountedPath.path
        mountedPaths.push(
          ...resolveMounts(
            mount.parent,
            mount.site,
            {
              path,
              callees: [mount.callees, ...mountedPath.callees],
              registrationSites: [...mountedPath.registrationSites, mount.site],
            },
            [...visitedMounts, mount],
            maxCount - mountedPaths.length,
          ),
        )
      }
      return mountedPaths.length > 0 ? mountedPaths : [mountedPath]
    }
    return resolveMounts(
      route.router,
      route.site,
      { path: route.path, callees: [route.callees], registrationSites: [] },
      [],
      MAX_MOUNT_PATH_COUNT,
    ).map((mountedPath): ResolvedEntry => {
      const path = joinPaths('/', mountedPath.path, true) || '/'
      const kind = route.kind ?? 'http'
      const trigger = route.formatTrigger?.(path) ?? `${method} ${path}`
      const sites = mountedPath.registrationSites.filter((site) => site !== undefined)
      return {
        ...route,
        kind,
        trigger,
        callees: mountedPath.callees,
        registrationSites: sites,
        isScreen: kind === 'ui',
        route: kind === 'http' ? { method, path } : undefined,
      }
    })
  }
}

/**
 * Whether the route registered at `routeSite` satisfies the middleware's `order`. Returns true if the
 * registration order is unknown. The order is known only if one function or module scope performs both
 * registrations, directly or through calls.
 */
function matchesRegistrationOrder(
  { order, site }: MiddlewareDeclaration,
  routeSite: ExprNode | undefined,
): boolean {
  if (!order || !site || !routeSite) return true
  const isSameScope = getExecutionScope(site) === getExecutionScope(routeSite)
  for (const middlewareCall of isSameScope ? [site] : getCallerChain(site)) {
    const routeCall = isSameScope
      ? routeSite
      : getCallerChain(routeSite).find(
          (call) => getExecutionScope(call) === getExecutionScope(middlewareCall),
        )
    if (!routeCall) continue
    const distance =
      routeCall.line - middlewareCall.line || getNestingDepth(middlewareCall) - getNestingDepth(routeCall)
    return order === 'later' ? distance >= 0 : distance <= 0
  }
  return true
}

/**
 * Returns `site`, then the call site of the function that encloses `site`, and so on. The chain ends at a
 * function that does not have exactly one call site. The chain also ends at an async function, because its
 * completion order is unknown.
 */
function getCallerChain(site: ExprNode, depth = 0): ExprNode[] {
  const scope = getExecutionScope(site)
  const calls =
    scope.parent && !scope.hasModifier('async') && depth < MAX_FOLLOWED_CALL_DEPTH ? findCallSites(scope) : []
  return calls.length === 1 ? [site, ...getCallerChain(calls[0]!, depth + 1)] : [site]
}

function getExecutionScope({ owner }: ExprNode): CodeSymbol {
  let scope = owner
  while (
    scope.parent &&
    (scope.kind !== 'function' || /^(forEach|map)$/.test(scope.definingExpression?.parent?.name ?? ''))
  )
    scope = scope.parent
  return scope
}

/** Returns the number of ancestors of `node`. In a method chain, an earlier call is nested more deeply. */
function getNestingDepth(node: ExprNode): number {
  return node.parent ? getNestingDepth(node.parent) + 1 : 0
}
