// Resolves expressions to the router instances of Express, Koa, Hono and Fastify, and collects the registrations
// on each router.
import {
  createCycleGuard,
  findBoundExpression,
  findDirectDefinitions,
  hasExternalBase,
  MAX_ROUTER_DEFINITION_DEPTH,
  memoize,
  resolveReference,
  type CodeSymbol,
  type ExprNode,
} from '../../api/index.ts'
import { formatValue } from '../application/search-scope.ts'
import { joinAllPaths } from './path-patterns.ts'

export interface RouterDialect {
  /**
   * Matches the external origin of a router or application, such as `express.Router()`. Also matches a value
   * that is declared with a router or application type.
   */
  readonly originPattern: RegExp
  /** Matches the methods that return their receiver. */
  readonly chainableMethodPattern: RegExp
  /** The name of the method that returns a router scoped to a path prefix, such as `basePath` in Hono. */
  readonly scopingMethod?: string
  /** Whether to treat the parameter `name` of the function `owner` as a router when no call site passes a router. */
  isRouterParameter(name: string, owner: CodeSymbol): boolean
}

export interface ResolvedRouter {
  /**
   * Identifies the router. The key has one segment for each factory call or subclass that produced the router,
   * outermost first. The last segment identifies the allocation site.
   */
  readonly key: string
  /** The path prefix set by the dialect's `scopingMethod`. */
  readonly path?: string
  readonly allocationSite?: ExprNode
}

let lastKeyId = 0

/**
 * Returns a key segment such as `.12` that is unique to an object. Keys are compared by suffix, and the leading
 * dot prevents `.2` from matching `.12`.
 */
export const getKeySegment = memoize<object, string>(() => `.${++lastKeyId}`)

export class RouterResolver {
  readonly #dialect: RouterDialect
  readonly #findInjectedValues: (node: ExprNode) => ExprNode[]
  readonly #guardCycle = createCycleGuard(1)
  readonly #keys = new Set<string>()
  readonly #pendingRegistrations: (() => void)[] = []

  constructor(dialect: RouterDialect, findInjectedValues: (node: ExprNode) => ExprNode[] = () => []) {
    this.#findInjectedValues = findInjectedValues
    this.#dialect = dialect
  }

  /** Resolves the routers to which `node` can evaluate. */
  resolveRouters(node: ExprNode | undefined): ResolvedRouter[] {
    const routers = node ? this.#resolveNode(node, '', 0) : []
    for (const { key } of routers) this.#keys.add(key)
    return [...new Map(routers.map((router) => [`${router.key} ${router.path}`, router])).values()]
  }

  /**
   * Defers the callback `register` until `flushRegistrations`, and then calls `register` for each instance of
   * the router `key`. A registration inside a factory therefore applies to every router that the factory
   * creates.
   */
  deferRegistration(key: string, register: (router: string) => void): void {
    this.#keys.add(key)
    this.#pendingRegistrations.push(() => this.findInstanceKeys(key).forEach((router) => register(router)))
  }

  findInstanceKeys(key: string): string[] {
    const matchingKeys = [...this.#keys].filter((candidate) => candidate.endsWith(key))
    return matchingKeys.filter(
      (instanceKey) =>
        !matchingKeys.some((candidate) => candidate !== instanceKey && candidate.endsWith(instanceKey)),
    )
  }

  flushRegistrations(): void {
    for (const register of this.#pendingRegistrations) register()
  }

  #resolveNode(node: ExprNode, keyPrefix: string, depth: number): ResolvedRouter[] {
    const resolveSources = (
      nodes: readonly ExprNode[],
      keySegment = '',
      nextDepth = depth + 1,
    ): ResolvedRouter[] =>
      nextDepth > MAX_ROUTER_DEFINITION_DEPTH
        ? []
        : nodes.flatMap((source) => this.#resolveNode(source, keyPrefix + keySegment, nextDepth))
    const { originPattern, chainableMethodPattern, scopingMethod } = this.#dialect
    const sources = findDirectDefinitions(node)
    if (node.expr.kind === 'call' && sources.length === 0) {
      const { receiver, name } = node
      if (receiver && chainableMethodPattern.test(name)) return resolveSources([receiver], '', depth)
      if (receiver && name === scopingMethod) {
        const path = formatValue(node.getArgument(0))
        return resolveSources([receiver], '', depth).map((router) => ({
          ...router,
          path: joinAllPaths(router.path ?? '', path),
        }))
      }
      if (node.hasExternalOrigin(originPattern))
        return [{ key: keyPrefix + getKeySegment(node.expr), allocationSite: node }]
    }
    const resolvedRouters = this.#guardCycle(node, undefined, () => {
      if (node.expr.kind === 'call') return resolveSources(sources, getKeySegment(node.expr))
      return sources.length > 0
        ? resolveSources(sources, getSubclassKeySegment(node))
        : resolveSources(this.#findInjectedValues(node))
    })
    if (!resolvedRouters) return []
    if (resolvedRouters.length > 0) return resolvedRouters
    const routerClasses = node
      .findClasses()
      .filter((symbol) => hasExternalBase(symbol, stripCallSuffix(originPattern)))
    if (routerClasses.length > 0)
      return routerClasses.map((symbol) => ({ key: keyPrefix + getKeySegment(symbol) }))
    return this.#resolveFromCallers(node, (expansions) =>
      expansions.flatMap((expansion) => this.#resolveNode(expansion, keyPrefix, depth)),
    )
  }

  #resolveFromCallers(
    node: ExprNode,
    resolveExpansions: (expansions: ExprNode[]) => ResolvedRouter[],
  ): ResolvedRouter[] {
    const base = getRootReceiver(node)
    const [local] = resolveReference(base).flatMap((target) => ('local' in target ? [target.local] : []))
    if (!local || findBoundExpression(node.bindings, local)) return []
    const isTyped = node.hasExternalOrigin(this.#dialect.originPattern)
    if (!isTyped && local.param?.type && base === node && !isGlobalRouterType(local.param.type, node))
      return []
    const argumentRouters = resolveExpansions(
      node.expandBindings().filter((expansion) => findBoundExpression(expansion.bindings, local)),
    )
    if (argumentRouters.length > 0 || !local.param) return argumentRouters
    return isTyped || this.#dialect.isRouterParameter(node.name, local.owner)
      ? [{ key: getKeySegment(local.owner) }]
      : []
  }
}

/** Whether `type` is a router-like type name that is not imported, such as a global alias. */
function isGlobalRouterType(type: ExprNode['expr'], contextNode: ExprNode): boolean {
  const isGlobal = type.kind === 'name' && contextNode.createChild(type).hasExternalOrigin(type.name)
  return isGlobal && /Instance|App|Router|Server/.test(type.name)
}

function getRootReceiver(node: ExprNode): ExprNode {
  return node.expr.kind === 'member' ? getRootReceiver(node.receiver!) : node
}

const stripCallSuffix = memoize(
  (origin: RegExp): RegExp => new RegExp(origin.source.replace(/\\\(\\\)\$$/, '$')),
)

/**
 * If `node` accesses an inherited member, returns the key segment of the receiver's subclass. Otherwise returns
 * an empty string. Each subclass has its own router instance.
 */
function getSubclassKeySegment(node: ExprNode): string {
  const [subclass] = node.expr.kind === 'member' ? node.receiver!.findClasses() : []
  const isInherited =
    subclass && node.findDeclarations().some(({ parent }) => parent?.isClass && parent !== subclass)
  return isInherited ? getKeySegment(subclass) : ''
}
