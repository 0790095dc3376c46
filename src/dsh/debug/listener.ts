// The plugin's own HTTP server for the probe and stub routes. The server is used if `debug.listen` is set or if
// DSH blocks those routes. The server runs only while a task is open.
import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'
import type { DebugSettings } from './settings.ts'

const MAX_CONNECTION_COUNT = 500
const REQUEST_TIMEOUT_MS = 30_000

/**
 * Returns an IPv4 address of this host. Prefers LAN ranges, since another device cannot reach a container bridge
 * network.
 */
function findLanAddress(): string {
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
  return addresses.find((address) => /^(?:192\.168|10)\./.test(address)) ?? addresses[0] ?? '127.0.0.1'
}

export class ProbeListener {
  /** The origin at which probes reach the server, or undefined if the server is not listening. */
  origin: string | undefined
  /** The error code if listening failed. */
  errorCode: string | undefined
  readonly #settings: DebugSettings
  readonly #handleRequest: RequestListener
  #server: Server | undefined
  #pendingOpen: Promise<void> | undefined
  #pendingLoopbackOpen: Promise<void> | undefined

  constructor(settings: DebugSettings, handleRequest: RequestListener) {
    this.#settings = settings
    this.#handleRequest = handleRequest
  }

  /** Listens on the address in the `listen` setting. Does nothing if that setting is undefined. */
  async open(): Promise<void> {
    const { listen, advertise: advertisedHost } = this.#settings
    if (listen) await (this.#pendingOpen ??= this.#listen(listen, advertisedHost))
  }

  /**
   * Listens on `127.0.0.1` at `preferredPort`, or at a free port if `preferredPort` is in use. On success,
   * `errorCode` keeps the error from the `debug.listen` address.
   */
  openOnLoopback(preferredPort: number): Promise<void> {
    return (this.#pendingLoopbackOpen ??= (async () => {
      const { errorCode } = this
      for (const port of [preferredPort, 0]) if (!this.origin) await this.#listen(`127.0.0.1:${port}`)
      if (this.origin) this.errorCode = errorCode
    })())
  }

  close(): void {
    this.#server?.close().closeAllConnections()
    this.#server = this.#pendingOpen = this.#pendingLoopbackOpen = this.origin = this.errorCode = undefined
  }

  async #listen(address: string, advertisedHost?: string): Promise<void> {
    const { hostname, port } = new URL(`http://${address}`)
    const server = (this.#server = createServer(
      { requestTimeout: REQUEST_TIMEOUT_MS },
      this.#handleRequest,
    ).unref())
    server.maxConnections = MAX_CONNECTION_COUNT
    server.on('error', (error: NodeJS.ErrnoException) => (this.errorCode = error.code))
    const listeningEvent = once(
      server.listen(Number(port || 80), hostname.replace(/[[\]]/g, '')),
      'listening',
    )
    if (!(await listeningEvent.catch(() => false))) return
    const host =
      advertisedHost ?? (hostname === '0.0.0.0' || hostname === '[::]' ? findLanAddress() : hostname)
    this.origin = `http://${host}:${(server.address() as AddressInfo).port}`
  }
}
