// Tests that the file stubs redact each record before writing it to the spool file.
import { execFileSync } from 'node:child_process'
import { appendFileSync, readFileSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { redactData } from '../../../src/debug/log/redaction.ts'
import { isWindows } from '../../support/git-repository.ts'
import { openProbeChannel } from '../../support/probe-channel.ts'
import { requireProgram } from '../../support/required-programs.ts'

const keyArbitrary = fc.constantFrom(
  ...'id name key value password apiKey tokens pin auth tokenType passwordLength 密码 token=hunter2'.split(
    ' ',
  ),
)
const textArbitrary = fc.constantFrom(
  '',
  '[undefined]',
  '[env STRIPE_KEY]',
  'plain text',
  'Cookie',
  'password',
  '/login?token=hunter2&page=2',
  '{"password": "hunter2"}',
  '<secret>hunter2</secret>',
  'Authorization: Bearer abc.def-123',
  'postgres://ann:hunter2@db/shop',
  '密码：hunter2',
  `ghp_${'a1'.repeat(18)}`,
  'Zk3v9QpL2xWm8RtB5nYc7HdJ4sGf6AeU',
  '-----BEGIN PRIVATE KEY-----\nabc\n-----END PRIVATE KEY-----',
)
const createNestedArbitrary = (itemArbitrary) =>
  fc.oneof(
    itemArbitrary,
    fc.array(itemArbitrary, { maxLength: 3 }),
    fc.dictionary(keyArbitrary, itemArbitrary, { maxKeys: 3 }),
  )
const valueArbitrary = createNestedArbitrary(
  createNestedArbitrary(
    createNestedArbitrary(
      fc.oneof(textArbitrary, textArbitrary, fc.nat(9999), fc.boolean(), fc.constant(null)),
    ),
  ),
)

describe.for([
  ['probe.node.cjs', process.execPath],
  ['probe.file.py', 'python3'],
])('%s as a command', ([stubFileName, program]) => {
  const pipeLines = (channel, lines) =>
    execFileSync(program, [channel.getRuntimePath(stubFileName)], {
      input: lines.join('\n'),
      encoding: 'utf8',
      env: { ...process.env, STRIPE: 'CANARY1' },
    })

  test('redacts exactly as the host does, before it writes', async () => {
    requireProgram(program)
    const channel = await openProbeChannel()
    channel.getOpenTask().stopWatching()
    const samples = await fc.sample(valueArbitrary, { seed: 1, numRuns: 500 })
    pipeLines(
      channel,
      samples.map((data) => JSON.stringify({ probe: 'token:1', data })),
    )
    const spooledRecords = readFileSync(channel.paths.spool, 'utf8').trimEnd().split('\n').map(JSON.parse)
    expect(spooledRecords.map(({ probe, data }) => [probe, data])).toEqual(
      samples.map((data) => ['token:1', redactData(data)]),
    )
  })

  test('masks environment variables, and does not write the content of a malformed line', async () => {
    requireProgram(program)
    const channel = await openProbeChannel()
    channel.getOpenTask().stopWatching()
    const record = { probe: 'a', level: 'warn', msg: 'got CANARY1', hypothesis: 'A', total: 3 }
    pipeLines(channel, ['password hunter2', '', '{"data":"hunter2"}', JSON.stringify(record)])
    expect(readFileSync(channel.paths.spool, 'utf8')).not.toMatch(/hunter2|CANARY/)
    expect(await channel.readRecords()).toMatchObject([
      { probe: 'a', level: 'warn', msg: 'got [env STRIPE]', hypothesis: 'A', data: { total: 3 } },
    ])
    expect(channel.getOpenTask().getLog().rejectedCount).toBe(2)
  })

  test('is silent when the spool cannot be written', async () => {
    requireProgram(program)
    const channel = await openProbeChannel()
    channel.getOpenTask().stopWatching()
    const source = readFileSync(channel.getRuntimePath(stubFileName), 'utf8')
    rmSync(dirname(channel.paths.spool), { recursive: true })
    channel.write({ [stubFileName]: source })
    expect(pipeLines({ getRuntimePath: () => `${channel.root}/${stubFileName}` }, ['{"probe":"a"}'])).toBe('')
  })
})

test.skipIf(isWindows)('the snippet for a runtime without network access delivers its record', async () => {
  const channel = await openProbeChannel()
  const snippetsMarkdown = readFileSync(channel.getRuntimePath('probe.http.md'), 'utf8')
  const [, code] = /^## Without a network\n[^]*?```sh\n(.*)/m.exec(snippetsMarkdown)
  expect(await channel.run('sh', 'main.sh', code)).toBe('')
  expect(await channel.readRecords()).toMatchObject([{ probe: 'offline', msg: 'saved', data: { n: 1 } }])
})

test('a spooled record of a function with a secret-related name is redacted like a posted record', async () => {
  const channel = await openProbeChannel()
  channel.write({ 'main.cjs': 'function hashPassword(plain) {\n  return plain\n}\n' })
  const code = await channel.getOpenTask().openCode()
  await code.applyProbeRequests({ add: [{ file: 'main.cjs', symbol: '*' }] }, channel.getOpenTask().channel)
  appendFileSync(channel.paths.spool, '{"probe":"main.cjs:1","msg":"enter","data":{"plain":"hunter2"}}\n')
  expect(await channel.readRecords()).toMatchObject([{ data: { plain: '[redacted]' } }])
})
