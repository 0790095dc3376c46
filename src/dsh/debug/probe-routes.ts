// The two HTTP routes that probes call. The routes accept any origin, because the task hash in the URL authorizes
// each request.
import { Agent, request as sendRequest, type IncomingMessage, type ServerResponse } from 'node:http'
import getRawBody from 'raw-body'
import { BLOCKED_PROBE_ID } from '../../debug/log/probe-log.ts'
import { MAX_BATCH_SIZE, MAX_BODY_BYTES, parseBatch } from '../../debug/log/record.ts'
import { createBrowserStub } from '../../debug/runtime/stubs.ts'
import type { OpenTask } from '../../debug/task/open-task.ts'
import type { TaskRegistry } from '../../debug/task/task-registry.ts'
import { logFailure } from '../failures.ts'

export const PROBE_PATH = '/dsh-debug-mode/probe'
export const STUB_PATH = '/dsh-debug-mode/stub.js'

/**
 * The name of a header that is set on every probe route response. The header distinguishes the plugin's
 * responses from responses sent by DSH or a proxy.
 */
const ROUTE_HEADER = 'x-dsh-debug-mode'
const CHECK_TIMEOUT_MS = 5000

/** An HTTP status and response body. An object `body` is sent as JSON, and a string as JavaScript. */
type Reply = readonly [status: number, body?: object | string]

const createErrorReply = (status: number, error: string): Reply => [status, { ok: false, error }]
const TOO_LARGE_REPLY = createErrorReply(
  413,
  `A request holds at most ${MAX_BODY_BYTES / 2 ** 20} MiB and ${MAX_BATCH_SIZE} records. Send smaller batches.`,
)

async function receiveRecords(openTask: OpenTask, request: IncomingMessage): Promise<Reply> {
  const body = await getRawBody(request, {
    limit: MAX_BODY_BYTES,
    length: request.headers['content-length'],
  }).catch((error: { status?: number }) => error.status)
  if (!Buffer.isBuffer(body))
    return body === 413 ? TOO_LARGE_REPLY : createErrorReply(400, 'The body broke off.')
  const batch = parseBatch(body.toString())
  if (batch.records.length > MAX_BATCH_SIZE) return TOO_LARGE_REPLY
  const appendResult = await openTask
    .append(batch)
    .catch((error: NodeJS.ErrnoException) => error.code ?? Promise.reject(error))
  if (typeof appendResult === 'string')
    return createErrorReply(507, `The log cannot be written (${appendResult}).`)
  if (appendResult.rejected === batch.records.length && body.toString().trim() !== '[]') {
    return createErrorReply(
      400,
      'Send JSON: an object with a "probe" field, an array of them, or one on each line.',
    )
  }
  return [200, { ok: true, ...appendResult }]
}

async function serveStub(openTask: OpenTask, query: URLSearchParams): Promise<Reply> {
  if (!query.has('blocked')) {
    openTask.stubServedRound = openTask.round
    return [200, createBrowserStub(openTask.url)]
  }
  if (!openTask.getLog().isBlocked)
    await openTask.append({ records: [{ probe: BLOCKED_PROBE_ID, level: 'warn' }], sharedFields: {} })
  return [200, '']
}

async function routeRequest(registry: TaskRegistry, request: IncomingMessage): Promise<Reply> {
  const url = URL.parse(request.url ?? '', 'http://host')
  if (url?.pathname !== PROBE_PATH && url?.pathname !== STUB_PATH)
    return createErrorReply(404, 'No such route.')
  if (request.method === 'OPTIONS') return [204]
  const openTask = registry.findByHash(url.searchParams.get('h') ?? '')
  if (!openTask)
    return createErrorReply(
      404,
      'No open debug task has this hash. Check `?h=`; a closed task takes no records.',
    )
  const isReadRequest = request.method === 'GET' || request.method === 'HEAD'
  if (url.pathname === STUB_PATH)
    return isReadRequest ? serveStub(openTask, url.searchParams) : createErrorReply(405, 'Use GET.')
  if (request.method === 'POST') return receiveRecords(openTask, request)
  return isReadRequest
    ? [200, { ok: true, task: openTask.task.label }]
    : createErrorReply(405, 'Use GET or POST.')
}

/**
 * Returns the CORS headers. A preflight response echoes the request's origin, since `sendBeacon` always sends
 * credentials and browsers then reject a wildcard origin.
 */
function getCorsHeaders({ method, headers }: IncomingMessage): Record<string, string> {
  if (method !== 'OPTIONS') return { 'access-control-allow-origin': '*' }
  return {
    'access-control-allow-origin': headers.origin ?? '*',
    'access-control-allow-credentials': 'true',
    'access-control-allow-methods': 'GET, POST',
    'access-control-allow-headers': headers['access-control-request-headers'] ?? 'content-type',
    'access-control-allow-private-network': 'true',
    'access-control-max-age': '600',
  }
}

export async function serveProbes(
  registry: TaskRegistry,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [status, body] = await routeRequest(registry, request).catch((error: unknown) => {
    logFailure(error)
    return createErrorReply(500, "The plugin failed. DSH's log has more.")
  })
  // Drains the request, since a sender that is disconnected while writing would not receive the status.
  if (!request.complete) request.resume()
  const isScript = typeof body === 'string'
  response.writeHead(status, {
    'content-type': `${isScript ? 'text/javascript' : 'application/json'}; charset=utf-8`,
    [ROUTE_HEADER]: '1',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    ...getCorsHeaders(request),
    'cross-origin-resource-policy': 'cross-origin',
  })
  response.end(isScript ? body : JSON.stringify(body))
}

/** Whether a POST to `origin` from a program other than DSH's page reaches `serveProbes`. */
export function isProbeRouteReachable(origin: string): Promise<boolean> {
  // Uses a new HTTP `Agent` to connect directly, as probes do. The global agent may be configured with a proxy.
  const options = { method: 'POST', agent: new Agent(), signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) }
  return new Promise<boolean>((resolve, reject) => {
    sendRequest(origin + PROBE_PATH, options, (response) =>
      resolve(ROUTE_HEADER in response.resume().headers),
    )
      .on('error', reject)
      .end()
  }).catch(() => false)
}
