// Follows aliases to find the first-party symbols that an expression names, wraps or references.
import { deduplicate } from '../../base/collections.ts'
import { forEachChild } from '../../languages/visitors.ts'
import { bindArguments } from '../evaluation/calls.ts'
import {
  evaluateExpression,
  findAssignedExpressions,
  findLocalAssignedExpressions,
  resolveReference,
} from '../evaluation/evaluate.ts'
import { evaluateList } from '../evaluation/literals.ts'
import { evaluateType, unwrapValue } from '../evaluation/types.ts'
import type { ExprNode } from '../model/expr-node.ts'
import { MAX_DEFINITION_DEPTH } from '../model/limits.ts'
import type { CodeSymbol } from '../model/symbol.ts'
import type { AbstractValue, Resolution } from '../model/values.ts'
import { resolveExport } from './imports.ts'

export function findDeclarations(node: ExprNode): CodeSymbol[] {
  return resolveReference(node).flatMap(getResolvedSymbols)
}

/**
 * Returns the symbols of `target`. A module used as a value, as in `lazy(() => import('./Page'))`, resolves to
 * its default export.
 */
function getResolvedSymbols(target: Resolution): CodeSymbol[] {
  if ('symbol' in target) return [target.symbol]
  return 'value' in target ? resolveDefaultExport(target.value) : []
}

function resolveDefaultExport(value: AbstractValue): CodeSymbol[] {
  const file =
    value.kind === 'module' && value.module.kind === 'file'
      ? value.importer.program.getFile(value.module.file)
      : undefined
  return file?.semantics.hasDefaultExports
    ? resolveExport(file, 'default').flatMap((target) => ('symbol' in target ? [target.symbol] : []))
    : []
}

/**
 * Follows one alias from `node` towards the expressions that create its value. Returns an empty array if `node`
 * creates the value.
 */
export function findDirectDefinitions(node: ExprNode): ExprNode[] {
  const { expr } = node
  if (expr.kind === 'union') return expr.options.map((option) => node.createChild(option))
  if (expr.kind === 'cast' || expr.kind === 'spread') return [node.createChild(expr.operand)]
  if (expr.kind === 'subscript' && !expr.key) return evaluateList(node.createChild(expr.operand)) ?? []
  if (expr.kind === 'call') {
    const callees = expr.form
      ? []
      : evaluateExpression(node.callee).flatMap((value) => (value.kind === 'symbol' ? [value.symbol] : []))
    return callees.flatMap((symbol) => {
      const bindings = bindArguments(symbol, node)
      return symbol.returnExpressions.map((returnExpression) => returnExpression.withBindings(bindings))
    })
  }
  return resolveReference(node).flatMap((target) => {
    if ('node' in target) return [target.node]
    if ('local' in target) return findLocalAssignedExpressions(target.local, node.bindings)
    return getResolvedSymbols(target).flatMap((symbol) =>
      symbol.hasModifier('getter') ? symbol.returnExpressions : findAssignedExpressions(symbol),
    )
  })
}

export function findDefinitions(startNode: ExprNode): ExprNode[] {
  const visitedExprs = new Set<ExprNode['expr']>()
  const followDefinitions = (node: ExprNode, depth: number): ExprNode[] => {
    if (visitedExprs.has(node.expr)) return []
    visitedExprs.add(node.expr)
    const directDefinitions = depth < MAX_DEFINITION_DEPTH ? findDirectDefinitions(node) : []
    return directDefinitions.length > 0
      ? directDefinitions.flatMap((definition) => followDefinitions(definition, depth + 1))
      : [node]
  }
  return followDefinitions(startNode, 0)
}

export function findFunctions(startNode: ExprNode): CodeSymbol[] {
  const visitedExprs = new Set<ExprNode['expr']>()
  const collectFunctions = (node: ExprNode): CodeSymbol[] => {
    if (visitedExprs.has(node.expr)) return []
    visitedExprs.add(node.expr)
    if (node.expr.kind === 'call') {
      // Search the arguments of a wrapper call first. The arguments differ between calls, whereas the wrapper
      // returns the same function symbol for every call.
      const inputs = node.name === 'bind' && node.receiver ? [node.receiver] : node.args
      const wrappedFunctions = inputs.map(collectFunctions).findLast((functions) => functions.length > 0)
      if (wrappedFunctions) return wrappedFunctions
    }
    const declaredFunctions = findDeclarations(node).filter(
      (symbol) => symbol.kind === 'function' && !symbol.hasModifier('getter'),
    )
    return declaredFunctions.length > 0
      ? declaredFunctions
      : findDirectDefinitions(node).flatMap(collectFunctions)
  }
  return deduplicate(collectFunctions(startNode))
}

export function findClasses(node: ExprNode): CodeSymbol[] {
  const isType = node.role === 'type' || node.role === 'super' || node.expr.kind === 'generic'
  const parts = node.expr.kind === 'list' && !isType ? node.evaluateItems() : [node]
  const values = isType ? evaluateType(node).flatMap(unwrapValue) : parts.flatMap(evaluateExpression)
  return deduplicate(
    values.flatMap((value) =>
      value.kind === 'instance'
        ? [value.classSymbol]
        : value.kind === 'symbol' && value.symbol.isClass
          ? [value.symbol]
          : [],
    ),
  )
}

/**
 * Finds the symbols that `startNode` references. A local variable is not a symbol, so the search continues in
 * the expressions assigned to the variable.
 */
export function findReferencedSymbols(startNode: ExprNode): CodeSymbol[] {
  const symbols = new Set<CodeSymbol>()
  const visitedExprs = new Set<ExprNode['expr']>()
  const visitNode = (node: ExprNode, isReceiver: boolean): void => {
    if (visitedExprs.has(node.expr)) return
    visitedExprs.add(node.expr)
    for (const target of resolveReference(node)) {
      if ('node' in target) visitNode(target.node, isReceiver)
      else if ('local' in target) {
        const sources = findLocalAssignedExpressions(target.local, node.bindings)
        for (const source of sources)
          if (!isReceiver || source.expr.kind === 'call') visitNode(source, isReceiver)
      } else if (!isReceiver || 'symbol' in target) {
        // Skip a receiver that is a module or object literal, since accessing one field does not reference the
        // other fields.
        for (const symbol of getResolvedSymbols(target))
          if (!isReceiver || !isModuleOrObject(symbol)) symbols.add(symbol)
      }
    }
    forEachChild(node.expr, (child) => visitNode(node.createChild(child), node.expr.kind === 'member'))
  }
  visitNode(startNode, false)
  return [...symbols]
}

/**
 * Whether the value of `symbol` is a module or an object literal. The members of such a value are separate
 * symbols.
 */
function isModuleOrObject(symbol: CodeSymbol): boolean {
  const values = symbol.kind !== 'function' && symbol.value ? evaluateExpression(symbol.value) : []
  return values.some(
    (value) => value.kind === 'module' || (value.kind === 'literal' && value.node.expr.kind === 'object'),
  )
}
