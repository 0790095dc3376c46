// Finds the secrets that are recognizable by their format: vendor tokens, private keys, and credentials in URLs.
import { VENDOR_TOKEN_PATTERNS } from '../../base/redaction/secrets.ts'
import type { Span } from '../../languages/syntax-tree.ts'
import { classifyName, selectStrongest, UNBOUND, type Binding } from './names.ts'
import { isSecretValue } from './values.ts'

const SECRET_BINDING: Binding = { name: '', sensitivity: 'secret' }
const AMBIGUOUS_BINDING: Binding = { name: '', sensitivity: 'ambiguous' }

/**
 * A secret format. `pattern` ends with the capture group `value`, which matches the secret. If `binding` is
 * absent, the capture group `name` determines the sensitivity.
 */
interface SecretFormat {
  readonly pattern: RegExp
  readonly binding?: Binding
}

// Every quantifier before `value` is bounded, so that matching is linear in the length of the text.
const SECRET_FORMATS: readonly SecretFormat[] = [
  { pattern: /:\/\/[^\s:/@'"`]{0,100}:(?<value>[^\s/'"`]{1,300})(?=@)/g, binding: SECRET_BINDING },
  // In a URL such as `https://TOKEN@host`, treat the user name as a secret if the password is absent, empty, `x`
  // or `x-oauth-basic`.
  {
    pattern: /(?<!ssh):\/\/(?!git@)(?<value>[^\s:/@'"`]{1,300})(?=(?::(?:x-oauth-basic|x)?)?@)/g,
    binding: SECRET_BINDING,
  },
  { pattern: /jdbc:oracle:\w{1,10}:\w{1,60}\/(?<value>[^\s@'"]{1,200})(?=@)/g, binding: SECRET_BINDING },
  { pattern: /\b\w{1,60}:(?<value>[^\s:@'"]{1,200})(?=@(?:tcp|unix)\()/g, binding: SECRET_BINDING },
  {
    pattern: /(?:[?&]|&amp;)(?:key|sig|signature|auth|sign|X-Amz-Signature)=(?<value>[\w%.~+/=-]{8,})/gi,
    binding: SECRET_BINDING,
  },
  { pattern: /[?&]code=(?<value>[\w%.~+/=-]+)/g, binding: AMBIGUOUS_BINDING },
  {
    pattern:
      /(?:hooks\.slack\.com\/\w{1,20}|discord(?:app)?\.com\/api\/webhooks|\/bot\/v2\/hook|office\.com\/webhook(?:b2)?|hooks\.zapier\.com\/hooks\/catch|ifttt\.com\/[\w/]{1,80}\/key|hc-ping\.com)\/(?<value>[\w/@-]+)/g,
    binding: SECRET_BINDING,
  },
  { pattern: /api\.telegram\.org\/bot(?<value>\d+:[\w-]+)/g, binding: SECRET_BINDING },
  {
    pattern: /:\/\/[\w./:-]{0,200}?hooks?\b[\w./-]{0,100}\/(?<value>[\w-]+)(?![\w./-])/g,
    binding: AMBIGUOUS_BINDING,
  },
  {
    pattern: /\b(?:[Bb]earer|Basic) (?!realm=|[A-Z]?[a-z]{1,15}\b(?![~+/=-]))(?<value>[\w.~+/=-]{6,})/g,
    binding: SECRET_BINDING,
  },
  { pattern: /\b(?:identified by|password) '(?<value>[^'\s]+)(?=')/gi, binding: SECRET_BINDING },
  {
    pattern: /\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[^\s:]{1,100}:(?<value>[^\s'"]+)/g,
    binding: SECRET_BINDING,
  },
  { pattern: /\bmysql\w{0,10} [^\n]{0,200}?(?<= )-p(?<value>[^\s'"]+)/g, binding: SECRET_BINDING },
  { pattern: /\s--(?<name>[a-z-]{2,40}) (?<value>[^\s'"`\\-][^\s'"`\\]*)/g },
  { pattern: /^ENV (?<name>\w{1,100}) +(?<value>\S[^\r\n]*)/gm },
  { pattern: /\b(?<name>\w{1,100}) ?\| ?default\(["'](?<value>[^'"\n]+)/g },
  // Matches the default value in a placeholder, such as Spring's `${NAME:default}` or the shell's
  // `${NAME:-default}`.
  { pattern: /\$\{(?<name>[\w.-]{1,100})(?::[-=]?)(?!\?)(?<value>[^{}\n]{1,500})(?=\})/g },
]

/**
 * Matches a PEM private key. The body must start with base64 or a header, so that code which only mentions the
 * delimiter does not match.
 */
const PRIVATE_KEY_PATTERN =
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,9}-----)(?=(?:\\[rn]|[\s"'`+,\\]){0,200}(?:Proc-Type|Version|[A-Za-z\d+/]{4}))[^]*?(?=-----END|$)/g

export function findSecretFormatSpans(text: string): Span[] {
  const spans: Span[] = []
  for (const pattern of [PRIVATE_KEY_PATTERN, ...VENDOR_TOKEN_PATTERNS]) {
    for (const { 0: match, 1: prefix = '', index } of text.matchAll(pattern))
      spans.push({ start: index + prefix.length, end: index + match.length })
  }
  for (const { pattern, binding = UNBOUND } of SECRET_FORMATS) {
    for (const { 0: match, groups, index } of text.matchAll(pattern)) {
      const { name = '', value = '' } = groups!
      const end = index + match.length
      if (isSecretValue(value, selectStrongest(binding, classifyName(name))))
        spans.push({ start: end - value.length, end })
    }
  }
  return spans
}
