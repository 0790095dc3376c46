// The semantics of JavaScript and TypeScript.
import type { LanguageSemantics } from '../../model/language-semantics.ts'
import type { CodeSymbol } from '../../model/symbol.ts'
import { UNKNOWN_VALUES, type AbstractValue } from '../../model/values.ts'
import { findAugmentedMembers } from './augmentations.ts'

export const javascriptSemantics: LanguageSemantics = {
  isCode: true,
  hasDefaultExports: true,
  hasExplicitExports: true,
  hasExpandoMembers: true,
  findAugmentedMembers,
  resolveImplicitThis,
}

/**
 * Resolves `this` in the function `owner`. In a method of an object literal, `this` is the object. In an
 * exported function, `this` is the module.
 */
function resolveImplicitThis(
  owner: CodeSymbol,
  resolveOuterThis: () => readonly AbstractValue[],
): AbstractValue[] | undefined {
  if (owner.kind !== 'function') return undefined
  const object = owner.name ? owner.definingExpression?.parent : undefined
  // Inside a class, also include the outer `this`, because `owner` is usually an arrow function that captures the
  // outer `this`.
  if (object?.expr.kind === 'object')
    return [
      { kind: 'literal', node: object },
      ...(owner.enclosingClass ? resolveOuterThis() : UNKNOWN_VALUES),
    ]
  const { file } = owner
  // Bind `this` to the module, since an exported function is usually called as a member of its module.
  if (owner.isTopLevel && file.facts.exports.some(({ local }) => local === owner.name))
    return [{ kind: 'module', module: { kind: 'file', file: file.path }, importer: file }, ...UNKNOWN_VALUES]
  return undefined
}
