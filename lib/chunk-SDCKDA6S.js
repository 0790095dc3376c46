import {
  readSnippet
} from "./chunk-V7EWWFLD.js";
import {
  EMPTY_EXPR
} from "./chunk-24LRCVA2.js";

// src/languages/markup/tree.ts
import { Parser } from "htmlparser2";
var INTERPOLATION_PATTERN = /\{\{(?:(?!\{\{)[^])*?\}\}/g;
var DIRECTIVE_COMMENT_PATTERN = /\{[{%]|^\[if |^\/\*\//;
var PARSER_OPTIONS = {
  decodeEntities: false,
  lowerCaseTags: false,
  lowerCaseAttributeNames: false,
  recognizeSelfClosing: true
};
function parseMarkup(text) {
  const openElements = [createElement("", 0)];
  const addText = () => {
    const { children } = openElements.at(-1);
    const [lastChild, end] = [children.at(-1), parser.endIndex + 1];
    const isContinuation = lastChild && !("tag" in lastChild) && lastChild.start + lastChild.text.length === parser.startIndex;
    const start = isContinuation ? children.pop().start : parser.startIndex;
    children.push({ text: text.slice(start, end), start });
  };
  const parser = new Parser(
    {
      onopentagname(tag) {
        const element = createElement(tag, parser.startIndex);
        openElements.at(-1).children.push(element);
        openElements.push(element);
      },
      onattribute(name, { length }, quote) {
        const start = parser.endIndex - length - (quote ? 1 : 0);
        openElements.at(-1).attributes.push({ name, text: text.slice(start, start + length), start });
      },
      onopentag: () => void (openElements.at(-1).contentRange.start = parser.endIndex + 1),
      onclosetag(_, isImplied) {
        if (openElements.length === 1) return;
        const element = openElements.pop();
        element.end = Math.min(parser.endIndex + 1, text.length);
        element.contentRange.end = Math.max(
          element.contentRange.start,
          isImplied ? element.end : parser.startIndex
        );
      },
      ontext: addText,
      onprocessinginstruction: addText,
      oncomment: (comment) => void (DIRECTIVE_COMMENT_PATTERN.test(comment) && addText())
    },
    PARSER_OPTIONS
  );
  parser.end(text.replace(INTERPOLATION_PATTERN, (code) => code.replaceAll("<", " ")));
  return openElements[0].children;
}
function createElement(tag, start) {
  return { tag, start, end: start, attributes: [], children: [], contentRange: { start, end: start } };
}
function getAttribute({ attributes }, attributeName) {
  return attributes.find(({ name }) => name === attributeName)?.text;
}
function getContent({ contentRange }, text) {
  return { text: text.slice(contentRange.start, contentRange.end), start: contentRange.start };
}
function filterElements(nodes) {
  return nodes.filter((node) => "tag" in node);
}
function sliceSegment({ text, start }, startIndex, endIndex) {
  return { text: text.slice(startIndex, endIndex), start: start + startIndex };
}
function splitInterpolations(segment) {
  const parts = [];
  let offset = 0;
  for (const { 0: interpolation, index } of segment.text.matchAll(INTERPOLATION_PATTERN)) {
    parts.push(
      sliceSegment(segment, offset, index),
      sliceSegment(segment, index + 2, index + interpolation.length - 2)
    );
    offset = index + interpolation.length;
  }
  return [...parts, sliceSegment(segment, offset)];
}

// src/languages/markup/code.ts
var MEMBER_PATH_PATTERN = /^[\p{L}_$][\p{L}\p{N}_$]*(?:[?!]?\.[\p{L}_$][\p{L}\p{N}_$]*)*$/u;
var LITERAL_PATTERN = /^(?:true|false|null|undefined|this\b.*)$/;
var TOKEN_PATTERN = /'[^'\n]*'|"[^"\n]*"|`[^`]*`|[\p{L}\p{N}_$]+(?:[?!]?\.[\p{L}\p{N}_$]+)*|\|\||\S/gu;
var FUNCTION_PATTERN = /^\s*(?:async\s*)?(?:function\b|(?:\([^()]*\)|[\w$]+)\s*=>)/;
var FUNCTION_PREFIX = "()=>{";
function readCode(builder, segment) {
  const [input, ...pipes] = splitAtSeparator("|", segment);
  const line = builder.getLine(segment.start);
  return pipes.reduce(
    (value, pipe) => {
      const [callee, ...args] = splitAtSeparator(":", pipe).map((part) => readValue(builder, part));
      return callee.kind === "call" ? { ...callee, args: [value, ...callee.args] } : { kind: "call", callee, args: [value, ...args], line };
    },
    readValue(builder, input)
  );
}
function readHandler(builder, segment, canBeReference = false) {
  const { text, start } = segment;
  if (!text.trim()) return EMPTY_EXPR;
  if (canBeReference && (MEMBER_PATH_PATTERN.test(text.trim()) || FUNCTION_PATTERN.test(text)))
    return readValue(builder, segment);
  const handler = readSnippet(builder, `${FUNCTION_PREFIX}${text}
}`, start - FUNCTION_PREFIX.length);
  if (handler) {
    builder.symbols[handler.kind === "symbol" ? handler.index : 0].end = builder.getLine(start + text.length);
    return handler;
  }
  builder.openSymbol("", "function", { start, name: start, end: start + text.length });
  builder.addExpression(readTokens(builder, segment), start);
  return builder.closeSymbol();
}
function readValue(builder, segment) {
  const code = segment.text.trim();
  if (MEMBER_PATH_PATTERN.test(code) && !LITERAL_PATTERN.test(code)) {
    builder.hashText(code);
    return parseMemberPath(code);
  }
  const hasInnerPipe = code.includes("|") && code.match(TOKEN_PATTERN).includes("|");
  return (hasInnerPipe ? void 0 : readSnippet(builder, segment.text, segment.start)) ?? readTokens(builder, segment);
}
function readTokens(builder, { text, start }) {
  const parts = [...text.matchAll(TOKEN_PATTERN)].flatMap(({ 0: token, index }) => {
    builder.hashString(token, { start: start + index, end: start + index + token.length });
    if (MEMBER_PATH_PATTERN.test(token)) return [parseMemberPath(token)];
    return /^['"`]./.test(token) ? [{ kind: "string", text: token.slice(1, -1) }] : [];
  });
  return parts.length > 0 ? { kind: "opaque", parts } : EMPTY_EXPR;
}
function parseMemberPath(code) {
  const [rootName, ...members] = code.split(/[?!]?\./);
  return members.reduce((operand, name) => ({ kind: "member", operand, name }), {
    kind: "name",
    name: rootName
  });
}
function splitAtSeparator(separator, segment) {
  if (!segment.text.includes(separator)) return [segment];
  const parts = [];
  let [depth, partStart] = [0, 0];
  for (const { 0: token, index } of segment.text.matchAll(TOKEN_PATTERN)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (token === separator && depth === 0) {
      parts.push(sliceSegment(segment, partStart, index));
      partStart = index + 1;
    }
  }
  return [...parts, sliceSegment(segment, partStart)];
}

// src/languages/markup/elements.ts
function readNodes(builder, nodes, syntax, parent) {
  return nodes.flatMap(
    (node) => "tag" in node ? readElement(builder, node, syntax) : syntax.readText(builder, node, parent)
  );
}
function readElement(builder, element, syntax) {
  const { tag } = element;
  const line = builder.getLine(element.start);
  builder.hashText(tag);
  const namedArgs = element.attributes.map((attribute) => {
    builder.hashText(attribute.name);
    const value = syntax.readAttribute(builder, attribute, element) ?? readPlainText(builder, attribute)[0] ?? EMPTY_EXPR;
    return { name: attribute.name, value };
  });
  builder.hashLabel(">");
  const args = readNodes(builder, element.children, syntax, element);
  builder.hashLabel("</");
  const callee = syntax.resolveTag?.(builder, tag) ?? { kind: "string", text: tag };
  return {
    kind: "call",
    callee,
    args,
    ...namedArgs.length > 0 && { named: namedArgs },
    form: "element",
    line
  };
}
function readPlainText(builder, { text, start }) {
  const tokens = [...text.matchAll(/\S+/g)];
  for (const { 0: token, index } of tokens)
    builder.hashString(token, { start: start + index, end: start + index + token.length });
  return tokens.length > 0 ? [{ kind: "string", text: tokens.map(([token]) => token).join(" ") }] : [];
}
function readInterpolated(builder, segment, readLiteralPart = readPlainText) {
  return splitInterpolations(segment).flatMap(
    (part, partIndex) => partIndex % 2 === 0 ? readLiteralPart(builder, part) : readCode(builder, part)
  );
}
function readAsFunction(builder, label, element, readBody) {
  const line = builder.getLine(element.start);
  builder.openSymbol("", "function", { start: element.start, name: element.start, end: element.end });
  for (const value of readBody()) builder.addExpression(value, element.start);
  const fields = [{ name: label, value: builder.closeSymbol() }];
  builder.addStatement({ kind: "expression", line, value: { kind: "object", fields } });
}

export {
  parseMarkup,
  getAttribute,
  getContent,
  filterElements,
  sliceSegment,
  readCode,
  readHandler,
  readTokens,
  splitAtSeparator,
  readNodes,
  readPlainText,
  readInterpolated,
  readAsFunction
};
