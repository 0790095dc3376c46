// The journal of one cleanup. Each file's text before and after the cleanup is stored before any source file is
// written.
import { basename, join } from 'node:path'
import type { FileOutcome } from '../cleanup/file-review.ts'
import { readSource } from '../source/source-file.ts'
import type { DebugWorkspace } from '../source/types.ts'
import {
  getStoreDirectory,
  listDirectory,
  loadJson,
  loadText,
  RETENTION_MS,
  storeJson,
  storeText,
} from './workspace-store.ts'

export interface JournalStep {
  readonly file: string
  /** The name of the backup that stores the file's text before the cleanup. */
  readonly before: string
  readonly after: string | undefined
  readonly counts: FileOutcome['counts']
  state: 'planned' | 'done' | 'undone'
}

export interface JournalData {
  readonly startedAt: number
  readonly labels: readonly string[]
  steps: JournalStep[]
}

const getJournalsDirectory = (workspace: DebugWorkspace): string =>
  join(getStoreDirectory(workspace), 'cleanups')

export class Journal {
  readonly name: string
  readonly directory: string
  readonly entries: JournalData

  constructor(workspace: DebugWorkspace, name: string, labels: readonly string[] = []) {
    this.name = name
    this.directory = join(getJournalsDirectory(workspace), name)
    this.entries = loadJson<JournalData>(join(this.directory, 'journal.json')) ?? {
      startedAt: Date.now(),
      labels,
      steps: [],
    }
    // Recovers from a killed process: marks a `planned` step as `done` if the file's content shows that the step
    // was applied.
    for (const step of this.entries.steps.filter(({ state }) => state === 'planned')) {
      const { raw } = readSource(workspace.root, step.file)
      const isClean = !this.entries.labels.some((label) => raw?.includes(label))
      if (raw === this.readText(step.after) || (raw !== this.readText(step.before) && isClean))
        step.state = 'done'
    }
  }

  get completedSteps(): JournalStep[] {
    return this.entries.steps.filter(({ state }) => state === 'done')
  }

  readText(name: string | undefined): string | undefined {
    return name === undefined ? undefined : loadText(this.directory, name)
  }

  /**
   * Stores the text of `file` before and after the cleanup, and adds a planned step. Each backup's name includes
   * the file name, so that a user can find the backup.
   */
  async planStep(file: string, before: string, { raw, counts }: FileOutcome): Promise<JournalStep> {
    const storeVersion = (text: string, versionName: string): Promise<string> =>
      storeText(this.directory, text, `-${basename(file).slice(-50)}.${versionName}`)
    const step: JournalStep = {
      file,
      before: await storeVersion(before, 'before'),
      after: raw === undefined ? undefined : await storeVersion(raw, 'after'),
      counts,
      state: 'planned',
    }
    this.entries.steps.push(step)
    return step
  }

  /** Removes the steps that were planned but not applied. */
  discardPlannedSteps(): void {
    this.entries.steps = this.entries.steps.filter(({ state }) => state !== 'planned')
  }

  save(): Promise<void> {
    return storeJson(join(this.directory, 'journal.json'), this.entries)
  }
}

/** Creates a journal whose name sorts after all existing ones, even within one millisecond. */
export function createJournal(workspace: DebugWorkspace, labels: readonly string[]): Journal {
  const latestTimeMs = Number(listDirectory(getJournalsDirectory(workspace)).at(-1)) || 0
  return new Journal(workspace, String(Math.max(Date.now(), latestTimeMs + 1)), labels)
}

/**
 * Finds the journal of the last cleanup that changed a file. Returns undefined if no such journal exists or the
 * journal is older than `RETENTION_MS`.
 */
export function findLastJournal(workspace: DebugWorkspace): Journal | undefined {
  for (const name of listDirectory(getJournalsDirectory(workspace)).toReversed()) {
    const journal = new Journal(workspace, name)
    if (Date.now() - journal.entries.startedAt > RETENTION_MS) return undefined
    if (journal.entries.steps.some(({ state }) => state !== 'planned')) return journal
  }
  return undefined
}
