// Extracts import aliases from the facts of a config file for Vite, webpack, Vue CLI, Nuxt, Babel and similar
// tools.
import { getParentDirectory } from '../../../base/paths.ts'
import type { Expr, Facts } from '../../../languages/facts.ts'
import { createAlternation, NON_JSX_EXTENSIONS } from '../../../languages/file-types.ts'
import { forEachChild, forEachRoot, getLastName } from '../../../languages/visitors.ts'
import { joinPath, sortByPrecedence, type Alias } from './paths.ts'

const BUNDLER_CONFIG_PATTERN = new RegExp(
  String.raw`(?:^|/)(?:[^/]*(?:\.conf|config|webpack|vite)[^/]*|(?:build|config|webpack)/[^/]+)${createAlternation(NON_JSX_EXTENSIONS)}$`,
)
const MAX_ALIAS_DEPTH = 8

export function isBundlerConfig(file: string): boolean {
  return BUNDLER_CONFIG_PATTERN.test(file)
}

/**
 * Finds the aliases in the config `file`. Each target is resolved against the directory of `file` and then
 * against `root`, because a custom `resolve` function can use either base.
 */
export function findBundlerAliases(file: string, facts: Facts, root: string): Alias[] {
  const aliases: Alias[] = []
  const addAlias = (key: Expr | undefined, target: Expr | undefined): void => {
    const name = key && getAliasKey(key)
    if (!name || !target) return
    const pathSegments = collectPathSegments(facts, target, 0)
    const targets = [...new Set([getParentDirectory(file), root])].map((directory) =>
      joinPath(directory, ...pathSegments),
    )
    // Skip a target without path segments, unless the target is a variable or a call. Such an expression can
    // evaluate to the base directory.
    if (pathSegments.length === 0 && target.kind !== 'name' && target.kind !== 'call') return
    aliases.push({ key: name.replace(/[/$]$/, ''), targets })
    if (!name.endsWith('$'))
      aliases.push({ key: joinPath(name, '*'), targets: targets.map((path) => joinPath(path, '*')) })
  }
  const addAliasTable = (table: Expr | undefined, depth = 0): void => {
    const value = table && depth < MAX_ALIAS_DEPTH ? resolveValue(facts, table) : undefined
    if (value?.kind === 'list') for (const item of value.items) addAliasTable(item, depth + 1)
    if (value?.kind !== 'object') return
    const getField = (name: string): Expr | undefined =>
      value.fields.find((field) => field.name === name)?.value
    if (getField('find')) return addAlias(getField('find'), getField('replacement'))
    for (const { name, value: target } of value.fields) {
      if (name === '...') addAliasTable(target, depth + 1)
      else addAlias({ kind: 'string', text: name }, target)
    }
  }
  const visitExpr = (expr: Expr): void => {
    if (expr.kind === 'object') addAliasTable(expr.fields.find(({ name }) => name === 'alias')?.value)
    else if (expr.kind === 'call' && isAliasSetCall(expr)) addAlias(expr.args[0], expr.args[1])
    else if (expr.kind === 'call' && getLastName(expr) === 'addWebpackAlias') addAliasTable(expr.args[0])
    forEachChild(expr, visitExpr)
  }
  for (const symbol of facts.symbols) {
    forEachRoot(symbol, visitExpr)
    for (const statement of symbol.body ?? []) {
      if (statement.kind !== 'assignment' || statement.target.kind !== 'member') continue
      if (statement.target.name === 'alias') addAliasTable(statement.value)
      else if (getLastName(statement.target.operand) === 'alias')
        addAlias({ kind: 'string', text: statement.target.name }, statement.value)
    }
  }
  return sortByPrecedence(aliases)
}

/** Whether `expr` is a webpack-chain call such as `alias.set(a, b).set(c, d)`. */
function isAliasSetCall(expr: Expr): boolean {
  if (expr.kind !== 'call' || expr.callee.kind !== 'member' || expr.callee.name !== 'set') return false
  return getLastName(expr.callee.operand) === 'alias' || isAliasSetCall(expr.callee.operand)
}

/**
 * Returns the alias key that `expr` specifies. `expr` is a string or a regular expression. For example, `/^@\//`
 * specifies the key `@/`.
 */
function getAliasKey(expr: Expr): string | undefined {
  if (expr.kind === 'string') return expr.text
  return expr.kind === 'constant' ? /^\/\^?(.*)\/\w*$/.exec(expr.text)?.[1]!.replaceAll('\\', '') : undefined
}

function resolveValue(facts: Facts, expr: Expr): Expr | undefined {
  const unwrappedExpr =
    expr.kind === 'symbol' ? facts.symbols[expr.index]!.value : expr.kind === 'cast' ? expr.operand : expr
  if (unwrappedExpr?.kind !== 'name') return unwrappedExpr
  for (const symbol of facts.symbols) {
    if (symbol.kind === 'variable' && symbol.name === unwrappedExpr.name) return symbol.value
    const declaration = symbol.body?.find(
      (statement) => statement.kind === 'declaration' && statement.name === unwrappedExpr.name,
    )
    if (declaration) return declaration.value
  }
  return undefined
}

/**
 * Collects the string segments of the path expression `expr`. The arguments of any call count as segments, as in
 * `resolve(root, 'src')`.
 */
function collectPathSegments(facts: Facts, expr: Expr, depth: number): string[] {
  const value = depth < MAX_ALIAS_DEPTH ? resolveValue(facts, expr) : undefined
  if (value?.kind === 'string') return [value.text]
  if (value?.kind === 'member') return collectPathSegments(facts, value.operand, depth + 1)
  const parts = value?.kind === 'call' ? value.args : value?.kind === 'concat' ? value.parts : []
  return parts.flatMap((part) => collectPathSegments(facts, part, depth + 1))
}
