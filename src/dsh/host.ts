// Type declarations for the part of DSH's API that the plugin uses. The types are declared locally because the
// installed DSH version is unknown.
import type { IncomingMessage, ServerResponse } from 'node:http'

export type Dispose = () => void

export interface TextBlock {
  readonly type: 'text'
  readonly text: string
}

export interface MessageSource {
  readonly kind: string
  readonly plugin?: string
  readonly form?: 'notice'
  readonly summary?: string
  /** The id of the browser request that submitted the message. Present only on messages that the user typed. */
  readonly rpcId?: string
}

export interface Message {
  readonly id: string
  readonly role: 'user'
  readonly content: readonly { readonly type: string; readonly text?: string }[]
  readonly source: MessageSource
}

export interface ModelChoice {
  readonly provider?: string
  readonly model?: string
}

export interface Session {
  readonly header: {
    readonly id: string
    /** The format version of the session log. */
    readonly version: number
    readonly cwd?: string
    /** The parent's session id. Set for a subagent and for a forked chat. */
    readonly parentSession?: string
    readonly origin?: 'subagent'
  }
  /** Returns the model configuration of the chat's requests, or undefined before the first model call. */
  requestHeader(): { readonly config: ModelChoice } | undefined
}

export interface Agent {
  /** The agent's id, which equals the id of its session. */
  readonly id: string
  readonly session: Session
  readonly options: ModelChoice
  readonly status: 'idle' | 'running'
  /** Queues `message` as a new turn. The new turn starts after the current turn ends. */
  followup(message: Message): void
  /** Adds `message` to the context of the next turn. */
  inject(message: Message): void
  cancel(cause: { readonly kind: 'user' }, options?: { readonly keepInbox?: boolean }): void
  whenIdle(): Promise<void>
}

export interface Invocation {
  readonly commandId: string
  readonly agent: Agent
  readonly rawInput: string
  readonly signal: AbortSignal
}

export interface CommandResult {
  readonly kind: 'success' | 'error'
  readonly text: string
}

export interface Command {
  readonly name: string
  readonly description: string
  readonly input: { readonly hint: string }
  handler(invocation: Invocation): CommandResult | Promise<CommandResult>
}

export interface ToolCall {
  readonly name: string
  readonly arguments: unknown
  readonly agent?: Agent
  readonly signal: AbortSignal
}

export interface ToolExecution extends ToolCall {
  /** Ends the turn with no further model call. */
  concludeTurn(): void
}

export interface ToolResult {
  readonly isError: boolean
  readonly value?: unknown
  readonly content: readonly { readonly type: string; readonly text?: string }[]
}

export interface DiffCard {
  readonly card: 'diff'
  readonly diffs: readonly {
    readonly path: string
    readonly oldText: string | null
    readonly newText: string
  }[]
}

export interface Tool {
  readonly name: string
  readonly description: string
  readonly parameters: unknown
  readonly output: { readonly schema: unknown; render(args: unknown, value: string): TextBlock[] }
  execute(args: unknown, execution: ToolExecution): Promise<string>
  presentResult?(args: unknown, result: ToolResult): DiffCard | undefined
}

export interface PromptPart {
  readonly name: string
  readonly order: number
  text(context: { readonly agent?: Agent }): string
}

export type ModelChunk =
  | { readonly type: 'text-delta'; readonly text: string }
  | {
      readonly type: 'finish'
      readonly reason: {
        readonly kind: string
        readonly failure?: { readonly code: string; readonly message: string }
      }
    }
  | { readonly type: 'usage' | 'block-start' | 'block-end' | 'reasoning-delta' | 'tool-call-delta' }

export interface ModelCall extends Required<ModelChoice> {
  readonly system: string
  readonly messages: readonly Message[]
  readonly maxTokens: number
  readonly reasoningEffort?: string
  readonly signal: AbortSignal
}

export interface Route {
  readonly kind: 'exact' | 'prefix'
  readonly path: string
  handler(request: IncomingMessage, response: ServerResponse): void | Promise<void>
}

export interface WebServer {
  readonly port: number
  register(route: Route): Dispose
}

export interface Question {
  readonly id: string
  readonly question: string
  readonly detail?: string
  readonly options: readonly { readonly label: string }[]
}

/** Services that a host may lack. */
export interface OptionalServices {
  webServer: WebServer
  webRuntime: { readonly trustedHosts?: readonly string[] }
  /** The service that authenticates the browser, in DSH versions after 0.1.0-rc.8. */
  connection: { requestRejection?(request: IncomingMessage): 401 | 403 | undefined }
  dshHomePath: (...segments: string[]) => string
  agentDefaultModel: { currentSelection(): ModelChoice | undefined }
  sandboxPolicy: {
    resolve(request: { session: Session }): {
      readonly mode: 'read-only' | 'workspace-write' | 'danger-full-access'
      readonly workspaceRoot: string
    }
  }
  workspaceRegistry: { readonly archivedSessionIds?: readonly string[] }
  userQuestions: {
    ask(request: { agent: Agent; signal: AbortSignal; questions: readonly Question[] }): Promise<{
      readonly answers: readonly { id: string; selected: readonly string[]; custom?: string }[]
    }>
  }
  /** The service that resumes a chat in DSH 0.1.0-rc.8. */
  apiProxy: {
    sessions?: { models(request: { rpcId: string; payload: { sessionId: string } }): Promise<unknown> }
  }
  /** The service that resumes a chat in DSH versions after 0.1.0-rc.8. */
  sessionController: { resolveAgent(id: string): Promise<unknown> }
}

type StepDecision =
  | { readonly kind: 'reject' }
  | { readonly kind: 'enter'; readonly messages: readonly Message[] }
type ToolDecision = { readonly kind: 'allow' } | { readonly kind: 'deny'; readonly reason: string }
type ResultDecision = { readonly kind: string; readonly additionalContexts?: readonly Message[] }

export interface Events {
  'agent/status'(event: { agent: Agent; status: Agent['status'] }): void
  'agent/inbox/inserted'(event: { agent: Agent; message: Message }): void
  'agent/pre-step'(
    event: { agent: Agent; messages: readonly Message[] },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision>
  'tools/pre-execute'(call: ToolCall, next: () => Promise<ToolDecision>): Promise<ToolDecision>
  'tools/post-execute'(
    call: ToolCall,
    result: ToolResult,
    next: () => Promise<ResultDecision>,
  ): Promise<ResultDecision>
  'tools/result'(call: ToolCall, result: ToolResult): void
}

/**
 * The plugin's access to DSH's services. Every registration made through a context is disposed when the plugin
 * unloads.
 */
export interface Context {
  readonly commands: { register(command: Command): Dispose }
  readonly tools: {
    register(tool: Tool): Dispose
  }
  readonly systemPrompt: {
    section(part: PromptPart): Dispose
    context(part: PromptPart): Dispose
  }
  readonly llm: {
    stream(call: ModelCall): AsyncIterable<ModelChunk>
    resolveModelInfo(
      provider: string,
      model: string,
    ): Promise<{ readonly reasoning?: { readonly efforts: readonly { readonly id: string }[] } }>
  }
  readonly agents: { get(id: string): Agent | undefined }
  get<Name extends keyof OptionalServices>(name: Name): OptionalServices[Name] | undefined
  inject<Name extends keyof OptionalServices>(
    names: readonly Name[],
    callback: (ctx: Context & Pick<OptionalServices, Name>) => void,
  ): unknown
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): Dispose
  effect(setup: () => () => unknown): unknown
}
