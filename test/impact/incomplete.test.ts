// Tests that a `--fail-on` check fails if a source file cannot be analysed, and that a file with only a new
// modification time is not reported as changed.
import { execSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { chmodSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { renderReport } from '../../src/impact/formats/render.ts'
import { findFailedChecks } from '../../src/impact/report/checks.ts'
import { runImpact } from '../../src/impact/run.ts'
import { MAX_FILE_BYTES } from '../../src/workspace/files/limits.ts'
import { openWorkspace } from '../../src/workspace/workspace.ts'
import {
  createRepository,
  createTemporaryDirectory,
  isWindows,
  listChanges,
  openDirectory,
} from '../support/git-repository.ts'
import { requireProgram } from '../support/required-programs.ts'

const CLI_PATH = join(import.meta.dirname, '../../src/cli/main.ts')
const createLimitSource = (value) => `export function getLimit() {\n  return ${value}\n}\n`
const APP_FILES = {
  'package.json': '{"dependencies":{"express":"4"}}',
  'core/limit.js': createLimitSource(1),
  'web/app.js': `import express from 'express'
import { getLimit } from '../core/limit.js'
const app = express()
app.get('/limit', (req, res) => res.json(getLimit()))
`,
}
const BASE_SCOPE = { kind: 'base', ref: 'HEAD~1' }
const RANGE_SCOPE = { kind: 'range', from: 'HEAD~1', to: 'HEAD', mergeBase: false }

const summarizeReport = (report) => ({
  triggers: report.entries.map(({ trigger }) => trigger),
  gaps: (report.incomplete ?? []).map(({ cause, file }) => `${cause} ${file}`),
})

async function runCheck(root, scope = { kind: 'worktree' }) {
  const workspace = await openWorkspace(root)
  try {
    const options = { scope, failOn: 'high' }
    const { report } = await runImpact(workspace, options, { lang: 'en' })
    return { report, ...summarizeReport(report), failures: findFailedChecks(report, options, 'en') }
  } finally {
    await workspace.close()
  }
}

describe('a partial clone', () => {
  function createClone(cloneOptions, edits = { 'core/limit.js': createLimitSource(2) }) {
    const origin = createRepository({ ...APP_FILES, 'logo.png': '\0\0\0', 'main.go': 'package a' })
    origin.commit(edits)
    origin.git('config', 'uploadpack.allowFilter', 'true')
    const clone = openDirectory(createTemporaryDirectory())
    clone.git('clone', '-q', ...cloneOptions, pathToFileURL(origin.root).href, '.')
    return clone
  }

  function runSuggestedCommands({ root }, message) {
    for (const command of /git diff .*/.exec(message)[0].split('; ')) execSync(command, { cwd: root })
  }

  test.each([
    ['--base', BASE_SCOPE],
    ['a range', RANGE_SCOPE],
  ])('fails the check of %s until the suggested command has fetched the old version', async (_, scope) => {
    const clone = createClone(['--filter=blob:none'])
    const { gaps, failures } = await runCheck(clone.root, scope)
    expect(gaps).toEqual(['missing-object core/limit.js'])
    runSuggestedCommands(clone, failures[0])
    expect(await runCheck(clone.root, scope)).toMatchObject({ gaps: [], triggers: ['GET /limit'] })
  })

  test('fails on an unchanged file outside a sparse checkout, and caches nothing about it', async () => {
    const clone = createClone(['--filter=blob:none', '--sparse'])
    clone.git('sparse-checkout', 'set', 'core')
    clone.write({ 'core/limit.js': createLimitSource(3) })
    await runCheck(clone.root)
    const { gaps, failures, triggers } = await runCheck(clone.root)
    expect([gaps, triggers]).toEqual([['missing-object web/app.js'], []])
    runSuggestedCommands(clone, failures[0])
    expect(await runCheck(clone.root)).toMatchObject({ gaps: [], triggers: ['GET /limit'] })
  })

  test('without a checkout reports the missing objects of a range until they are fetched', async () => {
    const clone = createClone(['--filter=blob:none', '--no-checkout'])
    const { gaps, failures } = await runCheck(clone.root, RANGE_SCOPE)
    expect(gaps).toContain('missing-object core/limit.js')
    runSuggestedCommands(clone, failures[0])
    expect(await runCheck(clone.root, RANGE_SCOPE)).toMatchObject({ gaps: [], triggers: ['GET /limit'] })
  })

  test.each([
    ['--base', BASE_SCOPE, []],
    ['a range', RANGE_SCOPE, ['--no-checkout']],
  ])('without trees rejects %s and suggests a command that fetches them', async (_, scope, cloneOptions) => {
    const clone = createClone(['--filter=tree:0', ...cloneOptions])
    const { message } = await runCheck(clone.root, scope).catch((error) => error)
    expect(message).toContain('lacks the file list')
    runSuggestedCommands(clone, message)
    expect(await runCheck(clone.root, scope)).toMatchObject({ gaps: [], triggers: ['GET /limit'] })
  })

  test('passes if only an image and a file in an unsupported language are missing', async () => {
    const clone = createClone(['--filter=blob:none'], { 'logo.png': '\0\0\0\0', 'main.go': 'package b' })
    expect(await runCheck(clone.root, BASE_SCOPE)).toMatchObject({ gaps: [], failures: [] })
  })
})

test.each([
  [
    'a source file over the size limit',
    { 'core/limit.js': 'x'.repeat(MAX_FILE_BYTES + 1) },
    ['too-large core/limit.js'],
  ],
  ['source with a syntax error', { 'core/new.py': 'def f(:\n' }, ['unparsed core/new.py']],
  ['UTF-16 source without a BOM', { 'a.py': Buffer.from('x = 1', 'utf16le') }, ['unparsed a.py']],
  ['an oversized file in an unsupported language', { 'dump.sql': 'x'.repeat(MAX_FILE_BYTES + 1) }, []],
  ['a template of a data file', { 'chart.yaml': '{{- if .Values.a }}\na: [\n{{- end }}\n' }, []],
  ['ignored source', { 'a.py': 'def f(:\n', 'dsh-impact.config.json': '{"ignore":["a.py"]}' }, []],
])('reports the analysis gaps for a change to %s', async (_, edits, expected) => {
  const repository = createRepository(APP_FILES)
  repository.write(edits)
  const { gaps, failures } = await runCheck(repository.root)
  expect([gaps, failures.length]).toEqual([expected, expected.length])
})

/**
 * Runs the CLI in `root` with file permissions enforced, and returns the report's triggers and analysis gaps.
 * For uid 0, drops `CAP_DAC_OVERRIDE` and `CAP_DAC_READ_SEARCH`, because these capabilities bypass permission
 * checks.
 */
function runCheckWithPermissions(root) {
  const command = [process.execPath, CLI_PATH, '--json', '--fail-on', 'high']
  if (process.getuid() === 0) {
    requireProgram('setpriv')
    const capabilities = '-dac_override,-dac_read_search'
    command.unshift('setpriv', `--bounding-set=${capabilities}`, `--inh-caps=${capabilities}`)
  }
  const { stdout, stderr } = spawnSync(command[0], command.slice(1), { cwd: root, encoding: 'utf8' })
  expect(stdout, stderr).not.toBe('')
  return summarizeReport(JSON.parse(stdout))
}

test.skipIf(isWindows).each([
  ['core/limit.js', 0o000, ['unreadable core/limit.js']],
  ['core', 0o000, ['unreadable core/', 'unreadable core/limit.js']],
  ['core', 0o600, ['unreadable core/limit.js']],
])('a check fails if %s has mode %i', (path, mode, expected) => {
  const repository = createRepository(APP_FILES)
  repository.write({ 'core/limit.js': createLimitSource(22) })
  chmodSync(repository.path(path), mode)
  onTestFinished(() => chmodSync(repository.path(path), 0o700))
  expect(runCheckWithPermissions(repository.root).gaps).toEqual(expected)
  chmodSync(repository.path(path), 0o600 | (path === 'core' ? 0o100 : 0))
  expect(runCheckWithPermissions(repository.root)).toMatchObject({ gaps: [], triggers: ['GET /limit'] })
})

describe('a merge conflict', () => {
  function createConflict(currentContent = createLimitSource(3), incomingContent = createLimitSource(2)) {
    const repository = createRepository(APP_FILES)
    repository.git('checkout', '-qb', 'other')
    repository.commit({ 'core/limit.js': incomingContent })
    repository.git('checkout', '-q', 'main')
    repository.commit({ 'core/limit.js': currentContent })
    expect(() => repository.git('merge', 'other')).toThrow('Command failed')
    return repository
  }

  test.each([
    ['both modified', undefined, undefined],
    ['deleted by us', null, undefined],
    ['deleted by them', undefined, null],
  ])(
    '--staged reports a file that is %s as unmerged, and the check fails',
    async (_, currentContent, incomingContent) => {
      const { report, gaps, failures } = await runCheck(
        createConflict(currentContent, incomingContent).root,
        {
          kind: 'staged',
        },
      )
      expect([gaps, report.changes, failures.length]).toEqual([['unmerged core/limit.js'], [], 1])
      const text = await renderReport(report, 'text', 'en', [])
      expect(text).toContain('Unmerged: core/limit.js')
      expect(text).not.toContain('no changes')
    },
  )

  test('makes the work-tree scopes incomplete until it is resolved, and does not affect a range', async () => {
    const repository = createConflict()
    for (const scope of [{ kind: 'worktree' }, BASE_SCOPE])
      expect((await runCheck(repository.root, scope)).gaps).toContain('unmerged core/limit.js')
    expect(await runCheck(repository.root, RANGE_SCOPE)).toMatchObject({ gaps: [], triggers: ['GET /limit'] })
    repository.write({ 'core/limit.js': createLimitSource(4) })
    repository.git('add', '-A')
    expect(await runCheck(repository.root, { kind: 'staged' })).toMatchObject({
      gaps: [],
      triggers: ['GET /limit'],
    })
  })

  test('makes residue --staged exit with status 2', () => {
    const options = { cwd: createConflict().root, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } }
    const { status, stderr } = spawnSync(process.execPath, [CLI_PATH, 'residue', '--staged'], options)
    expect([status, stderr]).toEqual([2, expect.stringContaining('Unmerged: core/limit.js')])
  })
})

describe('a file that git converts', () => {
  const touchFile = (path) => utimesSync(path, new Date(2001, 0), new Date(2001, 0))

  test.each([
    ['small', 100],
    ['larger than the size limit', MAX_FILE_BYTES + 1],
  ])('in Git LFS and %s is reported as changed only if its content differs', async (_, size) => {
    const content = Buffer.alloc(size, 'a')
    const hash = createHash('sha256').update(content).digest('hex')
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${hash}\nsize ${size}\n`
    const repository = createRepository({ 'model.bin': pointer })
    repository.write({ '.git/info/attributes': '*.bin filter=lfs -text\n', 'model.bin': content })
    expect(await listChanges(repository.root)).toEqual([])
    repository.write({ 'model.bin': content.fill('b', size - 1) })
    expect(await listChanges(repository.root)).toEqual([expect.stringContaining('modified model.bin')])
  })

  test.each([
    ['ident', 'utf8'],
    ['working-tree-encoding=UTF-16LE', 'utf16le'],
    ['working-tree-encoding=ISO-8859-1', 'latin1'],
  ])('with %s is reported as changed only if its content differs', async (attribute, encoding) => {
    const source = Buffer.from(`// $Id$ é\n${createLimitSource(1)}`, encoding)
    const repository = createRepository({
      ...APP_FILES,
      '.gitattributes': `limit.js ${attribute}\n`,
      'core/limit.js': source,
    })
    const path = repository.path('core/limit.js')
    repository.write({ 'core/limit.js': null })
    repository.git('checkout', '--', '.')
    touchFile(path)
    expect(await listChanges(repository.root)).toEqual([])
    repository.write({
      'core/limit.js': Buffer.from(readFileSync(path, encoding).replace('return 1', 'return 2'), encoding),
    })
    expect(await listChanges(repository.root)).toEqual([expect.stringContaining('modified core/limit.js')])
  })
})
