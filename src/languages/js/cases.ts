// Splits a reducer, `(state, action) => …`, into one function symbol per action type, so that an edit to one case
// changes only that symbol.
import type * as Ast from 'oxc-parser'
import { readExpression, readExpressions } from './expressions.ts'
import { getMemberPath } from './names.ts'
import type { ScriptBuilder } from './script-builder.ts'

function isActionType({ symbol }: ScriptBuilder, node: Ast.Node): boolean {
  const [stateParam, actionParam, thirdParam] = symbol.params ?? []
  if (!actionParam || thirdParam) return false
  return (
    (actionParam.name === 'action' || /state$/i.test(stateParam!.name)) &&
    /^(action\.)?type$/.test(getMemberPath(node))
  )
}

function endsWithStatement(nodes: readonly Ast.Statement[], typePattern: RegExp): boolean {
  const lastStatement = nodes.at(-1)
  return lastStatement?.type === 'BlockStatement'
    ? endsWithStatement(lastStatement.body, typePattern)
    : typePattern.test(lastStatement?.type ?? '')
}

/**
 * Reads the reducer case `body` as an anonymous function symbol. Adds a statement to the reducer that calls the
 * new function with `actionTypes` as arguments.
 */
function readCase(
  builder: ScriptBuilder,
  actionTypes: readonly Ast.Expression[],
  body: readonly Ast.Statement[],
): void {
  const { start } = actionTypes[0]!
  const line = builder.getLine(start)
  builder.openSymbol('', 'function', { start, name: start, end: body.at(-1)!.end })
  const args = readExpressions(builder, actionTypes)
  builder.readers.readStatements(builder, body)
  const callee = builder.closeSymbol()
  builder.addStatement({ kind: 'return', line, value: { kind: 'call', callee, args, line } })
}

/**
 * Reads a reducer's `switch` on the action type and returns true. Returns false and reads nothing if the
 * `switch` tests another value or a case falls through.
 */
export function readReducerSwitch(
  builder: ScriptBuilder,
  { discriminant, cases }: Ast.SwitchStatement,
): boolean {
  const hasNoFallthrough = ({ consequent }: Ast.SwitchCase, caseIndex: number): boolean =>
    consequent.length === 0 ||
    caseIndex === cases.length - 1 ||
    endsWithStatement(consequent, /^(Return|Break|Throw)/)
  if (!isActionType(builder, discriminant) || !cases.every(hasNoFallthrough)) return false
  builder.addExpression(readExpression(builder, discriminant), discriminant.start)
  let actionTypes: (Ast.Expression | null)[] = []
  for (const [caseIndex, { test, consequent }] of cases.entries()) {
    actionTypes.push(test)
    if (consequent.length === 0 && caseIndex < cases.length - 1) continue
    if (consequent.length > 0 && actionTypes.every((type) => type !== null))
      readCase(builder, actionTypes, consequent)
    else {
      for (const type of readExpressions(builder, actionTypes))
        builder.addExpression(type, discriminant.start)
      builder.readers.readStatements(builder, consequent)
    }
    actionTypes = []
  }
  return true
}

/** Reads `if (action.type === ADD) return …` as a reducer case. Returns false for any other `if`. */
export function readReducerIf(
  builder: ScriptBuilder,
  { test, consequent, alternate }: Ast.IfStatement,
): boolean {
  if (alternate || test.type !== 'BinaryExpression' || !/^===?$/.test(test.operator)) return false
  if (!isActionType(builder, test.left) || !endsWithStatement([consequent], /^Return/)) return false
  readCase(builder, [test.right], consequent.type === 'BlockStatement' ? consequent.body : [consequent])
  return true
}
