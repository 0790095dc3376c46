import { expect, test } from 'vitest'
import { loadGrammar } from '../../src/languages/tree-sitter.ts'

const pythonGrammarUrl = import.meta.resolve('tree-sitter-python/tree-sitter-python.wasm')

test('returns node types, fields, text and lines, and lists comments separately', async () => {
  const tree = (await loadGrammar(pythonGrammarUrl))('# 注释\ndef 名(a):\n    return "😀"  # end\n')
  const definition = tree.findFirstNamedChild(0)
  expect(tree.getType(definition)).toBe('function_definition')
  expect(tree.getText(tree.findChildByField(definition, 'name'))).toBe('名')
  expect(tree.getText(tree.findChildByField(definition, 'body'))).toBe('return "😀"')
  expect([tree.getStartLine(definition), tree.getEndLine(definition)]).toEqual([2, 3])
  expect(tree.comments.map(({ start, end }) => tree.source.slice(start, end))).toEqual(['# 注释', '# end'])
  expect(tree.syntaxErrorLine).toBeUndefined()
})

test('reports the first line with a syntax error', async () => {
  expect((await loadGrammar(pythonGrammarUrl))('a = 1\nb = = 2\n').syntaxErrorLine).toBe(2)
})

test('skips the children of node types that are configured as leaves', async () => {
  const tree = (await loadGrammar(pythonGrammarUrl, { string: () => true }))('"a"')
  expect(tree.isLeaf(tree.findFirstNamedChild(tree.findFirstNamedChild(0)))).toBe(true)
})

test('parses an empty file, deep nesting and a large file with one parser', async () => {
  const parseSource = await loadGrammar(pythonGrammarUrl)
  expect(parseSource('').getNamedChildren(0)).toEqual([])
  expect(parseSource(`${'['.repeat(5000)}${']'.repeat(5000)}`).getSubtreeEnd(0)).toBe(15_002)
  expect(parseSource('a = 1\n'.repeat(20_000)).getNamedChildren(0)).toHaveLength(20_000)
})
