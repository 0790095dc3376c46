// The verdict buttons, which are the only source of the user's verdict.
import { useState, type ReactNode } from 'react'
import type { TaskView, Verdict } from '../../contracts/debug.ts'
import { PANEL_MESSAGES } from '../../contracts/messages/debug-panel.ts'
import { DEBUG_MESSAGES } from '../../contracts/messages/debug.ts'
import { Button } from '../host-components.tsx'
import type { ChatProps } from '../host.ts'
import { useMessages } from '../language.ts'
import { postRequest } from '../requests.ts'
import { PAGE_KEY } from './page-key.ts'

export function VerdictButtons({
  chat,
  task,
  refresh,
}: {
  chat: ChatProps
  task: TaskView
  refresh(): void
}): ReactNode {
  const messages = useMessages(PANEL_MESSAGES)
  const verdictLabels = useMessages(DEBUG_MESSAGES).verdict
  const hasDraft = chat.useInput((input) => input.draft.trim() !== '')
  const [isSending, setSending] = useState(false)
  const [error, setError] = useState<string>()

  async function submitAction(route: string, extraFields: object): Promise<void> {
    setSending(true)
    const body = { sessionId: chat.sessionId, label: task.label, pageKey: PAGE_KEY, ...extraFields }
    setError(
      await postRequest(route, body).then(
        () => undefined,
        (failure: Error) => failure.message,
      ),
    )
    setSending(false)
    refresh()
  }

  const renderVerdictButton = (verdict: Verdict, variant: 'primary' | 'outline' | 'ghost'): ReactNode => (
    <Button
      size="sm"
      variant={variant}
      className={variant === 'ghost' ? 'dshd-quiet' : undefined}
      disabled={hasDraft || isSending}
      onClick={() =>
        void submitAction('debug/verdict', { verdict, round: task.round, revision: task.revision })
      }
    >
      {verdictLabels[verdict]}
    </Button>
  )
  const isClosing = task.phase === 'closing'
  // Round 1 has no fix, so the bug is expected to reproduce.
  const isBugExpected = task.round === 1 && task.report !== undefined

  return (
    <div className="dshd-choices">
      <span role={error ? 'alert' : undefined} className={error ? 'dshi-error' : 'dshi-muted'}>
        {error ?? (isClosing ? '' : hasDraft ? messages.draftHint : messages.typingHint)}
      </span>
      {isClosing ? (
        <Button
          size="sm"
          variant="primary"
          disabled={isSending}
          onClick={() => void submitAction('debug/finish', {})}
        >
          {messages.finish}
        </Button>
      ) : (
        <>
          {task.report && renderVerdictButton('not-seen', 'ghost')}
          {task.report && renderVerdictButton('reproduces', isBugExpected ? 'primary' : 'outline')}
          {renderVerdictButton('resolved', isBugExpected ? 'outline' : 'primary')}
        </>
      )}
    </div>
  )
}
