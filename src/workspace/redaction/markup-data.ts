// Converts XML or HTML to a `DataValue` tree, with the offset of every attribute value and text node.
import { Parser } from 'htmlparser2'
import { createStringEntry, type DataEntry, type DataValue } from '../../languages/data/keys.ts'

/**
 * Parses `text`, converting each element to a mapping of its attributes and child elements. If `isXml` is true,
 * an element's text is stored under the key `value`. The text of an HTML element is UI text, and is omitted.
 */
export function parseMarkupData(text: string, isXml: boolean): DataValue {
  const openElementStack: DataEntry[][] = [[]]
  const parser: Parser = new Parser(
    {
      onopentagname(tag) {
        const entries: DataEntry[] = []
        const name = isXml ? tag.slice(tag.indexOf(':') + 1) : ''
        openElementStack
          .at(-1)!
          .push({ name, start: parser.startIndex, end: parser.endIndex, value: { kind: 'mapping', entries } })
        openElementStack.push(entries)
      },
      onattribute(name, value, quote) {
        // Skip a template directive such as `:value` or `v-model`, because its value is an expression and not a
        // literal.
        if (/^(?:[:@#[(*]|v-|th:)/.test(name)) return
        const end = parser.endIndex - (quote ? 1 : 0)
        openElementStack
          .at(-1)!
          .push(
            createStringEntry(name.slice(name.indexOf(':') + 1), value, { start: end - value.length, end }),
          )
      },
      ontext(content) {
        if (!isXml || !content.trim()) return
        const start = text.indexOf(content, parser.startIndex)
        openElementStack
          .at(-1)!
          .push(createStringEntry('value', content, { start, end: start + content.length }))
      },
      onclosetag() {
        if (openElementStack.length > 1) openElementStack.pop()
      },
    },
    { xmlMode: isXml, decodeEntities: false, lowerCaseAttributeNames: false, recognizeSelfClosing: true },
  )
  parser.end(text)
  return { kind: 'mapping', entries: openElementStack[0]! }
}
