// Verifies that no record contains the process environment, for every sender.
import { appendFileSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { getRoundSummary } from '../../../src/debug/evidence/read-round.ts'
import { HARMLESS_VARIABLE_PATTERN } from '../../../src/debug/runtime/environment-rules.ts'
import { createSenders } from '../../../src/debug/runtime/senders.ts'
import { createReceipt } from '../../../src/debug/task/receipt.ts'
import { openProbeChannel, runProgram } from '../../support/probe-channel.ts'
import { requireProgram } from '../../support/required-programs.ts'

const SECRETS = {
  OPENAI_KEY: 'CANARY1',
  SENTRY_DSN: 'https://CANARY2@sentry.invalid/1',
  SLACK_URL: 'https://hooks.slack.invalid/services/T0/B0/CANARY3',
  SIGNER: `CANARY4\n"é${'CANARY4'.repeat(200)}`,
  lower_case: 'CANARY5',
  SHORT_KEY: 'Zq9x',
}
const TEST_ENVIRONMENT = { ...SECRETS, NODE_ENV: 'production', PORT: '3000', REGION: 'us-east-1', EMPTY: '' }
const REQUEST_VARIABLES = { REQUEST_METHOD: 'GET', PATH_INFO: '/orders/7', QUERY_STRING: 'page=2' }

const HARMLESS_ASSIGNMENTS = [
  'NODE_ENV=pre-production2',
  'PORT=3000',
  'LANG=en_US.UTF-8',
  'AUTH_TOKEN_ENABLED=true',
  'TOKEN_TTL=3600',
  'LOG_LEVEL=INFO',
  'STAGE=development',
  'PATH=/app/node_modules/@scope/bin:/usr/bin',
  'TMPDIR=/var/folders/zz/zyxvpxvq6csfxvn0000000000000/T',
  'UPLOADS=./data/uploads',
  'CONFIG=C:\\Users\\ann\\app.ini',
  'API_URL=http://localhost:8080',
  'NODE_VERSION=22.19.0',
  'POSTGRES_PASSWORD=password',
]
const SECRET_ASSIGNMENTS = [
  'STRIPE=CANARY2',
  'DB_PASSWORD=swordfish',
  'BASIC_AUTH=letmein',
  'ACCOUNT=123456789012',
  'AWS_SECRET_ACCESS_KEY=/abc/def/ghi',
  'SIGNER=/9j4AAQSkZJRgABAQEASABIAAD',
  'WEBHOOK_PATH=/services/T0/B0/x1',
  'DATABASE_URL=postgres://ann:x@localhost:5432',
  'DB_PATH=postgres://ann:x@db/shop',
  'PHRASE=correct-horse-battery',
]

test('distinguishes harmless variables from secrets', () => {
  expect(HARMLESS_ASSIGNMENTS.filter((text) => !HARMLESS_VARIABLE_PATTERN.test(text))).toEqual([])
  expect(SECRET_ASSIGNMENTS.filter((text) => HARMLESS_VARIABLE_PATTERN.test(text))).toEqual([])
})

/**
 * Defines the JavaScript source fragments for the tests; `PYTHON_FIXTURE` and `JAVA_FIXTURE` have the same
 * fields. `get(name)` returns an expression that reads the environment variable `name`.
 */
const JAVASCRIPT_FIXTURE = {
  program: process.execPath,
  file: 'main.cjs',
  send: (probe, value) => `probe('${probe}', { value: ${value} });`,
  get: (name) => `process.env.${name}`,
  createMapping: (key, value) => `{ [${key}]: ${value} }`,
  createError: (message) => `new Error(${message})`,
  merged: `{ ...process.env, CHILD_ONLY: 'CANARY6', ...${JSON.stringify(REQUEST_VARIABLES)} }`,
  copies: [
    'process.env',
    '{ ...process.env }',
    "{ cwd: '.', env: { ...process.env, PORT: '1' } }",
    'Object.entries(process.env)',
    'new Map(Object.entries(process.env))',
    "Object.entries(process.env).map((entry) => entry.join('='))",
    'Object.entries(process.env).map(([name, value]) => ({ name, value }))',
    'JSON.stringify(process.env)',
    "new Error(require('util').inspect(process.env))",
  ],
}
const PYTHON_FIXTURE = {
  program: 'python3',
  file: 'main.py',
  send: (probe, value) => `probe('${probe}', {'value': ${value}})`,
  get: (name) => `os.environ.get('${name}')`,
  createMapping: (key, value) => `{${key}: ${value}}`,
  createError: (message) => `ValueError(${message})`,
  merged: `dict(os.environ, CHILD_ONLY='CANARY6', **${JSON.stringify(REQUEST_VARIABLES)})`,
  copies: [
    'os.environ',
    "getattr(os, 'environb', os.environ)",
    'os.environ.copy()',
    "__import__('types').SimpleNamespace(**os.environ)",
    'list(os.environ.items())',
    "['%s=%s' % item for item in os.environ.items()]",
    'repr(os.environ)',
    'ValueError(str(dict(os.environ)))',
  ],
}
const JAVA_FIXTURE = {
  program: 'java',
  file: 'Main.java',
  send: (probe, value) => `Probe.send("${probe}", null, "value", ${value});`,
  get: (name) => `System.getenv("${name}")`,
  createMapping: (key, value) => `java.util.Map.of(${key}, ${value})`,
  createError: (message) => `new Exception(${message})`,
  merged: `((java.util.function.Supplier<Object>) () -> { var map = new java.util.HashMap<>(System.getenv()); map.put("CHILD_ONLY", "CANARY6"); map.putAll(java.util.Map.of(${JSON.stringify(Object.entries(REQUEST_VARIABLES).flat()).slice(1, -1)})); return map; }).get()`,
  copies: [
    'System.getenv()',
    'new ProcessBuilder().environment()',
    'new java.util.TreeMap<>(System.getenv())',
    'System.getenv().entrySet().stream().map(Object::toString).toArray()',
    'new Exception(System.getenv().toString())',
  ],
}
const SENDERS = {
  JavaScript: {
    ...JAVASCRIPT_FIXTURE,
    wrap: ({ url }, body) => `const probe = ${createSenders(url).javascript};\n${body}`,
  },
  'Node file stub': {
    ...JAVASCRIPT_FIXTURE,
    wrap: ({ getRuntimePath }, body) =>
      `const probe = require(${JSON.stringify(getRuntimePath('probe.node.cjs'))});\n${body}`,
  },
  Python: {
    ...PYTHON_FIXTURE,
    wrap: ({ url }, body) => `import os\nprobe = ${createSenders(url).python}\n${body}`,
  },
  'Python file stub': {
    ...PYTHON_FIXTURE,
    wrap: ({ getRuntimePath }, body) =>
      `import os, runpy\nprobe = runpy.run_path(${JSON.stringify(getRuntimePath('probe.file.py'))})['dsh_probe']\n${body}`,
  },
  Java: {
    ...JAVA_FIXTURE,
    wrap: ({ url }, body) =>
      `public class Main { public static void main(String[] arguments) { ${body} } }\n${createSenders(url).java('Probe')}`,
  },
}

/**
 * Runs `statements` with `sender` and returns the records as the sender emitted them, before the host redacts
 * them.
 */
async function collectSentRecords(sender, statements, env = TEST_ENVIRONMENT) {
  const channel = await openProbeChannel()
  const sentRecords = []
  channel.getOpenTask().append = async ({ records }) => (sentRecords.push(...records), { rejected: 0 })
  const source = sender.wrap(channel, statements.join('\n'))
  expect(await channel.run(sender.program, sender.file, source, env)).toBe('')
  await channel.getOpenTask().syncLog()
  return sentRecords.filter(({ probe }) => probe !== 'debug-mode:ready')
}
const indexValuesByProbe = (records) =>
  Object.fromEntries(records.map(({ probe, data }) => [probe, data.value]))

describe.for(Object.entries(SENDERS))('the %s sender', ([, sender]) => {
  const { send: formatSendCall, get: formatVariableRead } = sender

  test('omits the environment and every copy of it', async () => {
    requireProgram(sender.program)
    const sendStatements = sender.copies.map((copyExpression, index) =>
      formatSendCall(`copy-${index}`, copyExpression),
    )
    const records = await collectSentRecords(sender, [
      ...sendStatements,
      formatSendCall('merged', sender.merged),
    ])
    expect(records).toHaveLength(sendStatements.length + 1)
    for (const { data } of records) {
      expect(JSON.stringify(data)).toMatch(/\[environment\]|"@environment"/)
      expect(JSON.stringify(data)).not.toMatch(/CANARY|OPENAI_KEY|NODE_ENV|lower_case|"PATH"|EMPTY/)
    }
    expect(indexValuesByProbe(records).merged).toEqual({
      ...REQUEST_VARIABLES,
      '@environment': expect.any(Number),
    })
  })

  test('masks secret values with the variable name, and preserves harmless values', async () => {
    requireProgram(sender.program)
    const expressions = {
      entireValue: formatVariableRead('OPENAI_KEY'),
      short: formatVariableRead('SHORT_KEY'),
      contained: `"POST " + ${formatVariableRead('SLACK_URL')} + " failed"`,
      long: formatVariableRead('SIGNER'),
      truncated: `"${'x'.repeat(997)}" + ${formatVariableRead('OPENAI_KEY')} + "tail"`,
      keyed: sender.createMapping(formatVariableRead('lower_case'), 1),
      thrown: sender.createError(`"rejected " + ${formatVariableRead('SENTRY_DSN')}`),
      harmless: `${formatVariableRead('NODE_ENV')} + " " + ${formatVariableRead('PORT')} + " " + ${formatVariableRead('REGION')}`,
      config: sender.createMapping('"PORT"', formatVariableRead('PORT')),
      empty: formatVariableRead('EMPTY'),
      unset: formatVariableRead('NEVER_SET'),
    }
    const statements = Object.entries(expressions).map(([probe, value]) => formatSendCall(probe, value))
    const records = await collectSentRecords(sender, statements)
    expect(JSON.stringify(records)).not.toContain('CANARY')
    const { thrown: thrownError, unset: unsetValue, ...values } = indexValuesByProbe(records)
    expect(values).toEqual({
      entireValue: '[env OPENAI_KEY]',
      short: '[env SHORT_KEY]',
      contained: 'POST [env SLACK_URL] failed',
      long: '[env SIGNER]',
      truncated: `${'x'.repeat(997)}[env OPENAI_KEY]...[1008 characters]`,
      keyed: { '[env lower_case]': 1 },
      harmless: 'production 3000 us-east-1',
      config: { PORT: '3000' },
      empty: '',
    })
    expect(JSON.stringify(thrownError)).toContain('rejected [env SENTRY_DSN]')
    expect([null, '[undefined]']).toContain(unsetValue)
  })

  test('matches the shared definition of a harmless variable', async () => {
    requireProgram(sender.program)
    const parseAssignment = (text) => text.split(/=(.*)/, 2)
    // Excludes PATH and TMPDIR, because the child process requires their real values. The file stubs redact the
    // password in a URL regardless of the variable.
    const harmlessEntries = HARMLESS_ASSIGNMENTS.map(parseAssignment).filter(
      ([name]) => !/^(PATH|TMPDIR)$/.test(name),
    )
    const secretEntries = SECRET_ASSIGNMENTS.map(parseAssignment)
    const statements = [...harmlessEntries, ...secretEntries].map(([name]) =>
      formatSendCall(name, formatVariableRead(name)),
    )
    const records = await collectSentRecords(
      sender,
      statements,
      Object.fromEntries([...harmlessEntries, ...secretEntries]),
    )
    expect(indexValuesByProbe(records)).toEqual(
      Object.fromEntries([...harmlessEntries, ...secretEntries.map(([name]) => [name, `[env ${name}]`])]),
    )
  })
})

test.for([
  ['JavaScript', 0],
  ['JavaScript', 100],
  ['Node file stub', 100],
  ['Python', 100],
  ['Python file stub', 100],
])('%s masks a variable that is set after %i records, or deleted', async ([name, recordCount]) => {
  const sender = SENDERS[name]
  requireProgram(sender.program)
  const isPython = sender.file === 'main.py'
  const environmentExpression = isPython ? 'os.environ' : 'process.env'
  const records = await collectSentRecords(sender, [
    ...Array(recordCount).fill(sender.send('before', 1)),
    `${environmentExpression}['LATE'] = 'CANARY7'`,
    `${isPython ? 'del' : 'delete'} ${environmentExpression}['OPENAI_KEY']`,
    sender.send('late', '"key CANARY7"'),
    sender.send('deleted', '"CANARY1"'),
    `probe('message', {'value': 1}, {'msg': 'got CANARY7'})`,
  ])
  expect(indexValuesByProbe(records)).toMatchObject({ late: 'key [env LATE]', deleted: '[env OPENAI_KEY]' })
  expect(records.at(-1).msg).toBe('got [env LATE]')
})

test.for(['JavaScript', 'Python'])('%s shows the empty and unset values of a config object', async (name) => {
  const sender = SENDERS[name]
  requireProgram(sender.program)
  const env = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`SETTING_${index}`, `${index}`]))
  const fields = [...Object.keys(env).slice(0, 8), 'EMPTY', 'NEVER_SET'].map(
    (key) => `'${key}': ${sender.get(key)}`,
  )
  const records = await collectSentRecords(sender, [sender.send('config', `{${fields}}`)], {
    ...env,
    EMPTY: '',
  })
  expect(indexValuesByProbe(records).config).toEqual({
    EMPTY: '',
    NEVER_SET: name === 'Python' ? null : '[undefined]',
    '@environment': 8,
  })
})

test('the JavaScript sender does not read the environment without the permission of Deno', async () => {
  const deniedPermissionPrelude = `globalThis.Deno = { permissions: { querySync: () => ({ state: 'prompt' }) } };
    process.env = new Proxy({}, { ownKeys: () => (console.log('prompted'), []) });`
  const { wrap: wrapProgram, send: formatSendCall } = SENDERS.JavaScript
  const sender = {
    ...JAVASCRIPT_FIXTURE,
    wrap: (channel, body) => deniedPermissionPrelude + wrapProgram(channel, body),
  }
  expect(indexValuesByProbe(await collectSentRecords(sender, [formatSendCall('n', 1)]))).toEqual({ n: 1 })
})

test('the JavaScript sender has no text that a bundler would replace with variables', () => {
  expect(createSenders('http://127.0.0.1:1/probe?h=0').javascript).not.toMatch(/process\.env|import\.meta/)
})

test('a traced WSGI handler shows the request and no variable', async () => {
  requireProgram('python3')
  const channel = await openProbeChannel()
  channel.write({
    'app.py': `import http.client, threading
from wsgiref.simple_server import make_server
def handle(environ, start_response):
    start_response('404 Not Found', [])
    return [b'missing']
server = make_server('127.0.0.1', 0, handle)
threading.Thread(target=server.handle_request).start()
connection = http.client.HTTPConnection('127.0.0.1', server.server_port)
connection.request('GET', '/orders/7?page=2')
connection.getresponse().read()
`,
  })
  const taskCode = await channel.getOpenTask().openCode()
  await taskCode.applyProbeRequests(
    { add: [{ file: 'app.py', symbol: 'handle' }] },
    channel.getOpenTask().channel,
  )
  await runProgram('python3', ['app.py'], { cwd: channel.root, env: { ...process.env, ...TEST_ENVIRONMENT } })
  const digest = await channel.read()
  for (const [key, value] of Object.entries(REQUEST_VARIABLES))
    expect(digest).toContain(`environ.${key}: "${value}"`)
  expect(readFileSync(channel.paths.getLogPath(1), 'utf8')).not.toMatch(/CANARY|OPENAI_KEY|NODE_ENV|"PATH"/)
})

describe('the host', () => {
  const POSIX_ENVIRONMENT = {
    STRIPE: 'CANARY1',
    PATH: '/usr/local/bin:/usr/bin',
    HOME: '/home/ann',
    lower: 'CANARY2',
  }
  const entries = Object.entries(POSIX_ENVIRONMENT)
  const ENVIRONMENT_DUMPS = {
    mapping: POSIX_ENVIRONMENT,
    windows: {
      STRIPE: 'CANARY1',
      Path: 'C:\\Windows\\system32',
      SystemRoot: 'C:\\Windows',
      OS: 'NT',
      TMP: 'C:',
    },
    wsgi: {
      STRIPE: 'CANARY1',
      GATEWAY_INTERFACE: 'CGI/1.1',
      SERVER_PROTOCOL: 'HTTP/1.1',
      ...REQUEST_VARIABLES,
    },
    truncated: { STRIPE: 'CANARY1', OPENAI: 'CANARY2', '@more': 40 },
    assignments: entries.map((entry) => entry.join('=')),
    pairs: entries,
    objects: entries.map(([Name, Value]) => ({ Name, Value })),
    lines: entries.map((entry) => entry.join('=')).join('\n'),
    json: JSON.stringify(POSIX_ENVIRONMENT),
    ruby: `{${entries.map(([name, value]) => `"${name}"=>"${value}"`).join(', ')}}`,
    php: entries.map(([name, value]) => `[${name}] => ${value}`).join('\n'),
  }

  test.for(Object.entries(ENVIRONMENT_DUMPS))('omits an environment sent as %s', async ([, dump]) => {
    const channel = await openProbeChannel()
    await channel.post({ probe: 'a', msg: dump, data: { id: 7, nested: [{ dump }] } })
    expect(readFileSync(channel.paths.getLogPath(1), 'utf8')).not.toContain('CANARY')
    expect(await channel.readRecords()).toMatchObject([{ data: { id: 7 } }])
  })

  test('keeps the request keys of an environment, other upper-case keys, and masks', async () => {
    const channel = await openProbeChannel()
    const nonSecretData = {
      routes: { HOME: '/', USER: '/user', PATH: '/path', LOGIN: '/login', CART: '/cart', HELP: '/help' },
      config: { NODE_ENV: 'test', PORT: '1', LANG: 'en', TERM: '12', HOST: 'db', MODE: 'fast' },
      sql: 'SELECT ID, PATH, HOME, NAME, LANG, TERM, SHELL FROM USERS',
      apiKey: '[env STRIPE_KEY]',
    }
    await channel.post({ probe: 'a', data: { ...nonSecretData, environ: ENVIRONMENT_DUMPS.wsgi } })
    expect((await channel.readRecords())[0].data).toEqual({
      ...nonSecretData,
      environ: { ...REQUEST_VARIABLES, '@environment': 3 },
    })
  })

  test('omits the environment from a log written by release 0.1.0', async () => {
    const channel = await openProbeChannel()
    const { task } = channel.getOpenTask()
    for (const [probe, dump] of Object.entries(ENVIRONMENT_DUMPS)) {
      const record = { ts: '2030-01-01T00:00:00.000+00:00', probe, level: 'info', msg: '', data: { dump } }
      appendFileSync(channel.paths.getLogPath(1), `${JSON.stringify(record)}\n`)
    }
    channel.restart()
    const arrayFieldNames =
      'fixesKept probesRemoved tempsUndone unresolvedItems failures filesWithGitResidue refResidue otherChanges remainingResidue'.split(
        ' ',
      )
    const cleanupResult = { ...Object.fromEntries(arrayFieldNames.map((key) => [key, []])), fixDiff: '' }
    const { markdown } = createReceipt(
      { task, cleanupResult, evidence: await getRoundSummary(channel.getOpenTask(), 1) },
      'en',
    )
    for (const text of [await channel.read(), markdown]) {
      expect(text).toContain('/orders/7')
      expect(text).not.toContain('CANARY')
    }
    expect(await channel.read({ where: 'dump.STRIPE == CANARY1' })).toContain('0 match the filter')
  })
})
