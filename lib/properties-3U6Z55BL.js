import {
  buildKeyFacts,
  createStringEntry
} from "./chunk-F4EHE4RL.js";
import "./chunk-2W5KEKR3.js";

// src/languages/data/properties.ts
import { parseLines } from "dot-properties";
function extractFacts(source) {
  const entries = parseLines(source.text, true).filter((line) => line.type === "PAIR").map(({ key, value, range }) => createStringEntry(key, value, { start: range[0], end: range[3] }));
  return buildKeyFacts(source, [{ kind: "mapping", entries }]);
}
var load = async () => extractFacts;
export {
  load
};
