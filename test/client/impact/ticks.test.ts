// Tests the ticks of groups and collapsed tasks against the real DSH.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { submitText } from '../../../scripts/harness/browser.ts'
import { startHarness } from '../../../scripts/harness/harness.ts'
import { copyWithButton, getButton, openTestPage, pollValue } from '../../support/browser-page.ts'
import { openDirectory } from '../../support/git-repository.ts'
import { createProject, replaceInFile } from '../../support/project-fixtures.ts'

const LONG_TIMEOUT_OPTIONS = { timeout: 180_000 }
const createLines = (count, formatLine) =>
  Array.from({ length: count }, (_, index) => formatLine(index)).join('\n')

let harness
beforeAll(async () => void (harness = await startHarness({ settings: { model: { enabled: false } } })))
afterAll(() => harness?.stop())

/** Opens a checklist of 50 tasks: a group of 20 entries, and 30 changes that reach no entry. */
async function openChecklist() {
  const root = createProject(harness, {
    'rate.js': 'export const getRate = () => 10\n',
    'app.js':
      "import express from 'express'\nimport { getRate } from './rate.js'\nconst app = express()\n" +
      createLines(20, (index) => `app.get('/${index}', (request, response) => response.json(getRate()))`),
  })
  replaceInFile(root, 'rate.js', '10', '20')
  openDirectory(root).write({ 'unused.js': createLines(30, (index) => `function unused${index}() {}`) })
  const page = await openTestPage(harness, root)
  await submitText(page, '/impact')
  await page.getByText('0 of 50 done').first().waitFor()
  const copyTasks = async (label = 'Copy as text') =>
    (await copyWithButton(page, getButton(page, label))).match(/^(- )?\[[ x]\] .*/gm)
  const getStoredTicks = async () => (await copyTasks()).filter((line) => line.startsWith('[x]'))
  return { page, copyTasks, getStoredTicks }
}

test('removing the ticks of a group requires confirmation', LONG_TIMEOUT_OPTIONS, async () => {
  const { page, getStoredTicks } = await openChecklist()
  await page.getByRole('checkbox').first().check()
  const previousTicks = await getStoredTicks()
  await getButton(page, 'Tick all 20').dblclick()
  expect(await getStoredTicks()).toHaveLength(20)
  await getButton(page, 'Untick all…').dblclick()
  for (let index = 0; index < 4; index++) await page.keyboard.press('Enter')
  expect(await getStoredTicks()).toHaveLength(20)

  await getButton(page, 'Remove only the 19 just added').click()
  expect(await getStoredTicks()).toEqual(previousTicks)
  await getButton(page, 'Tick all 20').click()
  await getButton(page, 'Untick all…').click()
  await getButton(page, 'Remove all 20 ticks').click()
  expect(await getStoredTicks()).toEqual([])
})

test(
  'a failed request preserves previous ticks, and requests stay ordered when one is delayed',
  LONG_TIMEOUT_OPTIONS,
  async () => {
    const { page, getStoredTicks } = await openChecklist()
    const checkbox = page.getByRole('checkbox').first()
    await checkbox.check()
    expect(await getStoredTicks()).toHaveLength(1)
    await page.route('**/impact/tick', (route) => route.abort(), { times: 1 })
    await getButton(page, 'Tick all 20').click()
    await page.locator('.dshi-checklist').getByRole('alert').waitFor()
    await page.getByText('1 of 50 done').first().waitFor()

    const delayedRoute = Promise.withResolvers()
    await page.route('**/impact/tick', delayedRoute.resolve, { times: 1 })
    await checkbox.uncheck()
    const route = await delayedRoute.promise
    await checkbox.check()
    await route.continue()
    expect(await getStoredTicks()).toHaveLength(1)
  },
)

test('collapsed tasks are copied, and can be expanded and ticked', LONG_TIMEOUT_OPTIONS, async () => {
  const { page, copyTasks, getStoredTicks } = await openChecklist()
  const showMoreButton = page
    .locator('section', { hasText: 'reach no entry' })
    .last()
    .getByText(/^Show more/)
  expect(await copyTasks()).toHaveLength(50)
  expect(await copyTasks('Copy as Markdown')).toHaveLength(50)

  await showMoreButton.click()
  const checkboxes = await page.locator('.dshi-task input').all()
  expect(checkboxes).toHaveLength(30)
  for (const checkbox of checkboxes) await checkbox.check()
  expect(await getStoredTicks()).toHaveLength(30)

  await page.reload()
  await page.getByText('30 of 50 done').first().waitFor()
  // The second click of the double-click hits the ticked task that replaces the button, and must not untick that
  // task.
  await showMoreButton.dblclick()
  await pollValue(() => page.locator('.dshi-task input:checked').count()).toBe(30)
  expect(await getStoredTicks()).toHaveLength(30)
})
