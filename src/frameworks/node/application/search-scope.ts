// Computes the set of files to search for calls on a library's objects. The set includes files that use the
// objects without importing the library.
import {
  collectSpecifiers,
  deduplicate,
  matchesOrigin,
  MAX_METHOD_CHAIN_LENGTH,
  memoize,
  type CodeSymbol,
  type ExprNode,
  type Package,
  type Project,
  type SourceFile,
} from '../../api/index.ts'

/** Finds the calls whose callee name is one of `names`. */
export type CallFinder = (...names: string[]) => ExprNode[]

/**
 * Returns a predicate that selects the file paths to search for uses of `modules`. If a package imports one of
 * `modules`, all files of that package match. A file in a dependent package matches only if the file references
 * an export derived from `modules`.
 */
export function getSearchScope(project: Project, modules: readonly string[]): (path: string) => boolean {
  const scopeCache = getScopeCache(project)
  const key = modules.join()
  return scopeCache.get(key) ?? scopeCache.set(key, createSearchScope(project, modules)).get(key)!
}

const getScopeCache = memoize<Project, Map<string, (path: string) => boolean>>(() => new Map())

function createSearchScope(project: Project, modules: readonly string[]): (path: string) => boolean {
  const { packages, snapshot } = project.program
  const importingPackages = new Set(
    findImportingFiles(project, modules).map(({ path }) => packages.getPackage(path)),
  )
  if (importingPackages.size === 0) return () => false
  const derivedSymbols = findImportReferences(project, modules).flatMap(({ owner, role }) =>
    role === 'type' ? [] : owner.enclosingDeclaration,
  )
  const names = deduplicate(
    derivedSymbols
      .flatMap((symbol) => [symbol, ...findDerivedSymbols(symbol)])
      .filter(isExported)
      .map(({ name }) => name),
  )
  const referencingPaths = new Set(names.flatMap((name) => snapshot.findCandidateFiles(name)))
  const isDependentPackage = memoize(({ manifestText }: Package): boolean =>
    [...importingPackages].some(({ name }) => manifestText.includes(`"${name}":`)),
  )
  return (path) =>
    project.isLanguageFile(path) &&
    (importingPackages.has(packages.getPackage(path)) ||
      (referencingPaths.has(path) && isDependentPackage(packages.getPackage(path))))
}

/**
 * Finds the same-file declarations that reference the given symbol in their initializer. For example, `const
 * procedure = t.procedure` derives `procedure` from `t`.
 */
function findDerivedSymbols({ file, name }: CodeSymbol): CodeSymbol[] {
  return name
    ? file
        .findOccurrences(name)
        .flatMap(({ role, owner }) => (role === 'value' ? owner.enclosingDeclaration : []))
    : []
}

function isExported({ file, name }: CodeSymbol): boolean {
  return name !== 'default' && file.facts.exports.some(({ local }) => local === name)
}

function isSpecifierInModule(specifier: string, module: string): boolean {
  return matchesOrigin(specifier.replace(/^node:/, ''), module)
}

/**
 * Finds the files that import one of `modules`. `events` is a common identifier, so the search for that module
 * parses only the files that also contain `EventEmitter`, `Emitter` or `emit`.
 */
function findImportingFiles(project: Project, modules: readonly string[]): SourceFile[] {
  const findEmitterFiles = (): SourceFile[] =>
    [['EventEmitter'], ['Emitter'], ['require', 'emit']]
      .flatMap((identifiers) => project.findCandidateFiles('events', ...identifiers))
      .filter((file) => collectSpecifiers(file).some((specifier) => isSpecifierInModule(specifier, 'events')))
  return deduplicate(
    modules.flatMap((module) => (module === 'events' ? findEmitterFiles() : project.findImporters(module))),
  )
}

/** Finds the references to bindings imported from `modules`. */
export function findImportReferences(project: Project, modules: readonly string[]): ExprNode[] {
  const isTargetModule = (specifier: string): boolean =>
    modules.some((module) => isSpecifierInModule(specifier, module))
  return findImportingFiles(project, modules).flatMap((file) =>
    file.facts.imports.flatMap(({ from: specifier, local }) =>
      isTargetModule(specifier) ? file.findOccurrences(local) : [],
    ),
  )
}

export function createCallFinder(project: Project, modules: readonly string[]): CallFinder {
  const isInScope = getSearchScope(project, modules)
  return (...names) =>
    names.flatMap((name) => project.findCalls(name, project.program.findCandidateFiles([name], isInScope)))
}

/**
 * Finds the calls of bindings imported from `modules`. Returns only the calls with an external origin that
 * matches `origin`.
 */
export function findLibraryCalls(project: Project, modules: readonly string[], origin: RegExp): ExprNode[] {
  return findImportReferences(project, modules)
    .flatMap((site) => site.parentCall ?? site.parentMemberAccess?.parentCall ?? [])
    .filter((call) => call.hasExternalOrigin(origin))
}

/**
 * Expands `call` with `expandBindings`, and returns the results in which the receiver's external origin matches
 * `origin`. If the receiver is a parameter, the receiver is resolved at each call site.
 */
export function expandCallsWithOrigin(call: ExprNode, origin: string | RegExp): ExprNode[] {
  const { receiver } = call
  if (!receiver) return []
  if (receiver.hasExternalOrigin(origin)) return call.expandBindings()
  const hasUnknownReceiver = receiver.evaluateValues().some((value) => value.kind === 'unknown')
  return hasUnknownReceiver
    ? call.expandBindings().filter((expansion) => expansion.receiver!.hasExternalOrigin(origin))
    : []
}

/**
 * Returns the calls that precede `call` in a method chain, nearest first. A receiver that is a variable is
 * resolved to its definition.
 */
export function getPrecedingCalls(call: ExprNode, depth = 0): ExprNode[] {
  const previousCall =
    depth < MAX_METHOD_CHAIN_LENGTH
      ? call.receiver?.findDefinitions().find(({ expr }) => expr.kind === 'call')
      : undefined
  return previousCall ? [previousCall, ...getPrecedingCalls(previousCall, depth + 1)] : []
}

/** Returns the string value of `node`. If the value is unknown, returns a placeholder such as `{prefix}`. */
export function formatValue(node: ExprNode | undefined): string {
  return node
    ? (node.evaluateString() ?? findClassName(node) ?? `{${findEnvVariableName(node) ?? node.name}}`)
    : ''
}

/**
 * Finds the name of the environment variable that initializes `node`: `API_PREFIX` for `process.env.API_PREFIX`
 * or `readEnv('API_PREFIX')`.
 */
function findEnvVariableName(node: ExprNode): string | undefined {
  const value = node.findDeclarations()[0]?.value
  const name =
    value?.receiver?.name === 'env' && value.args.length === 0
      ? value.name
      : value?.getArgument(0)?.evaluateString()
  return name && /^[A-Z][A-Z\d_]+$/.test(name) ? name : undefined
}

/**
 * Finds the class name in an expression such as `OrderPaid.name`. Returns `undefined` if the receiver is not a
 * class.
 */
function findClassName({ expr, name, receiver }: ExprNode): string | undefined {
  if (expr.kind !== 'member' || name !== 'name') return undefined
  return receiver!.findDeclarations().find(({ isClass }) => isClass)?.name
}

/** Applies `formatValue` to each item of the list `node`. */
export function formatValues(node: ExprNode | undefined): string[] {
  return node ? node.evaluateItems().map(formatValue) : []
}
