// Finds the test files that reach a change, by symbol references or by the path of an affected route.
import { deduplicate } from '../../base/collections.ts'
import { memoize } from '../../base/memoize.ts'
import { createRequestMatcher } from '../../frameworks/api/requests.ts'
import type { EntryRecord } from '../../frameworks/model/framework-model.ts'
import { splitIdentifiers } from '../../languages/visitors.ts'
import { STRING_LITERAL_KEY } from '../../semantic/model/source-file.ts'
import type { EntryDiff } from './entry-diff.ts'
import type { Reachability } from './reachability.ts'
import type { RevisionAnalysis } from './traverse.ts'

export function createTestFinder(
  { program }: RevisionAnalysis,
  { entriesByKey }: EntryDiff,
): (reachability: Reachability) => string[] {
  const isTest = (path: string): boolean => program.snapshot.isTest(path)
  const findRequestingTests = memoize(({ kind, trigger }: EntryRecord): string[] => {
    const path = trigger.slice(trigger.indexOf(' ') + 1)
    const lastLiteralSegment = path.split('/').findLast((part) => /^[\w.-]+$/.test(part))
    if (kind !== 'http' || !lastLiteralSegment) return []
    const requests = program
      .findCandidateFiles(splitIdentifiers(lastLiteralSegment), isTest)
      .flatMap((file) => file.findOccurrences(STRING_LITERAL_KEY))
      .filter((literal) => literal.evaluateString()!.includes(`/${lastLiteralSegment}`))
      .flatMap((literal) => {
        const url = literal.parent?.expr.kind === 'concat' ? literal.parent : literal
        const method = /^(get|post|put|patch|delete)$/.exec(url.parent?.name ?? '')?.[0] ?? 'ANY'
        return url
          .evaluateStrings()
          .map((text) => ({ method, path: text.replace(/\/\d+(?=\/|$)/g, '/{id}'), source: literal.owner }))
      })
    return createRequestMatcher(requests)({ method: trigger.split(' ')[0]!, path }).map(
      ({ file }) => file.path,
    )
  })
  return ({ states, entries }) =>
    deduplicate([
      ...deduplicate([...states.keys()].map(({ symbol }) => symbol.file.path)).filter(isTest),
      ...[...entries.keys()].flatMap((key) => findRequestingTests(entriesByKey.get(key)!.entry)),
    ])
}
