// The abstract values that approximate the run-time values of an expression.
import type { Param, Statement } from '../../languages/facts.ts'
import type { ResolvedModule } from '../../project/modules/resolver.ts'
import type { ExprNode } from './expr-node.ts'
import type { MergedLibrarySummary } from './library-summary.ts'
import { MAX_ORIGIN_LENGTH, MAX_VALUE_COUNT, MAX_WRAPPING_DEPTH } from './limits.ts'
import type { SourceFile } from './source-file.ts'
import type { CodeSymbol } from './symbol.ts'

export type AbstractValue =
  | SymbolValue
  | InstanceValue
  | ModuleValue
  | ExternalValue
  | LiteralValue
  | UnknownValue

/** A first-party function or class, as opposed to an instance. */
export interface SymbolValue {
  readonly kind: 'symbol'
  readonly symbol: CodeSymbol
  /** For a method, the value on which it was accessed. */
  readonly receiver?: AbstractValue
}

export interface InstanceValue {
  readonly kind: 'instance'
  readonly classSymbol: CodeSymbol
  /** The `new` expression that created the instance. If set, the run-time class is exactly `classSymbol`. */
  readonly allocationSite?: ExprNode
  readonly receiverKeyword?: 'this' | 'super'
  /** Returns one instance per type argument, such as a `User` for `Repository<User>`. */
  readonly getWrappedValues?: () => readonly AbstractValue[]
}

export interface ModuleValue {
  readonly kind: 'module'
  readonly module: Exclude<ResolvedModule, { kind: 'external' }>
  readonly importer: SourceFile
}

/** A third-party or built-in value. */
export interface ExternalValue {
  readonly kind: 'external'
  /**
   * The access path that produced the value: `express.Router().get`, `django.urls.path`, `setInterval`. An
   * instance of a declared type is written as a call of the type, and `io.on()=>0` is the first parameter of a
   * callback passed to `io.on`.
   */
  readonly origin: string
  /** The value for `origin` without its last segment. */
  readonly parent?: ExternalValue
  /** The call that returned the value, if `origin` ends in a call. */
  readonly allocationSite?: ExprNode
  /**
   * Returns the first-party values that this value wraps. For example, `List<User>` and `db.query(User)` wrap a
   * `User`, and `debounce(fn)` wraps `fn`.
   */
  readonly getWrappedValues: () => readonly AbstractValue[]
  /** Whether the value can be a first-party object that the library returns, such as `request.user`. */
  readonly canBeFirstParty: boolean
}

/** A string, number, list or object literal. */
export interface LiteralValue {
  readonly kind: 'literal'
  readonly node: ExprNode
}

export interface UnknownValue {
  readonly kind: 'unknown'
  /**
   * The reason that the value is unknown. `parameter` means that the value depends on a caller's argument.
   * `generic` means that the value depends on a type argument.
   */
  readonly reason?: 'parameter' | 'generic'
}

export const UNKNOWN_VALUES: readonly AbstractValue[] = [{ kind: 'unknown' }]

export const getNoValues = (): readonly AbstractValue[] => []

export function createExternalValue(
  origin: string,
  getWrappedValues: ExternalValue['getWrappedValues'] = getNoValues,
  canBeFirstParty = false,
): ExternalValue {
  return { kind: 'external', origin, getWrappedValues, canBeFirstParty }
}

/**
 * Derives a value from `parent` by appending `originSuffix`, such as `.name`, `[]` or `()`. A value obtained
 * from a library object can be first-party. A direct export of the library cannot be first-party.
 */
export function deriveExternalValue(
  parent: ExternalValue,
  originSuffix: string,
  libraries: MergedLibrarySummary,
): ExternalValue {
  const origin = parent.origin.length < MAX_ORIGIN_LENGTH ? parent.origin + originSuffix : parent.origin
  const canBeFirstParty =
    parent.canBeFirstParty || parent.origin.includes(')') || libraries.contextProxyOrigins.test(parent.origin)
  return { kind: 'external', origin, parent, getWrappedValues: parent.getWrappedValues, canBeFirstParty }
}

let wrappingDepth = 0

/**
 * Returns a getter that calls `computeValues` once, on first use. A recursive or too deeply nested call returns
 * no values.
 */
export function createLazyValues(
  computeValues: () => readonly AbstractValue[],
): () => readonly AbstractValue[] {
  let cachedValues: readonly AbstractValue[] | undefined
  return () => {
    if (cachedValues || wrappingDepth > MAX_WRAPPING_DEPTH) return cachedValues ?? []
    cachedValues = []
    wrappingDepth++
    try {
      return (cachedValues = joinValues(computeValues()))
    } catch (error) {
      cachedValues = undefined
      throw error
    } finally {
      wrappingDepth--
    }
  }
}

/** A parameter or local variable. */
export interface Local {
  readonly owner: CodeSymbol
  readonly name: string
  readonly param?: Param
  readonly parameterIndex: number
  readonly declarations: Extract<Statement, { kind: 'declaration' }>[]
}

export interface Bindings {
  readonly local: Local
  readonly node: ExprNode
  readonly parent: Bindings | undefined
}

export function findBoundExpression(bindings: Bindings | undefined, local: Local): ExprNode | undefined {
  return bindings && (bindings.local === local ? bindings.node : findBoundExpression(bindings.parent, local))
}

/** The result of resolving a name or member: a symbol, a local, a defining expression, or only a value. */
export type Resolution =
  | { readonly symbol: CodeSymbol; readonly receiver?: AbstractValue }
  | { readonly local: Local }
  | { readonly node: ExprNode }
  | { readonly value: AbstractValue }

export function joinValues(values: readonly AbstractValue[]): readonly AbstractValue[] {
  if (values.length < 2) return values
  const valuesByIdentity = new Map<unknown, AbstractValue>()
  for (const value of values)
    if (!valuesByIdentity.has(getValueIdentity(value))) valuesByIdentity.set(getValueIdentity(value), value)
  return valuesByIdentity.size > MAX_VALUE_COUNT
    ? [...valuesByIdentity.values()].slice(0, MAX_VALUE_COUNT).concat(UNKNOWN_VALUES)
    : [...valuesByIdentity.values()]
}

function getValueIdentity(value: AbstractValue): unknown {
  if (value.kind === 'unknown') return value.reason
  if (value.kind === 'literal') return value.node.expr
  if (value.kind === 'instance' && !value.receiverKeyword && !value.getWrappedValues)
    return value.allocationSite?.expr ?? value.classSymbol.untrackedFacts
  return value.kind === 'symbol' ? value.symbol : value
}
