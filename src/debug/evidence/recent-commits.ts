// Finds the recent commits that changed the functions on a call path.
import { basename, dirname, resolve } from 'node:path'
import { groupBy } from '../../base/collections.ts'
import { tryRunGit } from '../../workspace/git/git.ts'

export const RECENT_DAY_COUNT = 30
const MAX_FILE_COUNT = 30

export interface Span {
  readonly file: string
  readonly line: number
  readonly endLine: number
}

export interface Commit {
  readonly id: string
  readonly time: number
  readonly subject: string
}

/** Finds the line ranges of `path` that recent commits changed. Ignores a root commit, which adds every line. */
async function findRecentLines(path: string): Promise<(Omit<Span, 'file'> & { commit: Commit })[]> {
  const args = [
    'blame',
    '--incremental',
    '--no-textconv',
    '-w',
    `--since=${RECENT_DAY_COUNT}.days`,
    '--',
    basename(path),
  ]
  const output = (await tryRunGit(dirname(path), args).catch(() => '')) ?? ''
  const commits = new Map<string, Commit | undefined>()
  return [...output.matchAll(/^([\da-f]{40,}) \d+ (\d+) (\d+)\n([^]*?)^filename /gm)].flatMap(
    ([, id = '', start, count, headers = '']) => {
      if (!commits.has(id)) {
        const time = Number(/^committer-time (\d+)/m.exec(headers)?.[1]) * 1000
        const subject = /^summary (.*)/m.exec(headers)?.[1] ?? ''
        const isRecent = !/^boundary$/m.test(headers) && /[^0]/.test(id)
        commits.set(id, isRecent ? { id: id.slice(0, 8), time, subject } : undefined)
      }
      const commit = commits.get(id)
      return commit ? { line: Number(start), endLine: Number(start) + Number(count) - 1, commit } : []
    },
  )
}

/**
 * Finds the newest recent commit that changed each of `spans`. The result omits spans that no recent commit
 * changed.
 */
export async function findRecentCommits(root: string, spans: readonly Span[]): Promise<Map<Span, Commit>> {
  const newestCommits = new Map<Span, Commit>()
  const files = [...groupBy(spans, (span) => span.file)].slice(0, MAX_FILE_COUNT)
  await Promise.all(
    files.map(async ([file, fileSpans]) => {
      for (const { line, endLine, commit } of await findRecentLines(resolve(root, file))) {
        for (const span of fileSpans.filter(
          (candidate) => candidate.line <= endLine && line <= candidate.endLine,
        )) {
          if (commit.time > (newestCommits.get(span)?.time ?? 0)) newestCommits.set(span, commit)
        }
      }
    }),
  )
  return newestCommits
}
