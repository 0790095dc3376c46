// Determines whether a literal is a secret, from the literal's content and the name to which the literal is bound.
import type { Span } from '../../languages/syntax-tree.ts'
import { isSecretWord, splitWords, type Binding } from './names.ts'

/** The content of a string, scalar or number, without its quotes. */
export interface Literal extends Span {
  readonly binding: Binding
}

/** Matches `${NAME}`, `{{ name }}`, `#{name}`, `$NAME`, `%s`, `{name}`, `<your key>` and Maven's `@name@`. */
const PLACEHOLDER_PATTERN =
  /[$#]?\{\{[^{}]*\}\}|\{%[^{}]*%\}|[$#]\{[^{}]*\}|\$\([^()]*\)|^\$[A-Z][A-Z_]+\d?$|^\$[a-z]+(?:[A-Z_][a-z]+)*$|%(?:\(\w+\))?[sd]\b|\{[a-z_.]*\}|^<[^<>]*>$|^@[\w.-]+@$/gi
const KEYWORD_PATTERN =
  /^(?:null|nil|none|undefined|true|false|yes|no|on|off|string|str|text|number|boolean|object|required|optional|include|omit|same-origin|inherit|read|write|bearer|basic|digest|token|jwt|utf-?8|ascii|latin1|hex|base64(?:url)?|(?:sha|md|[hre]s|aes)-?\d+(?:-[a-z]{3})?|Hmac\w+|redacted|\[redacted\])$/i
const VERSION_PATTERN = /^(?:[~^<>=v ]*\d+(?:\.[\dx*]+)+(?:[-.][a-z]+[.\d]*)?|[~^]\d+|workspace:.*)$/i
const PATH_PATTERN =
  /^(?:(?:redirect|forward|classpath|file):|\.{0,2}\/|~\/)[a-z\d_./:*{}[\]-]*$|^[\w./-]+\.(?:html?|jsp|json|pem|txt|[jt]sx?|py)$/
const CAMEL_CASE_PATH_PATTERN = /^(?:\/:?[a-z]{2,}(?:[A-Z-][a-z]+)*)+\/?$/
const URL_WITHOUT_QUERY_PATTERN = /^https?:\/\/[^\s@?#]*$/
const SENTENCE_WORDS = new Set(
  'a an the is are was be to of for in or and not no must please your you this that with enter invalid key'.split(
    ' ',
  ),
)
const ERROR_WORD_PATTERN = /\b(?:required|invalid|missing|must|expired|incorrect|too|cannot)\b/
const SINGLE_WORD_LABEL_PATTERN = /^(?:Pass(?:word|phrase|code)|Secret|Token|Credential|Authorization)s?:?$/
const MIN_CREDENTIAL_LENGTH = 8
const MIN_SECRET_LENGTH = 3

/**
 * Whether `value` mixes letters with digits or symbols, and is not an identifier such as `user_v2` or
 * `2fa-status`.
 */
export function isCredentialLike(value: string): boolean {
  if (value.length < MIN_CREDENTIAL_LENGTH || /[^!-~]|[(<[{,\\]/.test(value) || VERSION_PATTERN.test(value))
    return false
  const segments = value.split(/[-_./:]/)
  const isIdentifier =
    segments.length > 1 &&
    segments.some((segment) => /^[a-z]{4,}\d?$/i.test(segment)) &&
    segments.every((segment) => /^(?:[a-z]+\d?|\w{0,5})$/i.test(segment))
  if (isIdentifier) return false
  return /^\d+$/.test(value) || (/[a-z]/i.test(value) && /\d|[a-z][!@$^&*]+[a-z]/i.test(value))
}

/** Whether `value` resembles a UI label or an error message. Any other phrase is treated as a passphrase. */
function isUiText(value: string): boolean {
  if (value.includes('\n') || value.split(/[^!-~]+/).some(isCredentialLike)) return false
  if (/[\p{Lo}\p{Script=Cyrillic}\p{Script=Greek}]/u.test(value)) return !/\d{3}/.test(value)
  const words = value.toLowerCase().match(/\p{L}+/gu) ?? []
  if (!value.includes(' ')) return SINGLE_WORD_LABEL_PATTERN.test(value)
  if (!/^\p{Lu}/u.test(value)) return ERROR_WORD_PATTERN.test(value)
  return /[.:?…]$/.test(value) || words.some((word) => SENTENCE_WORDS.has(word) || isSecretWord(word))
}

/**
 * Whether `value` is an identifier rather than a secret, such as the name of an environment variable, header,
 * action or message. `name` is the name to which `value` is bound.
 */
function isIdentifierOfSecret(value: string, name: string): boolean {
  if (!/^[A-Za-z][A-Za-z_./:-]*$/.test(value)) return false
  const [valueWords, nameWords] = [splitWords(value), splitWords(name)]
  // A value that repeats the name is an identifier, as in `RESET_PASSWORD = 'auth/resetPassword'`.
  if (nameWords.length > 1 && valueWords.join('').endsWith(nameWords.join(''))) return true
  // Real secrets often have values such as `MY_SECRET` and `dev.secret.key`, so the word `secret` does not
  // indicate an identifier.
  if (valueWords.length < 2 || !valueWords.some((word) => isSecretWord(word) && word !== 'secret'))
    return false
  return /^[A-Z]+(?:_[A-Z]+)+$|[./:]|^[xX]-/.test(value) || /(?:key|header|cookie)$/i.test(name)
}

export function isSecretValue(content: string, { name, sensitivity }: Binding): boolean {
  if (sensitivity === 'none') return false
  const value = content.replace(PLACEHOLDER_PATTERN, '').trim()
  if (value.length < MIN_SECRET_LENGTH || !/[\p{L}\d]/u.test(value)) return false
  if (
    [KEYWORD_PATTERN, VERSION_PATTERN, PATH_PATTERN, CAMEL_CASE_PATH_PATTERN, URL_WITHOUT_QUERY_PATTERN].some(
      (pattern) => pattern.test(value),
    )
  )
    return false
  if (sensitivity === 'ambiguous') return isCredentialLike(value.replace(/^[\w-]+=(?=[^=])|;.*/g, ''))
  // A number that is bound to a name such as `maxTokens` is a count or a duration, not a secret.
  if (/^[\d._]+$/.test(value) && /tokens$/i.test(name)) return false
  if (/authorization$/i.test(name) && /^(?:Bearer|Basic|Token|ApiKey) \S+$/.test(value)) return true
  return !isUiText(value) && !isIdentifierOfSecret(value, name)
}
