// Converts the parsed values of a data file of any format into `key` symbols.
import type { Expr, Facts, Field, SymbolFacts } from '../facts.ts'
import { EMPTY_HASH, mixNumber, mixText, mixToken, type Source } from '../source.ts'

/** A range of offsets in the file's text. */
export interface Span {
  readonly start: number
  readonly end: number
}

export interface DataEntry extends Span {
  readonly name: string
  readonly value: DataValue
  /** A hash of the key's other attributes, such as a dependency's scope. */
  readonly extraHash?: number
}

/** A value parsed from a data file. Do not rename the `kind` strings, since they are mixed into symbol hashes. */ export type DataValue =
  | ({ readonly kind: 'text' | 'constant'; readonly text: string } & Span)
  | { readonly kind: 'list'; readonly items: DataValue[] }
  | { readonly kind: 'mapping'; readonly entries: DataEntry[] }

/** Returns a function that maps an offset in `text` to its 1-based line number. */
export function createLineLookup(text: string): (offset: number) => number {
  const lineStarts = [0]
  for (let offset = text.indexOf('\n'); offset >= 0; offset = text.indexOf('\n', offset + 1))
    lineStarts.push(offset + 1)
  return (offset) => {
    let low = 0
    for (let high = lineStarts.length; high - low > 1;) {
      const middle = (low + high) >> 1
      if (lineStarts[middle]! <= offset) low = middle
      else high = middle
    }
    return low + 1
  }
}

/**
 * Mixes the parsed `text` into `hash`, so that quote style does not affect the result. If `text` contains
 * undecodable bytes, mixes the source bytes of `span` instead.
 */
export function mixValue(hash: number, source: Source, text: string, span: Span): number {
  return text.includes('\ufffd') ? mixToken(hash, source, span.start, span.end) : mixText(hash, text)
}

export function createDataFacts(symbols: readonly SymbolFacts[], syntaxErrorLine?: number): Facts {
  return { language: 'data', symbols, imports: [], exports: [], ...(syntaxErrorLine && { syntaxErrorLine }) }
}

/** Returns the facts of a file with a syntax error at `line`: one module symbol that hashes the whole text. */
export function createSyntaxErrorFacts(source: Source, line: number): Facts {
  const hash = mixToken(EMPTY_HASH, source, 0, source.text.length)
  const end = createLineLookup(source.text)(source.text.length - 1)
  return createDataFacts([{ name: '', kind: 'module', parent: -1, line: 1, start: 1, end, hash }], line)
}

/**
 * Builds one `key` symbol per mapping entry in `documents`. A mapping inside a list produces no symbols, since
 * its keys have no path. `extraHash` is the hash of the file content that `documents` omits.
 */
export function buildKeyFacts(
  source: Source,
  documents: readonly DataValue[],
  extraHash: number = EMPTY_HASH,
): Facts {
  const getLine = createLineLookup(source.text)
  const symbols: SymbolFacts[] = []
  let hash = extraHash

  function convertInline(data: DataValue): Expr {
    hash = mixText(hash, data.kind)
    if (data.kind === 'list') {
      hash = mixNumber(hash, data.items.length)
      return { kind: 'list', items: data.items.map(convertInline) }
    }
    if (data.kind !== 'mapping') {
      hash = mixValue(hash, source, data.text, data)
      return { kind: data.kind === 'text' ? 'string' : 'constant', text: data.text }
    }
    hash = mixNumber(hash, data.entries.length)
    const fields = data.entries.map(({ name, value }): Field => {
      hash = mixText(hash, name)
      return { name, value: convertInline(value) }
    })
    return { kind: 'object', fields }
  }

  function convertValue(data: DataValue, parent: number): Expr {
    if (data.kind !== 'mapping') return convertInline(data)
    return { kind: 'object', fields: data.entries.map((entry) => addKeySymbol(entry, parent)) }
  }

  function addKeySymbol(entry: DataEntry, parent: number): Field {
    const { name } = entry
    const index = symbols.length++
    const outerHash = hash
    hash = mixText(entry.extraHash ?? EMPTY_HASH, name)
    const value = convertValue(entry.value, index)
    const line = getLine(entry.start)
    const end = Math.max(line, getLine(entry.end - 1))
    symbols[index] = { name, kind: 'key', parent, line, start: line, end, hash, value }
    hash = outerHash
    return { name, value: { kind: 'symbol', index } }
  }

  symbols.length = 1
  const options = documents.map((document) => convertValue(document, 0))
  const value: Expr | undefined = options.length > 1 ? { kind: 'union', options } : options[0]
  const end = getLine(source.text.length - 1)
  symbols[0] = { name: '', kind: 'module', parent: -1, line: 1, start: 1, end, hash, ...(value && { value }) }
  return createDataFacts(symbols)
}

export function createStringEntry(name: string, text: string, { start, end }: Span): DataEntry {
  return { name, start, end, value: { kind: 'text', text, start, end } }
}
