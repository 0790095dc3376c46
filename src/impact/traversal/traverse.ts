// Traverses references backwards from changed symbols to entries, keeping the best chain to each entry.
import { memoize } from '../../base/memoize.ts'
import type { Link } from '../../contracts/report.ts'
import type { SymbolEntry } from '../../frameworks/api/plugin.ts'
import type { EntryRecord, FrameworkModel } from '../../frameworks/model/framework-model.ts'
import { FrameworkEdgeProvider } from '../../frameworks/model/symbol-edges.ts'
import { FRAMEWORK_PLUGINS } from '../../frameworks/plugins.ts'
import { createProgram } from '../../graph/create-program.ts'
import { ReverseGraph, type GraphEdge, type GraphNode } from '../../graph/search/referrers.ts'
import type { Program } from '../../semantic/model/program.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { Snapshot } from '../../workspace/snapshot.ts'
import { filterCrossApplicationEntries } from './applications.ts'

const getEntryKey = ({ kind, trigger }: SymbolEntry): string => `${kind} ${trigger}`

/** The program, framework model and reverse references of one side of a comparison. */
export class RevisionAnalysis {
  readonly program: Program
  readonly model: FrameworkModel
  readonly links: FrameworkEdgeProvider
  readonly referrers: ReverseGraph
  /**
   * The symbols that the traversal discovered to be entries. A negative symbol reference `ref` denotes index
   * `~ref` in this array.
   */
  readonly #discoveredSymbols: CodeSymbol[] = []

  constructor(snapshot: Snapshot, model: FrameworkModel) {
    this.links = new FrameworkEdgeProvider(model, FRAMEWORK_PLUGINS)
    this.program = createProgram(snapshot, FRAMEWORK_PLUGINS, this.links.getInjectedValues)
    this.model = model
    this.referrers = new ReverseGraph(this.program, this.links)
  }

  getSymbol(ref: number | undefined): CodeSymbol | undefined {
    if (ref === undefined) return undefined
    return ref < 0 ? this.#discoveredSymbols[~ref] : this.program.getSymbol(this.model.getSymbolId(ref))
  }

  readonly getDiscoveredEntries = memoize((symbol: CodeSymbol): readonly EntryRecord[] =>
    [...this.links.getSymbolEntries(symbol)].map(({ kind, trigger, isFallback }) => {
      const symbolRef = ~(this.#discoveredSymbols.push(symbol) - 1)
      return {
        key: getEntryKey({ kind, trigger }),
        kind,
        trigger,
        location: symbolRef,
        handler: symbolRef,
        calleeLists: [],
        registrationList: -1,
        registrationHash: 0,
        isFallback: isFallback || undefined,
      }
    }),
  )

  /**
   * Whether `symbol` has a discovered entry with the given `key`. This method is faster than
   * `getDiscoveredEntries`, because the search stops at the first match.
   */
  hasDiscoveredEntry(symbol: CodeSymbol, key: string): boolean {
    for (const entry of this.links.getSymbolEntries(symbol)) if (getEntryKey(entry) === key) return true
    return false
  }

  getEntries(node: GraphNode): readonly EntryRecord[] {
    const discoveredEntries = node.aspect === 'load' ? [] : this.getDiscoveredEntries(node.symbol)
    return discoveredEntries.length > 0
      ? [...this.model.findEntriesByNode(node), ...discoveredEntries]
      : this.model.findEntriesByNode(node)
  }

  createStartState(symbol: CodeSymbol, overrides: Partial<PathState> = {}): PathState {
    return {
      node: this.referrers.getNode(symbol),
      hops: 0,
      guessCount: 0,
      weak: false,
      previous: undefined,
      ...overrides,
    }
  }
}

export interface PathState {
  readonly node: GraphNode
  readonly hops: number
  /** The number of edges on the path that were matched by name only. */
  readonly guessCount: number
  readonly weak: boolean
  readonly previous: PathState | undefined
}

export interface TraversalResult {
  readonly states: ReadonlyMap<GraphNode, PathState>
  readonly entries: Map<EntryRecord, PathState>
}

/**
 * Returns the uncertainty of a path, regardless of its length: 0 if it is certain, 1 if it is guessed, 2 if it
 * is weak, and 3 if it is guessed and weak.
 */
export function getUncertainty({ guessCount, weak }: PathState): number {
  return (weak ? 2 : 0) + (guessCount > 0 ? 1 : 0)
}

const MAX_GUESSES = 2
/** Beyond this many hops from the change, a path can contain only one guessed edge. */
const MAX_HOPS_WITH_MULTIPLE_GUESSES = 3

/**
 * Whether a path can be extended by `edge`. Guessed and weak edges are limited, since chaining them would
 * connect almost all symbols.
 */
function canFollowEdge({ guessCount, weak, hops }: PathState, edge: GraphEdge): boolean {
  if (edge.isGuessed && (weak || guessCount >= (hops > MAX_HOPS_WITH_MULTIPLE_GUESSES ? 1 : MAX_GUESSES)))
    return false
  return !edge.isWeak || !!edge.isConfiguration || (!weak && guessCount === 0)
}

/**
 * Finds the entries reachable from `startStates`. If `isFallback` is true, also follows fallback edges and the
 * side effects of importing a file.
 */
export function findReachableEntries(
  analysis: RevisionAnalysis,
  startStates: readonly PathState[],
  isFallback = false,
): TraversalResult {
  const deferredEdges: DeferredEdge[] = []
  const traversal = traverseEdges(analysis, startStates, isFallback, deferredEdges)
  if (deferredEdges.length > 0) addDeferredEntries(analysis, traversal, deferredEdges, isFallback)
  filterCrossApplicationEntries(analysis, traversal)
  return traversal
}

interface DeferredEdge {
  readonly state: PathState
  readonly readers: readonly GraphNode[]
}

type MutableTraversalResult = TraversalResult & { readonly states: Map<GraphNode, PathState> }

/**
 * Follows `deferredEdges` and adds the reached entries to `entries`. A deferred edge leads from a class into
 * generic code that handles many classes. An entry is added only if the entry also executes a node in the
 * `readers` of an edge. If no reader reaches any entry, this restriction does not apply.
 */
function addDeferredEntries(
  analysis: RevisionAnalysis,
  { states, entries }: MutableTraversalResult,
  deferredEdges: readonly DeferredEdge[],
  isFallback: boolean,
): void {
  const deferredTraversal = traverseEdges(
    analysis,
    deferredEdges.map(({ state }) => state),
    isFallback,
  )
  const improvedEntries = [...deferredTraversal.entries].filter(([entry, state]) => {
    const existingState = entries.get(entry)
    return !existingState || getUncertainty(state) < getUncertainty(existingState)
  })
  const readerStates = (improvedEntries.length > 0 ? deferredEdges : []).flatMap(({ readers }) =>
    readers.map(({ symbol }) => analysis.createStartState(symbol, { guessCount: 1 })),
  )
  const readerEntries = [...traverseEdges(analysis, readerStates, isFallback).entries.keys()].filter(
    ({ isFallback }) => !isFallback,
  )
  const readerEntryKeys = new Set(readerEntries.map(({ key }) => key))
  for (const [node, state] of deferredTraversal.states) if (!states.has(node)) states.set(node, state)
  for (const [entry, state] of improvedEntries)
    if (readerEntryKeys.size === 0 || readerEntryKeys.has(entry.key)) entries.set(entry, state)
}

function traverseEdges(
  analysis: RevisionAnalysis,
  startStates: readonly PathState[],
  isFallback: boolean,
  deferredEdges?: DeferredEdge[],
): MutableTraversalResult {
  const states = new Map<GraphNode, PathState>()
  const entries = new Map<EntryRecord, PathState>()
  const shortCircuitedEntries = new Map<EntryRecord, PathState>()
  const queues: PathState[][][] = [[], [], [], []]
  const enqueueState = (state: PathState): void =>
    void (queues[getUncertainty(state)]![state.hops] ??= []).push(state)
  startStates.forEach(enqueueState)
  for (const queue of queues) {
    for (const levelStates of queue) {
      for (const state of levelStates ?? []) {
        const { node } = state
        if (states.has(node)) continue
        states.set(node, state)
        if (node.aspect === 'load' && !isFallback) continue
        for (const entry of analysis.getEntries(node)) {
          if (entries.has(entry) || (entry.location < 0 && exceedsCrossPackageHops(state))) continue
          if (!isShortCircuited(analysis, entry, state)) entries.set(entry, state)
          else if (!shortCircuitedEntries.has(entry))
            shortCircuitedEntries.set(entry, { ...state, guessCount: state.guessCount + 1 })
        }
        for (const edge of analysis.referrers.getEdges(node)) {
          const { target, hopCount, isGuessed = false, isWeak = false } = edge
          if (states.has(target) || !canFollowEdge(state, edge) || (edge.isFallback && !isFallback)) continue
          const nextState: PathState = {
            node: target,
            hops: state.hops + hopCount,
            guessCount: state.guessCount + Number(isGuessed),
            weak: state.weak || isWeak,
            previous: state,
          }
          if (edge.requiredNodes && deferredEdges)
            deferredEdges.push({ state: nextState, readers: edge.requiredNodes })
          else enqueueState(nextState)
        }
      }
    }
  }
  for (const [entry, state] of shortCircuitedEntries) if (!entries.has(entry)) entries.set(entry, state)
  return { states, entries }
}

function getOriginSymbol(state: PathState): CodeSymbol {
  let firstState = state
  while (firstState.previous) firstState = firstState.previous
  return firstState.node.symbol
}

/** Whether the entry short-circuits the symbol of `state`, and therefore never executes the changed code. */
function isShortCircuited(
  { model }: RevisionAnalysis,
  { shortCircuited }: EntryRecord,
  state: PathState,
): boolean {
  const { symbol } = state.node
  return (
    !!shortCircuited?.some((ref) => model.getSymbolId(ref) === symbol.id) &&
    !getOriginSymbol(state).isWithin(symbol)
  )
}

/** Creates the report link for `symbol`. An anonymous function is reported as its enclosing symbol. */
export function createLink(symbol: CodeSymbol): Link {
  const isInline = !symbol.name && symbol.kind !== 'statement' && !!symbol.parent?.parent
  return isInline
    ? createLink(symbol.parent!)
    : { symbol: symbol.label, file: symbol.file.path, line: symbol.line }
}

export function buildChain(lastState: PathState): Link[] {
  const chain: Link[] = []
  for (let state: PathState | undefined = lastState; state; state = state.previous) {
    const { symbol, aspect } = state.node
    const isGuessed = state.guessCount > (state.previous?.guessCount ?? 0)
    const isPassThrough =
      aspect === 'contents' || (symbol.value?.expr.kind === 'name' && symbol.value.name === symbol.name)
    if (state.previous && isPassThrough && !isGuessed) continue
    const link = createLink(symbol)
    if (chain[0]?.symbol === link.symbol && chain[0].file === link.file) chain.shift()
    chain.unshift(isGuessed ? { ...link, guessed: true } : link)
  }
  return chain
}

const MAX_CROSS_PACKAGE_HOPS = 2

/**
 * Whether `state` is outside the package of the change and more than `MAX_CROSS_PACKAGE_HOPS` hops from the
 * change. In a monorepo of libraries, almost all exports reach each other transitively. Listing all those
 * exports would obscure the command and screen entries.
 */
function exceedsCrossPackageHops(state: PathState): boolean {
  if (state.hops <= MAX_CROSS_PACKAGE_HOPS) return false
  const { program, path } = state.node.symbol.file
  return (
    program.packages.getPackage(path).directory !==
    program.packages.getPackage(getOriginSymbol(state).file.path).directory
  )
}
