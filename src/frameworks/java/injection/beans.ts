// Plugin for dependency injection: resolves the bean that is injected into a field, by type, name or qualifier.
// https://docs.spring.io/spring-framework/reference/core/beans/annotation-config/autowired-qualifiers.html
import {
  deduplicate,
  findSubclasses,
  getLinearization,
  groupBy,
  isSubclass,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findAnnotatedSymbols, findAnnotation, getElementValues } from '../application/annotations.ts'
import { isInSameApplication } from '../application/applications.ts'
import {
  decapitalize,
  findMethodDeclarations,
  findMethodsByName,
  findSubtypes,
  getClassCallbacks,
  getInstanceMethods,
  isConcrete,
  resolveInstanceClasses,
} from '../application/classes.ts'

export const COMPONENT_ANNOTATIONS = [
  'Component',
  'Service',
  'Repository',
  'Controller',
  'RestController',
  'Configuration',
  'Named',
]
const QUALIFIER_ANNOTATIONS = ['Qualifier', 'Resource', 'Named']
/**
 * Matches general-purpose types such as `String` and `List`. A bean of such a type is matched to an injection
 * point by name only.
 */
const GENERAL_TYPE_PATTERN =
  /^(String|Object|List|Set|Map|Integer|Long|Boolean|Function|Consumer|Supplier|void|)$/
const BEAN_CALL_PATTERN = /@(\w+)\.(\w+)\s*\(/g
const CACHE_ANNOTATIONS = ['Cacheable', 'CacheEvict', 'CachePut']
const CACHE_BEAN_TYPE_PATTERN = /(CacheManager\w*|CacheConfiguration|KeyGenerator|CacheErrorHandler)$/
const EXPRESSION_ANNOTATIONS = [
  'PreAuthorize',
  'PostAuthorize',
  'PreFilter',
  'PostFilter',
  ...CACHE_ANNOTATIONS,
]

export const findBeanMethods = memoize((project: Project): CodeSymbol[] => [
  ...findAnnotatedSymbols(project, ['Bean']),
  ...project
    .findDecoratedSymbols(
      'Produces',
      project.findImporters('javax.enterprise.inject', 'jakarta.enterprise.inject'),
    )
    .flatMap(({ symbol, decorator }) => (decorator.args.length > 0 ? [] : symbol)),
])

/**
 * Finds the factory methods whose return type matches `typePattern`, in the applications of `consumer`. Used for
 * beans that a framework looks up by type.
 */
export function findBeansByType(project: Project, typePattern: RegExp, consumer: CodeSymbol): CodeSymbol[] {
  return findBeanMethods(project).filter(
    (bean) => typePattern.test(bean.type?.name ?? '') && isInSameApplication(bean, consumer),
  )
}

export function getBeanNames(bean: CodeSymbol): string[] {
  const explicitNames =
    findAnnotation(bean, ['Bean', ...COMPONENT_ANNOTATIONS])?.getValues('value', 'name') ?? []
  const names =
    explicitNames.length > 0
      ? explicitNames.flatMap((node) => node.evaluateStrings())
      : [decapitalize(bean.name)]
  return [...names, ...getQualifiers(bean.decorators)]
}

function getQualifiers(decorators: readonly ExprNode[]): string[] {
  return decorators
    .filter(({ name }) => QUALIFIER_ANNOTATIONS.includes(name))
    .flatMap((qualifier) =>
      getElementValues(qualifier, 'value', 'name').flatMap((node) => node.evaluateStrings()),
    )
}

/** Finds the components and factory methods with the bean name `name`, in the applications of `consumer`. */
export function findBeansByName(project: Project, name: string, consumer: CodeSymbol): CodeSymbol[] {
  const files = deduplicate(
    [name, name.charAt(0).toUpperCase() + name.slice(1)].flatMap((identifier) =>
      project.findCandidateFiles(identifier),
    ),
  )
  const components = files
    .flatMap((file) => file.module.children)
    .filter((type) => findAnnotation(type, COMPONENT_ANNOTATIONS))
  return [...components, ...findBeanMethods(project)].filter(
    (bean) => getBeanNames(bean).includes(name) && isInSameApplication(bean, consumer),
  )
}

/** Resolves the first-party classes of which `bean` may be an instance. */
export function resolveBeanClasses(bean: CodeSymbol): CodeSymbol[] {
  return bean.isClass ? [bean] : deduplicate(bean.returnExpressions.flatMap(resolveInstanceClasses))
}

interface InjectionPoint {
  /** The injected field, or the method that declares the injected parameter. */
  readonly target: CodeSymbol
  readonly name: string
  readonly qualifiers: readonly string[]
}

function createFieldInjection(field: CodeSymbol): InjectionPoint {
  const parameters = field
    .parent!.children.flatMap((member) => member.parameters)
    .filter(({ name }) => name === field.name)
  const qualifiers = getQualifiers([
    ...field.decorators,
    ...parameters.flatMap(({ decorators }) => decorators),
  ])
  return { target: field, name: field.name, qualifiers }
}

function findInjectionPoints(reference: ExprNode): InjectionPoint[] {
  const { owner, role, root } = reference
  if (role !== 'type' || !owner.parent?.isClass) return []
  if (owner.kind === 'field') return owner.value ? [] : [createFieldInjection(owner)]
  const parameter = owner.parameters.find(({ type }) => type?.expr === root.expr)
  const isInjected = owner.hasModifier('constructor') || owner.findDecorator('Bean', 'Autowired', 'Inject')
  return parameter && isInjected
    ? [{ target: owner, name: parameter.name, qualifiers: getQualifiers(parameter.decorators) }]
    : []
}

/**
 * Selects the `beans` that match an injection point. Tries the qualifiers, then `@Primary`, then the injection
 * point's name. For `@Resource`, the name takes precedence over `@Primary`.
 */
function selectBeans(
  beans: readonly CodeSymbol[],
  { name, qualifiers, target }: InjectionPoint,
): readonly CodeSymbol[] {
  const filterByName = (names: readonly string[]): CodeSymbol[] =>
    beans.filter((bean) => getBeanNames(bean).some((beanName) => names.includes(beanName)))
  if (qualifiers.length > 0) return filterByName(qualifiers)
  const primaryBeans = beans.filter((bean) => bean.findDecorator('Primary'))
  const rankedCandidates = target.findDecorator('Resource')
    ? [filterByName([name]), primaryBeans]
    : [primaryBeans, filterByName([name])]
  const isConditional = beans.some(({ decorators }) =>
    decorators.some((decorator) => /^(Conditional|Profile)/.test(decorator.name)),
  )
  return (isConditional ? undefined : rankedCandidates.find((candidates) => candidates.length > 0)) ?? beans
}

function declareFactories(project: Project, builder: ModelBuilder): void {
  const typedBeans = findBeanMethods(project).flatMap((bean) => {
    const beanClasses = bean.type?.callee.findClasses().slice(0, 1).flatMap(getLinearization) ?? []
    const supertypes = beanClasses.filter(
      ({ name }) => name !== bean.type?.name && beanClasses[0]!.name === bean.type?.name,
    )
    // Spring Boot applies a customizer bean to the builder of the corresponding HTTP client.
    const typeName = bean.type?.name
      .replace(/^(RestClient|WebClient)Customizer$/, '$1')
      .replace(/^RestTemplateCustomizer$/, 'RestTemplateBuilder')
    return [typeName ?? '', ...supertypes.map(({ name }) => name)].map((type) => ({ bean, type }))
  })
  for (const [type, group] of groupBy(typedBeans, (typedBean) => typedBean.type)) {
    const beans = group.map(({ bean }) => bean)
    const isGeneralType = GENERAL_TYPE_PATTERN.test(type)
    const files = isGeneralType
      ? deduplicate(beans.flatMap(getBeanNames).flatMap((name) => project.findCandidateFiles(name)))
      : undefined
    for (const reference of type ? project.findReferences(type, files) : []) {
      for (const injection of findInjectionPoints(reference)) {
        const visibleBeans = beans.filter(
          (bean) => bean !== injection.target && isInSameApplication(bean, injection.target),
        )
        const effectiveInjection =
          isGeneralType && injection.qualifiers.length === 0
            ? { ...injection, qualifiers: [injection.name] }
            : injection
        builder.addEdge(
          injection.target,
          reference.root.name === type ? selectBeans(visibleBeans, effectiveInjection) : visibleBeans,
        )
      }
    }
  }
}

/**
 * Resolves the single component injected into `field`, so that a call through an interface does not reach every
 * implementation.
 */
function resolveInjectedComponent(field: CodeSymbol, project: Project): readonly CodeSymbol[] {
  const isInjected =
    field.kind === 'field' &&
    !field.value &&
    field.type?.expr.kind === 'name' &&
    findAnnotation(field.parent!, COMPONENT_ANNOTATIONS)
  const [declaredType] = isInjected ? field.type!.findClasses() : []
  if (!declaredType?.hasModifier('interface') && !declaredType?.hasModifier('abstract')) return []
  const components = findSubclasses(declaredType).filter(
    (type) => isConcrete(type) && findAnnotation(type, COMPONENT_ANNOTATIONS),
  )
  if (components.length < 2) return []
  const hasFactoryMethod = findBeanMethods(project).some((bean) =>
    bean.type?.findClasses().some((type) => isSubclass(type, declaredType)),
  )
  const selectedBeans = hasFactoryMethod ? [] : selectBeans(components, createFieldInjection(field))
  return selectedBeans.length === 1 ? selectedBeans : []
}

/**
 * Links annotated symbols to the bean methods that their expressions call, as in
 * `@PreAuthorize("@rules.allow(#id)")`.
 */
function declareExpressions(project: Project, builder: ModelBuilder): void {
  for (const { symbol, decorator } of project.findDecoratedSymbols(EXPRESSION_ANNOTATIONS)) {
    const findBeanClasses = (name: string): CodeSymbol[] =>
      findBeansByName(project, name, symbol).flatMap(resolveBeanClasses)
    for (const text of [...decorator.args, ...decorator.namedArgs.values()].flatMap((node) =>
      node.evaluateStrings(),
    )) {
      for (const [, beanName, methodName] of text.matchAll(BEAN_CALL_PATTERN)) {
        builder.addEdge(
          symbol,
          findBeanClasses(beanName!).flatMap((type) => findMethodsByName(type, methodName!)),
        )
      }
    }
  }
}

/** Finds the calls of a bean method in templates, such as `${@dictionary.label(code)}`. */
function findTemplateCalls({ name, parent, file }: CodeSymbol): ExprNode[] {
  const names = parent && findAnnotation(parent, ['Component', 'Service']) ? getBeanNames(parent) : []
  return names.flatMap((beanName) =>
    file.program
      .findCandidateFiles([beanName, name], (path) => path.endsWith('.html'))
      .filter(({ path }) => file.program.snapshot.getText(path)?.includes(`@${beanName}.${name}`))
      .flatMap((template) => template.findOccurrences(name)),
  )
}

/**
 * Links each cached method to its cache beans, and each `@Async` method to its executor beans. A bean is either
 * named in the annotation or looked up by type.
 */
function declareProxies(project: Project, builder: ModelBuilder): void {
  for (const { symbol, decorator } of project.findDecoratedSymbols([...CACHE_ANNOTATIONS, 'Async'])) {
    const isAsync = decorator.name === 'Async'
    const beanNameNodes = (isAsync ? ['value'] : ['keyGenerator', 'cacheManager']).flatMap((name) =>
      getElementValues(decorator, name),
    )
    const namedBeans = beanNameNodes.flatMap((name) =>
      findBeansByName(project, name.evaluateString() ?? '', symbol),
    )
    const beansByType =
      isAsync && namedBeans.length > 0
        ? []
        : findBeansByType(project, isAsync ? /Executor$/ : CACHE_BEAN_TYPE_PATTERN, symbol)
    const configurers = isAsync && namedBeans.length === 0 ? findSubtypes(project, ['AsyncConfigurer']) : []
    for (const method of symbol.isClass ? getInstanceMethods(symbol) : [symbol]) {
      builder.addEdge(method, [
        namedBeans,
        beansByType,
        [...namedBeans.flatMap(resolveBeanClasses), ...configurers].map(getClassCallbacks),
      ])
    }
  }
}

export const beansPlugin: FrameworkPlugin = {
  name: 'Beans',
  language: 'java',
  collectEntries(project, builder) {
    declareFactories(project, builder)
    declareExpressions(project, builder)
    declareProxies(project, builder)
  },
  getInjectedValues: resolveInjectedComponent,
  // Adds an edge from each template that calls the bean method `symbol`. If `symbol` is an annotated class, adds
  // an edge from each overriding method to the class. Consumers reference only a bean's interfaces, so no other
  // edge reaches the bean's constructor or annotations.
  collectSymbolEdges(symbol, builder) {
    for (const { owner } of symbol.kind === 'function' ? findTemplateCalls(symbol) : [])
      builder.addEdge(owner, symbol)
    if (!symbol.isClass || symbol.decorators.length === 0) return
    for (const method of getInstanceMethods(symbol)) {
      if (method.parent === symbol && findMethodDeclarations(method).length > 1)
        builder.addEdge(method, symbol, { isZeroCost: true })
    }
  },
}
