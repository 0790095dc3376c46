// Help text and argument errors of the command line and `/impact`.
import type { Translated } from './lang.ts'

const en = {
  unknownOption: (option: string) => `Unknown option ${option}. --help lists the options.`,
  needsValue: (option: string) => `${option} needs a value. --help shows an example.`,
  takesNoValue: (option: string) => `${option} takes no value.`,
  invalidChoice: (option: string, value: string, choices: string) =>
    `${option} cannot be ${value}. Use one of: ${choices}.`,
  invalidDepth: (value: string) => `--depth cannot be ${value}. Use a whole number, such as 5.`,
  conflict: (firstOption: string, secondOption: string) =>
    `${firstOption} and ${secondOption} cannot be used together. Keep one.`,
  invalidRange: (argument: string) =>
    `${argument} is not a range of commits. Use A..B for two commits, or --base REF for all your work since a branch.`,
  unclosedQuote: (quote: string) => `The quote ${quote} is never closed. Add the closing quote.`,
  addUsage: 'A link needs a symbol and a title or a caller: add SYMBOL TITLE, or add SYMBOL --caller OTHER.',
  onlyWithAdd: '--caller belongs to add: add SYMBOL --caller OTHER.',
  linkSaved: (file: string) => `Saved the link in ${file}. Commit that file to share it.`,
  linkExists: (file: string) => `${file} already has this link.`,
  indexing: (indexedCount: number, total: number) => `Indexing ${indexedCount}/${total} files`,
  failedOn: (count: number, priority: string) =>
    `--fail-on: ${count} ${count === 1 ? 'entry ranks' : 'entries rank'} ${priority} or higher.`,
  failedCompare: (count: number) =>
    `--compare: ${count} ${count === 1 ? 'entry is' : 'entries are'} not in the saved checklist.`,
  internalError: (cause: string) => `No checklist, because of an unexpected error: ${cause}`,
  help: (command: string) => `Lists what to retest for a change.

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
`,
}

export const ARGUMENT_MESSAGES: Translated<typeof en> = {
  en,
  zh: {
    unknownOption: (option) => `未知选项 ${option}。可用 --help 查看全部选项。`,
    needsValue: (option) => `${option} 需要一个值。可用 --help 查看示例。`,
    takesNoValue: (option) => `${option} 不接受值。`,
    invalidChoice: (option, value, choices) => `${option} 不能是 ${value}。可选值：${choices}。`,
    invalidDepth: (value) => `--depth 不能是 ${value}。请使用整数，例如 5。`,
    conflict: (firstOption, secondOption) => `${firstOption} 和 ${secondOption} 不能同时使用，请只保留一个。`,
    invalidRange: (argument) =>
      `${argument} 不是提交范围。比较两个提交请用 A..B，查看分支以来的全部改动请用 --base REF。`,
    unclosedQuote: (quote) => `引号 ${quote} 没有闭合，请补上。`,
    addUsage: '手动影响点需要符号，以及标题或调用方：add 符号 标题，或 add 符号 --caller 调用方。',
    onlyWithAdd: '--caller 只能用于 add：add 符号 --caller 调用方。',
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
`,
  },
}
