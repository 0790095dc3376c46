import {
  buildKeyFacts,
  createSyntaxErrorFacts
} from "./chunk-F4EHE4RL.js";
import "./chunk-2W5KEKR3.js";

// src/languages/data/yaml.ts
import {
  CORE_SCHEMA,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException
} from "js-yaml";
var MAX_ALIASED_VALUE_COUNT = 2e5;
var BUILD_PLACEHOLDER_PATTERN = /@(?=[\w.-]+@)/g;
function convertScalar(text, event) {
  const value = getScalarValue(text, event);
  const isText = event.style !== SCALAR_STYLE.PLAIN || typeof CORE_SCHEMA.resolveImplicitScalarTag(value).value === "string";
  return { kind: isText ? "text" : "constant", text: value, start: event.valueStart, end: event.valueEnd };
}
function expandMergeKeys(entries) {
  const explicitEntries = entries.filter(({ name }) => name !== "<<");
  const names = new Set(explicitEntries.map(({ name }) => name));
  const inheritedEntries = entries.filter(({ name }) => name === "<<").flatMap(({ value }) => value.kind === "list" ? value.items : [value]).flatMap((base) => base.kind === "mapping" ? base.entries : []);
  return [...explicitEntries, ...inheritedEntries.filter(({ name }) => !names.has(name) && names.add(name))];
}
function parseYamlDocuments(text) {
  const events = parseEvents(text.replace(BUILD_PLACEHOLDER_PATTERN, "_"), {});
  const anchors = /* @__PURE__ */ new Map();
  let eventIndex = 0;
  let endOffset = 0;
  let valueCount = 0;
  function readCollection(readItem) {
    const items = [];
    while (events[eventIndex].type !== EVENT_ID.POP) items.push(readItem());
    eventIndex++;
    return items;
  }
  function readEntry() {
    const key = readNode();
    const [name, start] = "text" in key ? [key.text, key.start] : ["?", endOffset];
    const value = readNode();
    return { name, start, end: endOffset, value };
  }
  function readNode() {
    const event = events[eventIndex++];
    if (!("anchorStart" in event)) throw new YAMLException("a value is missing");
    const anchor = event.anchorStart < 0 ? "" : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      const target = anchors.get(anchor);
      valueCount += target?.size ?? Infinity;
      if (valueCount > events.length + MAX_ALIASED_VALUE_COUNT)
        YAMLException.throwAt(text, event.anchorStart, "bad alias");
      endOffset = event.anchorEnd;
      return target.data;
    }
    const initialValueCount = valueCount++;
    let data;
    if (event.type === EVENT_ID.SCALAR) {
      data = convertScalar(text, event);
      endOffset = Math.max(endOffset, event.valueEnd);
    } else if (event.type === EVENT_ID.SEQUENCE) data = { kind: "list", items: readCollection(readNode) };
    else data = { kind: "mapping", entries: expandMergeKeys(readCollection(readEntry)) };
    if (anchor) anchors.set(anchor, { data, size: valueCount - initialValueCount });
    return data;
  }
  const documents = [];
  while (eventIndex++ < events.length) documents.push(...readCollection(readNode));
  return documents.filter((document) => document.kind !== "constant" || document.text !== "");
}
function extractFacts(source) {
  try {
    return buildKeyFacts(source, parseYamlDocuments(source.text));
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return createSyntaxErrorFacts(source, (error.mark?.line ?? 0) + 1);
  }
}
var load = async () => extractFacts;
export {
  load,
  parseYamlDocuments
};
