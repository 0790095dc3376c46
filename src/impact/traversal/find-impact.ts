// Computes the findings of a comparison. The findings list the changed symbols and the entries that each changed
// symbol reaches.
import { deduplicate } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import type { Config } from '../../contracts/config.ts'
import { ANALYSIS_MESSAGES } from '../../contracts/messages/analysis.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import type { Scope, Unanalysed } from '../../contracts/report.ts'
import { UserError } from '../../contracts/user-error.ts'
import { createLanguageFilter } from '../../semantic/model/program.ts'
import { findSymbols } from '../../semantic/resolution/symbol-query.ts'
import type { Comparison } from '../../workspace/snapshot.ts'
import { classifyFiles, computeSymbolChanges, type ClassifiedFiles } from '../diff/files.ts'
import { addInputGaps } from '../diff/input-gaps.ts'
import { getSymbolWithDescendants, type SymbolChange } from '../diff/symbol-change.ts'
import { reportFailures } from '../report/failure-warnings.ts'
import { FindingsBuilder } from './findings-builder.ts'
import type { Findings } from './findings.ts'
import { createRevisionPair } from './revision-analysis.ts'
import type { RevisionAnalysis } from './traverse.ts'

export function findImpact(comparison: Comparison, scope: Scope, config: Config, lang: Lang): Findings {
  return markUnverifiedChanges(reportFailures(lang, () => computeFindings(comparison, scope, config, lang)))
}

/**
 * If the analysis had a failure, adds the file of each change that reaches no entry to `unanalysed`. Memoized
 * results are shared between changes, so one failure may have hidden the entries of any change.
 */
function markUnverifiedChanges(findings: Findings): Findings {
  if (!findings.incomplete?.some(({ cause }) => cause === 'analysis-failed')) return findings
  const reachedIds = new Set(findings.entries.flatMap(({ reaches }) => reaches.map(({ change }) => change)))
  const listedFiles = new Set(findings.unanalysed.map(({ file }) => file))
  const files = deduplicate(findings.changes.filter(({ id }) => !reachedIds.has(id)).map(({ file }) => file))
  const unverifiedFiles = files
    .filter((file) => !listedFiles.has(file))
    .map((file): Unanalysed => ({ file, cause: 'analysis-failed' }))
  return { ...findings, unanalysed: [...findings.unanalysed, ...unverifiedFiles] }
}

function computeFindings(comparison: Comparison, scope: Scope, config: Config, lang: Lang): Findings {
  const files = classifyFiles(comparison, config)
  const warnings = collectFileWarnings(comparison, files, lang)
  const changedTests = files.ignored.flatMap(({ file, reason }) =>
    reason === 'test' && comparison.after.hasFile(file) ? file : [],
  )
  const { ignored, unanalysed } = files
  if (files.analysed.length === 0 && scope.kind !== 'symbol' && config.links.length === 0) {
    const findings = { changes: [], entries: [], ignored, unanalysed, tests: changedTests, warnings }
    return addInputGaps(findings, { comparison, files, config, hasSearchedReferences: false }, lang)
  }

  const revisions = createRevisionPair(comparison, config, files)
  const builder = new FindingsBuilder(revisions, scope.kind === 'symbol')
  if (scope.kind === 'symbol') builder.addFileChanges(createHypotheticalChanges(revisions.after, scope.name))
  for (const change of files.analysed) {
    const isAnalysed = isolateFailure(change.file, false, () => {
      const symbolChanges = computeSymbolChanges(
        change,
        revisions.before.program,
        revisions.after.program,
        revisions.getNewPath,
      )
      if (symbolChanges.length === 0) ignored.push({ file: change.file, reason: 'formatting' })
      builder.addFileChanges(symbolChanges)
      return true
    })
    if (!isAnalysed) unanalysed.push({ file: change.file, cause: 'analysis-failed' })
  }
  const entries = builder.buildEntries(lang)
  const tests = deduplicate([...changedTests, ...builder.tests]).toSorted()
  warnings.push(...collectProgramWarnings(revisions.after, files, config, lang))
  const findings = { changes: builder.changes, entries, ignored, unanalysed, tests, warnings }
  const hasSearchedReferences = files.analysed.length > 0 || scope.kind === 'symbol'
  return addInputGaps(findings, { comparison, files, config, hasSearchedReferences }, lang)
}

function createHypotheticalChanges({ program }: RevisionAnalysis, name: string): SymbolChange[] {
  const symbols = findSymbols(program, name).filter(({ file }) => !program.snapshot.isTest(file.path))
  if (symbols.length === 0) throw new UserError((lang) => ANALYSIS_MESSAGES[lang].unknownSymbol(name))
  return symbols.map((symbol) => ({
    status: 'modified',
    before: symbol,
    after: symbol,
    changedSymbols: symbol.kind === 'function' ? [symbol] : getSymbolWithDescendants(symbol),
    deletedSymbols: [],
  }))
}

function collectFileWarnings(
  { filesWithMarkers, skipped }: Comparison,
  { syntaxErrorLines }: ClassifiedFiles,
  lang: Lang,
): string[] {
  const messages = ANALYSIS_MESSAGES[lang]
  const unparsedFiles = skipped
    .flatMap(({ file, cause }) => (cause === 'unreadable' ? [] : file))
    .filter(createLanguageFilter('js', 'python', 'java'))
  return [
    ...[...syntaxErrorLines].map(([file, line]) => messages.syntaxError(file, line)),
    ...(filesWithMarkers[0] ? [messages.probesPresent(filesWithMarkers.length, filesWithMarkers[0])] : []),
    ...(unparsedFiles[0] ? [messages.skippedFiles(unparsedFiles.length, unparsedFiles[0])] : []),
  ]
}

function collectProgramWarnings(
  { program }: RevisionAnalysis,
  { syntaxErrorLines }: ClassifiedFiles,
  { links }: Config,
  lang: Lang,
): string[] {
  const unparsedFiles = program.openFiles
    .filter(
      ({ isCode, facts, path }) =>
        isCode && facts.syntaxErrorLine !== undefined && !syntaxErrorLines.has(path),
    )
    .map(({ path }) => path)
    .toSorted()
  const messages = ANALYSIS_MESSAGES[lang]
  const names = deduplicate(links.flatMap(({ symbol, caller }) => (caller ? [symbol, caller] : [symbol])))
  return [
    ...(unparsedFiles[0] ? [messages.skippedFiles(unparsedFiles.length, unparsedFiles[0])] : []),
    ...names.filter((name) => findSymbols(program, name).length === 0).map(messages.danglingLink),
  ]
}
