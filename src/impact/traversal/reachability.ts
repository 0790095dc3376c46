// Computes the entries that one symbol change reaches. Fallback searches run if the primary search finds no entry.
import { deduplicate } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import type { Link } from '../../contracts/report.ts'
import type { EntryRecord } from '../../frameworks/model/framework-model.ts'
import { findDependencyReferences } from '../../graph/package-users.ts'
import { hasOnlyKnownCallers, isUnreferencedModelMethod } from '../../graph/search/outside-callers.ts'
import { findReferences } from '../../graph/search/sites.ts'
import { PYPROJECT_MANIFEST } from '../../languages/file-types.ts'
import { resolveReference } from '../../semantic/evaluation/evaluate.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findChangedDecorators } from '../diff/decorators.ts'
import type { SymbolChange } from '../diff/symbol-change.ts'
import type { EntryDiff } from './entry-diff.ts'
import type { RevisionPair } from './revision-analysis.ts'
import {
  createLink,
  findReachableEntries,
  getUncertainty,
  type PathState,
  type RevisionAnalysis,
  type TraversalResult,
} from './traverse.ts'

export interface Reachability {
  /** The reached entries, by entry key. */
  readonly entries: Map<
    string,
    { readonly entry: EntryRecord; readonly state: PathState; readonly isBroken: boolean }
  >
  /** The states of the visited nodes on the `after` side. */
  readonly states: TraversalResult['states']
  readonly danglingReferrers: readonly Link[]
  readonly global: boolean
}

export function computeReachability(
  symbolChange: SymbolChange,
  revisions: RevisionPair,
  entryDiff: EntryDiff,
): Reachability {
  const { before, after } = revisions
  const entries: Reachability['entries'] = new Map()
  const addEntries = (candidates: Iterable<readonly [EntryRecord, PathState]>, isBroken = false): void => {
    for (const [entry, state] of candidates) {
      if (isPartOfNewExport(entry, state, symbolChange)) continue
      const existingReach = entries.get(entry.key)
      const isBetter =
        !existingReach ||
        (!existingReach.isBroken &&
          (getUncertainty(state) - getUncertainty(existingReach.state) ||
            state.hops - existingReach.state.hops) < 0)
      if (isBetter) entries.set(entry.key, { entry, state, isBroken })
    }
  }
  const getPrimaryEntries = ({ entries: candidates }: TraversalResult): [EntryRecord, PathState][] =>
    [...candidates].filter(([{ isFallback }]) => !isFallback)

  const { path } = (symbolChange.after ?? symbolChange.before)!.file
  const danglingReferences = isolateFailure(path, [], () => findDanglingReferences(symbolChange, revisions))
  const deletedStates = symbolChange.deletedSymbols.map((symbol) => before.createStartState(symbol))
  const danglingTraversal = findReachableEntries(
    after,
    danglingReferences.map(({ owner, deletedSymbol }) =>
      after.createStartState(owner, { hops: 1, previous: before.createStartState(deletedSymbol) }),
    ),
  )
  addEntries(
    [...getPrimaryEntries(danglingTraversal)].filter(([, state]) => getUncertainty(state) === 0),
    true,
  )

  const changedEntries = entryDiff.findEntriesChangedBy(symbolChange)
  addEntries(changedEntries)
  const isGlobalChange = isGlobal(symbolChange, revisions)
  const startStates = createStartStates(symbolChange, after, isGlobalChange, changedEntries.length > 0)
  const [traversal, beforeTraversal] = [
    findReachableEntries(after, startStates),
    findReachableEntries(before, isFileRename(symbolChange) ? [] : deletedStates),
  ]
  addEntries([
    ...getPrimaryEntries(traversal),
    ...getPrimaryEntries(beforeTraversal),
    ...entryDiff.findEntriesChangedViaData(traversal),
  ])

  // A changed data key, such as a framework's version or setting, affects every entry registered with that
  // framework.
  if (symbolChange.after?.kind === 'key') addEntries(entryDiff.findEntriesDeclaredNearby(traversal, 2))

  const fallbacks = [
    () => entryDiff.findEntriesDeclaredNearby(traversal, 1),
    () => [...traversal.entries, ...beforeTraversal.entries, ...danglingTraversal.entries],
    () => getPrimaryEntries(findReachableEntries(after, createClassStartStates(symbolChange, after))),
    () => [
      ...findReachableEntries(after, startStates, true).entries,
      ...findReachableEntries(before, deletedStates, true).entries,
    ],
  ]
  for (const findFallbackEntries of fallbacks) if (entries.size === 0) addEntries(findFallbackEntries())
  return {
    entries,
    states: traversal.states,
    global: isGlobalChange,
    danglingReferrers: deduplicate(danglingReferences.map(({ owner }) => owner)).map(createLink),
  }
}

/**
 * Whether the entry is an exported member of an added or deleted class. Such a class is reported as a single
 * export, without its members.
 */
function isPartOfNewExport(
  { kind }: EntryRecord,
  { node }: PathState,
  { status, before, after }: SymbolChange,
): boolean {
  return (
    kind === 'export' &&
    status !== 'modified' &&
    node.symbol.parent === (after ?? before) &&
    node.symbol.parent!.isClass
  )
}

/** Whether the change is a file rename. The `deletedSymbols` of a rename still exist under the new path. */
function isFileRename({ status, deletedSymbols, global: isGlobalChange }: SymbolChange): boolean {
  return status === 'modified' && deletedSymbols.length > 0 && !!isGlobalChange
}

/**
 * Whether `symbolChange` may affect any symbol in its file. An example is a change to a top-level statement that
 * registers nothing with a framework.
 */
function isGlobal(symbolChange: SymbolChange, { before, after }: RevisionPair): boolean {
  const [analysis, symbol] = symbolChange.after ? [after, symbolChange.after] : [before, symbolChange.before!]
  if (symbolChange.global !== undefined || !symbol.file.isCode) return symbolChange.global ?? false
  const isOwnChange = [...symbolChange.changedSymbols, ...symbolChange.deletedSymbols].includes(symbol)
  const isTopLevelCode = symbol.kind === 'module' || (symbol.kind === 'statement' && symbol.isTopLevel)
  const { model } = analysis
  const isModelled =
    model.hasRegistrations(symbol.id) ||
    (symbol.kind === 'statement' &&
      (model.isEntryCallee(symbol.id) || analysis.links.getSyntheticEdges(symbol).length > 0))
  const hasBothSides =
    before.program.snapshot.hasFile(symbol.file.path) && after.program.snapshot.hasFile(symbol.file.path)
  return (
    isOwnChange &&
    isTopLevelCode &&
    hasBothSides &&
    !isModelled &&
    model.findEntriesByRegistration(symbol.id).length === 0
  )
}

function createStartStates(
  symbolChange: SymbolChange,
  analysis: RevisionAnalysis,
  isGlobalChange: boolean,
  hasChangedEntries: boolean,
): PathState[] {
  const changedSymbol = symbolChange.after ?? symbolChange.before!
  const consumerLists = findChangedDecorators(symbolChange).map((decorator) =>
    analysis.links.findDecoratorConsumers(changedSymbol, decorator),
  )
  if (consumerLists.length > 0 && consumerLists.every((consumers) => consumers.length > 0))
    return consumerLists.flat().map(({ symbol, isGuessed }) =>
      analysis.createStartState(symbol, {
        hops: 1,
        guessCount: Number(!!isGuessed),
        previous: analysis.createStartState(changedSymbol),
      }),
    )
  const weak = changedSymbol.kind === 'type' || changedSymbol.parent?.kind === 'type'
  // Do not traverse from a route table. A change to the table affects only the changed routes, and those routes
  // are already reported.
  const isRouteTable = (symbol: CodeSymbol): boolean =>
    hasChangedEntries &&
    symbol === changedSymbol &&
    (changedSymbol.kind === 'variable' || changedSymbol.kind === 'statement')
  const changedSymbols = symbolChange.changedSymbols.filter((symbol) => !isRouteTable(symbol))
  const file = analysis.program.getFile(changedSymbol.file.path)
  const originState = analysis.createStartState(changedSymbol)
  const dependents = [
    ...(symbolChange.dependents ?? []),
    ...changedSymbols.flatMap((symbol) => findRegisteredSymbols(symbol, analysis)),
    ...findDependencyReferrers(symbolChange),
    ...((isGlobalChange && file?.symbols) || []),
  ]
  return [
    ...changedSymbols.map((symbol) => analysis.createStartState(symbol, { weak })),
    ...dependents.map((symbol) => analysis.createStartState(symbol, { hops: 1, previous: originState })),
  ]
}

/**
 * Finds the symbols, such as hooks, that the statement `symbol` registers with a framework. Returns an empty
 * array if the statement declares an entry.
 */
function findRegisteredSymbols(symbol: CodeSymbol, { model }: RevisionAnalysis): CodeSymbol[] {
  if (
    symbol.kind !== 'statement' ||
    !model.hasRegistrations(symbol.id) ||
    model.findEntriesByRegistration(symbol.id).length > 0
  )
    return []
  const references = symbol.roots
    .filter(({ role }) => role !== 'target')
    .flatMap((root) => [...root.findNodes('symbol'), ...root.findNodes('name'), ...root.findNodes('member')])
  return references
    .filter((reference) => model.isRegistrationSite(reference))
    .flatMap((reference) => reference.findDeclarations())
}

/**
 * Finds the symbols that use a new or changed dependency in `pyproject.toml`. That file stores all dependencies
 * in one list, so the list items are compared.
 */
function findDependencyReferrers({ before, after }: SymbolChange): CodeSymbol[] {
  if (!after?.file.path.endsWith(PYPROJECT_MANIFEST) || !after.label.includes('dependencies')) return []
  const [beforeRequirements, afterRequirements] = [before, after].map(
    (key) => key?.value?.evaluateItems().flatMap((item) => item.evaluateStrings()) ?? [],
  ) as [string[], string[]]
  return afterRequirements
    .filter((line) => !beforeRequirements.includes(line))
    .flatMap((line) => findDependencyReferences(after.file, line).map(({ owner }) => owner))
}

/**
 * Creates a weak start state at the class that encloses a modified member or an added field. An added field
 * affects every instance. An added method gets no state, since a method without callers has no effect.
 */
function createClassStartStates({ after, status }: SymbolChange, analysis: RevisionAnalysis): PathState[] {
  const enclosingClass = after?.enclosingClass
  return enclosingClass &&
    !hasOnlyKnownCallers(after) &&
    !isUnreferencedModelMethod(after) &&
    (status === 'modified' || after.kind === 'field')
    ? [analysis.createStartState(enclosingClass, { weak: true, previous: analysis.createStartState(after) })]
    : []
}

/**
 * Finds the dangling references: references that remain in the code but no longer resolve, because their target
 * was deleted.
 */
function findDanglingReferences(
  { deletedSymbols }: SymbolChange,
  { after, getNewPath }: RevisionPair,
): { owner: CodeSymbol; deletedSymbol: CodeSymbol }[] {
  return deletedSymbols
    .filter(
      (symbol) =>
        symbol.name &&
        symbol.file.isCode &&
        (symbol.enclosingDeclaration === symbol || symbol.definingExpression?.role === 'value'),
    )
    .flatMap((symbol) => {
      const referencesByKey = new Map(
        findReferences(symbol).map((reference) => [
          `${reference.owner.enclosingDeclaration.id}\0${reference.name}`,
          reference,
        ]),
      )
      return [...referencesByKey.values()].flatMap(({ owner, name, expr }) => {
        const declaration = after.program
          .getFile(getNewPath(owner.file.path))
          ?.getSymbol(owner.enclosingDeclaration.key)
        const references =
          declaration?.file
            .findOccurrences(name)
            .filter(
              (reference) =>
                reference.owner.enclosingDeclaration === declaration && reference.expr.kind === expr.kind,
            ) ?? []
        const beforeCount = owner.file
          .findOccurrences(name)
          .filter(
            (reference) =>
              reference.owner.enclosingDeclaration === owner.enclosingDeclaration &&
              reference.expr.kind === expr.kind &&
              isDangling(reference),
          ).length
        const danglingReferences = references.filter(isDangling)
        return danglingReferences.length > beforeCount
          ? danglingReferences.map((reference) => ({ owner: reference.owner, deletedSymbol: symbol }))
          : []
      })
    })
}

/** Whether `reference` resolves to nothing: no first-party symbol, local variable or third-party value. */
function isDangling(reference: ExprNode): boolean {
  return resolveReference(reference).every((target) => {
    if (!('value' in target)) return false
    if (target.value.kind !== 'external') return target.value.kind === 'unknown'
    const { origin } = target.value
    const isImported =
      reference.owner.file.getImports(reference.name).length > 0 &&
      !reference.owner.file.semantics.hasClassModules
    return reference.expr.kind === 'name'
      ? !isImported
      : /^(Object|Array)\b|\.Serializable\(\)\./.test(origin)
  })
}
