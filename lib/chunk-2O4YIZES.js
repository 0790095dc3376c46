import {
  EMPTY_HASH,
  mixToken
} from "./chunk-2W5KEKR3.js";

// src/languages/jinja/terms.ts
var TOKEN_PATTERN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\p{L}\p{N}_]+|[=!<>]=|\S/gu;
var KEYWORDS = new Set(
  "and or not in if else as with only without context import reversed recursive ignore missing".split(" ")
);
var CONSTANT_PATTERN = /^(?:\d|(?:true|false|none)$)/i;
var IDENTIFIER_PATTERN = /^[\p{L}\p{N}_]/u;
var MAX_NESTING_DEPTH = 50;
function readTerms(code, line) {
  const tokens = code.match(TOKEN_PATTERN) ?? [];
  let tokenIndex = 0;
  function createCall(callee, { args, named: namedArgs }) {
    return namedArgs.length > 0 ? { kind: "call", callee, args, named: namedArgs, line } : { kind: "call", callee, args, line };
  }
  function parseSequence(depth) {
    const terms = { args: [], named: [] };
    while (tokenIndex < tokens.length) {
      if (depth > 0 && ")]}".includes(tokens[tokenIndex])) {
        tokenIndex++;
        break;
      }
      const name = tokens[tokenIndex + 1] === "=" ? tokens[tokenIndex] : void 0;
      if (name) tokenIndex += 2;
      const value = parseFilters(depth);
      if (value && name) terms.named.push({ name, value });
      else if (value) terms.args.push(value);
    }
    return terms;
  }
  function parseFilters(depth) {
    let value = parsePostfixChain(depth);
    for (let filterCount = 0; value && filterCount < MAX_NESTING_DEPTH && (tokens[tokenIndex] === "|" || tokens[tokenIndex] === "is"); filterCount++) {
      tokenIndex += tokens[tokenIndex + 1] === "not" ? 2 : 1;
      const callee = { kind: "name", name: tokens[tokenIndex++] ?? "" };
      const delimiter = tokens[tokenIndex] === "(" || tokens[tokenIndex] === ":" ? tokens[tokenIndex++] : void 0;
      const terms = delimiter === "(" ? parseSequence(depth + 1) : { args: [], named: [] };
      const argument = delimiter === ":" && parsePostfixChain(depth);
      value = createCall(callee, {
        args: [value, ...argument ? [argument] : terms.args],
        named: terms.named
      });
    }
    return value;
  }
  function parsePostfixChain(depth) {
    let value = parseAtom(depth);
    for (let postfixCount = 0; value && postfixCount < MAX_NESTING_DEPTH && depth < MAX_NESTING_DEPTH; postfixCount++) {
      const token = tokens[tokenIndex];
      if (token !== "." && token !== "(" && token !== "[") break;
      tokenIndex++;
      if (token === ".") value = { kind: "member", operand: value, name: tokens[tokenIndex++] ?? "" };
      else if (token === "(") value = createCall(value, parseSequence(depth + 1));
      else {
        const [key] = parseSequence(depth + 1).args;
        value = key?.kind === "string" ? { kind: "member", operand: value, name: key.text } : { kind: "subscript", operand: value, ...key && { key } };
      }
    }
    return value;
  }
  function parseAtom(depth) {
    const token = tokens[tokenIndex++] ?? "";
    if (/^["']./s.test(token)) return { kind: "string", text: token.slice(1, -1) };
    if (CONSTANT_PATTERN.test(token)) return { kind: "constant", text: token };
    if (IDENTIFIER_PATTERN.test(token)) return KEYWORDS.has(token) ? void 0 : { kind: "name", name: token };
    if (!/^[([{]$/.test(token) || depth >= MAX_NESTING_DEPTH) return void 0;
    const { args } = parseSequence(depth + 1);
    return token === "(" && args.length === 1 ? args[0] : { kind: "list", items: args };
  }
  return parseSequence(0);
}

// src/languages/jinja/extract.ts
var COMMENT_PATTERN = /\{#(?:(?!\{#)[^])*?#\}|\{%-?\s*comment\b(?:(?!\{%-?\s*comment\b)[^])*?endcomment\s*-?%\}/g;
var TAG_PATTERN = /\{\{((?:(?!\{\{)[^])*?)\}\}|\{%[-+]?\s*(\w+)((?:(?!\{%)[^])*?)%\}/g;
var LOOP_PATTERN = /^([\p{L}\p{N}_,()\s]+?)\sin\s([^]*)$/u;
var NAME_PATTERN = /[\p{L}_][\p{L}\p{N}_]*/gu;
var BUILT_IN_TAGS = new Set("if elif include extends import from do call set with firstof cycle".split(" "));
var IGNORED_TAG_PATTERN = /^(?:end\w+|else|empty|block|autoescape|csrf_token|spaceless)$/;
async function load() {
  return extractFacts;
}
function extractFacts(source) {
  const body = parseTemplateStatements(source.text);
  let hash = EMPTY_HASH;
  for (const token of blankComments(source.text).matchAll(/\S+/g)) {
    hash = mixToken(hash, source, token.index, token.index + token[0].length);
  }
  const end = source.text.trimEnd().split("\n").length;
  const moduleSymbol = { name: "", kind: "module", parent: -1, line: 1, start: 1, end, hash, body };
  return { language: "template", symbols: [moduleSymbol], imports: [], exports: [] };
}
function blankComments(text) {
  return text.replace(COMMENT_PATTERN, (comment) => comment.replace(/[^\n]/g, " "));
}
function parseTemplateStatements(template) {
  const text = blankComments(template);
  const statements = [];
  let line = 1;
  let lineEnd = text.indexOf("\n");
  let isRaw = false;
  for (const { 1: output, 2: tag = "", 3: code = "", index } of text.matchAll(TAG_PATTERN)) {
    for (; lineEnd >= 0 && lineEnd < index; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
    if (/^(?:end)?(?:raw|verbatim)$/.test(tag)) isRaw = !tag.startsWith("end");
    else if (!isRaw && !IGNORED_TAG_PATTERN.test(tag)) statements.push(...parseTag(tag, output ?? code, line));
  }
  return statements;
}
function parseTag(tag, code, line) {
  const createExpressionStatement = (value) => ({ kind: "expression", line, value });
  const createDeclaration = (name, value) => ({
    kind: "declaration",
    line,
    name,
    ...value && { value }
  });
  if (tag === "macro") return (code.match(NAME_PATTERN) ?? []).map((name) => createDeclaration(name));
  if (tag === "load") {
    const args2 = code.trim().split(/\s+/).map((name) => ({ kind: "string", text: name }));
    return [createExpressionStatement({ kind: "call", callee: { kind: "name", name: tag }, args: args2, line })];
  }
  const loopMatch = tag === "for" ? LOOP_PATTERN.exec(code) : null;
  const { args, named: namedArgs } = readTerms(loopMatch?.[2] ?? code, line);
  if (loopMatch && args[0]) {
    const [loopVariable = "", ...additionalVariables] = loopMatch[1].match(NAME_PATTERN) ?? [];
    return [
      createDeclaration(loopVariable, { kind: "subscript", operand: args[0] }),
      ...additionalVariables.map((name) => createDeclaration(name)),
      ...args.slice(1).map(createExpressionStatement)
    ];
  }
  if (tag && !BUILT_IN_TAGS.has(tag)) {
    return [
      createExpressionStatement({
        kind: "call",
        callee: { kind: "name", name: tag },
        args,
        ...namedArgs.length > 0 && { named: namedArgs },
        line
      })
    ];
  }
  const isDeclaration = tag === "set" || tag === "with";
  return [
    ...namedArgs.map(
      ({ name, value }) => isDeclaration ? createDeclaration(name, value) : createExpressionStatement(value)
    ),
    ...args.filter((arg) => arg.kind !== "constant").map(createExpressionStatement)
  ];
}

export {
  readTerms,
  load,
  blankComments,
  parseTemplateStatements
};
