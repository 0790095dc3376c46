// Validates the file lists of the agent's report against the workspace scan.
import { toCanonicalPath } from '../source/source-file.ts'
import type { WorkspaceScan } from '../source/types.ts'
import { findLastReport, getRoundNumber, type GateViolation, type Task } from './task.ts'

export interface FileLists {
  readonly probeFiles: readonly string[]
  readonly changedFiles: readonly string[]
}

const normalizePath = (root: string, file: string): string =>
  toCanonicalPath(root, file.replaceAll('\\', '/'))

export function findGateViolations(task: Task, lists: FileLists, scan: WorkspaceScan): GateViolation[] {
  const unverifiedFiles = scan.unverifiedItems.map((residueItem) => residueItem.file)
  const changedFiles = scan.changedFiles.filter((file) => !unverifiedFiles.includes(file))
  const subtractFiles = (files: readonly string[], ...excludedLists: (readonly string[])[]): string[] => {
    const excludedFiles = new Set(excludedLists.flat().map((file) => normalizePath(task.root, file)))
    return files.filter((file) => !excludedFiles.has(normalizePath(task.root, file)))
  }
  // A file with a temp block or unverified residue may be reported in either `probeFiles` or `changedFiles`.
  const findUnconfirmedFiles = (
    reportedFiles: readonly string[],
    scannedFiles: readonly string[],
  ): string[] =>
    scan.isComplete ? subtractFiles(reportedFiles, scannedFiles, scan.tempFiles, unverifiedFiles) : []
  const mismatches = Object.entries({
    'hold probes but are not in probeFiles': subtractFiles(scan.probeFiles, lists.probeFiles),
    'are in probeFiles but hold no probe': findUnconfirmedFiles(lists.probeFiles, scan.probeFiles),
    'were changed but are not in changedFiles': subtractFiles(
      changedFiles,
      lists.changedFiles,
      findLastReport(task)?.changedFiles ?? [],
    ),
    'are in changedFiles but hold no change': findUnconfirmedFiles(lists.changedFiles, scan.changedFiles),
  }).flatMap(([description, files]) =>
    files.length > 0 ? `These ${description}: ${JSON.stringify(files)}` : [],
  )

  const violations: GateViolation[] = []
  if (changedFiles.length > 0 && getRoundNumber(task) === 1)
    violations.push({ gate: 'evidence-first', details: changedFiles })
  if (changedFiles.length > 0 && getRoundNumber(task) > 1 && scan.probeFiles.length === 0) {
    violations.push({ gate: 'probe-the-fix', details: changedFiles })
  }
  if (mismatches.length > 0) violations.push({ gate: 'true-lists', details: mismatches })
  return violations
}
