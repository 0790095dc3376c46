// Drives DSH's page in the system's Chromium, with network access limited to loopback.
import { existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core'
import which from 'which'
import { waitUntil } from './programs.ts'

const EXECUTABLE_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome']
const DEFAULT_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  `${process.env.ProgramFiles}\\Google\\Chrome\\Application\\chrome.exe`,
]

export function findChromium(): string | undefined {
  const pathMatches = EXECUTABLE_NAMES.map((name) => which.sync(name, { nothrow: true }))
  return process.env.CHROMIUM || pathMatches.find(Boolean) || DEFAULT_PATHS.find((path) => existsSync(path))
}

export function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium()
  if (!executablePath)
    throw new Error('No Chromium or Chrome on PATH. Install one, or set CHROMIUM to its path.')
  const args = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']
  return chromium.launch({ executablePath, args })
}

/**
 * Opens DSH at `url` and dismisses DSH's first-run dialog. `options.locale` selects the language, and
 * `options.colorScheme` selects the theme.
 */
export async function openPage(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const page = await browser.newPage({
    locale: 'en-US',
    viewport: { width: 1280, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  })
  page.setDefaultTimeout(60_000)
  const welcomeButton = page.getByRole('dialog').getByRole('button', { name: /^(Continue|继续)$/ })
  await page.addLocatorHandler(welcomeButton, () => welcomeButton.click())
  await page.goto(url)
  await getComposer(page).click()
  return page
}

export const getComposer = (page: Page): Locator => page.locator('textarea:enabled:not([readonly])').last()

/** Types `text` into the chat input and presses Enter. */
export async function submitText(page: Page, text: string): Promise<void> {
  const composer = getComposer(page)
  await composer.click()
  await composer.fill(text)
  await sleep(500) // Wait for the command menu to load.
  await composer.press('Enter')
  if (!/^\/\S+$/.test(text)) return
  // If a command accepts arguments and none are typed, the first Enter only completes the command name and appends
  // a space. A second Enter then submits the command.
  await waitUntil('the composer to take the command', async () => (await composer.inputValue()) !== text)
  if ((await composer.inputValue()) === `${text} `) await composer.press('Enter')
}
