// Replaces a file atomically, without overwriting a concurrent edit.
import { basename, dirname, join } from 'node:path'
import { replaceFileAtomic, type AtomicReplaceOptions } from '../../base/atomic-write.ts'

/**
 * Returns the path of the temporary file used to replace `path` atomically. The result is deterministic, so a
 * later run can delete a temporary file that a killed run left behind.
 */
export const getDraftPath = (path: string): string =>
  join(dirname(path), `.${basename(path).slice(-80)}.dsh-draft`)

export const isDraft = (path: string): boolean => path.endsWith('.dsh-draft')

/**
 * Writes `bytes` to a draft file and renames the draft to `path`. Returns false if `options.canCommit` cancelled
 * the rename.
 */
export function replaceFile(
  path: string,
  bytes: Uint8Array,
  options: AtomicReplaceOptions,
): Promise<boolean> {
  return replaceFileAtomic(path, getDraftPath(path), bytes, options)
}
