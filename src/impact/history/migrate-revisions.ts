// Migrates the ticks and bugs from release 0.1.0, so that they match the revisions that the current release
// computes.
import { UserError } from '../../contracts/user-error.ts'
import {
  computeChangeRevisions,
  computeEntryRevision,
  computeLegacyChangeRevision,
} from '../report/revision.ts'
import type { Analysis } from '../run.ts'
import { migrateHistory } from './history.ts'

/**
 * Migrates the history of `root` for the entries of `report`. Ignores a `UserError`, such as an unwritable
 * history, since the next analysis retries the migration.
 */
export async function migrateRevisions(
  root: string,
  { report, findings, comparison }: Analysis,
): Promise<void> {
  try {
    await migrateHistory(root, report.entries, () => {
      const changeRevisions = computeChangeRevisions(findings, comparison, computeLegacyChangeRevision)
      return new Map(
        findings.entries.map((entry) => [entry.id, computeEntryRevision(entry, changeRevisions)]),
      )
    })
  } catch (error) {
    if (!(error instanceof UserError)) throw error
  }
}
