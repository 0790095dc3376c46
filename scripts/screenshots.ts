// Generates the English and Chinese screenshots in docs/images/. Opens the example shop in the real DSH with a
// scripted model.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import type { Locator, Page } from 'playwright-core'
import { VIEW_MESSAGES } from '../src/contracts/messages/view.ts'
import { submitText } from './harness/browser.ts'
import { DebugChat } from './harness/debug-chat.ts'
import { createShop } from './harness/example.ts'
import { startHarness, type Harness } from './harness/harness.ts'
import { REPOSITORY_ROOT, runProgramSync } from './harness/programs.ts'

const SCENARIOS = {
  en: {
    locale: 'en-US',
    symptom: 'Adding one green tea twice puts 11 in the cart',
    hypotheses: ['A: the quantity arrives as text', 'B: the request is sent many times'],
    headline: 'Two probes are in addToCart. The quantity may arrive as text.',
    steps: ['Restart the shop with `npm start`', 'Add one green tea to the cart, twice', 'Look at the cart'],
  },
  zh: {
    locale: 'zh-CN',
    symptom: '分两次各加入 1 份绿茶，购物车里变成了 11 份',
    hypotheses: ['A：数量是字符串', 'B：请求被重复发送'],
    headline: '已在 addToCart 中放置两个探针，怀疑数量是以字符串传入的。',
    steps: ['用 `npm start` 重启商店', '分两次各加入 1 份绿茶', '查看购物车'],
  },
} as const
type Lang = keyof typeof SCENARIOS

const MARGIN_PIXELS = 4

async function captureScreenshot(page: Page, name: string, element: Locator): Promise<void> {
  await page.mouse.move(0, 0)
  const { x, y, width, height } = (await element.boundingBox())!
  const clip = {
    x: x - MARGIN_PIXELS,
    y: y - MARGIN_PIXELS,
    width: width + 2 * MARGIN_PIXELS,
    height: height + 2 * MARGIN_PIXELS,
  }
  await page.screenshot({
    path: join(REPOSITORY_ROOT, 'docs', 'images', `${name}.png`),
    clip,
    animations: 'disabled',
  })
}

async function captureChecklist(page: Page, lang: Lang): Promise<void> {
  const card = page.locator('.dshi-checklist')
  await submitText(page, '/impact --no-model')
  await card.getByRole('checkbox', { name: 'GET /api/cart' }).check()
  await card
    .getByRole('listitem')
    .filter({ hasText: '/refund' })
    .getByTitle(VIEW_MESSAGES[lang].details)
    .click()
  await captureScreenshot(page, `checklist.${lang}`, card)
  await card.getByRole('button', { name: VIEW_MESSAGES[lang].picture }).click()
  await captureScreenshot(page, `picture.${lang}`, card)
}

/** Starts the example shop and follows the reproduction steps, so that the screenshot shows real probe hit counts. */
async function reproduceBug(page: Page, shopDirectory: string): Promise<void> {
  runProgramSync('npm', ['install', '--no-audit', '--no-fund', '--ignore-scripts'], { cwd: shopDirectory })
  runProgramSync('npx', ['esbuild', 'web/main.jsx', '--bundle', '--jsx=automatic', '--outdir=dist'], {
    cwd: shopDirectory,
  })
  const server = spawn(process.execPath, ['server/main.js'], {
    cwd: shopDirectory,
    env: { ...process.env, PORT: '0' },
  })
  try {
    const tab = await page.context().browser()!.newPage()
    await tab.goto(/http\S+/.exec(String(await once(server.stdout, 'data')))![0])
    for (const quantity of [1, 11]) {
      await tab.getByRole('button', { name: 'Add to cart' }).first().click()
      await tab.getByText(`${quantity} × Green tea`).waitFor()
    }
    await tab.waitForTimeout(1000) // Wait for the probes' next batch.
  } finally {
    server.kill()
  }
}

async function captureDebugPanel(
  harness: Harness,
  page: Page,
  shopDirectory: string,
  lang: Lang,
): Promise<void> {
  const { symptom, hypotheses, headline, steps } = SCENARIOS[lang]
  const chat = new DebugChat(harness, shopDirectory, page)
  const file = 'server/cart.js'
  const line =
    chat
      .readFile(file)
      .split('\n')
      .findIndex((text) => text.includes('+= quantity')) + 1
  await chat.start(symptom)
  await chat.callDebugTool('probe', {
    add: [
      { file, line, capture: ['quantity', 'typeof quantity'], hypothesis: hypotheses[0] },
      { file, line: line - 4, capture: ['request.body'], hypothesis: hypotheses[1] },
    ],
  })
  await chat.report({ analysis: hypotheses.join('\n'), headline, reproSteps: steps, probeFiles: [file] })
  await reproduceBug(page, shopDirectory)
  await chat.waitForHits(`${file}:${line}`, 2)
  await page.reload()
  const panel = page.getByRole('region').filter({ hasText: headline })
  await captureScreenshot(page, `debug.${lang}`, panel)
}

for (const lang of ['en', 'zh'] as const) {
  const harness = await startHarness()
  try {
    const shopDirectory = createShop(join(harness.workDirectory, 'shop'))
    const page = await harness.open(shopDirectory, {
      locale: SCENARIOS[lang].locale,
      viewport: { width: 1280, height: 1300 },
    })
    await captureChecklist(page, lang)
    await captureDebugPanel(harness, page, shopDirectory, lang)
  } finally {
    await harness.stop()
  }
}
