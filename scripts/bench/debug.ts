// Benchmarks debug mode in a running DSH on a copy of one checkout, and prints a Markdown table.
import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import type { ChatStatus } from '../../src/contracts/checklist-view.ts'
import { createSenders } from '../../src/debug/runtime/senders.ts'
import { DebugChat } from '../harness/debug-chat.ts'
import { startHarness, type Harness } from '../harness/harness.ts'
import { waitUntil } from '../harness/programs.ts'
import { copyTree, type BenchmarkTree } from './tree.ts'

const RUN_COUNT = 5
const BURST_RECORD_COUNT = 50_000
const BATCH_SIZE = 1000
const PROBED_FILE_COUNT = 5
const PING_INTERVAL_MS = 5

const samplesByMetric = new Map<string, number[]>()
const recordSample = (metric: string, sample: number): unknown =>
  samplesByMetric.set(metric, [...(samplesByMetric.get(metric) ?? []), sample])

/**
 * Records the duration of the last tool call as a sample of `metric`. Reads the timestamps from DSH's session
 * history, because the scripted model's polling interval is too long for accurate timing.
 */
async function recordToolDuration(chat: DebugChat, metric: string): Promise<void> {
  type History = { events: { event: { type: string; time: number } }[] }
  const { events } = await chat.harness.dsh.callApi<History>('session.history', { sessionId: chat.id })
  const getEventTime = (type: string): number =>
    events.findLast(({ event }) => event.type === type)!.event.time
  recordSample(`${metric} (ms)`, getEventTime('tool/result') - getEventTime('tool/call'))
}

/** Creates a batch of records, each with a secret to redact. */
const createBatch = (probe: string): string =>
  JSON.stringify(
    Array.from({ length: BATCH_SIZE }, (_, id) => ({
      probe,
      data: { id, user: 'ann', password: 'hunter2', total: id * 3 },
    })),
  )

async function measureBurst(chat: DebugChat): Promise<void> {
  const body = createBatch('burst')
  let [isBurstComplete, maxLatencyMs] = [false, 0]
  const pingLoop = (async () => {
    for (; !isBurstComplete; await sleep(PING_INTERVAL_MS)) {
      const startMs = performance.now()
      await (await fetch(chat.url)).text()
      maxLatencyMs = Math.max(maxLatencyMs, performance.now() - startMs)
    }
  })()
  const startMs = performance.now()
  for (let sentCount = 0; sentCount < BURST_RECORD_COUNT; sentCount += BATCH_SIZE)
    await (await fetch(chat.url, { method: 'POST', body })).text()
  recordSample(`a burst of ${BURST_RECORD_COUNT} records (ms)`, performance.now() - startMs)
  isBurstComplete = true
  await pingLoop
  recordSample('slowest answer of DSH meanwhile (ms)', maxLatencyMs)
  if ((await chat.getTask()).log.lines !== BURST_RECORD_COUNT)
    throw new Error('Expected the log to have one line for each record of the burst.')
}

async function fillLog(chat: DebugChat): Promise<void> {
  for (let probeIndex = 0; (await chat.getTask()).log.bytes < 15.8 * 2 ** 20; probeIndex++) {
    await (await fetch(chat.url, { method: 'POST', body: createBatch(`fill-${probeIndex}`) })).text()
  }
}

/**
 * Measures the mean wall time of one probe call over 20,000 calls. Each call sends a small object to `url`. Each
 * language runs in a new process.
 */
async function measureProbeCost(url: string): Promise<void> {
  const { javascript, python } = createSenders(url)
  const data = "{'i': i, 'user': {'id': 7, 'name': 'ann'}}, {'round': 1}"
  const programs = {
    JavaScript: [
      process.execPath,
      '-e',
      `const p = ${javascript}, t = performance.now()
for (let i = 0; i < 20000; i++) p('js', ${data}); console.log((performance.now() - t) / 20)`,
    ],
    Python: [
      'python3',
      '-c',
      `import time\np = ${python}\nt = time.perf_counter()
for i in range(20000): p('py', ${data})\nprint((time.perf_counter() - t) * 50)`,
    ],
  }
  for (const [name, [program, ...args]] of Object.entries(programs)) {
    recordSample(`one ${name} probe (µs)`, Number((await promisify(execFile)(program!, args)).stdout))
  }
}

async function measureTask(harness: Harness, tree: BenchmarkTree, runIndex: number): Promise<void> {
  const files = tree.applyEdits(runIndex * PROBED_FILE_COUNT, PROBED_FILE_COUNT)
  const findReturnLine = (file: string): number =>
    readFileSync(join(tree.root, file), 'utf8')
      .split('\n')
      .findIndex((line) => /^[ \t]+return /.test(line)) + 1
  const chat = await DebugChat.open(harness, tree.root)
  await harness.dsh.postPageRoute('impact/index', { sessionId: chat.id })
  await waitUntil(
    'the index',
    async () =>
      !(await harness.dsh.postPageRoute<ChatStatus>('impact/status', { sessionId: chat.id })).isIndexing,
    600_000,
  )
  await chat.start()
  await recordToolDuration(chat, 'dsh_debug_start')
  await chat.callDebugTool('probe', { add: files.map((file) => ({ file, line: findReturnLine(file) })) })
  await recordToolDuration(chat, `dsh_debug_probe in ${PROBED_FILE_COUNT} files`)
  const probeFiles = files.filter((file) => chat.readFile(file).includes(chat.label))
  await chat.report({ probeFiles })
  await recordToolDuration(chat, 'dsh_debug_report, with its residue scan')
  await measureBurst(chat)
  await fillLog(chat)
  await chat.press('reproduces')
  await chat.callDebugTool('read')
  await recordToolDuration(chat, 'dsh_debug_read on a full log')
  await chat.callDebugTool('continue', { nextPlan: 'Measure' })
  await chat.report({ probeFiles })
  await measureProbeCost(chat.url)
  await chat.press('resolved')
  await chat.callDebugTool('end', { summary: 'Measured' })
  await recordToolDuration(chat, 'dsh_debug_end: cleanup and receipt')
  await chat.stop()
}

const [checkout] = process.argv.slice(2)
if (!checkout) {
  console.error('node scripts/bench/debug.ts CHECKOUT\n\nThe git checkout is copied and left as it is.')
  process.exit(2)
}
const scratchDirectory = mkdtempSync(join(tmpdir(), 'dsh-debug-bench-'))
const tree = await copyTree(resolve(checkout), scratchDirectory)
const harness = await startHarness({ settings: { model: { enabled: false } } })
try {
  for (let runIndex = 0; runIndex < RUN_COUNT; runIndex++) await measureTask(harness, tree, runIndex)
} finally {
  await harness.stop()
  rmSync(scratchDirectory, { recursive: true, force: true })
}
console.log(`| ${tree.name} | median of ${RUN_COUNT} | slowest |\n|---|---|---|`)
for (const [metric, samples] of samplesByMetric) {
  const sortedSamples = samples
    .toSorted((left, right) => left - right)
    .map((sample) => sample.toFixed(sample < 10 ? 1 : 0))
  console.log(`| ${metric} | ${sortedSamples[RUN_COUNT >> 1]} | ${sortedSamples.at(-1)} |`)
}
