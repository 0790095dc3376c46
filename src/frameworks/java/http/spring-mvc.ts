// Plugin for the routes of annotated Spring MVC and WebFlux controllers.
// https://docs.spring.io/spring-framework/reference/web/webmvc/mvc-controller/ann-requestmapping.html
import {
  deduplicate,
  getLinearization,
  isSubclass,
  memoize,
  selectHttpMethods,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findAnnotatedSymbols, findAnnotation, type Annotation } from '../application/annotations.ts'
import { findOwningApplications, isInSameApplication, type Application } from '../application/applications.ts'
import {
  findMethodDeclarations,
  getCallChain,
  getInstanceMethods,
  isConcrete,
  isInPackage,
} from '../application/classes.ts'
import { evaluateConfiguredStrings, evaluateStringLists } from '../application/settings.ts'
import { findOpenApiOperation } from './openapi.ts'
import {
  createAntMatcher,
  ensureRouter,
  getOperationSummary,
  joinMappingPaths,
  type ServletDescriptor,
} from './route-registration.ts'

export const DISPATCHER_SERVLET: ServletDescriptor = {
  settingKeys: ['spring.mvc.servlet.path', 'server.servlet.path'],
  classNamePattern: /DispatcherServlet$/,
}

const HTTP_METHOD_PREFIXES = selectHttpMethods({ omit: ['head', 'options'], casing: 'pascal' })
const MAPPING_ANNOTATIONS = ['Request', 'Http', ...HTTP_METHOD_PREFIXES].flatMap((methodPrefix) => [
  `${methodPrefix}Mapping`,
  `${methodPrefix}Exchange`,
])

export interface RequestMapping {
  readonly method: string
  readonly path: string
  readonly site?: ExprNode
  readonly title: string | undefined
  /**
   * The methods that the handler overrides. If an OpenAPI contract defines the mapping, contains the key symbol
   * of the operation instead.
   */
  readonly declarations: readonly CodeSymbol[]
}

interface HandlerRoute {
  readonly path: string
  readonly handler: CodeSymbol
}

function getHttpMethods(mapping: Annotation | undefined): string[] {
  const methodPrefix = HTTP_METHOD_PREFIXES.find((prefix) => mapping?.name.startsWith(prefix))
  return methodPrefix
    ? [methodPrefix.toUpperCase()]
    : (mapping?.getValues('method') ?? []).map((node) => node.name || (node.evaluateString() ?? 'ANY'))
}

/**
 * Returns the request mappings of the method `handler`. `type` is the controller or client interface that has
 * the method. Placeholders are expanded with the settings of `application`.
 */
export function getRequestMappings(
  handler: CodeSymbol,
  type: CodeSymbol,
  application: Application,
): RequestMapping[] {
  const declarations = findMethodDeclarations(handler, type)
  const methodMapping = findAnnotation(declarations, MAPPING_ANNOTATIONS)
  const operation = methodMapping ? undefined : findOpenApiOperation(handler)
  if (!methodMapping && !operation) return []
  const classMapping = findAnnotation(getLinearization(type), MAPPING_ANNOTATIONS)
  const getMappingPaths = (mapping: Annotation | undefined): string[] => {
    const paths = (mapping?.getValues('value', 'path', 'url') ?? []).flatMap((node) => {
      const resolvedPaths = evaluateStringLists([node], application)
      return resolvedPaths.length > 0 ? resolvedPaths : [`{${node.name}}`]
    })
    return paths.length > 0 ? paths : ['']
  }
  const methods = deduplicate([
    ...getHttpMethods(classMapping),
    ...(operation ? [operation.method.toUpperCase()] : getHttpMethods(methodMapping)),
  ])
  const paths = getMappingPaths(classMapping).flatMap((prefix) =>
    (operation ? [operation.path] : getMappingPaths(methodMapping)).map((path) =>
      joinMappingPaths(prefix, path),
    ),
  )
  const commonFields = {
    site: methodMapping?.site,
    title: getOperationSummary(declarations) ?? operation?.title,
    declarations: operation ? [operation.key] : declarations.slice(1),
  }
  return deduplicate(paths).flatMap((path) =>
    (methods.length > 0 ? methods : ['ANY']).map((method) => ({ method, path, ...commonFields })),
  )
}

export const findControllers = memoize((project: Project): CodeSymbol[] =>
  findAnnotatedSymbols(project, [
    'Controller',
    'RestController',
    'RequestMapping',
    'RepositoryRestController',
  ]).filter(isConcrete),
)

/**
 * Whether `predicate`, such as `HandlerTypePredicate.forAnnotation(…)`, matches `type`. Returns `false` for an
 * unrecognized predicate.
 */
function matchesHandlerType(predicate: ExprNode, type: CodeSymbol): boolean {
  const { name, args } = predicate
  if (name === 'forAnnotation')
    return !!findAnnotation(
      type,
      args.map((arg) => arg.name),
    )
  if (name === 'forAssignableType')
    return args.some((arg) => arg.findClasses().some((base) => isSubclass(type, base)))
  return (
    name === 'forBasePackage' &&
    evaluateStringLists(args).some((packageName) => isInPackage(type, packageName))
  )
}

/**
 * Finds the template files for `viewName`. For a view controller without an explicit view name, `viewName` is
 * the route path.
 */
function findViewTemplates({ program }: Project, viewName: string): CodeSymbol[] {
  const normalizeViewPath = (path: string): string => path.replace(/^\/|\.\w+$/g, '')
  return program.snapshot.files
    .filter((path) => `/${normalizeViewPath(path)}`.endsWith(`/templates/${normalizeViewPath(viewName)}`))
    .flatMap((path) => program.getFile(path)?.module ?? [])
}

function declareViewControllers(project: Project, builder: ModelBuilder): void {
  for (const callSite of project.findCalls(['addViewController', 'addRedirectViewController'])) {
    const viewNameCall = getCallChain(callSite).find(({ name }) => name === 'setViewName')
    for (const application of findOwningApplications(callSite.owner)) {
      const router = ensureRouter(project.program, builder, application, DISPATCHER_SERVLET)
      const path = evaluateConfiguredStrings(callSite.getArgument(0), application)[0] ?? ''
      for (const argument of callSite.args)
        if (argument.expr.kind === 'string') builder.addRegistrationSite(argument)
      builder.addRoute({
        router,
        method: 'GET',
        path,
        site: callSite,
        location: callSite,
        handler: undefined,
        callees: [
          viewNameCall?.args,
          findViewTemplates(project, viewNameCall?.getArgument(0)?.evaluateString() ?? path),
        ],
      })
    }
  }
}

/**
 * Adds an edge from code that forwards a request to the handler of the target path. Recognizes `forward:/path`
 * view names and `getRequestDispatcher` calls.
 */
function declareForwards(
  project: Project,
  builder: ModelBuilder,
  handlerRoutes: readonly HandlerRoute[],
): void {
  const forwards = project
    .findCandidateFiles('forward')
    .flatMap((file) => file.findStringLiteralsContaining('forward:'))
    .flatMap((literal) => {
      const [, path] =
        /^forward:([^?]*)/.exec(
          (literal.parent?.expr.kind === 'concat' ? literal.parent : literal).evaluateString() ?? '',
        ) ?? []
      return path && literal.evaluateString()!.startsWith('forward:') ? { owner: literal.owner, path } : []
    })
  const dispatches = project
    .findCalls('getRequestDispatcher')
    .map((call) => ({ owner: call.owner, path: call.getArgument(0)?.evaluateString() }))
  for (const { owner, path } of [...forwards, ...dispatches]) {
    const candidates = path ? handlerRoutes.filter(({ handler }) => isInSameApplication(handler, owner)) : []
    const exactMatches = candidates.filter((route) => route.path === path)
    const targets =
      exactMatches.length > 0
        ? exactMatches
        : candidates.filter((route) => createAntMatcher([route.path])(path!))
    builder.addEdge(
      owner,
      targets.map(({ handler }) => handler),
      { isZeroCost: true },
    )
  }
}

export const springMvcPlugin: FrameworkPlugin = {
  name: 'Spring MVC',
  language: 'java',
  collectEntries(project, builder) {
    const prefixCalls = project.findCalls('addPathPrefix').filter(({ args }) => args.length === 2)
    const handlerRoutes: HandlerRoute[] = []
    for (const receiverClass of findControllers(project)) {
      for (const application of findOwningApplications(receiverClass)) {
        const router = ensureRouter(project.program, builder, application, DISPATCHER_SERVLET)
        const prefixCall = prefixCalls.find(
          (call) =>
            findOwningApplications(call.owner).includes(application) &&
            matchesHandlerType(call.getArgument(1)!, receiverClass),
        )
        const prefix = evaluateConfiguredStrings(prefixCall?.getArgument(0), application)[0] ?? ''
        for (const handler of getInstanceMethods(receiverClass)) {
          for (const { path, declarations, ...mapping } of getRequestMappings(
            handler,
            receiverClass,
            application,
          )) {
            const callees = [declarations, getLinearization(receiverClass)]
            handlerRoutes.push({ path: joinMappingPaths(prefix, path), handler })
            builder.addRoute({
              ...mapping,
              router,
              path: joinMappingPaths(prefix, path),
              hasTrailingSlash: true,
              handler,
              receiverClass,
              callees,
            })
          }
        }
      }
    }
    declareViewControllers(project, builder)
    declareForwards(project, builder, handlerRoutes)
  },
}
