// Tests record delivery from real JavaScript, Python, Java and other programs to the probe route.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launchBrowser } from '../../../scripts/harness/browser.ts'
import { waitUntil } from '../../../scripts/harness/programs.ts'
import { createSenders } from '../../../src/debug/runtime/senders.ts'
import { getStubUrl } from '../../../src/debug/runtime/snippets.ts'
import { isWindows } from '../../support/git-repository.ts'
import { openProbeChannel, runProgram, startHttpServer } from '../../support/probe-channel.ts'
import { requireProgram } from '../../support/required-programs.ts'

const NODE_EXECUTABLE = process.execPath
const EXPECTED_INDEXES = Array.from({ length: 1000 }, (_, index) => index)
const readSortedIndexes = async (channel, probeId = 'n') =>
  (await channel.readRecords(probeId)).map(({ data }) => data.i).toSorted((a, b) => a - b)

/**
 * Starts an HTTP proxy that discards every request, and returns the environment variables that route requests
 * through that proxy.
 */
async function createProxyEnvironment() {
  const { origin } = await startHttpServer((_, response) => response.end())
  const proxyUrlVariables = {
    http_proxy: origin,
    HTTP_PROXY: origin,
    ALL_PROXY: origin,
    no_proxy: '',
    NO_PROXY: '',
  }
  return { ...proxyUrlVariables, NODE_USE_ENV_PROXY: '1' }
}

const PROGRAM_RUNNERS = {
  javascript: (channel, body, env) =>
    channel.run(
      NODE_EXECUTABLE,
      'main.mjs',
      `const probe = ${createSenders(channel.url).javascript};\n${body}`,
      env,
    ),
  python: (channel, body, env) =>
    channel.run('python3', 'main.py', `probe = ${createSenders(channel.url).python}\n${body}\n`, env),
  java: (channel, body, env) =>
    channel.run(
      'java',
      'Main.java',
      `public class Main { public static void main(String[] given) throws Exception { ${body} } }\nclass Character {}\n${createSenders(channel.url).java('Probe')}`,
      env,
    ),
}
const REQUIRED_PROGRAMS = { javascript: NODE_EXECUTABLE, python: 'python3', java: 'javac' }
const PROBE_LOOP_SOURCES = {
  javascript: "for (let i = 0; i < 1000; i++) probe('n', { i });",
  python: "for i in range(1000): probe('n', {'i': i})\n",
  java: 'for (int i = 0; i < 1000; i++) Probe.send("n", null, "i", i);',
}

describe('every snippet of probe.http.md', () => {
  test.for([
    ['curl', 'sh', 'main.sh', (code) => code],
    ['python', 'python3', 'main.py', (code) => code],
    ['node', NODE_EXECUTABLE, 'main.cjs', (code) => code],
    ['ruby', 'ruby', 'main.rb', (code) => code],
    ['php', 'php', 'main.php', (code) => `<?php\n${code}`],
    ['powershell', 'pwsh', 'main.ps1', (code) => code],
    [
      'java',
      'java',
      'Main.java',
      (code) => `class Main { public static void main(String[] given) { ${code} } }`,
    ],
    [
      'go',
      'go',
      'main.go',
      (code, snippetDescription) =>
        `package main\nimport (${snippetDescription.match(/dsh\w+ "[\w/]+"/g).join(';')})\nfunc main() {\n${code}\n}`,
    ],
  ])(
    '%s bypasses a proxy, and prints nothing when the host is unreachable',
    { timeout: 180_000 },
    async ([name, program, file, wrapSnippet]) => {
      requireProgram(program)
      if (name === 'curl') requireProgram('curl')
      const channel = await openProbeChannel()
      const snippetsMarkdown = readFileSync(channel.getRuntimePath('probe.http.md'), 'utf8')
      const [, snippetDescription, code] = new RegExp(
        `^## ${name}\n([^]*?)\`\`\`\\w+\n([^]*?)\n\`\`\``,
        'im',
      ).exec(snippetsMarkdown)
      const env = {
        ...(await createProxyEnvironment()),
        POWERSHELL_TELEMETRY_OPTOUT: '1',
        POWERSHELL_UPDATECHECK: 'Off',
        DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
        GOTOOLCHAIN: 'local',
      }
      expect(await channel.run(program, file, wrapSnippet(code, snippetDescription), env)).toBe('')
      expect(await channel.readRecords(name)).toMatchObject([{ data: { n: 1 } }])
      channel.close()
      expect(await channel.run(program, file, wrapSnippet(code, snippetDescription), env)).toBe('')
    },
  )
})

test.for([
  ['javascript', 'process.exit(0)'],
  ['javascript', 'throw new Error()'],
  ['javascript', 'setTimeout(() => process.exit(0), 11)'],
  ['python', 'raise SystemExit'],
  ['python', 'raise ValueError'],
  ['java', 'System.exit(0);'],
])('%s delivers each of 1,000 records exactly once before `%s`', async ([language, exitStatement]) => {
  requireProgram(REQUIRED_PROGRAMS[language])
  const channel = await openProbeChannel()
  await PROGRAM_RUNNERS[language](
    channel,
    PROBE_LOOP_SOURCES[language] + exitStatement,
    await createProxyEnvironment(),
  ).catch(() => {})
  expect(await readSortedIndexes(channel)).toEqual(EXPECTED_INDEXES)
  expect(await channel.readRecords('debug-mode:ready')).toHaveLength(1)
})

test.for([
  ['javascript', "console.log('alive')"],
  ['python', "print('alive')"],
  ['java', 'System.out.println("alive");'],
])('%s continues running when the host is unreachable', async ([language, printStatement]) => {
  requireProgram(REQUIRED_PROGRAMS[language])
  const channel = await openProbeChannel()
  channel.close()
  expect(
    (await PROGRAM_RUNNERS[language](channel, PROBE_LOOP_SOURCES[language] + printStatement)).trim(),
  ).toBe('alive')
})

test('JavaScript serializes non-JSON values without executing their code', async () => {
  const channel = await openProbeChannel()
  const output = await PROGRAM_RUNNERS.javascript(
    channel,
    `const loud = () => console.log('ran')
    const { proxy, revoke } = Proxy.revocable({}, {}); revoke()
    const odd = { big: 1n, get trap() { loud(); throw 1 }, toJSON: loud, nan: NaN, none: undefined, proxy, bytes: Buffer.alloc(9),
      map: new Map([[1, new Set('a')]]), error: new TypeError('bad'), huge: 'x'.repeat(1e7), long: Array(1e6).fill(0) }
    odd.cycle = odd
    probe('odd', odd)`,
  )
  const [{ data }] = await channel.readRecords('odd')
  expect(output).toBe('')
  expect(data).toMatchObject({
    big: '1n',
    trap: '[getter]',
    toJSON: '[function]',
    nan: '[NaN]',
    none: '[undefined]',
  })
  expect(data).toMatchObject({
    proxy: '[unreadable]',
    bytes: '[9 bytes]',
    map: [[1, ['a']]],
    cycle: '[cycle]',
  })
  expect(data.error).toMatchObject({ '@type': 'TypeError', message: 'bad' })
  expect([data.huge.slice(1000), data.long.at(-1)]).toEqual(['...[10000000 characters]', '[999970 more]'])
})

test('Python serializes non-JSON values without executing their code', async () => {
  requireProgram('python3')
  const channel = await openProbeChannel()
  const output = await PROGRAM_RUNNERS.python(
    channel,
    `import decimal
class Query:
    def __repr__(self): print('ran')
    rows = property(__repr__)
query, numbers = Query(), iter([1])
query.me = query
probe('odd', {'query': query, 'numbers': numbers, 'big': 2 ** 70, 'nan': float('nan'), 'price': decimal.Decimal('1.50'), (1, 2): {3}})
print(list(numbers))`,
  )
  expect(output.trim()).toBe('[1]')
  expect((await channel.readRecords('odd'))[0].data).toEqual({
    query: { '@type': 'Query', me: '[cycle]' },
    numbers: { '@type': 'list_iterator' },
    big: '1180591620717411303424',
    nan: '[nan]',
    price: '1.50',
    '[1,2]': [3],
  })
})

test('Java serializes non-JSON values without executing their code', async () => {
  requireProgram('javac')
  const channel = await openProbeChannel()
  const output = await PROGRAM_RUNNERS.java(
    channel,
    `class Order { Order me = this; long id = Long.MAX_VALUE; public String toString() { System.out.print("ran"); return ""; } }
    Probe.send("odd", Probe.extra(2, "A", null), "order", new Order(), "prices", java.util.Map.of("\\u4e2d", Double.NaN), "none", null);`,
  )
  expect(output).toBe('')
  expect(await channel.readRecords('odd')).toMatchObject([
    {
      round: 2,
      hypothesis: 'A',
      thread: 'main',
      data: { order: { me: '[cycle]', id: '9223372036854775807' }, prices: { 中: 'NaN' }, none: null },
    },
  ])
})

test.skipIf(isWindows)('each forked Python worker delivers only its own records', async () => {
  requireProgram('python3')
  const channel = await openProbeChannel()
  await PROGRAM_RUNNERS.python(
    channel,
    `import multiprocessing
probe('n', {'i': 0})
for i in (1, 2):
    worker = multiprocessing.get_context('fork').Process(target=probe, args=('n', {'i': i}))
    worker.start()
    worker.join()`,
  )
  expect(await readSortedIndexes(channel)).toEqual([0, 1, 2])
  expect(new Set((await channel.readRecords('n')).map((record) => record.process)).size).toBe(3)
})

test('Python delivery imports no module, so a forked child cannot inherit a held import lock', async () => {
  requireProgram('python3')
  const channel = await openProbeChannel()
  await PROGRAM_RUNNERS.python(
    channel,
    `import sys, time
probe('n', {'i': 0})
modules_before = set(sys.modules)
time.sleep(1)
probe('imports', {'names': sorted(set(sys.modules) - modules_before)})`,
  )
  expect(await channel.readRecords('imports')).toMatchObject([{ data: { names: [] } }])
})

test('a hot loop drops neither its outlier record nor the record of another probe, and every hit is counted', async () => {
  const channel = await openProbeChannel()
  await PROGRAM_RUNNERS.javascript(
    channel,
    `for (let i = 0; i < 200000; i++) probe('hot', { i, state: i === 190000 ? 'lost' : 'saved' })
    probe('quiet', { last: true })`,
  )
  const digest = await channel.read()
  expect(digest).toMatch(/state is "lost" in 1 of \d+:\n.*"i":190000/)
  expect(digest).toContain('quiet: 1 record')
  expect(channel.getOpenTask().getLog().getHitCount('hot')).toBe(200_000)
})

test.skipIf(isWindows)(
  'a program that blocks its event loop delivers its record before it is killed',
  async () => {
    const channel = await openProbeChannel()
    const busyLoopSource =
      "for (const end = Date.now() + 2100; Date.now() < end; ); probe('stuck'); process.kill(process.pid, 'SIGKILL')"
    await PROGRAM_RUNNERS.javascript(channel, busyLoopSource).catch(() => {})
    expect(await channel.readRecords('stuck')).toHaveLength(1)
  },
)

test('the file stub loses no record on SIGKILL, and writes no secret', async () => {
  const channel = await openProbeChannel()
  const source = `const probe = require(${JSON.stringify(channel.getRuntimePath('probe.node.cjs'))})
    probe('login', { password: 'hunter2', url: '/in?token=hunter2', headers: ['Cookie', 'hunter2'], field: { name: 'password', value: 'hunter2' } }); ${PROBE_LOOP_SOURCES.javascript} process.kill(process.pid, 'SIGKILL')`
  channel.getOpenTask().stopWatching()
  await channel.run(NODE_EXECUTABLE, 'main.cjs', source).catch(() => {})
  expect(readFileSync(channel.paths.spool, 'utf8')).not.toContain('hunter2')
  expect(await readSortedIndexes(channel)).toEqual(EXPECTED_INDEXES)
  expect(await channel.readRecords('debug-mode:ready')).toHaveLength(1)
})

test('tracing a partially initialized error does not alter its stack', async () => {
  const traceSource =
    "const error = new Error(); probe('init', { error }, { msg: 'enter' }); error.name = 'Late'"
  expect(
    await PROGRAM_RUNNERS.javascript(await openProbeChannel(), `${traceSource}; console.log(error.stack)`),
  ).toMatch(/^Late\n/)
})

test('a traced function with a secret-related name has its arguments and result redacted', async () => {
  const channel = await openProbeChannel()
  const source = "function hashPassword(plain) {\n  return plain.toUpperCase()\n}\nhashPassword('hunter2')\n"
  channel.write({ 'main.cjs': source })
  await (
    await channel.getOpenTask().openCode()
  ).applyProbeRequests({ add: [{ file: 'main.cjs', symbol: '*' }] }, channel.getOpenTask().channel)
  await runProgram(NODE_EXECUTABLE, ['main.cjs'], { cwd: channel.root })
  expect((await channel.readRecords('main.cjs:1')).map(({ data }) => data)).toEqual([
    { plain: '[redacted]' },
    { result: '[redacted]', ms: expect.any(Number) },
  ])
  expect(await channel.read()).toContain('main.cjs:1 hashPassword: 2 records')
})

describe('in a browser', () => {
  let browser
  beforeAll(async () => void (browser = await launchBrowser()))
  afterAll(() => browser?.close())

  async function openHtmlPage(channel, html) {
    channel.write({ 'index.html': html, 'next.html': 'Next' })
    const snippetsMarkdown = await browser.newPage()
    await snippetsMarkdown.goto(pathToFileURL(join(channel.root, 'index.html')).href)
    return snippetsMarkdown
  }

  test('a file:// page delivers all 1,000 records while it unloads', async () => {
    const channel = await openProbeChannel()
    const clickHandlerSource = `const probe = dshProbe; ${PROBE_LOOP_SOURCES.javascript} window.addEventListener('pagehide', () => probe('last')); location = 'next.html'`
    const snippetsMarkdown = await openHtmlPage(
      channel,
      `<script src="${getStubUrl(channel.url)}"></script><button onclick="${clickHandlerSource}">Go</button>`,
    )
    await snippetsMarkdown.getByRole('button').click()
    await waitUntil('all records', async () => (await channel.readRecords()).length >= 1002, 20_000)
    expect(await readSortedIndexes(channel)).toEqual(EXPECTED_INDEXES)
  })

  test('a manual beacon with a JSON content type passes the CORS preflight', async () => {
    const channel = await openProbeChannel()
    const body = `new Blob(['{"probe":"n","data":{"i":1}}'], { type: 'application/json' })`
    await openHtmlPage(channel, `<script>navigator.sendBeacon('${channel.url}', ${body})</script>`)
    expect(await waitUntil('the record', async () => (await readSortedIndexes(channel))[0])).toBe(1)
  })

  test('the inlined stub does not require eval', async () => {
    const channel = await openProbeChannel()
    const policy = `script-src 'nonce-a'; connect-src ${new URL(channel.url).origin}`
    const stubSource = readFileSync(channel.getRuntimePath('probe.browser.js'), 'utf8')
    await openHtmlPage(
      channel,
      `<meta http-equiv="Content-Security-Policy" content="${policy}"><script nonce="a">${stubSource};dshProbe('n', { i: 1 })</script>`,
    )
    expect(await waitUntil('the record', async () => (await readSortedIndexes(channel))[0])).toBe(1)
  })

  test('a Content Security Policy that allows only the stub script is detected', async () => {
    const channel = await openProbeChannel()
    const policy = `default-src 'none'; script-src ${new URL(channel.url).origin}`
    await openHtmlPage(
      channel,
      `<meta http-equiv="Content-Security-Policy" content="${policy}"><script src="${getStubUrl(channel.url)}"></script>`,
    )
    await waitUntil('the signal', () => channel.getOpenTask().getLog().isBlocked)
    expect(await channel.read()).toContain('A policy is set in ["index.html"]')
  })
})
