// Plugin for Flask and Quart: routes, blueprints, class-based views and request hooks.
// https://flask.palletsprojects.com/en/stable/blueprints/
// https://flask.palletsprojects.com/en/stable/views/
import {
  findAllMembers,
  findMember,
  HTTP_METHODS,
  memoize,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type RouteInfo,
  type Router,
} from '../../api/index.ts'
import { ApplicationRegistry, declareStartupEntry } from '../application/applications.ts'
import {
  evaluateStringList,
  findConstructorCalls,
  findMembersByName,
  getClassAttribute,
  splitOnWhitespace,
} from '../application/expressions.ts'
import { evaluatePath, findApplicationSettings } from '../application/settings.ts'
import { createHandlerSpec } from '../application/template-methods.ts'
import { linkFirstPartyExceptionHandler } from '../http/exception-handlers.ts'
import { resolveViews } from '../http/views.ts'

const APPLICATION_ORIGIN_PATTERN = /^(?:flask|quart|apiflask)\b.*\.(?:Flask|Quart|APIFlask)$/
export const BLUEPRINT_ORIGIN_PATTERN = /^(?:flask|quart|apiflask)\w*\b.*Blueprint$/
const ROUTER_HOOKS =
  splitOnWhitespace(`before_request after_request teardown_request teardown_appcontext before_first_request errorhandler
  register_error_handler context_processor url_value_preprocessor url_defaults`)
/**
 * The names of application-wide hooks: the `app` hooks of a blueprint, and the hooks of Flask-Login and
 * Flask-Babel.
 */
const APPLICATION_HOOKS =
  splitOnWhitespace(`before_app_request after_app_request teardown_app_request before_app_first_request app_errorhandler
  app_context_processor app_url_value_preprocessor app_url_defaults user_loader request_loader unauthorized_handler localeselector`)
const VIEW_DISPATCH_MEMBERS = splitOnWhitespace(
  'dispatch_request __init__ decorators method_decorators as_view',
)

export const getFlaskApplications = memoize(
  (project: Project) =>
    new ApplicationRegistry(project, ['Flask', 'Quart', 'APIFlask'], APPLICATION_ORIGIN_PATTERN),
)

/** Resolves `node` to blueprints or applications. */
export function resolveFlaskRouters(project: Project, node: ExprNode | undefined): Router[] {
  const blueprints = findConstructorCalls(node, BLUEPRINT_ORIGIN_PATTERN)
  return blueprints.length > 0 ? blueprints : getFlaskApplications(project).resolveRouters(node)
}

export const flaskPlugin: FrameworkPlugin = {
  name: 'Flask',
  language: 'python',
  enabledByImports: ['flask', 'quart', 'apiflask'],
  librarySummary: { contextProxyOrigins: /\.(?:current_(?!app)\w+|g)$/ },
  collectEntries(project, builder) {
    for (const constructorCall of getFlaskApplications(project).constructorCalls)
      declareStartupEntry(
        builder,
        constructorCall,
        findApplicationSettings(project, constructorCall.owner.file),
      )
    for (const { symbol } of project.findDecoratedSymbols('shell_context_processor'))
      builder.addEntry({ kind: 'cli', trigger: 'flask shell', handler: symbol })
    for (const { symbol, decorator } of project.findDecoratedSymbols(['route', ...HTTP_METHODS])) {
      const routers = resolveFlaskRouters(project, decorator.receiver)
      if (routers.length > 0) builder.addRegistrationSite(decorator.receiver!)
      const path = evaluatePath(project, decorator.getArgument(0, 'rule'))
      for (const router of routers) declareView(builder, { router, path, site: decorator }, symbol)
    }
    for (const callSite of project.findCalls('add_url_rule').flatMap((call) => call.expandBindings()))
      addRule(project, builder, callSite)
    mountBlueprints(project, builder)
    declareHooks(project, builder)
  },
}

interface UrlRule {
  readonly router: Router
  readonly path: string
  readonly site: ExprNode
  readonly callees?: Callees
}

function addRule(project: Project, builder: ModelBuilder, callSite: ExprNode): void {
  const view = callSite.getArgument(2, 'view_func')
  const routers = resolveFlaskRouters(project, callSite.receiver)
  const path = evaluatePath(project, callSite.getArgument(0, 'rule'))
  for (const { symbol, asViewCall } of resolveViews(view)) {
    for (const router of routers.length > 0
      ? routers
      : getFlaskApplications(project).findNearestRouters(callSite)) {
      declareView(builder, { router, path, site: callSite, callees: [view, asViewCall] }, symbol)
    }
  }
}

/**
 * Declares one route for each HTTP method of `view`. A view function handles the HTTP methods that `rule` lists.
 * A view class handles only the HTTP methods that the class implements.
 */
export function declareView(builder: ModelBuilder, rule: UrlRule, view: CodeSymbol): void {
  const { site } = rule
  const ruleMethods = HTTP_METHODS.includes(site.name)
    ? [site.name]
    : evaluateStringList(site.getArgument('methods')).map((method) => method.toLowerCase())
  if (!view.isClass) {
    for (const method of ruleMethods.length > 0 ? ruleMethods : ['get'])
      builder.addRoute({ ...rule, method, hasTrailingSlash: true, handler: view })
    return
  }
  const implementedMethods = HTTP_METHODS.filter((method) => findMember(view, method).length > 0)
  const classMethods = evaluateStringList(getClassAttribute(view, 'methods'))
  const methods = [ruleMethods, classMethods, implementedMethods, ['get']].find(
    (candidates) => candidates.length > 0,
  )!
  for (const method of methods.map((methodName) => methodName.toLowerCase())) {
    if (implementedMethods.length > 0 && !implementedMethods.includes(method)) continue
    const callees = [rule.callees, findMembersByName(view, VIEW_DISPATCH_MEMBERS)]
    builder.addRoute({
      ...rule,
      method,
      hasTrailingSlash: true,
      ...createHandlerSpec(view, [method, 'dispatch_request']),
      callees,
    })
  }
}

/** Mounts each blueprint. A `url_prefix` passed to `register_blueprint` overrides the blueprint's own `url_prefix`. */
function mountBlueprints(project: Project, builder: ModelBuilder): void {
  const applications = getFlaskApplications(project)
  const mountedBlueprints = new Set<ExprNode['expr']>()
  for (const callSite of project.findCalls('register_blueprint').flatMap((call) => call.expandBindings())) {
    const blueprint = callSite.getArgument(0, 'blueprint')
    const parents = resolveFlaskRouters(project, callSite.receiver)
    for (const child of findConstructorCalls(blueprint, BLUEPRINT_ORIGIN_PATTERN)) {
      const prefix = evaluatePath(
        project,
        callSite.getArgument('url_prefix') ?? child.getArgument('url_prefix'),
      )
      for (const parent of parents.length > 0 ? parents : applications.findNearestRouters(callSite))
        builder.addMount({ parent, child, prefix, site: callSite })
      builder.addRegistrationSite(blueprint!)
      mountedBlueprints.add(child.expr)
    }
  }
  for (const child of project
    .findCalls(['Blueprint', 'APIBlueprint'])
    .filter(({ expr }) => !mountedBlueprints.has(expr))) {
    const prefix = evaluatePath(project, child.getArgument('url_prefix'))
    for (const parent of applications.findNearestRouters(child))
      builder.addMount({ parent, child, prefix, site: child })
  }
}

function declareHooks(project: Project, builder: ModelBuilder): void {
  const applications = getFlaskApplications(project)
  for (const hookReference of project.findReferences([...ROUTER_HOOKS, ...APPLICATION_HOOKS])) {
    const callSite = hookReference.parentCall ?? hookReference
    const callees = hookReference.role === 'decorator' ? hookReference.owner : callSite.args.at(-1)
    if (!callees || !hookReference.receiver) continue
    const routers = ROUTER_HOOKS.includes(hookReference.name)
      ? resolveFlaskRouters(project, hookReference.receiver)
      : applications.findNearestRouters(hookReference)
    if (routers.length > 0 && linkFirstPartyExceptionHandler(builder, callSite, callees)) continue
    for (const router of routers) builder.addMiddleware({ router, callees, site: callSite })
    if (routers.length > 0) builder.addRegistrationSite(hookReference.receiver)
  }
  for (const { parentMemberAccess } of project.findReferences(
    'converters',
    project.findCandidateFiles('url_map', 'converters'),
  )) {
    const callees = parentMemberAccess?.assignedValue?.findClasses().flatMap(findAllMembers)
    const matchesRoute = ({ path }: RouteInfo): boolean => path.includes(`<${parentMemberAccess!.name}`)
    for (const router of callees ? applications.findNearestRouters(parentMemberAccess!) : [])
      builder.addMiddleware({ router, callees, matchesRoute })
  }
  for (const callSite of project.findCalls(
    ['Babel', 'init_app'],
    project.findCandidateFiles('locale_selector'),
  )) {
    const callees = [callSite.getArgument('locale_selector'), callSite.getArgument('timezone_selector')]
    for (const router of callees[0] ? applications.findNearestRouters(callSite) : [])
      builder.addMiddleware({ router, callees })
  }
  for (const callSite of project.findReferences('wsgi_app')) {
    for (const router of callSite.assignedValue ? applications.resolveRouters(callSite.receiver) : [])
      builder.addMiddleware({ router, callees: callSite.assignedValue, site: callSite })
  }
}
