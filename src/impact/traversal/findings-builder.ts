// Aggregates the reachability of each symbol change into one finding per change and one per entry.
import { addToGroup } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import type { Link, Reach } from '../../contracts/report.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { computeChangedLines } from '../diff/lines.ts'
import type { SymbolChange } from '../diff/symbol-change.ts'
import { computeFingerprint } from '../report/revision.ts'
import { createEntryDescriber } from './entry-description.ts'
import { EntryDiff, type TrackedEntry } from './entry-diff.ts'
import type { ChangeFinding, EntryFinding, SymbolVersion } from './findings.ts'
import { computeReachability, type Reachability } from './reachability.ts'
import type { RevisionPair } from './revision-analysis.ts'
import { createTestFinder } from './tests.ts'
import { buildChain, createLink, type PathState } from './traverse.ts'

const MAX_CALLERS = 8
const MAX_UNREACHED_KEYS = 3

const EMPTY_REACHABILITY: Reachability = {
  entries: new Map(),
  states: new Map(),
  danglingReferrers: [],
  global: false,
}

const getChangePath = ({ before, after }: SymbolChange): string => (after ?? before)!.file.path

interface EntryPath {
  readonly reach: Reach
  readonly state: PathState
}

export class FindingsBuilder {
  readonly changes: ChangeFinding[] = []
  readonly tests = new Set<string>()
  readonly #revisions: RevisionPair
  readonly #isHypothetical: boolean
  readonly #entryDiff: EntryDiff
  readonly #findTests: (reachability: Reachability) => string[]
  readonly #pathsByEntry = new Map<string, EntryPath[]>()
  readonly #symbolChangesById = new Map<string, SymbolChange>()

  constructor(revisions: RevisionPair, isHypothetical: boolean) {
    this.#revisions = revisions
    this.#isHypothetical = isHypothetical
    this.#entryDiff = new EntryDiff(revisions.before, revisions.after)
    const { snapshot } = revisions.after.program
    this.#findTests = snapshot.files.some((file) => snapshot.isTest(file))
      ? createTestFinder(revisions.after, this.#entryDiff)
      : () => []
  }

  /**
   * Adds the changes of one file. If more than `MAX_UNREACHED_KEYS` changed data keys reach no entry, those keys
   * are merged into one change. This is common in the config file of a tool.
   */
  addFileChanges(symbolChanges: readonly SymbolChange[]): void {
    const results = symbolChanges.map(
      (symbolChange) =>
        [
          symbolChange,
          isolateFailure(getChangePath(symbolChange), EMPTY_REACHABILITY, () =>
            computeReachability(symbolChange, this.#revisions, this.#entryDiff),
          ),
        ] as const,
    )
    const unreachedKeys = results.filter(
      ([{ before, after }, { entries }]) => (after ?? before)!.kind === 'key' && entries.size === 0,
    )
    const mergedResults = new Set(unreachedKeys.length > MAX_UNREACHED_KEYS ? unreachedKeys : [])
    for (const result of results) if (!mergedResults.has(result)) this.#addChange(...result)
    if (mergedResults.size === 0) return
    const [before, after] = [
      symbolChanges.find((symbolChange) => symbolChange.before)?.before,
      symbolChanges.find((symbolChange) => symbolChange.after)?.after,
    ]
    const label = `${unreachedKeys
      .slice(0, MAX_UNREACHED_KEYS)
      .map(([symbolChange]) => (symbolChange.after ?? symbolChange.before)!.label)
      .join(', ')}, …`
    this.#addChange(
      {
        status: 'modified',
        label,
        before: before?.file.module,
        after: after?.file.module,
        changedSymbols: [],
        deletedSymbols: [],
      },
      unreachedKeys[0]![1],
    )
  }

  #addChange(symbolChange: SymbolChange, reachability: Reachability): void {
    for (const { entry, state } of reachability.entries.values())
      this.#entryDiff.addDiscoveredEntry(entry, state.node.symbol)
    const tests = isolateFailure(getChangePath(symbolChange), [], () => this.#findTests(reachability))
    const { share, ...change } = this.#describeChange(symbolChange, reachability)
    this.changes.push({ ...change, tested: tests.length > 0 })
    this.#symbolChangesById.set(change.id, symbolChange)
    for (const test of tests) this.tests.add(test)
    for (const [key, { state, isBroken }] of reachability.entries) {
      const { hops, guessCount, weak } = state
      const entryReach = {
        change: change.id,
        hops,
        share,
        ...(guessCount > 0 && { guessed: true as const }),
        ...(weak && { weak }),
        ...(isBroken && { broken: isBroken }),
      }
      addToGroup(this.#pathsByEntry, key, { reach: entryReach, state })
    }
  }

  #describeChange(
    symbolChange: SymbolChange,
    { states, global, danglingReferrers }: Reachability,
  ): Omit<ChangeFinding, 'tested'> & { share: number } {
    const { before, after, status, label, lines } = symbolChange
    const symbol = (after ?? before)!
    const changedLines = lines
      ? { oldLines: lines[0] ? [lines[0]] : [], lines: lines[1] ? [lines[1]] : [], share: 1 }
      : computeChangedLines(this.#isHypothetical ? undefined : before, after)
    const line = lines ? (lines[1] ?? lines[0] ?? 1) : symbol.line
    const callers = [...states.values()].filter(({ hops, node }) => hops === 1 && node.aspect === 'itself')
    let id = computeFingerprint(`${symbol.id} ${label}`)
    while (this.#symbolChangesById.has(id)) id = computeFingerprint(id)
    return {
      id,
      file: symbol.file.path,
      symbol: label ?? symbol.label,
      line,
      endLine: lines ? line : symbol.facts.end,
      status,
      ...changedLines,
      ...(global && { global }),
      leftBehind: danglingReferrers,
      before: createSymbolVersion(before, lines?.[0], !!lines),
      after: createSymbolVersion(after, lines?.[1], !!lines),
      changedIndexes: symbolChange.changedSymbols.map(({ index }) => index),
      callers: callers.slice(0, MAX_CALLERS).map(({ node }) => createLink(node.symbol)),
    }
  }

  buildEntries(lang: Lang): EntryFinding[] {
    const { entriesByKey, changedEntries } = this.#entryDiff
    for (const { key } of changedEntries)
      if (!this.#pathsByEntry.has(key)) this.#attributeToNearestChange(entriesByKey.get(key)!)
    const describeEntry = createEntryDescriber(lang)
    return [...this.#pathsByEntry].flatMap(([key, entryPaths]) => {
      const { entry, analysis } = entriesByKey.get(key)!
      const { path } = entryPaths[0]!.state.node.symbol.file
      const buildEntryChain = (change: string): Link[] => {
        const links = buildChain(entryPaths.find((entryPath) => entryPath.reach.change === change)!.state)
        const handler = analysis.getSymbol(entry.handler)
        const handlerLink = handler && createLink(handler)
        return handlerLink &&
          !links.some(({ symbol, file }) => symbol === handlerLink.symbol && file === handlerLink.file)
          ? [...links, handlerLink]
          : links
      }
      return isolateFailure<EntryFinding[]>(path, [], () => [
        {
          ...describeEntry(entriesByKey.get(key)!),
          reaches: entryPaths.map((entryPath) => entryPath.reach),
          buildChain: (change) => isolateFailure(path, [], () => buildEntryChain(change)),
        },
      ])
    })
  }

  /**
   * Attributes a changed `entry` that no traversal reached to the change whose file path shares the longest
   * prefix with the entry's path. This occurs when a setting changes the path of every route.
   */
  #attributeToNearestChange({ entry, analysis, status }: TrackedEntry): void {
    if (entry.isFallback && !status) return
    const path = analysis.model.getSymbolId(entry.location)
    const getCommonPrefixLength = ({ file }: ChangeFinding): number =>
      [...`${file}\0`].findIndex((character, index) => character !== path[index]) >>> 0
    const nearestChange = this.changes.reduce<ChangeFinding | undefined>(
      (bestChange, change) =>
        bestChange && getCommonPrefixLength(bestChange) >= getCommonPrefixLength(change)
          ? bestChange
          : change,
      undefined,
    )
    const symbolChange = nearestChange && this.#symbolChangesById.get(nearestChange.id)!
    if (!symbolChange) return
    addToGroup(this.#pathsByEntry, entry.key, {
      reach: { change: nearestChange.id, hops: 1, share: 1 },
      state: analysis.createStartState((symbolChange.after ?? symbolChange.before)!),
    })
  }
}

/**
 * Creates the `SymbolVersion` of `symbol`. An import or export has no symbol of its own, so the result then
 * describes a statement on `line`.
 */
function createSymbolVersion(
  symbol: CodeSymbol | undefined,
  line: number | undefined,
  isImportOrExport: boolean,
): SymbolVersion | undefined {
  if (!symbol || (isImportOrExport && !line)) return undefined
  const facts = line
    ? { ...symbol.facts, kind: 'statement' as const, line, start: line, end: line }
    : symbol.facts
  return { file: symbol.file.path, facts: symbol.file.facts, symbol: facts }
}
