// The chat row of an `/impact` command.
import { useLayoutEffect, useState, type ReactNode } from 'react'
import type { ChatStatus } from '../../contracts/checklist-view.ts'
import { VIEW_MESSAGES } from '../../contracts/messages/view.ts'
import { CopyButton } from '../copy-button.tsx'
import { Button } from '../host-components.tsx'
import type { CommandRowProps } from '../host.ts'
import { useLang, useMessages } from '../language.ts'
import { postRequest, usePolledRoute } from '../requests.ts'
import { Checklist } from './checklist.tsx'
import { formatProgress, lastChecklistRowStore } from './status.ts'
import { useStore } from './store.ts'

const POLL_INTERVAL_MS = 300
const MAX_DISPLAYED_LENGTH = 50_000

function RunningRow({
  sessionId,
  id,
  commandText,
}: {
  sessionId: string
  id: string
  commandText: ReactNode
}): ReactNode {
  const messages = useMessages(VIEW_MESSAGES)
  const { result, error } = usePolledRoute<ChatStatus>('impact/status', { sessionId }, () => POLL_INTERVAL_MS)
  const progress = formatProgress(result, useLang())
  return (
    <div className="dshi-bar">
      {commandText}
      <span role="status" className="dshi-bar-text dshi-muted">
        {error ?? progress ?? messages.analysing}
      </span>
      <Button size="sm" onClick={() => void postRequest('impact/cancel', { sessionId, id }).catch(() => {})}>
        {messages.cancel}
      </Button>
    </div>
  )
}

/**
 * Renders a command result as plain text. Used for help, errors, non-Markdown formats and checklists that are no
 * longer stored.
 */
function TextRow({
  text,
  isError,
  commandText,
}: {
  text: string
  isError: boolean
  commandText: ReactNode
}): ReactNode {
  const messages = useMessages(VIEW_MESSAGES)
  if (!text.includes('\n')) {
    return (
      <div className="dshi-bar">
        {commandText}
        <span role={isError ? 'alert' : 'status'} className={isError ? 'dshi-error' : undefined}>
          {text}
        </span>
      </div>
    )
  }
  return (
    <div className="dshi-card dshi-checklist">
      <div className="dshi-row dshi-header">
        {commandText}
        <span className="dshi-end">
          <CopyButton label={messages.copy} text={() => text} />
        </span>
      </div>
      <pre className="dshi-body dshi-code">
        {text.length > MAX_DISPLAYED_LENGTH ? `${text.slice(0, MAX_DISPLAYED_LENGTH)}\n…` : text}
      </pre>
    </div>
  )
}

export function CommandRow(props: CommandRowProps): ReactNode {
  const { sessionId, node } = props
  const { commandId: id, seq, outcome } = node
  const messages = useMessages(VIEW_MESSAGES)
  const text = outcome?.text ?? ''
  // Extracts the summary line. A checklist result is Markdown that starts with a heading, a blank line and the
  // summary line.
  const summary = /^# .*\n\n(.*)/.exec(text)?.[1]
  const lastRowSeq = useStore(lastChecklistRowStore)[sessionId] ?? -1
  const [isExpanded, setExpanded] = useState(false)
  useLayoutEffect(() => {
    if (summary && seq > (lastChecklistRowStore.value[sessionId] ?? -1))
      lastChecklistRowStore.set({ ...lastChecklistRowStore.value, [sessionId]: seq })
  }, [sessionId, seq, summary])

  const commandText = <code className="dshi-code dshi-typed">/impact{node.args?.trimEnd()}</code>
  if (!outcome) return <RunningRow {...{ sessionId, id, commandText }} />
  const textRow = <TextRow text={text} isError={outcome.kind === 'error'} commandText={commandText} />
  if (summary === undefined) return textRow
  if (seq === lastRowSeq || isExpanded) return <Checklist chat={props} id={id} fallback={textRow} />
  return (
    <div className="dshi-bar">
      {commandText}
      <span className="dshi-bar-text dshi-muted">{summary.replaceAll('`', '')}</span>
      <Button size="sm" onClick={() => setExpanded(true)}>
        {messages.show}
      </Button>
    </div>
  )
}
