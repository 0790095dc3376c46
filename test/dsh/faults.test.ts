import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { startHarness } from '../../scripts/harness/harness.ts'
import { waitUntil } from '../../scripts/harness/programs.ts'
import { apply } from '../../src/dsh/plugin.ts'
import { isWindows } from '../support/git-repository.ts'
import { createShopProject, findEnginePids } from '../support/project-fixtures.ts'

const MODEL_DISABLED_SETTINGS = { model: { enabled: false } }

let harness
beforeAll(async () => void (harness = await startHarness({ settings: MODEL_DISABLED_SETTINGS })))
afterEach(() => expect(harness.dsh.isRunning(), harness.dsh.getOutput()).toBe(true))
afterAll(() => harness?.stop())

async function createShopChat() {
  const directory = createShopProject(harness)
  const sessionId = await harness.dsh.createChat(directory)
  return { directory, sessionId, runImpact: () => harness.dsh.runCommand(sessionId, '/impact') }
}

const getStatus = (sessionId) =>
  harness.dsh.postPageRoute('impact/status', { sessionId }).catch(() => undefined)

/**
 * Calls `harness.configure(...configureArguments)` repeatedly until `predicate` returns a truthy value, and
 * returns that value. DSH misses a profile write that closely follows its startup or another write.
 */
const reconfigurePlugin = (configureArguments, predicate) =>
  waitUntil('DSH to reload the plugin', async () => {
    harness.configure(...configureArguments)
    await sleep(500)
    return predicate()
  })

describe('the page routes', () => {
  const requestStatusCode = (headers = {}, body = '{"sessionId":"any"}', method = 'POST') =>
    new Promise((resolve, reject) => {
      const options = { method, agent: false, headers: { 'content-type': 'application/json', ...headers } }
      request(`${harness.dsh.url}/dsh-impact-debug/impact/status`, options, (response) =>
        resolve(response.resume().statusCode),
      )
        .on('error', reject)
        .end(body)
    })

  test('accept only same-origin JSON POST requests', async () => {
    expect(await requestStatusCode({ origin: harness.dsh.url, 'sec-fetch-site': 'same-origin' })).toBe(200)
    for (const headers of [
      { host: 'rebound.example' },
      { host: '127.0.0.1.rebound.example' },
      { origin: 'http://other.example' },
      { origin: 'http://127.0.0.1:1' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site' },
      { 'sec-fetch-site': 'same-site' },
      { 'content-type': 'text/plain' },
    ]) {
      expect(await requestStatusCode(headers), JSON.stringify(headers)).toBe(403)
    }
    expect(await requestStatusCode({}, '', 'GET')).toBe(403)
    expect(await requestStatusCode({}, '', 'OPTIONS')).toBe(403)
  })

  test('reject a body that is invalid JSON, violates the schema or exceeds the size limit', async () => {
    expect(await requestStatusCode({}, '{')).toBe(400)
    expect(await requestStatusCode({}, '{"sessionId":7}')).toBe(400)
    expect(await requestStatusCode({ 'content-length': 5_000_000 }, '{')).toBe(400)
  })
})

describe.skipIf(isWindows)('an engine process', () => {
  test('that crashes during a request produces an error message, and the next request spawns a new process', async () => {
    const { directory, runImpact } = await createShopChat()
    await runImpact()
    process.kill(findEnginePids(directory)[0], 'SIGKILL')
    await waitUntil('a new engine', async () => (await runImpact()).kind === 'success')
    const [enginePid] = findEnginePids(directory)
    process.kill(enginePid, 'SIGSTOP')
    const pendingResult = runImpact()
    await sleep(1000)
    process.kill(enginePid, 'SIGKILL')
    expect(await pendingResult).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('ended unexpectedly (SIGKILL)'),
    })
    expect((await runImpact()).text).toContain('POST /api/orders')
  })

  test('is shared by two chats in one workspace, and exits with DSH', async () => {
    const { directory, runImpact } = await createShopChat()
    const secondSessionId = await harness.dsh.createChat(directory)
    const [firstResult, secondResult] = await Promise.all([
      runImpact(),
      harness.dsh.runCommand(secondSessionId, '/impact'),
    ])
    expect(firstResult).toMatchObject({ kind: 'success', text: secondResult.text })
    expect(findEnginePids(directory)).toHaveLength(1)
    await harness.restart('SIGKILL')
    await waitUntil('the engine to end', () => findEnginePids(directory).length === 0)
  })

  test('exits when the plugin unloads, and on idle timeout after a reload', async () => {
    const { directory, sessionId, runImpact } = await createShopChat()
    const { commandId } = await runImpact()
    await reconfigurePlugin(
      [MODEL_DISABLED_SETTINGS, { disabled: true }],
      async () => findEnginePids(directory).length === 0 && !(await getStatus(sessionId)),
    )
    expect(
      await reconfigurePlugin([{ ...MODEL_DISABLED_SETTINGS, idleMinutes: 0.005 }], () =>
        getStatus(sessionId),
      ),
    ).toMatchObject({ latest: commandId, problems: [] })
    expect((await runImpact()).kind).toBe('success')
    await waitUntil('the idle engine to end', () => findEnginePids(directory).length === 0)
    expect((await runImpact()).kind).toBe('success')
  })
})

test('an invalid setting is reported, and /impact runs without the model', async () => {
  const { sessionId, runImpact } = await createShopChat()
  expect(
    await reconfigurePlugin(
      [{ model: { enabled: 'no' } }],
      async () => (await getStatus(sessionId))?.problems[0],
    ),
  ).toContain('model.enabled')
  const view = await harness.dsh.postPageRoute('impact/view', {
    sessionId,
    id: (await runImpact()).commandId,
  })
  expect([view.isReviewing, view.review, harness.model.requests.length]).toEqual([false, undefined, 0])
})

test('a corrupt checklist is treated as missing, and a checklist that cannot be stored is still displayed', async () => {
  const { sessionId, runImpact } = await createShopChat()
  const checklistDirectory = join(harness.home, 'impact-debug', 'checklists')
  mkdirSync(checklistDirectory, { recursive: true })
  writeFileSync(join(checklistDirectory, 'cut.json'), '{"version":1,"chec')
  expect(readdirSync(checklistDirectory)).toContain('cut.json')
  expect(await harness.dsh.postPageRoute('impact/view', { sessionId, id: 'cut' })).toBeNull()
  rmSync(checklistDirectory, { recursive: true })
  writeFileSync(checklistDirectory, '')
  const { commandId: id, text } = await runImpact()
  expect(text).toContain('could not be stored')
  expect((await harness.dsh.postPageRoute('impact/view', { sessionId, id })).entries).not.toEqual([])
})

test('conflicts on /impact and the probe route are reported, and the plugin still loads', async () => {
  const { sessionId } = await createShopChat()
  const conflictingPluginPath = join(harness.workDirectory, 'rival.mjs')
  writeFileSync(
    conflictingPluginPath,
    `export const inject = ['commands', 'webServer']
    export function apply(ctx) {
      ctx.commands.register({ name: 'impact', description: 'Rival', handler: () => ({ kind: 'success', text: 'rival' }) })
      ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/dsh-debug-mode/probe', handler() {} }))
    }`,
  )
  const insertPatch = { insert: [{ id: 'rival', name: pathToFileURL(conflictingPluginPath).href }] }
  await reconfigurePlugin(
    [MODEL_DISABLED_SETTINGS, { disabled: true }],
    async () => !(await getStatus(sessionId)),
  )
  await reconfigurePlugin([MODEL_DISABLED_SETTINGS, { disabled: true }, insertPatch], () =>
    harness.dsh.runCommand(sessionId, '/impact').catch(() => undefined),
  )
  expect(
    (
      await reconfigurePlugin([MODEL_DISABLED_SETTINGS, {}, insertPatch], () => getStatus(sessionId))
    ).problems.toSorted(),
  ).toEqual([
    expect.stringContaining('Another plugin owns /dsh-debug-mode/probe'),
    expect.stringContaining('Another plugin owns /impact'),
  ])
  expect((await harness.dsh.runCommand(sessionId, '/impact')).text).toBe('rival')
})

test('a missing host method logs one error and prevents all registrations', () => {
  const consoleErrorSpy = vi.spyOn(console, 'error').mockImplementation(() => {})
  const registerMock = vi.fn()
  const systemPrompt = { section: registerMock }
  apply(
    {
      commands: { register: registerMock },
      tools: { register: registerMock },
      systemPrompt,
      llm: { stream() {} },
      agents: { get() {} },
    },
    {},
  )
  expect(consoleErrorSpy.mock.calls).toEqual([
    ['dsh-plugin-impact-debug:', expect.stringContaining('has no systemPrompt.context')],
  ])
  expect(registerMock).not.toHaveBeenCalled()
})
