// Tests, in a real DSH process, how debug mode uses the call graph to select probe locations.
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { DebugChat } from '../../../scripts/harness/debug-chat.ts'
import { runGit } from '../../../scripts/harness/example.ts'
import { startHarness } from '../../../scripts/harness/harness.ts'
import { openDirectory } from '../../support/git-repository.ts'
import { createProject, createProjectDirectory, replaceInFile } from '../../support/project-fixtures.ts'

const FILES = {
  'api/package.json': '{ "name": "shop", "dependencies": { "express": "5" } }',
  'api/app.js': `import express from 'express'
import { createOrder } from './orders.js'
const app = express()
app.post('/api/orders', createOrder)
`,
  'api/orders.js': `import { price } from './price.js'
export function createOrder(request, response) {
  response.json(price(request.body))
}
`,
  'api/price.js': `export function price(order) {
  return tax(order.total) + 1
}
function tax(total) {
  return total * 1.2
}
export function unrelated() {}
`,
}

let harness
beforeAll(async () => void (harness = await startHarness({ settings: { model: { enabled: false } } })))
afterAll(() => harness?.stop())

/** Opens a chat whose workspace is the `api` subdirectory of the repository. */
function openShopChat() {
  const root = createProject(harness, FILES)
  replaceInFile(root, 'api/price.js', '1.2', '1.25')
  runGit(root, 'commit', '-qam', 'Raise the tax')
  replaceInFile(root, 'api/price.js', '+ 1', '+ 2')
  return DebugChat.open(harness, join(root, 'api'))
}

test("start lists an entry's functions and their recent changes, one call traces them, and the receipt lists the entry", async () => {
  const chat = await openShopChat()
  expect(await chat.start('POST /api/orders gives the wrong total')).toMatch(
    /- createOrder \(orders.js:2\)\n- price \(price.js:1\): changed in the uncommitted diff\n- tax \(price.js:4\): commit \w{8} "Raise the tax"\n/,
  )
  expect(await chat.callDebugTool('probe', { trace: 'POST /api/orders' })).toMatch(
    /Placed 3 probes.*\n\+ orders.js:2 \(createOrder\)\n\+ price.js:1 \(price\)\n\+ price.js:4 \(tax\)/,
  )
  const probeFiles = ['orders.js', 'price.js']
  await chat.postRecords({ probe: 'price.js:4', data: { total: 5, error: { stack: 'at /home/ann' } } })
  await chat.advanceRound({ probeFiles })
  await chat.edit('price.js', '1.25', '1.2')
  await chat.report({ probeFiles, changedFiles: ['price.js'] })
  await chat.press('resolved')
  await chat.stop()
  const { markdown } = await chat.waitForReceipt()
  expect(markdown).toMatch(/No probe fired in round 2[^]*\| `price.js:4` \| `total` \| `5` \|\n\n/)
  expect(markdown.match(/^[-+] {2}return.*/gm)).toEqual(['-  return total * 1.25', '+  return total * 1.2'])
  expect(markdown).toMatch(/### What to retest\n[^]*- \[ \] .*POST \/api\/orders/)
})

test("the receipt's checklist excludes the user's earlier changes in the fixed file", async () => {
  const root = createProject(harness, {
    ...FILES,
    'api/app.js': `${FILES['api/app.js']}import { unrelated } from './price.js'\napp.get('/api/other', unrelated)\n`,
  })
  replaceInFile(root, 'api/price.js', 'unrelated() {}', 'unrelated() { return 1 }')
  const chat = await DebugChat.open(harness, root)
  await chat.start()
  await chat.callDebugTool('probe', { add: [{ file: 'api/price.js', symbol: 'tax' }] })
  const probeFiles = ['api/price.js']
  await chat.advanceRound({ probeFiles })
  await chat.edit('api/price.js', '1.2', '1.1')
  await chat.report({ probeFiles, changedFiles: probeFiles })
  await chat.press('resolved')
  await chat.stop()
  const { markdown } = await chat.waitForReceipt()
  expect(markdown).toContain('POST /api/orders')
  expect(markdown).not.toContain('GET /api/other')
})

test('a directory without git also supports the call path, tracing and the checklist', async () => {
  const directory = createProjectDirectory(harness)
  openDirectory(directory).write(FILES)
  const chat = await DebugChat.open(harness, directory)
  expect(await chat.start('POST /api/orders gives the wrong total')).toContain('- tax (api/price.js:4)\n')
  expect(await chat.callDebugTool('probe', { trace: 'POST /api/orders' })).toContain('Placed 3 probes')
  const probeFiles = ['api/orders.js', 'api/price.js']
  await chat.advanceRound({ probeFiles })
  await chat.edit('api/price.js', '1.2', '1.1')
  await chat.report({ probeFiles, changedFiles: ['api/price.js'] })
  await chat.press('resolved')
  await chat.stop()
  expect((await chat.waitForReceipt()).markdown).toMatch(
    /### What to retest\n[^]*- \[ \] .*POST \/api\/orders/,
  )
  expect((await chat.runCommand('/impact')).text).toContain('not a git repository')
})

test('malformed tool arguments are coerced, and the probe edit is rendered as a diff card', async () => {
  const chat = await openShopChat()
  await chat.start('the total is wrong', { tempDir: null, target: '' })
  const { tools } = await harness.model.waitForRequest()
  const { parameters } = tools.find((tool) => tool.function.name === 'dsh_debug_probe').function
  expect(parameters).toMatchObject({ type: 'object', properties: { add: { items: { required: ['file'] } } } })
  const file = join(chat.directory, 'price.js')
  const serializedProbes = JSON.stringify([
    { file_path: file, line: '5', symbol: null, captures: 'total', hypothesis: 1 },
  ])
  expect(await chat.callDebugTool('probe', { add: serializedProbes, remove: null })).toMatch(
    /\+ price.js:5\n[^]*total/,
  )
  const { events } = await harness.dsh.callApi('session.history', { sessionId: chat.id })
  expect(events.findLast(({ event }) => event.type === 'tool/result').view.view).toMatchObject({
    card: 'diff',
    diffs: expect.arrayContaining([
      { path: 'price.js', oldText: null, newText: expect.stringContaining('price.js:5') },
    ]),
  })
  expect(await chat.callDebugTool('probe', { add: { file } })).toContain('Give `line` or `symbol`')
  await chat.report({ reproSteps: '1. Restart\n2、下单', probeFiles: file, changedFiles: null })
  expect((await chat.getTask()).report.steps).toEqual(['Restart', '下单'])
  await chat.postRecords({ probe: 'price.js:5', level: 'warn' })
  await chat.press('reproduces')
  expect(
    await chat.callDebugTool('read', { probe: `${file}:5`, level: 'WARNING', limit: '5', round: 0 }),
  ).toMatch(/1 match the filter[^]*call dsh_debug_continue/)
  expect(await chat.callDebugTool('probe', { remove: `${file}:5` })).toContain('removed 1')
  expect(await chat.callDebugTool('probe', { add: ['price.js:2'] })).not.toContain('Note:')
  expect(await chat.callDebugTool('probe', { add: ['price.js:8'] })).toMatch(
    /\+ price.js:5\nNote: `line` counts/,
  )
  await chat.stop()
})

test('a stack trace target resolves to the functions of its frames', async () => {
  const chat = await openShopChat()
  const target =
    'TypeError: no total\n    at tax (/srv/api/price.js:5:3)\n    at price (/srv/api/price.js:2:10)'
  expect(await chat.start('it crashes', { target })).toMatch(/- price \(price.js:1\).*\n- tax \(price.js:4\)/)
  await chat.stop()
})
