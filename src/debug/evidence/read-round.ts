// Reads a round's log for the agent, and diagnoses missing records.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { ProbeRecord } from '../../contracts/debug.ts'
import { formatCount } from '../../contracts/messages/debug.ts'
import type { ProbeLog } from '../log/probe-log.ts'
import { isInternalProbe } from '../log/record.ts'
import { canRunInPage, findPolicyFiles, formatPolicyAdvice } from '../runtime/content-security-policy.ts'
import { READY_PROBE_ID } from '../runtime/source.ts'
import type { LiveProbe } from '../source/types.ts'
import type { OpenTask } from '../task/open-task.ts'
import { findStaleProcesses } from '../task/warnings.ts'
import { formatDigest } from './digest.ts'
import { compileFilter, isHypothesisMatch, isProbeMatch, type RecordFilter } from './filter.ts'
import { sortRecords } from './order.ts'
import { compactSummary, summarizeRecords, type RoundSummary } from './summary.ts'

export interface ReadOptions extends RecordFilter {
  readonly round?: number
  readonly limit?: number
}

const DEFAULT_LIMIT = 30

/**
 * Returns `records` without stale records. A record is stale if the code that sent the record predates `round`.
 * Keeps the stale records of any probe that has no record from `round`.
 */
function excludeStaleRecords(records: ProbeRecord[], round: number): ProbeRecord[] {
  const updatedProbes = new Set<string>()
  for (const record of records) if (record.round === round) updatedProbes.add(record.probe)
  return records.filter((record) => (record.round ?? round) >= round || !updatedProbes.has(record.probe))
}

const isFiltered = ({ level, probe, hypothesis, where }: RecordFilter): boolean =>
  Boolean(level || probe || hypothesis || where)

/**
 * Returns the dropped record count of each probe. Returns an empty map if `level` or `where` is set, because
 * these filters cannot be applied to dropped records.
 */
const getUnloggedCounts = (log: ProbeLog, { level, where }: RecordFilter): Map<string, number> =>
  new Map(level || where ? [] : log.getDroppedCounts())

/**
 * Caches each log's unfiltered summary, for `readRound`, round comparisons and the receipt. An entry is valid
 * until the log's record counts change.
 */
const summaryCache = new WeakMap<ProbeLog, { cacheKey: string; summary: RoundSummary }>()
const getCacheKey = (log: ProbeLog): string => `${log.quota.lines} ${log.getDroppedCounts()}`

export async function getRoundSummary(
  openTask: OpenTask,
  round: number,
  filter: RecordFilter = {},
): Promise<RoundSummary> {
  const log = openTask.getLog(round)
  await log.waitForWrites()
  const cacheKey = getCacheKey(log)
  const cacheEntry = summaryCache.get(log)
  if (cacheEntry?.cacheKey === cacheKey && !isFiltered(filter)) return cacheEntry.summary
  const records = excludeStaleRecords(await log.readRecords(compileFilter(filter)), round)
  const summary = compactSummary(await summarizeRecords(records, getUnloggedCounts(log, filter)))
  if (!isFiltered(filter)) summaryCache.set(log, { cacheKey, summary })
  return summary
}

/** Finds the latest round before `round` in which a probe fired. */
export async function findPreviousRound(openTask: OpenTask, round: number): Promise<number | undefined> {
  for (let previousRound = round - 1; previousRound >= 1; previousRound--) {
    await openTask.getLog(previousRound).waitForWrites()
    if (openTask.getLog(previousRound).getFiredProbes().length > 0) return previousRound
  }
  return undefined
}

async function describeChannel(openTask: OpenTask, round: number): Promise<string> {
  const log = openTask.getLog(round)
  if (log.getFiredProbes().length > 0)
    return 'The channel works. A probe that never fired was not reached, or its program is not running this code.'
  if (log.rejectedCount > 0) return 'The channel works, but no record could be read.'
  if (log.getHitCount(READY_PROBE_ID) > 0) {
    return 'The channel works: a program loaded its probes and said so. No probe fired, so that code did not run.'
  }
  if (await findPreviousRound(openTask, round)) {
    return (
      'No record arrived in this round, not even `debug-mode:ready`. The channel worked earlier, so either the program ' +
      'was not restarted and that code did not run, or the channel is dead now.'
    )
  }
  return (
    'The channel is dead: nothing arrived, not even `debug-mode:ready`. This says nothing about the bug. Usual causes: ' +
    'the program was not rebuilt or restarted; no probed file was loaded (put a probe where it must run at start-up); ' +
    `it runs in a container or on another device and cannot reach ${new URL(openTask.url).origin} (the user can set the ` +
    "plugin's `debug.listen`); a page's Content Security Policy."
  )
}

async function describePageBlocking(openTask: OpenTask, round: number): Promise<string | undefined> {
  const log = openTask.getLog(round)
  const isSilent = log.quota.lines === 0
  const silentFiles =
    openTask.lastScan?.probes.filter(({ id }) => log.getHitCount(id) === 0).map(({ file }) => file) ?? []
  const candidateFiles = isSilent ? (openTask.lastScan?.probeFiles ?? []) : silentFiles
  const hasLoaded = log.isBlocked || (isSilent && openTask.stubServedRound === round)
  const hasPageRecords = [...log.processRounds.keys()].some((name) => name.startsWith('page-'))
  if (!hasLoaded && (hasPageRecords || !candidateFiles.some(canRunInPage))) return undefined
  const files = await findPolicyFiles(openTask.task.root)
  if (!hasLoaded && files.length === 0) return undefined
  const diagnosis = log.isBlocked
    ? 'A page loaded its probes, but its Content Security Policy blocked their records.'
    : hasLoaded
      ? 'A page fetched the stub but sent nothing, which is what a Content Security Policy does.'
      : 'If a silent probe runs in a page, a Content Security Policy may be blocking it.'
  return `${diagnosis} ${formatPolicyAdvice(openTask.url, files)}`
}

async function collectNotices(openTask: OpenTask, round: number): Promise<string[]> {
  const staleProcesses = findStaleProcesses(openTask, round)
  const { errorCode, rejectedCount } = openTask.getLog(round)
  const writeErrorCode = openTask.directoryErrorCode ?? errorCode
  return [
    openTask.directoryDeletedRound !== undefined &&
      round <= openTask.directoryDeletedRound &&
      'The temp directory was deleted, and the records from before that are lost.',
    writeErrorCode &&
      `The log cannot be written (${writeErrorCode}), so records are missing. Ask the user to free or unlock ${openTask.task.folder}.`,
    openTask.task.url !== openTask.url &&
      `DSH has moved to ${openTask.url}. Host-placed probes follow with your next report; update hand-written ones yourself.`,
    staleProcesses.length > 0 &&
      `Old code was still running in ${JSON.stringify(staleProcesses.slice(0, 5))}: its records say nothing about your changes. Have the user restart it.`,
    await describeChannel(openTask, round),
    rejectedCount > 0 &&
      `Turned away: ${rejectedCount} sent by a hand-written probe. A record must be a JSON object with a "probe" field, such as {"probe":"save","data":{}}.`,
    await describePageBlocking(openTask, round),
  ].filter((text) => typeof text === 'string')
}

function findSilentProbes(openTask: OpenTask, round: number, options: ReadOptions): LiveProbe[] {
  if (round !== openTask.round) return []
  return (openTask.lastScan?.probes ?? []).filter(
    ({ id, hypothesis }) =>
      openTask.getLog(round).getHitCount(id) === 0 &&
      (!options.probe || isProbeMatch(options.probe, id)) &&
      (!options.hypothesis || isHypothesisMatch(options.hypothesis, hypothesis)),
  )
}

export async function readRound(openTask: OpenTask, options: ReadOptions): Promise<string> {
  const round = options.round ?? openTask.round
  await Promise.all([openTask.syncLog(), openTask.refreshScan()])
  const log = openTask.getLog(round)
  const cacheKey = getCacheKey(log)
  const isMatch = compileFilter(options)
  const matchingRecords = await log.readRecords((record) => !isInternalProbe(record.probe) && isMatch(record))
  const records = sortRecords(options.where ? matchingRecords : excludeStaleRecords(matchingRecords, round))
  await yieldToEventLoop()
  const summary = await summarizeRecords(records, getUnloggedCounts(log, options))
  if (!isFiltered(options)) summaryCache.set(log, { cacheKey, summary: compactSummary(summary) })
  await yieldToEventLoop()
  const loggedCount = log
    .getFiredProbes()
    .reduce((sum, probe) => sum + log.quota.getUsage(probe).loggedCount, 0)
  const previousRound = await findPreviousRound(openTask, round)
  const staleCount = matchingRecords.length - records.length

  const heading =
    `Round ${round}: ${formatCount(loggedCount, 'record')} from ${formatCount(log.getFiredProbes().length, 'probe')}.` +
    (isFiltered(options) ? ` ${matchingRecords.length} match the filter.` : '') +
    (isFiltered(options) && matchingRecords.length === 0 && loggedCount > 0
      ? ' Read without it to see the ids and fields.'
      : '') +
    (staleCount > 0
      ? ` ${staleCount} came from old code before the restart and are set aside; where: "round < ${round}" shows them.`
      : '')
  const body = await formatDigest({
    records,
    summary,
    silentProbes: findSilentProbes(openTask, round, options),
    symbols: openTask.symbols,
    droppedCounts: new Map(
      log.getDroppedCounts().filter(([probe]) => !options.probe || isProbeMatch(options.probe, probe)),
    ),
    previousRound: previousRound
      ? { round: previousRound, summary: await getRoundSummary(openTask, previousRound, options) }
      : undefined,
    limit: options.limit ?? DEFAULT_LIMIT,
  })
  return [heading, ...(await collectNotices(openTask, round)), body].filter(Boolean).join('\n')
}
