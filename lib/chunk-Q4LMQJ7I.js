import {
  FactsBuilder
} from "./chunk-24LRCVA2.js";

// src/languages/style/extract.ts
import { posix } from "node:path";
var TOKEN_PATTERN = /\/\*[^]*?(?:\*\/|$)|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^'"()\s]*\)|\s+|[^\s"'/{}();:,>~+]+|[^]/g;
var IMPORT_RULE_PATTERN = /^@(?:import|use|forward|require)$/;
var INDENTED_DIALECT_PATTERN = /^(?:sass|styl|stylus)$/;
var OPTIONAL_SPACE_AFTER_PATTERN = /^[{};:,>~+(]$/;
var OPTIONAL_SPACE_BEFORE_PATTERN = /^(?:[{};,>~+)]$|!)/;
async function load() {
  return extractFacts;
}
function extractFacts(source) {
  const builder = new FactsBuilder(source);
  readStyle(builder, { text: source.text, start: 0 }, posix.extname(source.file).slice(1));
  return { ...builder.buildFacts(), language: "style" };
}
function readStyle(builder, sheet, dialect) {
  const isIndented = INDENTED_DIALECT_PATTERN.test(dialect);
  let [previousToken, whitespace, isInImportRule] = ["{", "", false];
  for (const { 0: token, index } of sheet.text.matchAll(TOKEN_PATTERN)) {
    if (/^\/[*/]/.test(token)) continue;
    if (/^\s/.test(token)) {
      whitespace = token;
      continue;
    }
    const start = sheet.start + index;
    const value = token.replace(/^(?:url\(|["'])(.*).$/s, "$1");
    if (isIndented && whitespace.includes("\n")) {
      builder.hashText(whitespace.slice(whitespace.lastIndexOf("\n")));
      isInImportRule = false;
    } else if (whitespace && !OPTIONAL_SPACE_AFTER_PATTERN.test(previousToken) && !OPTIONAL_SPACE_BEFORE_PATTERN.test(token))
      builder.hashLabel(" ");
    if (previousToken === ";" && token !== "}") builder.hashLabel(";");
    if (value !== token) builder.hashLabel("text");
    if (token !== ";") builder.hashString(value, { start, end: start + token.length });
    if (isInImportRule && value !== token)
      builder.imports.push({ local: "", from: value, name: "*", line: builder.getLine(start) });
    isInImportRule = IMPORT_RULE_PATTERN.test(token) || isInImportRule && token !== ";" && token !== "with";
    previousToken = token;
    whitespace = "";
  }
}

export {
  load,
  readStyle
};
