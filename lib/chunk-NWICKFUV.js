import {
  sanitizeLine
} from "./chunk-QMEWHT4E.js";
import {
  PRIORITIES
} from "./chunk-7N2LF5E4.js";
import {
  groupBy
} from "./chunk-YFMUW6RF.js";

// src/contracts/messages/checklist.ts
var formatCount = (count, singular, plural = `${singular}s`) => `${count} ${count === 1 ? singular : plural}`;
var formatEntryCount = (count) => formatCount(count, "entry", "entries");
var en = {
  comma: ", ",
  labelled: (label, text) => `${label}: ${text}`,
  parenthetical: (text, note) => `${text} (${note})`,
  andMore: (count) => `and ${count} more`,
  title: "What to retest",
  scope: {
    worktree: "uncommitted changes",
    staged: "staged changes",
    base: (ref) => `changes since ${ref}`,
    symbol: (name) => `if ${name} changed`
  },
  summary: (symbolCount, fileCount, entryCount, priorities) => `${formatCount(symbolCount, "changed symbol")} in ${formatCount(fileCount, "file")} ${symbolCount === 1 ? "reaches" : "reach"} ${formatEntryCount(entryCount)}: ${priorities}.`,
  priorityCount: (count, priority) => `${count} ${priority.toLowerCase()}`,
  noChanges: "Nothing to retest: there are no changes.",
  noChangesHint: {
    worktree: (base, range) => `For committed work, use ${base} or ${range}.`,
    staged: (option) => `Nothing is staged. Leave out ${option} to see all uncommitted changes.`
  },
  onlyNoise: (fileCount) => `Nothing to retest: no running code changed in ${formatCount(fileCount, "changed file")}.`,
  incomplete: "No entry was found, but the checklist is incomplete. Check what is listed below.",
  noEntries: "No entry was found for these changes. That does not make them safe: check what is listed below.",
  startHere: "Start here",
  startHereHint: (count) => count === 1 ? "this entry runs every change that reaches one" : `these ${count} run every change that reaches an entry`,
  priority: { high: "High", medium: "Medium", confirm: "To confirm", low: "Low", deep: "Deep" },
  confirmHint: "The chain is long or has a guessed link (⇢), so these may be unaffected.",
  kind: {
    http: "HTTP",
    ui: "screen",
    job: "job",
    message: "message",
    event: "event",
    cli: "command",
    rpc: "RPC",
    export: "export",
    manual: "manual"
  },
  rootPackage: "Repository root",
  entryStatus: { added: "new", removed: "removed" },
  callsDeletedCode: "calls deleted code",
  notInSaved: "Not in the saved checklist",
  noNewEntries: "The saved checklist has every entry of this one.",
  changedDirectly: "Changed directly",
  chain: "Chain",
  alsoChanged: "Also changed",
  onlyWhen: "Only when",
  usedBy: "Used by",
  contract: "Contract change",
  contractKind: { status: "status", parameter: "parameter", field: "field" },
  contractAdded: (kind, name) => `new ${kind} ${name}`,
  contractRemoved: (kind, name) => `${kind} ${name} removed`,
  testPoint: "Try",
  weightReasons: "Weighs more",
  reason: {
    earlierEntryBugs: (occurrenceCount) => `${formatCount(occurrenceCount, "bug was", "bugs were")} found here before`,
    earlierFileBugs: (file, occurrenceCount) => `${file} was behind ${formatCount(occurrenceCount, "earlier bug")}`,
    changesOften: (file, occurrenceCount) => `${file} changed in ${occurrenceCount} recent commits`,
    uncovered: "the tests did not run this change"
  },
  shared: (symbol, count) => `${formatEntryCount(count)} behind ${symbol}`,
  repeated: (fileCount, count) => `One edit, repeated in ${fileCount} files, reaches ${formatEntryCount(count)}`,
  samplesHint: (priorities) => `They share one cause (${priorities}), so try these first.`,
  folded: (count, option) => `${formatEntryCount(count)} not shown. ${option} lists them.`,
  deepHint: "These are far from the change.",
  beforeYouTest: "Before you test",
  migration: (file) => `Run the migration ${file}`,
  setting: (name, file) => `Set the new setting ${name} (${file})`,
  dependency: (name, versions, file) => `Install dependencies: ${name} ${versions} (${file})`,
  dependencyRemoved: "removed",
  addedAndDeleted: "New and deleted code",
  added: "new: test its logic",
  deleted: "deleted",
  danglingReferences: "Still called by",
  topLevel: "top level",
  unreached: "Changes that reach no entry",
  unreachedHint: "No entry was found that runs these. They may be unused, or called in a way that static analysis cannot detect.",
  unanalysed: "Files to check yourself",
  cause: {
    language: "this kind of file is not analysed",
    binary: "binary",
    symlink: "symbolic link",
    submodule: "submodule",
    mode: "file mode changed",
    "too-large": "too large to analyse",
    unreadable: "could not be read",
    unparsed: "could not be parsed",
    "analysis-failed": "no entry was found for a change, but part of the analysis failed"
  },
  tests: "Automated tests",
  noTests: "No test file reaches these changes.",
  untested: "No test reaches",
  coverage: "Coverage",
  coverageSummary: (executedCount, measuredCount) => `The tests ran ${executedCount} of ${formatCount(measuredCount, "measured change")}.`,
  uncovered: "Not run",
  blindSpot: "Blind spot, ran although no caller is known",
  warnings: "Warnings",
  ignored: "Ignored",
  noise: {
    asset: "assets",
    lock: "lock files",
    build: "build output",
    minified: "minified code",
    generated: "generated code",
    docs: "docs",
    test: "tests",
    config: "ignored by the config",
    formatting: "only comments or formatting"
  },
  columns: {
    done: "Done",
    priority: "Priority",
    kind: "Kind",
    trigger: "Trigger",
    title: "Title",
    package: "Package",
    file: "File",
    line: "Line",
    weight: "Weight",
    changes: "Changes",
    notes: "Notes",
    id: "ID"
  },
  yes: "yes"
};
var CHECKLIST_MESSAGES = {
  en,
  zh: {
    comma: "，",
    labelled: (label, text) => `${label}：${text}`,
    parenthetical: (text, note) => `${text}（${note}）`,
    andMore: (count) => `另有 ${count} 项`,
    title: "回归测试清单",
    scope: {
      worktree: "未提交的改动",
      staged: "已暂存的改动",
      base: (ref) => `${ref} 以来的改动`,
      symbol: (name) => `假如 ${name} 变更`
    },
    summary: (symbolCount, fileCount, entryCount, priorities) => `${fileCount} 个文件中的 ${symbolCount} 处变更影响 ${entryCount} 个入口：${priorities}。`,
    priorityCount: (count, priority) => `${priority} ${count} 个`,
    noChanges: "无需回归：没有任何改动。",
    noChangesHint: {
      worktree: (base, range) => `要查看已提交的改动，请用 ${base} 或 ${range}。`,
      staged: (option) => `暂存区为空。去掉 ${option} 可查看全部未提交的改动。`
    },
    onlyNoise: (fileCount) => `无需回归：改动的 ${fileCount} 个文件都不涉及运行的代码。`,
    incomplete: "没有找到入口，但清单不完整。请检查下列内容。",
    noEntries: "没有找到受这些改动影响的入口。这不代表改动安全，请检查下列内容。",
    startHere: "从这里开始",
    startHereHint: (count) => `这 ${count} 个入口即可覆盖所有能触达入口的变更`,
    priority: { high: "高优先级", medium: "中优先级", confirm: "待确认", low: "低优先级", deep: "深层" },
    confirmHint: "调用链较长或含有推测的环节（⇢），这些入口未必受影响。",
    kind: {
      http: "接口",
      ui: "界面",
      job: "任务",
      message: "消息",
      event: "事件",
      cli: "命令",
      rpc: "RPC",
      export: "导出",
      manual: "手动"
    },
    rootPackage: "仓库根目录",
    entryStatus: { added: "新增", removed: "已移除" },
    callsDeletedCode: "调用了已删除的代码",
    notInSaved: "已保存的清单中没有的入口",
    noNewEntries: "已保存的清单包含本次的全部入口。",
    changedDirectly: "直接改动",
    chain: "调用链",
    alsoChanged: "其他变更",
    onlyWhen: "仅当",
    usedBy: "调用页面",
    contract: "契约变更",
    contractKind: { status: "状态码", parameter: "参数", field: "字段" },
    contractAdded: (kind, name) => `新增${kind} ${name}`,
    contractRemoved: (kind, name) => `移除${kind} ${name}`,
    testPoint: "测试点",
    weightReasons: "加权原因",
    reason: {
      earlierEntryBugs: (occurrenceCount) => `此处曾发现 ${occurrenceCount} 次缺陷`,
      earlierFileBugs: (file, occurrenceCount) => `${file} 曾涉及 ${occurrenceCount} 次缺陷`,
      changesOften: (file, occurrenceCount) => `${file} 在近期 ${occurrenceCount} 次提交中被修改`,
      uncovered: "测试未执行到这处变更"
    },
    shared: (symbol, count) => `受 ${symbol} 影响的 ${count} 个入口`,
    repeated: (fileCount, count) => `同一改动在 ${fileCount} 个文件中重复，影响 ${count} 个入口`,
    samplesHint: (priorities) => `这些入口起因相同（${priorities}），可先抽测以下几个。`,
    folded: (count, option) => `${count} 个入口已折叠，可用 ${option} 全部列出。`,
    deepHint: "这些入口离改动较远。",
    beforeYouTest: "测试前准备",
    migration: (file) => `执行数据库迁移 ${file}`,
    setting: (name, file) => `配置新增的设置项 ${name}（${file}）`,
    dependency: (name, versions, file) => `重新安装依赖：${name} ${versions}（${file}）`,
    dependencyRemoved: "已移除",
    addedAndDeleted: "新增与删除的代码",
    added: "新增，请测试新逻辑",
    deleted: "已删除",
    danglingReferences: "仍在调用它的位置",
    topLevel: "文件顶层",
    unreached: "未触达任何入口的变更",
    unreachedHint: "没有找到会执行这些代码的入口。它们可能未被使用，也可能通过静态分析看不到的方式被调用。",
    unanalysed: "需要人工检查的文件",
    cause: {
      language: "不分析此类文件",
      binary: "二进制文件",
      symlink: "符号链接",
      submodule: "子模块",
      mode: "文件权限变更",
      "too-large": "文件过大，未分析",
      unreadable: "无法读取",
      unparsed: "无法解析",
      "analysis-failed": "有变更未找到入口，但部分分析出错"
    },
    tests: "自动化测试",
    noTests: "没有测试文件能触达这些变更。",
    untested: "没有测试触达",
    coverage: "覆盖率",
    coverageSummary: (executedCount, measuredCount) => `有覆盖率数据的 ${measuredCount} 处变更中，测试执行了 ${executedCount} 处。`,
    uncovered: "未执行",
    blindSpot: "盲区，未找到调用方却被执行",
    warnings: "警告",
    ignored: "已忽略",
    noise: {
      asset: "静态资源",
      lock: "锁文件",
      build: "构建产物",
      minified: "压缩代码",
      generated: "生成的代码",
      docs: "文档",
      test: "测试",
      config: "配置中忽略",
      formatting: "仅注释或格式变化"
    },
    columns: {
      done: "已测",
      priority: "优先级",
      kind: "类型",
      trigger: "触发方式",
      title: "标题",
      package: "包",
      file: "文件",
      line: "行",
      weight: "权重",
      changes: "变更",
      notes: "备注",
      id: "ID"
    },
    yes: "是"
  }
};

// src/impact/formats/report-formatter.ts
var DEFAULT_LIST_LIMIT = 5;
var ReportFormatter = class {
  messages;
  markup;
  report;
  startHereIds;
  #changesById;
  #entriesById;
  constructor(report, lang, markup) {
    this.messages = CHECKLIST_MESSAGES[lang];
    this.markup = markup;
    this.report = report;
    this.startHereIds = new Set(report.startHere);
    this.#changesById = new Map(report.changes.map((change) => [change.id, change]));
    this.#entriesById = new Map(report.entries.map((entry) => [entry.id, entry]));
  }
  getChanges(ids) {
    return ids.flatMap((id) => this.#changesById.get(id) ?? []);
  }
  getEntries(ids) {
    return ids.flatMap((id) => this.#entriesById.get(id) ?? []);
  }
  /** Formats the first `limit` of `items`, followed by the count of the remaining ones. */
  formatList(items, formatItem, limit = DEFAULT_LIST_LIMIT) {
    const overflowNote = items.length > limit ? [this.messages.andMore(items.length - limit)] : [];
    return [...items.slice(0, limit).map(formatItem), ...overflowNote].join(this.messages.comma);
  }
  formatLocation({ file, line }) {
    return this.markup.formatCode(`${file}:${line}`);
  }
  formatSymbol(change) {
    const name = this.markup.formatCode(change.symbol || change.file);
    return change.global ? this.messages.parenthetical(name, this.messages.topLevel) : name;
  }
  formatChange(change) {
    return `${this.formatSymbol(change)} · ${this.formatLocation(change)}`;
  }
  formatScope() {
    const { scope } = this.report;
    switch (scope.kind) {
      case "worktree":
      case "staged":
        return this.messages.scope[scope.kind];
      case "base":
        return this.messages.scope.base(this.markup.formatCode(scope.ref));
      case "range":
        return this.markup.formatCode(scope.from + (scope.mergeBase ? "..." : "..") + scope.to);
      case "symbol":
        return this.messages.scope.symbol(this.markup.formatCode(scope.name));
    }
  }
  /** Formats the counts of changes and affected entries. If the report has no entries, formats the reason instead. */
  formatSummary() {
    const { changes, entries, ignored, unanalysed, beforeYouTest, scope } = this.report;
    const { messages, markup } = this;
    if (entries.length > 0) {
      const fileCount = new Set(changes.map(({ file }) => file)).size;
      return messages.summary(changes.length, fileCount, entries.length, this.formatPriorityCounts(entries));
    }
    if (this.report.incomplete) return messages.incomplete;
    if (changes.length + unanalysed.length + beforeYouTest.length > 0) return messages.noEntries;
    if (ignored.length > 0) return messages.onlyNoise(ignored.length);
    if (scope.kind === "staged")
      return `${messages.noChanges} ${messages.noChangesHint.staged(markup.formatCode("--staged"))}`;
    if (scope.kind !== "worktree") return messages.noChanges;
    return `${messages.noChanges} ${messages.noChangesHint.worktree(markup.formatCode("--base main"), markup.formatCode("HEAD~1..HEAD"))}`;
  }
  formatPriorityCounts(entries) {
    const entriesByPriority = groupBy(entries, (entry) => entry.priority);
    return PRIORITIES.filter((priority) => entriesByPriority.has(priority)).map(
      (priority) => this.messages.priorityCount(
        entriesByPriority.get(priority).length,
        this.messages.priority[priority]
      )
    ).join(this.messages.comma);
  }
  /** Formats the flags, trigger, title and location of `entry`. */
  formatHeadline(entry) {
    const { messages, markup } = this;
    const title = entry.businessName ?? entry.title;
    const trigger = markup.formatCode(entry.trigger);
    return [
      ...this.formatFlags(entry).map(markup.formatStrong),
      entry.kind === "http" ? trigger : messages.parenthetical(trigger, messages.kind[entry.kind]),
      ...title && !entry.trigger.includes(title) ? [this.#formatTitle(title)] : [],
      this.formatLocation(entry)
    ].join(" · ");
  }
  formatFlags(entry) {
    return [
      ...entry.status ? [this.messages.entryStatus[entry.status]] : [],
      ...entry.reaches.some((reach) => reach.broken) ? [this.messages.callsDeletedCode] : []
    ];
  }
  formatChain(entry) {
    return entry.chain.map(
      (link, index) => (index === 0 ? "" : link.guessed ? " ⇢ " : " → ") + this.markup.formatCode(link.symbol || link.file)
    ).join("");
  }
  /** Formats the chain of `entry`, then lists the other changes that affect `entry`. */
  formatCauses(entry) {
    const { messages } = this;
    const additionalChangeIds = entry.changes.slice(1);
    const isDirect = entry.chain.length === 1 && entry.chain[0].file === entry.file;
    return [
      ...this.#formatLabelled(isDirect ? messages.changedDirectly : messages.chain, this.formatChain(entry)),
      ...this.#formatLabelled(
        messages.alsoChanged,
        this.formatList(additionalChangeIds, (id) => this.formatSymbol(this.#changesById.get(id)))
      )
    ];
  }
  /**
   * Formats the detail lines of `entry`: the guard condition, the contract changes, the screens that use the
   * entry, the reasons for its weight, and the test points.
   */
  formatNotes(entry) {
    const { messages, markup } = this;
    return [
      ...this.#formatLabelled(messages.onlyWhen, entry.onlyWhen ? markup.formatCode(entry.onlyWhen) : ""),
      ...this.#formatLabelled(
        messages.contract,
        this.formatList(entry.contract ?? [], (change) => this.#formatContractChange(change))
      ),
      ...this.#formatLabelled(
        messages.usedBy,
        this.formatList(
          entry.usedBy ?? [],
          (screen) => messages.parenthetical(this.#formatTitle(screen.title), this.formatLocation(screen))
        )
      ),
      ...this.#formatLabelled(
        messages.weightReasons,
        this.formatList(entry.reasons ?? [], (reason) => this.#formatReason(reason))
      ),
      ...(entry.testPoints ?? []).map(
        (point) => messages.labelled(messages.testPoint, markup.formatProse(point))
      )
    ];
  }
  formatPreparation({ kind, file, name = "", before, after }) {
    const { messages } = this;
    const { formatCode } = this.markup;
    if (kind === "migration") return messages.migration(formatCode(file));
    if (kind === "setting") return messages.setting(formatCode(name), formatCode(file));
    const versions = [...before ? [formatCode(before)] : [], ...after ? [formatCode(after)] : []].join(
      " → "
    );
    return messages.dependency(
      formatCode(name),
      after === void 0 ? messages.dependencyRemoved : versions,
      formatCode(file)
    );
  }
  formatDanglingReferences(change) {
    return this.#formatLabelled(
      this.messages.danglingReferences,
      this.formatList(
        change.leftBehind ?? [],
        (link) => this.messages.parenthetical(this.markup.formatCode(link.symbol), this.formatLocation(link)),
        20
      )
    );
  }
  #formatLabelled(label, text) {
    return text ? [this.messages.labelled(label, text)] : [];
  }
  /** Formats `title` as code if it is a handler name, and as prose if it is a doc comment summary. */
  #formatTitle(title) {
    return /^[\w$.#]+$/.test(title) ? this.markup.formatCode(title) : this.markup.formatProse(title);
  }
  #formatContractChange({ kind, before, after }) {
    const { formatCode } = this.markup;
    const kindLabel = this.messages.contractKind[kind];
    if (before === void 0) return this.messages.contractAdded(kindLabel, formatCode(after ?? ""));
    if (after === void 0) return this.messages.contractRemoved(kindLabel, formatCode(before));
    return `${kindLabel} ${formatCode(before)} → ${formatCode(after)}`;
  }
  #formatReason(reason) {
    const messages = this.messages.reason;
    switch (reason.kind) {
      case "entry-broke":
        return messages.earlierEntryBugs(reason.times);
      case "file-broke":
        return messages.earlierFileBugs(this.markup.formatCode(reason.file), reason.times);
      case "changes-often":
        return messages.changesOften(this.markup.formatCode(reason.file), reason.times);
      case "uncovered":
        return messages.uncovered;
    }
  }
};

// src/impact/formats/text.ts
var TEXT_MARKUP = {
  formatCode: sanitizeLine,
  formatProse: sanitizeLine,
  formatStrong: (text) => text,
  formatHeading: (level, text) => level === 1 ? text : level === 2 ? `== ${text} ==` : `-- ${text} --`,
  formatTask: (isDone, text) => `[${isDone ? "x" : " "}] ${text}`,
  formatBullet: (text) => `  • ${text}`,
  formatDetail: (text) => `      ${text}`,
  formatCommands: (lines) => lines.map((line) => `    ${sanitizeLine(line)}`).join("\n")
};

export {
  ReportFormatter,
  TEXT_MARKUP
};
