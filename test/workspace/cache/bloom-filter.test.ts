import { expect, test } from 'vitest'
import { collectIdentifiers, toSpecifierKey } from '../../../src/languages/visitors.ts'
import { compareInMemory } from '../../../src/workspace/in-memory.ts'

const FILES = {
  'a.ts': [
    "import 默认, { price as 价格2 } from '../my shop/v2-orders.js'",
    '/** Totals the cart. */ export const id = `order_${count}` + "\\nline"',
    'const page = `',
    '/** ${inside} */`',
    "export default class { constructor() { import(`./lazy`); require('gateway') } }",
  ].join('\n'),
  'shop/b.py': 'from .models import Order as 订单\nclass A:\n    def f(self): return f"{self.total}"\n',
  'shop/C.java': 'package shop;\nclass C { C() { super(); } int f() { return D.class.hashCode(); } }\n',
  'd.yaml': 'server:\n  context-path: /api\n',
}

test('a file is a candidate for every identifier in its facts', async () => {
  const { after } = await compareInMemory(FILES, FILES)
  for (const file of Object.keys(FILES)) {
    expect(
      [...collectIdentifiers(after.getFacts(file))].filter(
        (searchTerm) => !after.findCandidateFiles(searchTerm).includes(file),
      ),
    ).toEqual([])
  }
})

test('a file is not a candidate for a substring, for doc comment text, or for an identifier queried as a specifier', async () => {
  const { after } = await compareInMemory(FILES, FILES)
  expect(
    ['pric', 'Totals', toSpecifierKey('price')].flatMap((searchTerm) => after.findCandidateFiles(searchTerm)),
  ).toEqual([])
  expect(after.findCandidateFiles(toSpecifierKey('gateway'))).toEqual(['a.ts'])
})
