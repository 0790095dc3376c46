// Tests how a task detects changes by comparing workspace snapshots, and which workspace content the task stores.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { commitAll } from '../../../scripts/harness/example.ts'
import { cleanLeftovers } from '../../../src/debug/cleanup/leftovers.ts'
import { undoCleanup } from '../../../src/debug/cleanup/undo.ts'
import { pruneStores } from '../../../src/debug/storage/retention.ts'
import { openTaskCode } from '../../../src/debug/task/task-code.ts'
import {
  createPrintingSenders,
  OTHER_TASK_LABEL,
  startTask,
  TASK_LABEL,
} from '../../support/debug-workspace.ts'

const SOURCE = 'function f(a) {\n  return a + 1\n}\n'
const FIXED_SOURCE = SOURCE.replace('1', '2')

function readStoredText(testWorkspace) {
  return readdirSync(testWorkspace.workspace.home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
    .join('\n')
}

describe.each([true, false])('after the verdict (git: %s)', (hasGit) => {
  test.each([
    ['an edit of a clean file', (testWorkspace) => testWorkspace.writeFile('a.js', FIXED_SOURCE), ['a.js']],
    [
      'an edit of a probed file',
      (testWorkspace) => testWorkspace.writeFile('b.js', `${testWorkspace.readFile('b.js')}g()\n`),
      ['b.js'],
    ],
    ['a new file', (testWorkspace) => testWorkspace.writeFile('src/新.js', SOURCE), ['src/新.js']],
    ['a deletion', (testWorkspace) => rmSync(join(testWorkspace.root, 'a.js')), ['a.js']],
    ['a new timestamp', (testWorkspace) => utimesSync(join(testWorkspace.root, 'a.js'), 1, 1), []],
    [
      'a log and a database',
      (testWorkspace) =>
        ['app.log', 'app.sqlite'].forEach((file) =>
          testWorkspace.writeFile(file, file.endsWith('log') ? 'up\n' : '\0\0\0\0'),
        ),
      [],
    ],
  ])('%s', async (_, applyChange, expectedFiles) => {
    const testWorkspace = await startTask({ 'a.js': SOURCE, 'b.js': SOURCE }, { git: hasGit })
    await testWorkspace.addProbes({ file: 'b.js', line: 2 })
    await testWorkspace.task.recordVerdictState()
    applyChange(testWorkspace)
    expect(await testWorkspace.task.recordChangesSinceVerdict()).toEqual(expectedFiles)
    const { fixesKept, otherChanges } = await testWorkspace.cleanUp()
    expect([fixesKept.map(({ file }) => file), otherChanges]).toEqual([expectedFiles, []])
  })
})

test('a commit neither hides an edit nor counts as an edit', async () => {
  const testWorkspace = await startTask({ 'a.js': SOURCE, 'b.js': SOURCE }, { git: true })
  testWorkspace.writeFile('b.js', FIXED_SOURCE)
  await testWorkspace.task.recordVerdictState()
  testWorkspace.writeFile('a.js', FIXED_SOURCE)
  testWorkspace.runGit('commit', '-qam', 'both')
  expect(await testWorkspace.task.recordChangesSinceVerdict()).toEqual(['a.js'])
})

test.each([true, false])('an edit in a nested repository is detected (outer git: %s)', async (hasGit) => {
  const testWorkspace = await startTask({ 'a.js': SOURCE }, { git: hasGit })
  testWorkspace.writeFile('api/b.js', SOURCE)
  commitAll(join(testWorkspace.root, 'api'))
  const task = await openTaskCode(testWorkspace.workspace, OTHER_TASK_LABEL)
  const workspaceState = await task.captureState()
  testWorkspace.writeFile('api/b.js', FIXED_SOURCE)
  expect(await task.recordChangesSince(workspaceState)).toEqual(['api/b.js'])
  expect((await task.cleanUp()).fixDiff).toContain('-  return a + 1\n+  return a + 2\n')
})

test('a data file that the program writes repeatedly invalidates only the first verdict', async () => {
  const testWorkspace = await startTask({ 'db.json': '[]\n', 'a.js': SOURCE }, { git: true })
  const changedFiles = []
  for (const writeCount of [1, 2]) {
    await testWorkspace.task.recordVerdictState()
    testWorkspace.writeFile('db.json', `[${writeCount}]\n`)
    testWorkspace.writeFile('a.js', `${SOURCE}f(${writeCount})\n`)
    changedFiles.push(await testWorkspace.task.recordChangesSinceVerdict())
  }
  expect(changedFiles).toEqual([['a.js', 'db.json'], ['a.js']])
})

test('a file that the user changed is listed separately from the fix, unless the agent reports that file', async () => {
  const testWorkspace = await startTask(
    { 'a.js': SOURCE, 'b.js': SOURCE, 'c.js': SOURCE, 'd.js': SOURCE },
    { git: true },
  )
  await testWorkspace.addProbes({ file: 'a.js', line: 2 }, { file: 'd.js', line: 2 })
  for (const file of ['a.js', 'b.js', 'c.js'])
    testWorkspace.writeFile(file, testWorkspace.readFile(file).replace('a + 1', 'a + 2'))
  await testWorkspace.task.recordReportedChanges(['./c.js', 'd.js'])
  expect(await testWorkspace.cleanUp()).toMatchObject({
    fixesKept: [{ file: 'c.js' }],
    otherChanges: ['a.js', 'b.js'],
  })
})

test('markers in a stash or on another branch are reported, and can be removed later', async () => {
  const testWorkspace = await startTask({ 'a.js': SOURCE, 'b.js': SOURCE }, { git: true })
  await testWorkspace.addProbes({ file: 'a.js', symbol: 'f' })
  testWorkspace.runGit('switch', '-qc', 'experiment')
  testWorkspace.runGit('commit', '-qam', 'probes')
  testWorkspace.runGit('switch', '-q', '-')
  testWorkspace.writeFile('new.js', SOURCE)
  await testWorkspace.addProbes({ file: 'b.js', symbol: 'f' }, { file: 'new.js', line: 2 })
  testWorkspace.runGit('stash', '-qu')
  expect((await testWorkspace.cleanUp()).refResidue).toEqual([
    { ref: 'stash@{0}', files: ['b.js', 'new.js'], label: TASK_LABEL },
    { ref: 'experiment', files: ['a.js'], label: TASK_LABEL },
  ])
  vi.setSystemTime(Date.now() + 30 * 24 * 3600_000)
  onTestFinished(() => void vi.useRealTimers())
  await pruneStores(testWorkspace.workspace.home, () => [])
  execFileSync('git', ['stash', 'pop', '-q'], { cwd: testWorkspace.root })
  expect(await cleanLeftovers(testWorkspace.workspace, [])).toMatchObject({
    unresolvedItems: [],
    remainingResidue: [],
  })
  expect([testWorkspace.readFile('b.js'), testWorkspace.readFile('new.js')]).toEqual([SOURCE, SOURCE])
})

describe('the store', () => {
  const SECRET_FILES = [
    'id_rsa',
    '.npmrc',
    'credentials.json',
    'config/secrets.yml',
    'prod.env',
    '.env.local',
    'tls.pem',
  ]

  test.each([true, false])('never contains a copy of a secret file (git: %s)', async (hasGit) => {
    const testWorkspace = await startTask({ 'a.js': SOURCE }, { git: hasGit })
    for (const file of SECRET_FILES) testWorkspace.writeFile(file, 'CanarySecret\n')
    testWorkspace.writeFile('notes.txt', 'CanaryNote\n')
    const task = await openTaskCode(testWorkspace.workspace, OTHER_TASK_LABEL)
    const workspaceState = await task.captureState()
    testWorkspace.writeFile('prod.env', 'CanarySecret2\n')
    await task.recordChangesSince(workspaceState)
    await task.recordVerdictState()
    expect(readStoredText(testWorkspace)).toContain('CanaryNote')
    expect(readStoredText(testWorkspace)).not.toContain('CanarySecret')
  })

  test('retains only the undo data after the task closes, and no data after seven days', async () => {
    const testWorkspace = await startTask({
      'a.js': SOURCE,
      'notes.txt': 'CanaryNote\n',
      '.env': 'KEY=CanarySecret\n',
    })
    await testWorkspace.task.applyProbeRequests(
      { add: [{ file: 'a.js', symbol: 'f' }] },
      createPrintingSenders(),
    )
    await testWorkspace.replaceText('.env', 'KEY', 'API_KEY')
    const probedSource = testWorkspace.readFile('a.js')
    await testWorkspace.cleanUp()
    await pruneStores(testWorkspace.workspace.home, () => [TASK_LABEL])
    expect(readStoredText(testWorkspace)).toContain('CanaryNote')
    await pruneStores(testWorkspace.workspace.home, () => [])
    expect(readStoredText(testWorkspace)).not.toContain('Canary')

    await undoCleanup(testWorkspace.workspace)
    expect(testWorkspace.readFile('a.js')).toBe(probedSource)
    await pruneStores(testWorkspace.workspace.home, () => [])
    expect(await cleanLeftovers(testWorkspace.workspace, [])).toMatchObject({
      unresolvedItems: [],
      fixesKept: [],
    })
    expect(testWorkspace.readFile('a.js')).toBe(SOURCE)
    vi.setSystemTime(Date.now() + 7.1 * 24 * 3600_000)
    onTestFinished(() => void vi.useRealTimers())
    await pruneStores(testWorkspace.workspace.home, () => [])
    expect(readStoredText(testWorkspace)).toBe('')
  })
})

test('the probe diff and the fix diff redact secrets, and still show that a secret changed', async () => {
  const source =
    "function connect() {\n  const password =\n    process.env.PASSWORD ?? 'CanaryOld'\n  return password\n}\n"
  const testWorkspace = await startTask({ 'a.js': source })
  const { files } = await testWorkspace.addProbes({ file: 'a.js', line: 4 })
  expect(files[0].diff).toContain("process.env.PASSWORD ?? '[redacted]'")
  await testWorkspace.replaceText('a.js', 'CanaryOld', 'CanaryNew')
  const { fixDiff } = await testWorkspace.cleanUp()
  expect(fixDiff).toContain(
    "-    process.env.PASSWORD ?? '[redacted]'\n+    process.env.PASSWORD ?? '[redacted]'\n",
  )
  expect(files[0].diff + fixDiff).not.toContain('Canary')
})

test('a probed file that was saved as UTF-16 is reported as a cleanup failure', async () => {
  const testWorkspace = await startTask({ 'a.js': SOURCE })
  await testWorkspace.addProbes({ file: 'a.js', line: 2 })
  const utf16Source = Buffer.from(`\ufeff${testWorkspace.readFile('a.js')}`, 'utf16le').toString('latin1')
  testWorkspace.writeFile('a.js', utf16Source)
  expect((await testWorkspace.cleanUp()).failures).toEqual([{ file: 'a.js', cause: 'utf-16' }])
  expect(testWorkspace.readFile('a.js')).toBe(utf16Source)
})
