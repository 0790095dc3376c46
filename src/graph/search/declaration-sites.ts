// Finds references by name, and resolves those to declarations that need no receiver type.
import { deduplicate } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import { memoize } from '../../base/memoize.ts'
import { splitIdentifiers } from '../../languages/visitors.ts'
import { evaluateExpression } from '../../semantic/evaluation/evaluate.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import { createLanguageFilter, type Program } from '../../semantic/model/program.ts'
import { DYNAMIC_IMPORT_KEY, type SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findDeclarations } from '../../semantic/resolution/symbol-targets.ts'
import { findImporters, isSpecifierOfFile } from '../importers.ts'
import { getReferenceSemantics } from '../languages/index.ts'

export function isMember(symbol: CodeSymbol): boolean {
  return (
    !!symbol.name &&
    !!symbol.parent &&
    (symbol.parent.isClass || symbol.kind === 'key' || !!symbol.definingExpression)
  )
}

const sitesByName = memoize<Program, Map<string, readonly ExprNode[]>>(() => new Map())

/** Finds every reference named `name` in templates and in the language that can refer to the given file. */
export function findReferencesByName({ program, language }: SourceFile, name: string): readonly ExprNode[] {
  const [known, key] = [sitesByName(program), `${language} ${name}`]
  if (!known.has(key)) {
    const files = program.findCandidateFiles(
      splitIdentifiers(name),
      createLanguageFilter(getReferenceSemantics({ language }).referrerLanguage, 'template'),
    )
    known.set(
      key,
      files.flatMap((file) => file.findOccurrences(name)),
    )
  }
  return known.get(key)!
}

/** Finds the references to `symbol`, which must not be a method or field: those depend on the receiver's type. */
export const findDeclarationReferences = memoize(
  (symbol: CodeSymbol): readonly ExprNode[] => sitesAmong(symbol, (file, name) => file.findOccurrences(name)),
  [],
)

/** Finds the references to `symbol` in the base lists of classes, without resolving its other references. */
export function findBaseTypeReferences(symbol: CodeSymbol): ExprNode[] {
  return sitesAmong(symbol, (file, name) => file.findBaseTypeOccurrences(name))
}

type Search = (file: SourceFile, name: string) => readonly ExprNode[]

function sitesAmong(symbol: CodeSymbol, search: Search): ExprNode[] {
  if (!symbol.name && symbol.parent) return []
  const isVisible = !symbol.parent || symbol.parent.isContainer || isMember(symbol)
  const candidates = isVisible ? namedAnywhere(symbol, search) : search(symbol.file, symbol.name)
  return candidates.filter((site) =>
    isolateFailure(
      site.owner.file.path,
      false,
      () => findDeclarations(site).includes(symbol) && !isModuleBase(site),
    ),
  )
}

/** In `pages.home`, `pages` is the module and not its default export. */
function isModuleBase(site: ExprNode): boolean {
  return (
    !!site.parentMemberAccess &&
    site.expr.kind !== 'import' &&
    evaluateExpression(site).some((value) => value.kind === 'module')
  )
}

/** Every place with one of the names that imports and exports give it. */
function namedAnywhere(symbol: CodeSymbol, search: Search): ExprNode[] {
  const { file } = symbol
  const sites: ExprNode[] = []
  const seen = new Set<string>()
  const isNew = (...key: string[]): boolean => !seen.has(key.join('\0')) && !!seen.add(key.join('\0'))

  const underLocalName = (holder: SourceFile, local: string): void => {
    if (!isNew('local', holder.path, local)) return
    sites.push(...search(holder, local))
    if (!getReferenceSemantics(holder).hasExplicitExports) return underPublicName(holder, local)
    for (const entry of holder.facts.exports)
      if (entry.local === local && !entry.from) underPublicName(holder, entry.name)
  }
  const inImporter = (importer: SourceFile, name: string, isFrom: (specifier: string) => boolean): void => {
    const names = name === 'default' ? [name, '*'] : [name]
    for (const imported of importer.facts.imports) {
      if (names.includes(imported.name) && imported.local && isFrom(imported.from))
        underLocalName(importer, imported.local)
    }
    for (const entry of importer.facts.exports) {
      if (entry.from && entry.name !== '*' && names.includes(entry.local) && isFrom(entry.from))
        underPublicName(importer, entry.name)
    }
  }
  const underPublicName = (exporter: SourceFile, name: string): void => {
    if (name === 'default' || name === '=') {
      if (!isNew('default', exporter.path)) return
      for (const importer of findImporters(exporter)) {
        inImporter(importer, 'default', (specifier) => isSpecifierOfFile(importer, specifier, exporter))
        sites.push(...search(importer, DYNAMIC_IMPORT_KEY), ...search(importer, 'default'))
      }
    } else if (isNew('public', name)) {
      const accept = createLanguageFilter(getReferenceSemantics(file).referrerLanguage)
      for (const other of file.program.findCandidateFiles(splitIdentifiers(name), accept)) {
        sites.push(...search(other, name))
        inImporter(other, name, () => true)
      }
    }
  }

  if (!file.isCode) underPublicName(file, 'default')
  else if (symbol.parent && !symbol.isTopLevel) underPublicName(file, symbol.name)
  else underLocalName(file, symbol.parent ? symbol.name : '')
  return deduplicate([...search(file, symbol.name), ...sites])
}
