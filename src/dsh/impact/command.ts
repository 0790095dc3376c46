// The `/impact` command.
import { createRequire } from 'node:module'
import { z } from 'zod'
import { ARGUMENT_MESSAGES } from '../../contracts/messages/arguments.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { VIEW_MESSAGES } from '../../contracts/messages/view.ts'
import { PACKAGE_NAME } from '../../contracts/page.ts'
import { findRequestedLang, parseArguments } from '../../impact/inputs/arguments.ts'
import { getWorkspaceDirectory } from '../chat.ts'
import { describeError } from '../failures.ts'
import type { CommandResult, Context, Invocation } from '../host.ts'
import type { Services } from '../services.ts'
import { addLink } from './links.ts'

export function registerCommand(ctx: Context, services: Services): void {
  const { engines, checklists } = services
  const controllersById = new Map<string, AbortController>()

  async function runCommand(
    { agent, commandId: id, rawInput, signal }: Invocation,
    lang: Lang,
  ): Promise<string | CommandResult> {
    const command = parseArguments(rawInput)
    if (command.kind === 'help') return ARGUMENT_MESSAGES[lang].help('/impact')
    if (command.kind === 'version')
      return createRequire(import.meta.url)(`${PACKAGE_NAME}/package.json`).version
    if (command.kind === 'add') return addLink(ctx, engines, { agent, link: command.link, lang, signal })
    const { options, format, all } = command
    const recipe = { options, all, lang: command.lang }
    const { text, failedChecks } = await (format === 'markdown'
      ? checklists.create(agent, { id, lang, recipe, signal })
      : engines.sendRequest(
          getWorkspaceDirectory(agent),
          'formatChecklist',
          { lang, recipe, format },
          signal,
        ))
    if (failedChecks.length === 0) return text
    const isProse = format === 'markdown' || format === 'text'
    return { kind: 'error', text: isProse ? [text, ...failedChecks].join('\n') : text }
  }

  services.registerCommand({
    name: 'impact',
    description: `${VIEW_MESSAGES.en.command} / ${VIEW_MESSAGES.zh.command}`,
    hint: '[--staged | --base REF | A..B | --symbol NAME] [--tests] [--help]',
    async run(invocation) {
      const lang = findRequestedLang(invocation.rawInput) ?? services.getLang()
      const controller = new AbortController()
      controllersById.set(invocation.commandId, controller)
      services.revealCommandRows(invocation.agent)
      try {
        return await runCommand(
          { ...invocation, signal: AbortSignal.any([invocation.signal, controller.signal]) },
          lang,
        )
      } catch (error) {
        return { kind: 'error', text: describeError(error, lang) }
      } finally {
        controllersById.delete(invocation.commandId)
      }
    },
  })
  services.addPageRoute('impact/cancel', z.object({ id: z.string() }), ({ id }) =>
    controllersById.get(id)?.abort(),
  )
}
