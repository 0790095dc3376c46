// The constants that the senders of all languages share, and the function that joins their source into one line.

/** The truncation limits of a captured value: string length, list length, nesting depth and total node count. */
export const CAPTURE_LIMITS = { characters: 1000, items: 30, levels: 5, parts: 100 } as const

/**
 * The batch length, in characters, at which a sender stops adding records and starts a new batch. Each batch is
 * one HTTP request.
 */
export const MAX_BATCH_LENGTH = 400_000
/**
 * The maximum number of unsent characters in a sender's queue. Above this limit, the sender drops records that
 * resemble many earlier records.
 */
export const MAX_BACKLOG_LENGTH = 8_000_000
export const FLUSH_DELAY_MS = 10

export const READY_PROBE_ID = 'debug-mode:ready'
/** The probe id of a record that reports discarded records. Its `data` is `{ probe, count }`. */
export const DROPPED_PROBE_ID = 'debug-mode:dropped'

/**
 * Joins `source` into one line without comments. Every statement must end in a semicolon, and every comment must
 * be on its own line.
 */
export const joinSourceLines = (source: string): string =>
  source
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('//'))
    .join(' ')
