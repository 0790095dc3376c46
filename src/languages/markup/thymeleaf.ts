// Parses Thymeleaf expressions:
// https://www.thymeleaf.org/doc/tutorials/3.1/usingthymeleaf.html#standard-expression-syntax
import type { Expr, Statement } from '../facts.ts'
import { readTerms } from '../jinja/terms.ts'
import type { Element, MarkupNode } from './tree.ts'

const ATTRIBUTE_PREFIX_PATTERN = /^(?:data-)?(?:th|layout)[:-]/
const EXPRESSION_PATTERN = /([$*#@])\{([^{}]*)/g
const INCLUDE_ATTRIBUTE_PATTERN = /^(?:replace|insert|include|decorate|decorator)$/
const TEMPLATE_REFERENCE_PATTERN = /(?:^\s*(?!~)|~\{\s*)([\w/.-]*)\s*(?:::\s*([^\s(){},]+))?/g
const FRAGMENT_ATTRIBUTE_PATTERN = /^(?:data-)?th[:-]fragment$/
const INLINE_EXPRESSION_PATTERN = /\[[[(][$*#]\{[^\]]*/g

export interface Fragment {
  readonly name: string
  readonly element: Element
}

function getFragmentName({ attributes }: Element): string | undefined {
  return /^\s*([\w-]+)/.exec(
    attributes.find(({ name }) => FRAGMENT_ATTRIBUTE_PATTERN.test(name))?.text ?? '',
  )?.[1]
}

/** Extracts the outermost fragments from `nodes`, and replaces each with a text node that contains its name. */
export function splitFragments(nodes: readonly MarkupNode[]): {
  remainingNodes: MarkupNode[]
  fragments: Fragment[]
} {
  const fragments: Fragment[] = []
  const removeFragments = (node: MarkupNode): MarkupNode => {
    if (!('tag' in node)) return node
    const name = getFragmentName(node)
    if (!name) return { ...node, children: node.children.map(removeFragments) }
    fragments.push({ name, element: node })
    return { text: `::${name}`, start: node.start }
  }
  return { remainingNodes: nodes.map(removeFragments), fragments }
}

/**
 * Parses the Thymeleaf expressions in `nodes`. `selectionTarget` is the expression of the nearest `th:object`.
 * Under `th:object="${user}"`, `*{name}` is read as `user.name`.
 */
export function parseThymeleafStatements(
  nodes: readonly MarkupNode[],
  getLine: (offset: number) => number,
  selectionTarget = '',
): Statement[] {
  return nodes.flatMap((node): Statement[] => {
    const line = getLine(node.start)
    const createExpressionStatement = (value: Expr): Statement => ({ kind: 'expression', line, value })
    if (!('tag' in node))
      return parseExpressions(
        node.text.match(INLINE_EXPRESSION_PATTERN)?.join(' ') ?? '',
        selectionTarget,
        line,
      ).map(createExpressionStatement)
    const thymeleafAttributes = node.attributes.flatMap(({ name, text }) =>
      ATTRIBUTE_PREFIX_PATTERN.test(name) ? { name: name.replace(ATTRIBUTE_PREFIX_PATTERN, ''), text } : [],
    )
    const selectedObject =
      thymeleafAttributes.find(({ name }) => name === 'object')?.text.replace(/^\$\{|\}$/g, '') ??
      selectionTarget
    const values = thymeleafAttributes.flatMap(({ name, text }): Expr[] => {
      return [
        ...(INCLUDE_ATTRIBUTE_PATTERN.test(name) ? parseTemplateReferences(text) : []),
        ...parseExpressions(text, selectedObject, line),
      ]
    })
    return [
      ...values.map(createExpressionStatement),
      ...parseThymeleafStatements(node.children, getLine, selectedObject),
    ]
  })
}

/**
 * Returns each template reference in `text` as `~{template}`, `~{template::selector}` or, for the same file,
 * `~{::selector}`.
 */
function parseTemplateReferences(text: string): Expr[] {
  return [...text.matchAll(TEMPLATE_REFERENCE_PATTERN)].flatMap(([, template = '', selector]): Expr[] => {
    const name = `${template === 'this' ? '' : template}${selector ? `::${selector}` : ''}`
    return name ? [{ kind: 'string', text: `~{${name}}` }] : []
  })
}

function parseExpressions(text: string, selectionTarget: string, line: number): Expr[] {
  return [...text.matchAll(EXPRESSION_PATTERN)].flatMap(([, kind, code = '']): Expr[] => {
    const name = code.replace(/\(.*/s, '').trim()
    if (kind === '#') return [{ kind: 'string', text: `#{${name}}` }]
    if (kind === '@') return [{ kind: 'string', text: name }]
    const normalizedCode = code.replaceAll('?.', '.')
    return readTerms(
      kind === '*' && selectionTarget ? `${selectionTarget}.${normalizedCode}` : normalizedCode,
      line,
    ).args
  })
}
