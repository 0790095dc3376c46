// Spawns git and streams its stdout.
import { spawn } from 'node:child_process'

export interface GitCommand {
  readonly args: readonly string[]
  readonly cwd: string
  readonly env: NodeJS.ProcessEnv
  readonly input: string | undefined
}

export interface GitExitStatus {
  /** The exit code: null if git was killed, and `missing` if git is not installed. */
  readonly code: number | null | 'missing'
  readonly stderr: string
}

export type GitSpawner = (
  command: GitCommand,
  onChunk: (chunk: Buffer) => void,
  signal?: AbortSignal,
) => Promise<GitExitStatus>

export const spawnGit: GitSpawner = ({ args, cwd, env, input }, onChunk, signal) =>
  new Promise((resolve, reject) => {
    const child = spawn('git', args, {
      cwd,
      env,
      signal,
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
      windowsHide: true,
    })
    let stderr = ''
    child.stdout!.on('data', onChunk)
    child.stderr!.on('data', (chunk: Buffer) => (stderr += chunk))
    // Errors on stdin are ignored: if git exits before reading its input, the exit code reports the cause.
    child.stdin?.on('error', () => {}).end(input)
    child.on('error', (error: NodeJS.ErrnoException) =>
      error.code === 'ENOENT' ? resolve({ code: 'missing', stderr }) : reject(error),
    )
    child.on('close', (code) => resolve({ code, stderr }))
  })
