import { expect, test } from 'vitest'
import { load } from '../../src/languages/js/extract.ts'
import { deserializeFacts, getSymbolTable, serializeFacts } from '../../src/languages/serialization.ts'
import { createSource } from '../../src/languages/source.ts'

const sourceText = `import { 价格 } from './a.js'
export function one() { return 价格('a\\nb') }
export function two() { return someone.two['say "hi"'] }
export const three = () => one(价格)
`
const facts = (await load())(createSource('a.js', Buffer.from(sourceText)))

test('serialization round-trips, and `getSymbol` returns the same object as `symbols`', () => {
  const deserialized = deserializeFacts(serializeFacts(facts))
  const secondSymbol = getSymbolTable(deserialized).getSymbol(2)
  expect(deserialized).toEqual(facts)
  expect(deserialized.symbols[2]).toBe(secondSymbol)
})

test.each([
  ['价格', ['one', 'three']],
  ['one', ['one', 'three']],
  ['say "hi"', ['two']],
  ['a\nb', ['one']],
  ['none', []],
])('finds the symbols that contain %j', (searchText, expectedNames) => {
  const table = getSymbolTable(deserializeFacts(serializeFacts(facts)))
  expect(
    table.findSymbolsContaining(searchText, 'whole').map((index) => table.getSymbol(index).name),
  ).toEqual(expectedNames)
})

const classFacts = (await load())(
  createSource(
    'b.js',
    Buffer.from(`class Own extends mixed(kit.Base) {}
function calls() { row.get() }
function names() { use('get') }
function builds() { use('a.get.b') }`),
  ),
)

test.each([
  ['whole', ['calls', 'names']],
  ['literal', ['names']],
  ['part', ['calls', 'names', 'builds']],
])('finds symbols with the match mode %s', (mode, expectedNames) => {
  const table = getSymbolTable(deserializeFacts(serializeFacts(classFacts)))
  expect(table.findSymbolsContaining('get', mode).map((index) => table.getSymbol(index).name)).toEqual(
    expectedNames,
  )
})

test('`getBaseNames` returns the same names for original and deserialized facts', () => {
  for (const fileFacts of [classFacts, deserializeFacts(serializeFacts(classFacts))])
    expect(getSymbolTable(fileFacts).getBaseNames().toSorted()).toEqual(['Base', 'kit', 'mixed'])
})
