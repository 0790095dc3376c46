// The causes of an incomplete checklist, each with its remedy.
import type { GapCause } from '../report.ts'
import type { Translated } from './lang.ts'

const en = {
  checkFailed: (option: string, gap: string) => `${option}: the checklist is incomplete. ${gap}`,
  fileList: (files: readonly string[], omittedCount: number) =>
    files.join(', ') + (omittedCount > 0 ? ` and ${omittedCount} more (--json lists all)` : ''),
  causes: {
    unmerged: (files) => `Unmerged: ${files}. Resolve the conflicts, then run "git add".`,
    'missing-object': (files, command) =>
      `This clone lacks the content of ${files}. To fetch it, run: ${command}`,
    unreadable: (files) => `Could not read ${files}. Check the file and directory permissions.`,
    'too-large': (files) =>
      `Too large to analyse: ${files}. Split the file, or add it to "ignore" in the config.`,
    unparsed: (files) =>
      `Could not parse ${files}. Fix the syntax, or add the file to "ignore" in the config.`,
    'analysis-failed': (files) => `The analysis failed in ${files}. Please report this.`,
  } satisfies Record<GapCause, (files: string, command: string) => string>,
}

const zh: typeof en = {
  checkFailed: (option, gap) => `${option}：清单不完整。${gap}`,
  fileList: (files, omittedCount) =>
    files.join('、') + (omittedCount > 0 ? ` 及另外 ${omittedCount} 个文件（--json 会全部列出）` : ''),
  causes: {
    unmerged: (files) => `尚未合并：${files}。请解决冲突后运行 "git add"。`,
    'missing-object': (files, command) => `此克隆缺少 ${files} 的内容。请运行以下命令获取：${command}`,
    unreadable: (files) => `无法读取 ${files}。请检查文件和目录的权限。`,
    'too-large': (files) => `文件过大，无法分析：${files}。请拆分文件，或将其加入配置的 "ignore"。`,
    unparsed: (files) => `无法解析 ${files}。请修正语法，或将该文件加入配置的 "ignore"。`,
    'analysis-failed': (files) => `分析 ${files} 时出错。请反馈此问题。`,
  },
}

export const GAP_MESSAGES: Translated<typeof en> = { en, zh }
