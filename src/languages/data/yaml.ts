// Extracts the facts of YAML files with any number of documents. Aliases and merge keys are expanded.
import {
  CORE_SCHEMA,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type ScalarEvent,
} from 'js-yaml'
import type { Facts } from '../facts.ts'
import type { ExtractFacts, Source } from '../source.ts'
import { buildKeyFacts, createSyntaxErrorFacts, type DataEntry, type DataValue } from './keys.ts'

/** The maximum number of values that alias expansion may add. Expansion is exponential for nested aliases. */
const MAX_ALIASED_VALUE_COUNT = 200_000
/**
 * Matches the opening `@` of a Maven `@name@` placeholder. The `@` is replaced before parsing, since a plain
 * YAML scalar cannot start with `@`.
 */
const BUILD_PLACEHOLDER_PATTERN = /@(?=[\w.-]+@)/g

function convertScalar(text: string, event: ScalarEvent): DataValue {
  const value = getScalarValue(text, event)
  const isText =
    event.style !== SCALAR_STYLE.PLAIN ||
    typeof CORE_SCHEMA.resolveImplicitScalarTag(value).value === 'string'
  return { kind: isText ? 'text' : 'constant', text: value, start: event.valueStart, end: event.valueEnd }
}

function expandMergeKeys(entries: readonly DataEntry[]): DataEntry[] {
  const explicitEntries = entries.filter(({ name }) => name !== '<<')
  const names = new Set(explicitEntries.map(({ name }) => name))
  const inheritedEntries = entries
    .filter(({ name }) => name === '<<')
    .flatMap(({ value }) => (value.kind === 'list' ? value.items : [value]))
    .flatMap((base) => (base.kind === 'mapping' ? base.entries : []))
  return [...explicitEntries, ...inheritedEntries.filter(({ name }) => !names.has(name) && names.add(name))]
}

export function parseYamlDocuments(text: string): DataValue[] {
  const events = parseEvents(text.replace(BUILD_PLACEHOLDER_PATTERN, '_'), {})
  const anchors = new Map<string, { data: DataValue; size: number }>()
  let eventIndex = 0
  let endOffset = 0
  let valueCount = 0

  function readCollection<T>(readItem: () => T): T[] {
    const items: T[] = []
    while (events[eventIndex]!.type !== EVENT_ID.POP) items.push(readItem())
    eventIndex++
    return items
  }

  function readEntry(): DataEntry {
    const key = readNode()
    const [name, start] = 'text' in key ? [key.text, key.start] : ['?', endOffset]
    const value = readNode()
    return { name, start, end: endOffset, value }
  }

  function readNode(): DataValue {
    const event = events[eventIndex++]!
    if (!('anchorStart' in event)) throw new YAMLException('a value is missing')
    const anchor = event.anchorStart < 0 ? '' : text.slice(event.anchorStart, event.anchorEnd)
    if (event.type === EVENT_ID.ALIAS) {
      const target = anchors.get(anchor)
      valueCount += target?.size ?? Infinity
      if (valueCount > events.length + MAX_ALIASED_VALUE_COUNT)
        YAMLException.throwAt(text, event.anchorStart, 'bad alias')
      endOffset = event.anchorEnd
      return target!.data
    }
    const initialValueCount = valueCount++
    let data: DataValue
    if (event.type === EVENT_ID.SCALAR) {
      data = convertScalar(text, event)
      endOffset = Math.max(endOffset, event.valueEnd)
    } else if (event.type === EVENT_ID.SEQUENCE) data = { kind: 'list', items: readCollection(readNode) }
    else data = { kind: 'mapping', entries: expandMergeKeys(readCollection(readEntry)) }
    if (anchor) anchors.set(anchor, { data, size: valueCount - initialValueCount })
    return data
  }

  const documents: DataValue[] = []
  while (eventIndex++ < events.length) documents.push(...readCollection(readNode))
  return documents.filter((document) => document.kind !== 'constant' || document.text !== '')
}

function extractFacts(source: Source): Facts {
  try {
    return buildKeyFacts(source, parseYamlDocuments(source.text))
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    return createSyntaxErrorFacts(source, (error.mark?.line ?? 0) + 1)
  }
}

export const load = async (): Promise<ExtractFacts> => extractFacts
