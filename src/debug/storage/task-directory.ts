// Creates and removes a task's private directory, which contains its logs, runtime files and notes.
import { lstatSync, mkdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import { UserError } from '../../contracts/user-error.ts'
import { createRuntimeFiles } from '../runtime/stubs.ts'
import { getErrorCode, resolveRealPath } from '../source/source-file.ts'
import type { Task } from '../task/task.ts'

export interface TaskPaths {
  readonly runtime: string
  readonly spool: string
  readonly notes: string
  getLogPath(round: number): string
}

export const getTaskPaths = (directory: string): TaskPaths => ({
  runtime: join(directory, 'runtime'),
  spool: join(directory, 'spool.jsonl'),
  notes: join(directory, 'notes.md'),
  getLogPath: (round: number): string => join(directory, `round-${round}.jsonl`),
})

const isFallback = (baseDirectory: string): boolean => basename(baseDirectory) === 'debug-mode'

/**
 * Creates the directory `path` with mode 0700. Throws `EPERM` if `path` is a symlink or has a different owner,
 * because another user can create the path first in a shared temp directory.
 */
function ensurePrivateDirectory(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 })
  const stats = lstatSync(path)
  if (!stats.isDirectory() || (process.getuid && stats.uid !== process.getuid())) {
    throw Object.assign(new Error(`Expected ${path} to be a directory owned by the current user`), {
      code: 'EPERM',
    })
  }
}

/** Creates `directory` and writes the runtime files for `url`. Also restores a directory that was deleted. */
export function populateTaskDirectory(directory: string, url: string): void {
  const tasksDirectory = dirname(directory)
  const baseDirectory = dirname(tasksDirectory)
  const paths = getTaskPaths(directory)
  if (isFallback(baseDirectory)) ensurePrivateDirectory(dirname(baseDirectory))
  for (const path of [baseDirectory, tasksDirectory, directory, paths.runtime]) ensurePrivateDirectory(path)
  writeFileSync(join(directory, '.gitignore'), '*\n')
  const files = createRuntimeFiles({ url, ...paths })
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(paths.runtime, name), text, { mode: 0o600 })
  }
}

export interface TaskDirectoryOptions {
  readonly root: string
  readonly label: string
  readonly url: string
  readonly tempDir?: string
  readonly canWrite: (path: string) => boolean
}

export function createTaskDirectory(options: TaskDirectoryOptions): Pick<Task, 'folder' | 'isInWorkspace'> {
  const tempDirectory = resolve(options.root, options.tempDir || process.env.DSH_DEBUG_MODE_TMP || tmpdir())
  const fallbackDirectory = join(options.root, '.dsh', 'debug-mode')
  // The agent chooses `tempDir`, so the sandbox policy applies to it.
  const isAllowed = (path: string): boolean => options.canWrite(resolveRealPath(path))
  const preferredDirectories =
    options.tempDir && !isAllowed(tempDirectory) ? [] : [join(tempDirectory, 'dsh-debug-mode')]
  let cause = preferredDirectories.length > 0 ? '' : 'sandbox'
  for (const baseDirectory of [
    ...preferredDirectories,
    ...(isAllowed(fallbackDirectory) ? [fallbackDirectory] : []),
  ]) {
    const directory = join(baseDirectory, 'tasks', options.label)
    try {
      populateTaskDirectory(directory, options.url)
      return { folder: directory, isInWorkspace: baseDirectory === fallbackDirectory }
    } catch (error) {
      cause ||= getErrorCode(error)
      removeTaskDirectory(directory)
    }
  }
  throw new UserError((lang) => DEBUG_MESSAGES[lang].noDirectory(tempDirectory, cause))
}

export function removeTaskDirectory(directory: string): void {
  const tasksDirectory = dirname(directory)
  const baseDirectory = dirname(tasksDirectory)
  try {
    rmSync(directory, { recursive: true, force: true, maxRetries: 3 })
    if (isFallback(baseDirectory))
      for (const path of [tasksDirectory, baseDirectory, dirname(baseDirectory)]) rmdirSync(path)
  } catch {
    // Ignores a non-empty parent directory or a permission error, so that the task can still close.
  }
}

export function writeNotes(task: Task): void {
  const rounds = task.rounds.flatMap(({ plan, report }, index) => [
    `## Round ${index + 1}`,
    plan && `Plan: ${plan}`,
    report?.headline,
    report?.analysis,
    report?.steps.map((text, stepIndex) => `${stepIndex + 1}. ${text}`).join('\n'),
  ])
  const fallbackWarning = task.isInWorkspace && DEBUG_MESSAGES.en.warning.inWorkspace(task.folder)
  const parts = [`# Debug task ${task.label}`, task.goal, fallbackWarning, ...rounds]
  writeFileSync(getTaskPaths(task.folder).notes, `${parts.filter(Boolean).join('\n\n')}\n`, { mode: 0o600 })
}
