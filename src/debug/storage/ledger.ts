// Records a task's changes to each file. The ledger is saved before the file is written, so a crash cannot lose a
// change.
import { join } from 'node:path'
import type { Origin } from '../source/origins.ts'
import type { DebugWorkspace, LiveProbe } from '../source/types.ts'
import { readStartText } from './start-snapshot.ts'
import {
  getStoreDirectory,
  listDirectory,
  loadJson,
  loadText,
  storeJson,
  storeText,
} from './workspace-store.ts'

export interface FileRecord {
  /**
   * The name under which the file's text before the task's first change is stored. Null if the file did not
   * exist. Undefined if the text must be read from the start snapshot.
   */
  readonly base?: string | null
  /**
   * The name under which the file's latest known text is stored. Updated on each change by the host or by the
   * agent's edit tools.
   */
  seen?: string
  /** Whether the agent edited the file. An edited file may contain part of the fix. */
  isEdited?: boolean
  /** Whether cleanup must restore the BOM and line endings, which DSH's editor normalizes. */
  mendsLineEnds?: boolean
  /** The text that each manual block replaced, in the source order of the blocks. */
  origins: Origin[]
  /** The trimmed lines that watched edits added inside the task's blocks. */
  agentLines?: string[]
}

export interface LedgerData {
  readonly startedAt: number
  /** `left` means that the task is closed but its blocks are still in the code, so the ledger must not expire. */
  state: 'open' | 'closed' | 'left'
  closedAt?: number
  /** The name of the journal of this task's cleanup. */
  cleanup?: string
  serial: number
  readonly files: [string, FileRecord][]
  /** Host-placed probes by the tag in their markers. */
  readonly probes: Record<string, Omit<LiveProbe, 'file'>>
  /** Maps each trace's tag to its capture expressions. Used to regenerate the trace after an edit. */
  readonly captures: Record<string, readonly string[]>
  /** Digests of every block that the host wrote. */
  readonly written: string[]
  /** The data files whose change has already invalidated a verdict. Further changes to these files are ignored. */
  volatileFiles?: string[]
}

export const isLabel = (text: string): boolean => /^[0-9a-f]{8}$/.test(text)

export class Ledger {
  readonly label: string
  readonly directory: string
  /** False if this workspace has no stored ledger for `label`. */
  readonly isStored: boolean
  readonly entries: LedgerData
  readonly files: Map<string, FileRecord>
  readonly blockFingerprints: Set<string>
  private readonly root: string

  constructor(workspace: DebugWorkspace, label: string) {
    if (!isLabel(label)) throw new Error(`Expected label to be 8 hex digits, got ${label}.`)
    this.label = label
    this.root = workspace.root
    this.directory = join(getStoreDirectory(workspace), 'tasks', label)
    const storedData = loadJson<LedgerData>(join(this.directory, 'ledger.json'))
    this.isStored = storedData !== undefined
    this.entries = storedData ?? {
      startedAt: Date.now(),
      state: 'open',
      serial: 0,
      files: [],
      probes: {},
      captures: {},
      written: [],
    }
    this.files = new Map(this.entries.files)
    this.blockFingerprints = new Set(this.entries.written)
  }

  save(): Promise<void> {
    return storeJson(join(this.directory, 'ledger.json'), {
      ...this.entries,
      files: [...this.files],
      written: [...this.blockFingerprints],
    })
  }

  saveText(raw: string): Promise<string> {
    return storeText(join(this.directory, 'texts'), raw)
  }

  readText(name: string | null | undefined): string | undefined {
    return name ? loadText(join(this.directory, 'texts'), name) : undefined
  }

  /**
   * Returns the record of `file`, and stores the file's base text on first use. `raw` is the file's text before
   * the pending change.
   */
  async ensureFileRecord(file: string, raw: string | undefined): Promise<FileRecord> {
    const record = this.files.get(file)
    if (record?.base === undefined) {
      // If the file already has a record or markers, a shell command or rename changed the file and `raw` is not
      // the base text. In that case, reads the base text from the start snapshot.
      const baseText =
        record || raw?.includes(` ${this.label}`)
          ? await readStartText(this.root, this.directory, file)
          : (raw ?? null)
      this.files.set(file, {
        origins: [],
        ...record,
        base: typeof baseText === 'string' ? await this.saveText(baseText) : baseText,
      })
    }
    return this.files.get(file)!
  }

  /** Returns the text of `file` before the task: null if the file did not exist, undefined if unknown. */
  async readBaseText(file: string): Promise<string | null | undefined> {
    const record = this.files.get(file)
    if (record?.base === undefined) return readStartText(this.root, this.directory, file)
    return record.base === null ? null : this.readText(record.base)
  }
}

/** Loads the stored ledgers of `workspace`, oldest first. */
export function loadLedgers(workspace: DebugWorkspace): Ledger[] {
  return listDirectory(join(getStoreDirectory(workspace), 'tasks'))
    .filter(isLabel)
    .map((label) => new Ledger(workspace, label))
    .filter(({ isStored }) => isStored)
    .toSorted((a, b) => a.entries.startedAt - b.entries.startedAt)
}
