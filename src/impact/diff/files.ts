// Classifies changed files as ignored, unanalysed or analysed, and computes their symbol changes.
import { deduplicate } from '../../base/collections.ts'
import type { Config } from '../../contracts/config.ts'
import type { Ignored, Unanalysed } from '../../contracts/report.ts'
import type { Program } from '../../semantic/model/program.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findNoiseReason } from '../../workspace/classification/noise.ts'
import { createSnapshotView } from '../../workspace/snapshot-view.ts'
import type { Comparison, FileChange, Snapshot } from '../../workspace/snapshot.ts'
import { compareExports, compareImports } from './bindings.ts'
import { diffLines } from './lines.ts'
import { getSymbolWithDescendants, type SymbolChange } from './symbol-change.ts'
import { compareSymbols } from './symbols.ts'

export interface ClassifiedFiles {
  readonly ignored: Ignored[]
  readonly unanalysed: Unanalysed[]
  readonly analysed: FileChange[]
  /** Maps each changed file with a syntax error to the line of its first error. */
  readonly syntaxErrorLines: Map<string, number>
}

export function classifyFiles({ changes, before, after }: Comparison, config: Config): ClassifiedFiles {
  const classifiedFiles: ClassifiedFiles = {
    ignored: [],
    unanalysed: [],
    analysed: [],
    syntaxErrorLines: new Map(),
  }
  for (const change of changes) {
    const { file, from, status, opaque, hasSameText } = change
    const snapshot = status === 'deleted' ? before : after
    // A file that is moved to an ignored path is still analysed, since it was removed from its old path.
    const ignoreReason =
      from && !findNoiseReason(from, config, before) ? undefined : findNoiseReason(file, config, snapshot)
    const reason = ignoreReason ?? (hasSameText ? 'formatting' : undefined)
    const facts =
      reason || opaque ? undefined : (snapshot.getFacts(file) ?? (from ? before.getFacts(from) : undefined))
    if (reason) classifiedFiles.ignored.push({ file, reason })
    else if (!facts) classifiedFiles.unanalysed.push({ file, cause: opaque ?? 'language' })
    else {
      classifiedFiles.analysed.push(change)
      if (facts.syntaxErrorLine !== undefined && status !== 'deleted')
        classifiedFiles.syntaxErrorLines.set(file, facts.syntaxErrorLine)
    }
  }
  return classifiedFiles
}

/**
 * Returns a view of the `after` snapshot. For each file with a new syntax error, the view returns the facts from
 * `before`.
 */
export function applyFallbackFacts(
  { before, after }: Comparison,
  syntaxErrorLines: ClassifiedFiles['syntaxErrorLines'],
): Snapshot {
  const fallbackFiles = [...syntaxErrorLines.keys()].filter(
    (file) =>
      before.hasFile(file) && before.getFacts(file) && before.getFacts(file)!.syntaxErrorLine === undefined,
  )
  if (fallbackFiles.length === 0) return after
  return createSnapshotView(after, {
    getFacts: (file) => (fallbackFiles.includes(file) ? before : after).getFacts(file),
    getContentHash: (file) => (fallbackFiles.includes(file) ? before : after).getContentHash(file),
    findCandidateFiles: (identifier) =>
      deduplicate([...after.findCandidateFiles(identifier), ...fallbackFiles]).toSorted(),
  })
}

export function computeSymbolChanges(
  change: FileChange,
  beforeProgram: Program,
  afterProgram: Program,
  getNewPath: (path: string) => string,
): SymbolChange[] {
  const before = change.status === 'added' ? undefined : beforeProgram.getFile(change.from ?? change.file)
  const after = change.status === 'deleted' ? undefined : afterProgram.getFile(change.file)
  if (!before || !after) return computeWholeFileChanges(before, after)
  if (before.facts === after.facts && !change.from) return computeChangesByLine(before, after)
  const symbolChanges = removeShorthandChanges(compareSymbols(before.module, after.module))
  const changedSymbols = new Set(
    symbolChanges.flatMap(({ changedSymbols, deletedSymbols }) => [...changedSymbols, ...deletedSymbols]),
  )
  symbolChanges.push(
    ...compareImports(before, after, changedSymbols, getNewPath),
    ...compareExports(before, after, changedSymbols, getNewPath),
  )
  const fileChange = {
    status: 'modified',
    before: before.module,
    after: after.module,
    changedSymbols: [after.module],
    global: true,
  } as const
  if (change.from)
    symbolChanges.push({
      ...fileChange,
      label: `${before.path} → ${after.path}`,
      deletedSymbols: before.module.children.filter(({ name }) => name),
      lines: [undefined, undefined],
    })
  // Report the whole file as changed, since the change may be in the code that failed to parse.
  else if (symbolChanges.length === 0 && after.facts.syntaxErrorLine !== undefined)
    symbolChanges.push({ ...fileChange, deletedSymbols: [] })
  return symbolChanges
}

/**
 * Returns the changes of an added or deleted file. A code file has one change per top-level declaration, plus
 * one change for all top-level statements. Any other file has a single change.
 */
function computeWholeFileChanges(
  before: SourceFile | undefined,
  after: SourceFile | undefined,
): SymbolChange[] {
  const { module, isCode } = (before ?? after)!
  const symbols = isCode && module.children.length > 0 ? module.children : [module]
  const symbolChanges = removeShorthandChanges(
    symbols.flatMap((symbol) =>
      before ? compareSymbols(symbol, undefined) : compareSymbols(undefined, symbol),
    ),
  )
  const declarationChanges = symbolChanges.filter(
    (symbolChange) => (symbolChange.after ?? symbolChange.before)!.kind !== 'statement',
  )
  const statementChanges = symbolChanges.filter((symbolChange) => !declarationChanges.includes(symbolChange))
  if (statementChanges.length === 0) return declarationChanges
  const [changedSymbols, deletedSymbols] = [
    statementChanges.flatMap((symbolChange) => symbolChange.changedSymbols),
    statementChanges.flatMap((symbolChange) => symbolChange.deletedSymbols),
  ]
  return [
    ...declarationChanges,
    {
      ...statementChanges[0]!,
      label: statementChanges.length > 1 ? `${module.label} (top level)` : undefined,
      changedSymbols,
      deletedSymbols,
    },
  ]
}

/**
 * Removes the changes of shorthand fields, such as `f` in `module.exports = { f }`. A change is removed only if
 * the field is added or deleted and the top-level symbol `f` also changed.
 */
function removeShorthandChanges(symbolChanges: SymbolChange[]): SymbolChange[] {
  const topLevelNames = new Set(
    symbolChanges
      .map(({ before, after }) => (after ?? before)!)
      .flatMap(({ isTopLevel, name }) => (isTopLevel ? name : [])),
  )
  return symbolChanges.filter(({ before, after, status }) => {
    const { kind, name, value } = (after ?? before)!
    return (
      status === 'modified' ||
      kind !== 'field' ||
      value?.expr.kind !== 'name' ||
      value.name !== name ||
      !topLevelNames.has(name)
    )
  })
}

/**
 * Compares the files line by line. For each differing line, returns a change of the innermost enclosing
 * declaration in `before`.
 */
function computeChangesByLine(before: SourceFile, after: SourceFile): SymbolChange[] {
  const [beforeLines, afterLines] = [before, after].map(({ program, path }) =>
    program.snapshot.getText(path)!.split('\n'),
  ) as [string[], string[]]
  const { oldLines, gaps } = diffLines(beforeLines, afterLines)
  const findEnclosingSymbol = (firstLine: number, lastLine: number): CodeSymbol =>
    after.symbols.findLast(({ facts }) => facts.start <= firstLine && lastLine <= facts.end) ?? after.module
  const insertionSymbols = gaps
    .filter((insertionIndex) => !oldLines.includes(insertionIndex - 1))
    .map((insertionIndex) => findEnclosingSymbol(insertionIndex, insertionIndex + 1))
  const symbols = deduplicate(
    [...oldLines.map((index) => findEnclosingSymbol(index + 1, index + 1)), ...insertionSymbols].map(
      ({ enclosingDeclaration }) => enclosingDeclaration,
    ),
  )
  return (beforeLines.join() === afterLines.join() ? [] : symbols).map((symbol) => ({
    status: 'modified',
    before: before.symbols[symbol.index],
    after: symbol,
    changedSymbols: symbol.parent ? getSymbolWithDescendants(symbol) : [symbol],
    deletedSymbols: [],
  }))
}
