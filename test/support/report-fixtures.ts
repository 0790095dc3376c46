// Builds reports from synthetic findings, for cases that a small fixture repository cannot produce.
import { DEFAULT_CONFIG } from '../../src/contracts/config.ts'
import { rankReport } from '../../src/impact/ranking/rank.ts'

export const createChangeFixture = (id, overrides = {}) => ({
  id,
  file: `src/${id}.js`,
  symbol: id,
  line: 1,
  endLine: 3,
  status: 'modified',
  lines: [2],
  ...overrides,
})

/**
 * Creates a report entry with the id `id`. `reaches` lists the changes that affect the entry. Each item is
 * either a change id or an object that overrides the default fields (one hop, not guessed).
 */
export function createEntryFixture(id, reaches, overrides = {}) {
  const completeReaches = reaches.map((reach) => ({
    change: 'price',
    hops: 1,
    share: 1,
    ...(typeof reach === 'string' ? { change: reach } : reach),
  }))
  const location = { file: 'src/routes.js', line: 5 }
  const chain = [
    { symbol: completeReaches[0]?.change, ...location },
    { symbol: id, ...location },
  ]
  return {
    id,
    kind: 'http',
    trigger: `GET /${id}`,
    title: id,
    ...location,
    package: 'shop',
    reaches: completeReaches,
    chain,
    revision: '1',
    ...overrides,
  }
}

export function createRankedReport(entries, { changes = undefined, config = {}, ...overrides } = {}) {
  const changeIds = new Set(entries.flatMap(({ reaches }) => reaches.map((reach) => reach.change)))
  const emptySections = { unreached: [], ignored: [], unanalysed: [], beforeYouTest: [], warnings: [] }
  const report = {
    version: 1,
    scope: { kind: 'worktree' },
    changes: changes ?? [...changeIds].map((id) => createChangeFixture(id)),
    entries,
    ...emptySections,
    ...overrides,
  }
  return rankReport(report, { ...DEFAULT_CONFIG, ...config })
}

export const createArray = (count, createItem) =>
  Array.from({ length: count }, (_, index) => createItem(index))
