// Finds the usages of a function that a framework provides through a store or context.
import {
  deduplicate,
  ExprNode,
  findCallSites,
  MAX_ALIAS_DEPTH,
  Project,
  type CodeSymbol,
  type ModelBuilder,
  type SourceFile,
} from '../../api/index.ts'
import { findPropUsages, isConditionOnly } from '../react/props.ts'
import { findUsages } from './alias-usages.ts'
import { addControls, createControl } from './controls.ts'
import { getHandledEvent, isElement } from './elements.ts'

/** Whether the node is a property value in a directly returned object literal, such as `save` in `return { save }`. */
export function isReturnedProperty({ key, role, parent }: ExprNode): boolean {
  return !!key && role === 'return' && parent!.expr.kind === 'object' && !parent!.parent
}

/**
 * Finds the accesses of the member `name`. In each result, `site` is the access and `sources` are the
 * definitions of the receiver.
 */
export function findMemberAccesses(
  project: Project,
  name: string,
): { site: ExprNode; sources: ExprNode[] }[] {
  return project
    .findReferences(name)
    .flatMap((site) =>
      site.expr.kind === 'member' ? { site, sources: site.receiver!.findDefinitions() } : [],
    )
}

/**
 * Links each usage of the value of `site` to `callees`. A usage in an event attribute becomes a UI control
 * entry; any other usage becomes an edge.
 */
export function linkUsages(builder: ModelBuilder, site: ExprNode, callees: ExprNode | CodeSymbol): void {
  for (const usage of findUsages(site)
    .flatMap((directUsage) => followHookReturn(directUsage, 0))
    .flatMap(followProp)) {
    const event = getHandledEvent(usage)
    const handler = callees instanceof ExprNode ? (callees.findFunctions()[0] ?? callees.owner) : callees
    if (event) addControls(builder, [{ ...createControl(usage, event, handler), callees }])
    else builder.addEdge(usage.owner, callees)
  }
}

/**
 * If `usage` is a property that a hook returns, returns the usages of that property in the hook's callers. The
 * result includes `usage` if a caller uses the hook's entire result.
 */
function followHookReturn(usage: ExprNode, depth: number): ExprNode[] {
  const { key, owner } = usage
  if (!isReturnedProperty(usage) || !/^use[A-Z]/.test(owner.name) || depth > MAX_ALIAS_DEPTH) return [usage]
  const results = findCallSites(owner).flatMap((call) => findUsages(call))
  const callerUsages = results
    .flatMap(({ parentMemberAccess }) =>
      parentMemberAccess && parentMemberAccess.name === key ? findUsages(parentMemberAccess) : [],
    )
    .flatMap((callerUsage) => followHookReturn(callerUsage, depth + 1))
  return callerUsages.length > 0 && results.every(({ parentMemberAccess }) => parentMemberAccess)
    ? callerUsages
    : [usage, ...callerUsages]
}

/** Follows a function passed as a non-event prop to its usages in the child component. */
function followProp(usage: ExprNode): ExprNode[] {
  const isProp = isElement(usage.parent) && !!usage.key && !getHandledEvent(usage)
  const usages = isProp
    ? findPropUsages(new Project(usage.owner.file.program, 'js'), usage).filter(
        (propUsage) => !isConditionOnly(propUsage),
      )
    : []
  return usages.length > 0 ? usages : [usage]
}

export function findObjectLiterals(symbols: readonly CodeSymbol[]): ExprNode[] {
  return symbols.flatMap(({ roots }) => roots.flatMap((root) => root.findNodes('object')))
}

/** Whether the node is an object literal with a property in `names`. */
export function hasField({ expr }: ExprNode, ...names: string[]): boolean {
  return expr.kind === 'object' && expr.fields.some(({ name }) => names.includes(name))
}

/**
 * Returns `node`, followed by the top-level object property that `node` initializes, if any. The property is
 * included so that an edit to the property itself is detected.
 */
export function includeOwnerField(node: ExprNode): (ExprNode | CodeSymbol)[] {
  return node.owner.kind === 'field' && !node.parent ? [node, node.owner] : [node]
}

/** Returns a `[name, symbol]` pair for each export of the namespace `node`, as bound by `import * as all`. */
export function getNamespaceExports(project: Project, node: ExprNode): [string, CodeSymbol][] {
  return node.evaluateValues().flatMap((value) => {
    const file =
      value.kind === 'module' && value.module.kind === 'file' && project.program.getFile(value.module.file)
    if (!file) return []
    return collectExportNames(project, file).flatMap((name) =>
      project.resolveExport(file, name).map((symbol): [string, CodeSymbol] => [name, symbol]),
    )
  })
}

function collectExportNames(project: Project, entryFile: SourceFile): string[] {
  const files = new Set([entryFile])
  for (const file of files) {
    for (const { name, from } of file.facts.exports) {
      const reexportedFile = name === '*' && from ? project.resolveImport(from, file) : undefined
      if (reexportedFile) files.add(reexportedFile)
    }
  }
  return deduplicate(
    [...files].flatMap(({ facts }) => facts.exports.flatMap(({ name }) => (name === '*' ? [] : name))),
  )
}
