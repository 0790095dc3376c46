// A parsed file with byte offsets, and queries on its syntax tree.
import { NONE, type Span, type SyntaxTree } from '../syntax-tree.ts'
import type { Dialect, Insertion, NodeTypes } from './dialect.ts'

/** A span of code: the whole file, or one `<script>` element. */
export interface Script extends Span {
  readonly attributes: string
}

export class ParsedProgram {
  readonly file: string
  /** The file's content as Latin-1: one character per byte. */
  readonly raw: string
  readonly tree: SyntaxTree
  readonly dialect: Dialect
  readonly scripts: readonly Script[]
  private readonly parents: Int32Array

  constructor(file: string, raw: string, tree: SyntaxTree, dialect: Dialect, scripts: readonly Script[]) {
    this.file = file
    this.raw = raw
    this.tree = tree
    this.dialect = dialect
    this.scripts = scripts
    this.parents = new Int32Array(tree.getSubtreeEnd(0)).fill(NONE)
    for (let node = 0; node < tree.getSubtreeEnd(0); node++)
      for (let child = node + 1; child < tree.getSubtreeEnd(node); child = tree.getSubtreeEnd(child))
        this.parents[child] = node
  }

  getParent(node: number): number {
    return this.parents[node] ?? NONE
  }

  hasCategory(category: keyof NodeTypes, node: number): boolean {
    return this.dialect.types[category].has(this.tree.getType(node)) && this.tree.isNamed(node)
  }

  /** Returns the original bytes of `node`. The tree's source has placeholders for non-ASCII bytes. */
  getRawText(node: number): string {
    return node === NONE ? '' : this.raw.slice(this.tree.getStart(node), this.tree.getEnd(node))
  }

  /** Returns the text of `node`, decoded as UTF-8. */
  getDecodedText(node: number): string {
    return Buffer.from(this.getRawText(node), 'latin1').toString()
  }

  /**
   * Returns the nodes in the subtree of `root`, inclusive, that satisfy `predicate`. Does not descend into nodes
   * that satisfy `shouldSkip`.
   */
  findNodes(
    root: number,
    predicate: (node: number) => boolean,
    shouldSkip?: (node: number) => boolean,
  ): number[] {
    const matches: number[] = []
    if (root === NONE) return matches
    for (let node = root; node < this.tree.getSubtreeEnd(root);) {
      if (predicate(node)) matches.push(node)
      node = node !== root && shouldSkip?.(node) ? this.tree.getSubtreeEnd(node) : node + 1
    }
    return matches
  }

  /** Returns the nodes of `type` in the function `owner`, excluding those in nested functions and classes. */
  findNodesInFunction(owner: number, type: string): number[] {
    const isNestedScope = (node: number): boolean =>
      this.hasCategory('function', node) || this.hasCategory('class', node)
    return this.findNodes(owner, (node) => this.tree.getType(node) === type, isNestedScope)
  }

  /** Returns the ancestors of `node`, innermost first. */
  getAncestors(node: number): number[] {
    const ancestors: number[] = []
    for (let ancestor = this.getParent(node); ancestor !== NONE; ancestor = this.getParent(ancestor))
      ancestors.push(ancestor)
    return ancestors
  }

  containsNode(ancestor: number, descendant: number): boolean {
    return ancestor <= descendant && descendant < this.tree.getSubtreeEnd(ancestor)
  }

  /** Whether `node` names a variable, as opposed to a member or a keyword argument. */
  isVariable(node: number): boolean {
    const { tree } = this
    if (!/^(?:type_|shorthand_property_)?identifier(?:_pattern)?$/.test(tree.getType(node))) return false
    const isKeywordName =
      tree.getFieldName(node) === 'name' && tree.getType(this.getParent(node)) === 'keyword_argument'
    return !isKeywordName && tree.getType(node - 1) !== '.'
  }

  /** Returns the leftmost operand of a chain of calls and accesses. */
  getChainRoot(node: number): number {
    const isChainLink = (candidate: number): boolean =>
      this.hasCategory('access', candidate) || this.hasCategory('call', candidate)
    while (isChainLink(node) || this.tree.getType(node) === 'parenthesized_expression')
      node = this.tree.findFirstNamedChild(node)
    return node
  }

  isCode(offset: number): boolean {
    return this.scripts.some(({ start, end }) => start <= offset && offset < end)
  }

  isComment(offset: number): boolean {
    const { comments } = this.tree
    let [low, high] = [0, comments.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if (comments[middle]!.end <= offset) low = middle + 1
      else high = middle
    }
    return low < comments.length && comments[low]!.start <= offset
  }

  /**
   * Returns the indentation before `offset`. Returns undefined if the line has non-whitespace text before
   * `offset`.
   */
  getIndent(offset: number): string | undefined {
    let start = offset
    while (this.raw[start - 1] === ' ' || this.raw[start - 1] === '\t') start--
    const isFileStart = start === 0 || (start === 3 && this.raw.startsWith('\xef\xbb\xbf'))
    return isFileStart || this.raw[start - 1] === '\n' ? this.raw.slice(start, offset) : undefined
  }

  /** Creates an insertion before the token at `offset`, as whole lines if the token starts its line. */
  createInsertionBefore(
    offset: number,
    lines: readonly string[],
    role: Insertion['role'] = 'lone',
  ): Insertion {
    const indent = this.getIndent(offset)
    return indent === undefined
      ? { offset, lines, role }
      : { offset: offset - indent.length, lines, role, indent }
  }

  /** Creates an insertion after the last line of `script`. */
  createInsertionAtEnd(script: Script, lines: readonly string[]): Insertion {
    return this.createInsertionBefore(script.end, lines)
  }

  /**
   * Counts the syntax errors. The grammars reject some valid code, so callers accept any edit that does not
   * increase the count.
   */
  countErrors(): number {
    const { tree } = this
    const isMissing = (node: number): boolean => node > 0 && tree.getStart(node) === tree.getEnd(node)
    const isSyntaxError = (node: number): boolean =>
      tree.getType(node) === 'ERROR' ||
      isMissing(node) ||
      (!this.dialect.hasBlockComments && this.hasCategory('container', node) && this.isBadlyIndented(node))
    return this.findNodes(0, isSyntaxError).length + (tree.syntaxErrorLine === undefined ? 0 : 1)
  }

  /** Whether `block` is empty or inconsistently indented, both of which the Python grammar accepts. */
  private isBadlyIndented(block: number): boolean {
    const statements = this.tree.getNamedChildren(block)
    const indents = new Set(statements.flatMap((node) => this.getIndent(this.tree.getStart(node)) ?? []))
    if (block === 0) indents.add('')
    return indents.size > 1 || (block > 0 && statements.length === 0)
  }
}
