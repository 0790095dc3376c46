// Implements `Workspace` for debug mode in a directory without git. The `before` snapshot is the current files
// with the overrides in `options.bases` applied.
import { isAbsolute, join } from 'node:path'
import { WORKSPACE_MESSAGES } from '../contracts/messages/workspace.ts'
import { UserError } from '../contracts/user-error.ts'
import { findExtractor } from '../languages/extractors.ts'
import { listDirectoryFiles } from './files/directory-listing.ts'
import { readRegularFile } from './files/disk.ts'
import { compareInMemory } from './in-memory.ts'
import type { Workspace } from './workspace.ts'

const MAX_TOTAL_BYTES = 64 * 1024 * 1024

/**
 * Reads `additionalFiles` and all source files below `root`. Throws if the directory exceeds the file count or
 * size limit, because the files are not cached and every request reads them again.
 */
async function readSourceFiles(
  root: string,
  additionalFiles: readonly string[],
): Promise<Map<string, Buffer>> {
  const sizeLimitError = new UserError((lang) => WORKSPACE_MESSAGES[lang].notRepository(root))
  const { files, isComplete } = await listDirectoryFiles(root)
  if (!isComplete) throw sizeLimitError
  const sources = new Map<string, Buffer>()
  let totalBytes = 0
  for (const file of [...files.filter((candidate) => findExtractor(candidate)), ...additionalFiles]) {
    const bytes = readRegularFile(join(root, file))
    if (typeof bytes === 'string') continue
    if ((totalBytes += bytes.length) > MAX_TOTAL_BYTES) throw sizeLimitError
    sources.set(file, bytes)
  }
  return sources
}

export const createDirectoryWorkspace = (root: string): Workspace => ({
  root,
  async compare(_, pendingOptions) {
    const options = await pendingOptions
    const baseOverrides = Object.entries(options.bases ?? {}).filter(([file]) => !isAbsolute(file))
    const after = await readSourceFiles(
      root,
      baseOverrides.map(([file]) => file),
    )
    const before = new Map(after)
    for (const [file, rawContent] of baseOverrides) {
      if (rawContent === null) before.delete(file)
      else before.set(file, Buffer.from(rawContent, 'latin1'))
    }
    return compareInMemory(Object.fromEntries(before), Object.fromEntries(after), {
      complete: false,
      ...options,
    })
  },
  close: async () => {},
})
