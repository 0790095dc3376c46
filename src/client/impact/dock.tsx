// The bar above the chat input. Displays the indexing progress and a button that opens the latest checklist.
import { useEffect, useState, type ReactNode } from 'react'
import type { ChatStatus } from '../../contracts/checklist-view.ts'
import { CHECKLIST_MESSAGES } from '../../contracts/messages/checklist.ts'
import { VIEW_MESSAGES } from '../../contracts/messages/view.ts'
import { Button } from '../host-components.tsx'
import type { ChatProps } from '../host.ts'
import { useLang } from '../language.ts'
import { postRequest, usePolledRoute } from '../requests.ts'
import { ChecklistDialog, Progress } from './checklist.tsx'
import { useChecklist } from './open-checklist.ts'
import { PhraseText } from './phrase.tsx'
import { formatProgress, lastChecklistRowStore } from './status.ts'
import { useStore } from './store.ts'

const INDEXING_POLL_INTERVAL_MS = 300
const IDLE_POLL_INTERVAL_MS = 5000

function LatestChecklistBar({ chat, id }: { chat: ChatProps; id: string }): ReactNode {
  const [{ view, ticked: tickedIds }] = useChecklist(chat.sessionId, id)
  const [isOpen, setOpen] = useState(false)
  const pageLang = useLang()
  const [checklistMessages, messages] = [
    CHECKLIST_MESSAGES[view?.lang ?? pageLang],
    VIEW_MESSAGES[view?.lang ?? pageLang],
  ]
  if (view === null) return null
  return (
    <div className="dshi-dock dshi-bar">
      <strong>{checklistMessages.title}</strong>
      <span className="dshi-bar-text dshi-muted">{view && <PhraseText text={view.scope} />}</span>
      {view && <Progress view={view} ticked={tickedIds} />}
      <Button size="sm" onClick={() => setOpen(true)}>
        {messages.open}
      </Button>
      {isOpen && <ChecklistDialog chat={chat} id={id} onClose={() => setOpen(false)} />}
    </div>
  )
}

export function Dock(chat: ChatProps): ReactNode {
  const { sessionId } = chat
  const { result: status, refresh } = usePolledRoute<ChatStatus>(
    'impact/status',
    { sessionId },
    (chatStatus) => (chatStatus?.isIndexing ? INDEXING_POLL_INTERVAL_MS : IDLE_POLL_INTERVAL_MS),
  )
  const progress = formatProgress(status, useLang())
  useEffect(() => void postRequest('impact/index', { sessionId }).then(refresh, () => {}), [sessionId])
  useEffect(refresh, [useStore(lastChecklistRowStore)])

  return (
    <>
      {status?.problems.map((problem) => (
        <div key={problem} role="alert" className="dshi-dock dshi-bar dshi-warning">
          {problem}
        </div>
      ))}
      {status?.isIndexing && progress && (
        <div role="status" className="dshi-dock dshi-bar dshi-muted">
          <span className="dshi-bar-text">{progress}</span>
          <span className="dshi-progress">
            <progress value={status.progress?.done} max={status.progress?.total} />
          </span>
        </div>
      )}
      {status?.latest && <LatestChecklistBar chat={chat} id={status.latest} />}
    </>
  )
}
