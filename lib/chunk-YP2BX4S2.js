import {
  collectFailures
} from "./chunk-FSLE4PCL.js";
import {
  GAP_CAUSES
} from "./chunk-7N2LF5E4.js";
import {
  deduplicate,
  groupBy
} from "./chunk-YFMUW6RF.js";

// src/contracts/messages/analysis.ts
var en = {
  unknownSymbol: (name) => `No symbol is named ${name}. Write NAME, Class.method or FILE:NAME, as it is in the code.`,
  syntaxError: (file, line) => `${file} has a syntax error at line ${line} (or is nested too deeply), so its changes were found by line and may be incomplete.`,
  probesPresent: (count, file) => `Debug probes are in ${count === 1 ? file : `${count} files, such as ${file}`}. They were left out of this checklist; remove them before you commit.`,
  skippedFiles: (count, file) => `${count === 1 ? `${file} was` : `${count} files, such as ${file}, were`} too large or could not be parsed, so chains through there are missing.`,
  stackOverflow: "code nested or chained too deeply",
  danglingLink: (name) => `The manual link for ${name} names a symbol that no longer exists. Correct or remove it in the config.`,
  analysisFailed: (locations, cause) => `The analysis failed in ${locations}: ${cause}. Entries or details that depend on that code may be missing. Please report this; DSH_IMPACT_STRICT=1 prints the stack.`,
  onScreens: (title, screens) => `${title} (on ${screens})`
};
var zh = {
  unknownSymbol: (name) => `找不到名为 ${name} 的符号。请按代码中的写法输入 NAME、Class.method 或 FILE:NAME。`,
  syntaxError: (file, line) => `${file} 第 ${line} 行有语法错误（或嵌套过深），其改动按行判断，结果可能不完整。`,
  probesPresent: (count, file) => `${count === 1 ? file : `${file} 等 ${count} 个文件`}中有调试探针。本清单已忽略它们，请在提交前移除。`,
  skippedFiles: (count, file) => `${count === 1 ? file : `${file} 等 ${count} 个文件`}过大或无法解析，经过其中的调用链会缺失。`,
  stackOverflow: "代码的嵌套或链式调用过深",
  danglingLink: (name) => `手动影响点 ${name} 指向的符号已不存在，请在配置中修改或删除。`,
  analysisFailed: (locations, cause) => `分析 ${locations} 时出错：${cause}。依赖这些代码的入口或详情可能缺失。请反馈此问题；设置 DSH_IMPACT_STRICT=1 可输出调用栈。`,
  onScreens: (title, screens) => `${title}（位于 ${screens}）`
};
var ANALYSIS_MESSAGES = { en, zh };

// src/contracts/messages/gaps.ts
var en2 = {
  checkFailed: (option, gap) => `${option}: the checklist is incomplete. ${gap}`,
  fileList: (files, omittedCount) => files.join(", ") + (omittedCount > 0 ? ` and ${omittedCount} more (--json lists all)` : ""),
  causes: {
    unmerged: (files) => `Unmerged: ${files}. Resolve the conflicts, then run "git add".`,
    "missing-object": (files, command) => `This clone lacks the content of ${files}. To fetch it, run: ${command}`,
    unreadable: (files) => `Could not read ${files}. Check the file and directory permissions.`,
    "too-large": (files) => `Too large to analyse: ${files}. Split the file, or add it to "ignore" in the config.`,
    unparsed: (files) => `Could not parse ${files}. Fix the syntax, or add the file to "ignore" in the config.`,
    "analysis-failed": (files) => `The analysis failed in ${files}. Please report this.`
  }
};
var zh2 = {
  checkFailed: (option, gap) => `${option}：清单不完整。${gap}`,
  fileList: (files, omittedCount) => files.join("、") + (omittedCount > 0 ? ` 及另外 ${omittedCount} 个文件（--json 会全部列出）` : ""),
  causes: {
    unmerged: (files) => `尚未合并：${files}。请解决冲突后运行 "git add"。`,
    "missing-object": (files, command) => `此克隆缺少 ${files} 的内容。请运行以下命令获取：${command}`,
    unreadable: (files) => `无法读取 ${files}。请检查文件和目录的权限。`,
    "too-large": (files) => `文件过大，无法分析：${files}。请拆分文件，或将其加入配置的 "ignore"。`,
    unparsed: (files) => `无法解析 ${files}。请修正语法，或将该文件加入配置的 "ignore"。`,
    "analysis-failed": (files) => `分析 ${files} 时出错。请反馈此问题。`
  }
};
var GAP_MESSAGES = { en: en2, zh: zh2 };

// src/impact/report/gaps.ts
var MAX_LISTED_FILES = 10;
function normalizeGaps(gaps) {
  const gapsByKey = new Map(
    gaps.map((gap) => [`${GAP_CAUSES.indexOf(gap.cause)}\0${gap.file}\0${gap.detail}`, gap])
  );
  return [...gapsByKey.keys()].toSorted().map((key) => gapsByKey.get(key));
}
function formatGaps(gaps, lang) {
  const messages = GAP_MESSAGES[lang];
  return GAP_CAUSES.flatMap((cause) => {
    const matchingGaps = gaps.filter((gap) => gap.cause === cause);
    if (matchingGaps.length === 0) return [];
    const names = [...new Set(matchingGaps.flatMap(({ file, detail }) => file ?? detail ?? []))];
    const commands = [...new Set(matchingGaps.flatMap(({ detail }) => detail ?? []))];
    const fileList = messages.fileList(names.slice(0, MAX_LISTED_FILES), names.length - MAX_LISTED_FILES);
    return messages.causes[cause](fileList, commands.join("; "));
  });
}

// src/impact/report/failure-warnings.ts
var MAX_LISTED_LOCATIONS = 10;
function reportFailures(lang, runStage) {
  const { result, failures } = collectFailures(runStage);
  if (failures.length === 0) return result;
  const gaps = failures.map(({ file, framework }) => ({
    cause: "analysis-failed",
    ...file ? { file } : { detail: framework }
  }));
  return {
    ...result,
    incomplete: normalizeGaps([...result.incomplete ?? [], ...gaps]),
    warnings: [...formatWarnings(failures, lang), ...result.warnings]
  };
}
function formatWarnings(failures, lang) {
  const messages = ANALYSIS_MESSAGES[lang];
  const formatCause = ({ error }) => {
    if (error instanceof RangeError && error.message.includes("call stack")) return messages.stackOverflow;
    return error instanceof Error ? error.name : typeof error;
  };
  return [...groupBy(failures, formatCause)].map(([cause, group]) => {
    const locations = deduplicate(
      group.map(
        ({ file, framework }) => file && framework ? `${file} (${framework})` : file ?? framework
      )
    ).toSorted();
    const listedLocations = locations.slice(0, MAX_LISTED_LOCATIONS);
    return messages.analysisFailed(
      GAP_MESSAGES[lang].fileList(listedLocations, locations.length - listedLocations.length),
      cause
    );
  });
}

export {
  GAP_MESSAGES,
  normalizeGaps,
  formatGaps,
  ANALYSIS_MESSAGES,
  reportFailures
};
