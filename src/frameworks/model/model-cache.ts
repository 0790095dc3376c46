// Loads the `before` and `after` framework models of a comparison. Reuses a cached model if the cached model is
// still valid.
import { createHash } from 'node:crypto'
import { collectFailures } from '../../base/failures.ts'
import type { Config } from '../../contracts/config.ts'
import { createSnapshotView } from '../../workspace/snapshot-view.ts'
import type { Comparison, DerivedCache, Snapshot } from '../../workspace/snapshot.ts'
import type { FrameworkPlugin } from '../api/plugin.ts'
import { buildFrameworkModel } from './build-model.ts'
import { areDependenciesUnchanged, trackDependencies, type DependencySet } from './dependency-tracking.ts'
import { FrameworkModel, type FrameworkModelData } from './framework-model.ts'

interface CachedModel {
  readonly fingerprint: string
  readonly model: FrameworkModel
  readonly dependencies: DependencySet
}

const FINGERPRINT_ALIASES_KEY = 'wiring-twins'
const SIDES = ['before', 'after'] as const
type Side = (typeof SIDES)[number]

/**
 * The most recent `before` and `after` models. A long-running process reuses these models instead of decoding
 * the cache again.
 */
const latestModels = new Map<Side, CachedModel>()

export function loadFrameworkModels(
  comparison: Comparison,
  config: Config,
  plugins: readonly FrameworkPlugin[],
): Record<Side, FrameworkModel> {
  // Cache nothing after a read failure. A fingerprint depends only on content hashes, so the fingerprint does not
  // change when an unreadable file becomes readable.
  const isCacheable = (): boolean => comparison.listReadFailures().length === 0
  const cache: DerivedCache = {
    readEntry: (name) => comparison.derivedCache.readEntry(name),
    writeEntry: (name, bytes) => void (isCacheable() && comparison.derivedCache.writeEntry(name, bytes)),
  }
  try {
    return loadModelPair({ ...comparison, derivedCache: cache }, config, plugins)
  } finally {
    if (!isCacheable()) latestModels.clear()
  }
}

function loadModelPair(
  comparison: Comparison,
  config: Config,
  plugins: readonly FrameworkPlugin[],
): Record<Side, FrameworkModel> {
  const { changes, derivedCache: cache } = comparison
  const [before, after] = [excludeTestFiles(comparison.before), excludeTestFiles(comparison.after)]
  const [fingerprintBefore, fingerprintAfter] = [
    computeFingerprint(before, config),
    computeFingerprint(after, config),
  ]
  const modelBefore = loadFrameworkModel(
    before,
    resolveFingerprintAlias(fingerprintBefore, cache),
    'before',
    config,
    plugins,
    cache,
  )
  if (
    !modelBefore.model.isComplete ||
    !areDependenciesUnchanged(modelBefore.dependencies, changes, before, after, plugins)
  )
    return {
      before: modelBefore.model,
      after: loadFrameworkModel(after, fingerprintAfter, 'after', config, plugins, cache).model,
    }
  // Stores `fingerprintAfter` as an alias, so that the same model is reused for `HEAD` after this working tree is
  // committed.
  if (
    fingerprintAfter !== fingerprintBefore &&
    resolveFingerprintAlias(fingerprintAfter, cache) === fingerprintAfter
  )
    cache.writeEntry(
      FINGERPRINT_ALIASES_KEY,
      Buffer.from([fingerprintAfter, fingerprintBefore, modelBefore.fingerprint].join(' ')),
    )
  return { before: modelBefore.model, after: modelBefore.model }
}

/**
 * Returns the cache key of the model for `fingerprint`: the fingerprint of an earlier snapshot with the same
 * model, or else `fingerprint` itself.
 */
function resolveFingerprintAlias(fingerprint: string, cache: DerivedCache): string {
  const aliases = new TextDecoder().decode(cache.readEntry(FINGERPRINT_ALIASES_KEY)).split(' ')
  return aliases.includes(fingerprint) ? aliases.at(-1)! : fingerprint
}

function loadFrameworkModel(
  snapshot: Snapshot,
  fingerprint: string,
  side: Side,
  config: Config,
  plugins: readonly FrameworkPlugin[],
  cache: DerivedCache,
): CachedModel {
  let cachedModel =
    [...latestModels.values()].find((candidate) => candidate.fingerprint === fingerprint) ??
    readStoredModel(fingerprint, cache)
  if (!cachedModel) {
    const { result, failures } = collectFailures(() =>
      trackDependencies(snapshot, plugins, (program) => buildFrameworkModel(program, config, plugins)),
    )
    const [data, dependencies] = result
    // Do not cache a model that was built with failures, because the next run would then not report the failures.
    if (failures.length > 0) return { fingerprint, model: new FrameworkModel(data, false), dependencies }
    cache.writeEntry(`wiring-${side}`, Buffer.from(fingerprint + JSON.stringify([data, dependencies])))
    cachedModel = { fingerprint, model: new FrameworkModel(data), dependencies }
  }
  latestModels.set(side, cachedModel)
  return cachedModel
}

/**
 * Reads the stored model for `fingerprint`. Checks both the `before` and the `after` cache entry, because the
 * `after` snapshot becomes the `before` snapshot after a commit.
 */
function readStoredModel(fingerprint: string, cache: DerivedCache): CachedModel | undefined {
  for (const side of SIDES) {
    const bytes = cache.readEntry(`wiring-${side}`)
    const decodeRange = (start: number, end?: number): string =>
      new TextDecoder().decode(bytes?.subarray(start, end))
    if (decodeRange(0, fingerprint.length) !== fingerprint) continue
    const [data, dependencies] = JSON.parse(decodeRange(fingerprint.length)) as [
      FrameworkModelData,
      DependencySet,
    ]
    return { fingerprint, model: new FrameworkModel(data), dependencies }
  }
  return undefined
}

function computeFingerprint(snapshot: Snapshot, { entries, links }: Config): string {
  const fileHashes = snapshot.files.map((file) => file + snapshot.getContentHash(file)).join('\0')
  return createHash('sha1')
    .update(JSON.stringify([entries, links]))
    .update(fileHashes)
    .digest('hex')
}

/** Returns a view of `snapshot` without test files, because a route that a test registers is not an entry. */
function excludeTestFiles(snapshot: Snapshot): Snapshot {
  const isProductionFile = (file: string): boolean => !snapshot.isTest(file)
  const files = snapshot.files.filter(isProductionFile)
  if (files.length === snapshot.files.length) return snapshot
  return createSnapshotView(snapshot, {
    files,
    hasFile: (file) => snapshot.hasFile(file) && isProductionFile(file),
    getFacts: (file) => (isProductionFile(file) ? snapshot.getFacts(file) : undefined),
    findCandidateFiles: (token) => snapshot.findCandidateFiles(token).filter(isProductionFile),
  })
}
