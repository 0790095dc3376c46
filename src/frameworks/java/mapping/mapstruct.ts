// Plugin that models the calls made by the code that MapStruct generates for a mapper's abstract methods.
// https://mapstruct.org/documentation/stable/reference/html/#datatype-conversions
import {
  getLinearization,
  memoize,
  parseAccessorName,
  splitIdentifiers,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import { getElementValues } from '../application/annotations.ts'
import { decapitalize, findTypeArguments, getAllFields, getInstanceMethods } from '../application/classes.ts'

const CALLBACK_ANNOTATIONS = ['BeforeMapping', 'AfterMapping']

interface MapperMethod {
  readonly mapper: CodeSymbol
  readonly method: CodeSymbol
  readonly sources: readonly ExprNode[]
  readonly targets: readonly ExprNode[]
  /** The identifiers in the method's annotations: properties, qualifiers and names in expressions. */
  readonly identifiers: ReadonlySet<string>
}

/**
 * Collects the type references in `type`. A generic base's type parameters are replaced with the type arguments
 * of `mapper`.
 */
function collectTypeReferences(type: ExprNode | undefined, mapper: CodeSymbol): ExprNode[] {
  const base = type?.owner.parent
  return (type?.findNodes('name') ?? []).map((nameNode) => {
    const index = base?.untrackedFacts.typeParameters?.indexOf(nameNode.name) ?? -1
    return (index >= 0 && findTypeArguments(mapper, [base!.name])[index]) || nameNode
  })
}

function parseMapperMethod(method: CodeSymbol, mapper: CodeSymbol): MapperMethod {
  const targetParameter = method.parameters.find(({ decorators }) =>
    decorators.some(({ name }) => name === 'MappingTarget'),
  )
  const literals = method.decorators.flatMap((decorator) => decorator.findNodes('string'))
  return {
    mapper,
    method,
    sources: method.parameters.flatMap(({ name, type }) =>
      name === targetParameter?.name ? [] : collectTypeReferences(type, mapper),
    ),
    targets: collectTypeReferences(targetParameter?.type ?? method.type, mapper),
    identifiers: new Set(literals.flatMap(({ expr }) => splitIdentifiers(expr.text))),
  }
}

const findMapperMethods = memoize((project: Project): MapperMethod[] =>
  project
    .findDecoratedSymbols('Mapper', project.findImporters('org.mapstruct'))
    .flatMap(({ symbol }) =>
      getInstanceMethods(symbol).flatMap((method) =>
        method.hasModifier('abstract') ? parseMapperMethod(method, symbol) : [],
      ),
    ),
)

const resolveClasses = (types: readonly ExprNode[]): CodeSymbol[] =>
  types.flatMap((type) => type.findClasses())

/** Collects the name of each type in `types` and the type name of each of its fields. */
function collectTypeNames(types: readonly ExprNode[]): string[] {
  const fieldTypes = resolveClasses(types)
    .flatMap(getAllFields)
    .flatMap(({ type }) => type?.findNodes('name') ?? [])
  return [...types, ...fieldTypes].map(({ name }) => name)
}

function canCallHelper(
  { mapper, method, sources, targets, identifiers }: MapperMethod,
  helper: CodeSymbol,
  helperOwner?: CodeSymbol,
): boolean {
  const usedMappers = getElementValues(mapper.findDecorator('Mapper')!, 'uses').flatMap((node) =>
    node.findClasses(),
  )
  const owner = [mapper, ...usedMappers].find((type) =>
    helperOwner ? type === helperOwner : getLinearization(type).includes(helper.parent!),
  )
  if (!owner || (helper === method && owner === mapper)) return false
  const qualifier = helper.findDecorator('Named')?.getArgument(0, 'value')?.evaluateString()
  if (qualifier) return splitIdentifiers(qualifier).every((identifier) => identifiers.has(identifier))
  if (identifiers.has(helper.name)) return true
  const helperMapping = parseMapperMethod(helper, owner)
  if (helper.findDecorator(...CALLBACK_ANNOTATIONS))
    return [helperMapping.sources, helperMapping.targets].flatMap(resolveClasses).every((type) =>
      resolveClasses([...sources, ...targets])
        .flatMap(getLinearization)
        .includes(type),
    )
  const areTypesAvailable = (
    requiredTypes: readonly ExprNode[],
    availableTypes: readonly ExprNode[],
  ): boolean =>
    requiredTypes.length > 0 &&
    requiredTypes.every(({ name }) => collectTypeNames(availableTypes).includes(name))
  return (
    helper.parameters.length === 1 &&
    areTypesAvailable(helperMapping.sources, sources) &&
    areTypesAvailable(helperMapping.targets, targets)
  )
}

/**
 * Whether the mapper method copies the property of `member`: the source and target types both declare the
 * property, or a mapping annotation names it.
 */
function isCopiedProperty({ sources, targets, identifiers }: MapperMethod, member: CodeSymbol): boolean {
  const accessorPrefix = parseAccessorName(member.name, ['get', 'is', 'set'])?.prefix
  const propertyName =
    member.kind === 'field'
      ? member.name
      : accessorPrefix && decapitalize(member.name.slice(accessorPrefix.length))
  if (!propertyName || member.hasModifier('static')) return false
  const hasMember = (types: readonly ExprNode[]): boolean =>
    resolveClasses(types).some((type) => getLinearization(type).includes(member.parent!))
  const hasMatchingProperty = (types: readonly ExprNode[]): boolean =>
    identifiers.has(propertyName) ||
    identifiers.has(member.name) ||
    resolveClasses(types)
      .flatMap(getAllFields)
      .some(({ name }) => name === propertyName)
  const [isRead, isWritten] =
    member.kind === 'field' ? [true, true] : [accessorPrefix !== 'set', accessorPrefix === 'set']
  return (
    (isRead && hasMember(sources) && hasMatchingProperty(targets)) ||
    (isWritten && hasMember(targets) && hasMatchingProperty(sources))
  )
}

export const mapstructPlugin: FrameworkPlugin = {
  name: 'MapStruct',
  language: 'java',
  enabledByImports: ['org.mapstruct'],
  collectSymbolEdges(symbol, builder, project) {
    if (!symbol.parent?.isClass || symbol.isClass) return
    const mappings = findMapperMethods(project)
    // Exclude abstract methods, because an abstract method of a generic base class is a separate mapping in each
    // mapper. The loop below finds the callers of those mappings.
    const isHelper =
      symbol.kind === 'function' && !symbol.hasModifier('private') && !symbol.hasModifier('abstract')
    const dependentMappings = new Set(
      mappings.filter(
        (mapping) =>
          (isHelper && canCallHelper(mapping, symbol)) ||
          isCopiedProperty(mapping, symbol) ||
          (mapping.method === symbol && mapping.mapper === symbol.parent),
      ),
    )
    for (const { method, mapper } of dependentMappings) {
      if (method !== symbol)
        builder.addEdge(method, symbol, { receiverClass: method.parent === mapper ? undefined : mapper })
      for (const candidate of mappings)
        if (canCallHelper(candidate, method, mapper)) dependentMappings.add(candidate)
    }
  },
}
