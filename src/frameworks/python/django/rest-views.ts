// Resolves Django REST framework views and viewsets to routes. Each route lists the policy classes and view
// members that run for the request. https://www.django-rest-framework.org/api-guide/generic-views/
// https://www.django-rest-framework.org/api-guide/settings/
import {
  findMember,
  getExternalBases,
  getLinearization,
  HTTP_METHODS,
  memoize,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { findMembersByName, splitOnWhitespace } from '../application/expressions.ts'
import { findSettingValues, resolveDottedPaths } from '../application/settings.ts'
import { createHandlerSpec, TemplateMethodResolver } from '../application/template-methods.ts'
import { filterAllowedMethods, type ViewRoute } from './class-views.ts'
import { resolveViewModel } from './model-names.ts'
import { getLifecycleCallees } from './models.ts'
import { findObjectPermissionChecks } from './object-permissions.ts'
import { findReachableNodes, findRequestSerializers, isConditional } from './rest-conditions.ts'

const VIEW_METHOD_DEPENDENCIES = {
  dispatch: 'http_method_names initialize_request initial handle_exception finalize_response',
  initialize_request: 'get_parsers get_authenticators get_parser_context',
  initial: 'get_renderers versioning_class perform_authentication check_permissions check_throttles',
  get_parsers: 'parser_classes',
  get_authenticators: 'authentication_classes',
  get_renderers: 'renderer_classes',
  check_permissions: 'get_permissions permission_denied',
  check_object_permissions: 'get_permissions permission_denied',
  get_permissions: 'permission_classes',
  check_throttles: 'get_throttles throttle_scope',
  get_throttles: 'throttle_classes',
  handle_exception: 'get_exception_handler',
  finalize_response: 'get_renderer_context',
  list: 'get_queryset filter_queryset paginate_queryset get_serializer get_paginated_response',
  retrieve: 'get_object get_serializer',
  create:
    'get_serializer perform_create get_success_headers get_response get_response_data process_login login',
  update: 'get_object get_serializer perform_update',
  partial_update: 'update',
  destroy: 'get_object perform_destroy',
  perform_destroy: '(delete)',
  get_object: 'get_queryset filter_queryset lookup_field lookup_url_kwarg check_object_permissions',
  get_queryset: 'queryset',
  filter_queryset:
    'filter_backends filterset_class filter_class filterset_fields search_fields ordering_fields ordering',
  paginate_queryset: 'pagination_class paginator',
  get_paginated_response: 'pagination_class paginator',
  get_serializer: 'get_serializer_class get_serializer_context',
  get_serializer_class: 'serializer_class',
}
/** Maps each view attribute to the `REST_FRAMEWORK` key that provides its default. */
const DEFAULT_SETTING_KEYS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    splitOnWhitespace(`parser_classes authentication_classes renderer_classes permission_classes throttle_classes versioning_class
      pagination_class filter_backends`).map((name) => [name, `DEFAULT_${name.toUpperCase()}`]),
  ),
  get_exception_handler: 'EXCEPTION_HANDLER',
  paginator: 'PAGE_SIZE',
  throttle_scope: 'DEFAULT_THROTTLE_RATES',
}
const PER_REQUEST_ATTRIBUTES = Object.keys(DEFAULT_SETTING_KEYS).filter(
  (name) => !/^pagina|^filter/.test(name),
)
/** Maps the views of third-party authentication packages to the equivalent generic view. */
const GENERIC_VIEW_EQUIVALENTS: readonly (readonly [view: RegExp, generic: string])[] = [
  [/^(?:dj_)?rest_auth\..*UserDetailsView/, 'RetrieveUpdateAPIView'],
  [/^(?:dj_)?rest_auth\..*ListView/, 'ListAPIView'],
  [/^djoser\..*ViewSet/, 'ModelViewSet'],
  [/^(?:(?:dj_)?rest_auth|knox)\..*View|Token\w*View|ObtainAuthToken/, 'CreateAPIView'],
]
/**
 * The standard viewset actions and their HTTP methods. `basePattern` matches the base classes that implement the
 * action.
 */
const STANDARD_ACTIONS: readonly (readonly [action: string, method: string, basePattern: RegExp])[] = [
  ['list', 'get', /List(?:ModelMixin|\w*APIView)|ModelViewSet/],
  ['retrieve', 'get', /Retrieve(?:ModelMixin|\w*APIView)|ModelViewSet/],
  ['create', 'post', /Create(?:ModelMixin|APIView)|(?<!ReadOnly)ModelViewSet/],
  ['update', 'put', /Update(?:ModelMixin|\w*APIView)|(?<!ReadOnly)ModelViewSet/],
  ['partial_update', 'patch', /Update(?:ModelMixin|\w*APIView)|(?<!ReadOnly)ModelViewSet/],
  ['destroy', 'delete', /Destroy(?:ModelMixin|APIView)|(?<!ReadOnly)ModelViewSet/],
]
const GENERIC_VIEW_PATTERN = /Generic|ModelViewSet|(?:List|Create|Retrieve|Update|Destroy)APIView/

const getBaseOrigins = (view: CodeSymbol): string[] =>
  getExternalBases(view).map(
    ({ origin }) => GENERIC_VIEW_EQUIVALENTS.find(([viewPattern]) => viewPattern.test(origin))?.[1] ?? origin,
  )

const hasMatchingBase = (view: CodeSymbol, basePattern: RegExp): boolean =>
  getBaseOrigins(view).some((base) => basePattern.test(base))

export const isRestView = (view: CodeSymbol): boolean =>
  hasMatchingBase(view, /^rest_framework\w*\.|(?:APIView|ViewSet)(?:\(\))?$/)

/**
 * Whether the extra action `name` delegates nothing to a base class. The input of such an action is only the
 * data that `view` itself passes to a serializer.
 */
function isSelfContained(view: CodeSymbol, name: string): boolean {
  const [action] = view.getChildrenByName(name)
  const hasBaseDelegation = splitOnWhitespace('create update partial_update get_serializer_class').some(
    (methodName) =>
      view.file
        .findOccurrences(methodName)
        .some(
          ({ owner, receiver }) =>
            owner.parent === view &&
            /^(?:this|super)$/.test(receiver?.expr.kind ?? '') &&
            !STANDARD_ACTIONS.some(([standardAction]) => standardAction === owner.name),
        ),
  )
  const hasSerializingBase = getLinearization(view).some(
    (base) =>
      base !== view && base.file.findOccurrences('get_serializer').some(({ owner }) => owner.parent === base),
  )
  return !!action && !hasBaseDelegation && !hasSerializingBase
}

/**
 * Whether the handlers `names` of `view` may use the view's serializer, directly or through another first-party
 * method.
 */
function maySerialize(view: CodeSymbol, names: readonly string[]): boolean {
  const isOtherAction = (method: CodeSymbol): boolean =>
    !names.includes(method.name) && !!method.findDecorator('action')
  const serializingMethods = splitOnWhitespace(
    'get_serializer get_serializer_class list retrieve create update partial_update',
  )
  if (/^(?:destroy|delete)$/.test(names[0]!) && findMember(view, names[0]!).length === 0) return false
  return getLinearization(view).some((base) =>
    serializingMethods
      .flatMap((name) => base.file.findOccurrences(name))
      .some(({ owner, receiver }) => owner.enclosingClass === base && !!receiver && !isOtherAction(owner)),
  )
}

export class RestViewResolver {
  readonly #project: Project
  readonly #templateMethods: TemplateMethodResolver

  constructor(project: Project, builder: ModelBuilder) {
    this.#project = project
    this.#templateMethods = new TemplateMethodResolver(VIEW_METHOD_DEPENDENCIES, builder, (name, view) =>
      name === '(delete)'
        ? getLifecycleCallees(project, resolveViewModel(view), 'delete')
        : this.#getDefaultCallees(view.file).get(name),
    )
  }

  /** Returns the routes of a `view` that is not a viewset. A generic view delegates each HTTP method to an action. */
  getRoutes(view: CodeSymbol): ViewRoute[] {
    const baseOrigins = getBaseOrigins(view).filter((origin) => !origin.includes('Mixin'))
    return filterAllowedMethods(view, HTTP_METHODS).flatMap((method) => {
      const [action] =
        STANDARD_ACTIONS.find(
          ([, actionMethod, basePattern]) =>
            actionMethod === method && baseOrigins.some((base) => basePattern.test(base)),
        ) ?? []
      if (findMember(view, method).length > 0) return this.#createRoute(view, method, [method], action)
      return action ? this.#createRoute(view, method, [action]) : []
    })
  }

  /**
   * Returns the routes of the viewset `view` for the method-to-action pairs in `actions`. Skips the actions that
   * `view` does not implement.
   */
  getActionRoutes(
    view: CodeSymbol,
    actions: Iterable<readonly [method: string, action: string]>,
    configurationCall?: ExprNode,
  ): ViewRoute[] {
    return [...actions].flatMap(([method, action]) => {
      const basePattern = STANDARD_ACTIONS.find(([name]) => name === action)?.[2]
      const hasAction =
        findMember(view, action).length > 0 || (basePattern && hasMatchingBase(view, basePattern))
      return hasAction && filterAllowedMethods(view, [method]).length > 0
        ? this.#createRoute(view, method, [action], undefined, configurationCall)
        : []
    })
  }

  /**
   * Returns the default policies, such as permission classes, for the `@api_view` function `view`. Omits each
   * policy that a decorator of `view` overrides.
   */
  getDefaultPolicies(view: CodeSymbol): Callees {
    return PER_REQUEST_ATTRIBUTES.filter((name) => !view.findDecorator(name)).map((name) =>
      this.#getDefaultCallees(view.file).get(name),
    )
  }

  #createRoute(
    view: CodeSymbol,
    method: string,
    names: readonly string[],
    inheritedAction?: string,
    configurationCall?: ExprNode,
  ): ViewRoute {
    const handlerSpec = createHandlerSpec(view, names[0] === 'partial_update' ? [...names, 'update'] : names)
    const hasSuperCall =
      inheritedAction &&
      findMember(view, method).some((member) =>
        member.file
          .findOccurrences(method)
          .some((callSite) => callSite.owner === member && callSite.receiver?.expr.kind === 'super'),
      )
    const usedCallees = this.#templateMethods.resolveCallees(view, [
      '__init__',
      'dispatch',
      ...names,
      ...(hasSuperCall ? [inheritedAction] : []),
    ])
    const overriddenCallees = [...(configurationCall?.namedArgs.keys() ?? [])].flatMap((name): Callees[] =>
      [...findMember(view, name), this.#getDefaultCallees(view.file).get(name)].flat(),
    )
    const canAcceptInput =
      method.startsWith('p') &&
      hasMatchingBase(view, GENERIC_VIEW_PATTERN) &&
      !(configurationCall && isSelfContained(view, names[0]!))
    const request = { method, action: hasMatchingBase(view, /ViewSet/) ? names[0] : undefined }
    const isSerializerUsed = findMember(view, 'get_serializer_class').some(
      (member) => usedCallees.includes(member) || maySerialize(view, names),
    )
    const isQuerysetUsed =
      names[0] !== 'create' || findMembersByName(view, ['create', 'perform_create']).length > 0
    const conditionalNodes = [
      'get_permissions',
      ...(isSerializerUsed ? ['get_serializer_class'] : []),
      ...(isQuerysetUsed ? ['get_queryset'] : []),
    ]
      .flatMap((name) => findReachableNodes(view, name, request))
      .filter(isConditional)
    return {
      method,
      ...handlerSpec,
      callees: [
        ...usedCallees.filter((callee) => !overriddenCallees.includes(callee)),
        ...conditionalNodes,
        findObjectPermissionChecks(
          view,
          [...names, ...(hasSuperCall ? [inheritedAction] : [])],
          configurationCall,
        ),
      ],
      requestTypes: canAcceptInput ? findRequestSerializers(view, request) : undefined,
    }
  }

  readonly #getDefaultCallees = memoize((file: SourceFile): Map<string, Callees> => {
    const settingValues = findSettingValues(this.#project, 'REST_FRAMEWORK', file)
    return new Map(
      Object.entries(DEFAULT_SETTING_KEYS).map(([name, key]) => {
        const values = settingValues.flatMap((settingValue) => settingValue.evaluateField(key) ?? [])
        return [
          name,
          values.flatMap((value) => [
            ...(value.owner.name === key ? [value.owner] : []),
            ...resolveDottedPaths(this.#project, value),
          ]),
        ]
      }),
    )
  })
}
