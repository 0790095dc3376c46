// Removes process environments from probe records. Manual probes and the senders of release 0.1.0 do not filter
// environments themselves. The host cannot read the program's environment, so this module detects an environment
// object by well-known variable names.
import {
  ENVIRONMENT_PLACEHOLDER,
  OMITTED_COUNT_KEY,
  REQUEST_KEY_PATTERN,
  VARIABLE_KEY_PATTERN,
} from '../runtime/environment-rules.ts'

/**
 * The maximum number of characters to scan in one string. This limit is several times the maximum length of a
 * log line.
 */
const MAX_SCANNED_CHARACTERS = 32 * 1024

/**
 * Matches the text between a name and its value: `A=1`, `"A":"1"`, `'A' => '1'`, `[A] => 1`, `["A","1"]`,
 * `"name":"A","value":"1"`.
 */
const SEPARATOR_PATTERN = String.raw`\\?["'\]]? {0,2}(?:=>|[=:,]) ?(?:"[Vv]alue":)?b?\\?["']?`

/** Name and value patterns of variables that a shell, an operating system, a launcher or a CGI server sets. */
const WELL_KNOWN_VARIABLES: readonly (readonly [name: string, value: string])[] = [
  ['PATH|Path', String.raw`[^\n"'=,]{0,300}(?:[\\/]s?bin\b|[Ss]ystem32)`],
  ['HOME', String.raw`/(?:root|home/|Users/|var/)`],
  ['SHELL|PWD|OLDPWD|TMPDIR|VIRTUAL_ENV|CONDA_PREFIX|JAVA_HOME|GEM_HOME|XDG_[A-Z_]{1,20}', '/'],
  ['SystemRoot|SYSTEMROOT|ComSpec|COMSPEC|USERPROFILE|APPDATA|ALLUSERSPROFILE', '[A-Z]:'],
  ['LANG|LC_[A-Z]{1,12}', String.raw`\w{1,5}\.(?:UTF|utf)`],
  ['TERM', 'xterm|screen|tmux|linux|dumb'],
  ['SHLVL|KUBERNETES_SERVICE_HOST', String.raw`\d`],
  ['LOGNAME|npm_command|npm_lifecycle_event|npm_config_user_agent|AWS_EXECUTION_ENV', String.raw`\w`],
  ['GATEWAY_INTERFACE|SERVER_PROTOCOL', 'CGI|HTTP'],
]
const WELL_KNOWN_VARIABLE_PATTERN = new RegExp(
  WELL_KNOWN_VARIABLES.map(
    ([name, value]) => `(?:\\b|\\\\n)(?:${name})${SEPARATOR_PATTERN}(?=${value})`,
  ).join('|'),
  'g',
)
const ANY_VARIABLE_PATTERN = new RegExp(
  `(?:\\b|\\\\n)(?:[A-Z][A-Z\\d_]{1,80}|npm_\\w{1,80})${SEPARATOR_PATTERN}`,
  'g',
)
const VARIABLE_HINT_PATTERN = /(?:[A-Z][A-Z\d_]|npm_\w{1,80})\\?["'\]]? {0,2}[=:,]/
/** The keys that WSGI and Rack servers add, such as `wsgi.url_scheme`. */
const SERVER_KEY_PATTERN = /^(?:@type$|(?:wsgi|rack)\.)/

/**
 * Returns false only if `text` contains no environment variable name. This fast precheck avoids traversing most
 * records.
 */
export const mayContainEnvironment = (text: string): boolean => VARIABLE_HINT_PATTERN.test(text)

const countDistinctMatches = (text: string, pattern: RegExp): number => new Set(text.match(pattern)).size

/**
 * Whether `fullText` looks like an environment dump. With two or more well-known variables, the text must
 * contain at least three variables in total. With one well-known variable, the text must contain at least six.
 */
function isEnvironmentText(fullText: string): boolean {
  const text = fullText.slice(0, MAX_SCANNED_CHARACTERS)
  if (!mayContainEnvironment(text)) return false
  const wellKnownCount = countDistinctMatches(text, WELL_KNOWN_VARIABLE_PATTERN)
  return (
    wellKnownCount > 0 && countDistinctMatches(text, ANY_VARIABLE_PATTERN) >= (wellKnownCount > 1 ? 3 : 6)
  )
}

function isEnvironmentMapping(entries: readonly [string, unknown][]): boolean {
  const stringEntries = entries.filter(([, value]) => typeof value === 'string')
  // Truncation may have removed every well-known variable, so a truncated mapping is classified by the proportion
  // of keys that look like variable names.
  const isTruncated = entries.some(([key]) => key === '@more')
  const variableCount = stringEntries.filter(([key]) => VARIABLE_KEY_PATTERN.test(key)).length
  if (isTruncated && variableCount > 0 && variableCount * 2 >= entries.length - 1) return true
  return isEnvironmentText(stringEntries.map(([key, value]) => `${key}=${value}`).join('\n'))
}

export const omitEnvironmentText = (text: string): string =>
  isEnvironmentText(text) ? ENVIRONMENT_PLACEHOLDER : text

/**
 * Copies the JSON `value` without process environments. A string or array that dumps an environment becomes
 * `ENVIRONMENT_PLACEHOLDER`. An object that contains an environment keeps only its request keys, server keys and
 * non-string values.
 */
export function omitEnvironment(value: unknown): unknown {
  if (typeof value === 'string') return omitEnvironmentText(value)
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) {
    const items = value.map(omitEnvironment)
    return isEnvironmentText(JSON.stringify(items)) ? ENVIRONMENT_PLACEHOLDER : items
  }
  const entries = Object.entries(value).map(([key, item]): [string, unknown] => [key, omitEnvironment(item)])
  if (!isEnvironmentMapping(entries)) return Object.fromEntries(entries)
  const retainedEntries = entries.filter(
    ([key, item]) =>
      typeof item !== 'string' || REQUEST_KEY_PATTERN.test(key) || SERVER_KEY_PATTERN.test(key),
  )
  return {
    ...Object.fromEntries(retainedEntries),
    [OMITTED_COUNT_KEY]: entries.length - retainedEntries.length,
  }
}
