// The routes that the checklist view calls.
import { z } from 'zod'
import type { ChatStatus } from '../../contracts/checklist-view.ts'
import { HOST_MESSAGES } from '../../contracts/messages/host.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { UserError } from '../../contracts/user-error.ts'
import { getWorkspaceDirectory, resumeAgent } from '../chat.ts'
import { logFailure } from '../failures.ts'
import type { Agent, Context } from '../host.ts'
import type { Services } from '../services.ts'
import { addLink } from './links.ts'

const idSchema = z.string().min(1).max(200)
const chatSchema = z.object({ sessionId: idSchema })
const checklistSchema = chatSchema.extend({ id: idSchema })
const textSchema = z.string().trim().min(1).max(1000)

export function registerRoutes(ctx: Context, services: Services): void {
  const { engines, checklists } = services

  function addRoute<Body extends { sessionId: string }>(
    path: string,
    schema: z.ZodType<Body>,
    handler: (body: Body, context: { agent: Agent; cwd: string; lang: Lang }) => unknown,
  ): void {
    services.addPageRoute(`impact/${path}`, schema, async (body, lang) => {
      const agent = await resumeAgent(ctx, body.sessionId)
      if (!agent) throw new UserError((errorLang) => HOST_MESSAGES[errorLang].noChat)
      return handler(body, { agent, cwd: getWorkspaceDirectory(agent), lang })
    })
  }

  // A `UserError` from indexing is not reported until the user requests a checklist.
  addRoute('index', chatSchema, (_, { cwd }) => {
    if (engines.getStatus(cwd).isIndexing) return
    engines
      .sendRequest(cwd, 'buildIndex', undefined)
      .catch((error: unknown) => error instanceof UserError || logFailure(error))
  })
  services.addPageRoute('impact/status', chatSchema, async ({ sessionId }, lang): Promise<ChatStatus> => ({
    latest: await checklists.getLatestId(sessionId),
    ...engines.getStatus(ctx.agents.get(sessionId)?.session.header.cwd ?? ''),
    problems: services.problems.map((problem) => problem.localize(lang)),
  }))
  services.addPageRoute('impact/reviewed', checklistSchema, ({ id }) => checklists.getReviewCompletion(id))
  addRoute('view', checklistSchema, ({ id }, { cwd, lang }) =>
    engines.sendRequest(cwd, 'getView', {
      id,
      lang,
      isReviewing: checklists.getReviewCompletion(id) !== undefined,
    }),
  )
  addRoute(
    'copy',
    checklistSchema.extend({ format: z.enum(['markdown', 'text']) }),
    ({ id, format }, { cwd, lang }) => engines.sendRequest(cwd, 'exportChecklist', { id, lang, format }),
  )
  const tasksSchema = z.array(z.object({ id: z.string().min(1), revision: z.string() }))
  addRoute('tick', checklistSchema.extend({ tasks: tasksSchema, isTicked: z.boolean() }), (body, { cwd }) =>
    engines.sendRequest(cwd, 'setTicked', body),
  )
  addRoute('bug', checklistSchema.extend({ entry: z.string() }), (body, { cwd }) =>
    engines.sendRequest(cwd, 'markBugFound', body),
  )
  addRoute(
    'link',
    checklistSchema.extend({ symbol: textSchema, title: textSchema }),
    async ({ id, symbol, title }, { agent, cwd, lang }) => {
      const link = { symbol, title }
      const message = await addLink(ctx, engines, { agent, link, lang })
      await engines.sendRequest(cwd, 'addManualEntries', { id, lang, link })
      return message
    },
  )
}
