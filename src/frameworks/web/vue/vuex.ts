// Links Vuex actions, mutations, getters and state to the code that references them by name:
// https://vuex.vuejs.org/guide/modules
import { posix } from 'node:path'
import {
  deduplicate,
  groupBy,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type ModelBuilder,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { findObjectLiterals, hasField, includeOwnerField, linkUsages } from '../components/member-usages.ts'
import { findMapHelpers, getComponentOptions, getMappedNames } from './options.ts'

const STORE_SECTIONS = ['actions', 'mutations', 'getters', 'state']
const STORE_FILE_PATTERN = /(^|\/)(stores?|vuex)(\/.*|\.\w+)$/

interface StoreMember {
  readonly section: string
  readonly name: string
  readonly callees: readonly (ExprNode | CodeSymbol)[]
  readonly file: SourceFile
}

export function addVuex(project: Project, builder: ModelBuilder): void {
  const members = [...getMembersByName(project).values()].flat()
  if (members.length === 0) return
  for (const [methodName, section] of [
    ['dispatch', 'actions'],
    ['commit', 'mutations'],
  ] as const) {
    for (const call of project.findCalls(methodName)) {
      const type = call.getArgument(0)?.evaluateField('type') ?? call.getArgument(0)
      for (const path of type?.evaluateStrings() ?? [])
        builder.addEdge(call.owner, findStoreCallees(project, section, path, call.owner.file))
    }
  }
  for (const { section, name, callees } of members.filter((member) =>
    /^(getters|state)$/.test(member.section),
  )) {
    const readers = project.findReferences(name).filter((site) => isSectionReceiver(site.receiver, section))
    for (const site of readers) for (const callee of callees) linkUsages(builder, site, callee)
  }
  // Getters and state mapped into `computed` are read during rendering.
  for (const file of project.findLanguageFiles((path) => path.endsWith('.vue'))) {
    for (const helperCall of getComponentOptions(file)
      .flatMap(findMapHelpers)
      .filter(({ name }) => /Getters|State/.test(name))) {
      builder.addEdge(
        file.module,
        getMappedNames(helperCall).map(([, storeName]) => resolveVuexMembers(project, helperCall, storeName)),
      )
    }
  }
  for (const store of project.findCalls(['Store', 'createStore'], project.findImporters('vuex'))) {
    for (const [name, option] of store.getArgument(0)?.evaluateFields() ?? [])
      if (name !== 'plugins') builder.addRegistrationSite(option)
  }
}

/** Resolves the store member `name` in a helper call such as `mapActions('cart', ['add'])`. */
export function resolveVuexMembers(
  project: Project,
  helperCall: ExprNode,
  name: string,
): (ExprNode | CodeSymbol)[] {
  const namespace = helperCall.args.length > 1 ? helperCall.getArgument(0)!.evaluateString() : undefined
  return findStoreCallees(
    project,
    helperCall.name.slice('map'.length).toLowerCase(),
    namespace ? `${namespace}/${name}` : name,
    helperCall.owner.file,
  )
}

function isSectionReceiver(receiver: ExprNode | undefined, section: string): boolean {
  return (
    !!receiver &&
    (receiver.name.toLowerCase().endsWith(section) ||
      (section === 'state' && receiver.receiver?.name === section))
  )
}

/**
 * Finds the callees of the store member `path`, such as `cart/add`, in a `section` such as `actions`. The
 * namespace is matched against file paths, because modules are often loaded from a directory. Without a
 * namespace, members in `callerFile` are preferred.
 */
function findStoreCallees(
  project: Project,
  section: string,
  path: string,
  callerFile: SourceFile,
): (ExprNode | CodeSymbol)[] {
  const [name, namespace] = path.split('/').toReversed()
  const sameNamedMembers = [
    ...(getMembersByName(project).get(name!) ?? []),
    ...(namespace ? (getMembersByName(project).get(path) ?? []) : []),
  ]
  const candidates = sameNamedMembers.filter((member) => member.section === section)
  const namespaceMatches = candidates.filter(({ file }) =>
    namespace ? file.path.split(/[/.]/).includes(namespace) : file === callerFile,
  )
  return (namespaceMatches.length > 0 ? namespaceMatches : candidates).flatMap(({ callees }) => callees)
}

const getMembersByName = memoize((project: Project): Map<string, StoreMember[]> => {
  const importers = project.findImporters('vuex').filter(({ path }) => !path.endsWith('.vue'))
  const isVuexUsed = project.isModuleImported('vuex') || project.findCandidateFiles('$store').length > 0
  const files = isVuexUsed
    ? deduplicate([...importers, ...project.findLanguageFiles((path) => STORE_FILE_PATTERN.test(path))])
    : []
  return groupBy(files.flatMap(collectStoreMembers), ({ name }) => name)
})

function collectStoreMembers(file: SourceFile): StoreMember[] {
  const stem = posix.parse(file.path).name
  const modules = findObjectLiterals(file.symbols).filter(
    (object) => hasField(object, ...STORE_SECTIONS) && object.parent?.name !== 'defineStore',
  )
  return STORE_SECTIONS.flatMap((section) => {
    const declarations = [section, ...(stem === section ? ['default'] : [])].flatMap((name) =>
      file.module.getChildrenByName(name),
    )
    const sectionNodes = [
      ...modules.flatMap((module) => module.evaluateField(section) ?? []),
      ...declarations.flatMap((symbol) => symbol.value ?? symbol.returnExpressions),
    ]
    const objects = sectionNodes.flatMap((node) =>
      section === 'state'
        ? [node, ...node.findFunctions().flatMap(({ returnExpressions }) => returnExpressions)]
        : node,
    )
    const fields = new Map(
      objects
        .flatMap((object) => [...object.evaluateFields()])
        .map(([name, node]) => [node.expr, [name, node] as const]),
    )
    const exportedFunctions =
      stem === section ? file.module.children.filter(({ kind }) => kind === 'function') : []
    return [
      ...[...fields.values()].map(([name, node]) => ({
        section,
        name,
        callees: node.role === 'return' ? [node.owner] : includeOwnerField(node),
        file: node.owner.file,
      })),
      ...exportedFunctions.map((symbol) => ({ section, name: symbol.name, callees: [symbol], file })),
    ]
  })
}
