// The receipt of a closed task: a summary line, and a dialog with the full text.
import { useState, type ReactNode } from 'react'
import type { ReceiptView } from '../../contracts/debug.ts'
import { PANEL_MESSAGES } from '../../contracts/messages/debug-panel.ts'
import { CopyButton } from '../copy-button.tsx'
import { TitledDialog } from '../dialog.tsx'
import { Button, MarkdownText, StateDot } from '../host-components.tsx'
import { Icon } from '../icon.tsx'
import { useMessages } from '../language.ts'
import { postRequest } from '../requests.ts'

interface Props {
  readonly sessionId: string
  readonly receipt: ReceiptView
  refresh(): void
}

export function Receipt({ sessionId, receipt, refresh }: Props): ReactNode {
  const messages = useMessages(PANEL_MESSAGES)
  const [isOpen, setOpen] = useState(false)
  const codeLabels = { copyLabel: messages.copyCode, copiedLabel: messages.copied }
  return (
    <section className="dshi-dock dshi-bar" aria-label={messages.receipt}>
      <StateDot state={receipt.isClean ? 'done' : 'warning'} />
      <strong>{receipt.title}</strong>
      <span className="dshi-bar-text" title={receipt.headline}>
        {receipt.headline}
      </span>
      <span className={receipt.isClean ? 'dshi-muted' : 'dshi-warning'}>{receipt.summary}</span>
      <Button size="sm" onClick={() => setOpen(true)}>
        {messages.receipt}
      </Button>
      <Button
        size="sm"
        aria-label={messages.dismiss}
        onClick={() => void postRequest('debug/dismiss', { sessionId }).then(refresh, refresh)}
      >
        <Icon name="close" />
      </Button>
      {isOpen && (
        <TitledDialog
          className="dshd-dialog"
          title={`${messages.receipt} · ${receipt.label}`}
          onClose={() => setOpen(false)}
          footer={<CopyButton label={messages.copy} text={() => receipt.markdown} />}
        >
          <div className="dshd-scroll dshd-receipt">
            <MarkdownText
              text={receipt.markdown}
              codeLabels={codeLabels}
              labels={{ code: codeLabels, footnotes: '' }}
            />
          </div>
        </TitledDialog>
      )}
    </section>
  )
}
