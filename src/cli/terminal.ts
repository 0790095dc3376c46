// Terminal I/O: locale detection, output and the progress line.
import { ARGUMENT_MESSAGES } from '../contracts/messages/arguments.ts'
import type { Lang } from '../contracts/messages/lang.ts'
import { sanitizeLine } from '../impact/formats/markup.ts'
import type { Progress } from '../workspace/workspace.ts'

const PROGRESS_DELAY_MS = 500
const TERMINAL_INTERVAL_MS = 100
const LOG_INTERVAL_MS = 5000
const ERASE_LINE = '\r\x1b[K'

export function getLocaleLang(): Lang {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  // Windows does not set `LC_ALL`, `LC_MESSAGES` or `LANG`, so the locale is read from `Intl`. Other platforms
  // skip `Intl`, which is slow to initialize.
  const getSystemLocale = (): string =>
    process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : ''
  return /^zh/i.test(LC_ALL || LC_MESSAGES || LANG || getSystemLocale()) ? 'zh' : 'en'
}

/** Resolves once `text` is written to stdout. `EPIPE`, as from a pipe into `head`, is not an error. */
export function printOutput(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const onWriteDone = (error?: NodeJS.ErrnoException | null): void =>
      !error || error.code === 'EPIPE' ? resolve() : reject(error)
    process.stdout.once('error', onWriteDone).write(text, onWriteDone)
  })
}

export function printError(message: string): void {
  console.error(`dsh-impact: ${sanitizeLine(message)}`)
}

/**
 * Creates a progress reporter that prints nothing for the first `PROGRESS_DELAY_MS`. After the delay, the
 * reporter redraws a single line if stderr is a TTY, and otherwise prints a new line periodically.
 */
export function createProgressLine(lang: Lang): { show(progress: Progress): void; clear(): void } {
  const startTimeMs = Date.now()
  let lastShownMs: number | undefined
  return {
    show({ done: doneCount, total: totalCount }) {
      const nowMs = Date.now()
      if (nowMs - startTimeMs < PROGRESS_DELAY_MS) return
      const { isTTY } = process.stderr
      if (nowMs - (lastShownMs ?? startTimeMs) < (isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS)) return
      lastShownMs = nowMs
      const line = ARGUMENT_MESSAGES[lang].indexing(doneCount, totalCount)
      process.stderr.write(isTTY ? ERASE_LINE + line : `${line}\n`)
    },
    clear() {
      if (lastShownMs !== undefined && process.stderr.isTTY) process.stderr.write(ERASE_LINE)
    },
  }
}
