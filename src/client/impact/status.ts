// Per-chat status that the command rows and the dock share.
import type { ChatStatus } from '../../contracts/checklist-view.ts'
import { ARGUMENT_MESSAGES } from '../../contracts/messages/arguments.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { Store } from './store.ts'

/**
 * The sequence number of the last checklist row, by chat id. When the number changes, earlier rows collapse and
 * the bar above the chat input refreshes.
 */
export const lastChecklistRowStore = new Store<Readonly<Record<string, number>>>({})

export function formatProgress(status: ChatStatus | undefined, lang: Lang): string | undefined {
  const progress = status?.progress
  return progress && progress.done < progress.total
    ? ARGUMENT_MESSAGES[lang].indexing(progress.done, progress.total)
    : undefined
}
