// The implementation of the `Evaluator` service.
import type { Evaluator } from '../model/services.ts'
import {
  findClasses,
  findDeclarations,
  findDefinitions,
  findDirectDefinitions,
  findFunctions,
  findReferencedSymbols,
} from '../resolution/symbol-targets.ts'
import { evaluateExpression, resolveReference, resolveTargetMembers } from './evaluate.ts'
import { expandBindings } from './expansion.ts'
import { evaluateFields, evaluateItems, evaluateStrings } from './literals.ts'

export const evaluator: Evaluator = {
  evaluateExpression,
  resolveReference,
  resolveTargetMembers,
  evaluateStrings,
  evaluateItems,
  evaluateFields,
  findDeclarations,
  findDirectDefinitions,
  findDefinitions,
  findFunctions,
  findClasses,
  findReferencedSymbols,
  expandBindings,
}
