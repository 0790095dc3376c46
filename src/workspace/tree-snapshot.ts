// Implements `Snapshot` for one file tree.
import type { Facts } from '../languages/facts.ts'
import { createWordSearch } from './cache/bloom-filter.ts'
import { isRegularFile, type FileTree } from './files/tree.ts'
import type { SourceReader, SourceVersion } from './parsing/reader.ts'
import type { Snapshot } from './snapshot.ts'

export interface FileFilter {
  isTest(file: string): boolean
  isVisible(file: string): boolean
  /** Whether the config's `include` overrides the noise rules for `file`. */
  isIncluded(file: string): boolean
}

/** Creates the snapshot of `tree`. `sources` must be sorted by path. */
export function createSnapshot(
  tree: FileTree,
  sources: readonly SourceVersion[],
  { isTest, isVisible }: FileFilter,
  reader: SourceReader,
): Snapshot {
  let files: string[] | undefined
  const sourcesByFile = new Map(sources.map((source) => [source.file, source]))
  const parsableSources = sources.filter(({ isParsable }) => isParsable)
  let searchWord: ((word: string) => number[]) | undefined
  const candidateCache = new Map<string, string[]>()
  const hasFile = (file: string): boolean => tree.has(file) && isVisible(file)
  return {
    get files(): string[] {
      return (files ??= [...tree.keys()].filter(isVisible).sort())
    },
    hasFile,
    isTest,
    getContentHash: (file) => (hasFile(file) ? tree.get(file)!.id : undefined),
    getFacts(file): Facts | undefined {
      const source = sourcesByFile.get(file)
      return source && reader.getFacts(source)
    },
    prefetchFacts(requestedFiles): void {
      for (const file of requestedFiles) {
        const source = sourcesByFile.get(file)
        if (source) reader.prefetchFacts(source)
      }
    },
    findCandidateFiles(word): string[] {
      let candidateFiles = candidateCache.get(word)
      if (candidateFiles) return candidateFiles
      searchWord ??= createWordSearch(parsableSources.map(({ bloomFilter }) => bloomFilter))
      candidateFiles = searchWord(word).map((sourceIndex) => parsableSources[sourceIndex]!.file)
      candidateCache.set(word, candidateFiles)
      return candidateFiles
    },
    getText(file): string | undefined {
      const treeEntry = tree.get(file)
      return treeEntry && isRegularFile(treeEntry) ? reader.getText({ file, id: treeEntry.id }) : undefined
    },
  }
}
