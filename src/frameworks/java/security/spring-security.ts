// Plugin for Spring Security filter chains and authentication callbacks.
// https://docs.spring.io/spring-security/reference/servlet/architecture.html
import {
  deduplicate,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findAnnotatedSymbols } from '../application/annotations.ts'
import { isInSameApplication } from '../application/applications.ts'
import {
  findMethodsByName,
  findSubtypes,
  getClassCallbacks,
  resolveInstanceClasses,
} from '../application/classes.ts'
import { evaluateStringLists } from '../application/settings.ts'
import { addBeanMiddleware, createAntMatcher, type RoutePredicate } from '../http/route-registration.ts'
import { findBeansByType } from '../injection/beans.ts'
import { declareConfigurerRoutes, declareLoginFilters, declareRoute, isDisabled } from './login-routes.ts'

const OAUTH_TOKEN_PATH = '/oauth/token'
const CHAIN_BUILDER_TYPES = ['HttpSecurity', 'ServerHttpSecurity', 'WebSecurity', 'WebSecurityCustomizer']
const COMPONENT_SETTER_PATTERN =
  /^(addFilter\w*|\w+Handler|authenticationEntryPoint|access|(a|setA)ccessDecisionManager|setSecurityMetadataSource|securityContextRepository|authenticationManager|rememberMeServices|jwtAuthenticationConverter)$/
const LOGIN_BEAN_TYPE_PATTERN =
  /(PasswordEncoder|AuthenticationProvider|UserDetailsService|UserDetailsManager)$/
const CHAIN_BEAN_TYPE_PATTERN =
  /(JwtDecoder|JwtAuthenticationConverter|GrantedAuthoritiesMapper|RoleHierarchy)$/
const AUTHENTICATOR_TYPES = [
  'UserDetailsService',
  'ReactiveUserDetailsService',
  'AuthenticationProvider',
  'DaoAuthenticationProvider',
  'UserDetailsChecker',
  'PasswordEncoder',
]
const CREDENTIAL_CHECK_METHODS = [
  'loadUserByUsername',
  'findByUsername',
  'authenticate',
  'supports',
  'check',
  'matches',
  'additionalAuthenticationChecks',
]
const USER_DETAILS_METHODS = [
  'getPassword',
  'isEnabled',
  'isAccountNonExpired',
  'isAccountNonLocked',
  'isCredentialsNonExpired',
]

/**
 * Creates a predicate for the routes that `chain` applies to, or returns `undefined` if no restriction is known.
 * Only `securityMatcher` and the older `antMatcher` and `mvcMatcher` restrict a whole chain; other matchers
 * configure authorization rules.
 */
function createChainPredicate(chain: CodeSymbol): RoutePredicate | undefined {
  const isChainMatcher = ({ name, parent }: ExprNode): boolean =>
    /^(securityMatcher|antMatcher|mvcMatcher)$/.test(name) && parent?.expr.kind !== 'call'
  const matcherArguments = chain
    .findCalls()
    .filter(isChainMatcher)
    .flatMap(({ args }) => args)
  if (
    matcherArguments.length === 0 ||
    matcherArguments.some((node) => evaluateStringLists([node]).length === 0)
  )
    return undefined
  const matchesPath = createAntMatcher(evaluateStringLists(matcherArguments))
  return ({ path }) => matchesPath(path)
}

const isFeatureEnabled = (chain: CodeSymbol, feature: string): boolean =>
  chain.findCalls().some((call) => call.name === feature && !isDisabled(call))

/** Finds the code that verifies a username and password in the applications of `loginMethod`. */
function findCredentialChecks(project: Project, loginMethod: CodeSymbol): CodeSymbol[] {
  const firstPartyChecks = [
    ...project.findReferences('AuthenticationManagerBuilder').map(({ owner }) => owner),
    ...findSubtypes(project, AUTHENTICATOR_TYPES).flatMap((type) =>
      findMethodsByName(type, ...CREDENTIAL_CHECK_METHODS),
    ),
    ...findSubtypes(project, ['UserDetails']).flatMap((type) =>
      findMethodsByName(type, ...USER_DETAILS_METHODS),
    ),
  ]
  return [
    ...findBeansByType(project, LOGIN_BEAN_TYPE_PATTERN, loginMethod),
    ...firstPartyChecks.filter((candidate) => isInSameApplication(candidate, loginMethod)),
  ]
}

function declareLogin(project: Project, builder: ModelBuilder, chains: readonly CodeSymbol[]): void {
  const loginMethods = deduplicate([
    ...project
      .findCalls(['authenticate', 'attemptAuthentication'])
      .filter(({ callee }) => callee.findDeclarations().length === 0)
      .map(({ owner }) => owner),
    ...chains.filter((chain) => isFeatureEnabled(chain, 'httpBasic')),
  ])
  for (const loginMethod of loginMethods)
    builder.addEdge(loginMethod, findCredentialChecks(project, loginMethod))
  // With remember-me, a cookie authenticates a request that has no session, and the user is then loaded by name.
  for (const chain of chains.filter((candidate) => isFeatureEnabled(candidate, 'rememberMe')))
    builder.addEdge(
      chain,
      findCredentialChecks(project, chain).filter(({ name }) => name === 'loadUserByUsername'),
      { isGuessed: true },
    )
  for (const server of findAnnotatedSymbols(project, ['EnableAuthorizationServer'])) {
    const callees = [findCredentialChecks(project, server), getClassCallbacks(server)]
    const pathMappingCall = server
      .findCalls()
      .find(
        (call) => call.name === 'pathMapping' && call.getArgument(0)?.evaluateString() === OAUTH_TOKEN_PATH,
      )
    declareRoute(builder, server, {
      method: 'POST',
      path: pathMappingCall?.getArgument(1)?.evaluateString() ?? OAUTH_TOKEN_PATH,
      handler: server,
      callees,
    })
  }
}

const hasPermissionExpression = (symbol: CodeSymbol | undefined): boolean =>
  !!symbol?.decorators.some((decorator) =>
    decorator.getArgument(0)?.evaluateString()?.includes('hasPermission'),
  )

export const springSecurityPlugin: FrameworkPlugin = {
  name: 'Spring Security',
  language: 'java',
  enabledByImports: ['org.springframework.security'],
  collectEntries(project, builder) {
    const candidates = project
      .findReferences(CHAIN_BUILDER_TYPES)
      .flatMap(({ role, owner }) => (role === 'type' ? owner : []))
    const chains = deduplicate(candidates).filter(
      (method) => method.findDecorator('Bean') || method.name === 'configure',
    )
    const loginFilterMethods = declareLoginFilters(project, builder)
    for (const chain of chains) {
      const routeHandlers = declareConfigurerRoutes(builder, chain, findCredentialChecks(project, chain))
      const componentArguments = chain
        .findCalls()
        .flatMap((call) => (COMPONENT_SETTER_PATTERN.test(call.name) && call.getArgument(0)) || [])
      const componentCallbacks = componentArguments
        .filter(({ expr }) => !routeHandlers.has(expr))
        .flatMap(resolveInstanceClasses)
        .flatMap(getClassCallbacks)
      addBeanMiddleware(
        builder,
        chain,
        [
          chain,
          findBeansByType(project, CHAIN_BEAN_TYPE_PATTERN, chain),
          componentCallbacks.filter((candidate) => !loginFilterMethods.has(candidate)),
        ],
        { matchesRoute: createChainPredicate(chain) },
      )
    }
    declareLogin(project, builder, chains)
    for (const type of findSubtypes(project, ['ResourceServerTokenServices', 'OpaqueTokenIntrospector']))
      addBeanMiddleware(builder, type, getClassCallbacks(type))
    for (const type of findSubtypes(project, ['PermissionEvaluator'])) {
      addBeanMiddleware(builder, type, getClassCallbacks(type), {
        matchesRoute: ({ handler, receiverClass }) =>
          hasPermissionExpression(handler) || hasPermissionExpression(receiverClass),
      })
    }
  },
}
