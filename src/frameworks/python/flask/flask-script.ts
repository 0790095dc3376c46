// Plugin for the commands of Flask-Script's `Manager`.
// https://flask-script.readthedocs.io/
import { posix } from 'node:path'
import { findMember, type ExprNode, type FrameworkPlugin } from '../../api/index.ts'
import { findConstructorCalls } from '../application/expressions.ts'

const MANAGER_ORIGIN_PATTERN = /^flask(?:_|\.ext\.)script\b.*\.Manager$/

export const flaskScriptPlugin: FrameworkPlugin = {
  name: 'Flask-Script',
  language: 'python',
  enabledByImports: ['flask_script'],
  collectEntries(project, builder) {
    const addCommandCalls = project
      .findCalls('add_command')
      .filter(({ receiver }) => findConstructorCalls(receiver, MANAGER_ORIGIN_PATTERN).length > 0)
    /**
     * Returns the shell command that invokes `manager`. For a root manager, the command is the script name. A
     * nested manager appends its command name to the parent's command.
     */
    const formatCommandPrefix = (manager: ExprNode | undefined, depth = 0): string | undefined => {
      const [constructorCall] = findConstructorCalls(manager, MANAGER_ORIGIN_PATTERN)
      const mountCall = addCommandCalls.find((call) =>
        findConstructorCalls(call.getArgument(1), MANAGER_ORIGIN_PATTERN).some(
          ({ expr }) => expr === constructorCall?.expr,
        ),
      )
      return mountCall && depth < addCommandCalls.length
        ? `${formatCommandPrefix(mountCall.receiver, depth + 1)} ${mountCall.getArgument(0)?.evaluateString()}`
        : constructorCall && posix.basename(constructorCall.owner.file.path)
    }
    const decoratorsByHandler = new Map(
      project
        .findDecoratedSymbols(['command', 'option'])
        .map((decoratorUse) => [decoratorUse.symbol, decoratorUse.decorator]),
    )
    for (const [handler, callSite] of decoratorsByHandler) {
      const commandPrefix = formatCommandPrefix(callSite.receiver)
      if (commandPrefix)
        builder.addEntry({
          kind: 'cli',
          trigger: `${commandPrefix} ${handler.name}`,
          handler,
          site: callSite,
        })
    }
    for (const callSite of addCommandCalls) {
      const [name, commandArgument] = [callSite.getArgument(0)?.evaluateString(), callSite.getArgument(1)]
      for (const command of commandArgument?.findClasses() ?? []) {
        const [handler = command] = findMember(command, 'run')
        const trigger = `${formatCommandPrefix(callSite.receiver)} ${name}`
        builder.addRegistrationSite(commandArgument!)
        builder.addEntry({ kind: 'cli', trigger, handler, callees: command, site: callSite })
      }
    }
  },
}
