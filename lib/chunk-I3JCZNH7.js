import {
  ANALYSIS_MESSAGES
} from "./chunk-YP2BX4S2.js";
import {
  ATTRIBUTE_LOOKUP_LANGUAGES,
  COMPUTED_ACCESS_KEY,
  ExprNode,
  FRAMEWORK_PLUGINS,
  MAX_FOLLOWED_CALL_DEPTH,
  MAX_WRAPPER_DEPTH,
  Project,
  RouteTable,
  STRING_LITERAL_KEY,
  bindArguments,
  canAcceptCall,
  createCycleGuard,
  createHttpMethodGroup,
  createLanguageFilter,
  createProgram,
  createRequestMatcher,
  evaluateExpression,
  evaluateType,
  findAliasReferences,
  findAssignedMemberNames,
  findCallSites,
  findDependencyKeyReferences,
  findDependencyReferences,
  findDynamicUses,
  findExpandoAssignment,
  findImporters,
  findLifecycleHookUses,
  findMemberUses,
  findModuleReferences,
  findReferences,
  findReferencesByName,
  findReferencesToLocal,
  findSubclasses,
  findSymbols,
  flattenCallees,
  formatAccessChain,
  getBoundLocal,
  getJavaBuild,
  getLinearization,
  getPayloadAspects,
  getReferenceSemantics,
  getRouterKeys,
  hasOnlyExplicitConstructions,
  hasOnlyKnownCallers,
  hasRule,
  isAmbiguousNameMatch,
  isCallbackOption,
  isConfigurationMember,
  isElement,
  isEnumerableConstant,
  isExported,
  isInSignature,
  isLikelyInjected,
  isMember,
  isNonEscapingClass,
  isOmittedFromResponses,
  isPlausibleNameMatch,
  isRepresentationMethod,
  isSubclass,
  isUnreferencedModelMethod,
  isValidationRule,
  joinPaths,
  locateDeclaration,
  matchesGlobalRule,
  matchesPlaceholderPattern,
  matchesRule,
  mayHaveExternalCallers,
  parseSymbolId,
  resolveAccess,
  resolveExport,
  resolveHandlerSymbol,
  resolveModule,
  resolveReference,
  resolveTopLevelName
} from "./chunk-6GLN5E6B.js";
import {
  findNoiseReason,
  getBaseName,
  matchesAnyGlob
} from "./chunk-QED64NMY.js";
import {
  collectFailures,
  isolateFailure
} from "./chunk-FSLE4PCL.js";
import {
  computeFingerprint
} from "./chunk-LUFFZ5S2.js";
import {
  memoize,
  memoizeByName
} from "./chunk-3XXSWDEU.js";
import {
  collectIdentifiers,
  forEachChild,
  forEachRoot,
  splitIdentifiers
} from "./chunk-AOZF4UIS.js";
import {
  addToGroup,
  deduplicate,
  groupBy
} from "./chunk-YFMUW6RF.js";
import {
  findExtractor
} from "./chunk-IX7NO36Y.js";
import {
  MAVEN_MANIFEST,
  NPM_MANIFEST,
  PYPROJECT_MANIFEST,
  createAlternation
} from "./chunk-OWT4F2YT.js";
import {
  EMPTY_HASH,
  mixNumber,
  mixText
} from "./chunk-2W5KEKR3.js";

// src/impact/diff/symbol-change.ts
function getSymbolWithDescendants(symbol) {
  return [symbol, ...symbol.children.flatMap(getSymbolWithDescendants)];
}

// src/workspace/snapshot-view.ts
function createSnapshotView(snapshot, overrides) {
  return {
    files: snapshot.files,
    hasFile: (file) => snapshot.hasFile(file),
    isTest: (file) => snapshot.isTest(file),
    getFacts: (file) => snapshot.getFacts(file),
    prefetchFacts: (files) => snapshot.prefetchFacts(files),
    findCandidateFiles: (word) => snapshot.findCandidateFiles(word),
    getText: (file) => snapshot.getText(file),
    getContentHash: (file) => snapshot.getContentHash(file),
    ...overrides
  };
}

// src/impact/diff/bindings.ts
function computeSymmetricDifference(before, after) {
  const getKey = ({ local, from, name }) => `${local}\0${from}\0${name}`;
  const [beforeKeys, afterKeys] = [new Set(before.map(getKey)), new Set(after.map(getKey))];
  return [
    ...before.filter((item) => !afterKeys.has(getKey(item))),
    ...after.filter((item) => !beforeKeys.has(getKey(item)))
  ];
}
function getResolutionKeys(targets, getNewPath) {
  return targets.flatMap((target) => {
    if ("symbol" in target) return [getNewPath(target.symbol.file.path) + target.symbol.key];
    const value = "value" in target ? target.value : void 0;
    if (value?.kind === "module")
      return [value.module.kind === "file" ? getNewPath(value.module.file) : value.module.name];
    return value?.kind === "external" ? [value.origin] : [];
  });
}
function hasCommonResolution(before, after, getNewPath) {
  const beforeKeys = getResolutionKeys(before, getNewPath);
  return getResolutionKeys(after, (path) => path).some((key) => beforeKeys.includes(key));
}
function getResolvedSymbols(targets) {
  return targets.flatMap((target) => "symbol" in target ? [target.symbol] : []);
}
function compareImports(before, after, changedSymbols, getNewPath) {
  const changedImports = computeSymmetricDifference(before.facts.imports, after.facts.imports);
  const baseChange = {
    status: "modified",
    before: before.module,
    after: after.module,
    changedSymbols: [],
    deletedSymbols: []
  };
  const findImportLines = (predicate) => [
    before.facts.imports.find(predicate)?.line,
    after.facts.imports.find(predicate)?.line
  ];
  const names = deduplicate(
    changedImports.flatMap(
      ({ local }) => local === "*" ? [...collectIdentifiers(after.facts)] : local || []
    )
  );
  const reboundChanges = names.flatMap((name) => {
    const owners = after.findOccurrences(name).flatMap(({ expr, owner }) => expr.kind === "name" ? [owner] : []);
    const isReplaced = before.getImports(name).length > 0 && after.getImports(name).length > 0;
    const dependents = deduplicate(owners).filter((owner) => isReplaced || !changedSymbols.has(owner));
    const [beforeTargets, afterTargets] = [
      resolveTopLevelName(before, name),
      resolveTopLevelName(after, name)
    ];
    const isReexported = isReplaced && (after.semantics.hasImplicitExports || after.facts.exports.some(({ local }) => local === name));
    if (dependents.length === 0 && !isReexported || hasCommonResolution(beforeTargets, afterTargets, getNewPath))
      return [];
    const isImported = before.getImports(name).length + after.getImports(name).length > 0;
    if (!isImported && getResolvedSymbols([...beforeTargets, ...afterTargets]).every(({ file }) => file.path === after.path))
      return [];
    return [
      {
        ...baseChange,
        label: `import ${name}`,
        dependents: dependents.length > 0 ? dependents : getResolvedSymbols(afterTargets),
        lines: findImportLines(({ local }) => local === (isImported ? name : "*"))
      }
    ];
  });
  const sideEffectImports = changedImports.filter(
    ({ local, from }) => local === "" && !changedImports.some((candidate) => candidate.local === from.split(".")[0])
  );
  return [
    ...reboundChanges,
    ...sideEffectImports.map(({ from }) => ({
      ...baseChange,
      label: `import ${from}`,
      global: true,
      lines: findImportLines((candidate) => candidate.from === from)
    }))
  ];
}
function compareExports(before, after, changedSymbols, getNewPath) {
  if (!after.semantics.hasExplicitExports) return [];
  const names = computeSymmetricDifference(before.facts.exports, after.facts.exports).flatMap(
    ({ name, from }) => {
      if (name !== "*" || !from) return [name];
      return [before, after].flatMap((file) => {
        const module = resolveModule(file, from);
        return module?.kind === "file" && file.program.getFile(module.file)?.facts.exports.map((entry) => entry.name) || [];
      });
    }
  );
  return deduplicate(names).flatMap((name) => {
    const [beforeTargets, afterTargets] = [resolveExport(before, name), resolveExport(after, name)];
    const [deletedSymbols, dependents] = [getResolvedSymbols(beforeTargets), getResolvedSymbols(afterTargets)];
    if (hasCommonResolution(beforeTargets, afterTargets, getNewPath) || [...deletedSymbols, ...dependents].every((symbol) => changedSymbols.has(symbol)))
      return [];
    const status = beforeTargets.length === 0 ? "added" : afterTargets.length === 0 ? "deleted" : "modified";
    const findExportLine = ({ program, path }) => program.snapshot.getText(path).split("\n").findIndex((line) => /\bexports?\b/.test(line) && line.includes(name)) + 1 || void 0;
    return [
      {
        status,
        label: `export ${name}`,
        before: before.module,
        after: after.module,
        changedSymbols: [],
        deletedSymbols,
        dependents: status === "added" ? [] : dependents,
        lines: [findExportLine(before), findExportLine(after)]
      }
    ];
  });
}

// src/impact/diff/lines.ts
import { diffArrays } from "diff/lib/diff/array.js";
var MAX_EDIT_DISTANCE = 600;
var getFileLines = memoize(
  (file) => (file.program.snapshot.getText(file.path) ?? "").split("\n")
);
function createRange(start, end) {
  return Array.from({ length: Math.max(0, end - start + 1) }, (_, offset) => start + offset);
}
function getSymbolLines(symbol, shouldIncludeChildren) {
  const { start, end } = symbol.facts;
  const excludedChildren = shouldIncludeChildren || !symbol.parent && !symbol.file.isCode ? [] : symbol.children.filter(
    (child) => symbol.isContainer || child.kind === "field" || child.kind === "key"
  );
  const excludedLines = new Set(excludedChildren.flatMap(({ facts }) => createRange(facts.start, facts.end)));
  return createRange(start, end).filter((line) => line === symbol.line || !excludedLines.has(line));
}
function computeChangedLines(before, after) {
  const shouldIncludeChildren = !before || !after;
  const [beforeLines, afterLines] = [
    before ? getSymbolLines(before, shouldIncludeChildren) : [],
    after ? getSymbolLines(after, shouldIncludeChildren) : []
  ];
  if (!before || !after) return { oldLines: beforeLines, lines: afterLines, share: 1 };
  const getLineTexts = (file, lines2) => lines2.map((line) => getFileLines(file)[line - 1] ?? "");
  const { oldLines, lines } = diffLines(
    getLineTexts(before.file, beforeLines),
    getLineTexts(after.file, afterLines)
  );
  const changedLineCount = Math.max(oldLines.length, lines.length, 1);
  return {
    oldLines: oldLines.map((index) => beforeLines[index]),
    lines: lines.map((index) => afterLines[index]),
    share: Math.min(1, changedLineCount / Math.max(afterLines.length, 1))
  };
}
function diffLines(beforeLines, afterLines) {
  const parts = diffArrays([...beforeLines], [...afterLines], { maxEditLength: MAX_EDIT_DISTANCE });
  if (!parts)
    return {
      oldLines: createRange(0, beforeLines.length - 1),
      lines: createRange(0, afterLines.length - 1),
      gaps: []
    };
  const lineDiff = { oldLines: [], lines: [], gaps: [] };
  let [beforeIndex, afterIndex] = [0, 0];
  for (const { added, removed, count } of parts) {
    if (removed) lineDiff.oldLines.push(...createRange(beforeIndex, beforeIndex + count - 1));
    if (added) lineDiff.lines.push(...createRange(afterIndex, afterIndex + count - 1));
    if (added) lineDiff.gaps.push(beforeIndex);
    if (!added) beforeIndex += count;
    if (!removed) afterIndex += count;
  }
  return lineDiff;
}

// src/impact/diff/symbols.ts
var computeDeepHash = memoize((symbol) => {
  let [orderedHash, unorderedHash] = [symbol.facts.hash, 0];
  for (const child of symbol.children) {
    if (child.name) unorderedHash = unorderedHash + mixText(computeDeepHash(child), child.name) | 0;
    else orderedHash = mixNumber(orderedHash, computeDeepHash(child));
  }
  return mixNumber(orderedHash, unorderedHash);
});
function compareSymbols(before, after) {
  if (!before)
    return after ? [
      {
        status: "added",
        before,
        after,
        changedSymbols: getSymbolWithDescendants(after),
        deletedSymbols: []
      }
    ] : [];
  if (!after)
    return [
      {
        status: "deleted",
        before,
        after,
        changedSymbols: [],
        deletedSymbols: getSymbolWithDescendants(before)
      }
    ];
  if (computeDeepHash(before) === computeDeepHash(after)) return [];
  const pairs = pairChildren(before, after);
  const movedSymbols = findMovedSymbols(pairs);
  const changedSymbols = before.facts.hash !== after.facts.hash || movedSymbols.size > 0 && after.kind !== "module" ? [after] : [];
  const symbolChanges = [];
  const deletedSymbols = [];
  for (const [beforeChild, afterChild] of pairs) {
    const childChanges = compareSymbols(beforeChild, afterChild);
    if (afterChild?.kind === "statement" && movedSymbols.has(afterChild) && childChanges.length === 0)
      childChanges.push(createModification(beforeChild, afterChild, [afterChild]));
    for (const symbolChange of childChanges) {
      if (isSeparateChange(symbolChange)) symbolChanges.push(symbolChange);
      else {
        changedSymbols.push(...symbolChange.changedSymbols);
        deletedSymbols.push(...symbolChange.deletedSymbols);
      }
    }
  }
  if (deletedSymbols.length > 0 && !changedSymbols.includes(after)) changedSymbols.push(after);
  return changedSymbols.length > 0 ? [createModification(before, after, changedSymbols), ...symbolChanges] : symbolChanges;
}
function createModification(before, after, changedSymbols) {
  return { status: "modified", before, after, changedSymbols, deletedSymbols: [] };
}
function isSeparateChange({ status, before, after }) {
  const symbol = after ?? before;
  if (symbol.parent.isContainer) return true;
  if (!symbol.name) return false;
  return status === "modified" || symbol.kind === "field" || symbol.kind === "key" || symbol.definingExpression?.role === "value";
}
function pairChildren(before, after) {
  const [unmatchedBefore, unmatchedAfter] = [new Set(before.children), new Set(after.children)];
  const counterparts = /* @__PURE__ */ new Map();
  const getLocalKey = ({ key, parent }) => key.slice(parent.key.length).replace(/#\d+$/, "");
  const keyFunctions = [
    (symbol) => `${symbol.name} ${computeDeepHash(symbol)}`,
    getLocalKey,
    (symbol) => symbol.name || `${symbol.kind} ${symbol.label.replace(/\(.*/s, "")}`,
    (symbol) => symbol.name || (symbol.kind === "statement" ? symbol : " inline")
  ];
  for (const getKey of keyFunctions) {
    const candidatesByKey = groupBy([...unmatchedBefore].toReversed(), getKey);
    for (const symbol of unmatchedAfter) {
      const counterpart = candidatesByKey.get(getKey(symbol))?.pop();
      if (!counterpart) continue;
      counterparts.set(symbol, counterpart);
      unmatchedBefore.delete(counterpart);
      unmatchedAfter.delete(symbol);
    }
  }
  return [
    ...after.children.map((symbol) => [counterparts.get(symbol), symbol]),
    ...[...unmatchedBefore].map((symbol) => [symbol, void 0])
  ];
}
function findMovedSymbols(pairs) {
  const movedSymbols = /* @__PURE__ */ new Set();
  let previousIndex = -1;
  for (const [beforeChild, afterChild] of pairs) {
    if (!beforeChild || !afterChild || afterChild.name) continue;
    if (beforeChild.index < previousIndex) movedSymbols.add(afterChild);
    previousIndex = beforeChild.index;
  }
  return movedSymbols;
}

// src/impact/diff/files.ts
function classifyFiles({ changes, before, after }, config) {
  const classifiedFiles = {
    ignored: [],
    unanalysed: [],
    analysed: [],
    syntaxErrorLines: /* @__PURE__ */ new Map()
  };
  for (const change of changes) {
    const { file, from, status, opaque, hasSameText } = change;
    const snapshot = status === "deleted" ? before : after;
    const ignoreReason = from && !findNoiseReason(from, config, before) ? void 0 : findNoiseReason(file, config, snapshot);
    const reason = ignoreReason ?? (hasSameText ? "formatting" : void 0);
    const facts = reason || opaque ? void 0 : snapshot.getFacts(file) ?? (from ? before.getFacts(from) : void 0);
    if (reason) classifiedFiles.ignored.push({ file, reason });
    else if (!facts) classifiedFiles.unanalysed.push({ file, cause: opaque ?? "language" });
    else {
      classifiedFiles.analysed.push(change);
      if (facts.syntaxErrorLine !== void 0 && status !== "deleted")
        classifiedFiles.syntaxErrorLines.set(file, facts.syntaxErrorLine);
    }
  }
  return classifiedFiles;
}
function applyFallbackFacts({ before, after }, syntaxErrorLines) {
  const fallbackFiles = [...syntaxErrorLines.keys()].filter(
    (file) => before.hasFile(file) && before.getFacts(file) && before.getFacts(file).syntaxErrorLine === void 0
  );
  if (fallbackFiles.length === 0) return after;
  return createSnapshotView(after, {
    getFacts: (file) => (fallbackFiles.includes(file) ? before : after).getFacts(file),
    getContentHash: (file) => (fallbackFiles.includes(file) ? before : after).getContentHash(file),
    findCandidateFiles: (identifier) => deduplicate([...after.findCandidateFiles(identifier), ...fallbackFiles]).toSorted()
  });
}
function computeSymbolChanges(change, beforeProgram, afterProgram, getNewPath) {
  const before = change.status === "added" ? void 0 : beforeProgram.getFile(change.from ?? change.file);
  const after = change.status === "deleted" ? void 0 : afterProgram.getFile(change.file);
  if (!before || !after) return computeWholeFileChanges(before, after);
  if (before.facts === after.facts && !change.from) return computeChangesByLine(before, after);
  const symbolChanges = removeShorthandChanges(compareSymbols(before.module, after.module));
  const changedSymbols = new Set(
    symbolChanges.flatMap(({ changedSymbols: changedSymbols2, deletedSymbols }) => [...changedSymbols2, ...deletedSymbols])
  );
  symbolChanges.push(
    ...compareImports(before, after, changedSymbols, getNewPath),
    ...compareExports(before, after, changedSymbols, getNewPath)
  );
  const fileChange = {
    status: "modified",
    before: before.module,
    after: after.module,
    changedSymbols: [after.module],
    global: true
  };
  if (change.from)
    symbolChanges.push({
      ...fileChange,
      label: `${before.path} → ${after.path}`,
      deletedSymbols: before.module.children.filter(({ name }) => name),
      lines: [void 0, void 0]
    });
  else if (symbolChanges.length === 0 && after.facts.syntaxErrorLine !== void 0)
    symbolChanges.push({ ...fileChange, deletedSymbols: [] });
  return symbolChanges;
}
function computeWholeFileChanges(before, after) {
  const { module, isCode } = before ?? after;
  const symbols = isCode && module.children.length > 0 ? module.children : [module];
  const symbolChanges = removeShorthandChanges(
    symbols.flatMap(
      (symbol) => before ? compareSymbols(symbol, void 0) : compareSymbols(void 0, symbol)
    )
  );
  const declarationChanges = symbolChanges.filter(
    (symbolChange) => (symbolChange.after ?? symbolChange.before).kind !== "statement"
  );
  const statementChanges = symbolChanges.filter((symbolChange) => !declarationChanges.includes(symbolChange));
  if (statementChanges.length === 0) return declarationChanges;
  const [changedSymbols, deletedSymbols] = [
    statementChanges.flatMap((symbolChange) => symbolChange.changedSymbols),
    statementChanges.flatMap((symbolChange) => symbolChange.deletedSymbols)
  ];
  return [
    ...declarationChanges,
    {
      ...statementChanges[0],
      label: statementChanges.length > 1 ? `${module.label} (top level)` : void 0,
      changedSymbols,
      deletedSymbols
    }
  ];
}
function removeShorthandChanges(symbolChanges) {
  const topLevelNames = new Set(
    symbolChanges.map(({ before, after }) => after ?? before).flatMap(({ isTopLevel, name }) => isTopLevel ? name : [])
  );
  return symbolChanges.filter(({ before, after, status }) => {
    const { kind, name, value } = after ?? before;
    return status === "modified" || kind !== "field" || value?.expr.kind !== "name" || value.name !== name || !topLevelNames.has(name);
  });
}
function computeChangesByLine(before, after) {
  const [beforeLines, afterLines] = [before, after].map(
    ({ program, path }) => program.snapshot.getText(path).split("\n")
  );
  const { oldLines, gaps } = diffLines(beforeLines, afterLines);
  const findEnclosingSymbol = (firstLine, lastLine) => after.symbols.findLast(({ facts }) => facts.start <= firstLine && lastLine <= facts.end) ?? after.module;
  const insertionSymbols = gaps.filter((insertionIndex) => !oldLines.includes(insertionIndex - 1)).map((insertionIndex) => findEnclosingSymbol(insertionIndex, insertionIndex + 1));
  const symbols = deduplicate(
    [...oldLines.map((index) => findEnclosingSymbol(index + 1, index + 1)), ...insertionSymbols].map(
      ({ enclosingDeclaration }) => enclosingDeclaration
    )
  );
  return (beforeLines.join() === afterLines.join() ? [] : symbols).map((symbol) => ({
    status: "modified",
    before: before.symbols[symbol.index],
    after: symbol,
    changedSymbols: symbol.parent ? getSymbolWithDescendants(symbol) : [symbol],
    deletedSymbols: []
  }));
}

// src/frameworks/web/http/requests.ts
var REQUEST_METHOD_PATTERN = new RegExp(
  `^\\$?${createHttpMethodGroup({ add: ["del"], omit: ["options"] })}(?:Json|JSON|Request|Form|Action|Data)?$`
);
var REQUEST_FUNCTION_PATTERN = /fetch|axios|request|^(ajax|http|api|ky|useSWR|EventSource|sendBeacon)$/i;
var NON_CLIENT_RECEIVER_PATTERN = /^(app|router|server|routes?|fastify|map|cache|\w*(Params|Storage|Map|[fF]orm)|params|headers|[cC]ookies|controls)$/;
var VENDORED_FILE_PATTERN = /(^|\/)(static|public|webapp)\/(.*\/)?(plugins|libs|vendors?)\/|\.min\.js$/;
function findRouteCallers(program, route) {
  const segment = route.path.split("/").findLast((text) => /^[\p{L}\w.-]+$/u.test(text));
  if (!segment) return [];
  const isClientFile = (path) => createLanguageFilter("js")(path) && !program.snapshot.isTest(path) && !VENDORED_FILE_PATTERN.test(path);
  const files = program.findCandidateFiles(splitIdentifiers(segment), isClientFile).flatMap((file) => findFilesUsingSegment(file, segment));
  return deduplicate(
    deduplicate(files).flatMap((file) => isClientFile(file.path) ? getRequestMatcher(file)(route) : [])
  );
}
var getRequestMatcher = memoize((file) => createRequestMatcher(findRequests(file)));
var indexStringsBySegment = memoize((file) => {
  const literals = /* @__PURE__ */ new Map();
  for (const site of file.findOccurrences(STRING_LITERAL_KEY))
    for (const segment of site.evaluateString().split(/[/?]/)) addToGroup(literals, segment, site);
  return literals;
});
function findFilesUsingSegment(file, segment) {
  const literals = indexStringsBySegment(file).get(segment) ?? [];
  const constants = literals.flatMap(
    ({ owner, role }) => role === "value" ? [owner, owner.enclosingDeclaration] : []
  );
  return literals.length > 0 ? [
    file,
    ...deduplicate(constants).flatMap(findReferences).map(({ owner }) => owner.file)
  ] : [];
}
function findRequests(file) {
  const callRequests = file.module.findCalls().flatMap((call) => resolveCallRoutes(call, 0).map((route) => ({ ...route, source: call.owner })));
  const endpointRequests = file.symbols.filter(({ name }) => name === "query").flatMap(
    (caller) => caller.returnExpressions.flatMap(
      (node) => createRoutes(node.evaluateField("url") ?? node, node.evaluateField("method"), "GET").map(
        (route) => ({
          ...route,
          source: caller
        })
      )
    )
  );
  return [...callRequests, ...endpointRequests];
}
function resolveCallRoutes(call, depth) {
  if (isElement(call) || !call.args.some(canContainUrl)) return [];
  const wrappers = depth < MAX_WRAPPER_DEPTH ? call.callee.findFunctions() : [];
  const directRoutes = parseDirectRequest(call);
  const pathArguments = depth === 0 ? call.args.flatMap((arg) => (arg.evaluateField("url") ?? arg).evaluateStrings()).filter((text) => text.includes("/")) : [""];
  if (pathArguments.length === 0) return directRoutes;
  const wrappedRoutes = wrappers.flatMap(
    (wrapper) => wrapper.findCalls().flatMap(
      (innerCall) => resolveCallRoutes(innerCall.withBindings(bindArguments(wrapper, call)), depth + 1)
    )
  ).filter(({ path }) => pathArguments.some((text) => path.includes(text)));
  const resolveMethod = ({ method }) => method === "ANY" || REQUEST_METHOD_PATTERN.test(call.name) ? directRoutes[0]?.method ?? method : method;
  return wrappedRoutes.length > 0 ? wrappedRoutes.map((route) => ({ ...route, method: resolveMethod(route) })) : directRoutes;
}
function canContainUrl({ expr }) {
  return expr.kind !== "symbol" && expr.kind !== "constant";
}
function parseDirectRequest(call) {
  const calleeMethod = REQUEST_METHOD_PATTERN.exec(call.name)?.[1]?.replace(/^del$/, "delete").toUpperCase();
  const options = call.args.slice(0, 3).filter(({ expr }) => expr.kind !== "string" && expr.kind !== "concat");
  const getOption = (name) => options.map((node) => node.evaluateField(name)).find(Boolean);
  const method = calleeMethod ? void 0 : getOption("method") ?? (call.name === "ajax" ? getOption("type") : void 0);
  const urlOption = getOption("url") ?? (method && getOption("path"));
  if (!calleeMethod && !method && !REQUEST_FUNCTION_PATTERN.test(call.name) && !(urlOption && call.callee.hasExternalOrigin("axios")))
    return [];
  const isServer = NON_CLIENT_RECEIVER_PATTERN.test(call.receiver?.name ?? "") || !!calleeMethod && call.args.slice(1).some(({ expr }) => expr.kind === "symbol");
  const url = urlOption ?? call.getArgument(0);
  if (isServer || !url) return [];
  const baseUrl = findBaseUrl(call.receiver ?? call.callee);
  return createRoutes(url, method, calleeMethod ?? "GET").map(
    (route) => baseUrl && !route.path.includes("://") ? { ...route, path: joinPaths(baseUrl, route.path) } : route
  );
}
function createRoutes(url, method, defaultMethod) {
  const methodNames = method?.evaluateStrings() ?? [defaultMethod];
  const methods = methodNames.length > 0 ? methodNames.map((text) => text.toUpperCase()) : ["ANY"];
  return url.evaluateStrings().flatMap((path) => methods.map((methodName) => ({ method: methodName, path })));
}
function findBaseUrl(client) {
  const options = client.findDefinitions().flatMap((definition) => definition.name === "create" ? definition.args : []);
  return options.map((node) => (node.evaluateField("baseURL") ?? node.evaluateField("prefixUrl"))?.evaluateString()).find(Boolean);
}

// src/frameworks/model/model-builder.ts
var DeclarationCollector = class {
  injectedValues = [];
  registrations = [];
  #entries = [];
  #edges = [];
  #routing = new RouteTable();
  #subscriptions = [];
  #publications = [];
  addEntry(entry) {
    this.#entries.push(entry);
  }
  addRoute(route) {
    this.#routing.routes.push(route);
  }
  addMount(mount) {
    this.#routing.addMount(mount);
    if (mount.child instanceof ExprNode) this.addRegistrationSite(mount.child);
  }
  addMiddleware(middleware) {
    this.#routing.addMiddleware(middleware);
  }
  addSubscription(subscription) {
    this.#subscriptions.push(subscription);
    this.addEntry(subscription);
  }
  addPublication(publication) {
    this.#publications.push(publication);
  }
  addEdge(caller, callees, options) {
    this.#edges.push({ kind: "symbol", caller, callees, ...options });
  }
  addLifecycleHook(classSymbol, methodNames, callees) {
    this.#edges.push({ kind: "hook", classSymbol, methodNames, callees });
  }
  addPayloadEdge(classSymbol, role, callees, receiverClass) {
    this.#edges.push({ kind: role, classSymbol, callees, receiverClass });
  }
  addAlias(symbol, alias) {
    this.#edges.push({ kind: "name", alias, callees: symbol });
  }
  addInjectedValues(variable, values) {
    this.injectedValues.push([variable, values]);
  }
  addRegistrationSite(node) {
    this.registrations.push(node);
  }
  resolveEntries() {
    return [...this.#routing.resolveEntries(), ...this.#entries];
  }
  resolveEdges() {
    const subscribersByChannel = groupBy(
      groupByChannelAndTopic(
        this.#subscriptions,
        ({ handler }) => handler instanceof ExprNode ? handler.expr : handler
      ),
      ([channel]) => channel
    );
    const deliveryEdges = groupByChannelAndTopic(this.#publications, ({ site }) => site.owner).flatMap(
      ([channel, topic, publishers]) => (subscribersByChannel.get(channel) ?? []).flatMap(([, subscribedTopic, subscriptions]) => {
        const callees = subscriptions.filter((subscription) => matchesSubscription(topic, subscription)).map(({ handler }) => handler);
        if (callees.length === 0) return [];
        const isGuessed = typeof topic === "string" && topic !== subscribedTopic && topic.includes("{");
        return publishers.map(({ site }) => ({
          kind: "symbol",
          caller: site.owner,
          callees,
          isGuessed
        }));
      })
    );
    return [...this.#edges, ...deliveryEdges];
  }
};
function matchesSubscription(topic, { topic: subscribedTopic, matchesTopic }) {
  if (typeof topic !== "string")
    return typeof subscribedTopic !== "string" && (topic === subscribedTopic || isSubclass(topic, subscribedTopic));
  return matchesTopic ? matchesTopic(topic) : typeof subscribedTopic === "string" && matchesPlaceholderPattern(topic, subscribedTopic);
}
function toSyntheticEdge(declaration) {
  const linearization = "receiverClass" in declaration && declaration.receiverClass ? getLinearization(declaration.receiverClass).map(({ id }) => id) : void 0;
  switch (declaration.kind) {
    case "symbol":
      return {
        kind: "symbol",
        callerId: declaration.caller.id,
        isGuessed: declaration.isGuessed || void 0,
        isZeroCost: declaration.isZeroCost || void 0,
        linearization
      };
    case "hook":
      return { kind: "hook", classId: declaration.classSymbol.id, methodNames: declaration.methodNames };
    case "name":
      return { kind: "name", ...declaration.alias };
    default:
      return { kind: declaration.kind, classId: declaration.classSymbol.id, linearization };
  }
}
function groupByChannelAndTopic(participants, getIdentity) {
  const participantsByChannel = /* @__PURE__ */ new Map();
  for (const participant of participants) {
    const keys = isolateFailure(
      () => locateDeclaration(participant.channel instanceof ExprNode ? participant.channel : void 0),
      [],
      () => getRouterKeys(participant.channel)
    );
    for (const key of keys) addToGroup(participantsByChannel, key, participant);
  }
  return [...participantsByChannel].flatMap(
    ([channel, channelParticipants]) => [...groupBy(channelParticipants, ({ topic }) => topic)].map(
      ([topic, topicParticipants]) => [
        channel,
        topic,
        [...groupBy(topicParticipants, getIdentity).values()].map(([firstParticipant]) => firstParticipant)
      ]
    )
  );
}

// src/frameworks/model/symbol-edges.ts
var FrameworkEdgeProvider = class {
  #model;
  #enabledPlugins;
  constructor(model, plugins) {
    this.#model = model;
    this.#enabledPlugins = plugins.filter(
      (plugin) => hasQueryHooks(plugin) && model.data.pluginNames.includes(plugin.name)
    );
  }
  getSyntheticEdges = memoize((symbol) => {
    const builder = new DeclarationCollector();
    for (const plugin of this.#getApplicablePlugins(symbol))
      callHook(plugin, symbol, void 0, (project) => plugin.collectSymbolEdges?.(symbol, builder, project));
    return [...this.#model.getSyntheticEdges(symbol.id), ...builder.resolveEdges().map(toSyntheticEdge)];
  });
  getInjectedValues = (symbol) => [
    ...this.#model.getInjectedValueIds(symbol).flatMap((symbolId) => symbol.file.program.getSymbol(symbolId) ?? []),
    ...this.#getApplicablePlugins(symbol).flatMap(
      (plugin) => callHook(plugin, symbol, [], (project) => plugin.getInjectedValues?.(symbol, project) ?? [])
    )
  ];
  *getSymbolEntries(symbol) {
    for (const plugin of this.#getApplicablePlugins(symbol))
      yield* callHook(plugin, symbol, [], (project) => plugin.getSymbolEntries?.(symbol, project) ?? []);
  }
  findDecoratorConsumers(field, decorator) {
    return this.#getApplicablePlugins(field).flatMap(
      (plugin) => callHook(
        plugin,
        field,
        [],
        (project) => plugin.findDecoratorConsumers?.(field, decorator, project) ?? []
      )
    );
  }
  isEntryCallee(symbol) {
    return this.#model.isEntryCallee(symbol.id);
  }
  isRouteHandler(symbol) {
    return this.#model.isRouteHandler(symbol.id);
  }
  isRegistrationSite(reference) {
    return this.#model.isRegistrationSite(reference) || this.#enabledPlugins.some(
      (plugin) => plugin.language === reference.owner.file.language && plugin.isRegistrationSite && callHook(plugin, reference.owner, false, () => plugin.isRegistrationSite(reference))
    );
  }
  #getApplicablePlugins({ file }) {
    return this.#enabledPlugins.filter(({ language }) => language === file.language || !file.isCode);
  }
};
function hasQueryHooks(plugin) {
  return !!(plugin.collectSymbolEdges || plugin.isRegistrationSite || plugin.getSymbolEntries || plugin.findDecoratorConsumers || plugin.getInjectedValues);
}
function callHook(plugin, { file }, fallback, hook) {
  return isolateFailure(
    () => ({ file: file.path, framework: plugin.name }),
    fallback,
    () => hook(getProject(file.program, plugin))
  );
}
var getProjectCache = memoize(() => /* @__PURE__ */ new Map());
function getProject(program, { language }) {
  const projectsByLanguage = getProjectCache(program);
  if (!projectsByLanguage.has(language)) projectsByLanguage.set(language, new Project(program, language));
  return projectsByLanguage.get(language);
}

// src/graph/search/class-members.ts
function isPlainDataClass(type) {
  return getReferenceSemantics(type.file).isPlainDataClass?.(type) ?? false;
}
function isBindingConstructor(constructor) {
  const owner = constructor.parent;
  const hasEmpty = matchesRule(owner.file, "hasGeneratedDefaultConstructor", owner) || owner.getChildrenByName("constructor").some(({ parameters }) => parameters.length === 0);
  return isPlainDataClass(owner) && (constructor.parameters.length === 0 || !hasEmpty && !constructor.hasModifier("private"));
}
function isFileLocalConstructor(constructor) {
  const owner = constructor.parent;
  return constructor.hasModifier("private") && constructor.decorators.length === 0 && isPlainDataClass(owner) && !matchesRule(owner.file, "hasGeneratedBuilder", owner);
}
var staticFieldsIn = (member) => member.parent.children.filter(
  (field) => field.kind === "field" && field.hasModifier("static") && !isEnumerableConstant(field) && member.file.findOccurrences(field.name).some(({ owner }) => owner.isWithin(member))
);
function isEnumLookupMethod(member) {
  if (member.kind !== "function" || !member.hasModifier("static")) return false;
  const { enumLookupMethods } = getReferenceSemantics(member.file);
  return !enumLookupMethods || staticFieldsIn(member).length > 0 || enumLookupMethods.some(
    (name) => member.file.findOccurrences(name).some(({ owner }) => owner.isWithin(member))
  );
}
function findInitializedFields(block) {
  if (!getReferenceSemantics(block.file).hasStaticInitializers || block.kind !== "statement" || !block.hasModifier("static"))
    return [];
  const fields = staticFieldsIn(block);
  const isOwn = (code) => !!code && (fields.some(({ name }) => name === code.name) || isOwn(code.receiver));
  const effects = block.roots.filter(
    ({ role, expr }) => role === "expression" && expr.kind === "call" || role === "target"
  );
  return effects.every(isOwn) ? fields : [];
}

// src/graph/search/constructions.ts
function findConstructorUses(constructor, made) {
  const owner = constructor.parent;
  const classes = [made, ...findSubclasses(made)];
  const sites = classes.flatMap(findReferences).map(withTypeArguments);
  const calls = sites.filter((site) => site.parentCall && site.role !== "super");
  if (calls.length === 0) return [];
  const isDelegated = owner.children.some(
    (other) => other !== constructor && other.hasModifier("constructor") && delegates(other)
  );
  const fitting = calls.filter(
    (site) => isDelegated || !site.findDeclarations().includes(owner) || canAcceptCall(constructor, site.parentCall)
  );
  const ownCalls = classes.flatMap(
    (each) => each.children.filter((member) => member.hasModifier("static")).flatMap((member) => member.findCalls())
  );
  return [
    ...[...fitting, ...ownCalls.filter(({ callee }) => callee.expr.kind === "this")].map((site) => ({
      site
    })),
    ...sites.filter(mayBeMadeByOthers).map((site) => ({
      site,
      isGuessed: site.role !== "value" && site.parentMemberAccess?.name !== "constructor"
    }))
  ];
}
function withTypeArguments(site) {
  const { parent } = site;
  return parent?.expr.kind === "generic" && parent.expr.operand === site.expr && parent.parentCall ? parent : site;
}
function delegates(constructor) {
  return constructor.findCalls().some(({ callee }) => callee.expr.kind === "this");
}
function mayBeMadeByOthers(site) {
  const { parentCall, parentMemberAccess, role, parent } = site;
  if (parentCall || role === "type" || role === "super" || parent?.expr.kind === "opaque" || parent?.expr.kind === "cast")
    return false;
  if (matchesRule(site.owner.file, "isQueryArgument", site)) return false;
  if (parentMemberAccess)
    return parentMemberAccess.name === "constructor" || resolveReference(parentMemberAccess).every((target) => "value" in target);
  return !/^(isinstance|issubclass)$/.test(parent?.name ?? "") && (!!parent || role !== "expression");
}

// src/graph/search/handovers.ts
var CONTAINERS = /* @__PURE__ */ new Set(["object", "list", "union", "cast"]);
var guardAliasCycle = createCycleGuard();
function followForwardedUses(use, symbol, links, seen = /* @__PURE__ */ new Set()) {
  const { site } = use;
  if (seen.has(site.expr)) return [];
  seen.add(site.expr);
  const isRegistration = links.isRegistrationSite(site);
  const isRun = site.parentCall || getReferenceSemantics(site.owner.file).hasImplicitCalls;
  if (symbol.kind !== "function" || symbol.hasModifier("getter") || isRun) return isRegistration ? [] : [use];
  const onward = (uses) => uses.flatMap(
    (next) => followForwardedUses(
      { site: next.site, isGuessed: use.isGuessed || next.isGuessed, receiverClass: use.receiverClass },
      symbol,
      links,
      seen
    )
  );
  if (isRegistration)
    return site.key && site.parent.expr.kind === "object" ? onward(usesByKey(site, symbol)) : [];
  const attached = usesOfAttached(site, symbol);
  if (attached.length > 0) return onward(attached);
  const aliases = aliasSites(site);
  if (aliases) return onward(aliases.map((alias) => ({ site: alias })));
  if (!isReturnedAmongOthers(site)) return [use];
  const calls = receivingCalls(site.owner);
  const found = [...usesByKey(site, symbol), ...calls.flatMap((call) => usesByPosition(call, symbol))];
  if (found.every(({ isGuessed }) => isGuessed)) return [use, ...onward(found)];
  const passedOn = calls.filter((call) => !call.parentMemberAccess && !isKept(call));
  return [
    ...onward(found),
    ...passedOn.filter((call) => !links.isRegistrationSite(call)).map((call) => ({ ...use, site: call }))
  ];
}
function usesOfAttached(site, symbol) {
  const { owner, name } = findExpandoAssignment(site) ?? {};
  if (!owner || !name) return [];
  const isIt = (target) => "node" in target ? target.node.expr === site.root.expr : "symbol" in target && target.symbol === symbol;
  const members = findReferencesByName(symbol.file, name).filter(
    (member) => member.role !== "target" && (resolveReference(member).some(isIt) || member.receiver?.expr.kind === "this" && member.owner.file === owner.file)
  );
  const isStatic = owner.kind === "function" && members.some(({ receiver }) => receiver?.expr.kind !== "this");
  const wholes = findReferences(owner).filter(({ role, parentCall }) => role !== "target" && !(isStatic && parentCall)).flatMap((whole) => followWholeObjectUses({ site: whole }));
  return [...members.map((member) => ({ site: member })), ...wholes];
}
function receivingCalls(giver, seen = /* @__PURE__ */ new Set([giver])) {
  return findCallSites(giver).flatMap((call) => {
    const { owner, role, parent } = call;
    const isPassedOn = role === "return" && !parent && !!owner.name;
    if (!isPassedOn || !matchesGlobalRule(giver.file, "isHookName", giver.name) || seen.has(owner))
      return [call];
    const further = receivingCalls(owner, seen.add(owner));
    return further.length > 0 ? further : [call];
  });
}
function isKept({ parent, role }) {
  return !parent && (role === "declaration" || role === "value" || role === "assignment");
}
function aliasSites(site) {
  const direct = getBoundLocal(site);
  if (direct) return findReferencesToLocal(direct);
  const wrapper = site.parent?.expr.kind === "call" && site.parent.getArgument(0)?.expr === site.expr ? site.parent : void 0;
  const local = wrapper && !wrapper.receiver?.receiver ? getBoundLocal(wrapper) : void 0;
  if (!local) return void 0;
  const { file } = site.owner;
  const sites = findReferencesToLocal(local).filter(
    ({ parentMemberAccess }) => !parentMemberAccess || !matchesGlobalRule(file, "isCancellationMethod", parentMemberAccess.name)
  );
  const isHandedOn = (alias) => !!alias.key || alias.parent?.expr.kind === "list";
  const isWrapped = matchesGlobalRule(file, "isFunctionWrapper", wrapper, site, sites);
  return isWrapped && sites.every((alias) => alias.parentCall || isHandedOn(alias)) ? sites : void 0;
}
function isReturnedAmongOthers(site) {
  let outer = site;
  while (outer.parent && CONTAINERS.has(outer.parent.expr.kind)) outer = outer.parent;
  if (outer.parent || site.parent?.expr.kind !== "object" && site.parent?.expr.kind !== "list") return false;
  const local = getBoundLocal(outer);
  return local ? findReferencesToLocal(local).every(({ role, parent }) => role === "return" && !parent) : outer.role === "return";
}
function gives(site, symbol) {
  return evaluateExpression(site).flatMap(
    (value) => value.kind === "external" && value.allocationSite ? value.getWrappedValues() : [value]
  ).some((value) => value.kind === "symbol" && value.symbol === symbol);
}
function usesByKey(site, symbol) {
  const members = site.key ? findReferencesByName(symbol.file, site.key).filter(({ expr }) => expr.kind === "member") : [];
  return members.flatMap((member) => {
    if (gives(member, symbol)) return [{ site: member }];
    const isUnresolved = resolveReference(member).every((target) => "value" in target);
    const isLikely = () => isPlausibleNameMatch(member, symbol) || isNamedAsResult(member, site.owner);
    return isUnresolved && !isCallbackOption(symbol) && isLikely() ? [{ site: member, isGuessed: true }] : [];
  });
}
function isNamedAsResult(member, factory) {
  const { packages } = factory.file.program;
  if (factory.kind !== "function" || resolveAccess(member).uncertainty !== "open") return false;
  const names = findCallSites(factory).map(
    (call) => call.key ?? call.boundLocalName ?? (call.role === "value" && !call.parent && call.owner.name)
  );
  return names.includes(member.receiver.name) && packages.canAccess(member.owner.file.path, factory.file.path);
}
function usesByPosition(call, symbol) {
  const local = getBoundLocal(call);
  const inVariable = call.role === "value" && !call.parent ? call.owner.file.findOccurrences(call.owner.name) : [];
  const picks = local ? findReferencesToLocal(local) : inVariable;
  return picks.flatMap(({ parent }) => parent && gives(parent, symbol) ? [{ site: parent }] : []);
}
function followWholeObjectUses(use) {
  const { site } = use;
  if (site.role === "target" && !site.parent) return [];
  const picked = site.parent?.expr.kind === "subscript" && site.parent.expr.operand === site.expr ? site.parent : site.parentMemberAccess;
  if (picked && resolveReference(picked).some((target) => !("value" in target))) return [];
  const local = getBoundLocal(site);
  if (!local || local.declarations.length > 1) return [use];
  return guardAliasCycle(
    site,
    [],
    () => findReferencesToLocal(local).filter((alias) => getBoundLocal(alias) !== local).flatMap((alias) => followWholeObjectUses({ ...use, site: alias }))
  );
}

// src/graph/search/keepers.ts
function findStorageVariables(site, symbol) {
  const isHandedOver = !site.parentMemberAccess && (!site.parentCall || symbol.isClass) && (symbol.kind === "function" || symbol.kind === "class");
  if (site.owner.kind !== "statement" || !isHandedOver || !site.parent && site.role !== "assignment")
    return [];
  const { statement, root } = site;
  const keeper = statement?.kind === "assignment" ? root.createChild(statement.target) : root.receiver;
  return keeper ? variablesAtBaseOf(keeper) : [];
}
function findRegistryReaders(site, symbol) {
  const { parent: call } = site;
  if (!getReferenceSemantics(symbol.file).hasFunctionRegistries || symbol.kind !== "function" || site.parentCall || call?.expr.kind !== "call")
    return [];
  const position = call.expr.args.indexOf(site.expr);
  return call.callee.findDeclarations().flatMap((taker) => {
    const name = site.key ?? taker.parameters[position]?.name;
    const given = taker.kind === "function" && name ? taker.file.findOccurrences(name) : [];
    return given.flatMap((use) => {
      if (use.owner !== taker || use.expr.kind !== "name" || use.parentCall || use.parentMemberAccess)
        return [];
      const { statement, root } = use;
      const isAdded = /^(append|add|insert|setdefault)$/.test(root.name);
      const table = use.role === "assignment" && statement?.kind === "assignment" ? root.createChild(statement.target) : isAdded && root.receiver;
      const base = table && table.name === "setdefault" ? table.receiver : table;
      const tables = base ? variablesAtBaseOf(base).filter(({ isTopLevel }) => isTopLevel) : [];
      const key = call.getArgument(0)?.evaluateString();
      return key && !key.includes("{") ? tables.flatMap((each) => askersOf(each, key, taker)) : tables;
    });
  });
}
function askersOf(table, key, taker) {
  const asksOther = ({ parentCall }) => {
    const values = parentCall?.getArgument(0)?.evaluateValues() ?? [];
    const texts = parentCall?.args.flatMap((arg) => arg.evaluateStrings()) ?? [];
    return values.length > 0 && values.every((value) => value.kind === "literal" && value.node.expr.kind === "string") && !texts.includes(key);
  };
  return findReferences(table).flatMap(({ owner }) => {
    if (owner === taker) return [];
    const isByKey = owner.isTopLevel && owner.kind === "function" && isKeyedByFirstParameter(table, owner);
    const callers = isByKey ? findReferences(owner) : [];
    return callers.length > 0 ? callers.filter((site) => !asksOther(site)).map((site) => site.owner) : owner;
  });
}
var isKeyedByFirstParameter = (table, reader) => findReferences(table).some(({ owner, parent, parentMemberAccess }) => {
  const key = parent?.expr.kind === "subscript" ? parent.expr.key : parentMemberAccess?.parentCall?.getArgument(0)?.expr;
  return owner === reader && key?.kind === "name" && key.name === reader.parameters[0]?.name;
});
function variablesAtBaseOf(code) {
  const variables = code.findDeclarations().filter(({ kind }) => kind === "variable" || kind === "field");
  if (variables.length > 0) return variables;
  return code.expr.kind === "member" || code.expr.kind === "subscript" ? variablesAtBaseOf(code.createChild(code.expr.operand)) : [];
}
function findDecoratorRegistries(symbol) {
  const everythingIn = (outer) => [outer, ...outer.children.flatMap(everythingIn)];
  return symbol.decorators.flatMap((decorator) => {
    const bodies = evaluateExpression(decorator.callee).flatMap(
      (value) => value.kind === "symbol" && !value.symbol.isClass ? everythingIn(value.symbol) : []
    );
    const written = bodies.flatMap((body) => body.roots).flatMap(
      (root) => (root.role === "target" ? [root] : /^(append|push|add|set|setdefault)$/.test(root.name) && root.receiver) || []
    );
    const keeps = bodies.length > 0 || getReferenceSemantics(symbol.file).hasFunctionRegistries && symbol.kind === "function";
    const receivers = decorator.receiver && keeps ? [decorator.receiver] : [];
    return [...written, ...receivers].flatMap(readersOf);
  });
}
function readersOf(place) {
  const shelves = place.findNodes("member").filter(
    (member) => member.receiver.findDeclarations().length > 0 && member.findDeclarations().length === 0
  );
  const shelf = shelves.at(-1);
  const variables = variablesAtBaseOf(place);
  if (!shelf?.parent || shelf.parentCall) return variables;
  return variables.flatMap(findReferences).flatMap(({ parentMemberAccess, owner }) => parentMemberAccess?.name === shelf.name ? owner : []);
}

// src/graph/search/picks.ts
function choicesOf(heir, base) {
  if (!hasRule(heir.file, "isFieldSelection")) return [];
  return getLinearization(heir).flatMap(({ baseTypes }) => baseTypes.flatMap((written) => written.findNodes("call"))).filter((call) => matchesRule(heir.file, "isFieldSelection", call)).filter(
    (call) => call.args[0].findNodes("name").some(
      (name) => name.findClasses().some((from) => isSubclass(from, base))
    )
  );
}
function findSubclassesWithAllFields(base) {
  return findSubclasses(base).filter((heir) => choicesOf(heir, base).length === 0);
}
function findClassesWithField({ name }, owner) {
  const heirs = hasRule(owner.file, "isFieldSelection") ? findSubclasses(owner) : [];
  return [
    owner,
    ...heirs.filter(
      (heir) => choicesOf(heir, owner).some((choice) => matchesRule(heir.file, "isFieldSelected", choice, name))
    )
  ];
}

// src/graph/search/dispatchers.ts
function narrowDispatchedUses(use, method, links) {
  if (!method.file.semantics.isStaticallyTyped || method.kind !== "function" || use.receiverClass)
    return [use];
  for (const [position, { type }] of method.parameters.entries()) {
    const [wanted] = type ? evaluateType(type) : [];
    const narrowed = wanted?.kind === "instance" && callersBringing(wanted.classSymbol, use, position, links, 0);
    if (narrowed) return narrowed;
  }
  return [use];
}
function callersBringing(wanted, { site, isGuessed }, position, links, depth) {
  const arg = site.parentCall?.getArgument(position);
  if (!arg) return void 0;
  if (depth > 0 && isUnrelated(arg, wanted)) return [];
  const [target] = arg.expr.kind === "name" && depth < MAX_FOLLOWED_CALL_DEPTH ? resolveReference(arg) : [];
  if (!target || !("local" in target) || !target.local.param || isAlways(arg, wanted)) return void 0;
  const { owner, parameterIndex: passed } = target.local;
  if (!owner.parent?.isClass || owner.hasModifier("constructor")) return void 0;
  if (links.isEntryCallee(owner) || links.getSyntheticEdges(owner).some((use) => use.kind !== "name"))
    return void 0;
  const callers = findMemberUses(owner).map((caller) => ({
    ...caller,
    isGuessed: isGuessed || caller.isGuessed
  }));
  const further = callers.map((caller) => callersBringing(wanted, caller, passed, links, depth + 1));
  const left = further.flatMap((found, at) => found ?? callers[at]);
  return further.some(Boolean) ? left : void 0;
}
function isAlways(arg, wanted) {
  return evaluateExpression(arg).every(
    (value) => value.kind === "instance" && isSubclass(value.classSymbol, wanted)
  );
}
function isUnrelated(arg, wanted) {
  const values = evaluateExpression(arg);
  return values.length > 0 && values.every(
    (value) => value.kind === "instance" && ![value.classSymbol, ...findSubclasses(value.classSymbol)].some((type) => isSubclass(type, wanted))
  );
}

// src/graph/search/listed-names.ts
function findAttributeLookupUses(member) {
  const { file, name } = member;
  if (!getReferenceSemantics(file).hasAttributeLookup || member.isClass || !name) return [];
  return lookUpsOf(file.program, name).filter(({ of }) => mayHold(of, member.parent)).map(({ site }) => ({ site, isGuessed: true }));
}
var lookUpsOf = memoizeByName((graph, name) => {
  const texts = graph.findCandidateFiles(splitIdentifiers(name), createLanguageFilter(...ATTRIBUTE_LOOKUP_LANGUAGES)).flatMap((file) => file.findStringLiterals(name));
  return deduplicate(texts.flatMap(filesGiven)).flatMap(lookUpsIn).filter(({ site }) => namesAsked(site).has(name));
});
function filesGiven({ owner, root }) {
  const takers = owner.kind === "variable" ? findReferences(owner).map((site) => site.owner) : owner.kind === "field" && owner.parent.isClass ? getLinearization(owner.parent) : root.findNodes("call").flatMap(({ callee }) => callee.findDeclarations());
  return [owner, ...takers].map(({ file }) => file);
}
var lookUpsIn = memoize(
  (file) => file.findOccurrences(COMPUTED_ACCESS_KEY).flatMap((site) => {
    const { expr } = site;
    return expr.kind === "subscript" && expr.attribute ? { site, of: site.createChild(expr.operand) } : [];
  })
);
var namesAsked = memoize((site) => {
  if (site.expr.kind !== "subscript") return /* @__PURE__ */ new Set();
  const key = site.createChild(site.expr.key);
  const lists = key.expr.kind === "name" ? listsOfSubclasses(site) : [];
  return new Set(
    [...key.expandBindings(), ...lists.flatMap((list) => list.evaluateItems())].flatMap(
      (each) => each.evaluateStrings()
    )
  );
});
function listsOfSubclasses({ owner }) {
  const { enclosingClass } = owner;
  const lists = owner.roots.flatMap((root) => root.findNodes("subscript")).flatMap(
    ({ expr }) => !expr.key && expr.operand.kind === "member" && expr.operand.operand.kind === "this" ? expr.operand.name : []
  );
  return (enclosingClass ? findSubclasses(enclosingClass) : []).flatMap(
    (subclass) => lists.flatMap((name) => subclass.getChildrenByName(name)).flatMap(({ value }) => value ?? [])
  );
}
function mayHold(receiver, type) {
  const values = receiver.evaluateValues();
  return values.length === 0 || values.some(
    (value) => value.kind === "instance" ? isSubclass(value.classSymbol, type) || isSubclass(type, value.classSymbol) : value.kind !== "module" && value.kind !== "literal"
  );
}

// src/graph/search/spelled.ts
import { posix } from "node:path";
var TRANSLATIONS = /(^|[/._-])(locales?|i18n|langs?|languages|messages|translations?)([/._-]|$)/i;
var LOCALE = /^[a-z]{2}([-_][A-Za-z]{2,4})?$/;
var MANIFEST = new RegExp(
  `^(${createAlternation([NPM_MANIFEST, MAVEN_MANIFEST, PYPROJECT_MANIFEST])}|tsconfig.*\\.json)$`
);
var VARIABLE = /^[A-Z][A-Z0-9_]+$/;
function pathOf(key) {
  return key.parent ? [...pathOf(key.parent), ...key.kind === "variable" ? [] : [key.name]] : [];
}
function relaxed(path) {
  return path.toLowerCase().replace(/[-_]/g, "");
}
function findKeyReferences(key) {
  const { file } = key;
  const isTranslation = TRANSLATIONS.test(file.path);
  if (key.kind !== "key" && !(isTranslation && key.kind === "field" && key.definingExpression)) return [];
  const parts = pathOf(key);
  const path = parts.join(".");
  const paths = isTranslation ? [
    path,
    `${posix.parse(file.path).name}.${path}`,
    ...LOCALE.test(parts[0]) ? [parts.slice(1).join(".")] : []
  ] : [path];
  const isPath = parts.length > 1 || path.includes(".") && file.path.endsWith(".properties");
  const isTelling = isTranslation && !/\.\w{2,3}$/.test(key.name) || isPath || VARIABLE.test(path);
  const names = new Set(paths.filter(Boolean).map(relaxed));
  const words = path.split(".").filter((part) => isTranslation || !/[-_]/.test(part) || VARIABLE.test(part)).slice(-3).flatMap(splitIdentifiers);
  const files = file.program.findCandidateFiles(
    words.length > 0 ? words : splitIdentifiers(path),
    (other) => other !== file.path || !isTranslation
  );
  const isNamed = (site, text) => {
    for (const [, name] of text.matchAll(/[$#]\{\s*([\w.-]+)/g)) if (names.has(relaxed(name))) return true;
    if (!isTelling || !names.has(relaxed(isTranslation ? text.replace(/^[\w-]+:/, "") : text))) return false;
    return path.includes(".") || site.parent?.expr.kind === "call" || !site.owner.file.isCode;
  };
  const texts = files.flatMap((other) => other.findOccurrences(STRING_LITERAL_KEY)).filter((site) => isNamed(site, site.evaluateString()));
  const variables = VARIABLE.test(path) ? files.flatMap((other) => other.findOccurrences(path)).filter((site) => /env/i.test(site.receiver?.name ?? "")) : [];
  return [
    ...texts,
    ...variables,
    ...isTranslation && parts.length > 1 ? builtKeys(file, parts) : []
  ].filter(({ owner }) => owner !== key);
}
function builtKeys(file, parts) {
  const start = `${parts.slice(0, -1).join(".")}.`;
  return file.program.findCandidateFiles(splitIdentifiers(start)).flatMap((other) => other.findStringLiteralsContaining(start)).filter((site) => site.parent?.expr.kind === "concat" && site.evaluateString().startsWith(start)).filter(
    (site) => site.parent.evaluateStrings().some((pattern) => matchesPlaceholderPattern(pattern, parts.join(".")))
  );
}
var isTemplateFragment = ({ name, file }) => !file.isCode && name.startsWith("::");
function fragmentIn(text, file) {
  const selected = `::${/::\s*([\w-]+)\s*(?:[(}]|$)/.exec(text)?.[1]}`;
  return text.includes("::") && file.symbols.some(({ name }) => name === selected) ? selected : void 0;
}
function findFileReferences(file, fragment) {
  const { name, dir, base } = posix.parse(file.path);
  const [whole, bare] = [`/${file.path}`, `/${posix.join(dir, name)}`];
  if (MANIFEST.test(base)) return [];
  const isTemplateDirectory = (directoryName) => matchesGlobalRule(file, "isTemplateDirectory", directoryName);
  const isView = dir.split("/").some(isTemplateDirectory);
  const names = (site, written2) => {
    if (isView && (matchesGlobalRule(file, "isRouteReference", site) || isLinkOrWording(site, written2, file)))
      return false;
    if (fragmentIn(written2, file) !== fragment) return false;
    const text = `/${written2.replace(/^(classpath\*?:|~\{)|\s*::.*|\}$/g, "").replace(/^(\.{0,2}\/)+/, "")}`;
    if (whole.endsWith(text)) return text !== `/${base}` || isNearest(site.owner.file, file);
    if (!isView || !bare.endsWith(text) || !isTemplateDirectory(getBaseName(bare.slice(0, -text.length))))
      return false;
    const isRendered = site.role === "return" || matchesGlobalRule(file, "isRenderFunction", site.parent?.name ?? "") || !site.owner.file.isCode;
    return text.lastIndexOf("/") > 0 || isRendered;
  };
  const files = file.program.findCandidateFiles(splitIdentifiers(name), (other) => other !== file.path);
  const texts = files.flatMap((other) => other.findStringLiteralsContaining(name));
  const written = texts.filter((site) => names(site, site.evaluateString()));
  const built = texts.filter((site) => site.parent?.expr.kind === "concat").filter((site) => site.parent.evaluateStrings().some((text) => names(site.parent, text)));
  const own = fragment ? file.findStringLiterals(`~{${fragment}}`) : [];
  return deduplicate([...written, ...built, ...own]);
}
function isLinkOrWording({ owner }, text, view) {
  if (!owner.file.path.endsWith(".html") || text.startsWith("~{")) return false;
  return !text.includes(".") || text.startsWith("/") && matchesGlobalRule(view, "isClasspathTemplate", view);
}
function isNearest(user, file) {
  const beside = posix.join(posix.dirname(user.path), posix.basename(file.path));
  return beside === file.path || !file.program.snapshot.hasFile(beside);
}

// src/graph/search/uses.ts
var asUses = (sites) => sites.map((site) => ({ site }));
function findUses(symbol, self, links) {
  const isolateSearch = (search) => isolateFailure(symbol.file.path, [], search);
  const uses = [
    ...isolateSearch(
      () => isMember(symbol) && !symbol.isClass ? expandUses(
        findMemberUses(symbol, self, links.isRouteHandler(symbol)),
        (use) => narrowDispatchedUses(use, symbol, links)
      ) : asUses(findReferences(symbol))
    ),
    ...symbol.definingExpression && !isPropertyOfVariable(symbol) ? [{ site: symbol.definingExpression, receiverClass: self }] : [],
    ...isolateSearch(
      () => symbol.parent?.isClass ? [...findDynamicUses(symbol), ...findAttributeLookupUses(symbol)] : []
    ),
    ...isolateSearch(() => asUses([...spelledSites(symbol), ...keywordWriters(symbol)]))
  ];
  return [
    ...expandUses(uses, (use) => followForwardedUses(use, symbol, links)),
    ...isolateSearch(() => asUses(findDependencyKeyReferences(symbol)))
  ];
}
function expandUses(uses, expand) {
  return uses.flatMap((use) => isolateFailure(use.site.owner.file.path, [use], () => expand(use)));
}
function findWholeObjectUses(symbol, links) {
  return expandUses(asUses([...sitesOfWhole(symbol), ...spelledSites(symbol)]), followWholeObjectUses).filter(
    ({ site }) => !links.isRegistrationSite(site) && site.owner !== symbol
  );
}
function sitesOfWhole(symbol) {
  if (!symbol.parent && symbol.file.isCode)
    return findModuleReferences(symbol.file).filter((site) => !site.parentMemberAccess && !isLoadOnly(site));
  if (!symbol.isClass) return findReferences(symbol);
  return findReferences(symbol).filter(({ role }) => role !== "type" && role !== "super").filter((site) => !onlyMakes(site) && (site.owner.parent !== symbol || site.owner.kind === "function"));
}
function onlyMakes({ parentCall }) {
  return !!parentCall && parentCall.args.length === 0 && parentCall.namedArgs.size === 0;
}
function spelledSites(symbol) {
  if (isTemplateFragment(symbol)) return findFileReferences(symbol.file, symbol.name);
  if (symbol.parent) return findKeyReferences(symbol);
  return symbol.file.isCode ? [] : findFileReferences(symbol.file);
}
function keywordWriters(member) {
  const { kind, parent, name } = member;
  return (kind === "field" || member.hasModifier("setter")) && parent.kind === "class" ? findCallSites(parent).filter((call) => call.getArgument(name)) : [];
}
function isPropertyOfVariable({ name, definingExpression }) {
  return !!name && definingExpression?.role === "value" && definingExpression.parent?.expr.kind === "object" && !definingExpression.parent.parent;
}
function isLoadOnly(site) {
  return site.expr.kind === "import" && (site.role === "expression" || site.role === "return") && !site.parent;
}

// src/graph/search/referrers.ts
function isTypeQuery({ role, owner }, { kind, file, parent }) {
  const isInType = role === "type" || owner.kind === "type" || owner.parent?.kind === "type";
  return isInType && !!getReferenceSemantics(file).hasTypeQueries && (kind === "variable" || kind === "function") && parent?.kind === "module";
}
var ReverseGraph = class {
  #graph;
  #links;
  #nodes = /* @__PURE__ */ new Map();
  #edges = /* @__PURE__ */ new Map();
  constructor(graph, links) {
    this.#graph = graph;
    this.#links = links;
  }
  getNode(symbol, aspect = "itself", subclass) {
    const self = subclass && symbol.enclosingClass && subclass !== symbol.enclosingClass ? subclass : void 0;
    let nodes = this.#nodes.get(symbol);
    if (!nodes) this.#nodes.set(symbol, nodes = /* @__PURE__ */ new Map());
    let node = nodes.get(self ?? aspect);
    if (!node) nodes.set(self ?? aspect, node = { symbol, aspect, receiverClass: self });
    return node;
  }
  getEdges(node) {
    let edges = this.#edges.get(node);
    if (!edges)
      this.#edges.set(node, edges = isolateFailure(node.symbol.file.path, [], () => this.#find(node)));
    return edges;
  }
  #find(node) {
    const { symbol, aspect } = node;
    switch (aspect) {
      case "itself":
        return this.#users(node);
      case "contents":
        if (symbol.isClass) return this.#enumUsers(symbol);
        return [...this.#wholeUsers(symbol), ...this.#toContainer(symbol), ...this.#implicit(node)];
      case "load":
        return findImporters(symbol.file).map((importer) => this.#free(importer.module, "load"));
      default:
        return this.#payloadHolders(symbol, aspect);
    }
  }
  #users(node) {
    const { symbol, receiverClass } = node;
    const uses = findUses(symbol, receiverClass, this.#links);
    const generic = new Set(
      uses.filter(
        ({ site, isGuessed }) => isGuessed && isolateFailure(site.owner.file.path, false, () => isAmbiguousNameMatch(site, symbol))
      )
    );
    const telling = uses.filter((use) => !generic.has(use));
    const direct = [
      ...telling.flatMap(
        (use) => isolateFailure(use.site.owner.file.path, [], () => this.#toUser(use, symbol))
      ),
      ...isolateFailure(symbol.file.path, [], () => this.#implicit(node))
    ];
    if (generic.size > 0 && !isNonEscapingClass(receiverClass ?? symbol.parent)) {
      const along = getReferenceSemantics(symbol.file).shouldRestrictGenericMatches ? [...generic].map(({ site }) => this.getNode(site.owner)) : void 0;
      direct.push({
        target: this.getNode(receiverClass ?? symbol.parent),
        hopCount: 1,
        isGuessed: true,
        requiredNodes: along
      });
    }
    const isUsed = direct.length > 0 || this.#links.isEntryCallee(symbol);
    return [...direct, ...isolateFailure(symbol.file.path, [], () => this.#outward(node, isUsed))];
  }
  #enumUsers(symbol) {
    const lookUps = symbol.children.filter(isEnumLookupMethod);
    return [
      ...this.#wholeUsers(symbol),
      ...lookUps.map((method) => ({ target: this.getNode(method), hopCount: 1 })),
      ...findSubclasses(symbol).map((subclass) => this.#free(subclass, "contents"))
    ];
  }
  #free(symbol, aspect) {
    return { target: this.getNode(symbol, aspect), hopCount: 0 };
  }
  #toUser({ site, isGuessed, receiverClass }, symbol) {
    const { owner, role } = site;
    if (owner === symbol) return [];
    if (role === "decorator" && owner.kind === "field" && isValidationRule(site)) {
      return findClassesWithField(owner, owner.parent).map((type) => ({
        target: this.getNode(type, "accepted"),
        hopCount: 1,
        isGuessed
      }));
    }
    const isWrapped = site.expr.kind === "symbol" || role === "value" && !site.parentCall && !site.parentMemberAccess && symbol.kind === "function";
    const isFree = isWrapped || role === "value" && !site.parent;
    const weak = symbol.isClass && symbol.kind !== "type" && role === "type" && owner.kind === "function" && !owner.hasModifier("constructor");
    const edge = {
      target: this.getNode(owner, "itself", receiverClass),
      hopCount: isFree ? 0 : 1,
      isGuessed,
      isWeak: weak,
      isFallback: isTypeQuery(site, symbol)
    };
    return [
      edge,
      ...findStorageVariables(site, symbol).map((keeper) => ({
        target: this.getNode(keeper),
        hopCount: 1,
        isGuessed
      })),
      ...findRegistryReaders(site, symbol).map((table) => ({
        target: this.getNode(table),
        hopCount: 1,
        isGuessed: true
      }))
    ];
  }
  #implicit({ symbol, receiverClass }) {
    return this.#links.getSyntheticEdges(symbol).flatMap((use) => {
      if (use.kind === "name")
        return findAliasReferences(symbol, use).flatMap((site) => followForwardedUses({ site }, symbol, this.#links)).flatMap((found) => this.#toUser(found, symbol));
      const other = this.#graph.getSymbol(use.kind === "symbol" ? use.callerId : use.classId);
      if (!other) return [];
      const type = receiverClass && other.isClass && isSubclass(receiverClass, other) ? receiverClass : other;
      if (receiverClass && use.kind !== "symbol" && isSubclass(other, symbol.enclosingClass) && !isSubclass(type, receiverClass))
        return [];
      if (use.kind === "hook")
        return findLifecycleHookUses(type, use.methodNames).flatMap((found) => this.#toUser(found, symbol));
      if (receiverClass && use.linearization && !use.linearization.includes(receiverClass.id)) return [];
      if (use.kind !== "symbol") return [this.#free(type, use.kind)];
      const isInherited = !!other.enclosingClass && !!use.linearization?.includes(other.enclosingClass.id);
      const subclass = isInherited ? this.#graph.getSymbol(use.linearization[0]) : void 0;
      return [
        {
          target: this.getNode(other, "itself", subclass),
          hopCount: other.isClass || use.isZeroCost ? 0 : 1,
          isGuessed: use.isGuessed
        }
      ];
    });
  }
  /** What a symbol affects by being part of something, whether or not anything names it. */
  #outward({ symbol, receiverClass }, isUsed) {
    const { parent, file } = symbol;
    if (!parent) return file.isCode ? [] : this.#styled(symbol);
    if (parent.isClass) return this.#toClass(symbol, receiverClass ?? parent, isUsed);
    const runsOnLoad = symbol.kind === "statement" || symbol.kind === "variable" && !isUsed && symbol.facts.value?.kind === "call";
    const onLoad = runsOnLoad ? [this.#free(file.module), this.#free(file.module, "load")] : [];
    const registries = isUsed || this.#links.getSyntheticEdges(symbol).length > 0 ? [] : findDecoratorRegistries(symbol).map((registry) => ({
      target: this.getNode(registry),
      hopCount: 1,
      isGuessed: true
    }));
    return [...onLoad, ...registries, ...this.#toContainer(symbol)];
  }
  #toClass(member, owner, isUsed) {
    const fields = findInitializedFields(member);
    if (fields.length > 0) return fields.map((field) => this.#free(field));
    const isPlain = member.hasModifier("constructor") && !this.#isManaged(owner);
    const made = isPlain ? findConstructorUses(member, owner) : [];
    const bound = isPlain && isBindingConstructor(member) ? [this.#free(owner, "accepted")] : [];
    if (made.length > 0)
      return [
        ...made.flatMap(
          (use) => this.#links.isRegistrationSite(use.site) ? [this.#free(owner)] : this.#toUser(use, member.parent)
        ),
        ...bound
      ];
    if (isPlain && isFileLocalConstructor(member)) return bound;
    if (isPlain && hasOnlyExplicitConstructions(member) && findSubclasses(owner).length === 0) return [];
    if (member.hasModifier("constructor") || member.kind === "statement" || member.name === "__call__")
      return [this.#free(owner)];
    if (!member.parent.name) return [this.#free(member.parent)];
    const carried = (aspect) => findClassesWithField(member, owner).map((type) => this.#free(type, aspect));
    if (isEnumerableConstant(member)) return ["contents", "accepted", "returned"].flatMap(carried);
    const payload = getPayloadAspects(member).flatMap(carried);
    if (!mayHaveExternalCallers(member, isUsed, this.#links)) return payload;
    const doubts = {
      isWeak: true,
      isConfiguration: isConfigurationMember(member),
      isFallback: isRepresentationMethod(member)
    };
    return [...payload, { ...this.#free(owner), ...doubts }];
  }
  /** Whether a framework may make instances of the class, or of one below it. */
  #isManaged(symbol) {
    return [symbol, ...findSubclasses(symbol)].some(
      (each) => !(isPlainDataClass(each) && !this.#links.isRouteHandler(each) && this.#links.getSyntheticEdges(each).length === 0) && (this.#links.isEntryCallee(each) || this.#links.getSyntheticEdges(each).length > 0 || isLikelyInjected(each))
    );
  }
  #toContainer(symbol) {
    const { parent, file } = symbol;
    if (!parent || !symbol.name || parent.isClass) return [];
    if (symbol.definingExpression && this.#links.isRegistrationSite(symbol.definingExpression)) return [];
    if (parent.kind === "module" && file.isCode)
      return isExported(symbol) ? [this.#free(parent, "contents")] : [];
    return symbol.kind === "key" || symbol.definingExpression?.role === "value" ? [this.#free(parent, "contents")] : [];
  }
  #wholeUsers(symbol) {
    return findWholeObjectUses(symbol, this.#links).map(({ site }) => {
      const isAlias = site.role === "value" && (!site.parent || site.key === "..." && !site.parent.parent);
      return isAlias ? this.#free(site.owner, "contents") : { target: this.getNode(site.owner), hopCount: 1, isFallback: isTypeQuery(site, symbol) };
    });
  }
  /** A stylesheet that a file imports for its effect belongs to what that file exports. */
  #styled({ file }) {
    if (!getReferenceSemantics(file).canAffectImporterExports) return [];
    return findImporters(file).flatMap((importer) => {
      const names = importer.facts.exports.map(({ name }) => name);
      const symbols = names.flatMap((name) => resolveExport(importer, name)).flatMap((target) => "symbol" in target ? target.symbol : []);
      const own = symbols.filter((symbol) => symbol.file === importer && symbol.kind !== "type");
      return [
        ...own.map((symbol) => this.#free(symbol)),
        this.#free(importer.module),
        this.#free(importer.module, "load")
      ];
    });
  }
  /** A class is also sent as part of its subclasses, and of the classes that have a field of its type. */
  #payloadHolders(symbol, aspect) {
    const holders = findReferences(symbol).flatMap(({ role, owner }) => {
      if (role !== "type" || aspect === "returned" && isOmittedFromResponses(owner)) return [];
      if (owner.kind === "type") return [owner];
      return owner.kind === "field" && owner.parent.isClass && !owner.hasModifier("static") ? findClassesWithField(owner, owner.parent) : [];
    });
    return [
      ...findSubclassesWithAllFields(symbol).map((subclass) => this.#free(subclass, aspect)),
      ...holders.map((holder) => ({ target: this.getNode(holder, aspect), hopCount: 1 }))
    ];
  }
};

// src/impact/traversal/applications.ts
function findCrossApplicationSource({ program }, lastState, entryId) {
  const intermediateFiles = [];
  let firstState = lastState;
  for (; firstState.previous; firstState = firstState.previous) {
    const { symbol } = firstState.node;
    if (symbol.file.semantics.hasClassPath && !symbol.hasModifier("abstract"))
      intermediateFiles.push(symbol.file.path);
  }
  if (intermediateFiles.length === 0) return void 0;
  const { path } = firstState.node.symbol.file;
  const build = getJavaBuild(program.snapshot);
  const [sourceModule, entryModule] = [build.getModule(path), build.getModule(parseSymbolId(entryId)[0])];
  if (sourceModule === entryModule || !path.includes("src/")) return void 0;
  const [sourceClassPath, entryClassPath] = [
    build.getClassPath(sourceModule),
    build.getClassPath(entryModule)
  ];
  if (sourceClassPath.includes(entryModule) || entryClassPath.includes(sourceModule)) return void 0;
  return intermediateFiles.map(build.getModule).some((module) => sourceClassPath.includes(module) && entryClassPath.includes(module)) ? sourceModule : void 0;
}
var findApplicationModules = memoize(({ program, model }) => {
  const ids = model.data.entries.flatMap(
    ({ isFallback, location }) => isFallback ? model.getSymbolId(location) : []
  );
  const mainMethodIds = ids.filter((id) => /\.java\W.*\/main$/.test(id));
  return new Set(mainMethodIds.map((id) => getJavaBuild(program.snapshot).getModule(parseSymbolId(id)[0])));
});
function hasPathBeyondHandler(analysis, { states, entries }) {
  const handlers = new Set(
    [...entries.keys()].map(({ handler, isFallback }) => !isFallback && analysis.getSymbol(handler))
  );
  return [...states.values()].some(({ previous }) => previous && handlers.has(previous.node.symbol));
}
function filterCrossApplicationEntries(analysis, traversal) {
  let canBeRemote;
  for (const [entry, state] of traversal.entries) {
    const sourceModule = entry.location < 0 ? void 0 : findCrossApplicationSource(analysis, state, analysis.model.getSymbolId(entry.location));
    if (sourceModule === void 0) continue;
    canBeRemote ??= hasPathBeyondHandler(analysis, traversal);
    if (canBeRemote || !findApplicationModules(analysis).has(sourceModule))
      traversal.entries.set(entry, { ...state, guessCount: state.guessCount + 1 });
    else traversal.entries.delete(entry);
  }
}

// src/impact/traversal/traverse.ts
var getEntryKey = ({ kind, trigger }) => `${kind} ${trigger}`;
var RevisionAnalysis = class {
  program;
  model;
  links;
  referrers;
  /**
   * The symbols that the traversal discovered to be entries. A negative symbol reference `ref` denotes index
   * `~ref` in this array.
   */
  #discoveredSymbols = [];
  constructor(snapshot, model) {
    this.links = new FrameworkEdgeProvider(model, FRAMEWORK_PLUGINS);
    this.program = createProgram(snapshot, FRAMEWORK_PLUGINS, this.links.getInjectedValues);
    this.model = model;
    this.referrers = new ReverseGraph(this.program, this.links);
  }
  getSymbol(ref) {
    if (ref === void 0) return void 0;
    return ref < 0 ? this.#discoveredSymbols[~ref] : this.program.getSymbol(this.model.getSymbolId(ref));
  }
  getDiscoveredEntries = memoize(
    (symbol) => [...this.links.getSymbolEntries(symbol)].map(({ kind, trigger, isFallback }) => {
      const symbolRef = ~(this.#discoveredSymbols.push(symbol) - 1);
      return {
        key: getEntryKey({ kind, trigger }),
        kind,
        trigger,
        location: symbolRef,
        handler: symbolRef,
        calleeLists: [],
        registrationList: -1,
        registrationHash: 0,
        isFallback: isFallback || void 0
      };
    })
  );
  /**
   * Whether `symbol` has a discovered entry with the given `key`. This method is faster than
   * `getDiscoveredEntries`, because the search stops at the first match.
   */
  hasDiscoveredEntry(symbol, key) {
    for (const entry of this.links.getSymbolEntries(symbol)) if (getEntryKey(entry) === key) return true;
    return false;
  }
  getEntries(node) {
    const discoveredEntries = node.aspect === "load" ? [] : this.getDiscoveredEntries(node.symbol);
    return discoveredEntries.length > 0 ? [...this.model.findEntriesByNode(node), ...discoveredEntries] : this.model.findEntriesByNode(node);
  }
  createStartState(symbol, overrides = {}) {
    return {
      node: this.referrers.getNode(symbol),
      hops: 0,
      guessCount: 0,
      weak: false,
      previous: void 0,
      ...overrides
    };
  }
};
function getUncertainty({ guessCount, weak }) {
  return (weak ? 2 : 0) + (guessCount > 0 ? 1 : 0);
}
var MAX_GUESSES = 2;
var MAX_HOPS_WITH_MULTIPLE_GUESSES = 3;
function canFollowEdge({ guessCount, weak, hops }, edge) {
  if (edge.isGuessed && (weak || guessCount >= (hops > MAX_HOPS_WITH_MULTIPLE_GUESSES ? 1 : MAX_GUESSES)))
    return false;
  return !edge.isWeak || !!edge.isConfiguration || !weak && guessCount === 0;
}
function findReachableEntries(analysis, startStates, isFallback = false) {
  const deferredEdges = [];
  const traversal = traverseEdges(analysis, startStates, isFallback, deferredEdges);
  if (deferredEdges.length > 0) addDeferredEntries(analysis, traversal, deferredEdges, isFallback);
  filterCrossApplicationEntries(analysis, traversal);
  return traversal;
}
function addDeferredEntries(analysis, { states, entries }, deferredEdges, isFallback) {
  const deferredTraversal = traverseEdges(
    analysis,
    deferredEdges.map(({ state }) => state),
    isFallback
  );
  const improvedEntries = [...deferredTraversal.entries].filter(([entry, state]) => {
    const existingState = entries.get(entry);
    return !existingState || getUncertainty(state) < getUncertainty(existingState);
  });
  const readerStates = (improvedEntries.length > 0 ? deferredEdges : []).flatMap(
    ({ readers }) => readers.map(({ symbol }) => analysis.createStartState(symbol, { guessCount: 1 }))
  );
  const readerEntries = [...traverseEdges(analysis, readerStates, isFallback).entries.keys()].filter(
    ({ isFallback: isFallback2 }) => !isFallback2
  );
  const readerEntryKeys = new Set(readerEntries.map(({ key }) => key));
  for (const [node, state] of deferredTraversal.states) if (!states.has(node)) states.set(node, state);
  for (const [entry, state] of improvedEntries)
    if (readerEntryKeys.size === 0 || readerEntryKeys.has(entry.key)) entries.set(entry, state);
}
function traverseEdges(analysis, startStates, isFallback, deferredEdges) {
  const states = /* @__PURE__ */ new Map();
  const entries = /* @__PURE__ */ new Map();
  const shortCircuitedEntries = /* @__PURE__ */ new Map();
  const queues = [[], [], [], []];
  const enqueueState = (state) => void (queues[getUncertainty(state)][state.hops] ??= []).push(state);
  startStates.forEach(enqueueState);
  for (const queue of queues) {
    for (const levelStates of queue) {
      for (const state of levelStates ?? []) {
        const { node } = state;
        if (states.has(node)) continue;
        states.set(node, state);
        if (node.aspect === "load" && !isFallback) continue;
        for (const entry of analysis.getEntries(node)) {
          if (entries.has(entry) || entry.location < 0 && exceedsCrossPackageHops(state)) continue;
          if (!isShortCircuited(analysis, entry, state)) entries.set(entry, state);
          else if (!shortCircuitedEntries.has(entry))
            shortCircuitedEntries.set(entry, { ...state, guessCount: state.guessCount + 1 });
        }
        for (const edge of analysis.referrers.getEdges(node)) {
          const { target, hopCount, isGuessed = false, isWeak = false } = edge;
          if (states.has(target) || !canFollowEdge(state, edge) || edge.isFallback && !isFallback) continue;
          const nextState = {
            node: target,
            hops: state.hops + hopCount,
            guessCount: state.guessCount + Number(isGuessed),
            weak: state.weak || isWeak,
            previous: state
          };
          if (edge.requiredNodes && deferredEdges)
            deferredEdges.push({ state: nextState, readers: edge.requiredNodes });
          else enqueueState(nextState);
        }
      }
    }
  }
  for (const [entry, state] of shortCircuitedEntries) if (!entries.has(entry)) entries.set(entry, state);
  return { states, entries };
}
function getOriginSymbol(state) {
  let firstState = state;
  while (firstState.previous) firstState = firstState.previous;
  return firstState.node.symbol;
}
function isShortCircuited({ model }, { shortCircuited }, state) {
  const { symbol } = state.node;
  return !!shortCircuited?.some((ref) => model.getSymbolId(ref) === symbol.id) && !getOriginSymbol(state).isWithin(symbol);
}
function createLink(symbol) {
  const isInline = !symbol.name && symbol.kind !== "statement" && !!symbol.parent?.parent;
  return isInline ? createLink(symbol.parent) : { symbol: symbol.label, file: symbol.file.path, line: symbol.line };
}
function buildChain(lastState) {
  const chain = [];
  for (let state = lastState; state; state = state.previous) {
    const { symbol, aspect } = state.node;
    const isGuessed = state.guessCount > (state.previous?.guessCount ?? 0);
    const isPassThrough = aspect === "contents" || symbol.value?.expr.kind === "name" && symbol.value.name === symbol.name;
    if (state.previous && isPassThrough && !isGuessed) continue;
    const link = createLink(symbol);
    if (chain[0]?.symbol === link.symbol && chain[0].file === link.file) chain.shift();
    chain.unshift(isGuessed ? { ...link, guessed: true } : link);
  }
  return chain;
}
var MAX_CROSS_PACKAGE_HOPS = 2;
function exceedsCrossPackageHops(state) {
  if (state.hops <= MAX_CROSS_PACKAGE_HOPS) return false;
  const { program, path } = state.node.symbol.file;
  return program.packages.getPackage(path).directory !== program.packages.getPackage(getOriginSymbol(state).file.path).directory;
}

// src/impact/traversal/entry-description.ts
var MAX_SCREENS_IN_TITLE = 3;
var MAX_USED_BY_ENTRIES = 20;
function createEntryDescriber(lang) {
  const getUiEntryFinder = memoize(
    (analysis) => memoize(
      (symbol) => [...findReachableEntries(analysis, [analysis.createStartState(symbol)]).entries].flatMap(
        ([entry, { weak }]) => entry.kind === "ui" && !entry.isFallback && !weak ? entry : []
      )
    )
  );
  const appendScreens = (text, entry, analysis) => {
    const component = analysis.getSymbol(entry.ownerComponent);
    const screens = deduplicate(
      (component ? getUiEntryFinder(analysis)(component) : []).flatMap(
        ({ isScreen, trigger }) => isScreen ? trigger : []
      )
    );
    const screenList = screens.slice(0, MAX_SCREENS_IN_TITLE).join(", ") + (screens.length > MAX_SCREENS_IN_TITLE ? ", …" : "");
    return screenList ? ANALYSIS_MESSAGES[lang].onScreens(text, screenList) : text;
  };
  return ({ entry, analysis, status }) => {
    const { kind, trigger, key, route } = entry;
    const entryLocation = getEntryLocation(entry, analysis);
    const uiEntries = isolateFailure(
      entryLocation.file,
      [],
      () => deduplicate(
        (route ? findRouteCallers(analysis.program, route) : []).flatMap(getUiEntryFinder(analysis))
      )
    );
    const usedBy = uiEntries.slice(0, MAX_USED_BY_ENTRIES).map((uiEntry) => ({
      title: appendScreens(uiEntry.trigger, uiEntry, analysis),
      ...getEntryLocation(uiEntry, analysis)
    }));
    const { name } = analysis.program.packages.getPackage(entryLocation.file);
    return {
      id: computeFingerprint(key),
      kind,
      trigger,
      title: isolateFailure(
        entryLocation.file,
        trigger,
        () => appendScreens(getEntryTitle(entry, analysis), entry, analysis)
      ),
      ...entryLocation,
      package: name,
      status,
      usedBy
    };
  };
}
function getEntryLocation({ location: symbolRef, lineOffset }, analysis) {
  const symbol = analysis.getSymbol(symbolRef);
  const line = lineOffset === void 0 ? symbol?.line : symbol && symbol.facts.start + lineOffset;
  return {
    file: symbol?.file.path ?? parseSymbolId(analysis.model.getSymbolId(symbolRef))[0],
    line: line ?? 1
  };
}
function getEntryTitle({ title, handler, location: symbolRef, trigger }, analysis) {
  if (title) return title;
  const symbol = analysis.getSymbol(handler ?? symbolRef);
  const doc = symbol?.facts.doc ?? (symbol?.name ? void 0 : symbol?.parent?.kind === "statement" ? symbol.parent.facts.doc : void 0);
  return doc ?? (symbol?.name ? createLink(symbol).symbol : trigger);
}

// src/impact/traversal/entry-diff.ts
function isAbsenceReliable(entry, analysis, otherAnalysis) {
  if (otherAnalysis.model.isComplete) return true;
  const [path] = parseSymbolId(analysis.model.getSymbolId(entry.location));
  return analysis.program.snapshot.getContentHash(path) !== otherAnalysis.program.snapshot.getContentHash(path);
}
var EntryDiff = class {
  /** The entries of both sides, by key. */
  entriesByKey = /* @__PURE__ */ new Map();
  changedEntries = [];
  #changedEntriesByDeclarer = /* @__PURE__ */ new Map();
  #before;
  #after;
  constructor(before, after) {
    this.#before = before;
    this.#after = after;
    const beforeEntries = new Map(before.model.data.entries.map((entry) => [entry.key, entry]));
    for (const entry of after.model.data.entries) {
      const beforeEntry = beforeEntries.get(entry.key);
      const isAdded = !beforeEntry && isAbsenceReliable(entry, after, before);
      this.entriesByKey.set(entry.key, { entry, analysis: after, status: isAdded ? "added" : void 0 });
      if (beforeEntry ? beforeEntry.registrationHash === entry.registrationHash : !isAdded) continue;
      this.#addChangedEntry(entry, [
        ...after.model.getRegisteringSymbolIds(entry),
        ...beforeEntry ? before.model.getRegisteringSymbolIds(beforeEntry) : []
      ]);
    }
    for (const entry of beforeEntries.values()) {
      if (this.entriesByKey.has(entry.key)) continue;
      const isRemoved = isAbsenceReliable(entry, before, after);
      this.entriesByKey.set(entry.key, { entry, analysis: before, status: isRemoved ? "removed" : void 0 });
      if (isRemoved) this.#addChangedEntry(entry, before.model.getRegisteringSymbolIds(entry));
    }
  }
  /**
   * Adds `entry`, which is located at `symbol`. The traversal discovered this entry, and the framework model
   * does not list it.
   */
  addDiscoveredEntry(entry, symbol) {
    if (this.entriesByKey.has(entry.key)) return;
    const isAfterSide = symbol.file.program === this.#after.program;
    const [analysis, otherAnalysis] = isAfterSide ? [this.#after, this.#before] : [this.#before, this.#after];
    const counterpart = otherAnalysis.program.getSymbol(symbol.id);
    const isOnBothSides = !!counterpart && otherAnalysis.hasDiscoveredEntry(counterpart, entry.key);
    this.entriesByKey.set(entry.key, {
      entry,
      analysis,
      status: isOnBothSides ? void 0 : isAfterSide ? "added" : "removed"
    });
  }
  #addChangedEntry(entry, declarerIds) {
    this.changedEntries.push(entry);
    for (const id of new Set(declarerIds)) addToGroup(this.#changedEntriesByDeclarer, id, entry);
  }
  findEntriesChangedBy({
    before,
    after,
    changedSymbols,
    deletedSymbols
  }) {
    const state = this.#after.createStartState(after ?? before);
    const symbols = [
      ...changedSymbols,
      ...deletedSymbols,
      ...before && after && changedSymbols.includes(after) ? [before] : []
    ];
    return symbols.flatMap((symbol) => this.#getChangedEntries(symbol, state));
  }
  /**
   * Finds the changed entries for which the traversal reached the declaration through a data symbol. An example
   * of a data symbol is a constant that holds a route path or a guard.
   */
  findEntriesChangedViaData({ states }) {
    if (this.changedEntries.length === 0) return [];
    const isData = ({ node }) => node.symbol.kind !== "function" && !node.symbol.isClass;
    return [...states.values()].flatMap(
      (state) => state.previous && isData(state.previous) ? this.#getChangedEntries(state.node.symbol, state) : []
    );
  }
  /**
   * Finds the entries that are declared by a symbol within `maxHops` of the change. A change to route setup,
   * such as a router's options, may affect every route that the symbol declares.
   */
  findEntriesDeclaredNearby({ states }, maxHops) {
    return [...states.values()].filter(({ hops, node }) => hops <= maxHops && node.aspect === "itself").flatMap(
      (state) => this.#after.model.findEntriesByRegistration(state.node.symbol.id).filter(({ kind, isFallback }) => kind !== "ui" && !isFallback).map((entry) => [
        entry,
        { ...state, weak: state.weak || state.node.symbol.kind === "function" }
      ])
    );
  }
  #getChangedEntries(symbol, state) {
    return this.#changedEntriesByDeclarer.get(symbol.id)?.map((entry) => [entry, state]) ?? [];
  }
};

// src/impact/diff/decorators.ts
var LOSSY_EXPR_PATTERN = /"kind":"(opaque|union|symbol)"/;
var serializeWithoutLines = (facts) => JSON.stringify(facts, (key, value) => key === "line" ? void 0 : value);
var serializeDeclaration = ({ name, facts: { type, value, modifiers } }) => serializeWithoutLines([name, type, value, modifiers]);
var findUnmatchedDecorators = (field, counterpart) => field.decorators.filter(
  ({ expr }) => counterpart.decorators.every(
    (decorator) => serializeWithoutLines(decorator.expr) !== serializeWithoutLines(expr)
  )
);
function findChangedDecorators({ before, after, dependents }) {
  if (before?.kind !== "field" || after?.kind !== "field" || dependents?.length) return [];
  const serializedDeclaration = serializeDeclaration(after);
  return serializedDeclaration === serializeDeclaration(before) && !LOSSY_EXPR_PATTERN.test(serializedDeclaration) ? [...findUnmatchedDecorators(before, after), ...findUnmatchedDecorators(after, before)] : [];
}

// src/impact/traversal/reachability.ts
function computeReachability(symbolChange, revisions, entryDiff) {
  const { before, after } = revisions;
  const entries = /* @__PURE__ */ new Map();
  const addEntries = (candidates, isBroken = false) => {
    for (const [entry, state] of candidates) {
      if (isPartOfNewExport(entry, state, symbolChange)) continue;
      const existingReach = entries.get(entry.key);
      const isBetter = !existingReach || !existingReach.isBroken && (getUncertainty(state) - getUncertainty(existingReach.state) || state.hops - existingReach.state.hops) < 0;
      if (isBetter) entries.set(entry.key, { entry, state, isBroken });
    }
  };
  const getPrimaryEntries = ({ entries: candidates }) => [...candidates].filter(([{ isFallback }]) => !isFallback);
  const { path } = (symbolChange.after ?? symbolChange.before).file;
  const danglingReferences = isolateFailure(path, [], () => findDanglingReferences(symbolChange, revisions));
  const deletedStates = symbolChange.deletedSymbols.map((symbol) => before.createStartState(symbol));
  const danglingTraversal = findReachableEntries(
    after,
    danglingReferences.map(
      ({ owner, deletedSymbol }) => after.createStartState(owner, { hops: 1, previous: before.createStartState(deletedSymbol) })
    )
  );
  addEntries(
    [...getPrimaryEntries(danglingTraversal)].filter(([, state]) => getUncertainty(state) === 0),
    true
  );
  const changedEntries = entryDiff.findEntriesChangedBy(symbolChange);
  addEntries(changedEntries);
  const isGlobalChange = isGlobal(symbolChange, revisions);
  const startStates = createStartStates(symbolChange, after, isGlobalChange, changedEntries.length > 0);
  const [traversal, beforeTraversal] = [
    findReachableEntries(after, startStates),
    findReachableEntries(before, isFileRename(symbolChange) ? [] : deletedStates)
  ];
  addEntries([
    ...getPrimaryEntries(traversal),
    ...getPrimaryEntries(beforeTraversal),
    ...entryDiff.findEntriesChangedViaData(traversal)
  ]);
  if (symbolChange.after?.kind === "key") addEntries(entryDiff.findEntriesDeclaredNearby(traversal, 2));
  const fallbacks = [
    () => entryDiff.findEntriesDeclaredNearby(traversal, 1),
    () => [...traversal.entries, ...beforeTraversal.entries, ...danglingTraversal.entries],
    () => getPrimaryEntries(findReachableEntries(after, createClassStartStates(symbolChange, after))),
    () => [
      ...findReachableEntries(after, startStates, true).entries,
      ...findReachableEntries(before, deletedStates, true).entries
    ]
  ];
  for (const findFallbackEntries of fallbacks) if (entries.size === 0) addEntries(findFallbackEntries());
  return {
    entries,
    states: traversal.states,
    global: isGlobalChange,
    danglingReferrers: deduplicate(danglingReferences.map(({ owner }) => owner)).map(createLink)
  };
}
function isPartOfNewExport({ kind }, { node }, { status, before, after }) {
  return kind === "export" && status !== "modified" && node.symbol.parent === (after ?? before) && node.symbol.parent.isClass;
}
function isFileRename({ status, deletedSymbols, global: isGlobalChange }) {
  return status === "modified" && deletedSymbols.length > 0 && !!isGlobalChange;
}
function isGlobal(symbolChange, { before, after }) {
  const [analysis, symbol] = symbolChange.after ? [after, symbolChange.after] : [before, symbolChange.before];
  if (symbolChange.global !== void 0 || !symbol.file.isCode) return symbolChange.global ?? false;
  const isOwnChange = [...symbolChange.changedSymbols, ...symbolChange.deletedSymbols].includes(symbol);
  const isTopLevelCode = symbol.kind === "module" || symbol.kind === "statement" && symbol.isTopLevel;
  const { model } = analysis;
  const isModelled = model.hasRegistrations(symbol.id) || symbol.kind === "statement" && (model.isEntryCallee(symbol.id) || analysis.links.getSyntheticEdges(symbol).length > 0);
  const hasBothSides = before.program.snapshot.hasFile(symbol.file.path) && after.program.snapshot.hasFile(symbol.file.path);
  return isOwnChange && isTopLevelCode && hasBothSides && !isModelled && model.findEntriesByRegistration(symbol.id).length === 0;
}
function createStartStates(symbolChange, analysis, isGlobalChange, hasChangedEntries) {
  const changedSymbol = symbolChange.after ?? symbolChange.before;
  const consumerLists = findChangedDecorators(symbolChange).map(
    (decorator) => analysis.links.findDecoratorConsumers(changedSymbol, decorator)
  );
  if (consumerLists.length > 0 && consumerLists.every((consumers) => consumers.length > 0))
    return consumerLists.flat().map(
      ({ symbol, isGuessed }) => analysis.createStartState(symbol, {
        hops: 1,
        guessCount: Number(!!isGuessed),
        previous: analysis.createStartState(changedSymbol)
      })
    );
  const weak = changedSymbol.kind === "type" || changedSymbol.parent?.kind === "type";
  const isRouteTable = (symbol) => hasChangedEntries && symbol === changedSymbol && (changedSymbol.kind === "variable" || changedSymbol.kind === "statement");
  const changedSymbols = symbolChange.changedSymbols.filter((symbol) => !isRouteTable(symbol));
  const file = analysis.program.getFile(changedSymbol.file.path);
  const originState = analysis.createStartState(changedSymbol);
  const dependents = [
    ...symbolChange.dependents ?? [],
    ...changedSymbols.flatMap((symbol) => findRegisteredSymbols(symbol, analysis)),
    ...findDependencyReferrers(symbolChange),
    ...isGlobalChange && file?.symbols || []
  ];
  return [
    ...changedSymbols.map((symbol) => analysis.createStartState(symbol, { weak })),
    ...dependents.map((symbol) => analysis.createStartState(symbol, { hops: 1, previous: originState }))
  ];
}
function findRegisteredSymbols(symbol, { model }) {
  if (symbol.kind !== "statement" || !model.hasRegistrations(symbol.id) || model.findEntriesByRegistration(symbol.id).length > 0)
    return [];
  const references = symbol.roots.filter(({ role }) => role !== "target").flatMap((root) => [...root.findNodes("symbol"), ...root.findNodes("name"), ...root.findNodes("member")]);
  return references.filter((reference) => model.isRegistrationSite(reference)).flatMap((reference) => reference.findDeclarations());
}
function findDependencyReferrers({ before, after }) {
  if (!after?.file.path.endsWith(PYPROJECT_MANIFEST) || !after.label.includes("dependencies")) return [];
  const [beforeRequirements, afterRequirements] = [before, after].map(
    (key) => key?.value?.evaluateItems().flatMap((item) => item.evaluateStrings()) ?? []
  );
  return afterRequirements.filter((line) => !beforeRequirements.includes(line)).flatMap((line) => findDependencyReferences(after.file, line).map(({ owner }) => owner));
}
function createClassStartStates({ after, status }, analysis) {
  const enclosingClass = after?.enclosingClass;
  return enclosingClass && !hasOnlyKnownCallers(after) && !isUnreferencedModelMethod(after) && (status === "modified" || after.kind === "field") ? [analysis.createStartState(enclosingClass, { weak: true, previous: analysis.createStartState(after) })] : [];
}
function findDanglingReferences({ deletedSymbols }, { after, getNewPath }) {
  return deletedSymbols.filter(
    (symbol) => symbol.name && symbol.file.isCode && (symbol.enclosingDeclaration === symbol || symbol.definingExpression?.role === "value")
  ).flatMap((symbol) => {
    const referencesByKey = new Map(
      findReferences(symbol).map((reference) => [
        `${reference.owner.enclosingDeclaration.id}\0${reference.name}`,
        reference
      ])
    );
    return [...referencesByKey.values()].flatMap(({ owner, name, expr }) => {
      const declaration = after.program.getFile(getNewPath(owner.file.path))?.getSymbol(owner.enclosingDeclaration.key);
      const references = declaration?.file.findOccurrences(name).filter(
        (reference) => reference.owner.enclosingDeclaration === declaration && reference.expr.kind === expr.kind
      ) ?? [];
      const beforeCount = owner.file.findOccurrences(name).filter(
        (reference) => reference.owner.enclosingDeclaration === owner.enclosingDeclaration && reference.expr.kind === expr.kind && isDangling(reference)
      ).length;
      const danglingReferences = references.filter(isDangling);
      return danglingReferences.length > beforeCount ? danglingReferences.map((reference) => ({ owner: reference.owner, deletedSymbol: symbol })) : [];
    });
  });
}
function isDangling(reference) {
  return resolveReference(reference).every((target) => {
    if (!("value" in target)) return false;
    if (target.value.kind !== "external") return target.value.kind === "unknown";
    const { origin } = target.value;
    const isImported = reference.owner.file.getImports(reference.name).length > 0 && !reference.owner.file.semantics.hasClassModules;
    return reference.expr.kind === "name" ? !isImported : /^(Object|Array)\b|\.Serializable\(\)\./.test(origin);
  });
}

// src/impact/traversal/tests.ts
function createTestFinder({ program }, { entriesByKey }) {
  const isTest = (path) => program.snapshot.isTest(path);
  const findRequestingTests = memoize(({ kind, trigger }) => {
    const path = trigger.slice(trigger.indexOf(" ") + 1);
    const lastLiteralSegment = path.split("/").findLast((part) => /^[\w.-]+$/.test(part));
    if (kind !== "http" || !lastLiteralSegment) return [];
    const requests = program.findCandidateFiles(splitIdentifiers(lastLiteralSegment), isTest).flatMap((file) => file.findOccurrences(STRING_LITERAL_KEY)).filter((literal) => literal.evaluateString().includes(`/${lastLiteralSegment}`)).flatMap((literal) => {
      const url = literal.parent?.expr.kind === "concat" ? literal.parent : literal;
      const method = /^(get|post|put|patch|delete)$/.exec(url.parent?.name ?? "")?.[0] ?? "ANY";
      return url.evaluateStrings().map((text) => ({ method, path: text.replace(/\/\d+(?=\/|$)/g, "/{id}"), source: literal.owner }));
    });
    return createRequestMatcher(requests)({ method: trigger.split(" ")[0], path }).map(
      ({ file }) => file.path
    );
  });
  return ({ states, entries }) => deduplicate([
    ...deduplicate([...states.keys()].map(({ symbol }) => symbol.file.path)).filter(isTest),
    ...[...entries.keys()].flatMap((key) => findRequestingTests(entriesByKey.get(key).entry))
  ]);
}

// src/impact/traversal/findings-builder.ts
var MAX_CALLERS = 8;
var MAX_UNREACHED_KEYS = 3;
var EMPTY_REACHABILITY = {
  entries: /* @__PURE__ */ new Map(),
  states: /* @__PURE__ */ new Map(),
  danglingReferrers: [],
  global: false
};
var getChangePath = ({ before, after }) => (after ?? before).file.path;
var FindingsBuilder = class {
  changes = [];
  tests = /* @__PURE__ */ new Set();
  #revisions;
  #isHypothetical;
  #entryDiff;
  #findTests;
  #pathsByEntry = /* @__PURE__ */ new Map();
  #symbolChangesById = /* @__PURE__ */ new Map();
  constructor(revisions, isHypothetical) {
    this.#revisions = revisions;
    this.#isHypothetical = isHypothetical;
    this.#entryDiff = new EntryDiff(revisions.before, revisions.after);
    const { snapshot } = revisions.after.program;
    this.#findTests = snapshot.files.some((file) => snapshot.isTest(file)) ? createTestFinder(revisions.after, this.#entryDiff) : () => [];
  }
  /**
   * Adds the changes of one file. If more than `MAX_UNREACHED_KEYS` changed data keys reach no entry, those keys
   * are merged into one change. This is common in the config file of a tool.
   */
  addFileChanges(symbolChanges) {
    const results = symbolChanges.map(
      (symbolChange) => [
        symbolChange,
        isolateFailure(
          getChangePath(symbolChange),
          EMPTY_REACHABILITY,
          () => computeReachability(symbolChange, this.#revisions, this.#entryDiff)
        )
      ]
    );
    const unreachedKeys = results.filter(
      ([{ before: before2, after: after2 }, { entries }]) => (after2 ?? before2).kind === "key" && entries.size === 0
    );
    const mergedResults = new Set(unreachedKeys.length > MAX_UNREACHED_KEYS ? unreachedKeys : []);
    for (const result of results) if (!mergedResults.has(result)) this.#addChange(...result);
    if (mergedResults.size === 0) return;
    const [before, after] = [
      symbolChanges.find((symbolChange) => symbolChange.before)?.before,
      symbolChanges.find((symbolChange) => symbolChange.after)?.after
    ];
    const label = `${unreachedKeys.slice(0, MAX_UNREACHED_KEYS).map(([symbolChange]) => (symbolChange.after ?? symbolChange.before).label).join(", ")}, …`;
    this.#addChange(
      {
        status: "modified",
        label,
        before: before?.file.module,
        after: after?.file.module,
        changedSymbols: [],
        deletedSymbols: []
      },
      unreachedKeys[0][1]
    );
  }
  #addChange(symbolChange, reachability) {
    for (const { entry, state } of reachability.entries.values())
      this.#entryDiff.addDiscoveredEntry(entry, state.node.symbol);
    const tests = isolateFailure(getChangePath(symbolChange), [], () => this.#findTests(reachability));
    const { share, ...change } = this.#describeChange(symbolChange, reachability);
    this.changes.push({ ...change, tested: tests.length > 0 });
    this.#symbolChangesById.set(change.id, symbolChange);
    for (const test of tests) this.tests.add(test);
    for (const [key, { state, isBroken }] of reachability.entries) {
      const { hops, guessCount, weak } = state;
      const entryReach = {
        change: change.id,
        hops,
        share,
        ...guessCount > 0 && { guessed: true },
        ...weak && { weak },
        ...isBroken && { broken: isBroken }
      };
      addToGroup(this.#pathsByEntry, key, { reach: entryReach, state });
    }
  }
  #describeChange(symbolChange, { states, global, danglingReferrers }) {
    const { before, after, status, label, lines } = symbolChange;
    const symbol = after ?? before;
    const changedLines = lines ? { oldLines: lines[0] ? [lines[0]] : [], lines: lines[1] ? [lines[1]] : [], share: 1 } : computeChangedLines(this.#isHypothetical ? void 0 : before, after);
    const line = lines ? lines[1] ?? lines[0] ?? 1 : symbol.line;
    const callers = [...states.values()].filter(({ hops, node }) => hops === 1 && node.aspect === "itself");
    let id = computeFingerprint(`${symbol.id} ${label}`);
    while (this.#symbolChangesById.has(id)) id = computeFingerprint(id);
    return {
      id,
      file: symbol.file.path,
      symbol: label ?? symbol.label,
      line,
      endLine: lines ? line : symbol.facts.end,
      status,
      ...changedLines,
      ...global && { global },
      leftBehind: danglingReferrers,
      before: createSymbolVersion(before, lines?.[0], !!lines),
      after: createSymbolVersion(after, lines?.[1], !!lines),
      changedIndexes: symbolChange.changedSymbols.map(({ index }) => index),
      callers: callers.slice(0, MAX_CALLERS).map(({ node }) => createLink(node.symbol))
    };
  }
  buildEntries(lang) {
    const { entriesByKey, changedEntries } = this.#entryDiff;
    for (const { key } of changedEntries)
      if (!this.#pathsByEntry.has(key)) this.#attributeToNearestChange(entriesByKey.get(key));
    const describeEntry = createEntryDescriber(lang);
    return [...this.#pathsByEntry].flatMap(([key, entryPaths]) => {
      const { entry, analysis } = entriesByKey.get(key);
      const { path } = entryPaths[0].state.node.symbol.file;
      const buildEntryChain = (change) => {
        const links = buildChain(entryPaths.find((entryPath) => entryPath.reach.change === change).state);
        const handler = analysis.getSymbol(entry.handler);
        const handlerLink = handler && createLink(handler);
        return handlerLink && !links.some(({ symbol, file }) => symbol === handlerLink.symbol && file === handlerLink.file) ? [...links, handlerLink] : links;
      };
      return isolateFailure(path, [], () => [
        {
          ...describeEntry(entriesByKey.get(key)),
          reaches: entryPaths.map((entryPath) => entryPath.reach),
          buildChain: (change) => isolateFailure(path, [], () => buildEntryChain(change))
        }
      ]);
    });
  }
  /**
   * Attributes a changed `entry` that no traversal reached to the change whose file path shares the longest
   * prefix with the entry's path. This occurs when a setting changes the path of every route.
   */
  #attributeToNearestChange({ entry, analysis, status }) {
    if (entry.isFallback && !status) return;
    const path = analysis.model.getSymbolId(entry.location);
    const getCommonPrefixLength = ({ file }) => [...`${file}\0`].findIndex((character, index) => character !== path[index]) >>> 0;
    const nearestChange = this.changes.reduce(
      (bestChange, change) => bestChange && getCommonPrefixLength(bestChange) >= getCommonPrefixLength(change) ? bestChange : change,
      void 0
    );
    const symbolChange = nearestChange && this.#symbolChangesById.get(nearestChange.id);
    if (!symbolChange) return;
    addToGroup(this.#pathsByEntry, entry.key, {
      reach: { change: nearestChange.id, hops: 1, share: 1 },
      state: analysis.createStartState(symbolChange.after ?? symbolChange.before)
    });
  }
};
function createSymbolVersion(symbol, line, isImportOrExport) {
  if (!symbol || isImportOrExport && !line) return void 0;
  const facts = line ? { ...symbol.facts, kind: "statement", line, start: line, end: line } : symbol.facts;
  return { file: symbol.file.path, facts: symbol.file.facts, symbol: facts };
}

// src/frameworks/model/model-cache.ts
import { createHash } from "node:crypto";

// src/frameworks/custom/configured-plugin.ts
function addConfiguredDeclarations(project, builder, { entries, links }) {
  for (const rule of entries) {
    const addRuleEntry = (handler, symbol, site) => builder.addEntry({
      kind: rule.kind,
      trigger: formatTrigger(rule, symbol, site),
      handler,
      site,
      callees: site?.role === "decorator" ? void 0 : site?.args
    });
    for (const { symbol, decorator } of rule.decorator ? project.findDecoratedSymbols(getLastSegment(rule.decorator)) : []) {
      const methods = symbol.children.filter(
        (member) => member.kind === "function" && !member.hasModifier("private") && !member.hasModifier("constructor")
      );
      for (const handler of symbol.isClass ? methods : [symbol]) addRuleEntry(handler, handler, decorator);
    }
    for (const call of rule.call ? findRegistrationCalls(project, rule.call) : []) {
      const handlerCandidates = [...call.args, ...call.namedArgs.values()].flatMap((argument) => [
        argument,
        ...argument.evaluateFields().values()
      ]);
      for (const candidate of handlerCandidates)
        for (const symbol of [...candidate.findFunctions(), ...candidate.findClasses()].slice(0, 1))
          addRuleEntry(candidate, symbol, call);
    }
    for (const symbol of rule.glob ? findExportedFunctions(project, rule.glob) : [])
      addRuleEntry(symbol, symbol);
  }
  for (const link of links) addManualLink(project, builder, link);
}
function getLastSegment(name) {
  return name.replace(/^@|.*\./g, "");
}
function findRegistrationCalls(project, name) {
  return project.findCalls(getLastSegment(name)).filter((call) => `.${formatAccessChain(call.callee.expr)}`.endsWith(`.${name}`) || !name.includes(".")).flatMap((call) => call.expandBindings());
}
function findExportedFunctions(project, glob) {
  return project.findLanguageFiles((path) => matchesAnyGlob([glob], path)).flatMap((file) => {
    return project.getExportedNames(file).flatMap((name) => name && !name.startsWith("_") ? project.resolveExport(file, name) : []).flatMap(
      (symbol) => symbol.kind === "class" || symbol.facts.value?.kind === "object" ? symbol.children : [symbol]
    ).filter(
      (symbol) => (symbol.kind === "function" || symbol.value?.findFunctions().length) && !symbol.hasModifier("private") && !symbol.hasModifier("constructor")
    );
  });
}
function formatTrigger(rule, symbol, site) {
  const template = rule.trigger ?? (site?.getArgument(0)?.evaluateString() ? "{0}" : "{name}");
  return template.replace(/\{(\w+)\}/g, (placeholder, name) => {
    if (name === "name") return symbol.label;
    if (name === "file") return symbol.file.path;
    return site?.getArgument(/^\d+$/.test(name) ? Number(name) : name)?.evaluateString() ?? placeholder;
  });
}
function addManualLink(project, builder, { symbol: symbolQuery, title, caller }) {
  for (const symbol of findSymbols(project.program, symbolQuery).filter(
    ({ file }) => project.isLanguageFile(file.path) || !file.isCode
  )) {
    if (title)
      builder.addEntry({
        kind: "manual",
        trigger: title,
        title,
        handler: symbol,
        callees: symbol.children
      });
    for (const callerSymbol of caller ? findSymbols(project.program, caller) : [])
      builder.addEdge(callerSymbol, [symbol, symbol.children]);
  }
}

// src/frameworks/model/framework-model.ts
function collectExpressions(symbol) {
  const expressions = [];
  const visitExpression = (expr) => {
    expressions.push(expr);
    forEachChild(expr, visitExpression);
  };
  forEachRoot(symbol.facts, visitExpression);
  return expressions;
}
var FrameworkModel = class {
  data;
  /** False if a failure occurred while the model was built. Entries or edges may then be missing from `data`. */
  isComplete;
  #indexBySymbolId;
  #edgesByTarget = /* @__PURE__ */ new Map();
  #injectedValues = /* @__PURE__ */ new Map();
  #registrations;
  #routeHandlers;
  #listsBySymbol = /* @__PURE__ */ new Map();
  #entriesByList = /* @__PURE__ */ new Map();
  constructor(data, isComplete = true) {
    this.data = data;
    this.isComplete = isComplete;
    this.#indexBySymbolId = new Map(data.symbolIds.map((symbolId, symbolIndex) => [symbolId, symbolIndex]));
    this.#registrations = new Map(data.registrations);
    this.#routeHandlers = new Set(
      data.entries.map(({ kind, handler }) => kind === "http" ? handler : void 0)
    );
    for (const [symbolIndex, edge] of data.edges) addToGroup(this.#edgesByTarget, symbolIndex, edge);
    for (const [symbolIndex, valueIndexes] of data.injectedValues)
      for (const valueIndex of valueIndexes) addToGroup(this.#injectedValues, symbolIndex, valueIndex);
    for (const entry of data.entries)
      for (const listIndex of entry.calleeLists) addToGroup(this.#entriesByList, listIndex, entry);
    for (const listIndex of this.#entriesByList.keys())
      for (const symbolIndex of data.symbolLists[listIndex])
        addToGroup(this.#listsBySymbol, symbolIndex, listIndex);
  }
  getSymbolId(symbolIndex) {
    return this.data.symbolIds[symbolIndex];
  }
  #getSymbolIndex(symbolId) {
    return this.#indexBySymbolId.get(symbolId) ?? -1;
  }
  getSyntheticEdges(symbolId) {
    return (this.#edgesByTarget.get(this.#getSymbolIndex(symbolId)) ?? []).map((edge) => {
      if (edge.kind !== "symbol") return edge;
      const linearization = edge.linearization === void 0 ? void 0 : this.data.symbolLists[edge.linearization].map((symbolIndex) => this.getSymbolId(symbolIndex));
      return { ...edge, callerId: this.getSymbolId(edge.callerId), linearization };
    });
  }
  isEntryCallee(symbolId) {
    return this.#listsBySymbol.has(this.#getSymbolIndex(symbolId));
  }
  isRouteHandler(symbolId) {
    return this.#routeHandlers.has(this.#getSymbolIndex(symbolId));
  }
  getInjectedValueIds = (symbol) => this.#injectedValues.size === 0 ? [] : (this.#injectedValues.get(this.#getSymbolIndex(symbol.id)) ?? []).map(
    (symbolIndex) => this.getSymbolId(symbolIndex)
  );
  #getRegisteredExpressions = memoize((owner) => {
    const expressionIndexes = this.#registrations.get(this.#getSymbolIndex(owner.id));
    const expressions = expressionIndexes ? collectExpressions(owner) : [];
    return new Set(expressionIndexes?.map((index) => expressions[index]));
  });
  hasRegistrations(symbolId) {
    return this.#registrations.has(this.#getSymbolIndex(symbolId));
  }
  isRegistrationSite(reference) {
    const registeredExpressions = this.#getRegisteredExpressions(reference.owner);
    for (let node = reference; node && registeredExpressions.size > 0; node = node.parent)
      if (registeredExpressions.has(node.expr)) return true;
    return false;
  }
  /** Finds the entries that a traversal node directly affects. */
  findEntriesByNode = memoize(
    ({ symbol, aspect, receiverClass }) => {
      const symbolIndex = this.#getSymbolIndex(symbol.id);
      if (symbolIndex < 0) return [];
      if (aspect === "accepted" || aspect === "posted" || aspect === "revised") {
        const excludedMethodPattern = aspect === "posted" ? /^P(?:UT|ATCH)$/ : aspect === "revised" ? /^POST$/ : void 0;
        return this.data.entries.filter(
          ({ requestTypes, route }) => requestTypes?.includes(symbolIndex) && !excludedMethodPattern?.test(route?.method ?? "")
        );
      }
      if (aspect === "returned")
        return this.data.entries.filter(({ responseTypes }) => responseTypes?.includes(symbolIndex));
      if (aspect === "contents" && symbol.isContainer && symbol.file.isCode) return [];
      const callingEntries = (this.#listsBySymbol.get(symbolIndex) ?? []).flatMap(
        (listIndex) => this.#entriesByList.get(listIndex)
      );
      if (aspect === "load") return callingEntries.filter(({ isFallback }) => isFallback);
      if (!receiverClass) return callingEntries;
      const [declaringClassIndex, receiverClassIndex] = [
        this.#getSymbolIndex(symbol.enclosingClass.id),
        this.#getSymbolIndex(receiverClass.id)
      ];
      return callingEntries.filter(({ linearization }) => {
        const classIndexes = linearization === void 0 ? [] : this.data.symbolLists[linearization];
        return classIndexes.includes(receiverClassIndex) || !classIndexes.includes(declaringClassIndex);
      });
    }
  );
  /** Returns the ids of the symbols that register `entry`. */
  getRegisteringSymbolIds(entry) {
    return this.data.symbolLists[entry.registrationList].map((symbolIndex) => this.getSymbolId(symbolIndex));
  }
  /** Finds the entries for which the symbol `symbolId` registers the handler, a mount or middleware. */
  findEntriesByRegistration(symbolId) {
    const symbolIndex = this.#getSymbolIndex(symbolId);
    return symbolIndex < 0 ? [] : this.data.entries.filter(
      ({ registrationList }) => this.data.symbolLists[registrationList].includes(symbolIndex)
    );
  }
};

// src/frameworks/model/build-model.ts
var PAYLOAD_ENTRY_KINDS = /* @__PURE__ */ new Set(["http", "message", "rpc"]);
function buildFrameworkModel(program, config, plugins) {
  const builder = new DeclarationCollector();
  const enabledPluginNames = [];
  const isolatePlugin = (pluginName, collectDeclarations) => {
    program.lastResolvedPath = void 0;
    isolateFailure(
      () => ({ file: program.lastResolvedPath, framework: pluginName }),
      void 0,
      collectDeclarations
    );
  };
  for (const language of deduplicate(plugins.map((plugin) => plugin.language))) {
    if (!program.snapshot.files.some(createLanguageFilter(language))) continue;
    const project = getProject(program, { language });
    for (const plugin of plugins) {
      isolatePlugin(plugin.name, () => {
        const isEnabled = plugin.language === language && (plugin.enabledByImports?.some((moduleName) => project.isModuleImported(moduleName)) ?? true) && !plugin.disabledByImports?.some((moduleName) => project.isModuleImported(moduleName));
        if (!isEnabled) return;
        enabledPluginNames.push(plugin.name);
        plugin.collectEntries?.(project, builder);
      });
    }
    isolatePlugin("config", () => addConfiguredDeclarations(project, builder, config));
  }
  return { ...new ModelSerializer(builder).serializeModel(), pluginNames: enabledPluginNames };
}
var hashExpression = memoize(
  (expr) => mixText(
    EMPTY_HASH,
    JSON.stringify(expr, (key, value) => key === "line" || key === "index" ? void 0 : value)
  )
);
var ModelSerializer = class {
  #builder;
  #indexBySymbol = /* @__PURE__ */ new Map();
  #listIndexByKey = /* @__PURE__ */ new Map();
  #symbolLists = [];
  #registrations;
  constructor(builder) {
    this.#builder = builder;
    this.#registrations = [...builder.registrations];
  }
  serializeModel() {
    const entries = this.#deduplicateEntries(
      this.#builder.resolveEntries().flatMap(
        (entry) => isolateFailure(
          () => locateDeclaration([entry.site, entry.handler, entry.location]),
          void 0,
          () => this.#serializeEntry(entry)
        ) ?? []
      )
    );
    const edges = this.#builder.resolveEdges().flatMap(
      (edgeDeclaration) => isolateFailure(
        () => locateDeclaration(edgeDeclaration.callees),
        [],
        () => {
          const edge = this.#serializeEdge(edgeDeclaration);
          return flattenCallees(edgeDeclaration.callees).flatMap(
            (callee) => this.#resolveCallee(callee).map((symbol) => [this.#internSymbol(symbol), edge])
          );
        }
      )
    );
    const injectedValues = this.#builder.injectedValues.map(
      ([variable, values]) => [this.#internSymbol(variable), values.map((value) => this.#internSymbol(value))]
    );
    const registrations = [...groupBy(this.#registrations, ({ owner }) => owner)].map(([owner, nodes]) => {
      const registeredExpressions = new Set(nodes.map(({ expr }) => expr));
      return [
        this.#internSymbol(owner),
        collectExpressions(owner).flatMap((expr, index) => registeredExpressions.has(expr) ? index : [])
      ];
    });
    return {
      symbolIds: [...this.#indexBySymbol.keys()].map(({ id }) => id),
      symbolLists: this.#symbolLists,
      entries,
      edges,
      injectedValues,
      registrations
    };
  }
  #serializeEdge(edgeDeclaration) {
    if (edgeDeclaration.kind !== "symbol") return toSyntheticEdge(edgeDeclaration);
    const { receiverClass, caller, ...otherProperties } = edgeDeclaration;
    const edge = toSyntheticEdge({ ...otherProperties, caller });
    return {
      ...edge,
      callerId: this.#internSymbol(caller),
      linearization: receiverClass && this.#internLinearization(receiverClass)
    };
  }
  #internLinearization = memoize(
    (symbol) => this.#internList(getLinearization(symbol))
  );
  #internSymbol(symbol) {
    if (!this.#indexBySymbol.has(symbol)) this.#indexBySymbol.set(symbol, this.#indexBySymbol.size);
    return this.#indexBySymbol.get(symbol);
  }
  #internList(symbols) {
    const symbolIndexes = deduplicate(symbols).map((symbol) => this.#internSymbol(symbol));
    const key = symbolIndexes.join();
    if (!this.#listIndexByKey.has(key))
      this.#listIndexByKey.set(key, this.#symbolLists.push(symbolIndexes) - 1);
    return this.#listIndexByKey.get(key);
  }
  #resolveCallee = memoize((callee) => {
    if (!(callee instanceof ExprNode)) return [callee];
    this.#registrations.push(callee);
    return callee.findReferencedSymbols();
  });
  /**
   * Interns a group of callees, and returns the group's index in `symbolLists` and its content hash. Memoized,
   * because the same middleware group recurs in many entries.
   */
  #internCalleeGroup = memoize(
    (callees) => {
      const calleeList = flattenCallees(callees);
      const hash = calleeList.reduce(
        (combinedHash, callee) => callee instanceof ExprNode ? mixNumber(combinedHash, hashExpression(callee.expr)) : mixText(combinedHash, callee.id),
        EMPTY_HASH
      );
      return { listIndex: this.#internList(calleeList.flatMap(this.#resolveCallee)), hash };
    }
  );
  #serializeEntry(entry) {
    const { kind, trigger, site, receiverClass } = entry;
    const handler = resolveHandlerSymbol(entry);
    const locationNode = entry.location ?? handler ?? site ?? entry.handler;
    if (!locationNode) return void 0;
    const locationSymbol = locationNode instanceof ExprNode ? locationNode.owner : locationNode;
    const receiverOrParentClass = receiverClass ?? (handler?.parent?.kind === "class" ? handler.parent : void 0);
    const calleeGroups = entry.registrationSites ? entry.callees : [entry.callees];
    const groups = [[entry.handler, handler, receiverOrParentClass], ...calleeGroups].flatMap(
      (callees) => callees ? this.#internCalleeGroup(callees) : []
    );
    const sites = [site, ...entry.registrationSites ?? []].filter((node) => node !== void 0);
    const registrationArguments = site ? [...site.args, ...site.namedArgs.values()] : [];
    const payloadHandler = handler?.kind === "function" && PAYLOAD_ENTRY_KINDS.has(kind) ? handler : void 0;
    const getSymbolIndexes = (symbols) => symbols?.length ? deduplicate(symbols).map((symbol) => this.#internSymbol(symbol)) : void 0;
    const scope = kind === "http" || entry.isScreen ? locationSymbol.file.program.packages.getPackage(locationSymbol.file.path).directory : locationSymbol.file.path;
    const registeringSymbols = [...sites, ...flattenCallees(entry.handler)].flatMap(
      (callee) => callee instanceof ExprNode ? [callee.owner] : []
    );
    return {
      key: `${kind} ${entry.identity ?? trigger} ${scope}`,
      kind,
      trigger,
      title: entry.title,
      handler: handler && this.#internSymbol(handler),
      location: this.#internSymbol(locationSymbol),
      lineOffset: locationNode instanceof ExprNode ? locationNode.line - locationSymbol.facts.start : void 0,
      calleeLists: deduplicate(groups.map(({ listIndex }) => listIndex)),
      shortCircuited: getSymbolIndexes(entry.shortCircuited),
      linearization: receiverClass && this.#internLinearization(receiverClass),
      requestTypes: getSymbolIndexes(
        entry.requestTypes ?? payloadHandler?.parameters.flatMap(({ type }) => type?.findClasses() ?? [])
      ),
      responseTypes: getSymbolIndexes(entry.responseTypes ?? payloadHandler?.type?.findClasses()),
      registrationList: this.#internList(registeringSymbols),
      registrationHash: [
        ...groups.map(({ hash }) => hash),
        ...registrationArguments.map(({ expr }) => hashExpression(expr))
      ].reduce((combinedHash, hash) => mixNumber(combinedHash, hash), EMPTY_HASH),
      isFallback: entry.isFallback || void 0,
      isScreen: entry.isScreen || void 0,
      ownerComponent: entry.ownerComponent && this.#internSymbol(entry.ownerComponent),
      route: entry.route
    };
  }
  /**
   * Merges duplicate declarations of the same entry. If different entries have the same key, appends an index to
   * make each key unique.
   */
  #deduplicateEntries(entries) {
    return [...groupBy(entries, ({ key }) => key).values()].flatMap(
      (sameKeyEntries) => [
        ...groupBy(
          sameKeyEntries,
          ({ location, lineOffset, linearization }) => `${location} ${lineOffset} ${linearization}`
        ).values()
      ].map(([firstEntry, ...duplicates], index) => ({
        ...firstEntry,
        key: index === 0 ? firstEntry.key : `${firstEntry.key} ${index}`,
        calleeLists: deduplicate([firstEntry, ...duplicates].flatMap(({ calleeLists: callees }) => callees)),
        registrationHash: duplicates.reduce(
          (combinedHash, { registrationHash }) => mixNumber(combinedHash, registrationHash),
          firstEntry.registrationHash
        )
      }))
    );
  }
};

// src/frameworks/model/dependency-tracking.ts
var BUNDLER_CONFIG_PATTERN = /[.\-/](config|conf)[.\w]*\.[cm]?[jt]s$/;
function trackDependencies(snapshot, plugins, computeResult) {
  const [tokens, fullyReadPaths, openedPaths] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const program = createProgram(
    createSnapshotView(snapshot, {
      getContentHash: (file) => (fullyReadPaths.add(file), snapshot.getContentHash(file)),
      getText: (file) => (fullyReadPaths.add(file), snapshot.getText(file)),
      getFacts: (file) => (openedPaths.add(file), snapshot.getFacts(file)),
      findCandidateFiles: (token) => (tokens.add(token), snapshot.findCandidateFiles(token))
    }),
    plugins
  );
  const result = computeResult(program);
  const partialReads = {};
  for (const path of openedPaths) {
    const file = program.getFile(path);
    if (!file?.isCode || BUNDLER_CONFIG_PATTERN.test(path)) fullyReadPaths.add(path);
    else
      partialReads[path] = JSON.stringify([
        getTrackedDeclarations(file).flatMap(({ isBodyRead }, index) => isBodyRead ? index : []),
        [...file.searchedNames]
      ]);
  }
  return [result, { tokens: [...tokens], fullyReadPaths: [...fullyReadPaths], partialReads }];
}
function areDependenciesUnchanged(dependencies, changes, before, after, plugins) {
  const [programBefore, programAfter] = [createProgram(before, plugins), createProgram(after, plugins)];
  const [tokens, fullyReadPaths] = [new Set(dependencies.tokens), new Set(dependencies.fullyReadPaths)];
  return changes.every(
    ({ file, from = file, status }) => isolateFailure(file, false, () => {
      if (!before.hasFile(from) && !after.hasFile(file)) return true;
      if (fullyReadPaths.has(from) || fullyReadPaths.has(file)) return false;
      if (!findExtractor(file) && !findExtractor(from)) return true;
      const [fileBefore, fileAfter] = [programBefore.getFile(file), programAfter.getFile(file)];
      if (status !== "modified" || !fileBefore || !fileAfter) return false;
      const identifiersBefore = collectIdentifiers(fileBefore.facts);
      if ([...collectIdentifiers(fileAfter.facts)].some(
        (token) => tokens.has(token) && !identifiersBefore.has(token)
      ))
        return false;
      if (!Object.hasOwn(dependencies.partialReads, file)) return true;
      const [readIndexes, searchedNames] = JSON.parse(dependencies.partialReads[file]);
      const declarations = getTrackedDeclarations(fileBefore);
      const readKeys = new Set(readIndexes.map((index) => declarations[index].key));
      return serializeReadContent(fileBefore, readKeys, searchedNames) === serializeReadContent(fileAfter, readKeys, searchedNames);
    })
  );
}
function getTrackedDeclarations({ symbols }) {
  return symbols.filter((symbol) => symbol.enclosingDeclaration === symbol);
}
function serializeReadContent(file, readKeys, searchedNames) {
  const searchedDeclarations = new Set(
    searchedNames.flatMap((name) => file.findOccurrences(name)).filter(
      (reference) => reference.owner !== reference.owner.enclosingDeclaration || !isInSignature(reference)
    ).map(({ owner }) => owner.enclosingDeclaration)
  );
  const isRead = ({ enclosingDeclaration }) => readKeys.has(enclosingDeclaration.key) || searchedDeclarations.has(enclosingDeclaration);
  const symbols = file.symbols.filter((symbol) => symbol.enclosingDeclaration === symbol || isRead(symbol)).map((symbol) => {
    const { body, value, doc, ...signatureFacts } = symbol.untrackedFacts;
    const lineOffsets = isRead(symbol) ? symbol.roots.flatMap((root) => [root, ...root.findNodes("call")]).map(({ line }) => line - signatureFacts.start) : [];
    return [
      symbol.key,
      signatureFacts,
      findAssignedMemberNames(symbol),
      isRead(symbol) && [body, value, doc, lineOffsets]
    ];
  });
  const { imports, exports, namespace } = file.facts;
  return JSON.stringify(
    [symbols, imports, exports, namespace],
    (key, propertyValue) => POSITION_KEYS.has(key) ? void 0 : propertyValue
  );
}
var POSITION_KEYS = /* @__PURE__ */ new Set(["line", "start", "end", "hash", "parent", "index"]);

// src/frameworks/model/model-cache.ts
var FINGERPRINT_ALIASES_KEY = "wiring-twins";
var SIDES = ["before", "after"];
var latestModels = /* @__PURE__ */ new Map();
function loadFrameworkModels(comparison, config, plugins) {
  const isCacheable = () => comparison.listReadFailures().length === 0;
  const cache = {
    readEntry: (name) => comparison.derivedCache.readEntry(name),
    writeEntry: (name, bytes) => void (isCacheable() && comparison.derivedCache.writeEntry(name, bytes))
  };
  try {
    return loadModelPair({ ...comparison, derivedCache: cache }, config, plugins);
  } finally {
    if (!isCacheable()) latestModels.clear();
  }
}
function loadModelPair(comparison, config, plugins) {
  const { changes, derivedCache: cache } = comparison;
  const [before, after] = [excludeTestFiles(comparison.before), excludeTestFiles(comparison.after)];
  const [fingerprintBefore, fingerprintAfter] = [
    computeFingerprint2(before, config),
    computeFingerprint2(after, config)
  ];
  const modelBefore = loadFrameworkModel(
    before,
    resolveFingerprintAlias(fingerprintBefore, cache),
    "before",
    config,
    plugins,
    cache
  );
  if (!modelBefore.model.isComplete || !areDependenciesUnchanged(modelBefore.dependencies, changes, before, after, plugins))
    return {
      before: modelBefore.model,
      after: loadFrameworkModel(after, fingerprintAfter, "after", config, plugins, cache).model
    };
  if (fingerprintAfter !== fingerprintBefore && resolveFingerprintAlias(fingerprintAfter, cache) === fingerprintAfter)
    cache.writeEntry(
      FINGERPRINT_ALIASES_KEY,
      Buffer.from([fingerprintAfter, fingerprintBefore, modelBefore.fingerprint].join(" "))
    );
  return { before: modelBefore.model, after: modelBefore.model };
}
function resolveFingerprintAlias(fingerprint, cache) {
  const aliases = new TextDecoder().decode(cache.readEntry(FINGERPRINT_ALIASES_KEY)).split(" ");
  return aliases.includes(fingerprint) ? aliases.at(-1) : fingerprint;
}
function loadFrameworkModel(snapshot, fingerprint, side, config, plugins, cache) {
  let cachedModel = [...latestModels.values()].find((candidate) => candidate.fingerprint === fingerprint) ?? readStoredModel(fingerprint, cache);
  if (!cachedModel) {
    const { result, failures } = collectFailures(
      () => trackDependencies(snapshot, plugins, (program) => buildFrameworkModel(program, config, plugins))
    );
    const [data, dependencies] = result;
    if (failures.length > 0) return { fingerprint, model: new FrameworkModel(data, false), dependencies };
    cache.writeEntry(`wiring-${side}`, Buffer.from(fingerprint + JSON.stringify([data, dependencies])));
    cachedModel = { fingerprint, model: new FrameworkModel(data), dependencies };
  }
  latestModels.set(side, cachedModel);
  return cachedModel;
}
function readStoredModel(fingerprint, cache) {
  for (const side of SIDES) {
    const bytes = cache.readEntry(`wiring-${side}`);
    const decodeRange = (start, end) => new TextDecoder().decode(bytes?.subarray(start, end));
    if (decodeRange(0, fingerprint.length) !== fingerprint) continue;
    const [data, dependencies] = JSON.parse(decodeRange(fingerprint.length));
    return { fingerprint, model: new FrameworkModel(data), dependencies };
  }
  return void 0;
}
function computeFingerprint2(snapshot, { entries, links }) {
  const fileHashes = snapshot.files.map((file) => file + snapshot.getContentHash(file)).join("\0");
  return createHash("sha1").update(JSON.stringify([entries, links])).update(fileHashes).digest("hex");
}
function excludeTestFiles(snapshot) {
  const isProductionFile = (file) => !snapshot.isTest(file);
  const files = snapshot.files.filter(isProductionFile);
  if (files.length === snapshot.files.length) return snapshot;
  return createSnapshotView(snapshot, {
    files,
    hasFile: (file) => snapshot.hasFile(file) && isProductionFile(file),
    getFacts: (file) => isProductionFile(file) ? snapshot.getFacts(file) : void 0,
    findCandidateFiles: (token) => snapshot.findCandidateFiles(token).filter(isProductionFile)
  });
}

// src/impact/traversal/revision-analysis.ts
function createRevisionPair(comparison, config, files) {
  const after = applyFallbackFacts(comparison, files.syntaxErrorLines);
  const models = loadFrameworkModels({ ...comparison, after }, config, FRAMEWORK_PLUGINS);
  const newPathsByOldPath = new Map(
    comparison.changes.flatMap(({ from, file }) => from ? [[from, file]] : [])
  );
  return {
    before: new RevisionAnalysis(comparison.before, models.before),
    after: new RevisionAnalysis(after, models.after),
    getNewPath: (path) => newPathsByOldPath.get(path) ?? path
  };
}

export {
  loadFrameworkModels,
  getSymbolWithDescendants,
  classifyFiles,
  computeSymbolChanges,
  FindingsBuilder,
  createRevisionPair
};
