// Starts `dsh web` and calls its API.
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { installDsh } from './install.ts'
import { waitUntil } from './programs.ts'

export interface Dsh {
  readonly url: string
  readonly pid: number
  /** Returns everything that DSH has written to stdout and stderr. */
  getOutput(): string
  isRunning(): boolean
  readonly exited: Promise<unknown>
  callApi<T = Record<string, unknown>>(method: string, payload?: object): Promise<T>
  /** Creates a chat in `cwd` and returns its id. */
  createChat(cwd: string, agentPreset?: string): Promise<string>
  /** Runs a slash command through the API that the page uses. */
  runCommand(sessionId: string, line: string): Promise<{ commandId: string; kind: string; text?: string }>
  /** Posts `body` to one of the plugin's page routes. */
  postPageRoute<T = Record<string, unknown>>(route: string, body: object): Promise<T>
  waitUntilIdle(): Promise<unknown>
  stop(signal?: NodeJS.Signals): Promise<unknown>
}

/** Returns the environment variables that redirect DSH's model calls to the scripted model at `url`. */
export const getModelVariables = (url: string): NodeJS.ProcessEnv => ({
  DEEPSEEK_API_KEY: 'scripted',
  DEEPSEEK_BASE_URL: url,
  DEEPSEEK_SEARCH_BASE_URL: url,
})

/**
 * Creates environment variables that place the home, cache and temp directories inside `workDirectory`. The
 * result contains none of the parent process's API keys or settings.
 */
export function createIsolatedEnvironment(workDirectory: string): NodeJS.ProcessEnv {
  const [home, tempDirectory] = [join(workDirectory, 'home'), join(workDirectory, 'tmp')]
  mkdirSync(tempDirectory, { recursive: true })
  const { SystemRoot, PATHEXT, ComSpec } = process.env
  const windowsVariables = {
    SystemRoot,
    PATHEXT,
    ComSpec,
    USERPROFILE: home,
    TEMP: tempDirectory,
    TMP: tempDirectory,
  }
  return {
    ...windowsVariables,
    HOME: home,
    DSH_HOME: home,
    DSH_IMPACT_CACHE_DIR: join(workDirectory, 'cache'),
    TMPDIR: tempDirectory,
    DSH_TELEMETRY_DISABLED: '1',
  }
}

async function postJson<T>(url: string, body: object): Promise<T> {
  const headers = { 'content-type': 'application/json' }
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`)
  return response.json() as Promise<T>
}

export async function startDsh(env: NodeJS.ProcessEnv, port = 0): Promise<Dsh> {
  const { script, PATH } = installDsh()
  const child = spawn(
    process.execPath,
    [script, 'web', '--no-open', '--host', '127.0.0.1', '--port', `${port}`],
    {
      cwd: env.DSH_HOME,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { ...env, PATH },
    },
  )
  let log = ''
  for (const output of [child.stdout, child.stderr]) output.on('data', (chunk) => (log += chunk))
  const killProcess = (): boolean => child.kill('SIGKILL')
  process.once('exit', killProcess)
  const exitPromise = once(child, 'exit').finally(() => process.off('exit', killProcess))
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null
  const url = await waitUntil(
    'DSH to print its address',
    () => {
      if (!isRunning()) throw new Error(`DSH exited:\n${log.slice(0, 3000)}`)
      return /dsh web: (http:\/\/127\.0\.0\.1:\d+)/.exec(log)?.[1]
    },
    180_000,
  )

  async function callApi<T>(method: string, payload: object = {}): Promise<T> {
    type ApiResponse = { result: { ok: true; value: T } | { ok: false; error: { message: string } } }
    const request = { type: 'client-request', rpcId: randomUUID(), method, payload }
    const { result } = await postJson<ApiResponse>(`${url}/api/${method}`, request)
    if (!result.ok) throw new Error(`${method}: ${result.error.message}`)
    return result.value
  }

  return {
    url,
    pid: child.pid!,
    getOutput: () => log,
    isRunning,
    exited: exitPromise,
    callApi,
    createChat: async (cwd, agentPreset) =>
      (await callApi<{ sessionId: string }>('session.create', { cwd, agentPreset })).sessionId,
    async runCommand(agentId, line) {
      type Execution = { commandId: string; result: { kind: string; text?: string } }
      const { commandId, result } = await callApi<Execution>('commands/execute', {
        args: { agentId, line, images: [] },
      })
      return { commandId, ...result }
    },
    postPageRoute: (route, body) => postJson(`${url}/dsh-impact-debug/${route}`, body),
    waitUntilIdle: () =>
      waitUntil('the turn to end', async () =>
        (await callApi<{ items: { running: boolean }[] }>('session.list')).items.every(
          (chat) => !chat.running,
        ),
      ),
    stop(signal = 'SIGTERM') {
      child.kill(signal)
      setTimeout(killProcess, 8000).unref()
      return exitPromise
    },
  }
}
