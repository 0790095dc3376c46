import {
  loadConfig,
  mergeConfig
} from "./chunk-DYOKU6SJ.js";
import {
  Cache,
  FileIndex,
  SourceReader,
  compareTrees,
  createFileFilter,
  listTrees,
  selectSourceVersions
} from "./chunk-2DSAJ2EN.js";
import "./chunk-OYF5EITB.js";
import {
  redactFindings
} from "./chunk-UVEURAHK.js";
import {
  buildReport
} from "./chunk-K6RRGNPS.js";
import {
  rankReport,
  selectStartEntries
} from "./chunk-C4NY4GFB.js";
import {
  FindingsBuilder,
  classifyFiles,
  computeSymbolChanges,
  createRevisionPair,
  getSymbolWithDescendants,
  loadFrameworkModels
} from "./chunk-I3JCZNH7.js";
import {
  GAP_MESSAGES,
  formatGaps
} from "./chunk-YP2BX4S2.js";
import {
  FRAMEWORK_PLUGINS,
  canAcceptCall,
  createHttpMethodGroup,
  createRequestMatcher,
  findMember,
  findSubclasses,
  findSymbols,
  resolveExport
} from "./chunk-6GLN5E6B.js";
import "./chunk-QED64NMY.js";
import {
  collectFailures,
  isolateFailure
} from "./chunk-FSLE4PCL.js";
import {
  ReportFormatter,
  TEXT_MARKUP
} from "./chunk-NWICKFUV.js";
import {
  migrateHistory,
  readHistory,
  readTicks,
  recordBug,
  recordTick
} from "./chunk-XJNOBTQ5.js";
import "./chunk-3DESZ46Y.js";
import "./chunk-UAIRV7JC.js";
import {
  computeChangeRevisions,
  computeEntryRevision,
  computeLegacyChangeRevision
} from "./chunk-LUFFZ5S2.js";
import {
  memoize
} from "./chunk-3XXSWDEU.js";
import "./chunk-ZBMFQPPP.js";
import "./chunk-AOZF4UIS.js";
import {
  ARGUMENT_MESSAGES,
  MARKDOWN_MARKUP,
  VIEW_MESSAGES,
  listDirectoryFiles
} from "./chunk-TUYGDFNZ.js";
import {
  computeBlobId,
  findWorkspaceLayout,
  readRegularFile
} from "./chunk-DOJZ7UI6.js";
import {
  DEFAULT_CONFIG
} from "./chunk-SOEV2CYP.js";
import "./chunk-JCSIINHU.js";
import "./chunk-Y6ZVDMMK.js";
import "./chunk-PNOWQXHM.js";
import {
  WORKSPACE_MESSAGES,
  setGitSpawner
} from "./chunk-VJ3JNY5J.js";
import {
  sanitizeLine
} from "./chunk-QMEWHT4E.js";
import {
  PRIORITIES
} from "./chunk-7N2LF5E4.js";
import {
  deduplicate,
  groupBy
} from "./chunk-YFMUW6RF.js";
import {
  readVersionedJson,
  writeVersionedJson
} from "./chunk-2CDXTV2R.js";
import "./chunk-GYISSSNM.js";
import {
  UserError
} from "./chunk-MMZ7CGHG.js";
import "./chunk-FSTCISX3.js";
import {
  RpcClient,
  sendToParent,
  serveRequests
} from "./chunk-B2KLRD6Z.js";
import {
  spawnGit
} from "./chunk-NEUOHHKE.js";
import {
  findExtractor
} from "./chunk-IX7NO36Y.js";
import {
  CODE_EXTENSIONS,
  createAlternation
} from "./chunk-OWT4F2YT.js";
import "./chunk-F4EHE4RL.js";
import "./chunk-2W5KEKR3.js";

// src/workspace/git/spawner-proxy.ts
import { fork } from "node:child_process";
function createProxySpawner() {
  const child = fork(new URL("./spawner.process.js", import.meta.url), {
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"]
  });
  const client = new RpcClient((request) => child.send(request));
  let isReady = false;
  const handleDisconnect = () => {
    isReady = false;
    client.rejectPendingCalls(new Error(""));
  };
  child.on("error", handleDisconnect).on("disconnect", handleDisconnect);
  child.on("message", (message) => {
    if (message === "ready") isReady = true;
    else client.handleResponse(message);
  });
  return (command, onChunk, signal) => {
    if (!isReady || signal) return spawnGit(command, onChunk, signal);
    return client.callRemote(command, onChunk).catch((error) => ({ code: null, stderr: error.message }));
  };
}

// src/impact/formats/compact.ts
var MAX_LIST_ITEMS = 10;
function renderCompact(report, lang = "en", maxEntryCount = 30) {
  const formatter = new ReportFormatter(report, lang, TEXT_MARKUP);
  const { messages } = formatter;
  const formatList = (label, items, formatItem) => items.length > 0 ? [messages.labelled(label, formatter.formatList(items, formatItem, MAX_LIST_ITEMS))] : [];
  const nonSampleIds = new Set(
    report.groups.flatMap((group) => group.entries.filter((id) => !group.samples.includes(id)))
  );
  const visibleEntries = report.entries.filter(({ id }) => !nonSampleIds.has(id)).slice(0, maxEntryCount);
  const visibleEntrySet = new Set(visibleEntries);
  const hiddenEntries = report.entries.filter((entry) => !visibleEntrySet.has(entry));
  return [
    formatter.formatSummary(),
    ...visibleEntries.map(
      (entry) => [
        `${entry.priority} ${formatter.formatHeadline(entry)}`,
        formatter.formatChain(entry),
        ...formatter.formatNotes(entry)
      ].join(" | ")
    ),
    ...hiddenEntries.length > 0 ? [
      messages.parenthetical(
        messages.andMore(hiddenEntries.length),
        formatter.formatPriorityCounts(hiddenEntries)
      )
    ] : [],
    ...formatList(
      messages.startHere,
      formatter.getEntries(report.startHere),
      (entry) => TEXT_MARKUP.formatCode(entry.trigger)
    ),
    ...formatList(messages.beforeYouTest, report.beforeYouTest, (step) => formatter.formatPreparation(step)),
    ...formatList(
      messages.deleted,
      report.changes.filter((change) => change.leftBehind?.length),
      (change) => messages.parenthetical(
        formatter.formatSymbol(change),
        formatter.formatDanglingReferences(change).join("")
      )
    ),
    ...formatList(
      messages.unreached,
      formatter.getChanges(report.unreached),
      (change) => formatter.formatChange(change)
    ),
    ...formatList(messages.unanalysed, report.unanalysed, ({ file }) => TEXT_MARKUP.formatCode(file)),
    ...formatList(
      messages.tests,
      report.testCommands?.length ? report.testCommands : report.tests ?? [],
      TEXT_MARKUP.formatCode
    ),
    ...formatList(messages.warnings, report.warnings, TEXT_MARKUP.formatProse)
  ].join("\n");
}

// src/impact/formats/checklist.ts
var MAX_START_HERE_ITEMS = 10;
var MAX_LIST_ITEMS2 = 20;
function renderChecklist(formatter, view) {
  const { messages, markup, report } = formatter;
  const blocks = [
    markup.formatHeading(1, messages.labelled(messages.title, formatter.formatScope())),
    formatter.formatSummary(),
    ...renderStartHere(formatter, view),
    ...renderLeadingSections(formatter, view),
    ...renderUngroupedEntries(formatter, view),
    ...report.groups.flatMap((group) => renderGroup(formatter, group, view)),
    ...renderDeepEntries(formatter, view),
    ...renderTrailingSections(formatter, view)
  ];
  return `${blocks.filter(Boolean).join("\n\n")}
`;
}
function renderLeadingSections(formatter, view) {
  const steps = formatter.report.beforeYouTest.map(
    (step) => renderTask(
      formatter,
      view,
      `step:${step.kind}:${step.file}:${step.name ?? ""}`,
      formatter.formatPreparation(step)
    )
  );
  return [
    ...renderNewEntries(formatter),
    ...renderSection(formatter, formatter.messages.beforeYouTest, [steps.join("\n")])
  ];
}
function renderTrailingSections(formatter, view) {
  const { messages, markup, report } = formatter;
  const unanalysedTasks = report.unanalysed.map(
    ({ file, cause }) => renderTask(
      formatter,
      view,
      `file:${file}`,
      messages.parenthetical(markup.formatCode(file), messages.cause[cause])
    )
  );
  return [
    ...renderAddedAndDeleted(formatter, view),
    ...renderUnreached(formatter, view),
    ...renderSection(formatter, messages.unanalysed, [unanalysedTasks.join("\n")]),
    ...renderTests(formatter, view),
    ...renderCoverage(formatter),
    ...renderSection(formatter, messages.warnings, [
      renderBullets(formatter, report.warnings.map(markup.formatProse))
    ]),
    ...renderIgnored(formatter, view)
  ].filter(Boolean);
}
function formatGroupTitle(formatter, group) {
  const changes = formatter.getChanges(group.changes);
  return group.kind === "shared" ? formatter.messages.shared(formatter.formatSymbol(changes[0]), group.entries.length) : formatter.messages.repeated(new Set(changes.map(({ file }) => file)).size, group.entries.length);
}
function renderTask({ markup }, view, id, text) {
  return markup.formatTask(view.ticked.has(id), text, id);
}
function renderSection({ markup }, title, blocks, level = 2) {
  return blocks.at(-1) ? [markup.formatHeading(level, title), ...blocks] : [];
}
function renderBullets({ markup }, lines) {
  return lines.map(markup.formatBullet).join("\n");
}
function truncateList({ messages }, lines, view) {
  const omittedCount = view.all ? 0 : lines.length - MAX_LIST_ITEMS2;
  return omittedCount > 0 ? [...lines.slice(0, MAX_LIST_ITEMS2), messages.andMore(omittedCount)] : lines;
}
function renderEntryTasks(formatter, entries, view) {
  const { markup } = formatter;
  return entries.flatMap((entry) => [
    renderTask(formatter, view, entry.id, formatter.formatHeadline(entry)),
    ...[...formatter.formatCauses(entry), ...formatter.formatNotes(entry)].map(markup.formatDetail)
  ]).join("\n");
}
function renderStartHere(formatter, view) {
  const { messages, markup, report } = formatter;
  const startEntries = formatter.getEntries(report.startHere);
  if (startEntries.length === 0 || startEntries.length === report.entries.length) return [];
  const label = messages.parenthetical(
    markup.formatStrong(messages.startHere),
    messages.startHereHint(startEntries.length)
  );
  return [
    messages.labelled(
      label,
      formatter.formatList(
        startEntries,
        (entry) => markup.formatCode(entry.trigger),
        view.all ? Infinity : MAX_START_HERE_ITEMS
      )
    )
  ];
}
function renderNewEntries(formatter) {
  const { messages, report } = formatter;
  if (!report.newEntries) return [];
  if (report.newEntries.length === 0) return [messages.noNewEntries];
  const lines = formatter.getEntries(report.newEntries).map((entry) => formatter.formatHeadline(entry));
  return renderSection(formatter, messages.notInSaved, [renderBullets(formatter, lines)]);
}
function renderUngroupedEntries(formatter, view) {
  const { messages, markup, report } = formatter;
  const groupedIds = new Set(report.groups.flatMap((group) => group.entries));
  const ungroupedEntries = report.entries.filter(
    (entry) => entry.priority !== "deep" && !groupedIds.has(entry.id)
  );
  const renderPrioritySections = (entries, level) => [...groupBy(entries, (entry) => entry.priority)].flatMap(
    ([priority, priorityEntries]) => renderSection(
      formatter,
      messages.parenthetical(messages.priority[priority], String(priorityEntries.length)),
      [
        priority === "confirm" ? messages.confirmHint : "",
        renderEntryTasks(formatter, priorityEntries, view)
      ],
      level
    )
  );
  if (new Set(report.entries.map((entry) => entry.package)).size <= 1)
    return renderPrioritySections(ungroupedEntries, 2);
  return [...groupBy(ungroupedEntries, (entry) => entry.package)].flatMap(
    ([name, entries]) => renderSection(
      formatter,
      name === "." ? messages.rootPackage : markup.formatCode(name),
      renderPrioritySections(entries, 3)
    )
  );
}
function renderCollapsedEntries(formatter, entries, isSample, view) {
  const isShown = ({ id }) => isSample(id) || view.ticked.has(id);
  const visibleEntries = view.all ? entries : entries.filter(isShown);
  const hiddenCount = entries.length - visibleEntries.length;
  const taskList = renderEntryTasks(formatter, visibleEntries, view);
  return hiddenCount > 0 ? [taskList, formatter.messages.folded(hiddenCount, formatter.markup.formatCode("--all"))] : [taskList];
}
function renderGroup(formatter, group, view) {
  const { messages } = formatter;
  const entries = formatter.getEntries(group.entries);
  return renderSection(formatter, formatGroupTitle(formatter, group), [
    view.all ? "" : messages.samplesHint(formatter.formatPriorityCounts(entries)),
    ...renderCollapsedEntries(
      formatter,
      entries,
      (id) => group.samples.includes(id) || formatter.startHereIds.has(id),
      view
    )
  ]);
}
function renderDeepEntries(formatter, view) {
  const { messages, report } = formatter;
  const deepEntries = report.entries.filter((entry) => entry.priority === "deep");
  const title = messages.parenthetical(messages.priority.deep, String(deepEntries.length));
  return renderSection(formatter, title, [
    messages.deepHint,
    ...renderCollapsedEntries(formatter, deepEntries, () => false, view)
  ]);
}
function renderAddedAndDeleted(formatter, view) {
  const { messages, markup, report } = formatter;
  const unreachedIds = new Set(report.unreached);
  const changesByStatus = groupBy(
    report.changes,
    (change) => unreachedIds.has(change.id) ? void 0 : change.status
  );
  const addedLines = (changesByStatus.get("added") ?? []).map(
    (change) => `${formatter.formatChange(change)} · ${messages.added}`
  );
  const lines = [
    ...(changesByStatus.get("deleted") ?? []).flatMap((change) => [
      markup.formatBullet(`${formatter.formatChange(change)} · ${messages.deleted}`),
      ...formatter.formatDanglingReferences(change).map(markup.formatDetail)
    ]),
    ...truncateList(formatter, addedLines, view).map(markup.formatBullet)
  ];
  return renderSection(formatter, messages.addedAndDeleted, [lines.join("\n")]);
}
function renderUnreached(formatter, view) {
  const { messages, markup, report } = formatter;
  const lines = formatter.getChanges(report.unreached).flatMap((change) => [
    renderTask(
      formatter,
      view,
      change.id,
      formatter.formatChange(change) + (change.status === "modified" ? "" : ` · ${messages[change.status]}`)
    ),
    ...formatter.formatDanglingReferences(change).map(markup.formatDetail)
  ]);
  return renderSection(formatter, messages.unreached, [messages.unreachedHint, lines.join("\n")]);
}
function renderTests(formatter, view) {
  const { messages, markup, report } = formatter;
  if (!report.tests || report.changes.length === 0) return [];
  if (report.tests.length === 0) return renderSection(formatter, messages.tests, [messages.noTests]);
  const untestedChanges = report.changes.filter((change) => change.tested === false);
  return [
    ...renderSection(formatter, messages.tests, [
      renderBullets(formatter, truncateList(formatter, report.tests.map(markup.formatCode), view))
    ]),
    report.testCommands?.length ? markup.formatCommands(report.testCommands) : "",
    ...renderSection(
      formatter,
      messages.untested,
      [
        renderBullets(
          formatter,
          untestedChanges.map((change) => formatter.formatChange(change))
        )
      ],
      3
    )
  ];
}
function renderCoverage(formatter) {
  const { messages, report } = formatter;
  if (!report.blindSpots || report.changes.length === 0) return [];
  const measuredChanges = report.changes.filter((change) => change.covered !== void 0);
  const uncoveredChanges = measuredChanges.filter((change) => !change.covered);
  return [
    ...renderSection(formatter, messages.coverage, [
      messages.coverageSummary(measuredChanges.length - uncoveredChanges.length, measuredChanges.length)
    ]),
    renderBullets(formatter, [
      ...uncoveredChanges.map(
        (change) => messages.labelled(messages.uncovered, formatter.formatChange(change))
      ),
      ...formatter.getChanges(report.blindSpots).map((change) => messages.labelled(messages.blindSpot, formatter.formatChange(change)))
    ])
  ];
}
function renderIgnored(formatter, view) {
  const { messages, markup, report } = formatter;
  const lines = [...groupBy(report.ignored, ({ reason }) => reason)].map(
    ([reason, files]) => messages.labelled(
      messages.noise[reason],
      formatter.formatList(files, ({ file }) => markup.formatCode(file), view.all ? Infinity : 3)
    )
  );
  return renderSection(formatter, messages.ignored, [renderBullets(formatter, lines)]);
}

// src/impact/formats/render.ts
async function renderReport(report, format, lang, tickedIds = [], shouldExpandAll = false) {
  if (format === "json") return `${JSON.stringify(report, void 0, 2)}
`;
  if (format === "csv") return (await import("./csv-MNV2Q7EE.js")).renderCsv(report, lang, new Set(tickedIds));
  const formatter = new ReportFormatter(report, lang, format === "markdown" ? MARKDOWN_MARKUP : TEXT_MARKUP);
  return renderChecklist(formatter, { ticked: new Set(tickedIds), all: shouldExpandAll });
}

// src/impact/history/migrate-revisions.ts
async function migrateRevisions(root, { report, findings, comparison }) {
  try {
    await migrateHistory(root, report.entries, () => {
      const changeRevisions = computeChangeRevisions(findings, comparison, computeLegacyChangeRevision);
      return new Map(
        findings.entries.map((entry) => [entry.id, computeEntryRevision(entry, changeRevisions)])
      );
    });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

// src/impact/report/checks.ts
function findFailedChecks(report, { failOn, compare }, lang) {
  const messages = ARGUMENT_MESSAGES[lang];
  const failingPriorities = failOn ? PRIORITIES.slice(0, PRIORITIES.indexOf(failOn) + 1) : [];
  const failingEntryCount = report.entries.filter(
    ({ priority }) => failingPriorities.includes(priority)
  ).length;
  const gaps = failOn || compare ? formatGaps(report.incomplete ?? [], lang) : [];
  return [
    ...failOn && failingEntryCount > 0 ? [messages.failedOn(failingEntryCount, failOn)] : [],
    ...report.newEntries?.length ? [messages.failedCompare(report.newEntries.length)] : [],
    ...gaps.map((gap) => GAP_MESSAGES[lang].checkFailed(failOn ? "--fail-on" : "--compare", gap))
  ];
}

// src/impact/report/manual-entries.ts
var indexSymbolsByLabel = memoize((file) => groupBy(file.symbols, ({ label }) => label));
function findSymbolsByLabel(program, { file, symbol }) {
  const sourceFile = program.getFile(file);
  return sourceFile && indexSymbolsByLabel(sourceFile).get(symbol) || [];
}
function getSymbolWithCallbacks(symbol) {
  const callbacks = symbol.isContainer ? [] : symbol.children.filter(({ name }) => !name);
  return [symbol, ...callbacks.flatMap(getSymbolWithCallbacks)];
}
function findAffectedSymbols(program, change) {
  const file = program.getFile(change.file);
  const [, keyword, name = ""] = /^(import|export) (.+)$/.exec(change.symbol) ?? [];
  const callers = (change.leftBehind ?? []).flatMap((link) => findSymbolsByLabel(program, link));
  if (!file || !keyword || change.status !== "modified") return callers;
  if (keyword === "import") return deduplicate(file.findOccurrences(name).map(({ owner }) => owner));
  return resolveExport(file, name).flatMap((target) => "symbol" in target ? target.symbol : []);
}
function restoreSymbolChanges(program, change) {
  const createSymbolChange = (symbol, changedSymbols, dependents2) => ({
    status: "modified",
    before: symbol,
    after: symbol,
    changedSymbols,
    deletedSymbols: [],
    dependents: dependents2,
    global: change.global ?? false
  });
  const symbols = change.status === "deleted" ? [] : findSymbolsByLabel(program, change);
  const getChangedSymbols = change.status === "added" ? getSymbolWithDescendants : getSymbolWithCallbacks;
  if (symbols.length > 0)
    return symbols.map((symbol) => createSymbolChange(symbol, getChangedSymbols(symbol)));
  const dependents = findAffectedSymbols(program, change);
  const file = program.getFile(change.file) ?? dependents[0]?.file;
  return file && (change.global || dependents.length > 0) ? [createSymbolChange(file.module, [], dependents)] : [];
}
function traverseToManualEntries(report, title, context) {
  const { comparison, config, lang } = context;
  const revisions = createRevisionPair(comparison, config, classifyFiles(comparison, config));
  const builder = new FindingsBuilder(revisions, true);
  const reportChangesByFindingId = /* @__PURE__ */ new Map();
  const changeFindingsById = /* @__PURE__ */ new Map();
  for (const change of report.changes) {
    for (const symbolChange of restoreSymbolChanges(revisions.after.program, change)) {
      builder.addFileChanges([symbolChange]);
      const changeFinding = builder.changes.at(-1);
      reportChangesByFindingId.set(changeFinding.id, change);
      changeFindingsById.set(change.id, { ...changeFinding, id: change.id });
    }
  }
  const sharesByChangeId = new Map(
    report.entries.flatMap(({ reaches }) => reaches.map(({ change, share }) => [change, share]))
  );
  const getShare = ({ id, lines, line, endLine }) => sharesByChangeId.get(id) ?? Math.min(1, Math.max(lines.length, 1) / (endLine - line + 1));
  const existingIds = new Set(report.entries.map(({ id }) => id));
  const entries = builder.buildEntries(lang).filter(({ id, kind, trigger }) => kind === "manual" && trigger === title && !existingIds.has(id)).map((entry) => {
    const reachesByChange = groupBy(entry.reaches, ({ change }) => reportChangesByFindingId.get(change).id);
    return {
      ...entry,
      reaches: [...reachesByChange.values()].map(([reach]) => {
        const change = reportChangesByFindingId.get(reach.change);
        return { ...reach, change: change.id, share: getShare(change) };
      }),
      buildChain: (change) => entry.buildChain(reachesByChange.get(change)[0].change)
    };
  });
  const changeIds = deduplicate(entries.flatMap(({ reaches }) => reaches.map(({ change }) => change)));
  const changes = changeIds.map((id) => changeFindingsById.get(id));
  return { changes, entries, ignored: [], unanalysed: [], tests: [], warnings: [] };
}
async function findManualEntries(report, title, context) {
  const findings = await redactFindings(traverseToManualEntries(report, title, context), context.comparison);
  const { entries } = buildReport(findings, context.comparison, {
    ...context,
    scope: { kind: "symbol", name: title }
  });
  return { entries: rankReport({ ...report, entries }, context.config, findings).entries, findings };
}
function insertEntries(report, entries) {
  const existingIds = new Set(report.entries.map(({ id }) => id));
  const insertedEntries = entries.filter(({ id }) => !existingIds.has(id));
  if (insertedEntries.length === 0) return report;
  const mergedEntries = [...report.entries, ...insertedEntries].sort(
    (left, right) => PRIORITIES.indexOf(left.priority) - PRIORITIES.indexOf(right.priority) || right.weight - left.weight
  );
  const reachedIds = new Set(insertedEntries.flatMap(({ changes }) => changes));
  return {
    ...report,
    entries: mergedEntries,
    unreached: report.unreached.filter((id) => !reachedIds.has(id)),
    startHere: selectStartEntries(mergedEntries)
  };
}

// src/impact/run.ts
import { resolve } from "node:path";
async function runImpact(workspace, options, context) {
  const { root } = workspace;
  const { scope, tests, depth } = options;
  const { lang, bases, onProgress, signal } = context;
  const settingsPromise = loadConfig(root, context.base).then((loadedConfig) => {
    const config2 = mergeConfig(loadedConfig, { depth, model: { enabled: options.model } });
    return { config: config2, tests, bases, onProgress, signal };
  });
  const [
    fullComparison,
    { config },
    { findImpact },
    { redactFindings: redactFindings2 },
    { buildReport: buildReport2 },
    { readChurn },
    { readHistory: readHistory2 }
  ] = await Promise.all([
    workspace.compare(scope, settingsPromise),
    settingsPromise,
    import("./find-impact-6U4O22CH.js"),
    import("./redaction-2SJVE7ZG.js"),
    import("./report-7JNKJQUQ.js"),
    import("./churn-VJS6YMI6.js"),
    import("./history-HS53BBES.js")
  ]);
  signal?.throwIfAborted();
  const comparison = filterChanges(fullComparison, context.files);
  const inputs = await readInputs(options, context.cwd ?? root, root, comparison);
  const [churn, findings] = await Promise.all([
    readChurn(root, comparison),
    Promise.resolve().then(() => redactFindings2(findImpact(comparison, scope, config, lang), comparison))
  ]);
  signal?.throwIfAborted();
  const findTestCommands = tests ? (await import("./test-commands-UHNXC5QF.js")).buildTestCommands : void 0;
  const { reportFailures } = await import("./failure-warnings-QPBXXKJ5.js");
  const { testCommands, ...reportedFindings } = reportFailures(lang, () => ({
    ...findings,
    testCommands: findTestCommands?.(findings.tests, comparison.after)
  }));
  const history = readHistory2(root);
  const report = buildReport2(reportedFindings, comparison, {
    scope,
    config,
    lang,
    churn,
    history,
    testCommands,
    ...inputs
  });
  return { report, config, findings, comparison };
}
async function addLink(workspace, link, context) {
  for (const name of link.caller === void 0 ? [link.symbol] : [link.symbol, link.caller]) {
    await runImpact(workspace, { scope: { kind: "symbol", name } }, context);
  }
  return (await import("./save-link-KFR3WOYZ.js")).saveLink(workspace.root, link);
}
function filterChanges(comparison, files) {
  if (!files) return comparison;
  const isSelected = (file) => files.some(
    (selectedPath) => `${file}/`.startsWith(selectedPath.endsWith("/") ? selectedPath : `${selectedPath}/`)
  );
  return {
    ...comparison,
    changes: comparison.changes.filter(({ file, from = file }) => isSelected(file) || isSelected(from))
  };
}
async function readInputs({ coverage, compare }, cwd, root, { after }) {
  return {
    coverage: coverage?.length ? (await import("./coverage-LCQ7ASPQ.js")).readCoverage(coverage, cwd, root, after) : void 0,
    savedEntryIds: compare ? (await import("./saved-checklist-R4QF7MGY.js")).readSavedChecklist(resolve(cwd, compare), compare) : void 0
  };
}

// src/graph/callees.ts
function findCallees(symbol) {
  const callees = symbol.findCalls().flatMap((call) => {
    const constructors = call.callee.findClasses().flatMap(({ children }) => children.filter((member) => member.hasModifier("constructor")));
    const functions = [
      ...call.callee.findFunctions(),
      ...call.args.flatMap((argument) => argument.findDeclarations())
    ];
    return [
      ...constructors,
      ...functions.flatMap((callee) => [
        callee,
        ...findImplementations(callee).filter((implementation) => canAcceptCall(implementation, call))
      ])
    ];
  });
  return deduplicate(callees).filter(
    (callee) => callee.kind === "function" && !callee.hasModifier("abstract") && !callee.isWithin(symbol)
  );
}
function findImplementations(method) {
  const isAbstractMethod = method.hasModifier("abstract") && method.parent.isClass;
  return isAbstractMethod ? findSubclasses(method.parent).flatMap((subclass) => findMember(subclass, method.name)) : [];
}

// src/impact/traversal/debug-plan.ts
var MAX_PLAN_STEPS = 40;
var MAX_MATCHES_PER_NAME = 3;
var STACK_FRAME_PATTERN = new RegExp(
  String.raw`File "([^"]+)", line (\d+)|([^\s("']+${createAlternation(CODE_EXTENSIONS)})(?:\?[^\s:]*)?:(\d+)`,
  "g"
);
var REQUEST_PATTERN = new RegExp(
  String.raw`(?:\b${createHttpMethodGroup({ casing: "upper" })}\s+)?(?:https?://[^/\s]+)?((?<![\w.])/[\w:{}<>./-]*|(?<=\d)/[\w./-]+)`,
  "g"
);
var SYMBOL_NAME_PATTERN = /(?:[\w./-]+\.\w+:)?(?:[A-Za-z_$][\w$]*(?:[.#][A-Za-z_$][\w$]*)+|\w*(?:[a-z][A-Z]|[a-z]_[a-z])\w*|\w+(?=\())/g;
function planDebug(comparison, config, target) {
  return collectFailures(() => findPlanSteps(comparison, config, target)).result;
}
function findPlanSteps(comparison, config, target) {
  const files = classifyFiles(comparison, config);
  const { before, after, getNewPath } = createRevisionPair(comparison, config, files);
  const changedSymbols = files.analysed.flatMap(
    (change) => isolateFailure(
      change.file,
      [],
      () => computeSymbolChanges(change, before.program, after.program, getNewPath)
    )
  ).flatMap((symbolChange) => symbolChange.changedSymbols);
  const frames = resolveStackFrames(target, after.program);
  const entryFunctions = frames.length > 1 ? [] : findEntryFunctions(target, after);
  const pathFunctions = frames.length > 1 ? frames : collectTransitiveCallees(
    entryFunctions.length > 0 ? entryFunctions : [...frames, ...findMentionedFunctions(target, after.program)]
  );
  return pathFunctions.slice(0, MAX_PLAN_STEPS).map((symbol) => ({
    file: symbol.file.path,
    symbol: symbol.label,
    line: symbol.line,
    endLine: symbol.facts.end,
    isChanged: changedSymbols.some((changedSymbol) => changedSymbol.isWithin(symbol))
  }));
}
function collectTransitiveCallees(roots) {
  const reachableFunctions = new Set(roots);
  for (const symbol of reachableFunctions)
    if (reachableFunctions.size < MAX_PLAN_STEPS)
      for (const callee of isolateFailure(symbol.file.path, [], () => findCallees(symbol)))
        reachableFunctions.add(callee);
  return [...reachableFunctions];
}
function resolveFunctions(symbol) {
  return symbol.kind === "function" ? [symbol] : symbol.value?.findFunctions() ?? [];
}
function resolveStackFrames(text, program) {
  const frames = [...text.matchAll(STACK_FRAME_PATTERN)].flatMap(([, pythonPath, pythonLine, path, line]) => {
    const framePath = `/${(pythonPath ?? path).replaceAll("\\", "/")}`;
    const lineNumber = Number(pythonLine ?? line);
    const matchesFramePath = (file) => framePath.endsWith(`/${file}`) || `/${file}`.endsWith(framePath.replace(/^\/+(\w+:\/\/[^/]+)?\/?/, "/"));
    const paths = /node_modules|site-packages/.test(framePath) ? [] : program.snapshot.files.filter(matchesFramePath);
    const enclosingFunctions = paths.toSorted((a, b) => b.length - a.length).flatMap(
      (file) => program.getFile(file)?.symbols.findLast(
        ({ kind, facts }) => kind === "function" && facts.start <= lineNumber && lineNumber <= facts.end
      ) ?? []
    );
    return enclosingFunctions.find(
      ({ file }) => file.facts.namespace === void 0 || text.includes(`${file.facts.namespace}.`) || !file.facts.namespace
    ) ?? [];
  });
  return deduplicate(text.includes('File "') ? frames : frames.toReversed());
}
function findEntryFunctions(text, analysis) {
  const { entries, symbolLists } = analysis.model.data;
  const requests = [...text.matchAll(REQUEST_PATTERN)].flatMap(
    ([, method = "ANY", path]) => [path, path.replace(/\/[\da-f-]*\d[\da-f-]*(?=\/|$)/g, "/{id}")].map((pathVariant) => ({
      method,
      path: pathVariant.replace(/\.$/, ""),
      source: true
    }))
  );
  const matchRequests = createRequestMatcher(requests);
  const matchingEntries = entries.filter(({ kind, trigger, isFallback }) => {
    const [method = "", path = ""] = trigger.split(" ");
    if (kind === "http") return matchRequests({ method, path }).length > 0;
    return !isFallback && (text.trim() === trigger || /\W/.test(trigger) && text.includes(trigger) && !trigger.endsWith(" /"));
  });
  return matchingEntries.slice(0, MAX_MATCHES_PER_NAME).flatMap(
    ({ calleeLists: [entryListIndex, ...sharedListIndexes] }) => [...sharedListIndexes, entryListIndex].flatMap((listIndex) => symbolLists[listIndex]).flatMap((symbolRef) => analysis.getSymbol(symbolRef) ?? []).flatMap(resolveFunctions)
  );
}
function findMentionedFunctions(text, program) {
  const names = /^\S+$/.test(text.trim()) ? [text.trim()] : text.match(SYMBOL_NAME_PATTERN) ?? [];
  return deduplicate(names).flatMap(
    (name) => findSymbols(program, name).flatMap(resolveFunctions).filter((symbol) => !symbol.hasModifier("abstract")).slice(0, MAX_MATCHES_PER_NAME)
  );
}

// src/workspace/plain-directory.ts
import { isAbsolute, join } from "node:path";

// src/workspace/in-memory.ts
function compareInMemory(before, after, options = {}) {
  const contentById = /* @__PURE__ */ new Map();
  const createTree = (files) => {
    const tree = /* @__PURE__ */ new Map();
    for (const [file, content] of Object.entries(files)) {
      const bytes = Buffer.from(content);
      const id = computeBlobId(bytes);
      contentById.set(id, bytes);
      tree.set(file, { id, mode: "file" });
    }
    return tree;
  };
  const trees = { before: createTree(before), after: createTree(after) };
  const reader = new SourceReader(new FileIndex(new Cache()), {
    prefetchContents: async () => {
    },
    readContent: ({ id }) => contentById.get(id),
    listFailures: () => []
  });
  const resolvedOptions = { complete: true, ...options, config: options.config ?? DEFAULT_CONFIG };
  const fileFilter = createFileFilter(trees, resolvedOptions);
  return compareTrees(
    trees,
    selectSourceVersions(trees.after.keys(), trees.after, fileFilter),
    fileFilter,
    reader,
    resolvedOptions
  );
}

// src/workspace/plain-directory.ts
var MAX_TOTAL_BYTES = 64 * 1024 * 1024;
async function readSourceFiles(root, additionalFiles) {
  const sizeLimitError = new UserError((lang) => WORKSPACE_MESSAGES[lang].notRepository(root));
  const { files, isComplete } = await listDirectoryFiles(root);
  if (!isComplete) throw sizeLimitError;
  const sources = /* @__PURE__ */ new Map();
  let totalBytes = 0;
  for (const file of [...files.filter((candidate) => findExtractor(candidate)), ...additionalFiles]) {
    const bytes = readRegularFile(join(root, file));
    if (typeof bytes === "string") continue;
    if ((totalBytes += bytes.length) > MAX_TOTAL_BYTES) throw sizeLimitError;
    sources.set(file, bytes);
  }
  return sources;
}
var createDirectoryWorkspace = (root) => ({
  root,
  async compare(_, pendingOptions) {
    const options = await pendingOptions;
    const baseOverrides = Object.entries(options.bases ?? {}).filter(([file]) => !isAbsolute(file));
    const after = await readSourceFiles(
      root,
      baseOverrides.map(([file]) => file)
    );
    const before = new Map(after);
    for (const [file, rawContent] of baseOverrides) {
      if (rawContent === null) before.delete(file);
      else before.set(file, Buffer.from(rawContent, "latin1"));
    }
    return compareInMemory(Object.fromEntries(before), Object.fromEntries(after), {
      complete: false,
      ...options
    });
  },
  close: async () => {
  }
});

// src/workspace/workspace.ts
async function openWorkspace(cwd) {
  const initialLayout = await findWorkspaceLayout(cwd);
  const { root } = initialLayout;
  if (initialLayout.repositories.length === 0)
    throw new UserError((lang) => WORKSPACE_MESSAGES[lang].notRepository(root));
  let pendingIndexer;
  return {
    root,
    async compare(scope, options) {
      const layout = initialLayout.repositories[0]?.prefix === "" ? initialLayout : await findWorkspaceLayout(root);
      const pendingListing = listTrees(layout, scope, options instanceof Promise ? void 0 : options.signal);
      pendingIndexer ??= import("./indexer-QUKDMRSK.js").then(({ Indexer }) => new Indexer(root));
      const [listing, loadedIndexer, resolvedOptions] = await Promise.all([
        pendingListing,
        pendingIndexer,
        options
      ]);
      return loadedIndexer.compareListing(layout, listing, resolvedOptions);
    },
    async close() {
      ;
      (await pendingIndexer)?.close();
    }
  };
}

// src/dsh/engine/checklist-store.ts
import { readdirSync, rmSync, statSync } from "node:fs";
import { join as join2 } from "node:path";
var FORMAT_VERSION = 1;
var MAX_STORED_COUNT = 200;
var MAX_CACHED_COUNT = 4;
var ChecklistStore = class {
  #directory;
  #cache = /* @__PURE__ */ new Map();
  constructor(home) {
    this.#directory = join2(home, "checklists");
  }
  /** Returns checklist `id`, or undefined if it was pruned, is corrupt, or has another format version. */
  get(id) {
    if (this.#cache.has(id)) return this.#cache.get(id);
    const result = readVersionedJson(this.#getPath(id), FORMAT_VERSION);
    return result.kind === "current" ? this.#addToCache(id, result.value.checklist) : void 0;
  }
  /** Stores `input` as checklist `id`. If the write fails, the checklist is cached in memory with an added warning. */
  put(id, input, lang) {
    const checklist = { ...input, recipe: { ...input.recipe, bases: void 0 } };
    try {
      writeVersionedJson(this.#getPath(id), FORMAT_VERSION, { checklist }, { flush: false });
      this.#addToCache(id, checklist);
    } catch (error) {
      const warning = VIEW_MESSAGES[lang].notStored(error.code ?? String(error));
      const { report } = checklist;
      this.#addToCache(id, {
        ...checklist,
        report: { ...report, warnings: [.../* @__PURE__ */ new Set([...report.warnings, warning])] }
      });
    }
    setImmediate(() => this.#prune());
  }
  #getPath(id) {
    return join2(this.#directory, `${encodeURIComponent(id)}.json`);
  }
  #addToCache(id, checklist) {
    this.#cache.delete(id);
    this.#cache.set(id, checklist);
    for (const evictedId of [...this.#cache.keys()].slice(0, -MAX_CACHED_COUNT)) this.#cache.delete(evictedId);
    return checklist;
  }
  #prune() {
    try {
      const files = readdirSync(this.#directory).map((name) => join2(this.#directory, name));
      if (files.length <= MAX_STORED_COUNT) return;
      const sortedFiles = files.map((file) => ({ file, time: statSync(file).mtimeMs })).sort((a, b) => b.time - a.time);
      for (const { file } of sortedFiles.slice(MAX_STORED_COUNT)) rmSync(file, { force: true });
    } catch {
    }
  }
};

// src/contracts/checklist-view.ts
var CODE_MARK = "";

// src/dsh/engine/view.ts
var LINE_PREFIX = "";
var serializeLine = (line) => LINE_PREFIX + JSON.stringify(line);
var formatCode = (text) => CODE_MARK + sanitizeLine(text) + CODE_MARK;
function createViewFormatter(id, { report }, lang) {
  const markup = {
    formatCode,
    formatProse: sanitizeLine,
    formatStrong: (text) => text,
    formatHeading: (_, text) => serializeLine({ kind: "heading", text }),
    // A checkbox item that is not an entry has no code revision. The checklist `id` serves as the revision, so a
    // tick applies only to this checklist.
    formatTask: (_, text, task) => serializeLine({ kind: "task", text, id: task, revision: id }),
    formatBullet: (text) => serializeLine({ kind: "bullet", text }),
    formatDetail: (text) => serializeLine({ kind: "detail", text }),
    formatCommands: (lines) => lines.map((line) => serializeLine({ kind: "command", text: formatCode(line) })).join("\n")
  };
  return new ReportFormatter(report, lang, markup);
}
function renderLines(formatSection, formatter, isUnfolded = false) {
  return formatSection(formatter, { ticked: /* @__PURE__ */ new Set(), all: isUnfolded }).flatMap((block) => block.split("\n")).filter(Boolean).map((text) => text.startsWith(LINE_PREFIX) ? JSON.parse(text.slice(1)) : { kind: "paragraph", text });
}
function readTickedIds(id, checklist) {
  const formatter = createViewFormatter(id, checklist, "en");
  const tasks = [renderLeadingSections, renderTrailingSections].flatMap(
    (formatSection) => renderLines(formatSection, formatter).filter((line) => line.kind === "task")
  );
  return readTicks(checklist.root, [...checklist.report.entries, ...tasks]);
}
function createEntryView(entry, formatter, otherChains = []) {
  const { id, revision, kind, priority, changes } = entry;
  const title = entry.businessName ?? entry.title;
  return {
    id,
    revision,
    kind,
    priority,
    changes,
    package: entry.package,
    trigger: sanitizeLine(entry.trigger),
    title: entry.trigger.includes(title) ? "" : sanitizeLine(title),
    location: sanitizeLine(`${entry.file}:${entry.line}`),
    flags: formatter.formatFlags(entry),
    notes: formatter.formatNotes(entry),
    chains: [entry.chain, ...otherChains]
  };
}
function formatReviewStatus({ review, report }, lang) {
  if (!review) return void 0;
  const messages = VIEW_MESSAGES[lang].review;
  const { failure } = review;
  if (failure) {
    return {
      hasFailed: true,
      text: messages.failed(
        messages[failure.cause] + (failure.detail ? ` (${sanitizeLine(failure.detail)})` : "")
      )
    };
  }
  return {
    hasFailed: false,
    text: messages.done(report.changes.filter((change) => change.class).length, report.changes.length)
  };
}
function createChecklistView(id, checklist, pageLang, isReviewing) {
  const { report, recipe, otherChains } = checklist;
  const lang = recipe.lang ?? pageLang;
  const formatter = createViewFormatter(id, checklist, lang);
  return {
    lang,
    scope: formatter.formatScope(),
    summary: formatter.formatSummary(),
    entries: report.entries.map((entry, index) => createEntryView(entry, formatter, otherChains[index])),
    changes: report.changes.map((change) => {
      const { id: id2, file, symbol, status, diff } = change;
      return { id: id2, file, symbol, status, diff, class: change.class, label: formatter.formatChange(change) };
    }),
    startHere: report.startHere,
    groups: report.groups.map((group) => ({
      title: formatGroupTitle(formatter, group),
      explanation: formatter.messages.samplesHint(
        formatter.formatPriorityCounts(formatter.getEntries(group.entries))
      ),
      entries: group.entries,
      samples: group.samples
    })),
    leadingLines: renderLines(renderLeadingSections, formatter),
    trailingLines: renderLines(renderTrailingSections, formatter, recipe.all),
    ticked: readTickedIds(id, checklist),
    failedChecks: findFailedChecks(report, recipe.options, lang),
    isReviewing: isReviewing && !checklist.review,
    review: formatReviewStatus(checklist, lang)
  };
}

// src/dsh/engine/checklist-service.ts
var MAX_ENTRIES_WITH_OTHER_CHAINS = 300;
var MAX_CHAINS_PER_ENTRY = 6;
function collectOtherChains(report, findings, previousChecklist) {
  const entriesById = new Map(findings.entries.map((entry) => [entry.id, entry]));
  const previousChains = new Map(
    previousChecklist?.otherChains.map((chains, index) => [
      previousChecklist.report.entries[index].id,
      chains
    ])
  );
  return report.entries.slice(0, MAX_ENTRIES_WITH_OTHER_CHAINS).map(({ id, changes }) => {
    const finding = entriesById.get(id);
    if (!finding) return previousChains.get(id) ?? [];
    return changes.slice(1, MAX_CHAINS_PER_ENTRY).map((change) => finding.buildChain(change));
  });
}
var ChecklistService = class {
  #store;
  /** The analyses whose review has not finished, by checklist id. */
  #pendingReviews = /* @__PURE__ */ new Map();
  constructor(home) {
    this.#store = new ChecklistStore(home);
  }
  /**
   * Stores the checklist of `analysis`. Returns the review timeout in seconds, or undefined if the checklist
   * will not be reviewed.
   */
  saveChecklist(id, root, request, analysis, lang) {
    const { report, findings, config, comparison } = analysis;
    const changeRevisions = computeChangeRevisions(findings, comparison);
    const otherChains = collectOtherChains(report, findings);
    this.#store.put(id, { root, recipe: request, report, changeRevisions, otherChains }, lang);
    if (!config.model.enabled || report.changes.length === 0 || report.scope.kind === "symbol")
      return void 0;
    this.#pendingReviews.set(id, { analysis });
    return config.model.timeoutSeconds;
  }
  requireChecklist(id) {
    const checklist = this.#store.get(id);
    if (!checklist) throw new UserError((lang) => VIEW_MESSAGES[lang].checklistExpired);
    return checklist;
  }
  /** Serializes the view of checklist `id` to JSON bytes. DSH forwards the bytes to the page without parsing. */
  serializeView(id, lang, isReviewing) {
    const checklist = this.#store.get(id);
    return Buffer.from(
      JSON.stringify(checklist ? createChecklistView(id, checklist, lang, isReviewing) : null)
    );
  }
  /**
   * Renders checklist `id` in `format`. If `isUnfolded` is true, the text includes every collapsed entry, as
   * with `--all`.
   */
  renderText(id, format, lang, isUnfolded = false) {
    const checklist = this.requireChecklist(id);
    const { report, recipe: request } = checklist;
    return renderReport(
      report,
      format,
      request.lang ?? lang,
      readTickedIds(id, checklist),
      isUnfolded || request.all
    );
  }
  setTicked(id, tasks, isTicked) {
    return recordTick(this.requireChecklist(id).root, tasks, isTicked);
  }
  async markBugFound(id, entryId) {
    const { root, report } = this.requireChecklist(id);
    const entry = report.entries.find((candidate) => candidate.id === entryId);
    if (entry) await recordBug(root, entry, report);
  }
  /**
   * Adds `entries` to checklist `id`. If the checklist has no `changeRevisions`, uses `id` as each entry's
   * revision, so that a tick on the entry applies only to this checklist.
   */
  addEntries(id, entries, findings, lang) {
    const checklist = this.requireChecklist(id);
    const { changeRevisions } = checklist;
    const report = insertEntries(
      checklist.report,
      entries.map((entry) => ({
        ...entry,
        revision: changeRevisions ? computeEntryRevision(entry, changeRevisions) : id
      }))
    );
    const otherChains = collectOtherChains(report, findings, checklist);
    this.#store.put(id, { ...checklist, report, otherChains }, lang);
  }
  async planReview(id, lang, model) {
    const pendingReview = this.#pendingReviews.get(id);
    if (!pendingReview) return { system: "", prompts: [] };
    const { planReview } = await import("./review-OYZOZMF5.js");
    const { system, prompts } = pendingReview.review = planReview(pendingReview.analysis, lang, model);
    return { system, prompts };
  }
  finishReview(id, lang, replies) {
    const checklist = this.requireChecklist(id);
    const pendingReview = this.#pendingReviews.get(id);
    this.#pendingReviews.delete(id);
    if (!pendingReview?.review) {
      const failure2 = replies.find((reply) => typeof reply !== "string") ?? { cause: "failure" };
      return this.#store.put(id, { ...checklist, review: { failure: failure2 } }, lang);
    }
    const { report: reviewedReport, failure } = pendingReview.review.finish(replies);
    const report = insertEntries(reviewedReport, checklist.report.entries);
    const otherChains = collectOtherChains(report, pendingReview.analysis.findings, checklist);
    this.#store.put(id, { ...checklist, report, otherChains, review: { failure } }, lang);
  }
};

// src/dsh/engine/requests.ts
var RequestHandlers = class {
  #setup;
  #onProgress;
  #checklists;
  #pendingWorkspace;
  constructor(setup, onProgress) {
    this.#setup = setup;
    this.#onProgress = onProgress;
    this.#checklists = new ChecklistService(setup.home);
  }
  /**
   * Parses every file and finds the entry points, so that the first query only has to traverse the reference
   * graph.
   */
  async buildIndex() {
    const workspace = await this.#getRepositoryWorkspace();
    const config = await loadConfig(workspace.root, this.#setup.base);
    const comparison = await workspace.compare(
      { kind: "worktree" },
      { config, complete: true, onProgress: this.#onProgress }
    );
    loadFrameworkModels(comparison, config, FRAMEWORK_PLUGINS);
  }
  /** Creates a checklist and stores it for the page. */
  async createChecklist({
    id,
    lang,
    recipe
  }) {
    const analysis = await this.#runAnalysis(recipe, lang);
    const reviewTimeoutSeconds = this.#checklists.saveChecklist(
      id,
      (await this.#getWorkspace()).root,
      recipe,
      analysis,
      lang
    );
    return {
      text: await this.#checklists.renderText(id, "markdown", lang),
      failedChecks: findFailedChecks(analysis.report, recipe.options, lang),
      reviewTimeoutSeconds
    };
  }
  /** Creates a checklist as text, without storing it. */
  async formatChecklist({
    lang,
    recipe,
    format
  }) {
    const { report } = await this.#runAnalysis(recipe, lang);
    const tickedIds = readTicks((await this.#getRepositoryWorkspace()).root, report.entries);
    return {
      text: await renderReport(report, format, lang, tickedIds, recipe.all),
      failedChecks: findFailedChecks(report, recipe.options, lang)
    };
  }
  async formatCompactReport({
    recipe,
    limit
  }) {
    return renderCompact((await this.#runAnalysis(recipe, "en")).report, "en", limit);
  }
  /**
   * Returns the functions on the call path of `target` as `steps`. Each step's file is relative to the returned
   * `root`.
   */
  async planDebugPath({ target }) {
    const workspace = await this.#getWorkspace();
    const config = await loadConfig(workspace.root, this.#setup.base);
    const comparison = await workspace.compare({ kind: "worktree" }, { config, onProgress: this.#onProgress });
    return { root: workspace.root, steps: planDebug(comparison, config, target) };
  }
  async addLink({ link, lang }) {
    return addLink(await this.#getRepositoryWorkspace(), link, this.#createContext(lang));
  }
  /** Adds the entries that the saved manual link `link` produces to the stored checklist `id`. */
  async addManualEntries({
    id,
    lang,
    link
  }) {
    const workspace = await this.#getRepositoryWorkspace();
    const { depth } = this.#checklists.requireChecklist(id).recipe.options;
    const config = mergeConfig(await loadConfig(workspace.root, this.#setup.base), { depth });
    const comparison = await workspace.compare({ kind: "symbol", name: link.symbol }, { config });
    const context = { comparison, config, lang, history: readHistory(workspace.root) };
    const { entries, findings } = await findManualEntries(
      this.#checklists.requireChecklist(id).report,
      link.title,
      context
    );
    this.#checklists.addEntries(id, entries, findings, lang);
  }
  getView({ id, lang, isReviewing }) {
    return this.#checklists.serializeView(id, lang, isReviewing);
  }
  exportChecklist({ id, lang, format }) {
    return this.#checklists.renderText(id, format, lang, true);
  }
  setTicked({
    id,
    tasks,
    isTicked
  }) {
    return this.#checklists.setTicked(id, tasks, isTicked);
  }
  markBugFound({ id, entry }) {
    return this.#checklists.markBugFound(id, entry);
  }
  planReview({
    id,
    lang,
    model
  }) {
    return this.#checklists.planReview(id, lang, model);
  }
  finishReview({
    id,
    lang,
    replies
  }) {
    this.#checklists.finishReview(id, lang, replies);
  }
  /**
   * Opens the repository workspace and caches the result. A failure is not cached, because the directory may
   * become a repository later.
   */
  #getRepositoryWorkspace() {
    return this.#pendingWorkspace ??= openWorkspace(this.#setup.cwd).catch((error) => {
      this.#pendingWorkspace = void 0;
      throw error;
    });
  }
  /**
   * Returns the repository workspace. Outside a git repository, returns a plain directory workspace, because
   * debug mode does not require git.
   */
  async #getWorkspace() {
    const { root, repositories } = await findWorkspaceLayout(this.#setup.cwd);
    return repositories.length > 0 ? this.#getRepositoryWorkspace() : createDirectoryWorkspace(root);
  }
  #createContext(lang) {
    return { lang, base: this.#setup.base, cwd: this.#setup.cwd, onProgress: this.#onProgress };
  }
  async #runAnalysis({ options, files, bases }, lang) {
    const workspace = await (bases ? this.#getWorkspace() : this.#getRepositoryWorkspace());
    const analysis = await runImpact(workspace, options, { ...this.#createContext(lang), files, bases });
    await migrateRevisions(workspace.root, analysis);
    return analysis;
  }
};

// src/dsh/engine.process.ts
if (process.platform === "linux") setGitSpawner(createProxySpawner());
var handlers = new RequestHandlers(
  JSON.parse(process.argv[2]),
  (progress) => sendToParent({ progress })
);
serveRequests(async ({ name, input }) => {
  try {
    return { value: await handlers[name](input) };
  } catch (error) {
    if (error instanceof UserError)
      return { messages: { en: error.localize("en"), zh: error.localize("zh") } };
    throw error;
  }
});
