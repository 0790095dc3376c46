// The resource limits of the index. Each limit is documented in the manual.
import { existsSync, readFileSync } from 'node:fs'

/** The maximum size of a parsed file. A larger file is reported as skipped. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024

/** The maximum number of tracked and untracked files. A larger workspace is rejected. */
export const MAX_FILE_COUNT = 500_000

/**
 * The maximum depth of brackets and chained operators for in-process parsing. A deeper JavaScript file is parsed
 * in a subprocess.
 */
export const MAX_NESTING_DEPTH = 1000

/** A parser that exceeds this time on one file is terminated, and the file is reported as skipped. */
export const PARSE_TIMEOUT_SECONDS = 30

/** Whether `ulimit -v` is set, under which a thread or a WebAssembly parser may fail to reserve its address space. */
export function hasAddressSpaceLimit(): boolean {
  const limitsPath = '/proc/self/limits'
  return existsSync(limitsPath) && /^Max address space +\d/m.test(readFileSync(limitsPath, 'utf8'))
}
