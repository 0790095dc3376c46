// Globally registered Vue components, directives, filters, mixins and properties:
// https://vuejs.org/api/application
import { posix } from 'node:path'
import {
  createCycleGuard,
  deduplicate,
  findImporters,
  isNativeTag,
  toKebabCase,
  toPascalCase,
  type CodeSymbol,
  type ExprNode,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { resolveComponents } from '../components/components.ts'
import { getComponentName } from '../components/elements.ts'
import { getNamespaceExports } from '../components/member-usages.ts'
import { getComponentOptions, getOptionMembers } from './options.ts'

const guardMemberCycle = createCycleGuard()

/**
 * The receiver names of a component instance. The empty string represents `this` and unqualified template
 * identifiers.
 */
const INSTANCE_RECEIVER_NAMES = ['', 'proxy', 'that', '_this', 'self', 'vm']
const APP_RECEIVER_PATTERN = /^_?(vue|app)/i

export function addGlobals(project: Project, builder: ModelBuilder): void {
  const findRegistrations = (methodName: string): ExprNode[] => {
    const files = deduplicate(
      ['Vue', 'app', 'vueApp'].flatMap((receiver) => project.findCandidateFiles(receiver, methodName)),
    )
    return project
      .findCalls(methodName, files)
      .filter(({ receiver }) => APP_RECEIVER_PATTERN.test(receiver?.name ?? ''))
  }
  for (const call of findRegistrations('component').flatMap((site) => site.expandBindings())) {
    for (const component of call.args.slice(1).flatMap((node) => resolveComponents(project, node))) {
      addTagAliases(builder, component, call.getArgument(0)!.evaluateString() ?? getComponentName(component))
    }
  }
  for (const call of findRegistrations('directive'))
    addRegisteredAliases(project, builder, call, (name) => [`v-${name}`, `v-${toKebabCase(name)}`])
  for (const call of findRegistrations('filter'))
    addRegisteredAliases(project, builder, call, (name) => [name])
  for (const { args } of findRegistrations('mixin')) {
    for (const [name, node] of args.flatMap(getOptionMembers)) addMemberAliases(project, builder, node, name)
  }
  for (const site of project.findReferences(
    ['prototype', 'globalProperties'],
    [...project.findCandidateFiles('Vue', 'prototype'), ...project.findCandidateFiles('globalProperties')],
  )) {
    const isGlobal = site.name !== 'prototype' || site.receiver?.name === 'Vue'
    if (isGlobal && site.parentMemberAccess?.assignedValue)
      addMemberAliases(project, builder, site.parentMemberAccess.assignedValue, site.parentMemberAccess.name)
  }
  addAutoImportedComponents(project, builder)
}

function addTagAliases(builder: ModelBuilder, component: CodeSymbol, tag: string): void {
  const tagNames = [tag, toPascalCase(tag), toKebabCase(tag)].filter((name) => !isNativeTag(name))
  for (const name of deduplicate(tagNames)) builder.addAlias(component, { name, precedingNames: [''] })
}

/**
 * Adds the alias `name` for `node`. For an object or module, as in `this.$api.orders.save()`, each member gets
 * its own alias.
 */
function addMemberAliases(
  project: Project,
  builder: ModelBuilder,
  node: ExprNode,
  name: string,
  receiverNames = INSTANCE_RECEIVER_NAMES,
): void {
  guardMemberCycle(node, undefined, () => {
    const fields = [...node.evaluateFields()]
    const exports = getNamespaceExports(project, node)
    for (const [key, field] of fields)
      if (key !== name) addMemberAliases(project, builder, field, key, [name])
    for (const [key, symbol] of exports) builder.addAlias(symbol, { name: key, precedingNames: [name] })
    if (fields.length + exports.length > 0) return
    for (const symbol of node.findReferencedSymbols())
      builder.addAlias(symbol, { name, precedingNames: receiverNames })
  })
}

/**
 * Adds template aliases for the `directive` or `filter` registration `site`. `getAliases` maps a registered name
 * to its aliases. If the name is not a constant, each export of the referenced module is registered.
 */
function addRegisteredAliases(
  project: Project,
  builder: ModelBuilder,
  site: ExprNode,
  getAliases: (name: string) => string[],
): void {
  for (const call of site.expandBindings()) {
    const [name, value] = [call.getArgument(0)?.evaluateString(), call.getArgument(1)]
    if (!value) continue
    const namedSymbols = name
      ? value.findReferencedSymbols().map((symbol) => [name, symbol] as const)
      : value.findNodes('name').flatMap((module) => getNamespaceExports(project, module))
    for (const [key, symbol] of namedSymbols) {
      for (const alias of deduplicate(getAliases(key)))
        builder.addAlias(symbol, { name: alias, precedingNames: [''] })
    }
  }
}

/**
 * Adds tag aliases for components that Nuxt or a bundler plugin auto-imports. Nuxt prefixes the tag with the
 * directory names.
 */
function addAutoImportedComponents(project: Project, builder: ModelBuilder): void {
  for (const file of project.findLanguageFiles((path) => /(^|\/)components\/.*\.vue$/.test(path))) {
    if (
      findImporters(file).some(({ path }) => !path.endsWith('.d.ts')) &&
      !project.program.packages.getPackage(file.path).manifestText.includes('"nuxt"')
    )
      continue
    const stem = toPascalCase(getComponentName(file.module).replace(/\.(client|server|global)$/, ''))
    const directories = posix
      .dirname(file.path)
      .replace(/.*?components\/?/, '')
      .split('/')
      .map(toPascalCase)
    const prefix = directories
      .filter((_, index) => !stem.startsWith(directories.slice(index).join('')))
      .join('')
    const declaredName = getComponentOptions(file).at(-1)?.evaluateField('name')?.evaluateString()
    for (const tag of deduplicate([
      stem,
      prefix + stem,
      `Lazy${prefix}${stem}`,
      toPascalCase(declaredName ?? stem),
    ]))
      addTagAliases(builder, file.module, tag)
  }
}
