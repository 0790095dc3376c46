// Declares the login and logout routes that Spring Security's built-in filters handle.
// https://docs.spring.io/spring-security/reference/servlet/authentication/passwords/form.html
// https://docs.spring.io/spring-security/reference/servlet/authentication/logout.html
import type {
  Callees,
  CodeSymbol,
  ExprNode,
  ModelBuilder,
  Project,
  RouteDeclaration,
} from '../../api/index.ts'
import { findOwningApplications } from '../application/applications.ts'
import { findMethodsByName, findSubtypes, getArgumentCallbacks, isConcrete } from '../application/classes.ts'
import { evaluateConfiguredStrings } from '../application/settings.ts'
import { addBeanMiddleware, ensureRouter } from '../http/route-registration.ts'

/**
 * The default route of each Spring Security configurer. `pathSetters` lists the methods that override the
 * default path, in order of precedence.
 */
const LOGIN_CONFIGURERS: Readonly<
  Record<string, { method: string; path: string; pathSetters: readonly string[] }>
> = {
  formLogin: { method: 'POST', path: '/login', pathSetters: ['loginProcessingUrl', 'loginPage'] },
  oauth2Login: {
    method: 'GET',
    path: '/login/oauth2/code/{registrationId}',
    pathSetters: ['loginProcessingUrl'],
  },
  logout: { method: 'ANY', path: '/logout', pathSetters: ['logoutRequestMatcher', 'logoutUrl'] },
}
const HANDLER_SETTER_PATTERN =
  /^((success|failure|logoutSuccess|addLogout|authenticationSuccess|authenticationFailure)Handler|(user|oidcUser)Service|authenticationDetailsSource)$/
const LOGIN_FILTER_TYPES = ['UsernamePasswordAuthenticationFilter', 'AbstractAuthenticationProcessingFilter']
const AUTHENTICATION_METHOD_NAMES = [
  'attemptAuthentication',
  'successfulAuthentication',
  'unsuccessfulAuthentication',
]

export function isDisabled(call: ExprNode): boolean {
  return (
    call.parentMemberAccess?.name === 'disable' ||
    call.args.some((arg) =>
      [arg, ...arg.findFunctions().flatMap(({ returnExpressions }) => returnExpressions)].some(
        ({ name }) => name === 'disable',
      ),
    )
  )
}

/**
 * Finds the configurer call, such as `formLogin`, that `call` belongs to. `call` is either chained to the
 * configurer call or inside its lambda argument.
 */
function findConfigurerCall(call: ExprNode | undefined): ExprNode | undefined {
  if (!call) return undefined
  if (call.expr.kind !== 'call') return findConfigurerCall(call.owner.definingExpression?.parent)
  return Object.hasOwn(LOGIN_CONFIGURERS, call.name) ? call : findConfigurerCall(call.receiver)
}

/** Returns the path in `node`, which is a path string or a request matcher constructed from a path string. */
const extractPath = (node: ExprNode | undefined): string | undefined =>
  [node, ...(node?.args ?? [])]
    .flatMap((candidate) => evaluateConfiguredStrings(candidate))
    .find((text) => text.startsWith('/'))

export function declareRoute(
  builder: ModelBuilder,
  bean: CodeSymbol,
  route: Omit<RouteDeclaration, 'router'>,
): void {
  for (const application of findOwningApplications(bean))
    builder.addRoute({ ...route, router: ensureRouter(bean.file.program, builder, application) })
}

/**
 * Declares the login and logout routes of `filterChain`. Returns the expressions of the handlers configured for
 * those routes, so that the caller can exclude them from the chain's middleware.
 */
export function declareConfigurerRoutes(
  builder: ModelBuilder,
  filterChain: CodeSymbol,
  credentialChecks: Callees,
): Set<ExprNode['expr']> {
  const calls = filterChain.findCalls()
  const routeHandlers = new Set<ExprNode['expr']>()
  for (const callSite of calls.filter((call) => findConfigurerCall(call) === call && !isDisabled(call))) {
    const { method, path, pathSetters } = LOGIN_CONFIGURERS[callSite.name]!
    const configurerCalls = calls.filter((call) => findConfigurerCall(call)?.expr === callSite.expr)
    const configuredPaths = pathSetters.flatMap(
      (name) => extractPath(configurerCalls.find((call) => call.name === name)?.getArgument(0)) ?? [],
    )
    const handlers = configurerCalls.flatMap((call) =>
      HANDLER_SETTER_PATTERN.test(call.name) ? call.args : [],
    )
    for (const { expr } of handlers) routeHandlers.add(expr)
    declareRoute(builder, filterChain, {
      method,
      path: configuredPaths[0] ?? path,
      location: callSite,
      title: callSite.name,
      handler: undefined,
      callees: [handlers.map(getArgumentCallbacks), callSite.name === 'formLogin' ? credentialChecks : []],
    })
  }
  return routeHandlers
}

/** Declares the routes of custom login filters. Returns the methods that run only for a filter's own path. */
export function declareLoginFilters(project: Project, builder: ModelBuilder): Set<CodeSymbol> {
  const routeMethods = new Set<CodeSymbol>()
  for (const receiverClass of findSubtypes(project, LOGIN_FILTER_TYPES).filter(isConcrete)) {
    const findSetterCalls = (...setters: string[]): ExprNode[] =>
      project
        .findCalls(setters, project.findCandidateFiles(receiverClass.name))
        .filter(
          ({ owner, receiver }) =>
            owner.isWithin(receiverClass) || receiver?.findClasses().includes(receiverClass),
        )
    const pathSetterCalls = findSetterCalls(
      'setFilterProcessesUrl',
      'setRequiresAuthenticationRequestMatcher',
    )
    const handlers = findSetterCalls(
      'setAuthenticationSuccessHandler',
      'setAuthenticationFailureHandler',
    ).flatMap(({ args }) => args.map(getArgumentCallbacks))
    const constructorArguments = [
      ...receiverClass
        .getChildrenByName('constructor')
        .flatMap((constructorMethod) => constructorMethod.findCalls()),
      ...project.findCalls(receiverClass.name),
    ].flatMap(({ args }) => args.slice(0, 1).flatMap((arg) => [arg, ...arg.findDefinitions()]))
    const [configuredPath] = [
      ...pathSetterCalls.map((call) => call.getArgument(0)),
      ...constructorArguments,
    ].flatMap((node) => extractPath(node) ?? [])
    const isDefaultLoginFilter =
      receiverClass.baseTypes[0]?.name === LOGIN_FILTER_TYPES[0] && pathSetterCalls.length === 0
    const path = configuredPath ?? (isDefaultLoginFilter ? '/login' : undefined)
    const authenticationMethods = findMethodsByName(receiverClass, ...AUTHENTICATION_METHOD_NAMES)
    // A filter with a dynamic path or its own `requiresAuthentication` may handle any request.
    if (
      !path ||
      path.includes('*') ||
      findMethodsByName(receiverClass, 'requiresAuthentication').length > 0
    ) {
      addBeanMiddleware(builder, receiverClass, handlers)
      continue
    }
    for (const method of authenticationMethods) routeMethods.add(method)
    declareRoute(builder, receiverClass, {
      method: 'POST',
      path,
      handler: authenticationMethods[0] ?? receiverClass,
      receiverClass,
      callees: [authenticationMethods, handlers],
    })
  }
  return routeMethods
}
