// Finds the symbols that read a specific NestJS setting: https://docs.nestjs.com/techniques/configuration
import {
  deduplicate,
  findLocalReferences,
  findReferences,
  MAX_ALIAS_DEPTH,
  type CodeSymbol,
  type ExprNode,
  type Project,
} from '../../api/index.ts'

export const CONFIG_GETTERS = ['get', 'getOrThrow']

/**
 * Finds the symbols that read the setting at `path` by name. For `['mail', 'from']`, matches `get('mail.from')`,
 * `get('mail').from` and any use of the entire `get('mail')` result.
 */
export function findReadersByName(project: Project, path: readonly string[]): CodeSymbol[] {
  const files = deduplicate([
    ...project.findImporters('@nestjs/config'),
    ...project.findCandidateFiles(path[0]!),
  ])
  return project.findCalls(CONFIG_GETTERS, files).flatMap((call) => {
    const requestedPaths =
      call
        .getArgument(0)
        ?.evaluateStrings()
        .map((name) => name.split('.')) ?? []
    return requestedPaths
      .filter((segments) => segments.every((segment, index) => segment === (path[index] ?? segment)))
      .flatMap((segments) => findPathReaders(call, path.slice(segments.length)))
  })
}

/**
 * Finds the symbols that read the setting at `path` from the given configuration factory. A reader injects the
 * factory's result with `@Inject(factory.KEY)`, calls the factory, or passes the factory as a value.
 */
export function findFactoryReaders(
  { enclosingDeclaration }: CodeSymbol,
  path: readonly string[],
): CodeSymbol[] {
  return findReferences(enclosingDeclaration).flatMap((site) => {
    if (site.role === 'type') return []
    if (site.parentCall) return findPathReaders(site.parentCall, path)
    if (site.role !== 'decorator' || site.root.name !== 'Inject') return site.owner
    return findInjectedReferences(site).flatMap((reference) => findPathReaders(reference, path))
  })
}

function findInjectedReferences({ owner, root }: ExprNode): readonly ExprNode[] {
  if (owner.kind === 'field') return findReferences(owner)
  const parameter = owner.parameters.find(({ decorators }) =>
    decorators.some(({ expr }) => expr === root.expr),
  )
  return findLocalReferences(owner, parameter?.name) ?? []
}

function findPathReaders(node: ExprNode, path: readonly string[], depth = 0): CodeSymbol[] {
  const { parent, parentMemberAccess, boundLocalName, owner } = node
  if (path.length === 0 || depth > MAX_ALIAS_DEPTH) return [owner]
  if (parent?.expr.kind === 'cast') return findPathReaders(parent, path, depth)
  if (parentMemberAccess)
    return parentMemberAccess.name === path[0]
      ? findPathReaders(parentMemberAccess, path.slice(1), depth)
      : []
  return (
    findLocalReferences(owner, boundLocalName)?.flatMap((alias) =>
      findPathReaders(alias, path, depth + 1),
    ) ?? [owner]
  )
}
