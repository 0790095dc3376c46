// Tests verdict authorization, verdict invalidation and cleanup messages against the real DSH.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest'
import { submitText } from '../../../scripts/harness/browser.ts'
import { DebugChat } from '../../../scripts/harness/debug-chat.ts'
import { runGit } from '../../../scripts/harness/example.ts'
import { startHarness } from '../../../scripts/harness/harness.ts'
import { isWindows } from '../../support/git-repository.ts'
import { createProject, replaceInFile } from '../../support/project-fixtures.ts'

const SOURCE = 'export function total(items) {\n  return items.length\n}\n'
const PROBE_REPORT_FIELDS = { probeFiles: ['a.js'] }

let harness
beforeAll(async () => void (harness = await startHarness({ settings: { model: { enabled: false } } })))
afterEach(() => expect(harness.dsh.getOutput()).not.toMatch(/impact-debug:/))
afterAll(() => harness?.stop())

async function startReportedChat({ hasPage = false } = {}) {
  const root = createProject(harness, { 'a.js': SOURCE, 'b.js': SOURCE })
  const page = hasPage ? await harness.open(root) : undefined
  onTestFinished(() => page?.close())
  const chat = page ? new DebugChat(harness, root, page) : await DebugChat.open(harness, root)
  await chat.start()
  await chat.callDebugTool('probe', { add: [{ file: 'a.js', line: 2 }] })
  await chat.report(PROBE_REPORT_FIELDS)
  return chat
}

const runNodeScript = (chat, code) =>
  chat.callTool(isWindows ? 'pwsh' : 'bash', { command: `node -e "${code}"`, description: 'Run a script' })

test('a shell edit invalidates the verdict and appears in the receipt', async () => {
  const chat = await startReportedChat()
  await chat.press('resolved')
  await runNodeScript(
    chat,
    "fs.writeFileSync('b.js', fs.readFileSync('b.js', 'utf8').replace('length', 'size'))",
  )
  expect(await chat.readModelInput()).toContain('["b.js"] changed after the user\'s "resolved"')
  expect(await chat.callDebugTool('end', { summary: 'Done' })).toContain('a later edit voids it')
  await chat.stop()
  expect((await chat.getTask()).warnings).toEqual([
    expect.stringContaining('b.js changed after your “Issue resolved”'),
  ])

  await chat.press('resolved')
  await runNodeScript(chat, "fs.writeFileSync('run.log', 'up')")
  expect(await chat.callDebugTool('end', { summary: 'Done' })).toContain('Fixes kept: b.js')
  await chat.stop()
  const { markdown } = await chat.waitForReceipt()
  expect(markdown).toContain('-  return items.length\n+  return items.size\n')
  expect(markdown).not.toContain('No code was changed')
})

test.each(['agent', 'host'])(
  'an external edit invalidates the verdict before the %s closes the task',
  async (closingActor) => {
    const chat = await startReportedChat()
    await chat.press('resolved')
    replaceInFile(chat.directory, 'b.js', 'length', 'size')
    if (closingActor === 'agent')
      expect(await chat.callDebugTool('end', { summary: 'Done' })).toContain('["b.js"] changed after')
    await chat.stop()
    await expect.poll(async () => (await chat.getTask()).phase, { timeout: 30_000 }).toBe('awaiting-agent')
    expect(chat.readFile('a.js')).toContain('dsh-debug:probe')
  },
)

test('the receipt lists stashed probes and the files that the user changed', async () => {
  const chat = await startReportedChat()
  runGit(chat.directory, 'stash')
  replaceInFile(chat.directory, 'b.js', 'length', 'size')
  await chat.runCommand('/debug abort')
  const { markdown, isClean } = await chat.waitForReceipt()
  expect(isClean).toBe(false)
  expect(markdown).toContain('`stash@{0}` still contains markers of this task: `a.js`.')
  expect(markdown).toContain("but not by the agent's edits or commands: `b.js`")
  expect((await chat.runCommand('/debug clean')).text).toMatch(/^Nothing was removed[^]*stash@\{0\}/)
  runGit(chat.directory, 'stash', 'pop')
  expect((await chat.runCommand('/debug clean')).text).toMatch(/^Leftovers cleaned\./)
})

test('`/debug clean` reports when it removed no residue or only part of it', async () => {
  const chat = await startReportedChat()
  await chat.runCommand('/debug abort')
  await chat.runCommand('/debug undo')
  await chat.runCommand('/permission read-only')
  expect((await chat.runCommand('/debug clean')).text).toMatch(/^Nothing was removed[^]*a.js was not cleaned/)
  await chat.runCommand('/permission workspace-write')
  runGit(chat.directory, 'add', 'a.js')
  expect((await chat.runCommand('/debug clean')).text).toMatch(/^Some leftovers were removed[^]*staged/)
})

test('a verdict from another program is accepted only after user confirmation', async () => {
  const chat = await startReportedChat({ hasPage: true })
  const { page } = chat
  // `getTask` polls the panel with `chat.pageKey`. Polling after the task has started must not authorize that key
  // to submit a verdict.
  const { label, round, revision } = await chat.getTask()
  const postVerdict = (pageKey) =>
    harness.dsh.postPageRoute('debug/verdict', {
      sessionId: chat.id,
      label,
      round,
      revision,
      verdict: 'resolved',
      pageKey,
    })
  await expect(postVerdict(undefined)).rejects.toThrow('not confirmed')
  const rejectionAssertion = expect(postVerdict(chat.pageKey)).rejects.toThrow('not confirmed')
  await page.getByText('Did you just choose “Issue resolved”?').waitFor()
  await page.getByRole('radio', { name: 'No', exact: true }).click()
  await chat.getButton('Submit').click()
  await rejectionAssertion
  expect((await chat.getTask()).phase).toBe('awaiting-user')

  // Removing the stored page key simulates a different browser.
  await page.evaluate(() => localStorage.removeItem('dsh-impact-debug.page-key'))
  await page.reload()
  await chat.getButton('Issue resolved').click()
  await page.getByRole('radio', { name: 'Yes, that was me' }).click()
  await chat.getButton('Submit').click()
  expect((await chat.waitForReceipt()).isClean).toBe(true)
})

test('`/debug receipt` restores a dismissed receipt', async () => {
  const chat = await startReportedChat({ hasPage: true })
  expect((await chat.runCommand('/debug receipt')).text).toContain('has no receipt')
  await chat.runCommand('/debug abort')
  await chat.getButton('Dismiss').click()
  await chat.getButton('Receipt').waitFor({ state: 'detached' })
  await submitText(chat.page, '/debug receipt')
  await chat.getButton('Receipt').click()
  await chat.page.getByRole('dialog').getByText('Probes removed').waitFor()
})

test('probes use a loopback listener when the host returns 403 to other programs, also after a restart', async () => {
  const preloadPath = join(harness.workDirectory, 'block-routes.cjs')
  writeFileSync(
    preloadPath,
    `const { Server } = require('node:http')
const { emit } = Server.prototype
let hostServer
Server.prototype.emit = function (event, request, response) {
  if (event === 'listening') hostServer ??= this
  if (event !== 'request' || this !== hostServer || !request.url.startsWith('/dsh-debug-mode/')) return emit.apply(this, arguments)
  response.writeHead(403).end()
}`,
  )
  const blockingHarness = await startHarness({
    env: { NODE_OPTIONS: `--require ${JSON.stringify(preloadPath)}` },
  })
  onTestFinished(() => blockingHarness.stop())
  const chat = await DebugChat.open(blockingHarness, createProject(blockingHarness, { 'a.js': SOURCE }))
  await chat.start()
  expect(chat.url).toMatch(/^http:\/\/127\.0\.0\.1:/)
  expect((await fetch(blockingHarness.dsh.url + new URL(chat.url).pathname)).status).toBe(403)
  await chat.report()
  expect((await chat.postRecords({ probe: 'first' })).status).toBe(200)

  await blockingHarness.restart()
  await expect
    .poll(async () => (await chat.postRecords({ probe: 'second' })).status, { timeout: 30_000 })
    .toBe(200)
  expect(await chat.getTask()).toMatchObject({ warnings: [], log: { lines: 2 } })
  await chat.runCommand('/debug abort')
  await expect(chat.postRecords({ probe: 'late' })).rejects.toThrow('fetch failed')
}, 180_000)
