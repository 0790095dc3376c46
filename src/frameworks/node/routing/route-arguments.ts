// Classifies the arguments of router methods as paths, middleware, handlers or error handlers.
import { ExprNode, type CodeSymbol } from '../../api/index.ts'
import { formatValue } from '../application/search-scope.ts'

/** The parameter count by which Express identifies an error handler: `(error, req, res, next)`. */
export const ERROR_HANDLER_ARITY = 4

/**
 * Splits `args` into `[paths, handlers]`. `paths` is `undefined` if the first argument is not a path; with
 * `isRequired`, the first argument is always treated as a path.
 */
export function splitPathArgument(
  args: readonly ExprNode[],
  isRequired = false,
): [paths: string[] | undefined, handlers: ExprNode[]] {
  const items = args[0]?.evaluateItems() ?? []
  const isPath = isRequired || (items.length > 0 && items.every((item) => isPathLike(item, args.length > 1)))
  return [isPath ? items.map(formatValue) : undefined, args.slice(isPath ? 1 : 0).flatMap(flattenHandlers)]
}

/**
 * Returns the handlers in `arg`, flattening arrays. If `arg` is a first-party call that returns handlers, such
 * as `authorize(Role.Admin)`, the result starts with `arg` itself.
 */
export function flattenHandlers(arg: ExprNode): ExprNode[] {
  const items = arg.evaluateItems()
  const isFactoryCall = arg.expr.kind === 'call' && items[0] !== arg && arg.callee.findFunctions().length > 0
  return isFactoryCall ? [arg, ...items] : items
}

function isPathLike(node: ExprNode, hasFollowingArgs: boolean): boolean {
  if (node.expr.kind === 'call') return hasFollowingArgs && node.evaluateString()?.startsWith('/') === true
  return (
    node.evaluateString() !== undefined ||
    (hasFollowingArgs && /(prefix|path|url|base|root)$/i.test(node.name) && node.findFunctions().length === 0)
  )
}

/**
 * Returns the parameter count of the first-party function `node`. If `node` is the result of a call, returns the
 * count only when the count equals `ERROR_HANDLER_ARITY`, and `undefined` otherwise.
 */
export function getArity(node: ExprNode): number | undefined {
  const isWrapped = node.findDefinitions().some(({ expr }) => expr.kind === 'call')
  const parameterCount = node.findFunctions()[0]?.parameters.length
  return isWrapped && parameterCount !== ERROR_HANDLER_ARITY ? undefined : parameterCount
}

/** Whether the handler `node` can call `next()` to pass the request to later routes. `next(error)` does not count. */
export function canCallNext(node: ExprNode): boolean {
  return node.findFunctions().some((symbol) => {
    const nextParameterName = symbol.parameters[2]?.name ?? ''
    return symbol.file
      .findOccurrences(nextParameterName)
      .some((site) => site.owner.isWithin(symbol) && !site.parentCall?.getArgument(0))
  })
}

/** Creates a synthetic reference to `handler`. Used when a route specifies the handler by a string name. */
export function createSymbolNode(handler: CodeSymbol): ExprNode {
  return new ExprNode({ kind: 'symbol', index: handler.index }, handler, 'value', handler.line)
}
