// Locates the root directory of all caches.
import { resolve } from 'node:path'
import cachedir from 'cachedir'

export function getCacheRoot(): string {
  return resolve(process.env.DSH_IMPACT_CACHE_DIR || cachedir('dsh-impact'))
}
