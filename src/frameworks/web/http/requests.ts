// Finds the frontend functions that call an HTTP route. The search runs lazily, by path, for each reported route.
import {
  addToGroup,
  bindArguments,
  createHttpMethodGroup,
  createLanguageFilter,
  createRequestMatcher,
  deduplicate,
  findReferences,
  joinPaths,
  MAX_WRAPPER_DEPTH,
  memoize,
  splitIdentifiers,
  STRING_LITERAL_KEY,
  type CodeSymbol,
  type ExprNode,
  type Program,
  type SourceFile,
} from '../../api/index.ts'
import { isElement } from '../components/elements.ts'

const REQUEST_METHOD_PATTERN = new RegExp(
  `^\\$?${createHttpMethodGroup({ add: ['del'], omit: ['options'] })}(?:Json|JSON|Request|Form|Action|Data)?$`,
)
const REQUEST_FUNCTION_PATTERN = /fetch|axios|request|^(ajax|http|api|ky|useSWR|EventSource|sendBeacon)$/i
const NON_CLIENT_RECEIVER_PATTERN =
  /^(app|router|server|routes?|fastify|map|cache|\w*(Params|Storage|Map|[fF]orm)|params|headers|[cC]ookies|controls)$/
/** Matches third-party libraries copied into static directories, which never call first-party routes. */
const VENDORED_FILE_PATTERN = /(^|\/)(static|public|webapp)\/(.*\/)?(plugins|libs|vendors?)\/|\.min\.js$/

interface Route {
  readonly method: string
  readonly path: string
}

interface Request extends Route {
  readonly source: CodeSymbol
}

export function findRouteCallers(program: Program, route: Route): CodeSymbol[] {
  const segment = route.path.split('/').findLast((text) => /^[\p{L}\w.-]+$/u.test(text))
  if (!segment) return []
  const isClientFile = (path: string): boolean =>
    createLanguageFilter('js')(path) && !program.snapshot.isTest(path) && !VENDORED_FILE_PATTERN.test(path)
  const files = program
    .findCandidateFiles(splitIdentifiers(segment), isClientFile)
    .flatMap((file) => findFilesUsingSegment(file, segment))
  return deduplicate(
    deduplicate(files).flatMap((file) => (isClientFile(file.path) ? getRequestMatcher(file)(route) : [])),
  )
}

const getRequestMatcher = memoize((file: SourceFile) => createRequestMatcher(findRequests(file)))

const indexStringsBySegment = memoize((file: SourceFile): Map<string, ExprNode[]> => {
  const literals = new Map<string, ExprNode[]>()
  for (const site of file.findOccurrences(STRING_LITERAL_KEY))
    for (const segment of site.evaluateString()!.split(/[/?]/)) addToGroup(literals, segment, site)
  return literals
})

/**
 * Finds the files that may use the URL path segment `segment`. The result is `file` plus each file that
 * references a constant of `file` containing `segment`. Returns an empty array if no string literal in `file`
 * contains `segment`.
 */
function findFilesUsingSegment(file: SourceFile, segment: string): SourceFile[] {
  const literals = indexStringsBySegment(file).get(segment) ?? []
  const constants = literals.flatMap(({ owner, role }) =>
    role === 'value' ? [owner, owner.enclosingDeclaration] : [],
  )
  return literals.length > 0
    ? [
        file,
        ...deduplicate(constants)
          .flatMap(findReferences)
          .map(({ owner }) => owner.file),
      ]
    : []
}

function findRequests(file: SourceFile): Request[] {
  const callRequests = file.module
    .findCalls()
    .flatMap((call) => resolveCallRoutes(call, 0).map((route) => ({ ...route, source: call.owner })))
  // RTK Query endpoints return a request description instead of making a call.
  const endpointRequests = file.symbols
    .filter(({ name }) => name === 'query')
    .flatMap((caller) =>
      caller.returnExpressions.flatMap((node) =>
        createRoutes(node.evaluateField('url') ?? node, node.evaluateField('method'), 'GET').map(
          (route): Request => ({
            ...route,
            source: caller,
          }),
        ),
      ),
    )
  return [...callRequests, ...endpointRequests]
}

/**
 * Resolves the routes that `call` requests. If `call` invokes a first-party wrapper, evaluates the wrapper with
 * the call's arguments to determine the HTTP method and path prefix.
 */
function resolveCallRoutes(call: ExprNode, depth: number): Route[] {
  if (isElement(call) || !call.args.some(canContainUrl)) return []
  const wrappers = depth < MAX_WRAPPER_DEPTH ? call.callee.findFunctions() : []
  const directRoutes = parseDirectRequest(call)
  const pathArguments =
    depth === 0
      ? call.args
          .flatMap((arg) => (arg.evaluateField('url') ?? arg).evaluateStrings())
          .filter((text) => text.includes('/'))
      : ['']
  if (pathArguments.length === 0) return directRoutes
  const wrappedRoutes = wrappers
    .flatMap((wrapper) =>
      wrapper
        .findCalls()
        .flatMap((innerCall) =>
          resolveCallRoutes(innerCall.withBindings(bindArguments(wrapper, call)), depth + 1),
        ),
    )
    .filter(({ path }) => pathArguments.some((text) => path.includes(text)))
  const resolveMethod = ({ method }: Route): string =>
    method === 'ANY' || REQUEST_METHOD_PATTERN.test(call.name) ? (directRoutes[0]?.method ?? method) : method
  return wrappedRoutes.length > 0
    ? wrappedRoutes.map((route) => ({ ...route, method: resolveMethod(route) }))
    : directRoutes
}

function canContainUrl({ expr }: ExprNode): boolean {
  return expr.kind !== 'symbol' && expr.kind !== 'constant'
}

/** Parses `client.get(url)`, `fetch(url, options)`, or any call with a `{ url, method }` argument. */
function parseDirectRequest(call: ExprNode): Route[] {
  const calleeMethod = REQUEST_METHOD_PATTERN.exec(call.name)?.[1]?.replace(/^del$/, 'delete').toUpperCase()
  const options = call.args.slice(0, 3).filter(({ expr }) => expr.kind !== 'string' && expr.kind !== 'concat')
  const getOption = (name: string): ExprNode | undefined =>
    options.map((node) => node.evaluateField(name)).find(Boolean)
  const method = calleeMethod
    ? undefined
    : (getOption('method') ?? (call.name === 'ajax' ? getOption('type') : undefined))
  const urlOption = getOption('url') ?? (method && getOption('path'))
  if (
    !calleeMethod &&
    !method &&
    !REQUEST_FUNCTION_PATTERN.test(call.name) &&
    !(urlOption && call.callee.hasExternalOrigin('axios'))
  )
    return []
  const isServer =
    NON_CLIENT_RECEIVER_PATTERN.test(call.receiver?.name ?? '') ||
    (!!calleeMethod && call.args.slice(1).some(({ expr }) => expr.kind === 'symbol'))
  const url = urlOption ?? call.getArgument(0)
  if (isServer || !url) return []
  const baseUrl = findBaseUrl(call.receiver ?? call.callee)
  return createRoutes(url, method, calleeMethod ?? 'GET').map((route) =>
    baseUrl && !route.path.includes('://') ? { ...route, path: joinPaths(baseUrl, route.path) } : route,
  )
}

function createRoutes(url: ExprNode, method: ExprNode | undefined, defaultMethod: string): Route[] {
  const methodNames = method?.evaluateStrings() ?? [defaultMethod]
  const methods = methodNames.length > 0 ? methodNames.map((text) => text.toUpperCase()) : ['ANY']
  return url.evaluateStrings().flatMap((path) => methods.map((methodName) => ({ method: methodName, path })))
}

function findBaseUrl(client: ExprNode): string | undefined {
  const options = client
    .findDefinitions()
    .flatMap((definition) => (definition.name === 'create' ? definition.args : []))
  return options
    .map((node) => (node.evaluateField('baseURL') ?? node.evaluateField('prefixUrl'))?.evaluateString())
    .find(Boolean)
}
