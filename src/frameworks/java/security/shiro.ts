// Plugin for Apache Shiro filter chains and realms.
// https://shiro.apache.org/web.html#urls
import type { CodeSymbol, FrameworkPlugin, ModelBuilder, Project, RouteInfo } from '../../api/index.ts'
import { findAnnotation } from '../application/annotations.ts'
import {
  findMethodsByName,
  findSubtypes,
  getClassCallbacks,
  resolveInstanceClasses,
} from '../application/classes.ts'
import { addBeanMiddleware, createAntMatcher } from '../http/route-registration.ts'
import { findBeanMethods } from '../injection/beans.ts'

const AUTHORIZATION_METHOD_NAMES = [
  'isPermitted',
  'isPermittedAll',
  'checkPermission',
  'hasRole',
  'checkRole',
]
const SESSION_TYPES = [
  'DefaultWebSessionManager',
  'AbstractSessionDAO',
  'CachingSessionDAO',
  'EnterpriseCacheSessionDAO',
]
const FILTER_TYPES = [
  'AccessControlFilter',
  'AuthorizationFilter',
  'AuthenticatingFilter',
  'FormAuthenticationFilter',
  'BasicHttpAuthenticationFilter',
  'PathMatchingFilter',
  'UserFilter',
]
const CREDENTIALS_MATCHER_TYPES = [
  'CredentialsMatcher',
  'SimpleCredentialsMatcher',
  'HashedCredentialsMatcher',
]

/** Declares the filters of the chain in `bean`. The first pattern that matches a path determines its filters. */
function declareFilterChain(builder: ModelBuilder, bean: CodeSymbol): void {
  const mapEntries = bean
    .findCalls()
    .flatMap(({ name, args: [key, value] }) =>
      /^(put|addPathDefinition)$/.test(name) && key && value
        ? [{ key: key.evaluateString() ?? '', value }]
        : [],
    )
  const rules = mapEntries
    .filter(({ key }) => key.startsWith('/'))
    .map(({ key, value }) => ({
      isAlwaysMatched: createAntMatcher([key], true),
      canMatch: createAntMatcher([key]),
      filters: value
        .evaluateStrings()
        .join()
        .split(/[\s,[\]]+/),
    }))
  addBeanMiddleware(builder, bean, bean)
  for (const { key, value } of mapEntries) {
    const matchesRoute = ({ path }: RouteInfo): boolean => {
      const lastRuleIndex = rules.findIndex(({ isAlwaysMatched }) => isAlwaysMatched(path))
      return rules.some(
        (rule, index) =>
          (lastRuleIndex < 0 || index <= lastRuleIndex) && rule.filters.includes(key) && rule.canMatch(path),
      )
    }
    const isMapped = rules.some(({ filters }) => filters.includes(key))
    addBeanMiddleware(builder, bean, resolveInstanceClasses(value).map(getClassCallbacks), {
      matchesRoute: isMapped ? matchesRoute : undefined,
    })
  }
}

function declareRealm(project: Project, builder: ModelBuilder, realm: CodeSymbol): void {
  const authorizationMethods = findMethodsByName(realm, 'doGetAuthorizationInfo')
  const authenticationMethods = [realm, ...findSubtypes(project, CREDENTIALS_MATCHER_TYPES)].flatMap((type) =>
    findMethodsByName(type, 'doGetAuthenticationInfo', 'doCredentialsMatch'),
  )
  const calls = project
    .findCalls(['login', 'executeLogin', ...AUTHORIZATION_METHOD_NAMES])
    .filter(({ callee }) => callee.hasExternalOrigin('org.apache.shiro'))
  for (const { name, owner } of calls) {
    builder.addEdge(owner, /login$/i.test(name) ? authenticationMethods : authorizationMethods)
  }
  const matchesRoute = ({ handler, receiverClass }: RouteInfo): boolean =>
    !!handler &&
    !!findAnnotation([handler, receiverClass ?? handler], ['RequiresPermissions', 'RequiresRoles'])
  addBeanMiddleware(builder, realm, authorizationMethods, { matchesRoute })
}

export const shiroPlugin: FrameworkPlugin = {
  name: 'Shiro',
  language: 'java',
  enabledByImports: ['org.apache.shiro'],
  collectEntries(project, builder) {
    const chains = findBeanMethods(project).filter(({ type }) => type?.name.startsWith('ShiroFilter'))
    for (const bean of chains) declareFilterChain(builder, bean)
    // If the chain is defined in XML or stored in a database, a filter may apply to any path.
    const globalMiddlewareTypes = [...SESSION_TYPES, ...(chains.length > 0 ? [] : FILTER_TYPES)]
    for (const type of project.findSubclasses(globalMiddlewareTypes, 'org.apache.shiro'))
      addBeanMiddleware(builder, type, getClassCallbacks(type))
    for (const realm of findSubtypes(project, ['AuthorizingRealm', 'AuthenticatingRealm']))
      declareRealm(project, builder, realm)
  },
}
