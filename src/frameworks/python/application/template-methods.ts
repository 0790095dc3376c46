// Models the template method pattern: a third-party base class uses methods and attributes that a first-party
// subclass may override.
import {
  findMember,
  getLinearization,
  groupBy,
  memoize,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type HandlerSpec,
  type ModelBuilder,
  type SourceFile,
} from '../../api/index.ts'
import { splitOnWhitespace } from './expressions.ts'

/**
 * Resolves a member `name` that is neither a first-party member of `owner` nor a known library method. The
 * result can be a default from the settings, for example.
 */
export type FallbackResolver = (name: string, owner: CodeSymbol) => Callees

export class TemplateMethodResolver {
  readonly #dependencies: ReadonlyMap<string, readonly string[]>
  readonly #builder: ModelBuilder
  readonly #resolveFallback: FallbackResolver

  /**
   * `dependencies` maps each library method name to a whitespace-separated list of the `self` members that the
   * method uses.
   */
  constructor(
    dependencies: Readonly<Record<string, string>>,
    builder: ModelBuilder,
    resolveFallback: FallbackResolver = () => undefined,
  ) {
    this.#dependencies = new Map(
      Object.entries(dependencies).map(([name, dependencyNames]) => [
        name,
        splitOnWhitespace(dependencyNames),
      ]),
    )
    this.#builder = builder
    this.#resolveFallback = resolveFallback
  }

  /**
   * Resolves the first-party members that run when the library accesses the members `names` on an instance of
   * `owner`.
   */
  resolveCallees(owner: CodeSymbol, names: readonly string[]): Callees[] {
    this.#linkInheritedCalls(owner)
    return this.#followDependencies(owner, names, new Set())
  }

  /** Whether the library's default implementation of `method` transitively uses the member `name`. */
  dependsOn(method: string, name: string): boolean {
    const reachableNames = new Set([method])
    for (const reachableName of reachableNames)
      for (const dependency of this.#dependencies.get(reachableName) ?? []) reachableNames.add(dependency)
    return reachableNames.has(name)
  }

  #followDependencies(owner: CodeSymbol, names: readonly string[], visited: Set<string>): Callees[] {
    return names.flatMap((name): Callees[] => {
      if (visited.has(name)) return []
      visited.add(name)
      const firstPartyMembers = findMember(owner, name)
      const dependencyNames = this.#dependencies.get(name)
      if (firstPartyMembers.length > 0) return [...firstPartyMembers]
      return dependencyNames
        ? this.#followDependencies(owner, dependencyNames, visited)
        : [this.#resolveFallback(name, owner) ?? []].flat()
    })
  }

  /**
   * Finds the `self` and `super()` calls to library methods in the class hierarchy of `owner`. Links each caller
   * to the members of `owner` that the library method uses.
   */
  readonly #linkInheritedCalls = memoize((owner: CodeSymbol): true => {
    const linearization = getLinearization(owner)
    for (const [index, base] of linearization.entries()) {
      for (const callSite of this.#findInheritedCalls(base.file).get(base) ?? []) {
        const searchedClasses =
          callSite.receiver!.expr.kind === 'super' ? linearization.slice(index + 1) : linearization
        if (searchedClasses.some((candidate) => candidate.getChildrenByName(callSite.name).length > 0))
          continue
        const callees = this.#followDependencies(
          owner,
          this.#dependencies.get(callSite.name)!,
          new Set([callSite.name]),
        )
        this.#builder.addEdge(callSite.owner, callees, { receiverClass: owner })
      }
    }
    return true
  })

  readonly #findInheritedCalls = memoize((file: SourceFile): Map<CodeSymbol | undefined, ExprNode[]> => {
    const callSites = [...this.#dependencies.keys()].flatMap((name) => file.findOccurrences(name))
    const selfCalls = callSites.filter(
      ({ receiver }) => receiver?.expr.kind === 'this' || receiver?.expr.kind === 'super',
    )
    return groupBy(selfCalls, ({ owner }) => owner.enclosingClass)
  })
}

/**
 * Creates a handler spec for the class `owner`. The handler is the first member in `names` that has a
 * first-party declaration. An inherited handler is reported at the location of `owner`.
 */
export function createHandlerSpec(owner: CodeSymbol, names: readonly string[]): HandlerSpec {
  const handler = names.flatMap((name) => findMember(owner, name)).at(0)
  const isDeclaredByOwner = handler?.parent === owner
  const title =
    (isDeclaredByOwner && handler.untrackedFacts.doc) ||
    owner.untrackedFacts.doc ||
    `${owner.name}.${names[0]}`
  return {
    handler: handler ?? owner,
    location: isDeclaredByOwner ? handler : owner,
    receiverClass: owner,
    title,
  }
}
