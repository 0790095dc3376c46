// Resolves the view argument of a URL rule, unwrapping decorators that are applied as explicit calls.
import { findDirectDefinitions, MAX_NESTING_DEPTH, type CodeSymbol, type ExprNode } from '../../api/index.ts'

export interface ResolvedView {
  /** The view function or class. */
  readonly symbol: CodeSymbol
  /** The `as_view` or `as_asgi` call, for a class-based view. */
  readonly asViewCall?: ExprNode
}

export function resolveViews(node: ExprNode | undefined, depth = 0): ResolvedView[] {
  if (!node || depth > MAX_NESTING_DEPTH) return []
  if (node.name === 'as_view' || node.name === 'as_asgi')
    return (node.receiver?.findClasses() ?? []).map((symbol) => ({ symbol, asViewCall: node }))
  const wrappedViews = node.args.map((arg) => resolveViews(arg, depth + 1)).find((views) => views.length > 0)
  if (wrappedViews) return wrappedViews
  const declarations = node.findDeclarations().filter(({ kind }) => kind === 'function' || kind === 'class')
  if (declarations.length > 0) return declarations.map((symbol) => ({ symbol }))
  const views = findDirectDefinitions(node).flatMap((definition) => resolveViews(definition, depth + 1))
  return views.length > 0 || node.expr.kind !== 'call'
    ? views
    : node.findClasses().map((symbol) => ({ symbol }))
}
