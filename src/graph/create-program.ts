// Creates a `Program` and injects its services: the evaluator, the language semantics and the reference search.
import { evaluator } from '../semantic/evaluation/evaluator.ts'
import { SEMANTICS_BY_LANGUAGE } from '../semantic/languages/registry.ts'
import { mergeLibrarySummaries, type LibrarySummaryProvider } from '../semantic/model/library-summary.ts'
import { Program } from '../semantic/model/program.ts'
import type { Snapshot } from '../workspace/snapshot.ts'
import { registerReferenceRules, type RuleProvider } from './reference-rules.ts'
import { findBaseTypeReferences } from './search/declaration-sites.ts'
import { findCallSites } from './search/sites.ts'

export function createProgram(
  snapshot: Snapshot,
  plugins: readonly (RuleProvider & LibrarySummaryProvider)[],
  getInjectedValues?: Program['getInjectedValues'],
): Program {
  const referenceSearch = { findBaseTypeReferences, findCallSites }
  const libraries = mergeLibrarySummaries(plugins)
  const services = { evaluator, referenceSearch, libraries, semanticsByLanguage: SEMANTICS_BY_LANGUAGE }
  const program = new Program(snapshot, services, getInjectedValues)
  registerReferenceRules(program, plugins)
  return program
}
