import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../../src/contracts/config.ts'
import { rankReport } from '../../../src/impact/ranking/rank.ts'
import {
  createArray,
  createChangeFixture,
  createEntryFixture,
  createRankedReport,
} from '../../support/report-fixtures.ts'

test.each([
  ['high', { hops: 9, broken: true }],
  ['deep', { hops: 6, guessed: true }],
  ['confirm', { hops: 5 }, 'behavior_change'],
  ['confirm', { hops: 1, guessed: true, weak: true }],
  ['low', { hops: 1, weak: true }, 'behavior_change'],
  ['low', { hops: 1, share: 0.1 }],
  ['low', { hops: 0 }, 'refactor'],
  ['low', { hops: 0 }, 'cosmetic'],
  ['high', { hops: 2 }],
  ['high', { hops: 4 }, 'behavior_change'],
  ['medium', { hops: 3 }],
])('assigns priority %s for %j %s', (priority, reach, changeClass = undefined) => {
  const report = createRankedReport([createEntryFixture('a', [reach])], {
    changes: [createChangeFixture('price', { class: changeClass })],
    config: { minWeight: 10 },
  })
  expect(report.entries[0].priority).toBe(priority)
})

test('an added entry has high priority regardless of the hop count', () =>
  expect(
    createRankedReport([createEntryFixture('a', [{ hops: 9 }], { status: 'added' })]).entries[0].priority,
  ).toBe('high'))

test('entries are sorted by priority, then by weight, which reasons increase', () => {
  const report = createRankedReport([
    createEntryFixture('weak', [{ weak: true }]),
    createEntryFixture('guess', [{ guessed: true }]),
    createEntryFixture('far', [{ hops: 2, share: 1 / 3 }]),
    createEntryFixture('near', [{ hops: 1 }]),
    createEntryFixture('unrun', [{ hops: 2 }], { reasons: [{ kind: 'uncovered' }] }),
  ])
  expect(report.entries.map(({ id, weight }) => `${id} ${weight}`)).toEqual([
    'unrun 96',
    'near 80',
    'far 21.3',
    'guess 80',
    'weak 80',
  ])
})

test('ranking again after a review selects the chain of the highest-ranked reach', () => {
  const initialReport = createRankedReport([createEntryFixture('a', [{ change: 'far', hops: 3 }, 'near'])])
  expect(initialReport.entries[0].changes).toEqual(['near', 'far'])
  const reviewedReport = {
    ...initialReport,
    changes: [createChangeFixture('near', { class: 'cosmetic' }), createChangeFixture('far')],
  }
  const findings = { entries: [{ id: 'a', buildChain: (id) => [{ symbol: id }] }] }
  expect(rankReport(reviewedReport, DEFAULT_CONFIG, findings).entries).toMatchObject([
    { priority: 'medium', chain: [{ symbol: 'far' }] },
  ])
})

test('"start here" is a minimum set cover of the changes', async () => {
  const changeSetsArbitrary = fc.array(fc.subarray([...'abcdefg'], { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 8,
  })
  await fc.assert(
    fc.property(changeSetsArbitrary, (changeSets) => {
      const isSetCover = (indexes) =>
        new Set(indexes.flatMap((index) => changeSets[index])).size === new Set(changeSets.flat()).size
      const subsets = createArray(2 ** changeSets.length, (mask) =>
        [...changeSets.keys()].filter((index) => mask & (1 << index)),
      )
      const { startHere } = createRankedReport(
        changeSets.map((changes, index) => createEntryFixture(String(index), changes)),
      )
      expect(isSetCover(startHere.map(Number))).toBe(true)
      expect(startHere).toHaveLength(Math.min(...subsets.filter(isSetCover).map((subset) => subset.length)))
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('"start here" does not count a guessed chain as covering a change that has a resolved chain', () =>
  expect(
    createRankedReport([
      createEntryFixture('both', ['a', { change: 'b', guessed: true }]),
      createEntryFixture('sure', ['b']),
    ]).startHere,
  ).toEqual(['both', 'sure']))

test('routes that share a changed function form one group, which excludes a directly changed route', () => {
  const routes = createArray(200, (index) =>
    createEntryFixture(`r${index}`, ['auth'], { file: `src/f${Math.floor(index / 50)}.js` }),
  )
  const [group, ...otherGroups] = createRankedReport([
    ...routes,
    createEntryFixture('own', ['auth', { change: 'own', hops: 0 }]),
  ]).groups
  expect(otherGroups).toEqual([])
  expect(group).toMatchObject({ kind: 'shared', changes: ['auth'], samples: ['r0', 'r50', 'r100'] })
  expect(group.entries).toHaveLength(200)
})

test('an edit repeated in many files forms one group, which excludes a different edit', () => {
  const changes = createArray(31, (index) =>
    createChangeFixture(`c${index}`, {
      diff: `@@\n-log(a${index})\n+${index < 30 ? 'logger.info' : 'pay'}(a${index})`,
    }),
  )
  const { groups } = createRankedReport(
    createArray(31, (index) => createEntryFixture(`r${index}`, [{ change: `c${index}`, hops: 0 }])),
    { changes },
  )
  expect(groups.map(({ kind, entries }) => [kind, entries.length])).toEqual([['repeated', 30]])
})
