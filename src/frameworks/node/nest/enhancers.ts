// Resolves the global and decorator-bound guards, interceptors, pipes and filters of NestJS:
// https://docs.nestjs.com/faq/request-lifecycle
import {
  deduplicate,
  findReferences,
  getLinearization,
  MAX_NESTING_DEPTH,
  memoize,
  type Callees,
  type CodeSymbol,
  type DecoratedSymbol,
  type ExprNode,
  type Project,
} from '../../api/index.ts'
import { getCallableMembers } from '../application/library-callbacks.ts'
import { findCalleesBeforeExemption } from './exemptions.ts'
import { getModuleMetadata, type Application } from './modules.ts'

const GLOBAL_TOKEN_BY_KIND = {
  Guards: 'APP_GUARD',
  Interceptors: 'APP_INTERCEPTOR',
  Pipes: 'APP_PIPE',
  Filters: 'APP_FILTER',
}
/** Matches the parameter decorators to which NestJS applies no pipes. */
const UNPIPED_DECORATOR_PATTERN =
  /^(Req|Request|Res|Response|Next|Headers|Session|Ip|HostParam|Context|Info|Ctx|ConnectedSocket)$/

type EnhancerKind = keyof typeof GLOBAL_TOKEN_BY_KIND

/** Returns the decorators of `symbol`, expanding `applyDecorators` and first-party decorator factories. */
export const getExpandedDecorators = memoize((symbol: CodeSymbol): ExprNode[] =>
  symbol.decorators.flatMap((node) => expandDecorator(node, 0)),
)

function expandDecorator(decorator: ExprNode, depth: number): ExprNode[] {
  return decorator
    .findDefinitions()
    .flatMap((definition) =>
      definition.name === 'applyDecorators' && depth < MAX_NESTING_DEPTH
        ? definition.args
            .flatMap((arg) => arg.evaluateItems())
            .flatMap((nestedDecorator) => expandDecorator(nestedDecorator, depth + 1))
        : [definition],
    )
}

export function findExpandedDecorator(symbol: CodeSymbol, name: string): ExprNode | undefined {
  return getExpandedDecorators(symbol).find((decorator) => decorator.name === name)
}

/**
 * Returns the code that runs for the enhancer `node`: `node` itself and the callable members of its class.
 * `node` is a class, an instance or a mixin.
 */
export function getEnhancerCallees(node: ExprNode): Callees {
  const mixinArgs = node
    .findDefinitions()
    .flatMap((definition) => (definition.name === 'mixin' ? definition.args : []))
  return [
    excludeModuleReferences(node),
    [node, ...mixinArgs].flatMap((candidate) => candidate.findClasses()).map(getCallableMembers),
  ]
}

/**
 * Returns the callees of `node` without NestJS module classes. For example, `app.get(Reflector)` references the
 * root module, but the root module does not run per request.
 */
export function excludeModuleReferences(node: ExprNode): Callees {
  const references = node.findReferencedSymbols()
  const nonModuleReferences = references.filter((symbol) => !symbol.findDecorator('Module'))
  return nonModuleReferences.length === references.length ? node : nonModuleReferences
}

function findGlobalEnhancers(application: Application, kind: EnhancerKind): ExprNode[] {
  const appEnhancers = application
    .findCalls(`useGlobal${kind}`)
    .flatMap(({ args }) => args.flatMap((arg) => arg.evaluateItems()))
  const providerEnhancers = getProviders(application)
    .filter((provider) => provider.evaluateField('provide')?.name === GLOBAL_TOKEN_BY_KIND[kind])
    .flatMap(getProviderImplementations)
  return [...appEnhancers, ...providerEnhancers]
}

const getProviders = memoize(({ modules }: Application): ExprNode[] =>
  modules.flatMap((module) => getModuleMetadata(module, 'providers')),
)

const getGlobalEnhancerCallees = memoize(
  (application: Application): Map<EnhancerKind, Callees> =>
    new Map(
      (Object.keys(GLOBAL_TOKEN_BY_KIND) as EnhancerKind[]).map((kind) => [
        kind,
        findGlobalEnhancers(application, kind).map((node) => [
          getEnhancerCallees(node),
          findReturnedClasses(node).map(getCallableMembers),
        ]),
      ]),
    ),
)

const getGlobalGuards = memoize((application: Application): CodeSymbol[] =>
  findGlobalEnhancers(application, 'Guards').flatMap((node) => node.findClasses()),
)

/** Returns the `useClass`, `useExisting`, `useValue` or `useFactory` value of a custom `provider`. */
export function getProviderImplementations(provider: ExprNode): ExprNode[] {
  return ['useClass', 'useExisting', 'useValue', 'useFactory'].flatMap(
    (key) => provider.evaluateField(key) ?? [],
  )
}

/** Finds the classes of the instances that `factory` returns. */
export function findReturnedClasses(factory: ExprNode): CodeSymbol[] {
  return factory
    .findFunctions()
    .flatMap(({ returnExpressions }) => returnExpressions.flatMap((returnValue) => returnValue.findClasses()))
}

function findDecoratorEnhancers(decorators: readonly ExprNode[], kind: EnhancerKind): ExprNode[] {
  return decorators.flatMap(({ name, args }) =>
    name === `Use${kind}` ? args.flatMap((arg) => arg.evaluateItems()) : [],
  )
}

/**
 * Collects the guards, interceptors, pipes and filters of `method` in `handlerClass`. In the result, `callees`
 * is the enhancer code that runs for `method`. `shortCircuitedMembers` lists the members of each guard that
 * returns early for `method`.
 */
export function collectEnhancers(
  method: CodeSymbol,
  handlerClass: CodeSymbol,
  application?: Application,
): { callees: Callees; shortCircuitedMembers: CodeSymbol[] } {
  const parameterDecorators = method.parameters.flatMap(({ decorators }) => decorators)
  const hasPipedParameter = parameterDecorators.some(({ name }) => !UNPIPED_DECORATOR_PATTERN.test(name))
  const decorators = [...getLinearization(handlerClass), method].flatMap(getExpandedDecorators)
  const enhancerCallees = (Object.keys(GLOBAL_TOKEN_BY_KIND) as EnhancerKind[])
    .filter((kind) => kind !== 'Pipes' || hasPipedParameter)
    .map((kind) => [
      application && getGlobalEnhancerCallees(application).get(kind),
      findDecoratorEnhancers(decorators, kind).map(getEnhancerCallees),
    ])
  const guards = [
    ...(application ? getGlobalGuards(application) : []),
    ...findDecoratorEnhancers(decorators, 'Guards').flatMap((node) => node.findClasses()),
  ]
  const exemptions = guards.flatMap((guard) => {
    const precedingCallees = findCalleesBeforeExemption(guard, decorators)
    return precedingCallees ? { guard, before: precedingCallees } : []
  })
  const parameterPipes = parameterDecorators
    .flatMap(({ args }) => args.filter(({ expr }) => expr.kind !== 'string'))
    .map(getEnhancerCallees)
  // Collect the members of the guards that do not return early. These members are not short-circuited, even if a
  // guard that returns early inherits the same members.
  const activeGuardMembers = guards
    .filter((guard) => !exemptions.some((exemption) => exemption.guard === guard))
    .flatMap(getCallableMembers)
  return {
    callees: [
      enhancerCallees,
      parameterPipes,
      ...exemptions.map(({ before: precedingCallees }) => precedingCallees),
    ],
    shortCircuitedMembers: exemptions
      .flatMap(({ guard }) => getCallableMembers(guard))
      .filter((member) => !activeGuardMembers.includes(member)),
  }
}

/**
 * Finds the symbols that have a decorator listed in `names`. The decorator can be applied directly or through a
 * first-party decorator factory.
 */
export function findDecoratedSymbols(project: Project, names: string | readonly string[]): DecoratedSymbol[] {
  const wrappers = project
    .findCalls(names)
    .flatMap(({ role, owner }) =>
      role !== 'decorator' && owner.kind === 'function' ? owner.enclosingDeclaration : [],
    )
  const decoratedSymbols = deduplicate(wrappers)
    .flatMap(findReferences)
    .flatMap(({ role, owner }) => (role === 'decorator' ? owner : []))
  const indirectMatches = deduplicate(decoratedSymbols).flatMap((symbol) =>
    getExpandedDecorators(symbol)
      .filter(({ name, role }) => role !== 'decorator' && [names].flat().includes(name))
      .map((decorator) => ({ symbol, decorator })),
  )
  return [...project.findDecoratedSymbols(names), ...indirectMatches]
}
