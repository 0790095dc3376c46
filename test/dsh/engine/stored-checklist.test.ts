// Tests the engine requests that operate on a stored checklist.
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { commitAll } from '../../../scripts/harness/example.ts'
import { RequestHandlers } from '../../../src/dsh/engine/requests.ts'
import { createProject, replaceInFile } from '../../support/project-fixtures.ts'
import { createReviewReply } from '../../support/review-reply.ts'

const FILES = {
  'app.js': `import express from 'express'
import { getTax } from './price.js'
const app = express()
app.get('/tax', (request, response) => response.json(getTax()))
`,
  'price.js': `export function getTax() {
  return 10
}
export function getRate() {
  return 20
}
export const UNRELATED = 'unchanged text'
`,
  'jobs.js': `import { getRate, getTax } from './price.js'
const format = (value) => [value]
export const exportInvoices = () => format(getRate() + getTax())
export const sendMail = () => 1
`,
}
const checklistRequest = { options: { scope: { kind: 'worktree' } } }
const checklistKey = { id: 'first', lang: 'en' }

let workDirectory, root, requestHandlers
beforeEach(() => {
  workDirectory = realpathSync(mkdtempSync(join(tmpdir(), 'impact-engine-')))
  vi.stubEnv('DSH_HOME', join(workDirectory, 'home'))
  vi.stubEnv('DSH_IMPACT_CACHE_DIR', join(workDirectory, 'cache'))
  root = createProject({ workDirectory }, FILES)
  replaceInFile(root, 'price.js', '10', '11')
  replaceInFile(root, 'price.js', '20', '21')
  requestHandlers = new RequestHandlers({ cwd: root, home: join(workDirectory, 'home'), base: {} }, () => {})
  return () => rmSync(workDirectory, { recursive: true, maxRetries: 5 })
})

const getView = (id = checklistKey.id) =>
  JSON.parse(Buffer.from(requestHandlers.getView({ id, lang: 'en', isReviewing: false })).toString())
const getManualEntries = (view) => view.entries.filter(({ kind }) => kind === 'manual')

async function addImpactPoint(symbol) {
  const link = { symbol, title: 'Invoices' }
  await requestHandlers.addLink({ link, lang: 'en' })
  await requestHandlers.addManualEntries({ ...checklistKey, link })
}

async function startReview() {
  const { prompts } = await requestHandlers.planReview({ ...checklistKey, model: 'scripted' })
  const replies = prompts.map((prompt) => createReviewReply(prompt, { class: 'refactor', name: 'Tax rate' }))
  return () => requestHandlers.finishReview({ ...checklistKey, replies })
}

test.each([
  ['unchanged', () => {}],
  ['committed', () => commitAll(root)],
  ['edited', () => replaceInFile(root, 'app.js', '/tax', '/vat')],
])(
  'a new impact point preserves the entries, review and ticks when the work tree is %s',
  async (_, modifyWorkTree) => {
    await requestHandlers.createChecklist({ ...checklistKey, recipe: checklistRequest })
    ;(await startReview())()
    await requestHandlers.setTicked({ ...checklistKey, tasks: getView().entries, isTicked: true })
    const viewBefore = getView()
    modifyWorkTree()
    await addImpactPoint('exportInvoices')
    const viewAfter = getView()
    expect(viewBefore.entries).toMatchObject([{ trigger: 'GET /tax', title: 'Tax rate' }])
    expect(viewAfter.entries.filter(({ kind }) => kind !== 'manual')).toEqual(viewBefore.entries)
    expect(viewAfter).toMatchObject({
      ticked: viewBefore.ticked,
      review: viewBefore.review,
      changes: viewBefore.changes,
    })
    expect(getManualEntries(viewAfter)).toMatchObject([{ trigger: 'Invoices', priority: 'low' }])
    expect(
      [viewBefore, viewAfter].map(({ trailingLines }) => JSON.stringify(trailingLines).includes('getRate')),
    ).toEqual([true, false])
  },
)

test('an added entry equals the entry from a new analysis, so its tick is preserved', async () => {
  await requestHandlers.createChecklist({ ...checklistKey, recipe: checklistRequest })
  await addImpactPoint('exportInvoices')
  await addImpactPoint('exportInvoices')
  await requestHandlers.createChecklist({ id: 'second', lang: 'en', recipe: checklistRequest })
  expect(getManualEntries(getView())).toHaveLength(1)
  expect(getManualEntries(getView())).toEqual(getManualEntries(getView('second')))
})

test('an impact point that no change reaches adds no entry', async () => {
  await requestHandlers.createChecklist({ ...checklistKey, recipe: checklistRequest })
  const viewBefore = getView()
  await addImpactPoint('sendMail')
  expect(getView()).toEqual(viewBefore)
})

test('an impact point on the caller of a deleted function adds an entry', async () => {
  commitAll(root)
  replaceInFile(root, 'jobs.js', 'const format = (value) => [value]\n', '')
  await requestHandlers.createChecklist({ ...checklistKey, recipe: checklistRequest })
  commitAll(root)
  await addImpactPoint('exportInvoices')
  expect(getManualEntries(getView())).toHaveLength(1)
})

test('an entry added during the review is preserved when the review finishes', async () => {
  await requestHandlers.createChecklist({ ...checklistKey, recipe: checklistRequest })
  const finishReview = await startReview()
  await addImpactPoint('exportInvoices')
  finishReview()
  expect(
    getView()
      .entries.map(({ title, trigger }) => title || trigger)
      .toSorted(),
  ).toEqual(['Invoices', 'Tax rate'])
})

test('the source texts in `bases` are not stored', async () => {
  const { text } = await requestHandlers.createChecklist({
    ...checklistKey,
    recipe: { ...checklistRequest, bases: FILES },
  })
  expect(text).toContain('GET /tax')
  expect(readFileSync(join(workDirectory, 'home/checklists/first.json'), 'utf8')).not.toContain(
    'unchanged text',
  )
})
