import {
  DEPENDENCY_DIRECTORIES
} from "./chunk-DOJZ7UI6.js";
import {
  sanitizeLine
} from "./chunk-QMEWHT4E.js";

// src/workspace/files/directory-listing.ts
import { readdir } from "node:fs/promises";
import { join } from "node:path";
var MAX_FILE_COUNT = 5e3;
async function listDirectoryFiles(root, skippedPrefixes = []) {
  const files = [];
  const directories = [""];
  for (const directory of directories) {
    if (files.length + directories.length > MAX_FILE_COUNT) return { files, isComplete: false };
    for (const entry of await readdir(join(root, directory), { withFileTypes: true }).catch(() => [])) {
      const isSkipped = entry.name.startsWith(".") || DEPENDENCY_DIRECTORIES.includes(entry.name) || skippedPrefixes.includes(`${directory}${entry.name}/`);
      if (entry.isFile()) files.push(directory + entry.name);
      else if (entry.isDirectory() && !isSkipped) directories.push(`${directory}${entry.name}/`);
    }
  }
  return { files, isComplete: true };
}

// src/impact/formats/markdown.ts
function createFence(text, minLength) {
  const backtickRuns = text.match(/`+/g) ?? [];
  return "`".repeat(backtickRuns.reduce((length, run) => Math.max(length, run.length + 1), minLength));
}
function formatCode(text) {
  const fence = createFence(text, 1);
  const padding = fence.length > 1 || text === "" ? " " : "";
  return fence + padding + sanitizeLine(text) + padding + fence;
}
var MARKDOWN_MARKUP = {
  formatCode,
  // URLs and @mentions are formatted as code, since escaping does not prevent autolinks or notifications.
  formatProse: (text) => sanitizeLine(text).trim().split(/(\s+)/).map(
    (word) => /:\/\/|www\.|@\w/.test(word) ? formatCode(word) : word.replace(/[\\`*_[\]<>$&~|#]/g, "\\$&")
  ).join("").replace(/^(\d*)([-+.)])(?=\s|-)/, "$1\\$2"),
  formatStrong: (text) => `**${text}**`,
  formatHeading: (level, text) => `${"#".repeat(level)} ${text}`,
  formatTask: (isDone, text) => `- [${isDone ? "x" : " "}] ${text}`,
  formatBullet: (text) => `- ${text}`,
  formatDetail: (text) => `  - ${text}`,
  formatCommands(lines) {
    const body = lines.map(sanitizeLine).join("\n");
    const fence = createFence(body, 3);
    return `${fence}sh
${body}
${fence}`;
  }
};

// src/contracts/messages/arguments.ts
var en = {
  unknownOption: (option) => `Unknown option ${option}. --help lists the options.`,
  needsValue: (option) => `${option} needs a value. --help shows an example.`,
  takesNoValue: (option) => `${option} takes no value.`,
  invalidChoice: (option, value, choices) => `${option} cannot be ${value}. Use one of: ${choices}.`,
  invalidDepth: (value) => `--depth cannot be ${value}. Use a whole number, such as 5.`,
  conflict: (firstOption, secondOption) => `${firstOption} and ${secondOption} cannot be used together. Keep one.`,
  invalidRange: (argument) => `${argument} is not a range of commits. Use A..B for two commits, or --base REF for all your work since a branch.`,
  unclosedQuote: (quote) => `The quote ${quote} is never closed. Add the closing quote.`,
  addUsage: "A link needs a symbol and a title or a caller: add SYMBOL TITLE, or add SYMBOL --caller OTHER.",
  onlyWithAdd: "--caller belongs to add: add SYMBOL --caller OTHER.",
  linkSaved: (file) => `Saved the link in ${file}. Commit that file to share it.`,
  linkExists: (file) => `${file} already has this link.`,
  indexing: (indexedCount, total) => `Indexing ${indexedCount}/${total} files`,
  failedOn: (count, priority) => `--fail-on: ${count} ${count === 1 ? "entry ranks" : "entries rank"} ${priority} or higher.`,
  failedCompare: (count) => `--compare: ${count} ${count === 1 ? "entry is" : "entries are"} not in the saved checklist.`,
  internalError: (cause) => `No checklist, because of an unexpected error: ${cause}`,
  help: (command) => `Lists what to retest for a change.

Usage: ${command} [what to compare] [options]

What to compare
  (nothing)              uncommitted changes, untracked files included
  --staged               staged changes only
  --base REF             changes since the merge base with REF
  A..B, A...B            two commits
  --symbol [FILE:]NAME   nothing: what if this symbol changed?

Options
  --format FORMAT        markdown (default), text, json or csv
  --json                 short for --format json
  --all                  also list deep entries and every entry of a group
  --depth N              fold entries more than N hops away (default 5)
  --lang en|zh           the language of the checklist
  --tests                list the test files that reach the changes
  --coverage FILE        read LCOV, Istanbul JSON, Cobertura or JaCoCo (repeatable)
  --compare FILE         fail on entries that a saved --json checklist lacks
  --fail-on PRIORITY     fail on an entry this high: high, medium, confirm, low, deep
  --no-model             skip the model review in DSH
  -h, --help             show this text
  -v, --version          show the version

Links that static analysis cannot detect
  ${command} add [FILE:]NAME TITLE
  ${command} add [FILE:]NAME --caller [FILE:]NAME
`,
  terminalHelp: `
Debug probes left in the code
  dsh-impact residue --help

Exit codes: 0 checklist printed, 1 a requested check failed, 2 no checklist.
`
};
var ARGUMENT_MESSAGES = {
  en,
  zh: {
    unknownOption: (option) => `未知选项 ${option}。可用 --help 查看全部选项。`,
    needsValue: (option) => `${option} 需要一个值。可用 --help 查看示例。`,
    takesNoValue: (option) => `${option} 不接受值。`,
    invalidChoice: (option, value, choices) => `${option} 不能是 ${value}。可选值：${choices}。`,
    invalidDepth: (value) => `--depth 不能是 ${value}。请使用整数，例如 5。`,
    conflict: (firstOption, secondOption) => `${firstOption} 和 ${secondOption} 不能同时使用，请只保留一个。`,
    invalidRange: (argument) => `${argument} 不是提交范围。比较两个提交请用 A..B，查看分支以来的全部改动请用 --base REF。`,
    unclosedQuote: (quote) => `引号 ${quote} 没有闭合，请补上。`,
    addUsage: "手动影响点需要符号，以及标题或调用方：add 符号 标题，或 add 符号 --caller 调用方。",
    onlyWithAdd: "--caller 只能用于 add：add 符号 --caller 调用方。",
    linkSaved: (file) => `已保存到 ${file}。提交该文件即可与团队共享。`,
    linkExists: (file) => `${file} 中已有这条影响点。`,
    indexing: (indexedCount, total) => `正在建立索引 ${indexedCount}/${total} 个文件`,
    failedOn: (count, priority) => `--fail-on：${count} 个入口的优先级不低于 ${priority}。`,
    failedCompare: (count) => `--compare：${count} 个入口不在已保存的清单中。`,
    internalError: (cause) => `发生意外错误，未能生成清单：${cause}`,
    help: (command) => `列出一次改动需要回归测试的入口。

用法：${command} [比较范围] [选项]

比较范围
  （不填）               未提交的改动，包括未跟踪的文件
  --staged               仅已暂存的改动
  --base REF             从 REF 分出以来的全部改动
  A..B, A...B            两个提交
  --symbol [FILE:]NAME   不比较：假如这个符号变了，会影响什么？

选项
  --format FORMAT        markdown（默认）、text、json 或 csv
  --json                 等同于 --format json
  --all                  同时列出深层入口和分组内的全部入口
  --depth N              折叠超过 N 跳的入口（默认 5）
  --lang en|zh           清单的语言
  --tests                列出能触达改动的测试文件
  --coverage FILE        读取 LCOV、Istanbul JSON、Cobertura 或 JaCoCo（可重复）
  --compare FILE         有入口不在已保存的 --json 清单中则失败
  --fail-on PRIORITY     有入口达到该优先级则失败：high、medium、confirm、low、deep
  --no-model             在 DSH 中跳过模型评审
  -h, --help             显示本说明
  -v, --version          显示版本

静态分析看不到的关联
  ${command} add [FILE:]NAME 标题
  ${command} add [FILE:]NAME --caller [FILE:]NAME
`,
    terminalHelp: `
残留在代码中的调试探针
  dsh-impact residue --help

退出码：0 已输出清单，1 指定的检查未通过，2 未能生成清单。
`
  }
};

// src/contracts/messages/view.ts
var en2 = {
  command: "List what to retest for a change",
  analysing: "Analysing…",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  crashed: (exitStatus) => `The analysis process ended unexpectedly (${exitStatus}). Try again: that starts a new one.`,
  checklistExpired: "This checklist is no longer stored. Run /impact again.",
  notStored: (detail) => `The checklist could not be stored (${detail}), so it will be lost on restart. Check the disk.`,
  readOnly: "This chat is read-only, so the link was not saved. Change that with /permission.",
  copyMarkdown: "Copy as Markdown",
  copyText: "Copy as text",
  copy: "Copy",
  open: "Open checklist",
  enlarge: "Enlarge",
  close: "Close",
  show: "Show",
  done: (tickedCount, totalCount) => `${tickedCount} of ${totalCount} done`,
  picture: "Picture",
  filter: {
    kind: "Kind",
    allKinds: "All kinds",
    package: "Package",
    allPackages: "All packages",
    search: "Search",
    open: "Not done",
    clear: "Clear filters",
    noMatches: "No entry matches these filters."
  },
  showMore: (remainingCount) => `Show more (${remainingCount} left)`,
  tickAll: (count) => `Tick all ${count}`,
  untickAll: "Untick all…",
  confirmUntickAll: (count) => `Remove all ${count} ticks`,
  undoTickAll: (count) => `Remove only the ${count} just added`,
  renderError: "This part could not be shown. Reload the page to try again.",
  details: "Chain and diff",
  diff: "Diff",
  otherChanges: (count) => `${count} more ${count === 1 ? "change" : "changes"}`,
  below: "Also below:",
  guessed: "Guessed: matched by name only",
  changeClass: { behavior_change: "behaviour change", refactor: "refactor", cosmetic: "cosmetic" },
  foundBug: "Found a bug",
  bugDraft: (entry, chain) => `/debug I found a bug while retesting ${entry}. The change reaches it through ${chain}. What went wrong: `,
  columns: { changes: "Changes", chains: "Through", entries: "Entries" },
  pictureHint: "Click a box to list its entries.",
  directly: "directly",
  otherChains: "other chains",
  link: {
    add: "Add impact point",
    hint: "For a link that static analysis cannot detect, such as reflection. It is saved in dsh-impact.config.json for your team.",
    symbol: "When this symbol changes",
    title: "retest this",
    example: "The nightly invoice export",
    save: "Save"
  },
  review: {
    running: "The model is reviewing…",
    done: (classifiedCount, totalCount) => `The model classified ${classifiedCount} of ${totalCount} ${totalCount === 1 ? "change" : "changes"}.`,
    failed: (cause) => `Model review: ${cause}. The checklist is complete without it.`,
    timeout: "no answer in time",
    failure: "the call failed",
    nonsense: "the reply was not valid",
    "no-model": "no model is set up"
  }
};
var VIEW_MESSAGES = {
  en: en2,
  zh: {
    command: "列出改动需要回归测试的入口",
    analysing: "正在分析…",
    cancel: "取消",
    cancelled: "已取消。",
    crashed: (exitStatus) => `分析进程意外结束（${exitStatus}）。请重试，届时会启动新的进程。`,
    checklistExpired: "这份清单已不再保存，请重新运行 /impact。",
    notStored: (detail) => `清单无法保存（${detail}），重启后将丢失。请检查磁盘。`,
    readOnly: "当前会话为只读，影响点未保存。可用 /permission 更改权限。",
    copyMarkdown: "复制为 Markdown",
    copyText: "复制为纯文本",
    copy: "复制",
    open: "打开清单",
    enlarge: "放大",
    close: "关闭",
    show: "展开",
    done: (tickedCount, totalCount) => `已测 ${tickedCount}/${totalCount}`,
    picture: "关系图",
    filter: {
      kind: "类型",
      allKinds: "全部类型",
      package: "包",
      allPackages: "全部包",
      search: "搜索",
      open: "未测",
      clear: "清除筛选",
      noMatches: "没有符合筛选条件的入口。"
    },
    showMore: (remainingCount) => `显示更多（还有 ${remainingCount} 项）`,
    tickAll: (count) => `勾选全部 ${count} 个`,
    untickAll: "全部取消勾选…",
    confirmUntickAll: (count) => `取消全部 ${count} 个勾选`,
    undoTickAll: (count) => `仅取消刚勾选的 ${count} 个`,
    renderError: "这部分内容无法显示，请刷新页面重试。",
    details: "调用链与差异",
    diff: "差异",
    otherChanges: (count) => `另有 ${count} 处变更`,
    below: "下方还有：",
    guessed: "推测：仅名称吻合",
    changeClass: { behavior_change: "行为变更", refactor: "重构", cosmetic: "表面改动" },
    foundBug: "发现缺陷",
    bugDraft: (entry, chain) => `/debug 回归测试 ${entry} 时发现缺陷。改动经由 ${chain} 影响到它。问题现象：`,
    columns: { changes: "变更", chains: "经过", entries: "入口" },
    pictureHint: "点击方框可列出相关入口。",
    directly: "直接",
    otherChains: "其他调用链",
    link: {
      add: "添加影响点",
      hint: "用于反射等静态分析看不到的关联。会保存到 dsh-impact.config.json，供团队共用。",
      symbol: "当这个符号变更时",
      title: "需要回归",
      example: "每晚的发票导出",
      save: "保存"
    },
    review: {
      running: "模型正在评审…",
      done: (classifiedCount, totalCount) => `模型已评审 ${totalCount} 处变更中的 ${classifiedCount} 处。`,
      failed: (cause) => `模型评审未完成：${cause}。清单本身是完整的。`,
      timeout: "等待超时",
      failure: "调用失败",
      nonsense: "回复无法解析",
      "no-model": "未配置模型"
    }
  }
};

export {
  listDirectoryFiles,
  MARKDOWN_MARKUP,
  ARGUMENT_MESSAGES,
  VIEW_MESSAGES
};
