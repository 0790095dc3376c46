import { expect, test } from 'vitest'
import { createSource } from '../../../src/languages/source.ts'
import { load } from '../../../src/languages/style/extract.ts'

const extractStyleFacts = await load()
const extractFacts = (text: string, file = 'a.scss') =>
  extractStyleFacts(createSource(file, Buffer.from(text)))
const computeHash = (text: string, file?: string) => extractFacts(text, file).symbols[0]!.hash

test('the hash ignores comments, formatting, quote style and a trailing semicolon', () =>
  expect(computeHash("a>b{content:'x';color:red}")).toBe(
    computeHash('/* 1 */\r\na > b {\n  content: "x"; // 2\n  color: red;\n}\n'),
  ))

test.each([
  ['a:hover{}', 'a :hover{}'],
  ['a.b{}', 'a .b{}'],
  ['a{b:url(//x/1.png)}', 'a{b:url(//x/2.png)}'],
  ['a{content:"/* 1 */"}', 'a{content:"/* 2 */"}'],
])('%s and %s have different hashes', (left, right) => expect(computeHash(left)).not.toBe(computeHash(right)))

test('indentation affects the hash in indented Sass syntax', () =>
  expect(computeHash('a\n  b\n    c: d', 'a.sass')).not.toBe(computeHash('a\nb\n  c: d', 'a.sass')))

test('extracts `@use` and `@import` rules as imports', () => {
  const { imports } = extractFacts(
    `@use 'a' with ($x: 'no'); @import "b", 'c'; @import url(d.css); a { content: 'no' }`,
  )
  expect(imports.map(({ from }) => from)).toEqual(['a', 'b', 'c', 'd.css'])
})
