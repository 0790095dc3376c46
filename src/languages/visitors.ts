// Traversal functions for the expressions in a file's facts.
import type { Expr, Facts, SymbolFacts } from './facts.ts'

/** Calls `visit` with each direct child of `expr`. */
export function forEachChild(expr: Expr, visit: (child: Expr) => void): void {
  switch (expr.kind) {
    case 'member':
    case 'spread':
      return visit(expr.operand)
    case 'subscript':
      visit(expr.operand)
      return expr.key && visit(expr.key)
    case 'call':
      visit(expr.callee)
      for (const arg of expr.args) visit(arg)
      if (expr.named) for (const field of expr.named) visit(field.value)
      if (expr.types) for (const type of expr.types) visit(type)
      return
    case 'concat':
    case 'opaque':
      for (const part of expr.parts) visit(part)
      return
    case 'list':
      for (const item of expr.items) visit(item)
      return
    case 'object':
      for (const field of expr.fields) {
        if (field.key) visit(field.key)
        visit(field.value)
      }
      return
    case 'union':
      if (expr.test) visit(expr.test)
      for (const option of expr.options) visit(option)
      return
    case 'generic':
      visit(expr.operand)
      for (const arg of expr.args) visit(arg)
      return
    case 'cast':
      visit(expr.operand)
      return visit(expr.type)
    default:
  }
}

/** The role of a root expression, which is an expression that a symbol or statement holds directly. */
export type ExprRole =
  | 'decorator'
  | 'super'
  | 'type'
  | 'default'
  | 'value'
  | 'expression'
  | 'return'
  | 'declaration'
  | 'target'
  | 'assignment'

/** Calls `visit` with each root expression of `symbol`, in source order. */
export function forEachRoot(
  symbol: SymbolFacts,
  visit: (expr: Expr, role: ExprRole, line: number) => void,
): void {
  const { line } = symbol
  if (symbol.decorators) for (const decorator of symbol.decorators) visit(decorator, 'decorator', line)
  if (symbol.baseTypes) for (const base of symbol.baseTypes) visit(base, 'super', line)
  for (const param of symbol.params ?? []) {
    if (param.decorators) for (const decorator of param.decorators) visit(decorator, 'decorator', line)
    if (param.type) visit(param.type, 'type', line)
    if (param.value) visit(param.value, 'default', line)
  }
  if (symbol.type) visit(symbol.type, 'type', line)
  if (symbol.value) visit(symbol.value, 'value', line)
  for (const statement of symbol.body ?? []) {
    if (statement.kind === 'declaration' && statement.type) visit(statement.type, 'type', statement.line)
    if (statement.kind === 'assignment') visit(statement.target, 'target', statement.line)
    if (statement.value) visit(statement.value, statement.kind, statement.line)
  }
}

/** Returns the last name in `expr`: `c` for `a.b.c`, `a.c()` and `c<T>`, or the tag of an HTML element. */
export function getLastName(expr: Expr): string | undefined {
  if (expr.kind === 'call') return expr.callee.kind === 'string' ? expr.callee.text : getLastName(expr.callee)
  if (expr.kind === 'generic') return getLastName(expr.operand)
  return expr.kind === 'name' || expr.kind === 'member' ? expr.name : undefined
}

const IDENTIFIER_PATTERN = /[\p{L}_$][\p{L}\p{N}_$]*/gu
const PLACEHOLDER_PATTERN = /\$\{[^}]*/g
const MAX_NAME_LENGTH = 200

/** Returns the identifiers in a name, path or key: `user`, `service` and `js` for `./user.service.js`. */
export function splitIdentifiers(text: string): string[] {
  return text.match(IDENTIFIER_PATTERN) ?? []
}

/**
 * Returns the index key for an `identifier` that occurs in a JavaScript module specifier. A lookup by this key
 * matches far fewer files than a lookup by `identifier`.
 */
export function toSpecifierKey(identifier: string): string {
  return `'${identifier}`
}

/**
 * Collects the identifiers in `facts` for the search index. A string that is long or contains spaces contributes
 * only the identifiers in its `${…}` placeholders.
 */
export function collectIdentifiers(facts: Facts): Set<string> {
  const identifiers = new Set<string>()
  const addIdentifiers = (text: string): void => {
    for (const identifier of splitIdentifiers(text)) identifiers.add(identifier)
  }
  const addSpecifier = (specifier: string): void => {
    addIdentifiers(specifier)
    if (facts.language === 'js')
      for (const identifier of splitIdentifiers(specifier)) identifiers.add(toSpecifierKey(identifier))
  }
  const visit = (expr: Expr): void => {
    if (expr.kind === 'name' || expr.kind === 'member') addIdentifiers(expr.name)
    else if (expr.kind === 'import') addSpecifier(expr.from)
    else if (expr.kind === 'object') for (const field of expr.fields) addIdentifiers(field.name)
    else if (expr.kind === 'call' && expr.named) for (const field of expr.named) addIdentifiers(field.name)
    else if (expr.kind === 'string') {
      if (expr.text.length <= MAX_NAME_LENGTH && !expr.text.includes(' ')) addIdentifiers(expr.text)
      else expr.text.match(PLACEHOLDER_PATTERN)?.forEach(addIdentifiers)
    }
    forEachChild(expr, visit)
  }
  for (const symbol of facts.symbols) {
    addIdentifiers(symbol.name)
    forEachRoot(symbol, visit)
  }
  for (const { local, from, name } of [...facts.imports, ...facts.exports]) {
    addIdentifiers(local)
    addIdentifiers(name)
    if (from) addSpecifier(from)
  }
  return identifiers
}
