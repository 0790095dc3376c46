// Finds the references that trigger a lifecycle hook or use a symbol alias, on demand during traversal.
import { splitIdentifiers } from '../../languages/visitors.ts'
import { evaluateExpression, resolveReference } from '../../semantic/evaluation/evaluate.ts'
import { unwrapValue } from '../../semantic/evaluation/types.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import { createLanguageFilter } from '../../semantic/model/program.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import type { AbstractValue } from '../../semantic/model/values.ts'
import { isSubclass } from '../../semantic/resolution/classes.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import { MAX_FOLLOWED_CALL_DEPTH } from '../limits.ts'
import type { SymbolAlias } from '../synthetic-edges.ts'
import { resolveAccess } from './accesses.ts'
import { findReferencesByName } from './declaration-sites.ts'
import { compareReceiverName } from './guesses.ts'
import type { SymbolUse } from './member-uses.ts'
import { findReferences } from './sites.ts'

export function findLifecycleHookUses(model: CodeSymbol, methods: readonly string[]): SymbolUse[] {
  const isModel = (value: AbstractValue): boolean => {
    const symbol =
      value.kind === 'instance' ? value.classSymbol : value.kind === 'symbol' ? value.symbol : undefined
    return symbol === model || (!!symbol?.isClass && model.isClass && isSubclass(symbol, model))
  }
  const direct = methods
    .flatMap((method) => findReferencesByName(model.file, method))
    .flatMap((site): SymbolUse[] => {
      if (!site.parentCall) return []
      const receivers = resolveAccess(site).receivers
      const args = site.parentCall.args.flatMap(evaluateExpression).flatMap(unwrapValue)
      const isLibrary = !resolveReference(site).some(
        (target) => 'symbol' in target && !target.symbol.hasModifier('abstract'),
      )
      if (receivers.some(isModel) || (isLibrary && args.some(isModel))) return [{ site }]
      const inBase = receivers.some(
        (value) => value.kind === 'instance' && value.receiverKeyword && isSubclass(model, value.classSymbol),
      )
      if (inBase) return [{ site, receiverClass: model }]
      const isUnknown =
        isLibrary &&
        !receivers.some((value) => value.kind === 'instance') &&
        !args.some((value) => value.kind === 'instance')
      const isAlike = [site.receiver, ...site.parentCall.args].some(
        (code) => code && compareReceiverName(code.name, model),
      )
      return isUnknown && isAlike ? [{ site, isGuessed: true }] : []
    })
  return [...direct, ...handoversOf(model, methods)]
}

/** In `createOne(Order, input)`, a function that is written for any model calls the method on this one. */
function handoversOf(model: CodeSymbol, methods: readonly string[]): SymbolUse[] {
  if (!getReferenceSemantics(model.file).hasModelClassArguments || !model.isClass) return []
  return findReferences(model).flatMap((site) => {
    const call = !site.parentCall && site.parent?.expr.kind === 'call' ? site.parent : undefined
    return call && leadsToMethod(call, methods, 0) ? { site: call.callee } : []
  })
}

function leadsToMethod(call: ExprNode, methods: readonly string[], depth: number): boolean {
  const called = call.callee.findDeclarations().filter(({ kind }) => kind === 'function')
  if (called.length === 0) return depth > 0 && methods.includes(call.name)
  return (
    depth < MAX_FOLLOWED_CALL_DEPTH &&
    called.some((symbol) => symbol.findCalls().some((inner) => leadsToMethod(inner, methods, depth + 1)))
  )
}

export function findAliasReferences(symbol: CodeSymbol, known: SymbolAlias): ExprNode[] {
  const { name, text, precedingNames } = known
  const files = symbol.file.program.findCandidateFiles(
    splitIdentifiers(name ?? text ?? ''),
    createLanguageFilter(...(known.languages ?? [symbol.file.language])),
  )
  const follows = (code: ExprNode | undefined): boolean =>
    !precedingNames || precedingNames.includes(code?.name ?? '')
  if (name === undefined) {
    const enclosingCall = (site: ExprNode | undefined): ExprNode | undefined =>
      !site || site.expr.kind === 'call' ? site : enclosingCall(site.parent)
    return files
      .flatMap((file) => file.findStringLiterals(text ?? ''))
      .filter((site) => follows(enclosingCall(site)))
  }
  return files
    .flatMap((file) => file.findOccurrences(name))
    .filter((site) => follows(site.receiver) && resolveReference(site).every((target) => 'value' in target))
}
