// Evaluates a type annotation to abstract values that represent instances of the type.
import { memoize } from '../../base/memoize.ts'
import type { ExprNode } from '../model/expr-node.ts'
import type { CodeSymbol } from '../model/symbol.ts'
import {
  createExternalValue,
  createLazyValues,
  getNoValues,
  UNKNOWN_VALUES,
  type AbstractValue,
} from '../model/values.ts'

/** Generic types that are evaluated as their first type argument. */
const TRANSPARENT_GENERIC_TYPES = new Set(
  'Promise PromiseLike Awaited Awaitable Readonly Partial Required NonNullable Pick Omit Annotated Final ClassVar Type type InstanceType'.split(
    ' ',
  ),
)
const OPAQUE_TYPES = new Set(['any', 'unknown', 'object', 'Object', 'Any', 'var', 'Function', 'Callable'])

export function evaluateType(type: ExprNode): readonly AbstractValue[] {
  const { expr } = type
  switch (expr.kind) {
    case 'union':
      return expr.options.flatMap((option) => evaluateType(type.createChild(option)))
    case 'opaque':
      return expr.parts.length > 0
        ? expr.parts.flatMap((part) => evaluateType(type.createChild(part)))
        : UNKNOWN_VALUES
    case 'list':
      return [
        createExternalValue(
          'Array()',
          createTypeArgumentGetter(expr.items.map((item) => type.createChild(item))),
        ),
      ]
    case 'generic':
      return evaluateGenericType(type, type.createChild(expr.operand))
    case 'string':
    case 'constant':
      return []
    case 'object':
      return [{ kind: 'literal', node: type }]
    default:
      if (OPAQUE_TYPES.has(type.name)) return UNKNOWN_VALUES
      return type.name === 'Self' ? evaluateSelfType(type) : type.evaluateValues().flatMap(instantiateType)
  }
}

function evaluateSelfType({ owner }: ExprNode): readonly AbstractValue[] {
  return owner.enclosingClass ? [{ kind: 'instance', classSymbol: owner.enclosingClass }] : UNKNOWN_VALUES
}

function evaluateGenericType(type: ExprNode, base: ExprNode): readonly AbstractValue[] {
  const args = type.typeArgs
  if (args[0] && TRANSPARENT_GENERIC_TYPES.has(type.name)) return evaluateType(args[0])
  if (type.owner.file.semantics.unionTypeNames?.includes(type.name)) return args.flatMap(evaluateType)
  if (type.name === 'ReturnType' && args[0])
    return args[0]
      .createChild({ kind: 'call', callee: args[0].expr, args: [], line: type.line })
      .evaluateValues()
  const getWrappedValues = createTypeArgumentGetter(args)
  return evaluateType(base).map((value) =>
    value.kind === 'instance' || value.kind === 'external' ? { ...value, getWrappedValues } : value,
  )
}

function createTypeArgumentGetter(types: readonly ExprNode[]): () => readonly AbstractValue[] {
  return createLazyValues(() => types.flatMap(evaluateType).flatMap(unwrapValue))
}

/** Returns the values that `value` wraps. A first-party `value` is also included, as the first element. */
export function unwrapValue(value: AbstractValue): readonly AbstractValue[] {
  if (value.kind === 'external') return value.getWrappedValues()
  return value.kind === 'instance' ? [value, ...(value.getWrappedValues ?? getNoValues)()] : [value]
}

const evaluateTypeAlias = memoize(
  (alias: CodeSymbol): readonly AbstractValue[] => evaluateType(alias.type!),
  [],
)

function instantiateType(value: AbstractValue): readonly AbstractValue[] {
  switch (value.kind) {
    case 'symbol': {
      const { symbol } = value
      if (!symbol.isClass) return [value]
      const isAlias = symbol.kind === 'type' && symbol.type && symbol.children.length === 0
      return isAlias ? evaluateTypeAlias(symbol) : [{ kind: 'instance', classSymbol: symbol }]
    }
    case 'external':
      if (value.origin === 'typing.TypeVar()') return [{ kind: 'unknown', reason: 'generic' }]
      return [
        value.origin.endsWith(')') ? value : createExternalValue(`${value.origin}()`, value.getWrappedValues),
      ]
    default:
      return [value]
  }
}

/**
 * Finds the interfaces in a function's declared return type. The symbol must be a member of an object literal
 * that the function returns.
 */
export function findImplementedInterfaces({ definingExpression }: CodeSymbol): CodeSymbol[] {
  const isInReturnedObject =
    !!definingExpression?.key && !definingExpression.parent!.parent && definingExpression.role === 'return'
  const type = isInReturnedObject ? definingExpression.owner.type : undefined
  return (type ? evaluateType(type) : []).flatMap((value) =>
    value.kind === 'instance' && value.classSymbol.kind === 'type' ? [value.classSymbol] : [],
  )
}
