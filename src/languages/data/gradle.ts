// Extracts the dependencies of a Gradle script as keys. A library becomes the key `group:artifact` with its
// version as the value. A project dependency becomes the key `:module`.
import type { Facts } from '../facts.ts'
import { EMPTY_HASH, mixText, type ExtractFacts, type Source } from '../source.ts'
import { buildKeyFacts, createStringEntry, type DataEntry } from './keys.ts'

const STRING_OR_COMMENT_PATTERN = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[^]*?\*\//g
const COORDINATES_PATTERN = /^\s*\w+[\s(]+(?:\w+\()?['"]([\w.-]+:[\w.-]+)(?::([^'"]*))?['"]/
const MAP_NOTATION_PATTERN =
  /group\s*[:=]\s*['"](.+?)['"],\s*name\s*[:=]\s*['"](.+?)['"](?:,\s*version\s*[:=]\s*['"]?([^'",)]+))?/
const PROJECT_PATTERN = /^\s*\w+[\s(]+project\(\s*(?:path\s*[:=]\s*)?['"]:?([\w:.-]+)['"]/
const PROJECT_ACCESSOR_PATTERN = /^\s*\w+[\s(]+projects\.([\w.]+)/

function parseDependency(line: string): readonly [name: string, version: string] | undefined {
  const [, project] = PROJECT_PATTERN.exec(line) ?? []
  if (project) return [`:${project}`, '']
  const [, accessor] = PROJECT_ACCESSOR_PATTERN.exec(line) ?? []
  if (accessor) return [`:${accessor.replaceAll('.', ':').replace(/[A-Z]/g, '-$&').toLowerCase()}`, '']
  const mapNotation = MAP_NOTATION_PATTERN.exec(line)
  if (mapNotation) return [`${mapNotation[1]}:${mapNotation[2]}`, mapNotation[3] ?? '']
  const coordinates = COORDINATES_PATTERN.exec(line)
  return coordinates && !/^\s*include/.test(line) ? [coordinates[1]!, coordinates[2] ?? ''] : undefined
}

function extractFacts(source: Source): Facts {
  const code = source.text.replace(
    STRING_OR_COMMENT_PATTERN,
    (match, stringLiteral?: string) => stringLiteral ?? match.replace(/./g, ' '),
  )
  const entries: DataEntry[] = []
  let extraHash = EMPTY_HASH
  for (const { 0: line, index: start } of code.matchAll(/.+/g)) {
    const dependency = parseDependency(line)
    const tokens = line.replaceAll("'", '"').match(/"[^"]*"|\w+|[^\s()]/g) ?? []
    if (dependency) {
      const entry = createStringEntry(...dependency, { start, end: start + line.length })
      entries.push({ ...entry, extraHash: tokens.reduce(mixText, EMPTY_HASH) })
    } else extraHash = tokens.reduce(mixText, extraHash)
  }
  return buildKeyFacts(source, [{ kind: 'mapping', entries }], extraHash)
}

export const load = async (): Promise<ExtractFacts> => extractFacts
