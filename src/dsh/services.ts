// The services that `/impact` and `/debug` share. The registration methods catch errors, so that a failed
// registration cannot crash DSH.
import { homedir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { HOST_MESSAGES } from '../contracts/messages/host.ts'
import type { Lang } from '../contracts/messages/lang.ts'
import { UserError } from '../contracts/user-error.ts'
import { createCommandRowRevealer } from './chat.ts'
import { EnginePool } from './engine/engine-pool.ts'
import { describeError, logFailure } from './failures.ts'
import type { Agent, CommandResult, Context, Invocation, Route, Tool, ToolExecution } from './host.ts'
import { ChatChecklists } from './impact/checklists.ts'
import { createPageRoutes, type PageRoutes } from './page-routes.ts'
import { readSettings, type Settings } from './settings.ts'

export interface CommandOptions {
  readonly name: string
  readonly description: string
  readonly hint: string
  /** Runs the command and returns the text of its chat row. A thrown error is displayed in that row as one line. */
  run(invocation: Invocation): string | Promise<string | CommandResult>
}

export interface ToolOptions<Args> extends Pick<Tool, 'presentResult'> {
  readonly name: string
  readonly description: string
  readonly parameters: z.ZodType<Args>
  /** Returns the tool result for the model. */
  run(args: Args, execution: ToolExecution): string | Promise<string>
}

/**
 * The services that `/impact` and `/debug` share. `registerCommand` and `registerTool` return false, and add an
 * error to `problems`, if another plugin has registered the name.
 */
export interface Services {
  readonly settings: Settings
  /** The plugin's directory under DSH's home. It may not exist yet. */
  readonly home: string
  readonly engines: EnginePool
  readonly checklists: ChatChecklists
  getLang(): Lang
  /**
   * Makes slash command results visible in a chat that has had no turn. The call is unnecessary if the command
   * sends a message that starts a turn.
   */
  revealCommandRows(agent: Agent): void
  registerCommand(options: CommandOptions): boolean
  registerTool<Args>(options: ToolOptions<Args>): boolean
  /**
   * Adds a JSON route that only the plugin's page may call. If the handler throws a `UserError`, the response
   * contains the message in the page's language.
   */
  readonly addPageRoute: PageRoutes['addRoute']
  /**
   * Adds `route` without request checks, so the route's handler must authorize each request. Registration is
   * deferred until DSH has a web server. Calls `onConflict` if registration fails.
   */
  addPublicRoute(route: Route, onConflict?: () => void): void
  /** The installation problems that the page displays. */
  readonly problems: readonly UserError[]
}

export function createServices(ctx: Context, rawSettings: unknown): Services {
  const pageRouter = createPageRoutes(ctx)
  const revealRows = createCommandRowRevealer(ctx)
  const { settings, problems } = readSettings(rawSettings)
  const { debug: _, idleMinutes, ...baseConfig } = settings
  const home =
    ctx.get('dshHomePath')?.('impact-debug') ??
    join(process.env.DSH_HOME || join(homedir(), '.dsh'), 'impact-debug')
  const engines = new EnginePool({ home, base: baseConfig }, idleMinutes * 60_000)
  const checklists = new ChatChecklists(ctx, engines, home)
  ctx.effect(() => () => {
    checklists.dispose()
    engines.dispose()
  })
  problems.forEach(logFailure)

  function tryRegister(name: string, register: () => unknown): boolean {
    try {
      register()
      return true
    } catch (error) {
      const isDuplicate = /already registered|duplicate/.test(String(error))
      const problem = new UserError((lang) =>
        isDuplicate
          ? HOST_MESSAGES[lang].nameConflict(name)
          : HOST_MESSAGES[lang].internalError(`${name}: ${error}`),
      )
      problems.push(problem)
      logFailure(problem)
      return false
    }
  }

  const services: Services = {
    settings,
    home,
    engines,
    checklists,
    getLang: pageRouter.getLang,
    revealCommandRows: revealRows,
    problems,
    addPageRoute: pageRouter.addRoute,
    registerCommand: ({ name, description, hint, run }) =>
      tryRegister(`/${name}`, () =>
        ctx.commands.register({
          name,
          description,
          input: { hint },
          async handler(invocation) {
            try {
              const result = await run(invocation)
              return typeof result === 'string' ? { kind: 'success', text: result } : result
            } catch (error) {
              revealRows(invocation.agent)
              return { kind: 'error', text: describeError(error, pageRouter.getLang()) }
            }
          },
        }),
      ),
    registerTool: ({ name, description, parameters, run, ...presenters }) =>
      tryRegister(name, () =>
        ctx.tools.register({
          name,
          description,
          ...presenters,
          // The JSON round trip removes the non-enumerable properties of zod's result, since DSH requires plain
          // JSON.
          parameters: JSON.parse(JSON.stringify(z.toJSONSchema(parameters, { io: 'input' }))),
          output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
          async execute(args, execution) {
            const { data, error } = parameters.safeParse(args)
            if (error) throw new Error(z.prettifyError(error))
            return run(data, execution)
          },
        }),
      ),
    addPublicRoute(route, onConflict) {
      ctx.inject(['webServer'], (webContext) => {
        if (!tryRegister(route.path, () => webContext.effect(() => webContext.webServer.register(route))))
          onConflict?.()
      })
    },
  }
  services.addPublicRoute(pageRouter.route)
  return services
}
