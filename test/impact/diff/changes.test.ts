import { describe, expect, test } from 'vitest'
import {
  computeReport,
  editFile,
  expectImpact,
  removeFile,
  writeFile,
  type FileEdit,
  type FileMap,
} from '../../support/expect-impact.ts'

const config = { entries: [{ kind: 'job' as const, glob: '**/[jJ]obs.*' }] }
const listChanges = async (files: FileMap, edits: FileEdit | FileEdit[]) =>
  (await computeReport(files, edits, { config })).changes.map(
    ({ status, symbol, global }) => `${status} ${symbol}${global ? ' (global)' : ''}`,
  )

const shopFiles = {
  'tax.js': 'export const tax = (sum) => sum / 5\n',
  'flat-tax.js': 'export const tax = () => 1\n',
  'price.js': `import { tax } from './tax'
import { log } from 'logger'
export function price(sum, fee = 1) {
  log('price')
  return sum + tax(sum) + fee
}
export function discount(items) {
  return items.map((item) => item * 2).filter((item) => item > 3)
}
export class Cart {
  get size() { return 4 }
  set size(count) { log(count) }
}
`,
  'jobs.js': `import { price, discount } from './price'
export function bill() { return price(1) }
export function promote() { return discount([]) }
`,
}

describe('edits that are not reported as changes', () => {
  test.each([
    ['a comment', "  log('price')", "  // why\n  log('price') /* here */"],
    ['formatting', 'price(sum, fee = 1) {', 'price(\n  sum,\n  fee=1,\n)\n{'],
    ['quote style', "'price'", '"price"'],
    [
      'import order',
      "import { tax } from './tax'\nimport { log } from 'logger'",
      "import { log } from 'logger'\nimport { tax } from './tax'",
    ],
    ['an equivalent import specifier', "'./tax'", "'./tax.js'"],
  ])('%s', async (_, oldText, newText) => {
    const report = await expectImpact(shopFiles, editFile('price.js', oldText, newText), [], { config })
    expect(report.changes).toEqual([])
    expect(report.ignored).toEqual([{ file: 'price.js', reason: 'formatting' }])
  })

  test('a moved function', async () => {
    const files = { 'a.py': 'def one():\n    return 1\n\ndef two():\n    return 2\n' }
    expect(
      await listChanges(files, writeFile('a.py', 'def two():\n    return 2\n\ndef one():\n    return 1\n')),
    ).toEqual([])
  })

  test('a Java wildcard import replaced by a single-type import', async () => {
    const files = { 'A.java': 'import java.util.*;\nclass A { List<String> names() { return null; } }' }
    expect(await listChanges(files, editFile('A.java', 'util.*', 'util.List'))).toEqual([])
  })
})

describe('edits that are reported as changes', () => {
  test.each([
    ['a default value', 'fee = 1', 'fee = 2'],
    ['a line break after return', 'return sum', 'return\n sum'],
    ["an import's source", './tax', './flat-tax'],
  ])('%s', (_, oldText, newText) =>
    expectImpact(shopFiles, editFile('price.js', oldText, newText), ['high bill'], { config }),
  )

  test('Python indentation, and a decorator', async () => {
    const files = { 'a.py': '@cache(1)\ndef one(x):\n    if x:\n        log()\n    save()\n' }
    expect(await listChanges(files, editFile('a.py', '    save', '        save'))).toEqual(['modified one'])
    expect(await listChanges(files, editFile('a.py', 'cache(1)', 'cache(2)'))).toEqual(['modified one'])
  })

  test('edits in two anonymous functions are one change of the enclosing symbol', async () => {
    expect(
      await listChanges(shopFiles, [editFile('price.js', '* 2', '* 3'), editFile('price.js', '> 3', '> 4')]),
    ).toEqual(['modified discount'])
  })

  test('reordered function arguments', async () => {
    const files = { 'a.js': 'function go(p) { p.then(() => 1, () => 2) }' }
    expect(await listChanges(files, editFile('a.js', '() => 1, () => 2', '() => 2, () => 1'))).toEqual([
      'modified go',
    ])
  })

  test('one of two accessors', async () => {
    const { changes } = await computeReport(shopFiles, editFile('price.js', 'log(count)', 'log(-count)'))
    expect(changes).toMatchObject([{ symbol: 'Cart.size', line: 12, lines: [12] }])
  })

  test('a modified overload and an added overload', async () => {
    const files = { 'A.java': 'class A {\n int f(int a) { return 1; }\n int f(String a) { return 2; }\n}' }
    const { changes } = await computeReport(files, [
      editFile('A.java', 'return 2', 'return 3'),
      editFile('A.java', '{\n', '{\n int f() { return 0; }\n'),
    ])
    expect(changes).toMatchObject([
      { status: 'added', line: 2 },
      { status: 'modified', line: 4 },
    ])
  })

  test('a top-level statement affects every symbol in its file', async () => {
    const files = { ...shopFiles, 'price.js': `${shopFiles['price.js']}log.level = 1\n` }
    const { changes } = await expectImpact(
      files,
      editFile('price.js', 'level = 1', 'level = 2'),
      ['high bill', 'high promote'],
      { config },
    )
    expect(changes).toMatchObject([{ global: true }])
  })

  test('an entry affected only by an erased type has low priority', () =>
    expectImpact(
      { 'jobs.ts': 'interface Order { id: number }\nexport function ship(order: Order) { return order.id }' },
      editFile('jobs.ts', 'number', 'string'),
      ['low ship'],
      { config },
    ))

  test('a new function without callers is reported as unreached', async () => {
    const { changes, unreached } = await expectImpact(
      shopFiles,
      editFile('tax.js', '\n', '\nexport function vat() {}\n'),
      [],
      { config },
    )
    expect(changes).toMatchObject([{ symbol: 'vat', status: 'added' }])
    expect(unreached).toEqual([changes[0].id])
  })
})

describe('deletions', () => {
  test('a renamed function reports its dangling caller', async () => {
    const { changes } = await expectImpact(
      shopFiles,
      editFile('tax.js', 'const tax', 'const vat'),
      ['high bill'],
      {
        config,
      },
    )
    expect(changes.find(({ status }) => status === 'deleted')).toMatchObject({
      symbol: 'tax',
      leftBehind: [{ symbol: 'price', file: 'price.js', line: 3 }],
    })
  })

  test.each([
    ['a deleted file', removeFile('tax.js')],
    ['a removed export', editFile('tax.js', 'export ', '')],
  ])('%s reports the dangling caller', async (_, fileEdit) => {
    const { changes } = await expectImpact(shopFiles, fileEdit, ['high bill'], { config })
    expect(changes.flatMap(({ leftBehind = [] }) => leftBehind.map(({ symbol }) => symbol))).toEqual([
      'price',
    ])
  })

  test('deleted Python and Java methods report their dangling callers', async () => {
    const files = {
      'a.py': 'class A:\n    def old(self):\n        pass\n    def go(self):\n        self.old()\n',
      'B.java': 'class B { void old() {} void go(B other) { other.old(); } }',
    }
    const { changes } = await computeReport(files, [
      editFile('a.py', 'def old', 'def new'),
      editFile('B.java', 'void old() {}', ''),
    ])
    expect(
      changes.flatMap(({ leftBehind = [] }) => leftBehind.map(({ symbol }) => symbol)).toSorted(),
    ).toEqual(['A.go', 'B.go'])
  })

  test('an updated caller is not reported as dangling', async () => {
    const renameEdits = [
      editFile('tax.js', 'const tax', 'const vat'),
      editFile('price.js', '{ tax }', '{ vat }'),
      editFile('price.js', 'tax(sum)', 'vat(sum)'),
    ]
    const { changes } = await expectImpact(shopFiles, renameEdits, ['high bill'], { config })
    expect(changes.filter(({ leftBehind }) => leftBehind)).toEqual([])
  })

  test('entries are marked as added or removed', () =>
    expectImpact(
      shopFiles,
      editFile('jobs.js', 'function bill', 'function charge'),
      ['high bill (removed)', 'high charge (added)'],
      { config },
    ))
})

test('a file with a syntax error produces a checklist, a warning and no deletions', async () => {
  const { changes } = await expectImpact(
    shopFiles,
    editFile('price.js', "log('price')", "log('price', {"),
    ['high bill'],
    { config, warnings: [expect.stringContaining('price.js has a syntax error')] },
  )
  expect(changes).toMatchObject([{ symbol: 'price', status: 'modified' }])
})

test('a file in an unsupported language is reported as unanalysed', async () => {
  const { unanalysed } = await computeReport({ 'api.proto': 'a' }, writeFile('api.proto', 'b'))
  expect(unanalysed).toEqual([{ file: 'api.proto', cause: 'language' }])
})

describe('changes to non-code files', () => {
  test('a dependency version change reaches the importers of the dependency', () =>
    expectImpact(
      { ...shopFiles, 'package.json': '{"dependencies": {"logger": "1", "other": "1"}}' },
      editFile('package.json', '"1"', '"2"'),
      ['high bill'],
      { config },
    ))

  test('a key of an imported JSON file reaches its readers', () =>
    expectImpact(
      {
        'limits.json': '{"most": 1, "least": 2}',
        'jobs.js':
          "import limits from './limits.json'\nexport const most = () => limits.most\nexport const least = () => limits.least",
      },
      editFile('limits.json', '1', '3'),
      ['high most'],
      { config },
    ))

  test('a setting reaches the field into which it is injected', () =>
    expectImpact(
      {
        'application.yml': 'shop:\n  max-items: 1\n  name: a\n',
        'Jobs.java':
          'public class Jobs { @Value("${shop.max-items:5}") int most; public int limit() { return most; } public void other() {} }',
      },
      editFile('application.yml', '1', '3'),
      ['high Jobs.limit'],
      { config },
    ))

  test('a template reaches the functions that render it, through the templates that include it', () =>
    expectImpact(
      {
        'templates/shop/row.html': '<td>{{ name }}</td>',
        'templates/shop/list.html': '{% include "shop/row.html" %}',
        'jobs.py':
          'def mail():\n    return render("shop/list.html")\ndef other():\n    return render("shop/other.html")\n',
      },
      editFile('templates/shop/row.html', 'name', 'title'),
      ['high mail'],
      { config },
    ))
})

describe('manual links', () => {
  test('a title link adds an entry, and a caller link continues the traversal', () =>
    expectImpact(shopFiles, editFile('flat-tax.js', '1', '2'), ['high Print an invoice', 'high promote'], {
      config: {
        ...config,
        links: [
          { symbol: 'flat-tax.js:tax', title: 'Print an invoice' },
          { symbol: 'flat-tax.js:tax', caller: 'discount' },
        ],
      },
    }))

  test('a link to a missing symbol produces a warning', async () => {
    const { warnings } = await computeReport(shopFiles, [], {
      config: { links: [{ symbol: 'vanished', title: 'x' }] },
    })
    expect(warnings).toEqual([expect.stringContaining('vanished')])
  })
})

test('--tests lists the test files that reach a change', async () => {
  const files = {
    ...shopFiles,
    'test/price.test.js': "import { price } from '../price'\ntest('x', () => price(1))",
    'test/other.test.js': "test('y', () => 1)",
  }
  const { tests, changes } = await computeReport(
    files,
    [editFile('tax.js', '5', '4'), editFile('price.js', '* 2', '* 3')],
    { config, tests: true },
  )
  expect(tests).toEqual(['test/price.test.js'])
  expect(changes).toMatchObject([
    { symbol: 'discount', tested: false },
    { symbol: 'tax', tested: true },
  ])
})

test('a new exported class is one entry, regardless of its member count', () =>
  expectImpact(
    { 'package.json': '{"name": "cart", "exports": "./index.js"}', 'index.js': '' },
    writeFile('index.js', 'export class Cart { add() {} clear() {} }'),
    ['high cart Cart (added)'],
  ))

test('an unchanged importer with a syntax error produces a warning', async () => {
  const files = {
    ...shopFiles,
    'typed.js': "import { tax } from './tax'\nexport function due(sum: ?number) { tax(",
  }
  const warnings = [expect.stringContaining('typed.js')]
  await expectImpact(files, editFile('tax.js', '5', '4'), ['high bill'], { config, warnings })
})

test('resolves a method chain of 400 calls', () =>
  expectImpact(
    {
      ...shopFiles,
      'jobs.js': `import { tax } from './tax'\nexport const long = () => tax()${'.next()'.repeat(400)}`,
    },
    editFile('tax.js', '5', '4'),
    ['high long'],
    { config },
  ))
