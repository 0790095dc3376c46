// Line icons in the current text colour.
import type { ReactNode } from 'react'

const ICON_PATHS = {
  chevronDown: 'M3 5l4 4 4-4',
  chevronUp: 'M3 9l4-4 4 4',
  close: 'M2.5 2.5l9 9m0-9l-9 9',
}

export function Icon({ name }: { name: keyof typeof ICON_PATHS }): ReactNode {
  return (
    <svg width="14" height="14" viewBox="0 0 14 14" fill="none" stroke="currentColor" aria-hidden>
      <path d={ICON_PATHS[name]} strokeWidth="1.25" strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  )
}
