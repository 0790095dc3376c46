// Reads JavaScript statements into the current symbol's `body`, flattening branches and loops.
import type * as Ast from 'oxc-parser'
import { collectComparisons, parseComparison, readGuardedBranch } from './branches.ts'
import { readReducerIf, readReducerSwitch } from './cases.ts'
import { readClass, readEnum, readInterface, readTypeAlias } from './classes.ts'
import { readExpression, readReturn } from './expressions.ts'
import { createOpaque, EMPTY_EXPR } from './facts-builder.ts'
import { readFunction, readOverloads } from './functions.ts'
import { addAssignment, declareLocal, readLocals } from './patterns.ts'
import type { ScriptBuilder } from './script-builder.ts'

type StatementNode = Ast.Statement | Ast.Directive

/** Reads a function, class, type or enum declaration and returns its name. Returns undefined for any other `node`. */
export function readDeclaration(
  builder: ScriptBuilder,
  node: Ast.Node,
  start: number,
  overloads: Ast.Function[],
): string | undefined {
  switch (node.type) {
    case 'FunctionDeclaration':
    case 'TSDeclareFunction':
      openDeclaration(builder, node, 'function', start)
      readOverloads(builder, overloads.splice(0))
      readFunction(builder, node)
      break
    case 'ClassDeclaration':
      openDeclaration(builder, node, 'class', Math.min(start, node.decorators[0]?.start ?? start))
      readClass(builder, node)
      break
    case 'TSInterfaceDeclaration':
      openDeclaration(builder, node, 'type', start)
      readInterface(builder, node)
      break
    case 'TSTypeAliasDeclaration':
      openDeclaration(builder, node, 'type', start)
      readTypeAlias(builder, node)
      break
    case 'TSEnumDeclaration':
      openDeclaration(builder, node, 'class', start)
      readEnum(builder, node)
      break
    default:
      return undefined
  }
  const { name } = builder.symbol
  builder.closeSymbol()
  return name
}

function openDeclaration(
  builder: ScriptBuilder,
  node: Ast.Span & { readonly id: Ast.BindingIdentifier | null },
  kind: 'function' | 'class' | 'type',
  start: number,
): void {
  builder.openSymbol(node.id?.name ?? 'default', kind, {
    start,
    name: (node.id ?? node).start,
    end: node.end,
  })
}

export function unwrapExport(node: StatementNode): Ast.Node {
  const isExport = node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration'
  return (isExport && node.declaration) || node
}

/**
 * Calls `visit` for each statement in `nodes`, except overload signatures. The signatures of an overloaded
 * function are passed as `overloads` in the call for the function's implementation.
 */
export function forEachStatement(
  builder: ScriptBuilder,
  nodes: readonly StatementNode[],
  visit: (builder: ScriptBuilder, node: StatementNode, start: number, overloads: Ast.Function[]) => void,
): void {
  const overloads: Ast.Function[] = []
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index]!
    const declaration = unwrapExport(node)
    if (declaration.type === 'TSDeclareFunction' && isOverloadedBy(declaration, nodes[index + 1]))
      overloads.push(declaration)
    else visit(builder, node, nodes[index - overloads.length]!.start, overloads)
  }
}

function isOverloadedBy(signature: Ast.Function, nextStatement: StatementNode | undefined): boolean {
  const nextDeclaration = nextStatement && unwrapExport(nextStatement)
  const isFunction =
    nextDeclaration?.type === 'TSDeclareFunction' || nextDeclaration?.type === 'FunctionDeclaration'
  return isFunction && nextDeclaration.id?.name === signature.id?.name
}

export function readStatements(builder: ScriptBuilder, nodes: readonly StatementNode[]): void {
  forEachStatement(builder, nodes, readStatement)
}

export function readStatement(
  builder: ScriptBuilder,
  node: StatementNode,
  start = node.start,
  overloads: Ast.Function[] = [],
): void {
  switch (node.type) {
    case 'ExpressionStatement':
      builder.hashLabel(';')
      if (readConditionalExport(builder, node)) return
      if (!node.directive) return readExpressionStatement(builder, node.expression)
      builder.hashText(node.directive)
      if (node.directive === 'use strict') return
      return builder.addStatement({
        kind: 'expression',
        line: builder.getLine(start),
        value: { kind: 'string', text: node.directive },
      })
    case 'VariableDeclaration':
      return readLocals(builder, node)
    case 'ReturnStatement':
      return readReturn(builder, node.argument, start)
    case 'EmptyStatement':
      return
    default:
      if (readDeclaration(builder, node, start, overloads) !== undefined) return
      if (node.type === 'IfStatement' && readReducerIf(builder, node)) return
      builder.hashLabel(node.type)
      readControlFlow(builder, node)
  }
}

/** Reads `if (production) module.exports = …` as an unconditional export. Returns false for any other statement. */
function readConditionalExport(builder: ScriptBuilder, node: Ast.ExpressionStatement): boolean {
  const { kind, parent } = builder.symbol
  if (kind !== 'statement' || parent !== 0 || node.expression.type !== 'AssignmentExpression') return false
  return builder.runAtTopLevel(() => builder.readers.readExportAssignment(builder, node))
}

function readControlFlow(builder: ScriptBuilder, node: StatementNode): void {
  switch (node.type) {
    case 'IfStatement':
      readExpressionStatement(builder, node.test)
      readGuardedBranch(builder, collectComparisons(node.test), node.start, () =>
        readBranch(builder, node.consequent),
      )
      return readBranch(builder, node.alternate)
    case 'ThrowStatement':
      return readExpressionStatement(builder, node.argument)
    case 'BlockStatement':
      return readBranch(builder, node)
    case 'ForOfStatement':
    case 'ForInStatement':
      return readLoop(builder, node)
    case 'TryStatement':
      readBranch(builder, node.block)
      if (node.handler) builder.hashLabel('catch')
      if (node.handler?.param) declareLocal(builder, node.handler.param, EMPTY_EXPR)
      readBranch(builder, node.handler?.body)
      return readBranch(builder, node.finalizer)
    case 'ForStatement':
      if (node.init?.type === 'VariableDeclaration') readLocals(builder, node.init)
      else readExpressionStatement(builder, node.init)
      readExpressionStatement(builder, node.test)
      readExpressionStatement(builder, node.update)
      return readBranch(builder, node.body)
    case 'WhileStatement':
    case 'DoWhileStatement':
    case 'WithStatement':
      readExpressionStatement(builder, node.type === 'WithStatement' ? node.object : node.test)
      return readBranch(builder, node.body)
    case 'SwitchStatement':
      return readReducerSwitch(builder, node) ? builder.hashLabel('}') : readSwitch(builder, node)
    case 'LabeledStatement':
      builder.hashText(node.label.name)
      return readBranch(builder, node.body)
    case 'BreakStatement':
    case 'ContinueStatement':
      return builder.hashText(node.label?.name ?? '')
    default:
  }
}

function readSwitch(builder: ScriptBuilder, { discriminant, cases }: Ast.SwitchStatement): void {
  readExpressionStatement(builder, discriminant)
  let caseTests: (Ast.Expression | null)[] = []
  for (const { test, consequent, start } of cases) {
    builder.hashLabel('case')
    readExpressionStatement(builder, test)
    caseTests.push(test)
    if (consequent.length === 0) continue
    const fields = caseTests.includes(null)
      ? []
      : caseTests.flatMap((value) => parseComparison(discriminant, value))
    readGuardedBranch(builder, fields, start, () => readStatements(builder, consequent))
    const lastStatement = consequent.at(-1)!
    const finalStatement = lastStatement.type === 'BlockStatement' ? lastStatement.body.at(-1) : lastStatement
    if (/^(Break|Return|Throw|Continue)Statement$/.test(finalStatement?.type ?? '')) caseTests = []
  }
  builder.hashLabel('}')
}

function readExpressionStatement(builder: ScriptBuilder, node: Ast.Expression | null): void {
  if (!node) return builder.hashLabel('none')
  const value = readExpression(builder, node)
  if (node.type !== 'AssignmentExpression') builder.addExpression(value, node.start)
}

/** Reads a branch so that braces around a single statement do not change the hash. */
function readBranch(builder: ScriptBuilder, node: Ast.Statement | null | undefined): void {
  if (node?.type === 'BlockStatement') readStatements(builder, node.body)
  else if (node) readStatement(builder, node)
  builder.hashLabel('}')
}

function readLoop(builder: ScriptBuilder, node: Ast.ForOfStatement | Ast.ForInStatement): void {
  const operand = readExpression(builder, node.right)
  const value =
    node.type === 'ForOfStatement' ? { kind: 'subscript' as const, operand } : createOpaque([operand])
  if (node.type === 'ForOfStatement' && node.await) builder.hashLabel('await')
  if (node.left.type === 'VariableDeclaration') {
    builder.hashLabel(node.left.kind)
    for (const { id } of node.left.declarations) declareLocal(builder, id, value)
  } else addAssignment(builder, node.left, value)
  readBranch(builder, node.body)
}
