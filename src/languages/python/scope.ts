// The mutable state of Python extraction: the file's facts and the current scope.
import type { Expr, Import, Statement, SymbolFacts, SymbolKind } from '../facts.ts'
import type { SyntaxTree } from '../syntax-tree.ts'
import type { ParseText } from '../tree-sitter.ts'

export type MutableSymbol = { -readonly [Key in keyof SymbolFacts]: SymbolFacts[Key] } & {
  body?: Statement[]
}

/**
 * The mutually recursive reader functions. They are passed through `FileState`, since importing them directly
 * would create an import cycle.
 */
export interface RecursiveReaders {
  readExpression(scope: Scope, node: number): Expr
  readAssignmentTarget(scope: Scope, node: number, value: Expr): void
  readLambda(scope: Scope, node: number): number
  readBlock(scope: Scope, block: number): void
  readDeclarations(scope: Scope, block: number): void
}

export interface FileState {
  readonly readers: RecursiveReaders
  readonly parse: ParseText
  readonly symbols: MutableSymbol[]
  readonly imports: Import[]
  /**
   * Maps each node to the index of the symbol whose hash includes the node. `UNHASHED` excludes the node from
   * all hashes. 0 means that the node belongs to the same symbol as its parent.
   */
  readonly owners: Int32Array
}

export const UNHASHED = -1

export interface Scope {
  readonly file: FileState
  readonly tree: SyntaxTree
  /** The index of the symbol to which statements are added. */
  readonly index: number
  /** The name of the enclosing method's first parameter. */
  readonly self: string
  /** The names that a `global` or `nonlocal` statement declares. */
  nonlocalNames?: Set<string>
}

/** Adds a symbol whose line range and hash are those of `node`. Returns the scope of the new symbol. */
export function declareSymbol(
  scope: Scope,
  kind: SymbolKind,
  name: string,
  node: number,
  nameNode = node,
): Scope {
  const { file, tree } = scope
  const index = file.symbols.length
  file.symbols.push({
    name,
    kind,
    parent: scope.index,
    line: tree.getStartLine(nameNode),
    start: tree.getStartLine(node),
    end: tree.getEndLine(node),
    hash: 0,
  })
  file.owners[node] ||= index
  return { file, tree, index, self: scope.self }
}

export function getSymbol(scope: Scope): MutableSymbol {
  return scope.file.symbols[scope.index]!
}

export function addStatement(scope: Scope, statement: Statement): void {
  ;(getSymbol(scope).body ??= []).push(statement)
}

export function addExpression(scope: Scope, node: number, value: Expr): void {
  if (hasReferences(value))
    addStatement(scope, { kind: 'expression', line: scope.tree.getStartLine(node), value })
}

export const EMPTY_EXPR: Expr = { kind: 'opaque', parts: [] }

export function hasReferences(expr: Expr): boolean {
  if (expr.kind === 'list') return expr.items.some(hasReferences)
  return expr !== EMPTY_EXPR && expr.kind !== 'constant' && expr.kind !== 'string'
}

export function createOpaque(exprs: readonly Expr[]): Expr {
  const parts = exprs.filter(hasReferences)
  return parts.length > 0 ? { kind: 'opaque', parts } : EMPTY_EXPR
}
