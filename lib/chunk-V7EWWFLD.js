import {
  EMPTY_EXPR,
  FactsBuilder,
  createOpaque,
  getSymbolOffsets,
  hasReferences
} from "./chunk-24LRCVA2.js";
import {
  TYPE_DECLARATION_FILE_PATTERN
} from "./chunk-OWT4F2YT.js";

// src/languages/js/extract.ts
import { parseSync, rawTransferSupported } from "oxc-parser";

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

// src/languages/js/commonjs.ts
var EXPORT_TARGET_PATTERN = /^(?:module\.)?exports(?:\.([^.]+))?$/;
var EXPORTS_PREFIX = "exports.";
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
      const module = { kind: "import", from: node.source.value };
      builder.hashText(node.source.value);
      const operand = node.qualifier ? readTypeName(builder, node.qualifier, module) : module;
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

// src/languages/js/patterns.ts
var REPLACING_OPERATORS = /* @__PURE__ */ new Set(["=", "||=", "&&=", "??="]);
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
function destructurePattern(builder, node, readValue, visitTarget) {
  switch (node.type) {
    case "ObjectPattern":
      for (const item of node.properties) {
        if (item.type === "RestElement") destructurePattern(builder, item, readValue, visitTarget);
        else destructurePattern(builder, item.value, () => readKey(builder, readValue(), item), visitTarget);
      }
      return;
    case "ArrayPattern":
      return node.elements.forEach((item, index) => {
        const readElement2 = () => {
          builder.hashNumber(index);
          return { kind: "member", operand: readValue(), name: String(index) };
        };
        if (item)
          destructurePattern(
            builder,
            item,
            item.type === "RestElement" ? readValue : readElement2,
            visitTarget
          );
      });
    case "AssignmentPattern": {
      const readValueOrDefault = () => ({
        kind: "union",
        options: [readValue(), builder.readers.readExpression(builder, node.right)]
      });
      return destructurePattern(builder, node.left, readValueOrDefault, visitTarget);
    }
    case "RestElement":
      return destructurePattern(builder, node.argument, readValue, visitTarget);
    default:
      visitTarget(node, readValue);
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
    (target, readValue) => addDeclaration(builder, getMemberPath(target), target.start, readValue())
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
    (target, readValue) => builder.addStatement({
      kind: "assignment",
      line,
      target: builder.readers.readExpression(builder, target),
      value: readValue()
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

// src/languages/js/script-builder.ts
var ScriptBuilder = class extends FactsBuilder {
  readers;
  constructor(source, readers) {
    super(source);
    this.readers = readers;
  }
};
function readString(builder, text, node) {
  builder.hashLabel("text");
  builder.hashString(text, node);
  return { kind: "string", text };
}

// src/languages/js/jsx.ts
var INTRINSIC_TAG_PATTERN = /^[a-z]|-/;
var EDGE_LINE_BREAK_PATTERN = /^[ \t\r]*\n[ \t\r\n]*|[ \t\r]*\n[ \t\r\n]*$/g;
var WHITESPACE_PATTERN = /[ \t\r\n]+/g;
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
var MERGE_FUNCTION_PATTERN = /^(Object|_|lodash)\.(assign|extend|merge)$/;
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

// src/languages/js/branches.ts
var PATH_OR_METHOD_PATTERN = /^(\/|(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$)/;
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
function readGuardedBranch(builder, fields, offset, readBranch2) {
  if (fields.length === 0) return readBranch2();
  const statement = {
    kind: "expression",
    line: builder.getLine(offset),
    value: { kind: "object", fields },
    branchLength: 0
  };
  builder.addStatement(statement);
  const statements = builder.symbol.body;
  const startIndex = statements.length;
  readBranch2();
  statement.branchLength = statements.length - startIndex;
}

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
    (target, readValue) => {
      const symbol = builder.openSymbol(getMemberPath(target), "variable", getSymbolOffsets(target));
      symbol.value = readValue();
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

// src/languages/js/extract.ts
var RECURSIVE_READERS = {
  readExpression,
  readReturn,
  readDefinition,
  readStatements,
  readExportAssignment
};
var TYPESCRIPT_FILE_PATTERN = /\.[cm]?ts$/;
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
var canUseRawTransfer;
function parseWithOxc(text, lang, sourceType) {
  canUseRawTransfer ??= rawTransferSupported();
  try {
    return parseSync("", text, {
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

export {
  load,
  extractScripts,
  readSnippet
};
