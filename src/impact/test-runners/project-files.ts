// Snapshot queries that determine a test file's runner and working directory.
import { posix } from 'node:path'
import { FRAMEWORK_PLUGINS } from '../../frameworks/plugins.ts'
import { createProgram } from '../../graph/create-program.ts'
import type { Program } from '../../semantic/model/program.ts'
import type { Snapshot } from '../../workspace/snapshot.ts'

/**
 * The invocation that runs one test file. Runs with the same `directory`, `program` and `options` are merged
 * into one command.
 */
export interface TestRun {
  readonly directory: string
  readonly program: string
  /** Arguments that precede `args` and need quoting. */
  readonly options?: readonly string[]
  readonly args: readonly string[]
  /** If set, the `args` of all runs are joined with commas and appended to this prefix. */
  readonly listPrefix?: string
}

export class ProjectFiles {
  readonly program: Program
  readonly #isWindows: boolean
  readonly #textCache = new Map<string, string>()

  constructor(snapshot: Snapshot, isWindows: boolean) {
    this.program = createProgram(snapshot, FRAMEWORK_PLUGINS)
    this.#isWindows = isWindows
  }

  /** Returns the ancestor directories of `file` that contain one of `names`, nearest first. */
  findDirectories(file: string, ...names: string[]): string[] {
    const directory = posix.dirname(file)
    const matchingDirectories = names.some((name) =>
      this.program.snapshot.hasFile(posix.join(directory, name)),
    )
      ? [directory]
      : []
    return directory === '.'
      ? matchingDirectories
      : [...matchingDirectories, ...this.findDirectories(directory, ...names)]
  }

  /** Returns the text of the file `name` in `directory`, or an empty string if the file does not exist. */
  readText(directory: string, name: string): string {
    const file = posix.join(directory, name)
    if (!this.#textCache.has(file)) this.#textCache.set(file, this.program.snapshot.getText(file) ?? '')
    return this.#textCache.get(file)!
  }

  /**
   * Returns the command that starts a build tool. The command is the wrapper script `wrapperName`, such as
   * `mvnw`, if `directory` contains that script. Otherwise the command is `installedProgram`.
   */
  getBuildTool(directory: string, wrapperName: string, installedProgram: string): string {
    if (!this.program.snapshot.hasFile(posix.join(directory, wrapperName))) return installedProgram
    return this.#isWindows ? `.\\${wrapperName}` : `./${wrapperName}`
  }

  hasImport(file: string, module: string): boolean {
    return this.program.snapshot.getFacts(file)?.imports.some(({ from }) => from === module) ?? false
  }
}

/**
 * Prefixes `path` with `./` if it starts with `-` or `@`, so that it is not parsed as an option or an argument
 * file.
 */
export const formatPathArgument = (path: string): string => (/^[-@]/.test(path) ? `./${path}` : path)

export const getRelativePath = (directory: string, file: string): string =>
  directory === '.' ? file : file.slice(directory.length + 1)
