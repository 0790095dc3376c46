import {
  EMPTY_HASH,
  mixNumber,
  mixText,
  mixToken
} from "./chunk-2W5KEKR3.js";

// src/languages/js/doc.ts
var SPACE_CHAR_CODE = 32;
var SLASH_CHAR_CODE = 47;
var MAX_SCAN_LENGTH = 300;
var FIRST_SENTENCE_PATTERN = /^[*\s]*([^@*\s][^]*?)(?:[.!?](?=\s|$)|[。！？]|\n[ \t*\r]*(?:\n|@)|$)/;
var SUMMARY_TAG_PATTERN = /@(?:desc|description|summary)[ \t]+([^\n]+?)\.?\s*(?:\n|$)/;
var LINE_PREFIX_PATTERN = /\s*\n[\s*]*/g;
function findDocSummary(text, comments, nodeOffset, scriptOffset) {
  let end = nodeOffset + scriptOffset;
  while (end > 0 && text.charCodeAt(end - 1) <= SPACE_CHAR_CODE) end--;
  if (text.charCodeAt(end - 1) !== SLASH_CHAR_CODE) return void 0;
  const comment = findCommentByEnd(comments, end - scriptOffset);
  if (comment?.type !== "Block" || comment.value[0] !== "*") return void 0;
  const sentenceMatch = FIRST_SENTENCE_PATTERN.exec(comment.value.slice(0, MAX_SCAN_LENGTH)) ?? SUMMARY_TAG_PATTERN.exec(comment.value);
  return sentenceMatch?.[1].replace(LINE_PREFIX_PATTERN, " ").trim();
}
function findCommentByEnd(comments, end) {
  for (let low = 0, high = comments.length; low < high; ) {
    const middle = low + high >> 1;
    const comment = comments[middle];
    if (comment.end === end) return comment;
    if (comment.end < end) low = middle + 1;
    else high = middle;
  }
  return void 0;
}

// src/languages/js/facts-builder.ts
var EMPTY_EXPR = { kind: "opaque", parts: [] };
function hasReferences(expr) {
  return expr !== EMPTY_EXPR && expr.kind !== "string" && expr.kind !== "constant";
}
function createOpaque(parts) {
  const referencingParts = parts.filter(hasReferences);
  return referencingParts.length > 0 ? { kind: "opaque", parts: referencingParts } : EMPTY_EXPR;
}
var labelHashes = /* @__PURE__ */ new Map();
var FactsBuilder = class {
  symbols;
  imports = [];
  exports = [];
  /**
   * Every read of `exports.x` or `module.exports.x`. `resolveCommonJsExports` rewrites them after the file is
   * read.
   */
  exportReferences = [];
  symbol;
  index = 0;
  comments = [];
  /** The offset of the parsed script in the file. */
  offset = 0;
  /** The name of the property whose value is being read. */
  currentProperty = "";
  hash = EMPTY_HASH;
  source;
  hasUndecodableBytes;
  lineStarts = [0];
  lastLine = 1;
  constructor(source) {
    const { text } = source;
    this.source = source;
    this.hasUndecodableBytes = text.includes("�");
    for (let offset = text.indexOf("\n"); offset >= 0; offset = text.indexOf("\n", offset + 1))
      this.lineStarts.push(offset + 1);
    this.lineStarts.push(1073741823);
    const end = this.getLine(Math.max(0, text.length - 1));
    this.symbol = { name: "", kind: "module", parent: -1, line: 1, start: 1, end, hash: 0 };
    this.symbols = [this.symbol];
  }
  /**
   * Returns the line of `scriptOffset`. Nodes are read almost in order, so a scan from the previous result is
   * faster than a binary search.
   */
  getLine(scriptOffset) {
    const fileOffset = scriptOffset + this.offset;
    let line = this.lastLine;
    while (this.lineStarts[line] <= fileOffset) line++;
    while (this.lineStarts[line - 1] > fileOffset) line--;
    return this.lastLine = line;
  }
  openSymbol(name, kind, offsets) {
    const start = this.getLine(offsets.start);
    const line = this.getLine(offsets.name);
    const symbol = { name, kind, parent: this.index, line, start, end: offsets.end, hash: 0 };
    if (kind !== "type" && this.symbol.kind !== "type") {
      const doc = findDocSummary(this.source.text, this.comments, offsets.start, this.offset);
      if (doc) symbol.doc = doc;
    }
    this.symbol.hash = this.hash;
    this.hash = EMPTY_HASH;
    this.index = this.symbols.push(symbol) - 1;
    return this.symbol = symbol;
  }
  /** Closes the open symbol and reopens its parent. Returns the `symbol` node that refers to the closed symbol. */
  closeSymbol() {
    const { symbol, index } = this;
    symbol.hash = this.hash;
    symbol.end = this.getLine(symbol.end - 1);
    this.index = symbol.parent;
    this.symbol = this.symbols[symbol.parent];
    this.hash = this.symbol.hash;
    return { kind: "symbol", index };
  }
  /** Runs `callback` with the module as the open symbol. */
  runAtTopLevel(callback) {
    const { symbol, index, hash } = this;
    [this.symbol, this.index, this.hash] = [this.symbols[0], 0, this.symbols[0].hash];
    const result = callback();
    [this.symbol, this.index, this.hash] = [symbol, index, hash];
    return result;
  }
  /** Hashes a `label` from a fixed set: a node type, an operator or a keyword. */
  hashLabel(label) {
    let labelHash = labelHashes.get(label);
    if (labelHash === void 0) labelHashes.set(label, labelHash = mixText(0, label));
    this.hash = mixNumber(this.hash, labelHash);
  }
  hashNumber(value) {
    this.hash = mixNumber(this.hash, value);
  }
  hashText(text) {
    this.hash = mixText(this.hash, text);
  }
  /**
   * Hashes `value`, the text of the string literal `node`. Also hashes the source bytes of any character that
   * failed to decode.
   */
  hashString(value, node) {
    this.hashText(value);
    if (!this.hasUndecodableBytes || !value.includes("�")) return;
    for (let offset = node.start; offset < node.end; offset++) {
      if (this.source.text[offset + this.offset] === "�") this.hashSource(offset, offset + 1);
    }
  }
  hashSource(start, end) {
    this.hash = mixToken(this.hash, this.source, start + this.offset, end + this.offset);
  }
  addModifier(modifier) {
    this.hashLabel(modifier);
    (this.symbol.modifiers ??= []).push(modifier);
  }
  addStatement(statement) {
    if (this.symbol.body) this.symbol.body.push(statement);
    else this.symbol.body = [statement];
  }
  addExpression(value, offset) {
    if (!hasReferences(value)) return;
    const expr = value.kind === "opaque" && value.parts.length === 1 ? value.parts[0] : value;
    this.addStatement({ kind: "expression", line: this.getLine(offset), value: expr });
  }
  buildFacts(syntaxErrorLine) {
    this.symbol.hash = this.hash;
    const facts = {
      language: "js",
      symbols: this.symbols,
      imports: this.imports,
      exports: this.exports
    };
    return syntaxErrorLine === void 0 ? facts : { ...facts, syntaxErrorLine };
  }
};
function getSymbolOffsets(node, nameNode = node) {
  return { start: node.start, name: nameNode.start, end: node.end };
}

export {
  EMPTY_EXPR,
  hasReferences,
  createOpaque,
  FactsBuilder,
  getSymbolOffsets
};
