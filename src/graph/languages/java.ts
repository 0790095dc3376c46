// The reference semantics of Java.
import { posix } from 'node:path'
import { MAVEN_MANIFEST } from '../../languages/file-types.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { getExternalBases } from '../../semantic/resolution/classes.ts'
import { matchesRule } from '../reference-rules.ts'
import type { ReferenceSemantics } from './reference-semantics.ts'

/** Derives a package prefix from the first three segments of the group id of `dependency`. */
function getDependencyModules(manifestName: string, dependency: string): string[] | undefined {
  if (manifestName !== MAVEN_MANIFEST && !manifestName.includes('.gradle')) return undefined
  const groupId = dependency.split(':')[0]!
  return groupId.includes('.') ? [groupId.split('.').slice(0, 3).join('.')] : []
}

/**
 * Whether the template expression `access` runs on the server and can read or call `member`. Expressions in a
 * template's scripts do not count, since scripts run in the browser.
 */
function isServerExpression(access: ExprNode, member: CodeSymbol): boolean {
  const isHandler = member.kind === 'function' && matchesRule(member.file, 'isRouteHandler', member)
  return (
    (access.owner.kind === 'module' || access.owner.name.startsWith('::')) &&
    !isHandler &&
    (member.kind === 'field' || !!access.parentCall || member.name !== access.name)
  )
}

function isPlainDataClass(type: CodeSymbol): boolean {
  return (
    type.decorators.every(
      ({ name }) => name === 'SuppressWarnings' || matchesRule(type.file, 'isDescriptiveAnnotation', name),
    ) && getExternalBases(type).every(({ origin }) => /(Serializable|Comparable|Exception)\(\)$/.test(origin))
  )
}

const CLASS_REFLECTION_METHODS = ['getMethod', 'getDeclaredMethod']

export const javaReferences: ReferenceSemantics = {
  importerLanguages: ['java'],
  referrerLanguage: 'java',
  getSubmoduleName: (path) => posix.parse(path).name,
  getDependencyModules,
  hasBeanAccessors: true,
  hasFieldHiding: true,
  hasUnboundMethodReferences: true,
  hasStaticInitializers: true,
  enumLookupMethods: ['values', 'valueOf'],
  reflectionMethods: [...CLASS_REFLECTION_METHODS, 'findMethod', 'invokeMethod'],
  classReflectionMethods: CLASS_REFLECTION_METHODS,
  shouldExcludeNameMatch: (access, member) =>
    !access.owner.file.isCode && !isServerExpression(access, member),
  isEnumConstant: (field) => !field.type && field.hasModifier('static'),
  isPlainDataClass,
  hasAnnotationDrivenCalls: true,
}
