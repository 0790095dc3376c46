// The panel of an open debug task. The panel is collapsed to one summary line, and expands on the user's turn.
import { useState, type ReactNode } from 'react'
import type { TaskView } from '../../contracts/debug.ts'
import { PANEL_MESSAGES } from '../../contracts/messages/debug-panel.ts'
import { ErrorBoundary } from '../error-boundary.tsx'
import { StateDot } from '../host-components.tsx'
import type { ChatProps } from '../host.ts'
import { Icon } from '../icon.tsx'
import { useMessages } from '../language.ts'
import { Probes } from './probes.tsx'
import { VerdictButtons } from './verdict-buttons.tsx'

interface Props {
  readonly chat: ChatProps
  readonly task: TaskView
  /** The error message while DSH is unreachable. */
  readonly error: string | undefined
  refresh(): void
}

function formatByteSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`
}

/** Renders the agent's `text` as plain text, with backticked spans as code. */
function InlineCodeText({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))
}

function LogSize({ log }: Pick<TaskView, 'log'>): ReactNode {
  return (
    <span className="dshi-muted">
      {useMessages(PANEL_MESSAGES).lines(log.lines)} · {formatByteSize(log.bytes)}
    </span>
  )
}

function Steps({ report }: Pick<TaskView, 'report'>): ReactNode {
  return (
    report && (
      <>
        <p className="dshd-headline">
          <InlineCodeText text={report.headline} />
        </p>
        <ol className="dshd-steps">
          {report.steps.map((step, index) => (
            <li key={index}>
              <InlineCodeText text={step} />
            </li>
          ))}
        </ol>
      </>
    )
  )
}

export function Panel({ chat, task, error, refresh }: Props): ReactNode {
  const messages = useMessages(PANEL_MESSAGES)
  const isBusy = chat.useSession((session) => session.running) || task.isBusy
  const isUsersTurn = !isBusy && (task.phase !== 'active' || task.round > 1)
  // The user's choice to expand or collapse persists until `turnKey` changes.
  const turnKey = `${isUsersTurn} ${task.round} ${isUsersTurn && task.revision}`
  const [expansion, setExpansion] = useState({ turnKey: '', isOpen: false })
  if (expansion.turnKey !== turnKey) setExpansion({ turnKey, isOpen: isUsersTurn })
  const { isOpen } = expansion
  const warnings = error ? [error, ...task.warnings] : task.warnings
  const turnLabel = isUsersTurn
    ? messages.yourTurn
    : task.phase === 'closing'
      ? messages.cleaning
      : messages.agentsTurn

  return (
    <section className="dshi-dock dshd-panel" aria-label={messages.title}>
      <button
        type="button"
        className="dshd-line"
        aria-expanded={isOpen}
        onClick={() => setExpansion({ turnKey, isOpen: !isOpen })}
      >
        <StateDot state={error ? 'error' : isBusy ? 'ongoing' : 'warning'} />
        <strong>{messages.title}</strong>
        <span className="dshd-grow dshi-muted">
          <span className="dshi-code">{task.label}</span> · {messages.round(task.round)} ·{' '}
          <span role="status" className={isUsersTurn ? 'dshd-yours' : undefined}>
            {turnLabel}
          </span>
        </span>
        {!isOpen && warnings.length > 0 && (
          <span className="dshi-warning" title={warnings.join('\n')}>
            {messages.warnings(warnings.length)}
          </span>
        )}
        <ErrorBoundary key={turnKey} fallback={null}>
          <LogSize log={task.log} />
        </ErrorBoundary>
        <Icon name={isOpen ? 'chevronDown' : 'chevronUp'} />
      </button>
      {isOpen && (
        <>
          <div className="dshd-body">
            {warnings.map((warning) => (
              <p key={warning} role="alert" className="dshd-alert">
                {warning}
              </p>
            ))}
            <ErrorBoundary key={`steps ${turnKey}`}>
              {task.phase !== 'closing' && <Steps report={task.report} />}
            </ErrorBoundary>
            {task.phase === 'active' && !isBusy && <p className="dshi-muted">{messages.noSteps}</p>}
            <ErrorBoundary key={`probes ${task.round}`}>
              {task.phase !== 'closing' && <Probes sessionId={chat.sessionId} task={task} />}
            </ErrorBoundary>
          </div>
          {!isBusy && <VerdictButtons {...{ chat, task, refresh }} />}
        </>
      )}
    </section>
  )
}
