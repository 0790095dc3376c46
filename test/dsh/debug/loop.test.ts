// Tests the complete two-round debug loop against the real DSH in Chromium. Only the model is mocked.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest'
import { getComposer } from '../../../scripts/harness/browser.ts'
import { DebugChat } from '../../../scripts/harness/debug-chat.ts'
import { startHarness } from '../../../scripts/harness/harness.ts'
import { waitUntil } from '../../../scripts/harness/programs.ts'
import { createCounterPage, JAVA_PRICES, NOTES_SERVER, PYTHON_CARTS } from '../../support/buggy-programs.ts'
import { openDirectory } from '../../support/git-repository.ts'
import { runProgram } from '../../support/probe-channel.ts'
import { createProject, createProjectDirectory } from '../../support/project-fixtures.ts'
import { requireProgram } from '../../support/required-programs.ts'

let harness
beforeAll(async () => void (harness = await startHarness({ settings: { model: { enabled: false } } })))
afterEach(() => expect(harness.dsh.getOutput()).not.toMatch(/impact-debug:/))
afterAll(() => harness?.stop())

async function openChat(directory, options = {}) {
  const page = await harness.open(directory, options)
  onTestFinished(() => page.close())
  return new DebugChat(harness, directory, page)
}

async function startServer(directory) {
  const serverProcess = spawn(process.execPath, ['server.js'], { cwd: directory })
  onTestFinished(() => void serverProcess.kill())
  const url = `http://127.0.0.1:${Number.parseInt((await once(serverProcess.stdout, 'data'))[0])}/notes`
  const saveAndListNotes = async () => (await fetch(url).then(() => fetch(url, { method: 'POST' }))).json()
  return { saveAndList: saveAndListNotes, stop: () => serverProcess.kill() }
}

async function openTab(chat) {
  const tab = await chat.page.context().browser().newPage()
  onTestFinished(() => tab.close())
  return async () => {
    await tab.goto(pathToFileURL(join(chat.directory, 'index.html')).href)
    await tab.getByRole('button').click()
    return tab.locator('output').textContent()
  }
}

async function resolveTask(chat) {
  await chat.press('resolved')
  const result = await chat.callDebugTool('end', { summary: 'The cause, and its fix.' })
  await chat.stop()
  expect(result).toContain('A fresh scan found no marker of this task.')
  expect(existsSync(chat.taskDirectory)).toBe(false)
  return result
}

test('debugs a Node server with host-inserted probes', { timeout: 180_000 }, async () => {
  const chat = await openChat(createProject(harness, NOTES_SERVER))
  const { page } = chat
  const panel = page.getByRole('region', { name: 'Debug' })
  await chat.start('the list sometimes does not refresh after saving')
  await panel.getByText("Agent's turn").waitFor()
  expect(await panel.getByRole('button').count()).toBe(1)
  const probeRequests = [
    { file: 'store.js', line: 10, capture: ['cache.length', 'notes.length'], hypothesis: 'A: stale cache' },
    { file: 'store.js', symbol: 'saveNote', hypothesis: 'B: not saved' },
  ]
  expect(await chat.callDebugTool('probe', { add: probeRequests })).toContain('+ store.js:10')
  await chat.report({ probeFiles: ['store.js'], reproSteps: ['Restart `server.js`', 'Save a <b>note</b>'] })
  await panel.getByText('Your turn').waitFor()
  expect(await panel.getByRole('listitem').allTextContents()).toEqual([
    'Restart server.js',
    'Save a <b>note</b>',
  ])

  const staleServer = await startServer(chat.directory)
  expect(await staleServer.saveAndList()).toEqual([])
  await page.reload()
  await chat.getButton('store.js:10: 2 hits').click()
  await page.getByRole('dialog').getByText('{"cache.length":0,"notes.length":1}').waitFor()
  await page.keyboard.press('Escape')
  await getComposer(page).fill('a draft')
  await waitUntil('the buttons to be disabled', () => chat.getButton('Issue resolved').isDisabled())
  await getComposer(page).fill('')

  await chat.press('reproduces')
  const firstRoundLog = await chat.callDebugTool('read')
  expect(firstRoundLog).toMatch(
    /### Hypothesis: A: stale cache\nstore.js:10: 2 records\n {2}cache.length: 0 ×2\n {2}notes.length: 0, 1/,
  )
  await chat.callDebugTool('continue', { nextPlan: 'Empty the cache on saving' })
  await chat.edit(
    'store.js',
    '  notes.push(text)\n',
    `  notes.push(text)\n  // dsh-debug:change ${chat.label}\n  cache = undefined\n`,
  )
  await chat.report({ probeFiles: ['store.js'], changedFiles: ['store.js'] })
  await staleServer.saveAndList()
  await panel.getByText(/Old code is still running/).waitFor()
  staleServer.stop()

  await harness.restart('SIGKILL')
  expect(await (await startServer(chat.directory)).saveAndList()).toEqual(['milk'])
  await chat.getButton('store.js:10: 4 hits').waitFor()
  expect(await panel.getByRole('alert').count()).toBe(0)
  await chat.type('looks right now')
  expect(await chat.readModelInput()).toContain('looks right now')
  expect(await chat.callDebugTool('read')).toContain('changed cache.length: 0 ×2 → 0, 1')
  expect(await chat.callDebugTool('end', { summary: 'Done' })).toContain('"Issue resolved" button')
  await chat.stop()

  await resolveTask(chat)
  expect(chat.readFile('store.js')).toBe(
    NOTES_SERVER['store.js'].replace('push(text)\n', 'push(text)\n  cache = undefined\n'),
  )
  await chat.getButton('Receipt').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Copy as Markdown' }).click()
  const receipt = await waitUntil('the clipboard', () => page.evaluate(() => navigator.clipboard.readText()))
  expect(receipt).toContain('| `store.js:10` | `cache.length` | `0 ×2` | `0, 1` |')
  expect(receipt).toMatch(/```diff\n[^`]*\n\+ {2}cache = undefined\n/)
  expect(receipt).toMatch(/### What to retest\n[^]*saveNote/)
  expect(receipt).not.toContain('dsh-debug')
})

test(
  'debugs a file:// page with manual probes, without git, in the Chinese locale',
  { timeout: 180_000 },
  async () => {
    const files = createCounterPage()
    const { root, write } = openDirectory(createProjectDirectory(harness))
    write(files)
    const chat = await openChat(root, { locale: 'zh-CN' })
    const stubUrl = /http\S+stub\.js\S+/.exec(await chat.start('1 加 2 得到 12'))[0]
    const [startMarker, endMarker] = ['start', 'end'].map(
      (boundary) => `<!-- dsh-debug:probe ${chat.label} ${boundary} -->\n`,
    )
    await chat.edit(
      'index.html',
      '<script src="app',
      `${startMarker}<script src="${stubUrl}"></script>\n${endMarker}<script src="app`,
    )
    await chat.edit(
      'app.js',
      '  return sum',
      `${chat.createBlock("  dshProbe('sum', { amount, sum })")}  return sum`,
    )
    const probeFiles = ['index.html', 'app.js']
    await chat.report({ probeFiles })
    const clickAndReadOutput = await openTab(chat)
    expect(await clickAndReadOutput()).toBe('12')
    await chat.waitForHits('sum')

    await chat.getButton('问题复现，需要进一步修复').waitFor()
    await chat.press('reproduces')
    expect(await chat.callDebugTool('read')).toContain('{"amount":"2","sum":"12"}')
    await chat.callDebugTool('continue', { nextPlan: '转成数字' })
    await chat.edit(
      'app.js',
      '  const sum = total + amount',
      `  // dsh-debug:change ${chat.label}\n  const sum = total + Number(amount)`,
    )
    await chat.report({ probeFiles, changedFiles: ['app.js'] })
    expect(await clickAndReadOutput()).toBe('3')
    await chat.waitForHits('sum')

    // The model replies without a tool call, so the host performs the cleanup.
    await chat.getButton('问题已解决').click()
    expect((await chat.waitForReceipt()).markdown).toContain('| `sum` | `sum` | `"12"` | `3` |')
    await chat.getButton('回执').waitFor()
    expect(chat.readFile('index.html')).toBe(files['index.html'])
    expect(chat.readFile('app.js')).toBe(files['app.js'].replace('+ amount', '+ Number(amount)'))
  },
)

test('debugs a page with a strict CSP using host-inserted probes', { timeout: 180_000 }, async () => {
  const createPolicyTag = (extraSources = '') =>
    `<meta http-equiv="Content-Security-Policy" content="connect-src 'self'${extraSources}" />\n`
  const files = createCounterPage(createPolicyTag().trim())
  const chat = await openChat(createProject(harness, files))
  await chat.start('one and two make twelve')
  expect(await chat.callDebugTool('probe', { add: [{ file: 'app.js', symbol: 'add' }] })).toContain(
    'A policy is set in ["index.html"]',
  )
  await chat.report({ probeFiles: ['app.js'] })
  const clickAndReadOutput = await openTab(chat)
  expect(await clickAndReadOutput()).toBe('12')
  await chat.page.getByText(/Content Security Policy blocks/).waitFor()

  await chat.press('reproduces')
  const { origin } = new URL(chat.url)
  expect(await chat.callDebugTool('read')).toMatch(
    new RegExp(`blocked their records.*add ${origin} to .connect-src.*temp block`),
  )
  const [startMarker, endMarker] = ['start', 'end'].map(
    (boundary) => `<!-- dsh-debug:temp ${chat.label} ${boundary} -->\n`,
  )
  await chat.edit('index.html', createPolicyTag(), startMarker + createPolicyTag(` ${origin}`) + endMarker)
  await chat.report({ probeFiles: ['app.js'] })
  await clickAndReadOutput()
  await chat.waitForHits('app.js:1', 2)
  await chat.press('reproduces')
  expect(await chat.callDebugTool('read')).toContain('return.result: "12"')
  await chat.callDebugTool('continue', { nextPlan: 'Make it a number' })
  await chat.edit('app.js', 'total + amount', 'total + Number(amount)')
  await chat.report({ probeFiles: ['app.js'], changedFiles: ['app.js'] })
  expect(await clickAndReadOutput()).toBe('3')
  expect(await resolveTask(chat)).toContain('Temporary changes undone: index.html (1)')
  expect(chat.readFile('index.html')).toBe(files['index.html'])
  expect(chat.readFile('app.js')).toBe(files['app.js'].replace('+ amount', '+ Number(amount)'))
})

test.for([
  {
    program: 'python3',
    files: PYTHON_CARTS,
    run: ['-B', 'main.py'],
    probe: { file: 'carts.py', line: 6, capture: ['items'] },
    fix: ['    items.append(item)', '    items = [*items, item]'],
    output: ["['tea', 'milk']", "['milk']"],
    change: '| `carts.py:6` | `items.length` | `1, 2` | `1 ×2` |',
  },
  {
    program: 'java',
    files: JAVA_PRICES,
    run: ['Prices.java'],
    probe: { file: 'Prices.java', line: 4, capture: ['share'] },
    fix: ['percent / 100;', 'percent / 100.0;'],
    output: ['200.0', '150.0'],
    change: '| `Prices.java:4` | `share` | `0` | `0.25` |',
  },
])(
  'debugs a program run by $program',
  { timeout: 180_000 },
  async ({
    program,
    files,
    run: programArguments,
    probe,
    fix: replacement,
    output: expectedOutputs,
    change: expectedChange,
  }) => {
    requireProgram(program === 'java' ? 'javac' : program)
    const { file } = probe
    const chat = await openChat(createProject(harness, files))
    const reproduceBug = async () =>
      (await runProgram(program, programArguments, { cwd: chat.directory })).trim()
    await chat.start('the result is wrong')
    expect(await chat.callDebugTool('probe', { add: [probe, { file, symbol: '*' }] })).toContain(
      `+ ${file}:${probe.line}`,
    )
    await chat.report({ probeFiles: [file] })
    expect(await reproduceBug()).toBe(expectedOutputs[0])
    await chat.press('reproduces')
    expect(await chat.callDebugTool('read')).toMatch(/## Order of events\n.* enter/)
    await chat.callDebugTool('continue', { nextPlan: 'Fix it' })
    await chat.edit(file, ...replacement)
    await chat.report({ probeFiles: [file], changedFiles: [file] })
    expect(await reproduceBug()).toBe(expectedOutputs[1])
    expect(await resolveTask(chat)).toContain(expectedChange)
    expect(chat.readFile(file)).toBe(files[file].replace(...replacement))
  },
)

test.for([
  {
    name: 'Node, with the file-based probe stub',
    files: { 'main.cjs': 'const sizes = [10, 9]\nconst smallest = sizes.sort()[0]\nconsole.log(smallest)\n' },
    run: [process.execPath, 'main.cjs'],
    location: ['main.cjs', 'console.log'],
    probe: (runtimeDirectory) =>
      `require(${JSON.stringify(join(runtimeDirectory, 'probe.node.cjs'))})('hand', { value: smallest })`,
    fix: ['sort()', 'sort((a, b) => a - b)'],
    change: '`10` | `9`',
  },
  {
    name: 'Python',
    files: { 'main.py': 'half = 3 // 2\nprint(half)\n' },
    run: ['python3', 'main.py'],
    location: ['main.py', 'print'],
    probe: (runtimeDirectory) =>
      `dsh_probe = __import__('runpy').run_path(${JSON.stringify(join(runtimeDirectory, 'probe.py'))})['dsh_probe']\ndsh_probe('hand', {'value': half})`,
    fix: ['3 // 2', '3 / 2'],
    change: '`1` | `1.5`',
  },
  {
    name: 'Java',
    files: JAVA_PRICES,
    run: ['java', 'Prices.java'],
    location: ['Prices.java', '        return price'],
    probe: (runtimeDirectory) =>
      /```java\n(.*)/
        .exec(readFileSync(join(runtimeDirectory, 'probe.http.md'), 'utf8'))[1]
        .replace('\\"java', '\\"hand')
        .replace('\\"n\\":" + 1', '\\"value\\":" + share'),
    fix: ['percent / 100;', 'percent / 100.0;'],
    change: '`0` | `0.25`',
  },
])(
  'records values from a manual probe in $name',
  { timeout: 180_000 },
  async ({
    files,
    run: [program, ...args],
    location: [file, line],
    probe,
    fix: replacement,
    change: expectedChange,
  }) => {
    requireProgram(program === 'java' ? 'javac' : program)
    const chat = await DebugChat.open(harness, createProject(harness, files))
    await chat.start('the result is wrong')
    const block = chat.createBlock(probe(join(chat.taskDirectory, 'runtime')))
    await chat.edit(file, line, (file.endsWith('.py') ? block.replace(/^\/\//gm, '#') : block) + line)
    await runProgram(program, args, { cwd: chat.directory })
    await chat.advanceRound({ probeFiles: [file] })
    await chat.edit(file, ...replacement)
    await chat.report({ probeFiles: [file], changedFiles: [file] })
    await runProgram(program, args, { cwd: chat.directory })
    expect(await resolveTask(chat)).toContain(`| \`hand\` | \`value\` | ${expectedChange} |`)
    expect(chat.readFile(file)).toBe(files[file].replace(...replacement))
  },
)

test(
  'unverified residue pauses the cleanup until the user selects an action',
  { timeout: 180_000 },
  async () => {
    const source = 'one()\ntwo()\nthree()\n'
    const chat = await openChat(createProject(harness, { 'a.js': source, 'b.js': source, 'c.js': source }))
    const { page } = chat
    await chat.start()
    for (const file of ['a.js', 'b.js', 'c.js'])
      await chat.edit(file, 'two()\n', `dshProbe('bare', 1)\ntwo()\n`)
    expect(await chat.readModelInput()).toContain('a.js:2: This looks like a probe')
    await chat.report()
    await chat.press('resolved')
    await harness.model.finishTurn('dsh_debug_end', { summary: 'Done' })
    await page.getByText('What should happen to the leftover at a.js:2?').waitFor()
    await page.getByText("-dshProbe('bare', 1)").waitFor()
    await page.getByRole('button', { name: /^Dismiss/ }).click()
    await page.getByText(/The cleanup is paused/).waitFor()
    expect(chat.readFile('a.js')).toContain('dshProbe')

    await chat.getButton('Finish cleanup').click()
    for (const name of ['Delete', 'Keep', "I'll handle it"]) await page.getByRole('radio', { name }).click()
    await chat.getButton('Submit').click()
    const { markdown, isClean } = await chat.waitForReceipt()
    expect(markdown).toContain('- Kept by your choice: `b.js:2`\n- Left for you to handle: `c.js:2`')
    expect(isClean).toBe(false)
    expect(['a.js', 'b.js', 'c.js'].map((file) => chat.readFile(file) === source)).toEqual([
      true,
      false,
      false,
    ])
  },
)
