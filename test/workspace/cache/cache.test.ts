import { execFile } from 'node:child_process'
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../../src/contracts/config.ts'
import { Cache } from '../../../src/workspace/cache/cache.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'
import { openWorkspace } from '../../../src/workspace/workspace.ts'
import {
  createCacheDirectory,
  createFunctionSource,
  createRepository,
  createTemporaryDirectory,
  setEnvironmentVariable,
  withComparison,
} from '../../support/git-repository.ts'

const ROUND_COUNT = Number(process.env.DSH_IMPACT_ROUNDS ?? 30)
const PROJECT_ROOT = join(import.meta.dirname, '../../..')
const SYMBOL_NAMES = ['alpha', 'beta', 'gamma']
const SOURCE_FACTORIES = {
  'a.js': createFunctionSource,
  'b.js': createFunctionSource,
  'src/c.ts': createFunctionSource,
  'a.test.js': createFunctionSource,
  'd.py': (name) => `def ${name}():\n    return 1\n`,
  'E.java': (name) => `class E { void ${name}() {} }\n`,
  'f.json': (name) => `{ "${name}": 1 }\n`,
}

const createShopRepository = () =>
  createRepository(
    Object.fromEntries(
      Object.entries(SOURCE_FACTORIES).map(([file, createSourceText]) => [file, createSourceText('alpha')]),
    ),
  )

/**
 * Serializes a comparison's changes and the files, facts and search results of its two snapshots as JSON, so
 * that comparisons can be tested for equality.
 */
function serializeComparison({ before, after, changes, filesWithMarkers, skipped }) {
  const dumpSnapshot = (snapshot) => ({
    files: snapshot.files.map((file) => [
      file,
      snapshot.getContentHash(file),
      snapshot.getText(file),
      Object.entries(snapshot.getFacts(file) ?? {}).sort(),
    ]),
    mentions: SYMBOL_NAMES.map((symbolName) => snapshot.findCandidateFiles(symbolName)),
  })
  return JSON.stringify({
    changes,
    filesWithMarkers,
    skipped,
    before: dumpSnapshot(before),
    after: dumpSnapshot(after),
  })
}

const listPackFiles = (cacheDirectory) =>
  readdirSync(cacheDirectory, { recursive: true })
    .filter((name) => name.endsWith('.pack'))
    .map((name) => join(cacheDirectory, name))

async function collectFinalProgress(root) {
  const progressEvents = []
  await withComparison(root, () => {}, {
    complete: true,
    onProgress: (progress) => progressEvents.push(progress),
  })
  return progressEvents.at(-1)
}

/**
 * Compares the work tree of `root` in a subprocess that loads the analyzer from `projectRoot`. Returns
 * `runCount`, a counter that each run increments in `derivedCache`, and the `name` of the function in `a.js`.
 */
async function runInSubprocess(projectRoot, root) {
  const script = `
    const { openWorkspace } = await import('${pathToFileURL(join(projectRoot, 'src/workspace/workspace.ts'))}')
    const workspace = await openWorkspace(process.argv[1])
    const { after, derivedCache } = await workspace.compare({ kind: 'worktree' }, { config: ${JSON.stringify(DEFAULT_CONFIG)} })
    const runCount = (derivedCache.readEntry('runs')?.[0] ?? 0) + 1
    derivedCache.writeEntry('runs', Uint8Array.of(runCount))
    console.log(JSON.stringify({ runCount, name: after.getFacts('a.js').symbols[1].name }))
    await workspace.close()`
  return JSON.parse(
    (await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, root])).stdout,
  )
}

test('a second run parses no files, and a run after an edit parses only the edited file', async () => {
  const repo = createShopRepository()
  expect(await collectFinalProgress(repo.root)).toEqual({ done: 6, total: 6 })
  expect(await collectFinalProgress(repo.root)).toBeUndefined()
  repo.write({ 'a.js': createFunctionSource('beta') })
  expect(await collectFinalProgress(repo.root)).toEqual({ done: 1, total: 1 })
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('M a.js')
})

test(
  'cached and uncached results are equal after random edits and branch switches',
  { timeout: 1000 * (60 + ROUND_COUNT) },
  async () => {
    const repo = createShopRepository()
    const branches = ['main', 'one', 'two']
    for (const branch of branches.slice(1)) repo.git('branch', branch)
    const fileArbitrary = fc.constantFrom(...Object.keys(SOURCE_FACTORIES))
    const stepArbitrary = fc.oneof(
      {
        weight: 4,
        arbitrary: fc.tuple(fileArbitrary, fc.constantFrom(...SYMBOL_NAMES, '(')).map(
          ([name, symbolName]) =>
            () =>
              repo.write({ [name]: SOURCE_FACTORIES[name](symbolName) }),
        ),
      },
      fileArbitrary.map((name) => () => repo.write({ [name]: null })),
      fc.constantFrom(
        () => repo.git('add', '-A'),
        () => repo.commit(),
      ),
      fc.constantFrom(...branches).map((branch) => () => repo.git('checkout', '-q', '-f', branch)),
    )
    const scopeArbitrary = fc.constantFrom(
      { kind: 'worktree' },
      { kind: 'staged' },
      { kind: 'base', ref: 'one' },
      { kind: 'range', from: 'main', to: 'two', mergeBase: false },
    )
    const rounds = await fc.sample(
      fc.tuple(
        fc.array(stepArbitrary, { minLength: 1, maxLength: 3 }),
        scopeArbitrary,
        fc.boolean(),
        fc.boolean(),
      ),
      { seed: 7, numRuns: ROUND_COUNT },
    )
    const longLivedWorkspace = await openWorkspace(repo.root)
    const emptyCacheDirectory = createTemporaryDirectory()
    for (const [steps, scope, shouldIncludeTests, shouldRunWithoutQueries] of rounds) {
      for (const runStep of steps) runStep()
      setEnvironmentVariable('DSH_IMPACT_CACHE_DIR', repo.cache)
      // Runs a comparison without reading facts, so that the cache contains files that are indexed but not parsed.
      if (shouldRunWithoutQueries)
        await withComparison(repo.root, () => {}, { scope, tests: shouldIncludeTests })
      const cachedResult = await withComparison(repo.root, serializeComparison, {
        scope,
        tests: shouldIncludeTests,
      })
      const longLivedResult = serializeComparison(
        await longLivedWorkspace.compare(scope, { config: DEFAULT_CONFIG, tests: shouldIncludeTests }),
      )
      rmSync(emptyCacheDirectory, { recursive: true, force: true })
      setEnvironmentVariable('DSH_IMPACT_CACHE_DIR', emptyCacheDirectory)
      const uncachedResult = await withComparison(repo.root, serializeComparison, {
        scope,
        tests: shouldIncludeTests,
      })
      expect(cachedResult).toBe(uncachedResult)
      expect(longLivedResult).toBe(uncachedResult)
    }
    await longLivedWorkspace.close()
  },
)

test('a workspace large enough for a parser thread produces the same facts and caches all of them', async () => {
  const files = Object.fromEntries(
    Array.from({ length: 70 }, (_, copyIndex) =>
      Object.entries(SOURCE_FACTORIES).map(([file, createSourceText]) => [
        `${copyIndex}/${file}`,
        createSourceText(`f${copyIndex}`).repeat(30),
      ]),
    ).flat(),
  )
  const repo = createRepository(files)
  const singleThreadedComparison = await compareInMemory(files, files, { complete: false })
  const workspace = await openWorkspace(repo.root)
  const { after } = await workspace.compare({ kind: 'worktree' }, { config: DEFAULT_CONFIG })
  after.prefetchFacts(after.files)
  // Edits a file while the parser thread runs. The thread must not store the edited content under the file's
  // earlier content hash.
  repo.write({ '0/a.js': createFunctionSource('later') })
  await sleep(700)
  for (const file of after.files)
    expect(after.getFacts(file)).toEqual(singleThreadedComparison.after.getFacts(file))
  await workspace.close()
  repo.git('checkout', '.')
  expect(await collectFinalProgress(repo.root)).toBeUndefined()
})

test('an open workspace saves automatically, including entries written after the first save', async () => {
  const repo = createShopRepository()
  const workspace = await openWorkspace(repo.root)
  const { derivedCache } = await workspace.compare({ kind: 'worktree' }, { config: DEFAULT_CONFIG })
  const pollOptions = { timeout: 20_000 }
  await expect.poll(() => listPackFiles(repo.cache), pollOptions).toHaveLength(1)
  derivedCache.writeEntry('late', Uint8Array.of(7))
  await expect.poll(() => listPackFiles(repo.cache), pollOptions).toHaveLength(2)
  expect(await withComparison(repo.root, (comparison) => comparison.derivedCache.readEntry('late')[0])).toBe(
    7,
  )
  await workspace.close()
})

test('a corrupted cache returns only values that were stored', async () => {
  const directory = createTemporaryDirectory()
  const cache = new Cache(directory)
  for (const [tag, symbolName] of SYMBOL_NAMES.entries())
    cache.set({
      key: symbolName,
      tag,
      head: Buffer.from(symbolName),
      body: () => Buffer.from(symbolName.repeat(9)),
    })
  cache.save()
  cache.close()
  const [packPath] = listPackFiles(directory)
  const expected = readFileSync(packPath)
  const offsetArbitrary = fc.nat(expected.length - 1)
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(offsetArbitrary, fc.nat(255)), { maxLength: 3 }),
      fc.option(offsetArbitrary),
      (overwrites, truncatedLength) => {
        const corruptedBytes = Buffer.from(expected)
        for (const [offset, byte] of overwrites) corruptedBytes[offset] = byte
        writeFileSync(packPath, corruptedBytes.subarray(0, truncatedLength ?? undefined))
        const reopenedCache = new Cache(directory)
        for (const [tag, symbolName] of SYMBOL_NAMES.entries()) {
          const row = reopenedCache.get(symbolName)
          if (!row) continue
          expect([row.tag, Buffer.from(row.head).toString()]).toEqual([tag, symbolName])
          expect([symbolName.repeat(9), undefined]).toContain(row.body()?.toString())
        }
        reopenedCache.close()
      },
    ),
    { seed: 7, numRuns: 1000 },
  )
})

test.each([0, 0.1, 0.9])('a cache truncated to %d of its length is rebuilt', async (fraction) => {
  const repo = createShopRepository()
  const expected = await withComparison(repo.root, serializeComparison)
  for (const packPath of listPackFiles(repo.cache)) {
    const bytes = readFileSync(packPath)
    writeFileSync(packPath, bytes.subarray(0, bytes.length * fraction))
  }
  expect(await withComparison(repo.root, serializeComparison)).toBe(expected)
  expect(await collectFinalProgress(repo.root)).toBeUndefined()
})

test('an unwritable cache does not affect the result', async () => {
  const repo = createShopRepository()
  const expected = await withComparison(repo.root, serializeComparison)
  setEnvironmentVariable('DSH_IMPACT_CACHE_DIR', repo.path('a.js'))
  expect(await withComparison(repo.root, serializeComparison)).toBe(expected)
})

test('emptying the cache files of an open workspace does not affect the result', async () => {
  const repo = createShopRepository()
  const expected = await withComparison(repo.root, serializeComparison)
  const workspace = await openWorkspace(repo.root)
  const comparison = await workspace.compare({ kind: 'worktree' }, { config: DEFAULT_CONFIG })
  for (const packPath of listPackFiles(repo.cache)) writeFileSync(packPath, '')
  expect(serializeComparison(comparison)).toBe(expected)
  await workspace.close()
})

test('the cache size remains bounded over 100 runs', () => {
  const directory = createTemporaryDirectory()
  for (let runIndex = 0; runIndex < 100; runIndex++) {
    const cache = new Cache(directory)
    const createRow = (key) => ({ key, tag: 0, head: Buffer.alloc(0), body: () => Buffer.alloc(1000) })
    if (runIndex === 0) cache.set(createRow('kept'))
    expect(cache.get('kept').body()).toHaveLength(1000)
    cache.set(createRow(`edit ${runIndex}`))
    cache.save()
    cache.close()
  }
  expect(
    listPackFiles(directory).reduce((totalBytes, packPath) => totalBytes + readFileSync(packPath).length, 0),
  ).toBeLessThan(20_000)
})

test('removes stale caches and preserves unrelated directories', async () => {
  const repo = createShopRepository()
  const [staleName, unrelatedName] = [`${'a'.repeat(16)}-${'b'.repeat(16)}`, 'photos']
  for (const name of [staleName, unrelatedName]) {
    mkdirSync(join(repo.cache, name))
    utimesSync(join(repo.cache, name), 1, 1)
  }
  await withComparison(repo.root, () => {})
  expect([staleName, unrelatedName].map((name) => readdirSync(repo.cache).includes(name))).toEqual([
    false,
    true,
  ])
})

test("concurrent runs share one cache, and a change to the analyzer's source invalidates it", async () => {
  const repo = createRepository({ 'a.js': createFunctionSource('alpha') })
  const projectRoot = createTemporaryDirectory()
  for (const name of ['src', 'package.json'])
    cpSync(join(PROJECT_ROOT, name), join(projectRoot, name), { recursive: true })
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(projectRoot, 'node_modules'), 'junction')
  createCacheDirectory()
  const concurrentResults = await Promise.all([
    runInSubprocess(projectRoot, repo.root),
    runInSubprocess(projectRoot, repo.root),
  ])
  expect(concurrentResults.map(({ name }) => name)).toEqual(['alpha', 'alpha'])
  expect((await runInSubprocess(projectRoot, repo.root)).runCount).toBeGreaterThan(1)
  appendFileSync(join(projectRoot, 'src/languages/js/extract.ts'), '\n')
  expect((await runInSubprocess(projectRoot, repo.root)).runCount).toBe(1)
})
