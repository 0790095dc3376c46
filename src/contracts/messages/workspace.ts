// Errors that prevent reading a workspace.
import type { Translated } from './lang.ts'

const en = {
  noDirectory: (directory: string) =>
    `The directory ${directory} does not exist. Open a project directory and try again.`,
  noGit: () => 'git was not found. Install git, put it on PATH and try again.',
  notRepository: (directory: string) =>
    `${directory} is not a git repository, so there is nothing to compare. Open a directory inside one, or run "git init" and commit.`,
  gitFailed: (directory: string, detail: string) =>
    `git failed in ${directory} (${detail}). Run "git status" there and follow its advice.`,
  unknownRef: (ref: string, directory: string) =>
    `"${ref}" is not a branch, tag or commit in ${directory}. Check the spelling, or run "git fetch".`,
  noMergeBase: (leftRef: string, rightRef: string, directory: string) =>
    `"${leftRef}" and "${rightRef}" share no commit in ${directory}. In a shallow clone, run "git fetch --unshallow"; otherwise compare them with ${leftRef}..${rightRef}.`,
  missingTree: (commit: string, detail: string, command: string) =>
    `This clone lacks the file list of commit ${commit} (${detail}). In a partial clone, fetch it with: ${command}`,
  noAddressSpace: () =>
    'The parser could not reserve memory, as address space is capped here. Lift "ulimit -v", or set NODE_OPTIONS=--disable-wasm-trap-handler.',
  tooManyFiles: (directory: string, count: number, limit: number) =>
    `${directory} has ${count} files and the limit is ${limit}. Add generated directories to .gitignore, or open a smaller repository.`,
}

export const WORKSPACE_MESSAGES: Translated<typeof en> = {
  en,
  zh: {
    noDirectory: (directory) => `目录 ${directory} 不存在。请打开项目目录后重试。`,
    noGit: () => '找不到 git。请安装 git 并加入 PATH 后重试。',
    notRepository: (directory) =>
      `${directory} 不是 git 仓库，没有可比较的内容。请打开仓库内的目录，或先运行 "git init" 并提交。`,
    gitFailed: (directory, detail) =>
      `git 在 ${directory} 中执行失败（${detail}）。请在该目录运行 "git status" 并按提示处理。`,
    unknownRef: (ref, directory) =>
      `${directory} 中没有名为 "${ref}" 的分支、标签或提交。请检查拼写，或运行 "git fetch"。`,
    noMergeBase: (leftRef, rightRef, directory) =>
      `"${leftRef}" 与 "${rightRef}" 在 ${directory} 中没有共同的提交。如果是浅克隆，请运行 "git fetch --unshallow"；否则请用 ${leftRef}..${rightRef} 比较。`,
    missingTree: (commit, detail, command) =>
      `此克隆缺少提交 ${commit} 的文件列表（${detail}）。如果是部分克隆，请运行以下命令获取：${command}`,
    noAddressSpace: () =>
      '地址空间受限，解析器无法预留内存。请取消 "ulimit -v" 限制，或设置 NODE_OPTIONS=--disable-wasm-trap-handler。',
    tooManyFiles: (directory, count, limit) =>
      `${directory} 有 ${count} 个文件，超过上限 ${limit}。请把生成的目录加入 .gitignore，或打开较小的仓库。`,
  },
}
