// Finds the files that import a given file.
import { deduplicate } from '../base/collections.ts'
import { memoize } from '../base/memoize.ts'
import type { Language } from '../languages/facts.ts'
import { splitIdentifiers, toSpecifierKey } from '../languages/visitors.ts'
import { createLanguageFilter } from '../semantic/model/program.ts'
import { DYNAMIC_IMPORT_KEY, type SourceFile } from '../semantic/model/source-file.ts'
import { resolveModule } from '../semantic/resolution/imports.ts'
import { getReferenceSemantics } from './languages/index.ts'

export function isSpecifierOfFile(importer: SourceFile, specifier: string, file: SourceFile): boolean {
  const module = resolveModule(importer, specifier)
  return module?.kind === 'file' && module.file === file.path
}

export const findImporters = memoize((file: SourceFile): readonly SourceFile[] => {
  const { program } = file
  const semantics = getReferenceSemantics(file)
  const isImporterPath = createLanguageFilter(...semantics.importerLanguages)
  const specifierVariants = program.getResolver(file.language).getSpecifierPatterns(file.path)
  const candidateFiles = specifierVariants.flatMap(({ text, importerPrefix = '' }) =>
    program.findCandidateFiles(
      getSpecifierTokens(text, file.language),
      (path) => path.startsWith(importerPrefix) && isImporterPath(path),
    ),
  )
  const variantTokens = specifierVariants.map(({ text }) => splitIdentifiers(text))
  const mayResolveToFile = (specifier: string): boolean => {
    const specifierTokens = splitIdentifiers(specifier)
    return (
      specifierTokens.length === 0 ||
      variantTokens.some((tokens) => tokens.every((token) => specifierTokens.includes(token)))
    )
  }
  return deduplicate([...candidateFiles, ...(semantics.findWordlessImporters?.(file) ?? [])]).filter(
    (importer) =>
      collectSpecifiers(importer).some(
        (specifier) => mayResolveToFile(specifier) && isSpecifierOfFile(importer, specifier, file),
      ) || hasSubmoduleImport(importer, file),
  )
})

/** Returns the index tokens of `specifier`. A search for these tokens finds the files that may import `specifier`. */
export function getSpecifierTokens(specifier: string, language: Language): string[] {
  return getReferenceSemantics({ language }).hasSpecifierWordIndex
    ? splitIdentifiers(specifier).map(toSpecifierKey)
    : splitIdentifiers(specifier)
}

export function collectSpecifiers(file: SourceFile): string[] {
  const { imports, exports } = file.facts
  const importExpressions = getReferenceSemantics(file).hasImportExpressions
    ? file.findOccurrences(DYNAMIC_IMPORT_KEY)
    : []
  return [...imports, ...exports, ...importExpressions.map(({ expr }) => expr)].flatMap(
    (declaration) => ('from' in declaration && declaration.from) || [],
  )
}

/** Whether `importer` imports `file` as a package member: `from package import module`, or `import package.Class`. */
function hasSubmoduleImport(importer: SourceFile, file: SourceFile): boolean {
  const submoduleName = getReferenceSemantics(file).getSubmoduleName?.(file.path)
  if (submoduleName === undefined) return false
  return importer.facts.imports.some((importDeclaration) => {
    const parentModule =
      importDeclaration.name === submoduleName ? resolveModule(importer, importDeclaration.from) : undefined
    const submodule =
      parentModule &&
      parentModule.kind !== 'external' &&
      importer.program.getResolver(file.language).resolveChild(parentModule, submoduleName, importer.path)
    return !!submodule && submodule.kind === 'file' && submodule.file === file.path
  })
}
