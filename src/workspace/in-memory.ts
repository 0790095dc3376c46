// Compares two in-memory sets of files in the same way as a workspace on disk.
import { DEFAULT_CONFIG } from '../contracts/config.ts'
import { Cache } from './cache/cache.ts'
import { FileIndex } from './cache/file-index.ts'
import { compareTrees, createFileFilter, selectSourceVersions, type CompareOptions } from './comparison.ts'
import { computeBlobId, type FileTree } from './files/tree.ts'
import { SourceReader } from './parsing/reader.ts'
import type { Comparison } from './snapshot.ts'

export type FileContents = Readonly<Record<string, string | Uint8Array>>

export function compareInMemory(
  before: FileContents,
  after: FileContents,
  options: Partial<CompareOptions> = {},
): Promise<Comparison> {
  const contentById = new Map<string, Buffer>()
  const createTree = (files: FileContents): FileTree => {
    const tree: FileTree = new Map()
    for (const [file, content] of Object.entries(files)) {
      const bytes = Buffer.from(content)
      const id = computeBlobId(bytes)
      contentById.set(id, bytes)
      tree.set(file, { id, mode: 'file' })
    }
    return tree
  }
  const trees = { before: createTree(before), after: createTree(after) }
  const reader = new SourceReader(new FileIndex(new Cache()), {
    prefetchContents: async () => {},
    readContent: ({ id }) => contentById.get(id)!,
    listFailures: () => [],
  })
  // Enable `complete` by default to emulate a populated cache: the facts of unchanged files are deserialized, and
  // the facts of changed files come directly from the parser.
  const resolvedOptions = { complete: true, ...options, config: options.config ?? DEFAULT_CONFIG }
  const fileFilter = createFileFilter(trees, resolvedOptions)
  return compareTrees(
    trees,
    selectSourceVersions(trees.after.keys(), trees.after, fileFilter),
    fileFilter,
    reader,
    resolvedOptions,
  )
}
