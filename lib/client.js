window.__ModuleLoader__.load({ id: 'dsh-plugin-impact-debug', factory: (require) => {
const module = {};
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/client/main.tsx
var main_exports = {};
__export(main_exports, {
  apply: () => apply,
  inject: () => inject
});
module.exports = __toCommonJS(main_exports);

// src/client/slots.ts
function addDock(ctx, id, order, component) {
  const name = "conversation.input.dock";
  ctx.slots.inject(name, () => ctx.slots.register({ name, id, order }, component));
}
function addCommandRow(ctx, command, component) {
  const name = "conversation.chat.commandview";
  ctx.slots.inject(name, () => ctx.slots.register({ name, key: command }, component));
}
function addStyles(ctx, css) {
  ctx.effect(() => {
    const style = document.head.appendChild(document.createElement("style"));
    style.textContent = css;
    return () => style.remove();
  });
}

// src/client/debug/command-row.tsx
var import_react2 = require("react");

// src/contracts/messages/debug-panel.ts
var en = {
  title: "Debug",
  round: (round) => `Round ${round}`,
  yourTurn: "Your turn",
  agentsTurn: "Agent's turn",
  cleaning: "Cleaning up",
  lines: (count) => `${count.toLocaleString("en")} line${count === 1 ? "" : "s"}`,
  warnings: (count) => `${count} warning${count === 1 ? "" : "s"}`,
  probes: "Probes",
  moreProbes: (count) => `${count} more`,
  hits: (id, count) => `${id}: ${count} hit${count === 1 ? "" : "s"}`,
  records: "View records",
  recordsTitle: (round) => `Records of round ${round}`,
  allProbes: "All probes",
  newest: (shownCount, total) => `The newest ${shownCount} of ${total.toLocaleString("en")}`,
  noRecords: "No record yet. Rebuild or restart the program, then follow the steps.",
  noSteps: "The agent has given no steps in this round. Type a message to continue.",
  draftHint: "Send or clear your draft first",
  typingHint: "Or type what you saw",
  finish: "Finish cleanup",
  receipt: "Receipt",
  copy: "Copy as Markdown",
  copyCode: "Copy",
  copied: "Copied",
  dismiss: "Dismiss",
  working: "Working…"
};
var PANEL_MESSAGES = {
  en,
  zh: {
    title: "调试",
    round: (round) => `第 ${round} 轮`,
    yourTurn: "轮到你",
    agentsTurn: "轮到智能体",
    cleaning: "正在清理",
    lines: (count) => `${count.toLocaleString("zh")} 行`,
    warnings: (count) => `${count} 条警告`,
    probes: "探针",
    moreProbes: (count) => `还有 ${count} 个`,
    hits: (id, count) => `${id}：命中 ${count} 次`,
    records: "查看记录",
    recordsTitle: (round) => `第 ${round} 轮的记录`,
    allProbes: "全部探针",
    newest: (shownCount, total) => `共 ${total.toLocaleString("zh")} 条，显示最新的 ${shownCount} 条`,
    noRecords: "还没有记录。请先重新构建或重启程序，再按步骤操作。",
    noSteps: "智能体在本轮还没有给出步骤。发消息即可继续。",
    draftHint: "请先发送或清空输入框里的草稿",
    typingHint: "也可以直接输入你看到的现象",
    finish: "继续清理",
    receipt: "回执",
    copy: "复制为 Markdown",
    copyCode: "复制",
    copied: "已复制",
    dismiss: "关闭回执",
    working: "处理中…"
  }
};

// src/client/language.ts
var import_react = require("react");
var locale;
function setHostLocale(hostLocale) {
  locale = hostLocale;
}
var getCurrentLang = () => locale.getSnapshot().active.startsWith("zh") ? "zh" : "en";
var subscribeToLocale = (listener) => locale.subscribe(listener);
var useLang = () => (0, import_react.useSyncExternalStore)(subscribeToLocale, getCurrentLang);
var useMessages = (messages) => messages[useLang()];

// src/client/debug/command-row.tsx
var import_jsx_runtime = require("react/jsx-runtime");
var COMMAND_DONE_EVENT = "dsh-impact-debug:command-done";
function CommandRow({ node: { args, outcome } }) {
  const messages = useMessages(PANEL_MESSAGES);
  const subcommand = /^\s*(status|abort|clean|undo|receipt)\s*$/i.exec(args ?? "")?.[1];
  const isDone = Boolean(outcome);
  (0, import_react2.useEffect)(() => {
    if (isDone) window.dispatchEvent(new Event(COMMAND_DONE_EVENT));
  }, [isDone]);
  const isError = outcome?.kind === "error";
  const textClassName = isError ? "dshi-error" : subcommand && outcome ? "" : "dshi-muted";
  return /* @__PURE__ */ (0, import_jsx_runtime.jsxs)("div", { className: "dshd-command", children: [
    /* @__PURE__ */ (0, import_jsx_runtime.jsxs)("code", { className: "dshi-code", children: [
      "/debug ",
      subcommand
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime.jsx)("span", { role: isError ? "alert" : "status", className: textClassName, children: outcome?.text ?? messages.working })
  ] });
}

// src/client/debug/dock.tsx
var import_react11 = require("react");

// src/client/requests.ts
var import_react3 = require("react");

// src/contracts/messages/host.ts
var en2 = {
  internalError: (detail) => `Something went wrong in the plugin: ${detail}. Try again; DSH's log has more.`,
  crossOriginRequest: "Only the page of this DSH may send this request.",
  badRequest: (detail) => `The page sent a request that the plugin cannot read (${detail}). Reload the page.`,
  offline: "DSH does not answer. Check that it is running.",
  nameConflict: (name) => `Another plugin owns ${name}, so this plugin does not register it. Remove or disable one of the two, then restart DSH.`,
  unsupported: (apiName) => `This DSH has no ${apiName}, so /impact and /debug are off. Use DSH 0.1.0-rc.8 or later, or update the plugin.`,
  badSettings: (detail) => `The settings of impact-debug in DSH's cordis.patch.yml are not valid (${detail}). Until you correct them, the defaults apply and the model review is off.`,
  noChat: "DSH does not have this chat open. Reload the page.",
  noWorkspace: "This chat has no workspace. Open a chat in the directory of your project."
};
var HOST_MESSAGES = {
  en: en2,
  zh: {
    internalError: (detail) => `插件内部出错：${detail}。请重试，详情见 DSH 日志。`,
    crossOriginRequest: "只有当前 DSH 的页面可以发起此请求。",
    badRequest: (detail) => `插件无法读取页面发来的请求（${detail}）。请刷新页面。`,
    offline: "DSH 没有响应，请确认它仍在运行。",
    nameConflict: (name) => `${name} 已被另一个插件占用，本插件不再注册。请移除或停用其中一个，然后重启 DSH。`,
    unsupported: (apiName) => `当前 DSH 缺少 ${apiName}，/impact 和 /debug 已停用。请使用 DSH 0.1.0-rc.8 及以上版本，或更新插件。`,
    badSettings: (detail) => `DSH 的 cordis.patch.yml 中 impact-debug 的设置有误（${detail}）。改正之前将使用默认值，并关闭模型评审。`,
    noChat: "DSH 尚未打开这个会话，请刷新页面。",
    noWorkspace: "当前会话没有工作区。请在项目所在的文件夹中新建会话。"
  }
};

// src/contracts/page.ts
var PAGE_ROUTE_PREFIX = "/dsh-impact-debug";
var LANG_HEADER = "x-dsh-impact-lang";

// src/client/requests.ts
async function postRequest(route, body) {
  const lang = getCurrentLang();
  let response, result;
  try {
    const headers = { "content-type": "application/json", [LANG_HEADER]: lang };
    response = await fetch(`${PAGE_ROUTE_PREFIX}/${route}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body)
    });
    result = await response.json();
  } catch {
    throw new Error(HOST_MESSAGES[lang].offline);
  }
  if (!response.ok) throw new Error(result.error);
  return result;
}
function usePolledRoute(route, body, getDelayMs) {
  const requestKey = JSON.stringify([route, body]);
  const lang = useLang();
  const [state, setState] = (0, import_react3.useState)({});
  const [refreshCount, setRefreshCount] = (0, import_react3.useState)(0);
  (0, import_react3.useEffect)(() => {
    let timer;
    let isCurrent = true;
    async function pollRoute() {
      const nextState = await postRequest(route, body).then(
        (result) => ({ result }),
        (error) => ({ error: error.message })
      );
      if (!isCurrent) return;
      setState((previousState) => ({
        requestKey,
        result: previousState.requestKey === requestKey ? previousState.result : void 0,
        ...nextState
      }));
      const delayMs = getDelayMs(nextState.result);
      if (delayMs !== void 0)
        timer = window.setTimeout(() => requestAnimationFrame(() => isCurrent && void pollRoute()), delayMs);
    }
    void pollRoute();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [requestKey, lang, refreshCount]);
  const refresh = (0, import_react3.useCallback)(() => setRefreshCount((count) => count + 1), []);
  return state.requestKey === requestKey ? { result: state.result, error: state.error, refresh } : { refresh };
}

// src/client/debug/page-key.ts
var STORAGE_KEY = "dsh-impact-debug.page-key";
function loadPageKey() {
  const newKey = crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "0");
  try {
    localStorage.setItem(STORAGE_KEY, localStorage.getItem(STORAGE_KEY) ?? newKey);
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return newKey;
  }
}
var PAGE_KEY = loadPageKey();

// src/client/debug/panel.tsx
var import_react8 = require("react");

// src/client/error-boundary.tsx
var import_react4 = require("react");

// src/contracts/messages/view.ts
var en3 = {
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
  en: en3,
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

// src/client/error-boundary.tsx
var import_jsx_runtime2 = require("react/jsx-runtime");
function RenderErrorMessage() {
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("span", { role: "alert", className: "dshi-error", children: useMessages(VIEW_MESSAGES).renderError });
}
var ErrorBoundary = class extends import_react4.Component {
  state = { hasError: false };
  static getDerivedStateFromError() {
    return { hasError: true };
  }
  render() {
    const { children, fallback = /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(RenderErrorMessage, {}) } = this.props;
    return this.state.hasError ? fallback : children;
  }
};

// src/client/host-components.tsx
var import_jsx_runtime3 = require("react/jsx-runtime");
function loadHostExport(name) {
  try {
    return require("@deepseek-ai/dsh-client-ui-primitives")[name];
  } catch {
    return void 0;
  }
}
function isComponent(value) {
  return typeof value === "function" || typeof value === "object" && value !== null && "$$typeof" in value;
}
function wrapHostComponent(name, Fallback) {
  const HostComponent = loadHostExport(name);
  if (!isComponent(HostComponent)) return Fallback;
  return (props) => /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(ErrorBoundary, { fallback: /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Fallback, { ...props }), children: /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(HostComponent, { ...props }) });
}
function FallbackButton({ variant, size: _size, className = "", ...attributes }) {
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("button", { type: "button", className: `dshi-button ${className}`, "data-variant": variant, ...attributes });
}
var Button = wrapHostComponent("Button", FallbackButton);
var StateDot = wrapHostComponent("StateDot", ({ state }) => /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { className: "dshi-state-dot", "data-state": state, "aria-hidden": true }));
var MarkdownText = wrapHostComponent("MarkdownText", ({ text }) => /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("pre", { className: "dshi-code dshi-markdown-source", children: text }));

// src/client/icon.tsx
var import_jsx_runtime4 = require("react/jsx-runtime");
var ICON_PATHS = {
  chevronDown: "M3 5l4 4 4-4",
  chevronUp: "M3 9l4-4 4 4",
  close: "M2.5 2.5l9 9m0-9l-9 9"
};
function Icon({ name }) {
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("svg", { width: "14", height: "14", viewBox: "0 0 14 14", fill: "none", stroke: "currentColor", "aria-hidden": true, children: /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("path", { d: ICON_PATHS[name], strokeWidth: "1.25", strokeLinecap: "round", strokeLinejoin: "round" }) });
}

// src/client/debug/probes.tsx
var import_react6 = require("react");

// src/client/dialog.tsx
var import_react5 = require("react");
var import_react_dom = require("react-dom");
var import_jsx_runtime5 = require("react/jsx-runtime");
var stopPropagation = (event) => event.stopPropagation();
function Dialog({ title, className, children, onClose }) {
  const dialogRef = (0, import_react5.useRef)(null);
  const isBackdropPressed = (0, import_react5.useRef)(false);
  (0, import_react5.useLayoutEffect)(() => {
    const dialog = dialogRef.current;
    dialog.showModal();
    dialog.focus();
    return () => dialog.close();
  }, []);
  return (0, import_react_dom.createPortal)(
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
      "dialog",
      {
        ref: dialogRef,
        className: `dshi-modal ${className}`,
        "aria-label": title,
        tabIndex: -1,
        onCancel: onClose,
        onClose,
        onKeyDown: stopPropagation,
        onKeyUp: stopPropagation,
        onMouseDown: ({ target }) => isBackdropPressed.current = target === dialogRef.current,
        onClick: ({ target }) => target === dialogRef.current && isBackdropPressed.current && onClose(),
        children: /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("div", { className: "dshi-modal-content", children: /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(ErrorBoundary, { children }) })
      }
    ),
    document.body
  );
}
function TitledDialog({ children, footer, ...props }) {
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)(Dialog, { ...props, children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("header", { className: "dshi-modal-header", children: [
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("h2", { children: props.title }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Button, { size: "sm", "aria-label": useMessages(VIEW_MESSAGES).close, onClick: props.onClose, children: /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Icon, { name: "close" }) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(ErrorBoundary, { children }),
    footer && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("footer", { className: "dshi-modal-footer", children: footer })
  ] });
}

// src/client/debug/probes.tsx
var import_jsx_runtime6 = require("react/jsx-runtime");
var MAX_CHIP_COUNT = 12;
var RECORDS_REFRESH_DELAY_MS = 2e3;
function ProbeChip({
  probe,
  isActive,
  onClick
}) {
  const messages = useMessages(PANEL_MESSAGES);
  const { id, hits, hypothesis } = probe;
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(
    "button",
    {
      type: "button",
      className: "dshd-chip",
      "data-fired": hits > 0,
      "aria-pressed": isActive,
      "aria-label": messages.hits(id, hits),
      title: hypothesis ? `${id}
${hypothesis}` : id,
      onClick,
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { className: "dshi-code", children: id.replace(/^.*\/(?=[^/]*\/[^/]*:\d)/, "") }),
        /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("b", { children: [
          "×",
          hits.toLocaleString()
        ] })
      ]
    }
  );
}
function RecordRow({
  record: { ts, probe, level, msg, data, process, thread }
}) {
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("tr", { className: level === "error" ? "dshi-error" : level === "warn" ? "dshi-warning" : void 0, children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("td", { className: "dshi-muted", title: [process, thread].filter(Boolean).join(" / "), children: ts.slice(11, 23) }),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("td", { children: probe }),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("td", { children: [msg, data !== null && JSON.stringify(data)].filter(Boolean).join(" ") })
  ] });
}
function Records({ sessionId, task, probe }) {
  const messages = useMessages(PANEL_MESSAGES);
  const { result, error, refresh } = usePolledRoute(
    "debug/records",
    { sessionId, label: task.label, probe },
    () => void 0
  );
  const [loadedLineCount, setLoadedLineCount] = (0, import_react6.useState)(task.log.lines);
  const hasLogGrown = loadedLineCount !== task.log.lines;
  (0, import_react6.useEffect)(() => {
    if (!hasLogGrown) return void 0;
    const timer = setTimeout(() => setLoadedLineCount(task.log.lines), RECORDS_REFRESH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [hasLogGrown, loadedLineCount]);
  (0, import_react6.useEffect)(refresh, [loadedLineCount]);
  if (!result?.total)
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("p", { className: error ? "dshi-error" : "dshi-muted", children: error ?? (result ? messages.noRecords : messages.working) });
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "dshd-scroll", children: [
    result.total > result.records.length && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("p", { className: "dshi-muted", children: messages.newest(result.records.length, result.total) }),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("table", { className: "dshd-records dshi-code", children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("tbody", { children: result.records.map((record, index) => /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(RecordRow, { record }, index)) }) })
  ] });
}
function Probes({ sessionId, task }) {
  const messages = useMessages(PANEL_MESSAGES);
  const [selection, setSelection] = (0, import_react6.useState)();
  const renderChips = (probes, activeProbeId) => probes.map((probe) => /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(
    ProbeChip,
    {
      probe,
      isActive: selection && probe.id === activeProbeId,
      onClick: () => setSelection({ probe: probe.id })
    },
    probe.id
  ));
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "dshi-row", role: "group", "aria-label": messages.probes, children: [
    renderChips(task.probes.slice(0, MAX_CHIP_COUNT)),
    task.probeCount > MAX_CHIP_COUNT && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { className: "dshi-muted", children: messages.moreProbes(task.probeCount - MAX_CHIP_COUNT) }),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("button", { type: "button", className: "dshd-link", onClick: () => setSelection({}), children: messages.records }),
    selection && /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(
      TitledDialog,
      {
        className: "dshd-dialog",
        title: messages.recordsTitle(task.round),
        onClose: () => setSelection(void 0),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "dshi-row dshd-filter", children: [
            /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(
              "button",
              {
                type: "button",
                className: "dshd-chip",
                "data-fired": true,
                "aria-pressed": !selection.probe,
                onClick: () => setSelection({}),
                children: messages.allProbes
              }
            ),
            renderChips(task.probes, selection.probe)
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Records, { ...{ sessionId, task }, probe: selection.probe })
        ]
      }
    )
  ] });
}

// src/client/debug/verdict-buttons.tsx
var import_react7 = require("react");

// src/contracts/messages/debug.ts
var formatCount = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
var en4 = {
  entered: "Debug mode is on. The agent plants probes, you reproduce, and the probes are removed when you confirm the fix.",
  enteredSummary: "Debug mode",
  alreadyOpen: (label) => `This chat is still debugging (task ${label}). Type a message to continue, or run /debug abort to end that task.`,
  subagent: "Debug mode runs in the main chat. Go back to it and run /debug there.",
  noTask: "This chat has no open debug task. /debug status shows those of the workspace.",
  ticketRevoked: "Debug mode is off. No task had started.",
  stale: "The task has changed since this panel was loaded, so nothing was done. Review it, then choose again.",
  busy: "The agent is still working. Wait for it, or stop it, then choose.",
  noAgent: "DSH could not reopen this chat. Reload the page, then try again.",
  newerTask: (path) => `${path} was written by a newer version of this plugin. Update the plugin, then try again.`,
  cannotSave: (directory, cause) => `Cannot save the debug task in ${directory} (${cause}). Free some space or make it writable, then try again.`,
  noDirectory: (tempDirectory, cause) => `Cannot write to ${tempDirectory} (${cause}), nor to .dsh/ in the workspace. Free some space, or set DSH_DEBUG_MODE_TMP to a writable directory.`,
  noServer: "This DSH has no web server for probes to reach. Run `dsh web`, or set `debug.listen`.",
  verdict: { resolved: "Issue resolved", reproduces: "Still reproduces", "not-seen": "It did not happen" },
  phase: {
    active: "agent's turn",
    "awaiting-user": "your turn",
    "awaiting-agent": "agent's turn",
    closing: "closing",
    closed: "closed"
  },
  degraded: {
    "evidence-first": "the agent changed code before it had evidence",
    "read-first": "the agent continued without reading the log",
    "probe-the-fix": "the fix has no probe that could show that it worked",
    "true-lists": "the agent's file lists do not match the scan"
  },
  warning: {
    degraded: (round, description) => `Gate degraded in round ${round}: ${description}.`,
    scanInactive: "Residue scan inactive: the workspace cannot be searched, so only files that the agent edited are checked.",
    inWorkspace: (directory) => `The temp directory cannot be written, so the log is in the workspace, ignored by git: ${directory}`,
    directoryDeleted: "The task's temp directory was deleted and has been recreated. Earlier records are lost: reproduce once more.",
    unwritable: (directory, cause) => `Records cannot be written to ${directory} (${cause}). Free some space or make it writable, then reproduce once more.`,
    staleCode: (processes) => `Old code is still running (${processes}). Rebuild, restart or reload it, then reproduce.`,
    blocked: "The page's Content Security Policy blocks the probes' records. Choose “Still reproduces” so that the agent allows them.",
    addressChanged: (url) => `DSH is now at ${url}, but the probes use its old address. Restart DSH on the old port, or ask the agent to update them.`,
    recordsDropped: (count) => `A probe is flooding the log: ${count} records were counted but not kept.`,
    noListener: (address, cause) => `Cannot listen on ${address} (${cause}), so only this machine reaches the probe route. Change debug.listen.`,
    verdictVoided: (files) => `${files} changed after your “Issue resolved”, so the task is still open. Check the program again, then choose.`,
    noNewEvidence: "Three rounds gave no new evidence. Tell the agent in a message how to continue.",
    failure: (file, cause) => `${file} was not cleaned: ${cause}.`,
    paused: "The cleanup is paused. Choose “Finish cleanup” to continue, or run /debug abort to close the task and leave the rest in the code."
  },
  question: {
    ask: (location) => `What should happen to the leftover at ${location}?`,
    removes: (lines) => `Delete removes the markers and this code: ${lines}`,
    removesMarkers: "Delete removes only the markers.",
    keeps: (lines) => `This code stays, with everything outside the markers: ${lines}`,
    keepsRest: "All other code stays.",
    restores: (lines) => `This code replaces it: ${lines}`,
    moreLines: (count) => `and ${formatCount(count, "more line")}`,
    separator: ", ",
    keep: "Keep",
    delete: "Delete",
    handle: "I'll handle it"
  },
  status: {
    empty: "No open debug task and no marker in this workspace.",
    tasks: "Tasks",
    task: (label, round, phase) => `${label}: round ${round}, ${phase}`,
    thisChat: "this chat",
    otherChat: "another chat",
    abandoned: "abandoned",
    orphanedTask: (label) => `${label}: abandoned, its chat is unknown`,
    markers: (count) => `Markers in the workspace (${count})`,
    noMarkers: "No marker is in the workspace.",
    leftover: "leftover",
    more: (count) => `… and ${count} more. \`dsh-impact residue\` lists all.`,
    hint: "Run /debug clean to remove the leftovers."
  },
  nothingToClean: "No leftovers of closed or abandoned tasks are in this workspace.",
  stillOpen: (label) => `Task ${label} is still open, so its probes stay. /debug abort in its chat ends it.`,
  cleaned: "Leftovers cleaned.",
  partlyCleaned: "Some leftovers were removed, and others remain.",
  nothingRemoved: "Nothing was removed, and leftovers remain.",
  abandonedTaskClosed: (label) => `The abandoned task ${label} is now closed.`,
  receiptShown: "The receipt is above the input again.",
  noReceipt: "This chat has no receipt. One is kept for seven days, or until the next task or /debug undo.",
  confirmation: {
    ask: (verdict) => `Did you just choose “${verdict}”?`,
    detail: "This answer did not come from the browser in which the debug task began. Another program on this machine, such as a command of the agent, could have sent it.",
    yes: "Yes, that was me",
    no: "No",
    refused: "The answer was not confirmed, so nothing was done. Choose it on the panel, and confirm it if DSH asks."
  },
  restored: (files) => `The last cleanup is undone in: ${files}`,
  nothingRestored: "No file was restored.",
  notRestored: (file, cause) => `${file} was not restored: ${cause}.`,
  backup: (directory) => `The files as they were before the cleanup are in ${directory}`,
  receipt: {
    title: { resolved: "Resolved", aborted: "Aborted" },
    symptom: "Symptom",
    cause: "Cause",
    evidence: "Evidence",
    columns: (before, after) => ["Probe", "Field", `Round ${before}`, `Round ${after}`],
    singleRoundColumns: (round) => ["Probe", "Field", `Round ${round}`],
    hits: "hits",
    noProbeFired: (round) => `No probe fired in round ${round}, so the evidence is all from before it.`,
    fix: { resolved: "Fix", aborted: "Changes left in place" },
    noFix: "No code was changed.",
    otherChanges: (files) => `Changed during the task, but not by the agent's edits or commands: ${files}`,
    secretFileHidden: (file) => `${file} contains secrets, so its change is not shown.`,
    omittedLines: (lineCount) => `… ${formatCount(lineCount, "more line")}`,
    cleanup: "Cleanup",
    fixesKept: "Fixes kept",
    probesRemoved: "Probes removed",
    tempsUndone: "Temporary changes undone",
    none: "none",
    left: { keep: "Kept by your choice", handle: "Left for you to handle" },
    stillInGit: (files) => `The staged or committed version still contains probes: ${files}. Stage these files again.`,
    stillInRef: (ref, files) => `${ref} still contains markers of this task: ${files}. Run /debug clean once you have applied it or checked it out.`,
    workTreeClean: "A fresh scan found no marker of this task in the work tree.",
    clean: "A fresh scan found no marker of this task.",
    remaining: (locations) => `A fresh scan still finds markers: ${locations}`,
    checklist: "What to retest",
    noChecklist: (reason) => `No checklist: ${reason}`,
    removed: (probeCount) => `${formatCount(probeCount, "probe")} removed`,
    notClean: "Leftovers remain"
  }
};
var DEBUG_MESSAGES = {
  en: en4,
  zh: {
    entered: "已进入调试模式。智能体埋探针，你来复现；你确认问题已解决后，探针会被清除。",
    enteredSummary: "调试模式",
    alreadyOpen: (label) => `当前会话仍在调试（任务 ${label}）。直接发消息即可继续，或运行 /debug abort 结束该任务。`,
    subagent: "调试模式只能在主会话中使用。请回到主会话再运行 /debug。",
    noTask: "当前会话没有进行中的调试任务。/debug status 可查看工作区内的任务。",
    ticketRevoked: "已退出调试模式，任务尚未开始。",
    stale: "面板显示之后任务已有变化，本次操作未生效。请查看后重新选择。",
    busy: "智能体仍在工作。请等它结束或先停止它，再做选择。",
    noAgent: "DSH 无法恢复当前会话。请刷新页面后重试。",
    newerTask: (path) => `${path} 由更新版本的插件写入。请更新插件后重试。`,
    cannotSave: (directory, cause) => `无法把调试任务保存到 ${directory}（${cause}）。请释放空间或设为可写后重试。`,
    noDirectory: (tempDirectory, cause) => `无法写入 ${tempDirectory}（${cause}），也无法写入工作区的 .dsh/。请释放空间，或把 DSH_DEBUG_MODE_TMP 设为可写的文件夹。`,
    noServer: "当前 DSH 没有可供探针访问的 Web 服务。请运行 `dsh web`，或设置 `debug.listen`。",
    verdict: { resolved: "问题已解决", reproduces: "问题复现，需要进一步修复", "not-seen": "这次没有出现" },
    phase: {
      active: "轮到智能体",
      "awaiting-user": "轮到你",
      "awaiting-agent": "轮到智能体",
      closing: "正在收尾",
      closed: "已结束"
    },
    degraded: {
      "evidence-first": "智能体在拿到证据之前就改了代码",
      "read-first": "智能体没有读日志就进入了下一轮",
      "probe-the-fix": "修复没有配上能验证效果的探针",
      "true-lists": "智能体给出的文件清单与扫描结果不符"
    },
    warning: {
      degraded: (round, description) => `第 ${round} 轮门禁已降级：${description}。`,
      scanInactive: "残留扫描未生效：无法搜索工作区，只检查智能体编辑过的文件。",
      inWorkspace: (directory) => `临时目录不可写，日志改放在工作区内（git 会忽略）：${directory}`,
      directoryDeleted: "任务的临时目录被清空，现已重建。之前的记录已丢失，请再复现一次。",
      unwritable: (directory, cause) => `无法把记录写入 ${directory}（${cause}）。请释放空间或设为可写，然后再复现一次。`,
      staleCode: (processes) => `旧代码仍在运行（${processes}）。请重新构建、重启或刷新后再复现。`,
      blocked: "页面的内容安全策略（CSP）拦截了探针记录。请选择“问题复现，需要进一步修复”，让智能体临时放行。",
      addressChanged: (url) => `DSH 现在的地址是 ${url}，探针里仍是旧地址。请用原端口重启 DSH，或让智能体更新探针。`,
      recordsDropped: (count) => `有探针在大量写日志：${count} 条记录只计数、未保存。`,
      noListener: (address, cause) => `无法监听 ${address}（${cause}），只有本机能访问探针接口。请修改 debug.listen。`,
      verdictVoided: (files) => `你确认“问题已解决”之后，${files} 又有改动，因此任务尚未结束。请重新验证后再选择。`,
      noNewEvidence: "连续三轮没有新证据。请发消息告诉智能体接下来怎么做。",
      failure: (file, cause) => `${file} 未能清理：${cause}。`,
      paused: "清理已暂停。点击“继续清理”接着处理，或运行 /debug abort 结束任务并把剩余内容留在代码里。"
    },
    question: {
      ask: (location) => `如何处理 ${location} 的残留？`,
      removes: (lines) => `“删除”会移除标记和这些代码：${lines}`,
      removesMarkers: "“删除”只移除标记。",
      keeps: (lines) => `这些代码会保留，标记之外的内容也都保留：${lines}`,
      keepsRest: "其余代码全部保留。",
      restores: (lines) => `原处会换成这些代码：${lines}`,
      moreLines: (count) => `另有 ${count} 行`,
      separator: "、",
      keep: "保留",
      delete: "删除",
      handle: "我自己处理"
    },
    status: {
      empty: "这个工作区没有进行中的调试任务，也没有任何标记。",
      tasks: "任务",
      task: (label, round, phase) => `${label}：第 ${round} 轮，${phase}`,
      thisChat: "当前会话",
      otherChat: "其他会话",
      abandoned: "已搁置",
      orphanedTask: (label) => `${label}：已搁置，找不到所属会话`,
      markers: (count) => `工作区内的标记（${count}）`,
      noMarkers: "工作区内没有标记。",
      leftover: "残留",
      more: (count) => `……还有 ${count} 处。\`dsh-impact residue\` 可列出全部。`,
      hint: "运行 /debug clean 可清除残留。"
    },
    nothingToClean: "这个工作区没有已结束任务的残留。",
    stillOpen: (label) => `任务 ${label} 仍在进行，它的探针已保留。在它所属的会话中运行 /debug abort 可结束该任务。`,
    cleaned: "残留已清理。",
    partlyCleaned: "已清理部分残留，其余仍在。",
    nothingRemoved: "没有移除任何内容，残留仍在。",
    abandonedTaskClosed: (label) => `已搁置的任务 ${label} 现已结束。`,
    receiptShown: "回执已重新显示在输入框上方。",
    noReceipt: "当前会话没有回执。回执保留七天，开始下一个任务或运行 /debug undo 后即删除。",
    confirmation: {
      ask: (verdict) => `刚才是你选择了“${verdict}”吗？`,
      detail: "这个回答不是来自发起调试任务的浏览器，有可能是本机的其他程序（例如智能体执行的命令）发出的。",
      yes: "是我",
      no: "不是",
      refused: "该回答未经确认，本次操作未生效。请在面板上选择，并在 DSH 询问时确认。"
    },
    restored: (files) => `已撤销上次清理：${files}`,
    nothingRestored: "没有恢复任何文件。",
    notRestored: (file, cause) => `${file} 未恢复：${cause}。`,
    backup: (directory) => `清理前的文件保存在 ${directory}`,
    receipt: {
      title: { resolved: "已解决", aborted: "已中止" },
      symptom: "现象",
      cause: "原因",
      evidence: "证据",
      columns: (before, after) => ["探针", "字段", `第 ${before} 轮`, `第 ${after} 轮`],
      singleRoundColumns: (round) => ["探针", "字段", `第 ${round} 轮`],
      hits: "命中次数",
      noProbeFired: (round) => `第 ${round} 轮没有任何探针命中，因此没有这一轮的证据。`,
      fix: { resolved: "修复", aborted: "保留下来的改动" },
      noFix: "没有改动代码。",
      otherChanges: (files) => `任务期间还有这些文件发生改动，但不是智能体的编辑或命令造成的：${files}`,
      secretFileHidden: (file) => `${file} 含有机密，不显示其改动。`,
      omittedLines: (lineCount) => `……还有 ${lineCount} 行`,
      cleanup: "清理",
      fixesKept: "保留的修复",
      probesRemoved: "移除的探针",
      tempsUndone: "撤销的临时改动",
      none: "无",
      left: { keep: "按你的选择保留", handle: "留给你处理" },
      stillInGit: (files) => `暂存区或已提交的版本里仍有探针：${files}。请重新暂存这些文件。`,
      stillInRef: (ref, files) => `${ref} 里仍有本任务的标记：${files}。应用或检出它之后，请运行 /debug clean。`,
      workTreeClean: "重新扫描后，工作区文件里没有本任务的标记。",
      clean: "重新扫描后，没有发现本任务的任何标记。",
      remaining: (locations) => `重新扫描后仍有标记：${locations}`,
      checklist: "需要回归的内容",
      noChecklist: (reason) => `未生成清单：${reason}`,
      removed: (probeCount) => `已移除 ${probeCount} 个探针`,
      notClean: "仍有残留"
    }
  }
};

// src/client/debug/verdict-buttons.tsx
var import_jsx_runtime7 = require("react/jsx-runtime");
function VerdictButtons({
  chat,
  task,
  refresh
}) {
  const messages = useMessages(PANEL_MESSAGES);
  const verdictLabels = useMessages(DEBUG_MESSAGES).verdict;
  const hasDraft = chat.useInput((input) => input.draft.trim() !== "");
  const [isSending, setSending] = (0, import_react7.useState)(false);
  const [error, setError] = (0, import_react7.useState)();
  async function submitAction(route, extraFields) {
    setSending(true);
    const body = { sessionId: chat.sessionId, label: task.label, pageKey: PAGE_KEY, ...extraFields };
    setError(
      await postRequest(route, body).then(
        () => void 0,
        (failure) => failure.message
      )
    );
    setSending(false);
    refresh();
  }
  const renderVerdictButton = (verdict, variant) => /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(
    Button,
    {
      size: "sm",
      variant,
      className: variant === "ghost" ? "dshd-quiet" : void 0,
      disabled: hasDraft || isSending,
      onClick: () => void submitAction("debug/verdict", { verdict, round: task.round, revision: task.revision }),
      children: verdictLabels[verdict]
    }
  );
  const isClosing = task.phase === "closing";
  const isBugExpected = task.round === 1 && task.report !== void 0;
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "dshd-choices", children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("span", { role: error ? "alert" : void 0, className: error ? "dshi-error" : "dshi-muted", children: error ?? (isClosing ? "" : hasDraft ? messages.draftHint : messages.typingHint) }),
    isClosing ? /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(
      Button,
      {
        size: "sm",
        variant: "primary",
        disabled: isSending,
        onClick: () => void submitAction("debug/finish", {}),
        children: messages.finish
      }
    ) : /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
      task.report && renderVerdictButton("not-seen", "ghost"),
      task.report && renderVerdictButton("reproduces", isBugExpected ? "primary" : "outline"),
      renderVerdictButton("resolved", isBugExpected ? "outline" : "primary")
    ] })
  ] });
}

// src/client/debug/panel.tsx
var import_jsx_runtime8 = require("react/jsx-runtime");
function formatByteSize(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
function InlineCodeText({ text }) {
  return text.split(/`([^`]+)`/).map((part, index) => index % 2 ? /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("code", { children: part }, index) : part);
}
function LogSize({ log }) {
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("span", { className: "dshi-muted", children: [
    useMessages(PANEL_MESSAGES).lines(log.lines),
    " · ",
    formatByteSize(log.bytes)
  ] });
}
function Steps({ report }) {
  return report && /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(import_jsx_runtime8.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("p", { className: "dshd-headline", children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(InlineCodeText, { text: report.headline }) }),
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("ol", { className: "dshd-steps", children: report.steps.map((step, index) => /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(InlineCodeText, { text: step }) }, index)) })
  ] });
}
function Panel({ chat, task, error, refresh }) {
  const messages = useMessages(PANEL_MESSAGES);
  const isBusy = chat.useSession((session) => session.running) || task.isBusy;
  const isUsersTurn = !isBusy && (task.phase !== "active" || task.round > 1);
  const turnKey = `${isUsersTurn} ${task.round} ${isUsersTurn && task.revision}`;
  const [expansion, setExpansion] = (0, import_react8.useState)({ turnKey: "", isOpen: false });
  if (expansion.turnKey !== turnKey) setExpansion({ turnKey, isOpen: isUsersTurn });
  const { isOpen } = expansion;
  const warnings = error ? [error, ...task.warnings] : task.warnings;
  const turnLabel = isUsersTurn ? messages.yourTurn : task.phase === "closing" ? messages.cleaning : messages.agentsTurn;
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("section", { className: "dshi-dock dshd-panel", "aria-label": messages.title, children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(
      "button",
      {
        type: "button",
        className: "dshd-line",
        "aria-expanded": isOpen,
        onClick: () => setExpansion({ turnKey, isOpen: !isOpen }),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(StateDot, { state: error ? "error" : isBusy ? "ongoing" : "warning" }),
          /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("strong", { children: messages.title }),
          /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("span", { className: "dshd-grow dshi-muted", children: [
            /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "dshi-code", children: task.label }),
            " · ",
            messages.round(task.round),
            " ·",
            " ",
            /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { role: "status", className: isUsersTurn ? "dshd-yours" : void 0, children: turnLabel })
          ] }),
          !isOpen && warnings.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "dshi-warning", title: warnings.join("\n"), children: messages.warnings(warnings.length) }),
          /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(ErrorBoundary, { fallback: null, children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(LogSize, { log: task.log }) }, turnKey),
          /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Icon, { name: isOpen ? "chevronDown" : "chevronUp" })
        ]
      }
    ),
    isOpen && /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(import_jsx_runtime8.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "dshd-body", children: [
        warnings.map((warning) => /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("p", { role: "alert", className: "dshd-alert", children: warning }, warning)),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(ErrorBoundary, { children: task.phase !== "closing" && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Steps, { report: task.report }) }, `steps ${turnKey}`),
        task.phase === "active" && !isBusy && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("p", { className: "dshi-muted", children: messages.noSteps }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(ErrorBoundary, { children: task.phase !== "closing" && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Probes, { sessionId: chat.sessionId, task }) }, `probes ${task.round}`)
      ] }),
      !isBusy && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(VerdictButtons, { ...{ chat, task, refresh } })
    ] })
  ] });
}

// src/client/debug/receipt.tsx
var import_react10 = require("react");

// src/client/copy-button.tsx
var import_react9 = require("react");
var import_jsx_runtime9 = require("react/jsx-runtime");
async function writeClipboard(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true);
  function setClipboardData(event) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }
  document.addEventListener("copy", setClipboardData);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", setClipboardData);
  return isCopied;
}
function CopyButton({
  label,
  text
}) {
  const [outcome, setOutcome] = (0, import_react9.useState)();
  (0, import_react9.useEffect)(() => {
    const timer = setTimeout(() => setOutcome(void 0), 1500);
    return () => clearTimeout(timer);
  }, [outcome]);
  async function handleCopy() {
    const isCopied = await Promise.resolve(text()).then(writeClipboard).catch(() => false);
    setOutcome(isCopied ? "copied" : "failed");
  }
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(Button, { size: "sm", variant: "outline", onClick: () => void handleCopy(), children: [
    outcome && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { "aria-hidden": true, children: outcome === "copied" ? "✓" : "✗" }),
    label
  ] });
}

// src/client/debug/receipt.tsx
var import_jsx_runtime10 = require("react/jsx-runtime");
function Receipt({ sessionId, receipt, refresh }) {
  const messages = useMessages(PANEL_MESSAGES);
  const [isOpen, setOpen] = (0, import_react10.useState)(false);
  const codeLabels = { copyLabel: messages.copyCode, copiedLabel: messages.copied };
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("section", { className: "dshi-dock dshi-bar", "aria-label": messages.receipt, children: [
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(StateDot, { state: receipt.isClean ? "done" : "warning" }),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("strong", { children: receipt.title }),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: "dshi-bar-text", title: receipt.headline, children: receipt.headline }),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: receipt.isClean ? "dshi-muted" : "dshi-warning", children: receipt.summary }),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Button, { size: "sm", onClick: () => setOpen(true), children: messages.receipt }),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(
      Button,
      {
        size: "sm",
        "aria-label": messages.dismiss,
        onClick: () => void postRequest("debug/dismiss", { sessionId }).then(refresh, refresh),
        children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Icon, { name: "close" })
      }
    ),
    isOpen && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(
      TitledDialog,
      {
        className: "dshd-dialog",
        title: `${messages.receipt} · ${receipt.label}`,
        onClose: () => setOpen(false),
        footer: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(CopyButton, { label: messages.copy, text: () => receipt.markdown }),
        children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("div", { className: "dshd-scroll dshd-receipt", children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(
          MarkdownText,
          {
            text: receipt.markdown,
            codeLabels,
            labels: { code: codeLabels, footnotes: "" }
          }
        ) })
      }
    )
  ] });
}

// src/client/debug/dock.tsx
var import_jsx_runtime11 = require("react/jsx-runtime");
var ACTIVE_POLL_INTERVAL_MS = 600;
var IDLE_POLL_INTERVAL_MS = 4e3;
function Dock(chat) {
  const { sessionId } = chat;
  const isRunning = chat.useSession((session) => session.running);
  const { result, error, refresh } = usePolledRoute(
    "debug/panel",
    { sessionId, pageKey: PAGE_KEY },
    (view) => !view || view.task || isRunning ? ACTIVE_POLL_INTERVAL_MS : IDLE_POLL_INTERVAL_MS
  );
  (0, import_react11.useEffect)(refresh, [isRunning]);
  (0, import_react11.useEffect)(() => {
    window.addEventListener(COMMAND_DONE_EVENT, refresh);
    return () => window.removeEventListener(COMMAND_DONE_EVENT, refresh);
  }, [refresh]);
  if (result?.task) return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Panel, { task: result.task, ...{ chat, error, refresh } }, result.task.label);
  return result?.receipt ? /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Receipt, { receipt: result.receipt, ...{ sessionId, refresh } }) : null;
}

// src/client/debug/panel.css
var panel_default = "/* The debug panel, styled like DSH's own bars above the composer. */\n.dshd-panel {\n  border: 1px solid var(--dsw-alias-border-l1);\n  border-radius: 12px;\n  background: var(--dsw-specific-tip);\n  color: var(--dsw-alias-label-primary);\n  font-size: 13px;\n  line-height: 20px;\n}\n.dshd-line,\n.dshd-chip,\n.dshd-link {\n  border: 0;\n  background: none;\n  color: inherit;\n  font: inherit;\n  cursor: pointer;\n}\n.dshd-line {\n  display: flex;\n  align-items: center;\n  gap: 10px;\n  width: 100%;\n  height: 34px;\n  padding: 0 12px;\n  text-align: left;\n  white-space: nowrap;\n  font-variant-numeric: tabular-nums;\n}\n.dshd-line strong,\n.dshd-yours {\n  color: var(--dsw-alias-label-primary);\n  font-weight: 500;\n}\n.dshd-line > svg:last-child {\n  flex: none;\n  color: var(--dsw-alias-label-tertiary);\n}\n.dshd-grow {\n  flex: 1;\n  min-width: 0;\n  overflow: hidden;\n  text-overflow: ellipsis;\n}\n.dshd-body {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  max-height: 38vh;\n  padding: 2px 12px 10px;\n  overflow-y: auto;\n  overflow-wrap: anywhere;\n}\n.dshd-body p,\n.dshd-steps {\n  margin: 0;\n}\n.dshd-body code {\n  padding: 1px 4px;\n  border-radius: 4px;\n  background: var(--dsw-alias-interactive-bg-hover);\n  font-family: var(--ds-font-family-code, ui-monospace, monospace);\n  font-size: 12px;\n}\n.dshd-headline {\n  font-size: 14px;\n  font-weight: 500;\n  line-height: 22px;\n}\n.dshd-steps {\n  padding-left: 22px;\n  color: var(--dsw-alias-label-secondary);\n  line-height: 22px;\n  white-space: pre-line;\n}\n.dshd-alert {\n  padding: 4px 10px;\n  border-radius: 8px;\n  background: var(--dsw-alias-state-warn-tertiary);\n}\n.dshd-chip {\n  display: inline-flex;\n  align-items: center;\n  gap: 6px;\n  max-width: 100%;\n  padding: 1px 8px;\n  border: 1px dashed var(--dsw-alias-border-l3);\n  border-radius: 12px;\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  font-variant-numeric: tabular-nums;\n}\n.dshd-chip b {\n  font-weight: 500;\n}\n.dshd-chip[data-fired='true'] {\n  border-style: solid;\n  border-color: var(--dsw-alias-border-l2);\n  background: var(--dsw-alias-bg-layer-1);\n  color: var(--dsw-alias-label-primary);\n}\n.dshd-chip[data-fired='true'] b {\n  color: var(--dsw-alias-state-business-primary);\n}\n.dshd-chip:hover,\n.dshd-chip[aria-pressed='true'] {\n  border-color: var(--dsw-alias-state-business-primary);\n}\n.dshd-link {\n  padding: 0 2px;\n  color: var(--dsw-alias-state-business-primary);\n  font-size: 12px;\n}\n.dshd-choices {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  justify-content: flex-end;\n  gap: 8px;\n  padding: 8px 8px 8px 12px;\n  border-top: 1px solid var(--dsw-alias-border-l1);\n}\n.dshd-choices > span {\n  flex: 1 1 120px;\n  font-size: 12px;\n}\n.dshd-choices .dshd-quiet {\n  color: var(--dsw-alias-label-tertiary);\n}\n.dshd-command {\n  display: flex;\n  align-items: baseline;\n  gap: 10px;\n  font-size: 13px;\n  line-height: 22px;\n  white-space: pre-wrap;\n  overflow-wrap: anywhere;\n}\n.dshd-command > code {\n  flex: none;\n}\n.dshd-dialog {\n  width: 860px;\n  font-size: 13px;\n}\n.dshd-dialog > .dshi-modal-content {\n  padding: 18px 24px 24px;\n}\n.dshd-filter {\n  max-height: 90px;\n  margin-bottom: 12px;\n  overflow-y: auto;\n}\n.dshd-scroll {\n  max-height: calc(100vh - 280px);\n  overflow-y: auto;\n}\n.dshd-scroll.dshd-receipt :is(h2, h3, h4, h5) {\n  margin: 18px 0 4px;\n  font-size: 14px;\n  line-height: 22px;\n}\n.dshd-scroll.dshd-receipt h2 {\n  margin-top: 0;\n  font-size: 16px;\n}\n.dshd-scroll.dshd-receipt :is(p, li, th, td) {\n  margin-block: 2px;\n  font-size: 13px;\n  line-height: 22px;\n}\n.dshd-scroll.dshd-receipt :is(th, td) {\n  padding-block: 4px;\n}\n.dshd-records {\n  width: 100%;\n  border-collapse: collapse;\n  line-height: 18px;\n}\n.dshd-records td {\n  padding: 4px 14px 4px 0;\n  border-top: 1px solid var(--dsw-alias-border-l1);\n  vertical-align: top;\n}\n.dshd-records td:not(:last-child) {\n  width: 1%;\n  max-width: 280px;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n";

// src/client/debug/register.tsx
function registerDebug(ctx) {
  addStyles(ctx, panel_default);
  addCommandRow(ctx, "debug", CommandRow);
  addDock(ctx, "debug", 50, Dock);
}

// src/client/double-click.ts
var PLUGIN_ELEMENT_SELECTOR = ".dshi-dock, .dshi-checklist, .dshi-modal";
function guardDoubleClicks() {
  const controller = new AbortController();
  const options = { capture: true, signal: controller.signal };
  let firstControl;
  let isRetargeted = false;
  function trackTarget({ target, detail: clickCount }) {
    if (!(target instanceof Element)) return;
    const control = target.closest("button, label") ?? target;
    if (clickCount <= 1) firstControl = control;
    isRetargeted = control !== firstControl && target.closest(PLUGIN_ELEMENT_SELECTOR) !== null;
  }
  function cancelRetargetedClick(event) {
    if (!isRetargeted || event.detail <= 1) return;
    event.preventDefault();
    event.stopPropagation();
  }
  document.addEventListener("mousedown", trackTarget, options);
  document.addEventListener("click", cancelRetargetedClick, options);
  return () => controller.abort();
}

// src/client/impact/checklist.css
var checklist_default = "/* The checklist's frame: header, filters, footer, the bars of the dock and the dialog. */\n.dshi-checklist {\n  display: flex;\n  flex-direction: column;\n  min-width: 0;\n  overflow: hidden;\n}\n.dshi-checklist :where(h3, h4, p, pre, ol) {\n  margin: 0;\n}\n.dshi-checklist h3 {\n  font-size: 15px;\n  font-weight: 600;\n}\n.dshi-checklist :where(button, select, input) {\n  font-family: inherit;\n}\n.dshi-header {\n  padding: 10px 10px 10px 16px;\n}\n.dshi-toolbar {\n  padding: 0 16px 10px;\n  gap: 6px;\n}\n.dshi-signposts {\n  margin-top: -4px;\n  padding-bottom: 6px;\n  gap: 0 10px;\n  font-size: 12px;\n}\n.dshi-end {\n  margin-left: auto;\n}\n.dshi-checklist .dshi-body {\n  flex: 1 1 auto;\n  max-height: max(240px, 100vh - 490px);\n  padding: 0 16px 12px;\n  overflow: auto;\n  border-top: 1px solid var(--dsw-alias-border-l2);\n}\n.dshi-checklist pre.dshi-body {\n  padding-top: 12px;\n}\n.dshi-checklist .dshi-body:empty {\n  display: none;\n}\n.dshi-band {\n  padding: 8px 16px;\n  border-top: 1px solid var(--dsw-alias-border-l2);\n}\n.dshi-band > [role='status'] {\n  font-size: 12px;\n}\n.dshi-dialog {\n  width: 1080px;\n  height: 960px;\n}\n.dshi-dialog .dshi-checklist {\n  flex: 1;\n  border: 0;\n  background: none;\n}\n.dshi-dialog .dshi-checklist .dshi-body {\n  display: block;\n  max-height: none;\n}\n.dshi-bar {\n  box-sizing: border-box;\n  display: flex;\n  align-items: center;\n  gap: 10px;\n  min-height: 36px;\n  padding: 3px 5px 3px 12px;\n  border: 1px solid var(--dsw-alias-border-l1);\n  border-radius: 12px;\n  background: var(--dsw-specific-tip);\n  font-size: 13px;\n  line-height: 20px;\n  overflow-wrap: anywhere;\n}\n.dshi-bar > :is(strong, button),\n.dshi-typed {\n  flex: none;\n  max-width: 50%;\n  font-weight: 500;\n}\n.dshi-bar-text {\n  flex: 1;\n  min-width: 0;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.dshi-progress {\n  display: inline-flex;\n  flex: none;\n  align-items: center;\n  gap: 8px;\n  font-variant-numeric: tabular-nums;\n}\n.dshi-progress progress {\n  width: 64px;\n  height: 4px;\n  overflow: hidden;\n  border: 0;\n  border-radius: 2px;\n  appearance: none;\n  background: var(--dsw-alias-border-l3);\n}\n.dshi-progress progress::-webkit-progress-bar {\n  background: none;\n}\n.dshi-progress progress::-webkit-progress-value {\n  background: var(--dsw-alias-state-business-primary);\n}\n.dshi-progress progress::-moz-progress-bar {\n  background: var(--dsw-alias-state-business-primary);\n}\n.dshi-chip {\n  box-sizing: border-box;\n  display: inline-flex;\n  align-items: center;\n  gap: 5px;\n  max-width: 240px;\n  height: 24px;\n  padding: 0 9px;\n  overflow: hidden;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n  background: none;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n  white-space: nowrap;\n  cursor: pointer;\n}\nselect.dshi-chip {\n  max-width: 130px;\n}\n.dshi-chip option {\n  background: var(--dsw-alias-bg-layer-2);\n}\n.dshi-chip:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n.dshi-chip[aria-pressed='true'] {\n  border-color: transparent;\n  background: var(--dsw-alias-state-business-tertiary);\n  color: var(--dsw-alias-state-business-primary);\n}\n.dshi-search {\n  flex: 1 1 90px;\n  width: 90px;\n  cursor: text;\n}\n.dshi-link {\n  padding: 0;\n  border: 0;\n  background: none;\n  color: var(--dsw-alias-state-business-primary);\n  font-size: 12px;\n  font-weight: 400;\n  line-height: 20px;\n  white-space: nowrap;\n  cursor: pointer;\n}\n.dshi-link:hover {\n  text-decoration: underline;\n}\n.dshi-checklist .dshi-empty {\n  padding: 24px 0 12px;\n  text-align: center;\n}\n.dshi-form {\n  display: grid;\n  grid-template-columns: 1fr 1fr auto;\n  align-items: end;\n  gap: 6px 8px;\n  font-size: 12px;\n}\n.dshi-form input {\n  box-sizing: border-box;\n  width: 100%;\n  height: 28px;\n  padding: 0 8px;\n  border: 1px solid var(--dsw-alias-border-l3);\n  border-radius: 8px;\n  background: none;\n  color: inherit;\n}\n.dshi-form p {\n  grid-column: 1 / -1;\n}\n";

// src/client/impact/command-row.tsx
var import_react22 = require("react");

// src/client/impact/checklist.tsx
var import_react21 = require("react");

// src/contracts/messages/checklist.ts
var formatCount2 = (count, singular, plural = `${singular}s`) => `${count} ${count === 1 ? singular : plural}`;
var formatEntryCount = (count) => formatCount2(count, "entry", "entries");
var en5 = {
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
  summary: (symbolCount, fileCount, entryCount, priorities) => `${formatCount2(symbolCount, "changed symbol")} in ${formatCount2(fileCount, "file")} ${symbolCount === 1 ? "reaches" : "reach"} ${formatEntryCount(entryCount)}: ${priorities}.`,
  priorityCount: (count, priority) => `${count} ${priority.toLowerCase()}`,
  noChanges: "Nothing to retest: there are no changes.",
  noChangesHint: {
    worktree: (base, range) => `For committed work, use ${base} or ${range}.`,
    staged: (option) => `Nothing is staged. Leave out ${option} to see all uncommitted changes.`
  },
  onlyNoise: (fileCount) => `Nothing to retest: no running code changed in ${formatCount2(fileCount, "changed file")}.`,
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
    earlierEntryBugs: (occurrenceCount) => `${formatCount2(occurrenceCount, "bug was", "bugs were")} found here before`,
    earlierFileBugs: (file, occurrenceCount) => `${file} was behind ${formatCount2(occurrenceCount, "earlier bug")}`,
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
  coverageSummary: (executedCount, measuredCount) => `The tests ran ${executedCount} of ${formatCount2(measuredCount, "measured change")}.`,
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
  en: en5,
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

// src/contracts/report.ts
var PRIORITIES = ["high", "medium", "confirm", "low", "deep"];
var ENTRY_KINDS = [
  "http",
  "ui",
  "job",
  "message",
  "event",
  "cli",
  "rpc",
  "export",
  "manual"
];

// src/client/impact/entry.tsx
var import_react14 = require("react");

// src/client/impact/paged.tsx
var import_react13 = require("react");

// src/client/impact/view-context.ts
var import_react12 = require("react");
var ViewContext = (0, import_react12.createContext)(void 0);
var useViewContext = () => (0, import_react12.useContext)(ViewContext);

// src/client/impact/paged.tsx
var import_jsx_runtime12 = require("react/jsx-runtime");
var FIRST_PAGE_SIZE = 30;
var NEXT_PAGE_SIZE = 200;
function PagedList({ items, initialCount = FIRST_PAGE_SIZE, children }) {
  const { messages } = useViewContext();
  const [extraCount, setExtraCount] = (0, import_react13.useState)(0);
  const remainingCount = items.length - initialCount - extraCount;
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)(import_jsx_runtime12.Fragment, { children: [
    items.slice(0, initialCount + extraCount).map(children),
    remainingCount > 0 && /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(
      "button",
      {
        type: "button",
        className: "dshi-link dshi-more",
        onClick: () => setExtraCount(extraCount + NEXT_PAGE_SIZE),
        children: messages.showMore(remainingCount)
      }
    )
  ] });
}

// src/contracts/checklist-view.ts
var CODE_MARK = "";

// src/client/impact/phrase.tsx
var import_jsx_runtime13 = require("react/jsx-runtime");
var MAX_PATH_LENGTH = 40;
function InlineCode({ text }) {
  const abbreviatedText = text.length > MAX_PATH_LENGTH ? text.replace(/^([^\s/]+)\/\S+\/([^\s/]+\.\w+(?::\d+)?)$/, "$1/…/$2") : text;
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("code", { className: "dshi-code", title: abbreviatedText === text ? void 0 : text, children: abbreviatedText });
}
function PhraseText({ text }) {
  return text.split(CODE_MARK).map((part, index) => index % 2 === 0 ? part : /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(InlineCode, { text: part }, index));
}
var LINE_CLASSES = {
  "+": "dshi-added",
  "-": "dshi-removed",
  "@": "dshi-muted"
};
function Diff({ text }) {
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("pre", { className: "dshi-diff dshi-code", children: text.trimEnd().split("\n").map((line, index) => /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("div", { className: LINE_CLASSES[line.charAt(0)], children: line || " " }, index)) });
}

// src/client/impact/entry.tsx
var import_jsx_runtime14 = require("react/jsx-runtime");
var INITIAL_CHANGE_COUNT = 3;
var getArrow = (link) => link.guessed ? "⇢" : "→";
function ChainSteps({ chain }) {
  const { messages } = useViewContext();
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("ol", { className: "dshi-steps", children: chain.slice(1).map((link, index) => /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("li", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-muted", children: getArrow(link) }),
    " ",
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("code", { className: "dshi-code", children: link.symbol }),
    " ",
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-muted", children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(InlineCode, { text: `${link.file}:${link.line}` }) }),
    " ",
    link.guessed && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-warning", children: messages.guessed })
  ] }, index)) });
}
function ChangeDetails({ change, chain }) {
  const { messages, checklistMessages } = useViewContext();
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { className: "dshi-cause", children: [
    /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { className: "dshi-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(PhraseText, { text: change.label }) }),
      change.status !== "modified" && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-tag", children: checklistMessages[change.status] }),
      change.class && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-tag", children: messages.changeClass[change.class] })
    ] }),
    chain && chain.length > 1 && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(ChainSteps, { chain }),
    change.diff && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(Diff, { text: change.diff })
  ] });
}
function ChainSummary({ entry }) {
  const { checklistMessages, messages } = useViewContext();
  const [chain = []] = entry.chains;
  const otherChangeCount = entry.changes.length - 1;
  const chainText = chain.map((link, index) => (index === 0 ? "" : ` ${getArrow(link)} `) + (link.symbol || link.file)).join("");
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)(import_jsx_runtime14.Fragment, { children: [
    chain.length === 1 ? checklistMessages.labelled(checklistMessages.changedDirectly, chainText) : chainText,
    otherChangeCount > 0 && ` · ${messages.otherChanges(otherChangeCount)}`
  ] });
}
var EntryRow = (0, import_react14.memo)(function EntryRow2({
  entry,
  isTicked
}) {
  const {
    checklist,
    changes,
    startHere: startHereIds,
    packages,
    view,
    checklistMessages,
    messages,
    reportBug
  } = useViewContext();
  const [isOpen, setOpen] = (0, import_react14.useState)(false);
  const isStartHere = startHereIds.has(entry.id) && startHereIds.size < view.entries.length;
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { role: "listitem", className: "dshi-entry", "data-priority": entry.priority, "data-ticked": isTicked, children: [
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(
      "input",
      {
        type: "checkbox",
        "aria-label": entry.trigger,
        checked: isTicked,
        onChange: () => void checklist.tick([entry], !isTicked)
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { className: "dshi-entry-body", children: [
      /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { className: "dshi-headline", children: [
        /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("code", { className: "dshi-code dshi-trigger", children: entry.trigger }),
        entry.title && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-title", children: entry.title }),
        entry.kind !== "http" && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-tag", children: checklistMessages.kind[entry.kind] }),
        packages.length > 1 && !entry.trigger.includes(entry.package) && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-tag", children: entry.package }),
        entry.flags.map((flag) => /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-tag dshi-error", children: flag }, flag)),
        isStartHere && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-tag dshi-accent", children: checklistMessages.startHere })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)(
        "button",
        {
          type: "button",
          className: "dshi-why",
          "aria-expanded": isOpen,
          title: messages.details,
          onClick: () => setOpen(!isOpen),
          children: [
            /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(ChainSummary, { entry }) }),
            /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "dshi-place", title: entry.location, children: entry.location.slice(entry.location.lastIndexOf("/") + 1) })
          ]
        }
      ),
      entry.notes.map((note, index) => /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("div", { className: "dshi-note", children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(PhraseText, { text: note }) }, index)),
      isOpen && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(PagedList, { items: entry.changes, initialCount: INITIAL_CHANGE_COUNT, children: (id, index) => changes.has(id) && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(ChangeDetails, { change: changes.get(id), chain: entry.chains[index] }, id) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("button", { type: "button", className: "dshi-link dshi-bug", onClick: () => reportBug(entry), children: messages.foundBug })
  ] });
});

// src/client/impact/tick-all.tsx
var import_react15 = require("react");
var import_jsx_runtime15 = require("react/jsx-runtime");
function TickAll({ entries, ticked: tickedIds }) {
  const { checklist, messages } = useViewContext();
  const toggleRef = (0, import_react15.useRef)(null);
  const [isConfirming, setConfirming] = (0, import_react15.useState)(false);
  const [lastTickedEntries, setLastTickedEntries] = (0, import_react15.useState)([]);
  const untickedEntries = entries.filter(({ id }) => !tickedIds.has(id));
  const isFullyTicked = untickedEntries.length === 0;
  function handleToggle({ detail: clickCount }) {
    if (clickCount > 1) return;
    setConfirming(isFullyTicked && !isConfirming);
    if (isFullyTicked) return;
    setLastTickedEntries(untickedEntries);
    void checklist.tick(untickedEntries, true);
  }
  function untickEntries(selectedEntries) {
    setConfirming(false);
    setLastTickedEntries([]);
    toggleRef.current?.focus();
    void checklist.tick(selectedEntries, false);
  }
  return /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)(import_jsx_runtime15.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(
      "button",
      {
        ref: toggleRef,
        type: "button",
        className: "dshi-link",
        "aria-expanded": isFullyTicked ? isConfirming : void 0,
        onClick: handleToggle,
        children: isFullyTicked ? messages.untickAll : messages.tickAll(entries.length)
      }
    ),
    isFullyTicked && isConfirming && /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("span", { className: "dshi-row dshi-confirmation", children: [
      /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("button", { type: "button", className: "dshi-link", onClick: () => untickEntries(entries), children: messages.confirmUntickAll(entries.length) }),
      lastTickedEntries.length > 0 && lastTickedEntries.length < entries.length && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("button", { type: "button", className: "dshi-link", onClick: () => untickEntries(lastTickedEntries), children: messages.undoTickAll(lastTickedEntries.length) })
    ] })
  ] });
}

// src/client/impact/entry-list.tsx
var import_jsx_runtime16 = require("react/jsx-runtime");
function Section({
  title,
  priority,
  explanation,
  initialCount,
  entries,
  ticked: tickedIds
}) {
  if (entries.length === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("section", { "data-priority": priority, children: [
    /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("h4", { className: "dshi-heading", children: [
      priority && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { className: "dshi-dot" }),
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { children: /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(PhraseText, { text: title }) }),
      !priority && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(TickAll, { entries, ticked: tickedIds })
    ] }),
    explanation && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("p", { className: "dshi-muted", children: explanation }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("div", { role: "list", children: /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(PagedList, { items: entries, initialCount, children: (entry) => /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(EntryRow, { entry, isTicked: tickedIds.has(entry.id) }, entry.id) }) })
  ] });
}
function EntryList({
  entries,
  ticked: tickedIds,
  isFiltered
}) {
  const { view, checklistMessages } = useViewContext();
  const groups = isFiltered ? [] : view.groups;
  const groupedIds = new Set(groups.flatMap((group) => group.entries));
  const entriesById = new Map(entries.map((entry) => [entry.id, entry]));
  const explanations = {
    confirm: checklistMessages.confirmHint,
    deep: checklistMessages.deepHint
  };
  function renderPrioritySection(priority) {
    const sectionEntries = entries.filter((entry) => entry.priority === priority && !groupedIds.has(entry.id));
    return /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(
      Section,
      {
        title: checklistMessages.parenthetical(
          checklistMessages.priority[priority],
          String(sectionEntries.length)
        ),
        explanation: explanations[priority],
        initialCount: priority === "deep" && !isFiltered ? 0 : void 0,
        ...{ priority, entries: sectionEntries, ticked: tickedIds }
      },
      priority
    );
  }
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)(import_jsx_runtime16.Fragment, { children: [
    PRIORITIES.filter((priority) => priority !== "deep").map(renderPrioritySection),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(PagedList, { items: groups, children: ({ title, explanation, samples, entries: memberIds }) => /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(
      Section,
      {
        initialCount: samples.filter((id) => entriesById.has(id)).length || samples.length,
        entries: [.../* @__PURE__ */ new Set([...samples, ...memberIds])].flatMap((id) => entriesById.get(id) ?? []),
        ...{ title, explanation, ticked: tickedIds }
      },
      title + samples[0]
    ) }),
    renderPrioritySection("deep")
  ] });
}

// src/client/impact/filters.tsx
var import_jsx_runtime17 = require("react/jsx-runtime");
var isFilterActive = (filter) => Boolean(filter.priorities?.length || filter.kind || filter.search || filter.startHere || filter.box) || filter.package !== void 0;
function matchesFilter(entry, filter, startHereIds) {
  const search = filter.search?.trim().toLowerCase();
  const getSearchableTexts = () => [
    entry.trigger,
    entry.title,
    entry.location,
    ...entry.chains.flat().map(({ symbol }) => symbol)
  ];
  return (!filter.priorities?.length || filter.priorities.includes(entry.priority)) && (!filter.kind || entry.kind === filter.kind) && (filter.package === void 0 || entry.package === filter.package) && (!filter.startHere || startHereIds.has(entry.id)) && (!filter.box || filter.box.entries.has(entry.id)) && !filter.hiddenIds?.has(entry.id) && (!search || getSearchableTexts().some((text) => text.toLowerCase().includes(search)));
}
function Chip({ isActive, priority, children, ...buttonProps }) {
  return /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(
    "button",
    {
      type: "button",
      className: "dshi-chip",
      "aria-pressed": isActive,
      "data-priority": priority,
      ...buttonProps,
      children: [
        priority && /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("span", { className: "dshi-dot" }),
        children
      ]
    }
  );
}
var MIN_SEARCHABLE_ENTRY_COUNT = 10;
function Filters({ filter, ticked: tickedIds, onChange }) {
  const { view, checklistMessages, messages, startHere: startHereIds, packages } = useViewContext();
  const updateFilter = (filterUpdate) => onChange({ ...filter, ...filterUpdate });
  const selectedPriorities = filter.priorities ?? [];
  const priorityCounts = PRIORITIES.map(
    (priority) => [priority, view.entries.filter((entry) => entry.priority === priority).length]
  );
  const kinds = ENTRY_KINDS.filter((kind) => view.entries.some((entry) => entry.kind === kind));
  const togglePriority = (priority) => updateFilter({
    priorities: selectedPriorities.includes(priority) ? selectedPriorities.filter((selectedPriority) => selectedPriority !== priority) : [...selectedPriorities, priority]
  });
  return /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(import_jsx_runtime17.Fragment, { children: [
    startHereIds.size > 0 && startHereIds.size < view.entries.length && /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(
      Chip,
      {
        isActive: !!filter.startHere,
        title: checklistMessages.startHereHint(startHereIds.size),
        onClick: () => updateFilter({ startHere: !filter.startHere }),
        children: [
          checklistMessages.startHere,
          " ",
          startHereIds.size
        ]
      }
    ),
    priorityCounts.map(
      ([priority, count]) => (count > 0 || selectedPriorities.includes(priority)) && /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(
        Chip,
        {
          priority,
          isActive: selectedPriorities.includes(priority),
          onClick: () => togglePriority(priority),
          children: [
            checklistMessages.priority[priority],
            " ",
            count
          ]
        },
        priority
      )
    ),
    /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(
      Chip,
      {
        isActive: !!filter.hiddenIds,
        onClick: () => updateFilter({ hiddenIds: filter.hiddenIds ? void 0 : tickedIds }),
        children: messages.filter.open
      }
    ),
    kinds.length > 1 && /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(
      "select",
      {
        className: "dshi-chip",
        "aria-label": messages.filter.kind,
        value: filter.kind ?? "",
        onChange: ({ target }) => updateFilter({ kind: target.value }),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("option", { value: "", children: messages.filter.allKinds }),
          kinds.map((kind) => /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("option", { value: kind, children: checklistMessages.kind[kind] }, kind))
        ]
      }
    ),
    packages.length > 1 && /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(
      "select",
      {
        className: "dshi-chip",
        "aria-label": messages.filter.package,
        value: filter.package === void 0 ? -1 : packages.indexOf(filter.package),
        onChange: ({ target }) => updateFilter({ package: packages[Number(target.value)] }),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("option", { value: -1, children: messages.filter.allPackages }),
          packages.map((name, index) => /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("option", { value: index, children: name || checklistMessages.rootPackage }, name))
        ]
      }
    ),
    view.entries.length >= MIN_SEARCHABLE_ENTRY_COUNT && /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(
      "input",
      {
        type: "search",
        className: "dshi-chip dshi-search",
        placeholder: messages.filter.search,
        "aria-label": messages.filter.search,
        value: filter.search ?? "",
        onChange: ({ target }) => updateFilter({ search: target.value })
      }
    ),
    filter.box && /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(Chip, { isActive: true, onClick: () => updateFilter({ box: void 0 }), children: [
      filter.box.label,
      " ×"
    ] })
  ] });
}

// src/client/impact/lines.tsx
var import_react16 = require("react");
var import_jsx_runtime18 = require("react/jsx-runtime");
function TaskLine({
  task,
  isTicked
}) {
  const { checklist, changes, messages } = useViewContext();
  const [isOpen, setOpen] = (0, import_react16.useState)(false);
  const change = changes.get(task.id);
  return /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("div", { className: "dshi-task", "data-ticked": isTicked, children: [
    /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("label", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("input", { type: "checkbox", checked: isTicked, onChange: () => void checklist.tick([task], !isTicked) }),
      /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("span", { className: "dshi-title", children: /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(PhraseText, { text: task.text }) })
    ] }),
    change?.diff && /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("button", { type: "button", className: "dshi-link", "aria-expanded": isOpen, onClick: () => setOpen(!isOpen), children: messages.diff }),
    change && isOpen && /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(ChangeDetails, { change })
  ] });
}
function splitSections(lines) {
  const startIndexes = lines.flatMap((line, index) => index === 0 || line.kind === "heading" ? [index] : []);
  return startIndexes.map((start, index) => lines.slice(start, startIndexes[index + 1]));
}
function SectionLinks({
  lines,
  bodyRef
}) {
  const { checklistMessages, messages } = useViewContext();
  const sections = splitSections(lines).filter(([heading]) => heading?.text !== checklistMessages.ignored);
  function scrollToSection(title) {
    const heading = [...bodyRef.current.querySelectorAll("h4")].find(
      (element) => element.textContent === title
    );
    bodyRef.current.scrollBy(
      0,
      heading.getBoundingClientRect().top - bodyRef.current.getBoundingClientRect().top
    );
  }
  if (sections.length === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("nav", { className: "dshi-row dshi-toolbar dshi-signposts dshi-muted", children: [
    messages.below,
    sections.map(([heading, ...sectionLines]) => {
      const title = heading.text;
      const itemCount = sectionLines.filter(({ kind }) => kind === "task" || kind === "bullet").length;
      return /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("button", { type: "button", className: "dshi-link", onClick: () => scrollToSection(title), children: itemCount > 0 ? checklistMessages.parenthetical(title, String(itemCount)) : title }, title);
    })
  ] });
}
function Lines({ lines, ticked: tickedIds, initialCount }) {
  const renderLine = (line, index) => {
    if (line.kind === "task") return /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(TaskLine, { task: line, isTicked: tickedIds.has(line.id) }, line.id);
    const Tag = line.kind === "heading" ? "h4" : "p";
    return /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(Tag, { className: `dshi-${line.kind}`, children: /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(PhraseText, { text: line.text }) }, index);
  };
  return splitSections(lines).map((section, index) => /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("section", { children: /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(PagedList, { items: section, initialCount, children: renderLine }) }, index));
}

// src/client/impact/link-form.tsx
var import_react17 = require("react");
var import_jsx_runtime19 = require("react/jsx-runtime");
var MAX_SUGGESTION_COUNT = 200;
function LinkForm() {
  const { view, checklist, messages } = useViewContext();
  const [result, setResult] = (0, import_react17.useState)();
  const datalistId = (0, import_react17.useId)();
  const suggestedChanges = view.changes.filter(({ symbol, status }) => symbol && status !== "deleted").slice(0, MAX_SUGGESTION_COUNT);
  async function handleSubmit(event) {
    event.preventDefault();
    const form = event.currentTarget;
    const getFieldValue = (name) => String(new FormData(form).get(name)).trim();
    setResult("waiting");
    try {
      setResult({ text: await checklist.addLink(getFieldValue("symbol"), getFieldValue("title")) });
      form.reset();
    } catch (error) {
      setResult({ text: error.message, isError: true });
    }
  }
  return /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("form", { className: "dshi-band dshi-form", onSubmit: (event) => void handleSubmit(event), children: [
    /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("label", { children: [
      messages.link.symbol,
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(
        "input",
        {
          name: "symbol",
          required: true,
          pattern: ".*\\S.*",
          autoFocus: true,
          autoComplete: "off",
          list: datalistId,
          placeholder: "src/price.js:calculatePrice"
        }
      )
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("datalist", { id: datalistId, children: suggestedChanges.map(({ id, file, symbol }) => /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("option", { value: `${file}:${symbol}` }, id)) }),
    /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("label", { children: [
      messages.link.title,
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(
        "input",
        {
          name: "title",
          required: true,
          pattern: ".*\\S.*",
          autoComplete: "off",
          placeholder: messages.link.example
        }
      )
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(Button, { type: "submit", size: "sm", variant: "primary", disabled: result === "waiting", children: messages.link.save }),
    typeof result === "object" ? /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("p", { role: "status", className: result.isError && "dshi-error", children: result.text }) : /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("p", { className: "dshi-muted", children: messages.link.hint })
  ] });
}

// src/client/impact/open-checklist.ts
var import_react19 = require("react");

// src/client/impact/store.ts
var import_react18 = require("react");
var Store = class {
  value;
  #listeners = /* @__PURE__ */ new Set();
  constructor(value) {
    this.value = value;
  }
  set(value) {
    this.value = value;
    for (const listener of this.#listeners) listener();
  }
  subscribe = (listener) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
};
var useStore = (store) => (0, import_react18.useSyncExternalStore)(store.subscribe, () => store.value);

// src/client/impact/open-checklist.ts
var MAX_TICKS_PER_REQUEST = 4e3;
var lastRequests = /* @__PURE__ */ new Map();
var OpenChecklist = class {
  state = new Store({ ticked: /* @__PURE__ */ new Set() });
  subscriberCount = 0;
  #requestKeys;
  /**
   * The ticked ids that the server has confirmed. The page displays the result of applying `#pendingChanges` to
   * these ids.
   */
  #savedTicks = [];
  #pendingChanges = /* @__PURE__ */ new Set();
  constructor(sessionId, id) {
    this.#requestKeys = { sessionId, id };
  }
  async load() {
    try {
      const view = await this.#sendRequest("view");
      this.#savedTicks = view?.ticked ?? [];
      this.#publishState({ view });
      if (!view?.isReviewing) return;
      await postRequest("impact/reviewed", this.#requestKeys);
      if (this.subscriberCount > 0) await this.load();
    } catch (error) {
      this.#publishError(error);
    }
  }
  async tick(tasks, isTicked) {
    const change = { tasks: tasks.map(({ id, revision }) => ({ id, revision })), isTicked };
    this.#pendingChanges.add(change);
    this.#publishState();
    const requests = [];
    for (let index = 0; index < tasks.length; index += MAX_TICKS_PER_REQUEST) {
      const batch = { isTicked, tasks: change.tasks.slice(index, index + MAX_TICKS_PER_REQUEST) };
      requests.push(
        this.#sendRequest("tick", batch).then(
          () => void (this.#savedTicks = applyTickChanges(this.#savedTicks, [batch]))
        )
      );
    }
    const failure = (await Promise.allSettled(requests)).find((result) => result.status === "rejected");
    this.#pendingChanges.delete(change);
    if (!failure) return;
    this.#publishState();
    this.#publishError(failure.reason);
  }
  formatText(format) {
    return this.#sendRequest("copy", { format }).catch((error) => {
      this.#publishError(error);
      throw error;
    });
  }
  recordBug(entryId) {
    this.#sendRequest("bug", { entry: entryId }).catch((error) => this.#publishError(error));
  }
  /** Saves a manual link from `symbol` to an entry named `title`. Returns the message to display. */
  async addLink(symbol, title) {
    const message = await this.#sendRequest("link", { symbol, title });
    void this.load();
    return message;
  }
  #sendRequest(route, body = {}) {
    const { sessionId } = this.#requestKeys;
    const response = (lastRequests.get(sessionId) ?? Promise.resolve()).then(
      () => postRequest(`impact/${route}`, { ...this.#requestKeys, ...body })
    );
    lastRequests.set(
      sessionId,
      response.then(
        () => {
        },
        () => {
        }
      )
    );
    return response;
  }
  #publishState(stateUpdate = {}) {
    this.state.set({
      ...this.state.value,
      ...stateUpdate,
      ticked: applyTickChanges(this.#savedTicks, this.#pendingChanges),
      error: void 0
    });
  }
  #publishError(error) {
    this.state.set({ ...this.state.value, error: error.message });
  }
};
function applyTickChanges(savedTicks, changes) {
  const tickedIds = new Set(savedTicks);
  for (const { tasks, isTicked } of changes) {
    for (const { id } of tasks) tickedIds[isTicked ? "add" : "delete"](id);
  }
  return tickedIds;
}
var openChecklists = /* @__PURE__ */ new Map();
function useChecklist(sessionId, id) {
  const key = `${sessionId} ${id} ${useLang()}`;
  const checklist = (0, import_react19.useMemo)(() => {
    if (!openChecklists.has(key)) openChecklists.set(key, new OpenChecklist(sessionId, id));
    return openChecklists.get(key);
  }, [key]);
  (0, import_react19.useEffect)(() => {
    openChecklists.set(key, checklist);
    if (checklist.subscriberCount++ === 0 || checklist.state.value.error) void checklist.load();
    return () => {
      if (--checklist.subscriberCount === 0) openChecklists.delete(key);
    };
  }, [checklist]);
  return [useStore(checklist.state), checklist];
}

// src/client/impact/picture.tsx
var import_react20 = require("react");

// src/client/impact/picture-layout.ts
var MAX_BOXES_PER_COLUMN = 12;
var OVERFLOW_KEY = "";
function createMiddleNode(change, chain, directLabel) {
  if (!chain) return { key: OVERFLOW_KEY, label: "", hint: "" };
  const step = chain.length > 2 ? chain[1] : void 0;
  if (!step) return { key: `direct ${change.id}`, label: directLabel, hint: change.symbol };
  return {
    key: `${step.file} ${step.symbol}`,
    label: step.symbol || step.file,
    hint: `${step.file}:${step.line}`
  };
}
function createPaths(entry, changes, directLabel) {
  const entryNode = { key: entry.id, label: entry.trigger, hint: entry.title || entry.location };
  return entry.changes.flatMap((id, index) => {
    const [change, chain] = [changes.get(id), entry.chains[index]];
    if (!change) return [];
    const changeNode = { key: id, label: change.symbol || change.file, hint: change.file };
    const nodes = [changeNode, createMiddleNode(change, chain, directLabel), entryNode];
    return { entry, nodes, rank: index, isGuessed: chain?.some((link) => link.guessed) ?? false };
  });
}
function assignBoxes(paths, column) {
  const keys = [...new Set(paths.map(({ nodes }) => nodes[column].key))];
  const displayedKeys = new Set(
    keys.filter((key) => key !== OVERFLOW_KEY).slice(0, keys.length > MAX_BOXES_PER_COLUMN ? MAX_BOXES_PER_COLUMN - 1 : void 0)
  );
  const boxes = /* @__PURE__ */ new Map();
  return paths.map(({ entry, nodes }) => {
    const { label, hint } = nodes[column];
    const key = displayedKeys.has(nodes[column].key) ? nodes[column].key : OVERFLOW_KEY;
    const overflowCount = key === OVERFLOW_KEY ? keys.length - displayedKeys.size : void 0;
    const box = boxes.get(key) ?? {
      label,
      hint,
      overflowCount,
      priority: entry.priority,
      entries: /* @__PURE__ */ new Set(),
      row: boxes.size
    };
    boxes.set(key, box);
    box.entries.add(entry.id);
    return box;
  });
}
function sortBoxes(boxes, edges, side) {
  const computeBarycenter = (box) => {
    const rows = edges.filter((edge) => edge[side === "from" ? "to" : "from"] === box).map((edge) => edge[side].row);
    return box.overflowCount ? MAX_BOXES_PER_COLUMN : rows.reduce((sum, row) => sum + row, 0) / (rows.length || 1);
  };
  const sortedBoxes = boxes.toSorted((left, right) => computeBarycenter(left) - computeBarycenter(right));
  for (const [row, box] of sortedBoxes.entries()) box.row = row;
  return sortedBoxes;
}
function computeLayout(entries, changes, directLabel) {
  const paths = entries.flatMap((entry) => createPaths(entry, changes, directLabel)).toSorted((left, right) => left.rank - right.rank);
  const boxes = [0, 1, 2].map((column) => assignBoxes(paths, column));
  const edgesByKey = /* @__PURE__ */ new Map();
  for (const [index, { entry, isGuessed }] of paths.entries()) {
    for (const column of [0, 1]) {
      const [from, to] = [boxes[column][index], boxes[column + 1][index]];
      const key = `${column} ${from.row} ${to.row}`;
      const edge = edgesByKey.get(key) ?? { column, from, to, isGuessed, entries: /* @__PURE__ */ new Set() };
      edgesByKey.set(key, edge);
      edge.isGuessed &&= isGuessed;
      edge.entries.add(entry.id);
    }
  }
  const edges = [...edgesByKey.values()];
  const [firstColumn, ...otherColumns] = boxes.map((column) => sortBoxes([...new Set(column)], edges, "from"));
  return { columns: [sortBoxes(firstColumn, edges, "to"), ...otherColumns], edges };
}

// src/client/impact/picture.tsx
var import_jsx_runtime20 = require("react/jsx-runtime");
var ROW_HEIGHT = 34;
var COLUMN_SPANS = [
  [0, 26],
  [35, 59],
  [68, 100]
];
var hasIntersection = (left, right) => [...left].some((id) => right.has(id));
function Picture({
  entries,
  onPick
}) {
  const { changes, checklistMessages, messages } = useViewContext();
  const { columns, edges } = (0, import_react20.useMemo)(
    () => computeLayout(entries, changes, messages.directly),
    [entries, changes, messages]
  );
  const [hoveredBox, setHoveredBox] = (0, import_react20.useState)();
  const height = Math.max(...columns.map((column) => column.length)) * ROW_HEIGHT;
  const getCenterY = (box, column) => (box.row + 0.5) * height / columns[column].length;
  const isHighlighted = (edge) => !hoveredBox || (columns[edge.column].includes(hoveredBox) || columns[edge.column + 1].includes(hoveredBox) ? edge.from === hoveredBox || edge.to === hoveredBox : hasIntersection(edge.entries, hoveredBox.entries) && edges.some(
    ({ from, to }) => from === hoveredBox && to === edge.from || to === hoveredBox && from === edge.to
  ));
  const highlightedEdges = edges.filter(isHighlighted);
  function renderEdge(edge, index) {
    const [left, right] = [COLUMN_SPANS[edge.column][1], COLUMN_SPANS[edge.column + 1][0]];
    const [startY, endY] = [getCenterY(edge.from, edge.column), getCenterY(edge.to, edge.column + 1)];
    const controlX = (left + right) / 2;
    return /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(
      "path",
      {
        d: `M${left} ${startY}C${controlX} ${startY} ${controlX} ${endY} ${right} ${endY}`,
        "data-faded": hoveredBox ? !highlightedEdges.includes(edge) : Boolean(edge.from.overflowCount || edge.to.overflowCount),
        strokeWidth: 1 + Math.min(Math.log10(edge.entries.size) * 1.5, 4),
        strokeDasharray: edge.isGuessed ? "4 4" : void 0
      },
      index
    );
  }
  function renderBox(box, column) {
    const [left, right] = COLUMN_SPANS[column];
    const label = box.overflowCount ? column === 1 ? messages.otherChains : checklistMessages.andMore(box.overflowCount) : box.label;
    return /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)(
      "button",
      {
        type: "button",
        className: "dshi-box",
        title: box.overflowCount ? label : `${label}
${box.hint}`,
        "data-priority": box.priority,
        "data-plain": !!box.overflowCount || label === messages.directly,
        "data-faded": !highlightedEdges.some(({ from, to }) => from === box || to === box),
        style: { left: `${left}%`, width: `${right - left}%`, top: getCenterY(box, column) },
        onPointerEnter: () => setHoveredBox(box),
        onPointerLeave: () => setHoveredBox(void 0),
        onClick: () => onPick({ label, entries: box.entries }),
        children: [
          column === 2 && !box.overflowCount && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("span", { className: "dshi-dot" }),
          /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("span", { className: "dshi-box-label", children: /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("bdi", { children: label }) }),
          column < 2 && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("span", { className: "dshi-muted", children: box.entries.size })
        ]
      },
      `${column} ${box.row}`
    );
  }
  return /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("section", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("div", { className: "dshi-picture dshi-muted", style: { height: 28 }, children: Object.values(messages.columns).map((title, column) => /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("span", { style: { left: `${COLUMN_SPANS[column][0]}%` }, children: title }, title)) }),
    /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("div", { className: "dshi-picture", role: "group", "aria-label": messages.picture, style: { height }, children: [
      /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("svg", { "aria-hidden": true, viewBox: `0 0 100 ${height}`, preserveAspectRatio: "none", children: edges.map(renderEdge) }),
      columns.flatMap((boxes, column) => boxes.map((box) => renderBox(box, column)))
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("p", { className: "dshi-muted", children: messages.pictureHint })
  ] });
}

// src/client/impact/checklist.tsx
var import_jsx_runtime21 = require("react/jsx-runtime");
var INITIAL_LEADING_LINE_COUNT = 4;
var INITIAL_TRAILING_LINE_COUNT = 12;
function Progress({
  view,
  ticked: tickedIds
}) {
  const tasks = [
    ...view.entries,
    ...[...view.leadingLines, ...view.trailingLines].filter((line) => line.kind === "task")
  ];
  const tickedCount = tasks.filter(({ id }) => tickedIds.has(id)).length;
  if (tasks.length === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("span", { className: "dshi-progress dshi-muted", children: [
    /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("progress", { value: tickedCount, max: tasks.length }),
    VIEW_MESSAGES[view.lang].done(tickedCount, tasks.length)
  ] });
}
function ChecklistBody({ ticked: tickedIds }) {
  const { view, messages, startHere: startHereIds } = useViewContext();
  const [selectedFilter, setFilter] = (0, import_react21.useState)({});
  const [isPictureVisible, setPictureVisible] = (0, import_react21.useState)(false);
  const filter = (0, import_react21.useDeferredValue)(selectedFilter);
  const entries = (0, import_react21.useMemo)(
    () => view.entries.filter((entry) => matchesFilter(entry, filter, startHereIds)),
    [view, filter]
  );
  const isFiltered = isFilterActive(filter);
  const bodyRef = (0, import_react21.useRef)(null);
  const selectBox = (box) => {
    setFilter({ ...selectedFilter, box });
    setPictureVisible(false);
  };
  return /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)(import_jsx_runtime21.Fragment, { children: [
    view.entries.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "dshi-row dshi-toolbar", children: [
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Filters, { filter: selectedFilter, ticked: tickedIds, onChange: setFilter }),
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("span", { className: "dshi-end", children: /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Chip, { isActive: isPictureVisible, onClick: () => setPictureVisible(!isPictureVisible), children: messages.picture }) })
    ] }),
    !isPictureVisible && !isFiltered && view.entries.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(SectionLinks, { lines: view.trailingLines, bodyRef }),
    /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "dshi-body", ref: bodyRef, children: [
      !isPictureVisible && !isFiltered && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Lines, { lines: view.leadingLines, ticked: tickedIds, initialCount: INITIAL_LEADING_LINE_COUNT }),
      entries.length === 0 && view.entries.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("p", { className: "dshi-empty dshi-muted", children: [
        messages.filter.noMatches,
        " ",
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("button", { type: "button", className: "dshi-link", onClick: () => setFilter({}), children: messages.filter.clear })
      ] }),
      isPictureVisible ? entries.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Picture, { entries, onPick: selectBox }) : /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(EntryList, { ...{ entries, ticked: tickedIds, isFiltered } }),
      !isPictureVisible && !isFiltered && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Lines, { lines: view.trailingLines, ticked: tickedIds, initialCount: INITIAL_TRAILING_LINE_COUNT })
    ] })
  ] });
}
function ChecklistFooter() {
  const { view, checklist, messages } = useViewContext();
  const [isLinkFormOpen, setLinkFormOpen] = (0, import_react21.useState)(false);
  return /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)(import_jsx_runtime21.Fragment, { children: [
    isLinkFormOpen && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(LinkForm, {}),
    /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "dshi-row dshi-band", children: [
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(CopyButton, { label: messages.copyMarkdown, text: () => checklist.formatText("markdown") }),
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(CopyButton, { label: messages.copyText, text: () => checklist.formatText("text") }),
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Button, { size: "sm", "aria-pressed": isLinkFormOpen, onClick: () => setLinkFormOpen(!isLinkFormOpen), children: messages.link.add }),
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("span", { role: "status", className: `dshi-end ${view.review?.hasFailed ? "dshi-warning" : "dshi-muted"}`, children: view.isReviewing ? messages.review.running : view.review?.text })
    ] })
  ] });
}
function formatBugDraft(view, entry) {
  const checklistMessages = CHECKLIST_MESSAGES[view.lang];
  const chain = (entry.chains[0] ?? []).map(
    ({ symbol, file, line }) => checklistMessages.parenthetical(symbol, `${file}:${line}`)
  );
  const description = [entry.title, entry.location].filter(Boolean).join(checklistMessages.comma);
  return VIEW_MESSAGES[view.lang].bugDraft(
    checklistMessages.parenthetical(entry.trigger, description),
    chain.join(" → ")
  );
}
function focusComposer() {
  const composer = [...document.querySelectorAll("textarea")].findLast(
    (textarea) => !textarea.readOnly && !textarea.disabled
  );
  composer?.focus();
  composer?.setSelectionRange(composer.value.length, composer.value.length);
}
function useViewContextValue(view, checklist, { chat, onClose }) {
  const draft = chat.useInput((input) => input.draft);
  const reportBugRef = (0, import_react21.useRef)();
  reportBugRef.current = (entry) => {
    checklist.recordBug(entry.id);
    chat.inputActions.setDraft(formatBugDraft(view, entry) + (draft.startsWith("/") ? "" : draft));
    onClose?.();
    requestAnimationFrame(focusComposer);
  };
  return (0, import_react21.useMemo)(
    () => ({
      view,
      checklist,
      changes: new Map(view.changes.map((change) => [change.id, change])),
      startHere: new Set(view.startHere),
      packages: [...new Set(view.entries.map((entry) => entry.package))].toSorted(),
      checklistMessages: CHECKLIST_MESSAGES[view.lang],
      messages: VIEW_MESSAGES[view.lang],
      reportBug: (entry) => reportBugRef.current(entry)
    }),
    [view, checklist]
  );
}
function LoadedChecklist(props) {
  const { view, ticked: tickedIds, error, checklist, chat, id, onClose } = props;
  const context = useViewContextValue(view, checklist, props);
  const { checklistMessages, messages } = context;
  const [isDialogOpen, setDialogOpen] = (0, import_react21.useState)(false);
  const body = (0, import_react21.useMemo)(() => /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(ChecklistBody, { ticked: tickedIds }), [tickedIds]);
  return /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)(ViewContext.Provider, { value: context, children: [
    /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("header", { className: "dshi-header", children: [
      /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "dshi-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("h3", { children: checklistMessages.title }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("span", { className: "dshi-muted", children: /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(PhraseText, { text: view.scope }) }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("span", { className: "dshi-row dshi-end", children: [
          /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Progress, { view, ticked: tickedIds }),
          /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Button, { size: "sm", onClick: onClose ?? (() => setDialogOpen(true)), children: onClose ? messages.close : messages.enlarge })
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("p", { children: /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(PhraseText, { text: view.summary }) }),
      [...view.failedChecks, ...error ? [error] : []].map((text) => /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("p", { role: "alert", className: "dshi-error", children: text }, text))
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(ErrorBoundary, { children: body }),
    /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(ChecklistFooter, {}),
    isDialogOpen && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(ChecklistDialog, { chat, id, onClose: () => setDialogOpen(false) })
  ] });
}
function Checklist(props) {
  const [state, checklist] = useChecklist(props.chat.sessionId, props.id);
  const messages = useMessages(VIEW_MESSAGES);
  const { view, error } = state;
  if (!view && props.fallback && (view === null || error)) return props.fallback;
  return /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("div", { className: "dshi-card dshi-checklist", children: view ? /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(LoadedChecklist, { ...props, ...state, view, checklist }) : /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("p", { className: "dshi-header dshi-muted", children: error ?? (view === null ? messages.checklistExpired : "…") }) });
}
function ChecklistDialog(props) {
  return /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Dialog, { className: "dshi-dialog", title: useMessages(CHECKLIST_MESSAGES).title, onClose: props.onClose, children: /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Checklist, { ...props }) });
}

// src/contracts/messages/arguments.ts
var en6 = {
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
  en: en6,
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

// src/client/impact/status.ts
var lastChecklistRowStore = new Store({});
function formatProgress(status, lang) {
  const progress = status?.progress;
  return progress && progress.done < progress.total ? ARGUMENT_MESSAGES[lang].indexing(progress.done, progress.total) : void 0;
}

// src/client/impact/command-row.tsx
var import_jsx_runtime22 = require("react/jsx-runtime");
var POLL_INTERVAL_MS = 300;
var MAX_DISPLAYED_LENGTH = 5e4;
function RunningRow({
  sessionId,
  id,
  commandText
}) {
  const messages = useMessages(VIEW_MESSAGES);
  const { result, error } = usePolledRoute("impact/status", { sessionId }, () => POLL_INTERVAL_MS);
  const progress = formatProgress(result, useLang());
  return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: "dshi-bar", children: [
    commandText,
    /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("span", { role: "status", className: "dshi-bar-text dshi-muted", children: error ?? progress ?? messages.analysing }),
    /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Button, { size: "sm", onClick: () => void postRequest("impact/cancel", { sessionId, id }).catch(() => {
    }), children: messages.cancel })
  ] });
}
function TextRow({
  text,
  isError,
  commandText
}) {
  const messages = useMessages(VIEW_MESSAGES);
  if (!text.includes("\n")) {
    return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: "dshi-bar", children: [
      commandText,
      /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("span", { role: isError ? "alert" : "status", className: isError ? "dshi-error" : void 0, children: text })
    ] });
  }
  return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: "dshi-card dshi-checklist", children: [
    /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: "dshi-row dshi-header", children: [
      commandText,
      /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("span", { className: "dshi-end", children: /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(CopyButton, { label: messages.copy, text: () => text }) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("pre", { className: "dshi-body dshi-code", children: text.length > MAX_DISPLAYED_LENGTH ? `${text.slice(0, MAX_DISPLAYED_LENGTH)}
…` : text })
  ] });
}
function CommandRow2(props) {
  const { sessionId, node } = props;
  const { commandId: id, seq, outcome } = node;
  const messages = useMessages(VIEW_MESSAGES);
  const text = outcome?.text ?? "";
  const summary = /^# .*\n\n(.*)/.exec(text)?.[1];
  const lastRowSeq = useStore(lastChecklistRowStore)[sessionId] ?? -1;
  const [isExpanded, setExpanded] = (0, import_react22.useState)(false);
  (0, import_react22.useLayoutEffect)(() => {
    if (summary && seq > (lastChecklistRowStore.value[sessionId] ?? -1))
      lastChecklistRowStore.set({ ...lastChecklistRowStore.value, [sessionId]: seq });
  }, [sessionId, seq, summary]);
  const commandText = /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("code", { className: "dshi-code dshi-typed", children: [
    "/impact",
    node.args?.trimEnd()
  ] });
  if (!outcome) return /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(RunningRow, { ...{ sessionId, id, commandText } });
  const textRow = /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(TextRow, { text, isError: outcome.kind === "error", commandText });
  if (summary === void 0) return textRow;
  if (seq === lastRowSeq || isExpanded) return /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Checklist, { chat: props, id, fallback: textRow });
  return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: "dshi-bar", children: [
    commandText,
    /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("span", { className: "dshi-bar-text dshi-muted", children: summary.replaceAll("`", "") }),
    /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Button, { size: "sm", onClick: () => setExpanded(true), children: messages.show })
  ] });
}

// src/client/impact/dock.tsx
var import_react23 = require("react");
var import_jsx_runtime23 = require("react/jsx-runtime");
var INDEXING_POLL_INTERVAL_MS = 300;
var IDLE_POLL_INTERVAL_MS2 = 5e3;
function LatestChecklistBar({ chat, id }) {
  const [{ view, ticked: tickedIds }] = useChecklist(chat.sessionId, id);
  const [isOpen, setOpen] = (0, import_react23.useState)(false);
  const pageLang = useLang();
  const [checklistMessages, messages] = [
    CHECKLIST_MESSAGES[view?.lang ?? pageLang],
    VIEW_MESSAGES[view?.lang ?? pageLang]
  ];
  if (view === null) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("div", { className: "dshi-dock dshi-bar", children: [
    /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("strong", { children: checklistMessages.title }),
    /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("span", { className: "dshi-bar-text dshi-muted", children: view && /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(PhraseText, { text: view.scope }) }),
    view && /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Progress, { view, ticked: tickedIds }),
    /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Button, { size: "sm", onClick: () => setOpen(true), children: messages.open }),
    isOpen && /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(ChecklistDialog, { chat, id, onClose: () => setOpen(false) })
  ] });
}
function Dock2(chat) {
  const { sessionId } = chat;
  const { result: status, refresh } = usePolledRoute(
    "impact/status",
    { sessionId },
    (chatStatus) => chatStatus?.isIndexing ? INDEXING_POLL_INTERVAL_MS : IDLE_POLL_INTERVAL_MS2
  );
  const progress = formatProgress(status, useLang());
  (0, import_react23.useEffect)(() => void postRequest("impact/index", { sessionId }).then(refresh, () => {
  }), [sessionId]);
  (0, import_react23.useEffect)(refresh, [useStore(lastChecklistRowStore)]);
  return /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)(import_jsx_runtime23.Fragment, { children: [
    status?.problems.map((problem) => /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("div", { role: "alert", className: "dshi-dock dshi-bar dshi-warning", children: problem }, problem)),
    status?.isIndexing && progress && /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("div", { role: "status", className: "dshi-dock dshi-bar dshi-muted", children: [
      /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("span", { className: "dshi-bar-text", children: progress }),
      /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("span", { className: "dshi-progress", children: /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("progress", { value: status.progress?.done, max: status.progress?.total }) })
    ] }),
    status?.latest && /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(LatestChecklistBar, { chat, id: status.latest })
  ] });
}

// src/client/impact/entries.css
var entries_default = "/* The checklist's content: entries, tasks, diffs and the picture. */\n.dshi-checklist [data-priority] {\n  --dshi-priority: var(--dsw-alias-label-caption);\n}\n.dshi-checklist [data-priority='high'] {\n  --dshi-priority: var(--dsw-alias-state-error-primary);\n}\n.dshi-checklist [data-priority='medium'] {\n  --dshi-priority: var(--dsw-alias-state-warn-primary);\n}\n.dshi-checklist [data-priority='confirm'] {\n  --dshi-priority: var(--dsw-alias-state-business-primary);\n}\n.dshi-dot {\n  flex: none;\n  width: 7px;\n  height: 7px;\n  border-radius: 50%;\n  background: var(--dshi-priority);\n}\n.dshi-checklist .dshi-heading {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  padding: 12px 0 2px;\n  font-size: 13px;\n  font-weight: 600;\n}\n.dshi-checklist input[type='checkbox'] {\n  flex: none;\n  width: 15px;\n  height: 15px;\n  margin: 3px 0 0;\n  accent-color: var(--dsw-alias-state-business-primary);\n  cursor: pointer;\n}\n.dshi-entry {\n  position: relative;\n  display: flex;\n  align-items: flex-start;\n  gap: 10px;\n  margin: 0 -8px;\n  padding: 6px 8px;\n  border-radius: 8px;\n}\n.dshi-entry:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n.dshi-entry-body {\n  flex: 1;\n  min-width: 0;\n  overflow-wrap: anywhere;\n}\n.dshi-headline {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 8px;\n  padding-right: 80px;\n}\n.dshi-headline .dshi-trigger {\n  font-size: 13px;\n  font-weight: 600;\n}\n[data-ticked='true'] :is(.dshi-trigger, .dshi-title) {\n  color: var(--dsw-alias-label-tertiary);\n  text-decoration: line-through;\n}\n.dshi-tag {\n  padding: 0 6px;\n  border-radius: 4px;\n  background: var(--dsw-alias-border-l1);\n  font-size: 11px;\n  line-height: 18px;\n}\n.dshi-tag:not(.dshi-error) {\n  color: var(--dsw-alias-label-secondary);\n}\n.dshi-tag.dshi-accent {\n  background: var(--dsw-alias-state-business-tertiary);\n  color: var(--dsw-alias-state-business-primary);\n}\n.dshi-why {\n  display: flex;\n  align-items: center;\n  gap: 6px;\n  max-width: 100%;\n  padding: 0;\n  border: 0;\n  background: none;\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  line-height: 20px;\n  white-space: nowrap;\n  cursor: pointer;\n}\n.dshi-why:hover {\n  color: var(--dsw-alias-label-primary);\n}\n.dshi-why > span {\n  overflow: hidden;\n  text-overflow: ellipsis;\n}\n.dshi-why::before {\n  flex: none;\n  border: 4px solid transparent;\n  border-right: 0;\n  border-left: 5px solid;\n  content: '';\n}\n.dshi-why[aria-expanded='true']::before {\n  rotate: 90deg;\n}\n.dshi-place {\n  flex: none;\n  max-width: 40%;\n}\n.dshi-place::before {\n  content: '· ';\n}\n.dshi-note,\n.dshi-detail,\n.dshi-paragraph {\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n}\n.dshi-bug {\n  position: absolute;\n  right: 8px;\n}\n.dshi-bug:not(:focus-visible, .dshi-entry:hover *) {\n  color: var(--dsw-alias-label-tertiary);\n}\n.dshi-more {\n  margin: 2px 0 0 25px;\n}\n.dshi-cause {\n  flex: 1 1 100%;\n  min-width: 0;\n  margin: 8px 0 4px;\n  padding-left: 10px;\n  border-left: 2px solid var(--dsw-alias-border-l2);\n}\n.dshi-steps {\n  padding: 0;\n  font-size: 12px;\n  list-style: none;\n}\n.dshi-checklist .dshi-diff,\n.dshi-checklist .dshi-command {\n  margin-top: 4px;\n  padding: 6px 0;\n  border-radius: 8px;\n  background: var(--dsw-alias-markdown-code-block);\n  line-height: 18px;\n  white-space: pre-wrap;\n  tab-size: 4;\n}\n.dshi-diff > div,\n.dshi-checklist .dshi-command {\n  padding-inline: 10px;\n}\n.dshi-command {\n  user-select: all;\n}\n.dshi-added {\n  background: color-mix(in srgb, var(--dsw-alias-state-success-primary) 15%, transparent);\n}\n.dshi-removed {\n  background: color-mix(in srgb, var(--dsw-alias-state-error-primary) 13%, transparent);\n}\n.dshi-task {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0 10px;\n  padding: 3px 0;\n}\n.dshi-task > label {\n  display: flex;\n  flex: 1;\n  gap: 10px;\n}\n.dshi-bullet,\n.dshi-detail {\n  padding-left: 25px;\n}\n.dshi-bullet::before {\n  float: left;\n  margin-left: -20px;\n  content: '•';\n}\n.dshi-picture {\n  position: relative;\n}\n.dshi-picture > * {\n  position: absolute;\n  top: 8px;\n}\n.dshi-picture svg {\n  top: 0;\n  width: 100%;\n  height: 100%;\n}\n.dshi-picture path {\n  fill: none;\n  stroke: var(--dsw-alias-label-caption);\n  vector-effect: non-scaling-stroke;\n}\n.dshi-picture [data-faded='true'] {\n  opacity: 0.2;\n}\n.dshi-box {\n  display: flex;\n  align-items: center;\n  gap: 6px;\n  height: 26px;\n  padding: 0 8px;\n  border: 1px solid var(--dsw-alias-border-l3);\n  border-radius: 8px;\n  background: var(--dsw-alias-bg-module-platform);\n  color: inherit;\n  font-size: 12px;\n  translate: 0 -50%;\n  cursor: pointer;\n}\n.dshi-box[data-plain='true'] {\n  border-style: dashed;\n  background: none;\n  color: var(--dsw-alias-label-tertiary);\n}\n.dshi-box-label {\n  flex: 1;\n  overflow: hidden;\n  /* Names with a common prefix differ at the end, so a long name is truncated at the start. */\n  direction: rtl;\n  text-align: left;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.dshi-confirmation {\n  gap: 0 16px;\n  margin-left: 8px;\n}\n.dshi-confirmation .dshi-link {\n  color: var(--dsw-alias-state-error-primary);\n}\n";

// src/client/impact/register.ts
function registerImpact(ctx) {
  addStyles(ctx, checklist_default + entries_default);
  addCommandRow(ctx, "impact", CommandRow2);
  addDock(ctx, "impact", 40, Dock2);
}

// src/client/shared.css
var shared_default = "/* Styles shared by the checklist and the debug panel. Colours are DSH's variables, so both themes work. */\n.dshi-dock {\n  box-sizing: border-box;\n  flex: none;\n  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px) - 4 * var(--dsh-composer-dock-inset, 8px));\n  max-width: calc(var(--dsh-composer-card-max-width, 780px) - 4 * var(--dsh-composer-dock-inset, 8px));\n  margin: 0 auto;\n}\n.dshi-card {\n  box-sizing: border-box;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n  background: var(--dsw-alias-bg-layer-1);\n  color: var(--dsw-alias-label-primary);\n  font-size: 13px;\n  line-height: 20px;\n}\n.dshi-row {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px 8px;\n}\n.dshi-muted {\n  color: var(--dsw-alias-label-tertiary);\n}\n.dshi-warning {\n  color: var(--dsw-alias-state-warn-label);\n}\n.dshi-error {\n  color: var(--dsw-alias-state-error-primary);\n}\n.dshi-code {\n  font-family: var(--ds-font-family-code, ui-monospace, monospace);\n  font-size: 12px;\n  overflow-wrap: anywhere;\n}\n.dshi-modal {\n  box-sizing: border-box;\n  max-width: calc(100vw - 48px);\n  max-height: calc(100vh - 48px);\n  margin: auto;\n  padding: 0;\n  border: 1px solid var(--dsw-alias-border-inverted);\n  border-radius: 16px;\n  outline: none;\n  background: var(--dsw-alias-bg-layer-2);\n  box-shadow: var(--dsw-shadow-lv3);\n  color: var(--dsw-alias-label-primary);\n}\n.dshi-modal::backdrop {\n  background: var(--dsw-alias-bg-mask-1, rgb(0 0 0 / 30%));\n  backdrop-filter: var(--dsw-mask-blur);\n}\n.dshi-modal-content {\n  box-sizing: border-box;\n  display: flex;\n  flex-direction: column;\n  height: 100%;\n}\n.dshi-modal-header {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  margin: 0 -10px 14px 0;\n}\n.dshi-modal-header h2 {\n  margin: 0;\n  font-size: 16px;\n  font-weight: 500;\n}\n.dshi-modal-footer {\n  margin: 16px 0 0 auto;\n}\n/* The fallbacks for DSH's UI primitives. */\n.dshi-button {\n  display: inline-flex;\n  align-items: center;\n  gap: 4px;\n  min-height: 28px;\n  padding: 0 10px;\n  border: 1px solid transparent;\n  border-radius: 14px;\n  background: none;\n  color: var(--dsw-alias-label-primary);\n  font-family: inherit;\n  font-size: 12px;\n  cursor: pointer;\n}\n.dshi-button:enabled:hover {\n  border-color: var(--dsw-alias-border-l3);\n}\n.dshi-button:disabled {\n  opacity: 0.5;\n  cursor: default;\n}\n.dshi-button[data-variant='outline'] {\n  border-color: var(--dsw-alias-border-l2);\n}\n.dshi-button[data-variant='primary'] {\n  background: var(--dsw-alias-button-primary-fill, ButtonFace);\n  color: var(--dsw-alias-label-primary-foreground, ButtonText);\n}\n.dshi-state-dot {\n  flex: none;\n  width: 6px;\n  height: 6px;\n  border-radius: 50%;\n  background: var(--dsw-alias-state-business-primary);\n}\n.dshi-state-dot[data-state='done'] {\n  background: var(--dsw-alias-state-success-primary);\n}\n.dshi-state-dot[data-state='warning'] {\n  background: var(--dsw-alias-state-warn-primary);\n}\n.dshi-state-dot[data-state='error'] {\n  background: var(--dsw-alias-state-error-primary);\n}\n.dshi-markdown-source {\n  margin: 0;\n  white-space: pre-wrap;\n}\n";

// src/client/main.tsx
var inject = ["slots", "locale"];
function apply(ctx) {
  setHostLocale(ctx.locale);
  addStyles(ctx, shared_default);
  ctx.effect(guardDoubleClicks);
  registerImpact(ctx);
  registerDebug(ctx);
}
return module.exports } });
