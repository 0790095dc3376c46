// Parses the arguments of a git command by the rules of https://git-scm.com/docs/gitcli

/**
 * The options of one git command. Each entry has the form `short|long`, as in `q|quiet`, and either name may be
 * omitted. The suffix `=` marks a required value. The suffix `?` marks an optional value, which must be in the
 * same argument as the option.
 */
export type OptionTable = readonly string[]

export interface GitArguments {
  /** The long names of the options that are in effect. An option without a long name is listed by its letter. */
  readonly options: ReadonlySet<string>
  readonly operands: readonly string[]
  /** The number of `operands` that follow `--`. */
  readonly pathspecCount: number
}

interface OptionDefinition {
  readonly short: string
  readonly long: string
  readonly valueKind: string
}

function parseDefinition(text: string): OptionDefinition {
  const [, shortName = '', longName = '', valueKind = ''] = /^(?:(\w)\|)?([\w-]*)([=?]?)$/.exec(text)!
  return { short: shortName, long: longName, valueKind }
}

/** Resolves a long option or its `no-` form by exact name or by an unambiguous prefix. */
function resolveLongOption(name: string, definitions: readonly OptionDefinition[]) {
  const spellings = definitions
    .filter(({ long: longName }) => longName)
    .flatMap((definition) => [
      { definition, spelling: definition.long, isNegated: false },
      { definition, spelling: `no-${definition.long}`, isNegated: true },
    ])
  const matches = spellings.filter(({ spelling }) => spelling.startsWith(name))
  return matches.length === 1 ? matches[0] : matches.find(({ spelling }) => spelling === name)
}

/** Parses `args` into options and operands. Returns undefined if an option is ambiguous or not in `table`. */
export function parseGitArguments(args: readonly string[], table: OptionTable): GitArguments | undefined {
  const definitions = [...table, 'h|help'].map(parseDefinition)
  const options = new Set<string>()
  const operands: string[] = []
  for (let index = 0; index < args.length; index++) {
    const arg = args[index]!
    if (arg === '--') {
      const pathspecs = args.slice(index + 1)
      return { options, operands: [...operands, ...pathspecs], pathspecCount: pathspecs.length }
    }
    if (arg.startsWith('--')) {
      const match = resolveLongOption(arg.slice(2).split('=')[0]!, definitions)
      if (!match) return undefined
      const { long: longName, valueKind } = match.definition
      if (match.isNegated) options.delete(longName)
      else options.add(longName)
      if (!match.isNegated && valueKind === '=' && !arg.includes('=')) index++
    } else if (arg.startsWith('-') && arg !== '-') {
      for (let offset = 1; offset < arg.length; offset++) {
        const definition = definitions.find(({ short: shortName }) => shortName === arg[offset])
        if (!definition) return undefined
        options.add(definition.long || definition.short)
        if (!definition.valueKind) continue
        // The remaining characters of `arg` are the option's value. If there are none, a required value is the
        // next argument.
        if (definition.valueKind === '=' && offset === arg.length - 1) index++
        break
      }
    } else operands.push(arg)
  }
  return { options, operands, pathspecCount: 0 }
}
