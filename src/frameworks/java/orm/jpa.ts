// Plugin for JPA callbacks and converters, and for Spring Data queries and REST resources.
// https://docs.spring.io/spring-data/jpa/reference/repositories/query-methods-details.html
import {
  findInheritedTypeArguments,
  findReferences,
  getLinearization,
  splitIdentifiers,
  type Callees,
  type CodeSymbol,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findAnnotationUses } from '../application/annotations.ts'
import { findOwningApplications } from '../application/applications.ts'
import {
  decapitalize,
  findMethodsByName,
  findSubtypes,
  findTypeArguments,
  getAllFields,
  getClassAndSubclasses,
  getClassCallbacks,
  getInstanceMethods,
} from '../application/classes.ts'
import { ensureRouter } from '../http/route-registration.ts'

export const SAVE_METHOD_NAMES = [
  'save',
  'saveAll',
  'saveAndFlush',
  'saveAllAndFlush',
  'persist',
  'merge',
  'saveOrUpdate',
  'update',
  'insert',
]
const DELETE_METHOD_NAMES = ['delete', 'deleteAll', 'deleteById', 'deleteAllById', 'remove']
const LOAD_METHOD_NAMES = [
  'find',
  'findAll',
  'findById',
  'findAllById',
  'findOne',
  'getById',
  'getReferenceById',
]
const METHOD_NAMES_BY_CALLBACK: Readonly<Record<string, readonly string[]>> = {
  PrePersist: SAVE_METHOD_NAMES,
  PostPersist: SAVE_METHOD_NAMES,
  PreUpdate: SAVE_METHOD_NAMES,
  PostUpdate: SAVE_METHOD_NAMES,
  DomainEvents: [...SAVE_METHOD_NAMES, ...DELETE_METHOD_NAMES],
  PreRemove: DELETE_METHOD_NAMES,
  PostRemove: DELETE_METHOD_NAMES,
  PostLoad: LOAD_METHOD_NAMES,
}
const REPOSITORY_TYPES = [
  '',
  'Jpa',
  'Crud',
  'ListCrud',
  'PagingAndSorting',
  'Mongo',
  'ReactiveCrud',
  'ReactiveMongo',
  'R2dbc',
  'Elasticsearch',
].map((kind) => `${kind}Repository`)
const REST_ROUTES = [
  ['GET', ''],
  ['POST', ''],
  ['GET', '/{id}'],
  ['PUT', '/{id}'],
  ['PATCH', '/{id}'],
  ['DELETE', '/{id}'],
] as const

function getEntityClass(repository: CodeSymbol): CodeSymbol | undefined {
  const [entityType] = findInheritedTypeArguments(repository)
  return entityType?.kind === 'instance' ? entityType.classSymbol : undefined
}

/**
 * Finds `entity`, its subclasses, and their owning entities. An owning entity has an embedded or cascaded field
 * whose type is one of the results.
 */
function findCascadingEntities(entity: CodeSymbol): Set<CodeSymbol> {
  const entities = new Set(getClassAndSubclasses(entity))
  for (const type of entities) {
    for (const { role, owner } of findReferences(type)) {
      const isCascaded =
        owner.findDecorator('Embedded', 'ElementCollection') ||
        owner.decorators.some((decorator) => decorator.getArgument('cascade'))
      if (role === 'type' && owner.kind === 'field' && isCascaded) entities.add(owner.parent!)
    }
  }
  return entities
}

/** Finds the entities whose annotations reference the listener or converter `type`. */
function findReferencingEntities(type: CodeSymbol): CodeSymbol[] {
  return findReferences(type).flatMap(({ role, owner }) =>
    role !== 'decorator' ? [] : owner.isClass ? owner : owner.parent!,
  )
}

const formatSignature = ({ parameters }: CodeSymbol): string =>
  parameters.map(({ type }) => type?.name).join()

/**
 * Links the methods of `repository` and its fragment interfaces to their implementations. Spring Data finds an
 * implementation class by appending `Impl` to the interface name.
 */
function declareFragments(project: Project, builder: ModelBuilder, repository: CodeSymbol): void {
  const implementations = getLinearization(repository).flatMap(({ name }) =>
    project.findTopLevelSymbols(`${name}Impl`),
  )
  for (const method of getLinearization(repository).flatMap(({ children }) => children)) {
    const sameNamedMethods = implementations.flatMap((type) => type.getChildrenByName(method.name))
    const signatureMatches = sameNamedMethods.filter(
      (candidate) => formatSignature(candidate) === formatSignature(method),
    )
    builder.addEdge(method, signatureMatches.length > 0 ? signatureMatches : sameNamedMethods, {
      isZeroCost: true,
    })
  }
}

function declareQueries(builder: ModelBuilder, repository: CodeSymbol, entity: CodeSymbol): void {
  for (const method of repository.children.filter((member) => member.hasModifier('abstract'))) {
    const query = method.findDecorator('Query')?.getArgument(0, 'value')?.evaluateString()
    const criteria = method.name.replace(/^.*?By/, '')
    const isUsedByQuery = ({ name }: CodeSymbol): boolean =>
      query
        ? splitIdentifiers(query).includes(name)
        : new RegExp(
            `${name.charAt(0).toUpperCase()}${name.slice(1).replaceAll('$', '')}(?!\\p{Ll})`,
            'u',
          ).test(criteria)
    builder.addEdge(method, getAllFields(entity).filter(isUsedByQuery))
  }
}

function declareResources(project: Project, builder: ModelBuilder): void {
  for (const resource of findAnnotationUses(project, ['RepositoryRestResource'])) {
    const entity = getEntityClass(resource.symbol)
    if (!entity || resource.getValue('exported')?.evaluateString() === 'false') continue
    const path = resource.getValue('path')?.evaluateString() ?? `${decapitalize(entity.name)}s`
    for (const application of findOwningApplications(resource.symbol)) {
      const router = ensureRouter(project.program, builder, application, {
        settingKeys: ['spring.data.rest.base-path'],
      })
      const commonFields = { router, site: resource.site, responseTypes: [entity] }
      for (const [method, pathSuffix] of REST_ROUTES) {
        builder.addRoute({
          ...commonFields,
          method,
          path: path + pathSuffix,
          handler: resource.symbol,
          requestTypes: method.startsWith('P') ? [entity] : [],
        })
      }
      for (const handler of getInstanceMethods(resource.symbol).filter(
        (method) => !method.hasModifier('override'),
      )) {
        const name =
          handler.findDecorator('RestResource')?.getArgument('path')?.evaluateString() ?? handler.name
        builder.addRoute({ ...commonFields, method: 'GET', path: `${path}/search/${name}`, handler })
      }
    }
  }
}

function findRepositories(project: Project): CodeSymbol[] {
  return project
    .findSubclasses(REPOSITORY_TYPES, /^org\.springframework\.data\./)
    .filter((type) => type.hasModifier('interface'))
}

type PersistenceHookRegistrar = (entity: CodeSymbol, methods: readonly string[], callees: Callees) => void

/**
 * Creates a function that adds a persistence hook. The hook links `callees` to the repository calls that perform
 * one of `methods` on `entity`.
 */
export function createPersistenceHookRegistrar(
  project: Project,
  builder: Pick<ModelBuilder, 'addEdge' | 'addLifecycleHook'>,
): PersistenceHookRegistrar {
  const repositories = findRepositories(project)
  return (entity, methods, callees) => {
    for (const type of findCascadingEntities(entity)) {
      const entityRepositories = repositories.filter((repository) => getEntityClass(repository) === type)
      const repositoryMethods = entityRepositories.flatMap(getInstanceMethods)
      const derivedQueries = repositoryMethods.filter(({ name }) =>
        /^(delete|remove)/.test(name)
          ? methods.includes('delete')
          : methods.includes('find') && !/^(save|count|exists)/.test(name),
      )
      for (const model of [type, ...entityRepositories]) builder.addLifecycleHook(model, methods, callees)
      for (const method of derivedQueries) builder.addEdge(method, callees)
    }
  }
}

/** Finds `type` and every class that has a field of that type, transitively. */
function findContainingClasses(type: CodeSymbol): Set<CodeSymbol> {
  const classes = new Set([type])
  for (const fieldType of classes) {
    for (const { role, owner } of findReferences(fieldType))
      if (role === 'type' && owner.kind === 'field') classes.add(owner.parent!)
  }
  return classes
}

/**
 * Adds persistence hooks for each Spring Data converter. A converter runs when an entity containing its source
 * type is saved, and when an entity containing its target type is loaded.
 */
function declareConversions(project: Project, addPersistenceHook: PersistenceHookRegistrar): void {
  const persistedEntities = new Set(findRepositories(project).map(getEntityClass))
  for (const converter of project.findSubclasses('Converter', /^org\.springframework\./)) {
    const isPersistenceConverter =
      converter.findDecorator('ReadingConverter', 'WritingConverter') ||
      findReferences(converter).some(({ owner }) => owner.type?.name.endsWith('CustomConversions'))
    const [source, target] = isPersistenceConverter ? findTypeArguments(converter, ['Converter']) : []
    for (const [type, methods] of [
      [source, SAVE_METHOD_NAMES],
      [target, LOAD_METHOD_NAMES],
    ] as const) {
      for (const entity of type
        ?.findClasses()
        .flatMap((convertedClass) => [...findContainingClasses(convertedClass)]) ?? [])
        if (persistedEntities.has(entity))
          addPersistenceHook(entity, methods, findMethodsByName(converter, 'convert'))
    }
  }
}

export const jpaPlugin: FrameworkPlugin = {
  name: 'JPA and Spring Data',
  language: 'java',
  enabledByImports: ['javax.persistence', 'jakarta.persistence', 'org.springframework.data'],
  librarySummary: { disjointTypeNames: /^Page$/ },
  collectEntries(project, builder) {
    const addPersistenceHook = createPersistenceHookRegistrar(project, builder)
    for (const { symbol, name } of findAnnotationUses(project, Object.keys(METHOD_NAMES_BY_CALLBACK))) {
      const entities =
        symbol.parameters.length > 0 ? findReferencingEntities(symbol.parent!) : [symbol.parent!]
      for (const entity of entities) addPersistenceHook(entity, METHOD_NAMES_BY_CALLBACK[name]!, symbol)
    }
    for (const converter of findSubtypes(project, ['AttributeConverter'])) {
      const attributeReferences =
        findTypeArguments(converter, ['AttributeConverter'])[0]?.findClasses().flatMap(findReferences) ?? []
      const containingEntities = attributeReferences.flatMap(({ owner }) =>
        owner.kind === 'field' && getLinearization(owner.parent!).some((type) => type.findDecorator('Entity'))
          ? owner.parent!
          : [],
      )
      for (const entity of [...findReferencingEntities(converter), ...containingEntities]) {
        addPersistenceHook(entity, SAVE_METHOD_NAMES, findMethodsByName(converter, 'convertToDatabaseColumn'))
        addPersistenceHook(
          entity,
          LOAD_METHOD_NAMES,
          findMethodsByName(converter, 'convertToEntityAttribute'),
        )
      }
    }
    for (const auditor of findSubtypes(project, ['AuditorAware'])) {
      for (const { symbol } of findAnnotationUses(project, ['CreatedBy', 'LastModifiedBy']))
        addPersistenceHook(symbol.parent!, SAVE_METHOD_NAMES, getClassCallbacks(auditor))
    }
    for (const repository of findRepositories(project)) {
      const entity = getEntityClass(repository)
      declareFragments(project, builder, repository)
      if (entity) declareQueries(builder, repository, entity)
    }
    declareConversions(project, addPersistenceHook)
    declareResources(project, builder)
  },
}
