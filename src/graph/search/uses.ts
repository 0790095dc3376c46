// Finds all uses of a symbol, by combining the searches that apply to its kind.
import { isolateFailure } from '../../base/failures.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findDependencyKeyReferences } from '../package-users.ts'
import type { SyntheticEdgeProvider } from '../synthetic-edges.ts'
import { isMember } from './declaration-sites.ts'
import { narrowDispatchedUses } from './dispatchers.ts'
import { findDynamicUses } from './dynamic-uses.ts'
import { followForwardedUses, followWholeObjectUses } from './handovers.ts'
import { findAttributeLookupUses } from './listed-names.ts'
import { findMemberUses, type SymbolUse } from './member-uses.ts'
import { findCallSites, findModuleReferences, findReferences } from './sites.ts'
import { findFileReferences, findKeyReferences, isTemplateFragment } from './spelled.ts'

const asUses = (sites: readonly ExprNode[]): SymbolUse[] => sites.map((site) => ({ site }))

/**
 * Finds the uses of `symbol`. With `self`, returns only the uses of a member that can occur on an instance of
 * that subclass.
 */
export function findUses(
  symbol: CodeSymbol,
  self: CodeSymbol | undefined,
  links: SyntheticEdgeProvider,
): SymbolUse[] {
  const isolateSearch = (search: () => SymbolUse[]): SymbolUse[] =>
    isolateFailure(symbol.file.path, [], search)
  const uses = [
    ...isolateSearch(() =>
      isMember(symbol) && !symbol.isClass
        ? expandUses(findMemberUses(symbol, self, links.isRouteHandler(symbol)), (use) =>
            narrowDispatchedUses(use, symbol, links),
          )
        : asUses(findReferences(symbol)),
    ),
    ...(symbol.definingExpression && !isPropertyOfVariable(symbol)
      ? [{ site: symbol.definingExpression, receiverClass: self } satisfies SymbolUse]
      : []),
    ...isolateSearch(() =>
      symbol.parent?.isClass ? [...findDynamicUses(symbol), ...findAttributeLookupUses(symbol)] : [],
    ),
    ...isolateSearch(() => asUses([...spelledSites(symbol), ...keywordWriters(symbol)])),
  ]
  return [
    ...expandUses(uses, (use) => followForwardedUses(use, symbol, links)),
    ...isolateSearch(() => asUses(findDependencyKeyReferences(symbol))),
  ]
}

/** Replaces each of `uses` by the result of `expand`. A use for which `expand` fails is kept. */
function expandUses(uses: readonly SymbolUse[], expand: (use: SymbolUse) => SymbolUse[]): SymbolUse[] {
  return uses.flatMap((use) => isolateFailure(use.site.owner.file.path, [use], () => expand(use)))
}

/** Finds the uses of `symbol`, an object, module, data file or enum, that do not select one member. */
export function findWholeObjectUses(symbol: CodeSymbol, links: SyntheticEdgeProvider): SymbolUse[] {
  return expandUses(asUses([...sitesOfWhole(symbol), ...spelledSites(symbol)]), followWholeObjectUses).filter(
    ({ site }) => !links.isRegistrationSite(site) && site.owner !== symbol,
  )
}

function sitesOfWhole(symbol: CodeSymbol): readonly ExprNode[] {
  if (!symbol.parent && symbol.file.isCode)
    return findModuleReferences(symbol.file).filter((site) => !site.parentMemberAccess && !isLoadOnly(site))
  if (!symbol.isClass) return findReferences(symbol)
  return findReferences(symbol)
    .filter(({ role }) => role !== 'type' && role !== 'super')
    .filter((site) => !onlyMakes(site) && (site.owner.parent !== symbol || site.owner.kind === 'function'))
}

/** The readers of `Settings()` each name their member, while `Color(code)` looks through them all. */
function onlyMakes({ parentCall }: ExprNode): boolean {
  return !!parentCall && parentCall.args.length === 0 && parentCall.namedArgs.size === 0
}

function spelledSites(symbol: CodeSymbol): ExprNode[] {
  if (isTemplateFragment(symbol)) return findFileReferences(symbol.file, symbol.name)
  if (symbol.parent) return findKeyReferences(symbol)
  return symbol.file.isCode ? [] : findFileReferences(symbol.file)
}

/** `Order(total=1)` writes `total`. */
function keywordWriters(member: CodeSymbol): ExprNode[] {
  const { kind, parent, name } = member
  return (kind === 'field' || member.hasModifier('setter')) && parent!.kind === 'class'
    ? findCallSites(parent!).filter((call) => call.getArgument(name))
    : []
}

/** Such a property is used by its own name, not wherever the variable is. */
function isPropertyOfVariable({ name, definingExpression }: CodeSymbol): boolean {
  return (
    !!name &&
    definingExpression?.role === 'value' &&
    definingExpression.parent?.expr.kind === 'object' &&
    !definingExpression.parent.parent
  )
}

/** A bare `import('./x')` gives its default export, which is found by name. */
function isLoadOnly(site: ExprNode): boolean {
  return site.expr.kind === 'import' && (site.role === 'expression' || site.role === 'return') && !site.parent
}
