// Plugin for callback objects that are passed to a library. Code that references a callback class is assumed to
// run the callback methods of that class.
// https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/function/package-summary.html
import {
  findReferences,
  getExternalBases,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import { getQualifiedName } from './classes.ts'

const CALLBACK_TYPE_PATTERN =
  /\b(Runnable|Callable|Thread|TimerTask|RecursiveTask|Comparator|(Bi)?(Function|Predicate|Consumer)|Supplier|Iterator|\w*Callback|\w*Visitor|RowMapper|\w*ResultSetExtractor|Specification|\w*RedisSerializer|ThreadFactory|InvocationHandler|ReadListener|AnalysisEventListener|HttpServlet(Request|Response)Wrapper|ClientHttpRequestInterceptor)\(\)$/

/**
 * Whether `method` is the fallback of `guardedMethod`. Resilience4j, Hystrix and Sentinel reference the fallback
 * by name; Spring Retry annotates it with `@Recover`.
 */
function hasFallbackMethod(guardedMethod: CodeSymbol, method: CodeSymbol): boolean {
  return guardedMethod.decorators.some(
    (decorator) =>
      (decorator.name === 'Retryable' && !!method.findDecorator('Recover')) ||
      ['fallbackMethod', 'fallback', 'blockHandler'].some(
        (key) => decorator.getArgument(key)?.evaluateString() === method.name,
      ),
  )
}

/**
 * Finds the methods that use `method` as their fallback. Also searches other classes if `method` may be a static
 * Sentinel handler.
 */
function findGuardedMethods(method: CodeSymbol): CodeSymbol[] {
  const type = method.parent!
  const isSentinelHandler =
    method.hasModifier('static') &&
    method.parameters.some((parameter) => /^(BlockException|Throwable)$/.test(parameter.type?.name ?? ''))
  const externalMethods = isSentinelHandler
    ? findReferences(type).flatMap(({ role, owner }) => (role === 'decorator' ? owner : []))
    : []
  return [...type.children, ...externalMethods].filter((guardedMethod) =>
    hasFallbackMethod(guardedMethod, method),
  )
}

/**
 * Finds the string literals equal to the qualified name of `type`. A library that receives the name instantiates
 * the class.
 */
function findClassNameLiterals(project: Project, type: CodeSymbol): ExprNode[] {
  if (getExternalBases(type).length === 0) return []
  const name = getQualifiedName(type)
  return project.findCandidateFiles(type.name).flatMap((file) => file.findStringLiterals(name))
}

export const javaCallbacksPlugin: FrameworkPlugin = {
  name: 'Java callbacks',
  language: 'java',
  // These method names belong to Guava, Reactor and Mutiny.
  librarySummary: {
    listFactories: /^newArrayList$/,
    mappingMethods: /^(flatMapMany|concatMap|fromCallable|transform|chain)$/,
  },
  collectSymbolEdges(symbol, builder, project) {
    const type = symbol.parent
    if (symbol.kind === 'function' && type?.isClass)
      for (const guardedMethod of findGuardedMethods(symbol)) builder.addEdge(guardedMethod, symbol)
    if (symbol.hasModifier('override') && type?.isTopLevel)
      for (const { owner } of findClassNameLiterals(project, type)) builder.addEdge(owner, symbol)
    const isCallback =
      symbol.kind === 'function' && (symbol.hasModifier('override') || /^(run|call)$/.test(symbol.name))
    if (
      !isCallback ||
      !type?.name ||
      !getExternalBases(type).some(({ origin }) => CALLBACK_TYPE_PATTERN.test(origin))
    )
      return
    builder.addEdge(type, symbol, { isZeroCost: true })
  },
}
