// Creates real git repositories in temporary directories, each with a separate cache directory.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { DEFAULT_CONFIG } from '../../src/contracts/config.ts'
import { openWorkspace } from '../../src/workspace/workspace.ts'

export const isWindows = process.platform === 'win32'

export function createTemporaryDirectory() {
  const directory = realpathSync.native(mkdtempSync(join(tmpdir(), 'dsh-impact-test-')))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }))
  return directory
}

export function setEnvironmentVariable(name, value) {
  vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
}

export function createCacheDirectory() {
  const cacheDirectory = createTemporaryDirectory()
  setEnvironmentVariable('DSH_IMPACT_CACHE_DIR', cacheDirectory)
  return cacheDirectory
}

/** Returns file and git operations bound to the directory `root`. `write` deletes a file whose content is `null`. */
export function openDirectory(root) {
  const resolvePath = (file) => join(root, file)
  const configSettings = [
    'user.name=test',
    'user.email=test@example.com',
    'commit.gpgSign=false',
    'protocol.file.allow=always',
  ]
  const runGit = (...args) =>
    execFileSync('git', [...configSettings.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: root,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim()
  const writeFiles = (files) => {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(resolvePath(file)), { recursive: true })
      if (content === null) rmSync(resolvePath(file), { force: true })
      else writeFileSync(resolvePath(file), content)
    }
  }
  const commitFiles = (files = {}) => {
    writeFiles(files)
    runGit('add', '-A')
    runGit('commit', '-q', '--allow-empty', '-m', 'change')
    return runGit('rev-parse', 'HEAD')
  }
  return { root, path: resolvePath, git: runGit, write: writeFiles, commit: commitFiles }
}

/** Initializes a repository in `root`. If `files` is passed, commits them as the first commit. */
export function createRepository(files, root = createTemporaryDirectory(), ...initOptions) {
  const cacheDirectory = createCacheDirectory()
  mkdirSync(root, { recursive: true })
  const repository = openDirectory(root)
  repository.git('init', '-q', '-b', 'main', ...initOptions)
  repository.git('config', 'core.autocrlf', 'false')
  if (files) repository.commit(files)
  return { ...repository, cache: cacheDirectory }
}

/**
 * Opens the workspace at `cwd`, computes the comparison for `scope`, and returns the result of calling
 * `callback` with that comparison. Closes the workspace afterwards.
 */
export async function withComparison(cwd, callback, { scope = { kind: 'worktree' }, ...options } = {}) {
  const workspace = await openWorkspace(cwd)
  try {
    return callback(await workspace.compare(scope, { config: DEFAULT_CONFIG, ...options }))
  } finally {
    await workspace.close()
  }
}

export const formatChanges = ({ changes }) =>
  changes.map(
    ({ file, from, status, opaque }) =>
      `${status} ${from ? `${from} -> ` : ''}${file}${opaque ? ` (${opaque})` : ''}`,
  )

export const listChanges = (cwd, scope) => withComparison(cwd, formatChanges, scope && { scope })

export const getSymbolNames = (snapshot, file) =>
  snapshot
    .getFacts(file)
    ?.symbols.slice(1)
    .map(({ name }) => name)

export const createFunctionSource = (functionName) => `export function ${functionName}() {\n  return 1\n}\n`
