// Lists markers and probe calls, for `/debug status`, the CLI and the commit guard.
import { isAbsolute, join } from 'node:path'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { runGitForBytes, splitRecords, tryRunGit } from '../../workspace/git/git.ts'
import { findWorkspaceLayout, isRepository } from '../../workspace/git/repositories.ts'
import { decodeRawText } from '../../workspace/markers/marker-blocks.ts'
import { findFilesWithResidue } from '../../workspace/markers/marker-search.ts'
import { getTag, isHostBlock, SENDER_TAG } from '../source/host-blocks.ts'
import { getLineNumber, readMarkedFile, type MarkedFile } from '../source/marked-file.ts'
import { readSource } from '../source/source-file.ts'
import type { Residue } from '../source/types.ts'

/**
 * The maximum number of paths passed to `git grep`. A longer path list could exceed the command line length
 * limit on Windows.
 */
const MAX_PATHSPEC_COUNT = 100

/**
 * Lists a file's residue in source order. A host-placed probe with several blocks is listed once. A sender block
 * is listed only if the file has no host-placed probe of the same task.
 */
export function listResidue({ file, raw, blocks, changes, unpaired, calls }: MarkedFile): Residue[] {
  const listedKeys = new Set(
    blocks
      .filter((block) => isHostBlock(block) && getTag(block) !== SENDER_TAG)
      .map(({ label }) => label + SENDER_TAG),
  )
  const firstBlocks = blocks.filter((block) => {
    const key = isHostBlock(block) ? block.label + getTag(block) : undefined
    return key === undefined || (!listedKeys.has(key) && listedKeys.add(key))
  })
  const items = [
    ...firstBlocks.map(({ open: openMarker }) => openMarker),
    ...changes,
    ...unpaired.map((marker) => ({ ...marker, kind: 'broken' as const })),
    ...calls.map((call) => ({ ...call, kind: 'call' as const })),
  ]
  return items
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, kind, label }) => ({ file, line: getLineNumber(raw, start), kind, label }))
}

/**
 * Returns the `directory` of the innermost repository that contains `file`, and the `path` of `file` relative to
 * that directory. A workspace may contain several repositories.
 */
function locateInRepository(root: string, file: string): { directory: string; path: string } {
  const segments = file.split('/')
  const depth = segments.findLastIndex(
    (_, count) => count === 0 || isRepository(join(root, ...segments.slice(0, count))),
  )
  return { directory: join(root, ...segments.slice(0, depth)), path: segments.slice(depth).join('/') }
}

async function readResidue(root: string, files: readonly string[], isStaged: boolean): Promise<Residue[]> {
  const residue: Residue[] = []
  for (const file of files) {
    const { directory, path } = locateInRepository(root, file)
    // Treats a failed read of the staged blob as empty text. A conflicted file has no single staged version and
    // cannot be committed.
    const raw = isStaged
      ? await runGitForBytes(directory, ['cat-file', 'blob', `:./${path}`]).then(decodeRawText, () => '')
      : readSource(root, file).raw
    if (raw !== undefined) residue.push(...listResidue(await readMarkedFile(file, raw)))
    await yieldToEventLoop()
  }
  return residue
}

export async function findResidue(root: string, { staged = false } = {}): Promise<Residue[]> {
  return readResidue(root, await findFilesWithResidue(root, { staged }), staged)
}

/**
 * Finds the residue in the staged versions of `files`. Limits the search to `files`, because searching the whole
 * git index would decompress every blob.
 */
export async function findStagedResidue(root: string, files: readonly string[]): Promise<Residue[]> {
  const locations = files
    .filter((file) => !isAbsolute(file))
    .map((file) => ({ file, ...locateInRepository(root, file) }))
  const matchingFiles: string[] = []
  for (const directory of new Set(locations.map((location) => location.directory))) {
    const repositoryFiles = locations.filter((location) => location.directory === directory)
    const paths = repositoryFiles.length > MAX_PATHSPEC_COUNT ? [] : repositoryFiles.map(({ path }) => path)
    const grepArgs = [
      'grep',
      '--cached',
      '-z',
      '-l',
      '-F',
      '--no-textconv',
      '--no-full-name',
      '-e',
      'dsh-debug',
      '--',
      ...paths,
    ]
    const matchingPaths = splitRecords((await tryRunGit(directory, grepArgs).catch(() => undefined)) ?? '')
    matchingFiles.push(
      ...repositoryFiles.filter(({ path }) => matchingPaths.includes(path)).map(({ file }) => file),
    )
  }
  return readResidue(root, matchingFiles, true).catch(() => [])
}

/**
 * Finds the residue that a commit in `directory` would contain. Set `shouldIncludeWorkTree` if the commit
 * command also stages files, as `git commit -a` does.
 */
export async function findCommitResidue(
  directory: string,
  { shouldIncludeWorkTree }: { readonly shouldIncludeWorkTree: boolean },
): Promise<Residue[]> {
  const { root } = await findWorkspaceLayout(directory)
  const [stagedResidue, unstagedResidue] = await Promise.all([
    findResidue(root, { staged: true }),
    shouldIncludeWorkTree ? findResidue(root) : [],
  ])
  const residue = [
    ...stagedResidue,
    ...unstagedResidue.filter(({ file }) => !stagedResidue.some((stagedItem) => stagedItem.file === file)),
  ]
  if (residue.length === 0) return residue
  // Existing residue in a file that the commit does not change must not block the commit.
  const statusOutput = await tryRunGit(root, [
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
  ])
  const changedPaths = splitRecords(statusOutput ?? '').map((record) => record.slice(3))
  return residue.filter(
    ({ file }) =>
      statusOutput === undefined || changedPaths.some((path) => `${file}/`.startsWith(`${path}/`)),
  )
}
