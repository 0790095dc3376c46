import { execFile } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { beforeEach, expect, test, vi } from 'vitest'
import {
  migrateHistory,
  readHistory,
  readTicks,
  recordBug,
  recordTick,
} from '../../../src/impact/history/history.ts'
import { loadConfig } from '../../../src/impact/inputs/config.ts'
import { createReasonFinder } from '../../../src/impact/ranking/reasons.ts'
import { createChangeFixture, createEntryFixture, createRankedReport } from '../../support/report-fixtures.ts'

let root
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'impact-history-'))
  vi.stubEnv('DSH_HOME', join(root, 'home'))
  return () => rmSync(root, { recursive: true })
})
const report = createRankedReport([createEntryFixture('a', ['price']), createEntryFixture('b', ['price'])])
const [firstEntry, secondEntry] = report.entries

test('a tick applies to one revision until it is removed', async () => {
  await recordTick(root, [firstEntry, secondEntry], true)
  expect(readTicks(root, [firstEntry, { ...secondEntry, revision: '2' }])).toEqual(['a'])
  await recordTick(root, firstEntry, false)
  expect(readTicks(root, [firstEntry, secondEntry])).toEqual(['b'])
})

test('a bug counts once per revision, for its entry and for the changed files that reach the entry', async () => {
  for (const bugEntry of [firstEntry, firstEntry, { ...firstEntry, revision: '2' }])
    await recordBug(root, bugEntry, report)
  const findReasons = createReasonFinder(readHistory(root).bugs, new Map())
  expect(findReasons('a', [createChangeFixture('tax')])).toEqual([{ kind: 'entry-broke', times: 2 }])
  expect(findReasons('b', [createChangeFixture('price')])).toEqual([
    { kind: 'file-broke', file: 'src/price.js', times: 2 },
  ])
  expect(findReasons('b', [createChangeFixture('tax')])).toEqual([])
})

async function writeHistoryFile(text) {
  await recordTick(root, firstEntry, true)
  const directory = join(root, 'home/impact-debug/history')
  const file = join(directory, readdirSync(directory)[0])
  writeFileSync(file, text)
  return file
}

/**
 * Runs `code` as an ES module in a child process. `code` can use `root`, `withFileLock`, `recordBug`,
 * `recordTick` and `saveLink`.
 */
function runInSubprocess(code) {
  const formatModuleUrlLiteral = (name) => JSON.stringify(new URL(`../../../src/${name}.ts`, import.meta.url))
  const script = `
    import { withFileLock } from ${formatModuleUrlLiteral('base/file-lock')}
    import { recordBug, recordTick } from ${formatModuleUrlLiteral('impact/history/history')}
    import { saveLink } from ${formatModuleUrlLiteral('impact/inputs/save-link')}
    const root = ${JSON.stringify(root)}
    ${code}`
  return promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script])
}

test('a corrupt history is renamed, not overwritten', async () => {
  const file = await writeHistoryFile('{"version":1,')
  expect(readHistory(root).damaged).toBe(file)
  await recordTick(root, secondEntry, true)
  expect(readTicks(root, [firstEntry, secondEntry])).toEqual(['b'])
  expect(readFileSync(`${file}.unread`, 'utf8')).toBe('{"version":1,')
})

test('a history of a newer version is neither renamed nor overwritten', async () => {
  const file = await writeHistoryFile('{"version":2}')
  await expect(recordTick(root, secondEntry, true)).rejects.toThrow('format version 2')
  await expect(recordBug(root, secondEntry, report)).rejects.toThrow('format version 2')
  expect(readHistory(root).damaged).toBe(file)
  expect(readFileSync(file, 'utf8')).toBe('{"version":2}')
  expect(readdirSync(join(file, '..'))).toHaveLength(1)
})

test('concurrent writes from two processes lose no ticks, bugs or impact points', async () => {
  const writeRecords = (prefix) =>
    runInSubprocess(`
      for (let index = 0; index < 50; index++) {
        const entry = { id: '${prefix}' + index, revision: '1', changes: [] }
        await recordTick(root, entry, true)
        await recordBug(root, entry, { changes: [] })
        await saveLink(root, { symbol: entry.id, title: 'Export' })
      }`)
  await Promise.all(['left', 'right'].map(writeRecords))
  const { ticks, bugs } = readHistory(root)
  const { links } = await loadConfig(root)
  expect([ticks.length, bugs.length, links.length]).toEqual([100, 100, 100])
})

test('concurrent updates are applied in call order after the process that held the lock was killed', async () => {
  const file = await writeHistoryFile(JSON.stringify({ version: 1, ticks: [], bugs: [] }))
  const code = `await withFileLock(${JSON.stringify(file)}, () => process.kill(process.pid, 'SIGKILL'))`
  await expect(runInSubprocess(code)).rejects.toThrow()
  expect(readdirSync(join(file, '..'))).toHaveLength(2)
  await Promise.all([recordTick(root, [firstEntry, secondEntry], true), recordTick(root, firstEntry, false)])
  expect(readTicks(root, [firstEntry, secondEntry])).toEqual(['b'])
  expect(readdirSync(join(file, '..'))).toHaveLength(1)
})

test.each(['legacy', 'current'])(
  'a migrated tick matches both revisions until the %s one is unticked',
  async (name) => {
    const entries = { legacy: { ...firstEntry, revision: 'legacy' }, current: firstEntry }
    await recordTick(root, entries.legacy, true)
    await recordBug(root, entries.legacy, report)
    await migrateHistory(root, [firstEntry], () => new Map([['a', 'legacy']]))
    await recordTick(root, entries[name], true)
    await recordBug(root, firstEntry, report)
    expect(readTicks(root, Object.values(entries))).toEqual(['a', 'a'])
    expect(readHistory(root).bugs).toHaveLength(1)
    await recordTick(root, entries[name], false)
    expect(readTicks(root, Object.values(entries))).toEqual([])
  },
)
