import {
  loadGrammar
} from "./chunk-3TAUUUF6.js";
import {
  getLastName
} from "./chunk-AOZF4UIS.js";
import {
  NONE
} from "./chunk-FSTCISX3.js";
import {
  EMPTY_HASH,
  mixNumber,
  mixText,
  mixToken
} from "./chunk-2W5KEKR3.js";

// src/languages/python/scope.ts
var UNHASHED = -1;
function declareSymbol(scope, kind, name, node, nameNode = node) {
  const { file, tree } = scope;
  const index = file.symbols.length;
  file.symbols.push({
    name,
    kind,
    parent: scope.index,
    line: tree.getStartLine(nameNode),
    start: tree.getStartLine(node),
    end: tree.getEndLine(node),
    hash: 0
  });
  file.owners[node] ||= index;
  return { file, tree, index, self: scope.self };
}
function getSymbol(scope) {
  return scope.file.symbols[scope.index];
}
function addStatement(scope, statement) {
  ;
  (getSymbol(scope).body ??= []).push(statement);
}
function addExpression(scope, node, value) {
  if (hasReferences(value))
    addStatement(scope, { kind: "expression", line: scope.tree.getStartLine(node), value });
}
var EMPTY_EXPR = { kind: "opaque", parts: [] };
function hasReferences(expr) {
  if (expr.kind === "list") return expr.items.some(hasReferences);
  return expr !== EMPTY_EXPR && expr.kind !== "constant" && expr.kind !== "string";
}
function createOpaque(exprs) {
  const parts = exprs.filter(hasReferences);
  return parts.length > 0 ? { kind: "opaque", parts } : EMPTY_EXPR;
}

// src/languages/python/strings.ts
var ESCAPE_PATTERN = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[0-7]{1,3}|[\n\\'"abfnrtv])/g;
var ESCAPE_CHARACTERS = {
  "\n": "",
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "	",
  v: "\v"
};
var PERCENT_FIELD_PATTERN = /%(?:\((\w+)\))?[-#+\d.]*[a-z]/g;
var BRACE_FIELD_PATTERN = /\{(\w*)[^{}]*\}/g;
var MAX_DOC_LENGTH = 200;
function getStringPrefix(source, start) {
  let end = start;
  while (end < start + 3 && source[end] !== '"' && source[end] !== "'") end++;
  return end === start ? "" : source.slice(start, end).toLowerCase();
}
function isPlainString(source, start) {
  const prefix = getStringPrefix(source, start);
  return !prefix.includes("f") && !prefix.includes("t");
}
function unescapeString(rawText, prefix) {
  const text = rawText.includes("\r") ? rawText.replaceAll("\r\n", "\n") : rawText;
  if (!text.includes("\\") || prefix.includes("r")) return text;
  return text.replace(ESCAPE_PATTERN, (_, code) => {
    if (code.length > 1 && /^[xu]/.test(code)) return String.fromCharCode(parseInt(code.slice(1), 16));
    return /^\d/.test(code) ? String.fromCharCode(parseInt(code, 8)) : ESCAPE_CHARACTERS[code] ?? code;
  });
}
function parseStringLiteral(tree, node) {
  const type = tree.getType(node);
  if (type === "concatenated_string") {
    const parts = tree.getNamedChildren(node).map((part) => parseStringLiteral(tree, part));
    return parts.includes(void 0) ? void 0 : parts.join("");
  }
  if (type !== "string" || !tree.isLeaf(node)) return void 0;
  const { source } = tree;
  const prefix = getStringPrefix(source, tree.getStart(node));
  const quoteOffset = tree.getStart(node) + prefix.length;
  const end = tree.getEnd(node);
  const quoteLength = end - quoteOffset >= 6 && source[quoteOffset + 1] === source[quoteOffset] ? 3 : 1;
  return unescapeString(source.slice(quoteOffset + quoteLength, end - quoteLength), prefix);
}
function expandFormatString(format, style, values) {
  const unusedValues = new Map(values);
  const parts = [];
  let offset = 0;
  let positionalIndex = 0;
  for (const fieldMatch of format.matchAll(style === "%" ? PERCENT_FIELD_PATTERN : BRACE_FIELD_PATTERN)) {
    const key = fieldMatch[1] || String(positionalIndex++);
    const value = unusedValues.get(key);
    if (!value) continue;
    unusedValues.delete(key);
    if (fieldMatch.index > offset)
      parts.push({ kind: "string", text: format.slice(offset, fieldMatch.index) });
    parts.push(value);
    offset = fieldMatch.index + fieldMatch[0].length;
  }
  if (offset < format.length) parts.push({ kind: "string", text: format.slice(offset) });
  return { kind: "concat", parts: [...parts, ...unusedValues.values()] };
}
function findDocSummary(tree, block) {
  if (tree.isLeaf(block) || tree.getType(block + 1) !== "expression_statement") return void 0;
  const text = parseStringLiteral(tree, block + 2)?.trim();
  if (!text) return void 0;
  const [sentence] = text.slice(0, MAX_DOC_LENGTH).split(/\.(?:\s|$)|。|\n\s*(?:\n|[:@]\w)/, 1);
  return sentence.replace(/\s+/g, " ").trim() || void 0;
}

// src/languages/python/annotations.ts
var DOTTED_NAME_PATTERN = /^[\p{L}_][\p{L}\p{N}_.]*$/u;
var QUOTED_TYPE_PATTERN = /^[\p{L}\p{N}_.,|[\]'"\s]+$/u;
function readType(scope, node) {
  const { tree } = scope;
  switch (tree.getType(node)) {
    case "type":
    case "parenthesized_expression":
    case "constrained_type":
    case "splat_type":
      return readType(scope, tree.findFirstNamedChild(node));
    case "generic_type":
      return readGenericType(scope, node + 1, tree.getNamedChildren(tree.getSubtreeEnd(node + 1)));
    case "subscript":
      return readGenericType(scope, node + 1, tree.getNamedChildren(node).slice(1));
    case "member_type":
      return {
        kind: "member",
        operand: readType(scope, node + 1),
        name: tree.getText(tree.getSubtreeEnd(node) - 1)
      };
    case "union_type":
    case "binary_operator":
      return createUnion(tree.getNamedChildren(node).map((option) => readType(scope, option)));
    case "list":
    case "tuple":
      return { kind: "list", items: tree.getNamedChildren(node).map((item) => readType(scope, item)) };
    case "string":
      return readQuotedType(scope, parseStringLiteral(tree, node)?.trim() ?? "");
    default:
      return scope.file.readers.readExpression(scope, node);
  }
}
function readGenericType(scope, base, nodes) {
  const operand = scope.file.readers.readExpression(scope, base);
  const name = getLastName(operand);
  const args = nodes.map(
    (node, index) => name === "Literal" || name === "Annotated" && index > 0 ? scope.file.readers.readExpression(scope, node) : readType(scope, node)
  );
  if (name === "Optional") return createUnion([...args, { kind: "constant", text: "None" }]);
  return name === "Union" ? createUnion(args) : { kind: "generic", operand, args };
}
function createUnion(options) {
  return { kind: "union", options: options.flatMap((type) => type.kind === "union" ? type.options : type) };
}
function readQuotedType(scope, text) {
  if (DOTTED_NAME_PATTERN.test(text)) return parseDottedName(text);
  if (!QUOTED_TYPE_PATTERN.test(text) || /\b(?:lambda|for|yield)\b/.test(text)) return EMPTY_EXPR;
  const tree = scope.file.parse(`(${text})`);
  const statement = tree.findFirstNamedChild(0);
  return statement === NONE || tree.syntaxErrorLine ? EMPTY_EXPR : readType({ ...scope, tree }, statement + 1);
}
function parseDottedName(text) {
  const [name = "", ...members] = text.split(".");
  return members.reduce((operand, member) => ({ kind: "member", operand, name: member }), {
    kind: "name",
    name
  });
}

// src/languages/python/expressions.ts
var TYPING_NAME_PATTERN = /^(?:Annotated|Optional|Union|Literal|Callable|Sequence|Type|List|Dict|Set|Tuple|list|dict|set|tuple|type)$/;
var MAX_LITERAL_NODE_COUNT = 3e3;
function readExpr(scope, node) {
  const { tree } = scope;
  switch (tree.getType(node)) {
    case "":
      return EMPTY_EXPR;
    case "identifier": {
      const name = tree.getText(node);
      return name === scope.self ? { kind: "this" } : { kind: "name", name };
    }
    case "attribute":
      return {
        kind: "member",
        operand: readExpr(scope, node + 1),
        name: tree.getText(tree.getSubtreeEnd(node) - 1)
      };
    case "call":
      return readCall(scope, node);
    case "string":
    case "concatenated_string":
      return readString(scope, node);
    case "true":
    case "false":
    case "none":
    case "integer":
    case "float":
    case "ellipsis":
      return { kind: "constant", text: tree.getText(node) };
    case "list":
    case "tuple":
    case "set":
    case "expression_list":
      return isLargeLiteral(tree, node) ? EMPTY_EXPR : { kind: "list", items: readChildren(scope, node) };
    case "dictionary":
      if (isLargeLiteral(tree, node)) return EMPTY_EXPR;
      return { kind: "object", fields: tree.getNamedChildren(node).map((entry) => readField(scope, entry)) };
    case "subscript":
      return readSubscript(scope, node);
    case "type":
    case "await":
    case "parenthesized_expression":
      return readExpr(scope, tree.findFirstNamedChild(node));
    case "generic_type":
    case "union_type":
    case "member_type":
      return readType(scope, node);
    case "list_splat":
    case "parenthesized_list_splat":
      return { kind: "spread", operand: readExpr(scope, tree.findFirstNamedChild(node)) };
    case "boolean_operator":
      return { kind: "union", options: readChildren(scope, node) };
    case "conditional_expression": {
      const [consequent = EMPTY_EXPR, test = EMPTY_EXPR, alternate = EMPTY_EXPR] = readChildren(scope, node);
      return { kind: "union", options: [consequent, alternate], test };
    }
    case "comparison_operator": {
      const parts = readChildren(scope, node);
      return parts.some(hasReferences) ? { kind: "opaque", parts: parts.filter((part) => part.kind !== "constant") } : EMPTY_EXPR;
    }
    case "binary_operator":
      return readBinary(scope, node);
    case "lambda":
      return { kind: "symbol", index: scope.file.readers.readLambda(scope, node) };
    case "list_comprehension":
    case "set_comprehension":
    case "generator_expression":
    case "dictionary_comprehension":
      return readComprehension(scope, node);
    case "named_expression":
      scope.file.readers.readAssignmentTarget(
        scope,
        node + 1,
        readExpr(scope, tree.findChildByField(node, "value"))
      );
      return readExpr(scope, node + 1);
    case "as_pattern":
      return readAlias(scope, node);
    case "yield": {
      const value = readExpr(scope, tree.findFirstNamedChild(node));
      const isDelegated = tree.findChildByType(node, "from") !== NONE;
      addReturn(scope, node, isDelegated ? { kind: "subscript", operand: value } : value);
      return EMPTY_EXPR;
    }
    default:
      return createOpaque(readChildren(scope, node));
  }
}
function addReturn(scope, node, value) {
  if (value !== EMPTY_EXPR && value.kind !== "constant") {
    addStatement(scope, { kind: "return", line: scope.tree.getStartLine(node), value });
  }
}
function isLargeLiteral(tree, node) {
  const endNode = tree.getSubtreeEnd(node);
  if (endNode - node <= MAX_LITERAL_NODE_COUNT) return false;
  for (let descendant = node; descendant < endNode; descendant++)
    if (tree.getType(descendant) === "identifier") return false;
  return true;
}
function readChildren(scope, node) {
  const { tree } = scope;
  const exprs = [];
  for (let child = node + 1, endNode = tree.getSubtreeEnd(node); child < endNode; child = tree.getSubtreeEnd(child)) {
    if (tree.isNamed(child)) exprs.push(readExpr(scope, child));
  }
  return exprs;
}
function readField(scope, node) {
  const { tree } = scope;
  const valueNode = tree.findChildByField(node, "value");
  if (valueNode === NONE) return { name: "...", value: readExpr(scope, tree.findFirstNamedChild(node)) };
  const name = tree.getType(node) === "pair" ? parseStringLiteral(tree, node + 1) : tree.getText(node + 1);
  if (name !== void 0) return { name, value: readExpr(scope, valueNode) };
  return { name: "[]", key: readExpr(scope, node + 1), value: readExpr(scope, valueNode) };
}
function readCall(scope, node) {
  const { tree } = scope;
  const argumentList = tree.findChildByField(node, "arguments");
  const callee = readExpr(scope, node + 1);
  const name = callee.kind === "name" ? callee.name : "";
  if (name === "super") return { kind: "super" };
  const nodes = tree.getType(argumentList) === "argument_list" ? tree.getNamedChildren(argumentList) : [argumentList];
  if (nodes.length === 2 && isTypingCast(scope, callee)) {
    return { kind: "cast", type: readType(scope, nodes[0]), operand: readExpr(scope, nodes[1]) };
  }
  const args = [];
  let namedArgs;
  for (const argument of nodes) {
    const type = tree.getType(argument);
    if (type === "keyword_argument" || type === "dictionary_splat")
      (namedArgs ??= []).push(readField(scope, argument));
    else args.push(readExpr(scope, argument));
  }
  const line = tree.getStartLine(tree.getSubtreeEnd(node + 1) - 1);
  return convertBuiltInCall(callee, args, namedArgs) ?? (namedArgs ? { kind: "call", callee, args, named: namedArgs, line } : { kind: "call", callee, args, line });
}
function isTypingCast({ file }, callee) {
  if (getLastName(callee) !== "cast") return false;
  const local = getLastName(callee.kind === "member" ? callee.operand : callee);
  return file.imports.some(
    (importEntry) => importEntry.local === local && importEntry.from.startsWith("typing")
  );
}
function convertBuiltInCall(callee, args, namedArgs = []) {
  if (callee.kind !== "name" && callee.kind !== "member") return void 0;
  const [firstArgument, secondArgument, thirdArgument] = args;
  if (callee.kind === "name" && callee.name === "getattr" && firstArgument && secondArgument) {
    const access = createSubscript(firstArgument, secondArgument);
    const attributeAccess = access.kind === "subscript" ? { ...access, attribute: true } : access;
    return thirdArgument ? { kind: "union", options: [attributeAccess, thirdArgument] } : attributeAccess;
  }
  if (callee.name === "import_module" && firstArgument?.kind === "string")
    return { kind: "import", from: firstArgument.text };
  if (callee.kind === "member" && callee.name === "format" && callee.operand.kind === "string") {
    return expandFormatString(callee.operand.text, "{}", indexFormatArguments(args, namedArgs));
  }
  return void 0;
}
function indexFormatArguments(items, fields) {
  const values = new Map(items.map((item, index) => [String(index), item]));
  for (const { name, value } of fields) values.set(values.has(name) ? `${name} ${values.size}` : name, value);
  return values;
}
function createSubscript(operand, key) {
  const isLiteral = key.kind === "string" || key.kind === "constant" && /^\d+$/.test(key.text);
  return isLiteral ? { kind: "member", operand, name: key.text } : { kind: "subscript", operand, key };
}
function readSubscript(scope, node) {
  const { tree } = scope;
  if (TYPING_NAME_PATTERN.test(tree.getText(tree.getSubtreeEnd(node + 1) - 1)) && !tree.getText(node + 1).startsWith(`${scope.self}.`)) {
    return readType(scope, node);
  }
  const [operand = EMPTY_EXPR, ...keys] = readChildren(scope, node);
  if (tree.findChildByType(node, "slice") === NONE)
    return createSubscript(operand, keys.length === 1 ? keys[0] : createOpaque(keys));
  const test = createOpaque(keys);
  return test === EMPTY_EXPR ? operand : { kind: "union", options: [operand], test };
}
function readString(scope, node) {
  const text = parseStringLiteral(scope.tree, node);
  if (text !== void 0) return { kind: "string", text };
  const parts = readStringParts(scope, node);
  return parts.length === 1 && parts[0].kind === "string" ? parts[0] : { kind: "concat", parts };
}
function readStringParts(scope, node) {
  const { tree } = scope;
  if (tree.isLeaf(node)) return [{ kind: "string", text: parseStringLiteral(tree, node) ?? "" }];
  return tree.getNamedChildren(node).flatMap((part) => {
    switch (tree.getType(part)) {
      case "string":
        return readStringParts(scope, part);
      case "string_content": {
        const text = unescapeString(tree.getText(part), getStringPrefix(tree.source, tree.getStart(node)));
        return { kind: "string", text: text.replace(/([{}])\1/g, "$1") };
      }
      case "interpolation":
        return readChildren(scope, part).filter((expr, index) => index === 0 || hasReferences(expr));
      default:
        return [];
    }
  });
}
function readBinary(scope, node) {
  const operator = scope.tree.getType(scope.tree.getSubtreeEnd(node + 1));
  const [left = EMPTY_EXPR, right = EMPTY_EXPR] = readChildren(scope, node);
  if (operator === "%" && left.kind === "string") {
    const items = right.kind === "list" ? right.items : [right];
    return expandFormatString(
      left.text,
      "%",
      right.kind === "object" ? indexFormatArguments([], right.fields) : indexFormatArguments(items, [])
    );
  }
  if (operator !== "+" || left.kind === "constant" || right.kind === "constant")
    return createOpaque([left, right]);
  return { kind: "concat", parts: left.kind === "concat" ? [...left.parts, right] : [left, right] };
}
function readComprehension(scope, node) {
  const { tree } = scope;
  const [body = NONE, ...clauses] = tree.getNamedChildren(node);
  for (const clause of clauses) {
    if (tree.getType(clause) === "for_in_clause") readLoopHeader(scope, clause);
    else addExpression(scope, clause, readExpr(scope, tree.findFirstNamedChild(clause)));
  }
  if (tree.getType(body) === "pair") return { kind: "object", fields: [readField(scope, body)] };
  return { kind: "list", items: [readExpr(scope, body)] };
}
function readLoopHeader(scope, node) {
  const operand = readExpr(scope, scope.tree.findChildByField(node, "right"));
  scope.file.readers.readAssignmentTarget(scope, scope.tree.findChildByField(node, "left"), {
    kind: "subscript",
    operand
  });
}
function readAlias(scope, node) {
  const { tree } = scope;
  const alias = tree.findChildByField(node, "alias");
  const value = readExpr(scope, node + 1);
  if (alias === NONE) return value;
  scope.file.readers.readAssignmentTarget(scope, tree.isLeaf(alias) ? alias : alias + 1, value);
  return EMPTY_EXPR;
}

// src/languages/python/definitions.ts
var ORDERED_CLASS_PATTERN = /(?:Enum|Flag|NamedTuple|dataclass)$/;
function readDefinition(scope, declarationNode) {
  const { tree } = scope;
  const node = tree.getType(declarationNode) === "decorated_definition" ? tree.findChildByField(declarationNode, "definition") : declarationNode;
  if (node === NONE) return;
  const isClass = tree.getType(node) === "class_definition";
  const nameNode = tree.findChildByField(node, "name");
  const innerScope = declareSymbol(
    scope,
    isClass ? "class" : "function",
    tree.getText(nameNode),
    declarationNode,
    Math.max(nameNode, node)
  );
  const symbol = getSymbol(innerScope);
  if (node !== declarationNode) {
    symbol.decorators = tree.getNamedChildren(declarationNode).filter((child) => tree.getType(child) === "decorator").map((decorator) => readExpr(innerScope, tree.findFirstNamedChild(decorator)));
  }
  const typeParametersNode = tree.findChildByField(node, "type_parameters");
  if (typeParametersNode !== NONE)
    symbol.typeParameters = tree.getNamedChildren(typeParametersNode).map((name) => /\w+/.exec(tree.getText(name))?.[0] ?? "");
  const body = tree.findChildByField(node, "body");
  const doc = body === NONE ? void 0 : findDocSummary(tree, body);
  if (doc) symbol.doc = doc;
  if (isClass) readClass(innerScope, node, body);
  else readFunction(innerScope, node, body, getSymbol(scope).kind === "class");
}
function readClass(scope, node, body) {
  const { tree, file } = scope;
  const symbol = getSymbol(scope);
  const baseListNode = tree.findChildByField(node, "superclasses");
  const baseTypes = [];
  for (const base of baseListNode === NONE ? [] : tree.getNamedChildren(baseListNode)) {
    if (tree.getType(base) !== "keyword_argument") baseTypes.push(readType(scope, base));
    else addExpression(scope, base, { kind: "object", fields: [readField(scope, base)] });
  }
  if (baseTypes.length > 0) symbol.baseTypes = baseTypes;
  const genericBase = baseTypes.find((base) => /^(?:Generic|Protocol)$/.test(getLastName(base) ?? ""));
  if (genericBase?.kind === "generic")
    symbol.typeParameters = genericBase.args.map((name) => getLastName(name) ?? "");
  if (baseTypes.some((base) => getLastName(base) === "Protocol")) symbol.modifiers = ["interface"];
  if (body !== NONE) scope.file.readers.readDeclarations(scope, body);
  if (![...baseTypes, ...symbol.decorators ?? []].some(
    (baseOrDecorator) => ORDERED_CLASS_PATTERN.test(getLastName(baseOrDecorator) ?? "")
  ))
    return;
  for (const member of file.symbols.slice(scope.index + 1)) {
    if (member.parent === scope.index && member.kind === "field")
      symbol.hash = mixText(symbol.hash, member.name);
  }
}
function readFunction(outerScope, node, body, isMethod) {
  const { tree } = outerScope;
  const symbol = getSymbol(outerScope);
  const modifiers = getModifiers(symbol, isMethod);
  if (tree.getType(node + 1) === "async") modifiers.push("async");
  if (modifiers.length > 0) symbol.modifiers = modifiers;
  const hasSelf = isMethod && !symbol.decorators?.some((decorator) => getLastName(decorator) === "staticmethod");
  const scope = readParams(outerScope, tree.findChildByField(node, "parameters"), hasSelf);
  const returnType = tree.findChildByField(node, "return_type");
  if (returnType !== NONE) symbol.type = readType(scope, returnType);
  if (body !== NONE) scope.file.readers.readBlock(scope, body);
}
function getModifiers({ name, decorators = [] }, isMethod) {
  if (!isMethod) return [];
  const modifiers = name === "__init__" ? ["constructor"] : [];
  for (const decorator of decorators) {
    const decoratorName = getLastName(decorator) ?? "";
    if (decoratorName === "staticmethod" || decoratorName === "classmethod") modifiers.push("static");
    else if (decoratorName === "abstractmethod") modifiers.push("abstract");
    else if (decoratorName === "override" || decoratorName === "setter") modifiers.push(decoratorName);
    else if (decoratorName === "deleter") modifiers.push("setter");
    else if (decoratorName.endsWith("property")) modifiers.push("getter");
  }
  return modifiers;
}
function readLambda(outerScope, node, name = "", declarationNode = node) {
  const { tree } = outerScope;
  const hasSelf = name !== "" && getSymbol(outerScope).kind === "class";
  const scope = readParams(
    declareSymbol(outerScope, "function", name, declarationNode),
    tree.findChildByField(node, "parameters"),
    hasSelf
  );
  addReturn(scope, node, readExpr(scope, tree.findChildByField(node, "body")));
  return scope.index;
}
function readParams(scope, parameterList, hasSelf) {
  if (parameterList === NONE) return scope;
  const params = scope.tree.getNamedChildren(parameterList).flatMap((node) => readParam(scope, node) ?? []);
  let { self } = scope;
  if (hasSelf && params[0] && !params[0].rest) self = params.shift().name;
  else if (params.some((param) => param.name === self)) self = "";
  if (params.length > 0) getSymbol(scope).params = params;
  return self === scope.self ? scope : { file: scope.file, tree: scope.tree, index: scope.index, self };
}
function readParam(scope, node) {
  const { tree } = scope;
  if (tree.getType(node).endsWith("separator")) return void 0;
  if (tree.isLeaf(node)) return { name: tree.getText(node) };
  const paramText = tree.getText(tree.getType(node).endsWith("splat_pattern") ? node : node + 1);
  const type = tree.findChildByField(node, "type");
  const value = tree.findChildByField(node, "value");
  return {
    name: paramText.replace(/^[*\s]+/, ""),
    ...type !== NONE && { type: readType(scope, type) },
    ...value !== NONE && { value: readExpr(scope, value) },
    ...paramText.startsWith("*") && { rest: true }
  };
}

// src/languages/python/assignments.ts
var PATTERN_TYPES = /* @__PURE__ */ new Set(["pattern_list", "tuple_pattern", "list_pattern", "tuple", "list"]);
function readAssignment(scope, node) {
  const { tree } = scope;
  const right = tree.findChildByField(node, "right");
  const annotation = tree.findChildByField(node, "type");
  const type = annotation === NONE ? void 0 : readType(scope, annotation);
  if (tree.getType(node) === "augmented_assignment") {
    const target = readExpr(scope, node + 1);
    return addStatement(scope, {
      kind: "assignment",
      line: tree.getStartLine(node),
      target,
      value: readExpr(scope, right),
      isAugmented: true
    });
  }
  if (tree.getType(right) === "assignment") {
    readAssignment(scope, right);
    return addAssignment(scope, node + 1, createTargetReference(scope, right + 1), type);
  }
  addAssignment(scope, node + 1, readExpr(scope, right), type);
}
function addAssignment(scope, node, value, type) {
  if (node === NONE) return addExpression(scope, 0, value);
  const { tree } = scope;
  const line = tree.getStartLine(node);
  const nodeType = tree.getType(node);
  if (nodeType === "list_splat_pattern" || nodeType === "list_splat") {
    return addAssignment(scope, tree.findFirstNamedChild(node), { kind: "list", items: [value] });
  }
  if (PATTERN_TYPES.has(nodeType)) return unpackPattern(scope, node, value);
  if (nodeType === "identifier" && !scope.nonlocalNames?.has(tree.getText(node))) {
    const name = tree.getText(node);
    if (type)
      return addStatement(
        scope,
        value === EMPTY_EXPR ? { kind: "declaration", line, name, type } : { kind: "declaration", line, name, type, value }
      );
    const hasNoReferences = value === EMPTY_EXPR || value.kind === "constant";
    return addStatement(
      scope,
      hasNoReferences ? { kind: "declaration", line, name } : { kind: "declaration", line, name, value }
    );
  }
  addStatement(scope, {
    kind: "assignment",
    line,
    target: readExpr(scope, node),
    value: type ? { kind: "cast", operand: value, type } : value
  });
}
function unpackPattern(scope, pattern, value) {
  const targets = scope.tree.getNamedChildren(pattern);
  if (value.kind === "list" && value.items.length === targets.length && !value.items.some(isSpread)) {
    return targets.forEach((target, index) => addAssignment(scope, target, value.items[index]));
  }
  const name = getTargetName(scope, pattern);
  addStatement(scope, { kind: "declaration", line: scope.tree.getStartLine(pattern), name, value });
  targets.forEach((target, index) => addAssignment(scope, target, createItemAccess(name, index)));
}
var isSpread = (item) => item.kind === "spread";
function createItemAccess(name, index) {
  return { kind: "member", operand: { kind: "name", name }, name: String(index) };
}
function getTargetName({ tree }, target) {
  if (tree.getType(target) === "identifier") return tree.getText(target);
  return `(${(tree.getText(target).match(/[\p{L}\p{N}_]+/gu) ?? []).join(", ")})`;
}
function createTargetReference(scope, target) {
  return PATTERN_TYPES.has(scope.tree.getType(target)) ? { kind: "name", name: getTargetName(scope, target) } : readExpr(scope, target);
}
function isNameAssignment({ tree }, node) {
  const hasOnlyNames = (target) => tree.getType(target) === "identifier" || (PATTERN_TYPES.has(tree.getType(target)) || tree.getType(target) === "list_splat_pattern") && tree.getNamedChildren(target).every(hasOnlyNames);
  let assignment = node;
  for (; tree.getType(assignment) === "assignment"; assignment = tree.findChildByField(assignment, "right"))
    if (!hasOnlyNames(assignment + 1)) return false;
  return assignment !== node;
}
function declareNames(scope, node, declarationNode) {
  const { tree } = scope;
  const kind = scope.index === 0 ? "variable" : "field";
  const right = tree.findChildByField(node, "right");
  const name = getTargetName(scope, node + 1);
  if (tree.getType(right) === "lambda") {
    readLambda(scope, right, name, declarationNode);
    return;
  }
  const innerScope = declareSymbol(scope, kind, name, declarationNode);
  const symbol = getSymbol(innerScope);
  const annotation = tree.findChildByField(node, "type");
  if (annotation !== NONE) symbol.type = readType(innerScope, annotation);
  if (tree.getType(right) === "assignment") {
    symbol.value = createTargetReference(scope, right + 1);
    declareNames(scope, right, right);
  } else if (right !== NONE) {
    const isAlias = symbol.type !== void 0 && tree.getText(annotation).endsWith("TypeAlias");
    symbol.value = isAlias ? readType(innerScope, right) : kind === "variable" ? readTopLevelValue(innerScope, right) : readExpr(innerScope, right);
    if (isAlias) delete symbol.type;
  }
  declareItems(scope, node + 1);
}
function declareItems(scope, pattern) {
  const { tree } = scope;
  tree.getNamedChildren(pattern).forEach((target, index) => {
    const isRest = tree.getType(target) === "list_splat_pattern";
    const name = getTargetName(scope, isRest ? tree.findFirstNamedChild(target) : target);
    const symbol = getSymbol(declareSymbol(scope, scope.index === 0 ? "variable" : "field", name, target));
    symbol.value = createItemAccess(getTargetName(scope, pattern), index);
    symbol.hash = mixText(index, name);
    if (!isRest) declareItems(scope, target);
  });
}
function readTopLevelValue(scope, node) {
  const { tree } = scope;
  if (tree.getType(node) !== "dictionary" || isLargeLiteral(tree, node)) return readExpr(scope, node);
  const fields = tree.getNamedChildren(node).map((entry) => {
    const name = tree.getType(entry) === "pair" ? parseStringLiteral(tree, entry + 1) : void 0;
    if (name === void 0) return readField(scope, entry);
    const value = tree.findChildByField(entry, "value");
    if (tree.getType(value) === "lambda")
      return { name, value: { kind: "symbol", index: readLambda(scope, value, name, entry) } };
    const innerScope = declareSymbol(scope, "field", name, entry);
    getSymbol(innerScope).value = readTopLevelValue(innerScope, value);
    return { name, value: { kind: "symbol", index: innerScope.index } };
  });
  return { kind: "object", fields };
}

// src/languages/python/hash.ts
var [CLOSE_TAG, TUPLE_TAG, CHILD_TAG, BYTES_TAG] = [-1, -2, -3, -4];
function hashSymbols(file, tree, source) {
  const { owners, symbols } = file;
  function mixString(hash, node, value) {
    const start = tree.getStart(node);
    if (getStringPrefix(tree.source, start).includes("b")) hash = mixNumber(hash, BYTES_TAG);
    return value.includes("�") ? mixToken(hash, source, start, tree.getEnd(node)) : mixText(hash, value);
  }
  function mixChildren(hash, node) {
    for (let child = node + 1, endNode = tree.getSubtreeEnd(node); child < endNode; child = tree.getSubtreeEnd(child)) {
      const ownerIndex = owners[child];
      if (ownerIndex === 0) hash = mixNode(hash, child);
      else if (ownerIndex !== UNHASHED) {
        const symbol = symbols[ownerIndex];
        symbol.hash = mixNumber(mixNode(EMPTY_HASH, child), symbol.hash);
        if (tree.getType(child) === "lambda") hash = mixNumber(hash, CHILD_TAG);
      }
    }
    return hash;
  }
  function mixNode(hash, node) {
    switch (tree.getType(node)) {
      case "identifier":
      case "type_conversion":
      case "string_content":
        return mixToken(hash, source, tree.getStart(node), tree.getEnd(node));
      // A format specifier's literal text has no node, so hash the source up to the closing brace.
      case "format_specifier":
        return mixToken(hash, source, tree.getStart(node), tree.getStart(tree.getSubtreeEnd(node)));
      case "(":
      case ")":
      case ",":
      case ";":
      case "pass_statement":
      case "string_end":
        return hash;
      case "string_start":
        return mixText(hash, getStringPrefix(tree.source, tree.getStart(node)));
      case "integer":
      case "float":
        return mixText(hash, tree.getText(node).toLowerCase().replaceAll("_", ""));
      case "parenthesized_expression":
        return mixChildren(hash, node);
      case "tuple":
      case "tuple_pattern":
      case "pattern_list":
      case "expression_list":
        return mixNumber(mixChildren(mixNumber(hash, TUPLE_TAG), node), CLOSE_TAG);
      case "string":
      case "concatenated_string": {
        const value = parseStringLiteral(tree, node);
        if (value !== void 0) return mixString(hash, node, value);
        break;
      }
      case "ERROR":
        if (tree.isLeaf(node)) return mixToken(hash, source, tree.getStart(node), tree.getEnd(node));
        break;
      default:
    }
    hash = mixNumber(hash, tree.getTypeId(node));
    return tree.isLeaf(node) ? hash : mixNumber(mixChildren(hash, node), CLOSE_TAG);
  }
  symbols[0].hash = mixChildren(EMPTY_HASH, 0);
}

// src/languages/python/branches.ts
var METHOD_TEST_PATTERN = /^self\.(?:request\.)?(action|method)\s*(==|!=|in\b|not in\b)\s*([\s,()[\]{}]*(?:["']\w+["'][\s,()[\]{}]*)+)$/;
function beginGuardedBranch(scope, condition, expectedResult) {
  const [, name, operator = "", comparedValues = ""] = METHOD_TEST_PATTERN.exec(scope.tree.getText(condition)) ?? [];
  if (!name || operator.endsWith("in") && !/[,[{]/.test(comparedValues)) return () => void 0;
  const isPositive = /^(?:==|in)$/.test(operator) === expectedResult;
  const fields = [...comparedValues.matchAll(/\w+/g)].map(([text]) => ({
    name: isPositive ? name : `not ${name}`,
    value: { kind: "string", text }
  }));
  const statement = {
    kind: "expression",
    line: scope.tree.getStartLine(condition),
    value: { kind: "object", fields },
    branchLength: 0
  };
  addStatement(scope, statement);
  const statements = getSymbol(scope).body;
  const startIndex = statements.length;
  return () => void (statement.branchLength = statements.length - startIndex);
}

// src/languages/python/imports.ts
function readImport({ file, tree }, node, isTypeOnly) {
  const readDottedName = (nameNode) => tree.getText(nameNode).replace(/[\s\\]/g, "");
  const addImport = (local, from, name, nameNode) => {
    const line = tree.getStartLine(nameNode);
    file.imports.push(isTypeOnly ? { local, from, name, line, isTypeOnly } : { local, from, name, line });
  };
  const moduleName = readDottedName(tree.findChildByField(node, "module_name"));
  for (const child of tree.getNamedChildren(node)) {
    if (tree.getType(child) === "wildcard_import") addImport("*", moduleName, "*", child);
    if (tree.getFieldName(child) !== "name") continue;
    const alias = tree.findChildByField(child, "alias");
    const name = readDottedName(alias === NONE ? child : child + 1);
    if (moduleName) addImport(tree.getText(alias) || name, moduleName, name, child);
    else if (alias !== NONE) addImport(tree.getText(alias), name, "*", child);
    else {
      const rootPackage = name.split(".", 1)[0];
      addImport(rootPackage, rootPackage, "*", child);
      if (rootPackage !== name) addImport("", name, "*", child);
    }
  }
}

// src/languages/python/statements.ts
var MAIN_GUARD_PATTERN = /^\(?\s*(?:__name__\s*==\s*["']__main__["']|["']__main__["']\s*==\s*__name__)/;
var TYPE_CHECKING_PATTERN = /^(?:\w+\.)?TYPE_CHECKING$/;
function readBlock(scope, block) {
  const { tree } = scope;
  const endCallbacks = [];
  for (let node = block + 1, endNode = tree.getSubtreeEnd(block); node < endNode; node = tree.getSubtreeEnd(node)) {
    if (tree.getType(node) === "if_statement" && scope.self) endCallbacks.push(...readIf(scope, node));
    else if (tree.isNamed(node)) readStatement(scope, node);
  }
  for (const endBranch of endCallbacks) endBranch();
}
function readIf(scope, node) {
  const { tree } = scope;
  const [ifEndCallbacks, blockEndCallbacks] = [[], []];
  for (const clause of [
    node,
    ...tree.getNamedChildren(node).filter((part) => tree.getFieldName(part) === "alternative")
  ]) {
    const [condition, block] = [
      tree.findChildByField(clause, "condition"),
      tree.findChildByField(clause, "consequence")
    ];
    if (condition === NONE || block === NONE) {
      readBlock(scope, clause);
      if (clause === node) break;
      continue;
    }
    readStatement(scope, condition);
    const endBranch = beginGuardedBranch(scope, condition, true);
    readBlock(scope, block);
    endBranch();
    const hasReturn = tree.getNamedChildren(block).some((statement) => tree.getType(statement) === "return_statement");
    const endCallbacks = hasReturn && ifEndCallbacks.length === 0 ? blockEndCallbacks : ifEndCallbacks;
    endCallbacks.push(beginGuardedBranch(scope, condition, false));
  }
  for (const endBranch of ifEndCallbacks) endBranch();
  return blockEndCallbacks;
}
function readStatement(scope, node) {
  const { tree } = scope;
  switch (tree.getType(node)) {
    case "expression_statement":
      if (isStringStatement(tree, node)) scope.file.owners[node] = UNHASHED;
      return readBlock(scope, node);
    case "assignment":
    case "augmented_assignment":
      return readAssignment(scope, node);
    case "return_statement":
      return addReturn(scope, node, readExpr(scope, tree.findFirstNamedChild(node)));
    case "function_definition":
    case "class_definition":
    case "decorated_definition":
      return readDefinition(scope, node);
    case "import_statement":
    case "import_from_statement":
      scope.file.owners[node] = UNHASHED;
      return readImport(scope, node, false);
    case "global_statement":
    case "nonlocal_statement":
      for (const name of tree.getNamedChildren(node))
        (scope.nonlocalNames ??= /* @__PURE__ */ new Set()).add(tree.getText(name));
      return;
    case "for_statement":
      readLoopHeader(scope, node);
      for (const part of tree.getNamedChildren(node))
        if (!/^(?:left|right)$/.test(tree.getFieldName(part))) readStatement(scope, part);
      return;
    case "except_clause":
      for (const part of tree.getNamedChildren(node)) readExceptClause(scope, part);
      return;
    case "case_pattern":
      return readCasePattern(scope, node);
    case "block":
    case "if_statement":
    case "elif_clause":
    case "else_clause":
    case "while_statement":
    case "try_statement":
    case "finally_clause":
    case "with_statement":
    case "with_clause":
    case "with_item":
    case "match_statement":
    case "case_clause":
    case "raise_statement":
    case "assert_statement":
    case "not_operator":
    case "ERROR":
      return readBlock(scope, node);
    default:
      addExpression(scope, node, readExpr(scope, node));
  }
}
function readExceptClause(scope, node) {
  const { tree } = scope;
  if (tree.getType(node) !== "as_pattern") return readStatement(scope, node);
  const exceptionType = readExpr(scope, node + 1);
  const type = exceptionType.kind === "list" ? { kind: "union", options: exceptionType.items } : exceptionType;
  addAssignment(scope, tree.getSubtreeEnd(node) - 1, EMPTY_EXPR, type);
}
function readCasePattern(scope, pattern) {
  const { tree } = scope;
  for (let node = pattern + 1, endNode = tree.getSubtreeEnd(pattern); node < endNode; node++) {
    if (tree.getType(node) !== "dotted_name") continue;
    const name = tree.getText(node);
    if (name.includes(".") || tree.getType(node - 1) === "class_pattern")
      addExpression(scope, node, parseDottedName(name));
    else addStatement(scope, { kind: "declaration", line: tree.getStartLine(node), name });
  }
}
function isStringStatement(tree, statement) {
  return tree.getType(statement) === "expression_statement" && tree.getSubtreeEnd(statement + 1) === tree.getSubtreeEnd(statement) && parseStringLiteral(tree, statement + 1) !== void 0;
}
function readDeclarations(scope, block) {
  readBranch(scope, block, {
    ...scope.index > 0 && { statementScope: scope },
    guardHash: 0,
    isTypeOnly: false
  });
}
function readBranch(scope, block, branch) {
  const { tree, file } = scope;
  for (const node of tree.getNamedChildren(block)) {
    const symbolIndex = file.symbols.length;
    if (readDeclaration(scope, node, branch)) {
      const declaredSymbol = file.symbols[symbolIndex];
      if (declaredSymbol && branch.guardHash)
        declaredSymbol.hash = mixNumber(declaredSymbol.hash, branch.guardHash);
    } else readNonDeclaration(scope, node, branch);
  }
}
function readDeclaration(scope, node, { isTypeOnly }) {
  const { tree, file } = scope;
  switch (tree.getType(node)) {
    case "expression_statement":
      if (isNameAssignment(scope, node + 1)) declareNames(scope, node + 1, node);
      else if (isStringStatement(tree, node)) file.owners[node] = UNHASHED;
      else return false;
      return true;
    case "function_definition":
    case "class_definition":
    case "decorated_definition":
      readDefinition(scope, node);
      return true;
    case "type_alias_statement": {
      const aliasScope = declareSymbol(
        scope,
        "variable",
        /\w+/.exec(tree.getText(tree.findFirstNamedChild(node)))?.[0] ?? "",
        node
      );
      getSymbol(aliasScope).value = readType(aliasScope, tree.findChildByField(node, "right"));
      return true;
    }
    case "import_statement":
    case "import_from_statement":
      readImport(scope, node, isTypeOnly);
      file.owners[node] = UNHASHED;
      return true;
    case "future_import_statement":
    case "pass_statement":
      file.owners[node] = UNHASHED;
      return true;
    default:
      return false;
  }
}
function readNonDeclaration(scope, node, branch) {
  const { tree, file } = scope;
  const type = tree.getType(node);
  const conditionText = type === "if_statement" ? tree.getText(tree.findChildByField(node, "condition")) : "";
  if (TYPE_CHECKING_PATTERN.test(conditionText) && hasOnlyImports(tree, node)) {
    file.owners[node] = UNHASHED;
    return readBranch(scope, tree.findChildByField(node, "consequence"), { ...branch, isTypeOnly: true });
  }
  const statementScope = branch.statementScope ?? declareSymbol(scope, "statement", "", node);
  const isTransparent = /^(?:if_statement|try_statement|with_statement|ERROR)$/.test(type);
  if (!isTransparent || MAIN_GUARD_PATTERN.test(conditionText)) readStatement(statementScope, node);
  else if (type === "ERROR") readBranch(scope, node, { ...branch, statementScope });
  else readClauses(scope, node, { ...branch, statementScope });
}
function hasOnlyImports(tree, node) {
  const block = tree.findChildByField(node, "consequence");
  if (block === NONE || tree.findChildByField(node, "alternative") !== NONE) return false;
  return tree.getNamedChildren(block).every((statement) => tree.getType(statement).startsWith("import_"));
}
function readClauses(scope, node, branch) {
  const { tree } = scope;
  let guardHash = mixText(branch.guardHash, tree.getType(node));
  for (const part of tree.getNamedChildren(node)) {
    const type = tree.getType(part);
    if (type === "block") readBranch(scope, part, { ...branch, guardHash });
    else if (/^(?:elif|else|except|finally)_clause$/.test(type))
      readClauses(scope, part, { ...branch, guardHash });
    else {
      guardHash = mixText(guardHash, tree.getText(part).replace(/#.*|[\s\\'"(),]/g, ""));
      if (tree.getType(node) === "except_clause") readExceptClause(branch.statementScope, part);
      else readStatement(branch.statementScope, part);
    }
  }
}

// src/languages/python/extract.ts
var RECURSIVE_READERS = {
  readExpression: readExpr,
  readAssignmentTarget: addAssignment,
  readLambda,
  readBlock,
  readDeclarations
};
async function load() {
  const parse = await loadGrammar(new URL("./grammars/tree-sitter-python.wasm", import.meta.url).href, {
    string: isPlainString,
    string_content: () => true
  });
  return (source) => extractFacts(parse, source);
}
function extractFacts(parse, source) {
  const tree = parse(source.text);
  const end = tree.getLineAtOffset(source.text.length - 1);
  const doc = findDocSummary(tree, 0);
  const moduleSymbol = {
    name: "",
    kind: "module",
    parent: -1,
    line: 1,
    start: 1,
    end,
    hash: 0,
    ...doc && { doc }
  };
  const fileState = {
    readers: RECURSIVE_READERS,
    parse,
    symbols: [moduleSymbol],
    imports: [],
    owners: new Int32Array(tree.getSubtreeEnd(0))
  };
  const facts = {
    language: "python",
    symbols: fileState.symbols,
    imports: fileState.imports,
    exports: []
  };
  try {
    readDeclarations({ file: fileState, tree, index: 0, self: "" }, 0);
    hashSymbols(fileState, tree, source);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const hash = mixToken(EMPTY_HASH, source, 0, source.text.length);
    return {
      ...facts,
      symbols: [{ ...moduleSymbol, hash }],
      syntaxErrorLine: fileState.symbols.at(-1).start
    };
  }
  return tree.syntaxErrorLine ? { ...facts, syntaxErrorLine: tree.syntaxErrorLine } : facts;
}
export {
  load
};
