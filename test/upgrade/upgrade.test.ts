// Verifies that the current build reads the data stored by release 0.1.0, in a real DSH.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { DebugChat } from '../../scripts/harness/debug-chat.ts'
import { startHarness } from '../../scripts/harness/harness.ts'
import { computeFingerprint } from '../../src/impact/report/revision.ts'
import { runProgram } from '../support/probe-channel.ts'
import { replaceInFile } from '../support/project-fixtures.ts'
import { restoreStoredData } from './stored-data.ts'

const PROBE_FILES = ['Prices.java', 'carts.py', 'total.js']

let harness, workspaces
beforeAll(async () => {
  harness = await startHarness({ settings: { model: { enabled: false } } })
  workspaces = restoreStoredData(harness.workDirectory, harness.home)
  await harness.restart()
  for (const { root, chat } of Object.values(workspaces)) {
    const { workspace } = await harness.dsh.callApi('workspace.create', { path: root })
    await harness.dsh.callApi('session.create', { workspaceId: workspace.workspaceId, sessionId: chat })
  }
})
afterEach(() => expect(harness.dsh.getOutput()).not.toMatch(/impact-debug:/))
afterAll(() => harness?.stop())

const openChat = ({ root, chat, label }) => Object.assign(new DebugChat(harness, root), { id: chat, label })
const readProbeFiles = (chat) => PROBE_FILES.map(chat.readFile)
const getFixedSources = ({ committed: committedFiles }) =>
  PROBE_FILES.map((file) => committedFiles[file].replace('percent / 100;', 'percent / 100.0;'))

test('the history file name is unchanged', () => {
  expect(computeFingerprint('/home/user/shop')).toBe('9d30f0cce34418eb')
})

test('the stored checklist loads with its ticks and is the latest checklist of its session', async () => {
  const { chat: sessionId, checklist: id, ticked: tickedIds, report } = workspaces.shop
  const view = await harness.dsh.postPageRoute('impact/view', { sessionId, id })
  expect(view.entries.map((entry) => entry.id).toSorted()).toEqual(
    report.entries.map((entry) => entry.id).toSorted(),
  )
  expect(view.ticked.toSorted()).toEqual(tickedIds.toSorted())
  expect(await harness.dsh.postPageRoute('impact/status', { sessionId })).toMatchObject({ latest: id })
})

test('a new checklist of the same diff keeps the ticks, the recorded bug and the manual link', async () => {
  const { chat: sessionId, ticked: tickedIds, report, root } = workspaces.shop
  const { commandId: id } = await harness.dsh.runCommand(sessionId, '/impact')
  const view = await harness.dsh.postPageRoute('impact/view', { sessionId, id })
  expect(view.ticked.toSorted()).toEqual(tickedIds.filter((tick) => !tick.startsWith('step:')).toSorted())

  const savedReportPath = join(root, '..', 'report.json')
  writeFileSync(savedReportPath, JSON.stringify(report))
  const { text } = await harness.dsh.runCommand(sessionId, '/impact --json --compare ../report.json')
  const { entries, newEntries } = JSON.parse(text)
  const getReasons = (entryList) => entryList.find(({ trigger }) => trigger === 'GET /tax').reasons
  expect(newEntries).toEqual([])
  expect(getReasons(entries)).toEqual(getReasons(report.entries))
  expect(entries.map(({ trigger }) => trigger)).toContain('The tax return')
})

test('a stored tick survives an edit of a sibling method, and unticking removes it', async () => {
  const { chat: sessionId, checklist: storedId, root } = workspaces.shop
  const getView = (id) => harness.dsh.postPageRoute('impact/view', { sessionId, id })
  const createChecklist = async () => (await harness.dsh.runCommand(sessionId, '/impact')).commandId
  async function getTickedOrderRoutes(id) {
    const { entries, ticked: tickedIds } = await getView(id)
    return entries
      .filter((entry) => tickedIds.includes(entry.id) && entry.trigger.startsWith('GET /orders/'))
      .map(({ trigger }) => trigger.slice('GET /orders/'.length))
      .toSorted()
  }
  expect(await getTickedOrderRoutes(await createChecklist())).toEqual(['count', 'limit', 'name'])

  replaceInFile(root, 'src/main/java/shop/OrderController.java', 'return 2;', 'return 3;')
  const id = await createChecklist()
  expect(await getTickedOrderRoutes(id)).toEqual(['limit', 'name'])
  expect(await getTickedOrderRoutes(storedId)).toEqual(['count', 'limit', 'name'])

  const tasks = (await getView(id)).entries.filter(({ trigger }) => trigger === 'GET /orders/limit')
  await harness.dsh.postPageRoute('impact/tick', { sessionId, id, tasks, isTicked: false })
  replaceInFile(root, 'src/main/java/shop/OrderController.java', 'return 3;', 'return 2;')
  expect(await getTickedOrderRoutes(await createChecklist())).toEqual(['count', 'name'])
  expect(await getTickedOrderRoutes(storedId)).toEqual(['count', 'name'])
})

test('adding a manual entry to a stored checklist preserves its entries and ticks', async () => {
  const { chat: sessionId, checklist: id } = workspaces.shop
  const viewBefore = await harness.dsh.postPageRoute('impact/view', { sessionId, id })
  await harness.dsh.postPageRoute('impact/link', {
    sessionId,
    id,
    symbol: 'getStock',
    title: 'The stock report',
  })
  const viewAfter = await harness.dsh.postPageRoute('impact/view', { sessionId, id })
  expect(viewAfter.entries.filter(({ trigger }) => trigger !== 'The stock report')).toEqual(
    viewBefore.entries,
  )
  expect(viewAfter.entries).toHaveLength(viewBefore.entries.length + 1)
  expect(viewAfter.ticked).toEqual(viewBefore.ticked)
})

test('an open task with probes in three languages resumes, and cleanup restores the exact bytes', async () => {
  const chat = openChat(workspaces.open)
  expect(await chat.getTask()).toMatchObject({ label: chat.label, round: 2, phase: 'awaiting-user' })
  // Release 0.1.0 stored no page key (the token that authenticates the browser page), so the user must confirm the
  // first verdict.
  const page = await harness.open(chat.directory)
  const pendingVerdict = chat.press('reproduces')
  await page.getByRole('radio', { name: 'Yes, that was me' }).click()
  await page.getByRole('button', { name: 'Submit', exact: true }).click()
  await pendingVerdict
  expect(await chat.callDebugTool('read', { round: 1 })).toContain('sum: "12"')
  await chat.report({ probeFiles: PROBE_FILES, changedFiles: ['Prices.java'] })
  const runInWorkspace = (program, ...args) => runProgram(program, args, { cwd: chat.directory })
  expect(await runInWorkspace(process.execPath, 'total.js')).toMatch(/^12/)
  expect(await runInWorkspace('python3', '-B', 'main.py')).toMatch(/^\['tea', 'milk'\]/)
  expect(await runInWorkspace('java', 'Prices.java')).toMatch(/^150\.0/)
  for (const probeId of [
    'total.js:1',
    'total.js:3',
    'carts.py:4',
    'carts.py:6',
    'Prices.java:2',
    'Prices.java:4',
  ])
    await chat.waitForHits(probeId)

  await chat.press('resolved')
  await chat.callDebugTool('end', { summary: 'The division rounded down.' })
  await chat.stop()
  expect(readProbeFiles(chat)).toEqual(getFixedSources(workspaces.open))
  const { markdown, isClean } = await chat.waitForReceipt()
  expect(isClean).toBe(true)
  expect(markdown).toContain('+        double share = percent / 100.0;')
  expect(markdown).not.toContain('notes.txt')
})

test('the copies of secret files are deleted once their task is closed', () => {
  const storeDirectory = join(harness.home, 'impact-debug', 'code')
  const files = readdirSync(storeDirectory, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  const texts = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
  expect(texts.join()).toContain('new_cart')
  expect(texts.join()).not.toContain('CanaryNpmrc')
})

test('a closed task shows its receipt, and its cleanup can be undone and repeated', async () => {
  const chat = openChat(workspaces.cleaned)
  expect((await chat.waitForReceipt()).markdown).toContain('The division rounded down.')
  expect((await chat.runCommand('/debug undo')).kind).toBe('success')
  for (const text of readProbeFiles(chat)) expect(text).toContain(`dsh-debug:probe ${chat.label} start`)
  expect((await chat.runCommand('/debug clean')).kind).toBe('success')
  expect(readProbeFiles(chat)).toEqual(getFixedSources(workspaces.cleaned))
})
