// Routes, plugins and hooks of Fastify: https://fastify.dev/docs/latest/Reference/Routes/ and
// https://fastify.dev/docs/latest/Reference/Encapsulation/
import {
  addToGroup,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
} from '../../api/index.ts'
import { createCallFinder, formatValue, formatValues } from '../application/search-scope.ts'
import { joinAllPaths } from '../routing/path-patterns.ts'
import { ROUTER_HTTP_METHODS, RouterBuilder, type Registration } from '../routing/router-builder.ts'
import { getKeySegment, type RouterDialect } from '../routing/routers.ts'
import { resolveAutoloadedPlugins, resolveRegisteredPlugins, type LoadedPlugins } from './fastify-plugins.ts'

const MODULES = ['fastify', 'fastify-plugin', '@fastify/autoload', 'fastify-autoload']
/** Matches the per-request hooks. All other hooks run at startup or shutdown. */
export const REQUEST_HOOK_PATTERN = /^(pre(?!Close)|on(Request|Send|Response|Error|Timeout))/

type PluginsByCall = ReadonlyMap<ExprNode['expr'], LoadedPlugins>

export const fastifyPlugin: FrameworkPlugin = {
  name: 'Fastify',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const pluginsByCall = new Map<ExprNode['expr'], LoadedPlugins>()
    const calls = createCallFinder(project, MODULES)('register')
    for (const call of calls) {
      const autoloadResult = resolveAutoloadedPlugins(project, call, calls)
      pluginsByCall.set(call.expr, autoloadResult ?? resolveRegisteredPlugins(call))
      // Add synthetic edges to the autoloaded files, because the application does not import those files.
      if (autoloadResult)
        builder.addEdge(
          call.owner.file.module,
          autoloadResult.plugins.map(({ symbol }) => symbol.file.module),
        )
    }
    const loadedPlugins = [...pluginsByCall.values()].flatMap(({ plugins }) => plugins)
    const plugins = new Set(loadedPlugins.map(({ symbol }) => symbol))
    const routerBuilder = new RouterBuilder(project, builder, MODULES, createDialect(plugins))
    addDecorations(routerBuilder, builder)
    addRoutes(
      routerBuilder,
      new Map(loadedPlugins.map(({ symbol, prefixOption }) => [getKeySegment(symbol), prefixOption])),
    )
    addHooks(routerBuilder, addPlugins(routerBuilder, pluginsByCall), pluginsByCall)
    routerBuilder.routers.flushRegistrations()
  },
}

function createDialect(plugins: ReadonlySet<CodeSymbol>): RouterDialect {
  return {
    originPattern: /^fastify(\.(fastify|Fastify|FastifyInstance))?\(\)$/,
    chainableMethodPattern: new RegExp(
      `^(${ROUTER_HTTP_METHODS.join('|')}|route|register|addHook|decorate\\w*|withTypeProvider|set\\w+)$`,
    ),
    isRouterParameter: (name, owner) =>
      name === 'fastify' || (plugins.has(owner) && owner.parameters[0]?.name === name),
  }
}

function addRoutes(routerBuilder: RouterBuilder, prefixOptions: ReadonlyMap<string, string>): void {
  const resolveRoutePath = ({ router }: Registration, path: ExprNode | undefined): string => {
    const [prefix, pathSuffix] = [
      prefixOptions.get(router.key),
      /^\{prefix\}(.*)/.exec(formatValue(path))?.[1],
    ]
    return prefix && pathSuffix !== undefined ? joinAllPaths(prefix, pathSuffix) : formatValue(path)
  }
  for (const registration of routerBuilder.findRouteRegistrations()) {
    const [path, ...handlerArgs] = registration.args
    const handler = handlerArgs.at(-1)?.evaluateField('handler') ?? handlerArgs.at(-1)
    const callees = handlerArgs.length > 1 || handler !== handlerArgs[0] ? handlerArgs.slice(0, 1) : []
    if (handler)
      routerBuilder.addRoute(registration, {
        method: registration.name,
        path: resolveRoutePath(registration, path),
        handler,
        callees,
        title: getSchemaSummary(callees[0]),
      })
  }
  for (const registration of routerBuilder.findRegistrations('route')) {
    const [options] = registration.args
    const path = resolveRoutePath(
      registration,
      options?.evaluateField('url') ?? options?.evaluateField('path'),
    )
    for (const method of formatValues(options?.evaluateField('method'))) {
      routerBuilder.addRoute(registration, {
        method,
        path,
        handler: options!.evaluateField('handler'),
        callees: [options!],
        title: getSchemaSummary(options),
      })
    }
  }
  for (const registration of routerBuilder.findRegistrations('setNotFoundHandler')) {
    routerBuilder.addRoute(registration, {
      method: 'all',
      path: '*',
      handler: registration.args.at(-1),
      callees: registration.args.slice(0, -1),
    })
  }
}

function getSchemaSummary(options: ExprNode | undefined): string | undefined {
  return options?.evaluateField('schema')?.evaluateField('summary')?.evaluateString()
}

/**
 * Mounts each registered plugin. Returns a map from a plugin's router key to the keys of the other contexts in
 * which the plugin's hooks also run.
 */
function addPlugins(routerBuilder: RouterBuilder, pluginsByCall: PluginsByCall): Map<string, string[]> {
  const sharedContexts = new Map<string, string[]>()
  for (const registration of routerBuilder.findRegistrations('register')) {
    for (const { symbol, prefix, isShared, hooks = [] } of pluginsByCall.get(registration.call.expr)
      ?.plugins ?? []) {
      routerBuilder.addMount(registration, getKeySegment(symbol), prefix, registration.args[0]!)
      if (isShared) addToGroup(sharedContexts, getKeySegment(symbol), registration.router.key)
      for (const hook of hooks) addToGroup(sharedContexts, getKeySegment(hook), getKeySegment(symbol))
    }
  }
  return sharedContexts
}

/** Adds each hook as middleware for all routes in the hook's Fastify context, regardless of registration order. */
function addHooks(
  routerBuilder: RouterBuilder,
  sharedContexts: ReadonlyMap<string, readonly string[]>,
  pluginsByCall: PluginsByCall,
): void {
  const addHook = (registration: Registration, hook: ExprNode | CodeSymbol | undefined): void => {
    const keys = new Set([registration.router.key])
    for (const key of keys) for (const sharedKey of sharedContexts.get(key) ?? []) keys.add(sharedKey)
    for (const key of hook ? keys : [])
      routerBuilder.addMiddleware({ ...registration, router: { key } }, hook!)
  }
  for (const registration of routerBuilder.findRegistrations('register')) {
    for (const externalPlugin of pluginsByCall.get(registration.call.expr)?.externalPlugins ?? [])
      addHook(registration, externalPlugin)
  }
  for (const registration of routerBuilder.findRegistrations('addHook'))
    if (REQUEST_HOOK_PATTERN.test(formatValue(registration.args[0])))
      addHook(registration, registration.args[1])
  for (const registration of routerBuilder.findRegistrations(
    'setErrorHandler',
    'setValidatorCompiler',
    'setSerializerCompiler',
    'addContentTypeParser',
  )) {
    addHook(registration, registration.args.at(-1))
  }
}

/**
 * For each `decorate('name', value)` call, declares that a `.name` access on a Fastify instance, request or
 * reply refers to `value`.
 */
function addDecorations(routerBuilder: RouterBuilder, builder: ModelBuilder): void {
  const decorations = new Map<string, ExprNode[]>()
  for (const { args } of routerBuilder.findRegistrations('decorate', 'decorateRequest', 'decorateReply')) {
    const [name, value] = [args[0]?.evaluateString(), args[1]]
    if (!name || !value) continue
    addToGroup(decorations, name, value)
    builder.addRegistrationSite(value)
    for (const symbol of value.findReferencedSymbols()) builder.addAlias(symbol, { name })
    const members = [...value.evaluateFields().values()].flatMap((field) => field.findFunctions())
    for (const member of [...members, ...value.findClasses().flatMap(({ children }) => children)]) {
      if (member.name) builder.addAlias(member, { name: member.name, precedingNames: [name] })
    }
  }
  const { findImplicitCallees: findBaseCallees } = routerBuilder
  routerBuilder.findImplicitCallees = (node) => [
    findBaseCallees(node),
    node.findNodes('member').map(({ name }) => decorations.get(name)),
  ]
}
