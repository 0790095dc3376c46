// Warnings and errors of the analysis.
import type { Translated } from './lang.ts'

const en = {
  unknownSymbol: (name: string) =>
    `No symbol is named ${name}. Write NAME, Class.method or FILE:NAME, as it is in the code.`,
  syntaxError: (file: string, line: number) =>
    `${file} has a syntax error at line ${line} (or is nested too deeply), so its changes were found by line and may be incomplete.`,
  probesPresent: (count: number, file: string) =>
    `Debug probes are in ${count === 1 ? file : `${count} files, such as ${file}`}. They were left out of this checklist; remove them before you commit.`,
  skippedFiles: (count: number, file: string) =>
    `${count === 1 ? `${file} was` : `${count} files, such as ${file}, were`} too large or could not be parsed, so chains through there are missing.`,
  stackOverflow: 'code nested or chained too deeply',
  danglingLink: (name: string) =>
    `The manual link for ${name} names a symbol that no longer exists. Correct or remove it in the config.`,
  analysisFailed: (locations: string, cause: string) =>
    `The analysis failed in ${locations}: ${cause}. Entries or details that depend on that code may be missing. Please report this; DSH_IMPACT_STRICT=1 prints the stack.`,
  onScreens: (title: string, screens: string) => `${title} (on ${screens})`,
}

const zh: typeof en = {
  unknownSymbol: (name) =>
    `找不到名为 ${name} 的符号。请按代码中的写法输入 NAME、Class.method 或 FILE:NAME。`,
  syntaxError: (file, line) =>
    `${file} 第 ${line} 行有语法错误（或嵌套过深），其改动按行判断，结果可能不完整。`,
  probesPresent: (count, file) =>
    `${count === 1 ? file : `${file} 等 ${count} 个文件`}中有调试探针。本清单已忽略它们，请在提交前移除。`,
  skippedFiles: (count, file) =>
    `${count === 1 ? file : `${file} 等 ${count} 个文件`}过大或无法解析，经过其中的调用链会缺失。`,
  stackOverflow: '代码的嵌套或链式调用过深',
  danglingLink: (name) => `手动影响点 ${name} 指向的符号已不存在，请在配置中修改或删除。`,
  analysisFailed: (locations, cause) =>
    `分析 ${locations} 时出错：${cause}。依赖这些代码的入口或详情可能缺失。请反馈此问题；设置 DSH_IMPACT_STRICT=1 可输出调用栈。`,
  onScreens: (title, screens) => `${title}（位于 ${screens}）`,
}

export const ANALYSIS_MESSAGES: Translated<typeof en> = { en, zh }
