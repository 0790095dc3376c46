// A button that ticks or unticks all entries of a group. The user must confirm unticking with a second button.
import { useRef, useState, type MouseEvent, type ReactNode } from 'react'
import type { ViewEntry } from '../../contracts/checklist-view.ts'
import { useViewContext } from './view-context.ts'

interface Props {
  readonly entries: readonly ViewEntry[]
  readonly ticked: ReadonlySet<string>
}

export function TickAll({ entries, ticked: tickedIds }: Props): ReactNode {
  const { checklist, messages } = useViewContext()
  const toggleRef = useRef<HTMLButtonElement>(null)
  const [isConfirming, setConfirming] = useState(false)
  const [lastTickedEntries, setLastTickedEntries] = useState<readonly ViewEntry[]>([])
  const untickedEntries = entries.filter(({ id }) => !tickedIds.has(id))
  const isFullyTicked = untickedEntries.length === 0

  function handleToggle({ detail: clickCount }: MouseEvent): void {
    if (clickCount > 1) return
    setConfirming(isFullyTicked && !isConfirming)
    if (isFullyTicked) return
    setLastTickedEntries(untickedEntries)
    void checklist.tick(untickedEntries, true)
  }

  function untickEntries(selectedEntries: readonly ViewEntry[]): void {
    setConfirming(false)
    setLastTickedEntries([])
    toggleRef.current?.focus()
    void checklist.tick(selectedEntries, false)
  }

  return (
    <>
      <button
        ref={toggleRef}
        type="button"
        className="dshi-link"
        aria-expanded={isFullyTicked ? isConfirming : undefined}
        onClick={handleToggle}
      >
        {isFullyTicked ? messages.untickAll : messages.tickAll(entries.length)}
      </button>
      {isFullyTicked && isConfirming && (
        <span className="dshi-row dshi-confirmation">
          <button type="button" className="dshi-link" onClick={() => untickEntries(entries)}>
            {messages.confirmUntickAll(entries.length)}
          </button>
          {lastTickedEntries.length > 0 && lastTickedEntries.length < entries.length && (
            <button type="button" className="dshi-link" onClick={() => untickEntries(lastTickedEntries)}>
              {messages.undoTickAll(lastTickedEntries.length)}
            </button>
          )}
        </span>
      )}
    </>
  )
}
