// Tracks the page's language, which selects the plugin's message tables.
import { useSyncExternalStore } from 'react'
import type { Lang, Translated } from '../contracts/messages/lang.ts'
import type { Locale } from './host.ts'

let locale: Locale

export function setHostLocale(hostLocale: Locale): void {
  locale = hostLocale
}

export const getCurrentLang = (): Lang => (locale.getSnapshot().active.startsWith('zh') ? 'zh' : 'en')

const subscribeToLocale = (listener: () => void): (() => void) => locale.subscribe(listener)

export const useLang = (): Lang => useSyncExternalStore(subscribeToLocale, getCurrentLang)

export const useMessages = <Table>(messages: Translated<Table>): Table => messages[useLang()]
