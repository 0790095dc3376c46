import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { RESIDUE_KEYWORDS } from '../../../src/workspace/markers/marker-blocks.ts'
import { findFilesWithResidue } from '../../../src/workspace/markers/marker-search.ts'
import {
  createRepository,
  createTemporaryDirectory,
  isWindows,
  openDirectory,
} from '../../support/git-repository.ts'

const [KEYWORD] = RESIDUE_KEYWORDS

test('searches committed, edited, untracked, assume-unchanged and test files', async () => {
  const repo = createRepository({
    'committed.rb': KEYWORD,
    'edited.js': '',
    'clean.js': '',
    'overlooked.js': '',
    'src/cleaned.js': KEYWORD,
  })
  repo.git('update-index', '--assume-unchanged', 'overlooked.js')
  repo.write({
    'edited.js': KEYWORD,
    'overlooked.js': KEYWORD,
    'src/cleaned.js': '',
    'src/新 a.test.js': KEYWORD,
    'node_modules/x/a.js': KEYWORD,
  })
  expect(await findFilesWithResidue(repo.root)).toEqual([
    'committed.rb',
    'edited.js',
    'overlooked.js',
    'src/新 a.test.js',
  ])
  expect(await findFilesWithResidue(repo.path('src'))).toEqual(['新 a.test.js'])
  expect(await findFilesWithResidue(repo.root, { staged: true })).toEqual(['committed.rb', 'src/cleaned.js'])
})

test('finds every residue keyword in a file that is not UTF-8', async () => {
  const files = RESIDUE_KEYWORDS.map((keyword, index) => [
    `${index}.java`,
    Buffer.from(`\xb3\xc9 ${keyword}`, 'latin1'),
  ])
  expect(await findFilesWithResidue(createRepository(Object.fromEntries(files)).root)).toEqual(
    files.map(([file]) => file),
  )
})

test('searches a directory that is not a repository, including nested repositories', async () => {
  const directory = openDirectory(createTemporaryDirectory())
  directory.write({ 'deep/a.py': KEYWORD, 'b.py': '', 'node_modules/c.js': KEYWORD })
  createRepository({ 'd.js': KEYWORD }, join(directory.root, 'api'))
  if (!isWindows) symlinkSync(directory.root, directory.path('loop'))
  expect(await findFilesWithResidue(directory.root)).toEqual(['api/d.js', 'deep/a.py'])
})

test('rejects if git cannot search the repository', async () => {
  const repo = createRepository({ 'a.js': KEYWORD })
  repo.write({ '.git/index': 'garbage' })
  await expect(findFilesWithResidue(repo.root)).rejects.toThrow('git failed')
})
