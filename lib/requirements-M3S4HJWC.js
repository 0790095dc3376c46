import {
  buildKeyFacts,
  createStringEntry
} from "./chunk-F4EHE4RL.js";
import {
  EMPTY_HASH,
  mixText
} from "./chunk-2W5KEKR3.js";

// src/languages/data/requirements.ts
var LOGICAL_LINE_PATTERN = /(?:\\\r?\n|.)+/g;
var COMMENT_OR_CHECKSUM_PATTERN = /(?:^|\s)#.*|--hash[= ]\S+|\\\r?\n/g;
var REQUIREMENT_PATTERN = /^([a-z\d][\w.-]*)((?:[[(<>=!~;@].*)?)$/i;
function extractFacts(source) {
  const entries = [];
  let extraHash = EMPTY_HASH;
  for (const { 0: rawLine, index: start } of source.text.matchAll(LOGICAL_LINE_PATTERN)) {
    const line = rawLine.replace(COMMENT_OR_CHECKSUM_PATTERN, "").replace(/\s+/g, "");
    const [, name, version = ""] = REQUIREMENT_PATTERN.exec(line) ?? [];
    if (name) entries.push(createStringEntry(name, version, { start, end: start + rawLine.length }));
    else if (line) extraHash = mixText(extraHash, line);
  }
  return buildKeyFacts(source, [{ kind: "mapping", entries }], extraHash);
}
var load = async () => extractFacts;
export {
  load
};
