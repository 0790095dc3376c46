// The error type whose message is shown to users.
import type { Lang } from './messages/lang.ts'

/**
 * An expected failure, with a one-line message that names the cause and the remedy. Any other error is an
 * internal error.
 */
export class UserError extends Error {
  readonly localize: (lang: Lang) => string

  constructor(localize: (lang: Lang) => string) {
    super(localize('en'))
    this.localize = localize
  }
}
