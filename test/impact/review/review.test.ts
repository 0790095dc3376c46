import { expect, test } from 'vitest'
import { DEFAULT_CONFIG as config } from '../../../src/contracts/config.ts'
import { redactFindings } from '../../../src/impact/report/redaction.ts'
import { buildReport } from '../../../src/impact/report/report.ts'
import { MAX_BATCH_BYTES, MAX_BATCHES } from '../../../src/impact/review/budget.ts'
import { planReview } from '../../../src/impact/review/review.ts'
import { findImpact } from '../../../src/impact/traversal/find-impact.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'
import { createReviewReply } from '../../support/review-reply.ts'

const appSource = `import express from 'express'
import { fee } from './fee.js'
const app = express()
function order(request, response) {
  response.json(fee(1))
}
app.post('/orders', order)
`
const createFeeFiles = (body) => ({
  'app.js': appSource,
  'fee.js': `export function fee(cents) {\n  ${body}\n}\n`,
})

async function analyseEdit(before, after, derivedCache?) {
  const uncachedComparison = await compareInMemory(before, after)
  const comparison = derivedCache ? { ...uncachedComparison, derivedCache } : uncachedComparison
  const scope = { kind: 'worktree' } as const
  const findings = await redactFindings(findImpact(comparison, scope, config, 'en'), comparison)
  return {
    report: buildReport(findings, comparison, { scope, config, lang: 'en' }),
    config,
    findings,
    comparison,
  }
}

async function runReview(before, after, createReply) {
  const analysis = await analyseEdit(before, after)
  const plan = planReview(analysis, 'en', 'model')
  return {
    ...plan.finish(plan.prompts.map(createReply)),
    sent: plan.prompts.join('\n'),
    unreviewed: analysis.report,
  }
}

const reviewFeeChange = (createReply) =>
  runReview(createFeeFiles('return 5'), createFeeFiles('return cents > 50 ? 0 : 5'), createReply)

test('the prompt contains the code before and after, the signature, the callers and the entry', async () => {
  const { sent: promptText } = await reviewFeeChange(createReviewReply)
  expect(JSON.parse(promptText)).toMatchObject({
    changes: [
      {
        symbol: 'fee',
        signature: 'export function fee(cents) {',
        callers: ['order (app.js)'],
        before: expect.stringContaining('return 5'),
        after: expect.stringContaining('cents > 50'),
      },
    ],
    entries: [{ trigger: 'POST /orders', chain: ['fee', 'order'], changes: ['c1'] }],
  })
})

test('a refactor is ranked low and retains its name and test points', async () => {
  const { report, failure } = await reviewFeeChange(
    (prompt) => `Here:\n\`\`\`json\n${createReviewReply(prompt, { class: 'refactor' })}\n\`\`\``,
  )
  expect(failure).toBeUndefined()
  expect(report.changes[0].class).toBe('refactor')
  expect(report.entries).toMatchObject([
    { priority: 'low', businessName: 'Name of POST /orders', testPoints: ['Try the boundary'] },
  ])
})

test.each([
  '',
  'Sorry, no.',
  '{"changes":[{"id":"c1","class":"harmless"}]}',
  '{"changes":[{"id":"c1","class":"refactor"}],"entries":[{"id":"e2","na',
  '{"changes":[],"entries":[]}',
  '{"changes":[{"id":"__proto__","class":"cosmetic"},{"id":"e2","class":"cosmetic"}]}',
  `${'{"changes":'.repeat(20_000)}1${'}'.repeat(20_000)}`,
])('an invalid reply preserves the static checklist: %#', async (text) => {
  const { report, failure, unreviewed: unreviewedReport } = await reviewFeeChange(() => text)
  expect(failure).toEqual({ cause: 'nonsense' })
  expect(report).toEqual(unreviewedReport)
})

test('a malicious reply cannot add entries or set other fields, and its text is truncated to single lines', async () => {
  const entry = {
    name: 'a\n# b\u001b[2J',
    testPoints: Array(50).fill('x'.repeat(1000)),
    priority: 'deep',
    trigger: 'gone',
  }
  const { report } = await reviewFeeChange(() =>
    JSON.stringify({
      changes: [{ id: 'c1', class: 'behavior_change', file: '/etc' }],
      entries: [
        { id: 'e2', ...entry },
        { id: 'e9', ...entry },
      ],
      remove: ['e2'],
    }),
  )
  expect(report.changes).toMatchObject([{ file: 'fee.js' }])
  expect(report.entries).toMatchObject([
    {
      trigger: 'POST /orders',
      priority: 'high',
      businessName: 'a # b [2J',
      testPoints: Array(5).fill(`${'x'.repeat(300)}…`),
    },
  ])
})

test('no secret file or value is sent', async () => {
  const createSecretFiles = (version) => ({
    ...createFeeFiles(
      `return pay(${version}, { password: 'hunter-${version}' }, 'postgres://shop:swordfish${version}@db/shop')`,
    ),
    '.env': `REGION=moon-${version}\n`,
    'secrets.json': `{ "region": "mars-${version}" }`,
    'keys.js': `export const API_KEY =\n  'opensesame' + '${version}'\nexport const signingKey = ['zebra', ${version}]\n`,
    'src/main/resources/application.yml': `db:\n  password: |\n    letmein${version}\n  url: jdbc:mysql://db/shop?password=giraffe${version}\n`,
  })
  const addedFiles = {
    'src/main/resources/application-dev.yml':
      'mail:\n  host: smtp\n  password: >\n    walrus\n  secret:\n    - otter\n',
    'Mailer.java': 'class Mailer {\n  String apiKey =\n    "badger";\n  void send() {}\n}\n',
  }
  const { sent: promptText } = await runReview(
    createSecretFiles(1),
    { ...createSecretFiles(2), ...addedFiles },
    createReviewReply,
  )
  expect(promptText).toContain('host: smtp')
  expect(promptText).toContain('void send()')
  expect(promptText).toContain('pay(2')
  expect(promptText).not.toMatch(
    /hunter|swordfish|moon|mars|opensesame|zebra|letmein|giraffe|walrus|otter|badger/,
  )
})

test.each([
  ['only a secret changed', (version) => `return pay({ password: 'hunter-${version}' })`],
  ['a secret is redacted', (version) => `return pay({ password: 'hunter-${version}' }, total${version})`],
  ['the diff was truncated', (version) => `step(cents, ${version})\n`.repeat(400)],
])('the model cannot classify a change as cosmetic when %s', async (_, createBody) => {
  const { report } = await runReview(createFeeFiles(createBody(1)), createFeeFiles(createBody(2)), (prompt) =>
    createReviewReply(prompt, { class: 'cosmetic' }),
  )
  expect(report.changes.map((change) => change.class)).toEqual([undefined])
  expect(report.entries[0].priority).toBe('high')
})

test('replies are cached by content, model and language', async () => {
  const cache = new Map()
  const derivedCache = {
    readEntry: (name) => cache.get(name),
    writeEntry: (name, bytes) => cache.set(name, bytes),
  }
  const createPlan = async (after, lang = 'en', model = 'model') =>
    planReview(await analyseEdit(createFeeFiles('return 5'), after, derivedCache), lang, model)
  const initialPlan = await createPlan(createFeeFiles('return 6'))
  initialPlan.finish(initialPlan.prompts.map((prompt) => createReviewReply(prompt)))

  const movedCodePlan = await createPlan({
    'app.js': `\n\n${appSource}`,
    'fee.js': `\n\n${createFeeFiles('return 6')['fee.js']}`,
  })
  expect(movedCodePlan.prompts).toEqual([])
  expect(movedCodePlan.finish([]).report.entries[0].testPoints).toEqual(['Try the boundary'])
  expect((await createPlan(createFeeFiles('return 7'))).prompts).toHaveLength(1)
  expect((await createPlan(createFeeFiles('return 6'), 'zh')).prompts).toHaveLength(1)
  expect((await createPlan(createFeeFiles('return 6'), 'en', 'other')).prompts).toHaveLength(1)
})

test('a large change respects the batch limits, and a failed batch does not affect the others', async () => {
  const createLargeFiles = (version) => ({
    ...createFeeFiles(`return ${version}`),
    'wide.js': Array.from(
      { length: 300 },
      (_, index) => `export function f${index}() {\n${`  g(${index}, ${version})\n`.repeat(40)}}\n`,
    ).join(''),
  })
  const {
    sent: promptText,
    report,
    failure,
  } = await runReview(createLargeFiles(1), createLargeFiles(2), (prompt, index) =>
    index === 1 ? { cause: 'timeout' } : createReviewReply(prompt),
  )
  const promptByteCounts = promptText.split('\n').map((prompt) => Buffer.byteLength(prompt))
  expect(promptByteCounts).toHaveLength(MAX_BATCHES)
  expect(Math.max(...promptByteCounts)).toBeLessThanOrEqual(MAX_BATCH_BYTES)
  expect(failure).toEqual({ cause: 'timeout' })
  expect(report.changes).toHaveLength(301)
  expect(report.entries[0].businessName).toBe('Name of POST /orders')
})
