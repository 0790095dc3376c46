// src/workspace/files/encoding.ts
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
var CARRIAGE_RETURN = 13;
var MIN_BOM_FIRST_BYTE = 239;
function transcodeToUtf8(bytes) {
  const encoding = bytes[0] >= MIN_BOM_FIRST_BYTE ? getBOMEncoding(bytes) : null;
  if (encoding === null) return bytes;
  return encoding === "utf-8" ? bytes.subarray(3) : Buffer.from(legacyHookDecode(bytes));
}
function normalizeText(bytes) {
  const utf8Bytes = transcodeToUtf8(bytes);
  if (!utf8Bytes.includes(CARRIAGE_RETURN)) return utf8Bytes;
  return Buffer.from(utf8Bytes.toString("latin1").replace(/\r\n?/g, "\n"), "latin1");
}

export {
  transcodeToUtf8,
  normalizeText
};
