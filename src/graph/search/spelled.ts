// Finds the string literals that refer to a setting, a translation, a template or a file.
import { posix } from 'node:path'
import { deduplicate } from '../../base/collections.ts'
import { getBaseName } from '../../base/paths.ts'
import {
  createAlternation,
  MAVEN_MANIFEST,
  NPM_MANIFEST,
  PYPROJECT_MANIFEST,
} from '../../languages/file-types.ts'
import { splitIdentifiers } from '../../languages/visitors.ts'
import type { ExprNode } from '../../semantic/model/expr-node.ts'
import { STRING_LITERAL_KEY, type SourceFile } from '../../semantic/model/source-file.ts'
import type { CodeSymbol } from '../../semantic/model/symbol.ts'
import { matchesGlobalRule } from '../reference-rules.ts'
import { matchesPlaceholderPattern } from './dynamic-uses.ts'

const TRANSLATIONS = /(^|[/._-])(locales?|i18n|langs?|languages|messages|translations?)([/._-]|$)/i
const LOCALE = /^[a-z]{2}([-_][A-Za-z]{2,4})?$/
/** Scripts read these of every package, for a name or a version. */
const MANIFEST = new RegExp(
  `^(${createAlternation([NPM_MANIFEST, MAVEN_MANIFEST, PYPROJECT_MANIFEST])}|tsconfig.*\\.json)$`,
)
const VARIABLE = /^[A-Z][A-Z0-9_]+$/

function pathOf(key: CodeSymbol): string[] {
  return key.parent ? [...pathOf(key.parent), ...(key.kind === 'variable' ? [] : [key.name])] : []
}

/** Normalizes a setting key by Spring's relaxed binding rules: `max-size`, `max_size` and `maxSize` are equivalent. */
function relaxed(path: string): string {
  return path.toLowerCase().replace(/[-_]/g, '')
}

/** Finds the string literals that refer to `key`, a key of a data file or of a translation table. */
export function findKeyReferences(key: CodeSymbol): ExprNode[] {
  const { file } = key
  const isTranslation = TRANSLATIONS.test(file.path)
  if (key.kind !== 'key' && !(isTranslation && key.kind === 'field' && key.definingExpression)) return []
  const parts = pathOf(key)
  const path = parts.join('.')
  const paths = isTranslation
    ? [
        path,
        `${posix.parse(file.path).name}.${path}`,
        ...(LOCALE.test(parts[0]!) ? [parts.slice(1).join('.')] : []),
      ]
    : [path]
  // A dot inside one key of JSON or YAML is more often that of a file's name than of a path.
  const isPath = parts.length > 1 || (path.includes('.') && file.path.endsWith('.properties'))
  const isTelling = (isTranslation && !/\.\w{2,3}$/.test(key.name)) || isPath || VARIABLE.test(path)
  const names = new Set(paths.filter(Boolean).map(relaxed))
  const words = path
    .split('.')
    .filter((part) => isTranslation || !/[-_]/.test(part) || VARIABLE.test(part))
    .slice(-3)
    .flatMap(splitIdentifiers)
  const files = file.program.findCandidateFiles(
    words.length > 0 ? words : splitIdentifiers(path),
    (other) => other !== file.path || !isTranslation,
  )
  const isNamed = (site: ExprNode, text: string): boolean => {
    for (const [, name] of text.matchAll(/[$#]\{\s*([\w.-]+)/g)) if (names.has(relaxed(name!))) return true
    if (!isTelling || !names.has(relaxed(isTranslation ? text.replace(/^[\w-]+:/, '') : text))) return false
    return path.includes('.') || site.parent?.expr.kind === 'call' || !site.owner.file.isCode
  }
  const texts = files
    .flatMap((other) => other.findOccurrences(STRING_LITERAL_KEY))
    .filter((site) => isNamed(site, site.evaluateString()!))
  const variables = VARIABLE.test(path)
    ? files
        .flatMap((other) => other.findOccurrences(path))
        .filter((site) => /env/i.test(site.receiver?.name ?? ''))
    : []
  return [
    ...texts,
    ...variables,
    ...(isTranslation && parts.length > 1 ? builtKeys(file, parts) : []),
  ].filter(({ owner }) => owner !== key)
}

/** `t('status.' + code)`. */
function builtKeys(file: SourceFile, parts: readonly string[]): ExprNode[] {
  const start = `${parts.slice(0, -1).join('.')}.`
  return file.program
    .findCandidateFiles(splitIdentifiers(start))
    .flatMap((other) => other.findStringLiteralsContaining(start))
    .filter((site) => site.parent?.expr.kind === 'concat' && site.evaluateString()!.startsWith(start))
    .filter((site) =>
      site.parent!.evaluateStrings().some((pattern) => matchesPlaceholderPattern(pattern, parts.join('.'))),
    )
}

/** Whether the symbol is a part of a template that other templates include as `template :: name`. */
export const isTemplateFragment = ({ name, file }: CodeSymbol): boolean =>
  !file.isCode && name.startsWith('::')

/** A selector that is no fragment's name may pick any part of the file. */
function fragmentIn(text: string, file: SourceFile): string | undefined {
  const selected = `::${/::\s*([\w-]+)\s*(?:[(}]|$)/.exec(text)?.[1]}`
  return text.includes('::') && file.symbols.some(({ name }) => name === selected) ? selected : undefined
}

/** Finds the string literals that refer to `file` by a suffix of its path, or to its `fragment`. */
export function findFileReferences(file: SourceFile, fragment?: string): ExprNode[] {
  const { name, dir, base } = posix.parse(file.path)
  const [whole, bare] = [`/${file.path}`, `/${posix.join(dir, name)}`]
  if (MANIFEST.test(base)) return []
  const isTemplateDirectory = (directoryName: string): boolean =>
    matchesGlobalRule(file, 'isTemplateDirectory', directoryName)
  const isView = dir.split('/').some(isTemplateDirectory)
  const names = (site: ExprNode, written: string): boolean => {
    if (isView && (matchesGlobalRule(file, 'isRouteReference', site) || isLinkOrWording(site, written, file)))
      return false
    if (fragmentIn(written, file) !== fragment) return false
    const text = `/${written.replace(/^(classpath\*?:|~\{)|\s*::.*|\}$/g, '').replace(/^(\.{0,2}\/)+/, '')}`
    if (whole.endsWith(text)) return text !== `/${base}` || isNearest(site.owner.file, file)
    if (!isView || !bare.endsWith(text) || !isTemplateDirectory(getBaseName(bare.slice(0, -text.length))))
      return false
    const isRendered =
      site.role === 'return' ||
      matchesGlobalRule(file, 'isRenderFunction', site.parent?.name ?? '') ||
      !site.owner.file.isCode
    return text.lastIndexOf('/') > 0 || isRendered
  }
  const files = file.program.findCandidateFiles(splitIdentifiers(name), (other) => other !== file.path)
  const texts = files.flatMap((other) => other.findStringLiteralsContaining(name))
  const written = texts.filter((site) => names(site, site.evaluateString()!))
  // `prefix + '/list'`
  const built = texts
    .filter((site) => site.parent?.expr.kind === 'concat')
    .filter((site) => site.parent!.evaluateStrings().some((text) => names(site.parent!, text)))
  const own = fragment ? file.findStringLiterals(`~{${fragment}}`) : []
  return deduplicate([...written, ...built, ...own])
}

/** A page includes a template by its file's name or as a `~{fragment}`. Its other texts are links or wording. */
function isLinkOrWording({ owner }: ExprNode, text: string, view: SourceFile): boolean {
  if (!owner.file.path.endsWith('.html') || text.startsWith('~{')) return false
  return !text.includes('.') || (text.startsWith('/') && matchesGlobalRule(view, 'isClasspathTemplate', view))
}

/** A bare file name means the file beside the code, if there is one. */
function isNearest(user: SourceFile, file: SourceFile): boolean {
  const beside = posix.join(posix.dirname(user.path), posix.basename(file.path))
  return beside === file.path || !file.program.snapshot.hasFile(beside)
}
