// Sends requests to the plugin's page routes.
import { useCallback, useEffect, useState } from 'react'
import { HOST_MESSAGES } from '../contracts/messages/host.ts'
import { LANG_HEADER, PAGE_ROUTE_PREFIX } from '../contracts/page.ts'
import { getCurrentLang, useLang } from './language.ts'

/** Posts `body` to `route`. Rejects with an error whose message can be displayed to the user. */
export async function postRequest<Result>(route: string, body: object): Promise<Result> {
  const lang = getCurrentLang()
  let response: Response, result: unknown
  try {
    const headers = { 'content-type': 'application/json', [LANG_HEADER]: lang }
    response = await fetch(`${PAGE_ROUTE_PREFIX}/${route}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    })
    result = await response.json()
  } catch {
    throw new Error(HOST_MESSAGES[lang].offline)
  }
  if (!response.ok) throw new Error((result as { error: string }).error)
  return result as Result
}

export interface PollState<Result> {
  /** The last successful result. It is retained while the plugin is unreachable. */
  readonly result?: Result
  readonly error?: string
  /** Sends the request again immediately. */
  refresh(): void
}

/**
 * Posts `body` to `route` immediately, then polls. `getDelayMs` returns the delay before the next request, or
 * undefined to stop polling. Polling pauses while the tab is hidden.
 */
export function usePolledRoute<Result>(
  route: string,
  body: object,
  getDelayMs: (result: Result | undefined) => number | undefined,
): PollState<Result> {
  const requestKey = JSON.stringify([route, body])
  const lang = useLang()
  const [state, setState] = useState<{ requestKey?: string; result?: Result; error?: string }>({})
  const [refreshCount, setRefreshCount] = useState(0)

  useEffect(() => {
    let timer: number | undefined
    let isCurrent = true
    async function pollRoute(): Promise<void> {
      const nextState: typeof state = await postRequest<Result>(route, body).then(
        (result) => ({ result }),
        (error: Error) => ({ error: error.message }),
      )
      if (!isCurrent) return
      setState((previousState) => ({
        requestKey,
        result: previousState.requestKey === requestKey ? previousState.result : undefined,
        ...nextState,
      }))
      const delayMs = getDelayMs(nextState.result)
      // `requestAnimationFrame` pauses the polling while the tab is hidden, because browsers run no animation
      // frames in a hidden tab.
      if (delayMs !== undefined)
        timer = window.setTimeout(() => requestAnimationFrame(() => isCurrent && void pollRoute()), delayMs)
    }
    void pollRoute()
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [requestKey, lang, refreshCount])

  const refresh = useCallback(() => setRefreshCount((count) => count + 1), [])
  return state.requestKey === requestKey ? { result: state.result, error: state.error, refresh } : { refresh }
}
