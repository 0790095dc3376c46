// Renders one checklist entry. The row expands to show the entry's call chains and diffs.
import { memo, useState, type ReactNode } from 'react'
import type { ViewChange, ViewEntry } from '../../contracts/checklist-view.ts'
import type { Link } from '../../contracts/report.ts'
import { PagedList } from './paged.tsx'
import { Diff, InlineCode, PhraseText } from './phrase.tsx'
import { useViewContext } from './view-context.ts'

const INITIAL_CHANGE_COUNT = 3

const getArrow = (link: Link): string => (link.guessed ? '⇢' : '→')

function ChainSteps({ chain }: { chain: readonly Link[] }): ReactNode {
  const { messages } = useViewContext()
  return (
    <ol className="dshi-steps">
      {chain.slice(1).map((link, index) => (
        <li key={index}>
          <span className="dshi-muted">{getArrow(link)}</span>{' '}
          <code className="dshi-code">{link.symbol}</code>{' '}
          <span className="dshi-muted">
            <InlineCode text={`${link.file}:${link.line}`} />
          </span>{' '}
          {link.guessed && <span className="dshi-warning">{messages.guessed}</span>}
        </li>
      ))}
    </ol>
  )
}

export function ChangeDetails({ change, chain }: { change: ViewChange; chain?: readonly Link[] }): ReactNode {
  const { messages, checklistMessages } = useViewContext()
  return (
    <div className="dshi-cause">
      <div className="dshi-row">
        <span>
          <PhraseText text={change.label} />
        </span>
        {change.status !== 'modified' && <span className="dshi-tag">{checklistMessages[change.status]}</span>}
        {change.class && <span className="dshi-tag">{messages.changeClass[change.class]}</span>}
      </div>
      {chain && chain.length > 1 && <ChainSteps chain={chain} />}
      {change.diff && <Diff text={change.diff} />}
    </div>
  )
}

function ChainSummary({ entry }: { entry: ViewEntry }): ReactNode {
  const { checklistMessages, messages } = useViewContext()
  const [chain = []] = entry.chains
  const otherChangeCount = entry.changes.length - 1
  const chainText = chain
    .map((link, index) => (index === 0 ? '' : ` ${getArrow(link)} `) + (link.symbol || link.file))
    .join('')
  return (
    <>
      {chain.length === 1
        ? checklistMessages.labelled(checklistMessages.changedDirectly, chainText)
        : chainText}
      {otherChangeCount > 0 && ` · ${messages.otherChanges(otherChangeCount)}`}
    </>
  )
}

export const EntryRow = memo(function EntryRow({
  entry,
  isTicked,
}: {
  entry: ViewEntry
  isTicked: boolean
}): ReactNode {
  const {
    checklist,
    changes,
    startHere: startHereIds,
    packages,
    view,
    checklistMessages,
    messages,
    reportBug,
  } = useViewContext()
  const [isOpen, setOpen] = useState(false)
  const isStartHere = startHereIds.has(entry.id) && startHereIds.size < view.entries.length
  return (
    <div role="listitem" className="dshi-entry" data-priority={entry.priority} data-ticked={isTicked}>
      <input
        type="checkbox"
        aria-label={entry.trigger}
        checked={isTicked}
        onChange={() => void checklist.tick([entry], !isTicked)}
      />
      <div className="dshi-entry-body">
        <div className="dshi-headline">
          <code className="dshi-code dshi-trigger">{entry.trigger}</code>
          {entry.title && <span className="dshi-title">{entry.title}</span>}
          {entry.kind !== 'http' && <span className="dshi-tag">{checklistMessages.kind[entry.kind]}</span>}
          {packages.length > 1 && !entry.trigger.includes(entry.package) && (
            <span className="dshi-tag">{entry.package}</span>
          )}
          {entry.flags.map((flag) => (
            <span key={flag} className="dshi-tag dshi-error">
              {flag}
            </span>
          ))}
          {isStartHere && <span className="dshi-tag dshi-accent">{checklistMessages.startHere}</span>}
        </div>
        <button
          type="button"
          className="dshi-why"
          aria-expanded={isOpen}
          title={messages.details}
          onClick={() => setOpen(!isOpen)}
        >
          <span>
            <ChainSummary entry={entry} />
          </span>
          <span className="dshi-place" title={entry.location}>
            {entry.location.slice(entry.location.lastIndexOf('/') + 1)}
          </span>
        </button>
        {entry.notes.map((note, index) => (
          <div key={index} className="dshi-note">
            <PhraseText text={note} />
          </div>
        ))}
        {isOpen && (
          <PagedList items={entry.changes} initialCount={INITIAL_CHANGE_COUNT}>
            {(id, index) =>
              changes.has(id) && (
                <ChangeDetails key={id} change={changes.get(id)!} chain={entry.chains[index]} />
              )
            }
          </PagedList>
        )}
      </div>
      <button type="button" className="dshi-link dshi-bug" onClick={() => reportBug(entry)}>
        {messages.foundBug}
      </button>
    </div>
  )
})
