// The React context that the components of one checklist share.
import { createContext, useContext } from 'react'
import type { ChecklistView, ViewChange, ViewEntry } from '../../contracts/checklist-view.ts'
import type { ChecklistMessages } from '../../contracts/messages/checklist.ts'
import type { ViewMessages } from '../../contracts/messages/view.ts'
import type { OpenChecklist } from './open-checklist.ts'

export interface ViewContextValue {
  readonly view: ChecklistView
  readonly checklist: OpenChecklist
  readonly changes: ReadonlyMap<string, ViewChange>
  readonly startHere: ReadonlySet<string>
  /** The distinct packages of the entries, sorted. */
  readonly packages: readonly string[]
  readonly checklistMessages: ChecklistMessages
  readonly messages: ViewMessages
  reportBug(entry: ViewEntry): void
}

export const ViewContext = createContext<ViewContextValue | undefined>(undefined)

export const useViewContext = (): ViewContextValue => useContext(ViewContext)!
