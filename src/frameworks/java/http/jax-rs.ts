// Plugin for Jakarta REST (JAX-RS) resources, sub-resources and providers, under Jersey, RESTEasy, Quarkus or
// Dropwizard.
// https://jakarta.ee/specifications/restful-ws/3.1/
import {
  deduplicate,
  getLinearization,
  selectHttpMethods,
  type CodeSymbol,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findAnnotatedSymbols, findAnnotation, findAnnotationUses } from '../application/annotations.ts'
import { findOwningApplications, type Application } from '../application/applications.ts'
import {
  findMethodDeclarations,
  findSubtypes,
  findTypeArguments,
  getClassAndSubclasses,
  getClassCallbacks,
  getInstanceMethods,
  isConcrete,
} from '../application/classes.ts'
import { evaluateConfiguredStrings, findSetting } from '../application/settings.ts'
import { findOpenApiOperation } from './openapi.ts'
import {
  addBeanMiddleware,
  ensureRouter,
  getOperationSummary,
  joinMappingPaths,
  type ServletDescriptor,
} from './route-registration.ts'

const HTTP_METHOD_ANNOTATIONS = selectHttpMethods({ casing: 'upper' })
const JAX_RS_SERVLET: ServletDescriptor = {
  settingKeys: [
    'spring.jersey.application-path',
    'quarkus.rest.path',
    'quarkus.resteasy-reactive.path',
    'quarkus.resteasy.path',
    'cxf.path',
  ],
  classNamePattern: /(ServletContainer|HttpServlet\d*Dispatcher|CXF\w*Servlet)$/,
}
const PROVIDER_TYPES = [
  'ContainerRequestFilter',
  'ContainerResponseFilter',
  'ReaderInterceptor',
  'WriterInterceptor',
  'MessageBodyReader',
  'MessageBodyWriter',
  'ParamConverterProvider',
  'DynamicFeature',
]

const getAnnotatedPath = (symbols: readonly CodeSymbol[]): string =>
  evaluateConfiguredStrings(findAnnotation(symbols, ['Path'])?.getValue('value'))[0] ?? ''
const getHttpMethod = (symbols: readonly CodeSymbol[]): string | undefined =>
  findAnnotation(symbols, HTTP_METHOD_ANNOTATIONS)?.name

/**
 * Declares the routes of the resource class `receiverClass` under `prefix`. `locators` are the sub-resource
 * locator methods that run before each handler.
 */
function declareResource(
  builder: ModelBuilder,
  router: string,
  receiverClass: CodeSymbol,
  prefix: string,
  locators: readonly CodeSymbol[],
): void {
  for (const handler of getInstanceMethods(receiverClass)) {
    const declarations = findMethodDeclarations(handler, receiverClass)
    const annotatedMethod = getHttpMethod(declarations)
    const operation = annotatedMethod ? undefined : findOpenApiOperation(handler)
    const path = joinMappingPaths(prefix, operation?.path ?? getAnnotatedPath(declarations))
    const method = annotatedMethod ?? operation?.method
    const site = findAnnotation(declarations, ['Path'])?.site
    if (method) {
      const callees = [declarations, locators, operation?.key, getLinearization(receiverClass)]
      builder.addRoute({
        router,
        method,
        path,
        handler,
        receiverClass,
        site,
        callees,
        title: getOperationSummary(declarations) ?? operation?.title,
      })
    } else if (site && !locators.includes(handler)) {
      const types = [
        ...(handler.type?.findClasses() ?? []),
        ...handler.returnExpressions.flatMap((node) => node.findClasses()),
      ]
      for (const type of deduplicate(types.flatMap(getClassAndSubclasses)).filter(isConcrete))
        declareResource(builder, router, type, path, [...locators, handler])
    }
  }
}

function findResourceClasses(project: Project): CodeSymbol[] {
  const annotatedClasses = findAnnotatedSymbols(project, ['Path']).filter(
    (type) => type.isClass && !type.findDecorator('RegisterRestClient', 'FeignClient'),
  )
  // Also match resources by interface name if an OpenAPI contract exists, because generated interfaces and their
  // annotations are not in the source.
  const hasContract =
    project.program.findCandidateFiles(['operationId'], (path) => /\.(ya?ml|json)$/.test(path)).length > 0
  const generatedImplementations = (hasContract ? project.findCandidateFiles('implements', 'Override') : [])
    .flatMap((file) => file.module.children)
    .filter(
      (type) =>
        !type.findDecorator('RestController', 'Controller') &&
        type.baseTypes.some(({ name }) => /(Resource|Api)$/.test(name)),
    )
  return deduplicate([
    ...annotatedClasses.flatMap(getClassAndSubclasses),
    ...generatedImplementations,
  ]).filter(isConcrete)
}

function declareProviders(project: Project, builder: ModelBuilder): void {
  for (const type of findSubtypes(project, PROVIDER_TYPES).filter(isConcrete)) {
    const bindings = type.decorators.filter((decorator) =>
      decorator.callee.findDeclarations().some((binding) => binding.findDecorator('NameBinding')),
    )
    addBeanMiddleware(builder, type, getClassCallbacks(type), {
      matchesRoute: ({ handler, receiverClass }) =>
        !!handler &&
        bindings.every(({ name }) =>
          findAnnotation(
            [...findMethodDeclarations(handler), ...getLinearization(receiverClass ?? handler)],
            [name],
          ),
        ),
    })
  }
  const mappers = [
    ...findSubtypes(project, ['ExceptionMapper']).map((type) => ({
      type,
      runs: getClassCallbacks(type),
      exceptionType: findTypeArguments(type, ['ExceptionMapper'])[0],
    })),
    ...findAnnotatedSymbols(project, [
      'ServerExceptionMapper',
      'ServerRequestFilter',
      'ServerResponseFilter',
    ]).map((method) => ({ type: method, runs: [method], exceptionType: method.parameters[0]?.type })),
  ]
  for (const { type, runs: callees, exceptionType } of mappers) {
    const [firstPartyClass] = exceptionType?.findClasses() ?? []
    if (firstPartyClass) builder.addEdge(firstPartyClass, callees)
    else addBeanMiddleware(builder, type, callees)
  }
}

export const jaxRsPlugin: FrameworkPlugin = {
  name: 'JAX-RS',
  language: 'java',
  enabledByImports: ['javax.ws.rs', 'jakarta.ws.rs'],
  collectEntries(project, builder) {
    const rootAnnotations = findAnnotationUses(project, ['ApplicationPath'])
    const getApplicationPath = (application: Application): string => {
      const rootAnnotation = rootAnnotations.find(({ symbol }) =>
        findOwningApplications(symbol).includes(application),
      )
      return findSetting(project.program, application, ...JAX_RS_SERVLET.settingKeys)
        ? ''
        : (evaluateConfiguredStrings(rootAnnotation?.getValue('value'))[0]?.replace(/\/?\*$/, '') ?? '')
    }
    for (const resource of findResourceClasses(project)) {
      for (const application of findOwningApplications(resource)) {
        const prefix = joinMappingPaths(
          getApplicationPath(application),
          getAnnotatedPath(getLinearization(resource)),
        )
        declareResource(
          builder,
          ensureRouter(project.program, builder, application, JAX_RS_SERVLET),
          resource,
          prefix,
          [],
        )
      }
    }
    declareProviders(project, builder)
  },
}
