// Builds a `Comparison` from two trees, the file index and the parsers.
import { forEachWithYield } from '../base/cooperative-loop.ts'
import type { Config } from '../contracts/config.ts'
import { findExtractor } from '../languages/extractors.ts'
import { isBinary } from './classification/binary.ts'
import { isThirdPartyFile, matchesAnyGlob } from './classification/noise.ts'
import { findTestFiles } from './classification/test-files.ts'
import { detectRenames, diffTrees } from './files/changes.ts'
import type { ContentStore, FileVersion } from './files/contents.ts'
import { normalizeText } from './files/encoding.ts'
import { isRegularFile, type FileTree, type TreePair } from './files/tree.ts'
import type { BaseOverrides } from './git/listing.ts'
import { loadExtractor } from './parsing/parsers.ts'
import type { SourceReader, SourceVersion } from './parsing/reader.ts'
import type { Comparison, FileChange } from './snapshot.ts'
import { createSnapshot, type FileFilter } from './tree-snapshot.ts'

export interface Progress {
  /** The number of files read or parsed in the current phase. */
  readonly done: number
  readonly total: number
}

export interface CompareOptions {
  readonly config: Config
  /** Whether the snapshots include test files. */
  readonly tests?: boolean | undefined
  /** Whether to populate the cache by parsing every file eagerly. By default, files are parsed on demand. */
  readonly complete?: boolean | undefined
  readonly bases?: BaseOverrides | undefined
  readonly onProgress?: ((progress: Progress) => void) | undefined
  readonly signal?: AbortSignal | undefined
}

const PROGRESS_FILE_THRESHOLD = 50

export function createFileFilter(
  { before, after }: TreePair,
  { config, tests: shouldIncludeTests }: CompareOptions,
): FileFilter {
  const testFiles = findTestFiles([...after.keys(), ...[...before.keys()].filter((file) => !after.has(file))])
  const isIncluded = (file: string): boolean => matchesAnyGlob(config.include, file)
  for (const file of testFiles) if (isIncluded(file)) testFiles.delete(file)
  return {
    isIncluded,
    isTest: (file) => testFiles.has(file),
    isVisible: (file) => shouldIncludeTests || !testFiles.has(file),
  }
}

/** Returns the versions of the `files` that are in a supported language, sorted by path. */
export function selectSourceVersions(
  files: Iterable<string>,
  tree: FileTree,
  { isVisible, isIncluded }: FileFilter,
): FileVersion[] {
  const sources = [...files].filter(
    (file) => isVisible(file) && findExtractor(file) && (!isThirdPartyFile(file) || isIncluded(file)),
  )
  return getFileVersions(sources.sort(), tree)
}

/** Compares the two `trees`. `afterVersions` are the source files of `trees.after`. */
export async function compareTrees(
  trees: TreePair,
  afterVersions: readonly FileVersion[],
  fileFilter: FileFilter,
  reader: SourceReader,
  options: CompareOptions,
): Promise<Comparison> {
  const fileChanges = diffTrees(trees)
  const changedFiles = new Set(fileChanges.map(({ file }) => file))
  const beforeVersions = selectSourceVersions(changedFiles, trees.before, fileFilter)
  const changedVersions = [trees.before, trees.after].flatMap((tree) =>
    getFileVersions([...changedFiles].filter(fileFilter.isVisible), tree),
  )
  await Promise.all([
    reader.contents.prefetchContents([
      ...afterVersions.filter((version) => !reader.index.getIndexedFile(version)),
      ...changedVersions,
    ]),
    loadRequiredExtractors([...afterVersions, ...beforeVersions], reader),
  ])
  const sources = await scanSources(afterVersions, fileFilter, reader, options)
  const beforeSources = await scanSources(beforeVersions, fileFilter, reader, options)
  const changedSources = [...beforeSources, ...sources.filter(({ file }) => changedFiles.has(file))]
  await parseSources(changedSources, reader, (source) => reader.getFacts(source, true), options)
  if (options.complete) {
    const sortedSources = sources.toSorted(
      (left, right) => Number(fileFilter.isTest(left.file)) - Number(fileFilter.isTest(right.file)),
    )
    await parseSources(sortedSources, reader, (source) => reader.parseIntoCache(source), options)
  }
  const unchangedSources = sources.filter(({ file }) => !changedFiles.has(file))
  const after = createSnapshot(trees.after, sources, fileFilter, reader)
  const before = createSnapshot(
    trees.before,
    [...unchangedSources, ...beforeSources].sort(compareByFile),
    fileFilter,
    reader,
  )
  const unparsedFiles = new Set(changedSources.filter(({ facts }) => facts === null).map(({ file }) => file))
  return {
    before,
    after,
    changes: detectRenames(fileChanges, before, after).map((change) => {
      if (fileFilter.isVisible(change.file) && hasSameText(change, trees, reader.contents))
        return { ...change, hasSameText: true }
      const opaqueReason =
        findOpaqueReason(change, trees, fileFilter, reader.contents) ??
        (unparsedFiles.has(change.file) ? 'unparsed' : undefined)
      return opaqueReason ? { ...change, opaque: opaqueReason } : change
    }),
    filesWithMarkers: sources.filter(({ state }) => state === 'probed').map(({ file }) => file),
    get skipped(): Comparison['skipped'] {
      return sources.flatMap(({ file, state, facts }): Comparison['skipped'] => {
        if (state === 'binary' || state === 'too-large' || state === 'unreadable')
          return [{ file, cause: state }]
        return facts === null ? [{ file, cause: 'unparsed' }] : []
      })
    },
    listingGaps: trees.gaps ?? [],
    listReadFailures: () => reader.contents.listFailures(),
    derivedCache: reader.index.derivedCache,
    commit: trees.commit,
  }
}

const compareByFile = (left: FileVersion, right: FileVersion): number => (left.file < right.file ? -1 : 1)

function getFileVersions(files: readonly string[], tree: FileTree): FileVersion[] {
  const versions: FileVersion[] = []
  for (const file of files) {
    const treeEntry = tree.get(file)
    if (treeEntry && isRegularFile(treeEntry)) versions.push({ file, id: treeEntry.id })
  }
  return versions
}

async function loadRequiredExtractors(
  versions: readonly FileVersion[],
  { index }: SourceReader,
): Promise<void> {
  const unparsedVersions = versions.filter((version) => {
    const indexedFile = index.getIndexedFile(version)
    return !indexedFile || !indexedFile.isParsed
  })
  await Promise.all([...new Set(unparsedVersions.map(({ file }) => findExtractor(file)!))].map(loadExtractor))
}

async function scanSources(
  versions: readonly FileVersion[],
  fileFilter: FileFilter,
  reader: SourceReader,
  { complete: shouldParseAll, onProgress, signal }: CompareOptions,
): Promise<SourceVersion[]> {
  const sources: SourceVersion[] = []
  // Scan progress is not reported if every file will be parsed, because the scan is then a negligible part of the
  // total time.
  const reportProgress = (processedCount: number): unknown =>
    !shouldParseAll && onProgress?.({ done: processedCount, total: versions.length })
  await forEachWithYield(
    versions,
    signal,
    (version) => sources.push(reader.getSource(version, fileFilter.isIncluded)),
    reportProgress,
  )
  return sources
}

async function parseSources(
  sources: readonly SourceVersion[],
  reader: SourceReader,
  parseSource: (source: SourceVersion) => unknown,
  { complete: shouldParseAll, onProgress, signal }: CompareOptions,
): Promise<void> {
  const unparsedSources = sources.filter((source) => source.isParsable && !source.isParsed)
  for (const source of unparsedSources) reader.prefetchFacts(source)
  const shouldReportProgress = shouldParseAll || unparsedSources.length > PROGRESS_FILE_THRESHOLD
  const reportProgress = (processedCount: number): unknown =>
    shouldReportProgress && onProgress?.({ done: processedCount, total: unparsedSources.length })
  await forEachWithYield(unparsedSources, signal, parseSource, reportProgress)
  if (unparsedSources.length > 0) reportProgress(unparsedSources.length)
}

function hasSameText({ file, status }: FileChange, trees: TreePair, contents: ContentStore): boolean {
  if (status !== 'modified') return false
  const treeEntries = [trees.before.get(file)!, trees.after.get(file)!] as const
  if (treeEntries[0].mode !== treeEntries[1].mode || !isRegularFile(treeEntries[0])) return false
  const [before, after] = treeEntries.map(({ id }) => {
    const content = contents.readContent({ file, id })
    return typeof content === 'string' || isBinary(content) ? undefined : normalizeText(content)
  })
  return before !== undefined && after !== undefined && before.equals(after)
}

function findOpaqueReason(
  { file, from = file }: FileChange,
  trees: TreePair,
  fileFilter: FileFilter,
  contents: ContentStore,
): FileChange['opaque'] {
  const [beforeEntry, afterEntry] = [trees.before.get(from), trees.after.get(file)]
  if (beforeEntry?.mode === 'submodule' || afterEntry?.mode === 'submodule') return 'submodule'
  if (beforeEntry?.mode === 'symlink' || afterEntry?.mode === 'symlink') return 'symlink'
  if (from === file && beforeEntry?.id === afterEntry?.id) return 'mode'
  if (!fileFilter.isVisible(file)) return undefined
  const findContentOpaqueReason = (version: FileVersion): FileChange['opaque'] => {
    const content = contents.readContent(version)
    return typeof content === 'string' ? content : isBinary(content) ? 'binary' : undefined
  }
  // Both versions of the file are read, so that a read failure of either version is recorded.
  const opaqueReasons = [
    afterEntry && findContentOpaqueReason({ file, id: afterEntry.id }),
    beforeEntry && findContentOpaqueReason({ file: from, id: beforeEntry.id }),
  ]
  return opaqueReasons[0] ?? opaqueReasons[1]
}
