// Reads the top level of a script or namespace, where each statement is an import, an export or a symbol.
import type * as Ast from 'oxc-parser'
import type { Expr, Field } from '../facts.ts'
import { getExportedNames, readRequire, unwrapExports } from './commonjs.ts'
import { getSymbolOffsets, type SymbolOffsets } from './facts-builder.ts'
import { getMemberPath, getSymbolKind } from './names.ts'
import { readDefinition } from './objects.ts'
import { destructurePattern, formatPattern } from './patterns.ts'
import type { ScriptBuilder } from './script-builder.ts'
import { forEachStatement, readDeclaration, readStatement, unwrapExport } from './statements.ts'
import { readDeclaredType, readTypeName } from './types.ts'

type StatementNode = Ast.Statement | Ast.Directive

export function readTopLevel(builder: ScriptBuilder, nodes: readonly StatementNode[]): void {
  forEachStatement(builder, nodes, readTopLevelStatement)
}

function readTopLevelStatement(
  builder: ScriptBuilder,
  node: StatementNode,
  start: number,
  overloads: Ast.Function[],
): void {
  const names = readDeclarations(builder, unwrapExport(node), start, overloads)
  if (names) {
    if (node.type === 'ExportDefaultDeclaration') addExport(builder, 'default', names[0]!)
    else if (node.type === 'ExportNamedDeclaration') for (const name of names) addExport(builder, name, name)
    return
  }
  switch (node.type) {
    case 'ImportDeclaration':
      return readImport(builder, node)
    case 'ExportNamedDeclaration':
      for (const { exported, local } of node.specifiers) {
        addExport(builder, getMemberPath(exported), getMemberPath(local), node.source?.value)
      }
      return
    case 'ExportAllDeclaration':
      return addExport(builder, node.exported ? getMemberPath(node.exported) : '*', '*', node.source.value)
    case 'ExportDefaultDeclaration':
      return addValueExport(builder, ['default'], node.declaration as Ast.Expression, getSymbolOffsets(node))
    case 'TSExportAssignment':
      return addValueExport(builder, ['='], node.expression, getSymbolOffsets(node))
    case 'TryStatement':
      if (node.block.body.every(({ type }) => type === 'ExpressionStatement')) return readTry(builder, node)
      break
    case 'EmptyStatement':
    case 'TSNamespaceExportDeclaration':
      return
    case 'ExpressionStatement':
      if (node.directive) return readStatement(builder, node)
      if (readRequire(builder, undefined, node.expression) || readExportAssignment(builder, node)) return
      if (readImplicitGlobal(builder, node)) return
      break
    default:
  }
  builder.openSymbol('', 'statement', getSymbolOffsets(node))
  readStatement(builder, node)
  builder.closeSymbol()
}

/**
 * Reads each statement in a top-level `try` as a separate symbol, so that an edit to one statement does not mark
 * the other statements as changed.
 */
function readTry(builder: ScriptBuilder, node: Ast.TryStatement): void {
  readTopLevel(builder, node.block.body)
  builder.openSymbol(
    '',
    'statement',
    getSymbolOffsets({ start: (node.handler ?? node.finalizer)!.start, end: node.end }),
  )
  builder.hashNumber(node.block.body.length)
  readStatement(builder, { ...node, block: { ...node.block, body: [] } })
  builder.closeSymbol()
}

/**
 * Reads the assignment of a function or class to an undeclared name as a declaration. Returns false for any
 * other statement.
 */
function readImplicitGlobal(builder: ScriptBuilder, node: Ast.ExpressionStatement): boolean {
  const { expression } = node
  if (expression.type !== 'AssignmentExpression' || expression.left.type !== 'Identifier') return false
  const { left, right } = expression
  const kind = getSymbolKind(right, 'variable')
  if (
    kind === 'variable' ||
    builder.symbols.some(({ name, parent }) => name === left.name && parent === builder.index)
  )
    return false
  builder.openSymbol(left.name, kind, getSymbolOffsets(node, left))
  readDefinition(builder, right, true)
  builder.closeSymbol()
  return true
}

/** Reads a declaration and returns the names that it declares. Returns undefined for any other `node`. */
function readDeclarations(
  builder: ScriptBuilder,
  node: Ast.Node,
  start: number,
  overloads: Ast.Function[],
): string[] | undefined {
  if (node.type === 'VariableDeclaration') {
    return node.declarations.flatMap((declarator, index) =>
      readVariable(builder, declarator, node.kind, index === 0 ? start : declarator.start),
    )
  }
  if (node.type === 'TSModuleDeclaration') return [readNamespace(builder, node, start)]
  if (node.type === 'TSImportEqualsDeclaration') return [readImportEquals(builder, node)]
  const name = readDeclaration(builder, node, start, overloads)
  return name === undefined ? undefined : [name]
}

function readVariable(
  builder: ScriptBuilder,
  node: Ast.VariableDeclarator,
  keyword: string,
  start: number,
): string[] {
  const { id } = node
  const importedNames = node.init && readRequire(builder, id, node.init)
  if (importedNames) return importedNames
  const name = formatPattern(id)
  const init = node.init && unwrapExports(node.init)
  if (node.init)
    for (const exportedName of getExportedNames(node.init)) addExport(builder, exportedName, name)
  builder.openSymbol(name, getSymbolKind(init, 'variable'), { start, name: id.start, end: node.end })
  builder.hashLabel(keyword)
  readDeclaredType(builder, id.typeAnnotation)
  if (init) readDefinition(builder, init, true)
  builder.closeSymbol()
  return id.type === 'Identifier' ? [name] : declarePatternVariables(builder, id, name)
}

function declarePatternVariables(
  builder: ScriptBuilder,
  pattern: Ast.BindingPattern,
  patternName: string,
): string[] {
  const names: string[] = []
  destructurePattern(
    builder,
    pattern,
    () => ({ kind: 'name', name: patternName }),
    (target, readValue) => {
      const symbol = builder.openSymbol(getMemberPath(target), 'variable', getSymbolOffsets(target))
      symbol.value = readValue()
      names.push(symbol.name)
      builder.closeSymbol()
    },
  )
  return names
}

function readImport(builder: ScriptBuilder, node: Ast.ImportDeclaration): void {
  const from = node.source.value
  if (node.specifiers.length === 0 && node.importKind !== 'type') {
    builder.imports.push({ local: '', from, name: '*', line: builder.getLine(node.start) })
  }
  for (const specifier of node.specifiers) {
    const isNamed = specifier.type === 'ImportSpecifier'
    const name = isNamed
      ? getMemberPath(specifier.imported)
      : specifier.type === 'ImportDefaultSpecifier'
        ? 'default'
        : '*'
    const importEntry = { local: specifier.local.name, from, name, line: builder.getLine(specifier.start) }
    const isTypeOnly = node.importKind === 'type' || (isNamed && specifier.importKind === 'type')
    builder.imports.push(isTypeOnly ? { ...importEntry, isTypeOnly } : importEntry)
  }
}

function readImportEquals(builder: ScriptBuilder, node: Ast.TSImportEqualsDeclaration): string {
  const { id, moduleReference: reference } = node
  if (reference.type === 'TSExternalModuleReference') {
    builder.imports.push({
      local: id.name,
      from: reference.expression.value,
      name: '*',
      line: builder.getLine(id.start),
    })
  } else {
    const symbol = builder.openSymbol(id.name, 'variable', getSymbolOffsets(node, id))
    symbol.value = readTypeName(builder, reference)
    builder.closeSymbol()
  }
  return id.name
}

/** Adds a module export. Exports inside a namespace are ignored. */
function addExport(builder: ScriptBuilder, name: string, local: string, from?: string): void {
  if (builder.index === 0) builder.exports.push(from === undefined ? { name, local } : { name, local, from })
}

export function readExportAssignment(builder: ScriptBuilder, node: Ast.ExpressionStatement): boolean {
  const { expression } = node
  const names = getExportedNames(expression)
  if (names.length === 0 || expression.type !== 'AssignmentExpression') return false
  const nameNode = expression.left.type === 'MemberExpression' ? expression.left.property : node
  addValueExport(builder, names, unwrapExports(expression), getSymbolOffsets(node, nameNode))
  return true
}

function addValueExport(
  builder: ScriptBuilder,
  names: readonly string[],
  value: Ast.Expression,
  offsets: SymbolOffsets,
): void {
  // Ignore `exports.a = void 0`, which compilers emit before the assignment of the real value.
  if (value.type === 'UnaryExpression' && value.operator === 'void') return
  let local = names[0] === '=' ? 'default' : names[0]!
  if (value.type === 'Identifier') local = value.name
  else {
    // Name the symbol `exports.a` for now. `resolveCommonJsExports` renames it to `a` if that name is unused.
    if (local !== 'default') local = `exports.${local}`
    builder.openSymbol(local, getSymbolKind(value, 'variable'), offsets)
    readDefinition(builder, value, true)
    builder.closeSymbol()
  }
  for (const name of names) addExport(builder, name, local)
}

/**
 * Reads a TypeScript namespace and returns its name. `declare module 'm'` becomes a type symbol named `'m'`,
 * including the quotes. `declare global` becomes a type symbol named `global`.
 */
function readNamespace(
  builder: ScriptBuilder,
  node: Ast.TSModuleDeclaration | Ast.TSGlobalDeclaration,
  start: number,
): string {
  const { id } = node
  if (id.type === 'Literal' || node.global) {
    const name = id.type === 'Literal' ? `'${id.value}'` : 'global'
    builder.openSymbol(name, 'type', { start, name: id.start, end: node.end })
    readTopLevel(builder, node.body?.body ?? [])
    builder.closeSymbol()
    return name
  }
  const names = getNameSegments(id)
  for (const name of names) builder.openSymbol(name, 'variable', { start, name: id.start, end: node.end })
  readTopLevel(builder, node.body?.body ?? [])
  names.forEach(() => closeNamespace(builder))
  return names[0]!
}

function getNameSegments(id: Ast.TSTypeName | Ast.BindingIdentifier): string[] {
  return id.type === 'TSQualifiedName' ? [...getNameSegments(id.left), id.right.name] : [getMemberPath(id)]
}

/**
 * Closes the current namespace symbol. Also declares each member as a local variable, since code in a namespace
 * can refer to a member without the namespace prefix.
 */
function closeNamespace(builder: ScriptBuilder): void {
  const fields: Field[] = []
  for (let index = builder.index + 1; index < builder.symbols.length; index++) {
    const { name, parent, line } = builder.symbols[index]!
    if (parent !== builder.index || !name) continue
    const operand: Expr = { kind: 'name', name: builder.symbol.name }
    fields.push({ name, value: { kind: 'symbol', index } })
    if (name !== operand.name)
      builder.addStatement({ kind: 'declaration', line, name, value: { kind: 'member', operand, name } })
  }
  builder.symbol.value = { kind: 'object', fields }
  builder.closeSymbol()
}
