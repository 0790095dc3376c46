import { expect, test } from 'vitest'
import {
  canCommitWorkTree,
  expandAliases,
  findGitCalls,
  isDestructive,
} from '../../../src/debug/task/git-commands.ts'

test.each([
  'git checkout .',
  'git checkout main -- src/a.js',
  'git restore src',
  'git restore --staged --worktree .',
  'git stash',
  'git stash pop',
  'git reset HEAD~1 --hard',
  'git clean -fd',
  'git switch main',
  'npm test && git -C "my app" -c core.x=1 --no-pager stash -u',
  "# don't keep it\ngit \\\n  stash",
  "cat > a <<EOF\nit's\nEOF\ngit stash",
  'sudo env A=1 /usr/bin/git stash',
  'bash -lc "cd src; git stash"',
  'echo "$(git stash)"',
  'x=`git stash`',
  'ls | xargs git checkout --',
  'echo main | xargs git checkout --detach',
  'git checkout `git diff --name-only`',
  'git checkout -b fix-$(date +%s) main',
  'git checkout -b fix >/dev/null main',
  'git checkout -b fix $START',
  'git checkout -b fix --future-option',
  'git checkout --recurse-submodules -b fix',
  'git checkout -p',
  'npm test > "$(git stash)"',
  'case $1 in a) git stash;; esac',
  'diff <(git stash) a',
  '& "C:\\Program Files\\Git\\cmd\\git.exe" reset --hard',
])('%s is classified as a rollback', (commandLine) =>
  expect(findGitCalls(commandLine).some(isDestructive)).toBe(true),
)

test.each([
  'git status; git diff',
  'git stash list',
  'git checkout -b fix',
  'git checkout -q -b fix 2>&1 | tail -1',
  'git switch -c fix &>/dev/null && npm test',
  'git checkout -b $(whoami)/fix-`date +%s` > log.txt',
  'git stash push -h',
  'git restore --staged a.js',
  'git reset a.js',
  'git clean -n',
  'git log --grep "git stash" -- checkout',
  'git commit -m "Restore the git stash button"',
  'echo git stash ${}',
])('%s is not classified as a rollback', (commandLine) =>
  expect(findGitCalls(commandLine).some(isDestructive)).toBe(false),
)

test.each([
  ['git commit -m "all of it" 2>&1', false],
  ['git commit --amend --no-edit', false],
  ['git commit -am fix', true],
  ['git commit -m fix src/a.js', true],
  ['git add -A && git commit -m fix', true],
])('%s commits working tree changes: %s', (commandLine, expected) =>
  expect(canCommitWorkTree(findGitCalls(commandLine))).toBe(expected),
)

const ALIASES = {
  co: 'checkout',
  wipe: 'co .',
  fresh: '!git fetch && git reset',
  st: 'status -s',
  loop: 'loop',
}

test.each([
  ['git co .', true],
  ['git co -b next', false],
  ['git wipe', true],
  ['git fresh --hard', true],
  ['git fresh', false],
  ['git -c alias.Z=stash z', true],
  ['git st', false],
  ['git loop', false],
])('after alias expansion, %s is a rollback: %s', async (commandLine, expected) => {
  const calls = await expandAliases(findGitCalls(commandLine), async ({ name }) => ALIASES[name])
  expect(calls.some(isDestructive)).toBe(expected)
})
