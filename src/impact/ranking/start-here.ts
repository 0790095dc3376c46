// Computes the fewest entries that together execute every changed symbol: a minimum set cover.
import type { Entry, Reach } from '../../contracts/report.ts'

/** The exact search stops after this many steps and returns the best cover found. */
const MAX_SEARCH_STEPS = 200_000

interface Candidate {
  readonly id: string
  readonly changeIds: readonly string[]
}

/** Returns the ids of a minimum cover in rank order. `entries` must be ranked; ties prefer the higher rank. */
export function selectStartEntries(entries: readonly Entry[]): string[] {
  const candidates = collectCandidates(entries)
  const cover = new Set(findSmallerCover(candidates, computeGreedyCover(candidates)))
  return candidates.filter((candidate) => cover.has(candidate)).map(({ id }) => id)
}

/**
 * Returns one candidate for each distinct set of changes that an entry reaches. A reach is uncertain if it is
 * guessed, is weak or belongs to a removed entry. An uncertain reach counts only if the change has no certain
 * reach.
 */
function collectCandidates(entries: readonly Entry[]): Candidate[] {
  const isCertain = (entry: Entry, reach: Reach): boolean =>
    !reach.guessed && !reach.weak && entry.status !== 'removed'
  const certainChangeIds = new Set<string>()
  for (const entry of entries) {
    for (const reach of entry.reaches) if (isCertain(entry, reach)) certainChangeIds.add(reach.change)
  }
  const candidatesByKey = new Map<string, Candidate>()
  for (const entry of entries) {
    const eligibleReaches = entry.reaches.filter(
      (reach) => isCertain(entry, reach) || !certainChangeIds.has(reach.change),
    )
    const changeIds = [...new Set(eligibleReaches.map((reach) => reach.change))].sort()
    const key = changeIds.join('\0')
    if (changeIds.length > 0 && !candidatesByKey.has(key))
      candidatesByKey.set(key, { id: entry.id, changeIds })
  }
  return [...candidatesByKey.values()]
}

/**
 * Computes a set cover with the lazy greedy algorithm. A candidate's gain is its number of uncovered changes.
 * Gains only decrease, so candidates are bucketed by their last computed gain. A gain is recomputed when its
 * bucket is processed.
 */
function computeGreedyCover(candidates: readonly Candidate[]): Candidate[] {
  const bucketsByGain: number[][] = []
  candidates.forEach(({ changeIds }, index) => (bucketsByGain[changeIds.length] ??= []).push(index))
  const coveredIds = new Set<string>()
  const cover: Candidate[] = []
  for (let gain = bucketsByGain.length - 1; gain > 0; gain--) {
    for (const index of bucketsByGain[gain]?.sort((a, b) => a - b) ?? []) {
      const candidate = candidates[index]!
      const uncoveredIds = candidate.changeIds.filter((changeId) => !coveredIds.has(changeId))
      if (uncoveredIds.length < gain) (bucketsByGain[uncoveredIds.length] ??= []).push(index)
      else {
        cover.push(candidate)
        for (const changeId of uncoveredIds) coveredIds.add(changeId)
      }
    }
  }
  return cover
}

/**
 * Searches for a cover smaller than `initialCover` by branch and bound, branching on the change with the fewest
 * candidates.
 */
function findSmallerCover(candidates: readonly Candidate[], initialCover: Candidate[]): Candidate[] {
  const candidatesByChange = new Map<string, Candidate[]>()
  for (const candidate of candidates) {
    for (const changeId of candidate.changeIds) {
      if (!candidatesByChange.get(changeId)?.push(candidate)) candidatesByChange.set(changeId, [candidate])
    }
  }
  let bestCover = initialCover
  let remainingSteps = MAX_SEARCH_STEPS
  const searchCover = (partialCover: Candidate[], uncoveredIds: readonly string[]): void => {
    if (uncoveredIds.length === 0) bestCover = partialCover
    for (const candidate of candidatesByChange.get(uncoveredIds[0]!) ?? []) {
      if (partialCover.length + 1 >= bestCover.length || remainingSteps < 0) return
      remainingSteps -= uncoveredIds.length + candidate.changeIds.length
      const changeIds = new Set(candidate.changeIds)
      searchCover(
        [...partialCover, candidate],
        uncoveredIds.filter((changeId) => !changeIds.has(changeId)),
      )
    }
  }
  searchCover(
    [],
    [...candidatesByChange.keys()].sort(
      (a, b) => candidatesByChange.get(a)!.length - candidatesByChange.get(b)!.length,
    ),
  )
  return bestCover
}
