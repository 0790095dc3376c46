// Creates workspaces for the tests that run in a real DSH process.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { commitAll, createShop } from '../../scripts/harness/example.ts'
import { openDirectory } from './git-repository.ts'

export const createProjectDirectory = (harness) => mkdtempSync(join(harness.workDirectory, 'project-'))

export const createShopProject = (harness) => createShop(createProjectDirectory(harness))

export function createProject(harness, files) {
  const { root, write } = openDirectory(createProjectDirectory(harness))
  write(files)
  commitAll(root)
  return root
}

export function replaceInFile(root, file, oldText, newText) {
  const text = readFileSync(join(root, file), 'utf8')
  if (!text.includes(oldText)) throw new Error(`${file} does not contain ${oldText}`)
  writeFileSync(join(root, file), text.replace(oldText, newText))
}

/**
 * Returns the process ids of the engine processes that DSH runs for `directory`. Requires `ps`, which is
 * unavailable on Windows.
 */
export const findEnginePids = (directory) =>
  execFileSync('ps', ['-A', '-ww', '-o', 'pid=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes('engine.process.js') && line.includes(directory))
    .map((line) => Number.parseInt(line))
