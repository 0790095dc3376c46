// Mounts a Java application's routes under its context path, and attaches middleware to the matching routes.
import picomatch from 'picomatch'
import {
  joinPaths,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type ModelBuilder,
  type Program,
  type RouteInfo,
} from '../../api/index.ts'
import { findAnnotation } from '../application/annotations.ts'
import { findOwningApplications, type Application } from '../application/applications.ts'
import { expandPlaceholders, findSetting } from '../application/settings.ts'
import { parseWebXmlComponents } from '../application/xml.ts'

export type RoutePredicate = (route: RouteInfo) => boolean

const CONTEXT_PATH_KEYS = [
  'server.servlet.context-path',
  'server.context-path',
  'spring.webflux.base-path',
  'quarkus.http.root-path',
]
const mountedRouterCache = new WeakMap<Application, Set<string>>()

/**
 * Describes a framework's servlet. `settingKeys` are the settings that configure the servlet path.
 * `classNamePattern` matches the servlet class in `web.xml`.
 */
export interface ServletDescriptor {
  readonly settingKeys: readonly string[]
  readonly classNamePattern?: RegExp
}

/** Returns the path prefix of a servlet that `web.xml` maps to a single pattern such as `/api/*`, or else `''`. */
function getWebXmlPrefix(
  program: Program,
  { module }: Application,
  classNamePattern: RegExp | undefined,
): string {
  const file = program.getFile(`${module}src/main/webapp/WEB-INF/web.xml`)
  const servlets =
    file && classNamePattern
      ? parseWebXmlComponents(file, 'servlet').filter(({ type }) => classNamePattern.test(type))
      : []
  const patterns = servlets.flatMap((servlet) => servlet.patterns)
  return patterns.length === 1 && patterns[0]!.endsWith('/*') ? patterns[0]!.slice(0, -2) : ''
}

/**
 * Returns the router id of `servlet` in `application`, and mounts the router on first use. If `servlet` is
 * omitted, returns the id of the application's root router, where first-party servlets are registered.
 */
export function ensureRouter(
  program: Program,
  builder: ModelBuilder,
  application: Application,
  servlet?: ServletDescriptor,
): string {
  const mountedRouters = mountedRouterCache.get(application) ?? new Set()
  mountedRouterCache.set(application, mountedRouters)
  const mountRouter = (
    parent: string,
    child: string,
    { settingKeys, classNamePattern }: ServletDescriptor,
  ): void => {
    if (mountedRouters.has(child)) return
    mountedRouters.add(child)
    const key = findSetting(program, application, ...settingKeys)
    const configuredPrefix =
      key?.value?.evaluateString() ?? getWebXmlPrefix(program, application, classNamePattern)
    builder.addMount({
      parent,
      child,
      prefix: expandPlaceholders(configuredPrefix, program, application),
      callees: key,
    })
  }
  const router = getServletRouterId(application, servlet)
  mountRouter('java', application.router, { settingKeys: CONTEXT_PATH_KEYS })
  if (servlet) mountRouter(application.router, router, servlet)
  return router
}

function getServletRouterId({ router }: Application, servlet: ServletDescriptor | undefined): string {
  return [router, ...(servlet?.settingKeys ?? [])].join(' ')
}

/** Joins `parts` into a route path, and normalizes `{id:\d+}` to `{id}`. */
export function joinMappingPaths(...parts: string[]): string {
  const path = parts.reduce((prefix, part) => joinPaths(prefix, part, true), '')
  return path.replace(/\{\s*(\w+)\s*:(?:[^{}]|\{[^{}]*\})*\}/g, '{$1}')
}

/** Returns the summary in the OpenAPI annotations on a handler's `declarations`. */
export function getOperationSummary(declarations: readonly CodeSymbol[]): string | undefined {
  return (
    findAnnotation(declarations, ['Operation', 'ApiOperation'])
      ?.getValue('summary', 'value')
      ?.evaluateString() || undefined
  )
}

/**
 * Creates a predicate that tests a route path against the Ant-style `patterns`. By default, a path variable such
 * as `{id}` may match a literal pattern segment. With `isStrict`, only a wildcard matches a path variable.
 */
export function createAntMatcher(patterns: readonly string[], isStrict = false): (path: string) => boolean {
  const globs = patterns.map(
    (pattern) => joinPaths('/', pattern.replace(/\{\*\w+\}/, '**').replace(/\{[^}]*\}/g, '*')) || '/',
  )
  const matchesGlob =
    globs.length > 0 ? picomatch(globs, { dot: true, nobrace: true, noextglob: true }) : (): boolean => false
  const canMatchVariables = (path: string): boolean =>
    globs.some((glob) => {
      const globSegments = glob.split('/')
      return matchesGlob(
        path
          .split('/')
          .map((part, index) => (part.startsWith('{') && globSegments[index]) || part)
          .join('/'),
      )
    })
  return (path) => matchesGlob(path) || (!isStrict && canMatchVariables(path))
}

/**
 * Creates a route predicate from servlet `patterns`: `/a/*` matches every path under `/a`, and `*.do` matches at
 * any depth.
 */
export function createServletMatcher(patterns: readonly string[]): RoutePredicate | undefined {
  if (patterns.length === 0 || patterns.some((pattern) => pattern.includes('{'))) return undefined
  const matchesPath = createAntMatcher(
    patterns.map((pattern) => pattern.replace(/\/\*$/, '/**').replace(/^\*/, '/**/*')),
  )
  return ({ path }) => matchesPath(path)
}

export interface MiddlewareOptions {
  readonly matchesRoute?: RoutePredicate | undefined
  readonly site?: ExprNode
  /** Restricts the middleware to the routes of this servlet. */
  readonly servlet?: ServletDescriptor
}

/** Adds `callees` as middleware to each application that contains `bean`. */
export function addBeanMiddleware(
  builder: ModelBuilder,
  bean: CodeSymbol,
  callees: Callees,
  { servlet, ...options }: MiddlewareOptions = {},
): void {
  for (const application of findOwningApplications(bean)) {
    builder.addMiddleware({ router: getServletRouterId(application, servlet), callees, ...options })
  }
}
