// The plugin interface, and the declarations with which a plugin describes how its framework invokes application
// code.
import type { EntryKind } from '../../contracts/report.ts'
import type { RuleProvider } from '../../graph/reference-rules.ts'
import type { PayloadRole, SymbolAlias } from '../../graph/synthetic-edges.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { LibrarySummaryProvider } from '../../semantic/model/library-summary.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { Project } from './project.ts'

export interface FrameworkPlugin extends RuleProvider, LibrarySummaryProvider {
  readonly name: string
  readonly language: 'js' | 'python' | 'java'
  /**
   * The plugin's hooks run only if a file imports one of these modules or a submodule. If this field is
   * undefined, no import is required.
   */
  readonly enabledByImports?: readonly string[]
  /** The plugin's hooks do not run if a file imports one of these modules. */
  readonly disabledByImports?: readonly string[]
  /**
   * Adds entries and edges to the model before traversal. The result is cached. An implementation should open
   * few files, because each opened file has to be parsed.
   */
  collectEntries?(project: Project, builder: ModelBuilder): void
  /**
   * Adds the incoming edges of `symbol`. Called when the traversal reaches `symbol`, if `symbol` is in the
   * plugin's language or in a non-code file. Every added edge must have `symbol` as its `callees` argument.
   */
  collectSymbolEdges?(
    symbol: CodeSymbol,
    builder: Pick<ModelBuilder, 'addEdge' | 'addLifecycleHook' | 'addPayloadEdge' | 'addAlias'>,
    project: Project,
  ): void
  /**
   * Whether `site` registers the referenced symbol without invoking that symbol. This hook is the on-demand form
   * of `ModelBuilder.addRegistrationSite`. `collectSymbolEdges` must add the edges to the referenced symbol.
   */
  readonly isRegistrationSite?: (site: ExprNode) => boolean
  /**
   * Returns the entries that have `symbol` as their handler. Implement this hook if there are too many entries
   * to collect in `collectEntries`.
   */
  getSymbolEntries?(symbol: CodeSymbol, project: Project): readonly SymbolEntry[]
  /**
   * Finds the users of `field` that `decorator` affects, if `decorator` does not affect all users. This hook is
   * called when only the decorators of `field` changed, so `decorator` may belong to the previous version of the
   * file.
   */
  findDecoratorConsumers?(
    field: CodeSymbol,
    decorator: ExprNode,
    project: Project,
  ): readonly DecoratorConsumer[]
  /**
   * Returns the classes or functions that the framework injects into the variable or field `symbol`. Called when
   * `symbol` is evaluated. This hook is the on-demand form of `ModelBuilder.addInjectedValues`.
   */
  getInjectedValues?(symbol: CodeSymbol, project: Project): readonly CodeSymbol[]
}

/**
 * The code that a framework invokes. A symbol is invoked directly. For an expression, every referenced symbol is
 * invoked. The expression also becomes a registration site, so the enclosing symbol does not count as a caller.
 */
export type Callees = ExprNode | CodeSymbol | undefined | readonly Callees[]

/**
 * The identity of a router. An expression is identified by its allocation site, so all aliases of one
 * `express.Router()` are the same router. A symbol or string is compared directly.
 */
export type Router = ExprNode | CodeSymbol | string

export interface HandlerSpec {
  /**
   * The handler function, and the default location of the entry. The class that encloses the handler is also a
   * callee of the entry.
   */
  readonly handler: ExprNode | CodeSymbol | undefined
  /** The other code that the entry invokes, such as guards, validators and serializers. */
  readonly callees?: Callees
  /**
   * The subset of `callees` that return early, such as a guard on a public route. A path through any function
   * that these symbols call is marked as guessed.
   */
  readonly shortCircuited?: readonly CodeSymbol[]
  /** The call or decorator that registers the handler. A change to its arguments is a change to the entry. */
  readonly site?: ExprNode
  /** The location to report for the entry. Defaults to `handler`. */
  readonly location?: ExprNode | CodeSymbol
  /**
   * The class of `this` at runtime. Set this field if `handler` or one of the `callees` may be an inherited
   * method.
   */
  readonly receiverClass?: CodeSymbol
  /** The title from API documentation. Defaults to the handler's doc comment, then to its name. */
  readonly title?: string
  /**
   * The classes of the request payload. Defaults to the handler's parameter types, as `responseTypes` defaults
   * to the handler's return type.
   */
  readonly requestTypes?: readonly CodeSymbol[]
  readonly responseTypes?: readonly CodeSymbol[]
}

export interface EntryDeclaration extends HandlerSpec {
  readonly kind: EntryKind
  readonly trigger: string
  /**
   * Identifies the entry across revisions in place of `trigger`. Set this field if `trigger` contains display
   * text that may change.
   */
  readonly identity?: string
  /**
   * Whether the entry is a fallback. A fallback entry is listed only if the change reaches no closer entry. If
   * `handler` is a module symbol, the entry also covers the files that the module imports.
   */
  readonly isFallback?: boolean
  /** Whether the entry is a page that a tester can open. */
  readonly isScreen?: boolean
  /**
   * The component that contains the UI control, if the entry is a control. The screens that render the component
   * are added to the entry's title.
   */
  readonly ownerComponent?: CodeSymbol
}

export interface DecoratorConsumer {
  readonly symbol: CodeSymbol
  readonly isGuessed?: boolean
}

export type SymbolEntry = Pick<EntryDeclaration, 'kind' | 'trigger' | 'isFallback'>

export interface RouteDeclaration extends HandlerSpec {
  readonly router: Router
  /** The HTTP method, case-insensitive. `ANY` if the route accepts every method. */
  readonly method: string
  /** The path relative to `router`. A trailing slash is preserved, unless the path is exactly `/`. */
  readonly path: string
  /** Whether the path `/` adds a trailing slash to the mount prefix, as in Flask and FastAPI. */
  readonly hasTrailingSlash?: boolean
  /** The kind of the route's entry. Defaults to `http`. A route of kind `ui` is a screen. */
  readonly kind?: EntryKind
  /** Formats the trigger from the full `path`. The default format is `METHOD /path`. */
  readonly formatTrigger?: (path: string) => string
}

export interface MountDeclaration {
  readonly parent: Router
  readonly child: Router
  readonly prefix?: string
  /** The code that runs for every route of `child`. */
  readonly callees?: Callees
  readonly site?: ExprNode
}

/** The route properties that `MiddlewareDeclaration.matchesRoute` receives. */
export interface RouteInfo {
  readonly method: string
  /** The path relative to the middleware's router. */
  readonly path: string
  readonly handler: CodeSymbol | undefined
  readonly receiverClass: CodeSymbol | undefined
}

export interface MiddlewareDeclaration {
  readonly router: Router
  readonly callees: Callees
  /**
   * Whether the middleware applies to `route`. Called for each route of `router`, including the routes of
   * mounted routers. If undefined, all routes match.
   */
  readonly matchesRoute?: (route: RouteInfo) => boolean
  /**
   * `later` restricts the middleware to the routes registered after `site`. `earlier` restricts an error handler
   * to the routes registered before `site`. Ignored if the registration order is unknown.
   */
  readonly order?: 'later' | 'earlier'
  readonly site?: ExprNode
}

export interface Topic {
  /** Identifies the message bus: a name, or the emitter's expression or symbol. */
  readonly channel: Router
  /**
   * A topic name or an event class. In a published topic name, a placeholder such as `{id}` represents a part
   * that cannot be resolved.
   */
  readonly topic: string | CodeSymbol
}

export interface SubscriptionDeclaration extends Topic, EntryDeclaration {
  readonly matchesTopic?: (topic: string) => boolean
}

export interface PublicationDeclaration extends Topic {
  readonly site: ExprNode
}

export interface EdgeOptions {
  readonly isGuessed?: boolean
  /**
   * Whether the edge is excluded from the hop count. Set this field if the caller and the callees are parts of
   * one logical unit.
   */
  readonly isZeroCost?: boolean
  readonly receiverClass?: CodeSymbol
}

export interface ModelBuilder {
  addEntry(entry: EntryDeclaration): void
  /**
   * Adds one entry for each path under which `route.router` is mounted. If the router is not mounted, adds one
   * entry with `route.path`.
   */
  addRoute(route: RouteDeclaration): void
  addMount(mount: MountDeclaration): void
  addMiddleware(middleware: MiddlewareDeclaration): void
  /**
   * Adds an entry for the subscriber. Also adds an edge to the subscriber from every publisher of the topic. If
   * the topic is an event class, publishers of its subclasses also match.
   */
  addSubscription(subscription: SubscriptionDeclaration): void
  addPublication(publication: PublicationDeclaration): void
  /**
   * Declares that `caller` invokes `callees`. If `caller` is a class, every use of the class invokes `callees`.
   * With `options.receiverClass`, `callees` run on an instance of that class.
   */
  addEdge(caller: CodeSymbol, callees: Callees, options?: EdgeOptions): void
  /**
   * Declares that a call to one of `methodNames` invokes `callees` if the call's receiver or an argument has the
   * type `modelClass`. The calls are found lazily.
   */
  addLifecycleHook(modelClass: CodeSymbol, methodNames: readonly string[], callees: Callees): void
  /**
   * Declares that `callees` run for each entry that accepts or returns `payloadClass`, as selected by `role`. A
   * payload that has a field of type `payloadClass` also matches. If `receiverClass` is set, `callees` run on an
   * instance of `receiverClass`.
   */
  addPayloadEdge(
    payloadClass: CodeSymbol,
    role: PayloadRole,
    callees: Callees,
    receiverClass?: CodeSymbol,
  ): void
  /** Declares that files refer to `symbol` by `alias` without importing `symbol`. The references are found lazily. */
  addAlias(symbol: CodeSymbol, alias: SymbolAlias): void
  /**
   * Declares that the framework injects `values` into the variable or field `variable`. A class in `values` is
   * injected as an instance. A function in `values` becomes a member of `variable`. The values apply during
   * traversal, not while the model is built.
   */
  addInjectedValues(variable: CodeSymbol, values: readonly CodeSymbol[]): void
  /**
   * Declares that `node` registers the referenced symbols without invoking them. The plugin must add edges to
   * those symbols. Otherwise, a change to such a symbol reaches no entry.
   */
  addRegistrationSite(node: ExprNode): void
}
