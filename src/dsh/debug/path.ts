// Queries the workspace's engine for the functions on the call path of an entry, a symbol or a stack trace.
import { join } from 'node:path'
import { redactText } from '../../base/redaction/secrets.ts'
import { findRecentCommits, RECENT_DAY_COUNT } from '../../debug/evidence/recent-commits.ts'
import { toCanonicalPath } from '../../debug/source/source-file.ts'
import type { ProbeRequest } from '../../debug/source/types.ts'
import { sanitizeLine } from '../../impact/formats/markup.ts'
import type { PlanStep } from '../../impact/traversal/debug-plan.ts'
import { describeError } from '../failures.ts'
import type { Services } from '../services.ts'

const PLAN_TIMEOUT_MS = 30_000

/**
 * Whether `text` contains a URL path, a file location or an identifier. If this returns false, callers skip the
 * call graph query to avoid waiting for indexing.
 */
export const hasCodeReference = (text: string): boolean =>
  /(?:^|\s)\/\w|[a-z][A-Z]|[a-zA-Z][._][a-zA-Z]|\w\(|^\w+$/.test(text)

interface PathQuery {
  /** The chat's workspace path as DSH reports it, with symlinks unresolved. */
  readonly cwd: string
  readonly root: string
  readonly target: string
  readonly signal: AbortSignal
}

/**
 * Finds the functions on the call path of `target`. Each returned `file` is relative to the workspace `root`
 * instead of the repository root.
 */
async function findPathSteps(
  { engines }: Services,
  { cwd, root, target, signal }: PathQuery,
): Promise<PlanStep[]> {
  const timeoutSignal = AbortSignal.any([signal, AbortSignal.timeout(PLAN_TIMEOUT_MS)])
  const plan = await engines.sendRequest(cwd, 'planDebugPath', { target }, timeoutSignal)
  return plan.steps.map((step) => ({
    ...step,
    file: toCanonicalPath(root, join(plan.root, step.file)),
  }))
}

export async function describePath(services: Services, query: PathQuery): Promise<string> {
  const steps = await findPathSteps(services, query).catch((error: unknown) => describeError(error, 'en'))
  if (typeof steps === 'string') return `No path from the call graph: ${steps}`
  if (steps.length === 0) return 'The call graph knows no entry, symbol or stack frame by those words.'
  const commits = await findRecentCommits(query.root, steps)
  const lines = steps.map((step) => {
    const commit = commits.get(step)
    const notes = [
      step.isChanged && 'changed in the uncommitted diff',
      commit && `commit ${commit.id} ${JSON.stringify(redactText(commit.subject).slice(0, 80))}`,
    ].filter(Boolean)
    return sanitizeLine(
      `- ${step.symbol} (${step.file}:${step.line})${notes.length > 0 ? `: ${notes.join('; ')}` : ''}`,
    )
  })
  return [
    `Functions on the path, with what touched them uncommitted or in the last ${RECENT_DAY_COUNT} days:`,
    ...lines,
    'dsh_debug_probe with `trace` puts a symbol probe on each of them.',
  ].join('\n')
}

export async function createTraceRequests(services: Services, query: PathQuery): Promise<ProbeRequest[]> {
  const steps = await findPathSteps(services, query)
  return steps.map(({ file, symbol }) => ({ file, symbol }))
}
