// Classifies a variable, key or parameter name by how likely the named value is to be a secret.
import { isSecretName } from '../../base/redaction/secrets.ts'

/**
 * How strongly a name indicates a secret. A literal bound to a `secret` name is redacted unless the literal has
 * a known non-secret format. A literal bound to an `ambiguous` name (`key`, `auth`) is redacted only if the
 * literal has the format of a credential.
 */
export type Sensitivity = 'none' | 'ambiguous' | 'secret'

/** The variable, parameter or key name that is associated with a literal, and the sensitivity of that name. */
export interface Binding {
  readonly name: string
  readonly sensitivity: Sensitivity
}

export const UNBOUND: Binding = { name: '', sensitivity: 'none' }

const MAX_NAME_LENGTH = 120
const MAX_CACHED_NAMES = 10_000

const createWordSet = (wordList: string): ReadonlySet<string> => new Set(wordList.split(/\s+/))

const KEY_QUALIFIERS_SOURCE =
  'api|app|access|secret|private|priv|sign|signing|encrypt|encryption|decryption|crypto|cipher|aes|des|rsa|hmac|' +
  'jwt|master|license|licence|auth|client|consumer|account|subscription|shared|admin|service|security|mch|ssh'
const SECRET_WORD_PATTERN = new RegExp(
  '(?:pass(?:word|wd|phrase|code)|pwd|secret|token|credential)s?$|密码|密钥|秘钥|口令|令牌|' +
    `^(?:pswd?|creds|jwt|cvv|authorization|bearer|pepper|mnemonic|requirepass|(?:${KEY_QUALIFIERS_SOURCE})keys?)$`,
)
/** Words that indicate a secret only at the end of a name: `DB_PASS`, but not `passThrough`. */
const SECRET_LAST_WORDS = createWordSet('pass pw psk pin salt')
const AMBIGUOUS_WORDS = createWordSet(
  'key keys auth authentication pass pin salt otp totp sid sk ak iv pat cookie cookies signature sig hmac dsn',
)
/**
 * Words that, at the end of a name, indicate metadata of a secret instead of the secret: `tokenUrl`,
 * `PASSWORD_LABEL`.
 */
const DESCRIPTOR_WORDS = createWordSet(
  `name names id ids url uri endpoint path paths route file filename dir directory location host port type types kind
  label labels title placeholder hint help description desc message messages msg error errors err warning prompt tip
  field fields column property param params parameter attribute attr env var variable prefix suffix head scheme
  pattern regex regexp format template class classes style icon color length len size count min max limit timeout ttl
  age expiry expires expire expiration lifetime validity seconds minutes hours days ms time date at algorithm alg
  method mode policy strategy provider encoder hasher hashers validator validators backend backends service store
  enabled required status state version view page form button link subject event action scope scopes issuer audience
  ref alias selector user username email role roles permission permissions strength chars charset domain table model
  visibility serializer filter`,
)
/** Words that, at the start of a name, indicate a condition or a UI action: `hasToken`, `forgotPassword`. */
const PREDICATE_WORDS = createWordSet(
  'is has can should show hide toggle on handle render enter forgot change invalid missing incorrect max min num',
)
const VALUE_WORDS = createWordSet(
  'value values val default fallback initial dev development prod production staging test local current data text',
)
const NAME_KEY_PATTERN =
  /^(?:name|key|id|env|header|variable|(?:param|parameter|property|env|entry)[-_]?(?:name|key))$/i
const VALUE_KEY_PATTERN =
  /^(?:val|default|string|content|(?:param|parameter|property|env|entry|default)?[-_]?value)$/i

/** Returns the lower-case words of `name`, in any casing convention. Digits separate words and are dropped. */
export function splitWords(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\p{Lo}+/gu) ?? []).map((word) => word.toLowerCase())
}

export const isSecretWord = (word: string): boolean => SECRET_WORD_PATTERN.test(word)

export const isDescriptorName = (name: string): boolean => DESCRIPTOR_WORDS.has(splitWords(name).at(-1) ?? '')

/**
 * Whether `key` is the property that contains the name in a name-value pair, such as `name` in `{ name:
 * 'DB_PASSWORD', value: '…' }`.
 */
export const isNameKey = (key: string): boolean => NAME_KEY_PATTERN.test(key)

/**
 * Whether `key` is the property that contains the value in a name-value pair, such as `value` in `{ name:
 * 'DB_PASSWORD', value: '…' }`.
 */
export const isValueKey = (key: string): boolean => VALUE_KEY_PATTERN.test(key)

function computeSensitivity(name: string): Sensitivity {
  const nameParts = splitWords(name)
  const lastWord = nameParts.at(-1) ?? ''
  const hasSecretWord = nameParts.some(
    (word, index) =>
      isSecretWord(word) || (/^keys?$/.test(word) && isSecretWord(nameParts[index - 1] + word)),
  )
  if (hasSecretWord || SECRET_LAST_WORDS.has(lastWord)) {
    if (lastWord === 'id' && /^(?:access|secret)/.test(nameParts.at(-3) ?? nameParts[0]!)) return 'ambiguous'
    if (DESCRIPTOR_WORDS.has(lastWord)) return 'none'
    return PREDICATE_WORDS.has(nameParts[0]!) ? 'ambiguous' : 'secret'
  }
  const isAmbiguous = AMBIGUOUS_WORDS.has(lastWord) || (isSecretName(name) && !/token/i.test(name))
  return isAmbiguous ? 'ambiguous' : 'none'
}

const bindingCache = new Map<string, Binding>()

export function classifyName(name: string): Binding {
  if (name.length > MAX_NAME_LENGTH) return UNBOUND
  let binding = bindingCache.get(name)
  if (!binding) {
    const sensitivity = computeSensitivity(name)
    binding = sensitivity === 'none' ? UNBOUND : { name, sensitivity }
    if (bindingCache.size > MAX_CACHED_NAMES) bindingCache.clear()
    bindingCache.set(name, binding)
  }
  return binding
}

/** Classifies a string's content as a name, as in `put("password", …)`. A sentence or a path is not a name. */
export function classifyKeyString(content: string): Binding {
  return /^[\p{L}\w.:-]+$/u.test(content) ? classifyName(content) : UNBOUND
}

export function selectStrongest(left: Binding, right: Binding): Binding {
  return left.sensitivity === 'secret' || right.sensitivity === 'none' ? left : right
}

export function weakenBinding(binding: Binding): Binding {
  return binding.sensitivity === 'secret' ? { ...binding, sensitivity: 'ambiguous' } : binding
}

/**
 * Returns the binding of the member `key` in a mapping. `parentBinding` is the binding of the mapping. For
 * example, `passwords.alice` and `secret.prod` are secrets, `password.label` is not a secret, and `secret.other`
 * is ambiguous.
 */
export function bindMember(parentBinding: Binding, key: string): Binding {
  const keyBinding = classifyName(key)
  if (keyBinding.sensitivity === 'secret' || parentBinding.sensitivity === 'none') return keyBinding
  if (isDescriptorName(key)) return keyBinding
  const isCollection = /(?:password|secret|token|key|credential)s$/i.test(parentBinding.name)
  const isValue = VALUE_WORDS.has(splitWords(key).at(-1) ?? '') || keyBinding.sensitivity === 'ambiguous'
  return isCollection || isValue ? parentBinding : weakenBinding(parentBinding)
}
