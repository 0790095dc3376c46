// Infers the parameter types and result of a Java lambda from the call that receives the lambda.
import { inferReturnValues } from '../../evaluation/calls.ts'
import { evaluateType, unwrapValue } from '../../evaluation/types.ts'
import { getLibraries, type ExprNode } from '../../model/expr-node.ts'
import type { CodeSymbol } from '../../model/symbol.ts'
import type { AbstractValue } from '../../model/values.ts'

const COLLECTOR_METHOD_PATTERN =
  /^(to(Concurrent|Unmodifiable)?Map|groupingBy|partitioningBy|(summing|averaging)(Int|Long|Double)|comparing(Int|Long|Double)?)$/
const FUNCTIONAL_INTERFACE_PATTERN =
  /^((Bi)?(Function|Consumer|Predicate)|To(Int|Long|Double)Function|UnaryOperator)$/

/** Returns the call that supplies the argument of `lambda`: `collect` in `orders.collect(groupingBy(order -> …))`. */
export function findCallbackInvoker(lambda: CodeSymbol, call: ExprNode): ExprNode {
  const isNested =
    lambda.parameters.length === 1 &&
    COLLECTOR_METHOD_PATTERN.test(call.name) &&
    call.parent?.expr.kind === 'call'
  return isNested ? findCallbackInvoker(lambda, call.parent!) : call
}

/**
 * Infers parameter `parameterIndex` of `lambda`. Uses the type that the first-party `method` declares for the
 * lambda, such as `Function<Order, …>`. For `Function<T, …>`, infers `T` from the other arguments of `call`.
 */
export function inferCallbackArgument(
  lambda: CodeSymbol,
  call: ExprNode,
  method: CodeSymbol,
  parameterIndex: number,
): readonly AbstractValue[] {
  const { parameters } = method
  const lambdaType =
    parameters[call.args.findIndex(({ expr }) => expr === lambda.definingExpression!.expr)]?.type
  const type =
    lambdaType && FUNCTIONAL_INTERFACE_PATTERN.test(lambdaType.name)
      ? lambdaType.typeArgs[parameterIndex]
      : undefined
  if (!type) return []
  if (!method.untrackedFacts.typeParameters?.includes(type.name))
    return evaluateType(type).filter(({ kind }) => kind === 'instance')
  const sources = parameters.flatMap((parameter, index) => {
    const isSource =
      !FUNCTIONAL_INTERFACE_PATTERN.test(parameter.type?.name ?? '') &&
      parameter.type?.typeArgs.map(({ name }) => name).join() === type.name
    return (isSource && call.getArgument(index)) || []
  })
  return sources
    .flatMap((node) => node.evaluateValues())
    .flatMap((value) => (value.kind === 'instance' ? unwrapValue(value).slice(1) : unwrapValue(value)))
    .slice(0, 1)
}

/**
 * Infers the instances that the mapping function passed to `call` returns. `call` is a method call such as `map`
 * on a stream, optional or future.
 */
export function inferCallbackResults(call: ExprNode): readonly AbstractValue[] {
  const mapper = getLibraries(call).mappingMethods.test(call.name) ? call.args.at(-1) : undefined
  if (!mapper) return []
  const results = mapper.findDeclarations().flatMap((symbol) => {
    if (!symbol.name) return symbol.returnExpressions.flatMap((node) => node.evaluateValues())
    return symbol.kind === 'function' ? inferReturnValues(symbol) : mapper.evaluateValues()
  })
  const constructedValues = mapper.name === 'constructor' ? evaluateType(mapper.receiver!) : []
  return [...results, ...constructedValues].flatMap(unwrapValue).filter((value) => value.kind === 'instance')
}
