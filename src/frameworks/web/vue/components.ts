// Plugin for the rendering edges and template event handlers of Vue single-file components:
// https://vuejs.org/guide/essentials/event-handling and https://vuejs.org/guide/components/events
import {
  deduplicate,
  ExprNode,
  memoize,
  toCamelCase,
  toPascalCase,
  type CodeSymbol,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { resolveComponents } from '../components/components.ts'
import {
  addControls,
  createControl,
  linkCallback,
  resolveDelegatedHandler,
  type Control,
} from '../components/controls.ts'
import { findElements, getHandledEvent } from '../components/elements.ts'
import { includeOwnerField } from '../components/member-usages.ts'
import { addGlobals } from './globals.ts'
import { addNuxtEntries } from './nuxt.ts'
import {
  findComponentDefinition,
  findMapHelpers,
  getClassComponentMembers,
  getComponentOptions,
  getMappedNames,
  getOptionMembers,
} from './options.ts'
import { addPinia, resolvePiniaMember } from './pinia.ts'
import { addVuex, resolveVuexMembers } from './vuex.ts'

type Member = ExprNode | CodeSymbol

const THIS_ALIAS_PATTERN = /^_*(this|that|self|vm|me)$/
const EAGER_CALL_PATTERN = /^(use(?!\w*(Fn|Store)$)[A-Z]|watch)/
const LIFECYCLE_HOOK_PATTERN =
  /^(before[A-Z]\w+|created|mounted|updated|(de)?activated|destroyed|unmounted|render)$/

export const vuePlugin: FrameworkPlugin = {
  name: 'Vue',
  language: 'js',
  collectEntries(project, builder) {
    const files = project.findLanguageFiles((path) => path.endsWith('.vue'))
    if (files.length === 0) return
    const getMembers = memoize((file: SourceFile) => collectComponentMembers(project, file))
    const controls = files.flatMap((file) => findTemplateControls(file, getMembers(file)))
    const handlers = new Set(controls.map(({ handler }) => handler))
    controls.push(...files.flatMap((file) => findPropControls(project, file, getMembers(file), handlers)))
    addControls(builder, controls)
    for (const control of controls) linkEmitters(project, builder, control, handlers)
    const handlerExprs = new Set(controls.map(({ site }) => site.expr))
    for (const file of files) {
      addRenderEdges(builder, file)
      addReactiveMethods(builder, file)
      linkMembers(builder, file, getMembers(file), handlerExprs)
      linkRefs(project, builder, file, getMembers)
      linkValidationRules(builder, file)
    }
    for (const addExtension of [addGlobals, addVuex, addPinia, addNuxtEntries]) addExtension(project, builder)
  },
}

function collectComponentMembers(project: Project, file: SourceFile): Map<string, Member[]> {
  const members = new Map<string, Member[]>(
    getClassComponentMembers(file).map((member) => [member.name, [member]]),
  )
  for (const options of getComponentOptions(file)) {
    for (const [name, node] of getOptionMembers(options)) members.set(name, includeOwnerField(node))
    for (const helper of findMapHelpers(options)) {
      for (const [name, storeName] of getMappedNames(helper)) {
        members.set(name, [
          ...resolveVuexMembers(project, helper, storeName),
          ...resolvePiniaMember(helper.getArgument(0), storeName),
        ])
      }
    }
  }
  return members
}

/** Links the component in `file` to the code that runs during rendering. The component's methods are not linked. */
function addRenderEdges(builder: ModelBuilder, file: SourceFile): void {
  const { module } = file
  const eagerSymbols = module.children.filter(
    ({ kind, value }) =>
      kind === 'statement' || (value?.expr.kind === 'call' && EAGER_CALL_PATTERN.test(value.name)),
  )
  const hooks = getClassComponentMembers(file).filter(
    (member) => LIFECYCLE_HOOK_PATTERN.test(member.name) || member.findDecorator('Watch'),
  )
  builder.addEdge(module, [findComponentDefinition(file), eagerSymbols, hooks], { isZeroCost: true })
  for (const options of getComponentOptions(file)) {
    const methods = options.evaluateField('methods')
    if (methods) builder.addRegistrationSite(methods)
    for (const [, node] of getOptionMembers(options))
      if (node.role === 'return' && node.findFunctions().length > 0) builder.addRegistrationSite(node)
  }
  for (const { parentCall } of file.findOccurrences('defineExpose'))
    if (parentCall) builder.addRegistrationSite(parentCall)
}

/**
 * Marks the methods of a `reactive({ … })` object as registration sites if the object is used only through
 * member accesses.
 */
function addReactiveMethods(builder: ModelBuilder, file: SourceFile): void {
  for (const { parentCall, owner } of file.findOccurrences('reactive')) {
    if (!parentCall || parentCall.parent || owner.kind !== 'variable') continue
    const methods = [...(parentCall.getArgument(0)?.evaluateFields().values() ?? [])].filter(
      ({ expr }) => expr.kind === 'symbol',
    )
    if (
      methods.length === 0 ||
      !file.findOccurrences(owner.name).every(({ parentMemberAccess }) => parentMemberAccess)
    )
      continue
    for (const method of methods) builder.addRegistrationSite(method)
  }
}

function isInTemplate({ owner: { enclosingDeclaration } }: ExprNode): boolean {
  return enclosingDeclaration.kind === 'function' && !enclosingDeclaration.name
}

function linkMembers(
  builder: ModelBuilder,
  file: SourceFile,
  members: ReadonlyMap<string, Member[]>,
  handlerExprs: ReadonlySet<ExprNode['expr']>,
): void {
  const options = getComponentOptions(file)
  const files = deduplicate([file, ...options.map(({ owner }) => owner.file)])
  const watchers = options.flatMap((definition) => [
    ...(definition.evaluateField('watch')?.evaluateFields().values() ?? []),
  ])
  for (const watcher of watchers)
    builder.addEdge(
      file.module,
      members.get((watcher.evaluateField('handler') ?? watcher).evaluateString() ?? ''),
    )
  for (const [name, member] of members) {
    for (const site of files.flatMap((sourceFile) => sourceFile.findOccurrences(name))) {
      const { receiver, owner } = site
      const isMemberReference = receiver
        ? receiver.expr.kind === 'this' || THIS_ALIAS_PATTERN.test(receiver.name)
        : isInTemplate(site)
      if (!isMemberReference || handlerExprs.has(site.expr)) continue
      // If a mixin references a member of this component, start the edge at the component, so that other users of
      // the mixin are unaffected.
      const isCallback =
        owner.file !== file && member.some((definition) => getMemberFile(definition) === file)
      builder.addEdge(isCallback ? file.module : owner, member)
    }
  }
}

function getMemberFile(member: Member): SourceFile {
  return (member instanceof ExprNode ? member.owner : member).file
}

function resolveMemberFunctions(members: readonly Member[]): CodeSymbol[] {
  return members.flatMap((member) =>
    member instanceof ExprNode ? member.findFunctions() : member.kind === 'function' ? member : [],
  )
}

function findTemplateControls(file: SourceFile, members: ReadonlyMap<string, Member[]>): Control[] {
  const findMember = (node: ExprNode): Member[] | undefined =>
    node.expr.kind === 'name' ? members.get(node.name) : undefined
  const resolveFunctions = (node: ExprNode): CodeSymbol[] =>
    resolveMemberFunctions(findMember(node) ?? [node])
  const findOwnFunctions = (node: ExprNode): CodeSymbol[] =>
    resolveFunctions(node).filter((callee) => callee.file === file || findMember(node))
  const sites = findElements(file.module).flatMap((element) => [...element.namedArgs.values()])
  return sites.flatMap((site) => {
    const event = getHandledEvent(site)
    if (!event || /^(hook|vue):/.test(event)) return []
    return resolveFunctions(site).map((inlineHandler): Control => {
      const control = createControl(
        site,
        event,
        resolveDelegatedHandler(site, inlineHandler, findOwnFunctions),
      )
      return { ...control, callees: findMember(site) ?? control.callees }
    })
  })
}

/** Finds function props such as `:save="save"` that the first-party child component calls only from event handlers. */
function findPropControls(
  project: Project,
  file: SourceFile,
  members: ReadonlyMap<string, Member[]>,
  handlers: ReadonlySet<CodeSymbol>,
): Control[] {
  const isHandler = (symbol: CodeSymbol | undefined): boolean =>
    !!symbol && (handlers.has(symbol) || isHandler(symbol.parent))
  const sites = findElements(file.module).flatMap((element) => [...element.namedArgs.values()])
  return sites.flatMap((site) => {
    if (!site.key?.startsWith(':') || site.expr.kind !== 'name' || getHandledEvent(site)) return []
    const member = members.get(site.name)
    const functions = resolveMemberFunctions(member ?? file.module.getChildrenByName(site.name))
    const prop = toCamelCase(site.key.slice(1))
    const child =
      functions.length > 0
        ? (resolveChildComponent(project, site.parent!) ?? findAutoImportedComponent(project, site.parent!))
        : undefined
    const usages = child?.findOccurrences(prop).filter((usage) => usage.parentCall || usage.key) ?? []
    if (usages.length === 0 || !usages.every((usage) => getHandledEvent(usage) || isHandler(usage.owner)))
      return []
    return functions.map((handler): Control => {
      const control = createControl(site, site.key!.slice(1), handler)
      return { ...control, callees: member ?? control.callees }
    })
  })
}

function findAutoImportedComponent(project: Project, { name }: ExprNode): SourceFile | undefined {
  const isComponentFile = (path: string): boolean =>
    toPascalCase(/components\/(?:.*\/)?([^/]+)\.vue$/.exec(path)?.[1] ?? '') === toPascalCase(name)
  const [file, secondMatch] = name ? project.findLanguageFiles(isComponentFile) : []
  return secondMatch ? undefined : file
}

/** Resolves the file of the component that `element` renders. */
function resolveChildComponent(project: Project, element: ExprNode): SourceFile | undefined {
  const { callee, owner, name } = element
  const registeredComponents = getComponentOptions(owner.file).flatMap(
    (options) => options.evaluateField('components')?.evaluateField(toPascalCase(name)) ?? [],
  )
  return [callee, ...registeredComponents]
    .flatMap((node) => resolveComponents(project, node))
    .find(({ kind }) => kind === 'module')?.file
}

function linkEmitters(
  project: Project,
  builder: ModelBuilder,
  { site, event, callees }: Control,
  handlers: ReadonlySet<CodeSymbol>,
): void {
  const child = resolveChildComponent(project, site.parent!)
  for (const emitCall of child ? project.findCalls(['emit', 'emits', '$emit'], [child]) : []) {
    if (toCamelCase(emitCall.getArgument(0)?.evaluateString() ?? '') !== toCamelCase(event)) continue
    let emitter = emitCall.owner
    while (emitter.parent && !emitter.name) emitter = emitter.parent
    if (handlers.has(emitter)) linkCallback(builder, emitter, callees)
  }
}

/** Links template ref accesses such as `this.$refs.form.open()` and `form.value.open()` to the child's member. */
function linkRefs(
  project: Project,
  builder: ModelBuilder,
  file: SourceFile,
  getMembers: (file: SourceFile) => ReadonlyMap<string, Member[]>,
): void {
  for (const element of findElements(file.module)) {
    const refName = element.getArgument('ref')?.evaluateString()
    const child = refName && resolveChildComponent(project, element)
    if (!child) continue
    for (const site of file.findOccurrences(refName)) {
      const memberAccess =
        site.parentMemberAccess?.name === 'value'
          ? site.parentMemberAccess.parentMemberAccess
          : site.parentMemberAccess
      if (memberAccess)
        builder.addEdge(
          memberAccess.owner,
          getMembers(child).get(memberAccess.name) ?? child.module.getChildrenByName(memberAccess.name),
        )
    }
  }
}

/** Links each caller of `validate` on a form's ref to the form's `:rules`. */
function linkValidationRules(builder: ModelBuilder, file: SourceFile): void {
  for (const form of file.findOccurrences('validate').length > 0 ? findElements(file.module) : []) {
    const [refName, rules] = [form.getArgument('ref')?.evaluateString(), form.getArgument(':rules')]
    if (!refName || !rules) continue
    const dataFunctions = getComponentOptions(file).flatMap(
      (options) => options.evaluateField('data')?.findFunctions() ?? [],
    )
    const ruleDefinitions = dataFunctions.flatMap(({ returnExpressions }) =>
      returnExpressions.flatMap((table) => table.evaluateField(rules.name) ?? []),
    )
    const validators = [rules, ...ruleDefinitions].flatMap((node) => node.findReferencedSymbols())
    for (const { receiver, parentCall, owner } of file.findOccurrences('validate')) {
      const formRef = receiver?.name === 'value' ? receiver.receiver : receiver
      if (parentCall && (formRef?.name === refName || formRef?.expr.kind === 'subscript'))
        builder.addEdge(owner, validators)
    }
  }
}
