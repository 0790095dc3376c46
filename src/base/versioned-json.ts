// Reads and writes JSON files whose top-level object has a `version` key. The caller decides how to handle a
// missing, invalid or newer file.
import { readFileSync } from 'node:fs'
import { writeFileAtomic, type AtomicWriteOptions } from './atomic-write.ts'

export type VersionedJsonResult<Value> =
  | { readonly kind: 'current'; readonly value: Value }
  | { readonly kind: 'newer'; readonly version: number }
  | { readonly kind: 'missing' }
  | { readonly kind: 'unreadable'; readonly error: unknown }
  | { readonly kind: 'invalid' }

/**
 * Reads the file at `path`, and never throws. The result is `invalid` if the file is not JSON, or if its version is
 * absent or below `expectedVersion`. The caller must validate the other keys of `value`.
 */
export function readVersionedJson<Value>(path: string, expectedVersion: number): VersionedJsonResult<Value> {
  let value: (Value & { readonly version?: number }) | null
  try {
    value = JSON.parse(readFileSync(path, 'utf8'))
  } catch (error) {
    if (error instanceof SyntaxError) return { kind: 'invalid' }
    const { code } = error as NodeJS.ErrnoException
    return code === 'ENOENT' || code === 'ENOTDIR' ? { kind: 'missing' } : { kind: 'unreadable', error }
  }
  if (value?.version === expectedVersion) return { kind: 'current', value }
  const version = value?.version ?? 0
  return version > expectedVersion ? { kind: 'newer', version } : { kind: 'invalid' }
}

/** Writes `version` and the keys of `value` to `path` atomically. */
export function writeVersionedJson(
  path: string,
  version: number,
  value: object,
  options?: AtomicWriteOptions,
): void {
  writeFileAtomic(path, JSON.stringify({ version, ...value }), options)
}
