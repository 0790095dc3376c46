// src/languages/source.ts
function createSource(file, bytes) {
  return { file, bytes, text: new TextDecoder().decode(bytes) };
}
var EMPTY_HASH = 2166136261 | 0;
var FNV_PRIME = 16777619;
var CARRIAGE_RETURN = 13;
var NEWLINE = 10;
var REPLACEMENT_CHARACTER = 65533;
function mixNumber(hash, value) {
  const product = Math.imul(hash ^ value, FNV_PRIME);
  return product ^ product >>> 15;
}
function mixText(hash, text) {
  for (let offset = 0; offset < text.length; offset++)
    hash = Math.imul(hash ^ text.charCodeAt(offset), FNV_PRIME);
  return mixNumber(hash, text.length);
}
function mixToken(hash, source, start, end) {
  for (let offset = start; offset < end; offset++) {
    const code = source.text.charCodeAt(offset);
    if (code === REPLACEMENT_CHARACTER)
      hash = mixNumber(hash, getUndecodableHashes(source).get(offset) ?? code);
    else if (code !== CARRIAGE_RETURN) hash = Math.imul(hash ^ code, FNV_PRIME);
  }
  return mixNumber(hash, 0);
}
var undecodableHashCache = /* @__PURE__ */ new WeakMap();
function getUndecodableHashes(source) {
  let hashes = undecodableHashCache.get(source);
  if (hashes) return hashes;
  const lineHashes = [EMPTY_HASH];
  for (const byte of source.bytes) {
    if (byte === NEWLINE) lineHashes.push(EMPTY_HASH);
    else if (byte > 127) lineHashes.push(mixNumber(lineHashes.pop(), byte));
  }
  hashes = /* @__PURE__ */ new Map();
  for (let offset = 0, line = 0; offset < source.text.length; offset++) {
    const code = source.text.charCodeAt(offset);
    if (code === NEWLINE) line++;
    else if (code === REPLACEMENT_CHARACTER) hashes.set(offset, lineHashes[line]);
  }
  undecodableHashCache.set(source, hashes);
  return hashes;
}

export {
  createSource,
  EMPTY_HASH,
  mixNumber,
  mixText,
  mixToken
};
