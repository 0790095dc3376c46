// Creates checklists for chats, runs the model review of each checklist, and tracks each chat's latest checklist.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { readVersionedJson, writeVersionedJson } from '../../base/versioned-json.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import type { ReviewFailure } from '../../impact/review/review.ts'
import { getWorkspaceDirectory } from '../chat.ts'
import type { ChecklistRequest } from '../engine/checklist-store.ts'
import type { EnginePool } from '../engine/engine-pool.ts'
import type { ChecklistResult } from '../engine/requests.ts'
import { logFailure } from '../failures.ts'
import type { Agent, Context } from '../host.ts'
import { askModel, resolveModel } from './model.ts'

const FORMAT_VERSION = 1

interface CreateOptions {
  readonly id?: string
  readonly lang: Lang
  readonly recipe: ChecklistRequest
  readonly signal?: AbortSignal
}

export class ChatChecklists {
  readonly #ctx: Context
  readonly #engines: EnginePool
  readonly #home: string
  /** The id of the latest checklist, by chat id. */
  readonly #latestIdByChat = new Map<string, Promise<string | undefined>>()
  /** The running reviews, by checklist id. */
  readonly #reviews = new Map<
    string,
    { readonly controller: AbortController; readonly completion: Promise<void> }
  >()

  constructor(ctx: Context, engines: EnginePool, home: string) {
    this.#ctx = ctx
    this.#engines = engines
    this.#home = home
  }

  /**
   * Creates a checklist, starts its model review in the background, and resolves with the unreviewed checklist
   * as Markdown. The page loads the checklist and the review result by `id`.
   */
  async create(
    agent: Agent,
    { id = randomUUID(), lang, recipe, signal }: CreateOptions,
  ): Promise<ChecklistResult & { id: string }> {
    const result = await this.#engines.sendRequest(
      getWorkspaceDirectory(agent),
      'createChecklist',
      { id, lang, recipe },
      signal,
    )
    this.#setLatestId(agent.id, id)
    if (result.reviewTimeoutSeconds !== undefined) {
      const controller = new AbortController()
      const completion = this.#runReview(agent, id, lang, result.reviewTimeoutSeconds, controller.signal)
        .catch(logFailure)
        .finally(() => this.#reviews.delete(id))
      this.#reviews.set(id, { controller, completion })
    }
    return { ...result, id }
  }

  /**
   * Returns a promise that resolves when the review of checklist `id` ends. Returns undefined if that checklist
   * has no running review.
   */
  getReviewCompletion(id: string): Promise<void> | undefined {
    return this.#reviews.get(id)?.completion
  }

  getLatestId(chatId: string): Promise<string | undefined> {
    if (!this.#latestIdByChat.has(chatId)) {
      const result = readVersionedJson<{ latest: string }>(this.#getPath(chatId), FORMAT_VERSION)
      this.#latestIdByChat.set(
        chatId,
        Promise.resolve(result.kind === 'current' ? result.value.latest : undefined),
      )
    }
    return this.#latestIdByChat.get(chatId)!
  }

  dispose(): void {
    for (const { controller } of this.#reviews.values()) controller.abort()
  }

  #getPath(chatId: string): string {
    return join(this.#home, 'chats', `${encodeURIComponent(chatId)}.json`)
  }

  #setLatestId(chatId: string, latestId: string): void {
    this.#latestIdByChat.set(chatId, Promise.resolve(latestId))
    try {
      writeVersionedJson(this.#getPath(chatId), FORMAT_VERSION, { latest: latestId }, { flush: false })
    } catch (error) {
      logFailure(error)
    }
  }

  async #runReview(
    agent: Agent,
    id: string,
    lang: Lang,
    timeoutSeconds: number,
    stopSignal: AbortSignal,
  ): Promise<void> {
    const signal = AbortSignal.any([stopSignal, AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000))])
    const replies = await this.#requestReplies(agent, id, lang, signal).catch(
      (error: unknown): ReviewFailure[] => {
        if (!stopSignal.aborted) logFailure(error)
        return [{ cause: 'failure' }]
      },
    )
    if (!stopSignal.aborted)
      await this.#engines.sendRequest(getWorkspaceDirectory(agent), 'finishReview', { id, lang, replies })
  }

  async #requestReplies(
    agent: Agent,
    id: string,
    lang: Lang,
    signal: AbortSignal,
  ): Promise<(string | ReviewFailure)[]> {
    const model = resolveModel(this.#ctx, agent)
    if (!model) return [{ cause: 'no-model' }]
    const planInput = { id, lang, model: `${model.provider}/${model.model}` }
    const { system, prompts } = await this.#engines.sendRequest(
      getWorkspaceDirectory(agent),
      'planReview',
      planInput,
    )
    return Promise.all(prompts.map((prompt) => askModel(this.#ctx, { agent, model, system, prompt, signal })))
  }
}
