// Lists the members of a first-party class that a library can call after receiving the class.
import { findAllMembers, type CodeSymbol } from '../../api/index.ts'

/** Returns the class `symbol`, followed by its own and inherited non-private methods. */
export function getCallableMembers(symbol: CodeSymbol): CodeSymbol[] {
  const methods = findAllMembers(symbol).filter((member) => member.kind === 'function')
  return [
    symbol,
    ...methods.filter((method) => !method.hasModifier('private') && !method.hasModifier('constructor')),
  ]
}
