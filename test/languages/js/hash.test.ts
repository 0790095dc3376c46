import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { extractJavaScriptFacts } from '../../support/javascript-facts.ts'

const listHashes = (code) =>
  extractJavaScriptFacts(code)
    .symbols.map(({ name: symbolName, hash }) => `${symbolName}:${hash}`)
    .sort()

const findChangedSymbols = (before, after) =>
  listHashes(after)
    .filter((hashEntry) => !listHashes(before).includes(hashEntry))
    .map((hashEntry) => hashEntry.split(':')[0])

test.each([
  ['comments', 'function f() { return 1 }', '/** Doc. */ function f() { // why\n return /* x */ 1 }'],
  ['quotes', `f('a', { 'b': "it's" })`, 'f("a", { b: `it\'s` })'],
  ['semicolons and commas', 'f([a, b], c)', 'f([a, b,], c,);;'],
  ['parentheses', 'x = a * b + c && d && e', 'x = ((a * b) + c) && (d && (e))'],
  ['arrow parameters', 'const f = x => x', 'const f = (x) => (x)'],
  ['braces', 'if (a) b(); else c()', 'if (a) { b() } else { c() }'],
  ['number notation', 'f(1.50, 0XFF)', 'f(1.5, 0xff)'],
  ['line endings', 'f(`a\nb`, t`a\nb`)', 'f(`a\r\nb`, t`a\r\nb`)'],
  [
    'JSX formatting',
    `x = <p a='1'>one two <b>x</b></p>`,
    `x = <p\n a={"1"}>\n one\n two{' '}\n <b>x</b>\n {/* c */}</p>`,
  ],
  ['a leading union operator', 'type A = B | C; type D = E', 'type A =\n | B\n | C; type D = | E'],
  ['import order', 'import a from "a"; import b from "b"', 'import b from "b"; import a from "a"'],
  ['a moved function', 'function a() {} function b() {}', 'function b() {} function a() {}'],
  ['a moved method', 'class A { a() {} b() {} }', 'class A { b() {} a() {} }'],
  ['a BOM', 'f()', '\ufefff()'],
])('the hash ignores %s', (_, before, after) => expect(listHashes(after)).toEqual(listHashes(before)))

test.each([
  ['function f() { return g() }', 'function f() { return\n g() }', 'f'],
  ['const f = () => a + b', 'const f = () => a - b', 'f'],
  ['const f = () => (a + b) * c', 'const f = () => a + b * c', 'f'],
  ['const f = () => a && (b || c)', 'const f = () => (a && b) || c', 'f'],
  ['const f = () => a?.b', 'const f = () => a.b', 'f'],
  ['const f = () => a[b]', 'const f = () => a.b', 'f'],
  ['const f = () => "1"', 'const f = () => 1', 'f'],
  ['const f = () => g(a)(b)', 'const f = () => g(a(b))', 'f'],
  ['const f = () => r`\\d`', 'const f = () => r`d`', 'f'],
  ['async function f() { await g() }', 'async function f() { g() }', 'f'],
  ['function f(a = 1) {}', 'function f(a = 2) {}', 'f'],
  ['function f({ a = 1 }) {}', 'function f({ a = 2 }) {}', 'f'],
  ['function f() { const [a] = x }', 'function f() { const [, a] = x }', 'f'],
  ['function f() { if (a) { b(); c() } }', 'function f() { if (a) b(); c() }', 'f'],
  ['function f() { for (a of b) c() }', 'function f() { for (a in b) c() }', 'f'],
  ['function f(a: 1): 1; function f(a) {}', 'function f(a: 2): 1; function f(a) {}', 'f'],
  ['function f() { function g() { a() } }', 'function f() { function g() { b() } }', 'g'],
  ['class A { @Get("a") m() {} }', 'class A { @Get("b") m() {} }', 'm'],
  ['class A { get x() { return 1 } y = 1 }', 'class A { get x() { return 2 } y = 1 }', 'x'],
  ['enum E { A, B }', 'enum E { B, A }', 'E'],
  ['const o = { a: { b: 1, c: 2 } }', 'const o = { a: { b: 1, c: 3 } }', 'c'],
  ['const o = { a: 1, ...x }', 'const o = { ...x, a: 1 }', 'a'],
  ['interface I { a: string; b: 1 }', 'interface I { a?: string; b: 1 }', 'a'],
  ['const f = () => <p>a <b /></p>', 'const f = () => <p>a<b /></p>', 'f'],
])('detects the change %s -> %s', (before, after, expectedName) =>
  expect(findChangedSymbols(before, after)).toEqual([expectedName]),
)

test('an edit inside a GBK string is a change', () => {
  const createGbkSource = (byte) =>
    Buffer.concat([Buffer.from('const a = "'), Buffer.from([0xb0, byte]), Buffer.from('"')])
  expect(findChangedSymbols(createGbkSource(0xa1), createGbkSource(0xa2))).toEqual(['a'])
})

const TOKENS =
  `export class A extends B { m ( a , { b = 1 } ) { if ( a > 2 ) { g ( a , 'x' ) ; } const c = [ a , b ] ;
  for ( const d of c ) { this . n += d * 3 ; } } }`.split(/\s+/)

test('whitespace and comments between tokens do not affect the hash', async () => {
  const separatorArbitrary = fc.constantFrom(' ', '\n', '\r\n\t', ' /* c */ ', ' // c\n')
  const separatorsArbitrary = fc.array(separatorArbitrary, {
    minLength: TOKENS.length,
    maxLength: TOKENS.length,
  })
  const expected = listHashes(TOKENS.join(' '))
  const property = fc.property(separatorsArbitrary, (separators) => {
    expect(listHashes(TOKENS.map((token, index) => token + separators[index]).join(''))).toEqual(expected)
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})

test('different expressions hash differently', async () => {
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof({ maxDepth: 3 }, fc.constantFrom('a', 'b', '1', '"a"', 'this'), tie('compound')),
    compound: fc
      .tuple(
        fc.constantFrom(
          '(X + Y)',
          '(X < Y)',
          '(X)(Y)',
          '[X, Y]',
          '({ a: X, ...Y })',
          '(X ? Y : a)',
          '`${X}${Y}`',
        ),
        tie('expression'),
        tie('expression'),
      )
      .map(([template, left, right]) => template.replace('X', () => left).replace('Y', () => right)),
  }))
  const samples = new Set(await fc.sample(expression, { seed: 2, numRuns: 1000 }))
  const distinctHashes = new Set(
    [...samples].map((code) => extractJavaScriptFacts(`f(${code})`, 'a.js').symbols[1].hash),
  )
  expect(distinctHashes.size).toBe(samples.size)
})
