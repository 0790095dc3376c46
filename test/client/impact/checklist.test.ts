import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { getComposer, submitText } from '../../../scripts/harness/browser.ts'
import { startHarness } from '../../../scripts/harness/harness.ts'
import { isWindows } from '../../support/git-repository.ts'
import {
  createProject,
  createShopProject,
  findEnginePids,
  replaceInFile,
} from '../../support/project-fixtures.ts'
import { createReviewReply, getReviewPrompt } from '../../support/review-reply.ts'

const REFUND_TRIGGER = 'POST /api/admin/orders/:id/refund'
const ORDER_TRIGGER = 'POST /api/orders'
const LONG_TIMEOUT_OPTIONS = { timeout: 180_000 }

let harness
beforeAll(async () => void (harness = await startHarness()))
afterAll(() => harness?.stop())

const pollValue = (getValue) => expect.poll(getValue, { timeout: 30_000 })

/**
 * Opens a page with a new chat in `directory`, and returns the page with functions that locate and copy
 * checklist content. The test fails if the page throws an uncaught error.
 */
async function openChatPage(directory, options?) {
  const page = await harness.open(directory, options)
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  onTestFinished(async () => {
    await page.close()
    expect(errors).toEqual([])
  })
  const findButton = (name, scope = page) =>
    scope.getByRole('button', { name, exact: typeof name === 'string' })
  return {
    page,
    findButton,
    findCheckbox: (name) => page.getByRole('checkbox', { name, exact: true }),
    findEntry: (name) =>
      page.locator('.dshi-entry').filter({ has: page.getByRole('checkbox', { name, exact: true }) }),
    getTriggers: async () => (await page.locator('.dshi-trigger').allTextContents()).toSorted(),
    async copyChecklist(label) {
      await page.evaluate(() => navigator.clipboard.writeText(''))
      await findButton(label).click()
      const readClipboard = () => page.evaluate(() => navigator.clipboard.readText())
      await pollValue(readClipboard).not.toBe('')
      return readClipboard()
    },
  }
}

test(
  'a new chat shows the checklist without a model; ticks are copied, persist across a restart and reset on an edit',
  LONG_TIMEOUT_OPTIONS,
  async () => {
    const shopDirectory = createShopProject(harness)
    const { page, findButton, findCheckbox, copyChecklist, getTriggers } = await openChatPage(shopDirectory)
    await submitText(page, '/impact --no-model')
    await findCheckbox(ORDER_TRIGGER).check()
    await findCheckbox(REFUND_TRIGGER).check()
    expect(await getTriggers()).toEqual(
      expect.arrayContaining(['GET /api/cart', REFUND_TRIGGER, ORDER_TRIGGER]),
    )
    expect(await getTriggers()).not.toContain('GET /api/products')
    const markdown = await copyChecklist('Copy as Markdown')
    expect(markdown).toContain(`- [x] \`${ORDER_TRIGGER}\``)
    expect(markdown).toContain('- [ ] `GET /api/cart`')
    expect(await copyChecklist('Copy as text')).toContain(`[x] ${ORDER_TRIGGER} · Place an order`)
    expect(harness.model.requests).toEqual([])

    await submitText(page, 'Hello')
    await page.getByText('Scripted reply').first().waitFor()
    await harness.dsh.waitUntilIdle()
    await harness.restart()
    await page.reload()
    await findButton('Open checklist').click()
    expect(
      await page.getByRole('dialog').getByRole('checkbox', { name: ORDER_TRIGGER, exact: true }).isChecked(),
    ).toBe(true)
    await findButton('Close', page.getByRole('dialog')).click()

    replaceInFile(shopDirectory, 'server/price.js', '5000', '6000')
    await submitText(page, '/impact --no-model')
    await findButton('Show').waitFor()
    expect([
      await findCheckbox(ORDER_TRIGGER).isChecked(),
      await findCheckbox(REFUND_TRIGGER).isChecked(),
    ]).toEqual([false, true])
  },
)

test(
  'an entry expands; filters and the graph narrow the list; a bug and a link are recorded',
  LONG_TIMEOUT_OPTIONS,
  async () => {
    const shopDirectory = createShopProject(harness)
    const { page, findButton, findEntry, findCheckbox, getTriggers } = await openChatPage(shopDirectory)
    await submitText(page, '/impact --no-model')
    await findEntry(ORDER_TRIGGER).getByTitle('Chain and diff').click()
    expect(await findEntry(ORDER_TRIGGER).textContent()).toMatch(
      /calculatePrice server\/price\.js:\d+.*\+ +if \(cents === 0 \|\| cents >= 5000\)/,
    )
    expect(await findEntry(REFUND_TRIGGER).textContent()).toContain('Contract change: status 400 → 409')

    const allTriggers = await getTriggers()
    await page.getByLabel('Kind').selectOption('job')
    await pollValue(getTriggers).toEqual([expect.stringContaining('0 9 * * *')])
    await page.getByLabel('Kind').selectOption('')
    await findButton(/^Start here \d/).click()
    await pollValue(async () =>
      (await getTriggers()).filter((trigger) => /cart$|orders|\*/.test(trigger)),
    ).toEqual(['GET /api/cart', REFUND_TRIGGER])
    await findButton(/^Start here \d/).click()
    await findCheckbox(REFUND_TRIGGER).check()
    await findButton('Not done').click()
    await pollValue(getTriggers).toEqual(allTriggers.filter((trigger) => trigger !== REFUND_TRIGGER))
    await findButton('Not done').click()
    await findButton('Picture').click()
    await findButton(/^refundOrder/).click()
    await pollValue(getTriggers).toEqual([REFUND_TRIGGER])
    await findButton('refundOrder ×').click()

    await findButton('Add impact point').click()
    await page.getByLabel('When this symbol changes').fill('discont')
    await page.getByLabel('retest this').fill('The coupon report')
    await findButton('Save').click()
    await page.getByRole('status').getByText('discont').waitFor()
    await page.getByLabel('When this symbol changes').fill('server/price.js:discount')
    await findButton('Save').click()
    await findCheckbox('The coupon report').waitFor()
    expect(readFileSync(join(shopDirectory, 'dsh-impact.config.json'), 'utf8')).toContain('The coupon report')

    await findButton('Found a bug', findEntry(ORDER_TRIGGER)).click()
    await pollValue(() => getComposer(page).inputValue()).toMatch(
      /^\/debug .*POST \/api\/orders.*calculatePrice/,
    )
    await page.waitForFunction(() => document.activeElement.tagName === 'TEXTAREA')
    await page.keyboard.type('no discount')
    expect(await getComposer(page).inputValue()).toMatch(/What went wrong: no discount$/)
    await submitText(page, '/impact --no-model')
    await findEntry(ORDER_TRIGGER).getByText('1 bug was found here before').waitFor()
  },
)

test(
  'in the Chinese locale, the review loads after the checklist, and its output is rendered as plain text',
  LONG_TIMEOUT_OPTIONS,
  async () => {
    const name = '<img src=x onerror="throw 1">**下单**'
    const deferredReply = Promise.withResolvers()
    let systemPrompt
    harness.model.answer = async (request) => {
      if (!getReviewPrompt(request)) return 'Scripted reply'
      systemPrompt = request.messages[0].content
      await deferredReply.promise
      return createReviewReply(getReviewPrompt(request), {
        class: 'refactor',
        name,
        testPoints: ['[满 50 包邮](javascript:1)'],
      })
    }
    const { page, findEntry, findCheckbox, copyChecklist, getTriggers, findButton } = await openChatPage(
      createShopProject(harness),
      {
        locale: 'zh-CN',
      },
    )
    await submitText(page, '/impact')
    await page.getByText('模型正在评审').waitFor()
    await findCheckbox(ORDER_TRIGGER).check()
    const triggersBeforeReview = await getTriggers()
    deferredReply.resolve()
    await findEntry(ORDER_TRIGGER).getByText(name).waitFor()
    expect(systemPrompt).toContain('Simplified Chinese')
    expect([await getTriggers(), await findCheckbox(ORDER_TRIGGER).isChecked()]).toEqual([
      triggersBeforeReview,
      true,
    ])
    expect(await page.locator('.dshi-checklist :is(img, a)').count()).toBe(0)
    await findButton(/^低优先级 \d/).waitFor()
    expect(await copyChecklist('复制为 Markdown')).toContain('测试点：\\[满 50 包邮\\]')
    expect(await copyChecklist('复制为纯文本')).toContain(`[x] ${ORDER_TRIGGER}`)
  },
)

test(
  'the priority chips filter entries, and deep entries are collapsed by default',
  LONG_TIMEOUT_OPTIONS,
  async () => {
    const { page, findButton, getTriggers, findCheckbox } = await openChatPage(createShopProject(harness))
    await submitText(page, '/impact --no-model --depth 1')
    await findCheckbox(REFUND_TRIGGER).waitFor()
    expect(await getTriggers()).not.toContain(ORDER_TRIGGER)
    await findButton(/^Deep \d/).click()
    await pollValue(getTriggers).toContain(ORDER_TRIGGER)
    expect(await getTriggers()).not.toContain(REFUND_TRIGGER)
  },
)

test(
  'a function used by 3,000 routes forms one group, and the page renders only three entries',
  LONG_TIMEOUT_OPTIONS,
  async () => {
    const createRoutesSource = (name) =>
      `import express from 'express'\nimport { format } from '../format.js'\nconst app = express()\n` +
      Array.from(
        { length: 1500 },
        (_, index) =>
          `app.get('/${name}/${index}', (request, response) => response.json(format(${index})))\n`,
      ).join('')
    const projectDirectory = createProject(harness, {
      'format.js': 'export function format(value) {\n  return [value]\n}\n',
      'a/package.json': '{ "name": "alpha" }',
      'a/app.js': createRoutesSource('a'),
      'b/package.json': '{ "name": "beta" }',
      'b/app.js': createRoutesSource('b'),
    })
    replaceInFile(projectDirectory, 'format.js', '[value]', '{ value }')
    const { page, findButton, getTriggers } = await openChatPage(projectDirectory)
    await submitText(page, '/impact --no-model')
    await page.getByRole('heading', { name: '3000 entries behind format' }).waitFor()
    expect(await getTriggers()).toHaveLength(3)
    await findButton('Tick all 3000').click()
    await page.getByText('3000 of 3000 done').first().waitFor()
    await findButton('Picture').click()
    await findButton('and 2989 more').waitFor()
    await findButton('Picture').click()
    await page.getByLabel('Package').selectOption('beta')
    await findButton('Show more (1470 left)').waitFor()
    await page.getByRole('searchbox', { name: 'Search', exact: true }).fill('/1499')
    await pollValue(getTriggers).toEqual(['GET /b/1499'])
  },
)

test.skipIf(isWindows)(
  'opening a chat starts indexing, and Cancel terminates a hung analysis',
  LONG_TIMEOUT_OPTIONS,
  async () => {
    const shopDirectory = createShopProject(harness)
    const { page, findButton, findCheckbox } = await openChatPage(shopDirectory)
    await pollValue(() => findEnginePids(shopDirectory)).toHaveLength(1)
    process.kill(findEnginePids(shopDirectory)[0], 'SIGSTOP')
    await submitText(page, '/impact --no-model')
    await findButton('Cancel').click()
    await page.getByRole('alert').getByText('Cancelled.').waitFor()
    await submitText(page, '/impact --no-model')
    await findCheckbox(ORDER_TRIGGER).waitFor()
  },
)
