// The debug bar above the chat input. Displays the chat's open task, or else the receipt of the chat's last task.
import { useEffect, type ReactNode } from 'react'
import type { PanelView } from '../../contracts/debug.ts'
import type { ChatProps } from '../host.ts'
import { usePolledRoute } from '../requests.ts'
import { COMMAND_DONE_EVENT } from './command-row.tsx'
import { PAGE_KEY } from './page-key.ts'
import { Panel } from './panel.tsx'
import { Receipt } from './receipt.tsx'

const ACTIVE_POLL_INTERVAL_MS = 600
const IDLE_POLL_INTERVAL_MS = 4000

export function Dock(chat: ChatProps): ReactNode {
  const { sessionId } = chat
  const isRunning = chat.useSession((session) => session.running)
  const { result, error, refresh } = usePolledRoute<PanelView>(
    'debug/panel',
    { sessionId, pageKey: PAGE_KEY },
    (view) => (!view || view.task || isRunning ? ACTIVE_POLL_INTERVAL_MS : IDLE_POLL_INTERVAL_MS),
  )
  useEffect(refresh, [isRunning])
  useEffect(() => {
    window.addEventListener(COMMAND_DONE_EVENT, refresh)
    return () => window.removeEventListener(COMMAND_DONE_EVENT, refresh)
  }, [refresh])
  if (result?.task) return <Panel key={result.task.label} task={result.task} {...{ chat, error, refresh }} />
  return result?.receipt ? <Receipt receipt={result.receipt} {...{ sessionId, refresh }} /> : null
}
