// Renders the result of a `/debug` command in the chat. Replaces DSH's default row, because that row collapses
// multi-line output such as the status and cleanup reports.
import { useEffect, type ReactNode } from 'react'
import { PANEL_MESSAGES } from '../../contracts/messages/debug-panel.ts'
import type { CommandRowProps } from '../host.ts'
import { useMessages } from '../language.ts'

/**
 * The name of the event that is dispatched on `window` when a `/debug` command ends. The command may have
 * changed the task or the receipt.
 */
export const COMMAND_DONE_EVENT = 'dsh-impact-debug:command-done'

export function CommandRow({ node: { args, outcome } }: CommandRowProps): ReactNode {
  const messages = useMessages(PANEL_MESSAGES)
  const subcommand = /^\s*(status|abort|clean|undo|receipt)\s*$/i.exec(args ?? '')?.[1]
  const isDone = Boolean(outcome)
  useEffect(() => {
    if (isDone) window.dispatchEvent(new Event(COMMAND_DONE_EVENT))
  }, [isDone])
  const isError = outcome?.kind === 'error'
  const textClassName = isError ? 'dshi-error' : subcommand && outcome ? '' : 'dshi-muted'
  return (
    <div className="dshd-command">
      <code className="dshi-code">/debug {subcommand}</code>
      <span role={isError ? 'alert' : 'status'} className={textClassName}>
        {outcome?.text ?? messages.working}
      </span>
    </div>
  )
}
