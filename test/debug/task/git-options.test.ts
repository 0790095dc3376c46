// Compares the guard's classification of each command line with the effect of the installed git on a working tree.
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { findGitCalls, isDestructive } from '../../../src/debug/task/git-commands.ts'
import { createRepository } from '../../support/git-repository.ts'

/**
 * Runs git with the space-separated `args` in a new repository that has staged, unstaged and untracked changes
 * and a second branch. Returns the exit `status` and whether the working tree changed.
 */
function runGit(args) {
  const { root, path, git, write, commit } = createRepository({
    'edited.txt': 'old',
    'version.txt': '1',
    '-h': 'old',
  })
  git('branch', 'other')
  commit({ 'version.txt': '2' })
  git('checkout', '-q', 'other')
  git('checkout', '-q', 'main')
  write({ 'edited.txt': 'new', '-h': 'new', 'untracked.txt': 'new', 'paths.txt': 'edited.txt' })
  // `switch --orphan` aborts if a tracked file has changes.
  if (args.startsWith('switch --or')) commit()
  const readWorkTree = () =>
    readdirSync(root)
      .flatMap((name) => (name === '.git' ? [] : `${name}: ${readFileSync(path(name))}`))
      .join()
  const workTreeBefore = readWorkTree()
  const { status } = spawnSync('git', args.split(' '), { cwd: root })
  return { status, isChanged: readWorkTree() !== workTreeBefore }
}

test.each([
  'checkout',
  'checkout HEAD',
  'checkout -q -b x',
  'checkout -b x --quiet',
  'checkout -qlb x',
  'checkout -bfix',
  'checkout -b x HEAD',
  'checkout -b x @ --',
  'checkout --no-track -b x',
  'checkout -t -b x',
  'checkout -m --conflict diff3 -b x',
  'checkout -f --no-force -b x',
  'checkout -B other',
  'checkout --orphan x',
  'checkout --det',
  'switch --create x',
  'switch --create=x',
  'switch --cre x',
  'switch -qcfix',
  'switch -c x -- HEAD',
  'switch -C other',
  'switch --force-c other',
  'switch -d',
  'restore -qS edited.txt',
  'restore --stag --source other version.txt',
  'reset --mix other',
  'clean -fdn',
  'clean --dry',
])('git %s is allowed, and does not modify the working tree', (args) => {
  expect(runGit(args)).toEqual({ status: 0, isChanged: false })
  expect(findGitCalls(`git ${args}`).some(isDestructive)).toBe(false)
})

test.each([
  'checkout -f',
  'checkout -f -b x',
  'checkout -qfb x',
  'checkout -b x --forc',
  'checkout --no-force -f -b x',
  'checkout -b x other',
  'checkout other -bx',
  'checkout -b x HEAD~1',
  'checkout -B x other',
  'checkout -t -b x other',
  'checkout --orphan x other',
  'checkout --detach other',
  'checkout -',
  'checkout HEAD edited.txt',
  'checkout -- -h',
  'checkout --pathspec-from-file paths.txt',
  'switch -c x --discard-changes HEAD',
  'switch --disc -c x HEAD',
  'switch -fc x HEAD',
  'switch --force --create x HEAD',
  'switch --create=x other',
  'switch -c x -- other',
  'switch -C x other',
  'switch --orphan x',
  'switch --orph=x',
  'switch -',
  'restore --staged --work edited.txt',
  'restore -S --no-staged -W edited.txt',
  'reset --har',
  'reset --k other',
  'clean -f -e -n',
  'clean -fen',
  'clean -nf --no-dry-run',
  'checkout-index -a --forc',
])('git %s is rejected, and modifies the working tree', (args) => {
  expect(runGit(args)).toEqual({ status: 0, isChanged: true })
  expect(findGitCalls(`git ${args}`).some(isDestructive)).toBe(true)
})
