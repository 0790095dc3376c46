// Runs one impact analysis, from options to report. Most modules are imported lazily, so that the git processes
// start before those modules load.
import { resolve } from 'node:path'
import type { Config, ManualLink } from '../contracts/config.ts'
import type { Lang } from '../contracts/messages/lang.ts'
import type { Report } from '../contracts/report.ts'
import type { BaseOverrides } from '../workspace/git/listing.ts'
import type { Comparison } from '../workspace/snapshot.ts'
import type { Progress, Workspace } from '../workspace/workspace.ts'
import type { ImpactOptions } from './inputs/arguments.ts'
import { loadConfig, mergeConfig, type PartialConfig } from './inputs/config.ts'
import type { RedactedFindings } from './report/redaction.ts'
import type { ReportContext } from './report/report.ts'

export interface RunContext {
  readonly lang: Lang
  /** The user's settings, which the repository's config file overrides. */
  readonly base?: PartialConfig
  /** The base directory of relative paths in the options. Defaults to the workspace root. */
  readonly cwd?: string
  /** Restricts the analysis to the changes in these files and directories. */
  readonly files?: readonly string[]
  readonly bases?: BaseOverrides
  readonly onProgress?: (progress: Progress) => void
  readonly signal?: AbortSignal
}

export interface Analysis {
  readonly report: Report
  readonly config: Config
  readonly findings: RedactedFindings
  readonly comparison: Comparison
}

export async function runImpact(
  workspace: Workspace,
  options: ImpactOptions,
  context: RunContext,
): Promise<Analysis> {
  const { root } = workspace
  const { scope, tests, depth } = options
  const { lang, bases, onProgress, signal } = context
  const settingsPromise = loadConfig(root, context.base).then((loadedConfig) => {
    const config = mergeConfig(loadedConfig, { depth, model: { enabled: options.model } })
    return { config, tests, bases, onProgress, signal }
  })
  const [
    fullComparison,
    { config },
    { findImpact },
    { redactFindings },
    { buildReport },
    { readChurn },
    { readHistory },
  ] = await Promise.all([
    workspace.compare(scope, settingsPromise),
    settingsPromise,
    import('./traversal/find-impact.ts'),
    import('./report/redaction.ts'),
    import('./report/report.ts'),
    import('./ranking/churn.ts'),
    import('./history/history.ts'),
  ])
  signal?.throwIfAborted()
  const comparison = filterChanges(fullComparison, context.files)
  const inputs = await readInputs(options, context.cwd ?? root, root, comparison)
  // `git log` runs concurrently with the traversal.
  const [churn, findings] = await Promise.all([
    readChurn(root, comparison),
    Promise.resolve().then(() => redactFindings(findImpact(comparison, scope, config, lang), comparison)),
  ])
  signal?.throwIfAborted()
  const findTestCommands = tests
    ? (await import('./test-runners/test-commands.ts')).buildTestCommands
    : undefined
  const { reportFailures } = await import('./report/failure-warnings.ts')
  const { testCommands, ...reportedFindings } = reportFailures(lang, () => ({
    ...findings,
    testCommands: findTestCommands?.(findings.tests, comparison.after),
  }))
  const history = readHistory(root)
  const report = buildReport(reportedFindings, comparison, {
    scope,
    config,
    lang,
    churn,
    history,
    testCommands,
    ...inputs,
  })
  return { report, config, findings, comparison }
}

/**
 * Saves `link` to the config file. First verifies that the symbols named in `link` exist, since a mistyped name
 * would never match. Returns false if the config already contains the link.
 */
export async function addLink(workspace: Workspace, link: ManualLink, context: RunContext): Promise<boolean> {
  for (const name of link.caller === undefined ? [link.symbol] : [link.symbol, link.caller]) {
    await runImpact(workspace, { scope: { kind: 'symbol', name } }, context)
  }
  return (await import('./inputs/save-link.ts')).saveLink(workspace.root, link)
}

function filterChanges(comparison: Comparison, files: readonly string[] | undefined): Comparison {
  if (!files) return comparison
  const isSelected = (file: string): boolean =>
    files.some((selectedPath) =>
      `${file}/`.startsWith(selectedPath.endsWith('/') ? selectedPath : `${selectedPath}/`),
    )
  return {
    ...comparison,
    changes: comparison.changes.filter(({ file, from = file }) => isSelected(file) || isSelected(from)),
  }
}

async function readInputs(
  { coverage, compare }: ImpactOptions,
  cwd: string,
  root: string,
  { after }: Comparison,
): Promise<Pick<ReportContext, 'coverage' | 'savedEntryIds'>> {
  return {
    coverage: coverage?.length
      ? (await import('./ranking/coverage.ts')).readCoverage(coverage, cwd, root, after)
      : undefined,
    savedEntryIds: compare
      ? (await import('./inputs/saved-checklist.ts')).readSavedChecklist(resolve(cwd, compare), compare)
      : undefined,
  }
}
