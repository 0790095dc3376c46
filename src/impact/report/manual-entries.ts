// Adds the entries of a new `ManualLink` to an existing report. The work tree may have changed since the report
// was built.
import { deduplicate, groupBy } from '../../base/collections.ts'
import { memoize } from '../../base/memoize.ts'
import type { Config } from '../../contracts/config.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { PRIORITIES, type Change, type Entry, type Report } from '../../contracts/report.ts'
import type { Program } from '../../semantic/model/program.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { resolveExport } from '../../semantic/resolution/imports.ts'
import type { Comparison } from '../../workspace/snapshot.ts'
import { classifyFiles } from '../diff/files.ts'
import { getSymbolWithDescendants, type SymbolChange } from '../diff/symbol-change.ts'
import type { History } from '../history/history.ts'
import { rankReport } from '../ranking/rank.ts'
import { selectStartEntries } from '../ranking/start-here.ts'
import { FindingsBuilder } from '../traversal/findings-builder.ts'
import type { ChangeFinding, EntryFinding, Findings } from '../traversal/findings.ts'
import { createRevisionPair } from '../traversal/revision-analysis.ts'
import { redactFindings } from './redaction.ts'
import { buildReport } from './report.ts'

interface ManualEntryContext {
  /** A comparison with the current work tree on both sides. */
  readonly comparison: Comparison
  readonly config: Config
  readonly history: History
  readonly lang: Lang
}

const indexSymbolsByLabel = memoize((file: SourceFile) => groupBy(file.symbols, ({ label }) => label))

function findSymbolsByLabel(
  program: Program,
  { file, symbol }: Pick<Change, 'file' | 'symbol'>,
): CodeSymbol[] {
  const sourceFile = program.getFile(file)
  return (sourceFile && indexSymbolsByLabel(sourceFile).get(symbol)) || []
}

function getSymbolWithCallbacks(symbol: CodeSymbol): CodeSymbol[] {
  const callbacks = symbol.isContainer ? [] : symbol.children.filter(({ name }) => !name)
  return [symbol, ...callbacks.flatMap(getSymbolWithCallbacks)]
}

/**
 * Finds the symbols that `change` affects. `change` is a deletion, an import or an export, so it has no symbol
 * of its own in `program`.
 */
function findAffectedSymbols(program: Program, change: Change): CodeSymbol[] {
  const file = program.getFile(change.file)
  const [, keyword, name = ''] = /^(import|export) (.+)$/.exec(change.symbol) ?? []
  const callers = (change.leftBehind ?? []).flatMap((link) => findSymbolsByLabel(program, link))
  if (!file || !keyword || change.status !== 'modified') return callers
  if (keyword === 'import') return deduplicate(file.findOccurrences(name).map(({ owner }) => owner))
  return resolveExport(file, name).flatMap((target) => ('symbol' in target ? target.symbol : []))
}

/**
 * Recreates the `SymbolChange` objects of the reported `change` in the current `program`. Returns an empty array
 * if `program` contains neither the changed symbol nor an affected symbol.
 */
function restoreSymbolChanges(program: Program, change: Change): SymbolChange[] {
  const createSymbolChange = (
    symbol: CodeSymbol,
    changedSymbols: CodeSymbol[],
    dependents?: CodeSymbol[],
  ): SymbolChange => ({
    status: 'modified',
    before: symbol,
    after: symbol,
    changedSymbols,
    deletedSymbols: [],
    dependents,
    global: change.global ?? false,
  })
  const symbols = change.status === 'deleted' ? [] : findSymbolsByLabel(program, change)
  const getChangedSymbols = change.status === 'added' ? getSymbolWithDescendants : getSymbolWithCallbacks
  if (symbols.length > 0)
    return symbols.map((symbol) => createSymbolChange(symbol, getChangedSymbols(symbol)))
  const dependents = findAffectedSymbols(program, change)
  const file = program.getFile(change.file) ?? dependents[0]?.file
  return file && (change.global || dependents.length > 0)
    ? [createSymbolChange(file.module, [], dependents)]
    : []
}

/** Traverses from the changes of `report` to new manual entries named `title`. Uses the change ids of `report`. */
function traverseToManualEntries(report: Report, title: string, context: ManualEntryContext): Findings {
  const { comparison, config, lang } = context
  const revisions = createRevisionPair(comparison, config, classifyFiles(comparison, config))
  const builder = new FindingsBuilder(revisions, true)
  const reportChangesByFindingId = new Map<string, Change>()
  const changeFindingsById = new Map<string, ChangeFinding>()
  for (const change of report.changes) {
    for (const symbolChange of restoreSymbolChanges(revisions.after.program, change)) {
      builder.addFileChanges([symbolChange])
      const changeFinding = builder.changes.at(-1)!
      reportChangesByFindingId.set(changeFinding.id, change)
      changeFindingsById.set(change.id, { ...changeFinding, id: change.id })
    }
  }
  const sharesByChangeId = new Map(
    report.entries.flatMap(({ reaches }) => reaches.map(({ change, share }) => [change, share] as const)),
  )
  const getShare = ({ id, lines, line, endLine }: Change): number =>
    sharesByChangeId.get(id) ?? Math.min(1, Math.max(lines.length, 1) / (endLine - line + 1))
  const existingIds = new Set(report.entries.map(({ id }) => id))
  const entries = builder
    .buildEntries(lang)
    .filter(({ id, kind, trigger }) => kind === 'manual' && trigger === title && !existingIds.has(id))
    .map((entry): EntryFinding => {
      const reachesByChange = groupBy(entry.reaches, ({ change }) => reportChangesByFindingId.get(change)!.id)
      return {
        ...entry,
        reaches: [...reachesByChange.values()].map(([reach]) => {
          const change = reportChangesByFindingId.get(reach!.change)!
          return { ...reach!, change: change.id, share: getShare(change) }
        }),
        buildChain: (change) => entry.buildChain(reachesByChange.get(change)![0]!.change),
      }
    })
  const changeIds = deduplicate(entries.flatMap(({ reaches }) => reaches.map(({ change }) => change)))
  const changes = changeIds.map((id) => changeFindingsById.get(id)!)
  return { changes, entries, ignored: [], unanalysed: [], tests: [], warnings: [] }
}

/**
 * Finds the manual entries that are named `title` and are reachable from the changes of `report`. The entries
 * are ranked using the change classes from the model review. The caller must set each entry's `revision`, since
 * a revision depends on the diff of `report`.
 */
export async function findManualEntries(
  report: Report,
  title: string,
  context: ManualEntryContext,
): Promise<{ entries: readonly Omit<Entry, 'revision'>[]; findings: Findings }> {
  const findings = await redactFindings(traverseToManualEntries(report, title, context), context.comparison)
  const { entries } = buildReport(findings, context.comparison, {
    ...context,
    scope: { kind: 'symbol', name: title },
  })
  return { entries: rankReport({ ...report, entries }, context.config, findings).entries, findings }
}

/** Inserts the `entries` that are not in `report`. Existing entries keep their priority, order and group. */
export function insertEntries(report: Report, entries: readonly Entry[]): Report {
  const existingIds = new Set(report.entries.map(({ id }) => id))
  const insertedEntries = entries.filter(({ id }) => !existingIds.has(id))
  if (insertedEntries.length === 0) return report
  const mergedEntries = [...report.entries, ...insertedEntries].sort(
    (left, right) =>
      PRIORITIES.indexOf(left.priority) - PRIORITIES.indexOf(right.priority) || right.weight - left.weight,
  )
  const reachedIds = new Set(insertedEntries.flatMap(({ changes }) => changes))
  return {
    ...report,
    entries: mergedEntries,
    unreached: report.unreached.filter((id) => !reachedIds.has(id)),
    startHere: selectStartEntries(mergedEntries),
  }
}
