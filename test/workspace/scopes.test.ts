import { chmodSync, copyFileSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { UserError } from '../../src/contracts/user-error.ts'
import { openWorkspace } from '../../src/workspace/workspace.ts'
import {
  createFunctionSource,
  createRepository,
  createTemporaryDirectory,
  getSymbolNames,
  isWindows,
  listChanges,
  openDirectory,
  setEnvironmentVariable,
  withComparison,
} from '../support/git-repository.ts'

const createShopRepository = () =>
  createRepository({ 'a.js': createFunctionSource('a'), 'src/b.js': createFunctionSource('b') })
const stagedScope = { kind: 'staged' }
const createRangeScope = (from, to, mergeBase = false) => ({ kind: 'range', from, to, mergeBase })
const createSymbolNameReader =
  (file) =>
  ({ before, after }) => [getSymbolNames(before, file), getSymbolNames(after, file)]

function createDivergedRepository() {
  const repo = createShopRepository()
  repo.git('checkout', '-q', '-b', 'feature')
  repo.commit({ 'a.js': createFunctionSource('feature') })
  repo.git('checkout', '-q', 'main')
  repo.commit({ 'src/b.js': createFunctionSource('main') })
  return repo
}

describe('the work tree', () => {
  test('includes staged, unstaged, untracked and deleted files, and excludes ignored files', async () => {
    const repo = createRepository({ 'a.js': '1', 'b.js': '2', 'c.js': '3', '.gitignore': 'out.js' })
    repo.write({ 'a.js': 'staged' })
    repo.git('add', 'a.js')
    repo.write({
      'b.js': 'edited',
      'c.js': null,
      'new/d.js': 'fresh',
      'out.js': '',
      'node_modules/x/index.js': '',
    })
    expect(await listChanges(repo.root)).toEqual([
      'modified a.js',
      'modified b.js',
      'deleted c.js',
      'added new/d.js',
    ])
  })

  test('shares the facts of an unchanged file between both sides', async () => {
    const repo = createShopRepository()
    repo.write({ 'a.js': createFunctionSource('edited') })
    await withComparison(repo.root, (comparison) => {
      expect(createSymbolNameReader('a.js')(comparison)).toEqual([['a'], ['edited']])
      expect(comparison.before.getFacts('src/b.js')).toBe(comparison.after.getFacts('src/b.js'))
      expect(comparison.before.findCandidateFiles('edited')).toEqual([])
      expect(comparison.after.findCandidateFiles('edited')).toEqual(['a.js'])
      expect(comparison.commit).toBe(repo.git('rev-parse', 'HEAD'))
    })
  })

  test('reports no change if a staged edit was reverted on disk, or a file was removed only from the git index', async () => {
    const repo = createShopRepository()
    repo.write({ 'a.js': 'staged' })
    repo.git('add', 'a.js')
    repo.git('rm', '-q', '--cached', 'src/b.js')
    repo.write({ 'a.js': createFunctionSource('a') })
    expect(await listChanges(repo.root)).toEqual([])
  })

  test('includes an intent-to-add file, and excludes a file that was staged and then deleted', async () => {
    const repo = createShopRepository()
    repo.write({ 'meant.js': 'one', 'brief.js': 'two' })
    repo.git('add', '--intent-to-add', 'meant.js')
    repo.git('add', 'brief.js')
    repo.write({ 'brief.js': null })
    expect(await listChanges(repo.root)).toEqual(['added meant.js'])
    expect(await withComparison(repo.root, ({ before }) => before.files)).toEqual(['a.js', 'src/b.js'])
  })

  test('finds a rename, staged or not, edited or not', async () => {
    const longSource = ['one', 'two', 'three'].map(createFunctionSource).join('')
    const repo = createRepository({
      'a.js': createFunctionSource('a'),
      'long.js': longSource,
      'gone.js': 'gone()',
    })
    repo.git('mv', 'a.js', 'moved.js')
    repo.write({
      'long.js': null,
      'src/longer.ts': longSource + createFunctionSource('four'),
      'gone.js': null,
      'other.js': 'other()',
    })
    expect(await listChanges(repo.root)).toEqual([
      'deleted gone.js',
      'renamed a.js -> moved.js',
      'added other.js',
      'renamed long.js -> src/longer.ts',
    ])
  })

  test('finds a rename that changes only case', async () => {
    const repo = createShopRepository()
    repo.git('mv', 'a.js', 'A.js')
    expect(await listChanges(repo.root)).toEqual(['renamed a.js -> A.js'])
  })

  test('detects a file replaced by a directory', async () => {
    const repo = createRepository({ tool: 'one' })
    repo.write({ tool: null })
    repo.write({ 'tool/main.py': 'x = 1' })
    expect(await listChanges(repo.root)).toEqual(['deleted tool', 'added tool/main.py'])
  })

  test.skipIf(isWindows)('classifies a mode change, a binary file and a symlink', async () => {
    const repo = createRepository({ 'run.py': 'x = 1', 'data.bin': Buffer.from([0, 1, 2]) })
    chmodSync(repo.path('run.py'), 0o755)
    repo.write({ 'data.bin': Buffer.from([0, 1, 3]) })
    symlinkSync('run.py', repo.path('link.py'))
    expect(await listChanges(repo.root)).toEqual([
      'modified data.bin (binary)',
      'added link.py (symlink)',
      'modified run.py (mode)',
    ])
    repo.git('config', 'core.fileMode', 'false')
    expect(await listChanges(repo.root)).not.toContain('modified run.py (mode)')
  })

  test('reports a submodule with a new commit or uncommitted changes', async () => {
    const library = createRepository({ 'lib.js': '1' })
    const repo = createShopRepository()
    repo.git('submodule', 'add', '-q', library.root, 'lib')
    repo.commit()
    expect(await listChanges(repo.root)).toEqual([])
    setEnvironmentVariable('GIT_INDEX_FILE', repo.path('.git/index'))
    expect(await listChanges(repo.root)).toEqual([])
    setEnvironmentVariable('GIT_INDEX_FILE', undefined)
    const submodule = openDirectory(repo.path('lib'))
    submodule.write({ 'lib.js': '2' })
    expect(await listChanges(repo.root)).toEqual(['modified lib (submodule)'])
    submodule.commit()
    expect(await listChanges(repo.root)).toEqual(['modified lib (submodule)'])
  })

  test('detects edits in assume-unchanged and skip-worktree files', async () => {
    const repo = createShopRepository()
    repo.git('update-index', '--assume-unchanged', 'a.js')
    repo.git('update-index', '--skip-worktree', 'src/b.js')
    repo.write({ 'a.js': 'edited', 'src/b.js': 'edited too' })
    expect(await listChanges(repo.root)).toEqual(['modified a.js', 'modified src/b.js'])
  })

  test('reports no changes for a symbol scope', async () => {
    const repo = createShopRepository()
    repo.write({ 'a.js': createFunctionSource('edited') })
    const scope = { kind: 'symbol', name: 'edited' }
    expect(await listChanges(repo.root, scope)).toEqual([])
    expect(await withComparison(repo.root, createSymbolNameReader('a.js'), { scope })).toEqual([
      ['edited'],
      ['edited'],
    ])
  })
})

describe('the staged, base and range scopes', () => {
  test('staged reads the git index and not the disk', async () => {
    const repo = createShopRepository()
    repo.write({ 'a.js': createFunctionSource('staged') })
    repo.git('add', 'a.js')
    repo.write({
      'a.js': createFunctionSource('later'),
      'src/b.js': createFunctionSource('unstaged'),
      'c.js': '',
    })
    expect(await listChanges(repo.root, stagedScope)).toEqual(['modified a.js'])
    expect(
      await withComparison(
        repo.root,
        ({ after }) => [getSymbolNames(after, 'a.js'), getSymbolNames(after, 'src/b.js')],
        {
          scope: stagedScope,
        },
      ),
    ).toEqual([['staged'], ['b']])
  })

  test('staged uses the environment variables that git passes to a commit hook', async () => {
    const repo = createShopRepository()
    copyFileSync(repo.path('.git/index'), repo.path('.git/next-index'))
    setEnvironmentVariable('GIT_INDEX_FILE', '.git/next-index')
    setEnvironmentVariable('GIT_DIR', repo.path('.git'))
    repo.write({ 'a.js': 'edited' })
    repo.git('add', 'a.js')
    expect(await listChanges(repo.root, stagedScope)).toEqual(['modified a.js'])
  })

  test('base compares with the merge base and includes uncommitted changes', async () => {
    const repo = createDivergedRepository()
    repo.git('checkout', '-q', 'feature')
    repo.write({ 'c.js': '' })
    expect(await listChanges(repo.root, { kind: 'base', ref: 'main' })).toEqual([
      'modified a.js',
      'added c.js',
    ])
  })

  test('a range ignores the work tree', async () => {
    const repo = createDivergedRepository()
    repo.write({ 'a.js': createFunctionSource('dirty') })
    expect(await listChanges(repo.root, createRangeScope('main', 'feature'))).toEqual([
      'modified a.js',
      'modified src/b.js',
    ])
    expect(await listChanges(repo.root, createRangeScope('main', 'feature', true))).toEqual(['modified a.js'])
    expect(
      await withComparison(repo.root, createSymbolNameReader('a.js'), {
        scope: createRangeScope('main', 'feature'),
      }),
    ).toEqual([['a'], ['feature']])
  })
})

describe('repository types and states', () => {
  test('supports a repository without commits', async () => {
    const repo = createRepository()
    repo.write({ 'a.js': '1', 'b.js': '2' })
    repo.git('add', 'a.js')
    expect(await listChanges(repo.root)).toEqual(['added a.js', 'added b.js'])
    expect(await listChanges(repo.root, stagedScope)).toEqual(['added a.js'])
  })

  test.each(['merge', 'rebase'])('supports a %s in progress', async (command) => {
    const repo = createDivergedRepository()
    repo.commit({ 'a.js': createFunctionSource('conflict') })
    expect(() => repo.git(command, 'feature')).toThrow()
    expect(await listChanges(repo.root)).toEqual(['modified a.js'])
    expect(await withComparison(repo.root, ({ after }) => after.getText('a.js'))).toContain('<<<<<<<')
    expect(await listChanges(repo.root, stagedScope)).toEqual([])
  })

  test('supports a subdirectory of a linked worktree', async () => {
    const linkedWorktree = openDirectory(join(createTemporaryDirectory(), 'linked'))
    createDivergedRepository().git('worktree', 'add', '-q', linkedWorktree.root, 'feature')
    linkedWorktree.write({ 'a.js': 'edited' })
    expect((await openWorkspace(linkedWorktree.path('src'))).root).toBe(linkedWorktree.root)
    expect(await listChanges(linkedWorktree.path('src'))).toEqual(['modified a.js'])
  })

  test('a sparse checkout includes the files that are not checked out', async () => {
    const repo = createRepository({
      'one/a.js': createFunctionSource('a'),
      'two/b.js': createFunctionSource('b'),
    })
    repo.git('sparse-checkout', 'set', '--sparse-index', 'one')
    repo.write({ 'one/a.js': 'edited' })
    expect(await listChanges(repo.root)).toEqual(['modified one/a.js'])
    expect(await withComparison(repo.root, ({ after }) => getSymbolNames(after, 'two/b.js'))).toEqual(['b'])
  })

  test('supports a shallow clone, and suggests a fetch if the merge base is missing', async () => {
    const clone = openDirectory(createTemporaryDirectory())
    clone.git(
      'clone',
      '-q',
      '--depth=1',
      '--no-single-branch',
      pathToFileURL(createDivergedRepository().root).href,
      '.',
    )
    clone.write({ 'a.js': 'edited' })
    expect(await listChanges(clone.root)).toEqual(['modified a.js'])
    await expect(listChanges(clone.root, { kind: 'base', ref: 'origin/feature' })).rejects.toThrow(
      'git fetch --unshallow',
    )
  })

  test('an invalid nested .git directory does not hide the enclosing repository', async () => {
    const repo = createShopRepository()
    repo.write({ 'src/.git/empty': '', 'a.js': 'edited' })
    expect(await listChanges(repo.path('src'))).toEqual(['modified a.js'])
  })

  test('supports SHA-256 object ids', async () => {
    const repo = createRepository(
      { 'a.js': createFunctionSource('a'), 'b.js': '' },
      undefined,
      '--object-format=sha256',
    )
    repo.write({ 'a.js': createFunctionSource('edited') })
    expect(await listChanges(repo.root)).toEqual(['modified a.js'])
  })

  test('a directory with several repositories is one workspace', async () => {
    const directory = createTemporaryDirectory()
    const api = createRepository({ 'main.py': 'def old(): pass' }, join(directory, 'api'))
    const web = createRepository({ 'a.js': createFunctionSource('a') }, join(directory, 'apps', 'web'))
    api.write({ 'main.py': 'def new(): pass' })
    web.write({ 'b.js': '' })
    expect(await listChanges(directory)).toEqual(['modified api/main.py', 'added apps/web/b.js'])
    expect(await withComparison(directory, createSymbolNameReader('api/main.py'))).toEqual([['old'], ['new']])
    api.git('branch', 'only-here')
    await expect(listChanges(directory, { kind: 'base', ref: 'only-here' })).rejects.toThrow(web.root)
  })
})

describe('errors', () => {
  test('rejects a directory that is not a repository or does not exist', async () => {
    const directory = createTemporaryDirectory()
    await expect(openWorkspace(directory)).rejects.toThrow(`${directory} is not a git repository`)
    await expect(openWorkspace(join(directory, 'gone'))).rejects.toThrow('does not exist')
  })

  test.each(['nope', '--output=x', 'HEAD:a.js', '^HEAD', 'HEAD~5', ''])(
    'rejects the unknown ref "%s"',
    async (ref) => {
      const userError = await listChanges(createShopRepository().root, { kind: 'base', ref }).catch(
        (error) => error,
      )
      expect(userError).toBeInstanceOf(UserError)
      expect(userError.localize('en')).toContain(`"${ref}" is not a branch, tag or commit`)
      expect(userError.localize('zh')).toContain('分支、标签或提交')
    },
  )

  test("reports git's error message for a corrupt repository", async () => {
    const repo = createShopRepository()
    repo.write({ '.git/index': 'garbage' })
    await expect(listChanges(repo.root)).rejects.toThrow(/git failed in .*index/)
    renameSync(repo.path('.git/HEAD'), repo.path('.git/GONE'))
    rmSync(repo.path('.git/index'))
    await expect(listChanges(repo.root)).rejects.toThrow('not a git repository')
  })

  test('reports a missing git executable', async () => {
    const repo = createShopRepository()
    setEnvironmentVariable('PATH', createTemporaryDirectory())
    await expect(listChanges(repo.root)).rejects.toThrow('git was not found')
  })

  test('rejects when the signal is aborted', async () => {
    await expect(
      withComparison(createShopRepository().root, () => {}, { signal: AbortSignal.abort() }),
    ).rejects.toThrow(/abort/)
  })
})
