// Resolves NestJS applications and the contents of their modules: https://docs.nestjs.com/modules
import {
  createCycleGuard,
  deduplicate,
  isAliasOf,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type Project,
} from '../../api/index.ts'

const guardForwardRefCycle = createCycleGuard()

export interface Application {
  /**
   * The `NestFactory.create(…)` call. `undefined` for the placeholder application that groups the modules not
   * imported by any real application.
   */
  readonly creationCall: ExprNode | undefined
  readonly modules: readonly CodeSymbol[]
  /** Finds the calls of the application's method `name`, such as `setGlobalPrefix`. */
  findCalls(name: string): ExprNode[]
}

/**
 * Returns the items of the metadata array `key`, such as `providers`, for `module`. Reads the `@Module`
 * decorator and each dynamic module that a static method of `module` returns.
 */
export function getModuleMetadata(module: CodeSymbol, key: string): ExprNode[] {
  const dynamicModules = module.children
    .filter((member) => member.hasModifier('static'))
    .flatMap(({ returnExpressions }) => returnExpressions)
  return [module.findDecorator('Module')?.getArgument(0), ...dynamicModules]
    .flatMap((metadata) => metadata?.evaluateField(key)?.evaluateItems() ?? [])
    .flatMap((item) =>
      item.expr.kind === 'union'
        ? item.findDefinitions().flatMap((option) => option.evaluateItems())
        : [item],
    )
}

/** Resolves the class in `Module`, `Module.forRoot()` or `forwardRef(() => Module)`. */
export function resolveModuleClasses(node: ExprNode): CodeSymbol[] {
  return guardForwardRefCycle(node, [], () => {
    if (node.name === 'forwardRef')
      return node
        .findFunctions()
        .flatMap(({ returnExpressions }) => returnExpressions.flatMap(resolveModuleClasses))
    const receivers = node.expr.kind === 'call' ? (node.receiver?.findClasses() ?? []) : []
    return receivers.length > 0 ? receivers : (node.evaluateField('module') ?? node).findClasses()
  })
}

export const findAllModules = memoize((project: Project): CodeSymbol[] =>
  project
    .findDecoratedSymbols('Module', project.findCandidateFiles('Module', 'nestjs'))
    .map(({ symbol }) => symbol),
)

export const findApplications = memoize((project: Project): Application[] => {
  const creationCalls = project
    .findCalls(['create', 'createMicroservice'], project.findCandidateFiles('NestFactory'))
    .filter(({ receiver }) => receiver?.name === 'NestFactory')
    .flatMap((call) => call.expandBindings())
  const createdApplications = creationCalls.map((call): Application => {
    const modules = new Set(call.args.slice(0, 1).flatMap(resolveModuleClasses))
    for (const module of modules)
      for (const importedModule of getModuleMetadata(module, 'imports').flatMap(resolveModuleClasses))
        modules.add(importedModule)
    const callsByName = new Map<string, ExprNode[]>()
    const findCalls = (name: string): ExprNode[] =>
      callsByName.get(name) ?? callsByName.set(name, findApplicationCalls(project, call, name)).get(name)!
    return { creationCall: call, modules: [...modules], findCalls }
  })
  const loadedModules = new Set(createdApplications.flatMap(({ modules }) => modules))
  return [
    ...createdApplications,
    {
      creationCall: undefined,
      modules: findAllModules(project).filter((module) => !loadedModules.has(module)),
      findCalls: () => [],
    },
  ]
})

function findApplicationCalls(project: Project, creationCall: ExprNode, name: string): ExprNode[] {
  // Search for `use` only in files that mention a Nest application, because the identifier is too common to search
  // in all files.
  const files =
    name === 'use'
      ? deduplicate(
          ['NestFactory', 'INestApplication', 'NestExpressApplication'].flatMap((identifier) =>
            project.findCandidateFiles(identifier),
          ),
        )
      : undefined
  return project
    .findCalls(name, files)
    .flatMap((call) => call.expandBindings())
    .filter(({ receiver }) => isAliasOf(receiver, creationCall))
}

/**
 * Finds the applications that register `symbol` as a controller or provider. If there are none and the package
 * of `symbol` has exactly one application, returns that application. Otherwise returns the placeholder
 * application, which has no `creationCall`.
 */
export function findOwningApplications(project: Project, symbol: CodeSymbol): Application[] {
  const allApplications = findApplications(project)
  const owningApplications = allApplications.filter(
    (application) => application.creationCall && getRegisteredClasses(application).has(symbol),
  )
  if (owningApplications.length > 0) return owningApplications
  const { packages } = project.program
  const packageApplications = allApplications.filter(
    ({ creationCall }) =>
      creationCall &&
      packages.getPackage(creationCall.owner.file.path) === packages.getPackage(symbol.file.path),
  )
  return packageApplications.length === 1 ? packageApplications : allApplications.slice(-1)
}

const getRegisteredClasses = memoize(
  ({ modules }: Application): Set<CodeSymbol> =>
    new Set(
      modules
        .flatMap((module) => [
          ...getModuleMetadata(module, 'controllers'),
          ...getModuleMetadata(module, 'providers'),
        ])
        .flatMap(resolveModuleClasses),
    ),
)
