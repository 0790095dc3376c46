// Plugin for Angular components, directives and pipes: https://angular.dev/guide/components
import {
  findAllMembers,
  findMember,
  toCamelCase,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { addControls, linkCallback, type Control } from '../components/controls.ts'
import { resolveView, type EventBinding, type TemplateView } from './views.ts'

const LIFECYCLE_METHOD_PATTERN =
  /^(ng(On|After|Do)[A-Z]\w+|writeValue|registerOn\w+|setDisabledState|validate)$/

/** A component, directive or pipe that templates reference by one of `names`. */
interface Declarable {
  readonly names: readonly string[]
  readonly isPipe: boolean
  readonly callees: readonly CodeSymbol[]
}

export const angularPlugin: FrameworkPlugin = {
  name: 'Angular',
  language: 'js',
  enabledByImports: ['@angular/core'],
  collectEntries(project, builder) {
    const decoratedClasses = project.findDecoratedSymbols(
      ['Component', 'Directive', 'Pipe'],
      project.findImporters('@angular/core'),
    )
    const declarables = decoratedClasses.map(({ symbol, decorator }) => parseDeclarable(symbol, decorator))
    for (const { symbol, decorator } of decoratedClasses) {
      builder.addEdge(symbol, findAllMembers(symbol).filter(isRunOnRender), { isZeroCost: true })
      addControls(builder, findHostListeners(symbol))
      const options = decorator.getArgument(0)
      const view = options && resolveView(project, options)
      if (view) addView(builder, symbol, view, declarables)
    }
    addModules(project, builder)
  },
}

function parseDeclarable(symbol: CodeSymbol, decorator: ExprNode): Declarable {
  const isPipe = decorator.name === 'Pipe'
  const selectorText =
    decorator
      .getArgument(0)
      ?.evaluateField(isPipe ? 'name' : 'selector')
      ?.evaluateString() ?? ''
  // A selector such as `button[appConfirm]` is identified by its attribute.
  const names = selectorText.split(',').map((selector) => /\[([\w-]+)/.exec(selector)?.[1] ?? selector.trim())
  return { names, isPipe, callees: [symbol, ...(isPipe ? findMember(symbol, 'transform') : [])] }
}

function isRunOnRender(member: CodeSymbol): boolean {
  const { value } = member
  const hasCallInitializer = value?.expr.kind === 'call' && value.name !== 'inject'
  return (
    hasCallInitializer ||
    LIFECYCLE_METHOD_PATTERN.test(member.name) ||
    !!member.findDecorator('Input', 'HostBinding')
  )
}

function findHostListeners(component: CodeSymbol): Control[] {
  return findAllMembers(component).flatMap((handler) => {
    const site = handler.findDecorator('HostListener')?.getArgument(0)
    const [event, tag = 'host'] = site?.evaluateString()?.split(':').toReversed() ?? []
    return site && event ? { event, tag, label: undefined, site, handler, callees: handler, component } : []
  })
}

function addView(
  builder: ModelBuilder,
  component: CodeSymbol,
  view: TemplateView,
  declarables: readonly Declarable[],
): void {
  const usedDeclarables = declarables.filter(({ names, isPipe }) =>
    names.some((name) => (isPipe ? view.names : view.selectors).has(name)),
  )
  const members = [...view.names].flatMap((name) => findMember(component, name))
  builder.addEdge(component, [members, usedDeclarables.map(({ callees }) => callees)])
  const controls = view.bindings.flatMap((binding) => createBindingControl(component, binding))
  addControls(builder, controls)
  for (const { tag, event, callees } of controls) {
    const children = usedDeclarables.flatMap(({ names, callees: [child] }) =>
      names.includes(tag) ? child! : [],
    )
    for (const emitter of children.flatMap((child) => findEmittingMethods(child, event)))
      linkCallback(builder, emitter, callees)
  }
}

/**
 * Finds the methods of `component` that emit `event`, as in `this.saved.emit()`. Excludes the constructor and
 * the methods that run during rendering.
 */
function findEmittingMethods(component: CodeSymbol, event: string): CodeSymbol[] {
  return component
    .findCalls()
    .filter(({ name, receiver }) => name === 'emit' && receiver?.name === toCamelCase(event))
    .map(({ owner }) => owner.enclosingDeclaration)
    .filter((member) => !isRunOnRender(member) && !member.hasModifier('constructor'))
}

function createBindingControl(component: CodeSymbol, { names, ...binding }: EventBinding): Control[] {
  const members = names.flatMap((name) => findMember(component, name))
  const inlineHandlers = binding.site.findFunctions()
  const handler =
    members.find((member) => member.kind === 'function' && !member.hasModifier('getter')) ?? inlineHandlers[0]
  const callees = [members, inlineHandlers.length > 0 ? binding.site : undefined]
  return handler ? [{ ...binding, handler, callees, component }] : []
}

/** Marks `NgModule` lists as registration sites: a listed component is rendered only by a tag or a route. */
function addModules(project: Project, builder: ModelBuilder): void {
  for (const { decorator } of project.findDecoratedSymbols('NgModule')) {
    for (const name of ['declarations', 'exports']) {
      const declarablesList = decorator.getArgument(0)?.evaluateField(name)
      if (declarablesList) builder.addRegistrationSite(declarablesList)
    }
  }
}
