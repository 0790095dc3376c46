// Resolves imported names to their declarations, through any number of re-exports.
import { memoizeByName } from '../../base/memoize.ts'
import type { Import } from '../../languages/facts.ts'
import type { ResolvedModule } from '../../project/modules/resolver.ts'
import type { SourceFile } from '../model/source-file.ts'
import { createExternalValue, type ModuleValue, type Resolution } from '../model/values.ts'

export const resolveModule = memoizeByName<SourceFile, ResolvedModule | undefined>((file, specifier) =>
  file.program.getResolver(file.language).resolveSpecifier(specifier, file.path),
)

/** Resolves `name` in the top-level scope of `file`: a declaration, a named import or a wildcard import. */
export const resolveTopLevelName = memoizeByName<SourceFile, readonly Resolution[]>((file, name) => {
  const declaredTargets = file.module.getChildrenByName(name).map((symbol): Resolution => ({ symbol }))
  const explicitTargets = [
    ...declaredTargets,
    ...file.getImports(name).flatMap((importEntry) => resolveImport(file, importEntry)),
  ]
  if (explicitTargets.length > 0) return explicitTargets
  const modules = file.getImports('*').flatMap(({ from }) => resolveModule(file, from) ?? [])
  const firstPartyTargets = modules.flatMap((module) =>
    module.kind === 'external' ? [] : resolveModuleMember(file, module, name),
  )
  if (firstPartyTargets.length > 0) return firstPartyTargets
  return modules.flatMap((module) =>
    module.kind === 'external' ? resolveModuleMember(file, module, name) : [],
  )
}, [])

export function resolveImport(
  file: SourceFile,
  { from, name }: Pick<Import, 'from' | 'name'>,
): readonly Resolution[] {
  const module = resolveModule(file, from)
  if (!module) return [{ value: { kind: 'unknown' } }]
  if (name === '*') return resolveModuleObject(file, module)
  const targets = resolveModuleMember(file, module, name)
  if (targets.length > 0) return targets
  if (name === 'default') return resolveModuleObject(file, module)
  // Treat an unresolved name in a namespace as third-party, since a Java package can contain both first-party and
  // third-party classes.
  return [
    { value: module.kind === 'namespace' ? createExternalValue(`${from}.${name}`) : { kind: 'unknown' } },
  ]
}

/** Resolves `module` as a value, like the result of `require`. */
function resolveModuleObject(importer: SourceFile, module: ResolvedModule): readonly Resolution[] {
  if (module.kind === 'external') return [{ value: createExternalValue(module.name) }]
  const file = module.kind === 'file' ? importer.program.getFile(module.file) : undefined
  if (file && !file.isCode) return [{ symbol: file.module }]
  const exportAssignmentTargets = file ? resolveExport(file, '=') : []
  const hasOtherExports =
    file?.semantics.hasDefaultExports && file.facts.exports.some(({ name }) => name !== '=')
  const value: ModuleValue = { kind: 'module', module, importer }
  return exportAssignmentTargets.length > 0 && !hasOtherExports
    ? exportAssignmentTargets
    : [...exportAssignmentTargets, { value }]
}

export function resolveModuleMember(
  importer: SourceFile,
  module: ResolvedModule,
  name: string,
): readonly Resolution[] {
  if (module.kind === 'external')
    return [{ value: createExternalValue(name === 'default' ? module.name : `${module.name}.${name}`) }]
  const file = module.kind === 'file' ? importer.program.getFile(module.file) : undefined
  const targets = file ? resolveExport(file, name) : []
  const isFirstParty = targets.some((target) => !('value' in target) || target.value.kind === 'module')
  if (isFirstParty) return targets
  const child = importer.program.getResolver(importer.language).resolveChild(module, name, importer.path)
  if (!child) return targets
  const childFile =
    importer.semantics.hasClassModules && child.kind === 'file'
      ? importer.program.getFile(child.file)
      : undefined
  return childFile ? resolveExport(childFile, name) : resolveModuleObject(importer, child)
}

/** Resolves the export `name` of `file`. */
export const resolveExport = memoizeByName<SourceFile, readonly Resolution[]>((file, name) => {
  const { evaluator, libraries } = file.program.services
  if (file.semantics.hasImplicitExports) return name === '=' ? [] : resolveTopLevelName(file, name)
  if (!file.isCode)
    return name === 'default'
      ? [{ symbol: file.module }]
      : evaluator.resolveTargetMembers([{ symbol: file.module }], name, libraries)
  const { exports } = file.facts
  const matchingExports = exports.filter((entry) => entry.name === name)
  if (matchingExports.length > 0) {
    return matchingExports.flatMap(({ local, from }) => {
      if (from !== undefined) return resolveImport(file, { from, name: local })
      return local === '' ? [{ symbol: file.module }] : resolveTopLevelName(file, local)
    })
  }
  if (name === '=' || name === 'default') return []
  const reexportedModules = exports.flatMap(
    ({ name: exportName, from }) => (exportName === '*' && from && resolveModule(file, from)) || [],
  )
  const firstPartyTargets = reexportedModules.flatMap((module) =>
    module.kind === 'external' ? [] : resolveModuleMember(file, module, name),
  )
  if (firstPartyTargets.length > 0) return firstPartyTargets
  const exportAssignmentMembers = evaluator.resolveTargetMembers(resolveExport(file, '='), name, libraries)
  if (exportAssignmentMembers.length > 0) return exportAssignmentMembers
  return reexportedModules.flatMap((module) =>
    module.kind === 'external' ? resolveModuleMember(file, module, name) : [],
  )
}, [])
