// Extracts the facts of a Vue single-file component (https://vuejs.org/api/sfc-spec). The module symbol represents
// the component. The template and each style block become child function symbols that the module's `body`
// references.
import type { Expr, Facts } from '../facts.ts'
import { extractScripts, type Script } from '../js/extract.ts'
import type { ScriptBuilder } from '../js/script-builder.ts'
import { readTokens } from '../markup/code.ts'
import { readAsFunction, readNodes, readPlainText } from '../markup/elements.ts'
import { filterElements, getAttribute, getContent, parseMarkup, type Element } from '../markup/tree.ts'
import type { ExtractFacts, Source } from '../source.ts'
import { readStyle } from '../style/extract.ts'
import { VUE_SYNTAX } from './syntax.ts'

const CSS_BINDING_PATTERN = /v-bind\(\s*['"]?([\w$]+)/g

export async function load(): Promise<ExtractFacts> {
  return extractFacts
}

function extractFacts(source: Source): Facts {
  const blocks = filterElements(parseMarkup(source.text))
  const scripts = blocks.filter(({ tag }) => tag === 'script').map(toScript)
  return extractScripts(source, scripts, (builder) => {
    exportComponent(builder)
    for (const block of blocks) {
      const from = getAttribute(block, 'src')
      if (from) builder.imports.push({ local: '', from, name: '*', line: builder.getLine(block.start) })
      if (block.tag !== 'script') {
        readAsFunction(builder, `<${block.tag}>`, block, () => readBlock(builder, block, source.text))
      }
    }
  })
}

function toScript(block: Element): Script {
  const lang = getAttribute(block, 'lang')
  return { ...block.contentRange, dialect: lang === 'ts' || lang === 'tsx' ? lang : 'jsx' }
}

/**
 * Makes the module symbol the default export, since the component includes the template and styles. If the
 * script has `export default Foo`, declares a local variable `default` with the value `Foo`.
 */
function exportComponent(builder: ScriptBuilder): void {
  const exportIndex = builder.exports.findIndex(({ name }) => name === 'default')
  const [defaultExport] = exportIndex < 0 ? [] : builder.exports.splice(exportIndex, 1)
  if (defaultExport && defaultExport.local !== 'default') {
    builder.addStatement({
      kind: 'declaration',
      line: 1,
      name: 'default',
      value: { kind: 'name', name: defaultExport.local },
    })
  }
  builder.exports.push({ name: 'default', local: '' })
}

function readBlock(builder: ScriptBuilder, block: Element, text: string): Expr[] {
  const [content, lang] = [getContent(block, text), getAttribute(block, 'lang')]
  for (const attribute of block.attributes) builder.hashText(`${attribute.name}=${attribute.text}`)
  if (block.tag === 'style') {
    readStyle(builder, content, lang ?? 'css')
    return [...content.text.matchAll(CSS_BINDING_PATTERN)].map(([, name]) => ({ kind: 'name', name: name! }))
  }
  if (block.tag !== 'template') readPlainText(builder, content)
  else if (!lang || lang === 'html') return readNodes(builder, block.children, VUE_SYNTAX)
  else {
    // Read a Pug template as tokens. Hash the indentation, since Pug is indentation-sensitive. Remove double
    // quotes, so that code in attribute values is tokenized.
    for (const [indent] of content.text.matchAll(/^[ \t]*(?=\S)/gm)) builder.hashNumber(indent.length)
    return [readTokens(builder, { ...content, text: content.text.replaceAll('"', ' ') })]
  }
  return []
}
