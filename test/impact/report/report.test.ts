// Tests the report details for one edited symbol that is a route handler.
import { applyPatch, diffArrays } from 'diff'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../../src/contracts/config.ts'
import { redactFindings } from '../../../src/impact/report/redaction.ts'
import { buildReport } from '../../../src/impact/report/report.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'

const context = { scope: { kind: 'worktree' }, config: DEFAULT_CONFIG, lang: 'en' }
const emptyFindings = { changes: [], entries: [], ignored: [], unanalysed: [], tests: [], warnings: [] }

async function createReport(file, oldText, newText, name = 'f') {
  const comparison = await compareInMemory({ [file]: oldText }, { [file]: newText })
  const [before, after] = [comparison.before, comparison.after].map((snapshot) => {
    const symbol = snapshot.getFacts(file).symbols.find((candidate) => candidate.name === name)
    return symbol && { file, facts: snapshot.getFacts(file), symbol }
  })
  const [lines, oldLines, lineNumbers] = [[], [], { old: 1, now: 1 }]
  for (const { added, removed, count } of diffArrays(oldText.split('\n'), newText.split('\n'))) {
    for (let index = 0; index < count; index++) {
      if (added) lines.push(lineNumbers.now)
      if (removed) oldLines.push(lineNumbers.old)
      lineNumbers.old += Number(!added)
      lineNumbers.now += Number(!removed)
    }
  }
  const change = {
    id: 'c',
    file,
    symbol: name,
    status: before ? 'modified' : 'added',
    lines,
    oldLines,
    changedIndexes: after ? [after.facts.symbols.indexOf(after.symbol)] : [],
    before,
    after,
    callers: [],
  }
  const entry = {
    id: 'e',
    kind: 'http',
    trigger: 'GET /',
    title: name,
    file,
    reaches: [{ change: 'c', hops: 0, share: 1 }],
    buildChain: () => [],
  }
  const findings = await redactFindings({ ...emptyFindings, changes: [change], entries: [entry] }, comparison)
  return buildReport(findings, comparison, context)
}

/**
 * Builds the report for an edit of the symbol `name` in `file`. In `text`, `«old|new»` marks the replacement of
 * `old` with `new`.
 */
const createReportForEdit = (file, text, name = 'f') =>
  createReport(file, text.replace(/«(.*?)\|.*?»/gs, '$1'), text.replace(/«.*?\|(.*?)»/gs, '$1'), name)
const createJsFixture = (body) => ['a.js', `function f(req, res) {\n${body}\n}\n`]

describe('the diff', () => {
  test('transforms the old text into the new text', () => {
    const body = fc
      .array(fc.constantFrom('a()', 'b()', 'c()', 'd()'), { maxLength: 20 })
      .map((lines) => createJsFixture(lines.join('\n'))[1])
    return fc.assert(
      fc.asyncProperty(body, body, async (oldText, newText) => {
        fc.pre(oldText !== newText)
        expect(
          applyPatch(oldText, `${(await createReport('a.js', oldText, newText)).changes[0].diff}\n`),
        ).toBe(newText)
      }),
      { seed: 1, numRuns: 150 },
    )
  })

  test.each([
    ['.env', 'f=«one|hunter2»\n', 'f'],
    ['application.yml', 'db:\n  password: «one|hunter2»\n', 'password'],
    ['application.properties', 'db.password=«one|hunter2»\n', 'db.password'],
    ['package.json', '{\n"apiKey": "«one|hunter2»"\n}\n', 'apiKey'],
    ['a.js', 'function f() {\n  const password = "hunter2"\n  «a|b»()\n}\n', 'f'],
  ])('redacts the secret in %s', async (file, text, name) =>
    expect(JSON.stringify(await createReportForEdit(file, text, name))).not.toContain('hunter2'),
  )
})

test('a revision is stable across comments and moved lines, and changes with an edit in a callback', async () => {
  const computeRevision = async (newText) =>
    (await createReport('a.js', 'function f() { g(() => 1) }', newText)).entries[0].revision
  const initialRevision = await computeRevision('function f() { g(() => 2) }')
  expect(await computeRevision('\n\nfunction f() {\n  // why\n  g(() => 2)\n}')).toBe(initialRevision)
  expect(await computeRevision('function f() { g(() => 3) }')).not.toBe(initialRevision)
})

test.each([
  ['user.isAdmin', ...createJsFixture('  if (user.isAdmin) {\n    if (x) {\n      «a|b»()\n    }\n  }')],
  ['!(config.fast)', ...createJsFixture('  if (config.fast) {\n    x()\n  } else {\n    «a|b»()\n  }')],
  ['catch (error)', ...createJsFixture('  try {\n    x()\n  } catch (error) {\n    «a|b»()\n  }')],
  ['x && hasRole(u)', ...createJsFixture('  if (\n    x &&\n    hasRole(u)\n  ) {\n    «a|b»()\n  }')],
  ['settings.DEBUG', 'a.py', 'def f():\n    if settings.DEBUG:  # local\n        «a|b»()\n'],
  [
    'except KeyError as e',
    'a.py',
    'def f():\n    try:\n        x()\n    except KeyError as e:\n        «a|b»()\n',
  ],
  [
    'u.hasRole("X")',
    'A.java',
    'class A {\n  void f() {\n    if (u.hasRole("X"))\n    {\n      «a|b»();\n    }\n  }\n}',
  ],
  [undefined, ...createJsFixture('  if (total > 3) {\n    «a|b»()\n  }')],
  [undefined, ...createJsFixture('  if (user.isAdmin) {\n    «a|b»()\n  }\n  «c|d»()')],
  [undefined, ...createJsFixture('  if (user.isAdmin &&\n    «a|b») {\n    x()\n  }')],
  [undefined, ...createJsFixture('  if («a|user.isAdmin») {\n    «a|b»()\n  }')],
  [undefined, ...createJsFixture('  if (user.isAdmin) {\n    x()\n«|    y()\n»  }\n«  y()\n|»  z()')],
  ['user.isAdmin', ...createJsFixture('  if (!user.isAdmin) return deny()\n  «a|b»()')],
  ['!(flags.legacy)', ...createJsFixture('  if (flags.legacy) {\n    log()\n    throw old\n  }\n  «a|b»()')],
  ['settings.BETA', 'a.py', 'def f():\n    if not settings.BETA:\n        return\n    «a|b»()\n'],
  [undefined, ...createJsFixture('  if (err) return next(err)\n  «a|b»()')],
  [undefined, ...createJsFixture('  if (x) {\n    if (!user.isAdmin) return\n  }\n  «a|b»()')],
  [undefined, ...createJsFixture('  «a|b»()\n  if (!user.isAdmin) return')],
])('detects the guard condition %s (%#)', async (expectedGuard, file, text) =>
  expect((await createReportForEdit(file, text)).entries[0].onlyWhen).toBe(expectedGuard),
)

test.each([
  [['status 200 201'], ...createJsFixture('res.status(«200|201»).json({ id })')],
  [['field  total'], ...createJsFixture('res.json({ id«|, total» })')],
  [['parameter page offset'], ...createJsFixture('use(req.query.«page|offset»)')],
  [['parameter  size'], ...createJsFixture('const { page«|, size» } = req.query')],
  [[], ...createJsFixture('res.status(200).json({ id: «1|2» })')],
  [['status 200 201', 'field id key'], 'a.py', "def f():\n    return {'«id|key»': 1}, «200|201»\n"],
  [['parameter  q: str'], 'a.py', 'def f(«|q: str, db = Depends(g)»):\n    pass\n'],
  [['status 404 410'], 'a.py', 'def f():\n    raise HTTPException(status_code=«404|410»)\n'],
  [['status OK CREATED'], 'A.java', 'class A { @ResponseStatus(HttpStatus.«OK|CREATED») void f() {} }'],
  [['field  f: String'], 'A.java', 'class OrderDto {\n«|String f;\n»}'],
  [[], 'A.java', 'class OrderService {\n«|Mailer f;\n»}'],
])('detects the contract changes %j (%#)', async (expected, file, text) => {
  const { contract = [] } = (await createReportForEdit(file, text)).entries[0]
  expect(contract.map(({ kind, before, after }) => [kind, before, after].join(' '))).toEqual(expected)
})

const createPom = (version) =>
  `<project><properties><jwt.version>${version}</jwt.version></properties><dependencies><dependency><groupId>g</groupId><artifactId>a</artifactId><version>${version}</version></dependency></dependencies></project>`

test.each([
  [
    'package.json',
    '{"version":"1","dependencies":{"a":"1","b":"1"}}',
    '{"version":"2","dependencies":{"a":"2","c":"1"}}',
    ['dependency a 1 2', 'dependency c  1', 'dependency b 1'],
  ],
  ['requirements.txt', 'flask==2\n', 'flask==3\n', ['dependency flask ==2 ==3']],
  [
    'pyproject.toml',
    '[project]\ndependencies=["a>=1"]',
    '[project]\ndependencies=["a >= 2"]',
    ['dependency a >=1 >=2'],
  ],
  ['pom.xml', createPom(1), createPom(2), ['dependency jwt.version 1 2', 'dependency g:a 1 2']],
  ['build.gradle', "api 'g:a:1'", "api 'g:a:2'", ['dependency g:a 1 2']],
  ['application.yml', 'a:\n  b: 1\n', 'a:\n  b: 2\n  c: 1\n', ['setting a.c']],
  ['.env.example', 'A=1\n', 'A=2\nKEY=hunter2\n', ['setting KEY']],
  ['app/settings.py', 'A_B = 1\n', 'A_B = 2\nMAX = 3\n', ['setting MAX']],
  ['a.js', 'f(process.env.PORT)', 'f(process.env.PORT, process.env.SMTP_URL)', ['setting SMTP_URL']],
  ['shop/migrations/0002_total.py', undefined, 'x = 1', ['migration']],
  ['db/V2__total.sql', undefined, 'select 1', ['migration']],
  ['shop/migrations/__init__.py', undefined, '', []],
])('lists the "before you test" steps for %s', async (file, oldText, newText, expected) => {
  const comparison = await compareInMemory(oldText === undefined ? {} : { [file]: oldText }, {
    [file]: newText,
  })
  const steps = buildReport(
    await redactFindings(emptyFindings, comparison),
    comparison,
    context,
  ).beforeYouTest
  expect(steps.map(({ kind, name, before, after }) => [kind, name, before, after].join(' ').trim())).toEqual(
    expected,
  )
})
