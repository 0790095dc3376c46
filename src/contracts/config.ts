// The resolved settings of an analysis. `config-schema.ts` validates the user's input.
import type { EntryKind } from './report.ts'

export const CONFIG_FILE = 'dsh-impact.config.json'

/** A rule for custom entry points. Exactly one of `decorator`, `call` and `glob` is set. */
export interface EntryRule {
  readonly kind: EntryKind
  /**
   * The name of a decorator or annotation. Matches each function that has this decorator, and the methods of
   * each class that has this decorator.
   */
  readonly decorator?: string
  /** Matches the functions passed to calls with this callee name, such as `register` or `bus.subscribe`. */
  readonly call?: string
  /** Matches the functions exported by the files that match this glob. */
  readonly glob?: string
  /**
   * The template of the entry's trigger text. `{0}` and `{1}` are replaced with the arguments of the matched
   * call or decorator. `{name}` is replaced with the handler's name, and `{file}` with the handler's file path.
   */
  readonly trigger?: string
}

/**
 * A user-declared dependency that static analysis cannot detect. `symbol` and `caller` have the format `NAME` or
 * `FILE:NAME`.
 */
export interface ManualLink {
  /** The link applies when this symbol or one of its transitive callees changes. */
  readonly symbol: string
  /** The title of the `manual` entry to list. */
  readonly title?: string
  /**
   * A symbol that calls `symbol` in a way that static analysis cannot detect. The traversal continues from
   * `caller`.
   */
  readonly caller?: string
}

export interface Config {
  readonly depth: number
  readonly decay: number
  readonly confirmAfter: number
  readonly minWeight: number
  readonly cacheHours: number
  readonly ignore: readonly string[]
  readonly include: readonly string[]
  readonly entries: readonly EntryRule[]
  readonly links: readonly ManualLink[]
  readonly model: { readonly enabled: boolean; readonly timeoutSeconds: number }
}

export const DEFAULT_CONFIG: Config = {
  depth: 5,
  decay: 0.8,
  confirmAfter: 4,
  minWeight: 0,
  cacheHours: 24,
  ignore: [],
  include: [],
  entries: [],
  links: [],
  model: { enabled: true, timeoutSeconds: 60 },
}
