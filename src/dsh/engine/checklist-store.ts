// Persists the latest checklists across restarts, as files in DSH's home directory.
import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { readVersionedJson, writeVersionedJson } from '../../base/versioned-json.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { VIEW_MESSAGES } from '../../contracts/messages/view.ts'
import type { Link, Report } from '../../contracts/report.ts'
import type { ImpactOptions } from '../../impact/inputs/arguments.ts'
import type { ChangeRevisions } from '../../impact/report/revision.ts'
import type { ReviewFailure } from '../../impact/review/review.ts'
import type { BaseOverrides } from '../../workspace/git/listing.ts'

const FORMAT_VERSION = 1
const MAX_STORED_COUNT = 200
const MAX_CACHED_COUNT = 4

/** The input of an analysis. */
export interface ChecklistRequest {
  readonly options: ImpactOptions
  /** Restricts the analysis to the changes in these files. */
  readonly files?: readonly string[]
  /**
   * The base texts that the current files are compared against. The texts are not redacted, so this field is
   * never persisted.
   */
  readonly bases?: BaseOverrides
  /** The language that `--lang` selects. If undefined, the checklist uses the page's language. */
  readonly lang?: Lang
  readonly all?: boolean
}

export interface StoredChecklist {
  readonly root: string
  readonly recipe: Omit<ChecklistRequest, 'bases'>
  readonly report: Report
  /**
   * The revision of each change, used to compute the revisions of entries that are added later. Absent in
   * checklists from release 0.1.0.
   */
  readonly changeRevisions?: ChangeRevisions
  /**
   * `otherChains[i]` contains the chains of `report.entries[i]` other than the main chain. Covers only the first
   * `MAX_ENTRIES_WITH_OTHER_CHAINS` entries.
   */
  readonly otherChains: readonly (readonly (readonly Link[])[])[]
  readonly review?: { readonly failure?: ReviewFailure }
}

export class ChecklistStore {
  readonly #directory: string
  readonly #cache = new Map<string, StoredChecklist>()

  constructor(home: string) {
    this.#directory = join(home, 'checklists')
  }

  /** Returns checklist `id`, or undefined if it was pruned, is corrupt, or has another format version. */
  get(id: string): StoredChecklist | undefined {
    if (this.#cache.has(id)) return this.#cache.get(id)
    const result = readVersionedJson<{ checklist: StoredChecklist }>(this.#getPath(id), FORMAT_VERSION)
    return result.kind === 'current' ? this.#addToCache(id, result.value.checklist) : undefined
  }

  /** Stores `input` as checklist `id`. If the write fails, the checklist is cached in memory with an added warning. */
  put(id: string, input: StoredChecklist, lang: Lang): void {
    const checklist = { ...input, recipe: { ...input.recipe, bases: undefined } }
    try {
      writeVersionedJson(this.#getPath(id), FORMAT_VERSION, { checklist }, { flush: false })
      this.#addToCache(id, checklist)
    } catch (error) {
      const warning = VIEW_MESSAGES[lang].notStored((error as NodeJS.ErrnoException).code ?? String(error))
      const { report } = checklist
      this.#addToCache(id, {
        ...checklist,
        report: { ...report, warnings: [...new Set([...report.warnings, warning])] },
      })
    }
    setImmediate(() => this.#prune())
  }

  #getPath(id: string): string {
    return join(this.#directory, `${encodeURIComponent(id)}.json`)
  }

  #addToCache(id: string, checklist: StoredChecklist): StoredChecklist {
    this.#cache.delete(id)
    this.#cache.set(id, checklist)
    for (const evictedId of [...this.#cache.keys()].slice(0, -MAX_CACHED_COUNT)) this.#cache.delete(evictedId)
    return checklist
  }

  #prune(): void {
    try {
      const files = readdirSync(this.#directory).map((name) => join(this.#directory, name))
      if (files.length <= MAX_STORED_COUNT) return
      const sortedFiles = files
        .map((file) => ({ file, time: statSync(file).mtimeMs }))
        .sort((a, b) => b.time - a.time)
      for (const { file } of sortedFiles.slice(MAX_STORED_COUNT)) rmSync(file, { force: true })
    } catch {
      // Ignores the error: either another engine is pruning concurrently, or the directory does not exist. The
      // next `put` prunes again.
    }
  }
}
