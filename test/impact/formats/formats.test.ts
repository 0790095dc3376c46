import { expect, test } from 'vitest'
import { renderCompact } from '../../../src/impact/formats/compact.ts'
import { renderReport } from '../../../src/impact/formats/render.ts'
import {
  createArray,
  createChangeFixture,
  createEntryFixture,
  createRankedReport,
} from '../../support/report-fixtures.ts'

const report = createRankedReport(
  [
    createEntryFixture('orders', ['price', 'coupon'], {
      title: 'Place an order',
      onlyWhen: 'user.isAdmin',
      contract: [{ kind: 'status', before: '200', after: '201' }],
      usedBy: [{ title: 'Checkout page', file: 'web/Checkout.vue', line: 3 }],
      reasons: [{ kind: 'entry-broke', times: 1 }],
      testPoints: ['A total of exactly 100'],
    }),
    createEntryFixture('nightly', [{ guessed: true }], { kind: 'job', trigger: '0 3 * * *' }),
    createEntryFixture('far', [{ hops: 7 }]),
  ],
  {
    changes: [
      createChangeFixture('price'),
      createChangeFixture('coupon', {
        status: 'deleted',
        leftBehind: [{ symbol: 'orders', file: 'src/routes.js', line: 6 }],
      }),
      createChangeFixture('unused', { status: 'added' }),
    ],
    unreached: ['unused'],
    beforeYouTest: [{ kind: 'dependency', file: 'package.json', name: 'qs', before: '6.1', after: '6.2' }],
    unanalysed: [{ file: 'api.proto', cause: 'language' }],
    ignored: [{ file: 'logo.png', reason: 'asset' }],
  },
)

test.each([
  ['markdown', 'en'],
  ['text', 'zh'],
])('renders the full checklist as %s in %s', async (format, lang) =>
  expect(await renderReport(report, format, lang, ['orders', 'file:api.proto'])).toMatchSnapshot(),
)

test('renders the compact format', () => expect(renderCompact(report, 'en', 2)).toMatchSnapshot())

test('a group is rendered once, shows its ticked entries, and expands on request', async () => {
  const largeReport = createRankedReport([
    ...createArray(200, (index) => createEntryFixture(`r${index}`, ['auth'])),
    createEntryFixture('own', ['own']),
  ])
  const markdown = await renderReport(largeReport, 'markdown', 'en', ['r77'])
  expect(markdown.match(/^- \[.\]/gm)).toHaveLength(5)
  expect(markdown).toMatch(
    /\[ \] `GET \/own`[^]*200 entries behind `auth`[^]*\[x\] `GET \/r77`[^]*196 entries not shown/,
  )
  expect((await renderReport(largeReport, 'markdown', 'en', [], true)).match(/^- \[.\]/gm)).toHaveLength(201)
})

test('renders one heading per package', async () => {
  const markdown = await renderReport(
    createRankedReport([
      createEntryFixture('a', ['price']),
      createEntryFixture('b', [{ hops: 3 }], { package: 'admin' }),
    ]),
    'markdown',
    'en',
  )
  expect(markdown.match(/^##.*/gm)).toEqual(['## `shop`', '### High (1)', '## `admin`', '### Medium (1)'])
})

test.each([
  [{}, 'there are no changes'],
  [{ scope: { kind: 'staged' } }, 'Nothing is staged'],
  [{ ignored: [{ file: 'a.js', reason: 'formatting' }] }, 'only comments or formatting: a.js'],
  [{ unanalysed: [{ file: 'a.go', cause: 'language' }] }, 'does not make them safe'],
])('an empty checklist states the reason: %j', async (overrides, expectedMessage) =>
  expect(await renderReport(createRankedReport([], overrides), 'text', 'en')).toContain(expectedMessage),
)

test('escapes markup and control characters in names', async () => {
  const unsafeReport = createRankedReport([
    createEntryFixture('a', ['price'], {
      trigger: 'GET /`x`',
      title: '<b>$a</b> [x](y) @all',
      file: '__init__\n# \x1b[2J.py',
    }),
  ])
  expect(await renderReport(unsafeReport, 'markdown', 'en')).toContain(
    '- [ ] `` GET /`x` `` · \\<b\\>\\$a\\</b\\> \\[x\\](y) `@all` · `__init__ #  [2J.py:5`',
  )
  expect(await renderReport(unsafeReport, 'text', 'en')).not.toContain('\x1b')
})

test('CSV is Excel-compatible, lists collapsed entries and escapes formulas', async () => {
  const csv = await renderReport(report, 'csv', 'zh', ['orders'])
  expect(csv).toMatch(/^\ufeff已测,优先级,.*\r\n.*qs.*\r\n是,high,http,GET \/orders,/)
  expect(csv).toMatch(/GET \/far[^]*unused[^]*api\.proto/)
  const unsafeReport = createRankedReport([
    createEntryFixture('a', ['price'], {
      trigger: '=1+1',
      title: '\t @SUM(A1)',
      package: '+x',
      file: 'a;=b',
    }),
  ])
  expect(await renderReport(unsafeReport, 'csv', 'en')).toContain(`'=1+1,'@SUM(A1),'+x,"a;=b"`)
})
