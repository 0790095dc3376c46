// Listeners of Socket.IO and ws servers: https://socket.io/docs/v4/server-api/ and
// https://github.com/websockets/ws
import {
  MAX_FORWARDING_DEPTH,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
} from '../../api/index.ts'
import { createCallFinder, expandCallsWithOrigin, formatValue } from '../application/search-scope.ts'

const SERVER_ORIGIN_PATTERN = /^(socket\.io(?!-)|ws\.(WebSocket)?Server\(\))/

export const socketsPlugin: FrameworkPlugin = {
  name: 'Socket.IO',
  language: 'js',
  enabledByImports: ['socket.io', 'ws'],
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, this.enabledByImports!)
    const middleware = findCalls('use').flatMap((call) => expandCallsWithOrigin(call, SERVER_ORIGIN_PATTERN))
    const listeners = findCalls('on', 'once')
      .flatMap((call) => expandCallsWithOrigin(call, SERVER_ORIGIN_PATTERN))
      .map((site) => ({ site, namespace: resolveNamespace(site) }))
    // Find the remaining `on` calls by the name of the connection handler's socket parameter. That parameter
    // cannot be resolved, because the handler has no first-party caller.
    const resolvedCalls = new Set(
      [...middleware, ...listeners.map(({ site }) => site)].map(({ expr }) => expr),
    )
    const connectionListeners = listeners
      .filter(({ site }) => /^connect(ion)?$/.test(formatValue(site.getArgument(0))))
      .flatMap(({ site, namespace }) =>
        (site.getArgument(1)?.findFunctions() ?? [])
          .flatMap((symbol) => findCallsOnParameter(symbol, 0))
          .filter(({ name, expr }) => /^on(ce)?$/.test(name) && !resolvedCalls.has(expr))
          .map((call) => ({ site: call, namespace })),
      )
    for (const { site, namespace } of [...listeners, ...connectionListeners]) {
      const callees = middleware
        .filter((useCall) => resolveNamespace(useCall) === namespace)
        .map(({ args }) => args)
      const trigger = ['socket', namespace, formatValue(site.getArgument(0))].filter(Boolean).join(' ')
      if (site.getArgument(1))
        builder.addEntry({
          kind: 'message',
          trigger,
          handler: site.args.at(-1),
          site,
          callees,
        })
    }
  },
}

/**
 * Finds the method calls on parameter `parameterIndex` of the function `symbol`. Also searches the functions to
 * which `symbol` passes that parameter.
 */
function findCallsOnParameter(symbol: CodeSymbol, parameterIndex: number, depth = 0): ExprNode[] {
  const name = symbol.parameters[parameterIndex]?.name
  if (!name || depth > MAX_FORWARDING_DEPTH) return []
  return symbol.findCalls().flatMap((call) => {
    if (call.receiver?.name === name) return [call]
    const argumentIndex = call.args.findIndex((arg) => arg.name === name && arg.expr.kind === 'name')
    const callees = argumentIndex < 0 ? [] : call.callee.findFunctions()
    return callees.flatMap((callee) => findCallsOnParameter(callee, argumentIndex, depth + 1))
  })
}

function resolveNamespace(call: ExprNode): string | undefined {
  for (let value = call.receiver!.findExternalValues()[0]; value; value = value.parent) {
    if (value.origin.endsWith('.of()')) return formatValue(value.allocationSite?.getArgument(0))
  }
  return undefined
}
