// Tests the dialogs and the debug panel against the real DSH, including with missing UI primitives.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { getComposer, submitText } from '../../scripts/harness/browser.ts'
import { DebugChat } from '../../scripts/harness/debug-chat.ts'
import { startHarness } from '../../scripts/harness/harness.ts'
import {
  copyWithButton,
  getButton,
  openTestPage,
  pollValue,
  replacePrimitives,
} from '../support/browser-page.ts'
import { createProject } from '../support/project-fixtures.ts'

const LONG_TIMEOUT_OPTIONS = { timeout: 180_000 }
const ROUTE_COUNT = 12
const FILES = {
  'app.js': [
    "import express from 'express'",
    "import { getRate } from './rate.js'",
    'const app = express()',
    ...Array.from(
      { length: ROUTE_COUNT },
      (_, index) => `app.get('/${index}', (request, response) => response.json(getRate()))`,
    ),
  ].join('\n'),
  'rate.js': 'export function getRate() {\n  return 10\n}\n',
}

let harness
beforeAll(async () => void (harness = await startHarness({ settings: { model: { enabled: false } } })))
afterAll(() => harness?.stop())

/**
 * Starts a debug task, applies a fix, and returns the chat, which awaits the user's verdict. Calls `preparePage`
 * before the task starts.
 */
async function startTask(preparePage?) {
  const root = createProject(harness, FILES)
  const page = await openTestPage(harness, root)
  await preparePage?.(page)
  const chat = new DebugChat(harness, root, page)
  await chat.start()
  await chat.callDebugTool('probe', { add: [{ file: 'rate.js', line: 2 }] })
  await chat.advanceRound({ probeFiles: ['rate.js'] })
  await chat.edit('rate.js', '  return 10\n', `  // dsh-debug:change ${chat.label}\n  return 20\n`)
  await chat.report({ probeFiles: ['rate.js'], changedFiles: ['rate.js'] })
  return chat
}

async function resolveTask(chat) {
  await chat.press('resolved')
  await chat.callDebugTool('end', { summary: 'The rate was outdated.' })
  await chat.stop()
}

async function expectModalFocus(page, openButton) {
  const dialog = page.getByRole('dialog')
  // `document.body` is the active element while the browser's own controls have the focus, so that case does not
  // count as focus behind the dialog.
  const isFocusBehindDialog = () =>
    page.evaluate(() => document.activeElement !== document.body && !document.activeElement.closest('dialog'))
  await openButton.dblclick()
  expect(await dialog.evaluate((element) => element === document.activeElement)).toBe(true)
  await page.evaluate(() => {
    window.receivedKeys = []
    document.addEventListener('keydown', ({ key }) => window.receivedKeys.push(key))
  })
  await page.keyboard.type('some text\n')
  expect(await page.evaluate(() => window.receivedKeys)).toEqual([])
  expect(await getComposer(page).inputValue()).toBe('')
  for (const key of [...Array(30).fill('Tab'), ...Array(30).fill('Shift+Tab')]) {
    await page.keyboard.press(key)
    expect(await isFocusBehindDialog()).toBe(false)
  }
  const closeActions = [
    () => dialog.press('Escape'),
    () => getButton(dialog, 'Close').click(),
    () => page.mouse.click(5, 5),
  ]
  for (const [index, closeDialog] of closeActions.entries()) {
    if (index > 0) await page.keyboard.press('Enter')
    await dialog.waitFor()
    await closeDialog()
    await dialog.waitFor({ state: 'detached' })
    expect(await openButton.evaluate((element) => element === document.activeElement)).toBe(true)
  }
}

test(
  'the records, receipt and checklist dialogs acquire, trap and restore focus',
  LONG_TIMEOUT_OPTIONS,
  async () => {
    const chat = await startTask()
    const { page } = chat
    await expectModalFocus(page, chat.getButton('View records'))

    const { x, y } = await chat.getButton('Issue resolved').boundingBox()
    await chat.getButton('View records').click()
    await page.mouse.dblclick(x + 10, y + 10)
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    expect(await chat.getTask()).toMatchObject({ phase: 'awaiting-user' })

    await resolveTask(chat)
    await expectModalFocus(page, chat.getButton('Receipt'))
    await expectModalFocus(page, chat.getButton('Open checklist'))

    await chat.getButton('Open checklist').click()
    await getButton(page.getByRole('dialog'), 'Found a bug').first().click()
    await page.waitForFunction(() => document.activeElement.tagName === 'TEXTAREA')
    await page.keyboard.type('wrong rate')
    expect(await getComposer(page).inputValue()).toMatch(/^\/debug .*getRate.*wrong rate$/)
  },
)

test('copying from a dialog works without the Clipboard API', LONG_TIMEOUT_OPTIONS, async () => {
  const page = await openTestPage(harness, createProject(harness, FILES))
  await submitText(page, '/impact --symbol getRate')
  await getButton(page, 'Enlarge').click()
  await page.evaluate(() => {
    window.systemClipboard = navigator.clipboard
    Object.defineProperty(navigator, 'clipboard', { value: undefined })
  })
  await getButton(page.getByRole('dialog'), 'Copy as text').click()
  await pollValue(() => page.evaluate(() => window.systemClipboard.readText())).toContain('[ ] GET /11')
})

const THROWING_COMPONENT = '() => { throw new Error("Incompatible props") }'

test.each([
  ['Button is missing', '{ ...host, Button: undefined }', ['button']],
  ['StateDot is missing', '{ ...host, StateDot: undefined }', ['state-dot']],
  ['MarkdownText is missing', '{ ...host, MarkdownText: undefined }', ['markdown-source']],
  ['all are missing', '{}', ['button', 'state-dot', 'markdown-source']],
  ['the module is missing', 'require("missing-module")', ['button', 'state-dot', 'markdown-source']],
  [
    'all throw',
    `new Proxy({}, { get: () => ${THROWING_COMPONENT} })`,
    ['button', 'state-dot', 'markdown-source'],
  ],
  ['all are objects', 'new Proxy({}, { get: (_, name) => React.memo(host[name]) })', []],
])(
  'the verdict, receipt and checklist work with the host primitives: %s',
  LONG_TIMEOUT_OPTIONS,
  async (_, expression, expectedFallbacks) => {
    const chat = await startTask((page) => replacePrimitives(page, expression))
    const { page } = chat
    const dialog = page.getByRole('dialog')
    await resolveTask(chat)

    await chat.getButton('Receipt').click()
    await dialog.getByText('The rate was outdated.').waitFor()
    const receipt = await copyWithButton(page, getButton(dialog, 'Copy as Markdown'))
    expect(receipt.match(/^- \[ \] `GET /gm)).toHaveLength(ROUTE_COUNT)
    const fallbacks = await page.evaluate(() =>
      ['button', 'state-dot', 'markdown-source'].filter((name) => document.querySelector(`.dshi-${name}`)),
    )
    expect(fallbacks).toEqual(expectedFallbacks)
    await getButton(dialog, 'Close').click()

    await chat.getButton('Open checklist').click()
    await dialog.getByRole('checkbox').first().check()
    expect(await copyWithButton(page, getButton(dialog, 'Copy as text'))).toContain('[x] GET /')
  },
)

test(
  'the verdict buttons remain usable after a rendering error in the steps, probes or log size',
  LONG_TIMEOUT_OPTIONS,
  async () => {
    const chat = await startTask()
    await chat.page.route('**/debug/panel', async (route) => {
      const { task, ...view } = await (await route.fetch()).json()
      await route.fulfill({
        json: { ...view, task: task && { ...task, report: {}, probes: null, log: null } },
      })
    })
    await pollValue(() => chat.page.getByText('This part could not be shown').count()).toBe(2)
    await resolveTask(chat)
    await chat.getButton('Receipt').waitFor()
    await chat.page.unrouteAll({ behavior: 'ignoreErrors' })
  },
)
