'use strict';
const toFileUrl = (path) => require('node:url').pathToFileURL(path).href;
const importMeta = { url: toFileUrl(__filename), resolve: (name) => toFileUrl(require.resolve(name)) };
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// required:node:path?join
var require_node_path = __commonJS({
  "required:node:path?join"(exports2, module2) {
    var library;
    module2.exports = { get join() {
      return (library ??= require("node:path")).join;
    } };
  }
});

// required:node:worker_threads?workerData
var require_node_worker_threads = __commonJS({
  "required:node:worker_threads?workerData"(exports2, module2) {
    var library;
    module2.exports = { get workerData() {
      return (library ??= require("node:worker_threads")).workerData;
    } };
  }
});

// src/languages/file-types.ts
function createAlternation(literals) {
  return `(?:${literals.join("|").replaceAll(".", "\\.")})`;
}
function createExtensionPattern(extensions, flags) {
  return new RegExp(`${createAlternation(extensions)}$`, flags);
}
var JS_EXTENSIONS, STYLE_EXTENSIONS, HTML_EXTENSIONS, SCRIPT_HOST_EXTENSIONS, JS_EXTENSION_SOURCE, JS_FILE_PATTERN, NON_JSX_EXTENSIONS, JSX_FILE_PATTERN, TYPE_DECLARATION_FILE_PATTERN, HTML_FILE_PATTERN, LANGUAGE_FILE_PATTERNS, CODE_EXTENSIONS, NPM_MANIFEST, MAVEN_MANIFEST, PYPROJECT_MANIFEST, GRADLE_MANIFESTS, JAVA_MANIFESTS, PYTHON_MANIFESTS, PYTHON_METADATA_FILES, PYTHON_PROJECT_FILES, PACKAGE_MANIFESTS, DEPENDENCY_FILE_PATTERN;
var init_file_types = __esm({
  "src/languages/file-types.ts"() {
    "use strict";
    JS_EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts"];
    STYLE_EXTENSIONS = [".scss", ".sass", ".less", ".css", ".styl"];
    HTML_EXTENSIONS = [".html", ".htm"];
    SCRIPT_HOST_EXTENSIONS = [".vue", ".svelte", ...HTML_EXTENSIONS];
    JS_EXTENSION_SOURCE = createAlternation(JS_EXTENSIONS);
    JS_FILE_PATTERN = createExtensionPattern(JS_EXTENSIONS);
    NON_JSX_EXTENSIONS = JS_EXTENSIONS.filter((extension) => !extension.endsWith("x"));
    JSX_FILE_PATTERN = createExtensionPattern([".jsx", ".tsx"]);
    TYPE_DECLARATION_FILE_PATTERN = createExtensionPattern([".d.ts", ".d.mts", ".d.cts"]);
    HTML_FILE_PATTERN = createExtensionPattern(HTML_EXTENSIONS);
    LANGUAGE_FILE_PATTERNS = {
      js: createExtensionPattern([...JS_EXTENSIONS, ".vue"]),
      python: /\.pyi?$/,
      java: /\.java$/,
      template: /\.(?:html?|jinja2?|j2|txt|ftlh?|ejs|hbs|njk)$/,
      data: /\.(?:jsonc?|ya?ml|properties|toml|xml)$/,
      style: createExtensionPattern(STYLE_EXTENSIONS)
    };
    CODE_EXTENSIONS = [...JS_EXTENSIONS, ".vue", ".py", ".java"];
    NPM_MANIFEST = "package.json";
    MAVEN_MANIFEST = "pom.xml";
    PYPROJECT_MANIFEST = "pyproject.toml";
    GRADLE_MANIFESTS = ["build.gradle", "build.gradle.kts"];
    JAVA_MANIFESTS = [MAVEN_MANIFEST, ...GRADLE_MANIFESTS];
    PYTHON_MANIFESTS = [PYPROJECT_MANIFEST, "setup.py"];
    PYTHON_METADATA_FILES = [...PYTHON_MANIFESTS, "setup.cfg"];
    PYTHON_PROJECT_FILES = [...PYTHON_METADATA_FILES, "manage.py"];
    PACKAGE_MANIFESTS = [...PYTHON_MANIFESTS, ...JAVA_MANIFESTS, NPM_MANIFEST];
    DEPENDENCY_FILE_PATTERN = new RegExp(
      String.raw`(?:^|/)(?:${createAlternation([NPM_MANIFEST, PYPROJECT_MANIFEST, "Pipfile", ...JAVA_MANIFESTS])}|[^/]*requirements[^/]*\.txt|requirements/[^/]+\.txt|[^/]+\.versions\.toml)$`
    );
  }
});

// required:oxc-parser?parseSync,rawTransferSupported
var require_oxc_parser = __commonJS({
  "required:oxc-parser?parseSync,rawTransferSupported"(exports2, module2) {
    var library;
    module2.exports = { get parseSync() {
      return (library ??= require("oxc-parser")).parseSync;
    }, get rawTransferSupported() {
      return (library ??= require("oxc-parser")).rawTransferSupported;
    } };
  }
});

// src/languages/js/names.ts
function getSymbolKind(value, defaultKind) {
  if (value?.type === "ArrowFunctionExpression" || value?.type === "FunctionExpression") return "function";
  return value?.type === "ClassExpression" ? "class" : defaultKind;
}
function getMemberPath(node) {
  if (node.type === "Identifier") return node.name;
  if (node.type === "Literal") return String(node.value);
  if (node.type !== "MemberExpression") return "";
  return node.computed && node.property.type !== "Literal" ? "" : `${getMemberPath(node.object)}.${getMemberPath(node.property)}`;
}
function hasComputedKey(node) {
  return node.computed && node.key.type !== "Literal";
}
function getKeyName(node) {
  if (hasComputedKey(node)) return `[${getMemberPath(node.key)}]`;
  return node.key.type === "PrivateIdentifier" ? `#${node.key.name}` : getMemberPath(node.key);
}
var init_names = __esm({
  "src/languages/js/names.ts"() {
    "use strict";
  }
});

// src/languages/js/commonjs.ts
function getRequiredSpecifier(node) {
  if (node.type !== "CallExpression" || node.callee.type !== "Identifier") return void 0;
  const [specifierNode] = node.arguments;
  return node.callee.name === "require" && specifierNode ? evaluateSpecifier(specifierNode) : void 0;
}
function evaluateSpecifier(node) {
  if (node.type === "Literal") return typeof node.value === "string" ? node.value : void 0;
  if (node.type !== "CallExpression" || !/^path\.(join|resolve)$/.test(getMemberPath(node.callee)))
    return void 0;
  const isRelativeToFile = node.arguments.length > 1 && getMemberPath(node.arguments[0]) === "__dirname";
  const parts = node.arguments.slice(isRelativeToFile ? 1 : 0);
  if (parts.some(({ type }) => type !== "Literal")) return void 0;
  const path = parts.map(getMemberPath).join("/");
  if (isRelativeToFile) return `./${path}`;
  return getMemberPath(node.callee) === "path.resolve" ? `/${path.replace(/^\.\//, "")}` : void 0;
}
function getImportBindings(pattern, memberName) {
  if (!pattern) return memberName === "*" ? [["", memberName]] : void 0;
  if (pattern.type === "Identifier") return [[pattern.name, memberName]];
  if (pattern.type !== "ObjectPattern" || memberName !== "*") return void 0;
  const bindings = [];
  for (const property of pattern.properties) {
    if (property.type !== "Property" || hasComputedKey(property) || property.value.type !== "Identifier")
      return void 0;
    bindings.push([property.value.name, getKeyName(property)]);
  }
  return bindings;
}
function readRequire(builder, pattern, value) {
  const isMemberAccess = value.type === "MemberExpression" && !value.computed;
  const from = getRequiredSpecifier(isMemberAccess ? value.object : value);
  if (from === void 0) return void 0;
  const line = builder.getLine(value.start);
  return getImportBindings(pattern, isMemberAccess ? value.property.name : "*")?.map(([local, name]) => {
    builder.imports.push({ local, from, name, line });
    return local;
  });
}
function matchExportTarget(node) {
  return node.type === "AssignmentExpression" && node.operator === "=" ? EXPORT_TARGET_PATTERN.exec(getMemberPath(node.left)) : null;
}
function getExportedNames(node) {
  const targetMatch = matchExportTarget(node);
  if (!targetMatch) return [];
  const remainingNames = getExportedNames(node.right);
  return targetMatch[0] === "exports" ? remainingNames : [targetMatch[1] ?? "=", ...remainingNames];
}
function unwrapExports(node) {
  return matchExportTarget(node) ? unwrapExports(node.right) : node;
}
function resolveCommonJsExports(builder) {
  if (builder.exports.some(({ local }) => local.startsWith(EXPORTS_PREFIX))) shortenNames(builder);
  if (builder.exportReferences.length === 0) return;
  const localsByExportName = new Map(builder.exports.map(({ name, local }) => [name, local]));
  const moduleValueName = localsByExportName.get("=");
  for (const member of builder.exportReferences) {
    const { operand } = member;
    if (operand.kind === "member" && (operand.operand.kind !== "name" || operand.operand.name !== "module"))
      continue;
    const local = localsByExportName.get(member.name);
    if (local) Reflect.deleteProperty(Object.assign(member, { kind: "name", name: local }), "operand");
    else if (moduleValueName) member.operand = { kind: "name", name: moduleValueName };
  }
}
function shortenNames(builder) {
  const topLevelSymbols = builder.symbols.filter(({ parent }) => parent === 0);
  const usedNames = /* @__PURE__ */ new Set([
    ...topLevelSymbols.map(({ name }) => name),
    ...builder.imports.map(({ local }) => local)
  ]);
  const shortenName = (name) => name.startsWith(EXPORTS_PREFIX) && !usedNames.has(name.slice(EXPORTS_PREFIX.length)) ? name.slice(EXPORTS_PREFIX.length) : name;
  for (const symbol of topLevelSymbols) symbol.name = shortenName(symbol.name);
  for (const exportEntry of builder.exports)
    exportEntry.local = shortenName(exportEntry.local);
}
var EXPORT_TARGET_PATTERN, EXPORTS_PREFIX;
var init_commonjs = __esm({
  "src/languages/js/commonjs.ts"() {
    "use strict";
    init_names();
    EXPORT_TARGET_PATTERN = /^(?:module\.)?exports(?:\.([^.]+))?$/;
    EXPORTS_PREFIX = "exports.";
  }
});

// src/languages/source.ts
function createSource(file, bytes) {
  return { file, bytes, text: new TextDecoder().decode(bytes) };
}
function mixNumber(hash, value) {
  const product = Math.imul(hash ^ value, FNV_PRIME);
  return product ^ product >>> 15;
}
function mixText(hash, text) {
  for (let offset = 0; offset < text.length; offset++)
    hash = Math.imul(hash ^ text.charCodeAt(offset), FNV_PRIME);
  return mixNumber(hash, text.length);
}
function mixToken(hash, source, start, end) {
  for (let offset = start; offset < end; offset++) {
    const code = source.text.charCodeAt(offset);
    if (code === REPLACEMENT_CHARACTER)
      hash = mixNumber(hash, getUndecodableHashes(source).get(offset) ?? code);
    else if (code !== CARRIAGE_RETURN) hash = Math.imul(hash ^ code, FNV_PRIME);
  }
  return mixNumber(hash, 0);
}
function getUndecodableHashes(source) {
  let hashes = undecodableHashCache.get(source);
  if (hashes) return hashes;
  const lineHashes = [EMPTY_HASH];
  for (const byte of source.bytes) {
    if (byte === NEWLINE) lineHashes.push(EMPTY_HASH);
    else if (byte > 127) lineHashes.push(mixNumber(lineHashes.pop(), byte));
  }
  hashes = /* @__PURE__ */ new Map();
  for (let offset = 0, line = 0; offset < source.text.length; offset++) {
    const code = source.text.charCodeAt(offset);
    if (code === NEWLINE) line++;
    else if (code === REPLACEMENT_CHARACTER) hashes.set(offset, lineHashes[line]);
  }
  undecodableHashCache.set(source, hashes);
  return hashes;
}
var EMPTY_HASH, FNV_PRIME, CARRIAGE_RETURN, NEWLINE, REPLACEMENT_CHARACTER, undecodableHashCache;
var init_source = __esm({
  "src/languages/source.ts"() {
    "use strict";
    EMPTY_HASH = 2166136261 | 0;
    FNV_PRIME = 16777619;
    CARRIAGE_RETURN = 13;
    NEWLINE = 10;
    REPLACEMENT_CHARACTER = 65533;
    undecodableHashCache = /* @__PURE__ */ new WeakMap();
  }
});

// src/languages/js/doc.ts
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
var SPACE_CHAR_CODE, SLASH_CHAR_CODE, MAX_SCAN_LENGTH, FIRST_SENTENCE_PATTERN, SUMMARY_TAG_PATTERN, LINE_PREFIX_PATTERN;
var init_doc = __esm({
  "src/languages/js/doc.ts"() {
    "use strict";
    SPACE_CHAR_CODE = 32;
    SLASH_CHAR_CODE = 47;
    MAX_SCAN_LENGTH = 300;
    FIRST_SENTENCE_PATTERN = /^[*\s]*([^@*\s][^]*?)(?:[.!?](?=\s|$)|[。！？]|\n[ \t*\r]*(?:\n|@)|$)/;
    SUMMARY_TAG_PATTERN = /@(?:desc|description|summary)[ \t]+([^\n]+?)\.?\s*(?:\n|$)/;
    LINE_PREFIX_PATTERN = /\s*\n[\s*]*/g;
  }
});

// src/languages/js/facts-builder.ts
function hasReferences(expr) {
  return expr !== EMPTY_EXPR && expr.kind !== "string" && expr.kind !== "constant";
}
function createOpaque(parts) {
  const referencingParts = parts.filter(hasReferences);
  return referencingParts.length > 0 ? { kind: "opaque", parts: referencingParts } : EMPTY_EXPR;
}
function getSymbolOffsets(node, nameNode = node) {
  return { start: node.start, name: nameNode.start, end: node.end };
}
var EMPTY_EXPR, labelHashes, FactsBuilder;
var init_facts_builder = __esm({
  "src/languages/js/facts-builder.ts"() {
    "use strict";
    init_source();
    init_doc();
    EMPTY_EXPR = { kind: "opaque", parts: [] };
    labelHashes = /* @__PURE__ */ new Map();
    FactsBuilder = class {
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
        this.hasUndecodableBytes = text.includes("\uFFFD");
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
        if (!this.hasUndecodableBytes || !value.includes("\uFFFD")) return;
        for (let offset = node.start; offset < node.end; offset++) {
          if (this.source.text[offset + this.offset] === "\uFFFD") this.hashSource(offset, offset + 1);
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
  }
});

// src/languages/js/types.ts
function readAnnotation(builder, node) {
  return node ? readType(builder, node.typeAnnotation) : EMPTY_EXPR;
}
function readType(builder, node) {
  if (node.type === "TSUnionType" && node.types.length === 1) return readType(builder, node.types[0]);
  builder.hashLabel(node.type);
  switch (node.type) {
    case "TSTypeReference":
      return applyTypeArguments(builder, readTypeName(builder, node.typeName), node.typeArguments);
    case "TSUnionType":
    case "TSIntersectionType": {
      const options = readTypes(builder, node.types).filter((option) => option !== EMPTY_EXPR);
      return options.length > 1 ? { kind: "union", options } : options[0] ?? EMPTY_EXPR;
    }
    case "TSLiteralType":
      return builder.readers.readExpression(builder, node.literal);
    case "TSArrayType":
      return { kind: "list", items: [readType(builder, node.elementType)] };
    case "TSTypeOperator": {
      builder.hashLabel(node.operator);
      const type = readType(builder, node.typeAnnotation);
      return node.operator === "readonly" ? type : createOpaque([type]);
    }
    case "TSTypeLiteral":
      builder.hashNumber(node.members.length);
      return { kind: "object", fields: node.members.map((member) => readTypeMember(builder, member)) };
    case "TSFunctionType":
    case "TSConstructorType":
      return readSignature(builder, node);
    case "TSStringKeyword":
      return { kind: "name", name: "string" };
    case "TSNumberKeyword":
      return { kind: "name", name: "number" };
    case "TSBooleanKeyword":
      return { kind: "name", name: "boolean" };
    default:
      return readUncommonType(builder, node);
  }
}
function readUncommonType(builder, node) {
  switch (node.type) {
    case "TSIndexedAccessType": {
      const operand = readType(builder, node.objectType);
      const key = readType(builder, node.indexType);
      if (key.kind === "string") return { kind: "member", operand, name: key.text };
      return node.indexType.type === "TSNumberKeyword" ? { kind: "subscript", operand } : { kind: "subscript", operand, key };
    }
    case "TSTypeQuery": {
      const { exprName } = node;
      const operand = exprName.type === "TSImportType" ? readType(builder, exprName) : readTypeName(builder, exprName);
      return applyTypeArguments(builder, operand, node.typeArguments);
    }
    case "TSImportType": {
      const module2 = { kind: "import", from: node.source.value };
      builder.hashText(node.source.value);
      const operand = node.qualifier ? readTypeName(builder, node.qualifier, module2) : module2;
      return applyTypeArguments(builder, operand, node.typeArguments);
    }
    case "TSTupleType":
      return { kind: "list", items: readTypes(builder, node.elementTypes) };
    case "TSNamedTupleMember":
      builder.hashText(node.label.name);
      builder.hashNumber(+node.optional);
      return readType(builder, node.elementType);
    case "TSOptionalType":
    case "TSRestType":
    case "TSParenthesizedType":
      return readType(builder, node.typeAnnotation);
    case "TSThisType":
      return { kind: "this" };
    case "TSConditionalType":
      return createOpaque(
        readTypes(builder, [node.checkType, node.extendsType, node.trueType, node.falseType])
      );
    case "TSMappedType":
      builder.hashText(`${node.readonly} ${node.key.name} ${node.optional}`);
      return createOpaque(readTypes(builder, [node.constraint, node.nameType, node.typeAnnotation]));
    case "TSTemplateLiteralType":
      for (const quasi of node.quasis) builder.hashString(quasi.value.cooked ?? "", quasi);
      return createOpaque(readTypes(builder, node.types));
    case "TSTypePredicate":
      builder.hashText(
        `${node.asserts} ${node.parameterName.type === "Identifier" && node.parameterName.name}`
      );
      return createOpaque([readAnnotation(builder, node.typeAnnotation)]);
    case "TSInferType":
      return readTypeParameters(builder, [node.typeParameter]);
    default:
      return EMPTY_EXPR;
  }
}
function readTypes(builder, nodes) {
  builder.hashNumber(nodes.length);
  return nodes.map((node) => node ? readType(builder, node) : EMPTY_EXPR);
}
function readTypeArguments(builder, node) {
  return readTypes(builder, node.params);
}
function applyTypeArguments(builder, operand, node) {
  return node ? { kind: "generic", operand, args: readTypeArguments(builder, node) } : operand;
}
function readTypeName(builder, node, operand) {
  if (node.type === "TSQualifiedName")
    return readTypeName(builder, node.right, readTypeName(builder, node.left, operand));
  if (!operand || node.type === "ThisExpression") return builder.readers.readExpression(builder, node);
  builder.hashText(node.name);
  return { kind: "member", operand, name: node.name };
}
function readTypeParameters(builder, nodes) {
  return createOpaque(
    nodes.flatMap((node) => {
      builder.hashText(node.name.name);
      builder.hashNumber(+node.const + 2 * +node.in + 4 * +node.out + (node.default ? 8 : 0));
      return readTypes(builder, [node.constraint, node.default]);
    })
  );
}
function declareTypeParameters(builder, node) {
  if (!node) return;
  builder.symbol.typeParameters = node.params.map((param) => param.name.name);
  builder.addExpression(readTypeParameters(builder, node.params), node.start);
}
function readSignature(builder, node) {
  const parts = node.typeParameters ? [readTypeParameters(builder, node.typeParameters.params)] : [];
  builder.hashNumber(node.params.length);
  for (const paramNode of node.params) {
    const param = paramNode.type === "TSParameterProperty" ? paramNode.parameter : paramNode;
    builder.hashText(param.type === "Identifier" ? param.name : param.type);
    builder.hashNumber(param.optional ? 1 : 0);
    parts.push(readAnnotation(builder, param.typeAnnotation));
  }
  parts.push(readAnnotation(builder, node.returnType));
  return createOpaque(parts);
}
function readTypeMember(builder, node) {
  builder.hashLabel(node.type);
  if (node.type === "TSIndexSignature") {
    const key2 = readAnnotation(builder, node.parameters[0]?.typeAnnotation);
    builder.hashNumber(+node.readonly);
    return { name: "[]", key: key2, value: readAnnotation(builder, node.typeAnnotation) };
  }
  if (!("key" in node)) return { name: "()", value: readSignature(builder, node) };
  const name = getKeyName(node);
  builder.hashText(name);
  builder.hashNumber(+node.optional + 2 * +node.readonly);
  const key = hasComputedKey(node) ? builder.readers.readExpression(builder, node.key) : EMPTY_EXPR;
  const value = node.type === "TSMethodSignature" ? readSignature(builder, node) : readAnnotation(builder, node.typeAnnotation);
  return hasReferences(key) ? { name: "[]", key, value } : { name, value };
}
function readCast(builder, node, operand) {
  const type = readType(builder, node.typeAnnotation);
  if (!hasReferences(type) || type.kind === "name" && type.name === "const") return operand;
  if (node.type !== "TSSatisfiesExpression") return { kind: "cast", operand, type };
  builder.addExpression(type, node.typeAnnotation.start);
  return operand;
}
function readDeclaredType(builder, node) {
  if (!node) return;
  const type = readAnnotation(builder, node);
  if (builder.symbol.kind === "function" || builder.symbol.kind === "class")
    builder.addExpression(type, node.start);
  else if (type !== EMPTY_EXPR) builder.symbol.type = type;
}
var init_types = __esm({
  "src/languages/js/types.ts"() {
    "use strict";
    init_facts_builder();
    init_names();
  }
});

// src/languages/js/patterns.ts
function formatPattern(node) {
  switch (node?.type) {
    case void 0:
      return "";
    case "ObjectPattern":
      return `{${node.properties.map((item) => formatPattern("key" in item ? item.value : item)).join(", ")}}`;
    case "ArrayPattern":
      return `[${node.elements.map(formatPattern).join(", ")}]`;
    case "AssignmentPattern":
      return formatPattern(node.left);
    case "RestElement":
      return `...${formatPattern(node.argument)}`;
    default:
      return getMemberPath(node);
  }
}
function destructurePattern(builder, node, readValue2, visitTarget) {
  switch (node.type) {
    case "ObjectPattern":
      for (const item of node.properties) {
        if (item.type === "RestElement") destructurePattern(builder, item, readValue2, visitTarget);
        else destructurePattern(builder, item.value, () => readKey(builder, readValue2(), item), visitTarget);
      }
      return;
    case "ArrayPattern":
      return node.elements.forEach((item, index) => {
        const readElement3 = () => {
          builder.hashNumber(index);
          return { kind: "member", operand: readValue2(), name: String(index) };
        };
        if (item)
          destructurePattern(
            builder,
            item,
            item.type === "RestElement" ? readValue2 : readElement3,
            visitTarget
          );
      });
    case "AssignmentPattern": {
      const readValueOrDefault = () => ({
        kind: "union",
        options: [readValue2(), builder.readers.readExpression(builder, node.right)]
      });
      return destructurePattern(builder, node.left, readValueOrDefault, visitTarget);
    }
    case "RestElement":
      return destructurePattern(builder, node.argument, readValue2, visitTarget);
    default:
      visitTarget(node, readValue2);
  }
}
function readKey(builder, operand, node) {
  const name = getKeyName(node);
  builder.hashText(name);
  return hasComputedKey(node) ? { kind: "subscript", operand, key: builder.readers.readExpression(builder, node.key) } : { kind: "member", operand, name };
}
function addDeclaration(builder, name, offset, value, type = EMPTY_EXPR) {
  const statement = { kind: "declaration", line: builder.getLine(offset), name };
  builder.hashText(name);
  if (type !== EMPTY_EXPR) statement.type = type;
  if (value !== EMPTY_EXPR) statement.value = value;
  builder.addStatement(statement);
}
function bindPattern(builder, node, source) {
  destructurePattern(
    builder,
    node,
    () => ({ ...source }),
    (target, readValue2) => addDeclaration(builder, getMemberPath(target), target.start, readValue2())
  );
}
function declareLocal(builder, node, value) {
  const name = formatPattern(node);
  addDeclaration(builder, name, node.start, value, readAnnotation(builder, node.typeAnnotation));
  if (node.type !== "Identifier") bindPattern(builder, node, { kind: "name", name });
}
function readLocals(builder, node) {
  for (const declarator of node.declarations) {
    const { id, init } = declarator;
    const kind = getSymbolKind(init, "variable");
    if (init && kind !== "variable" && id.type === "Identifier") {
      builder.openSymbol(
        id.name,
        kind,
        getSymbolOffsets(node.declarations.length > 1 ? declarator : node, id)
      );
      builder.hashLabel(node.kind);
      readDeclaredType(builder, id.typeAnnotation);
      builder.readers.readDefinition(builder, init, false);
      builder.closeSymbol();
    } else {
      builder.hashLabel(node.kind);
      declareLocal(builder, id, init ? builder.readers.readExpression(builder, init) : EMPTY_EXPR);
    }
  }
}
function readAssignment(builder, node) {
  const { left, right, operator } = node;
  const kind = getSymbolKind(right, "variable");
  let value;
  builder.hashLabel(operator);
  if (isSelfBinding(node)) {
    builder.hashText(getMemberPath(left));
    return EMPTY_EXPR;
  }
  if (kind !== "variable" && left.type === "MemberExpression" && !left.computed) {
    builder.openSymbol(left.property.name, kind, getSymbolOffsets(node, left.property));
    builder.readers.readDefinition(builder, right, false);
    value = builder.closeSymbol();
  } else value = builder.readers.readExpression(builder, right);
  const isAugmented = operator === "+=";
  return addAssignment(
    builder,
    left,
    isAugmented || REPLACING_OPERATORS.has(operator) ? value : createOpaque([value]),
    isAugmented
  );
}
function isSelfBinding({ left, right }) {
  if (left.type !== "MemberExpression" || left.object.type !== "ThisExpression" || left.computed) return false;
  if (right.type !== "CallExpression" || right.arguments.length !== 1) return false;
  return right.arguments[0].type === "ThisExpression" && getMemberPath(right.callee) === `${getMemberPath(left)}.bind`;
}
function addAssignment(builder, node, value, isAugmented = false) {
  const line = builder.getLine(node.start);
  if (node.type !== "ObjectPattern" && node.type !== "ArrayPattern") {
    const target = builder.readers.readExpression(builder, node);
    builder.addStatement(
      isAugmented ? { kind: "assignment", line, target, value, isAugmented } : { kind: "assignment", line, target, value }
    );
    return cloneAccessPath(target);
  }
  const name = formatPattern(node);
  addDeclaration(builder, name, node.start, value);
  destructurePattern(
    builder,
    node,
    () => ({ kind: "name", name }),
    (target, readValue2) => builder.addStatement({
      kind: "assignment",
      line,
      target: builder.readers.readExpression(builder, target),
      value: readValue2()
    })
  );
  return { kind: "name", name };
}
function cloneAccessPath(expr) {
  if (expr.kind === "name" || expr.kind === "this") return { ...expr };
  if (expr.kind !== "member" && expr.kind !== "subscript") return EMPTY_EXPR;
  const operand = cloneAccessPath(expr.operand);
  return expr.kind === "member" ? { ...expr, operand } : { kind: "subscript", operand };
}
var REPLACING_OPERATORS;
var init_patterns = __esm({
  "src/languages/js/patterns.ts"() {
    "use strict";
    init_facts_builder();
    init_names();
    init_types();
    REPLACING_OPERATORS = /* @__PURE__ */ new Set(["=", "||=", "&&=", "??="]);
  }
});

// src/languages/js/functions.ts
function readFunction(builder, node) {
  if (node.async) builder.addModifier("async");
  if (node.generator) builder.hashLabel("*");
  builder.hashLabel(node.type === "ArrowFunctionExpression" ? "=>" : "function");
  readFunctionSignature(builder, node);
  if (node.body?.type === "BlockStatement") builder.readers.readStatements(builder, node.body.body);
  else if (node.body) builder.readers.readReturn(builder, node.body, node.body.start);
}
function readFunctionSignature(builder, node) {
  const { symbol } = builder;
  declareTypeParameters(builder, node.typeParameters);
  builder.hashNumber(node.params.length);
  if (node.params.length > 0) {
    const params = node.params.map((param) => readParam(builder, param));
    if (params[0].name === "this")
      builder.addExpression(params.shift().type ?? EMPTY_EXPR, node.params[0].start);
    if (params.length > 0) symbol.params = params;
  }
  builder.hashLabel(")");
  const type = readAnnotation(builder, node.returnType);
  if (type !== EMPTY_EXPR) symbol.type = type;
}
function readOverloads(builder, signatures) {
  for (const signature of signatures)
    builder.addExpression(readSignature(builder, signature), signature.start);
}
function readDecorators(builder, nodes) {
  return nodes.map((node) => {
    builder.hashLabel("@");
    return builder.readers.readExpression(builder, node.expression);
  });
}
function readParam(builder, paramNode) {
  const node = paramNode.type === "TSParameterProperty" ? paramNode.parameter : paramNode;
  const pattern = node.type === "AssignmentPattern" ? node.left : node.type === "RestElement" ? node.argument : node;
  const param = { name: formatPattern(pattern) };
  builder.hashText(param.name);
  if (paramNode.decorators?.length) param.decorators = readDecorators(builder, paramNode.decorators);
  if (node.optional) builder.hashLabel("?");
  const type = readAnnotation(builder, node.typeAnnotation ?? pattern.typeAnnotation);
  if (type !== EMPTY_EXPR) param.type = type;
  if (node.type === "AssignmentPattern") {
    builder.hashLabel("=");
    param.value = builder.readers.readExpression(builder, node.right);
  } else if (node.type === "RestElement") {
    builder.hashLabel("...");
    param.rest = true;
  }
  if (pattern.type !== "Identifier") bindPattern(builder, pattern, { kind: "name", name: param.name });
  return param;
}
var init_functions = __esm({
  "src/languages/js/functions.ts"() {
    "use strict";
    init_facts_builder();
    init_patterns();
    init_types();
  }
});

// src/languages/js/classes.ts
function readClass(builder, node) {
  const { symbol } = builder;
  if (node.decorators.length > 0) symbol.decorators = readDecorators(builder, node.decorators);
  if (node.abstract) builder.addModifier("abstract");
  declareTypeParameters(builder, node.typeParameters);
  const base = node.superClass && builder.readers.readExpression(builder, node.superClass);
  const baseTypes = base ? [applyTypeArguments(builder, base, node.superTypeArguments)] : [];
  baseTypes.push(...readHeritage(builder, node.implements ?? []));
  if (baseTypes.length > 0) symbol.baseTypes = baseTypes;
  readMembers(builder, node.body.body);
}
function readHeritage(builder, nodes) {
  builder.hashLabel("implements");
  return nodes.map(
    (node) => applyTypeArguments(builder, builder.readers.readExpression(builder, node.expression), node.typeArguments)
  );
}
function readMembers(builder, nodes) {
  let overloads = [];
  nodes.forEach((node, index) => {
    if (node.type === "TSIndexSignature")
      builder.addExpression(readTypeMember(builder, node).value, node.start);
    else if (node.type === "StaticBlock") {
      builder.openSymbol("", "statement", getSymbolOffsets(node));
      builder.readers.readStatements(builder, node.body);
      builder.closeSymbol();
    } else if (!("kind" in node)) readField(builder, node);
    else if (!node.value.body && isOverloadedBy(node, nodes[index + 1])) overloads.push(node);
    else {
      readMethod(builder, node, overloads);
      if (overloads.length > 0) overloads = [];
    }
  });
}
function isOverloadedBy(node, nextMember) {
  return nextMember !== void 0 && "kind" in nextMember && nextMember.kind === node.kind && getKeyName(nextMember) === getKeyName(node);
}
function readModifiers(builder, node) {
  if (node.decorators.length > 0) builder.symbol.decorators = readDecorators(builder, node.decorators);
  if (node.static) builder.addModifier("static");
  if (node.accessibility === "private" || node.key.type === "PrivateIdentifier")
    builder.addModifier("private");
  else if (node.accessibility) builder.hashLabel(node.accessibility);
  if (node.type.startsWith("TSAbstract")) builder.addModifier("abstract");
  if (node.override) builder.addModifier("override");
  if (node.optional) builder.hashLabel("?");
  if (hasComputedKey(node))
    builder.addExpression(builder.readers.readExpression(builder, node.key), node.key.start);
}
function readMethod(builder, node, overloads) {
  builder.openSymbol(getKeyName(node), "function", {
    start: (overloads[0] ?? node).start,
    name: node.key.start,
    end: node.end
  });
  readModifiers(builder, node);
  if (node.kind === "constructor") builder.addModifier("constructor");
  else if (node.kind !== "method") builder.addModifier(node.kind === "get" ? "getter" : "setter");
  for (const overload of overloads) readOverloads(builder, [overload.value]);
  readFunction(builder, node.value);
  builder.closeSymbol();
  if (node.kind !== "constructor") return;
  for (const param of node.value.params) {
    if (param.type === "TSParameterProperty") readParameterProperty(builder, param);
  }
}
function readField(builder, node) {
  builder.openSymbol(getKeyName(node), getSymbolKind(node.value, "field"), getSymbolOffsets(node, node.key));
  readModifiers(builder, node);
  builder.hashLabel(node.type);
  builder.hashNumber(+!!node.readonly + 2 * +!!node.declare + 4 * +!!node.definite);
  readDeclaredType(builder, node.typeAnnotation);
  if (node.value) builder.readers.readDefinition(builder, node.value, false);
  builder.closeSymbol();
}
function readParameterProperty(builder, node) {
  const nameNode = node.parameter.type === "AssignmentPattern" ? node.parameter.left : node.parameter;
  if (nameNode.type !== "Identifier") return;
  const symbol = builder.openSymbol(nameNode.name, "field", getSymbolOffsets(node, nameNode));
  if (node.decorators.length > 0) symbol.decorators = readDecorators(builder, node.decorators);
  if (node.accessibility === "private") builder.addModifier("private");
  builder.hashText(`${node.accessibility} ${node.readonly}`);
  readDeclaredType(builder, nameNode.typeAnnotation);
  if (!symbol.type && node.parameter.type === "AssignmentPattern") {
    symbol.value = builder.readers.readExpression(builder, node.parameter.right);
  }
  builder.closeSymbol();
}
function readInterface(builder, node) {
  builder.addModifier("interface");
  declareTypeParameters(builder, node.typeParameters);
  if (node.extends.length > 0) builder.symbol.baseTypes = readHeritage(builder, node.extends);
  readSignatures(builder, node.body.body);
}
function readTypeAlias(builder, node) {
  declareTypeParameters(builder, node.typeParameters);
  if (node.typeAnnotation.type === "TSTypeLiteral")
    return readSignatures(builder, node.typeAnnotation.members);
  const type = readType(builder, node.typeAnnotation);
  if (type !== EMPTY_EXPR) builder.symbol.type = type;
}
function readSignatures(builder, nodes) {
  for (const node of nodes) {
    if (!("key" in node) || hasComputedKey(node)) {
      const { key, value } = readTypeMember(builder, node);
      builder.addExpression(createOpaque([key ?? EMPTY_EXPR, value]), node.start);
      continue;
    }
    const type = node.type === "TSMethodSignature" ? node : node.typeAnnotation?.typeAnnotation;
    const signature = type?.type === "TSMethodSignature" || type?.type === "TSFunctionType" ? type : void 0;
    builder.openSymbol(getKeyName(node), signature ? "function" : "field", getSymbolOffsets(node, node.key));
    builder.hashNumber(+node.optional + 2 * +node.readonly);
    if (signature) {
      builder.addModifier("abstract");
      if ("kind" in signature && signature.kind !== "method")
        builder.addModifier(signature.kind === "get" ? "getter" : "setter");
      readFunctionSignature(builder, signature);
    } else if (node.type === "TSPropertySignature") readDeclaredType(builder, node.typeAnnotation);
    builder.closeSymbol();
  }
}
function readEnum(builder, node) {
  builder.hashLabel(node.const ? "const enum" : "enum");
  const isAutoNumbered = node.body.members.some((member) => !member.initializer);
  for (const member of node.body.members) {
    const name = getKeyName({ key: member.id, computed: false });
    if (isAutoNumbered) builder.hashText(name);
    builder.openSymbol(name, "field", getSymbolOffsets(member));
    builder.addModifier("static");
    if (member.initializer) builder.symbol.value = builder.readers.readExpression(builder, member.initializer);
    builder.closeSymbol();
  }
}
var init_classes = __esm({
  "src/languages/js/classes.ts"() {
    "use strict";
    init_facts_builder();
    init_functions();
    init_names();
    init_types();
  }
});

// src/languages/js/script-builder.ts
function readString(builder, text, node) {
  builder.hashLabel("text");
  builder.hashString(text, node);
  return { kind: "string", text };
}
var ScriptBuilder;
var init_script_builder = __esm({
  "src/languages/js/script-builder.ts"() {
    "use strict";
    init_facts_builder();
    ScriptBuilder = class extends FactsBuilder {
      readers;
      constructor(source, readers) {
        super(source);
        this.readers = readers;
      }
    };
  }
});

// src/languages/js/jsx.ts
function readElement(builder, node) {
  const openingElement = node.type === "JSXElement" ? node.openingElement : void 0;
  const callee = openingElement ? readTag(builder, openingElement.name) : readString(builder, "", node);
  const call = {
    kind: "call",
    callee,
    args: [],
    form: "element",
    line: builder.getLine(node.start)
  };
  if (openingElement?.typeArguments) call.types = readTypeArguments(builder, openingElement.typeArguments);
  if (openingElement?.attributes.length)
    call.named = openingElement.attributes.map((attribute) => readAttribute(builder, attribute));
  builder.hashLabel(">");
  call.args = readChildren(builder, node.children);
  builder.hashLabel("</");
  return call;
}
function getJsxName(node) {
  return node.type === "JSXIdentifier" ? node.name : `${node.namespace.name}:${node.name.name}`;
}
function readTag(builder, node, isObject = false) {
  if (node.type === "JSXMemberExpression") {
    builder.hashText(node.property.name);
    return { kind: "member", operand: readTag(builder, node.object, true), name: node.property.name };
  }
  const name = getJsxName(node);
  if (!isObject && INTRINSIC_TAG_PATTERN.test(name)) return readString(builder, name, node);
  builder.hashText(name);
  return name === "this" ? { kind: "this" } : { kind: "name", name };
}
function readAttribute(builder, node) {
  const name = node.type === "JSXAttribute" ? getJsxName(node.name) : "...";
  const valueNode = node.type === "JSXAttribute" ? node.value : node.argument;
  const value = valueNode?.type === "JSXExpressionContainer" ? valueNode.expression : valueNode;
  builder.hashLabel("=");
  builder.hashText(name);
  return {
    name,
    value: !value || value.type === "JSXEmptyExpression" ? { kind: "constant", text: "true" } : builder.readers.readExpression(builder, value)
  };
}
function readChildren(builder, nodes) {
  const children = [];
  let text = "";
  let start = nodes[0]?.start ?? 0;
  const flushText = (end) => {
    if (text) children.push(readString(builder, text.replace(WHITESPACE_PATTERN, " "), { start, end }));
    text = "";
  };
  for (const node of nodes) {
    const child = node.type === "JSXExpressionContainer" || node.type === "JSXSpreadChild" ? node.expression : node;
    if (child.type === "JSXText") text += child.value.replace(EDGE_LINE_BREAK_PATTERN, "");
    else if (child.type === "Literal" && child.value === " ") text += " ";
    else if (child.type !== "JSXEmptyExpression") {
      flushText(node.start);
      children.push(builder.readers.readExpression(builder, child));
      start = node.end;
    }
  }
  flushText(nodes.at(-1)?.end ?? 0);
  return children;
}
var INTRINSIC_TAG_PATTERN, EDGE_LINE_BREAK_PATTERN, WHITESPACE_PATTERN;
var init_jsx = __esm({
  "src/languages/js/jsx.ts"() {
    "use strict";
    init_script_builder();
    init_types();
    INTRINSIC_TAG_PATTERN = /^[a-z]|-/;
    EDGE_LINE_BREAK_PATTERN = /^[ \t\r]*\n[ \t\r\n]*|[ \t\r]*\n[ \t\r\n]*$/g;
    WHITESPACE_PATTERN = /[ \t\r\n]+/g;
  }
});

// src/languages/js/objects.ts
function readDefinition(builder, node, isTopLevel) {
  if (node.type === "ArrowFunctionExpression" || node.type === "FunctionExpression")
    readFunction(builder, node);
  else if (node.type === "ClassExpression") readClass(builder, node);
  else {
    const value = isTopLevel ? readTopLevelValue(builder, node) : builder.readers.readExpression(builder, node);
    if (value !== EMPTY_EXPR) builder.symbol.value = value;
  }
}
function readTopLevelValue(builder, node) {
  switch (node.type) {
    case "ObjectExpression":
      return readObject(builder, node, true);
    case "TSAsExpression":
    case "TSTypeAssertion":
    case "TSSatisfiesExpression":
      builder.hashLabel(node.type);
      return readCast(builder, node, readTopLevelValue(builder, node.expression));
    case "CallExpression": {
      const frozenArgument = node.arguments[0];
      if (!frozenArgument || frozenArgument.type === "SpreadElement" || getMemberPath(node.callee) !== "Object.freeze")
        break;
      builder.hashLabel("freeze");
      return readTopLevelValue(builder, frozenArgument);
    }
    default:
  }
  return builder.readers.readExpression(builder, node);
}
function isFactoryResult({ symbol, symbols }, node) {
  if (node.type !== "ObjectExpression" || symbol.kind !== "function" || symbol.params) return false;
  const parentSymbol = symbols[symbol.parent];
  const isTopLevel = symbol.name ? symbol.name === "default" && symbol.parent === 0 : parentSymbol.kind === "variable";
  const properties = node.properties.filter((property) => property.type === "Property");
  return isTopLevel && properties.every(({ value }) => getSymbolKind(value, "field") === "field") && properties.filter(({ shorthand }) => shorthand).length * 2 < properties.length;
}
function readObject(builder, node, isTopLevel) {
  const fields = [];
  let spreadCount = 0;
  builder.hashLabel("{");
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      spreadCount++;
      builder.hashLabel("...");
      fields.push({ name: "...", value: builder.readers.readExpression(builder, property.argument) });
    } else if (hasComputedKey(property)) {
      builder.hashLabel("[]");
      const key = builder.readers.readExpression(builder, property.key);
      fields.push({
        name: "[]",
        key,
        value: readProperty(builder, property, getKeyName(property), isTopLevel, spreadCount)
      });
    } else {
      const name = getKeyName(property);
      fields.push({ name, value: readProperty(builder, property, name, isTopLevel, spreadCount) });
    }
  }
  builder.hashLabel("}");
  return { kind: "object", fields };
}
function readProperty(builder, node, name, isTopLevel, spreadCount) {
  const kind = getSymbolKind(node.value, "field");
  const outerProperty = builder.currentProperty;
  if (kind === "field" && !isTopLevel) {
    builder.hashString(name, node.key);
    builder.currentProperty = name;
    const value = builder.readers.readExpression(builder, node.value);
    builder.currentProperty = outerProperty;
    return value;
  }
  if (builder.symbol.kind === "function" && !isTopLevel) builder.hashText(name);
  builder.openSymbol(name, kind, getSymbolOffsets(node, node.key));
  builder.hashNumber(spreadCount);
  builder.hashText(outerProperty);
  builder.hashString(name, node.key);
  if (node.kind !== "init") builder.addModifier(node.kind === "get" ? "getter" : "setter");
  builder.currentProperty = "";
  readDefinition(builder, node.value, isTopLevel);
  builder.currentProperty = outerProperty;
  return builder.closeSymbol();
}
var init_objects = __esm({
  "src/languages/js/objects.ts"() {
    "use strict";
    init_classes();
    init_facts_builder();
    init_functions();
    init_names();
    init_types();
  }
});

// src/languages/js/expressions.ts
function readExpression(builder, node) {
  switch (node.type) {
    case "Identifier":
      builder.hashText(node.name);
      return node.name === "undefined" ? { kind: "constant", text: "undefined" } : { kind: "name", name: node.name };
    case "MemberExpression":
      return readMember(builder, node);
    case "Literal":
      return readLiteral(builder, node);
    case "CallExpression":
    case "NewExpression":
      return readCall(builder, node);
    case "ObjectExpression":
      return readObject(builder, node, false);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      builder.hashLabel("function");
      builder.openSymbol("", "function", getSymbolOffsets(node));
      readFunction(builder, node);
      return builder.closeSymbol();
    case "TemplateLiteral":
      return readTemplate(builder, node);
    case "LogicalExpression":
      return readLogical(builder, node);
    case "AssignmentExpression":
      return readAssignment(builder, node);
    default:
      builder.hashLabel(node.type);
      return readCompound(builder, node);
  }
}
function readCompound(builder, node) {
  switch (node.type) {
    case "ThisExpression":
      return { kind: "this" };
    case "BinaryExpression":
      return readBinary(builder, node);
    case "AwaitExpression":
      return readExpression(builder, node.argument);
    case "UnaryExpression": {
      builder.hashLabel(node.operator);
      const value = readExpression(builder, node.argument);
      const isNegative = node.operator === "-" && value.kind === "constant";
      return isNegative ? { kind: "constant", text: `-${value.text}` } : createOpaque([value]);
    }
    case "ArrayExpression":
      return { kind: "list", items: readExpressions(builder, node.elements) };
    case "ConditionalExpression": {
      const test = readExpression(builder, node.test);
      const options = [readExpression(builder, node.consequent), readExpression(builder, node.alternate)];
      return hasReferences(test) ? { kind: "union", options, test } : { kind: "union", options };
    }
    case "ChainExpression":
    case "TSNonNullExpression":
    case "ParenthesizedExpression":
      return readExpression(builder, node.expression);
    case "SpreadElement":
      return { kind: "spread", operand: readExpression(builder, node.argument) };
    case "TSAsExpression":
    case "TSTypeAssertion":
    case "TSSatisfiesExpression":
      return readCast(builder, node, readExpression(builder, node.expression));
    case "JSXElement":
    case "JSXFragment":
      return readElement(builder, node);
    default:
      return readUncommonExpression(builder, node);
  }
}
function readUncommonExpression(builder, node) {
  switch (node.type) {
    case "Super":
      return { kind: "super" };
    case "UpdateExpression": {
      builder.hashLabel(node.operator);
      builder.hashNumber(+node.prefix);
      const target = readExpression(builder, node.argument);
      builder.addStatement({
        kind: "assignment",
        line: builder.getLine(node.start),
        target,
        value: { kind: "constant", text: "1" },
        isAugmented: true
      });
      return EMPTY_EXPR;
    }
    case "YieldExpression":
      builder.hashNumber(+node.delegate);
      readReturn(builder, node.argument, node.start);
      return EMPTY_EXPR;
    case "SequenceExpression": {
      const values = readExpressions(builder, node.expressions);
      for (const value of values.slice(0, -1)) builder.addExpression(value, node.start);
      return values.at(-1);
    }
    case "ImportExpression": {
      const args = readExpressions(builder, [node.source, node.options]);
      if (args[0].kind === "string") return { kind: "import", from: args[0].text };
      return {
        kind: "call",
        callee: { kind: "name", name: "import" },
        args,
        line: builder.getLine(node.start)
      };
    }
    case "TaggedTemplateExpression":
      return readTaggedTemplate(builder, node);
    case "ClassExpression":
      builder.openSymbol("", "class", getSymbolOffsets(node));
      readClass(builder, node);
      return builder.closeSymbol();
    case "TSInstantiationExpression": {
      const operand = readExpression(builder, node.expression);
      return { kind: "generic", operand, args: readTypeArguments(builder, node.typeArguments) };
    }
    case "MetaProperty":
      builder.hashText(node.property.name);
      return { kind: "member", operand: { kind: "name", name: node.meta.name }, name: node.property.name };
    default:
      builder.hashSource(node.start, node.end);
      return EMPTY_EXPR;
  }
}
function readExpressions(builder, nodes) {
  const values = [];
  builder.hashNumber(nodes.length);
  for (const node of nodes) {
    if (node === null) builder.hashLabel("hole");
    values.push(node === null ? { kind: "constant", text: "undefined" } : readExpression(builder, node));
  }
  return values;
}
function readReturn(builder, node, offset) {
  builder.hashLabel(node ? "return" : "return nothing");
  if (!node) return;
  const value = isFactoryResult(builder, node) ? readObject(builder, node, true) : readExpression(builder, node);
  if (value !== EMPTY_EXPR && value.kind !== "constant") {
    builder.addStatement({ kind: "return", line: builder.getLine(offset), value });
  }
}
function readLiteral(builder, node) {
  if (typeof node.value === "string") return readString(builder, node.value, node);
  const text = node.raw ?? "";
  builder.hashLabel("constant");
  builder.hashString(typeof node.value === "number" ? String(node.value) : text, node);
  return { kind: "constant", text };
}
function readTemplate(builder, node) {
  const { quasis, expressions } = node;
  if (expressions.length === 0) return readString(builder, quasis[0].value.cooked ?? "", node);
  const parts = [];
  builder.hashLabel(node.type);
  builder.hashNumber(quasis.length);
  for (let index = 0; index < quasis.length; index++) {
    const quasi = quasis[index];
    const text = readString(builder, quasi.value.cooked ?? "", quasi);
    if (quasi.value.cooked) parts.push(text);
    if (index < expressions.length) parts.push(readExpression(builder, expressions[index]));
  }
  return { kind: "concat", parts };
}
function readTaggedTemplate(builder, node) {
  const callee = readExpression(builder, node.tag);
  if (node.typeArguments)
    builder.addExpression(createOpaque(readTypeArguments(builder, node.typeArguments)), node.start);
  for (const quasi of node.quasi.quasis) builder.hashSource(quasi.start, quasi.end);
  return {
    kind: "call",
    callee,
    line: builder.getLine(node.tag.end - 1),
    args: [readTemplate(builder, node.quasi)]
  };
}
function readMember(builder, node) {
  builder.hashNumber(node.optional ? -2 : -1);
  const operand = readExpression(builder, node.object);
  if (node.computed) {
    builder.hashNumber(-3);
    const key = readExpression(builder, node.property);
    const isLiteral = key.kind === "string" || key.kind === "constant" && node.property.type === "Literal";
    return isLiteral ? { kind: "member", operand, name: key.text } : { kind: "subscript", operand, key };
  }
  const name = node.property.type === "Identifier" ? node.property.name : `#${node.property.name}`;
  const member = { kind: "member", operand, name };
  builder.hashText(name);
  if ((operand.kind === "name" || operand.kind === "member") && operand.name === "exports")
    builder.exportReferences.push(member);
  return member;
}
function isModuleOrEmpty(expr) {
  return expr.kind === "import" || expr.kind === "object" && expr.fields.length === 0;
}
function readArguments(builder, node) {
  const [firstArgument] = node.arguments;
  const isTopLevelObject = builder.symbol.kind === "variable" && firstArgument?.type === "ObjectExpression";
  return isTopLevelObject && /(^|\.)Schema$/.test(getMemberPath(node.callee)) ? [readObject(builder, firstArgument, true), ...readExpressions(builder, node.arguments.slice(1))] : readExpressions(builder, node.arguments);
}
function readCall(builder, node) {
  const isNew = node.type === "NewExpression";
  builder.hashNumber(isNew ? -4 : node.optional ? -5 : -6);
  const callee = readExpression(builder, node.callee);
  const line = builder.getLine(node.callee.end - 1);
  const types = node.typeArguments ? readTypeArguments(builder, node.typeArguments) : void 0;
  const args = readArguments(builder, node);
  if (callee.kind === "name" && callee.name === "require" && args[0]?.kind === "string") {
    return { kind: "import", from: args[0].text };
  }
  const specifier = args[0]?.kind === "call" ? getRequiredSpecifier(node) : void 0;
  if (specifier !== void 0) return { kind: "import", from: specifier };
  if (args.length > 1 && args.every(isModuleOrEmpty) && MERGE_FUNCTION_PATTERN.test(getMemberPath(node.callee)))
    return { kind: "object", fields: args.map((value) => ({ name: "...", value })) };
  const call = { kind: "call", callee, args, line };
  if (types) call.types = types;
  if (isNew) call.form = "new";
  return call;
}
function readBinary(builder, node) {
  builder.hashLabel(node.operator);
  const left = readExpression(builder, node.left);
  const right = readExpression(builder, node.right);
  if (node.operator !== "+") return createOpaque([left, right]);
  if (left.kind !== "concat") {
    const isArithmetic = left.kind !== "string" && right.kind === "constant";
    return isArithmetic ? createOpaque([left]) : { kind: "concat", parts: [left, right] };
  }
  ;
  left.parts.push(right);
  return left;
}
function readLogical(builder, node) {
  const options = [];
  const pendingNodes = [node];
  builder.hashLabel(node.operator);
  for (let operandNode = pendingNodes.pop(); operandNode; operandNode = pendingNodes.pop()) {
    if (operandNode.type === "LogicalExpression" && operandNode.operator === node.operator)
      pendingNodes.push(operandNode.right, operandNode.left);
    else options.push(readExpression(builder, operandNode));
  }
  builder.hashNumber(options.length);
  return { kind: "union", options };
}
var MERGE_FUNCTION_PATTERN;
var init_expressions = __esm({
  "src/languages/js/expressions.ts"() {
    "use strict";
    init_classes();
    init_commonjs();
    init_facts_builder();
    init_functions();
    init_jsx();
    init_names();
    init_objects();
    init_patterns();
    init_script_builder();
    init_types();
    MERGE_FUNCTION_PATTERN = /^(Object|_|lodash)\.(assign|extend|merge)$/;
  }
});

// src/languages/js/branches.ts
function parseComparison(subject, value, suffix = "") {
  if (value?.type !== "Literal" || typeof value.value !== "string" || !PATH_OR_METHOD_PATTERN.test(value.value))
    return [];
  return [
    {
      name: getMemberPath(subject).replace(/.*\./, ""),
      value: { kind: "string", text: value.value + suffix }
    }
  ];
}
function collectComparisons(test) {
  if (test.type === "LogicalExpression") {
    const operandComparisons = [collectComparisons(test.left), collectComparisons(test.right)];
    return test.operator === "&&" || operandComparisons.every(({ length }) => length > 0) ? operandComparisons.flat() : [];
  }
  if (test.type === "BinaryExpression" && /^===?$/.test(test.operator))
    return [...parseComparison(test.left, test.right), ...parseComparison(test.right, test.left)];
  if (test.type !== "CallExpression" || test.callee.type !== "MemberExpression") return [];
  const isPrefixTest = getMemberPath(test.callee.property) === "startsWith";
  return isPrefixTest ? parseComparison(test.callee.object, test.arguments[0], "*") : [];
}
function readGuardedBranch(builder, fields, offset, readBranch3) {
  if (fields.length === 0) return readBranch3();
  const statement = {
    kind: "expression",
    line: builder.getLine(offset),
    value: { kind: "object", fields },
    branchLength: 0
  };
  builder.addStatement(statement);
  const statements = builder.symbol.body;
  const startIndex = statements.length;
  readBranch3();
  statement.branchLength = statements.length - startIndex;
}
var PATH_OR_METHOD_PATTERN;
var init_branches = __esm({
  "src/languages/js/branches.ts"() {
    "use strict";
    init_names();
    PATH_OR_METHOD_PATTERN = /^(\/|(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$)/;
  }
});

// src/languages/js/cases.ts
function isActionType({ symbol }, node) {
  const [stateParam, actionParam, thirdParam] = symbol.params ?? [];
  if (!actionParam || thirdParam) return false;
  return (actionParam.name === "action" || /state$/i.test(stateParam.name)) && /^(action\.)?type$/.test(getMemberPath(node));
}
function endsWithStatement(nodes, typePattern) {
  const lastStatement = nodes.at(-1);
  return lastStatement?.type === "BlockStatement" ? endsWithStatement(lastStatement.body, typePattern) : typePattern.test(lastStatement?.type ?? "");
}
function readCase(builder, actionTypes, body) {
  const { start } = actionTypes[0];
  const line = builder.getLine(start);
  builder.openSymbol("", "function", { start, name: start, end: body.at(-1).end });
  const args = readExpressions(builder, actionTypes);
  builder.readers.readStatements(builder, body);
  const callee = builder.closeSymbol();
  builder.addStatement({ kind: "return", line, value: { kind: "call", callee, args, line } });
}
function readReducerSwitch(builder, { discriminant, cases }) {
  const hasNoFallthrough = ({ consequent }, caseIndex) => consequent.length === 0 || caseIndex === cases.length - 1 || endsWithStatement(consequent, /^(Return|Break|Throw)/);
  if (!isActionType(builder, discriminant) || !cases.every(hasNoFallthrough)) return false;
  builder.addExpression(readExpression(builder, discriminant), discriminant.start);
  let actionTypes = [];
  for (const [caseIndex, { test, consequent }] of cases.entries()) {
    actionTypes.push(test);
    if (consequent.length === 0 && caseIndex < cases.length - 1) continue;
    if (consequent.length > 0 && actionTypes.every((type) => type !== null))
      readCase(builder, actionTypes, consequent);
    else {
      for (const type of readExpressions(builder, actionTypes))
        builder.addExpression(type, discriminant.start);
      builder.readers.readStatements(builder, consequent);
    }
    actionTypes = [];
  }
  return true;
}
function readReducerIf(builder, { test, consequent, alternate }) {
  if (alternate || test.type !== "BinaryExpression" || !/^===?$/.test(test.operator)) return false;
  if (!isActionType(builder, test.left) || !endsWithStatement([consequent], /^Return/)) return false;
  readCase(builder, [test.right], consequent.type === "BlockStatement" ? consequent.body : [consequent]);
  return true;
}
var init_cases = __esm({
  "src/languages/js/cases.ts"() {
    "use strict";
    init_expressions();
    init_names();
  }
});

// src/languages/js/statements.ts
function readDeclaration(builder, node, start, overloads) {
  switch (node.type) {
    case "FunctionDeclaration":
    case "TSDeclareFunction":
      openDeclaration(builder, node, "function", start);
      readOverloads(builder, overloads.splice(0));
      readFunction(builder, node);
      break;
    case "ClassDeclaration":
      openDeclaration(builder, node, "class", Math.min(start, node.decorators[0]?.start ?? start));
      readClass(builder, node);
      break;
    case "TSInterfaceDeclaration":
      openDeclaration(builder, node, "type", start);
      readInterface(builder, node);
      break;
    case "TSTypeAliasDeclaration":
      openDeclaration(builder, node, "type", start);
      readTypeAlias(builder, node);
      break;
    case "TSEnumDeclaration":
      openDeclaration(builder, node, "class", start);
      readEnum(builder, node);
      break;
    default:
      return void 0;
  }
  const { name } = builder.symbol;
  builder.closeSymbol();
  return name;
}
function openDeclaration(builder, node, kind, start) {
  builder.openSymbol(node.id?.name ?? "default", kind, {
    start,
    name: (node.id ?? node).start,
    end: node.end
  });
}
function unwrapExport(node) {
  const isExport = node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration";
  return isExport && node.declaration || node;
}
function forEachStatement(builder, nodes, visit) {
  const overloads = [];
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    const declaration = unwrapExport(node);
    if (declaration.type === "TSDeclareFunction" && isOverloadedBy2(declaration, nodes[index + 1]))
      overloads.push(declaration);
    else visit(builder, node, nodes[index - overloads.length].start, overloads);
  }
}
function isOverloadedBy2(signature, nextStatement) {
  const nextDeclaration = nextStatement && unwrapExport(nextStatement);
  const isFunction = nextDeclaration?.type === "TSDeclareFunction" || nextDeclaration?.type === "FunctionDeclaration";
  return isFunction && nextDeclaration.id?.name === signature.id?.name;
}
function readStatements(builder, nodes) {
  forEachStatement(builder, nodes, readStatement);
}
function readStatement(builder, node, start = node.start, overloads = []) {
  switch (node.type) {
    case "ExpressionStatement":
      builder.hashLabel(";");
      if (readConditionalExport(builder, node)) return;
      if (!node.directive) return readExpressionStatement(builder, node.expression);
      builder.hashText(node.directive);
      if (node.directive === "use strict") return;
      return builder.addStatement({
        kind: "expression",
        line: builder.getLine(start),
        value: { kind: "string", text: node.directive }
      });
    case "VariableDeclaration":
      return readLocals(builder, node);
    case "ReturnStatement":
      return readReturn(builder, node.argument, start);
    case "EmptyStatement":
      return;
    default:
      if (readDeclaration(builder, node, start, overloads) !== void 0) return;
      if (node.type === "IfStatement" && readReducerIf(builder, node)) return;
      builder.hashLabel(node.type);
      readControlFlow(builder, node);
  }
}
function readConditionalExport(builder, node) {
  const { kind, parent } = builder.symbol;
  if (kind !== "statement" || parent !== 0 || node.expression.type !== "AssignmentExpression") return false;
  return builder.runAtTopLevel(() => builder.readers.readExportAssignment(builder, node));
}
function readControlFlow(builder, node) {
  switch (node.type) {
    case "IfStatement":
      readExpressionStatement(builder, node.test);
      readGuardedBranch(
        builder,
        collectComparisons(node.test),
        node.start,
        () => readBranch(builder, node.consequent)
      );
      return readBranch(builder, node.alternate);
    case "ThrowStatement":
      return readExpressionStatement(builder, node.argument);
    case "BlockStatement":
      return readBranch(builder, node);
    case "ForOfStatement":
    case "ForInStatement":
      return readLoop(builder, node);
    case "TryStatement":
      readBranch(builder, node.block);
      if (node.handler) builder.hashLabel("catch");
      if (node.handler?.param) declareLocal(builder, node.handler.param, EMPTY_EXPR);
      readBranch(builder, node.handler?.body);
      return readBranch(builder, node.finalizer);
    case "ForStatement":
      if (node.init?.type === "VariableDeclaration") readLocals(builder, node.init);
      else readExpressionStatement(builder, node.init);
      readExpressionStatement(builder, node.test);
      readExpressionStatement(builder, node.update);
      return readBranch(builder, node.body);
    case "WhileStatement":
    case "DoWhileStatement":
    case "WithStatement":
      readExpressionStatement(builder, node.type === "WithStatement" ? node.object : node.test);
      return readBranch(builder, node.body);
    case "SwitchStatement":
      return readReducerSwitch(builder, node) ? builder.hashLabel("}") : readSwitch(builder, node);
    case "LabeledStatement":
      builder.hashText(node.label.name);
      return readBranch(builder, node.body);
    case "BreakStatement":
    case "ContinueStatement":
      return builder.hashText(node.label?.name ?? "");
    default:
  }
}
function readSwitch(builder, { discriminant, cases }) {
  readExpressionStatement(builder, discriminant);
  let caseTests = [];
  for (const { test, consequent, start } of cases) {
    builder.hashLabel("case");
    readExpressionStatement(builder, test);
    caseTests.push(test);
    if (consequent.length === 0) continue;
    const fields = caseTests.includes(null) ? [] : caseTests.flatMap((value) => parseComparison(discriminant, value));
    readGuardedBranch(builder, fields, start, () => readStatements(builder, consequent));
    const lastStatement = consequent.at(-1);
    const finalStatement = lastStatement.type === "BlockStatement" ? lastStatement.body.at(-1) : lastStatement;
    if (/^(Break|Return|Throw|Continue)Statement$/.test(finalStatement?.type ?? "")) caseTests = [];
  }
  builder.hashLabel("}");
}
function readExpressionStatement(builder, node) {
  if (!node) return builder.hashLabel("none");
  const value = readExpression(builder, node);
  if (node.type !== "AssignmentExpression") builder.addExpression(value, node.start);
}
function readBranch(builder, node) {
  if (node?.type === "BlockStatement") readStatements(builder, node.body);
  else if (node) readStatement(builder, node);
  builder.hashLabel("}");
}
function readLoop(builder, node) {
  const operand = readExpression(builder, node.right);
  const value = node.type === "ForOfStatement" ? { kind: "subscript", operand } : createOpaque([operand]);
  if (node.type === "ForOfStatement" && node.await) builder.hashLabel("await");
  if (node.left.type === "VariableDeclaration") {
    builder.hashLabel(node.left.kind);
    for (const { id } of node.left.declarations) declareLocal(builder, id, value);
  } else addAssignment(builder, node.left, value);
  readBranch(builder, node.body);
}
var init_statements = __esm({
  "src/languages/js/statements.ts"() {
    "use strict";
    init_branches();
    init_cases();
    init_classes();
    init_expressions();
    init_facts_builder();
    init_functions();
    init_patterns();
  }
});

// src/languages/js/top-level.ts
function readTopLevel(builder, nodes) {
  forEachStatement(builder, nodes, readTopLevelStatement);
}
function readTopLevelStatement(builder, node, start, overloads) {
  const names = readDeclarations(builder, unwrapExport(node), start, overloads);
  if (names) {
    if (node.type === "ExportDefaultDeclaration") addExport(builder, "default", names[0]);
    else if (node.type === "ExportNamedDeclaration") for (const name of names) addExport(builder, name, name);
    return;
  }
  switch (node.type) {
    case "ImportDeclaration":
      return readImport(builder, node);
    case "ExportNamedDeclaration":
      for (const { exported, local } of node.specifiers) {
        addExport(builder, getMemberPath(exported), getMemberPath(local), node.source?.value);
      }
      return;
    case "ExportAllDeclaration":
      return addExport(builder, node.exported ? getMemberPath(node.exported) : "*", "*", node.source.value);
    case "ExportDefaultDeclaration":
      return addValueExport(builder, ["default"], node.declaration, getSymbolOffsets(node));
    case "TSExportAssignment":
      return addValueExport(builder, ["="], node.expression, getSymbolOffsets(node));
    case "TryStatement":
      if (node.block.body.every(({ type }) => type === "ExpressionStatement")) return readTry(builder, node);
      break;
    case "EmptyStatement":
    case "TSNamespaceExportDeclaration":
      return;
    case "ExpressionStatement":
      if (node.directive) return readStatement(builder, node);
      if (readRequire(builder, void 0, node.expression) || readExportAssignment(builder, node)) return;
      if (readImplicitGlobal(builder, node)) return;
      break;
    default:
  }
  builder.openSymbol("", "statement", getSymbolOffsets(node));
  readStatement(builder, node);
  builder.closeSymbol();
}
function readTry(builder, node) {
  readTopLevel(builder, node.block.body);
  builder.openSymbol(
    "",
    "statement",
    getSymbolOffsets({ start: (node.handler ?? node.finalizer).start, end: node.end })
  );
  builder.hashNumber(node.block.body.length);
  readStatement(builder, { ...node, block: { ...node.block, body: [] } });
  builder.closeSymbol();
}
function readImplicitGlobal(builder, node) {
  const { expression } = node;
  if (expression.type !== "AssignmentExpression" || expression.left.type !== "Identifier") return false;
  const { left, right } = expression;
  const kind = getSymbolKind(right, "variable");
  if (kind === "variable" || builder.symbols.some(({ name, parent }) => name === left.name && parent === builder.index))
    return false;
  builder.openSymbol(left.name, kind, getSymbolOffsets(node, left));
  readDefinition(builder, right, true);
  builder.closeSymbol();
  return true;
}
function readDeclarations(builder, node, start, overloads) {
  if (node.type === "VariableDeclaration") {
    return node.declarations.flatMap(
      (declarator, index) => readVariable(builder, declarator, node.kind, index === 0 ? start : declarator.start)
    );
  }
  if (node.type === "TSModuleDeclaration") return [readNamespace(builder, node, start)];
  if (node.type === "TSImportEqualsDeclaration") return [readImportEquals(builder, node)];
  const name = readDeclaration(builder, node, start, overloads);
  return name === void 0 ? void 0 : [name];
}
function readVariable(builder, node, keyword, start) {
  const { id } = node;
  const importedNames = node.init && readRequire(builder, id, node.init);
  if (importedNames) return importedNames;
  const name = formatPattern(id);
  const init = node.init && unwrapExports(node.init);
  if (node.init)
    for (const exportedName of getExportedNames(node.init)) addExport(builder, exportedName, name);
  builder.openSymbol(name, getSymbolKind(init, "variable"), { start, name: id.start, end: node.end });
  builder.hashLabel(keyword);
  readDeclaredType(builder, id.typeAnnotation);
  if (init) readDefinition(builder, init, true);
  builder.closeSymbol();
  return id.type === "Identifier" ? [name] : declarePatternVariables(builder, id, name);
}
function declarePatternVariables(builder, pattern, patternName) {
  const names = [];
  destructurePattern(
    builder,
    pattern,
    () => ({ kind: "name", name: patternName }),
    (target, readValue2) => {
      const symbol = builder.openSymbol(getMemberPath(target), "variable", getSymbolOffsets(target));
      symbol.value = readValue2();
      names.push(symbol.name);
      builder.closeSymbol();
    }
  );
  return names;
}
function readImport(builder, node) {
  const from = node.source.value;
  if (node.specifiers.length === 0 && node.importKind !== "type") {
    builder.imports.push({ local: "", from, name: "*", line: builder.getLine(node.start) });
  }
  for (const specifier of node.specifiers) {
    const isNamed = specifier.type === "ImportSpecifier";
    const name = isNamed ? getMemberPath(specifier.imported) : specifier.type === "ImportDefaultSpecifier" ? "default" : "*";
    const importEntry = { local: specifier.local.name, from, name, line: builder.getLine(specifier.start) };
    const isTypeOnly = node.importKind === "type" || isNamed && specifier.importKind === "type";
    builder.imports.push(isTypeOnly ? { ...importEntry, isTypeOnly } : importEntry);
  }
}
function readImportEquals(builder, node) {
  const { id, moduleReference: reference } = node;
  if (reference.type === "TSExternalModuleReference") {
    builder.imports.push({
      local: id.name,
      from: reference.expression.value,
      name: "*",
      line: builder.getLine(id.start)
    });
  } else {
    const symbol = builder.openSymbol(id.name, "variable", getSymbolOffsets(node, id));
    symbol.value = readTypeName(builder, reference);
    builder.closeSymbol();
  }
  return id.name;
}
function addExport(builder, name, local, from) {
  if (builder.index === 0) builder.exports.push(from === void 0 ? { name, local } : { name, local, from });
}
function readExportAssignment(builder, node) {
  const { expression } = node;
  const names = getExportedNames(expression);
  if (names.length === 0 || expression.type !== "AssignmentExpression") return false;
  const nameNode = expression.left.type === "MemberExpression" ? expression.left.property : node;
  addValueExport(builder, names, unwrapExports(expression), getSymbolOffsets(node, nameNode));
  return true;
}
function addValueExport(builder, names, value, offsets) {
  if (value.type === "UnaryExpression" && value.operator === "void") return;
  let local = names[0] === "=" ? "default" : names[0];
  if (value.type === "Identifier") local = value.name;
  else {
    if (local !== "default") local = `exports.${local}`;
    builder.openSymbol(local, getSymbolKind(value, "variable"), offsets);
    readDefinition(builder, value, true);
    builder.closeSymbol();
  }
  for (const name of names) addExport(builder, name, local);
}
function readNamespace(builder, node, start) {
  const { id } = node;
  if (id.type === "Literal" || node.global) {
    const name = id.type === "Literal" ? `'${id.value}'` : "global";
    builder.openSymbol(name, "type", { start, name: id.start, end: node.end });
    readTopLevel(builder, node.body?.body ?? []);
    builder.closeSymbol();
    return name;
  }
  const names = getNameSegments(id);
  for (const name of names) builder.openSymbol(name, "variable", { start, name: id.start, end: node.end });
  readTopLevel(builder, node.body?.body ?? []);
  names.forEach(() => closeNamespace(builder));
  return names[0];
}
function getNameSegments(id) {
  return id.type === "TSQualifiedName" ? [...getNameSegments(id.left), id.right.name] : [getMemberPath(id)];
}
function closeNamespace(builder) {
  const fields = [];
  for (let index = builder.index + 1; index < builder.symbols.length; index++) {
    const { name, parent, line } = builder.symbols[index];
    if (parent !== builder.index || !name) continue;
    const operand = { kind: "name", name: builder.symbol.name };
    fields.push({ name, value: { kind: "symbol", index } });
    if (name !== operand.name)
      builder.addStatement({ kind: "declaration", line, name, value: { kind: "member", operand, name } });
  }
  builder.symbol.value = { kind: "object", fields };
  builder.closeSymbol();
}
var init_top_level = __esm({
  "src/languages/js/top-level.ts"() {
    "use strict";
    init_commonjs();
    init_facts_builder();
    init_names();
    init_objects();
    init_patterns();
    init_statements();
    init_types();
  }
});

// src/languages/js/extract.ts
var extract_exports = {};
__export(extract_exports, {
  extractScripts: () => extractScripts,
  load: () => load,
  readSnippet: () => readSnippet
});
async function load() {
  return (source) => extractScripts(source, [{ start: 0, end: source.text.length, dialect: getDialect(source.file) }]);
}
function getDialect(file) {
  if (TYPESCRIPT_FILE_PATTERN.test(file)) return TYPE_DECLARATION_FILE_PATTERN.test(file) ? "dts" : "ts";
  return file.endsWith(".tsx") ? "tsx" : "jsx";
}
function extractScripts(source, scripts, addSymbols) {
  const builder = new ScriptBuilder(source, RECURSIVE_READERS);
  let syntaxErrorLine;
  try {
    for (const { start, end, dialect } of scripts) {
      const { program, comments, errors } = parseScript(source.text.slice(start, end), dialect);
      builder.offset = start;
      builder.comments = comments;
      if (errors.length > 0)
        syntaxErrorLine ??= builder.getLine(Math.min(...errors.map((error) => error.labels[0]?.start ?? 0)));
      readTopLevel(builder, program.body);
    }
    builder.offset = 0;
    builder.comments = [];
    resolveCommonJsExports(builder);
    addSymbols?.(builder);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return new ScriptBuilder(source, RECURSIVE_READERS).buildFacts(1);
  }
  return builder.buildFacts(syntaxErrorLine);
}
function readSnippet(builder, code, start) {
  const { program, errors } = parseWithOxc(`(${code}
)`, "ts", "module");
  const [statement] = program.body;
  if (errors.length > 0 || statement?.type !== "ExpressionStatement") return void 0;
  const { offset } = builder;
  builder.offset = start - 1;
  const expr = readExpression(builder, statement.expression);
  builder.offset = offset;
  return expr;
}
function parseScript(text, dialect) {
  const result = parseWithOxc(text, dialect, "module");
  if (result.errors.length === 0) return result;
  const commonJsResult = parseWithOxc(text, dialect, "commonjs");
  if (commonJsResult.errors.length === 0) return commonJsResult;
  const typeScriptResult = dialect === "jsx" ? parseWithOxc(text, "tsx", "module") : result;
  return typeScriptResult.errors.length === 0 ? typeScriptResult : result;
}
function parseWithOxc(text, lang, sourceType) {
  canUseRawTransfer ??= (0, import_oxc_parser.rawTransferSupported)();
  try {
    return (0, import_oxc_parser.parseSync)("", text, {
      lang,
      sourceType,
      astType: "ts",
      preserveParens: false,
      rawTransfer: canUseRawTransfer
    });
  } catch (error) {
    if (!canUseRawTransfer || error instanceof RangeError) throw error;
    canUseRawTransfer = false;
    return parseWithOxc(text, lang, sourceType);
  }
}
var import_oxc_parser, RECURSIVE_READERS, TYPESCRIPT_FILE_PATTERN, canUseRawTransfer;
var init_extract = __esm({
  "src/languages/js/extract.ts"() {
    "use strict";
    import_oxc_parser = __toESM(require_oxc_parser(), 1);
    init_file_types();
    init_commonjs();
    init_expressions();
    init_objects();
    init_script_builder();
    init_statements();
    init_top_level();
    RECURSIVE_READERS = {
      readExpression,
      readReturn,
      readDefinition,
      readStatements,
      readExportAssignment
    };
    TYPESCRIPT_FILE_PATTERN = /\.[cm]?ts$/;
  }
});

// required:node:fs?readFileSync
var require_node_fs = __commonJS({
  "required:node:fs?readFileSync"(exports2, module2) {
    var library;
    module2.exports = { get readFileSync() {
      return (library ??= require("node:fs")).readFileSync;
    } };
  }
});

// src/languages/syntax-tree.ts
var NONE, Slot, STRIDE, SyntaxTree;
var init_syntax_tree = __esm({
  "src/languages/syntax-tree.ts"() {
    "use strict";
    NONE = -1;
    Slot = { type: 0, field: 1, start: 2, end: 3, subtreeEnd: 4 };
    STRIDE = 5;
    SyntaxTree = class {
      source;
      /** The comments in source order. They are not nodes of the tree. */
      comments;
      /** The first line with a syntax error. */
      syntaxErrorLine;
      slots;
      names;
      lineStarts = [0];
      constructor(source, names, slots, comments, syntaxErrorLine) {
        this.source = source;
        this.names = names;
        this.slots = slots;
        this.comments = comments;
        this.syntaxErrorLine = syntaxErrorLine;
        for (let offset = source.indexOf("\n"); offset >= 0; offset = source.indexOf("\n", offset + 1)) {
          this.lineStarts.push(offset + 1);
        }
      }
      /**
       * Returns the grammar's type name for `node`, or an empty string for `NONE`. The type name of a keyword or
       * punctuation token is the token's text.
       */
      getType(node) {
        return node < 0 ? "" : this.names.types[this.getTypeId(node)];
      }
      getTypeId(node) {
        return this.slots[node * STRIDE + Slot.type];
      }
      /** Whether `node` is a named node of the grammar, as opposed to a keyword or punctuation. */
      isNamed(node) {
        return this.names.named[this.getTypeId(node)];
      }
      /** Returns the field name of `node` in its parent, or an empty string. Keywords and punctuation have none. */
      getFieldName(node) {
        return this.names.fields[this.slots[node * STRIDE + Slot.field]];
      }
      getStart(node) {
        return this.slots[node * STRIDE + Slot.start];
      }
      getEnd(node) {
        return this.slots[node * STRIDE + Slot.end];
      }
      /**
       * Returns the first node after the subtree of `node`. The first child is `node + 1`, and each further child
       * starts at the subtree end of the previous one.
       */
      getSubtreeEnd(node) {
        return this.slots[node * STRIDE + Slot.subtreeEnd];
      }
      isLeaf(node) {
        return this.getSubtreeEnd(node) === node + 1;
      }
      /** Returns the source text of `node`, or an empty string for `NONE`. */
      getText(node) {
        return node < 0 ? "" : this.source.slice(this.getStart(node), this.getEnd(node));
      }
      /** Returns the first child in `field`, or `NONE`. */
      findChildByField(node, field) {
        for (let child = node + 1, endNode = this.getSubtreeEnd(node); child < endNode; child = this.getSubtreeEnd(child)) {
          if (this.getFieldName(child) === field) return child;
        }
        return NONE;
      }
      /** Returns the first child of `type`, or `NONE`. */
      findChildByType(node, type) {
        for (let child = node + 1, endNode = this.getSubtreeEnd(node); child < endNode; child = this.getSubtreeEnd(child)) {
          if (this.getType(child) === type) return child;
        }
        return NONE;
      }
      /** Returns the first named child, or `NONE`. */
      findFirstNamedChild(node) {
        for (let child = node + 1, endNode = this.getSubtreeEnd(node); child < endNode; child = this.getSubtreeEnd(child)) {
          if (this.isNamed(child)) return child;
        }
        return NONE;
      }
      getNamedChildren(node) {
        const children = [];
        for (let child = node + 1, endNode = this.getSubtreeEnd(node); child < endNode; child = this.getSubtreeEnd(child)) {
          if (this.isNamed(child)) children.push(child);
        }
        return children;
      }
      /** Returns the 1-based line on which `node` starts. */
      getStartLine(node) {
        return this.getLineAtOffset(this.getStart(node));
      }
      getEndLine(node) {
        return this.getLineAtOffset(Math.max(this.getStart(node), this.getEnd(node) - 1));
      }
      getLineAtOffset(offset) {
        let low = 1;
        let high = this.lineStarts.length;
        while (low < high) {
          const middle = low + high >>> 1;
          if (this.lineStarts[middle] <= offset) low = middle + 1;
          else high = middle;
        }
        return low;
      }
    };
  }
});

// required:web-tree-sitter?
var require_web_tree_sitter = __commonJS({
  "required:web-tree-sitter?"(exports2, module2) {
    module2.exports = require("web-tree-sitter");
  }
});

// src/languages/tree-sitter.ts
async function startRuntime() {
  const library = restartCount ? await import(`${importMeta.resolve("web-tree-sitter")}?${restartCount}`) : await Promise.resolve().then(() => __toESM(require_web_tree_sitter(), 1));
  const cursorFunctions = {};
  await library.Parser.init(cursorFunctions);
  return { library, cursorFunctions };
}
async function loadGrammar(url, leafPredicates = {}) {
  const startedRuntime = runtime ??= startRuntime();
  const { library, cursorFunctions } = await startedRuntime;
  const language = await library.Language.load((0, import_node_fs.readFileSync)(new URL(url)));
  const parser = new library.Parser().setLanguage(language);
  const grammar = describeGrammar(language, leafPredicates);
  return (text) => {
    if (runtime !== startedRuntime) throw new Error("The parser ran out of memory and must be loaded again.");
    try {
      return parseText(parser, cursorFunctions, grammar, text);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
        runtime = void 0;
        restartCount++;
      }
      throw error;
    }
  };
}
function describeGrammar(language, leafPredicates) {
  const internString = (name) => Object.keys({ [name ?? ""]: 0 })[0];
  const types = [...Array.from(language.types, internString), "ERROR"];
  const isNamedByType = types.map((type, id) => type === "ERROR" || language.nodeTypeIsNamed(id));
  return {
    types,
    named: isNamedByType,
    fields: Array.from(language.fields, internString),
    comments: types.map((type, id) => isNamedByType[id] && /comment$|^line_continuation$/.test(type)),
    leafPredicates: types.map(
      (type) => Object.hasOwn(leafPredicates, type) ? leafPredicates[type] : void 0
    )
  };
}
function parseText(parser, cursorFunctions, grammar, text) {
  const deadline = Date.now() + PARSE_TIMEOUT_MS;
  let checkCount = 0;
  const progressCallback = () => ++checkCount % 64 === 0 && Date.now() > deadline;
  const tree = parser.parse(text, null, { progressCallback });
  if (!tree) {
    parser.reset();
    throw new Error(`Parsing took more than ${PARSE_TIMEOUT_MS / 1e3} seconds.`);
  }
  try {
    const syntaxErrorLine = tree.rootNode.hasError ? findFirstErrorLine(tree.rootNode) : void 0;
    const comments = [];
    const treeAddress = tree.rootNode.tree[0];
    cursorFunctions._ts_tree_cursor_new_wasm(treeAddress);
    const slots = flattenTree(cursorFunctions, treeAddress, grammar, text, comments);
    cursorFunctions._ts_tree_cursor_delete_wasm(treeAddress);
    return new SyntaxTree(text, grammar, slots, comments, syntaxErrorLine);
  } finally {
    tree.delete();
  }
}
function findFirstErrorLine(root2) {
  let node = root2;
  for (let errorChild; errorChild = node.children.find((child) => child.hasError); ) node = errorChild;
  return node.startPosition.row + 1;
}
function flattenTree(cursorFunctions, treeAddress, grammar, text, comments) {
  const {
    _ts_tree_cursor_goto_first_child_wasm: gotoFirstChild,
    _ts_tree_cursor_goto_next_sibling_wasm: gotoNextSibling,
    _ts_tree_cursor_goto_parent_wasm: gotoParent,
    _ts_tree_cursor_current_node_type_id_wasm: getTypeId,
    _ts_tree_cursor_current_field_id_wasm: getFieldId,
    _ts_tree_cursor_start_index_wasm: getStartIndex,
    _ts_tree_cursor_end_index_wasm: getEndIndex
  } = cursorFunctions;
  const openSlotOffsets = [];
  let slots = scratchBuffer;
  let nodeCount = 0;
  let end = 0;
  for (; ; ) {
    const typeId = getTypeId(treeAddress);
    const typeIndex = typeId === ERROR_TYPE_ID ? grammar.types.length - 1 : typeId;
    const start = getStartIndex(treeAddress);
    if (grammar.comments[typeIndex]) comments.push({ start, end: getEndIndex(treeAddress) });
    else {
      const slotOffset = nodeCount++ * STRIDE;
      if (slotOffset === slots.length) (scratchBuffer = new Int32Array(slotOffset * 2)).set(slots);
      slots = scratchBuffer;
      const isNamed = grammar.named[typeIndex];
      slots[slotOffset + Slot.type] = typeIndex;
      slots[slotOffset + Slot.field] = isNamed ? getFieldId(treeAddress) : 0;
      slots[slotOffset + Slot.start] = start;
      if (isNamed && !grammar.leafPredicates[typeIndex]?.(text, start) && gotoFirstChild(treeAddress)) {
        openSlotOffsets.push(slotOffset);
        continue;
      }
      slots[slotOffset + Slot.end] = end = getEndIndex(treeAddress);
      slots[slotOffset + Slot.subtreeEnd] = nodeCount;
    }
    while (!gotoNextSibling(treeAddress)) {
      const slotOffset = openSlotOffsets.pop();
      if (slotOffset === void 0) return slots.slice(0, nodeCount * STRIDE);
      gotoParent(treeAddress);
      slots[slotOffset + Slot.end] = Math.max(end, slots[slotOffset + Slot.start]);
      slots[slotOffset + Slot.subtreeEnd] = nodeCount;
    }
  }
}
var import_node_fs, PARSE_TIMEOUT_MS, ERROR_TYPE_ID, runtime, restartCount, scratchBuffer;
var init_tree_sitter = __esm({
  "src/languages/tree-sitter.ts"() {
    "use strict";
    import_node_fs = __toESM(require_node_fs(), 1);
    init_syntax_tree();
    PARSE_TIMEOUT_MS = 2e4;
    ERROR_TYPE_ID = 65535;
    restartCount = 0;
    scratchBuffer = new Int32Array(STRIDE << 14);
  }
});

// src/languages/visitors.ts
function forEachChild(expr, visit) {
  switch (expr.kind) {
    case "member":
    case "spread":
      return visit(expr.operand);
    case "subscript":
      visit(expr.operand);
      return expr.key && visit(expr.key);
    case "call":
      visit(expr.callee);
      for (const arg of expr.args) visit(arg);
      if (expr.named) for (const field of expr.named) visit(field.value);
      if (expr.types) for (const type of expr.types) visit(type);
      return;
    case "concat":
    case "opaque":
      for (const part of expr.parts) visit(part);
      return;
    case "list":
      for (const item of expr.items) visit(item);
      return;
    case "object":
      for (const field of expr.fields) {
        if (field.key) visit(field.key);
        visit(field.value);
      }
      return;
    case "union":
      if (expr.test) visit(expr.test);
      for (const option of expr.options) visit(option);
      return;
    case "generic":
      visit(expr.operand);
      for (const arg of expr.args) visit(arg);
      return;
    case "cast":
      visit(expr.operand);
      return visit(expr.type);
    default:
  }
}
function getLastName(expr) {
  if (expr.kind === "call") return expr.callee.kind === "string" ? expr.callee.text : getLastName(expr.callee);
  if (expr.kind === "generic") return getLastName(expr.operand);
  return expr.kind === "name" || expr.kind === "member" ? expr.name : void 0;
}
function splitIdentifiers(text) {
  return text.match(IDENTIFIER_PATTERN) ?? [];
}
var IDENTIFIER_PATTERN;
var init_visitors = __esm({
  "src/languages/visitors.ts"() {
    "use strict";
    IDENTIFIER_PATTERN = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
  }
});

// src/languages/python/scope.ts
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
  if (hasReferences2(value))
    addStatement(scope, { kind: "expression", line: scope.tree.getStartLine(node), value });
}
function hasReferences2(expr) {
  if (expr.kind === "list") return expr.items.some(hasReferences2);
  return expr !== EMPTY_EXPR2 && expr.kind !== "constant" && expr.kind !== "string";
}
function createOpaque2(exprs) {
  const parts = exprs.filter(hasReferences2);
  return parts.length > 0 ? { kind: "opaque", parts } : EMPTY_EXPR2;
}
var UNHASHED, EMPTY_EXPR2;
var init_scope = __esm({
  "src/languages/python/scope.ts"() {
    "use strict";
    UNHASHED = -1;
    EMPTY_EXPR2 = { kind: "opaque", parts: [] };
  }
});

// src/languages/python/strings.ts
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
function findDocSummary2(tree, block) {
  if (tree.isLeaf(block) || tree.getType(block + 1) !== "expression_statement") return void 0;
  const text = parseStringLiteral(tree, block + 2)?.trim();
  if (!text) return void 0;
  const [sentence] = text.slice(0, MAX_DOC_LENGTH).split(/\.(?:\s|$)|。|\n\s*(?:\n|[:@]\w)/, 1);
  return sentence.replace(/\s+/g, " ").trim() || void 0;
}
var ESCAPE_PATTERN, ESCAPE_CHARACTERS, PERCENT_FIELD_PATTERN, BRACE_FIELD_PATTERN, MAX_DOC_LENGTH;
var init_strings = __esm({
  "src/languages/python/strings.ts"() {
    "use strict";
    ESCAPE_PATTERN = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[0-7]{1,3}|[\n\\'"abfnrtv])/g;
    ESCAPE_CHARACTERS = {
      "\n": "",
      a: "\x07",
      b: "\b",
      f: "\f",
      n: "\n",
      r: "\r",
      t: "	",
      v: "\v"
    };
    PERCENT_FIELD_PATTERN = /%(?:\((\w+)\))?[-#+\d.]*[a-z]/g;
    BRACE_FIELD_PATTERN = /\{(\w*)[^{}]*\}/g;
    MAX_DOC_LENGTH = 200;
  }
});

// src/languages/python/annotations.ts
function readType2(scope, node) {
  const { tree } = scope;
  switch (tree.getType(node)) {
    case "type":
    case "parenthesized_expression":
    case "constrained_type":
    case "splat_type":
      return readType2(scope, tree.findFirstNamedChild(node));
    case "generic_type":
      return readGenericType(scope, node + 1, tree.getNamedChildren(tree.getSubtreeEnd(node + 1)));
    case "subscript":
      return readGenericType(scope, node + 1, tree.getNamedChildren(node).slice(1));
    case "member_type":
      return {
        kind: "member",
        operand: readType2(scope, node + 1),
        name: tree.getText(tree.getSubtreeEnd(node) - 1)
      };
    case "union_type":
    case "binary_operator":
      return createUnion(tree.getNamedChildren(node).map((option) => readType2(scope, option)));
    case "list":
    case "tuple":
      return { kind: "list", items: tree.getNamedChildren(node).map((item) => readType2(scope, item)) };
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
    (node, index) => name === "Literal" || name === "Annotated" && index > 0 ? scope.file.readers.readExpression(scope, node) : readType2(scope, node)
  );
  if (name === "Optional") return createUnion([...args, { kind: "constant", text: "None" }]);
  return name === "Union" ? createUnion(args) : { kind: "generic", operand, args };
}
function createUnion(options) {
  return { kind: "union", options: options.flatMap((type) => type.kind === "union" ? type.options : type) };
}
function readQuotedType(scope, text) {
  if (DOTTED_NAME_PATTERN.test(text)) return parseDottedName(text);
  if (!QUOTED_TYPE_PATTERN.test(text) || /\b(?:lambda|for|yield)\b/.test(text)) return EMPTY_EXPR2;
  const tree = scope.file.parse(`(${text})`);
  const statement = tree.findFirstNamedChild(0);
  return statement === NONE || tree.syntaxErrorLine ? EMPTY_EXPR2 : readType2({ ...scope, tree }, statement + 1);
}
function parseDottedName(text) {
  const [name = "", ...members] = text.split(".");
  return members.reduce((operand, member) => ({ kind: "member", operand, name: member }), {
    kind: "name",
    name
  });
}
var DOTTED_NAME_PATTERN, QUOTED_TYPE_PATTERN;
var init_annotations = __esm({
  "src/languages/python/annotations.ts"() {
    "use strict";
    init_syntax_tree();
    init_visitors();
    init_scope();
    init_strings();
    DOTTED_NAME_PATTERN = /^[\p{L}_][\p{L}\p{N}_.]*$/u;
    QUOTED_TYPE_PATTERN = /^[\p{L}\p{N}_.,|[\]'"\s]+$/u;
  }
});

// src/languages/python/expressions.ts
function readExpr(scope, node) {
  const { tree } = scope;
  switch (tree.getType(node)) {
    case "":
      return EMPTY_EXPR2;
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
      return readCall2(scope, node);
    case "string":
    case "concatenated_string":
      return readString2(scope, node);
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
      return isLargeLiteral(tree, node) ? EMPTY_EXPR2 : { kind: "list", items: readChildren2(scope, node) };
    case "dictionary":
      if (isLargeLiteral(tree, node)) return EMPTY_EXPR2;
      return { kind: "object", fields: tree.getNamedChildren(node).map((entry) => readField2(scope, entry)) };
    case "subscript":
      return readSubscript(scope, node);
    case "type":
    case "await":
    case "parenthesized_expression":
      return readExpr(scope, tree.findFirstNamedChild(node));
    case "generic_type":
    case "union_type":
    case "member_type":
      return readType2(scope, node);
    case "list_splat":
    case "parenthesized_list_splat":
      return { kind: "spread", operand: readExpr(scope, tree.findFirstNamedChild(node)) };
    case "boolean_operator":
      return { kind: "union", options: readChildren2(scope, node) };
    case "conditional_expression": {
      const [consequent = EMPTY_EXPR2, test = EMPTY_EXPR2, alternate = EMPTY_EXPR2] = readChildren2(scope, node);
      return { kind: "union", options: [consequent, alternate], test };
    }
    case "comparison_operator": {
      const parts = readChildren2(scope, node);
      return parts.some(hasReferences2) ? { kind: "opaque", parts: parts.filter((part) => part.kind !== "constant") } : EMPTY_EXPR2;
    }
    case "binary_operator":
      return readBinary2(scope, node);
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
      return EMPTY_EXPR2;
    }
    default:
      return createOpaque2(readChildren2(scope, node));
  }
}
function addReturn(scope, node, value) {
  if (value !== EMPTY_EXPR2 && value.kind !== "constant") {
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
function readChildren2(scope, node) {
  const { tree } = scope;
  const exprs = [];
  for (let child = node + 1, endNode = tree.getSubtreeEnd(node); child < endNode; child = tree.getSubtreeEnd(child)) {
    if (tree.isNamed(child)) exprs.push(readExpr(scope, child));
  }
  return exprs;
}
function readField2(scope, node) {
  const { tree } = scope;
  const valueNode = tree.findChildByField(node, "value");
  if (valueNode === NONE) return { name: "...", value: readExpr(scope, tree.findFirstNamedChild(node)) };
  const name = tree.getType(node) === "pair" ? parseStringLiteral(tree, node + 1) : tree.getText(node + 1);
  if (name !== void 0) return { name, value: readExpr(scope, valueNode) };
  return { name: "[]", key: readExpr(scope, node + 1), value: readExpr(scope, valueNode) };
}
function readCall2(scope, node) {
  const { tree } = scope;
  const argumentList = tree.findChildByField(node, "arguments");
  const callee = readExpr(scope, node + 1);
  const name = callee.kind === "name" ? callee.name : "";
  if (name === "super") return { kind: "super" };
  const nodes = tree.getType(argumentList) === "argument_list" ? tree.getNamedChildren(argumentList) : [argumentList];
  if (nodes.length === 2 && isTypingCast(scope, callee)) {
    return { kind: "cast", type: readType2(scope, nodes[0]), operand: readExpr(scope, nodes[1]) };
  }
  const args = [];
  let namedArgs;
  for (const argument of nodes) {
    const type = tree.getType(argument);
    if (type === "keyword_argument" || type === "dictionary_splat")
      (namedArgs ??= []).push(readField2(scope, argument));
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
    return readType2(scope, node);
  }
  const [operand = EMPTY_EXPR2, ...keys] = readChildren2(scope, node);
  if (tree.findChildByType(node, "slice") === NONE)
    return createSubscript(operand, keys.length === 1 ? keys[0] : createOpaque2(keys));
  const test = createOpaque2(keys);
  return test === EMPTY_EXPR2 ? operand : { kind: "union", options: [operand], test };
}
function readString2(scope, node) {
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
        return readChildren2(scope, part).filter((expr, index) => index === 0 || hasReferences2(expr));
      default:
        return [];
    }
  });
}
function readBinary2(scope, node) {
  const operator = scope.tree.getType(scope.tree.getSubtreeEnd(node + 1));
  const [left = EMPTY_EXPR2, right = EMPTY_EXPR2] = readChildren2(scope, node);
  if (operator === "%" && left.kind === "string") {
    const items = right.kind === "list" ? right.items : [right];
    return expandFormatString(
      left.text,
      "%",
      right.kind === "object" ? indexFormatArguments([], right.fields) : indexFormatArguments(items, [])
    );
  }
  if (operator !== "+" || left.kind === "constant" || right.kind === "constant")
    return createOpaque2([left, right]);
  return { kind: "concat", parts: left.kind === "concat" ? [...left.parts, right] : [left, right] };
}
function readComprehension(scope, node) {
  const { tree } = scope;
  const [body = NONE, ...clauses] = tree.getNamedChildren(node);
  for (const clause of clauses) {
    if (tree.getType(clause) === "for_in_clause") readLoopHeader(scope, clause);
    else addExpression(scope, clause, readExpr(scope, tree.findFirstNamedChild(clause)));
  }
  if (tree.getType(body) === "pair") return { kind: "object", fields: [readField2(scope, body)] };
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
  return EMPTY_EXPR2;
}
var TYPING_NAME_PATTERN, MAX_LITERAL_NODE_COUNT;
var init_expressions2 = __esm({
  "src/languages/python/expressions.ts"() {
    "use strict";
    init_syntax_tree();
    init_visitors();
    init_annotations();
    init_scope();
    init_strings();
    TYPING_NAME_PATTERN = /^(?:Annotated|Optional|Union|Literal|Callable|Sequence|Type|List|Dict|Set|Tuple|list|dict|set|tuple|type)$/;
    MAX_LITERAL_NODE_COUNT = 3e3;
  }
});

// src/languages/python/definitions.ts
function readDefinition2(scope, declarationNode) {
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
  const doc = body === NONE ? void 0 : findDocSummary2(tree, body);
  if (doc) symbol.doc = doc;
  if (isClass) readClass2(innerScope, node, body);
  else readFunction2(innerScope, node, body, getSymbol(scope).kind === "class");
}
function readClass2(scope, node, body) {
  const { tree, file } = scope;
  const symbol = getSymbol(scope);
  const baseListNode = tree.findChildByField(node, "superclasses");
  const baseTypes = [];
  for (const base of baseListNode === NONE ? [] : tree.getNamedChildren(baseListNode)) {
    if (tree.getType(base) !== "keyword_argument") baseTypes.push(readType2(scope, base));
    else addExpression(scope, base, { kind: "object", fields: [readField2(scope, base)] });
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
function readFunction2(outerScope, node, body, isMethod) {
  const { tree } = outerScope;
  const symbol = getSymbol(outerScope);
  const modifiers = getModifiers(symbol, isMethod);
  if (tree.getType(node + 1) === "async") modifiers.push("async");
  if (modifiers.length > 0) symbol.modifiers = modifiers;
  const hasSelf = isMethod && !symbol.decorators?.some((decorator) => getLastName(decorator) === "staticmethod");
  const scope = readParams(outerScope, tree.findChildByField(node, "parameters"), hasSelf);
  const returnType = tree.findChildByField(node, "return_type");
  if (returnType !== NONE) symbol.type = readType2(scope, returnType);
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
  const params = scope.tree.getNamedChildren(parameterList).flatMap((node) => readParam2(scope, node) ?? []);
  let { self } = scope;
  if (hasSelf && params[0] && !params[0].rest) self = params.shift().name;
  else if (params.some((param) => param.name === self)) self = "";
  if (params.length > 0) getSymbol(scope).params = params;
  return self === scope.self ? scope : { file: scope.file, tree: scope.tree, index: scope.index, self };
}
function readParam2(scope, node) {
  const { tree } = scope;
  if (tree.getType(node).endsWith("separator")) return void 0;
  if (tree.isLeaf(node)) return { name: tree.getText(node) };
  const paramText = tree.getText(tree.getType(node).endsWith("splat_pattern") ? node : node + 1);
  const type = tree.findChildByField(node, "type");
  const value = tree.findChildByField(node, "value");
  return {
    name: paramText.replace(/^[*\s]+/, ""),
    ...type !== NONE && { type: readType2(scope, type) },
    ...value !== NONE && { value: readExpr(scope, value) },
    ...paramText.startsWith("*") && { rest: true }
  };
}
var ORDERED_CLASS_PATTERN;
var init_definitions = __esm({
  "src/languages/python/definitions.ts"() {
    "use strict";
    init_source();
    init_syntax_tree();
    init_visitors();
    init_annotations();
    init_expressions2();
    init_scope();
    init_strings();
    ORDERED_CLASS_PATTERN = /(?:Enum|Flag|NamedTuple|dataclass)$/;
  }
});

// src/languages/python/assignments.ts
function readAssignment2(scope, node) {
  const { tree } = scope;
  const right = tree.findChildByField(node, "right");
  const annotation = tree.findChildByField(node, "type");
  const type = annotation === NONE ? void 0 : readType2(scope, annotation);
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
    readAssignment2(scope, right);
    return addAssignment2(scope, node + 1, createTargetReference(scope, right + 1), type);
  }
  addAssignment2(scope, node + 1, readExpr(scope, right), type);
}
function addAssignment2(scope, node, value, type) {
  if (node === NONE) return addExpression(scope, 0, value);
  const { tree } = scope;
  const line = tree.getStartLine(node);
  const nodeType = tree.getType(node);
  if (nodeType === "list_splat_pattern" || nodeType === "list_splat") {
    return addAssignment2(scope, tree.findFirstNamedChild(node), { kind: "list", items: [value] });
  }
  if (PATTERN_TYPES.has(nodeType)) return unpackPattern(scope, node, value);
  if (nodeType === "identifier" && !scope.nonlocalNames?.has(tree.getText(node))) {
    const name = tree.getText(node);
    if (type)
      return addStatement(
        scope,
        value === EMPTY_EXPR2 ? { kind: "declaration", line, name, type } : { kind: "declaration", line, name, type, value }
      );
    const hasNoReferences = value === EMPTY_EXPR2 || value.kind === "constant";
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
    return targets.forEach((target, index) => addAssignment2(scope, target, value.items[index]));
  }
  const name = getTargetName(scope, pattern);
  addStatement(scope, { kind: "declaration", line: scope.tree.getStartLine(pattern), name, value });
  targets.forEach((target, index) => addAssignment2(scope, target, createItemAccess(name, index)));
}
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
  if (annotation !== NONE) symbol.type = readType2(innerScope, annotation);
  if (tree.getType(right) === "assignment") {
    symbol.value = createTargetReference(scope, right + 1);
    declareNames(scope, right, right);
  } else if (right !== NONE) {
    const isAlias = symbol.type !== void 0 && tree.getText(annotation).endsWith("TypeAlias");
    symbol.value = isAlias ? readType2(innerScope, right) : kind === "variable" ? readTopLevelValue2(innerScope, right) : readExpr(innerScope, right);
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
function readTopLevelValue2(scope, node) {
  const { tree } = scope;
  if (tree.getType(node) !== "dictionary" || isLargeLiteral(tree, node)) return readExpr(scope, node);
  const fields = tree.getNamedChildren(node).map((entry) => {
    const name = tree.getType(entry) === "pair" ? parseStringLiteral(tree, entry + 1) : void 0;
    if (name === void 0) return readField2(scope, entry);
    const value = tree.findChildByField(entry, "value");
    if (tree.getType(value) === "lambda")
      return { name, value: { kind: "symbol", index: readLambda(scope, value, name, entry) } };
    const innerScope = declareSymbol(scope, "field", name, entry);
    getSymbol(innerScope).value = readTopLevelValue2(innerScope, value);
    return { name, value: { kind: "symbol", index: innerScope.index } };
  });
  return { kind: "object", fields };
}
var PATTERN_TYPES, isSpread;
var init_assignments = __esm({
  "src/languages/python/assignments.ts"() {
    "use strict";
    init_source();
    init_syntax_tree();
    init_annotations();
    init_definitions();
    init_expressions2();
    init_scope();
    init_strings();
    PATTERN_TYPES = /* @__PURE__ */ new Set(["pattern_list", "tuple_pattern", "list_pattern", "tuple", "list"]);
    isSpread = (item) => item.kind === "spread";
  }
});

// src/languages/python/hash.ts
function hashSymbols(file, tree, source) {
  const { owners, symbols } = file;
  function mixString(hash, node, value) {
    const start = tree.getStart(node);
    if (getStringPrefix(tree.source, start).includes("b")) hash = mixNumber(hash, BYTES_TAG);
    return value.includes("\uFFFD") ? mixToken(hash, source, start, tree.getEnd(node)) : mixText(hash, value);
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
var CLOSE_TAG, TUPLE_TAG, CHILD_TAG, BYTES_TAG;
var init_hash = __esm({
  "src/languages/python/hash.ts"() {
    "use strict";
    init_source();
    init_scope();
    init_strings();
    [CLOSE_TAG, TUPLE_TAG, CHILD_TAG, BYTES_TAG] = [-1, -2, -3, -4];
  }
});

// src/languages/python/branches.ts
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
var METHOD_TEST_PATTERN;
var init_branches2 = __esm({
  "src/languages/python/branches.ts"() {
    "use strict";
    init_scope();
    METHOD_TEST_PATTERN = /^self\.(?:request\.)?(action|method)\s*(==|!=|in\b|not in\b)\s*([\s,()[\]{}]*(?:["']\w+["'][\s,()[\]{}]*)+)$/;
  }
});

// src/languages/python/imports.ts
function readImport2({ file, tree }, node, isTypeOnly) {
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
var init_imports = __esm({
  "src/languages/python/imports.ts"() {
    "use strict";
    init_syntax_tree();
  }
});

// src/languages/python/statements.ts
function readBlock(scope, block) {
  const { tree } = scope;
  const endCallbacks = [];
  for (let node = block + 1, endNode = tree.getSubtreeEnd(block); node < endNode; node = tree.getSubtreeEnd(node)) {
    if (tree.getType(node) === "if_statement" && scope.self) endCallbacks.push(...readIf(scope, node));
    else if (tree.isNamed(node)) readStatement2(scope, node);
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
    readStatement2(scope, condition);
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
function readStatement2(scope, node) {
  const { tree } = scope;
  switch (tree.getType(node)) {
    case "expression_statement":
      if (isStringStatement(tree, node)) scope.file.owners[node] = UNHASHED;
      return readBlock(scope, node);
    case "assignment":
    case "augmented_assignment":
      return readAssignment2(scope, node);
    case "return_statement":
      return addReturn(scope, node, readExpr(scope, tree.findFirstNamedChild(node)));
    case "function_definition":
    case "class_definition":
    case "decorated_definition":
      return readDefinition2(scope, node);
    case "import_statement":
    case "import_from_statement":
      scope.file.owners[node] = UNHASHED;
      return readImport2(scope, node, false);
    case "global_statement":
    case "nonlocal_statement":
      for (const name of tree.getNamedChildren(node))
        (scope.nonlocalNames ??= /* @__PURE__ */ new Set()).add(tree.getText(name));
      return;
    case "for_statement":
      readLoopHeader(scope, node);
      for (const part of tree.getNamedChildren(node))
        if (!/^(?:left|right)$/.test(tree.getFieldName(part))) readStatement2(scope, part);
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
  if (tree.getType(node) !== "as_pattern") return readStatement2(scope, node);
  const exceptionType = readExpr(scope, node + 1);
  const type = exceptionType.kind === "list" ? { kind: "union", options: exceptionType.items } : exceptionType;
  addAssignment2(scope, tree.getSubtreeEnd(node) - 1, EMPTY_EXPR2, type);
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
function readDeclarations2(scope, block) {
  readBranch2(scope, block, {
    ...scope.index > 0 && { statementScope: scope },
    guardHash: 0,
    isTypeOnly: false
  });
}
function readBranch2(scope, block, branch) {
  const { tree, file } = scope;
  for (const node of tree.getNamedChildren(block)) {
    const symbolIndex = file.symbols.length;
    if (readDeclaration2(scope, node, branch)) {
      const declaredSymbol = file.symbols[symbolIndex];
      if (declaredSymbol && branch.guardHash)
        declaredSymbol.hash = mixNumber(declaredSymbol.hash, branch.guardHash);
    } else readNonDeclaration(scope, node, branch);
  }
}
function readDeclaration2(scope, node, { isTypeOnly }) {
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
      readDefinition2(scope, node);
      return true;
    case "type_alias_statement": {
      const aliasScope = declareSymbol(
        scope,
        "variable",
        /\w+/.exec(tree.getText(tree.findFirstNamedChild(node)))?.[0] ?? "",
        node
      );
      getSymbol(aliasScope).value = readType2(aliasScope, tree.findChildByField(node, "right"));
      return true;
    }
    case "import_statement":
    case "import_from_statement":
      readImport2(scope, node, isTypeOnly);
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
    return readBranch2(scope, tree.findChildByField(node, "consequence"), { ...branch, isTypeOnly: true });
  }
  const statementScope = branch.statementScope ?? declareSymbol(scope, "statement", "", node);
  const isTransparent = /^(?:if_statement|try_statement|with_statement|ERROR)$/.test(type);
  if (!isTransparent || MAIN_GUARD_PATTERN.test(conditionText)) readStatement2(statementScope, node);
  else if (type === "ERROR") readBranch2(scope, node, { ...branch, statementScope });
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
    if (type === "block") readBranch2(scope, part, { ...branch, guardHash });
    else if (/^(?:elif|else|except|finally)_clause$/.test(type))
      readClauses(scope, part, { ...branch, guardHash });
    else {
      guardHash = mixText(guardHash, tree.getText(part).replace(/#.*|[\s\\'"(),]/g, ""));
      if (tree.getType(node) === "except_clause") readExceptClause(branch.statementScope, part);
      else readStatement2(branch.statementScope, part);
    }
  }
}
var MAIN_GUARD_PATTERN, TYPE_CHECKING_PATTERN;
var init_statements2 = __esm({
  "src/languages/python/statements.ts"() {
    "use strict";
    init_source();
    init_syntax_tree();
    init_annotations();
    init_assignments();
    init_branches2();
    init_definitions();
    init_expressions2();
    init_imports();
    init_scope();
    init_strings();
    MAIN_GUARD_PATTERN = /^\(?\s*(?:__name__\s*==\s*["']__main__["']|["']__main__["']\s*==\s*__name__)/;
    TYPE_CHECKING_PATTERN = /^(?:\w+\.)?TYPE_CHECKING$/;
  }
});

// src/languages/python/extract.ts
var extract_exports2 = {};
__export(extract_exports2, {
  load: () => load2
});
async function load2() {
  const parse = await loadGrammar(new URL("./grammars/tree-sitter-python.wasm", importMeta.url).href, {
    string: isPlainString,
    string_content: () => true
  });
  return (source) => extractFacts(parse, source);
}
function extractFacts(parse, source) {
  const tree = parse(source.text);
  const end = tree.getLineAtOffset(source.text.length - 1);
  const doc = findDocSummary2(tree, 0);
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
    readers: RECURSIVE_READERS2,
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
    readDeclarations2({ file: fileState, tree, index: 0, self: "" }, 0);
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
var RECURSIVE_READERS2;
var init_extract2 = __esm({
  "src/languages/python/extract.ts"() {
    "use strict";
    init_source();
    init_tree_sitter();
    init_assignments();
    init_definitions();
    init_expressions2();
    init_hash();
    init_statements2();
    init_strings();
    RECURSIVE_READERS2 = {
      readExpression: readExpr,
      readAssignmentTarget: addAssignment2,
      readLambda,
      readBlock,
      readDeclarations: readDeclarations2
    };
  }
});

// src/languages/java/tokens.ts
function stripIndent(block) {
  const lines = block.split(/\r?\n/).slice(1);
  const indent = lines.filter((line, lineIndex) => line.trim() || lineIndex === lines.length - 1).reduce((minIndent, line) => Math.min(minIndent, line.length - line.trimStart().length), Infinity);
  return lines.map((line) => line.slice(indent).trimEnd()).join("\n");
}
function parseStringLiteral2(literal) {
  const text = literal.startsWith('"""') ? stripIndent(literal.slice(3, -3)) : literal.slice(1, -1);
  if (!text.includes("\\")) return text;
  return text.replace(ESCAPE_PATTERN2, (_, hex, octal, character = "") => {
    if (hex || octal) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal, 8));
    return character.endsWith("\n") ? "" : ESCAPE_CHARACTERS2[character] ?? character;
  });
}
function findDocSummary3(tree, node) {
  const { comments, source } = tree;
  let end = tree.getStart(node);
  while (source.charCodeAt(end - 1) <= 32) end--;
  if (source[end - 1] !== "/") return void 0;
  let low = 0;
  for (let high = comments.length; high - low > 1; ) {
    const middle = low + high >> 1;
    if (comments[middle].end <= end) low = middle;
    else high = middle;
  }
  const comment = comments[low];
  if (comment?.end !== end || !source.startsWith("/**", comment.start)) return void 0;
  const description = source.slice(comment.start + 3, end - 2).replace(/^[ \t]*\*+|\r/gm, "").replace(/^\s*(?:<p>|@description:?)?\s*/i, "");
  if (description.startsWith("@")) return void 0;
  const sentence = description.split(SENTENCE_END_PATTERN, 1)[0].replace(/\{@\w+\s*([^}]*)\}|<\/?\w+\/?>/g, "$1");
  return sentence.replace(/\s+/g, " ").trim() || void 0;
}
var ESCAPE_PATTERN2, ESCAPE_CHARACTERS2, SENTENCE_END_PATTERN, TokenHasher;
var init_tokens = __esm({
  "src/languages/java/tokens.ts"() {
    "use strict";
    init_source();
    ESCAPE_PATTERN2 = /\\(?:u+([\da-fA-F]{4})|([0-3]?[0-7]{1,2})|(\r?\n|.))/g;
    ESCAPE_CHARACTERS2 = {
      n: "\n",
      t: "	",
      r: "\r",
      b: "\b",
      f: "\f",
      s: " "
    };
    SENTENCE_END_PATTERN = new RegExp("\\.(?:\\s|$)|\u3002|\\n\\s*(?:\\n|@|<p>)|(?<=\\p{Script=Han}[)\uFF09]?) *\\n", "u");
    TokenHasher = class {
      tree;
      source;
      excludedNodes;
      constructor(tree, source) {
        this.tree = tree;
        this.source = source;
        this.excludedNodes = new Uint8Array(tree.getSubtreeEnd(0));
      }
      /** Excludes `node` from the hashes of the enclosing symbols. */
      excludeNode(node) {
        this.excludedNodes[node] = 1;
      }
      mixNode(hash, node) {
        const { tree, source, excludedNodes } = this;
        const { text } = source;
        for (let currentNode = node, endNode = tree.getSubtreeEnd(node); currentNode < endNode; currentNode++) {
          if (excludedNodes[currentNode]) currentNode = tree.getSubtreeEnd(currentNode) - 1;
          else if (tree.isLeaf(currentNode)) {
            const start = tree.getStart(currentNode);
            const firstCharacter = text[start];
            if (firstCharacter === "," && currentNode + 1 < endNode && tree.getType(currentNode + 1) === "}")
              continue;
            const isTextBlock = firstCharacter === '"' && text.startsWith('"""', start) && !tree.getText(currentNode).includes("\uFFFD");
            hash = isTextBlock ? mixText(hash, parseStringLiteral2(tree.getText(currentNode))) : mixToken(hash, source, start, tree.getEnd(currentNode));
          }
        }
        return hash;
      }
    };
  }
});

// src/languages/java/types.ts
function parseDottedName2(text) {
  if (!text.includes(".")) return { kind: "name", name: text };
  const [rootName, ...memberNames] = text.split(".").map((part) => part.trim());
  return memberNames.reduce((operand, name) => ({ kind: "member", operand, name }), {
    kind: "name",
    name: rootName
  });
}
function readType3(tree, node) {
  switch (tree.getType(node)) {
    case "generic_type": {
      const operand = readType3(tree, node + 1);
      const args = tree.getNamedChildren(tree.getSubtreeEnd(node + 1)).map((arg) => readType3(tree, arg));
      return args.length > 0 ? { kind: "generic", operand, args } : operand;
    }
    case "scoped_type_identifier":
      return {
        kind: "member",
        operand: readType3(tree, node + 1),
        name: tree.getText(tree.getSubtreeEnd(node) - 1)
      };
    case "array_type":
      return { kind: "list", items: [readType3(tree, node + 1)] };
    case "catch_type": {
      const options = tree.getNamedChildren(node).map((option) => readType3(tree, option));
      return options.length === 1 ? options[0] : { kind: "union", options };
    }
    case "annotated_type":
      return readType3(tree, tree.getNamedChildren(node).at(-1));
    case "wildcard":
      return tree.getType(tree.getSubtreeEnd(node) - 1) === "?" ? EMPTY_EXPR3 : readType3(tree, tree.getNamedChildren(node).at(-1));
    case "":
    case "ERROR":
      return EMPTY_EXPR3;
    default:
      return { kind: "name", name: tree.getText(node) };
  }
}
function readVariableType(tree, typeNode, declarator) {
  const declaredType = readType3(tree, typeNode);
  if (declaredType === EMPTY_EXPR3 || declaredType.kind === "name" && declaredType.name === "var")
    return void 0;
  return tree.findChildByField(declarator, "dimensions") < 0 ? declaredType : { kind: "list", items: [declaredType] };
}
var EMPTY_EXPR3;
var init_types2 = __esm({
  "src/languages/java/types.ts"() {
    "use strict";
    EMPTY_EXPR3 = { kind: "opaque", parts: [] };
  }
});

// src/languages/java/body.ts
function createOpaque3(exprs) {
  const parts = exprs.filter(hasReferences3);
  return parts.length > 0 ? { kind: "opaque", parts } : EMPTY_EXPR3;
}
function isRepeatable(expr) {
  if (expr.kind === "call") return expr.args.length === 0 && isRepeatable(expr.callee);
  return expr.kind === "name" || expr.kind === "this" || expr.kind === "member" && isRepeatable(expr.operand);
}
var hasReferences3, BodyReader;
var init_body = __esm({
  "src/languages/java/body.ts"() {
    "use strict";
    init_syntax_tree();
    init_tokens();
    init_types2();
    hasReferences3 = (expr) => expr !== EMPTY_EXPR3 && expr.kind !== "constant";
    BodyReader = class {
      statements = [];
      tree;
      declareSymbol;
      /** The values that the innermost switch expression can yield. */
      yieldedValues = [];
      constructor(tree, declareSymbol2) {
        this.tree = tree;
        this.declareSymbol = declareSymbol2;
      }
      addStatement(node, value, kind = "expression") {
        if (hasReferences3(value)) this.statements.push({ kind, line: this.tree.getStartLine(node), value });
      }
      readStatement(node) {
        const { tree } = this;
        switch (tree.getType(node)) {
          case "expression_statement":
            return this.addStatement(node, this.readExpression(node + 1));
          case "return_statement":
            return this.addStatement(node, this.readExpression(tree.findFirstNamedChild(node)), "return");
          case "yield_statement":
            return void this.yieldedValues.push(this.readExpression(tree.findFirstNamedChild(node)));
          case "local_variable_declaration":
            for (const child of tree.getNamedChildren(node)) {
              if (tree.getFieldName(child) === "declarator")
                this.addDeclaration(child, tree.findChildByField(node, "type"));
            }
            return;
          case "resource":
            if (tree.findChildByField(node, "name") === NONE) return this.readStatement(node + 1);
            return this.addDeclaration(node, tree.findChildByField(node, "type"));
          case "catch_formal_parameter":
            return this.addDeclaration(node, tree.findChildByType(node, "catch_type"));
          case "enhanced_for_statement":
            this.addDeclaration(node, tree.findChildByField(node, "type"), true);
            return this.readStatement(tree.findChildByField(node, "body"));
          case "switch_expression":
            return this.readSwitch(node, false);
          case "labeled_statement":
            return this.readStatement(tree.getSubtreeEnd(node + 2));
          case "class_declaration":
          case "record_declaration":
          case "enum_declaration":
          case "interface_declaration":
            return void this.declareSymbol(node);
          case "break_statement":
          case "continue_statement":
            return;
          case "block":
          case "constructor_body":
          case "if_statement":
          case "while_statement":
          case "do_statement":
          case "for_statement":
          case "try_statement":
          case "try_with_resources_statement":
          case "resource_specification":
          case "catch_clause":
          case "finally_clause":
          case "synchronized_statement":
          case "throw_statement":
          case "assert_statement":
          case "ERROR":
            for (let child = node + 1, endNode = tree.getSubtreeEnd(node); child < endNode; child = tree.getSubtreeEnd(child)) {
              if (tree.isNamed(child)) this.readStatement(child);
            }
            return;
          default:
            return this.addStatement(node, this.readExpression(node));
        }
      }
      readExpression(node) {
        const { tree } = this;
        switch (tree.getType(node)) {
          case "identifier":
            return { kind: "name", name: tree.getText(node) };
          case "method_invocation":
            return this.readInvocation(node);
          case "string_literal":
            return { kind: "string", text: parseStringLiteral2(tree.getText(node)) };
          case "this":
            return { kind: "this" };
          case "super":
            return { kind: "super" };
          case "field_access":
          case "method_reference": {
            const name = tree.getText(tree.getSubtreeEnd(node) - 1);
            const operand = this.readExpression(node + 1);
            return name === "this" ? operand : { kind: "member", operand, name: name === "new" ? "constructor" : name };
          }
          case "parenthesized_expression":
          case "class_literal":
            return this.readExpression(tree.findFirstNamedChild(node));
          case "binary_expression":
            return this.readBinary(node);
          case "unary_expression": {
            const operand = this.readExpression(node + 2);
            return operand.kind === "constant" ? { kind: "constant", text: tree.getText(node) } : operand;
          }
          case "assignment_expression":
            return this.addAssignment(
              node + 1,
              tree.findChildByField(node, "right"),
              tree.getType(tree.getSubtreeEnd(node + 1)) !== "="
            );
          case "update_expression":
            return this.addAssignment(tree.findFirstNamedChild(node), NONE, true);
          case "object_creation_expression":
            if (tree.isNamed(node + 1)) this.addStatement(node, this.readExpression(node + 1));
            return this.readObjectCreation(node, readType3(tree, tree.findChildByField(node, "type")));
          case "explicit_constructor_invocation":
            return this.createCall(node, this.readExpression(tree.findChildByField(node, "constructor")), node);
          case "lambda_expression":
            return this.declareSymbol(node);
          case "cast_expression":
            return {
              kind: "cast",
              operand: this.readChildField(node, "value"),
              type: this.readChildField(node, "type")
            };
          case "ternary_expression": {
            const test = this.readExpression(node + 1);
            return {
              kind: "union",
              options: [this.readChildField(node, "consequence"), this.readChildField(node, "alternative")],
              test
            };
          }
          case "array_access":
            return {
              kind: "subscript",
              operand: this.readExpression(node + 1),
              key: this.readChildField(node, "index")
            };
          case "array_creation_expression": {
            const operand = createOpaque3(this.readChildren(node).slice(1));
            const type = { kind: "list", items: [this.readChildField(node, "type")] };
            return {
              kind: "cast",
              operand: operand.kind === "opaque" && operand.parts.length === 1 ? operand.parts[0] : operand,
              type
            };
          }
          case "array_initializer":
          case "element_value_array_initializer":
            return { kind: "list", items: this.readChildren(node) };
          case "instanceof_expression": {
            const left = this.readExpression(node + 1);
            if (tree.findChildByField(node, "name") === NONE)
              return createOpaque3([left, this.readExpression(tree.getNamedChildren(node)[1] ?? NONE)]);
            this.addDeclaration(node, tree.findChildByField(node, "right"));
            return createOpaque3([left]);
          }
          case "type_pattern":
          case "record_pattern_component":
            if (tree.getSubtreeEnd(node + 1) < tree.getSubtreeEnd(node))
              this.addDeclaration(node, node + 1, false, tree.getSubtreeEnd(node) - 1);
            return EMPTY_EXPR3;
          case "switch_expression":
            return this.readSwitchExpression(node);
          case "marker_annotation":
          case "annotation":
            return this.readAnnotation(node);
          case "type_identifier":
          case "scoped_type_identifier":
          case "generic_type":
          case "array_type":
          case "annotated_type":
          case "integral_type":
          case "floating_point_type":
          case "boolean_type":
            return readType3(tree, node);
          case "":
            return EMPTY_EXPR3;
          default:
            return tree.isLeaf(node) ? { kind: "constant", text: tree.getText(node) } : createOpaque3(this.readChildren(node));
        }
      }
      /** Reads `new type(…)` or an enum constant. */
      readObjectCreation(node, type) {
        const body = this.tree.findChildByType(node, "class_body");
        const call = this.createCall(node, type, node);
        return { ...call, callee: body === NONE ? type : this.declareSymbol(body, type), form: "new" };
      }
      readChildField(node, field) {
        return this.readExpression(this.tree.findChildByField(node, field));
      }
      readChildren(node) {
        return node === NONE ? [] : this.tree.getNamedChildren(node).map((child) => this.readExpression(child));
      }
      createCall(node, callee, nameNode) {
        return {
          kind: "call",
          callee,
          args: this.readChildren(this.tree.findChildByField(node, "arguments")),
          line: this.tree.getStartLine(nameNode)
        };
      }
      readInvocation(node) {
        const { tree } = this;
        const nameNode = tree.findChildByField(node, "name");
        const name = tree.getText(nameNode);
        if (nameNode === node + 1) return this.createCall(node, { kind: "name", name }, nameNode);
        const call = this.createCall(
          node,
          { kind: "member", operand: this.readExpression(node + 1), name },
          nameNode
        );
        const typeArgumentsNode = tree.findChildByField(node, "type_arguments");
        return typeArgumentsNode === NONE ? call : { ...call, types: tree.getNamedChildren(typeArgumentsNode).map((type) => readType3(tree, type)) };
      }
      readAnnotation(node) {
        const { tree } = this;
        const callee = parseDottedName2(tree.getText(tree.findChildByField(node, "name")));
        const argumentList = tree.findChildByField(node, "arguments");
        if (argumentList === NONE) return callee;
        const args = [];
        const namedArgs = [];
        for (const child of tree.getNamedChildren(argumentList)) {
          if (tree.getType(child) !== "element_value_pair") args.push(this.readExpression(child));
          else namedArgs.push({ name: tree.getText(child + 1), value: this.readChildField(child, "value") });
        }
        return {
          kind: "call",
          callee,
          args,
          ...namedArgs.length > 0 && { named: namedArgs },
          line: tree.getStartLine(node)
        };
      }
      /**
       * Reads a chain of binary operations as a `concat` or `opaque` node. Iterates instead of recursing, since
       * generated SQL concatenates thousands of strings and each `+` adds a nesting level.
       */
      readBinary(node) {
        const { tree } = this;
        const isAddition = (binaryNode) => tree.getType(tree.getSubtreeEnd(binaryNode + 1)) === "+";
        const operands = [];
        let left = node;
        for (; tree.getType(left) === "binary_expression" && isAddition(left) === isAddition(node); left++) {
          operands.push(tree.findChildByField(left, "right"));
        }
        const parts = [left, ...operands.toReversed()].map((operand) => this.readExpression(operand));
        const canBeString = parts.some(({ kind }) => kind === "string") || parts.every(hasReferences3);
        return isAddition(node) && canBeString ? { kind: "concat", parts } : createOpaque3(parts);
      }
      addAssignment(left, right, isAugmented) {
        const target = this.readExpression(left);
        const value = this.readExpression(right);
        this.statements.push({
          kind: "assignment",
          line: this.tree.getStartLine(left),
          target,
          value,
          ...isAugmented && { isAugmented }
        });
        return EMPTY_EXPR3;
      }
      addDeclaration(node, typeNode, isLoopVariable = false, nameNode = this.tree.findChildByField(node, "name")) {
        const { tree } = this;
        const type = readVariableType(tree, typeNode, node);
        const initializer = this.readChildField(node, "value");
        const value = isLoopVariable ? { kind: "subscript", operand: initializer } : initializer;
        const statement = {
          kind: "declaration",
          line: tree.getStartLine(node),
          name: tree.getText(nameNode)
        };
        this.statements.push({ ...statement, ...type && { type }, ...value !== EMPTY_EXPR3 && { value } });
      }
      readSwitchExpression(node) {
        const outerYieldedValues = this.yieldedValues;
        const options = this.yieldedValues = [];
        this.readSwitch(node, true);
        this.yieldedValues = outerYieldedValues;
        return { kind: "union", options };
      }
      readSwitch(node, isExpression) {
        const { tree } = this;
        const subject = this.readChildField(node, "condition");
        this.addStatement(node, subject);
        for (const branch of tree.getNamedChildren(tree.findChildByField(node, "body"))) {
          const isExpressionRule = isExpression && tree.getType(branch) === "switch_rule";
          for (const child of tree.getNamedChildren(branch)) {
            if (tree.getType(child) === "switch_label") this.readSwitchLabel(child, subject);
            else if (isExpressionRule && tree.getType(child) === "expression_statement") {
              this.yieldedValues.push(this.readExpression(child + 1));
            } else this.readStatement(child);
          }
        }
      }
      /**
       * Adds the labels of the `case` at `node` as references. `subject` is the expression that the `switch` tests.
       * The label `A` is recorded as both `A` and `subject.A`, since `subject` may be an enum.
       */
      readSwitchLabel(node, subject) {
        for (const label of this.readChildren(node)) {
          this.addStatement(node, label);
          if (label.kind === "name" && isRepeatable(subject)) {
            this.addStatement(node, { kind: "member", operand: subject, name: label.name });
          }
        }
      }
    };
  }
});

// src/languages/java/symbols.ts
function addModifier(symbol, modifier) {
  if (!symbol.modifiers?.includes(modifier)) symbol.modifiers = [...symbol.modifiers ?? [], modifier];
}
var DeclarationReader;
var init_symbols = __esm({
  "src/languages/java/symbols.ts"() {
    "use strict";
    init_source();
    init_syntax_tree();
    init_body();
    init_tokens();
    init_types2();
    DeclarationReader = class {
      symbols;
      tree;
      hasher;
      /**
       * Maps each type parameter in scope to its upper bound. Given `T extends Base`, the method parameter `T value`
       * is recorded with the type `Base`.
       */
      typeBounds = /* @__PURE__ */ new Map();
      constructor(tree, hasher) {
        this.tree = tree;
        this.hasher = hasher;
        const end = tree.getLineAtOffset(Math.max(0, tree.source.length - 1));
        this.symbols = [{ name: "", kind: "module", parent: -1, line: 1, start: 1, end, hash: EMPTY_HASH }];
      }
      readMembers(node, parent) {
        const { tree } = this;
        for (let child = node + 1, endNode = tree.getSubtreeEnd(node); child < endNode; child = tree.getSubtreeEnd(child)) {
          this.readMember(child, parent);
        }
      }
      readMember(node, parent) {
        switch (this.tree.getType(node)) {
          case "method_declaration":
          case "constructor_declaration":
          case "compact_constructor_declaration":
          case "annotation_type_element_declaration":
            return this.readMethod(node, parent);
          case "field_declaration":
          case "constant_declaration":
            return this.readFields(node, parent);
          case "class_declaration":
          case "record_declaration":
          case "enum_declaration":
          case "interface_declaration":
          case "annotation_type_declaration":
            return this.readClass(node, parent);
          case "enum_constant":
            return this.readEnumConstant(node, parent);
          case "static_initializer":
          case "block":
            return this.readInitializer(node, parent);
          case "enum_body_declarations":
          case "ERROR":
            return this.readMembers(node, parent);
          case ";":
          case ",":
            return this.hasher.excludeNode(node);
          default:
        }
      }
      openSymbol(node, kind, parent, nameNode) {
        const { tree, symbols } = this;
        const start = tree.getStartLine(node);
        const line = nameNode === NONE ? start : tree.getStartLine(nameNode);
        const symbol = {
          name: tree.getText(nameNode),
          kind,
          parent,
          line,
          start,
          end: tree.getEndLine(node),
          hash: EMPTY_HASH
        };
        const index = symbols.push(symbol) - 1;
        const pendingSymbol = {
          index,
          symbol,
          body: new BodyReader(tree, (child, base) => this.readInlineSymbol(child, index, base))
        };
        if (tree.getType(node + 1) === "modifiers") this.readModifiers(node + 1, pendingSymbol);
        const isInInterface = symbols[parent].modifiers?.includes("interface");
        if (isInInterface && !symbol.modifiers?.includes("private")) addModifier(symbol, "public");
        return pendingSymbol;
      }
      closeSymbol(node, { symbol, body }) {
        if (body.statements.length > 0) symbol.body = body.statements;
        symbol.hash = this.hasher.mixNode(symbol.hash, node);
        this.hasher.excludeNode(node);
      }
      readModifiers(node, { symbol, body }) {
        const { tree } = this;
        for (let child = node + 1, endNode = tree.getSubtreeEnd(node); child < endNode; child = tree.getSubtreeEnd(child)) {
          const type = tree.getType(child);
          if (type === "static" || type === "private" || type === "abstract") addModifier(symbol, type);
          if (type === "public" || type === "protected") addModifier(symbol, "public");
          if (!tree.isNamed(child)) continue;
          const decorator = body.readExpression(child);
          if (decorator.kind === "name" && decorator.name === "Override") addModifier(symbol, "override");
          else symbol.decorators = [...symbol.decorators ?? [], decorator];
        }
      }
      readInlineSymbol(node, parent, base) {
        const index = this.symbols.length;
        if (base) {
          const pendingSymbol = this.openSymbol(node, "class", parent, NONE);
          pendingSymbol.symbol.baseTypes = [base];
          this.readMembers(node, index);
          this.closeSymbol(node, pendingSymbol);
        } else if (this.tree.getType(node) === "lambda_expression") this.readLambda(node, parent);
        else this.readClass(node, parent);
        return { kind: "symbol", index };
      }
      readClass(node, parent) {
        const { tree, typeBounds } = this;
        const pendingSymbol = this.openSymbol(node, "class", parent, tree.findChildByField(node, "name"));
        const { symbol, index } = pendingSymbol;
        const baseTypes = [];
        this.readDocComment(node, symbol);
        for (let child = node + 1, endNode = tree.getSubtreeEnd(node); child < endNode; child = tree.getSubtreeEnd(child)) {
          const type = tree.getType(child);
          if (type === "interface" || type === "@interface") addModifier(symbol, "interface");
          else if (type === "type_parameters") this.readTypeParameters(child, pendingSymbol);
          else if (type === "superclass") baseTypes.push(readType3(tree, tree.findFirstNamedChild(child)));
          else if (type === "super_interfaces" || type === "extends_interfaces") {
            baseTypes.push(
              ...tree.getNamedChildren(tree.findFirstNamedChild(child)).map((base) => readType3(tree, base))
            );
          } else if (type === "formal_parameters") {
            for (const component of tree.getNamedChildren(child)) this.readRecordComponent(component, index);
          } else if (tree.getFieldName(child) === "body") this.readMembers(child, index);
        }
        if (baseTypes.length > 0) symbol.baseTypes = baseTypes;
        this.typeBounds = typeBounds;
        this.closeSymbol(node, pendingSymbol);
      }
      readDocComment(node, symbol) {
        const doc = findDocSummary3(this.tree, node);
        if (doc) symbol.doc = doc;
      }
      readTypeParameters(node, { symbol, body }) {
        const { tree } = this;
        const typeBounds = new Map(this.typeBounds);
        symbol.typeParameters = tree.getNamedChildren(node).map((parameter) => {
          const name = tree.getText(tree.findChildByType(parameter, "type_identifier"));
          const bound = tree.findChildByType(parameter, "type_bound");
          typeBounds.delete(name);
          if (bound === NONE) return name;
          typeBounds.set(name, readType3(tree, tree.findFirstNamedChild(bound)));
          for (const type of tree.getNamedChildren(bound)) body.addStatement(type, readType3(tree, type));
          return name;
        });
        this.typeBounds = typeBounds;
      }
      readMethod(node, parent) {
        const { tree, typeBounds } = this;
        const pendingSymbol = this.openSymbol(node, "function", parent, tree.findChildByField(node, "name"));
        const { symbol, body } = pendingSymbol;
        let hasBody = false;
        this.readDocComment(node, symbol);
        for (let child = node + 1, endNode = tree.getSubtreeEnd(node); child < endNode; child = tree.getSubtreeEnd(child)) {
          const field = tree.getFieldName(child);
          if (field === "type") symbol.type = readType3(tree, child);
          else if (field === "parameters") this.readParameters(child, pendingSymbol);
          else if (field === "type_parameters") this.readTypeParameters(child, pendingSymbol);
          else if (field === "value") body.addStatement(child, body.readExpression(child), "return");
          else if (field === "body") {
            hasBody = true;
            body.readStatement(child);
          } else if (tree.getType(child) === "throws") body.addStatement(child, body.readExpression(child));
        }
        if (!hasBody) addModifier(symbol, "abstract");
        if (!symbol.type) {
          symbol.name = "constructor";
          addModifier(symbol, "constructor");
        }
        if (tree.getType(node) === "compact_constructor_declaration")
          symbol.params = this.getRecordComponents(parent);
        this.typeBounds = typeBounds;
        this.closeSymbol(node, pendingSymbol);
      }
      getRecordComponents(recordIndex) {
        return this.symbols.slice(recordIndex + 1).filter(({ parent, kind, modifiers }) => parent === recordIndex && kind === "field" && !modifiers).map(({ name, type }) => ({ name, ...type && { type } }));
      }
      readLambda(node, parent) {
        const { tree } = this;
        const pendingSymbol = this.openSymbol(node, "function", parent, NONE);
        const bodyNode = tree.findChildByField(node, "body");
        this.readParameters(node + 1, pendingSymbol);
        if (tree.getType(bodyNode) === "block") pendingSymbol.body.readStatement(bodyNode);
        else pendingSymbol.body.addStatement(bodyNode, pendingSymbol.body.readExpression(bodyNode), "return");
        this.closeSymbol(node, pendingSymbol);
      }
      readParameters(node, { symbol, body }) {
        const { tree } = this;
        const params = (tree.isLeaf(node) ? [node] : tree.getNamedChildren(node)).filter((child) => tree.getType(child) !== "receiver_parameter").map((child) => this.readParameter(child, body));
        if (params.length > 0) symbol.params = params;
      }
      readParameter(node, body) {
        const { tree } = this;
        if (tree.isLeaf(node)) return { name: tree.getText(node) };
        const hasModifiers = tree.getType(node + 1) === "modifiers";
        const isVarargs = tree.getType(node) === "spread_parameter";
        const param = {
          name: tree.getText(this.findNameNode(node))
        };
        const declaredType = readVariableType(tree, hasModifiers ? tree.getSubtreeEnd(node + 1) : node + 1, node);
        const type = declaredType?.kind === "name" && this.typeBounds.get(declaredType.name) || declaredType;
        if (type) param.type = isVarargs ? { kind: "list", items: [type] } : type;
        if (isVarargs) param.rest = true;
        const decorators = hasModifiers ? tree.getNamedChildren(node + 1).map((child) => body.readExpression(child)) : [];
        if (decorators.length > 0) param.decorators = decorators;
        return param;
      }
      findNameNode(parameter) {
        const nameNode = this.tree.findChildByField(parameter, "name");
        return nameNode === NONE ? this.tree.getSubtreeEnd(parameter) - 1 : nameNode;
      }
      /**
       * Mixes `name` into the hash of the parent class, since the order of record components and enum constants is
       * significant.
       */
      hashMemberOrder({ parent, name }) {
        const owner = this.symbols[parent];
        owner.hash = mixText(owner.hash, name);
      }
      readRecordComponent(node, parent) {
        const pendingSymbol = this.openSymbol(node, "field", parent, this.findNameNode(node));
        const type = readVariableType(this.tree, this.tree.findChildByField(node, "type"), node);
        if (type) pendingSymbol.symbol.type = type;
        this.hashMemberOrder(pendingSymbol.symbol);
        this.closeSymbol(node, pendingSymbol);
      }
      readEnumConstant(node, parent) {
        const pendingSymbol = this.openSymbol(node, "field", parent, this.tree.findChildByField(node, "name"));
        addModifier(pendingSymbol.symbol, "static");
        pendingSymbol.symbol.value = pendingSymbol.body.readObjectCreation(node, {
          kind: "name",
          name: this.symbols[parent].name
        });
        this.hashMemberOrder(pendingSymbol.symbol);
        this.closeSymbol(node, pendingSymbol);
      }
      readFields(node, parent) {
        const { tree, hasher } = this;
        const typeNode = tree.findChildByField(node, "type");
        const sharedHash = hasher.mixNode(
          typeNode > node + 1 ? hasher.mixNode(EMPTY_HASH, node + 1) : EMPTY_HASH,
          typeNode
        );
        for (const declarator of tree.getNamedChildren(node)) {
          if (tree.getFieldName(declarator) !== "declarator") continue;
          const pendingSymbol = this.openSymbol(node, "field", parent, declarator + 1);
          const { symbol, body } = pendingSymbol;
          const type = readVariableType(tree, typeNode, declarator);
          const value = body.readExpression(tree.findChildByField(declarator, "value"));
          if (tree.getType(node) === "constant_declaration") addModifier(symbol, "static");
          if (type) symbol.type = type;
          if (value !== EMPTY_EXPR3) symbol.value = value;
          symbol.hash = sharedHash;
          this.closeSymbol(declarator, pendingSymbol);
        }
        hasher.excludeNode(node);
      }
      readInitializer(node, parent) {
        const pendingSymbol = this.openSymbol(node, "statement", parent, NONE);
        const isStatic = this.tree.getType(node) === "static_initializer";
        if (isStatic) addModifier(pendingSymbol.symbol, "static");
        pendingSymbol.body.readStatement(isStatic ? this.tree.findFirstNamedChild(node) : node);
        this.closeSymbol(node, pendingSymbol);
      }
    };
  }
});

// src/languages/java/extract.ts
var extract_exports3 = {};
__export(extract_exports3, {
  load: () => load3
});
function getQualifiedName(tree, declaration) {
  const nameNode = tree.getNamedChildren(declaration).find((child) => tree.getType(child).endsWith("identifier"));
  return tree.getText(nameNode ?? NONE).replace(/\s+/g, "");
}
function parseImport(tree, node) {
  const path = getQualifiedName(tree, node);
  const line = tree.getStartLine(node);
  if (tree.findChildByType(node, "asterisk") !== NONE) return { local: "*", from: path, name: "*", line };
  const dotIndex = path.lastIndexOf(".");
  const name = path.slice(dotIndex + 1);
  return { local: name, from: path.slice(0, Math.max(0, dotIndex)), name, line };
}
function collectExports(file, symbols) {
  const names = symbols.filter(({ parent, kind }) => parent === 0 && kind === "class").map(({ name }) => name);
  const mainClass = names.find((name) => `/${file}`.endsWith(`/${name}.java`)) ?? names[0];
  return mainClass === void 0 ? [] : [{ name: "=", local: mainClass }, ...names.map((name) => ({ name, local: name }))];
}
function buildFacts(tree, source) {
  const hasher = new TokenHasher(tree, source);
  const imports = [];
  let namespace = "";
  for (const node of tree.getNamedChildren(0)) {
    if (tree.getType(node) === "package_declaration") {
      namespace = getQualifiedName(tree, node);
      if (!source.file.endsWith("package-info.java")) hasher.excludeNode(node);
    }
    if (tree.getType(node) !== "import_declaration") continue;
    imports.push(parseImport(tree, node));
    hasher.excludeNode(node);
  }
  imports.unshift({ local: "*", from: namespace, name: "*", line: 1 });
  const declarationReader = new DeclarationReader(tree, hasher);
  const { symbols } = declarationReader;
  let { syntaxErrorLine } = tree;
  try {
    declarationReader.readMembers(0, 0);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    syntaxErrorLine ??= symbols.at(-1).line;
  }
  if (!tree.isLeaf(0)) symbols[0].hash = hasher.mixNode(EMPTY_HASH, 0);
  for (const symbol of symbols) if (symbol.parent === 0) symbol.hash = mixText(symbol.hash, namespace);
  const exports2 = collectExports(source.file, symbols);
  return {
    language: "java",
    symbols,
    imports,
    exports: exports2,
    namespace,
    ...syntaxErrorLine && { syntaxErrorLine }
  };
}
async function load3() {
  const parse = await loadGrammar(
    new URL("./grammars/tree-sitter-java.wasm", importMeta.url).href,
    LEAF_PREDICATES
  );
  return (source) => {
    const tree = parse(source.text);
    if (!tree.syntaxErrorLine || !source.text.includes("\uFFFD\\")) return buildFacts(tree, source);
    const text = source.text.replaceAll('\uFFFD\\"', '\uFFFD_"');
    return buildFacts(parse(text), { ...source, text });
  };
}
var isAlwaysLeaf, LEAF_PREDICATES;
var init_extract3 = __esm({
  "src/languages/java/extract.ts"() {
    "use strict";
    init_source();
    init_syntax_tree();
    init_tree_sitter();
    init_symbols();
    init_tokens();
    isAlwaysLeaf = () => true;
    LEAF_PREDICATES = {
      string_literal: isAlwaysLeaf,
      scoped_identifier: isAlwaysLeaf,
      integral_type: isAlwaysLeaf,
      floating_point_type: isAlwaysLeaf
    };
  }
});

// required:htmlparser2?Parser
var require_htmlparser2 = __commonJS({
  "required:htmlparser2?Parser"(exports2, module2) {
    var library;
    module2.exports = { get Parser() {
      return (library ??= require("htmlparser2")).Parser;
    } };
  }
});

// src/languages/markup/tree.ts
function parseMarkup(text) {
  const openElements = [createElement("", 0)];
  const addText = () => {
    const { children } = openElements.at(-1);
    const [lastChild, end] = [children.at(-1), parser.endIndex + 1];
    const isContinuation = lastChild && !("tag" in lastChild) && lastChild.start + lastChild.text.length === parser.startIndex;
    const start = isContinuation ? children.pop().start : parser.startIndex;
    children.push({ text: text.slice(start, end), start });
  };
  const parser = new import_htmlparser2.Parser(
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
var import_htmlparser2, INTERPOLATION_PATTERN, DIRECTIVE_COMMENT_PATTERN, PARSER_OPTIONS;
var init_tree = __esm({
  "src/languages/markup/tree.ts"() {
    "use strict";
    import_htmlparser2 = __toESM(require_htmlparser2(), 1);
    INTERPOLATION_PATTERN = /\{\{(?:(?!\{\{)[^])*?\}\}/g;
    DIRECTIVE_COMMENT_PATTERN = /\{[{%]|^\[if |^\/\*\//;
    PARSER_OPTIONS = {
      decodeEntities: false,
      lowerCaseTags: false,
      lowerCaseAttributeNames: false,
      recognizeSelfClosing: true
    };
  }
});

// src/languages/markup/code.ts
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
var MEMBER_PATH_PATTERN, LITERAL_PATTERN, TOKEN_PATTERN, FUNCTION_PATTERN, FUNCTION_PREFIX;
var init_code = __esm({
  "src/languages/markup/code.ts"() {
    "use strict";
    init_extract();
    init_facts_builder();
    init_tree();
    MEMBER_PATH_PATTERN = /^[\p{L}_$][\p{L}\p{N}_$]*(?:[?!]?\.[\p{L}_$][\p{L}\p{N}_$]*)*$/u;
    LITERAL_PATTERN = /^(?:true|false|null|undefined|this\b.*)$/;
    TOKEN_PATTERN = /'[^'\n]*'|"[^"\n]*"|`[^`]*`|[\p{L}\p{N}_$]+(?:[?!]?\.[\p{L}\p{N}_$]+)*|\|\||\S/gu;
    FUNCTION_PATTERN = /^\s*(?:async\s*)?(?:function\b|(?:\([^()]*\)|[\w$]+)\s*=>)/;
    FUNCTION_PREFIX = "()=>{";
  }
});

// src/languages/markup/elements.ts
function readNodes(builder, nodes, syntax, parent) {
  return nodes.flatMap(
    (node) => "tag" in node ? readElement2(builder, node, syntax) : syntax.readText(builder, node, parent)
  );
}
function readElement2(builder, element, syntax) {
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
var init_elements = __esm({
  "src/languages/markup/elements.ts"() {
    "use strict";
    init_facts_builder();
    init_code();
    init_tree();
  }
});

// required:node:path?posix
var require_node_path2 = __commonJS({
  "required:node:path?posix"(exports2, module2) {
    var library;
    module2.exports = { get posix() {
      return (library ??= require("node:path")).posix;
    } };
  }
});

// src/languages/style/extract.ts
var extract_exports4 = {};
__export(extract_exports4, {
  load: () => load4,
  readStyle: () => readStyle
});
async function load4() {
  return extractFacts2;
}
function extractFacts2(source) {
  const builder = new FactsBuilder(source);
  readStyle(builder, { text: source.text, start: 0 }, import_node_path.posix.extname(source.file).slice(1));
  return { ...builder.buildFacts(), language: "style" };
}
function readStyle(builder, sheet, dialect) {
  const isIndented = INDENTED_DIALECT_PATTERN.test(dialect);
  let [previousToken, whitespace, isInImportRule] = ["{", "", false];
  for (const { 0: token, index } of sheet.text.matchAll(TOKEN_PATTERN2)) {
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
var import_node_path, TOKEN_PATTERN2, IMPORT_RULE_PATTERN, INDENTED_DIALECT_PATTERN, OPTIONAL_SPACE_AFTER_PATTERN, OPTIONAL_SPACE_BEFORE_PATTERN;
var init_extract4 = __esm({
  "src/languages/style/extract.ts"() {
    "use strict";
    import_node_path = __toESM(require_node_path2(), 1);
    init_facts_builder();
    TOKEN_PATTERN2 = /\/\*[^]*?(?:\*\/|$)|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^'"()\s]*\)|\s+|[^\s"'/{}();:,>~+]+|[^]/g;
    IMPORT_RULE_PATTERN = /^@(?:import|use|forward|require)$/;
    INDENTED_DIALECT_PATTERN = /^(?:sass|styl|stylus)$/;
    OPTIONAL_SPACE_AFTER_PATTERN = /^[{};:,>~+(]$/;
    OPTIONAL_SPACE_BEFORE_PATTERN = /^(?:[{};,>~+)]$|!)/;
  }
});

// src/languages/vue/names.ts
function toCamelCase(name) {
  return name.replace(/[-_](\w)/g, (_, letter) => letter.toUpperCase());
}
function toPascalCase(name) {
  return toCamelCase(name).replace(/^\w/, (letter) => letter.toUpperCase());
}
function isNativeTag(tag) {
  return NATIVE_TAGS.has(tag);
}
var NATIVE_TAGS;
var init_names2 = __esm({
  "src/languages/vue/names.ts"() {
    "use strict";
    NATIVE_TAGS = new Set(
      `a abbr address area article aside audio b base blockquote body br button canvas caption circle cite code col
  component data dd del details dfn dialog div dl dt em embed fieldset figure filter footer form g head header hr html
  i iframe image img input ins kbd label legend li line link main map mark mask menu meta meter nav object ol option
  output p path pattern picture polygon pre progress q rect s section select slot small source span strong style sub
  summary sup svg switch symbol table tbody td template text textarea tfoot th thead time title tr track transition u
  ul use var video view`.split(/\s+/)
    );
  }
});

// src/languages/vue/syntax.ts
function isDeclared({ imports, symbols }, name) {
  return imports.some(({ local }) => local === name) || symbols.some((symbol) => symbol.parent === 0 && symbol.name === name);
}
function readLoop2(builder, attribute) {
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
var EVENT_ATTRIBUTE_PATTERN, SLOT_ATTRIBUTE_PATTERN, BUILT_IN_DIRECTIVE_PATTERN, LOOP_PATTERN, VUE_SYNTAX;
var init_syntax = __esm({
  "src/languages/vue/syntax.ts"() {
    "use strict";
    init_facts_builder();
    init_code();
    init_elements();
    init_tree();
    init_visitors();
    init_names2();
    EVENT_ATTRIBUTE_PATTERN = /^(?:@|v-on:)/;
    SLOT_ATTRIBUTE_PATTERN = /^(?:#|v-slot\b|slot-scope$|scope$)/;
    BUILT_IN_DIRECTIVE_PATTERN = /^v-(?:if|else|else-if|show|for|bind|on|model|text|html|slot|once|memo|pre|cloak)$/;
    LOOP_PATTERN = /^([^]*?)\s(?:in|of)\s/;
    VUE_SYNTAX = {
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
        if (name === "v-for") return readLoop2(builder, attribute);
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
  }
});

// src/languages/vue/extract.ts
var extract_exports5 = {};
__export(extract_exports5, {
  load: () => load5
});
async function load5() {
  return extractFacts3;
}
function extractFacts3(source) {
  const blocks = filterElements(parseMarkup(source.text));
  const scripts = blocks.filter(({ tag }) => tag === "script").map(toScript);
  return extractScripts(source, scripts, (builder) => {
    exportComponent(builder);
    for (const block of blocks) {
      const from = getAttribute(block, "src");
      if (from) builder.imports.push({ local: "", from, name: "*", line: builder.getLine(block.start) });
      if (block.tag !== "script") {
        readAsFunction(builder, `<${block.tag}>`, block, () => readBlock2(builder, block, source.text));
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
function readBlock2(builder, block, text) {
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
var CSS_BINDING_PATTERN;
var init_extract5 = __esm({
  "src/languages/vue/extract.ts"() {
    "use strict";
    init_extract();
    init_code();
    init_elements();
    init_tree();
    init_extract4();
    init_syntax();
    CSS_BINDING_PATTERN = /v-bind\(\s*['"]?([\w$]+)/g;
  }
});

// src/languages/jinja/terms.ts
function readTerms(code, line) {
  const tokens = code.match(TOKEN_PATTERN3) ?? [];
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
    if (IDENTIFIER_PATTERN2.test(token)) return KEYWORDS.has(token) ? void 0 : { kind: "name", name: token };
    if (!/^[([{]$/.test(token) || depth >= MAX_NESTING_DEPTH) return void 0;
    const { args } = parseSequence(depth + 1);
    return token === "(" && args.length === 1 ? args[0] : { kind: "list", items: args };
  }
  return parseSequence(0);
}
var TOKEN_PATTERN3, KEYWORDS, CONSTANT_PATTERN, IDENTIFIER_PATTERN2, MAX_NESTING_DEPTH;
var init_terms = __esm({
  "src/languages/jinja/terms.ts"() {
    "use strict";
    TOKEN_PATTERN3 = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\p{L}\p{N}_]+|[=!<>]=|\S/gu;
    KEYWORDS = new Set(
      "and or not in if else as with only without context import reversed recursive ignore missing".split(" ")
    );
    CONSTANT_PATTERN = /^(?:\d|(?:true|false|none)$)/i;
    IDENTIFIER_PATTERN2 = /^[\p{L}\p{N}_]/u;
    MAX_NESTING_DEPTH = 50;
  }
});

// src/languages/jinja/extract.ts
var extract_exports6 = {};
__export(extract_exports6, {
  blankComments: () => blankComments,
  load: () => load6,
  parseTemplateStatements: () => parseTemplateStatements
});
async function load6() {
  return extractFacts4;
}
function extractFacts4(source) {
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
  const loopMatch = tag === "for" ? LOOP_PATTERN2.exec(code) : null;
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
var COMMENT_PATTERN, TAG_PATTERN, LOOP_PATTERN2, NAME_PATTERN, BUILT_IN_TAGS, IGNORED_TAG_PATTERN;
var init_extract6 = __esm({
  "src/languages/jinja/extract.ts"() {
    "use strict";
    init_source();
    init_terms();
    COMMENT_PATTERN = /\{#(?:(?!\{#)[^])*?#\}|\{%-?\s*comment\b(?:(?!\{%-?\s*comment\b)[^])*?endcomment\s*-?%\}/g;
    TAG_PATTERN = /\{\{((?:(?!\{\{)[^])*?)\}\}|\{%[-+]?\s*(\w+)((?:(?!\{%)[^])*?)%\}/g;
    LOOP_PATTERN2 = /^([\p{L}\p{N}_,()\s]+?)\sin\s([^]*)$/u;
    NAME_PATTERN = /[\p{L}_][\p{L}\p{N}_]*/gu;
    BUILT_IN_TAGS = new Set("if elif include extends import from do call set with firstof cycle".split(" "));
    IGNORED_TAG_PATTERN = /^(?:end\w+|else|empty|block|autoescape|csrf_token|spaceless)$/;
  }
});

// src/languages/markup/angular.ts
function isAngularTemplate(file, text) {
  return file.endsWith(".component.html") || BINDING_PATTERN.test(text) && !text.includes("{%");
}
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
var BINDING_PATTERN, BLOCK_PATTERN, ANGULAR_SYNTAX;
var init_angular = __esm({
  "src/languages/markup/angular.ts"() {
    "use strict";
    init_code();
    init_elements();
    init_tree();
    BINDING_PATTERN = /\s(?:\([\w.]+\)|\[\(?[\w.-]+\)?\]|\*ng\w+)=["']|@(?:if|for|switch)\s*\(/;
    BLOCK_PATTERN = /@(?:(?:else\s+)?if|for|switch|case|defer)\s*\([^@]*?\)\s*\{|@let\s[^;@]*;/g;
    ANGULAR_SYNTAX = {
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
  }
});

// src/languages/markup/thymeleaf.ts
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
var ATTRIBUTE_PREFIX_PATTERN, EXPRESSION_PATTERN, INCLUDE_ATTRIBUTE_PATTERN, TEMPLATE_REFERENCE_PATTERN, FRAGMENT_ATTRIBUTE_PATTERN, INLINE_EXPRESSION_PATTERN;
var init_thymeleaf = __esm({
  "src/languages/markup/thymeleaf.ts"() {
    "use strict";
    init_terms();
    ATTRIBUTE_PREFIX_PATTERN = /^(?:data-)?(?:th|layout)[:-]/;
    EXPRESSION_PATTERN = /([$*#@])\{([^{}]*)/g;
    INCLUDE_ATTRIBUTE_PATTERN = /^(?:replace|insert|include|decorate|decorator)$/;
    TEMPLATE_REFERENCE_PATTERN = /(?:^\s*(?!~)|~\{\s*)([\w/.-]*)\s*(?:::\s*([^\s(){},]+))?/g;
    FRAGMENT_ATTRIBUTE_PATTERN = /^(?:data-)?th[:-]fragment$/;
    INLINE_EXPRESSION_PATTERN = /\[[[(][$*#]\{[^\]]*/g;
  }
});

// src/languages/markup/extract.ts
var extract_exports7 = {};
__export(extract_exports7, {
  load: () => load7
});
async function load7() {
  return extractFacts5;
}
function extractFacts5(source) {
  const isComponent = isAngularTemplate(source.file, source.text);
  const text = isComponent ? source.text : blankComments(source.text);
  const nodes = parseMarkup(text);
  const { remainingNodes, fragments } = /th[:-]fragment/.test(text) ? splitFragments(nodes) : { remainingNodes: nodes, fragments: [] };
  const extractWithScripts = (scripts) => extractScripts(source, scripts.map(toScript2), (builder) => {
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
function toScript2({ contentRange }) {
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
var SERVER_PLACEHOLDER_PATTERN, SCRIPT_TYPE_PATTERN, COMMENT_PATTERN2, countEndTags;
var init_extract7 = __esm({
  "src/languages/markup/extract.ts"() {
    "use strict";
    init_extract6();
    init_extract();
    init_extract4();
    init_angular();
    init_code();
    init_elements();
    init_thymeleaf();
    init_tree();
    SERVER_PLACEHOLDER_PATTERN = /\{[{%]|\[[[(][$*#@]\{/;
    SCRIPT_TYPE_PATTERN = /^(?:module|text\/(?:javascript|babel)|application\/javascript)$/;
    COMMENT_PATTERN2 = /<!--(?:(?!<!--)[^])*?-->/g;
    countEndTags = (text) => text.replace(COMMENT_PATTERN2, "").split("</").length - 1;
  }
});

// src/languages/java/freemarker.ts
var freemarker_exports = {};
__export(freemarker_exports, {
  load: () => load8
});
async function load8() {
  return extractFacts6;
}
function extractFacts6(source) {
  const { text } = source;
  const body = parseTemplateStatements(
    text.replace(
      TAG_PATTERN2,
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
var TAG_PATTERN2, BUILT_IN_PATTERN;
var init_freemarker = __esm({
  "src/languages/java/freemarker.ts"() {
    "use strict";
    init_extract6();
    init_source();
    TAG_PATTERN2 = /\$\{([^{}]*)\}|<#(?:if|elseif|list|include|import|assign)\b([^<>]*)>/g;
    BUILT_IN_PATTERN = /\?\w*|!/g;
  }
});

// required:jsonc-parser?parseTree
var require_jsonc_parser = __commonJS({
  "required:jsonc-parser?parseTree"(exports2, module2) {
    var library;
    module2.exports = { get parseTree() {
      return (library ??= require("jsonc-parser")).parseTree;
    } };
  }
});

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
  return text.includes("\uFFFD") ? mixToken(hash, source, span.start, span.end) : mixText(hash, text);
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
var init_keys = __esm({
  "src/languages/data/keys.ts"() {
    "use strict";
    init_source();
  }
});

// src/languages/data/json.ts
var json_exports = {};
__export(json_exports, {
  convertJsonNode: () => convertJsonNode,
  load: () => load9
});
function convertJsonNode(node, text) {
  const { type, children = [], offset: start } = node;
  if (type === "array") return { kind: "list", items: children.map((item) => convertJsonNode(item, text)) };
  if (type === "object")
    return { kind: "mapping", entries: children.map((pair) => convertJsonProperty(pair, text)) };
  const end = start + node.length;
  if (type === "string") return { kind: "text", text: node.value, start, end };
  return { kind: "constant", text: text.slice(start, end), start, end };
}
function convertJsonProperty({ children, offset, length }, text) {
  return {
    name: children[0].value,
    start: offset,
    end: offset + length,
    value: convertJsonNode(children[1], text)
  };
}
function extractFacts7(source) {
  const errors = [];
  try {
    const root2 = (0, import_jsonc_parser.parseTree)(source.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length === 0) return buildKeyFacts(source, root2 ? [convertJsonNode(root2, source.text)] : []);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return createSyntaxErrorFacts(source, createLineLookup(source.text)(errors[0]?.offset ?? 0));
}
var import_jsonc_parser, load9;
var init_json = __esm({
  "src/languages/data/json.ts"() {
    "use strict";
    import_jsonc_parser = __toESM(require_jsonc_parser(), 1);
    init_keys();
    load9 = async () => extractFacts7;
  }
});

// required:js-yaml?CORE_SCHEMA,EVENT_ID,getScalarValue,parseEvents,SCALAR_STYLE,YAMLException
var require_js_yaml = __commonJS({
  "required:js-yaml?CORE_SCHEMA,EVENT_ID,getScalarValue,parseEvents,SCALAR_STYLE,YAMLException"(exports2, module2) {
    var library;
    module2.exports = { get CORE_SCHEMA() {
      return (library ??= require("js-yaml")).CORE_SCHEMA;
    }, get EVENT_ID() {
      return (library ??= require("js-yaml")).EVENT_ID;
    }, get getScalarValue() {
      return (library ??= require("js-yaml")).getScalarValue;
    }, get parseEvents() {
      return (library ??= require("js-yaml")).parseEvents;
    }, get SCALAR_STYLE() {
      return (library ??= require("js-yaml")).SCALAR_STYLE;
    }, get YAMLException() {
      return (library ??= require("js-yaml")).YAMLException;
    } };
  }
});

// src/languages/data/yaml.ts
var yaml_exports = {};
__export(yaml_exports, {
  load: () => load10,
  parseYamlDocuments: () => parseYamlDocuments
});
function convertScalar(text, event) {
  const value = (0, import_js_yaml.getScalarValue)(text, event);
  const isText = event.style !== import_js_yaml.SCALAR_STYLE.PLAIN || typeof import_js_yaml.CORE_SCHEMA.resolveImplicitScalarTag(value).value === "string";
  return { kind: isText ? "text" : "constant", text: value, start: event.valueStart, end: event.valueEnd };
}
function expandMergeKeys(entries) {
  const explicitEntries = entries.filter(({ name }) => name !== "<<");
  const names = new Set(explicitEntries.map(({ name }) => name));
  const inheritedEntries = entries.filter(({ name }) => name === "<<").flatMap(({ value }) => value.kind === "list" ? value.items : [value]).flatMap((base) => base.kind === "mapping" ? base.entries : []);
  return [...explicitEntries, ...inheritedEntries.filter(({ name }) => !names.has(name) && names.add(name))];
}
function parseYamlDocuments(text) {
  const events = (0, import_js_yaml.parseEvents)(text.replace(BUILD_PLACEHOLDER_PATTERN, "_"), {});
  const anchors = /* @__PURE__ */ new Map();
  let eventIndex = 0;
  let endOffset = 0;
  let valueCount = 0;
  function readCollection(readItem) {
    const items = [];
    while (events[eventIndex].type !== import_js_yaml.EVENT_ID.POP) items.push(readItem());
    eventIndex++;
    return items;
  }
  function readEntry() {
    const key = readNode();
    const [name, start] = "text" in key ? [key.text, key.start] : ["?", endOffset];
    const value = readNode();
    return { name, start, end: endOffset, value };
  }
  function readNode() {
    const event = events[eventIndex++];
    if (!("anchorStart" in event)) throw new import_js_yaml.YAMLException("a value is missing");
    const anchor = event.anchorStart < 0 ? "" : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === import_js_yaml.EVENT_ID.ALIAS) {
      const target = anchors.get(anchor);
      valueCount += target?.size ?? Infinity;
      if (valueCount > events.length + MAX_ALIASED_VALUE_COUNT)
        import_js_yaml.YAMLException.throwAt(text, event.anchorStart, "bad alias");
      endOffset = event.anchorEnd;
      return target.data;
    }
    const initialValueCount = valueCount++;
    let data;
    if (event.type === import_js_yaml.EVENT_ID.SCALAR) {
      data = convertScalar(text, event);
      endOffset = Math.max(endOffset, event.valueEnd);
    } else if (event.type === import_js_yaml.EVENT_ID.SEQUENCE) data = { kind: "list", items: readCollection(readNode) };
    else data = { kind: "mapping", entries: expandMergeKeys(readCollection(readEntry)) };
    if (anchor) anchors.set(anchor, { data, size: valueCount - initialValueCount });
    return data;
  }
  const documents = [];
  while (eventIndex++ < events.length) documents.push(...readCollection(readNode));
  return documents.filter((document) => document.kind !== "constant" || document.text !== "");
}
function extractFacts8(source) {
  try {
    return buildKeyFacts(source, parseYamlDocuments(source.text));
  } catch (error) {
    if (!(error instanceof import_js_yaml.YAMLException)) throw error;
    return createSyntaxErrorFacts(source, (error.mark?.line ?? 0) + 1);
  }
}
var import_js_yaml, MAX_ALIASED_VALUE_COUNT, BUILD_PLACEHOLDER_PATTERN, load10;
var init_yaml = __esm({
  "src/languages/data/yaml.ts"() {
    "use strict";
    import_js_yaml = __toESM(require_js_yaml(), 1);
    init_keys();
    MAX_ALIASED_VALUE_COUNT = 2e5;
    BUILD_PLACEHOLDER_PATTERN = /@(?=[\w.-]+@)/g;
    load10 = async () => extractFacts8;
  }
});

// required:dot-properties?parseLines
var require_dot_properties = __commonJS({
  "required:dot-properties?parseLines"(exports2, module2) {
    var library;
    module2.exports = { get parseLines() {
      return (library ??= require("dot-properties")).parseLines;
    } };
  }
});

// src/languages/data/properties.ts
var properties_exports = {};
__export(properties_exports, {
  load: () => load11
});
function extractFacts9(source) {
  const entries = (0, import_dot_properties.parseLines)(source.text, true).filter((line) => line.type === "PAIR").map(({ key, value, range }) => createStringEntry(key, value, { start: range[0], end: range[3] }));
  return buildKeyFacts(source, [{ kind: "mapping", entries }]);
}
var import_dot_properties, load11;
var init_properties = __esm({
  "src/languages/data/properties.ts"() {
    "use strict";
    import_dot_properties = __toESM(require_dot_properties(), 1);
    init_keys();
    load11 = async () => extractFacts9;
  }
});

// required:toml-eslint-parser?ParseError,parseTOML
var require_toml_eslint_parser = __commonJS({
  "required:toml-eslint-parser?ParseError,parseTOML"(exports2, module2) {
    var library;
    module2.exports = { get ParseError() {
      return (library ??= require("toml-eslint-parser")).ParseError;
    }, get parseTOML() {
      return (library ??= require("toml-eslint-parser")).parseTOML;
    } };
  }
});

// src/languages/data/toml.ts
var toml_exports = {};
__export(toml_exports, {
  load: () => load12,
  parseTomlTable: () => parseTomlTable
});
function setAtPath(root2, path, value, [start, end]) {
  return path.reduce((data, segment, depth) => {
    const emptyContainer = typeof path[depth + 1] === "number" ? { kind: "list", items: [] } : { kind: "mapping", entries: [] };
    const newValue = depth === path.length - 1 ? value : emptyContainer;
    if (data.kind === "list") return data.items[Number(segment)] ??= newValue;
    if (data.kind !== "mapping") return data;
    const entryIndex = data.entries.findLastIndex(({ name }) => name === segment);
    const existingEntry = data.entries[entryIndex];
    if (existingEntry) data.entries[entryIndex] = { ...existingEntry, end };
    else data.entries.push({ name: String(segment), start, end, value: newValue });
    return existingEntry?.value ?? newValue;
  }, root2);
}
function populateTable(table, body) {
  for (const node of body) {
    if (node.type === "TOMLTable") {
      populateTable(
        setAtPath(table, node.resolvedKey, { kind: "mapping", entries: [] }, node.range),
        node.body
      );
    } else {
      const path = node.key.keys.map((key) => key.type === "TOMLBare" ? key.name : key.value);
      setAtPath(table, path, convertTomlNode(node.value), node.range);
    }
  }
  return table;
}
function convertTomlNode(node) {
  if (node.type === "TOMLArray") return { kind: "list", items: node.elements.map(convertTomlNode) };
  if (node.type === "TOMLInlineTable") return populateTable({ kind: "mapping", entries: [] }, node.body);
  const [start, end] = node.range;
  if (node.kind === "string") return { kind: "text", text: node.value, start, end };
  const text = "datetime" in node ? node.datetime : "number" in node ? node.number : String(node.value);
  return { kind: "constant", text, start, end };
}
function parseTomlTable(text) {
  return populateTable({ kind: "mapping", entries: [] }, (0, import_toml_eslint_parser.parseTOML)(text).body[0].body);
}
function extractFacts10(source) {
  try {
    return buildKeyFacts(source, [parseTomlTable(source.text)]);
  } catch (error) {
    if (error instanceof RangeError) return createSyntaxErrorFacts(source, 1);
    if (error instanceof import_toml_eslint_parser.ParseError) return createSyntaxErrorFacts(source, error.lineNumber);
    throw error;
  }
}
var import_toml_eslint_parser, load12;
var init_toml = __esm({
  "src/languages/data/toml.ts"() {
    "use strict";
    import_toml_eslint_parser = __toESM(require_toml_eslint_parser(), 1);
    init_keys();
    load12 = async () => extractFacts10;
  }
});

// required:@rgrove/parse-xml?parseXml,XmlElement,XmlError,XmlText
var require_parse_xml = __commonJS({
  "required:@rgrove/parse-xml?parseXml,XmlElement,XmlError,XmlText"(exports2, module2) {
    var library;
    module2.exports = { get parseXml() {
      return (library ??= require("@rgrove/parse-xml")).parseXml;
    }, get XmlElement() {
      return (library ??= require("@rgrove/parse-xml")).XmlElement;
    }, get XmlError() {
      return (library ??= require("@rgrove/parse-xml")).XmlError;
    }, get XmlText() {
      return (library ??= require("@rgrove/parse-xml")).XmlText;
    } };
  }
});

// src/languages/data/xml.ts
var xml_exports = {};
__export(xml_exports, {
  load: () => load13
});
function getElementId({ attributes, children }) {
  if (attributes.id) return attributes.id;
  const getChildText = (tag) => children.find((node) => node instanceof import_parse_xml.XmlElement && node.name === tag)?.text.trim();
  const artifact = getChildText("artifactId");
  return artifact && `${getChildText("groupId") ?? ""}:${artifact}`;
}
function normalizeWhitespace(text) {
  const trimmedText = text.trim();
  return trimmedText && trimmedText.replace(QUOTED_OR_SPACE_PATTERN, (_, quotedText) => quotedText ?? " ");
}
function buildFacts2(source, root2) {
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
      if (child instanceof import_parse_xml.XmlElement) args.push(convertChild(child));
      const text = child instanceof import_parse_xml.XmlText ? normalizeWhitespace(child.text) : "";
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
    const id = element === root2 ? void 0 : getElementId(element);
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
  const value = addKeySymbol(root2, 0);
  const end = getLine(source.text.length - 1);
  symbols[0] = { name: "", kind: "module", parent: -1, line: 1, start: 1, end, hash, value };
  return createDataFacts(symbols);
}
function extractFacts11(source) {
  try {
    return buildFacts2(
      source,
      (0, import_parse_xml.parseXml)(source.text, { includeOffsets: true, ignoreUndefinedEntities: true }).root
    );
  } catch (error) {
    if (error instanceof RangeError) return createSyntaxErrorFacts(source, 1);
    if (error instanceof import_parse_xml.XmlError) return createSyntaxErrorFacts(source, error.line);
    throw error;
  }
}
var import_parse_xml, QUOTED_OR_SPACE_PATTERN, load13;
var init_xml = __esm({
  "src/languages/data/xml.ts"() {
    "use strict";
    import_parse_xml = __toESM(require_parse_xml(), 1);
    init_source();
    init_keys();
    QUOTED_OR_SPACE_PATTERN = /('[^'\n]*'|"[^"\n]*")|\s+/g;
    load13 = async () => extractFacts11;
  }
});

// src/languages/data/gradle.ts
var gradle_exports = {};
__export(gradle_exports, {
  load: () => load14
});
function parseDependency(line) {
  const [, project] = PROJECT_PATTERN.exec(line) ?? [];
  if (project) return [`:${project}`, ""];
  const [, accessor] = PROJECT_ACCESSOR_PATTERN.exec(line) ?? [];
  if (accessor) return [`:${accessor.replaceAll(".", ":").replace(/[A-Z]/g, "-$&").toLowerCase()}`, ""];
  const mapNotation = MAP_NOTATION_PATTERN.exec(line);
  if (mapNotation) return [`${mapNotation[1]}:${mapNotation[2]}`, mapNotation[3] ?? ""];
  const coordinates = COORDINATES_PATTERN.exec(line);
  return coordinates && !/^\s*include/.test(line) ? [coordinates[1], coordinates[2] ?? ""] : void 0;
}
function extractFacts12(source) {
  const code = source.text.replace(
    STRING_OR_COMMENT_PATTERN,
    (match, stringLiteral) => stringLiteral ?? match.replace(/./g, " ")
  );
  const entries = [];
  let extraHash = EMPTY_HASH;
  for (const { 0: line, index: start } of code.matchAll(/.+/g)) {
    const dependency = parseDependency(line);
    const tokens = line.replaceAll("'", '"').match(/"[^"]*"|\w+|[^\s()]/g) ?? [];
    if (dependency) {
      const entry = createStringEntry(...dependency, { start, end: start + line.length });
      entries.push({ ...entry, extraHash: tokens.reduce(mixText, EMPTY_HASH) });
    } else extraHash = tokens.reduce(mixText, extraHash);
  }
  return buildKeyFacts(source, [{ kind: "mapping", entries }], extraHash);
}
var STRING_OR_COMMENT_PATTERN, COORDINATES_PATTERN, MAP_NOTATION_PATTERN, PROJECT_PATTERN, PROJECT_ACCESSOR_PATTERN, load14;
var init_gradle = __esm({
  "src/languages/data/gradle.ts"() {
    "use strict";
    init_source();
    init_keys();
    STRING_OR_COMMENT_PATTERN = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[^]*?\*\//g;
    COORDINATES_PATTERN = /^\s*\w+[\s(]+(?:\w+\()?['"]([\w.-]+:[\w.-]+)(?::([^'"]*))?['"]/;
    MAP_NOTATION_PATTERN = /group\s*[:=]\s*['"](.+?)['"],\s*name\s*[:=]\s*['"](.+?)['"](?:,\s*version\s*[:=]\s*['"]?([^'",)]+))?/;
    PROJECT_PATTERN = /^\s*\w+[\s(]+project\(\s*(?:path\s*[:=]\s*)?['"]:?([\w:.-]+)['"]/;
    PROJECT_ACCESSOR_PATTERN = /^\s*\w+[\s(]+projects\.([\w.]+)/;
    load14 = async () => extractFacts12;
  }
});

// required:node:util?parseEnv
var require_node_util = __commonJS({
  "required:node:util?parseEnv"(exports2, module2) {
    var library;
    module2.exports = { get parseEnv() {
      return (library ??= require("node:util")).parseEnv;
    } };
  }
});

// src/languages/data/env.ts
var env_exports = {};
__export(env_exports, {
  load: () => load15
});
function extractFacts13(source) {
  const values = new Map(Object.entries((0, import_node_util.parseEnv)(source.text)));
  const entries = /* @__PURE__ */ new Map();
  for (const { 0: line, 1: name = "", index: start } of source.text.matchAll(ASSIGNMENT_PATTERN)) {
    const value = values.get(name);
    if (value !== void 0)
      entries.set(name, createStringEntry(name, value, { start, end: start + line.length }));
  }
  return buildKeyFacts(source, [{ kind: "mapping", entries: [...entries.values()] }]);
}
var import_node_util, ASSIGNMENT_PATTERN, load15;
var init_env = __esm({
  "src/languages/data/env.ts"() {
    "use strict";
    import_node_util = __toESM(require_node_util(), 1);
    init_keys();
    ASSIGNMENT_PATTERN = /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=.*/gm;
    load15 = async () => extractFacts13;
  }
});

// src/languages/data/requirements.ts
var requirements_exports = {};
__export(requirements_exports, {
  load: () => load16
});
function extractFacts14(source) {
  const entries = [];
  let extraHash = EMPTY_HASH;
  for (const { 0: rawLine, index: start } of source.text.matchAll(LOGICAL_LINE_PATTERN)) {
    const line = rawLine.replace(COMMENT_OR_CHECKSUM_PATTERN, "").replace(/\s+/g, "");
    const [, name, version = ""] = REQUIREMENT_PATTERN.exec(line) ?? [];
    if (name) entries.push(createStringEntry(name, version, { start, end: start + rawLine.length }));
    else if (line) extraHash = mixText(extraHash, line);
  }
  return buildKeyFacts(source, [{ kind: "mapping", entries }], extraHash);
}
var LOGICAL_LINE_PATTERN, COMMENT_OR_CHECKSUM_PATTERN, REQUIREMENT_PATTERN, load16;
var init_requirements = __esm({
  "src/languages/data/requirements.ts"() {
    "use strict";
    init_source();
    init_keys();
    LOGICAL_LINE_PATTERN = /(?:\\\r?\n|.)+/g;
    COMMENT_OR_CHECKSUM_PATTERN = /(?:^|\s)#.*|--hash[= ]\S+|\\\r?\n/g;
    REQUIREMENT_PATTERN = /^([a-z\d][\w.-]*)((?:[[(<>=!~;@].*)?)$/i;
    load16 = async () => extractFacts14;
  }
});

// required:node:module?createRequire
var require_node_module = __commonJS({
  "required:node:module?createRequire"(exports2, module2) {
    var library;
    module2.exports = { get createRequire() {
      return (library ??= require("node:module")).createRequire;
    } };
  }
});

// required:node:fs?closeSync,constants,fstatSync,lstatSync,openSync,readlinkSync,readSync
var require_node_fs2 = __commonJS({
  "required:node:fs?closeSync,constants,fstatSync,lstatSync,openSync,readlinkSync,readSync"(exports2, module2) {
    var library;
    module2.exports = { get closeSync() {
      return (library ??= require("node:fs")).closeSync;
    }, get constants() {
      return (library ??= require("node:fs")).constants;
    }, get fstatSync() {
      return (library ??= require("node:fs")).fstatSync;
    }, get lstatSync() {
      return (library ??= require("node:fs")).lstatSync;
    }, get openSync() {
      return (library ??= require("node:fs")).openSync;
    }, get readlinkSync() {
      return (library ??= require("node:fs")).readlinkSync;
    }, get readSync() {
      return (library ??= require("node:fs")).readSync;
    } };
  }
});

// required:@exodus/bytes/encoding-lite.js?getBOMEncoding,legacyHookDecode
var require_encoding_lite = __commonJS({
  "required:@exodus/bytes/encoding-lite.js?getBOMEncoding,legacyHookDecode"(exports2, module2) {
    var library;
    module2.exports = { get getBOMEncoding() {
      return (library ??= require("@exodus/bytes/encoding-lite.js")).getBOMEncoding;
    }, get legacyHookDecode() {
      return (library ??= require("@exodus/bytes/encoding-lite.js")).legacyHookDecode;
    } };
  }
});

// required:node:fs?existsSync,readFileSync
var require_node_fs3 = __commonJS({
  "required:node:fs?existsSync,readFileSync"(exports2, module2) {
    var library;
    module2.exports = { get existsSync() {
      return (library ??= require("node:fs")).existsSync;
    }, get readFileSync() {
      return (library ??= require("node:fs")).readFileSync;
    } };
  }
});

// required:node:crypto?createHash
var require_node_crypto = __commonJS({
  "required:node:crypto?createHash"(exports2, module2) {
    var library;
    module2.exports = { get createHash() {
      return (library ??= require("node:crypto")).createHash;
    } };
  }
});

// required:node:child_process?spawnSync
var require_node_child_process = __commonJS({
  "required:node:child_process?spawnSync"(exports2, module2) {
    var library;
    module2.exports = { get spawnSync() {
      return (library ??= require("node:child_process")).spawnSync;
    } };
  }
});

// required:node:url?fileURLToPath
var require_node_url = __commonJS({
  "required:node:url?fileURLToPath"(exports2, module2) {
    var library;
    module2.exports = { get fileURLToPath() {
      return (library ??= require("node:url")).fileURLToPath;
    } };
  }
});

// required:node:vm?createContext,Script
var require_node_vm = __commonJS({
  "required:node:vm?createContext,Script"(exports2, module2) {
    var library;
    module2.exports = { get createContext() {
      return (library ??= require("node:vm")).createContext;
    }, get Script() {
      return (library ??= require("node:vm")).Script;
    } };
  }
});

// src/workspace/parsing/parser.thread.ts
var import_node_path3 = __toESM(require_node_path(), 1);
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);

// src/languages/extractors.ts
init_file_types();
var EXTRACTORS = [
  { pathPattern: JS_FILE_PATTERN, importModule: () => Promise.resolve().then(() => (init_extract(), extract_exports)), isNative: true },
  { pathPattern: /\.py$/, importModule: () => Promise.resolve().then(() => (init_extract2(), extract_exports2)) },
  { pathPattern: LANGUAGE_FILE_PATTERNS.java, importModule: () => Promise.resolve().then(() => (init_extract3(), extract_exports3)) },
  { pathPattern: /\.vue$/, importModule: () => Promise.resolve().then(() => (init_extract5(), extract_exports5)), isNative: true },
  { pathPattern: HTML_FILE_PATTERN, importModule: () => Promise.resolve().then(() => (init_extract7(), extract_exports7)), isNative: true },
  { pathPattern: LANGUAGE_FILE_PATTERNS.style, importModule: () => Promise.resolve().then(() => (init_extract4(), extract_exports4)) },
  {
    pathPattern: /\.(?:jinja2?|j2|djhtml)$|\/templates\/.*\.(?:txt|md)$/,
    importModule: () => Promise.resolve().then(() => (init_extract6(), extract_exports6))
  },
  { pathPattern: /\.ftlh?$/, importModule: () => Promise.resolve().then(() => (init_freemarker(), freemarker_exports)) },
  { pathPattern: /\.jsonc?$/, importModule: () => Promise.resolve().then(() => (init_json(), json_exports)) },
  { pathPattern: /\.ya?ml$/, importModule: () => Promise.resolve().then(() => (init_yaml(), yaml_exports)) },
  { pathPattern: /\.properties$/, importModule: () => Promise.resolve().then(() => (init_properties(), properties_exports)) },
  { pathPattern: /\.toml$/, importModule: () => Promise.resolve().then(() => (init_toml(), toml_exports)) },
  { pathPattern: /\.xml$/, importModule: () => Promise.resolve().then(() => (init_xml(), xml_exports)) },
  { pathPattern: /\.gradle(?:\.kts)?$/, importModule: () => Promise.resolve().then(() => (init_gradle(), gradle_exports)) },
  { pathPattern: /\/\.env(?:\.[^/]+)?$/, importModule: () => Promise.resolve().then(() => (init_env(), env_exports)) },
  {
    pathPattern: /requirements(?:[^/]*|\/[^/]+)\.txt$/,
    importModule: () => Promise.resolve().then(() => (init_requirements(), requirements_exports))
  }
];
function findExtractor(file) {
  const path = `/${file}`;
  return EXTRACTORS.find(({ pathPattern }) => pathPattern.test(path));
}

// src/languages/serialization.ts
init_visitors();
function collectBaseNames(symbols) {
  const names = /* @__PURE__ */ new Set();
  const visit = (expr) => {
    if (expr.kind === "name" || expr.kind === "member") names.add(expr.name);
    forEachChild(expr, visit);
  };
  for (const { baseTypes } of symbols) baseTypes?.forEach(visit);
  return [...names];
}
function serializeFacts({ symbols, ...metadata }) {
  const headers = symbols.map(({ name, kind, parent }) => [name, kind, parent]);
  return Buffer.from(
    `${[[metadata, collectBaseNames(symbols)], headers, ...symbols].map((line) => JSON.stringify(line)).join("\n")}
`
  );
}

// src/workspace/parsing/parser.thread.ts
init_source();

// src/workspace/classification/noise.ts
var import_node_module = __toESM(require_node_module(), 1);
init_file_types();
var MINIFIED_LINE_LENGTH_THRESHOLD = 500;
function isMinified(file, content) {
  if (content.length < 4 * MINIFIED_LINE_LENGTH_THRESHOLD || !/\.(?:[cm]?js|css)$/.test(file)) return false;
  const text = typeof content === "string" ? content : content.toString("latin1");
  const lineCount = text.split("\n", Math.ceil(text.length / MINIFIED_LINE_LENGTH_THRESHOLD) + 1).length;
  if (text.length / lineCount <= MINIFIED_LINE_LENGTH_THRESHOLD) return isMostlyMinified(text);
  return text.split(/[;{]/, 201).length > Math.min(200, text.length / 100);
}
var BUNDLE_LINE_LENGTH_THRESHOLD = 1e4;
function isMostlyMinified(text) {
  if (text.length < BUNDLE_LINE_LENGTH_THRESHOLD) return false;
  const longLinesText = text.split("\n").filter((line) => line.length > BUNDLE_LINE_LENGTH_THRESHOLD).join("");
  return longLinesText.length > text.length / 2 && longLinesText.split(/[;{}]return\b/, 201).length > 200;
}

// src/workspace/files/disk.ts
var import_node_fs3 = __toESM(require_node_fs2(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);

// src/workspace/files/encoding.ts
var import_encoding_lite = __toESM(require_encoding_lite(), 1);
var CARRIAGE_RETURN2 = 13;
var MIN_BOM_FIRST_BYTE = 239;
function transcodeToUtf8(bytes) {
  const encoding = bytes[0] >= MIN_BOM_FIRST_BYTE ? (0, import_encoding_lite.getBOMEncoding)(bytes) : null;
  if (encoding === null) return bytes;
  return encoding === "utf-8" ? bytes.subarray(3) : Buffer.from((0, import_encoding_lite.legacyHookDecode)(bytes));
}
function normalizeText(bytes) {
  const utf8Bytes = transcodeToUtf8(bytes);
  if (!utf8Bytes.includes(CARRIAGE_RETURN2)) return utf8Bytes;
  return Buffer.from(utf8Bytes.toString("latin1").replace(/\r\n?/g, "\n"), "latin1");
}

// src/workspace/classification/binary.ts
var BINARY_SNIFF_BYTES = 8e3;
function isBinary(bytes) {
  const prefix = transcodeToUtf8(bytes.subarray(0, BINARY_SNIFF_BYTES));
  if (!prefix.includes(0)) return false;
  const controlByteCount = prefix.reduce((count, byte) => count + Number(byte < 9), 0);
  return controlByteCount * 50 > prefix.length;
}

// src/workspace/files/limits.ts
var import_node_fs2 = __toESM(require_node_fs3(), 1);
var MAX_FILE_BYTES = 4 * 1024 * 1024;
var MAX_NESTING_DEPTH2 = 1e3;
function hasAddressSpaceLimit() {
  const limitsPath = "/proc/self/limits";
  return (0, import_node_fs2.existsSync)(limitsPath) && /^Max address space +\d/m.test((0, import_node_fs2.readFileSync)(limitsPath, "utf8"));
}

// src/workspace/files/tree.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
function computeBlobId(bytes, sampleId = "") {
  return (0, import_node_crypto.createHash)(sampleId.length === 64 ? "sha256" : "sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
function matchesBlobId(bytes, id) {
  if (computeBlobId(bytes, id) === id) return true;
  const normalizedBytes = convertCrlfToLf(bytes);
  return normalizedBytes !== bytes && computeBlobId(normalizedBytes, id) === id;
}
function convertCrlfToLf(bytes) {
  if (!bytes.includes(13)) return bytes;
  return Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

// src/workspace/files/disk.ts
var READ_ONLY_FLAGS = import_node_fs3.constants.O_RDONLY | (import_node_fs3.constants.O_NOFOLLOW ?? 0) | (import_node_fs3.constants.O_NONBLOCK ?? 0);
function readRegularFile(path, maxBytes = MAX_FILE_BYTES) {
  let fileDescriptor;
  try {
    fileDescriptor = (0, import_node_fs3.openSync)(path, READ_ONLY_FLAGS);
    const stats = (0, import_node_fs3.fstatSync)(fileDescriptor);
    if (!stats.isFile()) return "unreadable";
    if (stats.size > MAX_FILE_BYTES) return "too-large";
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
    return bytes.subarray(0, (0, import_node_fs3.readSync)(fileDescriptor, bytes, 0, bytes.length, 0));
  } catch {
    return "unreadable";
  } finally {
    if (fileDescriptor !== void 0) (0, import_node_fs3.closeSync)(fileDescriptor);
  }
}

// src/workspace/parsing/parsers.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_url = __toESM(require_node_url(), 1);
var import_node_vm = __toESM(require_node_vm(), 1);

// src/contracts/messages/workspace.ts
var en = {
  noDirectory: (directory) => `The directory ${directory} does not exist. Open a project directory and try again.`,
  noGit: () => "git was not found. Install git, put it on PATH and try again.",
  notRepository: (directory) => `${directory} is not a git repository, so there is nothing to compare. Open a directory inside one, or run "git init" and commit.`,
  gitFailed: (directory, detail) => `git failed in ${directory} (${detail}). Run "git status" there and follow its advice.`,
  unknownRef: (ref, directory) => `"${ref}" is not a branch, tag or commit in ${directory}. Check the spelling, or run "git fetch".`,
  noMergeBase: (leftRef, rightRef, directory) => `"${leftRef}" and "${rightRef}" share no commit in ${directory}. In a shallow clone, run "git fetch --unshallow"; otherwise compare them with ${leftRef}..${rightRef}.`,
  missingTree: (commit, detail, command) => `This clone lacks the file list of commit ${commit} (${detail}). In a partial clone, fetch it with: ${command}`,
  noAddressSpace: () => 'The parser could not reserve memory, as address space is capped here. Lift "ulimit -v", or set NODE_OPTIONS=--disable-wasm-trap-handler.',
  tooManyFiles: (directory, count, limit) => `${directory} has ${count} files and the limit is ${limit}. Add generated directories to .gitignore, or open a smaller repository.`
};
var WORKSPACE_MESSAGES = {
  en,
  zh: {
    noDirectory: (directory) => `\u76EE\u5F55 ${directory} \u4E0D\u5B58\u5728\u3002\u8BF7\u6253\u5F00\u9879\u76EE\u76EE\u5F55\u540E\u91CD\u8BD5\u3002`,
    noGit: () => "\u627E\u4E0D\u5230 git\u3002\u8BF7\u5B89\u88C5 git \u5E76\u52A0\u5165 PATH \u540E\u91CD\u8BD5\u3002",
    notRepository: (directory) => `${directory} \u4E0D\u662F git \u4ED3\u5E93\uFF0C\u6CA1\u6709\u53EF\u6BD4\u8F83\u7684\u5185\u5BB9\u3002\u8BF7\u6253\u5F00\u4ED3\u5E93\u5185\u7684\u76EE\u5F55\uFF0C\u6216\u5148\u8FD0\u884C "git init" \u5E76\u63D0\u4EA4\u3002`,
    gitFailed: (directory, detail) => `git \u5728 ${directory} \u4E2D\u6267\u884C\u5931\u8D25\uFF08${detail}\uFF09\u3002\u8BF7\u5728\u8BE5\u76EE\u5F55\u8FD0\u884C "git status" \u5E76\u6309\u63D0\u793A\u5904\u7406\u3002`,
    unknownRef: (ref, directory) => `${directory} \u4E2D\u6CA1\u6709\u540D\u4E3A "${ref}" \u7684\u5206\u652F\u3001\u6807\u7B7E\u6216\u63D0\u4EA4\u3002\u8BF7\u68C0\u67E5\u62FC\u5199\uFF0C\u6216\u8FD0\u884C "git fetch"\u3002`,
    noMergeBase: (leftRef, rightRef, directory) => `"${leftRef}" \u4E0E "${rightRef}" \u5728 ${directory} \u4E2D\u6CA1\u6709\u5171\u540C\u7684\u63D0\u4EA4\u3002\u5982\u679C\u662F\u6D45\u514B\u9686\uFF0C\u8BF7\u8FD0\u884C "git fetch --unshallow"\uFF1B\u5426\u5219\u8BF7\u7528 ${leftRef}..${rightRef} \u6BD4\u8F83\u3002`,
    missingTree: (commit, detail, command) => `\u6B64\u514B\u9686\u7F3A\u5C11\u63D0\u4EA4 ${commit} \u7684\u6587\u4EF6\u5217\u8868\uFF08${detail}\uFF09\u3002\u5982\u679C\u662F\u90E8\u5206\u514B\u9686\uFF0C\u8BF7\u8FD0\u884C\u4EE5\u4E0B\u547D\u4EE4\u83B7\u53D6\uFF1A${command}`,
    noAddressSpace: () => '\u5730\u5740\u7A7A\u95F4\u53D7\u9650\uFF0C\u89E3\u6790\u5668\u65E0\u6CD5\u9884\u7559\u5185\u5B58\u3002\u8BF7\u53D6\u6D88 "ulimit -v" \u9650\u5236\uFF0C\u6216\u8BBE\u7F6E NODE_OPTIONS=--disable-wasm-trap-handler\u3002',
    tooManyFiles: (directory, count, limit) => `${directory} \u6709 ${count} \u4E2A\u6587\u4EF6\uFF0C\u8D85\u8FC7\u4E0A\u9650 ${limit}\u3002\u8BF7\u628A\u751F\u6210\u7684\u76EE\u5F55\u52A0\u5165 .gitignore\uFF0C\u6216\u6253\u5F00\u8F83\u5C0F\u7684\u4ED3\u5E93\u3002`
  }
};

// src/contracts/user-error.ts
var UserError = class extends Error {
  localize;
  constructor(localize) {
    super(localize("en"));
    this.localize = localize;
  }
};

// src/workspace/parsing/parsers.ts
init_source();

// src/workspace/parsing/nesting.ts
var [OPENING_BRACKET, CLOSING_BRACKET, OPERATOR, SEPARATOR, QUOTE, SLASH, ESCAPE, ANGLE_BRACKET, SPACE] = [
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  9
];
var CHARACTER_CLASSES = new Uint8Array(256);
for (const [characterClass, characters] of [
  "",
  "([{",
  ")]}",
  "+-*%&|^!~?:.=`",
  ",;",
  `'"`,
  "/",
  "\\",
  "<",
  " 	\n"
].entries()) {
  for (const character of characters) CHARACTER_CLASSES[character.charCodeAt(0)] = characterClass;
}
var NEWLINE2 = 10;
var STAR = 42;
var OPERATOR_WEIGHT = 0.5;
var WORD_WEIGHT = 0.25;
function canExceedNestingLimit(bytes) {
  if (bytes.length < 2 * MAX_NESTING_DEPTH2) return false;
  const bracketStack = [];
  const depthStack = [0];
  let depth = 0;
  let maxDepth = MAX_NESTING_DEPTH2;
  for (let offset = -1; (offset = bytes.indexOf("else", offset + 1)) >= 0; ) maxDepth -= OPERATOR_WEIGHT;
  for (let offset = 0; offset < bytes.length && depth <= maxDepth; offset++) {
    const byte = bytes[offset];
    const characterClass = CHARACTER_CLASSES[byte];
    if (characterClass === 0) continue;
    if (characterClass === SPACE) {
      if (CHARACTER_CLASSES[bytes[offset + 1] ?? NEWLINE2] === 0) depth += WORD_WEIGHT;
    } else if (characterClass === OPERATOR) depth += OPERATOR_WEIGHT;
    else if (characterClass === OPENING_BRACKET) {
      bracketStack.push(byte);
      depthStack.push(++depth);
    } else if (characterClass === CLOSING_BRACKET) {
      if (Math.abs(byte - (bracketStack.at(-1) ?? 0)) > 2) continue;
      bracketStack.pop();
      depth = depthStack.pop() - 1 + OPERATOR_WEIGHT;
    } else if (characterClass === SEPARATOR) depth = depthStack.at(-1);
    else if (characterClass === ESCAPE) offset++;
    else if (characterClass === ANGLE_BRACKET) maxDepth -= OPERATOR_WEIGHT;
    else {
      const end = characterClass === QUOTE ? findStringEnd(bytes, offset) : findCommentEnd(bytes, offset);
      if (end === offset) depth += OPERATOR_WEIGHT;
      offset = end;
    }
  }
  return depth > maxDepth;
}
function findStringEnd(bytes, start) {
  for (let offset = start + 1; offset < bytes.length && bytes[offset] !== NEWLINE2; offset++) {
    if (bytes[offset] === bytes[start]) return offset;
    if (CHARACTER_CLASSES[bytes[offset]] === ESCAPE) offset++;
  }
  return start;
}
function findCommentEnd(bytes, start) {
  const nextByte = bytes[start + 1] ?? NEWLINE2;
  if (nextByte !== STAR && CHARACTER_CLASSES[nextByte] !== SLASH) return start;
  const end = nextByte === STAR ? bytes.indexOf("*/", start + 2) + 1 : bytes.indexOf(NEWLINE2, start) - 1;
  return end > start ? end : bytes.length;
}

// src/workspace/parsing/parsers.ts
var TIMEOUT_THRESHOLD_BYTES = 32 * 1024;
var loadedExtractors = /* @__PURE__ */ new Map();
var extractorPromises = /* @__PURE__ */ new Map();
async function loadExtractor(extractor) {
  if (!extractorPromises.has(extractor))
    extractorPromises.set(
      extractor,
      extractor.importModule().then(({ load: load17 }) => load17())
    );
  const extractFacts15 = await extractorPromises.get(extractor).catch((error) => {
    extractorPromises.delete(extractor);
    throw hasAddressSpaceLimit() ? new UserError((lang) => WORKSPACE_MESSAGES[lang].noAddressSpace()) : error;
  });
  loadedExtractors.set(extractor, extractFacts15);
  return extractFacts15;
}
function canCrashParser(file, bytes) {
  return !!findExtractor(file)?.isNative && canExceedNestingLimit(bytes);
}

// src/workspace/markers/marker-blocks.ts
var MARKER_PATTERN = /dsh-debug:(probe|temp|change)[ \t]+([0-9a-f]{8})(?![0-9a-z])(?:[ \t]+(start|end)\b)?/g;
var COMMENT_OPENER_PATTERN = /(?:\{\{-? ?\/\*|\{\{!(?:--)?|<%--|<%#|<!--|\/\*+|\(\*|@\*|\{#|\{-|<#|\/\/+|#+|--+|;+|%+|::|\b(?:REM|rem)|^[ \t]*['!*])[ \t]*$/;
var COMMENT_DELIMITER_PATTERNS = [
  [/^\{\{!/, /\}\}/],
  [/^\{\{/, /\*\/ ?-?\}\}/],
  [/^<%/, /%>/],
  [/^<!--/, /-->/],
  [/^\/\*/, /\*\//],
  [/^\(\*/, /\*\)/],
  [/^@\*/, /\*@/],
  [/^\{#/, /#\}/],
  [/^\{-/, /-\}/],
  [/^<#/, /#>/]
];
var MAX_QUOTE_SCAN_LENGTH = 400;
var LINE_TERMINATOR_PATTERN = /\r\n?|\n/g;
var BOM = "\xEF\xBB\xBF";
var CODE_EXCERPT_FILE_PATTERN = /\.(?:diff|patch|log|jsonl|map|snap|rst|adoc|ipynb)$/i;
var MARKDOWN_FILE_PATTERN = /\.(?:md|markdown)$/i;
var decodeRawText = (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("latin1");
var encodeRawText = (rawText) => Buffer.from(rawText, "latin1");
function findLineTerminator(rawText, offset) {
  LINE_TERMINATOR_PATTERN.lastIndex = offset;
  const match = LINE_TERMINATOR_PATTERN.exec(rawText);
  return match ? { start: match.index, end: LINE_TERMINATOR_PATTERN.lastIndex } : { start: rawText.length, end: rawText.length };
}
var isAfterLineTerminator = (rawText, offset) => rawText[offset - 1] === "\n" || rawText[offset - 1] === "\r" && rawText[offset] !== "\n";
function findLineStart(rawText, offset) {
  let start = offset;
  while (start > 0 && !isAfterLineTerminator(rawText, start)) start--;
  return start === 0 && offset >= BOM.length && rawText.startsWith(BOM) ? BOM.length : start;
}
function findLineEnd(rawText, offset) {
  return findLineTerminator(rawText, offset).start;
}
var isBlank = (text) => /^[ \t]*$/.test(text);
var isAtLineStart = (rawText, offset) => isBlank(rawText.slice(findLineStart(rawText, offset), offset));
var isAtLineEnd = (rawText, offset) => isBlank(rawText.slice(offset, findLineEnd(rawText, offset)));
function expandToWholeLines(rawText, { start, end }) {
  return { start: findLineStart(rawText, start), end: findLineTerminator(rawText, end).end };
}
function isQuoted(rawText, offset) {
  const startOffset = Math.max(findLineStart(rawText, offset), offset - MAX_QUOTE_SCAN_LENGTH);
  const line = rawText.slice(
    startOffset,
    Math.min(findLineEnd(rawText, offset), offset + MAX_QUOTE_SCAN_LENGTH)
  );
  for (const { index, 0: text } of line.matchAll(/(["'`])(?:\\.|(?!\1)[^\\])*\1/g))
    if (index < offset - startOffset && offset - startOffset < index + text.length) return true;
  return false;
}
function parseMarker(rawText, match) {
  const precedingText = rawText.slice(
    Math.max(findLineStart(rawText, match.index), match.index - 80),
    match.index
  );
  const opener = COMMENT_OPENER_PATTERN.exec(precedingText)?.[0].trimStart();
  if (!opener) return void 0;
  const start = match.index - opener.length;
  if (opener.startsWith("//") && /[a-z]:$/.test(precedingText.slice(0, -opener.length))) return void 0;
  const matchEnd = match.index + match[0].length;
  const followingText = rawText.slice(matchEnd, findLineEnd(rawText, matchEnd));
  const closerPattern = COMMENT_DELIMITER_PATTERNS.find(([openerPattern]) => openerPattern.test(opener))?.[1];
  const closerMatch = closerPattern?.exec(followingText);
  if (closerPattern ? !closerMatch : opener.startsWith("*")) return void 0;
  const noteEnd = closerMatch?.index ?? followingText.search(/[ \t]+(?:\/\/|#[ \t]|\?>)|[ \t]*$/);
  const kind = match[1];
  const edge = kind === "change" ? void 0 : match[3];
  const end = matchEnd + noteEnd + (closerMatch?.[0].length ?? 0);
  return { kind, label: match[2], edge, note: followingText.slice(0, noteEnd).trim(), start, end };
}
function isInCodeFence(rawText, offset) {
  return (rawText.slice(0, offset).match(/^[ \t]*(?:```|~~~)/gm)?.length ?? 0) % 2 === 1;
}
function filterUnquotedMarkers(file, rawText, markers) {
  if (MARKDOWN_FILE_PATTERN.test(file))
    return markers.filter(
      ({ start }) => rawText.startsWith("<!--", start) && isAtLineStart(rawText, start) && !isInCodeFence(rawText, start)
    );
  const generatedLabels = new Set(markers.filter(({ note }) => note === "sender").map(({ label }) => label));
  return markers.filter(
    ({ start, label }) => generatedLabels.has(label) && rawText.startsWith("/*", start) || !isQuoted(rawText, start)
  );
}
function expandToJsxBraces(rawText, range) {
  return rawText[range.start - 1] === "{" && rawText[range.end] === "}" && rawText.startsWith("/*", range.start) ? { start: range.start - 1, end: range.end + 1 } : range;
}
function computeRemovalRange(rawText, range) {
  if (isAtLineStart(rawText, range.start) && isAtLineEnd(rawText, range.end))
    return { ...expandToWholeLines(rawText, range), isWholeLines: true };
  return { start: range.start, end: range.end, isWholeLines: false };
}
function computeMarkerRange(rawText, marker) {
  const bracedRange = expandToJsxBraces(rawText, marker);
  const isJsx = isAtLineStart(rawText, bracedRange.start) || /(?<!=)>[ \t]*$/.test(rawText.slice(0, bracedRange.start).slice(-9));
  const range = computeRemovalRange(rawText, isJsx ? bracedRange : marker);
  let { start, end } = range;
  if (range.isWholeLines) return { start, end };
  const isSpace = (offset) => rawText[offset] === " " || rawText[offset] === "	";
  if (isAtLineEnd(rawText, end)) while (isSpace(start - 1)) start--;
  else if (isAtLineStart(rawText, start) || isSpace(start - 1)) while (isSpace(end)) end++;
  return { start, end };
}
function createMarkerBlock(rawText, startMarker, endMarker) {
  const [startRange, endRange] = [
    expandToJsxBraces(rawText, startMarker),
    expandToJsxBraces(rawText, endMarker)
  ];
  const isJsx = startRange !== startMarker && endRange !== endMarker;
  const range = computeRemovalRange(rawText, {
    start: (isJsx ? startRange : startMarker).start,
    end: (isJsx ? endRange : endMarker).end
  });
  const isTrailing = !range.isWholeLines && isAtLineEnd(rawText, startMarker.end) && isAtLineEnd(rawText, endMarker.end);
  const start = isTrailing ? computeMarkerRange(rawText, startMarker).start : range.start;
  return {
    ...range,
    start,
    kind: startMarker.kind,
    label: startMarker.label,
    open: startMarker,
    close: endMarker
  };
}
function findMarkers(file, rawText, isComment) {
  const candidates = CODE_EXCERPT_FILE_PATTERN.test(file) ? [] : Array.from(rawText.matchAll(MARKER_PATTERN), (match) => parseMarker(rawText, match) ?? []).flat();
  const markers = isComment ? candidates.filter(({ start }) => isComment(start)) : filterUnquotedMarkers(file, rawText, candidates);
  const blocks = [];
  const unpairedMarkers = [];
  const openMarkersByKey = /* @__PURE__ */ new Map();
  for (const marker of markers) {
    if (marker.kind === "change") continue;
    const key = marker.kind + marker.label;
    const openMarkers = openMarkersByKey.get(key) ?? openMarkersByKey.set(key, []).get(key);
    if (marker.edge === "start") openMarkers.push(marker);
    else if (marker.edge === "end" && openMarkers.length > 0)
      blocks.push(createMarkerBlock(rawText, openMarkers.pop(), marker));
    else unpairedMarkers.push(marker);
  }
  return {
    blocks: blocks.sort(compareByStart),
    changes: markers.filter(({ kind }) => kind === "change"),
    unpaired: [...unpairedMarkers, ...[...openMarkersByKey.values()].flat()].sort(compareByStart)
  };
}
var compareByStart = (left, right) => left.start - right.start || right.end - left.end;
function applySplices(rawText, splices) {
  let splicedText = "";
  let offset = 0;
  for (const { start, end, text } of splices.toSorted(compareByStart)) {
    if (start >= offset) splicedText += rawText.slice(offset, start) + text;
    offset = Math.max(offset, end);
  }
  return splicedText + rawText.slice(offset);
}
function stripProbes(file, bytes) {
  if (!Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).includes("dsh-debug:")) return void 0;
  const rawText = decodeRawText(bytes);
  const { blocks, changes, unpaired } = findMarkers(file, rawText);
  const comments = [...changes, ...unpaired, ...blocks.flatMap(({ open, close }) => [open, close])];
  if (comments.length === 0) return void 0;
  const ranges = [
    ...blocks.filter(({ kind }) => kind === "probe"),
    ...comments.map((marker) => computeMarkerRange(rawText, marker))
  ].sort(compareByStart);
  let coveredOffset = 0;
  const splices = ranges.flatMap(({ start, end }) => {
    if (end <= coveredOffset) return [];
    const startOffset = Math.max(start, coveredOffset);
    coveredOffset = end;
    return { start: startOffset, end, text: rawText.slice(startOffset, end).replace(/[^\r\n]+/g, "") };
  });
  return encodeRawText(applySplices(rawText, splices));
}

// src/workspace/parsing/source-bytes.ts
function prepareSourceBytes(file, content) {
  if (isBinary(content)) return void 0;
  const normalizedBytes = normalizeText(content);
  const strippedBytes = stripProbes(file, normalizedBytes);
  return strippedBytes ? Buffer.from(strippedBytes) : normalizedBytes;
}
function isCacheable({ syntaxErrorLine, symbols }) {
  return syntaxErrorLine !== 1 || symbols.length > 1;
}

// src/workspace/parsing/work-queue.ts
var [UNCLAIMED, CLAIMED, IN_PROGRESS] = [0, 1, 2];
var SharedWorkQueue = class {
  buffer;
  #states;
  /**
   * Element 0 is the number of requests. The following elements are the indexes of the requested files, in
   * request order.
   */
  #requests;
  #pendingIndexes = [];
  #readRequestCount = 0;
  #nextIndex = 0;
  constructor(fileCount, buffer2 = new SharedArrayBuffer((2 * fileCount + 1) * 4)) {
    this.buffer = buffer2;
    this.#states = new Int32Array(buffer2, 0, fileCount);
    this.#requests = new Int32Array(buffer2, fileCount * 4);
  }
  /** Called by the main thread to request `fileIndex`, at most once per file. */
  requestFile(fileIndex) {
    const requestCount = this.#requests[0] + 1;
    this.#requests[requestCount] = fileIndex;
    Atomics.store(this.#requests, 0, requestCount);
  }
  /**
   * Called by the main thread to claim `fileIndex`. Blocks while the worker is parsing that file, and returns
   * false after `timeoutMs`.
   */
  claimFile(fileIndex, timeoutMs) {
    Atomics.compareExchange(this.#states, fileIndex, UNCLAIMED, CLAIMED);
    return Atomics.wait(this.#states, fileIndex, IN_PROGRESS, timeoutMs) !== "timed-out";
  }
  /**
   * Claims the next file for the worker thread. Requested files come first, starting with the most recent
   * request. Returns the file index, or undefined if no file remains. The worker must call `completeFile` for
   * each claimed file.
   */
  claimNextFile() {
    for (; ; ) {
      while (this.#readRequestCount < Atomics.load(this.#requests, 0))
        this.#pendingIndexes.push(this.#requests[++this.#readRequestCount]);
      const fileIndex = this.#pendingIndexes.pop() ?? this.#nextIndex++;
      if (fileIndex >= this.#states.length) return void 0;
      if (Atomics.compareExchange(this.#states, fileIndex, UNCLAIMED, IN_PROGRESS) === UNCLAIMED)
        return fileIndex;
    }
  }
  completeFile(fileIndex) {
    Atomics.store(this.#states, fileIndex, CLAIMED);
    Atomics.notify(this.#states, fileIndex);
  }
};

// src/workspace/parsing/parser.thread.ts
var { root, versions, buffer, port } = import_node_worker_threads.workerData;
async function parseFile(fileIndex) {
  const { file, id } = versions[fileIndex];
  const content = readRegularFile((0, import_node_path3.join)(root, file));
  const bytes = typeof content !== "string" && matchesBlobId(content, id) ? prepareSourceBytes(file, content) : void 0;
  if (!bytes || isMinified(file, bytes) || canCrashParser(file, bytes)) return;
  const facts = (await loadExtractor(findExtractor(file)))(createSource(file, bytes));
  if (!isCacheable(facts)) return;
  const serializedFacts = new Uint8Array(serializeFacts(facts));
  port.postMessage({ fileIndex, serializedFacts }, [serializedFacts.buffer]);
}
async function parseAllFiles() {
  const queue = new SharedWorkQueue(versions.length, buffer);
  await loadExtractor(findExtractor(versions[0].file));
  for (let fileIndex; (fileIndex = queue.claimNextFile()) !== void 0; ) {
    await parseFile(fileIndex).catch(() => {
    });
    queue.completeFile(fileIndex);
  }
}
void parseAllFiles();
