// Defines `SourceFile`, which holds the parser output (`Facts`) of one file and the indexes for name resolution.
// Each index is built on first use.
import { addToGroup, groupBy } from '../../base/collections.ts'
import { memoize } from '../../base/memoize.ts'
import type { Expr, Facts, Import, Language } from '../../languages/facts.ts'
import { getSymbolTable, type MatchMode, type SymbolTable } from '../../languages/serialization.ts'
import { forEachChild } from '../../languages/visitors.ts'
import { ExprNode } from './expr-node.ts'
import type { LanguageSemantics } from './language-semantics.ts'
import type { Program } from './program.ts'
import { CodeSymbol } from './symbol.ts'

/**
 * Special keys for `findOccurrences`. `STRING_LITERAL_KEY` selects all string literals. `COMPUTED_ACCESS_KEY`
 * selects all computed member accesses.
 */
export const STRING_LITERAL_KEY = '"'
export const COMPUTED_ACCESS_KEY = '[]'
/** The `findOccurrences` key for all `require(…)` and `import(…)` expressions. */
export const DYNAMIC_IMPORT_KEY = '()'
const EXPR_KINDS_BY_KEY = new Map<string, Expr['kind']>([
  [STRING_LITERAL_KEY, 'string'],
  [COMPUTED_ACCESS_KEY, 'subscript'],
  [DYNAMIC_IMPORT_KEY, 'import'],
])

/**
 * The maximum number of searches in a file's serialized facts. Beyond this count, deserializing and indexing all
 * symbols is cheaper.
 */
const MAX_SEARCH_COUNT = 60

export class SourceFile {
  readonly program: Program
  readonly path: string
  readonly facts: Facts
  readonly language: Language
  readonly semantics: LanguageSemantics
  readonly symbolTable: SymbolTable
  /** The names and keys that have been searched for in this file. */
  readonly searchedNames = new Set<string>()
  #symbols: CodeSymbol[] | undefined
  #allOccurrences: Map<string, ExprNode[]> | undefined
  /** The results of searches in serialized facts. */
  readonly #occurrenceCache = new Map<string, ExprNode[]>()
  readonly #occurrencesBySymbol: Map<string, ExprNode[]>[] = []
  #importsByLocalName: Map<string, Import[]> | undefined
  readonly #symbolsByKey = new Map<string, CodeSymbol | undefined>()

  constructor(program: Program, path: string, facts: Facts) {
    this.program = program
    this.path = path
    this.facts = facts
    this.language = facts.language
    this.semantics = program.services.semanticsByLanguage[facts.language]
    this.symbolTable = getSymbolTable(facts)
  }

  get symbols(): readonly CodeSymbol[] {
    if (this.#symbols) return this.#symbols
    const symbols: CodeSymbol[] = []
    for (const header of this.symbolTable.getHeaders())
      symbols.push(new CodeSymbol(this, symbols.length, header, symbols[header.parent]))
    return (this.#symbols = symbols)
  }

  /** The root symbol, which represents the entire file. */
  get module(): CodeSymbol {
    return this.symbols[0]!
  }

  get isCode(): boolean {
    return this.semantics.isCode ?? false
  }

  getImports(localName: string): readonly Import[] {
    this.#importsByLocalName ??= groupBy(this.facts.imports, (importEntry) => importEntry.local)
    return this.#importsByLocalName.get(localName) ?? []
  }

  getSymbol(key: string): CodeSymbol | undefined {
    if (!this.#symbolsByKey.has(key)) this.#symbolsByKey.set(key, findDescendantByKey(this.module, key))
    return this.#symbolsByKey.get(key)
  }

  /** Finds all occurrences of `name` as an identifier, a member or a tag, in source order. */
  findOccurrences(name: string): readonly ExprNode[] {
    return this.#searchOccurrences(name, EXPR_KINDS_BY_KEY.get(name) ?? name, 'whole')
  }

  /** Finds the occurrences of `name` in the base types of classes. */
  findBaseTypeOccurrences(name: string): readonly ExprNode[] {
    this.searchedNames.add(name)
    const canBeBaseType = EXPR_KINDS_BY_KEY.has(name) || this.symbolTable.getBaseNames().includes(name)
    return canBeBaseType ? this.findOccurrences(name).filter(({ role }) => role === 'super') : []
  }

  /**
   * Finds the string literals equal to `text`. This method and `findStringLiteralsContaining` are faster than
   * filtering all literals.
   */
  findStringLiterals(text: string): ExprNode[] {
    return this.#searchOccurrences(STRING_LITERAL_KEY, text, 'literal').filter(
      (literal) => literal.evaluateString() === text,
    )
  }

  findStringLiteralsContaining(substring: string): ExprNode[] {
    return this.#searchOccurrences(STRING_LITERAL_KEY, substring, 'part').filter((literal) =>
      literal.evaluateString()!.includes(substring),
    )
  }

  /**
   * Finds the occurrences of `name`. `text` is a prefilter that selects symbols by their serialized facts. The
   * result may also include occurrences in symbols that do not contain `text`.
   */
  #searchOccurrences(name: string, text: string, matchMode: MatchMode): readonly ExprNode[] {
    this.searchedNames.add(name)
    const { findSymbolsContaining } = this.symbolTable
    const key = matchMode === 'whole' ? name : `${matchMode} ${text}`
    const cachedOccurrences = this.#occurrenceCache.get(key)
    if (cachedOccurrences) return cachedOccurrences
    if (!findSymbolsContaining || this.#occurrenceCache.size > MAX_SEARCH_COUNT)
      return (this.#allOccurrences ??= indexOccurrences(this.symbols)).get(name) ?? []
    const occurrences = findSymbolsContaining(text, matchMode).flatMap(
      (index) =>
        (this.#occurrencesBySymbol[index] ??= indexOccurrences([this.symbols[index]!])).get(name) ?? [],
    )
    this.#occurrenceCache.set(key, occurrences)
    return occurrences
  }
}

const getChildrenByKey = memoize(
  (parent: CodeSymbol) => new Map(parent.children.map((child) => [child.key, child])),
)

/**
 * Finds the symbol with `key` in the subtree of `ancestor`, computing labels only along the path to that symbol.
 * Tries each slash in `key` as the separator, since a label can contain a slash.
 */
function findDescendantByKey(ancestor: CodeSymbol, key: string): CodeSymbol | undefined {
  if (ancestor.key === key) return ancestor
  for (let endOffset = ancestor.key.length; endOffset >= 0;) {
    endOffset = key.indexOf('/', endOffset + 1)
    const child = getChildrenByKey(ancestor).get(endOffset < 0 ? key : key.slice(0, endOffset))
    const descendant = child && findDescendantByKey(child, key)
    if (descendant) return descendant
  }
  return undefined
}

function indexOccurrences(symbols: readonly CodeSymbol[]): Map<string, ExprNode[]> {
  const occurrences = new Map<string, ExprNode[]>()
  // Uses an explicit stack, because recursion over a long call chain would overflow the call stack.
  const stack = symbols.flatMap((symbol) => ExprNode.createRoots(symbol, symbol.untrackedFacts)).toReversed()
  for (let nextNode = stack.pop(); nextNode; nextNode = stack.pop()) {
    const node = nextNode
    const name = getOccurrenceKey(node)
    if (name !== undefined) addToGroup(occurrences, name, node)
    const children: ExprNode[] = []
    forEachChild(node.expr, (child) => {
      if (child.kind !== 'constant' && child.kind !== 'this') children.push(node.createChild(child))
    })
    while (children.length > 0) stack.push(children.pop()!)
  }
  return occurrences
}

function getOccurrenceKey({ expr, parent }: ExprNode): string | undefined {
  switch (expr.kind) {
    case 'name':
    case 'member':
      return expr.name
    case 'string':
      return parent?.expr.kind === 'call' && parent.expr.callee === expr ? expr.text : STRING_LITERAL_KEY
    case 'subscript':
      return expr.key && expr.key.kind !== 'constant' ? COMPUTED_ACCESS_KEY : undefined
    case 'import':
      return DYNAMIC_IMPORT_KEY
    default:
      return undefined
  }
}
