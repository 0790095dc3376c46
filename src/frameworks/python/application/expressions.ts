// Expression queries shared by the Python plugins, such as the constructor calls of an object and the import name
// of a module.
import { posix } from 'node:path'
import {
  ExprNode,
  findMember,
  hasExternalBase,
  type CodeSymbol,
  type ModelBuilder,
  type SourceFile,
} from '../../api/index.ts'

export type EdgeBuilder = Pick<ModelBuilder, 'addEdge' | 'addLifecycleHook' | 'addPayloadEdge' | 'addAlias'>

export const splitOnWhitespace = (text: string): string[] => text.trim().split(/\s+/)

/**
 * Whether `node` references or calls a class that matches `originPattern`. A first-party class matches through
 * its third-party base classes.
 */
export function matchesClassOrigin(node: ExprNode, originPattern: RegExp): boolean {
  return node.callee.evaluateValues().some((value) => {
    if (value.kind === 'external') return originPattern.test(value.origin)
    return value.kind === 'symbol' && value.symbol.isClass && hasExternalBase(value.symbol, originPattern)
  })
}

/**
 * Finds the constructor calls that create the value of `node`. The constructed class must match `originPattern`.
 * If `node` is a parameter, searches the arguments of every caller.
 */
export function findConstructorCalls(node: ExprNode | undefined, originPattern: RegExp): ExprNode[] {
  const definitions = node?.expandBindings().flatMap((expansion) => expansion.findDefinitions()) ?? []
  return definitions.filter(
    (definition) => definition.expr.kind === 'call' && matchesClassOrigin(definition, originPattern),
  )
}

/**
 * Creates a reference to the top-level `name` in `file`. The reference evaluates to every value assigned or
 * appended to `name`.
 */
export function createNameReference(file: SourceFile, name: string): ExprNode {
  return new ExprNode({ kind: 'name', name }, file.module, 'expression', 1)
}

export function isTrueLiteral(node: ExprNode | undefined): boolean {
  return node?.evaluateString() === 'True'
}

export function evaluateStringList(list: ExprNode | undefined): string[] {
  return list?.evaluateItems().flatMap((item) => item.evaluateStrings()) ?? []
}

/** Returns the value that `owner`, or a first-party base class, assigns to the attribute `name`. */
export function getClassAttribute(owner: CodeSymbol, name: string): ExprNode | undefined {
  return findMember(owner, name).at(-1)?.value
}

export function findMembersByName(owner: CodeSymbol, names: readonly string[]): CodeSymbol[] {
  return names.flatMap((name) => findMember(owner, name))
}

/** Returns the dotted import name of a file, such as `shop.orders.tasks`. */
export function getModuleName({ path, program }: SourceFile): string {
  let root = posix.dirname(path)
  while (root !== '.' && program.snapshot.hasFile(`${root}/__init__.py`)) root = posix.dirname(root)
  return posix
    .relative(root, path)
    .replace(/(?:\/__init__)?\.py$/, '')
    .replaceAll('/', '.')
}

/**
 * Selects the `items` whose path shares the longest directory prefix with `file`. A repository may contain
 * several applications.
 */
export function selectNearest<Item>(
  items: readonly Item[],
  file: SourceFile,
  getPath: (item: Item) => string,
): Item[] {
  const pathSegments = file.path.split('/')
  const sharedDepths = items.map((item) =>
    getPath(item)
      .split('/')
      .slice(0, -1)
      .concat('')
      .findIndex((directory, index) => directory !== pathSegments[index]),
  )
  const maxSharedDepth = Math.max(...sharedDepths)
  return items.filter((_, index) => sharedDepths[index] === maxSharedDepth)
}
