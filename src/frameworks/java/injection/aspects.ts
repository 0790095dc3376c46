// Plugin that links Spring AOP advice and Jakarta interceptors to the methods that they intercept.
// https://docs.spring.io/spring-framework/reference/core/aop/ataspectj/advice.html
import {
  deduplicate,
  findReferences,
  getExternalBases,
  getJavaBuild,
  getLinearization,
  type CodeSymbol,
  type FrameworkPlugin,
  type ModelBuilder,
  type Project,
} from '../../api/index.ts'
import { findAnnotatedSymbols, findAnnotation } from '../application/annotations.ts'
import { findOwningApplications } from '../application/applications.ts'
import {
  findMethodDeclarations,
  findMethodsByName,
  getClassAndSubclasses,
  getInstanceMethods,
  getQualifiedName,
  resolveClassName,
} from '../application/classes.ts'
import { COMPONENT_ANNOTATIONS, findBeanMethods, getBeanNames } from './beans.ts'
import { parsePointcut, type JoinPoint, type Pointcut } from './pointcut.ts'

const ADVICE_ANNOTATIONS = ['Before', 'After', 'Around', 'AfterReturning', 'AfterThrowing']

/**
 * Parses the pointcut expression of `method`, which is an advice or a `@Pointcut` method. Adds each `@Pointcut`
 * method that the expression references to `referencedPointcuts`.
 */
function resolvePointcut(
  method: CodeSymbol,
  referencedPointcuts: Set<CodeSymbol>,
  resolutionStack: readonly CodeSymbol[] = [],
): Pointcut {
  const expression =
    findAnnotation(method, [...ADVICE_ANNOTATIONS, 'Pointcut'])
      ?.getValue('pointcut', 'value')
      ?.evaluateString() ?? ''
  return parsePointcut(expression, {
    getParameterType: (name) => method.parameters.find((parameter) => parameter.name === name)?.type?.name,
    resolvePointcut(path) {
      const [, owner, name = path] = /^(.*)\.(\w+)$/.exec(path) ?? []
      const type = owner
        ? (resolveClassName(owner, method.file) ??
          resolveClassName(`${method.file.facts.namespace}.${owner}`, method.file))
        : method.parent
      const [pointcutMethod] = type ? findMethodsByName(type, name) : []
      if (!pointcutMethod || resolutionStack.includes(pointcutMethod)) return undefined
      referencedPointcuts.add(pointcutMethod)
      return resolvePointcut(pointcutMethod, referencedPointcuts, [...resolutionStack, pointcutMethod])
    },
  })
}

function createJoinPoint(type: CodeSymbol, method: CodeSymbol): JoinPoint {
  return {
    types: [
      ...getLinearization(type).map(getQualifiedName),
      ...getExternalBases(type).map(({ origin }) => origin.replace('()', '')),
    ],
    beanName: getBeanNames(type)[0],
    hasMethodAnnotation: (name) => !!method.findDecorator(name),
    hasTypeAnnotation: (name) => getLinearization(type).some((base) => base.findDecorator(name)),
    method: {
      name: method.name,
      isPublic: method.hasModifier('public'),
      parameterTypes: method.parameters.map((parameter) => parameter.type?.name ?? ''),
      declaringTypes: findMethodDeclarations(method, type).map(({ parent }) => getQualifiedName(parent!)),
    },
  }
}

/**
 * Finds the classes that `pointcut` may match. Filters by path and identifier first, so that other files are not
 * parsed.
 */
function findCandidateClasses(
  project: Project,
  pointcut: Pointcut,
  classPath: readonly string[],
): CodeSymbol[] {
  const { snapshot } = project.program
  const build = getJavaBuild(snapshot)
  const pathsByIdentifier = new Map<string, Set<string>>()
  const files = project.findLanguageFiles((path) => {
    const mayHaveAnnotation = (identifier: string): false | undefined => {
      if (!pathsByIdentifier.has(identifier))
        pathsByIdentifier.set(identifier, new Set(snapshot.findCandidateFiles(identifier)))
      return pathsByIdentifier.get(identifier)!.has(path) ? undefined : false
    }
    const typeName = path.replace(/^(?:.*?\/)??src\/(?:\w+\/java\/)?|\.java$/g, '').replaceAll('/', '.')
    return (
      pointcut({
        types: [typeName],
        hasMethodAnnotation: mayHaveAnnotation,
        hasTypeAnnotation: mayHaveAnnotation,
      }) !== false
    )
  })
  const types = files.flatMap((file) => file.module.children).filter(({ isClass }) => isClass)
  return deduplicate(types.flatMap(getClassAndSubclasses)).filter(({ file }) =>
    classPath.includes(build.getModule(file.path)),
  )
}

function isBean(project: Project, type: CodeSymbol): boolean {
  if (type.findDecorator('Aspect')) return false
  const componentAnnotation = findAnnotation(type, [
    ...COMPONENT_ANNOTATIONS,
    'DubboService',
    'ControllerAdvice',
    'RestControllerAdvice',
  ])
  const isProxy = type.hasModifier('interface') && getClassAndSubclasses(type).length === 1
  return (
    !!componentAnnotation ||
    isProxy ||
    findBeanMethods(project).some((bean) =>
      bean.type?.findClasses().some((beanClass) => getLinearization(type).includes(beanClass)),
    ) ||
    project.program.findCandidateFiles([type.name, 'bean'], (path) => path.endsWith('.xml')).length > 0
  )
}

function declareAdvice(
  project: Project,
  builder: ModelBuilder,
  aspect: CodeSymbol,
  advice: CodeSymbol,
): void {
  const referencedPointcuts = new Set<CodeSymbol>()
  const pointcut = resolvePointcut(advice, referencedPointcuts)
  const classPath = findOwningApplications(aspect).flatMap((application) => application.classPath)
  for (const type of findCandidateClasses(project, pointcut, classPath).filter((candidate) =>
    isBean(project, candidate),
  )) {
    for (const method of getInstanceMethods(type).filter((candidate) => !candidate.hasModifier('private'))) {
      const matchResult = pointcut(createJoinPoint(type, method))
      if (matchResult !== false)
        builder.addEdge(method, [advice, aspect, ...referencedPointcuts], {
          isGuessed: matchResult === undefined,
        })
    }
  }
}

/**
 * Adds an edge from each intercepted method to `aroundInvokeMethod`. A method is intercepted if it has the
 * interceptor's binding annotation, or if its `@Interceptors` lists the interceptor class.
 */
function declareInterceptor(builder: ModelBuilder, aroundInvokeMethod: CodeSymbol): void {
  const type = aroundInvokeMethod.parent!
  const bindings = type.decorators.flatMap((decorator) => decorator.callee.findDeclarations())
  const annotationUses = [type, ...bindings]
    .flatMap(findReferences)
    .filter(({ role, owner }) => role === 'decorator' && owner !== type)
  for (const { owner } of annotationUses)
    for (const method of owner.isClass ? getInstanceMethods(owner) : [owner])
      builder.addEdge(method, [aroundInvokeMethod, type])
}

export const aspectsPlugin: FrameworkPlugin = {
  name: 'Aspects',
  language: 'java',
  collectEntries(project, builder) {
    for (const aspect of findAnnotatedSymbols(project, ['Aspect'])) {
      for (const advice of getInstanceMethods(aspect))
        if (advice.findDecorator(...ADVICE_ANNOTATIONS)) declareAdvice(project, builder, aspect, advice)
    }
    for (const aroundInvokeMethod of findAnnotatedSymbols(project, ['AroundInvoke']))
      declareInterceptor(builder, aroundInvokeMethod)
  },
}
