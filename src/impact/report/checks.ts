// Evaluates the checks that make a run fail: `--fail-on` and `--compare`.
import { ARGUMENT_MESSAGES } from '../../contracts/messages/arguments.ts'
import { GAP_MESSAGES } from '../../contracts/messages/gaps.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { PRIORITIES, type Report } from '../../contracts/report.ts'
import type { ImpactOptions } from '../inputs/arguments.ts'
import { formatGaps } from './gaps.ts'

/** Returns one message per failed check. No check passes on an `incomplete` report. */
export function findFailedChecks(report: Report, { failOn, compare }: ImpactOptions, lang: Lang): string[] {
  const messages = ARGUMENT_MESSAGES[lang]
  const failingPriorities = failOn ? PRIORITIES.slice(0, PRIORITIES.indexOf(failOn) + 1) : []
  const failingEntryCount = report.entries.filter(({ priority }) =>
    failingPriorities.includes(priority),
  ).length
  const gaps = failOn || compare ? formatGaps(report.incomplete ?? [], lang) : []
  return [
    ...(failOn && failingEntryCount > 0 ? [messages.failedOn(failingEntryCount, failOn)] : []),
    ...(report.newEntries?.length ? [messages.failedCompare(report.newEntries.length)] : []),
    ...gaps.map((gap) => GAP_MESSAGES[lang].checkFailed(failOn ? '--fail-on' : '--compare', gap)),
  ]
}
