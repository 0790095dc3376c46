// Computes the priority and weight of each entry, and sorts the checklist.
import type { Config } from '../../contracts/config.ts'
import { PRIORITIES } from '../../contracts/report.ts'
import type { ChangeClass, Entry, Priority, Reach, Reason, Report } from '../../contracts/report.ts'
import type { Findings } from '../traversal/findings.ts'
import { groupEntries } from './groups.ts'
import { selectStartEntries } from './start-here.ts'

const MAX_HIGH_PRIORITY_HOPS = 2

interface Ranking {
  readonly priority: Priority
  readonly weight: number
}

/**
 * Returns a copy of `report` with ranked entries. The function is pure, so it can run again after the model has
 * classified the changes. If `findings` is passed, each entry's chain is rebuilt for its highest-ranked change.
 */
export function rankReport(report: Report, config: Config, findings?: Findings): Report {
  const changeClassesById = new Map(report.changes.map((change) => [change.id, change.class]))
  const entryFindingsById = new Map(findings?.entries.map((entry) => [entry.id, entry]))
  const entries = report.entries
    .map((unrankedEntry) => {
      const entry = rankEntry(unrankedEntry, changeClassesById, config)
      const bestChangeId = entry.changes[0]
      return {
        ...entry,
        chain:
          (bestChangeId !== undefined && entryFindingsById.get(entry.id)?.buildChain(bestChangeId)) ||
          entry.chain,
      }
    })
    .sort(
      (a, b) =>
        compareByRank(a, b) ||
        compareStrings(a.file, b.file) ||
        a.line - b.line ||
        compareStrings(a.id, b.id),
    )
  const startHereIds = selectStartEntries(entries)
  return {
    ...report,
    entries,
    startHere: startHereIds,
    groups: groupEntries(entries, report.changes, startHereIds),
  }
}

/** Returns `entry` with its priority and weight, and with `reaches` and `changes` sorted by rank. */
function rankEntry(
  entry: Entry,
  changeClassesById: ReadonlyMap<string, ChangeClass | undefined>,
  config: Config,
): Entry {
  const baseWeight = (entry.reasons ?? []).reduce((product, reason) => product * getWeightFactor(reason), 100)
  const rankedReaches = entry.reaches
    .map((reach) => {
      const weight = baseWeight * config.decay ** reach.hops * Math.min(reach.share, 1)
      const priority = entry.status
        ? 'high'
        : computePriority(reach, weight, changeClassesById.get(reach.change), config)
      return { reach, priority, weight }
    })
    .sort(compareByRank)
  const bestReach = rankedReaches[0] ?? { priority: 'high', weight: baseWeight }
  return {
    ...entry,
    priority: bestReach.priority,
    weight: Math.round(bestReach.weight * 10) / 10,
    changes: [...new Set(rankedReaches.map(({ reach }) => reach.change))],
    reaches: rankedReaches.map(({ reach }) => reach),
  }
}

function computePriority(
  reach: Reach,
  weight: number,
  changeClass: ChangeClass | undefined,
  config: Config,
): Priority {
  if (reach.broken) return 'high'
  if (reach.hops > config.depth) return 'deep'
  if (reach.hops > config.confirmAfter || reach.guessed) return 'confirm'
  if (reach.weak || weight < config.minWeight || changeClass === 'refactor' || changeClass === 'cosmetic')
    return 'low'
  return reach.hops <= MAX_HIGH_PRIORITY_HOPS || changeClass === 'behavior_change' ? 'high' : 'medium'
}

function getWeightFactor(reason: Reason): number {
  switch (reason.kind) {
    case 'entry-broke':
      return 2
    case 'file-broke':
    case 'uncovered':
      return 1.5
    case 'changes-often':
      return 1.2
  }
}

const compareByRank = (a: Ranking, b: Ranking): number =>
  PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) || b.weight - a.weight

const compareStrings = (a: string, b: string): number => (a < b ? -1 : Number(a > b))
