// Opens the DSH web page for a test. A test can also replace DSH's UI primitives module with a stub.
import { expect, onTestFinished } from 'vitest'

export const pollValue = (getValue) => expect.poll(getValue, { timeout: 30_000 })

export const getButton = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' })

/** Opens a blank chat in `directory`. The test fails if the page throws an uncaught error. */
export async function openTestPage(harness, directory, options?) {
  const page = await harness.open(directory, options)
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  onTestFinished(async () => {
    await page.close()
    expect(errors).toEqual([])
  })
  return page
}

export async function copyWithButton(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(''))
  await button.click()
  const readClipboard = () => page.evaluate(() => navigator.clipboard.readText())
  await pollValue(readClipboard).not.toBe('')
  return readClipboard()
}

/**
 * Reloads `page` with the plugin's UI primitives module replaced by the value of `expression`. `expression` is
 * JavaScript source that may use `host` (the original module) and `React`.
 */
export async function replacePrimitives(page, expression) {
  const moduleName = '@deepseek-ai/dsh-client-ui-primitives'
  await page.route(/dsh-plugin-impact-debug.*client\.js/, async (route) => {
    const source = await (await route.fetch()).text()
    const replacement = `((host, React) => (window.hasReplacedPrimitives = true, ${expression}))(require("${moduleName}"), require("react"))`
    await route.fulfill({
      contentType: 'text/javascript; charset=utf-8',
      body: source.replaceAll(`require("${moduleName}")`, replacement),
    })
  })
  await page.reload()
  await page.waitForFunction(() => window.hasReplacedPrimitives)
}
