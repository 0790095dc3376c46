// Plugin for Django URLconfs. Each URLconf is a router. A URLconf that is never included is mounted on the
// project's root router. https://docs.djangoproject.com/en/stable/topics/http/urls/
import {
  findAllMembers,
  findDirectDefinitions,
  getLinearization,
  hasExternalBase,
  MAX_URL_PATTERN_DEPTH,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type Router,
  type SourceFile,
} from '../../api/index.ts'
import { createNameReference, evaluateStringList } from '../application/expressions.ts'
import { evaluatePath, resolveDottedPaths } from '../application/settings.ts'
import { resolveViews, type ResolvedView } from '../http/views.ts'
import { getAdminRouterId } from './admin.ts'
import { findConfiguredSerializer } from './auth-serializers.ts'
import {
  addAsViewInputs,
  ClassViewResolver,
  findTemplatesByName,
  getLibraryViewRoutes,
  type ViewRoute,
} from './class-views.ts'
import { AUTH_VIEWS } from './library-views.ts'
import { getProjectRouterId } from './project.ts'
import { convertRegexToPath, RestRouterReader } from './rest-routers.ts'
import { isRestView, RestViewResolver } from './rest-views.ts'

const URL_FUNCTION_PATTERN = /^(?:path|re_path|url)$/
const HTTP_METHOD_BY_DECORATOR: Readonly<Record<string, string>> = {
  require_GET: 'GET',
  require_safe: 'GET',
  require_POST: 'POST',
  api_view: 'GET',
}
const AUTH_URLS_MODULE = 'django.contrib.auth.urls'
const PREFETCH_PATH_PATTERNS = [/\bviews\b.*\.py$/, /\b(?:models|signals)\b.*\.py$/]

export const djangoUrlsPlugin: FrameworkPlugin = {
  name: 'Django URLs',
  language: 'python',
  enabledByImports: ['django', 'rest_framework'],
  collectEntries(project, builder) {
    // Prefetch the view and model files in one batch. Otherwise, each file would be loaded separately on first
    // reference.
    const { snapshot } = project.program
    for (const pathPattern of PREFETCH_PATH_PATTERNS)
      snapshot.prefetchFacts(snapshot.files.filter((path) => pathPattern.test(path)))
    const reader = new UrlConfReader(project, builder)
    const urlConfs = project
      .findCandidateFiles('urlpatterns')
      .filter(({ module }) => module.getChildrenByName('urlpatterns').length > 0)
    for (const file of urlConfs)
      reader.readPatterns(createNameReference(file, 'urlpatterns'), { router: file.module, prefix: '' }, 0)
    for (const file of project
      .findCandidateFiles('websocket_urlpatterns')
      .filter(({ module }) => module.getChildrenByName('websocket_urlpatterns').length > 0)) {
      reader.readPatterns(
        createNameReference(file, 'websocket_urlpatterns'),
        { router: 'channels', prefix: '' },
        0,
      )
    }
    for (const file of urlConfs.filter((urlConf) => !reader.includedFiles.has(urlConf))) {
      builder.addMount({ parent: getProjectRouterId(file), child: file.module })
      for (const name of ['handler400', 'handler403', 'handler404', 'handler500'].filter(
        (key) => file.module.getChildrenByName(key).length > 0,
      )) {
        const handlerReference = createNameReference(file, name)
        for (const handler of [
          ...resolveViews(handlerReference).map(({ symbol }) => symbol),
          ...resolveDottedPaths(project, handlerReference),
        ]) {
          builder.addEntry({ kind: 'http', trigger: `error page ${name.slice(-3)}`, handler })
        }
      }
    }
    for (const callSite of project.findCalls(
      ['path', 're_path', 'url'],
      project.findCandidateFiles('get_urls', 'admin_view'),
    )) {
      if (callSite.owner.name === 'get_urls')
        reader.readPatterns(callSite, { router: callSite.owner, prefix: '' }, 0)
    }
    reader.declareIndirectRoutes(urlConfs)
    reader.declareUnroutedViews()
    reader.linkCalledViews()
  },
}

interface MountPoint {
  readonly router: Router
  readonly prefix: string
  readonly site?: ExprNode
}

class UrlConfReader {
  readonly includedFiles = new Set<SourceFile>()
  readonly #project: Project
  readonly #builder: ModelBuilder
  readonly #classViewResolver: ClassViewResolver
  readonly #restViewResolver: RestViewResolver
  readonly #routerReader: RestRouterReader
  readonly #routedViews = new Set<CodeSymbol>()
  readonly #activeItems = new Set<ExprNode['expr']>()
  /**
   * The URL rules that a function builds from run-time values. Each rule is recorded after one failed resolution
   * and is not retried.
   */
  readonly #unresolvedRules = new Set<ExprNode['expr']>()

  constructor(project: Project, builder: ModelBuilder) {
    this.#project = project
    this.#builder = builder
    this.#classViewResolver = new ClassViewResolver(project, builder)
    this.#restViewResolver = new RestViewResolver(project, builder)
    this.#routerReader = new RestRouterReader(project, builder, this.#restViewResolver)
  }

  /**
   * Reads the URL rules in `patterns`. Accepts any valid argument of `include`: a list of rules, a module, a
   * module name or a router's `urls`.
   */
  readPatterns(patterns: ExprNode, mountPoint: MountPoint, depth: number): void {
    if (depth > MAX_URL_PATTERN_DEPTH) return
    // Do not expand a router's `urls` into items, because a first-party router may override `urls` to extend the
    // inherited value.
    const isRouter = patterns.name === 'urls' && this.#routerReader.readRouters(patterns.receiver).length > 0
    for (const item of isRouter ? [patterns] : patterns.evaluateItems()) {
      if (this.#activeItems.has(item.expr)) continue
      this.#activeItems.add(item.expr)
      this.#readItem(item, mountPoint, depth + 1)
      this.#activeItems.delete(item.expr)
    }
  }

  #readItem(item: ExprNode, mountPoint: MountPoint, depth: number): void {
    const isCall = item.expr.kind === 'call'
    if (isCall && URL_FUNCTION_PATTERN.test(item.name)) {
      if (this.#unresolvedRules.has(item.expr)) return
      const readResults = item.expandBindings().map((rule) => this.#readRule(rule, mountPoint, depth))
      if (!readResults.includes(true) && item.owner.kind === 'function') this.#unresolvedRules.add(item.expr)
    } else if (isCall && item.name === 'include') {
      const argument = item.getArgument(0)
      const [firstItem, secondItem] = argument?.expr.kind === 'list' ? argument.evaluateItems() : []
      const patterns = secondItem?.expr.kind === 'string' ? firstItem : argument
      if (patterns) this.readPatterns(patterns, mountPoint, depth)
    } else if (!this.#mountIncludedRouters(item, mountPoint)) {
      const definitions = findDirectDefinitions(item)
      const parts =
        item.expr.kind === 'concat' ? item.expr.parts.map((part) => item.createChild(part)) : item.args
      for (const nestedPatterns of definitions.length > 0 ? definitions : parts)
        this.readPatterns(nestedPatterns, mountPoint, depth)
    }
  }

  #mountIncludedRouters(item: ExprNode, { router: parent, prefix, site }: MountPoint): boolean {
    const names = item.expr.kind === 'string' || item.expr.kind === 'concat' ? item.evaluateStrings() : []
    const modules = item
      .evaluateValues()
      .flatMap((value) => (value.kind === 'module' && value.module.kind === 'file' ? value.module.file : []))
    const files = [
      ...names.map((name) => this.#project.resolveImport(name, item.owner.file)),
      ...modules.map((path) => this.#project.program.getFile(path)),
    ]
    const children: Router[] = files.flatMap((file) => file?.module ?? [])
    for (const file of files) if (file) this.includedFiles.add(file)
    if (item.name === 'urls' && item.receiver && children.length === 0) {
      const routers = this.#routerReader.readRouters(item.receiver)
      children.push(
        ...(routers.length > 0
          ? routers
          : item.receiver.name.endsWith('site')
            ? [getAdminRouterId(item.owner.file)]
            : [item.receiver]),
      )
    }
    if (names.includes(AUTH_URLS_MODULE)) children.push(this.#declareAuthRoutes(item))
    for (const child of children) this.#builder.addMount({ parent, child, prefix, site })
    return children.length > 0
  }

  #declareAuthRoutes(router: ExprNode): Router {
    for (const [view, [path]] of Object.entries(AUTH_VIEWS)) {
      for (const viewRoute of getLibraryViewRoutes(this.#project, `django.contrib.auth.views.${view}`))
        this.#builder.addRoute({ ...viewRoute, router, path, site: router, title: view })
    }
    return router
  }

  /** Declares the routes of the rule at `callSite`. Returns `false` if its view is unresolved. */
  #readRule(callSite: ExprNode, mountPoint: MountPoint, depth: number): boolean {
    const rulePath = evaluatePath(this.#project, callSite.getArgument(0, 'route', 'regex'))
    const path = (
      mountPoint.prefix + (callSite.name === 'path' ? rulePath : convertRegexToPath(rulePath))
    ).replace(/\/{2,}/g, '/')
    const viewArgument = callSite.getArgument(1, 'view')
    if (!viewArgument) return false
    const isIncluded =
      viewArgument.name === 'include' || viewArgument.name === 'urls' || viewArgument.expr.kind === 'list'
    if (isIncluded) {
      this.#readItem(
        viewArgument.expr.kind === 'list' ? (viewArgument.evaluateItems()[0] ?? viewArgument) : viewArgument,
        { ...mountPoint, prefix: path, site: callSite },
        depth,
      )
      return true
    }
    const views = [
      ...resolveViews(viewArgument),
      ...resolveDottedPaths(this.#project, viewArgument).map((symbol) => ({ symbol })),
    ]
    const route = { router: mountPoint.router, path, site: callSite, hasTrailingSlash: true }
    const asViewCall = viewArgument.findNodes('call').find(({ name }) => name === 'as_view')
    const templates = [...(asViewCall?.namedArgs ?? [])].map(([name, value]) =>
      name.endsWith('template_name')
        ? findTemplatesByName(this.#project, value.evaluateString() ?? '')
        : undefined,
    )
    const extraCallees = [callSite.getArgument(2, 'kwargs'), templates]
    for (const view of views) {
      for (const viewRoute of this.#getViewRoutes(view, viewArgument))
        this.#builder.addRoute({
          ...addAsViewInputs(viewRoute, asViewCall),
          ...route,
          callees: [viewArgument, extraCallees, viewRoute.callees],
        })
    }
    if (views.length > 0) return true
    // The view is not first-party: look for a third-party view, whose arguments may reference first-party code.
    const externalView = (
      asViewCall?.receiver ? [asViewCall.receiver] : [viewArgument.callee, ...viewArgument.args]
    )
      .flatMap((node) => node.findExternalValues())
      .find(({ origin }) => /^\w+\.[^)]*$/.test(origin))
    if (!externalView) return false
    const serializer = asViewCall?.receiver && findConfiguredSerializer(this.#project, asViewCall.receiver)
    for (const viewRoute of getLibraryViewRoutes(this.#project, externalView.origin, asViewCall))
      this.#builder.addRoute({
        ...addAsViewInputs(viewRoute, asViewCall),
        ...route,
        callees: [viewArgument, callSite.getArgument(2, 'kwargs'), serializer, viewRoute.callees],
      })
    return true
  }

  #getViewRoutes({ symbol, asViewCall }: ResolvedView, viewArgument?: ExprNode): ViewRoute[] {
    this.#routedViews.add(symbol)
    if (asViewCall?.name === 'as_asgi') {
      // Channels dispatches to a consumer method by message type, so any member may run.
      return [{ method: 'WS', handler: symbol, receiverClass: symbol, callees: findAllMembers(symbol) }]
    }
    if (symbol.isClass) {
      if (!isRestView(symbol)) return this.#classViewResolver.getRoutes(symbol)
      const actions = [...(asViewCall?.getArgument(0, 'actions')?.evaluateFields() ?? [])].map(
        ([method, action]) => [method, action.evaluateString() ?? ''] as const,
      )
      return actions.length > 0
        ? this.#restViewResolver.getActionRoutes(symbol, actions, asViewCall)
        : this.#restViewResolver.getRoutes(symbol)
    }
    const methodDecorator = [...symbol.decorators, ...(viewArgument?.findNodes('call') ?? [])].find(
      ({ name, args }) =>
        name in HTTP_METHOD_BY_DECORATOR ||
        (name === 'require_http_methods' && evaluateStringList(args[0]).length > 0),
    )
    const allowedMethods = evaluateStringList(
      methodDecorator?.getArgument(0, 'http_method_names', 'request_method_list'),
    )
    const callees =
      methodDecorator?.name === 'api_view' ? this.#restViewResolver.getDefaultPolicies(symbol) : undefined
    return (
      allowedMethods.length > 0
        ? allowedMethods
        : [HTTP_METHOD_BY_DECORATOR[methodDecorator?.name ?? ''] ?? 'ANY']
    ).map((method) => ({
      method,
      handler: symbol,
      callees,
    }))
  }

  /** Links direct view calls such as `Other.as_view()(request)`, which forward a request without a URL rule. */
  linkCalledViews(): void {
    for (const asViewCall of this.#project.findCalls('as_view').filter(({ parentCall }) => parentCall)) {
      for (const { handler, callees, receiverClass: selfClass } of resolveViews(asViewCall).flatMap((view) =>
        this.#getViewRoutes(view),
      ))
        this.#builder.addEdge(asViewCall.owner, [handler, callees], { receiverClass: selfClass })
    }
  }

  /**
   * Declares routes for views whose URL rule is built by a first-party function or router. Searches `urlConfs`
   * for the calls that pass such views.
   */
  declareIndirectRoutes(urlConfs: readonly SourceFile[]): void {
    for (const asViewCall of this.#project.findCalls('as_view', urlConfs)) {
      const callSite = asViewCall.parent
      if (callSite?.expr.kind !== 'call' || callSite.callee.findDeclarations().length === 0) continue
      const [router] = this.#routerReader.readRouters(callSite.receiver)
      const firstArgument = callSite.getArgument(0)?.expr
      for (const view of resolveViews(asViewCall).filter(({ symbol }) => !this.#routedViews.has(symbol))) {
        const path =
          firstArgument?.kind === 'string' ? convertRegexToPath(firstArgument.text) : `{${view.symbol.name}}`
        const route = { router: router ?? callSite.owner.file.module, path, site: callSite }
        for (const viewRoute of this.#getViewRoutes(view))
          this.#builder.addRoute({ ...viewRoute, ...route, callees: [asViewCall, viewRoute.callees] })
      }
    }
  }

  /**
   * If some rules are built at run time, declares a route with a placeholder path for each view that no rule
   * references.
   */
  declareUnroutedViews(): void {
    if (this.#unresolvedRules.size === 0) return
    const classes = this.#project
      .findLanguageFiles((path) => /\bviews(?:\/|\.py$)/.test(path))
      .flatMap(({ module }) => module.children)
    const views = classes.filter(
      (symbol) => symbol.isClass && hasExternalBase(symbol, /^django\.views\b.*View$/),
    )
    const bases = new Set(views.flatMap((view) => getLinearization(view).slice(1)))
    for (const symbol of views) {
      if (this.#routedViews.has(symbol) || (bases.has(symbol) && symbol.decorators.length === 0)) continue
      for (const viewRoute of this.#getViewRoutes({ symbol })) {
        this.#builder.addRoute({
          ...viewRoute,
          router: getProjectRouterId(symbol.file),
          path: `{${symbol.name}}`,
        })
      }
    }
  }
}
