// Tracks the values that handlers read from the application object: https://expressjs.com/en/api.html#app.locals
// and https://koajs.com/#app-context
import { findReferences, type ExprNode, type FrameworkPlugin, type SymbolAlias } from '../../api/index.ts'

const APP_STORAGE_PATTERN = /^(app|context|locals)$/
const APP_RECEIVER_NAMES = ['app', 'context', 'ctx', 'locals']

export const collectAppValueAliases: NonNullable<FrameworkPlugin['collectSymbolEdges']> = (
  symbol,
  builder,
) => {
  if (!symbol.isTopLevel || !symbol.name) return
  for (const alias of findReferences(symbol).flatMap(findAppAliases)) builder.addAlias(symbol, alias)
}

/**
 * Finds the aliases under which the reference `site` is stored on the application. Matches `app.set('mail',
 * mail)`, `app.locals.mail = mail` and `app.schemas = { user }`.
 */
function findAppAliases(site: ExprNode): SymbolAlias[] {
  const { parent, role, key } = site
  if (
    parent?.name === 'set' &&
    parent.receiver?.name === 'app' &&
    parent.getArgument(1)?.expr === site.expr
  ) {
    const text = parent.getArgument(0)!.evaluateString()
    return text ? [{ text, precedingNames: ['get'] }] : []
  }
  const statement = role === 'assignment' && (!parent || (key && !parent.parent)) ? site.statement : undefined
  const target = statement?.kind === 'assignment' ? site.root.createChild(statement.target) : undefined
  if (!target || !APP_STORAGE_PATTERN.test(target.receiver?.name ?? '')) return []
  return [
    key
      ? { name: key, precedingNames: [target.name] }
      : { name: target.name, precedingNames: APP_RECEIVER_NAMES },
  ]
}
