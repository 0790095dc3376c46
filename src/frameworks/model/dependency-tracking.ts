// Tracks the source that plugins read while the model is built. An edit to any other source does not invalidate
// the model.
import { isolateFailure } from '../../base/failures.ts'
import { createProgram } from '../../graph/create-program.ts'
import { findExtractor } from '../../languages/extractors.ts'
import { collectIdentifiers } from '../../languages/visitors.ts'
import type { Program } from '../../semantic/model/program.ts'
import type { SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { findAssignedMemberNames } from '../../semantic/resolution/classes.ts'
import { isInSignature } from '../../semantic/resolution/scopes.ts'
import { createSnapshotView } from '../../workspace/snapshot-view.ts'
import type { FileChange, Snapshot } from '../../workspace/snapshot.ts'
import type { FrameworkPlugin } from '../api/plugin.ts'

export interface DependencySet {
  /** The tokens by which files were searched. */
  readonly tokens: readonly string[]
  /** The files in which any change invalidates the model. */
  readonly fullyReadPaths: readonly string[]
  /**
   * Maps the path of each partially read file to the JSON text of `[readIndexes, searchedNames]`. `readIndexes`
   * identifies the declarations whose bodies were read. `searchedNames` lists the names that were searched for
   * in the file.
   */
  readonly partialReads: Readonly<Record<string, string>>
}

/**
 * Matches bundler configuration files. The module resolver reads these files without using `Program`, so the
 * reads are not tracked per declaration.
 */
const BUNDLER_CONFIG_PATTERN = /[.\-/](config|conf)[.\w]*\.[cm]?[jt]s$/

export function trackDependencies<Result>(
  snapshot: Snapshot,
  plugins: readonly FrameworkPlugin[],
  computeResult: (program: Program) => Result,
): [Result, DependencySet] {
  const [tokens, fullyReadPaths, openedPaths] = [new Set<string>(), new Set<string>(), new Set<string>()]
  const program = createProgram(
    createSnapshotView(snapshot, {
      getContentHash: (file) => (fullyReadPaths.add(file), snapshot.getContentHash(file)),
      getText: (file) => (fullyReadPaths.add(file), snapshot.getText(file)),
      getFacts: (file) => (openedPaths.add(file), snapshot.getFacts(file)),
      findCandidateFiles: (token) => (tokens.add(token), snapshot.findCandidateFiles(token)),
    }),
    plugins,
  )
  const result = computeResult(program)
  const partialReads: Record<string, string> = {}
  for (const path of openedPaths) {
    const file = program.getFile(path)
    if (!file?.isCode || BUNDLER_CONFIG_PATTERN.test(path)) fullyReadPaths.add(path)
    else
      partialReads[path] = JSON.stringify([
        getTrackedDeclarations(file).flatMap(({ isBodyRead }, index) => (isBodyRead ? index : [])),
        [...file.searchedNames],
      ])
  }
  return [result, { tokens: [...tokens], fullyReadPaths: [...fullyReadPaths], partialReads }]
}

/** Whether the source code recorded in `dependencies` is identical in the snapshots `before` and `after`. */
export function areDependenciesUnchanged(
  dependencies: DependencySet,
  changes: readonly FileChange[],
  before: Snapshot,
  after: Snapshot,
  plugins: readonly FrameworkPlugin[],
): boolean {
  const [programBefore, programAfter] = [createProgram(before, plugins), createProgram(after, plugins)]
  const [tokens, fullyReadPaths] = [new Set(dependencies.tokens), new Set(dependencies.fullyReadPaths)]
  return changes.every(({ file, from = file, status }) =>
    isolateFailure(file, false, () => {
      if (!before.hasFile(from) && !after.hasFile(file)) return true
      if (fullyReadPaths.has(from) || fullyReadPaths.has(file)) return false
      if (!findExtractor(file) && !findExtractor(from)) return true
      const [fileBefore, fileAfter] = [programBefore.getFile(file), programAfter.getFile(file)]
      if (status !== 'modified' || !fileBefore || !fileAfter) return false
      const identifiersBefore = collectIdentifiers(fileBefore.facts)
      if (
        [...collectIdentifiers(fileAfter.facts)].some(
          (token) => tokens.has(token) && !identifiersBefore.has(token),
        )
      )
        return false
      if (!Object.hasOwn(dependencies.partialReads, file)) return true
      const [readIndexes, searchedNames] = JSON.parse(dependencies.partialReads[file]!) as [
        number[],
        string[],
      ]
      const declarations = getTrackedDeclarations(fileBefore)
      const readKeys = new Set(readIndexes.map((index) => declarations[index]!.key))
      return (
        serializeReadContent(fileBefore, readKeys, searchedNames) ===
        serializeReadContent(fileAfter, readKeys, searchedNames)
      )
    }),
  )
}

/**
 * Returns the file's declarations for which reads are tracked. The index of each declaration is stable while the
 * tracked content is unchanged.
 */
function getTrackedDeclarations({ symbols }: SourceFile): CodeSymbol[] {
  return symbols.filter((symbol) => symbol.enclosingDeclaration === symbol)
}

function serializeReadContent(
  file: SourceFile,
  readKeys: ReadonlySet<string>,
  searchedNames: readonly string[],
): string {
  // Collect the declarations that reference one of `searchedNames`. Ignore references in signatures, because
  // signatures are always compared.
  const searchedDeclarations = new Set(
    searchedNames
      .flatMap((name) => file.findOccurrences(name))
      .filter(
        (reference) => reference.owner !== reference.owner.enclosingDeclaration || !isInSignature(reference),
      )
      .map(({ owner }) => owner.enclosingDeclaration),
  )
  const isRead = ({ enclosingDeclaration }: CodeSymbol): boolean =>
    readKeys.has(enclosingDeclaration.key) || searchedDeclarations.has(enclosingDeclaration)
  const symbols = file.symbols
    .filter((symbol) => symbol.enclosingDeclaration === symbol || isRead(symbol))
    .map((symbol) => {
      const { body, value, doc, ...signatureFacts } = symbol.untrackedFacts
      // Include the line offsets, because the model stores an entry's location as a line offset from the start of
      // a symbol.
      const lineOffsets = isRead(symbol)
        ? symbol.roots
            .flatMap((root) => [root, ...root.findNodes('call')])
            .map(({ line }) => line - signatureFacts.start)
        : []
      return [
        symbol.key,
        signatureFacts,
        findAssignedMemberNames(symbol),
        isRead(symbol) && [body, value, doc, lineOffsets],
      ]
    })
  const { imports, exports, namespace } = file.facts
  return JSON.stringify([symbols, imports, exports, namespace], (key, propertyValue) =>
    POSITION_KEYS.has(key) ? undefined : propertyValue,
  )
}

const POSITION_KEYS = new Set(['line', 'start', 'end', 'hash', 'parent', 'index'])
