// Resolves a Django class-based view to routes. Each route has an HTTP method and lists the first-party members
// that run for the request. https://docs.djangoproject.com/en/stable/ref/class-based-views/flattened-index/
import {
  findMember,
  getExternalBases,
  hasExternalBase,
  HTTP_METHODS,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type HandlerSpec,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { evaluateStringList, getClassAttribute } from '../application/expressions.ts'
import { createHandlerSpec, TemplateMethodResolver } from '../application/template-methods.ts'
import { findClassSelectors, isInputClass } from '../schemas/input-validation.ts'
import { getAuthViewTemplates, getViewHttpMethods } from './library-views.ts'
import { resolveViewModel } from './model-names.ts'
import { getLifecycleCallees } from './models.ts'

export interface ViewRoute extends HandlerSpec {
  readonly method: string
}

const VIEW_METHOD_DEPENDENCIES = {
  dispatch: 'http_method_names test_func get_test_func has_permission handle_no_permission',
  has_permission: 'get_permission_required get_permission_object',
  get_permission_required: 'permission_required',
  handle_no_permission:
    'raise_exception login_url get_login_url redirect_field_name get_permission_denied_message',
  get: `get_queryset get_object get_context_data render_to_response get_redirect_url allow_empty get_allow_empty get_dated_items
    get_filterset_class get_filterset`,
  get_dated_items: `date_field get_date_field allow_future get_allow_future get_dated_queryset get_date_list make_object_list
    get_make_object_list year_format month_format day_format get_year get_month get_day`,
  get_filterset_class: 'filterset_class filterset_fields',
  get_filterset: 'get_filterset_kwargs get_queryset',
  get_table: 'table_class get_table_class get_table_data get_table_kwargs table_pagination',
  post: 'get_object get_form form_valid form_invalid get_redirect_url',
  get_redirect_url: 'url pattern_name permanent query_string',
  get_object: 'get_queryset slug_field get_slug_field slug_url_kwarg pk_url_kwarg',
  get_queryset: 'queryset model ordering get_ordering',
  get_context_data:
    'extra_context get_form get_table paginate_by get_paginate_by paginate_queryset context_object_name get_context_object_name',
  paginate_queryset: 'paginator_class get_paginator paginate_orphans page_kwarg',
  render_to_response: 'get_template_names response_class content_type',
  get_template_names: 'template_name',
  get_form: 'get_form_class get_form_kwargs',
  get_form_class: 'form_class authentication_form fields model',
  get_form_kwargs: 'initial get_initial prefix get_prefix',
  form_valid: `(write) get_success_url success_message get_success_message email_template_name subject_template_name
    html_email_template_name extra_email_context from_email token_generator`,
  form_invalid: 'render_to_response get_context_data',
  get_success_url: 'success_url next_page get_default_redirect_url (address)',
}
const TEMPLATE_NAME_SUFFIXES = {
  List: '_list',
  Detail: '_detail',
  Create: '_form',
  Update: '_form',
  Delete: '_confirm_delete',
  Filter: '_filter',
  ArchiveIndex: '_archive',
  YearArchive: '_archive_year',
  MonthArchive: '_archive_month',
  WeekArchive: '_archive_week',
  DayArchive: '_archive_day',
  TodayArchive: '_archive_day',
}

const GENERIC_VIEW_PATTERN = new RegExp(`(${Object.keys(TEMPLATE_NAME_SUFFIXES).join('|')})View$`)

const getBaseOrigins = (view: CodeSymbol): string[] =>
  getExternalBases(view).map(({ origin }) => origin.replace(/\(\)$/, ''))

export class ClassViewResolver {
  readonly #project: Project
  readonly #templateMethods: TemplateMethodResolver

  constructor(project: Project, builder: ModelBuilder) {
    this.#project = project
    this.#templateMethods = new TemplateMethodResolver(VIEW_METHOD_DEPENDENCIES, builder, (name, view) =>
      this.#resolveImplicitCallees(name, view),
    )
  }

  getRoutes(view: CodeSymbol): ViewRoute[] {
    const inheritedMethods = getBaseOrigins(view).flatMap(getViewHttpMethods)
    const isEditView = inheritedMethods.includes('post')
    const methods = filterAllowedMethods(
      view,
      HTTP_METHODS.filter(
        (method) => inheritedMethods.includes(method) || findMember(view, method).length > 0,
      ),
    )
    if (methods.length === 0) {
      const callees = this.#templateMethods.resolveCallees(view, [
        '__init__',
        '__call__',
        'setup',
        'dispatch',
        'get',
        'post',
      ])
      return [{ method: 'ANY', ...createHandlerSpec(view, ['dispatch', '__call__']), callees }]
    }
    // Include `delete` in the POST route, because `DeleteView.post` calls `delete` before Django 4.0.
    const isDeleteView = hasExternalBase(view, /\.DeleteView$/)
    return methods.map((method) => ({
      method,
      ...createHandlerSpec(view, [method]),
      callees: this.#templateMethods.resolveCallees(view, [
        '__init__',
        'as_view',
        'setup',
        'dispatch',
        method,
        ...(method === 'post' && isDeleteView ? ['delete'] : []),
      ]),
      requestTypes:
        isEditView && method !== 'get'
          ? [...findClassSelectors(view), ...findMember(view, 'fields')]
          : undefined,
    }))
  }

  #resolveImplicitCallees(name: string, view: CodeSymbol): Callees {
    if (name !== '(write)' && name !== '(address)' && !name.endsWith('template_name')) return undefined
    const origins = getBaseOrigins(view)
    const defaultTemplate = origins.map((origin) => getAuthViewTemplates(origin).get(name)).find(Boolean)
    if (defaultTemplate) return findTemplatesByName(this.#project, defaultTemplate)
    if (name.endsWith('_template_name')) return undefined
    const kind = origins.map((origin) => GENERIC_VIEW_PATTERN.exec(origin)?.[1]).find(Boolean)
    const model = kind ? resolveViewModel(view) : undefined
    if (!model) return undefined
    if (name === '(address)')
      return kind === 'Delete' || getClassAttribute(view, 'success_url')
        ? undefined
        : findMember(model, 'get_absolute_url')
    if (name === '(write)')
      return getLifecycleCallees(this.#project, model, kind === 'Delete' ? 'delete' : 'save')
    const suffix =
      getClassAttribute(view, 'template_name_suffix')?.evaluateString() ??
      TEMPLATE_NAME_SUFFIXES[kind as keyof typeof TEMPLATE_NAME_SUFFIXES]
    return findTemplatesByName(this.#project, `${model.name.toLowerCase()}${suffix}.html`)
  }
}

/** Returns the routes of the third-party view `origin`, configured by the arguments of `asViewCall`. */
export function getLibraryViewRoutes(project: Project, origin: string, asViewCall?: ExprNode): ViewRoute[] {
  const methods = getViewHttpMethods(origin)
  const templates = getAuthViewTemplates(origin)
  for (const [name, value] of asViewCall?.namedArgs ?? [])
    if (name.endsWith('template_name')) templates.set(name, value.evaluateString() ?? '')
  return (methods.length > 0 ? methods : ['ANY']).map((method) => ({
    method,
    handler: undefined,
    callees: [...templates]
      .filter(([name]) => method !== 'get' || name === 'template_name')
      .map(([, file]) => findTemplatesByName(project, file)),
  }))
}

/**
 * Returns `viewRoute` with additional `requestTypes`: the form and serializer classes that are passed to
 * `asViewCall`.
 */
export function addAsViewInputs(viewRoute: ViewRoute, asViewCall: ExprNode | undefined): ViewRoute {
  const inputClasses = [...(asViewCall?.namedArgs.values() ?? [])]
    .flatMap((value) => value.findClasses())
    .filter(isInputClass)
  if (inputClasses.length === 0 || /^(?:get|delete)$/.test(viewRoute.method)) return viewRoute
  return { ...viewRoute, requestTypes: [...(viewRoute.requestTypes ?? []), ...inputClasses] }
}

export function filterAllowedMethods(view: CodeSymbol, methods: readonly string[]): readonly string[] {
  const names = evaluateStringList(getClassAttribute(view, 'http_method_names'))
  return names.length > 0 ? methods.filter((method) => names.includes(method)) : methods
}

export function findTemplatesByName({ program }: Project, name: string): Callees {
  return program.snapshot.files
    .filter((path) => `/${path}`.endsWith(`/${name}`))
    .map((path) => program.getFile(path)?.module)
}
