import {
  UserError
} from "./chunk-MMZ7CGHG.js";
import {
  spawnGit
} from "./chunk-NEUOHHKE.js";

// src/workspace/git/git.ts
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";

// src/contracts/messages/workspace.ts
var en = {
  noDirectory: (directory) => `The directory ${directory} does not exist. Open a project directory and try again.`,
  noGit: () => "git was not found. Install git, put it on PATH and try again.",
  notRepository: (directory) => `${directory} is not a git repository, so there is nothing to compare. Open a directory inside one, or run "git init" and commit.`,
  gitFailed: (directory, detail) => `git failed in ${directory} (${detail}). Run "git status" there and follow its advice.`,
  unknownRef: (ref, directory) => `"${ref}" is not a branch, tag or commit in ${directory}. Check the spelling, or run "git fetch".`,
  noMergeBase: (leftRef, rightRef, directory) => `"${leftRef}" and "${rightRef}" share no commit in ${directory}. In a shallow clone, run "git fetch --unshallow"; otherwise compare them with ${leftRef}..${rightRef}.`,
  missingTree: (commit, detail, command) => `This clone lacks the file list of commit ${commit} (${detail}). In a partial clone, fetch it with: ${command}`,
  noAddressSpace: () => 'The parser could not reserve memory, as address space is capped here. Lift "ulimit -v", or set NODE_OPTIONS=--disable-wasm-trap-handler.',
  tooManyFiles: (directory, count, limit) => `${directory} has ${count} files and the limit is ${limit}. Add generated directories to .gitignore, or open a smaller repository.`
};
var WORKSPACE_MESSAGES = {
  en,
  zh: {
    noDirectory: (directory) => `目录 ${directory} 不存在。请打开项目目录后重试。`,
    noGit: () => "找不到 git。请安装 git 并加入 PATH 后重试。",
    notRepository: (directory) => `${directory} 不是 git 仓库，没有可比较的内容。请打开仓库内的目录，或先运行 "git init" 并提交。`,
    gitFailed: (directory, detail) => `git 在 ${directory} 中执行失败（${detail}）。请在该目录运行 "git status" 并按提示处理。`,
    unknownRef: (ref, directory) => `${directory} 中没有名为 "${ref}" 的分支、标签或提交。请检查拼写，或运行 "git fetch"。`,
    noMergeBase: (leftRef, rightRef, directory) => `"${leftRef}" 与 "${rightRef}" 在 ${directory} 中没有共同的提交。如果是浅克隆，请运行 "git fetch --unshallow"；否则请用 ${leftRef}..${rightRef} 比较。`,
    missingTree: (commit, detail, command) => `此克隆缺少提交 ${commit} 的文件列表（${detail}）。如果是部分克隆，请运行以下命令获取：${command}`,
    noAddressSpace: () => '地址空间受限，解析器无法预留内存。请取消 "ulimit -v" 限制，或设置 NODE_OPTIONS=--disable-wasm-trap-handler。',
    tooManyFiles: (directory, count, limit) => `${directory} 有 ${count} 个文件，超过上限 ${limit}。请把生成的目录加入 .gitignore，或打开较小的仓库。`
  }
};

// src/workspace/git/git.ts
var GitCommandError = class extends UserError {
  detail;
  constructor(directory, stderr) {
    const detail = /^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? stderr.trim().split("\n")[0];
    super((lang) => WORKSPACE_MESSAGES[lang].gitFailed(directory, detail));
    this.detail = detail;
  }
};
var DEFAULT_SETTINGS = [
  "core.fsmonitor=",
  "core.hooksPath=/dev/null",
  "core.quotePath=false",
  "color.ui=false",
  "diff.autoRefreshIndex=false",
  "log.showSignature=false"
];
var DIFF_COMMANDS = /* @__PURE__ */ new Set(["diff", "diff-files", "diff-index", "diff-tree", "log", "show"]);
var WORK_TREE_COMMANDS = /* @__PURE__ */ new Set(["diff", "diff-files", "diff-index", "status", "blame"]);
var TRUSTED_WORKING_DIRECTORY = dirname(process.execPath);
var GIT_ENVIRONMENT = {
  GIT_OPTIONAL_LOCKS: "0",
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "",
  GIT_TERMINAL_PROMPT: "0",
  GIT_LITERAL_PATHSPECS: "1",
  LC_ALL: "C"
};
var spawner = spawnGit;
function setGitSpawner(newSpawner) {
  spawner = newSpawner;
}
async function runGit(directory, args, options = {}) {
  return (await runGitForBytes(directory, args, options)).toString();
}
async function tryRunGit(directory, args, options = {}) {
  try {
    return await runGit(directory, args, options);
  } catch (error) {
    if (error instanceof GitCommandError) return void 0;
    throw error;
  }
}
async function runGitForBytes(directory, args, options = {}) {
  const settings = options.settings ?? (WORK_TREE_COMMANDS.has(args[0]) ? await createFilterOverrides(directory, options) : []);
  const outputChunks = [];
  const { code, stderr } = await spawner(
    {
      args: buildGitArguments(directory, args, settings),
      cwd: TRUSTED_WORKING_DIRECTORY,
      env: buildGitEnvironment(settings, options.isSubmodule),
      input: options.input
    },
    options.onChunk ?? ((chunk) => outputChunks.push(chunk)),
    options.signal
  );
  if (code === 0) {
    options.onWarnings?.(stderr);
    return Buffer.concat(outputChunks);
  }
  if (code === "missing") throw new UserError((lang) => WORKSPACE_MESSAGES[lang].noGit());
  if (code === null)
    throw new UserError((lang) => WORKSPACE_MESSAGES[lang].gitFailed(directory, stderr || "stopped"));
  if (existsSync(directory)) throw new GitCommandError(directory, stderr);
  throw new UserError((lang) => WORKSPACE_MESSAGES[lang].noDirectory(directory));
}
function readBlobSync(directory, id) {
  try {
    return execFileSync("git", buildGitArguments(directory, ["cat-file", "blob", id], []), {
      cwd: TRUSTED_WORKING_DIRECTORY,
      env: buildGitEnvironment([]),
      maxBuffer: Infinity,
      stdio: ["ignore", "pipe", "ignore"],
      windowsHide: true
    });
  } catch {
    return void 0;
  }
}
async function createFilterOverrides(directory, { isSubmodule = false }) {
  const keys = await tryRunGit(directory, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."], {
    isSubmodule
  });
  const filterKeys = new Set(splitRecords(keys ?? "").map((key) => key.slice(0, key.lastIndexOf("."))));
  return [...filterKeys].flatMap((filterKey) => [
    `${filterKey}.clean=`,
    `${filterKey}.process=`,
    `${filterKey}.required=`
  ]);
}
function splitRecords(output) {
  return output.split("\0").slice(0, -1);
}
function buildGitArguments(directory, [command, ...commandArgs], settings) {
  const safetyFlags = DIFF_COMMANDS.has(command) ? ["--no-ext-diff", "--no-textconv"] : [];
  const configFlags = [...DEFAULT_SETTINGS, ...settings].flatMap((setting) => ["-c", setting]);
  return ["-C", resolve(directory), ...configFlags, command, ...safetyFlags, ...commandArgs];
}
function buildGitEnvironment(settings, isSubmodule = false) {
  const variables = { ...process.env, ...GIT_ENVIRONMENT };
  if (isSubmodule) for (const name of ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"]) delete variables[name];
  let configCount = Number(variables.GIT_CONFIG_COUNT ?? 0);
  for (const setting of settings.filter((candidate) => /=.*=$/s.test(candidate))) {
    variables[`GIT_CONFIG_KEY_${configCount}`] = setting.slice(0, -1);
    variables[`GIT_CONFIG_VALUE_${configCount}`] = "";
    variables.GIT_CONFIG_COUNT = String(++configCount);
  }
  return variables;
}

export {
  WORKSPACE_MESSAGES,
  GitCommandError,
  setGitSpawner,
  runGit,
  tryRunGit,
  runGitForBytes,
  readBlobSync,
  splitRecords
};
