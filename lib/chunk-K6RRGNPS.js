import {
  rankReport
} from "./chunk-C4NY4GFB.js";
import {
  normalizeGaps,
  reportFailures
} from "./chunk-YP2BX4S2.js";
import {
  isolateFailure
} from "./chunk-FSLE4PCL.js";
import {
  INPUT_MESSAGES
} from "./chunk-UAIRV7JC.js";
import {
  computeChangeRevision,
  computeEntryRevision,
  createExcerptReader
} from "./chunk-LUFFZ5S2.js";
import {
  forEachChild,
  forEachRoot,
  getLastName
} from "./chunk-AOZF4UIS.js";
import {
  isSecretFile
} from "./chunk-PNOWQXHM.js";
import {
  REPORT_VERSION
} from "./chunk-7N2LF5E4.js";
import {
  groupBy
} from "./chunk-YFMUW6RF.js";
import {
  DEPENDENCY_FILE_PATTERN,
  isDataLanguage
} from "./chunk-OWT4F2YT.js";
import {
  EMPTY_HASH,
  mixText
} from "./chunk-2W5KEKR3.js";

// src/impact/ranking/reasons.ts
function createReasonFinder(bugs, churn) {
  const bugsByEntry = groupBy(bugs, (bug) => bug.id);
  const bugCountByFile = /* @__PURE__ */ new Map();
  for (const file of bugs.flatMap((bug) => bug.files))
    bugCountByFile.set(file, (bugCountByFile.get(file) ?? 0) + 1);
  return (entryId, changes) => {
    const bugCount = bugsByEntry.get(entryId)?.length;
    const fileWithMostBugs = findMaxCountFile(changes, bugCountByFile);
    const mostChangedFile = findMaxCountFile(changes, churn);
    const reasons = [];
    if (bugCount) reasons.push({ kind: "entry-broke", times: bugCount });
    else if (fileWithMostBugs) reasons.push({ kind: "file-broke", ...fileWithMostBugs });
    if (mostChangedFile) reasons.push({ kind: "changes-often", ...mostChangedFile });
    if (changes.some((change) => change.covered === false)) reasons.push({ kind: "uncovered" });
    return reasons;
  };
}
function findMaxCountFile(changes, counts) {
  let maxCountFile;
  for (const { file } of changes) {
    const count = counts.get(file) ?? 0;
    if (count > (maxCountFile?.times ?? 0)) maxCountFile = { file, times: count };
  }
  return maxCountFile;
}

// src/impact/report/languages/python.ts
function getReturnedStatus(facts, statement) {
  if (facts.language !== "python" || statement.kind !== "return" || statement.value.kind !== "list")
    return void 0;
  return statement.value.items[1];
}

// src/impact/report/contract.ts
var STATUS_CALL_PATTERN = /^(?:status|sendStatus|code|writeHead|HttpCode|abort|throw|sendError|setStatus|createError|HTTPException)$/;
var STATUS_KEY_PATTERN = /^status(?:_code|Code)?$/;
var STATUS_CODE_PATTERN = /^[1-5]\d\d$/;
var STATUS_ENUM_PATTERN = /^(?:HttpStatus|HTTPStatus|StatusCodes|HttpStatusCode)$/;
var REQUEST_NAME_PATTERN = /^(?:req|request|ctx|c)$/;
var REQUEST_MEMBER_PATTERN = /^(?:query|body|params|param|args|form|json|data|GET|POST|query_params)$/;
var RESPONSE_CALL_PATTERN = /^(?:json|send|jsonify|Response|JsonResponse|JSONResponse)$/;
var SERIALIZER_NAME_PATTERN = /^(?:to_?(?:json|dict|dto|response|representation)|as_?dict|seriali[sz]e\w*)$/i;
var DATA_CLASS_PATTERN = /(?:Dto|DTO|Vo|VO|Request|Response|Result|Param|Params|Schema|Serializer|Form|Payload|Input|Out|In)$/;
var FRAMEWORK_PARAMETER_PATTERN = /^(?:_.*|req|res|request|response|reply|next|ctx|context|c|args|kwargs)$/;
var INJECTION_MARKER_PATTERN = /^(?:Depends|Security|Inject|Autowired|Resource|Req|Res|AuthenticationPrincipal)$/;
function computeContractChanges({ before, after }, isHandler, redactLabel) {
  const version = after ?? before;
  if (!version) return [];
  const compareVersions = (kind, extractNames) => diffNames(
    kind,
    getContractSymbols(before).flatMap(extractNames),
    getContractSymbols(after).flatMap(extractNames)
  ).map((change) => ({
    ...change,
    ...change.before && { before: redactLabel(change.before) },
    ...change.after && { after: redactLabel(change.after) }
  }));
  if (version.symbol.kind === "field") return compareVersions("field", getDeclaredFields);
  if (!before || !after) return [];
  return [
    ...compareVersions("status", (symbolVersion) => collectNames(symbolVersion, extractStatusCodes)),
    ...isHandler ? compareVersions("parameter", (symbolVersion) => [
      ...getDeclaredParameters(symbolVersion),
      ...findAccessedParameters(symbolVersion)
    ]) : [],
    ...isHandler || SERIALIZER_NAME_PATTERN.test(version.symbol.name) ? compareVersions("field", findResponseFields) : []
  ];
}
function getContractSymbols(version) {
  if (!version) return [];
  const { facts, symbol } = version;
  if (symbol.kind === "function" || symbol.kind === "field") return [version];
  if (symbol.kind !== "statement" && symbol.kind !== "variable") return [];
  const inlineHandlers = [];
  const visitExpression = (expr) => {
    const childSymbol = expr.kind === "symbol" ? facts.symbols[expr.index] : void 0;
    if (childSymbol?.kind === "function") inlineHandlers.push({ ...version, symbol: childSymbol });
    else forEachChild(expr, visitExpression);
  };
  forEachRoot(symbol, visitExpression);
  return inlineHandlers;
}
function diffNames(kind, beforeNames, afterNames) {
  const subtractNames = (names, excludedNames) => [...new Set(names)].filter((name) => !excludedNames.has(name));
  const [removedNames, addedNames] = [
    subtractNames(beforeNames, new Set(afterNames)),
    subtractNames(afterNames, new Set(beforeNames))
  ];
  if (removedNames.length === 1 && addedNames.length === 1)
    return [{ kind, before: removedNames[0], after: addedNames[0] }];
  return [
    ...removedNames.map((before) => ({ kind, before })),
    ...addedNames.map((after) => ({ kind, after }))
  ];
}
function collectNames({ facts, symbol }, extractNames) {
  const names = [];
  const visitSymbol = (childSymbol) => {
    forEachRoot(childSymbol, visitExpression);
    for (const statement of childSymbol.body ?? []) {
      const name = statement.kind === "assignment" ? getLastName(statement.target) : void 0;
      if (statement.kind === "assignment" && name)
        names.push(...extractNames({ kind: "object", fields: [{ name, value: statement.value }] }));
      const statusExpr = getReturnedStatus(facts, statement);
      if (statusExpr) {
        names.push(...extractNames({ kind: "object", fields: [{ name: "status", value: statusExpr }] }));
      }
    }
  };
  const visitExpression = (expr) => {
    names.push(...extractNames(expr));
    if (expr.kind === "symbol") visitSymbol(facts.symbols[expr.index]);
    else forEachChild(expr, visitExpression);
  };
  visitSymbol(symbol);
  return names;
}
function extractStatusCodes(expr) {
  const parseStatusCode = (value) => value?.kind === "constant" && STATUS_CODE_PATTERN.test(value.text) ? [value.text] : [];
  if (expr.kind === "member") {
    if (STATUS_ENUM_PATTERN.test(getLastName(expr.operand) ?? "")) return [expr.name];
    return /^HTTP_(\d{3})_/.exec(expr.name)?.slice(1) ?? [];
  }
  const fields = expr.kind === "object" ? expr.fields : expr.kind === "call" ? expr.named ?? [] : [];
  const namedStatusCodes = fields.flatMap(
    ({ name, value }) => STATUS_KEY_PATTERN.test(name) ? parseStatusCode(value) : []
  );
  if (expr.kind !== "call") return namedStatusCodes;
  const callee = getLastName(expr.callee) ?? "";
  return [
    ...namedStatusCodes,
    ...STATUS_CALL_PATTERN.test(callee) ? parseStatusCode(expr.args[0]) : RESPONSE_CALL_PATTERN.test(callee) ? parseStatusCode(expr.args[1]) : []
  ];
}
function findAccessedParameters(version) {
  const aliases = /* @__PURE__ */ new Set();
  const isRequestData = (expr) => expr.kind === "name" ? aliases.has(expr.name) : expr.kind === "member" && REQUEST_MEMBER_PATTERN.test(expr.name) && REQUEST_NAME_PATTERN.test(getLastName(expr.operand) ?? "");
  for (const statement of version.symbol.body ?? []) {
    if (statement.kind === "declaration" && statement.value && isRequestData(statement.value))
      aliases.add(statement.name);
  }
  return collectNames(version, (expr) => {
    if (expr.kind === "member")
      return isRequestData(expr.operand) && !/^get(?:list)?$/.test(expr.name) ? [expr.name] : [];
    if (expr.kind !== "call" || expr.callee.kind !== "member" || expr.args[0]?.kind !== "string") return [];
    return isRequestData(expr.callee.operand) || isRequestData(expr.callee) ? [expr.args[0].text] : [];
  });
}
function isInjected({ decorators = [], value }) {
  return [...decorators, ...value ? [value] : []].some(
    (expr) => INJECTION_MARKER_PATTERN.test(getLastName(expr.kind === "call" ? expr.callee : expr) ?? "")
  );
}
function formatTypedName({ name, type }) {
  const typeName = type && getLastName(type);
  return typeName ? `${name}: ${typeName}` : name;
}
function getDeclaredParameters({ symbol }) {
  return (symbol.params ?? []).filter((param) => !FRAMEWORK_PARAMETER_PATTERN.test(param.name) && !isInjected(param)).map(formatTypedName);
}
function findResponseFields(version) {
  const getKeys = (expr) => expr?.kind === "object" ? expr.fields.map(({ name }) => name).filter((name) => !/^[.[]/.test(name)) : [];
  const returnedKeys = (version.symbol.body ?? []).flatMap(
    (statement) => statement.kind === "return" ? getKeys(statement.value.kind === "list" ? statement.value.items[0] : statement.value) : []
  );
  const sentKeys = collectNames(
    version,
    (expr) => expr.kind === "call" && RESPONSE_CALL_PATTERN.test(getLastName(expr.callee) ?? "") ? getKeys(expr.args[0]) : []
  );
  return [...returnedKeys, ...sentKeys];
}
function getDeclaredFields({ facts, symbol }) {
  const owner = facts.symbols[symbol.parent];
  if (owner?.name === "Meta" && symbol.name === "fields" && symbol.value?.kind === "list") {
    return symbol.value.items.flatMap((item) => item.kind === "string" ? item.text : []);
  }
  if (!owner || symbol.modifiers?.includes("static") || isInjected(symbol)) return [];
  const isModel = owner.baseTypes?.some((base) => /^(?:BaseModel|SQLModel)$/.test(getLastName(base) ?? ""));
  return owner.kind !== "variable" && (isModel || DATA_CLASS_PATTERN.test(owner.name)) ? [formatTypedName(symbol)] : [];
}

// src/impact/report/hunks.ts
var CONTEXT_LINES = 2;
var MAX_ROWS = 80;
var MAX_COLUMNS = 300;
var TRUNCATION_MARKER = "…";
function formatDiff(excerpts) {
  const rows = computeRows(excerpts);
  if (rows.length === 0) return void 0;
  const hunks = [];
  let previousRow;
  for (const row of rows.slice(0, MAX_ROWS)) {
    if (previousRow && row.newLine === previousRow.newLine + Number(previousRow.sign !== "-"))
      hunks.at(-1).push(row);
    else hunks.push([row]);
    previousRow = row;
  }
  const getRowText = ({ sign, oldLine, newLine }) => (sign === "-" ? excerpts.before.text[oldLine - 1] : excerpts.after.text[newLine - 1]) ?? "";
  const lines = hunks.flatMap((hunk) => [formatHunkHeader(hunk), ...hunk.map((row) => row.sign + getRowText(row))]).map((line) => line.length > MAX_COLUMNS ? line.slice(0, MAX_COLUMNS) + TRUNCATION_MARKER : line);
  return [...lines, ...rows.length > MAX_ROWS ? [TRUNCATION_MARKER] : []].join("\n");
}
function formatHunkHeader(hunk) {
  const formatRange = (firstLine, excludedSign) => {
    const length = hunk.filter(({ sign }) => sign !== excludedSign).length;
    return `${length === 0 ? firstLine - 1 : firstLine},${length}`;
  };
  return `@@ -${formatRange(hunk[0].oldLine, "+")} +${formatRange(hunk[0].newLine, "-")} @@`;
}
function computeRows({ before, after }) {
  const rows = [];
  let oldLine = Math.min(before.start, before.changedLines[0] ?? Infinity);
  let newLine = Math.min(after.start, after.changedLines[0] ?? Infinity);
  let [removedIndex, addedIndex] = [0, 0];
  const addContextRows = (count) => {
    for (; count > 0; count--, oldLine++, newLine++) {
      if (newLine <= after.end) rows.push({ sign: " ", oldLine, newLine });
    }
  };
  while (rows.length <= MAX_ROWS) {
    const removalDistance = (before.changedLines[removedIndex] ?? Infinity) - oldLine;
    const additionDistance = (after.changedLines[addedIndex] ?? Infinity) - newLine;
    const unchangedLineCount = Math.min(removalDistance, additionDistance);
    const trailingCount = rows.length > 0 ? Math.min(unchangedLineCount, CONTEXT_LINES) : 0;
    addContextRows(trailingCount);
    if (unchangedLineCount === Infinity) break;
    const skippedCount = Math.max(0, unchangedLineCount - trailingCount - CONTEXT_LINES);
    oldLine += skippedCount;
    newLine += skippedCount;
    addContextRows(unchangedLineCount - trailingCount - skippedCount);
    if (removalDistance <= additionDistance) {
      rows.push({ sign: "-", oldLine: oldLine++, newLine });
      removedIndex++;
    } else {
      rows.push({ sign: "+", oldLine, newLine: newLine++ });
      addedIndex++;
    }
  }
  return rows;
}

// src/impact/report/only-when.ts
var MAX_GUARD_LENGTH = 160;
var NON_CODE_LINE_PATTERN = /^\s*(?:$|\/\/|\/?\*|#|\{\s*$)/;
var CONDITION_PATTERN = /^(?:(?:else\s+)?if|elif)\b\s*(.*?)\s*[:{]?$/;
var ERROR_HANDLER_PATTERN = /^(?:catch|except)\b.*?(?=\s*[:{]?$)/;
var EXIT_PATTERN = /^(?:return|throw|raise)\b/;
var INLINE_EXIT_PATTERN = /^if\s*(\(.*?\)|.*?:)\s*\{?\s*(?:return|throw|raise)\b/;
var ERROR_CHECK_PATTERN = /err|exception|fail/i;
var GUARD_KEYWORDS = new Set(
  `env environ getenv config conf cfg setting settings properties feature features flag flags toggle enabled
  disabled debug role roles admin superuser staff permission permissions perm perms authority authorities
  authenticated anonymous owner vip err error errors exception failed failure`.split(/\s+/)
);
function findCommonGuard({ before, after }) {
  const [firstLineGuards = [], ...remainingLineGuards] = [
    ...collectLineGuards(after),
    ...collectLineGuards(before)
  ];
  const guard = firstLineGuards.find(
    (candidate) => remainingLineGuards.every((guards) => guards.includes(candidate))
  );
  return guard !== void 0 && guard.length <= MAX_GUARD_LENGTH ? guard : void 0;
}
function collectLineGuards({ text, start, changedLines }) {
  const changedLineSet = new Set(changedLines);
  const openBlocks = [];
  const lineGuards = [];
  for (let line = Math.min(start, changedLines[0] ?? start); line <= (changedLines.at(-1) ?? 0); line++) {
    const rawLine = text[line - 1] ?? "";
    if (NON_CODE_LINE_PATTERN.test(rawLine)) continue;
    const indent = rawLine.search(/\S/);
    const code = rawLine.slice(indent, indent + 2 * MAX_GUARD_LENGTH).replace(/^\}\s*|\s+(?:\/\/|#) .*/g, "").trim();
    const incompleteBlock = openBlocks.findLast(
      ({ header }) => CONDITION_PATTERN.test(header) && !isBalanced(header)
    );
    if (incompleteBlock && indent >= incompleteBlock.indent && incompleteBlock.header.length < 4 * MAX_GUARD_LENGTH) {
      incompleteBlock.header += ` ${code}`;
      if (changedLineSet.has(line)) return [[]];
      continue;
    }
    let siblingHeader = "";
    while (openBlocks.length > 0 && openBlocks.at(-1).indent >= indent) {
      const closedBlock = openBlocks.pop();
      siblingHeader = closedBlock.header || closedBlock.previousHeader;
    }
    if (changedLineSet.has(line)) {
      const guards = openBlocks.flatMap((block) => [getBlockGuard(block) ?? [], block.exitGuards].flat());
      if (guards.length === 0) return [[]];
      lineGuards.push(guards);
    }
    recordEarlyExit(code, openBlocks);
    openBlocks.push({ indent, header: code, previousHeader: siblingHeader, exitGuards: [] });
  }
  return lineGuards;
}
function isBalanced(code) {
  return code.split("(").length <= code.split(")").length;
}
function recordEarlyExit(code, openBlocks) {
  const inlineCondition = INLINE_EXIT_PATTERN.exec(code)?.[1];
  const header = inlineCondition ? `if ${inlineCondition}` : EXIT_PATTERN.test(code) ? openBlocks.at(-1)?.header : void 0;
  const condition = header && /^if\b/.test(header) ? parseGuardCondition(header) : void 0;
  if (condition && !ERROR_CHECK_PATTERN.test(condition))
    openBlocks.at(inlineCondition ? -1 : -2)?.exitGuards.push(negateCondition(condition, header));
}
function getBlockGuard({ header, previousHeader }) {
  if (!/^else\s*[:{]?$/.test(header))
    return parseGuardCondition(header) ?? ERROR_HANDLER_PATTERN.exec(header)?.[0];
  const condition = parseGuardCondition(previousHeader);
  return condition && negateCondition(condition, header);
}
function parseGuardCondition(header) {
  const condition = CONDITION_PATTERN.exec(header)?.[1] ?? "";
  const unwrappedCondition = /^\(.*\)$/.test(condition) && !/^\([^(]*\)./.test(condition) ? condition.slice(1, -1).trim() : condition;
  const tokens = unwrappedCondition.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/);
  return tokens.some((token) => GUARD_KEYWORDS.has(token.toLowerCase())) ? unwrappedCondition : void 0;
}
function negateCondition(condition, header) {
  const operand = /^(?:!|not )(\S+)$/.exec(condition)?.[1];
  if (operand && !/[&|=]/.test(operand)) return operand;
  return header.endsWith(":") ? `not (${condition})` : `!(${condition})`;
}

// src/impact/report/preparations.ts
var MIGRATION_FILE_PATTERN = /\/(?:migrations?|migrate|alembic\/versions|db\/changelog|liquibase|flyway)\/(?:.*\.(?:sql|xml|ya?ml)|(?:.*\/)?(?:[\da-f]{4}|V\d|Migration\d)[^/]*\.(?:py|[cm]?[jt]s|java|rb))$|\/(?:V\d[\d._]*|R)__[^/]+\.sql$/;
var SETTINGS_FILE_PATTERN = /\/(?:\.env(?:\.[\w.-]+)?|(?:application|bootstrap)(?:-[\w-]+)?\.(?:ya?ml|properties)|(?:config|settings)(?:\/[\w.-]+|\.\w+)?\.(?:py|json|ya?ml|toml))$/;
var ENVIRONMENT_READ_PATTERN = /\b(?:(?:process|import\.meta)\.env(?:\.|\[['"])|environ(?:\[|\.get\()['"]|getenv\(['"])([A-Z][A-Z\d_]+)/g;
var DEPENDENCY_TABLE_PATTERN = /^(?:(?:dev|peer|optional)Dependencies|(?:dev-)?(?:dependencies|packages)|versions)$/;
function findPreparations(comparison, ignoredFiles, redactLabel) {
  const skippedFiles = new Set(
    ignoredFiles.filter(({ reason }) => reason !== "generated").map(({ file }) => file)
  );
  const changes = comparison.changes.filter(
    ({ file, status }) => status !== "deleted" && !skippedFiles.has(file)
  );
  const settings = /* @__PURE__ */ new Map();
  for (const change of changes) {
    for (const name of isolateFailure(change.file, [], () => findNewSettings(change, comparison))) {
      if (!settings.has(name))
        settings.set(name, { kind: "setting", file: change.file, name: redactLabel(name) });
    }
  }
  return [
    ...changes.flatMap(
      (change) => isolateFailure(change.file, [], () => findChangedDependencies(change, comparison, redactLabel))
    ),
    ...settings.values(),
    ...changes.filter(({ file, status }) => status !== "renamed" && MIGRATION_FILE_PATTERN.test(`/${file}`)).map(({ file }) => ({ kind: "migration", file }))
  ];
}
function findNewSettings({ file, from = file }, { before, after }) {
  const facts = after.getFacts(file);
  if (SETTINGS_FILE_PATTERN.test(`/${file}`)) {
    const existingNames = new Set(listSettings(before.getFacts(from)));
    return listSettings(facts).filter((name) => !existingNames.has(name));
  }
  if (!facts || isDataLanguage(facts.language)) return [];
  const variableNames = new Set(
    [...(after.getText(file) ?? "").matchAll(ENVIRONMENT_READ_PATTERN)].map((match) => match[1])
  );
  return [...variableNames].filter(
    (name) => ![from, ...before.findCandidateFiles(name)].some(
      (beforeFile) => before.getText(beforeFile)?.includes(name)
    )
  );
}
function listSettings(facts) {
  const paths = [];
  return (facts?.symbols ?? []).flatMap(({ kind, name, parent, value }) => {
    paths.push(parent > 0 ? `${paths[parent]}.${name}` : name);
    const isSetting = kind === "key" ? value?.kind !== "object" : kind === "variable" && /^[A-Z][A-Z\d_]+$/.test(name);
    return isSetting ? paths.at(-1) : [];
  });
}
function findChangedDependencies({ file, from = file }, comparison, redactLabel) {
  const facts = comparison.after.getFacts(file);
  if (!DEPENDENCY_FILE_PATTERN.test(file) || !facts || facts.syntaxErrorLine) return [];
  const beforeVersions = collectDependencies(from, comparison.before.getFacts(from));
  const afterVersions = collectDependencies(file, facts);
  const redactVersion = (version) => version && redactLabel(version);
  return [.../* @__PURE__ */ new Set([...afterVersions.keys(), ...beforeVersions.keys()])].filter((name) => beforeVersions.get(name) !== afterVersions.get(name)).map((name) => ({
    kind: "dependency",
    file,
    name: redactLabel(name),
    before: redactVersion(beforeVersions.get(name)),
    after: redactVersion(afterVersions.get(name))
  }));
}
function collectDependencies(file, facts) {
  const symbols = facts?.symbols ?? [];
  const extractVersion = (value) => {
    if (value?.kind === "string" || value?.kind === "constant") return value.text;
    if (value?.kind === "symbol") return extractVersion(symbols[value.index].value);
    if (value?.kind === "object")
      return extractVersion(value.fields.find(({ name }) => name === "version")?.value);
    if (value?.kind !== "call") return "";
    const isVersion = (child) => child.kind === "string" || child.kind === "call" && extractVersion(child.callee) === "version";
    return extractVersion(value.args.find(isVersion));
  };
  const getDeclaredDependencies = ({ name, parent, value }) => {
    const tableName = symbols[parent]?.name ?? "";
    if (value?.kind === "list" && (name === "dependencies" || /^(?:optional-dependencies|dependency-groups)$/.test(tableName))) {
      return value.items.flatMap((item) => {
        const [, distribution, version = ""] = /^([\w.-]+)(.*)/.exec(extractVersion(item).replaceAll(" ", "")) ?? [];
        return distribution ? [[distribution, version]] : [];
      });
    }
    const isDependency = parent === 0 && /\.(?:txt|gradle|kts)$/.test(file) || DEPENDENCY_TABLE_PATTERN.test(tableName) || file.endsWith(".xml") && (tableName === "properties" ? /[.-]version$/.test(name) : tableName === "project" && name.includes(":"));
    return isDependency ? [[name, extractVersion(value)]] : [];
  };
  return new Map(symbols.flatMap(getDeclaredDependencies));
}

// src/impact/report/report.ts
var MAX_CONTRACT_CHANGES = 50;
function buildReport(findings, comparison, context) {
  return reportFailures(context.lang, () => assembleReport(findings, comparison, context));
}
function assembleReport(findings, comparison, context) {
  const { scope, config, testCommands, coverage, savedEntryIds } = context;
  const { redactLabel } = findings.redactor;
  const getRedactedExcerpts = createExcerptReader(findings.redactor);
  const getExcerpts = createExcerptReader(comparison);
  const { reachedIds, routeChangeIds, handlerIds } = classifyChanges(findings.entries);
  const changes = /* @__PURE__ */ new Map();
  const revisions = {};
  for (const finding of findings.changes) {
    const excerpts = getExcerpts(finding);
    const contract = routeChangeIds.has(finding.id) && scope.kind !== "symbol" ? isolateFailure(
      finding.file,
      [],
      () => computeContractChanges(finding, handlerIds.has(finding.id), redactLabel)
    ) : [];
    changes.set(finding.id, {
      ...describeChange(finding, getRedactedExcerpts(finding), context),
      ...contract.length > 0 && { contract }
    });
    const fileRevision = mixText(EMPTY_HASH, comparison.after.getContentHash(finding.file) ?? "");
    revisions[finding.id] = isolateFailure(
      finding.file,
      fileRevision,
      () => computeChangeRevision(finding, excerpts)
    );
  }
  const findReasons = createReasonFinder(context.history?.bugs ?? [], context.churn ?? /* @__PURE__ */ new Map());
  const entries = findings.entries.map((finding) => {
    const entryChanges = [...new Set(finding.reaches.flatMap((reach) => changes.get(reach.change) ?? []))];
    return describeEntry(
      finding,
      entryChanges,
      computeEntryRevision(finding, revisions),
      findReasons(finding.id, entryChanges)
    );
  });
  const failedFiles = new Set(
    findings.unanalysed.filter(({ cause }) => cause === "analysis-failed").map(({ file }) => file)
  );
  const isUnreached = ({ id, file }) => !reachedIds.has(id) && !failedFiles.has(file);
  const isBlindSpot = ({ id, callers }) => changes.get(id).covered === true && callers.length === 0;
  const unrankedReport = {
    version: REPORT_VERSION,
    scope,
    changes: [...changes.values()],
    entries,
    unreached: findings.changes.filter(isUnreached).map(({ id }) => id),
    ignored: findings.ignored,
    unanalysed: findings.unanalysed,
    beforeYouTest: scope.kind === "symbol" ? [] : findPreparations(comparison, findings.ignored, redactLabel),
    startHere: [],
    groups: [],
    ...testCommands && { tests: findings.tests, testCommands },
    ...coverage && {
      blindSpots: findings.changes.filter(
        (finding) => finding.after?.symbol.kind === "function" && isUnreached(finding) && isBlindSpot(finding)
      ).map(({ id }) => id)
    },
    ...findings.incomplete?.length && { incomplete: normalizeGaps(findings.incomplete) },
    warnings: [...findings.warnings, ...collectWarnings([...changes.values()], context)]
  };
  const report = rankReport(unrankedReport, config, findings);
  return savedEntryIds ? { ...report, newEntries: report.entries.map(({ id }) => id).filter((id) => !savedEntryIds.has(id)) } : report;
}
var hasContract = ({ kind }) => kind === "http" || kind === "rpc";
function classifyChanges(entries) {
  const changeIdsByRole = {
    reachedIds: /* @__PURE__ */ new Set(),
    routeChangeIds: /* @__PURE__ */ new Set(),
    handlerIds: /* @__PURE__ */ new Set()
  };
  for (const entry of entries) {
    for (const { change, hops } of entry.reaches) {
      changeIdsByRole.reachedIds.add(change);
      if (hasContract(entry)) changeIdsByRole.routeChangeIds.add(change);
      if (hasContract(entry) && hops === 0) changeIdsByRole.handlerIds.add(change);
    }
  }
  return changeIdsByRole;
}
function describeChange(finding, excerpts, context) {
  const { id, file, symbol, line, endLine, status, global, lines, leftBehind, before } = finding;
  const canShowSource = context.scope.kind !== "symbol" && !isSecretFile(file) && !isSecretFile(before?.file ?? file);
  const diff = canShowSource ? isolateFailure(file, void 0, () => formatDiff(excerpts)) : void 0;
  const guard = canShowSource && status === "modified" ? isolateFailure(file, void 0, () => findCommonGuard(excerpts)) : void 0;
  const isCovered = isolateFailure(file, void 0, () => context.coverage?.isCovered(finding));
  return {
    id,
    file,
    symbol,
    line,
    endLine,
    status,
    ...global && { global },
    lines,
    ...diff && { diff },
    ...leftBehind?.length && { leftBehind },
    ...guard && { onlyWhen: guard },
    ...context.testCommands && { tested: finding.tested },
    ...isCovered !== void 0 && { covered: isCovered }
  };
}
function describeEntry(finding, entryChanges, revision, reasons) {
  const { id, kind, trigger, title, file, line, status, reaches, usedBy } = finding;
  const guard = entryChanges[0]?.onlyWhen;
  const certainChangeIds = new Set(reaches.filter((reach) => !reach.guessed).map((reach) => reach.change));
  const certainChanges = hasContract(finding) && !status ? entryChanges.filter((change) => certainChangeIds.has(change.id)) : [];
  const contract = new Map(
    certainChanges.flatMap((change) => change.contract ?? []).map((contractChange) => [JSON.stringify(contractChange), contractChange])
  );
  return {
    id,
    kind,
    trigger,
    title,
    file,
    line,
    package: finding.package,
    priority: "high",
    weight: 0,
    ...status && { status },
    changes: [],
    reaches,
    chain: [],
    revision,
    ...usedBy?.length && { usedBy },
    ...guard && !status && entryChanges.every((change) => change.onlyWhen === guard) && { onlyWhen: guard },
    ...contract.size > 0 && { contract: [...contract.values()].slice(0, MAX_CONTRACT_CHANGES) },
    ...reasons.length > 0 && { reasons }
  };
}
function collectWarnings(changes, { coverage, history, lang }) {
  const messages = INPUT_MESSAGES[lang];
  const unmeasuredChanges = changes.filter(
    ({ file, covered }) => covered === false && !coverage?.hasFile(file)
  );
  return [
    ...unmeasuredChanges[0] ? [
      messages.unmeasured(
        new Set(unmeasuredChanges.map(({ file }) => file)).size,
        unmeasuredChanges[0].file
      )
    ] : [],
    ...history?.damaged ? [messages.damagedHistory(history.damaged)] : []
  ];
}

export {
  buildReport
};
