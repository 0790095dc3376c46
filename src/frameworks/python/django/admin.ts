// Plugin for the pages that Django's admin generates for each registered model. Links each page to the
// `ModelAdmin` members that the page uses. https://docs.djangoproject.com/en/stable/ref/contrib/admin/
import {
  findMember,
  hasExternalBase,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { findMembersByName, getClassAttribute } from '../application/expressions.ts'
import { createHandlerSpec, TemplateMethodResolver } from '../application/template-methods.ts'
import { resolveViewModel } from './model-names.ts'
import { getMetaOptions, getOptionModel, VERBOSE_NAME_OPTIONS } from './model-options.ts'
import { getLifecycleCallees } from './models.ts'
import { getProjectRouterId } from './project.ts'

const ADMIN_METHOD_DEPENDENCIES = {
  changelist_view: `get_queryset get_list_display list_display_links list_filter get_list_filter list_editable list_per_page list_select_related
    search_fields get_search_results ordering get_ordering date_hierarchy get_actions change_list_template has_view_permission
    has_change_permission has_add_permission has_delete_permission lookup_allowed delete_queryset`,
  get_list_display: 'list_display',
  get_actions: 'actions',
  add_view:
    'changeform_view has_add_permission response_add add_form add_fieldsets get_changeform_initial_data',
  change_view: 'changeform_view get_object has_change_permission has_view_permission response_change',
  changeform_view: `get_form get_fieldsets get_readonly_fields inlines get_inlines get_inline_instances save_form save_model save_related
    save_formset prepopulated_fields change_form_template render_change_form`,
  get_form: `form formfield_overrides formfield_for_dbfield formfield_for_foreignkey formfield_for_manytomany formfield_for_choice_field
    exclude raw_id_fields autocomplete_fields filter_horizontal filter_vertical`,
  get_fieldsets: 'fieldsets fields get_fields',
  get_readonly_fields: 'readonly_fields',
  delete_view: 'get_object has_delete_permission get_deleted_objects delete_model response_delete',
  get_object: 'get_queryset',
}
const ADMIN_PAGES = [
  ['changelist_view', '', ['list_display', 'actions'], undefined],
  ['add_view', 'add/', ['readonly_fields'], 'save'],
  ['change_view', '<path:object_id>/change/', ['readonly_fields'], 'save'],
  ['delete_view', '<path:object_id>/delete/', [], 'delete'],
] as const

export const getAdminRouterId = (file: SourceFile): string => `${getProjectRouterId(file)} admin`

export const djangoAdminPlugin: FrameworkPlugin = {
  name: 'Django admin',
  language: 'python',
  enabledByImports: ['django'],
  collectEntries(project, builder) {
    const templateMethods = new TemplateMethodResolver(ADMIN_METHOD_DEPENDENCIES, builder)
    const files = project.findLanguageFiles((path) => /admin/.test(path))
    for (const siteClass of files.flatMap(({ module }) => module.children)) {
      if (!siteClass.isClass || !hasExternalBase(siteClass, /\.AdminSite$/)) continue
      builder.addMiddleware({ router: getAdminRouterId(siteClass.file), callees: siteClass })
      for (const child of findMember(siteClass, 'get_urls'))
        builder.addMount({ parent: getAdminRouterId(siteClass.file), child })
    }
    for (const callSite of project.findCalls('register', files).flatMap((call) => call.expandBindings())) {
      if (
        !/admin|site/i.test(callSite.receiver?.name ?? '') &&
        !callSite.callee.hasExternalOrigin('django.contrib.admin')
      )
        continue
      const isDecorator = callSite.role === 'decorator'
      const [adminClass] = isDecorator
        ? [callSite.owner]
        : (callSite.getArgument(1, 'admin_class')?.findClasses() ?? [])
      const models = isDecorator ? callSite.args : (callSite.getArgument(0)?.evaluateItems() ?? [])
      for (const model of models)
        declarePages(project, builder, templateMethods, { site: callSite, model, admin: adminClass })
    }
  },
}

interface AdminRegistration {
  readonly site: ExprNode
  readonly model: ExprNode
  readonly admin: CodeSymbol | undefined
}

function declarePages(
  project: Project,
  builder: ModelBuilder,
  templateMethods: TemplateMethodResolver,
  { site: callSite, model: modelNode, admin: adminClass }: AdminRegistration,
): void {
  const [model] = modelNode.findClasses()
  const appLabel = model
    ? /(\w+)\/models\b/.exec(model.file.path)?.[1]
    : /(\w+)\.models\b/.exec(modelNode.findExternalValues()[0]?.origin ?? '')?.[1]
  const pathPrefix = `${appLabel ?? '{app}'}/${(model?.name ?? modelNode.name).toLowerCase()}/`
  for (const child of adminClass ? findMember(adminClass, 'get_urls') : [])
    builder.addMount({ parent: getAdminRouterId(callSite.owner.file), child, prefix: pathPrefix })
  const inlines =
    (
      (adminClass && getClassAttribute(adminClass, 'inlines')) ??
      callSite.getArgument('inlines')
    )?.evaluateItems() ?? []
  const inlineModels = inlines.flatMap((inline) => inline.findClasses()).map(resolveViewModel)
  for (const [viewName, path, listAttributes, event] of ADMIN_PAGES) {
    const adminCallees: Callees = adminClass && [
      templateMethods.resolveCallees(adminClass, [viewName]),
      listAttributes.map((attributeName) => findListedMembers(adminClass, attributeName)),
    ]
    builder.addRoute({
      router: getAdminRouterId(callSite.owner.file),
      method: 'ANY',
      path: pathPrefix + path,
      site: callSite,
      ...(adminClass
        ? createHandlerSpec(adminClass, [viewName])
        : { handler: undefined, title: `${modelNode.name} admin` }),
      callees: [
        adminCallees,
        callSite.role === 'decorator' ? undefined : callSite.args,
        [...callSite.namedArgs].map(([name, value]) =>
          templateMethods.dependsOn(viewName, name) ? value : undefined,
        ),
        event && getLifecycleCallees(project, model, event),
        event === 'save'
          ? inlineModels.map((inlineModel) => getLifecycleCallees(project, inlineModel, event))
          : undefined,
        model && findMember(model, '__str__'),
        model && getVerboseNameOptions(model),
        event === 'save'
          ? inlineModels.map((inlineModel) => inlineModel && getVerboseNameOptions(inlineModel))
          : undefined,
      ],
      requestTypes: model && event === 'save' ? getInputSymbols(model, adminClass) : undefined,
    })
  }
}

const getVerboseNameOptions = (model: CodeSymbol): CodeSymbol[] =>
  getMetaOptions(model, VERBOSE_NAME_OPTIONS).filter(getOptionModel)

/**
 * Finds the members of `adminClass` that are named by strings in the attribute `attributeName`, as in
 * `list_display = ['total']`.
 */
function findListedMembers(adminClass: CodeSymbol, attributeName: string): CodeSymbol[] {
  return (
    getClassAttribute(adminClass, attributeName)
      ?.findNodes('string')
      .flatMap(({ expr }) => findMember(adminClass, expr.text)) ?? []
  )
}

/**
 * Returns the symbols that represent an admin form's input: the field lists of `adminClass`, or `model` if there
 * are no field lists.
 */
function getInputSymbols(model: CodeSymbol, adminClass: CodeSymbol | undefined): CodeSymbol[] {
  const fieldLists = adminClass ? findMembersByName(adminClass, ['fields', 'fieldsets', 'form']) : []
  return fieldLists.length > 0 ? fieldLists : [model]
}
