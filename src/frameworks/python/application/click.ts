// Plugin for the commands of click, Flask's CLI and Typer. A group's function runs before each of its commands.
// https://click.palletsprojects.com/en/stable/commands-and-groups/
// https://typer.tiangolo.com/tutorial/subcommands/
import type { CodeSymbol, ExprNode, FrameworkPlugin, ModelBuilder, Project, Router } from '../../api/index.ts'
import { BLUEPRINT_ORIGIN_PATTERN } from '../flask/flask.ts'
import { findConstructorCalls, isTrueLiteral } from './expressions.ts'
import { findConsoleScripts } from './scripts.ts'

const GROUP_ORIGIN_PATTERN =
  /^(?:\w*click|flask|typer)\b.*\.(?:Group|AppGroup|FlaskGroup|CommandCollection|Typer)$/
const FLASK_CLI_ROUTER = 'flask command'

export const clickPlugin: FrameworkPlugin = {
  name: 'click',
  language: 'python',
  enabledByImports: ['click', 'rich_click', 'typer', 'flask'],
  collectEntries(project, builder) {
    const commandCollector = new CommandCollector(project, builder)
    for (const callSite of project
      .findCalls(['add_command', 'add_typer'])
      .flatMap((call) => call.expandBindings()))
      commandCollector.attachCommand(callSite)
    for (const { symbol, decorator } of project.findDecoratedSymbols(['command', 'group']))
      commandCollector.declareCommand(symbol, decorator)
    for (const { symbol, decorator } of project.findDecoratedSymbols(['callback', 'result_callback'])) {
      for (const router of commandCollector.resolveGroups(decorator.receiver))
        builder.addMiddleware({ router, callees: symbol })
    }
    commandCollector.mountRootCommands()
  },
}

const getCommandName = (symbol: CodeSymbol, decorator: ExprNode | undefined): string =>
  decorator?.getArgument(0, 'name')?.evaluateString() ??
  symbol.name.replace(/_(?:command|cmd|group|grp)$/, '').replaceAll('_', '-')

class CommandCollector {
  readonly #project: Project
  readonly #builder: ModelBuilder
  /** The default name of each group or command. The default name applies if the symbol has no parent group. */
  readonly #defaultNames = new Map<CodeSymbol, string>()
  readonly #mountedCommands = new Set<CodeSymbol>()

  constructor(project: Project, builder: ModelBuilder) {
    this.#project = project
    this.#builder = builder
    builder.addMount({ parent: 'shell', child: FLASK_CLI_ROUTER, prefix: 'flask' })
  }

  /**
   * Resolves `node` to command groups. A group is identified by its decorated function or by the variable that
   * stores the group object.
   */
  resolveGroups(node: ExprNode | undefined): Router[] {
    const functions = node?.findFunctions().filter((symbol) => symbol.findDecorator('group')) ?? []
    if (functions.length > 0) return functions
    const groupCalls = findConstructorCalls(node, GROUP_ORIGIN_PATTERN)
    for (const { owner } of groupCalls)
      if (!this.#defaultNames.has(owner))
        this.#defaultNames.set(owner, groupCalls[0]!.getArgument(0, 'name')?.evaluateString() ?? '')
    if (groupCalls.length > 0 || node?.name !== 'cli' || !node.receiver)
      return groupCalls.map(({ owner }) => owner)
    const [blueprint] = findConstructorCalls(node.receiver, BLUEPRINT_ORIGIN_PATTERN)
    const prefix = blueprint?.getArgument('cli_group', 0)?.evaluateString()
    if (!prefix) return [FLASK_CLI_ROUTER]
    this.#builder.addMount({ parent: FLASK_CLI_ROUTER, child: `${FLASK_CLI_ROUTER} ${prefix}`, prefix })
    return [`${FLASK_CLI_ROUTER} ${prefix}`]
  }

  declareCommand(symbol: CodeSymbol, decorator: ExprNode): void {
    const parents = this.resolveGroups(decorator.receiver)
    if (decorator.callee.hasExternalOrigin('flask_script')) return
    const isClick =
      decorator.callee.hasExternalOrigin(/^(?:\w*click|flask|typer)\b/) ||
      symbol.findDecorator('option', 'argument')
    if (parents.length === 0 && !isClick) return
    this.#defaultNames.set(symbol, getCommandName(symbol, decorator))
    if (parents.length > 0) this.#builder.addRegistrationSite(decorator.receiver!)
    for (const parent of parents)
      this.#mountCommand(parent, symbol, getCommandName(symbol, decorator), decorator)
    if (decorator.name === 'group') this.#builder.addMiddleware({ router: symbol, callees: symbol })
    if (decorator.name === 'group' && !isTrueLiteral(decorator.getArgument('invoke_without_command'))) return
    const formatTrigger = (path: string): string => path.slice(1).replaceAll('/', ' ')
    this.#builder.addRoute({
      router: symbol,
      method: '',
      path: '',
      kind: 'cli',
      formatTrigger,
      handler: symbol,
      site: decorator,
    })
  }

  attachCommand(callSite: ExprNode): void {
    const argument = callSite.getArgument(0, 'cmd')
    const groupCalls = findConstructorCalls(argument, GROUP_ORIGIN_PATTERN)
    const name = callSite.getArgument(1, 'name')?.evaluateString()
    for (const parent of this.resolveGroups(callSite.receiver)) {
      this.#builder.addRegistrationSite(argument!)
      for (const group of groupCalls)
        this.#mountCommand(
          parent,
          group.owner,
          name ?? group.getArgument(0, 'name')?.evaluateString() ?? '',
          callSite,
        )
      for (const command of groupCalls.length > 0 ? [] : (argument?.findFunctions() ?? [])) {
        this.#mountCommand(
          parent,
          command,
          name ?? getCommandName(command, command.findDecorator('command', 'group')),
          callSite,
        )
      }
    }
  }

  /**
   * Mounts each root command on the `shell` router. A command that is installed as a console script uses the
   * script name.
   */
  mountRootCommands(): void {
    for (const [symbol, name] of this.#defaultNames) {
      if (this.#mountedCommands.has(symbol)) continue
      const script = findConsoleScripts(this.#project).find(({ handler }) => handler === symbol)
      this.#builder.addMount({
        parent: 'shell',
        child: symbol,
        prefix: script?.name ?? (name || symbol.file.module.label),
      })
    }
  }

  #mountCommand(parent: Router, child: CodeSymbol, prefix: string, callSite: ExprNode): void {
    this.#mountedCommands.add(child)
    this.#builder.addMount({ parent, child, prefix, site: callSite })
  }
}
