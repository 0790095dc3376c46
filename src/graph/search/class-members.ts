// Classifies the members that affect only some users of a class: constructors, `static` blocks and enum lookup
// methods.
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import { matchesRule } from '../reference-rules.ts'
import { isEnumerableConstant } from './roles.ts'

/**
 * Whether `type` is a data class or an exception, which containers and libraries instantiate only to bind a
 * request.
 */
export function isPlainDataClass(type: CodeSymbol): boolean {
  return getReferenceSemantics(type.file).isPlainDataClass?.(type) ?? false
}

/** Whether request binding calls `constructor`. Binding uses the constructor without parameters, if there is one. */
export function isBindingConstructor(constructor: CodeSymbol): boolean {
  const owner = constructor.parent!
  const hasEmpty =
    matchesRule(owner.file, 'hasGeneratedDefaultConstructor', owner) ||
    owner.getChildrenByName('constructor').some(({ parameters }) => parameters.length === 0)
  return (
    isPlainDataClass(owner) &&
    (constructor.parameters.length === 0 || (!hasEmpty && !constructor.hasModifier('private')))
  )
}

/** Whether only the file that declares `constructor` can call it, and no generated builder does. */
export function isFileLocalConstructor(constructor: CodeSymbol): boolean {
  const owner = constructor.parent!
  return (
    constructor.hasModifier('private') &&
    constructor.decorators.length === 0 &&
    isPlainDataClass(owner) &&
    !matchesRule(owner.file, 'hasGeneratedBuilder', owner)
  )
}

const staticFieldsIn = (member: CodeSymbol): CodeSymbol[] =>
  member.parent!.children.filter(
    (field) =>
      field.kind === 'field' &&
      field.hasModifier('static') &&
      !isEnumerableConstant(field) &&
      member.file.findOccurrences(field.name).some(({ owner }) => owner.isWithin(member)),
  )

/**
 * Whether `member` is a static method that may iterate over the constants of its enum, directly or through a
 * lookup table.
 */
export function isEnumLookupMethod(member: CodeSymbol): boolean {
  if (member.kind !== 'function' || !member.hasModifier('static')) return false
  const { enumLookupMethods } = getReferenceSemantics(member.file)
  return (
    !enumLookupMethods ||
    staticFieldsIn(member).length > 0 ||
    enumLookupMethods.some((name) =>
      member.file.findOccurrences(name).some(({ owner }) => owner.isWithin(member)),
    )
  )
}

/** Returns the fields that the `static` block `block` initializes, or an empty array if it has other side effects. */
export function findInitializedFields(block: CodeSymbol): CodeSymbol[] {
  if (
    !getReferenceSemantics(block.file).hasStaticInitializers ||
    block.kind !== 'statement' ||
    !block.hasModifier('static')
  )
    return []
  const fields = staticFieldsIn(block)
  const isOwn = (code: ExprNode | undefined): boolean =>
    !!code && (fields.some(({ name }) => name === code.name) || isOwn(code.receiver))
  const effects = block.roots.filter(
    ({ role, expr }) => (role === 'expression' && expr.kind === 'call') || role === 'target',
  )
  return effects.every(isOwn) ? fields : []
}
