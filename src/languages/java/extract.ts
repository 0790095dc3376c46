// Extracts the facts of a Java file.
import type { Export, Facts, Import, SymbolFacts } from '../facts.ts'
import { EMPTY_HASH, mixText, type ExtractFacts, type Source } from '../source.ts'
import { NONE, type SyntaxTree } from '../syntax-tree.ts'
import { loadGrammar } from '../tree-sitter.ts'
import { DeclarationReader } from './symbols.ts'
import { TokenHasher } from './tokens.ts'

const isAlwaysLeaf = (): boolean => true
const LEAF_PREDICATES = {
  string_literal: isAlwaysLeaf,
  scoped_identifier: isAlwaysLeaf,
  integral_type: isAlwaysLeaf,
  floating_point_type: isAlwaysLeaf,
}

function getQualifiedName(tree: SyntaxTree, declaration: number): string {
  const nameNode = tree
    .getNamedChildren(declaration)
    .find((child) => tree.getType(child).endsWith('identifier'))
  return tree.getText(nameNode ?? NONE).replace(/\s+/g, '')
}

function parseImport(tree: SyntaxTree, node: number): Import {
  const path = getQualifiedName(tree, node)
  const line = tree.getStartLine(node)
  if (tree.findChildByType(node, 'asterisk') !== NONE) return { local: '*', from: path, name: '*', line }
  const dotIndex = path.lastIndexOf('.')
  const name = path.slice(dotIndex + 1)
  return { local: name, from: path.slice(0, Math.max(0, dotIndex)), name, line }
}

function collectExports(file: string, symbols: readonly SymbolFacts[]): Export[] {
  const names = symbols.filter(({ parent, kind }) => parent === 0 && kind === 'class').map(({ name }) => name)
  const mainClass = names.find((name) => `/${file}`.endsWith(`/${name}.java`)) ?? names[0]
  return mainClass === undefined
    ? []
    : [{ name: '=', local: mainClass }, ...names.map((name) => ({ name, local: name }))]
}

function buildFacts(tree: SyntaxTree, source: Source): Facts {
  const hasher = new TokenHasher(tree, source)
  const imports: Import[] = []
  let namespace = ''
  for (const node of tree.getNamedChildren(0)) {
    if (tree.getType(node) === 'package_declaration') {
      namespace = getQualifiedName(tree, node)
      if (!source.file.endsWith('package-info.java')) hasher.excludeNode(node)
    }
    if (tree.getType(node) !== 'import_declaration') continue
    imports.push(parseImport(tree, node))
    hasher.excludeNode(node)
  }
  // Put the implicit import of the file's own package first, since classes in that package shadow wildcard
  // imports.
  imports.unshift({ local: '*', from: namespace, name: '*', line: 1 })
  const declarationReader = new DeclarationReader(tree, hasher)
  const { symbols } = declarationReader
  let { syntaxErrorLine } = tree
  try {
    declarationReader.readMembers(0, 0)
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    syntaxErrorLine ??= symbols.at(-1)!.line
  }
  if (!tree.isLeaf(0)) symbols[0]!.hash = hasher.mixNode(EMPTY_HASH, 0)
  // The package is part of a class's qualified name, so it is included in the hash.
  for (const symbol of symbols) if (symbol.parent === 0) symbol.hash = mixText(symbol.hash, namespace)
  const exports = collectExports(source.file, symbols)
  return {
    language: 'java',
    symbols,
    imports,
    exports,
    namespace,
    ...(syntaxErrorLine && { syntaxErrorLine }),
  }
}

export async function load(): Promise<ExtractFacts> {
  const parse = await loadGrammar(
    import.meta.resolve('tree-sitter-java/tree-sitter-java.wasm'),
    LEAF_PREDICATES,
  )
  return (source) => {
    const tree = parse(source.text)
    if (!tree.syntaxErrorLine || !source.text.includes('\uFFFD\\')) return buildFacts(tree, source)
    // Replace a backslash between an undecodable byte and a quote, then parse again. Such a backslash can be the
    // second byte of a GBK character, and must not escape the quote.
    const text = source.text.replaceAll('\uFFFD\\"', '\uFFFD_"')
    return buildFacts(parse(text), { ...source, text })
  }
}
