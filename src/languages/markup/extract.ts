// Extracts the facts of an HTML file: an Angular, Thymeleaf, Jinja or Django template, or a static page.
import type { Facts } from '../facts.ts'
import { blankComments, parseTemplateStatements } from '../jinja/extract.ts'
import { extractScripts, type Script } from '../js/extract.ts'
import type { ScriptBuilder } from '../js/script-builder.ts'
import type { ExtractFacts, Source } from '../source.ts'
import { readStyle } from '../style/extract.ts'
import { ANGULAR_SYNTAX, isAngularTemplate } from './angular.ts'
import { readHandler } from './code.ts'
import { readNodes, readPlainText, type TemplateSyntax } from './elements.ts'
import { parseThymeleafStatements, splitFragments, type Fragment } from './thymeleaf.ts'
import {
  filterElements,
  getAttribute,
  getContent,
  parseMarkup,
  type Element,
  type MarkupNode,
} from './tree.ts'

/**
 * Matches the start of a server-side template placeholder, such as `{{` or `[[${`. A script with a placeholder
 * is not valid JavaScript before rendering.
 */
const SERVER_PLACEHOLDER_PATTERN = /\{[{%]|\[[[(][$*#@]\{/
const SCRIPT_TYPE_PATTERN = /^(?:module|text\/(?:javascript|babel)|application\/javascript)$/
const COMMENT_PATTERN = /<!--(?:(?!<!--)[^])*?-->/g

export async function load(): Promise<ExtractFacts> {
  return extractFacts
}

function extractFacts(source: Source): Facts {
  const isComponent = isAngularTemplate(source.file, source.text)
  const text = isComponent ? source.text : blankComments(source.text)
  const nodes = parseMarkup(text)
  const { remainingNodes, fragments } = /th[:-]fragment/.test(text)
    ? splitFragments(nodes)
    : { remainingNodes: nodes, fragments: [] }
  const extractWithScripts = (scripts: readonly Element[]): Facts =>
    extractScripts(source, scripts.map(toScript), (builder) => {
      for (const value of readNodes(
        builder,
        remainingNodes,
        isComponent ? ANGULAR_SYNTAX : createPageSyntax(scripts),
      ))
        builder.addExpression(value, 0)
      // Hash the number of end tags, so that a change to an unmatched end tag is detected. Conditional template
      // branches can contain such tags, and the parser drops them.
      builder.hashNumber(
        countEndTags(text) -
          fragments.reduce(
            (sum, { element }) => sum + countEndTags(text.slice(element.start, element.end)),
            0,
          ),
      )
      if (!isComponent) addServerStatements(builder, remainingNodes, text)
      for (const fragment of fragments) readFragment(builder, fragment)
    })
  const facts = extractWithScripts(findScripts(remainingNodes, text))
  return { ...(facts.syntaxErrorLine === undefined ? facts : extractWithScripts([])), language: 'template' }
}

const countEndTags = (text: string): number => text.replace(COMMENT_PATTERN, '').split('</').length - 1

/**
 * Reads a Thymeleaf fragment as a separate symbol, since other pages can include the fragment without its
 * enclosing page.
 */
function readFragment(builder: ScriptBuilder, { name, element }: Fragment): void {
  const { remainingNodes, fragments } = splitFragments(element.children)
  const fragmentNodes = [{ ...element, children: remainingNodes }]
  builder.openSymbol(`::${name}`, 'function', { start: element.start, name: element.start, end: element.end })
  for (const value of readNodes(builder, fragmentNodes, createPageSyntax([])))
    builder.addExpression(value, element.start)
  for (const statement of parseThymeleafStatements(fragmentNodes, (offset) => builder.getLine(offset)))
    builder.addStatement(statement)
  for (const nestedFragment of fragments) readFragment(builder, nestedFragment)
  builder.addExpression(builder.closeSymbol(), element.start)
}

function findScripts(nodes: readonly MarkupNode[], text: string): Element[] {
  const elements = filterElements(nodes)
  for (const { children } of elements) for (const child of filterElements(children)) elements.push(child)
  return elements
    .filter(
      (element) =>
        element.tag === 'script' && SCRIPT_TYPE_PATTERN.test(getAttribute(element, 'type') ?? 'module'),
    )
    .filter(
      (script) =>
        script.children.length > 0 && !SERVER_PLACEHOLDER_PATTERN.test(getContent(script, text).text),
    )
    .toSorted((a, b) => a.start - b.start)
}

function toScript({ contentRange }: Element): Script {
  return { ...contentRange, dialect: 'jsx' }
}

function createPageSyntax(scripts: readonly Element[]): TemplateSyntax {
  return {
    readAttribute: (builder, attribute) =>
      /^on[a-z]+$/i.test(attribute.name) && !SERVER_PLACEHOLDER_PATTERN.test(attribute.text)
        ? readHandler(builder, attribute)
        : undefined,
    readText(builder, segment, element) {
      if (element && scripts.includes(element)) return []
      if (element?.tag !== 'style') return readPlainText(builder, segment)
      readStyle(builder, segment, 'css')
      return []
    },
  }
}

function addServerStatements(builder: ScriptBuilder, nodes: readonly MarkupNode[], text: string): void {
  for (const statement of parseTemplateStatements(text)) builder.addStatement(statement)
  if (/\b(?:th|layout)[:-]|\[\[/.test(text)) {
    for (const statement of parseThymeleafStatements(nodes, (offset) => builder.getLine(offset)))
      builder.addStatement(statement)
  }
}
