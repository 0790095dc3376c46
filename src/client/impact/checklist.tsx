// The interactive checklist, as rendered in a chat row or in a dialog.
import { useDeferredValue, useMemo, useRef, useState, type ReactNode } from 'react'
import type { ChecklistView, ViewEntry } from '../../contracts/checklist-view.ts'
import { CHECKLIST_MESSAGES } from '../../contracts/messages/checklist.ts'
import { VIEW_MESSAGES } from '../../contracts/messages/view.ts'
import { CopyButton } from '../copy-button.tsx'
import { Dialog } from '../dialog.tsx'
import { ErrorBoundary } from '../error-boundary.tsx'
import { Button } from '../host-components.tsx'
import type { ChatProps } from '../host.ts'
import { useMessages } from '../language.ts'
import { EntryList } from './entry-list.tsx'
import { Chip, Filters, isFilterActive, matchesFilter, type Filter } from './filters.tsx'
import { Lines, SectionLinks } from './lines.tsx'
import { LinkForm } from './link-form.tsx'
import { useChecklist, type ChecklistState, type OpenChecklist } from './open-checklist.ts'
import { PhraseText } from './phrase.tsx'
import { Picture } from './picture.tsx'
import { useViewContext, ViewContext, type ViewContextValue } from './view-context.ts'

/**
 * The number of lines initially displayed in each section above the entries. The value is small, so that the
 * first entries are visible without scrolling.
 */
const INITIAL_LEADING_LINE_COUNT = 4
const INITIAL_TRAILING_LINE_COUNT = 12

interface Props {
  readonly chat: ChatProps
  readonly id: string
  /** The content to render if the checklist is no longer stored. */
  readonly fallback?: ReactNode
  /** Closes the enclosing dialog. Undefined if the checklist is not rendered in a dialog. */
  onClose?(): void
}

export function Progress({
  view,
  ticked: tickedIds,
}: {
  view: ChecklistView
  ticked: ReadonlySet<string>
}): ReactNode {
  const tasks = [
    ...view.entries,
    ...[...view.leadingLines, ...view.trailingLines].filter((line) => line.kind === 'task'),
  ]
  const tickedCount = tasks.filter(({ id }) => tickedIds.has(id)).length
  if (tasks.length === 0) return null
  return (
    <span className="dshi-progress dshi-muted">
      <progress value={tickedCount} max={tasks.length} />
      {VIEW_MESSAGES[view.lang].done(tickedCount, tasks.length)}
    </span>
  )
}

function ChecklistBody({ ticked: tickedIds }: { ticked: ReadonlySet<string> }): ReactNode {
  const { view, messages, startHere: startHereIds } = useViewContext()
  const [selectedFilter, setFilter] = useState<Filter>({})
  const [isPictureVisible, setPictureVisible] = useState(false)
  const filter = useDeferredValue(selectedFilter)
  const entries = useMemo(
    () => view.entries.filter((entry) => matchesFilter(entry, filter, startHereIds)),
    [view, filter],
  )
  const isFiltered = isFilterActive(filter)
  const bodyRef = useRef<HTMLDivElement>(null)
  const selectBox = (box: Filter['box']): void => {
    setFilter({ ...selectedFilter, box })
    setPictureVisible(false)
  }
  return (
    <>
      {view.entries.length > 0 && (
        <div className="dshi-row dshi-toolbar">
          <Filters filter={selectedFilter} ticked={tickedIds} onChange={setFilter} />
          <span className="dshi-end">
            <Chip isActive={isPictureVisible} onClick={() => setPictureVisible(!isPictureVisible)}>
              {messages.picture}
            </Chip>
          </span>
        </div>
      )}
      {!isPictureVisible && !isFiltered && view.entries.length > 0 && (
        <SectionLinks lines={view.trailingLines} bodyRef={bodyRef} />
      )}
      <div className="dshi-body" ref={bodyRef}>
        {!isPictureVisible && !isFiltered && (
          <Lines lines={view.leadingLines} ticked={tickedIds} initialCount={INITIAL_LEADING_LINE_COUNT} />
        )}
        {entries.length === 0 && view.entries.length > 0 && (
          <p className="dshi-empty dshi-muted">
            {messages.filter.noMatches}{' '}
            <button type="button" className="dshi-link" onClick={() => setFilter({})}>
              {messages.filter.clear}
            </button>
          </p>
        )}
        {isPictureVisible ? (
          entries.length > 0 && <Picture entries={entries} onPick={selectBox} />
        ) : (
          <EntryList {...{ entries, ticked: tickedIds, isFiltered }} />
        )}
        {!isPictureVisible && !isFiltered && (
          <Lines lines={view.trailingLines} ticked={tickedIds} initialCount={INITIAL_TRAILING_LINE_COUNT} />
        )}
      </div>
    </>
  )
}

function ChecklistFooter(): ReactNode {
  const { view, checklist, messages } = useViewContext()
  const [isLinkFormOpen, setLinkFormOpen] = useState(false)
  return (
    <>
      {isLinkFormOpen && <LinkForm />}
      <div className="dshi-row dshi-band">
        <CopyButton label={messages.copyMarkdown} text={() => checklist.formatText('markdown')} />
        <CopyButton label={messages.copyText} text={() => checklist.formatText('text')} />
        <Button size="sm" aria-pressed={isLinkFormOpen} onClick={() => setLinkFormOpen(!isLinkFormOpen)}>
          {messages.link.add}
        </Button>
        <span role="status" className={`dshi-end ${view.review?.hasFailed ? 'dshi-warning' : 'dshi-muted'}`}>
          {view.isReviewing ? messages.review.running : view.review?.text}
        </span>
      </div>
    </>
  )
}

function formatBugDraft(view: ChecklistView, entry: ViewEntry): string {
  const checklistMessages = CHECKLIST_MESSAGES[view.lang]
  const chain = (entry.chains[0] ?? []).map(({ symbol, file, line }) =>
    checklistMessages.parenthetical(symbol, `${file}:${line}`),
  )
  const description = [entry.title, entry.location].filter(Boolean).join(checklistMessages.comma)
  return VIEW_MESSAGES[view.lang].bugDraft(
    checklistMessages.parenthetical(entry.trigger, description),
    chain.join(' → '),
  )
}

/**
 * Focuses DSH's chat input. DSH has no API for focusing the input, so this function selects the last editable
 * `textarea` on the page.
 */
function focusComposer(): void {
  const composer = [...document.querySelectorAll('textarea')].findLast(
    (textarea) => !textarea.readOnly && !textarea.disabled,
  )
  composer?.focus()
  composer?.setSelectionRange(composer.value.length, composer.value.length)
}

function useViewContextValue(
  view: ChecklistView,
  checklist: OpenChecklist,
  { chat, onClose }: Props,
): ViewContextValue {
  const draft = chat.useInput((input) => input.draft)
  // Stores the callback in a ref, so that typing in the chat input does not re-render the entries.
  const reportBugRef = useRef<ViewContextValue['reportBug']>()
  reportBugRef.current = (entry) => {
    checklist.recordBug(entry.id)
    chat.inputActions.setDraft(formatBugDraft(view, entry) + (draft.startsWith('/') ? '' : draft))
    onClose?.()
    requestAnimationFrame(focusComposer)
  }
  return useMemo(
    () => ({
      view,
      checklist,
      changes: new Map(view.changes.map((change) => [change.id, change])),
      startHere: new Set(view.startHere),
      packages: [...new Set(view.entries.map((entry) => entry.package))].toSorted(),
      checklistMessages: CHECKLIST_MESSAGES[view.lang],
      messages: VIEW_MESSAGES[view.lang],
      reportBug: (entry) => reportBugRef.current!(entry),
    }),
    [view, checklist],
  )
}

function LoadedChecklist(
  props: Props & ChecklistState & { view: ChecklistView; checklist: OpenChecklist },
): ReactNode {
  const { view, ticked: tickedIds, error, checklist, chat, id, onClose } = props
  const context = useViewContextValue(view, checklist, props)
  const { checklistMessages, messages } = context
  const [isDialogOpen, setDialogOpen] = useState(false)
  const body = useMemo(() => <ChecklistBody ticked={tickedIds} />, [tickedIds])
  return (
    <ViewContext.Provider value={context}>
      <header className="dshi-header">
        <div className="dshi-row">
          <h3>{checklistMessages.title}</h3>
          <span className="dshi-muted">
            <PhraseText text={view.scope} />
          </span>
          <span className="dshi-row dshi-end">
            <Progress view={view} ticked={tickedIds} />
            <Button size="sm" onClick={onClose ?? (() => setDialogOpen(true))}>
              {onClose ? messages.close : messages.enlarge}
            </Button>
          </span>
        </div>
        <p>
          <PhraseText text={view.summary} />
        </p>
        {[...view.failedChecks, ...(error ? [error] : [])].map((text) => (
          <p key={text} role="alert" className="dshi-error">
            {text}
          </p>
        ))}
      </header>
      <ErrorBoundary>{body}</ErrorBoundary>
      <ChecklistFooter />
      {isDialogOpen && <ChecklistDialog chat={chat} id={id} onClose={() => setDialogOpen(false)} />}
    </ViewContext.Provider>
  )
}

export function Checklist(props: Props): ReactNode {
  const [state, checklist] = useChecklist(props.chat.sessionId, props.id)
  const messages = useMessages(VIEW_MESSAGES)
  const { view, error } = state
  if (!view && props.fallback && (view === null || error)) return props.fallback
  return (
    <div className="dshi-card dshi-checklist">
      {view ? (
        <LoadedChecklist {...props} {...state} view={view} checklist={checklist} />
      ) : (
        <p className="dshi-header dshi-muted">{error ?? (view === null ? messages.checklistExpired : '…')}</p>
      )}
    </div>
  )
}

export function ChecklistDialog(props: Props & { onClose(): void }): ReactNode {
  return (
    <Dialog className="dshi-dialog" title={useMessages(CHECKLIST_MESSAGES).title} onClose={props.onClose}>
      <Checklist {...props} />
    </Dialog>
  )
}
