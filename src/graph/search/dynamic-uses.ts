// Finds the calls that select a method by a computed name: `this[action]()`, `getattr(self, 'on_' + event)`.
import { deduplicate } from '../../base/collections.ts'
import { memoize } from '../../base/memoize.ts'
import { evaluateExpression } from '../../semantic/evaluation/evaluate.ts'
import { createCycleGuard } from '../../semantic/model/cycle-guard.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import { COMPUTED_ACCESS_KEY, type SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { getLinearization, isSubclass } from '../../semantic/resolution/classes.ts'
import { findImporters } from '../importers.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import { findReferencesToLocal, getBoundLocal } from '../local-aliases.ts'
import type { SymbolUse } from './member-uses.ts'
import { findReferences } from './sites.ts'

const guardAliasCycle = createCycleGuard()

export function findDynamicUses(method: CodeSymbol): SymbolUse[] {
  const owner = method.parent!
  if (method.kind !== 'function' || owner.kind !== 'class' || method.hasModifier('constructor')) return []
  if (getReferenceSemantics(method.file).reflectionMethods)
    return reflectiveCalls(method).map((site) => ({ site, isGuessed: true }))
  return computedCalls(owner)
    .filter(
      (site) => site.expr.kind === 'subscript' && maySpell(site.createChild(site.expr.key!), method.name),
    )
    .map((site) => ({
      site,
      isGuessed: true,
      receiverClass: site.expr.kind === 'subscript' && site.expr.operand.kind === 'this' ? owner : undefined,
    }))
}

/** Where an instance of the class is asked for a member by a computed name, and the result is called. */
const computedCalls = memoize((symbol: CodeSymbol): ExprNode[] => {
  const { file } = symbol
  const users: readonly SourceFile[] = getReferenceSemantics(file).hasExplicitExports
    ? findImporters(file)
    : findReferences(symbol).map(({ owner }) => owner.file)
  return deduplicate([...getLinearization(symbol).map((base) => base.file), ...users])
    .flatMap((other) => other.findOccurrences(COMPUTED_ACCESS_KEY))
    .filter(
      (site) =>
        isCalled(site) &&
        site.expr.kind === 'subscript' &&
        evaluateExpression(site.createChild(site.expr.operand)).some((value) => {
          const declared =
            value.kind === 'instance' ? value.classSymbol : value.kind === 'symbol' ? value.symbol : undefined
          return !!declared?.isClass && (isSubclass(symbol, declared) || isSubclass(declared, symbol))
        }),
    )
})

function isCalled(site: ExprNode): boolean {
  return guardAliasCycle(site, false, () => {
    if (site.parentCall || /^(call|apply|bind)$/.test(site.parentMemberAccess?.name ?? '')) return true
    const local = getBoundLocal(site.parent?.expr.kind === 'union' ? site.parent : site)
    return !!local && findReferencesToLocal(local).some(isCalled)
  })
}

function maySpell(key: ExprNode, name: string): boolean {
  const texts = key.evaluateStrings()
  const isOpen = texts.length === 0 || key.evaluateValues().some((value) => value.kind !== 'literal')
  return isOpen || texts.some((text) => matchesPlaceholderPattern(text, name))
}

/** Whether `text` matches `pattern`, in which each `{part}` matches any substring. */
export function matchesPlaceholderPattern(pattern: string, text: string): boolean {
  const parts = pattern.split(/\{[^}]*\}/)
  if (parts.length === 1) return pattern === text
  return (
    text.startsWith(parts[0]!) && text.endsWith(parts.at(-1)!) && parts.every((part) => text.includes(part))
  )
}

/** Java's reflection, with the method's name as a string, or with any name on the method's own class. */
function reflectiveCalls(method: CodeSymbol): ExprNode[] {
  const { program } = method.file
  const { reflectionMethods = [], classReflectionMethods = [] } = getReferenceSemantics(method.file)
  const files = reflectionMethods.flatMap((word) => program.findCandidateFiles([word, method.name]))
  return deduplicate(files).flatMap((file) => [
    ...file
      .findStringLiterals(method.name)
      .filter((site) => reflectionMethods.includes(site.parent?.name ?? '')),
    ...(file === method.file
      ? classReflectionMethods.flatMap((methodName) => file.findOccurrences(methodName))
      : []
    ).filter((site) => {
      const name = site.parentCall?.getArgument(0)
      return (
        !!name && /^(getClass|this)?$|^\p{Lu}/u.test(site.receiver?.name ?? '') && maySpell(name, method.name)
      )
    }),
  ])
}
