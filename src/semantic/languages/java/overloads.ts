// Approximates Java's type compatibility rules for overload resolution.
import { evaluateType } from '../../evaluation/types.ts'
import type { ExprNode } from '../../model/expr-node.ts'
import type { CodeSymbol } from '../../model/symbol.ts'
import type { AbstractValue, ExternalValue } from '../../model/values.ts'
import { getExternalBases, getLinearization, isSubclass } from '../../resolution/classes.ts'

type BuiltinKind = 'text' | 'number' | 'boolean' | 'collection' | 'map'

const BUILTIN_TYPE_PATTERNS: readonly (readonly [BuiltinKind, RegExp])[] = [
  ['text', /\b(String|CharSequence)\(\)$/],
  ['number', /\b(int|long|short|byte|double|float|Integer|Long|Short|Byte|Double|Float|BigDecimal)\(\)$/],
  ['boolean', /\b[bB]oolean\(\)$/],
  ['collection', /\b(Array|List|ArrayList|LinkedList|Set|HashSet|Collection)\(\)$/],
  ['map', /\b(Map|HashMap|LinkedHashMap|TreeMap)\(\)$/],
]

export function isOverloadApplicable(method: CodeSymbol, call: ExprNode): boolean {
  return areArgumentTypesCompatible(method, call) && isReturnTypeCompatible(method, call)
}

function isReturnTypeCompatible(method: CodeSymbol, { role, parent, owner }: ExprNode): boolean {
  if (role !== 'return' || parent) return true
  const [actual, expected] = [method.type?.name ?? '', owner.type?.name ?? '']
  const { disjointTypeNames } = owner.file.program.services.libraries
  return actual === expected || !disjointTypeNames.test(actual) || !disjointTypeNames.test(expected)
}

function areArgumentTypesCompatible(method: CodeSymbol, call: ExprNode): boolean {
  return method.parameters.every(({ type }, parameterIndex) => {
    const arg = call.getArgument(parameterIndex)
    if (!type || !arg || method.untrackedFacts.params![parameterIndex]!.rest) return true
    const [expected, actual] = [evaluateType(type), arg.evaluateValues()]
    return (
      expected.length === 0 ||
      actual.length === 0 ||
      actual.some((value) => expected.some((expectedValue) => isAssignable(value, expectedValue)))
    )
  })
}

function getBuiltinKind(value: AbstractValue): BuiltinKind | undefined {
  if (value.kind === 'external')
    return BUILTIN_TYPE_PATTERNS.find(([, originPattern]) => originPattern.test(value.origin))?.[0]
  if (value.kind !== 'literal') return undefined
  const { expr } = value.node
  if (expr.kind === 'string' || (expr.kind === 'concat' && expr.parts.some(({ kind }) => kind === 'string')))
    return 'text'
  if (expr.kind !== 'constant') return undefined
  return /^-?[\d.]/.test(expr.text) ? 'number' : /^(true|false)$/.test(expr.text) ? 'boolean' : undefined
}

function isAssignable(actual: AbstractValue, expected: AbstractValue): boolean {
  if (expected.kind === 'unknown' || actual.kind === 'unknown') return true
  const [actualKind, expectedKind] = [getBuiltinKind(actual), getBuiltinKind(expected)]
  if (actualKind && expectedKind) return actualKind === expectedKind
  if (actual.kind === 'instance') {
    if (expected.kind === 'instance') return isSubclass(actual.classSymbol, expected.classSymbol)
    return (
      getExternalBases(actual.classSymbol).length > 0 &&
      (!expectedKind ||
        getLinearization(actual.classSymbol).length > 1 ||
        expectedKind === 'map' ||
        expectedKind === 'collection')
    )
  }
  if (actualKind)
    return (
      expected.kind === 'external' && /(Serializable|Comparable|Number|Iterable)\(\)$/.test(expected.origin)
    )
  // Assume compatibility, since the result of a third-party call can have any type.
  if (actual.kind !== 'external' || actual.parent) return true
  if (expected.kind !== 'external') return false
  if (expectedKind) return expectedKind === 'map' || expectedKind === 'collection'
  const getLibraryPrefix = ({ origin }: ExternalValue): string => origin.split('.', 2).join()
  return (
    getLibraryPrefix(actual) === getLibraryPrefix(expected) ||
    /^(javax?\.|jakarta\.|\w+\(\))/.test(expected.origin)
  )
}
