// Redacts passwords, keys and tokens in text and in JSON values before they are logged or sent to a model.

export const REDACTED = '[redacted]'

const SECRET_WORDS_SOURCE =
  'pass(?:word|wd|phrase|code)|pwd|secret(?!ar)|credential|authorization|cookie|jwt|cvv|密码|密钥|口令|' +
  '(?:api|app|private|access|signing|encryption|license)[_-]?key|session[_-]?(?:id|key)|' +
  '_pass(?!\\w)|card[_-]?(?:number|no(?![a-z]))|' +
  'token(?!iz|[_.-]?(?:type|kind|count|url|name|expir))'

/**
 * Matches a field name, variable name or expression that suggests a secret value, such as `apiKey`. Does not
 * match a size or type expression, such as `password.length`.
 */
export const SECRET_NAME_PATTERN = new RegExp(
  `^(?!len\\(|typeof |.*(?:length|size)\\W*$).*(?:${SECRET_WORDS_SOURCE}|(?:^|[^a-z])(?:pass|auth|pin|otp|sid)\\W*$)`,
  'i',
)
export const NUMERIC_SECRET_NAME_PATTERN = /pass|pwd|secret|pin|otp|cvv|card|密码|口令/i

const SECRET_NAME_SOURCE = `(?:${SECRET_WORDS_SOURCE})[\\w-]{0,30}`
const SECRET_ASSIGNMENT_SOURCE = `${SECRET_NAME_SOURCE}\\\\?["'\\]]{0,2} {0,9}(?::=|=>|[:=：]) {0,9}`

/**
 * Patterns that match access tokens by a vendor prefix, such as `ghp_`. Capture group 1 is the text that
 * redaction preserves, and is empty here.
 */
export const VENDOR_TOKEN_PATTERNS: readonly RegExp[] = [
  /()(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.?[\w-]*/g,
  /()\b(?:[sr]k[-_]|gh[oprsu]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|AIza)(?=[\w-]{0,40}[\dA-Z])[\w-]{16,}/g,
  /()\b(?:AKIA|ASIA|LTAI|AKID)[\dA-Za-z]{12,}/g,
]

// Every quantifier before the secret is bounded, so that matching takes linear time on any input.
const SECRET_FORMAT_PATTERNS = [
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,9}-----)[^]*?(?=-----END|$)/g,
  ...VENDOR_TOKEN_PATTERNS,
  /(\b(?:[Bb]earer|Basic) )(?![a-z]{1,15}(?![\w.~+/=-]))[\w.~+/=-]{6,}/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/]{1,200}(?=@)/g,
  /(https?:\/\/)[\w.~%-]{12,200}(?=@)/g,
]
const QUOTED_SECRET_PATTERNS = [
  new RegExp(`(${SECRET_ASSIGNMENT_SOURCE}\\\\")(?:(?!\\\\").)+`, 'gi'),
  new RegExp(`(${SECRET_ASSIGNMENT_SOURCE}[bf]?")(?:[^"\\\\\\n]|\\\\.)+`, 'gi'),
  new RegExp(`(${SECRET_ASSIGNMENT_SOURCE}[bf]?')(?:[^'\\\\\\n]|\\\\.)+`, 'gi'),
  new RegExp(`(<[\\w:-]{0,30}${SECRET_NAME_SOURCE}>)[^<]+`, 'gi'),
]
const KEYWORD_VALUE_SOURCE = '(?:null|nil|none|undefined|true|false)\\b'
const UNQUOTED_SECRET_PATTERNS = [
  new RegExp(`((?:authorization|cookie) ?: ?)(?![\\s"'{[]|${KEYWORD_VALUE_SOURCE})[^\\r\\n"']+`, 'gi'),
  new RegExp(
    `(${SECRET_ASSIGNMENT_SOURCE})(?![\\s"'\\\\{[=>]|[bf]["']|${KEYWORD_VALUE_SOURCE})[^\\s&;,"']+`,
    'gi',
  ),
]

/**
 * All patterns for secrets in text. In each pattern, capture group 1 is preserved and the remainder of the match
 * is the secret.
 */
export const SECRET_TEXT_PATTERNS: readonly RegExp[] = [
  ...SECRET_FORMAT_PATTERNS,
  ...QUOTED_SECRET_PATTERNS,
  ...UNQUOTED_SECRET_PATTERNS,
]

/**
 * A fast prefilter that matches a separator or a token prefix. Text is searched for secrets only if it matches
 * both this pattern and `KEYWORD_PREFILTER_PATTERN`.
 */
const SEPARATOR_PREFILTER_PATTERN = /[:=：<_-]|eyJ|AIza|AKI|ASIA|LTAI|earer |Basic /
const KEYWORD_PREFILTER_PATTERN = new RegExp(
  `${SECRET_WORDS_SOURCE}|-----|eyJ|[sr]k[-_]|gh[oprsu]_|_pat_|glpat|xox|npm_|hf_|AIza|AKI|ASIA|LTAI|bearer |basic |://`,
  'i',
)

function redactMatches(patterns: readonly RegExp[], text: string): string {
  if (!SEPARATOR_PREFILTER_PATTERN.test(text) || !KEYWORD_PREFILTER_PATTERN.test(text)) return text
  return patterns.reduce((redactedText, pattern) => redactedText.replace(pattern, `$1${REDACTED}`), text)
}

/** Redacts the secrets in `text`, which is program output. Any value after `password=` is treated as a password. */
export const redactText = (text: string): string => redactMatches(SECRET_TEXT_PATTERNS, text)

/** Redacts only the secrets that are recognizable by their format, so that a name such as `token:12` is preserved. */
export const redactName = (text: string): string => redactMatches(SECRET_FORMAT_PATTERNS, text)

const MAX_NAME_LENGTH = 200
const secretNameCache = new Map<string, boolean>()

export function isSecretName(name: string): boolean {
  let isSecret = secretNameCache.get(name)
  if (isSecret === undefined) {
    isSecret = SECRET_NAME_PATTERN.test(name.slice(-MAX_NAME_LENGTH))
    if (secretNameCache.size > 10_000) secretNameCache.clear()
    if (name.length <= MAX_NAME_LENGTH) secretNameCache.set(name, isSecret)
  }
  return isSecret
}

/**
 * Returns `label` if it is the name of a secret, such as `'Cookie'` in `['Cookie', value]` or `'password'` in `{
 * name: 'password', value }`. Otherwise returns undefined.
 */
const parseSecretName = (label: unknown): string | undefined =>
  typeof label === 'string' && /^[\w-]{3,40}$/.test(label) && isSecretName(label) ? label : undefined

const MAX_VALUE_DEPTH = 32

/**
 * Returns a copy of the JSON `value` with its secrets redacted. `secretName` is set if `value` is stored under a
 * secret key, such as `password`. An empty, null or undefined secret is preserved, because a missing secret is a
 * common cause of bugs.
 */
export function redactValue(value: unknown, secretName?: string, depth = 0): unknown {
  if (typeof value === 'string') {
    return secretName && value !== '' && value !== '[undefined]' ? REDACTED : redactText(value)
  }
  if (typeof value === 'number')
    return secretName && NUMERIC_SECRET_NAME_PATTERN.test(secretName) ? REDACTED : value
  if (typeof value !== 'object' || value === null) return value
  if (depth === MAX_VALUE_DEPTH) return '[too deep]'
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      redactValue(item, secretName ?? parseSecretName(value[index - 1]), depth + 1),
    )
  }
  const fields = value as Record<string, unknown>
  const redactedFields: Record<string, unknown> = {}
  for (const key of Object.keys(fields)) {
    const siblingName = key === 'value' ? parseSecretName(fields.name ?? fields.key) : undefined
    const name = isSecretName(key) ? key : (secretName ?? siblingName)
    redactedFields[key === '__proto__' ? '[__proto__]' : redactText(key)] = redactValue(
      fields[key],
      name,
      depth + 1,
    )
  }
  return redactedFields
}

/**
 * Patterns for the paths of files that hold secrets. Each pattern must match from the start of a path segment to
 * the end of the path.
 */
const SECRET_PATH_PATTERNS = [
  /\.env.*/,
  /[^/]*\.(?:env|pem|key|p8|p12|pfx|ppk|jks|jceks|keystore|keytab|kdbx|ovpn|tfvars(?:\.json)?|tfstate(?:\.backup)?)/,
  /id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][\w-]+)?/,
  /\.(?:npmrc|yarnrc(?:\.yml)?|pypirc|htpasswd|pgpass|my\.cnf|s3cfg|boto|dockercfg|git-credentials|vault-token)|[._]netrc/,
  /\.(?:flaskenv|dev\.vars|terraformrc|vault[_-]pass(?:word)?(?:\.txt)?)/,
  /\.?(?:secrets?|credentials)(?:\.(?:txt|(?:[\w-]+\.)?(?:json|ya?ml|toml|properties|ini|xml|cfg|conf)))?/,
  /(?:client_secret|service[_-]?account|[^/]*firebase-adminsdk)[^/]*\.json|[^/]*[_-]credentials\.json/,
  /(?:key|keystore|signing)\.properties|(?:[^/]*\.)?kubeconfig/,
  /\.(?:ssh|gnupg)\/.*|\.kube\/config|\.docker\/config\.json|\.m2\/settings\.xml|\.composer\/auth\.json/,
]
const SECRET_FILE_PATTERN = new RegExp(
  `(?:^|/)(?:${SECRET_PATH_PATTERNS.map(({ source }) => source).join('|')})$`,
  'i',
)

/** Whether `file` is a dedicated secrets file, whose content is never displayed or sent. */
export const isSecretFile = (file: string): boolean => SECRET_FILE_PATTERN.test(file)
