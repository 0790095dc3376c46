// The rules by which every sender excludes the process environment from its records. Each pattern uses only syntax
// that JavaScript, Python and Java interpret identically.

/**
 * The text that a record contains in place of the environment object, or in place of a string or list that dumps
 * the environment.
 */
export const ENVIRONMENT_PLACEHOLDER = '[environment]'
/** The key under which a mapping stores the number of variables that were omitted from it. */
export const OMITTED_COUNT_KEY = '@environment'
/** The prefix of the mask `[env NAME]`, which replaces the value of the environment variable `NAME` in a record. */
export const MASK_PREFIX = '[env '
export const MASK_PATTERN = /^\[env [\w.-]+\]$/

/**
 * The minimum length at which a variable's value is masked as a substring. A shorter value can occur by chance
 * and is masked only if it equals the whole string.
 */
export const MIN_SUBSTRING_LENGTH = 6
/**
 * The number of environment variables, with their values, at which a mapping, list or string counts as a copy of
 * the environment. For a small environment, the threshold drops to half of all variables, but not below two.
 * Empty variables do not count.
 */
export const MIN_COPIED_VARIABLES = 8
/**
 * The minimum length of a string that is checked for being an environment dump. Variable values in a shorter
 * string are still masked.
 */
export const MIN_DUMP_LENGTH = 24
/** How many keys of a mapping and characters of a string are searched for copied variables. */
export const SCAN_LIMITS = { keys: 200, characters: 4000 } as const
/**
 * The maximum number of masked values that a sender stores. Below this limit, the previous value of a changed or
 * deleted variable stays masked.
 */
export const MAX_MASKED_VALUES = 1000

const joinAlternatives = (...patterns: readonly (RegExp | string)[]): string =>
  `(?:${patterns.map((pattern) => (typeof pattern === 'string' ? pattern : pattern.source)).join('|')})`

/**
 * Matches values that are never masked, regardless of the variable name. Masking a default such as `password`
 * would hide that word in every record.
 */
const TRIVIAL_VALUE_PATTERN = joinAlternatives(
  /.{0,3}|\d{1,5}|[Tt]rue|[Ff]alse|password|secret|token|test|admin|root|postgres/,
)
const CREDENTIAL_NAME_PATTERN = joinAlternatives(/KEY|SECRET|TOKEN|PASS|_PW|CREDENTIAL|SALT|HOOK|AUTH=/)
const HARMLESS_NAME_PATTERN = joinAlternatives(
  /NODE_ENV|LANG|LC_\w+|TZ|TERM|USER|USERNAME|LOGNAME|HOSTNAME/,
  /\w+_SETTINGS_MODULE|NPM_PACKAGE_NAME|NPM_LIFECYCLE_EVENT/,
)
const PATH_START_PATTERN = /(?:[A-Za-z]:|~|\.\.?)?[\\/]/.source
const HARMLESS_VALUE_PATTERN = joinAlternatives(
  // A short word: `production`, `INFO`, `utf-8`, `us-east-1`.
  /(?!.{13})[A-Z]?[a-z]+(?:[-_][a-z]+)?(?:-\d)?|[A-Z]{1,8}/,
  // A version, an IP address or localhost, with an optional scheme and port.
  /(?:\w+:\/\/)?(?:localhost|v?\d{1,3}(?:\.\d{1,3}){1,3})(?::\d+)?\/?/,
  // A path. Base64 can also start with a slash, but has longer alphanumeric runs.
  `${PATH_START_PATTERN}${/(?!.*[A-Za-z\d+]{20})[^@?=]*/.source}`,
)

/** Matches `NAME=value`, with the name in upper case, if the value needs no mask. */
export const HARMLESS_VARIABLE_PATTERN = new RegExp(
  `^${joinAlternatives(
    `[^=]*=${TRIVIAL_VALUE_PATTERN}`,
    `(?![^=]*${CREDENTIAL_NAME_PATTERN})${joinAlternatives(
      `${HARMLESS_NAME_PATTERN}=.*`,
      `\\w*(?:PATH|HOME|DIR|PWD)=${PATH_START_PATTERN}.*`,
      `[^=]*=${HARMLESS_VALUE_PATTERN}`,
    )}`,
  )}$`,
)

/** The CGI keys that describe a request. WSGI, Rack and PHP put them in one mapping with the environment. */
export const REQUEST_KEY_PATTERN =
  /^(?:REQUEST_(?:METHOD|URI)|PATH_INFO|QUERY_STRING|SCRIPT_NAME|CONTENT_(?:TYPE|LENGTH)|REMOTE_ADDR|HTTP_(?!PROXY)\w+)$/

/** Matches a key that is omitted from a copy of the environment even if the process has no such variable. */
export const VARIABLE_KEY_PATTERN = new RegExp(`^(?!${REQUEST_KEY_PATTERN.source.slice(1)})[A-Z][A-Z\\d_]*$`)

/**
 * Matches candidate environment variable names in text. Group 1 is the name. Group 2 is the next 16 characters
 * at most, where the variable's value would start.
 */
export const VARIABLE_IN_TEXT_PATTERN = /([A-Z][A-Z\d_]+|npm_\w+)(?=(.{0,16}))/g
