// Renders the live hit count of each probe, and a dialog that lists the probe records.
import { useEffect, useState, type ReactNode } from 'react'
import type { ProbeHits, ProbeRecord, RecordsView, TaskView } from '../../contracts/debug.ts'
import { PANEL_MESSAGES } from '../../contracts/messages/debug-panel.ts'
import { TitledDialog } from '../dialog.tsx'
import { useMessages } from '../language.ts'
import { usePolledRoute } from '../requests.ts'

const MAX_CHIP_COUNT = 12
const RECORDS_REFRESH_DELAY_MS = 2000

interface Props {
  readonly sessionId: string
  readonly task: TaskView
}

function ProbeChip({
  probe,
  isActive,
  onClick,
}: {
  probe: ProbeHits
  isActive?: boolean
  onClick(): void
}): ReactNode {
  const messages = useMessages(PANEL_MESSAGES)
  const { id, hits, hypothesis } = probe
  return (
    <button
      type="button"
      className="dshd-chip"
      data-fired={hits > 0}
      aria-pressed={isActive}
      aria-label={messages.hits(id, hits)}
      title={hypothesis ? `${id}\n${hypothesis}` : id}
      onClick={onClick}
    >
      <span className="dshi-code">{id.replace(/^.*\/(?=[^/]*\/[^/]*:\d)/, '')}</span>
      <b>×{hits.toLocaleString()}</b>
    </button>
  )
}

function RecordRow({
  record: { ts, probe, level, msg, data, process, thread },
}: {
  record: ProbeRecord
}): ReactNode {
  return (
    <tr className={level === 'error' ? 'dshi-error' : level === 'warn' ? 'dshi-warning' : undefined}>
      <td className="dshi-muted" title={[process, thread].filter(Boolean).join(' / ')}>
        {ts.slice(11, 23)}
      </td>
      <td>{probe}</td>
      <td>{[msg, data !== null && JSON.stringify(data)].filter(Boolean).join(' ')}</td>
    </tr>
  )
}

function Records({ sessionId, task, probe }: Props & { probe: string | undefined }): ReactNode {
  const messages = useMessages(PANEL_MESSAGES)
  const { result, error, refresh } = usePolledRoute<RecordsView>(
    'debug/records',
    { sessionId, label: task.label, probe },
    () => undefined,
  )
  // Reading the log is expensive for DSH, so the records are refetched only `RECORDS_REFRESH_DELAY_MS` after the
  // log's line count changes.
  const [loadedLineCount, setLoadedLineCount] = useState(task.log.lines)
  const hasLogGrown = loadedLineCount !== task.log.lines
  useEffect(() => {
    if (!hasLogGrown) return undefined
    const timer = setTimeout(() => setLoadedLineCount(task.log.lines), RECORDS_REFRESH_DELAY_MS)
    return () => clearTimeout(timer)
  }, [hasLogGrown, loadedLineCount])
  useEffect(refresh, [loadedLineCount])

  if (!result?.total)
    return (
      <p className={error ? 'dshi-error' : 'dshi-muted'}>
        {error ?? (result ? messages.noRecords : messages.working)}
      </p>
    )
  return (
    <div className="dshd-scroll">
      {result.total > result.records.length && (
        <p className="dshi-muted">{messages.newest(result.records.length, result.total)}</p>
      )}
      <table className="dshd-records dshi-code">
        <tbody>
          {result.records.map((record, index) => (
            <RecordRow key={index} record={record} />
          ))}
        </tbody>
      </table>
    </div>
  )
}

export function Probes({ sessionId, task }: Props): ReactNode {
  const messages = useMessages(PANEL_MESSAGES)
  const [selection, setSelection] = useState<{ probe?: string }>()
  const renderChips = (probes: readonly ProbeHits[], activeProbeId?: string): ReactNode =>
    probes.map((probe) => (
      <ProbeChip
        key={probe.id}
        probe={probe}
        isActive={selection && probe.id === activeProbeId}
        onClick={() => setSelection({ probe: probe.id })}
      />
    ))

  return (
    <div className="dshi-row" role="group" aria-label={messages.probes}>
      {renderChips(task.probes.slice(0, MAX_CHIP_COUNT))}
      {task.probeCount > MAX_CHIP_COUNT && (
        <span className="dshi-muted">{messages.moreProbes(task.probeCount - MAX_CHIP_COUNT)}</span>
      )}
      <button type="button" className="dshd-link" onClick={() => setSelection({})}>
        {messages.records}
      </button>
      {selection && (
        <TitledDialog
          className="dshd-dialog"
          title={messages.recordsTitle(task.round)}
          onClose={() => setSelection(undefined)}
        >
          <div className="dshi-row dshd-filter">
            <button
              type="button"
              className="dshd-chip"
              data-fired
              aria-pressed={!selection.probe}
              onClick={() => setSelection({})}
            >
              {messages.allProbes}
            </button>
            {renderChips(task.probes, selection.probe)}
          </div>
          <Records {...{ sessionId, task }} probe={selection.probe} />
        </TitledDialog>
      )}
    </div>
  )
}
