// The plugin API: everything that a framework plugin may import.

// The plugin interface, and the declarations that a plugin adds to the framework model.
export type {
  Callees,
  DecoratorConsumer,
  EntryDeclaration,
  FrameworkPlugin,
  HandlerSpec,
  MiddlewareDeclaration,
  ModelBuilder,
  RouteDeclaration,
  RouteInfo,
  Router,
  SymbolEntry,
} from './plugin.ts'
export type { EntryKind } from '../../contracts/report.ts'
export type { PayloadRole, SymbolAlias } from '../../graph/synthetic-edges.ts'

// Finding files, calls, decorators and symbols in a project.
export { Project, type DecoratedSymbol } from './project.ts'
export { findClosestPath, getJavaBuild } from '../../project/languages/java/build-modules.ts'
export type { Package } from '../../project/package-graph.ts'
export { findSymbols } from '../../semantic/resolution/symbol-query.ts'

// The semantic model: files, symbols and expression nodes.
export { createLanguageFilter, type Program } from '../../semantic/model/program.ts'
export { COMPUTED_ACCESS_KEY, STRING_LITERAL_KEY, type SourceFile } from '../../semantic/model/source-file.ts'
export type { CodeSymbol, Parameter } from '../../semantic/model/symbol.ts'
export { ExprNode, matchesOrigin } from '../../semantic/model/expr-node.ts'
export type { Field } from '../../languages/facts.ts'
export { formatAccessChain } from '../../semantic/model/labels.ts'

// Resolving names, exports and class hierarchies.
export {
  findAllMembers,
  findInheritedTypeArguments,
  findMember,
  findSubclasses,
  getExternalBases,
  getLinearization,
  hasExternalBase,
  isSubclass,
} from '../../semantic/resolution/classes.ts'
export { resolveExport } from '../../semantic/resolution/imports.ts'
export { getLocals, type Local } from '../../semantic/resolution/scopes.ts'
export { findDirectDefinitions } from '../../semantic/resolution/symbol-targets.ts'

// Evaluating expressions, arguments and types.
export { bindArguments } from '../../semantic/evaluation/calls.ts'
export { findLocalAssignedExpressions, resolveReference } from '../../semantic/evaluation/evaluate.ts'
export { bindPositionalArguments } from '../../semantic/evaluation/expansion.ts'
export { evaluateFields } from '../../semantic/evaluation/literals.ts'
export { evaluateType, findImplementedInterfaces, unwrapValue } from '../../semantic/evaluation/types.ts'
export { findBoundExpression } from '../../semantic/model/values.ts'
export { findLocalReferences, isAliasOf } from './aliases.ts'

// Bounding recursion.
export { createCycleGuard } from '../../semantic/model/cycle-guard.ts'
export * from './limits.ts'

// Finding the references to a file or symbol.
export { collectSpecifiers, findImporters } from '../../graph/importers.ts'
export { findCallSites, findReferences } from '../../graph/search/sites.ts'
export { findMemberUses } from '../../graph/search/member-uses.ts'
export { findLifecycleHookUses } from '../../graph/search/implicit-uses.ts'
export { isReadOnlyProperty } from '../../graph/search/roles.ts'

// HTTP methods, route paths and client requests.
export { joinPaths, matchesPathPrefix, resolveHandlerSymbol } from '../model/routing.ts'
export { createHttpMethodGroup, HTTP_METHODS, selectHttpMethods } from './http-methods.ts'
export { createRequestMatcher } from './requests.ts'

// Matching and converting names.
export { matchesPlaceholderPattern } from '../../graph/search/dynamic-uses.ts'
export { isCommonName, normalizeName } from '../../graph/search/guesses.ts'
export { splitIdentifiers } from '../../languages/visitors.ts'
export { isNativeTag, toCamelCase, toKebabCase, toPascalCase } from '../../languages/vue/names.ts'
export { getAccessorNames, parseAccessorName } from '../../semantic/languages/java/bean-accessors.ts'

// Paths, file types, packages and build modules.
export { getDirectoryPrefix } from '../../base/paths.ts'
export {
  createFileNamePattern,
  HTML_FILE_PATTERN,
  JAVA_MANIFESTS,
  JSX_FILE_PATTERN,
  LANGUAGE_FILE_PATTERNS,
  MAVEN_MANIFEST,
  NPM_MANIFEST,
  PYTHON_METADATA_FILES,
} from '../../languages/file-types.ts'
export { matchesAnyGlob } from '../../workspace/classification/noise.ts'

// The configuration of custom entries and links.
export type { Config, EntryRule, ManualLink } from '../../contracts/config.ts'

// Collections and memoization.
export { addToGroup, deduplicate, groupBy } from '../../base/collections.ts'
export { memoize, memoizeByName } from '../../base/memoize.ts'
