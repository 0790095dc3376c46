// A mock model server that implements DeepSeek's streaming protocol. The server listens on loopback and returns
// scripted replies.
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { waitUntil } from './programs.ts'

export interface ModelRequest {
  readonly messages: readonly { role: string; content: string; tool_call_id?: string }[]
  readonly tools?: readonly { function: { name: string } }[]
  readonly max_tokens?: number
}

/** The scripted model's response: either reply text or an HTTP error. DSH does not retry after the error. */
export type Reply = string | { readonly failure: string }

export interface ScriptedModel {
  readonly url: string
  /** All requests received so far. */
  readonly requests: ModelRequest[]
  /** While true, each request with tools stays pending until `callTool` or `finishTurn`. */
  isManual: boolean
  /** Returns the reply to each request that is not held pending. */
  answer: (request: ModelRequest) => Reply | Promise<Reply>
  /** Waits for a pending request of the agent, and returns it. */
  waitForRequest(): Promise<ModelRequest>
  /** Makes the agent call the tool `name`, and returns the tool's result text. */
  callTool(name: string, args: unknown): Promise<string>
  /**
   * Ends the agent's turn. If `name` is given, the turn ends with a call of that tool with `args`. Returns a
   * getter for the tool's result, because the result may arrive only with the next turn.
   */
  finishTurn(name?: string, args?: unknown): Promise<() => string | undefined>
  stop(): void
}

function streamResponse(response: ServerResponse, delta: object): void {
  const finalChunk = {
    choices: [{ delta: {}, finish_reason: 'tool_calls' in delta ? 'tool_calls' : 'stop' }],
    usage: { prompt_tokens: 1, completion_tokens: 1 },
  }
  const events = [JSON.stringify({ choices: [{ delta }] }), JSON.stringify(finalChunk), '[DONE]']
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end(events.map((event) => `data: ${event}\n\n`).join(''))
}

export async function startModel(): Promise<ScriptedModel> {
  let pendingRequest: { body: ModelRequest; response: ServerResponse } | undefined
  let callCount = 0
  const resultsByCallId = new Map<string, string>()

  async function handleRequest(body: ModelRequest, response: ServerResponse): Promise<void> {
    model.requests.push(body)
    for (const message of body.messages)
      if (message.tool_call_id) resultsByCallId.set(message.tool_call_id, message.content)
    if (model.isManual && body.tools?.length) {
      pendingRequest = { body, response }
      return
    }
    const reply = await model.answer(body)
    if (typeof reply === 'string') streamResponse(response, { content: reply })
    else response.writeHead(400).end(JSON.stringify({ error: { message: reply.failure } }))
  }

  async function respondToPendingRequest(delta: object): Promise<void> {
    const { response } = await waitUntil('the agent to call the model', () => pendingRequest)
    pendingRequest = undefined
    streamResponse(response, delta)
  }

  async function sendToolCall(name: string, args: unknown): Promise<string> {
    const id = `call_${++callCount}`
    const call = { index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(args) } }
    await respondToPendingRequest({ tool_calls: [call] })
    return id
  }

  const server = createServer((request, response) => {
    if (request.url !== '/chat/completions') return void response.writeHead(404).end()
    json(request)
      .then((body) => handleRequest(body as ModelRequest, response))
      .catch(() => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const model: ScriptedModel = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    isManual: false,
    answer: () => 'Scripted reply',
    waitForRequest: async () => (await waitUntil('the agent to call the model', () => pendingRequest)).body,
    async callTool(name, args) {
      const id = await sendToolCall(name, args)
      await waitUntil(`the result of ${name}`, () => resultsByCallId.has(id))
      return resultsByCallId.get(id)!
    },
    async finishTurn(name, args) {
      await model.waitForRequest()
      model.isManual = false
      const id = name
        ? await sendToolCall(name, args)
        : await respondToPendingRequest({ content: 'Scripted reply' })
      return () => (id ? resultsByCallId.get(id) : undefined)
    },
    stop() {
      server.closeAllConnections()
      server.close()
    },
  }
  return model
}
