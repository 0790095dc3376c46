// Logs errors and formats them for the user. Every error must be caught, since an unhandled rejection terminates
// DSH.
import type { ZodError } from 'zod'
import { HOST_MESSAGES } from '../contracts/messages/host.ts'
import type { Lang } from '../contracts/messages/lang.ts'
import { PACKAGE_NAME } from '../contracts/page.ts'
import { UserError } from '../contracts/user-error.ts'

/**
 * Logs `error` to stderr, because DSH's logger prints nothing by default. Call this function in the error
 * handler of every timer and background promise.
 */
export function logFailure(error: unknown): void {
  console.error(`${PACKAGE_NAME}:`, error instanceof UserError ? error.message : error)
}

/**
 * Returns the message for `error` in `lang`. An error other than a `UserError` is a plugin bug, so it is logged
 * and described as an internal error.
 */
export function describeError(error: unknown, lang: Lang): string {
  if (error instanceof UserError) return error.localize(lang)
  logFailure(error)
  return HOST_MESSAGES[lang].internalError(error instanceof Error ? error.message : String(error))
}

export function formatFirstIssue({ issues: [issue] }: ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')
}
