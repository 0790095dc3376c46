// Plugin for event handlers in JSX: https://react.dev/learn/responding-to-events
import {
  deduplicate,
  JSX_FILE_PATTERN,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import {
  addControls,
  createControl,
  linkCallback,
  resolveDelegatedHandler,
  type Control,
} from '../components/controls.ts'
import { findElements, getEnclosingComponent, getHandledEvent, isElement } from '../components/elements.ts'
import { findLabel } from '../components/labels.ts'
import { findLocal, findPropUsages, isConditionOnly, isProp } from './props.ts'

const EVENT_PROP_PATTERN = /^on|action$/i
const CALLABLE_PROP_PATTERN = /^(?!\.\.\.|class|style|key$|aria-|data-)/
const VALIDATION_PROPS = ['schema', 'validationSchema', 'validate', 'validations', 'resolver']
const NON_FUNCTION_KINDS = new Set(['string', 'constant', 'concat', 'object', 'list', 'opaque'])

/** A function that is passed as a prop. `usages` are the usages of the prop in the first-party child component. */
interface FunctionProp {
  readonly site: ExprNode
  readonly functions: readonly CodeSymbol[]
  readonly usages: readonly ExprNode[]
}

export const reactHandlersPlugin: FrameworkPlugin = {
  name: 'React',
  language: 'js',
  collectEntries(project, builder) {
    const functionProps = findJsxFiles(project)
      .flatMap(({ module }) => findElements(module))
      .flatMap((element) => findFunctionProps(project, element))
    const controls = functionProps.flatMap(createPropControls)
    addControls(builder, controls)
    const handlers = new Set(controls.flatMap(({ handler, site }) => [handler, ...site.findFunctions()]))
    for (const functionProp of functionProps) linkPropUsages(builder, functionProp, handlers)
    for (const { site } of controls) registerBinding(builder, site)
    for (const control of controls) linkValidationRules(builder, control)
    // Mark dependency arrays as registration sites, because React compares the items and never calls them.
    for (const hook of project.findCalls(['useCallback', 'useEffect', 'useMemo'])) {
      const dependencies = hook.getArgument(1)
      if (dependencies) builder.addRegistrationSite(dependencies)
    }
  },
}

/** Links a submit handler to the validation props of the same element. */
function linkValidationRules(builder: ModelBuilder, { event, site, handler }: Control): void {
  const rules =
    event === 'submit' ? VALIDATION_PROPS.flatMap((name) => site.parent!.getArgument(name) ?? []) : []
  for (const rule of rules) builder.addEdge(handler, rule.findReferencedSymbols())
}

/**
 * Marks `this.save = this.save.bind(this)` and `this.save = () => …` in a constructor as registration sites,
 * since neither calls the method.
 */
function registerBinding(builder: ModelBuilder, { owner, callee }: ExprNode): void {
  const members = callee.receiver?.expr.kind === 'this' ? owner.file.findOccurrences(callee.name) : []
  for (const target of members.filter((member) => member.owner.hasModifier('constructor'))) {
    const { assignedValue } = target
    if (assignedValue) builder.addRegistrationSite(target)
    if (assignedValue?.expr.kind === 'symbol' || assignedValue?.name === 'bind')
      builder.addRegistrationSite(assignedValue)
  }
}

function findJsxFiles(project: Project): SourceFile[] {
  const reactJsFiles = project.program.findCandidateFiles(['react'], (path) => path.endsWith('.js'))
  return deduplicate([...project.findLanguageFiles((path) => JSX_FILE_PATTERN.test(path)), ...reactJsFiles])
}

/**
 * Finds the function props of `element`. Resolving a value parses many files, so only props used as functions
 * are resolved.
 */
function findFunctionProps(project: Project, element: ExprNode): FunctionProp[] {
  const isComponent = element.callee.expr.kind !== 'string'
  const attributes = (element.expr.kind === 'call' && element.expr.named) || []
  return attributes.flatMap(({ name, value }) => {
    if (
      NON_FUNCTION_KINDS.has(value.kind) ||
      !(isComponent ? CALLABLE_PROP_PATTERN : EVENT_PROP_PATTERN).test(name)
    )
      return []
    const site = element.createChild(value)
    if (isElement(site) || isProp(site)) return []
    const usages = isComponent ? findPropUsages(project, site).filter((usage) => !isConditionOnly(usage)) : []
    const isUsed =
      getHandledEvent(site) ||
      isFormAction(site) ||
      usages.some((usage) => usage.parentCall || getHandledEvent(usage))
    const functions = isUsed ? site.findFunctions() : []
    return functions.length > 0 ? { site, functions, usages } : []
  })
}

function isLocalCallee(callee: ExprNode): boolean {
  if (callee.receiver) return callee.receiver.expr.kind === 'this'
  // Accept only locals that are initialized by a call. This excludes state setters and destructured hook results,
  // whose initializers are member accesses.
  const local = findLocal(callee)
  return local
    ? local.declarations.some(({ value }) => value?.kind === 'call')
    : callee.owner.file.getImports(callee.name).length === 0
}

function isFormAction({ key, parent }: ExprNode): boolean {
  return key === 'formAction' || (key === 'action' && parent!.name === 'form')
}

function createPropControls({ site, functions, usages }: FunctionProp): Control[] {
  const forwardedUsage = usages.find(getHandledEvent)

  const event =
    (forwardedUsage && getHandledEvent(forwardedUsage)) ??
    getHandledEvent(site) ??
    (isFormAction(site) ? 'submit' : undefined)
  if (!event) return []
  const findOwnFunctions = (callee: ExprNode): CodeSymbol[] =>
    isLocalCallee(callee)
      ? callee.findFunctions().filter((target) => target.isWithin(getEnclosingComponent(site.owner)))
      : []
  return functions.map((inlineHandler) => {
    const control = createControl(site, event, resolveDelegatedHandler(site, inlineHandler, findOwnFunctions))
    return forwardedUsage && !control.label
      ? { ...control, label: findLabel(forwardedUsage.parent!, event) }
      : control
  })
}

/**
 * Links a callback prop to the child component's handlers that call the prop. Any other usage of the prop counts
 * as part of rendering the parent.
 */
function linkPropUsages(
  builder: ModelBuilder,
  { site, functions, usages }: FunctionProp,
  handlers: ReadonlySet<CodeSymbol>,
): void {
  const findEnclosingHandler = (symbol: CodeSymbol | undefined): CodeSymbol | undefined =>
    !symbol || handlers.has(symbol) ? symbol : findEnclosingHandler(symbol.parent)
  const nonEventUsages = usages.filter((usage) => !getHandledEvent(usage))
  const callers = nonEventUsages.flatMap((usage) => findEnclosingHandler(usage.owner) ?? [])
  const isControl = !!getHandledEvent(site) || nonEventUsages.length < usages.length
  if (isControl) {
    for (const caller of callers) if (caller.name) linkCallback(builder, caller, functions)
    if (nonEventUsages.some(({ owner }) => isOnMount(owner))) builder.addEdge(site.owner, functions)
  } else {
    for (const caller of callers) builder.addEdge(caller, functions)
    if (callers.length > 0 && callers.length === nonEventUsages.length) builder.addRegistrationSite(site)
  }
}

function isOnMount(symbol: CodeSymbol): boolean {
  return /^use\w*Effect$|^componentDid/.test(symbol.name || (symbol.definingExpression?.parent?.name ?? ''))
}
