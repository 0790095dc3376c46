// Containers that inject by token: https://github.com/microsoft/tsyringe, https://inversify.io and
// https://github.com/typestack/typedi
import {
  addToGroup,
  unwrapValue,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
} from '../../api/index.ts'
import { getCallableMembers } from '../application/library-callbacks.ts'
import { createCallFinder } from '../application/search-scope.ts'

const MODULES = ['tsyringe', 'inversify', 'typedi']
const BINDING_METHODS = ['register', 'registerSingleton', 'registerInstance', 'set', 'to', 'toConstantValue']

export const containersPlugin: FrameworkPlugin = {
  name: 'Containers',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const servicesByToken = new Map<unknown, CodeSymbol[]>()
    for (const call of createCallFinder(project, MODULES)(...BINDING_METHODS)) {
      const isChained = call.receiver?.name === 'bind'
      const [token, provider] = isChained ? [call.receiver!.getArgument(0), call.getArgument(0)] : call.args
      if (!token || !provider || !(isChained || /container$/i.test(call.receiver?.name ?? ''))) continue
      for (const service of resolveProviderClasses(provider)) {
        addToGroup(servicesByToken, resolveToken(token), service)
        // Add an edge from each method to the constructor, because a change to the constructor affects every
        // method of the service.
        for (const method of getCallableMembers(service).slice(1))
          if (method.parent === service) builder.addEdge(method, service.getChildrenByName('constructor'))
      }
    }
    for (const { symbol, decorator } of project.findDecoratedSymbols(
      ['inject', 'Inject'],
      project.findImporters(...MODULES),
    )) {
      const services =
        decorator.getArgument(0) && servicesByToken.get(resolveToken(decorator.getArgument(0)!))
      if (services && symbol.kind === 'field') builder.addInjectedValues(symbol, services)
    }
  },
}

function resolveToken(node: ExprNode): unknown {
  return node.evaluateString() ?? node.findDeclarations()[0] ?? node.name
}

/** Resolves the classes of `provider`, including the forms `{ useClass: Mailer }` and `container.resolve(Mailer)`. */
function resolveProviderClasses(provider: ExprNode): CodeSymbol[] {
  return (provider.evaluateField('useClass') ?? provider.evaluateField('useValue') ?? provider)
    .evaluateValues()
    .flatMap(unwrapValue)
    .flatMap((value) =>
      value.kind === 'instance' ? value.classSymbol : value.kind === 'symbol' ? value.symbol : [],
    )
    .filter(({ kind }) => kind === 'class')
}
