import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  cleanLeftovers,
  findUnverifiedLeftovers,
  listOpenLedgers,
} from '../../../src/debug/cleanup/leftovers.ts'
import { findCommitResidue, findResidue } from '../../../src/debug/cleanup/residue.ts'
import { undoCleanup } from '../../../src/debug/cleanup/undo.ts'
import { openTaskCode } from '../../../src/debug/task/task-code.ts'
import {
  createPrintingSenders,
  expandMarkers,
  OTHER_TASK_LABEL,
  startTask,
  TASK_LABEL,
} from '../../support/debug-workspace.ts'

const SOURCE = 'function f(a) {\n  const b = a + 1\n  return b\n}\n'
const PROBE_BLOCK = "// <<\ndshProbe('p')\n// >>\n"
const BOM = '\xef\xbb\xbf'
const testOnPosix = test.skipIf(process.platform === 'win32')

describe('cleanup preserves all other bytes', () => {
  const SOURCE_VARIANTS = [
    ['CRLF', SOURCE.replaceAll('\n', '\r\n')],
    ['mixed line endings', SOURCE.replace('\n', '\r\n')],
    ['a BOM', BOM + SOURCE],
    ['no trailing newline', SOURCE.trimEnd()],
    ['all of these', BOM + SOURCE.replace('\n', '\r\n').trimEnd()],
  ]
  test.each([...SOURCE_VARIANTS, ['GBK with a backslash byte', SOURCE.replace('1', '"\xd5\x5c\xd6\xd0"')]])(
    'host probes in %s',
    async (_, rawSource) => {
      const testWorkspace = await startTask({ 'a.js': rawSource })
      const { added: addedProbes } = await testWorkspace.addProbes(
        { file: 'a.js', symbol: 'f' },
        { file: 'a.js', line: 3, capture: ['b'] },
      )
      expect(addedProbes.map(({ id }) => id)).toEqual(['a.js:1', 'a.js:3'])
      expect((await testWorkspace.cleanUp()).probesRemoved).toEqual([{ file: 'a.js', count: 2 }])
      expect(testWorkspace.readFile('a.js')).toBe(rawSource)
    },
  )

  test.each(SOURCE_VARIANTS)('manual probes and a fix in %s', async (_, rawSource) => {
    const testWorkspace = await startTask({ 'a.js': rawSource })
    await testWorkspace.editFile('a.js', (text) =>
      expandMarkers(`${PROBE_BLOCK}${text.trimEnd()}\n${PROBE_BLOCK}`),
    )
    await testWorkspace.replaceText('a.js', 'a + 1', 'a + 2 // @fix')
    await testWorkspace.cleanUp()
    expect(testWorkspace.readFile('a.js')).toBe(rawSource.replace('1', '2'))
  })

  test('a fix that changes only line endings is preserved', async () => {
    const testWorkspace = await startTask({ 'a.sh': 'ls\r\nls\r\n' })
    await testWorkspace.task.beforeEdit('a.sh', (text) => text)
    testWorkspace.writeFile('a.sh', 'ls\nls\n')
    await testWorkspace.task.afterEdit('a.sh')
    await testWorkspace.cleanUp()
    expect(testWorkspace.readFile('a.sh')).toBe('ls\nls\n')
  })

  test('a later line-ending conversion by the user is preserved', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE })
    await testWorkspace.editFile('a.js', PROBE_BLOCK + SOURCE)
    testWorkspace.writeFile('a.js', testWorkspace.readFile('a.js')!.replaceAll('\n', '\r\n'))
    await testWorkspace.cleanUp()
    expect(testWorkspace.readFile('a.js')).toBe(SOURCE.replaceAll('\n', '\r\n'))
  })

  testOnPosix('the executable bit and a symlink are preserved', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE })
    chmodSync(join(testWorkspace.root, 'a.js'), 0o750)
    symlinkSync('a.js', join(testWorkspace.root, 'link.js'))
    await testWorkspace.addProbes({ file: 'link.js', line: 2 })
    await testWorkspace.cleanUp()
    expect(statSync(join(testWorkspace.root, 'a.js')).mode & 0o777).toBe(0o750)
    expect(lstatSync(join(testWorkspace.root, 'link.js')).isSymbolicLink()).toBe(true)
    expect([testWorkspace.readFile('a.js'), readdirSync(testWorkspace.root)]).toEqual([
      SOURCE,
      ['a.js', 'link.js'],
    ])
  })
})

describe('with git', () => {
  test('staged, committed, ignored, renamed and new files are all cleaned, and the index is not written', async () => {
    const fileNames = ['committed.js', 'ignored.js', 'old.js', 'staged.js']
    const testWorkspace = await startTask(
      { ...Object.fromEntries(fileNames.map((name) => [name, SOURCE])), '.gitignore': 'ignored.js\n' },
      { git: true },
    )
    await testWorkspace.addProbes(...fileNames.map((file) => ({ file, symbol: 'f' })))
    await testWorkspace.replaceText('old.js', 'const b = a + 1', '// [[\nconst b = 0\n// ]]')
    await testWorkspace.editFile('new.js', PROBE_BLOCK)
    testWorkspace.runGit('commit', '-qm', 'oops', 'committed.js')
    testWorkspace.runGit('add', 'staged.js')
    renameSync(join(testWorkspace.root, 'old.js'), join(testWorkspace.root, 'renamed.js'))
    const gitIndexBytes = readFileSync(join(testWorkspace.root, '.git/index'))
    const cleanupResult = await testWorkspace.cleanUp()
    expect(
      ['committed.js', 'ignored.js', 'renamed.js', 'staged.js', 'new.js'].map((file) =>
        testWorkspace.readFile(file),
      ),
    ).toEqual([SOURCE, SOURCE, SOURCE, SOURCE, undefined])
    expect(cleanupResult).toMatchObject({
      filesWithGitResidue: ['committed.js', 'staged.js'],
      remainingResidue: [],
    })
    expect(readFileSync(join(testWorkspace.root, '.git/index'))).toEqual(gitIndexBytes)
  })

  test.each([true, false])('the fix diff excludes earlier uncommitted changes (git: %s)', async (hasGit) => {
    const testWorkspace = await startTask({ 'a.js': SOURCE, 'b.js': SOURCE, 'c.js': SOURCE }, { git: hasGit })
    const userSource = SOURCE.replace('f(', 'mine(')
    testWorkspace.writeFile('a.js', userSource)
    const task = await openTaskCode(testWorkspace.workspace, OTHER_TASK_LABEL)
    for (const file of ['a.js', 'b.js'])
      testWorkspace.writeFile(
        file,
        testWorkspace.readFile(file)!.replace('1', expandMarkers('2 // @fix', OTHER_TASK_LABEL)),
      )
    testWorkspace.writeFile('c.js', 'edited by the user meanwhile\n')
    expect((await task.scan()).changedFiles).toEqual(['a.js', 'b.js'])
    const { fixDiff } = await task.cleanUp()
    expect(fixDiff.match(/^[+-] .*|^[+-]\w.*/gm)).toEqual([
      '-  const b = a + 1',
      '+  const b = a + 2',
      '-  const b = a + 1',
      '+  const b = a + 2',
    ])
  })

  test('the commit guard checks the index, and optionally the working tree', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE, 'src/b.js': SOURCE }, { git: true })
    await testWorkspace.addProbes({ file: 'a.js', symbol: 'f' })
    const findResidueFiles = async (shouldIncludeWorkTree: boolean) =>
      (await findCommitResidue(join(testWorkspace.root, 'src'), { shouldIncludeWorkTree })).map(
        ({ file }) => file,
      )
    expect([await findResidueFiles(false), await findResidueFiles(true)]).toEqual([[], ['a.js']])
    testWorkspace.runGit('add', 'a.js')
    await testWorkspace.cleanUp()
    expect(await findResidueFiles(false)).toEqual(['a.js'])
    testWorkspace.runGit('commit', '-qm', 'oops')
    testWorkspace.runGit('checkout', '-q', 'a.js')
    expect(await findResidueFiles(true)).toEqual([])
  })
})

test.each([
  [0, 1],
  [1, 0],
])('two tasks in one file are cleaned up independently (task %i first)', async (firstIndex, secondIndex) => {
  const originalSource = SOURCE.trimEnd()
  const testWorkspace = await startTask({ 'a.js': originalSource })
  const tasks = [testWorkspace.task, await openTaskCode(testWorkspace.workspace, OTHER_TASK_LABEL)]
  const probeRequests = [{ file: 'a.js', symbol: 'f' }]
  await Promise.all(
    tasks.map((task) => task.applyProbeRequests({ add: probeRequests }, createPrintingSenders())),
  )
  expect(new Function(`${testWorkspace.readFile('a.js')}\nreturn f(1)`)()).toBe(2)
  expect((await tasks[firstIndex]!.cleanUp()).unresolvedItems).toEqual([])
  expect((await tasks[secondIndex]!.scan()).probes).toHaveLength(1)
  expect(new Function(`${testWorkspace.readFile('a.js')}\nreturn f(1)`)()).toBe(2)
  await tasks[secondIndex]!.cleanUp()
  expect(testWorkspace.readFile('a.js')).toBe(originalSource)
})

describe('a file that is not writable', () => {
  test('under the sandbox policy is reported, and cleaned on retry', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE, 'b.js': SOURCE })
    await testWorkspace.addProbes({ file: 'a.js', line: 2 })
    testWorkspace.mayWrite = () => false
    expect(await testWorkspace.addProbes({ file: 'b.js', line: 2 })).toMatchObject({
      added: [],
      notes: [expect.stringContaining('sandbox')],
    })
    expect(await testWorkspace.cleanUp()).toMatchObject({
      failures: [{ file: 'a.js', cause: 'denied' }],
      probesRemoved: [],
      remainingResidue: [{ file: 'a.js' }],
    })
    testWorkspace.mayWrite = () => true
    expect(await testWorkspace.cleanUp()).toMatchObject({
      failures: [],
      probesRemoved: [{ file: 'a.js', count: 1 }],
    })
    expect([testWorkspace.readFile('a.js'), testWorkspace.readFile('b.js')]).toEqual([SOURCE, SOURCE])
  })

  test('because it is read-only does not block cleanup of other files', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE, 'b.js': SOURCE })
    await testWorkspace.addProbes({ file: 'a.js', line: 2 }, { file: 'b.js', line: 2 })
    chmodSync(join(testWorkspace.root, 'a.js'), 0o444)
    expect((await testWorkspace.cleanUp()).failures).toEqual([{ file: 'a.js', cause: 'read-only' }])
    expect(testWorkspace.readFile('b.js')).toBe(SOURCE)
  })

  testOnPosix(
    'because a symlink resolves outside the workspace is not modified, unless the agent was allowed to edit it',
    async () => {
      const testWorkspace = await startTask({})
      const outsideDirectory = join(testWorkspace.temporaryDirectory, 'outside')
      mkdirSync(outsideDirectory)
      writeFileSync(join(outsideDirectory, 'a.js'), SOURCE)
      symlinkSync(outsideDirectory, join(testWorkspace.root, 'link'))
      const { notes } = await testWorkspace.addProbes(
        { file: 'link/a.js', line: 2 },
        { file: '../outside/a.js', line: 2 },
      )
      expect(notes).toEqual([expect.stringContaining('outside the workspace')])
      expect(testWorkspace.readFile('link/a.js')).toBe(SOURCE)
      await testWorkspace.editFile('link/a.js', PROBE_BLOCK + SOURCE)
      await testWorkspace.cleanUp()
      expect(testWorkspace.readFile('link/a.js')).toBe(SOURCE)
    },
  )

  testOnPosix('because a symlink replaced it is reported without following the symlink', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE })
    await testWorkspace.addProbes({ file: 'a.js', line: 2 })
    renameSync(join(testWorkspace.root, 'a.js'), join(testWorkspace.temporaryDirectory, 'a.js'))
    symlinkSync(join(testWorkspace.temporaryDirectory, 'a.js'), join(testWorkspace.root, 'a.js'))
    expect((await testWorkspace.cleanUp()).failures).toEqual([{ file: 'a.js', cause: 'outside' }])
  })
})

test('an edit that the user saves during cleanup is kept', async () => {
  const testWorkspace = await startTask({ 'a.js': SOURCE })
  await testWorkspace.addProbes({ file: 'a.js', line: 2 })
  let saveCount = 0
  testWorkspace.mayWrite = (path) => {
    if (path.endsWith('a.js') && saveCount++ === 0)
      testWorkspace.writeFile('a.js', `mine()\n${testWorkspace.readFile('a.js')}`)
    return true
  }
  expect(await testWorkspace.cleanUp()).toMatchObject({ failures: [], probesRemoved: [{ count: 1 }] })
  expect(testWorkspace.readFile('a.js')).toBe(`mine()\n${SOURCE}`)
})

describe('undo', () => {
  test('restores the probes, which `clean` then removes exactly', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE })
    await testWorkspace.addProbes({ file: 'a.js', symbol: 'f' })
    await testWorkspace.editFile('new.js', PROBE_BLOCK)
    const instrumentedSource = testWorkspace.readFile('a.js')
    await testWorkspace.cleanUp()
    expect((await undoCleanup(testWorkspace.workspace)).restoredFiles).toEqual(['a.js', 'new.js'])
    expect([testWorkspace.readFile('a.js'), testWorkspace.readFile('new.js')]).toEqual([
      instrumentedSource,
      expandMarkers(PROBE_BLOCK),
    ])
    await expect(undoCleanup(testWorkspace.workspace)).rejects.toThrow('No cleanup')
    await cleanLeftovers(testWorkspace.workspace, [])
    expect([testWorkspace.readFile('a.js'), testWorkspace.readFile('new.js')]).toEqual([SOURCE, undefined])
  })

  test('preserves later edits, and skips a file whose edits conflict with the cleanup', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE, 'b.js': SOURCE })
    for (const file of ['a.js', 'b.js']) await testWorkspace.editFile(file, PROBE_BLOCK + SOURCE)
    await testWorkspace.cleanUp()
    testWorkspace.writeFile('a.js', `${SOURCE}later()\n`)
    testWorkspace.writeFile('b.js', `later()\n${SOURCE}`)
    expect(await undoCleanup(testWorkspace.workspace)).toMatchObject({
      restoredFiles: ['a.js'],
      failures: [{ file: 'b.js', cause: 'edited' }],
    })
    expect([testWorkspace.readFile('a.js'), testWorkspace.readFile('b.js')]).toEqual([
      expandMarkers(`${PROBE_BLOCK}${SOURCE}later()\n`),
      `later()\n${SOURCE}`,
    ])
  })

  test('expires after seven days', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE })
    await testWorkspace.addProbes({ file: 'a.js', line: 2 })
    await testWorkspace.cleanUp()
    vi.setSystemTime(Date.now() + 7.1 * 24 * 3600_000)
    onTestFinished(() => void vi.useRealTimers())
    await expect(undoCleanup(testWorkspace.workspace)).rejects.toThrow('seven days')
  })
})

describe('residue', () => {
  test('of inactive tasks is removed, and that of an active task is preserved', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE, 'b.js': SOURCE })
    await testWorkspace.addProbes({ file: 'a.js', symbol: 'f' })
    await (
      await openTaskCode(testWorkspace.workspace, OTHER_TASK_LABEL)
    ).applyProbeRequests({ add: [{ file: 'b.js', line: 2 }] }, createPrintingSenders())
    testWorkspace.writeFile('c.js', expandMarkers(PROBE_BLOCK + SOURCE, 'deadbeef'))
    expect(await findUnverifiedLeftovers(testWorkspace.workspace, [OTHER_TASK_LABEL])).toEqual([])
    await cleanLeftovers(testWorkspace.workspace, [OTHER_TASK_LABEL])
    expect([testWorkspace.readFile('a.js'), testWorkspace.readFile('c.js')]).toEqual([SOURCE, SOURCE])
    expect(await findResidue(testWorkspace.root)).toEqual([
      { file: 'b.js', line: 2, kind: 'probe', label: OTHER_TASK_LABEL },
    ])
    expect((await listOpenLedgers(testWorkspace.workspace)).map(({ label }) => label)).toEqual([
      OTHER_TASK_LABEL,
    ])
  })

  test('without a ledger produces one prompt per file', async () => {
    const testWorkspace = await startTask({ 'a.js': SOURCE })
    await testWorkspace.addProbes({ file: 'a.js', symbol: 'f' })
    rmSync(testWorkspace.workspace.home, { recursive: true })
    const unverifiedResidue = await findUnverifiedLeftovers(testWorkspace.workspace, [])
    expect(unverifiedResidue).toHaveLength(1)
    await cleanLeftovers(testWorkspace.workspace, [], { [unverifiedResidue[0]!.id]: 'delete' })
    expect(testWorkspace.readFile('a.js')).toBe(SOURCE)
  })
})

test('a ledger of a newer version is rejected, and a corrupt ledger makes probes unverified', async () => {
  const testWorkspace = await startTask({ 'a.js': SOURCE })
  await testWorkspace.addProbes({ file: 'a.js', line: 2 })
  const storeDirectory = join(testWorkspace.workspace.home, 'code')
  const ledgerPath = join(storeDirectory, readdirSync(storeDirectory)[0]!, 'tasks', TASK_LABEL, 'ledger.json')
  writeFileSync(ledgerPath, '{"version":2}')
  await expect(testWorkspace.task.scan()).rejects.toThrow('newer version')
  writeFileSync(ledgerPath, '{"versi')
  expect(await testWorkspace.getResidueReasons()).toEqual(['altered'])
})

test('reformatted host probes require confirmation, and deletion preserves the user’s edit', async () => {
  const testWorkspace = await startTask({
    'a.js': SOURCE.replace('  const', '  first()\n  a++\n  then()\n  const'),
  })
  await testWorkspace.addProbes({ file: 'a.js', symbol: 'f' })
  const formattedSource = testWorkspace
    .readFile('a.js')!
    .replace(/(return \/\*.*?\*\/ )(.*)b\n/, '$1($2 b);\n')
    .replace('  const b', '    const b')
  testWorkspace.writeFile('a.js', formattedSource.replace('a++', 'a--'))
  expect(await testWorkspace.getResidueReasons()).toEqual(['formatted'])
  await testWorkspace.cleanUp('delete')
  expect(testWorkspace.readFile('a.js')).toBe(
    SOURCE.replace('  const', '  first()\n  a--\n  then()\n  const'),
  )
})
