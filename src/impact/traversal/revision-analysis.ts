// Creates the `RevisionAnalysis` of both sides of a comparison, including their framework models.
import type { Config } from '../../contracts/config.ts'
import { loadFrameworkModels } from '../../frameworks/model/model-cache.ts'
import { FRAMEWORK_PLUGINS } from '../../frameworks/plugins.ts'
import type { Comparison } from '../../workspace/snapshot.ts'
import { applyFallbackFacts, type ClassifiedFiles } from '../diff/files.ts'
import { RevisionAnalysis } from './traverse.ts'

export interface RevisionPair {
  readonly before: RevisionAnalysis
  readonly after: RevisionAnalysis
  /** Maps a file's `path` before the change to its path after the change. */
  readonly getNewPath: (path: string) => string
}

export function createRevisionPair(
  comparison: Comparison,
  config: Config,
  files: ClassifiedFiles,
): RevisionPair {
  const after = applyFallbackFacts(comparison, files.syntaxErrorLines)
  const models = loadFrameworkModels({ ...comparison, after }, config, FRAMEWORK_PLUGINS)
  const newPathsByOldPath = new Map(
    comparison.changes.flatMap(({ from, file }) => (from ? [[from, file] as const] : [])),
  )
  return {
    before: new RevisionAnalysis(comparison.before, models.before),
    after: new RevisionAnalysis(after, models.after),
    getNewPath: (path) => newPathsByOldPath.get(path) ?? path,
  }
}
