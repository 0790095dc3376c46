// Commands, tools and routes that a DeepSeek Harness plugin registers:
// https://github.com/deepseek-ai/deepseek-harness/tree/master/docs
import {
  findDirectDefinitions,
  MAX_FORWARDING_DEPTH,
  resolveReference,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import { formatValue } from './search-scope.ts'

export const dshPlugin: FrameworkPlugin = {
  name: 'DeepSeek Harness',
  language: 'js',
  collectEntries(project, builder) {
    if (project.program.snapshot.findCandidateFiles('deepseek').length === 0) return
    const addEntries = (
      kind: 'cli' | 'rpc',
      triggerPrefix: string,
      handlerKey: string,
      site: ExprNode,
    ): void => {
      for (const definition of findDefinitionObjects(site)) {
        const [handler, name] = [definition.evaluateField(handlerKey), definition.evaluateField('name')]
        if (!handler || !name) continue
        const title = definition
          .evaluateField('description')
          ?.evaluateString()
          ?.split(/\.\s|。|\n/)[0]
        // Search the call sites for values of `name` only if `name` is a parameter. The search is expensive,
        // because hundreds of plugin functions can have the same name.
        const names = isParameter(name) ? name.expandBindings() : [name]
        for (const nameNode of names)
          builder.addEntry({
            kind,
            trigger: triggerPrefix + formatValue(nameNode),
            title,
            handler,
            callees: definition,
            site,
          })
      }
    }
    for (const site of findRegisterCalls(project, 'commands', 'handler'))
      addEntries('cli', '/', 'handler', site)
    const tools = [...project.findCalls('defineTool'), ...findRegisterCalls(project, 'tools', 'execute')]
    for (const site of tools) addEntries('rpc', 'tool ', 'execute', site)
    for (const site of findRegisterCalls(project, 'webServer', 'handler')) {
      for (const route of findDefinitionObjects(site)) {
        const path =
          formatValue(route.evaluateField('path')) +
          (route.evaluateField('kind')?.evaluateString() === 'prefix' ? '/*' : '')
        if (path)
          builder.addRoute({
            router: 'dsh',
            method: 'ANY',
            path,
            handler: route.evaluateField('handler'),
            site,
          })
      }
    }
  },
}

function isParameter(node: ExprNode): boolean {
  return resolveReference(node).some((target) => 'local' in target && target.local.param)
}

/** Finds the `ctx.<service>.register(…)` calls. Searches only the files that contain the identifier `handlerKey`. */
function findRegisterCalls(project: Project, service: string, handlerKey: string): ExprNode[] {
  return project
    .findCalls('register', project.findCandidateFiles(service, 'register', handlerKey))
    .filter(({ receiver }) => receiver?.name === service)
}

/**
 * Finds the object literals passed as the first argument of `site`. Skips the result of a `defineTool` call,
 * because `defineTool` calls are processed separately.
 */
function findDefinitionObjects(site: ExprNode): ExprNode[] {
  const resolveObjects = (node: ExprNode, depth: number): ExprNode[] => {
    if (node.expr.kind === 'object') return [node]
    return node.name === 'defineTool' || depth > MAX_FORWARDING_DEPTH
      ? []
      : findDirectDefinitions(node).flatMap((source) => resolveObjects(source, depth + 1))
  }
  return site.args.slice(0, 1).flatMap((arg) => resolveObjects(arg, 0))
}
