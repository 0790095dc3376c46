// Computes labels for anonymous symbols, and keys that distinguish same-named symbols.
import type { Expr } from '../../languages/facts.ts'
import { getLastName } from '../../languages/visitors.ts'
import type { ExprNode } from './expr-node.ts'
import type { CodeSymbol } from './symbol.ts'

const MAX_ARGUMENT_LENGTH = 60

export function assignChildLabels(parent: CodeSymbol): void {
  const countsByKey = new Map<string, number>()
  for (const child of parent.children) {
    const text = child.name || describeAnonymousSymbol(child)
    const baseKey = parent.getChildrenByName(child.name).length > 1 ? text + formatSignature(child) : text
    const duplicateCount = countsByKey.get(baseKey) ?? 0
    countsByKey.set(baseKey, duplicateCount + 1)
    child.localLabel = { text, key: duplicateCount === 0 ? baseKey : `${baseKey}#${duplicateCount}` }
  }
}

function formatSignature(symbol: CodeSymbol): string {
  if (symbol.hasModifier('setter')) return '='
  if (!symbol.file.semantics.hasOverloads || !symbol.name || symbol.kind !== 'function') return ''
  return `(${(symbol.untrackedFacts.params ?? []).map(({ type }) => (type && getLastName(type)) ?? '').join()})`
}

function describeAnonymousSymbol(symbol: CodeSymbol): string {
  if (symbol.kind === 'statement') {
    const [statement] = symbol.untrackedFacts.body ?? []
    const leadingExpr = statement?.kind === 'assignment' ? statement.target : statement?.value
    return (leadingExpr && formatAccessChain(leadingExpr)) || '(top level)'
  }
  const definingExpression = symbol.definingExpression
  return (definingExpression && describeContext(definingExpression)) || '(anonymous)'
}

function describeContext(node: ExprNode): string {
  const parent = node.parent
  if (!parent) return node.boundLocalName ?? ''
  if (node.key) return node.key
  return parent.expr.kind === 'call'
    ? (parent.boundLocalName ?? parent.name + formatFirstStringArgument(parent.expr.args))
    : describeContext(parent)
}

function formatFirstStringArgument([firstArgument]: readonly Expr[]): string {
  return firstArgument?.kind === 'string' ? `('${firstArgument.text.slice(0, MAX_ARGUMENT_LENGTH)}')` : ''
}

/** Formats `expr` as a chain of names and calls, up to the first call whose first argument is a string literal. */
export function formatAccessChain(expr: Expr): string {
  switch (expr.kind) {
    case 'name':
      return expr.name
    case 'this':
      return 'this'
    case 'member': {
      const base = formatAccessChain(expr.operand)
      return base.endsWith(')') ? base : [base, expr.name].filter(Boolean).join('.')
    }
    case 'call': {
      const callee = formatAccessChain(expr.callee)
      return callee.endsWith(')') ? callee : callee && callee + formatFirstStringArgument(expr.args)
    }
    case 'subscript':
    case 'cast':
      return formatAccessChain(expr.operand)
    default:
      return ''
  }
}
