// The engine's operations on stored checklists: saving, rendering, ticking and reviewing.
import type { TickTarget } from '../../contracts/checklist-view.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { VIEW_MESSAGES } from '../../contracts/messages/view.ts'
import type { Entry, Report } from '../../contracts/report.ts'
import { UserError } from '../../contracts/user-error.ts'
import { renderReport } from '../../impact/formats/render.ts'
import { recordBug, recordTick } from '../../impact/history/history.ts'
import { insertEntries } from '../../impact/report/manual-entries.ts'
import { computeChangeRevisions, computeEntryRevision } from '../../impact/report/revision.ts'
import type { Review, ReviewFailure } from '../../impact/review/review.ts'
import type { Analysis } from '../../impact/run.ts'
import type { Findings } from '../../impact/traversal/findings.ts'
import { ChecklistStore, type ChecklistRequest, type StoredChecklist } from './checklist-store.ts'
import { createChecklistView, readTickedIds } from './view.ts'

const MAX_ENTRIES_WITH_OTHER_CHAINS = 300
const MAX_CHAINS_PER_ENTRY = 6

/**
 * Returns the secondary chains of each entry of `report`: the chains other than the entry's main chain. Builds
 * the chains from `findings`. If `findings` lacks an entry, copies that entry's chains from `previousChecklist`.
 */
function collectOtherChains(
  report: Report,
  findings: Findings,
  previousChecklist?: StoredChecklist,
): StoredChecklist['otherChains'] {
  const entriesById = new Map(findings.entries.map((entry) => [entry.id, entry]))
  const previousChains = new Map(
    previousChecklist?.otherChains.map((chains, index) => [
      previousChecklist.report.entries[index]!.id,
      chains,
    ]),
  )
  return report.entries.slice(0, MAX_ENTRIES_WITH_OTHER_CHAINS).map(({ id, changes }) => {
    const finding = entriesById.get(id)
    if (!finding) return previousChains.get(id) ?? []
    return changes.slice(1, MAX_CHAINS_PER_ENTRY).map((change) => finding.buildChain(change))
  })
}

export class ChecklistService {
  readonly #store: ChecklistStore
  /** The analyses whose review has not finished, by checklist id. */
  readonly #pendingReviews = new Map<string, { readonly analysis: Analysis; review?: Review }>()

  constructor(home: string) {
    this.#store = new ChecklistStore(home)
  }

  /**
   * Stores the checklist of `analysis`. Returns the review timeout in seconds, or undefined if the checklist
   * will not be reviewed.
   */
  saveChecklist(
    id: string,
    root: string,
    request: ChecklistRequest,
    analysis: Analysis,
    lang: Lang,
  ): number | undefined {
    const { report, findings, config, comparison } = analysis
    const changeRevisions = computeChangeRevisions(findings, comparison)
    const otherChains = collectOtherChains(report, findings)
    this.#store.put(id, { root, recipe: request, report, changeRevisions, otherChains }, lang)
    if (!config.model.enabled || report.changes.length === 0 || report.scope.kind === 'symbol')
      return undefined
    this.#pendingReviews.set(id, { analysis })
    return config.model.timeoutSeconds
  }

  requireChecklist(id: string): StoredChecklist {
    const checklist = this.#store.get(id)
    if (!checklist) throw new UserError((lang) => VIEW_MESSAGES[lang].checklistExpired)
    return checklist
  }

  /** Serializes the view of checklist `id` to JSON bytes. DSH forwards the bytes to the page without parsing. */
  serializeView(id: string, lang: Lang, isReviewing: boolean): Uint8Array {
    const checklist = this.#store.get(id)
    return Buffer.from(
      JSON.stringify(checklist ? createChecklistView(id, checklist, lang, isReviewing) : null),
    )
  }

  /**
   * Renders checklist `id` in `format`. If `isUnfolded` is true, the text includes every collapsed entry, as
   * with `--all`.
   */
  renderText(id: string, format: 'markdown' | 'text', lang: Lang, isUnfolded = false): Promise<string> {
    const checklist = this.requireChecklist(id)
    const { report, recipe: request } = checklist
    return renderReport(
      report,
      format,
      request.lang ?? lang,
      readTickedIds(id, checklist),
      isUnfolded || request.all,
    )
  }

  setTicked(id: string, tasks: readonly TickTarget[], isTicked: boolean): Promise<void> {
    return recordTick(this.requireChecklist(id).root, tasks, isTicked)
  }

  async markBugFound(id: string, entryId: string): Promise<void> {
    const { root, report } = this.requireChecklist(id)
    const entry = report.entries.find((candidate) => candidate.id === entryId)
    if (entry) await recordBug(root, entry, report)
  }

  /**
   * Adds `entries` to checklist `id`. If the checklist has no `changeRevisions`, uses `id` as each entry's
   * revision, so that a tick on the entry applies only to this checklist.
   */
  addEntries(id: string, entries: readonly Omit<Entry, 'revision'>[], findings: Findings, lang: Lang): void {
    const checklist = this.requireChecklist(id)
    const { changeRevisions } = checklist
    const report = insertEntries(
      checklist.report,
      entries.map((entry) => ({
        ...entry,
        revision: changeRevisions ? computeEntryRevision(entry, changeRevisions) : id,
      })),
    )
    const otherChains = collectOtherChains(report, findings, checklist)
    this.#store.put(id, { ...checklist, report, otherChains }, lang)
  }

  async planReview(id: string, lang: Lang, model: string): Promise<Pick<Review, 'system' | 'prompts'>> {
    const pendingReview = this.#pendingReviews.get(id)
    if (!pendingReview) return { system: '', prompts: [] }
    const { planReview } = await import('../../impact/review/review.ts')
    const { system, prompts } = (pendingReview.review = planReview(pendingReview.analysis, lang, model))
    return { system, prompts }
  }

  finishReview(id: string, lang: Lang, replies: readonly (string | ReviewFailure)[]): void {
    const checklist = this.requireChecklist(id)
    const pendingReview = this.#pendingReviews.get(id)
    this.#pendingReviews.delete(id)
    if (!pendingReview?.review) {
      const failure = replies.find((reply) => typeof reply !== 'string') ?? { cause: 'failure' }
      return this.#store.put(id, { ...checklist, review: { failure } }, lang)
    }
    const { report: reviewedReport, failure } = pendingReview.review.finish(replies)
    // Merges in the stored entries, since manual entries may have been added during the review.
    const report = insertEntries(reviewedReport, checklist.report.entries)
    const otherChains = collectOtherChains(report, pendingReview.analysis.findings, checklist)
    this.#store.put(id, { ...checklist, report, otherChains, review: { failure } }, lang)
  }
}
