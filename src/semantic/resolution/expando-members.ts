// Resolves members that are assigned to an object or function after its creation: `notes.list = …`,
// `Tag.prototype.save = …`.
import type { ExprNode } from '../model/expr-node.ts'
import type { CodeSymbol } from '../model/symbol.ts'
import type { Resolution } from '../model/values.ts'

/** Returns the identifier `Tag` in `Tag.all` and in `Tag.prototype.save`. */
function getBaseIdentifier({ receiver }: ExprNode): ExprNode | undefined {
  const base = receiver?.name === 'prototype' ? receiver.receiver : receiver
  return base?.expr.kind === 'name' ? base : undefined
}

function findExpandoMembers(
  scope: CodeSymbol | undefined,
  objectName: string | undefined,
  name: string,
): Resolution[] {
  if (!objectName || !scope?.file.semantics.hasExpandoMembers) return []
  return scope.file.findOccurrences(name).flatMap((reference): Resolution[] => {
    const assignedValue =
      reference.role === 'target' && getBaseIdentifier(reference)?.name === objectName
        ? reference.assignedValue
        : undefined
    if (!assignedValue || !reference.owner.isWithin(scope)) return []
    return [
      assignedValue.expr.kind === 'symbol'
        ? { symbol: scope.file.symbols[assignedValue.expr.index]! }
        : { node: assignedValue },
    ]
  })
}

export function findSymbolExpandoMembers(symbol: CodeSymbol, name: string): Resolution[] {
  return findExpandoMembers(symbol.parent, symbol.name, name)
}

export function findObjectExpandoMembers(object: ExprNode, name: string): Resolution[] {
  const initializer = object.parent?.expr.kind === 'cast' ? object.parent : object
  if (initializer.role === 'value' && !initializer.parent)
    return findSymbolExpandoMembers(initializer.owner, name)
  return findExpandoMembers(initializer.owner, initializer.boundLocalName, name)
}

/**
 * Finds the target of a top-level assignment such as `notes.list = reference`. Returns the symbol `notes` as
 * `owner` and `list` as `name`. `owner` must be a function or object declared in the same file.
 */
export function findExpandoAssignment(reference: ExprNode): { owner: CodeSymbol; name: string } | undefined {
  const { owner, role } = reference
  const statement =
    role === 'assignment' &&
    owner.kind === 'statement' &&
    owner.file.semantics.hasExpandoMembers &&
    reference.statement
  if (!statement || statement.kind !== 'assignment' || statement.target.kind !== 'member') return undefined
  const [declaration] = owner.file.module.getChildrenByName(
    getBaseIdentifier(reference.root.createChild(statement.target))?.name ?? '',
  )
  const isFunctionOrObject = declaration?.kind === 'function' || declaration?.value?.expr.kind === 'object'
  return declaration?.name && isFunctionOrObject
    ? { owner: declaration, name: statement.target.name }
    : undefined
}
