// Extracts the facts of a Python file.
import type { Facts } from '../facts.ts'
import { EMPTY_HASH, mixToken, type ExtractFacts, type Source } from '../source.ts'
import { loadGrammar, type ParseText } from '../tree-sitter.ts'
import { addAssignment } from './assignments.ts'
import { readLambda } from './definitions.ts'
import { readExpr } from './expressions.ts'
import { hashSymbols } from './hash.ts'
import type { FileState, MutableSymbol, RecursiveReaders } from './scope.ts'
import { readBlock, readDeclarations } from './statements.ts'
import { findDocSummary, isPlainString } from './strings.ts'

const RECURSIVE_READERS: RecursiveReaders = {
  readExpression: readExpr,
  readAssignmentTarget: addAssignment,
  readLambda,
  readBlock,
  readDeclarations,
}

export async function load(): Promise<ExtractFacts> {
  const parse = await loadGrammar(import.meta.resolve('tree-sitter-python/tree-sitter-python.wasm'), {
    string: isPlainString,
    string_content: () => true,
  })
  return (source) => extractFacts(parse, source)
}

function extractFacts(parse: ParseText, source: Source): Facts {
  const tree = parse(source.text)
  const end = tree.getLineAtOffset(source.text.length - 1)
  const doc = findDocSummary(tree, 0)
  const moduleSymbol: MutableSymbol = {
    name: '',
    kind: 'module',
    parent: -1,
    line: 1,
    start: 1,
    end,
    hash: 0,
    ...(doc && { doc }),
  }
  const fileState: FileState = {
    readers: RECURSIVE_READERS,
    parse,
    symbols: [moduleSymbol],
    imports: [],
    owners: new Int32Array(tree.getSubtreeEnd(0)),
  }
  const facts: Facts = {
    language: 'python',
    symbols: fileState.symbols,
    imports: fileState.imports,
    exports: [],
  }
  try {
    readDeclarations({ file: fileState, tree, index: 0, self: '' }, 0)
    hashSymbols(fileState, tree, source)
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    // Report a call stack overflow as a syntax error: such deep nesting also exceeds Python's own limit.
    const hash = mixToken(EMPTY_HASH, source, 0, source.text.length)
    return {
      ...facts,
      symbols: [{ ...moduleSymbol, hash }],
      syntaxErrorLine: fileState.symbols.at(-1)!.start,
    }
  }
  return tree.syntaxErrorLine ? { ...facts, syntaxErrorLine: tree.syntaxErrorLine } : facts
}
