import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { commitAll } from '../../../scripts/harness/example.ts'
import { startHarness } from '../../../scripts/harness/harness.ts'
import { createProjectDirectory, createShopProject, replaceInFile } from '../../support/project-fixtures.ts'
import { createReviewReply, getReviewPrompt } from '../../support/review-reply.ts'

let harness
beforeAll(async () => void (harness = await startHarness({ settings: { depth: 1 } })))
afterAll(() => harness?.stop())

async function createChat(directory) {
  const sessionId = await harness.dsh.createChat(directory)
  return { sessionId, directory, runCommand: (commandLine) => harness.dsh.runCommand(sessionId, commandLine) }
}

const parsePriorities = (text) =>
  Object.fromEntries(JSON.parse(text).entries.map(({ trigger, priority }) => [trigger, priority]))

describe('/impact', () => {
  test('accepts the CLI arguments, and reflects each edit', async () => {
    const { runCommand, directory } = await createChat(createShopProject(harness))
    expect((await runCommand('/impact --no-model --depth 5')).text).toContain('- [ ] `POST /api/orders`')
    expect((await runCommand('/impact --staged')).text).toContain('Nothing is staged')
    expect((await runCommand('/impact --help')).text).toContain('Usage: /impact')
    expect((await runCommand('/impact --version')).text).toMatch(/^\d+\.\d+\.\d+/)
    expect(await runCommand('/impact --no-model --fail-on high')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('--fail-on:'),
    })
    expect(parsePriorities((await runCommand('/impact --json')).text)).not.toHaveProperty('GET /api/products')
    replaceInFile(directory, 'server/products.js', 'json(catalogue)', 'json(catalogue.slice(1))')
    expect(parsePriorities((await runCommand('/impact --json')).text)).toHaveProperty(
      'GET /api/products',
      'high',
    )
  })

  test('the repository config overrides the plugin settings', async () => {
    const { runCommand, directory } = await createChat(createShopProject(harness))
    expect(parsePriorities((await runCommand('/impact --json')).text)['POST /api/orders']).toBe('deep')
    writeFileSync(join(directory, 'dsh-impact.config.json'), '{ "depth": 5 }')
    expect(parsePriorities((await runCommand('/impact --json')).text)['POST /api/orders']).toBe('high')
  })

  test('each user error produces a single-line message with its cause', async () => {
    const { runCommand, directory } = await createChat(createProjectDirectory(harness))
    const getErrorMessage = async (commandLine) => {
      const { kind, text } = await runCommand(commandLine)
      expect([kind, text.includes('\n')]).toEqual(['error', false])
      return text
    }
    expect(await getErrorMessage('/impact')).toContain('git repository')
    writeFileSync(join(directory, 'a.js'), '')
    commitAll(directory)
    expect(await getErrorMessage('/impact --base nowhere')).toContain('nowhere')
    expect(await getErrorMessage('/impact --stagd --lang zh')).toContain('未知选项 "--stagd"')
    writeFileSync(join(directory, 'dsh-impact.config.json'), '{ "depth": "deep" }')
    expect(await getErrorMessage('/impact')).toMatch(/dsh-impact\.config\.json.*depth/)
  })

  test('add saves a link, except in a read-only chat', async () => {
    const { runCommand, directory } = await createChat(createShopProject(harness))
    expect((await runCommand('/impact add discount The coupon report')).kind).toBe('success')
    expect(parsePriorities((await runCommand('/impact --json')).text)).toHaveProperty('The coupon report')
    await runCommand('/permission read-only')
    expect((await runCommand('/impact add shippingFee The invoice')).text).toContain('read-only')
    expect(JSON.parse(readFileSync(join(directory, 'dsh-impact.config.json'), 'utf8')).links).toEqual([
      { symbol: 'discount', title: 'The coupon report' },
    ])
  })
})

describe('the model review', () => {
  /**
   * Runs `commandLine` in `chat` with `createReply` as the mock model. Returns the checklist view after the
   * review finishes, plus `requestCount`, the number of model requests.
   */
  async function runReview(chat, createReply, commandLine = '/impact') {
    harness.model.requests.length = 0
    harness.model.answer = createReply
    const checklistKey = { sessionId: chat.sessionId, id: (await chat.runCommand(commandLine)).commandId }
    await harness.dsh.postPageRoute('impact/reviewed', checklistKey)
    return {
      ...(await harness.dsh.postPageRoute('impact/view', checklistKey)),
      requestCount: harness.model.requests.length,
    }
  }
  const createValidReply = (request) => createReviewReply(getReviewPrompt(request))

  test('is requested once for identical code, and never when disabled', async () => {
    const chat = await createChat(createShopProject(harness))
    const viewWithoutModel = await runReview(chat, createValidReply, '/impact --no-model')
    expect([viewWithoutModel.requestCount, viewWithoutModel.review]).toEqual([0, undefined])
    expect(await runReview(chat, createValidReply)).toMatchObject({
      requestCount: 1,
      review: { hasFailed: false, text: 'The model classified 4 of 4 changes.' },
    })
    expect(await runReview(chat, createValidReply)).toMatchObject({
      requestCount: 0,
      review: { hasFailed: false },
    })
    replaceInFile(chat.directory, 'server/price.js', '2000', '3000')
    writeFileSync(join(chat.directory, 'dsh-impact.config.json'), '{ "model": { "enabled": false } }')
    expect((await runReview(chat, createValidReply)).requestCount).toBe(0)
  })

  test.each([
    ['slow', () => new Promise(() => {}), 0.3, 'no answer in time'],
    ['failing', () => ({ failure: 'Scripted failure' }), 60, 'the call failed (Scripted failure)'],
    ['malformed', () => '{"changes": 7}', 60, 'the reply was not valid'],
    ['verbose', () => 'x'.repeat(300_000), 60, 'the reply was not valid'],
  ])(
    'a %s model results in the static checklist and a failure message',
    async (_, createReply, timeoutSeconds, expectedCause) => {
      const chat = await createChat(createShopProject(harness))
      writeFileSync(
        join(chat.directory, 'dsh-impact.config.json'),
        JSON.stringify({ model: { timeoutSeconds } }),
      )
      const { entries } = await runReview(chat, createReply, '/impact --no-model')
      expect(await runReview(chat, createReply)).toMatchObject({
        entries,
        review: { hasFailed: true, text: expect.stringContaining(expectedCause) },
      })
    },
  )
})

test('without an API key, the checklist is complete and reports that no model is configured', async () => {
  const keylessHarness = await startHarness({ env: { DEEPSEEK_API_KEY: undefined } })
  onTestFinished(() => keylessHarness.stop())
  const sessionId = await keylessHarness.dsh.createChat(createShopProject(keylessHarness))
  const { commandId: id, text } = await keylessHarness.dsh.runCommand(sessionId, '/impact')
  expect(text).toContain('POST /api/orders')
  await keylessHarness.dsh.postPageRoute('impact/reviewed', { sessionId, id })
  expect((await keylessHarness.dsh.postPageRoute('impact/view', { sessionId, id })).review.text).toContain(
    'no model is set up',
  )
})

test('the agent queries dsh_impact for the diff and for a symbol', async () => {
  const { sessionId } = await createChat(createShopProject(harness))
  harness.model.answer = () => 'Scripted reply'
  harness.model.isManual = true
  await harness.dsh.callApi('session.prompt', {
    sessionId,
    mode: 'queue',
    content: [{ type: 'text', text: 'What is affected?' }],
  })
  expect(await harness.model.callTool('dsh_impact', {})).toMatch(
    /^high POST \/api\/admin\/orders\/:id\/refund/m,
  )
  expect(await harness.model.callTool('dsh_impact', { files: ['web'] })).not.toContain('/refund')
  const symbolReport = await harness.model.callTool('dsh_impact', { symbol: 'requireAdmin' })
  expect(symbolReport).toContain('GET /api/admin/revenue')
  expect(symbolReport).not.toContain('/api/cart')
  expect(await harness.model.callTool('dsh_impact', { symbol: 'noSuchThing' })).toMatch(
    /^Error: .*noSuchThing/,
  )
  expect(await harness.model.callTool('dsh_impact', { range: '--json' })).toMatch(/^Error: .*not a range/)
  expect(await harness.model.callTool('dsh_impact', { limit: 'all' })).toMatch(/^Error: [^]*limit/)
  await harness.model.finishTurn()
})
