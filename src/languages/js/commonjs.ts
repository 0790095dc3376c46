// Reads `require` and `module.exports` as imports and exports.
import type * as Ast from 'oxc-parser'
import type { Export, Expr } from '../facts.ts'
import type { FactsBuilder, Writable } from './facts-builder.ts'
import { getKeyName, getMemberPath, hasComputedKey } from './names.ts'

const EXPORT_TARGET_PATTERN = /^(?:module\.)?exports(?:\.([^.]+))?$/
const EXPORTS_PREFIX = 'exports.'

export function getRequiredSpecifier(node: Ast.Expression): string | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return undefined
  const [specifierNode] = node.arguments
  return node.callee.name === 'require' && specifierNode ? evaluateSpecifier(specifierNode) : undefined
}

/**
 * Evaluates the argument of `require` to a module specifier. `path.join(__dirname, 'a')` yields `./a`.
 * `path.resolve('a')` yields `/a`, where the leading `/` denotes the package root.
 */
function evaluateSpecifier(node: Ast.Argument): string | undefined {
  if (node.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined
  if (node.type !== 'CallExpression' || !/^path\.(join|resolve)$/.test(getMemberPath(node.callee)))
    return undefined
  const isRelativeToFile = node.arguments.length > 1 && getMemberPath(node.arguments[0]!) === '__dirname'
  const parts = node.arguments.slice(isRelativeToFile ? 1 : 0)
  if (parts.some(({ type }) => type !== 'Literal')) return undefined
  const path = parts.map(getMemberPath).join('/')
  if (isRelativeToFile) return `./${path}`
  return getMemberPath(node.callee) === 'path.resolve' ? `/${path.replace(/^\.\//, '')}` : undefined
}

/** Returns `[local, importedName]` pairs, or undefined if `pattern` has no `import` equivalent. */
function getImportBindings(
  pattern: Ast.BindingPattern | undefined,
  memberName: string,
): [string, string][] | undefined {
  if (!pattern) return memberName === '*' ? [['', memberName]] : undefined
  if (pattern.type === 'Identifier') return [[pattern.name, memberName]]
  if (pattern.type !== 'ObjectPattern' || memberName !== '*') return undefined
  const bindings: [string, string][] = []
  for (const property of pattern.properties) {
    if (property.type !== 'Property' || hasComputedKey(property) || property.value.type !== 'Identifier')
      return undefined
    bindings.push([property.value.name, getKeyName(property)])
  }
  return bindings
}

/**
 * If `value` is `require('m')` or `require('m').name`, adds an import for each variable in `pattern` and returns
 * the variable names. Otherwise returns undefined.
 */
export function readRequire(
  builder: FactsBuilder,
  pattern: Ast.BindingPattern | undefined,
  value: Ast.Expression,
): string[] | undefined {
  const isMemberAccess = value.type === 'MemberExpression' && !value.computed
  const from = getRequiredSpecifier(isMemberAccess ? value.object : value)
  if (from === undefined) return undefined
  const line = builder.getLine(value.start)
  return getImportBindings(pattern, isMemberAccess ? value.property.name : '*')?.map(([local, name]) => {
    builder.imports.push({ local, from, name, line })
    return local
  })
}

function matchExportTarget(node: Ast.Expression): RegExpExecArray | null {
  return node.type === 'AssignmentExpression' && node.operator === '='
    ? EXPORT_TARGET_PATTERN.exec(getMemberPath(node.left))
    : null
}

/**
 * Returns the names that the assignment chain `node` exports: `a` and `=` for `exports.a = module.exports =
 * value`.
 */
export function getExportedNames(node: Ast.Expression): string[] {
  const targetMatch = matchExportTarget(node)
  if (!targetMatch) return []
  const remainingNames = getExportedNames((node as Ast.AssignmentExpression).right)
  return targetMatch[0] === 'exports' ? remainingNames : [targetMatch[1] ?? '=', ...remainingNames]
}

/** Returns the `value` of `exports.a = module.exports = value`. */
export function unwrapExports(node: Ast.Expression): Ast.Expression {
  return matchExportTarget(node) ? unwrapExports((node as Ast.AssignmentExpression).right) : node
}

/**
 * Renames each symbol `exports.a` to `a` unless the name `a` is in use, and rewrites each `exports.a` expression
 * into a reference to the exported symbol.
 */
export function resolveCommonJsExports(builder: FactsBuilder): void {
  if (builder.exports.some(({ local }) => local.startsWith(EXPORTS_PREFIX))) shortenNames(builder)
  if (builder.exportReferences.length === 0) return
  const localsByExportName = new Map(builder.exports.map(({ name, local }) => [name, local]))
  const moduleValueName = localsByExportName.get('=')
  for (const member of builder.exportReferences as Writable<Extract<Expr, { kind: 'member' }>>[]) {
    const { operand } = member
    if (operand.kind === 'member' && (operand.operand.kind !== 'name' || operand.operand.name !== 'module'))
      continue
    const local = localsByExportName.get(member.name)
    if (local) Reflect.deleteProperty(Object.assign(member, { kind: 'name', name: local }), 'operand')
    else if (moduleValueName) member.operand = { kind: 'name', name: moduleValueName }
  }
}

function shortenNames(builder: FactsBuilder): void {
  const topLevelSymbols = builder.symbols.filter(({ parent }) => parent === 0)
  const usedNames = new Set([
    ...topLevelSymbols.map(({ name }) => name),
    ...builder.imports.map(({ local }) => local),
  ])
  const shortenName = (name: string): string =>
    name.startsWith(EXPORTS_PREFIX) && !usedNames.has(name.slice(EXPORTS_PREFIX.length))
      ? name.slice(EXPORTS_PREFIX.length)
      : name
  for (const symbol of topLevelSymbols) symbol.name = shortenName(symbol.name)
  for (const exportEntry of builder.exports as Writable<Export>[])
    exportEntry.local = shortenName(exportEntry.local)
}
