import {
  buildKeyFacts,
  createLineLookup,
  createSyntaxErrorFacts
} from "./chunk-F4EHE4RL.js";
import "./chunk-2W5KEKR3.js";

// src/languages/data/json.ts
import { parseTree } from "jsonc-parser";
function convertJsonNode(node, text) {
  const { type, children = [], offset: start } = node;
  if (type === "array") return { kind: "list", items: children.map((item) => convertJsonNode(item, text)) };
  if (type === "object")
    return { kind: "mapping", entries: children.map((pair) => convertJsonProperty(pair, text)) };
  const end = start + node.length;
  if (type === "string") return { kind: "text", text: node.value, start, end };
  return { kind: "constant", text: text.slice(start, end), start, end };
}
function convertJsonProperty({ children, offset, length }, text) {
  return {
    name: children[0].value,
    start: offset,
    end: offset + length,
    value: convertJsonNode(children[1], text)
  };
}
function extractFacts(source) {
  const errors = [];
  try {
    const root = parseTree(source.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length === 0) return buildKeyFacts(source, root ? [convertJsonNode(root, source.text)] : []);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return createSyntaxErrorFacts(source, createLineLookup(source.text)(errors[0]?.offset ?? 0));
}
var load = async () => extractFacts;
export {
  convertJsonNode,
  load
};
