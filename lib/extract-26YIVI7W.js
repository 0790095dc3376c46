import {
  filterElements,
  getAttribute,
  getContent,
  parseMarkup,
  readCode,
  readHandler,
  readInterpolated,
  readNodes,
  readPlainText,
  readTokens,
  sliceSegment,
  splitAtSeparator
} from "./chunk-SDCKDA6S.js";
import {
  extractScripts
} from "./chunk-V7EWWFLD.js";
import {
  readStyle
} from "./chunk-Q4LMQJ7I.js";
import "./chunk-24LRCVA2.js";
import {
  blankComments,
  parseTemplateStatements,
  readTerms
} from "./chunk-2O4YIZES.js";
import "./chunk-OWT4F2YT.js";
import "./chunk-2W5KEKR3.js";

// src/languages/markup/angular.ts
var BINDING_PATTERN = /\s(?:\([\w.]+\)|\[\(?[\w.-]+\)?\]|\*ng\w+)=["']|@(?:if|for|switch)\s*\(/;
var BLOCK_PATTERN = /@(?:(?:else\s+)?if|for|switch|case|defer)\s*\([^@]*?\)\s*\{|@let\s[^;@]*;/g;
function isAngularTemplate(file, text) {
  return file.endsWith(".component.html") || BINDING_PATTERN.test(text) && !text.includes("{%");
}
var ANGULAR_SYNTAX = {
  readAttribute(builder, attribute) {
    const { name, text } = attribute;
    if (name.startsWith("(")) return readHandler(builder, attribute);
    if (name.startsWith("[")) return readCode(builder, attribute);
    if (name.startsWith("*")) {
      return {
        kind: "opaque",
        parts: splitAtSeparator(";", attribute).map((part) => readTokens(builder, part))
      };
    }
    return text.includes("{{") ? { kind: "concat", parts: readInterpolated(builder, attribute) } : void 0;
  },
  readText: (builder, segment) => readInterpolated(builder, segment, readBlocks)
};
function readBlocks(builder, segment) {
  const parts = [];
  let offset = 0;
  for (const { 0: header, index } of segment.text.matchAll(BLOCK_PATTERN)) {
    parts.push(...readPlainText(builder, sliceSegment(segment, offset, index)));
    offset = index + header.length;
    parts.push(readTokens(builder, sliceSegment(segment, index, offset)));
  }
  return [...parts, ...readPlainText(builder, sliceSegment(segment, offset))];
}

// src/languages/markup/thymeleaf.ts
var ATTRIBUTE_PREFIX_PATTERN = /^(?:data-)?(?:th|layout)[:-]/;
var EXPRESSION_PATTERN = /([$*#@])\{([^{}]*)/g;
var INCLUDE_ATTRIBUTE_PATTERN = /^(?:replace|insert|include|decorate|decorator)$/;
var TEMPLATE_REFERENCE_PATTERN = /(?:^\s*(?!~)|~\{\s*)([\w/.-]*)\s*(?:::\s*([^\s(){},]+))?/g;
var FRAGMENT_ATTRIBUTE_PATTERN = /^(?:data-)?th[:-]fragment$/;
var INLINE_EXPRESSION_PATTERN = /\[[[(][$*#]\{[^\]]*/g;
function getFragmentName({ attributes }) {
  return /^\s*([\w-]+)/.exec(
    attributes.find(({ name }) => FRAGMENT_ATTRIBUTE_PATTERN.test(name))?.text ?? ""
  )?.[1];
}
function splitFragments(nodes) {
  const fragments = [];
  const removeFragments = (node) => {
    if (!("tag" in node)) return node;
    const name = getFragmentName(node);
    if (!name) return { ...node, children: node.children.map(removeFragments) };
    fragments.push({ name, element: node });
    return { text: `::${name}`, start: node.start };
  };
  return { remainingNodes: nodes.map(removeFragments), fragments };
}
function parseThymeleafStatements(nodes, getLine, selectionTarget = "") {
  return nodes.flatMap((node) => {
    const line = getLine(node.start);
    const createExpressionStatement = (value) => ({ kind: "expression", line, value });
    if (!("tag" in node))
      return parseExpressions(
        node.text.match(INLINE_EXPRESSION_PATTERN)?.join(" ") ?? "",
        selectionTarget,
        line
      ).map(createExpressionStatement);
    const thymeleafAttributes = node.attributes.flatMap(
      ({ name, text }) => ATTRIBUTE_PREFIX_PATTERN.test(name) ? { name: name.replace(ATTRIBUTE_PREFIX_PATTERN, ""), text } : []
    );
    const selectedObject = thymeleafAttributes.find(({ name }) => name === "object")?.text.replace(/^\$\{|\}$/g, "") ?? selectionTarget;
    const values = thymeleafAttributes.flatMap(({ name, text }) => {
      return [
        ...INCLUDE_ATTRIBUTE_PATTERN.test(name) ? parseTemplateReferences(text) : [],
        ...parseExpressions(text, selectedObject, line)
      ];
    });
    return [
      ...values.map(createExpressionStatement),
      ...parseThymeleafStatements(node.children, getLine, selectedObject)
    ];
  });
}
function parseTemplateReferences(text) {
  return [...text.matchAll(TEMPLATE_REFERENCE_PATTERN)].flatMap(([, template = "", selector]) => {
    const name = `${template === "this" ? "" : template}${selector ? `::${selector}` : ""}`;
    return name ? [{ kind: "string", text: `~{${name}}` }] : [];
  });
}
function parseExpressions(text, selectionTarget, line) {
  return [...text.matchAll(EXPRESSION_PATTERN)].flatMap(([, kind, code = ""]) => {
    const name = code.replace(/\(.*/s, "").trim();
    if (kind === "#") return [{ kind: "string", text: `#{${name}}` }];
    if (kind === "@") return [{ kind: "string", text: name }];
    const normalizedCode = code.replaceAll("?.", ".");
    return readTerms(
      kind === "*" && selectionTarget ? `${selectionTarget}.${normalizedCode}` : normalizedCode,
      line
    ).args;
  });
}

// src/languages/markup/extract.ts
var SERVER_PLACEHOLDER_PATTERN = /\{[{%]|\[[[(][$*#@]\{/;
var SCRIPT_TYPE_PATTERN = /^(?:module|text\/(?:javascript|babel)|application\/javascript)$/;
var COMMENT_PATTERN = /<!--(?:(?!<!--)[^])*?-->/g;
async function load() {
  return extractFacts;
}
function extractFacts(source) {
  const isComponent = isAngularTemplate(source.file, source.text);
  const text = isComponent ? source.text : blankComments(source.text);
  const nodes = parseMarkup(text);
  const { remainingNodes, fragments } = /th[:-]fragment/.test(text) ? splitFragments(nodes) : { remainingNodes: nodes, fragments: [] };
  const extractWithScripts = (scripts) => extractScripts(source, scripts.map(toScript), (builder) => {
    for (const value of readNodes(
      builder,
      remainingNodes,
      isComponent ? ANGULAR_SYNTAX : createPageSyntax(scripts)
    ))
      builder.addExpression(value, 0);
    builder.hashNumber(
      countEndTags(text) - fragments.reduce(
        (sum, { element }) => sum + countEndTags(text.slice(element.start, element.end)),
        0
      )
    );
    if (!isComponent) addServerStatements(builder, remainingNodes, text);
    for (const fragment of fragments) readFragment(builder, fragment);
  });
  const facts = extractWithScripts(findScripts(remainingNodes, text));
  return { ...facts.syntaxErrorLine === void 0 ? facts : extractWithScripts([]), language: "template" };
}
var countEndTags = (text) => text.replace(COMMENT_PATTERN, "").split("</").length - 1;
function readFragment(builder, { name, element }) {
  const { remainingNodes, fragments } = splitFragments(element.children);
  const fragmentNodes = [{ ...element, children: remainingNodes }];
  builder.openSymbol(`::${name}`, "function", { start: element.start, name: element.start, end: element.end });
  for (const value of readNodes(builder, fragmentNodes, createPageSyntax([])))
    builder.addExpression(value, element.start);
  for (const statement of parseThymeleafStatements(fragmentNodes, (offset) => builder.getLine(offset)))
    builder.addStatement(statement);
  for (const nestedFragment of fragments) readFragment(builder, nestedFragment);
  builder.addExpression(builder.closeSymbol(), element.start);
}
function findScripts(nodes, text) {
  const elements = filterElements(nodes);
  for (const { children } of elements) for (const child of filterElements(children)) elements.push(child);
  return elements.filter(
    (element) => element.tag === "script" && SCRIPT_TYPE_PATTERN.test(getAttribute(element, "type") ?? "module")
  ).filter(
    (script) => script.children.length > 0 && !SERVER_PLACEHOLDER_PATTERN.test(getContent(script, text).text)
  ).toSorted((a, b) => a.start - b.start);
}
function toScript({ contentRange }) {
  return { ...contentRange, dialect: "jsx" };
}
function createPageSyntax(scripts) {
  return {
    readAttribute: (builder, attribute) => /^on[a-z]+$/i.test(attribute.name) && !SERVER_PLACEHOLDER_PATTERN.test(attribute.text) ? readHandler(builder, attribute) : void 0,
    readText(builder, segment, element) {
      if (element && scripts.includes(element)) return [];
      if (element?.tag !== "style") return readPlainText(builder, segment);
      readStyle(builder, segment, "css");
      return [];
    }
  };
}
function addServerStatements(builder, nodes, text) {
  for (const statement of parseTemplateStatements(text)) builder.addStatement(statement);
  if (/\b(?:th|layout)[:-]|\[\[/.test(text)) {
    for (const statement of parseThymeleafStatements(nodes, (offset) => builder.getLine(offset)))
      builder.addStatement(statement);
  }
}
export {
  load
};
