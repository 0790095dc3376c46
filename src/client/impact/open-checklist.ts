// The client state of a stored checklist. The chat row, the dock and the dialog share one instance.
import { useEffect, useMemo } from 'react'
import type { ChecklistView, TickTarget } from '../../contracts/checklist-view.ts'
import { useLang } from '../language.ts'
import { postRequest } from '../requests.ts'
import { Store, useStore } from './store.ts'

/**
 * The maximum number of ticks in one request. Larger groups are sent in batches, to stay below the body size
 * limit.
 */
const MAX_TICKS_PER_REQUEST = 4000

export interface ChecklistState {
  /** The checklist's view model. Undefined while loading, and null if the checklist is no longer stored. */
  readonly view?: ChecklistView | null
  readonly ticked: ReadonlySet<string>
  readonly error?: string
}

/**
 * The promise of the last request, by chat id. Each new request of a chat awaits this promise, so requests run
 * sequentially. Ticks are therefore stored in click order, and an export or reload includes every earlier tick.
 */
const lastRequests = new Map<string, Promise<unknown>>()

export class OpenChecklist {
  readonly state = new Store<ChecklistState>({ ticked: new Set() })
  subscriberCount = 0
  readonly #requestKeys: { readonly sessionId: string; readonly id: string }
  /**
   * The ticked ids that the server has confirmed. The page displays the result of applying `#pendingChanges` to
   * these ids.
   */
  #savedTicks: Iterable<string> = []
  readonly #pendingChanges = new Set<{ readonly tasks: readonly TickTarget[]; readonly isTicked: boolean }>()

  constructor(sessionId: string, id: string) {
    this.#requestKeys = { sessionId, id }
  }

  async load(): Promise<void> {
    try {
      const view = await this.#sendRequest<ChecklistView | null>('view')
      this.#savedTicks = view?.ticked ?? []
      this.#publishState({ view })
      if (!view?.isReviewing) return
      await postRequest('impact/reviewed', this.#requestKeys)
      if (this.subscriberCount > 0) await this.load()
    } catch (error) {
      this.#publishError(error)
    }
  }

  async tick(tasks: readonly TickTarget[], isTicked: boolean): Promise<void> {
    const change = { tasks: tasks.map(({ id, revision }) => ({ id, revision })), isTicked }
    this.#pendingChanges.add(change)
    this.#publishState()
    const requests: Promise<void>[] = []
    for (let index = 0; index < tasks.length; index += MAX_TICKS_PER_REQUEST) {
      const batch = { isTicked, tasks: change.tasks.slice(index, index + MAX_TICKS_PER_REQUEST) }
      requests.push(
        this.#sendRequest('tick', batch).then(
          () => void (this.#savedTicks = applyTickChanges(this.#savedTicks, [batch])),
        ),
      )
    }
    const failure = (await Promise.allSettled(requests)).find((result) => result.status === 'rejected')
    this.#pendingChanges.delete(change)
    if (!failure) return
    this.#publishState()
    this.#publishError(failure.reason)
  }

  formatText(format: 'markdown' | 'text'): Promise<string> {
    return this.#sendRequest<string>('copy', { format }).catch((error: unknown) => {
      this.#publishError(error)
      throw error
    })
  }

  recordBug(entryId: string): void {
    this.#sendRequest('bug', { entry: entryId }).catch((error: unknown) => this.#publishError(error))
  }

  /** Saves a manual link from `symbol` to an entry named `title`. Returns the message to display. */
  async addLink(symbol: string, title: string): Promise<string> {
    const message = await this.#sendRequest<string>('link', { symbol, title })
    void this.load()
    return message
  }

  #sendRequest<Result>(route: string, body: object = {}): Promise<Result> {
    const { sessionId } = this.#requestKeys
    const response = (lastRequests.get(sessionId) ?? Promise.resolve()).then(() =>
      postRequest<Result>(`impact/${route}`, { ...this.#requestKeys, ...body }),
    )
    lastRequests.set(
      sessionId,
      response.then(
        () => {},
        () => {},
      ),
    )
    return response
  }

  #publishState(stateUpdate: Partial<ChecklistState> = {}): void {
    this.state.set({
      ...this.state.value,
      ...stateUpdate,
      ticked: applyTickChanges(this.#savedTicks, this.#pendingChanges),
      error: undefined,
    })
  }

  #publishError(error: unknown): void {
    this.state.set({ ...this.state.value, error: (error as Error).message })
  }
}

function applyTickChanges(
  savedTicks: Iterable<string>,
  changes: Iterable<{ tasks: readonly TickTarget[]; isTicked: boolean }>,
): Set<string> {
  const tickedIds = new Set(savedTicks)
  for (const { tasks, isTicked } of changes) {
    for (const { id } of tasks) tickedIds[isTicked ? 'add' : 'delete'](id)
  }
  return tickedIds
}

const openChecklists = new Map<string, OpenChecklist>()

export function useChecklist(sessionId: string, id: string): [ChecklistState, OpenChecklist] {
  const key = `${sessionId} ${id} ${useLang()}`
  const checklist = useMemo(() => {
    if (!openChecklists.has(key)) openChecklists.set(key, new OpenChecklist(sessionId, id))
    return openChecklists.get(key)!
  }, [key])
  useEffect(() => {
    openChecklists.set(key, checklist)
    if (checklist.subscriberCount++ === 0 || checklist.state.value.error) void checklist.load()
    return () => {
      if (--checklist.subscriberCount === 0) openChecklists.delete(key)
    }
  }, [checklist])
  return [useStore(checklist.state), checklist]
}
