// Evaluates expressions to strings, list items and object fields.
import { deduplicate } from '../../base/collections.ts'
import { createCycleGuard } from '../model/cycle-guard.ts'
import { getEvaluator, getLibraries, type ExprNode } from '../model/expr-node.ts'
import { MAX_STRING_COUNT } from '../model/limits.ts'

const LIST_CONVERSION_PATTERN = /^(list|tuple|set|frozenset|sorted|freeze|from)$/
const LIST_PRESERVING_METHOD_PATTERN = /^(concat|filter|slice|flat|sort|stream)$/

const guardCycle = createCycleGuard(1)

export function evaluateStrings(node: ExprNode): string[] {
  if (node.expr.kind === 'string') return [node.expr.text]
  return deduplicate(
    node.evaluateValues().flatMap((value) => {
      if (value.kind === 'literal')
        return guardCycle(value.node, [], () => evaluateLiteralStrings(value.node))
      const allocationSite = value.kind === 'external' ? value.allocationSite : undefined
      return allocationSite ? guardCycle(allocationSite, [], () => evaluateCallStrings(allocationSite)) : []
    }),
  )
}

function evaluateLiteralStrings(node: ExprNode): string[] {
  const { expr } = node
  if (expr.kind === 'string') return [expr.text]
  if (expr.kind === 'constant') return /^(null|None|undefined)$/.test(expr.text) ? [] : [expr.text]
  if (expr.kind !== 'concat') return []
  return concatenateStrings(
    expr.parts.map((part) => node.createChild(part)),
    '',
  )
}

function concatenateStrings(parts: readonly ExprNode[], separator: string): string[] {
  let strings = ['']
  for (const [index, part] of parts.entries()) {
    const partStrings = evaluateStrings(part)
    const alternatives = partStrings.length > 0 ? partStrings : [`{${part.name}}`]
    strings = strings
      .flatMap((prefix) =>
        alternatives.map((alternative) => (index > 0 ? prefix + separator : '') + alternative),
      )
      .slice(0, MAX_STRING_COUNT)
  }
  return strings
}

function evaluateCallStrings(call: ExprNode): string[] {
  if (call.name === 'join' && call.hasExternalOrigin(/^(path|os\.path|posixpath)\./))
    return concatenateStrings(call.args, '/')
  const { defaultValueFunctions, stringIdentityFunctions } = getLibraries(call)
  const defaultValue =
    call.getArgument('default') ??
    (defaultValueFunctions.test(call.name) && call.args.length > 1 ? call.args.at(-1) : undefined)
  const source =
    defaultValue ??
    (stringIdentityFunctions.test(call.name) ? (call.getArgument(0) ?? call.receiver) : undefined)
  return source ? evaluateStrings(source) : []
}

export function evaluateItems(node: ExprNode): ExprNode[] {
  return evaluateList(node) ?? [node]
}

/** Returns the items of the list `node`, or `undefined` if it is not known to be a list. */
export function evaluateList(node: ExprNode): ExprNode[] | undefined {
  return guardCycle(node, [], () => {
    const { expr } = node
    if (expr.kind === 'list')
      return expr.items.flatMap((item) =>
        item.kind === 'spread' ? evaluateItems(node.createChild(item.operand)) : [node.createChild(item)],
      )
    const sources =
      expr.kind === 'concat'
        ? expr.parts.map((part) => node.createChild(part))
        : getEvaluator(node).findDirectDefinitions(node)
    const lists = sources.map(evaluateList)
    if (expr.kind === 'call' && sources.length === 0) return evaluateListCall(node)
    if (lists.every((items) => !items)) return undefined
    return [
      ...lists.flatMap((items, index) => items ?? omitConstant(sources[index]!)),
      ...findAppendedItems(node),
    ]
  })
}

function omitConstant(node: ExprNode): ExprNode[] {
  return node.expr.kind === 'constant' ? [] : [node]
}

function evaluateListCall(call: ExprNode): ExprNode[] | undefined {
  const [firstArgument, { name, receiver }] = [call.getArgument(0), call]
  if (getLibraries(call).listFactories.test(name)) return call.args
  if (LIST_CONVERSION_PATTERN.test(name)) return firstArgument && evaluateList(firstArgument)
  if (name === 'values' && (firstArgument ?? receiver))
    return [...evaluateFields((firstArgument ?? receiver)!).values()]
  const items = LIST_PRESERVING_METHOD_PATTERN.test(name) && receiver ? evaluateList(receiver) : undefined
  return items && name === 'concat' ? [...items, ...call.args.flatMap(evaluateItems)] : items
}

/**
 * Finds the items appended to the list variable that `node` references. Searches only the file that declares the
 * variable.
 */
function findAppendedItems(node: ExprNode): ExprNode[] {
  return node.resolveReference().flatMap((target) => {
    const scope =
      'local' in target ? target.local.owner : 'symbol' in target ? target.symbol.parent : undefined
    const name = 'local' in target ? target.local.name : 'symbol' in target ? target.symbol.name : ''
    return (scope?.file.findOccurrences(name) ?? []).flatMap((reference) => {
      const call = reference.owner.isWithin(scope!) ? reference.parentMemberAccess?.parentCall : undefined
      if (call?.name === 'extend' || call?.name === 'addAll') return call.args.flatMap(evaluateItems)
      if (call?.name === 'insert') return call.args.slice(1)
      return call && /^(push|append|unshift|add)$/.test(call.name)
        ? call.args.flatMap((arg) => (arg.expr.kind === 'spread' ? evaluateItems(arg) : [arg]))
        : []
    })
  })
}

/**
 * Returns the fields of the object `node` by name. If a field is declared as a symbol, returns the symbol's
 * initializer. With `mode` set to `'declared'`, returns the symbol node instead.
 */
export function evaluateFields(node: ExprNode, mode?: 'declared'): Map<string, ExprNode> {
  const fields = new Map<string, ExprNode>()
  const addFields = (source: ExprNode): void =>
    evaluateFields(source, mode).forEach((value, name) => fields.set(name, value))
  const readObjectLiteral = (object: ExprNode): void => {
    for (const { name, key, value } of object.expr.kind === 'object' ? object.expr.fields : []) {
      const field = object.createChild(value)
      const symbol = value.kind === 'symbol' && !mode ? object.owner.file.symbols[value.index] : undefined
      if (name === '...') addFields(field)
      else fields.set((key && evaluateStrings(object.createChild(key))[0]) ?? name, symbol?.value ?? field)
    }
  }
  if (node.expr.kind === 'object') guardCycle(node, undefined, () => readObjectLiteral(node))
  else {
    for (const value of node.evaluateValues()) {
      if (value.kind === 'literal' && value.node.expr.kind === 'object') addFields(value.node)
      const allocationSite = value.kind === 'external' ? value.allocationSite : undefined
      if (allocationSite?.name === 'dict')
        allocationSite.namedArgs.forEach((field, name) => fields.set(name, field))
      if (allocationSite && /^(assign|freeze|dict)$/.test(allocationSite.name))
        guardCycle(allocationSite, undefined, () => allocationSite.args.forEach(addFields))
    }
  }
  return fields
}
