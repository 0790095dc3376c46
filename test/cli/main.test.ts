// Runs `dsh-impact` as a child process in a small fixture repository.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { reportSchema } from '../../src/contracts/report-schema.ts'

const CLI_PATH = join(import.meta.dirname, '../../src/cli/main.ts')
const SHOP_FILES = {
  'package.json':
    '{ "name": "shop", "dependencies": { "express": "4" }, "devDependencies": { "vitest": "3" } }',
  'src/price.js':
    'export function price(total, user) {\n  if (user.isVip) {\n    return total - 10\n  }\n  return total\n}\n',
  'src/stock.js': 'export function stock() {\n  return 1\n}\n',
  'src/app.js': `import express from 'express'
import { price } from './price.js'
import { stock } from './stock.js'
const app = express()
app.post('/orders', (req, res) => {
  res.status(200).json({ total: price(req.body.total, req.user) })
})
app.get('/stock', (req, res) => res.json(stock()))
`,
  'test/price.test.js': "import { price } from '../src/price.js'\ntest('price', () => price(1, {}))\n",
}

function createShopRepository() {
  const homeDirectory = mkdtempSync(join(tmpdir(), 'impact-cli-'))
  onTestFinished(() => rmSync(homeDirectory, { recursive: true, force: true }))
  const root = join(homeDirectory, 'shop')
  const writeFile = (file, text) => {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), text)
  }
  const editFile = (file, oldText, newText) =>
    writeFile(file, readFileSync(join(root, file), 'utf8').replace(oldText, newText))
  const runGit = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: root })
  const runCli = (args, { cwd = '.', locale = 'C' } = {}) => {
    const env = {
      ...process.env,
      LC_ALL: locale,
      DSH_HOME: homeDirectory,
      DSH_IMPACT_CACHE_DIR: join(homeDirectory, 'cache'),
    }
    return spawnSync(process.execPath, [CLI_PATH, ...args], { cwd: join(root, cwd), env, encoding: 'utf8' })
  }
  const getJsonReport = (...args) => {
    const { stdout, stderr } = runCli(['--json', ...args])
    expect(stdout, stderr).not.toBe('')
    const report = JSON.parse(stdout)
    expect(reportSchema.parse(report)).toEqual(report)
    return report
  }
  for (const [file, text] of Object.entries(SHOP_FILES)) writeFile(file, text)
  runGit('init', '-q')
  runGit('add', '.')
  runGit('commit', '-qm', 'Open the shop')
  return { write: writeFile, edit: editFile, git: runGit, run: runCli, json: getJsonReport }
}

test('prints the checklist from any directory, in the language of the locale', () => {
  const { edit: editFile, run: runCli } = createShopRepository()
  expect(runCli([])).toMatchObject({ status: 0, stdout: expect.stringContaining('there are no changes') })
  editFile('src/price.js', '10', '20')
  const { status, stdout } = runCli([], { cwd: 'src' })
  expect(status).toBe(0)
  expect(stdout).toMatch(/- \[ \] `POST \/orders`.*\n.*Chain: `price` →.*\n.*Only when: `user.isVip`/)
  expect(stdout).not.toContain('/stock')
  expect(runCli(['--format', 'csv'], { locale: 'zh_CN.UTF-8' }).stdout).toMatch(
    /^\ufeff已测,.*\r\n,high,http,POST \/orders/,
  )
})

test('flags a changed status code and a new dependency', () => {
  const { edit: editFile, json: getJsonReport } = createShopRepository()
  editFile('src/app.js', '200', '201')
  editFile('package.json', '"express": "4"', '"express": "4", "qs": "6"')
  const { entries, beforeYouTest } = getJsonReport()
  expect(entries).toMatchObject([
    { trigger: 'POST /orders', contract: [{ kind: 'status', before: '200', after: '201' }] },
  ])
  expect(beforeYouTest).toEqual([{ kind: 'dependency', file: 'package.json', name: 'qs', after: '6' }])
})

test.each([
  [['--nope'], 'Unknown option "--nope"'],
  [['--nope', '--lang', 'zh'], '未知选项'],
  [['--base', 'nowhere'], 'nowhere'],
  [['--symbol', 'nothing'], 'nothing'],
  [['add', 'nothing', 'A title'], 'nothing'],
  [['--compare', 'package.json'], 'not a saved checklist'],
  [['--coverage', 'gone.info'], 'gone.info does not exist'],
])('%j exits with code 2 and a one-line error', (args, expectedMessage) => {
  const { status, stdout, stderr } = createShopRepository().run(args)
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(expectedMessage)])
  expect(stderr).not.toContain('unexpected error')
})

test('an invalid config file exits with code 2, and --help and --version need no repository', () => {
  const { write: writeFile, run: runCli } = createShopRepository()
  writeFile('dsh-impact.config.json', '{ "depth": -1 }')
  expect(runCli([])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^dsh-impact: dsh-impact.config.json:1:12: depth.*\n$/),
  })
  expect(runCli(['--help'], { cwd: '..' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--staged'),
  })
  expect(runCli(['--version'], { cwd: '..' }).stdout).toMatch(/^\d+\.\d+\.\d+/)
})

test('--fail-on and --compare exit 1 and still print the checklist', () => {
  const { write: writeFile, edit: editFile, run: runCli, json: getJsonReport } = createShopRepository()
  editFile('src/price.js', '10', '20')
  expect(runCli(['--fail-on', 'medium'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('/orders'),
  })
  expect(runCli(['--fail-on', 'low', '--depth', '0']).status).toBe(0)
  writeFile('../saved.json', JSON.stringify(getJsonReport()))
  editFile('src/app.js', 'const app', '\n\nconst app')
  expect(runCli(['--compare', '../saved.json']).status).toBe(0)
  editFile('src/stock.js', '1', '2')
  expect(runCli(['--compare', '../saved.json'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/## Not in the saved checklist\n\n- `GET \/stock`.*\n\n/),
  })
})

test('--tests and --coverage set `tested` and `covered` on each change', () => {
  const { write: writeFile, edit: editFile, json: getJsonReport } = createShopRepository()
  editFile('src/price.js', '10', '20')
  editFile('src/stock.js', '}\n', '}\nexport function hook() {\n  return 2\n}\n')
  writeFile(
    '../lcov.info',
    'SF:src/price.js\nDA:2,1\nDA:3,0\nend_of_record\nSF:src/stock.js\nDA:5,1\nend_of_record\n',
  )
  const report = getJsonReport('--tests', '--coverage', '../lcov.info')
  expect(report).toMatchObject({
    changes: [
      { symbol: 'price', tested: true, covered: false },
      { symbol: 'hook', tested: false, covered: true },
    ],
    tests: ['test/price.test.js'],
    testCommands: ['npx vitest run test/price.test.js'],
    blindSpots: [report.changes[1].id],
    entries: [{ reasons: [{ kind: 'uncovered' }] }],
  })
})

test('a manual link appears in the next checklist', () => {
  const { edit: editFile, run: runCli, json: getJsonReport } = createShopRepository()
  expect(runCli(['add', 'stock', '月末', '盘点']).status).toBe(0)
  editFile('src/stock.js', '1', '2')
  expect(getJsonReport().entries).toContainEqual(
    expect.objectContaining({ kind: 'manual', title: '月末 盘点' }),
  )
})

test('a frequently changed file adds a risk reason, with a cold or warm cache', () => {
  const { edit: editFile, git: runGit, json: getJsonReport } = createShopRepository()
  for (let commitCount = 1; commitCount <= 5; commitCount++) {
    editFile('src/stock.js', /\d+/, String(commitCount + 1))
    runGit('commit', '-qam', 'Count again')
  }
  editFile('src/stock.js', /\d+/, '0')
  const reasons = [{ kind: 'changes-often', file: 'src/stock.js', times: 5 }]
  expect([getJsonReport(), getJsonReport()]).toMatchObject([
    { entries: [{ reasons }] },
    { entries: [{ reasons }] },
  ])
})

test('a long checklist is not truncated when stdout is a pipe', () => {
  const { edit: editFile, git: runGit, json: getJsonReport } = createShopRepository()
  const routeLines = Array.from({ length: 800 }, (_, index) => `app.get('/r${index}', () => stock())\n`)
  editFile('src/app.js', /$/, routeLines.join(''))
  runGit('commit', '-qam', 'Add routes')
  editFile('src/stock.js', '1', '2')
  expect(getJsonReport().groups[0].entries).toHaveLength(801)
})
