// Extracts the facts of a FreeMarker template. The file is one symbol, and each interpolation or directive becomes
// a statement.
import type { Facts } from '../facts.ts'
import { parseTemplateStatements } from '../jinja/extract.ts'
import { EMPTY_HASH, mixToken, type ExtractFacts, type Source } from '../source.ts'

const TAG_PATTERN = /\$\{([^{}]*)\}|<#(?:if|elseif|list|include|import|assign)\b([^<>]*)>/g
/** Matches a built-in such as `?size`, or the default value operator `!`. */
const BUILT_IN_PATTERN = /\?\w*|!/g

export async function load(): Promise<ExtractFacts> {
  return extractFacts
}

function extractFacts(source: Source): Facts {
  const { text } = source
  const body = parseTemplateStatements(
    text.replace(
      TAG_PATTERN,
      (_, output?: string, code?: string) => `{{ ${(output ?? code)!.replace(BUILT_IN_PATTERN, ' ')} }}`,
    ),
  )
  let hash = EMPTY_HASH
  for (const token of text.matchAll(/\S+/g))
    hash = mixToken(hash, source, token.index, token.index + token[0].length)
  const end = text.trimEnd().split('\n').length
  const moduleSymbol = { name: '', kind: 'module', parent: -1, line: 1, start: 1, end, hash, body } as const
  return { language: 'template', symbols: [moduleSymbol], imports: [], exports: [] }
}
