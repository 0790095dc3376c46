// Normalizes and formats the failures that make a report incomplete.
import { GAP_MESSAGES } from '../../contracts/messages/gaps.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { GAP_CAUSES, type AnalysisGap } from '../../contracts/report.ts'

const MAX_LISTED_FILES = 10

/** Returns `gaps` without duplicates, sorted by cause and then by file. */
export function normalizeGaps(gaps: readonly AnalysisGap[]): AnalysisGap[] {
  const gapsByKey = new Map(
    gaps.map((gap) => [`${GAP_CAUSES.indexOf(gap.cause)}\0${gap.file}\0${gap.detail}`, gap]),
  )
  return [...gapsByKey.keys()].toSorted().map((key) => gapsByKey.get(key)!)
}

/** Formats one message per cause in `gaps`. Each message names the affected files and the remedy. */
export function formatGaps(gaps: readonly AnalysisGap[], lang: Lang): string[] {
  const messages = GAP_MESSAGES[lang]
  return GAP_CAUSES.flatMap((cause) => {
    const matchingGaps = gaps.filter((gap) => gap.cause === cause)
    if (matchingGaps.length === 0) return []
    const names = [...new Set(matchingGaps.flatMap(({ file, detail }) => file ?? detail ?? []))]
    const commands = [...new Set(matchingGaps.flatMap(({ detail }) => detail ?? []))]
    const fileList = messages.fileList(names.slice(0, MAX_LISTED_FILES), names.length - MAX_LISTED_FILES)
    return messages.causes[cause](fileList, commands.join('; '))
  })
}
