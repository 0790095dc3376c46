// Compares two rounds, probe by probe.
import { createHash } from 'node:crypto'
import { formatField, isTimeField, type FieldSummary, type RoundSummary } from './summary.ts'

export interface FieldChange {
  readonly path: string
  /** The field's formatted values in the earlier round. Undefined if the field does not occur in the earlier round. */
  readonly before?: string
  readonly after?: string
}

export interface ProbeChange {
  readonly id: string
  readonly hitsBefore: number
  readonly hitsAfter: number
  readonly changedFields: readonly FieldChange[]
  readonly unchangedPaths: readonly string[]
}

/**
 * Returns a field's distinct values as sorted strings. If the value list is truncated, returns the field's value
 * kinds and numeric range instead.
 */
function getValueSignature({ isTruncated, values, kinds, numbers }: FieldSummary): string[] {
  if (!isTruncated) return [...values.keys()].map((value) => JSON.stringify(value)).toSorted()
  return [...[...kinds.keys()].toSorted(), `${numbers?.min.value}…${numbers?.max.value}`]
}

/** Compares each probe between `before` and `after`. Changed probes are sorted first. */
export function compareRounds(before: RoundSummary, after: RoundSummary): ProbeChange[] {
  const changes = [...new Set([...after.keys(), ...before.keys()])].map((id): ProbeChange => {
    const [beforeProbe, afterProbe] = [before.get(id), after.get(id)]
    const changedFields: FieldChange[] = []
    const unchangedPaths: string[] = []
    for (const path of new Set([
      ...(beforeProbe?.fields.keys() ?? []),
      ...(afterProbe?.fields.keys() ?? []),
    ])) {
      const [beforeField, afterField] = [beforeProbe?.fields.get(path), afterProbe?.fields.get(path)]
      if (isTimeField((beforeField ?? afterField)!)) continue
      if (
        beforeField &&
        afterField &&
        getValueSignature(beforeField).join() === getValueSignature(afterField).join()
      )
        unchangedPaths.push(path)
      else
        changedFields.push({
          path,
          before: beforeField && formatField(beforeField, 3),
          after: afterField && formatField(afterField, 3),
        })
    }
    return {
      id,
      hitsBefore: beforeProbe?.hitCount ?? 0,
      hitsAfter: afterProbe?.hitCount ?? 0,
      changedFields,
      unchangedPaths,
    }
  })
  const getRank = ({ hitsBefore, hitsAfter, changedFields }: ProbeChange): number =>
    hitsBefore === 0 || hitsAfter === 0 ? 1 : changedFields.length > 0 ? 0 : 2
  return changes.toSorted((a, b) => getRank(a) - getRank(b))
}

const ID_PATTERN = /^"?(?:\d{6,}|[\da-f-]{16,})"?$/i

/** Returns a hash for each distinct observation in `summary`. Ignores ids and times, which differ in every run. */
export function computeFingerprints(summary: RoundSummary): string[] {
  const observations = [...summary.values()].flatMap(({ id, fields }) => [
    id,
    ...[...fields.values()]
      .filter((field) => !isTimeField(field))
      .flatMap((field) =>
        (field.isTruncated ? [...field.kinds.keys()] : getValueSignature(field)).map(
          (value) => `${id} ${field.path} ${ID_PATTERN.test(value) ? 'id' : value}`,
        ),
      ),
  ])
  const computeDigest = (observation: string): string =>
    createHash('sha256').update(observation).digest('base64').slice(0, 8)
  return [...new Set(observations)].slice(0, 1500).map(computeDigest)
}
