// The child process that keeps one workspace open, so that no analysis runs on DSH's event loop.
import { sendToParent, serveRequests } from '../base/rpc.ts'
import { UserError } from '../contracts/user-error.ts'
import { setGitSpawner } from '../workspace/git/git.ts'
import { createProxySpawner } from '../workspace/git/spawner-proxy.ts'
import type { EngineRequest, EngineResponse, RequestResult } from './engine/protocol.ts'
import { RequestHandlers } from './engine/requests.ts'

if (process.platform === 'linux') setGitSpawner(createProxySpawner())

const handlers = new RequestHandlers(JSON.parse(process.argv[2]!), (progress) =>
  sendToParent({ progress } satisfies EngineResponse),
)

serveRequests(async ({ name, input }: EngineRequest): Promise<RequestResult> => {
  try {
    return { value: await handlers[name](input as never) }
  } catch (error) {
    if (error instanceof UserError)
      return { messages: { en: error.localize('en'), zh: error.localize('zh') } }
    throw error
  }
})
