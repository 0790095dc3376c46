// Extracts the bindings and references of an Angular template, from a file or an inline string.
import { posix } from 'node:path'
import { splitIdentifiers, type CodeSymbol, type ExprNode, type Project } from '../../api/index.ts'
import { findElements, getHandledEvent, parseEventName } from '../components/elements.ts'
import { createPlainLabel, findLabel, type Label } from '../components/labels.ts'

const INLINE_EVENT_PATTERN = /(\([\w.]+\))="([^"]*)"(?=(?:[^>"]|"[^"]*")*>([^<]*))/g
const INLINE_EXPRESSION_PATTERN = /\{\{[^}]*|[\])*][\w-]*="[^"]*|@(?:if|else if|for|switch|case|let)\b[^{]*/g

export interface EventBinding {
  readonly event: string
  readonly label: Label | undefined
  readonly tag: string
  readonly site: ExprNode
  /** The identifiers that the binding's statement references. */
  readonly names: readonly string[]
}

export interface TemplateView {
  readonly bindings: readonly EventBinding[]
  /** The members and pipes that the template reads during rendering. */
  readonly names: ReadonlySet<string>
  /** The tag and attribute names, which select components and directives. */
  readonly selectors: ReadonlySet<string>
}

export function resolveView(project: Project, options: ExprNode): TemplateView | undefined {
  const [url, inlineTemplate] = [
    options.evaluateField('templateUrl')?.evaluateString(),
    options.evaluateField('template'),
  ]
  const file = url && project.program.getFile(posix.join(posix.dirname(options.owner.file.path), url))
  return file
    ? parseTemplateFile(file.module)
    : inlineTemplate && parseInlineTemplate(inlineTemplate, inlineTemplate.evaluateString() ?? '')
}

function collectReferencedNames({ roots }: CodeSymbol): string[] {
  return roots
    .flatMap((root) => [
      ...root.findNodes('name'),
      ...root.findNodes('member').filter(({ receiver }) => receiver!.expr.kind === 'this'),
    ])
    .map(({ name }) => name)
}

function parseTemplateFile(template: CodeSymbol): TemplateView {
  const elements = findElements(template)
  const bindings = elements.flatMap((element) =>
    [...element.namedArgs.values()].flatMap((site): EventBinding[] => {
      const event = getHandledEvent(site)
      if (!event) return []
      return [
        {
          event,
          label: findLabel(element, event),
          tag: element.name,
          site,
          names: site.findFunctions().flatMap(collectReferencedNames),
        },
      ]
    }),
  )
  const selectors = elements.flatMap(({ name, namedArgs }) =>
    [name, ...namedArgs.keys()].map((key) => key.replace(/[[\]()*]/g, '')),
  )
  return { bindings, names: new Set(collectReferencedNames(template)), selectors: new Set(selectors) }
}

/** Parses an inline template with regular expressions, since no facts are extracted from a string literal. */
function parseInlineTemplate(site: ExprNode, text: string): TemplateView {
  const bindings = [...text.matchAll(INLINE_EVENT_PATTERN)].map(
    ({ 1: attribute, 2: statement, 3: content, index }) => ({
      event: parseEventName(attribute!)!,
      label: createPlainLabel(content!),
      tag: /[\w-]*/.exec(text.slice(text.lastIndexOf('<', index) + 1))![0],
      site,
      names: splitIdentifiers(statement!.replace(/\.[\w$]+/g, '')),
    }),
  )
  const expressionText =
    text.replace(INLINE_EVENT_PATTERN, '').match(INLINE_EXPRESSION_PATTERN)?.join(' ') ?? ''
  return {
    bindings,
    names: new Set(splitIdentifiers(expressionText)),
    selectors: new Set(text.match(/[\w-]+/g)),
  }
}
