// Detects a binary file from its first bytes, and truncates binary content to those bytes.
import { transcodeToUtf8 } from '../files/encoding.ts'

export const BINARY_SNIFF_BYTES = 8000

export function isBinary(bytes: Buffer): boolean {
  // Source code may contain an isolated NUL in a string. Binary data and UTF-16 without a BOM contain many.
  const prefix = transcodeToUtf8(bytes.subarray(0, BINARY_SNIFF_BYTES))
  if (!prefix.includes(0)) return false
  const controlByteCount = prefix.reduce((count, byte) => count + Number(byte < 9), 0)
  return controlByteCount * 50 > prefix.length
}

export function truncateIfBinary(bytes: Buffer): Buffer {
  return isBinary(bytes) ? Buffer.from(bytes.subarray(0, BINARY_SNIFF_BYTES)) : bytes
}
