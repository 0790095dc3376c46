import { describe, expect, test } from 'vitest'
import { load } from '../../../src/languages/python/extract.ts'
import { createSource } from '../../../src/languages/source.ts'

const extractPythonFacts = await load()
const extractFacts = (text: string | Buffer) => extractPythonFacts(createSource('a.py', Buffer.from(text)))
const listSymbols = (text: string) =>
  extractFacts(text)
    .symbols.slice(1)
    .map(({ kind, name, parent }) => `${kind} ${name} in ${parent}`)
const listHashes = (text: string | Buffer) =>
  extractFacts(text)
    .symbols.map(({ name, hash }) => `${name} ${hash}`)
    .toSorted()
const extractValue = (code: string) => extractFacts(`x = ${code}`).symbols[1]!.value
const createNameNode = (name: string) => ({ kind: 'name', name })
const createStringNode = (text: string) => ({ kind: 'string', text })

describe('symbols', () => {
  test('fields, methods and nested classes are children of their class', () => {
    expect(listSymbols('class A(B):\n  x = 1\n  class Meta:\n    model = M\n  def f(self): pass')).toEqual([
      'class A in 0',
      'field x in 1',
      'class Meta in 1',
      'field model in 3',
      'function f in 1',
    ])
  })

  test('the keys of a top-level dict are fields', () => {
    expect(listSymbols('A = {"b": {"c": 1}, d: 2}')).toEqual([
      'variable A in 0',
      'field b in 1',
      'field c in 2',
    ])
  })

  test('declarations in top-level blocks are module-level symbols', () => {
    const code = 'try:\n  import a\n  B = 1\nexcept E:\n  B = 2\n  def f(): pass\nB += 1'
    expect(listSymbols(code)).toEqual([
      'statement  in 0',
      'variable B in 0',
      'variable B in 0',
      'function f in 0',
      'statement  in 0',
    ])
    expect(extractFacts(code).symbols.at(-1)!.body).toMatchObject([
      { kind: 'assignment', target: createNameNode('B'), isAugmented: true },
    ])
  })

  test('the first parameter of a method is extracted as `this`, including in closures', () => {
    const { symbols } = extractFacts(
      'class A:\n  def f(me, b):\n    "Does it. Twice."\n    me.b = lambda: me',
    )
    expect(symbols[2]).toMatchObject({
      doc: 'Does it',
      params: [{ name: 'b' }],
      body: [{ target: { operand: { kind: 'this' } } }],
    })
    expect(symbols[3]!.body).toMatchObject([{ kind: 'return', value: { kind: 'this' } }])
  })

  test('a write to a `global` name is an assignment, not a declaration', () => {
    expect(extractFacts('def f():\n  global a\n  a = b').symbols[1]!.body).toMatchObject([
      { kind: 'assignment', target: createNameNode('a') },
    ])
  })

  test('a large dict of literals is one symbol whose hash covers its entries', () => {
    const createDictSource = (lastValue: number) =>
      `A = {${Array.from({ length: 2000 }, (_, index) => `"k${index}": 1,`).join('')} "z": ${lastValue}}`
    expect(extractFacts(createDictSource(1)).symbols).toHaveLength(2)
    expect(listHashes(createDictSource(1))).not.toEqual(listHashes(createDictSource(2)))
  })

  test('reports the error line for invalid or too deeply nested code', () => {
    expect(extractFacts('def f():\n  return 1\ndef g(:\n').syntaxErrorLine).toBe(3)
    expect(extractFacts(`x = ${'[a,'.repeat(20_000)}${']'.repeat(20_000)}`).syntaxErrorLine).toBe(1)
  })
})

test('extracts imports', () => {
  const code =
    'import a.b\nfrom ..c import d as e\nif TYPE_CHECKING:\n  from f import *\ndef g():\n  import h.i as j'
  expect(extractFacts(code).imports).toEqual([
    { local: 'a', from: 'a', name: '*', line: 1 },
    { local: '', from: 'a.b', name: '*', line: 1 },
    { local: 'e', from: '..c', name: 'd', line: 2 },
    { local: '*', from: 'f', name: '*', line: 4, isTypeOnly: true },
    { local: 'j', from: 'h.i', name: '*', line: 6 },
  ])
})

describe('expressions', () => {
  test.each([
    'f"/a/{b}/c"',
    '"/a/%s/c" % b',
    '"/a/{0}/c".format(b)',
    '"/a/%(k)s/c" % {"k": b}',
    '"/a/" + b + "/c"',
  ])('%s is a concatenation', (code) =>
    expect(extractValue(code)).toEqual({
      kind: 'concat',
      parts: [createStringNode('/a/'), createNameNode('b'), createStringNode('/c')],
    }),
  )

  test('an Annotated alias is a type with arguments', () => {
    expect(extractValue('Annotated["User", Depends(f)]')).toMatchObject({
      kind: 'generic',
      args: [createNameNode('User'), { kind: 'call', args: [createNameNode('f')] }],
    })
  })

  test('a quoted annotation is a type', () => {
    expect(extractFacts('x: "list[A] | None"').symbols[1]!.type).toEqual({
      kind: 'union',
      options: [
        { kind: 'generic', operand: createNameNode('list'), args: [createNameNode('A')] },
        { kind: 'constant', text: 'None' },
      ],
    })
  })
})

describe('the hash', () => {
  test.each([
    ['comments', 'def f():\n  return 1', '# a\ndef f():  # b\n  # c\n  return 1\n'],
    ['docstrings', 'class A:\n  pass', '"""File."""\nclass A:\n  """Doc."""'],
    ['formatting', 'def f(a, b):\n  return a, g(b)', 'def f(\n\ta,\n\tb,\n):\n\treturn (a,\n g(b,))'],
    ['quotes', `x = 'it\\'s' + f'{a}'`, `x = "it's" + f"{a}"`],
    ['implicit string concatenation', 'x = "ab"', 'x = ("a"\n "b")'],
    ['line endings', 'x = """a\nb"""\n', '\uFEFFx = """a\r\nb"""\r\n'],
    ['import order', 'import a\nimport b', 'import b\nimport a'],
    ['a moved function', 'def f(): a\ndef g(): b', 'def g(): b\ndef f(): a'],
  ])('ignores %s', (_, before, after) => expect(listHashes(after)).toEqual(listHashes(before)))

  test.each([
    ['indentation', 'def f():\n  if a:\n    b()\n    c()', 'def f():\n  if a:\n    b()\n  c()'],
    ['top-level indentation', 'if a:\n  B = 1\n  C = 2', 'if a:\n  B = 1\nC = 2'],
    ['a line break after return', 'def f():\n  return a', 'def f():\n  return\n  a'],
    ['a default value', 'def f(a=1): pass', 'def f(a=2): pass'],
    ['a decorator', '@a\ndef f(): pass', '@b\ndef f(): pass'],
    ['grouping', 'x = (a + b) * c', 'x = a + b * c'],
    ['a single-element tuple', 'x = (a,)', 'x = (a)'],
    ['a removed comma', 'x = ["a", "b"]', 'x = ["a" "b"]'],
    ['a bytes prefix', 'x = "a"', 'x = b"a"'],
    ['a format specifier', 'x = f"{a:.1f}"', 'x = f"{a:.2f}"'],
    [
      'the order of enum members',
      'class A(Enum):\n  B = auto()\n  C = auto()',
      'class A(Enum):\n  C = auto()\n  B = auto()',
    ],
  ])('detects a change of %s', (_, before, after) =>
    expect(listHashes(after)).not.toEqual(listHashes(before)),
  )

  test('detects a change inside a GBK string', () => {
    const createGbkSource = (bytes: string) => Buffer.from(`x = "${bytes}"`, 'latin1')
    expect(listHashes(createGbkSource('\xb0\xa1'))).not.toEqual(listHashes(createGbkSource('\xb0\xa2')))
  })
})
