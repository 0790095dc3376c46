// Extracts the facts of pip requirements files. Each requirement becomes a key: `django>=4` has the name `django`
// and the value `>=4`.
import type { Facts } from '../facts.ts'
import { EMPTY_HASH, mixText, type ExtractFacts, type Source } from '../source.ts'
import { buildKeyFacts, createStringEntry, type DataEntry } from './keys.ts'

const LOGICAL_LINE_PATTERN = /(?:\\\r?\n|.)+/g
const COMMENT_OR_CHECKSUM_PATTERN = /(?:^|\s)#.*|--hash[= ]\S+|\\\r?\n/g
const REQUIREMENT_PATTERN = /^([a-z\d][\w.-]*)((?:[[(<>=!~;@].*)?)$/i

function extractFacts(source: Source): Facts {
  const entries: DataEntry[] = []
  let extraHash = EMPTY_HASH
  for (const { 0: rawLine, index: start } of source.text.matchAll(LOGICAL_LINE_PATTERN)) {
    const line = rawLine.replace(COMMENT_OR_CHECKSUM_PATTERN, '').replace(/\s+/g, '')
    const [, name, version = ''] = REQUIREMENT_PATTERN.exec(line) ?? []
    if (name) entries.push(createStringEntry(name, version, { start, end: start + rawLine.length }))
    else if (line) extraHash = mixText(extraHash, line)
  }
  return buildKeyFacts(source, [{ kind: 'mapping', entries }], extraHash)
}

export const load = async (): Promise<ExtractFacts> => extractFacts
