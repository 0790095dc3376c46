// Finds the application objects of one framework. Resolves names and parameters to those objects.
import {
  deduplicate,
  type Callees,
  type ExprNode,
  type ModelBuilder,
  type Project,
  type Router,
} from '../../api/index.ts'
import { findConstructorCalls, matchesClassOrigin, selectNearest } from './expressions.ts'

export class ApplicationRegistry {
  /** The calls that construct an application object. */
  readonly constructorCalls: readonly ExprNode[]
  readonly #defaultRouterId: string
  readonly #originPattern: RegExp

  constructor(project: Project, classNames: readonly string[], originPattern: RegExp) {
    const subclassNames = project.findSubclasses(classNames, originPattern).map(({ name }) => name)
    this.constructorCalls = project
      .findCalls(deduplicate([...classNames, ...subclassNames]))
      .filter((call) => matchesClassOrigin(call, originPattern))
    this.#defaultRouterId = classNames[0]!
    this.#originPattern = originPattern
  }

  /**
   * Resolves the applications that `node` refers to. An extension receives its application as an untyped
   * parameter, so an unresolved `app` resolves to the applications in the nearest directory.
   */
  resolveRouters(node: ExprNode | undefined): Router[] {
    const constructorCalls = findConstructorCalls(node, this.#originPattern)
    if (constructorCalls.length > 0 || !node) return constructorCalls
    const hasApplicationName =
      /^(?:\w+_)?(?:app|application)$/.test(node.name) &&
      node
        .evaluateValues()
        .every(
          (value) =>
            value.kind === 'unknown' || (value.kind === 'external' && value.origin.endsWith('.current_app')),
        )
    const hasApplicationType = node
      .findExternalValues()
      .some(({ origin }) => this.#originPattern.test(origin.replace(/\(\)$/, '')))
    return hasApplicationName || hasApplicationType ? this.findNearestRouters(node) : []
  }

  findNearestRouters(node: ExprNode): Router[] {
    const nearestCalls = selectNearest(this.constructorCalls, node.owner.file, ({ owner }) => owner.file.path)
    return nearestCalls.length > 0 ? nearestCalls : [this.#defaultRouterId]
  }
}

/**
 * Declares a fallback entry for application startup code. A fallback entry is reported only if a change reaches
 * no other entry.
 */
export function declareStartupEntry(
  builder: ModelBuilder,
  constructorCall: ExprNode,
  callees?: Callees,
): void {
  const { owner } = constructorCall
  const trigger = `start ${owner.file.path}`
  builder.addEntry({
    kind: 'cli',
    trigger,
    handler: owner,
    callees: [owner.file.module, callees],
    isFallback: true,
  })
}
