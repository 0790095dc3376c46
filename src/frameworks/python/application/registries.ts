// Plugin for classes that are looked up at run time. Supports registries (`KINDS['quiz'] = Quiz`),
// `__subclasses__()` and dynamically imported modules.
import { posix } from 'node:path'
import {
  deduplicate,
  findImporters,
  isSubclass,
  matchesPlaceholderPattern,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { getModuleName, type EdgeBuilder } from './expressions.ts'

export const registriesPlugin: FrameworkPlugin = {
  name: 'Python registries',
  language: 'python',
  collectSymbolEdges(member, builder, project) {
    if (member.isTopLevel) linkDynamicImports(builder, project, member)
    if (!member.hasModifier('constructor')) return
    for (const { receiver, owner } of project.findReferences('__subclasses__')) {
      if (receiver?.findClasses().some((baseClass) => isSubclass(member.parent!, baseClass)))
        builder.addEdge(owner, member)
    }
  },
  getInjectedValues(registry, project) {
    const initializerKind = registry.kind === 'variable' ? registry.untrackedFacts.value?.kind : undefined
    if (initializerKind !== 'object' && initializerKind !== 'list') return []
    return project.findReferences(registry.name).flatMap((reference) => {
      const addedValue = getAddedValue(reference)
      if (!addedValue || !reference.findDeclarations().includes(registry)) return []
      return addedValue.expandBindings().flatMap((expansion) => expansion.findClasses())
    })
  },
}

const DYNAMIC_IMPORT_FUNCTIONS = ['import_module', '__import__']

/**
 * Links accesses on dynamically imported modules to `symbol`. For example,
 * `import_module(f'shop.kinds.{name}').Kind` may refer to `Kind` in any module of `shop.kinds`.
 */
function linkDynamicImports(builder: EdgeBuilder, project: Project, symbol: CodeSymbol): void {
  if (!symbol.name || (symbol.kind !== 'function' && symbol.kind !== 'variable' && !symbol.isClass)) return
  const files = deduplicate(
    DYNAMIC_IMPORT_FUNCTIONS.flatMap((functionName) => project.findCandidateFiles(functionName, symbol.name)),
  )
  for (const reference of project.findReferences(symbol.name, files)) {
    const importCalls =
      reference.receiver?.findDefinitions().filter(({ name }) => DYNAMIC_IMPORT_FUNCTIONS.includes(name)) ??
      []
    if (importCalls.some((importCall) => mayImportFile(importCall, symbol.file)))
      builder.addEdge(reference.owner, symbol, { isGuessed: true })
  }
}

/**
 * Whether `importCall` may import `file`. A fully dynamic module name matches `file` unless non-test code
 * imports `file` statically.
 */
function mayImportFile(importCall: ExprNode, file: SourceFile): boolean {
  const packageArgument =
    importCall.name === 'import_module' ? importCall.getArgument(1, 'package') : undefined
  const packageName =
    packageArgument &&
    (packageArgument.evaluateString() ?? posix.dirname(importCall.owner.file.path).replaceAll('/', '.'))
  const moduleNames = [
    getModuleName(file),
    file.path.replace(/(?:\/__init__)?\.py$/, '').replaceAll('/', '.'),
  ]
  const importNames = importCall.getArgument(0, 'name')?.evaluateStrings() ?? []
  return (importNames.length > 0 ? importNames : ['{name}']).some((text) => {
    const absoluteName =
      packageName && /^[.{]/.test(text) ? `${packageName}.${text.replace(/^\./, '')}` : text
    if (/^\.?\{[^}]*\}$/.test(absoluteName))
      return findImporters(file).every(({ path }) => file.program.snapshot.isTest(path))
    return moduleNames.some(
      (name) =>
        matchesPlaceholderPattern(absoluteName, name) ||
        matchesPlaceholderPattern(`{root}.${absoluteName}`, name),
    )
  })
}

function getAddedValue({ parent, parentMemberAccess }: ExprNode): ExprNode | undefined {
  return (
    parent?.assignedValue ??
    (parentMemberAccess?.name === 'append' ? parentMemberAccess.parentCall?.getArgument(0) : undefined)
  )
}
