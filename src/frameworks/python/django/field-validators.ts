// Plugin for a field's `validators` and `upload_to`, which run when the field is written but not when it is read.
// https://docs.djangoproject.com/en/stable/ref/validators/
// https://docs.djangoproject.com/en/stable/ref/models/fields/#filefield
import {
  findMember,
  findMemberUses,
  findReferences,
  hasExternalBase,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
} from '../../api/index.ts'
import { getClassAttribute, type EdgeBuilder } from '../application/expressions.ts'
import { isInputClass, linkInputSites } from '../schemas/input-validation.ts'
import { findReferencingAttributes, findReferencingQueries } from './lookups.ts'
import { findBoundClasses, findModelsWithMember, isModel } from './model-names.ts'

export const fieldValidatorsPlugin: FrameworkPlugin = {
  name: 'Field validators',
  language: 'python',
  enabledByImports: ['django', 'rest_framework', 'wtforms'],
  isRegistrationSite: (reference) =>
    !!getValidatorKeyword(reference) && reference.findDeclarations().some(({ isTopLevel }) => isTopLevel),
  collectSymbolEdges(symbol, builder) {
    for (const reference of symbol.isTopLevel && symbol.file.isCode ? findReferences(symbol) : []) {
      const [keyword, field] = [getValidatorKeyword(reference), reference.owner]
      if (!keyword) continue
      if (isInputClass(field.parent!)) linkInputSites(builder, field.parent!, symbol, { isNested: true })
      if (!isModel(field.parent)) continue
      for (const model of findModelsWithMember(field)) {
        linkWriters(builder, model, field, symbol)
        if (keyword === 'validators') builder.addLifecycleHook(model, ['full_clean', 'clean_fields'], symbol)
        else for (const owner of findReferencingQueries(model, field)) builder.addEdge(owner, symbol)
      }
      for (const { site: fieldReference, isGuessed } of keyword === 'upload_to' ? findMemberUses(field) : [])
        if (fieldReference.role === 'target' || fieldReference.parentMemberAccess?.name === 'save')
          builder.addEdge(fieldReference.owner, symbol, { isGuessed })
    }
  },
}

/**
 * Returns `validators` or `upload_to` if `reference` is passed to a field under that keyword. The field must
 * belong to a form, serializer, model or migration.
 */
function getValidatorKeyword(reference: ExprNode): string | undefined {
  const { kind, parent } = reference.owner
  if (kind !== 'field' || reference.parentMemberAccess) return undefined
  const item = reference.parentCall ?? reference
  const { key } = item.parent?.expr.kind === 'list' ? item.parent : item
  if (key !== 'validators' && key !== 'upload_to') return undefined
  return isInputClass(parent!) || isModel(parent) || hasExternalBase(parent!, /\.Migration$/)
    ? key
    : undefined
}

/**
 * Adds edges to `callee` from the code that writes `field` of `model`. The writers are forms, serializers,
 * generic views and admin pages.
 */
function linkWriters(builder: EdgeBuilder, model: CodeSymbol, field: CodeSymbol, callee: CodeSymbol): void {
  builder.addPayloadEdge(model, 'accepted', callee)
  for (const boundClass of findBoundClasses(model)) {
    const referencingAttributes = findReferencingAttributes(boundClass, field)
    if (!isInputClass(boundClass)) {
      const inputAttributes = getClassAttribute(boundClass, 'form')
        ? findMember(boundClass, 'form')
        : referencingAttributes
      for (const inputAttribute of inputAttributes) builder.addPayloadEdge(inputAttribute, 'accepted', callee)
    } else if (referencingAttributes.length > 0)
      linkInputSites(builder, boundClass, callee, { isNested: true })
  }
}
