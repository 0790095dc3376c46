import {
  loadGrammar
} from "./chunk-3TAUUUF6.js";
import {
  NONE
} from "./chunk-FSTCISX3.js";
import {
  JS_EXTENSIONS,
  SCRIPT_HOST_EXTENSIONS,
  createExtensionPattern
} from "./chunk-OWT4F2YT.js";

// src/languages/probes/read-program.ts
import { isUtf8 } from "node:buffer";

// src/languages/probes/dialect.ts
var createNameSet = (names) => new Set(names.split(/\s+/));
function toStringLiteral(text) {
  return JSON.stringify(text).replace(
    /[^ -~]|<(?=[/!])/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
var collapseLines = (code) => code.trim().replace(/\n\s*/g, " ");
var SENDER_COMMENT = "Carries the records of the probes in this file. It leaves with them.";

// src/languages/probes/java.ts
var STATEMENT_LIST_TYPES = createNameSet("block constructor_body switch_block_statement_group");
var BRACELESS_PARENT_TYPES = createNameSet(
  "if_statement for_statement enhanced_for_statement while_statement do_statement"
);
var STATEMENT_TYPE_PATTERN = /_statement$|^local_variable_declaration$|^switch_expression$/;
var DECLARATION_TYPES = createNameSet(`variable_declarator resource enhanced_for_statement method_declaration class_declaration
  formal_parameter catch_formal_parameter`);
function getDeclaredNames(program, node) {
  const { tree } = program;
  if (tree.getType(node) === "import_declaration")
    return tree.findChildByType(node, "asterisk") === NONE ? [tree.getSubtreeEnd(node) - 2] : [];
  return DECLARATION_TYPES.has(tree.getType(node)) ? [tree.findChildByField(node, "name")].filter((name) => name !== NONE) : [];
}
function isProbeLocation(program, node) {
  const { tree } = program;
  const parentType = tree.getType(program.getParent(node));
  const isBody = BRACELESS_PARENT_TYPES.has(parentType) && /^(?:body|consequence|alternative)$/.test(tree.getFieldName(node));
  return (isBody || STATEMENT_LIST_TYPES.has(parentType)) && STATEMENT_TYPE_PATTERN.test(tree.getType(node));
}
function isDefinitelyAssigned(program, declarator, node) {
  const { tree } = program;
  const declaration = program.getParent(declarator);
  if (tree.getType(declaration) !== "local_variable_declaration") return true;
  if (tree.getSubtreeEnd(declaration) > node) return false;
  const name = tree.getText(tree.findChildByField(declarator, "name"));
  const isPriorAssignment = (statement) => statement < node && tree.getType(statement + 1) === "assignment_expression" && tree.getText(statement + 2) === name;
  const candidateStatements = program.getAncestors(node).flatMap((ancestor) => tree.getNamedChildren(ancestor));
  return tree.findChildByField(declarator, "value") !== NONE || candidateStatements.some(isPriorAssignment);
}
function getDeclarationScope(program, declaration) {
  const type = program.tree.getType(declaration);
  if (type === "enhanced_for_statement") return program.tree.findChildByField(declaration, "body");
  if (type === "catch_formal_parameter") return program.getParent(declaration);
  const [, grandparent, greatGrandparent] = program.getAncestors(declaration);
  const isVarargs = program.tree.getType(program.getParent(declaration)) === "spread_parameter";
  return (isVarargs ? greatGrandparent : grandparent) ?? 0;
}
function findUnresolvedName(program, node, names) {
  const { tree } = program;
  return names.find((name) => {
    if (/^[A-Z]|^(?:java|javax|com|org)$/.test(name)) return false;
    const references = program.findNodes(
      0,
      (identifier) => tree.getType(identifier) === "identifier" && tree.getText(identifier) === name
    );
    const declarations = references.filter((identifier) => getDeclaredNames(program, program.getParent(identifier)).includes(identifier)).map((identifier) => program.getParent(identifier));
    if (declarations.length === 0) return references.length === 0;
    const visibleDeclarations = declarations.filter(
      (declaration) => program.containsNode(getDeclarationScope(program, declaration), node)
    );
    return !visibleDeclarations.some((declaration) => isDefinitelyAssigned(program, declaration, node));
  });
}
function formatCaptures(variable, { captures }) {
  const formatCapture = ({ key, code }) => `try { if (${variable}.look()) ${variable}.saw(${key}, ${code}); } catch (Throwable _dshError) { ${variable}.saw(${key}, _dshError); } `;
  return captures.map(formatCapture).join("");
}
function createLineProbe(program, statement, template) {
  const { tree } = program;
  const initCode = `new ${template.sender}(${template.idArguments})`;
  const probe = template.captures.length ? `{ ${template.sender} _dsh = ${initCode}; ${formatCaptures("_dsh", template)}_dsh.send(); }` : `${initCode}.send();`;
  if (STATEMENT_LIST_TYPES.has(tree.getType(program.getParent(statement))))
    return [program.createInsertionBefore(tree.getStart(statement), [probe])];
  return [
    { offset: tree.getStart(statement), lines: [`{ ${probe}`], role: "open" },
    { offset: tree.getEnd(statement), lines: ["}"], role: "close" }
  ];
}
function getParameters(program, node) {
  const { tree } = program;
  const parameterList = tree.findChildByField(node, "parameters");
  return (parameterList === NONE ? [] : tree.getNamedChildren(parameterList)).map(
    (parameter) => tree.getType(parameter) === "spread_parameter" ? tree.findChildByType(parameter, "variable_declarator") : parameter
  ).flatMap((parameter) => getDeclaredNames(program, parameter));
}
function formatResultDeclaration(program, node, name) {
  const { tree } = program;
  const type = tree.findChildByField(node, "type");
  if (type === NONE || tree.getType(type) === "void_type") return void 0;
  const returnType = program.getRawText(type) + program.getRawText(tree.findChildByField(node, "dimensions"));
  const isNumber = /^(?:byte|short|char|int|long|float|double)$/.test(returnType);
  const defaultValue = returnType === "boolean" ? "false" : isNumber ? "0" : "null";
  return `${returnType.replace(/\/\*[^]*?\*\/|\/\/.*/g, "").replace(/[ \t\r\n]+/g, " ")} ${name} = ${defaultValue}; `;
}
function createSymbolProbe(program, node, template) {
  const { tree } = program;
  const { sender, variable } = template;
  const body = tree.findChildByField(node, "body");
  const parameterCaptures = getParameters(program, node).map(
    (name) => `.see(${toStringLiteral(program.getDecodedText(name))}, ${program.getRawText(name)})`
  );
  const initCode = `${sender} ${variable} = new ${sender}(${template.idArguments})${parameterCaptures.join("")}; `;
  const enterCode = `${initCode}${formatCaptures(variable, template)}${variable}.enter(); `;
  const end = tree.getEnd(body) - 1;
  const firstStatement = tree.getNamedChildren(body).find((statement) => tree.getType(statement) !== "explicit_constructor_invocation");
  if (firstStatement === void 0)
    return { insertions: [program.createInsertionBefore(end, [`${enterCode}${variable}.leave(null);`])] };
  const resultVariable = `${variable}Result`;
  const declaration = formatResultDeclaration(program, node, resultVariable);
  const resultInsertions = program.findNodesInFunction(node, "return_statement").filter((statement) => tree.findFirstNamedChild(statement) !== NONE).map((statement) => ({
    offset: tree.getStart(tree.findFirstNamedChild(statement)),
    lines: [`${resultVariable} =`],
    role: "lone"
  }));
  const catchClause = `catch (Throwable _dshError) { ${variable}.fail(_dshError); throw _dshError; }`;
  const leaveCode = `} ${catchClause} finally { ${variable}.leave(${declaration ? resultVariable : "null"}); }`;
  const openInsertion = program.createInsertionBefore(
    tree.getStart(firstStatement),
    [`${enterCode}${declaration ?? ""}try {`],
    "open"
  );
  return {
    insertions: [
      openInsertion,
      ...resultInsertions,
      program.createInsertionBefore(end, [leaveCode], "close")
    ]
  };
}
function createSender(program, name, { round, senders }) {
  const code = collapseLines(`
    final class ${name} {
      private static final ThreadLocal<Object> CAPTURE_GUARD = new ThreadLocal<Object>();
      private final String id, hypothesis;
      private final java.util.List<Object> data = new java.util.ArrayList<Object>();
      private long startNanos; private boolean hasFailed;
      ${name}(String id) { this(id, null); }
      ${name}(String id, String hypothesis) { this.id = id; this.hypothesis = hypothesis; }
      ${name} see(String key, Object value) { data.add(key); data.add(value); return this; }
      boolean look() { if (CAPTURE_GUARD.get() != null) return false; CAPTURE_GUARD.set(this); return true; }
      void saw(String key, Object value) { CAPTURE_GUARD.remove(); see(key, value); }
      void send() { postRecord(null, null, data.toArray()); }
      void enter() { postRecord("enter", null, data.toArray()); startNanos = System.nanoTime(); }
      void fail(Throwable error) { hasFailed = true; postRecord("throw", "error", "error", error, "ms", getElapsedMs()); }
      void leave(Object result) { if (!hasFailed) postRecord("return", null, "result", result, "ms", getElapsedMs()); }
      private double getElapsedMs() { return (System.nanoTime() - startNanos) / 1000 / 1000.0; }
      private void postRecord(String msg, String level, Object... values) {
        if (CAPTURE_GUARD.get() != null) return;
        java.util.Map<String, Object> extra = new java.util.HashMap<String, Object>();
        extra.put("round", ${round});
        if (hypothesis != null) extra.put("hypothesis", hypothesis);
        if (msg != null) extra.put("msg", msg);
        if (level != null) extra.put("level", level);
        ${name}Sender.send(id, extra, values); } }`).replace(
    /\b(?:String|Object|System|ThreadLocal|Throwable)\b/g,
    "java.lang.$&"
  );
  return [
    program.createInsertionAtEnd(program.scripts[0], [
      `// ${SENDER_COMMENT}`,
      code,
      senders.java(`${name}Sender`)
    ])
  ];
}
var javaDialect = {
  types: {
    container: /* @__PURE__ */ new Set([...STATEMENT_LIST_TYPES, "program", "class_body"]),
    function: createNameSet(
      "method_declaration constructor_declaration compact_constructor_declaration lambda_expression"
    ),
    class: createNameSet("class_declaration interface_declaration enum_declaration record_declaration"),
    import: createNameSet("import_declaration"),
    jump: createNameSet(
      "return_statement throw_statement break_statement continue_statement yield_statement assert_statement"
    ),
    assignment: createNameSet("assignment_expression update_expression"),
    call: createNameSet("method_invocation"),
    access: createNameSet("field_access array_access"),
    suspension: /* @__PURE__ */ new Set()
  },
  hasBlockComments: true,
  getDeclaredNames,
  wrapExpression: (code) => `class Capture { Object value = (${code}); }`,
  // The name includes the file name, since sender classes must be unique within a package.
  getSenderName: (label, file) => `_dsh_${label}_${/([^/\\]*)\.java$/i.exec(file)[1].replace(/\W/g, (character) => character.charCodeAt(0).toString(16))}`,
  isProbeLocation,
  findUnresolvedName,
  createLineProbe,
  createSymbolProbe,
  createSender
};

// src/languages/probes/javascript-sender.ts
function generateSenderCode(name, { round, senders }, isTyped) {
  const emitIfTyped = (code) => isTyped ? code : "";
  const optionalAny = emitIfTyped("?: any");
  return collapseLines(`
    function ${name}${emitIfTyped("<R = any>")}(id${optionalAny}, hypothesis${optionalAny}) {
      const globals${emitIfTyped(": any")} = globalThis, getTime = () => (globals.performance || globals.Date).now();
      const data${emitIfTyped(": any")} = {};
      const self${emitIfTyped(": any")} = ${name}, postRecord = (msg${optionalAny}, values${optionalAny}, level${optionalAny}) => { try {
        const send = self.send || (self.send = ${senders.javascript});
        if (id && !self.isCapturing) send(id, values, { round: ${round}, hypothesis, msg, level }) } catch (_) {} };
      let startTime = 0, hasFailed = false;
      const getElapsedMs = () => globals.Math.round((getTime() - startTime) * 1000) / 1000;
      const recordReturn = (result${optionalAny}) => postRecord("return", { result, ms: getElapsedMs() });
      const fail = (error${optionalAny}) => { hasFailed = true; postRecord("throw", { error, ms: getElapsedMs() }, "error") };
      const probe = {
        result: undefined${emitIfTyped(" as any as R")}, fail,
        look() { return !self.isCapturing && (self.isCapturing = true) },
        see(key${optionalAny}, value${optionalAny}) { self.isCapturing = false; data[key] = value },
        send() { postRecord(undefined, data) },
        enter(values${optionalAny}) { for (const key in data) (values || (values = {}))[key] = data[key]; postRecord("enter", values || data); startTime = getTime() },
        keep${emitIfTyped("<T>")}(value${emitIfTyped(": T")})${emitIfTyped(": T")} { probe.result = value${emitIfTyped(" as any")}; return value },
        leave(isAsync${optionalAny}) { try {
          if (hasFailed) return;
          const result${emitIfTyped(": any")} = probe.result;
          if (isAsync && result && globals.Object.getPrototypeOf(result) === globals.Promise.prototype) result.then(recordReturn, fail);
          else recordReturn(result) } catch (_) {} } };
      return probe }
    ${name}().send();`);
}

// src/languages/probes/javascript.ts
var STATEMENT_LIST_TYPES2 = createNameSet("program statement_block switch_case switch_default");
var BRACELESS_PARENT_TYPES2 = createNameSet(
  "if_statement else_clause for_statement for_in_statement while_statement do_statement"
);
var NON_EXECUTABLE_TYPES = createNameSet(
  "import_statement empty_statement statement_block function_signature"
);
var BINDING_NAME_TYPES = createNameSet("identifier shorthand_property_identifier_pattern");
var CONTEXT_FREE_TYPES = createNameSet(
  "unary_expression update_expression as_expression string number true false null undefined regex"
);
var TYPE_TRANSPARENT_TYPES = createNameSet(
  "parenthesized_expression non_null_expression ternary_expression await_expression"
);
var TS_IGNORE_DIRECTIVE = "// @ts-ignore";
function isTypeScript(file, scripts) {
  return /\.[cm]?tsx?$/i.test(file) || scripts.some(({ attributes }) => /\blang=.?ts/.test(attributes));
}
function findBindingNames(program, pattern) {
  const { tree } = program;
  const isNonBinding = (node) => /^(?:right|value|type|key|decorator)$/.test(tree.getFieldName(node)) && !(tree.getFieldName(node) === "value" && tree.getType(program.getParent(node)) === "pair_pattern");
  const isName = (node) => BINDING_NAME_TYPES.has(tree.getType(node)) && (node === pattern || !isNonBinding(node));
  return program.findNodes(pattern, isName, isNonBinding);
}
function getParameters2(program, node) {
  const { tree } = program;
  return findBindingNames(
    program,
    Math.max(tree.findChildByField(node, "parameters"), tree.findChildByField(node, "parameter"))
  );
}
function getDeclaredNames2(program, node) {
  const { tree } = program;
  switch (tree.getType(node)) {
    case "variable_declarator":
      return findBindingNames(program, tree.findChildByField(node, "name"));
    case "for_in_statement":
      return findBindingNames(program, tree.findChildByField(node, "left"));
    case "import_statement":
      return program.findNodes(
        node,
        (name) => tree.getType(name) === "identifier" && tree.getType(name + 1) !== "as"
      );
    case "function_declaration":
    case "function_signature":
    case "class_declaration":
      return [tree.findChildByField(node, "name")];
    default:
      return [];
  }
}
function isDirective({ tree }, node) {
  return tree.getType(node) === "expression_statement" && tree.getType(node + 1) === "string";
}
var DETACHED_CALLEE_PATTERN = /^(?:define(?:Props|Emits|Options|Model)|withDefaults|jest\.mock)$|\.(?:evaluate(?:All|Handle|OnNewDocument)?|\$\$?eval|addInitScript|waitForFunction|execute(?:Async)?Script)$/;
function isDetached(program, node) {
  const { tree } = program;
  const isDetachedArgumentList = (ancestor) => tree.getType(ancestor) === "arguments" && DETACHED_CALLEE_PATTERN.test(tree.getText(program.getParent(ancestor) + 1));
  return program.getAncestors(node).some(isDetachedArgumentList);
}
function isProbeLocation2(program, node) {
  const { tree } = program;
  const parentType = tree.getType(program.getParent(node));
  const type = tree.getType(node);
  if (parentType === "arrow_function") return tree.getFieldName(node) === "body" && type !== "statement_block";
  if (!STATEMENT_LIST_TYPES2.has(parentType) && !(BRACELESS_PARENT_TYPES2.has(parentType) && tree.getFieldName(node) !== "initializer"))
    return false;
  const declarationType = type === "export_statement" ? tree.getType(tree.findChildByField(node, "declaration")) : type;
  if (/^(?:lexical|variable)_declaration$/.test(declarationType)) return true;
  if (type === "export_statement") return tree.findChildByField(node, "value") !== NONE;
  return type.endsWith("_statement") && !NON_EXECUTABLE_TYPES.has(type) && !isDirective(program, node);
}
function createInsertionAbove(program, node, lines, role) {
  const { tree } = program;
  let offset = tree.getStart(node);
  const previousCommentIndex = tree.comments.findLastIndex(({ end }) => end <= offset);
  for (let index = previousCommentIndex; index >= 0; index--) {
    const { start, end } = tree.comments[index];
    if (/\S/.test(program.raw.slice(end, offset)) || program.getIndent(start) === void 0) break;
    if (!/\S/.test(tree.source.slice(0, start)) || program.raw.slice(start, end).includes("dsh-debug:")) break;
    offset = start;
  }
  return program.createInsertionBefore(offset, lines, role);
}
function formatCaptures2(variable, { captures }) {
  const formatCapture = ({ key, code }) => `try { if (${variable}.look()) ${variable}.see(${key}, ${code}) } catch (error) { ${variable}.see(${key}, error) } `;
  return captures.map(formatCapture).join("");
}
function suppressTypeErrors(program, template, code) {
  return template.captures.length > 0 && isTypeScript(program.file, program.scripts) ? [TS_IGNORE_DIRECTIVE, code] : [code];
}
function createWrappingInsertions({ tree }, node, openingLines, closingCode) {
  return [
    { offset: tree.getStart(node), lines: openingLines, role: "open" },
    { offset: tree.getEnd(node), lines: [closingCode], role: "close" }
  ];
}
function createLineProbe2(program, statement, template) {
  if (isDetached(program, statement)) return [];
  const initCode = `${template.sender}(${template.idArguments})`;
  const probe = template.captures.length ? `{ const _dsh = ${initCode}; ${formatCaptures2("_dsh", template)}_dsh.send() }` : `${initCode}.send();`;
  const parentType = program.tree.getType(program.getParent(statement));
  if (STATEMENT_LIST_TYPES2.has(parentType))
    return [createInsertionAbove(program, statement, suppressTypeErrors(program, template, probe))];
  if (parentType !== "arrow_function")
    return createWrappingInsertions(
      program,
      statement,
      suppressTypeErrors(program, template, `{ ${probe}`),
      "}"
    );
  return createWrappingInsertions(
    program,
    statement,
    suppressTypeErrors(program, template, `((() => { ${probe} })(),`),
    ")"
  );
}
function hasContextFreeType(program, node) {
  const { tree } = program;
  const type = tree.getType(node);
  const isLogical = type === "binary_expression" && /^(?:&&|\|\||\?\?)$/.test(tree.getType(tree.getSubtreeEnd(node + 1)));
  if (isLogical || TYPE_TRANSPARENT_TYPES.has(type))
    return tree.getNamedChildren(node).every((part) => hasContextFreeType(program, part));
  if (type === "call_expression") return /(?:^|\.)is[A-Z]\w*$/.test(tree.getText(node + 1));
  return type === "binary_expression" || CONTEXT_FREE_TYPES.has(type);
}
function formatReturnTypeArgument(program, node) {
  const { tree } = program;
  const annotation = tree.findChildByField(node, "return_type");
  const isSynchronous = tree.findChildByType(node, "async") === NONE && tree.findChildByType(node, "*") === NONE;
  const type = tree.getType(annotation) === "type_annotation" ? program.getRawText(tree.findFirstNamedChild(annotation)) : "";
  return isSynchronous && type && !/[\n/]/.test(type) ? `<${type.startsWith("<") ? `(${type})` : type}>` : "";
}
function getResultWrapper(program, node, value, variable) {
  const isExact = formatReturnTypeArgument(program, node) !== "" || hasContextFreeType(program, value);
  return isTypeScript(program.file, program.scripts) && !isExact ? { open: `${variable}.keep(`, close: ")" } : { open: `${variable}.result =`, close: "" };
}
function createResultInsertions(program, node, variable) {
  const { tree } = program;
  return program.findNodesInFunction(node, "return_statement").flatMap((statement) => {
    let value = tree.findFirstNamedChild(statement);
    if (value === NONE) return [];
    while (tree.getType(value) === "sequence_expression") value = tree.getNamedChildren(value).at(-1);
    const { open, close } = getResultWrapper(program, node, value, variable);
    return close ? createWrappingInsertions(program, value, [open], close) : [{ offset: tree.getStart(value), lines: [open], role: "lone" }];
  });
}
function isFunctionScopeRequired(program, node, statements) {
  const { tree } = program;
  const functionNames = statements.filter((statement) => tree.getType(statement).endsWith("function_declaration")).map((statement) => tree.getText(tree.findChildByField(statement, "name")));
  if (functionNames.length === 0) return false;
  const variables = program.findNodesInFunction(node, "variable_declaration").flatMap(
    (declaration) => tree.getNamedChildren(declaration).flatMap((declarator) => getDeclaredNames2(program, declarator))
  );
  const variableNames = new Set(
    [...variables, ...getParameters2(program, node)].map((name) => tree.getText(name))
  );
  return new Set(functionNames).size < functionNames.length || functionNames.some((name) => variableNames.has(name));
}
function createSymbolProbe2(program, node, template) {
  if (isDetached(program, node)) return { insertions: [] };
  const { tree } = program;
  const { variable } = template;
  const body = tree.findChildByField(node, "body");
  const parameterNames = getParameters2(program, node).map((name) => program.getRawText(name));
  const initCode = `const ${variable} = ${template.sender}${formatReturnTypeArgument(program, node)}(${template.idArguments}); ${formatCaptures2(variable, template)}`;
  const enterCode = `${initCode}${variable}.enter(${parameterNames.length > 0 ? `{ ${parameterNames.join(", ")} }` : ""});`;
  const isAsync = tree.findChildByType(node, "async") !== NONE;
  const leaveCode = `} catch (error) { ${variable}.fail(error); throw error } finally { ${variable}.leave(${isAsync || ""}) }`;
  if (tree.getType(body) !== "statement_block") {
    const { open: open2, close } = getResultWrapper(program, node, body, variable);
    const openingLines = suppressTypeErrors(program, template, `{ ${enterCode} try { return ${open2}`);
    return {
      insertions: createWrappingInsertions(
        program,
        body,
        openingLines,
        `${close} ${leaveCode} }`.trimStart()
      )
    };
  }
  const bodyStatements = tree.getNamedChildren(body);
  const superCallIndex = bodyStatements.findIndex((statement) => /^super\s*\(/.test(tree.getText(statement)));
  const statements = bodyStatements.slice(superCallIndex + 1).filter((statement) => !isDirective(program, statement));
  const end = tree.getEnd(body) - 1;
  const [firstStatement] = statements;
  if (firstStatement === void 0) {
    const lines = suppressTypeErrors(
      program,
      template,
      `; ${enterCode} ${variable}.leave();`.slice(bodyStatements.length > 0 ? 0 : 2)
    );
    return { insertions: [program.createInsertionBefore(end, lines)] };
  }
  if (isFunctionScopeRequired(program, node, statements))
    return {
      insertions: [
        createInsertionAbove(program, firstStatement, suppressTypeErrors(program, template, enterCode))
      ],
      isEntryOnly: true
    };
  const resultInsertions = createResultInsertions(program, node, variable).filter(
    ({ offset }) => offset > tree.getStart(firstStatement)
  );
  const open = createInsertionAbove(
    program,
    firstStatement,
    suppressTypeErrors(program, template, `${enterCode} try {`),
    "open"
  );
  return { insertions: [open, ...resultInsertions, program.createInsertionBefore(end, [leaveCode], "close")] };
}
function createSender2(program, name, channel, probeOffsets) {
  const probedScripts = program.scripts.filter(
    ({ start, end }) => probeOffsets.some((offset) => start <= offset && offset <= end)
  );
  const isShared = probedScripts.length > 1 && !/\.html?$/i.test(program.file);
  const targetScripts = isShared ? probedScripts.filter(({ attributes }) => !/\bsetup\b/.test(attributes)).slice(0, 1) : probedScripts;
  const code = generateSenderCode(name, channel, isTypeScript(program.file, program.scripts));
  const lines = [`/* eslint-disable */ // ${SENDER_COMMENT}`, "// prettier-ignore", TS_IGNORE_DIRECTIVE, code];
  return targetScripts.map((script) => program.createInsertionAtEnd(script, lines));
}
var javascriptDialect = {
  types: {
    container: /* @__PURE__ */ new Set([...STATEMENT_LIST_TYPES2, "class_body", "jsx_element"]),
    function: createNameSet(`function_declaration function_expression generator_function_declaration generator_function
      arrow_function method_definition`),
    class: createNameSet("class_declaration abstract_class_declaration class"),
    import: createNameSet("import_statement"),
    jump: createNameSet(
      "return_statement throw_statement break_statement continue_statement export_statement"
    ),
    assignment: createNameSet("assignment_expression augmented_assignment_expression update_expression"),
    call: createNameSet("call_expression"),
    access: createNameSet("member_expression subscript_expression non_null_expression"),
    suspension: createNameSet("await_expression yield_expression")
  },
  hasBlockComments: true,
  getDeclaredNames: getDeclaredNames2,
  wrapExpression: (code) => `async function* capture() { return (${code}) }`,
  getSenderName: (label) => `_dsh_${label}`,
  isProbeLocation: isProbeLocation2,
  createLineProbe: createLineProbe2,
  createSymbolProbe: createSymbolProbe2,
  createSender: createSender2
};

// src/languages/probes/program.ts
var ParsedProgram = class {
  file;
  /** The file's content as Latin-1: one character per byte. */
  raw;
  tree;
  dialect;
  scripts;
  parents;
  constructor(file, raw, tree, dialect, scripts) {
    this.file = file;
    this.raw = raw;
    this.tree = tree;
    this.dialect = dialect;
    this.scripts = scripts;
    this.parents = new Int32Array(tree.getSubtreeEnd(0)).fill(NONE);
    for (let node = 0; node < tree.getSubtreeEnd(0); node++)
      for (let child = node + 1; child < tree.getSubtreeEnd(node); child = tree.getSubtreeEnd(child))
        this.parents[child] = node;
  }
  getParent(node) {
    return this.parents[node] ?? NONE;
  }
  hasCategory(category, node) {
    return this.dialect.types[category].has(this.tree.getType(node)) && this.tree.isNamed(node);
  }
  /** Returns the original bytes of `node`. The tree's source has placeholders for non-ASCII bytes. */
  getRawText(node) {
    return node === NONE ? "" : this.raw.slice(this.tree.getStart(node), this.tree.getEnd(node));
  }
  /** Returns the text of `node`, decoded as UTF-8. */
  getDecodedText(node) {
    return Buffer.from(this.getRawText(node), "latin1").toString();
  }
  /**
   * Returns the nodes in the subtree of `root`, inclusive, that satisfy `predicate`. Does not descend into nodes
   * that satisfy `shouldSkip`.
   */
  findNodes(root, predicate, shouldSkip) {
    const matches = [];
    if (root === NONE) return matches;
    for (let node = root; node < this.tree.getSubtreeEnd(root); ) {
      if (predicate(node)) matches.push(node);
      node = node !== root && shouldSkip?.(node) ? this.tree.getSubtreeEnd(node) : node + 1;
    }
    return matches;
  }
  /** Returns the nodes of `type` in the function `owner`, excluding those in nested functions and classes. */
  findNodesInFunction(owner, type) {
    const isNestedScope = (node) => this.hasCategory("function", node) || this.hasCategory("class", node);
    return this.findNodes(owner, (node) => this.tree.getType(node) === type, isNestedScope);
  }
  /** Returns the ancestors of `node`, innermost first. */
  getAncestors(node) {
    const ancestors = [];
    for (let ancestor = this.getParent(node); ancestor !== NONE; ancestor = this.getParent(ancestor))
      ancestors.push(ancestor);
    return ancestors;
  }
  containsNode(ancestor, descendant) {
    return ancestor <= descendant && descendant < this.tree.getSubtreeEnd(ancestor);
  }
  /** Whether `node` names a variable, as opposed to a member or a keyword argument. */
  isVariable(node) {
    const { tree } = this;
    if (!/^(?:type_|shorthand_property_)?identifier(?:_pattern)?$/.test(tree.getType(node))) return false;
    const isKeywordName = tree.getFieldName(node) === "name" && tree.getType(this.getParent(node)) === "keyword_argument";
    return !isKeywordName && tree.getType(node - 1) !== ".";
  }
  /** Returns the leftmost operand of a chain of calls and accesses. */
  getChainRoot(node) {
    const isChainLink = (candidate) => this.hasCategory("access", candidate) || this.hasCategory("call", candidate);
    while (isChainLink(node) || this.tree.getType(node) === "parenthesized_expression")
      node = this.tree.findFirstNamedChild(node);
    return node;
  }
  isCode(offset) {
    return this.scripts.some(({ start, end }) => start <= offset && offset < end);
  }
  isComment(offset) {
    const { comments } = this.tree;
    let [low, high] = [0, comments.length];
    while (low < high) {
      const middle = low + high >>> 1;
      if (comments[middle].end <= offset) low = middle + 1;
      else high = middle;
    }
    return low < comments.length && comments[low].start <= offset;
  }
  /**
   * Returns the indentation before `offset`. Returns undefined if the line has non-whitespace text before
   * `offset`.
   */
  getIndent(offset) {
    let start = offset;
    while (this.raw[start - 1] === " " || this.raw[start - 1] === "	") start--;
    const isFileStart = start === 0 || start === 3 && this.raw.startsWith("ï»¿");
    return isFileStart || this.raw[start - 1] === "\n" ? this.raw.slice(start, offset) : void 0;
  }
  /** Creates an insertion before the token at `offset`, as whole lines if the token starts its line. */
  createInsertionBefore(offset, lines, role = "lone") {
    const indent = this.getIndent(offset);
    return indent === void 0 ? { offset, lines, role } : { offset: offset - indent.length, lines, role, indent };
  }
  /** Creates an insertion after the last line of `script`. */
  createInsertionAtEnd(script, lines) {
    return this.createInsertionBefore(script.end, lines);
  }
  /**
   * Counts the syntax errors. The grammars reject some valid code, so callers accept any edit that does not
   * increase the count.
   */
  countErrors() {
    const { tree } = this;
    const isMissing = (node) => node > 0 && tree.getStart(node) === tree.getEnd(node);
    const isSyntaxError = (node) => tree.getType(node) === "ERROR" || isMissing(node) || !this.dialect.hasBlockComments && this.hasCategory("container", node) && this.isBadlyIndented(node);
    return this.findNodes(0, isSyntaxError).length + (tree.syntaxErrorLine === void 0 ? 0 : 1);
  }
  /** Whether `block` is empty or inconsistently indented, both of which the Python grammar accepts. */
  isBadlyIndented(block) {
    const statements = this.tree.getNamedChildren(block);
    const indents = new Set(statements.flatMap((node) => this.getIndent(this.tree.getStart(node)) ?? []));
    if (block === 0) indents.add("");
    return indents.size > 1 || block > 0 && statements.length === 0;
  }
};

// src/languages/probes/python.ts
var UNPROBEABLE_TYPES = createNameSet(
  "function_definition decorated_definition class_definition future_import_statement case_clause"
);
var FRAME_INSPECTION_PATTERN = /\b(?:_getframe|currentframe|f_back|extract_stack|inspect\.stack)\b/;
var TRACER_SOURCE = `
import _thread, functools, time
thread_state = _thread._local()
def post_record(probe, hypothesis, values, msg, level=None, captures={}):
 if getattr(thread_state, 'is_capturing', False): return
 try:
  thread_state.is_capturing, data = True, dict(values)
  for key, capture in captures.items():
   try: data[key] = capture(**values)
   except Exception as error: data[key] = error
  extra = {'round': ROUND}
  if hypothesis: extra['hypothesis'] = hypothesis
  if msg: extra['msg'] = msg
  if level: extra['level'] = level
  send(probe, data, extra)
 except Exception: pass
 finally: thread_state.is_capturing = False
class Probe:
 wrapper_factories, get_time, result = {}, staticmethod(time.perf_counter), None
 def __init__(self, probe, hypothesis=None): self.id, self.hypothesis = probe, hypothesis
 def send(self, captures={}, msg=None): post_record(self.id, self.hypothesis, {}, msg, None, captures)
 def __enter__(self): self.start_time = self.get_time(); return self
 def __exit__(self, error_type, error, _):
  elapsed_ms = round((self.get_time() - self.start_time) * 1000, 3)
  if error_type in (None, GeneratorExit): post_record(self.id, self.hypothesis, {'result': self.result, 'ms': elapsed_ms}, 'return')
  else: post_record(self.id, self.hypothesis, {'error': error, 'ms': elapsed_ms}, 'throw', 'error')
def trace(probe, hypothesis=None, captures={}):
 def enter(values):
  post_record(probe, hypothesis, values, 'enter', None, captures)
  return Probe(probe, hypothesis)
 def decorate(function):
  code = function.__code__
  if code not in Probe.wrapper_factories:
   positional_count, positional_only_count = code.co_argcount, getattr(code, 'co_posonlyargcount', 0)
   names = list(code.co_varnames); positional, keyword_only = names[:positional_count], names[positional_count:positional_count + code.co_kwonlyargcount]
   remaining_names = names[positional_count + len(keyword_only):]
   var_positional = ['*' + remaining_names.pop(0)] if code.co_flags & 4 else []
   var_keyword = ['**' + remaining_names.pop(0)] if code.co_flags & 8 else []
   parameters = positional[:positional_only_count] + ['/'] * (positional_only_count > 0) + positional[positional_only_count:] + (var_positional or ['*'] * bool(keyword_only)) + keyword_only + var_keyword
   arguments = positional + var_positional + [name + '=' + name for name in keyword_only] + var_keyword
   values = ['%r: %s' % ((name.lstrip('*'),) * 2) for name in positional + var_positional + keyword_only + var_keyword]
   def_prefix, call_prefix = ('async ', 'await ') if code.co_flags & 128 else ('', 'yield from ' if code.co_flags & 32 else '')
   template = 'def create_wrapper(_dsh_function, _dsh_enter):\\n %sdef %s(%s):\\n  with _dsh_enter({%s}) as _dsh:\\n   _dsh.result = %s_dsh_function(%s)\\n   return _dsh.result\\n return %s'
   scope = {}
   exec(compile(template % (def_prefix, code.co_name, ', '.join(parameters), ', '.join(values), call_prefix, ', '.join(arguments), code.co_name), '<dsh-debug, hidden like importlib._bootstrap>', 'exec'), function.__globals__, scope)
   Probe.wrapper_factories[code] = scope['create_wrapper']
  wrapper = functools.wraps(function)(Probe.wrapper_factories[code](function, enter))
  wrapper.__defaults__, wrapper.__kwdefaults__ = function.__defaults__, function.__kwdefaults__
  return wrapper
 return decorate
Probe.trace = staticmethod(trace)
`;
function findTargetNames(program, target) {
  const isAccess = (node) => program.hasCategory("access", node);
  return isAccess(target) ? [] : program.findNodes(target, (node) => program.tree.getType(node) === "identifier", isAccess);
}
function getDeclaredNames3(program, node) {
  const { tree } = program;
  switch (tree.getType(node)) {
    case "assignment":
    case "for_statement":
      return findTargetNames(program, tree.findChildByField(node, "left"));
    case "as_pattern_target":
      return findTargetNames(program, node);
    case "import_statement":
    case "import_from_statement":
      return tree.getNamedChildren(node).filter((child) => tree.getFieldName(child) === "name").map(
        (name) => tree.getType(name) === "aliased_import" ? tree.findChildByField(name, "alias") : name + 1
      );
    case "function_definition":
    case "class_definition":
      return [tree.findChildByField(node, "name")];
    default:
      return [];
  }
}
function isDocstring(program, node) {
  const { tree } = program;
  const value = tree.getType(node) === "expression_statement" ? node + 1 : node;
  return tree.findFirstNamedChild(program.getParent(node)) === node && /^(?:concatenated_)?string$/.test(tree.getType(value));
}
function isProbeLocation3(program, node) {
  const { tree } = program;
  const isStatement = program.hasCategory("container", program.getParent(node)) && tree.isNamed(node);
  return isStatement && !UNPROBEABLE_TYPES.has(tree.getType(node)) && !isDocstring(program, node);
}
function createLineInsertion(program, node, lines) {
  if (node === void 0) return [];
  const insertion = program.createInsertionBefore(program.tree.getStart(node), lines);
  const isContinued = /\\\r?\n$/.test(program.raw.slice(Math.max(0, insertion.offset - 3), insertion.offset));
  return insertion.indent === void 0 || isContinued ? [] : [insertion];
}
function formatCaptures3(captures, parameters = "") {
  return `{${captures.map(({ key, code }) => `${key}: lambda${parameters}: (${code})`).join(", ")}}`;
}
function createLineProbe3(program, statement, { sender, idArguments, captures }) {
  return createLineInsertion(program, statement, [
    `${sender}(${idArguments}).send(${captures.length ? formatCaptures3(captures) : ""})`
  ]);
}
function getParameters3(program, node) {
  const { tree } = program;
  return tree.getNamedChildren(tree.findChildByField(node, "parameters")).flatMap(
    (parameter) => program.findNodes(parameter, (name) => tree.getType(name) === "identifier").slice(0, 1)
  );
}
function isUnwrappable(program, node) {
  const { tree } = program;
  const isAsyncGenerator = tree.getType(node + 1) === "async" && program.findNodesInFunction(node, "yield").length > 0;
  return isAsyncGenerator || FRAME_INSPECTION_PATTERN.test(tree.getText(node));
}
function createSymbolProbe3(program, node, template) {
  const { tree } = program;
  const { sender, idArguments, captures } = template;
  const parameters = getParameters3(program, node);
  if (isUnwrappable(program, node)) {
    const parameterCaptures = parameters.map((name) => ({
      key: toStringLiteral(program.getDecodedText(name)),
      code: program.getRawText(name)
    }));
    const firstStatement = tree.getNamedChildren(tree.findChildByField(node, "body")).find((statement) => !isDocstring(program, statement));
    const probeCode = `${sender}(${idArguments}).send(${formatCaptures3([...parameterCaptures, ...captures])}, "enter")`;
    return { insertions: createLineInsertion(program, firstStatement, [probeCode]), isEntryOnly: true };
  }
  const parameterList = [...parameters.map((name) => program.getRawText(name)), "**_dsh"].join(", ");
  const capturesArgument = captures.length > 0 ? `, captures=${formatCaptures3(captures, ` ${parameterList}`)}` : "";
  return {
    insertions: createLineInsertion(program, node, [`@${sender}.trace(${idArguments}${capturesArgument})`])
  };
}
function createSender3(program, name, { round, senders }) {
  const { tree } = program;
  const firstStatement = tree.getNamedChildren(0).find((node) => !isDocstring(program, node) && tree.getType(node) !== "future_import_statement");
  const scopeLiteral = `{"__name__": "dsh_debug", "send": ${senders.python}, "ROUND": ${round}}`;
  const code = `${name} = (lambda scope: exec(${toStringLiteral(TRACER_SOURCE.trim())}, scope) or scope["Probe"])(${scopeLiteral})`;
  return createLineInsertion(program, firstStatement, [
    `# ${SENDER_COMMENT}`,
    `${code}  # type: ignore  # noqa  # fmt: skip`
  ]);
}
var pythonDialect = {
  types: {
    container: createNameSet("module block"),
    function: createNameSet("function_definition lambda"),
    class: createNameSet("class_definition"),
    import: createNameSet("import_statement import_from_statement"),
    jump: createNameSet(
      "return_statement raise_statement break_statement continue_statement assert_statement"
    ),
    assignment: createNameSet("assignment augmented_assignment named_expression delete_statement"),
    call: createNameSet("call"),
    access: createNameSet("attribute subscript"),
    suspension: createNameSet("await yield")
  },
  hasBlockComments: false,
  getDeclaredNames: getDeclaredNames3,
  wrapExpression: (code) => `capture = (${code})
`,
  getSenderName: (label) => `_dsh_${label}`,
  isProbeLocation: isProbeLocation3,
  createLineProbe: createLineProbe3,
  createSymbolProbe: createSymbolProbe3,
  createSender: createSender3
};

// src/languages/probes/read-program.ts
var GRAMMAR_RESOLVERS = {
  typescript: () => new URL("./grammars/tree-sitter-typescript.wasm", import.meta.url).href,
  tsx: () => new URL("./grammars/tree-sitter-tsx.wasm", import.meta.url).href,
  python: () => new URL("./grammars/tree-sitter-python.wasm", import.meta.url).href,
  java: () => new URL("./grammars/tree-sitter-java.wasm", import.meta.url).href
};
var MARKUP_FILE_PATTERN = createExtensionPattern(SCRIPT_HOST_EXTENSIONS, "i");
var SCRIPT_FILE_PATTERN = createExtensionPattern(JS_EXTENSIONS, "i");
var SCRIPT_PATTERN = /<!--[^]*?-->|<script\b((?:"[^"]*"|'[^']*'|[^>"'])*)>([^]*?)<\/script/gi;
var NON_JS_TYPE_PATTERN = /\btype\s*=\s*(?!["']?(?:module|(?:text|application)\/(?:javascript|babel))\b)/i;
var UTF16_BOM_PATTERN = /^(?:\xff\xfe|\xfe\xff)/;
var MAX_PROGRAM_BYTES = 2 * 1024 * 1024;
var parsers = /* @__PURE__ */ new Map();
function findDialect(file) {
  if (SCRIPT_FILE_PATTERN.test(file) || MARKUP_FILE_PATTERN.test(file)) return javascriptDialect;
  if (/\.pyw?$/i.test(file)) return pythonDialect;
  return /\.java$/i.test(file) ? javaDialect : void 0;
}
function findScripts(file, rawText) {
  if (!MARKUP_FILE_PATTERN.test(file)) return [{ start: 0, end: rawText.length, attributes: "" }];
  return [...rawText.matchAll(SCRIPT_PATTERN)].flatMap(({ index, 1: attributes, 2: code }) => {
    if (attributes === void 0 || NON_JS_TYPE_PATTERN.test(attributes)) return [];
    const start = index + `<script${attributes}>`.length;
    return { start, end: start + code.length, attributes };
  });
}
function selectGrammar(dialect, file, scripts) {
  if (dialect !== javascriptDialect) return dialect === pythonDialect ? "python" : "java";
  const hasJsx = /x$/i.test(file) || scripts.some(({ attributes }) => /lang=.?tsx/.test(attributes));
  return isTypeScript(file, scripts) && !hasJsx ? "typescript" : "tsx";
}
function createParserInput(rawText, scripts, dialect) {
  const nonAsciiPattern = isUtf8(Buffer.from(rawText, "latin1")) ? /[\x80-\xff]+/g : /(?:[\x81-\xfe][@-\xfe]|[\x80-\xff])+/g;
  const asciiText = rawText.replace(/^\xef\xbb\xbf/, dialect === pythonDialect ? "\uFEFF\uFEFF\uFEFF" : "   ").replace(/\r(?!\n)/g, "\n").replace(
    nonAsciiPattern,
    (bytes) => bytes.replace(/[^]/g, (byte) => String.fromCharCode(97 + byte.charCodeAt(0) % 26))
  );
  let text = "";
  for (const { start, end } of scripts)
    text += asciiText.slice(text.length, start).replace(/[^\n]/g, " ").replace(/^ /, ";") + asciiText.slice(start, end);
  return text;
}
async function readProgram(file, rawText) {
  const dialect = findDialect(file);
  if (!dialect || rawText.length > MAX_PROGRAM_BYTES || UTF16_BOM_PATTERN.test(rawText)) return void 0;
  const scripts = findScripts(file, rawText);
  const grammar = selectGrammar(dialect, file, scripts);
  if (!parsers.has(grammar)) parsers.set(grammar, loadGrammar(GRAMMAR_RESOLVERS[grammar]()));
  try {
    const parse = await parsers.get(grammar);
    return new ParsedProgram(
      file,
      rawText,
      parse(createParserInput(rawText, scripts, dialect)),
      dialect,
      scripts
    );
  } catch {
    parsers.clear();
    return void 0;
  }
}
async function readExpression(file, code) {
  const rawText = findDialect(file).wrapExpression(code);
  const program = await readProgram(MARKUP_FILE_PATTERN.test(file) ? "capture.ts" : file, rawText);
  if (!program || program.countErrors() > 0 || program.tree.comments.length > 0) return void 0;
  const { tree } = program;
  const [node] = program.findNodes(0, (candidate) => tree.getType(candidate) === "parenthesized_expression");
  if (node === void 0 || program.getRawText(node) !== `(${code})`) return void 0;
  return tree.getType(tree.findFirstNamedChild(node)) === "sequence_expression" ? void 0 : { program, node };
}

export {
  createNameSet,
  toStringLiteral,
  SENDER_COMMENT,
  MAX_PROGRAM_BYTES,
  findDialect,
  readProgram,
  readExpression
};
