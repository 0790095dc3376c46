// Serves the real probe routes for one open debug task, without running DSH.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished } from 'vitest'
import { readRound } from '../../src/debug/evidence/read-round.ts'
import { TaskRegistry } from '../../src/debug/task/task-registry.ts'
import { PROBE_PATH, serveProbes } from '../../src/dsh/debug/probe-routes.ts'
import { createTemporaryDirectory, openDirectory } from './git-repository.ts'

export const runProgram = async (program, args, options = {}) =>
  (await promisify(execFile)(program, args, { encoding: 'utf8', ...options })).stdout

export async function startHttpServer(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  const closeServer = () => server.close().closeAllConnections()
  onTestFinished(closeServer)
  await once(server, 'listening')
  return { origin: `http://127.0.0.1:${server.address().port}`, close: closeServer }
}

export function advanceToNextRound(openTask) {
  const reportEvent = {
    kind: 'report',
    report: { headline: '', analysis: '', steps: [], changedFiles: [] },
    violations: [],
  }
  for (const event of [
    reportEvent,
    { kind: 'typed' },
    { kind: 'read' },
    { kind: 'continue', plan: '', evidence: [] },
    reportEvent,
  ]) {
    openTask.dispatchEvent(event)
  }
}

export async function openProbeChannel() {
  const [home, root] = [createTemporaryDirectory(), createTemporaryDirectory()]
  let taskRegistry
  const { origin, close } = await startHttpServer((request, response) =>
    serveProbes(taskRegistry, request, response),
  )
  const stopWatchingTasks = () =>
    taskRegistry?.getLoadedTasks().forEach((openTask) => openTask.stopWatching())
  onTestFinished(stopWatchingTasks)
  const restartRegistry = () => (
    stopWatchingTasks(),
    (taskRegistry = new TaskRegistry(home, {
      getProbeUrl: (hash) => `${origin}${PROBE_PATH}?h=${hash}`,
      getWorkspace: () => ({ home, root, canWrite: () => true }),
    }))
  )
  restartRegistry().issueTicket('chat')
  const { url, paths } = await taskRegistry.start({ chat: 'chat', root, goal: 'A bug', tempDir: home })
  const getOpenTask = () => taskRegistry.findByChat('chat')
  const { write } = openDirectory(root)
  return {
    url,
    root,
    home,
    paths,
    getOpenTask,
    close,
    write,
    restart: restartRegistry,
    getRuntimePath: (name) => join(paths.runtime, name),
    post: (body, headers = {}) =>
      fetch(url, { method: 'POST', headers, body: typeof body === 'string' ? body : JSON.stringify(body) }),
    read: (options = {}) => readRound(getOpenTask(), options),
    async readRecords(probeId) {
      await getOpenTask().syncLog()
      return getOpenTask()
        .getLog()
        .readRecords((record) => !probeId || record.probe === probeId)
    },
    run(program, file, source, env = {}) {
      write({ [file]: source })
      return runProgram(program, [...(program === 'go' ? ['run'] : []), file], {
        cwd: root,
        env: { ...process.env, ...env },
      })
    },
  }
}
