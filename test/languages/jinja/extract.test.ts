import { expect, test } from 'vitest'
import { load } from '../../../src/languages/jinja/extract.ts'
import { createSource } from '../../../src/languages/source.ts'
import { collectIdentifiers } from '../../../src/languages/visitors.ts'

const extractJinjaFacts = await load()
const extractFacts = (text: string) => extractJinjaFacts(createSource('page.html', Buffer.from(text)))
const extractStatements = (text: string) => extractFacts(text).symbols[0]!.body
const createNameNode = (name: string) => ({ kind: 'name', name })

test('extracts the names of extended and included templates', () => {
  expect(extractStatements('{% extends "base.html" %}\n{%- include \'a/b.html\' only -%}')).toEqual([
    { kind: 'expression', line: 1, value: { kind: 'string', text: 'base.html' } },
    { kind: 'expression', line: 2, value: { kind: 'string', text: 'a/b.html' } },
  ])
})

test.each(['{{ order.total|money:code }}', '{{ order["total"] | money(code) }}'])(
  'extracts the filter in %s as a call',
  (text) => {
    const totalNode = { kind: 'member', operand: createNameNode('order'), name: 'total' }
    expect(extractStatements(text)).toMatchObject([
      { value: { kind: 'call', callee: createNameNode('money'), args: [totalNode, createNameNode('code')] } },
    ])
  },
)

test('a loop binds an element, and an unknown tag is a call', () => {
  expect(extractStatements('{% for row in rows %}{% badge row size=2 %}{% endfor %}')).toMatchObject([
    { kind: 'declaration', name: 'row', value: { kind: 'subscript', operand: createNameNode('rows') } },
    { value: { callee: createNameNode('badge'), args: [createNameNode('row')], named: [{ name: 'size' }] } },
  ])
})

test('ignores expressions in comments and raw blocks', () => {
  const text = '{# {{ a }} #}{% comment %}{{ b }}{% endcomment %}{% raw %}{{ c }}{% endraw %}{{ d }}'
  expect([...collectIdentifiers(extractFacts(text))]).toEqual(['d'])
})

test('the hash ignores comments and whitespace, but not text', () => {
  const computeHash = (text: string) => extractFacts(text).symbols[0]!.hash
  expect(computeHash('<p>\r\n  Hi {# why #}\r\n</p>')).toBe(computeHash('<p> Hi </p>'))
  expect(computeHash('<p> Ho </p>')).not.toBe(computeHash('<p> Hi </p>'))
})

test('parses unclosed and deeply nested tags', () => {
  expect(extractStatements(`${'{{ {% a {# '.repeat(20_000)}{{ ${'('.repeat(20_000)} }}`)).toHaveLength(1)
})
