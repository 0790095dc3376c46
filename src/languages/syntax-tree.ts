// A syntax tree stored in flat arrays. A node is its pre-order index, so the root is 0.

/** The sentinel for a missing node. */
export const NONE = -1

/**
 * The offset of each node attribute in the tree's flat array. An attribute is stored at index `node * STRIDE +
 * offset`.
 */
export const Slot = { type: 0, field: 1, start: 2, end: 3, subtreeEnd: 4 } as const
export const STRIDE = 5

/** A grammar's node type names and field names, indexed by id. */
export interface GrammarNames {
  readonly types: readonly string[]
  readonly named: readonly boolean[]
  readonly fields: readonly string[]
}

export interface Span {
  readonly start: number
  readonly end: number
}

export class SyntaxTree {
  readonly source: string
  /** The comments in source order. They are not nodes of the tree. */
  readonly comments: readonly Span[]
  /** The first line with a syntax error. */
  readonly syntaxErrorLine: number | undefined
  private readonly slots: Int32Array
  private readonly names: GrammarNames
  private readonly lineStarts = [0]

  constructor(
    source: string,
    names: GrammarNames,
    slots: Int32Array,
    comments: Span[],
    syntaxErrorLine?: number,
  ) {
    this.source = source
    this.names = names
    this.slots = slots
    this.comments = comments
    this.syntaxErrorLine = syntaxErrorLine
    for (let offset = source.indexOf('\n'); offset >= 0; offset = source.indexOf('\n', offset + 1)) {
      this.lineStarts.push(offset + 1)
    }
  }

  /**
   * Returns the grammar's type name for `node`, or an empty string for `NONE`. The type name of a keyword or
   * punctuation token is the token's text.
   */
  getType(node: number): string {
    return node < 0 ? '' : this.names.types[this.getTypeId(node)]!
  }

  getTypeId(node: number): number {
    return this.slots[node * STRIDE + Slot.type]!
  }

  /** Whether `node` is a named node of the grammar, as opposed to a keyword or punctuation. */
  isNamed(node: number): boolean {
    return this.names.named[this.getTypeId(node)]!
  }

  /** Returns the field name of `node` in its parent, or an empty string. Keywords and punctuation have none. */
  getFieldName(node: number): string {
    return this.names.fields[this.slots[node * STRIDE + Slot.field]!]!
  }

  getStart(node: number): number {
    return this.slots[node * STRIDE + Slot.start]!
  }

  getEnd(node: number): number {
    return this.slots[node * STRIDE + Slot.end]!
  }

  /**
   * Returns the first node after the subtree of `node`. The first child is `node + 1`, and each further child
   * starts at the subtree end of the previous one.
   */
  getSubtreeEnd(node: number): number {
    return this.slots[node * STRIDE + Slot.subtreeEnd]!
  }

  isLeaf(node: number): boolean {
    return this.getSubtreeEnd(node) === node + 1
  }

  /** Returns the source text of `node`, or an empty string for `NONE`. */
  getText(node: number): string {
    return node < 0 ? '' : this.source.slice(this.getStart(node), this.getEnd(node))
  }

  /** Returns the first child in `field`, or `NONE`. */
  findChildByField(node: number, field: string): number {
    for (
      let child = node + 1, endNode = this.getSubtreeEnd(node);
      child < endNode;
      child = this.getSubtreeEnd(child)
    ) {
      if (this.getFieldName(child) === field) return child
    }
    return NONE
  }

  /** Returns the first child of `type`, or `NONE`. */
  findChildByType(node: number, type: string): number {
    for (
      let child = node + 1, endNode = this.getSubtreeEnd(node);
      child < endNode;
      child = this.getSubtreeEnd(child)
    ) {
      if (this.getType(child) === type) return child
    }
    return NONE
  }

  /** Returns the first named child, or `NONE`. */
  findFirstNamedChild(node: number): number {
    for (
      let child = node + 1, endNode = this.getSubtreeEnd(node);
      child < endNode;
      child = this.getSubtreeEnd(child)
    ) {
      if (this.isNamed(child)) return child
    }
    return NONE
  }

  getNamedChildren(node: number): number[] {
    const children: number[] = []
    for (
      let child = node + 1, endNode = this.getSubtreeEnd(node);
      child < endNode;
      child = this.getSubtreeEnd(child)
    ) {
      if (this.isNamed(child)) children.push(child)
    }
    return children
  }

  /** Returns the 1-based line on which `node` starts. */
  getStartLine(node: number): number {
    return this.getLineAtOffset(this.getStart(node))
  }

  getEndLine(node: number): number {
    return this.getLineAtOffset(Math.max(this.getStart(node), this.getEnd(node) - 1))
  }

  getLineAtOffset(offset: number): number {
    let low = 1
    let high = this.lineStarts.length
    while (low < high) {
      const middle = (low + high) >>> 1
      if (this.lineStarts[middle]! <= offset) low = middle + 1
      else high = middle
    }
    return low
  }
}
