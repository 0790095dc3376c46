// Adds the handlers of user events as entries, named by their visible labels.
import {
  deduplicate,
  findReferences,
  groupBy,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type ModelBuilder,
} from '../../api/index.ts'
import { getComponentName, getEnclosingComponent } from './elements.ts'
import { findDialogTitle, findLabel, type Label } from './labels.ts'

const PRIMARY_EVENT_PATTERN = /^(submit|click)$/
const MAX_LABEL_COUNT = 3
const MAX_PARENT_COUNT = 3

export interface Control {
  readonly event: string
  readonly label: Label | undefined
  /** The element name, displayed if there is no `label`. */
  readonly tag: string
  /** The expression that passes the handler. */
  readonly site: ExprNode
  readonly handler: CodeSymbol
  readonly callees: Callees
  readonly component: CodeSymbol
}

/** Creates the control for the event attribute `site`. */
export function createControl(site: ExprNode, event: string, handler: CodeSymbol): Control {
  const element = site.parent!
  // An inline function is identified by its expression, which is stable when other functions are inserted before
  // it.
  const callees =
    site.expr.kind === 'symbol'
      ? [site, handler.definingExpression?.expr === site.expr ? [] : handler]
      : handler
  return {
    event,
    label: findLabel(element, event),
    tag: element.name,
    site,
    handler,
    // An expression that selects or wraps the handler is also a callee.
    callees: /^(name|member|symbol)$/.test(site.expr.kind) ? callees : site,
    component: getEnclosingComponent(site.owner),
  }
}

/**
 * Resolves the function that `inlineHandler` delegates to, such as `remove` in `() => remove(row)`. `site` is
 * the value of the event attribute. `findOwnFunctions` resolves a callee to functions of the component. Returns
 * `inlineHandler` unless exactly one such function is called.
 */
export function resolveDelegatedHandler(
  site: ExprNode,
  inlineHandler: CodeSymbol,
  findOwnFunctions: (callee: ExprNode) => CodeSymbol[],
): CodeSymbol {
  const calls =
    site.expr.kind === 'symbol' ? inlineHandler.roots.filter(({ expr }) => expr.kind === 'call') : []
  const ownFunctions = deduplicate(calls.flatMap(({ callee }) => findOwnFunctions(callee)))
  return ownFunctions.length === 1 ? ownFunctions[0]! : inlineHandler
}

/** Adds one entry per component and handler, even if several `controls` share that handler. */
export function addControls(builder: ModelBuilder, controls: readonly Control[]): void {
  for (const { site } of controls) builder.addRegistrationSite(site)
  for (const componentControls of groupBy(controls, ({ component }) => component).values()) {
    for (const handlerControls of groupBy(componentControls, ({ handler }) => handler).values())
      addHandlerEntry(builder, handlerControls)
  }
}

function addHandlerEntry(builder: ModelBuilder, handlerControls: readonly Control[]): void {
  const { event, label, tag, site, handler, component } =
    handlerControls.find((control) => PRIMARY_EVENT_PATTERN.test(control.event)) ?? handlerControls[0]!
  const labels = deduplicate(
    handlerControls.flatMap((control) =>
      control.event === event && control.label ? `"${control.label.text}"` : [],
    ),
  )
  const name =
    handler.name ||
    handler.definingExpression?.parent?.boundLocalName ||
    (site.receiver?.expr.kind === 'this' ? site.name : undefined)
  const dialogTitle = site.parent && findDialogTitle(site.parent)
  const locationText = `${dialogTitle ? `under "${dialogTitle.text}" ` : ''}in ${getComponentName(component)}`
  // Leave `handler` unset. Otherwise any change in a class component would affect all controls of the component.
  builder.addEntry({
    kind: 'ui',
    trigger: `${event} ${labels.slice(0, MAX_LABEL_COUNT).join(' or ') || tag} ${locationText}`,
    identity: `${getComponentName(component)} ${name ?? `${event} ${label?.sourceText ?? tag}`}`,
    handler: undefined,
    location: handler,
    callees: handlerControls.map(({ callees }) => callees),
    site: site.expr.kind === 'call' ? site.callee : site,
    ownerComponent: component,
  })
}

/**
 * Adds an edge from the child component's handler `caller` to the `callback` that a parent component passes.
 * Adds no edge if the child has more than `MAX_PARENT_COUNT` parents, because the entry of `caller` would not
 * identify the screen to test.
 */
export function linkCallback(builder: ModelBuilder, caller: CodeSymbol, callback: Callees): void {
  const sites = findReferences(getEnclosingComponent(caller)).filter(
    ({ owner }) => owner.file !== caller.file,
  )
  const parentFiles = deduplicate(sites.map(({ owner }) => owner.file))
  const isShared =
    parentFiles.length > 1 && sites.filter(({ parentCall }) => parentCall).length > MAX_PARENT_COUNT
  if (parentFiles.length <= MAX_PARENT_COUNT && !isShared)
    builder.addEdge(caller, callback, { isGuessed: parentFiles.length > 1 })
}
