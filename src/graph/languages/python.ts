// The reference semantics of Python.
import { posix } from 'node:path'
import { deduplicate } from '../../base/collections.ts'
import { splitIdentifiers } from '../../languages/visitors.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import { createLanguageFilter } from '../../semantic/model/program.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { getExternalBases } from '../../semantic/resolution/classes.ts'
import { matchesRule } from '../reference-rules.ts'
import type { ReferenceSemantics } from './reference-semantics.ts'

/** Maps a PyPI distribution name to its top-level module name, for distributions where the two names differ. */
const MODULES_BY_DISTRIBUTION: Readonly<Record<string, string>> = {
  beautifulsoup4: 'bs4',
  djangorestframework: 'rest_framework',
  opencv_python: 'cv2',
  pillow: 'PIL',
  scikit_learn: 'sklearn',
}

/** Returns the likely module names of the distribution that `requirement` specifies. */
function getDistributionModules(requirement: string): string[] {
  const distribution = (/^[\w.-]+/.exec(requirement)?.[0] ?? '').toLowerCase().replace(/[-.]/g, '_')
  return deduplicate([
    MODULES_BY_DISTRIBUTION[distribution] ?? distribution,
    distribution.replace(/^(python_|py|django_)|_(binary|python)$/g, ''),
  ])
}

function getSubmoduleName(path: string): string {
  const { name: stem, dir: directory } = posix.parse(path)
  return stem === '__init__' ? posix.basename(directory) : stem
}

/**
 * Finds the occurrences of the name of the module at `path`. Searches only the Python files that also contain
 * `getattr`.
 */
function findModuleCandidates({ program, path }: SourceFile): ExprNode[] {
  const moduleName = /([^/]+?)(\/__init__)?\.py$/.exec(path)?.[1] ?? ''
  return program
    .findCandidateFiles([...splitIdentifiers(moduleName), 'getattr'], createLanguageFilter('python'))
    .flatMap((file) => file.findOccurrences(moduleName))
}

/**
 * Whether `access` must not be matched to `member` by name. Excludes a chained call such as
 * `rows.filter(a).filter(b)`, a `super()` call in a class with a third-party base, and a call with more
 * arguments than `member` has parameters.
 */
function shouldExcludeNameMatch(access: ExprNode, member: CodeSymbol): boolean {
  const { receiver, parentCall } = access
  if (receiver!.expr.kind === 'call' && receiver!.name === member.name) return true
  if (receiver!.expr.kind === 'super') return !!member.parent && getExternalBases(member.parent).length > 0
  if (matchesRule(member.file, 'shouldExcludeNameMatch', access, member)) return true
  if (!parentCall || member.kind !== 'function' || member.decorators.length > 0) return false
  if (matchesRule(member.file, 'isViewMember', member)) return false
  const { params: parameters = [] } = member.untrackedFacts
  const argumentCount = parentCall.args.filter(({ expr }) => expr.kind !== 'spread').length
  return argumentCount > parameters.length + 1 && !parameters.some((parameter) => parameter.rest)
}

export const pythonReferences: ReferenceSemantics = {
  importerLanguages: ['python'],
  referrerLanguage: 'python',
  getSubmoduleName,
  findModuleCandidates,
  getDependencyModules: (_manifestName, requirement) => getDistributionModules(requirement),
  hasMixins: true,
  hasAttributeLookup: true,
  shouldExcludeNameMatch,
  isReadOnlyProperty: ({ value }) =>
    /^(?:cached_)?property$/.test(value?.name ?? '') && !value!.getArgument(1, 'fset'),
  hasRequestScopedViews: true,
  hasFunctionRegistries: true,
  hasClassNamedReceivers: true,
  shouldRestrictGenericMatches: true,
}
