// Registers the plugin's components and styles in DSH's page.
import type { ComponentType } from 'react'
import type { ChatProps, CommandRowProps, PageContext } from './host.ts'

/**
 * Registers `component` as a row above the chat input. The root element of `component` must have the CSS class
 * `dshi-dock`.
 */
export function addDock(
  ctx: PageContext,
  id: string,
  order: number,
  component: ComponentType<ChatProps>,
): void {
  const name = 'conversation.input.dock'
  ctx.slots.inject(name, () => ctx.slots.register({ name, id, order }, component))
}

export function addCommandRow(
  ctx: PageContext,
  command: string,
  component: ComponentType<CommandRowProps>,
): void {
  const name = 'conversation.chat.commandview'
  ctx.slots.inject(name, () => ctx.slots.register({ name, key: command }, component))
}

export function addStyles(ctx: PageContext, css: string): void {
  ctx.effect(() => {
    const style = document.head.appendChild(document.createElement('style'))
    style.textContent = css
    return () => style.remove()
  })
}
