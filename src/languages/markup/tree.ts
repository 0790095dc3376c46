// Parses HTML into a tree with the source offsets of each node.
import { Parser } from 'htmlparser2'

/** Source text and its offset in the file. */
export interface TextSegment {
  readonly text: string
  readonly start: number
}

export interface Attribute extends TextSegment {
  readonly name: string
}

export interface Element {
  readonly tag: string
  readonly start: number
  end: number
  readonly attributes: Attribute[]
  readonly children: MarkupNode[]
  /** The offsets of the content between the start tag and the end tag. */
  readonly contentRange: { start: number; end: number }
}

export type MarkupNode = Element | TextSegment

const INTERPOLATION_PATTERN = /\{\{(?:(?!\{\{)[^])*?\}\}/g
/** Matches comments that a browser or template engine interprets. */
const DIRECTIVE_COMMENT_PATTERN = /\{[{%]|^\[if |^\/\*\//
const PARSER_OPTIONS = {
  decodeEntities: false,
  lowerCaseTags: false,
  lowerCaseAttributeNames: false,
  recognizeSelfClosing: true,
}

export function parseMarkup(text: string): MarkupNode[] {
  const openElements = [createElement('', 0)]
  const addText = (): void => {
    const { children } = openElements.at(-1)!
    const [lastChild, end] = [children.at(-1), parser.endIndex + 1]
    const isContinuation =
      lastChild && !('tag' in lastChild) && lastChild.start + lastChild.text.length === parser.startIndex
    const start = isContinuation ? children.pop()!.start : parser.startIndex
    children.push({ text: text.slice(start, end), start })
  }
  const parser: Parser = new Parser(
    {
      onopentagname(tag) {
        const element = createElement(tag, parser.startIndex)
        openElements.at(-1)!.children.push(element)
        openElements.push(element)
      },
      onattribute(name, { length }, quote) {
        const start = parser.endIndex - length - (quote ? 1 : 0)
        openElements.at(-1)!.attributes.push({ name, text: text.slice(start, start + length), start })
      },
      onopentag: () => void (openElements.at(-1)!.contentRange.start = parser.endIndex + 1),
      onclosetag(_, isImplied) {
        if (openElements.length === 1) return
        const element = openElements.pop()!
        element.end = Math.min(parser.endIndex + 1, text.length)
        element.contentRange.end = Math.max(
          element.contentRange.start,
          isImplied ? element.end : parser.startIndex,
        )
      },
      ontext: addText,
      onprocessinginstruction: addText,
      oncomment: (comment) => void (DIRECTIVE_COMMENT_PATTERN.test(comment) && addText()),
    },
    PARSER_OPTIONS,
  )
  // Replace `<` with a space inside interpolations, so that `<b` in `{{ a <b }}` is not parsed as a tag.
  parser.end(text.replace(INTERPOLATION_PATTERN, (code) => code.replaceAll('<', ' ')))
  return openElements[0]!.children
}

function createElement(tag: string, start: number): Element {
  return { tag, start, end: start, attributes: [], children: [], contentRange: { start, end: start } }
}

export function getAttribute({ attributes }: Element, attributeName: string): string | undefined {
  return attributes.find(({ name }) => name === attributeName)?.text
}

export function getContent({ contentRange }: Element, text: string): TextSegment {
  return { text: text.slice(contentRange.start, contentRange.end), start: contentRange.start }
}

export function filterElements(nodes: readonly MarkupNode[]): Element[] {
  return nodes.filter((node) => 'tag' in node)
}

export function sliceSegment(
  { text, start }: TextSegment,
  startIndex: number,
  endIndex?: number,
): TextSegment {
  return { text: text.slice(startIndex, endIndex), start: start + startIndex }
}

/** Splits `segment` at `{{ }}`. Even indexes are literal text and odd indexes are code. */
export function splitInterpolations(segment: TextSegment): TextSegment[] {
  const parts: TextSegment[] = []
  let offset = 0
  for (const { 0: interpolation, index } of segment.text.matchAll(INTERPOLATION_PATTERN)) {
    parts.push(
      sliceSegment(segment, offset, index),
      sliceSegment(segment, index + 2, index + interpolation.length - 2),
    )
    offset = index + interpolation.length
  }
  return [...parts, sliceSegment(segment, offset)]
}
