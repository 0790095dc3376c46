// Extracts the facts of TOML files. `[a.b]` and `a.b = 1` produce nested keys, since TOML treats both as nested
// tables.
import { ParseError, parseTOML, type AST } from 'toml-eslint-parser'
import type { Facts } from '../facts.ts'
import type { ExtractFacts, Source } from '../source.ts'
import { buildKeyFacts, createSyntaxErrorFacts, type DataValue } from './keys.ts'

type KeyPath = readonly (string | number)[]

/**
 * Inserts `value` at `path` under `root`, creating intermediate tables and lists. Returns `value`, or the
 * existing value if `path` is already set.
 */
function setAtPath(root: DataValue, path: KeyPath, value: DataValue, [start, end]: AST.Range): DataValue {
  return path.reduce((data: DataValue, segment, depth): DataValue => {
    const emptyContainer: DataValue =
      typeof path[depth + 1] === 'number' ? { kind: 'list', items: [] } : { kind: 'mapping', entries: [] }
    const newValue = depth === path.length - 1 ? value : emptyContainer
    if (data.kind === 'list') return (data.items[Number(segment)] ??= newValue)
    if (data.kind !== 'mapping') return data
    const entryIndex = data.entries.findLastIndex(({ name }) => name === segment)
    const existingEntry = data.entries[entryIndex]
    if (existingEntry) data.entries[entryIndex] = { ...existingEntry, end }
    else data.entries.push({ name: String(segment), start, end, value: newValue })
    return existingEntry?.value ?? newValue
  }, root)
}

function populateTable(table: DataValue, body: readonly (AST.TOMLKeyValue | AST.TOMLTable)[]): DataValue {
  for (const node of body) {
    if (node.type === 'TOMLTable') {
      populateTable(
        setAtPath(table, node.resolvedKey, { kind: 'mapping', entries: [] }, node.range),
        node.body,
      )
    } else {
      const path = node.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value))
      setAtPath(table, path, convertTomlNode(node.value), node.range)
    }
  }
  return table
}

function convertTomlNode(node: AST.TOMLContentNode): DataValue {
  if (node.type === 'TOMLArray') return { kind: 'list', items: node.elements.map(convertTomlNode) }
  if (node.type === 'TOMLInlineTable') return populateTable({ kind: 'mapping', entries: [] }, node.body)
  const [start, end] = node.range
  if (node.kind === 'string') return { kind: 'text', text: node.value, start, end }
  const text = 'datetime' in node ? node.datetime : 'number' in node ? node.number : String(node.value)
  return { kind: 'constant', text, start, end }
}

/** Throws `ParseError` if `text` is not valid TOML. */
export function parseTomlTable(text: string): DataValue {
  return populateTable({ kind: 'mapping', entries: [] }, parseTOML(text).body[0].body)
}

function extractFacts(source: Source): Facts {
  try {
    return buildKeyFacts(source, [parseTomlTable(source.text)])
  } catch (error) {
    if (error instanceof RangeError) return createSyntaxErrorFacts(source, 1)
    if (error instanceof ParseError) return createSyntaxErrorFacts(source, error.lineNumber)
    throw error
  }
}

export const load = async (): Promise<ExtractFacts> => extractFacts
