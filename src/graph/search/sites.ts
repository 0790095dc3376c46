// Finds the references to a symbol: selects candidate files by token, then resolves each reference.
import { memoize } from '../../base/memoize.ts'
import { evaluateExpression } from '../../semantic/evaluation/evaluate.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import { createLanguageFilter } from '../../semantic/model/program.ts'
import { DYNAMIC_IMPORT_KEY, type SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findImporters, isSpecifierOfFile } from '../importers.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import { findDeclarationReferences, isMember } from './declaration-sites.ts'
import { findMemberUses } from './member-uses.ts'

/** Finds the references that resolve to `symbol`, excluding matches by name alone. */
export const findReferences = memoize((symbol: CodeSymbol): readonly ExprNode[] => {
  if (isMember(symbol) && !symbol.isClass)
    return findMemberUses(symbol).flatMap(({ site, isGuessed }) => (isGuessed ? [] : site))
  return findDeclarationReferences(symbol)
}, [])

/** Finds the calls of the function or class `symbol`, including those through variables and fields that alias it. */
export const findCallSites = memoize((symbol: CodeSymbol): readonly ExprNode[] => {
  const target = symbol.hasModifier('constructor') ? symbol.parent! : symbol
  return [
    ...findReferences(target),
    ...(target.definingExpression ? [target.definingExpression] : []),
  ].flatMap((site) => {
    if (site.parentCall) return [site.parentCall]
    return site.role === 'value' && !site.parent ? findCallSites(site.owner) : []
  })
}, [])

/** Finds the references that use the module `file` as a value, under any name. */
export const findModuleReferences = memoize((file: SourceFile): readonly ExprNode[] => {
  const isModule = (site: ExprNode): boolean =>
    evaluateExpression(site).some(
      (value) => value.kind === 'module' && value.module.kind === 'file' && value.module.file === file.path,
    )
  const candidates = getReferenceSemantics(file).findModuleCandidates?.(file)
  if (candidates) return candidates.filter(isModule)
  return findImporters(file).flatMap((importer) => {
    const { imports, exports } = importer.facts
    const locals = imports.flatMap(({ name, local }) => (name === '*' && local ? local : []))
    const passedOn = exports.filter(
      ({ local, from }) => local === '*' && from && isSpecifierOfFile(importer, from, file),
    )
    const renamed = passedOn.flatMap(({ name }) =>
      name === '*'
        ? []
        : file.program
            .findCandidateFiles([name], createLanguageFilter(file.language))
            .flatMap((other) => other.findOccurrences(name)),
    )
    const direct = [
      ...locals.flatMap((local) => importer.findOccurrences(local)),
      ...importer.findOccurrences(DYNAMIC_IMPORT_KEY),
      ...renamed,
    ].filter(isModule)
    return passedOn.some(({ name }) => name === '*') ? [...direct, ...findModuleReferences(importer)] : direct
  })
}, [])
