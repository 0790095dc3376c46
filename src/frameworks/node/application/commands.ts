// CLI commands of Commander and yargs: https://github.com/tj/commander.js#commands and
// https://github.com/yargs/yargs/blob/main/docs/advanced.md#commands
import { posix } from 'node:path'
import {
  ExprNode,
  MAX_NESTING_DEPTH,
  type Callees,
  type CodeSymbol,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import {
  createCallFinder,
  expandCallsWithOrigin,
  formatValue,
  formatValues,
  getPrecedingCalls,
} from './search-scope.ts'

const COMMANDER_ORIGIN_PATTERN = /^(commander|@commander-js\/extra-typings|cac)\b/
/** Commander methods that configure a command. A callback passed to such a method also runs for subcommands. */
const INHERITED_CONFIG_METHODS = ['hook', 'option', 'requiredOption', 'addOption', 'argument', 'addArgument']

/** Returns the command name in `usage`: `add` for `add <name> [options]`. */
export function parseCommandName(usage: string): string {
  return usage.replace(/\s*[<[].*|^(\$0|\*)$/, '')
}

function formatCommandTrigger(project: Project, site: ExprNode, names: readonly string[]): string {
  return names.filter(Boolean).join(' ') || project.program.packages.getPackage(site.owner.file.path).name
}

export const commanderPlugin: FrameworkPlugin = {
  name: 'Commander',
  language: 'js',
  enabledByImports: ['commander', '@commander-js/extra-typings', 'cac'],
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, this.enabledByImports!)
    const findCommanderCalls = (name: string): ExprNode[] =>
      findCalls(name).flatMap((call) => expandCallsWithOrigin(call, COMMANDER_ORIGIN_PATTERN))
    const [addCommandCalls, configCalls] = [
      findCommanderCalls('addCommand'),
      INHERITED_CONFIG_METHODS.flatMap(findCommanderCalls),
    ]
    const findCommandRoot = (call: ExprNode): ExprNode['expr'] | undefined =>
      [call, ...getPrecedingCalls(call)].find(isCommandCreation)?.expr
    /**
     * Returns the chained calls that configure the command of `call`, followed by the calls that configure each
     * ancestor command.
     */
    const collectBuilderCalls = (call: ExprNode, depth = 0): ExprNode[] => {
      const chain = getPrecedingCalls(call)
      const rootExpr = chain.at(-1)?.expr
      const addCommandCall = addCommandCalls.find(({ args }) =>
        args[0]?.findDefinitions().some((child) => findCommandRoot(child) === rootExpr),
      )
      return addCommandCall && depth < MAX_NESTING_DEPTH
        ? [...chain, ...collectBuilderCalls(addCommandCall, depth + 1)]
        : chain
    }
    for (const site of findCommanderCalls('action')) {
      const builderCalls = collectBuilderCalls(site)
      const names = builderCalls
        .filter((call) => isCommandCreation(call) || call.name === 'name')
        .map((call) => parseCommandName(formatValue(call.getArgument(0))))
      const ownCalls = builderCalls.slice(0, builderCalls.findIndex(isCommandCreation) + 1 || undefined)
      const inheritedCalls = configCalls.filter(
        (call) => builderCalls.some(({ expr }) => expr === findCommandRoot(call)) || !findCommandRoot(call),
      )
      builder.addEntry({
        kind: 'cli',
        trigger: formatCommandTrigger(project, site, names.reverse()),
        title: ownCalls
          .find(({ name }) => name === 'description')
          ?.getArgument(0)
          ?.evaluateString(),
        handler: site.getArgument(0),
        callees: [...ownCalls, ...inheritedCalls].map(({ args }) => args),
        site,
      })
    }
  },
}

function isCommandCreation({ name }: ExprNode): boolean {
  return /^(command|Command|createCommand)$/.test(name)
}

export const yargsPlugin: FrameworkPlugin = {
  name: 'yargs',
  language: 'js',
  enabledByImports: ['yargs'],
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, ['yargs'])
    const hasYargsReceiver = ({ receiver }: ExprNode): boolean =>
      !!receiver && (receiver.hasExternalOrigin('yargs') || receiver.name === 'yargs')
    const middleware = findCalls('middleware', 'check')
      .filter(hasYargsReceiver)
      .map(({ args }) => args)
    const commands = findCalls('command')
      .filter(hasYargsReceiver)
      .flatMap((call) => call.expandBindings())
    for (const site of commands) {
      const parentCommands = commands.filter((candidate) =>
        candidate.args[2]?.findFunctions().some((builderFunction) => site.owner.isWithin(builderFunction)),
      )
      const parentNames = parentCommands.map((candidate) =>
        parseCommandName(formatValues(candidate.getArgument(0))[0] ?? ''),
      )
      const modules = site.args.length === 1 ? site.getArgument(0)!.evaluateItems() : []
      for (const module of modules)
        addCommand(project, builder, site, parentNames, (name) => getModuleProperty(module, name), middleware)
      const getPositionalArgument = (name: string): ExprNode | undefined =>
        site.getArgument(['command', 'describe', 'builder', 'handler'].indexOf(name))
      if (modules.length === 0)
        addCommand(project, builder, site, parentNames, getPositionalArgument, middleware)
    }
    for (const site of findCalls('commandDir')) {
      const directory = posix.join(posix.dirname(site.owner.file.path), formatValue(site.getArgument(0)))
      for (const file of project.findLanguageFiles((path) => posix.dirname(path) === directory)) {
        const getProperty = (name: string): ExprNode | CodeSymbol | undefined =>
          project.resolveExport(file, name).map((symbol) => symbol.value ?? symbol)[0]
        addCommand(project, builder, site, [], getProperty, middleware)
      }
    }
  },
}

/** Returns the property `name` of an object literal, or the export `name` of a module. */
function getModuleProperty(module: ExprNode, name: string): ExprNode {
  return module.evaluateField(name) ?? module.createChild({ kind: 'member', operand: module.expr, name })
}

function addCommand(
  project: Project,
  builder: ModelBuilder,
  site: ExprNode,
  parentNames: readonly string[],
  getProperty: (name: string) => ExprNode | CodeSymbol | undefined,
  middleware: Callees,
): void {
  const [usage, description, handler] = ['command', 'describe', 'handler'].map(getProperty)
  if (!handler || !(usage instanceof ExprNode)) return
  const trigger = formatCommandTrigger(project, site, [
    ...parentNames,
    parseCommandName(formatValues(usage)[0] ?? ''),
  ])
  const title = description instanceof ExprNode ? description.evaluateString() : undefined
  builder.addEntry({
    kind: 'cli',
    trigger,
    title,
    handler,
    site,
    callees: [getProperty('builder'), middleware],
  })
}
