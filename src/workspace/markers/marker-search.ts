// Finds the files that contain debug markers or probe calls.
import { lstat, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { MAX_FILE_BYTES } from '../files/limits.ts'
import { GitCommandError, runGit, splitRecords } from '../git/git.ts'
import { findWorkspaceLayout, isRepository } from '../git/repositories.ts'
import { DEPENDENCY_DIRECTORIES, UNTRACKED_FILE_ARGS } from '../git/work-tree.ts'
import { RESIDUE_KEYWORDS } from './marker-blocks.ts'

export interface ScanOptions {
  /** Whether to search the git index instead of the work tree. */
  readonly staged?: boolean
}

/**
 * Finds the files that contain a debug marker or a probe call. Returns sorted paths relative to `root`. Searches
 * test files, but not git-ignored files or installed packages.
 */
export async function findFilesWithResidue(
  root: string,
  { staged: isStaged = false }: ScanOptions = {},
): Promise<string[]> {
  const { repositories } = await findWorkspaceLayout(root)
  if (repositories[0]?.prefix === '') return (await searchRepository(root, isStaged)).sort()
  return (await searchDirectory(root, isStaged)).sort()
}

async function searchRepository(directory: string, isStaged: boolean): Promise<string[]> {
  const runGitGrep = async (scopeArgs: readonly string[]): Promise<string[]> => {
    const patternArgs = RESIDUE_KEYWORDS.flatMap((keyword) => ['-e', keyword])
    const args = [
      'grep',
      '-z',
      '-l',
      '-F',
      '--no-textconv',
      '--no-color',
      '--no-full-name',
      '--no-recurse-submodules',
    ]
    try {
      return splitRecords(await runGit(directory, [...args, ...scopeArgs, ...patternArgs]))
    } catch (error) {
      if (error instanceof GitCommandError && error.detail === '') return []
      throw error
    }
  }
  if (isStaged) return runGitGrep(['--cached'])
  const [trackedMatches, untrackedOutput, indexOutput] = await Promise.all([
    runGitGrep([]),
    runGit(directory, ['ls-files', '-z', ...UNTRACKED_FILE_ARGS]),
    runGit(directory, ['ls-files', '-z', '-v', '--stage']),
  ])
  // Collect the paths that must be searched separately. `git grep` skips submodules, and reads assume-unchanged
  // and skip-worktree files from the git index instead of from disk.
  const unsearchedPaths = [...indexOutput.matchAll(/(?<=^|\0)(?:[a-zS] |H 160000)[^\t]*\t([^\0]+)/g)].map(
    (match) => match[1]!,
  )
  const matchingFiles = new Set(trackedMatches)
  for (const path of [...splitRecords(untrackedOutput), ...unsearchedPaths]) {
    matchingFiles.delete(path)
    for (const file of await searchPath(directory, path.replace(/\/$/, ''), false)) matchingFiles.add(file)
  }
  return [...matchingFiles]
}

async function searchDirectory(directory: string, isStaged: boolean): Promise<string[]> {
  if (isRepository(directory)) return searchRepository(directory, isStaged)
  const names = (await readdir(directory).catch(() => [])).filter(
    (name) => !DEPENDENCY_DIRECTORIES.includes(name),
  )
  const matchingFiles: string[] = []
  for (const name of names) matchingFiles.push(...(await searchPath(directory, name, isStaged)))
  return matchingFiles
}

async function searchPath(directory: string, path: string, isStaged: boolean): Promise<string[]> {
  const absolutePath = join(directory, path)
  const stats = await lstat(absolutePath).catch(() => undefined)
  if (stats?.isDirectory())
    return (await searchDirectory(absolutePath, isStaged)).map((file) => `${path}/${file}`)
  if (isStaged || !stats?.isFile() || stats.size > MAX_FILE_BYTES) return []
  const bytes = await readFile(absolutePath).catch(() => undefined)
  return RESIDUE_KEYWORDS.some((keyword) => bytes?.includes(keyword)) ? [path] : []
}
