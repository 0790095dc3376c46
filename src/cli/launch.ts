#!/usr/bin/env node
// Runs the bundled `dsh-impact` with the V8 code cache that earlier runs saved.
import { mkdirSync, readFileSync, statSync } from 'node:fs'
import nodeModule from 'node:module'
import { join } from 'node:path'
import { constants, Script } from 'node:vm'
import { getCacheRoot } from '../workspace/cache/cache-home.ts'
import { openSegment, writeSegment } from '../workspace/cache/segment.ts'

/**
 * The minimum process uptime at which a valid code cache is saved again. A longer run has probably compiled more
 * functions, and the cost of saving is small in comparison.
 */
const MIN_RECACHE_UPTIME_SECONDS = 1

// Enables Node's compile cache (absent in Node 20) for third-party libraries. Node creates each cache entry before
// the module runs, so the entry lacks lazily compiled functions.
const cacheDirectory = join(getCacheRoot(), 'compiled')
nodeModule.enableCompileCache?.(cacheDirectory)

const requireModule = nodeModule.createRequire(import.meta.url)
const filename = requireModule.resolve('./main.cjs')
const { size, ctimeMs } = statSync(filename)
const cacheKey = `${filename} ${size} ${ctimeMs}`
const segmentPath = join(cacheDirectory, `main-${process.version}.pack`)
const segment = openSegment(segmentPath)
const cachedData = segment?.rows.find((row) => row.key === cacheKey)?.body?.()
segment?.close()

const source = readFileSync(filename, 'utf8').replace(/^#!/, '//')
const script = new Script(`(function (require, __filename) {${source}\n})`, {
  filename,
  cachedData,
  importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
})
process.once('exit', () => {
  if (script.cachedDataRejected === false && process.uptime() < MIN_RECACHE_UPTIME_SECONDS) return
  try {
    mkdirSync(cacheDirectory, { recursive: true })
    writeSegment(segmentPath, [
      { key: cacheKey, tag: 0, head: new Uint8Array(), body: () => script.createCachedData() },
    ])
  } catch {
    // The code cache is optional, so a write error is ignored.
  }
})
script.runInThisContext()(requireModule, filename)
