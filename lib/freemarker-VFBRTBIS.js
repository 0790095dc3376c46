import {
  parseTemplateStatements
} from "./chunk-2O4YIZES.js";
import {
  EMPTY_HASH,
  mixToken
} from "./chunk-2W5KEKR3.js";

// src/languages/java/freemarker.ts
var TAG_PATTERN = /\$\{([^{}]*)\}|<#(?:if|elseif|list|include|import|assign)\b([^<>]*)>/g;
var BUILT_IN_PATTERN = /\?\w*|!/g;
async function load() {
  return extractFacts;
}
function extractFacts(source) {
  const { text } = source;
  const body = parseTemplateStatements(
    text.replace(
      TAG_PATTERN,
      (_, output, code) => `{{ ${(output ?? code).replace(BUILT_IN_PATTERN, " ")} }}`
    )
  );
  let hash = EMPTY_HASH;
  for (const token of text.matchAll(/\S+/g))
    hash = mixToken(hash, source, token.index, token.index + token[0].length);
  const end = text.trimEnd().split("\n").length;
  const moduleSymbol = { name: "", kind: "module", parent: -1, line: 1, start: 1, end, hash, body };
  return { language: "template", symbols: [moduleSymbol], imports: [], exports: [] };
}
export {
  load
};
