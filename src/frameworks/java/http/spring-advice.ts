// Plugin for the `@ModelAttribute`, `@InitBinder` and `@ExceptionHandler` methods of controllers and controller
// advice. Spring runs these methods before or after a request handler.
// https://docs.spring.io/spring-framework/reference/web/webmvc/mvc-controller/ann-advice.html
import {
  findReferences,
  getLinearization,
  isSubclass,
  Project,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Parameter,
  type RouteInfo,
} from '../../api/index.ts'
import {
  findAnnotation,
  findAnnotationUses,
  getElementValues,
  type Annotation,
} from '../application/annotations.ts'
import { getScannedPackages } from '../application/applications.ts'
import {
  decapitalize,
  findMethodDeclarations,
  getArgumentCallbacks,
  getClassAndSubclasses,
  getInstanceMethods,
  getMergedParameters,
  hasParameterAnnotation,
  isInPackage,
} from '../application/classes.ts'
import { findThrowingSymbols } from './library-exceptions.ts'
import { findOpenApiOperation } from './openapi.ts'
import { addBeanMiddleware, type RoutePredicate } from './route-registration.ts'
import { DISPATCHER_SERVLET, findControllers } from './spring-mvc.ts'

const ADVICE_ANNOTATIONS = ['ControllerAdvice', 'RestControllerAdvice']
const SCALAR_TYPE_PATTERN = /^(String|Integer|Long|Boolean|UUID|\p{Ll}\w*)$/u

/**
 * Whether `handler` implements a generated interface and has an object parameter. The interface is not in the
 * source, so the parameter's annotations are unknown and may match any predicate.
 */
function hasGeneratedObjectParameter(handler: CodeSymbol): boolean {
  const isGenerated =
    handler.hasModifier('override') &&
    findMethodDeclarations(handler).length === 1 &&
    !!findOpenApiOperation(handler)
  return isGenerated && handler.parameters.some(({ type }) => !SCALAR_TYPE_PATTERN.test(type?.name ?? ''))
}

export const createParameterPredicate =
  (predicate: (parameter: Parameter) => boolean): RoutePredicate =>
  ({ handler }) =>
    !!handler && (getMergedParameters(handler).some(predicate) || hasGeneratedObjectParameter(handler))

const isHttpEntity = (type: Parameter['type']): boolean =>
  /^(Http|Request|Response)Entity$/.test(type?.name ?? '')

export const hasRequestBody = createParameterPredicate(
  (parameter) =>
    hasParameterAnnotation(parameter, 'RequestBody', 'RequestPart') || isHttpEntity(parameter.type),
)

export function hasResponseBody({ handler, receiverClass }: RouteInfo): boolean {
  if (!handler || !receiverClass) return !!handler
  return (
    !!findAnnotation([handler, ...getLinearization(receiverClass)], ['ResponseBody', 'RestController']) ||
    isHttpEntity(handler.type)
  )
}

export const hasFileParameter = createParameterPredicate(
  ({ type }) => !!type?.findNodes('name').some(({ name }) => /Multipart|Part$/.test(name)),
)

export const isValidated = (parameter: Parameter): boolean =>
  parameter.decorators.some(({ name }) => name.startsWith('Valid'))
const UNBOUND_TYPE_PATTERN =
  /^(Model|ModelMap|Map|BindingResult|Errors|RedirectAttributes|Http\w+|Principal|Locale|ServerWebExchange)$/
const isBindableParameter = ({ type }: Parameter): boolean => !UNBOUND_TYPE_PATTERN.test(type?.name ?? '')
const NON_CONSTRAINT_ANNOTATION_PATTERN =
  /^(Request\w+|PathVariable|ModelAttribute|CookieValue|Parameter|ApiParam|AuthenticationPrincipal)$/
const hasConstrainedParameter = createParameterPredicate(({ decorators }) =>
  decorators.some(({ name }) => !NON_CONSTRAINT_ANNOTATION_PATTERN.test(name)),
)

/** Route predicates by exception name. Each predicate matches the routes that can cause the exception. */
const ROUTE_PREDICATES_BY_EXCEPTION: Readonly<Record<string, RoutePredicate>> = {
  MethodArgumentNotValidException: createParameterPredicate(isValidated),
  WebExchangeBindException: createParameterPredicate(isValidated),
  HandlerMethodValidationException: hasConstrainedParameter,
  BindException: createParameterPredicate(
    (parameter) => isValidated(parameter) || (parameter.type?.findClasses().length ?? 0) > 0,
  ),
  HttpMessageNotReadableException: hasRequestBody,
  MethodArgumentTypeMismatchException: createParameterPredicate(isBindableParameter),
  MissingServletRequestParameterException: createParameterPredicate((parameter) =>
    hasParameterAnnotation(parameter, 'RequestParam'),
  ),
  MissingPathVariableException: createParameterPredicate((parameter) =>
    hasParameterAnnotation(parameter, 'PathVariable'),
  ),
  MaxUploadSizeExceededException: hasFileParameter,
  MultipartException: hasFileParameter,
  MissingServletRequestPartException: hasFileParameter,
  MissingRequestHeaderException: createParameterPredicate((parameter) =>
    hasParameterAnnotation(parameter, 'RequestHeader'),
  ),
  TypeMismatchException: createParameterPredicate(isBindableParameter),
}

function getBindingName({ name, type, decorators }: Parameter): string {
  const [annotation] = decorators.filter((decorator) =>
    /^(ModelAttribute|RequestParam|PathVariable)$/.test(decorator.name),
  )
  const explicitName = annotation && getElementValues(annotation, 'value', 'name')[0]?.evaluateString()
  return (
    explicitName ??
    (annotation && annotation.name !== 'ModelAttribute' ? name : decapitalize(type?.name ?? name))
  )
}

type MiddlewareRegistrar = (callees: Callees, matchesRoute?: RoutePredicate) => void

function declareBinder(binder: Annotation, addMiddleware: MiddlewareRegistrar): void {
  const names = binder.getValues('value').flatMap((node) => node.evaluateStrings())
  const isBoundByBinder = (parameter: Parameter): boolean =>
    isBindableParameter(parameter) && (names.length === 0 || names.includes(getBindingName(parameter)))
  addMiddleware(binder.symbol, createParameterPredicate(isBoundByBinder))
  const validatorCalls = binder.symbol
    .findCalls()
    .filter(({ name }) => /^(setValidator|addValidators|replaceValidators)$/.test(name))
  for (const call of validatorCalls)
    addMiddleware(
      call.args.map(getArgumentCallbacks),
      createParameterPredicate((parameter) => isBoundByBinder(parameter) && isValidated(parameter)),
    )
}

function getHandledExceptionTypes(method: CodeSymbol, handlerAnnotation: Annotation | undefined): ExprNode[] {
  const explicitTypes = handlerAnnotation?.getValues('value', 'exception') ?? []
  return explicitTypes.length > 0
    ? explicitTypes
    : method.parameters.flatMap(({ type }) => (type?.name.match(/Exception|Throwable|Error/) ? type : []))
}

/**
 * Finds the symbols that instantiate, and therefore throw, the first-party `exception`. Catch clauses and type
 * tests are excluded.
 */
function findInstantiatingSymbols(exception: CodeSymbol): CodeSymbol[] {
  const instantiations = getClassAndSubclasses(exception)
    .flatMap(findReferences)
    .filter(
      ({ parentCall, parentMemberAccess, parent, role }) =>
        parentCall || parentMemberAccess || (role !== 'decorator' && parent?.expr.kind === 'call'),
    )
  return instantiations.length > 0 ? instantiations.map(({ owner }) => owner) : [exception]
}

function declareExceptionHandler(
  method: CodeSymbol,
  handlerAnnotation: Annotation | undefined,
  addMiddleware: MiddlewareRegistrar,
  builder?: ModelBuilder,
): void {
  const exceptionTypes = getHandledExceptionTypes(method, handlerAnnotation)
  for (const type of exceptionTypes) {
    // Instantiations of first-party exceptions are searched lazily, when the traversal reaches the handler.
    const isFirstParty = type.findClasses().length > 0
    const throwingSymbols = isFirstParty
      ? []
      : builder && findThrowingSymbols(new Project(method.file.program, 'java'), type.name)
    if (throwingSymbols && builder)
      for (const throwingSymbol of throwingSymbols) builder.addEdge(throwingSymbol, method)
    else addMiddleware(method, ROUTE_PREDICATES_BY_EXCEPTION[type.name])
  }
  if (exceptionTypes.length === 0) addMiddleware(method)
}

/** Declares the advice methods of `type`. `builder` is passed only if the advice applies to all controllers. */
function declareAdviceMethods(
  type: CodeSymbol,
  addMiddleware: MiddlewareRegistrar,
  builder?: ModelBuilder,
): void {
  for (const method of getInstanceMethods(type)) {
    const decorator = method.findDecorator('ModelAttribute', 'InitBinder', 'ExceptionHandler')
    const annotation = decorator && findAnnotation(method, [decorator.name])
    if (annotation?.name === 'InitBinder') declareBinder(annotation, addMiddleware)
    else if (annotation?.name === 'ExceptionHandler')
      declareExceptionHandler(method, annotation, addMiddleware, builder)
    else if (annotation && !method.decorators.some(({ name }) => name.endsWith('Mapping')))
      addMiddleware(method)
  }
}

function createAdviceSelector(advice: Annotation): RoutePredicate | undefined {
  const packages = getScannedPackages(advice)
  const bases = advice.getValues('assignableTypes').flatMap((node) => node.findClasses())
  const markerAnnotationNames = advice.getValues('annotations').map(({ name }) => name)
  if (packages.length + bases.length + markerAnnotationNames.length === 0) return undefined
  return ({ receiverClass }) =>
    !!receiverClass &&
    (packages.some((name) => isInPackage(receiverClass, name)) ||
      bases.some((base) => isSubclass(receiverClass, base)) ||
      !!findAnnotation(getLinearization(receiverClass), markerAnnotationNames))
}

const OVERRIDABLE_METHOD_PATTERN =
  /^(handle(Method|Http|Missing|Bind|TypeMismatch|ExceptionInternal)\w*|(before|after)Body\w+)$/

function declareOverrides(type: CodeSymbol, addMiddleware: MiddlewareRegistrar): void {
  const baseTypeNames = getLinearization(type).flatMap(({ baseTypes }) => baseTypes.map(({ name }) => name))
  // Whether `method` overrides a base method. `@Override` is optional, so a public method without the annotation
  // is matched by name.
  const isOverride = (method: CodeSymbol): boolean =>
    method.hasModifier('override') ||
    (baseTypeNames.length > 0 && method.hasModifier('public') && OVERRIDABLE_METHOD_PATTERN.test(method.name))
  for (const method of getInstanceMethods(type).filter(
    (candidate) => isOverride(candidate) && !candidate.findDecorator('ExceptionHandler'),
  )) {
    if (baseTypeNames.includes('ResponseBodyAdvice')) addMiddleware(method, hasResponseBody)
    else if (baseTypeNames.some((name) => name.startsWith('RequestBodyAdvice')))
      addMiddleware(method, hasRequestBody)
    else declareExceptionHandler(method, undefined, addMiddleware)
  }
}

export const springAdvicePlugin: FrameworkPlugin = {
  name: 'Spring advice',
  language: 'java',
  collectEntries(project, builder) {
    const createRegistrar =
      (bean: CodeSymbol, selector: RoutePredicate | undefined): MiddlewareRegistrar =>
      (callees, routePredicate) =>
        addBeanMiddleware(builder, bean, callees, {
          servlet: DISPATCHER_SERVLET,
          matchesRoute: (route) => (selector?.(route) ?? true) && (routePredicate?.(route) ?? true),
        })
    for (const controller of findControllers(project)) {
      declareAdviceMethods(
        controller,
        createRegistrar(controller, ({ receiverClass }) => receiverClass === controller),
      )
    }
    for (const advice of findAnnotationUses(project, ADVICE_ANNOTATIONS)) {
      const selector = createAdviceSelector(advice)
      const addMiddleware = createRegistrar(advice.symbol, selector)
      declareAdviceMethods(advice.symbol, addMiddleware, selector ? undefined : builder)
      declareOverrides(advice.symbol, addMiddleware)
      addMiddleware(advice.symbol)
    }
  },
  collectSymbolEdges(method, builder) {
    const handlerAnnotation =
      method.findDecorator('ExceptionHandler') && findAnnotation(method, ['ExceptionHandler'])
    const isGlobalAdvice = (type: CodeSymbol): boolean => {
      const advice = findAnnotation(type, ADVICE_ANNOTATIONS)
      return !!advice && !createAdviceSelector(advice)
    }
    if (!handlerAnnotation || !getClassAndSubclasses(method.parent!).some(isGlobalAdvice)) return
    const firstPartyExceptions = getHandledExceptionTypes(method, handlerAnnotation).flatMap((type) =>
      type.findClasses(),
    )
    for (const instantiatingSymbol of firstPartyExceptions.flatMap(findInstantiatingSymbols))
      builder.addEdge(instantiatingSymbol, method)
  },
}
