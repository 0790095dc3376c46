// Reads Vue's template syntax: https://vuejs.org/guide/essentials/template-syntax
import type { Expr } from '../facts.ts'
import { EMPTY_EXPR } from '../js/facts-builder.ts'
import type { ScriptBuilder } from '../js/script-builder.ts'
import { readCode, readHandler } from '../markup/code.ts'
import { readInterpolated, type TemplateSyntax } from '../markup/elements.ts'
import { sliceSegment, type Attribute } from '../markup/tree.ts'
import { splitIdentifiers } from '../visitors.ts'
import { isNativeTag, toCamelCase, toPascalCase } from './names.ts'

const EVENT_ATTRIBUTE_PATTERN = /^(?:@|v-on:)/
const SLOT_ATTRIBUTE_PATTERN = /^(?:#|v-slot\b|slot-scope$|scope$)/
const BUILT_IN_DIRECTIVE_PATTERN =
  /^v-(?:if|else|else-if|show|for|bind|on|model|text|html|slot|once|memo|pre|cloak)$/
const LOOP_PATTERN = /^([^]*?)\s(?:in|of)\s/

export const VUE_SYNTAX: TemplateSyntax = {
  resolveTag(builder, tag) {
    const [rootName = '', ...members] = tag.split('.')
    const candidateNames = isNativeTag(rootName) ? [] : [toPascalCase(rootName), toCamelCase(rootName)]
    const name = candidateNames.find((candidate) => isDeclared(builder, candidate))
    if (!name) return undefined
    return members.reduce((operand: Expr, member): Expr => ({ kind: 'member', operand, name: member }), {
      kind: 'name',
      name,
    })
  },
  readAttribute(builder, attribute) {
    const { name, text, start } = attribute
    if (EVENT_ATTRIBUTE_PATTERN.test(name)) return readHandler(builder, attribute, true)
    if (name === 'v-for') return readLoop(builder, attribute)
    if (SLOT_ATTRIBUTE_PATTERN.test(name)) return declareLocals(builder, attribute)
    if (name.startsWith(':') && !text) return { kind: 'name', name: toCamelCase(name.slice(1)) }
    if (name.startsWith(':')) return readCode(builder, attribute)
    if (!name.startsWith('v-')) return undefined
    const value = text ? readCode(builder, attribute) : EMPTY_EXPR
    const directive = name.replace(/[:.].*/, '')
    if (BUILT_IN_DIRECTIVE_PATTERN.test(directive)) return value
    const local = toCamelCase(directive)
    const callee: Expr = isDeclared(builder, local)
      ? { kind: 'name', name: local }
      : { kind: 'string', text: directive }
    return { kind: 'call', callee, args: [value], line: builder.getLine(start) }
  },
  readText: (builder, segment) => readInterpolated(builder, segment),
}

function isDeclared({ imports, symbols }: ScriptBuilder, name: string): boolean {
  return (
    imports.some(({ local }) => local === name) ||
    symbols.some((symbol) => symbol.parent === 0 && symbol.name === name)
  )
}

function readLoop(builder: ScriptBuilder, attribute: Attribute): Expr {
  const headerMatch = LOOP_PATTERN.exec(attribute.text)
  if (!headerMatch) return readCode(builder, attribute)
  declareLocals(builder, { ...attribute, text: headerMatch[1]! })
  return readCode(builder, sliceSegment(attribute, headerMatch[0].length))
}

/**
 * Declares the identifiers in a `v-for` or slot attribute as local variables. Skips any name that the script
 * declares, since the local variable would shadow the script's declaration in the whole template.
 */
function declareLocals(builder: ScriptBuilder, { text, start }: Attribute): Expr {
  for (const name of splitIdentifiers(text)) {
    builder.hashText(name)
    if (!isDeclared(builder, name))
      builder.addStatement({ kind: 'declaration', line: builder.getLine(start), name })
  }
  return EMPTY_EXPR
}
