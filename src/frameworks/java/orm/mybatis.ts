// Plugin for MyBatis: links a mapper method to its statement, and a statement to the fragments and result maps
// that it references.
// https://mybatis.org/mybatis-3/sqlmap-xml.html
import {
  findReferences,
  splitIdentifiers,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findAnnotatedSymbols } from '../application/annotations.ts'
import { isInSameApplication } from '../application/applications.ts'
import {
  findMethodsByName,
  findSubtypes,
  getClassCallbacks,
  resolveClassName,
} from '../application/classes.ts'
import { findXmlFiles, getAttribute } from '../application/xml.ts'
import { findBeanMethods } from '../injection/beans.ts'

const STATEMENT_TAGS = ['select', 'insert', 'update', 'delete']
const REFERENCE_ATTRIBUTES = ['refid', 'resultMap', 'extends', 'select', 'parameterMap']
const PROVIDER_ANNOTATIONS = ['SelectProvider', 'InsertProvider', 'UpdateProvider', 'DeleteProvider']
const PLUGIN_TYPES = [
  'Interceptor',
  'InnerInterceptor',
  'TenantLineHandler',
  'DataPermissionHandler',
  'AbstractRoutingDataSource',
  'IdentifierGenerator',
  'StandardShardingAlgorithm',
  'ComplexKeysShardingAlgorithm',
  'PreciseShardingAlgorithm',
]
const PLUGIN_BEAN_TYPE_PATTERN = /^(MybatisPlus|Pagination|OptimisticLocker)Interceptor$/
/** Plugin types whose target tables or statements are selected by configuration. */
const SELECTIVE_PLUGIN_PATTERN = /^(IdentifierGenerator|\w+ShardingAlgorithm)$/
const MYBATIS_PLUS_WRITE_METHODS = [
  'insert',
  'save',
  'saveBatch',
  'saveOrUpdate',
  'update',
  'updateById',
  'updateBatchById',
]

const MYBATIS_PLUS_READ_METHODS = [
  'selectById',
  'selectOne',
  'selectList',
  'selectPage',
  'selectBatchIds',
  'getById',
  'getOne',
  'list',
  'page',
]

/** Finds the mappers and services that pass `entity` as a type argument to their base type. */
const findDataAccessClasses = (entity: CodeSymbol): CodeSymbol[] =>
  findReferences(entity).flatMap(({ role, owner }) => (role === 'super' ? owner : []))

type SymbolHook = NonNullable<FrameworkPlugin['collectSymbolEdges']>

const getNamespace = (root: CodeSymbol): string => getAttribute(root.value, 'namespace') ?? ''

function findXmlMappers(project: Project, ...identifiers: string[]): CodeSymbol[] {
  return findXmlFiles(project, 'mapper', 'namespace', ...identifiers.flatMap(splitIdentifiers)).flatMap(
    (file) => file.module.getChildrenByName('mapper'),
  )
}

/**
 * Finds the children of the `<mapper>` element `root` that contain a matching attribute. An attribute matches if
 * its name is in `attributes` and its value satisfies `predicate`.
 */
function findElementsByAttribute(
  root: CodeSymbol,
  attributes: readonly string[],
  predicate: (text: string) => boolean,
): CodeSymbol[] {
  const hasMatchingAttribute = (element: ExprNode): boolean =>
    attributes.some((name) =>
      getAttribute(element, name)
        ?.split(',')
        .some((text) => predicate(text.trim())),
    )
  return root.children.filter((key) => key.value?.findNodes('call').some(hasMatchingAttribute))
}

const linkMapperElement: SymbolHook = (key, builder, project) => {
  const namespace = getNamespace(key.parent!)
  const fullName = `${namespace}.${key.name}`
  const type = resolveClassName(namespace, key.file)
  const tag = key.value?.name ?? ''
  for (const root of findXmlMappers(project, fullName)) {
    const isElementReference = (id: string): boolean =>
      id === fullName || (id === key.name && getNamespace(root) === namespace)
    const isShadowed =
      root !== key.parent && getNamespace(root) === namespace && root.getChildrenByName(key.name).length > 0
    for (const referencingElement of isShadowed
      ? []
      : findElementsByAttribute(root, REFERENCE_ATTRIBUTES, isElementReference))
      builder.addEdge(referencingElement, key, { isZeroCost: true })
  }
  for (const method of type?.children ?? []) {
    const isReferenced = method
      .findDecorator('ResultMap')
      ?.findNodes('string')
      .some(({ expr }) => expr.text === key.name || expr.text === fullName)
    if (isReferenced || tag.startsWith('cache') || (STATEMENT_TAGS.includes(tag) && method.name === key.name))
      builder.addEdge(method, key, { isZeroCost: true })
  }
  if (!STATEMENT_TAGS.includes(tag) || type?.getChildrenByName(key.name).length) return
  builder.addAlias(key, { text: fullName, languages: ['java'] })
  // The mapper interface inherits this method from a generic mapper that other tables share, so link the statement
  // only to calls on `type`.
  if (type) builder.addLifecycleHook(type, [key.name], key)
}

function declareAnnotations(project: Project, builder: ModelBuilder): void {
  for (const { symbol, decorator } of project.findDecoratedSymbols(PROVIDER_ANNOTATIONS)) {
    const names = [decorator.getArgument('method')?.evaluateString() ?? symbol.name, 'provideSql']
    builder.addEdge(
      symbol,
      decorator
        .getArgument(0, 'value', 'type')
        ?.findClasses()
        .flatMap((type) => findMethodsByName(type, ...names)),
    )
  }
  for (const { symbol, decorator } of project.findDecoratedSymbols('ResultMap')) {
    const ids = decorator.findNodes('string').map(({ expr }) => expr.text)
    const resultsMethods = symbol.parent!.children.filter((method) =>
      ids.includes(method.findDecorator('Results')?.getArgument('id')?.evaluateString() ?? ''),
    )
    builder.addEdge(symbol, resultsMethods)
  }
}

/**
 * Links MyBatis plugins to every mapper, and a MyBatis-Plus `MetaObjectHandler` to every entity with an
 * auto-filled field.
 */
function declarePlugins(project: Project, builder: ModelBuilder): void {
  const findXmlMapperClasses = (): CodeSymbol[] =>
    findXmlMappers(project).flatMap((root) => resolveClassName(getNamespace(root), root.file) ?? [])
  const plugins = project.findSubclasses(
    PLUGIN_TYPES,
    /^(org\.apache\.(ibatis|shardingsphere)|com\.baomidou|org\.springframework\.jdbc)\./,
  )
  const factories = findBeanMethods(project).filter(({ type }) =>
    PLUGIN_BEAN_TYPE_PATTERN.test(type?.name ?? ''),
  )
  const mappers =
    plugins.length + factories.length > 0
      ? [
          ...findXmlMapperClasses(),
          ...findAnnotatedSymbols(project, ['Mapper']),
          ...findSubtypes(project, ['BaseMapper']),
        ]
      : []
  for (const factory of factories) {
    for (const mapper of new Set(mappers))
      if (isInSameApplication(factory, mapper)) builder.addEdge(mapper, factory)
  }
  for (const plugin of plugins) {
    const isGuessed = plugin.baseTypes.some(({ name }) => SELECTIVE_PLUGIN_PATTERN.test(name))
    for (const mapper of new Set(mappers))
      if (isInSameApplication(plugin, mapper))
        builder.addEdge(mapper, getClassCallbacks(plugin), { isGuessed })
  }
  for (const metaObjectHandler of findSubtypes(project, ['MetaObjectHandler'])) {
    const autoFilledFields = project
      .findDecoratedSymbols('TableField', project.findCandidateFiles('FieldFill'))
      .filter(({ decorator }) => decorator.getArgument('fill'))
    for (const entity of new Set(autoFilledFields.map(({ symbol }) => symbol.parent!)))
      builder.addLifecycleHook(entity, MYBATIS_PLUS_WRITE_METHODS, getClassCallbacks(metaObjectHandler))
  }
  for (const handler of findSubtypes(project, ['TypeHandler', 'BaseTypeHandler'])) {
    const referencingElements = findXmlMappers(project, handler.name).flatMap((root) =>
      findElementsByAttribute(root, ['typeHandler'], (name) => name.endsWith(handler.name)),
    )
    for (const key of referencingElements) builder.addEdge(key, getClassCallbacks(handler))
    const entities = findReferences(handler).flatMap(({ key, owner }) =>
      key === 'typeHandler' && owner.kind === 'field' ? owner.parent! : [],
    )
    for (const entity of entities)
      for (const dataAccessClass of findDataAccessClasses(entity)) {
        builder.addLifecycleHook(
          dataAccessClass,
          MYBATIS_PLUS_WRITE_METHODS,
          getClassCallbacks(handler).filter(({ name }) => !name.startsWith('get')),
        )
        builder.addLifecycleHook(
          dataAccessClass,
          MYBATIS_PLUS_READ_METHODS,
          getClassCallbacks(handler).filter(({ name }) => !name.startsWith('set')),
        )
      }
    // Link an unreferenced type handler to every XML mapper. MyBatis selects such a handler by type, and the
    // column types are known only at run time.
    for (const mapper of referencingElements.length + entities.length > 0 ? [] : findXmlMapperClasses())
      builder.addEdge(mapper, getClassCallbacks(handler), { isGuessed: true })
  }
}

export const mybatisPlugin: FrameworkPlugin = {
  name: 'MyBatis',
  language: 'java',
  collectEntries(project, builder) {
    declareAnnotations(project, builder)
    declarePlugins(project, builder)
  },
  collectSymbolEdges(symbol, builder, project) {
    if (symbol.kind === 'key' && symbol.parent!.name === 'mapper' && symbol.parent!.isTopLevel)
      linkMapperElement(symbol, builder, project)
  },
}
