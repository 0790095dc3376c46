// Sends one prompt to the chat's model through DSH's model service.
import { MAX_REPLY_TOKENS } from '../../impact/review/budget.ts'
import type { ReviewFailure } from '../../impact/review/review.ts'
import { createPluginMessage } from '../chat.ts'
import type { Agent, Context, ModelChoice } from '../host.ts'

/**
 * The maximum reply length in characters, enforced in case a provider ignores `maxTokens`. The limit is well
 * above the length of `MAX_REPLY_TOKENS` tokens.
 */
const MAX_REPLY_LENGTH = 100_000
const MAX_DETAIL_LENGTH = 120

export type Model = Required<ModelChoice>

export function resolveModel(ctx: Context, agent: Agent): Model | undefined {
  const choices = [
    agent.session.requestHeader()?.config,
    ctx.get('agentDefaultModel')?.currentSelection(),
    agent.options,
  ]
  const { provider, model } = choices.find((choice) => choice?.provider && choice.model) ?? {}
  return provider && model ? { provider, model } : undefined
}

const createFailure = (detail: string): ReviewFailure => ({
  cause: 'failure',
  detail: detail.slice(0, MAX_DETAIL_LENGTH),
})

interface ModelRequest {
  readonly agent: Agent
  readonly model: Model
  readonly system: string
  readonly prompt: string
  readonly signal: AbortSignal
}

async function streamReply(
  ctx: Context,
  { agent, model, system, prompt, signal }: ModelRequest,
): Promise<string | ReviewFailure> {
  // Disables reasoning, because reasoning tokens count against `maxTokens`. Passes the effort `off` only if the
  // model supports that value, because an unsupported `reasoningEffort` fails the call.
  const { reasoning } = await ctx.llm.resolveModelInfo(model.provider, model.model)
  const effortOption = reasoning?.efforts.some(({ id }) => id === 'off') && { reasoningEffort: 'off' }
  const messages = [createPluginMessage(agent, prompt)]
  let text = ''
  for await (const chunk of ctx.llm.stream({
    ...model,
    ...effortOption,
    system,
    messages,
    maxTokens: MAX_REPLY_TOKENS,
    signal,
  })) {
    if (chunk.type === 'text-delta') text += chunk.text
    if (chunk.type === 'finish' && chunk.reason.failure?.code === 'MISSING_CREDENTIAL')
      return { cause: 'no-model' }
    if (chunk.type === 'finish' && chunk.reason.failure) return createFailure(chunk.reason.failure.message)
    if (text.length > MAX_REPLY_LENGTH) return { cause: 'nonsense' }
  }
  return text
}

/**
 * Returns the model's reply or a failure. Never rejects, and resolves when `request.signal` aborts even if the
 * provider does not respond.
 */
export function askModel(ctx: Context, request: ModelRequest): Promise<string | ReviewFailure> {
  return new Promise((resolve) => {
    if (request.signal.aborted) return resolve({ cause: 'timeout' })
    request.signal.addEventListener('abort', () => resolve({ cause: 'timeout' }))
    streamReply(ctx, request).then(resolve, (error: unknown) =>
      resolve(createFailure(error instanceof Error ? error.message : String(error))),
    )
  })
}
