// Lists the files of a directory that is not a git repository.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { DEPENDENCY_DIRECTORIES } from '../git/work-tree.ts'

const MAX_FILE_COUNT = 5000

/**
 * Lists the files below `root`. Skips hidden directories, dependency directories and the directories in
 * `skippedPrefixes`. Returns a partial list with `isComplete: false` once the number of files and directories
 * exceeds `MAX_FILE_COUNT`.
 */
export async function listDirectoryFiles(
  root: string,
  skippedPrefixes: readonly string[] = [],
): Promise<{ files: string[]; isComplete: boolean }> {
  const files: string[] = []
  const directories = ['']
  for (const directory of directories) {
    if (files.length + directories.length > MAX_FILE_COUNT) return { files, isComplete: false }
    for (const entry of await readdir(join(root, directory), { withFileTypes: true }).catch(() => [])) {
      const isSkipped =
        entry.name.startsWith('.') ||
        DEPENDENCY_DIRECTORIES.includes(entry.name) ||
        skippedPrefixes.includes(`${directory}${entry.name}/`)
      if (entry.isFile()) files.push(directory + entry.name)
      else if (entry.isDirectory() && !isSkipped) directories.push(`${directory}${entry.name}/`)
    }
  }
  return { files, isComplete: true }
}
