// Builds the ranked report from the findings of the traversal.
import { isolateFailure } from '../../base/failures.ts'
import { isSecretFile } from '../../base/redaction/secrets.ts'
import type { Config } from '../../contracts/config.ts'
import { INPUT_MESSAGES } from '../../contracts/messages/inputs.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import {
  REPORT_VERSION,
  type Change,
  type Entry,
  type Reason,
  type Report,
  type Scope,
} from '../../contracts/report.ts'
import { EMPTY_HASH, mixText } from '../../languages/source.ts'
import type { Comparison } from '../../workspace/snapshot.ts'
import type { History } from '../history/history.ts'
import type { Coverage } from '../ranking/coverage.ts'
import { rankReport } from '../ranking/rank.ts'
import { createReasonFinder } from '../ranking/reasons.ts'
import type { ChangeFinding, EntryFinding } from '../traversal/findings.ts'
import { computeContractChanges } from './contract.ts'
import { createExcerptReader, type Excerpts } from './excerpt.ts'
import { reportFailures } from './failure-warnings.ts'
import { normalizeGaps } from './gaps.ts'
import { formatDiff } from './hunks.ts'
import { findCommonGuard } from './only-when.ts'
import { findPreparations } from './preparations.ts'
import type { RedactedFindings } from './redaction.ts'
import { computeChangeRevision, computeEntryRevision } from './revision.ts'

/** The inputs of a report besides the findings. Each optional input adds its fields to the report. */
export interface ReportContext {
  readonly scope: Scope
  readonly config: Config
  readonly lang: Lang
  readonly history?: History
  readonly churn?: ReadonlyMap<string, number>
  readonly testCommands?: readonly string[]
  readonly coverage?: Coverage
  /** The entry ids of the checklist passed to `--compare`. */
  readonly savedEntryIds?: ReadonlySet<string>
}

const MAX_CONTRACT_CHANGES = 50

export function buildReport(
  findings: RedactedFindings,
  comparison: Comparison,
  context: ReportContext,
): Report {
  return reportFailures(context.lang, () => assembleReport(findings, comparison, context))
}

function assembleReport(findings: RedactedFindings, comparison: Comparison, context: ReportContext): Report {
  const { scope, config, testCommands, coverage, savedEntryIds } = context
  const { redactLabel } = findings.redactor
  const getRedactedExcerpts = createExcerptReader(findings.redactor)
  const getExcerpts = createExcerptReader(comparison)
  const { reachedIds, routeChangeIds, handlerIds } = classifyChanges(findings.entries)
  const changes = new Map<string, Change>()
  const revisions: Record<string, number> = {}
  for (const finding of findings.changes) {
    const excerpts = getExcerpts(finding)
    const contract =
      routeChangeIds.has(finding.id) && scope.kind !== 'symbol'
        ? isolateFailure(finding.file, [], () =>
            computeContractChanges(finding, handlerIds.has(finding.id), redactLabel),
          )
        : []
    changes.set(finding.id, {
      ...describeChange(finding, getRedactedExcerpts(finding), context),
      ...(contract.length > 0 && { contract }),
    })
    // The fallback revision changes with every edit of the file, so a tick cannot remain valid after an edit.
    const fileRevision = mixText(EMPTY_HASH, comparison.after.getContentHash(finding.file) ?? '')
    revisions[finding.id] = isolateFailure(finding.file, fileRevision, () =>
      computeChangeRevision(finding, excerpts),
    )
  }
  const findReasons = createReasonFinder(context.history?.bugs ?? [], context.churn ?? new Map())
  const entries = findings.entries.map((finding) => {
    const entryChanges = [...new Set(finding.reaches.flatMap((reach) => changes.get(reach.change) ?? []))]
    return describeEntry(
      finding,
      entryChanges,
      computeEntryRevision(finding, revisions),
      findReasons(finding.id, entryChanges),
    )
  })
  const failedFiles = new Set(
    findings.unanalysed.filter(({ cause }) => cause === 'analysis-failed').map(({ file }) => file),
  )
  const isUnreached = ({ id, file }: ChangeFinding): boolean => !reachedIds.has(id) && !failedFiles.has(file)
  const isBlindSpot = ({ id, callers }: ChangeFinding): boolean =>
    changes.get(id)!.covered === true && callers.length === 0
  const unrankedReport: Report = {
    version: REPORT_VERSION,
    scope,
    changes: [...changes.values()],
    entries,
    unreached: findings.changes.filter(isUnreached).map(({ id }) => id),
    ignored: findings.ignored,
    unanalysed: findings.unanalysed,
    beforeYouTest: scope.kind === 'symbol' ? [] : findPreparations(comparison, findings.ignored, redactLabel),
    startHere: [],
    groups: [],
    ...(testCommands && { tests: findings.tests, testCommands }),
    ...(coverage && {
      blindSpots: findings.changes
        .filter(
          (finding) =>
            finding.after?.symbol.kind === 'function' && isUnreached(finding) && isBlindSpot(finding),
        )
        .map(({ id }) => id),
    }),
    ...(findings.incomplete?.length && { incomplete: normalizeGaps(findings.incomplete) }),
    warnings: [...findings.warnings, ...collectWarnings([...changes.values()], context)],
  }
  const report = rankReport(unrankedReport, config, findings)
  return savedEntryIds
    ? { ...report, newEntries: report.entries.map(({ id }) => id).filter((id) => !savedEntryIds.has(id)) }
    : report
}

const hasContract = ({ kind }: EntryFinding): boolean => kind === 'http' || kind === 'rpc'

/**
 * Classifies the ids of the changes that reach `entries`. `reachedIds` has every such change. `routeChangeIds`
 * has the changes that reach a route. `handlerIds` has the changes of route handlers.
 */
function classifyChanges(entries: readonly EntryFinding[]): {
  reachedIds: Set<string>
  routeChangeIds: Set<string>
  handlerIds: Set<string>
} {
  const changeIdsByRole = {
    reachedIds: new Set<string>(),
    routeChangeIds: new Set<string>(),
    handlerIds: new Set<string>(),
  }
  for (const entry of entries) {
    for (const { change, hops } of entry.reaches) {
      changeIdsByRole.reachedIds.add(change)
      if (hasContract(entry)) changeIdsByRole.routeChangeIds.add(change)
      if (hasContract(entry) && hops === 0) changeIdsByRole.handlerIds.add(change)
    }
  }
  return changeIdsByRole
}

function describeChange(finding: ChangeFinding, excerpts: Excerpts, context: ReportContext): Change {
  const { id, file, symbol, line, endLine, status, global, lines, leftBehind, before } = finding
  const canShowSource =
    context.scope.kind !== 'symbol' && !isSecretFile(file) && !isSecretFile(before?.file ?? file)
  const diff = canShowSource ? isolateFailure(file, undefined, () => formatDiff(excerpts)) : undefined
  const guard =
    canShowSource && status === 'modified'
      ? isolateFailure(file, undefined, () => findCommonGuard(excerpts))
      : undefined
  const isCovered = isolateFailure(file, undefined, () => context.coverage?.isCovered(finding))
  return {
    id,
    file,
    symbol,
    line,
    endLine,
    status,
    ...(global && { global }),
    lines,
    ...(diff && { diff }),
    ...(leftBehind?.length && { leftBehind }),
    ...(guard && { onlyWhen: guard }),
    ...(context.testCommands && { tested: finding.tested }),
    ...(isCovered !== undefined && { covered: isCovered }),
  }
}

/** Creates an unranked entry. `rankReport` sets its priority, weight and chain. */
function describeEntry(
  finding: EntryFinding,
  entryChanges: readonly Change[],
  revision: string,
  reasons: Reason[],
): Entry {
  const { id, kind, trigger, title, file, line, status, reaches, usedBy } = finding
  const guard = entryChanges[0]?.onlyWhen
  const certainChangeIds = new Set(reaches.filter((reach) => !reach.guessed).map((reach) => reach.change))
  const certainChanges =
    hasContract(finding) && !status ? entryChanges.filter((change) => certainChangeIds.has(change.id)) : []
  const contract = new Map(
    certainChanges
      .flatMap((change) => change.contract ?? [])
      .map((contractChange) => [JSON.stringify(contractChange), contractChange]),
  )
  return {
    id,
    kind,
    trigger,
    title,
    file,
    line,
    package: finding.package,
    priority: 'high',
    weight: 0,
    ...(status && { status }),
    changes: [],
    reaches,
    chain: [],
    revision,
    ...(usedBy?.length && { usedBy }),
    ...(guard && !status && entryChanges.every((change) => change.onlyWhen === guard) && { onlyWhen: guard }),
    ...(contract.size > 0 && { contract: [...contract.values()].slice(0, MAX_CONTRACT_CHANGES) }),
    ...(reasons.length > 0 && { reasons }),
  }
}

function collectWarnings(changes: readonly Change[], { coverage, history, lang }: ReportContext): string[] {
  const messages = INPUT_MESSAGES[lang]
  const unmeasuredChanges = changes.filter(
    ({ file, covered }) => covered === false && !coverage?.hasFile(file),
  )
  return [
    ...(unmeasuredChanges[0]
      ? [
          messages.unmeasured(
            new Set(unmeasuredChanges.map(({ file }) => file)).size,
            unmeasuredChanges[0].file,
          ),
        ]
      : []),
    ...(history?.damaged ? [messages.damagedHistory(history.damaged)] : []),
  ]
}
