// Extracts the facts of XML files. Each element becomes a symbol, except that the descendants of an element with
// an id are part of that element's symbol.
import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml'
import type { Call, Expr, Facts, Field, SymbolFacts } from '../facts.ts'
import { EMPTY_HASH, mixNumber, mixText, type ExtractFacts, type Source } from '../source.ts'
import { createDataFacts, createLineLookup, createSyntaxErrorFacts, mixValue } from './keys.ts'

const QUOTED_OR_SPACE_PATTERN = /('[^'\n]*'|"[^"\n]*")|\s+/g

function getElementId({ attributes, children }: XmlElement): string | undefined {
  if (attributes.id) return attributes.id
  const getChildText = (tag: string): string | undefined =>
    children.find((node): node is XmlElement => node instanceof XmlElement && node.name === tag)?.text.trim()
  const artifact = getChildText('artifactId')
  return artifact && `${getChildText('groupId') ?? ''}:${artifact}`
}

function normalizeWhitespace(text: string): string {
  const trimmedText = text.trim()
  return (
    trimmedText && trimmedText.replace(QUOTED_OR_SPACE_PATTERN, (_, quotedText?: string) => quotedText ?? ' ')
  )
}

function buildFacts(source: Source, root: XmlElement): Facts {
  const getLine = createLineLookup(source.text)
  const symbols: SymbolFacts[] = []
  let hash = EMPTY_HASH

  function convertElement(element: XmlElement, convertChild: (child: XmlElement) => Expr): Call {
    hash = mixText(hash, element.name)
    const namedArgs: Field[] = []
    let attributesHash = 0
    for (const name in element.attributes) {
      const text = element.attributes[name]!
      attributesHash ^= mixValue(mixText(EMPTY_HASH, name), source, text, element)
      namedArgs.push({ name, value: { kind: 'string', text } })
    }
    hash = mixNumber(hash, attributesHash)
    const args: Expr[] = []
    for (const child of element.children) {
      if (child instanceof XmlElement) args.push(convertChild(child))
      const text = child instanceof XmlText ? normalizeWhitespace(child.text) : ''
      if (!text) continue
      hash = mixValue(hash, source, text, child)
      args.push({ kind: 'string', text })
    }
    hash = mixNumber(hash, -1)
    const callee: Expr = { kind: 'string', text: element.name }
    const call: Call = { kind: 'call', callee, args, form: 'element', line: getLine(element.start) }
    return namedArgs.length > 0 ? { ...call, named: namedArgs } : call
  }

  const convertInline = (element: XmlElement): Expr => convertElement(element, convertInline)

  function addKeySymbol(element: XmlElement, parent: number): Expr {
    const index = symbols.length++
    const id = element === root ? undefined : getElementId(element)
    const outerHash = hash
    hash = EMPTY_HASH
    const value = convertElement(element, id ? convertInline : (child): Expr => addKeySymbol(child, index))
    const { line } = value
    const end = getLine(element.end - 1)
    symbols[index] = { name: id ?? element.name, kind: 'key', parent, line, start: line, end, hash, value }
    hash = outerHash
    return { kind: 'symbol', index }
  }

  symbols.length = 1
  const value = addKeySymbol(root, 0)
  const end = getLine(source.text.length - 1)
  symbols[0] = { name: '', kind: 'module', parent: -1, line: 1, start: 1, end, hash, value }
  return createDataFacts(symbols)
}

function extractFacts(source: Source): Facts {
  try {
    return buildFacts(
      source,
      parseXml(source.text, { includeOffsets: true, ignoreUndefinedEntities: true }).root!,
    )
  } catch (error) {
    if (error instanceof RangeError) return createSyntaxErrorFacts(source, 1)
    if (error instanceof XmlError) return createSyntaxErrorFacts(source, error.line)
    throw error
  }
}

export const load = async (): Promise<ExtractFacts> => extractFacts
