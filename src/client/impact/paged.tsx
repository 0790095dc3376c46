// A paginated list, so that rendering thousands of items cannot block the UI thread.
import { useState, type ReactNode } from 'react'
import { useViewContext } from './view-context.ts'

const FIRST_PAGE_SIZE = 30
const NEXT_PAGE_SIZE = 200

interface Props<Item> {
  readonly items: readonly Item[]
  readonly initialCount?: number
  children(item: Item, index: number): ReactNode
}

export function PagedList<Item>({ items, initialCount = FIRST_PAGE_SIZE, children }: Props<Item>): ReactNode {
  const { messages } = useViewContext()
  const [extraCount, setExtraCount] = useState(0)
  const remainingCount = items.length - initialCount - extraCount
  return (
    <>
      {items.slice(0, initialCount + extraCount).map(children)}
      {remainingCount > 0 && (
        <button
          type="button"
          className="dshi-link dshi-more"
          onClick={() => setExtraCount(extraCount + NEXT_PAGE_SIZE)}
        >
          {messages.showMore(remainingCount)}
        </button>
      )}
    </>
  )
}
