// The path rules of JavaScript tools: optional extensions, index files, wildcard patterns, and the sources of
// build output.
import { posix } from 'node:path'
import { getParentDirectory } from '../../../base/paths.ts'
import { JS_EXTENSION_SOURCE, JS_EXTENSIONS, STYLE_EXTENSIONS } from '../../../languages/file-types.ts'
import type { Snapshot } from '../../../workspace/snapshot.ts'

/**
 * An import alias. A specifier that matches `key` resolves to the first existing path in `targets`. The key and
 * each target can contain one `*`.
 */
export interface Alias {
  readonly key: string
  readonly targets: readonly string[]
}

const RESOLVABLE_EXTENSIONS = [...JS_EXTENSIONS, '.vue', '.json', '.d.ts', ...STYLE_EXTENSIONS]
const SCRIPT_EXTENSION_PATTERN = new RegExp(`(?:\\.d)?${JS_EXTENSION_SOURCE}$`)
const EXTENSION_PATTERN = /(?:\.d)?\.\w+$/
const OUTPUT_DIRECTORY_PATTERN =
  /^(?:(?:dist|lib|build|out|es|esm|cjs|umd|types|typings)(?:-\w+)?\/)+(?:src\/)?/
const BUNDLE_FORMAT_PATTERN = /\.(?:esm?|cjs|umd|min|module|common)$/

export function isStylesheet(file: string): boolean {
  return (STYLE_EXTENSIONS as readonly string[]).includes(posix.extname(file))
}

/** Joins and normalizes `segments`. The root directory is `''`. */
export function joinPath(...segments: string[]): string {
  const path = posix.join('.', ...segments).replace(/\/$/, '')
  return path === '.' ? '' : path
}

export function getAncestorDirectories(file: string): string[] {
  const directories = [getParentDirectory(file)]
  while (directories.at(-1)) directories.push(getParentDirectory(directories.at(-1)!))
  return directories
}

/**
 * Returns the paths by which `file` can be imported. For example, `a/b.ts` gives `a/b` and `a/b.ts`. For an
 * index file, the result starts with the file's directory.
 */
export function getImportPaths(file: string): string[] {
  const stem = file.replace(EXTENSION_PATTERN, '')
  return /^_?index$/.test(posix.basename(stem)) ? [getParentDirectory(stem), stem, file] : [stem, file]
}

export function findFile(snapshot: Snapshot, path: string, isStyleImport = false): string | undefined {
  if (snapshot.hasFile(path)) return path
  const indexPath = path ? `${path}/index` : 'index'
  const partialPaths = isStyleImport
    ? [path, indexPath].map((stem) => joinPath(getParentDirectory(stem), `_${posix.basename(stem)}`))
    : []
  for (const stem of new Set([
    path.replace(SCRIPT_EXTENSION_PATTERN, ''),
    path,
    indexPath,
    ...partialPaths,
  ])) {
    if (isStyleImport && snapshot.hasFile(stem)) return stem
    const extension = (isStyleImport ? STYLE_EXTENSIONS : RESOLVABLE_EXTENSIONS).find((suffix) =>
      snapshot.hasFile(stem + suffix),
    )
    if (extension) return stem + extension
  }
  return undefined
}

/**
 * Returns the candidate files for `path` in the package at `directory`. If `path` is build output, the
 * corresponding source paths come first, because users edit the sources.
 */
export function getSourceCandidates(directory: string, path: string): string[] {
  const fullPath = joinPath(directory, path)
  const relativePath = `${joinPath(path)}/`
  if (!OUTPUT_DIRECTORY_PATTERN.test(relativePath)) return [fullPath]
  const stem = joinPath(relativePath.replace(OUTPUT_DIRECTORY_PATTERN, ''))
    .replace(SCRIPT_EXTENSION_PATTERN, '')
    .replace(BUNDLE_FORMAT_PATTERN, '')
  const pathBelowOutputDirectory = joinPath(relativePath.slice(relativePath.indexOf('/'))).replace(
    SCRIPT_EXTENSION_PATTERN,
    '',
  )
  return [
    ...new Set([
      joinPath(directory, 'src', stem),
      joinPath(directory, 'src', pathBelowOutputDirectory),
      fullPath,
      joinPath(directory, stem),
    ]),
  ]
}

/** Returns the substring of `text` that the `*` in `pattern` matches, or `undefined` if `text` does not match. */
export function matchWildcard(pattern: string, text: string): string | undefined {
  const wildcardOffset = pattern.indexOf('*')
  if (wildcardOffset < 0) return pattern === text ? '' : undefined
  const endOffset = text.length - (pattern.length - wildcardOffset - 1)
  const isMatch =
    endOffset >= wildcardOffset &&
    text.startsWith(pattern.slice(0, wildcardOffset)) &&
    text.endsWith(pattern.slice(wildcardOffset + 1))
  return isMatch ? text.slice(wildcardOffset, endOffset) : undefined
}

/** Sorts `aliases` like Node and TypeScript: exact keys first, then by descending prefix length. */
export function sortByPrecedence(aliases: readonly Alias[]): Alias[] {
  const getRank = ({ key }: Alias): number => (key.includes('*') ? key.indexOf('*') : Number.MAX_SAFE_INTEGER)
  return aliases.toSorted((a, b) => getRank(b) - getRank(a) || b.key.length - a.key.length)
}
