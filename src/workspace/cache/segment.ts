// Reads and writes segments. A segment is an immutable cache file in which each part has a checksum.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { writeChunksAtomic } from '../../base/atomic-write.ts'

/** One key-value record of a segment. `head` is read when the segment is opened, and `body` is read on demand. */
export interface CacheRow {
  readonly key: string
  readonly tag: number
  readonly head: Uint8Array
  /** Reads the body of the row. Returns undefined if the body does not match the stored checksum. */
  readonly body: (() => Buffer | undefined) | undefined
}

export interface Segment {
  readonly path: string
  readonly size: number
  readonly rows: readonly CacheRow[]
  close(): void
}

/*
 * A segment consists of a header, a table and the row bodies in row order. The header has five fields: magic
 * number, checksum, row count, length of the keys, and table length. The checksum covers the table and the last
 * three header fields. The table starts with four fields per row: tag, head length, body length and body
 * checksum. All keys follow, and then all heads.
 */
const FORMAT_MAGIC = 0x44534901
const HEADER_BYTES = 20
const CHECKSUM_START_OFFSET = 8
const ROW_BYTES = 16
const NO_BODY_LENGTH = 0xffffffff

/** Opens the segment at `path`. Returns undefined if the file is corrupt or missing. */
export function openSegment(path: string): Segment | undefined {
  let fileDescriptor: number | undefined
  const closeFile = (): void => {
    if (fileDescriptor !== undefined) closeSync(fileDescriptor)
    fileDescriptor = undefined
  }
  try {
    fileDescriptor = openSync(path, 'r')
    const { size } = fstatSync(fileDescriptor)
    const readRange = (start: number, length: number): Buffer | undefined => {
      if (fileDescriptor === undefined || start + length > size) return undefined
      const bytes = Buffer.allocUnsafe(length)
      return readSync(fileDescriptor, bytes, 0, length, start) === length ? bytes : undefined
    }
    const header = readRange(0, HEADER_BYTES)
    const table =
      header?.readUInt32LE(0) === FORMAT_MAGIC
        ? readRange(0, HEADER_BYTES + header.readUInt32LE(16))
        : undefined
    if (table && crc32(table.subarray(CHECKSUM_START_OFFSET)) === table.readUInt32LE(4)) {
      return { path, size, rows: parseRows(table, readRange), close: closeFile }
    }
  } catch {
    // Another process has merged and deleted the segment.
  }
  closeFile()
  return undefined
}

function parseRows(
  table: Buffer,
  readRange: (start: number, length: number) => Buffer | undefined,
): CacheRow[] {
  const tableView = new DataView(table.buffer, table.byteOffset)
  const rowCount = tableView.getUint32(8, true)
  let headOffset = HEADER_BYTES + rowCount * ROW_BYTES + tableView.getUint32(12, true)
  let bodyOffset = table.length
  const keys = table.toString('utf8', HEADER_BYTES + rowCount * ROW_BYTES, headOffset).split('\0', rowCount)
  return keys.map((key, index) => {
    const rowOffset = HEADER_BYTES + index * ROW_BYTES
    const head = new Uint8Array(
      table.buffer,
      table.byteOffset + headOffset,
      tableView.getUint32(rowOffset + 4, true),
    )
    const length = tableView.getUint32(rowOffset + 8, true)
    const start = bodyOffset
    const readBody = (): Buffer | undefined => {
      const bytes = readRange(start, length)
      return bytes && crc32(bytes) === tableView.getUint32(rowOffset + 12, true) ? bytes : undefined
    }
    headOffset += head.length
    if (length !== NO_BODY_LENGTH) bodyOffset += length
    return {
      key,
      tag: tableView.getUint32(rowOffset, true),
      head,
      body: length === NO_BODY_LENGTH ? undefined : readBody,
    }
  })
}

/** Writes `rows` to `path` atomically. */
export function writeSegment(path: string, rows: readonly CacheRow[]): void {
  const bodies = rows.map(({ body }) => body?.())
  const fixedFields = Buffer.alloc(HEADER_BYTES + rows.length * ROW_BYTES)
  for (const [index, { tag, head }] of rows.entries()) {
    const body = bodies[index]
    const fieldValues = [tag, head.length, body?.length ?? NO_BODY_LENGTH, body ? crc32(body) : 0]
    for (const [fieldIndex, value] of fieldValues.entries())
      fixedFields.writeUInt32LE(value, HEADER_BYTES + index * ROW_BYTES + fieldIndex * 4)
  }
  const keys = Buffer.from(rows.map(({ key }) => key).join('\0'))
  const table = Buffer.concat([fixedFields, keys, ...rows.map(({ head }) => head)])
  table.writeUInt32LE(FORMAT_MAGIC, 0)
  table.writeUInt32LE(rows.length, 8)
  table.writeUInt32LE(keys.length, 12)
  table.writeUInt32LE(table.length - HEADER_BYTES, 16)
  table.writeUInt32LE(crc32(table.subarray(CHECKSUM_START_OFFSET)), 4)
  // Facts contain source text, so only the owner may read the file.
  writeChunksAtomic(path, [table, ...bodies.filter((body) => body !== undefined)], {
    mode: 0o600,
    flush: false,
  })
}
