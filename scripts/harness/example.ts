// Creates a repository with the example shop and an uncommitted change.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { REPOSITORY_ROOT, runProgramSync } from './programs.ts'

/** Runs git with a fixed author and without hooks or signing, regardless of the user's config. */
export function runGit(cwd: string, ...args: string[]): string {
  const settings = [
    'user.name=Example',
    'user.email=example@example.invalid',
    'commit.gpgsign=false',
    'core.hooksPath=',
  ]
  return runProgramSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd })
}

export function commitAll(directory: string): void {
  runGit(directory, 'init', '--quiet')
  runGit(directory, 'add', '--all')
  runGit(directory, 'commit', '--quiet', '--message', 'Start')
}

export function createShop(directory: string): string {
  cpSync(join(REPOSITORY_ROOT, 'examples', 'shop'), directory, { recursive: true })
  commitAll(directory)
  runGit(directory, 'apply', join(REPOSITORY_ROOT, 'examples', 'shop.patch'))
  return directory
}
