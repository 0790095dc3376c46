// Resolves the agent of a chat, and creates the messages that are sent to an agent.
import { randomUUID } from 'node:crypto'
import { HOST_MESSAGES } from '../contracts/messages/host.ts'
import { PACKAGE_NAME } from '../contracts/page.ts'
import { UserError } from '../contracts/user-error.ts'
import type { Agent, Context, Message, MessageSource } from './host.ts'

const MAX_SUMMARY_LENGTH = 120
/** The first session log version in which `MessageSource.kind` includes the plugin's name. */
const MIN_NAMED_KIND_VERSION = 4
const REVEAL_MARKER_TEXT = `${PACKAGE_NAME}: show the command's row`

const createMessage = (text: string, source: MessageSource): Message => ({
  id: randomUUID(),
  role: 'user',
  content: [{ type: 'text', text }],
  source,
})

/** Creates a message that DSH displays as a user message. DSH derives a new chat's title from such a message. */
export const createUserMessage = (text: string): Message => createMessage(text, { kind: 'user' })

/** Creates a message that is displayed as a collapsed row labeled with `summary`. */
export function createPluginMessage(agent: Agent, text: string, summary?: string): Message {
  const hasNamedKind = agent.session.header.version >= MIN_NAMED_KIND_VERSION
  return createMessage(text, {
    ...(hasNamedKind ? { kind: `plugin:${PACKAGE_NAME}` } : { kind: 'plugin', plugin: PACKAGE_NAME }),
    ...(summary && {
      form: 'notice',
      summary: summary.slice(0, MAX_SUMMARY_LENGTH).replace(/\p{Surrogate}$/u, ''),
    }),
  })
}

export function getWorkspaceDirectory(agent: Agent | undefined): string {
  const cwd = agent?.session.header.cwd
  if (!cwd) throw new UserError((lang) => HOST_MESSAGES[lang].noWorkspace)
  return cwd
}

/**
 * Returns the agent of `sessionId`, resuming the chat if necessary. After a restart a chat has no agent until it
 * is resumed.
 */
export async function resumeAgent(ctx: Context, sessionId: string): Promise<Agent | undefined> {
  if (!ctx.agents.get(sessionId)) {
    await (ctx.get('sessionController')?.resolveAgent(sessionId) ??
      ctx.get('apiProxy')?.sessions?.models({ rpcId: randomUUID(), payload: { sessionId } }))
  }
  return ctx.agents.get(sessionId)
}

/**
 * Returns a function that makes a chat's slash command results visible. DSH hides these rows until the chat's
 * first turn. The returned function therefore starts a turn, and a hook rejects the turn before any model call.
 */
export function createCommandRowRevealer(ctx: Context): (agent: Agent) => void {
  const revealedAgents = new WeakSet<Agent>()
  const isMarker = ({ source, content }: Message): boolean =>
    source.kind !== 'user' && content[0]?.text === REVEAL_MARKER_TEXT
  ctx.on('agent/pre-step', async ({ messages }, next) => {
    if (!messages.some(isMarker)) return next()
    if (messages.every(isMarker)) return { kind: 'reject' }
    const decision = await next()
    if (decision.kind === 'reject') return decision
    return { ...decision, messages: decision.messages.filter((message) => !isMarker(message)) }
  })
  return (agent) => {
    if (revealedAgents.has(agent) || agent.status === 'running' || agent.session.requestHeader()) return
    revealedAgents.add(agent)
    agent.followup(createPluginMessage(agent, REVEAL_MARKER_TEXT))
  }
}
