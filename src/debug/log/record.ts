// Validates, redacts and truncates probe payloads, and serializes them as log lines.
import { isSecretName, redactName, redactText } from '../../base/redaction/secrets.ts'
import { LEVELS, type Level, type ProbeRecord } from '../../contracts/debug.ts'
import { mayContainEnvironment, omitEnvironment, omitEnvironmentText } from './environment-filter.ts'
import { redactData } from './redaction.ts'

/** The maximum size of a log line, including the line ending. */
export const MAX_LINE_BYTES = 8 * 1024
export const MAX_BODY_BYTES = 4 * 1024 * 1024
export const MAX_BATCH_SIZE = 100_000
const MAX_NAME_LENGTH = 200
const MAX_CLOCK_SKEW_MS = 86_400_000

/** Whether `probe` is an id that the senders or the host use for status records. */
export const isInternalProbe = (probe: string): boolean => probe.startsWith('debug-mode:')

type JsonObject = Readonly<Record<string, unknown>>

export interface Batch {
  readonly records: readonly unknown[]
  /**
   * The top-level fields of a `{ records }` request body. `process` and `thread` apply to all records. `batch`
   * is the id used to detect retries.
   */
  readonly sharedFields: JsonObject
  /**
   * Maps the id of each symbol probe to the traced function's name. If the name suggests a secret, as
   * `hashPassword` does, all arguments and results of the function are redacted.
   */
  readonly symbols?: ReadonlyMap<string, string>
}

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Parses one record per line. An invalid line stays in the batch, to be counted as rejected. */
export function parseJsonLines(text: string): Batch {
  const lines = text.split('\n').filter((line) => line.trim())
  return {
    records: lines.map((line) => /^\s*\{.*\}\s*$/s.test(line) && tryParseJson(line.trim())),
    sharedFields: {},
  }
}

/** Parses a request body: one record, an array of records, `{ records }`, or JSON Lines. */
export function parseBatch(text: string): Batch {
  const body = tryParseJson(text.trim())
  if (body === undefined) return parseJsonLines(text)
  if (Array.isArray(body)) return { records: body, sharedFields: {} }
  const isEnvelope = isJsonObject(body) && Array.isArray(body.records) && !('probe' in body)
  return isEnvelope
    ? { records: body.records as unknown[], sharedFields: body }
    : { records: [body], sharedFields: {} }
}

let cachedSecond = { start: 0, text: '', zone: '' }

/** Formats `timeMs` as local time with its UTC offset, for comparison with the program's own logs. */
export function formatTimestamp(timeMs: number): string {
  const milliseconds = Math.floor(timeMs) % 1000
  const start = Math.floor(timeMs) - milliseconds
  if (start !== cachedSecond.start) {
    const offsetMinutes = -new Date(start).getTimezoneOffset()
    const text = new Date(start + offsetMinutes * 60_000).toISOString().slice(0, 20)
    const offset = new Date(Math.abs(offsetMinutes) * 60_000).toISOString().slice(11, 16)
    cachedSecond = { start, text, zone: `${offsetMinutes < 0 ? '-' : '+'}${offset}` }
  }
  return `${cachedSecond.text}${String(milliseconds).padStart(3, '0')}${cachedSecond.zone}`
}

/**
 * Parses the sender's timestamp `payload` into milliseconds. Returns `nowMs` if the timestamp differs from
 * `nowMs` by a day or more, as with a mocked clock.
 */
function resolveTime(payload: unknown, nowMs: number): number {
  const timeMs =
    typeof payload === 'string' ? Date.parse(payload) : typeof payload === 'number' ? payload : nowMs
  if (Math.abs(timeMs - nowMs) < MAX_CLOCK_SKEW_MS) return timeMs
  return Math.abs(timeMs * 1000 - nowMs) < MAX_CLOCK_SKEW_MS ? timeMs * 1000 : nowMs
}

/** Parses a log level, including other loggers' names such as `fatal` and `warning`. */
export function parseLevel(payload: unknown): Level | undefined {
  if (typeof payload !== 'string') return undefined
  const level = payload.toLowerCase()
  if (/^(?:fatal|critical|severe)$/.test(level)) return 'error'
  return LEVELS.find((candidate) => level.startsWith(candidate))
}

export function sanitizeName(payload: unknown): string | undefined {
  if (typeof payload !== 'string' && typeof payload !== 'number') return undefined
  const name = redactName(String(payload)).slice(-MAX_NAME_LENGTH)
  return name.replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, ' ').trim() || undefined
}

const RECORD_KEYS = new Set('ts task probe level msg data round hypothesis process thread seq'.split(' '))

/** Returns the `data` of `payload`, merged with any unknown top-level fields. */
function extractData(payload: JsonObject): unknown {
  const extraKeys = Object.keys(payload).filter((key) => !RECORD_KEYS.has(key))
  if (extraKeys.length === 0) return payload.data ?? null
  const data = isJsonObject(payload.data)
    ? payload.data
    : payload.data === undefined
      ? {}
      : { data: payload.data }
  return { ...Object.fromEntries(extraKeys.map((key) => [key, payload[key]])), ...data }
}

function extractRedactedData(payload: JsonObject, symbol: string | undefined): unknown {
  const data = extractData(payload)
  if (!symbol || !isJsonObject(data) || !isSecretName(symbol)) return redactData(data)
  const { ms, error, ...values } = data
  return { ...(redactData(values, symbol) as JsonObject), ...(redactData({ error, ms }) as JsonObject) }
}

const toSafeInteger = (payload: unknown): number | undefined =>
  Number.isSafeInteger(payload) ? (payload as number) : undefined

/** Creates a redacted record from `payload`. Returns undefined unless `payload` is an object with a probe id. */
export function createRecord(
  payload: unknown,
  { sharedFields, symbols }: Omit<Batch, 'records'>,
  taskLabel: string,
  nowMs: number,
): ProbeRecord | undefined {
  if (!isJsonObject(payload)) return undefined
  const probe = sanitizeName(payload.probe)
  if (!probe) return undefined
  const msg = payload.msg ?? ''
  return {
    ts: formatTimestamp(resolveTime(payload.ts, nowMs)),
    task: taskLabel,
    probe,
    level: parseLevel(payload.level) ?? 'info',
    msg: typeof msg === 'string' ? omitEnvironmentText(redactText(msg)) : JSON.stringify(redactData(msg)),
    data: extractRedactedData(payload, symbols?.get(probe)),
    round: toSafeInteger(payload.round),
    hypothesis: sanitizeName(payload.hypothesis),
    process: sanitizeName(payload.process ?? sharedFields.process),
    thread: sanitizeName(payload.thread ?? sharedFields.thread),
    seq: toSafeInteger(payload.seq),
  }
}

/**
 * Truncates every string in `value` to `maxLength` characters and every collection to `maxLength / 8` items. The
 * uniform limit preserves a small field next to a large field.
 */
function truncateValue(value: unknown, maxLength: number): unknown {
  if (typeof value === 'string') {
    return value.length > maxLength ? `${value.slice(0, maxLength)}...[${value.length} characters]` : value
  }
  if (typeof value !== 'object' || value === null) return value
  const maxItemCount = Math.floor(maxLength / 8)
  const entries = Object.entries(value)
  const retainedEntries = entries
    .slice(0, maxItemCount)
    .map(([key, item]) => [truncateValue(key, maxLength), truncateValue(item, maxLength)])
  const omittedCount = entries.length - retainedEntries.length
  if (Array.isArray(value))
    return [...retainedEntries.map(([, item]) => item), ...(omittedCount ? [`[${omittedCount} more]`] : [])]
  return { ...Object.fromEntries(retainedEntries), ...(omittedCount && { '@more': omittedCount }) }
}

const isWithinLineLimit = (line: string): boolean =>
  line.length * 3 < MAX_LINE_BYTES || Buffer.byteLength(line) <= MAX_LINE_BYTES

export function serializeRecord(record: ProbeRecord): string {
  let line = `${JSON.stringify(record)}\n`
  if (isWithinLineLimit(line)) return line
  const originalBytes = Buffer.byteLength(line)
  for (let maxLength = 7000; ; maxLength = Math.floor(maxLength / 2)) {
    const msg = truncateValue(record.msg, maxLength) as string
    const data = truncateValue(record.data, maxLength)
    line = `${JSON.stringify({ ...record, msg, data, cut: originalBytes })}\n`
    if (isWithinLineLimit(line)) return line
  }
}

/**
 * Returns `record` without process environments, which logs from release 0.1.0 may contain. `line` is the
 * record's JSON text and is used for a fast precheck.
 */
export function omitLoggedEnvironment(record: ProbeRecord, line: string): ProbeRecord {
  if (!mayContainEnvironment(line)) return record
  return { ...record, msg: omitEnvironmentText(record.msg), data: omitEnvironment(record.data) }
}

/** Parses a log line. Returns undefined if `line` is invalid, for example truncated by a full disk or a crash. */
export function parseRecordLine(line: string): ProbeRecord | undefined {
  const record = line && tryParseJson(line)
  return isJsonObject(record) && typeof record.probe === 'string'
    ? (record as unknown as ProbeRecord)
    : undefined
}
