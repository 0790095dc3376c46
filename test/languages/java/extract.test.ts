import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { load } from '../../../src/languages/java/extract.ts'
import { createSource } from '../../../src/languages/source.ts'
import { collectIdentifiers } from '../../../src/languages/visitors.ts'

const extractJavaFacts = await load()
const extractFacts = (text) => extractJavaFacts(createSource('src/Shop.java', Buffer.from(text)))
const findSymbol = (text, symbolName) =>
  extractFacts(text).symbols.find((candidate) => candidate.name === symbolName)
const extractStatements = (code) => findSymbol(`class Shop { void run() { ${code} } }`, 'run').body
const createNameNode = (text) => ({ kind: 'name', name: text })

function findChangedSymbols(before, after) {
  const listHashes = (text) =>
    extractFacts(text).symbols.map((hashEntry) => `${hashEntry.name || hashEntry.kind} ${hashEntry.hash}`)
  const hashesBefore = listHashes(before)
  return listHashes(after)
    .filter((hashEntry) => !hashesBefore.includes(hashEntry))
    .map((hashEntry) => hashEntry.split(' ')[0])
}

const SHOP_SOURCE = `package com.shop;
import java.util.*;
import com.shop.tax.Rate;
import static com.shop.tax.Rates.of;

/** Sells {@code things}. And more. */
@RestController @RequestMapping(path = "/shop")
public class Shop<T extends Item> extends Base<T> implements Open, Close {
  private static final int LOW = 1, HIGH = 2;
  Shop(Rate rate) { super(rate); }
  /**
   * 计算价格
   * Created long ago.
   */
  @GetMapping("/price")
  public int price(@Valid T item, String... codes) { return item.cost() * HIGH; }
  int price() { items.forEach(item -> item.sell("now")); return 0; }
  enum Size { S(1), M(2) { int rank() { return 2; } }, }
  record Line(String sku, int count) { Line { check(count); } }
}
class Till {}
`

test('extracts imports, exports and the package name', () => {
  const { imports, exports, namespace, syntaxErrorLine } = extractFacts(SHOP_SOURCE)
  expect([namespace, syntaxErrorLine]).toEqual(['com.shop', undefined])
  expect(imports.map(({ local, from }) => `${local} ${from}`)).toEqual([
    '* com.shop',
    '* java.util',
    'Rate com.shop.tax',
    'of com.shop.tax.Rates',
  ])
  expect(exports.map((candidate) => `${candidate.name} ${candidate.local}`)).toEqual([
    '= Shop',
    'Shop Shop',
    'Till Till',
  ])
})

test('extracts declarations with their annotations, types and doc comments', () => {
  expect(findSymbol(SHOP_SOURCE, 'Shop')).toMatchObject({
    line: 8,
    start: 7,
    doc: 'Sells things',
    typeParameters: ['T'],
    decorators: [createNameNode('RestController'), { named: [{ name: 'path', value: { text: '/shop' } }] }],
    baseTypes: [
      { kind: 'generic', operand: createNameNode('Base') },
      createNameNode('Open'),
      createNameNode('Close'),
    ],
  })
  expect(findSymbol(SHOP_SOURCE, 'price')).toMatchObject({
    doc: '计算价格',
    type: createNameNode('int'),
    params: [
      { name: 'item', type: createNameNode('Item'), decorators: [createNameNode('Valid')] },
      { name: 'codes', rest: true, type: { kind: 'list', items: [createNameNode('String')] } },
    ],
  })
  expect(findSymbol(SHOP_SOURCE, 'constructor').body).toMatchObject([
    { value: { callee: { kind: 'super' } } },
  ])
  expect(findSymbol(SHOP_SOURCE, 'S').value).toMatchObject({ form: 'new', callee: createNameNode('Size') })
  expect(findSymbol(SHOP_SOURCE, 'sku')).toMatchObject({ kind: 'field', type: createNameNode('String') })
})

test.each([
  [
    'for (Item i : items) {}',
    {
      name: 'i',
      type: createNameNode('Item'),
      value: { kind: 'subscript', operand: createNameNode('items') },
    },
  ],
  ['if (o instanceof Item i) {}', { name: 'i', type: createNameNode('Item') }],
  ['switch (o) { case Line(Item i, int n) -> {} }', { name: 'i', type: createNameNode('Item') }],
  [
    'try {} catch (A | B e) {}',
    { name: 'e', type: { kind: 'union', options: [createNameNode('A'), createNameNode('B')] } },
  ],
  ['try (var in = open()) {}', { name: 'in', value: { callee: createNameNode('open') } }],
  [
    'var x = switch (a) { case 1 -> b; default -> { yield c; } };',
    { value: { options: [createNameNode('b'), createNameNode('c')] } },
  ],
  [
    'Maker m = Item::new;',
    { value: { kind: 'member', operand: createNameNode('Item'), name: 'constructor' } },
  ],
  ['var x = "a\\tb" + c + 1;', { value: { parts: [{ text: 'a\tb' }, createNameNode('c'), { text: '1' }] } }],
  ['var x = new Item(1) { };', { value: { form: 'new', callee: { kind: 'symbol' }, args: [{ text: '1' }] } }],
  [
    'var x = new Item[] { a };',
    { value: { operand: { items: [createNameNode('a')] }, type: { items: [createNameNode('Item')] } } },
  ],
])('extracts the variable declaration in %s', (code, expectedStatement) =>
  expect(extractStatements(code).find((candidate) => candidate.kind === 'declaration')).toMatchObject(
    expectedStatement,
  ),
)

describe('change detection', () => {
  test.each([
    ['a comment', 'return 0;', '/* none */ return 0; // yet\n', []],
    ['formatting', '{ super(rate); }', '{\r\n\tsuper( rate ) ;\r\n}', []],
    ['a trailing comma', '} }, }', '} } }', []],
    ['an import', 'import java.util.*;', '', []],
    ['one of two fields', 'HIGH = 2', 'HIGH = 3', ['HIGH']],
    ['the shared type of two fields', 'int LOW', 'long LOW', ['LOW', 'HIGH']],
    ['an annotation', '"/price"', '"/cost"', ['price']],
    ['a lambda', '"now"', '"now "', ['function']],
    ['the order of record components', 'String sku, int count', 'int count, String sku', ['Line']],
    ['the package', 'package com.shop', 'package com.store', ['Shop', 'Till']],
  ])('%s', (_, oldText, newText, expectedNames) =>
    expect(findChangedSymbols(SHOP_SOURCE, SHOP_SOURCE.replace(oldText, newText))).toEqual(expectedNames),
  )

  test('ignores the indentation of a text block', () => {
    const createTextBlock = (indent) => `class A { String q = """\n${indent}select 1\n${indent}"""; }`
    expect(findChangedSymbols(createTextBlock('  '), createTextBlock('      '))).toEqual([])
  })

  test('detects a change in a GBK-encoded Chinese string', () => {
    const createGbkSource = (rawBytes) =>
      Buffer.from(`class A {\n String hi() { return "${rawBytes}"; }\n}`, 'latin1')
    expect(
      findChangedSymbols(createGbkSource('\xb3\xc9\xb9\xa6'), createGbkSource('\xb4\xed\xce\xf3')),
    ).toEqual(['hi'])
  })
})

test('extracts a concatenation of 20,000 strings', () => {
  expect(extractStatements(`q = ${'"a" + '.repeat(20_000)}b;`)[0].value.parts).toHaveLength(20_001)
})

test('extracts facts after any range of the source is deleted', async () => {
  const deletedRange = fc.tuple(fc.nat(SHOP_SOURCE.length), fc.nat(40))
  const property = fc.property(deletedRange, ([offset, length]) => {
    const facts = extractFacts(SHOP_SOURCE.slice(0, offset) + SHOP_SOURCE.slice(offset + length))
    expect(facts.symbols.every((candidate, index) => candidate.parent < index && candidate.line >= 1)).toBe(
      true,
    )
    expect(collectIdentifiers(facts).size).toBeGreaterThan(0)
  })
  await fc.assert(property, { seed: 1, numRuns: 400 })
  expect(extractFacts('class A {\n void f( {\n}').syntaxErrorLine).toBe(2)
})
