// Runs other programs and waits for conditions.
import type { SpawnSyncOptions } from 'node:child_process'
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { spawnSync } from 'cross-spawn'

export const REPOSITORY_ROOT = resolve(import.meta.dirname, '../..')

/**
 * Runs `program` to completion and returns its stdout. Throws if `program` fails to start or exits with a
 * non-zero status.
 */
export function runProgramSync(
  program: string,
  args: readonly string[],
  options: SpawnSyncOptions = {},
): string {
  const result = spawnSync(program, [...args], { timeout: 600_000, ...options, encoding: 'utf8' })
  if (result.status === 0) return result.stdout
  const output = `${result.stdout ?? ''}${result.stderr ?? ''}`.slice(-2000)
  throw new Error(
    `${program} ${args.join(' ')}: ${result.error?.message ?? `exit ${result.status}\n${output}`}`,
  )
}

type Falsy = false | undefined | null | '' | 0

export async function waitUntil<T>(
  description: string,
  predicate: () => T | Falsy | Promise<T | Falsy>,
  timeoutMs = 60_000,
): Promise<T> {
  for (const deadlineMs = Date.now() + timeoutMs; Date.now() < deadlineMs; await sleep(50)) {
    const value = await predicate()
    if (value) return value
  }
  throw new Error(`Waited ${timeoutMs / 1000} s for ${description}.`)
}
