// Hashes each Python symbol by its syntax tree, so that block nesting affects the hash but formatting does not.
import { EMPTY_HASH, mixNumber, mixText, mixToken, type Source } from '../source.ts'
import type { SyntaxTree } from '../syntax-tree.ts'
import { UNHASHED, type FileState } from './scope.ts'
import { getStringPrefix, parseStringLiteral } from './strings.ts'

const [CLOSE_TAG, TUPLE_TAG, CHILD_TAG, BYTES_TAG] = [-1, -2, -3, -4]

/**
 * Computes the `hash` of each symbol in `file`. The symbol's existing `hash`, which covers context such as
 * enclosing conditions, is mixed into the result.
 */
export function hashSymbols(file: FileState, tree: SyntaxTree, source: Source): void {
  const { owners, symbols } = file

  function mixString(hash: number, node: number, value: string): number {
    const start = tree.getStart(node)
    if (getStringPrefix(tree.source, start).includes('b')) hash = mixNumber(hash, BYTES_TAG)
    return value.includes('\uFFFD') ? mixToken(hash, source, start, tree.getEnd(node)) : mixText(hash, value)
  }

  function mixChildren(hash: number, node: number): number {
    for (
      let child = node + 1, endNode = tree.getSubtreeEnd(node);
      child < endNode;
      child = tree.getSubtreeEnd(child)
    ) {
      const ownerIndex = owners[child]!
      if (ownerIndex === 0) hash = mixNode(hash, child)
      else if (ownerIndex !== UNHASHED) {
        const symbol = symbols[ownerIndex]!
        symbol.hash = mixNumber(mixNode(EMPTY_HASH, child), symbol.hash)
        if (tree.getType(child) === 'lambda') hash = mixNumber(hash, CHILD_TAG)
      }
    }
    return hash
  }

  function mixNode(hash: number, node: number): number {
    switch (tree.getType(node)) {
      case 'identifier':
      case 'type_conversion':
      case 'string_content':
        return mixToken(hash, source, tree.getStart(node), tree.getEnd(node))
      // A format specifier's literal text has no node, so hash the source up to the closing brace.
      case 'format_specifier':
        return mixToken(hash, source, tree.getStart(node), tree.getStart(tree.getSubtreeEnd(node)))
      case '(':
      case ')':
      case ',':
      case ';':
      case 'pass_statement':
      case 'string_end':
        return hash
      case 'string_start':
        return mixText(hash, getStringPrefix(tree.source, tree.getStart(node)))
      case 'integer':
      case 'float':
        return mixText(hash, tree.getText(node).toLowerCase().replaceAll('_', ''))
      case 'parenthesized_expression':
        return mixChildren(hash, node)
      case 'tuple':
      case 'tuple_pattern':
      case 'pattern_list':
      case 'expression_list':
        return mixNumber(mixChildren(mixNumber(hash, TUPLE_TAG), node), CLOSE_TAG)
      case 'string':
      case 'concatenated_string': {
        const value = parseStringLiteral(tree, node)
        if (value !== undefined) return mixString(hash, node, value)
        break
      }
      case 'ERROR':
        if (tree.isLeaf(node)) return mixToken(hash, source, tree.getStart(node), tree.getEnd(node))
        break
      default:
    }
    hash = mixNumber(hash, tree.getTypeId(node))
    return tree.isLeaf(node) ? hash : mixNumber(mixChildren(hash, node), CLOSE_TAG)
  }

  symbols[0]!.hash = mixChildren(EMPTY_HASH, 0)
}
