// Plugin for the functional endpoints of WebFlux and Spring MVC.
// https://docs.spring.io/spring-framework/reference/web/webflux-functional.html
import {
  findCallSites,
  MAX_ROUTER_FUNCTION_DEPTH,
  selectHttpMethods,
  type Callees,
  type ExprNode,
  type FrameworkPlugin,
} from '../../api/index.ts'
import { findOwningApplications } from '../application/applications.ts'
import { findMethodsByName, getArgumentCallbacks, resolveInstanceClasses } from '../application/classes.ts'
import { evaluateConfiguredStrings } from '../application/settings.ts'
import { ensureRouter, joinMappingPaths } from './route-registration.ts'
import { DISPATCHER_SERVLET } from './spring-mvc.ts'

const HTTP_METHODS = selectHttpMethods({ casing: 'upper' })
const NESTING_METHOD_PATTERN = /^(path|nest|andNest)$/
const FILTER_METHOD_PATTERN = /^(filter|before|after|onError)$/

interface RouteContext {
  readonly prefix: string
  readonly callees: readonly Callees[]
}

/**
 * Returns the URL path in `node`. `node` is a path string or a request predicate such as
 * `GET("/a").and(accept(JSON))`.
 */
function extractPath(node: ExprNode): string {
  const call = node.findNodes('call').find(({ name }) => name === 'path' || HTTP_METHODS.includes(name))
  return evaluateConfiguredStrings(call ? call.getArgument(0) : node)[0] ?? ''
}

/**
 * Computes the path prefix and the filters added by the calls that enclose `node`. If `node` is a return value,
 * continues from a call site of the enclosing method.
 */
function computeRouteContext(node: ExprNode, depth = 0): RouteContext {
  const { parent, owner } = node
  const findCaller = (): ExprNode | undefined => findCallSites(owner).find((call) => call.owner !== owner)
  const enclosingNode =
    parent ?? owner.definingExpression ?? (node.role === 'return' ? findCaller() : undefined)
  if (!enclosingNode || depth > MAX_ROUTER_FUNCTION_DEPTH) return { prefix: '', callees: [] }
  const { prefix, callees } = computeRouteContext(enclosingNode, depth + 1)
  const isNested =
    NESTING_METHOD_PATTERN.test(enclosingNode.name) && enclosingNode.getArgument(1)?.expr === node.expr
  // A builder's filters apply to all its routes, regardless of their position in the call chain.
  const filters =
    enclosingNode.expr.kind === 'call' &&
    FILTER_METHOD_PATTERN.test(enclosingNode.name) &&
    enclosingNode.callee.expr === node.expr
      ? enclosingNode.args
      : []
  return {
    prefix: isNested ? joinMappingPaths(prefix, extractPath(enclosingNode.getArgument(0)!)) : prefix,
    callees: [...callees, ...filters.map(getArgumentCallbacks)],
  }
}

function collectPrecedingFilters(call: ExprNode | undefined): Callees[] {
  if (call?.expr.kind !== 'call') return []
  return [
    ...collectPrecedingFilters(call.receiver),
    ...(FILTER_METHOD_PATTERN.test(call.name) ? call.args.map(getArgumentCallbacks) : []),
  ]
}

export const routerFunctionsPlugin: FrameworkPlugin = {
  name: 'Router functions',
  language: 'java',
  collectEntries(project, builder) {
    for (const callSite of project.findCalls(
      [...HTTP_METHODS, 'route', 'andRoute'],
      project.findCandidateFiles('RouterFunction'),
    )) {
      const [firstArgument, handler] = [callSite.getArgument(0), callSite.args.at(-1)]
      const isHttpMethodCall = HTTP_METHODS.includes(callSite.name)
      const isRoute = callSite.args.length > 1 || (isHttpMethodCall && !!handler?.findFunctions().length)
      if (!firstArgument || !handler || !isRoute) continue
      const method = isHttpMethodCall
        ? callSite.name
        : (firstArgument.findNodes('call').find(({ name }) => HTTP_METHODS.includes(name))?.name ?? 'ANY')
      const { prefix, callees } = computeRouteContext(callSite)
      const path = joinMappingPaths(prefix, callSite.args.length > 1 ? extractPath(firstArgument) : '')
      for (const application of findOwningApplications(callSite.owner)) {
        const router = ensureRouter(project.program, builder, application, DISPATCHER_SERVLET)
        const [handleMethod] = resolveInstanceClasses(handler).flatMap((type) =>
          findMethodsByName(type, 'handle'),
        )
        builder.addRoute({
          router,
          method,
          path,
          handler: handleMethod ?? handler,
          site: callSite,
          callees: [handler, callees, collectPrecedingFilters(callSite)],
        })
      }
    }
  },
}
