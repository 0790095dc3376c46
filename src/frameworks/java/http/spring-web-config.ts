// Plugin for interceptors, argument resolvers, converters and other configuration of Spring's web layer.
// https://docs.spring.io/spring-framework/reference/web/webmvc/mvc-config.html
import type { CodeSymbol, ExprNode, FrameworkPlugin, ModelBuilder, Project } from '../../api/index.ts'
import { findOwningApplications } from '../application/applications.ts'
import {
  findMethodsByName,
  findSubtypes,
  findTypeArguments,
  getAllFields,
  getArgumentCallbacks,
  getCallChain,
  getClassCallbacks,
  getInstanceMethods,
  isConcrete,
  resolveClassName,
  resolveInstanceClasses,
} from '../application/classes.ts'
import { evaluateStringLists } from '../application/settings.ts'
import { findElementsByTag, findXmlFiles, getAttribute, getChildElements } from '../application/xml.ts'
import { findBeanMethods } from '../injection/beans.ts'
import { addBeanMiddleware, createAntMatcher, type RoutePredicate } from './route-registration.ts'
import {
  createParameterPredicate,
  hasFileParameter,
  hasRequestBody,
  hasResponseBody,
  isValidated,
} from './spring-advice.ts'
import { DISPATCHER_SERVLET, findControllers, getRequestMappings } from './spring-mvc.ts'

const INTERCEPTOR_TYPES = [
  'HandlerInterceptor',
  'AsyncHandlerInterceptor',
  'HandlerInterceptorAdapter',
  'WebRequestInterceptor',
]
const CONVERTER_TYPES = ['Converter', 'ConverterFactory', 'Formatter']
const CONFIGURER_TYPES = [
  'WebMvcConfigurer',
  'WebMvcConfigurerAdapter',
  'WebMvcConfigurationSupport',
  'WebFluxConfigurer',
]
const GLOBAL_MIDDLEWARE_TYPES = [
  'HandlerExceptionResolver',
  'ErrorWebExceptionHandler',
  'WebExceptionHandler',
  'AbstractErrorWebExceptionHandler',
  'DefaultErrorAttributes',
  'LocaleResolver',
  'ErrorViewResolver',
  'ServletRequestListener',
]
const hasBody: RoutePredicate = (route) => hasResponseBody(route) || hasRequestBody(route)
const PAGEABLE_CUSTOMIZER_TYPE = 'PageableHandlerMethodArgumentResolverCustomizer'
const hasPageableParameter = createParameterPredicate(({ type }) => type?.name === 'Pageable')

/**
 * `[typePattern, matchesRoute]` pairs for the beans that Spring looks up by type. `matchesRoute` selects the
 * routes that use a bean of that type.
 */
const ROUTE_PREDICATES_BY_BEAN_TYPE: readonly (readonly [RegExp, RoutePredicate])[] = [
  [
    /^(ObjectMapper|JsonMapper|(Simple)?Module|Jackson2ObjectMapperBuilder(Customizer)?|\w*HttpMessageConverters?)$/,
    hasBody,
  ],
  [
    /(ViewResolver|TemplateResolver|TemplateEngine|Dialect|MessageSource)$/,
    (route) => !hasResponseBody(route),
  ],
  [/(LocaleResolver|ErrorAttributes|MappedInterceptor)$/, () => true],
  [/(MultipartResolver|MultipartConfigElement)$/, hasFileParameter],
  [/^(Validator|LocalValidatorFactoryBean)$/, createParameterPredicate(isValidated)],
  [new RegExp(`^${PAGEABLE_CUSTOMIZER_TYPE}$`), hasPageableParameter],
]

function createPathPredicate(
  includePatterns: readonly string[],
  excludePatterns: readonly string[],
): RoutePredicate {
  const arePatternsResolved =
    includePatterns.length > 0 && !includePatterns.some((pattern) => pattern.startsWith('{'))
  const [isIncluded, isExcluded] = [
    createAntMatcher(includePatterns),
    createAntMatcher(
      excludePatterns.filter((pattern) => !pattern.startsWith('{')),
      true,
    ),
  ]
  return ({ path }) => (!arePatternsResolved || isIncluded(path)) && !isExcluded(path)
}

function declareInterceptors(project: Project, builder: ModelBuilder): void {
  const unregisteredInterceptors = new Set(findSubtypes(project, INTERCEPTOR_TYPES).filter(isConcrete))
  for (const callSite of project.findCalls(
    'addInterceptor',
    project.findCandidateFiles('InterceptorRegistry'),
  )) {
    const [interceptor] = callSite.args
    if (!interceptor) continue
    const getChainArguments = (method: string): ExprNode[] =>
      getCallChain(callSite).flatMap((call) => (call.name === method ? call.args : []))
    const arePatternsResolved = getChainArguments('addPathPatterns').every(
      (node) => evaluateStringLists([node]).length > 0,
    )
    const matchesRoute = createPathPredicate(
      arePatternsResolved ? evaluateStringLists(getChainArguments('addPathPatterns')) : [],
      evaluateStringLists(getChainArguments('excludePathPatterns')),
    )
    addBeanMiddleware(
      builder,
      callSite.owner,
      [
        getArgumentCallbacks(interceptor),
        getChainArguments('addPathPatterns'),
        getChainArguments('excludePathPatterns'),
      ],
      { matchesRoute, site: callSite, servlet: DISPATCHER_SERVLET },
    )
    for (const type of resolveInstanceClasses(interceptor)) unregisteredInterceptors.delete(type)
  }
  for (const element of findXmlFiles(project, 'interceptors').flatMap((file) =>
    findElementsByTag(file, 'interceptor'),
  )) {
    const type = resolveClassName(
      getAttribute(getChildElements(element, 'bean')[0], 'class') ?? '',
      element.owner.file,
    )
    const getMappedPaths = (tag: string): string[] =>
      getChildElements(element, tag).flatMap((child) => getAttribute(child, 'path') ?? [])
    if (!type) continue
    const matchesRoute = createPathPredicate(getMappedPaths('mapping'), getMappedPaths('exclude-mapping'))
    addBeanMiddleware(builder, element.owner, getClassCallbacks(type), {
      matchesRoute,
      site: element,
      servlet: DISPATCHER_SERVLET,
    })
    unregisteredInterceptors.delete(type)
  }
  for (const type of unregisteredInterceptors) {
    const hasInterceptorReference = (path: string): boolean =>
      path !== type.file.path && !!project.program.snapshot.getText(path)?.includes(type.name)
    if (project.program.findCandidatePaths([type.name]).some(hasInterceptorReference))
      addBeanMiddleware(builder, type, getClassCallbacks(type), { servlet: DISPATCHER_SERVLET })
  }
}

/**
 * Returns the path patterns of the interceptor class `type`, or an empty array if any pattern matches a
 * controller route. An interceptor that matches no controller route either handles requests itself or protects
 * static files.
 */
function findUnmappedPatterns(type: CodeSymbol, project: Project): string[] {
  const callSites = project
    .findCalls('addInterceptor', project.findCandidateFiles('InterceptorRegistry', 'addPathPatterns'))
    .filter(({ args }) => args.slice(0, 1).flatMap(resolveInstanceClasses).includes(type))
  const patterns = evaluateStringLists(
    callSites.flatMap(getCallChain).flatMap((call) => (call.name === 'addPathPatterns' ? call.args : [])),
  )
  const matchesPath = createAntMatcher(patterns)
  const isMapped = (controller: CodeSymbol): boolean =>
    findOwningApplications(controller).some((application) =>
      getInstanceMethods(controller).some((handler) =>
        getRequestMappings(handler, controller, application).some(({ path }) => matchesPath(path)),
      ),
    )
  const arePatternsResolved = patterns.length > 0 && patterns.every((pattern) => pattern.startsWith('/'))
  return arePatternsResolved &&
    project.findCalls('addPathPrefix').length === 0 &&
    !findControllers(project).some(isMapped)
    ? patterns
    : []
}

/**
 * Creates a predicate for the routes that use the argument resolver class `type`. A route matches if the
 * resolver's `supportsParameter` references the type or an annotation of a handler parameter.
 */
function createResolverPredicate(type: CodeSymbol): RoutePredicate {
  const names = findMethodsByName(type, 'supportsParameter')
    .flatMap((method) => method.roots.flatMap((root) => root.findNodes('name')))
    .filter(
      (node) =>
        /^\p{Lu}/u.test(node.name) &&
        (!node.parentMemberAccess || /^(isAssignableFrom|equals)$/.test(node.parentMemberAccess.name)),
    )
    .map(({ name }) => name)
  return createParameterPredicate(
    (parameter) =>
      names.length === 0 ||
      [parameter.type, ...parameter.decorators].some((node) => names.includes(node?.name ?? '')),
  )
}

function declareConverter(type: CodeSymbol, builder: ModelBuilder): void {
  const [source, target = source] = findTypeArguments(type, CONVERTER_TYPES)
  if (!target || (target !== source && source?.name !== 'String')) return
  const [firstPartyClass] = target.findClasses()
  if (firstPartyClass) builder.addPayloadEdge(firstPartyClass, 'accepted', getClassCallbacks(type))
  if (firstPartyClass)
    return builder.addPayloadEdge(firstPartyClass, 'returned', findMethodsByName(type, 'print'))
  const isTarget = (node: ExprNode | undefined): boolean =>
    !!node?.findNodes('name').some(({ name }) => name === target.name)
  const matchesRoute = createParameterPredicate(
    (parameter) =>
      isTarget(parameter.type) ||
      !!parameter.type
        ?.findClasses()
        .flatMap(getAllFields)
        .some((field) => isTarget(field.type)),
  )
  addBeanMiddleware(builder, type, getClassCallbacks(type), { matchesRoute, servlet: DISPATCHER_SERVLET })
}

function declareConfigurer(type: CodeSymbol, builder: ModelBuilder): void {
  const converterMethods = findMethodsByName(
    type,
    'configureMessageConverters',
    'extendMessageConverters',
    'configureHttpMessageCodecs',
  )
  addBeanMiddleware(builder, type, converterMethods, { matchesRoute: hasBody })
  for (const method of findMethodsByName(type, 'addCorsMappings')) {
    const patterns = evaluateStringLists(
      method.findCalls().flatMap((call) => (call.name === 'addMapping' ? call.args : [])),
    )
    addBeanMiddleware(builder, type, method, {
      matchesRoute: createPathPredicate(patterns, []),
      servlet: DISPATCHER_SERVLET,
    })
  }
}

export const springWebConfigPlugin: FrameworkPlugin = {
  name: 'Spring web configuration',
  language: 'java',
  enabledByImports: ['org.springframework'],
  getSymbolEntries: ({ name, parent }, project) =>
    name === 'preHandle'
      ? findUnmappedPatterns(parent!, project).map((pattern) => ({
          kind: 'http',
          trigger: `ANY ${pattern}`,
        }))
      : [],
  collectEntries(project, builder) {
    declareInterceptors(project, builder)
    for (const type of findSubtypes(project, ['HandlerMethodArgumentResolver'])) {
      addBeanMiddleware(builder, type, getClassCallbacks(type), {
        matchesRoute: createResolverPredicate(type),
        servlet: DISPATCHER_SERVLET,
      })
    }
    for (const type of project.findSubclasses(CONVERTER_TYPES, /^org\.springframework\./))
      declareConverter(type, builder)
    for (const type of findSubtypes(project, CONFIGURER_TYPES)) declareConfigurer(type, builder)
    for (const type of findSubtypes(project, [PAGEABLE_CUSTOMIZER_TYPE]))
      addBeanMiddleware(builder, type, getClassCallbacks(type), { matchesRoute: hasPageableParameter })
    for (const type of findSubtypes(project, GLOBAL_MIDDLEWARE_TYPES))
      addBeanMiddleware(builder, type, getClassCallbacks(type))
    for (const type of findSubtypes(project, [
      'HttpMessageConverter',
      'AbstractHttpMessageConverter',
      'HandlerMethodReturnValueHandler',
    ])) {
      addBeanMiddleware(builder, type, getClassCallbacks(type), { matchesRoute: hasBody })
    }
    for (const bean of findBeanMethods(project)) {
      const [, matchesRoute] =
        ROUTE_PREDICATES_BY_BEAN_TYPE.find(([type]) => type.test(bean.type?.name ?? '')) ?? []
      if (matchesRoute) addBeanMiddleware(builder, bean, bean, { matchesRoute })
    }
  },
}
