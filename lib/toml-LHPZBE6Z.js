import {
  buildKeyFacts,
  createSyntaxErrorFacts
} from "./chunk-F4EHE4RL.js";
import "./chunk-2W5KEKR3.js";

// src/languages/data/toml.ts
import { ParseError, parseTOML } from "toml-eslint-parser";
function setAtPath(root, path, value, [start, end]) {
  return path.reduce((data, segment, depth) => {
    const emptyContainer = typeof path[depth + 1] === "number" ? { kind: "list", items: [] } : { kind: "mapping", entries: [] };
    const newValue = depth === path.length - 1 ? value : emptyContainer;
    if (data.kind === "list") return data.items[Number(segment)] ??= newValue;
    if (data.kind !== "mapping") return data;
    const entryIndex = data.entries.findLastIndex(({ name }) => name === segment);
    const existingEntry = data.entries[entryIndex];
    if (existingEntry) data.entries[entryIndex] = { ...existingEntry, end };
    else data.entries.push({ name: String(segment), start, end, value: newValue });
    return existingEntry?.value ?? newValue;
  }, root);
}
function populateTable(table, body) {
  for (const node of body) {
    if (node.type === "TOMLTable") {
      populateTable(
        setAtPath(table, node.resolvedKey, { kind: "mapping", entries: [] }, node.range),
        node.body
      );
    } else {
      const path = node.key.keys.map((key) => key.type === "TOMLBare" ? key.name : key.value);
      setAtPath(table, path, convertTomlNode(node.value), node.range);
    }
  }
  return table;
}
function convertTomlNode(node) {
  if (node.type === "TOMLArray") return { kind: "list", items: node.elements.map(convertTomlNode) };
  if (node.type === "TOMLInlineTable") return populateTable({ kind: "mapping", entries: [] }, node.body);
  const [start, end] = node.range;
  if (node.kind === "string") return { kind: "text", text: node.value, start, end };
  const text = "datetime" in node ? node.datetime : "number" in node ? node.number : String(node.value);
  return { kind: "constant", text, start, end };
}
function parseTomlTable(text) {
  return populateTable({ kind: "mapping", entries: [] }, parseTOML(text).body[0].body);
}
function extractFacts(source) {
  try {
    return buildKeyFacts(source, [parseTomlTable(source.text)]);
  } catch (error) {
    if (error instanceof RangeError) return createSyntaxErrorFacts(source, 1);
    if (error instanceof ParseError) return createSyntaxErrorFacts(source, error.lineNumber);
    throw error;
  }
}
var load = async () => extractFacts;
export {
  load,
  parseTomlTable
};
