// Reports the errors that `isolateFailure` catches during an analysis stage. Each error adds a gap and a warning
// to the report.
import { deduplicate, groupBy } from '../../base/collections.ts'
import { collectFailures, type Failure } from '../../base/failures.ts'
import { ANALYSIS_MESSAGES } from '../../contracts/messages/analysis.ts'
import { GAP_MESSAGES } from '../../contracts/messages/gaps.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import type { AnalysisGap, Report } from '../../contracts/report.ts'
import { normalizeGaps } from './gaps.ts'

const MAX_LISTED_LOCATIONS = 10

/**
 * Calls `runStage` and returns its result. Errors that `isolateFailure` catches during the call are added to
 * `result.incomplete` and `result.warnings`.
 */
export function reportFailures<Result extends Pick<Report, 'incomplete' | 'warnings'>>(
  lang: Lang,
  runStage: () => Result,
): Result {
  const { result, failures } = collectFailures(runStage)
  if (failures.length === 0) return result
  const gaps = failures.map(({ file, framework }): AnalysisGap => ({
    cause: 'analysis-failed',
    ...(file ? { file } : { detail: framework }),
  }))
  return {
    ...result,
    incomplete: normalizeGaps([...(result.incomplete ?? []), ...gaps]),
    warnings: [...formatWarnings(failures, lang), ...result.warnings],
  }
}

/**
 * Returns one warning per error type in `failures`. Error messages are omitted, since they can contain a secret
 * from the source.
 */
function formatWarnings(failures: readonly Failure[], lang: Lang): string[] {
  const messages = ANALYSIS_MESSAGES[lang]
  const formatCause = ({ error }: Failure): string => {
    if (error instanceof RangeError && error.message.includes('call stack')) return messages.stackOverflow
    return error instanceof Error ? error.name : typeof error
  }
  return [...groupBy(failures, formatCause)].map(([cause, group]) => {
    const locations = deduplicate(
      group.map(({ file, framework }) =>
        file && framework ? `${file} (${framework})` : (file ?? framework!),
      ),
    ).toSorted()
    const listedLocations = locations.slice(0, MAX_LISTED_LOCATIONS)
    return messages.analysisFailed(
      GAP_MESSAGES[lang].fileList(listedLocations, locations.length - listedLocations.length),
      cause,
    )
  })
}
