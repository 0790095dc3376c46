// Finds the files that the analysis needed and could not read.
import type { Config } from '../../contracts/config.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import type { AnalysisGap, Unanalysed } from '../../contracts/report.ts'
import { findExtractor } from '../../languages/extractors.ts'
import { isCodeLanguage } from '../../languages/file-types.ts'
import { isThirdPartyFile, matchesAnyGlob } from '../../workspace/classification/noise.ts'
import type { Comparison } from '../../workspace/snapshot.ts'
import { formatGaps, normalizeGaps } from '../report/gaps.ts'
import type { Findings } from '../traversal/findings.ts'
import type { ClassifiedFiles } from './files.ts'

const PARSE_FAILURE_CAUSES: Partial<Record<Unanalysed['cause'], AnalysisGap['cause']>> = {
  'too-large': 'too-large',
  unparsed: 'unparsed',
  binary: 'unparsed',
}

interface AnalysisInputs {
  readonly comparison: Comparison
  readonly files: ClassifiedFiles
  readonly config: Config
  /** Whether any change was traversed. If false, no unchanged file can affect the result. */
  readonly hasSearchedReferences: boolean
}

/**
 * Adds a gap to `findings` for each input file that was not read or parsed. Call this function after the
 * traversal, since files are read on demand.
 */
export function addInputGaps(findings: Findings, inputs: AnalysisInputs, lang: Lang): Findings {
  const readGaps = normalizeGaps(findReadGaps(inputs))
  return {
    ...findings,
    incomplete: [...(findings.incomplete ?? []), ...readGaps, ...findParseGaps(inputs)],
    // Parse failures are reported in separate warnings, which include the line of the error.
    warnings: [...formatGaps(readGaps, lang), ...findings.warnings],
  }
}

/**
 * Returns the gaps caused by git's state or by a failed read. A failed read of an unchanged or ignored file
 * counts only if `hasSearchedReferences` is true, since a chain can pass through that file. A failed read of a
 * changed file in an unsupported language never counts, since such a file has no entries.
 */
function findReadGaps({ comparison, files, config, hasSearchedReferences }: AnalysisInputs): AnalysisGap[] {
  const unanalysedFiles = new Set(files.unanalysed.map(({ file }) => file))
  const isNeededByFile = new Map<string, boolean>()
  for (const { file, from = file } of comparison.changes)
    for (const path of [from, file])
      isNeededByFile.set(
        path,
        findExtractor(path) !== undefined &&
          (unanalysedFiles.has(file) || (hasSearchedReferences && !isThirdPartyFile(path))),
      )
  return [
    ...comparison.listingGaps.filter(
      ({ cause, file }) => cause === 'unmerged' || !matchesAnyGlob(config.ignore, file),
    ),
    ...comparison.listReadFailures().filter(({ file }) => isNeededByFile.get(file) ?? hasSearchedReferences),
  ]
}

/**
 * Returns a gap for each changed file that has a supported language but was not parsed completely. A syntax
 * error counts only in a code file, since a data file or template can still be compared by line or as a whole.
 */
function findParseGaps({ comparison, files }: AnalysisInputs): AnalysisGap[] {
  const gaps: AnalysisGap[] = []
  for (const { file, cause } of files.unanalysed) {
    const gapCause = PARSE_FAILURE_CAUSES[cause]
    if (gapCause && findExtractor(file)) gaps.push({ cause: gapCause, file })
  }
  for (const file of files.syntaxErrorLines.keys()) {
    const language = comparison.after.getFacts(file)?.language
    if (isCodeLanguage(language)) gaps.push({ cause: 'unparsed', file })
  }
  return gaps
}
