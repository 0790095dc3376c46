import { expect, test } from 'vitest'
import { findFailedChecks } from '../../../src/impact/report/checks.ts'
import { normalizeGaps } from '../../../src/impact/report/gaps.ts'

const scope = { kind: 'worktree' }
const report = { entries: [], incomplete: [{ cause: 'analysis-failed', file: 'app.py' }] }

test.each([
  ['--fail-on', { failOn: 'high' }],
  ['--compare', { compare: 'old.json' }],
])('%s fails on an incomplete report that has no entries', (option, options) => {
  expect(findFailedChecks(report, { scope, ...options }, 'en')).toEqual([
    `${option}: the checklist is incomplete. The analysis failed in app.py. Please report this.`,
  ])
})

test('an incomplete report does not fail a run that requests no check', () => {
  expect(findFailedChecks(report, { scope }, 'en')).toEqual([])
})

test('gaps are deduplicated and sorted by cause, then by file', () => {
  const [firstGap, secondGap, thirdGap] = [
    { cause: 'unmerged', file: 'z.js' },
    { cause: 'unreadable', file: 'a.js' },
    { cause: 'unreadable', file: 'b.js' },
  ]
  expect(normalizeGaps([thirdGap, secondGap, firstGap, { ...thirdGap }])).toEqual([
    firstGap,
    secondGap,
    thirdGap,
  ])
})
