// The semantics of Java.
import type { LanguageSemantics } from '../../model/language-semantics.ts'
import type { CodeSymbol } from '../../model/symbol.ts'
import { findMember } from '../../resolution/classes.ts'
import { getAccessedFieldName } from './bean-accessors.ts'
import { findCallbackInvoker, inferCallbackArgument, inferCallbackResults } from './lambdas.ts'
import { isOverloadApplicable } from './overloads.ts'
import { resolveInClassScope, resolveInheritedName, resolveRootPackage } from './scopes.ts'

export const javaSemantics: LanguageSemantics = {
  isCode: true,
  isStaticallyTyped: true,
  hasClassModules: true,
  hasClassPath: true,
  hasMethodNamespace: true,
  hasOverloads: true,
  hasDeclaredFields: true,
  hasGeneratedMembers: true,
  resolveInClassScope,
  resolveRootPackage,
  resolveInheritedName,
  isOverloadApplicable,
  findAccessorFields,
  findCallbackInvoker,
  inferCallbackArgument,
  inferCallbackResults,
}

/**
 * Finds the field of `classSymbol` that `methodName` accesses. Tries the JavaBean convention (`getTotal`) first,
 * then the record convention (`total`).
 */
function findAccessorFields(classSymbol: CodeSymbol, methodName: string): CodeSymbol[] {
  const findFields = (name: string): CodeSymbol[] =>
    findMember(classSymbol, name, 'read').filter((member) => member.kind === 'field')
  const beanFields = findFields(getAccessedFieldName(methodName))
  return beanFields.length > 0 ? beanFields : findFields(methodName)
}
