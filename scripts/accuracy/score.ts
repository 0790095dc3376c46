// Compares reported entries with labelled entries.

export interface ScoredEntry {
  readonly kind: string
  readonly trigger: string
  readonly file: string
  readonly line: number
  readonly priority?: string
}

export interface LabelledCase {
  readonly id: string
  readonly file: string
  readonly edit: {
    readonly line: number
    readonly column: number
    readonly delete: number
    readonly insert: string
  }
  readonly entries: readonly ScoredEntry[]
  /** Entries that do not affect the score, whether or not the tool reports them. */
  readonly optional: readonly ScoredEntry[]
}

const formatLocation = ({ file, line }: ScoredEntry): string => `${file}:${line}`
const deduplicateByLocation = (entries: readonly ScoredEntry[]): ScoredEntry[] => [
  ...new Map(entries.map((entry) => [formatLocation(entry), entry])).values(),
]
const isHighConfidence = ({ priority }: ScoredEntry): boolean => priority !== 'confirm' && priority !== 'deep'

/**
 * Returns a comparison key that consists of the top-level directory of `file` and the route in `trigger`.
 * Replaces path parameters (`:id`, `{id}`, `<int:id>`, `(?P<id>…)`) with `*`.
 */
function normalizeRoute({ file, trigger }: ScoredEntry): string {
  return `${file.split('/')[0]} ${trigger
    .replace(/\(\?P<\w+>[^)]*\)|\{[^}]*\}|<[^>]*>|:\w+/g, '*')
    .replace(/\/+$/, '')
    .trim()}`
}

const isSameRoute = (left: ScoredEntry, right: ScoredEntry): boolean =>
  left.kind === 'http' && right.kind === 'http' && normalizeRoute(left) === normalizeRoute(right)
const isSameEntry = (left: ScoredEntry, right: ScoredEntry): boolean =>
  formatLocation(left) === formatLocation(right) || isSameRoute(left, right)

export class Score {
  readonly #totals = { required: 0, found: 0, extra: 0, sureFound: 0, sureExtra: 0, urls: 0, wrongUrls: 0 }

  /** Adds one case to the totals, and returns a line for each mismatch. */
  addCase(
    { entries, optional: optionalEntries }: LabelledCase,
    reportedEntries: readonly ScoredEntry[],
  ): string[] {
    const createMembershipTest = (candidates: readonly ScoredEntry[]) => (entry: ScoredEntry) =>
      candidates.some((candidate) => isSameEntry(entry, candidate))
    const requiredEntries = deduplicateByLocation(entries)
    const missedEntries = requiredEntries.filter(
      (labelledEntry) => !createMembershipTest(reportedEntries)(labelledEntry),
    )
    const extraEntries = deduplicateByLocation(
      reportedEntries.filter((entry) => !createMembershipTest([...entries, ...optionalEntries])(entry)),
    )
    const matchedHttpEntries = entries.filter(
      (labelledEntry) =>
        labelledEntry.kind === 'http' && createMembershipTest(reportedEntries)(labelledEntry),
    )
    const wrongUrlEntries = matchedHttpEntries.filter(
      (labelledEntry) => !reportedEntries.some((entry) => isSameRoute(labelledEntry, entry)),
    )
    const totals = this.#totals
    totals.required += requiredEntries.length
    totals.found += requiredEntries.length - missedEntries.length
    totals.extra += extraEntries.length
    totals.sureFound += requiredEntries.filter(
      createMembershipTest(reportedEntries.filter(isHighConfidence)),
    ).length
    totals.sureExtra += extraEntries.filter(isHighConfidence).length
    totals.urls += matchedHttpEntries.length
    totals.wrongUrls += wrongUrlEntries.length
    return Object.entries({
      missed: missedEntries,
      extra: extraEntries,
      'wrong URL, expected': wrongUrlEntries,
    }).flatMap(([mismatchKind, mismatches]) =>
      mismatches.map((entry) =>
        `${mismatchKind} ${entry.priority ?? ''} ${entry.trigger} (${formatLocation(entry)})`.replace(
          '  ',
          ' ',
        ),
      ),
    )
  }

  /** Returns each metric as a numerator and a denominator. */
  computeMetrics(): Record<string, [number, number]> {
    const {
      required: requiredCount,
      found: foundCount,
      extra: extraCount,
      sureFound: confidentFoundCount,
      sureExtra: confidentExtraCount,
      urls: urlCount,
      wrongUrls: wrongUrlCount,
    } = this.#totals
    return {
      recall: [foundCount, requiredCount],
      precision: [confidentFoundCount, confidentFoundCount + confidentExtraCount],
      'precision with unsure entries': [foundCount, foundCount + extraCount],
      'right URLs': [urlCount - wrongUrlCount, urlCount],
    }
  }
}
