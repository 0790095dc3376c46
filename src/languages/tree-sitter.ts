// Loads a tree-sitter grammar, and parses text into a `SyntaxTree` that needs no further calls into wasm.
import { readFileSync } from 'node:fs'
import type * as TreeSitter from 'web-tree-sitter'
import { Slot, STRIDE, SyntaxTree, type GrammarNames, type Span } from './syntax-tree.ts'

/**
 * Predicates by node type. If the predicate returns true for the node at offset `start`, the node's children are
 * omitted.
 */
export type LeafPredicates = Readonly<Record<string, (text: string, start: number) => boolean>>

/**
 * Parses `text`, accepting syntax errors. Throws only on a timeout or when out of memory. After an out-of-memory
 * error the parser is unusable, and `loadGrammar` must be called again.
 */
export type ParseText = (text: string) => SyntaxTree

/**
 * The wasm cursor functions, which are called directly: `TreeCursor` copies its state in and out of wasm on each
 * call, which triples the traversal time. These functions are not public API, so the library version is pinned.
 */
type CursorFunctions = Record<
  `_ts_tree_cursor_${
    | 'goto_first_child'
    | 'goto_next_sibling'
    | 'goto_parent'
    | 'current_node_type_id'
    | 'current_field_id'
    | 'start_index'
    | 'end_index'
    | 'new'
    | 'delete'}_wasm`,
  (tree: number) => number
>

interface Runtime {
  readonly library: typeof TreeSitter
  readonly cursorFunctions: CursorFunctions
}

interface Grammar extends GrammarNames {
  readonly comments: readonly boolean[]
  readonly leafPredicates: readonly (LeafPredicates[string] | undefined)[]
}

const PARSE_TIMEOUT_MS = 20_000
const ERROR_TYPE_ID = 0xffff

let runtime: Promise<Runtime> | undefined
let restartCount = 0
let scratchBuffer = new Int32Array(STRIDE << 14)

async function startRuntime(): Promise<Runtime> {
  // The library never releases its wasm instance, so a restart imports a new copy of the module.
  const library: typeof TreeSitter = restartCount
    ? await import(`${import.meta.resolve('web-tree-sitter')}?${restartCount}`)
    : await import('web-tree-sitter')
  const cursorFunctions = {}
  await library.Parser.init(cursorFunctions)
  return { library, cursorFunctions: cursorFunctions as CursorFunctions }
}

/**
 * Loads a grammar and returns its parser. `url` locates the grammar's `.wasm` file. The caller must compute
 * `url` by calling `import.meta.resolve` with a string literal.
 */
export async function loadGrammar(url: string, leafPredicates: LeafPredicates = {}): Promise<ParseText> {
  const startedRuntime = (runtime ??= startRuntime())
  const { library, cursorFunctions } = await startedRuntime
  const language = await library.Language.load(readFileSync(new URL(url)))
  const parser = new library.Parser().setLanguage(language)
  const grammar = describeGrammar(language, leafPredicates)
  return (text) => {
    if (runtime !== startedRuntime) throw new Error('The parser ran out of memory and must be loaded again.')
    try {
      return parseText(parser, cursorFunctions, grammar, text)
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
        runtime = undefined
        restartCount++
      }
      throw error
    }
  }
}

function describeGrammar(language: TreeSitter.Language, leafPredicates: LeafPredicates): Grammar {
  // Intern each name by using it as a property key, so that a `switch` on the name compares pointers.
  const internString = (name: string | null | undefined): string => Object.keys({ [name ?? '']: 0 })[0]!
  const types = [...Array.from(language.types, internString), 'ERROR']
  const isNamedByType = types.map((type, id) => type === 'ERROR' || language.nodeTypeIsNamed(id))
  return {
    types,
    named: isNamedByType,
    fields: Array.from(language.fields, internString),
    comments: types.map((type, id) => isNamedByType[id]! && /comment$|^line_continuation$/.test(type)),
    leafPredicates: types.map((type) =>
      Object.hasOwn(leafPredicates, type) ? leafPredicates[type] : undefined,
    ),
  }
}

function parseText(
  parser: TreeSitter.Parser,
  cursorFunctions: CursorFunctions,
  grammar: Grammar,
  text: string,
): SyntaxTree {
  const deadline = Date.now() + PARSE_TIMEOUT_MS
  let checkCount = 0
  const progressCallback = (): boolean => ++checkCount % 64 === 0 && Date.now() > deadline
  const tree = parser.parse(text, null, { progressCallback })
  if (!tree) {
    parser.reset()
    throw new Error(`Parsing took more than ${PARSE_TIMEOUT_MS / 1000} seconds.`)
  }
  try {
    const syntaxErrorLine = tree.rootNode.hasError ? findFirstErrorLine(tree.rootNode) : undefined
    const comments: Span[] = []
    // Reading `rootNode` writes the root to the transfer buffer, from which the new cursor reads its first node.
    const treeAddress = (tree.rootNode.tree as unknown as [number])[0]
    cursorFunctions._ts_tree_cursor_new_wasm(treeAddress)
    const slots = flattenTree(cursorFunctions, treeAddress, grammar, text, comments)
    cursorFunctions._ts_tree_cursor_delete_wasm(treeAddress)
    return new SyntaxTree(text, grammar, slots, comments, syntaxErrorLine)
  } finally {
    tree.delete()
  }
}

function findFirstErrorLine(root: TreeSitter.Node): number {
  let node = root
  for (let errorChild; (errorChild = node.children.find((child) => child.hasError));) node = errorChild
  return node.startPosition.row + 1
}

function flattenTree(
  cursorFunctions: CursorFunctions,
  treeAddress: number,
  grammar: Grammar,
  text: string,
  comments: Span[],
): Int32Array {
  const {
    _ts_tree_cursor_goto_first_child_wasm: gotoFirstChild,
    _ts_tree_cursor_goto_next_sibling_wasm: gotoNextSibling,
    _ts_tree_cursor_goto_parent_wasm: gotoParent,
    _ts_tree_cursor_current_node_type_id_wasm: getTypeId,
    _ts_tree_cursor_current_field_id_wasm: getFieldId,
    _ts_tree_cursor_start_index_wasm: getStartIndex,
    _ts_tree_cursor_end_index_wasm: getEndIndex,
  } = cursorFunctions
  const openSlotOffsets: number[] = []
  let slots = scratchBuffer
  let nodeCount = 0
  let end = 0
  for (;;) {
    const typeId = getTypeId(treeAddress)
    const typeIndex = typeId === ERROR_TYPE_ID ? grammar.types.length - 1 : typeId
    const start = getStartIndex(treeAddress)
    if (grammar.comments[typeIndex]) comments.push({ start, end: getEndIndex(treeAddress) })
    else {
      const slotOffset = nodeCount++ * STRIDE
      if (slotOffset === slots.length) (scratchBuffer = new Int32Array(slotOffset * 2)).set(slots)
      slots = scratchBuffer
      const isNamed = grammar.named[typeIndex]
      slots[slotOffset + Slot.type] = typeIndex
      slots[slotOffset + Slot.field] = isNamed ? getFieldId(treeAddress) : 0
      slots[slotOffset + Slot.start] = start
      if (isNamed && !grammar.leafPredicates[typeIndex]?.(text, start) && gotoFirstChild(treeAddress)) {
        openSlotOffsets.push(slotOffset)
        continue
      }
      slots[slotOffset + Slot.end] = end = getEndIndex(treeAddress)
      slots[slotOffset + Slot.subtreeEnd] = nodeCount
    }
    while (!gotoNextSibling(treeAddress)) {
      const slotOffset = openSlotOffsets.pop()
      if (slotOffset === undefined) return slots.slice(0, nodeCount * STRIDE)
      gotoParent(treeAddress)
      slots[slotOffset + Slot.end] = Math.max(end, slots[slotOffset + Slot.start]!)
      slots[slotOffset + Slot.subtreeEnd] = nodeCount
    }
  }
}
