// Extracts the facts of `.env` files.
import { parseEnv } from 'node:util'
import type { Facts } from '../facts.ts'
import type { ExtractFacts, Source } from '../source.ts'
import { buildKeyFacts, createStringEntry, type DataEntry } from './keys.ts'

/** Matches a `NAME=value` line. The match provides the line's offset, which `parseEnv` does not return. */
const ASSIGNMENT_PATTERN = /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=.*/gm

function extractFacts(source: Source): Facts {
  const values = new Map(Object.entries(parseEnv(source.text)))
  const entries = new Map<string, DataEntry>()
  for (const { 0: line, 1: name = '', index: start } of source.text.matchAll(ASSIGNMENT_PATTERN)) {
    const value = values.get(name)
    if (value !== undefined)
      entries.set(name, createStringEntry(name, value, { start, end: start + line.length }))
  }
  return buildKeyFacts(source, [{ kind: 'mapping', entries: [...entries.values()] }])
}

export const load = async (): Promise<ExtractFacts> => extractFacts
