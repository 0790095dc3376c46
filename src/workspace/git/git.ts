// Runs read-only git commands. The commands do not start repository-configured programs, fetch objects or acquire
// locks.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { WORKSPACE_MESSAGES } from '../../contracts/messages/workspace.ts'
import { UserError } from '../../contracts/user-error.ts'
import { spawnGit, type GitSpawner } from './spawner.ts'

export interface GitOptions {
  readonly input?: string
  readonly signal?: AbortSignal | undefined
  /** Additional `key=value` git settings. */
  readonly settings?: readonly string[]
  /**
   * Whether the command runs in a submodule. If true, `GIT_DIR`, `GIT_WORK_TREE` and `GIT_INDEX_FILE` are unset,
   * because a git hook inherits their values from the parent repository.
   */
  readonly isSubmodule?: boolean
  /** Receives each chunk of stdout. If set, the output is not buffered. */
  readonly onChunk?: (chunk: Buffer) => void
  /** Receives the stderr of a command that succeeded. */
  readonly onWarnings?: (stderr: string) => void
}

/** Thrown when git exits with a non-zero code. */
export class GitCommandError extends UserError {
  readonly detail: string

  constructor(directory: string, stderr: string) {
    const detail = /^(?:fatal|error): (.*)/m.exec(stderr)?.[1] ?? stderr.trim().split('\n')[0]!
    super((lang) => WORKSPACE_MESSAGES[lang].gitFailed(directory, detail))
    this.detail = detail
  }
}

const DEFAULT_SETTINGS = [
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'core.quotePath=false',
  'color.ui=false',
  'diff.autoRefreshIndex=false',
  'log.showSignature=false',
]
const DIFF_COMMANDS = new Set(['diff', 'diff-files', 'diff-index', 'diff-tree', 'log', 'show'])
/** These commands may run the repository's filters on work-tree files. */
const WORK_TREE_COMMANDS = new Set(['diff', 'diff-files', 'diff-index', 'status', 'blame'])

/**
 * The working directory of git processes. The repository is not used, because it could contain a malicious
 * git.exe and Windows searches the working directory for executables first.
 */
const TRUSTED_WORKING_DIRECTORY = dirname(process.execPath)

const GIT_ENVIRONMENT = {
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: '',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LITERAL_PATHSPECS: '1',
  LC_ALL: 'C',
}

let spawner = spawnGit

export function setGitSpawner(newSpawner: GitSpawner): void {
  spawner = newSpawner
}

/**
 * Runs a read-only git command in `directory` and returns its stdout. In `args`, put user input after `--` or
 * `--end-of-options`.
 */
export async function runGit(
  directory: string,
  args: readonly string[],
  options: GitOptions = {},
): Promise<string> {
  return (await runGitForBytes(directory, args, options)).toString()
}

/**
 * Like `runGit`, but returns undefined if git exits with a non-zero code. Typical causes are an unknown commit,
 * a search without a match, and a directory that is not a repository.
 */
export async function tryRunGit(
  directory: string,
  args: readonly string[],
  options: GitOptions = {},
): Promise<string | undefined> {
  try {
    return await runGit(directory, args, options)
  } catch (error) {
    if (error instanceof GitCommandError) return undefined
    throw error
  }
}

export async function runGitForBytes(
  directory: string,
  args: readonly string[],
  options: GitOptions = {},
): Promise<Buffer> {
  const settings =
    options.settings ??
    (WORK_TREE_COMMANDS.has(args[0]!) ? await createFilterOverrides(directory, options) : [])
  const outputChunks: Buffer[] = []
  const { code, stderr } = await spawner(
    {
      args: buildGitArguments(directory, args, settings),
      cwd: TRUSTED_WORKING_DIRECTORY,
      env: buildGitEnvironment(settings, options.isSubmodule),
      input: options.input,
    },
    options.onChunk ?? ((chunk) => outputChunks.push(chunk)),
    options.signal,
  )
  if (code === 0) {
    options.onWarnings?.(stderr)
    return Buffer.concat(outputChunks)
  }
  if (code === 'missing') throw new UserError((lang) => WORKSPACE_MESSAGES[lang].noGit())
  // If git was killed, throw a plain `UserError`. `createFilterOverrides` would interpret a `GitCommandError` as
  // "no filters are configured".
  if (code === null)
    throw new UserError((lang) => WORKSPACE_MESSAGES[lang].gitFailed(directory, stderr || 'stopped'))
  if (existsSync(directory)) throw new GitCommandError(directory, stderr)
  throw new UserError((lang) => WORKSPACE_MESSAGES[lang].noDirectory(directory))
}

/** Reads the blob `id` synchronously. Returns undefined on any failure. */
export function readBlobSync(directory: string, id: string): Buffer | undefined {
  try {
    return execFileSync('git', buildGitArguments(directory, ['cat-file', 'blob', id], []), {
      cwd: TRUSTED_WORKING_DIRECTORY,
      env: buildGitEnvironment([]),
      maxBuffer: Infinity,
      stdio: ['ignore', 'pipe', 'ignore'],
      windowsHide: true,
    })
  } catch {
    return undefined
  }
}

/** Returns the settings that disable each filter in git's configuration. */
async function createFilterOverrides(
  directory: string,
  { isSubmodule = false }: GitOptions,
): Promise<string[]> {
  const keys = await tryRunGit(directory, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.'], {
    isSubmodule,
  })
  const filterKeys = new Set(splitRecords(keys ?? '').map((key) => key.slice(0, key.lastIndexOf('.'))))
  return [...filterKeys].flatMap((filterKey) => [
    `${filterKey}.clean=`,
    `${filterKey}.process=`,
    `${filterKey}.required=`,
  ])
}

/** Splits the NUL-terminated `output` of a command that was run with `-z`. */
export function splitRecords(output: string): string[] {
  return output.split('\0').slice(0, -1)
}

function buildGitArguments(
  directory: string,
  [command, ...commandArgs]: readonly string[],
  settings: readonly string[],
): string[] {
  const safetyFlags = DIFF_COMMANDS.has(command!) ? ['--no-ext-diff', '--no-textconv'] : []
  const configFlags = [...DEFAULT_SETTINGS, ...settings].flatMap((setting) => ['-c', setting])
  return ['-C', resolve(directory), ...configFlags, command!, ...safetyFlags, ...commandArgs]
}

function buildGitEnvironment(settings: readonly string[], isSubmodule = false): NodeJS.ProcessEnv {
  const variables: NodeJS.ProcessEnv = { ...process.env, ...GIT_ENVIRONMENT }
  if (isSubmodule) for (const name of ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE']) delete variables[name]
  // A filter whose name contains `=` is disabled through environment variables, because `-c` cannot express such a
  // key.
  let configCount = Number(variables.GIT_CONFIG_COUNT ?? 0)
  for (const setting of settings.filter((candidate) => /=.*=$/s.test(candidate))) {
    variables[`GIT_CONFIG_KEY_${configCount}`] = setting.slice(0, -1)
    variables[`GIT_CONFIG_VALUE_${configCount}`] = ''
    variables.GIT_CONFIG_COUNT = String(++configCount)
  }
  return variables
}
