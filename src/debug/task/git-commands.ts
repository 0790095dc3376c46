// Finds the git commands in a shell command line that would discard work tree changes or create a commit.
import { parse } from 'shell-quote'
import { parseGitArguments, type GitArguments, type OptionTable } from '../git-options.ts'

export interface GitCall {
  readonly name: string
  readonly args: readonly string[]
  /** The directories of the preceding `cd` commands and `-C` options, in order. */
  readonly directories: readonly string[]
  /** The `key=value` of each `-c`. */
  readonly settings: readonly string[]
}

const GIT_EXECUTABLE_PATTERN = /(?:^|[\\/])git(?:\.exe)?$/i
const EVAL_ARGUMENT_PATTERN = /^(?:-[a-z]*c|-command|\/c|eval|iex|invoke-expression)$/i
const PRINT_COMMAND_PATTERN = /^(?:echo|printf|grep|rg|man|write-host|write-output)$/i
const VALUE_OPTION_PATTERN = /^(?:-[Cc]|--git-dir|--work-tree|--namespace|--config-env)$/

const REDIRECTION_PATTERN = /^(?:>>?|[<>]&|<|<<<)$/
/** A placeholder for an argument whose value is computed by the shell. */
const UNKNOWN_ARGUMENT = '_'

/** Splits `line` into the tokens of each command. Redirections and substitutions do not end the enclosing command. */
function parseSimpleCommands(line: string): string[][] {
  const normalizedLine = line
    .replace(/[\\`]\r?\n/g, ' ')
    .replace(/\\?`([^`\n]*?)\\?`/g, `${UNKNOWN_ARGUMENT}($1)`)
    .replace(/[\n`]/g, ' ; ')
    .replace(/#|\$(?=\{)/g, '_')
    // Removes text that is not an argument: the file descriptor in `2>file`, and the suffix `/src` in
    // `$(pwd)/src`.
    .replace(/(?<=\s)[\d&*](?=[<>])|(?<=\))[/.-][\w/.-]*/g, '')
  const commands: string[][] = []
  const startCommand = (): string[] => commands[commands.push([]) - 1]!
  const enclosingCommands: string[][] = []
  let command = startCommand()
  let isRedirectionTarget = false
  for (const token of parse(normalizedLine, (name) => `$${name}`, {
    escape: /\w:\\/.test(line) ? '^' : '\\',
  })) {
    if (typeof token === 'string' || 'pattern' in token) {
      // A redirection target can contain a quoted substitution, so it is kept as a separate command.
      const tokens = isRedirectionTarget ? startCommand() : command
      tokens.push(typeof token === 'string' ? token : token.pattern)
      isRedirectionTarget = false
      continue
    }
    const operator = 'op' in token ? token.op : ''
    isRedirectionTarget = REDIRECTION_PATTERN.test(operator)
    if (operator.endsWith('(')) enclosingCommands.push(command)
    if (!isRedirectionTarget) command = (operator === ')' && enclosingCommands.pop()) || startCommand()
  }
  return commands
}

function parseGitCall(tokens: readonly string[], directories: readonly string[]): GitCall {
  const allDirectories = [...directories]
  const settings: string[] = []
  let index = 0
  for (; tokens[index]?.startsWith('-'); index++) {
    if (tokens[index] === '-C') allDirectories.push(tokens[index + 1] ?? '')
    if (tokens[index] === '-c') settings.push(tokens[index + 1] ?? '')
    if (VALUE_OPTION_PATTERN.test(tokens[index]!)) index++
  }
  return { name: tokens[index] ?? '', args: tokens.slice(index + 1), directories: allDirectories, settings }
}

function collectGitCalls(line: string, initialDirectories: readonly string[]): GitCall[] {
  const directories = [...initialDirectories]
  return parseSimpleCommands(line).flatMap((tokens) => {
    if (/^(?:cd|pushd|set-location)$/i.test(tokens[0] ?? '')) directories.push(tokens.at(-1)!)
    const gitIndex = PRINT_COMMAND_PATTERN.test(tokens[0] ?? '')
      ? -1
      : tokens.findIndex((token) => GIT_EXECUTABLE_PATTERN.test(token))
    if (gitIndex >= 0) {
      const appendedArgs = tokens.slice(0, gitIndex).some((token) => /(?:^|\/)xargs$/.test(token))
        ? [UNKNOWN_ARGUMENT]
        : []
      return parseGitCall([...tokens.slice(gitIndex + 1), ...appendedArgs], directories)
    }
    return tokens.flatMap((token, index) => {
      const isCode = EVAL_ARGUMENT_PATTERN.test(tokens[index - 1] ?? '') || token.includes('$(')
      return isCode && token.length < line.length ? collectGitCalls(token, directories) : []
    })
  })
}

export function findGitCalls(line: string): GitCall[] {
  if (!/git/i.test(line)) return []
  // Strips shell comments and here-documents, because an apostrophe in their text would be parsed as an opening
  // quote.
  const strippedLine = line
    .replace(/<<-?\s*(["']?)(\w+)\1(.*)[^]*?\n\s*\2\b/g, '$3')
    .replace(/(?:^|\s)#[^"\n]*$/gm, '')
  return collectGitCalls(strippedLine, [])
}

/** Matches common built-in git commands. An alias cannot override a built-in command, so no alias lookup is needed. */
const BUILTIN_COMMAND_PATTERN =
  /^(?:|add|blame|branch|checkout|clean|commit|diff|grep|log|ls-files|reset|restore|rev-parse|show|stash|status|switch)$/
const MAX_ALIAS_DEPTH = 5

/** Returns `calls` with each alias expanded. `readAlias` reads an alias from the git configuration. */
export async function expandAliases(
  calls: readonly GitCall[],
  readAlias: (call: GitCall) => Promise<string | undefined>,
  depth = 0,
): Promise<GitCall[]> {
  const expansions = calls.map(async (call) => {
    if (BUILTIN_COMMAND_PATTERN.test(call.name) || depth === MAX_ALIAS_DEPTH) return call
    const key = `alias.${call.name}=`.toLowerCase()
    const inlineSetting = call.settings.findLast((setting) => setting.toLowerCase().startsWith(key))
    const alias = (inlineSetting?.slice(key.length) ?? (await readAlias(call)))?.trim()
    if (!alias) return call
    const aliasCalls = collectGitCalls(
      alias.startsWith('!') ? alias.slice(1) : `git ${alias}`,
      call.directories,
    ).map((aliasCall, index, { length }) => ({
      ...aliasCall,
      args: index === length - 1 ? [...aliasCall.args, ...call.args] : aliasCall.args,
      settings: [...call.settings, ...aliasCall.settings],
    }))
    return expandAliases(aliasCalls, readAlias, depth + 1)
  })
  return (await Promise.all(expansions)).flat()
}

const splitWords = (text: string): string[] => text.trim().split(/\s+/)

/** The options of `checkout` and `switch` that do not change the work tree when the target is HEAD. */
const SAFE_BRANCH_OPTIONS =
  'q|quiet progress guess m|merge conflict= d|detach t|track? overwrite-ignore ignore-other-worktrees'
const PATHSPEC_OPTIONS = 'p|patch U|unified= inter-hunk-context= pathspec-from-file= pathspec-file-nul'
const RESTORE_OPTIONS = `${PATHSPEC_OPTIONS} overlay 2|ours 3|theirs ignore-skip-worktree-bits recurse-submodules?`

const hasAnyOption = ({ options }: GitArguments, names: string): boolean =>
  splitWords(names).some((name) => options.has(name))

/** Whether `operands` select HEAD, either explicitly or by omitting the start point. */
const isTargetHead = ({ operands }: GitArguments): boolean =>
  operands.length === 0 || (operands.length === 1 && /^(?:HEAD|@)$/.test(operands[0]!))

interface CommandRule {
  readonly optionTable: OptionTable
  canChangeWorkTree(parsedArgs: GitArguments): boolean
}

const COMMAND_RULES: Readonly<Record<string, CommandRule>> = {
  checkout: {
    optionTable: splitWords(
      `${SAFE_BRANCH_OPTIONS} ${RESTORE_OPTIONS} b|= B|= l| orphan= f|force auto-advance`,
    ),
    canChangeWorkTree: (parsedArgs) =>
      !isTargetHead(parsedArgs) ||
      parsedArgs.pathspecCount > 0 ||
      hasAnyOption(parsedArgs, 'force patch pathspec-from-file recurse-submodules'),
  },
  // `git switch --orphan` removes all tracked files, unlike `git checkout --orphan`.
  switch: {
    optionTable: splitWords(
      `${SAFE_BRANCH_OPTIONS} c|create= C|force-create= orphan= f|force discard-changes recurse-submodules?`,
    ),
    canChangeWorkTree: (parsedArgs) =>
      !isTargetHead(parsedArgs) ||
      hasAnyOption(parsedArgs, 'force discard-changes orphan recurse-submodules'),
  },
  restore: {
    optionTable: splitWords(
      `${RESTORE_OPTIONS} s|source= S|staged W|worktree ignore-unmerged q|quiet progress m|merge conflict=`,
    ),
    canChangeWorkTree: ({ options }) => !options.has('staged') || options.has('worktree'),
  },
  reset: {
    optionTable: splitWords(
      `${PATHSPEC_OPTIONS} q|quiet refresh mixed soft hard merge keep recurse-submodules? auto-advance N|intent-to-add`,
    ),
    canChangeWorkTree: (parsedArgs) => hasAnyOption(parsedArgs, 'hard merge keep'),
  },
  clean: {
    optionTable: splitWords('q|quiet n|dry-run f|force i|interactive d| e|exclude= x| X|'),
    canChangeWorkTree: ({ options }) => !options.has('dry-run'),
  },
}

/**
 * Whether the git call can overwrite or remove uncommitted changes, including the user's edits, the fix and the
 * probes.
 */
export function isDestructive({ name, args }: GitCall): boolean {
  if (Object.hasOwn(COMMAND_RULES, name)) {
    const { optionTable, canChangeWorkTree } = COMMAND_RULES[name]!
    const parsedArgs = parseGitArguments(args, optionTable)
    // A call with an unknown option is treated as destructive, because a later git version may have added that
    // option.
    return !parsedArgs || (!parsedArgs.options.has('help') && canChangeWorkTree(parsedArgs))
  }
  // `-h` requests help only as the first option. After another option, it may be a value or a path.
  if (/^(?:-h|--help)$/.test(args.find((arg) => arg.startsWith('-')) ?? '')) return false
  if (name === 'stash') return !/^(?:list|show)$/.test(args[0] ?? '')
  return (
    /^(?:checkout-index|read-tree)$/.test(name) &&
    args.some((arg) => /^(?:--f(?:o|or|orc|orce)?|-\w*[fu]\w*)$/.test(arg))
  )
}

const COMMIT_VALUE_OPTION_PATTERN =
  /^(?:-\w*[mFCct]|--(?:message|file|author|date|fixup|squash|trailer|reuse-message))$/

/** Whether a commit in `calls` could include changes that are not staged yet. */
export const canCommitWorkTree = (calls: readonly GitCall[]): boolean =>
  calls.some(
    ({ name, args }) =>
      /^(?:add|stage|update-index)$/.test(name) ||
      (name === 'commit' &&
        args.some(
          (arg, index) =>
            !COMMIT_VALUE_OPTION_PATTERN.test(args[index - 1] ?? '') &&
            /^(?:[^-\d]|\d.|-[^-m]*[aip]|--(?:all|patch|include|interactive|pathspec-from-file)\b)/.test(arg),
        )),
  )
