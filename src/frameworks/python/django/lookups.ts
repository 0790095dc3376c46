// Finds the strings and keyword arguments that name a model member. Searches queries and model-bound classes such
// as forms and serializers. https://docs.djangoproject.com/en/stable/topics/db/queries/#field-lookups
import {
  findReferences,
  getExternalBases,
  getLinearization,
  isReadOnlyProperty,
  memoize,
  type CodeSymbol,
} from '../../api/index.ts'
import { splitOnWhitespace, type EdgeBuilder } from '../application/expressions.ts'
import { findBoundClasses } from './model-names.ts'

export const CREATE_METHOD_NAMES = splitOnWhitespace(
  'create acreate get_or_create aget_or_create update_or_create aupdate_or_create create_user create_superuser',
)
const QUERY_FUNCTION_NAMES = new Set([
  ...CREATE_METHOD_NAMES,
  ...splitOnWhitespace(`filter exclude get aget update order_by values values_list only defer select_related prefetch_related latest earliest
    distinct get_object_or_404 get_list_or_404 Q F Count Sum Avg Min Max Prefetch OuterRef`),
])

const isColumn = (member: CodeSymbol): boolean =>
  member.kind === 'field' && !/^(?:objects|[A-Z_\d]+)$/.test(member.name) && !isReadOnlyProperty(member)

export function linkNameReferences(builder: EdgeBuilder, model: CodeSymbol, member: CodeSymbol): void {
  // Skip classes without a third-party base class: only library code is known to read the model fields that a
  // class lists by name.
  for (const boundClass of findBoundClasses(model).filter(
    (candidate) => getExternalBases(candidate).length > 0,
  )) {
    for (const classAttribute of findReferencingAttributes(boundClass, member))
      builder.addEdge(classAttribute.isWithin(boundClass) ? classAttribute : boundClass, member, {
        receiverClass: model,
      })
  }
  for (const owner of findReferencingQueries(model, member))
    builder.addEdge(owner, member, { receiverClass: model })
}

/**
 * Finds the attributes through which `boundClass` (a form, serializer, view or admin) uses the model member
 * `member`.
 */
export function findReferencingAttributes(boundClass: CodeSymbol, member: CodeSymbol): CodeSymbol[] {
  return collectAttributeNames(boundClass).flatMap(([classAttribute, names]) => {
    const isListed = names.has(member.name)
    const isUsed = classAttribute.name === 'exclude' ? isColumn(member) && !isListed : isListed
    return isUsed || (isColumn(member) && names.has('__all__')) ? classAttribute : []
  })
}

/** Finds the symbols that reference the field `member` by name when they query or instantiate `model`. */
export function findReferencingQueries(model: CodeSymbol, member: CodeSymbol): CodeSymbol[] {
  return isColumn(member)
    ? collectModelLookups(model).flatMap(([owner, names]) => (names.has(member.name) ? owner : []))
    : []
}

const splitLookup = (text: string): string[] =>
  text === '__all__' ? [text] : text.replace(/^[-=^@]/, '').split(/__|\./)

/**
 * Returns `[attribute, names]` for each attribute of `boundClass`, including the attributes of `Meta`. `names`
 * contains the attribute's own name plus the field names in the attribute's string literals.
 */
const collectAttributeNames = memoize((boundClass: CodeSymbol): [CodeSymbol, Set<string>][] =>
  getLinearization(boundClass)
    .flatMap((base) => [base, ...base.getChildrenByName('Meta')])
    .flatMap((scope) => scope.children.filter(({ kind }) => kind === 'field'))
    .map((field) => {
      const lookupParts = field.value?.findNodes('string').flatMap(({ expr }) => splitLookup(expr.text)) ?? []
      return [field, new Set([field.name, ...lookupParts])]
    }),
)

/**
 * Returns `[symbol, names]` for each symbol that queries or instantiates `model`. `names` contains the field
 * names in the keyword and string arguments of those calls.
 */
const collectModelLookups = memoize((model: CodeSymbol): [CodeSymbol, Set<string>][] =>
  findReferences(model)
    .filter(
      (reference) =>
        reference.role !== 'type' &&
        (reference.parentMemberAccess || reference.parentCall || reference.parent?.name.endsWith('_or_404')),
    )
    .map(({ owner }) => {
      const calls = owner
        .findCalls()
        .filter(({ name }) => name === model.name || QUERY_FUNCTION_NAMES.has(name))
      const lookups = calls.flatMap((call) => [
        ...call.namedArgs.keys(),
        ...call.args.flatMap(({ expr }) => (expr.kind === 'string' ? expr.text : [])),
      ])
      return [owner, new Set(lookups.flatMap(splitLookup))]
    }),
)
