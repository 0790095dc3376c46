// The JSON routes of the plugin's page. DSH does not authenticate plugin routes, so this module checks each
// request.
import type { IncomingMessage } from 'node:http'
import { isIPv4 } from 'node:net'
import getRawBody from 'raw-body'
import type { z } from 'zod'
import { HOST_MESSAGES } from '../contracts/messages/host.ts'
import type { Lang } from '../contracts/messages/lang.ts'
import { LANG_HEADER, PAGE_ROUTE_PREFIX } from '../contracts/page.ts'
import { UserError } from '../contracts/user-error.ts'
import { describeError, formatFirstIssue } from './failures.ts'
import type { Context, Route } from './host.ts'

const MAX_BODY_BYTES = 1024 * 1024

/**
 * A handler of a page route. Returns either a JSON-serializable value or a `Uint8Array` that contains serialized
 * JSON.
 */
export type PageHandler<Body> = (body: Body, lang: Lang) => unknown

export interface PageRoutes {
  readonly route: Route
  addRoute<Body>(name: string, schema: z.ZodType<Body>, handler: PageHandler<Body>): void
  /** Returns the language of the last page request. Returns the system language if no page request has arrived yet. */
  getLang(): Lang
}

const isLoopback = (hostname: string): boolean =>
  hostname === 'localhost' || hostname === '[::1]' || (isIPv4(hostname) && hostname.startsWith('127.'))

/**
 * Whether a request is a JSON POST from DSH's page. The `Host` check prevents DNS rebinding. A cross-origin page
 * fails the `Origin` check, and cannot send JSON without a preflight.
 */
function isTrustedPageRequest(
  { headers, method }: IncomingMessage,
  trustedHosts: readonly string[],
): boolean {
  const targetUrl = URL.parse(`http://${headers.host ?? ''}`)
  if (!targetUrl || method !== 'POST' || !headers['content-type']?.startsWith('application/json'))
    return false
  const isTrustedHost = trustedHosts.some((host) =>
    [targetUrl.host, targetUrl.hostname].includes(host.toLowerCase()),
  )
  return (
    (isLoopback(targetUrl.hostname) || isTrustedHost) &&
    (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin' &&
    (headers.origin === undefined || URL.parse(headers.origin)?.host === targetUrl.host)
  )
}

const createBadRequestError = (detail: string): UserError =>
  new UserError((lang) => HOST_MESSAGES[lang].badRequest(detail))

export function createPageRoutes(ctx: Context): PageRoutes {
  const handlers = new Map<string, PageHandler<unknown>>()
  let lastLang: Lang = Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en'

  async function handleRequest(request: IncomingMessage): Promise<[status: number, value: unknown]> {
    const isTrusted = isTrustedPageRequest(request, ctx.get('webRuntime')?.trustedHosts ?? [])
    const rejectionStatus = isTrusted ? ctx.get('connection')?.requestRejection?.(request) : 403
    if (rejectionStatus) return [rejectionStatus, { error: HOST_MESSAGES.en.crossOriginRequest }]
    const requestedLang = request.headers[LANG_HEADER]
    const lang = (lastLang = requestedLang === 'zh' || requestedLang === 'en' ? requestedLang : lastLang)
    const handler = handlers.get(request.url ?? '')
    if (!handler) return [404, { error: createBadRequestError('no such route').localize(lang) }]
    const body: unknown = await getRawBody(request, {
      limit: MAX_BODY_BYTES,
      length: request.headers['content-length'],
      encoding: 'utf8',
    })
      .then(JSON.parse)
      .catch((error: Error) => Promise.reject(createBadRequestError(error.message)))
    return [200, await handler(body, lang)]
  }

  return {
    getLang: () => lastLang,
    addRoute(name, schema, handler) {
      handlers.set(`${PAGE_ROUTE_PREFIX}/${name}`, (body, lang) => {
        const { data, error } = schema.safeParse(body)
        if (error) throw createBadRequestError(formatFirstIssue(error))
        return handler(data, lang)
      })
    },
    route: {
      kind: 'prefix',
      path: PAGE_ROUTE_PREFIX,
      async handler(request, response) {
        const [status, value] = await handleRequest(request).catch(
          (error: unknown) =>
            [error instanceof UserError ? 400 : 500, { error: describeError(error, lastLang) }] as const,
        )
        response.writeHead(status, {
          'content-type': 'application/json; charset=utf-8',
          'cache-control': 'no-store',
          'x-content-type-options': 'nosniff',
          ...(!request.complete && { connection: 'close' }),
        })
        response.end(value instanceof Uint8Array ? value : JSON.stringify(value ?? null))
      },
    },
  }
}
