// Describes an entry for the report: its location, its title and the screens that use it.
import { deduplicate } from '../../base/collections.ts'
import { isolateFailure } from '../../base/failures.ts'
import { memoize } from '../../base/memoize.ts'
import { ANALYSIS_MESSAGES } from '../../contracts/messages/analysis.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import type { EntryRecord } from '../../frameworks/model/framework-model.ts'
import { findRouteCallers } from '../../frameworks/web/http/requests.ts'
import { parseSymbolId } from '../../semantic/model/program.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { computeFingerprint } from '../report/revision.ts'
import type { TrackedEntry } from './entry-diff.ts'
import type { EntryFinding } from './findings.ts'
import { createLink, findReachableEntries, type RevisionAnalysis } from './traverse.ts'

const MAX_SCREENS_IN_TITLE = 3
const MAX_USED_BY_ENTRIES = 20

type EntryDescription = Omit<EntryFinding, 'reaches' | 'buildChain'>

export function createEntryDescriber(lang: Lang): (trackedEntry: TrackedEntry) => EntryDescription {
  const getUiEntryFinder = memoize((analysis: RevisionAnalysis) =>
    memoize((symbol: CodeSymbol): EntryRecord[] =>
      [...findReachableEntries(analysis, [analysis.createStartState(symbol)]).entries].flatMap(
        ([entry, { weak }]) => (entry.kind === 'ui' && !entry.isFallback && !weak ? entry : []),
      ),
    ),
  )
  const appendScreens = (text: string, entry: EntryRecord, analysis: RevisionAnalysis): string => {
    const component = analysis.getSymbol(entry.ownerComponent)
    const screens = deduplicate(
      (component ? getUiEntryFinder(analysis)(component) : []).flatMap(({ isScreen, trigger }) =>
        isScreen ? trigger : [],
      ),
    )
    const screenList =
      screens.slice(0, MAX_SCREENS_IN_TITLE).join(', ') + (screens.length > MAX_SCREENS_IN_TITLE ? ', …' : '')
    return screenList ? ANALYSIS_MESSAGES[lang].onScreens(text, screenList) : text
  }
  return ({ entry, analysis, status }) => {
    const { kind, trigger, key, route } = entry
    const entryLocation = getEntryLocation(entry, analysis)
    const uiEntries = isolateFailure(entryLocation.file, [], () =>
      deduplicate(
        (route ? findRouteCallers(analysis.program, route) : []).flatMap(getUiEntryFinder(analysis)),
      ),
    )
    const usedBy = uiEntries.slice(0, MAX_USED_BY_ENTRIES).map((uiEntry) => ({
      title: appendScreens(uiEntry.trigger, uiEntry, analysis),
      ...getEntryLocation(uiEntry, analysis),
    }))
    const { name } = analysis.program.packages.getPackage(entryLocation.file)
    return {
      id: computeFingerprint(key),
      kind,
      trigger,
      title: isolateFailure(entryLocation.file, trigger, () =>
        appendScreens(getEntryTitle(entry, analysis), entry, analysis),
      ),
      ...entryLocation,
      package: name,
      status,
      usedBy,
    }
  }
}

function getEntryLocation(
  { location: symbolRef, lineOffset }: EntryRecord,
  analysis: RevisionAnalysis,
): { file: string; line: number } {
  const symbol = analysis.getSymbol(symbolRef)
  const line = lineOffset === undefined ? symbol?.line : symbol && symbol.facts.start + lineOffset
  return {
    file: symbol?.file.path ?? parseSymbolId(analysis.model.getSymbolId(symbolRef))[0],
    line: line ?? 1,
  }
}

function getEntryTitle(
  { title, handler, location: symbolRef, trigger }: EntryRecord,
  analysis: RevisionAnalysis,
): string {
  if (title) return title
  const symbol = analysis.getSymbol(handler ?? symbolRef)
  const doc =
    symbol?.facts.doc ??
    (symbol?.name ? undefined : symbol?.parent?.kind === 'statement' ? symbol.parent.facts.doc : undefined)
  return doc ?? (symbol?.name ? createLink(symbol).symbol : trigger)
}
