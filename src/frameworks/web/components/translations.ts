// Resolves translation keys, so that a control can be named by its displayed text.
import {
  createLanguageFilter,
  groupBy,
  memoize,
  type CodeSymbol,
  type Package,
  type Program,
  type SourceFile,
} from '../../api/index.ts'

const LOCALE_PATH_PATTERN = /(^|[/_-])(locales?|i18n|langs?|languages|translations?)[/._-]/i
const PREFERRED_LOCALE_PATTERNS = [/\ben(\b|_|US)/i, /\bzh(\b|_|CN)/i]

/** Looks up `key` in the locale files of the file's package, preferring English, then Chinese, then any locale. */
export function findTranslation({ program, path }: SourceFile, key: string): string | undefined {
  const unprefixedKey = key.replace(/^[\w-]+:/, '')
  const entries =
    getTranslationIndex(program)(program.packages.getPackage(path)).get(getLastSegment(unprefixedKey)) ?? []
  const matchingEntries = filterByPreferredLocale(
    entries.filter((entry) => matchesKey(entry, unprefixedKey)),
    ({ enclosingDeclaration }) => enclosingDeclaration.name,
  )
  const value = matchingEntries[0]?.value?.expr
  return value?.kind === 'string' ? value.text : undefined
}

const getTranslationIndex = memoize((program: Program) => {
  const localePaths = program.snapshot.files
    .filter((path) => LOCALE_PATH_PATTERN.test(path))
    .filter(createLanguageFilter('js', 'data'))
  return memoize((ownerPackage: Package) => {
    const packagePaths = localePaths.filter(
      (path) => program.packages.getPackage(path).directory === ownerPackage.directory,
    )
    const symbols = program
      .getFiles(filterByPreferredLocale(packagePaths, (path) => path))
      .flatMap((file) => file.symbols)
    return groupBy(symbols, ({ name }) => getLastSegment(name))
  })
})

function filterByPreferredLocale<Item>(
  items: readonly Item[],
  getName: (item: Item) => string,
): readonly Item[] {
  const itemsByLocale = PREFERRED_LOCALE_PATTERNS.map((localePattern) =>
    items.filter((item) => localePattern.test(getName(item))),
  )
  return itemsByLocale.find(({ length }) => length > 0) ?? items
}

function getLastSegment(key: string): string {
  return key.slice(key.lastIndexOf('.') + 1)
}

/**
 * Whether the names of the symbol and its parents match the dotted translation `key`. The first segment of `key`
 * may be a file name.
 */
function matchesKey({ parent, kind, name }: CodeSymbol, key: string): boolean {
  if (!parent || kind === 'variable') return !key.includes('.')
  return key === name || (key.endsWith(`.${name}`) && matchesKey(parent, key.slice(0, -name.length - 1)))
}
