import { expect, onTestFinished, test } from 'vitest'
import { EXTRACTORS } from '../../../src/languages/extractors.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'
import { loadExtractor, parseFile } from '../../../src/workspace/parsing/parsers.ts'
import {
  createFunctionSource,
  formatChanges,
  getSymbolNames,
  setEnvironmentVariable,
} from '../../support/git-repository.ts'

const NESTING_DEPTH = 30_000
const createNestedSource = (prefix, innerText, suffix = '') =>
  `${prefix.repeat(NESTING_DEPTH)}${innerText}${suffix.repeat(NESTING_DEPTH)}`

function registerFaultyExtractor(extractFacts) {
  const extractor = {
    pathPattern: /\.faulty$/,
    importModule: async () => ({ load: async () => extractFacts }),
  }
  EXTRACTORS.unshift(extractor)
  onTestFinished(() => void EXTRACTORS.shift())
  setEnvironmentVariable('DSH_IMPACT_STRICT', '')
  return extractor
}

test.each([
  ['brackets.js', createNestedSource('[', '1', ']')],
  ['lines.js', createNestedSource('f(\n', '1', ')\n')],
  ['strings.js', createNestedSource('[")", ', '1', ']')],
  ['comments.js', createNestedSource('[`)`, /* ] */ /\\]/, ', '1', ']')],
  ['words.js', createNestedSource('typeof ', '1')],
  ['sum.js', createNestedSource('a + ', '1')],
  ['calls.js', `a${createNestedSource('()', '')}`],
  ['arrows.js', createNestedSource('a => ', '1')],
  ['negations.js', createNestedSource('!', '1')],
  ['branches.js', createNestedSource('if (a) b; else\n', 'c')],
  ['conditions.js', createNestedSource('if (a) ', 'c')],
  ['labels.js', createNestedSource('a: ', 'c')],
  ['elements.jsx', createNestedSource('<a>;', '', '</a>')],
  ['types.ts', `let a: ${createNestedSource('A<B, ', 'C', '>')}`],
  ['brackets.py', createNestedSource('[', '1', ']')],
  ['Brackets.java', `class A { int a = ${createNestedSource('(', '1', ')')}; }`],
  ['brackets.json', createNestedSource('[', '1', ']')],
  ['brackets.yaml', createNestedSource('[', '1', ']')],
  ['elements.xml', createNestedSource('<a>', '', '</a>')],
])('deep nesting in %s does not crash the caller or affect other files', async (file, text) => {
  setEnvironmentVariable('DSH_IMPACT_STRICT', '')
  const { changes, after } = await compareInMemory(
    {},
    { [file]: text, 'z.js': createFunctionSource('z'), 'z.py': 'z = 1' },
  )
  expect(changes.find((change) => change.file === file).opaque ?? after.getFacts(file)).toBeDefined()
  expect([getSymbolNames(after, 'z.js'), getSymbolNames(after, 'z.py')]).toEqual([['z'], ['z']])
})

test('parses a file whose deep nesting is only inside a string literal', async () => {
  const { after } = await compareInMemory(
    {},
    { 'a.js': `\`${createNestedSource('(', '')}\`\n${createFunctionSource('a')}` },
  )
  expect(getSymbolNames(after, 'a.js')).toContain('a')
})

test('reports a file as unparsed if its parser throws', async () => {
  registerFaultyExtractor(() => {
    throw new Error('out of memory')
  })
  const comparison = await compareInMemory({}, { 'a.faulty': '' })
  expect(formatChanges(comparison)).toEqual(['added a.faulty (unparsed)'])
  expect(comparison.skipped).toEqual([{ file: 'a.faulty', cause: 'unparsed' }])
})

test('terminates a parser that exceeds the timeout', async () => {
  await loadExtractor(
    registerFaultyExtractor(() => {
      for (;;);
    }),
  )
  expect(parseFile('a.faulty', Buffer.from(''), { isEdited: true, seconds: 0.05 })).toBeUndefined()
})
