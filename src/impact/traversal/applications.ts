// Filters chains that cross from one Java application to another through a shared module.
import { memoize } from '../../base/memoize.ts'
import { getJavaBuild } from '../../project/languages/java/build-modules.ts'
import { parseSymbolId } from '../../semantic/model/program.ts'
import type { PathState, RevisionAnalysis, TraversalResult } from './traverse.ts'

/**
 * Finds the source module of the chain that ends at `lastState`, if the chain crosses from one Java application
 * to another through shared code. Otherwise returns undefined. An abstract method does not count as shared code,
 * since the method may belong to a remote client.
 */
function findCrossApplicationSource(
  { program }: RevisionAnalysis,
  lastState: PathState,
  entryId: string,
): string | undefined {
  const intermediateFiles: string[] = []
  let firstState = lastState
  for (; firstState.previous; firstState = firstState.previous) {
    const { symbol } = firstState.node
    if (symbol.file.semantics.hasClassPath && !symbol.hasModifier('abstract'))
      intermediateFiles.push(symbol.file.path)
  }
  if (intermediateFiles.length === 0) return undefined
  const { path } = firstState.node.symbol.file
  const build = getJavaBuild(program.snapshot)
  const [sourceModule, entryModule] = [build.getModule(path), build.getModule(parseSymbolId(entryId)[0])]
  if (sourceModule === entryModule || !path.includes('src/')) return undefined
  const [sourceClassPath, entryClassPath] = [
    build.getClassPath(sourceModule),
    build.getClassPath(entryModule),
  ]
  if (sourceClassPath.includes(entryModule) || entryClassPath.includes(sourceModule)) return undefined
  return intermediateFiles
    .map(build.getModule)
    .some((module) => sourceClassPath.includes(module) && entryClassPath.includes(module))
    ? sourceModule
    : undefined
}

/**
 * Finds the Java modules that have a `main` method. Such a module is a standalone application, so no other
 * application loads it as a plugin.
 */
const findApplicationModules = memoize(({ program, model }: RevisionAnalysis): Set<string> => {
  const ids = model.data.entries.flatMap(({ isFallback, location }) =>
    isFallback ? model.getSymbolId(location) : [],
  )
  const mainMethodIds = ids.filter((id) => /\.java\W.*\/main$/.test(id))
  return new Set(mainMethodIds.map((id) => getJavaBuild(program.snapshot).getModule(parseSymbolId(id)[0])))
})

/** Whether the traversal continued past an entry's handler, for example to a remote caller or a message publisher. */
function hasPathBeyondHandler(analysis: RevisionAnalysis, { states, entries }: TraversalResult): boolean {
  const handlers = new Set(
    [...entries.keys()].map(({ handler, isFallback }) => !isFallback && analysis.getSymbol(handler)),
  )
  return [...states.values()].some(({ previous }) => previous && handlers.has(previous.node.symbol))
}

/**
 * Removes from `traversal` each entry that belongs to a different Java application than the change. If a remote
 * call is possible, the entry is marked as guessed instead. Shared code uses the beans and settings of the
 * running application, so only a remote call can connect two applications.
 */
export function filterCrossApplicationEntries(analysis: RevisionAnalysis, traversal: TraversalResult): void {
  let canBeRemote: boolean | undefined
  for (const [entry, state] of traversal.entries) {
    const sourceModule =
      entry.location < 0
        ? undefined
        : findCrossApplicationSource(analysis, state, analysis.model.getSymbolId(entry.location))
    if (sourceModule === undefined) continue
    canBeRemote ??= hasPathBeyondHandler(analysis, traversal)
    if (canBeRemote || !findApplicationModules(analysis).has(sourceModule))
      traversal.entries.set(entry, { ...state, guessCount: state.guessCount + 1 })
    else traversal.entries.delete(entry)
  }
}
