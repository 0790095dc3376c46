import {
  EMPTY_HASH,
  mixNumber,
  mixText,
  mixToken
} from "./chunk-2W5KEKR3.js";

// src/languages/data/keys.ts
function createLineLookup(text) {
  const lineStarts = [0];
  for (let offset = text.indexOf("\n"); offset >= 0; offset = text.indexOf("\n", offset + 1))
    lineStarts.push(offset + 1);
  return (offset) => {
    let low = 0;
    for (let high = lineStarts.length; high - low > 1; ) {
      const middle = low + high >> 1;
      if (lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}
function mixValue(hash, source, text, span) {
  return text.includes("�") ? mixToken(hash, source, span.start, span.end) : mixText(hash, text);
}
function createDataFacts(symbols, syntaxErrorLine) {
  return { language: "data", symbols, imports: [], exports: [], ...syntaxErrorLine && { syntaxErrorLine } };
}
function createSyntaxErrorFacts(source, line) {
  const hash = mixToken(EMPTY_HASH, source, 0, source.text.length);
  const end = createLineLookup(source.text)(source.text.length - 1);
  return createDataFacts([{ name: "", kind: "module", parent: -1, line: 1, start: 1, end, hash }], line);
}
function buildKeyFacts(source, documents, extraHash = EMPTY_HASH) {
  const getLine = createLineLookup(source.text);
  const symbols = [];
  let hash = extraHash;
  function convertInline(data) {
    hash = mixText(hash, data.kind);
    if (data.kind === "list") {
      hash = mixNumber(hash, data.items.length);
      return { kind: "list", items: data.items.map(convertInline) };
    }
    if (data.kind !== "mapping") {
      hash = mixValue(hash, source, data.text, data);
      return { kind: data.kind === "text" ? "string" : "constant", text: data.text };
    }
    hash = mixNumber(hash, data.entries.length);
    const fields = data.entries.map(({ name, value: value2 }) => {
      hash = mixText(hash, name);
      return { name, value: convertInline(value2) };
    });
    return { kind: "object", fields };
  }
  function convertValue(data, parent) {
    if (data.kind !== "mapping") return convertInline(data);
    return { kind: "object", fields: data.entries.map((entry) => addKeySymbol(entry, parent)) };
  }
  function addKeySymbol(entry, parent) {
    const { name } = entry;
    const index = symbols.length++;
    const outerHash = hash;
    hash = mixText(entry.extraHash ?? EMPTY_HASH, name);
    const value2 = convertValue(entry.value, index);
    const line = getLine(entry.start);
    const end2 = Math.max(line, getLine(entry.end - 1));
    symbols[index] = { name, kind: "key", parent, line, start: line, end: end2, hash, value: value2 };
    hash = outerHash;
    return { name, value: { kind: "symbol", index } };
  }
  symbols.length = 1;
  const options = documents.map((document) => convertValue(document, 0));
  const value = options.length > 1 ? { kind: "union", options } : options[0];
  const end = getLine(source.text.length - 1);
  symbols[0] = { name: "", kind: "module", parent: -1, line: 1, start: 1, end, hash, ...value && { value } };
  return createDataFacts(symbols);
}
function createStringEntry(name, text, { start, end }) {
  return { name, start, end, value: { kind: "text", text, start, end } };
}

export {
  createLineLookup,
  mixValue,
  createDataFacts,
  createSyntaxErrorFacts,
  buildKeyFacts,
  createStringEntry
};
