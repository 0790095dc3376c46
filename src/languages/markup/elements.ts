// Converts markup elements into calls. A `TemplateSyntax` determines which attributes and text are code.
import type { Expr } from '../facts.ts'
import { EMPTY_EXPR } from '../js/facts-builder.ts'
import type { ScriptBuilder } from '../js/script-builder.ts'
import { readCode } from './code.ts'
import {
  splitInterpolations,
  type Attribute,
  type Element,
  type MarkupNode,
  type TextSegment,
} from './tree.ts'

export interface TemplateSyntax {
  /**
   * Returns the expression for the component that `tag` names. If the result is undefined, the caller records
   * `tag` as a string.
   */
  resolveTag?(builder: ScriptBuilder, tag: string): Expr | undefined
  /** Parses the value of `attribute` as code. Returns undefined if the value is plain text. */
  readAttribute(builder: ScriptBuilder, attribute: Attribute, element: Element): Expr | undefined
  readText(builder: ScriptBuilder, segment: TextSegment, element: Element | undefined): Expr[]
}

export function readNodes(
  builder: ScriptBuilder,
  nodes: readonly MarkupNode[],
  syntax: TemplateSyntax,
  parent?: Element,
): Expr[] {
  return nodes.flatMap((node) =>
    'tag' in node ? readElement(builder, node, syntax) : syntax.readText(builder, node, parent),
  )
}

function readElement(builder: ScriptBuilder, element: Element, syntax: TemplateSyntax): Expr {
  const { tag } = element
  const line = builder.getLine(element.start)
  builder.hashText(tag)
  const namedArgs = element.attributes.map((attribute) => {
    builder.hashText(attribute.name)
    const value =
      syntax.readAttribute(builder, attribute, element) ?? readPlainText(builder, attribute)[0] ?? EMPTY_EXPR
    return { name: attribute.name, value }
  })
  builder.hashLabel('>')
  const args = readNodes(builder, element.children, syntax, element)
  builder.hashLabel('</')
  const callee = syntax.resolveTag?.(builder, tag) ?? { kind: 'string', text: tag }
  return {
    kind: 'call',
    callee,
    args,
    ...(namedArgs.length > 0 && { named: namedArgs }),
    form: 'element',
    line,
  }
}

/** Reads text and hashes it word by word, so that rewrapping does not change the hash. */
export function readPlainText(builder: ScriptBuilder, { text, start }: TextSegment): Expr[] {
  const tokens = [...text.matchAll(/\S+/g)]
  for (const { 0: token, index } of tokens)
    builder.hashString(token, { start: start + index, end: start + index + token.length })
  return tokens.length > 0 ? [{ kind: 'string', text: tokens.map(([token]) => token).join(' ') }] : []
}

export function readInterpolated(
  builder: ScriptBuilder,
  segment: TextSegment,
  readLiteralPart = readPlainText,
): Expr[] {
  return splitInterpolations(segment).flatMap((part, partIndex) =>
    partIndex % 2 === 0 ? readLiteralPart(builder, part) : readCode(builder, part),
  )
}

/**
 * Reads `element` as an anonymous function symbol, and adds the statement `{ [label]: function }` to the parent
 * symbol's body.
 */
export function readAsFunction(
  builder: ScriptBuilder,
  label: string,
  element: Element,
  readBody: () => Expr[],
): void {
  const line = builder.getLine(element.start)
  builder.openSymbol('', 'function', { start: element.start, name: element.start, end: element.end })
  for (const value of readBody()) builder.addExpression(value, element.start)
  const fields = [{ name: label, value: builder.closeSymbol() }]
  builder.addStatement({ kind: 'expression', line, value: { kind: 'object', fields } })
}
