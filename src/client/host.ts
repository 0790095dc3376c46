// The part of DSH's page API that the plugin uses.
import type { ComponentType } from 'react'

/** The props that DSH passes to every component registered in a UI slot of a chat. */
export interface ChatProps {
  readonly sessionId: string
  useInput<T>(select: (input: { readonly draft: string }) => T): T
  useSession<T>(select: (session: { readonly running: boolean }) => T): T
  readonly inputActions: { setDraft(text: string): void }
}

export interface CommandRowProps extends ChatProps {
  readonly node: {
    readonly commandId: string
    /** The sequence number of the command in the chat's log. */
    readonly seq: number
    readonly args?: string | null
    /** The command's result. Absent while the command runs. */
    readonly outcome?: { readonly kind: 'success' | 'error'; readonly text?: string } | null
  }
}

export interface Locale {
  getSnapshot(): { readonly active: string }
  subscribe(listener: () => void): () => void
}

export interface PageContext {
  readonly locale: Locale
  readonly slots: {
    inject(name: string, register: () => unknown): unknown
    register<Props>(
      slot: { name: string; id?: string; key?: string; order?: number },
      component: ComponentType<Props>,
    ): unknown
  }
  effect(start: () => () => void): unknown
}
