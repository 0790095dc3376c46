// Saves a manual link to the config file of a chat's repository.
import { CONFIG_FILE, type ManualLink } from '../../contracts/config.ts'
import { ARGUMENT_MESSAGES } from '../../contracts/messages/arguments.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { VIEW_MESSAGES } from '../../contracts/messages/view.ts'
import { UserError } from '../../contracts/user-error.ts'
import { getWorkspaceDirectory } from '../chat.ts'
import type { EnginePool } from '../engine/engine-pool.ts'
import type { Agent, Context } from '../host.ts'

/**
 * Saves `link` and returns the message for the user. Throws if the chat's sandbox policy is read-only, since DSH
 * does not sandbox a plugin's writes.
 */
export async function addLink(
  ctx: Context,
  engines: EnginePool,
  { agent, link, lang, signal }: { agent: Agent; link: ManualLink; lang: Lang; signal?: AbortSignal },
): Promise<string> {
  if (ctx.get('sandboxPolicy')?.resolve({ session: agent.session }).mode === 'read-only') {
    throw new UserError((errorLang) => VIEW_MESSAGES[errorLang].readOnly)
  }
  const isNewLink = await engines.sendRequest(getWorkspaceDirectory(agent), 'addLink', { link, lang }, signal)
  return ARGUMENT_MESSAGES[lang][isNewLink ? 'linkSaved' : 'linkExists'](CONFIG_FILE)
}
