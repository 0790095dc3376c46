// Token-level operations for Java: string literal values, doc comment summaries and symbol hashes.
import { mixText, mixToken, type Source } from '../source.ts'
import type { SyntaxTree } from '../syntax-tree.ts'

const ESCAPE_PATTERN = /\\(?:u+([\da-fA-F]{4})|([0-3]?[0-7]{1,2})|(\r?\n|.))/g
const ESCAPE_CHARACTERS: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  b: '\b',
  f: '\f',
  s: ' ',
}

function stripIndent(block: string): string {
  const lines = block.split(/\r?\n/).slice(1)
  const indent = lines
    .filter((line, lineIndex) => line.trim() || lineIndex === lines.length - 1)
    .reduce((minIndent, line) => Math.min(minIndent, line.length - line.trimStart().length), Infinity)
  return lines.map((line) => line.slice(indent).trimEnd()).join('\n')
}

export function parseStringLiteral(literal: string): string {
  const text = literal.startsWith('"""') ? stripIndent(literal.slice(3, -3)) : literal.slice(1, -1)
  if (!text.includes('\\')) return text
  return text.replace(ESCAPE_PATTERN, (_, hex?: string, octal?: string, character: string = '') => {
    if (hex || octal) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal!, 8))
    return character.endsWith('\n') ? '' : (ESCAPE_CHARACTERS[character] ?? character)
  })
}

/**
 * Matches the end of a doc comment's first sentence. A line break after a Chinese character also ends the
 * sentence, since Chinese comments usually omit the full stop.
 */
const SENTENCE_END_PATTERN = /\.(?:\s|$)|。|\n\s*(?:\n|@|<p>)|(?<=\p{Script=Han}[)）]?) *\n/u

export function findDocSummary(tree: SyntaxTree, node: number): string | undefined {
  const { comments, source } = tree
  let end = tree.getStart(node)
  while (source.charCodeAt(end - 1) <= 32) end--
  if (source[end - 1] !== '/') return undefined
  let low = 0
  for (let high = comments.length; high - low > 1;) {
    const middle = (low + high) >> 1
    if (comments[middle]!.end <= end) low = middle
    else high = middle
  }
  const comment = comments[low]
  if (comment?.end !== end || !source.startsWith('/**', comment.start)) return undefined
  const description = source
    .slice(comment.start + 3, end - 2)
    .replace(/^[ \t]*\*+|\r/gm, '')
    .replace(/^\s*(?:<p>|@description:?)?\s*/i, '')
  if (description.startsWith('@')) return undefined
  const sentence = description
    .split(SENTENCE_END_PATTERN, 1)[0]!
    .replace(/\{@\w+\s*([^}]*)\}|<\/?\w+\/?>/g, '$1')
  return sentence.replace(/\s+/g, ' ').trim() || undefined
}

/**
 * Hashes the tokens of syntax nodes. Callers hash a nested symbol first and then exclude its node, so that each
 * token affects only the innermost symbol's hash.
 */
export class TokenHasher {
  private readonly tree: SyntaxTree
  private readonly source: Source
  private readonly excludedNodes: Uint8Array

  constructor(tree: SyntaxTree, source: Source) {
    this.tree = tree
    this.source = source
    this.excludedNodes = new Uint8Array(tree.getSubtreeEnd(0))
  }

  /** Excludes `node` from the hashes of the enclosing symbols. */
  excludeNode(node: number): void {
    this.excludedNodes[node] = 1
  }

  mixNode(hash: number, node: number): number {
    const { tree, source, excludedNodes } = this
    const { text } = source
    for (let currentNode = node, endNode = tree.getSubtreeEnd(node); currentNode < endNode; currentNode++) {
      if (excludedNodes[currentNode]) currentNode = tree.getSubtreeEnd(currentNode) - 1
      else if (tree.isLeaf(currentNode)) {
        const start = tree.getStart(currentNode)
        const firstCharacter = text[start]
        if (firstCharacter === ',' && currentNode + 1 < endNode && tree.getType(currentNode + 1) === '}')
          continue
        const isTextBlock =
          firstCharacter === '"' &&
          text.startsWith('"""', start) &&
          !tree.getText(currentNode).includes('\ufffd')
        hash = isTextBlock
          ? mixText(hash, parseStringLiteral(tree.getText(currentNode)))
          : mixToken(hash, source, start, tree.getEnd(currentNode))
      }
    }
    return hash
  }
}
