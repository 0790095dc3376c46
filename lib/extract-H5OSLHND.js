import {
  loadGrammar
} from "./chunk-3TAUUUF6.js";
import {
  NONE
} from "./chunk-FSTCISX3.js";
import {
  EMPTY_HASH,
  mixText,
  mixToken
} from "./chunk-2W5KEKR3.js";

// src/languages/java/tokens.ts
var ESCAPE_PATTERN = /\\(?:u+([\da-fA-F]{4})|([0-3]?[0-7]{1,2})|(\r?\n|.))/g;
var ESCAPE_CHARACTERS = {
  n: "\n",
  t: "	",
  r: "\r",
  b: "\b",
  f: "\f",
  s: " "
};
function stripIndent(block) {
  const lines = block.split(/\r?\n/).slice(1);
  const indent = lines.filter((line, lineIndex) => line.trim() || lineIndex === lines.length - 1).reduce((minIndent, line) => Math.min(minIndent, line.length - line.trimStart().length), Infinity);
  return lines.map((line) => line.slice(indent).trimEnd()).join("\n");
}
function parseStringLiteral(literal) {
  const text = literal.startsWith('"""') ? stripIndent(literal.slice(3, -3)) : literal.slice(1, -1);
  if (!text.includes("\\")) return text;
  return text.replace(ESCAPE_PATTERN, (_, hex, octal, character = "") => {
    if (hex || octal) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal, 8));
    return character.endsWith("\n") ? "" : ESCAPE_CHARACTERS[character] ?? character;
  });
}
var SENTENCE_END_PATTERN = new RegExp("\\.(?:\\s|$)|。|\\n\\s*(?:\\n|@|<p>)|(?<=\\p{Script=Han}[)）]?) *\\n", "u");
function findDocSummary(tree, node) {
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
var TokenHasher = class {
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
        const isTextBlock = firstCharacter === '"' && text.startsWith('"""', start) && !tree.getText(currentNode).includes("�");
        hash = isTextBlock ? mixText(hash, parseStringLiteral(tree.getText(currentNode))) : mixToken(hash, source, start, tree.getEnd(currentNode));
      }
    }
    return hash;
  }
};

// src/languages/java/types.ts
var EMPTY_EXPR = { kind: "opaque", parts: [] };
function parseDottedName(text) {
  if (!text.includes(".")) return { kind: "name", name: text };
  const [rootName, ...memberNames] = text.split(".").map((part) => part.trim());
  return memberNames.reduce((operand, name) => ({ kind: "member", operand, name }), {
    kind: "name",
    name: rootName
  });
}
function readType(tree, node) {
  switch (tree.getType(node)) {
    case "generic_type": {
      const operand = readType(tree, node + 1);
      const args = tree.getNamedChildren(tree.getSubtreeEnd(node + 1)).map((arg) => readType(tree, arg));
      return args.length > 0 ? { kind: "generic", operand, args } : operand;
    }
    case "scoped_type_identifier":
      return {
        kind: "member",
        operand: readType(tree, node + 1),
        name: tree.getText(tree.getSubtreeEnd(node) - 1)
      };
    case "array_type":
      return { kind: "list", items: [readType(tree, node + 1)] };
    case "catch_type": {
      const options = tree.getNamedChildren(node).map((option) => readType(tree, option));
      return options.length === 1 ? options[0] : { kind: "union", options };
    }
    case "annotated_type":
      return readType(tree, tree.getNamedChildren(node).at(-1));
    case "wildcard":
      return tree.getType(tree.getSubtreeEnd(node) - 1) === "?" ? EMPTY_EXPR : readType(tree, tree.getNamedChildren(node).at(-1));
    case "":
    case "ERROR":
      return EMPTY_EXPR;
    default:
      return { kind: "name", name: tree.getText(node) };
  }
}
function readVariableType(tree, typeNode, declarator) {
  const declaredType = readType(tree, typeNode);
  if (declaredType === EMPTY_EXPR || declaredType.kind === "name" && declaredType.name === "var")
    return void 0;
  return tree.findChildByField(declarator, "dimensions") < 0 ? declaredType : { kind: "list", items: [declaredType] };
}

// src/languages/java/body.ts
var hasReferences = (expr) => expr !== EMPTY_EXPR && expr.kind !== "constant";
function createOpaque(exprs) {
  const parts = exprs.filter(hasReferences);
  return parts.length > 0 ? { kind: "opaque", parts } : EMPTY_EXPR;
}
function isRepeatable(expr) {
  if (expr.kind === "call") return expr.args.length === 0 && isRepeatable(expr.callee);
  return expr.kind === "name" || expr.kind === "this" || expr.kind === "member" && isRepeatable(expr.operand);
}
var BodyReader = class {
  statements = [];
  tree;
  declareSymbol;
  /** The values that the innermost switch expression can yield. */
  yieldedValues = [];
  constructor(tree, declareSymbol) {
    this.tree = tree;
    this.declareSymbol = declareSymbol;
  }
  addStatement(node, value, kind = "expression") {
    if (hasReferences(value)) this.statements.push({ kind, line: this.tree.getStartLine(node), value });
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
        return { kind: "string", text: parseStringLiteral(tree.getText(node)) };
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
        return this.readObjectCreation(node, readType(tree, tree.findChildByField(node, "type")));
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
        const operand = createOpaque(this.readChildren(node).slice(1));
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
          return createOpaque([left, this.readExpression(tree.getNamedChildren(node)[1] ?? NONE)]);
        this.addDeclaration(node, tree.findChildByField(node, "right"));
        return createOpaque([left]);
      }
      case "type_pattern":
      case "record_pattern_component":
        if (tree.getSubtreeEnd(node + 1) < tree.getSubtreeEnd(node))
          this.addDeclaration(node, node + 1, false, tree.getSubtreeEnd(node) - 1);
        return EMPTY_EXPR;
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
        return readType(tree, node);
      case "":
        return EMPTY_EXPR;
      default:
        return tree.isLeaf(node) ? { kind: "constant", text: tree.getText(node) } : createOpaque(this.readChildren(node));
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
    return typeArgumentsNode === NONE ? call : { ...call, types: tree.getNamedChildren(typeArgumentsNode).map((type) => readType(tree, type)) };
  }
  readAnnotation(node) {
    const { tree } = this;
    const callee = parseDottedName(tree.getText(tree.findChildByField(node, "name")));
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
    const canBeString = parts.some(({ kind }) => kind === "string") || parts.every(hasReferences);
    return isAddition(node) && canBeString ? { kind: "concat", parts } : createOpaque(parts);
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
    return EMPTY_EXPR;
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
    this.statements.push({ ...statement, ...type && { type }, ...value !== EMPTY_EXPR && { value } });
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

// src/languages/java/symbols.ts
function addModifier(symbol, modifier) {
  if (!symbol.modifiers?.includes(modifier)) symbol.modifiers = [...symbol.modifiers ?? [], modifier];
}
var DeclarationReader = class {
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
      else if (type === "superclass") baseTypes.push(readType(tree, tree.findFirstNamedChild(child)));
      else if (type === "super_interfaces" || type === "extends_interfaces") {
        baseTypes.push(
          ...tree.getNamedChildren(tree.findFirstNamedChild(child)).map((base) => readType(tree, base))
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
    const doc = findDocSummary(this.tree, node);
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
      typeBounds.set(name, readType(tree, tree.findFirstNamedChild(bound)));
      for (const type of tree.getNamedChildren(bound)) body.addStatement(type, readType(tree, type));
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
      if (field === "type") symbol.type = readType(tree, child);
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
      if (value !== EMPTY_EXPR) symbol.value = value;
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

// src/languages/java/extract.ts
var isAlwaysLeaf = () => true;
var LEAF_PREDICATES = {
  string_literal: isAlwaysLeaf,
  scoped_identifier: isAlwaysLeaf,
  integral_type: isAlwaysLeaf,
  floating_point_type: isAlwaysLeaf
};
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
  const exports = collectExports(source.file, symbols);
  return {
    language: "java",
    symbols,
    imports,
    exports,
    namespace,
    ...syntaxErrorLine && { syntaxErrorLine }
  };
}
async function load() {
  const parse = await loadGrammar(
    new URL("./grammars/tree-sitter-java.wasm", import.meta.url).href,
    LEAF_PREDICATES
  );
  return (source) => {
    const tree = parse(source.text);
    if (!tree.syntaxErrorLine || !source.text.includes("�\\")) return buildFacts(tree, source);
    const text = source.text.replaceAll('�\\"', '�_"');
    return buildFacts(parse(text), { ...source, text });
  };
}
export {
  load
};
