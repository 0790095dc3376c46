// Parses the arguments of `dsh-impact` and `/impact`.
import { parseArgs } from 'node:util'
import type { ManualLink } from '../../contracts/config.ts'
import { ARGUMENT_MESSAGES } from '../../contracts/messages/arguments.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import { PRIORITIES, type Priority, type Scope } from '../../contracts/report.ts'
import { UserError } from '../../contracts/user-error.ts'

export const FORMATS = ['markdown', 'text', 'json', 'csv'] as const
export type Format = (typeof FORMATS)[number]
const LANGS: readonly Lang[] = ['en', 'zh']

/** The options of one analysis, such as the scope to analyse and the checks to run on the result. */
export interface ImpactOptions {
  readonly scope: Scope
  readonly depth?: number
  readonly tests?: boolean
  readonly coverage?: readonly string[]
  readonly compare?: string
  readonly failOn?: Priority
  /** Whether the model review is enabled. False with `--no-model`. */
  readonly model?: boolean
}

export type Invocation = { readonly lang?: Lang } & (
  | { readonly kind: 'help' }
  | { readonly kind: 'version' }
  | { readonly kind: 'add'; readonly link: ManualLink }
  | {
      readonly kind: 'analyse'
      readonly options: ImpactOptions
      readonly format: Format
      readonly all: boolean
    }
)

const OPTION_DEFINITIONS = {
  staged: { type: 'boolean' },
  cached: { type: 'boolean' },
  base: { type: 'string' },
  symbol: { type: 'string' },
  format: { type: 'string' },
  json: { type: 'boolean' },
  all: { type: 'boolean' },
  depth: { type: 'string' },
  lang: { type: 'string' },
  tests: { type: 'boolean' },
  coverage: { type: 'string' },
  compare: { type: 'string' },
  'fail-on': { type: 'string' },
  'no-model': { type: 'boolean' },
  caller: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const
type OptionName = keyof typeof OPTION_DEFINITIONS
/** The values of each specified option, in command-line order. */
type OptionValues = ReadonlyMap<OptionName, readonly string[]>

const createUserError = (formatMessage: (messages: (typeof ARGUMENT_MESSAGES)[Lang]) => string): UserError =>
  new UserError((lang) => formatMessage(ARGUMENT_MESSAGES[lang]))
const quoteArgument = (argument: string): string => JSON.stringify(argument)

/** Parses an argument vector, or the command line after `/impact`. Throws a `UserError` for invalid arguments. */
export function parseArguments(input: string | readonly string[]): Invocation {
  const { optionValues, positionals } = readOptions(
    typeof input === 'string' ? splitCommandLine(input) : input,
  )
  const lang = parseChoice(optionValues, 'lang', LANGS)
  if (optionValues.has('help') || positionals[0] === 'help') return { kind: 'help', lang }
  if (optionValues.has('version')) return { kind: 'version', lang }
  if (positionals[0] === 'add')
    return { kind: 'add', lang, link: parseLink(optionValues, positionals.slice(1)) }
  if (optionValues.has('caller')) throw createUserError((messages) => messages.onlyWithAdd)
  const options: ImpactOptions = {
    scope: parseScope(optionValues, positionals),
    depth: parseDepth(optionValues),
    tests: optionValues.has('tests'),
    coverage: optionValues.get('coverage') ?? [],
    compare: optionValues.get('compare')?.at(-1),
    failOn: parseChoice(optionValues, 'fail-on', PRIORITIES),
    model: !optionValues.has('no-model'),
  }
  return { kind: 'analyse', lang, options, format: parseFormat(optionValues), all: optionValues.has('all') }
}

/** Finds the value of `--lang` without validating the other arguments, so that an argument error can be localized. */
export function findRequestedLang(input: string | readonly string[]): Lang | undefined {
  const line = typeof input === 'string' ? input : input.join(' ')
  return /(?:^|\s)--lang[=\s]+(en|zh)\b/i.exec(line)?.[1]?.toLowerCase() as Lang | undefined
}

const CLOSING_QUOTES: Readonly<Record<string, string>> = { '"': '"', "'": "'", '“': '”', '‘': '’' }

/**
 * Splits `line` into arguments. A backslash is literal, so that Windows paths work. A quote is special only at
 * the start of a value, so that a title can contain an apostrophe. The curly quotes of Chinese input methods
 * also count as quotes.
 */
function splitCommandLine(line: string): string[] {
  const args: string[] = []
  const tokenPattern = /(--[\w-]+=)?(["'“‘])|\S+/g
  for (let match = tokenPattern.exec(line); match; match = tokenPattern.exec(line)) {
    const [argument, option = '', quote] = match
    if (quote === undefined) {
      args.push(argument)
      continue
    }
    const end = line.indexOf(CLOSING_QUOTES[quote]!, tokenPattern.lastIndex)
    if (end < 0) throw createUserError((messages) => messages.unclosedQuote(quote))
    args.push(option + line.slice(tokenPattern.lastIndex, end))
    tokenPattern.lastIndex = end + 1
  }
  return args
}

function readOptions(args: readonly string[]): { optionValues: OptionValues; positionals: string[] } {
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options: OPTION_DEFINITIONS,
    strict: false,
    tokens: true,
  })
  const optionValues = new Map<OptionName, string[]>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    if (!Object.hasOwn(OPTION_DEFINITIONS, token.name))
      throw createUserError((messages) => messages.unknownOption(quoteArgument(token.rawName)))
    const option = token.name as OptionName
    if (OPTION_DEFINITIONS[option].type === 'boolean') {
      if (token.value !== undefined) throw createUserError((messages) => messages.takesNoValue(token.rawName))
    } else if (!token.value?.trim() || (token.value.startsWith('-') && option !== 'depth')) {
      throw createUserError((messages) => messages.needsValue(token.rawName))
    }
    optionValues.set(option, [...(optionValues.get(option) ?? []), token.value ?? ''])
  }
  return { optionValues, positionals }
}

function parseChoice<T extends string>(
  optionValues: OptionValues,
  option: OptionName,
  choices: readonly T[],
): T | undefined {
  const value = optionValues.get(option)?.at(-1)
  if (value === undefined) return undefined
  const matchingChoice = choices.find((candidate) => candidate === value.toLowerCase())
  if (!matchingChoice)
    throw createUserError((messages) =>
      messages.invalidChoice(`--${option}`, quoteArgument(value), choices.join(', ')),
    )
  return matchingChoice
}

function parseFormat(optionValues: OptionValues): Format {
  const format = parseChoice(optionValues, 'format', FORMATS)
  if (!optionValues.has('json')) return format ?? 'markdown'
  if (format && format !== 'json')
    throw createUserError((messages) => messages.conflict('--json', `--format ${format}`))
  return 'json'
}

function parseDepth(optionValues: OptionValues): number | undefined {
  const depth = optionValues.get('depth')?.at(-1)
  if (depth === undefined) return undefined
  if (!/^\d{1,9}$/.test(depth))
    throw createUserError((messages) => messages.invalidDepth(quoteArgument(depth)))
  return Number(depth)
}

function parseScope(optionValues: OptionValues, positionals: readonly string[]): Scope {
  const requestedScopes: (readonly [string, Scope])[] = [
    ...(optionValues.has('staged') || optionValues.has('cached')
      ? [['--staged', { kind: 'staged' }] as const]
      : []),
    ...(optionValues.get('base') ?? []).map(
      (ref) => [`--base ${quoteArgument(ref)}`, { kind: 'base', ref }] as const,
    ),
    ...(optionValues.get('symbol') ?? []).map(
      (name) => [`--symbol ${quoteArgument(name)}`, { kind: 'symbol', name }] as const,
    ),
    ...positionals.map((argument) => [quoteArgument(argument), parseRange(argument)] as const),
  ]
  const [firstScope, secondScope] = requestedScopes
  if (firstScope && secondScope)
    throw createUserError((messages) => messages.conflict(firstScope[0], secondScope[0]))
  return firstScope?.[1] ?? { kind: 'worktree' }
}

function parseRange(argument: string): Scope {
  const [from, rangeOperator, to, ...extraParts] = argument.split(/(\.{2,3})/)
  if (
    !rangeOperator ||
    extraParts.length > 0 ||
    (!from && !to) ||
    [from, to].some((ref) => /^[-./]/.test(ref ?? ''))
  ) {
    throw createUserError((messages) => messages.invalidRange(quoteArgument(argument)))
  }
  return { kind: 'range', from: from || 'HEAD', to: to || 'HEAD', mergeBase: rangeOperator === '...' }
}

function parseLink(optionValues: OptionValues, [symbol, ...titleWords]: readonly string[]): ManualLink {
  const unexpectedOption = [...optionValues.keys()].find((option) => option !== 'caller' && option !== 'lang')
  if (unexpectedOption) throw createUserError((messages) => messages.conflict('add', `--${unexpectedOption}`))
  const title = titleWords.join(' ').trim()
  const caller = optionValues.get('caller')?.at(-1)
  if (!symbol?.trim() || Boolean(title) === Boolean(caller))
    throw createUserError((messages) => messages.addUsage)
  return caller ? { symbol, caller } : { symbol, title }
}
