// Verifies that a verdict comes from the user's browser. If DSH has no authentication, other programs such as the
// agent's shell can also post a verdict.
import { createHash } from 'node:crypto'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { UserError } from '../../contracts/user-error.ts'
import type { OpenTask } from '../../debug/task/open-task.ts'
import type { Agent, Context } from '../host.ts'

const MAX_KEYS_PER_CHAT = 8
const MAX_CHAT_COUNT = 1000

/** Returns the SHA-256 digest of `pageKey`. Only digests are stored, since the agent can read the task's file. */
const computeKeyDigest = (pageKey: string): string => createHash('sha256').update(pageKey).digest('hex')

/**
 * Authenticates verdicts by page key. A page key is a random value that a browser stores and sends with the
 * debug panel's requests. A task trusts the keys that its chat received before `/debug` while the agent was
 * idle. For any other key, the user must confirm the verdict on DSH's question card, and the key then becomes
 * trusted.
 */
export class VerdictGuard {
  readonly #ctx: Context
  readonly #keyDigestsByChat = new Map<string, string[]>()
  readonly #tasksAwaitingConfirmation = new WeakSet<OpenTask>()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  /**
   * Records the `pageKey` of a page that displays chat `chatId`. Call this method only while the chat has no
   * open task and no pending `/debug` request (ticket).
   */
  recordPageKey(chatId: string, pageKey: string | undefined): void {
    if (!pageKey || this.#ctx.agents.get(chatId)?.status === 'running') return
    const keyDigests = new Set([...this.getKeyDigests(chatId), computeKeyDigest(pageKey)])
    this.#keyDigestsByChat.delete(chatId)
    this.#keyDigestsByChat.set(chatId, [...keyDigests].slice(-MAX_KEYS_PER_CHAT))
    if (this.#keyDigestsByChat.size > MAX_CHAT_COUNT)
      this.#keyDigestsByChat.delete(this.#keyDigestsByChat.keys().next().value!)
  }

  getKeyDigests(chatId: string): string[] {
    return this.#keyDigestsByChat.get(chatId) ?? []
  }

  /** Resolves if `pageKey` is trusted or the user confirms `verdictLabel`, and throws a `UserError` otherwise. */
  async authorize(
    openTask: OpenTask,
    pageKey: string | undefined,
    {
      agent,
      lang,
      verdictLabel,
      signal,
    }: { agent: Agent; lang: Lang; verdictLabel: string; signal: AbortSignal },
  ): Promise<void> {
    const keyDigest = pageKey && computeKeyDigest(pageKey)
    if (keyDigest && openTask.task.pageKeyDigests?.includes(keyDigest)) return
    const denialError = new UserError((errorLang) => DEBUG_MESSAGES[errorLang].confirmation.refused)
    if (!keyDigest || this.#tasksAwaitingConfirmation.has(openTask)) throw denialError
    const messages = DEBUG_MESSAGES[lang].confirmation
    const question = {
      id: 'verdict',
      question: messages.ask(verdictLabel),
      detail: messages.detail,
      options: [{ label: messages.no }, { label: messages.yes }],
    }
    this.#tasksAwaitingConfirmation.add(openTask)
    const reply = await this.#ctx
      .get('userQuestions')
      ?.ask({ agent, signal, questions: [question] })
      .catch(() => undefined)
    this.#tasksAwaitingConfirmation.delete(openTask)
    if (reply?.answers[0]?.selected[0] !== messages.yes) throw denialError
    openTask.dispatchEvent({ kind: 'page-trusted', keyDigest })
  }
}
