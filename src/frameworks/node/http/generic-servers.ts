// Detects routes by syntax, for server libraries that have no dedicated plugin. Matches `server.get('/a', fn)` and
// `{ method, path, handler }`.
import { findReferences, type ExprNode, type FrameworkPlugin } from '../../api/index.ts'
import { ROUTER_HTTP_METHODS } from '../routing/router-builder.ts'

const SUPPORTED_SERVER_MODULES =
  `express express-promise-router koa @koa/router koa-router hono @hono/zod-openapi fastify fastify-plugin
  @nestjs/common next`.split(/\s+/)
/**
 * Matches the origin of an object that a library call returns, such as `restify.createServer()`. Does not match
 * HTTP clients such as axios, or the functions that a mock library exports directly.
 */
const LIBRARY_INSTANCE_PATTERN = /^(?!axios|jquery|request|superagent)[^(]+\(\)/

export const genericServersPlugin: FrameworkPlugin = {
  name: 'other servers',
  language: 'js',
  disabledByImports: SUPPORTED_SERVER_MODULES,
  getSymbolEntries(symbol) {
    if (symbol.kind !== 'function') return []
    const sites = [symbol.definingExpression ?? [], symbol.name ? findReferences(symbol) : []].flat()
    return sites
      .flatMap((site) => (site.parentCall ? [] : [...findCallTriggers(site), ...findObjectTriggers(site)]))
      .map((trigger) => ({ kind: 'http', trigger: trigger }))
  },
}

function findCallTriggers({ parent: call }: ExprNode): string[] {
  if (call?.expr.kind !== 'call' || !ROUTER_HTTP_METHODS.includes(call.name) || !call.receiver) return []
  const path = call.getArgument(0)?.evaluateString()
  return path?.startsWith('/') && call.receiver.hasExternalOrigin(LIBRARY_INSTANCE_PATTERN)
    ? [formatRouteTrigger(call.name, path)]
    : []
}

function findObjectTriggers(site: ExprNode): string[] {
  const enclosingObject = site.key === 'handler' ? site.parent : undefined
  const route = /^(options|config)$/.test(enclosingObject?.key ?? '')
    ? enclosingObject!.parent
    : enclosingObject
  const path = (route?.evaluateField('path') ?? route?.evaluateField('url'))?.evaluateString()
  const methods = path?.startsWith('/') ? (route!.evaluateField('method')?.evaluateItems() ?? []) : []
  return methods.map((method) => formatRouteTrigger(method.evaluateString() ?? '*', path!))
}

function formatRouteTrigger(method: string, path: string): string {
  return `${method
    .toUpperCase()
    .replace(/^(ALL|\*)$/, 'ANY')
    .replace(/^DEL$/, 'DELETE')} ${path}`
}
