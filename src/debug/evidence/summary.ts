// Summarizes a round's records by probe: the distribution of each field, and the anomalous records.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { ProbeRecord } from '../../contracts/debug.ts'
import { forEachField, getValueKind, type FieldValue } from '../log/fields.ts'
import { isInternalProbe } from '../log/record.ts'

const MAX_VALUE_COUNT = 50
const MAX_FIELD_COUNT = 300
/** The number of values that are processed before yielding to the event loop. */
const VALUES_PER_YIELD = 30_000
/**
 * The `msg` values that identify the stages of a traced function call. Each stage has its own record shape and
 * is summarized separately.
 */
const TRACE_STAGES = new Set(['enter', 'return', 'throw'])

interface Occurrences {
  count: number
  readonly firstRecord: ProbeRecord
}

export interface FieldSummary {
  readonly path: string
  /** All records of the same probe and stage, with or without this field. */
  readonly stageRecords: readonly ProbeRecord[]
  /** The number of `stageRecords` that have this field. */
  presentCount: number
  lastSeenIndex: number
  firstMissingRecord?: ProbeRecord
  readonly values: Map<FieldValue, Occurrences>
  /** Whether the field has more distinct values than `values` stores. */
  isTruncated: boolean
  readonly kinds: Map<string, Occurrences>
  numbers?: { count: number; sum: number; sumOfSquares: number; min: Extremum; max: Extremum }
}

interface Extremum {
  readonly value: number
  readonly record: ProbeRecord
}

export interface ProbeSummary {
  readonly id: string
  hypothesis?: string
  hitCount: number
  readonly records: ProbeRecord[]
  readonly fields: Map<string, FieldSummary>
}

export type RoundSummary = ReadonlyMap<string, ProbeSummary>

function countOccurrence<Key>(
  occurrencesByKey: Map<Key, Occurrences>,
  key: Key,
  record: ProbeRecord,
): boolean {
  const occurrences = occurrencesByKey.get(key)
  if (occurrences) occurrences.count++
  else if (occurrencesByKey.size < MAX_VALUE_COUNT)
    occurrencesByKey.set(key, { count: 1, firstRecord: record })
  else return false
  return true
}

function addFieldValue(field: FieldSummary, value: FieldValue, record: ProbeRecord): void {
  const index = field.stageRecords.length - 1
  if (field.lastSeenIndex < index) {
    if (field.lastSeenIndex < index - 1)
      field.firstMissingRecord ??= field.stageRecords[field.lastSeenIndex + 1]
    field.presentCount++
    field.lastSeenIndex = index
  }
  if (!countOccurrence(field.values, value, record)) field.isTruncated = true
  countOccurrence(field.kinds, getValueKind(value), record)
  if (typeof value !== 'number') return
  const numericStats = (field.numbers ??= {
    count: 0,
    sum: 0,
    sumOfSquares: 0,
    min: { value, record },
    max: { value, record },
  })
  numericStats.count++
  numericStats.sum += value
  numericStats.sumOfSquares += value * value
  if (value < numericStats.min.value) numericStats.min = { value, record }
  if (value > numericStats.max.value) numericStats.max = { value, record }
}

/** Summarizes `records` by probe. `unloggedCounts` maps a probe id to its number of hits without a record. */
export async function summarizeRecords(
  records: readonly ProbeRecord[],
  unloggedCounts: ReadonlyMap<string, number>,
): Promise<RoundSummary> {
  let processedCount = 0
  const summary = new Map<string, ProbeSummary & { stages: Map<string, ProbeRecord[]> }>()
  for (const record of records) {
    if (isInternalProbe(record.probe)) continue
    if (++processedCount > VALUES_PER_YIELD) processedCount = await yieldToEventLoop(0)
    let probe = summary.get(record.probe)
    if (!probe) {
      const id = record.probe
      probe = { id, hitCount: unloggedCounts.get(id) ?? 0, records: [], fields: new Map(), stages: new Map() }
      summary.set(id, probe)
    }
    probe.hypothesis ??= record.hypothesis
    probe.hitCount++
    probe.records.push(record)
    const stage = TRACE_STAGES.has(record.msg) ? `${record.msg}.` : ''
    const stageRecords = probe.stages.get(stage) ?? probe.stages.set(stage, []).get(stage)!
    stageRecords.push(record)
    const { fields } = probe
    const visitField = (name: string, value: FieldValue): void => {
      const path = stage + name
      processedCount++
      let field = fields.get(path)
      if (!field && fields.size < MAX_FIELD_COUNT) {
        field = {
          path,
          stageRecords,
          presentCount: 0,
          lastSeenIndex: -1,
          values: new Map(),
          isTruncated: false,
          kinds: new Map(),
        }
        fields.set(path, field)
      }
      if (field) addFieldValue(field, value, record)
    }
    if (!stage && record.msg) visitField('msg', record.msg)
    forEachField(record, visitField)
  }
  return summary
}

/** Copies `summary` without its record lists. The copy is sufficient for `compareRounds`. */
export const compactSummary = (summary: RoundSummary): RoundSummary =>
  new Map(
    [...summary].map(([id, { hitCount, fields }]) => {
      const compactFields = [...fields].map(
        ([path, field]) => [path, { ...field, stageRecords: [] }] as const,
      )
      return [id, { id, hitCount, records: [], fields: new Map(compactFields) }]
    }),
  )

export interface Anomaly {
  readonly record: ProbeRecord
  readonly reason: string
}

const MIN_SAMPLE_SIZE = 10
const MAX_RARE_RATIO = 0.05
const OUTLIER_Z_SCORE = 4

export const formatValue = (value: FieldValue): string => {
  const text = JSON.stringify(value)
  return text.length > 80 ? `${text.slice(0, 79).replace(/\p{Cs}$/u, '')}…` : text
}

function findFieldAnomalies(field: FieldSummary): Anomaly[] {
  const { path, stageRecords, presentCount, values, kinds } = field
  const totalCount = stageRecords.length
  if (totalCount < MIN_SAMPLE_SIZE) return []
  const rareThreshold = Math.max(1, totalCount * MAX_RARE_RATIO)
  const createAnomaly = (record: ProbeRecord, description: string, count: number): Anomaly => ({
    record,
    reason: `${path} ${description} in ${count} of ${totalCount}`,
  })
  if (presentCount <= rareThreshold)
    return [createAnomaly([...values.values()][0]!.firstRecord, 'is present', presentCount)]
  const anomalies: Anomaly[] = []
  if (presentCount < totalCount && totalCount - presentCount <= rareThreshold) {
    anomalies.push(
      createAnomaly(
        field.firstMissingRecord ?? stageRecords[field.lastSeenIndex + 1]!,
        'is missing',
        totalCount - presentCount,
      ),
    )
  }
  const rareValues = [...values].filter(([, { count }]) => count <= rareThreshold)
  const rareCount = rareValues.reduce((sum, [, { count }]) => sum + count, 0)
  if (!field.isTruncated && rareCount <= rareThreshold * 2 && rareValues.length < values.size) {
    return [
      ...anomalies,
      ...rareValues.map(([value, { firstRecord, count }]) =>
        createAnomaly(firstRecord, `is ${formatValue(value)}`, count),
      ),
    ]
  }
  for (const [kind, { firstRecord, count }] of kinds) {
    if (count <= rareThreshold) anomalies.push(createAnomaly(firstRecord, `is ${kind || 'empty'}`, count))
  }
  return anomalies
}

function findOutliers({ path, numbers: numericStats }: FieldSummary): Anomaly[] {
  if (!numericStats) return []
  const mean = numericStats.sum / numericStats.count
  const standardDeviation = Math.sqrt(numericStats.sumOfSquares / numericStats.count - mean * mean)
  return [numericStats.max, numericStats.min]
    .filter(
      ({ value }) => standardDeviation > 0 && Math.abs(value - mean) > OUTLIER_Z_SCORE * standardDeviation,
    )
    .map(({ value, record }) => ({
      record,
      reason: `${path} is ${value} where the mean is ${Number(mean.toPrecision(4))}`,
    }))
}

/**
 * Finds the records of `probe` that deviate from most of its records, for example by a rare value or a numeric
 * outlier. Reports only the first reason for each record.
 */
export function findAnomalies(probe: ProbeSummary): Anomaly[] {
  const fields = [...probe.fields.values()]
  const anomaliesByRecord = new Map<ProbeRecord, Anomaly>()
  for (const anomaly of [
    ...fields.filter((field) => !isTimeField(field)).flatMap(findFieldAnomalies),
    ...fields.flatMap(findOutliers),
  ]) {
    if (!anomaliesByRecord.has(anomaly.record)) anomaliesByRecord.set(anomaly.record, anomaly)
  }
  return [...anomaliesByRecord.values()]
}

/**
 * Whether a field is a duration or a timestamp. Comparisons ignore such fields, because their values differ in
 * every run.
 */
export const isTimeField = ({ path, numbers: numericStats, values }: FieldSummary): boolean =>
  /^(?:return|throw)\.ms$/.test(path) ||
  (numericStats !== undefined && Math.abs(numericStats.min.value / Date.now() - 1) < 0.001) ||
  /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d\.\d/.test(String(values.keys().next().value))

/** Formats the `maxCount` most frequent values with their counts, such as `1 ×40, 2 ×3, null`. */
export function formatField(
  { values, isTruncated, numbers: numericStats, kinds }: FieldSummary,
  maxCount = 5,
): string {
  const sortedValues = [...values].toSorted((a, b) => b[1].count - a[1].count)
  const formatWithCount = (text: string, { count }: Occurrences): string =>
    count > 1 ? `${text} ×${count}` : text
  const distinctLabel = `${values.size}${isTruncated ? '+' : ''} values`
  if (sortedValues.length > maxCount && numericStats && numericStats.min.value < numericStats.max.value) {
    const otherKinds = [...kinds]
      .filter(([kind]) => kind !== 'number')
      .map(([kind, occurrences]) => formatWithCount(kind, occurrences))
    return [`${numericStats.min.value} … ${numericStats.max.value} (${distinctLabel})`, ...otherKinds].join(
      ', ',
    )
  }
  const valueLabels = sortedValues
    .slice(0, maxCount)
    .map(([value, occurrences]) => formatWithCount(formatValue(value), occurrences))
  return valueLabels.join(', ') + (sortedValues.length > maxCount ? `, … (${distinctLabel})` : '')
}
