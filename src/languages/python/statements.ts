// Reads Python statements. Statements in a function are added to the function's `body`. Declarations at module or
// class level become symbols.
import { mixNumber, mixText } from '../source.ts'
import { NONE, type SyntaxTree } from '../syntax-tree.ts'
import { parseDottedName, readType } from './annotations.ts'
import { addAssignment, declareNames, isNameAssignment, readAssignment } from './assignments.ts'
import { beginGuardedBranch } from './branches.ts'
import { readDefinition } from './definitions.ts'
import { addReturn, readExpr, readLoopHeader } from './expressions.ts'
import { readImport } from './imports.ts'
import {
  addExpression,
  addStatement,
  declareSymbol,
  EMPTY_EXPR,
  getSymbol,
  UNHASHED,
  type Scope,
} from './scope.ts'
import { parseStringLiteral } from './strings.ts'

const MAIN_GUARD_PATTERN = /^\(?\s*(?:__name__\s*==\s*["']__main__["']|["']__main__["']\s*==\s*__name__)/
const TYPE_CHECKING_PATTERN = /^(?:\w+\.)?TYPE_CHECKING$/

export function readBlock(scope: Scope, block: number): void {
  const { tree } = scope
  const endCallbacks: (() => void)[] = []
  for (
    let node = block + 1, endNode = tree.getSubtreeEnd(block);
    node < endNode;
    node = tree.getSubtreeEnd(node)
  ) {
    if (tree.getType(node) === 'if_statement' && scope.self) endCallbacks.push(...readIf(scope, node))
    else if (tree.isNamed(node)) readStatement(scope, node)
  }
  for (const endBranch of endCallbacks) endBranch()
}

/**
 * Reads an `if` statement. If a branch returns, the rest of the enclosing block is guarded by the negated
 * condition. Returns the callbacks that close these guards, which the caller runs at the end of the block.
 */
function readIf(scope: Scope, node: number): (() => void)[] {
  const { tree } = scope
  const [ifEndCallbacks, blockEndCallbacks]: [(() => void)[], (() => void)[]] = [[], []]
  for (const clause of [
    node,
    ...tree.getNamedChildren(node).filter((part) => tree.getFieldName(part) === 'alternative'),
  ]) {
    const [condition, block] = [
      tree.findChildByField(clause, 'condition'),
      tree.findChildByField(clause, 'consequence'),
    ]
    if (condition === NONE || block === NONE) {
      readBlock(scope, clause)
      if (clause === node) break
      continue
    }
    readStatement(scope, condition)
    const endBranch = beginGuardedBranch(scope, condition, true)
    readBlock(scope, block)
    endBranch()
    const hasReturn = tree
      .getNamedChildren(block)
      .some((statement) => tree.getType(statement) === 'return_statement')
    const endCallbacks = hasReturn && ifEndCallbacks.length === 0 ? blockEndCallbacks : ifEndCallbacks
    endCallbacks.push(beginGuardedBranch(scope, condition, false))
  }
  for (const endBranch of ifEndCallbacks) endBranch()
  return blockEndCallbacks
}

function readStatement(scope: Scope, node: number): void {
  const { tree } = scope
  switch (tree.getType(node)) {
    case 'expression_statement':
      if (isStringStatement(tree, node)) scope.file.owners[node] = UNHASHED
      return readBlock(scope, node)
    case 'assignment':
    case 'augmented_assignment':
      return readAssignment(scope, node)
    case 'return_statement':
      return addReturn(scope, node, readExpr(scope, tree.findFirstNamedChild(node)))
    case 'function_definition':
    case 'class_definition':
    case 'decorated_definition':
      return readDefinition(scope, node)
    case 'import_statement':
    case 'import_from_statement':
      scope.file.owners[node] = UNHASHED
      return readImport(scope, node, false)
    case 'global_statement':
    case 'nonlocal_statement':
      for (const name of tree.getNamedChildren(node))
        (scope.nonlocalNames ??= new Set()).add(tree.getText(name))
      return
    case 'for_statement':
      readLoopHeader(scope, node)
      for (const part of tree.getNamedChildren(node))
        if (!/^(?:left|right)$/.test(tree.getFieldName(part))) readStatement(scope, part)
      return
    case 'except_clause':
      for (const part of tree.getNamedChildren(node)) readExceptClause(scope, part)
      return
    case 'case_pattern':
      return readCasePattern(scope, node)
    case 'block':
    case 'if_statement':
    case 'elif_clause':
    case 'else_clause':
    case 'while_statement':
    case 'try_statement':
    case 'finally_clause':
    case 'with_statement':
    case 'with_clause':
    case 'with_item':
    case 'match_statement':
    case 'case_clause':
    case 'raise_statement':
    case 'assert_statement':
    case 'not_operator':
    case 'ERROR':
      return readBlock(scope, node)
    default:
      addExpression(scope, node, readExpr(scope, node))
  }
}

function readExceptClause(scope: Scope, node: number): void {
  const { tree } = scope
  if (tree.getType(node) !== 'as_pattern') return readStatement(scope, node)
  const exceptionType = readExpr(scope, node + 1)
  const type =
    exceptionType.kind === 'list' ? { kind: 'union' as const, options: exceptionType.items } : exceptionType
  addAssignment(scope, tree.getSubtreeEnd(node) - 1, EMPTY_EXPR, type)
}

/**
 * Reads a `case` pattern. A plain identifier declares a local variable. A dotted name or a class name is
 * recorded as a reference.
 */
function readCasePattern(scope: Scope, pattern: number): void {
  const { tree } = scope
  for (let node = pattern + 1, endNode = tree.getSubtreeEnd(pattern); node < endNode; node++) {
    if (tree.getType(node) !== 'dotted_name') continue
    const name = tree.getText(node)
    if (name.includes('.') || tree.getType(node - 1) === 'class_pattern')
      addExpression(scope, node, parseDottedName(name))
    else addStatement(scope, { kind: 'declaration', line: tree.getStartLine(node), name })
  }
}

/** Whether `statement` is a docstring or another standalone string literal. */
function isStringStatement(tree: SyntaxTree, statement: number): boolean {
  return (
    tree.getType(statement) === 'expression_statement' &&
    tree.getSubtreeEnd(statement + 1) === tree.getSubtreeEnd(statement) &&
    parseStringLiteral(tree, statement + 1) !== undefined
  )
}

interface BranchContext {
  /** The scope that receives non-declaration statements. If unset, each such statement becomes a symbol. */
  readonly statementScope?: Scope
  /**
   * A hash of the enclosing conditions. It is mixed into each declaration's hash, so that moving a declaration
   * under another condition counts as a change.
   */
  readonly guardHash: number
  readonly isTypeOnly: boolean
}

/** Reads the body of a module or class. */
export function readDeclarations(scope: Scope, block: number): void {
  readBranch(scope, block, {
    ...(scope.index > 0 && { statementScope: scope }),
    guardHash: 0,
    isTypeOnly: false,
  })
}

function readBranch(scope: Scope, block: number, branch: BranchContext): void {
  const { tree, file } = scope
  for (const node of tree.getNamedChildren(block)) {
    const symbolIndex = file.symbols.length
    if (readDeclaration(scope, node, branch)) {
      const declaredSymbol = file.symbols[symbolIndex]
      if (declaredSymbol && branch.guardHash)
        declaredSymbol.hash = mixNumber(declaredSymbol.hash, branch.guardHash)
    } else readNonDeclaration(scope, node, branch)
  }
}

/** Reads a declaration, import, docstring or `pass`. Returns false for any other statement. */
function readDeclaration(scope: Scope, node: number, { isTypeOnly }: BranchContext): boolean {
  const { tree, file } = scope
  switch (tree.getType(node)) {
    case 'expression_statement':
      if (isNameAssignment(scope, node + 1)) declareNames(scope, node + 1, node)
      else if (isStringStatement(tree, node)) file.owners[node] = UNHASHED
      else return false
      return true
    case 'function_definition':
    case 'class_definition':
    case 'decorated_definition':
      readDefinition(scope, node)
      return true
    case 'type_alias_statement': {
      const aliasScope = declareSymbol(
        scope,
        'variable',
        /\w+/.exec(tree.getText(tree.findFirstNamedChild(node)))?.[0] ?? '',
        node,
      )
      getSymbol(aliasScope).value = readType(aliasScope, tree.findChildByField(node, 'right'))
      return true
    }
    case 'import_statement':
    case 'import_from_statement':
      readImport(scope, node, isTypeOnly)
      file.owners[node] = UNHASHED
      return true
    case 'future_import_statement':
    case 'pass_statement':
      file.owners[node] = UNHASHED
      return true
    default:
      return false
  }
}

function readNonDeclaration(scope: Scope, node: number, branch: BranchContext): void {
  const { tree, file } = scope
  const type = tree.getType(node)
  const conditionText = type === 'if_statement' ? tree.getText(tree.findChildByField(node, 'condition')) : ''
  if (TYPE_CHECKING_PATTERN.test(conditionText) && hasOnlyImports(tree, node)) {
    file.owners[node] = UNHASHED
    return readBranch(scope, tree.findChildByField(node, 'consequence'), { ...branch, isTypeOnly: true })
  }
  const statementScope = branch.statementScope ?? declareSymbol(scope, 'statement', '', node)
  const isTransparent = /^(?:if_statement|try_statement|with_statement|ERROR)$/.test(type)
  // Names assigned in the `__main__` block cannot be imported, so they remain local to the block.
  if (!isTransparent || MAIN_GUARD_PATTERN.test(conditionText)) readStatement(statementScope, node)
  else if (type === 'ERROR') readBranch(scope, node, { ...branch, statementScope })
  else readClauses(scope, node, { ...branch, statementScope })
}

function hasOnlyImports(tree: SyntaxTree, node: number): boolean {
  const block = tree.findChildByField(node, 'consequence')
  if (block === NONE || tree.findChildByField(node, 'alternative') !== NONE) return false
  return tree.getNamedChildren(block).every((statement) => tree.getType(statement).startsWith('import_'))
}

function readClauses(
  scope: Scope,
  node: number,
  branch: BranchContext & { readonly statementScope: Scope },
): void {
  const { tree } = scope
  let guardHash = mixText(branch.guardHash, tree.getType(node))
  for (const part of tree.getNamedChildren(node)) {
    const type = tree.getType(part)
    if (type === 'block') readBranch(scope, part, { ...branch, guardHash })
    else if (/^(?:elif|else|except|finally)_clause$/.test(type))
      readClauses(scope, part, { ...branch, guardHash })
    else {
      guardHash = mixText(guardHash, tree.getText(part).replace(/#.*|[\s\\'"(),]/g, ''))
      if (tree.getType(node) === 'except_clause') readExceptClause(branch.statementScope, part)
      else readStatement(branch.statementScope, part)
    }
  }
}
