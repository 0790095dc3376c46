// Reviews every file that may contain residue: the search results and the files in the ledgers.
import { isAbsolute, resolve } from 'node:path'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { findFilesWithResidue } from '../../workspace/markers/marker-search.ts'
import { stripHostBlocks } from '../source/host-blocks.ts'
import { normalizeLineEndings } from '../source/lines.ts'
import { isDraft } from '../source/replace-file.ts'
import { readSource, toCanonicalPath } from '../source/source-file.ts'
import type { DebugWorkspace, FileFailure } from '../source/types.ts'
import type { Ledger } from '../storage/ledger.ts'
import { reviewFile, type FileReview } from './file-review.ts'

export interface WorkspaceReview {
  readonly isComplete: boolean
  readonly reviews: readonly FileReview[]
  /** Files that could not be read. */
  readonly failures: readonly FileFailure[]
}

/** Finds the files that may contain residue. Returns undefined if the workspace cannot be searched. */
export async function searchWorkspace({ root, home }: DebugWorkspace): Promise<string[] | undefined> {
  const candidateFiles = await findFilesWithResidue(root).catch(() => undefined)
  // Excludes files under DSH's home directory, because that directory contains the backups and may be inside the
  // workspace.
  return candidateFiles
    ?.filter((file) => !isDraft(file))
    .map((file) => toCanonicalPath(root, file))
    .filter((file) => !isAbsolute(file) && isAbsolute(toCanonicalPath(home, resolve(root, file))))
}

/**
 * Whether `raw` contains a task label in UTF-16. Cleanup cannot find or splice markers in a file saved in that
 * encoding.
 */
function hasUtf16Marker(raw: string, ledgers: readonly Ledger[]): boolean {
  return ledgers.some(({ label }) => raw.includes(label.split('').join('\0')))
}

export async function reviewWorkspace(
  workspace: DebugWorkspace,
  candidateFiles: readonly string[] | undefined,
  ledgers: readonly Ledger[],
  liveLabels: ReadonlySet<string>,
): Promise<WorkspaceReview> {
  const files = new Set([...(candidateFiles ?? []), ...ledgers.flatMap((ledger) => [...ledger.files.keys()])])
  const reviews: FileReview[] = []
  const failures: FileFailure[] = []
  for (const file of [...files].toSorted()) {
    const { raw, cause } = readSource(workspace.root, file)
    if (cause) failures.push({ file, cause })
    if (raw !== undefined && hasUtf16Marker(raw, ledgers)) failures.push({ file, cause: 'utf-16' })
    // A file that the task deleted is reviewed as empty, because the deletion can be part of the fix.
    const isDeleted =
      raw === undefined && !cause && ledgers.some((ledger) => ledger.files.get(file)?.isEdited)
    if (raw !== undefined || isDeleted) reviews.push(await reviewFile(file, raw ?? '', ledgers, liveLabels))
    await yieldToEventLoop()
  }
  return { isComplete: candidateFiles !== undefined, reviews, failures }
}

/**
 * Whether the task edited the reviewed file or added a change marker to the file. False for a file that only the
 * user edited.
 */
export function isEditedByTask({ marked: markedFile }: FileReview, { label, files }: Ledger): boolean {
  return (
    files.get(markedFile.file)?.isEdited === true ||
    markedFile.changes.some((marker) => marker.label === label)
  )
}

/**
 * Returns the two texts to diff: `before` is the file's base text and `after` is `raw`. Each text has its host
 * blocks removed and its line endings normalized.
 */
export function getComparedTexts(
  { marked: { file }, base }: FileReview,
  raw: string | undefined,
): [before: string, after: string] {
  const normalizeText = (text: string | null | undefined): string =>
    normalizeLineEndings(stripHostBlocks(file, text ?? ''))
  return [normalizeText(base), normalizeText(raw)]
}

export function isDifferentFromBase(fileReview: FileReview, raw: string | undefined): boolean {
  const [before, after] = getComparedTexts(fileReview, raw)
  return before !== after
}
