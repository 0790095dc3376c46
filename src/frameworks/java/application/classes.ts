// Queries the names, methods, overrides and callbacks of Java classes for the Java framework plugins.
import {
  createCycleGuard,
  deduplicate,
  findMember,
  findSubclasses,
  getLinearization,
  memoize,
  Project,
  resolveExport,
  type Callees,
  type CodeSymbol,
  type ExprNode,
  type Parameter,
  type SourceFile,
} from '../../api/index.ts'

const guardChainCycle = createCycleGuard()

const NON_CALLBACK_NAME_PATTERN = /^(?:init|destroy|afterPropertiesSet|set\p{Lu}.*)$/u

export const decapitalize = (name: string): string =>
  /^\p{Lu}\p{Lu}/u.test(name) ? name : name.charAt(0).toLowerCase() + name.slice(1)

export const isConcrete = (type: CodeSymbol): boolean =>
  type.isClass && !type.hasModifier('abstract') && !type.hasModifier('interface')

export const getClassAndSubclasses = (type: CodeSymbol): CodeSymbol[] => [type, ...findSubclasses(type)]

export function getQualifiedName(type: CodeSymbol): string {
  return [type.file.facts.namespace, type.label].filter(Boolean).join('.')
}

export function isInPackage(symbol: CodeSymbol, packagePattern: string): boolean {
  const parts = (symbol.file.facts.namespace ?? '').split('.')
  const prefixParts = packagePattern
    .trim()
    .replace(/\.?\*\*.*/, '')
    .split('.')
    .filter(Boolean)
  return prefixParts.every((part, index) => part === parts[index] || part.includes('*'))
}

/**
 * Resolves the qualified Java class name `name` to a class. `fromFile` is the file that contains the name, and
 * need not be a Java file.
 */
export function resolveClassName(name: string, fromFile: SourceFile): CodeSymbol | undefined {
  const [topLevelName = '', ...nestedNames] = name.trim().split('$')
  const module = fromFile.program.getResolver('java').resolveSpecifier(topLevelName, fromFile.path)
  const file = module?.kind === 'file' ? fromFile.program.getFile(module.file) : undefined
  const [target] = file ? resolveExport(file, topLevelName.slice(topLevelName.lastIndexOf('.') + 1)) : []
  const type = target && 'symbol' in target ? target.symbol : undefined
  return nestedNames.reduce(
    (enclosingClass, nestedName) => enclosingClass?.getChildrenByName(nestedName)[0],
    type,
  )
}

/** Finds the first-party subtypes of the third-party types in `names`. */
export function findSubtypes(project: Project, names: readonly string[]): CodeSymbol[] {
  return project.findSubclasses(names, new RegExp(`(?:^|\\.)(?:${names.join('|')})$`))
}

/** Finds the type arguments that `type`, or a first-party base class, passes to a supertype in `names`. */
export function findTypeArguments(type: CodeSymbol, names: readonly string[]): ExprNode[] {
  const bases = getLinearization(type).flatMap((base) => base.baseTypes)
  return bases.find(({ name }) => names.includes(name))?.typeArgs ?? []
}

/** Returns `method`, followed by the first-party methods that `method` overrides in the class hierarchy of `type`. */
export function findMethodDeclarations(
  method: CodeSymbol,
  type: CodeSymbol | undefined = method.parent,
): CodeSymbol[] {
  const ownParameters = method.parameters
  const hasSameSignature = (candidate: CodeSymbol): boolean =>
    candidate.parameters.length === ownParameters.length &&
    candidate.parameters.every(({ type: parameterType }, index) => {
      const name = parameterType?.name ?? ''
      return (
        name === ownParameters[index]!.type?.name ||
        candidate.parent!.untrackedFacts.typeParameters !== undefined
      )
    })
  const overriddenMethods = (type?.isClass ? getLinearization(type) : [])
    .filter((base) => base !== method.parent)
    .flatMap((base) =>
      base
        .getChildrenByName(method.name)
        .filter((candidate) => candidate.kind === 'function' && hasSameSignature(candidate)),
    )
  return [method, ...overriddenMethods]
}

/** Returns the instance methods that `type` declares or inherits from first-party code, excluding overridden ones. */
export const getInstanceMethods = memoize((type: CodeSymbol): CodeSymbol[] => {
  const overriddenMethods = new Set<CodeSymbol>()
  const bases = getLinearization(type).toSorted(
    (a, b) => Number(a.hasModifier('interface')) - Number(b.hasModifier('interface')),
  )
  return bases.flatMap((base) =>
    base.children.filter((member) => {
      if (
        member.kind !== 'function' ||
        member.hasModifier('constructor') ||
        member.hasModifier('static') ||
        overriddenMethods.has(member)
      )
        return false
      if (bases.length > 1)
        for (const candidate of findMethodDeclarations(member, type)) overriddenMethods.add(candidate)
      return true
    }),
  )
})

export function findMethodsByName(type: CodeSymbol, ...names: string[]): CodeSymbol[] {
  return names.flatMap((name) => findMember(type, name, 'call'))
}

export function getAllFields(type: CodeSymbol): CodeSymbol[] {
  return getLinearization(type).flatMap((base) => base.children.filter((member) => member.kind === 'field'))
}

/**
 * Returns the parameters of `method`. Each parameter also has the annotations of the corresponding parameter in
 * the overridden methods.
 */
export const getMergedParameters = memoize((method: CodeSymbol): Parameter[] => {
  const parameterLists = findMethodDeclarations(method).map(({ parameters }) => parameters)
  return parameterLists[0]!.map((parameter, index) => ({
    ...parameter,
    decorators: parameterLists.flatMap((parameterList) => parameterList[index]!.decorators),
  }))
})

export function hasParameterAnnotation({ decorators }: Parameter, ...names: string[]): boolean {
  return decorators.some(({ name }) => names.includes(name))
}

/** Returns the class `type`, followed by the instance methods that a library may call for each request or message. */
export function getClassCallbacks(type: CodeSymbol): CodeSymbol[] {
  const isCallback = (method: CodeSymbol): boolean =>
    (!NON_CALLBACK_NAME_PATTERN.test(method.name) || method.parameters.length > 1) &&
    (method.hasModifier('override') || (method.hasModifier('public') && !/^get\p{Lu}/u.test(method.name)))
  return [type, ...getInstanceMethods(type).filter(isCallback)]
}

/** Resolves the first-party classes of which `node` may be an instance. */
export function resolveInstanceClasses(node: ExprNode): CodeSymbol[] {
  const firstPartyClasses = deduplicate(
    [node, ...node.findDefinitions()]
      .flatMap((definition) => definition.findClasses())
      .flatMap(getClassAndSubclasses),
  )
  return firstPartyClasses.length > 0 ? firstPartyClasses : findInjectedClasses(node)
}

/**
 * Finds the first-party classes that may be injected into `node`, a field or parameter with a third-party type.
 * Prefers the classes whose bean name matches the name or qualifier of `node`.
 */
function findInjectedClasses(node: ExprNode): CodeSymbol[] {
  const { owner, name } = node
  const [field] =
    node.parentCall || node.expr.kind === 'call'
      ? []
      : node.findDeclarations().filter(({ kind }) => kind === 'field')
  const injectionPoint =
    field ??
    (node.expr.kind === 'name'
      ? owner.enclosingDeclaration.parameters.find((parameter) => parameter.name === name)
      : undefined)
  if (
    !injectionPoint?.type ||
    injectionPoint.value ||
    !injectionPoint.type.hasExternalOrigin(/^(?!java\.)\w+\./)
  )
    return []
  const candidates = findSubtypes(new Project(owner.file.program, 'java'), [injectionPoint.type.name]).filter(
    isConcrete,
  )
  const expectedNames = [
    name,
    ...injectionPoint.decorators.map((decorator) =>
      decorator.getArgument(0, 'value', 'name')?.evaluateString(),
    ),
  ]
  const nameMatches = candidates.filter((type) =>
    [
      decapitalize(type.name),
      ...type.decorators.map((candidate) => candidate.getArgument(0, 'value')?.evaluateString()),
    ].some((candidate) => candidate && expectedNames.includes(candidate)),
  )
  return nameMatches.length > 0 ? nameMatches : candidates
}

/**
 * Returns the callees that a library invokes when the object or lambda `node` is passed to the library as an
 * argument.
 */
export function getArgumentCallbacks(node: ExprNode): Callees {
  return [node, resolveInstanceClasses(node).map(getClassCallbacks)]
}

/**
 * Returns `call` and the calls chained to its result. Also follows a local variable that stores the result, as
 * in `b = builder(); b.add()`.
 */
export function getCallChain(call: ExprNode): ExprNode[] {
  return guardChainCycle(call, [], () => {
    const { boundLocalName, owner } = call
    const nextCall = call.parentMemberAccess?.parentCall
    if (nextCall) return [call, ...getCallChain(nextCall)]
    const callsOnLocal = boundLocalName
      ? owner
          .findCalls()
          .filter(({ receiver }) => receiver?.expr.kind === 'name' && receiver.name === boundLocalName)
      : []
    return [
      call,
      ...callsOnLocal.flatMap((localCall) =>
        localCall.boundLocalName ? [localCall] : getCallChain(localCall),
      ),
    ]
  })
}
