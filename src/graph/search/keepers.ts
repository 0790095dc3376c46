// Finds the tables and registries that store a function or class, so that their readers count as its users.
import { evaluateExpression } from '../../semantic/evaluation/evaluate.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import { findReferences } from './sites.ts'

/**
 * Finds the variables or fields in which a top-level statement stores `symbol` at `site`, as in
 * `registry.add(fn)` or `table[key] = fn`.
 */
export function findStorageVariables(site: ExprNode, symbol: CodeSymbol): CodeSymbol[] {
  const isHandedOver =
    !site.parentMemberAccess &&
    (!site.parentCall || symbol.isClass) &&
    (symbol.kind === 'function' || symbol.kind === 'class')
  if (site.owner.kind !== 'statement' || !isHandedOver || (!site.parent && site.role !== 'assignment'))
    return []
  const { statement, root } = site
  const keeper = statement?.kind === 'assignment' ? root.createChild(statement.target) : root.receiver
  return keeper ? variablesAtBaseOf(keeper) : []
}

/**
 * Finds the module-level tables in which a call such as `hooks.register('saved', fn)` stores `symbol`, or their
 * readers if the key is constant.
 */
export function findRegistryReaders(site: ExprNode, symbol: CodeSymbol): CodeSymbol[] {
  const { parent: call } = site
  if (
    !getReferenceSemantics(symbol.file).hasFunctionRegistries ||
    symbol.kind !== 'function' ||
    site.parentCall ||
    call?.expr.kind !== 'call'
  )
    return []
  const position = call.expr.args.indexOf(site.expr)
  return call.callee.findDeclarations().flatMap((taker) => {
    const name = site.key ?? taker.parameters[position]?.name
    const given = taker.kind === 'function' && name ? taker.file.findOccurrences(name) : []
    return given.flatMap((use) => {
      if (use.owner !== taker || use.expr.kind !== 'name' || use.parentCall || use.parentMemberAccess)
        return []
      const { statement, root } = use
      const isAdded = /^(append|add|insert|setdefault)$/.test(root.name)
      const table =
        use.role === 'assignment' && statement?.kind === 'assignment'
          ? root.createChild(statement.target)
          : isAdded && root.receiver
      const base = table && table.name === 'setdefault' ? table.receiver : table
      const tables = base ? variablesAtBaseOf(base).filter(({ isTopLevel }) => isTopLevel) : []
      const key = call.getArgument(0)?.evaluateString()
      return key && !key.includes('{') ? tables.flatMap((each) => askersOf(each, key, taker)) : tables
    })
  })
}

/** Those who read the table, but for the callers who are seen to ask for another key. */
function askersOf(table: CodeSymbol, key: string, taker: CodeSymbol): CodeSymbol[] {
  const asksOther = ({ parentCall }: ExprNode): boolean => {
    const values = parentCall?.getArgument(0)?.evaluateValues() ?? []
    const texts = parentCall?.args.flatMap((arg) => arg.evaluateStrings()) ?? []
    return (
      values.length > 0 &&
      values.every((value) => value.kind === 'literal' && value.node.expr.kind === 'string') &&
      !texts.includes(key)
    )
  }
  return findReferences(table).flatMap(({ owner }) => {
    if (owner === taker) return []
    const isByKey = owner.isTopLevel && owner.kind === 'function' && isKeyedByFirstParameter(table, owner)
    const callers = isByKey ? findReferences(owner) : []
    return callers.length > 0 ? callers.filter((site) => !asksOther(site)).map((site) => site.owner) : owner
  })
}

const isKeyedByFirstParameter = (table: CodeSymbol, reader: CodeSymbol): boolean =>
  findReferences(table).some(({ owner, parent, parentMemberAccess }) => {
    const key =
      parent?.expr.kind === 'subscript'
        ? parent.expr.key
        : parentMemberAccess?.parentCall?.getArgument(0)?.expr
    return owner === reader && key?.kind === 'name' && key.name === reader.parameters[0]?.name
  })

function variablesAtBaseOf(code: ExprNode): CodeSymbol[] {
  const variables = code.findDeclarations().filter(({ kind }) => kind === 'variable' || kind === 'field')
  if (variables.length > 0) return variables
  return code.expr.kind === 'member' || code.expr.kind === 'subscript'
    ? variablesAtBaseOf(code.createChild(code.expr.operand))
    : []
}

/** Finds the registries in which the decorators of the otherwise unused `symbol` may store it. */
export function findDecoratorRegistries(symbol: CodeSymbol): CodeSymbol[] {
  const everythingIn = (outer: CodeSymbol): CodeSymbol[] => [outer, ...outer.children.flatMap(everythingIn)]
  return symbol.decorators.flatMap((decorator) => {
    const bodies = evaluateExpression(decorator.callee).flatMap((value) =>
      value.kind === 'symbol' && !value.symbol.isClass ? everythingIn(value.symbol) : [],
    )
    const written = bodies
      .flatMap((body) => body.roots)
      .flatMap(
        (root) =>
          (root.role === 'target'
            ? [root]
            : /^(append|push|add|set|setdefault)$/.test(root.name) && root.receiver) || [],
      )
    // A library's object of ours, such as a bot, keeps what its decorators are given.
    const keeps =
      bodies.length > 0 ||
      (getReferenceSemantics(symbol.file).hasFunctionRegistries && symbol.kind === 'function')
    const receivers = decorator.receiver && keeps ? [decorator.receiver] : []
    return [...written, ...receivers].flatMap(readersOf)
  })
}

/** Of `registry['search'][name]`, only those who read `registry['search']`. */
function readersOf(place: ExprNode): CodeSymbol[] {
  const shelves = place
    .findNodes('member')
    .filter(
      (member) => member.receiver!.findDeclarations().length > 0 && member.findDeclarations().length === 0,
    )
  const shelf = shelves.at(-1)
  const variables = variablesAtBaseOf(place)
  if (!shelf?.parent || shelf.parentCall) return variables
  return variables
    .flatMap(findReferences)
    .flatMap(({ parentMemberAccess, owner }) => (parentMemberAccess?.name === shelf.name ? owner : []))
}
