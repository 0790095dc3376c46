// Normalizes the content of a text file to UTF-8 with LF line endings.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

const CARRIAGE_RETURN = 13
const MIN_BOM_FIRST_BYTE = 0xef

/**
 * Transcodes `bytes` to UTF-8 and removes the BOM. Input that has no BOM is returned unchanged, because decoding
 * a legacy encoding such as GBK as UTF-8 would make different strings compare equal.
 */
export function transcodeToUtf8(bytes: Buffer): Buffer {
  // Check the first byte before calling the encoding library. The CLI loads that library on first use, and the
  // load takes 15 ms.
  const encoding = bytes[0]! >= MIN_BOM_FIRST_BYTE ? getBOMEncoding(bytes) : null
  if (encoding === null) return bytes
  return encoding === 'utf-8' ? bytes.subarray(3) : Buffer.from(legacyHookDecode(bytes))
}

/** Applies `transcodeToUtf8` and replaces each CRLF and each lone CR with LF. */
export function normalizeText(bytes: Buffer): Buffer {
  const utf8Bytes = transcodeToUtf8(bytes)
  if (!utf8Bytes.includes(CARRIAGE_RETURN)) return utf8Bytes
  return Buffer.from(utf8Bytes.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1')
}
