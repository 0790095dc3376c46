// Determines which changes the tests executed, from coverage that may have been measured on another machine.
import { dirname, join, posix, relative, resolve, sep } from 'node:path'
import { groupBy } from '../../base/collections.ts'
import { isCodeLanguage } from '../../languages/file-types.ts'
import type { Snapshot } from '../../workspace/snapshot.ts'
import { readCoverageFile, type FileCoverage } from '../inputs/coverage-file.ts'
import { createInputError } from '../inputs/read.ts'
import type { ChangeFinding } from '../traversal/findings.ts'

export interface Coverage {
  /**
   * Whether the tests executed `change`. Returns undefined for a change that coverage cannot measure: deleted
   * code, a type, or data.
   */
  isCovered(change: ChangeFinding): boolean | undefined
  hasFile(file: string): boolean
}

/** Reads and merges the coverage files `names`, which are relative to `cwd`. */
export function readCoverage(
  names: readonly string[],
  cwd: string,
  root: string,
  snapshot: Snapshot,
): Coverage {
  const filesByName = groupBy(snapshot.files, (file) => posix.basename(file))
  const lineCoverageByFile = new Map<string, Map<number, boolean>>()
  const getRelativePath = (path: string): string => relative(root, path).replaceAll(sep, '/')
  for (const name of names) {
    const path = resolve(cwd, name)
    const directory = getRelativePath(dirname(path))
    let hasRepositoryFile = false
    for (const fileCoverage of readCoverageFile(path, name)) {
      const isLocal = fileCoverage.path.startsWith(join(root, sep))
      const file = isLocal
        ? getRelativePath(fileCoverage.path)
        : resolveCoveragePath(fileCoverage, directory, filesByName)
      if (file === undefined || !snapshot.hasFile(file)) continue
      hasRepositoryFile = true
      const lines = lineCoverageByFile.get(file) ?? new Map<number, boolean>()
      for (const [line, isExecuted] of fileCoverage.lines)
        lines.set(line, isExecuted || lines.get(line) === true)
      lineCoverageByFile.set(file, lines)
    }
    if (!hasRepositoryFile) throw createInputError((messages) => messages.unrelatedCoverage(name))
  }
  return {
    isCovered: (change) => isChangeCovered(change, lineCoverageByFile.get(change.file)),
    hasFile: (file) => lineCoverageByFile.has(file),
  }
}

function countCommonPrefix(left: readonly string[], right: readonly string[]): number {
  const mismatchIndex = left.findIndex((part, index) => part !== right[index])
  return mismatchIndex < 0 ? left.length : mismatchIndex
}

/**
 * Resolves `fileCoverage.path` to the repository file with the longest common path suffix. One of the two paths
 * must be a suffix of the other. `directory` contains the coverage report. In a tie, the file nearest to
 * `directory` is chosen, since a report is stored inside the measured package.
 */
function resolveCoveragePath(
  fileCoverage: FileCoverage,
  directory: string,
  filesByName: ReadonlyMap<string, string[]>,
): string | undefined {
  const getReversedSegments = (path: string): string[] =>
    path
      .split(/[\\/]/)
      .filter((part) => !/^\.{0,2}$/.test(part))
      .reverse()
  const reportedSegments = getReversedSegments(fileCoverage.path)
  if (reportedSegments.includes('node_modules') || reportedSegments.includes('site-packages'))
    return undefined
  const rootedPaths = fileCoverage.roots.map((root) => [...reportedSegments, ...getReversedSegments(root)])
  const candidates = (filesByName.get(reportedSegments[0] ?? '') ?? []).flatMap((file) => {
    const parts = getReversedSegments(file)
    const commonCount = countCommonPrefix(parts, reportedSegments)
    if (commonCount < Math.min(parts.length, reportedSegments.length)) return []
    const suffixLength = Math.max(commonCount, ...rootedPaths.map((path) => countCommonPrefix(parts, path)))
    return {
      file,
      suffixLength,
      proximity: countCommonPrefix(directory.split('/'), file.split('/')),
      unmatchedCount: parts.length - suffixLength,
    }
  })
  return candidates.sort(
    (a, b) =>
      b.suffixLength - a.suffixLength || b.proximity - a.proximity || a.unmatchedCount - b.unmatchedCount,
  )[0]?.file
}

/** Whether every executable changed line was executed. Returns undefined if the change cannot be measured. */
function isChangeCovered(
  { after, lines }: ChangeFinding,
  lineCoverage: ReadonlyMap<number, boolean> | undefined,
): boolean | undefined {
  if (!after || after.symbol.kind === 'type' || !isCodeLanguage(after.facts.language)) return undefined
  if (!lineCoverage) return false
  const { kind, line, start, end } = after.symbol
  const symbolLines = Array.from({ length: end - start + 1 }, (_, offset) => start + offset)
  const executableLines = symbolLines.filter((lineNumber) => lineCoverage.has(lineNumber))
  // Exclude a function's declaration line. That line is executed when the module loads, even if the function is
  // never called.
  const bodyLines = executableLines.filter((lineNumber) => lineNumber > line)
  const relevantLines = kind === 'function' && bodyLines.length > 0 ? bodyLines : executableLines
  if (relevantLines.length === 0)
    return kind === 'function' ? undefined : [...lineCoverage.values()].includes(true)
  const changedLines = new Set(lines)
  const changedExecutableLines = relevantLines.filter((lineNumber) => changedLines.has(lineNumber))
  if (changedExecutableLines.length > 0)
    return changedExecutableLines.every((lineNumber) => lineCoverage.get(lineNumber))
  // Use the nearest preceding executable line, since coverage tools record a multi-line statement at its first
  // line.
  const statementLines = lines.flatMap(
    (lineNumber) => relevantLines.findLast((candidate) => candidate < lineNumber) ?? [],
  )
  return statementLines.length > 0
    ? statementLines.every((lineNumber) => lineCoverage.get(lineNumber))
    : relevantLines.some((lineNumber) => lineCoverage.get(lineNumber))
}
