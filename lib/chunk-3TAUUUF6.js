import {
  STRIDE,
  Slot,
  SyntaxTree
} from "./chunk-FSTCISX3.js";

// src/languages/tree-sitter.ts
import { readFileSync } from "node:fs";
var PARSE_TIMEOUT_MS = 2e4;
var ERROR_TYPE_ID = 65535;
var runtime;
var restartCount = 0;
var scratchBuffer = new Int32Array(STRIDE << 14);
async function startRuntime() {
  const library = restartCount ? await import(`${import.meta.resolve("web-tree-sitter")}?${restartCount}`) : await import("web-tree-sitter");
  const cursorFunctions = {};
  await library.Parser.init(cursorFunctions);
  return { library, cursorFunctions };
}
async function loadGrammar(url, leafPredicates = {}) {
  const startedRuntime = runtime ??= startRuntime();
  const { library, cursorFunctions } = await startedRuntime;
  const language = await library.Language.load(readFileSync(new URL(url)));
  const parser = new library.Parser().setLanguage(language);
  const grammar = describeGrammar(language, leafPredicates);
  return (text) => {
    if (runtime !== startedRuntime) throw new Error("The parser ran out of memory and must be loaded again.");
    try {
      return parseText(parser, cursorFunctions, grammar, text);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
        runtime = void 0;
        restartCount++;
      }
      throw error;
    }
  };
}
function describeGrammar(language, leafPredicates) {
  const internString = (name) => Object.keys({ [name ?? ""]: 0 })[0];
  const types = [...Array.from(language.types, internString), "ERROR"];
  const isNamedByType = types.map((type, id) => type === "ERROR" || language.nodeTypeIsNamed(id));
  return {
    types,
    named: isNamedByType,
    fields: Array.from(language.fields, internString),
    comments: types.map((type, id) => isNamedByType[id] && /comment$|^line_continuation$/.test(type)),
    leafPredicates: types.map(
      (type) => Object.hasOwn(leafPredicates, type) ? leafPredicates[type] : void 0
    )
  };
}
function parseText(parser, cursorFunctions, grammar, text) {
  const deadline = Date.now() + PARSE_TIMEOUT_MS;
  let checkCount = 0;
  const progressCallback = () => ++checkCount % 64 === 0 && Date.now() > deadline;
  const tree = parser.parse(text, null, { progressCallback });
  if (!tree) {
    parser.reset();
    throw new Error(`Parsing took more than ${PARSE_TIMEOUT_MS / 1e3} seconds.`);
  }
  try {
    const syntaxErrorLine = tree.rootNode.hasError ? findFirstErrorLine(tree.rootNode) : void 0;
    const comments = [];
    const treeAddress = tree.rootNode.tree[0];
    cursorFunctions._ts_tree_cursor_new_wasm(treeAddress);
    const slots = flattenTree(cursorFunctions, treeAddress, grammar, text, comments);
    cursorFunctions._ts_tree_cursor_delete_wasm(treeAddress);
    return new SyntaxTree(text, grammar, slots, comments, syntaxErrorLine);
  } finally {
    tree.delete();
  }
}
function findFirstErrorLine(root) {
  let node = root;
  for (let errorChild; errorChild = node.children.find((child) => child.hasError); ) node = errorChild;
  return node.startPosition.row + 1;
}
function flattenTree(cursorFunctions, treeAddress, grammar, text, comments) {
  const {
    _ts_tree_cursor_goto_first_child_wasm: gotoFirstChild,
    _ts_tree_cursor_goto_next_sibling_wasm: gotoNextSibling,
    _ts_tree_cursor_goto_parent_wasm: gotoParent,
    _ts_tree_cursor_current_node_type_id_wasm: getTypeId,
    _ts_tree_cursor_current_field_id_wasm: getFieldId,
    _ts_tree_cursor_start_index_wasm: getStartIndex,
    _ts_tree_cursor_end_index_wasm: getEndIndex
  } = cursorFunctions;
  const openSlotOffsets = [];
  let slots = scratchBuffer;
  let nodeCount = 0;
  let end = 0;
  for (; ; ) {
    const typeId = getTypeId(treeAddress);
    const typeIndex = typeId === ERROR_TYPE_ID ? grammar.types.length - 1 : typeId;
    const start = getStartIndex(treeAddress);
    if (grammar.comments[typeIndex]) comments.push({ start, end: getEndIndex(treeAddress) });
    else {
      const slotOffset = nodeCount++ * STRIDE;
      if (slotOffset === slots.length) (scratchBuffer = new Int32Array(slotOffset * 2)).set(slots);
      slots = scratchBuffer;
      const isNamed = grammar.named[typeIndex];
      slots[slotOffset + Slot.type] = typeIndex;
      slots[slotOffset + Slot.field] = isNamed ? getFieldId(treeAddress) : 0;
      slots[slotOffset + Slot.start] = start;
      if (isNamed && !grammar.leafPredicates[typeIndex]?.(text, start) && gotoFirstChild(treeAddress)) {
        openSlotOffsets.push(slotOffset);
        continue;
      }
      slots[slotOffset + Slot.end] = end = getEndIndex(treeAddress);
      slots[slotOffset + Slot.subtreeEnd] = nodeCount;
    }
    while (!gotoNextSibling(treeAddress)) {
      const slotOffset = openSlotOffsets.pop();
      if (slotOffset === void 0) return slots.slice(0, nodeCount * STRIDE);
      gotoParent(treeAddress);
      slots[slotOffset + Slot.end] = Math.max(end, slots[slotOffset + Slot.start]);
      slots[slotOffset + Slot.subtreeEnd] = nodeCount;
    }
  }
}

export {
  loadGrammar
};
