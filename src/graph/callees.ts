// Finds the functions that a function may call, by following its references forwards.
import { deduplicate } from '../base/collections.ts'
import type { CodeSymbol } from '../semantic/model/symbol.ts'
import { findMember, findSubclasses } from '../semantic/resolution/classes.ts'
import { canAcceptCall } from '../semantic/resolution/overloads.ts'

/** Returns the callees of `symbol` in source order. An abstract method is replaced by its implementations. */
export function findCallees(symbol: CodeSymbol): CodeSymbol[] {
  const callees = symbol.findCalls().flatMap((call) => {
    const constructors = call.callee
      .findClasses()
      .flatMap(({ children }) => children.filter((member) => member.hasModifier('constructor')))
    const functions = [
      ...call.callee.findFunctions(),
      ...call.args.flatMap((argument) => argument.findDeclarations()),
    ]
    return [
      ...constructors,
      ...functions.flatMap((callee) => [
        callee,
        ...findImplementations(callee).filter((implementation) => canAcceptCall(implementation, call)),
      ]),
    ]
  })
  return deduplicate(callees).filter(
    (callee) => callee.kind === 'function' && !callee.hasModifier('abstract') && !callee.isWithin(symbol),
  )
}

function findImplementations(method: CodeSymbol): CodeSymbol[] {
  const isAbstractMethod = method.hasModifier('abstract') && method.parent!.isClass
  return isAbstractMethod
    ? findSubclasses(method.parent!).flatMap((subclass) => findMember(subclass, method.name))
    : []
}
