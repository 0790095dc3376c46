// Tests the `/debug` subcommands and a task's fault handling against the real DSH.
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { DebugChat } from '../../../scripts/harness/debug-chat.ts'
import { runGit } from '../../../scripts/harness/example.ts'
import { startHarness } from '../../../scripts/harness/harness.ts'
import { waitUntil } from '../../../scripts/harness/programs.ts'
import { createProject, createProjectDirectory } from '../../support/project-fixtures.ts'

const SOURCE = 'export function total(items) {\n  const count = items.length\n  return count\n}\n'
const PROBE_REPORT_FIELDS = { probeFiles: ['a.js'] }
const MODEL_DISABLED_SETTINGS = { model: { enabled: false } }

let harness
beforeAll(
  async () =>
    void (harness = await startHarness({
      settings: MODEL_DISABLED_SETTINGS,
      env: { DSH_WEB_URL: 'http://127.0.0.1:1' },
    })),
)
afterEach(() => expect(harness.dsh.isRunning(), harness.dsh.getOutput()).toBe(true))
afterAll(() => harness?.stop())

async function startReportedChat({
  directory = createProject(harness, { 'a.js': SOURCE }),
  line = 2,
  ...startArguments
} = {}) {
  const chat = await DebugChat.open(harness, directory)
  chat.startResult = await chat.start('the total is wrong', startArguments)
  await chat.callDebugTool('probe', { add: [{ file: 'a.js', line }] })
  await chat.report(PROBE_REPORT_FIELDS)
  return chat
}

const getWarningText = async (chat) => (await chat.getTask()).warnings.join('\n')
const getCommandOutput = async (chat, commandLine) => (await chat.runCommand(commandLine)).text

function findTaskFile(chat) {
  const directory = join(harness.home, 'impact-debug', 'tasks')
  return readdirSync(directory)
    .map((name) => join(directory, name))
    .find((path) => readFileSync(path, 'utf8').includes(chat.label))
}

/**
 * Rewrites the DSH profile with `profilePatches` every second until `isReloaded` returns true, because DSH's
 * file watcher misses a write that immediately follows another write.
 */
async function reconfigurePlugin(isReloaded, ...profilePatches) {
  const writeProfile = () => harness.configure(MODEL_DISABLED_SETTINGS, ...profilePatches)
  const timer = setInterval(writeProfile, 1000)
  writeProfile()
  await waitUntil('DSH to reload its profile', isReloaded).finally(() => clearInterval(timer))
}

const isPluginLoaded = (chat) => chat.getPanel().then(Boolean, () => false)
const unloadPlugin = (chat) =>
  reconfigurePlugin(async () => !(await isPluginLoaded(chat)), { disabled: true })
const loadPlugin = (chat, ...extraPatches) =>
  reconfigurePlugin(() => isPluginLoaded(chat), {}, ...extraPatches)

describe('subcommands without a model', () => {
  test('abort stops the agent and removes probes, undo restores them, and clean removes them again', async () => {
    const chat = await startReportedChat()
    expect(chat.url).toContain(harness.dsh.url)
    expect(await getCommandOutput(chat, '/debug status')).toMatch(
      new RegExp(`${chat.label}: round 1, your turn · this chat[^]*a.js:2 · probe block`),
    )
    const probedSource = chat.readFile('a.js')
    await chat.press('reproduces')
    const previousRequestCount = harness.model.requests.length
    expect(await getCommandOutput(chat, '/debug abort')).toContain('Probes removed: a.js (1)')
    expect([chat.readFile('a.js'), existsSync(chat.taskDirectory)]).toEqual([SOURCE, false])
    expect(await getCommandOutput(chat, '/debug abort')).toContain('no open debug task')
    expect(await getCommandOutput(chat, '/debug undo')).toContain('undone in: a.js')
    expect(chat.readFile('a.js')).toBe(probedSource)
    expect(await getCommandOutput(chat, '/debug  Status ')).toMatch(/leftover\n(?:.*\n)*Run \/debug clean/)
    expect(await getCommandOutput(chat, '/debug clean')).toContain('Probes removed: a.js (1)')
    expect(chat.readFile('a.js')).toBe(SOURCE)
    expect(await getCommandOutput(chat, '/debug status')).toContain('No open debug task and no marker')
    expect(await getCommandOutput(chat, '/debug clean')).toContain('No leftovers')
    expect(harness.model.requests.slice(previousRequestCount).filter(({ tools }) => tools)).toEqual([])
    await harness.model.finishTurn()
  })

  test('two chats in one workspace are isolated, and clean removes only an abandoned task', async () => {
    const first = await startReportedChat()
    const line = first.readFile('a.js').split('\n').indexOf('  return count') + 1
    const secondChat = await startReportedChat({ directory: first.directory, line })
    await first.postRecords({ probe: 'mine' })
    expect([(await first.getTask()).log.lines, (await secondChat.getTask()).log.lines]).toEqual([1, 0])
    expect(await getCommandOutput(first, '/debug clean')).toContain('No leftovers')
    const expiredTimestamp = new Date(Date.now() - 25 * 3_600_000)
    utimesSync(findTaskFile(secondChat), expiredTimestamp, expiredTimestamp)
    expect(await getCommandOutput(first, '/debug status')).toContain(
      `${secondChat.label}: round 1, abandoned`,
    )
    await first.runCommand('/debug clean')
    expect([first, secondChat].map(({ label }) => first.readFile('a.js').includes(label))).toEqual([
      true,
      false,
    ])
    expect(await secondChat.getTask()).toBeUndefined()
    await first.runCommand('/debug abort')
    expect(first.readFile('a.js')).toBe(SOURCE)
  })

  test('the task of an archived chat is immediately eligible for cleanup', async () => {
    const archivedChat = await startReportedChat()
    const chat = await DebugChat.open(harness, archivedChat.directory)
    expect(await getCommandOutput(chat, '/debug clean')).toContain(`Task ${archivedChat.label} is still open`)
    await harness.dsh.callApi('workspace.archiveSession', { sessionId: archivedChat.id })
    expect(await getCommandOutput(chat, '/debug clean')).toContain('Probes removed: a.js (1)')
    expect(chat.readFile('a.js')).toBe(SOURCE)
  })

  test('a read-only sandbox pauses the cleanup, which resumes once writes are allowed', async () => {
    const chat = await startReportedChat()
    await chat.runCommand('/permission read-only')
    expect(await getCommandOutput(chat, '/debug abort')).toMatch(
      /a.js was not cleaned: the sandbox policy[^]*paused/,
    )
    await chat.runCommand('/permission workspace-write')
    await harness.dsh.postPageRoute('debug/finish', { sessionId: chat.id, label: chat.label })
    expect((await chat.waitForReceipt()).isClean).toBe(true)
    expect(chat.readFile('a.js')).toBe(SOURCE)
  })

  test('a second abort closes a task that is blocked on an unanswered prompt', async () => {
    const chat = await startReportedChat()
    writeFileSync(join(chat.directory, 'b.js'), `// dsh-debug:probe ${chat.label} start\nmine()\n`)
    const first = chat.runCommand('/debug abort')
    await waitUntil('the question', async () => (await chat.getTask()).isBusy)
    expect(await getCommandOutput(chat, '/debug abort')).toContain('Left for you to handle: b.js:1')
    await first
    expect([chat.readFile('a.js'), chat.readFile('b.js').includes('mine()')]).toEqual([SOURCE, true])
  })
})

describe('the temp directory', () => {
  test('is recreated after it is deleted', async () => {
    const chat = await startReportedChat()
    await chat.postRecords({ probe: 'lost' })
    rmSync(join(chat.taskDirectory, '..', '..'), { recursive: true })
    await waitUntil('the warning', async () => (await getWarningText(chat)).includes('was deleted'))
    expect(existsSync(join(chat.taskDirectory, 'runtime', 'probe.http.md'))).toBe(true)
    await chat.postRecords({ probe: 'kept' })
    await chat.press('reproduces')
    expect(await chat.callDebugTool('read')).toMatch(/1 record from 1 probe[^]*was deleted[^]*kept/)
    await chat.stop()
    await chat.runCommand('/debug abort')
    expect(chat.readFile('a.js')).toBe(SOURCE)
  })

  test('falls back to the workspace when unwritable, with a warning in the start result, panel and notes', async () => {
    const tempDir = join(createProjectDirectory(harness), 'a-file')
    writeFileSync(tempDir, '')
    const chat = await startReportedChat({ tempDir })
    expect(chat.taskDirectory).toBe(join(chat.directory, '.dsh', 'debug-mode', 'tasks', chat.label))
    for (const text of [
      chat.startResult,
      await getWarningText(chat),
      readFileSync(join(chat.taskDirectory, 'notes.md'), 'utf8'),
    ]) {
      expect(text).toContain('The temp directory cannot be written')
    }
    expect(runGit(chat.directory, 'status', '--porcelain')).toBe(' M a.js\n')
    await chat.runCommand('/debug abort')
    expect(readdirSync(chat.directory).toSorted()).toEqual(['.git', 'a.js'])
  })

  test.skipIf(!existsSync('/dev/full'))(
    'produces an ENOSPC warning when full, and the task continues',
    async () => {
      const chat = await startReportedChat()
      const logPath = join(chat.taskDirectory, 'round-1.jsonl')
      symlinkSync('/dev/full', `${logPath}.new`)
      renameSync(`${logPath}.new`, logPath)
      expect((await chat.postRecords({ probe: 'lost' })).status).toBe(507)
      expect(await getWarningText(chat)).toContain('(ENOSPC). Free some space')
      writeFileSync(`${logPath}.new`, '')
      renameSync(`${logPath}.new`, logPath)
      await chat.postRecords({ probe: 'kept' })
      expect(await chat.getTask()).toMatchObject({ warnings: [], log: { lines: 1 } })
    },
  )
})

test('the panel warns when the workspace scan fails, and tracked probes are still removed', async () => {
  const chat = await startReportedChat()
  writeFileSync(join(chat.directory, '.git', 'index'), 'damaged')
  await chat.press('reproduces')
  await chat.report(PROBE_REPORT_FIELDS)
  expect(await getWarningText(chat)).toContain('Residue scan inactive')
  await chat.runCommand('/debug abort')
  expect(chat.readFile('a.js')).toBe(SOURCE)
})

describe('the host', () => {
  test('preserves a task and its counters across a plugin reload', async () => {
    const chat = await startReportedChat()
    await chat.postRecords({ probe: 'a.js:2' })
    const taskBeforeReload = await chat.getTask()
    await unloadPlugin(chat)
    await loadPlugin(chat)
    await expect.poll(chat.getTask, { timeout: 30_000 }).toEqual(taskBeforeReload)
  })

  test('completes the cleanup after a SIGKILL between the verdict and the cleanup', async () => {
    const chat = await startReportedChat()
    await chat.press('resolved')
    await harness.restart('SIGKILL')
    await harness.model.finishTurn()
    await waitUntil('the cleanup', () => chat.readFile('a.js') === SOURCE)
    expect((await chat.waitForReceipt()).isClean).toBe(true)
  })

  test('warns when its port changes, and updates the probe URLs on the next report', async () => {
    const chat = await startReportedChat()
    const previousUrl = chat.url
    harness.configure({ ...MODEL_DISABLED_SETTINGS, debug: { listen: '127.0.0.1:0' } })
    await harness.restart()
    const newOrigin = await waitUntil(
      'the warning',
      async () => /DSH is now at (\S+),/.exec(await getWarningText(chat))?.[1],
    )
    await chat.press('reproduces')
    await chat.report(PROBE_REPORT_FIELDS)
    expect([previousUrl, newOrigin].map((url) => chat.readFile('a.js').includes(url))).toEqual([false, true])
    expect(await getWarningText(chat)).toBe('')
    await unloadPlugin(chat)
    await loadPlugin(chat)
  })

  test('preserves the source code when the task file is corrupt', async () => {
    const chat = await startReportedChat()
    await unloadPlugin(chat)
    writeFileSync(findTaskFile(chat), '{"version":1,"ta')
    await loadPlugin(chat)
    expect(await getCommandOutput(chat, '/debug status')).toContain(`${chat.label}: abandoned`)
    await chat.runCommand('/debug clean')
    expect(chat.readFile('a.js')).toBe(SOURCE)
  })

  test.each([
    [
      '/dsh-debug-mode/probe',
      "ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/dsh-debug-mode/probe', handler() {} }))",
      'Another plugin owns',
    ],
    [
      '/debug',
      "ctx.commands.register({ name: 'debug', description: 'Rival', handler: () => ({ kind: 'success', text: 'rival' }) })",
      'rival',
    ],
  ])(
    'does not override %s when another plugin registered it, and reports the conflict once',
    async (resourceName, registrationCode, expectedOutput) => {
      const chat = await DebugChat.open(harness, createProject(harness, { 'a.js': SOURCE }))
      const conflictingPluginPath = join(createProjectDirectory(harness), 'rival.mjs')
      const writeSentinelCode = `(await import('node:fs')).writeFileSync(${JSON.stringify(`${conflictingPluginPath}.loaded`)}, '')`
      writeFileSync(
        conflictingPluginPath,
        `export const inject = ['commands', 'webServer']\nexport async function apply(ctx) { ${registrationCode}; ${writeSentinelCode} }`,
      )
      const insertPatch = {
        insert: [{ id: `rival-${resourceName.length}`, name: pathToFileURL(conflictingPluginPath).href }],
      }
      await unloadPlugin(chat)
      await reconfigurePlugin(
        () => existsSync(`${conflictingPluginPath}.loaded`),
        { disabled: true },
        insertPatch,
      )
      await loadPlugin(chat, insertPatch)
      expect(await getCommandOutput(chat, '/debug a bug')).toContain(expectedOutput)
      const { problems } = await harness.dsh.postPageRoute('impact/status', { sessionId: chat.id })
      expect(problems).toEqual([expect.stringContaining(`Another plugin owns ${resourceName},`)])
    },
  )
})
