// Serializes facts in a format that supports searching and decoding individual symbols.
import type { Expr, Facts, SymbolFacts, SymbolKind } from './facts.ts'
import { forEachChild } from './visitors.ts'

export interface SymbolHeader {
  readonly name: string
  readonly kind: SymbolKind
  readonly parent: number
}

/**
 * How search text is matched against serialized facts. `whole` matches an entire JSON string, such as a name.
 * `literal` matches an entire string literal of the source code. `part` matches a substring of any string.
 */
export type MatchMode = 'whole' | 'literal' | 'part'

/** Provides a file's symbols, decoding only those that are requested. */
export interface SymbolTable {
  getHeaders(): readonly SymbolHeader[]
  /** Returns the same object as `facts.symbols[index]`. */
  getSymbol(index: number): SymbolFacts
  /** Returns the names that occur in the `baseTypes` of the file's classes. */
  getBaseNames(): readonly string[]
  /**
   * Finds the indexes of the symbols whose facts contain `text`. The result may include false positives. This
   * function is defined only for facts created by `deserializeFacts`.
   */
  readonly findSymbolsContaining?: (text: string, mode: MatchMode) => number[]
}

const NEWLINE_BYTE = 10
const QUOTE_BYTE = 34
const LITERAL_PREFIX = '"text":"'

const tablesByFacts = new WeakMap<Facts, SymbolTable>()

export function getSymbolTable(facts: Facts): SymbolTable {
  let baseNames: string[] | undefined
  return (
    tablesByFacts.get(facts) ?? {
      getHeaders: () => facts.symbols,
      getSymbol: (index) => facts.symbols[index]!,
      getBaseNames: () => (baseNames ??= collectBaseNames(facts.symbols)),
    }
  )
}

function collectBaseNames(symbols: readonly SymbolFacts[]): string[] {
  const names = new Set<string>()
  const visit = (expr: Expr): void => {
    if (expr.kind === 'name' || expr.kind === 'member') names.add(expr.name)
    forEachChild(expr, visit)
  }
  for (const { baseTypes } of symbols) baseTypes?.forEach(visit)
  return [...names]
}

/**
 * Serializes facts as JSON lines. Line 1 holds the file's metadata and base type names. Line 2 holds the symbol
 * headers. Each remaining line holds one symbol.
 */
export function serializeFacts({ symbols, ...metadata }: Facts): Buffer {
  const headers = symbols.map(({ name, kind, parent }) => [name, kind, parent])
  return Buffer.from(
    `${[[metadata, collectBaseNames(symbols)], headers, ...symbols].map((line) => JSON.stringify(line)).join('\n')}\n`,
  )
}

export function deserializeFacts(bytes: Buffer): Facts {
  const headersOffset = bytes.indexOf(NEWLINE_BYTE) + 1
  const [metadata, baseNames] = JSON.parse(bytes.toString('utf8', 0, headersOffset)) as [Facts, string[]]
  const table = createLazyTable(bytes, headersOffset, baseNames)
  let symbols: SymbolFacts[] | undefined
  const facts = Object.defineProperty(metadata, 'symbols', {
    enumerable: true,
    get: () => (symbols ??= table.getHeaders().map((_, index) => table.getSymbol(index))),
  })
  tablesByFacts.set(facts, table)
  return facts
}

function createLazyTable(bytes: Buffer, headersOffset: number, baseNames: readonly string[]): SymbolTable {
  const symbols: SymbolFacts[] = []
  /** The offset of each symbol's line, computed on demand. */
  const lineStarts = [bytes.indexOf(NEWLINE_BYTE, headersOffset) + 1]
  const getLineStart = (index: number): number => {
    while (lineStarts.length <= index) lineStarts.push(bytes.indexOf(NEWLINE_BYTE, lineStarts.at(-1)) + 1)
    return lineStarts[index]!
  }
  let headers: SymbolHeader[] | undefined
  return {
    getHeaders: () =>
      (headers ??= (
        JSON.parse(bytes.toString('utf8', headersOffset, lineStarts[0])) as [string, SymbolKind, number][]
      ).map((header) => ({ name: header[0], kind: header[1], parent: header[2] }))),
    getSymbol: (index) =>
      (symbols[index] ??= JSON.parse(bytes.toString('utf8', getLineStart(index), getLineStart(index + 1)))),
    getBaseNames: () => baseNames,
    findSymbolsContaining(text, mode) {
      // Omit the opening quote from `searchBytes`, since `indexOf` is slow if the first byte is frequent.
      const searchBytes = Buffer.from(JSON.stringify(text).slice(1, mode === 'part' ? -1 : undefined))
      const isMatchAt = (offset: number): boolean =>
        mode === 'part' ||
        (bytes[offset - 1] === QUOTE_BYTE &&
          (mode === 'whole' ||
            bytes.toString('latin1', offset - LITERAL_PREFIX.length, offset) === LITERAL_PREFIX))
      const symbolIndexes: number[] = []
      let index = 0
      for (let offset = lineStarts[0]!; (offset = bytes.indexOf(searchBytes, offset)) >= 0;) {
        if (!isMatchAt(offset++)) continue
        while (getLineStart(index + 1) < offset) index++
        symbolIndexes.push(index)
        offset = getLineStart(++index)
      }
      return symbolIndexes
    },
  }
}
