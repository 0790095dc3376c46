// Finds the code that uses a third-party package, starting from the package's declaration in a manifest.
import { getBaseName } from '../base/paths.ts'
import type { Language } from '../languages/facts.ts'
import { matchesOrigin, type ExprNode } from '../semantic/model/expr-node.ts'
import { createLanguageFilter, type Program } from '../semantic/model/program.ts'
import { DYNAMIC_IMPORT_KEY, type SourceFile } from '../semantic/model/source-file.ts'
import type { CodeSymbol } from '../semantic/model/symbol.ts'
import { collectSpecifiers, getSpecifierTokens } from './importers.ts'
import { findDependencyModules } from './languages/index.ts'

function isSpecifierOfModule(specifier: string, moduleName: string): boolean {
  return matchesOrigin(specifier.replace(/^node:/, ''), moduleName)
}

/** Yields the files that import `moduleName`. It is lazy, so that a caller can stop at the first importer. */
export function* findPackageImporters(
  program: Program,
  language: Language,
  moduleName: string,
): Generator<SourceFile> {
  for (const path of program.findCandidatePaths(
    getSpecifierTokens(moduleName, language),
    createLanguageFilter(language),
  )) {
    const file = program.getFile(path)
    const importedNames = file?.facts.imports.map(({ from, name }) => `${from}.${name}`) ?? []
    if (
      file &&
      [...collectSpecifiers(file), ...importedNames].some((specifier) =>
        isSpecifierOfModule(specifier, moduleName),
      )
    )
      yield file
  }
}

/** Finds the references to the dependency that `manifestKey` declares. Returns an empty array for other symbols. */
export function findDependencyKeyReferences(manifestKey: CodeSymbol): ExprNode[] {
  if (manifestKey.kind !== 'key') return []
  const manifestName = getBaseName(manifestKey.file.path)
  const isDependencyKey =
    /dependencies$|^packages$/i.test(manifestKey.parent!.name) ||
    /requirements/.test(manifestKey.file.path) ||
    /\.gradle/.test(manifestName)
  return isDependencyKey ? findDependencyReferences(manifestKey.file, manifestKey.name) : []
}

export function findDependencyReferences(manifest: SourceFile, dependency: string): ExprNode[] {
  const modules = findDependencyModules(getBaseName(manifest.path), dependency)
  const directoryPrefix = manifest.path.replace(/(requirements\/)?[^/]*$/, '')
  return modules.flatMap(({ language, moduleName }) =>
    [...findPackageImporters(manifest.program, language, moduleName)]
      .filter(({ path }) => path.startsWith(directoryPrefix))
      .flatMap((file) => [
        ...file.facts.imports.flatMap(({ from, local }) =>
          isSpecifierOfModule(from, moduleName) ? file.findOccurrences(local) : [],
        ),
        ...file
          .findOccurrences(DYNAMIC_IMPORT_KEY)
          .filter(({ expr }) => expr.kind === 'import' && isSpecifierOfModule(expr.from, moduleName)),
      ])
      .filter(({ expr }) => expr.kind !== 'member'),
  )
}
