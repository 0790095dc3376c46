// Builds the facts of one script. The builder tracks the open symbol, which is the symbol being read, and
// accumulates that symbol's hash and statements.
import type { Comment } from 'oxc-parser'
import type { Export, Expr, Facts, Import, Modifier, Statement, SymbolFacts, SymbolKind } from '../facts.ts'
import { EMPTY_HASH, mixNumber, mixText, mixToken, type Source } from '../source.ts'
import { findDocSummary } from './doc.ts'

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] }

export interface MutableSymbol extends Writable<SymbolFacts> {
  modifiers?: Modifier[]
  body?: Statement[]
}

/** The offsets of a symbol's first token (including `export` and decorators), its name and its end. */
export interface SymbolOffsets {
  readonly start: number
  readonly name: number
  readonly end: number
}

/**
 * The shared expression that contains no references. It is the only `Expr` object that may occur twice in a
 * file's facts, since the analysis compares nodes by identity.
 */
export const EMPTY_EXPR: Expr = { kind: 'opaque', parts: [] }

export function hasReferences(expr: Expr): boolean {
  return expr !== EMPTY_EXPR && expr.kind !== 'string' && expr.kind !== 'constant'
}

export function createOpaque(parts: readonly Expr[]): Expr {
  const referencingParts = parts.filter(hasReferences)
  return referencingParts.length > 0 ? { kind: 'opaque', parts: referencingParts } : EMPTY_EXPR
}

const labelHashes = new Map<string, number>()

export class FactsBuilder {
  readonly symbols: MutableSymbol[]
  readonly imports: Import[] = []
  readonly exports: Export[] = []
  /**
   * Every read of `exports.x` or `module.exports.x`. `resolveCommonJsExports` rewrites them after the file is
   * read.
   */
  readonly exportReferences: Extract<Expr, { kind: 'member' }>[] = []
  symbol: MutableSymbol
  index = 0
  comments: readonly Comment[] = []
  /** The offset of the parsed script in the file. */
  offset = 0
  /** The name of the property whose value is being read. */
  currentProperty = ''
  private hash = EMPTY_HASH
  private readonly source: Source
  private readonly hasUndecodableBytes: boolean
  private readonly lineStarts = [0]
  private lastLine = 1

  constructor(source: Source) {
    const { text } = source
    this.source = source
    this.hasUndecodableBytes = text.includes('\ufffd')
    for (let offset = text.indexOf('\n'); offset >= 0; offset = text.indexOf('\n', offset + 1))
      this.lineStarts.push(offset + 1)
    this.lineStarts.push(0x3fffffff)
    const end = this.getLine(Math.max(0, text.length - 1))
    this.symbol = { name: '', kind: 'module', parent: -1, line: 1, start: 1, end, hash: 0 }
    this.symbols = [this.symbol]
  }

  /**
   * Returns the line of `scriptOffset`. Nodes are read almost in order, so a scan from the previous result is
   * faster than a binary search.
   */
  getLine(scriptOffset: number): number {
    const fileOffset = scriptOffset + this.offset
    let line = this.lastLine
    while (this.lineStarts[line]! <= fileOffset) line++
    while (this.lineStarts[line - 1]! > fileOffset) line--
    return (this.lastLine = line)
  }

  openSymbol(name: string, kind: SymbolKind, offsets: SymbolOffsets): MutableSymbol {
    const start = this.getLine(offsets.start)
    const line = this.getLine(offsets.name)
    const symbol: MutableSymbol = { name, kind, parent: this.index, line, start, end: offsets.end, hash: 0 }
    if (kind !== 'type' && this.symbol.kind !== 'type') {
      const doc = findDocSummary(this.source.text, this.comments, offsets.start, this.offset)
      if (doc) symbol.doc = doc
    }
    this.symbol.hash = this.hash
    this.hash = EMPTY_HASH
    this.index = this.symbols.push(symbol) - 1
    return (this.symbol = symbol)
  }

  /** Closes the open symbol and reopens its parent. Returns the `symbol` node that refers to the closed symbol. */
  closeSymbol(): Expr {
    const { symbol, index } = this
    symbol.hash = this.hash
    symbol.end = this.getLine(symbol.end - 1)
    this.index = symbol.parent
    this.symbol = this.symbols[symbol.parent]!
    this.hash = this.symbol.hash
    return { kind: 'symbol', index }
  }

  /** Runs `callback` with the module as the open symbol. */
  runAtTopLevel<Result>(callback: () => Result): Result {
    const { symbol, index, hash } = this
    ;[this.symbol, this.index, this.hash] = [this.symbols[0]!, 0, this.symbols[0]!.hash]
    const result = callback()
    ;[this.symbol, this.index, this.hash] = [symbol, index, hash]
    return result
  }

  /** Hashes a `label` from a fixed set: a node type, an operator or a keyword. */
  hashLabel(label: string): void {
    let labelHash = labelHashes.get(label)
    if (labelHash === undefined) labelHashes.set(label, (labelHash = mixText(0, label)))
    this.hash = mixNumber(this.hash, labelHash)
  }

  hashNumber(value: number): void {
    this.hash = mixNumber(this.hash, value)
  }

  hashText(text: string): void {
    this.hash = mixText(this.hash, text)
  }

  /**
   * Hashes `value`, the text of the string literal `node`. Also hashes the source bytes of any character that
   * failed to decode.
   */
  hashString(value: string, node: { start: number; end: number }): void {
    this.hashText(value)
    if (!this.hasUndecodableBytes || !value.includes('\ufffd')) return
    for (let offset = node.start; offset < node.end; offset++) {
      if (this.source.text[offset + this.offset] === '\ufffd') this.hashSource(offset, offset + 1)
    }
  }

  hashSource(start: number, end: number): void {
    this.hash = mixToken(this.hash, this.source, start + this.offset, end + this.offset)
  }

  addModifier(modifier: Modifier): void {
    this.hashLabel(modifier)
    ;(this.symbol.modifiers ??= []).push(modifier)
  }

  addStatement(statement: Statement): void {
    if (this.symbol.body) this.symbol.body.push(statement)
    else this.symbol.body = [statement]
  }

  addExpression(value: Expr, offset: number): void {
    if (!hasReferences(value)) return
    const expr = value.kind === 'opaque' && value.parts.length === 1 ? value.parts[0]! : value
    this.addStatement({ kind: 'expression', line: this.getLine(offset), value: expr })
  }

  buildFacts(syntaxErrorLine?: number): Facts {
    this.symbol.hash = this.hash
    const facts: Facts = {
      language: 'js',
      symbols: this.symbols,
      imports: this.imports,
      exports: this.exports,
    }
    return syntaxErrorLine === undefined ? facts : { ...facts, syntaxErrorLine }
  }
}

export function getSymbolOffsets(node: { start: number; end: number }, nameNode = node): SymbolOffsets {
  return { start: node.start, name: nameNode.start, end: node.end }
}
