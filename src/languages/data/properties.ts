// Extracts the facts of Java `.properties` files.
import { parseLines, type Pair } from 'dot-properties'
import type { Facts } from '../facts.ts'
import type { ExtractFacts, Source } from '../source.ts'
import { buildKeyFacts, createStringEntry } from './keys.ts'

function extractFacts(source: Source): Facts {
  const entries = parseLines(source.text, true)
    .filter((line): line is Required<Pair> => line.type === 'PAIR')
    .map(({ key, value, range }) => createStringEntry(key, value, { start: range[0], end: range[3] }))
  return buildKeyFacts(source, [{ kind: 'mapping', entries }])
}

export const load = async (): Promise<ExtractFacts> => extractFacts
