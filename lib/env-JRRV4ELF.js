import {
  buildKeyFacts,
  createStringEntry
} from "./chunk-F4EHE4RL.js";
import "./chunk-2W5KEKR3.js";

// src/languages/data/env.ts
import { parseEnv } from "node:util";
var ASSIGNMENT_PATTERN = /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=.*/gm;
function extractFacts(source) {
  const values = new Map(Object.entries(parseEnv(source.text)));
  const entries = /* @__PURE__ */ new Map();
  for (const { 0: line, 1: name = "", index: start } of source.text.matchAll(ASSIGNMENT_PATTERN)) {
    const value = values.get(name);
    if (value !== void 0)
      entries.set(name, createStringEntry(name, value, { start, end: start + line.length }));
  }
  return buildKeyFacts(source, [{ kind: "mapping", entries: [...entries.values()] }]);
}
var load = async () => extractFacts;
export {
  load
};
