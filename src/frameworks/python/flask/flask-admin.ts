// Plugin for Flask-Admin: the pages of a model view, and the methods that a view exposes.
// https://flask-admin.readthedocs.io/en/stable/api/mod_model/
import {
  findAllMembers,
  hasExternalBase,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
} from '../../api/index.ts'
import { evaluateStringList, findConstructorCalls, findMembersByName } from '../application/expressions.ts'
import { evaluatePath } from '../application/settings.ts'
import { createHandlerSpec } from '../application/template-methods.ts'
import { getFlaskApplications } from './flask.ts'

const ADMIN_ORIGIN_PATTERN = /^flask_admin\b.*\.Admin$/
const PER_REQUEST_METHODS = ['__init__', 'is_accessible', 'inaccessible_callback', '_handle_view', 'render']
/** The pages of a model view. `memberPattern` matches the names of the view members that the page uses. */
const MODEL_VIEW_PAGES: readonly (readonly [view: string, path: string, memberPattern: RegExp])[] = [
  ['index_view', '/', /^(?:column_|can_|get_(?:list|query|count_query)|page_size|list_|action)/],
  ['create_view', '/new/', /form|^(?:can_create|create_|(?:on|after)_model_change)/],
  ['edit_view', '/edit/', /form|^(?:can_edit|edit_|update_model|get_one|(?:on|after)_model_change)/],
  ['delete_view', '/delete/', /^(?:can_delete|delete_|get_one|(?:on|after)_model_delete)/],
]

export const flaskAdminPlugin: FrameworkPlugin = {
  name: 'Flask-Admin',
  language: 'python',
  enabledByImports: ['flask_admin'],
  collectEntries(project, builder) {
    for (const callSite of project.findCalls('add_view').flatMap((call) => call.expandBindings())) {
      const [admin] = findConstructorCalls(callSite.receiver, ADMIN_ORIGIN_PATTERN)
      const [constructorCall] = callSite.getArgument(0, 'view')?.findDefinitions() ?? []
      const [view] = constructorCall?.callee.findClasses() ?? []
      if (!constructorCall || !view || !hasExternalBase(view, 'flask_admin')) continue
      const isModelView = hasExternalBase(view, /ModelView$/)
      const name =
        constructorCall.getArgument('url', 'endpoint')?.evaluateString() ??
        (isModelView ? constructorCall.getArgument(0, 'model') : view)?.name.toLowerCase()
      const basePath = admin?.getArgument('url') ? evaluatePath(project, admin.getArgument('url')) : '/admin'
      const prefix = name?.startsWith('/') ? name : `${basePath}/${name}`
      for (const parent of getFlaskApplications(project).findNearestRouters(callSite))
        builder.addMount({ parent, child: constructorCall, prefix, site: callSite })
      declarePages(builder, constructorCall, view, isModelView)
    }
  },
}

function declarePages(
  builder: ModelBuilder,
  constructorCall: ExprNode,
  view: CodeSymbol,
  isModelView: boolean,
): void {
  const members = findAllMembers(view)
  const perRequestMethods = findMembersByName(view, PER_REQUEST_METHODS)
  const route = { router: constructorCall, site: constructorCall, hasTrailingSlash: true }
  const exposedMethods = members.filter((member) => member.findDecorator('expose'))
  for (const handler of exposedMethods) {
    const decorator = handler.findDecorator('expose')!
    const path = decorator.getArgument(0, 'url')?.evaluateString() ?? '/'
    const methods = evaluateStringList(decorator.getArgument(1, 'methods'))
    for (const method of methods.length > 0 ? methods : ['get'])
      builder.addRoute({
        ...route,
        ...createHandlerSpec(view, [handler.name]),
        method,
        path,
        callees: perRequestMethods,
      })
  }
  for (const [page, path, memberPattern] of isModelView ? MODEL_VIEW_PAGES : []) {
    if (exposedMethods.some(({ name }) => name === page)) continue
    const pageMembers = members.filter(
      (member) =>
        (memberPattern.test(member.name) && (page === 'index_view' || !member.name.startsWith('column_'))) ||
        (page === 'index_view' && member.findDecorator('action')),
    )
    builder.addRoute({
      ...route,
      ...createHandlerSpec(view, [page]),
      method: 'ANY',
      path,
      callees: [perRequestMethods, pageMembers, constructorCall.callee],
    })
  }
}
