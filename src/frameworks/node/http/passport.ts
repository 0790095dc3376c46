// Links each Passport strategy to the calls that select the strategy by name:
// https://www.passportjs.org/concepts/authentication/strategies/ and https://docs.nestjs.com/recipes/passport
import {
  addToGroup,
  createHttpMethodGroup,
  memoize,
  type Callees,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import { getCallableMembers } from '../application/library-callbacks.ts'
import { createCallFinder, expandCallsWithOrigin, findLibraryCalls } from '../application/search-scope.ts'

const MODULES = ['passport', 'koa-passport', '@fastify/passport', '@nestjs/passport']
const PASSPORT_ORIGIN_PATTERN = /^(koa-|@fastify\/|@nestjs\/)?passport(?![\w-])/
const NEST_GUARD_ORIGIN_PATTERN = /^@nestjs\/passport\.AuthGuard\(\)$/
const AUTH_METHODS = ['authenticate', 'authorize', 'session']
const AUTH_CALL_ORIGIN_PATTERN = /\.(authenticate|authorize|session)(\.bind\(\))?\(\)$/
const ROUTER_METHOD_PATTERN = new RegExp(
  `^${createHttpMethodGroup({ add: ['use', 'all'], omit: ['head', 'options'] })}$`,
)
/**
 * The keys under which `getStrategiesByName` stores Passport's session callbacks. These keys do not collide with
 * strategy names.
 */
const [SERIALIZE_USER_KEY, DESERIALIZE_USER_KEY] = ['serializeUser', 'deserializeUser']

export const passportPlugin: FrameworkPlugin = {
  name: 'Passport',
  language: 'js',
  enabledByImports: MODULES,
  collectEntries(project, builder) {
    const findCalls = createCallFinder(project, MODULES)
    for (const call of [
      ...findCalls(...AUTH_METHODS),
      ...findLibraryCalls(project, ['@nestjs/passport'], NEST_GUARD_ORIGIN_PATTERN),
    ]) {
      // In `router.get('/a', passport.authenticate('jwt'))`, the strategy runs only for that route. Add no edge
      // from the enclosing symbol in that case.
      const isRouteArgument = ROUTER_METHOD_PATTERN.test(call.parent?.name ?? '') && !call.parentCall
      if (!isRouteArgument) builder.addEdge(call.owner, resolveStrategies(project, call))
    }
    for (const call of findCalls('login', 'logIn')) {
      if (/^(req|request|ctx)$/.test(call.receiver?.name ?? ''))
        builder.addEdge(call.owner, getStrategiesByName(project).get(SERIALIZE_USER_KEY))
    }
  },
}

/** Finds the Passport strategies invoked by the calls in `node`, such as `passport.authenticate('jwt')`. */
export function findInvokedStrategies(project: Project, node: ExprNode): Callees {
  if (getStrategiesByName(project).size === 0) return undefined
  return node
    .findNodes('call')
    .map((call) =>
      call.hasExternalOrigin(AUTH_CALL_ORIGIN_PATTERN) ? resolveStrategies(project, call) : undefined,
    )
}

function resolveStrategies(project: Project, call: ExprNode): Callees {
  if (!call.hasExternalOrigin(PASSPORT_ORIGIN_PATTERN)) return undefined
  const strategiesByName = getStrategiesByName(project)
  if (call.name === 'session') return strategiesByName.get(DESERIALIZE_USER_KEY)
  const names = call
    .expandBindings()
    .flatMap((expansion) => expansion.getArgument(0)?.evaluateItems() ?? [])
    .flatMap((name) => name.evaluateStrings())
  const shouldCreateSession =
    call.name === 'authenticate' &&
    call.getArgument(1)?.evaluateField('session')?.evaluateString() !== 'false'
  const strategyNames =
    names.length > 0 ? names : [...strategiesByName.keys()].filter((name) => !name.endsWith('erializeUser'))
  return [...strategyNames, ...(shouldCreateSession ? [SERIALIZE_USER_KEY] : [])].map((name) =>
    strategiesByName.get(name),
  )
}

const getStrategiesByName = memoize((project: Project): Map<string, Callees[]> => {
  const strategiesByName = new Map<string, Callees[]>()
  const findCalls = createCallFinder(project, MODULES)
  for (const call of findCalls('use').flatMap((useCall) =>
    expandCallsWithOrigin(useCall, PASSPORT_ORIGIN_PATTERN),
  )) {
    const strategy = call.args.at(-1)
    const name = call.args.length > 1 ? call.getArgument(0)!.evaluateString() : inferStrategyName(strategy)
    if (strategy)
      addToGroup(strategiesByName, name ?? '', [strategy, strategy.findClasses().map(getCallableMembers)])
  }
  for (const call of findCalls(SERIALIZE_USER_KEY, DESERIALIZE_USER_KEY))
    addToGroup(strategiesByName, call.name, call.args)
  for (const call of findCalls('PassportStrategy')) {
    addToGroup(
      strategiesByName,
      call.getArgument(1)?.evaluateString() ?? inferStrategyName(call.getArgument(0)) ?? '',
      getCallableMembers(call.owner),
    )
  }
  return strategiesByName
})

/**
 * Returns the default name of `strategy`: `jwt` for passport-jwt, `google` for passport-google-oauth20, `bearer`
 * for passport-http-bearer.
 */
function inferStrategyName(strategy: ExprNode | undefined): string | undefined {
  const origin = strategy?.findExternalValues()[0]?.origin ?? ''
  const match = /passport-http\.(\w+)Strategy|passport-(?:http-)?(oauth2|[a-z]+)/.exec(origin)
  return match ? (match[1]?.toLowerCase() ?? match[2]) : undefined
}
