import { existsSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../../src/contracts/config.ts'
import { MAX_FILE_BYTES } from '../../../src/workspace/files/limits.ts'
import { runGit } from '../../../src/workspace/git/git.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'
import { findFilesWithResidue } from '../../../src/workspace/markers/marker-search.ts'
import {
  createFunctionSource,
  createRepository,
  createTemporaryDirectory,
  formatChanges,
  getSymbolNames,
  isWindows,
  listChanges,
  openDirectory,
  setEnvironmentVariable,
  withComparison,
} from '../../support/git-repository.ts'

const getSymbolHashes = (snapshot, file) => snapshot.getFacts(file).symbols.map(({ hash }) => hash)

describe('name resolution', () => {
  const fileNames = ['with space.js', '订单/服务.js', '-dash.js', "it's.js", '[id].js', '$(x).js']
  if (!isWindows) fileNames.push('"quoted".js', 'tab\there.js', 'new\nline.js', ':(top).js', 'back\\slash.js')

  test('preserves file names with special characters', async () => {
    const repo = createRepository(
      Object.fromEntries(fileNames.map((name) => [name, createFunctionSource('old')])),
    )
    repo.write(Object.fromEntries(fileNames.map((name) => [name, createFunctionSource('edited')])))
    await withComparison(repo.root, ({ changes, before, after }) => {
      expect(changes.map(({ file }) => file)).toEqual(fileNames.toSorted())
      for (const name of fileNames)
        expect([getSymbolNames(before, name), getSymbolNames(after, name)]).toEqual([['old'], ['edited']])
    })
  })

  test.runIf(process.platform === 'linux')(
    'a name that is not UTF-8 is unreadable, not deleted',
    async () => {
      const repo = createRepository()
      const path = Buffer.concat([
        Buffer.from(`${repo.root}/`),
        Buffer.from([0xb6, 0xff]),
        Buffer.from('.js'),
      ])
      writeFileSync(path, 'one')
      repo.commit()
      writeFileSync(path, 'other')
      expect(await listChanges(repo.root)).toEqual(['modified \uFFFD\uFFFD.js (unreadable)'])
    },
  )
})

describe('file content', () => {
  test('CRLF, a BOM and a missing final newline do not affect facts or text', async () => {
    const text = 'export const a = `one\ntwo`\n'
    const { before, after } = await compareInMemory(
      { 'a.js': text },
      { 'a.js': `\uFEFF${text.replaceAll('\n', '\r\n').trimEnd()}` },
    )
    expect(getSymbolHashes(after, 'a.js')).toEqual(getSymbolHashes(before, 'a.js'))
    expect(after.getText('a.js')).toBe(text.trimEnd())
  })

  test('an edit inside a GBK string is a change', async () => {
    const createJavaSource = (text) => Buffer.from(`class A { String f() { return "${text}"; } }`, 'latin1')
    const { before, after } = await compareInMemory(
      { 'A.java': createJavaSource('\xb3\xc9\xb9\xa6') },
      { 'A.java': createJavaSource('\xca\xa7\xb0\xdc') },
    )
    expect(getSymbolHashes(after, 'A.java')).not.toEqual(getSymbolHashes(before, 'A.java'))
  })

  test('reports the cause for a binary or oversized file', async () => {
    const repo = createRepository({
      'wide.py': 'x = 1',
      'big.js': '',
      'was-big.js': 'x'.repeat(MAX_FILE_BYTES + 1),
    })
    repo.write({
      'wide.py': Buffer.from('x = 2', 'utf16le'),
      'big.js': 'y'.repeat(MAX_FILE_BYTES + 1),
      'was-big.js': '',
    })
    const expected = [
      'modified big.js (too-large)',
      'modified was-big.js (too-large)',
      'modified wide.py (binary)',
    ]
    expect(await listChanges(repo.root)).toEqual(expected)
    repo.commit()
    expect(await listChanges(repo.root, { kind: 'base', ref: 'HEAD~1' })).toEqual(expected)
    expect(await withComparison(repo.root, ({ skipped }) => skipped)).toEqual([
      { file: 'big.js', cause: 'too-large' },
      { file: 'wide.py', cause: 'binary' },
    ])
  })

  test('a NUL in a string does not make a file binary', async () => {
    const { after } = await compareInMemory(
      {},
      { 'a.js': `${createFunctionSource('a')}export const separator = '\0'\n` },
    )
    expect(getSymbolNames(after, 'a.js')).toEqual(['a', 'separator'])
  })

  test('a file with a syntax error sets `syntaxErrorLine`, and its previous facts remain available', async () => {
    const { before, after } = await compareInMemory(
      { 'a.js': createFunctionSource('a') },
      { 'a.js': 'export function a( {' },
    )
    expect(after.getFacts('a.js').syntaxErrorLine).toBe(1)
    expect(getSymbolNames(before, 'a.js')).toEqual(['a'])
  })

  test('ignores probes and preserves line numbers', async () => {
    const createMarker = (boundary) => `  // dsh-debug${':'}probe 0123abcd ${boundary}\n`
    const probedSource = createFunctionSource('a').replace(
      '  return',
      `${createMarker('start')}  log(1)\n${createMarker('end')}  return`,
    )
    const comparison = await compareInMemory({ 'a.js': createFunctionSource('a') }, { 'a.js': probedSource })
    expect(comparison.filesWithMarkers).toEqual(['a.js'])
    expect(getSymbolHashes(comparison.after, 'a.js')).toEqual(getSymbolHashes(comparison.before, 'a.js'))
    expect(comparison.after.getText('a.js').split('\n')[4]).toBe('  return 1')
  })
})

describe('git configuration', () => {
  test('prefix, color, quoting and locale settings do not affect the result', async () => {
    const repo = createRepository({ '价格.js': '1' })
    for (const setting of [
      'diff.noprefix=true',
      'color.ui=always',
      'color.diff=always',
      'core.quotePath=true',
      'core.abbrev=4',
      'status.showUntrackedFiles=no',
      'diff.renames=copies',
    ])
      repo.git('config', ...setting.split('='))
    setEnvironmentVariable('LANGUAGE', 'zh_CN')
    repo.write({ '价格.js': '2', 'new.js': '1' })
    expect(await listChanges(repo.root)).toEqual(['added new.js', 'modified 价格.js'])
  })

  test('a checkout with autocrlf has no changes until a line is edited', async () => {
    const repo = createRepository({ 'a.js': createFunctionSource('a'), 'b.js': createFunctionSource('b') })
    repo.git('config', 'core.autocrlf', 'true')
    repo.git('config', 'core.safecrlf', 'warn')
    repo.write({ 'a.js': null, 'b.js': null })
    repo.git('checkout', '.')
    expect(readFileSync(repo.path('a.js'), 'utf8')).toContain('\r\n')
    utimesSync(repo.path('a.js'), 1, 1)
    repo.write({ 'b.js': createFunctionSource('edited') })
    expect(await listChanges(repo.root)).toEqual(['modified b.js'])
  })

  test('a file that git transforms on checkout is not reported as changed', async () => {
    const repo = createRepository({ '.gitattributes': '*.js ident', 'a.js': '// $Id$\n' })
    repo.write({ 'a.js': null })
    repo.git('checkout', '.')
    utimesSync(repo.path('a.js'), 1, 1)
    repo.git('add', '.')
    expect(await listChanges(repo.root)).toEqual([])
  })
})

describe.skipIf(isWindows)('untrusted repositories', () => {
  test('runs no configured command and does not write the git index', async () => {
    const repo = createRepository({
      'a.js': '1',
      'b.py': '1',
      'c.java': '1',
      '.gitattributes': '*.js filter=x diff=x\n*.py filter=a=b',
    })
    const sentinelPath = join(createTemporaryDirectory(), 'ran')
    const commandConfigKeys = [
      'filter.x.clean',
      'filter.x.smudge',
      'filter.x.process',
      'filter.a=b.clean',
      'diff.x.textconv',
      'diff.x.command',
      'diff.external',
      'core.fsmonitor',
      'core.pager',
    ]
    for (const key of commandConfigKeys) repo.git('config', key, `touch ${sentinelPath}; cat`)
    repo.git('config', 'filter.x.required', 'true')
    repo.write({ 'a.js': '2', 'b.py': '2' })
    utimesSync(repo.path('c.java'), 1, 1)
    // Backdates `.git/index`, because git compares the content of files that are newer than the index.
    utimesSync(repo.path('.git/index'), 2, 2)
    for (const scope of [{ kind: 'worktree' }, { kind: 'base', ref: 'main' }]) {
      expect(await listChanges(repo.root, scope)).toEqual(['modified a.js', 'modified b.py'])
    }
    await findFilesWithResidue(repo.root)
    for (const command of ['status', 'diff', 'show']) await runGit(repo.root, [command])
    expect(existsSync(sentinelPath)).toBe(false)
    expect(statSync(repo.path('.git/index')).mtimeMs).toBe(2000)
  })

  test('does not run a git executable inside the repository', async () => {
    const repo = createRepository({ 'a.js': '' })
    writeFileSync(repo.path('git'), '#!/bin/sh\nexit 1', { mode: 0o755 })
    const originalDirectory = process.cwd()
    onTestFinished(() => process.chdir(originalDirectory))
    process.chdir(repo.root)
    // Emulates Windows, which searches the current directory before `PATH`.
    setEnvironmentVariable('PATH', `.:${process.env.PATH}`)
    expect(await listChanges('.')).toEqual(['added git'])
  })

  test('does not fetch missing objects of a partial clone', async () => {
    const origin = createRepository({ 'a.js': createFunctionSource('old') })
    origin.commit({ 'a.js': createFunctionSource('a') })
    origin.git('config', 'uploadpack.allowFilter', 'true')
    const clone = openDirectory(createTemporaryDirectory())
    clone.git('clone', '-q', '--filter=blob:none', pathToFileURL(origin.root).href, '.')
    expect(await listChanges(clone.root, { kind: 'base', ref: 'HEAD~1' })).toEqual([
      'modified a.js (unreadable)',
    ])
  })

  test('symlinks are not followed', async () => {
    const externalDirectory = openDirectory(createTemporaryDirectory())
    externalDirectory.write({
      'b.js': createFunctionSource('outside'),
      'c.js': createFunctionSource('outside'),
      'd.js': createFunctionSource('outside'),
    })
    const repo = createRepository({
      'a.js': createFunctionSource('a'),
      'src/b.js': createFunctionSource('b'),
      'src/c.js': createFunctionSource('c'),
      'src/d.js': '',
    })
    repo.git('update-index', '--assume-unchanged', 'src/c.js')
    repo.git('update-index', '--skip-worktree', 'src/d.js')
    for (const file of ['a.js', 'src']) rmSync(repo.path(file), { recursive: true })
    symlinkSync(externalDirectory.path('b.js'), repo.path('a.js'))
    symlinkSync(externalDirectory.root, repo.path('src'))
    await withComparison(repo.root, (comparison) => {
      expect(formatChanges(comparison)).toEqual([
        'modified a.js (symlink)',
        'added src (symlink)',
        'deleted src/b.js',
        'deleted src/c.js',
      ])
      expect(comparison.after.getText('a.js')).toBeUndefined()
      expect(comparison.after.findCandidateFiles('outside')).toEqual([])
    })
  })
})

describe('an edit that preserves size and mtime', () => {
  function editPreservingStat(repo) {
    repo.write({ 'a.js': createFunctionSource('b') })
    utimesSync(repo.path('a.js'), 1, 1)
  }
  function createCtimeIgnoringRepository() {
    const repo = createRepository()
    repo.git('config', 'core.trustCtime', 'false')
    repo.write({ 'a.js': createFunctionSource('a') })
    utimesSync(repo.path('a.js'), 1, 1)
    repo.commit()
    return repo
  }

  test('is detected within one second of the previous run', async () => {
    const repo = createRepository({ 'a.js': createFunctionSource('a') })
    for (const name of ['b', 'c', 'a']) {
      repo.write({ 'a.js': createFunctionSource(name) })
      expect(await withComparison(repo.root, ({ after }) => getSymbolNames(after, 'a.js'))).toEqual([name])
    }
  })

  test('is detected on the first and later runs, even when git misses it', async () => {
    const repo = createCtimeIgnoringRepository()
    editPreservingStat(repo)
    expect(repo.git('status', '--porcelain')).toBe('')
    for (let runIndex = 0; runIndex < 2; runIndex++)
      expect(await listChanges(repo.root)).toEqual(['modified a.js'])
  })

  test('is detected with a warm cache after cacheHours have elapsed', async () => {
    const repo = createCtimeIgnoringRepository()
    await listChanges(repo.root)
    editPreservingStat(repo)
    expect(
      await withComparison(repo.root, formatChanges, { config: { ...DEFAULT_CONFIG, cacheHours: 0 } }),
    ).toEqual(['modified a.js'])
  })
})
