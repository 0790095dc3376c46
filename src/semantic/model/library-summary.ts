// Declarative summaries of library behavior, which the evaluator uses in place of the libraries' source.
import { memoize } from '../../base/memoize.ts'

/**
 * Patterns that describe the behavior of one library. Each pattern must be valid with the `u` flag and need no
 * other flag.
 */
export interface LibrarySummary {
  /** Names of functions that return their last argument as a default, as in `getenv(key, fallback)`. */
  readonly defaultValueFunctions?: RegExp
  /**
   * Names of functions that are treated as the identity during string evaluation. The result is the first
   * argument, or the receiver if there is no argument.
   */
  readonly stringIdentityFunctions?: RegExp
  /** Names of functions that return a list of their arguments. */
  readonly listFactories?: RegExp
  /** Names of methods that take a callback as the last argument and wrap the callback's result, such as `map`. */
  readonly mappingMethods?: RegExp
  /** Matches the origins of library globals that proxy first-party objects, such as `flask_login.current_user`. */
  readonly contextProxyOrigins?: RegExp
  /**
   * Matches the origins of generated base classes. Such a class extends the first-party class passed to the
   * factory, as in `declarative_base(cls=Base)`.
   */
  readonly generatedBaseOrigins?: RegExp
  /** Single-word names of the fields that generic third-party base classes declare. */
  readonly inheritedFieldNames?: RegExp
  /** Names of mutually incompatible types: no matching type is a subtype of another. */
  readonly disjointTypeNames?: RegExp
}

export interface LibrarySummaryProvider {
  /**
   * Describes the behavior of the library's functions and types. The summary applies even if the plugin is not
   * enabled.
   */
  readonly librarySummary?: LibrarySummary
}

export type MergedLibrarySummary = Required<LibrarySummary>

const NO_MATCH_PATTERN = /(?!)/

/** The summary of the standard libraries of all supported languages. */
const STANDARD_LIBRARY_SUMMARY: MergedLibrarySummary = {
  defaultValueFunctions: /^(get|getenv|getattr|getProperty|getOrDefault)$/,
  stringIdentityFunctions: /^(str|String|toString|trim|strip|_|gettext|getName|getValue)$/,
  listFactories: /^(of|asList|singletonList)$/,
  mappingMethods: /^(map|flatMap|then(Apply|Compose)(Async)?|supplyAsync|orElseGet|computeIfAbsent)$/,
  contextProxyOrigins: NO_MATCH_PATTERN,
  generatedBaseOrigins: NO_MATCH_PATTERN,
  inheritedFieldNames: NO_MATCH_PATTERN,
  disjointTypeNames: /^(Optional|List|Set|Map|Stream|String)$/,
}

/** Merges the summaries of `providers` with the standard library summary. */
export const mergeLibrarySummaries = memoize(
  (providers: readonly LibrarySummaryProvider[]): MergedLibrarySummary => {
    const mergedSummary = { ...STANDARD_LIBRARY_SUMMARY }
    for (const key of Object.keys(mergedSummary) as (keyof LibrarySummary)[]) {
      const patterns = [
        mergedSummary[key],
        ...providers.flatMap((provider) => provider.librarySummary?.[key] ?? []),
      ].filter((pattern) => pattern !== NO_MATCH_PATTERN)
      if (patterns.length > 0)
        mergedSummary[key] = new RegExp(patterns.map(({ source }) => source).join('|'), 'u')
    }
    return mergedSummary
  },
)
