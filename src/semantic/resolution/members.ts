// Resolves member accesses (`value.name`) and subscripts (`value[…]`).
import { inferReturnValues } from '../evaluation/calls.ts'
import { evaluateFields, evaluateItems } from '../evaluation/literals.ts'
import { evaluateType, unwrapValue } from '../evaluation/types.ts'
import { getLibraries, type ExprNode } from '../model/expr-node.ts'
import type { MergedLibrarySummary } from '../model/library-summary.ts'
import {
  createExternalValue,
  createLazyValues,
  deriveExternalValue,
  UNKNOWN_VALUES,
  type AbstractValue,
  type ExternalValue,
  type InstanceValue,
  type Resolution,
  type SymbolValue,
} from '../model/values.ts'
import {
  findInheritedTypeArguments,
  findMemberAssignments,
  getExternalBases,
  resolveDeclaredMember,
  type AccessKind,
} from './classes.ts'
import { findObjectExpandoMembers, findSymbolExpandoMembers } from './expando-members.ts'
import { resolveModuleMember } from './imports.ts'

const UNKNOWN_RESOLUTIONS: readonly Resolution[] = [{ value: UNKNOWN_VALUES[0]! }]

export function resolveMember(
  value: AbstractValue,
  name: string,
  accessKind: AccessKind,
  libraries: MergedLibrarySummary,
): readonly Resolution[] {
  switch (value.kind) {
    case 'module':
      return resolveModuleMember(value.importer, value.module, name)
    case 'instance':
      return resolveClassMember(value, name, accessKind)
    case 'symbol': {
      if (value.symbol.isClass) return resolveClassMember(value, name, accessKind)
      const expandoMembers = findSymbolExpandoMembers(value.symbol, name)
      return expandoMembers.length > 0
        ? expandoMembers
        : [{ value: createExternalValue(`Function.${name}`, () => [value]) }]
    }
    case 'external': {
      const wrappedMembers = resolveWrappedMember(value, name, accessKind)
      const memberValue = deriveExternalValue(value, `.${name}`, libraries)
      return [
        ...wrappedMembers,
        {
          value: wrappedMembers.some(isRelationField)
            ? { ...memberValue, getWrappedValues: () => [] }
            : memberValue,
        },
      ]
    }
    case 'literal':
      return resolveLiteralMember(value.node, name)
    case 'unknown':
      return [{ value }]
  }
}

/**
 * Whether `target` is a relation field such as `post.comments`. The value of such a field wraps the related
 * models, not the receiver `post`.
 */
function isRelationField(target: Resolution): boolean {
  if (!('symbol' in target)) return false
  const { kind, file } = target.symbol
  return (
    kind === 'field' &&
    !!file.semantics.hasDescriptorFields &&
    file.program.getInjectedValues(target.symbol).length > 0
  )
}

/** Finds the wrapped values to which a member access on the third-party `value` can be delegated. */
export function findWrappedReceivers(value: ExternalValue): readonly AbstractValue[] {
  return value.getWrappedValues().flatMap((wrappedValue) => {
    if (wrappedValue.kind !== 'symbol' || wrappedValue.symbol.kind !== 'function') return [wrappedValue]
    return inferReturnValues(wrappedValue.symbol).flatMap(unwrapValue)
  })
}

function resolveWrappedMember(value: ExternalValue, name: string, accessKind: AccessKind): Resolution[] {
  const sameNamedSymbols = value
    .getWrappedValues()
    .flatMap((wrappedValue) =>
      wrappedValue.kind === 'symbol' && wrappedValue.symbol.name === name
        ? [{ symbol: wrappedValue.symbol }]
        : [],
    )
  const members = findWrappedReceivers(value).flatMap((wrappedValue): readonly Resolution[] => {
    if (wrappedValue.kind === 'instance' || (wrappedValue.kind === 'symbol' && wrappedValue.symbol.isClass))
      return resolveDeclaredMember(wrappedValue, name, accessKind)
    return wrappedValue.kind === 'literal' && wrappedValue.node.expr.kind === 'object'
      ? resolveLiteralMember(wrappedValue.node, name)
      : []
  })
  return [...sameNamedSymbols, ...members.filter((target) => !('value' in target))]
}

function resolveClassMember(
  receiver: InstanceValue | SymbolValue,
  name: string,
  accessKind: AccessKind,
): readonly Resolution[] {
  const symbol = receiver.kind === 'instance' ? receiver.classSymbol : receiver.symbol
  const declaredMembers = resolveDeclaredMember(receiver, name, accessKind)
  if (declaredMembers.length > 0) return declaredMembers
  const { hasDeclaredFields, hasGeneratedMembers } = symbol.file.semantics
  const assignedExpressions = hasDeclaredFields ? [] : findMemberAssignments(symbol, name)
  if (assignedExpressions.length > 0) return assignedExpressions.map((node) => ({ node }))
  const instance: InstanceValue =
    receiver.kind === 'instance' ? receiver : { kind: 'instance', classSymbol: symbol }
  const getWrappedValues = createLazyValues(() => [
    ...findInheritedTypeArguments(symbol),
    ...unwrapValue({ kind: 'instance', classSymbol: symbol, getWrappedValues: instance.getWrappedValues }),
  ])
  const origins = getExternalBases(symbol).map(({ origin }) =>
    receiver.kind === 'instance' ? origin : origin.replace(/\(\)$/, ''),
  )
  // A generated method, such as `builder` or an enum's `values`, returns a value that wraps its class.
  if (origins.length === 0)
    return hasGeneratedMembers
      ? [{ value: createExternalValue(`Object.${name}`, getWrappedValues) }]
      : UNKNOWN_RESOLUTIONS
  return origins.map((origin) => ({
    value: deriveExternalValue(
      createExternalValue(origin, getWrappedValues),
      `.${name}`,
      symbol.file.program.services.libraries,
    ),
  }))
}

function resolveLiteralMember(node: ExprNode, name: string): readonly Resolution[] {
  const { expr } = node
  if (expr.kind === 'constant') return []
  const member =
    expr.kind === 'object'
      ? evaluateFields(node, 'declared').get(name)
      : /^\d+$/.test(name)
        ? evaluateItems(node)[Number(name)]
        : undefined
  if (member?.expr.kind === 'symbol') return [{ symbol: member.owner.file.symbols[member.expr.index]! }]
  if (member)
    return [
      member.role === 'type' ? { value: evaluateType(member)[0] ?? UNKNOWN_VALUES[0]! } : { node: member },
    ]
  const additionalMembers =
    expr.kind === 'object'
      ? [...resolveSpreadExport(node, name), ...findObjectExpandoMembers(node, name)]
      : []
  if (additionalMembers.length > 0) return additionalMembers
  // An enum member evaluates to its string, so its `value` member resolves to the same literal.
  if (expr.kind === 'string')
    return [name === 'value' ? { node } : { value: createExternalValue(`String().${name}`) }]
  const getElementValues = createLazyValues(() =>
    evaluateElements({ kind: 'literal', node }, getLibraries(node)).flatMap(unwrapValue),
  )
  return [
    {
      value: createExternalValue(
        `${expr.kind === 'object' ? 'Object' : 'Array'}().${name}`,
        getElementValues,
        true,
      ),
    },
  ]
}

/** Resolves `name` in the modules spread into `object`, as in `{ ...require('./a') }`. */
function resolveSpreadExport(object: ExprNode, name: string): Resolution[] {
  const spreads =
    object.expr.kind === 'object' ? object.expr.fields.filter((field) => field.name === '...') : []
  return spreads
    .flatMap(({ value }) => object.createChild(value).evaluateValues())
    .flatMap((value) =>
      value.kind === 'module' ? resolveModuleMember(value.importer, value.module, name) : [],
    )
}

/** Returns the possible elements of the list `value`, or the possible values of the map `value`. */
export function evaluateElements(
  value: AbstractValue,
  libraries: MergedLibrarySummary,
): readonly AbstractValue[] {
  if (value.kind === 'external') return [deriveExternalValue(value, '[]', libraries)]
  if (value.kind === 'instance')
    return [
      createExternalValue(
        'Iterable()[]',
        createLazyValues(() => unwrapValue(value)),
        true,
      ),
    ]
  if (value.kind !== 'literal') return value.kind === 'unknown' ? [value] : UNKNOWN_VALUES
  const { node } = value
  const elements = node.expr.kind === 'object' ? [...evaluateFields(node).values()] : evaluateItems(node)
  // The elements of an empty literal are unknown, since other code may add them later.
  return elements.length > 0 ? elements.flatMap((node) => node.evaluateValues()) : UNKNOWN_VALUES
}
