// Reads Angular's template syntax: https://angular.dev/guide/templates
import type { Expr } from '../facts.ts'
import type { ScriptBuilder } from '../js/script-builder.ts'
import { readCode, readHandler, readTokens, splitAtSeparator } from './code.ts'
import { readInterpolated, readPlainText, type TemplateSyntax } from './elements.ts'
import { sliceSegment, type TextSegment } from './tree.ts'

const BINDING_PATTERN = /\s(?:\([\w.]+\)|\[\(?[\w.-]+\)?\]|\*ng\w+)=["']|@(?:if|for|switch)\s*\(/
/** Matches the header of a control flow block up to its opening brace, or a `@let` declaration. */
const BLOCK_PATTERN = /@(?:(?:else\s+)?if|for|switch|case|defer)\s*\([^@]*?\)\s*\{|@let\s[^;@]*;/g

export function isAngularTemplate(file: string, text: string): boolean {
  return file.endsWith('.component.html') || (BINDING_PATTERN.test(text) && !text.includes('{%'))
}

export const ANGULAR_SYNTAX: TemplateSyntax = {
  readAttribute(builder, attribute) {
    const { name, text } = attribute
    if (name.startsWith('(')) return readHandler(builder, attribute)
    if (name.startsWith('[')) return readCode(builder, attribute)
    if (name.startsWith('*')) {
      return {
        kind: 'opaque',
        parts: splitAtSeparator(';', attribute).map((part) => readTokens(builder, part)),
      }
    }
    return text.includes('{{') ? { kind: 'concat', parts: readInterpolated(builder, attribute) } : undefined
  },
  readText: (builder, segment) => readInterpolated(builder, segment, readBlocks),
}

function readBlocks(builder: ScriptBuilder, segment: TextSegment): Expr[] {
  const parts: Expr[] = []
  let offset = 0
  for (const { 0: header, index } of segment.text.matchAll(BLOCK_PATTERN)) {
    parts.push(...readPlainText(builder, sliceSegment(segment, offset, index)))
    offset = index + header.length
    parts.push(readTokens(builder, sliceSegment(segment, index, offset)))
  }
  return [...parts, ...readPlainText(builder, sliceSegment(segment, offset))]
}
