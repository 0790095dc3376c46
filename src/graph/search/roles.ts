// Classifies symbols and references by the roles that determine what they affect.
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { getExternalBases } from '../../semantic/resolution/classes.ts'
import { getReferenceSemantics } from '../languages/index.ts'
import { matchesGlobalRule, matchesRule } from '../reference-rules.ts'
import type { SymbolAspect } from './referrers.ts'

/**
 * Whether the decorator reference `site` runs during validation, unlike the arguments of `@Value('${key}')` or
 * `@Inject(TOKEN)`, which supply the field's value.
 */
export function isValidationRule(site: ExprNode): boolean {
  return (
    site.root.callee.expr === site.expr ||
    matchesGlobalRule(site.owner.file, 'isValidationDecorator', site.root.name)
  )
}

export function isExported(symbol: CodeSymbol): boolean {
  const { semantics, facts } = symbol.file
  if (symbol.kind === 'type') return false
  if (semantics.hasImplicitExports) return true
  return (
    !!getReferenceSemantics(symbol.file).hasExplicitExports &&
    facts.exports.some(({ local }) => local === symbol.name)
  )
}

/**
 * Returns the payload roles of `member`. Serializers read fields and bean getters; binders write fields and bean
 * setters.
 */
export function getPayloadAspects(member: CodeSymbol): SymbolAspect[] {
  if (member.hasModifier('static')) return []
  if (isOmittedFromResponses(member)) return member.kind === 'field' ? ['accepted'] : []
  if (member.kind === 'field') return isReadOnlyProperty(member) ? ['returned'] : ['accepted', 'returned']
  const count = member.untrackedFacts.params?.length ?? 0
  if (!getReferenceSemantics(member.file).hasBeanAccessors || member.kind !== 'function') return []
  if (/^(get|is)\p{Lu}/u.test(member.name) && count === 0) return ['returned']
  return /^set\p{Lu}/u.test(member.name) && count === 1 ? ['accepted'] : []
}

export function isOmittedFromResponses(member: CodeSymbol): boolean {
  return matchesRule(member.file, 'isOmittedFromResponses', member)
}

/** Whether `field` is a property without a setter, such as `total = property(get_total)`. */
export function isReadOnlyProperty(field: CodeSymbol): boolean {
  return getReferenceSemantics(field.file).isReadOnlyProperty?.(field) ?? false
}

export function isConfigurationMember(member: CodeSymbol): boolean {
  return member.isClass || (member.kind === 'field' && member.value?.expr.kind !== 'call')
}

/**
 * Whether the method formats, compares or hashes its object. These read every field, so they would link each
 * field to every user of the class.
 */
export function isRepresentationMethod({ name }: CodeSymbol): boolean {
  return /^(__(repr|str|unicode|eq|hash)__|toString|equals|hashCode)$/.test(name)
}

/**
 * Whether `member` belongs to an enum or to a class that has only constants. Code can iterate over all members
 * of such a class.
 */
export function isEnumerableConstant(member: CodeSymbol): boolean {
  const owner = member.parent!
  if (member.kind !== 'field' || owner.kind !== 'class') return false
  const { isEnumConstant } = getReferenceSemantics(member.file)
  if (isEnumConstant) return isEnumConstant(member)
  if (
    getExternalBases(owner).some(
      ({ origin }) =>
        /(Enum|Flag)\(\)$/.test(origin) || matchesGlobalRule(member.file, 'isEnumBaseClass', origin),
    )
  )
    return true
  return owner.children.every(
    (other) => other.kind === 'field' && (other.hasModifier('static') || /^[A-Z]/.test(other.name)),
  )
}
