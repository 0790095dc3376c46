// Isolates internal errors, so that a failure in one item, such as a symbol or a framework hook, does not abort
// the whole analysis.
import { UserError } from '../contracts/user-error.ts'

export interface FailureOrigin {
  readonly file?: string
  /** The name of the framework whose hook failed. */
  readonly framework?: string
}

export interface Failure extends FailureOrigin {
  readonly error: unknown
}

/** The failure list of the innermost active `collectFailures` call. Undefined outside such a call. */
let activeFailures: Failure[] | undefined

/**
 * Runs the synchronous `operation`, and returns its result and the failures that `isolateFailure` recorded
 * during the call. The failures are also added to any enclosing `collectFailures` call.
 */
export function collectFailures<Result>(operation: () => Result): { result: Result; failures: Failure[] } {
  const outerFailures = activeFailures
  const failures: Failure[] = (activeFailures = [])
  try {
    return { result: operation(), failures }
  } finally {
    activeFailures = outerFailures
    for (const failure of failures) outerFailures?.push(failure)
  }
}

/**
 * Returns the result of `operation`. If `operation` throws, records the error and returns `fallback`. Rethrows
 * instead if the error is a `UserError`, `DSH_IMPACT_STRICT` is set, or no `collectFailures` call is active.
 * `origin` is the path of the analysed file, or a function that computes the `FailureOrigin` after an error.
 */
export function isolateFailure<Result>(
  origin: string | (() => FailureOrigin),
  fallback: NoInfer<Result>,
  operation: () => Result,
): Result {
  try {
    return operation()
  } catch (error) {
    if (!activeFailures || error instanceof UserError || process.env.DSH_IMPACT_STRICT) throw error
    activeFailures.push({ ...(typeof origin === 'string' ? { file: origin } : origin()), error })
    return fallback
  }
}
