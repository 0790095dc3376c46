// Queries on JSX and template elements: attributes, events and enclosing components.
import { posix } from 'node:path'
import type { CodeSymbol, ExprNode } from '../../api/index.ts'

/**
 * Matches `onClick`, `@click.stop`, `v-on:click`, `(click)`, `onclick`, and callback props such as `:on-change`
 * and `:remote-method`.
 */
const EVENT_ATTRIBUTE_PATTERN =
  /^(?:on([A-Z]\w*)|(?:@|v-on:|:on-)([\w:-]+).*|\(([\w.]+)\)|on([a-z]{4,})|:(before-[\w-]+|remote-method|fetch-suggestions|http-request))$/

export function isElement(node: ExprNode | undefined): boolean {
  return node?.expr.kind === 'call' && node.expr.form === 'element'
}

export function findElements(symbol: CodeSymbol): ExprNode[] {
  return symbol.findCalls().filter(isElement)
}

export function parseEventName(attribute: string): string | undefined {
  const event = EVENT_ATTRIBUTE_PATTERN.exec(attribute)?.slice(1).find(Boolean)
  return event
    ?.replace(/(?<=[a-z])[A-Z]/g, '-$&')
    .toLowerCase()
    .replace(/^ng-submit$/, 'submit')
}

/** Returns the event name if `node` is the value of an element's event attribute. */
export function getHandledEvent(node: ExprNode): string | undefined {
  return isElement(node.parent) ? parseEventName(node.key ?? '') : undefined
}

export function getEnclosingComponent(symbol: CodeSymbol): CodeSymbol {
  const { enclosingDeclaration, file } = symbol
  if (file.path.endsWith('.vue') || !file.isCode || enclosingDeclaration.kind === 'statement')
    return file.module
  return enclosingDeclaration.parent?.isClass ? enclosingDeclaration.parent : enclosingDeclaration
}

/**
 * Returns the component's name. An anonymous component is named after its file, or after its directory for an
 * `index` file.
 */
export function getComponentName({ name, file }: CodeSymbol): string {
  if (name && name !== 'default') return name
  const { name: stem, dir, base } = posix.parse(file.path)
  if (!file.isCode) return base
  return stem === 'index' && dir ? posix.basename(dir) : stem
}
