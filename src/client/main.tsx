// The entry module that DSH's page loads.
import { registerDebug } from './debug/register.tsx'
import { guardDoubleClicks } from './double-click.ts'
import type { PageContext } from './host.ts'
import { registerImpact } from './impact/register.ts'
import { setHostLocale } from './language.ts'
import styles from './shared.css'
import { addStyles } from './slots.ts'

export const inject = ['slots', 'locale']

export function apply(ctx: PageContext): void {
  setHostLocale(ctx.locale)
  addStyles(ctx, styles)
  ctx.effect(guardDoubleClicks)
  registerImpact(ctx)
  registerDebug(ctx)
}
