// Detects import and export changes that make an unchanged name resolve to a different target.
import { deduplicate } from '../../base/collections.ts'
import type { Export, Import } from '../../languages/facts.ts'
import { collectIdentifiers } from '../../languages/visitors.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { Resolution } from '../../semantic/model/values.ts'
import { resolveExport, resolveModule, resolveTopLevelName } from '../../semantic/resolution/imports.ts'
import type { SymbolChange } from './symbol-change.ts'

/** Maps a file's `path` before the change to its path after the change. */
type PathMapper = (path: string) => string

function computeSymmetricDifference<Item extends Import | Export>(
  before: readonly Item[],
  after: readonly Item[],
): Item[] {
  const getKey = ({ local, from, name }: Item): string => `${local}\0${from}\0${name}`
  const [beforeKeys, afterKeys] = [new Set(before.map(getKey)), new Set(after.map(getKey))]
  return [
    ...before.filter((item) => !afterKeys.has(getKey(item))),
    ...after.filter((item) => !beforeKeys.has(getKey(item))),
  ]
}

function getResolutionKeys(targets: readonly Resolution[], getNewPath: PathMapper): string[] {
  return targets.flatMap((target) => {
    if ('symbol' in target) return [getNewPath(target.symbol.file.path) + target.symbol.key]
    const value = 'value' in target ? target.value : undefined
    if (value?.kind === 'module')
      return [value.module.kind === 'file' ? getNewPath(value.module.file) : value.module.name]
    return value?.kind === 'external' ? [value.origin] : []
  })
}

function hasCommonResolution(
  before: readonly Resolution[],
  after: readonly Resolution[],
  getNewPath: PathMapper,
): boolean {
  const beforeKeys = getResolutionKeys(before, getNewPath)
  return getResolutionKeys(after, (path) => path).some((key) => beforeKeys.includes(key))
}

function getResolvedSymbols(targets: readonly Resolution[]): CodeSymbol[] {
  return targets.flatMap((target) => ('symbol' in target ? [target.symbol] : []))
}

/** Returns the changes caused by differing imports. `changedSymbols` are already reported as changed. */
export function compareImports(
  before: SourceFile,
  after: SourceFile,
  changedSymbols: ReadonlySet<CodeSymbol>,
  getNewPath: PathMapper,
): SymbolChange[] {
  const changedImports = computeSymmetricDifference(before.facts.imports, after.facts.imports)
  const baseChange = {
    status: 'modified',
    before: before.module,
    after: after.module,
    changedSymbols: [],
    deletedSymbols: [],
  } as const
  const findImportLines = (predicate: (importEntry: Import) => boolean): SymbolChange['lines'] => [
    before.facts.imports.find(predicate)?.line,
    after.facts.imports.find(predicate)?.line,
  ]
  const names = deduplicate(
    changedImports.flatMap(({ local }) =>
      local === '*' ? [...collectIdentifiers(after.facts)] : local || [],
    ),
  )
  const reboundChanges = names.flatMap((name): SymbolChange[] => {
    const owners = after
      .findOccurrences(name)
      .flatMap(({ expr, owner }) => (expr.kind === 'name' ? [owner] : []))
    const isReplaced = before.getImports(name).length > 0 && after.getImports(name).length > 0
    const dependents = deduplicate(owners).filter((owner) => isReplaced || !changedSymbols.has(owner))
    const [beforeTargets, afterTargets] = [
      resolveTopLevelName(before, name),
      resolveTopLevelName(after, name),
    ]
    const isReexported =
      isReplaced &&
      (after.semantics.hasImplicitExports || after.facts.exports.some(({ local }) => local === name))
    if (
      (dependents.length === 0 && !isReexported) ||
      hasCommonResolution(beforeTargets, afterTargets, getNewPath)
    )
      return []
    const isImported = before.getImports(name).length + after.getImports(name).length > 0
    if (
      !isImported &&
      getResolvedSymbols([...beforeTargets, ...afterTargets]).every(({ file }) => file.path === after.path)
    )
      return []
    return [
      {
        ...baseChange,
        label: `import ${name}`,
        dependents: dependents.length > 0 ? dependents : getResolvedSymbols(afterTargets),
        lines: findImportLines(({ local }) => local === (isImported ? name : '*')),
      },
    ]
  })
  const sideEffectImports = changedImports.filter(
    ({ local, from }) =>
      local === '' && !changedImports.some((candidate) => candidate.local === from.split('.')[0]),
  )
  return [
    ...reboundChanges,
    ...sideEffectImports.map(({ from }): SymbolChange => ({
      ...baseChange,
      label: `import ${from}`,
      global: true,
      lines: findImportLines((candidate) => candidate.from === from),
    })),
  ]
}

export function compareExports(
  before: SourceFile,
  after: SourceFile,
  changedSymbols: ReadonlySet<CodeSymbol>,
  getNewPath: PathMapper,
): SymbolChange[] {
  if (!after.semantics.hasExplicitExports) return []
  const names = computeSymmetricDifference(before.facts.exports, after.facts.exports).flatMap(
    ({ name, from }) => {
      if (name !== '*' || !from) return [name]
      return [before, after].flatMap((file) => {
        const module = resolveModule(file, from)
        return (
          (module?.kind === 'file' &&
            file.program.getFile(module.file)?.facts.exports.map((entry) => entry.name)) ||
          []
        )
      })
    },
  )
  return deduplicate(names).flatMap((name): SymbolChange[] => {
    const [beforeTargets, afterTargets] = [resolveExport(before, name), resolveExport(after, name)]
    const [deletedSymbols, dependents] = [getResolvedSymbols(beforeTargets), getResolvedSymbols(afterTargets)]
    if (
      hasCommonResolution(beforeTargets, afterTargets, getNewPath) ||
      [...deletedSymbols, ...dependents].every((symbol) => changedSymbols.has(symbol))
    )
      return []
    const status = beforeTargets.length === 0 ? 'added' : afterTargets.length === 0 ? 'deleted' : 'modified'
    const findExportLine = ({ program, path }: SourceFile): number | undefined =>
      program.snapshot
        .getText(path)!
        .split('\n')
        .findIndex((line) => /\bexports?\b/.test(line) && line.includes(name)) + 1 || undefined
    return [
      {
        status,
        label: `export ${name}`,
        before: before.module,
        after: after.module,
        changedSymbols: [],
        deletedSymbols,
        dependents: status === 'added' ? [] : dependents,
        lines: [findExportLine(before), findExportLine(after)],
      },
    ]
  })
}
