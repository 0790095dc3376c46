// Locates the cache directory of a workspace. The directory is outside the work tree, and each analyser version
// has a separate directory.
import { createHash } from 'node:crypto'
import { readdirSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { getCacheRoot } from './cache-home.ts'

const CACHE_DIRECTORY_NAME_PATTERN = /^[0-9a-f]{16}-[0-9a-f]{16}$/
const RETENTION_MS = 30 * 24 * 60 * 60 * 1000
/**
 * The number of analyser versions whose caches are retained per workspace. The plugin and a separately installed
 * CLI may have different versions.
 */
const MAX_STORED_VERSIONS = 3

const computeDigest = (text: string): string => createHash('sha1').update(text).digest('hex').slice(0, 16)

/**
 * A digest of the sizes and timestamps of the analyser's own files. Computed once at load time, because a
 * process keeps running the loaded code even if the files change.
 */
const analyserVersion = ((): string => {
  const modulePath = fileURLToPath(import.meta.url)
  const codeDirectory = modulePath.endsWith('.ts')
    ? join(dirname(modulePath), '..', '..')
    : dirname(modulePath)
  const fileSignatures = readdirSync(codeDirectory, { recursive: true, encoding: 'utf8' }).map((file) => {
    const stats = statSync(join(codeDirectory, file), { throwIfNoEntry: false })
    return `${file} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`
  })
  return computeDigest(fileSignatures.sort().join('\n'))
})()

export function getCacheDirectory(root: string): string {
  return join(getCacheRoot(), `${computeDigest(root)}-${analyserVersion}`)
}

/**
 * Removes old cache directories from the parent of `directory`, the current cache directory. Retains at most
 * `MAX_STORED_VERSIONS` caches for the current workspace. Also removes any cache that was unused for
 * `RETENTION_MS`.
 */
export function removeOldCaches(directory: string): void {
  const otherCaches = readdirSync(dirname(directory))
    .filter((name) => CACHE_DIRECTORY_NAME_PATTERN.test(name) && name !== basename(directory))
    .map((name) => join(dirname(directory), name))
    .map((path) => ({ path, lastUsedMs: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((left, right) => right.lastUsedMs - left.lastUsedMs)
  let versionCount = 1
  for (const { path, lastUsedMs } of otherCaches) {
    const isOverVersionLimit =
      path.startsWith(directory.slice(0, -analyserVersion.length)) && ++versionCount > MAX_STORED_VERSIONS
    if (isOverVersionLimit || Date.now() - lastUsedMs > RETENTION_MS)
      rmSync(path, { recursive: true, force: true })
  }
}
