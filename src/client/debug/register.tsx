// Registers the debug panel and the chat row component for `/debug` with DSH's page.
import type { PageContext } from '../host.ts'
import { addCommandRow, addDock, addStyles } from '../slots.ts'
import { CommandRow } from './command-row.tsx'
import { Dock } from './dock.tsx'
import styles from './panel.css'

export function registerDebug(ctx: PageContext): void {
  addStyles(ctx, styles)
  addCommandRow(ctx, 'debug', CommandRow)
  addDock(ctx, 'debug', 50, Dock)
}
