// Parses an AspectJ pointcut expression into a predicate on methods.
// https://docs.spring.io/spring-framework/reference/core/aop/ataspectj/pointcuts.html

/** The result of a pointcut test: `undefined` if it cannot be determined statically. */
type MatchResult = boolean | undefined

/**
 * The bean method that a pointcut is tested against. If `method` is absent, the join point represents any method
 * of an unparsed file. Annotations are identified by simple name.
 */
export interface JoinPoint {
  /** The qualified name of the bean's class, followed by the qualified names of its supertypes. */
  readonly types: readonly string[]
  readonly beanName?: string
  hasTypeAnnotation(annotation: string): MatchResult
  hasMethodAnnotation(annotation: string): MatchResult
  readonly method?: {
    readonly name: string
    readonly isPublic: boolean
    readonly parameterTypes: readonly string[]
    /** The subset of `types` that declares the method. */
    readonly declaringTypes: readonly string[]
  }
}

export type Pointcut = (joinPoint: JoinPoint) => MatchResult

export interface PointcutScope {
  /** Resolves the pointcut that the `@Pointcut` method `name` declares. */
  resolvePointcut(name: string): Pointcut | undefined
  /**
   * Returns the simple type name of the advice parameter `name`. A designator may reference a parameter instead
   * of a type.
   */
  getParameterType(name: string): string | undefined
}

const TOKEN_PATTERN =
  /&&|\|\||[!()]|\b(?:and|or|not)\b(?!\.)|([@\w.$]+)\s*\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/gi
const SIGNATURE_PATTERN = /^(.*?)(?:([^\s(]+|\([^()]*\))\.)?([\w*$]+)\s*\((.*)\)/s

const getSimpleName = (name: string): string => name.slice(name.lastIndexOf('.') + 1).trim()

function compileGlob(pattern: string): RegExp {
  const source = pattern
    .replace(/\.$/, '..*')
    .replace(/\.\.|[^\w]/g, (token) =>
      token === '..' ? '\\.(?:.*\\.)?' : token === '*' ? '[^.]*' : `\\${token}`,
    )
  return new RegExp(pattern.includes('.') ? `^${source}$` : `(?:^|\\.)${source}$`)
}

const extractAnnotationNames = (pattern: string): string[] =>
  Array.from(pattern.matchAll(/(?<!!)@([\w.]+)/g), ([, name]) => getSimpleName(name!))

/**
 * Parses a type `pattern` such as `@Marker com.shop..*Service+` into a pointcut. The pointcut tests the names
 * that `getTypeNames` returns. If `pattern` ends with `+`, the pointcut tests the bean's class and supertypes
 * instead.
 */
function parseTypePattern(
  pattern: string,
  getTypeNames: (joinPoint: JoinPoint) => readonly string[],
): Pointcut {
  const type = pattern.replace(/!?@[\w.]+|[\s()]/g, '') || '*'
  const namePatterns = type.split('||').map((option) => compileGlob(option.replace(/\+$/, '')))
  const matchesTypeName: Pointcut = (joinPoint) =>
    (type.endsWith('+') ? joinPoint.types : getTypeNames(joinPoint)).some((name) =>
      namePatterns.some((namePattern) => namePattern.test(name)),
    )
  const annotationMatchers = extractAnnotationNames(pattern).map(
    (annotationName): Pointcut =>
      (joinPoint) =>
        joinPoint.hasTypeAnnotation(annotationName),
  )
  return combinePointcuts([matchesTypeName, ...annotationMatchers], false)
}

function matchesParameters(parameterPattern: string, parameterTypes: readonly string[]): boolean {
  const expectedTypes = parameterPattern
    .split(',')
    .map((param) => param.trim())
    .filter(Boolean)
  const hasWildcard = expectedTypes.includes('..')
  const leadingTypes = hasWildcard ? expectedTypes.slice(0, expectedTypes.indexOf('..')) : expectedTypes
  return (
    (hasWildcard
      ? parameterTypes.length >= leadingTypes.length
      : parameterTypes.length === leadingTypes.length) &&
    leadingTypes.every(
      (type, index) => !/^[\w.]+$/.test(type) || getSimpleName(type) === parameterTypes[index],
    )
  )
}

function parseExecution(signature: string): Pointcut {
  const [, modifiers = '', declaringTypePattern = '*', name = '*', parameterPattern = '..'] =
    SIGNATURE_PATTERN.exec(signature.trim()) ?? []
  const isPublicRequired = /(?<!!)\bpublic\b/.test(modifiers)
  const namePattern = compileGlob(name)
  const matchesMethod: Pointcut = ({ method }) =>
    method &&
    namePattern.test(method.name) &&
    (method.isPublic || !isPublicRequired) &&
    matchesParameters(parameterPattern, method.parameterTypes)
  const annotationMatchers = extractAnnotationNames(modifiers).map(
    (annotationName): Pointcut =>
      (joinPoint) =>
        joinPoint.hasMethodAnnotation(annotationName),
  )
  return combinePointcuts(
    [
      parseTypePattern(
        declaringTypePattern,
        (joinPoint) => joinPoint.method?.declaringTypes ?? joinPoint.types,
      ),
      matchesMethod,
      ...annotationMatchers,
    ],
    false,
  )
}

function parseDesignator(name: string, argument: string, scope: PointcutScope): Pointcut {
  const type = scope.getParameterType(argument.trim()) ?? argument.trim()
  switch (name) {
    case 'execution':
      return parseExecution(argument)
    case 'within':
      return parseTypePattern(argument, (joinPoint) => joinPoint.types.slice(0, 1))
    case 'this':
    case 'target':
      return type === 'Object' ? (): boolean => true : parseTypePattern(type, (joinPoint) => joinPoint.types)
    case 'bean':
      return ({ beanName }) =>
        beanName === undefined ? undefined : compileGlob(argument.trim()).test(beanName)
    case '@annotation':
      return (joinPoint) => joinPoint.hasMethodAnnotation(getSimpleName(type))
    case '@within':
    case '@target':
      return (joinPoint) => joinPoint.hasTypeAnnotation(getSimpleName(type))
    default:
      return scope.resolvePointcut(name) ?? ((): undefined => undefined)
  }
}

/**
 * Combines `operands` in three-valued logic. `shortCircuitValue` is the operand result that determines the
 * outcome: `true` for OR, `false` for AND.
 */
function combinePointcuts(operands: readonly Pointcut[], shortCircuitValue: boolean): Pointcut {
  return (joinPoint) => {
    const results = operands.map((operand) => operand(joinPoint))
    return results.includes(shortCircuitValue)
      ? shortCircuitValue
      : results.includes(undefined)
        ? undefined
        : !shortCircuitValue
  }
}

export function parsePointcut(expression: string, scope: PointcutScope): Pointcut {
  const tokens = [...expression.matchAll(TOKEN_PATTERN)]
  const consumeToken = (...operators: string[]): boolean =>
    operators.includes(tokens[0]?.[0].toLowerCase() ?? '') && !!tokens.shift()

  function parseOperands(
    parseOperand: () => Pointcut,
    shortCircuitValue: boolean,
    ...operators: string[]
  ): Pointcut {
    const operands = [parseOperand()]
    while (consumeToken(...operators)) operands.push(parseOperand())
    return combinePointcuts(operands, shortCircuitValue)
  }

  const parseDisjunction = (): Pointcut =>
    parseOperands(() => parseOperands(parseUnary, false, '&&', 'and'), true, '||', 'or')

  function parseUnary(): Pointcut {
    if (consumeToken('!', 'not')) {
      const operand = parseUnary()
      return (joinPoint) => {
        const result = operand(joinPoint)
        return result === undefined ? undefined : !result
      }
    }
    if (consumeToken('(')) {
      const groupedPointcut = parseDisjunction()
      consumeToken(')')
      return groupedPointcut
    }
    const [, name = '', argument = ''] = tokens.shift() ?? []
    return parseDesignator(name, argument, scope)
  }

  return parseDisjunction()
}
