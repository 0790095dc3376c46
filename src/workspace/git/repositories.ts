// Finds the git repository that contains a directory. If there is none, finds the repositories below that
// directory.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { WORKSPACE_MESSAGES } from '../../contracts/messages/workspace.ts'
import { UserError } from '../../contracts/user-error.ts'
import { GitCommandError, runGit } from './git.ts'

export interface Repository {
  readonly directory: string
  /**
   * The path of the repository relative to the workspace root, such as `shop-api/`. Empty if the repository is
   * the workspace root.
   */
  readonly prefix: string
}

export interface WorkspaceLayout {
  readonly root: string
  readonly repositories: readonly Repository[]
}

const MAX_REPOSITORY_DEPTH = 2

/** Returns the workspace root and repositories for `cwd`. `repositories` is empty if none is found. */
export async function findWorkspaceLayout(cwd: string): Promise<WorkspaceLayout> {
  if (!existsSync(cwd)) throw new UserError((lang) => WORKSPACE_MESSAGES[lang].noDirectory(cwd))
  const directory = realpathSync.native(cwd)
  const root =
    process.env.GIT_DIR || process.env.GIT_WORK_TREE
      ? await queryWorkTreeRoot(directory)
      : findEnclosingRepository(directory)
  if (root !== undefined) return { root, repositories: [{ directory: root, prefix: '' }] }
  return { root: directory, repositories: findNestedRepositories(directory, '', MAX_REPOSITORY_DEPTH) }
}

export function isRepository(directory: string): boolean {
  const path = join(directory, '.git')
  // In a linked worktree or a submodule, `.git` is a file.
  return existsSync(path) && (existsSync(join(path, 'HEAD')) || statSync(path).isFile())
}

/**
 * Searches `directory` and its ancestors for `.git`. Reads the file system directly, because all subsequent git
 * commands would have to wait for an extra git process.
 */
function findEnclosingRepository(directory: string): string | undefined {
  if (isRepository(directory)) return directory
  return dirname(directory) === directory ? undefined : findEnclosingRepository(dirname(directory))
}

async function queryWorkTreeRoot(directory: string): Promise<string | undefined> {
  try {
    return resolve((await runGit(directory, ['rev-parse', '--show-toplevel'])).replace(/\n$/, ''))
  } catch (error) {
    if (error instanceof GitCommandError && error.detail.startsWith('not a git repository')) return undefined
    throw error
  }
}

function findNestedRepositories(directory: string, prefix: string, remainingDepth: number): Repository[] {
  if (isRepository(directory)) return [{ directory, prefix }]
  if (remainingDepth === 0) return []
  return listSubdirectories(directory).flatMap((name) =>
    findNestedRepositories(join(directory, name), `${prefix}${name}/`, remainingDepth - 1),
  )
}

function listSubdirectories(directory: string): string[] {
  try {
    return readdirSync(directory, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.') && entry.name !== 'node_modules')
      .map((entry) => entry.name)
      .toSorted()
  } catch {
    return []
  }
}
