import { expect, test } from 'vitest'
import { extractScripts } from '../../../src/languages/js/extract.ts'
import { createSource } from '../../../src/languages/source.ts'
import { extractJavaScriptFacts } from '../../support/javascript-facts.ts'

function listSymbols(code, file) {
  const { symbols } = extractJavaScriptFacts(code, file)
  const getSymbolPath = ({ parent, name }) =>
    parent > 0 ? `${getSymbolPath(symbols[parent])}.${name}` : name
  return symbols.slice(1).map((symbol) => `${symbol.kind} ${getSymbolPath(symbol)}`)
}

test.each([
  [
    'const o = Object.freeze({ a: { b: 1 }, f() {} } as const)',
    ['variable o', 'field o.a', 'field o.a.b', 'function o.f'],
  ],
  ['use({ a: 1, f() {} }, () => {})', ['statement ', 'function .f', 'function .']],
  ['schema.methods.check = function () {}', ['statement ', 'function .check']],
  ['const { a, b: [c] } = load()', ['variable {a, [c]}', 'variable a', 'variable c']],
  ['class A { constructor(private b: B) {} }', ['class A', 'function A.constructor', 'field A.b']],
  ['interface I { a: 1; m(): void }', ['type I', 'field I.a', 'function I.m']],
  ['export function f(a: 1); export function f(a: 2); export function f(a) {}', ['function f']],
  ['namespace A.B { export const c = 1 }', ['variable A', 'variable A.B', 'variable A.B.c']],
  ['export default { data() {} }', ['variable default', 'function default.data']],
])('extracts the symbols of %s', (code, expected) => expect(listSymbols(code)).toEqual(expected))

test('extracts CommonJS imports and exports', () => {
  const facts = extractJavaScriptFacts(
    `const { a, b: c } = require('m'), user = require('./user'), d = require('n').d
     require('setup')
     exports.list = () => exports.user()
     exports.user = () => user
     var app = module.exports = make()
     return`,
    'a.js',
  )
  expect(facts.syntaxErrorLine).toBeUndefined()
  expect(facts.imports.map(({ local, from, name }) => `${local}=${from}:${name}`)).toEqual([
    'a=m:a',
    'c=m:b',
    'user=./user:*',
    'd=n:d',
    '=setup:*',
  ])
  expect(facts.exports).toEqual([
    { name: 'list', local: 'list' },
    { name: 'user', local: 'exports.user' },
    { name: '=', local: 'app' },
  ])
  expect(facts.symbols[1].body[0].value.callee).toEqual({ kind: 'name', name: 'exports.user' })
})

test('a symbol has the line of its name, its line range and its doc summary', () => {
  const code = 'class A {\n  /**\n   * Places an\n   * order. More.\n   */\n  @Post()\n  place() {\n  }\n}'
  expect(extractJavaScriptFacts(code).symbols[2]).toMatchObject({
    line: 7,
    start: 6,
    end: 8,
    doc: 'Places an order',
  })
})

test('reports the line of a syntax error', () =>
  expect(extractJavaScriptFacts('a()\nfunction f( {\n').syntaxErrorLine).toBeGreaterThan(1))

test('symbols of an embedded script have the line numbers of the enclosing file', () => {
  const text = '<p>中文</p>\n<script>\nfunction f() {}\n</script>'
  const script = { start: text.indexOf('\nfunction'), end: text.indexOf('</script>'), dialect: 'js' }
  expect(extractScripts(createSource('a.vue', Buffer.from(text)), [script]).symbols[1]).toMatchObject({
    name: 'f',
    line: 3,
  })
})
