// Determines which arguments of a call are secrets. The decision depends on the callee name and on the other
// arguments.
import { classifyName, selectStrongest, UNBOUND, weakenBinding, type Binding } from './names.ts'

export interface Call {
  /** The last identifier of the callee, such as `sign` in `jwt.sign(…)`. */
  readonly name: string
  /** The last identifier of the receiver, such as `jwt` in `jwt.sign(…)`. Empty if the call has no receiver. */
  readonly receiver: string
  /**
   * The classification of each positional argument's own name or string content. For example, `'password'` is
   * classified as a secret name.
   */
  readonly argumentNames: readonly Binding[]
  /**
   * Whether each positional argument is a string or a constant. Such an argument can be the key of the next
   * argument, as in `put('password', value)`.
   */
  readonly isKeyArgument: readonly boolean[]
  /** The parameter names of the callee. Empty unless the callee is declared in the same file as the call. */
  readonly parameters: readonly string[]
  /** The name to which the call's result is bound, such as `token` in `token = decode(…)`. */
  readonly result: Binding
}

/**
 * The library functions that take a secret as a positional argument. `callee` is tested against the text
 * `receiver.name`, and `index` is the index of the secret argument.
 */
const SECRET_ARGUMENT_INDEXES: readonly (readonly [callee: RegExp, index: number])[] = [
  [/^(?:jwt|jsonwebtoken|jws)\.(?:sign|verify|encode|decode)$/i, 1],
  [
    /\.(?:createHmac|create(?:C|Dec)ipher(?:iv)?|signWith|pbkdf2_hmac)$|^(?:AES|DES)\.(?:en|de)crypt$|\.HmacSHA\d+$/,
    1,
  ],
  [
    /\.(?:log[iI]n|signIn|authenticate|basicAuth\w*|setBasicAuth|\w*(?:Basic|Digest)Auth|PlainCredentials)$/,
    1,
  ],
  [
    /\.(?:UsernamePassword\w+|PasswordAuthentication|(?:Basic\w*|AwsBasic)Credentials)$|^Credentials\.basic$/,
    1,
  ],
  [/\.(?:getConnection|Sequelize|create_(?:super)?user)$|mysql\w*\.connect$/i, 2],
  [/(?:key|trust)Store\.load$/i, 1],
  [/(?:redis|jedis)\w*\.auth$/i, 0],
  [/^(?:hmac|AES)\.new$|^(?:bcrypt\w*|argon2)\.(?:hash|compare|checkpw)|[eE]ncoder\.(?:encode|matches)$/i, 0],
  [
    /\.(?:SecretKeySpec|PBEKeySpec|Fernet|HMAC\d+|hmacShaKeyFor|cookieParser|Stripe|SecretStr|URLSafe\w*Serializer)$/,
    0,
  ],
]
/** Matches a callee whose first argument is a lookup key, and whose later arguments are defaults. */
const LOOKUP_CALLEE_PATTERN =
  /^(?:get|fetch|read|load|find|lookup|pop|require|remove|delete|has|use)|env|^(?:config|setting|header|param)/i
/** Matches a callee that takes a key followed by its value, such as `put` in `put('password', value)`. */
const KEY_VALUE_CALLEE_PATTERN =
  /^(?:put|set|add(?!_?error)|append|with|get|pop|define|fill$|of$|entry|singletonMap)|env|config|header|param|property|pair/i
/** Matches a callee that returns an argument in another representation. */
const CONVERSION_CALLEE_PATTERN =
  /^(?:from|of|resolve|asList|valueOf|String|str|bytes|ref|useState|useRef|Set|set|frozenset|freeze|Field|dedent|atob|btoa|join|format|concat|orElse|or|default|defaultTo|default(?:IfBlank|IfEmpty|String)|requireNonNullElse|append|StringBuilder)$|(?:en|de)(?:code|crypt)|hash|^md5|^sha\d/i
const COMPARISON_CALLEE_PATTERN =
  /^(?:equals\w*|contentEquals|isEqual\w*|compare\w*|\w*(?:Safe|_time_)(?:Equal|compare)|toBe|toEqual|assertEquals?)$/
const TRANSLATION_CALLEE_PATTERN = /^(?:\$?t|_|\w*gettext\w*|translate|formatMessage|getMessage)$/

/**
 * Returns a `Binding` for each positional argument of `call`. The binding indicates whether that argument is a
 * secret.
 */
export function bindArguments(call: Call): Binding[] {
  const { name, receiver, argumentNames, isKeyArgument, parameters, result } = call
  if (TRANSLATION_CALLEE_PATTERN.test(name)) return argumentNames.map(() => UNBOUND)
  const calleeBinding = classifyName(name)
  const isLookup = LOOKUP_CALLEE_PATTERN.test(name) || /^(?:env|config)$/.test(receiver)
  const keyIndex = /^(?:get|has)attr$/.test(name) ? 1 : 0
  const secretIndex = SECRET_ARGUMENT_INDEXES.find(([pattern]) => pattern.test(`${receiver}.${name}`))?.[1]
  const comparisonBinding = COMPARISON_CALLEE_PATTERN.test(name)
    ? argumentNames.slice(0, 2).reduce(selectStrongest, classifyName(receiver))
    : UNBOUND
  return argumentNames.map((_, index) => {
    if (index === secretIndex) return { name: 'secret', sensitivity: 'secret' }
    const parameter = parameters[index]
    const isKey = isLookup && index <= keyIndex
    const isDefault = isLookup && index > keyIndex
    const previousBinding = isKeyArgument[index - 1] ? argumentNames[index - 1]! : UNBOUND
    const isValue =
      (KEY_VALUE_CALLEE_PATTERN.test(name) || isLookup) &&
      (index % 2 === 1 || index === argumentNames.length - 1)
    const parameterBinding =
      parameter === undefined ? (isKey ? UNBOUND : calleeBinding) : classifyName(parameter)
    const resultBinding =
      CONVERSION_CALLEE_PATTERN.test(name) || isDefault ? result : isKey ? UNBOUND : weakenBinding(result)
    return [
      parameterBinding,
      isValue ? previousBinding : weakenBinding(previousBinding),
      comparisonBinding,
      resultBinding,
    ].reduce(selectStrongest)
  })
}
