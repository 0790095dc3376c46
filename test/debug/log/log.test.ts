// Tests the probe route and the probe log.
import { appendFileSync, closeSync, openSync, readdirSync, readFileSync, statSync, writeSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatTimestamp } from '../../../src/debug/log/record.ts'
import { isWindows, setEnvironmentVariable } from '../../support/git-repository.ts'
import { advanceToNextRound, openProbeChannel } from '../../support/probe-channel.ts'

const readLogLines = (channel) => readFileSync(channel.paths.getLogPath(1), 'utf8').split('\n').slice(0, -1)
const createArray = (count, createItem) => Array.from({ length: count }, (_, index) => createItem(index))

test('a record requires only `probe`, and its fields are stored in a fixed order', async () => {
  const channel = await openProbeChannel()
  expect(await (await fetch(channel.url)).json()).toEqual({
    ok: true,
    task: channel.getOpenTask().task.label,
  })
  await channel.post({ probe: 'a', task: 'forged' })
  const record = JSON.parse(readLogLines(channel)[0])
  expect(Object.entries(record)).toEqual([
    ['ts', expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}[+-]\d\d:\d\d$/)],
    ['task', channel.getOpenTask().task.label],
    ['probe', 'a'],
    ['level', 'info'],
    ['msg', ''],
    ['data', null],
  ])
  if (!isWindows) expect(statSync(join(channel.paths.runtime, '..')).mode & 0o777).toBe(0o700)
})

test.skipIf(isWindows)('a timestamp includes its UTC offset', () => {
  setEnvironmentVariable('TZ', 'Asia/Kathmandu')
  expect(formatTimestamp(Date.UTC(2030, 0, 1, 0, 0, 0, 7))).toBe('2030-01-01T05:45:00.007+05:45')
})

test.each([
  ['application/json', '[{"probe":"a"},{"probe":"b"}]'],
  ['application/x-www-form-urlencoded', '{"probe":"a"}\r\n\r\n{"probe":"b"}\r\n'],
  ['text/plain', '\ufeff{"records":[{"probe":"a"},7,{"probe":"b"}]}'],
])('accepts a batch sent as %s', async (contentType, body) => {
  const channel = await openProbeChannel()
  expect((await channel.post(body, { 'content-type': contentType })).status).toBe(200)
  expect((await channel.readRecords()).map(({ probe }) => probe)).toEqual(['a', 'b'])
})

test('moves unknown fields into `data`, and normalizes the level names of other loggers', async () => {
  const channel = await openProbeChannel()
  await channel.post([
    { probe: 'a', level: 'WARNING', total: 3 },
    { probe: 'a', level: 'fatal', ts: 0 },
  ])
  expect(await channel.readRecords()).toMatchObject([
    { level: 'warn', data: { total: 3 } },
    { level: 'error', ts: expect.not.stringMatching(/^19/) },
  ])
})

test('an invalid hash, malformed JSON and an oversized body return an error status and write no record', async () => {
  const channel = await openProbeChannel()
  const postWithHash = (hash) =>
    fetch(channel.url.replace(/h=.*/, `h=${hash}`), { method: 'POST', body: '{"probe":"a"}' })
  const responses = [
    await postWithHash('0'.repeat(32)),
    await postWithHash(channel.getOpenTask().task.label),
    await channel.post('{"probe":'),
    await channel.post(''),
    await channel.post({ data: 1 }),
    await channel.post({ probe: 'a', data: 'x'.repeat(5_000_000) }),
    await channel.post(createArray(100_001, () => ({ probe: 'a' }))),
    await fetch(channel.url, { method: 'DELETE' }),
  ]
  expect(responses.map(({ status }) => status)).toEqual([404, 404, 400, 400, 400, 413, 413, 405])
  for (const response of responses) expect((await response.json()).error).toMatch(/\.$/)
  expect(readLogLines(channel)).toEqual([])
})

test('secrets are never written to the log', async () => {
  const channel = await openProbeChannel()
  await channel.post({
    probe: 'token:12',
    msg: 'password=hunter2',
    data: { headers: { Authorization: 'hunter2' }, n: 1 },
  })
  expect(readLogLines(channel)[0]).not.toContain('hunter2')
  expect(await channel.readRecords()).toMatchObject([{ probe: 'token:12', data: { n: 1 } }])
})

test('an oversized record is truncated, and its small fields are preserved', async () => {
  const channel = await openProbeChannel()
  await channel.post({
    probe: 'a',
    data: { text: '汉😀'.repeat(50_000), list: createArray(50_000, Number), id: 7 },
  })
  const [line] = readLogLines(channel)
  expect(Buffer.byteLength(line)).toBeLessThan(8192)
  expect(JSON.parse(line).data).toMatchObject({
    id: 7,
    text: expect.stringMatching(/^汉😀.*\[150000 characters\]$/),
  })
})

test('for arbitrary bodies, every line is JSON of at most 8 KiB and the digest size is bounded', async () => {
  const channel = await openProbeChannel()
  const longStringArbitrary = fc
    .tuple(fc.string({ unit: 'binary' }), fc.nat(900))
    .map(([text, repeatCount]) => text.repeat(repeatCount))
  const valueArbitrary = fc.oneof(fc.jsonValue({ stringUnit: 'binary' }), longStringArbitrary)
  const keys = ['level', 'msg', 'data', 'ts', 'round', 'seq', 'process', 'thread', 'hypothesis', 'other']
  const record = fc.record(
    {
      probe: fc.oneof(fc.constantFrom('a', 'b', '__proto__', 'debug-mode:dropped'), valueArbitrary),
      ...Object.fromEntries(keys.map((key) => [key, valueArbitrary])),
    },
    { requiredKeys: ['probe'] },
  )
  const deeplyNestedBody = `{"probe":"deep","data":${'['.repeat(100_000)}${']'.repeat(100_000)}}`
  const bodies = await fc.sample(
    fc.oneof(fc.array(record), record, fc.json(), fc.string({ unit: 'binary' })),
    { seed: 1, numRuns: 300 },
  )
  for (const body of [...bodies, deeplyNestedBody])
    expect([200, 400]).toContain((await channel.post(body)).status)
  expect(readLogLines(channel).length).toBeGreaterThan(200)
  for (const line of readLogLines(channel)) {
    expect(Buffer.byteLength(line)).toBeLessThan(8192)
    expect(Object.keys(JSON.parse(line)).slice(0, 6).join()).toBe('ts,task,probe,level,msg,data')
  }
  expect(Buffer.byteLength(await channel.read({ limit: 1000 }))).toBeLessThan(26_000)
})

test('a full log has one overflow record, accepts a low-volume probe, and persists hit counts across a restart', async () => {
  const channel = await openProbeChannel()
  for (let batchIndex = 0; batchIndex < 8; batchIndex++) {
    await channel.post(
      createArray(500, (index) => ({ probe: `flood-${index % 20}`, data: 'x'.repeat(6000) })),
    )
  }
  await channel.post({ probe: 'quiet' })
  expect(statSync(channel.paths.getLogPath(1)).size / 2 ** 20).toSatisfy(
    (sizeMiB) => sizeMiB > 15 && sizeMiB <= 16,
  )
  expect(await channel.readRecords('debug-mode:overflow')).toHaveLength(1)
  expect(await channel.readRecords('quiet')).toHaveLength(1)
  channel.restart()
  await channel.post({ probe: 'flood-0', data: 'x'.repeat(6000) })
  expect(channel.getOpenTask().getLog().getHitCount('flood-0')).toBe(201)
  expect(await channel.readRecords('debug-mode:overflow')).toHaveLength(1)
})

const getLogSizeMiB = (channel, round) => statSync(channel.paths.getLogPath(round)).size / 2 ** 20

async function floodLog(channel, outlierFields = {}) {
  for (let batchIndex = 0; batchIndex < 6; batchIndex++) {
    const createData = (index) => ({
      text: 'x'.repeat(6000),
      state: 'saved',
      ...(batchIndex === 3 && index === 77 && outlierFields),
    })
    await channel.post(createArray(500, (index) => ({ probe: 'flood', data: createData(index) })))
  }
}

test('one high-volume probe fills the log except for the capacity reserved for other probes and its own error records', async () => {
  const channel = await openProbeChannel()
  await floodLog(channel)
  expect(getLogSizeMiB(channel, 1)).toBeCloseTo(15, 1)
  await channel.post([
    ...createArray(2000, (index) => ({ probe: 'quiet', data: index })),
    { probe: 'flood', level: 'error' },
  ])
  expect(await channel.readRecords('quiet')).toHaveLength(2000)
  expect((await channel.readRecords('flood')).at(-1).level).toBe('error')
})

test('the rounds of a task share 16 MiB, and earlier rounds are downsampled only when capacity is needed', async () => {
  const channel = await openProbeChannel()
  await channel.post({ probe: 'quiet' })
  await floodLog(channel, { state: 'lost' })
  advanceToNextRound(channel.getOpenTask())
  expect(getLogSizeMiB(channel, 1)).toBeCloseTo(15, 1)
  for (const round of [2, 3]) {
    await floodLog(channel)
    expect(getLogSizeMiB(channel, round)).toBeGreaterThan(10)
    expect(await channel.read()).toContain('flood: 3000 → 3000 hits')
    advanceToNextRound(channel.getOpenTask())
    channel.restart()
  }
  const combinedLogText = [1, 2, 3]
    .map((round) => readFileSync(channel.paths.getLogPath(round), 'utf8'))
    .join('')
  expect(combinedLogText.length).toBeLessThanOrEqual(16 * 2 ** 20)
  expect(combinedLogText.match(/debug-mode:overflow/g)).toHaveLength(1)
  const firstRoundDigest = await channel.read({ round: 1 })
  expect(firstRoundDigest).toContain('quiet: 1 record')
  expect(firstRoundDigest).toContain('state is "lost" in 1 of')
  expect(channel.getOpenTask().getLog(1).getHitCount('flood')).toBe(3000)
})

test('a line truncated by a crash corrupts no other record', async () => {
  const channel = await openProbeChannel()
  await channel.post({ probe: 'before' })
  appendFileSync(channel.paths.getLogPath(1), '{"ts":"20')
  channel.restart()
  await channel.post({ probe: 'after' })
  expect((await channel.readRecords()).map(({ probe }) => probe)).toEqual(['before', 'after'])
})

test('spool files are ingested and deleted without a read request', async () => {
  const channel = await openProbeChannel()
  appendFileSync(channel.paths.spool, '{"probe":"a","data":{"secret":"x"}}\n')
  const listSpoolFiles = () =>
    readdirSync(dirname(channel.paths.spool)).filter((name) => name.startsWith('spool'))
  await expect.poll(listSpoolFiles, { timeout: 20_000 }).toEqual([])
  expect(readLogLines(channel)).toHaveLength(1)
})

test.skipIf(isWindows)('a line written just after spool rotation is not lost', async () => {
  const channel = await openProbeChannel()
  const spoolDescriptor = openSync(channel.paths.spool, 'a')
  writeSync(spoolDescriptor, '{"probe":"early"}\n')
  await channel.readRecords()
  writeSync(spoolDescriptor, '{"probe":"late"}\n')
  closeSync(spoolDescriptor)
  const readProbeIds = async () => (await channel.readRecords()).map(({ probe }) => probe)
  await expect.poll(readProbeIds, { timeout: 20_000 }).toEqual(['early', 'late'])
})

test('lines appended to the spool file are redacted and added to the log', async () => {
  const channel = await openProbeChannel()
  appendFileSync(channel.paths.spool, '{"probe":"a","data":{"secret":"x"}}\r\nnoise\n{"probe":"b"}')
  expect(await channel.readRecords()).toMatchObject([{ data: { secret: '[redacted]' } }, { probe: 'b' }])
  expect(await channel.readRecords()).toHaveLength(2)
})
