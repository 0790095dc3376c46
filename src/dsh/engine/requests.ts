// The engine's request handlers. A request may be received twice, because cancelling one request restarts the
// process and resends the other pending requests.
import type { IndexProgress, TickTarget } from '../../contracts/checklist-view.ts'
import type { ManualLink } from '../../contracts/config.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { loadFrameworkModels } from '../../frameworks/model/model-cache.ts'
import { FRAMEWORK_PLUGINS } from '../../frameworks/plugins.ts'
import { renderCompact } from '../../impact/formats/compact.ts'
import { renderReport } from '../../impact/formats/render.ts'
import { readHistory, readTicks } from '../../impact/history/history.ts'
import { migrateRevisions } from '../../impact/history/migrate-revisions.ts'
import type { Format, ImpactOptions } from '../../impact/inputs/arguments.ts'
import { loadConfig, mergeConfig } from '../../impact/inputs/config.ts'
import { findFailedChecks } from '../../impact/report/checks.ts'
import { findManualEntries } from '../../impact/report/manual-entries.ts'
import type { ReviewFailure } from '../../impact/review/review.ts'
import { addLink, runImpact, type Analysis, type RunContext } from '../../impact/run.ts'
import { planDebug, type PlanStep } from '../../impact/traversal/debug-plan.ts'
import { findWorkspaceLayout } from '../../workspace/git/repositories.ts'
import { createDirectoryWorkspace } from '../../workspace/plain-directory.ts'
import { openWorkspace, type Workspace } from '../../workspace/workspace.ts'
import { ChecklistService } from './checklist-service.ts'
import type { ChecklistRequest } from './checklist-store.ts'
import type { EngineSetup } from './protocol.ts'

interface ChecklistParams {
  readonly id: string
  readonly lang: Lang
}

export interface ChecklistResult {
  readonly text: string
  readonly failedChecks: readonly string[]
  /** The timeout of the model review, or undefined if the checklist will not be reviewed. */
  readonly reviewTimeoutSeconds?: number
}

export class RequestHandlers {
  readonly #setup: EngineSetup
  readonly #onProgress: (progress: IndexProgress) => void
  readonly #checklists: ChecklistService
  #pendingWorkspace: Promise<Workspace> | undefined

  constructor(setup: EngineSetup, onProgress: (progress: IndexProgress) => void) {
    this.#setup = setup
    this.#onProgress = onProgress
    this.#checklists = new ChecklistService(setup.home)
  }

  /**
   * Parses every file and finds the entry points, so that the first query only has to traverse the reference
   * graph.
   */
  async buildIndex(): Promise<void> {
    const workspace = await this.#getRepositoryWorkspace()
    const config = await loadConfig(workspace.root, this.#setup.base)
    const comparison = await workspace.compare(
      { kind: 'worktree' },
      { config, complete: true, onProgress: this.#onProgress },
    )
    loadFrameworkModels(comparison, config, FRAMEWORK_PLUGINS)
  }

  /** Creates a checklist and stores it for the page. */
  async createChecklist({
    id,
    lang,
    recipe,
  }: ChecklistParams & { recipe: ChecklistRequest }): Promise<ChecklistResult> {
    const analysis = await this.#runAnalysis(recipe, lang)
    const reviewTimeoutSeconds = this.#checklists.saveChecklist(
      id,
      (await this.#getWorkspace()).root,
      recipe,
      analysis,
      lang,
    )
    return {
      text: await this.#checklists.renderText(id, 'markdown', lang),
      failedChecks: findFailedChecks(analysis.report, recipe.options, lang),
      reviewTimeoutSeconds,
    }
  }

  /** Creates a checklist as text, without storing it. */
  async formatChecklist({
    lang,
    recipe,
    format,
  }: {
    lang: Lang
    recipe: ChecklistRequest
    format: Format
  }): Promise<ChecklistResult> {
    const { report } = await this.#runAnalysis(recipe, lang)
    const tickedIds = readTicks((await this.#getRepositoryWorkspace()).root, report.entries)
    return {
      text: await renderReport(report, format, lang, tickedIds, recipe.all),
      failedChecks: findFailedChecks(report, recipe.options, lang),
    }
  }

  async formatCompactReport({
    recipe,
    limit,
  }: {
    recipe: { options: ImpactOptions; files?: readonly string[] }
    limit?: number
  }): Promise<string> {
    return renderCompact((await this.#runAnalysis(recipe, 'en')).report, 'en', limit)
  }

  /**
   * Returns the functions on the call path of `target` as `steps`. Each step's file is relative to the returned
   * `root`.
   */
  async planDebugPath({ target }: { target: string }): Promise<{ root: string; steps: PlanStep[] }> {
    const workspace = await this.#getWorkspace()
    const config = await loadConfig(workspace.root, this.#setup.base)
    const comparison = await workspace.compare({ kind: 'worktree' }, { config, onProgress: this.#onProgress })
    return { root: workspace.root, steps: planDebug(comparison, config, target) }
  }

  async addLink({ link, lang }: { link: ManualLink; lang: Lang }): Promise<boolean> {
    return addLink(await this.#getRepositoryWorkspace(), link, this.#createContext(lang))
  }

  /** Adds the entries that the saved manual link `link` produces to the stored checklist `id`. */
  async addManualEntries({
    id,
    lang,
    link,
  }: ChecklistParams & { link: { symbol: string; title: string } }): Promise<void> {
    const workspace = await this.#getRepositoryWorkspace()
    const { depth } = this.#checklists.requireChecklist(id).recipe.options
    const config = mergeConfig(await loadConfig(workspace.root, this.#setup.base), { depth })
    const comparison = await workspace.compare({ kind: 'symbol', name: link.symbol }, { config })
    const context = { comparison, config, lang, history: readHistory(workspace.root) }
    const { entries, findings } = await findManualEntries(
      this.#checklists.requireChecklist(id).report,
      link.title,
      context,
    )
    this.#checklists.addEntries(id, entries, findings, lang)
  }

  getView({ id, lang, isReviewing }: ChecklistParams & { isReviewing: boolean }): Uint8Array {
    return this.#checklists.serializeView(id, lang, isReviewing)
  }

  exportChecklist({ id, lang, format }: ChecklistParams & { format: 'markdown' | 'text' }): Promise<string> {
    return this.#checklists.renderText(id, format, lang, true)
  }

  setTicked({
    id,
    tasks,
    isTicked,
  }: {
    id: string
    tasks: readonly TickTarget[]
    isTicked: boolean
  }): Promise<void> {
    return this.#checklists.setTicked(id, tasks, isTicked)
  }

  markBugFound({ id, entry }: { id: string; entry: string }): Promise<void> {
    return this.#checklists.markBugFound(id, entry)
  }

  planReview({
    id,
    lang,
    model,
  }: ChecklistParams & { model: string }): ReturnType<ChecklistService['planReview']> {
    return this.#checklists.planReview(id, lang, model)
  }

  finishReview({
    id,
    lang,
    replies,
  }: ChecklistParams & { replies: readonly (string | ReviewFailure)[] }): void {
    this.#checklists.finishReview(id, lang, replies)
  }

  /**
   * Opens the repository workspace and caches the result. A failure is not cached, because the directory may
   * become a repository later.
   */
  #getRepositoryWorkspace(): Promise<Workspace> {
    return (this.#pendingWorkspace ??= openWorkspace(this.#setup.cwd).catch((error: unknown) => {
      this.#pendingWorkspace = undefined
      throw error
    }))
  }

  /**
   * Returns the repository workspace. Outside a git repository, returns a plain directory workspace, because
   * debug mode does not require git.
   */
  async #getWorkspace(): Promise<Workspace> {
    const { root, repositories } = await findWorkspaceLayout(this.#setup.cwd)
    return repositories.length > 0 ? this.#getRepositoryWorkspace() : createDirectoryWorkspace(root)
  }

  #createContext(lang: Lang): RunContext {
    return { lang, base: this.#setup.base, cwd: this.#setup.cwd, onProgress: this.#onProgress }
  }

  async #runAnalysis({ options, files, bases }: ChecklistRequest, lang: Lang): Promise<Analysis> {
    const workspace = await (bases ? this.#getWorkspace() : this.#getRepositoryWorkspace())
    const analysis = await runImpact(workspace, options, { ...this.#createContext(lang), files, bases })
    await migrateRevisions(workspace.root, analysis)
    return analysis
  }
}
