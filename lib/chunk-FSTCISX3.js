// src/languages/syntax-tree.ts
var NONE = -1;
var Slot = { type: 0, field: 1, start: 2, end: 3, subtreeEnd: 4 };
var STRIDE = 5;
var SyntaxTree = class {
  source;
  /** The comments in source order. They are not nodes of the tree. */
  comments;
  /** The first line with a syntax error. */
  syntaxErrorLine;
  slots;
  names;
  lineStarts = [0];
  constructor(source, names, slots, comments, syntaxErrorLine) {
    this.source = source;
    this.names = names;
    this.slots = slots;
    this.comments = comments;
    this.syntaxErrorLine = syntaxErrorLine;
    for (let offset = source.indexOf("\n"); offset >= 0; offset = source.indexOf("\n", offset + 1)) {
      this.lineStarts.push(offset + 1);
    }
  }
  /**
   * Returns the grammar's type name for `node`, or an empty string for `NONE`. The type name of a keyword or
   * punctuation token is the token's text.
   */
  getType(node) {
    return node < 0 ? "" : this.names.types[this.getTypeId(node)];
  }
  getTypeId(node) {
    return this.slots[node * STRIDE + Slot.type];
  }
  /** Whether `node` is a named node of the grammar, as opposed to a keyword or punctuation. */
  isNamed(node) {
    return this.names.named[this.getTypeId(node)];
  }
  /** Returns the field name of `node` in its parent, or an empty string. Keywords and punctuation have none. */
  getFieldName(node) {
    return this.names.fields[this.slots[node * STRIDE + Slot.field]];
  }
  getStart(node) {
    return this.slots[node * STRIDE + Slot.start];
  }
  getEnd(node) {
    return this.slots[node * STRIDE + Slot.end];
  }
  /**
   * Returns the first node after the subtree of `node`. The first child is `node + 1`, and each further child
   * starts at the subtree end of the previous one.
   */
  getSubtreeEnd(node) {
    return this.slots[node * STRIDE + Slot.subtreeEnd];
  }
  isLeaf(node) {
    return this.getSubtreeEnd(node) === node + 1;
  }
  /** Returns the source text of `node`, or an empty string for `NONE`. */
  getText(node) {
    return node < 0 ? "" : this.source.slice(this.getStart(node), this.getEnd(node));
  }
  /** Returns the first child in `field`, or `NONE`. */
  findChildByField(node, field) {
    for (let child = node + 1, endNode = this.getSubtreeEnd(node); child < endNode; child = this.getSubtreeEnd(child)) {
      if (this.getFieldName(child) === field) return child;
    }
    return NONE;
  }
  /** Returns the first child of `type`, or `NONE`. */
  findChildByType(node, type) {
    for (let child = node + 1, endNode = this.getSubtreeEnd(node); child < endNode; child = this.getSubtreeEnd(child)) {
      if (this.getType(child) === type) return child;
    }
    return NONE;
  }
  /** Returns the first named child, or `NONE`. */
  findFirstNamedChild(node) {
    for (let child = node + 1, endNode = this.getSubtreeEnd(node); child < endNode; child = this.getSubtreeEnd(child)) {
      if (this.isNamed(child)) return child;
    }
    return NONE;
  }
  getNamedChildren(node) {
    const children = [];
    for (let child = node + 1, endNode = this.getSubtreeEnd(node); child < endNode; child = this.getSubtreeEnd(child)) {
      if (this.isNamed(child)) children.push(child);
    }
    return children;
  }
  /** Returns the 1-based line on which `node` starts. */
  getStartLine(node) {
    return this.getLineAtOffset(this.getStart(node));
  }
  getEndLine(node) {
    return this.getLineAtOffset(Math.max(this.getStart(node), this.getEnd(node) - 1));
  }
  getLineAtOffset(offset) {
    let low = 1;
    let high = this.lineStarts.length;
    while (low < high) {
      const middle = low + high >>> 1;
      if (this.lineStarts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
};

export {
  NONE,
  Slot,
  STRIDE,
  SyntaxTree
};
