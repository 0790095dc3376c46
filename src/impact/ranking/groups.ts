// Groups the entries that share a cause, so that the checklist reports the cause once.
import { groupBy } from '../../base/collections.ts'
import type { Change, Entry, Group } from '../../contracts/report.ts'

const MIN_GROUP_SIZE = 10
const MIN_REPEATED_FILE_COUNT = 5
const SAMPLE_COUNT = 3

type Cause = Pick<Group, 'kind' | 'changes'>

/**
 * Groups the entries that one change affects, or that the same edit in several files affects. `entries` must be
 * ranked. An entry that needs separate testing is not grouped. Examples are an added entry, and an entry that an
 * unshared change also affects.
 */
export function groupEntries(
  entries: readonly Entry[],
  changes: readonly Change[],
  startHereIds: readonly string[],
): Group[] {
  const causes = new Map([...findSharedCauses(entries), ...findRepeatedCauses(changes)])
  const findGroupCause = (entry: Entry): Cause | undefined => {
    const isUngroupable =
      entry.status ||
      entry.priority === 'deep' ||
      entry.kind === 'manual' ||
      entry.reasons?.some((reason) => reason.kind === 'entry-broke') ||
      entry.reaches.some(({ change, hops, broken }) => {
        const cause = causes.get(change)
        return broken || !cause || (cause.kind === 'shared' && hops === 0 && isHandler(entry, change))
      })
    return isUngroupable ? undefined : causes.get(entry.changes[0] ?? '')
  }
  const changesById = new Map(changes.map((change) => [change.id, change]))
  const isHandler = (entry: Entry, id: string): boolean => {
    const change = changesById.get(id)
    return change?.file === entry.file && change.line === entry.line
  }
  const preferredIds = new Set(startHereIds)
  return [...groupBy(entries, findGroupCause)].flatMap(([cause, members]) =>
    cause && members.length >= MIN_GROUP_SIZE
      ? { ...cause, entries: members.map(({ id }) => id), samples: selectSamples(members, preferredIds) }
      : [],
  )
}

function findSharedCauses(entries: readonly Entry[]): [string, Cause][] {
  const entryCountByChange = new Map<string, number>()
  for (const entry of entries)
    for (const id of entry.changes) entryCountByChange.set(id, (entryCountByChange.get(id) ?? 0) + 1)
  return [...entryCountByChange]
    .filter(([, count]) => count >= MIN_GROUP_SIZE)
    .map(([id]) => [id, { kind: 'shared', changes: [id] }])
}

function findRepeatedCauses(changes: readonly Change[]): [string, Cause][] {
  return [...groupBy(changes, computeEditSignature)]
    .filter(
      ([editSignature, similarChanges]) =>
        editSignature && new Set(similarChanges.map(({ file }) => file)).size >= MIN_REPEATED_FILE_COUNT,
    )
    .flatMap(([, similarChanges]) => {
      const cause: Cause = { kind: 'repeated', changes: similarChanges.map(({ id }) => id) }
      return cause.changes.map((id): [string, Cause] => [id, cause])
    })
}

/**
 * Computes a signature from the tokens that `change` adds or removes on balance. The same edit in different
 * surrounding code has the same signature.
 */
function computeEditSignature(change: Change): string | undefined {
  if (change.status !== 'modified' || !change.diff || change.diff.endsWith('…')) return undefined
  const tokenDeltas = new Map<string, number>()
  for (const line of change.diff.split('\n')) {
    const sign = line[0] === '+' ? 1 : line[0] === '-' ? -1 : 0
    if (sign === 0) continue
    for (const token of line.slice(1).match(/[\p{L}\p{N}_$]+|\S/gu) ?? []) {
      tokenDeltas.set(token, (tokenDeltas.get(token) ?? 0) + sign)
    }
  }
  const changedTokens = [...tokenDeltas].filter(([, count]) => count !== 0)
  return (
    changedTokens
      .map(([token, count]) => (count > 0 ? '+' : '-') + token)
      .sort()
      .join(' ') || undefined
  )
}

/**
 * Selects the ids of `SAMPLE_COUNT` entries from `members`. Entries in `preferredIds` come first. Each further
 * sample is the entry that differs most from the previous samples. In a tie, the higher-ranked entry is chosen.
 */
function selectSamples(members: readonly Entry[], preferredIds: ReadonlySet<string>): string[] {
  const getAttributes = (entry: Entry): string[] => [
    entry.kind,
    entry.package,
    entry.file,
    entry.trigger.split(' ')[0]!,
  ]
  const samples: Entry[] = []
  while (samples.length < SAMPLE_COUNT) {
    const seenAttributes = new Set(samples.flatMap(getAttributes))
    const computeScore = (entry: Entry): number =>
      preferredIds.has(entry.id)
        ? Infinity
        : samples.length && getAttributes(entry).filter((attribute) => !seenAttributes.has(attribute)).length
    const candidates = members.filter((entry) => !samples.includes(entry))
    samples.push(
      candidates.reduce((bestEntry, entry) =>
        computeScore(entry) > computeScore(bestEntry) ? entry : bestEntry,
      ),
    )
  }
  return samples.map(({ id }) => id)
}
