import {
  createDataFacts,
  createLineLookup,
  createSyntaxErrorFacts,
  mixValue
} from "./chunk-F4EHE4RL.js";
import {
  EMPTY_HASH,
  mixNumber,
  mixText
} from "./chunk-2W5KEKR3.js";

// src/languages/data/xml.ts
import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
var QUOTED_OR_SPACE_PATTERN = /('[^'\n]*'|"[^"\n]*")|\s+/g;
function getElementId({ attributes, children }) {
  if (attributes.id) return attributes.id;
  const getChildText = (tag) => children.find((node) => node instanceof XmlElement && node.name === tag)?.text.trim();
  const artifact = getChildText("artifactId");
  return artifact && `${getChildText("groupId") ?? ""}:${artifact}`;
}
function normalizeWhitespace(text) {
  const trimmedText = text.trim();
  return trimmedText && trimmedText.replace(QUOTED_OR_SPACE_PATTERN, (_, quotedText) => quotedText ?? " ");
}
function buildFacts(source, root) {
  const getLine = createLineLookup(source.text);
  const symbols = [];
  let hash = EMPTY_HASH;
  function convertElement(element, convertChild) {
    hash = mixText(hash, element.name);
    const namedArgs = [];
    let attributesHash = 0;
    for (const name in element.attributes) {
      const text = element.attributes[name];
      attributesHash ^= mixValue(mixText(EMPTY_HASH, name), source, text, element);
      namedArgs.push({ name, value: { kind: "string", text } });
    }
    hash = mixNumber(hash, attributesHash);
    const args = [];
    for (const child of element.children) {
      if (child instanceof XmlElement) args.push(convertChild(child));
      const text = child instanceof XmlText ? normalizeWhitespace(child.text) : "";
      if (!text) continue;
      hash = mixValue(hash, source, text, child);
      args.push({ kind: "string", text });
    }
    hash = mixNumber(hash, -1);
    const callee = { kind: "string", text: element.name };
    const call = { kind: "call", callee, args, form: "element", line: getLine(element.start) };
    return namedArgs.length > 0 ? { ...call, named: namedArgs } : call;
  }
  const convertInline = (element) => convertElement(element, convertInline);
  function addKeySymbol(element, parent) {
    const index = symbols.length++;
    const id = element === root ? void 0 : getElementId(element);
    const outerHash = hash;
    hash = EMPTY_HASH;
    const value2 = convertElement(element, id ? convertInline : (child) => addKeySymbol(child, index));
    const { line } = value2;
    const end2 = getLine(element.end - 1);
    symbols[index] = { name: id ?? element.name, kind: "key", parent, line, start: line, end: end2, hash, value: value2 };
    hash = outerHash;
    return { kind: "symbol", index };
  }
  symbols.length = 1;
  const value = addKeySymbol(root, 0);
  const end = getLine(source.text.length - 1);
  symbols[0] = { name: "", kind: "module", parent: -1, line: 1, start: 1, end, hash, value };
  return createDataFacts(symbols);
}
function extractFacts(source) {
  try {
    return buildFacts(
      source,
      parseXml(source.text, { includeOffsets: true, ignoreUndefinedEntities: true }).root
    );
  } catch (error) {
    if (error instanceof RangeError) return createSyntaxErrorFacts(source, 1);
    if (error instanceof XmlError) return createSyntaxErrorFacts(source, error.line);
    throw error;
  }
}
var load = async () => extractFacts;
export {
  load
};
