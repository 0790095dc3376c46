import {
  filterElements,
  getAttribute,
  getContent,
  parseMarkup,
  readAsFunction,
  readCode,
  readHandler,
  readInterpolated,
  readNodes,
  readPlainText,
  readTokens,
  sliceSegment
} from "./chunk-SDCKDA6S.js";
import {
  extractScripts
} from "./chunk-V7EWWFLD.js";
import {
  readStyle
} from "./chunk-Q4LMQJ7I.js";
import {
  EMPTY_EXPR
} from "./chunk-24LRCVA2.js";
import {
  isNativeTag,
  toCamelCase,
  toPascalCase
} from "./chunk-ZBMFQPPP.js";
import {
  splitIdentifiers
} from "./chunk-AOZF4UIS.js";
import "./chunk-OWT4F2YT.js";
import "./chunk-2W5KEKR3.js";

// src/languages/vue/syntax.ts
var EVENT_ATTRIBUTE_PATTERN = /^(?:@|v-on:)/;
var SLOT_ATTRIBUTE_PATTERN = /^(?:#|v-slot\b|slot-scope$|scope$)/;
var BUILT_IN_DIRECTIVE_PATTERN = /^v-(?:if|else|else-if|show|for|bind|on|model|text|html|slot|once|memo|pre|cloak)$/;
var LOOP_PATTERN = /^([^]*?)\s(?:in|of)\s/;
var VUE_SYNTAX = {
  resolveTag(builder, tag) {
    const [rootName = "", ...members] = tag.split(".");
    const candidateNames = isNativeTag(rootName) ? [] : [toPascalCase(rootName), toCamelCase(rootName)];
    const name = candidateNames.find((candidate) => isDeclared(builder, candidate));
    if (!name) return void 0;
    return members.reduce((operand, member) => ({ kind: "member", operand, name: member }), {
      kind: "name",
      name
    });
  },
  readAttribute(builder, attribute) {
    const { name, text, start } = attribute;
    if (EVENT_ATTRIBUTE_PATTERN.test(name)) return readHandler(builder, attribute, true);
    if (name === "v-for") return readLoop(builder, attribute);
    if (SLOT_ATTRIBUTE_PATTERN.test(name)) return declareLocals(builder, attribute);
    if (name.startsWith(":") && !text) return { kind: "name", name: toCamelCase(name.slice(1)) };
    if (name.startsWith(":")) return readCode(builder, attribute);
    if (!name.startsWith("v-")) return void 0;
    const value = text ? readCode(builder, attribute) : EMPTY_EXPR;
    const directive = name.replace(/[:.].*/, "");
    if (BUILT_IN_DIRECTIVE_PATTERN.test(directive)) return value;
    const local = toCamelCase(directive);
    const callee = isDeclared(builder, local) ? { kind: "name", name: local } : { kind: "string", text: directive };
    return { kind: "call", callee, args: [value], line: builder.getLine(start) };
  },
  readText: (builder, segment) => readInterpolated(builder, segment)
};
function isDeclared({ imports, symbols }, name) {
  return imports.some(({ local }) => local === name) || symbols.some((symbol) => symbol.parent === 0 && symbol.name === name);
}
function readLoop(builder, attribute) {
  const headerMatch = LOOP_PATTERN.exec(attribute.text);
  if (!headerMatch) return readCode(builder, attribute);
  declareLocals(builder, { ...attribute, text: headerMatch[1] });
  return readCode(builder, sliceSegment(attribute, headerMatch[0].length));
}
function declareLocals(builder, { text, start }) {
  for (const name of splitIdentifiers(text)) {
    builder.hashText(name);
    if (!isDeclared(builder, name))
      builder.addStatement({ kind: "declaration", line: builder.getLine(start), name });
  }
  return EMPTY_EXPR;
}

// src/languages/vue/extract.ts
var CSS_BINDING_PATTERN = /v-bind\(\s*['"]?([\w$]+)/g;
async function load() {
  return extractFacts;
}
function extractFacts(source) {
  const blocks = filterElements(parseMarkup(source.text));
  const scripts = blocks.filter(({ tag }) => tag === "script").map(toScript);
  return extractScripts(source, scripts, (builder) => {
    exportComponent(builder);
    for (const block of blocks) {
      const from = getAttribute(block, "src");
      if (from) builder.imports.push({ local: "", from, name: "*", line: builder.getLine(block.start) });
      if (block.tag !== "script") {
        readAsFunction(builder, `<${block.tag}>`, block, () => readBlock(builder, block, source.text));
      }
    }
  });
}
function toScript(block) {
  const lang = getAttribute(block, "lang");
  return { ...block.contentRange, dialect: lang === "ts" || lang === "tsx" ? lang : "jsx" };
}
function exportComponent(builder) {
  const exportIndex = builder.exports.findIndex(({ name }) => name === "default");
  const [defaultExport] = exportIndex < 0 ? [] : builder.exports.splice(exportIndex, 1);
  if (defaultExport && defaultExport.local !== "default") {
    builder.addStatement({
      kind: "declaration",
      line: 1,
      name: "default",
      value: { kind: "name", name: defaultExport.local }
    });
  }
  builder.exports.push({ name: "default", local: "" });
}
function readBlock(builder, block, text) {
  const [content, lang] = [getContent(block, text), getAttribute(block, "lang")];
  for (const attribute of block.attributes) builder.hashText(`${attribute.name}=${attribute.text}`);
  if (block.tag === "style") {
    readStyle(builder, content, lang ?? "css");
    return [...content.text.matchAll(CSS_BINDING_PATTERN)].map(([, name]) => ({ kind: "name", name }));
  }
  if (block.tag !== "template") readPlainText(builder, content);
  else if (!lang || lang === "html") return readNodes(builder, block.children, VUE_SYNTAX);
  else {
    for (const [indent] of content.text.matchAll(/^[ \t]*(?=\S)/gm)) builder.hashNumber(indent.length);
    return [readTokens(builder, { ...content, text: content.text.replaceAll('"', " ") })];
  }
  return [];
}
export {
  load
};
