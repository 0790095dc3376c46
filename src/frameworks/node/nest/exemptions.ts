// Detects guards that return early because of a handler's metadata:
// https://docs.nestjs.com/security/authentication#enable-authentication-globally and
// https://docs.nestjs.com/security/authorization
import { findMember, memoize, type CodeSymbol, type ExprNode } from '../../api/index.ts'

/**
 * Matches metadata keys that mark a handler as public. Parsed facts omit the `!` operator, so only the key's
 * name distinguishes `if (isPublic) return true` from `if (!roles) return true`.
 */
const PUBLIC_KEY_PATTERN = /public|anon|guest|skip|ignore|bypass|(no|without)_?(auth|login|perm|token)/i
const REQUIREMENT_KEY_PATTERN = /role|permission|polic|abilit/i

/**
 * A condition in a guard that tests a single metadata key. The guard probably returns early there, but parsed
 * facts omit `return true`. The code after the condition is therefore still reported, marked as guessed.
 */
interface EarlyExit {
  readonly key: ExprNode
  readonly isPublicFlag: boolean
  /** The expressions that the guard evaluates before the condition. */
  readonly precedingNodes: readonly ExprNode[]
}

/**
 * Finds the symbols that `guard` references before its early return for a handler that has `decorators`. Returns
 * `undefined` if `guard` does not return early for that handler.
 */
export function findCalleesBeforeExemption(
  guard: CodeSymbol,
  decorators: readonly ExprNode[],
): CodeSymbol[] | undefined {
  const exit = findEarlyExits(guard).find(({ key, isPublicFlag }) =>
    isPublicFlag
      ? decorators.some((decorator) => isMetadataSetToTrue(decorator, key))
      : isMetadataUnset(key, decorators),
  )
  return exit?.precedingNodes.flatMap((node) => node.findReferencedSymbols())
}

const findEarlyExits = memoize((guard: CodeSymbol): EarlyExit[] => {
  const roots = findMember(guard, 'canActivate', 'any')[0]?.roots ?? []
  return roots.flatMap((condition, index) => {
    const precedingNodes = roots.slice(0, index)
    const hasDelegated = precedingNodes.some((root) => root.findNodes('super').length > 0)
    if (condition.role !== 'expression' || condition.findNodes('call').length > 0 || hasDelegated) return []
    const names = new Set(condition.findNodes('name').map(({ name }) => name))
    const metadataRead =
      names.size === 1 ? roots.find(({ boundLocalName }) => names.has(boundLocalName ?? '')) : undefined
    const key = metadataRead
      ?.findNodes('call')
      .find((call) => call.hasExternalOrigin(/^@nestjs\/core\.Reflector\b/))
      ?.getArgument(0)
    const searchText = `${metadataRead?.boundLocalName} ${key?.name} ${key?.evaluateString()}`
    if (!key || !(PUBLIC_KEY_PATTERN.test(searchText) || REQUIREMENT_KEY_PATTERN.test(searchText))) return []
    return { key, isPublicFlag: PUBLIC_KEY_PATTERN.test(searchText), precedingNodes }
  })
})

function isMetadataSetToTrue(decorator: ExprNode, key: ExprNode): boolean {
  return isMetadataSetter(decorator, key) && decorator.getArgument(1)?.evaluateStrings().join() === 'true'
}

function isMetadataSetter(decorator: ExprNode, key: ExprNode): boolean {
  const decoratorKey = decorator.name === 'SetMetadata' ? decorator.getArgument(0) : undefined
  return (
    !!decoratorKey &&
    (decoratorKey.evaluateString() ?? decoratorKey.name) === (key.evaluateString() ?? key.name)
  )
}

/**
 * Whether none of `decorators` sets the metadata `key`. Returns `false` if any decorator is not from NestJS,
 * since such a decorator could set `key` indirectly.
 */
function isMetadataUnset(key: ExprNode, decorators: readonly ExprNode[]): boolean {
  return (
    key.evaluateString() !== undefined &&
    decorators.every(
      (decorator) => decorator.hasExternalOrigin('@nestjs/') && !isMetadataSetter(decorator, key),
    )
  )
}
