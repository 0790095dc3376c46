// Classifies the arguments of `use` in Express and Koa as routers, middleware, error handlers or fallback
// handlers.
import { posix } from 'node:path'
import {
  createCycleGuard,
  groupBy,
  resolveHandlerSymbol,
  type CodeSymbol,
  type ExprNode,
  type Project,
} from '../../api/index.ts'
import { getControllerRouterKey } from '../http/controllers.ts'
import { joinAllPaths } from './path-patterns.ts'
import { canCallNext, ERROR_HANDLER_ARITY, getArity, splitPathArgument } from './route-arguments.ts'
import {
  matchesByPrefix,
  type Registration,
  type RouteMatcher,
  type RouterBuilder,
} from './router-builder.ts'

const guardMiddlewareCycle = createCycleGuard()

const APPLICATION_ORIGIN_PATTERN = /^(express|koa)\(\)$/

export interface UseArgument {
  readonly registration: Registration
  readonly node: ExprNode
  readonly path: string
}

export interface Mount extends UseArgument {
  readonly child: string
}

/**
 * Adds the mounts, middleware and routes that `use` calls register. A function with at most `maxTerminalArity`
 * parameters has no `next` parameter, so that function is added as a route.
 */
export function processUseCalls(
  project: Project,
  routerBuilder: RouterBuilder,
  maxTerminalArity: number,
): { mounts: Mount[]; middleware: UseArgument[] } {
  addParamMiddleware(routerBuilder)
  const useArguments = routerBuilder.findRegistrations('use').flatMap((registration) => {
    const [paths = [''], functions] = splitPathArgument(registration.args)
    return paths.flatMap((path) =>
      functions.flatMap((node) => unwrapMiddleware(node, path).map((part) => ({ registration, ...part }))),
    )
  })
  const resolvedMounts = useArguments.flatMap((useArgument) =>
    routerBuilder.routers.resolveRouters(useArgument.node).map(({ key }) => ({ ...useArgument, child: key })),
  )
  const inferredMounts = useArguments.flatMap((useArgument) => [
    ...findDirectoryMounts(project, routerBuilder, useArgument),
    ...findMountsByName(routerBuilder, useArgument),
  ])
  const mounts = [
    ...resolvedMounts,
    ...inferredMounts.filter(({ child }) => !resolvedMounts.some((mount) => mount.child === child)),
  ]
  for (const { registration, child, path, node } of mounts)
    routerBuilder.addMount(registration, child, path, node)
  const mountedNodes = new Set(mounts.map(({ node }) => node))
  const functionArguments = useArguments.filter(({ node }) => !mountedNodes.has(node))
  const fallbackHandlers = new Set(
    functionArguments.filter(
      ({ registration, node, path }) =>
        !path && routerBuilder.isAfterAllEndpoints(registration) && !canCallNext(node),
    ),
  )
  const middleware: UseArgument[] = []
  for (const useArgument of functionArguments) {
    const { registration, node, path } = useArgument
    const arity = getArity(node)
    if (arity === ERROR_HANDLER_ARITY) routerBuilder.addMiddleware(registration, node, path, 'earlier')
    else if (
      arity !== undefined &&
      ((arity > 0 && arity <= maxTerminalArity) || fallbackHandlers.has(useArgument))
    ) {
      routerBuilder.addRoute(registration, {
        method: 'all',
        path: path.endsWith('*') ? path : joinAllPaths(path, '*'),
        handler: node,
      })
    } else middleware.push(useArgument)
  }
  for (const { registration, node, path } of middleware)
    routerBuilder.addMiddleware(registration, node, path, 'later')
  mountOrphanRouters(routerBuilder, useArguments, mounts)
  return { mounts, middleware }
}

/**
 * Mounts each router that has no detected mount on the application in the same package, so that the
 * application's middleware applies to the router. Skips a package with more than one application.
 */
function mountOrphanRouters(
  routerBuilder: RouterBuilder,
  useArguments: readonly UseArgument[],
  mounts: readonly Mount[],
): void {
  const getPackage = ({ owner: { file } }: ExprNode): unknown => file.program.packages.getPackage(file.path)
  const isSameRouter = (key: string, otherKey: string): boolean =>
    key.endsWith(otherKey) || otherKey.endsWith(key)
  const applicationUseArguments = useArguments.filter(({ registration }) =>
    registration.router.allocationSite?.hasExternalOrigin(APPLICATION_ORIGIN_PATTERN),
  )
  const orphanRouters = new Map(
    routerBuilder.endpoints
      .filter(({ router }) => !router.allocationSite?.hasExternalOrigin(APPLICATION_ORIGIN_PATTERN))
      .filter(({ router }) => !mounts.some(({ child }) => isSameRouter(child, router.key)))
      .map(({ router, call }) => [router.key, getPackage(call)]),
  )
  for (const [applicationPackage, [firstUse, ...remainingUses]] of groupBy(
    applicationUseArguments,
    ({ registration }) => getPackage(registration.call),
  )) {
    const { router, call } = firstUse!.registration
    if (!remainingUses.every(({ registration }) => isSameRouter(registration.router.key, router.key)))
      continue
    for (const [orphanKey, orphanPackage] of orphanRouters)
      if (orphanPackage === applicationPackage) routerBuilder.addUnorderedMount(router.key, orphanKey)
    routerBuilder.addExternalMount(router.key, getControllerRouterKey(call.owner.file))
  }
}

/**
 * Finds the mounts that a loop creates with ``use(`/${name}`, require(`./routes/${name}`))``. Returns one mount
 * for each router in the required directory.
 */
function findDirectoryMounts(
  project: Project,
  routerBuilder: RouterBuilder,
  useArgument: UseArgument,
): Mount[] {
  const importCall = [useArgument.node, ...(useArgument.node.receiver ? [useArgument.node.receiver] : [])]
    .flatMap((node) => node.findDefinitions())
    .flatMap((node) => node.findNodes('call'))
    .find(({ name }) => name === 'require' || name === 'import')
  if (!importCall) return []
  const { file } = importCall.owner
  const specifier = importCall.getArgument(0)?.evaluateString() ?? ''
  const directory = posix.join(
    posix.dirname(file.path),
    specifier.replace(/^\{[^}]*\}/, '').replace(/[^/]*\{.*/, ''),
    '.',
  )
  const stripModuleSuffix = (path: string): string => path.replace(/(\/index)?\.\w+$/, '')
  return project
    .findLanguageFiles((path) => path !== file.path && posix.dirname(stripModuleSuffix(path)) === directory)
    .flatMap((routerFile) => {
      const path = useArgument.path.replace(
        /\{[^}]*\}(?=[^{]*$)/,
        posix.basename(stripModuleSuffix(routerFile.path)),
      )
      const routers = ['=', 'default']
        .flatMap((name) => project.resolveExport(routerFile, name))
        .flatMap(({ value }) => routerBuilder.routers.resolveRouters(value))
      return routers.map(({ key }) => ({ ...useArgument, path, child: key }))
    })
}

/**
 * Finds the mount for `use('/users', load('user').router)` when `load` cannot be resolved. The mounted router is
 * the router in the file or directory named `user`.
 */
function findMountsByName(routerBuilder: RouterBuilder, useArgument: UseArgument): Mount[] {
  const { node, path } = useArgument
  const call = node.findNodes('call').find(({ args }) => args.length === 1 && args[0]!.expr.kind === 'string')
  if (
    !path ||
    !call ||
    !node
      .evaluateValues()
      .every((value) => value.kind === 'unknown' || (value.kind === 'external' && value.canBeFirstParty))
  )
    return []
  const name = call.getArgument(0)!.evaluateString()!
  const keys = routerBuilder.endpoints.flatMap(({ router }) => {
    const file = posix.parse(router.allocationSite?.owner.file.path ?? '')
    const hasMatchingName = file.name.split('.')[0] === name || posix.basename(file.dir) === name
    return hasMatchingName && router.key !== useArgument.registration.router.key ? router.key : []
  })
  return new Set(keys).size === 1 ? [{ ...useArgument, child: keys[0]! }] : []
}

/**
 * Unwraps koa-mount, koa-compose and koa-combine-routers calls in `node`. Returns each wrapped middleware with
 * its mount path, prefixed by `path`.
 */
function unwrapMiddleware(node: ExprNode, path: string): { node: ExprNode; path: string }[] {
  return guardMiddlewareCycle(node, [], () => {
    const wrapper = node
      .findExternalValues()
      .find(({ origin }) => /^koa-(mount|compose|combine-routers)\(\)(\(\))?$/.test(origin))
    const call = wrapper?.origin.endsWith('()()') ? wrapper.parent?.allocationSite : wrapper?.allocationSite
    if (!call) return [{ node, path }]
    const [[prefix = ''] = [], wrappedArgs] = splitPathArgument(call.args)
    return wrappedArgs.flatMap((part) => unwrapMiddleware(part, joinAllPaths(path, prefix)))
  })
}

function addParamMiddleware(routerBuilder: RouterBuilder): void {
  for (const registration of routerBuilder.findRegistrations('param')) {
    const names = registration.args[0]?.evaluateItems().map((name) => `:${name.evaluateString()}`) ?? []
    const hasParameter: RouteMatcher = (_, { path }) =>
      names.some((name) => path.match(/:\w+/g)?.includes(name))
    if (registration.args[1])
      routerBuilder.addMiddleware(registration, registration.args[1], '', undefined, hasParameter)
  }
}

/**
 * Applies the middleware of the router in `mount` to the parent router's later routes. A request that matches no
 * route of the mounted router still runs that middleware before the parent router continues.
 */
export function propagateMountedMiddleware(
  routerBuilder: RouterBuilder,
  mount: Mount,
  mounts: readonly Mount[],
  middleware: readonly UseArgument[],
): void {
  const prefixByRouter = new Map([[mount.child, mount.path]])
  const isSameRouter = (key: string, router: string): boolean => router.endsWith(key) || key.endsWith(router)
  const mountedMiddleware: UseArgument[] = []
  for (const [router, prefix] of prefixByRouter) {
    for (const { registration, child, path } of mounts)
      if (isSameRouter(registration.router.key, router) && !prefixByRouter.has(child))
        prefixByRouter.set(child, joinAllPaths(prefix, path))
    for (const useArgument of middleware)
      if (isSameRouter(useArgument.registration.router.key, router))
        mountedMiddleware.push({ ...useArgument, path: joinAllPaths(prefix, useArgument.path) })
  }
  if (mountedMiddleware.length === 0) return
  const mountedHandlers = new Set<CodeSymbol | undefined>(
    routerBuilder.handlers
      .filter(({ key }) => [...prefixByRouter.keys()].some((router) => isSameRouter(key, router)))
      .map(({ code: node }) => resolveHandlerSymbol({ handler: node })),
  )
  const matchesOuterRoute: RouteMatcher = (prefix, route) =>
    !mountedHandlers.has(route.handler) && matchesByPrefix(prefix, route)
  for (const { node, path } of mountedMiddleware)
    routerBuilder.addMiddleware(mount.registration, node, path, 'later', matchesOuterRoute)
}
