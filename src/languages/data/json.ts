// Extracts the facts of JSON files. Comments and trailing commas are allowed.
import { parseTree, type Node, type ParseError } from 'jsonc-parser'
import type { Facts } from '../facts.ts'
import type { ExtractFacts, Source } from '../source.ts'
import {
  buildKeyFacts,
  createLineLookup,
  createSyntaxErrorFacts,
  type DataEntry,
  type DataValue,
} from './keys.ts'

export function convertJsonNode(node: Node, text: string): DataValue {
  const { type, children = [], offset: start } = node
  if (type === 'array') return { kind: 'list', items: children.map((item) => convertJsonNode(item, text)) }
  if (type === 'object')
    return { kind: 'mapping', entries: children.map((pair) => convertJsonProperty(pair, text)) }
  const end = start + node.length
  if (type === 'string') return { kind: 'text', text: node.value, start, end }
  return { kind: 'constant', text: text.slice(start, end), start, end }
}

function convertJsonProperty({ children, offset, length }: Node, text: string): DataEntry {
  return {
    name: children![0]!.value,
    start: offset,
    end: offset + length,
    value: convertJsonNode(children![1]!, text),
  }
}

function extractFacts(source: Source): Facts {
  const errors: ParseError[] = []
  try {
    const root = parseTree(source.text, errors, { allowTrailingComma: true, allowEmptyContent: true })
    if (errors.length === 0) return buildKeyFacts(source, root ? [convertJsonNode(root, source.text)] : [])
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
  }
  return createSyntaxErrorFacts(source, createLineLookup(source.text)(errors[0]?.offset ?? 0))
}

export const load = async (): Promise<ExtractFacts> => extractFacts
